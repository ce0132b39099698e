"""What the asker tells of their life, and whose life it is."""

import datetime as dt
from dataclasses import replace

import pytest

from horalens.engine.ask.answer.known_events import known_events
from horalens.engine.core.events import LifeEvent
from horalens.engine.rules.routing import load_taxonomy
from tests.engine.ask.answer.asked import EVENT_RULES, ask
from tests.support import SAMPLE, SAMPLE_ON

# Titles that only look like a contradiction: "living together unmarried", "the mother-in-law".
NAMED_BY_THE_ASKER = ("marriage.live_in", "marriage.mother_in_law")


def events(**years):
    return [LifeEvent(kind, dt.date(year, 1, 1)) for kind, year in years.items()]


@pytest.mark.parametrize(
    ("question", "kinds"),
    [
        ("meri behen ki shadi ho gayi hai, meri shadi kab hogi?", set()),
        ("मेरी बहन की शादी हो चुकी है, मेरी शादी कब होगी?", set()),
        ("My parents have been married for 30 years. When will I marry?", set()),
        ("bhai ka talaq ho gaya, mera kya hoga", set()),
        ("My parents do not know I am married", {"marriage"}),
        ("meri patni ka dehant ho gaya", {"marriage", "loss_of_spouse"}),
    ],
)
def test_only_the_askers_own_events_are_remembered(question, kinds):
    assert known_events((), [question], SAMPLE_ON, EVENT_RULES).events.keys() == kinds


@pytest.mark.parametrize(
    ("record", "read"),
    [
        (events(marriage=2014, loss_of_spouse=2020), "personality.contentment.whether"),
        (events(marriage=2014, divorce=2020), "marriage.second_marriage.whether"),
        (events(divorce=2018, marriage=2022), "marriage.married_life.whether"),
    ],
)
def test_married_life_is_read_only_while_there_is_one(record, read):
    assert ask("marriage.married_life.whether", life_events=record).readings[0].agent == read


def test_a_death_that_is_told_of_is_met_with_sympathy():
    result = ask("personality.contentment.whether", question="My son died. Will I be happy?")
    assert result.text.startswith("I am sorry for your loss.")
    assert "someone else" not in result.text


def test_a_childs_chart_is_read_as_the_childs_own():
    child = replace(SAMPLE, date=dt.date(2019, 7, 14))
    assert ask("health.child.whether", birth=child).readings[0].agent == "health.general.whether"
    assert ask("health.child.whether").readings[0].agent == "health.child.whether"


def test_an_event_known_only_to_its_month_or_year_is_said_so():
    def opening(precision):
        record = [LifeEvent("marriage", dt.date(2019, 1, 1), precision=precision)]
        return ask("marriage.getting_married.when", life_events=record).text.partition(",")[0]

    assert opening("day") == "Your record shows a marriage on 1 January 2019"
    assert opening("month") == "Your record shows a marriage at some time in January 2019"
    assert opening("year") == "Your record shows a marriage at some time in 2019"


def test_an_event_counts_over_its_whole_year():
    # Saturn's Mahadasha began in June 2009. Its own 3 years and Mercury's 2.7 end in March 2015.
    def told(precision):
        record = [LifeEvent("promotion", dt.date(2015, 1, 1), precision=precision)]
        return ask("career.promotion.when", life_events=record).text

    assert "in January 2015, in the Saturn–Mercury period" in told("month")
    assert "in 2015, which takes in the Saturn–Mercury and Saturn–Ketu periods" in told("year")


@pytest.mark.parametrize(("year", "ending"), [(2015, "divorce"), (2014, None)])
def test_a_divorce_in_the_year_of_a_wedding_ends_it(year, ending):
    record = [
        LifeEvent("marriage", dt.date(2015, 3, 14)),
        LifeEvent("divorce", dt.date(year, 1, 1), precision="year"),
    ]
    assert known_events(record, [], SAMPLE_ON, EVENT_RULES).ending("marriage") == ending


def test_no_answer_goes_against_an_event_on_record(rulebook):
    """The verifier reads each as it would a model's, on every topic whose words could."""
    tried = 0
    for kind, rule in EVENT_RULES.items():
        record = events(**{kind: 2015})
        known = known_events(record, [], SAMPLE_ON, EVENT_RULES)
        for key, (_, topic, _) in load_taxonomy().agents.items():
            style = rulebook.topics.style_of(topic)
            words = [load_taxonomy().topics[topic].title, style.goal, style.when]
            if topic in NAMED_BY_THE_ASKER or not rule.contradicted:
                continue
            if any(rule.contradicted.search(f"time for {each} will") for each in words if each):
                tried += 1
                result = ask(key, life_events=record)
                assert known.contradiction(result.text) is None, (kind, key)
    assert tried > 20
