"""The whole BaZi reading: what the stated time gives, and what a doubtful time leaves open."""

import datetime as dt
from collections import Counter
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import cached_property
from itertools import pairwise
from typing import Any, NamedTuple

from horalens.engine.bazi import reading as stated
from horalens.engine.bazi.chart import BaziChart
from horalens.engine.bazi.labels import RELATIONS
from horalens.engine.bazi.luck import Luck, LuckPeriod, luck_of
from horalens.engine.bazi.particulars import ming_gong
from horalens.engine.bazi.reading import StatedBazi
from horalens.engine.bazi.schools import Elements, Gods, School
from horalens.engine.bazi.spans import Span, as_of
from horalens.engine.bazi.terms import Rating, steps_of
from horalens.engine.bazi.timing import (
    Flag,
    Timing,
    named_ratings,
    rate_pillar,
    rate_span,
    ratings_of,
)
from horalens.engine.bazi.working import chart_doubts
from horalens.engine.core.birth import Birth
from horalens.engine.core.ganzhi import Element, Pillar
from horalens.engine.core.messages import Message, msg, term
from horalens.engine.core.trace import Step, Withheld
from horalens.engine.core.words import joined, lowered
from horalens.engine.rules.rulebook import Rulebook
from horalens.engine.sensitivity.bazi import NOT_BEGUN, Bazi
from horalens.engine.sensitivity.holds import Hold, topic_hold
from horalens.engine.sensitivity.sweep import Sweep

NOTICE = msg(
    "BaZi timing describes tendencies within a cultural tradition and foretells no event. "
    "It is not medical, financial or legal advice."
)


class Period(NamedTuple):
    """A year or a month under one school. `provisional` names the ratings left open."""

    span: Span
    ratings: dict[str, Rating]
    parts: dict[str, Rating]
    flags: tuple[Flag, ...]
    provisional: frozenset[str]
    opens_luck: bool


class _Stretch(NamedTuple):
    """Seconds that the birth may have had, both ends included, which all read alike."""

    first: int
    last: int
    reading: StatedBazi


@dataclass(frozen=True)
class BaziReading(StatedBazi):
    """The uncertainty is worked out when it is first asked for.

    `own_gods` are the practitioner's useful and taboo gods, as they were given.
    """

    own_gods: tuple[Elements, Elements]
    _holds: dict[str, Hold] = field(default_factory=dict, repr=False, compare=False)
    _periods: dict[object, Period] = field(default_factory=dict, repr=False, compare=False)

    @property
    def schools(self) -> dict[School, Gods]:
        """The schools that apply to this chart."""
        return {school: gods for school, gods in self.gods.items() if isinstance(gods, Gods)}

    @cached_property
    def doubts(self) -> tuple[Step, ...]:
        """The reasons for low confidence that hold under every school."""
        return chart_doubts(self.chart)

    def low_confidence(self, school: School) -> tuple[Step, ...]:
        gods = self.gods[school]
        return self.doubts + steps_of(gods.doubts if isinstance(gods, Gods) else ())

    @property
    def running_luck(self) -> LuckPeriod | None:
        luck, now = self.chart.luck, as_of(self.chart, self.on)
        return (
            luck.period_at(now) if isinstance(luck, Luck) and isinstance(now, dt.datetime) else None
        )

    def hold(self, school: School) -> Hold:
        """How far the birth time can move: for the year's tier, or else for the last pillar."""
        if school not in self._holds:
            if isinstance(self.timing[school], Timing):
                hold = topic_hold(self._topic, f"bazi.{school}.tier")
                # Three pillars can give a tier that no hour of the day gives.
                hold = replace(hold, provisional=tier_path(school) in self.provisional)
            else:
                hold = topic_hold(self._topic, f"bazi.{list(self.chart.pillars.known())[-1]}")
            self._holds[school] = hold
        return self._holds[school]

    @cached_property
    def provisional(self) -> dict[str, dict[Any, Fraction]]:
        """Each value that another possible birth time would change, by its path in the JSON.

        It has the share of those times that each outcome takes, the largest first.
        """
        others = [(dict(_values(s.reading)), s.last - s.first + 1) for s in self._stretches]
        whole, found = sum(length for _, length in others), {}
        for path, own in _values(self):
            seconds: Counter[Hashable] = Counter()
            for values, length in others:
                seconds[values.get(path)] += length
            if set(seconds) - {own}:
                found[path] = {value: Fraction(n, whole) for value, n in seconds.most_common()}
        return found

    @cached_property
    def luck_start_range(self) -> tuple[dt.date, dt.date] | None:
        """The first and last date on which luck may start, unless there is only one."""
        births = (self._topic.sweep.birth_at(end) for each in self._stretches for end in each[:2])
        lucks = (luck_of(birth, self.chart.rules.luck) for birth in births)
        dates = {luck.start.date() for luck in lucks if isinstance(luck, Luck)}
        return (min(dates), max(dates)) if len(dates) > 1 else None

    @cached_property
    def ming_gongs(self) -> tuple[Pillar | Withheld, ...]:
        """That of the stated time, and then any other that its uncertainty allows."""
        chart = self.chart
        ends = (end for each in self._stretches if chart.birth.has_time for end in each[:2])
        others = (BaziChart(self._topic.sweep.birth_at(end), chart.rulebook) for end in ends)
        return tuple(dict.fromkeys(map(ming_gong, (chart, *others))))

    def period(self, school: School, span: Span) -> Period:
        """Any year or month of the life, under a school that applies."""
        if (school, span) not in self._periods:
            chart, gods = self.chart, self.schools[school]
            timing = rate_span(chart, gods, span)
            ratings = named_ratings(chart, gods, span, timing)
            others = [self._tiers_of(each.reading, school, span) for each in self._stretches]
            luck = chart.luck.period_at(span.start) if isinstance(chart.luck, Luck) else None
            self._periods[school, span] = Period(
                span,
                ratings,
                timing.parts if isinstance(timing, Timing) else {},
                timing.flags if isinstance(timing, Timing) else (),
                frozenset(n for n, r in ratings.items() for o in others if o.get(n) != r.tier),
                luck is not None and luck.start == span.start,
            )
        return self._periods[school, span]

    def brings(self, school: School, pillar: Pillar) -> Message:
        """What a pillar's stem and its main hidden stem are to the gods."""
        relations, main = self.schools[school].relations, self.chart.main_stem(pillar.branch)
        return joined(
            term(
                "bazi",
                "{relation} {element}",
                relation=RELATIONS[relations[each]],
                element=lowered(each),
            )
            for each in dict.fromkeys((pillar.stem.element, main.element))
        )

    def reason(self, school: School, span: Span) -> Message:
        annual = self.brings(school, span.annual)
        if not isinstance(span.luck, Pillar):
            return msg("The year brings {annual}.", annual=annual)
        return msg(
            "The year brings {annual}; the luck pillar, {luck}.",
            annual=annual,
            luck=self.brings(school, span.luck),
        )

    def is_provisional_alone(self, school: School, pillar: Pillar) -> bool:
        """Whether a pillar's own tier would differ under the gods of another possible time."""
        tier = rate_pillar(self.chart, self.schools[school], pillar).tier
        others = ((each.reading.chart, each.reading.gods[school]) for each in self._stretches)
        return any(
            isinstance(gods, Withheld) or rate_pillar(chart, gods, pillar).tier != tier
            for chart, gods in others
        )

    def _tiers_of(self, other: StatedBazi, school: School, span: Span) -> dict[str, int]:
        """At another birth time: on the as-of date for its own year, else in the span's middle."""
        gods, luck = other.gods[school], other.chart.luck
        same: Span | Withheld = span
        if span == self.span:
            same = other.span
        elif isinstance(luck, Luck):
            running = luck.period_at(span.start + (span.end - span.start) / 2)
            same = span._replace(luck=running.pillar if running else None)
        if isinstance(gods, Withheld) or isinstance(same, Withheld):
            return {}
        return {name: rating.tier for name, rating in ratings_of(other.chart, gods, same).items()}

    @cached_property
    def _topic(self) -> Bazi:
        return Bazi(Sweep(self.chart.birth, self.chart.rulebook, self.on), *self.own_gods)

    @cached_property
    def _stretches(self) -> tuple[_Stretch, ...]:
        """Those of the birth's uncertainty, or of its whole day. An exact time has none."""
        birth = self.chart.birth
        if birth.has_time and not birth.uncertainty_minutes:
            return ()
        topic, doubt = self._topic, round(birth.uncertainty_minutes * 60)
        first, last = topic.sweep.around(doubt) if birth.has_time else topic.sweep.whole_day()
        starts = (first, *topic.boundaries(first, last), last + 1)
        return tuple(_Stretch(at, after - 1, topic.stated_at(at)) for at, after in pairwise(starts))


def read_bazi(
    birth: Birth,
    rulebook: Rulebook,
    on: dt.date,
    useful: Sequence[Element] = (),
    taboo: Sequence[Element] = (),
) -> BaziReading:
    """Read a birth for the year that holds `on`. `useful` and `taboo` override the gods."""
    read = stated.read_bazi(birth, rulebook, on, useful, taboo)
    own_gods = tuple(useful), tuple(taboo)
    return BaziReading(read.chart, on, read.gods, read.span, read.timing, own_gods)


def tier_path(school: School, score: str = "overall") -> str:
    return f"timing.{school}{'' if score == 'overall' else f'.domains.{score}'}.tier"


def _values(reading: StatedBazi) -> Iterator[tuple[str, Hashable]]:
    """What a birth time can change, by its path in the JSON. What is withheld is left out."""
    chart = reading.chart
    yield from ((f"pillars.{name}", pillar) for name, pillar in chart.pillars.known().items())
    yield "strength.verdict", chart.strength.verdict
    yield "pattern", chart.pattern
    if isinstance(chart.luck, Luck):
        yield "luck.direction", chart.luck.direction
    for school, gods in reading.gods.items():
        if isinstance(gods, Gods):
            yield f"schools.{school}.useful", gods.useful
            yield f"schools.{school}.taboo", gods.taboo
        if isinstance(timing := reading.timing[school], Timing):
            yield f"timing.{school}.luck_pillar", timing.span.luck or NOT_BEGUN
            yield tier_path(school), timing.overall.tier
            for domain, rating in timing.domains.items():
                yield tier_path(school, domain), rating.tier
