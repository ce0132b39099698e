"""What every reader of a chart's part works on, and the sentences that they share."""

import datetime as dt
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from typing import Any

from horalens.engine.ask.answer.asked import Asked
from horalens.engine.ask.answer.judging.frame import Frame
from horalens.engine.ask.answer.judging.record import Record
from horalens.engine.ask.answer.kinds.chart.judgement import Judged
from horalens.engine.ask.answer.kinds.chart.transit_judgement import passing, stay_at
from horalens.engine.ask.answer.results import (
    CLOSING,
    Conclusion,
    DateKind,
    Lean,
    Outcome,
    Reading,
    SmallTable,
    Span,
)
from horalens.engine.ask.answer.writing.draft import Draft
from horalens.engine.canon.facts import Fact
from horalens.engine.core.birth import require_supported
from horalens.engine.core.messages import Message, msg, term
from horalens.engine.core.words import joined, long_date, ordinal
from horalens.engine.core.zodiac import MOON, Graha
from horalens.engine.rules.schema.fine_matters import fine_matters
from horalens.engine.rules.schema.parts import Theme
from horalens.engine.vedic.chart import Chart
from horalens.engine.vedic.untimed import day_ends, unsettled

LEANS: dict[Lean, Message] = {
    "strong": term("lean of a part", "very favourable"),
    "favourable": term("lean of a part", "favourable"),
    "mixed": term("lean of a part", "mixed"),
    "difficult": term("lean of a part", "demanding"),
}


class Sheet:
    """`jd` is the as-of instant, and `moment` the one that is asked about.

    `subject` is the graha that a remedy would be for. `heard` has the rules that the conversation
    has been told.
    """

    def __init__(self, asked: Asked) -> None:
        self.asked, self.chart, self.query = asked, asked.chart, asked.query
        self.named, self.rules = asked.query.named, asked.chart.rulebook.parts
        self.frame = Frame(self.chart)
        self.draft = Draft(self.frame, asked.on)
        self.say = self.draft.say
        self.record = Record.of(self.chart, asked.on, asked.life_events, asked.query.stated)
        self.jd = self.moment = self.chart.jd_on(asked.on)
        if periods := asked.query.periods:
            running = periods[0].start <= asked.on <= periods[0].end
            require_supported(periods[0].start, msg("date asked about"))
            self.moment = self.jd if running else self.chart.jd_on(periods[0].start)
        self.title: str = msg("your chart")
        self.subject: Graha | None = None
        self.judged: Judged | None = None
        self.fields: dict[str, Any] = {}
        self.heard = {claim.rule_id for reading in asked.earlier for claim in reading.claims}

    @property
    def agent(self) -> str:
        return f"chart.{self.query.focus or 'overview'}"

    @property
    def grahas(self) -> list[Graha]:
        """Those named, by name or as the lords of houses, or else those that a premise tells of."""
        named = (*self.named.grahas, *map(self.frame.lord, self.named.lords))
        if not named and self.query.focus == "graha":
            premises = (each for each in self.query.premises if each.about == "graha")
            named = tuple(
                g for each in premises for g in (each.graha, each.beside) if g is not None
            )
        return list(dict.fromkeys(named))

    def asks(self, *terms: str) -> bool:
        return any(name in self.named.terms for name in terms)

    def day(self, jd: float, kind: DateKind, body: Graha | None = None) -> Message:
        return self.draft.day(self.frame.date_of(jd), kind, body)

    def dates(self, start: float, end: float, kind: DateKind, body: Graha | None = None) -> Message:
        """ "from 2 May 2027 to 9 June 2030". What began before the birth is told from it."""
        if start <= self.chart.positions.jd:
            return msg("from birth to {end}", end=self.day(end, kind, body))
        first, last = (self.day(jd, kind, body) for jd in (start, end))
        return msg("from {start} to {end}", start=first, end=last)

    def cell(self, jd: float) -> Message:
        return long_date(self.frame.date_of(max(jd, self.chart.positions.jd)))

    def passing(self, graha: Graha, jd: float) -> Fact:
        """Where a graha is on the day of an instant, noted as evidence."""
        day = self.frame.date_of(jd)
        sign = stay_at(self.chart, graha, self.frame.noon(day)).sign
        self.draft.day(day, "transit", graha, sign)
        self.draft.clause(fact := passing(self.chart, graha, sign))
        return fact

    def span(self, label: str, start: float, end: float) -> None:
        first, last = map(self.frame.date_of, (max(start, self.chart.positions.jd), end))
        self.draft.spans.append(Span(label, first, last))

    def table(
        self,
        title: str,
        columns: Iterable[str],
        rows: Iterable[Iterable[object]],
        marked: Iterable[int] = (),
    ) -> None:
        table = SmallTable(title, tuple(columns), tuple(map(tuple, rows)), tuple(marked))
        self.draft.tables.append(table)

    def record_on(self, day: dt.date) -> Record:
        """The events that are known now, at the age of another day."""
        return replace(self.record, age=Record.of(self.chart, day).age)

    def themes(self, house: int, record: Record | None = None) -> list[Theme]:
        """Those of a house that suit a life: as it is now, or as a `record` of some time has it."""
        record, themes = record or self.record, self.rules.houses.meanings[house].themes

        def suits(theme: Theme) -> bool:
            matter = fine_matters()[theme.matter]
            outgrown = theme.until_age is not None and record.age >= theme.until_age
            in_season = matter.suits(record.age, minor=record.minor, dated=True)
            return in_season and matter.is_open(0, record.standing) and not outgrown

        return [theme for theme in themes if suits(theme)][:2] or [themes[-1]]

    def matters(self, houses: Sequence[int], record: Record | None = None) -> Message:
        """ "marriage and partnerships", or the first theme of each of several houses."""
        each = 1 if len(houses) > 1 else 2
        return joined(t.name for house in houses for t in self.themes(house, record)[:each])

    def conclude(
        self, headline: Message, judge: Callable[[Chart], Judged], vargas: tuple[str, ...] = ()
    ) -> Judged:
        """Take a judgement as the reading's own, with its working and its birth-time limits."""
        self.judged = found = judge(self.chart)
        self.draft.steps += found.steps
        self.fields |= {"lean": found.lean, "score": found.points, "headline": headline}

        def read(chart: Chart) -> Outcome:
            lean = judge(chart).lean
            return Outcome(lean, LEANS[lean])

        if self.frame.timed:
            label = msg("the conclusion on {subject}", subject=self.title)
            conclusion = Conclusion(f"answer.{self.agent}.lean", label, ("D1", *vargas), read)
            self.fields["conclusions"] = (conclusion,)
        return found

    def counted_from_moon(self) -> None:
        if not self.frame.timed:
            self.say(CLOSING, msg("With no birth time, the houses are counted from the Moon."))
            self.doubt_sign(MOON)

    def doubt_sign(self, graha: Graha) -> None:
        if graha in unsettled(self.chart, 1):
            first, last = (chart.signs[graha] for chart in day_ends(self.chart))
            said = msg(
                "{graha} moved from {first} to {last} that day, and this takes its place at noon.",
                graha=msg("your {graha}", graha=graha),
                first=first,
                last=last,
            )
            self.say(CLOSING, said)

    def reading(self) -> Reading:
        """A claim on a weighing is titled by its sentence, as one principle serves many."""
        claims = self.draft.claims
        claims[:] = (replace(c, says=c.text) if c.share is None else c for c in claims)
        return self.draft.reading(self.agent, self.title, **self.fields)


def houses_named(houses: Iterable[int]) -> Message:
    """ "2nd and 11th"."""
    return joined(map(ordinal, houses))
