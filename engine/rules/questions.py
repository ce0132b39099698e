"""A rulebook's amendments to the routing questions."""

from collections.abc import Mapping
from dataclasses import replace

from pydantic import ConfigDict, Field, RootModel

from horalens.engine.core.errors import quoted, with_suggestion
from horalens.engine.core.messages import msg
from horalens.engine.rules.layers import Layer
from horalens.engine.rules.routing import Question, Taxonomy, load_taxonomy
from horalens.engine.rules.schema.base import Section
from horalens.engine.rules.schema.routing import Language, Lines
from horalens.engine.rules.schema.taxonomy import Topic
from horalens.engine.rules.validation import validated

QuestionChanges = Mapping[tuple[str, str], Language | None]
"""By agent and text, what differs from the shipped questions. None is one that is removed."""

_LONGEST = 500


class _Amendment(Section):
    add: dict[Language, Lines] = Field(default_factory=dict)
    remove: Lines = ()


class _Amendments(RootModel[dict[str, _Amendment]]):
    model_config = ConfigDict(defer_build=True)


def question_changes(
    before: QuestionChanges, stated: object, topics: Mapping[str, Topic], layer: Layer
) -> QuestionChanges:
    """Lay a layer's `questions` over earlier changes. Those of an agent that is gone go too."""
    taxonomy = load_taxonomy().with_topics(topics)
    before = {key: change for key, change in before.items() if key[0] in taxonomy.agents}
    shipped = {(each.agent, each.text): each.language for each in taxonomy.questions}
    asked: dict[tuple[str, str], Language | None] = {**shipped, **before}
    for agent, amendment in validated(_Amendments, stated, layer, "questions").root.items():
        if agent not in taxonomy.agents:
            advice = msg("`horalens agents list` shows the ids.")
            cause = with_suggestion(msg("There is no such agent."), agent, taxonomy.agents, advice)
            raise layer.error(("questions", agent), cause)
        for text in map(_tidy, amendment.remove):
            if not asked.get((agent, text)):
                missing = msg("This agent has no question {text}.", text=quoted(text))
                cause = with_suggestion(missing, text, (q for owner, q in asked if owner == agent))
                raise layer.error(("questions", agent, "remove"), cause)
            asked[agent, text] = None
        for language, texts in amendment.add.items():
            if not all(0 < len(_tidy(text)) <= _LONGEST for text in texts):
                cause = msg("A question must have from 1 to {most} characters.", most=_LONGEST)
                raise layer.error(("questions", agent, "add", language), cause)
            asked |= {(agent, _tidy(text)): language for text in texts}
    return {key: asked[key] for key in sorted(asked) if asked[key] != shipped.get(key)}


def _tidy(text: str) -> str:
    return " ".join(text.split())


def changed_taxonomy(topics: Mapping[str, Topic], changes: QuestionChanges) -> Taxonomy:
    shipped = load_taxonomy().with_topics(topics)
    if not changes:
        return shipped
    kept = [each for each in shipped.questions if (each.agent, each.text) not in changes]
    added = [Question(text, tongue, agent) for (agent, text), tongue in changes.items() if tongue]
    return replace(shipped, questions=(*kept, *added))
