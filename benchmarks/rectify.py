"""Rectification with eight events, `chance` and the JSON included, against a scan of each second.

Targets: ±30 minutes within 2 s, and a whole day within 20 s. The scan must find the same intervals.
"""

import datetime as dt
from dataclasses import replace

from benchmarks._timing import timed
from benchmarks.flips import ON, POLAR
from horalens.app.dashboard.sample import SAMPLE_BIRTH
from horalens.engine.core.birth import Birth
from horalens.engine.core.events import LifeEvent
from horalens.engine.readings.rectification import RectificationReading, rectify
from horalens.engine.rules.loading import load_rulebook
from tests.engine.sensitivity.lives import EVENTS, scanned, searched

YEARS = [replace(e, date=dt.date(e.date.year, 1, 1), precision="year") for e in EVENTS]


def whole(birth: Birth, events: list[LifeEvent], minutes: int | None) -> RectificationReading:
    reading = rectify(birth, load_rulebook(), ON, events, minutes)
    reading.as_json()
    return reading


def main() -> None:
    for name, birth in (("Sample", SAMPLE_BIRTH), ("Polar", POLAR)):
        ours, reading = timed(whole, birth, [*EVENTS], 30)
        plain, found = timed(scanned, reading.fit)
        if found != searched(reading.fit):
            raise SystemExit(f"{name}: the scan and the intervals differ")
        print(
            f"{name:6} ±30 min, {len(found)} intervals  {ours:.2f} s (target: under 2); one scan, "
            f"with no random dates, {plain:.1f} s, {plain / ours:.0f} times as long"
        )
        for dated, events in (("as given", [*EVENTS]), ("to the year", YEARS)):
            day, reading = timed(whole, birth, events, None)
            print(
                f"{name:6} whole day, events dated {dated}, {len(reading.candidates)} intervals  "
                f"{day:.1f} s (target: under 20)"
            )


if __name__ == "__main__":
    main()
