"""The marked questions that the parser learns from. docs/routing.md gives their format."""

import re
from collections.abc import Iterator
from typing import Any, NamedTuple, get_args

from horalens.engine.core.events import EventKind
from horalens.engine.rules.schema.questions import Feeling, FollowUp, Person
from horalens.engine.rules.schema.routing import Aspect, ExampleFile, Language

_MARK = re.compile(r"\{(?:(?P<event>[a-z_]+): )?|[}<>\[\]]|\|\| ?")
_SIGILS = {"+": "aspect", "@": "person", "!": "feeling"}


class Label(NamedTuple):
    """Of one thing that is asked. A follow-up's has only what changes."""

    kind: str | None = None
    focus: str | None = None
    is_bazi: bool = False
    agent: str | None = None
    aspect: Aspect | None = None
    person: Person | None = None
    feeling: Feeling | None = None


class Told(NamedTuple):
    """A clause of background, by its characters."""

    span: range
    event: EventKind | None


class Example(NamedTuple):
    """`cuts` are where each later label's question begins, and `times` those asked about."""

    text: str
    language: Language
    labels: tuple[Label, ...]
    follow_up: FollowUp | None
    told: tuple[Told, ...]
    times: tuple[range, ...]
    cuts: tuple[int, ...]


def examples_in(file: ExampleFile) -> Iterator[Example]:
    for language in get_args(Language):
        for line in getattr(file, language):
            yield read_example(line, language)


def read_example(line: str, language: Language) -> Example:
    head, _, marked = line.partition(" | ")
    first, _, rest = head.partition(" ")
    follow_up: Any = first.removeprefix("follow:") if first.startswith("follow:") else None
    labels = (rest if follow_up or first == "new" else head).split(" + ")
    text, at, opened = "", 0, {}
    told, times, cuts = [], [], []
    marked = marked.rpartition(" >> ")[2]
    for mark in _MARK.finditer(marked):
        text, at = text + marked[at : mark.start()], mark.end()
        opened[mark[0][0]] = len(text), mark["event"]
        if mark[0] == "}":
            start, event = opened.get("{", (0, None))
            told.append(Told(range(start, len(text)), event))  # type: ignore[arg-type]
        elif mark[0] == ">":
            times.append(range(opened.get("<", (0, None))[0], len(text)))
        elif mark[0][0] == "|":
            cuts.append(len(text))
    text += marked[at:]
    found = tuple(map(read_label, labels))
    return Example(text, language, found, follow_up, tuple(told), tuple(times), tuple(cuts))


def read_label(written: str) -> Label:
    found: dict[str, Any] = {}
    for word in written.split():
        if word[0] in _SIGILS:
            found[_SIGILS[word[0]]] = word[1:]
        elif word == "bazi":
            found["is_bazi"] = True
        elif "." in word:
            found = {"aspect": word.rpartition(".")[2], **found, "agent": word}
        else:
            kind, _, focus = word.partition(":")
            found |= {"kind": kind, "focus": focus or None}
    return Label(**found)
