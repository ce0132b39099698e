import datetime as dt

import pytest
import swisseph as swe
from hypothesis import given
from hypothesis import strategies as st

from horalens.engine.sky.solar_terms import term_at, term_second
from tests.support import reference


@pytest.mark.parametrize(("year", "instants"), reference("bazi_cases")["terms"].items())
def test_terms_match_the_reference_within_two_seconds(year, instants):
    for term, instant in enumerate(instants, int(year) * 12 - 1):
        assert abs(term_second(term) - dt.datetime.fromisoformat(instant).timestamp()) <= 2


@given(st.integers(1799 * 12, 2520 * 12))
def test_a_term_starts_in_the_second_that_the_sun_reaches_it(term):
    def degrees_past(second):
        sun = swe.calc_ut(2440587.5 + second / 86400, swe.SUN, swe.FLG_MOSEPH)[0][0]
        return (sun - 315 - 30 * term + 180) % 360 - 180

    second = term_second(term)
    tolerance = 3e-7  # A fortieth of a second of the Sun's motion.
    assert degrees_past(second - 1) < tolerance
    assert degrees_past(second) > -tolerance
    assert (term_at(second - 1), term_at(second)) == (term - 1, term)
    assert 29 < (term_second(term + 1) - second) / 86400 < 32
