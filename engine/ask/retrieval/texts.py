"""The texts that a user adds. Each is one JSON file in the data folder, apart from any index."""

import hashlib
import re
import textwrap
from collections.abc import Iterator
from pathlib import Path
from typing import Literal, NamedTuple

from pydantic import ValidationError

from horalens.engine.ask.retrieval.passages import Passage
from horalens.engine.ask.retrieval.settings import TIERS, settings
from horalens.engine.core.decoding import decode_text
from horalens.engine.core.errors import InputError, quoted, with_suggestion
from horalens.engine.core.files import private_folder, write_file
from horalens.engine.core.messages import msg
from horalens.engine.core.words import joined, series
from horalens.engine.language.tokeniser import has_words
from horalens.engine.rules.schema.base import Section
from horalens.engine.rules.schema.canon import Tier

MAX_BYTES = 10 * 2**20
_LONGEST_TITLE = 120
_NOT_TEXT = (b"%PDF", b"PK\x03\x04", b"{\\rtf", b"\xd0\xcf\x11\xe0")
_CONTROL = re.compile("[\x00-\x08\x0e-\x1f\x7f-\x9f]")
_HEADING = re.compile(r"#{1,6}[ \t]+(.*)")
_ITEM = re.compile(r"\s*(?:[-*+]|\d+[-.\d]*[.)])\s")


class AddedText(Section):
    format: Literal[1]
    id: str
    title: str
    tier: Tier
    text: str


class AddedTexts(NamedTuple):
    """The texts that could be read, and a sentence for each file that could not."""

    texts: tuple[AddedText, ...]
    problems: tuple[str, ...]


def add_text(data_folder: Path, data: bytes, title: str, tier: str) -> AddedText:
    """Store a text. Adding the same text again changes only its title and tier."""
    if tier not in TIERS:
        raise InputError(
            "UNKNOWN_TIER",
            msg(
                "{name} is not a tier. Use {choices}.",
                name=quoted(tier),
                choices=joined(TIERS, "or"),
            ),
        )
    title = _CONTROL.sub("", title.encode(errors="replace").decode())
    title = " ".join(title.split())[:_LONGEST_TITLE] or "Untitled"
    text = _decoded(data, title)
    text_id = hashlib.sha256(text.encode()).hexdigest()[:10]
    added = AddedText(format=1, id=text_id, title=title, tier=tier, text=text)
    folder = data_folder / "texts"
    try:
        private_folder(folder)
        write_file(folder / f"{text_id}.json", added.model_dump_json().encode(), replace=True)
    except OSError as error:
        raise _unwritable(folder, error) from None
    return added


def added_texts(data_folder: Path) -> AddedTexts:
    texts: list[AddedText] = []
    problems: list[str] = []
    for path in text_paths(data_folder):
        try:
            texts.append(AddedText.model_validate_json(path.read_bytes()))
        except (OSError, ValidationError):
            problems.append(
                msg(
                    "{path} is damaged or was saved by a newer Horalens, so it is not searched. "
                    "Upgrade, or add the text again.",
                    path=path,
                )
            )
    return AddedTexts(tuple(sorted(texts, key=lambda text: (text.title, text.id))), tuple(problems))


def text_paths(data_folder: Path) -> list[Path]:
    return sorted((data_folder / "texts").glob("[!.]*.json"))


def remove_text(data_folder: Path, id_or_title: str) -> AddedText:
    texts = added_texts(data_folder).texts
    found = [text for text in texts if id_or_title in (text.id, text.title)]
    if not found:
        fault = msg("No added text has the id or title {name}.", name=quoted(id_or_title))
        titles, hint = (text.title for text in texts), msg("`horalens corpus texts` lists them.")
        raise InputError("UNKNOWN_TEXT", with_suggestion(fault, id_or_title, titles, hint))
    if len(found) > 1:
        ids = joined((text.id for text in found), "or")
        raise InputError(
            "AMBIGUOUS_TEXT", msg("Several texts have that title. Give an id: {ids}.", ids=ids)
        )
    try:
        for path in text_paths(data_folder):
            if path.stem == found[0].id:
                path.unlink()
    except OSError as error:
        raise _unwritable(data_folder / "texts", error) from None
    return found[0]


def text_passages(added: AddedText) -> list[Passage]:
    """One for each paragraph or list item, cited by its heading and line."""
    return [
        Passage(
            f"text:{added.id}:{number}",
            text,
            series((added.title, heading, msg("line {line}", line=line))),
            added.id,
            added.tier,
            heading=heading,
        )
        for number, (heading, line, text) in enumerate(_pieces(added.text), 1)
    ]


def _decoded(data: bytes, title: str) -> str:
    if len(data) > MAX_BYTES:
        message = msg(
            "{title} is over {size} MB. Add it in parts.",
            title=quoted(title),
            size=MAX_BYTES // 2**20,
        )
        raise InputError("TEXT_TOO_LARGE", message)
    try:
        text = None if data.startswith(_NOT_TEXT) else decode_text(data)
    except InputError as error:
        raise InputError("NOT_TEXT", error.message) from None
    if text is None or len(_CONTROL.findall(text)) * 100 > len(text):
        message = msg(
            "{title} is not plain text. Save it as a .txt or .md file, and add that.",
            title=quoted(title),
        )
        raise InputError("NOT_TEXT", message)
    if next(_pieces(text), None) is None:
        raise InputError("EMPTY_TEXT", msg("{title} has no words to search.", title=quoted(title)))
    return text


def _unwritable(folder: Path, error: OSError) -> InputError:
    return InputError(
        "DATA_FOLDER_UNAVAILABLE",
        msg(
            "{folder} cannot be written ({cause}). Set HORALENS_HOME to a folder that can.",
            folder=folder,
            cause=error.strerror,
        ),
    )


def _pieces(text: str) -> Iterator[tuple[str, int, str]]:
    most = settings().added_texts.passage_characters
    for heading, line, paragraph in _paragraphs(_CONTROL.sub("", text)):
        pieces = [""]
        for sentence in re.split(r"(?<=[.!?।॥]) ", paragraph):
            for part in textwrap.wrap(sentence, most) if len(sentence) > most else [sentence]:
                if len(pieces[-1]) + len(part) > most:
                    pieces.append("")
                pieces[-1] += f"{part} "
        yield from ((heading, line, piece.strip()) for piece in pieces if has_words(piece))


def _paragraphs(text: str) -> Iterator[tuple[str, int, str]]:
    heading, start = "", 1
    words: list[str] = []
    for number, line in enumerate([*text.split("\n"), ""], 1):
        title = _HEADING.match(line)
        if words and (title or not line.strip() or _ITEM.match(line)):
            yield heading, start, " ".join(words)
            words = []
        # A line too long for a heading is a paragraph that happens to begin with a #.
        if title and len(title[1]) <= _LONGEST_TITLE:
            heading = title[1].strip("# \t")
        else:
            start = start if words else number
            words += line.split()
