"""Film the one-minute demonstration for the README: `python -m tools.animation`.

It drags the real scrubber in Chromium, on the sample birth as of the sample date.
"""

import io
from collections.abc import Iterator
from pathlib import Path

from PIL import Image
from playwright.sync_api import Page

from tests.browser.driver import chromium, dashboard, settle
from tests.browser.test_jobs import open_as_of_the_sample_date

TARGET = Path(__file__).parents[1] / "docs" / "images" / "one-minute.gif"
MOST_BYTES = 1_500_000
_REACH, _FLIP = 60, 35
_MARGIN = 14
_GLIDE_MS = (40, 80, 130, 220)
# A picture takes longer than a glide, so each glide is stopped and stepped.
_SLOW_GLIDES = ".hl-natal .hl-body { transition-duration: 220s !important; }"
_STEP_GLIDES = "ms => document.getAnimations().forEach(each => (each.currentTime = ms * 1000))"

Frame = tuple[Image.Image, int]
"""A picture, and the milliseconds for which it is shown."""


def film(page: Page) -> Iterator[Frame]:
    whole, track = (page.locator(name).bounding_box() for name in (".hl-times", ".hl-track"))
    assert whole
    assert track
    left, top = whole["x"] - _MARGIN, whole["y"] - _MARGIN
    width, height = whole["width"] + 2 * _MARGIN, whole["height"] + 2 * _MARGIN

    def shot(milliseconds: int) -> Frame:
        picture = page.screenshot(clip={"x": left, "y": top, "width": width, "height": height})
        return Image.open(io.BytesIO(picture)).convert("RGB"), milliseconds

    def point_at(second: int) -> None:
        x = track["x"] + track["width"] * (second + _REACH) / (2 * _REACH)
        page.mouse.move(x - 0.5, track["y"] + track["height"] / 2)

    yield shot(1600)
    point_at(0)
    page.mouse.down()
    for second in range(2, _FLIP, 2):
        point_at(second)
        yield shot(900 if second == _FLIP - 1 else 90)
    point_at(_FLIP)
    for passed in _GLIDE_MS:
        page.evaluate(_STEP_GLIDES, passed)
        yield shot(2400 if passed == _GLIDE_MS[-1] else 70)
    for second in (*range(_FLIP + 2, _REACH, 2), _REACH):
        point_at(second)
        yield shot(90)
    page.mouse.up()
    yield shot(3200)


def as_gif(frames: list[Frame]) -> bytes:
    """With one palette and no dithering, so that only what moves is stored."""
    pictures, durations = zip(*frames, strict=True)
    both = Image.new("RGB", (pictures[0].width, 2 * pictures[0].height))
    both.paste(pictures[0])
    both.paste(pictures[-1], (0, pictures[0].height))
    palette = both.quantize(255, Image.Quantize.MAXCOVERAGE, kmeans=2)
    first, *rest = (each.quantize(palette=palette, dither=Image.Dither.NONE) for each in pictures)
    made = io.BytesIO()
    first.save(made, "GIF", save_all=True, append_images=rest, duration=durations, loop=0)
    return made.getvalue()


def main() -> None:
    with chromium() as browser, dashboard("--demo") as url:
        page, _, _ = open_as_of_the_sample_date(browser, f"{url}/sensitivity")
        page.set_viewport_size({"width": 1330, "height": 1200})
        page.get_by_text("±1 min").click()
        settle(page)
        page.add_style_tag(content=_SLOW_GLIDES)
        gif = as_gif([*film(page)])
    if len(gif) > MOST_BYTES:
        raise SystemExit(f"It came to {len(gif):,} bytes, and may have {MOST_BYTES:,}.")
    TARGET.write_bytes(gif)
    print(f"{TARGET.name}: {len(gif):,} bytes")


if __name__ == "__main__":
    main()
