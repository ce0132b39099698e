"""Answers on the sample, whose places are its reference values.

Cancer rises at 29°52′. The Sun and Jupiter are in Gemini, the Moon in Aquarius, Mars in Pisces,
Mercury in Taurus, Venus in Aries, and Saturn (retrograde) and Rahu in Capricorn.
"""

import datetime as dt
from dataclasses import replace

import pytest

from horalens.engine.ask.answer.kinds.chart.judgement import judge_graha
from horalens.engine.ask.answer.kinds.chart.transit_judgement import judge_transit
from horalens.engine.ask.answer.kinds.chart.yoga_ranks import ranked_yogas
from horalens.engine.birth.population import population
from horalens.engine.core.events import LifeEvent
from horalens.engine.core.zodiac import JUPITER, MERCURY, SATURN, SUN, VENUS, Sign
from horalens.engine.matching.mangal import mangal_of
from horalens.engine.matching.match import moon_of
from horalens.engine.vedic.chart import Chart
from tests.engine.ask.answer.asked import ask
from tests.engine.ask.answer.chart.asking import ON, during, query, read
from tests.support import SAMPLE

UNTIMED = {"birth": replace(SAMPLE, time=None)}


@pytest.mark.parametrize(
    ("focus", "named", "opening"),
    [
        ("graha", {"grahas": (SATURN,)}, "Your Saturn is in Capricorn, in the 7th house"),
        ("graha", {"lords": (10,)}, "Your 10th lord, Mars, is in Pisces, in the 9th house"),
        ("graha", {"grahas": (SATURN,), "states": ("retrograde",)}, "Yes, your Saturn is retro"),
        ("graha", {"grahas": (JUPITER,), "states": ("retrograde",)}, "No, your Jupiter is not"),
        ("graha", {"grahas": (SUN, JUPITER)}, "The Sun and Jupiter are together in Gemini"),
        ("graha", {"terms": ("yogakaraka",)}, "Your yogakaraka is Mars."),
        ("house", {"houses": (11,)}, "Your 11th house, of income and friendships, is Taurus"),
        # The last ninth of Cancer is Pisces, and its last tenth Sagittarius.
        ("lagna", {"vargas": ("D9",)}, "Your Navamsha (D9) has Pisces rising"),
        ("varga", {"vargas": ("D10",)}, "Your Dashamsha (D10) has Sagittarius rising"),
        ("moon_sign", {"terms": ("sun_sign",)}, "Your Sun is in Gemini"),
        ("nakshatra", {}, "Your birth star is Shatabhisha, pada 4"),
        ("karaka", {"karakas": ("atma",)}, "Venus is the atmakaraka"),
        ("panchanga", {}, "You were born on a Friday, on the tithi Krishna Saptami"),
        ("yoga", {"yogas": ("shasha",)}, "Yes, you have Shasha yoga: Saturn is in Capricorn"),
        (
            "yoga",
            {"yogas": ("gajakesari",)},
            "No, you do not have Gajakesari yoga, because Jupiter is not in",
        ),
        (
            "dasha",
            {},
            "You are in the Saturn Mahadasha, which runs from 29 June 2009 to 29 June 2028",
        ),
        ("dasha", {"turn": "next"}, "The Mercury Mahadasha runs from 29 June 2028"),
        ("dasha", {"grahas": (MERCURY, VENUS)}, "The Mercury–Venus period runs from"),
        ("sade_sati", {}, "You are in Sade Sati, which runs from 24 January 2020"),
    ],
)
def test_it_opens_with_what_was_asked(focus, named, opening):
    assert read(focus, **named).text.startswith(opening)


def test_a_past_years_dasha_is_told_in_the_past_with_what_is_on_record():
    # The Moon is 83% through Shatabhisha, which leaves Rahu 3 years; Jupiter then has 16.
    events = {"life_events": [LifeEvent("move_abroad", dt.date(2005, 6, 1))]}
    own = during("2005-01-01", "2005-12-31")
    text = read("dasha", own=own, given=events, terms=("mahadasha",)).text
    assert text.startswith("The Jupiter Mahadasha ran from 29 June 1993 to 29 June 2009")
    assert "your record shows" in text


def test_a_transit_has_all_its_passes():
    (reading,) = read("transit", grahas=(JUPITER,), signs=(Sign.LEO,)).readings
    months = [(span.start.year, span.start.month) for span in reading.spans]
    assert months == [(2026, 10), (2027, 6), (2028, 2)]


def test_saturns_transit_names_the_sade_sati():
    assert "setting phase of your Sade Sati" in read("transit", grahas=(SATURN,)).text


def test_debility_counts_against_a_good_place(rulebook):
    chart = Chart(SAMPLE, rulebook)  # In 2029 Saturn is in Aries, the 3rd from the Moon.
    found = judge_transit(chart, SATURN, chart.jd_on(dt.date(2029, 1, 1)))
    assert [r.points > 0 for r in found.reasons if "debilitated" in r.words] == [False]


def test_mercurys_next_retrograde_spell():
    text = read("transit", grahas=(MERCURY,), states=("retrograde",)).text
    assert "from 9 February 2027 to 3 March 2027" in text


def test_mangal_dosha_is_as_a_match_has_it(rulebook):
    seen = set()
    for birth in population(12, 5):
        chart = Chart(birth, rulebook)
        seen.add(status := mangal_of(chart, moon_of(chart), rulebook).status)
        result = read("dosha", given={"chart": chart}, yogas=("mangal",))
        assert result.readings[0].headline == status
        assert "from the Moon" in result.text
        assert "from Venus" in result.text
    assert seen == {"present", "cancelled", "absent"}


def test_several_are_each_answered_and_an_unknown_name_is_said_to_be():
    own = {"unexplained": ("Zorba yoga",)}
    opening = read("dosha", own=own, yogas=("kala_sarpa", "pitri")).paragraphs[0]
    for said in ("do not know “Zorba yoga”", "not have Kala Sarpa", "Rahu is not in the 9th"):
        assert said in opening


def test_yogas_are_ranked_with_their_working_and_periods(rulebook):
    ranked = ranked_yogas(Chart(SAMPLE, rulebook), ON)
    assert (ranked[0].finding.id, ranked[0].grahas) == ("shasha", (SATURN,))
    for yoga in ranked:
        assert sum(step.points for step in yoga.steps) == pytest.approx(yoga.strength, abs=0.005)
        assert all(period.lord in yoga.grahas for period in yoga.periods)


def test_a_weight_of_the_rulebook_moves_a_conclusion(rulebook):
    harsher = rulebook.amended({"parts": {"grahas": {"lordship": {"malefic": -3}}}})
    sides = [judge_graha(Chart(SAMPLE, each), SATURN).side for each in (rulebook, harsher)]
    assert sides == [1, -1]


@pytest.mark.parametrize("focus", ["varga", "karaka", "ashtakavarga", "lagna", "point", "dasha"])
def test_what_needs_the_time_says_so_first(focus):
    assert "birth time" in read(focus, given=UNTIMED).readings[0].parts["claim"][0]


def test_what_it_rests_on_is_named():
    assert "karaka.atma" in read("karaka").holds_on
    assert "D10.Lagna" in read("varga", vargas=("D10",)).holds_on


def test_a_relative_needs_their_own_chart():
    result = read("graha", own={"person": "spouse"}, grahas=(SATURN,))
    assert "their own birth chart" in result.text
    assert not result.claims


def test_a_lost_father_is_no_theme_of_the_ninth():
    events = {"life_events": [LifeEvent("loss_of_father", dt.date(2019, 1, 1))]}
    assert "father" in read("graha", lords=(9,)).text
    assert "father" not in read("graha", given=events, lords=(9,)).text


def test_follow_ups_stay_on_the_part():
    asked = query("house", houses=(10,))
    first = ask(asked, on=ON)
    remedy, more = (
        ask(replace(asked, follow_up=kind), on=ON, earlier=[first]) for kind in ("remedy", "more")
    )
    assert remedy.text.startswith("The customary remedy for Mars")
    assert {claim.text for claim in more.claims}.isdisjoint(claim.text for claim in first.claims)
    running = read("dasha")
    after = read("dasha", own={"follow_up": "after"}, given={"earlier": [running]})
    assert after.text.startswith("The Mercury Mahadasha")


def test_a_placement_says_what_it_means_before_why(rulebook):
    meaning, why = read("graha", grahas=(SATURN,)).paragraphs[1:3]
    assert rulebook.parts.meanings.placements[SATURN][7].gift in meaning
    assert "is in its own sign" in why


def test_why_gives_the_reasons_and_not_the_reading_again():
    first = read("graha", grahas=(SATURN,))
    own, given = {"follow_up": "amend"}, {"earlier": [first]}
    assert read("graha", "why", own=own, given=given, grahas=(SATURN,)).text.startswith(
        "In its fav"
    )


def test_every_level_that_is_asked_for_has_its_end():
    opening = read("dasha", terms=("mahadasha", "pratyantardasha")).readings[0].parts["claim"][0]
    assert opening.startswith("You are in the Saturn Mahadasha until 29 June 2028, the Jupiter Ant")
    assert "Pratyantardasha until" in opening


def test_the_best_period_is_no_worse_than_the_hardest():
    best, worst = (read("dasha", turn=turn).readings[0] for turn in ("best", "worst"))
    assert best.score > worst.score
    assert best.title in best.parts["claim"][0]


def test_nothing_reverses_a_transits_house_from_the_moon(rulebook):
    for birth in population(12, 3):
        chart = Chart(birth, rulebook)
        for year in range(2025, 2037):
            found = judge_transit(chart, JUPITER, chart.jd_on(dt.date(year, 9, 1)))
            assert found.side * found.reasons[0].points >= 0


def test_the_benefics_of_a_lagna_are_the_lords_of_its_trines():
    opening = read("lagna", states=("benefic",)).readings[0].parts["claim"][0]
    assert all(lord in opening for lord in ("the Moon", "Mars", "Jupiter"))
