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
from horalens.engine.rules.conditions.words import HOUSE_GROUPS
from horalens.engine.rules.schema.canon import CanonRule
from horalens.engine.rules.schema.parts import Weights
from horalens.engine.vedic.chart import Chart
from horalens.engine.vedic.natures import Function, functional_nature, natural_benefics
from horalens.engine.wording.terms import words_for

_CHIEF_STATES = ("exalted", "moolatrikona", "own", "debilitated", "combust")
_FUNCTIONS = {
    Function.YOGAKARAKA: msg("is the yogakaraka for your lagna"),
    Function.BENEFIC: msg("is a benefic for your lagna"),
    Function.MALEFIC: msg("is a functional malefic for your lagna"),
}


class Reason(NamedTuple):
    """`words` name it in the working. `says` completes "it ...", if it is worth saying.

    Those with the same `shared` words are told as one, with their `graha`s listed. One that is
    `chief` is told before weightier ones, as an astrologer would never leave it out.
    """

    words: Message
    points: float
    facts: tuple[Fact, ...] = ()
    says: Message | None = None
    shared: Message | None = None
    graha: Graha | None = None
    chief: bool = False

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
    yield from _of_house(stands)
    if grows:
        words = msg("its place in the {house} (good for a malefic)", house=ordinal(house))
        says = msg("is in a house where malefics thrive")
        yield Reason(words, rules.growing, (frame.seat(graha),), says)
    for factor in house_factors(frame, house):
        if factor.graha is not None and factor.graha is not graha:
            # A malefic that is good for the house is still no good company.
            turn = -1 if factor.principle == "growing" else 1
            yield _influence(factor, Body(graha)).scaled(turn)
    if frame.ruled_by(graha):
        yield _of_lordship(frame, graha)
    if (host := frame.lord(house)) is not graha:
        yield _of_dispositor(frame, graha, host)
    yield from _of_yoga(chart, graha)
    yield ordinary(rules.baseline)
    yield _of_rules(chart, rules.rules, rules_of_graha(frame, graha, _whole_life(chart)))


def _of_lordship(frame: Frame, graha: Graha) -> Reason:
    function = function_of(frame, graha)
    points = frame.chart.rulebook.parts.grahas.lordship[function]
    words = msg("its good lordship") if points > 0 else msg("its difficult lordship")
    fact = Fact(Body(graha), "rules", House(frame.ruled_by(graha), conjunction="and"))
    if not frame.timed:
        return Reason(words, points)
    chief = function is Function.YOGAKARAKA
    return Reason(words, points, (fact,), _FUNCTIONS.get(function), chief=chief)


def _of_dispositor(frame: Frame, graha: Graha, host: Graha) -> Reason:
    rules, theirs = frame.chart.rulebook.parts.grahas, standing(frame, host)
    if theirs.points > 0:
        words = msg("a well-placed dispositor ({graha})", graha=the(host))
        says = msg("has a well-placed dispositor in {graha}", graha=the(host))
    else:
        words = msg("a weak dispositor ({graha})", graha=the(host))
        says = msg("has a weak dispositor in {graha}", graha=the(host))
    share = rules.node_dispositor if graha.is_node else rules.dispositor
    fact = theirs.fact(Derived("dispositor", Body(graha)))
    return Reason(words, share * theirs.points, (fact,), says if theirs.side else None)


def _of_standing(stands: Standing) -> Iterator[Reason]:
    frame, graha = stands.frame, stands.graha
    redeemed = frame.rules.condition.redeemed * stands.redeemed
    for state, points in stands.qualities:
        name = state.name if isinstance(state, Keyword) else None
        says = msg("is {state}", state=words_for(state)) if name else None
        if name == "debilitated" and stands.redeemed:
            says = msg("is debilitated (though eased by neecha bhanga)")
        words, facts = (
            msg("being {state}", state=words_for(state)),
            (Fact(Body(graha), "is", state),),
        )
        yield Reason(words, points, facts, says, chief=name in _CHIEF_STATES)
    yield Reason(msg("the cancellation of its debility (neecha bhanga)"), redeemed)
    rest = stands.points - stands.by_house - redeemed - sum(q.points for q in stands.qualities)
    yield Reason(msg("being retrograde, which heightens the rest"), rest)


def _of_house(stands: Standing) -> Iterator[Reason]:
    frame, graha, rules = stands.frame, stands.graha, stands.frame.chart.rulebook.parts.grahas
    words, facts = (
        msg("its place in the {house}", house=ordinal(stands.house)),
        (frame.seat(graha),),
    )
    if stands.by_house < 0:
        says = msg("is in the difficult {house} house", house=ordinal(stands.house))
        yield Reason(words, stands.by_house + rules.hard_house, facts, says)
        return
    is_tamed = is_dignified(DatedChart(frame.chart), graha, 1) or (
        function_of(frame, graha) is Function.YOGAKARAKA
    )
    jars = graha in rules.harsh and stands.house in rules.tender_houses and not is_tamed
    strongest = frame.chart.rulebook.strength.dig.strongest_house
    if frame.timed and strongest.get(graha) == stands.house:
        says = msg("has directional strength (digbala)")
        yield Reason(words, stands.by_house, facts, says, chief=True)
    else:
        yield Reason(words, stands.by_house, facts, None if jars else _seat_words(stands.house))
    if jars:
        says = msg("is a natural malefic in a sensitive house")
        yield Reason(msg("being a malefic there"), -stands.by_house, facts, says)


def _seat_words(house: int) -> Message:
    if HOUSE_GROUPS["kendra"] >> (house - 1) & 1:
        return msg("is in a kendra")
    is_trine = HOUSE_GROUPS["trikona"] >> (house - 1) & 1
    return msg("is in a trine") if is_trine else msg("is in a good house")


def _influence(factor: Factor, on: Term) -> Reason:
    assert factor.graha is not None
    words, shared, fact = msg("the presence of {grahas}"), msg("holds {grahas}"), factor.fact
    if fact.relation == "aspects":
        words, shared = msg("the aspect of {grahas}"), msg("is aspected by {grahas}")
        fact = Fact(on, "aspected_by", Body(factor.graha))
    elif isinstance(on, Body):
        words, shared = msg("the company of {grahas}"), msg("is joined by {grahas}")
        fact = Fact(on, "with", Body(factor.graha))
    name = the(factor.graha)
    if factor.principle == "lord_aspect":
        says = msg("is aspected by its dispositor ({graha})", graha=name)
        return Reason(words.fill(grahas=name), factor.points, (fact,), says)
    return Reason(
        words.fill(grahas=name),
        factor.points,
        (fact,),
        shared.fill(grahas=name),
        shared,
        factor.graha,
    )


def ordinary(baseline: float) -> Reason:
    return Reason(msg("what an ordinary chart scores, which is taken off"), -baseline)


def _of_yoga(chart: Chart, graha: Graha) -> Iterator[Reason]:
    """A cancelled debility is in its standing already."""
    parts, counted = chart.rulebook.parts, chart.rulebook.answers.condition.redeeming_yogas
    for yoga in yogas_by_strength(chart):
        finding, rare = yoga.finding, yoga.share <= parts.yoga_ranks.commonest
        is_good = finding.rule.tone == "favourable" and finding.id not in counted
        if graha in yoga.grahas and rare and is_good and yoga.strength >= parts.yoga_ranks.notable:
            words = msg("its part in {yoga}", yoga=finding.name)
            says = msg("forms {yoga}", yoga=finding.name)
            is_known = yoga.strength >= parts.yoga_ranks.named_from
            yield Reason(words, parts.grahas.yoga, finding.facts, says if is_known else None)
            return


def _whole_life(chart: Chart) -> Record:
    return replace(Record.of(chart, chart.birth.date), age=chart.rulebook.parts.grahas.age)


def _of_rules(chart: Chart, share: float, rules: list[Testimony]) -> Reason:
    words = msg("the balance of what the texts say of it")
    return Reason(words, share * balance(chart.rulebook, rules))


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
        says = (
            msg("is backed by the navamsa") if finer.points > 0 else msg("is weaker in the navamsa")
        )
        reasons.append(Reason(words, rules.lord_in_navamsa * finer.points, (finer.fact,), says))
    reasons.append(_of_rules(chart, rules.rules, rules_of_house(frame, house, _whole_life(chart))))
    return judged(chart, rules, [*reasons, ordinary(rules.baseline)])


def _of_factor(frame: Frame, factor: Factor) -> Reason:
    good, name = factor.points > 0, factor.graha and the(factor.graha)
    match factor.principle:
        case "lord" | "weak_lord":
            says = msg("has a well-placed lord") if good else msg("has a weak lord")
        case "karaka" if good:
            says = msg("has a sound significator in {graha}", graha=name)
        case "karaka":
            says = msg("has a weak significator in {graha}", graha=name)
        case "bindus" if good:
            says = msg("has as many as {bindus} ashtakavarga bindus", bindus=factor.fact.amounts[0])
        case "bindus":
            says = msg("has only {bindus} ashtakavarga bindus", bindus=factor.fact.amounts[0])
        case "lord_aspect":
            says = msg("is aspected by its own lord")
        case _:
            return _influence(factor, frame.house(factor.house or 1))
    return stated(says, factor.points, factor.fact)


def stated(says: Message, points: float, *facts: Fact) -> Reason:
    """One that is put alike in the working and in prose."""
    return Reason(msg("it {does}", does=says), points, facts, says)
