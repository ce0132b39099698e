"""An answer fits what was asked and who asks, and does not contradict itself."""

import datetime as dt

import pytest

from horalens.engine.ask.answer.windows import is_good_place
from horalens.engine.core.julian import julian_day
from horalens.engine.core.zodiac import JUPITER, SATURN, Sign
from tests.engine.ask.answer.asked import ask
from tests.support import chart_with


@pytest.mark.parametrize("agent", ["marriage.mangal_dosha.whether", "personality.yogas.whether"])
def test_any_dosha_means_all_of_them(agent):
    # Mars with Rahu in the 3rd is Angaraka dosha, and is not Mangal dosha.
    chart = chart_with({"Lagna": 10, "Mars": 70, "Rahu": 75, "Ketu": 255})
    opening = ask(agent, question="Do I have any dosha?", chart=chart).paragraphs[0]
    assert "Angaraka dosha" in opening
    assert "yoga" not in opening


def test_a_dosha_is_not_excused_by_the_very_fact_that_forms_it():
    text = ask("marriage.mangal_dosha.whether", chart=chart_with({"Lagna": 100, "Mars": 280})).text
    assert "set aside on this ground: Mars is in a sign that is excused" in text


def test_a_merged_answer_keeps_its_caveat():
    result = ask("career.promotion.when", "marriage.married_life.whether")
    assert "not a certainty" in result.paragraphs[-1]


def test_a_good_place_is_spoilt_by_debility_or_a_slow_vedha():
    # In August 2026 Saturn is in Pisces: the 10th from Gemini, which obstructs Jupiter's 9th.
    jd = julian_day(dt.datetime(2026, 8, 1, tzinfo=dt.UTC))
    gemini, aquarius = chart_with({"Moon": 70}), chart_with({"Moon": 310})
    assert is_good_place(gemini, JUPITER, Sign.CANCER, jd)
    assert not is_good_place(gemini, JUPITER, Sign.AQUARIUS, jd)
    # Aries is the 3rd from Aquarius, but Saturn is debilitated there.
    assert not is_good_place(aquarius, SATURN, Sign.ARIES, jd)


def test_saturns_transit_names_the_sade_sati():
    # Pisces is the 2nd from the sample's Moon.
    assert "setting phase of Sade Sati" in ask("timing.saturn_transit.what").text
