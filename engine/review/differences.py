"""How two rulebooks differ, key by key, and the edits that can each be applied alone."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from pydantic import BaseModel

from horalens.engine.core.errors import RulebookError
from horalens.engine.core.trace import Source
from horalens.engine.rules.rulebook import SUBJECTS, Rulebook, corpus_of, taxonomy_of

Path = tuple[str, ...]

MOST_EDITS = 12
_CORPUS, _QUESTIONS = "corpus", "questions"
_LABELS = ("id", "source")
_RULE_DEPTH = 3
_OF_RULES = (_CORPUS, "yogas", "doshas")


@dataclass(frozen=True, slots=True)
class Change:
    """`kind` is added, removed, changed or reordered. The sources are those of the key's rule."""

    path: Path
    kind: str
    before: Any
    after: Any
    source_before: Source | None
    source_after: Source | None

    @property
    def key(self) -> str:
        return ".".join(self.path)


@dataclass(frozen=True, slots=True)
class Edit:
    """The baseline with the changes under one key, and no others."""

    key: str
    rulebook: Rulebook


def changes_between(baseline: Rulebook, candidate: Rulebook) -> list[Change]:
    """Values are compared as validated, so the spelling of a name or a number is no change."""
    subjects = [s for s in SUBJECTS if baseline.variant_of(s) != candidate.variant_of(s)]
    old, new = (
        {s: _data(book.resolved[s].rules) for s in subjects} for book in (baseline, candidate)
    )
    if ids := sorted({*baseline.corpus_changes, *candidate.corpus_changes}):
        for data, book in ((old, baseline), (new, candidate)):
            rules = corpus_of(book).rules
            data[_CORPUS] = {"rules": {key: _data(rules[key]) for key in ids if key in rules}}
    return [*_changes(old, new, (), None, None), *_question_changes(baseline, candidate)]


def _question_changes(baseline: Rulebook, candidate: Rulebook) -> Iterator[Change]:
    if baseline.question_changes != candidate.question_changes:
        old, new = (set(taxonomy_of(book).questions) for book in (baseline, candidate))
        for each in sorted(old ^ new, key=lambda question: (question.agent, question)):
            path = (_QUESTIONS, each.agent, each.language)
            if each in old:
                yield Change(path, "removed", each.text, None, None, None)
            else:
                yield Change(path, "added", None, each.text, None, None)


def _data(section: BaseModel) -> dict[str, Any]:
    return section.model_dump(mode="json", by_alias=True, exclude_none=True)


def _changes(
    old: Any, new: Any, path: Path, old_source: Source | None, new_source: Source | None
) -> Iterator[Change]:
    sources = _source(old, old_source), _source(new, new_source)
    if isinstance(old, Mapping) and isinstance(new, Mapping):
        for key in {**old, **new}:
            yield from _changes(old.get(key), new.get(key), (*path, key), *sources)
        if [key for key in old if key in new] != [key for key in new if key in old]:
            yield Change(path, "reordered", list(old), list(new), *sources)
    elif old != new:
        kind = "added" if old is None else "removed" if new is None else "changed"
        yield Change(path, kind, old, new, *sources)


def _source(data: Any, inherited: Source | None) -> Source | None:
    written = data.get("source") if isinstance(data, Mapping) else None
    return Source.parse(written) if isinstance(written, str) else inherited


def single_edits(baseline: Rulebook, candidate: Rulebook, changes: Sequence[Change]) -> list[Edit]:
    """One edit for each key, or for each yoga, dosha or corpus rule, that a birth can feel.

    Keys that are invalid apart, like weights that add up to 1, make one edit under the key that
    holds them. So do the deepest keys, for as long as there are more than `MOST_EDITS`.
    """
    paths = _outermost(
        [
            change.path[:_RULE_DEPTH] if change.path[0] in _OF_RULES else change.path
            for change in changes
            if change.path[-1] not in _LABELS and change.path[0] != _QUESTIONS
        ]
    )
    while len(paths) > MOST_EDITS and (depth := max(map(len, paths)) - 1):
        paths = _outermost([path[:depth] for path in paths])
    alone: dict[Path, Rulebook] = {}
    while waiting := [path for path in paths if path not in alone]:
        try:
            alone[waiting[0]] = _applied(baseline, candidate, waiting[0])
        except RulebookError:
            if len(waiting[0]) == 1:
                raise
            paths = _outermost([path[:-1] if path == waiting[0] else path for path in paths])
    return [Edit(".".join(path), alone[path]) for path in paths]


def _outermost(paths: Sequence[Path]) -> list[Path]:
    known = dict.fromkeys(paths)
    return [path for path in known if not any(path[:n] in known for n in range(1, len(path)))]


def _applied(baseline: Rulebook, candidate: Rulebook, path: Path) -> Rulebook:
    subject, *keys = path
    if subject == _CORPUS:
        if len(path) < _RULE_DEPTH:
            return baseline.with_corpus_changes(candidate.corpus_changes)
        kept = {key: rule for key, rule in baseline.corpus_changes.items() if key != path[-1]}
        taken = {key: rule for key, rule in candidate.corpus_changes.items() if key == path[-1]}
        return baseline.with_corpus_changes(kept | taken)
    old, new = (_data(book.resolved[subject].rules) for book in (baseline, candidate))
    return baseline.with_subject(subject, _grafted(old, new, keys))


def _grafted(old: Any, new: Any, keys: Sequence[str]) -> Any:
    if not keys:
        return new
    key, *deeper = keys
    grafted = {**old, key: _grafted(old.get(key), new.get(key), deeper)}
    return {name: value for name, value in grafted.items() if value is not None}
