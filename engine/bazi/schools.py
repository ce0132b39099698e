"""Useful and taboo gods by four schools, or as a practitioner sets them."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

from horalens.engine.bazi.chart import BaziChart
from horalens.engine.bazi.terms import Term, steps_of
from horalens.engine.core.errors import InputError, quoted
from horalens.engine.core.ganzhi import ELEMENTS, Element, Group
from horalens.engine.core.trace import Step, Withheld
from horalens.engine.core.words import joined, percent
from horalens.engine.rules.schema.bazi import Relation, Relations

School = Literal["strength", "climate", "pattern", "bridging", "override"]
SCHOOL_TITLES: dict[School, str] = {
    "strength": "Strength-balancing",
    "climate": "Climate",
    "pattern": "Pattern",
    "bridging": "Bridging",
    "override": "Your own gods",
}
Elements = tuple[Element, ...]


@dataclass(frozen=True, slots=True)
class Gods:
    """One school's choice. `assistants` are supportive, whatever they generate or control."""

    school: School
    useful: Elements
    taboo: Elements
    terms: tuple[Term, ...]
    assistants: Elements = ()
    doubts: tuple[Term, ...] = ()

    @property
    def relations(self) -> tuple[Relation, ...]:
        """What each of the five elements is to these gods."""
        return _relations(self.useful, self.taboo, self.assistants)

    def steps(self, rule: Relations) -> tuple[Step, ...]:
        """How the gods were chosen, and then what each element is worth."""
        wording = "{0} {2}. | It counts as {1}: {3:+}."
        reasons = (_relation(e, self.useful, self.taboo, self.assistants) for e in ELEMENTS)
        worth = [
            Term(rule, wording, (element, relation, reason, rule.points[relation]))
            for element, (relation, reason) in zip(ELEMENTS, reasons, strict=True)
        ]
        return steps_of([*self.terms, *worth])


@lru_cache(maxsize=4096)
def _relations(useful: Elements, taboo: Elements, assistants: Elements) -> tuple[Relation, ...]:
    return tuple(_relation(element, useful, taboo, assistants)[0] for element in ELEMENTS)


def _relation(
    element: Element, useful: Elements, taboo: Elements, assistants: Elements
) -> tuple[Relation, str]:
    if element in useful:
        return "useful", "is a useful god"
    if element in taboo:
        return "taboo", "is a taboo god"
    if element in assistants:
        return "supportive", "assists the useful god"
    for god in useful:
        if element.step(1) is god:
            return "supportive", f"generates useful {god.label.lower()}"
        if element.step(2) is god:
            return "adverse", f"controls useful {god.label.lower()}"
    return "neutral", "neither generates nor controls a useful god"


def by_strength(chart: BaziChart) -> Gods:
    rule, units = chart.rules.schools.strength, chart.units
    if not chart.strength.leans_strong:
        choice, state = rule.weak, "weak"
    elif units[chart.element(Group.RESOURCE)] > units[chart.element(Group.COMPANION)]:
        choice, state = rule.strong_by_resource, "strong, with more resource than companion"
    else:
        choice, state = rule.strong_by_companion, "strong, with no more resource than companion"
    useful = tuple(map(chart.element, choice.useful))
    taboo = max(map(chart.element, choice.taboo), key=units.__getitem__)
    wording = (
        "With {0:%} support the day master counts as {1}. | "
        "{2} are useful ({3}); the largest of {4} is taboo ({5})."
    )
    values = (chart.strength.support, state, choice.useful, useful, choice.taboo, taboo)
    return Gods("strength", useful, (taboo,), (Term(rule, wording, values),))


def by_climate(chart: BaziChart) -> Gods:
    rule, master, month = chart.rules.schools.climate, chart.day_master, chart.pillars.month.branch
    primary, *helpers = rule.table[master][month]
    useful, controller = primary.element, primary.element.step(-2)
    assistants = tuple(dict.fromkeys(s.element for s in helpers if s.element is not useful))
    taboo = () if controller in assistants else (controller,)
    wording = (
        "{0} born in a {1} month needs {2}; assistants: {3}. | "
        "{4} is useful; its controller, {5}, is taboo unless it is an assistant."
    )
    term = Term(rule, wording, (master, month, primary, tuple(helpers), useful, controller))
    doubts: tuple[Term, ...] = ()
    if month in rule.disputed.get(master, ()):
        wording = (
            "Sources differ on what {0} needs first in a {1} month. | The climate school uses {2}."
        )
        doubts = (Term(chart.rules.confidence, wording, (master, month, primary)),)
    return Gods("climate", (useful,), taboo, (term,), assistants, doubts)


def by_pattern(chart: BaziChart) -> Gods:
    rule, stem, pattern = chart.rules.schools.pattern, chart.pattern_stem, chart.pattern
    choice = rule.patterns[pattern]
    visible = {god.group for god in chart.visible_gods}
    helper = next((group for group in choice.useful if group in visible), choice.useful[0])
    useful, taboo = chart.element(helper), tuple(map(chart.element, choice.taboo))
    month = chart.pillars.month.branch
    how = "is the main stem" if stem is chart.main_stem(month) else "is the first visible stem"
    why = "the first that is visible" if helper in visible else "the first, as none is visible"
    wording = (
        "{0} ({1}) {2} of the month branch {3}: the {4} pattern. | "
        "Its helpers are {5}. The useful one is {6} ({7}), {8}; {9} is taboo ({10})."
    )
    fact = (stem, chart.god(stem), how, month, pattern)
    values = (*fact, choice.useful, helper, useful, why, choice.taboo, taboo)
    return Gods("pattern", (useful,), taboo, (Term(rule, wording, values),))


def by_bridging(chart: BaziChart) -> Gods | Withheld:
    rule, units = chart.rules.schools.bridging, chart.units
    whole = sum(units)
    least, ceiling = rule.each_at_least, rule.bridge_below
    # Each element stands between its mother, who controls its child, and that child.
    sides = [(units[element - 1], units[(element + 1) % 5]) for element in ELEMENTS]
    bridges = [
        bridge
        for bridge in ELEMENTS
        if min(sides[bridge]) * least.denominator >= least.numerator * whole
        and units[bridge] * ceiling.denominator < ceiling.numerator * whole
    ]
    if not bridges:
        return Withheld(
            "Bridging does not apply: no element controls another with each holding at least "
            f"{percent(least)} of the balance and the one between them under {percent(ceiling)}."
        )
    bridge = max(bridges, key=lambda between: sum(sides[between]))
    trio = (bridge.step(-1), bridge.step(1), bridge)
    wording = (
        "{0} ({3:%}) controls {1} ({4:%}), and {2} between them holds {5:%}. | "
        "When each holds at least {6:%} and the bridge is under {7:%}, the bridge is useful."
    )
    values = (*trio, *map(chart.share, trio), least, ceiling)
    return Gods("bridging", (bridge,), (), (Term(rule, wording, values),))


SCHOOLS: dict[School, Callable[[BaziChart], Gods | Withheld]] = {
    "strength": by_strength,
    "climate": by_climate,
    "pattern": by_pattern,
    "bridging": by_bridging,
}


def overridden(chart: BaziChart, useful: Sequence[Element], taboo: Sequence[Element]) -> Gods:
    """A practitioner's gods. An empty side keeps what is left of the strength school's."""
    if both := [element for element in useful if element in taboo]:
        raise InputError(
            "INVALID_GODS", f"{joined(both)} cannot be both useful and taboo. Choose one side."
        )
    usual = by_strength(chart)
    liked = tuple(dict.fromkeys(useful or [e for e in usual.useful if e not in taboo]))
    feared = tuple(dict.fromkeys(taboo or [e for e in usual.taboo if e not in useful]))
    if not liked:
        raise InputError(
            "INVALID_GODS",
            f"With {joined(feared).lower()} taboo, no useful god is left. Name a useful one too.",
        )
    rule = "The practitioner's choice stands"
    if not (useful and taboo):
        rule += f"; the {'taboo' if useful else 'useful'} side is the strength-balancing school's"
    term = Term(chart.rules.relations, "Useful: {0}. Taboo: {1}. | {2}.", (liked, feared, rule))
    return Gods("override", liked, feared, (term,))


def gods_by_school(
    chart: BaziChart, useful: Sequence[Element] = (), taboo: Sequence[Element] = ()
) -> dict[School, Gods | Withheld]:
    """Every school's gods. The first leads the reading: the override, if there is one."""
    found = {school: choose(chart) for school, choose in SCHOOLS.items()}
    return {"override": overridden(chart, useful, taboo), **found} if useful or taboo else found


def parse_elements(names: Iterable[str]) -> Elements:
    """Read elements by English name or character."""
    known = {name: e for e in ELEMENTS for name in (e.label.lower(), e.character)}
    try:
        return tuple(known[name.lower()] for name in names)
    except KeyError as error:
        choices = joined(ELEMENTS, "or").lower()
        raise InputError(
            "INVALID_GODS", f"{quoted(error.args[0])} is not an element. Choose from {choices}."
        ) from None
