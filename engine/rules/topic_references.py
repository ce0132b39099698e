"""What a topic names: other topics, tables of significations, and notes."""

from collections.abc import Collection, Iterator

from horalens.engine.core.errors import quoted, with_suggestion
from horalens.engine.core.messages import Message, msg
from horalens.engine.rules.layers import KeyPath, Layer
from horalens.engine.rules.schema.answers import AnswerRules, Significations
from horalens.engine.rules.schema.taxonomy import Style, TopicRules
from horalens.engine.rules.shipped_data import shipped_rules

_MOST_LIKENESSES = 20
_Faults = Iterator[tuple[KeyPath, Message]]


def refuse_broken_topics(rules: TopicRules, significations: Significations, layer: Layer) -> None:
    for faults in (_lost_tables(significations), _names(rules, significations), _circles(rules)):
        for path, cause in faults:
            raise layer.error(path, cause)


def refuse_lost_principles(rules: AnswerRules, layer: Layer) -> None:
    """Answers rest on each by its name."""
    for name in shipped_rules("answers", AnswerRules).principles.keys() - rules.principles.keys():
        raise layer.error(
            ("answers", "principles", name), msg("This key is needed and is missing.")
        )


def _lost_tables(significations: Significations) -> _Faults:
    """Answers read some by name, whatever the topics say."""
    for name in shipped_rules("significations", Significations).tables:
        if name not in significations.tables:
            yield ("significations", "tables", name), msg("This key is needed and is missing.")


def _names(rules: TopicRules, significations: Significations) -> _Faults:
    for part, styles in (("domains", rules.domains), ("topics", rules.topics)):
        for key, style in styles.items():
            for path, name, known, fault in _named(style, rules, significations.tables):
                if name is not None and name not in known:
                    cause = with_suggestion(fault.fill(name=quoted(name)), name, known)
                    yield ("topics", part, key, *path), cause


def _named(
    style: Style, rules: TopicRules, tables: Collection[str]
) -> Iterator[tuple[KeyPath, str | None, Collection[str], Message]]:
    """Each key that can name something, the name, the names that exist, and the fault."""
    topics, no_topic = rules.topics, msg("There is no topic {name}.")
    for key in ("like", "older", "younger", "derives"):
        yield (key,), getattr(style, key), topics, no_topic
    for event, instead in style.after.items():
        for key, name in instead:
            yield ("after", event, key), name, topics, no_topic
    no_table = msg("`significations.tables` has no {name}.")
    for key in ("describe", "counsel_table"):
        yield (key,), getattr(style, key), tables, no_table
    for key, notes in rules.notes:
        yield (key,), getattr(style, key), notes, msg("`topics.notes` has no {name}.")


def _circles(rules: TopicRules) -> _Faults:
    for key, topic in rules.topics.items():
        like = topic.like
        for _ in range(_MOST_LIKENESSES):
            like = like and rules.topics[like].like
        if like:
            cause = msg(
                "`like` goes round in a cycle, or through over {most} topics.",
                most=_MOST_LIKENESSES,
            )
            yield ("topics", "topics", key, "like"), cause
