"""The default rulebook's files, and one digest of the shipped rules, corpus and questions.

Every rulebook's hash includes the digest. It is taken from the files' bytes, because parsing them
would take seconds.
"""

import hashlib
from functools import cache
from pathlib import Path
from typing import Any, TypeVar, cast

import horalens.corpus
import horalens.rulebooks
from horalens.engine.rules.safe_yaml import read_file, read_yaml
from horalens.engine.rules.schema.base import Section
from horalens.engine.rules.validation import validated_yaml

DEFAULT_FOLDER = Path(horalens.rulebooks.__file__).parent / "default"
_SUFFIXES = (".yaml", ".jsonl")
# The sets that measure the question box. No reading rests on them.
_MEASURING = "evaluation"

_Rules = TypeVar("_Rules", bound=Section)


@cache
def shipped_content(subject: str) -> Any:
    """A subject of the default rulebook, as plain data."""
    return read_yaml(*_file_of(subject)).value


def shipped_rules(subject: str, schema: type[_Rules]) -> _Rules:
    """A subject of the default rulebook. It is validated once."""
    return cast(_Rules, _validated(subject, schema))


@cache
def _validated(subject: str, schema: type[Section]) -> Section:
    return validated_yaml(schema, *_file_of(subject), subject)


def _file_of(subject: str) -> tuple[bytes, str]:
    file = DEFAULT_FOLDER / f"{subject}.yaml"
    return read_file(file), f"{DEFAULT_FOLDER.name}/{file.name}"


@cache
def shipped_digest() -> str:
    return digest_of(
        DEFAULT_FOLDER, Path(horalens.corpus.__file__).parent, DEFAULT_FOLDER.with_name("ask")
    )


def digest_of(*folders: Path) -> str:
    """The same wherever the folders lie, and whatever line endings a checkout gave their files."""
    digest = hashlib.sha256()
    for folder in folders:
        for parts in sorted(path.relative_to(folder).parts for path in folder.rglob("[!.]*")):
            if parts[0] != _MEASURING and parts[-1].endswith(_SUFFIXES):
                data = folder.joinpath(*parts).read_bytes().replace(b"\r", b"")
                digest.update(f"{'/'.join(parts)} {len(data)}\n".encode())
                digest.update(data)
    return digest.hexdigest()
