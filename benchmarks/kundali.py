"""The live kundali in Chromium: pointing at a graha, a step of the date, and lighting a claim.

Targets: each is drawn within 16 ms at the median, with no message to the server. A time is that
of the main thread's whole frame: the event, the script, style, layout and paint. On a busy machine
that includes waiting for a core, so the thread's mean CPU time for a step is given too.
"""

import os
import statistics
import tempfile

from tests.browser.driver import chromium, dashboard, open_tab, press

STEPS = 200
TARGET_MS = 16

# The act is done as a frame begins, and a message posted then arrives once it has been painted.
TIME_FRAMES = """async ([steps, prepare]) => {
    const act = new Function(prepare)(), times = [];
    for (let step = 0; step < steps; step++) {
        times.push(await new Promise(done => requestAnimationFrame(() => {
            const start = performance.now(), channel = new MessageChannel();
            channel.port1.onmessage = () => done(performance.now() - start);
            act(step);
            channel.port2.postMessage(0);
        })));
    }
    return times;
}"""
_POINT = """const grahas = document.querySelector('.hl-kundalis .hl-natal').children;
    return step => grahas[step % grahas.length].dispatchEvent(
        new PointerEvent('pointerover', {bubbles: true}));"""
_SCRUB = """const {slider} = document.querySelector('.hl-slider');
    return step => slider.move(slider.options.stops[(step * 6) % slider.options.stops.length]);"""
_LIGHT = """const rows = document.querySelectorAll('tr[data-claim]');
    return step => rows[step % rows.length].click();"""
CASES = (
    ("Point at a graha", "Kundali", _POINT),
    ("The same, in sixteen vargas", "Vargas", _POINT),
    ("A step of the date", "Through the years", _SCRUB),
    ("Light a yoga", "Yogas", _LIGHT),
)


def _cpu_seconds(session):
    metrics = session.send("Performance.getMetrics")["metrics"]
    return next(each["value"] for each in metrics if each["name"] == "TaskDuration")


def main():
    with tempfile.TemporaryDirectory() as home, chromium() as browser:
        os.environ["HORALENS_HOME"] = home
        with dashboard() as url:
            context, sent = browser.new_context(), []
            context.on("request", sent.append)
            context.on(
                "page", lambda page: page.on("websocket", lambda s: s.on("framesent", sent.append))
            )
            page = open_tab(context, f"{url}/chart", height=1300)
            assert sent, "no message is being counted"
            session = context.new_cdp_session(page)
            session.send("Performance.enable", {"timeDomain": "threadTicks"})
            for title, section, prepare in CASES:
                press(page, section, "tab")
                page.wait_for_timeout(1000)
                sent.clear()
                before = _cpu_seconds(session)
                times = page.evaluate(TIME_FRAMES, [STEPS, prepare])
                cpu = (_cpu_seconds(session) - before) * 1000 / STEPS
                median, slow = statistics.median(times), statistics.quantiles(times, n=20)[-1]
                print(
                    f"{title:<28} median {median:4.1f} ms ({median / TARGET_MS:.2f} of the target),"
                    f" 95% within {slow:4.1f} ms, CPU {cpu:.1f} ms, {len(sent)} messages"
                )


if __name__ == "__main__":
    main()
