"""The best window of a muhurta and its score, which read the natal Moon and lagna."""

from collections.abc import Iterator, Sequence

from horalens.engine.birth.clocks.zones import wall_clock
from horalens.engine.core.julian import moment_of
from horalens.engine.core.messages import msg
from horalens.engine.core.named import Named
from horalens.engine.core.words import joined, long_date
from horalens.engine.sensitivity.boundaries import chart_key, lagna_key
from horalens.engine.sensitivity.sweep import Key, Sweep
from horalens.engine.sensitivity.topic import Flip, Link, Reading, Topic, Value
from horalens.engine.vedic.chart import Chart
from horalens.engine.vedic.muhurta_natal import Native, native_of
from horalens.engine.vedic.muhurta_search import Search, Window

FACT = "muhurta.window"
_BECOMES = (
    msg("the natal nakshatra becomes {value}"),
    msg("the natal Moon's sign becomes {value}"),
    msg("the natal lagna becomes {value}"),
)


class BestWindow(Topic):
    """As the birth time of one of the `natives` moves: the one at `index`."""

    name = "muhurta"

    def __init__(self, sweep: Sweep, search: Search, natives: Sequence[Native], index: int) -> None:
        super().__init__(sweep)
        self._search, self._natives, self._index = search, natives, index
        self._reads_lagna = bool(search.criteria.lagna_from_natal)
        self._values: dict[object, Value] = {}
        self._windows: dict[Value, Window] = {}

    def read(self, second: int) -> Reading:
        chart = self.sweep.chart(second)
        if (natal := self._natal(chart)) not in self._values:
            natives = list(self._natives)
            natives[self._index] = native_of(chart)._replace(sex=natives[self._index].sex)
            self._values[natal] = None
            if window := next(self._search.windows(natives), None):
                self._values[natal] = value = f"{window.start_jd} {window.score}"
                self._windows[value] = window
        return {FACT: self._values[natal]}

    def keys(self) -> tuple[Key, ...]:
        moon = chart_key(self.sweep, (lambda chart: self._natal(chart)[:2],))
        return (moon, lagna_key(self.sweep, [1])) if self._reads_lagna else (moon,)

    def label(self, _fact: str) -> str:
        return msg("the best window")

    def shown(self, fact: str, value: Value) -> str:
        if (window := self._windows.get(value)) is None:
            return super().shown(fact, value)
        start = moment_of(window.start_jd, wall_clock(self._search.sky.place))
        return msg(
            "{date} at {time}, scoring {score}",
            date=long_date(start),
            time=f"{start:%H:%M}",
            score=round(window.score),
        )

    def cause(self, flip: Flip) -> Iterator[Link]:
        changes = zip(_BECOMES, *map(self._natal, flip.charts), strict=True)
        yield Link(joined(says.fill(value=new) for says, old, new in changes if old is not new))
        yield Link(flip.outcome)

    def _natal(self, chart: Chart) -> tuple[Named | None, ...]:
        native = native_of(chart)
        return native.stars[0], native.moons[0], native.lagna if self._reads_lagna else None
