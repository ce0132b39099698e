"""One house, or all twelve."""

from functools import partial

from horalens.engine.ask.answer.judging.standing import standing
from horalens.engine.ask.answer.kinds.chart.grahas import tell_when
from horalens.engine.ask.answer.kinds.chart.judgement import (
    Judged,
    judge_graha,
    judge_house,
    rules_of_house,
)
from horalens.engine.ask.answer.kinds.chart.rule_telling import rules_told
from horalens.engine.ask.answer.kinds.chart.sheet import Sheet
from horalens.engine.ask.answer.kinds.chart.telling import lord_in_house, results, seated, weighed
from horalens.engine.ask.answer.results import OPENING, Lean
from horalens.engine.ask.answer.writing.factors import placement
from horalens.engine.canon.facts import Fact
from horalens.engine.core.facts import Body, several
from horalens.engine.core.messages import Message, msg, term
from horalens.engine.core.words import capital, joined, ordinal, series, the
from horalens.engine.vedic.strength.bhava_bala import bhava_bala
from horalens.engine.vedic.strength.shadbala import VIRUPAS_PER_RUPA

SUPPORT: dict[Lean, Message] = {
    "strong": term("a house", "very well supported"),
    "favourable": term("a house", "well supported"),
    "mixed": term("a house", "of middling strength"),
    "difficult": term("a house", "under strain"),
}
_MOST_READ = 3


def read_house(sheet: Sheet) -> None:
    houses = sheet.named.houses or sheet.named.lords
    if not houses or len(houses) > _MOST_READ:
        read_houses(sheet)
        return
    sheet.counted_from_moon()
    sheet.subject = sheet.frame.lord(houses[0])
    if len(houses) > 1:
        sheet.title = msg("your {houses} houses", houses=joined(map(ordinal, houses)))
        for house in houses:
            found = judge_house(sheet.chart, house)
            sheet.say(OPENING, _verdict(sheet, house, found))
            sheet.say(str(house), _outcome(sheet, house, found), *_standing(sheet, house, found))
        return
    (house,) = houses
    sheet.title, judge = (
        msg("your {house} house", house=ordinal(house)),
        partial(judge_house, house=house),
    )
    found = sheet.conclude(SUPPORT[judge(sheet.chart).lean], judge, ("D9",))
    sheet.say(OPENING, _verdict(sheet, house, found), _contents(sheet, house))
    sheet.say("meaning", _outcome(sheet, house, found), *_occupants(sheet, house, found))
    lord, why = _standing(sheet, house, found)
    sheet.say("standing", lord, lord_in_house(sheet, house), why)
    rules = rules_of_house(sheet.frame, house, sheet.record)
    sheet.say("standing", *rules_told(sheet, rules, found.side))
    when = msg("These matters come forward most in {periods}.")
    tell_when(sheet, [sheet.subject], when)


def _verdict(sheet: Sheet, house: int, found: Judged) -> Message:
    sheet.draft.note(Fact(sheet.frame.house(house), "in", sheet.frame.sign(house)))
    return (
        msg("Your {house} house, of {matters}, is {sign}, and on the whole it is {support}.")
        if sheet.frame.timed
        else msg(
            "The {house} from your Moon, of {matters}, is {sign}, and on the whole it is {support}."
        )
    ).fill(
        house=ordinal(house),
        matters=joined(theme.name for theme in sheet.rules.houses.meanings[house].themes[:2]),
        sign=sheet.frame.sign(house),
        support=SUPPORT[found.lean],
    )


def _contents(sheet: Sheet, house: int) -> Message:
    sign, place = sheet.frame.sign(house), sheet.frame.house(house)
    within = sheet.chart.occupants(sign)
    seeing = [graha for graha in sheet.chart.aspecting(sign) if not graha.is_node]
    for graha in within:
        sheet.draft.clause(sheet.frame.seat(graha))
    if seeing:
        sheet.draft.note(Fact(place, "aspected_by", several(map(Body, seeing))))
    return {
        (True, True): msg("It holds {within}, and is aspected by {seeing}."),
        (True, False): msg("It holds {within}, and no planet aspects it."),
        (False, True): msg("It is empty, which is no fault, and is aspected by {seeing}."),
        (False, False): msg("It is empty and unaspected, so it goes as its lord does."),
    }[bool(within), bool(seeing)].fill(
        within=joined(map(the, within)), seeing=joined(map(the, seeing))
    )


def _standing(sheet: Sheet, house: int, found: Judged) -> list[Message | None]:
    lord = sheet.frame.lord(house)
    stands = standing(sheet.frame, lord, (house,))
    sheet.draft.role(lord, sheet.frame.lord_role(house))
    where = placement(sheet.draft, stands)
    return [
        msg(
            "The {house} lord, {graha}, is {place}.",
            house=ordinal(house),
            graha=the(lord),
            place=where,
        ),
        weighed(sheet, msg("the house"), found),
    ]


def _outcome(sheet: Sheet, house: int, found: Judged) -> Message:
    frame, lord = sheet.frame, sheet.frame.lord(house)
    sentence = (
        msg("From the {house} house, expect fair results in {matters}, in step with your effort."),
        msg("The {house} house promises {results}."),
        msg("With the {house} house as it is, allow for {results}."),
    )[found.side].fill(
        house=ordinal(house),
        results=results(sheet, [house], found.side),
        matters=sheet.matters([house]),
    )
    facts = [frame.seat(lord, role=frame.lord_role(house))]
    return sheet.draft.claim(sentence, sheet.rules.meanings, facts, found.side)


def _occupants(sheet: Sheet, house: int, found: Judged) -> list[Message]:
    """One that goes against the house's own conclusion is told with both its sides."""
    within = sheet.chart.occupants(sheet.frame.sign(house))[:_MOST_READ]
    sides = {graha: judge_graha(sheet.chart, graha).side for graha in within}
    return [seated(sheet, g, side if side != -found.side else 0) for g, side in sides.items()]


def read_houses(sheet: Sheet) -> None:
    chart, frame = sheet.chart, sheet.frame
    sheet.title = msg("your twelve houses")
    sheet.counted_from_moon()
    found = {house: judge_house(chart, house) for house in range(1, 13)}
    ranked = sorted(found, key=lambda house: -found[house].points)
    best, worst = ranked[0], ranked[-1]
    sheet.subject = frame.lord(worst)
    opening = msg(
        "Counting from {sign}, your best-supported houses are the {best}, "
        "and the least supported are the {worst}.",
        sign=frame.first,
        best=joined(map(ordinal, ranked[:3])),
        worst=joined(map(ordinal, ranked[:-3:-1])),
    )
    sheet.say(OPENING, opening)
    for house in (*ranked[:2], worst) if best != worst else ():
        own = found[house]
        sheet.say(str(house), _outcome(sheet, house, own), *_standing(sheet, house, own))
    columns = [
        msg("House"),
        msg("Stands for"),
        msg("Sign"),
        msg("Lord"),
        msg("Holds"),
        msg("Reading"),
    ]
    rows: list[list[object]] = [
        [
            ordinal(house),
            capital(sheet.matters([house])),
            frame.sign(house).label,
            msg(
                "{graha}, in the {house}",
                graha=(lord := frame.lord(house)),
                house=ordinal(frame.house_of(lord)),
            ),
            series(chart.occupants(frame.sign(house))) or None,
            capital(SUPPORT[own.lean]),
        ]
        for house, own in found.items()
    ]
    if sheet.asks("bhava_bala") and isinstance(balas := bhava_bala(chart), tuple):
        columns.append(msg("Bhava bala (rupas)"))
        for row, bala in zip(rows, balas, strict=True):
            row.append(
                round(bala.total / VIRUPAS_PER_RUPA, 2) if type(bala.total) is float else None
            )
    sheet.table(msg("The twelve houses"), columns, rows)
