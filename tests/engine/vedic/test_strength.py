import pytest
from hypothesis import example, given

from horalens.engine.core.errors import RulebookError
from horalens.engine.core.trace import NO_BIRTH_TIME, NO_SUNRISE, Withheld
from horalens.engine.core.zodiac import JUPITER, MARS, MERCURY, MOON, SATURN, SEVEN_GRAHAS, SUN
from horalens.engine.vedic.chart import Chart
from horalens.engine.vedic.strength.bhava_bala import bhava_bala, house_midpoints
from horalens.engine.vedic.strength.motion import cheshta_kendra, cheshta_kendras
from horalens.engine.vedic.strength.phala import phala_of, phalas
from horalens.engine.vedic.strength.shadbala import BALAS, shadbala
from horalens.engine.vedic.strength.working import shadbala_working
from horalens.engine.vedic.war import wars
from tests.engine.vedic.cases import (
    BOOK,
    laid_out,
    peer_charts,
    printed,
    ramans_chart,
    tolerance,
    with_profile,
)
from tests.support import POLAR, UNTIMED, birth_of, births, chart_with

PEER_TOLERANCE = {"nathonnata": 0.5, "ayana": 0.75, "cheshta": 1.5, "total": 3}
MAXIMA = {
    "uchcha": 60, "saptavargaja": 225, "ojayugma": 30, "kendradi": 60, "drekkana": 15, "dig": 60,
    "nathonnata": 60, "paksha": 60, "tribhaga": 60, "abda": 15, "masa": 30, "vara": 45,
    "hora": 60, "ayana": 60, "cheshta": 60, "naisargika": 60,
}  # fmt: skip
DOUBLED = {("paksha", MOON), ("ayana", SUN)}
BY_SUNRISE = {"tribhaga", "abda", "masa", "vara", "hora"}


def rows(chart):
    strength = shadbala(chart)
    return {
        **{name: strength.bala(name) for name in BALAS},
        **strength.components,
        "total": strength.totals,
        "required_rupas": [strength.minimum(graha) / 60 for graha in SEVEN_GRAHAS],
    }


def withheld(chart):
    return {name for name, row in shadbala(chart).components.items() if Withheld in map(type, row)}


def test_every_component_matches_the_peers(rulebook):
    for chart, case in peer_charts(rulebook):
        found = rows(chart)
        for name, row in case["shadbala"].items():
            for ours, theirs in zip(found[name], row, strict=True):
                if theirs is not None:
                    close = pytest.approx(theirs, abs=PEER_TOLERANCE.get(name, 0.05))
                    assert ours == close, (case["id"], name)


@pytest.mark.parametrize("name", ["raman_shadbala", "jain_shadbala"])
def test_the_worked_examples_of_two_books(rulebook, name):
    case = BOOK[name]
    cast = Chart(birth_of(case["given"]["birth"]), rulebook)
    found = rows(ramans_chart(rulebook) if "longitudes" in case["given"] else cast)
    for key, row in case["expected"].items():
        assert found[key] == pytest.approx(row, abs=tolerance(case, key)), key


def test_ramans_bhava_bala(rulebook):
    case, chart = BOOK["raman_bhava_bala"], ramans_chart(rulebook)
    assert house_midpoints(chart) == pytest.approx(case["given"]["house_midpoints"], abs=1e-5)
    for key in case["expected"]:
        found = [getattr(house, key) for house in bhava_bala(chart)]
        assert found == pytest.approx(printed(case, key), abs=tolerance(case, key)), key


def test_ramans_ishta(rulebook):
    case, chart = BOOK["raman_ishta"], ramans_chart(rulebook)
    found = {
        "sun_moon_cheshta": [kendra / 3 for kendra in cheshta_kendras(chart)[:2]],
        "ishta": [phala.ishta for phala in phalas(chart)],
    }
    for key, row in case["expected"].items():
        assert found[key] == pytest.approx(row, abs=case["tolerance"])


def test_the_two_means_of_ishta_and_kashta():
    assert phala_of(24, 54, "geometric") == pytest.approx((36, 216**0.5))
    assert phala_of(24, 54, "arithmetic") == (39, 21)


def test_the_bphs_profile_changes_saptavargaja_the_suns_minimum_and_ishta(rulebook):
    """BPHS 27.2-4 and 27.32. Mars has its moolatrikona, five own signs and a great friend's."""
    places = {"Mars": 0.1, "Sun": 45}
    raman = chart_with(places)
    bphs = chart_with(places, rulebook=with_profile(rulebook, shadbala="bphs"))
    assert rows(raman)["saptavargaja"][MARS] == 45 + 5 * 30 + 22.5
    assert rows(bphs)["saptavargaja"][MARS] == 45 + 5 * 30 + 20
    assert rows(bphs)["required_rupas"] == [6.5, 6, 5, 7, 6.5, 5.5, 5]
    assert sum(phalas(bphs)[SUN]) == pytest.approx(60)
    assert str(shadbala_working(bphs, MARS)["saptavargaja"].source).startswith("BPHS 27")


def test_the_cheshta_midpoint_is_taken_across_aries():
    assert cheshta_kendra(90, 350, 10) == pytest.approx(90)


@pytest.mark.parametrize(
    ("mars", "saturn", "winners"),
    [(10, 11, [MARS]), (10, 11.01, []), (30.2, 29.8, [SATURN]), (359.8, 0.2, [MARS])],
)
def test_the_lower_longitude_wins_a_war_within_a_degree(mars, saturn, winners):
    assert [war.winner for war in wars(laid_out(Mars=mars, Saturn=saturn))] == winners


def test_the_profile_can_give_a_war_to_the_northern_graha(rulebook):
    northern = with_profile(rulebook, war_winner="northern")
    for mercury_north, winner in ((2.0, MERCURY), (-2.0, JUPITER)):
        latitudes = (0, 0, 0, mercury_north, 1, 0, 0, 0, 0)
        chart = chart_with({"Mercury": 80.5, "Jupiter": 80}, rulebook=northern, latitudes=latitudes)
        assert [war.winner for war in wars(chart)] == [winner]
        assert rows(chart)["yuddha"][winner] > 0


def test_polar_day_withholds_what_needs_a_sunrise(rulebook):
    chart = Chart(POLAR, rulebook)
    assert withheld(chart) == BY_SUNRISE
    assert set(shadbala(chart).totals) == {NO_SUNRISE} == {shadbala(chart).ratio(SUN)}
    assert {house.total for house in bhava_bala(chart)} == {NO_SUNRISE}


def test_a_war_with_no_sunrise_withholds_only_the_two_at_war():
    yuddha = rows(laid_out(POLAR, Mars=10, Saturn=10.5))["yuddha"]
    assert yuddha == [0, 0, NO_SUNRISE, 0, 0, 0, NO_SUNRISE]


def test_no_birth_time_withholds_what_needs_the_lagna_or_the_hour(rulebook):
    chart = Chart(UNTIMED, rulebook)
    assert withheld(chart) == BY_SUNRISE | {"kendradi", "dig", "nathonnata"}
    assert set(shadbala(chart).totals) == {NO_BIRTH_TIME} == {bhava_bala(chart)}


@given(births(unknown_time=True))
@example(POLAR)
def test_no_bala_passes_its_maximum_and_the_working_adds_up(rulebook, birth):
    chart = Chart(birth, rulebook)
    for graha, total in zip(SEVEN_GRAHAS, shadbala(chart).totals, strict=True):
        steps = shadbala_working(chart, graha)
        known = {name: step for name, step in steps.items() if not isinstance(step, Withheld)}
        for name in known.keys() & MAXIMA.keys():
            assert known[name].maximum == MAXIMA[name] * (2 if (name, graha) in DOUBLED else 1)
            assert 0 <= known[name].points <= known[name].maximum
        assert isinstance(total, Withheld) == (len(known) < 18)
        if len(known) == 18:
            assert sum(step.points for step in known.values()) == pytest.approx(total)
        assert all(0 <= value <= 60 for value in phalas(chart)[graha])


@given(births())
def test_the_house_midpoints_go_once_round_the_zodiac(rulebook, birth):
    points = [house.midpoint for house in bhava_bala(Chart(birth, rulebook))]
    assert sum((points[n] - points[n - 1]) % 360 for n in range(12)) == pytest.approx(360)


def test_two_equal_discs_are_refused(rulebook):
    with pytest.raises(RulebookError, match="divisor"):
        rulebook.amended({"strength": {"yuddha": {"discs": {"Mars": 6.6}}}})
