"""What comparisons and years leave to the reader of matters of life, or say as it would."""

from dataclasses import replace

from horalens.engine.ask.answer.asked import Asked
from horalens.engine.ask.answer.kinds.life.reader import answer_life
from horalens.engine.ask.answer.results import Reading
from horalens.engine.core.messages import Message, msg


def with_topic(asked: Asked, agent: str) -> Asked:
    """With this agent, if the question has none."""
    return replace(asked, query=replace(asked.query, agent=asked.query.agent or agent))


def how_sure(asked: Asked) -> Message | None:
    if asked.query.follow_up != "certainty":
        return None
    return msg("It is not certain: this is a balance of indications, and effort can shift it.")


def as_life(asked: Asked) -> Reading:
    return answer_life(replace(asked, query=replace(asked.query, kind="life", focus=None)))
