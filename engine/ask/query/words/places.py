"""The places that a question names, found in the atlas."""

from collections.abc import Iterator, Sequence

from horalens.engine.birth.places import areas, matching
from horalens.engine.birth.places.atlas import Fit, Match, Town
from horalens.engine.birth.places.keys import Naming, key_of
from horalens.engine.birth.places.search import Place, resolve_place
from horalens.engine.core.birth import Birth
from horalens.engine.core.errors import InputError
from horalens.engine.language.grammar import Cell, typed

_SHORTEST, _SHORT_NAMES = 4, ("us", "usa", "uk", "uae", "goa")
_LONGEST_NAME, _MOST_TRIED = 5, 6
# Almost any word is some village, so one that nothing marks as a place must be a town.
_TOWN, _CITY, _LARGE_CITY = 20_000, 300_000, 1_000_000


def name_at(cells: Sequence[Cell], at: int, step: int = 1) -> Sequence[Cell]:
    """The words that may be a place's name, from this cell on, or back from it."""
    taken: list[Cell] = []
    while 0 <= at < len(cells) and len(taken) < _LONGEST_NAME:
        cell = cells[at]
        if not _may_be_name(cell) or (taken and cell.head.sentence != taken[0].head.sentence):
            break
        taken.append(cell)
        at += step
    return taken[::step]


def marked_names(cells: Sequence[Cell]) -> Iterator[Sequence[Cell]]:
    """Those after "in", "at" or "place", and before "me"."""
    for at, cell in enumerate(cells):
        if cell.fits("{place_label}|{place_before}") and (name := name_at(cells, at + 1)):
            yield name
        elif cell.fits("{me}") and (name := name_at(cells, at - 1, -1)):
            yield name[-2:]


def place_named(text: str, name: Sequence[Cell], is_sure: bool) -> Place | InputError | None:
    """The longest run of the words, from either end, that is a place or may be several."""
    runs = [name[:end] for end in range(len(name), 0, -1)] + [name[-1:]]
    for run in runs:
        words = typed(text, run)
        found = _usual_matches(words)
        least = 0 if is_sure or words[0].isupper() else _TOWN
        if found and found[0].town.population >= least:
            try:
                return resolve_place(words)
            except InputError as error:
                return error
    return None


def undertaking_place(text: str, cells: Sequence[Cell]) -> str | None:
    for name in list(marked_names(cells))[:_MOST_TRIED]:
        place = place_named(text, name, is_sure=False)
        if isinstance(place, Place) and place.population >= _TOWN:
            return place.label
    return None


def home_or_abroad(text: str, cells: Sequence[Cell], birth: Birth) -> tuple[str, ...]:
    """The sense of a side that names a country, a state or a city."""
    for size in (2, 1):
        for at in range(min(len(cells) - size + 1, _MOST_TRIED)):
            run = cells[at : at + size]
            words = typed(text, run)
            if (all(map(_may_be_name, run)) or words == "US") and (town := _well_known(words)):
                is_home = town.zone == birth.zone or birth.place.endswith(town.region.country)
                return ("homeland" if is_home else "abroad",)
    return ()


def _well_known(words: str) -> Town | None:
    """The city, or the largest town of the country or state, that the words would call to mind.

    Short words are codes of places by chance (MBA, CA), and so are many in lower case (sale).
    """
    if len(words) < _SHORTEST and key_of(words) not in _SHORT_NAMES:
        return None
    for town in areas.largest_towns(words, 1):
        is_country = key_of(town.region.country) == key_of(words)
        if is_country or town.region.iso == "IN" or town.population >= _LARGE_CITY:
            return town
    for match in _usual_matches(words)[:1]:
        is_indian = match.town.region.iso == "IN"
        if words[0].isupper():
            least = _TOWN if is_indian else _CITY
        elif is_indian or match.naming is Naming.MAIN:
            least = _CITY if is_indian else _LARGE_CITY
        else:
            continue
        if match.town.population >= least:
            return match.town
    return None


def _usual_matches(words: str) -> list[Match]:
    """Abroad, only a great city is known by another name: "Gold" is not the Gold Coast."""
    return [
        match
        for match in matching.matches(words)
        if match.fit <= Fit.FORMER and match.naming is not Naming.CODE
        if match.naming is Naming.MAIN
        or not words.isascii()
        or match.town.region.iso == "IN"
        or match.town.population >= _LARGE_CITY
    ]


def _may_be_name(cell: Cell) -> bool:
    return cell.fits("<word_token>") and cell.fits("<plain>|new") and not cell.fits("{no_place}")
