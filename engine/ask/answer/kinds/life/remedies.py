"""Counsel and remedies, reported as tradition, for the graha that the matter most depends on."""

from horalens.engine.ask.answer.judging.standing import Standing, standing
from horalens.engine.ask.answer.judging.testimony import rules_that_hold
from horalens.engine.ask.answer.kinds.life.case import Case
from horalens.engine.ask.answer.kinds.life.descriptions import describers
from horalens.engine.ask.answer.kinds.life.pressures import saturn_pressure
from horalens.engine.ask.answer.kinds.life.reasons import rules_to_tell
from horalens.engine.ask.answer.results import OPENING
from horalens.engine.ask.answer.writing.factors import placement
from horalens.engine.ask.answer.writing.rules import rule_claim
from horalens.engine.core.facts import SIGNIFICATOR, Keyword, Term
from horalens.engine.core.messages import msg
from horalens.engine.core.words import joined, the
from horalens.engine.core.zodiac import SATURN, Graha

MOST_NAMED = 2
_OF_SATURN = ("sade_sati", "dhaiya")
_NEEDS = {
    -1: msg("{graha} is {place}, so it is the one that needs support"),
    0: msg("{graha} is {place}; it is not badly afflicted, so a simple observance is enough"),
    1: msg("{graha} is {place}; it is sound already, so nothing elaborate is called for"),
}


def significators(case: Case) -> dict[Graha, Term]:
    """Those of the matter, the weakest first. With no matter, the dasha lords are among them."""
    frame, roles = case.frame, dict[Graha, Term]()
    if case.style.kind == "remedy" and case.style.goal is None:
        roles[frame.lord(1)] = frame.lord_role(1)
        lords = frame.lords_on(case.on) if frame.timed and not case.fit.kin else ()
        for lord, level in zip(lords, ("mahadasha", "antardasha"), strict=False):
            roles.setdefault(lord, Keyword("period", level))
    else:
        for house in case.matter.houses[:1]:
            roles.setdefault(frame.lord(house), frame.lord_role(house))
        for karaka in case.matter.karakas[:1]:
            roles.setdefault(karaka, SIGNIFICATOR)
    return dict(sorted(roles.items(), key=lambda item: stands_for(case, item[0]).points))


def stands_for(case: Case, graha: Graha) -> Standing:
    return standing(
        case.frame, graha, case.matter.houses[:1] if case.style.kind != "remedy" else ()
    )


def asked_grahas(case: Case) -> list[Graha]:
    """Those named, those of a dosha or of Sade Sati that was named or just read, or the topic's."""
    named, doshas = case.query.named, case.frame.rules.remedies.doshas
    grahas = [*case.named_grahas, *(g for key in named.yogas for g in doshas.get(key, ()))]
    continues = case.query.follow_up is not None or case.asked.merged
    last = [r.query for r in case.asked.earlier[-1:] if r.query and continues]
    if any(term in _OF_SATURN for term in named.terms) or any(q.focus == "sade_sati" for q in last):
        grahas.append(SATURN)
    for query in last if not grahas else ():
        grahas += [*query.named.grahas, *(g for k in query.named.yogas for g in doshas.get(k, ()))]
    return list(dict.fromkeys(grahas or case.style.movers))[:MOST_NAMED]


def tell_remedy(case: Case) -> None:
    draft, roles, asked = case.draft, significators(case), asked_grahas(case)
    table = case.style.describe if case.style.kind == "remedy" else None
    grahas = asked or list(roles)[:1]
    for graha in grahas:
        _tell_observance(case, graha, table, None if asked else roles[graha])
        _tell_need(case, graha)
    said = msg("Begin on a {day} in the waxing fortnight, and keep it up for at least forty days.")
    if table == "remedies.mantra":
        said = msg("Say it 108 times a day, beginning on a {day} in the waxing fortnight.")
    elif table not in (None, "remedies.worship"):
        said = msg("It is customary to begin on a {day} in the waxing fortnight.")
    draft.say(OPENING, said.fill(day=draft.signifies("weekday", grahas[0])))
    _tell_texts(case, grahas)
    case.fields["headline"] = msg("for {grahas}", grahas=joined(map(the, grahas)))
    if case.style.kind != "remedy" and (note := case.rulebook.topics.notes.refer.get("remedy")):
        draft.disclaimers.append(note)


def _tell_observance(case: Case, graha: Graha, table: str | None, role: Term | None) -> None:
    """`role` is why the graha was chosen, if the asker did not choose it."""
    draft = case.draft
    if role is None:
        said = msg("the customary remedy for {graha} is {remedy}")
    elif case.style.kind == "remedy" and case.style.goal is None:
        said = msg("I would suggest {remedy}, as the graha to attend to is {graha}, {role}")
    else:
        said = msg(
            "I would suggest {remedy}, as the graha to attend to for {goal} is {graha}, {role}"
        )
    words = said.fill(
        graha=the(graha),
        goal=case.goal,
        role=role and case.grounds.role(graha, role),
        remedy=draft.signifies(table or "remedies.worship", graha),
    )
    fact = case.frame.seat(graha, role=role)
    draft.say(OPENING, case.reason(case.addressed(words), "observance", [fact]))
    if table is None:
        mantra, gift = (draft.signifies(f"remedies.{t}", graha) for t in ("mantra", "charity"))
        said = msg(
            "You can add {mantra}, said 108 times, and make a habit of {gift}.",
            mantra=mantra,
            gift=gift,
        )
        draft.say(OPENING, said)


def _tell_need(case: Case, graha: Graha) -> None:
    stands, draft = stands_for(case, graha), case.draft
    pressing = saturn_pressure(case, case.on) if graha is SATURN else None
    if pressing:
        said = msg("this is the time for it, since {fact}", fact=pressing.words)
        draft.say("reasons", case.reason(said, "saturn", pressing.facts, -1))
    if pressing and stands.side >= 0:
        said = msg(
            "at birth {graha} is {place}, and is not badly afflicted, which softens the transit"
        )
    else:
        said = _NEEDS[stands.side]
    words = said.fill(graha=the(graha), place=placement(draft, stands))
    draft.say("reasons", case.reason(words, "counsel", [stands.fact()], stands.side))
    frame = case.frame
    if frame.timed and graha in (lords := frame.lords_on(case.on)) and asked_grahas(case):
        said = msg("It matters more at present, in the {lords} period.", lords=draft.period(lords))
        draft.say("reasons", said)


def _tell_texts(case: Case, grahas: list[Graha]) -> None:
    """A remedy of the kind asked about that the texts give for one of these grahas."""
    asks = case.style.asks if case.style.kind == "remedy" else ("recitation",)
    chart, record = case.frame.chart, case.fit.record
    if case.fit.kin:
        return
    found = [
        each
        for on in (case.on, None)
        for each in rules_that_hold(chart, asks, record, on)
        if set(each.effect.grahas) & set(grahas)
    ]
    for rule in rules_to_tell(case, 1, None, found):
        said = msg("For a fuller observance, {source} gives {says}.")
        source = case.draft.cite(rule.finding.rule.source)
        words = said.fill(source=source, says=rule.effect.says)
        case.draft.say("reasons", rule_claim(case.draft, rule, words))


def tell_deity_mantra(case: Case, deity: Case) -> None:
    """A mantra that is asked for with the ishta devata is that deity's."""
    graha, voices = next(iter(describers(deity).items()))
    draft = case.draft
    said = msg("the mantra to keep is that of {deity}, {mantra}, said 108 times a day from a {day}")
    words = said.fill(
        deity=draft.signifies("deity", graha),
        mantra=draft.signifies("deity_mantra", graha),
        day=draft.signifies("weekday", graha),
    )
    draft.say(OPENING, case.reason(words, "counsel", [voice.fact for voice in voices]))
