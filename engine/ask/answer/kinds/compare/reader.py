"""A comparison, of periods or of options."""

from horalens.engine.ask.answer.asked import Asked
from horalens.engine.ask.answer.kinds.compare.options import answer_options
from horalens.engine.ask.answer.kinds.compare.periods import answer_periods
from horalens.engine.ask.answer.kinds.handing_over import as_life, with_topic
from horalens.engine.ask.answer.results import Reading


def answer_compare(asked: Asked) -> Reading:
    if asked.guarded or asked.query.follow_up == "remedy":
        return as_life(with_topic(asked, "remedies.general.what"))
    return (answer_periods if asked.query.focus == "periods" else answer_options)(asked)
