"""Gulika, Mandi, the five upagrahas of the Sun, and pranapada."""

from horalens.engine.ask.answer.kinds.chart.sheet import Sheet
from horalens.engine.ask.answer.results import OPENING
from horalens.engine.canon.facts import Fact
from horalens.engine.core.facts import Keyword
from horalens.engine.core.messages import msg, term
from horalens.engine.core.trace import NO_BIRTH_TIME, Withheld
from horalens.engine.core.words import joined, number, ordinal, position, the
from horalens.engine.core.zodiac import house_from, nakshatra_of
from horalens.engine.vedic.special_points import Point
from horalens.engine.vedic.upagrahas import UPAGRAHAS, shadow_point
from horalens.engine.wording.terms import SHADOW_POINTS

_SATURNS = ("gulika", "mandi")


def read_shadow_points(sheet: Sheet) -> None:
    names = [name for name in (*_SATURNS, "pranapada") if sheet.asks(name)]
    sheet.title = joined(SHADOW_POINTS[name] for name in names) or msg("the upagrahas")
    if sheet.asks("upagraha"):
        _tell_upagrahas(sheet)
        names = names or ["gulika"]
    points = {name: shadow_point(sheet.chart, name) for name in names}
    for name, point in points.items():
        if isinstance(point, Point):
            _tell_point(sheet, name, point)
    if missing := [name for name, point in points.items() if isinstance(point, Withheld)]:
        said = (
            msg("Without a birth time I cannot place {points}, which goes by the hour.")
            if points[missing[0]] == NO_BIRTH_TIME
            else msg(
                "The Sun did not both rise and set there that day, so I cannot place {points}."
            )
        )
        sheet.say(OPENING, said.fill(points=joined((SHADOW_POINTS[n] for n in missing), "or")))


def _tell_point(sheet: Sheet, name: str, point: Point) -> None:
    assert point.longitude is not None
    draft, label, house = (
        sheet.draft,
        SHADOW_POINTS[name],
        house_from(sheet.frame.first, point.sign),
    )
    company = sheet.chart.occupants(point.sign)
    draft.note(*map(sheet.frame.seat, company))
    draft.rests_on.append(f"point.{name}")
    draft.steps.append(point.step)
    said = (
        msg("{point} is at {place}, in your {house} house, with {grahas}.")
        if company
        else msg("{point} is at {place}, in your {house} house.")
    ).fill(
        point=label,
        place=position(point.longitude),
        house=ordinal(house),
        grahas=joined(map(the, company)),
    )
    sheet.say(OPENING, said if sheet.asks(name) else None)
    if name not in _SATURNS:
        minutes = number(sheet.chart.rulebook.points.pranapada.minutes_per_sign)
        said = msg(
            "It moves a sign in {minutes} minutes, so it is used mainly to test a birth time."
        )
        sheet.say(name, said.fill(minutes=minutes))
        return
    rule, place = sheet.chart.rulebook.points.gulika_effects, sheet.frame.house(house)
    # Gulika and Mandi often share a house, and their effect is told once.
    if any(fact.object == place for claim in draft.claims for fact in claim.facts):
        return
    said = msg("In the {house}, {point} is said to give {effect}")
    sentence = draft.sourced(
        said.fill(house=ordinal(house), point=label, effect=rule.houses[house]), rule.source
    )
    side = (house in rule.good_houses) - (house not in (*rule.good_houses, *rule.mixed_houses))
    fact = Fact(Keyword("point", name), "in", place)
    sheet.say("effects", draft.claim(sentence, rule, [fact], side))
    if side < 0:
        said = msg("It is a minor point, and counts for less than the house's lord and occupants.")
        sheet.say("effects", said)


def _tell_upagrahas(sheet: Sheet) -> None:
    placed = {
        UPAGRAHAS[name]: (point.longitude or 0, house_from(sheet.frame.first, point.sign))
        for name in UPAGRAHAS
        if isinstance(point := shadow_point(sheet.chart, name), Point)
    }
    each = (
        msg("{point} in the {house}", point=label, house=ordinal(house))
        for label, (_, house) in placed.items()
    )
    sheet.say(OPENING, msg("By house, you have {points}.", points=joined(each)))
    sheet.counted_from_moon()
    rows = (
        (label, position(at), nakshatra_of(at).label, house)
        for label, (at, house) in placed.items()
    )
    columns = (msg("Point"), msg("Position"), msg("Nakshatra"), term("chart", "House"))
    title = msg("The upagrahas") if sheet.frame.timed else msg("The upagrahas at noon")
    sheet.table(title, columns, rows)
