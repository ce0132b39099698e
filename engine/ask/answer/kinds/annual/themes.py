"""What a year favours and what needs care: the houses that its periods and slow transits stir."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from horalens.engine.ask.answer.judging.record import Record
from horalens.engine.ask.answer.judging.standing import Factor
from horalens.engine.ask.answer.kinds.annual.influences import Stretch, main_periods, main_visits
from horalens.engine.ask.answer.kinds.chart.period_judgement import judge_period
from horalens.engine.ask.answer.kinds.chart.transit_judgement import judge_transit
from horalens.engine.ask.answer.writing.draft import Draft
from horalens.engine.ask.answer.writing.house_lists import house_list
from horalens.engine.canon.facts import Fact
from horalens.engine.core.facts import TRANSIT, Body
from horalens.engine.core.messages import msg
from horalens.engine.core.words import joined, the
from horalens.engine.core.zodiac import JUPITER, SATURN, Graha, house_from
from horalens.engine.rules.schema.fine_matters import fine_matters
from horalens.engine.rules.schema.parts import Theme

_MOST = 2
# By side and whether it is past: for the first such sentence, and for a further one.
_WORDING = {
    (1, False): (
        msg("The time favours {theme}, since {cause}"),
        msg("It also favours {theme}, as {cause}"),
    ),
    (1, True): (
        msg("The time favoured {theme}, since {cause}"),
        msg("It also favoured {theme}, as {cause}"),
    ),
    (-1, False): (
        msg("Allow for {theme}, since {cause}"),
        msg("Allow too for {theme}, as {cause}"),
    ),
    (-1, True): (
        msg("It pointed to {theme}, since {cause}"),
        msg("It also pointed to {theme}, as {cause}"),
    ),
}
_CAUSES = {
    ("rules", False): msg("{graha}, the period's lord, rules {houses}"),
    ("rules", True): msg("{graha}, whose period it was, rules {houses}"),
    ("in", False): msg("{graha}, the period's lord, stands in {houses}"),
    ("in", True): msg("{graha}, whose period it was, stands in {houses}"),
    ("crosses", False): msg("{graha} crosses {houses}"),
    ("crosses", True): msg("{graha} crossed {houses}"),
}


class Stirred(NamedTuple):
    """A house's theme, with the weightiest factor on the side that prevails there."""

    theme: Theme
    side: int
    factor: Factor


def stirred(draft: Draft, stretch: Stretch, record: Record) -> list[Stirred]:
    """The favoured houses and then the strained. Each is weighed once, so none is both."""
    by_house: dict[int, list[Factor]] = defaultdict(list)
    for factor in _factors(draft, stretch):
        by_house[factor.house or 1].append(factor)
    totals = {house: sum(f.points for f in factors) for house, factors in by_house.items()}
    found: list[Stirred] = []
    for side in (1, -1):
        houses = sorted(totals, key=lambda house: -side * totals[house])
        own = [
            Stirred(theme, side, max(by_house[house], key=lambda factor: side * factor.points))
            for house in houses
            if side * totals[house] >= draft.rules.year.notable
            and (side < 0 or house not in draft.rules.condition.hard_houses)
            and (theme := theme_of(draft, house, record))
        ]
        found += own[:_MOST]
    return found


def _factors(draft: Draft, stretch: Stretch) -> Iterator[Factor]:
    """A period's lord gives its quality to the houses that it rules and occupies.

    Jupiter helps the house that it crosses, and Saturn strains it unless it does well there.
    """
    frame, chart, rule = draft.frame, draft.chart, draft.rules.year
    for period, share in main_periods(draft, stretch):
        judged, lord = judge_period(chart, period.lords), period.lord
        points = rule.dasha * share * judged.points * abs(judged.side)
        for house in frame.ruled_by(lord):
            yield Factor(
                Fact(Body(lord), "rules", frame.house(house)), points, "dasha", lord, house
            )
        if (house := frame.house_of(lord)) not in frame.ruled_by(lord):
            yield Factor(Fact(Body(lord), "in", frame.house(house)), points, "dasha", lord, house)
    for graha, side, principle in ((JUPITER, 1, "transit"), (SATURN, -1, "saturn")):
        for visit in main_visits(draft, graha, stretch):
            house = house_from(frame.first, visit.sign)
            harmless = side < 0 and house in draft.rules.house.growing_houses
            judged = judge_transit(chart, graha, (visit.start_jd + visit.end_jd) / 2)
            if judged.side == side or not (judged.side or harmless):
                share = (visit.end_jd - visit.start_jd) / stretch.days
                fact = Fact(Body(graha, True), "in", frame.house(house), TRANSIT)
                yield Factor(fact, side * share * rule.slow.get(graha, 0), principle, graha, house)


def theme_of(draft: Draft, house: int, record: Record) -> Theme | None:
    """The first that suits this life. A marriage is spoken of only when one is known."""
    for theme in draft.chart.rulebook.parts.houses.meanings[house].themes:
        matter = fine_matters()[theme.matter]
        presumed = matter.about.startswith("marriage.") and "marriage" not in record.standing
        suits = matter.suits(record.age, minor=record.minor, dated=True)
        if suits and not presumed and matter.is_open(1, record.standing):
            return theme
    return None


def tell_themes(draft: Draft, part: str, found: Sequence[Stirred], *, past: bool) -> None:
    """Those that one graha stirs share a sentence."""
    grouped: dict[tuple[int, Graha | None, str], list[Stirred]] = defaultdict(list)
    for each in found:
        way: str = each.factor.fact.relation if each.factor.principle == "dasha" else "crosses"
        grouped[each.side, each.factor.graha, way].append(each)
    told: set[int] = set()
    for (side, graha, way), group in grouped.items():
        assert graha is not None
        houses = house_list(draft, [each.factor.house or 1 for each in group])
        statement = _WORDING[side, past][side in told].fill(
            theme=joined(each.theme.good if side > 0 else each.theme.hard for each in group),
            cause=_CAUSES[way, past].fill(graha=the(graha), houses=houses),
        )
        facts = [each.factor.fact for each in group]
        draft.say(part, draft.reason(statement, group[0].factor.principle, facts, side))
        told.add(side)
