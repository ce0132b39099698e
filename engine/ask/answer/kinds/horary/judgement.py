"""The rules that hold on the chart of a question, and the answer that they add up to."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Literal, NamedTuple

from horalens.engine.ask.answer.kinds.horary.question import Question
from horalens.engine.canon.dated_chart import DatedChart
from horalens.engine.canon.facts import Fact
from horalens.engine.canon.findings import holds
from horalens.engine.canon.states import nature
from horalens.engine.canon.supporting_facts import supporting_facts
from horalens.engine.core.messages import msg, term
from horalens.engine.core.trace import Step, Withheld
from horalens.engine.core.words import number, sentences
from horalens.engine.rules.conditions.words import GRAHA_GROUPS
from horalens.engine.rules.schema.prashna import HoraryMatter, HoraryRule, Tells
from horalens.engine.vedic.chart import Chart

Verdict = Literal["favourable", "mixed", "difficult"]
VERDICTS = {
    "favourable": term("prashna", "favourable"),
    "mixed": term("prashna", "mixed"),
    "difficult": term("prashna", "unfavourable"),
}


class Testimony(NamedTuple):
    """A rule that holds."""

    id: str
    rule: HoraryRule


@dataclass(frozen=True)
class Judgement:
    """`unknown` are the rules that need a strength which a polar day or night withholds."""

    question: Question
    dated: DatedChart
    found: tuple[Testimony, ...]
    unknown: Mapping[str, Withheld]
    tested: int

    @property
    def chart(self) -> Chart:
        return self.dated.chart

    @property
    def matter(self) -> HoraryMatter:
        return self.chart.rulebook.prashna.matters[self.question.matter]

    @property
    def score(self) -> float:
        return round(sum(each.rule.points for each in self.found), 6)

    @property
    def verdict(self) -> Verdict:
        if self.score >= self.matter.favourable_from:
            return "favourable"
        return "difficult" if self.score <= self.matter.difficult_from else "mixed"

    def telling(self, what: Tells) -> list[Testimony]:
        return [each for each in self.found if each.rule.tells == what]

    def facts(self, testimony: Testimony) -> tuple[Fact, ...]:
        return supporting_facts(testimony.rule.when, self.dated)

    def steps(self) -> Iterator[Step]:
        """Their points add up to the score."""
        for each in sorted(self.found, key=lambda each: -abs(each.rule.points)):
            rule, facts = each.rule, sentences(*(fact.text for fact in self.facts(each)))
            yield Step(facts, rule.statement, each.id, rule.source, rule.points or None)
        limits = msg(
            "The answer is favourable from {high} points up, unfavourable from {low} down, and "
            "mixed between.",
            high=number(self.matter.favourable_from),
            low=number(self.matter.difficult_from),
        )
        total = msg("The points come to {total}.", total=number(self.score))
        yield self.chart.rulebook.prashna.weighing.step(total, limits)


def question_chart(chart: Chart, house: int) -> DatedChart:
    """A chart as the horary texts read it, with the house of the matter."""
    dated = DatedChart(chart)
    dated.matter = house
    if not chart.rulebook.prashna.nodes.malefic:
        dated.natures["malefic"] = nature(dated, "malefic") & ~GRAHA_GROUPS["nodes"]
    return dated


def judge(chart: Chart, question: Question) -> Judgement:
    """`chart` is cast for the moment and place of asking."""
    rules, dated = chart.rulebook.prashna.rules, question_chart(chart, question.house)
    truths = {
        key: holds(rule.when, dated)
        for key, rule in rules.items()
        if not rule.matters or question.matter in rule.matters
    }
    found = tuple(
        Testimony(key, rules[key])
        for key, truth in truths.items()
        if truth is True and not any(truths.get(other) is True for other in rules[key].yields_to)
    )
    unknown = {key: truth for key, truth in truths.items() if isinstance(truth, Withheld)}
    return Judgement(question, dated, found, unknown, len(truths))
