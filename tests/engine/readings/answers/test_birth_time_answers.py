"""What the question box says of the birth time is what the study finds."""

import datetime as dt
from dataclasses import replace

import pytest

from horalens.engine.ask.query.query import Named, Query
from horalens.engine.core.words import clock_time
from horalens.engine.readings.flips import find_flips
from horalens.engine.rules.loading import load_rulebook
from horalens.engine.sensitivity.holds import how_long
from tests.engine.ask.answer.asked import ask
from tests.support import POLAR, SAMPLE, SAMPLE_ON, UNTIMED


def asked(focus, birth=SAMPLE, **query):
    return ask(Query(kind="birth_time", focus=focus, **query), birth=birth)


def test_five_minutes_later_the_verdict_flips():
    answer = asked("shift", minutes=(5,))
    assert "NO instead of YES" in answer.paragraphs[0]
    assert "10:30:35, when the ascendant reaches Leo" in answer.text
    assert asked("shift", times=(dt.time(10, 35),)).text == answer.text
    study = find_flips(SAMPLE, load_rulebook(), SAMPLE_ON, 5, facts=["decision.career.verdict"])
    (flip,) = study.flips_of("decision.career.verdict")
    assert flip.because in {claim.statement for claim in answer.claims}


def test_five_minutes_earlier_it_does_not():
    text = asked("shift", minutes=(-5,)).text
    assert "no verdict changes: the lagna is still Cancer" in text
    assert "days later" in text


def test_a_time_across_midnight_is_on_the_next_day():
    late = replace(SAMPLE, time=dt.time(23, 50))
    assert (
        "00:10 on 16 June 1990, 20 minutes later"
        in asked("shift", late, times=(dt.time(0, 10),)).text
    )


def test_the_thing_named_holds_as_long_as_its_page_says():
    hold = how_long(SAMPLE, load_rulebook(), SAMPLE_ON, "D9.Lagna")
    first = (hold.earlier.at + dt.timedelta(seconds=1)).time()
    opening = asked("stability", named=Named(vargas=("D9",))).paragraphs[0]
    assert opening.startswith(
        f"The navamsa lagna is {hold.value}, and holds from {clock_time(first)}"
    )


def test_a_range_lists_every_navamsa_and_claims_no_rectification():
    birth = replace(SAMPLE, uncertainty_minutes=20)
    answer = asked("rectify", birth)
    assert answer.text.startswith("Horalens does not yet test birth times against life events")
    study = find_flips(birth, load_rulebook(), SAMPLE_ON, 20, only=["lagna"])
    assert all(clock_time(flip.at.time()) in answer.text for flip in study.flips_of("D9.Lagna"))


@pytest.mark.parametrize("focus", ["shift", "stability", "rectify"])
def test_no_time_at_all(focus):
    assert "With no birth time the lagna could be any" in asked(focus, UNTIMED).text


def test_unusual_questions():
    hours = Named(terms=("animal.Chen", "animal.Si"))
    assert "between 08:00 and 10:00" in asked("rectify", system="bazi", named=hours).text
    assert "more than a day" in asked("shift", minutes=(5000,)).text
    assert "takes it as 10:30" in asked("shift", UNTIMED, times=(dt.time(10, 30),)).text
    assert "cannot follow KP" in asked("stability", POLAR, named=Named(terms=("kp",))).text
    assert "hour pillar" in asked("shift", system="bazi", minutes=(45,)).text
