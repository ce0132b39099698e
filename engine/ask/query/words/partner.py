"""The other person of a match: their birth, or their star or sign."""

import datetime as dt
from collections.abc import Sequence
from dataclasses import replace
from typing import Literal, NamedTuple

from horalens.engine.ask.query.query import Partner
from horalens.engine.ask.query.words import places
from horalens.engine.ask.query.words.clocks import Clock
from horalens.engine.ask.query.words.dates import full_year
from horalens.engine.birth.intake import make_birth
from horalens.engine.birth.places.search import Place
from horalens.engine.core.birth import Birth
from horalens.engine.core.errors import InputError
from horalens.engine.core.messages import msg
from horalens.engine.core.zodiac import Nakshatra, Sign
from horalens.engine.language.grammar import Cell, Found, Grammar, has, typed

_YOUNGEST_YEARS = 10
_MOST_TRIED = 6
_OWN = "my|mine|im|am|mera|meri|main|मेरा|मेरी|मैं"


class BirthDate(NamedTuple):
    """`written` is for the reader of birth dates, with the year in full."""

    written: str
    year: int


BIRTHS = Grammar[dt.date]()


@BIRTHS.rule(
    "<birth_date>",
    "digits=<date_token>",
    "day=<day> of? month={month} , year=<number_token>",
    "month={month} day=<day> , year=<number_token>",
    "day=<number_token> month=<day> year=<year>",
    "year=<year> , month={month} day=<day>",
)
def _date(found: Found, on: dt.date) -> BirthDate | None:
    if "digits" in found:
        parts = found["digits"].head.pieces
        if len(parts[0]) > 2:
            return BirthDate("-".join(parts), int(parts[0]))
        year = full_year(int(parts[2]), on.year)
        return BirthDate(f"{parts[0]}/{parts[1]}/{year}", year)
    if not found.fits("year", "<year>") and len(found["year"].head.word) != 2:
        return None
    year = full_year(found.value("year", int), on.year)
    day, month = found["day"].value, found["month"].value
    is_named = found.fits("month", "{month}")
    return BirthDate(f"{year}-{month}-{day}" if is_named else f"{day}/{month}/{year}", year)


def partner_in(text: str, cells: Sequence[Cell], on: dt.date, own: Birth | None) -> Partner | None:
    """None if the text gives nothing of them. `own` is the asker's birth."""
    row, home = BIRTHS.parse(cells, on), own.place if own else ""
    theirs = _theirs(row, own)
    star, sign = (_last(theirs, slot) for slot in ("{star}", "{sign}"))
    pada = _last(theirs, "{pada}") if star else None
    dates = [
        cell
        for cell in theirs
        if isinstance(cell.value, BirthDate) and cell.value.year <= on.year - _YOUNGEST_YEARS
    ]
    found = Partner(
        star=star.holding(Nakshatra) if star else None,
        pada=pada.holding(int) if pada else None,
        sign=sign.holding(Sign) if sign else None,
        sex=_sex(row, next(filter(None, (*dates[-1:], star, sign)), None)),
    )
    if dates:
        try:
            return replace(found, birth=_birth(text, theirs, dates[-1], found.sex, home))
        except InputError as error:
            return replace(found, fault=error.message)
    if (
        not star
        and not sign
        and (
            has(theirs, "{time.born}|<clock>")
            or (has(theirs, "<year>") and has(theirs, "{he}|{she}") and has(theirs, "{month}"))
        )
        and has(theirs, "<year>|{month}")
    ):
        fault = msg("The other person's date of birth needs its day, month and year.")
        return replace(found, fault=fault)
    return found if found != Partner() else None


def _theirs(row: Sequence[Cell], own: Birth | None) -> list[Cell]:
    """A birth of another year is another's, even after "my", as in "my student, born in 1990"."""
    theirs = [cell for at, cell in enumerate(row) if not _is_askers(row, at)]
    if own is None or has(theirs, "<birth_date>|{star}|{sign}"):
        return theirs
    dates = ((at, cell.value) for at, cell in enumerate(row) if isinstance(cell.value, BirthDate))
    first = next((at for at, date in dates if date.year != own.date.year), len(row))
    return [cell for at, cell in enumerate(row) if at >= first or cell in theirs]


def _is_askers(row: Sequence[Cell], at: int) -> bool:
    """It follows "my" or "I am", and nothing between them turns to someone else."""
    for cell in reversed(row[max(at - 8, 0) : at]):
        if cell.head.sentence != row[at].head.sentence:
            break
        if cell.fits("{another}|{and}|with|{se}|match*|compatib*|{term.guna_milan}|{term.chart}"):
            break
        if cell.fits(_OWN) or (cell.fits("i") and has(row[at - 3 : at], "{time.born}")):
            return not has(
                row[at + 1 : at + 4], "wala|wale|wali|वाला|वाले|वाली|boy|girl|ladka|ladki"
            )
    return False


def _last(cells: Sequence[Cell], slot: str) -> Cell | None:
    return next((cell for cell in reversed(cells) if cell.fits(slot)), None)


def _sex(row: Sequence[Cell], given: Cell | None) -> Literal["male", "female"] | None:
    """By the word nearest to what is given of them. Hindi's "wale" may be either."""
    words = [cell for cell in row if cell.fits("{he}|{she}") and not cell.fits("{sign}|wale|वाले")]
    if not words:
        return None
    nearest = min(words, key=lambda cell: abs(cell.first - given.first) if given else 0)
    return "male" if nearest.fits("{he}") else "female"


def _birth(text: str, cells: Sequence[Cell], date: Cell, sex: str | None, home: str) -> Birth:
    clocks = [cell for cell in cells if cell.fits("<clock>")]
    clock = min(clocks, key=lambda cell: abs(cell.first - date.after), default=None)
    place = _birthplace(text, cells, [date, clock] if clock else [date], home)
    if place is None:
        raise InputError(
            "MISSING_PLACE", msg("The other person's birthplace is missing. Give the town as well.")
        )
    return make_birth(
        date.holding(BirthDate).written,
        clock.holding(Clock).written if clock else None,
        place=place,
        sex=sex,
        date_order="dmy" if isinstance(place, Place) and _is_day_first(place, date) else None,
    )


def _is_day_first(place: Place, date: Cell) -> bool:
    """India writes no date with the month first."""
    return place.country == "India" and not (date.head.date and int(date.head.pieces[1]) > 12)


def _birthplace(
    text: str, cells: Sequence[Cell], given: Sequence[Cell], home: str
) -> Place | str | None:
    """Beside the date and time, or after "in". Words that are no known place come back as typed."""
    ends = [at for at, cell in enumerate(cells) if cell in given]
    marked = sorted(
        places.marked_names(cells), key=lambda name: abs(name[0].first - given[-1].after)
    )
    after = ends[-1] + 1 + has(cells[ends[-1] + 1 : ends[-1] + 2], "{ko}")
    # What stands before a date is more often the person's name.
    beside = [places.name_at(cells, after), places.name_at(cells, ends[0] + 1)]
    is_near = bool(beside[0]) and beside[0][0].head.sentence == cells[ends[-1]].head.sentence
    names = (beside[0], *marked, beside[1]) if is_near else (*marked, beside[1], beside[0])
    for name in [each for each in names if each][:_MOST_TRIED]:
        found = places.place_named(text, name, is_sure=name == beside[0] and len(name) == 1)
        if isinstance(found, InputError):
            return _at_home(found, home)
        if found:
            return found
    unknown = [name for name in (*marked[:1], beside[0]) if name and name[0].head.text[0].isupper()]
    return typed(text, unknown[0]) if unknown else None


def _at_home(doubt: InputError, home: str) -> Place:
    """The likeliest of several places, if it alone is in the asker's country: Kochi, Salem."""
    near = [
        each for each in doubt.choices if isinstance(each, Place) and home.endswith(each.country)
    ]
    if doubt.code != "AMBIGUOUS_PLACE" or near != list(doubt.choices[:1]) or not near:
        raise doubt
    return near[0]
