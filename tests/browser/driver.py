"""A real dashboard on loopback, and Chromium to drive it."""

import io
import os
import shutil
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from weakref import WeakKeyDictionary, WeakSet

from playwright.sync_api import Browser, expect, sync_playwright
from pypdf import PdfReader
from streamlit.proto.BackMsg_pb2 import BackMsg
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg

_QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking"]
PATIENCE_MS = 90_000
_INDEXING_MS = 400_000  # With an empty cache, the Question box first trains its router.
_NEXT_FRAME = "() => new Promise(done => requestAnimationFrame(() => setTimeout(done)))"
_NOTHING_OPENS = "[...document.querySelectorAll('details')].every(d => !d.getAnimations().length)"
_awaiting_a_run = WeakSet()
whole_runs = WeakKeyDictionary()  # How often each page's script, not only a fragment, has run.


@contextmanager
def dashboard(*arguments, command=(sys.executable, "-m", "horalens.app"), port=0, **environment):
    """Start `horalens` outside the checkout, and give its address."""
    with socket.create_server(("127.0.0.1", port)) as spare:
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
    """In a browser profile of its own, unless `browser` is another tab's context."""
    context = browser.new_context() if isinstance(browser, Browser) else browser
    page = context.new_page()
    page.set_viewport_size({"width": width, "height": height})
    page.emulate_media(color_scheme=scheme)
    page.set_default_timeout(PATIENCE_MS)
    page.on("websocket", lambda socket: _follow_runs(page, socket))
    page.goto(url)
    page.locator("h1").wait_for()
    settle(page)
    return page


def reload(page):
    page.reload()
    page.locator("h1").wait_for()
    settle(page)


def ends_a_run(message):
    finished = message.WhichOneof("type") == "script_finished"
    return finished and message.script_finished != ForwardMsg.FINISHED_EARLY_FOR_RERUN


def _follow_runs(page, socket):
    """The page itself shows no sign of a run between asking for it and its start."""

    whole = False  # Whether a whole run is awaited, which the end of a fragment's is not.

    def sent(frame):
        nonlocal whole
        if (request := BackMsg.FromString(frame)).WhichOneof("type") == "rerun_script":
            whole = whole or not request.rerun_script.fragment_id
            _awaiting_a_run.add(page)

    def received(frame):
        nonlocal whole
        message = ForwardMsg.FromString(frame)
        if ends_a_run(message) and message.script_finished == ForwardMsg.FINISHED_SUCCESSFULLY:
            whole_runs[page] = whole_runs.get(page, 0) + 1
            whole = False
        if ends_a_run(message) and not whole:
            _awaiting_a_run.discard(page)

    socket.on("framesent", sent)
    socket.on("framereceived", received)


def settle(page):
    """Wait until the script has run and the page is drawn, and check that it did not fail."""
    deadline, quiet_frames = time.monotonic() + PATIENCE_MS / 1000, 0
    while quiet_frames < 3:
        page.evaluate(_NEXT_FRAME)
        quiet_frames = 0 if page in _awaiting_a_run else quiet_frames + 1
        assert quiet_frames or time.monotonic() < deadline, "the script did not finish"
    page.locator('[data-test-script-state="notRunning"]').wait_for()
    expect(page.get_by_test_id("stSkeleton")).to_have_count(0)
    assert page.get_by_test_id("stException").all_inner_texts() == []


def await_runs(page, count):
    deadline = time.monotonic() + PATIENCE_MS / 1000
    while whole_runs[page] < count:
        assert time.monotonic() < deadline, "the script did not run"
        page.wait_for_timeout(50)
    settle(page)


def type_into(page, label, text, within=None):
    field = (within or page).get_by_label(label, exact=True).locator("visible=true").first
    field.fill(text)
    field.blur()
    settle(page)


def press(page, name, role="button"):
    page.get_by_role(role, name=name).locator("visible=true").first.click()
    settle(page)


def choose(page, label, option, within=None):
    box = (within or page).get_by_role("combobox", name=label).locator("visible=true").first
    # The list closes if its box moves, as it does while a fold around it is still opening.
    page.wait_for_function(_NOTHING_OPENS)
    box.click()
    box.fill(option)
    press(page, option, "option")


def ask(page, question):
    """Put a question to the Question box, and give its answer."""
    messages = page.get_by_test_id("stChatMessage")
    before, box = messages.count(), page.get_by_test_id("stChatInputTextArea")
    box.fill(question, timeout=_INDEXING_MS)
    box.press("Enter")
    expect(messages).to_have_count(before + 2)
    settle(page)
    return messages.last


def download(page, name, within=None):
    with page.expect_download() as started:
        (within or page).get_by_role("button", name=name).locator("visible=true").first.click()
    return started.value.path().read_bytes()


def pdf_text(page, button):
    press(page, button)
    press(page, "Make the PDF")
    pages = PdfReader(io.BytesIO(download(page, ".pdf"))).pages
    page.keyboard.press("Escape")
    return " ".join(" ".join(each.extract_text() for each in pages).split())


def go_to(page, group, title):
    """Change page by the menu, which keeps the visit."""
    page.get_by_test_id("stTopNavSection").filter(has_text=group).locator("visible=true").click()
    page.get_by_test_id("stTopNavPopover").get_by_text(title, exact=True).click()
    expect(page.locator("h1")).to_have_text(title)
    settle(page)
