"""Users' text stays text, in Markdown, in spreadsheets and in the terminal."""

import csv
import io
import re
from collections.abc import Mapping, Sequence

Rows = Sequence[Mapping[str, object]]

# A colon opens an emoji, a colour or a link in Streamlit's Markdown; one inside 10:30 does not.
_MARKUP = re.compile(r"[\\`*_{}\[\]<>#|~$&!@=]|(?<!\d):|:(?!\d)|^[ \t]*[-+]", re.M)
_LIST_NUMBER = re.compile(r"^([ \t]*\d+)([.)])", re.M)
_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")
_SIGNED_NUMBER = re.compile(r"[-+]\d[\d.:]*%?")


def markdown_text(text: object) -> str:
    """Text that Markdown shows letter for letter."""
    escaped = _MARKUP.sub(lambda mark: f"{mark[0][:-1]}\\{mark[0][-1]}", str(text))
    return _LIST_NUMBER.sub(r"\1\\\2", escaped)


def inert(text: object) -> str:
    """Text without the control characters that a terminal would obey. Tabs and lines stay."""
    return _CONTROL.sub(" ", str(text))


def one_line(text: object) -> str:
    return " ".join(inert(text).split())


def spreadsheet_cell(value: object) -> object:
    """Text that a spreadsheet would run as a formula gets a leading apostrophe."""
    if not isinstance(value, str) or _SIGNED_NUMBER.fullmatch(value):
        return value
    risky = value.lstrip().startswith(("=", "+", "-", "@")) or value.startswith(("\t", "\r"))
    return f"'{value}" if risky else value


def csv_bytes(rows: Rows) -> bytes:
    """CSV with the mark that makes Excel read it as UTF-8."""
    columns = list(dict.fromkeys(name for row in rows for name in row))
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(map(spreadsheet_cell, columns))
    writer.writerows([spreadsheet_cell(row.get(name)) for name in columns] for row in rows)
    return text.getvalue().encode("utf-8-sig", errors="replace")
