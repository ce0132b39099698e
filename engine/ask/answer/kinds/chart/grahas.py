"""One graha, or the lord of a house, read into one conclusion."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from horalens.engine.ask.answer.judging.frame import Frame
from horalens.engine.ask.answer.judging.standing import standing
from horalens.engine.ask.answer.judging.testimony import Testimony, rules_that_hold
from horalens.engine.ask.answer.kinds.chart import graha_states
from horalens.engine.ask.answer.kinds.chart.judgement import (
    Judged,
    Reason,
    judge_graha,
    judged,
    rules_of_graha,
)
from horalens.engine.ask.answer.kinds.chart.lifetime import periods_of
from horalens.engine.ask.answer.kinds.chart.rule_telling import on_houses, rules_told
from horalens.engine.ask.answer.kinds.chart.sheet import LEANS, Sheet, houses_named
from horalens.engine.ask.answer.kinds.chart.telling import (
    as_lord,
    chief_reasons,
    lord_in_house,
    manner,
    periods_listed,
    place,
    results,
    seated,
    weighed,
)
from horalens.engine.ask.answer.results import OPENING, Lean
from horalens.engine.ask.answer.writing.factors import placement
from horalens.engine.canon.facts import Fact
from horalens.engine.core.facts import Body
from horalens.engine.core.messages import Message, msg, term
from horalens.engine.core.words import arc, joined, ordinal, the
from horalens.engine.core.zodiac import MOON, Graha, house_from
from horalens.engine.rules.conditions.summary import Summary
from horalens.engine.rules.schema.canon import CanonRule
from horalens.engine.vedic.chart import Chart
from horalens.engine.vedic.placements import Placement, placements

STANDINGS: dict[Lean, Message] = {
    "strong": term("a graha", "strong"),
    "favourable": term("a graha", "well placed"),
    "mixed": term("a graha", "mixed in its results"),
    "difficult": term("a graha", "under strain"),
}
_MOST_READ = 3
_EXACT = ("nakshatra", "pada", "star_lord")


def read_grahas(sheet: Sheet) -> None:
    grahas = sheet.grahas[:_MOST_READ] or graha_states.find_grahas(sheet)
    if len(grahas) == 1:
        read_graha(sheet, grahas[0])
    elif not sheet.grahas and not sheet.named.states:
        for graha in grahas:
            _read_briefly(sheet, graha, graha.id)
    elif len({sheet.chart.signs[graha] for graha in grahas}) == 1 and not sheet.named.states:
        _read_together(sheet, grahas)
    elif grahas:
        _read_apart(sheet, grahas)
    sheet.counted_from_moon()


def read_graha(sheet: Sheet, graha: Graha) -> None:
    sheet.title, sheet.subject = msg("your {graha}", graha=graha), graha
    judge: Callable[[Chart], Judged] = partial(judge_graha, graha=graha)
    lords = [house for house in sheet.named.lords if sheet.frame.lord(house) is graha]
    if lords:
        sheet.title = msg("your {house} lord", house=ordinal(lords[0]))
        judge = partial(_judge_lord, house=lords[0])
    found = sheet.conclude(STANDINGS[judge_graha(sheet.chart, graha).lean], judge)
    when = msg("{graha} gives its results chiefly in {periods}.")
    if sheet.query.aspect == "when":
        tell_when(sheet, [graha], when, graha=the(graha))
    sheet.say(OPENING, *graha_states.answers(sheet, graha), _verdict(sheet, graha, found))
    sheet.say(OPENING, _company(sheet, graha, found))
    if lords:
        sheet.say("meaning", lord_in_house(sheet, lords[0]), _outcome(sheet, lords[0], found))
    else:
        sheet.say("meaning", seated(sheet, graha, found.side), as_lord(sheet, graha, found.side))
    sheet.say("meaning", *rules_told(sheet, _rules(sheet, graha, lords), found.side))
    sheet.say("standing", weighed(sheet, the(graha), found), *_setting(sheet, graha))
    if sheet.query.aspect != "when":
        tell_when(sheet, [graha], when, graha=the(graha))
    sheet.doubt_sign(graha)


def _outcome(sheet: Sheet, house: int, found: Judged) -> Message | None:
    if not found.side:
        return None
    return (
        msg("As it stands, it promises {results}.")
        if found.side > 0
        else msg("As it stands, allow for {results}.")
    ).fill(results=results(sheet, [house], found.side))


def _judge_lord(chart: Chart, house: int) -> Judged:
    return judge_graha(chart, Frame(chart).lord(house))


def _rules(sheet: Sheet, graha: Graha, lords: list[int]) -> list[Testimony]:
    """Those on the house whose lord was asked about, or else on the matters of all its own."""
    frame, found = sheet.frame, rules_of_graha(sheet.frame, graha, sheet.record)
    if lords:
        return on_houses(sheet, found, lords)
    house, share = frame.house_of(graha), sheet.rules.grahas.own_placement
    own = [each for each in on_houses(sheet, found, [house]) if not each.summary.lords]
    others = [
        e
        for e in on_houses(sheet, found, (house, *frame.ruled_by(graha)))
        if e not in own and e.side > 0
    ]
    return [*(replace(each, weight=share * each.weight) for each in own), *others]


def _verdict(sheet: Sheet, graha: Graha, found: Judged) -> Message:
    lords = [house for house in sheet.named.lords if sheet.frame.lord(house) is graha]
    name = msg("your {graha}", graha=graha)
    if lords:
        name = msg("your {houses} lord, {graha},", houses=houses_named(lords), graha=the(graha))
    if lords == [1]:
        name = msg("your lagna lord, {graha},", graha=the(graha))
    where, house = place(sheet, graha), sheet.frame.house_of(graha)
    template = msg("{graha} is {place}, and on the whole it is {standing}.")
    taken = [p.house for p in sheet.query.premises if p.graha is graha and p.varga == "D1"]
    if sheet.frame.timed and {*taken} - {None, house} and not sheet.asked.earlier:
        template = msg("There, in {sign}, it is on the whole {standing}.")
    elif (truth := _is_where_asked(sheet, graha)) is not None:
        template = (
            msg("Yes, {graha} is {place}, and on the whole it is {standing}.")
            if truth
            else msg("No, {graha} is {place}, where on the whole it is {standing}.")
        )
    sign, lean = sheet.chart.signs[graha], STANDINGS[found.lean]
    return template.fill(graha=name, place=where, sign=sign, standing=lean)


def _is_where_asked(sheet: Sheet, graha: Graha) -> bool | None:
    """For "is my Saturn in the 7th?". None if that was not the question."""
    named, query = sheet.named, sheet.query
    if query.aspect != "whether" or query.premises or named.states or named.terms:
        return None
    if named.houses and sheet.frame.timed:
        return sheet.frame.house_of(graha) in named.houses
    return sheet.chart.signs[graha] in named.signs if named.signs else None


def _company(sheet: Sheet, graha: Graha, found: Judged) -> Message | None:
    """Those in its sign that its reasons do not name, or all its ties if they were asked about."""
    chart, sign = sheet.chart, sheet.chart.signs[graha]
    beside = [other for other in chart.occupants(sign) if other is not graha]
    seeing = [other for other in chart.aspecting(sign) if not other.is_node]
    if not sheet.asks("aspect", "conjunction"):
        reasons = (reason for side in (1, -1) for reason in chief_reasons(sheet, found, side))
        told = {g for r in reasons for f in r.facts if f.relation == "with" for g in f.grahas}
        beside, seeing = ([] if told.issuperset(beside) else beside), []
    sheet.draft.note(*(Fact(Body(graha), "with", Body(other)) for other in beside))
    sheet.draft.note(*(Fact(Body(graha), "aspected_by", Body(other)) for other in seeing))
    names = {"beside": joined(map(the, beside)), "seeing": joined(map(the, seeing))}
    if beside and seeing:
        return msg("It is with {beside}, and is aspected by {seeing}.").fill(**names)
    if beside:
        return msg("It shares the sign with {beside}.").fill(**names)
    return msg("It is aspected by {seeing}.").fill(**names) if seeing else None


def _setting(sheet: Sheet, graha: Graha) -> list[Message]:
    """Its motion; and when they are wanted, its star, its aspects and its dispositor."""
    chart, frame, own = sheet.chart, sheet.frame, placements(sheet.chart)[graha.id]
    assert isinstance(own, Placement)
    said, host, more = [], chart.lord(own.sign), sheet.query.follow_up == "more"
    if own.retrograde and not graha.is_node:
        said.append(msg("Being retrograde, it often gives its results at the second attempt."))
    if (more or sheet.asks(*_EXACT)) and (frame.timed or graha is not MOON):
        sheet.draft.note(Fact(Body(graha), "in_star", own.nakshatra))
        exact = msg(
            "{graha} stands at {degree} of {sign}, in {star} pada {pada}, a star of {lord}.",
            graha=the(graha),
            degree=arc(own.longitude % 30),
            sign=own.sign,
            star=own.nakshatra,
            pada=own.pada,
            lord=the(own.nakshatra_lord),
        )
        sheet.say("standing" if more else OPENING, exact)
    if (more or sheet.asks("aspect")) and not graha.is_node:
        seen = sorted(
            house_from(frame.first, sign) for sign in chart.tables.aspected_signs[graha][own.sign]
        )
        aspects = msg("It aspects your {houses}, and so touches {matters}.")
        aspects = aspects.fill(houses=houses_named(seen), matters=sheet.matters(seen))
        sheet.say("standing" if more else OPENING, aspects)
    if host is not graha and (more or sheet.asks("dispositor")):
        where = placement(sheet.draft, standing(frame, host))
        said.append(msg("Its dispositor, {graha}, is {place}.", graha=the(host), place=where))
    return said


def tell_when(sheet: Sheet, grahas: list[Graha], template: Message, **values: object) -> None:
    """Dashas need the birth time. Where "when" was asked, they open the answer."""
    if not sheet.frame.timed or not (periods := periods_of(sheet.chart, grahas, sheet.jd)):
        return
    sentence = template.fill(periods=periods_listed(sheet, periods), **values)
    sheet.say(OPENING if sheet.query.aspect == "when" else "timing", sentence)


def _read_together(sheet: Sheet, grahas: list[Graha]) -> None:
    chart, draft, house = sheet.chart, sheet.draft, sheet.frame.house_of(grahas[0])
    ranked = sorted(grahas, key=lambda graha: -judge_graha(chart, graha).points)
    names, lead, sheet.subject = joined(map(the, grahas)), ranked[0], ranked[-1]
    sheet.title = msg("{grahas} together", grahas=names)

    def judge(of: Chart) -> Judged:
        each = (judge_graha(of, graha) for graha in grahas)
        reasons = (
            Reason(the(g), j.points / len(grahas)) for g, j in zip(grahas, each, strict=True)
        )
        return judged(of, of.rulebook.parts.grahas, reasons)

    lean = sheet.conclude(LEANS[judge(chart).lean], judge).lean
    where = [place(sheet, graha) for graha in grahas][0 if grahas[0] is not MOON else -1]
    opening = msg("{grahas} are together {place}, and on the whole the combination is {lean}.")
    sheet.say(OPENING, opening.fill(grahas=names, place=where, lean=LEANS[lean]))
    leads = msg(
        "Together they act on {matters}; {graha} is the better placed, and leads, with {manner}.",
        graha=the(lead),
        matters=sheet.matters([house]),
        manner=manner(sheet, lead, judge_graha(chart, lead).side),
    )
    sheet.say("meaning", draft.claim(leads, sheet.rules.meanings, map(sheet.frame.seat, grahas)))
    sheet.say(
        "meaning", *rules_told(sheet, _of_the_company(sheet, grahas), None, msg("this conjunction"))
    )
    for graha in ranked:
        own = judge_graha(chart, graha)
        sheet.say(graha.id, seated(sheet, graha, own.side), weighed(sheet, msg("it"), own))
    tell_when(sheet, grahas, msg("The combination shows most in their periods: {periods}."))


def _of_the_company(sheet: Sheet, grahas: list[Graha]) -> list[Testimony]:
    """The rules and yogas that rest on these being together, and on no other graha."""
    ruled = {house for graha in grahas for house in sheet.frame.ruled_by(graha)}

    def names_two(_rule: CanonRule, summary: Summary) -> bool:
        return len({*summary.grahas} & {*grahas}) + len(ruled & {*summary.lords}) > 1

    found = rules_that_hold(sheet.chart, None, sheet.record, keep=names_two)
    return [
        each
        for each in on_houses(sheet, found, range(1, 13))
        if len(each.grahas) > 1 and each.grahas.issubset(grahas) and each.effect.domain != "health"
    ]


def _read_apart(sheet: Sheet, grahas: list[Graha]) -> None:
    chart, signs = sheet.chart, sheet.chart.signs
    sheet.title = joined(map(the, grahas))
    sheet.subject = min(grahas, key=lambda graha: judge_graha(chart, graha).points)
    is_corrected = any(premise.beside for premise in sheet.query.premises)
    if len(grahas) == 2 and not (sheet.named.states or is_corrected):
        sheet.say(OPENING, _tie(sheet, *grahas))
    for graha in grahas:
        _read_briefly(sheet, graha, OPENING)
    if len({signs[graha] for graha in grahas}) == 1:
        sheet.say("meaning", *rules_told(sheet, _of_the_company(sheet, grahas), None))


def _read_briefly(sheet: Sheet, graha: Graha, first: str) -> None:
    """`first` is the paragraph that has its verdict."""
    own, sheet.subject = judge_graha(sheet.chart, graha), sheet.subject or graha
    sheet.say(first, *graha_states.answers(sheet, graha), _verdict(sheet, graha, own))
    sheet.say(graha.id, seated(sheet, graha, own.side), weighed(sheet, msg("it"), own))


def _tie(sheet: Sheet, first: Graha, second: Graha) -> Message | None:
    chart, signs = sheet.chart, sheet.chart.signs
    names = {"first": the(first), "second": the(second)}
    sees, is_seen = first in chart.aspecting(signs[second]), second in chart.aspecting(signs[first])
    if first.is_node and second.is_node:
        return None
    if chart.lord(signs[first]) is second and chart.lord(signs[second]) is first:
        return msg("{first} and {second} exchange signs, which ties them closely.").fill(**names)
    if sees and is_seen:
        return msg("{first} and {second} are in different signs, and aspect each other.").fill(
            **names
        )
    if sees or is_seen:
        one, other = (first, second) if sees else (second, first)
        return msg(
            "{first} aspects {second}, but they are not together.",
            first=the(one),
            second=the(other),
        )
    return msg("{first} and {second} are not together, and neither aspects the other.").fill(
        **names
    )
