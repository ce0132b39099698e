"""The agents' questions and the marked examples, read into one form."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from horalens.engine.ask.query.clauses import Ask, asks_of
from horalens.engine.ask.query.details import Details
from horalens.engine.ask.query.forms import PERSON, Words
from horalens.engine.language.glossary import Glossary
from horalens.engine.rules.examples import Example, Label, examples_in, read_example
from horalens.engine.rules.loading import load_rulebook
from horalens.engine.rules.routing import RoutingRules, Taxonomy
from horalens.engine.rules.schema.canon import as_written
from horalens.engine.rules.schema.questions import FollowUp
from horalens.engine.rules.schema.routing import Language, TopicKinds, Training

_ONE_CLAUSE = 11


class Marked(NamedTuple):
    """An example, with its marks as the numbers of tokens."""

    example: Example
    details: Details
    words: Words
    told: list[range]
    cuts: list[int]

    @property
    def asks(self) -> list[Ask]:
        return asks_of(self.words.places, {at for told in self.told for at in told}, self.cuts)


class Lesson(NamedTuple):
    """One thing that is asked. Unless it `is_marked`, its label is only inferred from its agent."""

    details: Details
    words: Words
    ask: Ask
    label: Label
    is_marked: bool
    follow_up: FollowUp | None = None

    @property
    def is_long(self) -> bool:
        """Whether it may hold more than one clause."""
        tokens = self.words.tokens
        return len(tokens) > _ONE_CLAUSE or any(token.clause for token in tokens)


class Reader:
    def __init__(self, rules: RoutingRules) -> None:
        self._rules = rules
        self._glossary = Glossary(rules.glossary)

    def read(self, text: str) -> tuple[Details, Words]:
        details = Details.of(text, load_rulebook(), self._rules.router.training.written_on)
        return details, Words.of(text, details.tokens, details.mentions, self._glossary)

    def marked(self) -> Iterator[Marked]:
        examples = (found for file in self._rules.examples for found in examples_in(file))
        return (each for each in map(self._marked, examples) if each.words.tokens)

    def example(self, text: str, language: Language) -> Marked:
        """A text with marks and no labels."""
        return self._marked(read_example(f" | {text}", language))

    def _marked(self, example: Example) -> Marked:
        details, words = self.read(example.text)
        told = [words.within(told.span) for told in example.told]
        cuts = [words.within(range(cut, len(example.text))).start for cut in example.cuts]
        return Marked(example, details, words, told, cuts)

    def questions(self, taxonomy: Taxonomy) -> Iterator[Lesson]:
        """Each agent's scope counts as one of its questions."""
        scopes = (
            (key, as_written(taxonomy.topics[agent.topic].aspects[agent.aspect]))
            for key, agent in taxonomy.agents.items()
        )
        for agent, text in (*scopes, *((q.agent, q.text) for q in taxonomy.questions)):
            details, words = self.read(text)
            label = _inferred(agent, taxonomy, words, self._rules.router.topics)
            yield Lesson(details, words, Ask(tuple(words.places)), label, False)


def lessons_in(marked: Iterable[Marked]) -> Iterator[Lesson]:
    for each in marked:
        for ask, label in zip(each.asks, each.example.labels, strict=True):
            yield Lesson(each.details, each.words, ask, label, True, each.example.follow_up)


def subjects_of(questions: Iterable[Lesson], settings: Training) -> dict[str, str]:
    domains: dict[str, Counter[str]] = defaultdict(Counter)
    for lesson in questions:
        for word in dict.fromkeys(lesson.words.passage(lesson.ask.asked).english):
            domains[word][str(lesson.label.agent).partition(".")[0]] += 1
    return {
        word: domain
        for word, counts in domains.items()
        for domain, count in counts.most_common(1)
        if count >= max(settings.subject_count, settings.subject_share * counts.total())
    }


def _inferred(agent: str, taxonomy: Taxonomy, words: Words, topics: TopicKinds) -> Label:
    _, topic, aspect = taxonomy.agents[agent]
    person = topics.relatives.get(topic)
    if not person and (topic in topics.own or PERSON not in words.shapes):
        person = "self"
    label = Label("life", agent=agent, aspect=aspect, person=person)
    reading = topics.readings.get(topic)
    return label._replace(kind=reading.kind, focus=reading.focus) if reading else label
