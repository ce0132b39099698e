"""A reading as it is drafted: its sentences, and a record of all that they state."""

import datetime as dt
from collections.abc import Iterable, Sequence
from typing import Any

from horalens.engine.ask.answer.clauses import clauses_of
from horalens.engine.ask.answer.judging.frame import Frame
from horalens.engine.ask.answer.judging.record import Record
from horalens.engine.ask.answer.results import (
    CLOSING,
    OPENING,
    Claim,
    Dated,
    DateKind,
    Reading,
    SmallTable,
    Span,
)
from horalens.engine.canon.facts import Fact
from horalens.engine.core.events import EventKind, LifeEvent
from horalens.engine.core.facts import Body, Clause, Several, Term
from horalens.engine.core.messages import Message, msg, term
from horalens.engine.core.trace import Source, Step
from horalens.engine.core.words import MONTHS, capital, long_date, month_and_year
from horalens.engine.core.zodiac import Graha, Sign
from horalens.engine.rules.schema.base import Rule
from horalens.engine.rules.schema.canon import Tone, tier_of
from horalens.engine.wording.clauses import listed
from horalens.engine.wording.terms import dasha_lords, words_for

_TONES: dict[int, Tone] = {1: "favourable", 0: "mixed", -1: "unfavourable"}


class Draft:
    """A method that gives words also notes what they state, which is all that a verifier allows.

    `told` has the clauses of the rules so far, `placed` the grahas whose place was given, and
    `cited` the sources that a sentence has named. `their` is said of the relative who is read.
    """

    def __init__(self, frame: Frame, on: dt.date) -> None:
        self.frame, self.chart, self.rules, self.on = frame, frame.chart, frame.rules, on
        self.parts: dict[str, list[str]] = {OPENING: []}
        self.claims: list[Claim] = []
        self.steps: list[Step] = []
        self.spans: list[Span] = []
        self.tables: list[SmallTable] = []
        self.rests_on: list[str] = []
        self.disclaimers: list[str] = []
        self.told: list[Clause] = []
        self.placed: set[Graha] = set()
        self.cited: set[Source] = set()
        self.their = term("of a relative", "their")
        self._facts: list[Fact] = []
        self._dates: list[Dated] = []
        self._sources: list[Source] = []

    def say(self, part: str, *sentences: str | None) -> None:
        self.parts.setdefault(part, []).extend(capital(each) for each in sentences if each)

    def note(self, *facts: Fact) -> None:
        self._facts += facts

    def clause(self, *facts: Fact) -> Message:
        self.note(*facts)
        clauses = clauses_of(facts)
        self.told += clauses
        return listed(clauses)

    def house(self, house: int) -> Message:
        """ "the 7th house", or "the 7th from the Moon"."""
        return words_for(self.frame.house(house))

    def role(self, graha: Graha, role: Term) -> Message:
        """ "lord of the 7th house"."""
        self.note(Fact(Body(graha), "among", role))
        return words_for(role)

    def cite(self, source: Source) -> Source | Message:
        self._sources.append(source)
        return msg("later practice") if source.citation is None else source

    def sourced(self, statement: Message, source: Source) -> Message:
        """A sentence, given without its full stop. A chapter is cited only the first time."""
        self._sources.append(source)
        chapters = {each.citation[:2] for each in self.cited if each.citation}
        if source.citation is None or source.citation[:2] in chapters:
            return capital(msg("{statement}.", statement=statement))
        self.cited.add(source)
        return capital(msg("{statement} ({source}).", statement=statement, source=source))

    def claim(
        self,
        sentence: Message,
        principle: str | Rule,
        facts: Iterable[Fact],
        side: int = 0,
        *,
        about: str = "timing.fortune",
        on: dt.date | None = None,
        statement: str | None = None,
        score: float = 0,
    ) -> Message:
        """Record a sentence as resting on a principle of the rulebook, and give it back."""
        rule = self.rules.principles[principle] if isinstance(principle, str) else principle
        is_principle = isinstance(principle, str)
        stated = statement or getattr(rule, "statement", sentence)
        sentence, facts = capital(sentence), tuple(facts)
        self.note(*facts)
        self._sources.append(rule.source)
        self.claims.append(
            Claim(
                text=sentence,
                rule_id=rule.id,
                facts=facts,
                statement=stated,
                source=rule.source,
                tier=tier_of(rule.source),
                matter=about,
                tone=_TONES[side],
                side=side,
                says=facts[0].text
                if is_principle and facts
                else getattr(rule, "name", None) or stated,
                on=on or self.on,
                share=None,
                score=round(abs(score), 3),
                background=False,
            )
        )
        return sentence

    def reason(
        self, statement: Message, principle: str, facts: Iterable[Fact], side: int = 0, **more: Any
    ) -> Message:
        """A claim from a sentence without its full stop, with its verse if that is new."""
        sentence = self.sourced(statement, self.rules.principles[principle].source)
        return self.claim(sentence, principle, facts, side, **more)

    def ground(
        self, statement: Message, principle: str, facts: Iterable[Fact], side: int = 0, **more: Any
    ) -> Message:
        """As `reason`, for a principle too general to cite aloud. Its claim has the source."""
        return self.claim(msg("{statement}.", statement=statement), principle, facts, side, **more)

    def period(self, lords: Sequence[Graha]) -> Message:
        """ "Saturn–Jupiter"."""
        self.note(Fact(Several(tuple(map(Body, lords))), "period"))
        return dasha_lords(lords)

    def signifies(self, table: str, graha: Graha) -> Message:
        significations = self.chart.rulebook.significations
        self._sources.append(significations.source)
        return significations.tables[table][graha]

    def day(
        self, date: dt.date, kind: DateKind, body: Graha | None = None, sign: Sign | None = None
    ) -> Message:
        self._dates.append(Dated(date, kind, body, sign))
        return long_date(date)

    def month(self, date: dt.date, kind: DateKind = "window") -> Message:
        self._dates.append(Dated(date, kind))
        return month_and_year(date)

    def months(self, start: dt.date, end: dt.date, kind: DateKind = "window") -> Message:
        """ "from May 2027 to March 2028", "from now to March 2028" or "in May 2027"."""
        first, last = self.month(start, kind), self.month(end, kind)
        if first == last:
            return msg("in {month}", month=first)
        if start == self.on:
            return msg("from now to {end}", end=last)
        is_brief = kind in ("window", "period")
        first = MONTHS[start.month - 1] if start.year == end.year and is_brief else first
        return msg("from {start} to {end}", start=first, end=last)

    def event(self, record: Record, kind: EventKind) -> Message:
        """ "your record shows a marriage on 2 May 2019", or "you mention a marriage"."""
        if event := record.events[kind]:
            return self.dated_event(event)
        return msg("you mention {event}", event=self.rules.memory.events[kind].noun)

    def dated_event(self, event: LifeEvent) -> Message:
        noun = self.rules.memory.events[event.kind].noun
        self._dates.append(Dated(event.date, "event", precision=event.precision))
        if event.precision == "day":
            return msg("your record shows {event} on {date}", event=noun, date=event.when)
        return msg("your record shows {event} in {date}", event=noun, date=event.when)

    def reading(self, agent: str, title: str, **fields: Any) -> Reading:
        names = sorted(self.parts, key=lambda name: name == CLOSING)
        parts = {name: tuple(dict.fromkeys(self.parts[name])) for name in names}
        own: dict[str, Iterable[object]] = {
            "claims": self.claims,
            "steps": self.steps,
            "tables": self.tables,
            "rests_on": dict.fromkeys(self.rests_on),
            "spans": dict.fromkeys(self.spans),
            "disclaimers": dict.fromkeys(self.disclaimers),
            "facts": dict.fromkeys(self._facts),
            "dates": dict.fromkeys(self._dates),
            "sources": dict.fromkeys(self._sources),
        }
        fields = {name: tuple(items) for name, items in own.items()} | fields
        return Reading(agent=agent, title=title, parts=parts, **fields)
