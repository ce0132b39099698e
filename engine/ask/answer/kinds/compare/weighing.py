"""An option's support in a chart, measured against what ordinary charts give it."""

import datetime as dt
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from statistics import fmean

from horalens.engine.ask.answer.judging.frame import Frame
from horalens.engine.ask.answer.judging.matter import Matter
from horalens.engine.ask.answer.judging.months import ties
from horalens.engine.ask.answer.judging.record import Record
from horalens.engine.ask.answer.judging.standing import DIGNITIES, Factor, standing
from horalens.engine.ask.answer.judging.testimony import Testimony, balance, rules_that_hold
from horalens.engine.ask.answer.judging.verdict import judge
from horalens.engine.birth.population import population
from horalens.engine.canon.facts import Fact
from horalens.engine.core.facts import SIGNIFICATOR, Body
from horalens.engine.core.messages import msg
from horalens.engine.core.trace import Step
from horalens.engine.core.zodiac import Graha
from horalens.engine.rules.rulebook import Rulebook
from horalens.engine.rules.schema.options import Ground, Sense
from horalens.engine.rules.schema.vargas import VARGA_NAMES
from horalens.engine.vedic.chart import Chart
from horalens.engine.vedic.vargas import varga

_SEED = 8
_ORDINARY_AGES = {True: 12, False: 30}


@dataclass(frozen=True, slots=True)
class Weighed:
    """The factors and rules are those of `read`, which count against a `sense` that reverses it.

    `usual` is what they come to on an ordinary chart, and `period` the running lord's tie.
    """

    sense: Sense
    read: Sense
    factors: tuple[Factor, ...]
    rules: tuple[Testimony, ...]
    by_rules: float
    usual: float = 0
    period: Factor | None = None

    @property
    def turn(self) -> int:
        return -1 if self.sense.reverse_of else 1

    @property
    def promise(self) -> float:
        return self.turn * (sum(f.points for f in self.factors) + self.by_rules - self.usual)

    @property
    def score(self) -> float:
        return self.promise + (self.turn * self.period.points if self.period else 0)

    def steps(self, rulebook: Rulebook, share: float) -> Iterator[Step]:
        """They add up to this share of the score."""
        found = [
            (factor.fact.text, factor.points) for factor in (*self.factors, self.period) if factor
        ]
        found.append((msg("The rules that hold on it, for and against."), self.by_rules))
        found.append((msg("What an ordinary chart scores is taken off."), -self.usual))
        says = msg("It is weighed for {option}.", option=self.sense.label)
        for fact, points in found:
            yield rulebook.options.weights.step(fact, says, round(share * self.turn * points, 3))


def weigh(frame: Frame, name: str, ground: Ground, record: Record, on: dt.date) -> Weighed:
    """A period bears on a step that is taken now, and not on a field or on a child's future."""
    rulebook = frame.chart.rulebook
    found = _promise(frame, name, ground, record)
    usual = _usual(rulebook, name, ground, frame.timed, frame.base, record.minor)
    period = None
    if found.read.houses and frame.timed and not record.minor:
        tie = ties(frame, _matter(found.read, ground)).get(frame.lords_on(on)[-1])
        if tie and tie.points >= frame.rules.timing.other_lord:
            period = tie._replace(points=rulebook.options.weights.period * tie.points)
    return replace(found, usual=usual, period=period)


def _matter(sense: Sense, ground: Ground) -> Matter:
    return Matter(
        houses=sense.houses or (ground.house,),
        karakas=sense.karakas,
        varga=sense.varga,
        link=sense.link,
        asks=(*sense.matters, *(f"-{matter}" for matter in sense.against)),
    )


def _promise(frame: Frame, name: str, ground: Ground, record: Record) -> Weighed:
    rulebook = frame.chart.rulebook
    sense = rulebook.options.senses[name]
    read = rulebook.options.senses[sense.reverse_of or name]
    matter = _matter(read, ground)
    if read.houses:
        verdict = judge(frame, matter, record)
        factors = tuple(filter(None, (*verdict.factors, verdict.varga)))
        return Weighed(sense, read, factors, verdict.rules, verdict.by_rules)
    rules = rules_that_hold(frame.chart, matter.asks, record) if frame.base == 1 else []
    by_rules = frame.rules.lean.by_rules * balance(rulebook, rules)
    factors = tuple(_of_field(frame, read.karakas, ground.house, read.varga or ground.varga))
    return Weighed(sense, read, factors, tuple(rules), by_rules)


def _of_field(
    frame: Frame, karakas: Sequence[Graha], house: int, division: str | None
) -> Iterator[Factor]:
    """Each karaka's standing and its tie to the house, and the chief one's dignity in the varga."""
    chart, weights, lean = frame.chart, frame.chart.rulebook.options.weights, frame.rules.lean
    tied, shares = ties(frame, Matter(houses=(house,))), weights.karakas[: len(karakas)]
    for graha, share in zip(karakas, shares, strict=False):
        stands, weight = standing(frame, graha), lean.by_significators * share / sum(shares)
        yield Factor(stands.fact(SIGNIFICATOR), weight * stands.points, "karaka", graha, house)
        if tie := tied.get(graha):
            yield tie._replace(points=weight * weights.tie * tie.points, principle="describes")
    if division and frame.timed and frame.base == 1:
        chief, number = karakas[0], VARGA_NAMES[division]
        sign = varga(chart, number).signs[chief]
        if (dignity := chart.tables.dignity(chief, sign, None, chart.signs)) in DIGNITIES:
            fact = Fact(Body(chief), "placed", sign, number, notes=(DIGNITIES[dignity],))
            points = lean.by_varga * frame.rules.condition.dignity[dignity]
            yield Factor(fact, points, "varga", chief, house)


@lru_cache(maxsize=1024)
def _usual(
    rulebook: Rulebook, name: str, ground: Ground, timed: bool, base: int, minor: bool
) -> float:
    """The texts mostly promise on some matters and mostly warn on others."""
    record = Record(_ORDINARY_AGES[minor], {}, (), rulebook.answers)
    found = (_promise(Frame(c, base), name, ground, record) for c in _ordinary(rulebook, timed))
    return fmean(each.turn * each.promise for each in found)


@lru_cache(maxsize=4)
def _ordinary(rulebook: Rulebook, timed: bool) -> list[Chart]:
    births = population(rulebook.options.weights.population, _SEED)
    return [Chart(birth if timed else replace(birth, time=None), rulebook) for birth in births]
