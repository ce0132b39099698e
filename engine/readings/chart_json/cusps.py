"""The families `upagrahas`, `chalit` and `kp`."""

from collections.abc import Iterable, Iterator

from horalens.engine.core.julian import moment_of
from horalens.engine.core.plain import JsonObject, plain
from horalens.engine.core.trace import Withheld
from horalens.engine.vedic.chalit import chalit, chalit_step
from horalens.engine.vedic.chart import Chart
from horalens.engine.vedic.day import vedic_day
from horalens.engine.vedic.kp import kp, kp_step
from horalens.engine.vedic.upagrahas import shadow_point
from horalens.engine.wording.terms import SHADOW_POINTS

_WEEKDAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")


def family_json(chart: Chart, family: str) -> JsonObject:
    result: JsonObject = plain(_FAMILIES[family](chart))
    return result


def family_reasons(chart: Chart, families: Iterable[str]) -> dict[str, str]:
    """Why each null of these families is null, by its dotted path."""
    return {path: why for name in families for path, why in _reasons(_FAMILIES[name](chart), "")}


def _reasons(values: dict[str, object], above: str) -> Iterator[tuple[str, str]]:
    for key, value in values.items():
        if isinstance(value, Withheld):
            yield above + key, value.reason
        elif isinstance(value, dict):
            yield from _reasons(value, f"{above}{key}.")


def _upagrahas(chart: Chart) -> dict[str, object]:
    points, day = {name: shadow_point(chart, name) for name in SHADOW_POINTS}, vedic_day(chart)
    at = {name: p if isinstance(p, Withheld) else p.longitude for name, p in points.items()}
    of_the_day: tuple[object, ...] = (day,) * 3
    if not isinstance(day, Withheld):
        sunrise = f"{moment_of(day.sunrise_jd):%Y-%m-%dT%H:%M:%SZ}"
        of_the_day = sunrise, _WEEKDAYS[day.date.weekday()], day.is_daytime
    return {
        "pranapada": at.pop("pranapada"),
        "upagrahas": at,
        "upagraha_points": points,
        **dict(zip(("sunrise_utc", "vedic_weekday", "by_day"), of_the_day, strict=True)),
    }


def _chalit(chart: Chart) -> dict[str, object]:
    if isinstance(found := chalit(chart), Withheld):
        return dict.fromkeys(("sripati_midpoints", "chalit_houses", "chalit"), found)
    method = chart.rulebook.cusps.chalit.houses
    return {
        "sripati_midpoints": found.midpoints,
        "chalit_houses": found.houses,
        "chalit": {"houses": method, "starts": found.starts, "step": chalit_step(chart)},
    }


def _kp(chart: Chart) -> dict[str, object]:
    found, rule = kp(chart), chart.rulebook.cusps.kp
    grahas = {g.id: at._asdict() | {"house": found.house_of(g)} for g, at in found.grahas.items()}
    sky = {"ayanamsa": rule.ayanamsa, "node": rule.node, "step": kp_step(chart.rulebook)}
    return {"kp": {"cusps": found.cusps, "grahas": grahas, **sky}}


_FAMILIES = {"upagrahas": _upagrahas, "chalit": _chalit, "kp": _kp}
