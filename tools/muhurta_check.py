"""Checks offered muhurtas against another ephemeris: `python -m tools.muhurta_check [YEARS]`.

The sky here is PyEphem's, and the bars are written out afresh, so that neither a position nor a
rule is shared with the engine. It exits with 1 if any window breaks a bar.
"""

import datetime as dt
import random
import sys
from collections.abc import Iterator
from itertools import cycle
from math import degrees
from typing import Any

import ephem

from horalens.engine import Birth, Chart, Rulebook, load_rulebook, make_birth, population
from horalens.engine.core.julian import moment_of
from horalens.engine.vedic.muhurta import Window, find_muhurtas

FIRST_YEAR = 2026
PLACES = {
    "Asia/Kolkata": (28.61, 77.21),
    "Europe/London": (51.51, -0.13),
    "America/Los_Angeles": (37.77, -122.42),
    "Australia/Sydney": (-33.87, 151.21),
    "Asia/Colombo": (6.93, 79.85),
}
_WEDDING_SUN_SIGNS = {0, 1, 2, 7, 9, 10}
_WEDDING_STARS = {3, 4, 9, 11, 12, 14, 16, 18, 20, 25, 26}
_RAHU_EIGHTHS_FROM_MONDAY = (2, 7, 5, 6, 4, 3, 8)
# Within this of the ecliptic at a new or full Moon, there is always an eclipse of some kind.
_ECLIPSE_LATITUDE = 1.4
# The two ephemerides place the end of a tithi or a star up to about a minute apart.
_MARGIN = dt.timedelta(minutes=2)


def broken_bars(window: Window, place: Birth) -> set[str]:
    start, end = moment_of(window.start_jd) + _MARGIN, moment_of(window.end_jd) - _MARGIN
    instants = (start, start + (end - start) / 2, end)
    return {bar for at in instants for bar in bars_at(at, place, window.rule_set == "marriage")}


def bars_at(moment: dt.datetime, place: Birth, wedding: bool) -> Iterator[str]:
    at = ephem.Date(moment.astimezone(dt.UTC).replace(tzinfo=None))
    sun, moon = _longitude(ephem.Sun, at), _longitude(ephem.Moon, at)
    for name, body, orb in (("Jupiter", ephem.Jupiter, 11), ("Venus", ephem.Venus, 10)):
        if abs((_longitude(body, at) - sun + 180) % 360 - 180) < orb:
            yield f"{name} combust"
    half_tithi = int((moon - sun) % 360 // 6)
    new_moons = ephem.previous_new_moon(at), ephem.next_new_moon(at)
    opens, closes = (int(_longitude(ephem.Sun, each) // 30) for each in new_moons)
    full_moons = ephem.previous_full_moon(at), ephem.next_full_moon(at)
    near = [each for each in (*new_moons, *full_moons) if abs(each - at) < 1]
    found = {
        "adhika month": opens == closes,
        "kshaya month": (closes - opens) % 12 == 2,
        "Pitru Paksha": opens == 4 and closes != 4 and half_tithi >= 30,
        "eclipse": any(
            abs(degrees(_ecliptic(ephem.Moon, n).lat)) < _ECLIPSE_LATITUDE for n in near
        ),
        "rikta tithi or new Moon": half_tithi // 2 + 1 in (4, 9, 14, 19, 24, 29, 30),
        "Vishti": 0 < half_tithi < 57 and half_tithi % 7 == 0,
        "Rahu kala": _in_rahu_kala(at, place),
        "Sun's sign": wedding and sun // 30 not in _WEDDING_SUN_SIGNS,
        "nakshatra": wedding and moon * 27 // 360 not in _WEDDING_STARS,
    }
    yield from (name for name, broken in found.items() if broken)


def check_year(
    year: int, rule_set: str, zone: str, rulebook: Rulebook, days: int = 365
) -> tuple[int, list[str]]:
    """How many windows a seeded couple is offered, and a line for each that breaks a bar."""
    first, (latitude, longitude) = dt.date(year, 1, 1), PLACES[zone]
    place = make_birth(first, lat=latitude, lon=longitude, tz=zone)
    grown = (birth for birth in population(400, seed=year) if birth.date.year < year - 19)
    one, other = Chart(next(grown), rulebook), Chart(next(grown), rulebook)
    last, partner = first + dt.timedelta(days - 1), other if rule_set == "marriage" else None
    windows = find_muhurtas(one, rule_set, first, last, place, partner, limit=None).windows
    faults = [
        f"{rule_set}, {zone}, {moment_of(window.start_jd)}: {', '.join(sorted(broken))}"
        for window in windows
        if (broken := broken_bars(window, place))
    ]
    return len(windows), faults


def _ecliptic(body: Any, at: Any) -> Any:
    seen = body(at)
    return ephem.Ecliptic(ephem.Equatorial(seen.g_ra, seen.g_dec, epoch=at))


def _longitude(body: Any, at: Any) -> float:
    """Sidereal, by Lahiri's ayanamsa: 23°51′26″ in 2000, and 50.29″ more each year."""
    years = (at - ephem.J2000) / 365.25
    return float(degrees(_ecliptic(body, at).lon) - 23.8571 - years * 50.29 / 3600) % 360


def _in_rahu_kala(at: Any, place: Birth) -> bool:
    there = ephem.Observer()
    there.lat, there.lon, there.pressure = str(place.latitude), str(place.longitude), 0
    rises = there.previous_rising(ephem.Sun(), start=at, use_center=True)
    sets = there.next_setting(ephem.Sun(), start=rises, use_center=True)
    weekday = ephem.Date(rises + place.longitude / 360).datetime().weekday()
    return bool((at - rises) * 8 // (sets - rises) + 1 == _RAHU_EIGHTHS_FROM_MONDAY[weekday])


def main() -> None:
    """Each year, a wedding at two places and four other sets in turn; and the kshaya of 1983."""
    rulebook, draw = load_rulebook(), random.Random(21)
    others = cycle(name for name in rulebook.muhurta.sets if name != "marriage")
    years = range(FIRST_YEAR, FIRST_YEAR + int(sys.argv[1] if sys.argv[1:] else 10))
    searches = [
        (year, name, zone)
        for year in (1983, *years)
        for name, zone in (
            ("marriage", "Asia/Kolkata"),
            ("marriage", draw.choice(list(PLACES)[1:])),
            *((next(others), draw.choice(list(PLACES))) for _ in range(4)),
        )
    ]
    results = [check_year(*search, rulebook) for search in searches]
    faults = [line for _, lines in results for line in lines]
    windows = sum(count for count, _ in results)
    print(*faults, sep="\n")
    print(f"{len(searches)} searches of a year, {windows} windows, {len(faults)} break a bar.")
    sys.exit(bool(faults))


if __name__ == "__main__":
    main()
