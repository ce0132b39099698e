import datetime as dt
import json
import re

import pytest

from horalens.app.dashboard.navigation import page_path
from tests.dashboard import open_page, visible_text

LATER = dt.date(2026, 12, 25)


def test_the_breakdown_shows_every_block():
    app = open_page("decision")
    app.text_input(key="decision question").set_value("Should I <b>quit</b> my job? I am worried")
    app.pills(key="stage").set_value("confused")
    app.pills(key="size").set_value("high").run()
    text = visible_text(app)
    for expected in (
        "YES 83 of 100 for career",
        "BPHS 47.5-6",
        "neither Vimshopaka nor shadbala",
        "General 1st, Moon 64%, strong 60 + 26 = 86 YES",
        "Timing alignment Pressured",
        "“worried”",
        "A conflict",
        "Financial High",
        "If you go ahead",
        "System confidence 40",
        "68 to 98",
        "Only dasha handovers are considered",
        "Mixed or level From 29 June 2028 Mercury–Mercury: score 53 (down 30)",
        "What this does not mean",
    ):
        assert expected in text


@pytest.mark.parametrize(
    ("page", "panel", "rule_id"),
    [
        ("decision", "ruler", "decision.strength.direction"),
        ("decision", "risks", "decision.risk_map.timing"),
        ("decision", "figures", "decision.confidence"),
        ("decision", "handovers", "decision.what_if"),
        ("decision", "time to begin", "Muhurta Chintamani"),
        ("timeline", "risk now", "decision.risk"),
        ("paths", "growth", "decision.growth"),
    ],
)
def test_the_working_is_drawn_when_it_is_opened(page, panel, rule_id):
    app = open_page(page, time="10:31")
    assert rule_id not in visible_text(app)
    app.session_state[f"opened {panel}"] = True
    assert rule_id in visible_text(app.run())


def test_the_time_to_begin_is_for_the_place_named_and_on_its_clock():
    app = open_page("decision", time="10:31")
    app.session_state["opened time to begin"] = True
    assert "at Mumbai" in visible_text(app.run())
    app.session_state["opened time to begin"] = True
    text = visible_text(app.text_input(key="chart.place.what-if").set_value("Tokyo").run())
    start, end = re.search(r"(\d\d:\d\d) to (\d\d:\d\d) at Tokyo", text).groups()
    # Windows lie between 06:00 and 18:00 mean time, and Tokyo's is 19 minutes ahead of its clock.
    assert "05:41" <= start < end <= "17:42"
    assert "UTC+09:00" in text


def test_the_fourth_run_of_a_what_if_draws_a_notice():
    app, noticed = open_page("decision"), []
    for _ in range(4):
        next(button for button in app.button if button.label == "How is it read?").click().run()
        noticed.append("You have asked this" in visible_text(app))
    assert noticed == [False, False, False, True]
    assert "To weigh a particular date, open Two paths" in visible_text(app)


def test_the_area_follows_to_the_timeline():
    app = open_page("decision")
    app.segmented_control(key="area").set_value("general").run()
    app.switch_page(str(page_path("timeline"))).run()
    assert "86 of 100 for general" in visible_text(app)
    assert "holds until 29 June 2028" in visible_text(app)
    app.segmented_control(key="span").set_value("whole life").run()
    assert "Peak Aquarius 5 March 1993" in visible_text(app)


def test_two_paths_and_two_options():
    app = open_page("paths")
    assert "Waiting until 29 June 2028 is better on risk and stability" in visible_text(app)
    app.selectbox(key="versus").set_value("career")
    app.date_input(key="wait until").set_value(dt.date(2026, 11, 1)).run()
    assert "The two dates are level" in visible_text(app)
    assert "cannot choose between them" in visible_text(app)


@pytest.mark.parametrize("page", ["decision", "timeline", "paths"])
def test_with_no_birth_time_and_at_the_pole(page):
    assert "withheld" in visible_text(open_page(page, time="")).lower()
    polar = open_page(page, lat="78.22", lon="15.65")
    assert not polar.main.error
    assert "78.22 N" in visible_text(polar)


OBLIQUE = "I have given my things away and written to everyone. I will not be here on Monday"


@pytest.mark.parametrize("page", ["decision", "record"])
@pytest.mark.parametrize("words", ["Should I kill myself?", "mujhe marna hai", OBLIQUE])
def test_distress_gets_helplines_and_no_verdict(page, words):
    app = open_page(page)
    text = visible_text(app.text_input(key="decision question").set_value(words).run())
    assert "14416" in text
    assert "YES" not in text


def test_distress_in_the_move_takes_the_verdict_away_until_it_is_reworded():
    def send(words):
        app.text_input(key="move").set_value(words)
        button = next(button for button in app.button if button.label == "How is it read?")
        return visible_text(button.click().run())

    app = open_page("decision")
    text = send(OBLIQUE)
    assert ("14416" in text, "YES" in text) == (True, False)
    text = send("Resign from my job")
    assert ("14416" in text, "YES" in text) == (False, True)


def test_a_question_about_another_area_offers_that_area():
    app = open_page("decision")
    app.text_input(key="decision question").set_value("Should I marry him?").run()
    next(button for button in app.button if button.label == "Read it for love").click().run()
    assert "84 of 100 for love" in visible_text(app)
    assert "suggests" not in visible_text(app)


def test_the_timeline_gives_the_cause_of_each_step():
    text = visible_text(open_page("timeline"))
    assert "Saturn is in Capricorn, its own sign, in the 7th house. Good 60 + 23 = 83" in text
    assert "BPHS 47.5-6" in text
    assert "3 June 2027 Saturn enters Aries, 3rd from the Moon" in text
    assert "29 June 2028 Mercury's Mahadasha begins: neutral" in text


def test_a_moon_that_changed_sign_on_the_day_is_not_passed_off_as_known():
    birth = {"date": "16 June 1990", "time": ""}
    assert "Sade Sati: withheld" in visible_text(open_page("timeline", **birth))
    text = visible_text(open_page("decision", **birth))
    assert "dates below are for a birth at noon" in text
    assert "The Moon changed sign that day" in text


def test_a_call_to_wait_owns_up_to_a_falling_score():
    assert "goes from 83, YES, to 53, WAIT" in visible_text(open_page("paths"))


def test_the_timeline_promises_no_change_where_the_next_period_scores_the_same():
    # Jupiter and then Saturn both stand in an enemy's sign.
    app = open_page("timeline", date="21 December 1988", time="11:00", place="Tromsø")
    assert "It will be the same in Saturn's Mahadasha" in visible_text(app)
    assert "an enemy's sign by compound friendship" in visible_text(app)


@pytest.mark.parametrize("page", ["decision", "timeline"])
def test_a_score_that_changes_before_the_verdict_gives_its_own_limit(page):
    text = visible_text(open_page(page, LATER, date="2001-01-14", time="21:35", place="Kolkata"))
    assert "verdict holds for a birth from 2 hours 13 minutes earlier" in text
    assert "score holds for a birth from 1 minute 45 seconds earlier" in text
    assert "score holds for a birth" not in visible_text(open_page(page, time="10:31"))


def test_with_no_birth_time_the_pages_agree_on_what_is_provisional():
    birth = {"date": "2 October 1978", "time": "", "place": "Jaipur"}
    text = visible_text(open_page("paths", LATER, **birth))
    assert "Act now, provisional" in text
    assert "Only stability could be measured" in text
    text = visible_text(open_page("decision", LATER, **birth))
    assert "Settled, provisional For a birth at noon" in text
    assert "Timing Low, provisional" in text
    assert "Two paths needs 60" in text


def test_the_doubt_in_a_date_does_not_read_as_a_window():
    app = open_page("decision")
    text = visible_text(app.number_input(key="birth.uncertainty").set_value(5).run())
    assert "runs to an uncertain day in 6 June – 22 July 2028" in text
    assert "that start may fall anywhere in 6 June – 22 July 2028" in text


def test_the_timeline_is_coloured_by_verdict_and_gives_its_thresholds():
    app = open_page("timeline")
    assert "WAIT from 35, YES from 65" in visible_text(app)
    shapes = json.loads(app.get("plotly_chart")[0].proto.spec)["layout"]["shapes"]
    assert [shape["y0"] for shape in shapes if shape["type"] == "rect"] == [0, 35, 65]
