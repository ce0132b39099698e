"""How stems and branches meet: within a chart, and with the pillars of time. No score moves."""

from collections.abc import Iterable, Iterator, Mapping
from itertools import combinations
from typing import Literal, NamedTuple

from horalens.engine.bazi.chart import BaziChart
from horalens.engine.bazi.labels import PILLAR_OF
from horalens.engine.bazi.spans import Span
from horalens.engine.core.ganzhi import Branch, Element, Pillar, Stem
from horalens.engine.core.messages import Message, msg, term
from horalens.engine.core.trace import Step
from horalens.engine.core.words import capital, joined, lowered
from horalens.engine.rules.schema.base import Rule

Kind = Literal[
    "clash", "full_punishment", "punishment", "self_punishment", "harm", "stem_clash",
    "three_combination", "three_meeting", "six_combination", "half_combination", "stem_combination",
]  # fmt: skip
Offence = Literal["same", "clash", "punishment", "harm", "break"]

KINDS: dict[Kind, Message] = {
    "clash": term("interaction", "clash"),
    "full_punishment": term("interaction", "full punishment"),
    "punishment": term("interaction", "punishment"),
    "self_punishment": term("interaction", "self-punishment"),
    "harm": term("interaction", "harm"),
    "stem_clash": term("interaction", "stem clash"),
    "three_combination": term("interaction", "three-combination"),
    "three_meeting": term("interaction", "three-meeting"),
    "six_combination": term("interaction", "six-combination"),
    "half_combination": term("interaction", "half combination"),
    "stem_combination": term("interaction", "stem combination"),
}
"""The weightiest conflict comes first, and the unions last. A half combination, two branches of
a trine, is noted only between two people."""
UNIONS: tuple[Kind, ...] = (
    "three_combination", "three_meeting", "six_combination", "half_combination", "stem_combination",
)  # fmt: skip
OFFENCES: dict[Offence, Message] = {
    "same": term("Tai Sui", "repeats"),
    "clash": term("Tai Sui", "clashes with"),
    "punishment": term("Tai Sui", "punishes"),
    "harm": term("Tai Sui", "harms"),
    "break": term("Tai Sui", "breaks"),
}
_NATAL = ("year", "month", "day", "hour")


class Interaction(NamedTuple):
    """`places` name the pillars, earliest first. A three-branch union has an `element`."""

    kind: Kind
    places: tuple[str, ...]
    members: tuple[Stem | Branch, ...]
    rule: Rule
    element: Element | None = None

    @property
    def label(self) -> Message:
        if self.element is None:
            return KINDS[self.kind]
        return msg("{kind} of {element}", kind=KINDS[self.kind], element=lowered(self.element))

    @property
    def parties(self) -> Message:
        return joined(
            msg("{member} in {pillar}", member=member, pillar=PILLAR_OF[place])
            for member, place in zip(self.members, self.places, strict=True)
        )

    @property
    def step(self) -> Step:
        fact = msg("{parties} form a {kind}.", parties=self.parties, kind=self.label)
        return self.rule.step(capital(fact), msg("It is noted, and moves no score."))


def natal_interactions(chart: BaziChart) -> list[Interaction]:
    return _among(chart, chart.pillars.known())


def visitors_in(span: Span) -> dict[str, Pillar]:
    """Without a luck pillar that is withheld, or has not begun."""
    luck = {"luck": span.luck} if isinstance(span.luck, Pillar) else {}
    return luck | {"annual": span.annual}


def visiting_interactions(chart: BaziChart, visitors: Mapping[str, Pillar]) -> list[Interaction]:
    """Those in which a pillar of time, "luck" or "annual", takes part."""
    found = _among(chart, {**chart.pillars.known(), **visitors})
    return [each for each in found if not visitors.keys().isdisjoint(each.places)]


def between_branches(chart: BaziChart, one: Branch, other: Branch) -> Iterator[tuple[Kind, Rule]]:
    rules, extras = chart.rules, chart.rulebook.bazi_extras.interactions
    punishments = extras.punishments
    if (one, other) in chart.tables.clashes:
        yield "clash", rules.clash
    if one is other and one in punishments.selves:
        yield "self_punishment", punishments
    groups = (g for g in punishments.groups if len(g) == 2 or not punishments.only_complete)
    if _paired(one, other, groups):
        yield "punishment", punishments
    if _paired(one, other, extras.harms.pairs):
        yield "harm", extras.harms
    if (one, other) in chart.tables.harmonies:
        yield "six_combination", rules.relationships


def between_stems(chart: BaziChart, one: Stem, other: Stem) -> Iterator[tuple[Kind, Rule]]:
    unions = chart.rulebook.bazi_extras.interactions.stem_combinations
    if (one, other) in chart.tables.stem_clashes:
        yield "stem_clash", chart.rules.day_master_clash
    if _paired(one, other, unions.pairs):
        yield "stem_combination", unions


def tai_sui(chart: BaziChart, annual: Branch) -> tuple[Offence, ...]:
    """How a year's branch offends the birth year's, if it does."""
    own, rule = chart.pillars.year.branch, chart.rulebook.bazi_extras.interactions.tai_sui
    kinds = {kind for kind, _ in between_branches(chart, own, annual)}
    offences: dict[Offence, bool] = {
        "same": own is annual,
        "clash": "clash" in kinds,
        "punishment": not kinds.isdisjoint(("punishment", "self_punishment")),
        "harm": "harm" in kinds,
        "break": _paired(own, annual, rule.breaks),
    }
    return tuple(offence for offence, holds in offences.items() if holds)


def _paired(
    one: Stem | Branch, other: Stem | Branch, groups: Iterable[tuple[Stem | Branch, ...]]
) -> bool:
    return one is not other and any(one in group and other in group for group in groups)


def _among(chart: BaziChart, pillars: Mapping[str, Pillar]) -> list[Interaction]:
    found = [*_pairs(chart, pillars), *_triples(chart, pillars)]
    return sorted(found, key=lambda each: list(KINDS).index(each.kind))


def _pairs(chart: BaziChart, pillars: Mapping[str, Pillar]) -> Iterator[Interaction]:
    adjacent_only = chart.rulebook.bazi_extras.interactions.reach.adjacent_only
    for (first, one), (second, other) in combinations(pillars.items(), 2):
        if adjacent_only and second in _NATAL and _NATAL.index(second) - _NATAL.index(first) > 1:
            continue
        for kind, rule in between_branches(chart, one.branch, other.branch):
            yield Interaction(kind, (first, second), (one.branch, other.branch), rule)
        for kind, rule in between_stems(chart, one.stem, other.stem):
            yield Interaction(kind, (first, second), (one.stem, other.stem), rule)


def _triples(chart: BaziChart, pillars: Mapping[str, Pillar]) -> Iterator[Interaction]:
    """Each set once, at the earliest pillars that complete it."""
    punishments = chart.rulebook.bazi_extras.interactions.punishments
    sets: list[tuple[Kind, tuple[Branch, ...], Rule, Element | None]] = [
        ("full_punishment", group, punishments, None)
        for group in punishments.groups
        if len(group) == 3
    ]
    for triad in chart.tables.triads:
        union: Kind = "three_combination" if triad.kind == "trine" else "three_meeting"
        sets.append((union, triad.branches, chart.rules.combination, triad.element))
    for kind, branches, rule, element in sets:
        held: dict[Branch, str] = {}
        for place, pillar in pillars.items():
            if pillar.branch in branches:
                held.setdefault(pillar.branch, place)
        if len(held) == len(branches):
            yield Interaction(kind, tuple(held.values()), tuple(held), rule, element)
