"""What the things that a question names are, from the glossary and the rulebook's own tables."""

from collections.abc import Iterator
from itertools import starmap
from typing import NamedTuple

from horalens.engine.ask.query.query import Named
from horalens.engine.core.messages import Message, msg
from horalens.engine.core.words import (
    arc,
    capital,
    joined,
    number,
    ordinal,
    position,
    series,
    the,
)
from horalens.engine.core.zodiac import SIGNS, Graha, Nakshatra, Sign
from horalens.engine.matching.labels import KOOTA_MEANINGS, KOOTAS
from horalens.engine.readings.answers.lookup.bazi_words import GODS_BY_TERM, bazi_sentences
from horalens.engine.rules.conditions.words import HOUSE_GROUPS
from horalens.engine.rules.rulebook import Rulebook
from horalens.engine.rules.schema.base import Rule
from horalens.engine.rules.schema.matching import MAXIMUM
from horalens.engine.rules.schema.vargas import VARGA_NAMES
from horalens.engine.vedic.labels import GANAS

# These are mostly said round another word: "the sign Leo", "in Vedic astrology".
FRAMING = ("astrology", "chart", "planet", "bazi")
_QUALIFYING = {
    "house": ("houses", "lords", "grahas"),
    "lord": ("houses", "lords", "signs", "stars"),
    "star_lord": ("stars",),
    "sign": ("signs", "states", "grahas"),
    "nakshatra": ("stars",),
    "varga": ("vargas",),
    "yoga": ("yogas", "families"),
    "dosha": ("yogas",),
    "karaka": ("karakas", "grahas"),
    "gem": ("stones", "grahas"),
}
_MOTIONS = (msg("movable"), msg("fixed"), msg("dual"))
_ELEMENTS = (msg("fiery"), msg("earthy"), msg("airy"), msg("watery"))
_HOUSE_KINDS = {
    "kendra": msg("a kendra"),
    "trikona": msg("a trikona"),
    "upachaya": msg("an upachaya"),
    "dusthana": msg("a dusthana"),
}


class Said(NamedTuple):
    """A sentence, and the rule that it is taken from."""

    text: str
    rule: Rule


class Definition(NamedTuple):
    """`kind` and `name` say what is defined: ("graha", Graha.SUN), ("term", "lagna")."""

    kind: str
    name: object
    said: tuple[Said, ...]


def chief_terms(named: Named) -> list[str]:
    """Without the words that only frame or qualify another."""
    names = [
        name
        for name in named.terms
        if name not in FRAMING and not any(getattr(named, f) for f in _QUALIFYING.get(name, ()))
    ]
    narrower = {*names} - {"house", "lord", "sign", "lagna"}
    return [name for name in names if not (narrower and name in ("house", "lord"))]


def definitions(named: Named, rulebook: Rulebook) -> list[Definition]:
    """Of all but yogas. A graha beside a state or a term is what that is asked of."""
    glossary, terms = rulebook.glossary, chief_terms(named)
    states = [state for state in named.states if state in glossary.states]
    found = [Definition("state", s, (*_state(s, named.grahas, rulebook),)) for s in states]
    found += (Definition("term", t, (*_term(t, named.grahas, rulebook),)) for t in terms)
    for kind, table, names in (
        ("karaka", glossary.karakas, named.karakas),
        ("family", glossary.families, named.families),
    ):
        found += (Definition(kind, n, (Said(table[n], glossary),)) for n in names if n in table)
    found += (
        Definition("varga", v, (*_varga(v, rulebook),)) for v in named.vargas if v in VARGA_NAMES
    )
    stones = named.stones or (named.grahas if "gem" in named.terms else ())
    found += (Definition("stone", graha, (_stone(graha, rulebook),)) for graha in stones)
    if not (states or stones or terms):
        found += (Definition("graha", g, (*_graha(g, rulebook),)) for g in named.grahas)
    found += (Definition("lord", h, (_lord(h, rulebook),)) for h in named.lords)
    found += (Definition("house", h, (*_house(h, rulebook),)) for h in named.houses)
    found += (Definition("sign", s, (*_sign(s, rulebook),)) for s in named.signs)
    found += (Definition("star", s, (*_star(s, rulebook),)) for s in named.stars)
    return [each for each in found if each.said]


def _term(name: str, grahas: tuple[Graha, ...], rulebook: Rulebook) -> Iterator[Said]:
    glossary, cycle = rulebook.glossary, rulebook.grahas.vimshottari
    for graha in grahas if name in ("dasha", "mahadasha") else ():
        says = msg("The mahadasha of {graha} lasts {years} years.")
        yield Said(says.fill(graha=the(graha), years=cycle.years[graha]), cycle)
    if name in glossary.terms:
        yield Said(glossary.terms[name], glossary)
    if (koota := name.removesuffix("_koota")) in KOOTAS:
        rule = getattr(rulebook.matching, koota)
        says = msg(
            "In guna milan it stands for {means}, and carries {points} of the {most} points."
        )
        yield Said(
            says.fill(means=KOOTA_MEANINGS[koota], points=number(rule.max), most=MAXIMUM), rule
        )
    elif name == "aspect":
        yield from _aspects(rulebook)
    elif name == "guna_milan":
        threshold = rulebook.matching.threshold
        says = msg("Together they carry {most} points, and {least} is the traditional minimum.")
        yield Said(says.fill(most=MAXIMUM, least=number(threshold.points)), threshold)
    elif name == "vimshottari" or (name in ("dasha", "mahadasha") and not grahas):
        order = joined(msg("{graha} {years}", graha=g, years=cycle.years[g]) for g in cycle.order)
        says = msg("The Vimshottari periods run in this order, in years: {order}, making {total}.")
        yield Said(says.fill(order=order, total=sum(cycle.years.values())), cycle)
    elif name not in glossary.terms or name in GODS_BY_TERM:
        yield from starmap(Said, bazi_sentences(name, rulebook))


def _aspects(rulebook: Rulebook) -> Iterator[Said]:
    for rule, says in (
        (
            rulebook.grahas.aspects,
            msg("Counted from the graha, the full aspects fall on {aspects}."),
        ),
        (
            rulebook.grahas.node_aspects,
            msg("Schools differ on the nodes; Horalens takes {aspects}."),
        ),
    ):
        alike: dict[tuple[int, ...], list[Graha]] = {}
        for graha, houses in rule.houses.items():
            alike.setdefault(houses, []).append(graha)
        each = (
            msg(
                "the {houses} for {grahas}",
                houses=joined(map(ordinal, houses)),
                grahas=joined(map(the, grahas)),
            )
            for houses, grahas in alike.items()
            if houses
        )
        if aspects := series(each, "; "):
            yield Said(says.fill(aspects=aspects), rule)


def _state(name: str, grahas: tuple[Graha, ...], rulebook: Rulebook) -> Iterator[Said]:
    """The figures of the grahas named come before the meaning, and those of all after it."""
    rules, meaning = rulebook.grahas, Said(rulebook.glossary.states[name], rulebook.glossary)
    rule = (
        rules.combustion if name == "combust" else rules.lords if name == "own" else rules.dignity
    )
    figures = [said for graha in grahas or Graha if (said := _figure(name, graha, rulebook))]
    listed = [Said(capital(msg("{figures}.", figures=joined(figures))), rule)] if figures else []
    if grahas and not figures and _figure(name, Graha.MARS, rulebook):
        listed = [
            Said(
                msg(
                    "This rulebook gives no such place to {grahas}.",
                    grahas=joined(map(the, grahas)),
                ),
                rule,
            )
        ]
    yield from (*listed, meaning) if grahas else (meaning, *listed)


def _figure(state: str, graha: Graha, rulebook: Rulebook) -> Message | None:
    rules, name = rulebook.grahas, the(graha)
    seat, orb = rules.dignity.grahas.get(graha), rules.combustion.orbs.get(graha)
    if state == "combust" and orb:
        says = (
            msg("{graha} is combust within {orb}°")
            if orb.direct == orb.retrograde
            else msg("{graha} is combust within {orb}° ({back}° when retrograde)")
        )
        return says.fill(graha=name, orb=number(orb.direct), back=number(orb.retrograde))
    if state == "own" and (signs := _ruled(graha, rulebook)):
        return msg("{graha} rules {signs}", graha=name, signs=joined(signs))
    if seat and state == "exalted":
        return msg("{graha} is exalted in {sign}", graha=name, sign=seat.exalted)
    if seat and state == "debilitated":
        return msg("{graha} is debilitated in {sign}", graha=name, sign=seat.exalted.step(6))
    if seat and state == "moolatrikona" and (span := seat.moolatrikona):
        says = msg("{graha} has it in {sign} {start}°–{end}°")
        return says.fill(graha=name, sign=span.sign, start=number(span.start), end=number(span.end))
    return None


def _ruled(graha: Graha, rulebook: Rulebook) -> list[Sign]:
    return [sign for sign in SIGNS if rulebook.grahas.lords.signs[sign] is graha]


def _graha(graha: Graha, rulebook: Rulebook) -> Iterator[Said]:
    rules, glossary = rulebook.grahas, rulebook.glossary
    yield Said(
        msg(
            "{graha} stands for {matters}.",
            graha=capital(the(graha)),
            matters=glossary.grahas[graha],
        ),
        glossary,
    )
    if graha.is_node:
        yield Said(
            msg(
                "It is one of the two points where the Moon's path crosses the Sun's, and acts "
                "much like the lord of its sign and the grahas with it."
            ),
            glossary,
        )
    else:
        exalted = rules.dignity.grahas[graha].exalted
        says = msg("It rules {signs}, is exalted in {exalted} and is debilitated in {fallen}.")
        yield Said(
            says.fill(
                signs=joined(_ruled(graha, rulebook)), exalted=exalted, fallen=exalted.step(6)
            ),
            rules.dignity,
        )
        bonds = rules.friendship.natural[graha]
        says = (
            msg("Its natural friends are {friends}, and it is at odds with {enemies}.")
            if bonds.enemies
            else msg("Its natural friends are {friends}, and it has no enemy.")
        )
        yield Said(
            says.fill(
                friends=joined(map(the, bonds.friends)), enemies=joined(map(the, bonds.enemies))
            ),
            rules.friendship,
        )
    yield Said(
        msg("Its mahadasha lasts {years} years.", years=rules.vimshottari.years[graha]),
        rules.vimshottari,
    )


def _stone(graha: Graha, rulebook: Rulebook) -> Said:
    says = msg(
        "The gem of {graha} is {gem}. It is worn to strengthen that graha, and so only where it "
        "does good for the lagna."
    )
    return Said(says.fill(graha=the(graha), gem=rulebook.glossary.gems[graha]), rulebook.glossary)


def _house(house: int, rulebook: Rulebook) -> Iterator[Said]:
    glossary = rulebook.glossary
    yield Said(
        msg(
            "The {nth} house stands for {matters}.",
            nth=ordinal(house),
            matters=glossary.houses[house],
        ),
        glossary,
    )
    if kinds := [
        kind for name, kind in _HOUSE_KINDS.items() if HOUSE_GROUPS[name] >> (house - 1) & 1
    ]:
        yield Said(msg("Among the houses it counts as {kinds}.", kinds=joined(kinds)), glossary)


def _lord(house: int, rulebook: Rulebook) -> Said:
    says = msg(
        "The {nth} lord is the graha that rules the sign in the {nth} house. It carries that "
        "house's affairs ({matters}) to the house where it stands."
    )
    return Said(
        says.fill(nth=ordinal(house), matters=rulebook.glossary.houses[house]), rulebook.glossary
    )


def _sign(sign: Sign, rulebook: Rulebook) -> Iterator[Said]:
    rules, glossary = rulebook.grahas, rulebook.glossary
    says = msg("{sign} is the {nth} sign, {motion} and {element}, and is ruled by {lord}.")
    yield Said(
        says.fill(
            sign=sign,
            nth=ordinal(sign + 1),
            motion=_MOTIONS[sign % 3],
            element=_ELEMENTS[sign % 4],
            lord=the(rules.lords.signs[sign]),
        ),
        rules.lords,
    )
    yield Said(msg("It stands for {matters}.", matters=glossary.signs[sign]), glossary)
    for graha, seat in rules.dignity.grahas.items():
        if seat.exalted in (sign, sign.step(6)):
            says = (
                msg("{graha} is exalted there.")
                if seat.exalted is sign
                else msg("{graha} is debilitated there.")
            )
            yield Said(says.fill(graha=capital(the(graha))), rules.dignity)


def _star(star: Nakshatra, rulebook: Rulebook) -> Iterator[Said]:
    rules, order = rulebook.grahas, rulebook.grahas.vimshottari.order
    start, end = (round(edge * 40 / 3, 6) for edge in (star, star + 1))
    says = msg("{star} is the {nth} nakshatra, ruled by {lord}, and runs from {start} to {end}.")
    yield Said(
        says.fill(
            star=star,
            nth=ordinal(star + 1),
            lord=the(order[star % len(order)]),
            start=position(start),
            end=position(end),
        ),
        rules.vimshottari,
    )
    own = rules.nakshatras.stars[star]
    says = msg("Its deity is {deity}, its symbol {symbol}, and its gana {gana}.")
    yield Said(
        says.fill(deity=own.deity, symbol=rulebook.glossary.symbols[star], gana=GANAS[own.gana]),
        rules.nakshatras,
    )


def _varga(name: str, rulebook: Rulebook) -> Iterator[Said]:
    rule, parts = rulebook.vargas.divisions[name], VARGA_NAMES[name]
    if parts == 1:
        says = msg("The {name} ({varga}) is the birth chart itself, and is read for {matter}.")
    elif rule.spans:
        says = msg(
            "The {name} ({varga}) is a divisional chart that gives each stretch of a sign to "
            "another sign, and is read for {matter}."
        )
    else:
        says = msg(
            "The {name} ({varga}) is the divisional chart that cuts each sign into {parts} parts "
            "of {width}, and is read for {matter}."
        )
    yield Said(
        says.fill(
            name=rule.name, varga=name, parts=parts, width=arc(30 / parts), matter=rule.read_for
        ),
        rule,
    )
    if name == "D9":
        yield Said(
            msg(
                "It is the most used after the birth chart, and also shows how much of its "
                "promise each graha can keep."
            ),
            rulebook.glossary,
        )
    elif name == "D10":
        yield Said(msg("In practice that means career and public life."), rulebook.glossary)
