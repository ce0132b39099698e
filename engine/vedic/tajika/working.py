"""How each part of an annual chart was found, as steps."""

from collections.abc import Iterator

from horalens.engine.core.messages import Message, msg, plural, term
from horalens.engine.core.trace import Step, Withheld
from horalens.engine.core.words import (
    arc,
    capital,
    joined,
    number,
    ordinal,
    percent,
    position,
    sentences,
    series,
    the,
)
from horalens.engine.core.zodiac import (
    GRAHAS,
    MOON,
    SUN,
    Graha,
    nakshatra_fraction,
    nakshatra_of,
)
from horalens.engine.rules.schema.tajika import LAGNA
from horalens.engine.vedic.dashas.vimshottari import nakshatra_lord
from horalens.engine.vedic.strength.place import from_debilitation
from horalens.engine.vedic.tajika.mudda import counted_moon
from horalens.engine.vedic.tajika.offices import aspect_on_lagna, office_bearers, year_lord
from horalens.engine.vedic.tajika.sahams import sahams
from horalens.engine.vedic.tajika.strength import five_fold
from horalens.engine.vedic.tajika.year import AnnualChart, TajikaYear

PART_LABELS = {
    "sign": term("five-fold", "Sign"),
    "hadda": term("five-fold", "Hadda"),
    "decan": term("five-fold", "Decan"),
    "navamsha": term("five-fold", "Navamsa"),
    "exaltation": term("five-fold", "Exaltation"),
}
ASPECT_LABELS = {
    "friendly": term("Tajika aspect", "friendly"),
    "hostile": term("Tajika aspect", "hostile"),
    "neutral": term("Tajika aspect", "none"),
}
_REGARDS = {
    "friendly": msg("{graha} aspects it as a friend."),
    "hostile": msg("{graha} aspects it as an enemy."),
    "neutral": msg("{graha} does not aspect it."),
}


def figure(strength: float) -> str:
    """It is never rounded up, which could take it across a threshold."""
    return f"{int(strength * 100) / 100:.2f}"


def strength_text(annual: AnnualChart, graha: Graha) -> Message:
    """ "12.31 of 20"."""
    points, most = five_fold(annual.chart)[graha].total, annual.rules.strength.out_of
    return msg("{points} of {maximum}", points=figure(points), maximum=number(most))


def annual_steps(year: TajikaYear, annual: AnnualChart) -> Iterator[Step]:
    """All but the strengths."""
    yield return_step(year)
    yield muntha_step(year, annual)
    yield from filter(None, (_offices_step(annual), year_lord_step(annual)))
    yield from saham_steps(annual).values()
    yield mudda_step(year)


def return_step(year: TajikaYear) -> Step:
    rule, count = year.natal.rulebook.tajika.solar_return, year.completed_years
    if rule.instant == "mean":
        says = plural(
            "Cast the chart {count} mean sidereal year later.",
            "Cast the chart {count} mean sidereal years later.",
            count=count,
        )
    else:
        says = plural(
            "Cast the chart for the instant when it is there again, {count} year later.",
            "Cast the chart for the instant when it is there again, {count} years later.",
            count=count,
        )
    sun = position(year.natal.longitudes[SUN])
    return rule.step(msg("At birth the Sun was at {sun}.", sun=sun), says)


def muntha_step(year: TajikaYear, annual: AnnualChart) -> Step:
    fact = plural(
        "The birth lagna is {lagna}, and {count} year is complete, which gives {muntha}.",
        "The birth lagna is {lagna}, and {count} years are complete, which gives {muntha}.",
        count=year.completed_years,
        lagna=annual.birth_lagna,
        muntha=annual.muntha,
    )
    says = msg(
        "The muntha moves on a sign each year, and does well in the {houses} of the annual chart.",
        houses=joined(map(ordinal, annual.rules.muntha.good_houses), "or"),
    )
    return annual.rules.muntha.step(fact, says)


def _offices_step(annual: AnnualChart) -> Step | None:
    if isinstance(annual.by_day, Withheld):
        return None
    if annual.by_day:
        fact = msg("The year begins by day, with {lagna} rising and the Sun in {sign}.")
    else:
        fact = msg("The year begins by night, with {lagna} rising and the Moon in {sign}.")
    says = msg(
        "The lord of that sign holds an office, and so does the lagna's tri-rashi lord for that "
        "half of the day. The other three go to the lords of the muntha and of the two lagnas."
    )
    sign = annual.chart.signs[SUN if annual.by_day else MOON]
    return annual.rules.office_bearers.step(fact.fill(lagna=annual.lagna, sign=sign), says)


def year_lord_step(annual: AnnualChart) -> Step | None:
    if isinstance(lord := year_lord(annual), Withheld):
        return None
    bearers = dict.fromkeys(g for g in office_bearers(annual).values() if isinstance(g, Graha))
    each = (
        msg(
            "{graha} has {strength} in the {house} (aspect: {aspect})",
            graha=the(graha),
            strength=strength_text(annual, graha),
            house=ordinal(annual.house_of(graha)),
            aspect=ASPECT_LABELS[aspect_on_lagna(annual, graha)],
        )
        for graha in bearers
    )
    fact = msg("Of the office-bearers, {each}.", each=series(each, "; "))
    return annual.rules.year_lord.step(fact, msg("The year's lord is {rule}.", rule=lord.chosen_as))


def strength_steps(annual: AnnualChart, graha: Graha) -> Iterator[Step]:
    """Their points add up to its five-fold strength."""
    rule, (divisions, points) = annual.rules.strength, five_fold(annual.chart)[graha]
    scale = rule.out_of / sum(rule.points.values())
    for part, earned in points.items():
        if part not in divisions:
            away = arc(from_debilitation(annual.chart, graha))
            fact = msg("{graha} is {arc} from its deepest fall.", graha=the(graha), arc=away)
            says = msg("It earns that share of 180°.")
        elif (division := divisions[part]).regard == "own":
            fact = msg("{graha} is in its own.", graha=the(graha))
            says = msg("It earns all the points.")
        else:
            fact = sentences(
                capital(
                    msg("{graha} is in that of {lord}.", graha=the(graha), lord=the(division.lord))
                ),
                capital(_REGARDS[division.regard].fill(graha=the(division.lord))),
            )
            says = msg(
                "It earns {share} of the points.", share=percent(rule.shares[division.regard])
            )
        told = series((PART_LABELS[part], capital(fact)), ": ")
        yield rule.step(told, says, earned, scale * rule.points[part])


def saham_steps(annual: AnnualChart) -> dict[str, Step]:
    if isinstance(found := sahams(annual), Withheld):
        return {}
    rule = annual.rules.sahams
    names = {LAGNA: msg("the lagna")} | {graha.id: the(graha) for graha in GRAHAS}
    names |= {name: formula.name for name, formula in rule.formulas.items()}
    steps = {}
    for name, saham in found.items():
        add, take, base = (names[each] for each, _ in saham.terms)
        places = (
            msg("{point} is at {place}", point=names[each], place=position(longitude))
            for each, longitude in saham.terms
        )
        says = (
            msg(
                "{saham} is {add} less {take} plus {base}, and one sign more, since {base} is not "
                "on the way from {take} to {add}."
            )
            if saham.has_extra_sign
            else msg("{saham} is {add} less {take} plus {base}.")
        )
        steps[name] = rule.step(
            capital(msg("{clause}.", clause=joined(places))),
            says.fill(saham=names[name], add=add, take=take, base=base),
        )
    return steps


def mudda_step(year: TajikaYear) -> Step:
    rulebook, (moon, places) = year.natal.rulebook, counted_moon(year)
    rule, star = rulebook.tajika.mudda, nakshatra_of(moon)
    if rule.starts_from == "birth_star":
        fact = msg("At birth the Moon had passed {share} of {star}, whose lord is {lord}.")
        start = plural(
            "Mudda dasha starts a place on from that lord, for {count} completed year.",
            "Mudda dasha starts a place on from that lord for each of {count} completed years.",
            count=places,
        )
    else:
        fact = msg("The annual Moon has passed {share} of {star}, whose lord is {lord}.")
        start = msg("Mudda dasha starts with that lord.")
    balance = msg("That share of the first period is kept for the end of the year.")
    lord, share = the(nakshatra_lord(star, rulebook)), percent(nakshatra_fraction(moon))
    return rule.step(
        fact.fill(share=share, star=star, lord=lord),
        sentences(start, balance if rule.balance else None),
    )
