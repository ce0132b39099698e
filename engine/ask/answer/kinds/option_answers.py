"""A choice between two options, each read from its own house and the rules on its own matter."""

from typing import NamedTuple

from horalens.engine.ask.answer.claims import (
    Candidate,
    balance,
    declared,
    is_natal,
    settled,
    undeclared,
    with_background,
)
from horalens.engine.ask.answer.draft import Draft
from horalens.engine.ask.answer.evidence import house_and_lord, placed
from horalens.engine.ask.answer.rule_choice import choose
from horalens.engine.ask.answer.rule_sentences import tell, tell_option
from horalens.engine.core.messages import msg
from horalens.engine.core.trace import Step
from horalens.engine.wording.terms import words_for


class Option(NamedTuple):
    """`by_house` and `by_rules` are its points from each, less those of an ordinary chart."""

    name: str
    house: int
    rules: list[Candidate]
    by_house: float
    by_rules: float

    @property
    def points(self) -> float:
        return self.by_house + self.by_rules


def _weighed(draft: Draft) -> list[Option]:
    """The better first. The style's matters are those of its options, in the same order."""
    style, lean, options = draft.style, draft.method.lean, []
    for (house, name), matter in zip(style.options.items(), style.tells or (), strict=True):
        rules = declared(draft, {matter: 1}, is_natal)
        rules = settled(draft, rules or undeclared(draft, {matter: 1}, is_natal))
        by_house = lean.significators * sum(f.points for f in house_and_lord(draft, house))
        usual_house, usual_rules = style.usual[house]
        by_rules = lean.rules * balance(draft, rules)
        options.append(Option(name, house, rules, by_house - usual_house, by_rules - usual_rules))
    return sorted(options, key=lambda option: -option.points)


def _is_clear(draft: Draft, better: Option, other: Option) -> bool:
    return better.points - other.points >= draft.method.lean.favourable_from


def preferred(draft: Draft) -> str | None:
    better, other = _weighed(draft)
    return better.name if _is_clear(draft, better, other) else None


def read_choice(draft: Draft) -> None:
    better, other = _weighed(draft)
    by_house = better.by_house - other.by_house > better.by_rules - other.by_rules
    key = "even" if not _is_clear(draft, better, other) else "by_house" if by_house else "by_rules"
    house = draft.house(better.house)
    draft.say("claim", f"choice.{key}", better=better.name, other=other.name, house=house)
    if draft.agent.aspect == "how":
        draft.advise()
    _tell_rules(draft, better, other)
    for option, side in ((better, 1), (other, -1)):
        of_lord = draft.apart(placed(draft, draft.lord(option.house)))
        house = draft.house(option.house)
        draft.say("strength", "choice.side", option=option.name, house=house, **of_lord)
        draft.steps += _working(draft, option, words_for(house), side)
    draft.found |= {"score": round(better.points - other.points, 3)}


def _working(draft: Draft, option: Option, house: str, side: int) -> list[Step]:
    by_house = msg(
        "For {option}: {house} and its lord, against an ordinary chart.",
        option=option.name,
        house=house,
    )
    by_rules = msg("For {option}: the rules, against an ordinary chart.", option=option.name)
    says = msg("Counted for the choice.") if side > 0 else msg("Taken off, as the other option's.")
    return [
        draft.method.lean.step(fact, says, round(side * points, 3))
        for fact, points in ((by_house, option.by_house), (by_rules, option.by_rules))
    ]


def _tell_rules(draft: Draft, better: Option, other: Option) -> None:
    """The better option's rules, then the other's. The wider subject only makes up the fewest."""
    rule = draft.method.claims
    first, second = (
        choose(draft, o.rules, 1 if balance(draft, o.rules) >= 0 else -1) for o in (better, other)
    )
    first = first[: rule.fewest]
    second = [c for c in second if all(c.finding.id != told.finding.id for told in first)]
    second = second[: min(rule.most - len(first), rule.fewest)]
    tell_option(draft, better.name, first)
    tell_option(draft, other.name, second)
    if (wanting := rule.fewest - len(first + second)) > 0:
        wider = with_background(draft, first + second, is_natal)
        wider = [candidate for candidate in wider if candidate.relevance]
        tell(draft, choose(draft, wider, 1)[:wanting])
