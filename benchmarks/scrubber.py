"""The birth-time scrubber in Chromium: one step, and how soon a window is ready.

Targets: a step is drawn within 16 ms at the median with no message to the server, and ±30 minutes
is ready within a second of the click. Each window is of a birth that the server has not seen.
"""

import statistics
from typing import Any

from benchmarks.kundali import STEPS, TARGET_MS, TIME_FRAMES
from tests.browser.driver import chromium, dashboard, open_tab, settle, type_into

BIRTH_TIMES = ("10:31", "04:10", "08:20", "14:40", "19:50")

# A prime stride, so that most steps cross flips.
_SCRUB = """const {slider} = document.querySelector('.hl-slider'), {min, max} = slider.options;
    const stride = max - min > 4000 ? 431 : 19;
    return step => slider.move(min + (step * stride) % (max - min));"""
# From the click until the frame after the slider has taken the window's length.
_OPEN = """([label, length]) => new Promise(done => {
    const start = performance.now();
    const look = () => {
        const {min, max} = document.querySelector('.hl-slider')?.slider.options ?? {};
        requestAnimationFrame(max - min === length ? () => done(performance.now() - start) : look);
    };
    [...document.querySelectorAll('button')].find(each => each.innerText === label).click();
    look();
})"""


def opened(page: Any, label: str, length: int) -> float:
    seconds: float = page.evaluate(_OPEN, [label, length]) / 1000
    settle(page)
    return seconds


def print_steps(page: Any, sent: list[object]) -> None:
    page.wait_for_timeout(1000)
    sent.clear()
    tools = page.context.new_cdp_session(page)
    tools.send("Performance.enable", {"timeDomain": "threadTicks"})
    times = page.evaluate(TIME_FRAMES, [STEPS, _SCRUB])
    metrics = {
        each["name"]: each["value"] for each in tools.send("Performance.getMetrics")["metrics"]
    }
    tools.detach()
    median, slow = statistics.median(times), statistics.quantiles(times, n=20)[-1]
    print(
        f"  a step: median {median:.1f} ms ({median / TARGET_MS:.2f} of the target), "
        f"95% within {slow:.1f} ms, {len(sent)} messages; "
        f"processor {metrics['TaskDuration'] * 1000 / STEPS:.1f} ms on average"
    )


def main() -> None:
    with chromium() as browser, dashboard("--demo") as url:
        context, sent, ready = browser.new_context(), list[object](), []
        context.on("request", lambda request: sent.append(request))
        context.on(
            "page",
            lambda page: page.on(
                "websocket", lambda s: s.on("framesent", lambda f: sent.append(f))
            ),
        )
        page = open_tab(context, f"{url}/sensitivity", height=1100)
        assert sent, "no message is being counted"
        for time in BIRTH_TIMES:
            opened(page, "±1 min", 120)
            type_into(page, "Time", time)
            ready.append(opened(page, "±30 min", 3600))
        print(
            f"±30 minutes: ready in {statistics.median(ready):.2f} s at the median, "
            f"{max(ready):.2f} s at most (target: under 1)"
        )
        print_steps(page, sent)
        print(f"Whole day: ready in {opened(page, 'Whole day', 86399):.1f} s")
        print_steps(page, sent)


if __name__ == "__main__":
    main()
