"""Options and periods side by side."""

import datetime as dt
from collections import Counter
from dataclasses import replace

import pytest

from horalens.engine.ask.answer.kinds.compare.sides import sides_of
from horalens.engine.ask.query.option_senses import senses_of
from horalens.engine.ask.query.periods import Period
from horalens.engine.ask.query.query import Option, Query, Stated
from horalens.engine.birth.population import population
from horalens.engine.language.tokeniser import tokenise
from horalens.engine.rules.layers import InvalidRulebookError
from horalens.engine.rules.loading import load_rulebook
from horalens.engine.vedic.chart import Chart
from tests.engine.ask.answer.asked import ask
from tests.support import SAMPLE

RULEBOOK = load_rulebook()
ON = dt.date(2026, 12, 31)
WORK = "career.job_or_business.what"


def options(agent, *texts):
    return tuple(Option(text, senses_of(RULEBOOK, tokenise(text), agent)) for text in texts)


def choice(agent, *texts, **fields):
    given = options(agent, *texts)
    return Query(kind="compare", focus="options", agent=agent, options=given, **fields)


def years(agent, *numbers):
    periods = tuple(Period(dt.date(n, 1, 1), dt.date(n, 12, 31), "") for n in numbers)
    return Query(kind="compare", focus="periods", agent=agent, aspect="when", periods=periods)


@pytest.fixture(scope="module")
def adults():
    """Each with the day on which it is asked about, at 27."""
    births = population(24, seed=5)
    return [(Chart(b, RULEBOOK), b.date + dt.timedelta(27 * 365)) for b in births]


@pytest.mark.parametrize(
    ("agent", "texts", "senses"),
    [
        (WORK, ("naukri", "vyapar"), (("employment",), ("business",))),
        (WORK, ("नौकरी", "व्यापार"), (("employment",), ("business",))),
        ("property.own_home", ("buy", "rent"), (("buying",), ("renting",))),
        ("property.sale", ("sell the flat", "keep it on rent"), (("selling_up",), ("letting",))),
        ("career.general", ("govt job", "private job"), (("government",), ("private_sector",))),
        ("career.general", ("stay in nursing", "coding"), (("care",), ("computing",))),
        ("career.job_change", ("quit", "Infosys"), (("new_post",), ("present_post",))),
        ("travel.settle_abroad", ("gulf", "europe"), ((),)),
    ],
)
def test_a_side_is_read_by_what_sets_it_apart_in_its_topic(agent, texts, senses):
    sides = sides_of(options(agent, *texts), RULEBOOK.options.senses)
    assert tuple(side.senses for side in sides) == senses


@pytest.mark.parametrize(
    ("agent", "one", "other"),
    [
        (WORK, "job", "business"),
        ("education.stream.what", "engineering", "medicine"),
        ("property.own_home.whether", "buy", "rent"),
    ],
)
def test_charts_split_between_two_options_whatever_their_order(adults, agent, one, other):
    chosen = Counter()
    labels = [side.label for side in sides_of(options(agent, one, other), RULEBOOK.options.senses)]
    for chart, on in adults:
        first, second = (
            ask(choice(agent, *texts), chart=chart, on=on).readings[0]
            for texts in ((one, other), (other, one))
        )
        assert first.headline == second.headline
        assert sum(step.points for step in first.steps) == pytest.approx(first.score, abs=0.02)
        assert first.conclusions[0].read(chart).label == first.headline
        assert all(label in first.parts["claim"][0] for label in labels)
        chosen[first.headline] += 1
    assert min(chosen[f"in favour of {label}"] for label in labels) >= 5


@pytest.mark.parametrize(
    ("query", "words"),
    [
        (choice("career.job_offer.whether", "Amazon", "Microsoft"), "cannot tell"),
        (choice("marriage.proposals.whether", "the engineer", "the banker"), "match the charts"),
        (choice("health.treatment.what", "surgery", "physiotherapy"), "doctor"),
        (choice("marriage.divorce.whether", "stay", "leave"), "No chart should"),
        (years("health.surgery.when", 2027, 2028), "doctor"),
    ],
)
def test_no_choice_is_made_where_a_chart_cannot_make_one(query, words):
    answer = ask(query, on=ON)
    assert words in answer.paragraphs[0]
    assert not answer.readings[0].tables
    assert not answer.readings[0].headline


def test_a_relative_is_read_from_their_house_unless_they_have_died():
    query = choice("wealth.investments.what", "gold", "shares", person="father")
    assert "your father from the 9th house" in ask(query, on=ON).text
    [reading] = ask(replace(query, stated=(Stated("loss_of_father"),)), on=ON).readings
    assert not reading.claims
    assert "No forecast" in " ".join(reading.parts["claim"])


def test_a_marriage_on_record_leaves_no_choice_of_love_or_arranged():
    query = choice("marriage.love_marriage.whether", "love", "arranged")
    assert ask(query, on=ON).readings[0].tables
    married = ask(replace(query, stated=(Stated("marriage"),)), on=ON)
    assert not married.readings[0].tables


def test_no_year_is_chosen_for_a_minors_wedding():
    birth = replace(SAMPLE, date=dt.date(2011, 3, 2))
    answer = ask(years("marriage.getting_married.when", 2027, 2028), birth=birth, on=ON)
    assert all(window.start.year > 2029 for window in answer.readings[0].windows)
    assert not answer.readings[0].tables


def test_with_no_birth_time_no_dasha_or_varga_decides():
    birth = replace(SAMPLE, time=None)
    for query in (choice(WORK, "job", "business"), years("career.promotion.when", 2027, 2028)):
        [reading] = ask(query, birth=birth, on=ON).readings
        assert reading.claims
        assert not reading.conclusions
        assert not any(f.relation == "period" or f.varga == "D10" for f in reading.facts)


def test_the_year_of_the_best_window_wins_and_holds_those_months(adults):
    agent = "marriage.getting_married.when"
    for chart, on in adults:
        best, *_ = ask(agent, chart=chart, on=on).readings[0].windows
        year = best.start.year
        [reading] = ask(years(agent, best.end.year + 1, year), chart=chart, on=on).readings
        if (dt.date(year, 12, 31) - on).days > 31:
            assert reading.headline.endswith(str(year))
            assert reading.windows[0].start == best.start


def test_years_with_no_matter_rank_as_their_own_readings_do(adults):
    for chart, on in adults[:4]:
        query = years(None, on.year + 1, on.year + 3)
        scores = {
            period.start.year: ask(Query(kind="annual", periods=(period,)), chart=chart, on=on)
            .readings[0]
            .score
            for period in query.periods
        }
        headline = ask(query, chart=chart, on=on).readings[0].headline
        assert headline in ("evenly matched", f"in favour of {max(scores, key=scores.get)}")


def test_an_option_must_name_options_that_exist():
    with pytest.raises(InvalidRulebookError, match="There is no option 'byuing'"):
        RULEBOOK.amended({"options": {"senses": {"renting": {"reverse_of": "byuing"}}}})
