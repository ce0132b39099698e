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
from horalens.engine.ask.answer.writing.grounds import Grounds
from horalens.engine.canon.facts import Fact
from horalens.engine.core.messages import Message, msg, term
from horalens.engine.core.zodiac import Graha
from horalens.engine.rules.schema.answers import Gist

_ASKS_FROM_AGE = 8  # For a younger child it is someone else who asks.


class Case:
    """`fields` are those of its reading. `before` is the last reading of the same matter.

    A question that follows up or shares a message does not repeat the claims that were `heard`.
    `spoken` are the windows that were named, and `grade` is that of the time asked about.
    `aim` completes "a good time for ...", and names the person unless the topic has a `when`.
    `gist` sums the answer up, where neither that nor the verdict does. It `is_promised` if the
    answer on a time has implied the verdict.
    """

    def __init__(self, asked: Asked, fit: Fit) -> None:
        self.asked, self.query, self.fit = asked, asked.query, fit
        self.frame, self.matter, self.style = fit.frame, fit.matter, fit.style
        self.rulebook, self.draft = asked.chart.rulebook, Draft(fit.frame, asked.on)
        self.fields: dict[str, Any] = {}
        self.goal = goal_of(fit)
        self.draft.their = (fit.kin and fit.kin.their) or self.draft.their
        self.grounds = Grounds(self.draft, self.goal, self.matter.houses, self.style, fit.kin)
        self.who = fit.kin.name if fit.kin else term("the asker", "you")
        if fit.change == "own_chart" or (not fit.kin and fit.record.age < _ASKS_FROM_AGE):
            self.who, self.grounds.is_own = msg("the child"), False
        self.will = self.style.will or msg("see {goal}", goal=self.goal)
        self.when = self.style.when or self.goal
        self.aim = self.style.when or msg("{who} to {will}", who=self.who, will=self.will)
        feared = fit.declared.nature == "feared"
        self.voice = self.style.voice or ("relief" if feared else "hope")
        continues = self.query.follow_up is not None or asked.merged
        earlier = asked.earlier if continues else ()
        self.heard = {(c.rule_id, c.facts[:1]) for each in earlier for c in each.claims}
        self.before = next(filter(self._is_same_matter, reversed(earlier)), None)
        self.spoken: list[Window] = []
        self.grade: Grade | None = None
        self.gist: Gist | None = None
        self.said_verdict = self.is_promised = False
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
        asks |= "deciding" in self.query.stances and bool(self.style.step or self.style.leave)
        return (asks or usual) and not self.style.undated

    @property
    def is_troubled(self) -> bool:
        """Whether the asker has told of a trouble, which the answer must account for."""
        return "troubled" in self.query.stances or self.query.since is not None

    @property
    def is_overall(self) -> bool:
        """Whether its times are those of life as a whole, as a year's are."""
        return self.style.overall and self.fit.kin is None

    @property
    def fear(self) -> Message | None:
        """What is feared, unless it has come already."""
        return None if self.is_troubled else self.style.fear

    @property
    def soonest(self) -> Window | None:
        return min(self.found.windows, key=lambda window: window.start, default=None)

    def opens_within(self, days: int) -> bool:
        return self.soonest is not None and (self.soonest.start - self.on).days <= days

    @property
    def named_grahas(self) -> list[Graha]:
        named = self.query.named
        lords = (
            self.frame.chart.lord(self.frame.sign(h - self.frame.base + 1)) for h in named.lords
        )
        return list(dict.fromkeys((*named.grahas, *lords)))

    def was_heard(self, principle: str, fact: Fact) -> bool:
        return (self.frame.rules.principles[principle].id, (fact,)) in self.heard

    def open(self, sentence: Message, *, names_them: bool = False) -> None:
        """Add to the answer's first paragraph. Its first sentence says whom it is about."""
        self._opened |= names_them
        self.draft.say(OPENING, self.addressed(sentence))

    def addressed(self, words: Message) -> Message:
        is_first, self._opened = not self._opened, True
        if self.fit.kin and is_first:
            return msg("for {person}, {answer}", person=self.fit.kin.name, answer=words)
        return words

    def reason(
        self, statement: Message, principle: str, facts: list[Fact], side: int = 0, **more: Any
    ) -> Message:
        return self.draft.ground(statement, principle, facts, side, about=self.matter.about, **more)
