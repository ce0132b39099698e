"""What a thing is like: the grahas that describe it are counted, and the chief one or two told."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from horalens.engine.ask.answer.judging.standing import standing
from horalens.engine.ask.answer.judging.testimony import rules_that_hold
from horalens.engine.ask.answer.kinds.life.case import Case
from horalens.engine.ask.answer.kinds.life.reasons import rules_to_tell
from horalens.engine.ask.answer.results import OPENING
from horalens.engine.ask.answer.writing.factors import placement
from horalens.engine.ask.answer.writing.rules import rule_sentence
from horalens.engine.canon.facts import Fact
from horalens.engine.core.facts import MOON_SIGN, Body, Derived, House, Keyword, Term
from horalens.engine.core.messages import Message, msg
from horalens.engine.core.trace import Withheld
from horalens.engine.core.words import joined, ordinal, sentences, the
from horalens.engine.core.zodiac import GRAHAS, MOON, Graha
from horalens.engine.rules.schema.answers import Witness
from horalens.engine.rules.schema.vargas import VARGA_NAMES
from horalens.engine.vedic.arudhas import arudhas
from horalens.engine.vedic.karakas import chara_karakas
from horalens.engine.vedic.placements import Placement, placements
from horalens.engine.vedic.vargas import varga
from horalens.engine.wording.terms import words_for

_OF_ANY_FRAME: tuple[Witness, ...] = ("occupants", "lord", "lagna_lord", "livelihood")
_OF_ANY_HOUR: tuple[Witness, ...] = ("occupants", "lord", "lagna_lord")
_KARAKAMSHA = Keyword("point", "karakamsha")
_SHOWING = {
    1: msg("{graha} is {place}, so this shows at its best"),
    0: msg("{graha} is {place}, so this shows in moderation"),
    -1: msg("{graha} is {place}, so this shows only in part"),
}
_PRINCIPLES: dict[Witness, str] = {"livelihood": "livelihood", "karakamsha": "deity"}


class Voice(NamedTuple):
    """One ground on which a graha describes the matter. `says` follows the graha's name."""

    graha: Graha
    witness: Witness
    says: Message
    fact: Fact


def describers(case: Case) -> dict[Graha, list[Voice]]:
    """By the weight of their grounds, and then by their standing."""
    frame, found = case.frame, defaultdict(list)
    witnesses = [
        witness
        for witness in case.style.described_by
        if (frame.timed or witness in _OF_ANY_HOUR)
        and (frame.base == 1 or witness in _OF_ANY_FRAME)
    ]
    voices = [voice for witness in witnesses for voice in _voices(case, witness)]
    for voice in voices or _voices(case, "lord"):
        found[voice.graha].append(voice)
    weights = frame.rules.descriptions.weights

    def weight(graha: Graha) -> tuple[float, float]:
        return sum(weights[voice.witness] for voice in found[graha]), standing(frame, graha).points

    return {graha: found[graha] for graha in sorted(found, key=weight, reverse=True)}


def _voices(case: Case, witness: Witness) -> Iterator[Voice]:
    frame, chart, house = case.frame, case.frame.chart, case.matter.house
    place, meaning = case.draft.house(house), case.style.meanings[house]

    def titled(graha: Graha, says: Message, role: Term) -> Voice:
        return Voice(graha, witness, says, Fact(Body(graha), "among", role))

    match witness:
        case "occupants":
            for graha in chart.occupants(frame.sign(house)):
                if frame.timed or graha is not MOON:
                    fact = Fact(Body(graha), "in", frame.house(house))
                    yield Voice(graha, witness, msg("stands in {house}", house=place), fact)
        case "lord":
            says = msg("rules {house} ({meaning})", house=place, meaning=meaning)
            says = msg("rules {house}", house=place) if house == 1 else says
            yield titled(frame.lord(house), says, frame.lord_role(house))
        case "lagna_lord":
            says = msg("rules {house}", house=case.draft.house(1))
            yield titled(frame.lord(1), says, frame.lord_role(1))
        case "varga_lord" if case.matter.varga:
            division = VARGA_NAMES[case.matter.varga]
            lagna = varga(chart, division).lagna
            assert lagna is not None
            name = msg("the navamsa") if division == 9 else msg("the D{number}", number=division)
            says = msg("rules {chart}'s {house}", chart=name, house=ordinal(house))
            yield titled(
                chart.lord(lagna.step(house - 1)), says, Derived("lord", House((house,)), division)
            )
        case "livelihood":
            lord = frame.lord(10)
            role: Term = Derived("navamsa_lord", Body(lord, role=frame.lord_role(10)))
            says = msg("owns the navamsa in which the lord of work stands")
            yield titled(chart.lord(varga(chart, 9).signs[lord]), says, role)
        case "atma" | "amatya" | "dara" if witness in chara_karakas(chart):
            role = Keyword("karaka", f"{witness}karaka")
            case.draft.rests_on.append(f"karaka.{witness}")
            yield titled(
                chara_karakas(chart)[witness], msg("is {role}", role=words_for(role)), role
            )
        case "upapada" if not isinstance(padas := arudhas(chart), Withheld):
            role = Derived("lord", Keyword("point", "upapada"))
            yield titled(chart.lord(padas[-1]), msg("rules the upapada"), role)
        case "moon_sign":
            role = Derived("lord", MOON_SIGN)
            yield titled(chart.lord(chart.signs[MOON]), msg("rules the Moon's sign"), role)
        case "birth_star" if isinstance(moon := placements(chart)["Moon"], Placement):
            says = msg("rules the birth star, {star}", star=moon.nakshatra)
            yield titled(moon.nakshatra_lord, says, Derived("nakshatra_lord", Body(MOON)))
        case "karakamsha":
            yield from _of_the_karakamsha(case)


def _of_the_karakamsha(case: Case) -> Iterator[Voice]:
    """The grahas in the 12th from it in the navamsa, or else that sign's lord."""
    chart, place = case.frame.chart, House((12,), _KARAKAMSHA)
    signs, soul = varga(chart, 9).signs, next(iter(chara_karakas(chart).values()))
    twelfth = signs[soul].step(11)
    case.draft.rests_on.append("karaka.atma")
    inside = [graha for graha in GRAHAS if signs[graha] is twelfth]
    for graha in inside:
        says = msg("occupies the 12th from the karakamsha in the navamsa")
        yield Voice(
            graha, "karakamsha", says, Fact(Body(graha), "placed", twelfth, 9, notes=(place,))
        )
    if not inside:
        says = msg("rules the 12th from the karakamsha, where no graha stands in the navamsa")
        lord = chart.lord(twelfth)
        yield Voice(lord, "karakamsha", says, Fact(Body(lord), "rules", place, 9))


def tell_description(case: Case, table: str) -> None:
    draft, found = case.draft, describers(case)
    chief = list(found)[: case.style.strands]
    case.open(_opening(case, table, [draft.signifies(table, graha) for graha in chief]))
    if table == "deity" and not case.asked.merged:
        mantra = draft.signifies("deity_mantra", chief[0])
        draft.say(OPENING, msg("The mantra for that deity is {mantra}.", mantra=mantra))
    if found[chief[0]][0].witness == "karakamsha":
        _tell_karakamsha(case)
    frames = [msg("this comes from {graha}, which {says}")]
    if len(chief) > 1:
        frames = [
            msg("the first comes from {graha}, which {says}"),
            msg("the second comes from {graha}, which {says}"),
            msg("{graha}, which {says}, adds a lesser note: {more}"),
        ]
    for graha, frame in zip(found, frames[: 3 - case.asked.merged], strict=False):
        says, more = joined(voice.says for voice in found[graha]), draft.signifies(table, graha)
        _tell_voices(case, frame.fill(graha=the(graha), says=says, more=more), found[graha])
    _tell_rules(case, table, set(chief))
    if len(draft.claims) < case.frame.rules.claims.fewest:
        stands = standing(case.frame, chief[0], case.matter.houses)
        words = _SHOWING[stands.side].fill(graha=the(chief[0]), place=placement(draft, stands))
        draft.say("reasons", case.reason(words, "describes", [stands.fact()], stands.side))


def _tell_karakamsha(case: Case) -> None:
    chart = case.frame.chart
    soul = next(iter(chara_karakas(chart).values()))
    sign, role = varga(chart, 9).signs[soul], Keyword("karaka", "atmakaraka")
    said = msg(
        "the atmakaraka, {graha}, is in {sign} in the navamsa, and that sign is the karakamsha"
    )
    fact = Fact(Body(soul, role=role), "placed", sign, 9)
    case.draft.say("reasons", case.reason(said.fill(graha=the(soul), sign=sign), "deity", [fact]))


def _tell_voices(case: Case, words: Message, voices: list[Voice]) -> None:
    principle = next(
        (_PRINCIPLES[v.witness] for v in voices if v.witness in _PRINCIPLES), "describes"
    )
    case.draft.say("reasons", case.reason(words, principle, [voice.fact for voice in voices]))


def _opening(case: Case, table: str, strands: list[Message]) -> Message:
    values = {"subject": case.style.subject or case.fit.declared.title, "first": strands[0]}
    values["second"] = strands[-1]
    is_one = strands[0] == strands[-1]
    if table == "partner" and is_one:
        return msg("the chart describes {subject} as {first}.", **values)
    if table == "partner":
        return msg("the chart describes {subject} as {first}, and also as {second}.", **values)
    if is_one:
        return msg("for {subject}, the chart points to {first}.", **values)
    if table in ("nature", "flaw", "speech"):
        return msg("for {subject}, the chart shows {first}, together with {second}.", **values)
    first = msg("for {subject}, the chart points first to {first}.", **values)
    return sentences(first, msg("It also suggests {second}.", **values))


def _tell_rules(case: Case, table: str, chief: set[Graha]) -> None:
    """Only one that rests on the same grahas, so that it fills the picture in."""
    if case.fit.kin:
        return
    found = rules_that_hold(case.frame.chart, case.matter.asks, case.fit.record)
    side = -1 if table == "flaw" else 1
    agreeing = [each for each in found if each.side == side and _rests_on(each.facts, chief)]
    for rule in rules_to_tell(case, 1, side, agreeing):
        case.draft.say("reasons", rule_sentence(case.draft, rule))


def _rests_on(facts: tuple[Fact, ...], grahas: set[Graha]) -> bool:
    return any(not fact.denied and fact.grahas & grahas for fact in facts)
