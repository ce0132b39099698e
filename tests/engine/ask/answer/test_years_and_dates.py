"""A year as a whole, dates for an undertaking, and the almanac."""

import datetime as dt
from dataclasses import replace

import pytest

from horalens.engine.ask.query.periods import Period
from horalens.engine.ask.query.query import Named, Query
from horalens.engine.birth.intake import make_birth
from horalens.engine.rules.loading import load_rulebook
from tests.engine.ask.answer.asked import ask
from tests.support import SAMPLE

ON = dt.date(2026, 12, 31)


def days(first, last=None):
    return Period(dt.date.fromisoformat(first), dt.date.fromisoformat(last or first), "")


def read(kind, focus, *periods, birth=SAMPLE, **fields):
    answer = ask(Query(kind=kind, focus=focus, periods=periods, **fields), birth=birth, on=ON)
    return answer.readings[0], answer.text


def offered(reading):
    return {each.date for each in reading.dates if each.kind == "muhurta"}


def test_a_year_that_is_all_but_over_gives_way_to_the_coming_one():
    reading, _ = read("annual", "year", days("2026-01-01", "2026-12-31"))
    assert reading.title == "2027"
    assert reading.headline in reading.parts["claim"][0]
    assert sum(step.points for step in reading.steps) == pytest.approx(reading.score, abs=0.01)


def test_a_year_from_a_birthday_has_twelve_months_from_that_day():
    reading, _ = read("annual", "months", days("2027-06-15", "2028-06-14"))
    rows = reading.tables[0].rows
    assert len(rows) == 12
    assert (rows[0][0], rows[-1][0]) == ("15 June – 14 July 2027", "15 May – 14 June 2028")
    assert all(row[2:] != ("–", "–") for row in rows)


def test_a_past_year_is_told_in_the_past_tense():
    _, text = read("annual", "year", days("2019-01-01", "2019-12-31"))
    assert " ran " in text
    assert not any(words in text for words in (" runs ", " looks ", "Allow ", " crosses "))


def test_a_year_with_no_birth_time_has_no_dasha():
    reading, text = read("annual", "year", birth=replace(SAMPLE, time=None))
    assert not reading.spans
    assert "no birth time" in text


@pytest.mark.parametrize(
    ("kind", "focus", "terms", "words"),
    [
        ("muhurta", "medical", (), "for the doctor"),
    ],
)
def test_nothing_is_read_in_place_of_what_cannot_be(kind, focus, terms, words):
    reading, text = read(kind, focus, named=Named(terms=terms))
    assert words in text
    assert not (reading.facts)
    assert not (reading.dates)
    assert not (reading.claims)


def test_dates_cover_the_months_asked_about_at_the_place_named():
    months = days("2027-01-01", "2027-01-31"), days("2027-02-01", "2027-02-28")
    reading, text = read("muhurta", "vehicle", *months, place="Pune")
    assert {(date.year, date.month) for date in offered(reading)} == {(2027, 1), (2027, 2)}
    assert "Pune" in text
    assert "birthplace" not in text


def test_a_barred_day_is_refused_with_its_reason_and_later_ones_offered():
    reading, _ = read("muhurta", "wedding", days("2027-07-09"))
    assert "not fit" in reading.parts["claim"][0]
    assert "Venus" in reading.parts["claim"][0]
    assert min(offered(reading)) > dt.date(2027, 7, 9)


@pytest.mark.parametrize("number", range(7))
def test_a_named_weekday_gets_its_best_date_or_is_said_to_have_none(number):
    reading, _ = read("muhurta", "vehicle", days("2027-05-01", "2027-05-31"), weekdays=(number,))
    name = (dt.date(2027, 5, 3) + dt.timedelta(days=number)).strftime("%A")
    opening = " ".join(reading.parts["claim"])
    assert f"is {name} " in opening or f"No {name} " in opening


def test_no_past_date_is_offered():
    reading, text = read("muhurta", "job", days("2026-03-01", "2026-03-31"))
    assert text.startswith("March 2026 is already past.")
    assert min(offered(reading)) > ON


def test_another_persons_date_does_not_rest_on_the_askers_star():
    other = make_birth("1971-02-03", "04:05", place="Mumbai")
    month = days("2027-02-01", "2027-02-28")
    found = [
        offered(read("muhurta", "wedding", month, birth=birth, person="child", place="Pune")[0])
        for birth in (SAMPLE, other)
    ]
    assert found[0] == found[1] != set()


def test_a_child_gets_no_wedding_date():
    reading, _ = read("muhurta", "wedding", birth=replace(SAMPLE, date=dt.date(2015, 1, 1)))
    assert not offered(reading)


def test_rahu_kala_on_a_thursday_is_the_sixth_eighth_of_the_daylight():
    """Bengaluru has the Sun from about 06:45 to 18:00 then, so it begins at about 13:47."""
    _, text = read("muhurta", "almanac", named=Named(terms=("rahu_kala",)), place="Bengaluru")
    assert text.startswith("On Thursday 31 December 2026, Rahu kala is from 13:4")


def test_the_next_full_moon():
    _, text = read("muhurta", "almanac", named=Named(terms=("purnima",)))
    assert text.startswith("Purnima falls on Friday 22 January 2027")


@pytest.mark.parametrize(
    ("agent", "read_as"),
    [
        ("timing.year_ahead.what", "annual.year"),
        ("timing.journey_date.when", "muhurta.journey"),
        ("career.job_or_business.what", "compare.options"),
    ],
)
def test_an_agent_that_is_no_matter_of_life_goes_to_its_own_reader(agent, read_as):
    assert ask(agent, on=ON).readings[0].agent == read_as


def test_each_topic_that_is_read_as_another_kind_exists():
    rulebook = load_rulebook()
    assert rulebook.answers.readings.keys() <= rulebook.topics.topics.keys()


def test_a_years_good_months_for_a_matter_are_its_own_window():
    year = days("2027-01-01", "2027-12-31")
    windows = ask("career.general.when", on=ON).readings[0].windows
    met = [w for w in windows if w.start <= year.end and year.start <= w.end]
    reading, text = read("annual", "year", year)
    assert ("for career" in text) == bool(met)
    assert all(max(w.start, year.start) in [d.date for d in reading.dates] for w in met[:1])


def test_no_house_warming_has_saturn_in_the_eighth():
    """Saturn is in Pisces, the 8th from Leo, until June 2027."""
    months = days("2027-01-15", "2027-05-31")
    reading, _ = read("muhurta", "housewarming", months, person="child", place="Pune")
    lagnas = [row[-1] for row in reading.tables[0].rows]
    assert lagnas
    assert not any("Leo" in each for each in lagnas)
