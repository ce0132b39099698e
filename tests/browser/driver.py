"""A real dashboard on loopback, and Chromium to drive it."""

import os
import shutil
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager

from playwright.sync_api import expect, sync_playwright

_QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking"]
PATIENCE_MS = 90_000


@contextmanager
def dashboard(*arguments, command=(sys.executable, "-m", "horalens.app"), **environment):
    """Start `horalens` outside the checkout, and give its address."""
    with socket.create_server(("127.0.0.1", 0)) as spare:
        port = spare.getsockname()[1]
    with tempfile.TemporaryDirectory() as elsewhere:
        server = subprocess.Popen(
            [*command, "--no-browser", "--port", str(port), *arguments],
            cwd=elsewhere,
            env=os.environ | environment,
            stdout=subprocess.DEVNULL,
        )
        try:
            _wait_for(server, port)
            yield f"http://127.0.0.1:{port}"
        finally:
            server.kill()
            server.wait()


def _wait_for(server, port):
    for _ in range(PATIENCE_MS // 50):
        assert server.poll() is None, "the dashboard stopped while starting"
        with socket.socket() as probe:
            if probe.connect_ex(("127.0.0.1", port)) == 0:
                return
        time.sleep(0.05)
    raise TimeoutError("the dashboard did not start")


@contextmanager
def chromium():
    path = os.environ.get("HORALENS_CHROMIUM") or shutil.which("chromium")
    assert path, "Put chromium on PATH, or name it in HORALENS_CHROMIUM."
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path, args=_QUIET)
        try:
            yield browser
        finally:
            browser.close()


def open_tab(browser, url, width=1440, height=1000, scheme="light"):
    page = browser.new_page(viewport={"width": width, "height": height}, color_scheme=scheme)
    page.set_default_timeout(PATIENCE_MS)
    page.goto(url)
    page.locator("h1").wait_for()
    settle(page)
    return page


def settle(page):
    """Wait until the script has run and the page is drawn, and check that it did not fail."""
    page.wait_for_timeout(300)
    page.locator('[data-test-script-state="notRunning"]').wait_for()
    expect(page.get_by_test_id("stSkeleton")).to_have_count(0)
    assert page.get_by_test_id("stException").count() == 0


def type_into(page, label, text):
    field = page.get_by_label(label, exact=True).first
    field.fill(text)
    field.press("Enter")
    settle(page)


def go_to(page, group, title):
    """Change page by the menu, which keeps the visit."""
    page.get_by_test_id("stTopNavSection").filter(has_text=group).locator("visible=true").click()
    page.get_by_test_id("stTopNavPopover").get_by_text(title, exact=True).click()
    expect(page.locator("h1")).to_have_text(title)
    settle(page)
