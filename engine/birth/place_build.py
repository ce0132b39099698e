"""Derive the place index from GeoNames, in a process of its own that gives its memory back."""

import gc
import sqlite3
import sys
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from typing import Any

import orjson

from horalens.engine.birth.place_index import geonames_file
from horalens.engine.birth.place_keys import AREA_WORDS, Naming, key_of
from horalens.engine.birth.tables import table

Record = dict[str, Any]

_SCHEMA = """
PRAGMA journal_mode = OFF;
PRAGMA cache_size = -64000;
CREATE TABLE places (
    id INTEGER PRIMARY KEY, name, area INTEGER, latitude, longitude, zone, population
);
CREATE TABLE names (key, place, naming, PRIMARY KEY (key, place)) WITHOUT ROWID;
CREATE TABLE areas (id INTEGER PRIMARY KEY, region, country);
CREATE TABLE area_names (key, area, naming, PRIMARY KEY (key, area)) WITHOUT ROWID;
"""


def build(path: Path) -> None:
    """Write the index. Places are numbered from the most populous down."""
    towns = _towns()
    codes = sorted({(town["countrycode"], town["admin1code"]) for town in towns})
    areas = {code: number for number, code in enumerate(codes)}
    places = (
        (number, town["name"], areas[town["countrycode"], town["admin1code"]], town["latitude"],
         town["longitude"], town["timezone"], town["population"])
        for number, town in enumerate(towns)
    )  # fmt: skip
    with closing(sqlite3.connect(path)) as index:
        index.executescript(_SCHEMA)
        with index:
            index.executemany("INSERT INTO places VALUES (?, ?, ?, ?, ?, ?, ?)", places)
            index.executemany("INSERT INTO names VALUES (?, ?, ?)", _names(towns))
            _add_areas(index, codes)


def _towns() -> list[Record]:
    """Every town, largest first, without the entries that repeat one on the same spot."""
    records = orjson.loads(geonames_file("cities500").read_bytes()).values()
    towns: dict[tuple[str, float, float], Record] = {}
    for town in sorted(records, key=lambda town: -town["population"]):
        town["key"] = key_of(town["name"])
        spot = town["key"], round(town["latitude"], 2), round(town["longitude"], 2)
        towns.setdefault(spot, town)
    return list(towns.values())


def _names(towns: list[Record]) -> Iterator[tuple[str, int, int]]:
    well_known = {
        (country, key_of(city)): names
        for country, cities in table("places")["cities"].items()
        for city, names in cities.items()
    }
    main, alias, code = map(int, Naming)
    for number, town in enumerate(towns):
        # Lower-case Latin entries are machine transliterations, which nobody types.
        others = [n for n in town["alternatenames"] if not (n.isascii() and n.islower())]
        namings = {key_of(n): code for n in others if len(n) <= 4 and n.isupper()}
        spelt = "\n".join(n for n in others if len(n) > 4 or not n.isupper())
        namings.update(dict.fromkeys(key_of(spelt).split("\n"), alias))
        namings[town["key"]] = main
        for name in well_known.pop((town["countrycode"], town["key"]), ()):
            namings[key_of(name)] = main
        yield from ((key, number, naming) for key, naming in namings.items() if key)


def _add_areas(index: sqlite3.Connection, codes: list[tuple[str, str]]) -> None:
    countries = orjson.loads(geonames_file("countries").read_bytes())
    other = table("places")
    for number, (iso, code) in enumerate(codes):
        country = countries[iso]["name"].strip()
        region = table("regions").get(iso, {}).get(code, "")
        aliases = other["regions"].get(iso, {})
        parents = other["parent_regions"].get(iso, {}).get(region, [])
        names = [country, iso, countries[iso]["iso3"], *other["countries"].get(iso, ())]
        names += [region, *aliases.get(region, ()), code if code.isalpha() else ""]
        names += [_bare(region), _bare(country)]
        former = [name for parent in parents for name in (parent, *aliases.get(parent, ()))]
        namings = {key_of(name): Naming.ALIAS for name in former}
        namings |= {key_of(name): Naming.MAIN for name in names}
        index.execute("INSERT INTO areas VALUES (?, ?, ?)", (number, region, country))
        index.executemany(
            "INSERT INTO area_names VALUES (?, ?, ?)",
            [(key, number, int(naming)) for key, naming in namings.items() if key],
        )


def _bare(area: str) -> str:
    return " ".join(word for word in area.split() if word.lower() not in AREA_WORDS)


if __name__ == "__main__":
    gc.disable()  # Millions of objects and no cycles: collecting would only cost time.
    build(Path(sys.argv[1]))
