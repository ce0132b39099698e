"""The grid and the scrubber move each other, in Chromium."""

import pytest
from playwright.sync_api import expect

from tests.browser.driver import choose, dashboard, open_tab, press, reload, settle, type_into

pytestmark = pytest.mark.browser

_THUMB = "document.querySelector('.hl-times .hl-slider').slider"


def add_event(page, kind, date):
    choose(page, "Event", kind, page.get_by_test_id("stForm"))
    page.get_by_label("Date of the event", exact=True).fill(date)
    press(page, "Add event")


def test_a_click_opens_a_cell_and_a_time_is_used_and_undone(browser):
    with dashboard("--demo") as address:
        page = open_tab(browser, f"{address}/sensitivity")
        page.get_by_text("Add or remove life events").click()
        settle(page)
        add_event(page, "Marriage", "14 Feb 2017")
        add_event(page, "Child", "August 2019")
        reload(page)
        grid = page.locator(".hl-fit")
        scale = grid.bounding_box()["width"] / 900
        grid.click(position={"x": (150 + 730 * 0.75) * scale, "y": (166 + 48) * scale})
        expect(page.get_by_text("Child (August 2019).")).to_be_visible()
        assert page.evaluate(f"{_THUMB}.value") == pytest.approx(150, abs=2)
        page.evaluate(f"{_THUMB}.move(-300)")
        assert page.locator(".hl-cursor").get_attribute("transform").startswith("translate(150.")

        press(page, "Use this time")
        type_into(page, "Whose birth is this?", "Asha")
        press(page, "Save 10:")
        expect(page.get_by_text("The recorded time is 10:30.")).to_be_visible()
        time = page.get_by_test_id("stSidebar").get_by_label("Time", exact=True)
        expect(time).not_to_have_value("10:30")
        press(page, "Undo, and use the recorded time")
        expect(time).to_have_value("10:30")
