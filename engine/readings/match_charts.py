"""What a match reads in two whole charts: the count of malefics, and dasha junctions."""

import datetime as dt
from dataclasses import dataclass
from fractions import Fraction
from itertools import pairwise, takewhile
from typing import Literal, NamedTuple

from horalens.engine.core.messages import Message, msg, plural
from horalens.engine.core.trace import NO_BIRTH_TIME, Withheld
from horalens.engine.core.words import sentences, the
from horalens.engine.core.zodiac import Graha
from horalens.engine.matching.malefics import MaleficCount, malefic_counts, malefic_total
from horalens.engine.matching.match import ChartOrMoon
from horalens.engine.readings.dasha_dates import DashaDate, dasha_date
from horalens.engine.readings.pairings import doubtful_span, in_doubt
from horalens.engine.rules.schema.poruthams import Reference
from horalens.engine.sensitivity.boundaries import lagna_key
from horalens.engine.sensitivity.sweep import changes, halved
from horalens.engine.vedic.chart import Chart, chart_fact
from horalens.engine.vedic.dashas.vimshottari import vimshottari

Heavier = Literal["a", "b", "equal", "open"]

HEAVIER: dict[Heavier, Message] = {
    "a": msg("The groom's count of malefics is the higher."),
    "b": msg("The bride's count of malefics is the higher."),
    "equal": msg("The two counts of malefics are equal."),
    "open": msg("How the two counts of malefics compare depends on the birth times."),
}
EVEN_COUNTS = msg("Custom looks for two counts that are near, with the bride's not the higher.")
NEEDS_BIRTH = Withheld(msg("It needs a birth, since a Moon's pada places no other graha."))
_NEEDS_BIRTHS = Withheld(msg("They need both births, since a Moon's pada dates no dasha."))
_NEEDS_TIMES = Withheld(msg("They need both birth times: a day moves a dasha's dates by years."))
_YEAR_DAYS = 365.25


@dataclass(frozen=True, slots=True)
class Malefics:
    """One chart's counts in each way that its birth time allows. The stated one is first."""

    states: tuple[dict[Reference, MaleficCount], ...]

    def counts(self, reference: Reference) -> tuple[MaleficCount, ...] | Withheld:
        if reference not in self.states[0]:
            return NO_BIRTH_TIME
        return tuple(dict.fromkeys(state[reference] for state in self.states))

    @property
    def totals(self) -> tuple[Fraction, ...] | Withheld:
        if "Lagna" not in self.states[0]:
            return NO_BIRTH_TIME
        return tuple(dict.fromkeys(map(malefic_total, self.states)))


def malefics_of(subject: ChartOrMoon) -> Malefics | Withheld:
    return _malefics(subject) if isinstance(subject, Chart) else NEEDS_BIRTH


def malefic_totals(subject: ChartOrMoon) -> tuple[Fraction, ...] | Withheld:
    if not isinstance(subject, Chart):
        return NEEDS_BIRTH
    return _malefics(subject).totals if subject.birth.has_time else NO_BIRTH_TIME


def heavier(a: ChartOrMoon, b: ChartOrMoon) -> Heavier | None:
    """Whose count is the higher. None when either is withheld."""
    his, hers = malefic_totals(a), malefic_totals(b)
    if isinstance(his, Withheld) or isinstance(hers, Withheld):
        return None
    if min(his) > max(hers):
        return "a"
    if min(hers) > max(his):
        return "b"
    return "equal" if len({*his, *hers}) == 1 else "open"


@chart_fact
def _malefics(chart: Chart) -> Malefics:
    charts, timed = [chart], chart.birth.has_time
    if in_doubt(chart):
        sweep, start, end = doubtful_span(chart)
        first, last = sweep.chart(start).signs, sweep.chart(end).signs
        ingresses = halved(lambda second: sweep.chart(second).signs, start, first, end, last)
        risings = changes(start, end, lagna_key(sweep, [1])) if timed else ()
        charts += map(sweep.chart, sorted({start, *ingresses, *risings}))
    states = dict.fromkeys((each.lagna if timed else None, each.signs) for each in charts)
    return Malefics(tuple(malefic_counts(*state, chart.rulebook) for state in states))


class Handover(NamedTuple):
    """A change of Vimshottari Mahadasha."""

    ending: Graha
    beginning: Graha
    date: DashaDate


class Junction(NamedTuple):
    """`days_range` is the least and the most that the birth times allow between the two."""

    a: Handover
    b: Handover
    days_apart: int
    days_range: tuple[int, int]
    certain: bool

    @property
    def says(self) -> Message:
        changes = msg(
            "The groom passes from {a_old} to {a_new} on {a_day}, and the bride from {b_old} to "
            "{b_new} on {b_day}.",
            a_old=the(self.a.ending),
            a_new=the(self.a.beginning),
            a_day=self.a.date.day,
            b_old=the(self.b.ending),
            b_new=the(self.b.beginning),
            b_day=self.b.date.day,
        )
        least, most = self.days_range
        if least == most:
            apart = plural(
                "They are {count} day apart.", "They are {count} days apart.", count=most
            )
        else:
            apart = msg("They are {least} to {most} days apart.", least=least, most=most)
        doubt = (
            None if self.certain else msg("Whether it is a junction depends on the birth times.")
        )
        return sentences(changes, apart, doubt)


class Junctions(NamedTuple):
    """`handovers` has each subject's, in the years that were searched, up to `until`."""

    found: tuple[Junction, ...]
    handovers: dict[str, tuple[Handover, ...]]
    until: dt.date

    def after(self, on: dt.date | None) -> "Junctions":
        """Without what is wholly past by a date."""
        if on is None:
            return self
        found = tuple(j for j in self.found if max(j.a.date.latest, j.b.date.latest) >= on)
        handovers = {
            key: tuple(
                each
                for each in own
                if each.date.latest >= on or any(each is getattr(j, key) for j in found)
            )
            for key, own in self.handovers.items()
        }
        return Junctions(found, handovers, self.until)


def dasha_junctions(a: ChartOrMoon, b: ChartOrMoon) -> Junctions | Withheld:
    if not (isinstance(a, Chart) and isinstance(b, Chart)):
        return _NEEDS_BIRTHS
    if not (a.birth.has_time and b.birth.has_time):
        return _NEEDS_TIMES
    rule, (elder, younger) = a.rulebook.poruthams.junctions, sorted((a.birth.date, b.birth.date))
    first = younger + dt.timedelta(rule.from_age * _YEAR_DAYS)
    last = elder + dt.timedelta(rule.to_age * _YEAR_DAYS)

    def is_within(*handovers: Handover) -> bool:
        return any(first <= each.date.stated <= last for each in handovers)

    his, hers = _handovers(a), _handovers(b)
    most = rule.within_days
    found = tuple(
        Junction(one, other, abs(one.date.stated - other.date.stated).days, gap, gap[1] <= most)
        for one in his
        for other in hers
        if is_within(one, other) and (gap := _days_between(one.date, other.date))[0] <= most
    )
    handovers = {
        key: tuple(
            each for each in own if is_within(each) or any(each is getattr(j, key) for j in found)
        )
        for key, own in (("a", his), ("b", hers))
    }
    return Junctions(found, handovers, last)


@chart_fact
def _handovers(chart: Chart) -> tuple[Handover, ...]:
    rule = chart.rulebook.poruthams.junctions
    end = chart.positions.jd + rule.to_age * _YEAR_DAYS + rule.within_days
    periods = takewhile(lambda period: period.start_jd < end, vimshottari(chart))
    return tuple(
        Handover(old.lord, new.lord, dasha_date(chart, new.start_jd))
        for old, new in pairwise(periods)
    )


def _days_between(one: DashaDate, other: DashaDate) -> tuple[int, int]:
    ends = (one.earliest - other.latest).days, (one.latest - other.earliest).days
    return 0 if ends[0] <= 0 <= ends[1] else min(map(abs, ends)), max(map(abs, ends))
