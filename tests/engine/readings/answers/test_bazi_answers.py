"""A BaZi answer says what the BaZi reading says."""

import datetime as dt
from dataclasses import replace
from typing import get_args

import pytest
from hypothesis import given, settings

from horalens.engine.ask.query.periods import Period
from horalens.engine.ask.query.query import Named, Option, Partner, Query
from horalens.engine.bazi.labels import listed
from horalens.engine.bazi.terms import share_text
from horalens.engine.core.birth import Birth
from horalens.engine.core.events import LifeEvent
from horalens.engine.readings.bazi import read_bazi
from horalens.engine.rules.loading import load_rulebook
from horalens.engine.rules.schema.questions import BaziFocus
from tests.engine.ask.answer.asked import ask
from tests.support import SAMPLE, SAMPLE_ON, births

GENG = Birth(dt.date(1988, 10, 12), dt.time(7, 40), 1.29, 103.85, 28800, sex="male")
REN = Birth(dt.date(1996, 8, 23), dt.time(14, 35), 9.94, 76.26, 19800, sex="female")


def year(number):
    return Period(dt.date(number, 1, 1), dt.date(number, 12, 31), str(number))


def asked(kind, focus=None, *terms, birth=GENG, life_events=(), **query):
    query = Query(kind=kind, system="bazi", focus=focus, named=Named(terms=terms), **query)
    return ask(query, birth=birth, life_events=life_events)


def page_rating(birth, number, score):
    timing = read_bazi(birth, load_rulebook(), dt.date(number, 8, 6)).timing["strength"]
    return timing.overall if score == "overall" else timing.domains[score]


def test_the_day_master_and_its_elements():
    assert (
        "Geng (庚), yang metal, and it is strong, with 66.7%" in asked("chart", "day_master").text
    )
    text = asked("chart", "elements").text
    assert "useful elements are wood and water" in text
    assert "shipping" in text
    assert "banking" not in text


@settings(max_examples=15, deadline=None)
@given(births(1930, 2025, unknown_time=True))
def test_every_focus_agrees_with_the_reading(birth):
    reading = read_bazi(birth, load_rulebook(), SAMPLE_ON)
    texts = {focus: asked("chart", focus, birth=birth).text for focus in get_args(BaziFocus)}
    assert share_text(reading.chart.strength.support) in texts["day_master"]
    assert f"are {listed(reading.gods['strength'].useful)}," in texts["elements"]
    assert all(str(pillar) in texts["pillars"] for pillar in reading.chart.pillars.known().values())
    if running := reading.running_luck:
        assert f"You are in the {running.pillar} luck pillar" in texts["luck"]
    assert not any("None" in text or "{" in text for text in texts.values())


@pytest.mark.parametrize("number", [2020, 2028, 2029])
def test_a_year_has_the_tier_of_the_page(number):
    answer = asked("annual", "year", birth=REN, periods=(year(number),))
    verb = "was" if number < SAMPLE_ON.year else "is"
    assert f"{verb} {page_rating(REN, number, 'overall').label}" in answer.paragraphs[0]
    assert all(claim.worded and claim.rule_id.startswith("bazi.") for claim in answer.claims)


def test_two_years_are_compared_in_the_domain_of_the_matter():
    agent = "marriage.getting_married.when"
    answer = asked("compare", "periods", birth=REN, agent=agent, periods=(year(2030), year(2029)))
    assert (
        page_rating(REN, 2029, "relationships").tier > page_rating(REN, 2030, "relationships").tier
    )
    assert answer.text.startswith("By BaZi 2029 is better than 2030 for relationships")


def test_a_matter_with_no_domain_says_so_and_a_record_stands():
    assert "has no rating for" in asked("life", agent="progeny.children.when").paragraphs[0]
    married = [LifeEvent("marriage", dt.date(2015, 2, 1))]
    answer = asked("life", agent="marriage.getting_married.when", life_events=married)
    assert "already happened" in answer.paragraphs[0]


def test_with_no_sex_luck_is_withheld():
    assert "sex" in asked("chart", "luck", birth=SAMPLE).text
    assert "rated alone" in asked("annual", "year", birth=SAMPLE).text


def test_an_animal_turns_at_lichun():
    birth = replace(GENG, date=dt.date(1988, 1, 28))
    text = asked("chart", "animal", "animal.Chen", birth=birth).text
    assert "Fire Rabbit" in text
    assert "not of the Dragon year" in text


def test_tai_sui_and_a_named_star():
    answer = asked("chart", "clash", "tai_sui", birth=REN, periods=(year(2026),))
    assert "its Horse clashes with your Rat" in answer.paragraphs[0]
    assert "no Peach Blossom" in asked("chart", "stars", "peach_blossom", birth=REN).text


def test_options_go_by_their_elements():
    options = (Option("property", ("building",)), Option("logistics", ("operations",)))
    assert "“logistics” suits you better" in asked("compare", "options", options=options).text
    rulebook = load_rulebook()
    known = {o for lore in rulebook.bazi_extras.meanings.elements.values() for o in lore.options}
    assert known <= rulebook.options.senses.keys()
    topics = rulebook.topics.topics
    assert {key for key in rulebook.bazi_extras.matters.topics if "." in key} <= topics.keys()


def test_what_it_cannot_read_it_says():
    assert "own pillars" in asked("chart", "stars", person="child").text
    assert "does not choose dates" in asked("muhurta", "wedding").text
    assert "before the birth" in asked("annual", "year", periods=(year(1950),)).text
    assert "need the other person's" in asked("match").text
    assert "no score" in asked("match", partner=Partner(birth=REN)).text


def test_a_follow_up_sets_the_schools_side_by_side():
    query = Query(kind="life", system="bazi", agent="career.promotion.when", aspect="when")
    first = ask(query, birth=GENG)
    text = ask(replace(query, follow_up="certainty"), birth=GENG, earlier=[first]).text
    assert f"The schools rate {first.readings[0].dates[0].date.year} as" in text
    later = ask(replace(query, follow_up="after"), birth=GENG, earlier=[first])
    assert later.readings[0].dates[0].date >= first.readings[0].dates[-1].date


def test_na_yin_and_the_other_particulars():
    # The pillars are WuChen, RenXu, GengZi and GengChen.
    expected = {
        "na_yin": "WuChen, is Forest Wood",
        "life_stage": "Death in the day pillar",
        "void": "the void branches are Chen and Si",
        "tai_yuan": "is GuiChou",
        "ming_gong": "is YiMao",
    }
    for name, words in expected.items():
        assert words in asked("chart", None, name).text
    assert (
        "without the hour" in asked("chart", None, "ming_gong", birth=replace(GENG, time=None)).text
    )
