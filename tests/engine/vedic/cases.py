"""The reference cases, and charts made from them."""

from horalens.engine.core.zodiac import GRAHAS, SIGNS
from horalens.engine.vedic.chart import Chart
from tests.support import SAMPLE, birth_of, chart_with, reference

PEER = reference("vedic_peer_cases")["cases"]
BOOK = {case["id"]: case for case in reference("vedic_book_cases")["cases"]}


def peer_charts(rulebook):
    return [(Chart(birth_of(case["birth"]), rulebook), case) for case in PEER]


def book(family):
    return [case for case in BOOK.values() if case["family"] == family]


def printed(case, key):
    """A row as the book prints it, with each declared misprint put right."""
    row = list(case["expected"][key])
    for misprint in case.get("misprints", ()):
        if misprint["path"][0] == key:
            row[misprint["path"][1]] = misprint["by_rule"]
    return row


def tolerance(case, key):
    return case["tolerance"].get(key, case["tolerance"]["default"])


def lagna_and_signs(case):
    signs = case["given"]["signs"]
    return SIGNS[signs["Lagna"]], [SIGNS[signs[graha.label]] for graha in GRAHAS]


def ramans_chart(rulebook):
    given = BOOK["raman_shadbala"]["given"]
    return chart_with(
        given["longitudes"],
        birth=birth_of(given["birth"]),
        rulebook=rulebook,
        ayanamsa=given["ayanamsa"],
        midheaven=given["midheaven"],
    )


def with_profile(rulebook, **options):
    return rulebook.amended({"profile": options})


def laid_out(birth=SAMPLE, **longitudes):
    """A chart with every body placed, so that no test rests on the sample's sky."""
    quiet = {
        "Lagna": 15, "Sun": 135, "Moon": 105, "Mars": 15, "Mercury": 165, "Jupiter": 255,
        "Venus": 195, "Saturn": 315, "Rahu": 75,
    }  # fmt: skip
    return chart_with(quiet | longitudes, birth=birth)
