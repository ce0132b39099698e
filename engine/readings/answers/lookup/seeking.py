"""The corpus's rules on a placement or a topic, found by the structure of their conditions."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from horalens.engine.ask.query.query import Premise, Query
from horalens.engine.ask.retrieval.facts import Clauses, clauses_of, terms
from horalens.engine.core.facts import Keyword
from horalens.engine.core.messages import Message, msg
from horalens.engine.core.named import Named
from horalens.engine.core.words import ordinal, series, the
from horalens.engine.core.zodiac import MOON, SATURN, Graha
from horalens.engine.rules.conditions.words import POINTS
from horalens.engine.rules.rulebook import Rulebook, corpus_of
from horalens.engine.rules.schema.canon import CanonRule
from horalens.engine.wording.terms import words_for

_SETTINGS = frozenset({"transit", "dasha", "navamsa"})
_PERIOD_TERMS = ("dasha", "mahadasha", "antardasha", "vimshottari")
_TESTS = ("relation", "compare", "circumstance")


class Sought(NamedTuple):
    """A rule must state one term of each of the `needs`, in just these `settings`."""

    label: Message
    needs: tuple[frozenset[str], ...]
    settings: frozenset[str] = frozenset()
    premise: Premise | None = None


class Entry(NamedTuple):
    """`tests` counts what its condition asks."""

    id: str
    rule: CanonRule
    clauses: Clauses
    settings: frozenset[str]
    tests: int

    @property
    def text(self) -> str | None:
        return self.rule.source.citation.text if self.rule.source.citation else None


@lru_cache(maxsize=4)
def entries(rulebook: Rulebook) -> tuple[Entry, ...]:
    """The corpus, the yogas and the doshas."""
    rules: Mapping[str, CanonRule] = {
        **corpus_of(rulebook).rules,
        **rulebook.yogas.rules,
        **rulebook.doshas.rules,
    }
    found = []
    for key, rule in rules.items():
        clauses = clauses_of(rule.when)
        settings = frozenset(name for name in _SETTINGS if frozenset({name}) in clauses)
        tests = sum(node.op in _TESTS for node in rule.when.tree.walk())
        if rule.source.citation or rule.name:
            found.append(Entry(key, rule, clauses, settings, tests))
    return tuple(found)


def rules_on(sought: Sought, rulebook: Rulebook) -> list[Entry]:
    """Those with the fewest further conditions come first, and then the narrowest.

    A remedy is no result of a placement, and is left out.
    """
    of_a_sub_period = any(name.startswith("antardasha_") for need in sought.needs for name in need)

    def breadth(entry: Entry) -> int | None:
        held = [
            min((len(c) for c in entry.clauses if c & need), default=0) for need in sought.needs
        ]
        return sum(held) if all(held) else None

    found = [
        (entry.tests, wide, at, entry)
        for at, entry in enumerate(entries(rulebook))
        if entry.rule.domains != ("remedies",)
        if entry.settings == sought.settings and (wide := breadth(entry))
        if of_a_sub_period or not any(n.startswith("antardasha") for c in entry.clauses for n in c)
    ]
    return [each[-1] for each in sorted(found)]


def rules_of_topic(topic: str, rulebook: Rulebook, *, dated: bool) -> list[Entry]:
    """Those on its chief fine matter come first, and among them the simplest.

    A verse that is mostly on other things is given only if there is no other.
    """
    ranked, close = [], set()
    asks = [
        (name.removeprefix("-"), -1 if name.startswith("-") else 1)
        for name in rulebook.topics.style_of(topic).asks
    ]
    for at, entry in enumerate(entries(rulebook)):
        sides = [effect.sides for effect in entry.rule.effects if not effect.never]
        on_point = [rank for rank, (name, _) in enumerate(asks) if any(name in s for s in sides)]
        if on_point and bool(entry.settings - {"navamsa"}) == dated:
            name, way = asks[on_point[0]]
            speaks_for = sum(each.get(name) == way for each in sides) / len(entry.rule.effects)
            ranked.append((on_point[0], -speaks_for, entry.tests, at, entry))
            foremost = sum(next(iter(each), None) == name for each in sides)
            if 2 * foremost >= len(entry.rule.effects):
                close.add(entry.id)
    found = [each[-1] for each in sorted(ranked)]
    return [entry for entry in found if entry.id in close] or found


def sought_by(query: Query, rulebook: Rulebook) -> list[Sought]:
    named = query.named
    premises = [p for p in query.premises if p.about not in ("yoga", "dasha", "sade_sati")]
    if "sade_sati" in named.terms or "dhaiya" in named.terms:
        houses = (
            rulebook.transits.sade_sati.houses.values() if "sade_sati" in named.terms else (4, 8)
        )
        return [_transit(SATURN, house) for house in houses]
    if named.grahas and "transit" in named.terms:
        over_moon = (1,) * (MOON in named.grahas[1:])
        return [_transit(named.grahas[0], house) for house in named.houses or over_moon or (None,)]
    if any(name in named.terms for name in _PERIOD_TERMS) and (named.grahas or named.lords):
        return [_period(query)]
    if "D9" in named.vargas:
        premises = [replace(each, varga="D9") for each in premises or _implied(query)]
    return [
        each for premise in premises or _implied(query) if (each := _placement(premise, rulebook))
    ]


def mentioning(query: Query, rulebook: Rulebook) -> Sought | None:
    """The rules that name a chara karaka or a point, whatever they say of it."""
    keywords = [
        *(Keyword("karaka", f"{role}karaka") for role in query.named.karakas),
        *(
            Keyword("point", name)
            for name in query.named.terms
            if name in POINTS and name != "lagna"
        ),
    ]
    if not keywords:
        return None
    stated = (name for entry in entries(rulebook) for clause in entry.clauses for name in clause)
    need = frozenset(name for name in stated if keywords[0].name in name)
    settings = frozenset({"navamsa"} if keywords[0].name == "karakamsha" else ())
    return Sought(words_for(keywords[0]), (need,), settings) if need else None


def _implied(query: Query) -> Iterator[Premise]:
    """The placement that bare names make: a graha or a lord, with a house, a sign or a state."""
    named = query.named
    house = next(iter(named.houses), 1 if "lagna" in named.terms else None)
    sign, state = next(iter(named.signs), None), next(iter(named.states), None)
    if named.lords:
        yield Premise(
            about="graha",
            lord_of=named.lords[0],
            house=house,
            state=state,
            beside=next(iter(named.grahas), None),
        )
    elif named.stars and named.grahas in ((), (MOON,)):
        yield from (Premise(about="star", star=star) for star in named.stars)
    elif len(named.grahas) == 2:
        yield Premise(
            about="graha", graha=named.grahas[0], beside=named.grahas[1], house=house, sign=sign
        )
    elif len(named.grahas) == 1:
        yield Premise(about="graha", graha=named.grahas[0], house=house, sign=sign, state=state)
    elif sign is not None and not named.grahas:
        yield Premise(about="lagna" if house == 1 else "moon_sign", sign=sign)
    elif state and not named.grahas:
        yield Premise(about="graha", state=state)


def _id(member: Named) -> str:
    return member.name.lower().replace("_", "")


def _needs(subject: str, verb: str, target: str) -> frozenset[str]:
    return frozenset(terms(subject, verb, target))


def _transit(graha: Graha, house: int | None) -> Sought:
    if house is None:
        label = msg("the transits of {graha}", graha=the(graha))
    else:
        label = msg(
            "the transit of {graha} through the {nth} from the Moon",
            graha=the(graha),
            nth=ordinal(house),
        )
    need = frozenset(
        f"{_id(graha)}_in_h{h}_from_moon" for h in ([house] if house else range(1, 13))
    )
    return Sought(label, (need,), frozenset({"transit"}))


def _period(query: Query) -> Sought:
    grahas, lords = query.named.grahas, query.named.lords
    names = [*map(_id, grahas), *(f"lord{house}" for house in lords)]
    labels = [*map(the, grahas), *(msg("the {nth} lord", nth=ordinal(house)) for house in lords)]
    if len(names) > 1:
        label = msg("the antardasha of {sub} in the dasha of {main}", main=labels[0], sub=labels[1])
        wanted = [f"dasha_{names[0]}", f"antardasha_{names[1]}"]
    elif "antardasha" in query.named.terms:
        label, wanted = msg("the antardasha of {lord}", lord=labels[0]), [f"antardasha_{names[0]}"]
    else:
        label, wanted = msg("the dasha of {lord}", lord=labels[0]), [f"dasha_{names[0]}"]
    return Sought(label, tuple(frozenset({name}) for name in wanted), frozenset({"dasha"}))


def _placement(premise: Premise, rulebook: Rulebook) -> Sought | None:
    if premise.about == "lagna" and premise.sign is not None:
        return Sought(
            msg("{sign} as the lagna", sign=premise.sign), (_needs("h1", "in", _id(premise.sign)),)
        )
    graha = MOON if premise.about in ("moon_sign", "star") else premise.graha
    if premise.lord_of:
        subject, who = f"lord{premise.lord_of}", msg("the {nth} lord", nth=ordinal(premise.lord_of))
    else:
        subject, who = ("planet", msg("a planet")) if graha is None else (_id(graha), the(graha))
    needs, words = [], []
    if premise.beside is not None:
        needs.append(_needs(subject, "with", _id(premise.beside)))
        words.append(msg("with {graha}", graha=the(premise.beside)))
    if premise.house:
        needs.append(_needs(subject, "in", f"h{premise.house}"))
        words.append(msg("in the {nth} house", nth=ordinal(premise.house)))
    if premise.sign is not None:
        lord = rulebook.grahas.lords.signs[premise.sign]
        need = _needs(subject, "in", _id(premise.sign)) | _needs(
            subject, "in", f"sign_of_{_id(lord)}"
        )
        for state in ("exalted", "debilitated"):
            if _seats(subject, replace(premise, state=state), rulebook) & need:
                need |= _needs(subject, "is", state) | _needs("planet", "is", state)
        needs.append(need)
        words.append(msg("in {place}", place=premise.sign))
    if premise.star is not None:
        needs.append(_needs(subject, "in", _id(premise.star)))
        words.append(msg("in {place}", place=premise.star))
    if premise.state and premise.sign is None:
        of_any = _needs("planet", "is", premise.state)
        needs.append(
            _needs(subject, "is", premise.state) | _seats(subject, premise, rulebook) | of_any
        )
        words.append(msg("when {state}", state=words_for(Keyword("state", premise.state))))
    if premise.varga != "D1":
        words.append(msg("in the {varga}", varga=premise.varga))
    settings = frozenset({"D1": (), "D9": ("navamsa",)}.get(premise.varga, (premise.varga,)))
    label = msg("{who} {placed}", who=who, placed=series(words, " "))
    return (
        Sought(label, tuple(needs), settings, replace(premise, about="graha", graha=graha))
        if needs
        else None
    )


def _seats(subject: str, premise: Premise, rulebook: Rulebook) -> frozenset[str]:
    """A graha's exaltation or debilitation is also a sign."""
    seat = None if premise.graha is None else rulebook.grahas.dignity.grahas.get(premise.graha)
    steps = {"exalted": 0, "debilitated": 6}.get(premise.state or "")
    if seat is None or steps is None:
        return frozenset()
    return _needs(subject, "in", _id(seat.exalted.step(steps)))
