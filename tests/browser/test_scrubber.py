"""The birth-time scrubber in Chromium."""

import pytest
from playwright.sync_api import expect

from horalens.app.dashboard.sample import SAMPLE_BIRTH
from horalens.engine.readings.flips import find_flips
from tests.browser.driver import dashboard, open_tab, press, reload, settle, type_into, whole_runs
from tests.browser.test_jobs import open_as_of_the_sample_date
from tests.scrubbed import either_side_of_flips, last_causes, read_afresh
from tests.support import SAMPLE_ON

pytestmark = pytest.mark.browser

_READ = """seconds => seconds.map(second => {
    document.querySelector('.hl-slider').slider.move(second);
    const all = (selector, within = document) => [...within.querySelectorAll(selector)];
    const text = selector => document.querySelector(selector).textContent;
    const parts = node => [...node.children].slice(0, 3).map(part => part.textContent).join(' ');
    const [rashi, varga] = all('.hl-times .hl-natal').map(
        layer => all('.hl-body', layer).map(body => body.getAttribute('aria-label')).sort());
    const chain = all('.hl-chain:not([data-coming]) > *')
        .map(part => part.textContent).filter(Boolean);
    return {
        time: text('.hl-when strong'), date: text('.hl-when span').split(' · ')[0],
        lagna: text('.hl-lagna strong'), rashi, varga,
        dashas: all('.hl-dashas > div').map(parts), verdicts: all('.hl-verdicts > div').map(parts),
        because: text('.hl-lesser').replace(/^.*?\\d\\d: /, '')
            || chain.join(' ').replace(/ (so|while) /g, ', $1 ').replace(/.$/, '$&.'),
    };
})"""


@pytest.fixture(scope="module")
def url():
    with dashboard("--demo") as address:
        yield f"{address}/sensitivity"


def x_of(page, second, reach=300):
    box = page.locator(".hl-track").bounding_box()
    return box["x"] + box["width"] * (second + reach) / (2 * reach), box["y"] + box["height"] / 2


def test_200_seconds_are_drawn_as_the_engine_reads_them_with_no_run(browser, url, rulebook):
    page, _, _ = open_as_of_the_sample_date(browser, url)
    for window, minutes in (("±30 min", 30), ("Whole day", None)):
        page.get_by_text(window).click()
        settle(page)
        study, runs = find_flips(SAMPLE_BIRTH, rulebook, SAMPLE_ON, minutes), whole_runs[page]
        seconds = either_side_of_flips(study, 200, seed=19)
        for second, seen in zip(seconds, page.evaluate(_READ, seconds), strict=True):
            assert seen.pop("because") in last_causes(study, second)
            assert seen == read_afresh(study, second), second
        assert whole_runs[page] == runs


def test_a_drag_snaps_to_the_flip_and_letting_go_offers_the_time(browser, url):
    page = open_tab(browser, url)
    clock, use = page.locator(".hl-when strong"), page.locator(".hl-to-use")
    page.mouse.move(*x_of(page, 0))
    page.mouse.down()
    page.mouse.move(*x_of(page, 38), steps=4)
    expect(clock).to_have_text("10:30:35")
    expect(use).to_be_hidden()
    page.mouse.up()
    expect(use).to_have_text("Use 10:30:35 as the birth time")
    expect(page.locator('.hl-times .hl-boxed[data-body="Lagna"]')).to_have_count(2)
    reload(page)
    expect(clock).to_have_text("10:30:35")
    use.dblclick()
    settle(page)
    expect(page.get_by_label("Time", exact=True)).to_have_value("10:30:35")
    expect(page.locator(".hl-when")).to_have_text("10:30:3515 June 1990 · the stated time")


def test_the_keyboard_steps_plays_and_compares_any_two_times(browser, url):
    page = open_tab(browser, url)
    slider, clock = page.get_by_role("slider", name="Birth time"), page.locator(".hl-when strong")
    for key in ("Shift+ArrowRight", "ArrowLeft"):
        slider.press(key)
    assert slider.get_attribute("aria-valuetext").startswith("10:30:59, 15 June 1990; Lagna Leo")
    press(page, "Compare with 10:30:59")
    slider.press("PageDown")
    expect(page.locator(".hl-between thead")).to_contain_text("10:30:59")
    slider.press("Home")
    slider.press("Space")
    expect(clock).not_to_have_text("10:25:00")
    slider.press("Space")
    expect(page.locator(".hl-to-use")).to_be_visible()


def test_a_finger_gives_a_time_to_a_birth_that_had_none(browser, url):
    page = open_tab(browser.new_context(has_touch=True), url, scheme="dark")
    type_into(page, "Time", "")
    page.set_viewport_size({"width": 390, "height": 844})
    reload(page)
    page.locator(".hl-track").tap(position={"x": 60, "y": 40})
    time = page.locator(".hl-when strong").inner_text()
    assert "04:00" < time < "08:00"
    assert page.locator(".hl-times").evaluate("each => each.scrollWidth <= each.clientWidth")
    page.locator(".hl-to-use").tap()
    settle(page)
    expect(page.locator(".hl-when")).to_have_text(f"{time}15 June 1990 · the stated time")
