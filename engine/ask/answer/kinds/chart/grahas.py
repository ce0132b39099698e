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
    function_of,
    judge_graha,
    judged,
    rules_of_graha,
)
from horalens.engine.ask.answer.kinds.chart.lifetime import periods_of
from horalens.engine.ask.answer.kinds.chart.rule_telling import on_houses, rules_told
from horalens.engine.ask.answer.kinds.chart.sheet import LEANS, Sheet, houses_named
from horalens.engine.ask.answer.kinds.chart.telling import (
    chief_reasons,
    manner,
    meaning,
    periods_listed,
    place,
    weighed,
)
from horalens.engine.ask.answer.results import OPENING, Lean
from horalens.engine.ask.answer.writing.factors import placement
from horalens.engine.canon.facts import Fact
from horalens.engine.core.facts import Body
from horalens.engine.core.messages import Message, msg, term
from horalens.engine.core.words import arc, joined, ordinal, the
from horalens.engine.core.zodiac import MOON, Graha, house_from, separation
from horalens.engine.rules.conditions.summary import Summary
from horalens.engine.rules.schema.canon import CanonRule
from horalens.engine.vedic.chart import Chart
from horalens.engine.vedic.natures import Function
from horalens.engine.vedic.placements import Placement, placements

STANDINGS: dict[Lean, Message] = {
    "strong": term("a graha", "a real asset"),
    "favourable": term("a graha", "helpful"),
    "mixed": term("a graha", "mixed in its results"),
    "difficult": term("a graha", "under strain"),
}
_LORDSHIPS = {
    Function.YOGAKARAKA: msg("It rules the {houses}, which makes it your yogakaraka."),
    Function.BENEFIC: msg("It rules the {houses}, which makes it a benefic for you."),
    Function.NEUTRAL: msg("It rules the {houses}."),
    Function.MALEFIC: msg("It rules the {houses}, which makes it a functional malefic for you."),
}
_MOST_READ = 3


def read_grahas(sheet: Sheet) -> None:
    grahas = sheet.grahas[:_MOST_READ] or graha_states.find_grahas(sheet)
    if len(grahas) == 1:
        read_graha(sheet, grahas[0])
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
    sheet.say(OPENING, *graha_states.answers(sheet, graha))
    sheet.say(OPENING, _verdict(sheet, graha, found))
    name = the(graha) if graha.is_node else msg("it")
    sheet.say("standing", lordship(sheet, graha), weighed(sheet, name, found))
    if not sheet.asked.merged:
        sheet.say("standing", _others(sheet, graha, found), *_setting(sheet, graha, found))
    sheet.say("meaning", *meaning(sheet, graha, found.side))
    sheet.say("meaning", *rules_told(sheet, _rules(sheet, graha), found.side))
    tell_when(sheet, [graha], msg("It acts most in its own periods: {periods}."))
    sheet.doubt_sign(graha)


def _judge_lord(chart: Chart, house: int) -> Judged:
    return judge_graha(chart, Frame(chart).lord(house))


def _rules(sheet: Sheet, graha: Graha) -> list[Testimony]:
    """Those on its own houses' matters, if there are any, and above all on the one it is in."""
    frame, found = sheet.frame, rules_of_graha(sheet.frame, graha, sheet.record)
    house, share = frame.house_of(graha), sheet.rules.grahas.own_placement
    seated = [each for each in on_houses(sheet, found, [house]) if not each.summary.lords]
    others = [
        e for e in on_houses(sheet, found, (house, *frame.ruled_by(graha))) if e not in seated
    ]
    return [*(replace(each, weight=share * each.weight) for each in seated), *others] or found


def _verdict(sheet: Sheet, graha: Graha, found: Judged) -> Message:
    lords = [house for house in sheet.named.lords if sheet.frame.lord(house) is graha]
    name = msg("your {graha}", graha=graha)
    if lords:
        name = msg("your {houses} lord, {graha},", houses=houses_named(lords), graha=the(graha))
    where, house = place(sheet, graha), sheet.frame.house_of(graha)
    template = msg("{graha} is {place}, and on balance it is {standing}.")
    taken = [p.house for p in sheet.query.premises if p.graha is graha and p.varga == "D1"]
    if sheet.frame.timed and {*taken} - {None, house} and not sheet.asked.earlier:
        template = msg("Where it does stand, in {sign}, it is on balance {standing}.")
    elif (truth := _is_where_asked(sheet, graha)) is not None:
        template = (
            msg("Yes, {graha} is {place}, and on balance it is {standing}.")
            if truth
            else msg("No, {graha} is {place}, where on balance it is {standing}.")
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


def lordship(sheet: Sheet, graha: Graha) -> Message:
    frame = sheet.frame
    if ruled := frame.ruled_by(graha):
        is_told = sheet.asks("yogakaraka") or {"benefic", "malefic"} & {*sheet.named.states}
        function = Function.NEUTRAL if is_told else function_of(frame, graha)
        return _LORDSHIPS[function].fill(houses=houses_named(ruled))
    host = frame.lord(frame.house_of(graha))
    return msg(
        "A node rules no house, and acts largely for its dispositor, {graha}, which is {place}.",
        graha=the(host),
        place=place(sheet, host),
    )


def _others(sheet: Sheet, graha: Graha, found: Judged) -> Message | None:
    """The company and aspects that the weighing did not name."""
    chart, sign = sheet.chart, sheet.chart.signs[graha]
    reasons = (reason for side in (1, -1) for reason in chief_reasons(sheet, found, side))
    ties = (f for reason in reasons for f in reason.facts if f.relation in ("with", "aspected_by"))
    told = {graha, *(other for fact in ties for other in fact.grahas)}
    beside = [other for other in chart.occupants(sign) if other not in told]
    seeing = [other for other in chart.aspecting(sign) if other not in told and not other.is_node]
    sheet.draft.note(*(Fact(Body(graha), "with", Body(other)) for other in beside))
    sheet.draft.note(*(Fact(Body(graha), "aspected_by", Body(other)) for other in seeing))
    names = {"beside": joined(map(the, beside)), "seeing": joined(map(the, seeing))}
    if beside and seeing:
        return msg("It is also joined by {beside}, and aspected by {seeing}.").fill(**names)
    if beside:
        return msg("It shares the sign with {beside}.").fill(**names)
    return msg("It is also aspected by {seeing}.").fill(**names) if seeing else None


def _setting(sheet: Sheet, graha: Graha, found: Judged) -> list[Message]:
    """Its degree and star, its motion, its dispositor and the houses that it aspects."""
    chart, frame, own = sheet.chart, sheet.frame, placements(sheet.chart)[graha.id]
    assert isinstance(own, Placement)
    said, host = [], chart.lord(own.sign)
    if frame.timed or graha is not MOON:
        sheet.draft.note(Fact(Body(graha), "in_star", own.nakshatra))
        template = (
            msg(
                "It is retrograde at {degree}, in {star}, a star of {lord}, and "
                "aspects the {houses}."
            )
            if own.retrograde
            else msg("It stands at {degree}, in {star}, a star of {lord}.")
            if graha.is_node
            else msg(
                "It stands at {degree}, in {star}, a star of {lord}, and aspects the {houses}."
            )
        )
        seen = chart.tables.aspected_signs[graha][own.sign]
        said.append(
            template.fill(
                degree=arc(own.longitude % 30),
                star=own.nakshatra,
                lord=the(own.nakshatra_lord),
                houses=houses_named(sorted(house_from(frame.first, sign) for sign in seen)),
            )
        )
    if frame.timed and chart.rulebook.strength.dig.strongest_house.get(graha) == own.house:
        said.append(msg("In this house it has full directional strength (digbala)."))
    told = (f for side in (1, -1) for r in chief_reasons(sheet, found, side) for f in r.facts)
    is_new = sheet.asks("dispositor") or all(fact.body is not host for fact in told)
    if host is not graha and is_new and not graha.is_node:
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
    opening = msg("{grahas} are together {place}, and on balance the combination is {lean}.")
    sheet.say(OPENING, opening.fill(grahas=names, place=where, lean=LEANS[lean]))
    if len(grahas) == 2 and (sheet.frame.timed or MOON not in grahas):
        apart = arc(separation(*(chart.longitudes[graha] for graha in grahas)))
        sheet.say(OPENING, msg("They are {arc} apart.", arc=apart))
    for graha in ranked:
        sheet.say("standing", weighed(sheet, the(graha), judge_graha(chart, graha)))
    leads = msg(
        "They act on {matters}, and {graha}, being the better placed, sets the tone: {manner}.",
        graha=the(lead),
        matters=sheet.matters([house]),
        manner=manner(sheet, lead, judge_graha(chart, lead).side),
    )
    sheet.say("meaning", draft.claim(leads, sheet.rules.meanings, map(sheet.frame.seat, grahas)))
    sheet.say(
        "meaning", *rules_told(sheet, _of_the_company(sheet, grahas), None, msg("this conjunction"))
    )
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
    if len(grahas) == 2 and not sheet.named.states:
        sheet.say(OPENING, _tie(sheet, *grahas))
    for graha in grahas:
        own = judge_graha(chart, graha)
        sheet.say(OPENING, *graha_states.answers(sheet, graha), _verdict(sheet, graha, own))
        sheet.say(graha.id, weighed(sheet, the(graha), own), *meaning(sheet, graha, own.side))
    if len({signs[graha] for graha in grahas}) == 1:
        sheet.say("meaning", *rules_told(sheet, _of_the_company(sheet, grahas), None))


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
