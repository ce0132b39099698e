"""What the texts count off the chart: a time, a direction and a distance."""

from dataclasses import dataclass
from typing import get_args

from horalens.engine.ask.answer.kinds.horary.judgement import Judgement
from horalens.engine.core.messages import Message, msg, plural, term
from horalens.engine.core.trace import Step, Withheld
from horalens.engine.core.words import capital, ordinal, the
from horalens.engine.core.zodiac import MOON, SEVEN_GRAHAS, Graha, Sign, house_from, sign_of
from horalens.engine.rules.schema.prashna import Direction, Modality, Unit
from horalens.engine.vedic.chart import Chart
from horalens.engine.vedic.strength.shadbala import shadbala

DIRECTIONS: dict[Direction, Message] = {
    "east": term("direction", "east"), "south-east": term("direction", "south-east"),
    "south": term("direction", "south"), "south-west": term("direction", "south-west"),
    "west": term("direction", "west"), "north-west": term("direction", "north-west"),
    "north": term("direction", "north"), "north-east": term("direction", "north-east"),
}  # fmt: skip
_KENDRAS = (1, 4, 7, 10)
_MIDDLE_NAVAMSA = 5
_BY_KENDRA = msg("The direction is that of a graha in a kendra, or else of the rising sign.")


@dataclass(frozen=True, slots=True)
class Wait:
    """`because` is the fact that was counted, as a clause. The first step has the verse."""

    count: int
    unit: Unit
    because: Message
    steps: tuple[Step, ...]

    @property
    def words(self) -> Message:
        if self.unit == "days":
            return plural("{count} day", "{count} days", count=self.count)
        if self.unit == "weeks":
            return plural("{count} week", "{count} weeks", count=self.count)
        return plural("{count} month", "{count} months", count=self.count)


@dataclass(frozen=True, slots=True)
class Bearing:
    """`yojanas` is None unless the thing has gone elsewhere and the verse gives a distance."""

    direction: Direction
    yojanas: int | None
    because: Message
    steps: tuple[Step, ...]


def rising(chart: Chart) -> Sign:
    return sign_of(chart.positions.ascendant)


def _house(chart: Chart, graha: Graha) -> int:
    return house_from(rising(chart), chart.signs[graha])


def _stated(clause: Message) -> Message:
    return capital(msg("{statement}.", statement=clause))


def wait_of(judgement: Judgement) -> Wait | None:
    """No time is given for what is not promised."""
    chart, timing = judgement.chart, judgement.matter.timing
    if timing == "none" or judgement.verdict == "difficult":
        return None
    if timing == "return":
        return _homecoming(chart)
    rules, count = chart.rulebook.prashna, _house(chart, MOON)
    because = msg("the Moon is in the {house} sign from the lagna", house=ordinal(count))
    rule = msg("The time of the result is the count from the lagna to the Moon.")
    if timing != "by_lagna":
        unit: Unit = timing
        fact = msg("The question is about {matter}.", matter=judgement.matter.label)
        why = msg("The unit of the count goes by the matter.")
    else:
        unit = rules.units.by_lagna[get_args(Modality)[rising(chart) % 3]]
        fact = msg("{sign} is rising.", sign=rising(chart))
        why = msg("The unit of the count goes by whether the lagna is movable, fixed or dual.")
    steps = rules.ripening.step(_stated(because), rule), rules.units.step(fact, why)
    return Wait(count, unit, because, steps)


def _homecoming(chart: Chart) -> Wait:
    rule = chart.rulebook.prashna.homecoming
    first = min(SEVEN_GRAHAS, key=lambda graha: _house(chart, graha))
    house = _house(chart, first)
    because = (
        msg(
            "the first graha from the lagna, {graha}, is in the {house} house and retrograde, "
            "which shows a turning back and not an arrival"
        )
        if chart.is_retrograde(first)
        else msg("the first graha from the lagna, {graha}, is in the {house} house")
    ).fill(graha=the(first), house=ordinal(house))
    says = msg(
        "The graha's house times {days} gives the days to an arrival; or to a turning back, if it "
        "is retrograde.",
        days=rule.days_a_house,
    )
    return Wait(house * rule.days_a_house, "days", because, (rule.step(_stated(because), says),))


def bearing_of(judgement: Judgement) -> Bearing | Withheld:
    """Withheld if several grahas are in kendras and their strengths are unknown."""
    chart, rules = judgement.chart, judgement.chart.rulebook.prashna
    angular = [graha for graha in SEVEN_GRAHAS if _house(chart, graha) in _KENDRAS]
    if isinstance(chief := _strongest(chart, angular), Withheld):
        return chief
    if chief is None:
        direction, table = (
            rules.sign_directions.trines[rising(chart) % 4],
            rules.sign_directions.step,
        )
        because = msg("no graha is in a kendra and {sign} is rising", sign=rising(chart))
    else:
        direction, table = rules.graha_directions.grahas[chief], rules.graha_directions.step
        because = (
            msg("{graha} is the strongest graha in a kendra", graha=the(chief))
            if len(angular) > 1
            else msg("{graha} is the one graha in a kendra", graha=the(chief))
        )
    ruler = rising(chart) if chief is None else the(chief)
    rules_it = msg("{ruler} rules the {direction}", ruler=ruler, direction=DIRECTIONS[direction])
    steps = [
        rules.direction.step(_stated(because), _BY_KENDRA),
        table(_stated(rules_it), msg("Each graha and each sign has its direction.")),
    ]
    navamsa = int(chart.positions.ascendant % 30 * 3 // 10) + 1
    is_far = any(each.id == rules.direction.distance_with for each in judgement.found)
    yojanas = navamsa - _MIDDLE_NAVAMSA if is_far and navamsa > _MIDDLE_NAVAMSA else None
    if yojanas:
        fact = msg("The lagna is in its {number} navamsa.", number=ordinal(navamsa))
        rule = msg("Each navamsa past the middle of the lagna is a yojana of distance.")
        steps.append(rules.direction.step(fact, rule))
    return Bearing(direction, yojanas, because, tuple(steps))


def _strongest(chart: Chart, grahas: list[Graha]) -> Graha | Withheld | None:
    if len(grahas) < 2:
        return next(iter(grahas), None)
    totals: dict[Graha, float] = {}
    for graha in grahas:
        if isinstance(total := shadbala(chart).totals[graha], Withheld):
            return total
        totals[graha] = total
    return max(totals, key=totals.__getitem__)
