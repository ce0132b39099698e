"""`horalens clients`: import, search, tag, correct, export, back up and restore the clients."""

from collections.abc import Iterable
from pathlib import Path
from typing import Annotated, Literal

import typer

from horalens.app.cli.client_choice import Choice, SearchOption, TagOption, WhenOption
from horalens.app.cli.client_import import client_json, import_files
from horalens.app.cli.draw import draw
from horalens.app.cli.options import JsonOption, LangOption, OnOption, RulebookOption
from horalens.app.cli.output import (
    current_language,
    print_json,
    print_table,
    say,
    warn,
)
from horalens.app.escaping import one_line
from horalens.app.present.backups import (
    backup_warnings,
    made_json,
    made_sentence,
    rescued_blocks,
    restored_blocks,
    restored_json,
)
from horalens.app.present.blocks import Block, Paragraph
from horalens.app.present.client import rectified_json
from horalens.app.present.client_flags import (
    DEPENDS_ON_THE_TIME,
    client_flags,
    offered_correction,
    retagged,
)
from horalens.app.store.backup import make_backup, read_backup, require_no_loss, restore
from horalens.app.store.backup_format import encoded
from horalens.app.store.client_files import clients_csv, summary_row
from horalens.app.store.lookup import saved_client
from horalens.app.store.rescue import rescue
from horalens.app.store.store import open_store
from horalens.app.today import today
from horalens.app.writing import require_ending, require_writable, save, save_folder
from horalens.engine.birth.clocks.doubts import OtherClock, keep_offset, with_notices
from horalens.engine.clients.client import Client, tags_in
from horalens.engine.clients.files.jhd import jhd_files
from horalens.engine.core.errors import InputError
from horalens.engine.core.messages import msg
from horalens.engine.core.plain import JsonObject, plain
from horalens.engine.core.words import series, utc_offset

command = typer.Typer(
    help="Import, list, search, tag, correct, export, back up and restore saved clients."
)
command.command("import")(import_files)

_Force = Annotated[bool, typer.Option("--force", help="Replace files that exist.")]


@command.command("list")
def list_clients(
    search: SearchOption = "",
    tag: TagOption = "",
    when: WhenOption = None,
    rulebook: RulebookOption = "default",
    on: OnOption = None,
    json: JsonOption = False,
    lang: LangOption = None,
) -> None:
    """List the saved clients by name, or search their charts by a condition."""
    choice = Choice(search, tag, when, rulebook, on)
    chosen = choice.with_doubts()
    if json:
        print_json({"clients": [_listed_json(*each) for each in chosen]})
        return
    if not chosen:
        say(
            msg("No clients are saved yet.")
            if choice.is_everyone
            else msg("No saved client matches.")
        )
        return
    clients = [client for client, _ in chosen]
    flags = [
        [*client_flags(c, today()), *[DEPENDS_ON_THE_TIME] * bool(doubt)] for c, doubt in chosen
    ]
    rows = [summary_row(client) for client in clients]
    if any(flags):
        rows = [row | {msg("Note"): series(own)} for row, own in zip(rows, flags, strict=True)]
    _print_clients(rows)
    if any(map(offered_correction, clients)):
        warn(msg("Some saved offsets are in doubt. `horalens clients correct` says why."))


@command.command("tag")
def tag_clients(
    tags: Annotated[str, typer.Argument(help="A tag, or several with commas between.")],
    search: SearchOption = "",
    tag: TagOption = "",
    when: WhenOption = None,
    rulebook: RulebookOption = "default",
    on: OnOption = None,
    remove: Annotated[bool, typer.Option("--remove", help="Take it off instead.")] = False,
    json: JsonOption = False,
    lang: LangOption = None,
) -> None:
    """Tag the clients whom `list` would give."""
    choice = Choice(search, tag, when, rulebook, on)
    if choice.is_everyone:
        raise InputError(
            "INVALID_OPTION", msg("Choose the clients with --when, --search or --tag.")
        )
    ids = [client.id for client in choice.clients()]
    count = open_store().retag(ids, tags_in([tags]), remove=remove)
    _report(
        json, {"found": len(ids), "changed": count}, [Paragraph(retagged(count, removed=remove))]
    )


@command.command("correct")
def correct(
    client: Annotated[str | None, typer.Argument(help="A saved client's name or id.")] = None,
    all_: Annotated[
        bool, typer.Option("--all", help="Every client whose offset is in doubt.")
    ] = False,
    keep: Annotated[bool, typer.Option("--keep", help="Confirm the saved offset instead.")] = False,
    json: JsonOption = False,
    lang: LangOption = None,
) -> None:
    """Correct offsets that the clock history contradicts. With no client, only list them."""
    if client is not None and all_:
        raise InputError("INVALID_OPTION", msg("Give a client or --all, and not both."))
    store, change = open_store(), client is not None or all_
    chosen = store.clients() if client is None else [saved_client(store, client)]
    offers = [(each, clock) for each in chosen if (clock := offered_correction(each))]
    if change:
        store.correct([(c, keep_offset(c.birth) if keep else clock.birth) for c, clock in offers])
    if json:
        listed = [{"id": c.id, "name": c.name} | _doubts_json(c) for c, _ in offers]
        corrected, kept = len(offers) * (change and not keep), len(offers) * (change and keep)
        print_json({"clients": listed, "corrected": corrected, "kept": kept})
    else:
        _print_corrections(offers, change=change, keep=keep)


@command.command("export")
def export(
    target: Annotated[Path, typer.Argument(help="A CSV file, or a folder for .jhd files.")],
    format_: Annotated[Literal["csv", "jhd"], typer.Option("--format")] = "csv",
    search: SearchOption = "",
    tag: TagOption = "",
    when: WhenOption = None,
    rulebook: RulebookOption = "default",
    on: OnOption = None,
    force: _Force = False,
    json: JsonOption = False,
    lang: LangOption = None,
) -> None:
    """Write the clients as one CSV file, or as a .jhd file each."""
    if format_ == "csv":
        other_way = msg("For .jhd files, give a folder and --format jhd.")
        require_ending(target, msg("CSV"), ".csv", ".txt", other_way=other_way)
    elif not target.is_dir():
        require_ending(target, msg("a folder of .jhd files"))
    clients = Choice(search, tag, when, rulebook, on).clients()
    if not clients:
        message = msg("There are no such saved clients, so nothing was written.")
        raise InputError("NO_CLIENTS", message)
    left_out = []
    if format_ == "csv":
        save(target, clients_csv(clients), force=force, make_folder=True)
    else:
        save_folder(target, jhd_files(clients), force=force)
        left_out = [client.name for client in clients if not client.birth.has_time]
    for name in map(one_line, left_out):
        warn(
            msg(
                "{name} is left out: a .jhd file cannot say that the birth time is unknown.",
                name=name,
            )
        )
    written = len(clients) - len(left_out)
    sentence = msg("Clients written: {count:,}.", count=written)
    _report(json, {"exported": written, "left_out": left_out}, [Paragraph(sentence)])


@command.command("backup")
def back_up(
    file: Path, force: _Force = False, json: JsonOption = False, lang: LangOption = None
) -> None:
    """Write all that is in the data folder as one JSON file."""
    require_ending(file, msg("JSON"), ".json")
    require_writable(file, force=force, make_folder=True)
    made = make_backup(open_store())
    require_no_loss(made, file)
    save(file, encoded(made.backup), force=force, make_folder=True)
    for warning in backup_warnings(made):
        warn(warning)
    _report(json, made_json(made), [Paragraph(made_sentence(made))])


@command.command("restore")
def restore_backup(file: Path, json: JsonOption = False, lang: LangOption = None) -> None:
    """Add from a backup whatever is missing. Where the two differ, both sides are kept."""
    restored = restore(open_store(), read_backup(file))
    _report(json, restored_json(restored), restored_blocks(restored))


@command.command("rescue")
def rescue_store(json: JsonOption = False, lang: LangOption = None) -> None:
    """Check the store. If it is damaged, keep it aside and copy its sound records to a new one."""
    rescued = rescue(open_store())
    sound = [Paragraph(msg("No damage was found, so nothing was changed."))]
    _report(json, {"rescued": plain(rescued)}, rescued_blocks(rescued) if rescued else sound)


def _listed_json(client: Client, provisional: bool | None) -> JsonObject:
    listed = (
        {"id": client.id, "rectified": rectified_json(client)}
        | client_json(client)
        | _doubts_json(client)
    )
    return listed if provisional is None else listed | {"provisional": provisional}


def _doubts_json(client: Client) -> JsonObject:
    clock = offered_correction(client)
    return {
        "notices": with_notices(client.birth, today()).notices,
        "correction": clock
        and {
            "utc_offset_seconds": clock.utc_offset_seconds,
            "summer_seconds": clock.birth.summer_seconds,
            "reason": clock.reason,
        },
    }


def _print_corrections(
    offers: list[tuple[Client, OtherClock]], *, change: bool, keep: bool
) -> None:
    if not offers:
        say(msg("No saved offset is in doubt, so nothing was changed."))
    for client, clock in offers:
        name, offset = one_line(client.name), utc_offset(clock.utc_offset_seconds)
        if not change:
            say(series((name, clock.reason), ": "))
        elif keep:
            say(msg("{name}: the saved offset is kept.", name=name))
        else:
            summer = clock.birth.summer_seconds // 60
            say(
                msg(
                    "{name}: corrected to {offset}, with {minutes} minutes of summer time.",
                    name=name,
                    offset=offset,
                    minutes=summer,
                )
            )
    if offers and not change:
        say(
            msg("Nothing was changed. To correct, give a client or --all; --keep confirms instead.")
        )


def _report(json: bool, result: JsonObject, blocks: Iterable[Block]) -> None:
    if json:
        print_json(result)
    else:
        draw(blocks)


def _print_clients(rows: list[dict[str, object]]) -> None:
    print_table(
        list(rows[0]),
        ([one_line(current_language().say(cell)) for cell in row.values()] for row in rows),
    )
