"""The seconds of a study as times on the birth's clock."""

from collections.abc import Iterator

from horalens.app.present.blocks import Block, Notice
from horalens.engine.core.messages import msg
from horalens.engine.core.words import clock_time, long_date, series, utc_offset
from horalens.engine.readings.flips import FlipsReading


def time_text(study: FlipsReading, second: int, *, in_full: bool = False) -> str:
    """With the date if it is not the birth's, and what the clocks showed if they had changed."""
    moment, wall = study.sweep.moment(second), study.on_the_wall(second)
    text, shown = (
        f"{each:%H:%M:%S}" if in_full else clock_time(each.time())
        for each in (moment, wall or moment)
    )
    if wall:
        text = msg("{time} ({shown} by the clocks)", time=text, shown=shown)
    if moment.date() != study.chart.birth.date:
        text = series((text, long_date(moment.date())))
    return text


def clock_change(study: FlipsReading) -> Iterator[Block]:
    if change := study.clock_change:
        yield Notice(
            msg(
                "The clocks went from UTC{before} to UTC{after} inside this window. The flips are "
                "listed by the birth's own clock, UTC{offset}.",
                before=utc_offset(change.before),
                after=utc_offset(change.after),
                offset=utc_offset(study.chart.birth.utc_offset_seconds),
            )
        )
