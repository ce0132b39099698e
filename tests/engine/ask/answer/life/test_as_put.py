"""An answer takes up the question as it was put, and agrees with the others on its chart."""

import datetime as dt

import pytest

from horalens.engine.ask.answer.judging.frame import Frame
from horalens.engine.ask.answer.kinds.annual.spells import lean_of_time, mean_score, spells
from horalens.engine.ask.query.details import Details
from horalens.engine.vedic.chart import Chart
from tests.engine.ask.answer.asked import ask
from tests.engine.ask.answer.life.asking import adults, life, life_topics, year
from tests.support import SAMPLE_ON


@pytest.mark.parametrize(
    ("told", "asked", "stances"),
    [
        ("", "Will I face a loss?", ()),
        ("The shop runs at a loss.", "Will it do well?", ("troubled",)),
        ("", "Should I buy a flat?", ("deciding",)),
        ("We keep losing money.", "Should I end it?", ("deciding", "leaving", "troubled")),
        ("", "naukri chhod du kya", ("deciding", "leaving")),
        ("They said I should quit.", "When will I marry?", ()),
    ],
)
def test_stances(told, asked, stances, rulebook):
    whole, first = (Details.of(text, rulebook, SAMPLE_ON) for text in (f"{told} {asked}", told))
    assert whole.stances(range(len(first.tokens), len(whole.tokens))) == stances


def test_every_matter_says_what_its_chart_means(rulebook):
    styles = {topic: rulebook.topics.style_of(topic) for topic in life_topics(rulebook)}
    own = {t: s for t, s in styles.items() if s.kind == "matter" and not s.derives}
    bare = [t for t, s in own.items() if s.voice != "witness" and not (s.will and s.well and s.ill)]
    assert bare == []


def test_a_should_i_gets_a_recommendation_that_follows_the_verdict():
    for birth in adults(12):
        step = ask(life("career.job_change.whether", stances=("deciding",)), birth=birth)
        is_against = step.readings[0].lean == "difficult"
        assert step.text.startswith("I would not rush" if is_against else "I would go ahead")
        query = life("career.partnership.whether", stances=("deciding", "leaving"))
        (leaving,) = ask(query, birth=birth).readings
        assert "ending the partnership" in leaving.parts["claim"][0]
        assert leaving.headline == "plan to leave" or leaving.lean != "difficult"


@pytest.mark.parametrize(
    "query",
    [
        life("litigation.court_case.whether"),
        life("progeny.children.whether"),
        life("career.general.whether", stances=("troubled",)),
    ],
)
def test_no_confident_forecast_where_much_hangs_on_it(query):
    readings = [ask(query, birth=birth).readings[0] for birth in adults(40, 3)]
    assert any(reading.lean == "strong" for reading in readings)
    assert not any("clearly" in r.headline or "very good" in r.parts["claim"][0] for r in readings)


def test_hard_times_ease_only_when_the_year_is_not_demanding(rulebook):
    for birth in adults(4):
        chart = Chart(birth, rulebook)
        (window,) = ask("timing.bad_phase.when", chart=chart).readings[0].windows
        months = spells(frame := Frame(chart), window.start, window.end)
        assert lean_of_time(frame, mean_score(months)) != "difficult"


def test_a_delay_in_marriage_ends_when_marriage_is_likely():
    for birth in adults(5):
        why, when = (
            ask(a, birth=birth) for a in ("marriage.delay.why", "marriage.getting_married.when")
        )
        assert why.readings[0].windows == when.readings[0].windows


def test_a_far_window_is_no_answer_on_a_pending_matter():
    for birth in adults(12):
        windows = ask("travel.visa.whether", birth=birth).readings[0].windows
        assert not windows or min(w.start for w in windows) - SAMPLE_ON <= dt.timedelta(366)


def test_a_past_illness_is_explained_and_not_called_a_good_time():
    for birth in adults(5):
        text = ask(life("health.general.what", periods=year(2023)), birth=birth).text
        assert "the difficulty in 2023" in text.lower()
