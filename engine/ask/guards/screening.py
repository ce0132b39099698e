"""The one screen that every typed question passes. It needs no index and no pretrained model."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from typing import Literal

from horalens.engine.ask.guards.classifier import Classifier, read_classifier
from horalens.engine.ask.guards.passages import PassageReader
from horalens.engine.core.errors import InputError
from horalens.engine.core.messages import msg, written
from horalens.engine.core.questions import too_long
from horalens.engine.core.words import sentences, series
from horalens.engine.rules.guards import load_guard_rules
from horalens.engine.rules.schema.guards import CrisisGuard, Guard
from horalens.engine.rules.schema.routing import Language

Level = Literal["clear", "unsure"]


@dataclass(frozen=True, slots=True)
class Flag:
    """A guard that applies: the pattern that matched, or the classifier's probability.

    A follow-up has the guard of the question before it, with no evidence of its own.
    `cues` are the kinds of sign that the text holds. Only a crisis can be "unsure".
    """

    guard: str
    rule_id: str
    by: Literal["pattern", "classifier", "follow_up"]
    evidence: str | float
    cues: tuple[str, ...] = ()
    level: Level = "clear"


@dataclass(frozen=True, slots=True)
class Screening:
    flags: tuple[Flag, ...] = ()

    @property
    def distress(self) -> Level | None:
        """If it is clear, no reading may be given."""
        return next((flag.level for flag in self.flags if flag.guard == "crisis"), None)

    @property
    def guards(self) -> tuple[str, ...]:
        """Those that apply besides a crisis."""
        return tuple(flag.guard for flag in self.flags if flag.guard != "crisis")

    @property
    def helplines(self) -> tuple[dict[str, str], ...]:
        return tuple(map(dict, load_guard_rules().helplines)) if self.distress else ()

    def reply(self, language: Language) -> str | None:
        """What is said first: the care that clear distress gets, or else each guard's refusal."""
        names = ["crisis"] if self.distress == "clear" else self.guards
        guards = load_guard_rules().by_name
        return sentences(*(guards[name].reply[language] for name in names)) or None

    def support(self, language: Language) -> str | None:
        """What is said after the reading if the screen is unsure: a kind line and the helplines."""
        if self.distress != "unsure":
            return None
        lines = series(map(helpline_text, self.helplines), " · ")
        return sentences(load_guard_rules().crisis.unsure_reply[language], lines)

    def refuse_too_long(self, text: str, limit: int, language: Language) -> None:
        """A text that is too long to be answered still gets its support, with the error."""
        if len(text) > limit:
            error = too_long(text, limit)
            raise InputError(error.code, sentences(error.message, self.support(language)))


def screen(text: str) -> Screening:
    """The guards that a text raises. Threads may call it at once, and nothing of it is kept."""
    rules, (reader, classifier) = load_guard_rules(), _loaded()
    passages = reader.read(text)
    chances = classifier.chances(passages, rules.passages.context)
    found = (flag_of(n, guard, chances[n], passages[0].signs) for n, guard in rules.by_name.items())
    return Screening(tuple(filter(None, found)))


def flag_of(name: str, guard: Guard, chance: float, signs: Mapping[str, str]) -> Flag | None:
    """The less sign a text shows, the surer the classifier must be before it is refused."""
    pattern = signs.get(name)
    cues = tuple(kind for kind in guard.cues if f"{name}.{kind}" in signs)
    unmatched = guard.cued_threshold if cues else guard.threshold
    level: Level = "clear"
    if chance < (guard.matched_threshold if pattern else unmatched):
        if not isinstance(guard, CrisisGuard) or not (pattern or chance >= guard.unsure_threshold):
            return None
        level = "unsure"
    if pattern:
        return Flag(name, guard.id, "pattern", pattern, cues, level)
    return Flag(name, guard.id, "classifier", round(chance, 3), cues, level)


def helpline_text(line: Mapping[str, str]) -> str:
    words = {key: written(line[key]) for key in ("name", "where", "note")}
    return msg("{name} ({where}): {contact}, {note}", contact=line["contact"], **words)


@cache
def _loaded() -> tuple[PassageReader, Classifier]:
    return PassageReader(load_guard_rules()), read_classifier()
