"""Questions on the almanac and on eclipses, against the dates of printed almanacs."""

import datetime as dt

import pytest

from horalens.engine.ask.query.periods import Period
from horalens.engine.ask.query.query import Named, Query
from horalens.engine.core.zodiac import Sign
from tests.engine.ask.answer.asked import ask
from tests.support import SAMPLE, UNTIMED

ON = dt.date(2026, 1, 7)


def text(kind, focus, birth=SAMPLE, **fields):
    return ask(Query(kind=kind, focus=focus, **fields), birth=birth, on=ON).text


@pytest.mark.parametrize(
    ("named", "expected"),
    [
        (Named(), "Pausha by the amanta reckoning and Magha by the purnimanta, in Vikram 2082"),
        (Named(terms=("pitru_paksha",)), "from 26 September 2026 to 10 October 2026"),
        (Named(terms=("adhika",)), "from 17 May 2026 to 15 June 2026"),
        (Named(terms=("chaturmas",)), "from 25 July 2026 to 20 November 2026"),
        (Named(terms=("kharmas",)), "on 16 December 2025 to 15:07 on 14 January 2026"),
        (Named(terms=("panchaka",)), "on 21 January 2026 to"),
        (Named(terms=("sankranti",)), "Makara Sankranti is at 15:07 on 14 January 2026"),
        (Named(terms=("sankranti",), signs=(Sign.ARIES,)), "on 14 April 2026"),
        (Named(terms=("abhijit",)), "On a Wednesday, though, it is not used."),
        (Named(terms=("hora",)), "Mercury"),
    ],
)
def test_the_almanac(named, expected):
    assert expected in text("muhurta", "almanac", named=named)


def test_eclipses_are_dated_and_only_one_that_is_seen_is_read():
    august = (Period(dt.date(2027, 8, 1), dt.date(2027, 8, 31), ""),)
    told = text("chart", "eclipse", periods=august)
    assert "total solar eclipse of 2 August 2027, in Cancer, the 6th from your Moon" in told
    assert "Muhurta Chintamani 4.6" in told
    elsewhere = text("chart", "eclipse", UNTIMED, periods=august, place="Sydney")
    assert "will not be seen" in elsewhere
    assert "Tradition counts" not in elsewhere
    assert "lagna" not in elsewhere
