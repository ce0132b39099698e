"""Words that decide among topics which are otherwise alike: whose health, which graha's remedy."""

import re
from collections.abc import Iterable, Iterator, Sequence

import numpy as np

from horalens.engine.ask.models.encoder import Vectors
from horalens.engine.language.glossary import TextForms
from horalens.engine.rules.routing import Taxonomy
from horalens.engine.rules.schema.distinctions import DistinctionRules, Kind


class Distinctions:
    def __init__(self, rules: DistinctionRules, taxonomy: Taxonomy) -> None:
        self._margin = rules.margin
        self._kinds = [_Names(kind) for kind in rules.kinds.values()]
        self._agents: dict[str, list[int]] = {}
        for number, agent in enumerate(taxonomy.agents.values()):
            self._agents.setdefault(agent.topic, []).append(number)

    def shifts(self, scores: Vectors, wordings: Sequence[TextForms]) -> Vectors:
        """What to add to each agent's score, so that a preferred topic takes its rivals' place."""
        shifts = np.zeros_like(scores)
        for topic, rivals in self.preferences(wordings):
            preferred = self._agents.get(topic)
            yielding = [number for rival in rivals for number in self._agents.get(rival, ())]
            if preferred and yielding:
                lead = scores[yielding].max() - scores[preferred].max()
                shifts[preferred] = np.maximum(shifts[preferred], lead)
                shifts[yielding] = -self._margin
        return shifts

    def preferences(self, wordings: Sequence[TextForms]) -> Iterator[tuple[str, set[str]]]:
        """Each topic that is preferred, with those that give way to it.

        Of each kind of name, the first wording that holds one decides.
        """
        for kind in self._kinds:
            texts = list(map(kind.english, wordings))
            text = next(filter(kind.named, texts), "")
            if len(named := kind.named(text)) != 1:
                continue
            name, is_sure = named.pop(), kind.is_sure(texts[0], text)
            for choice in kind.choices:
                if topic := choice.topics.get(name):
                    rivals = {*choice.topics.values(), *(choice.instead_of if is_sure else ())}
                    yield topic, rivals - {topic}


class _Names:
    def __init__(self, kind: Kind) -> None:
        self.choices = kind.choices
        self._name_of = {phrase: name for name, phrases in kind.names.items() for phrase in phrases}
        self._unless = frozenset(kind.unless)
        self._addressing = kind.addressing
        names = _any_of(self._name_of)
        self._names = re.compile(names)
        self._ignored = re.compile(
            rf"{_any_of(kind.ignored)}|{_any_of(kind.owning)} (?:\S+ ){{0,2}}?{names}"
        )

    def english(self, wording: TextForms) -> str:
        """The English form, less a first word that only addresses the astrologer."""
        text = wording.english.replace("-", " ")
        calls = self._addressing and self._addressing.match(" ".join(wording.words))
        return text.partition(" ")[2] if calls else text

    def named(self, text: str) -> set[str]:
        return {self._name_of[found] for found in self._names.findall(text)}

    def is_sure(self, *texts: str) -> bool:
        return all(self._unless.isdisjoint(self._ignored.sub("", text).split()) for text in texts)


def _any_of(phrases: Iterable[str]) -> str:
    longest_first = sorted(phrases, key=len, reverse=True)
    return rf"\b(?:{'|'.join(map(re.escape, longest_first)) or '(?!)'})\b"
