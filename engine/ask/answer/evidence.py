"""The significators of a matter: their condition, their house, and the governing varga."""

from typing import NamedTuple

from horalens.engine.ask.answer.draft import Draft
from horalens.engine.canon.facts import Fact
from horalens.engine.core.facts import (
    SIGNIFICATOR,
    Body,
    Conjunction,
    Derived,
    House,
    Keyword,
    Relation,
    Term,
    several,
)
from horalens.engine.core.trace import Withheld
from horalens.engine.core.zodiac import Graha, house_from
from horalens.engine.rules.schema.vargas import VARGA_NAMES
from horalens.engine.vedic.ashtakavarga import ashtakavarga
from horalens.engine.vedic.avasthas import Avasthas, avasthas
from horalens.engine.vedic.dignity import Dignity
from horalens.engine.vedic.natures import natural_benefics
from horalens.engine.vedic.strength.shadbala import shadbala
from horalens.engine.vedic.vargas import varga

_DIGNITIES = {
    Dignity.EXALTED: Keyword("state", "exalted"),
    Dignity.MOOLATRIKONA: Keyword("state", "moolatrikona"),
    Dignity.OWN: Keyword("state", "own"),
    Dignity.FRIENDLY: Keyword("state", "friendly"),
    Dignity.ENEMY: Keyword("state", "inimical"),
    Dignity.DEBILITATED: Keyword("state", "debilitated"),
}
_COMBUST, _STRONG, _WEAK = (Keyword("state", name) for name in ("combust", "strong", "below_par"))
_MALEFIC_WHEN = {Graha.MOON: "waning_malefic", Graha.MERCURY: "malefic_by_company"}


class Factor(NamedTuple):
    """A fact, what it counts for, and the graha that it is about."""

    fact: Fact
    points: float
    graha: Graha | None = None


class Quality(NamedTuple):
    state: Term
    points: float


def qualities(draft: Draft, graha: Graha) -> list[Quality]:
    """Dignity, combustion, and those of shadbala and avastha that the agent declares."""
    chart, rule, found = draft.chart, draft.method.condition, []
    if (dignity := chart.dignity(graha)) in _DIGNITIES:
        found.append(Quality(_DIGNITIES[dignity], rule.dignity[dignity]))
    if graha.is_node or not draft.timed:
        return found
    if chart.is_combust(graha):
        found.append(Quality(_COMBUST, rule.combust))
    ratio = shadbala(chart).ratio(graha) if "shadbala" in draft.agent.primitives else None
    if isinstance(ratio, float):
        state, sign = (_STRONG, 1) if ratio >= 1 else (_WEAK, -1)
        found.append(Quality(state, sign * rule.shadbala))
    if "avastha" in draft.agent.primitives:
        found += _by_avastha(draft, avasthas(chart)[graha])
    return found


def _by_avastha(draft: Draft, states: Avasthas) -> list[Quality]:
    """Jagradadi and Diptadi follow from dignity and combustion, which are already counted."""
    rule = draft.method.condition
    counted = {state.name: rule.lajjitadi.get(state.name, 0) for state in states.lajjitadi}
    counted[states.baladi.name] = rule.baladi.get(states.baladi.name, 0)
    if not (points := round(sum(counted.values()), 3)):
        return []
    names = several(Keyword("state", name) for name, own in counted.items() if own * points > 0)
    return [Quality(Derived("helped_by" if points > 0 else "held_back_by", names), points)]


def _house_points(draft: Draft, house: int, own: tuple[int, ...] = ()) -> float:
    rule = draft.method.condition
    return rule.house * ((house in rule.good_houses) - (house in set(rule.hard_houses) - set(own)))


def condition(draft: Draft, graha: Graha) -> float:
    """From about -2 to 2. A hard house is no weakness when it is the one hoped for.

    Retrogression heightens whatever the rest comes to.
    """
    hoped = draft.agent.nature != "feared" and draft.style.kind != "remedy"
    own = draft.agent.houses[:1] if hoped else ()
    points = _house_points(draft, draft.house_of(graha), own)
    points += sum(quality.points for quality in qualities(draft, graha))
    backward = draft.chart.is_retrograde(graha)
    return points * (draft.method.condition.retrograde if backward else 1)


def state_of(draft: Draft, graha: Graha, side: int = 0) -> Term | None:
    """Its chief qualities, as "exalted but combust". A side keeps only the good or the bad."""
    found = [
        q for q in qualities(draft, graha) if abs(q.points) >= draft.method.condition.least_told
    ]
    found = [quality for quality in found if quality.points * side >= 0]
    chief = sorted(found, key=lambda quality: -abs(quality.points))[:2]
    join: Conjunction = "and" if len({quality.points > 0 for quality in chief}) == 1 else "but"
    return several((each.state for each in found if each in chief), join) if found else None


def seat(draft: Draft, graha: Graha, *states: Term, role: Term | None = None) -> Fact:
    """A graha's sign, with its house from the lagna, or else from the Moon."""
    house, subject, sign = draft.house_of(graha), Body(graha, role=role), draft.chart.signs[graha]
    if draft.timed:
        return Fact(subject, "placed", sign, house=house, notes=states)
    counted = () if graha is Graha.MOON else (draft.house(house),)
    return Fact(subject, "placed", sign, notes=(*counted, *states))


def placed(draft: Draft, graha: Graha, side: int = 0, role: Term | None = None) -> Fact:
    """A graha's seat, with its chief qualities."""
    return seat(draft, graha, *filter(None, [state_of(draft, graha, side)]), role=role)


def chief_house(draft: Draft) -> int:
    """The house whose strength is good news. For a feared matter, that is never a hard house."""
    houses = draft.agent.houses or (1,)
    if draft.agent.nature == "feared" and houses[0] in draft.method.condition.hard_houses:
        return draft.style.relief[0]
    return houses[0]


def house_factors(draft: Draft, house: int) -> list[Factor]:
    """The grahas in a house and those that aspect it, apart from its lord."""
    chart, rule, sign = draft.chart, draft.method.house, draft.sign(house)
    benefics, found = natural_benefics(chart), []
    ways: list[tuple[Graha, Relation, float]] = [
        (graha, "in", rule.occupant) for graha in chart.occupants(sign)
    ]
    ways += [(graha, "aspects", rule.aspect) for graha in chart.aspecting(sign)]
    for graha, relation, points in ways:
        harmless = house in rule.growing_houses or (graha.is_node and relation == "aspects")
        if graha is not draft.lord(house) and (graha in benefics or not harmless):
            kind, side = ("benefic", 1) if graha in benefics else ("malefic", -1)
            nature = Keyword("nature", _MALEFIC_WHEN.get(graha, kind) if side < 0 else kind)
            fact = Fact(Body(graha, role=nature), relation, draft.house(house))
            found.append(Factor(fact, side * points, graha))
    return found


def bindus(draft: Draft, house: int) -> Factor | None:
    """A house's sarvashtakavarga count, when that is high or low."""
    if "ashtakavarga" not in draft.agent.primitives:
        return None
    table, rule = ashtakavarga(draft.chart), draft.method.house
    if isinstance(table, Withheld):
        return None
    count = table.sav[draft.sign(house)]
    side = (count > rule.high_bindus) - (count < rule.low_bindus)
    fact = Fact(draft.house(house), "sav" if side > 0 else "low_sav", amounts=(count,))
    return Factor(fact, side * rule.bindus) if side else None


def _lord(draft: Draft, house: int) -> Body:
    return Body(draft.lord(house), role=Derived("lord", draft.house(house)))


def link(draft: Draft) -> Fact | None:
    """The first tie between the first house of the topic's `link` and one of its others."""
    signs, (house, *others) = draft.chart.signs, draft.style.link
    for other in others:
        for start, end in ((house, other), (other, house)):
            if draft.house_of(draft.lord(start)) == end:
                return Fact(_lord(draft, start), "in", draft.house(end))
        first, second = _lord(draft, house), _lord(draft, other)
        apart = house_from(signs[first.graha], signs[second.graha])
        if first.graha is not second.graha and apart in (1, 7):
            return Fact(first, "with" if apart == 1 else "opposite", second)
    return None


def house_and_lord(draft: Draft, house: int) -> list[Factor]:
    """The lord's condition first, then the grahas in the house and those that aspect it."""
    lord = draft.lord(house)
    points = condition(draft, lord)
    fact = placed(draft, lord, 1 if points >= 0 else -1, draft.lord_of(house))
    return [Factor(fact, points, lord), *house_factors(draft, house)]


def significators(draft: Draft, house: int) -> list[Factor]:
    """Everything about a house that is weighed, apart from the rules."""
    rule, karaka, found = draft.method.house, helpful_karaka(draft), house_and_lord(draft, house)
    if karaka is not None and karaka is not draft.lord(house):
        points = rule.karaka * condition(draft, karaka)
        fact = placed(draft, karaka, 1 if points >= 0 else -1, SIGNIFICATOR)
        found.append(Factor(fact, points, karaka))
    if counted := bindus(draft, house):
        found.append(counted)
    if draft.style.link:
        tie = link(draft)
        found.append(Factor(tie or Fact(None, "unlinked"), rule.linked if tie else rule.unlinked))
    return found


def helpful_karaka(draft: Draft) -> Graha | None:
    """The karaka of a feared matter is its cause, unless it is a benefic by nature."""
    gentle = (Graha.MOON, Graha.MERCURY, Graha.JUPITER, Graha.VENUS)
    feared = draft.agent.nature == "feared"
    return next((graha for graha in draft.agent.karakas if not feared or graha in gentle), None)


def varga_factor(draft: Draft, house: int) -> Factor | None:
    """The same house in the governing varga: its lord's dignity and place."""
    name = draft.agent.vargas[-1]
    if name == "D1" or not draft.timed:
        return None
    chart, division = draft.chart, VARGA_NAMES[name]
    lagna, signs = varga(chart, division)
    assert lagna is not None
    lord = chart.lord(lagna.step(house - 1))
    dignity = chart.tables.dignity(lord, signs[lord], None, chart.signs) or Dignity.NEUTRAL
    there = house_from(lagna, signs[lord])
    subject = Body(lord, role=Derived("varga_lord", House((house,))))
    notes = (_DIGNITIES[dignity],) if dignity in _DIGNITIES else ()
    fact = Fact(subject, "placed", signs[lord], division, house=there, notes=notes)
    return Factor(
        fact, draft.method.condition.dignity[dignity] + _house_points(draft, there, (house,))
    )
