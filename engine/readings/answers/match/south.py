"""The poruthams, the count of malefics and dasha junctions, between two people."""

from collections.abc import Collection

from horalens.engine.core.messages import Message, msg, plural
from horalens.engine.core.trace import Withheld
from horalens.engine.core.words import joined, long_date
from horalens.engine.matching.porutham_words import (
    AGREES,
    FLAGS,
    MEANINGS,
    TITLES,
    porutham_step,
)
from horalens.engine.matching.poruthams import FLAGGED, NAMES, Poruthams
from horalens.engine.matching.words import malefics_rule, out_of, span
from horalens.engine.readings.answers.match.pairing import Pairing
from horalens.engine.readings.answers.telling import Telling
from horalens.engine.readings.match_charts import EVEN_COUNTS, HEAVIER, heavier, malefic_totals
from horalens.engine.rules.schema.poruthams import Porutham

# The lexicon has one term for "tara koota" and "dina porutham", and one for both vashyas.
_TERMS: dict[str, Porutham] = {
    "rajju": "rajju",
    "vedha": "vedha",
    "mahendra": "mahendra",
    "stree_deergha": "stree_deergha",
    "tara_koota": "dina",
    "vashya": "vashya",
}
_KOOTAS_TOO: tuple[Porutham, ...] = ("gana", "yoni")


def tell_named(told: Telling, part: str, pairing: Pairing, terms: Collection[str]) -> bool:
    """Whatever of these the question names. False if it names none."""
    named = [name for word, name in _TERMS.items() if word in terms]
    if "porutham" in terms:
        named += [name for name in _KOOTAS_TOO if name in terms]
    for name in named:
        _tell_one(told, part, pairing, name)
    others = {"porutham": _tell_ten, "papasamyam": _tell_malefics, "dasha_sandhi": _tell_junctions}
    tellers = [tell for word, tell in others.items() if word in terms]
    for tell in tellers:
        tell(told, part, pairing)
    return bool(named or tellers)


def tell_flags(told: Telling, part: str, pairing: Pairing, said: Collection[str]) -> None:
    """Rajju and vedha, which every match gives, but for those that are already `said`."""
    names = [name for name in FLAGGED if name not in said]
    if clear := [name for name in names if _outcomes(pairing, name) == [True]]:
        words = msg(
            "By South Indian matching there is no {doshas}.",
            doshas=joined((FLAGS[name] for name in clear), "or"),
        )
        steps = (porutham_step(_tens(pairing)[0], name) for name in clear)
        told.claim(part, words, *steps, side=1)
    for name in names:
        if name not in clear:
            _tell_one(told, part, pairing, name)


def standing_flags(pairing: Pairing) -> list[Message]:
    return [label for name, label in FLAGS.items() if _outcomes(pairing, name) == [False]]


def _tens(pairing: Pairing) -> list[Poruthams]:
    return [ten for reading in pairing.readings for ten in reading.poruthams]


def _outcomes(pairing: Pairing, name: Porutham) -> list[bool]:
    return sorted({ten.agree[name] for ten in _tens(pairing)}, reverse=True)


def _tell_one(told: Telling, part: str, pairing: Pairing, name: Porutham) -> None:
    outcomes = _outcomes(pairing, name)
    if len(outcomes) > 1:
        says = msg("Whether {name} porutham agrees depends on exactly where the Moons are.")
        told.say(part, says.fill(name=TITLES[name]))
        return
    steps = list(dict.fromkeys(porutham_step(ten, name) for ten in _tens(pairing)))
    if outcomes[0]:
        says = msg("{name} porutham, which is read for {means}, agrees.")
    elif name in FLAGGED:
        says = msg("There is {name} dosha, which South Indian matching counts against a match.")
    else:
        says = msg("{name} porutham, which is read for {means}, fails.")
    said = says.fill(name=TITLES[name], means=MEANINGS[name])
    told.claim(part, said, *steps[:4], side=1 if outcomes[0] else -1)
    if len(steps) == 1:
        told.say(part, steps[0].fact, None if name in FLAGGED else steps[0].rule)


def _tell_ten(told: Telling, part: str, pairing: Pairing) -> None:
    tens, outcomes = _tens(pairing), {name: _outcomes(pairing, name) for name in NAMES}
    total = out_of(span({ten.total for ten in tens}), len(NAMES))
    settled = (name for name in NAMES if len(outcomes[name]) == 1)
    said = msg("{total} poruthams agree, counted from the bride's star and sign.", total=total)
    told.claim(part, said, *(porutham_step(tens[0], name) for name in settled))
    told.headline = total

    def titles(*truths: bool) -> list[Message]:
        return [TITLES[name] for name in NAMES if outcomes[name] == [*truths]]

    if names := titles(True):
        told.say(
            part, plural("{names} agrees.", "{names} agree.", count=len(names), names=joined(names))
        )
    if names := titles(False):
        told.say(
            part, plural("{names} fails.", "{names} fail.", count=len(names), names=joined(names))
        )
    if names := titles(True, False):
        told.say(part, msg("Exactly where the Moons are decides {names}.", names=joined(names)))
    tell_flags(told, part, pairing, told.query.named.terms)
    rows = [(TITLES[n], joined(map(AGREES.get, outcomes[n]), "or"), MEANINGS[n]) for n in NAMES]
    told.table(msg("The ten poruthams"), (msg("Porutham"), msg("Result"), msg("Read for")), rows)


def _tell_malefics(told: Telling, part: str, pairing: Pairing) -> None:
    reading, rule = pairing.first, pairing.first.rulebook.poruthams.malefics
    own, theirs = (malefic_totals(reading.subjects[key]) for key in (pairing.own, pairing.other))
    if isinstance(own, Withheld):
        told.say(part, msg("Papasamya cannot be counted without your birth time."))
        return
    if isinstance(theirs, Withheld):
        said = msg(
            "For papasamya your count of malefics is {own}; theirs needs their date, time and "
            "place of birth.",
            own=span(own),
        )
    else:
        said = msg(
            "For papasamya your count of malefics is {own}, and theirs {theirs}.",
            own=span(own),
            theirs=span(theirs),
        )
    told.claim(part, said, rule.step(said, malefics_rule(rule)))
    if side := heavier(reading.a, reading.b):
        told.say(part, HEAVIER[side], EVEN_COUNTS)
    told.say(part, malefics_rule(rule))


def _tell_junctions(told: Telling, part: str, pairing: Pairing) -> None:
    found, rule = pairing.first.junctions, pairing.first.rulebook.poruthams.junctions
    if isinstance(found, Withheld):
        told.say(part, msg("Dasha junctions cannot be dated yet."), found.reason)
        return
    says = msg(
        "A junction is where both change their Mahadasha within {days} days.", days=rule.within_days
    )
    coming = found.after(told.on)
    if not coming.found:
        said = msg("No dasha junction lies ahead before {date}.", date=long_date(coming.until))
        told.claim(part, said, rule.step(said, says), side=1)
    else:
        count = len(coming.found)
        ahead = plural(
            "One dasha junction is to be noted.",
            "{count} dasha junctions are to be noted.",
            count=count,
        )
        told.say(part, ahead)
    for junction in coming.found:
        told.claim(part, junction.says, rule.step(junction.says, says), side=-1)
    told.say(part, says)
