"""Readings as the paragraphs of one answer, which says nothing that its conversation has heard."""

from collections.abc import Iterable, Sequence

from horalens.engine.ask.answer.results import CLOSING, OPENING, Reading
from horalens.engine.ask.routing.result import Routing
from horalens.engine.core.messages import Message, msg
from horalens.engine.core.words import sentences

_TRADITION = msg("This is the tradition's reading of the chart: a tendency, not a certainty.")


def paragraphs(
    routing: Routing, readings: Sequence[Reading], earlier: Sequence[Reading]
) -> tuple[str, ...]:
    """Each reading in the order asked, and then all their caveats.

    An opening is always said, since the same question may be asked twice.
    """
    said = {sentence for reading in earlier for sentence in _sentences(reading)}

    def fresh(given: Iterable[str]) -> Message:
        new = [sentence for sentence in dict.fromkeys(given) if sentence not in said]
        said.update(new)
        return sentences(*new)

    written: list[str | None] = [routing.reply]
    said.difference_update(s for reading in readings for s in reading.parts.get(OPENING, ()))
    for reading in readings:
        written += (fresh(part) for name, part in reading.parts.items() if name != CLOSING)
    closing = [sentence for reading in readings for sentence in reading.parts.get(CLOSING, ())]
    # A referral to a doctor, a lawyer or an adviser is disclaimer enough.
    disclaimers = [sentence for reading in readings for sentence in reading.disclaimers]
    is_first = any(map(_foretells, readings)) and not any(map(_foretells, earlier))
    closing += disclaimers or [_TRADITION] * is_first
    return tuple(filter(None, (*written, fresh(closing))))


def _sentences(reading: Reading) -> list[str]:
    return [*(s for part in reading.parts.values() for s in part), *reading.disclaimers]


def _foretells(reading: Reading) -> bool:
    """A definition, a date in the sky or a refusal needs no disclaimer."""
    return bool(reading.lean or reading.windows or (reading.headline and reading.claims))
