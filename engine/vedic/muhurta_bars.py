"""The spans in which an undertaking is not begun at all, whatever the hour."""

from bisect import bisect_left
from collections.abc import Iterable, Iterator
from itertools import groupby, pairwise
from math import ceil, floor
from typing import NamedTuple

from horalens.engine.core.julian import MINUTES_PER_DAY
from horalens.engine.core.messages import Message, msg
from horalens.engine.core.trace import CONVENTION, Source
from horalens.engine.core.words import joined, series
from horalens.engine.core.zodiac import SUN
from horalens.engine.rules.rulebook import Rulebook
from horalens.engine.rules.schema.muhurta import Criteria, Signs
from horalens.engine.rules.schema.muhurta_bars import Bar, Combust, Eclipses, LunarDays
from horalens.engine.sky.daylight import next_sunrise
from horalens.engine.sky.eclipses import eclipses, seen_from
from horalens.engine.sky.ingresses import stays
from horalens.engine.vedic.chart import Chart
from horalens.engine.vedic.lunar_calendar import TITHIS, lunar_months, tithis_over
from horalens.engine.vedic.muhurta_sky import PassingSky, merged

NO_DAYLIGHT = "muhurta.polar"
_Spans = Iterable[tuple[float, float]]

# The shortest combustion, that of a retrograde Venus, lasts about ten days.
_COMBUSTION_STEP_DAYS = 3
_TITHIS_A_YEAR = 12 * TITHIS


class Barred(NamedTuple):
    """`reason` is a clause. The ends are cut to the days that were searched."""

    start_jd: float
    end_jd: float
    reason: Message
    rule_id: str
    source: Source


def barred_spans(
    criteria: Criteria, rulebook: Rulebook, sky: PassingSky, timely_until_jd: float
) -> list[Barred]:
    """In order of their starts. A rite before `timely_until_jd` is spared some of them."""
    found = list(_without_daylight(sky))
    for name, bar in rulebook.muhurta.bars.items():
        if criteria.observes.get(name):
            since = timely_until_jd if bar.spares_timely_rites else sky.start_jd
            found += [
                Barred(max(start, since), end, reason, bar.id, bar.source)
                for start, end, reason in spans_of(bar, rulebook, sky)
            ]
    if criteria.sun_sign and criteria.sun_sign.required:
        found += _sun_elsewhere(criteria.sun_sign, sky)
    cut = (
        span._replace(
            start_jd=max(span.start_jd, sky.start_jd), end_jd=min(span.end_jd, sky.end_jd)
        )
        for span in found
    )
    return sorted((span for span in cut if span.start_jd < span.end_jd), key=lambda span: span[:2])


def spans_of(
    bar: Bar, rulebook: Rulebook, sky: PassingSky
) -> Iterator[tuple[float, float, Message]]:
    """One bar's spans with their reasons. Only those well inside the sky have true ends."""
    spans: _Spans = ()
    if bar.eclipses:
        yield from _eclipses(bar.eclipses, bar.says, sky)
    elif bar.combust:
        spans = _combust(bar.combust, rulebook, sky)
    elif bar.transit:
        passing = stays(bar.transit.graha, sky.start_jd, sky.end_jd, sky.profile)
        spans = ((stay.start_jd, stay.end_jd) for stay in passing if stay.sign in bar.transit.signs)
    elif bar.lunar_days:
        spans = _to_sunrise(_lunar_days(bar.lunar_days, sky), sky)
    elif bar.month:
        months = lunar_months(sky.start_jd - 1, sky.end_jd, sky.profile)
        odd = (month for month in months if getattr(month, bar.month))
        spans = _to_sunrise(((month.start_jd, month.end_jd) for month in odd), sky)
    yield from ((start, end, bar.says) for start, end in merged(spans))


def _combust(rule: Combust, rulebook: Rulebook, sky: PassingSky) -> _Spans:
    def is_combust(minute: int) -> bool:
        chart = Chart(sky.place, rulebook, sky.positions(minute / MINUTES_PER_DAY))
        return rule.graha is not SUN and chart.is_combust(rule.graha)

    def change(early: int, late: int, to: bool) -> int:
        return early + bisect_left(range(early, late), True, key=lambda at: is_combust(at) == to)

    step = _COMBUSTION_STEP_DAYS * MINUTES_PER_DAY
    first = floor((sky.start_jd - rule.days_after) / _COMBUSTION_STEP_DAYS) * step
    last = ceil((sky.end_jd + rule.days_before) / _COMBUSTION_STEP_DAYS) * step
    for early, late in pairwise(range(first, last + 1, step)):
        was, becomes = is_combust(early), is_combust(late)
        if was or becomes:
            start = early if was else change(early, late, to=True) - 1
            end = late if becomes else change(early, late, to=False)
            yield (
                start / MINUTES_PER_DAY - rule.days_before,
                end / MINUTES_PER_DAY + rule.days_after,
            )


def _eclipses(
    rule: Eclipses, says: Message, sky: PassingSky
) -> Iterator[tuple[float, float, Message]]:
    for eclipse in eclipses(sky.start_jd - rule.days_after - 1, sky.end_jd + rule.days_before + 1):
        sighting = seen_from(eclipse, sky.place.latitude, sky.place.longitude)
        if bool(sighting and sighting.magnitude) is rule.seen:
            reason = series((eclipse.label, says))
            yield eclipse.start_jd - rule.days_before, eclipse.end_jd + rule.days_after, reason


def _lunar_days(rule: LunarDays, sky: PassingSky) -> _Spans:
    """An adhika month comes before its namesake, and counts only if the span runs across it."""
    first, last = (day.month * TITHIS + day.tithi - 1 for day in (rule.first, rule.last))
    length = (last - first) % _TITHIS_A_YEAR
    for month in lunar_months(sky.start_jd - 1, sky.end_jd, sky.profile):
        into = [(month.name * TITHIS + n - first) % _TITHIS_A_YEAR for n in range(TITHIS)]
        if month.adhika:
            if 0 < into[0] <= length:
                yield month.start_jd, month.end_jd
            continue
        for inside, run in groupby(range(TITHIS), key=[n <= length for n in into].__getitem__):
            if inside:
                tithis = list(run)
                yield (
                    tithis_over(month.number, tithis[0], sky.profile),
                    tithis_over(month.number, tithis[-1] + 1, sky.profile),
                )


def _to_sunrise(spans: _Spans, sky: PassingSky) -> _Spans:
    """An almanac names a day by its sunrise, so a lunar span keeps the rest of its last day."""
    for start, end in merged(spans):
        sunrise = next_sunrise(end, sky.place.latitude, sky.place.longitude, sky.profile.sunrise)
        yield start, min(sunrise or end, end + 1)


def _sun_elsewhere(rule: Signs, sky: PassingSky) -> Iterator[Barred]:
    passing = stays(SUN, sky.start_jd, sky.end_jd, sky.profile)
    for allowed, run in groupby(passing, key=lambda stay: stay.sign in rule.allow):
        if not allowed:
            shut = list(run)
            reason = msg("the Sun is in {sign}", sign=joined((stay.sign for stay in shut), "or"))
            yield Barred(shut[0].start_jd, shut[-1].end_jd, reason, rule.id, rule.source)


def _without_daylight(sky: PassingSky) -> Iterator[Barred]:
    """With no sunrise and sunset there is no weekday and no Rahu kala to judge by."""
    days = merged((day.sunrise_jd - 1 / MINUTES_PER_DAY, end) for day, end in sky.day_ends.items())
    edges = [sky.start_jd, *(jd for span in days for jd in span), sky.end_jd]
    reason, source = msg("the Sun does not both rise and set there"), Source.parse(CONVENTION)
    for start, end in zip(edges[::2], edges[1::2], strict=True):
        yield Barred(start, end, reason, NO_DAYLIGHT, source)
