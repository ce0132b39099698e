"""Which column of a client list holds what."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Collection, Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from horalens.engine.birth.place_keys import key_of
from horalens.engine.birth.tables import table
from horalens.engine.core.errors import InputError, quoted

HEADER_WITHIN = 60
_LONGEST_TITLE = 80
_BRACKETS = re.compile(r"[(\[](.*?)[)\]]")
_WORD_BREAK = re.compile(r"[\s_.,:;/*#&'’-]+|(?<=[a-z])(?=[A-Z])")
_ADDRESS = ("town", "district", "state", "country")
_DATE_PARTS = ("year", "month", "day")
_TIME_PARTS = ("hour", "minute", "second")
# Of two columns for one of these the first is taken, and the second is kept in the notes.
_MAY_REPEAT = ("notes", "tags", "name", "place", "sex")


class Columns(NamedTuple):
    """`fields` gives each known column's position."""

    titles: list[str]
    fields: dict[str, int]

    @property
    def unknown(self) -> dict[int, str]:
        known = set(self.fields.values())
        return {
            index: title or f"Column {index + 1}"
            for index, title in enumerate(self.titles)
            if index not in known
        }

    def title(self, field: str) -> str:
        return self.titles[self.fields[field]] if field in self.fields else ""

    def hint(self, field: str) -> str:
        """What the title says in brackets: "ist" for "Time (IST)"."""
        return " ".join(_BRACKETS.findall(self.title(field))).lower().strip("° ")


def fields_named(cells: Sequence[str]) -> set[str]:
    return {field for field, _ in _meanings(cells) if field}


def is_header(fields: Collection[str]) -> bool:
    has_date = "date" in fields or all(part in fields for part in _DATE_PARTS)
    return has_date and any(name in fields for name in ("name", "first_name", "last_name"))


def read_header(titles: list[str]) -> Columns:
    """A title that speaks of the birth outranks a bare one: "Date of birth" beside "Date"."""
    claims: dict[str, list[tuple[bool, int]]] = defaultdict(list)
    for index, (field, of_birth) in enumerate(_meanings(titles)):
        if field:
            claims[field].append((not of_birth, index))
    fields = {}
    for field, ranked in claims.items():
        first, *others = sorted(ranked)
        if others and others[0][0] == first[0] and field not in _MAY_REPEAT:
            raise InputError(
                "AMBIGUOUS_COLUMN",
                f"The columns {quoted(titles[first[1]])} and {quoted(titles[others[0][1]])} seem "
                "to hold the same thing. Rename the one that is not about the birth.",
            )
        fields[field] = first[1]
    of_birth_fields = {field for field, ranked in claims.items() if not min(ranked)[0]}
    # A bare Time straight after another Date is the appointment's.
    other_dates = [index for _, index in claims.get("date", ()) if index != fields["date"]]
    if "time" not in of_birth_fields and fields.get("time", 0) - 1 in other_dates:
        del fields["time"]
    for field in _superseded(fields, of_birth_fields):
        fields.pop(field, None)
    return Columns(titles, fields)


def _superseded(fields: dict[str, int], of_birth: set[str]) -> list[str]:
    """Known columns that another makes needless, or that are about today's address."""
    dropped: list[str] = []
    if all(part in fields for part in _DATE_PARTS) and "date" not in of_birth:
        dropped.append("date")
    else:
        dropped += _DATE_PARTS
    if "time" in fields:
        dropped += _TIME_PARTS
    if "name" in fields:
        dropped += ["first_name", "middle_name"]
    if "place" in of_birth and "town" in fields and "town" not in of_birth:
        dropped += [field for field in _ADDRESS if field not in of_birth]
    elif "town" in of_birth and "place" not in of_birth:
        dropped.append("place")
    return dropped


def _meanings(titles: Sequence[str]) -> list[tuple[str, bool]]:
    """Beside a year and a month with no day, "Birth day" or "Date" is the day of the month."""
    meanings = [_meaning(title) for title in titles]
    fields = {field for field, _ in meanings}
    if {"year", "month"} <= fields and "day" not in fields:
        days = (key_of(title) in ("birthday", "date") for title in titles)
        return [("day", True) if day else m for day, m in zip(days, meanings, strict=True)]
    return meanings


@lru_cache(maxsize=1024)
def _meaning(title: str) -> tuple[str, bool]:
    """A title's field, if it has one, and whether it speaks of the birth."""
    if len(title) > _LONGEST_TITLE:
        return "", False
    title = unicodedata.normalize("NFKC", title)
    by_key, birth_words, fillers = _vocabulary()
    # Brackets may hold the unit that tells two fields apart, or only a format.
    for text in (title, _BRACKETS.sub(" ", title)):
        words = [key for word in _WORD_BREAK.split(text) if (key := key_of(word))]
        whole = "".join(words)
        bare = "".join(word for word in words if word not in birth_words | fillers)
        of_birth = whole in ("dob", "tob", "pob") or "birth" in whole or birth_words & set(words)
        for key in (whole, bare, re.sub("^birth|(of)?birth$", "", bare)):
            if key in by_key:
                return by_key[key], bool(of_birth)
    return "", False


@cache
def _vocabulary() -> tuple[dict[str, str], frozenset[str], frozenset[str]]:
    words = table("columns")
    return (
        {key_of(title): field for field, titles in words["fields"].items() for title in titles},
        frozenset(map(key_of, words["birth_words"])),
        frozenset(map(key_of, words["fillers"])),
    )
