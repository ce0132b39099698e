"""An answer to a question, with how far the birth time can move before it changes."""

import datetime as dt
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, fields
from functools import cached_property
from typing import Literal

from horalens.engine.ask.answer.results import Answer, Reading
from horalens.engine.ask.routing.router import load_router
from horalens.engine.core.errors import InputError
from horalens.engine.core.events import LifeEvent
from horalens.engine.core.messages import msg
from horalens.engine.core.plain import JsonObject, plain
from horalens.engine.core.questions import refuse_oversized
from horalens.engine.decision.score import as_of
from horalens.engine.decision.standing import standing_at
from horalens.engine.readings import answer_holds
from horalens.engine.readings.answers.asking import answer
from horalens.engine.readings.answers.conversation import route_turn
from horalens.engine.readings.answers.understood import says, understood_json
from horalens.engine.rules.rulebook import Rulebook, taxonomy_of
from horalens.engine.sensitivity.holds import Hold
from horalens.engine.vedic.chart import Chart

_PLAIN_KEYS = ("claims", "readings", "related", "writer", "faults", "notices")


@dataclass(frozen=True, kw_only=True)
class AnswerReading(Answer):
    """Its limits are searched for when first asked for.

    It has no `chart` if none was read. `queued` is the question's id in the review queue.
    """

    on: dt.date
    rulebook: Rulebook = field(repr=False)
    chart: Chart | None = field(repr=False, compare=False)
    queued: str | None = None

    @classmethod
    def of(
        cls, given: Answer, read: Chart | Rulebook, on: dt.date, queued: str | None = None
    ) -> "AnswerReading":
        own = {each.name: getattr(given, each.name) for each in fields(Answer)}
        chart, rulebook = (read, read.rulebook) if isinstance(read, Chart) else (None, read)
        return cls(**own, chart=chart, rulebook=rulebook, on=on, queued=queued)

    @property
    def understood(self) -> str:
        """How the question was understood, in a sentence."""
        return says(self.routing.likeliest, self.rulebook)

    @cached_property
    def lagna_holds(self) -> tuple[Hold, ...]:
        """The rashi lagna's first; with no birth time, the Moon's sign's and any dasha's."""
        return tuple(answer_holds.lagna_holds(self, self.chart, self.on)) if self.chart else ()

    @cached_property
    def conclusion_holds(self) -> tuple[Hold, ...]:
        """Those of each verdict and best window."""
        searched = answer_holds.conclusion_holds(self, self.chart, self.on) if self.chart else ()
        return (*searched, *(hold for reading in self.readings for hold in reading.holds))

    @property
    def holds(self) -> tuple[Hold, ...]:
        return (*self.lagna_holds, *self.conclusion_holds)

    def is_provisional(self, reading: Reading, what: Literal["lean", "window"]) -> bool:
        """Whether a verdict or a best window changes inside the birth's uncertainty."""
        fact = f"answer.{reading.agent}.{what}"
        return any(hold.provisional for hold in self.conclusion_holds if hold.fact == fact)

    @cached_property
    def decisions(self) -> dict[str, str]:
        """The decision engine's verdict on the same areas, which it reads by another method."""
        chart = self.chart
        if chart is None or not chart.birth.has_time or self.on < chart.birth.date:
            return {}
        topics = chart.rulebook.topics
        read = (r.agent.rpartition(".")[0] for r in self.readings if _is_own_matter(r))
        areas = (topics.style_of(topic).area for topic in read if topic in topics.topics)
        return {
            area: standing_at(chart, area, as_of(chart, self.on)).verdict
            for area in dict.fromkeys(areas)
            if area and area in chart.rulebook.decision.areas
        }

    def as_json(self) -> JsonObject:
        return {
            **self.routing.as_json(),
            "understood": understood_json(self.routing.likeliest, self.rulebook),
            "answer": self.text,
            **{key: plain(getattr(self, key)) for key in _PLAIN_KEYS},
            "holds": [hold.as_json() for hold in self.holds],
            "decisions": dict(self.decisions),
            "queued": self.queued,
        }


def _is_own_matter(reading: Reading) -> bool:
    """The decision engine reads only the present, for the chart's own person."""
    query = reading.query
    if not (query and reading.lean) or query.follow_up or query.periods:
        return False
    return (query.kind, query.system, query.person) == ("life", "vedic", "self")


def answer_question(
    chart: Chart,
    question: str,
    on: dt.date,
    *,
    life_events: Iterable[LifeEvent] = (),
    earlier: Sequence[Answer] = (),
) -> AnswerReading:
    """Screen, understand and answer a question, which may follow up the `earlier` answers.

    The first use loads the model and the index.
    """
    refuse_oversized(question)
    if not question.strip():
        raise InputError("MISSING_QUESTION", msg("The question is missing."))
    router, before = load_router(None, taxonomy_of(chart.rulebook)), [e.routing for e in earlier]
    routing = route_turn(router, question, on, chart.rulebook, birth=chart.birth, earlier=before)
    given = answer(routing, chart, on, life_events=life_events, earlier=earlier)
    return AnswerReading.of(given, chart, on)
