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
from horalens.engine.core.words import joined, ordinal, sentences, series, the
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
OF_A_COURSE = ("bond", "course")
"""The tables that say how a thing goes, and so follow a verdict on it."""
_OF_A_PERSON = ("partner", "nature", "gift", "flaw", "speech")
_SELF_EVIDENT = ("vehicle", "meeting", "money", "age", "body")
_HAS_DEGREES = ("work", "study", "trade", "art", "side", "gift")
_SHOWING = {
    1: msg("{graha} is {place}, so there is real ability to build on"),
    0: msg("{graha} is {place}, so the ability grows with practice"),
    -1: msg("{graha} is {place}, so the ability needs training and time to show"),
}
_MARKED = {
    1: msg("{graha} is {place}, which makes this a clear indication"),
    0: msg("{graha} is {place}, so take this as a general leaning"),
    -1: msg("{graha} is {place}, so it may show only in part"),
}
_TRAITS = {
    "gift": msg("the chief strengths are {traits}."),
    "flaw": msg("the weak points to watch are {traits}."),
    "nature": msg("the chart shows a nature marked by {traits}."),
}
_OF_ONE = (msg("this is shown by {graha}, which {says}"),)
_OF_TWO = (
    msg("{graha} has most say in this, since it {says}"),
    msg("the rest comes from {graha}, which {says}"),
)
_OF_A_BLEND = (
    msg("{graha} has most say in this, since it {says}, and its fields are {more}"),
    msg("{graha}, which {says}, adds a pull towards {more}"),
)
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
    place = case.draft.house(house)

    def titled(graha: Graha, says: Message, role: Term) -> Voice:
        return Voice(graha, witness, says, Fact(Body(graha), "among", role))

    match witness:
        case "occupants":
            for graha in chart.occupants(frame.sign(house)):
                if frame.timed or graha is not MOON:
                    fact = Fact(Body(graha), "in", frame.house(house))
                    yield Voice(graha, witness, msg("stands in {house}", house=place), fact)
        case "lord":
            says = msg("rules {house}", house=place)
            if (
                frame.house_of(frame.lord(house)) == house
                and "occupants" in case.style.described_by
            ):
                says = msg("rules that house")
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
            says = msg("rules the navamsa sign of the lord of career")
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
    chief = _chief(case, table, list(found))
    blend = _blend(case, table, chief)
    case.open(_opening(case, table, [draft.signifies(table, graha) for graha in chief], blend))
    if table == "deity" and not case.asked.merged:
        mantra = draft.signifies("deity_mantra", chief[0])
        draft.say(OPENING, msg("The mantra for that deity is {mantra}.", mantra=mantra))
    if found[chief[0]][0].witness == "karakamsha":
        _tell_karakamsha(case)
    frames: tuple[Message, ...] = _OF_A_BLEND if blend else _OF_TWO if len(chief) > 1 else _OF_ONE
    if table in OF_A_COURSE:
        frames = (msg("the way it goes is coloured by {graha}, which {says}"),)
    for graha, frame in zip(chief, frames, strict=False):
        says, more = joined(voice.says for voice in found[graha]), draft.signifies(table, graha)
        _tell_voices(case, frame.fill(graha=the(graha), says=says, more=more), found[graha])
    _tell_rules(case, table, set(chief))
    stands = standing(case.frame, chief[0], case.matter.houses)
    if table in _HAS_DEGREES or len(draft.claims) < case.frame.rules.claims.fewest:
        said = (_SHOWING if table in _HAS_DEGREES else _MARKED)[stands.side]
        words = said.fill(graha=the(chief[0]), place=placement(draft, stands))
        draft.say("reasons", case.reason(words, "describes", [stands.fact()], stands.side))
    if table in ("nature", "gift") and not case.asked.merged:
        flaw = draft.signifies("flaw", chief[0])
        draft.say("reasons", msg("The other side of the same nature is {flaw}.", flaw=flaw))
    elif table == "flaw":
        counsel = draft.signifies("counsel", chief[0])
        draft.say("reasons", msg("What helps most is {counsel}.", counsel=counsel))


def _chief(case: Case, table: str, grahas: list[Graha]) -> list[Graha]:
    """A person is not given two natures that contradict each other."""
    first, *others = grahas
    if table in _OF_A_PERSON:
        opposed = [set(pair) for pair in case.frame.rules.descriptions.opposed]
        others = [graha for graha in others if {first, graha} not in opposed]
    return [first, *others][: case.style.strands]


def _blend(case: Case, table: str, chief: list[Graha]) -> Message | None:
    key = " ".join(graha.id for graha in sorted(chief))
    return case.rulebook.significations.blends.get(table, {}).get(key)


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
    facts = [voice.fact for voice in voices]
    case.draft.say("reasons", case.draft.reason(words, principle, facts, about=case.matter.about))


def _opening(case: Case, table: str, strands: list[Message], blend: Message | None) -> Message:
    values = {"subject": case.style.subject or case.fit.declared.title, "first": strands[0]}
    values["second"] = strands[-1]
    is_one = strands[0] == strands[-1]
    if table in ("work", "study", "trade") and (blend or is_one):
        return msg("the best fit is {fields}.", fields=blend or strands[0])
    if table == "partner" and is_one:
        return msg("expect {subject} to be {first}.", **values)
    if table == "partner":
        return msg("expect {subject} to be {first}, and at the same time {second}.", **values)
    if table in _OF_A_PERSON:
        said = _TRAITS.get(table, msg("the chart shows {traits}."))
        both = msg("{first}, along with {second}", **values)
        return said.fill(traits=strands[0] if is_one else both)
    if table in OF_A_COURSE:
        return msg("expect {first}.", **values)
    if case.fit.kin or (is_one and table in _SELF_EVIDENT):
        return msg("the chart points to {strands}.", strands=series(dict.fromkeys(strands), "; "))
    if is_one:
        return msg("for {subject}, the chart points to {first}.", **values)
    first = msg("for {subject}, the chart points first to {first}.", **values)
    return sentences(first, msg("Next comes {second}.", **values))


def _tell_rules(case: Case, table: str, chief: set[Graha]) -> None:
    """Only one that rests on the same grahas, so that it fills the picture in."""
    if case.fit.kin or table not in case.frame.rules.descriptions.with_rules:
        return
    found = rules_that_hold(case.frame.chart, case.matter.asks, case.fit.record)
    agreeing = [each for each in found if each.side > 0 and _rests_on(each.facts, chief)]
    for rule in rules_to_tell(case, 1, 1, agreeing):
        case.draft.say("reasons", rule_sentence(case.draft, rule))


def _rests_on(facts: tuple[Fact, ...], grahas: set[Graha]) -> bool:
    return any(not fact.denied and fact.grahas & grahas for fact in facts)
