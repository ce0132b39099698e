import datetime as dt
from itertools import pairwise
from math import cos, sqrt

import pytest
from hypothesis import given
from hypothesis import strategies as st

from horalens.engine.core.julian import julian_day
from horalens.engine.core.zodiac import GRAHAS, MOON, RAHU, SATURN, Sign, sign_of
from horalens.engine.sky import ingresses as search
from horalens.engine.sky.ingresses import MAX_ACCELERATIONS, ingresses, stays
from horalens.engine.sky.positions import longitude_at

START = julian_day(dt.datetime(2020, 1, 1, tzinfo=dt.UTC))
ANY_DAY = st.floats(START - 80_000, START + 138_000)


@pytest.mark.parametrize(("graha", "node"), [*((g, "mean") for g in GRAHAS), (RAHU, "true")])
def test_the_search_agrees_with_a_daily_scan(rulebook, graha, node):
    profile = rulebook.amended({"profile": {"node": node}}).profile
    days = 100 if graha is MOON else 1200
    signs = [sign_of(longitude_at(START + day, graha, profile)) for day in range(days + 1)]
    scanned = [(day, now) for day, (then, now) in enumerate(pairwise(signs)) if now is not then]
    found = ingresses(graha, START, START + days, profile)
    assert [(int(ingress.jd - START), ingress.sign) for ingress in found] == scanned
    for ingress in found:
        assert sign_of(longitude_at(ingress.jd, graha, profile)) is ingress.sign
        before = sign_of(longitude_at(ingress.jd - 1 / 86400, graha, profile))
        assert before is ingress.sign.step(1 if ingress.retrograde else -1)


def test_a_stay_of_minutes_at_a_station_is_found(rulebook, monkeypatch):
    station = 1_000_200.3

    def grazing(jd, *_):
        return 30 + 1e-7 - 10 * (1 - cos((jd - station) / sqrt(5000)))

    monkeypatch.setattr(search, "longitude_at", grazing)
    entered, left = search._block.__wrapped__(SATURN, int(station // 512), rulebook.profile)
    assert (entered.sign, left.sign, left.retrograde) == (Sign.TAURUS, Sign.ARIES, True)
    assert (entered.jd, left.jd) == pytest.approx((station - 0.01, station + 0.01), abs=1e-5)


@given(ANY_DAY)
def test_no_graha_passes_its_bound_on_acceleration(rulebook, jd):
    for graha, bound in zip(GRAHAS, MAX_ACCELERATIONS, strict=False):
        early, middle, late = (longitude_at(jd + d, graha, rulebook.profile) for d in (-1, 0, 1))
        assert abs((early + late - 2 * middle + 180) % 360 - 180) < bound


@given(ANY_DAY, st.sampled_from(GRAHAS))
def test_a_stay_holds_the_instant_asked_for(rulebook, jd, graha):
    [stay] = stays(graha, jd, jd, rulebook.profile)
    assert stay.start_jd <= jd < stay.end_jd
    assert stay.sign is sign_of(longitude_at(jd, graha, rulebook.profile))
