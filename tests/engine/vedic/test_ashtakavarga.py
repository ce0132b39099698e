import pytest
from hypothesis import given

from horalens.engine.core.errors import RulebookError
from horalens.engine.core.trace import NO_BIRTH_TIME
from horalens.engine.vedic.ashtakavarga import (
    ashtakavarga,
    ashtakavarga_of,
    reduction_of,
    reductions,
)
from horalens.engine.vedic.chart import Chart
from tests.engine.vedic.cases import BOOK, book, lagna_and_signs, peer_charts, with_profile
from tests.support import UNTIMED, births


def as_lists(table):
    return {"bav": [list(row) for row in table.bav], "sav": list(table.sav)}


@pytest.mark.parametrize("table", ["parashara", "varahamihira"])
def test_both_tables_match_the_peers(rulebook, table):
    for chart, case in peer_charts(with_profile(rulebook, ashtakavarga=table)):
        assert as_lists(ashtakavarga(chart)) == case["ashtakavarga"][table], case["id"]


@pytest.mark.parametrize("case", book("ashtakavarga"), ids=lambda case: case["id"])
def test_the_book_examples(rulebook, case):
    found = as_lists(ashtakavarga_of(*lagna_and_signs(case), rulebook))
    assert found["sav"] == case["expected"]["sav"]
    if "bav" in case["expected"]:
        assert found["bav"] == case["expected"]["bav"]


def test_the_reductions_and_pindas_of_the_book(rulebook):
    case = BOOK["pvr_av_chart7"]
    expected = case["expected"]
    found = [reduction_of(row, *lagna_and_signs(case), rulebook) for row in expected["bav"]]
    assert [list(row.reduced) for row in found] == expected["reduced"]
    assert [row.rashi_pinda for row in found] == expected["rasi_pinda"]
    assert [row.graha_pinda for row in found] == expected["graha_pinda"]


@pytest.mark.parametrize(
    ("aries", "scorpio", "seats", "left"),
    [
        (3, 5, (3, 3), (3, 3)),
        (4, 4, (3, 3), (0, 0)),
        (3, 0, (3, 3), (3, 0)),
        (3, 5, (0, 7), (3, 5)),
        (3, 5, (0, 3), (3, 3)),
        (5, 3, (0, 3), (5, 0)),
        (4, 4, (0, 3), (4, 0)),
    ],
)
def test_each_case_of_two_signs_with_one_lord(rulebook, aries, scorpio, seats, left):
    """BPHS 68.2-5. `seats` are the signs of the lagna and of all the grahas."""
    row = (aries, 0, 0, 0, 0, 0, 0, scorpio, 0, 0, 0, 0)
    reduced = reduction_of(row, seats[0], [seats[1]] * 9, rulebook).reduced
    assert (reduced[0], reduced[7]) == left


@given(births())
def test_the_totals_hold_for_any_birth(rulebook, birth):
    chart = Chart(birth, rulebook)
    table = ashtakavarga(chart)
    assert [sum(row) for row in table.bav] == [48, 49, 39, 54, 56, 52, 39]
    assert sum(table.sav) == 337
    assert table.sav == tuple(map(sum, zip(*table.bav, strict=True)))
    for row, reduction in zip(table.bav, reductions(chart), strict=True):
        cells = zip(reduction.reduced, reduction.after_trines, row, strict=True)
        assert all(0 <= last <= middle <= first <= 8 for last, middle, first in cells)


def test_it_needs_the_birth_time(rulebook):
    chart = Chart(UNTIMED, rulebook)
    assert ashtakavarga(chart) == reductions(chart) == NO_BIRTH_TIME


def test_a_house_listed_twice_is_refused(rulebook):
    with pytest.raises(RulebookError, match="only once"):
        rulebook.amended({"ashtakavarga": {"parashara": {"bindus": {"Sun": {"Moon": [3, 3]}}}}})
