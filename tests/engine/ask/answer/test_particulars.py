"""The particular that a question names is the first thing answered."""

import datetime as dt

from horalens.engine.ask.query.query import Query
from horalens.engine.birth.intake import make_birth
from horalens.engine.core.events import LifeEvent
from horalens.engine.core.zodiac import SATURN, SIGNS
from tests.engine.ask.answer.asked import ask
from tests.engine.ask.answer.chart.asking import ON, during, read


def test_a_sign_that_is_named_gets_its_own_bindus():
    counts = []
    for sign in SIGNS:
        first = read("ashtakavarga", grahas=(SATURN,), signs=(sign,)).readings[0].parts["claim"][0]
        assert f"bindus in {sign.label}" in first
        counts.append(int(first.partition(" of 8")[0][-1]))
    assert sum(counts) == 39  # Saturn's total in every chart.


def test_a_yoga_named_with_no_graha_is_read_as_a_yoga():
    assert "Kemadruma" in read("graha", yogas=("kemadruma",)).paragraphs[0]


def test_my_child_on_a_childs_chart_is_its_owner():
    baby = {"birth": make_birth("2026-07-22", "02:14", place="Kanpur, India")}
    assert "Swati" in read("nakshatra", own={"person": "child"}, given=baby).paragraphs[0]
    assert "their own birth chart" in read("nakshatra", own={"person": "child"}).text


def test_an_elder_who_asked_of_no_second_marriage_is_given_none():
    answer = ask(
        Query(kind="life", agent="marriage.getting_married.when", aspect="when"),
        birth=make_birth("1948-10-27", "09:50", place="Mysuru, India", sex="female"),
        life_events=[
            LifeEvent("marriage", dt.date(1970, 5, 21)),
            LifeEvent("loss_of_spouse", dt.date(2015, 3, 28)),
        ],
        on=ON,
    )
    assert "a second marriage, so no forecast is made" in answer.text


def test_a_time_with_no_end_gets_dates_that_come_soon_in_it():
    query = Query(kind="muhurta", focus="job", **during("2027-02-07", "2037-02-06"))
    dates = [each.date for each in ask(query, on=ON).readings[0].dates if each.kind == "muhurta"]
    assert dt.date(2027, 2, 7) <= min(dates) <= max(dates) < dt.date(2027, 6, 1)


def test_a_bazi_remedy_opens_with_the_colours():
    query = Query(kind="life", system="bazi", agent="remedies.amulet.what")
    assert "the colours of" in ask(query, on=ON).readings[0].parts["claim"][0]
