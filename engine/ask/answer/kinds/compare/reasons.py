"""The few factors and rules that decide a choice, in words."""

from collections.abc import Sequence

from horalens.engine.ask.answer.judging.standing import Factor, side_of, standing
from horalens.engine.ask.answer.judging.testimony import strongest
from horalens.engine.ask.answer.kinds.compare.sides import Side
from horalens.engine.ask.answer.kinds.compare.weighing import Weighed
from horalens.engine.ask.answer.writing.draft import Draft
from horalens.engine.ask.answer.writing.factors import factor_sentence, in_sign, placement
from horalens.engine.ask.answer.writing.house_lists import house_list
from horalens.engine.ask.answer.writing.rules import rule_sentence
from horalens.engine.core.facts import Keyword
from horalens.engine.core.messages import Message, msg
from horalens.engine.core.words import joined, ordinal, series, the

_STANDS = {
    1: msg("{graha} is strong, being {place}"),
    0: msg("{graha} is of middling strength, being {place}"),
    -1: msg("{graha} is weak, being {place}"),
}


def tell_side(
    draft: Draft,
    part: str,
    side: Side,
    senses: Sequence[Weighed],
    rivals: Sequence[Weighed],
    most: int,
    *,
    lead: int,
) -> None:
    """A strong option is told by its strengths and a weak one by its faults.

    An ordinary one is told by what puts it ahead (`lead` is 1) or behind (-1), or by both (0).
    """
    if len(senses) > 1:
        labels = series((each.sense.label for each in senses), "; ")
        draft.say(
            part,
            msg("There is more than one thing in {name}: {senses}.", name=side.name, senses=labels),
        )
    for each in senses:
        if each.sense.reverse_of and any(each.read is rival.sense for rival in rivals):
            continue
        reverse = next((r for r in rivals if r.sense.reverse_of and r.read is each.sense), None)
        own = side_of(each.score, draft.rules.lean.favourable_from)
        wanted = lead if reverse or (lead > 0 and len(senses) == 1) else own or lead
        draft.say(part, _read_from(draft, each))
        if wanted:
            count = most + 1 if reverse and lead < 0 else most
            said = _reasons(draft, each, rivals, wanted * each.turn, count)
        else:
            said = [r for way in (1, -1) for r in _reasons(draft, each, rivals, way, 1)]
            said += [msg("These about cancel out.")] * (len(said) > 1)
        if wanted > 0 > own and not said:
            faults = _reasons(draft, each, rivals, -each.turn, 1)
            said = [*faults, msg("That weighs less than what stands against the other.")]
        draft.say(part, *(said or [_factor(draft, each, each.factors[0])]))
        if reverse and lead < 0:
            draft.say(part, msg("That leaves {option} ahead.", option=reverse.sense.label))
        elif not said and lead < 0 and len(senses) == 1:
            draft.say(part, msg("It has no marked fault, only less behind it."))
        elif wanted > 0 > lead and len(senses) == 1:
            draft.say(part, msg("That makes it a sound second choice."))


def _read_from(draft: Draft, each: Weighed) -> Message:
    read = each.read
    if not read.houses:
        karakas = joined(map(the, read.karakas))
        return msg("For {option} we look to {karakas}.", option=read.label, karakas=karakas)
    houses = house_list(draft, read.houses[:2])
    if draft.frame.base != 1:
        theirs = joined(map(ordinal, read.houses[:2]))
        houses = msg("{houses} (their {theirs})", houses=houses, theirs=theirs)
    values = {"houses": houses, "karaka": the(read.karakas[0])}
    if each.sense.reverse_of:
        return msg(
            "The case for {option} is any weakness for {other}, read from {houses}, and {karaka}.",
            option=each.sense.label,
            other=read.label,
            **values,
        )
    return msg("For {option} we look to {houses}, and to {karaka}.", option=read.label, **values)


def _reasons(
    draft: Draft, each: Weighed, rivals: Sequence[Weighed], side: int, most: int
) -> list[Message]:
    """Its weightiest factors on one side that its rivals do not share, and a rule that agrees."""
    shared = {f.fact: f.points for r in rivals if r.read is not each.read for f in r.factors}

    def worth(factor: Factor) -> float:
        return side * (factor.points - shared.get(factor.fact, 0))

    fit = [f for f in each.factors if worth(f) > 0 and _speaks_for(draft, each, f) == side]
    # Of two grahas that bear on a house in the same way, the weightier is enough.
    kinds = {
        (f.principle, f.house, f.principle == "karaka" and f.graha): f
        for f in sorted(fit, key=worth)
    }
    told = {claim.rule_id for claim in draft.claims}
    on_point = (
        rule
        for rule in each.rules
        if rule.matter in each.read.matters[:1] and rule.finding.id not in told
        if side * each.by_rules > 0 and len(rule.clauses) == 1 and len(rule.facts) <= 2
        if draft.placed.isdisjoint(rule.grahas)
    )
    rules = strongest(draft.chart.rulebook, on_point, 1, side)
    chosen = sorted(kinds.values(), key=worth, reverse=True)[: max(most - len(rules), 1)]
    said = [_factor(draft, each, factor) for factor in chosen]
    return said + [rule_sentence(draft, rule, "also") for rule in rules if len(said) < most]


def _speaks_for(draft: Draft, each: Weighed, factor: Factor) -> int:
    """A graha of middling standing, or a varga that only leans, decides nothing."""
    if factor.graha is not None and factor.principle in ("lord", "weak_lord", "karaka"):
        return standing(draft.frame, factor.graha, each.read.houses).side
    return side_of(factor.points)


def _factor(draft: Draft, each: Weighed, factor: Factor) -> Message:
    read, graha, fact = each.read, factor.graha, factor.fact
    side = _speaks_for(draft, each, factor)
    if graha is not None and graha in draft.placed and fact.varga == "D1":
        frames = {
            1: msg("the same well-placed {graha} supports it"),
            0: msg("{graha} neither helps nor hinders it"),
            -1: msg("the same weakness of {graha} tells against it"),
        }
        statement = frames[side].fill(graha=graha if side > 0 else the(graha))
    elif read.houses or graha is None:
        return factor_sentence(draft, factor, read.label, own=read.houses)
    elif factor.principle == "karaka":
        place = placement(draft, standing(draft.frame, graha))
        statement = _STANDS[side].fill(graha=the(graha), place=place)
    elif fact.sign is not None:
        states = [note.name for note in fact.notes if isinstance(note, Keyword)]
        statement = msg(
            "in the {varga}, {graha} is {place}",
            varga=fact.varga,
            graha=the(graha),
            place=in_sign(fact.sign, states),
        )
    else:
        statement = msg(
            "{fact}, which turns the chart towards {option}",
            fact=draft.clause(fact),
            option=read.label,
        )
    return draft.reason(statement, factor.principle, [fact], side * each.turn, score=factor.points)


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
        frame = msg(
            "For the present, the {period} period, to {end}, brings {option} forward: {tie}"
        )
    elif each in best:
        frame = msg("The running {period} period, to {end}, also favours {option}: {tie}")
    else:
        frame = msg(
            "The running {period} period, to {end}, draws you towards {option} ({tie}), but that "
            "does not outweigh the birth chart"
        )
    statement = frame.fill(
        period=draft.period(period.lords),
        end=draft.month(draft.frame.date_of(period.end_jd), "dasha"),
        option=each.sense.label,
        tie=draft.clause(each.period.fact),
    )
    draft.say("timing", draft.reason(statement, "dasha", [each.period.fact], 1))
