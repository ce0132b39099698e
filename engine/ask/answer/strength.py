"""The strength of a matter as sentences: its house and lord, its bindus and its varga."""

from collections.abc import Sequence

from horalens.engine.ask.answer import evidence
from horalens.engine.ask.answer.claims import Candidate
from horalens.engine.ask.answer.clauses import as_clause
from horalens.engine.ask.answer.draft import Draft
from horalens.engine.ask.answer.evidence import Factor, chief_house, placed, seat
from horalens.engine.ask.answer.matter_verdict import gives_verdict
from horalens.engine.ask.answer.settings import phrase
from horalens.engine.ask.answer.weighing import Weighed, lean_of
from horalens.engine.canon.facts import Fact
from horalens.engine.core.facts import Body, Clause, Keyword, Statement, several
from horalens.engine.core.messages import msg
from horalens.engine.core.words import number, sentences, the
from horalens.engine.core.zodiac import MOON
from horalens.engine.vedic.placements import Placement, placements


def tell_strength(draft: Draft, weighed: Weighed, chosen: Sequence[Candidate]) -> None:
    house, asks_verdict = chief_house(draft), draft.agent.aspect in ("whether", "when")
    _tell_lord(draft, house)
    if not draft.asked.merged:
        _tell_bindus(draft, house)
    _tell_retrograde(draft, weighed, asks_verdict=asks_verdict)
    if draft.style.link and (tie := evidence.link(draft)):
        draft.say("strength", "strength.linked", clause=tie)
    elif draft.style.link:
        first, *others = map(draft.house, draft.style.link)
        draft.say("strength", "strength.unlinked", house=first, others=several(others, "or"))
    if gives_verdict(draft):
        _reconcile(draft, weighed, chosen)
    if weighed.varga and (asks_verdict or weighed.lean == "strong"):
        _tell_varga(draft, weighed.varga)


def _tell_lord(draft: Draft, house: int) -> None:
    """Its place is not given a second time."""
    lord = draft.lord(house)
    fact, state = placed(draft, lord), evidence.state_of(draft, lord)
    if draft.told.has(Clause(Body(lord), (), (Statement(None, "placed", fact.sign),))):
        if state is None or draft.told.has(as_clause(Fact(Body(lord), "is", state))):
            return
        fact = Fact(Body(lord), "is", state)
    key = "strength.lord" if draft.agent.houses[:1] == (house,) else "strength.relief"
    draft.say("strength", key, house=draft.house(house), **draft.apart(fact))


def _tell_retrograde(draft: Draft, weighed: Weighed, *, asks_verdict: bool) -> None:
    """The texts disagree on it. The working says so, and the answer if the verdict turns on it."""
    rule, lord = draft.method.condition, weighed.factors[0]
    if lord.graha is None or not draft.chart.is_retrograde(lord.graha):
        return
    good, mixed = map(draft.cite, rule.retrograde_sources)
    fact = Fact(Body(lord.graha), "is", Keyword("state", "retrograde"))
    views = phrase("strength.retrograde.views", good=good, mixed=mixed)
    counted = msg("Its points above are multiplied by {factor}.", factor=number(rule.retrograde))
    draft.note(fact)
    draft.steps.append(rule.step(fact.text, sentences(counted, views), 0))
    added = draft.method.lean.significators * lord.points * (1 - 1 / rule.retrograde)
    if asks_verdict and lean_of(draft, weighed.score - added) != lean_of(draft, weighed.score):
        draft.say("strength", "strength.retrograde", clause=fact)
        draft.parts["strength"].append(views)


def _tell_bindus(draft: Draft, house: int) -> None:
    told = {said.relation for clause in draft.told.clauses for said in clause.says}
    if (counted := evidence.bindus(draft, house)) and told.isdisjoint(("bindus", "sav", "low_sav")):
        key = f"strength.bindus.{'high' if counted.points > 0 else 'low'}"
        draft.say("strength", key, house=draft.house(house), bindus=counted.fact.amounts[0])


def _reconcile(draft: Draft, weighed: Weighed, chosen: Sequence[Candidate]) -> None:
    """When no rule told on the point is on the verdict's side, say what is."""
    side = {"difficult": -1, "mixed": 0}.get(weighed.lean, 1)
    chosen = [candidate for candidate in chosen if not candidate.relevance] or chosen
    if not side or any(candidate.side == side for candidate in chosen):
        return
    _, *others = weighed.factors
    chief = max(others, key=lambda factor: side * factor.points, default=None)
    if chief and side * chief.points > 0 and chief.graha is not None:
        draft.say(
            "strength", "strength.helps" if side > 0 else "strength.hinders", clause=chief.fact
        )
        draft.hindrances |= {chief.graha} if side < 0 else set()
    elif {candidate.side for candidate in chosen} == {-side}:
        draft.say("strength", "strength.kinder" if side > 0 else "strength.sterner")


def _tell_varga(draft: Draft, varga: Factor) -> None:
    """The navamsa is the chart of marriage, and a general check on anything else."""
    name = draft.found["varga"]
    general = name == "D9" and draft.agent.domain != "marriage"
    chart, clause = phrase(f"varga.of.{'any' if general else name}"), draft.in_its_varga(varga.fact)
    draft.say("strength", f"varga.{draft.found['convergence']}", chart=chart, clause=clause)


def tell_birth_star(draft: Draft) -> None:
    """Character is read from the Moon's nakshatra too. It needs the time to be sure of."""
    moon = placements(draft.chart)["Moon"]
    if draft.timed and isinstance(moon, Placement) and "nakshatra" in draft.agent.primitives:
        draft.note(seat(draft, MOON), Fact(Body(MOON), "in_star", moon.nakshatra))
        lord = moon.nakshatra_lord
        key = "what.star_same" if ("nature", lord) in draft.told.meanings else "what.star"
        values = {"star": moon.nakshatra, "pada": moon.pada, "lord": the(lord)}
        draft.say("claim", key, added=draft.signifies("nature", lord), **values)
