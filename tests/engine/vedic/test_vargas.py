import pytest
from hypothesis import given

from horalens.engine.core.errors import InputError, RulebookError
from horalens.engine.core.zodiac import MARS, SUN, Sign
from horalens.engine.vedic.chart import Chart
from horalens.engine.vedic.placements import placements
from horalens.engine.vedic.vargas import varga, varga_sign, vargas, vimshopaka
from tests.engine.vedic.cases import BOOK, laid_out, peer_charts, printed
from tests.support import UNTIMED, births


def test_all_sixteen_match_the_peers(rulebook):
    for chart, case in peer_charts(rulebook):
        found = {f"D{n}": [lagna, *signs] for n, (lagna, signs) in vargas(chart).items()}
        assert found == case["vargas"], case["id"]


def test_the_book_examples(rulebook):
    case = BOOK["pvr_vargas"]
    pairs = case["given"]["division_and_longitude"]
    assert [varga_sign(at, n, rulebook) for n, at in pairs] == printed(case, "signs")
    case = BOOK["pvr_sixteen_vargas"]
    at, divisions = case["given"]["longitude"], case["given"]["divisions"]
    assert [varga_sign(at, n, rulebook) for n in divisions] == printed(case, "signs")


@pytest.mark.parametrize(
    ("division", "boundary", "before", "after"),
    [
        (2, 15, "Leo", "Cancer"),
        (9, 120, "Pisces", "Aries"),
        (27, 120, "Pisces", "Aries"),
        (30, 18, "Sagittarius", "Gemini"),
        (30, 42, "Virgo", "Pisces"),
        (60, 30.5, "Taurus", "Gemini"),
        (1, 360, "Pisces", "Aries"),
    ],
)
def test_a_boundary_belongs_to_the_later_part(rulebook, division, boundary, before, after):
    assert varga_sign(boundary - 1e-9, division, rulebook) is Sign.parse(before)
    assert varga_sign(boundary, division, rulebook) is Sign.parse(after)


def test_an_unknown_division_is_refused(rulebook):
    with pytest.raises(InputError, match="D5 is not a varga"):
        varga_sign(10, 5, rulebook)


def test_no_birth_time_gives_no_lagna(rulebook):
    assert varga(Chart(UNTIMED, rulebook), 9).lagna is None


def test_vargottama_is_the_first_middle_or_last_navamsha_by_the_kind_of_sign():
    """Brihat Jataka 1.14."""
    chart = laid_out(Sun=1, Moon=45, Mars=89, Mercury=4, Jupiter=31, Venus=61, Saturn=29, Rahu=10)
    found = [body for body, row in placements(chart).items() if row.vargottama]
    assert found == ["Sun", "Moon", "Mars"]


def test_vimshopaka_by_the_verses():
    """BPHS 7.17-26. Mars at 0° Aries is in its own sign in five of the six, and the Sun's hora."""
    scores = vimshopaka(laid_out(Mars=0.1, Sun=45))
    assert scores["shadvarga"][MARS] == pytest.approx((18 * 20 + 2 * 18) / 20)
    scores = vimshopaka(laid_out(Mars=0.1, Sun=135))
    assert scores["shadvarga"][MARS] == pytest.approx((18 * 20 + 2 * 10) / 20)


@given(births(unknown_time=True))
def test_vimshopaka_stays_between_5_and_20(rulebook, birth):
    for row in vimshopaka(Chart(birth, rulebook)).values():
        assert all(5 <= score <= 20 for score in row.values())


def test_each_body_has_its_star():
    sun = placements(laid_out(Sun=120))[SUN.label]
    star = (str(sun.nakshatra), sun.pada, str(sun.nakshatra_lord), sun.deity, sun.gana)
    assert star == ("Magha", 1, "Ketu", "Pitris", "Rakshasa")
    assert (sun.house, sun.dignity) == (5, "moolatrikona")


def test_a_rulebook_can_change_a_varga(rulebook):
    cyclic = {"spans": [], "first_sign": ["Aries", "Gemini", "Leo", "Libra"]}
    changed = rulebook.amended({"vargas": {"divisions": {"D2": cyclic}}})
    assert varga_sign(50, 2, changed) is Sign.CANCER


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"divisions": {"D9": {"first_sign": ["Aries"]}}}, "just one"),
        ({"divisions": {"D9": {"first_house": [1, 2, 3, 4, 5]}}}, "repeats over 12"),
        ({"divisions": {"D2": {"spans": [[[10, "Leo"]]]}}}, "add up to 30"),
        ({"vimshopaka": {"schemes": {"shadvarga": {"D1": 7}}}}, "must share 20"),
    ],
)
def test_a_table_that_cannot_work_is_refused(rulebook, change, cause):
    with pytest.raises(RulebookError, match=cause):
        rulebook.amended({"vargas": change})
