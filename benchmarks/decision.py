"""A six-area score against the bare ephemeris calls for the same births.

Target: at most 3 times. Each birth is new to the engine, so nothing of it is cached.
"""

import datetime as dt
import time

import swisseph as swe

from horalens.engine.birth.population import population
from horalens.engine.core.julian import julian_day
from horalens.engine.decision.score import as_of, scores
from horalens.engine.rules.loading import load_rulebook
from horalens.engine.vedic.chart import Chart

BIRTHS, ROUNDS = 2000, 7
ON = dt.date(2026, 10, 5)
BODIES = (
    swe.SUN,
    swe.MOON,
    swe.MARS,
    swe.MERCURY,
    swe.JUPITER,
    swe.VENUS,
    swe.SATURN,
    swe.MEAN_NODE,
)
FLAGS = swe.FLG_MOSEPH | swe.FLG_SIDEREAL


def bare_ephemeris(moments):
    """Eight positions with their speeds, and the ascendant, from (jd, latitude, longitude)."""
    swe.set_sid_mode(swe.SIDM_LAHIRI)
    for jd, latitude, longitude in moments:
        for body in BODIES:
            swe.calc_ut(jd, body, FLAGS | swe.FLG_SPEED)
        swe.houses_ex(jd, latitude, longitude, b"W", FLAGS)


def six_areas(births, rulebook):
    for birth in births:
        chart = Chart(birth, rulebook)
        scores(chart, as_of(chart, ON))


def seconds(work, *arguments):
    start = time.process_time()
    work(*arguments)
    return time.process_time() - start


def main():
    births, rulebook = list(population(BIRTHS, seed=1)), load_rulebook()
    moments = [(julian_day(birth.moment), birth.latitude, birth.longitude) for birth in births]
    rounds = [
        (seconds(bare_ephemeris, moments), seconds(six_areas, births, rulebook))
        for _ in range(ROUNDS)
    ]
    bare, ours = (min(times) / BIRTHS * 1e6 for times in zip(*rounds, strict=True))
    print(f"Bare ephemeris calls  {bare:6.0f} µs a birth")
    print(
        f"Six-area score        {ours:6.0f} µs a birth: {ours / bare:.2f} times (target: at most 3)"
    )


if __name__ == "__main__":
    main()
