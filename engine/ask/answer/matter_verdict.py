"""A matter of life: its verdict, and the rules that are told in support."""

import datetime as dt
from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from horalens.engine.ask.answer import evidence
from horalens.engine.ask.answer.claims import (
    Candidate,
    Relevance,
    balance,
    declared,
    distinct,
    is_natal,
    is_passing,
    matters_of,
    settled,
    undeclared,
    with_background,
)
from horalens.engine.ask.answer.draft import Draft
from horalens.engine.ask.answer.evidence import chief_house
from horalens.engine.ask.answer.results import Window
from horalens.engine.ask.answer.rule_choice import choose
from horalens.engine.ask.answer.weighing import Weighed, weigh


class Judgement(NamedTuple):
    """`rules` are the natal rules that were weighed."""

    weighed: Weighed
    rules: list[Candidate]


def judge(draft: Draft) -> Judgement:
    """The promise of the birth chart. No date, procedure or wording has a part in it."""
    house, matters = chief_house(draft), matters_of(draft)
    rules = declared(draft, matters, is_natal)
    if distinct(rules) < draft.method.claims.fewest:
        rules += undeclared(draft, matters, is_natal)
    factors, varga = evidence.significators(draft, house), evidence.varga_factor(draft, house)
    shown = any(c.side > 0 and c.relevance is Relevance.POINT for c in rules)
    unshown = bool(draft.style.otherwise) and not (shown or evidence.link(draft))
    weighed = weigh(draft, factors, balance(draft, settled(draft, rules)), varga, unshown=unshown)
    return Judgement(weighed, rules)


def supporting(draft: Draft, judged: Judgement, windows: Sequence[Window]) -> list[Candidate]:
    """The natal rules, and those of the best window. Undeclared ones only fill a want."""
    aspect, matters, fewest = draft.agent.aspect, matters_of(draft), draft.method.claims.fewest
    on = draft.on if aspect == "why" or not windows else _within(draft, windows[0])

    def tellable(found: list[Candidate]) -> list[Candidate]:
        return [candidate for candidate in found if _tellable(draft, candidate)]

    found = tellable(judged.rules + declared(draft, matters, partial(is_passing, draft), on))
    if distinct(c for c in found if c.relevance is Relevance.POINT) < fewest:
        known = {candidate.finding.id for candidate in found}
        more = undeclared(draft, matters, lambda f: is_natal(f) or is_passing(draft, f), on)
        found += [candidate for candidate in tellable(more) if candidate.finding.id not in known]
    lead = -1 if aspect == "why" or judged.weighed.lean == "difficult" else 1
    found = with_background(draft, found, is_natal)
    return choose(draft, found, lead if aspect != "what" or gives_verdict(draft) else 0)


def gives_verdict(draft: Draft) -> bool:
    """A "what" on a character or a neutral matter only describes."""
    agent, table = draft.agent, draft.style.describe
    if agent.aspect != "what":
        return agent.aspect in ("whether", "when")
    character = agent.domain == "personality" and table in ("nature", "flaw")
    return not table or not (character or agent.nature == "neutral" or draft.voice == "risk")


def _within(draft: Draft, window: Window) -> dt.date:
    if window.start <= draft.on <= window.end:
        return draft.on
    return window.start + (window.end - window.start) / 2


def _tellable(draft: Draft, candidate: Candidate) -> bool:
    """No misfortune is dated, except as the cause of a present one that is asked about.

    Someone who asks why things go badly is not told that the present promises them well.
    Someone who asks what their strengths are is not told faults, nor the reverse.
    """
    aspect, style = draft.agent.aspect, draft.style
    if candidate.share > draft.method.claims.commonest_told:
        return False
    if candidate.dated and aspect == "why":
        return candidate.unwelcome and candidate.relevance is Relevance.POINT
    if candidate.dated:
        return not candidate.unwelcome
    if aspect == "what" and style.describe == "flaw":
        return candidate.side < 0
    return candidate.side > 0 or not (aspect == "what" and style.voice == "hope" and style.describe)
