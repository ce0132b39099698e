import pytest
from playwright.sync_api import expect

from tests.browser.driver import chromium, dashboard, open_tab, settle, type_into

pytestmark = pytest.mark.browser


def test_a_click_drills_into_a_dasha_and_the_section_survives_a_new_birth_time():
    with dashboard() as url, chromium() as browser:
        page = open_tab(browser, f"{url}/chart")
        page.get_by_role("tab", name="Dashas").click()
        settle(page)
        # The sample's Mahadashas run Rahu, Jupiter, Saturn, Mercury, Ketu, Venus.
        for row, bar, path in ((0, 5, "Venus › Venus › Venus"), (1, 2, "Venus › Moon › Moon")):
            box = page.locator(".barlayer").nth(row).locator(".point").nth(bar).bounding_box()
            centre = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
            # Plotly takes a click only on a bar that it has seen hovered.
            for _ in range(5):
                page.mouse.move(centre[0] + 2, centre[1])
                page.mouse.move(*centre)
                page.wait_for_timeout(400)
            page.mouse.click(*centre)
            expect(page.locator("strong", has_text=path)).to_be_visible()
            settle(page)
        type_into(page, "Time", "10:31")
        expect(page.get_by_text("Leo lagna")).to_be_visible()
        expect(page.get_by_text("Balance at birth")).to_be_visible()
        expect(page.get_by_role("button", name="Back to the as-of date")).to_be_disabled()
