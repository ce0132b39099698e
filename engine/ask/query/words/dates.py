"""The grammar of time: from days, months, years, lengths and ages to a `When`, and its bounds."""

import datetime as dt
from typing import Literal, NamedTuple

from horalens.engine.ask.query.words import calendar
from horalens.engine.ask.query.words.calendar import DAY, Cycle, Days, When, moved, once, whole
from horalens.engine.ask.query.words.seasons import season
from horalens.engine.language.grammar import Found, Grammar
from horalens.engine.rules.schema.profile import Profile

Bound = Literal["in", "by", "before", "after", "from", "since"]

_UNIT = (
    "{unit.decade}|{unit.year}|{unit.quarter}|{unit.month}|{unit.fortnight}|{unit.week}|{unit.day}"
)
_WHICH = "{time.last}|{time.this}|{time.next}"
_THIRD = "{time.start}|{time.middle}|{time.end}"
_STEPS = {"last": -1, "this": 0, "next": 1}
_THIRDS = {"start": 1, "middle": 2, "end": 3}
_DAYS_OFF = {"yesterday": -1, "today": 0, "tomorrow": 1, "day_after_tomorrow": 2}
_EITHER_WAY = {"kal": 1, "parso": 2}
_DECADES = {"tw": 20, "th": 30, "fo": 40, "fi": 50, "si": 60, "se": 70, "ei": 80}
_YEARS = range(1800, 2400)
# A smaller bare number is a day or a class more often than an age.
_BARE_AGES, _AGES = range(21, 91), range(1, 111)
_LONGEST_MONTHS = 1200
_FISCAL_MONTH = 4
_NEW_YEAR_NEARS = 7


class Today(NamedTuple):
    on: dt.date
    born: dt.date | None
    profile: Profile


class Length(NamedTuple):
    unit: str
    number: float


class Bounded(NamedTuple):
    bound: Bound
    when: When


DATES = Grammar[Today]()


@DATES.rule(
    "<length>",
    f"number={{number}} unit={_UNIT} {{or}} most={{number}}|two|three $",
    f"!{{month}} {{number}} {{or}}|to|{{se}}? number={{number}} unit={_UNIT} !old",
    f"number={{number}} more? unit={_UNIT} !old",
    f"unit={_UNIT} bhar|भर",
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
    "!{money} first=<year> {time.to}? last=<number_token> !{counted}|<when>",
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
    f"!{_WHICH} unit={_UNIT} ahead",
    f"!{_WHICH} unit={_UNIT} to come",
    f"{{time.ahead}} {{ka}} unit={_UNIT}",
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
    unit, step = found.value("unit", str), _STEPS[found.value("which", str)]
    return once(whole(moved(today.on, unit, step), "day")) if found.fits("unit", _UNIT) else None


@DATES.rule("<when>", f"which={_WHICH} {{fiscal}} {{unit.year}}")
def _fiscal_year(found: Found, today: Today) -> When:
    day = moved(today.on, "year", _STEPS[found.value("which", str)])
    return once(calendar.months(_FISCAL_MONTH, 12).past(day))


@DATES.rule(
    "<when> <years>",
    f"!{{that}} which={_WHICH}|{{time.new}} {{calendar}}? unit={{unit.year}}",
    f"({_THIRD}|{{time.rest}}|{{half_year}}) of the? unit={{unit.year}}",
    "unit={unit.year} {ka}? ({time.end}|{time.start})",
)
@DATES.rule(
    "<when>",
    f"!{{that}}|the which={_WHICH} {{calendar}}? unit={_UNIT}",
    f"!{{that}} which={_WHICH} {{calendar}}? unit={_UNIT} !of",
    f"({_THIRD}|{{time.rest}}) of the? unit={_UNIT}",
    f"unit={_UNIT} {{ka}}? ({{time.end}})",
)
def _of_calendar(found: Found, today: Today) -> When:
    which = found.value("which", str) if "which" in found else "this"
    step = today.on.month >= _NEW_YEAR_NEARS if which == "new" else _STEPS[which]
    unit = found.value("unit", str)
    return once(whole(moved(today.on, unit, step * (unit != "fortnight" or step < 0)), unit))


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


@DATES.rule("<when> <date>", "!{any} day={weekday} !fast*|vrat|व्रत|{ka}|wala|वाला")
@DATES.rule(
    "<when> <date>",
    "!{any} day={weekday} {ka} {unit.day}",
    "(the|{time.this}|{time.next}|{time.last}) day={time.weekend}",
)
def _weekday(found: Found, _: Today) -> When | None:
    if found["day"].head.word.endswith("s"):
        return None
    if found.fits("day", "{weekday}"):
        return calendar.weekdays(found.value("day", int))
    return calendar.weekdays(5, 2)


@DATES.rule(
    "<when>",
    "between|from {time.age}? first={number} and|to last={number} !{counted}|{money}|<when>",
    "first={number} {se} last={number} {unit.year}? {ka} {time.between}|{time.age}",
    "{time.age} first={number} to last={number}",
)
def _ages(found: Found, today: Today) -> When | None:
    first, last = found.number("first"), found.number("last")
    if first not in _BARE_AGES or last not in _BARE_AGES or last <= first:
        return None
    return _years_of_life(today, int(first), int(last - first) + 1)


@DATES.rule(
    "<when> <age>",
    "(before|by|after|at|till|until|from|{near}|{or}) the? {time.age} of? age={number}",
    "{time.age} age={number} ({or}|{me}|{time.up_to})",
    "age={number} {unit.year}? {ka} {time.age}",
    "age=<length> {ka} {time.age}",
    "i|he|she? turn|turning|turns age={number} !{counted}|{time.now}",
    "when i|he|she {turning}|is age={number} !{counted}",
    "the time|{unit.year} i|he|she? {turning} age={number} !{counted}",
    "(before|by|after|at|till|until|{near}) bare={number} !{counted}|{money}|of",
    "!{month}|{time.to} bare={number} ({time.up_to})",
    "bare={number} ke|se|के|से ({time.later}|{time.earlier})",
    "my|his|her? nth={ordinal} {unit.year} !of",
    "(<age>) {or} bare={number} !{counted}",
)
def _age(found: Found, today: Today) -> When | None:
    (cell,) = (cell for name, cell in found.items() if name)
    age = cell.value.number if isinstance(cell.value, Length) else cell.value
    if not isinstance(age, int) or age not in (_AGES if "age" in found else _BARE_AGES):
        return None
    if cell.tail.after.startswith(("°", "%")):
        return None
    return _years_of_life(today, age - ("nth" in found), 1)


@DATES.rule("<when>", f"my|his|her? third={_THIRD}|early|mid|late? decade={{decade_of_life}}")
def _decade_of_life(found: Found, today: Today) -> When:
    word = found["decade"].head.word
    decade = _years_of_life(today, _DECADES.get(word[:2]) or int(word[:2]), 10)
    if "third" not in found:
        return decade
    third = 1 if found.fits("third", "early") else 3 if found.fits("third", "late") else 2
    return decade.changed(lambda days: calendar.share(days, third, 3))


@DATES.rule(
    "<when>",
    f"my|his|her? which={_WHICH}? {{time.birthday}} year={{unit.year}}",
    f"my|his|her? which={_WHICH} {{time.birthday}}",
    "my|his|her? nth={ordinal} {time.birthday}",
    "(before|by|after|till|until|from) my {time.birthday}",
)
def _birthday(found: Found, today: Today) -> When:
    if not today.born:
        return calendar.UNKNOWN
    age = today.on.year - today.born.year
    age -= moved(today.born, "year", age) > today.on
    if "nth" in found:
        age = min(found.value("nth", int), _AGES.stop)
    elif "year" in found:
        age += _STEPS[found.value("which", str)] if "which" in found else 0
    else:
        age += not found.fits("which", "{time.last}")
    year = _years_of_life(today, age, 1)
    return year if "year" in found else year.changed(lambda days: Days(days.start, days.start))


@DATES.rule("<when>", f"which={_WHICH} when=<when>")
def _next_or_last(found: Found, today: Today) -> When | None:
    when = found.value("when", When)
    if not when.cycle or found.fits("which", "{time.this}"):
        return when if when.cycle else None
    near = when.around(today.on)
    if found.fits("which", "{time.next}"):
        return once(next((days for days in near if days.start > today.on), None))
    return once(next((days for days in reversed(near) if days.end < today.on), None))


@DATES.rule(
    "<when> <share>",
    "the? nth={ordinal}|{final}|later|latter of={half_year}|{unit.quarter}|quarter",
    "named=q1|q2|q3|q4",
)
def _share_of_year(found: Found, _: Today) -> When | None:
    if "named" in found and not found["named"].head.word.startswith("q"):
        return None
    parts = 2 if found.fits("of", "{half_year}") else 4
    nth = int(found["named"].head.word[1]) if "named" in found else found["nth"].value
    nth = nth if isinstance(nth, int) else parts
    return calendar.months(1 + (nth - 1) * 12 // parts, 12 // parts) if nth <= parts else None


@DATES.rule("<when>", "share=<share> of|in? the? when=<when> !<years>")
def _share_of_month(found: Found, today: Today) -> When | None:
    """As in "the first half of June"."""
    half, when = found.value("share", When).ahead(today.on), found.value("when", When)
    if not half or found.fits("when", "<years>"):
        return None
    return when.changed(lambda days: calendar.share(days, 1 + (half.start.month > 1), 2))


@DATES.rule(
    "<when> <dated>",
    "when=<when> , of|in? year=<years>",
    "year=<years> {ka}|in? when=<when> !<years>",
    "when=<date> of|in? year=<when>",
    "year=<when> {ka}? when=<date>",
)
def _in_year(found: Found, _: Today) -> When | None:
    when, year = found.value("when", When), found.value("year", When)
    # A comma parts a list, but for the one in "Nov 21, 2026".
    is_parted = found["when"].tail.clause < found["year"].head.clause
    if when.cycle <= year.cycle or (is_parted and not found.fits("when", "<date>")):
        return None
    return when.within(year)


@DATES.rule(
    "<when>",
    f"the? nth={{ordinal}}|{{final}} length=<length>|{_UNIT} of|in? when=<when>",
    f"when=<when> {{ka}} nth={{ordinal}}|{{final}}|pehle|पहले length=<length>|{_UNIT}",
)
def _stretch(found: Found, _: Today) -> When | None:
    """As in "the first week of June" and "the last ten days of May"."""
    given = found["length"].value
    unit, number = given if isinstance(given, Length) else (str(given), 1)
    nth = found["nth"].value if found.fits("nth", "{ordinal}") else 1
    if not isinstance(nth, int) or nth > 12:
        return None

    def stretch(days: Days) -> Days | None:
        if found.fits("nth", "{final}"):
            return Days(moved(days.end + DAY, unit, -number), days.end)
        return calendar.lasting(moved(days.start, unit, number * (nth - 1)), unit, number)

    return found.value("when", When).changed(stretch)


@DATES.rule(
    "<when> <ending>",
    "the? third={time.end} of? when=<when>",
    "when=<when> {ka}? third={time.end}",
)
@DATES.rule(
    "<when>",
    "the? third={time.start}|{time.middle} of? when=<when>",
    "when=<when> {ka} third={time.start}|{time.middle}",
)
def _third(found: Found, _: Today) -> When | None:
    if found["third"].head.word in ("starts", "ends"):
        return None
    third = _THIRDS[found.value("third", str)]
    return found.value("when", When).changed(lambda days: calendar.share(days, third, 3))


@DATES.rule("<when>", "the? {time.rest} of? when=<when>")
def _rest(found: Found, today: Today) -> When:
    on = today.on
    return found.value("when", When).changed(
        lambda days: Days(on, days.end) if days.start <= on <= days.end else days
    )


_FIRST = "first=<when>|<day>|{time.now}"


@DATES.rule(
    "<when>",
    f"{{time.between}} the? {_FIRST} {{and}}|to the? last=<when>|<day>",
    f"{_FIRST} {{and}} last=<when> {{ka}} {{time.between}}",
    f"from? the? {_FIRST} {{through}} the? last=<when> {{time.up_to}}",
    f"from? the? {_FIRST} {{through}} the? last=<when> {{ka}} {{time.between}}",
    f"from? the? {_FIRST} {{through}} the? last=<when> !better|behtar|accha|बेहतर|अच्छा",
    "first=<when>|<day> , dashed=<when>",
)
def _range(found: Found, today: Today) -> When | None:
    ends = (found["first"], found.get("last") or found["dashed"])
    if "dashed" in found and ends[0].tail.after not in ("-", "–", "—"):
        return None
    whens = [cell.value for cell in ends if isinstance(cell.value, When)]
    if found.fits("first", "{time.now}"):
        whens.insert(0, once(whole(today.on, "day")))
    for at, cell in enumerate(ends):
        # A bare number is a day only beside another day.
        if cell.fits("<day>") and whens and _is_day(whens[0], today):
            whens.insert(at, calendar.day_of_month(cell.holding(int)))
    return whens[0].until(whens[1]) if len(whens) == 2 else None


@DATES.rule(
    "<when>",
    "in|on|during|over|throughout|at|{near} the? when=<when>",
    "when=<when> {ka} {nearby} {nearby}?",
    "when=<when> {me}|{ko}",
)
def _plain(found: Found, _: Today) -> When | None:
    return None if found.fits("when", "<ending>") else found.value("when", When)


@DATES.rule(
    "<bounded>",
    "by={time.by}|{time.within} the? when=<when>",
    "when=<when> by={time.up_to}",
    "before={time.before} the? when=<when>",
    "when=<when> {ka}|{se}? before={time.earlier}",
    "after={time.after}|post the? when=<when>",
    "when=<when> {ka}|{se}? after={time.later}",
    "since={time.since} the? when=<when>",
    "from|starting? when=<when> {se}? from={onward}",
    "from=from|starting when=<when>",
    "after={time.after}|once {milestone} {milestone}... when=<when>",
    "before={time.before} {milestone} {milestone}... when=<when>",
    "when=<when> {milestone} {milestone}... {ka} after={time.later}",
    "when=<when> from={se} !better|behtar|accha|बेहतर|अच्छा",
)
def _bounded(found: Found, _: Today) -> Bounded:
    bounds: tuple[Bound, ...] = ("by", "before", "after", "since", "from")
    bound = next(bound for bound in bounds if bound in found)
    # Before the end of 2028 is by then.
    is_by = bound == "before" and found.fits("when", "<ending>")
    return Bounded("by" if is_by else bound, found.value("when", When))


@DATES.rule("<bounded>", "{time.since} length=<length>", "length=<length> {se}")
@DATES.rule("<bounded> <lasting>", "for {near}|over|almost? length=<length>")
def _lasted(found: Found, today: Today) -> Bounded:
    unit, number = found.value("length", Length)
    return Bounded("since", once(Days(moved(today.on, unit, -number), today.on)))


def full_year(year: int, latest: int) -> int:
    """A year of two digits is the last such up to `latest`."""
    return year if year >= 100 else latest - (latest - year) % 100


def _years_of_life(today: Today, age: int, count: int) -> When:
    if not today.born:
        return calendar.UNKNOWN
    return once(calendar.lasting(moved(today.born, "year", age), "year", count))


def _is_day(when: When, today: Today) -> bool:
    days = when.ahead(today.on)
    return days is not None and days.start == days.end
