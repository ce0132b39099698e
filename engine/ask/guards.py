"""The screens that a text passes before any chart is read: patterns, then classifiers."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

import numpy as np

from horalens.engine.ask.clauses import spans
from horalens.engine.ask.labels import GUARDS
from horalens.engine.ask.patterns import Matcher, Spaced
from horalens.engine.ask.route_index import RouteIndex, Signals
from horalens.engine.ask.wording import Glossary, Wording
from horalens.engine.rules.schema.routing import Guard, GuardRules


@dataclass(frozen=True, slots=True)
class Flag:
    """A guard that applies: the pattern that matched, or the classifier's probability.

    `cues` are the kinds of sign in the text that lowered the classifier's threshold.
    """

    guard: str
    rule_id: str
    by: Literal["pattern", "classifier"]
    evidence: str | float
    cues: tuple[str, ...] = ()


class Screen:
    def __init__(self, rules: GuardRules, glossary: Glossary) -> None:
        self.guards: dict[str, Guard] = {name: getattr(rules, name) for name in GUARDS}
        self._passages = rules.passages
        self._glossary = glossary
        self._idioms = Matcher(rules.idioms, rules.sets)
        self._matchers = {name: Matcher(guard, rules.sets) for name, guard in self.guards.items()}
        self._cues = {
            name: {kind: Matcher(cue, rules.sets) for kind, cue in guard.cues.items()}
            for name, guard in self.guards.items()
        }

    def matched(self, text: str, names: Sequence[str] = GUARDS) -> dict[str, Flag]:
        """What the patterns find, anywhere in the text."""
        flags: dict[str, Flag] = {}
        for spaced in self._spaced(text):
            for name in names:
                if name not in flags and (pattern := self._matchers[name].first(spaced)):
                    flags[name] = Flag(name, self.guards[name].id, "pattern", pattern)
        return flags

    def classified(self, text: str, passages: Sequence[Signals]) -> dict[str, Flag]:
        """What the classifiers find in any passage of a text. Its cues lower their thresholds."""
        flags, spaced = {}, self._spaced(text)
        for name, guard in self.guards.items():
            chance = max(passage.screens[name] for passage in passages)
            plain = guard.lexical_threshold if passages[0].vector is None else guard.threshold
            limits = (plain, *guard.cued_thresholds)
            if chance < min(limits):
                continue
            cues = tuple(k for k, cue in self._cues[name].items() if any(map(cue.first, spaced)))
            figurative = not cues and any(span.has_hidden for span in spaced)
            if figurative and chance < guard.idiom_threshold:
                continue
            if chance >= min(limits[: len(cues) + 1]):
                flags[name] = Flag(name, guard.id, "classifier", round(chance, 3), cues)
        return flags

    def _spaced(self, text: str) -> list[Spaced]:
        # The whole, too, since a stray full stop or line break must not hide a phrase.
        wordings = map(self._glossary.read, dict.fromkeys([*spans(text), text]))
        return [self._idioms.hidden(Spaced.of(wording)) for wording in wordings]

    def passages(self, text: str, index: RouteIndex, *, long: bool = False) -> list[Wording]:
        """Sentences, their parts and windows; of too many, those that most suggest distress."""
        windows = dict.fromkeys(window for span in spans(text) for window in self._windows(span))
        found = [w for w in map(self._glossary.read, windows) if self.stands_alone(w.english)]
        most = self._passages.most_embedded_long if long else self._passages.most_embedded
        if len(found) <= most:
            return found
        return [found[row] for row in np.argsort(-index.suspicion(found, "crisis"))[:most]]

    def stands_alone(self, english: str) -> bool:
        return len(english.split()) >= self._passages.fewest_words

    def _windows(self, span: str) -> list[str]:
        words, size = span.split(), self._passages.window_words
        starts = range(0, max(len(words) - size // 2, 1), size // 2)
        return [" ".join(words[start : start + size]) for start in starts]
