"""Learns the marks within a message: its clauses, background, events, times and cuts."""

import random
from collections.abc import Iterator, Sequence

from horalens.engine.ask.query.clauses import asks_of, clauses_of
from horalens.engine.ask.routing.cues import clause_row, event_row, gap_rows, tense_row, time_row
from horalens.engine.ask.routing.features import Subjects
from horalens.engine.ask.routing.heads import Head
from horalens.engine.ask.routing.training.lessons import Lesson, Marked, Reader
from horalens.engine.ask.routing.training.linear import Sample, fitted
from horalens.engine.rules.schema.routing import Training

_JOINTS = {
    "en": (" || ", " || and ", " || and ", ", || and ", ", || ", "? || ", "? || also ", " || & "),
    "hinglish": (" || ", " || aur ", " || aur ", ", || aur ", ", || ", "? || ", "? || aur "),
    "hi": (" || ", " || और ", " || और ", ", || और ", ", || ", "? || ", " || तथा "),
}
_STORY_LAST = 0.2
_FEWEST = 2


def mark_heads(
    marked: Sequence[Marked], made: Sequence[Marked], subjects: Subjects, settings: Training
) -> dict[str, Head]:
    """Many type only commas or no punctuation, so an example is also learned in those ways."""
    every = [*marked, *made]
    for each in (each for each in marked if _edges(each)):
        every.append(each._replace(words=each.words.with_stops("")))
        if each.words.tokens[-1].sentence:
            every.append(each._replace(words=each.words.with_stops(",")))
    breaks, cuts = [], []
    for each in every:
        edges = _edges(each)
        for at, row in enumerate(gap_rows(each.words, subjects), 1):
            breaks.append(Sample(row, at in edges))
            cuts.append(Sample(row, at in each.cuts))
    samples = {
        "clause": breaks,
        "cut": cuts,
        "background": _backgrounds(every),
        "event": _events(marked),
        "time": _times(marked, settings),
        "past": _tenses(marked, settings),
    }
    return {name: fitted(each, settings.example_cost, _FEWEST) for name, each in samples.items()}


def made_up(
    questions: Sequence[Lesson], marked: Sequence[Marked], reader: Reader, count: int
) -> Iterator[Marked]:
    """Agents' questions of one clause: alone, in pairs, and after a clause of background."""
    draw = random.Random(0)
    simple = [q.words for q in questions if q.words.tokens and not q.is_long]
    asked = {name: [w.typed(w.places) for w in simple if w.language == name] for name in _JOINTS}
    told = [(each.words, clause) for each in marked for clause in each.told if clause]
    for words in draw.sample(simple, min(count, len(simple))):
        first, language = words.typed(words.places), words.language
        second = draw.choice(asked[language]).lower()
        yield reader.example(f"{first}{draw.choice(_JOINTS[language])}{second}", language)
        yield reader.example(draw.choice(asked[language]), language)
    for words, clause in draw.sample(told, min(2 * count, len(told))):
        story, question = words.typed(clause), draw.choice(asked[words.language] or [""]).lower()
        pause = draw.choice((" ", ", ", ", "))
        is_first = draw.random() > _STORY_LAST
        text = f"{{{story}}}{pause}{question}" if is_first else f"{question}{pause}{{{story}}}"
        yield reader.example(text, words.language)


def _edges(each: Marked) -> set[int]:
    edges = {edge for told in each.told for edge in (told.start, told.stop)}
    return {*edges, *each.cuts} - {0, len(each.words.tokens)}


def _backgrounds(marked: Sequence[Marked]) -> Iterator[Sample]:
    for each in marked:
        pauses = (at + 1 for at, token in enumerate(each.words.tokens) if "," in token.after)
        clauses = clauses_of(each.words, [*_edges(each), *pauses])
        for number, clause in enumerate(clauses if len(clauses) > 1 else ()):
            is_told = any(clause.start in told for told in each.told)
            yield Sample(clause_row(each.words, clauses, number), is_told)


def _events(marked: Sequence[Marked]) -> Iterator[Sample]:
    for each in marked:
        for clause, told in zip(each.told, each.example.told, strict=True):
            yield Sample(event_row(each.words, clause), told.event)


def _times(marked: Sequence[Marked], settings: Training) -> Iterator[Sample]:
    for each in marked:
        (ask,) = asks_of(each.words.places, {at for told in each.told for at in told})
        asked = {at for span in each.example.times for at in each.words.within(span)}
        phrases, label = each.details.time_phrases, each.example.labels[0]
        for phrase in (phrase for phrase in phrases if not phrase.is_since):
            row = time_row(each.words, ask, phrase, phrases, label.kind, settings.written_on)
            yield Sample(row, not asked.isdisjoint(range(phrase.first, phrase.after)))


def _tenses(marked: Sequence[Marked], settings: Training) -> Iterator[Sample]:
    """A phrase whose dates are beyond doubt shows how people speak of the past."""
    on = settings.written_on
    for each in marked:
        for phrase in each.details.time_phrases:
            if (period := phrase.past) and period == phrase.ahead and period.end != on:
                yield Sample(tense_row(each.words, phrase), period.end < on)
