"""An annual chart's lagna, muntha and year lord, as the birth time moves."""

from collections.abc import Iterator

from horalens.engine.core.messages import msg
from horalens.engine.core.trace import Withheld
from horalens.engine.core.words import joined
from horalens.engine.core.zodiac import Graha, Sign
from horalens.engine.sensitivity import events
from horalens.engine.sensitivity.holds import Hold, topic_holds
from horalens.engine.sensitivity.sweep import Key, Sweep
from horalens.engine.sensitivity.topic import Flip, Link, Reading, Topic, Value
from horalens.engine.vedic.tajika.offices import year_lord
from horalens.engine.vedic.tajika.strength import five_fold
from horalens.engine.vedic.tajika.year import AnnualChart, TajikaYear

LAGNA, MUNTHA, YEAR_LORD = "annual.lagna", "annual.muntha", "annual.year_lord"
_LABELS = {
    LAGNA: msg("the annual lagna"),
    MUNTHA: msg("the muntha's sign"),
    YEAR_LORD: msg("the year lord"),
}


def annual_holds(year: TajikaYear) -> tuple[Hold, ...]:
    """Those of whatever is not withheld. They are kept with the birth's chart."""
    natal, key = year.natal, (annual_holds, year.completed_years, year.where)
    if natal.birth.has_time and key not in natal.facts:
        topic = _Annual(Sweep(natal.birth, natal.rulebook, year.first), year)
        known = [fact for fact, value in topic.reading(0).items() if value is not None]
        natal.facts[key] = tuple(topic_holds(topic, known))
    holds: tuple[Hold, ...] = natal.facts.get(key, ())
    return holds


class _Annual(Topic):
    name = "annual"

    def __init__(self, sweep: Sweep, year: TajikaYear) -> None:
        super().__init__(sweep)
        self._year = year

    def _annual(self, second: int) -> AnnualChart:
        annual = self._year.of(self.sweep.chart(second)).annual
        assert not isinstance(annual, Withheld), "every birth of a sweep has a time"
        return annual

    def read(self, second: int) -> Reading:
        annual = self._annual(second)
        lord = year_lord(annual)
        return {
            LAGNA: annual.lagna.id,
            MUNTHA: annual.muntha.id,
            YEAR_LORD: None if isinstance(lord, Withheld) else lord.graha.id,
        }

    def keys(self) -> tuple[Key, ...]:
        def grounds(second: int) -> object:
            annual = self._annual(second)
            divisions = [each.divisions for each in five_fold(annual.chart).values()]
            return self.read(second), annual.by_day, annual.chart.signs, divisions

        return (grounds,)

    def label(self, fact: str) -> str:
        return _LABELS[fact]

    def shown(self, fact: str, value: Value) -> str:
        if not isinstance(value, str):
            return super().shown(fact, value)
        return (Graha if fact == YEAR_LORD else Sign).parse(value).label

    def cause(self, flip: Flip) -> Iterator[Link]:
        before, after = self._annual(flip.second - 1), self._annual(flip.second)
        moved = [
            *events.ingresses(before.chart, after.chart),
            *events.states(before.chart, after.chart, ("daylight",)),
        ]
        if flip.fact != LAGNA and before.birth_lagna is not after.birth_lagna:
            yield Link(msg("the birth lagna becomes {sign}", sign=after.birth_lagna))
        elif moved:
            yield Link(msg("in the annual chart {event}", event=joined(moved)))
        else:
            yield Link(msg("one office-bearer passes another in strength"))
        rules = after.rules
        rule = {LAGNA: rules.solar_return, MUNTHA: rules.muntha}.get(flip.fact, rules.year_lord)
        yield Link(flip.outcome, rule.id, rule.source)
