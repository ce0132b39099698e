"""Births, charts and expected values that many tests share."""

import datetime as dt
import json
from dataclasses import replace
from pathlib import Path

from hypothesis import strategies as st

from horalens.engine.core.birth import Birth
from horalens.engine.core.zodiac import GRAHAS, KETU, RAHU, Graha
from horalens.engine.rules.loading import load_rulebook
from horalens.engine.vedic.chart import Chart

SAMPLE = Birth(dt.date(1990, 6, 15), dt.time(10, 30), 19.076, 72.8777, 19800)
UNTIMED = replace(SAMPLE, time=None)
SAMPLE_ON = dt.date(2026, 10, 5)
POLAR = Birth(dt.date(1990, 6, 15), dt.time(10, 30), 69.6492, 18.9553, 7200)


def reference(name):
    """Expected values from tests/data; each file says where its numbers come from."""
    return json.loads((Path(__file__).parent / "data" / f"{name}.json").read_text("utf-8"))


def birth_of(given):
    """A birth from a reference case, whose offset is in hours."""
    return Birth(
        dt.date.fromisoformat(given["date"]),
        dt.time.fromisoformat(given["time"]),
        given["lat"],
        given["lon"],
        round(given["utc_offset"] * 3600),
    )


def chart_with(longitudes, retrograde=(), birth=SAMPLE, rulebook=None, **positions):
    """A birth's chart with bodies moved: {"Lagna": 15, "Mars": 280}. Ketu follows Rahu."""
    rulebook = rulebook or load_rulebook()
    sky = Chart(birth, rulebook).positions
    moved = [longitudes.get(graha.label, sky.longitudes[graha]) for graha in GRAHAS]
    if "Ketu" not in longitudes:
        moved[KETU] = (moved[RAHU] + 180) % 360
    backward = {Graha.parse(name) for name in retrograde} | {RAHU, KETU}
    motions = [abs(sky.daily_motions[g]) * (-1 if g in backward else 1) for g in GRAHAS]
    sky = sky._replace(
        longitudes=tuple(moved),
        daily_motions=tuple(motions),
        ascendant=longitudes.get("Lagna", sky.ascendant),
        **positions,
    )
    return Chart(birth, rulebook, sky)


@st.composite
def births(draw, first_year=1800, last_year=2399, unknown_time=False):
    """Births anywhere on Earth, polar ones included, on a clock near their mean time."""
    longitude = draw(st.floats(-180, 180))
    times = st.times().map(lambda time: time.replace(microsecond=0, fold=0))
    return Birth(
        draw(st.dates(dt.date(first_year, 1, 2), dt.date(last_year, 12, 30))),
        draw(st.none() | times if unknown_time else times),
        draw(st.floats(-89, 89)),
        longitude,
        round(longitude / 15) * 3600,
        sex=draw(st.sampled_from(["male", "female", None])),
    )
