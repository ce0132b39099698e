import pytest

from horalens.engine import Chart, read_part
from horalens.engine.core.zodiac import SATURN
from tests.engine.ask.answer.chart.asking import ON, read
from tests.support import SAMPLE

BIRTH = ("--date", "1990-06-15", "--time", "10:30", "--place", "Mumbai", "--on", ON)


def test_the_api_and_the_question_box_say_the_same(rulebook):
    part = read_part(Chart(SAMPLE, rulebook), ON, graha="Shani")
    assert part.text == read("graha", grahas=(SATURN,)).text


def test_each_part_has_its_text_lean_claims_and_limits(cli):
    lines = [{"graha": "Saturn"}, {"house": 7}, {"varga": "d10"}, {"dasha": "Mercury-Venus"}]
    ran = cli("read", *BIRTH, lines=lines)
    openings = ("Your Saturn", "Your 7th house", "Your Dashamsha", "The Mercury–Venus period")
    for line, opening in zip(ran.lines, openings, strict=True):
        assert line["text"].startswith(opening)
        assert line["lean"] in ("strong", "favourable", "mixed", "difficult")
        assert all(claim["facts"] and claim["source"] for claim in line["claims"])
        # Leo rises 34 seconds later.
        lagna = next(hold for hold in line["holds"] if hold["fact"] == "D1.Lagna")
        assert lagna["later"]["seconds"] < 60


@pytest.mark.parametrize(
    ("given", "code"),
    [
        ({}, "INVALID_PART"),
        ({"graha": "Sun", "house": 1}, "INVALID_PART"),
        ({"house": 13}, "INVALID_PART"),
        ({"dasha": "Su-Mo-Ma-Me"}, "INVALID_PART"),
        ({"graha": "Pluto"}, "UNKNOWN_NAME"),
        ({"varga": "D13"}, "UNKNOWN_NAME"),
        ({"dasha": "Rahu-"}, "UNKNOWN_NAME"),
    ],
)
def test_a_bad_part_is_refused(cli, given, code):
    assert cli("read", *BIRTH, lines=[given]).lines[0]["error"]["code"] == code
