"""The five procedures on a matter of life: whether, when, what, why and how."""

from collections.abc import Sequence

from horalens.engine.ask.answer import evidence
from horalens.engine.ask.answer.claims import Candidate, Relevance
from horalens.engine.ask.answer.draft import Draft
from horalens.engine.ask.answer.evidence import chief_house, condition, placed, seat
from horalens.engine.ask.answer.matter_verdict import gives_verdict, judge, supporting
from horalens.engine.ask.answer.results import Lean, Window
from horalens.engine.ask.answer.rule_sentences import tell, tell_dosha
from horalens.engine.ask.answer.strength import tell_birth_star, tell_strength
from horalens.engine.ask.answer.timing import find_windows, tell_gist, tell_running, tell_windows
from horalens.engine.ask.answer.weighing import Weighed, keep_verdict
from horalens.engine.ask.answer.windows import lords_on, periods_during, ties
from horalens.engine.canon.facts import Fact
from horalens.engine.core.facts import SIGNIFICATOR, Body, Term
from horalens.engine.core.words import joined, the
from horalens.engine.core.zodiac import Graha


def read_matter(draft: Draft) -> None:
    aspect, judged = draft.agent.aspect, judge(draft)
    keep_verdict(draft, weighed := judged.weighed)
    timely = _asks_time(draft)
    timing = find_windows(draft) if _wants_windows(draft, timely) else None
    windows = timing.windows if timing else []
    chosen = supporting(draft, judged, windows)
    draft.hindrances |= {g for c in chosen if c.side < 0 for g in _grahas_of(c)}
    if draft.voice == "witness":
        draft.advise()
        draft.say("claim", "witness")
    elif timing and timely:
        tell_windows(draft, timing, leading=True)
        if timing.windows:
            part = "strength" if draft.asked.merged else "claim"
            draft.say(part, f"promise.{draft.voice}.{weighed.lean}")
        timing = None
    else:
        _open(draft, weighed, chosen)
    if aspect == "why" and draft.voice != "witness":
        _why_now(draft, windows)
    tell(draft, chosen)
    _tell_later_age(draft, chosen, windows)
    if aspect in ("whether", "why"):
        tell_dosha(draft)
    if draft.voice != "witness":
        tell_strength(draft, weighed, chosen)
    if timing:
        tell_windows(draft, timing, leading=False)
    if aspect in ("when", "whether") and draft.found.get("windows") and not draft.asked.merged:
        tell_running(draft)
    _named_graha(draft)
    _history(draft)
    tell_gist(draft)


def _open(draft: Draft, weighed: Weighed, chosen: Sequence[Candidate]) -> None:
    match draft.agent.aspect:
        case "what" if draft.style.describe:
            _what(draft, draft.style.describe, weighed.lean)
        case "why":
            _why(draft, weighed, chosen)
        case "how":
            _how(draft, weighed.lean)
        case _:
            _whether(draft, weighed.lean)


def _tell_later_age(draft: Draft, chosen: Sequence[Candidate], windows: Sequence[Window]) -> None:
    """A rule may promise in the thirties what the dashas bring at 27."""
    for age, words in draft.method.claims.later_ages.items():
        sooner = windows and windows[0].end.year < draft.chart.birth.date.year + age
        if sooner and any(words.search(candidate.effect.written) for candidate in chosen):
            draft.say("support", f"claim.later_age.{age}")


def _grahas_of(candidate: Candidate) -> list[Graha]:
    """The graha that a rule chiefly speaks of."""
    subject = candidate.clauses[0].subject
    return [subject.graha] if isinstance(subject, Body) and not subject.transiting else []


def _asks_time(draft: Draft) -> bool:
    """ "How is my career next year?" does, and so does a "when" on a topic with no such agent."""
    match draft.agent.aspect:
        case "what":
            return draft.asked.period is not None
        case "whether" if not draft.has_timing:
            return bool(draft.method.timing.asks_when.search(draft.asked.question))
        case "whether":
            return bool(draft.method.timing.asks_if_now.search(draft.asked.question))
        case aspect:
            return aspect == "when"


def _wants_windows(draft: Draft, timely: bool) -> bool:
    """Unasked, a window is offered only for something hoped for or waited out."""
    agent, voice = draft.agent, draft.voice
    if voice == "witness" or draft.style.undated:
        return False
    if timely or draft.asked.period:
        return agent.nature != "neutral" or draft.has_timing
    return draft.has_timing and voice in ("hope", "relief") and agent.aspect != "what"


def _named_graha(draft: Draft) -> None:
    """ "Is Saturn the reason?" gets a word on Saturn."""
    for graha in draft.named_grahas()[:1]:
        tie = ties(draft).get(graha)
        fact = tie.fact if tie else Fact(Body(graha), "untied", draft.house(chief_house(draft)))
        draft.say("strength", "strength.named", clause=placed(draft, graha), **draft.apart(fact))


def _whether(draft: Draft, lean: Lean) -> None:
    otherwise = draft.style.otherwise
    key = f"{'otherwise' if otherwise else draft.voice}.{lean}"
    draft.say("claim", f"whether.{key}", goal=draft.goal, otherwise=otherwise)


def _role(draft: Draft, graha: Graha, house: int) -> Term:
    if graha is draft.lord(house):
        return draft.lord_of(house)
    return SIGNIFICATOR


def _what(draft: Draft, table: str, lean: Lean) -> None:
    """The house's lord and its best-placed occupant describe the matter."""
    house = chief_house(draft)
    lord, title = draft.lord(house), draft.style.subject or draft.agent.title
    values = {"graha": the(lord), "role": draft.lord_of(house), "title": title}
    draft.say("claim", "what.described", description=draft.signifies(table, lord), **values)
    # With no birth time the Moon is in everyone's 1st.
    silent = (lord,) if draft.timed else (lord, Graha.MOON)
    if guests := [g for g in draft.chart.occupants(draft.sign(house)) if g not in silent]:
        guest = max(guests, key=lambda graha: condition(draft, graha))
        draft.note(seat(draft, guest))
        clause = Fact(Body(guest), "in", draft.house(house))
        draft.say("claim", "what.second", clause=clause, added=draft.signifies(table, guest))
    if draft.agent.domain == "personality" and table == "nature":
        tell_birth_star(draft)
    elif gives_verdict(draft):
        draft.say("claim", f"outlook.{lean}", goal=draft.goal)


def _why(draft: Draft, weighed: Weighed, chosen: Sequence[Candidate]) -> None:
    """Only a rule on the very point can be given as its cause."""
    worst = min(weighed.factors, key=lambda factor: factor.points)
    against = [c for c in chosen if c.side < 0 and c.relevance is Relevance.POINT]
    notable = worst.points <= -draft.method.lean.notable
    if against and not notable:
        draft.say("claim", "why.claim", goal=draft.goal, says=against[0].effect.says)
    elif worst.points < 0:
        key = "why.factor" if notable else "why.slight"
        draft.say("claim", key, goal=draft.goal, clause=worst.fact)
        draft.hindrances |= {worst.graha} if worst.graha is not None else set()
    else:
        draft.say("claim", "why.none", goal=draft.goal)
    if weighed.lean in ("strong", "favourable") and (against or notable):
        draft.say("claim", "why.outweighed")


def _why_now(draft: Draft, windows: Sequence[Window]) -> None:
    if not draft.timed or draft.agent.domain == "personality":
        return
    tell_running(draft)
    close = [g for g in lords_on(draft, draft.on) if g in ties(draft)]
    if draft.voice == "care":
        for graha in close[-1:]:
            draft.say("timing", "why.felt_period", graha=the(graha))
    elif hindering := [graha for graha in close if graha in draft.hindrances]:
        draft.say("timing", "why.hindered_period", graha=the(hindering[-1]))
        draft.told.hindrances.add(hindering[-1])
    elif close:
        key = "why.good_period" if condition(draft, close[-1]) >= 0 else "why.poor_period"
        draft.say("timing", key, graha=the(close[-1]))
    elif not windows or windows[0].lords != lords_on(draft, draft.on):
        draft.say("timing", "why.quiet_period")


def _how(draft: Draft, lean: Lean) -> None:
    """Mend the weaker of the lord and the karaka, and lean on the stronger."""
    house, karaka = chief_house(draft), evidence.helpful_karaka(draft)
    concerned = {draft.lord(house), draft.lord(house) if karaka is None else karaka}
    weak, *rest = sorted(sorted(concerned), key=lambda graha: condition(draft, graha))
    if draft.style.counsel:
        table = draft.style.counsel_table
        counsel, role = draft.signifies(table, weak), _role(draft, weak, house)
        values = {"goal": draft.goal, "counsel": counsel, "graha": the(weak), "role": role}
        draft.say("claim", "how.lead", **values)
        if rest and condition(draft, rest[0]) >= draft.method.lean.notable:
            counsel = draft.signifies(table, rest[0])
            draft.say("claim", "how.strong", graha=the(rest[0]), counsel=counsel)
    draft.advise()
    if not draft.style.counsel:
        _whether(draft, lean)
    if draft.voice != "risk":
        remedy = draft.signifies("remedies.worship", weak)
        draft.say("caveat", "how.remedy", graha=the(weak), remedy=remedy)


def _history(draft: Draft) -> None:
    """A recorded event of the same kind tests the method on this chart."""
    kind = draft.agent.event
    event = draft.asked.known.events.get(kind) if kind else None
    if not (kind and event and draft.timed and draft.found.get("windows")):
        return
    if draft.agent.nature == "feared" or event.last_day < draft.chart.birth.date:
        return
    periods, tied = periods_during(draft, event), ties(draft)
    close = [[lord for lord in lords if lord in tied] for lords in periods]
    grahas = joined(map(the, dict.fromkeys(lords[-1] for lords in close if lords)))
    key = "agrees" if all(close) else "unsettled" if any(close) else "differs"
    key += ".several" if len(periods) > 1 else ""
    lords = joined(map(draft.period, periods))
    draft.say("caveat", f"memory.{key}", known=draft.known(kind), lords=lords, graha=grahas)
