"""What a prashna is asked about, and the house that it is judged from."""

from dataclasses import dataclass, replace

from horalens.engine.ask.answer.judging.fitting import chief_matter
from horalens.engine.ask.answer.judging.matter import matter_of
from horalens.engine.ask.query.query import Query
from horalens.engine.core.errors import InputError, quoted, with_suggestion
from horalens.engine.core.messages import msg
from horalens.engine.core.zodiac import house_from
from horalens.engine.rules.rulebook import Rulebook
from horalens.engine.rules.schema.answers import Kin
from horalens.engine.rules.schema.prashna import ABSENT, ANY, LOST
from horalens.engine.rules.schema.routing import Aspect


@dataclass(frozen=True, slots=True, kw_only=True)
class Question:
    """`matter` is one of the rulebook's kinds of prashna, and `topic` one of the question box's.

    If it is a relative's matter, `house` has been counted from the house of that `kin`.
    """

    matter: str
    house: int
    topic: str | None = None
    kin: Kin | None = None
    aspect: Aspect = "whether"

    @property
    def own_house(self) -> int:
        """The house as it is counted from the person whose matter it is."""
        return house_from(self.kin.house, self.house) if self.kin else self.house


def question_on(rulebook: Rulebook, name: str) -> Question:
    """`name` is the id of a matter or of a topic."""
    rules, topics = rulebook.prashna, rulebook.topics.topics
    if name in rules.matters:
        return Question(matter=name, house=rules.matters[name].house)
    if name not in topics:
        fault = msg("{name} is not a topic.", name=quoted(name))
        hint = msg("Give one such as lost_thing, absent_person or career.promotion.")
        raise InputError(
            "UNKNOWN_TOPIC", with_suggestion(fault, name, [*rules.matters, *topics], hint)
        )
    if (matter := rules.matter_of(name)) == LOST:
        return question_on(rulebook, LOST)
    own = rules.matters[matter]
    house = own.house if own.for_all_topics else matter_of(rulebook, name).house
    return Question(matter=matter, house=house, topic=name)


def question_of(rulebook: Rulebook, query: Query) -> Question:
    """With no matter of its own, it is judged from the lagna."""
    topic = (query.agent or "").rpartition(".")[0]
    topic = topic if topic in rulebook.topics.topics else ANY
    name = query.focus if query.focus is not None and query.focus in (LOST, ABSENT) else topic
    question = replace(question_on(rulebook, name), aspect=query.aspect)
    is_own = question.topic and query.person in _already_about(rulebook, question.topic)
    if query.person == "self" or question.matter == LOST or is_own:
        return question
    kin = rulebook.answers.relatives.of(query.person, query.relative)
    if question.matter == ABSENT:
        return replace(question, house=kin.house)
    return replace(question, kin=kin, house=(kin.house + question.house - 2) % 12 + 1)


def _already_about(rulebook: Rulebook, topic: str) -> tuple[str | None, ...]:
    """The people whom a topic's own houses stand for."""
    style = rulebook.topics.style_of(topic)
    chief = chief_matter(style)
    return style.whom, chief.whom if chief else None, "spouse" if style.shared else None


def in_house(question: Question, house: int | None) -> Question:
    """The same question, judged from a house of the astrologer's choosing if there is one."""
    if house is None:
        return question
    if type(house) is not int or not 1 <= house <= 12:
        fault = msg("{house} is not a house. Give one from 1 to 12.", house=quoted(house))
        raise InputError("INVALID_OPTION", fault)
    return replace(question, house=house)
