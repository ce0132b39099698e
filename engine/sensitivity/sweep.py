"""One birth moved through whole seconds, and the search for the seconds at which a key changes."""

import datetime as dt
from collections.abc import Callable, Iterator
from functools import lru_cache
from itertools import pairwise

from horalens.engine.core.birth import FIRST_YEAR, LAST_YEAR, Birth
from horalens.engine.core.julian import SECONDS_PER_DAY, julian_day
from horalens.engine.rules.rulebook import Rulebook
from horalens.engine.sky.positions import ascendant_at
from horalens.engine.vedic.chart import Chart

Key = Callable[[int], object]

# Short enough that nothing in the sky turns back twice within it.
STEP_SECONDS = 3600
_SIDEREAL_DEGREES_PER_SECOND = 360.98564737 / SECONDS_PER_DAY
_SECOND = dt.timedelta(seconds=1)


class Sweep:
    """Seconds count from the stated birth time, or from noon when there is none.

    The place and the UTC offset stay as they are. Keep a sweep to one thread.
    """

    def __init__(self, birth: Birth, rulebook: Rulebook, on: dt.date) -> None:
        self.birth = birth
        self.rulebook = rulebook
        self.on = on
        self.origin = birth.moment.replace(microsecond=0)
        self.chart = lru_cache(maxsize=512)(self._chart)
        self.ascendant = lru_cache(maxsize=512)(self._ascendant)
        self._sidereal_time = self.chart(0).positions.sidereal_time_degrees

    def moment(self, second: int) -> dt.datetime:
        return self.origin + second * _SECOND

    def second(self, moment: dt.datetime) -> int:
        return (moment - self.origin) // _SECOND

    def birth_at(self, second: int) -> Birth:
        return self.birth.at(self.moment(second))

    def is_born(self, second: int) -> bool:
        """Whether the as-of date has come, so that periods are running."""
        return self.moment(second).date() <= self.on

    def quadrant(self, second: int) -> int:
        """The quarter of the sidereal day. Within one, even a polar ascendant never goes back
        over its own path: it turns only where it jumps, on either side of a quarter's end."""
        return int((self._sidereal_time + second * _SIDEREAL_DEGREES_PER_SECOND) // 90)

    def around(self, seconds: int) -> tuple[int, int]:
        """So many seconds either side, as far as the supported years go."""
        first = dt.datetime(FIRST_YEAR, 1, 1, tzinfo=self.birth.clock)
        after = dt.datetime(LAST_YEAR + 1, 1, 1, tzinfo=self.birth.clock)
        return max(-seconds, self.second(first)), min(seconds, self.second(after) - 1)

    def whole_day(self) -> tuple[int, int]:
        first = self.second(self.origin.replace(hour=0, minute=0, second=0))
        return first, first + SECONDS_PER_DAY - 1

    def _chart(self, second: int) -> Chart:
        return Chart(self.birth_at(second), self.rulebook)

    def _ascendant(self, second: int) -> float:
        jd, birth = julian_day(self.moment(second)), self.birth
        return ascendant_at(jd, birth.latitude, birth.longitude, self.rulebook.profile)


def changes(start: int, end: int, *keys: Key) -> Iterator[int]:
    """Each second at which a key differs from the second before, in order from start to end.

    `end` may be the earlier. Nothing is missed so long as no key returns to a value that it
    has left within one step. Keys are searched apart, so a cheap one stays cheap.
    """
    step = STEP_SECONDS if end > start else -STEP_SECONDS
    grid = ((at, [key(at) for key in keys]) for at in (*range(start, end, step), end))
    for (near, at_near), (far, at_far) in pairwise(grid):
        ends = zip(keys, at_near, at_far, strict=True)
        found = {
            second for key, one, other in ends for second in halved(key, near, one, far, other)
        }
        yield from sorted(found, reverse=step < 0)


def halved(key: Key, near: int, at_near: object, far: int, at_far: object) -> Iterator[int]:
    """The changes between two seconds whose keys are known."""
    if at_near == at_far:
        return
    if abs(far - near) == 1:
        yield max(near, far)
        return
    middle = (near + far) // 2
    at_middle = key(middle)
    yield from halved(key, near, at_near, middle, at_middle)
    yield from halved(key, middle, at_middle, far, at_far)
