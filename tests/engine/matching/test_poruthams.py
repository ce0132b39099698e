import datetime as dt
from dataclasses import replace

import pytest

from horalens.engine.birth.population import population
from horalens.engine.core.trace import Withheld
from horalens.engine.core.zodiac import Nakshatra, Sign
from horalens.engine.matching.malefics import malefic_counts, malefic_total
from horalens.engine.matching.moon import MoonFacts
from horalens.engine.matching.porutham_words import porutham_step
from horalens.engine.matching.poruthams import NAMES, poruthams
from horalens.engine.readings.match import match
from horalens.engine.readings.match_charts import dasha_junctions, malefic_totals
from horalens.engine.readings.match_json import match_json
from horalens.engine.rules.loading import load_rulebook
from horalens.engine.vedic.chart import Chart
from horalens.engine.vedic.dashas.vimshottari import vimshottari
from tests.support import reference


def moon(text):
    star, pada = text.rsplit(" ", 1)
    return MoonFacts.of_pada(Nakshatra.parse(star), int(pada))


def test_the_reference_cases(rulebook):
    for case in reference("porutham_cases")["cases"]:
        a, b = (moon("{nakshatra} {pada}".format(**case[role])) for role in ("groom", "bride"))
        result = match_json(match(a, b, rulebook))
        for name, mark in zip(NAMES, case["agree"], strict=True):
            assert mark == "-" or result["poruthams"][name] is (mark == "y"), (case, name)
        assert all(result[key] == case[key] for key in ("star_count", "sign_count"))
        assert case["total"] in (None, result["porutham_total"])
        assert result["rajju"]["present"] is not result["poruthams"]["rajju"]


@pytest.mark.parametrize(
    ("school", "name", "bride", "groom", "by_default"),
    [
        ("porutham-raman", "dina", "Ashwini 1", "Anuradha 1", False),
        ("porutham-raman", "gana", "Ashwini 1", "Krittika 1", False),
        ("porutham-raman", "stree_deergha", "Ashwini 1", "Magha 1", False),
        ("porutham-raman", "rashyadhipati", "Ashwini 1", "Magha 1", False),
        ("porutham-raman", "vedha", "Chitra 1", "Dhanishta 1", False),
        ("porutham-kalaprakasika", "dina", "Ashwini 1", "Uttara Phalguni 2", False),
        ("porutham-kalaprakasika", "dina", "Bharani 1", "Ashwini 1", False),
        ("porutham-kalaprakasika", "rashi", "Magha 1", "Shravana 1", False),
        ("porutham-kalaprakasika", "rajju", "Rohini 1", "Swati 1", False),
        ("porutham-kalaprakasika", "vashya", "Rohini 1", "Swati 1", True),
        ({"rajju": {"opposite_limbs_pass": True}}, "rajju", "Ashwini 1", "Ashlesha 1", False),
        ({"vashya": {"either_way": False}}, "vashya", "Magha 1", "Ashwini 1", True),
        ({"dina": {"shared_stars": ["Rohini"]}}, "dina", "Rohini 1", "Rohini 2", False),
    ],
)
def test_each_option_turns_its_porutham(school, name, bride, groom, by_default, rulebook):
    named = isinstance(school, str)
    other = load_rulebook(school) if named else rulebook.amended({"poruthams": school})
    pairs = (poruthams(moon(groom), moon(bride), book) for book in (rulebook, other))
    assert [porutham_step(pair, name).points for pair in pairs] == [by_default, not by_default]


def test_malefics_by_hand(rulebook):
    # The Sun, Moon, Mars, Mercury, Jupiter, Venus, Saturn, Rahu and Ketu.
    names = "Aries Cancer Libra Aries Leo Taurus Gemini Pisces Virgo"
    counts = malefic_counts(Sign.ARIES, [*map(Sign.parse, names.split())], rulebook)
    houses = {start: [house for _, house in count.found] for start, count in counts.items()}
    assert houses == {"Lagna": [1, 7, 12], "Moon": [4, 12], "Venus": [12, 2]}
    assert malefic_total(counts) == 7


def test_the_ranges_hold_every_time_that_is_allowed(rulebook):
    partner = moon("Rohini 2")
    for birth in population(6, seed=21):
        doubtful = Chart(replace(birth, uncertainty_minutes=180), rulebook)
        result = match_json(match(doubtful, partner, rulebook))
        for minutes in range(-180, 181, 30):
            exact = Chart(birth.at(birth.moment + dt.timedelta(minutes=minutes)), rulebook)
            assert malefic_totals(exact)[0] in malefic_totals(doubtful)
            agree = match(exact, partner, rulebook).poruthams.rows[0][0].agree
            assert all(result["poruthams"][name] in (None, agree[name]) for name in NAMES)


def test_junctions_are_the_changes_within_a_year_of_each_other(rulebook):
    birth, *others = population(2, seed=4)
    a, found = Chart(birth, rulebook), 0
    for days in range(1, 28):
        b = Chart(birth.at(birth.moment + dt.timedelta(days=days)), rulebook)
        his, hers = ([next(p).end_jd for _ in range(9)] for p in map(vimshottari, (a, b)))
        ages = [(x - a.positions.jd) / 365.25 for x in his if any(abs(x - y) < 365 for y in hers)]
        junctions = dasha_junctions(a, b).found
        assert sum(19 < age < 79 for age in ages) <= len(junctions) <= len(ages)
        found += len(junctions)
    assert found
    assert isinstance(dasha_junctions(a, Chart(replace(others[0], time=None), rulebook)), Withheld)


def test_the_working_names_the_pairs_own_stars_and_signs(rulebook):
    pair = poruthams(moon("Krittika 2"), moon("Punarvasu 4"), rulebook)
    assert [porutham_step(pair, name).fact for name in ("dina", "rashi", "rajju")] == [
        "His Krittika is 24th from her Punarvasu.",
        "His Taurus is 11th from her Cancer.",
        "Her Punarvasu and his Krittika are both on the rajju of the navel.",
    ]
