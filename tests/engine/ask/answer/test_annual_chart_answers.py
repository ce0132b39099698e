"""The Tajika chart in the question box, and the year's reading that is made from it."""

import datetime as dt
from dataclasses import replace

import pytest

from horalens.engine import Chart, read_year
from horalens.engine.ask.answer.kinds.annual.tajika_year import TAJIKA_TERMS
from horalens.engine.ask.query.details import Details
from horalens.engine.ask.query.periods import Period
from horalens.engine.ask.query.query import Named, Query
from tests.engine.ask.answer.asked import ask
from tests.pseudo import PSEUDO, bypassed
from tests.support import POLAR, SAMPLE, UNTIMED, birth_of, reference

ON = dt.date(2026, 12, 31)
CASE = reference("annual_cases")["cases"][0]


def asked(*terms, days=(), birth=SAMPLE, on=ON, focus="year", earlier=(), **fields):
    periods = (Period(*map(dt.date.fromisoformat, days), ""),) if days else ()
    query = Query(kind="annual", focus=focus, named=Named(terms=terms), periods=periods, **fields)
    return ask(query, birth=birth, on=on, earlier=earlier)


@pytest.mark.parametrize(
    ("term", "words"),
    [
        ("varshaphala", "on 28 February 1995 at 22:01"),
        ("muntha", f"The muntha is in {CASE['muntha_sign']}, the 1st house"),
        ("year_lord", f"The lord of the year is {CASE['year_lord']}, as the strongest"),
        ("saham", "is at Scorpio 21°3"),
        ("mudda", f"opens with the Mudda dasha of {CASE['first_mudda_lord']}"),
        ("tajika_yoga", "I do not compute"),
    ],
)
def test_the_first_sentence_has_what_was_named(term, words):
    result = asked(term, days=("1995-01-01", "1995-12-31"), birth=birth_of(CASE["birth"]))
    assert words in result.readings[0].parts["claim"][0]


@pytest.mark.parametrize("birth", [SAMPLE, UNTIMED, POLAR], ids=["timed", "untimed", "polar"])
def test_every_answer_is_translatable_and_withholds_what_it_must(birth):
    for term in sorted(TAJIKA_TERMS):
        result = asked(term, birth=birth)
        assert bypassed(PSEUDO.say(result.text)) == []
        assert ("need the birth time" in result.text) == (birth is UNTIMED)
        if birth is not SAMPLE:
            assert "lord of the year is" not in result.text


def test_the_words_that_lead_to_a_year_or_a_cusp(rulebook):
    def read(text):
        return Details.of(text, rulebook, ON, SAMPLE)

    (period,) = read("How is the year from my next birthday?").periods
    assert (str(period.start), str(period.end)) == ("2027-06-15", "2028-06-14")
    assert read("Who is the sub lord of my 7th cusp?").named.houses == (7,)
    assert read("KP me mere 10th cusp ka sublord kaun hai").named.houses == (10,)


def test_which_year_is_read():
    def title(*terms, **given):
        return asked(*terms, **given).readings[0].title

    running, coming = (f"the period 15 June {y} – 14 June {y + 1}" for y in (2026, 2027))
    assert title("muntha") == title("muntha", days=("2027-03-01", "2027-03-31")) == running
    assert title("muntha", on=dt.date(2027, 6, 1)) == title(on=dt.date(2027, 6, 15)) == coming
    assert title(follow_up="after", earlier=[asked("muntha")]) == coming
    assert "muntha" not in asked(days=("2027-01-01", "2027-12-31")).text
    assert "before the birth" in asked("muntha", days=("1980-01-01", "1980-12-31")).text
    assert "their own birth" in asked("muntha", person="spouse").text


def test_the_reading_and_the_question_box_say_the_same(rulebook):
    reading = read_year(Chart(SAMPLE, rulebook), ON, 2027)
    birthday = ("2027-06-15", "2028-06-14")
    assert asked(days=birthday, focus="months").text == reading.text
    assert asked(days=birthday).paragraphs == reading.paragraphs
    assert "muntha" in reading.text
    assert [m.lean == "favourable" for m in reading.months] == [
        row[1] in ("favourable", "quieter") for row in reading.reading.tables[0].rows
    ]


def test_what_an_uncertain_time_leaves_open(rulebook):
    """The sample's lagna changes 35 seconds after the birth, and the muntha with it."""
    exact, loose = (
        read_year(Chart(replace(SAMPLE, uncertainty_minutes=n), rulebook), ON).as_json()
        for n in (0, 2)
    )
    assert exact["provisional"] == []
    assert "muntha_sign" in loose["provisional"]
    doubted = {hold["fact"] for hold in loose["holds"] if hold["provisional"]}
    assert "annual.muntha" in doubted
    assert "annual.lagna" not in doubted
