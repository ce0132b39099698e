"""The peaks of a matter's months as windows, and how any other stretch compares with them."""

import datetime as dt
from collections.abc import Iterator, Sequence
from dataclasses import replace
from statistics import fmean
from typing import Literal, NamedTuple

from horalens.engine.ask.answer.judging.frame import Frame
from horalens.engine.ask.answer.judging.matter import Matter
from horalens.engine.ask.answer.judging.months import (
    DAY,
    LAST_DAY,
    Month,
    score_months,
    ties,
    years_on,
)
from horalens.engine.ask.answer.results import Confidence, Window
from horalens.engine.core.messages import msg
from horalens.engine.core.trace import Withheld
from horalens.engine.vedic.dashas.periods import running
from horalens.engine.vedic.dashas.registry import DashaSystem, all_mahadashas

Grade = Literal["good", "fair", "weak"]
_CONFIDENCE: tuple[Confidence, ...] = ("low", "moderate", "high")


class Search(NamedTuple):
    """The best window comes first."""

    windows: list[Window]
    months: list[Month]


class Rated(NamedTuple):
    """A stretch of time. `window` is its best part, if it is "good"."""

    grade: Grade
    mean: float
    peak: Month
    months: list[Month]
    window: Window | None


def search(
    frame: Frame, matter: Matter, first: dt.date, years: int = 5, latest: dt.date = LAST_DAY
) -> Search:
    """The windows of the coming years. If all are distant, the best nearer one is added."""
    rule, month_end = frame.rules.timing, years_on(first, 0)
    if (month_end - first).days + 1 < rule.fewest_days:
        first = month_end + DAY
    horizon = min(years_on(first, min(years, rule.longest_years)), latest)
    # The end of the search must not pass for the end of a window.
    months = score_months(frame, matter, first, min(years_on(horizon, 1), latest))
    windows = peaks(frame, matter, months, horizon)
    near = first.toordinal() + rule.distant_days
    if windows and min(window.start for window in windows).toordinal() > near:
        sooner = peaks(frame, matter, [m for m in months if m.end.toordinal() <= near])[:1]
        if sooner and sooner[0].score >= rule.fair_share * windows[0].score:
            windows = windows[: max(rule.most_windows - 1, 1)] + sooner
    last = max([horizon, *(window.end for window in windows)])
    return Search(windows, [month for month in months if month.start <= last])


def rate(frame: Frame, matter: Matter, start: dt.date, end: dt.date, found: Search) -> Rated:
    """It is good where it meets a window, or, outside the search, where it is as strong as one.

    The stretch must not end before the birth, and only its first years are read if it is long.
    """
    rule = frame.rules.timing
    start = min(max(start, frame.chart.birth.date), LAST_DAY)
    end = max(start, min(end, years_on(start, rule.longest_years)))
    months = score_months(frame, matter, start, end)
    peak, mean = max(months, key=lambda m: m.score), round(fmean(m.score for m in months), 3)
    for window in found.windows:
        if window.start <= end and start <= window.end:
            inside = replace(window, start=max(start, window.start), end=min(end, window.end))
            return Rated("good", mean, peak, months, inside)
    best = found.windows[0].score if found.windows else rule.usual_best
    searched = found.months and found.months[0].start <= peak.end <= found.months[-1].end
    if not searched and peak.score >= rule.plateau * best and (own := peaks(frame, matter, months)):
        return Rated("good", mean, peak, months, own[0])
    grade: Grade = "fair" if peak.score >= rule.fair_share * best else "weak"
    return Rated(grade, mean, peak, months, None)


def peaks(
    frame: Frame, matter: Matter, months: Sequence[Month], until: dt.date = dt.date.max
) -> list[Window]:
    """The best runs of months within one Antardasha, best first. Nearer ones count for more.

    A lone month is a window only if no other is, and a few days only if no more were searched.
    A run may go on past `until`, but does not peak there.
    """
    rule, windows, lone = frame.rules.timing, list[Window](), list[Window]()
    rank = [m.score * (1 - rule.yearly_discount) ** (at / 12) for at, m in enumerate(months)]
    free = {at for at, month in enumerate(months) if month.score > 0}
    searched = sum((month.end - month.start).days + 1 for month in months)
    best = 0.0
    while len(windows) < rule.most_windows and (
        open_ := sorted(at for at in free if months[at].start <= until)
    ):
        peak = first = last = max(open_, key=rank.__getitem__)
        if rank[peak] < rule.least_share * best:
            break
        near = {at for at in free if months[at].lords == months[peak].lords}
        while last - first + 1 < rule.longest_months and (sides := near & {first - 1, last + 1}):
            # The earlier side first, so that a slight change of score does not slide the window.
            high = [at for at in sides if months[at].steady >= rule.plateau * months[peak].steady]
            if not high and last - first + 1 >= rule.shortest_months:
                break
            added = min(high) if high else max(sorted(sides), key=rank.__getitem__)
            first, last = min(first, added), max(last, added)
        lasts = (months[last].end - months[first].start).days + 1 >= min(rule.fewest_days, searched)
        if lasts and last > first:
            windows.append(_window(frame, matter, months[first : last + 1], months[peak]))
            best = max(best, rank[peak])
        elif lasts and not lone:
            lone.append(_window(frame, matter, [months[peak]], months[peak]))
        free -= set(range(first - 2, last + 3))
    return windows or lone


def _window(frame: Frame, matter: Matter, run: Sequence[Month], peak: Month) -> Window:
    steps = tuple(
        frame.rules.timing.step(
            factor.fact.text,
            msg("It holds in every month of the window.")
            if all(factor in (*month.dashas, *month.transits) for month in run)
            else msg("It holds in the window's best month."),
            round(factor.points, 3),
        )
        for factor in (*peak.dashas, *peak.transits)
    )
    agreeing = tuple(_agreeing(frame, matter, peak.middle)) if frame.timed else ()
    confidence = _CONFIDENCE[len(agreeing)] if frame.timed else None
    return Window(run[0].start, run[-1].end, peak.score, peak.lords, agreeing, confidence, steps)


def _agreeing(frame: Frame, matter: Matter, date: dt.date) -> Iterator[str]:
    """Yogini agrees through a lord with a close tie; Chara, by the house or its lord's sign."""
    chart, least = frame.chart, frame.rules.timing.karaka
    close = [graha for graha, tie in ties(frame, matter).items() if tie.points >= least]
    signs = [*map(frame.sign, matter.houses[:2]), chart.signs[frame.lord(matter.house)]]
    checks: dict[DashaSystem, Sequence[object]] = {"yogini": close, "chara": signs}
    for system, wanted in checks.items():
        periods = all_mahadashas(chart, system)
        if not isinstance(periods, Withheld) and any(
            period.lord in wanted for period in running(periods, chart.jd_on(date), 2)
        ):
            yield system.title()
