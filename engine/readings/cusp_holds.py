"""How long each chalit house and each KP cusp's sub lord holds, searched for together."""

from horalens.engine.core.zodiac import Graha
from horalens.engine.sensitivity.cusps import CHALIT_FACTS, KP_FACTS, ChalitHouses, SubLords
from horalens.engine.sensitivity.holds import Hold, topic_holds
from horalens.engine.sensitivity.sweep import Sweep
from horalens.engine.vedic.chart import Chart, chart_fact


@chart_fact
def chalit_holds(chart: Chart) -> dict[Graha, Hold]:
    holds = topic_holds(ChalitHouses(_sweep(chart)), [*CHALIT_FACTS])
    return dict(zip(CHALIT_FACTS.values(), holds, strict=True))


@chart_fact
def sub_lord_holds(chart: Chart) -> dict[int, Hold]:
    """By house."""
    holds = topic_holds(SubLords(_sweep(chart)), [*KP_FACTS])
    return dict(zip(KP_FACTS.values(), holds, strict=True))


def _sweep(chart: Chart) -> Sweep:
    return Sweep(chart.birth, chart.rulebook, chart.birth.date)
