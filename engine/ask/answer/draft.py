"""One agent's reading as it is drafted: what was asked, and a record of all that it states."""

import datetime as dt
import zlib
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from dateutil.relativedelta import relativedelta

from horalens.engine.ask.answer.clauses import as_clause, covers, is_about, predicate
from horalens.engine.ask.answer.known_events import KnownEvents
from horalens.engine.ask.answer.results import Claim, Dated, DateKind, Reading, Span
from horalens.engine.ask.answer.settings import phrase
from horalens.engine.ask.query.periods import Period
from horalens.engine.ask.routing.agents import Agent
from horalens.engine.canon.facts import Fact
from horalens.engine.core.birth import Birth
from horalens.engine.core.events import EventKind
from horalens.engine.core.facts import MOON_SIGN, Body, Clause, Derived, House, Several, Term
from horalens.engine.core.julian import julian_day, moment_of
from horalens.engine.core.messages import Message
from horalens.engine.core.trace import Source, Step
from horalens.engine.core.words import capital, long_date, month_and_year
from horalens.engine.core.zodiac import GRAHAS, MOON, Graha, Sign, house_from
from horalens.engine.rules.schema.canon import CanonRule, as_written
from horalens.engine.vedic.chart import Chart
from horalens.engine.wording.clauses import clause_words, listed
from horalens.engine.wording.facts import said_of
from horalens.engine.wording.terms import dasha_lords, words_for

Ranker = Callable[[str, Collection[str]], Sequence[str]]
"""Puts rule ids in order of their bearing on a question."""

_FROM_THE_LAGNA: tuple[Term, ...] = tuple(House((n,)) for n in range(1, 13))
_FROM_THE_MOON: tuple[Term, ...] = (MOON_SIGN, *(House((n,), Body(MOON)) for n in range(2, 13)))


@dataclass(frozen=True, slots=True, kw_only=True)
class AskedQuestion:
    """What the agents of one question share.

    `drivers` are the sentence reader's findings, and `told` the effects that earlier agents
    claimed. `where` is the place of an undertaking, if it is not the birthplace.
    """

    chart: Chart
    on: dt.date
    question: str
    english: str
    rules: Mapping[str, CanonRule]
    known: KnownEvents
    rank: Ranker
    period: Period | None = None
    where: Birth | None = None
    language: str = "en"
    drivers: tuple[str, ...] = ()
    merged: bool = False
    told: frozenset[str] = frozenset()

    @property
    def age(self) -> int:
        return relativedelta(self.on, self.chart.birth.date).years


@dataclass(slots=True)
class Told:
    """What the sentences so far have stated, so that none states it again.

    `rules` has the ids of the yogas and doshas that were named, `days` the days that the sky was
    told for, `meanings` each table of significations with its graha, and `hindrances` the grahas
    that were said to work against the matter in the running period.
    """

    clauses: list[Clause] = field(default_factory=list)
    rules: set[str] = field(default_factory=set)
    days: set[dt.date] = field(default_factory=set)
    meanings: set[tuple[str, Graha]] = field(default_factory=set)
    hindrances: set[Graha] = field(default_factory=set)
    running_period: bool = False

    def has(self, clause: Clause) -> bool:
        same = [told for told in self.clauses if is_about(told, clause)]
        return all(any(covers(told, said) for told in same) for said in clause.says)


class Draft:
    """Houses are counted from the lagna, or from the Moon when there is no birth time.

    `has_timing` tells whether the topic is one that is given windows.
    `holding` has the agent's rules that hold, and `hindrances` the grahas found to be adverse.
    """

    def __init__(self, asked: AskedQuestion, agent: Agent, *, has_timing: bool) -> None:
        self.has_timing = has_timing
        self.asked, self.agent, self.chart, self.on = asked, agent, asked.chart, asked.on
        self.age = asked.age
        self.method = self.chart.rulebook.answers
        self.style = self.chart.rulebook.topics.style_of(agent.topic)
        self.timed = self.chart.lagna is not None
        self.first_sign = self.chart.signs[MOON] if self.chart.lagna is None else self.chart.lagna
        self.jd = max(self.noon(self.on), self.chart.positions.jd)
        self.turn = zlib.crc32(f"{agent.id} {self.chart.signs}".encode())
        self.parts: dict[str, list[str]] = {part: [] for part in agent.contract}
        self.found: dict[str, Any] = {}
        self.told = Told()
        self.holding: set[str] = set()
        self.hindrances: set[Graha] = set()
        self.rests_on: list[str] = []
        self.claims: list[Claim] = []
        self.steps: list[Step] = []
        self.spans: list[Span] = []
        self._facts: list[Fact] = []
        self._dates: list[Dated] = []
        self._sources: list[Source] = []

    @property
    def goal(self) -> str:
        return self.style.goal or self.agent.title

    @property
    def voice(self) -> str:
        return self.style.voice or ("relief" if self.agent.nature == "feared" else "hope")

    def say(self, part: str, key: str, /, **values: object) -> None:
        """Add a sentence of phrases.yaml. A place may be filled by a fact or one of its terms."""
        worded = {name: self._words(value) for name, value in values.items()}
        self.parts[part].append(capital(phrase(key, self.turn, **worded)))

    def _words(self, value: object) -> object:
        if isinstance(value, Fact):
            self.note(value)
            return self.tell([as_clause(value)])
        return words_for(value) if isinstance(value, Term) else value

    def tell(self, clauses: Sequence[Clause]) -> Message:
        """Clauses in words, for a sentence that is about to be said."""
        self.told.clauses += clauses
        return listed(clauses)

    def apart(self, fact: Fact) -> dict[str, Message]:
        """A fact for a sentence that has words between its `subject` and what it `says`."""
        assert fact.subject is not None
        self.note(fact)
        self.told.clauses.append(as_clause(fact))
        return {"subject": words_for(fact.subject), "says": said_of(None, predicate(fact))}

    def in_its_varga(self, fact: Fact) -> Message:
        """A fact for a sentence that has already named the varga."""
        self.note(fact)
        return clause_words(as_clause(fact), there=True)

    def advise(self) -> None:
        """The topic's practical advice, introduced if it does not open the answer."""
        advice = phrase(f"advice.{self.style.advice}")
        opened = self.parts["claim"]
        opened.append(phrase("advice", advice=advice) if opened else capital(advice))

    def sign(self, house: int) -> Sign:
        return self.first_sign.step(house - 1)

    def lord(self, house: int) -> Graha:
        return self.chart.lord(self.sign(house))

    def house_of(self, graha: Graha) -> int:
        return house_from(self.first_sign, self.chart.signs[graha])

    def house(self, number: int) -> Term:
        return (_FROM_THE_LAGNA if self.timed else _FROM_THE_MOON)[number - 1]

    def lord_of(self, house: int) -> Term:
        """The role of a house's lord, which is noted as a fact."""
        role = Derived("lord", self.house(house))
        self.note(Fact(Body(self.lord(house)), "among", role))
        return role

    def period(self, lords: Sequence[Graha]) -> Message:
        """A dasha by its lords, which is noted as a fact."""
        self.note(Fact(Several(tuple(map(Body, lords))), "period"))
        return dasha_lords(lords)

    def named_grahas(self) -> list[Graha]:
        """The grahas that the question names, in any of its languages."""
        words = {word.removesuffix("'s") for word in self.asked.english.lower().split()}
        # In a topic on finding a guru, that word is no graha.
        title = as_written(self.agent.title)
        others = {
            g: name for g, name in self.method.claims.other_names.items() if name not in title
        }
        return [g for g in GRAHAS if words & {g.id.lower(), f"{g.id}s".lower(), others.get(g)}]

    def signifies(self, table: str, graha: Graha) -> Message:
        self.cite(self.chart.rulebook.significations.source)
        self.told.meanings.add((table, graha))
        return self.chart.rulebook.significations.tables[table][graha]

    def note(self, *facts: Fact) -> None:
        """Keep facts as evidence, whether or not they are told."""
        self._facts += facts

    def cite(self, source: Source) -> Source | Message:
        self._sources.append(source)
        return phrase("uncited") if source.citation is None else source

    def noon(self, date: dt.date) -> float:
        return julian_day(self.chart.birth.noon_on(date))

    def date_of(self, jd: float) -> dt.date:
        return moment_of(jd, self.chart.birth.clock).date()

    def day(
        self, date: dt.date, kind: DateKind, body: Graha | None = None, sign: Sign | None = None
    ) -> Message:
        self._dates.append(Dated(date, kind, body, sign))
        return long_date(date)

    def month(self, date: dt.date, kind: DateKind = "window") -> Message:
        self._dates.append(Dated(date, kind))
        return month_and_year(date)

    def known(self, kind: EventKind) -> Message:
        """ "Your record shows a marriage on 2 May 2019", or "in 2019" if no more is known."""
        event, noun = self.asked.known.events[kind], self.method.memory.events[kind].noun
        if event is None:
            return phrase("memory.stated", noun=noun)
        self._dates.append(Dated(event.date, "event", precision=event.precision))
        return phrase(f"memory.recorded.{event.precision}", noun=noun, date=event.when)

    def reading(self) -> Reading:
        return Reading(
            agent=self.agent.id,
            title=self.agent.title,
            parts={part: tuple(dict.fromkeys(said)) for part, said in self.parts.items()},
            claims=tuple(self.claims),
            steps=tuple(self.steps),
            rules_holding=len(self.holding),
            rests_on=tuple(self.rests_on),
            spans=tuple(dict.fromkeys(self.spans)),
            facts=tuple(dict.fromkeys(self._facts)),
            dates=tuple(dict.fromkeys(self._dates)),
            sources=tuple(dict.fromkeys(self._sources)),
            **self.found,
        )
