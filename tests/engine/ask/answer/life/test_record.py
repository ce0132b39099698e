"""Events on record bear on every topic and person that they touch."""

import datetime as dt
from dataclasses import replace
from typing import get_args

import pytest

from horalens.engine.ask.answer.asked import Asked
from horalens.engine.ask.answer.judging.fitting import chief_matter, fitted
from horalens.engine.ask.answer.judging.record import Record
from horalens.engine.ask.answer.settings import endpoint_settings
from horalens.engine.ask.answer.writing.framing import goal_of
from horalens.engine.ask.query.query import Stated
from horalens.engine.core.events import EventKind, LifeEvent
from horalens.engine.rules.schema.fine_matters import fine_matters
from horalens.engine.vedic.chart import Chart
from tests.engine.ask.answer.asked import ask
from tests.engine.ask.answer.life.asking import events, life, life_topics
from tests.support import SAMPLE, SAMPLE_ON

LOSSES = {"loss_of_father": "father", "loss_of_mother": "mother", "loss_of_spouse": "spouse"}
OUTLIVING = (
    "remedies.ancestors",
    "wealth.inheritance",
    "property.ancestral",
    "marriage.compatibility",
)
# What each event leaves no room for, written from the topics' titles and not from their tags.
IMPOSSIBLE = {
    "marriage": "getting_married delay proposals love_marriage engagement meeting_spouse",
    "divorce": "married_life quarrels coldness divorce getting_married living_apart",
    "loss_of_spouse": "married_life quarrels divorce spouse spouse_career marriage.reconciliation "
    "infidelity intimacy joining_spouse through_spouse spouse_nature",
    "loss_of_father": "father",
    "loss_of_mother": "mother",
    "retirement": "promotion job_change job_loss boss first_job government_job retirement salary",
    "child": "children conception_delay",
    "job_start": "first_job",
}


@pytest.fixture(scope="module")
def chart(rulebook):
    return Chart(SAMPLE, rulebook)


def fit_of(chart, topic, record=(), **fields):
    query = life(f"{topic}.whether", **fields)
    return fitted(Asked(chart=chart, on=SAMPLE_ON, query=query, life_events=tuple(record)))


@pytest.mark.parametrize("kind", get_args(EventKind))
def test_every_pair_of_event_and_topic(kind, chart, rulebook):
    denial = endpoint_settings().contradicted.get(kind)
    for topic in life_topics(rulebook):
        fit = fit_of(chart, topic, events(**{kind: 2015}))
        told = fit_of(chart, topic, stated=(Stated(kind),))
        assert (told.topic, told.closed) == (fit.topic, fit.closed)
        is_remedy, name = topic.startswith("remedies."), topic.partition(".")[2]
        if {name, topic} & {*IMPOSSIBLE.get(kind, "").split()} and not is_remedy:
            assert fit.event, topic
            assert fit.closed or fit.topic != topic, topic
        if fit.closed or fit.kin or is_remedy:
            continue
        chief = chief_matter(fit.style)
        assert not chief or kind not in chief.closed_by or kind in fit.style.after, topic
        if denial and name not in ("live_in", "mother_in_law"):
            assert not denial.search(f"time for {goal_of(fit)} will"), topic


@pytest.mark.parametrize(("kind", "person"), LOSSES.items())
def test_no_topic_makes_a_forecast_for_the_dead(kind, person, chart, rulebook):
    for topic in life_topics(rulebook):
        fit = fit_of(chart, topic, events(**{kind: 2015}), person=person)
        assert (fit.closed, fit.event) == ("event", kind) or topic in OUTLIVING, topic
        assert fit.closed or fit.kin is None, topic
    result = ask(life("wealth.general.when", person=person), life_events=events(**{kind: 2015}))
    assert result.text.startswith("Your record shows the loss of your")
    assert (result.claims, result.readings[0].windows) == ((), ())


def test_no_rule_is_told_that_an_event_has_closed(rulebook):
    closed = {name for name, matter in fine_matters().items() if "child" in matter.closed_by}
    assert "timely_child" in closed
    with_child = ask("progeny.children.whether", life_events=events(child=2020))
    assert with_child.readings[0].agent == "progeny.second_child.whether"
    assert with_child.text.startswith("Your record shows the birth of a child")
    assert "first child" not in with_child.text


@pytest.mark.parametrize(
    ("topic", "record", "read"),
    [
        ("marriage.getting_married", events(marriage=2015), "marriage.married_life"),
        (
            "marriage.getting_married",
            events(marriage=2014, divorce=2020),
            "marriage.second_marriage",
        ),
        ("marriage.second_marriage", events(divorce=2018, marriage=2022), "marriage.married_life"),
        ("career.first_job", events(job_start=2012, job_loss=2022), "career.return_to_work"),
        ("career.promotion", events(retirement=2020, job_start=2022), "career.promotion"),
        ("marriage.getting_married", events(marriage=2030), "marriage.getting_married"),
    ],
)
def test_the_order_of_events_chooses_the_topic(topic, record, read, chart):
    fit = fit_of(chart, topic, record)
    assert (fit.topic, fit.closed) == (read, None)


def test_of_two_parents_the_living_one_is_read(chart):
    fit = fit_of(chart, "progeny.parents_fortunes", events(loss_of_father=2015))
    assert (fit.frame.base, fit.closed) == (4, None)
    both = events(loss_of_father=2015, loss_of_mother=2016)
    assert fit_of(chart, "progeny.parents_fortunes", both).closed
    assert fit_of(chart, "progeny.parent_care", both).closed


def test_a_child_on_record_is_given_no_wedding_before_twenty_one():
    son = life("marriage.getting_married.when", person="child", relative="son")
    windows = ask(son, life_events=events(marriage=2012, child=2015)).readings[0].windows
    assert min(window.start for window in windows) >= dt.date(2036, 1, 1)


@pytest.mark.parametrize(
    ("precision", "said"),
    [("day", "on 1 January 2019"), ("month", "in January 2019"), ("year", "in 2019")],
)
def test_an_event_is_told_as_closely_as_it_is_known(precision, said):
    record = [replace(events(marriage=2019)[0], precision=precision)]
    text = ask("marriage.getting_married.when", life_events=record).text
    assert text.startswith(f"Your record shows a marriage {said},")


def test_an_event_counts_over_its_whole_year():
    # Saturn's Mahadasha began in June 2009. Its own 3 years and Mercury's 2.7 end in March 2015.
    record = [replace(events(promotion=2015)[0], precision="year")]
    text = ask("career.promotion.when", life_events=record).text
    assert "in 2015, under Saturn–Mercury and Saturn–Ketu" in text


@pytest.mark.parametrize(("number", "ending"), [(2015, "divorce"), (2014, None)])
def test_a_divorce_in_the_year_of_a_wedding_ends_it(number, ending, chart):
    record = [
        LifeEvent("marriage", dt.date(2015, 3, 14)),
        LifeEvent("divorce", dt.date(number, 1, 1), precision="year"),
    ]
    assert Record.of(chart, SAMPLE_ON, record).ending("marriage") == ending
