"""Driving pages with Streamlit's AppTest."""

import html
import json
import re

from streamlit.testing.v1 import AppTest

from horalens.app.dashboard import kept
from horalens.app.dashboard.launcher import ENTRY
from horalens.app.dashboard.navigation import page_path
from tests.support import SAMPLE_ON

_TEXT_ELEMENTS = {"title", "header", "subheader", "markdown", "caption", "text"}
_ALERTS = {"info", "warning", "error", "success"}


def open_page(name, on=SAMPLE_ON, **birth):
    """A page on the sample birth, with sidebar fields retyped: open_page("chart", time="")."""
    app = AppTest.from_file(str(ENTRY), default_timeout=120).run()
    app.date_input(key="on").set_value(on)
    if "date" in birth:
        keep_time_and_place(app)
    for field, value in birth.items():
        app.text_input(key=f"birth.{field}").set_value(value).run()
    app.switch_page(str(page_path(name))).run()
    assert not app.exception, app.exception
    return app


def keep_time_and_place(app):
    """As if "Keep this time and place" had been pressed, so that any date can be typed."""
    app.session_state["birth.inherited"] = []
    return app


def own(app, name):
    """The key of something typed about the person in the sidebar."""
    number = app.session_state["person"]
    return f"{name} #{number}" if number else name


def control(within, label):
    """The first control with this label, in an app or a part of one."""
    return next(
        each
        for each in within
        if getattr(each, "label", None) == label and hasattr(each, "set_value")
    )


def type_in(app, fields, within=None):
    """Set controls one after another, by label. `within` is app.main or app.sidebar."""
    for label, value in fields.items():
        control(getattr(app, within.type) if within else app, label).set_value(value).run()
        assert not app.exception, app.exception
    return app


def press(app, label):
    """Press the first button whose label has these words, and give what is then seen."""
    next(each for each in app.button if label in each.label.replace("\\", "")).click().run()
    return visible_text(app)


def choose_ayanamsa(app, name):
    """Open the sidebar's conventions, choose, and leave them closed."""
    app.session_state["opened Conventions"] = True
    app.run().selectbox(key="profile.ayanamsa.lahiri").set_value(name)
    app.session_state["opened Conventions"] = True
    app.run().session_state["opened Conventions"] = False
    app.run()


def visible_text(app):
    """What a reader sees in the main area, without markup."""
    assert not app.exception, app.exception
    parts = []
    for element in app.main:
        if element.type == "markdown" and element.value.startswith('<div class="hl-svg">'):
            parts.append(html.unescape(re.sub(r"(<[^>]*>)+", " ", element.value)))
        elif element.type in _TEXT_ELEMENTS | _ALERTS:
            parts.append(re.sub(r"\\(.)", r"\1", element.value))
        elif element.type == "html":
            parts.append(html.unescape(re.sub(r"(\s*<[^>]*>\s*)+", " ", element.proto.body)))
        elif element.type == "bidi_component" and "lighting" not in element.proto.component_name:
            for state in _live_data(element).get("states", ()):
                if "description" in state:
                    tips = (body["tip"] for body in state["passing"])
                    parts += [state["title"], state["description"], *state["middle"], *tips]
        elif element.type == "metric":
            parts.append(f"{element.label} {element.value}")
    return "\n".join(parts)


def _live_data(element):
    return json.loads(json.loads(element.proto.json).get("json", "{}"))


def live_data(app, script):
    """What each component of app/dashboard/live with this script was given to draw."""
    drawn = app.main.get("bidi_component")
    return [_live_data(each) for each in drawn if each.proto.component_name == f"horalens_{script}"]


def copy_of(app):
    return app.session_state["tab copy"].text


def reloaded(text, page):
    app = AppTest.from_file(str(ENTRY), default_timeout=120)
    app.session_state["tab copy"] = kept.TabCopy(kept.parsed(text))
    return app.run().switch_page(str(page_path(page))).run()
