"""A six-area score against the bare ephemeris calls for the same births.

Target: at most 3 times. Each birth is new to the engine, so nothing of it is cached.
"""

import datetime as dt

from benchmarks._baseline import bare_ephemeris, moments_of
from benchmarks._timing import seconds
from horalens.engine.birth.population import population
from horalens.engine.core.birth import Birth
from horalens.engine.decision.score import as_of, scores
from horalens.engine.rules.loading import load_rulebook
from horalens.engine.rules.rulebook import Rulebook
from horalens.engine.vedic.chart import Chart

BIRTHS, ROUNDS = 2000, 7
ON = dt.date(2026, 10, 5)


def six_areas(births: list[Birth], rulebook: Rulebook) -> None:
    for birth in births:
        chart = Chart(birth, rulebook)
        scores(chart, as_of(chart, ON))


def main() -> None:
    births, rulebook = list(population(BIRTHS, seed=1)), load_rulebook()
    moments = moments_of(births)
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
