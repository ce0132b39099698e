"""A choice that no chart can make: it is said so, with what the chart does say on the matter."""

from dataclasses import replace

from horalens.engine.ask.answer.asked import Asked
from horalens.engine.ask.answer.judging.fitting import fitted
from horalens.engine.ask.answer.kinds.compare.sides import quoted
from horalens.engine.ask.answer.kinds.handing_over import as_life
from horalens.engine.ask.answer.results import OPENING, Reading
from horalens.engine.core.messages import Message, msg
from horalens.engine.core.words import joined
from horalens.engine.rules.schema.options import Decider

_WHY_NOT: dict[Decider | None, Message] = {
    "doctor": msg(
        "A chart cannot choose between {options}: that is for the doctor who knows the case."
    ),
    "match": msg(
        "One chart alone cannot choose between {options}; give me each one's birth details or "
        "star, and I can match the charts."
    ),
    "asker": msg("No chart should make the choice between {options} for anyone."),
    None: msg(
        "The chart cannot tell {options} apart, since no house or graha stands for one and not "
        "the other, so choose between them on their merits."
    ),
}
_UNKNOWN = msg(
    "I have no rule for weighing {options} against the rest, so I cannot make this choice as it "
    "is put."
)
_WHAT_IT_CAN = msg("It does speak on the matter behind the choice.")


def beyond_the_chart(asked: Asked, decider: Decider | None) -> Reading:
    query = asked.query
    if len(query.options) < 2:
        said = msg("Name the two things that you are choosing between, and I will weigh each.")
    else:
        said = _WHY_NOT[decider].fill(options=joined(quoted(each.text) for each in query.options))
    unknown = [quoted(each.text) for each in query.options if not each.senses]
    if decider is None and 0 < len(unknown) < len(query.options):
        said = _UNKNOWN.fill(options=joined(unknown, "or"))
    if query.agent is None or decider == "doctor":
        return Reading(agent="compare.options", title=msg("a choice"), parts={OPENING: (said,)})
    whole = replace(query, options=(), aspect="whether" if query.aspect == "what" else query.aspect)
    if (
        decider is None
        and fitted(asked).style.otherwise
        and not any(o.senses for o in query.options)
    ):
        return as_life(replace(asked, query=whole))  # The topic has the two sides in it.
    reading = as_life(replace(asked, merged=True, query=whole))
    parts = {OPENING: (said, _WHAT_IT_CAN), "matter": reading.parts[OPENING]}
    return replace(
        reading,
        headline=None,
        parts=parts | {k: v for k, v in reading.parts.items() if k != OPENING},
    )
