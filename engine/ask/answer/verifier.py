"""Checks a language model's sentence against the typed facts, dates and sources of a reading."""

from collections.abc import Callable, Iterator, Sequence

from horalens.engine.ask.answer.judging.record import Record
from horalens.engine.ask.answer.model_prose import Day, citations_in, dates_in, placements_in
from horalens.engine.ask.answer.placings import placings_of
from horalens.engine.ask.answer.results import Dated, Fault, Reading
from horalens.engine.ask.answer.settings import endpoint_settings
from horalens.engine.core.messages import Message, Recased, Series, msg
from horalens.engine.core.trace import CITED_TITLES, Source

Entails = Callable[[Sequence[str], str], float]
"""How strongly the evidence supports a sentence, from 0 to 1."""


class Verifier:
    def __init__(self, reading: Reading, record: Record) -> None:
        self._record = record
        self._placements = {placed for fact in reading.facts for placed in placings_of(fact)}
        self._sources = {name for source in reading.sources for name in _names(source)}
        self._dates = {day for dated in reading.dates for day in _days(dated)}

    def faults(self, sentence: str) -> Iterator[Fault]:
        """Placements, dates and citations that are not in the evidence, and denied events."""
        for placed in dict.fromkeys(placements_in(sentence)):
            if placed not in self._placements:
                detail = msg(
                    "The evidence does not give {body} the {kind} {value} in {frame}.",
                    **placed._asdict(),
                )
                yield Fault(sentence, "placement", detail)
        for day in dates_in(sentence):
            if day not in self._dates:
                written = "-".join(f"{part:02d}" for part in day if part)
                yield Fault(sentence, "date", msg("The evidence has no date {date}.", date=written))
        for citation in citations_in(sentence):
            if citation not in self._sources:
                detail = msg("The evidence does not cite {source}.", source=citation)
                yield Fault(sentence, "citation", detail)
        denials = endpoint_settings().contradicted.items()
        denied = (
            k for k, words in denials if k in self._record.standing and words.search(sentence)
        )
        if kind := next(denied, None):
            event = self._record.rules.memory.events[kind].noun
            detail = msg("It goes against {event}, which has happened.", event=event)
            yield Fault(sentence, "event", detail)

    def written_fault(
        self, sentence: str, evidence: Sequence[str], entails: Entails
    ) -> Fault | None:
        """The first fault of a sentence that is not a copy. The costly test comes last."""
        rule = endpoint_settings()
        if sentence in evidence:
            return None
        if fault := next(self.faults(sentence), None):
            return fault
        if word := rule.forbidden.search(sentence):
            return Fault(sentence, "forbidden", msg("An answer never says “{word}”.", word=word[0]))
        # A cited sentence must follow from that verse's own evidence, and not from another's.
        cited = set(citations_in(sentence))
        own = [line for line in evidence if not cited.isdisjoint(_cited_by(line))]
        if entails(own or evidence, sentence) < rule.least_entailment:
            return Fault(sentence, "unsupported", msg("It does not follow from the evidence."))
        return None


def _names(source: Source) -> tuple[str, ...]:
    """The ways to cite it: by its verses, or by its text alone."""
    return (str(source), CITED_TITLES[source.citation.text]) if source.citation else ()


def _days(dated: Dated) -> list[Day]:
    """The ways to write a date, down to as much as is known of it."""
    year, month, day = dated.date.year, dated.date.month, dated.date.day
    ways = [Day(year, None, None), Day(year, month, None), Day(year, month, day)]
    return ways[: {"year": 1, "month": 2, "day": 3}[dated.precision]]


def _cited_by(said: object) -> Iterator[str]:
    """The sources that fill a message's places, at any depth."""
    if isinstance(said, Source):
        yield from _names(said)
    elif isinstance(said, Recased):
        yield from _cited_by(said.inner)
    elif isinstance(said, Message):
        for part in said.parts if isinstance(said, Series) else said.values.values():
            yield from _cited_by(part)
