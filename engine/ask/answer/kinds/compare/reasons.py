"""The few factors and rules that decide a choice, in words."""

from collections.abc import Sequence

from horalens.engine.ask.answer.judging.standing import Factor, side_of, standing
from horalens.engine.ask.answer.judging.testimony import Testimony, strongest
from horalens.engine.ask.answer.kinds.compare.weighing import Weighed
from horalens.engine.ask.answer.writing.draft import Draft
from horalens.engine.ask.answer.writing.factors import placement
from horalens.engine.ask.answer.writing.grounds import Grounds
from horalens.engine.ask.answer.writing.house_lists import house_list
from horalens.engine.ask.answer.writing.rules import rule_sentence
from horalens.engine.core.facts import SIGNIFICATOR
from horalens.engine.core.messages import Message, msg
from horalens.engine.core.words import joined, ordinal, the

# By whether its reasons are for it, and whether its side is ahead, level or behind.
_OPENINGS = {
    (1, 1): msg("for {option} I read {where}, and find real backing: {reason}"),
    (1, 0): msg("for {option} I read {where}, and find some support: {reason}"),
    (1, -1): msg("there is some support for {option} too, read from {where}: {reason}"),
    (0, 1): msg("for {option} I read {where}, and find nothing marked against it: {reason}"),
    (0, 0): msg("for {option} I read {where}, and find ordinary support: {reason}"),
    (0, -1): msg("there is only ordinary support for {option}, read from {where}: {reason}"),
    (-1, 1): msg("for {option} I read {where}, and find a drawback too: {reason}"),
    (-1, 0): msg("for {option} I read {where}, and find a drawback: {reason}"),
    (-1, -1): msg("the case for {option}, read from {where}, is weaker: {reason}"),
}
_FURTHER = {
    1: msg("in favour of {option}, {reason}"),
    0: msg("as for {option}, {reason}"),
    -1: msg("against {option}, {reason}"),
}
_MORE = {1: msg("it also helps that {reason}"), -1: msg("on top of that, {reason}")}


def tell_side(
    draft: Draft,
    part: str,
    senses: Sequence[Weighed],
    rivals: Sequence[Weighed],
    most: int,
    *,
    lead: int,
) -> None:
    """A strong option is told by its strengths and a weak one by its faults.

    An ordinary one is told by what puts it ahead (`lead` is 1) or behind (-1).
    """
    ranked = sorted(senses, key=lambda each: -each.score * (lead or 1))
    for at, each in enumerate(ranked):
        own = side_of(each.score, draft.rules.lean.favourable_from)
        if each.sense.reverse_of and any(each.read is rival.sense for rival in rivals):
            continue
        reverse = next((r for r in rivals if r.sense.reverse_of and r.read is each.sense), None)
        wanted = lead if lead and (reverse or (lead > 0 and not at)) else own or lead or 1
        found = _telling(draft, each, rivals, wanted * each.turn)
        if not found and wanted > 0 > own:
            wanted, found = -1, _telling(draft, each, rivals, -each.turn)
        if not found:
            wanted = _speaks_for(draft, each, each.factors[0]) * each.turn
        place = 0 if own < 0 < lead and wanted > 0 else lead
        count = most + bool(reverse and lead < 0)
        _tell_sense(draft, part, each, found[:count], wanted, None if at else place, count)
        if reverse and lead < 0:
            draft.say(part, msg("That leaves {option} ahead.", option=reverse.sense.label))
        elif reverse and lead > 0:
            said = msg("{option} would be indicated only if these were weak.")
            draft.say(part, said.fill(option=reverse.sense.label))


def _tell_sense(
    draft: Draft,
    part: str,
    each: Weighed,
    found: Sequence[Factor],
    side: int,
    lead: int | None,
    most: int,
) -> None:
    """Only a side's first sense has a `lead`."""
    read, way = each.read, side * each.turn
    rules = strongest(draft.chart.rulebook, _on_point(draft, each, way), 1, way) if most > 1 else []
    first, *others = found[: max(most - len(rules), 1)] or each.factors[:1]
    frame = _FURTHER[way] if lead is None else _OPENINGS[way, lead * each.turn]
    others = [f for f in others if f.graha not in draft.placed]
    for factor in (first, *others):
        words = frame.fill(
            option=read.label, where=_read_from(draft, each), reason=_clause(draft, each, factor)
        )
        draft.say(
            part, draft.ground(words, factor.principle, [factor.fact], side, score=factor.points)
        )
        frame = _MORE[way or 1]
    for rule in rules if way else ():
        if draft.placed.isdisjoint(rule.grahas):
            draft.say(part, rule_sentence(draft, rule, "also"))


def _read_from(draft: Draft, each: Weighed) -> Message:
    read = each.read
    if not read.houses:
        return joined(map(the, read.karakas))
    houses = house_list(draft, read.houses[:2])
    if draft.frame.base != 1:
        theirs = joined(map(ordinal, read.houses[:2]))
        houses = msg("{houses} ({their} {theirs})", houses=houses, their=draft.their, theirs=theirs)
    return houses


def _telling(draft: Draft, each: Weighed, rivals: Sequence[Weighed], side: int) -> list[Factor]:
    """Its weightiest factors on one side that its rivals do not share."""
    shared = {f.fact: f.points for r in rivals if r.read is not each.read for f in r.factors}

    def worth(factor: Factor) -> float:
        return side * (factor.points - shared.get(factor.fact, 0))

    fit = [f for f in each.factors if worth(f) > 0 and _speaks_for(draft, each, f) == side]
    # Of two grahas that bear on a house in the same way, the weightier is enough.
    kinds = {
        (f.principle, f.house, f.principle == "karaka" and f.graha): f
        for f in sorted(fit, key=worth)
    }
    return sorted(
        kinds.values(), key=lambda f: (f.graha in draft.placed, f.principle == "bindus", -worth(f))
    )


def _on_point(draft: Draft, each: Weighed, side: int) -> list[Testimony]:
    told = {claim.rule_id for claim in draft.claims}
    return [
        rule
        for rule in each.rules
        if rule.matter in each.read.matters[:1] and rule.finding.id not in told
        if side * each.by_rules > 0 and len(rule.clauses) == 1 and len(rule.facts) <= 2
    ]


def _speaks_for(draft: Draft, each: Weighed, factor: Factor) -> int:
    """A graha of middling standing, or a varga that only leans, decides nothing."""
    if factor.graha is not None and factor.principle in ("lord", "weak_lord", "karaka"):
        return standing(draft.frame, factor.graha, each.read.houses).side
    return side_of(factor.points)


def _clause(draft: Draft, each: Weighed, factor: Factor) -> Message:
    read, graha, fact = each.read, factor.graha, factor.fact
    if (
        graha is not None
        and graha in draft.placed
        and factor.principle in ("karaka", "lord", "weak_lord")
    ):
        draft.note(fact)
        return msg("the same placement of {graha} counts here", graha=the(graha))
    if graha is None or read.houses or fact.frame > 1:
        return Grounds(draft, read.label, read.houses).clause(factor)
    if factor.principle == "karaka":
        place = placement(draft, standing(draft.frame, graha))
        return msg("{graha} is {place}", graha=the(graha), place=place)
    said = msg("{fact}, which turns the chart that way")
    return said.fill(fact=draft.clause(fact))


def tell_period(
    draft: Draft, best: Sequence[Weighed], other: Sequence[Weighed], *, level: bool
) -> None:
    """The running Antardasha, where its lord is tied more closely to one side."""
    pulls = [
        max((each.turn * each.period.points for each in side if each.period), default=0)
        for side in (best, other)
    ]
    tied = [e for e in (*best, *other) if e.period and e.turn > 0]
    if pulls[0] == pulls[1] or not tied:
        return
    each = max(tied, key=lambda e: e.period.points if e.period else 0)
    assert each.period is not None
    period = draft.frame.period_on(draft.on)
    if level:
        frame = msg("your running {period} period, to {end}, leans towards {option}, since {tie}")
    elif each in best:
        frame = msg("your running {period} period, to {end}, also favours {option}, since {tie}")
    else:
        frame = msg(
            "your running {period} period, to {end}, makes {option} tempting, since {tie}, but "
            "that does not outweigh the birth chart"
        )
    fact = each.period.fact
    tie = draft.clause(fact)
    if fact.object == SIGNIFICATOR:
        tie = msg("{graha} is its karaka", graha=the(period.lords[-1]))
    statement = frame.fill(
        period=draft.period(period.lords),
        end=draft.month(draft.frame.date_of(period.end_jd), "dasha"),
        option=each.sense.label,
        tie=tie,
    )
    draft.say("timing", draft.ground(statement, "dasha", [fact], 1))
