"""Dates for an undertaking, or a verdict on those that are named."""

import datetime as dt
from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from horalens.engine.ask.answer.asked import Asked
from horalens.engine.ask.answer.judging.frame import Frame
from horalens.engine.ask.answer.judging.months import DAY, LAST_DAY
from horalens.engine.ask.answer.judging.record import Record
from horalens.engine.ask.answer.kinds.muhurta.merits import tell_bars, tell_merits, windows_table
from horalens.engine.ask.answer.kinds.muhurta.venue import Venue, with_weekday
from horalens.engine.ask.answer.results import CLOSING, OPENING, Reading
from horalens.engine.ask.answer.writing.draft import Draft
from horalens.engine.ask.answer.writing.spans import span_name, within
from horalens.engine.core.errors import InputError
from horalens.engine.core.messages import Message, msg
from horalens.engine.core.words import WEEKDAYS, joined, series
from horalens.engine.vedic.muhurta import MAX_DAYS, Muhurtas, Window, find_muhurtas, rule_set_for

_OCCASIONS = {
    "wedding": msg("the wedding"),
    "engagement": msg("the engagement"),
    "housewarming": msg("the house-warming"),
    "foundation": msg("laying the foundation"),
    "journey": msg("setting out"),
    "vehicle": msg("taking delivery of the vehicle"),
    "purchase": msg("the purchase"),
    "business": msg("opening the business"),
    "job": msg("starting the work"),
    "naming": msg("the naming"),
    "first_feeding": msg("the first feeding"),
    "tonsure": msg("the first haircut"),
    "schooling": msg("beginning studies"),
    "undertaking": msg("making a start"),
}
_OF_A_COUPLE = ("wedding", "engagement")
_OF_A_CHILD = ("naming", "first_feeding", "tonsure")
_OPEN_ENDED = 5  # Times the longest search.


class Days(NamedTuple):
    first: dt.date
    last: dt.date


class _Dates:
    """One question's search. It is `personal` when the undertaking is that of this chart."""

    def __init__(self, asked: Asked, occasion: str) -> None:
        chart, query = asked.chart, asked.query
        self.asked, self.occasion, self.venue = asked, occasion, Venue(asked)
        self.draft, self.goal = Draft(Frame(chart), asked.on), _OCCASIONS[occasion]
        self.record = record = Record.of(chart, asked.on, asked.life_events, query.stated)
        self.rule = chart.rulebook.answers.dates
        self.personal = (query.person == "self" or (query.person == "child" and record.minor)) and (
            (occasion not in _OF_A_CHILD or record.minor)
            and not (occasion in _OF_A_COUPLE and "marriage" in record.standing)
        )

    def search(self, days: Days) -> Muhurtas:
        last = min(days.last, days.first + (MAX_DAYS - 1) * DAY, LAST_DAY)
        return find_muhurtas(
            self.asked.chart,
            self.occasion,
            min(days.first, last),
            last,
            self.venue.place,
            limit=self.rule.considered,
            personal=self.personal,
        )

    def when(self, window: Window) -> Message:
        self.draft.day(date := self.venue.date(window.start_jd), "muhurta")
        values = {
            "day": with_weekday(date),
            "hours": self.venue.hours(window.start_jd, window.end_jd),
        }
        if date > window.day.date:
            return msg("{day}, before dawn, from {hours}", **values)
        return msg("{day}, from {hours}", **values)

    def is_shunned(self, window: Window) -> bool:
        """Whether it is on a tara that the birth star shuns."""
        tara = self.asked.chart.rulebook.muhurta.common.tara
        return tara is not None and any(step.rule_id == tara.id for step in window.weak)

    def is_flawed(self, window: Window) -> bool:
        """Whether a graha is in a house that should be clear."""
        rows = self.asked.chart.rulebook.muhurta.sets[window.rule_set].clear.values()
        return any(step.rule_id == row.id for step in window.weak for row in rows)

    def is_good(self, window: Window) -> bool:
        return window.score >= self.rule.good_from and not self.is_shunned(window)

    def good(self, windows: Sequence[Window]) -> list[Window]:
        """The good ones, or if none is, those that are not shunned."""
        fair = [each for each in windows if not self.is_shunned(each)]
        return [each for each in fair if self.is_good(each)] or fair

    def spread(self, ranked: Sequence[Window]) -> list[Window]:
        """The best, and then each month's in turn. A month with few good ones adds fair ones."""
        months: dict[dt.date, list[Window]] = defaultdict(list)
        fit = [each for each in ranked if not self.is_shunned(each)]
        for window in sorted(fit, key=self.is_flawed):
            months[self.venue.date(window.start_jd).replace(day=1)].append(window)
        most = max(self.rule.offered // len(months), self.rule.instead)
        turns = sorted(
            (turn, self.is_flawed(window), -window.score, window.start_jd, window)
            for own in months.values()
            for turn, window in enumerate(own[:most])
            if turn < self.rule.instead or self.is_good(window)
        )
        return [each[-1] for each in turns[: max(2 * self.rule.offered, len(months))]]

    def tell_range(self, asked: Sequence[Days]) -> list[Window]:
        """The best of each month first, so that the dates cover all that was asked about."""
        draft, found = self.draft, [self.search(days) for days in asked]
        ranked = sorted((w for each in found for w in each.windows), key=lambda w: -w.score)
        span = joined((within(draft, *days) for days in asked), "or")
        if not ranked:
            none = msg("There is no fit date for {goal} {span}.", goal=self.goal, span=span)
            draft.say(OPENING, none)
            tell_bars(draft, OPENING, self.venue, found)
            return self.tell_next(asked[-1].last)
        if all(map(self.is_shunned, ranked)):
            said = msg(
                "No date for {goal} {span} suits your birth star. The almanac alone allows "
                "{when}, but it falls on an adverse tara for you, so take it only if you cannot "
                "wait."
            )
            draft.say(OPENING, said.fill(goal=self.goal, span=span, when=self.when(ranked[0])))
            tell_bars(draft, OPENING, self.venue, found, least_days=self.rule.long_bar_days)
            return self.tell_next(asked[-1].last)
        best, *others = self.spread(ranked)
        draft.say(
            OPENING,
            msg(
                "The best date for {goal} {span} is {when}.",
                goal=self.goal,
                span=span,
                when=self.when(best),
            ),
            self._others(others) or msg("It is the only fit day in that time."),
        )
        self._tell_weekdays(found, best)
        tell_merits(draft, self.venue, best)
        tell_bars(draft, "bars", self.venue, found, least_days=self.rule.long_bar_days)
        return [best, *others]

    def _tell_weekdays(self, found: Sequence[Muhurtas], best: Window) -> None:
        """The best on each weekday that is named. Any other date is still offered."""
        fit = [w for each in found for w in each.windows if not self.is_shunned(w)]
        is_whole = all(len(each.windows) < self.rule.considered for each in found)
        for number in self.asked.query.weekdays:
            own = [w for w in fit if self.venue.date(w.start_jd).weekday() == number]
            weekday = WEEKDAYS[number]
            if own and best not in own:
                when = self.when(max(own, key=lambda window: window.score))
                said = msg("The best on a {weekday} is {when}.", weekday=weekday, when=when)
                self.draft.say(OPENING, said)
            elif not own:
                none = msg("No {weekday} in that time is fit.")
                poor = msg("No {weekday} is among the better days.")
                self.draft.say(OPENING, (none if is_whole else poor).fill(weekday=weekday))

    def tell_named(self, dates: Sequence[dt.date]) -> list[Window]:
        draft, goal = self.draft, self.goal
        found = {date: self.search(Days(date, date)) for date in dates}
        ranked = sorted((w for f in found.values() for w in f.windows), key=lambda w: -w.score)
        for window in ranked:
            if window is not ranked[0]:
                frame = msg("{day} will also do, from {hours}.")
            elif len(dates) > 1:
                frame = msg("Choose {day} for {goal}, from {hours}.")
            elif self.is_good(window) and self.asked.query.aspect != "whether":
                frame = msg("The best time for {goal} on {day} is {hours}, and it is a good day.")
            elif self.is_good(window):
                frame = msg("Yes, {day} is a good day for {goal}; the best time is {hours}.")
            else:
                frame = msg("{day} will do for {goal}, though it is not ideal; keep to {hours}.")
            draft.day(date := self.venue.date(window.start_jd), "muhurta")
            hours = self.venue.hours(window.start_jd, window.end_jd)
            draft.say(OPENING, frame.fill(day=with_weekday(date), goal=goal, hours=hours))
        for date, each in found.items():
            if each.none:
                draft.day(date, "asked")
                why = series(each.obstacles(date)[: self.rule.reasons], "; ")
                unfit = msg("{day} is not fit for {goal}", day=with_weekday(date), goal=goal)
                if len(dates) == 1 and self.asked.query.aspect == "whether":
                    unfit = msg("No, {verdict}", verdict=unfit)
                if why:
                    draft.say(OPENING, msg("{verdict}: {why}.", verdict=unfit, why=why))
                else:
                    draft.say(OPENING, msg("{statement}.", statement=unfit), each.none.reason)
        if not ranked:
            return self.tell_next(min(dates))
        tell_merits(draft, self.venue, ranked[0])
        return ranked

    def tell_next(self, after: dt.date) -> list[Window]:
        """The first fit dates that follow, within a year."""
        for start in range(1, self.rule.longest_days, self.rule.days):
            if (first := after + start * DAY) > LAST_DAY:
                break
            found = self.search(Days(first, first + (self.rule.days - 1) * DAY))
            soonest = sorted(self.good(found.windows), key=lambda window: window.start_jd)
            if soonest := soonest[: self.rule.instead]:
                nearest = msg("The next good date is {when}.", when=self.when(soonest[0]))
                self.draft.say("instead", nearest, self._others(soonest[1:]))
                tell_merits(self.draft, self.venue, soonest[0])
                return soonest
        return []

    def _others(self, windows: Sequence[Window]) -> Message | None:
        dates = sorted(self.venue.date(window.start_jd) for window in windows)
        named = joined((self.draft.day(date, "muhurta") for date in dates), "or")
        if len(dates) > self.rule.instead:
            return msg("The table has {count} more to choose from.", count=len(dates))
        return msg("You could also take {dates}.", dates=named) if dates else None

    def caveats(self) -> None:
        draft, query = self.draft, self.asked.query
        if not self.personal:
            said = msg(
                "These go by the almanac alone; open the chart of the person concerned to check "
                "them against that birth star and Moon."
            )
            if query.person == "self" and self.occasion in _OF_A_COUPLE:
                draft.say(CLOSING, msg(
                    "Since {known}, I have not taken this to be your own.",
                    known=draft.event(self.record, "marriage"),
                ))  # fmt: skip
            draft.say(CLOSING, said)
        elif self.occasion in _OF_A_COUPLE:
            draft.say(CLOSING, msg("Check the date against the partner's chart as well."))
        draft.say(CLOSING, self.venue.caveat)


def answer_dates(asked: Asked) -> Reading:
    occasion = asked.query.focus if asked.query.focus in _OCCASIONS else "undertaking"
    dates = _Dates(asked, occasion)
    draft, windows = dates.draft, []
    if refusal := _refusal(dates):
        draft.say(OPENING, refusal)
    else:
        wanted = _days_asked(dates)
        if all(days.first == days.last for days in wanted):
            windows = dates.tell_named([days.first for days in wanted])
        else:
            windows = dates.tell_range(wanted)
    if windows:
        draft.steps += windows[0].steps
        draft.tables += [windows_table(draft, dates.venue, windows)] * (len(windows) > 1)
        dates.caveats()
    return draft.reading(f"muhurta.{occasion}", msg("a date for {goal}", goal=dates.goal))


def _refusal(dates: _Dates) -> Message | None:
    rulebook, record = dates.asked.chart.rulebook, dates.record
    if dates.occasion in _OF_A_COUPLE and dates.personal and record.minor:
        return msg("This is a child's chart, so I give no date for a wedding or an engagement.")
    try:
        rule_set_for(rulebook.muhurta, dates.occasion)
    except InputError:
        return msg(
            "Horalens has no rules for choosing a date for {goal}, and a date from general rules "
            "could be one that an astrologer would refuse, so I offer none.",
            goal=dates.goal,
        )
    return None


def _days_asked(dates: _Dates) -> list[Days]:
    """None is past; nor is today among several, since its best hour may be over.

    A follow-up that wants later dates gets those after the last that was given, and a time with
    no real end, as "after Diwali", those that come soon in it.
    """
    asked, on = dates.asked, dates.asked.on
    if asked.query.follow_up in ("after", "more") and asked.earlier:
        given = [each.date for each in asked.earlier[-1].dates if each.kind == "muhurta"]
        first = max([on - DAY, *given]) + DAY
        return [Days(first, first + (dates.rule.days - 1) * DAY)]
    periods = sorted(asked.query.periods, key=lambda period: period.start)
    if over := [span_name(dates.draft, p.start, p.end) for p in periods if p.end < on]:
        dates.draft.say(OPENING, msg("{dates} is already past.", dates=joined(over)))
    wanted: list[Days] = []
    for period in (each for each in periods if each.end >= on):
        days = Days(max(period.start, min(on + DAY, period.end)), period.end)
        if (days.last - days.first).days > _OPEN_ENDED * dates.rule.longest_days:
            days = days._replace(last=days.first + (dates.rule.days - 1) * DAY)
        days = days._replace(last=min(days.last, days.first + dates.rule.longest_days * DAY))
        if wanted and days.last <= wanted[-1].last:
            continue
        if wanted and days.first < days.last and days.first <= wanted[-1].last + DAY:
            days = Days(wanted[-1].first, max(days.last, wanted.pop().last))
        wanted.append(days)
    return wanted[: dates.rule.offered] or [Days(on + DAY, on + dates.rule.days * DAY)]
