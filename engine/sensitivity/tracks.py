"""Something that changes with the birth time, kept as the seconds at which it does."""

from bisect import bisect_right
from collections.abc import Iterable
from typing import Generic, NamedTuple, TypeVar

_Value = TypeVar("_Value")


class Track(NamedTuple, Generic[_Value]):
    """Each value holds from its start until the next."""

    starts: list[int]
    values: list[_Value]

    def at(self, second: int) -> _Value:
        """The second must not be before the first start."""
        return self.values[bisect_right(self.starts, second) - 1]

    def spans(self, last: int) -> Iterable[tuple[int, int, _Value]]:
        """Each value with its start and the second after its end."""
        return zip(self.starts, [*self.starts[1:], last + 1], self.values, strict=True)


def track_of(readings: Iterable[tuple[int, _Value]]) -> Track[_Value]:
    """From values at rising seconds. One that repeats the last is left out."""
    starts, values = track = Track[_Value]([], [])
    for second, value in readings:
        if not values or value != values[-1]:
            starts.append(second)
            values.append(value)
    return track
