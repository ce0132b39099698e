"""Tries every window of a span against a rule set, and ranks those that pass."""

import datetime as dt
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cache, cached_property, reduce
from math import ceil, floor
from operator import itemgetter
from typing import NamedTuple

from horalens.engine.birth.clocks.zones import wall_clock
from horalens.engine.core.birth import Birth
from horalens.engine.core.julian import MINUTES_PER_DAY, moment_of
from horalens.engine.core.messages import Message, msg
from horalens.engine.core.trace import Step, Withheld
from horalens.engine.core.words import capital, sentences, series
from horalens.engine.core.zodiac import Sign
from horalens.engine.rules.rulebook import Rulebook
from horalens.engine.rules.schema.muhurta import Criteria, MuhurtaRules
from horalens.engine.vedic.day import VedicDay
from horalens.engine.vedic.muhurta_advice import advice_for
from horalens.engine.vedic.muhurta_bars import Barred, barred_spans
from horalens.engine.vedic.muhurta_checks import Check, Reader, sky_checks
from horalens.engine.vedic.muhurta_faults import fault_checks
from horalens.engine.vedic.muhurta_natal import Native, natal_checks
from horalens.engine.vedic.muhurta_sky import PassingSky, Timeline, span_of


@dataclass(frozen=True, slots=True)
class Window:
    """The points of `steps` add up to `score`, and their maxima to 100.

    `lagnas` are the signs that rise in it, and `advice` is what to bear in mind, with no points.
    """

    rule_set: str
    title: Message
    start_jd: float
    end_jd: float
    score: Fraction
    steps: tuple[Step, ...]
    day: VedicDay
    lagnas: tuple[Sign, ...]
    advice: tuple[Step, ...]

    @property
    def weak(self) -> tuple[Step, ...]:
        """The steps that lost their points, the costliest first."""
        lost = (step for step in self.steps if step.maximum and not step.points)
        return tuple(sorted(lost, key=lambda step: -(step.maximum or 0)))


class _Slot(NamedTuple):
    """A window to be tried. `date` is that of its start, on the clock of the place."""

    start_jd: float
    end_jd: float
    date: dt.date
    day: VedicDay


class _Test(NamedTuple):
    read: Reader
    required: bool
    points: float
    told: Callable[[Message], Message]


class Search:
    """One undertaking at one place between two instants, to be ranked for any charts.

    What the sky alone decides is worked out once, so other birth times cost little. `born_jd`
    is the birth of the youngest whom it is for, whose age decides when a rite may be held.
    """

    def __init__(
        self,
        rulebook: Rulebook,
        rule_set: str,
        span: tuple[float, float],
        place: Birth,
        born_jd: float,
        by_night: bool | None = None,
        not_before_jd: float = 0,
    ) -> None:
        self.rulebook, rules = rulebook, rulebook.muhurta
        self.rule_set = rule_set
        self.rules, self.criteria = rules.sets[self.rule_set], criteria_of(rules, self.rule_set)
        self.by_night = self.rules.by_night if by_night is None else by_night
        self.sky = PassingSky(place, rulebook.profile, *span)
        self._born_jd, self._not_before_jd = born_jd, not_before_jd
        self._of_age_jd = born_jd + self.rules.from_age_days
        self._sky_loss = cache(lambda start, end: _loss(self._sky_tests, start, end))
        self._checks, self._ranked = cache(self._checks_for), cache(self._rank)

    @cached_property
    def barred(self) -> tuple[Barred, ...]:
        timely_until = self._born_jd + self.rules.timely_days
        return tuple(barred_spans(self.criteria, self.rulebook, self.sky, timely_until))

    def windows(self, natives: Sequence[Native]) -> Iterator[Window]:
        """Best first, and of equals the earliest. No two share a date, or a day from sunrise."""
        taken: set[object] = set()
        for slot in self._ranked(tuple(natives)):
            if taken.isdisjoint((slot.date, slot.day)):
                taken |= {slot.date, slot.day}
                yield self._window(slot, self._checks(tuple(natives)))

    def best_on(self, date: dt.date, natives: Sequence[Native]) -> Window | None:
        best = next((slot for slot in self._ranked(tuple(natives)) if slot.date == date), None)
        return best and self._window(best, self._checks(tuple(natives)))

    def open_dates(self, natives: Sequence[Native]) -> set[dt.date]:
        return {slot.date for slot in self._ranked(tuple(natives))}

    def losses(self, natives: Sequence[Native]) -> dict[float, float]:
        """The points lost by each window that could be offered, by its start."""
        return {slot.start_jd: lost for slot, lost in self._ranked(tuple(natives)).items()}

    def over(self, first: dt.date, last: dt.date) -> "Search":
        """The same search on other dates."""
        span, place = span_of(first, last, self.sky.place), self.sky.place
        limits = (self._born_jd, self.by_night, self._not_before_jd)
        return Search(self.rulebook, self.rule_set, span, place, *limits)

    def why_none(self) -> Withheld:
        if self._not_before_jd >= self.sky.end_jd:
            return Withheld(msg("Those days are before the as-of date."))
        if self._of_age_jd >= self.sky.end_jd:
            return Withheld(msg("Those days are before the birth, or the least age for it."))
        coming = (span.reason for span in self.barred if span.end_jd > self._not_before_jd)
        reasons = series(dict.fromkeys(coming), "; ")
        if self._slots:
            poor = msg("No window in those days meets every required condition and scores enough.")
            partly = reasons and msg("Some of the time is barred: {reasons}.", reasons=reasons)
            return Withheld(sentences(poor, partly))
        if reasons:
            return Withheld(msg("Those days are barred: {reasons}.", reasons=reasons))
        return Withheld(msg("The hours that are left cannot hold a window."))

    def obstacles(self, date: dt.date, natives: Sequence[Native]) -> tuple[Message, ...]:
        """Why a date has no window, as clauses, or () if it has one.

        Its bars come first, then required conditions: each the one that shuts most of the rest.
        """
        if date in self.open_dates(natives):
            return ()
        start, end = span_of(date, date, self.sky.place)
        found = [bar.reason for bar in self.barred if bar.start_jd < end and start < bar.end_jd]
        left = [slot for slot in self._slots if slot.date == date]
        tests = _tests(self._checks(tuple(natives))) if left else []
        failures = [_failures(test, left) for test in tests if test.required]
        while left:
            shut = max(failures, key=lambda each: len(each.keys() & left), default={})
            if shut.keys().isdisjoint(left):
                found.append(msg("the hours that are left score too low"))
                break
            found += [shut[slot] for slot in left if slot in shut]
            left = [slot for slot in left if slot not in shut]
        return tuple(dict.fromkeys(found)) or (msg("no hours of it are left to search"),)

    @cached_property
    def _sky_checks(self) -> list[Check]:
        parts = (self.criteria, self.rulebook, self.sky)
        return [*sky_checks(*parts), *fault_checks(*parts)]

    @cached_property
    def _sky_tests(self) -> list[_Test]:
        return _tests(self._sky_checks)

    @cached_property
    def _slots(self) -> list[_Slot]:
        """Outside the bars and within one day from sunrise, starting at round times."""
        rule, sky, slots = self.rulebook.muhurta.window, self.sky, []
        shut, clock = Timeline.within(span[:2] for span in self.barred), wall_clock(sky.place)
        origin, step = floor(sky.start_jd) - 0.5, rule.step_minutes
        earliest = max(sky.start_jd, self._of_age_jd, self._not_before_jd)
        for day, over in sky.day_ends.items():
            opens, closes = max(day.sunrise_jd, earliest), min(over, sky.end_jd)
            if not self.by_night:
                midnight = sky.mean_midnight(day.jd)
                if not self.rules.from_sunrise:
                    opens = max(opens, midnight + rule.from_hour / 24)
                closes = min(closes, midnight + rule.to_hour / 24, day.sunset_jd)
            first = ceil(round((opens - origin) * MINUTES_PER_DAY, 3) / step) * step
            last = floor(round((closes - origin) * MINUTES_PER_DAY, 3)) - rule.minutes
            for minute in range(first, last + 1, step):
                start, end = (origin + m / MINUTES_PER_DAY for m in (minute, minute + rule.minutes))
                if not any(shut.during(start, end)):
                    slots.append(_Slot(start, end, moment_of(start, clock).date(), day))
        return slots

    def _checks_for(self, natives: tuple[Native, ...]) -> list[Check]:
        return [*self._sky_checks, *natal_checks(self.criteria, natives, self.sky)]

    def _rank(self, natives: tuple[Native, ...]) -> dict[_Slot, float]:
        """Those that meet every required condition and score enough, by the points they lose."""
        checks = self._checks(natives) if self._slots else []
        if not (total := _total(checks)):
            return {}
        natal, losses = _tests(checks[len(self._sky_checks) :]), {}
        for slot in self._slots:
            lost = self._sky_loss(*slot[:2])
            if lost is not None and (own := _loss(natal, *slot[:2])) is not None:
                losses[slot] = round(lost + own, 9)
        most = float(total) * (1 - self.rulebook.muhurta.window.least_score / 100)
        return dict(sorted((row for row in losses.items() if row[1] <= most), key=itemgetter(1)))

    def _window(self, slot: _Slot, checks: Sequence[Check]) -> Window:
        (start, end), scale = slot[:2], 100 / _total(checks)
        steps = tuple(_step(check, start, end, scale) for check in checks)
        score = sum((Fraction(step.points or 0) for step in steps), Fraction(0))
        advice = tuple(advice_for(self.rules, self.rulebook, self.sky, slot.day, (start, end)))
        lagnas = tuple(self.sky.lagnas(start, end))
        title = self.rules.title
        return Window(self.rule_set, title, start, end, score, steps, slot.day, lagnas, advice)


def criteria_of(rules: MuhurtaRules, rule_set: str) -> Criteria:
    """A set's tables add rows to the common ones, and its other criteria replace them."""
    own, changes = rules.sets[rule_set], {}
    for key in Criteria.model_fields:
        if value := getattr(own, key):
            changes[key] = getattr(rules.common, key) | value if isinstance(value, dict) else value
    return rules.common.model_copy(update=changes)


def _points(check: Check) -> Fraction:
    return check.criterion.points * check.share


def _total(checks: Iterable[Check]) -> Fraction:
    judged = (check for check in checks if not isinstance(check.read, Withheld))
    return sum(map(_points, judged), Fraction(0))


def _failures(test: _Test, slots: Iterable[_Slot]) -> dict[_Slot, Message]:
    states = ((slot, *state) for slot in slots for state in test.read(*slot[:2]))
    return {slot: test.told(says()) for slot, says, good in states if not good}


def _tests(checks: Iterable[Check]) -> list[_Test]:
    """The required ones come first, since one failure settles a window."""
    tests = (
        _Test(check.read, check.criterion.required, float(_points(check)), check.told)
        for check in checks
        if not isinstance(check.read, Withheld)
    )
    return sorted(tests, key=lambda test: not test.required)


def _loss(tests: Sequence[_Test], start: float, end: float) -> float | None:
    """The points that a window loses, or None if it fails a required test."""
    lost = 0.0
    for read, required, points, _ in tests:
        for _, good in read(start, end):
            if not good:
                if required:
                    return None
                lost += points
                break
    return lost


def _step(check: Check, start: float, end: float, scale: Fraction) -> Step:
    if isinstance(check.read, Withheld):
        return check.criterion.step(check.read.reason, check.rule)
    states, maximum = check.read(start, end), _points(check) * scale
    points = maximum if all(good for _, good in states) else Fraction(0)
    told = check.told(reduce(_then, dict.fromkeys(says() for says, _ in states)))
    return check.criterion.step(msg("{clause}.", clause=capital(told)), check.rule, points, maximum)


def _then(first: Message, second: Message) -> Message:
    return msg("{first}; then {second}", first=first, second=second)
