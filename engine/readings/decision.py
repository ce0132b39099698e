"""The whole decision reading: the decision, and what a doubtful birth time leaves open in it."""

import datetime as dt
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from horalens.engine.birth.clocks.zones import wall_clock
from horalens.engine.core.birth import Birth
from horalens.engine.core.julian import moment_of
from horalens.engine.core.questions import refuse_oversized
from horalens.engine.core.trace import Withheld
from horalens.engine.core.zodiac import MOON
from horalens.engine.decision import reading as stated
from horalens.engine.decision.paths import Options, compare_options
from horalens.engine.decision.reader import does_not_mean
from horalens.engine.decision.risk_map import Framing, risk_map
from horalens.engine.decision.score import as_of, known_area, not_yet_born
from horalens.engine.decision.signals import ALIGNMENT, timing_alignment
from horalens.engine.decision.standing import WITHHELD, Standing, standing_at
from horalens.engine.decision.timeline import handover_on
from horalens.engine.decision.what_if import starting_window
from horalens.engine.readings.dasha_dates import vimshottari_spread
from horalens.engine.readings.holds import verdict_holds
from horalens.engine.readings.paths import PathsReading
from horalens.engine.readings.provisional import possible_charts
from horalens.engine.readings.support import Support, support_for
from horalens.engine.sensitivity.holds import Hold
from horalens.engine.vedic.chart import Chart
from horalens.engine.vedic.muhurta import Window
from horalens.engine.vedic.untimed import unsettled

_UNFRAMED = Framing()


class TimeToBegin(NamedTuple):
    """A muhurta, with its ends on the clock of its place."""

    window: Window
    place: Birth
    start: dt.datetime
    end: dt.datetime


@dataclass(frozen=True)
class DecisionReading:
    """Each part is worked out when it is first asked for.

    For a date before the birth `decision` is that of the birth date, and `unborn` withholds it.
    """

    decision: stated.Decision
    on: dt.date
    question: str | None
    wait_until: dt.date | None
    versus: str | None
    where: Birth | None
    screened: Support

    @property
    def chart(self) -> Chart:
        return self.decision.standing.chart

    @property
    def area(self) -> str:
        return self.decision.standing.area

    @property
    def unborn(self) -> Withheld | None:
        birth = self.chart.birth
        return not_yet_born(birth, self.on) if self.on < birth.date else None

    @property
    def verdict(self) -> str:
        return WITHHELD if self.unborn else self.decision.verdict

    @property
    def does_not_mean(self) -> str:
        return does_not_mean(self.verdict, self.chart.rulebook)

    @property
    def support(self) -> list[str]:
        """Caring words and the helplines, if the question shows or may show distress."""
        return list(self.screened.lines)

    @property
    def in_crisis(self) -> bool:
        """Whether the `support` stands in place of everything else."""
        return self.screened.distress == "clear"

    @property
    def holds(self) -> tuple[Hold, ...]:
        return () if self.unborn else verdict_holds(self.chart, self.on, self.area)

    @cached_property
    def provisional(self) -> frozenset[str]:
        """`ALIGNMENT` and the risks' names, if another possible birth time would change them."""
        standing, framing = self.decision.standing, self.decision.framing
        own = _levels(standing, framing)
        changed = {
            name
            for other in _at_the_ends(standing, self.on)
            for name, level in _levels(other, framing).items()
            if level != own[name]
        }
        if _handover_in_doubt(standing):
            changed |= {ALIGNMENT, "timing"}
        return frozenset(changed if self.chart.birth.has_time else {*changed, "long_term"})

    @property
    def moon_in_doubt(self) -> bool:
        return MOON in unsettled(self.chart, 1)

    @cached_property
    def handover_today(self) -> Standing | None:
        """A period that begins on the as-of date, before or after the noon that is read."""
        return handover_on(self.chart, self.area, self.on)

    @cached_property
    def other_area(self) -> str | None:
        """The area that the question's words point to, when they do not name the chosen one."""
        sentence, known = self.decision.sentence, self.chart.rulebook.decision.areas
        named = {
            a: words for a, words in (sentence.areas if sentence else {}).items() if a in known
        }
        return None if not named or self.area in named else max(named, key=lambda a: len(named[a]))

    @cached_property
    def paths(self) -> PathsReading:
        return PathsReading(self.decision.two_paths(self.wait_until), self.on, self.wait_until)

    @property
    def options(self) -> Options | None:
        if not self.versus:
            return None
        return compare_options(self.decision.areas, self.area, self.versus, self.chart.rulebook)

    @cached_property
    def time_to_begin(self) -> TimeToBegin | Withheld:
        window, place = starting_window(self.decision.what_if, self.where), self.where
        if isinstance(window, Withheld):
            return window
        place = place or self.chart.birth
        start, end = (moment_of(jd, wall_clock(place)) for jd in (window.start_jd, window.end_jd))
        return TimeToBegin(window, place, start, end)


def decide(
    chart: Chart,
    area: str,
    on: dt.date,
    *,
    question: str | None = None,
    framing: Framing = _UNFRAMED,
    life_events: int = 0,
    wait_until: dt.date | None = None,
    versus: str | None = None,
    where: Birth | None = None,
) -> DecisionReading:
    """Read one area of a chart as of a date. `life_events` counts those on record.

    `wait_until` is the second of the two paths, `versus` the area of a second option, and `where`
    the place of the time to begin, by default the birthplace.
    """
    limit = chart.rulebook.reader.longest_question
    refuse_oversized(question, limit)
    screened = support_for(question, limit)
    decision = stated.decide(
        chart,
        area,
        max(on, chart.birth.date),
        question=question[:limit] if question and screened.distress == "clear" else question,
        framing=framing,
        life_events=life_events,
    )
    other = known_area(versus, chart.rulebook) if versus else None
    return DecisionReading(decision, on, question, wait_until, other, where, screened)


def _levels(standing: Standing, framing: Framing) -> dict[str, str | None]:
    alignment = timing_alignment(standing)
    risks = risk_map(standing, alignment, framing)
    return {ALIGNMENT: alignment.value, **{risk.name: risk.level for risk in risks}}


def _at_the_ends(standing: Standing, on: dt.date) -> Iterator[Standing]:
    """The same date for the earliest and the latest time that the birth may have had."""
    charts = possible_charts(standing.chart)
    for end in (charts[0], charts[-1]):
        if end is not standing.chart and end.birth.date <= on:
            yield standing_at(end, standing.area, as_of(end, on))


def _handover_in_doubt(standing: Standing) -> bool:
    """Whether some time between those ends would put a handover near, or no longer near."""
    early, late = vimshottari_spread(standing.chart) or (0, 0)
    period, near = standing.antardasha, standing.chart.rulebook.decision.alignment
    edges = (period.start_jd, period.end_jd - near.shifting_within_days, period.end_jd)
    return any(edge + early < standing.jd < edge + late for edge in edges)
