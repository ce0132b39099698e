"""A subject of a match, from flags or a batch line. No error repeats birth data."""

import inspect
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, NamedTuple

from horalens.app.cli.options import BIRTH_OPTIONS, birth_from, text_options
from horalens.engine.core.errors import InputError, with_suggestion
from horalens.engine.core.messages import msg
from horalens.engine.core.plain import JsonObject
from horalens.engine.core.words import joined
from horalens.engine.matching.match import ChartOrMoon
from horalens.engine.matching.validation import (
    MOON_KEYS,
    Versions,
    about_subject,
    admit_moon,
    admit_versions,
)
from horalens.engine.rules.rulebook import Rulebook
from horalens.engine.vedic.chart import Chart

if TYPE_CHECKING:
    from horalens.app.store.store import Store
    from horalens.engine.clients.client import Client

_FLAGS = {
    "client": ("NAME|ID", "A saved client."),
    "nakshatra": ("NAME", "The Moon's nakshatra."),
    "pada": ("1-4", "Its pada."),
    "sign": ("NAME", "The Moon's sign. Default: the pada's."),
    "sign_half": ("first|second", "For Purva Ashadha 1 and Shravana 2."),
    "temporal_relation": ("friend|enemy", "For compound friendship."),
    **{name: flag for name, flag in BIRTH_OPTIONS.items() if name != "sex"},
    "date": ("DATE", "A birth date, in place of the Moon's facts."),
}
_UNREAD_KEYS = ("id", "name", "sex")

# The birth reader's own messages quote the date, time or place, so these stand in for them.
_BIRTH_FAULTS = {
    "MISSING_DATE": msg("the birth date is missing. Give `date`."),
    "INVALID_DATE": msg("the birth date cannot be read. Write it as YYYY-MM-DD."),
    "AMBIGUOUS_DATE": msg("the date can be read two ways. Write YYYY-MM-DD, or give `date_order`."),
    "DATE_OUT_OF_RANGE": msg("the birth date is outside the years that Horalens covers."),
    "INVALID_TIME": msg("the birth time cannot be read. Write it as HH:MM, or leave it out."),
    "REPEATED_TIME": msg("the clocks showed that time twice. Give `fold` as 0 or 1."),
    "SKIPPED_TIME": msg("the clocks skipped that time. Correct it, or give the offset as `tz`."),
    "MISSING_PLACE": msg("the birth place is missing. Give `place`, or `lat` and `lon`."),
    "UNKNOWN_PLACE": msg("the place was not found. Check its spelling, or give `lat` and `lon`."),
    "AMBIGUOUS_PLACE": msg("several places have that name. Add the state or country."),
    "INVALID_COORDINATE": msg("the coordinates cannot be read. Give `lat` and `lon` in degrees."),
    "INVALID_FOLD": msg("`fold` must be 0 or 1."),
    "UNKNOWN_ZONE": msg("the zone is unknown. Give `tz` as an IANA name, an offset or LMT."),
}
_OTHER_FAULT = msg("the birth cannot be read. Give it to `horalens chart`, which names the cause.")
_NO_CLIENT = msg("no saved client has that name or id.")
_SEVERAL_CLIENTS = msg(
    "several clients have that name. Give an id, which `horalens clients list` shows."
)


class NamedSubject(NamedTuple):
    """Only a saved client has a `name` and a `client_id`."""

    subject: ChartOrMoon
    name: str = ""
    client_id: str = ""


def subject_options(key: str, panel: str | None = None) -> list[inspect.Parameter]:
    """One subject's flags, each beginning with its key."""
    return text_options(_FLAGS, panel or f"Subject {key.upper()}", f"{key}_")


def flags_of(key: str, flags: Mapping[str, Any]) -> JsonObject:
    """One subject's values, without the prefix of their flags."""
    return {name: flags[f"{key}_{name}"] for name in _FLAGS}


def subject_from(
    label: str, given: object, rulebook: Rulebook, *, derive_sign: bool
) -> ChartOrMoon:
    return named_subject(label, given, rulebook, derive_sign=derive_sign).subject


def named_subject(
    label: str, given: object, rulebook: Rulebook, *, derive_sign: bool
) -> NamedSubject:
    """A saved client, a birth or Moon facts. `label` names the subject in errors."""
    if not isinstance(given, Mapping):
        return NamedSubject(admit_moon(label, given, rulebook))
    stated = {k: v for k, v in given.items() if v is not None and k not in _UNREAD_KEYS}
    if "client" not in stated and stated.keys().isdisjoint(BIRTH_OPTIONS):
        return NamedSubject(admit_moon(label, stated, rulebook, derive_sign=derive_sign))
    admit_versions(label, stated, rulebook)
    details = {key: value for key, value in stated.items() if key not in Versions._fields}
    try:
        if "client" in details:
            return _client(details, rulebook)
        return NamedSubject(_chart(details, rulebook))
    except InputError as error:
        raise InputError(error.code, about_subject(label, error.message)) from None


def _chart(details: JsonObject, rulebook: Rulebook) -> Chart:
    if not details.keys().isdisjoint(MOON_KEYS):
        fault = msg("it has both a birth and Moon facts. Give one or the other.")
        raise InputError("INVALID_MOON_FACT", fault)
    if unknown := [key for key in details if key not in BIRTH_OPTIONS]:
        hint = msg("A birth has {keys}.", keys=joined(BIRTH_OPTIONS))
        fault = with_suggestion(msg("one of its keys is unknown."), unknown[0], BIRTH_OPTIONS, hint)
        raise InputError("INVALID_OPTION", fault)
    try:
        return Chart(birth_from(details), rulebook)
    except InputError as error:
        raise InputError(error.code, _BIRTH_FAULTS.get(error.code, _OTHER_FAULT)) from None


def _client(details: JsonObject, rulebook: Rulebook) -> NamedSubject:
    if details.keys() - {"client", "date_order"}:
        fault = msg("give a saved client or the details of a birth or Moon, not both.")
        raise InputError("INVALID_OPTION", fault)
    # Most matches never open the store.
    from horalens.app.store.store import open_store

    client = client_named(open_store(), str(details["client"]))
    return NamedSubject(Chart(client.birth, rulebook), client.name, client.id)


def client_named(store: "Store", given: str) -> "Client":
    from horalens.app.store.lookup import saved_client

    try:
        return saved_client(store, given)
    except InputError as error:
        # The store's own messages quote what was given, and tell namesakes apart by birth date.
        if error.code == "AMBIGUOUS_CLIENT":
            raise InputError(error.code, _SEVERAL_CLIENTS) from None
        names = (each.name for each in store.clients(given) or store.clients())
        fault = with_suggestion(_NO_CLIENT, given, names, msg("Give the whole name."))
        raise InputError(error.code, fault) from None
