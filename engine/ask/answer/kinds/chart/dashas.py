"""A Vimshottari period: the running one, the next, a named one, or that of a date."""

from collections.abc import Iterator, Sequence
from functools import partial

from horalens.engine.ask.answer.judging.record import Record
from horalens.engine.ask.answer.judging.testimony import Testimony, rules_that_hold
from horalens.engine.ask.answer.kinds.chart.lifetime import lifetime
from horalens.engine.ask.answer.kinds.chart.other_dashas import OTHER_SYSTEMS, read_other_dasha
from horalens.engine.ask.answer.kinds.chart.period_judgement import judge_period
from horalens.engine.ask.answer.kinds.chart.rule_telling import on_houses, rules_told
from horalens.engine.ask.answer.kinds.chart.sheet import LEANS, Sheet
from horalens.engine.ask.answer.kinds.chart.telling import (
    date_kind,
    period_brings,
    period_name,
    period_with_dates,
    weighed,
)
from horalens.engine.ask.answer.results import CLOSING, OPENING
from horalens.engine.core.birth import LAST_YEAR
from horalens.engine.core.julian import YEAR_DAYS
from horalens.engine.core.messages import Message, msg, plural, term
from horalens.engine.core.words import capital, joined, the
from horalens.engine.core.zodiac import Graha
from horalens.engine.rules.conditions.summary import Summary
from horalens.engine.rules.schema.canon import CanonRule
from horalens.engine.sensitivity.holds import dasha_spread
from horalens.engine.vedic.dashas.periods import LEVEL_NAMES, Period, between, running
from horalens.engine.vedic.dashas.vimshottari import vimshottari
from horalens.engine.wording.terms import dasha_lords

_Period = Period[Graha]
_LEVELS = {"sookshma": 4, "pratyantardasha": 3, "antardasha": 2}
_MOST_COMPARED = 3
_MONTH_DAYS = YEAR_DAYS / 12


def read_dasha(sheet: Sheet) -> None:
    if system := next(filter(sheet.asks, OTHER_SYSTEMS), None):
        read_other_dasha(sheet, system)
        return
    lords = _asked_lords(sheet)
    is_ranked = not lords and sheet.named.turn in ("best", "worst") and sheet.frame.timed
    period = _named(sheet, lords) if lords else _ranked(sheet) if is_ranked else _unnamed(sheet)
    sheet.title, sheet.subject = period_name(sheet, period), period.lord
    judge = partial(judge_period, lords=period.lords)
    found = sheet.conclude(LEANS[judge(sheet.chart).lean], judge)
    sheet.span(capital(sheet.title), period.start_jd, period.end_jd)
    sheet.say(CLOSING if sheet.frame.timed else OPENING, _doubt(sheet))
    if not is_ranked:
        sheet.say(OPENING, _levels(sheet, period), _opening(sheet, period))
        sheet.say(OPENING, *_around(sheet, period, named=bool(lords)))
    day = sheet.frame.date_of(_inside(sheet, period))
    record, lord, past = sheet.record_on(day), period.lord, period.end_jd <= sheet.jd
    theme = msg("A period of {graha} turns on {theme}.")
    sheet.say("meaning", theme.fill(graha=the(lord), theme=sheet.draft.signifies("theme", lord)))
    sheet.say("meaning", period_brings(sheet, lord, found.side, record, past=past))
    sheet.say("meaning", weighed(sheet, the(lord), found))
    if sheet.frame.timed and day.year <= LAST_YEAR:
        sheet.say(
            "meaning",
            *rules_told(sheet, _rules(sheet, period, record), found.side, msg("such a period")),
        )
    sheet.say("meaning", *_events(sheet, period), _counsel(sheet, period))
    if sheet.frame.timed and not is_ranked:
        _tell_course(sheet, period)
    if not (lords or sheet.named.turn or sheet.query.periods or sheet.asked.merged):
        _tell_life(sheet, period)
    sheet.counted_from_moon()


def _asked_lords(sheet: Sheet) -> list[Graha]:
    """A lord whose dasha is only told of, as running, is not the one that is asked about."""
    lords = [*sheet.named.grahas, *map(sheet.frame.lord, sheet.named.lords)]
    if sheet.query.follow_up in ("after", "sooner"):
        return []
    told = {premise.graha for premise in sheet.query.premises if premise.about == "dasha"}
    others = [lord for lord in lords if lord not in told]
    if sheet.named.turn == "next" and not others:
        return []
    if others and tuple(lords[:2]) != sheet.frame.lords_on(sheet.asked.on) and _level(sheet) == 1:
        return others[:3]
    return lords[:3]


def _level(sheet: Sheet) -> int:
    return next((level for name, level in _LEVELS.items() if sheet.asks(name)), 1)


def _named(sheet: Sheet, lords: list[Graha]) -> _Period:
    """The one under way or to come, and failing that the last. A life may not reach it."""
    now, level = sheet.frame.lords_on(sheet.asked.on), len(lords)
    as_sub = level == 1 and _level(sheet) == 2 and not sheet.asks("mahadasha")
    if as_sub and (lords[0] is now[1] or lords[0] is not now[0]):
        level = 2
    own = [p for p in lifetime(sheet.chart, sheet.jd, level) if [*p.lords[-len(lords) :]] == lords]
    if sheet.named.turn == "last":
        own = [period for period in own if period.end_jd <= sheet.jd] or own
    if own:
        return next((period for period in own if period.end_jd > sheet.moment), own[-1])
    said = msg(
        "A {lords} period of that level does not fall between your birth and the age of {age}."
    )
    if level == 1:
        said = msg(
            "The {lords} Mahadasha does not come before the age of {age}, so I read "
            "its next sub-period."
        )
    sheet.say(OPENING, said.fill(lords=dasha_lords(lords), age=sheet.rules.periods.oldest))
    subs = between(vimshottari(sheet.chart), sheet.jd, float("inf"), 2)
    return next(sub for sub in subs if sub.lord is lords[-1])


def _unnamed(sheet: Sheet) -> _Period:
    chart, level, periods = sheet.chart, _level(sheet), sheet.query.periods
    if periods and level == 1 and not sheet.asks("mahadasha"):
        level = 2
    turn, moment = sheet.named.turn, sheet.moment
    spans = [span for reading in sheet.asked.earlier[-1:] for span in reading.spans[:1]]
    if sheet.query.follow_up in ("after", "sooner"):
        turn = "next" if sheet.query.follow_up == "after" else "last"
        level = max(level, len(sheet.named.grahas))
        moment = (
            chart.jd_on(spans[0].start + (spans[0].end - spans[0].start) / 2) if spans else moment
        )
    period = running(vimshottari(chart), moment, level)[-1]
    if periods and not turn and moment != sheet.jd:
        last = chart.jd_on(periods[0].end)
        within = between(vimshottari(chart), moment, last, level)
        return max(
            within, key=lambda p: min(p.end_jd, last) - max(p.start_jd, moment), default=period
        )
    if turn == "next":
        return running(vimshottari(chart), period.end_jd, level)[-1]
    if turn == "last" and period.start_jd > chart.positions.jd:
        return running(vimshottari(chart), period.start_jd - 1e-3, level)[-1]
    return period


def _ranked(sheet: Sheet) -> _Period:
    """The best or the hardest of a life's Mahadashas, or of the running one's Antardashas."""
    side, is_major = 1 if sheet.named.turn == "best" else -1, _level(sheet) == 1
    periods = lifetime(sheet.chart, sheet.jd)
    if not is_major:
        periods = list(running(vimshottari(sheet.chart), sheet.jd)[0].children())
    ahead = [period for period in periods if period.end_jd > sheet.jd]
    ahead = ahead[:_MOST_COMPARED] if is_major else ahead
    lived = [p for p in periods if sheet.chart.positions.jd < p.end_jd <= sheet.jd]

    def worth(period: _Period) -> float:
        return side * judge_period(sheet.chart, period.lords).points

    chosen = max(ahead, key=worth)
    said = (
        msg("Of the periods now running or to come, your best is {period}, a {lean} one.")
        if side > 0
        else msg("Of the periods now running or to come, the hardest is {period}, a {lean} one.")
    )
    sheet.say(OPENING, _with_lean(sheet, said, chosen))
    if lived and worth(former := max(lived, key=worth)) > worth(chosen):
        said = (
            msg("A still better one, {period}, is behind you.")
            if side > 0
            else msg("A harder one, {period}, is already behind you.")
        )
        sheet.say(OPENING, said.fill(period=period_with_dates(sheet, former)))
    _table(sheet, msg("Your Mahadashas") if is_major else msg("Your Antardashas"), lived + ahead)
    return chosen


def _levels(sheet: Sheet, period: _Period) -> Message | None:
    """Each level of a running sub-period, with its end."""
    if period.level == 1 or not (sheet.frame.timed and period.start_jd <= sheet.jd < period.end_jd):
        return None
    levels = (
        msg(
            "the {lord} {level} until {end}",
            lord=each.lord,
            level=LEVEL_NAMES[each.level - 1],
            end=sheet.day(each.end_jd, date_kind(each)),
        )
        for each in running(vimshottari(sheet.chart), sheet.jd, period.level)
    )
    return msg("You are in {levels}.", levels=joined(levels))


def _inside(sheet: Sheet, period: _Period) -> float:
    if period.start_jd <= sheet.jd < period.end_jd:
        return sheet.jd
    return (max(period.start_jd, sheet.chart.positions.jd) + period.end_jd) / 2


def _opening(sheet: Sheet, period: _Period) -> Message:
    if period.end_jd <= sheet.jd:
        template = msg("{period} ran {dates}, and by the chart it was a {lean} time.")
    elif period.start_jd <= sheet.jd and period.level > 1 and sheet.frame.timed:
        template = msg("{period} began on {start}, and on the whole it is a {lean} time.")
    elif period.start_jd <= sheet.jd and sheet.query.aspect == "when" and sheet.frame.timed:
        template = msg("{period} ends on {end}, and on the whole it is a {lean} time.")
    elif period.start_jd > sheet.jd:
        template = msg("{period} runs {dates}, and on the whole it should be a {lean} time.")
    else:
        template = msg(
            "You are in {period}, which runs {dates}, and on the whole it is a {lean} time."
        )
    return template.fill(
        period=period_name(sheet, period),
        dates=_dates(sheet, period),
        start=sheet.cell(period.start_jd),
        end=sheet.cell(period.end_jd),
        lean=LEANS[judge_period(sheet.chart, period.lords).lean],
    )


def _dates(sheet: Sheet, period: _Period) -> Message:
    dates = sheet.dates(period.start_jd, period.end_jd, date_kind(period))
    if sheet.frame.timed:
        return dates
    first, last = map(
        sheet.frame.date_of, (max(period.start_jd, sheet.chart.positions.jd), period.end_jd)
    )
    return msg("roughly {months}", months=sheet.draft.months(first, last, "period"))


def _around(sheet: Sheet, period: _Period, *, named: bool) -> Iterator[Message]:
    """The sub-period under way, those that a stretch of time passes through, or the lord's next."""
    chart, is_running = sheet.chart, period.start_jd <= sheet.jd < period.end_jd
    if not sheet.frame.timed:
        return
    if sheet.query.periods and not named:
        if period.start_jd > max(sheet.moment, chart.positions.jd):
            before = running(vimshottari(chart), period.start_jd - 1e-3, period.level)[-1]
            yield _with_lean(sheet, msg("Before it comes {period}, a {lean} one."), before)
        last = chart.jd_on(sheet.query.periods[0].end)
        later = between(vimshottari(chart), period.end_jd, last, period.level)
        for each in [each for each in later if last > period.end_jd][:2]:
            yield _with_lean(sheet, msg("After it comes {period}, a {lean} one."), each)
    elif is_running and period.level == 1:
        sub = sheet.frame.period_on(sheet.asked.on)
        yield msg(
            "Within it the {lord} Antardasha runs until {end}, and is {lean}.",
            lord=sub.lord,
            end=sheet.day(sub.end_jd, "dasha"),
            lean=LEANS[judge_period(chart, sub.lords).lean],
        )
    elif is_running:
        following = running(vimshottari(chart), period.end_jd, period.level)[-1]
        yield _with_lean(sheet, msg("After it comes {period}, a {lean} one."), following)
    elif named and period.level == 1:
        subs = between(vimshottari(chart), sheet.jd, float("inf"), 2)
        sub = next(sub for sub in subs if sub.lord is period.lord)
        if sub.lords[0] is not period.lord:
            yield _with_lean(sheet, msg("Nearer at hand is {period}, a {lean} one."), sub)


def _with_lean(sheet: Sheet, template: Message, period: _Period) -> Message:
    lean = LEANS[judge_period(sheet.chart, period.lords).lean]
    return template.fill(period=period_with_dates(sheet, period), lean=lean)


def _rules(sheet: Sheet, period: _Period, record: Record) -> list[Testimony]:
    """Those of this level, on the matters of its lord's houses."""

    def of_level(rule: CanonRule, summary: Summary) -> bool:
        nodes = (node for node in rule.when.tree.walk() if node.op == "period")
        level = 1 + max((node.value for node in nodes), default=-1)
        return level == period.level and "transits" not in summary.quantities

    day = sheet.frame.date_of(_inside(sheet, period))
    found = rules_that_hold(sheet.chart, None, record, day, of_level)
    houses = (sheet.frame.house_of(period.lord), *sheet.frame.ruled_by(period.lord))
    return on_houses(sheet, found, houses)


def _counsel(sheet: Sheet, period: _Period) -> Message | None:
    is_hard = judge_period(sheet.chart, period.lords).side < 0
    is_wanted = is_hard or sheet.query.aspect == "how" or "fear" in sheet.query.feelings
    if not is_wanted or period.end_jd <= sheet.jd:
        return None
    counsel = sheet.draft.signifies("counsel", period.lord)
    return msg("You will get the best from it by {counsel}.", counsel=counsel)


def _events(sheet: Sheet, period: _Period) -> Iterator[Message]:
    first, last = map(sheet.frame.date_of, (period.start_jd, period.end_jd))
    events = sheet.record.events
    inside = [
        k for k, event in events.items() if event and first <= event.date <= event.last_day <= last
    ]
    if inside and sheet.frame.timed:
        shown = joined(sheet.draft.event(sheet.record, kind) for kind in inside[-1:])
        yield msg("Within this period {events}.", events=shown)


def _tell_course(sheet: Sheet, period: _Period) -> None:
    subs = [sub for sub in period.children() if sub.end_jd > sheet.chart.positions.jd]
    if not subs or period.level > 1 + (sheet.query.follow_up == "more"):
        return
    ahead = [sub for sub in subs if sub.end_jd > sheet.jd] if period.end_jd > sheet.jd else subs
    _table(sheet, msg("The sub-periods of {period}", period=period_name(sheet, period)), ahead)
    now = ahead[0]
    is_running = period.level == 1 and now.start_jd <= sheet.jd < now.end_jd
    if is_running and now.lord is not period.lord and not sheet.asked.merged:
        said = msg("For now the tone is set by the sub-period of {graha}.", graha=the(now.lord))
        side = judge_period(sheet.chart, now.lords).side
        sheet.say("timing", said, period_brings(sheet, now.lord, side))
    if period.level > 1 or len(ahead) < 2:
        return
    worst, *_, best = sorted(ahead, key=lambda sub: judge_period(sheet.chart, sub.lords).points)
    if period.end_jd <= sheet.jd:
        template = msg("Its best stretch was {best}, and its least easy {worst}.")
    elif len(ahead) < len(subs):
        template = msg(
            "Of what is left, the best stretch is {best}, and the least easy is {worst}."
        )
    else:
        template = msg("Its best stretch is {best}, and its least easy is {worst}.")
    names = {"best": period_with_dates(sheet, best), "worst": period_with_dates(sheet, worst)}
    sheet.say("timing", template.fill(**names))


def _table(sheet: Sheet, title: Message, periods: Sequence[_Period]) -> None:
    rows = (
        (
            dasha_lords(period.lords),
            sheet.cell(period.start_jd),
            sheet.cell(period.end_jd),
            capital(LEANS[judge_period(sheet.chart, period.lords).lean]),
        )
        for period in periods
    )
    now = (at for at, p in enumerate(periods) if p.start_jd <= sheet.jd < p.end_jd)
    columns = (LEVEL_NAMES[periods[0].level - 1], term("date", "From"), term("date", "To"))
    sheet.table(title, (*columns, msg("Reading")), rows, now)


def _tell_life(sheet: Sheet, period: _Period) -> None:
    if period.level > 1:
        return
    majors = lifetime(sheet.chart, sheet.jd)
    if sheet.frame.timed:
        _table(sheet, msg("Your Mahadashas"), [p for p in majors if p.end_jd > sheet.jd])
    following = next(major for major in majors if major.start_jd > sheet.jd)
    sheet.say("timing", _with_lean(sheet, msg("Next comes {period}, a {lean} one."), following))


def _doubt(sheet: Sheet) -> Message | None:
    if (spread := dasha_spread(sheet.chart)) is None:
        return None
    days = max(map(abs, spread))
    time = plural("{count} day", "{count} days", count=round(days))
    if days >= 2 * YEAR_DAYS:
        time = plural("{count} year", "{count} years", count=round(days / YEAR_DAYS))
    elif days >= 2 * _MONTH_DAYS:
        time = plural("{count} month", "{count} months", count=round(days / _MONTH_DAYS))
    if sheet.frame.timed:
        return msg(
            "Within the doubt of your birth time, these dates can move by {time}.", time=time
        )
    return msg(
        "With no birth time your dashas cannot be fixed, and may be out by up to {time}; "
        "what follows is for a birth at noon.",
        time=time,
    )
