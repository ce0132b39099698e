"""The choices of the condition builder, and the text that they make in the condition language."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from horalens.engine.core.facts import Keyword
from horalens.engine.core.messages import Message, msg, term
from horalens.engine.core.words import capital, ordinal
from horalens.engine.core.zodiac import GRAHAS, NAKSHATRAS, SIGNS
from horalens.engine.rules.conditions.words import FRAMES
from horalens.engine.vedic.labels import LAGNA
from horalens.engine.wording.terms import KARAKAS, NATURES, words_for

Choices = Mapping[str, Message]
"""Words of the language, each with its label."""

_GRAHAS = {graha.id: graha.label for graha in GRAHAS}
_LORDS = {f"lord({n})": msg("Lord of the {house}", house=ordinal(n)) for n in range(1, 13)}
_HOUSES = {str(n): ordinal(n) for n in range(1, 13)} | {
    "kendra": msg("a kendra (1, 4, 7, 10)"),
    "trikona": msg("a trikona (1, 5, 9)"),
    "dusthana": msg("a dusthana (6, 8, 12)"),
    "upachaya": msg("an upachaya (3, 6, 10, 11)"),
}
_SIGNS = {sign.id: sign.label for sign in SIGNS}
_STARS = {star.name.title(): star.label for star in NAKSHATRAS}
_COMPANY = _GRAHAS | {f"{name}s": NATURES[name].one for name in ("benefic", "malefic")} | _LORDS
_STATES = {
    name: words_for(Keyword("state", name))
    for name in (
        "exalted", "debilitated", "own", "moolatrikona", "friendly", "inimical", "vargottama",
        "retrograde", "combust", "strong", "weak", "yogakaraka",
    )
}  # fmt: skip

SUBJECTS: Choices = {
    **_GRAHAS,
    "Lagna": LAGNA,
    "dasha": msg("Mahadasha lord"),
    "antardasha": msg("Antardasha lord"),
    **_LORDS,
    **{name: capital(KARAKAS[name]) for name in ("atmakaraka", "amatyakaraka", "darakaraka")},
}
_VARGAS: dict[str, str] = {name.upper(): name.upper() for name in FRAMES if name[0] == "d"}
_WITH_TRANSIT = {"D1": "D1", "transit": term("condition builder", "In transit"), **_VARGAS}


class Verb(NamedTuple):
    """`writes` has a place for the targets. One that is `placed` can be read in any varga."""

    label: Message
    writes: str
    targets: Choices
    placed: bool = True


VERBS = {
    "graha": Verb(term("condition builder", "is the graha"), "is {}", _GRAHAS | _LORDS, False),
    "house": Verb(msg("is in the house"), "in {}", _HOUSES),
    "from_moon": Verb(msg("is in the house from the Moon"), "in {} from Moon", _HOUSES),
    "sign": Verb(msg("is in the sign"), "in {}", _SIGNS),
    "star": Verb(msg("is in the nakshatra"), "in {}", _STARS, False),
    "state": Verb(term("condition builder", "is"), "is {}", _STATES, False),
    "with": Verb(term("condition builder", "is with"), "with {}", _COMPANY),
    "aspected": Verb(term("condition builder", "is aspected by"), "aspected_by {}", _COMPANY),
    "aspects": Verb(msg("aspects the house"), "aspects {}", _HOUSES),
    "rules": Verb(msg("rules the house"), "rules {}", _HOUSES, False),
}


class Clause(NamedTuple):
    """It holds for any one of its `targets`, or if it is `denied` for none."""

    subject: str
    verb: str
    targets: Sequence[str]
    chart: str = "D1"
    denied: bool = False

    @property
    def text(self) -> str:
        subject = self.subject if self.chart == "D1" else f"{self.chart}({self.subject})"
        targets = self.targets[0] if len(self.targets) == 1 else f"({', '.join(self.targets)})"
        return f"{'not ' * self.denied}{subject} {VERBS[self.verb].writes.format(targets)}"


def verbs_for(subject: str) -> list[str]:
    """The likeliest first."""
    if subject == "Lagna":
        return ["sign", "star", "with", "aspected"]
    others = [verb for verb in VERBS if verb != "graha"]
    if subject in _GRAHAS:
        return others
    return [*others, "graha"] if subject in _LORDS else ["graha", *others]


def charts_for(subject: str, verb: str) -> Mapping[str, str]:
    if not VERBS[verb].placed:
        return {"D1": "D1"}
    return _VARGAS if subject == "Lagna" else _WITH_TRANSIT


def condition_text(clauses: Sequence[Clause], joined_by: str) -> str:
    """A clause with no target yet is left out."""
    return f" {joined_by} ".join(clause.text for clause in clauses if clause.targets)
