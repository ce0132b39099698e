"""A prashna in the question box. The birth chart gives it nothing but a place."""

import datetime as dt

from horalens.engine.ask.answer.asked import Asked
from horalens.engine.ask.answer.kinds.horary.prashna import Prashna, cast_for, moment_at, unjudged
from horalens.engine.ask.answer.kinds.horary.question import question_of
from horalens.engine.ask.answer.results import Reading
from horalens.engine.birth.clocks.zones import wall_clock
from horalens.engine.core.birth import NOON
from horalens.engine.core.messages import msg
from horalens.engine.core.words import sentences
from horalens.engine.vedic.chart import Chart

_NOON = msg("Noon of the as-of date stands for the moment of asking.")
_BIRTHPLACE = msg("That is the birthplace; a prashna belongs to the place where it is asked.")


def answer_horary(asked: Asked) -> Reading:
    rulebook, place = asked.chart.rulebook, asked.where or asked.chart.birth
    question = question_of(rulebook, asked.query)
    if declined := unjudged(rulebook, question):
        return declined
    moment = moment_at(place, asked.at or dt.datetime.combine(asked.on, NOON, wall_clock(place)))
    cast = sentences(
        msg("The prashna is cast for {moment}.", moment=cast_for(moment)),
        None if asked.where else _BIRTHPLACE,
        None if asked.at else _NOON,
    )
    return Prashna(Chart(moment, rulebook), question).reading(cast)
