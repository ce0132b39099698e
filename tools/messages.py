"""Every message that Horalens can show, as a catalogue for translators.

python -m tools.messages                  drops from each translation what no longer exists
python -m tools.messages --pot FILE.pot   also writes all the messages, with their locations
"""

import argparse
import ast
import dataclasses
import io
import re
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from string import Formatter
from typing import NamedTuple, get_args

from babel.messages import Catalog, pofile
from pydantic import BaseModel

from horalens.engine.core import ganzhi, zodiac
from horalens.engine.core.messages import Message, Recased, Series
from horalens.engine.core.named import Named
from horalens.engine.core.trace import CITED_TITLES, Source
from horalens.engine.core.words import option_name
from horalens.engine.rules.corpus import load_corpus
from horalens.engine.rules.guards import load_guard_rules
from horalens.engine.rules.loading import load_rulebook
from horalens.engine.rules.routing import load_routing_rules
from horalens.engine.rules.rulebook import SUBJECTS, Rulebook
from horalens.engine.rules.schema import almanac
from horalens.engine.wording.languages import LOCALES

ROOT = Path(__file__).parents[1]
# The positional arguments of each function that makes a message.
_ARGUMENTS = {
    "msg": ("template",),
    "tr": ("template",),
    "term": ("context", "template"),
    "plural": ("template", "many"),
}
_PASSES_ON_A_TEMPLATE = "app/dashboard/language.py"


class Call(NamedTuple):
    """A call that makes a message. `texts` has only the arguments that are literals."""

    file: str
    line: int
    function: str
    texts: dict[str, str]
    given: set[str | None]  # None stands for `**values`.

    @property
    def is_literal(self) -> bool:
        return set(self.texts) == set(_ARGUMENTS[self.function])


def places(template: str) -> set[str]:
    """The names between a template's braces."""
    fields = (field for _, field, _, _ in Formatter().parse(template) if field is not None)
    return {re.split(r"[.\[]", field)[0] for field in fields}


def calls() -> Iterator[Call]:
    for folder in ("engine", "app", "pages"):
        for path in sorted((ROOT / folder).rglob("*.py")):
            if (file := path.relative_to(ROOT).as_posix()) != _PASSES_ON_A_TEMPLATE:
                yield from _calls_in(file, ast.parse(path.read_bytes()))


def _calls_in(file: str, tree: ast.AST) -> Iterator[Call]:
    for node in ast.walk(tree):
        match node:
            case ast.Call(func=ast.Name(id=function)) if function in _ARGUMENTS:
                texts = {
                    role: argument.value
                    for role, argument in zip(_ARGUMENTS[function], node.args, strict=False)
                    if isinstance(argument, ast.Constant) and isinstance(argument.value, str)
                }
                yield Call(file, node.lineno, function, texts, {k.arg for k in node.keywords})


def _data() -> Iterator[tuple[str, object]]:
    """Whatever holds wording that is no literal in the source, and where it is kept."""
    for module in (zodiac, ganzhi, almanac):
        for kind in vars(module).values():
            if isinstance(kind, type) and issubclass(kind, Named):
                yield kind.__name__, [member.label for member in kind]
    yield "texts", [Source.parse(f"{text} 1.1") for text in CITED_TITLES]
    default = load_rulebook()
    for field in type(default.profile).model_fields.values():
        options = (option for option in get_args(field.annotation) if isinstance(option, str))
        yield "options", list(map(option_name, options))
    yield "rulebooks/default", default
    for path in sorted((ROOT / "rulebooks").glob("*.yaml")):
        variant = load_rulebook(path.stem)
        own = [getattr(variant, subject) for subject in SUBJECTS if variant.variant_of(subject)]
        yield f"rulebooks/{path.name}", [own, variant.corpus_changes]
    yield "corpus", load_corpus()
    yield "rulebooks/ask", (load_routing_rules(), load_guard_rules())


def messages_in(value: object) -> Iterator[Message]:
    """The messages anywhere inside loaded data."""
    match value:
        case Source():
            inside: object = value.label
        case Series():
            inside = value.parts
        case Recased():
            inside = value.inner
        case Message():
            yield value
            inside = value.values
        case Rulebook():
            subjects = [getattr(value, subject) for subject in SUBJECTS]
            inside = [*subjects, value.corpus_changes, value.question_changes]
        case BaseModel():
            inside = [getattr(value, name) for name in type(value).model_fields]
        case Mapping():
            inside = [*value, *value.values()]
        case tuple() | list() | frozenset():
            for item in value:
                yield from messages_in(item)
            return
        case _ if dataclasses.is_dataclass(value):
            inside = [getattr(value, field.name) for field in dataclasses.fields(value)]
        case _:
            return
    yield from messages_in(inside)


def extracted(in_source: Iterable[Call]) -> Catalog:
    catalogue = Catalog(project="Horalens", fuzzy=False)
    for call in in_source:
        if call.is_literal and (one := call.texts["template"]):
            key = (one, call.texts["many"]) if "many" in call.texts else one
            where = [(call.file, call.line)]
            catalogue.add(key, locations=where, context=call.texts.get("context"))
    for kept_in, data in _data():
        for message in messages_in(data):
            if message.template and catalogue.get(message.template, message.context) is None:
                catalogue.add(message.template, locations=[(kept_in, 0)], context=message.context)
    return catalogue


def read(path: Path) -> Catalog:
    with path.open("rb") as file:
        return pofile.read_po(file, path.stem, abort_invalid=True)


def update(path: Path, messages: Catalog) -> list[str]:
    """Keep the entries that are translated and still exist, and give the English of the rest.

    They are sorted, with no locations, so the file changes only when a translation does.
    """
    catalogue, dropped = read(path), []
    for entry in [entry for entry in catalogue if entry.id]:
        source = messages.get(entry.id, entry.context)
        translated = bool(entry.string) and all(entry.string or ())
        if source is None or source.id != entry.id or not translated:
            catalogue.delete(entry.id, entry.context)
            dropped += [str(entry.id)] * translated
        entry.flags &= {"fuzzy"}
    entries = io.BytesIO()
    pofile.write_po(
        entries, catalogue, width=0, no_location=True, omit_header=True, ignore_obsolete=True,
        sort_output=True,
    )  # fmt: skip
    # Babel would put the time of writing, and blanks for a team's addresses, in the header.
    header = path.read_text("utf-8").partition("\n\n")[0]
    path.write_bytes(f"{header}\n\n{entries.getvalue().decode().strip()}\n".encode())
    return dropped


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("--pot", type=Path, help="Write every message to this file.")
    pot, messages = parser.parse_args().pot, extracted(calls())
    if pot:
        with pot.open("wb") as file:
            pofile.write_po(file, messages)
    for path in sorted(LOCALES.glob("*.po")):
        for english in update(path, messages):
            print(f"{path.name}: dropped {english}")
        print(f"{path.name}: {len(read(path))} of {len(messages)} messages are translated.")


if __name__ == "__main__":
    main()
