"""The marks within a message: which clauses ask, which times are asked about, and what is told."""

import datetime as dt
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from horalens.engine.ask.query.clauses import Ask, clauses_of
from horalens.engine.ask.query.details import Details
from horalens.engine.ask.query.forms import Words
from horalens.engine.ask.query.periods import Period, TimePhrase
from horalens.engine.ask.query.query import Stated
from horalens.engine.ask.routing.cues import clause_row, event_row, gap_rows, tense_row, time_row
from horalens.engine.ask.routing.features import Subjects
from horalens.engine.ask.routing.heads import Head, best
from horalens.engine.core.events import EventKind, LifeEvent, Precision
from horalens.engine.rules.schema.routing import Margins

# Kinds in which any time that is named is asked about.
_OF_TIME = (None, "compare", "annual")
_DAY = dt.timedelta(days=1)
_WEEK = dt.timedelta(weeks=1)
_LONGEST_MONTH = dt.timedelta(days=31)
_LONGEST_YEAR = dt.timedelta(days=366)


class Message(NamedTuple):
    """`told` are its clauses of background. `cuts` has the margin of each token at which another
    question may begin."""

    details: Details
    words: Words
    clauses: Sequence[range]
    told: Sequence[range]
    cuts: dict[int, float]

    @property
    def places(self) -> list[int]:
        return [at for clause in self.clauses for at in clause]

    @property
    def background(self) -> set[int]:
        return {at for clause in self.told for at in clause}


class Marker:
    def __init__(self, heads: Mapping[str, Head], subjects: Subjects, margins: Margins) -> None:
        self._heads = heads
        self._subjects = subjects
        self._margins = margins

    def read(self, details: Details, words: Words) -> Message:
        return Message(details, words, *self.marks(words))

    def marks(self, words: Words) -> tuple[list[range], list[range], dict[int, float]]:
        """As in a `Message`. The text must have a token. At least one of its clauses asks."""
        heads, limits = self._heads, self._margins
        gaps = dict(enumerate(gap_rows(words, self._subjects), 1))
        cuts = {at: heads["cut"].margin(row) for at, row in gaps.items()}
        ends = (at for at, row in gaps.items() if heads["clause"].margin(row) > limits.clause)
        clauses = clauses_of(words, [*ends, *(at for at in cuts if cuts[at] > 0)])
        telling = {
            clause: heads["background"].margin(clause_row(words, clauses, number))
            for number, clause in enumerate(clauses)
        }
        least = max(limits.background, min(telling.values()))
        told = [clause for clause in clauses if telling[clause] > least]
        return clauses, told, {at: margin for at, margin in cuts.items() if margin > limits.cut}

    def periods(self, message: Message, ask: Ask, kind: str | None) -> tuple[Period, ...]:
        """Those asked about in a question of that kind; or in a follow-up, which has none."""
        on, phrases = message.details.on, message.details.only(ask.whole).time_phrases
        found = []
        for phrase in phrases:
            if phrase.is_since or (phrase.is_now and kind != "compare"):
                continue
            is_ahead = phrase.period is not None and phrase.period.end >= on
            # What is still to come and stands in the question is asked about, unless it is told of.
            is_sure = kind in _OF_TIME or (is_ahead and not phrase.looks_back)
            least = self._margins.time_ahead if is_ahead else self._margins.time
            margin = self._heads["time"].margin(
                time_row(message.words, ask, phrase, phrases, kind, on)
            )
            if (is_sure and phrase.first in ask.asked) or margin > least:
                found.append(phrase)
        if kind == "muhurta":
            found = _without_bare_weekdays(message.details, found)
        # A time in the background is asked about only if the question has none of its own.
        own = [phrase for phrase in found if phrase.first in ask.asked and kind != "compare"]
        dated = (self._period(message, phrase) for phrase in own or found)
        periods = list(dict.fromkeys(filter(None, dated)))
        if kind == "muhurta":  # A date is chosen from those to come.
            periods = [period for period in periods if period.end >= on] or periods
        return tuple(periods) if kind in (None, "compare") else _joined(periods)

    def stated(self, message: Message) -> Iterator[Stated]:
        for clause in message.told:
            margins = self._heads["event"].margins(event_row(message.words, clause))
            if (kind := best(margins)) != "None" and margins[kind] > self._margins.event:
                spans = (phrase.past for phrase in message.details.only(clause).time_phrases)
                events = (_event(kind, span, message.details.on) for span in spans if span)
                yield Stated(kind, next(events, None))

    def _period(self, message: Message, phrase: TimePhrase) -> Period | None:
        margin = self._heads["past"].margin(tense_row(message.words, phrase))
        return (phrase.past if margin > self._margins.past else None) or phrase.period


def since(message: Message) -> dt.date | None:
    phrases = message.details.time_phrases
    return next((each.past.start for each in phrases if each.is_since and each.past), None)


def _without_bare_weekdays(details: Details, phrases: list[TimePhrase]) -> list[TimePhrase]:
    """In "March, on a Sunday if possible", the Sunday is not the coming one."""
    spans = (phrase.period for phrase in phrases if phrase.period)
    if all(span.end - span.start < _WEEK for span in spans):
        return phrases
    return [each for each in phrases if not details.only(range(each.first, each.after)).weekdays]


def _joined(periods: Sequence[Period]) -> tuple[Period, ...]:
    """Unless they are compared, "April or May" is one stretch."""
    joined: list[Period] = []
    for period in periods:
        if joined and joined[-1].end + _DAY == period.start < period.end:
            last = joined.pop()
            period = Period(last.start, period.end, f"{last.phrase}, {period.phrase}")
        joined.append(period)
    return tuple(joined)


def _event(kind: EventKind, span: Period, on: dt.date) -> LifeEvent | None:
    """A stretch up to today, as in "since 2022", dates the event only to the year."""
    start, length = span.start, span.end - span.start
    if start > on or (length >= _LONGEST_YEAR and span.end < on):
        return None
    if not length:
        return LifeEvent(kind, start)
    is_month = length < _LONGEST_MONTH or (start.day == 1 and start.month > 1)
    precision: Precision = "month" if is_month else "year"
    return LifeEvent(
        kind, start.replace(month=start.month if is_month else 1, day=1), "", precision
    )
