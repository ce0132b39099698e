"""The kundali, the lighting of claims and the date scrubber, by mouse, finger and keyboard."""

import datetime as dt

import pytest
from playwright.sync_api import expect

from horalens.app.store.store import open_store
from horalens.engine.clients.client import Client
from horalens.engine.core.events import LifeEvent
from tests.browser.driver import choose, chromium, dashboard, open_tab, press, settle, whole_runs
from tests.support import SAMPLE

pytestmark = pytest.mark.browser

NOTE = '<img src=x onerror="document.title=1"> **zq**'


@pytest.fixture(scope="module")
def served(tmp_path_factory):
    home = str(tmp_path_factory.mktemp("home"))
    events = (LifeEvent("marriage", dt.date(2018, 2, 17), NOTE),)
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("HORALENS_HOME", home)
        open_store().add([Client("Asha", SAMPLE, life_events=events)])
    with dashboard(HORALENS_HOME=home) as url, chromium() as browser:
        yield browser, url


def graha(page, name):
    return page.locator(f'.hl-natal [data-body="{name}"]').first


def marked(page, name, within=".hl-kundalis"):
    found = page.locator(f"{within} .hl-body.hl-{name}")
    return found.evaluate_all("nodes => nodes.map(node => node.dataset.body)")


def test_pointing_and_picking_by_mouse_and_keyboard_and_the_style_is_remembered(served):
    browser, url = served
    page = open_tab(browser, f"{url}/chart")
    graha(page, "Mars").hover()
    runs = whole_runs[page]
    expect(page.locator(".hl-legend")).to_contain_text("It rules the 5th and 10th houses.")
    assert (marked(page, "pointed"), marked(page, "lord")) == (["Mars", "Mars"], ["Jupiter"])
    assert [page.locator(f".hl-overlay .hl-{n}").count() for n in ("arrow", "ruled")] == [3, 2]
    page.mouse.move(0, 0)
    graha(page, "Lagna").focus()
    page.keyboard.press("ArrowRight")
    assert marked(page, "pointed") == ["Ketu", "Ketu"]
    assert whole_runs[page] == runs
    page.keyboard.press("Enter")
    expect(page.locator(".st-key-part-kundali")).to_contain_text("Ketu")
    press(page, "East Indian", "radio")
    page.wait_for_function("document.cookie.includes('east')")
    other = open_tab(page.context, url)
    other.locator("tr[data-claim]", has_text="ruled by Mars").click()
    expect(other.locator(".hl-lantern [data-style=east]")).to_be_visible()
    assert sorted(marked(other, "lit", ".hl-lantern")) == ["Lagna", "Mars"]
    other.keyboard.press("ArrowUp")
    assert marked(other, "lit", ".hl-lantern") == ["Saturn"]
    other.keyboard.press("Escape")
    expect(other.locator(".hl-lantern")).to_be_hidden()
    page.context.close()


def test_the_date_follows_a_drag_and_the_keys_and_an_events_note_stays_text(served):
    browser, url = served
    page = open_tab(browser, f"{url}/chart")
    choose(page, "Saved client", "Asha")
    press(page, "Through the years", "tab")
    years, track = page.locator(".hl-years"), page.get_by_role("slider", name="Date")
    diamond, runs = page.locator("[data-shape=diamond]").bounding_box(), whole_runs[page]
    page.mouse.move(diamond["x"] + 200, diamond["y"] + 20)
    page.mouse.down()
    page.mouse.move(diamond["x"] + diamond["width"] / 2 + 0.6, diamond["y"] + 20, steps=4)
    page.mouse.up()
    expect(years.locator("header")).to_contain_text("17 February 2018")
    expect(years).to_contain_text("Saturn is in Sagittarius, the 11th from the Moon")
    expect(years).to_contain_text(NOTE)
    track.press("ArrowRight")
    expect(years.locator("header")).to_contain_text("1 March 2018")
    track.press(" ")
    expect(years.locator("header")).not_to_contain_text("1 March 2018")
    track.press("Home")
    expect(years.locator(".hl-cards")).to_contain_text("MahadashaRahu")
    assert whole_runs[page] == runs
    press(page, "Use as the as-of date")
    expect(page.get_by_role("button", name="Back to the as-of date")).to_be_disabled()
    expect(page.locator(".hl-headline")).to_contain_text("Vimshottari Rahu")
    page.context.close()


def test_a_finger_on_a_phone(served):
    browser, url = served
    context = browser.new_context(has_touch=True, is_mobile=True)
    page = open_tab(context, f"{url}/chart", 390, 800, "dark")
    page.locator('.hl-cell[data-house="10"]').first.tap(position={"x": 80, "y": 40})
    settle(page)
    expect(page.locator(".hl-legend")).to_contain_text("Its lord is Mars, in Pisces.")
    page.get_by_role("button", name="Go to its reading").tap()
    expect(page.locator(".st-key-part-kundali")).to_be_in_viewport()
    expect(page.locator(".st-key-part-kundali")).to_contain_text("10th")
    assert page.get_by_test_id("stMain").evaluate("main => main.scrollWidth") <= 390
    press(page, "Through the years", "tab")
    track = page.get_by_role("slider", name="Date")
    track.scroll_into_view_if_needed()
    box, finger = track.bounding_box(), context.new_cdp_session(page)
    for kind, share in (("touchStart", 0.2), ("touchMove", 0.4), ("touchMove", 0.63)):
        point = {"x": box["x"] + share * box["width"], "y": box["y"] + 30}
        finger.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [point]})
    finger.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    # Venus's twenty years begin in 2052, 62 of the hundred years from the birth.
    expect(page.locator(".hl-years .hl-cards")).to_contain_text("MahadashaVenus")
    assert page.get_by_test_id("stMain").evaluate("main => main.scrollWidth") <= 390
    context.close()
