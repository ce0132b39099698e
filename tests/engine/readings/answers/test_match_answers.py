"""A match in the question box is the Koota ledger's."""

import datetime as dt
from dataclasses import replace

from hypothesis import given, settings

from horalens.engine.ask.query.query import Named, Partner, Query
from horalens.engine.core.birth import Birth
from horalens.engine.core.words import number
from horalens.engine.core.zodiac import Nakshatra, Sign
from horalens.engine.matching.moon import ALL_PADAS, MoonFacts
from horalens.engine.readings.match import match
from horalens.engine.rules.loading import load_rulebook
from horalens.engine.vedic.chart import Chart
from tests.engine.ask.answer.asked import ask
from tests.support import SAMPLE, births

BRIDE = Birth(dt.date(1996, 8, 23), dt.time(14, 35), 9.94, 76.26, 19800, sex="female")
GROOM = Birth(dt.date(1993, 12, 2), dt.time(18, 10), 9.92, 78.12, 19800)
ROHINI_2 = Partner(star=Nakshatra.ROHINI, pada=2)


def asked(partner, birth=BRIDE, earlier=(), **query):
    return ask(Query(kind="match", partner=partner, **query), birth=birth, earlier=earlier)


def ledger_rows(answer):
    return [row[1] for row in answer.readings[0].tables[0].rows]


def test_a_birth_gets_its_total_doshas_and_mangal():
    answer = asked(Partner(birth=GROOM))
    assert "a weak match: you score 6 of 36, below" in answer.paragraphs[0]
    assert "Nadi dosha and Bhakoot dosha are both present" in answer.text
    assert "You both have Mangal dosha" in answer.text
    assert {"matching.nadi", "mangal.both_partners"} <= {c.rule_id for c in answer.claims}


@settings(max_examples=15, deadline=None)
@given(births(1940, 2010), births(1940, 2010, unknown_time=True))
def test_the_ledger_is_the_page_s(own, other):
    rulebook = load_rulebook()
    groom, bride = Chart(other, rulebook), Chart(own, rulebook)
    low, high = map(number, match(groom, bride, rulebook).total_range)
    answer = asked(Partner(birth=other, sex="male"), replace(own, sex="female"))
    assert ledger_rows(answer)[-1] == (low if low == high else f"{low} to {high}")
    assert "None" not in answer.text


def test_the_groom_and_bride_are_the_right_way_round():
    rulebook = load_rulebook()
    chart, moon = Chart(SAMPLE, rulebook), MoonFacts.of_pada(Nakshatra.ROHINI, 2)
    as_groom, as_bride = match(chart, moon, rulebook).total, match(moon, chart, rulebook).total
    assert as_groom != as_bride
    assert ledger_rows(asked(ROHINI_2, replace(SAMPLE, sex="male")))[-1] == number(as_groom)
    assert ledger_rows(asked(replace(ROHINI_2, sex="male"), SAMPLE))[-1] == number(as_bride)
    assert f"other way round it is {number(as_bride)}" in asked(ROHINI_2, SAMPLE).text


def test_a_sign_gives_the_range_over_its_padas():
    rulebook = load_rulebook()
    bride = Chart(BRIDE, rulebook)
    totals = [match(m, bride, rulebook).total for m in ALL_PADAS if m.sign is Sign.ARIES]
    text = asked(Partner(sign=Sign.ARIES)).text
    assert f"{number(min(totals))} to {number(max(totals))} of 36" in text
    assert "either side" in text


def test_what_is_named_comes_first_and_the_partner_is_remembered():
    first = asked(Partner(birth=GROOM))
    again = asked(None, earlier=[first], named=Named(terms=("nadi",)))
    assert again.text.startswith("Nadi dosha is present")


def test_poruthams_malefics_and_junctions():
    def text(partner, *terms):
        return asked(partner, named=Named(terms=terms)).text

    # From her Jyeshtha in Scorpio his Rohini is the 14th, and Taurus the 7th. The stars are of the
    # foot and the neck, Rakshasa and Manushya, Deer and Serpent.
    assert text(ROHINI_2, "porutham").startswith("6 of 10 poruthams agree")
    assert "Dina, Gana, Mahendra and Vashya fail." in text(ROHINI_2, "porutham")
    assert text(Partner(star=Nakshatra.ASHWINI), "vedha").startswith("There is Vedha dosha")
    assert "There is Rajju dosha" in text(Partner(star=Nakshatra.ASHWINI))
    assert text(Partner(birth=GROOM), "papasamyam").startswith("For papasamya your count")
    assert "need both births" in text(ROHINI_2, "dasha_sandhi")


def test_it_asks_for_what_is_missing_and_stops():
    for answer, words in (
        (asked(None), "date, time and place"),
        (asked(Partner(fault="The place is missing.")), "The place is missing."),
        (asked(Partner(star=Nakshatra.ROHINI, sign=Sign.ARIES)), "does not lie in Aries"),
        (asked(ROHINI_2, person="child"), "own births"),
    ):
        assert words in answer.text
        assert not answer.claims
        assert len(answer.paragraphs) == 1
