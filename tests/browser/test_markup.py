"""Whatever a user types is shown letter for letter, on every page and in every export."""

import csv
import io
import json
import zipfile

import pytest
from playwright.sync_api import expect

from horalens.app.dashboard.navigation import GROUPS
from tests.browser.driver import (
    ask,
    choose,
    dashboard,
    download,
    go_to,
    open_tab,
    pdf_text,
    press,
    type_into,
)

pytestmark = pytest.mark.browser

# Each kind of markup wraps or names "zq", which no page has of its own.
NAME = "=zq <b>zq</b> **zq** [zq](/zq) ![zq](/zq) $zq$ :smile: :red[zq] www.zq.invalid -- #zq"
TAG, PLACE = "@<i>zq</i> `zq`", "+<a href='/zq'>zq</a> _zq_ zq@zq.invalid -> ~~zq~~"
NOTE, QUESTION = f"-{NAME} :material/home: 1:100:2", f"{NAME} Should I quit my job?"
CHAT = f"{NAME} When will I marry?"
RULEBOOK = "$zq$ `zq` _zq_ [zq](zq) www.zq.invalid"
LIVE = """() => [...document.querySelectorAll("a, img, b, i, em, strong, code, del, .katex, tspan")]
    .filter(e => /zq/.test(e.getAttribute("href") || e.getAttribute("src") || "")
        || /^(zq)+$/.test(e.textContent))
    .map(e => e.outerHTML)"""


def stays_text(page, *typed):
    for text in typed:
        expect(page.get_by_test_id("stMainBlockContainer")).to_contain_text(text)
    assert page.evaluate(LIVE) == []
    assert "😄" not in page.locator("body").inner_text()


def has_no_formula(data):
    cells = [cell for row in csv.reader(io.StringIO(data.decode("utf-8-sig"))) for cell in row]
    marked = [cell for cell in cells if "zq" in cell]
    return marked and not any(cell.startswith(tuple("=+-@")) for cell in marked)


def save_client(page):
    press(page, "Add a client", "tab")
    birth = {"Date of birth": "15 June 1990", "Time": "10:30", "Place": PLACE}
    where = {"Latitude": "19.076", "Longitude": "72.8777", "Offset or zone": "+05:30"}
    for label, text in {"Name": NAME, "Tags": TAG, "Notes": NOTE, **birth, **where}.items():
        type_into(page, label, text, page.get_by_test_id("stMain"))
    press(page, "Save client")
    stays_text(page, f"{NAME} is saved")
    press(page, "Saved", "tab")
    type_into(page, "Date of the event", "20 Nov 2016")
    type_into(page, "Note", NOTE)
    press(page, "Add event")


def check_client_exports(page):
    assert has_no_formula(download(page, "CSV"))
    press(page, "Export and backup", "tab")
    assert has_no_formula(download(page, "Clients as CSV"))
    press(page, "Make a backup")
    assert json.dumps(NAME) in download(page, "Download the backup").decode()
    [file] = zipfile.ZipFile(io.BytesIO(download(page, "Clients as .jhd files"))).namelist()
    assert not set(file) & set('/\\<>:*?"')


def check_review_exports(page, browser):
    choose(page, "Candidate", RULEBOOK)
    choose(page, "Births", "Saved clients")
    press(page, "Run the review")
    stays_text(page, f"{RULEBOOK} against default", NOTE)
    assert "<b>zq" not in download(page, "Markdown").decode()
    report = browser.new_page()
    report.set_content(download(page, "Report").decode())
    expect(report.locator("body")).to_contain_text(RULEBOOK)
    expect(report.locator("body")).to_contain_text(NAME)
    assert report.evaluate(LIVE) == []


def test_markup_stays_text(browser, home):
    (home / "rulebooks").mkdir(parents=True)
    rules = {"description": NOTE, "decision": {"verdict": {"yes_from": 99, "wait_from": 98}}}
    (home / "rulebooks" / f"{RULEBOOK}.yaml").write_text(json.dumps({"extends": "default"} | rules))
    with dashboard(HORALENS_OFFLINE="1") as url:
        page = open_tab(browser, f"{url}/clients")
        save_client(page)
        stays_text(page, NAME, TAG, NOTE, PLACE)
        check_client_exports(page)
        choose(page, "Rulebook", RULEBOOK)

        go_to(page, "Decide", "Decision breakdown")
        type_into(page, "What are you weighing?", QUESTION)
        press(page, "Log this decision")
        report = pdf_text(page, "PDF report").replace(" ", "")
        assert all(text.replace(" ", "") in report for text in (NAME, PLACE, RULEBOOK))
        go_to(page, "Decide", "Record")
        stays_text(page, QUESTION)
        entries = page.get_by_test_id("stExpander").filter(has_text="All entries as a table")
        entries.click()
        assert has_no_formula(download(page, "CSV", entries))

        for group, pages in GROUPS.items():
            for name, (title, _) in pages.items():
                go_to(page, group, title)
                # A prashna is nobody's birth, so its page names only the place.
                stays_text(page, *([PLACE] if name == "prashna" else [NAME, PLACE, RULEBOOK]))
        check_review_exports(page, browser)
        go_to(page, "Consult", "Question box")
        ask(page, CHAT)
        stays_text(page, CHAT)
