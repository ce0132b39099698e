"""The grammar that joins days, months, years and ages: their parts, ranges and bounds."""

from typing import Literal, NamedTuple

from horalens.engine.ask.query.words import calendar
from horalens.engine.ask.query.words.calendar import DAY, Days, When, moved, once, whole
from horalens.engine.ask.query.words.dates import UNIT, WHICH, Length, Today
from horalens.engine.language.grammar import Found, Grammar

Bound = Literal["in", "by", "before", "after", "from", "since"]

_THIRDS = {"start": 1, "middle": 2, "end": 3}


class Bounded(NamedTuple):
    bound: Bound
    when: When


STRETCHES = Grammar[Today]()


@STRETCHES.rule("<when>", f"which={WHICH} when=<when>")
def _next_or_last(found: Found, today: Today) -> When | None:
    when = found.value("when", When)
    if not when.cycle or found.fits("which", "{time.this}"):
        return when if when.cycle else None
    near = when.around(today.on)
    if found.fits("which", "{time.next}"):
        return once(next((days for days in near if days.start > today.on), None))
    return once(next((days for days in reversed(near) if days.end < today.on), None))


@STRETCHES.rule(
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
    return calendar.months(1 + (nth - 1) * 12 // parts, 12 // parts) if 0 < nth <= parts else None


@STRETCHES.rule("<when>", "share=<share> of|in? the? when=<when> !<years>")
def _share_of_month(found: Found, today: Today) -> When | None:
    """As in "the first half of June"."""
    half, when = found.value("share", When).ahead(today.on), found.value("when", When)
    if not half or found.fits("when", "<years>"):
        return None
    return when.changed(lambda days: calendar.share(days, 1 + (half.start.month > 1), 2))


@STRETCHES.rule(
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


@STRETCHES.rule(
    "<when>",
    f"the? nth={{ordinal}}|{{final}} length=<length>|{UNIT} of|in? when=<when>",
    f"when=<when> {{ka}} nth={{ordinal}}|{{final}}|pehle|पहले length=<length>|{UNIT}",
)
def _stretch(found: Found, _: Today) -> When | None:
    """As in "the first week of June" and "the last ten days of May"."""
    given = found["length"].value
    unit, number = given if isinstance(given, Length) else (str(given), 1)
    nth = found["nth"].value if found.fits("nth", "{ordinal}") else 1
    if not isinstance(nth, int) or not 0 < nth <= 12:
        return None

    def stretch(days: Days) -> Days | None:
        if found.fits("nth", "{final}"):
            return Days(moved(days.end + DAY, unit, -number), days.end)
        return calendar.lasting(moved(days.start, unit, number * (nth - 1)), unit, number)

    return found.value("when", When).changed(stretch)


@STRETCHES.rule(
    "<when> <ending>",
    "({time.by}|{time.before}) the? {time.middle} of? when=<when>",
    "when=<when> {ka}? {time.middle} ({time.up_to})",
)
def _to_midway(found: Found, _: Today) -> When:
    """As a deadline, the middle is a point."""
    return found.value("when", When).changed(lambda days: calendar.share(days, 1, 2))


@STRETCHES.rule(
    "<when> <ending>",
    "the? third={time.end} of? when=<when>",
    "when=<when> {ka}? third={time.end}",
)
@STRETCHES.rule(
    "<when>",
    "the? third={time.start}|{time.middle} of? when=<when>",
    "when=<when> {ka} third={time.start}|{time.middle}",
    "when=<years> third={time.middle} !<when>",
)
def _third(found: Found, _: Today) -> When | None:
    if found["third"].head.word in ("starts", "ends"):
        return None
    third = _THIRDS[found.value("third", str)]
    return found.value("when", When).changed(lambda days: calendar.share(days, third, 3))


@STRETCHES.rule("<when>", "the? {time.rest} of? when=<when>")
def _rest(found: Found, today: Today) -> When:
    on = today.on
    return found.value("when", When).changed(
        lambda days: Days(on, days.end) if days.start <= on <= days.end else days
    )


_FIRST = "first=<when>|<day>|{time.now}"


@STRETCHES.rule(
    "<when>",
    f"{{time.between}} the? {_FIRST} {{and}}|to the? last=<when>|<day>",
    f"{_FIRST} {{and}} last=<when> {{ka}} {{time.between}}",
    f"from? the? {_FIRST} {{through}} the? last=<when> {{time.up_to}}",
    f"from? the? {_FIRST} {{through}} the? last=<when> {{ka}} {{time.between}}",
    f"from? the? {_FIRST} {{through}} the? last=<when> !better|behtar|accha|बेहतर|अच्छा",
    "first=<when>|<day> , dashed=<when>|<day>",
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


@STRETCHES.rule(
    "<when>",
    "in|on|during|over|throughout|at|{near} the? when=<when>",
    "when=<when> {ka} {nearby} {nearby}?",
    "when=<when> {me}|{ko}",
    "from|{time.between} when=<span> !{onward}",
    "when=<span> {ka} {time.between}",
    "when=<span> {time.up_to}",
)
def _plain(found: Found, _: Today) -> When | None:
    return None if found.fits("when", "<ending>") else found.value("when", When)


@STRETCHES.rule(
    "<bounded>",
    "by={time.by}|{time.within} the? when=<when>",
    "when=<when> by={time.up_to}",
    "before={time.before} the? when=<when>",
    "when=<when> {ka}|{se}? before={time.earlier}",
    "after={time.after}|post the? when=<when>",
    "when=<when> {ka}|{se}? after={time.later}",
    "since={time.since} the? when=<when>",
    "from|starting? when=<when> {se}? from={onward}",
    "from|starting when=<when> from=on $",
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


@STRETCHES.rule("<bounded>", "{time.since} length=<length>", "length=<length> {se}")
@STRETCHES.rule("<bounded> <lasting>", "for {near}|over|almost? length=<length>")
def _lasted(found: Found, today: Today) -> Bounded:
    unit, number = found.value("length", Length)
    return Bounded("since", once(Days(moved(today.on, unit, -number), today.on)))


def _is_day(when: When, today: Today) -> bool:
    days = when.ahead(today.on)
    return days is not None and days.start == days.end
