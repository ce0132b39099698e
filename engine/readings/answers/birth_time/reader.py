"""Which birth times a question is about, and what it wants to know of them."""

import datetime as dt
from dataclasses import replace

from horalens.engine.ask.answer.asked import Asked
from horalens.engine.ask.answer.results import OPENING, Reading
from horalens.engine.core.ganzhi import Branch
from horalens.engine.core.julian import SECONDS_PER_DAY, SECONDS_PER_HOUR
from horalens.engine.core.messages import msg
from horalens.engine.readings.answers.birth_time.rectifying import (
    NO_EVENTS,
    NOT_BY_BAZI,
    tell_range,
)
from horalens.engine.readings.answers.birth_time.shift import Shift, tell_shift
from horalens.engine.readings.answers.birth_time.stability import tell_stability, tell_untimed
from horalens.engine.readings.answers.birth_time.watched import LAGNA, Watched
from horalens.engine.readings.answers.telling import Telling
from horalens.engine.readings.flips import LONGEST_WINDOW_MINUTES

# A clock time this near across midnight is taken to be on the neighbouring date.
_ACROSS_MIDNIGHT_SECONDS = 3 * SECONDS_PER_HOUR
_MOST_SHIFTS = 3


def answer_birth_time(asked: Asked) -> Reading:
    query, birth = asked.query, asked.chart.birth
    told = Telling(query, asked.on, msg("the birth time"))
    if query.person != "self":
        told.say(
            OPENING,
            msg(
                "That is worked out from the other person's own birth, and the chart that is open "
                "is yours."
            ),
            msg("Enter their birth details and ask again."),
        )
    elif any(abs(minutes) > LONGEST_WINDOW_MINUTES for minutes in query.minutes):
        told.say(
            OPENING,
            msg(
                "That is more than a day away, which is another birth and not another time. Enter "
                "it as the birth to read it."
            ),
        )
    else:
        if not birth.has_time and query.times:
            birth = replace(birth, time=query.times[0])
        _tell(told, Watched(asked, birth))
    return told.reading()


def _tell(told: Telling, watched: Watched) -> None:
    query, birth = told.query, watched.birth
    if query.focus != "rectify":
        told.say(OPENING, watched.not_followed)
    elif not watched.is_bazi and _tell_fit(told, watched):
        return
    else:
        told.say(OPENING, NOT_BY_BAZI if watched.is_bazi else NO_EVENTS)
    if not birth.has_time:
        tell_untimed(told, watched)
        return
    seconds = _seconds(watched)
    others = [second for second in seconds if second]
    if query.focus == "rectify":
        first, last = _range(watched, seconds)
        if len(query.times) == 2 and len(watched.study(first, last, [LAGNA]).flips_of(LAGNA)) > 1:
            tell_shift(told, Shift(watched, first, last), leads=False)
            return
        said = msg(
            "This is what is at stake between {first} and {last}.",
            first=watched.clock(first),
            last=watched.clock(last),
        )
        told.say(OPENING, said)
        tell_range(told, watched, first, last)
    elif not others:
        if not watched.asked.chart.birth.has_time:
            told.say(
                OPENING,
                msg(
                    "The birth has no time on record, so this takes it as {time}.",
                    time=watched.clock(0),
                ),
            )
        tell_stability(told, watched)
    elif query.focus == "stability":
        first, last = _range(watched, seconds)
        _tell_margin(told, watched, first, last)
    else:
        base = others.pop(0) if len(others) == len(seconds) == len(query.times) == 2 else 0
        for at, second in enumerate(others[:_MOST_SHIFTS]):
            tell_shift(told, Shift(watched, base, second), leads=at == 0)


def _tell_fit(told: Telling, watched: Watched) -> bool:
    from horalens.engine.readings.answers.birth_time.fitting import tell_fit  # Seldom needed.

    if not watched.birth.has_time:
        return tell_fit(told, watched, watched.sweep.whole_day(), ())
    seconds = _seconds(watched)
    named = seconds[:_MOST_SHIFTS] if told.query.times else ()
    return tell_fit(told, watched, _range(watched, seconds), named)


def _tell_margin(told: Telling, watched: Watched, first: int, last: int) -> None:
    study = watched.study(first, last)
    ends = {"first": watched.clock(first), "last": watched.clock(last)}
    if any(map(study.flips_of, watched.named or watched.facts)):
        told.say(OPENING, msg("Between {first} and {last} the time does matter.", **ends))
    else:
        told.say(
            OPENING,
            msg(
                "Between {first} and {last} there is no change in {what}.",
                what=watched.labels(watched.named) if watched.named else msg("your chart"),
                **ends,
            ),
        )
    tell_range(told, watched, first, last)


def _seconds(watched: Watched) -> list[int]:
    """The other times that the question gives, in seconds from the birth's."""
    query, (least, most) = watched.asked.query, watched.sweep.around(SECONDS_PER_DAY)
    hours = (name.partition(".") for name in query.named.terms if watched.is_bazi)
    times = query.times or [
        dt.time(2 * Branch.parse(b)) for kind, _, b in hours if kind == "animal" and b
    ]
    seconds = [_second_of(watched, time) for time in times]
    seconds += [round(minutes * 60) for minutes in query.minutes]
    return list(dict.fromkeys(max(least, min(most, second)) for second in seconds))


def _second_of(watched: Watched, time: dt.time) -> int:
    birth = watched.birth
    second = watched.sweep.second(dt.datetime.combine(birth.date, time, birth.clock))
    if abs(second) >= SECONDS_PER_DAY - _ACROSS_MIDNIGHT_SECONDS:
        return second - SECONDS_PER_DAY if second > 0 else second + SECONDS_PER_DAY
    return second


def _range(watched: Watched, seconds: list[int]) -> tuple[int, int]:
    """Between the times given, or so many minutes either way, or else the birth's uncertainty."""
    sweep = watched.sweep
    if len(seconds) > 1:
        return min(seconds), max(seconds)
    if any(seconds):
        (second,) = seconds
        return (
            (min(second, 0), max(second, 0))
            if watched.asked.query.times
            else sweep.around(abs(second))
        )
    minutes = watched.birth.uncertainty_minutes or sweep.rulebook.sensitivity.horizon.answer_minutes
    return sweep.around(round(minutes * 60))
