"""The twelve solar terms (jie) that open the months of the Chinese solar calendar.

Terms are numbered without a break: twelve times the year, plus 0 for Lichun up to 11 for the
Xiaohan of the following January. Instants are whole seconds of Unix time, on the UT scale.
"""

from functools import cache
from math import ceil

import swisseph as swe

from horalens.engine.core.julian import SECONDS_PER_DAY, UNIX_EPOCH_JD
from horalens.engine.sky.daylight import equation_of_time_days
from horalens.engine.sky.session import TROPICAL, Ephemeris

TERM_NAMES = (
    "Lichun", "Jingzhe", "Qingming", "Lixia", "Mangzhong", "Xiaoshu",
    "Liqiu", "Bailu", "Hanlu", "Lidong", "Daxue", "Xiaohan",
)  # fmt: skip

_LICHUN_DEGREES = 315
_MEAN_LICHUN_OF_1970 = 36.1 * SECONDS_PER_DAY
_MEAN_MONTH = 365.24219 / 12 * SECONDS_PER_DAY


@cache
def term_second(term: int) -> int:
    """The first whole second at which the Sun's apparent longitude has reached a term.

    The cache is bounded by the supported years, which have some 7,200 terms.
    """
    return _crossing(term)


def middle_term_second(term: int) -> int:
    """The same for the zhongqi, which lies 15° after a term."""
    return _crossing(term + 0.5)


def _crossing(term: float) -> int:
    mean = _MEAN_LICHUN_OF_1970 + (term - 1970 * 12) * _MEAN_MONTH
    # The true Sun is never five days from the mean one, so the search starts before the term.
    before = UNIX_EPOCH_JD + mean / SECONDS_PER_DAY - 5
    with Ephemeris():
        jd: float = swe.solcross_ut((_LICHUN_DEGREES + 30 * term) % 360, before, TROPICAL)
    return ceil((jd - UNIX_EPOCH_JD) * SECONDS_PER_DAY)


def term_at(second: int) -> int:
    """The latest term that has begun at an instant."""
    nearest = 1970 * 12 + round((second - _MEAN_LICHUN_OF_1970) / _MEAN_MONTH)
    return nearest if second >= term_second(nearest) else nearest - 1


def equation_of_time_seconds(second: int) -> float:
    return equation_of_time_days(UNIX_EPOCH_JD + second / SECONDS_PER_DAY) * SECONDS_PER_DAY
