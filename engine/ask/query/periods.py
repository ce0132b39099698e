"""The stretch of time that a question asks about."""

import datetime as dt
from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Period:
    """Both days are included. `phrase` holds the words that it was read from."""

    start: dt.date
    end: dt.date
    phrase: str


@dataclass(frozen=True, slots=True)
class TimePhrase:
    """The tokens from `first` up to `after`, which are the characters from `start` up to `end`.

    "In June" is one period if it looks `ahead`, and another in the `past`. An age has neither
    when the birth is not given. `is_since` marks when something began that has not ended, and
    `is_now` a bare "now". `looks_back` is whether its clause is in the past tense.
    """

    first: int
    after: int
    start: int
    end: int
    ahead: Period | None
    past: Period | None
    is_since: bool = False
    is_now: bool = False
    looks_back: bool = False

    @property
    def period(self) -> Period | None:
        return self.past if self.looks_back else self.ahead
