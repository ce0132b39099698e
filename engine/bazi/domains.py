"""The terms that set career, wealth, relationships and health apart from the overall score."""

from collections.abc import Iterator
from fractions import Fraction
from typing import Literal, NamedTuple

from horalens.engine.bazi.chart import BaziChart
from horalens.engine.bazi.schools import Gods
from horalens.engine.bazi.terms import Term
from horalens.engine.core.ganzhi import God, Group, Pillar, Stem
from horalens.engine.rules.schema.base import Rule

Domain = Literal["career", "wealth", "relationships", "health"]
DOMAINS: tuple[Domain, ...] = ("career", "wealth", "relationships", "health")

_STAR = "{0}, {1}, is {2}"
_PARTNERS = {Group.OFFICER: Group.RESOURCE, Group.RESOURCE: Group.OFFICER}


class Layer(NamedTuple):
    """A pillar of time ("annual", "luck" or "month"), and how much its terms count."""

    name: str
    pillar: Pillar
    reach: Fraction


class _Star(NamedTuple):
    """A stem that a layer brings: its own, or the main hidden stem of its branch."""

    stem: Stem
    place: str
    god: God
    reach: Fraction


class DomainTerms:
    """What some layers bring to a chart. All but career's useful stars is common to the schools."""

    def __init__(self, chart: BaziChart, layers: tuple[Layer, ...]) -> None:
        self._chart = chart
        self._stars = [star for layer in layers for star in _stars(chart, layer)]
        self._common: dict[Domain, list[Term]] = {
            "career": list(_career_meetings(chart, layers, self._stars)),
            "wealth": list(_wealth(chart, self._stars)),
            "relationships": list(_relationships(chart, layers, self._stars)),
            "health": [term for layer in layers for term in _health(chart, layer)],
        }

    def under(self, gods: Gods) -> dict[Domain, list[Term]]:
        career = [*_career_stars(self._chart, gods, self._stars), *self._common["career"]]
        return self._common | {"career": career}


def _stars(chart: BaziChart, layer: Layer) -> tuple[_Star, _Star]:
    stem, main = layer.pillar.stem, chart.main_stem(layer.pillar.branch)
    hidden_reach = layer.reach * chart.rules.domains.branch_reach
    return (
        _Star(stem, f"the {layer.name} stem", chart.god(stem), layer.reach),
        _Star(main, f"the main stem of the {layer.name} branch", chart.god(main), hidden_reach),
    )


def _term(rule: Rule, wording: str, points: Fraction, reach: Fraction, *values: object) -> Term:
    """A term worth `points`, at the weight of the place that brings it."""
    if reach == 1:
        return Term(rule, f"{wording}: {{{len(values)}:+}}.", (*values, points), points)
    scaled = f"{wording}: {{{len(values)}:+}}, at a weight of {{{len(values) + 1}:%}}."
    return Term(rule, scaled, (*values, points, reach), points * reach)


def _star_term(rule: Rule, wording: str, points: Fraction, star: _Star, *values: object) -> Term:
    """`wording` goes on from "Geng, the annual stem, is Direct Officer"."""
    return _term(rule, _STAR + wording, points, star.reach, *star[:3], *values)


def _career_stars(chart: BaziChart, gods: Gods, stars: list[_Star]) -> Iterator[Term]:
    rule = chart.rules.career
    wording = ", and {3} is {4}. | A career star that is {4}"
    for star in stars:
        if star.god.group in rule.stars:
            element = star.stem.element
            if element in gods.useful:
                yield _star_term(rule, wording, rule.useful_star, star, element, "useful")
            elif element in gods.taboo:
                yield _star_term(rule, wording, rule.taboo_star, star, element, "taboo")


def _career_meetings(
    chart: BaziChart, layers: tuple[Layer, ...], stars: list[_Star]
) -> Iterator[Term]:
    """Each meeting counts once, at the weightiest star that takes part in it."""
    rule = chart.rules.career
    visible = chart.visible_gods | {chart.god(layer.pillar.stem) for layer in layers}
    groups = {god.group for god in visible}
    paired = [star for star in stars if _PARTNERS.get(star.god.group) in groups]
    if paired:
        star = max(paired, key=_reach)
        wording = ", and {3} is visible. | Officer and resource together"
        yield _star_term(rule, wording, rule.officer_with_resource, star, _PARTNERS[star.god.group])
    foes = {God.HURTING_OFFICER: God.DIRECT_OFFICER, God.DIRECT_OFFICER: God.HURTING_OFFICER}
    opposed = [star for star in stars if foes.get(star.god) in visible]
    if opposed:
        star = max(opposed, key=_reach)
        wording = ", and {3} is visible. | Hurting Officer meets Direct Officer"
        yield _star_term(rule, wording, rule.hurting_meets_officer, star, foes[star.god])


def _reach(star: _Star) -> Fraction:
    return star.reach


def _wealth(chart: BaziChart, stars: list[_Star]) -> Iterator[Term]:
    rule = chart.rules.wealth
    for star in stars:
        if star.god.group is Group.WEALTH:
            rivals = chart.share(chart.day_master.element)
            if rivals < rule.companions_below:
                wording = ", and companions hold {3:%}. | Wealth with companions under {4:%}"
                yield _star_term(
                    rule, wording, rule.wealth_star, star, rivals, rule.companions_below
                )
        elif star.god.group is Group.COMPANION and chart.strength.verdict == "strong":
            wording = ", and the day master is strong. | A rival for wealth"
            yield _star_term(rule, wording, rule.rival_on_strong_chart, star)


def _relationships(
    chart: BaziChart, layers: tuple[Layer, ...], stars: list[_Star]
) -> Iterator[Term]:
    rule, sex, palace = chart.rules.relationships, chart.birth.sex, chart.pillars.day.branch
    for star in stars:
        if sex and star.god in rule.spouse_stars[sex]:
            yield _star_term(
                rule, ". | The spouse star of a {3} chart", rule.spouse_star, star, sex
            )
    for name, pillar, reach in layers:
        values = (name, pillar.branch, palace)
        if (pillar.branch, palace) in chart.tables.harmonies:
            wording = "The {0} branch {1} combines with the day branch {2}. | Spouse palace joined"
            yield _term(rule, wording, rule.palace_harmony, reach, *values)
        if (pillar.branch, palace) in chart.tables.clashes:
            wording = "The {0} branch {1} clashes with the day branch {2}. | Spouse palace clashed"
            yield _term(rule, wording, rule.palace_clash, reach, *values)


def imbalance(units: tuple[int, ...]) -> Fraction:
    """The share of a balance that would have to move for the five elements to be even."""
    whole = sum(units)
    return Fraction(sum([abs(5 * part - whole) for part in units]), 10 * whole)


def _health(chart: BaziChart, layer: Layer) -> Iterator[Term]:
    rule, (name, pillar, reach) = chart.rules.health, layer
    brought = chart.tables.units[pillar]
    before = imbalance(chart.units)
    after = imbalance(tuple(map(sum, zip(chart.units, brought, strict=True))))
    change = (before - after) / rule.full_at
    points = rule.balance * (change if abs(change) < 1 else 1 if change > 0 else -1)
    wording = (
        "The {0} pillar {1} takes the imbalance of the elements from {2:%} to {3:%}. | "
        "Up to ±{4}, reached at a change of {5:%}"
    )
    yield _term(
        rule, wording, points, reach, name, pillar, before, after, rule.balance, rule.full_at
    )
    strength = chart.strength
    if strength.verdict != "balanced":
        support = chart.support_in(brought)
        strong = strength.verdict == "strong"
        if support > strength.support if strong else support < strength.support:
            wording = (
                "The {0} pillar is {1:%} support, against the chart's {2:%}. | "
                "It makes a {3} day master {3}er"
            )
            values = (name, support, strength.support, strength.verdict)
            yield _term(rule, wording, rule.pushes_further, reach, *values)
