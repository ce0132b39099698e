"""A muhurta's birth-time limit, against the window of charts cast on either side of it."""

import datetime as dt

import pytest

from horalens.engine import Chart, make_birth, read_muhurta
from tests.support import SAMPLE

BRIDE = make_birth("1998-03-21", "06:10", lat=18.5196, lon=73.8553, tz="+05:30", sex="female")


@pytest.mark.parametrize("whose", [0, 1])
@pytest.mark.parametrize("on", [dt.date(2027, 1, 15), dt.date(2027, 4, 15)])
def test_a_weddings_window_holds_to_its_limit_and_no_further(rulebook, on, whose):
    def read(seconds):
        births = [SAMPLE, BRIDE]
        births[whose] = births[whose].shifted(seconds)
        chart, partner = (Chart(birth, rulebook) for birth in births)
        return read_muhurta(chart, "marriage", on, None, on + dt.timedelta(20), partner=partner)

    def window(seconds):
        best = read(seconds).windows[0]
        return best.start_jd, best.score

    stated, hold = window(0), read(0).holds[whose]
    for way, limit in ((-1, hold.earlier), (1, hold.later)):
        assert window(way * (limit.seconds if limit else hold.horizon_seconds)) == stated
        assert limit is None or window(way * (limit.seconds + 1)) != stated
