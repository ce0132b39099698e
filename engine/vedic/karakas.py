"""The chara karakas: the grahas ranked by how far they have gone through their signs."""

from collections.abc import Sequence

from horalens.engine.core.zodiac import GRAHAS, Graha
from horalens.engine.rules.rulebook import Rulebook
from horalens.engine.vedic.chart import Chart, chart_fact


def advancement(graha: Graha, longitude: float) -> float:
    """Degrees travelled in the sign. A node enters its sign at the end."""
    return 30 - longitude % 30 if graha.is_node else longitude % 30


def rank_karakas(longitudes: Sequence[float], rulebook: Rulebook) -> dict[str, Graha]:
    """Each role with its graha, from `atma` down. An exact tie goes by weekday order."""
    rule = rulebook.points.chara_karakas
    roles = rule.of_eight if rulebook.profile.chara_karakas == 8 else rule.of_seven
    ranked = sorted(GRAHAS[: len(roles)], key=lambda graha: -advancement(graha, longitudes[graha]))
    return dict(zip(roles, ranked, strict=True))


@chart_fact
def chara_karakas(chart: Chart) -> dict[str, Graha]:
    return rank_karakas(chart.longitudes, chart.rulebook)
