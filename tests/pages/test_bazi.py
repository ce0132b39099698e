import datetime as dt

from horalens.app.dashboard.navigation import page_path
from horalens.app.figures.bazi_characters import STROKES
from horalens.engine.core.ganzhi import Element
from tests.dashboard import control, keep_time_and_place, open_page, type_in, visible_text


def labelled(widgets, start):
    return next(widget for widget in widgets if widget.label.startswith(start))


def rerun(app, *panels):
    """AppTest forgets that a panel is open."""
    for label in panels:
        app.session_state[f"opened {label}"] = True
    return visible_text(app.run())


def test_every_character_has_strokes_for_a_computer_with_no_chinese_font():
    gods = "比肩劫财食神伤官偏财正财七杀正官偏印正印"
    assert set(STROKES) == set(
        "甲乙丙丁戊己庚辛壬癸子丑寅卯辰巳午未申酉戌亥木火土金水大吉平凶" + gods
    )


def test_the_page_leads_with_the_year_and_opens_into_the_working():
    app = open_page("bazi")
    text = visible_text(app)
    # YiYou luck scores +40 and the BingWu year +59.
    for words in ("Auspicious +47.6 for 2026", "辛 Xin yin metal", "Age 27 · now", "≠ water"):
        assert words in text
    assert "year brings supportive fire; the luck pillar, adverse wood and useful metal" in text
    assert "climate school agrees" in text
    assert "highest in the month from 8 Oct" in text  # WuXu is earth on earth, which is useful.
    assert "not medical, financial or legal advice" in text
    labelled(app.selectbox, "Year to open").set_value(3).run()
    labelled(app.selectbox, "Period").set_value(1)
    labelled(app.selectbox, "Score").set_value("relationships").run()
    text = visible_text(app)
    assert "The months of 2025, YiSi" in text
    assert "For relationships, the year scores" in text


def test_the_weights_redraw_the_answer_and_hold_when_their_panel_is_shut():
    app, panel = open_page("bazi"), "bazi weights"
    rerun(app, panel)
    for slider, value, shown in (
        ("Luck pillar", 50, "+49.5 for 2026"),
        ("Stem", 0, "+82.5 for 2026"),  # Half of 100, and half of 35 + 30.
        ("Minor", 90, "must be below the major"),
    ):
        labelled(app.slider, slider).set_value(value)
        assert shown in rerun(app, panel)
    app.session_state[f"opened {panel}"] = False
    assert "+82.5 for 2026" in visible_text(app.run().run())
    assert [slider.label for slider in app.slider] == ["First year shown"]
    rerun(app, panel)
    labelled(app.button, "Back to the rulebook").click()
    assert "+47.6 for 2026" in rerun(app, panel)


def test_the_practitioners_gods_and_clock_lead():
    app, panels = open_page("bazi", time="23:30"), ("bazi gods", "bazi clock")
    assert "The day master, Ren" in rerun(app, *panels)
    labelled(app.radio, "Day boundary").set_value("midnight")
    assert "The day master, Xin" in rerun(app, *panels)
    labelled(app.multiselect, "Useful").set_value([Element.WOOD])
    assert "Useful: wood." in rerun(app, *panels)
    labelled(app.multiselect, "Taboo").set_value([Element.WOOD])
    assert "cannot be both useful and taboo" in rerun(app, *panels)


def test_what_survives_without_hour_or_sex_or_before_the_birth():
    app = open_page("bazi", on=dt.date(1980, 1, 1), time="")
    text = visible_text(app)
    assert "is before the birth" in text
    assert "The hour is unknown" in text
    assert "The months of 1990" in text
    app.selectbox(key="birth.sex").set_value("not given").run()
    text = visible_text(app)
    assert "Luck: withheld" in text
    assert "Pillar alone: neutral (+16)" in text  # With fire taboo, GengWu is 40 − 42 + 18.


def test_a_missing_sex_can_be_given_beside_the_answer():
    app = open_page("bazi")
    app.selectbox(key="birth.sex").set_value("not given").run()
    text = visible_text(labelled(app.button, "Read as female").click().run())
    assert "For a female birth, luck runs backward" in text  # 1990 is a yang year.


def test_a_lunar_date_fills_the_sidebar():
    app, panel = open_page("bazi"), "bazi lunar date"
    rerun(app, panel)
    for field, value in (("year", 2023), ("month", 3), ("day", 1)):
        app.number_input(key=f"lunar.{field}").set_value(value)
    app.checkbox(key="lunar.leap").check()
    assert "no leap month 3" in rerun(app, panel)
    app.number_input(key="lunar.month").set_value(2)
    rerun(app, panel)
    app.button(key="lunar.use").click()
    assert "22 March 2023, 10:30" in rerun(app)


def test_tables_and_working_are_drawn_when_opened():
    app = open_page("bazi")
    for panel, shown in {
        "bazi years": "BingWu 2026-02-04",
        "bazi months": "GengYin 2026-02-04",
        "bazi chart working": "Day 辛亥 XinHai Day master",
        "bazi pillar working": "The annual pillar alone",
        "bazi gods working": "Earth is a useful god",
    }.items():
        assert shown not in visible_text(app)
        assert shown in rerun(app, panel)


def test_another_clock_gives_the_choice_of_year_a_new_key():
    app = open_page("bazi")
    before = labelled(app.selectbox, "Year to open").key
    app.text_input(key="birth.place").set_value("London").run()
    assert labelled(app.selectbox, "Year to open").key != before


def test_the_open_year_and_score_outlive_another_page_and_other_years_in_view():
    app = type_in(open_page("bazi"), {"Year to open (or click a cell)": 7, "Score": "health"})
    app.switch_page(str(page_path("record"))).run()
    app.switch_page(str(page_path("bazi"))).run()
    text = visible_text(type_in(app, {"First year shown": 2025}))
    assert "The months of 2028, WuShen" in text
    assert "Health: highest" in text


def test_the_gods_and_the_lunar_date_stay_with_their_person():
    app, panels = keep_time_and_place(open_page("bazi")), ("bazi gods", "bazi lunar date")
    rerun(app, *panels)
    control(app, "Useful gods, in order").set_value([Element.WOOD])
    control(app, "Month").set_value(5)
    rerun(app, *panels)
    for date, useful, month in (("16 June 1991", [], None), ("15 June 1990", [Element.WOOD], 5)):
        control(app, "Date of birth").set_value(date)
        rerun(app, *panels)
        assert control(app, "Useful gods, in order").value == useful
        assert control(app, "Month").value == month
        assert control(app, "Lunar year").value == int(date[-4:])
