"""A study from first to last, for an output that has no controls."""

from collections.abc import Iterator

from horalens.app.present.blocks import Block
from horalens.app.present.sensitivity import two_times, window
from horalens.app.present.sensitivity.times import clock_change
from horalens.engine.readings.flips import FlipsReading, TwoTimes, verdict_fact


def present(study: FlipsReading) -> Iterator[Block]:
    """It leads with two times for the first area that was asked for, if any was."""
    areas, told = study.areas, study.facts
    if areas:
        pair = TwoTimes(study, areas[0], study.opening)
        yield from two_times.answer(pair)
        yield two_times.differences(pair)
        if not study.named:
            told = list(dict.fromkeys((*study.leading(pair.area), *map(verdict_fact, areas))))
    else:
        yield from clock_change(study)
    yield window.TITLE
    yield window.counts(study)
    # A whole day has thousands of flips, nearly all of them in the finer vargas.
    coarse = [f for f in study.facts if f in told or study.topics[f].name != "lagna"]
    yield from window.day_shares(study, coarse)
    if study.chart.birth.has_time or study.named:
        yield from window.causes(study, told)
        yield from window.other_flips(study, told)
