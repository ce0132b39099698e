"""How an answer reads: each thing said once, and each claim on its own side."""

import datetime as dt

import pytest

from horalens.engine.ask.query.periods import Period
from horalens.engine.ask.routing.agents import load_agents
from horalens.engine.birth.population import population
from horalens.engine.canon.findings import findings
from tests.engine.ask.answer.asked import ask
from tests.support import chart_with

NEXT_YEAR = Period(dt.date(2027, 1, 1), dt.date(2027, 12, 31), "next year")
OPTIONS = {"career.service": "employment", "career.business": "a business of your own"}


def test_a_choice_names_the_option_of_each_claim_and_why_one_leads():
    for birth in population(8, 5):
        result = ask("career.job_or_business.what", birth=birth)
        reading = result.readings[0]
        assert len(result.claims) >= 2
        assert all(OPTIONS[c.matter] in c.text for c in result.claims if not c.background)
        assert ("chiefly because" in result.paragraphs[0]) == (reading.score >= 0.15)
        assert sum(step.points for step in reading.steps) == pytest.approx(reading.score, abs=0.01)
        assert result.conclusions


def test_sade_sati_is_summed_up_in_the_language_of_the_question():
    # Saturn enters sidereal Aries for good in February 2028.
    text = ask("timing.sade_sati.when", routing={"language": "hi"}).text
    assert "फ़रवरी 2028 में पूरी होगी" in text


@pytest.mark.parametrize(("venus", "holds"), [(70, False), (100, True)])
def test_the_moon_does_not_support_the_seventh_from_itself(rulebook, venus, holds):
    # A waxing Moon in Cancer with Leo rising. Only Venus, when in Cancer, aspects either 7th.
    places = {"Lagna": 130, "Sun": 40, "Moon": 105, "Mercury": 45, "Jupiter": 10}
    key = "phaladeepika.10.seventh_supported"
    chart = chart_with(places | {"Venus": venus, "Saturn": 70})
    assert bool(findings({key: load_agents(rulebook).rules[key]}, chart).active) is holds
