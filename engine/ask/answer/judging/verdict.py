"""A matter's factors, added up to a verdict, with the working of that sum."""

from collections.abc import Iterator
from dataclasses import dataclass

from horalens.engine.ask.answer.judging.frame import Frame
from horalens.engine.ask.answer.judging.matter import Matter
from horalens.engine.ask.answer.judging.record import Record
from horalens.engine.ask.answer.judging.standing import DIGNITIES, Factor, side_of, standing
from horalens.engine.ask.answer.judging.testimony import Testimony, balance, rules_that_hold
from horalens.engine.ask.answer.results import Convergence, Lean
from horalens.engine.canon.facts import Fact
from horalens.engine.core.facts import SIGNIFICATOR, Body, Derived, House, Keyword
from horalens.engine.core.messages import msg
from horalens.engine.core.trace import Step, Withheld
from horalens.engine.core.zodiac import MOON, Graha, house_from
from horalens.engine.rules.rulebook import Rulebook
from horalens.engine.rules.schema.fine_matters import fine_matters
from horalens.engine.rules.schema.vargas import VARGA_NAMES
from horalens.engine.vedic.ashtakavarga import ashtakavarga
from horalens.engine.vedic.dignity import Dignity
from horalens.engine.vedic.natures import natural_benefics
from horalens.engine.vedic.vargas import varga

_DIGNIFIED = (Dignity.EXALTED, Dignity.MOOLATRIKONA, Dignity.OWN)
_VARGOTTAMA = Keyword("state", "vargottama")


@dataclass(frozen=True, slots=True)
class Verdict:
    """`factors` are those of the birth chart, the house's lord first, with their final weights.

    `rules` are those that hold on the very point, and `by_rules` what they add to the `score`.
    """

    frame: Frame
    matter: Matter
    lean: Lean
    score: float
    factors: tuple[Factor, ...]
    varga: Factor | None
    convergence: Convergence | None
    rules: tuple[Testimony, ...]
    by_rules: float

    @property
    def side(self) -> int:
        return {"mixed": 0, "difficult": -1}.get(self.lean, 1)

    @property
    def varga_name(self) -> str | None:
        return f"D{self.varga.fact.frame}" if self.varga else None

    @property
    def steps(self) -> tuple[Step, ...]:
        rules = self.frame.rules
        steps = [
            (principle := rules.principles[factor.principle]).step(
                factor.fact.text, principle.statement, factor.points
            )
            for factor in (*self.factors, self.varga)
            if factor
        ]
        if self.rules:
            fact = msg("The rules that hold on this point are weighed by tier and rarity.")
            steps.append(
                rules.claims.step(fact, msg("Those for, less those against."), self.by_rules)
            )
        if baseline := self.matter.baseline:
            fact = msg("An ordinary chart scores about {points} here.", points=f"{baseline:g}")
            steps.append(rules.lean.step(fact, msg("That is taken off."), -baseline))
        return tuple(steps)


def lean_of(rulebook: Rulebook, score: float) -> Lean:
    rule = rulebook.answers.lean
    if score >= rule.favourable_from:
        return "favourable"
    return "difficult" if score < rule.difficult_below else "mixed"


def judge(frame: Frame, matter: Matter, record: Record) -> Verdict:
    """The promise of the birth chart. It is strong only if its lord and its varga are not weak.

    For a relative, only those rules are read that speak of that relative.
    """
    chart, rule = frame.chart, frame.rules.lean
    beside = frame.rules.house.beside_link if matter.either else 1
    factors = tuple(
        factor._replace(points=round(rule.by_significators * share * factor.points, 3))
        for factor in significators(frame, matter)
        for share in [1 if factor.principle == "link" else beside]
    )
    rules = rules_that_hold(chart, [name for name in matter.asks if _is_of(frame, name)], record)
    by_rules = round(rule.by_rules * balance(chart.rulebook, rules), 3)
    score = sum(factor.points for factor in factors) + by_rules - matter.baseline
    finer, convergence = varga_factor(frame, matter), None
    if finer:
        side = side_of(finer.points, rule.notable)
        finer = finer._replace(points=round(rule.by_varga * finer.points * abs(side), 3))
        score += finer.points
        convergence = _convergence(lean_of(chart.rulebook, score), side)
    lean = lean_of(chart.rulebook, score)
    if lean == "difficult" and min(by_rules, score + matter.baseline - by_rules) >= 0:
        lean = "mixed"  # To fall short of an ordinary chart is no obstacle.
        convergence = convergence and _convergence(lean, finer.side if finer else 0)
    if score >= rule.clear_from and convergence == "confirms" and lean == "favourable":
        lean = "strong" if factors[0].points > 0 else lean
    return Verdict(
        frame, matter, lean, round(score, 3), factors, finer, convergence, tuple(rules), by_rules
    )


def _is_of(frame: Frame, name: str) -> bool:
    kin = frame.rules.relatives.kin.get(fine_matters()[name.lstrip("-")].whom)
    return frame.base == 1 or (kin is not None and kin.house == frame.base)


def _convergence(lean: Lean, side: int) -> Convergence:
    if not side:
        return "silent"
    if lean == "mixed":
        return "better" if side > 0 else "worse"
    return "confirms" if (side > 0) == (lean == "favourable") else "differs"


def significators(frame: Frame, matter: Matter) -> Iterator[Factor]:
    rule, (house, *others) = frame.rules.house, matter.houses
    counted = {frame.lord(house)}
    yield _lord_factor(frame, house, matter)
    yield from influences(frame, matter)
    if matter.kin is not None and matter.kin not in (*counted, *matter.karakas[:1]):
        counted.add(matter.kin)
        stands = standing(frame, matter.kin, matter.houses)
        yield Factor(stands.fact(SIGNIFICATOR), rule.second_lord * stands.points, "kin", matter.kin)
    for karaka in matter.karakas[:1]:
        if karaka not in counted:
            counted.add(karaka)
            stands = standing(frame, karaka, matter.houses)
            points = rule.karaka * stands.points
            yield Factor(stands.fact(SIGNIFICATOR), points, "karaka", karaka, house)
    counted |= {frame.lord(matter.trouble)} if matter.trouble else set()
    for other in others[:1]:
        if frame.lord(other) not in counted:
            factor = _lord_factor(frame, other, matter)
            yield factor._replace(points=rule.second_lord * factor.points)
    yield from filter(None, (_contest(frame, matter), _bindus(frame, house), _link(frame, matter)))


def _lord_factor(frame: Frame, house: int, matter: Matter) -> Factor:
    stands = standing(frame, lord := frame.lord(house), matter.houses)
    principle = "weak_lord" if stands.side < 0 else "lord"
    return Factor(stands.fact(frame.lord_role(house)), stands.points, principle, lord, house)


def house_factors(frame: Frame, house: int) -> list[Factor]:
    """The grahas in a house and those that aspect it.

    A debilitated benefic gives no help. A malefic in dignity does no harm, and nor do the waning
    Moon and an afflicted Mercury.
    """
    chart, rule, sign = frame.chart, frame.rules.house, frame.sign(house)
    benefics, lord, found = natural_benefics(chart), frame.lord(house), []
    # With no birth time the Moon stands in everyone's 1st house, and aspects everyone's 7th.
    counted = [g for g in Graha if frame.timed or g is not MOON]
    inside = [g for g in chart.occupants(sign) if g is not lord and g in counted]
    for graha in (*inside, *(g for g in chart.aspecting(sign) if g in counted and not g.is_node)):
        dignity, is_in = chart.dignity(graha), graha in inside
        if graha is lord:
            side, principle = 1.0, "lord_aspect"
        elif graha in benefics:
            side, principle = dignity is not Dignity.DEBILITATED, "benefic"
        elif graha in rule.gentle:
            continue
        elif house in rule.growing_houses:
            side = rule.growing * (is_in and dignity is not Dignity.DEBILITATED)
            principle = "growing"
        else:
            side, principle = -(dignity not in _DIGNIFIED), "malefic"
        if side:
            fact = Fact(Body(graha), "in" if is_in else "aspects", frame.house(house))
            points = side * (rule.occupant if is_in else rule.aspect)
            found.append(Factor(fact, points, principle, graha, house))
    return found


def influences(frame: Frame, matter: Matter) -> list[Factor]:
    """Those on its chief house. In a hard house, a malefic that signifies the matter shows it."""
    is_hard = matter.house in frame.rules.condition.hard_houses
    return [
        factor._replace(points=-factor.points, principle="shows")
        if is_hard and factor.principle == "malefic" and factor.graha in matter.karakas
        else factor
        for factor in house_factors(frame, matter.house)
    ]


def _contest(frame: Frame, matter: Matter) -> Factor | None:
    """The lord of the trouble against the lord of the lagna."""
    rival = frame.lord(matter.trouble or 1)
    if matter.trouble is None or rival in (frame.lord(1), frame.lord(matter.house)):
        return None
    theirs = standing(frame, rival)
    lead = max(-1.0, min(1.0, standing(frame, frame.lord(1)).points - theirs.points))
    points = frame.rules.house.contest * lead * (abs(lead) > frame.rules.lean.notable)
    fact = theirs.fact(frame.lord_role(matter.trouble))
    return Factor(fact, points, "contest", rival, matter.trouble)


def _bindus(frame: Frame, house: int) -> Factor | None:
    table, rule = ashtakavarga(frame.chart), frame.rules.house
    if isinstance(table, Withheld):
        return None
    count = table.sav[frame.sign(house)]
    side = (count > rule.high_bindus) - (count < rule.low_bindus)
    fact = Fact(frame.house(house), "sav" if side > 0 else "low_sav", amounts=(count,))
    return Factor(fact, side * rule.bindus, "bindus", None, house) if side else None


def _link(frame: Frame, matter: Matter) -> Factor | None:
    if len(matter.link) < 2:
        return None
    rule, signs, (house, *others) = frame.rules.house, frame.chart.signs, matter.link

    def lord(number: int) -> Body:
        return Body(frame.lord(number), role=frame.lord_role(number))

    for other in others:
        first, second = lord(house), lord(other)
        apart = house_from(signs[first.graha], signs[second.graha])
        facts = [
            Fact(lord(start), "in", frame.house(end))
            for start, end in ((house, other), (other, house))
            if frame.house_of(frame.lord(start)) == end
        ]
        if first.graha is second.graha:
            facts.append(Fact(first, "rules", frame.house(other)))
        elif apart in (1, 7):
            facts.append(Fact(first, "with" if apart == 1 else "opposite", second))
        if facts:
            return Factor(facts[0], rule.linked, "link", None, house)
    return Factor(Fact(None, "unlinked"), rule.unlinked, "link", None, house)


def varga_factor(frame: Frame, matter: Matter) -> Factor | None:
    """The lord of the same house in the governing varga, or else its own lord in the navamsa."""
    if not frame.timed:
        return None
    chart, rule, house = frame.chart, frame.rules.condition, matter.house
    governed = matter.varga is not None and frame.base == 1
    division = VARGA_NAMES[matter.varga or "D9"] if governed else 9
    lagna, signs = varga(chart, division)
    assert lagna is not None
    lord: Graha = chart.lord(lagna.step(house - 1)) if governed else frame.lord(house)
    dignity = chart.tables.dignity(lord, signs[lord], None, chart.signs) or Dignity.NEUTRAL
    notes, points = [DIGNITIES[dignity]] if dignity in DIGNITIES else [], rule.dignity[dignity]
    if not governed:
        if signs[lord] is chart.signs[lord] and dignity is not Dignity.DEBILITATED:
            notes, points = [_VARGOTTAMA], max(points, rule.dignity[Dignity.OWN])
        subject = Body(lord, role=frame.lord_role(house))
        fact = Fact(subject, "placed", signs[lord], division, notes=tuple(notes))
        return Factor(fact, points, "navamsa", lord, house)
    there = house_from(lagna, signs[lord])
    points += rule.house * ((there in rule.good_houses) - (there in {*rule.hard_houses} - {house}))
    subject = Body(lord, role=Derived("varga_lord", House((house,))))
    fact = Fact(subject, "placed", signs[lord], division, house=there, notes=tuple(notes))
    return Factor(fact, points, "varga", lord, house)
