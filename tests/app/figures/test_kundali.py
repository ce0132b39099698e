from dataclasses import replace
from itertools import combinations
from xml.etree import ElementTree

import pytest
from hypothesis import given
from hypothesis import strategies as st

from horalens.app.figures import kundali_layout as layout
from horalens.app.figures.kundali import kundali_svg
from horalens.engine.core.zodiac import GRAHAS, MARS, Sign
from horalens.engine.vedic.chart import Chart
from horalens.engine.vedic.transits import transits
from horalens.engine.vedic.vargas import DIVISIONS
from tests.support import SAMPLE, births, chart_with

SVG = "{http://www.w3.org/2000/svg}"
NAMES = [graha.label[:2] for graha in GRAHAS]


def bodies(svg):
    """Each body's text element, with its tooltip."""
    groups = ElementTree.fromstring(svg).iter(f"{SVG}g")
    found = {group.findtext(f"{SVG}title"): group.find(f"{SVG}text") for group in groups}
    return {tip: text for tip, text in found.items() if text.text in (*NAMES, "As")}


def inside(polygon, x, y):
    edges = zip(polygon, (*polygon[1:], polygon[0]), strict=True)
    sides = {(x2 - x1) * (y - y1) - (y2 - y1) * (x - x1) > 0 for (x1, y1), (x2, y2) in edges}
    return len(sides) == 1


def holds(cell, text):
    return inside(cell.outline, float(text.get("x")), float(text.get("y")))


def test_the_sample_in_both_styles(rulebook):
    chart = Chart(SAMPLE, rulebook)
    north, south = (bodies(kundali_svg(chart, 1, style)) for style in ("north", "south"))
    moon, lagna = "Moon in Aquarius 17°45′", "Lagna in Cancer 29°52′"
    # North: the lagna on top and the 8th at the lower right. South: Aquarius on the left.
    assert inside([(200, 0), (300, 100), (200, 200), (100, 100)], *place(north[lagna]))
    assert inside([(200, 400), (300, 300), (400, 400)], *place(north[moon]))
    assert inside([(0, 100), (100, 100), (100, 200), (0, 200)], *place(south[moon]))
    assert inside([(300, 100), (400, 100), (400, 200), (300, 200)], *place(south[lagna]))


def test_the_east_indian_style_runs_anticlockwise_from_aries_at_the_top(rulebook):
    east = bodies(kundali_svg(Chart(SAMPLE, rulebook), 1, "east"))
    for tip, outline in {
        "Venus in Aries": [(140, 0), (260, 0), (260, 140), (140, 140)],
        "Mercury in Taurus": [(0, 0), (140, 0), (140, 140)],
        "Sun in Gemini": [(0, 0), (140, 140), (0, 140)],
        "Lagna in Cancer": [(0, 140), (140, 140), (140, 260), (0, 260)],
        "Saturn in Capricorn": [(260, 140), (400, 140), (400, 260), (260, 260)],
        "Moon in Aquarius": [(400, 0), (400, 140), (260, 140)],
        "Mars in Pisces": [(260, 0), (400, 0), (260, 140)],
    }.items():
        (text,) = (text for told, text in east.items() if told.startswith(tip))
        assert inside(outline, *place(text))


def place(text):
    return float(text.get("x")), float(text.get("y"))


@pytest.mark.parametrize("style", list(layout.BOARDS))
@pytest.mark.parametrize(("crowd", "smallest"), [(7, 12), (9, 10)])
@pytest.mark.parametrize("lagna", Sign)
def test_a_crowded_house_stays_legible(style, lagna, crowd, smallest):
    sky = {graha.label: 280 + graha for graha in GRAHAS[:crowd]}
    chart = chart_with(
        {"Lagna": lagna * 30 + 15, "Rahu": 40} | sky, retrograde=["Mars", "Mercury", "Saturn"]
    )
    cell = layout.BOARDS[style].cells[Sign.CAPRICORN - lagna * (style == "north")]
    there = [text for tip, text in bodies(kundali_svg(chart, 1, style)).items() if "Capri" in tip]
    assert len(there) == crowd + (lagna is Sign.CAPRICORN)
    assert all(holds(cell, text) and int(text.get("font-size")) >= smallest for text in there)


@pytest.mark.parametrize(
    "cell", [*layout.NORTH[:4], *layout.NORTH_RING[:4], layout.SOUTH[0], *layout.SOUTH_RING[2:4]]
)
def test_packed_labels_neither_touch_nor_leave_their_cell(cell):
    width, size = 22, 8
    centres = layout.packed(cell, [width] * 9, size)
    for x, y in centres:
        corners = [(x + dx * width / 2, y + dy * size / 2) for dx in (-1, 1) for dy in (-1, 1)]
        assert all(inside(cell.outline, *corner) for corner in corners)
    for (x1, y1), (x2, y2) in combinations(centres, 2):
        assert abs(x1 - x2) > width - 0.01 or abs(y1 - y2) >= size


@pytest.mark.parametrize("style", list(layout.BOARDS))
def test_the_outer_ring_is_legible_on_a_phone(style, rulebook):
    chart = Chart(SAMPLE, rulebook)
    svg = kundali_svg(chart, 1, style, transits=transits(chart, 2461400.0))  # 25 December 2026
    scale = 382 / float(ElementTree.fromstring(svg).get("width"))
    degrees = [text[0] for tip, text in bodies(svg).items() if "transit" in tip]
    assert len(degrees) == 9
    assert all("°" in each.text and float(each.get("font-size")) * scale >= 9 for each in degrees)


def test_highlights_and_a_hostile_title(rulebook):
    title = '<script>"&\x00'
    root = ElementTree.fromstring(
        kundali_svg(Chart(SAMPLE, rulebook), 9, highlight=[MARS, "Lagna"], title=title)
    )
    boxed = [g.findtext(f"{SVG}text") for g in root.iter(f"{SVG}g") if g.findall(f"{SVG}rect")]
    assert sorted(boxed) == ["As", "Ma"]
    # No one colour reads on a tinted box in both themes, so all letters take the page's ink.
    assert {each.get("fill") for each in (root, *root.iter(f"{SVG}text"))} == {"currentColor", None}
    assert root.findtext(f"{SVG}text") == '<script>"& '


def test_with_no_birth_time_there_is_no_lagna_and_doubt_is_marked(rulebook):
    drawn = bodies(kundali_svg(Chart(replace(SAMPLE, time=None), rulebook)))
    # The Sun entered Gemini on the morning of that day.
    assert [text.text for text in drawn.values() if "?" in "".join(text.itertext())] == ["Su"]
    assert len(drawn) == 9


@given(births(unknown_time=True), st.sampled_from(DIVISIONS), st.sampled_from(list(layout.BOARDS)))
def test_every_body_is_drawn_for_any_birth(rulebook, birth, division, style):
    chart = Chart(birth, rulebook)
    # In February 1962 eight grahas were in Capricorn.
    svg = kundali_svg(chart, division, style, transits=transits(chart, 2437700.5))
    assert len(bodies(svg)) == 18 + birth.has_time
