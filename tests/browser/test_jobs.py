"""Three jobs from start to end. The command line gives the figures that the pages must show."""

import pytest
from playwright.sync_api import expect

from tests.browser.driver import (
    ask,
    choose,
    dashboard,
    download,
    go_to,
    open_tab,
    pdf_text,
    press,
    settle,
    type_into,
)
from tests.support import SAMPLE_ON

pytestmark = pytest.mark.browser

MEERA = {"Date of birth": "23/11/1985", "Time": "6:45 pm", "Place": "Madras"}
MEERA_FLAGS = ("--date=1985-11-23", "--time=18:45", "--place=Chennai", f"--on={SAMPLE_ON}")


def open_as_of_the_sample_date(browser, url):
    page = open_tab(browser, url)
    page.get_by_test_id("stSidebar").get_by_role("spinbutton").locator("visible=true").first.click()
    page.keyboard.type(f"{SAMPLE_ON:%Y%m%d}")
    page.locator("h1").click()
    settle(page)
    return page, page.get_by_test_id("stMain"), page.locator(".hl-headline").first


def test_a_consultation_for_a_new_client(browser, cli):
    love = cli("decide", "--json", "--area=love", *MEERA_FLAGS).json
    with dashboard(HORALENS_OFFLINE="1") as url:
        page, main, answer = open_as_of_the_sample_date(browser, f"{url}/clients")
        press(page, "Add a client", "tab")
        for label, text in {"Name": "Meera Iyer", **MEERA}.items():
            type_into(page, label, text, main)
        press(page, "Save client")
        expect(main).to_contain_text("Meera Iyer is saved")

        go_to(page, "Explore", "Chart")
        expect(main).to_contain_text("Meera Iyer · 23 November 1985, 18:45 · Chennai")
        expect(answer).to_contain_text("Taurus lagna")

        go_to(page, "Decide", "Decision breakdown")
        press(page, "Love", "radio")
        expect(answer).to_contain_text(f"{love['verdict']} {love['score']} of 100 for love")
        report = pdf_text(page, "PDF report")
        assert "Meera Iyer" in report
        assert f"{love['score']} of 100" in report

        go_to(page, "Consult", "Question box")
        expect(ask(page, "When will I get a promotion?")).to_contain_text("Timing confidence")
        expect(ask(page, "What will my spouse be like?")).to_contain_text("7th")

        go_to(page, "Explore", "Koota ledger")
        choose(page, "Nakshatra of B", "Rohini")
        expect(main).to_contain_text("B: Moon in Rohini 1, Taurus")
        total = answer.locator("strong").inner_text()
        assert total.endswith("of 36")
        match = pdf_text(page, "PDF match report")
        assert "Meera Iyer" in match
        assert total in match


def test_a_review_of_a_rule_change(browser, cli, home):
    with dashboard(HORALENS_OFFLINE="1") as url:
        page, main, answer = open_as_of_the_sample_date(browser, f"{url}/review")
        expect(answer).to_contain_text("gentle-houses against default")
        choose(page, "Candidate", "default")
        main.get_by_text("Edit, upload or save the candidate").click()
        type_into(page, "yes from", "90")
        type_into(page, "How many", "300")
        expect(main).to_contain_text("have changed since this run")
        press(page, "Run the review")
        expect(answer).to_contain_text("my candidate against default")
        press(page, "Changed births", "tab")
        expect(main).to_contain_text("Baseline: YES")
        expect(main).to_contain_text("Candidate: WAIT")
        assert b"yes_from" in download(page, "Report")

        press(page, "Save", "tab")
        type_into(page, "Name", "strict")
        press(page, "Save")
        saved = home / "rulebooks" / "strict.yaml"
        flags = ("--json", "--births=300", "--count-verdicts", f"--on={SAMPLE_ON}")
        changed = cli("review", "default", saved, *flags).json["changed"]
        expect(answer).to_contain_text(f"{changed} of 300")

        go_to(page, "Decide", "Decision breakdown")
        expect(answer).to_contain_text("YES 83 of 100")
        choose(page, "Rulebook", "strict")
        expect(answer).to_contain_text("WAIT 83 of 100")


def test_the_one_minute_demonstration(browser):
    with dashboard("--demo") as url:
        page, main, answer = open_as_of_the_sample_date(browser, f"{url}/decision")
        expect(page.get_by_text("Page not found")).to_have_count(0)
        expect(answer).to_contain_text("YES 83 of 100 for career")
        expect(main).to_contain_text("until 34 seconds later")
        press(page, "+1 min")
        expect(answer).to_contain_text("NO 22 of 100 for career")
        press(page, "−1 min")

        go_to(page, "Explore", "Birth-time sensitivity")
        career = page.locator(".hl-verdicts > [aria-current]")
        press(page, "Next change of verdict")
        expect(career).to_have_text("CareerNO22at 10:30:00: YES 83")
        expect(page.locator(".hl-when")).to_contain_text("10:30:35")
        expect(page.locator(".hl-chain")).to_contain_text("The lagna enters Leo")
        choose(page, "Rulebook", "gentle-houses")
        expect(career).to_contain_text("CareerWAIT")

        conventions = page.get_by_test_id("stSidebar").get_by_text("Conventions")
        conventions.click()
        settle(page)
        choose(page, "Ayanamsa", "Raman")
        conventions.click()
        expect(page.get_by_role("combobox", name="Ayanamsa")).to_have_count(0)
        go_to(page, "Decide", "Decision breakdown")
        expect(main).to_contain_text("Raman ayanamsa")
        conventions.click()
        expect(page.get_by_role("combobox", name="Ayanamsa")).to_have_value("Raman")
        go_to(page, "Decide", "Two paths")
        expect(page.get_by_role("combobox", name="Ayanamsa")).to_be_visible()
