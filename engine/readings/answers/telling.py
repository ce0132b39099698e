"""An answer as it is put together from another reading's values and working."""

import datetime as dt
from collections.abc import Iterable
from dataclasses import dataclass, field

from horalens.engine.ask.answer.results import CLOSING, OPENING, Claim, Dated, Reading, SmallTable
from horalens.engine.ask.query.query import Query
from horalens.engine.core.trace import Source, Step
from horalens.engine.rules.schema.canon import CanonRule, Tier, Tone, tier_of
from horalens.engine.sensitivity.holds import Hold

_TONES: dict[int, Tone] = {1: "favourable", 0: "mixed", -1: "unfavourable"}


@dataclass
class Telling:
    """Paragraphs come in the order of their first sentences, between the opening and the caveat."""

    query: Query
    on: dt.date
    title: str
    headline: str | None = None
    tables: list[SmallTable] = field(default_factory=list)
    holds: list[Hold] = field(default_factory=list)
    dates: list[Dated] = field(default_factory=list)
    disclaimers: list[str] = field(default_factory=list)
    _parts: dict[str, list[str]] = field(default_factory=dict)
    _claims: list[Claim] = field(default_factory=list)

    def say(self, part: str, *sentences: str | None) -> None:
        self._parts.setdefault(part, []).extend(filter(None, sentences))

    def claim(self, part: str, sentence: str, *steps: Step, side: int = 0) -> None:
        """A sentence, with the lines of working that it rests on. `side` may be any number."""
        self.say(part, sentence)
        sign = (side > 0) - (side < 0)
        for step in steps:
            self._add(sentence, step, _TONES[sign], sign, tier_of(step.source))

    def cite(self, part: str, sentence: str, rule_id: str, rule: CanonRule, words: str) -> None:
        """A sentence on a rule that is read on no chart. `words` are as much as may be said."""
        self.say(part, sentence)
        self._add(sentence, Step("", words, rule_id, rule.source), rule.tone, 0, rule.tier)

    def _add(self, sentence: str, step: Step, tone: Tone, side: int, tier: Tier) -> None:
        self._claims.append(
            Claim(
                text=sentence,
                rule_id=step.rule_id,
                facts=(),
                worded=step.fact,
                statement=step.rule,
                source=step.source,
                tier=tier,
                matter=self.query.kind,
                tone=tone,
                side=side,
                says=step.fact or step.rule,
                on=self.on,
                share=None,
                score=float(step.points or 0),
                background=False,
            )
        )

    def table(
        self,
        title: str,
        columns: Iterable[str],
        rows: Iterable[Iterable[object]],
        marked: Iterable[int] = (),
    ) -> None:
        self.tables.append(
            SmallTable(title, tuple(columns), tuple(map(tuple, rows)), tuple(marked))
        )

    def reading(self) -> Reading:
        query = self.query
        order = sorted(self._parts, key=lambda part: (part != OPENING, part == CLOSING))
        sources: dict[Source, None] = dict.fromkeys(claim.source for claim in self._claims)
        return Reading(
            agent=".".join(filter(None, (query.kind, query.focus))),
            title=self.title,
            parts={part: tuple(self._parts[part]) for part in order if self._parts[part]},
            claims=tuple(self._claims),
            dates=tuple(self.dates),
            sources=tuple(sources),
            headline=self.headline,
            tables=tuple(self.tables),
            disclaimers=tuple(self.disclaimers),
            holds=tuple(self.holds),
        )
