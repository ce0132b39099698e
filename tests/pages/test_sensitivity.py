import datetime as dt
import re

import pytest

from horalens.engine.core.words import date_range
from tests.dashboard import live_data, open_page, visible_text
from tests.scrubbed import shown


def test_it_opens_on_the_scrubber_with_the_samples_flip():
    app = open_page("sensitivity")
    assert "until 34 seconds later. Just outside that it is NO." in visible_text(app)
    (data,) = live_data(app, "scrubber")
    assert [shown(data, second)["verdicts"][0] for second in (34, 35)] == [
        "Career YES 83",
        "Career NO 22",
    ]
    assert shown(data, 60)["because"].startswith("The lagna enters Leo, so Saturn")
    (data,) = live_data(app.selectbox(key="sensitivity.varga").set_value(10).run(), "scrubber")
    assert {part["division"] for part in data["parts"] if "division" in part} == {1, 10}


def test_the_other_program_is_explained_or_its_figures_refused():
    app = open_page("sensitivity")
    app.session_state["opened other program"] = True
    app.run().text_input(key="other.lagna").set_value("Leo 1:19")
    app.session_state["opened other program"] = True
    app.run()
    assert "The Raman ayanamsa would give those figures" in visible_text(app)
    app.session_state["opened other program"] = True
    app.text_input(key="other.lagna").set_value("Leo 45").run()
    assert "is not a position" in visible_text(app)


def test_a_partner_adds_the_koota_total_and_every_group_draws():
    app = open_page("sensitivity", time="14:33:30")
    app.toggle(key="sensitivity.partner").set_value(True).run()
    assert "the koota total goes from 20 to 25" in visible_text(app)
    for group in ("decision", "lagna", "graha dasha", "canon", "bazi"):
        app.session_state["sensitivity.group"] = group
        assert "koota total goes" not in visible_text(app.run())


def test_with_no_time_it_shares_out_the_day():
    text = visible_text(open_page("sensitivity", time=""))
    assert "True all day" in text
    assert "NO 39% · YES 32% · WAIT 29% of the day" in text


def test_a_long_list_shows_the_flips_near_the_birth_and_opens_to_all():
    app = open_page("sensitivity", time="")
    assert "The 20 nearest to 12:00." in visible_text(app)
    listed = re.findall(r"\d\d:\d\d:\d\d", visible_text(app).partition("The 20 nearest")[2])
    assert len(listed) == 20
    assert "11:00" < listed[0] < "12:00" < listed[-1] < "13:00"
    app.session_state["opened all flips"] = True
    times = list(app.run().dataframe[-1].value["At"])
    assert times == sorted(times)
    assert times[0] < "01:00" < "23:00" < times[-1]


def test_an_as_of_date_before_the_birth_withholds_the_verdict():
    app = open_page("sensitivity", on=dt.date(1980, 1, 1))
    assert "which is before the birth" in visible_text(app)
    (data,) = live_data(app, "scrubber")
    assert shown(data, 0)["verdicts"][0] == "Career Withheld "


@pytest.mark.parametrize(
    ("page", "line"),
    [
        ("decision", "until 34 seconds later. Just outside that it is NO."),
        ("timeline", "until 34 seconds later. Just outside that it is NO."),
        ("paths", "The call holds"),
        ("chart", "until 34 seconds later. Before that it is Gemini; after, Leo."),
        ("koota", "Subject A. The koota total holds"),
        ("bazi", "until 29 minutes 59 seconds later"),
    ],
)
def test_each_headline_says_how_long_it_holds(page, line):
    text = visible_text(open_page(page))
    assert line in text
    assert "Provisional]" not in text


@pytest.mark.parametrize("page", ["decision", "timeline", "chart"])
def test_an_uncertainty_marks_the_headline_and_spreads_the_dasha_dates(page):
    app = open_page(page)
    text = visible_text(app.number_input(key="birth.uncertainty").set_value(5).run())
    assert "Provisional]" in text
    assert "6 June – 22 July 2028" in text


def test_a_range_writes_what_its_dates_share_once():
    first = dt.date(2028, 6, 6)
    ends = (first, dt.date(2028, 6, 9), dt.date(2028, 7, 6), dt.date(2029, 6, 6))
    assert [date_range(first, last) for last in ends] == [
        "6 June 2028",
        "6–9 June 2028",
        "6 June – 6 July 2028",
        "6 June 2028 – 6 June 2029",
    ]
