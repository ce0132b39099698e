"""The best times to begin something, by a rule set of the rulebook."""

import datetime as dt
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cache, cached_property, reduce
from itertools import islice
from math import ceil, floor
from typing import NamedTuple

from horalens.engine.birth.clocks.zones import wall_clock
from horalens.engine.core.birth import Birth, require_supported
from horalens.engine.core.errors import InputError, quoted, with_suggestion
from horalens.engine.core.julian import MINUTES_PER_DAY, julian_day, moment_of
from horalens.engine.core.messages import Message, msg
from horalens.engine.core.trace import Step, Withheld
from horalens.engine.core.words import capital, joined, long_date, series
from horalens.engine.core.zodiac import Sign
from horalens.engine.rules.schema.muhurta import Criteria, MuhurtaRules
from horalens.engine.vedic.chart import Chart
from horalens.engine.vedic.day import VedicDay
from horalens.engine.vedic.muhurta_advice import advice_for
from horalens.engine.vedic.muhurta_bars import Barred, barred_spans
from horalens.engine.vedic.muhurta_checks import Check, Reader, sky_checks
from horalens.engine.vedic.muhurta_faults import fault_checks
from horalens.engine.vedic.muhurta_natal import Native, natal_checks, native_of
from horalens.engine.vedic.muhurta_sky import PassingSky, Timeline

MAX_DAYS = 731
_DAY = dt.timedelta(days=1)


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


class Search:
    """One undertaking at one place between two instants, to be ranked for any charts.

    What the sky alone decides is worked out once, so other birth times cost little. No window
    starts before the birth of `chart`, whose age also tells whether a child's rite is timely.
    """

    def __init__(
        self,
        chart: Chart,
        undertaking: str,
        span: tuple[float, float],
        place: Birth | None = None,
        by_night: bool | None = None,
    ) -> None:
        self.rulebook, rules = chart.rulebook, chart.rulebook.muhurta
        self.rule_set = rule_set_for(rules, undertaking)
        self.rules, self.criteria = rules.sets[self.rule_set], criteria_of(rules, self.rule_set)
        self.by_night = self.rules.by_night if by_night is None else by_night
        self.sky = PassingSky(place or chart.birth, self.rulebook.profile, *span)
        self._born_jd = chart.positions.jd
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

    def why_none(self) -> Withheld:
        if self._slots:
            return Withheld(
                msg("No window in those days meets every required condition and scores enough.")
            )
        if self._born_jd >= self.sky.end_jd:
            return Withheld(msg("Those days are before the birth."))
        if reasons := dict.fromkeys(span.reason for span in self.barred):
            return Withheld(msg("Those days are barred: {reasons}.", reasons=series(reasons, "; ")))
        return Withheld(msg("The hours that are left cannot hold a window."))

    def obstacles(self, date: dt.date, natives: Sequence[Native]) -> tuple[Message, ...]:
        """Why a date has no window, as clauses, or () if it has one.

        Its bars come first, then required conditions: each the one that shuts most of the rest.
        """
        if any(slot.date == date for slot in self._ranked(tuple(natives))):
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
            found += [shut[slot]() for slot in left if slot in shut]
            left = [slot for slot in left if slot not in shut]
        return tuple(dict.fromkeys(found))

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
        for day, over in sky.day_ends.items():
            opens, closes = max(day.sunrise_jd, sky.start_jd, self._born_jd), min(over, sky.end_jd)
            if not self.by_night:
                midnight = sky.mean_midnight(day.jd)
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

    def _rank(self, natives: tuple[Native, ...]) -> list[_Slot]:
        """Those that meet every required condition and score enough, by the points they lose."""
        checks = self._checks(natives) if self._slots else []
        if not (total := _total(checks)):
            return []
        natal, losses = _tests(checks[len(self._sky_checks) :]), {}
        for slot in self._slots:
            lost = self._sky_loss(*slot[:2])
            if lost is not None and (own := _loss(natal, *slot[:2])) is not None:
                losses[slot] = round(lost + own, 9)
        most = float(total) * (1 - self.rulebook.muhurta.window.least_score / 100)
        return sorted((slot for slot in losses if losses[slot] <= most), key=losses.__getitem__)

    def _window(self, slot: _Slot, checks: Sequence[Check]) -> Window:
        (start, end), scale = slot[:2], 100 / _total(checks)
        steps = tuple(_step(check, start, end, scale) for check in checks)
        score = sum((Fraction(step.points or 0) for step in steps), Fraction(0))
        advice = tuple(advice_for(self.rules, self.rulebook, self.sky, slot.day, (start, end)))
        lagnas = tuple(self.sky.lagnas(start, end))
        title = self.rules.title
        return Window(self.rule_set, title, start, end, score, steps, slot.day, lagnas, advice)


@dataclass(frozen=True, slots=True)
class Muhurtas:
    """The windows that a search found for these `natives`, best first."""

    search: Search
    natives: tuple[Native, ...]
    windows: tuple[Window, ...]

    @property
    def rule_set(self) -> str:
        return self.search.rule_set

    @property
    def title(self) -> Message:
        return self.search.rules.title

    @property
    def barred(self) -> tuple[Barred, ...]:
        return self.search.barred

    @property
    def none(self) -> Withheld | None:
        """Why there is no window, if there is none."""
        return None if self.windows else self.search.why_none()

    def obstacles(self, date: dt.date) -> tuple[Message, ...]:
        return self.search.obstacles(date, self.natives)


def find_muhurtas(
    chart: Chart,
    undertaking: str,
    first: dt.date,
    last: dt.date,
    place: Birth | None = None,
    partner: Chart | None = None,
    limit: int | None = 10,
    by_night: bool | None = None,
    not_before_jd: float = 0,
    personal: bool = True,
) -> Muhurtas:
    """The best windows from one date to another, both included, on the clock of the place.

    `place` is where it begins, by default the birthplace, and `by_night` overrules the rule set.
    What needs an unknown birth time is left out, and the other criteria share the 100 points.
    Unless it is `personal`, as for another's rite, nothing is counted from a chart.
    """
    require_range(first, last)
    if limit is not None and limit < 1:
        raise InputError("INVALID_OPTION", msg("Ask for at least one window."))
    start, end = span_of(first, last, place or chart.birth)
    search = Search(chart, undertaking, (min(max(start, not_before_jd), end), end), place, by_night)
    natives = tuple(native_of(each) for each in (chart, partner) if each and personal)
    windows = islice(search.windows(natives), limit and min(limit, MAX_DAYS + 1))
    return Muhurtas(search, natives, tuple(windows))


def best_window(
    chart: Chart, rule_set: str, start_jd: float, days: float, place: Birth | None = None
) -> Window | Withheld:
    """The first window of a search over so many days from an instant."""
    if not 0 < days <= MAX_DAYS:
        message = msg("Search from 1 to {most} days, not {days}.", most=MAX_DAYS, days=days)
        raise InputError("INVALID_OPTION", message)
    search = Search(chart, rule_set, (start_jd, start_jd + days), place)
    return next(search.windows([native_of(chart)]), None) or search.why_none()


def require_range(first: dt.date, last: dt.date) -> None:
    for date in (first, last):
        require_supported(date, msg("date"))
    dates = {"first": long_date(first), "last": long_date(last)}
    if last < first:
        message = msg("The last day, {last}, is before the first, {first}.", **dates)
        raise InputError("INVALID_RANGE", message)
    if (last - first).days > MAX_DAYS:
        message = msg("{first} to {last} is over two years. Search a shorter range.", **dates)
        raise InputError("INVALID_RANGE", message)


def rule_set_for(rules: MuhurtaRules, undertaking: str) -> str:
    """The key of the set that has this key, or this among its other names, however spelt."""
    if undertaking in rules.sets:
        return undertaking
    known = {name: key for key, each in rules.sets.items() for name in each.also}
    known |= {key: key for key in rules.sets}
    wanted = _bare(undertaking)
    for name, key in known.items():
        if _bare(name) == wanted:
            return key
    if wanted in map(_bare, rules.left_to_the_doctor):
        message = msg("The time of surgery, treatment or a birth is for the doctor to choose.")
        raise InputError("LEFT_TO_THE_DOCTOR", message)
    message = msg(
        "{name} is not a rule set. Use {choices}.",
        name=quoted(undertaking),
        choices=joined(rules.sets, "or"),
    )
    raise InputError("UNKNOWN_NAME", with_suggestion(message, undertaking, known))


def criteria_of(rules: MuhurtaRules, rule_set: str) -> Criteria:
    """A set's tables add rows to the common ones, and its other criteria replace them."""
    own, changes = rules.sets[rule_set], {}
    for key in Criteria.model_fields:
        if value := getattr(own, key):
            changes[key] = getattr(rules.common, key) | value if isinstance(value, dict) else value
    return rules.common.model_copy(update=changes)


def _bare(name: str) -> str:
    return re.sub(r"[\s_-]", "", name).lower()


def span_of(first: dt.date, last: dt.date, place: Birth) -> tuple[float, float]:
    """From the midnight that opens one date to that which closes another, at a place."""
    clock = wall_clock(place)
    start, end = (dt.datetime.combine(date, dt.time(), clock) for date in (first, last + _DAY))
    return julian_day(start), julian_day(end)


def _points(check: Check) -> Fraction:
    return check.criterion.points * check.share


def _total(checks: Iterable[Check]) -> Fraction:
    judged = (check for check in checks if not isinstance(check.read, Withheld))
    return sum(map(_points, judged), Fraction(0))


def _failures(test: _Test, slots: Iterable[_Slot]) -> dict[_Slot, Callable[[], Message]]:
    return {slot: says for slot in slots for says, good in test.read(*slot[:2]) if not good}


def _tests(checks: Iterable[Check]) -> list[_Test]:
    """The required ones come first, since one failure settles a window."""
    tests = (
        _Test(check.read, check.criterion.required, float(_points(check)))
        for check in checks
        if not isinstance(check.read, Withheld)
    )
    return sorted(tests, key=lambda test: not test.required)


def _loss(tests: Sequence[_Test], start: float, end: float) -> float | None:
    """The points that a window loses, or None if it fails a required test."""
    lost = 0.0
    for read, required, points in tests:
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
    told = reduce(_then, dict.fromkeys(says() for says, _ in states))
    return check.criterion.step(msg("{clause}.", clause=capital(told)), check.rule, points, maximum)


def _then(first: Message, second: Message) -> Message:
    return msg("{first}; then {second}", first=first, second=second)
