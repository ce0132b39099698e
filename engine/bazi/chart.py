"""The natal BaZi chart: pillars, ten gods, element balance, strength and pattern."""

import datetime as dt
from fractions import Fraction
from functools import cached_property
from typing import Any, Literal, NamedTuple, cast

from horalens.engine.bazi.luck import Luck, luck_of
from horalens.engine.bazi.pillars import (
    FourPillars,
    day_clock,
    four_pillars,
    moment_at,
    pillar_changes,
    second_of,
)
from horalens.engine.bazi.tables import bazi_tables
from horalens.engine.bazi.terms import Term, steps_of
from horalens.engine.core.birth import Birth
from horalens.engine.core.ganzhi import ELEMENTS, Branch, Element, God, Group, Pillar, Stem
from horalens.engine.core.trace import Step, Withheld
from horalens.engine.core.words import long_date, number
from horalens.engine.rules.rulebook import Rulebook
from horalens.engine.rules.schema.bazi import Pattern
from horalens.engine.sky.solar_terms import TERM_NAMES, term_at, term_second

DAY_BOUNDARIES = {
    "zi_23": "The day turns at 23:00",
    "midnight": "The day turns at midnight; the hour from 23:00 takes the next day's stem",
    "midnight_same_day_stem": "The day turns at midnight; the hour from 23:00 keeps the day's stem",
}


class Strength(NamedTuple):
    """`support` is the share of the balance that backs the day master."""

    support: Fraction
    verdict: Literal["strong", "balanced", "weak"]
    leans_strong: bool
    special: Literal["following", "dominant"] | None


class BaziChart:
    """One birth's pillars under one rulebook. All else is worked out when first asked for.

    `pillars` may be given, to study a chart that is known only by its eight characters.
    """

    def __init__(self, birth: Birth, rulebook: Rulebook, pillars: FourPillars | None = None):
        self.birth = birth
        self.rulebook = rulebook
        self.rules = rulebook.bazi
        self.tables = bazi_tables(rulebook)
        self.pillars = pillars or four_pillars(birth, rulebook.profile)
        self.day_master = self.pillars.day.stem
        self.facts: dict[object, Any] = {}

    @cached_property
    def luck(self) -> Luck | Withheld:
        return luck_of(self.birth, self.rules.luck)

    def god(self, stem: Stem) -> God:
        return self.day_master.god_of(stem)

    def element(self, group: Group) -> Element:
        return self.day_master.element.step(group)

    def main_stem(self, branch: Branch) -> Stem:
        return self.tables.hidden[branch][0]

    @cached_property
    def branches(self) -> tuple[Branch, ...]:
        return tuple([pillar.branch for pillar in self.pillars if isinstance(pillar, Pillar)])

    @cached_property
    def visible_stems(self) -> tuple[Stem, ...]:
        """The stems of the year, month and hour."""
        year, month, _, hour = self.pillars
        return tuple([p.stem for p in (year, month, hour) if isinstance(p, Pillar)])

    @cached_property
    def visible_gods(self) -> frozenset[God]:
        return frozenset(map(self.day_master.god_of, self.visible_stems))

    @cached_property
    def units(self) -> tuple[int, ...]:
        """The balance by element, in the tables' whole units."""
        year, month, day, hour = self.pillars
        rows = [self.tables.units[p] for p in (year, day, hour) if isinstance(p, Pillar)]
        return tuple(map(sum, zip(self.tables.month_units[month], *rows, strict=True)))

    @property
    def balance(self) -> dict[Element, Fraction]:
        """Points by element."""
        return {element: self.units[element] * self.tables.unit for element in ELEMENTS}

    def share(self, element: Element) -> Fraction:
        return Fraction(self.units[element], sum(self.units))

    def support_in(self, units: tuple[int, ...]) -> Fraction:
        """The share of a balance that backs the day master."""
        backing = [units[self.element(group)] for group in self.rules.strength.support]
        return Fraction(sum(backing), sum(units))

    @cached_property
    def strength(self) -> Strength:
        rule, support = self.rules.strength, self.support_in(self.units)
        leans_strong = support >= rule.leans_strong_from
        if support > rule.strong_above:
            in_season = self.god(self.main_stem(self.pillars.month.branch)).group in rule.support
            dominant = in_season and support >= rule.dominant_from
            return Strength(support, "strong", leans_strong, "dominant" if dominant else None)
        if support < rule.weak_below:
            following = support < rule.following_below and not self._has_stem_or_root()
            return Strength(support, "weak", leans_strong, "following" if following else None)
        return Strength(support, "balanced", leans_strong, None)

    def _has_stem_or_root(self) -> bool:
        hidden = (stem for branch in self.branches for stem in self.tables.hidden[branch])
        return any(god.group in self.rules.strength.support for god in self.visible_gods) or any(
            stem.element is self.day_master.element for stem in hidden
        )

    @cached_property
    def pattern_stem(self) -> Stem:
        """The hidden stem of the month branch that names the pattern."""
        hidden = self.tables.hidden[self.pillars.month.branch]
        own = self.day_master.element
        if hidden[0].element is own:
            return hidden[0]
        showing = (s for s in hidden if s.element is not own and s in self.visible_stems)
        return next(showing, hidden[0])

    @property
    def pattern(self) -> Pattern:
        god = self.god(self.pattern_stem)
        if god is God.FRIEND:
            return "Prosperity"
        if god is God.ROB_WEALTH:
            return "Blade" if self.day_master.is_yang else "Month Rob"
        return cast(Pattern, god.label)

    @property
    def steps(self) -> tuple[Step, ...]:
        """How the pillars, the balance and the strength were found."""
        return steps_of([*_pillar_terms(self), *_balance_terms(self)])

    @cached_property
    def low_confidence(self) -> tuple[Step, ...]:
        """Why every reading of this chart is less sure than usual; empty if there is no reason."""
        return steps_of([*_strength_doubts(self), *_time_doubts(self)])


def _clock_time(moment: dt.datetime) -> str:
    return f"{moment:%H:%M:%S} on {long_date(moment.date())}"


def _pillar_terms(chart: BaziChart) -> list[Term]:
    birth, profile, rule = chart.birth, chart.rulebook.profile, chart.rules.pillars
    year, month, day, hour = chart.pillars
    term = term_at(second_of(birth.moment))
    began = _clock_time(moment_at(term_second(term), birth.clock))
    solar = Term(
        rule,
        "The birth follows {0}, which began at {1}: year {2}, month {3}. | "
        "The year turns at Lichun and the month at each solar term, at one instant everywhere.",
        (TERM_NAMES[term % 12], began, year, month),
    )
    if isinstance(hour, Withheld):
        return [
            solar,
            Term(rule, "The day is {0}. | With no time, the civil date decides.", (day,)),
        ]
    clock = "true solar time" if profile.bazi_true_solar else "standard time"
    if birth.summer_seconds:
        clock += ", with summer time removed,"
    reading = _clock_time(day_clock(birth, profile))
    values = (clock, reading, day, hour, DAY_BOUNDARIES[profile.bazi_day_boundary])
    return [solar, Term(rule, "In {0} it was {1}: day {2}, hour {3}. | {4}.", values)]


def _balance_terms(chart: BaziChart) -> list[Term]:
    rules, strength = chart.rules, chart.strength
    points = tuple(f"{e.label.lower()} {number(p)}" for e, p in chart.balance.items())
    hidden = "; ".join(
        f"{branch} holds {', '.join(map(str, chart.tables.hidden[branch]))}"
        for branch in dict.fromkeys(chart.branches)
    )
    balance, rule = rules.balance, rules.strength
    return [
        Term(rules.hidden_stems, "{0}. | A branch acts through its hidden stems.", (hidden,)),
        Term(
            balance,
            "The balance is {0}. | A stem counts {1} and a branch {2}, shared among its hidden "
            "stems; the month branch counts {3} times.",
            (points, balance.stem, balance.branch, balance.month_branch_times),
        ),
        Term(
            rule,
            "{0} hold {1:%} of the balance, so the day master is {2}. | "
            "It is strong above {3:%} and weak below {4:%}.",
            (rule.support, strength.support, strength.verdict, rule.strong_above, rule.weak_below),
        ),
    ]


def _strength_doubts(chart: BaziChart) -> list[Term]:
    strength = chart.strength
    if strength.verdict == "balanced":
        wording = (
            "The day master is balanced, with {0:%} support. | "
            "It is read as leaning {1}; a small change of weights could reverse that."
        )
        lean = "strong" if strength.leans_strong else "weak"
        return [Term(chart.rules.confidence, wording, (strength.support, lean))]
    if strength.special:
        wording = (
            "With {0:%} support this may be a {1} chart. | "
            "Many practitioners reverse the useful gods of such a chart; Horalens does not."
        )
        return [Term(chart.rules.confidence, wording, (strength.support, strength.special))]
    return []


def _time_doubts(chart: BaziChart) -> list[Term]:
    birth, rule = chart.birth, chart.rules.confidence
    if not birth.has_time:
        return _unknown_hour_doubts(chart)
    minutes = max(float(rule.boundary_minutes), birth.uncertainty_minutes)
    margin, second = dt.timedelta(minutes=minutes), dt.timedelta(seconds=1)
    start, end = birth.moment - margin - second, birth.moment + margin
    changes = pillar_changes(birth, chart.rulebook.profile, start, end)
    if not changes:
        return []
    nearest = min(changes, key=lambda change: abs(change - birth.moment))
    wording = (
        "A pillar changes at {0}, within {1} minutes of the birth. | "
        "A small error in the time would give another chart."
    )
    return [Term(rule, wording, (_clock_time(nearest), number(minutes)))]


def _unknown_hour_doubts(chart: BaziChart) -> list[Term]:
    birth, rule = chart.birth, chart.rules.confidence
    wording = (
        "The hour is unknown. | Strength rests on three pillars, the start of luck is counted "
        "from noon, and a birth near midnight may belong to the neighbouring day."
    )
    doubts = [Term(rule, wording)]
    midnight = second_of(dt.datetime.combine(birth.date, dt.time(), birth.clock))
    term = term_at(midnight + 86399)
    if term_second(term) > midnight:
        wording = "{0} began at {1}. | The {2} on the hour; the chart takes noon."
        turning = "month pillar depends" if term % 12 else "year and month pillars depend"
        began = _clock_time(moment_at(term_second(term), birth.clock))
        doubts.append(Term(rule, wording, (TERM_NAMES[term % 12], began, turning)))
    return doubts
