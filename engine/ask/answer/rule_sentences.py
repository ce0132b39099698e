"""Chosen rules as sentences."""

import datetime as dt
from collections import Counter
from collections.abc import Sequence

from horalens.engine.ask.answer.claims import Candidate, Relevance, summary_of
from horalens.engine.ask.answer.clauses import (
    after,
    clauses_of,
    covers,
    graha_of,
    is_about,
    subject_key,
    with_roles,
    with_terms,
)
from horalens.engine.ask.answer.draft import Draft
from horalens.engine.ask.answer.results import Claim
from horalens.engine.ask.answer.settings import phrase
from horalens.engine.ask.answer.windows import lords_on
from horalens.engine.canon.facts import Fact
from horalens.engine.canon.findings import Finding, findings
from horalens.engine.core.facts import Body, Clause, Keyword, Term, is_keyword
from horalens.engine.core.messages import Message
from horalens.engine.core.words import capital, the
from horalens.engine.core.zodiac import Graha
from horalens.engine.wording.clauses import roles_words


def clause_of(draft: Draft, facts: Sequence[Fact]) -> Message:
    """A natal rule's facts as one clause. All are noted, and the first few told."""
    draft.note(*facts)
    return first_of(draft, clauses_of(facts))


def first_of(draft: Draft, clauses: Sequence[Clause]) -> Message:
    most = draft.method.claims.facts_told
    told = draft.tell(clauses[:most])
    return phrase("claim.partly", facts=told) if len(clauses) > most else told


def tell(draft: Draft, chosen: Sequence[Candidate]) -> None:
    """Each claim in a frame that shows how it stands to the one before."""
    of_matter, used = draft.style.kind == "matter", Counter[str]()
    if not of_matter:
        for day in sorted({c.finding.on for c in chosen if c.dated and c.finding.on} - {draft.on}):
            words = draft.day(day, "asked")
            if day not in draft.told.days:
                draft.say("support", "claim.then", day=words)
    elif not chosen:
        draft.say("support", "claim.none")
    elif chosen[0].relevance > Relevance.POINT:
        warned = draft.agent.nature == "feared" and draft.agent.domain == "health"
        draft.say("support", "claim.unwarned" if warned else "claim.indirect")
    for at, candidate in enumerate(chosen):
        frame = _frame(draft, candidate, chosen[:at])
        text = phrase(frame, draft.turn + used[frame], **_values(draft, candidate, chosen[:at]))
        used[frame] += 1
        _record(draft, candidate, capital(text))
        if rival := candidate.rival:
            rule, other = candidate.finding.rule, rival.finding.rule
            key = "claim.unsettled" if other.tier == rule.tier else "claim.disputed"
            source, cited = draft.cite(rule.source), draft.cite(other.source)
            draft.say("support", key, other=cited, says=rival.effect.says, source=source)


def tell_option(draft: Draft, option: str, chosen: Sequence[Candidate]) -> None:
    """The claims on one option of a choice."""
    if not chosen:
        draft.say("support", "choice.no_rule", option=option)
    for at, candidate in enumerate(chosen):
        side = "aside" if candidate.side == 0 else "for" if candidate.side > 0 else "against"
        values = _values(draft, candidate, chosen[:at])
        _record(draft, candidate, phrase(f"choice.{side}", at, option=option, **values))


def _frame(draft: Draft, candidate: Candidate, earlier: Sequence[Candidate]) -> str:
    (first, *others), before = candidate.clauses, earlier[-1] if earlier else None
    if candidate.effect.domain == "remedies":
        return "claim.remedy"
    if _names_its_time(draft, candidate):
        again = before and before.dated and _time(draft, before) == _time(draft, candidate)
        bare = not (_of_transit(candidate) or _beyond_the_time(candidate.clauses))
        return f"claim.dated{'_again' * bool(again)}{'.bare' * bare}"
    turns = before is not None and candidate.side * before.side < 0
    if same := _same_placement(candidate, earlier):
        return f"claim.{same}{'_against' * turns}"
    if _is_working(draft, candidate) and not (before and _is_working(draft, before)):
        return "claim.working"
    moving = isinstance(first.subject, Body) and first.subject.transiting
    if moving and not (others or first.roles) and draft.told.has(first):
        return "claim.transit"
    # After several facts, "which" would seem to mean only the last.
    return f"claim.{_turn(draft, candidate, before)}{'.long' * bool(others)}"


def _turn(draft: Draft, candidate: Candidate, before: Candidate | None) -> str:
    on_point = before is None or before.relevance is Relevance.POINT
    if candidate.relevance > Relevance.POINT and on_point:
        of_dosha = not draft.told.rules.isdisjoint(draft.chart.rulebook.doshas.rules)
        worried = draft.agent.aspect == "why" or (before and of_dosha)
        turns = candidate.side > 0 and (before is None or before.side < 0)
        return "brighter" if worried and turns else "background"
    if before is None:
        if candidate.side < 0 and candidate.effect.tone != "unfavourable":
            return "contrary"
        good = candidate.effect.tone == "favourable"
        return "for" if good and draft.agent.aspect == "why" else "first"
    if candidate.side * before.side < 0:
        helps = candidate.effect.tone == "favourable"
        return "against" if candidate.side < 0 else "for" if helps else "more"
    return "more"


def _is_working(draft: Draft, candidate: Candidate) -> bool:
    """Among remedies, a rule on what a graha does."""
    of_graha = any(isinstance(fact.body, Graha) for fact in candidate.facts)
    return draft.style.kind == "remedy" and candidate.effect.domain != "remedies" and of_graha


def _names_its_time(draft: Draft, candidate: Candidate) -> bool:
    return candidate.dated and draft.style.kind == "matter"


def _beyond_the_time(clauses: Sequence[Clause]) -> list[Clause]:
    """ "Mars is the running Mahadasha lord" adds nothing to "your present Mahadasha of Mars"."""
    plain = (with_roles(c, lambda r: None if is_keyword(r, "period") else r) for c in clauses)
    return [clause for clause in plain if clause.says or clause.roles]


def _at_that_time(role: Term) -> Term:
    if isinstance(role, Keyword) and role.kind == "period":
        return Keyword("period", f"{role.name}_then")
    return role


def _same_placement(candidate: Candidate, earlier: Sequence[Candidate]) -> str | None:
    """Whether this claim's only fact was told: "same", "same_as", "same_named" or "again"."""
    first, *others = candidate.clauses
    for before in () if others else earlier[::-1]:
        for last in before.clauses:
            if not (is_about(last, first) and all(covers(last, said) for said in first.says)):
                continue
            known = set(first.roles) <= set(last.roles)
            alike = subject_key(first) == subject_key(last) and len(first.says) == len(last.says)
            just = before is earlier[-1] and not before.rival and len(before.clauses) == 1
            if just and alike and known:
                return "same_named" if candidate.finding.rule.name else "same"
            if graha_of(first) and first.says and not candidate.finding.rule.name:
                is_place = first.says[0].relation in ("placed", "in", "in_star")
                return ("again" if known else "same_as") if is_place else None
    return None


def _values(draft: Draft, candidate: Candidate, earlier: Sequence[Candidate]) -> dict[str, object]:
    """What a frame may use. The facts and the source are noted as evidence."""
    rule, on = candidate.finding.rule, candidate.finding.on or draft.on
    draft.note(*candidate.facts)
    for fact in candidate.facts:
        if fact.varga == "transit" and isinstance(fact.body, Graha):
            draft.day(on, "transit", fact.body, fact.sign)
    told = [clause for before in earlier for clause in before.clauses]
    clauses = [after(clause, told) for clause in candidate.clauses]
    if _names_its_time(draft, candidate) and not _of_transit(candidate):
        clauses = _beyond_the_time(clauses) or clauses
    if candidate.dated and not _is_running(draft, candidate):
        clauses = [with_terms(clause, _at_that_time) for clause in clauses]
    facts = first_of(draft, clauses)
    bodies = (fact.body for fact in candidate.facts if isinstance(fact.body, Graha))
    graha = graha_of(clauses[0]) or next(bodies, None)
    return {
        "facts": phrase("claim.named", facts=facts, name=rule.name) if rule.name else facts,
        "name": rule.name,
        "says": candidate.effect.says,
        "source": draft.cite(rule.source),
        "graha": graha and the(graha),
        "roles": roles_words(clauses[0].roles),
        "time": _time_words(draft, candidate) if candidate.dated else None,
    }


def _lords(draft: Draft, candidate: Candidate, on: dt.date | None) -> tuple[Graha, ...]:
    """The dasha lords of a day, down to the level that a rule speaks of."""
    depth = 2 if "antardasha" in candidate.finding.rule.when.text else 1
    return lords_on(draft, on or draft.on, depth)


def _is_running(draft: Draft, candidate: Candidate) -> bool:
    return _lords(draft, candidate, candidate.finding.on) == _lords(draft, candidate, None)


def _of_transit(candidate: Candidate) -> bool:
    quantities = summary_of(candidate.finding.rule.when).quantities
    return "transits" in quantities or "dasha" not in quantities


def _time(draft: Draft, candidate: Candidate) -> dt.date | tuple[Graha, ...]:
    """The day of the transit, or the lords of the dasha, that a dated rule speaks of."""
    on = candidate.finding.on or draft.on
    return on if _of_transit(candidate) else _lords(draft, candidate, on)


def _time_words(draft: Draft, candidate: Candidate) -> Message:
    if (time := _time(draft, candidate)) == draft.on:
        return phrase("claim.time.now")
    if isinstance(time, dt.date):
        return phrase("claim.time.day", month=draft.month(time, "asked"))
    level, tense = "sub" if len(time) > 1 else "major", "_now" * _is_running(draft, candidate)
    return phrase(f"claim.time.{level}{tense}", lords=draft.period(time), lord=the(time[0]))


def _record(draft: Draft, candidate: Candidate, text: Message) -> None:
    finding, effect = candidate.finding, candidate.effect
    draft.parts["support"].append(text)
    draft.told.rules.add(finding.id)
    draft.claims.append(
        Claim(
            text=text,
            rule_id=finding.id,
            facts=candidate.facts,
            statement=finding.rule.statement,
            source=finding.rule.source,
            tier=finding.rule.tier,
            matter=effect.about,
            tone=effect.tone,
            side=candidate.side,
            says=effect.says,
            on=finding.on or draft.on,
            share=round(candidate.share, 3),
            score=round(candidate.weight, 3),
            background=candidate.relevance > Relevance.POINT,
        )
    )


def tell_dosha(draft: Draft) -> None:
    """A dosha that the topic names: set aside, or else offered to someone who asks why."""
    doshas = draft.chart.rulebook.doshas.rules
    named = {key: doshas[key] for key in draft.agent.yogas if key in doshas}
    for finding in findings(named, draft.chart).found[:1]:
        if finding.id in draft.told.rules:
            continue
        if finding.cancelled:
            tell_cancelled(draft, "support", "claim.cancelled", finding)
        elif draft.agent.aspect == "why":
            facts = clause_of(draft, finding.facts)
            draft.say("support", "claim.dosha", name=finding.name, facts=facts)


def tell_cancelled(draft: Draft, part: str, key: str, finding: Finding, **values: object) -> None:
    """Why a rule is cancelled. Where the facts only repeat its own, the exception is quoted."""
    cancellation = finding.cancelled_by[0]
    facts = finding.cancelling_facts(cancellation)
    draft.note(*finding.facts, *facts)
    if clauses_of(facts) != clauses_of(finding.facts):
        draft.say(part, key, name=finding.name, cancelling=clause_of(draft, facts), **values)
    else:
        exception = finding.rule.cancellations[cancellation].statement
        draft.say(part, f"{key}.quoted", name=finding.name, exception=exception, **values)
