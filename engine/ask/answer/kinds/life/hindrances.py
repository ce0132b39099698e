"""What in the birth chart stands against a matter, for a question that asks why."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from horalens.engine.ask.answer.judging.standing import standing
from horalens.engine.ask.answer.kinds.life.case import Case
from horalens.engine.ask.answer.kinds.life.pressures import OF_HARD_HOUSES
from horalens.engine.ask.answer.kinds.life.reasons import Reason, reasons_of
from horalens.engine.ask.answer.results import OPENING
from horalens.engine.canon.facts import Fact
from horalens.engine.core.facts import SIGNIFICATOR, Body, Term
from horalens.engine.core.messages import Message, msg
from horalens.engine.core.words import the
from horalens.engine.core.zodiac import GRAHAS, SUN, Graha


class Hindrance(NamedTuple):
    """`words` are made only if it is told."""

    graha: Graha | None
    principle: str
    fact: Fact
    words: Callable[[], Message]
    slight: bool


def hindrances(case: Case) -> list[Hindrance]:
    """The weightiest first, and before them any from a graha that is named or is its karaka."""
    own = (case.matter.house, None, *case.fit.declared.houses)
    found = [
        _of_a_factor(case, r)
        for r in reasons_of(case)
        if _hinders(case, r) and r.first.house in own
    ]
    found += _afflictions(case)
    culprits = case.fit.declared.karakas if case.fit.declared.nature == "feared" else ()
    named = case.named_grahas
    return sorted(found, key=lambda h: (h.graha not in named, h.graha not in culprits, h.slight))


def _hinders(case: Case, reason: Reason) -> bool:
    """A lord in a hard house accounts for a trouble, even if its dignity evens that out."""
    factor = reason.first
    if factor.principle == "lord" and factor.graha is not None and not reason.side:
        stands = standing(case.frame, factor.graha, case.matter.houses)
        return stands.by_house < 0 or stands.redeemed
    return reason.side < 0


def _of_a_factor(case: Case, reason: Reason) -> Hindrance:
    factor = reason.first
    slight = factor.principle in ("bindus", "navamsa", "varga", "contest", "link")
    words = partial(case.grounds.clause, factor)
    return Hindrance(factor.graha, factor.principle, factor.fact, words, slight)


def _afflictions(case: Case) -> Iterator[Hindrance]:
    """Malefics on the lord and the karaka, and the lord of a hard house in the matter's."""
    frame, chart, house = case.frame, case.frame.chart, case.matter.house
    targets: dict[Graha, Term] = {frame.lord(house): frame.lord_role(house)}
    for karaka in case.matter.karakas[:1]:
        targets.setdefault(karaka, SIGNIFICATOR)
    malefics = [g for g in GRAHAS if g not in (*frame.rules.house.gentle, SUN, frame.lord(house))]
    for target, role in targets.items():
        for graha in (each for each in malefics if each is not target):
            is_with = chart.signs[graha] is chart.signs[target]
            if is_with or (not graha.is_node and graha in chart.aspecting(chart.signs[target])):
                fact = Fact(Body(graha), "with" if is_with else "aspects", Body(target))
                words = partial(_afflicts, case, graha, target, role, is_with)
                yield Hindrance(graha, "afflicted", fact, words, False)
    for hard in OF_HARD_HOUSES if house != 1 else ():
        lord = frame.lord(hard)
        is_harmless = hard in case.matter.houses or lord in (frame.lord(house), frame.lord(1))
        if frame.house_of(lord) == house and not is_harmless:
            fact = Fact(Body(lord, role=frame.lord_role(hard)), "in", frame.house(house))
            yield Hindrance(lord, "afflicted", fact, partial(_intrudes, case, hard), False)


def _afflicts(case: Case, graha: Graha, target: Graha, role: Term, is_with: bool) -> Message:
    said = msg("{graha} aspects {target}, {role}, bringing {effect}")
    if is_with:
        said = msg("{graha} sits with {target}, {role}, bringing {effect}")
    named, effect = case.grounds.role(target, role), case.grounds.effect(graha, -1)
    return said.fill(graha=the(graha), target=the(target), role=named, effect=effect)


def _intrudes(case: Case, hard: int) -> Message:
    return msg(
        "{graha}, lord of {hard}, sits in {house}, bringing {effect}",
        graha=the(case.frame.lord(hard)),
        hard=case.draft.house(hard),
        house=case.grounds.house(case.matter.house),
        effect=OF_HARD_HOUSES[hard],
    )


def tell_hindrance(
    case: Case,
    found: Sequence[Hindrance],
    frame: Message,
    part: str = "reasons",
) -> None:
    """`frame` has a place for the `reason`, and may have one for the topic's `ill`."""
    for each in found:
        words = frame.fill(reason=each.words(), ill=case.style.ill)
        words = case.addressed(words) if part == OPENING else words
        case.draft.say(part, case.reason(words, each.principle, [each.fact], -1))
