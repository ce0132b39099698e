"""An answer whose middle a language model has written."""

from dataclasses import replace

from horalens.engine.ask.answer.asked import Asked
from horalens.engine.ask.answer.judging.record import Record
from horalens.engine.ask.answer.results import CLOSING, OPENING, Answer, Fault
from horalens.engine.ask.answer.rewriting import rewrite
from horalens.engine.ask.answer.verifier import Verifier
from horalens.engine.ask.models.endpoint import Endpoint, load_entailment
from horalens.engine.ask.routing.agents import load_agents
from horalens.engine.core.messages import msg
from horalens.engine.readings.answers.paragraphs import paragraphs


def rewritten(result: Answer, asked: Asked, endpoint: Endpoint) -> Answer:
    """The opening and the caveats stay the composer's, so a model cannot change the verdict.

    Only a reading of Vedic facts is sent, since the verifier can check no other.
    """
    if not all(reading.body and reading.facts for reading in result.readings):
        return result
    entails, failure = load_entailment()
    agents, known = (
        load_agents(asked.chart.rulebook),
        Record.of(asked.chart, asked.on, asked.life_events, asked.query.stated),
    )
    readings, faults = [], list[Fault]()
    for reading in result.readings if entails else ():
        assert entails is not None
        scope = agents[reading.agent].scope if reading.agent in agents else reading.title
        written = rewrite(reading, scope, Verifier(reading, known), endpoint.complete, entails)
        faults += written.faults
        opening, closing = (reading.parts.get(name, ()) for name in (OPENING, CLOSING))
        parts = {OPENING: opening, "support": written.sentences, CLOSING: closing}
        readings.append(replace(reading, parts=parts))
        if failure := written.failure:
            break
    result = replace(result, faults=tuple(faults))
    if failure:
        notice = msg("{reason} The built-in composer wrote this answer.", reason=failure)
        return replace(result, notices=(*result.notices, notice))
    notice = msg(
        "The language model wrote the middle of this answer, "
        "and the verifier passed every sentence."
    )
    if faults:
        notice = msg(
            "The language model wrote the middle of this answer, "
            "and the verifier removed {count} of its sentences.",
            count=len(faults),
        )
    return replace(
        result,
        paragraphs=paragraphs(result.routing, readings, asked.earlier),
        writer="endpoint",
        notices=(*result.notices, notice),
    )
