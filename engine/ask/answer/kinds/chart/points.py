"""The chara karakas, the arudhas and the special points."""

from horalens.engine.ask.answer.judging.standing import standing
from horalens.engine.ask.answer.judging.testimony import rules_that_hold
from horalens.engine.ask.answer.kinds.chart.grahas import STANDINGS, tell_when
from horalens.engine.ask.answer.kinds.chart.judgement import judge_graha
from horalens.engine.ask.answer.kinds.chart.rule_telling import on_houses, rules_told
from horalens.engine.ask.answer.kinds.chart.sheet import Sheet
from horalens.engine.ask.answer.kinds.chart.telling import manner
from horalens.engine.ask.answer.results import OPENING
from horalens.engine.ask.answer.writing.factors import placement
from horalens.engine.canon.facts import Fact
from horalens.engine.core.facts import Body, Keyword
from horalens.engine.core.messages import Message, msg
from horalens.engine.core.trace import Withheld
from horalens.engine.core.words import arc, capital, joined, ordinal, position, the
from horalens.engine.core.zodiac import Sign, house_from
from horalens.engine.rules.conditions.summary import Summary
from horalens.engine.rules.schema.canon import CanonRule
from horalens.engine.vedic.arudhas import arudhas
from horalens.engine.vedic.karakas import chara_karakas
from horalens.engine.vedic.labels import KARAKAS, POINTS
from horalens.engine.vedic.special_points import special_points
from horalens.engine.vedic.vargas import varga
from horalens.engine.wording import terms

_PADAS = {"arudha_lagna": 1, "upapada": 12}
# The houses whose matters a rule must speak of, to be told of a point.
_READ_FOR = {"arudha_lagna": (10, 11), "upapada": (7,), "karakamsha": (1, 5, 9, 10)}


def read_karakas(sheet: Sheet) -> None:
    sheet.title = msg("your chara karakas")
    if not sheet.frame.timed:
        said = msg(
            "The chara karakas go by exact degrees, the Moon's among them, so they "
            "need a birth time."
        )
        sheet.say(OPENING, said)
        return
    karakas = chara_karakas(sheet.chart)
    roles = sheet.named.karakas or ("atma",)
    for role in roles[:2]:
        if role in karakas:
            _tell_karaka(sheet, role, alone=len(roles) == 1)
        else:
            said = msg("This rulebook's scheme of karakas leaves out {role}.")
            sheet.say(OPENING, said.fill(role=terms.KARAKAS[f"{role}karaka"]))
    meanings = sheet.rules.meanings.karakas
    rows = (
        (KARAKAS[role], graha.label, arc(sheet.chart.longitudes[graha] % 30), meanings.get(role))
        for role, graha in karakas.items()
    )
    columns = (msg("Karaka"), msg("Graha"), msg("Degree"), msg("Stands for"))
    sheet.table(capital(sheet.title), columns, rows)


def _tell_karaka(sheet: Sheet, role: str, *, alone: bool) -> None:
    chart, draft = sheet.chart, sheet.draft
    graha = sheet.subject = chara_karakas(chart)[role]
    found, navamsa = judge_graha(chart, graha), varga(chart, 9).signs[graha]
    fact = Fact(Body(graha), "among", Keyword("karaka", f"{role}karaka"))
    draft.note(fact, Fact(Body(graha), "placed", navamsa, 9))
    draft.rests_on.append(f"karaka.{role}")
    said = msg(
        "{graha} is {role} in your chart, at {degree} of its sign.",
        graha=the(graha),
        role=terms.KARAKAS[f"{role}karaka"],
        degree=arc(chart.longitudes[graha] % 30),
    )
    sheet.say(OPENING, said)
    if role == "atma":
        said = msg("Its navamsa sign, {sign}, is your karakamsha.", sign=navamsa)
        sheet.say(OPENING, said)
    table = {"amatya": "work", "atma": "nature"}.get(role)
    said = msg(
        "As the significator of {matter}, {graha} points to {meaning}.",
        matter=sheet.rules.meanings.karakas.get(role, KARAKAS[role]),
        graha=the(graha),
        meaning=draft.signifies(table, graha) if table else manner(sheet, graha, found.side),
    )
    if role == "dara":
        traits = draft.signifies("partner", graha)
        said = msg("As the significator of the spouse, {graha} points to someone {traits}.")
        said = said.fill(graha=the(graha), traits=traits)
    where = placement(draft, standing(sheet.frame, graha))
    stands = msg("It is {place}, and on the whole it is {standing}.")
    sheet.say(role, draft.claim(said, sheet.rules.meanings, [fact]))
    sheet.say(role, stands.fill(place=where, standing=STANDINGS[found.lean]))
    if role == "atma":
        lesson = msg("The lesson that it sets is to outgrow {flaw}.")
        sheet.say(role, lesson.fill(flaw=draft.signifies("flaw", graha)))
    if alone:
        _tell_rules(sheet, role, "karakamsha" if role == "atma" else f"{role}karaka")
        tell_when(sheet, [graha], msg("It comes forward most in {periods}."))


def _tell_rules(sheet: Sheet, part: str, word: str) -> None:
    """Those whose condition names a point. None that is adverse is offered unasked."""

    def names_it(rule: CanonRule, _summary: Summary) -> bool:
        return any(node.value == word or node.op == word for node in rule.when.tree.walk())

    found = rules_that_hold(sheet.chart, None, sheet.record, keep=names_it)
    plain = [rule for rule in found if len(rule.clauses) == 1 and not rule.finding.rule.name]
    if houses := _READ_FOR.get(word):
        plain = on_houses(sheet, plain, houses)
    sheet.say(part, *rules_told(sheet, plain, None))


def read_points(sheet: Sheet) -> None:
    sheet.title = msg("the special points of your chart")
    if sheet.asks("argala"):
        said = msg(
            "I do not compute argala, so I cannot read that for you. I can read the arudhas, "
            "the special lagnas and the chara karakas."
        )
        sheet.say(OPENING, said)
        return
    if sheet.asks("karakamsha") or sheet.named.karakas:
        read_karakas(sheet)
        return
    padas, points = arudhas(sheet.chart), special_points(sheet.chart)
    if isinstance(padas, Withheld):
        sheet.say(OPENING, msg("The arudhas and the special lagnas need a birth time."))
        return
    for name in filter(sheet.asks, points):
        if not isinstance(point := points[name], Withheld):
            sheet.draft.rests_on.append(f"point.{name}")
            _tell_point(sheet, name, POINTS[name], point.sign)
    for name in filter(sheet.asks, _PADAS):
        sheet.draft.rests_on.append(f"arudha.A{_PADAS[name]}")
        label = terms.words_for(Keyword("point", name))
        _tell_point(sheet, name, label, padas[_PADAS[name] - 1])
    for house in sheet.named.houses[:2] if not sheet.draft.parts[OPENING] else ():
        label = msg("the arudha of the {house}", house=ordinal(house))
        _tell_point(sheet, f"A{house}", label, padas[house - 1])
    if not sheet.draft.parts[OPENING]:
        said = msg(
            "Your arudha lagna is {first}, and your upapada is {last}; the table has the rest."
        )
        sheet.say(OPENING, said.fill(first=padas[0], last=padas[-1]))
        rows: list[tuple[object, object]] = [
            (f"A{n}", pada.label) for n, pada in enumerate(padas, 1)
        ]
        for name, point in points.items():
            if not isinstance(point, Withheld):
                rows.append(
                    (
                        POINTS[name],
                        position(point.longitude) if point.longitude else point.sign.label,
                    )
                )
        sheet.table(capital(sheet.title), (msg("Point"), msg("Sign")), rows)


def _tell_point(sheet: Sheet, name: str, label: Message, sign: Sign) -> None:
    chart, lord = sheet.chart, sheet.chart.lord(sign)
    house, sheet.subject = house_from(sheet.frame.first, sign), lord
    said = msg(
        "{point} falls in {sign}, your {house} house.", point=label, sign=sign, house=ordinal(house)
    )
    sheet.say(OPENING, said)
    if meaning := sheet.rules.meanings.points.get(name):
        sheet.say(OPENING, msg("It is read for {meaning}.", meaning=meaning))
    within = chart.occupants(sign)
    sheet.draft.note(*map(sheet.frame.seat, within))
    said = (
        msg("{point} holds {within}, and its lord, {graha}, is {place}.")
        if within
        else msg("{point} is empty, and its lord, {graha}, is {place}.")
    ).fill(
        point=label,
        within=joined(map(the, within)),
        graha=the(lord),
        place=placement(sheet.draft, standing(sheet.frame, lord)),
    )
    sheet.say(name, said)
    if meaning:
        side = judge_graha(chart, lord).side
        said = msg(
            "So in the matter of {meaning}, {graha} brings {manner}.",
            meaning=meaning,
            graha=the(lord),
            manner=manner(sheet, lord, side),
        )
        sheet.say(
            name, sheet.draft.claim(said, sheet.rules.meanings, [sheet.frame.seat(lord)], side)
        )
    _tell_rules(sheet, name, name)
