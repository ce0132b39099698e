"""Finding a rule's marker words in a question, and leaving out those that are denied."""

from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from horalens.engine.core.trace import Source
from horalens.engine.language.phrases import Phrase, PhraseTable
from horalens.engine.language.tokeniser import tokenise
from horalens.engine.rules.schema.reader import Markers, ReaderRules, WordList

_MOST_FILLERS = 6


class Span(NamedTuple):
    """Words `first` up to, and not including, `after`."""

    first: int
    after: int

    def overlaps(self, other: "Span") -> bool:
        return self.first < other.after and other.first < self.after


@dataclass(frozen=True, slots=True)
class Finding:
    """`words` are quoted from the question as it was typed."""

    name: str
    words: tuple[str, ...]
    says: str
    rule_id: str
    source: Source


class Question:
    """One question, split into words, with its denials marked."""

    def __init__(self, text: str, rules: ReaderRules) -> None:
        grammar = rules.grammar
        self._text = text
        self._irregular = tuple(grammar.irregular.items())
        self.words = list(tokenise(text))
        for span in self._spans(grammar.numbers):
            self.words[span.after - 1] = self.words[span.after - 1]._replace(kind="number")
        self.denied: dict[str, None] = {}
        self._not_markers = self._spans(grammar.not_markers)
        not_denials = self._spans(grammar.not_denials)
        self._before = _clear_of(self._spans(grammar.denies_next), not_denials)
        self._after = _clear_of(self._spans(grammar.denies_previous), not_denials)
        self._fillers = {index for span in self._spans(grammar.fillers) for index in range(*span)}
        self._joiners = {span.first for span in self._spans(grammar.joiners)}

    def quotes(self, words: WordList) -> tuple[str, ...]:
        return tuple(dict.fromkeys(map(self._quote, self._spans(words))))

    def finding(self, name: str, rule: Markers) -> Finding | None:
        kept = []
        for span in _clear_of(self._spans(rule), self._not_markers):
            if rule.negatable and (denial := self._denial(span)):
                self.denied[self._quote(denial)] = None
            else:
                kept.append(self._quote(span))
        words = tuple(dict.fromkeys(kept))
        return Finding(name, words, rule.says, rule.id, rule.source) if words else None

    def _spans(self, words: WordList) -> list[Span]:
        found = _compiled(words, self._irregular).find(self.words)
        return [Span(match.first, match.after) for match in found]

    def _quote(self, span: Span) -> str:
        return self._text[self.words[span.first].start : self.words[span.after - 1].end]

    def _denial(self, marker: Span) -> Span | None:
        """The marker with the word that denies it. Hindi puts that word after, as often as not."""
        clause = self.words[marker.first].clause
        for denial in self._after:
            between = range(marker.after, denial.first)
            follows = denial.first >= marker.after and self.words[denial.first].clause == clause
            if follows and self._only_fillers(between):
                return Span(marker.first, denial.after)
        for denial in self._before:
            between = range(denial.after, marker.first)
            leads = denial.after <= marker.first and self.words[denial.first].clause == clause
            if leads and self._only_fillers(between):
                return Span(denial.first, marker.after)
        return None

    def _only_fillers(self, between: range) -> bool:
        """A word before "or" is passed over too: "not worried or scared" denies both."""
        listed = self._joiners | {joiner - 1 for joiner in self._joiners}
        rest = [index for index in between if index not in listed]
        return len(rest) <= _MOST_FILLERS and self._fillers.issuperset(rest)


@lru_cache(maxsize=256)
def _compiled(
    words: WordList, irregular: tuple[tuple[str, tuple[str, ...]], ...]
) -> PhraseTable[None]:
    phrases = [Phrase(None, text, "english") for text in words.english]
    phrases += [Phrase(None, text, "hindi") for text in (*words.hinglish, *words.hindi)]
    return PhraseTable(phrases, dict(irregular))


def _clear_of(spans: list[Span], blocked: list[Span]) -> list[Span]:
    return [span for span in spans if not any(span.overlaps(other) for other in blocked)]
