"""Every pairing that two birth times allow, and on whose time a result depends."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import dataclass
from operator import ne
from typing import Generic, TypeVar

from horalens.engine.core.zodiac import GRAHAS, MOON, Sign
from horalens.engine.matching.mangal import mangal_of
from horalens.engine.matching.match import ChartOrMoon, moon_of, possible_moons, related
from horalens.engine.matching.moon import MoonFacts
from horalens.engine.sensitivity.mangal import Mangal
from horalens.engine.sensitivity.sweep import Sweep, changes, halved
from horalens.engine.vedic.chart import Chart, chart_fact

_Result = TypeVar("_Result")
_Other = TypeVar("_Other")
_Value = TypeVar("_Value", bound=Hashable, covariant=True)


@dataclass(frozen=True, slots=True)
class Possible(Generic[_Value]):
    """The values that a result can have. The first is that of the stated times, or of noon.

    `depends_on` has "a", "b" or both: the subjects whose birth time can change it.
    """

    values: tuple[_Value, ...]
    depends_on: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Pairings(Generic[_Result]):
    """A row for each state that A may be in, and a column for each of B's. The stated is first."""

    rows: Sequence[Sequence[_Result]]

    @property
    def is_settled(self) -> bool:
        return len(self.rows) == len(self.rows[0]) == 1

    def __iter__(self) -> Iterator[_Result]:
        return (result for row in self.rows for result in row)

    def map(self, derive: Callable[[_Result], _Other]) -> "Pairings[_Other]":
        return Pairings([[derive(result) for result in row] for row in self.rows])

    def possible(self, read: Callable[[_Result], _Value]) -> Possible[_Value]:
        if self.is_settled:
            return Possible((read(self.rows[0][0]),))
        rows = [[read(result) for result in row] for row in self.rows]
        by_a = any(row != rows[0] for row in rows)
        by_b = any(value != row[0] for row in rows for value in row)
        values = dict.fromkeys(value for row in rows for value in row)
        return Possible(tuple(values), ("a",) * by_a + ("b",) * by_b)


def in_doubt(subject: ChartOrMoon) -> bool:
    """Whether it is a birth whose time is unknown or has a stated uncertainty."""
    if not isinstance(subject, Chart):
        return False
    return not subject.birth.has_time or bool(subject.birth.uncertainty_minutes)


def moon_pairings(a: ChartOrMoon, b: ChartOrMoon) -> Pairings[tuple[MoonFacts, MoonFacts]]:
    columns = _moon_states(b)
    return Pairings([[related(*one, *other) for other in columns] for one in _moon_states(a)])


def mangal_states(subject: ChartOrMoon) -> tuple[ChartOrMoon, ...]:
    """The subject as stated, and then a chart for each other way its Mangal dosha may stand."""
    if isinstance(subject, Chart) and in_doubt(subject):
        return (subject, *_other_mangal_charts(subject))
    return (subject,)


def _moon_states(subject: ChartOrMoon) -> list[tuple[ChartOrMoon, MoonFacts]]:
    states = [(subject, moon_of(subject))]
    if not (isinstance(subject, Chart) and in_doubt(subject)):
        return states
    if subject.rulebook.matching.graha_maitri.friendship == "natural":
        return states + [(subject, m) for m in possible_moons(subject) if m != states[0][1]]
    # Compound friendship reads the signs of the lords too, and they also move.
    sweep, start, end = doubtful_span(subject)
    found = changes(start, end, lambda at: (moon_of(sweep.chart(at)), sweep.chart(at).signs))
    return states + [(chart, moon_of(chart)) for chart in map(sweep.chart, (start, *found))]


@chart_fact
def _other_mangal_charts(chart: Chart) -> tuple[Chart, ...]:
    sweep, start, end = doubtful_span(chart)
    birth, rulebook, moon = chart.birth, chart.rulebook, moon_of(chart)

    if birth.has_time:
        seconds = [start, *Mangal(sweep, moon).boundaries(start, end), end]
    elif not (seconds := _ingress_sides(sweep, start, end)):
        return ()
    by_dosha = {mangal_of(chart, moon, rulebook): chart}
    for second in seconds:
        other = sweep.chart(second)
        if not birth.has_time:
            other = Chart(birth, rulebook, other.positions)
        by_dosha.setdefault(mangal_of(other, moon, rulebook), other)
    return tuple(by_dosha.values())[1:]


def _ingress_sides(sweep: Sweep, start: int, end: int) -> list[int]:
    """With no birth time, a second in each part of a day on which a graha changes sign.

    There is no lagna to follow, and the count from a Moon that changes sign is withheld.
    """

    def signs(second: int) -> tuple[Sign, ...]:
        return tuple(sweep.chart(second).signs[g] for g in GRAHAS if g is not MOON)

    first, last = signs(start), signs(end)
    if (moved := sum(map(ne, first, last))) > 1:
        return [start, *halved(signs, start, first, end, last)]
    return [start, end] * moved


def doubtful_span(chart: Chart) -> tuple[Sweep, int, int]:
    """The first and last second that a birth may have had."""
    birth = chart.birth
    sweep = Sweep(birth, chart.rulebook, birth.date)
    if not birth.has_time:
        return sweep, *sweep.whole_day()
    return sweep, *sweep.around(round(birth.uncertainty_minutes * 60))
