"""The options that match one subject against many clients, and sort, filter and export them."""

import inspect
from collections.abc import Collection, Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

from horalens.app.cli.exports import ForceOption
from horalens.app.cli.options import keyword_option, option
from horalens.app.cli.output import current_language
from horalens.app.escaping import csv_bytes
from horalens.app.present.blocks import cell_text
from horalens.app.writing import require_ending, require_writable, save
from horalens.engine.core.errors import InputError, quoted, with_suggestion
from horalens.engine.core.messages import msg
from horalens.engine.core.words import joined
from horalens.engine.matching.match import ChartOrMoon
from horalens.engine.matching.poruthams import NAMES
from horalens.engine.matching.validation import Direction
from horalens.engine.rules.rulebook import Rulebook
from horalens.engine.rules.schema.matching import MAXIMUM

if TYPE_CHECKING:
    from horalens.engine.clients.client import Client
    from horalens.engine.readings.match_list import MatchList

_PANEL = "Against many clients"
_SHAPING: dict[str, tuple[Any, str, str]] = {
    "sort": (str | None, "name|points|poruthams", "The order of the list. Default: name."),
    "min_points": (float | None, "0-36", "Only those who may reach so many points."),
    "min_poruthams": (int | None, "0-10", "Only those who may reach so many poruthams."),
    "without": (list[str] | None, "DOSHA", "nadi, bhakoot, rajju, vedha or mangal. Repeatable."),
    "csv": (Path | None, "FILE", "Also write the table as CSV."),
}


def list_options() -> list[inspect.Parameter]:
    flags: dict[str, tuple[Any, str, str]] = {}
    for key in "ab":
        side = key.upper()
        flags[f"{key}_tag"] = (str | None, "TAG", f"As {side}, each client with this tag.")
        flags[f"{key}_list"] = (list[str] | None, "NAME|ID", f"As {side}, a client. Repeatable.")
    options = [
        keyword_option(name, Annotated[kind, option(metavar, text, panel=_PANEL)])
        for name, (kind, metavar, text) in (flags | _SHAPING).items()
    ]
    return [*options, keyword_option("force", ForceOption, False)]


def listed_side(flags: Mapping[str, Any]) -> str | None:
    """The side that is many clients, or None for one pair."""
    sides = [key for key in "ab" if flags[f"{key}_tag"] is not None or flags[f"{key}_list"]]
    if len(sides) > 1:
        raise InputError("INVALID_OPTION", msg("Only one side can be a tag or a list."))
    if not sides and (stray := [name for name in _SHAPING if flags[name] not in (None, [])]):
        names = joined(f"--{name.replace('_', '-')}" for name in stray)
        message = msg("Give --a-tag, --b-tag or a list, or leave out {flags}.", flags=names)
        raise InputError("INVALID_OPTION", message)
    return sides[0] if sides else None


def match_list(
    subject: ChartOrMoon,
    own_id: str,
    side: str,
    flags: Mapping[str, Any],
    rulebook: Rulebook,
    direction: Direction,
) -> "MatchList":
    """The subject, if a saved client, is left out of the list. It writes the CSV if asked."""
    from horalens.engine.readings.match_list import DOSHA_NAMES, Wanted, match_many

    without = [word for text in flags["without"] or () for word in text.replace(",", " ").split()]
    wanted = Wanted(
        _within("--min-points", flags["min_points"] or 0, MAXIMUM),
        _within("--min-poruthams", flags["min_poruthams"] or 0, len(NAMES)),
        [_one_of("--without", word, DOSHA_NAMES) for word in without],
    )
    order = _one_of("--sort", flags["sort"] or "name", ("name", "points", "poruthams"))
    if path := flags["csv"]:
        require_ending(path, msg("a CSV table"), ".csv")
        require_writable(path, force=flags["force"])
    clients = _clients(flags[f"{side}_tag"], flags[f"{side}_list"] or [])
    others = (client for client in clients if client.id != own_id)
    many = match_many(subject, others, side, rulebook, direction).filtered(wanted).ordered(order)
    if path:
        save(path, _csv(many), force=flags["force"])
    return many


def _clients(tag: str | None, names: list[str]) -> list["Client"]:
    from horalens.app.cli.match_options import client_named
    from horalens.app.store.store import open_store

    store, clients = open_store(), []
    if tag is not None and not (tag and (clients := store.clients(tag=tag, notices=False))):
        message = msg("No saved client has the tag {tag}.", tag=quoted(tag))
        raise InputError("UNKNOWN_TAG", with_suggestion(message, tag, store.tags()))
    for number, name in enumerate(names, 1):
        try:
            clients.append(client_named(store, name))
        except InputError as error:
            message = msg("Entry {number} of the list: {text}", number=number, text=error.message)
            raise InputError(error.code, message) from None
    by_id = {client.id: client for client in clients}
    return sorted(by_id.values(), key=lambda c: c.name.casefold()) if names else clients


def _within(flag: str, value: Any, most: int) -> Any:
    if not 0 <= value <= most:
        message = msg("{flag} must be from 0 to {most}.", flag=flag, most=most)
        raise InputError("INVALID_OPTION", message)
    return value


def _one_of(flag: str, given: str, choices: Collection[str]) -> Any:
    if (word := given.strip().lower()) not in choices:
        message = msg(
            "{flag} takes {choices}, not {given}.",
            flag=flag,
            choices=joined(choices, "or"),
            given=quoted(given),
        )
        raise InputError("INVALID_OPTION", message)
    return word


def _csv(many: "MatchList") -> bytes:
    from horalens.app.present.match.many import table

    drawn, language = table(many), current_language()
    titles = [language.say(column.title) for column in drawn.columns]

    def cell(value: object) -> object:
        is_kept = value is None or isinstance(value, int | float)
        return value if is_kept else cell_text(value, language)

    return csv_bytes([dict(zip(titles, map(cell, row), strict=True)) for row in drawn.rows])
