"""A rule that holds, as a sentence and a claim."""

from dataclasses import replace
from typing import Literal

from horalens.engine.ask.answer.clauses import after, covers, graha_of, is_about, with_terms
from horalens.engine.ask.answer.judging.testimony import Testimony
from horalens.engine.ask.answer.results import Claim
from horalens.engine.ask.answer.writing.draft import Draft
from horalens.engine.core.facts import Body, Clause, Keyword, Term
from horalens.engine.core.messages import Message, msg
from horalens.engine.core.words import capital, the
from horalens.engine.core.zodiac import Graha
from horalens.engine.wording.clauses import listed

Turn = Literal["plain", "also", "but", "yet"]

_OF_ONE_FACT: dict[Turn, Message] = {
    "plain": msg("{facts}, which points to {says} ({source})."),
    "also": msg("{facts}, a sign of {says} ({source})."),
    "but": msg("Against that, {facts}, which is linked with {says} ({source})."),
    "yet": msg("In its favour, {facts}, which points to {says} ({source})."),
}
# After several facts, "which" would seem to mean only the last.
_OF_SEVERAL: dict[Turn, Message] = {
    "plain": msg("{facts}; together they point to {says} ({source})."),
    "also": msg("{facts}; that combination is a sign of {says} ({source})."),
    "but": msg("Against that, {facts}, a combination linked with {says} ({source})."),
    "yet": msg("In its favour, {facts}; together they point to {says} ({source})."),
}
_OF_A_TOLD_PLACE: dict[Turn, Message] = {
    "plain": msg("The texts read that placement of {graha} as giving {says} ({source})."),
    "also": msg("The placement of {graha} also points to {says} ({source})."),
    "but": msg("Yet the placement of {graha} is also linked with {says} ({source})."),
    "yet": msg("Yet the placement of {graha} is also a sign of {says} ({source})."),
}
_OF_A_YOGA: dict[Turn, Message] = {
    "plain": msg("{facts}, forming {name}, a sign of {says} ({source})."),
    "also": msg("{facts}, forming {name}, a sign of {says} ({source})."),
    "but": msg("Against that, {facts}, forming {name}, which is linked with {says} ({source})."),
    "yet": msg("In its favour, {facts}, forming {name}, a sign of {says} ({source})."),
}


def rule_sentence(draft: Draft, testimony: Testimony, turn: Turn = "plain") -> Message:
    """`turn` is how it stands to the sentence before. No fact that was told is told again."""
    rule, clauses = testimony.finding.rule, testimony.clauses
    graha = graha_of(clauses[0])
    if rule.name:
        frames = _OF_A_YOGA
    elif len(clauses) > 1:
        frames = _OF_SEVERAL
    else:
        frames = _OF_A_TOLD_PLACE if is_told(draft, clauses[0]) else _OF_ONE_FACT
    sentence = frames[turn].fill(
        facts=rule_facts(draft, testimony),
        graha=None if graha is None else the(graha),
        name=rule.name,
        says=testimony.effect.says,
        source=draft.cite(rule.source),
    )
    return rule_claim(draft, testimony, sentence)


def rule_facts(draft: Draft, testimony: Testimony) -> Message:
    """Its facts as one clause, for a sentence of the caller's own."""
    on, most = testimony.finding.on, draft.rules.claims.facts_told
    clauses = [after(clause, draft.told) for clause in testimony.clauses]
    if on and draft.frame.lords_on(on) != draft.frame.lords_on(draft.on):
        clauses = [with_terms(clause, _at_that_time) for clause in clauses]
    draft.told += clauses[:most]
    words = listed(clauses[:most])
    return msg("{facts}, with other conditions met", facts=words) if len(clauses) > most else words


def rule_claim(draft: Draft, testimony: Testimony, sentence: Message) -> Message:
    """Record a sentence as resting on a rule, and give it back."""
    finding, effect, sentence = testimony.finding, testimony.effect, capital(sentence)
    on = finding.on or draft.on
    draft.note(*testimony.facts)
    draft.cite(finding.rule.source)
    for fact in testimony.facts:
        if fact.varga == "transit" and isinstance(fact.body, Graha):
            draft.day(on, "transit", fact.body, fact.sign)
    draft.claims.append(
        Claim(
            text=sentence,
            rule_id=finding.id,
            facts=testimony.facts,
            statement=finding.rule.statement,
            source=finding.rule.source,
            tier=finding.rule.tier,
            matter=effect.about,
            tone=effect.tone,
            side=testimony.side,
            says=effect.says,
            on=on,
            share=round(testimony.share, 3),
            score=round(testimony.weight, 3),
            background=False,
        )
    )
    return sentence


def is_told(draft: Draft, clause: Clause) -> bool:
    """Whether it only says where one graha stands, and that was said."""
    if not (isinstance(clause.subject, Body) and not clause.subject.transiting and clause.says):
        return False
    same = [told for told in draft.told if is_about(told, clause)]
    return all(
        said.relation in ("placed", "in") and any(covers(told, said) for told in same)
        for said in clause.says
    )


def _at_that_time(role: Term) -> Term:
    if isinstance(role, Keyword) and role.kind == "period" and not role.name.endswith("_then"):
        return replace(role, name=f"{role.name}_then")
    return role
