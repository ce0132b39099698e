"""The places that a question names, found in the atlas."""

from collections.abc import Iterator, Sequence

from horalens.engine.birth.places import areas, matching
from horalens.engine.birth.places.atlas import Fit, Match
from horalens.engine.birth.places.search import Place, resolve_place
from horalens.engine.core.birth import Birth
from horalens.engine.core.errors import InputError
from horalens.engine.language.grammar import Cell, typed

_LONGEST_NAME, _MOST_TRIED = 5, 6
# Almost any word is some village, so one that nothing marks as a place must be a town.
_TOWN, _CITY = 20_000, 100_000


def name_at(cells: Sequence[Cell], at: int, step: int = 1) -> Sequence[Cell]:
    """The words that may be a place's name, from this cell on, or back from it."""
    taken: list[Cell] = []
    while 0 <= at < len(cells) and len(taken) < _LONGEST_NAME:
        cell = cells[at]
        is_word = (
            cell.fits("<word_token>") and cell.fits("<plain>|new") and not cell.fits("{no_place}")
        )
        if not is_word or (taken and cell.head.sentence != taken[0].head.sentence):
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
        found = [match for match in matching.matches(words) if _is_whole(match)]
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
            is_plain = all(cell.fits("<plain>|new") and not cell.fits("{no_place}") for cell in run)
            if not (is_plain or words == "US"):
                continue
            cities = (m.town for m in matching.matches(words) if _is_whole(m))
            towns = areas.largest_towns(words, 1) or [t for t in cities if t.population >= _CITY]
            if towns:
                town = towns[0]
                is_home = town.zone == birth.zone or birth.place.endswith(town.region.country)
                return ("homeland" if is_home else "abroad",)
    return ()


def _is_whole(match: Match) -> bool:
    return match.fit <= Fit.FORMER
