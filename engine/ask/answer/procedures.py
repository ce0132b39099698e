"""The five procedures on a matter of life: whether, when, what, why and how."""

from collections.abc import Sequence

from horalens.engine.ask.answer import evidence
from horalens.engine.ask.answer.claims import (
    Candidate,
    balance,
    choose,
    gather,
    matters_of,
    summary_of,
)
from horalens.engine.ask.answer.evidence import Factor, anchor, condition, placed
from horalens.engine.ask.answer.inquiry import Inquiry
from horalens.engine.ask.answer.results import Lean
from horalens.engine.ask.answer.settings import method
from horalens.engine.ask.answer.telling import tell, tell_cancelled
from horalens.engine.ask.answer.timing import pair, tell_gist, tell_running, tell_windows
from horalens.engine.ask.answer.windows import lords_on, ties
from horalens.engine.canon.findings import Finding
from horalens.engine.core.words import joined, the
from horalens.engine.core.zodiac import Graha


def lasting(finding: Finding) -> bool:
    """A quick graha's transit is over before it can bear on a matter of life."""
    if "transits" not in summary_of(finding.rule.when).quantities:
        return True
    return all(f.body in method().timing.slow for f in finding.facts if f.varga == "transit")


def read_matter(inquiry: Inquiry) -> None:
    aspect, house = inquiry.agent.aspect, anchor(inquiry)
    candidates = gather(inquiry, matters_of(inquiry), lasting)
    natal = [candidate for candidate in candidates if not candidate.dated]
    factors, other = evidence.significators(inquiry, house), evidence.corroboration(inquiry, house)
    lean = evidence.weigh(inquiry, factors, balance(natal), other)
    lead = -1 if aspect == "why" or lean == "difficult" else 1
    chosen = choose(inquiry, _tellable(inquiry, candidates), 0 if aspect == "what" else lead)
    if inquiry.style.kind == "choice":
        _choice(inquiry)
    elif _voice(inquiry) == "witness":
        inquiry.advise()
        inquiry.say("claim", "witness")
    elif aspect == "whether":
        _whether(inquiry, lean)
    elif aspect == "when":
        tell_windows(inquiry, leading=True)
        if inquiry.found.get("windows"):
            inquiry.say("claim", f"promise.{_voice(inquiry)}.{lean}")
    elif aspect == "what":
        _what(inquiry, lean)
    elif aspect == "why":
        _why(inquiry, factors, chosen)
    else:
        _how(inquiry)
    tell(inquiry, chosen)
    tell_cancelled(inquiry)
    if inquiry.style.kind != "choice" and _voice(inquiry) != "witness":
        _reconcile(inquiry, lean, chosen)
        _strength(inquiry, house, other)
    if aspect != "when" and _wants_windows(inquiry):
        tell_windows(inquiry, leading=False)
    if aspect in ("when", "whether") and inquiry.found.get("windows"):
        tell_running(inquiry)
    _named_graha(inquiry, house)
    _history(inquiry)
    tell_gist(inquiry)


def _tellable(inquiry: Inquiry, candidates: list[Candidate]) -> list[Candidate]:
    """Someone who asks what their strengths are is not told faults. The verdict weighs both."""
    if inquiry.agent.aspect == "what" and inquiry.style.voice == "hope" and inquiry.style.describe:
        return [candidate for candidate in candidates if candidate.side > 0]
    return candidates


def _reconcile(inquiry: Inquiry, lean: Lean, chosen: Sequence[Candidate]) -> None:
    """Say so when every rule told goes against the verdict given."""
    against = {"difficult": 1, "mixed": None}.get(lean, -1)
    if inquiry.agent.aspect in ("whether", "when") and {c.side for c in chosen} == {against}:
        inquiry.say("strength", "strength.sterner" if lean == "difficult" else "strength.kinder")


def _wants_windows(inquiry: Inquiry) -> bool:
    """Unasked, a window is offered only for something hoped for or waited out."""
    agent, voice = inquiry.agent, _voice(inquiry)
    if inquiry.asked.period:
        return voice != "witness" and (agent.nature != "neutral" or inquiry.has_timing)
    return inquiry.has_timing and voice in ("hope", "relief") and agent.aspect != "what"


def _named_graha(inquiry: Inquiry, house: int) -> None:
    """ "Is Saturn the reason?" gets a word on Saturn."""
    for graha in inquiry.named_grahas()[:1]:
        tie = ties(inquiry).get(graha)
        clause = tie.clause if tie else f"has no direct tie to {inquiry.house(house)}"
        inquiry.state(f"{the(graha)} {clause}")
        inquiry.say("strength", "strength.named", clause=placed(inquiry, graha), tie=clause)


def _voice(inquiry: Inquiry) -> str:
    return inquiry.style.voice or ("relief" if inquiry.agent.nature == "feared" else "hope")


def _whether(inquiry: Inquiry, lean: Lean) -> None:
    otherwise = inquiry.style.otherwise
    key = "otherwise" if otherwise and lean == "difficult" else f"{_voice(inquiry)}.{lean}"
    inquiry.say("claim", f"whether.{key}", goal=inquiry.goal, otherwise=otherwise)


def _choice(inquiry: Inquiry) -> None:
    """Two options, each read from its own house."""
    options = inquiry.style.options
    points = {h: sum(f.points for f in evidence.significators(inquiry, h)) for h in options}
    better, other = sorted(options, key=lambda house: -points[house])[:2]
    key = "one" if points[better] - points[other] >= method().lean.notable else "even"
    inquiry.say("claim", f"choice.{key}", better=options[better], other=options[other])
    for house in (better, other):
        clause = placed(inquiry, inquiry.lord(house))
        values = {"option": options[house], "house": inquiry.house(house), "clause": clause}
        inquiry.say("strength", "choice.side", **values)
    if inquiry.agent.aspect == "how":
        inquiry.advise()


def _role(inquiry: Inquiry, graha: Graha, house: int) -> str:
    if graha is inquiry.lord(house):
        return inquiry.lord_of(house)
    return "the natural significator"


def _what(inquiry: Inquiry, lean: Lean) -> None:
    """The house's lord and its best-placed occupant describe the matter."""
    table, house = inquiry.style.describe, anchor(inquiry)
    if table is None:
        _whether(inquiry, lean)
        return
    lord = inquiry.lord(house)
    guests = [g for g in inquiry.chart.occupants(inquiry.sign(house)) if g is not lord]
    description = inquiry.signifies(table, lord)
    role = _role(inquiry, lord, house)
    inquiry.say("claim", "what.described", title=inquiry.agent.title, description=description)
    if guests:
        guest = max(guests, key=lambda graha: condition(inquiry, graha))
        clause = inquiry.state(f"{the(guest)} is in {inquiry.house(house)}", guest)
        added = inquiry.signifies(table, guest)
        inquiry.say("claim", "what.second", graha=the(lord), role=role, clause=clause, added=added)
    else:
        inquiry.say("claim", "what.described_by", graha=the(lord), role=role)
    if inquiry.agent.nature != "neutral" and _voice(inquiry) != "risk":
        inquiry.say("claim", f"outlook.{lean}", goal=inquiry.goal)


def _why(inquiry: Inquiry, factors: Sequence[Factor], chosen: Sequence[Candidate]) -> None:
    worst = min(factors, key=lambda factor: factor.points)
    # Only a rule on the very matter can be given as its cause.
    matter = next(iter(matters_of(inquiry)), None)
    against = [c for c in chosen if c.side < 0 and (inquiry.style.only or c.effect.about == matter)]
    if worst.points <= -method().lean.notable:
        inquiry.say("claim", "why.factor", goal=inquiry.goal, clause=worst.clause)
    elif against:
        inquiry.say("claim", "why.claim", goal=inquiry.goal, says=against[0].effect.says)
    else:
        inquiry.say("claim", "why.none", goal=inquiry.goal)
    if inquiry.found["lean"] in ("strong", "favourable") and (against or worst.points < 0):
        inquiry.say("claim", "why.outweighed")
    if not inquiry.timed or inquiry.agent.domain == "personality":
        return
    tell_running(inquiry)
    close = [g for g in lords_on(inquiry, inquiry.on) if g in ties(inquiry)]
    if not close:
        inquiry.say("timing", "why.quiet_period")
    else:
        kind = "good" if condition(inquiry, close[-1]) >= 0 else "weak"
        inquiry.say("timing", f"why.{kind}_period", graha=the(close[-1]))


def _how(inquiry: Inquiry) -> None:
    """Mend the weaker of the lord and the karaka, and lean on the stronger."""
    house = anchor(inquiry)
    concerned = {inquiry.lord(house), evidence.helpful_karaka(inquiry) or inquiry.lord(house)}
    weak, *rest = sorted(sorted(concerned), key=lambda graha: condition(inquiry, graha))
    if inquiry.style.counsel:
        counsel, role = inquiry.signifies("counsel", weak), _role(inquiry, weak, house)
        values = {"goal": inquiry.goal, "counsel": counsel, "graha": the(weak), "role": role}
        inquiry.say("claim", "how.lead", **values)
        if rest and condition(inquiry, rest[0]) >= method().lean.notable:
            counsel = inquiry.signifies("counsel", rest[0])
            inquiry.say("claim", "how.strong", graha=the(rest[0]), counsel=counsel)
    inquiry.advise()
    if not inquiry.style.counsel:
        _whether(inquiry, inquiry.found["lean"])
    if _voice(inquiry) != "risk":
        remedy = inquiry.signifies("remedies.worship", weak)
        inquiry.say("caveat", "how.remedy", graha=the(weak), remedy=remedy)


def _strength(inquiry: Inquiry, house: int, other: Factor | None) -> None:
    key = "strength.lord" if inquiry.agent.houses[:1] == (house,) else "strength.relief"
    lord, opening = inquiry.lord(house), inquiry.parts["claim"]
    seat = f" is in {inquiry.chart.signs[lord]}"
    if not any(f"{lord}, lord of" in said and seat in said for said in opening):
        inquiry.say("strength", key, house=inquiry.house(house), clause=placed(inquiry, lord))
    told = any("bindus" in said for said in (*opening, *inquiry.parts["support"]))
    if (counted := evidence.bindus(inquiry, house)) and not (told or inquiry.asked.merged):
        side = "high" if counted[1] > 0 else "low"
        values = {"house": inquiry.house(house), "bindus": counted[0]}
        inquiry.say("strength", f"strength.bindus.{side}", **values)
    if inquiry.style.link:
        first, *others = map(inquiry.house, inquiry.style.link)
        tie = evidence.link(inquiry)
        key = "strength.linked" if tie else "strength.unlinked"
        inquiry.say("strength", key, clause=tie, house=first, others=joined(others, "or"))
    if other and (inquiry.agent.aspect in ("whether", "when") or inquiry.found["lean"] == "strong"):
        key = f"varga.{inquiry.found['convergence']}"
        inquiry.say("strength", key, varga=inquiry.found["varga"], clause=other.clause)


def _history(inquiry: Inquiry) -> None:
    """A recorded event of the same kind tests the method on this chart."""
    kind = inquiry.agent.event
    date = inquiry.asked.memory.events.get(kind) if kind else None
    if not (kind and date and inquiry.timed and inquiry.found.get("windows")):
        return
    if inquiry.agent.nature == "feared" or date < inquiry.chart.birth.date:
        return
    lords = lords_on(inquiry, date)
    close = [lord for lord in lords if lord in ties(inquiry)]
    inquiry.state(f"the {pair(lords)} period")
    values = {"known": inquiry.known(kind), "lords": pair(lords)}
    key = "memory.agrees" if close else "memory.differs"
    inquiry.say("caveat", key, graha=the(close[-1]) if close else "", **values)
