"""The chart reading as JSON."""

from collections.abc import Callable
from functools import lru_cache, partial

from horalens.engine.core.messages import msg
from horalens.engine.core.plain import JsonObject
from horalens.engine.core.zodiac import MOON, SEVEN_GRAHAS, nakshatra_of
from horalens.engine.readings.chart import CUSP_FAMILIES, ChartReading
from horalens.engine.readings.chart_json import natal, timing
from horalens.engine.readings.chart_json.changing import changing
from horalens.engine.readings.chart_json.summary import summary, withheld_reasons
from horalens.engine.readings.provisional import provisional_in, varies
from horalens.engine.rules.rulebook import Rulebook
from horalens.engine.rules.schema.canon import as_written
from horalens.engine.vedic.chart import Chart
from horalens.engine.vedic.provenance import provenance
from horalens.engine.vedic.strength.place import method_of
from horalens.engine.vedic.vargas import DIVISIONS

_AT_NOON = msg(
    "With no birth time, what is given is for local noon. "
    "The values named in `unsettled` change during that day."
)


def _yogas(chart: Chart) -> JsonObject:
    # Imported here so that a plain chart does not wait for the condition compiler.
    from horalens.engine.canon.yogas import doshas, yogas

    return {"yogas": yogas(chart).as_json(), "doshas": doshas(chart).as_json()}


def _provisional(chart: Chart) -> JsonObject:
    """With no birth time `unsettled` says what changes."""
    paths = [f"vargas.D{n}.{body}" for n in DIVISIONS for body in provisional_in(chart, n)]
    if chart.birth.has_time and varies(chart, lambda each: nakshatra_of(each.longitudes[MOON])):
        paths.append("placements.Moon.nakshatra")
    return {"provisional": paths}


_OF_THE_BIRTH: dict[str, Callable[[Chart], JsonObject]] = {
    "strengths": natal.strengths,
    "states": natal.states,
    "relations": natal.relations,
    "pindas": natal.pindas,
    "points": natal.points,
    "yogas": _yogas,
    "panchanga": timing.almanac,
    "sade-sati": timing.sade_sati_phases,
    "provisional": _provisional,
}
_OF_A_DATE: dict[str, Callable[[Chart, float], JsonObject]] = {
    "transits": timing.gochara,
    "sub-periods": timing.sub_periods,
}


def chart_json(reading: ChartReading) -> JsonObject:
    """What `horalens chart --json` prints."""
    chart, birth = reading.chart, reading.chart.birth
    facts = _facts(reading, chart)
    return {
        **provenance(birth, chart.rulebook),
        "utc_offset_seconds": birth.utc_offset_seconds,
        "ayanamsa": chart.positions.ayanamsa,
        "fingerprint": chart.fingerprint,
        **_conventions(chart.rulebook),
        **facts,
        "withheld": _reasons(reading),
        "unsettled": [] if birth.has_time else changing(chart, partial(_facts, reading), facts),
        "notices": [] if birth.has_time else [_AT_NOON],
    }


def _facts(reading: ChartReading, chart: Chart) -> JsonObject:
    facts = summary(chart)
    for family in reading.families:
        if family in _OF_A_DATE:
            facts["on"] = reading.on.isoformat()
            facts |= _OF_A_DATE[family](chart, reading.jd)
        elif family in CUSP_FAMILIES:
            from horalens.engine.readings.chart_json.cusps import family_json

            facts |= family_json(chart, family)
        else:
            facts |= _OF_THE_BIRTH[family](chart)
    return facts


def _reasons(reading: ChartReading) -> dict[str, str]:
    reasons = withheld_reasons(reading.chart)
    if families := [family for family in reading.families if family in CUSP_FAMILIES]:
        from horalens.engine.readings.chart_json.cusps import family_reasons

        reasons |= family_reasons(reading.chart, families)
    return reasons


@lru_cache(maxsize=16)
def _conventions(rulebook: Rulebook) -> JsonObject:
    method = method_of(rulebook)
    return {
        "profile": rulebook.profile.model_dump(),
        "shadbala_method": as_written(method.name),
        "minimum_rupas": {graha.id: method.minimum_rupas[graha] for graha in SEVEN_GRAHAS},
    }
