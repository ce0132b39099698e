"""The lexicon's files, each read when first needed."""

from functools import cache
from pathlib import Path
from typing import Literal, TypeVar

import horalens.rulebooks
from horalens.engine.rules.safe_yaml import read_file
from horalens.engine.rules.schema.base import Section
from horalens.engine.rules.schema.lexicon import GlossaryRules, GrammarFile, SenseFile, WordFile
from horalens.engine.rules.shipped_data import digest_of
from horalens.engine.rules.validation import validated_yaml

Subject = Literal["sky", "vedic", "bazi", "everyday"]

_FOLDER = Path(horalens.rulebooks.__file__).parent / "ask" / "lexicon"
_File = TypeVar("_File", bound=Section)


@cache
def word_file(subject: Subject) -> WordFile:
    return _read(WordFile, subject)


@cache
def sense_file() -> SenseFile:
    return _read(SenseFile, "senses")


@cache
def glossary_rules() -> GlossaryRules:
    return _read(GlossaryRules, "glossary")


@cache
def grammar_file() -> GrammarFile:
    data = read_file(_FOLDER.parent / "grammar.yaml")
    return validated_yaml(GrammarFile, data, "grammar.yaml", "lexicon")


@cache
def lexicon_digest() -> str:
    """For an index that is made from glossed text."""
    return digest_of(_FOLDER)


def _read(model: type[_File], name: str) -> _File:
    data = read_file(_FOLDER / f"{name}.yaml")
    return validated_yaml(model, data, f"lexicon/{name}.yaml", "lexicon")
