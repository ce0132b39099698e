"""Time zones, from the pinned tzdata package alone: system copies differ before 1970."""

import datetime as dt
from functools import cache
from importlib import resources
from zoneinfo import ZoneInfo

from horalens.engine.birth.typed import tidy
from horalens.engine.core.errors import InputError, quoted, suggestion

_HOUR = 3600
# The shortest spell of "negative summer time", Morocco's for Ramadan, lasts four weeks.
_DAYS_OF_A_YEAR = range(20, 400, 20)


def zone_named(name: str | float) -> ZoneInfo:
    """The zone with this IANA name, in any case."""
    key = _keys().get(tidy(name).replace(" ", "_"))
    if key is None:
        raise InputError(
            "UNKNOWN_ZONE",
            f"The time zone {quoted(name)} is not known.{_nearest(tidy(name))} Give a name such "
            "as Asia/Kolkata, an offset such as +05:30, or LMT.",
        )
    return _load(key)


def zone_at(latitude: float, longitude: float) -> ZoneInfo:
    """The zone that holds a point; at sea, the nautical one."""
    import tzfpy  # Slow to load, and most births name their place or their offset.

    nautical = f"Etc/GMT{-round(longitude / 15):+d}"
    return zone_named(tzfpy.get_tz(longitude, latitude) or nautical)


def offset_seconds(moment: dt.datetime) -> int:
    return round((moment.utcoffset() or dt.timedelta()).total_seconds())


def summer_seconds(moment: dt.datetime) -> int:
    """How far summer or war time had put the clock forward; never negative.

    For Ireland, Morocco and Namibia tzdata calls the forward clock standard and gives the other
    a negative saving. Here the clock that they go back to each year is the standard.
    """
    saving = _saving(moment)
    if saving:
        return max(saving, 0)
    goes_back = all(
        any(_saving(moment + dt.timedelta(days=way * days)) < 0 for days in _DAYS_OF_A_YEAR)
        for way in (-1, 1)
    )
    return _HOUR if goes_back else 0


def borrowed_from(zone: ZoneInfo) -> str | None:
    """The zone whose history before 1970 tzdata gives this one, if it has none of its own."""
    return _borrowers().get(zone.key)


def _saving(moment: dt.datetime) -> int:
    return round((moment.dst() or dt.timedelta()).total_seconds())


def _nearest(typed: str) -> str:
    city = "/" + typed.replace(" ", "_").rpartition("/")[2]
    same_city = [key for lower, key in _keys().items() if lower.endswith(city)]
    return f" Did you mean '{same_city[0]}'?" if same_city else suggestion(typed, _keys().values())


@cache
def _load(key: str) -> ZoneInfo:
    with resources.files("tzdata").joinpath(f"zoneinfo/{key}").open("rb") as file:
        return ZoneInfo.from_file(file, key)


def _lines(name: str) -> list[str]:
    lines = resources.files("tzdata").joinpath(name).read_text("utf-8").splitlines()
    return [line for line in lines if line and not line.startswith("#")]


@cache
def _keys() -> dict[str, str]:
    return {key.lower(): key for key in _lines("zones") if key != "Factory"}


@cache
def _borrowers() -> dict[str, str]:
    """Links that stand for a country; the rest are only old spellings."""
    of_countries = {line.split("\t")[2] for line in _lines("zoneinfo/zone.tab")}
    links = (line.split() for line in _lines("zoneinfo/tzdata.zi") if line.startswith("L "))
    return {name: target for _, target, name in links if name in of_countries}
