"""The bhava chalit, and KP's cusps and sub lords."""

from collections.abc import Sequence

from horalens.engine.ask.answer.kinds.chart.sheet import Sheet, houses_named
from horalens.engine.ask.answer.results import CLOSING, OPENING
from horalens.engine.core.messages import Message, msg, plural, term
from horalens.engine.core.trace import Withheld
from horalens.engine.core.words import arc, ordinal, position, the
from horalens.engine.core.zodiac import GRAHAS, Graha
from horalens.engine.vedic.chalit import Chalit, chalit, chalit_step, moved_grahas, moves_told
from horalens.engine.vedic.kp import Kp, KpPoint, kp, kp_step

_MOST = 3
_POSITION, _STAR_LORD, _SUB_LORD = msg("Position"), msg("Star lord"), msg("Sub lord")


def read_chalit(sheet: Sheet) -> None:
    chart, sheet.title = sheet.chart, msg("your bhava chalit")
    if isinstance(found := chalit(chart), Withheld):
        said = msg("The bhava chalit is drawn round the lagna's degree, so it needs a birth time.")
        sheet.say(OPENING, said)
        return
    sheet.draft.steps.append(chalit_step(chart))
    moved, named = moved_grahas(chart, found), sheet.grahas[:_MOST]
    for graha in named:
        sheet.say(OPENING, _in_chalit(sheet, found, graha))
    if not named:
        sheet.say(OPENING, moves_told(chart, found))
        rows = ((g.label, sheet.frame.house_of(g), found.houses[g]) for g in GRAHAS)
        columns = (msg("Graha"), msg("House by sign"), msg("House in the chalit"))
        sheet.table(msg("Bhava chalit"), columns, rows, moved)
    sheet.draft.rests_on += (f"chalit.{graha.id}" for graha in named or moved)
    if set(named or moved) & set(moved):
        said = msg(
            "The chalit draws each house round a degree, starting from the lagna's, {lagna}, so a "
            "house can reach into the next sign. Those who use it read a graha's results from its "
            "chalit house, while its sign, dignity and lordships stay as they are.",
            lagna=position(chart.positions.ascendant),
        )
        sheet.say("meaning", said)


def _in_chalit(sheet: Sheet, found: Chalit, graha: Graha) -> Message:
    own, house = sheet.frame.house_of(graha), found.houses[graha]
    sheet.draft.note(sheet.frame.seat(graha))
    said = (
        msg("{graha}, at {place}, is in the {house} in the chalit too, which runs {span}.")
        if own == house
        else msg(
            "{graha}, at {place}, is in the {own} by sign, but in the chalit it is in the {house}, "
            "which runs {span}."
        )
    )
    start, end = (position(found.starts[at % 12]) for at in (house - 1, house))
    return said.fill(
        graha=the(graha),
        place=position(sheet.chart.longitudes[graha]),
        own=ordinal(own),
        house=ordinal(house),
        span=msg("from {start} to {end}", start=start, end=end),
    )


def read_kp(sheet: Sheet) -> None:
    found, step, named = kp(sheet.chart), kp_step(sheet.chart.rulebook), sheet.named
    sheet.title = msg("your KP cusps and sub lords")
    sheet.draft.steps.append(step)
    houses, grahas = [*dict.fromkeys((*named.houses, *named.lords))][:_MOST], named.grahas[:_MOST]
    if sheet.asks("lagna") and not houses:
        houses = [1]
    for graha in grahas:
        _tell_graha(sheet, graha, found.grahas[graha])
    if isinstance(found.cusps, Withheld):
        if houses or not grahas:
            said = msg("I cannot give the KP cusps of this chart.")
            sheet.say(OPENING, said, found.cusps.reason)
    else:
        for house in houses or ([] if grahas else [1]):
            _tell_cusp(sheet, found, found.cusps, house)
    if not (houses or grahas):
        _tables(sheet, found)
    if grahas or not (houses and isinstance(found.cusps, Withheld)):
        sheet.say(CLOSING, step.fact)


def _tell_graha(sheet: Sheet, graha: Graha, point: KpPoint) -> None:
    if isinstance(point.star_lord, Withheld) or isinstance(point.sub_lord, Withheld):
        said = msg("{graha} changed its sub that day, so its sub lord needs a birth time.")
        sheet.say(OPENING, said.fill(graha=the(graha)))
        return
    said = msg(
        "In KP {graha} is at {place}, in the star of {star} and the sub of {sub}.",
        graha=the(graha),
        place=position(point.longitude),
        star=the(point.star_lord),
        sub=the(point.sub_lord),
    )
    sheet.say(OPENING, said)


def _tell_cusp(sheet: Sheet, found: Kp, cusps: Sequence[KpPoint], house: int) -> None:
    cusp = cusps[house - 1]
    sub, star, margin = cusp.sub_lord, cusp.star_lord, cusp.margin
    assert isinstance(sub, Graha)
    assert isinstance(star, Graha)
    assert not isinstance(margin, Withheld)
    sheet.draft.rests_on.append(f"kp.cusp{house}")
    said = msg(
        "The sub lord of your {house} cusp is {sub}: the cusp is at {place}, in the star of "
        "{star}.",
        house=ordinal(house),
        sub=the(sub),
        place=position(cusp.longitude),
        star=the(star),
    )
    sheet.say(OPENING, said)
    part, through = f"cusp {house}", found.grahas[sub].star_lord
    sheet.say(part, _signifies(sheet, found, cusps, sub))
    if isinstance(through, Graha) and through is not sub:
        said = msg("It is in the star of {star}, whose houses KP weighs above its own.")
        sheet.say(part, said.fill(star=the(through)), _signifies(sheet, found, cusps, through))
    said = msg(
        "The cusp is {arc} from the nearer edge of its sub, so this rests on an exact birth time.",
        arc=arc(min(margin)),
    )
    sheet.say(part, said)


def _signifies(sheet: Sheet, found: Kp, cusps: Sequence[KpPoint], graha: Graha) -> Message:
    house = found.house_of(graha)
    assert not isinstance(house, Withheld)
    ruled = [n for n, cusp in enumerate(cusps, 1) if sheet.chart.lord(cusp.sign) is graha]
    values = {"graha": the(graha), "house": ordinal(house)}
    if not ruled:
        return msg("By these cusps {graha} stands in the {house} house.", **values)
    return plural(
        "By these cusps {graha} stands in the {house} house, and rules the {ruled} cusp.",
        "By these cusps {graha} stands in the {house} house, and rules the {ruled} cusps.",
        count=len(ruled),
        ruled=houses_named(ruled),
        **values,
    )


def _tables(sheet: Sheet, found: Kp) -> None:
    def cells(point: KpPoint) -> tuple[object, ...]:
        lords = (point.star_lord, point.sub_lord)
        return position(point.longitude), *(
            g.label if isinstance(g, Graha) else None for g in lords
        )

    columns = (_POSITION, _STAR_LORD, _SUB_LORD)
    if not isinstance(found.cusps, Withheld):
        rows = ((house, *cells(cusp)) for house, cusp in enumerate(found.cusps, 1))
        sheet.table(msg("KP cusps and sub lords"), (msg("Cusp"), *columns), rows)
    houses = (h if isinstance(h, int) else None for h in map(found.house_of, GRAHAS))
    placed = ((g.label, *cells(found.grahas[g]), h) for g, h in zip(GRAHAS, houses, strict=True))
    sheet.table(msg("The grahas in KP"), (msg("Graha"), *columns, term("chart", "House")), placed)
