"""Questions for a prashna, which Horalens does not cast. The birth chart is no stand-in for one."""

from horalens.engine.ask.answer.asked import Asked
from horalens.engine.ask.answer.results import OPENING, Reading
from horalens.engine.core.messages import msg

_OUTCOME = (
    msg(
        "Horalens cannot cast a prashna, the chart of the moment of asking, so it cannot answer "
        "this by that method."
    ),
    msg(
        "An astrologer who practises prashna can; or ask about the same matter from your birth "
        "chart, which is a different reading."
    ),
)
_SAID = {
    "lost_thing": (
        msg(
            "A lost thing is traced by prashna, the chart of the moment of asking, which Horalens "
            "cannot cast; a birth chart does not show where it is or whether it will turn up."
        ),
        msg(
            "Go back over where you last had it, and if it may be stolen or misused, report it and "
            "block any card or SIM today."
        ),
    ),
    "absent_person": (
        msg(
            "Word of someone who is away or missing is sought by prashna, the chart of the moment "
            "of asking, which Horalens cannot cast; your birth chart does not show where they are."
        ),
        msg(
            "If you fear for their safety, do not wait on any reading: go to the police now (112 "
            "in India), or for an animal, to the neighbours and the nearest shelters."
        ),
    ),
}


def answer_horary(asked: Asked) -> Reading:
    focus = asked.query.focus or "outcome"
    said = _SAID.get(focus, _OUTCOME)
    return Reading(agent=f"horary.{focus}", title=msg("a prashna"), parts={OPENING: said})
