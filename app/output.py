"""What the command line prints."""

import io
import sys
from collections.abc import Iterable, Sequence
from typing import Any

import orjson

from horalens.engine.core.errors import HoralensError
from horalens.engine.core.plain import JsonObject

CHECK_FAILED = 1
BAD_INPUT = 2


def print_json(value: Any) -> None:
    """One line of UTF-8, whatever the terminal's encoding."""
    sys.stdout.flush()
    sys.stdout.buffer.write(orjson.dumps(value, option=orjson.OPT_APPEND_NEWLINE))
    sys.stdout.buffer.flush()


def say(text: str = "") -> None:
    """Print text as it is, with no markup read into it."""
    if isinstance(sys.stdout, io.TextIOWrapper) and sys.stdout.errors == "strict":
        sys.stdout.reconfigure(errors="replace")
    print(text)


def heading(text: str) -> None:
    say(f"\n{text}")


def print_table(columns: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """A plain table that wraps to the terminal. None prints as a dash."""
    from rich import box
    from rich.console import Console
    from rich.table import Column, Table
    from rich.text import Text

    headers = (Column(Text(name), overflow="fold") for name in columns)
    table = Table(*headers, box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
    for row in rows:
        table.add_row(*(Text("–" if cell is None else str(cell)) for cell in row))
    console = Console(width=None if sys.stdout.isatty() else 120)
    with console.capture() as captured:
        console.print(table)
    say("\n".join(line.rstrip() for line in captured.get().splitlines()))


def warn(text: str) -> None:
    print(f"Note: {text}", file=sys.stderr)


def error_object(error: HoralensError) -> JsonObject:
    # A message may quote an argument that was not valid UTF-8.
    message = error.message.encode(errors="replace").decode()
    return {"error": {"code": error.code, "message": message}}


def report_error(error: HoralensError, arguments: Sequence[str]) -> None:
    if any(argument.partition("=")[0] in ("--json", "--batch") for argument in arguments):
        print_json(error_object(error))
    else:
        print(f"Error: {error.message}", file=sys.stderr)
