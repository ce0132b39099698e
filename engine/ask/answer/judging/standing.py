"""How well a graha stands: its dignity, its house, its strength and its states."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import NamedTuple

from horalens.engine.ask.answer.judging.frame import Frame
from horalens.engine.canon.facts import Fact
from horalens.engine.canon.findings import findings
from horalens.engine.core.facts import Body, Conjunction, Derived, Keyword, Term, several
from horalens.engine.core.messages import msg
from horalens.engine.core.trace import Step
from horalens.engine.core.zodiac import Graha
from horalens.engine.vedic.avasthas import avasthas
from horalens.engine.vedic.chart import Chart, chart_fact
from horalens.engine.vedic.dignity import Dignity
from horalens.engine.vedic.strength.shadbala import shadbala

DIGNITIES = {
    Dignity.EXALTED: Keyword("state", "exalted"),
    Dignity.MOOLATRIKONA: Keyword("state", "moolatrikona"),
    Dignity.OWN: Keyword("state", "own"),
    Dignity.FRIENDLY: Keyword("state", "friendly"),
    Dignity.ENEMY: Keyword("state", "inimical"),
    Dignity.DEBILITATED: Keyword("state", "debilitated"),
}
_COMBUST, _STRONG, _WEAK = (Keyword("state", name) for name in ("combust", "strong", "below_par"))


def side_of(points: float, least: float = 0) -> int:
    return (points > least) - (points < -least)


class Factor(NamedTuple):
    """A fact, what it counts for, and the key of the rulebook's principle that counts it.

    `house` is the one that it bears on.
    """

    fact: Fact
    points: float
    principle: str
    graha: Graha | None = None
    house: int | None = None

    @property
    def side(self) -> int:
        return side_of(self.points)


class Quality(NamedTuple):
    state: Term
    points: float


@dataclass(frozen=True, slots=True)
class Standing:
    """`points` run from about -2 to 2. `by_house` is the part that its house gives.

    A `redeemed` graha is debilitated, with that debility cancelled.
    """

    frame: Frame
    graha: Graha
    house: int
    qualities: tuple[Quality, ...]
    by_house: float
    redeemed: bool
    points: float

    @property
    def side(self) -> int:
        return self.side_at(self.points)

    def side_at(self, points: float) -> int:
        rule = self.frame.rules.condition
        return 1 if points >= rule.sound else -(points < -rule.marked)

    @property
    def told(self) -> list[Quality]:
        least = self.frame.rules.condition.least_told
        return [q for q in self.qualities if abs(q.points) >= least and type(q.state) is Keyword]

    @property
    def states(self) -> tuple[str, ...]:
        """The names of the qualities that are worth telling."""
        return tuple(q.state.name for q in self.told if isinstance(q.state, Keyword))

    def fact(self, role: Term | None = None) -> Fact:
        """Its seat, with its qualities, as "exalted but combust"."""
        told = self.told
        join: Conjunction = "but" if len({q.points > 0 for q in told}) > 1 else "and"
        states = [several((q.state for q in told), join)] if told else []
        return self.frame.seat(self.graha, *states, role=role)

    @property
    def steps(self) -> tuple[Step, ...]:
        """Their points add up to its own."""
        rule, graha = self.frame.rules.condition, self.graha
        found = [(self.frame.seat(graha).text, self.by_house)]
        for state, points in self.qualities:
            found.append((Fact(Body(graha), "is", state).text, points))
        if self.redeemed:
            found.append((msg("Its debility is cancelled."), rule.redeemed))
        if self.frame.chart.is_retrograde(graha):
            backward = Fact(Body(graha), "is", Keyword("state", "retrograde"))
            found.append((backward.text, self.points - sum(points for _, points in found)))
        says = msg("It counts towards the graha's standing.")
        return tuple(rule.step(fact, says, round(points, 3)) for fact, points in found)


def standing(frame: Frame, graha: Graha, own: Collection[int] = ()) -> Standing:
    """A hard house is no weakness if it is the graha's own sign, or among the matter's `own`.

    Retrogression heightens whatever the rest comes to.
    """
    chart, rule, house = frame.chart, frame.rules.condition, frame.house_of(graha)
    qualities = _qualities(chart)[graha]
    hard = house in rule.hard_houses and house not in own and frame.lord(house) is not graha
    good = house in rule.good_houses and frame.natal(house) not in rule.hard_houses
    # With no birth time the Moon is in everyone's first house.
    by_house = rule.house * (good - hard) * (frame.timed or graha is not Graha.MOON)
    redeemed = chart.dignity(graha) is Dignity.DEBILITATED and graha in _redeemed(chart)
    points = by_house + sum(quality.points for quality in qualities) + rule.redeemed * redeemed
    points *= rule.retrograde if chart.is_retrograde(graha) else 1
    return Standing(frame, graha, house, qualities, by_house, redeemed, round(points, 3))


@chart_fact
def _qualities(chart: Chart) -> dict[Graha, tuple[Quality, ...]]:
    return {graha: tuple(_of_graha(chart, graha)) for graha in Graha}


def _of_graha(chart: Chart, graha: Graha) -> list[Quality]:
    rule, found = chart.rulebook.answers.condition, []
    if (dignity := chart.dignity(graha)) in DIGNITIES:
        found.append(Quality(DIGNITIES[dignity], rule.dignity[dignity]))
    if graha.is_node or chart.lagna is None:
        return found
    if chart.is_combust(graha):
        found.append(Quality(_COMBUST, rule.combust))
    if isinstance(ratio := shadbala(chart).ratio(graha), float):
        state, sign = (_STRONG, 1) if ratio >= 1 else (_WEAK, -1)
        found.append(Quality(state, sign * rule.shadbala))
    # Jagradadi and Diptadi follow from dignity and combustion, which are already counted.
    states = avasthas(chart)[graha]
    counted = {state.name: rule.lajjitadi.get(state.name, 0) for state in states.lajjitadi}
    counted[states.baladi.name] = rule.baladi.get(states.baladi.name, 0)
    if points := round(sum(counted.values()), 3):
        names = several(Keyword("state", name) for name, own in counted.items() if own * points > 0)
        found.append(Quality(Derived("helped_by" if points > 0 else "held_back_by", names), points))
    return found


@chart_fact
def _redeemed(chart: Chart) -> set[Graha]:
    """The grahas whose debility the rulebook's yogas cancel."""
    keys, yogas = chart.rulebook.answers.condition.redeeming_yogas, chart.rulebook.yogas.rules
    held = findings({key: yogas[key] for key in keys if key in yogas}, chart).active
    fallen = DIGNITIES[Dignity.DEBILITATED]
    return {
        fact.subject.graha
        for finding in held
        for fact in finding.facts
        if isinstance(fact.subject, Body) and fallen in fact.terms()
    }
