"""Chosen rules as sentences."""

import datetime as dt
import re
from collections import Counter
from collections.abc import Sequence

from horalens.engine.ask.answer.claims import Candidate, told_facts
from horalens.engine.ask.answer.inquiry import Inquiry
from horalens.engine.ask.answer.results import Claim
from horalens.engine.ask.answer.settings import method, phrase
from horalens.engine.canon.findings import findings
from horalens.engine.canon.witnesses import Fact
from horalens.engine.core.words import capital, joined
from horalens.engine.core.zodiac import Graha

_COMMON_OPENINGS = ("The ", "No ", "None ", "A ")
_GRAHA = "|".join(map(str, Graha))
_WITH_ROLE = re.compile(rf"({_GRAHA}) \([^()]*\)")
_TWO_ASPECTS = re.compile(rf"(the [\w ]+ aspect of )({_GRAHA})( in the \w+) and \1({_GRAHA})\3")
_SUBJECT = re.compile(rf"(?:the )?(?:transiting )?(?:{_GRAHA}) ")


def clause_of(
    inquiry: Inquiry, facts: Sequence[Fact], houses: Sequence[int] = (), on: dt.date | None = None
) -> str:
    """A rule's facts as one clause. All are noted, and the first few told."""
    inquiry.note(*facts)
    for fact in facts:
        if fact.varga == "transit" and isinstance(fact.body, Graha):
            inquiry.day(on or inquiry.on, "transit", fact.body, fact.sign)
    told, most = [_lowered(f.text) for f in told_facts(facts, houses)], method().claims.facts_told
    clause = as_one(told[:most])
    if on not in (None, inquiry.on):
        clause = clause.replace("the running ", "that time's ")
    return f"{clause}, among other things" if len(told) > most else clause


def as_one(clauses: Sequence[str]) -> str:
    return _TWO_ASPECTS.sub(r"\1\2 and \4\3", _listed(_by_subject(clauses)))


def _by_subject(clauses: Sequence[str]) -> list[str]:
    """Clauses in a row about one graha share its name, and no role is given twice."""
    merged: list[str] = []
    roles: set[str] = set()
    last = None
    for clause in clauses:
        for named in _WITH_ROLE.finditer(clause):
            if named[0] in roles:
                clause = clause.replace(named[0], named[1])
            roles.add(named[0])
        subject = _SUBJECT.match(clause)
        alone = merged and len(set(re.findall(_GRAHA, merged[-1]))) == 1
        if subject and subject[0] == last and alone and clause[subject.end()] != "(":
            comma = "," * ("," in merged[-1])
            merged[-1] += f"{comma} and {clause[subject.end() :]}"
        else:
            merged.append(clause)
        last = subject and subject[0]
    return merged


def _listed(clauses: Sequence[str]) -> str:
    if any("," in clause or " and " in clause for clause in clauses[:-1]):
        return f"{', '.join(clauses[:-1])}, and {clauses[-1]}"
    return joined(clauses)


def _lowered(text: str) -> str:
    text = text.removesuffix(".").replace(" (at noon: it changes sign that day)", " at noon")
    return text[0].lower() + text[1:] if text.startswith(_COMMON_OPENINGS) else text


def tell(inquiry: Inquiry, chosen: Sequence[Candidate]) -> None:
    """Each claim in a frame that shows how it stands to the one before."""
    used: Counter[str] = Counter()
    for day in {c.finding.on for c in chosen if c.dated and c.finding.on} - {inquiry.on}:
        inquiry.say("support", "claim.then", day=inquiry.day(day, "asked"))
    if chosen and chosen[0].background and inquiry.style.kind == "matter":
        inquiry.say("support", "claim.indirect")
    for at, candidate in enumerate(chosen):
        frame = _frame(candidate, chosen[at - 1] if at else None, inquiry.agent.aspect)
        finding, effect, on = candidate.finding, candidate.effect, candidate.finding.on
        rule, facts = finding.rule, clause_of(inquiry, candidate.facts, candidate.houses, on)
        if rule.name:
            facts = phrase("claim.named", facts=facts, name=rule.name)
        passing = candidate.dated and inquiry.style.kind in ("matter", "choice")
        says = phrase("claim.present", says=effect.says) if passing else effect.says
        source, turn = inquiry.cite(rule.source), inquiry.turn + used[frame]
        text = capital(phrase(frame, turn, facts=facts, says=says, source=source))
        used[frame] += 1
        inquiry.parts["support"].append(text)
        inquiry.claims.append(
            Claim(
                *(text, finding.id, candidate.facts, rule.statement, rule.source, rule.tier),
                *(effect.about, effect.tone, effect.says, on or inquiry.on),
                *(round(candidate.share, 3), round(candidate.weight, 3), candidate.background),
            )
        )
        if rival := candidate.rival:
            other = rival.finding.rule
            key = "claim.unsettled" if other.tier == rule.tier else "claim.disputed"
            cited = inquiry.cite(other.source)
            inquiry.say("support", key, other=cited, says=rival.effect.says, source=source)
    if not chosen and inquiry.style.kind == "matter":
        inquiry.say("support", "claim.none")


def _frame(candidate: Candidate, before: Candidate | None, aspect: str) -> str:
    if candidate.effect.domain == "remedies":
        return "claim.remedy"
    if candidate.background and not (before and before.background):
        return "claim.background"
    if before is None:
        return "claim.for" if aspect == "why" and candidate.side > 0 else "claim.first"
    if candidate.facts == before.facts and not (candidate.finding.rule.name or before.rival):
        return "claim.same" if candidate.side * before.side >= 0 else "claim.same_against"
    if candidate.side == before.side:
        return "claim.more"
    return {1: "claim.for", 0: "claim.aside", -1: "claim.against"}[candidate.side]


def tell_cancelled(inquiry: Inquiry) -> None:
    """A dosha that the topic names, and that the person may have heard of, set aside."""
    doshas = inquiry.chart.rulebook.doshas.rules
    named = {key: doshas[key] for key in inquiry.agent.yogas if key in doshas}
    for finding in [f for f in findings(named, inquiry.chart).found if f.cancelled][:1]:
        facts = clause_of(inquiry, finding.cancelling_facts(finding.cancelled_by[0]))
        inquiry.say("support", "claim.cancelled", name=finding.name, facts=facts)
