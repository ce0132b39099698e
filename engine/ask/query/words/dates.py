"""The grammar of days, months, seasons, years and lengths of time."""

import datetime as dt
from typing import NamedTuple

from horalens.engine.ask.query.words import calendar
from horalens.engine.ask.query.words.calendar import DAY, Cycle, Days, When, moved, once, whole
from horalens.engine.ask.query.words.seasons import season
from horalens.engine.language.grammar import Found, Grammar
from horalens.engine.rules.schema.profile import Profile

UNIT = (
    "{unit.decade}|{unit.year}|{unit.quarter}|{unit.month}|{unit.fortnight}|{unit.week}|{unit.day}"
)
WHICH = "{time.last}|{time.this}|{time.next}"
THIRD = "{time.start}|{time.middle}|{time.end}"
STEPS = {"last": -1, "this": 0, "next": 1}
_DAYS_OFF = {"yesterday": -1, "today": 0, "tomorrow": 1, "day_after_tomorrow": 2}
_EITHER_WAY = {"kal": 1, "parso": 2}
_YEARS = range(1800, 2400)
_LONGEST_MONTHS = 1200
_FISCAL_MONTH = 4
_NEW_YEAR_NEARS = 7
# Counted from this year: those that two digits may name.
_NEAR_YEARS = range(-2, 5)


class Today(NamedTuple):
    on: dt.date
    born: dt.date | None
    profile: Profile


class Length(NamedTuple):
    unit: str
    number: float


DATES = Grammar[Today]()


@DATES.rule(
    "<length>",
    f"number={{number}} unit={UNIT} {{or}} most={{number}}|two|three $",
    f"!{{month}} {{number}} {{or}}|to|{{se}}? number={{number}} unit={UNIT} !old",
    f"number={{number}} more? unit={UNIT} !old",
    f"unit={UNIT} bhar|भर",
)
def _length(found: Found, _: Today) -> Length | None:
    number = found.number("number") if "number" in found else 1
    unit = found.value("unit", str)
    fits = 0 < number * calendar.MONTHS_IN.get(unit, 1) <= _LONGEST_MONTHS
    return Length(unit, number + ("most" in found)) if fits else None


@DATES.rule("<when> <date>", "date=<date_token>")
def _in_digits(found: Found, today: Today) -> When | None:
    year, month, day = found["date"].head.date or (0, 0, 0)
    year = full_year(year, today.on.year + 20)
    days = calendar.one_day(year, month, day) if year in _YEARS else None
    return days and once(days)


@DATES.rule(
    "<when> <date>",
    "the? day=<day> {date_word}|of? month={month}",
    "month={month} the? day=<day> !{counted}|{month}",
)
def _day_and_month(found: Found, _: Today) -> When | None:
    month, day = found.value("month", int), found.value("day", int)
    if not calendar.one_day(2000, month, day) or found.fits("day", "a|an|do|one"):
        return None
    return calendar.yearly(lambda year: calendar.one_day(year, month, day))


@DATES.rule("<when>", "month={month}")
def _month(found: Found, _: Today) -> When:
    return calendar.months(found.value("month", int))


@DATES.rule("<when>", "season={season}")
def _season(found: Found, today: Today) -> When:
    return season(found.value("season", str), today.profile)


@DATES.rule(
    "<when> <years>",
    "fiscal={fiscal} {unit.year}? first=<year> last=<number_token>?",
)
@DATES.rule(
    "<when> <years> <span>",
    "!{money} first=<year> {time.to}? last=<number_token> !{counted}|<when>",
)
@DATES.rule(
    "<when> <years>",
    "!{money} {unit.year}|san|सन? first=<year> !{money}|<length>|{unit.day}",
)
def _years(found: Found, _: Today) -> When | None:
    first = last = found.value("first", int)
    if "last" in found:
        last = int(found.number("last"))
        last += first // 100 * 100 if last < 100 else 0
        is_joined = found["last"].first > found["first"].after or found["first"].tail.after
        if not is_joined or not first < last < first + 100:
            return None
    if "fiscal" in found:
        return once(calendar.lasting(dt.date(last - 1, _FISCAL_MONTH, 1), "year"))
    return once(Days(dt.date(first, 1, 1), dt.date(last, 12, 31)))


@DATES.rule(
    "<when> <years>",
    "!{number}|{time.age} {unit.year}|san|सन short=<number_token> !{counted}|{money}",
    "!{time.age}|{money}|{date_word} short=<number_token> (kaisa|kesa|कैसा|ne|ने)",
    "how|what is|will|does short=<number_token> (look*|treat*|bring|shaping)",
)
def _short_year(found: Found, today: Today) -> When | None:
    year = full_year(int(found["short"].head.number or 0), today.on.year + _NEAR_YEARS[-1])
    is_near = year - today.on.year in _NEAR_YEARS
    return once(whole(dt.date(year, 1, 1), "year")) if is_near else None


@DATES.rule(
    "<when>",
    "!{that} which={time.next}|{time.this}|these length=<length>",
    "!{that} which={time.last}|past length=<length> !of",
)
def _from_today(found: Found, today: Today) -> When:
    unit, number = found.value("length", Length)
    sign = -1 if found.fits("which", "{time.last}|past") else 1
    return once(Days(*sorted((today.on, moved(today.on, unit, sign * number)))))


@DATES.rule(
    "<when>",
    "in|within|over the? length=<length> time? !of",
    "!{ka} length=<length> {ka}? {time.inside}|{time.up_to}|{time.ahead}",
    f"!{WHICH} unit={UNIT} ahead",
    f"!{WHICH} unit={UNIT} to come",
    f"{{time.ahead}} {{ka}} unit={UNIT}",
)
def _within(found: Found, today: Today) -> When:
    length = found.value("length", Length) if "length" in found else (found.value("unit", str), 1)
    return once(Days(today.on, moved(today.on, *length)))


@DATES.rule("<when>", "!{ka} length=<length> {time.ago}|{time.earlier}|back")
def _ago(found: Found, today: Today) -> When:
    unit, number = found.value("length", Length)
    return once(whole(moved(today.on, unit, -number), unit))


@DATES.rule(
    "<when>",
    "!{ka} length=<length> {ka}? {time.later}|{waiting}|hence",
    "length=<length> from {time.now}|{time.today}",
    "{time.after}|wait another? length=<length> !of",
)
def _later(found: Found, today: Today) -> When:
    """It lasts a year, or after some weeks or days, one more."""
    unit, number = found.value("length", Length)
    start = moved(today.on, unit, number)
    return once(calendar.lasting(start, unit if unit in calendar.DAYS_IN else "year"))


@DATES.rule("<when>", "this time which={time.next}|{time.last} unit={unit}")
def _this_time(found: Found, today: Today) -> When | None:
    unit, step = found.value("unit", str), STEPS[found.value("which", str)]
    return once(whole(moved(today.on, unit, step), "day")) if found.fits("unit", UNIT) else None


@DATES.rule("<when>", f"which={WHICH} {{fiscal}} {{unit.year}}")
def _fiscal_year(found: Found, today: Today) -> When:
    day = moved(today.on, "year", STEPS[found.value("which", str)])
    return once(calendar.months(_FISCAL_MONTH, 12).past(day))


@DATES.rule(
    "<when> <years>",
    f"!{{that}} which={WHICH}|{{time.new}} {{calendar}}? unit={{unit.year}}",
    f"({THIRD}|{{time.rest}}|{{half_year}}) of the? unit={{unit.year}}",
    "unit={unit.year} {ka}? ({time.end}|{time.start})",
)
@DATES.rule(
    "<when>",
    f"!{{that}}|the which={WHICH} {{calendar}}? unit={UNIT}",
    f"!{{that}} which={WHICH} {{calendar}}? unit={UNIT} !of",
    f"({THIRD}|{{time.rest}}) of the? unit={UNIT}",
    f"unit={UNIT} {{ka}}? ({{time.end}})",
)
def _of_calendar(found: Found, today: Today) -> When:
    which = found.value("which", str) if "which" in found else "this"
    step = today.on.month >= _NEW_YEAR_NEARS if which == "new" else STEPS[which]
    unit = found.value("unit", str)
    # A fortnight has no place in the calendar, so the next one begins today.
    step = min(step, 0) if unit == "fortnight" else step
    return once(whole(moved(today.on, unit, step), unit))


@DATES.rule(
    "<when> <date>",
    "day={time.yesterday}|{time.today}|{time.tomorrow}|{time.day_after_tomorrow}|todays",
    "day={time.kal}|{time.parso}",
)
def _near_day(found: Found, today: Today) -> When:
    name = str(found["day"].value or "today")
    steps = [_DAYS_OFF[name]] if name in _DAYS_OFF else [-_EITHER_WAY[name], _EITHER_WAY[name]]
    return When(Cycle.ONCE, lambda _: [whole(today.on + DAY * step, "day") for step in steps])


@DATES.rule(
    "<when> <date>",
    "day=<day> {date_word}",
    "({weekday}) the? day=<ordinal_token>",
    "(on|by|before|after|till|until|from) the day=<ordinal_token> !{counted}|{term.house}|of",
    "!{number} day=<number_token> (ko|को)",
    "!my|his|her the? late=<ordinal_token> !{counted}|{term.house}|house|{time.birthday}|century",
)
def _day_of_month(found: Found, _: Today) -> When | None:
    """Up to the 12th, a bare ordinal is more often a house or a class at school."""
    cell = found.get("day") or found["late"]
    if not cell.fits("<day>") or ("late" in found and cell.holding(int) <= 12):
        return None
    return calendar.day_of_month(cell.holding(int))


@DATES.rule("<when> <date>", "{weekday} , date=<date>")
def _dated_weekday(found: Found, _: Today) -> When | None:
    date = found.value("date", When)
    return date if date.cycle else None


@DATES.rule("<when> <date>", "!{any} day={weekday} !fast*|vrat|व्रत|wala|वाला")
@DATES.rule(
    "<when> <date>",
    "(the|{time.this}|{time.next}|{time.last}) day={time.weekend}",
)
def _weekday(found: Found, _: Today) -> When | None:
    if found["day"].head.word.endswith("s"):
        return None
    if found.fits("day", "{weekday}"):
        return calendar.weekdays(found.value("day", int))
    return calendar.weekdays(5, 2)


def full_year(year: int, latest: int) -> int:
    """A year of two digits is the last such up to `latest`."""
    return year if year >= 100 else latest - (latest - year) % 100
