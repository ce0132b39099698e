"""What a question holds and lacks, as features.

A linear classifier over words cannot learn that a question on the chart must name some part of
it, or that a matter of life outranks a graha that is only told of. Pairs of these facts can.
"""

from collections.abc import Iterator
from itertools import combinations

from horalens.engine.ask.query.clauses import Ask
from horalens.engine.ask.query.details import Details
from horalens.engine.ask.query.forms import PERSON, Passage, Words
from horalens.engine.ask.routing.cues import pronouns
from horalens.engine.ask.routing.features import Subjects
from horalens.engine.ask.routing.heads import Row

_OF_THE_CHART = frozenset(
    f"@{kind}"
    for kind in (
        "graha", "house", "lord", "varga", "yoga", "family", "sign", "star", "karaka", "state",
        "term", "bazi", "dasha_level", "dasha_system",
    )
)  # fmt: skip
_POINTING = frozenset(("it", "its", "that", "this", "there", "then", "those", "them", "one"))
_DAYS = (8, 32, 300)
_WORDS = (3, 6, 12)


def outline_row(details: Details, words: Words, ask: Ask, subjects: Subjects, scale: float) -> Row:
    facts = [f"{n}={fact}" for n, fact in enumerate(_facts(details, words, ask, subjects))]
    pairs = list(map(" ".join, combinations(facts, 2)))
    chief = [" ".join(facts[:count]) for count in (3, 4, 5)]
    return Row.of_cues([(scale / 2, facts), (scale, pairs), (scale / 2, chief)])


def _facts(details: Details, words: Words, ask: Ask, subjects: Subjects) -> Iterator[object]:
    """The five that tell most come first."""
    asked, told = words.passage(ask.asked), words.passage(ask.told)
    own = details.only(ask.asked)
    periods = [phrase.period for phrase in own.time_phrases if phrase.period]
    speaks, points = pronouns(asked.shapes)
    yield _names_the_chart(asked)
    yield _names_a_subject(asked, subjects)
    yield speaks
    yield min(len(periods), 2)
    yield own.has_sides
    yield _names_the_chart(told), _names_a_subject(told, subjects)
    yield periods and sum((periods[0].end - periods[0].start).days >= days for days in _DAYS)
    yield PERSON in asked.shapes, points
    yield not _POINTING.isdisjoint(asked.english)
    yield sum(len(asked.shapes) > count for count in _WORDS)
    every = (*asked.shapes, *told.shapes)
    yield "@time" in every, "@text" in every


def _names_the_chart(passage: Passage) -> bool:
    return not _OF_THE_CHART.isdisjoint(passage.tags)


def _names_a_subject(passage: Passage, subjects: Subjects) -> bool:
    return any(subjects.get(shape, "timing") != "timing" for shape in passage.shapes)
