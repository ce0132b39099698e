"""Seeded populations of births, for studies and checks."""

import datetime as dt
import random
from collections.abc import Iterator

from horalens.engine.core.birth import Birth

FIRST_DATE = dt.date(1940, 1, 1)
LAST_DATE = dt.date(2019, 12, 31)
LATITUDES = (-40, 60)


def population(count: int, seed: int, start: int = 0) -> Iterator[Birth]:
    """Births spread evenly over dates, clock times, latitudes, longitudes and both sexes.

    Each depends only on the seed and its own number, so that a run can be cut into parts
    with `start`, and a larger population begins with the smaller.
    """
    for number in range(start, start + count):
        yield random_birth(random.Random(f"{seed}:{number}"))


def random_birth(
    chance: random.Random, first: dt.date = FIRST_DATE, last: dt.date = LAST_DATE
) -> Birth:
    """A birth on the whole-hour clock nearest to its mean time."""
    # Only random() is promised to give the same numbers in every Python release.
    day, second, north, east, sex = (chance.random() for _ in range(5))
    minutes, seconds = divmod(int(second * 86400), 60)
    longitude = round(east * 360 - 180, 4)
    return Birth(
        first + dt.timedelta(days=int(day * ((last - first).days + 1))),
        dt.time(minutes // 60, minutes % 60, seconds),
        round(LATITUDES[0] + north * (LATITUDES[1] - LATITUDES[0]), 4),
        longitude,
        round(longitude / 15) * 3600,
        sex="male" if sex < 0.5 else "female",
    )
