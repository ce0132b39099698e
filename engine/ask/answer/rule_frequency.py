"""How often a rule holds on other charts. One that holds on most of them says little."""

import datetime as dt
from functools import lru_cache

from horalens.engine.birth.population import population
from horalens.engine.canon.dated_chart import DatedChart
from horalens.engine.canon.findings import holds
from horalens.engine.rules.conditions.condition import Condition
from horalens.engine.rules.rulebook import Rulebook
from horalens.engine.vedic.chart import Chart

_SEED = 8
_FIRST_AGE_DAYS, _STEP_DAYS = 6600, 131


@lru_cache(maxsize=8192)
def share(condition: Condition, rulebook: Rulebook) -> float:
    """On seeded births, each read at an age of its own."""
    cases = _cases(rulebook)
    return sum(holds(condition, DatedChart(chart, on)) is True for chart, on in cases) / len(cases)


@lru_cache(maxsize=4)
def _cases(rulebook: Rulebook) -> list[tuple[Chart, dt.date]]:
    return [
        (Chart(birth, rulebook), birth.date + dt.timedelta(_FIRST_AGE_DAYS + _STEP_DAYS * number))
        for number, birth in enumerate(population(rulebook.answers.claims.population, _SEED))
    ]
