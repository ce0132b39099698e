"""Phrases that the parts of a match share: Moons, and whose time a result depends on."""

from collections.abc import Collection, Iterable

from horalens.engine.core.messages import Message, msg
from horalens.engine.core.words import joined, series
from horalens.engine.matching.match import ChartOrMoon
from horalens.engine.matching.words import moon_padas, moon_signs
from horalens.engine.readings.match import MatchReading

MANGAL = msg("Mangal dosha")


def subject_name(key: str) -> Message:
    return msg("Subject {side}", side=key.upper())


def birth_times(reading: MatchReading, keys: Iterable[str]) -> Message:
    return joined(
        msg("{side}'s unknown birth time", side=key.upper())
        if reading.is_untimed(key)
        else msg("{side}'s uncertain birth time", side=key.upper())
        for key in keys
    )


def depends_on(reading: MatchReading, keys: Collection[str]) -> Message | None:
    return msg("It depends on {times}.", times=birth_times(reading, keys)) if keys else None


def as_scored(reading: MatchReading, keys: Collection[str], text: str) -> str:
    """Words that may be untrue at another time of these subjects, with the time they are for."""
    if not keys:
        return text
    untimed = {reading.is_untimed(key) for key in keys}
    if len(untimed) > 1:
        return msg("At noon and the stated time: {text}", text=text)
    if True in untimed:
        return msg("At noon: {text}", text=text)
    return msg("At the stated time: {text}", text=text)


def moon_line(who: str, subject: ChartOrMoon) -> Message:
    place = series((moon_padas(subject), moon_signs(subject)))
    return msg("{who}: Moon in {place}", who=who, place=place)
