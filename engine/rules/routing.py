"""What routes a question: the taxonomy and the router's own rules, read when first needed."""

import hashlib
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from functools import cache, cached_property
from pathlib import Path
from typing import NamedTuple, TypeVar

import horalens.rulebooks
from horalens.engine.core.errors import RulebookError, quoted, with_suggestion
from horalens.engine.core.messages import msg
from horalens.engine.rules.guards import guards_hash
from horalens.engine.rules.lexicon import glossary_rules, lexicon_digest
from horalens.engine.rules.safe_yaml import read_file
from horalens.engine.rules.schema.base import Section
from horalens.engine.rules.schema.canon import as_written
from horalens.engine.rules.schema.lexicon import GlossaryRules
from horalens.engine.rules.schema.routing import (
    Aspect,
    ExampleFile,
    Language,
    RouterRules,
)
from horalens.engine.rules.schema.taxonomy import QuestionFile, Topic, TopicRules
from horalens.engine.rules.shipped_data import shipped_rules
from horalens.engine.rules.validation import validated_yaml

SHIPPED = Path(horalens.rulebooks.__file__).parent / "ask"

_File = TypeVar("_File", bound=Section)


class AgentId(NamedTuple):
    """The parts of "<domain>.<topic>.<aspect>". `topic` includes its domain."""

    domain: str
    topic: str
    aspect: Aspect


class Question(NamedTuple):
    text: str
    language: Language
    agent: str


@dataclass(frozen=True, eq=False)
class Taxonomy:
    """Topics by "<domain>.<topic>", and the questions of their agents."""

    topics: Mapping[str, Topic]
    questions: tuple[Question, ...]

    def __post_init__(self) -> None:
        for agent in dict.fromkeys(question.agent for question in self.questions):
            if agent not in self.agents:
                fault = msg(
                    "There are questions for {agent}, but no topic makes that agent.",
                    agent=quoted(agent),
                )
                raise RulebookError("RULEBOOK_INVALID", with_suggestion(fault, agent, self.agents))

    @cached_property
    def agents(self) -> dict[str, AgentId]:
        return {
            f"{key}.{aspect}": AgentId(key.partition(".")[0], key, aspect)
            for key, topic in self.topics.items()
            for aspect in topic.aspects
        }

    @cached_property
    def hash(self) -> str:
        topics = (f"{key} {topic.model_dump_json()}" for key, topic in self.topics.items())
        return digest([*topics, *map(" ".join, self.questions)])

    @cached_property
    def training_digest(self) -> str:
        """Of all that a router learns from: the agents' ids, scopes and questions."""
        scopes = (
            f"{key} {as_written(self.topics[agent.topic].aspects[agent.aspect])}"
            for key, agent in self.agents.items()
        )
        return digest([*scopes, *(f"{each.agent} {each.text}" for each in self.questions)])

    def with_topics(self, topics: Mapping[str, Topic]) -> "Taxonomy":
        """With these topics, and without the questions of agents that they do not make."""
        if topics is self.topics:
            return self
        agents = Taxonomy(topics, ()).agents
        return Taxonomy(topics, tuple(each for each in self.questions if each.agent in agents))

    def amended(self, add: Iterable[Question] = (), remove: Iterable[str] = ()) -> "Taxonomy":
        """This taxonomy without the questions whose text is in `remove`, and with `add`."""
        removed = set(remove)
        kept = (question for question in self.questions if question.text not in removed)
        return replace(self, questions=(*kept, *add))


@dataclass(frozen=True, eq=False)
class RoutingRules:
    router: RouterRules
    glossary: GlossaryRules
    examples: tuple[ExampleFile, ...]

    @cached_property
    def hash(self) -> str:
        router = self.router.model_dump_json()
        return digest([router, self.examples_digest, guards_hash(), lexicon_digest()])

    @cached_property
    def examples_digest(self) -> str:
        return digest(file.model_dump_json() for file in self.examples)


def digest(texts: Iterable[str]) -> str:
    return hashlib.sha256("\n".join(texts).encode(errors="replace")).hexdigest()


@cache
def load_taxonomy() -> Taxonomy:
    """The default rulebook's topics and the shipped questions."""
    topics = shipped_rules("topics", TopicRules).topics
    return Taxonomy(topics, read_questions(SHIPPED / "questions"))


def read_questions(folder: Path) -> tuple[Question, ...]:
    return tuple(
        Question(text, language, f"{file.domain}.{name}")
        for file in (_read(QuestionFile, path) for path in sorted(folder.glob("[!.]*.yaml")))
        for name, by_language in file.questions.items()
        for language, texts in by_language.items()
        for text in texts
    )


@cache
def load_routing_rules() -> RoutingRules:
    examples = sorted((SHIPPED / "examples").glob("[!.]*.yaml"))
    return RoutingRules(
        _read(RouterRules, SHIPPED / "routing" / "router.yaml"),
        glossary_rules(),
        tuple(_read(ExampleFile, path) for path in examples),
    )


def _read(model: type[_File], path: Path) -> _File:
    subject = path.parent.name
    filename = f"{subject}/{path.name}"
    return validated_yaml(model, read_file(path), filename, subject)
