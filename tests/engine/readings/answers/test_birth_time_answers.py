"""What the question box says of the birth time is what the study finds."""

import datetime as dt
from dataclasses import replace

import pytest

from horalens.engine.ask.query.query import Named, Query, Stated
from horalens.engine.core.events import LifeEvent
from horalens.engine.core.words import clock_time
from horalens.engine.readings.flips import find_flips, window_of
from horalens.engine.readings.rectification import rectify_between
from horalens.engine.readings.rectification_words import summary
from horalens.engine.rules.loading import load_rulebook
from horalens.engine.sensitivity.holds import how_long
from horalens.engine.sensitivity.rectification.evidence import sift
from horalens.engine.sensitivity.sweep import Sweep
from tests.engine.ask.answer.asked import ask
from tests.engine.sensitivity.lives import EVENTS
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
    assert "the main reading stays the same: the lagna is still Cancer" in text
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


def test_a_range_lists_every_navamsa_and_asks_for_events():
    birth = replace(SAMPLE, uncertainty_minutes=20)
    answer = asked("rectify", birth)
    assert answer.text.startswith("To test a birth time, tell me some things")
    study = find_flips(birth, load_rulebook(), SAMPLE_ON, 20, only=["lagna"])
    assert all(clock_time(flip.at.time()) in answer.text for flip in study.flips_of("D9.Lagna"))


@pytest.mark.parametrize("birth", [SAMPLE, UNTIMED])
def test_with_events_the_answer_is_the_rectification(birth):
    told, *saved = events = EVENTS[1:3]
    query = Query(kind="birth_time", focus="rectify", stated=(Stated(told.kind, told),))
    answer = ask(query, birth=birth, life_events=tuple(saved))
    sweep = Sweep(birth, load_rulebook(), SAMPLE_ON)
    evidence = sift(events, birth.date, SAMPLE_ON, sweep.rulebook)
    says = summary(rectify_between(sweep, window_of(sweep, 30), evidence))
    assert answer.readings[0].parts["claim"][1] == says["leader"]
    assert all(sentence in answer.text for sentence in says.values() if sentence)
    assert {claim.rule_id.partition(".")[0] for claim in answer.claims} == {"rectification"}


def test_two_times_are_each_ranked_and_a_future_event_is_no_evidence():
    query = Query(kind="birth_time", focus="rectify", times=(dt.time(10, 10), dt.time(10, 50)))
    text = ask(query, life_events=EVENTS).text
    assert "10:10:00 ranks" in text
    assert "10:50:00 ranks" in text
    text = ask(query, life_events=[LifeEvent("marriage", dt.date(2030, 1, 1))]).text
    assert "is after the as-of date" in text
    assert "ranks" not in text


@pytest.mark.parametrize("focus", ["shift", "stability", "rectify"])
def test_no_time_at_all(focus):
    assert "With no birth time the lagna could be any" in asked(focus, UNTIMED).text


def test_unusual_questions():
    hours = Named(terms=("animal.Chen", "animal.Si"))
    assert "between 08:00 and 10:00" in asked("rectify", system="bazi", named=hours).text
    assert "more than a day" in asked("shift", minutes=(5000,)).text
    assert "takes it as 10:30" in asked("shift", UNTIMED, times=(dt.time(10, 30),)).text
    assert "cannot follow" in asked("stability", POLAR, named=Named(terms=("shadbala",))).text
    assert "So near the pole" in asked("stability", POLAR, named=Named(terms=("kp",))).text
    assert "sub lord of the 1st cusp" in asked("stability", named=Named(terms=("kp",))).text
    assert "hour pillar" in asked("shift", system="bazi", minutes=(45,)).text
