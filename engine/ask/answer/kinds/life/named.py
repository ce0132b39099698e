"""A word on each graha or dosha that the question names, and on an earlier event of its kind."""

from horalens.engine.ask.answer.judging.months import ties
from horalens.engine.ask.answer.judging.standing import standing
from horalens.engine.ask.answer.kinds.life.case import Case
from horalens.engine.ask.answer.kinds.life.pressures import saturn_pressure
from horalens.engine.ask.answer.kinds.life.remedies import MOST_NAMED
from horalens.engine.ask.answer.results import OPENING
from horalens.engine.ask.answer.writing.factors import placement
from horalens.engine.canon.facts import Fact
from horalens.engine.canon.findings import findings
from horalens.engine.core.facts import Body
from horalens.engine.core.messages import Message, msg, term
from horalens.engine.core.words import joined, the
from horalens.engine.core.zodiac import SATURN, Graha
from horalens.engine.rules.rulebook import canon_rules
from horalens.engine.vedic.dashas.periods import between
from horalens.engine.vedic.dashas.vimshottari import vimshottari

_BEARINGS = {
    1: msg("{graha} is a help here, and no cause of trouble: {tie}, and is {place}"),
    0: msg("{graha} has a say here without deciding the matter: {tie}, and is {place}"),
    -1: msg("{graha} is part of the difficulty: {tie}, and is {place}"),
}
_BRIEFLY = {
    1: msg("{graha} is a help here, and no cause of trouble."),
    0: msg("{graha} has a say here without deciding the matter."),
    -1: msg("{graha} is indeed part of the difficulty."),
}


def tell_named_grahas(case: Case) -> None:
    for graha in case.named_grahas[:MOST_NAMED]:
        case.draft.say(OPENING, _of_a_graha(case, graha))
        if case.query.aspect == "why":  # "Is Rahu the reason?" is answered first.
            opening = case.draft.parts[OPENING]
            opening.insert(0, opening.pop())


def _of_a_graha(case: Case, graha: Graha) -> Message:
    draft, frame, it = case.draft, case.frame, term("a graha", "it")
    stands, tie = standing(frame, graha, case.matter.houses), ties(frame, case.matter).get(graha)
    harms = [f.fact for f in case.verdict.factors if f.graha is graha and f.principle == "malefic"]
    side, house = -1 if harms else stands.side, draft.house(case.matter.house)
    told = (claim for claim in draft.claims if claim.on == case.on)
    if (harms or tie) and any(graha in claim.facts[0].grahas for claim in told if claim.facts):
        return _BRIEFLY[side].fill(graha=the(graha))
    values = {"graha": the(graha), "place": placement(draft, stands), "house": house}
    if harms or tie:
        bearing = (
            msg("it afflicts {house}", house=house)
            if harms
            else case.grounds.ties(case.matter, [graha], it)
        )
        words = _BEARINGS[side].fill(**values, tie=bearing)
        return case.reason(words, "malefic" if harms else "dasha", [stands.fact(), *harms], side)
    said = msg("{graha} does not decide this: it is {place}, with no direct tie to {house}")
    if graha is SATURN and saturn_pressure(case, case.on):
        said = msg(
            "{graha} bears on this only by its present transit: at birth it is {place}, "
            "with no direct tie to {house}"
        )
    fact = Fact(Body(graha), "untied", frame.house(case.matter.house))
    return case.reason(said.fill(**values), "dasha", [stands.fact(), fact])


def tell_named_yogas(case: Case) -> None:
    """Whether each is there. One that the asker takes for granted has been checked already."""
    rules, draft = canon_rules(case.rulebook), case.draft
    assumed = {premise.yoga for premise in case.query.premises}
    for key in [k for k in case.query.named.yogas if k in rules and not case.fit.kin][:MOST_NAMED]:
        read, name = findings({key: rules[key]}, case.frame.chart, case.on), rules[key].name or key
        if any(claim.rule_id == key for claim in draft.claims):
            continue
        if read.active:
            facts = draft.clause(*read.active[0].facts)
            said = msg(
                "{name} is present, since {facts}; it is one factor among several, and no bar."
            )
            if rules[key].tone == "favourable":
                said = msg("{name} is present, since {facts}.")
            draft.say(OPENING, said.fill(name=name, facts=facts))
        elif key in assumed:
            continue
        elif read.unknown:
            draft.say(
                OPENING,
                msg("Whether {name} is present cannot be told without the birth time.", name=name),
            )
        elif case.style.kind == "remedy":
            said = msg("{name} is cancelled in this chart, so it needs no remedy.")
            said = (
                said
                if read.found
                else msg("{name} is not present in this chart, so it needs no remedy.")
            )
            draft.say(OPENING, said.fill(name=name))
        elif read.found:
            draft.say(
                OPENING,
                msg("{name} is cancelled in this chart, so it does not count here.", name=name),
            )
        else:
            draft.say(OPENING, msg("{name} is not present in this chart.", name=name))


def tell_history(case: Case) -> None:
    """An earlier event of the kind asked about tests the timing on this very chart."""
    kind, frame, chart = case.fit.declared.event, case.frame, case.frame.chart
    event = case.fit.record.events.get(kind) if kind else None
    if not (kind and event and frame.timed) or case.fit.kin or case.fit.declared.nature == "feared":
        return
    if event.date < chart.birth.date or case.asked.merged:
        return
    later = between(vimshottari(chart), chart.jd_on(event.date), chart.jd_on(event.last_day), 2)
    periods = list(dict.fromkeys((frame.lords_on(event.date), *(each.lords for each in later))))
    tied = ties(frame, case.matter)
    lords = joined(map(case.draft.period, periods))
    when = msg("the event on record came under {lords}", lords=lords)
    if case.fit.event != kind:
        when = msg("{event}, under {lords}", event=case.draft.dated_event(event), lords=lords)
    said = msg(
        "{when}; not all of that time is tied to this matter, so hold the windows more lightly."
    )
    if all(any(lord in tied for lord in each) for each in periods):
        said = msg("{when}, a time also tied to this matter, which bears the timing out.")
    case.draft.say("timing", said.fill(when=when))
