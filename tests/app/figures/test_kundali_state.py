from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from horalens.app.figures.kundali_layout import BOARDS
from horalens.app.figures.kundali_state import state
from horalens.app.present.kundalis import view_of
from horalens.engine.core.messages import ENGLISH
from horalens.engine.vedic.chart import Chart
from horalens.engine.vedic.vargas import DIVISIONS
from tests.app.figures.test_kundali import inside
from tests.support import SAMPLE, UNTIMED, births

# BPHS 26: all aspect the 7th, and these three have further full aspects.
ASPECTS = {"Mars": {4, 7, 8}, "Jupiter": {5, 7, 9}, "Saturn": {3, 7, 10}, "Venus": {7}}


def links(birth, rulebook, name, division=1):
    drawn = state(view_of(Chart(birth, rulebook), division), "north", ENGLISH)
    return next(body["links"] for body in drawn["bodies"] if body["id"] == name)


def test_the_samples_mars(rulebook):
    assert links(SAMPLE, rulebook, "Mars") == {
        "aspects": [2, 3, 11],
        "rules": [4, 9],
        "lord": "Jupiter",
        "says": {
            "head": "Mars in Pisces 17°06′ · Friendly",
            "aspects": "It aspects the 3rd, 4th and 12th houses, and so the Sun and Jupiter.",
            "rules": "It rules the 5th and 10th houses.",
            "lord": "Its dispositor is Jupiter, in Gemini.",
        },
    }
    # Pisces rises in the navamsa.
    assert links(SAMPLE, rulebook, "Mars", 9)["rules"] == [1, 8]
    assert links(SAMPLE, rulebook, "Rahu")["rules"] == []


def test_with_no_birth_time_it_names_signs_and_no_houses(rulebook):
    assert links(UNTIMED, rulebook, "Mars")["says"]["rules"] == "It rules Aries and Scorpio."
    assert "depends on the exact time" in links(UNTIMED, rulebook, "Sun")["says"]["head"]


def test_an_uncertain_lagna_says_so(rulebook):
    says = links(replace(SAMPLE, uncertainty_minutes=5), rulebook, "Lagna")["says"]
    assert "depends on the exact time" in says["head"]


@pytest.mark.parametrize("style", BOARDS)
@settings(max_examples=25)
@given(births(unknown_time=True), st.sampled_from(DIVISIONS), st.booleans())
def test_each_body_is_in_its_cell_and_aspects_the_right_houses(
    style, rulebook, birth, division, small
):
    drawn = state(view_of(Chart(birth, rulebook), division, compact=small), style, ENGLISH)
    houses = [each["house"] for each in drawn["houses"]]
    assert len(drawn["bodies"]) == 9 + birth.has_time
    for body in drawn["bodies"]:
        assert inside(BOARDS[style].cells[body["cell"]].outline, *body["at"])
        if body["id"] in ASPECTS:
            counts = {
                (houses[at] - houses[body["cell"]]) % 12 + 1 for at in body["links"]["aspects"]
            }
            assert counts == ASPECTS[body["id"]]
