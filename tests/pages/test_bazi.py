import datetime as dt

from horalens.engine.core.ganzhi import Element
from tests.dashboard import open_page, visible_text


def labelled(widgets, start):
    return next(widget for widget in widgets if widget.label.startswith(start))


def test_the_page_leads_with_the_year_and_opens_into_the_working():
    app = open_page("bazi")
    text = visible_text(app)
    # YiYou luck scores +40 and the BingWu year +59.
    for words in ("吉 Auspicious +47.6 for 2026", "辛 Xin yin metal", "Age 27 · now", "≠ water"):
        assert words in text
    assert "climate school agrees" in text
    assert "not medical, financial or legal advice" in text
    labelled(app.selectbox, "Year to open").set_value(3).run()
    labelled(app.selectbox, "Period").set_value(0)
    labelled(app.selectbox, "Score").set_value("relationships").run()
    text = visible_text(app)
    assert "The months of 2025 乙巳" in text
    assert "For relationships, the year scores" in text


def test_the_weights_and_the_gods_redraw_the_answer():
    app = open_page("bazi")
    labelled(app.slider, "Luck pillar").set_value(50).run()
    assert "+49.5 for 2026" in visible_text(app)
    labelled(app.slider, "Stem").set_value(0).run()
    assert "+82.5 for 2026" in visible_text(app)  # Half of 100, and half of 35 + 30.
    labelled(app.slider, "Minor").set_value(90).run()
    assert "must be below the major" in visible_text(app)
    labelled(app.multiselect, "Useful").set_value([Element.WOOD]).run()
    assert "Useful: **wood**" in visible_text(app)
    labelled(app.multiselect, "Taboo").set_value([Element.WOOD]).run()
    assert "cannot be both useful and taboo" in visible_text(app)


def test_what_survives_without_hour_or_sex_or_before_the_birth():
    app = open_page("bazi", on=dt.date(1980, 1, 1), time="")
    text = visible_text(app)
    assert "is before the birth" in text
    assert "The hour is unknown" in text
    assert "The months of 1990" in text
    app.selectbox(key="birth.sex").set_value("not given").run()
    text = visible_text(app)
    assert "Luck: withheld" in text
    assert "Pillar alone: **平 neutral (+16)" in text  # With fire taboo, GengWu is 40 − 42 + 18.


def test_a_lunar_date_fills_the_sidebar():
    app = open_page("bazi")
    for field, value in (("year", 2023), ("month", 3), ("day", 1)):
        app.number_input(key=f"lunar.{field}").set_value(value)
    app.checkbox(key="lunar.leap").check().run()
    assert "no leap month 3" in visible_text(app)
    app.number_input(key="lunar.month").set_value(2).run()
    app.button(key="lunar.use").click().run()
    assert "22 March 2023, 10:30" in visible_text(app)


def test_the_tables_of_years_and_months_are_drawn_when_opened():
    app = open_page("bazi")
    before = len(app.download_button)
    for label in ("These years as a table", "These months as a table"):
        app.session_state[f"opened {label}"] = True
    assert len(app.run().download_button) == before + 2
