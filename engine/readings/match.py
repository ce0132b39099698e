"""The whole match: ledger, poruthams and doshas, and what doubtful birth times leave open."""

from collections.abc import Callable, Hashable, Iterable, Iterator
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from typing import Literal, NamedTuple

from horalens.engine.core.messages import Message, msg
from horalens.engine.core.trace import Withheld
from horalens.engine.matching.comparisons import SchoolReading, across_schools
from horalens.engine.matching.doshas import Dosha
from horalens.engine.matching.kootas import koota_tables
from horalens.engine.matching.labels import HALVES
from horalens.engine.matching.ledger import Ledger, evaluate
from horalens.engine.matching.mangal import BY_PARTNER, MangalDosha, MangalPair, mangal_pair
from horalens.engine.matching.match import ChartOrMoon, match_ledger, moon_of, possible_moons
from horalens.engine.matching.moon import MoonFacts
from horalens.engine.matching.poruthams import FLAGGED, Poruthams, poruthams
from horalens.engine.matching.validation import Direction, about_subject
from horalens.engine.readings.holds import hold_of
from horalens.engine.readings.match_charts import Junctions, dasha_junctions
from horalens.engine.readings.pairings import (
    Pairings,
    Possible,
    in_doubt,
    mangal_states,
    moon_pairings,
)
from horalens.engine.rules.rulebook import Rulebook
from horalens.engine.rules.schema.poruthams import Porutham
from horalens.engine.sensitivity.holds import Hold, topic_hold
from horalens.engine.sensitivity.koota import Partner
from horalens.engine.sensitivity.mangal import STATUS, Mangal
from horalens.engine.sensitivity.south_match import AGREEING, MALEFICS, Agreeing, Malefics
from horalens.engine.sensitivity.sweep import Sweep
from horalens.engine.sensitivity.topic import Topic
from horalens.engine.vedic.chart import Chart

ThresholdResult = Literal["meets", "below", "open"]
PARTNER_OF = {"a": "b", "b": "a"}


@dataclass(frozen=True, slots=True)
class Notice:
    """Something left open or assumed about subject "a" or "b"."""

    code: str
    subject: str
    message: str


class Standing(NamedTuple):
    """How a dosha may stand. `depends_on` also covers a change in which rule cancels it.

    `cancellations` has one dosha for each rule that may be the deciding one.
    """

    statuses: tuple[str, ...]
    cancellations: tuple[Dosha | MangalDosha, ...]
    depends_on: tuple[str, ...]


@dataclass(frozen=True)
class MatchReading:
    """`ledger` is that of the stated times, or of noon. The rest is worked out when asked for."""

    a: ChartOrMoon
    b: ChartOrMoon
    rulebook: Rulebook
    ledger: Ledger

    @property
    def subjects(self) -> dict[str, ChartOrMoon]:
        return {"a": self.a, "b": self.b}

    @property
    def charts(self) -> dict[str, Chart]:
        """The subjects that are births."""
        return {key: each for key, each in self.subjects.items() if isinstance(each, Chart)}

    @property
    def is_reversed(self) -> bool:
        """Whether the births' sexes make A the bride and B the groom."""
        return [chart.birth.sex for chart in self.charts.values()] == ["female", "male"]

    @cached_property
    def ledgers(self) -> Pairings[Ledger]:
        """Every ledger that the birth times allow."""
        if not (in_doubt(self.a) or in_doubt(self.b)):
            return Pairings([[self.ledger]])
        moons = moon_pairings(self.a, self.b)
        return moons.map(lambda pair: evaluate(*pair, self.rulebook, self.ledger.direction))

    @cached_property
    def reverse_ledgers(self) -> Pairings[Ledger]:
        reverse = self.ledger.direction.reverse
        return self.ledgers.map(lambda each: evaluate(each.a, each.b, self.rulebook, reverse))

    @cached_property
    def totals(self) -> Possible[Fraction]:
        return self.ledgers.possible(lambda ledger: ledger.total)

    @cached_property
    def reverse_totals(self) -> Possible[Fraction]:
        return self.reverse_ledgers.possible(lambda ledger: ledger.total)

    @property
    def total_range(self) -> tuple[Fraction, Fraction]:
        return min(self.totals.values), max(self.totals.values)

    @property
    def total(self) -> Fraction | None:
        """None when a birth time leaves it open."""
        return None if self.totals.depends_on else self.ledger.total

    @property
    def threshold_result(self) -> ThresholdResult:
        return threshold_result(self.ledgers)

    def points(self, row: int, *, reverse: bool = False) -> Possible[Fraction]:
        ledgers = self.reverse_ledgers if reverse else self.ledgers
        return ledgers.possible(lambda ledger: ledger.kootas[row].points)

    def dosha(self, name: str) -> Standing:
        """`name` is "nadi", "bhakoot", "rajju" or "vedha"."""
        if name in FLAGGED:
            return _standing(self.poruthams.map(lambda ten: ten.dosha(name)))
        return _standing(self.ledgers.map(lambda ledger: getattr(ledger.doshas, name)))

    @cached_property
    def poruthams(self) -> Pairings[Poruthams]:
        """One for each of `ledgers`. A is the groom, whatever the ledger's direction."""
        return self.ledgers.map(lambda each: poruthams(each.a, each.b, self.rulebook))

    @cached_property
    def porutham_totals(self) -> Possible[int]:
        return self.poruthams.possible(lambda ten: ten.total)

    def porutham(self, name: Porutham) -> Possible[bool]:
        return self.poruthams.possible(lambda ten: ten.agree[name])

    @cached_property
    def junctions(self) -> Junctions | Withheld:
        return dasha_junctions(self.a, self.b)

    @cached_property
    def mangal_pairs(self) -> Pairings[MangalPair]:
        columns = mangal_states(self.b)
        return Pairings(
            [[mangal_pair(a, b, self.rulebook) for b in columns] for a in mangal_states(self.a)]
        )

    def mangal_doshas(self, key: str) -> Pairings[MangalDosha]:
        return self.mangal_pairs.map(lambda pair: getattr(pair, key))

    def mangal(self, key: str) -> Standing:
        """Subject "a" or "b". A birth with no time has no lagna, so its own dosha is withheld."""
        doshas, partner = self.mangal_doshas(key), PARTNER_OF[key]
        statuses, cancellations, depends_on = _standing(doshas)
        if "withheld" in statuses and self.is_untimed(key):
            depends_on += (key,)
        if self.is_untimed(partner) and any(BY_PARTNER in each.undecided for each in doshas):
            statuses, depends_on = (*statuses, "cancelled"), (*depends_on, partner)
        return Standing(tuple(dict.fromkeys(statuses)), cancellations, tuple(sorted({*depends_on})))

    def mangal_houses(self, key: str, count: int) -> Possible[object]:
        """Mars's house in one of a subject's counts."""
        return self.mangal_pairs.possible(lambda pair: getattr(pair, key).counts[count].house)

    def is_untimed(self, key: str) -> bool:
        subject = self.subjects[key]
        return isinstance(subject, Chart) and not subject.birth.has_time

    @cached_property
    def total_holds(self) -> dict[str, Hold]:
        """For each birth, how far it can move while the other stays as stated."""
        way = self.ledger.direction
        partners = {"a": Partner(self.b, way), "b": Partner(self.a, way.reverse)}
        return {
            # The total does not depend on the as-of date.
            key: hold_of(chart, chart.birth.date, "koota.total", partner=partners[key])
            for key, chart in self.charts.items()
        }

    @cached_property
    def mangal_holds(self) -> dict[str, Hold]:
        """The same for each Mangal dosha that is not withheld."""
        return {
            key: _hold(chart, STATUS, Mangal, self.subjects[PARTNER_OF[key]])
            for key, chart in self.charts.items()
            if self.mangal(key).statuses[0] != "withheld"
        }

    @cached_property
    def porutham_holds(self) -> dict[str, Hold]:
        return {
            key: _hold(chart, AGREEING, Agreeing, getattr(self.ledger, PARTNER_OF[key]), key == "a")
            for key, chart in self.charts.items()
        }

    @cached_property
    def malefic_holds(self) -> dict[str, Hold]:
        timed = ((key, chart) for key, chart in self.charts.items() if chart.birth.has_time)
        return {key: _hold(chart, MALEFICS, Malefics) for key, chart in timed}

    @cached_property
    def warnings(self) -> tuple[Notice, ...]:
        found = [(key, *_moon_warning(self.ledger, key, s)) for key, s in self.subjects.items()]
        found += [
            (key, "BIRTH_NOTICE", _BIRTH_NOTICE)
            for key, subject in self.subjects.items()
            if isinstance(subject, Chart) and subject.birth.notices
        ]
        return tuple(
            Notice(code, key, about_subject(key.upper(), text)) for key, code, text in found if code
        )

    def under(self, schools: Iterable[Rulebook]) -> Iterator[Pairings[SchoolReading]]:
        """For each other rulebook, its reading of every ledger that the birth times allow."""
        for school in schools:
            yield Pairings(
                [[across_schools(each, [school])[0] for each in row] for row in self.ledgers.rows]
            )


def match(
    a: ChartOrMoon,
    b: ChartOrMoon,
    rulebook: Rulebook,
    direction: Direction | str = Direction.A_TO_B,
) -> MatchReading:
    """Match two subjects, each a chart cast under `rulebook` or a Moon's facts."""
    return MatchReading(a, b, rulebook, match_ledger(a, b, rulebook, direction))


def threshold_result(ledgers: Iterable[Ledger]) -> ThresholdResult:
    meets = {ledger.meets_traditional_threshold for ledger in ledgers}
    return "open" if len(meets) > 1 else "meets" if True in meets else "below"


def _standing(doshas: Pairings[Dosha] | Pairings[MangalDosha]) -> Standing:
    if doshas.is_settled:
        only = doshas.rows[0][0]
        return Standing((only.status,), (only,) * only.cancelled, ())
    outcomes = doshas.possible(lambda dosha: (dosha.status, dosha.rule_id))
    statuses = dict.fromkeys(status for status, _ in outcomes.values)
    by_rule = {dosha.rule_id: dosha for dosha in doshas if dosha.cancelled}
    return Standing(tuple(statuses), tuple(by_rule.values()), outcomes.depends_on)


def _hold(chart: Chart, fact: str, topic: Callable[..., Topic], *arguments: Hashable) -> Hold:
    key = (topic, *arguments)
    if key not in chart.facts:
        sweep = Sweep(chart.birth, chart.rulebook, chart.birth.date)
        chart.facts[key] = topic_hold(topic(sweep, *arguments), fact)
    hold: Hold = chart.facts[key]
    return hold


_BIRTH_NOTICE = msg("there is a doubt about the place or clock. Their own chart explains it.")
_HALF_ASSUMED = msg(
    "{pada} lies across 15° of {sign}, where the class changes. "
    "The first half is assumed; give the sign half or a birth to settle it."
)
# By whether the birth has a time.
_PADA_OPEN = {
    True: msg(
        "the birth time is uncertain, so the Moon may be anywhere from {first} to {last}. "
        "The ledger uses {pada}."
    ),
    False: msg(
        "the birth time is unknown, so the Moon may be anywhere from {first} to {last}. "
        "The ledger uses {pada}."
    ),
}
_HALF_OPEN = msg(
    "the birth time is uncertain, so the Moon may be in either half of {sign}. "
    "The ledger uses the {half}."
)


def _moon_warning(ledger: Ledger, key: str, subject: ChartOrMoon) -> tuple[str, Message | str]:
    """A code and its words, both empty when the Moon's place is settled."""
    moon: MoonFacts = moon_of(subject)
    if key in ledger.sign_half_assumed:
        return "SIGN_HALF_ASSUMED", _HALF_ASSUMED.fill(pada=moon, sign=moon.sign)
    if not isinstance(subject, Chart) or len(moons := possible_moons(subject)) == 1:
        return "", ""
    if len({(each.nakshatra, each.pada) for each in moons}) > 1:
        words = _PADA_OPEN[subject.birth.has_time]
        return "PADA_UNCERTAIN", words.fill(first=moons[0], last=moons[-1], pada=moon)
    if koota_tables(subject.rulebook).splits(moon.sign):
        return "SIGN_HALF_UNCERTAIN", _HALF_OPEN.fill(sign=moon.sign, half=HALVES[moon.half])
    return "", ""
