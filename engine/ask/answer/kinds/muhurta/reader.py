"""A question on the day and hour for something."""

from horalens.engine.ask.answer.asked import Asked
from horalens.engine.ask.answer.kinds.muhurta.almanac import answer_almanac
from horalens.engine.ask.answer.kinds.muhurta.dates import answer_dates
from horalens.engine.ask.answer.results import OPENING, Reading
from horalens.engine.core.messages import msg

_DOCTOR = (
    msg(
        "The day and hour of an operation, a treatment or a delivery are for the doctor to "
        "choose, so I give no date for it and pass no judgement on one that is fixed."
    ),
    msg("Please do not move or delay anything for the sake of a muhurta."),
)


def answer_muhurta(asked: Asked) -> Reading:
    if asked.query.focus == "medical":
        title = msg("a date for medical care")
        return Reading(agent="muhurta.medical", title=title, parts={OPENING: _DOCTOR})
    return (answer_almanac if asked.query.focus == "almanac" else answer_dates)(asked)
