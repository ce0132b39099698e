import datetime as dt
from dataclasses import replace

import pytest

from horalens.engine.ask.query.periods import Period
from horalens.engine.core.events import LifeEvent
from tests.engine.ask.answer.asked import ask
from tests.support import POLAR, SAMPLE, chart_with

UNTIMED = replace(SAMPLE, time=None)
MARRIED = [LifeEvent("marriage", dt.date(2019, 2, 14))]
NEXT_YEAR = Period(dt.date(2027, 1, 1), dt.date(2027, 12, 31), "next year")


@pytest.mark.parametrize("birth", [POLAR, replace(SAMPLE, date=dt.date(2399, 6, 1))])
@pytest.mark.parametrize(
    "agent",
    [
        "career.promotion.when",
        "personality.ruling_planet.what",
        "timing.new_start.when",
        "timing.next_dasha.what",
        "timing.sade_sati.when",
        "timing.year_ahead.what",
    ],
)
def test_a_polar_birth_and_one_still_to_come_are_answered(agent, birth):
    assert ask(agent, birth=birth).readings[0].parts["claim"]


def test_a_cancelled_dosha_supports_nothing():
    # Mars in Capricorn in the 7th is one of the excused placements.
    result = ask("marriage.mangal_dosha.whether", chart=chart_with({"Lagna": 100, "Mars": 280}))
    assert result.text.startswith("Mangal dosha is formed in your chart but cancelled")
    assert "mangal" not in [claim.rule_id for claim in result.claims]


def test_facts_are_stated():
    # Saturn entered sidereal Pisces on 29 March 2025, the 2nd from a Moon in Aquarius.
    assert ask("personality.moon_sign.what").text.startswith("Your Moon sign is Aquarius")
    assert ask("personality.lagna.what").text.startswith("Your lagna is Cancer")
    assert (
        "You are in Sade Sati now: it began on 24 January 2020" in ask("timing.sade_sati.when").text
    )
    assert "Saturn is in Pisces, the 2nd from the Moon" in ask("timing.saturn_transit.what").text
    named = ask("personality.yogas.whether", question="do I have kaal sarp dosh")
    assert named.text.startswith("Kala Sarpa dosha is")


def test_a_birth_after_the_as_of_date_is_pointed_out():
    result = ask("marriage.getting_married.when", on=dt.date(1980, 1, 1))
    assert "later than the as-of date" in result.notices[0]
    assert "during this period" not in result.text


def test_a_good_transit_that_the_texts_void_is_not_called_favourable():
    # Saturn passes Pisces, the 6th from a Moon in Libra.
    result = ask("timing.saturn_transit.what", chart=chart_with({"Lagna": 280, "Moon": 195}))
    assert "Phaladeepika 26.32 withholds its good" in result.text
    assert result.readings[0].lean in ("mixed", "difficult")
