"""One question on a matter of life, with all that has been weighed and said of it."""

import datetime as dt
from functools import cached_property
from typing import Any

from horalens.engine.ask.answer.asked import Asked
from horalens.engine.ask.answer.judging.fitting import Fit
from horalens.engine.ask.answer.judging.verdict import Verdict, judge
from horalens.engine.ask.answer.judging.windows import Grade, Search
from horalens.engine.ask.answer.results import OPENING, Reading, Window
from horalens.engine.ask.answer.writing.draft import Draft
from horalens.engine.ask.answer.writing.framing import goal_of
from horalens.engine.canon.facts import Fact
from horalens.engine.core.messages import Message, msg
from horalens.engine.core.zodiac import Graha


class Case:
    """`fields` are those of its reading. `before` is the last reading of the same matter.

    A question that follows up or shares a message does not repeat the claims that were `heard`.
    `spoken` are the windows that were named, and `grade` is that of the time asked about.
    """

    def __init__(self, asked: Asked, fit: Fit) -> None:
        self.asked, self.query, self.fit = asked, asked.query, fit
        self.frame, self.matter, self.style = fit.frame, fit.matter, fit.style
        self.rulebook, self.draft = asked.chart.rulebook, Draft(fit.frame, asked.on)
        self.fields: dict[str, Any] = {}
        self.goal = goal_of(fit)
        self.when = self.style.when or self.goal
        feared = fit.declared.nature == "feared"
        self.voice = self.style.voice or ("relief" if feared else "hope")
        continues = self.query.follow_up is not None or asked.merged
        earlier = asked.earlier if continues else ()
        self.heard = {(c.rule_id, c.facts[:1]) for each in earlier for c in each.claims}
        self.before = next(filter(self._is_same_matter, reversed(earlier)), None)
        self.draft.cited |= {claim.source for each in earlier for claim in each.claims}
        self.spoken: list[Window] = []
        self.grade: Grade | None = None
        self.said_verdict = False
        self._opened = False

    def _is_same_matter(self, reading: Reading) -> bool:
        query, own = reading.query, self.query
        same_person = query is None or (query.person, query.relative) == (own.person, own.relative)
        return same_person and reading.agent.rpartition(".")[0] == self.fit.shown

    @cached_property
    def verdict(self) -> Verdict:
        return judge(self.frame, self.matter, self.fit.record)

    @cached_property
    def found(self) -> Search:
        return self.fit.search()

    @property
    def on(self) -> dt.date:
        return self.asked.on

    @property
    def is_timed(self) -> bool:
        """Whether the matter has windows. One on character has none unless a time is asked."""
        asks = self.query.aspect == "when" or bool(self.query.periods)
        usual = "when" in self.fit.declared.aspects or self.style.when is not None
        return (asks or usual) and not self.style.undated

    @property
    def named_grahas(self) -> list[Graha]:
        named = self.query.named
        lords = (
            self.frame.chart.lord(self.frame.sign(h - self.frame.base + 1)) for h in named.lords
        )
        return list(dict.fromkeys((*named.grahas, *lords)))

    def was_heard(self, principle: str, fact: Fact) -> bool:
        return (self.frame.rules.principles[principle].id, (fact,)) in self.heard

    def open(self, sentence: Message) -> None:
        """Add to the answer's first paragraph. Its first sentence says whom it is about."""
        self.draft.say(OPENING, self.addressed(sentence))

    def addressed(self, words: Message) -> Message:
        is_first, self._opened = not self._opened, True
        if self.fit.kin and is_first:
            return msg("in the case of {person}, {answer}", person=self.fit.kin.name, answer=words)
        return words

    def reason(
        self, statement: Message, principle: str, facts: list[Fact], side: int = 0, **more: Any
    ) -> Message:
        return self.draft.reason(statement, principle, facts, side, about=self.matter.about, **more)
