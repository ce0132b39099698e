"""A graha or a house, weighed into one conclusion from reasons that can be told."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple

from horalens.engine.ask.answer.judging.frame import Frame
from horalens.engine.ask.answer.judging.matter import Matter
from horalens.engine.ask.answer.judging.record import Record
from horalens.engine.ask.answer.judging.standing import Factor, Standing, standing
from horalens.engine.ask.answer.judging.testimony import Testimony, balance, rules_that_hold
from horalens.engine.ask.answer.judging.verdict import house_factors, significators, varga_factor
from horalens.engine.ask.answer.kinds.chart.yoga_ranks import yogas_by_strength
from horalens.engine.ask.answer.results import Lean
from horalens.engine.canon.dated_chart import DatedChart
from horalens.engine.canon.facts import Fact
from horalens.engine.canon.states import is_dignified
from horalens.engine.core.facts import Body, Derived, House, Keyword, Term
from horalens.engine.core.messages import Message, msg
from horalens.engine.core.trace import Step
from horalens.engine.core.words import capital, ordinal, the
from horalens.engine.core.zodiac import Graha
from horalens.engine.rules.conditions.summary import Summary
from horalens.engine.rules.schema.canon import CanonRule
from horalens.engine.rules.schema.parts import Weights
from horalens.engine.vedic.chart import Chart
from horalens.engine.vedic.natures import Function, functional_nature, natural_benefics
from horalens.engine.wording.terms import words_for


class Reason(NamedTuple):
    """`words` complete "it gains from ..." or "it is weakened by ...".

    Those with the same `shared` words are told as one, with their `graha`s listed.
    """

    words: Message
    points: float
    facts: tuple[Fact, ...] = ()
    told: bool = True
    shared: Message | None = None
    graha: Graha | None = None

    def scaled(self, share: float) -> "Reason":
        return self._replace(points=share * self.points)


@dataclass(frozen=True, slots=True)
class Judged:
    rule: Weights
    reasons: tuple[Reason, ...]
    points: float
    lean: Lean

    @property
    def side(self) -> int:
        return {"mixed": 0, "difficult": -1}.get(self.lean, 1)

    @property
    def steps(self) -> tuple[Step, ...]:
        """Their points add up to its own."""
        helps, hinders = msg("It helps."), msg("It hinders.")
        return tuple(
            self.rule.step(capital(r.words), helps if r.points > 0 else hinders, round(r.points, 3))
            for r in self.reasons
        )


def judged(chart: Chart, rule: Weights, reasons: Iterable[Reason]) -> Judged:
    kept, leans = tuple(r for r in reasons if round(r.points, 3)), chart.rulebook.parts.leans
    points = round(sum(reason.points for reason in kept), 3)
    lean: Lean = "difficult" if points < leans.difficult_below else "mixed"
    if points >= leans.favourable_from:
        lean = "strong" if points >= leans.strong_from else "favourable"
    return Judged(rule, kept, points, lean)


def judge_graha(chart: Chart, graha: Graha) -> Judged:
    key = (judge_graha, graha)
    if key not in chart.facts:
        reasons = _of_graha(Frame(chart), graha)
        chart.facts[key] = judged(chart, chart.rulebook.parts.grahas, reasons)
    found: Judged = chart.facts[key]
    return found


def function_of(frame: Frame, graha: Graha) -> Function:
    return functional_nature(graha, frame.first, frame.chart.rulebook)


def _of_graha(frame: Frame, graha: Graha) -> Iterator[Reason]:
    chart, rules, house = frame.chart, frame.chart.rulebook.parts.grahas, frame.house_of(graha)
    grows = house in rules.growing_houses and graha not in natural_benefics(chart)
    stands = standing(frame, graha, (house,) if grows else ())
    yield from _of_standing(stands)
    if grows:
        words = msg("its place in the {house} (good for a malefic)", house=ordinal(house))
        yield Reason(words, rules.growing, (frame.seat(graha),))
    for factor in house_factors(frame, house):
        if factor.graha is not None and factor.graha is not graha:
            yield _influence(factor, Body(graha))
    if ruled := frame.ruled_by(graha):
        points = rules.lordship[function_of(frame, graha)]
        words = msg("its good lordship") if points > 0 else msg("its difficult lordship")
        fact = Fact(Body(graha), "rules", House(ruled, conjunction="and"))
        yield Reason(words, points, (fact,) * frame.timed)
    if (host := frame.lord(house)) is not graha:
        theirs = standing(frame, host)
        words = (
            msg("a well-placed dispositor ({graha})", graha=the(host))
            if theirs.points > 0
            else msg("a weak dispositor ({graha})", graha=the(host))
        )
        share = rules.node_dispositor if graha.is_node else rules.dispositor
        fact = theirs.fact(Derived("dispositor", Body(graha)))
        yield Reason(words, share * theirs.points, (fact,), bool(theirs.side))
    yield from _of_yoga(chart, graha)
    yield ordinary(rules.baseline)
    yield _of_rules(chart, rules.rules, rules_of_graha(frame, graha, _whole_life(chart)))


def _of_standing(stands: Standing) -> Iterator[Reason]:
    frame, graha = stands.frame, stands.graha
    redeemed = frame.rules.condition.redeemed * stands.redeemed
    for state, points in stands.qualities:
        words = msg("being {state}", state=words_for(state))
        yield Reason(words, points, (Fact(Body(graha), "is", state),), type(state) is Keyword)
    yield Reason(msg("the cancellation of its debility (neecha bhanga)"), redeemed)
    words = msg("its place in the {house}", house=ordinal(stands.house))
    yield Reason(words, _by_house(stands), (frame.seat(graha),))
    rest = stands.points - stands.by_house - redeemed - sum(q.points for q in stands.qualities)
    yield Reason(msg("being retrograde, which heightens the rest"), rest, told=False)


def _by_house(stands: Standing) -> float:
    frame, graha, rules = stands.frame, stands.graha, stands.frame.chart.rulebook.parts.grahas
    if stands.by_house < 0:
        return stands.by_house + rules.hard_house
    is_tamed = is_dignified(DatedChart(frame.chart), graha, 1) or (
        function_of(frame, graha) is Function.YOGAKARAKA
    )
    jars = graha in rules.harsh and stands.house in rules.tender_houses and not is_tamed
    return 0 if jars else stands.by_house


def _influence(factor: Factor, on: Term) -> Reason:
    assert factor.graha is not None
    shared, fact = msg("the presence of {grahas}"), factor.fact
    if fact.relation == "aspects":
        shared, fact = msg("the aspect of {grahas}"), Fact(on, "aspected_by", Body(factor.graha))
    elif isinstance(on, Body):
        shared, fact = msg("the company of {grahas}"), Fact(on, "with", Body(factor.graha))
    words = shared.fill(grahas=the(factor.graha))
    return Reason(words, factor.points, (fact,), shared=shared, graha=factor.graha)


def ordinary(baseline: float) -> Reason:
    return Reason(msg("what an ordinary chart scores, which is taken off"), -baseline, told=False)


def _of_yoga(chart: Chart, graha: Graha) -> Iterator[Reason]:
    """A cancelled debility is in its standing already."""
    parts, counted = chart.rulebook.parts, chart.rulebook.answers.condition.redeeming_yogas
    for yoga in yogas_by_strength(chart):
        finding, rare = yoga.finding, yoga.share <= parts.yoga_ranks.commonest
        is_good = finding.rule.tone != "unfavourable" and finding.id not in counted
        if graha in yoga.grahas and rare and is_good and yoga.strength >= parts.yoga_ranks.notable:
            words = msg("its part in {yoga}", yoga=finding.name)
            yield Reason(words, parts.grahas.yoga, finding.facts)
            return


def _whole_life(chart: Chart) -> Record:
    return replace(Record.of(chart, chart.birth.date), age=chart.rulebook.parts.grahas.age)


def _of_rules(chart: Chart, share: float, rules: list[Testimony]) -> Reason:
    words = msg("the balance of what the texts say of it")
    return Reason(words, share * balance(chart.rulebook, rules), told=False)


def rules_of_graha(frame: Frame, graha: Graha, record: Record) -> list[Testimony]:
    """Those that begin from it, by name or as a lord, and bring in at most one other graha."""
    ruled = set(frame.ruled_by(graha))

    def names_it(rule: CanonRule, summary: Summary) -> bool:
        named = graha in summary.grahas or not ruled.isdisjoint(summary.lords)
        return named and not rule.name and summary.vargas == (1,)

    return [
        each
        for each in rules_that_hold(frame.chart, None, record, keep=names_it)
        if each.facts
        and isinstance(first := each.facts[0].subject, Body)
        and first.graha is graha
        and len(each.grahas) <= 2
    ]


def rules_of_house(frame: Frame, house: int, record: Record) -> list[Testimony]:
    """Those on its own matters that name it or its lord. Each has the side of its tone."""
    points = frame.chart.rulebook.parts.houses.meanings[house].points

    def names_it(rule: CanonRule, summary: Summary) -> bool:
        own = house in summary.lords or summary.houses == (house,)
        on_point = any(name in points for effect in rule.effects for name in effect.sides)
        return own and on_point and summary.vargas == (1,) and "arudhas" not in summary.quantities

    found = rules_that_hold(frame.chart, None, record, keep=names_it)
    return [each for each in found if any(name in points for name in each.effect.sides)]


def judge_house(chart: Chart, house: int) -> Judged:
    frame, rules = Frame(chart), chart.rulebook.parts.houses
    matter = Matter(houses=(house,), karakas=(rules.meanings[house].karaka,))
    reasons = [_of_factor(frame, factor) for factor in significators(frame, matter)]
    if finer := varga_factor(frame, matter):
        words = (
            msg("the support of the navamsa")
            if finer.points > 0
            else msg("a poor showing in the navamsa")
        )
        reasons.append(Reason(words, rules.lord_in_navamsa * finer.points, (finer.fact,)))
    reasons.append(_of_rules(chart, rules.rules, rules_of_house(frame, house, _whole_life(chart))))
    return judged(chart, rules, [*reasons, ordinary(rules.baseline)])


def _of_factor(frame: Frame, factor: Factor) -> Reason:
    good, name = factor.points > 0, factor.graha and the(factor.graha)
    match factor.principle:
        case "lord" | "weak_lord":
            words = msg("its lord's strength") if good else msg("its lord's weakness")
        case "karaka" if good:
            words = msg("a sound significator ({graha})", graha=name)
        case "karaka":
            words = msg("a weak significator ({graha})", graha=name)
        case "bindus" if good:
            words = msg("a high count of {bindus} bindus", bindus=factor.fact.amounts[0])
        case "bindus":
            words = msg("a low count of {bindus} bindus", bindus=factor.fact.amounts[0])
        case "lord_aspect":
            words = msg("its own lord's aspect")
        case _:
            return _influence(factor, frame.house(factor.house or 1))
    return Reason(words, factor.points, (factor.fact,))
