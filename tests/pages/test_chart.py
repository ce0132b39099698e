import datetime as dt
import json
import re

import pytest
from dateutil.parser import parse

from horalens.app.dashboard.chart.explorer import Pick
from horalens.engine.readings.dashas import Chosen
from horalens.engine.readings.part import read_part
from horalens.engine.vedic.dashas.registry import DASHA_SYSTEMS
from tests.dashboard import live_data, open_page, own, visible_text
from tests.outputs.drawn import letters, page_text
from tests.pseudo import reworded

TROMSO = {"lat": "69.6492", "lon": "18.9553"}
OWN = {"place": "undertaking.place", "time": "chart.time"}
SECTIONS = {
    "Kundali": "Moon Aquarius 17°45′ 8 Shatabhisha 4 Rahu",
    "Vargas": "D9 Navamsha Pisces Libra Pisces",
    "Years": "The bars are the Vimshottari periods",
    "Houses": "Mars malefic 5, 10 yogakaraka",
    "Chalit": "In the chalit the Sun moves from the 12th to the 11th",
    "KP": "The lagna's sub lord is Saturn",
    "Strength": "is strongest",
    "Ashtakavarga": "Most bindus: the 10th",
    "Dashas": "3y 0m 14d of Rahu",
    "Yogas": "in force",
    "Points": "Bhrigu Bindu",
    "Transits": "setting phase until 3 June 2027",
    "Panchanga": "Vara Friday",
    "Muhurta": "of 100",
}


def opened(app, section, **state):
    app.session_state["chart.section"] = section
    for name, value in state.items():
        key = own(app, OWN[name]) if name in OWN else f"chart.{name}"
        app.session_state[key] = value
    return visible_text(app.run())


def test_each_section_shows_its_own_results_and_no_others():
    app = open_page("chart")
    assert "Cancer lagna 29°52′" in visible_text(app)
    for section in SECTIONS:
        text = opened(app, section)
        assert [name for name, sign in SECTIONS.items() if sign in text] == [section]


def test_each_sections_answer_says_how_far_the_birth_time_can_move():
    app = open_page("chart")
    assert "The D9 lagna holds" in visible_text(app)
    assert "Shasha yoga holds" in opened(app, "Yogas")
    assert "below their minimum holds" in opened(app, "Strength")
    assert "most bindus holds" in opened(app, "Ashtakavarga")
    assert "The best window holds" in opened(app, "Muhurta")
    assert "The arudha lagna holds" in opened(app, "Points")
    app.session_state["opened point holds"] = True
    assert re.search(r"Ghati Lagna \w+ \d+ minutes? [^,]*, then", opened(app, "Points"))
    # The Moon crosses Rahu's star, which is 18 years, in 24 hours 20 minutes.
    assert "one minute earlier puts every date about 4.5 days later" in opened(app, "Dashas")
    assert "The lagna sets the order of signs" in opened(app, "Dashas", system="chara")
    app.session_state["opened varga lagnas"] = True
    text = opened(app, "Vargas")
    assert "D1 Cancer 2 hours 12 minutes, then Gemini 34 seconds, then Leo" in text
    assert "D1 and D9:** Saturn." in text


def test_the_grahas_dignities_give_their_rule_and_source():
    text = visible_text(open_page("chart"))
    assert "by compound friendship" in text
    assert "2nd, 3rd, 4th, 10th, 11th or 12th from the graha" in text  # BPHS 3.56
    assert "BPHS 3.55-58" in text


def test_sade_sati_is_over_after_its_last_re_entry():
    assert "is over on 23 February 2028" in opened(open_page("chart"), "Transits")


def test_shadbala_opens_into_its_parts_and_a_text_is_cited_once():
    app = open_page("chart")
    app.session_state["opened bala parts"] = True
    text = opened(app, "Strength")
    assert "Kala Vara 0.00 0.00 0.00 0.00 0.00 45.00 0.00" in text  # Friday is Venus's.
    assert "BPHS 45.3; 45.5; 45.7-9" in text


def test_the_minimum_is_drawn_behind_the_bars_and_shows_on_both_sides():
    app = open_page("chart")
    opened(app, "Strength")
    traces = {t.get("name"): t for t in json.loads(app.get("plotly_chart")[0].proto.spec)["data"]}
    left, right, *_ = traces["Minimum"]["x"]
    assert traces["Minimum"]["zorder"] < 0
    assert right - left > 1.5 * traces["Kala"]["width"]


def test_any_two_vargas_in_either_style_with_transits():
    text = opened(open_page("chart"), "Kundali", left=10, right=60, style="south", overlay=True)
    assert "\nD10 Dashamsha\nLagna in" in text
    assert "\nD60 " in text
    assert text.count("Saturn in transit, at Pisces") == text.count(" rising\n") == 2


@pytest.mark.parametrize("time", ["10:30", ""])
def test_a_pick_opens_the_reading_of_that_part_until_it_is_closed(time):
    app = open_page("chart", time=time)
    visit, key = app.session_state["visit"], own(app, "chart.picked.kundali")
    for sent, part in (
        ({"division": 1, "body": "Sun"}, {"graha": "Sun"}),
        ({"division": 1, "body": "Lagna"}, {"house": 1}),
        ({"division": 9, "house": 7}, {"house": 7, "varga": "D9"}),
        ({"division": 9}, {"varga": "D9"}),
    ):
        app.session_state[key] = Pick.model_validate(sent)
        first = read_part(visit.chart, visit.on, **part).paragraphs[0]
        assert letters(first) in letters(page_text(app.run()))
    app.button(key="close-part-kundali").click().run()
    assert letters(first) not in letters(page_text(app))


@pytest.mark.parametrize("sent", [{"division": 5}, {"division": 1, "house": 13}, {"body": "Pluto"}])
def test_a_pick_that_is_no_part_of_a_chart_is_refused(sent):
    with pytest.raises(ValueError, match="validation error"):
        Pick.model_validate({"division": 1} | sent)


def test_the_sheet_has_all_sixteen_vargas_in_the_chosen_style():
    app = open_page("chart")
    opened(app, "Vargas", style="east")
    (sheet,) = live_data(app, "kundalis")
    assert sheet["board"]["style"] == "east"
    divisions = [1, 2, 3, 4, 7, 9, 10, 12, 16, 20, 24, 27, 30, 40, 45, 60]
    assert [state["division"] for state in sheet["states"]] == divisions


def test_the_ten_chief_yogas_come_first_with_their_periods():
    app = open_page("chart")
    text = opened(app, "Yogas")
    chief = text[text.index("The chief yogas") : text.index("Strength is from")]
    strengths = [float(each) for each in re.findall(r" (-?\d+\.\d\d) ", chief)]
    assert len(strengths) == 10
    assert strengths == sorted(strengths, reverse=True)
    assert re.search(r"Shasha yoga \S+ Saturn Saturn Mahadasha, running until June 2028", chief)


def test_every_dasha_system_opens_to_five_levels():
    app = open_page("chart")
    for system in DASHA_SYSTEMS:
        assert "Balance at birth" in opened(app, "Dashas", system=system, level=4)
        assert len(json.loads(app.get("plotly_chart")[0].proto.spec)["data"]) == 5


def test_the_dasha_running_at_birth_is_as_long_as_the_dates_beside_it():
    row = re.search(r"Birth (\d+ \w+ \d{4}) ([\d.]+)", opened(open_page("chart"), "Dashas"))
    lived = parse(row[1]).date() - dt.date(1990, 6, 15)
    assert float(row[2]) == pytest.approx(lived.days / 365.25, abs=0.06)


def test_with_no_birth_time_it_names_what_is_withheld():
    app = open_page("chart", time="")
    assert "Withheld: the lagna and houses" in visible_text(app)

    texts = {section: opened(app, section) for section in SECTIONS}
    assert "The sign of the Sun depends on the hour" in texts["Kundali"]
    assert re.search(r"Moon Aquarius 18°3\d′\? withheld Shatabhisha 4\?", texts["Kundali"])
    assert "from the Moon at noon" in texts["Kundali"]
    assert "Ashtakavarga: withheld. It needs the birth time." in texts["Ashtakavarga"]
    assert "Avasthas at noon" in texts["Strength"]
    app.session_state["opened untested yogas"] = True
    assert "It needs the birth time.** Shasha yoga, " in opened(app, "Yogas")
    assert re.search(r"Rules tested: \d+ of \d+", texts["Yogas"])
    app.session_state["opened points working"] = True
    assert "Add both to 93°20′" in opened(app, "Points")
    assert "for the earliest possible birth time" in texts["Dashas"]
    assert "Hora: withheld" in texts["Panchanga"]
    assert "Chara dasha: withheld" in opened(app, "Dashas", system="chara")


def test_a_polar_birth_withholds_only_what_needs_a_sunrise():
    app = open_page("chart", **TROMSO)
    texts = {section: opened(app, section) for section in SECTIONS}
    assert "Leo lagna 16°17′" in texts["Kundali"]
    assert "with them: tribhaga, abda, masa, vara and hora bala" in texts["Strength"]
    assert "Vara, hora and Rahu kala: withheld" in texts["Panchanga"]
    assert "337" in texts["Ashtakavarga"]


@pytest.mark.parametrize("on", [dt.date(1800, 1, 1), dt.date(2399, 12, 31)])
def test_dates_far_from_the_birth(on):
    app = open_page("chart", on=on)
    for section in ("Years", "Dashas", "Transits", "Panchanga", "Muhurta"):
        opened(app, section)
        assert [error.value for error in app.error] == []


def test_the_panchanga_of_another_place_and_of_a_bad_time():
    app = open_page("chart")
    assert "UTC+01:00" in opened(app, "Panchanga", place="London", time="3 am")
    assert "Vara Sunday" in visible_text(app)  # Monday has not yet dawned.
    opened(app, "Panchanga", time="25:99")
    assert "25:99" in app.error[0].value


# Sunrise and sunset are from PyEphem 4.2.1: the disc's centre, with no refraction.
@pytest.mark.parametrize(
    ("place", "on", "shown"),
    [
        ("", dt.date(2026, 10, 5), "Daylight 06:33 18:20"),
        ("Sydney", dt.date(2026, 10, 5), "Daylight 06:31 18:56"),
        # The clocks go back before the next sunrise.
        ("London", dt.date(2026, 10, 24), "Saturday 07:45 25 October 2026, 06:47"),
    ],
)
def test_the_days_times_are_on_the_clock_of_the_place(place, on, shown):
    assert shown in opened(open_page("chart", on=on), "Panchanga", place=place)


def test_a_limb_that_began_the_day_before_has_a_date_at_both_ends():
    text = opened(open_page("chart", date="7 March 1992", time="04:20"), "Panchanga")
    assert re.search(r"6 March 1992, 21:2\d 7 March 1992, 22:\d\d", text)


def test_an_ambiguous_place_offers_its_choices_and_serves_both_sections():
    app = open_page("chart")
    assert "of 100" not in opened(app, "Muhurta", place="Springfield")
    next(button for button in app.main.button if "Illinois" in button.label).click()
    assert "The best window at Springfield, Illinois" in opened(app, "Muhurta")
    assert "Springfield, Illinois" in opened(app, "Panchanga")


def test_a_repeated_hour_offers_both_times():
    app = open_page("chart", on=dt.date(2026, 10, 25))
    opened(app, "Panchanga", place="London", time="01:30")
    next(button for button in app.main.button if "second" in button.label).click()
    assert "so 01:30 UTC" in opened(app, "Panchanga")


def test_a_muhurta_is_on_the_clock_of_its_own_day():
    # Britain's summer time ran from 29 March to 25 October 2026.
    app = open_page("chart", on=dt.date(2026, 3, 28))
    assert "that day: UTC+01:00, summer time." in opened(app, "Muhurta", place="London")
    app.date_input(key="on").set_value(dt.date(2026, 10, 24))
    assert "that day: UTC+00:00." in opened(app, "Muhurta")


def test_the_birth_time_line_is_about_the_dasha_that_was_clicked(rulebook):
    app = open_page("chart")
    assert "The Antardasha lord holds" in opened(app, "Dashas")
    visit = app.session_state["visit"]
    scene = f"{visit.chart.fingerprint} {rulebook.short_hash} {visit.on} vimshottari"
    text = opened(app, "Dashas", chosen={scene: Chosen(2463000.0, 1)})  # May 2031
    assert "the Mahadasha of Mercury runs from 29 June 2028 to 29 June 2045" in text
    assert "4.5 days later" in text
    assert "The Antardasha lord holds" not in text


def test_the_open_section_is_kept_when_the_language_changes(pseudo):
    app = open_page("chart")
    opened(app, "Points")
    app.session_state["language"] = "hi"
    assert reworded("Arudha padas") in visible_text(app.run())


def test_a_chosen_yoga_that_a_new_time_lacks_gives_way_to_another():
    app = open_page("chart")
    assert "Shasha yoga holds" in opened(app, "Yogas")
    app.text_input(key="birth.time").set_value("10:31").run()
    text = opened(app, "Yogas")
    assert "Shasha yoga" not in text
    assert "Rule id" in text
