"""What lies along the birth-time scrubber: its ticks, its bands and its scale."""

from collections.abc import Iterator, Sequence
from itertools import groupby, islice

from horalens.app.figures.kundali_state import Data
from horalens.app.theme import ACCENT, MUTED, SERIES, VERDICT_COLOURS
from horalens.engine.core.messages import Language, Message, msg, term
from horalens.engine.core.words import clock_time, series
from horalens.engine.core.zodiac import Sign
from horalens.engine.readings.birth_times import BirthTimes, Turn, second_of_day
from horalens.engine.readings.flips import verdict_fact
from horalens.engine.sensitivity.topic import Flip
from horalens.engine.vedic.labels import short

_MOST_TICKS = 100
_MOST_NAMED = 3
_MOST_MARKS = 12
# A band with this much of the window has room for its title, on a phone too.
_WIDE_SHARE = 0.4
_MARK_SECONDS = (15, 60, 300, 600, 1800, 3600, 7200, 21600)


def slider(
    times: BirthTimes, turns: Sequence[Turn], area: str, division: int, language: Language
) -> Data:
    study, say = times.study, language.say
    facts = (verdict_fact(area), "D1.Lagna", f"D{division}.Lagna")
    bands = [[*_bands(times, fact, language)] for fact in facts]
    return {
        "min": study.first,
        "max": study.last,
        "leap": 60,
        "seconds": 90 if study.is_whole_day else 30,
        "ticks": [*_ticks(times, turns, language)],
        "bands": [*bands, *_uncertainty(times, language)],
        "scale": [*_scale(times)],
        "words": {
            "label": say(term("scrubber", "Birth time")),
            "play": say(term("scrubber", "Play")),
            "pause": say(term("scrubber", "Pause")),
            "previous": say(msg("Earlier flip")),
            "next": say(msg("Later flip")),
        },
    }


def change(turn: Turn) -> Message:
    """The weightiest flip of each of a few topics, and a count of the rest."""
    weightiest: dict[str, Flip] = {}
    for flip in turn.flips:
        weightiest.setdefault(flip.topic.name, flip)
    named = [
        series((flip.topic.title(flip.fact), series(flip.shown, " → ")), ": ")
        for flip in islice(weightiest.values(), _MOST_NAMED)
    ]
    others = len(turn.flips) - len(named)
    return series((*named, msg("{count} more", count=others) if others else None), " · ")


def _is_verdict(turn: Turn) -> bool:
    return any(
        flip.topic.name == "decision" and flip.fact.endswith(".verdict") for flip in turn.flips
    )


def _ticks(times: BirthTimes, turns: Sequence[Turn], language: Language) -> Iterator[Data]:
    """Every change of verdict, and the other weights for as long as there is room for all."""
    kept = [*filter(_is_verdict, turns)]
    others = sorted((turn for turn in turns if not _is_verdict(turn)), key=lambda t: -t.weight)
    for _, alike in groupby(others, lambda turn: turn.weight):
        if len(more := [*kept, *alike]) > _MOST_TICKS:
            break
        kept = more
    for turn in kept:
        label = series((f"{times.wall(turn.second):%H:%M:%S}", change(turn)), " · ")
        tick = {"at": turn.second, "weight": float(turn.weight), "label": language.say(label)}
        is_verdict = _is_verdict(turn)
        yield (
            tick | {"verdict": True, "shape": "diamond", "colour": "var(--ink)"}
            if is_verdict
            else tick
        )
    if times.study.chart.birth.has_time:
        label = msg("the stated time")
        yield {
            "at": 0,
            "weight": 0.5,
            "label": language.say(label),
            "shape": "dot",
            "colour": ACCENT,
        }


def _bands(times: BirthTimes, fact: str, language: Language) -> Iterator[Data]:
    study, say = times.study, language.say
    for start, after, value in times.fact(fact).spans(study.last):
        shown = study.shown(fact, value)
        sign = Sign.parse(str(value)) if fact.endswith(".Lagna") else None
        tip = series((study.title(fact), shown), ": ")
        is_wide = after - start > _WIDE_SHARE * (study.last - study.first)
        yield {
            "from": start,
            "to": after,
            "label": say(tip if is_wide else shown if sign is None else short(sign)),
            "tip": say(tip),
            "colour": VERDICT_COLOURS.get(str(value), MUTED)
            if sign is None
            else (SERIES[0], SERIES[4])[sign % 2],
        }


def _uncertainty(times: BirthTimes, language: Language) -> Iterator[list[Data]]:
    birth = times.study.chart.birth
    if birth.has_time and (doubt := round(birth.uncertainty_minutes * 60)):
        label = language.say(msg("±{minutes} min", minutes=f"{birth.uncertainty_minutes:g}"))
        tip = language.say(msg("The birth's uncertainty"))
        yield [{"from": -doubt, "to": doubt, "label": label, "tip": tip, "colour": MUTED}]


def _scale(times: BirthTimes) -> Iterator[Data]:
    """Round times of the wall clock. None is so near an end as to overhang it."""
    first, last = times.study.first, times.study.last
    every = next(n for n in _MARK_SECONDS if last - first <= n * _MOST_MARKS)
    edge = (last - first) / 40
    for start, after, wall in times.clocks.spans(last):
        for second in range(start + -second_of_day(wall) % every, after, every):
            if first + edge <= second <= last - edge:
                yield {"at": second, "label": clock_time(times.wall(second).time())}
