"""A chart's yogas in order of strength, with the periods that bring them out."""

import datetime as dt
from dataclasses import dataclass, replace

from horalens.engine.ask.answer.judging.frame import Frame
from horalens.engine.ask.answer.judging.standing import standing
from horalens.engine.ask.answer.kinds.chart.lifetime import periods_of
from horalens.engine.ask.answer.rule_frequency import share
from horalens.engine.canon.findings import Finding
from horalens.engine.canon.yogas import yogas
from horalens.engine.core.facts import Body, items_of
from horalens.engine.core.messages import msg
from horalens.engine.core.trace import Step
from horalens.engine.core.words import joined, percent, the
from horalens.engine.core.zodiac import Graha
from horalens.engine.rules.schema.canon import as_written
from horalens.engine.vedic.chart import Chart, chart_fact
from horalens.engine.vedic.dashas.periods import Period


@dataclass(frozen=True, slots=True)
class RankedYoga:
    """`grahas` form it, and there are none if it is a shape of the whole chart.

    `standing` is their mean, and `share` is how often it holds on other charts.
    """

    finding: Finding
    strength: float
    grahas: tuple[Graha, ...]
    standing: float
    share: float
    periods: tuple[Period[Graha], ...] = ()

    @property
    def steps(self) -> tuple[Step, ...]:
        rulebook = self.finding.chart.rulebook
        rules, family = rulebook.parts.yoga_ranks, rulebook.yogas.rules[self.finding.id].family
        rarity, grahas = rules.rarity * (1 - self.share), rules.grahas * self.standing
        formed = msg("It is formed by {grahas}.", grahas=joined(map(the, self.grahas)))
        return (
            rules.step(
                msg("{name} is of the family {family}.", name=self.finding.name, family=family),
                msg("Each family has its points, and a yoga that practice rates highest has more."),
                round(self.strength - rarity - grahas, 3),
            ),
            rules.step(
                msg("It holds on {share} of sample charts.", share=percent(self.share)),
                msg("A rarer yoga counts for more."),
                round(rarity, 3),
            ),
            rules.step(
                formed if self.grahas else msg("It is a shape of the whole chart."),
                msg("A yoga is as strong as its grahas."),
                round(grahas, 3),
            ),
        )


def formed_by(finding: Finding) -> tuple[Graha, ...]:
    """The grahas that a rule's facts are about, and not those that houses are counted from."""
    facts = [fact for fact in finding.facts if not fact.denied]
    terms = (
        term for fact in facts for side in (fact.subject, fact.object) for term in items_of(side)
    )
    grahas = tuple(dict.fromkeys(term.graha for term in terms if isinstance(term, Body)))
    return grahas if len(grahas) <= finding.chart.rulebook.parts.yoga_ranks.most_grahas else ()


@chart_fact
def yogas_by_strength(chart: Chart) -> tuple[RankedYoga, ...]:
    rulebook, frame, ranked = chart.rulebook, Frame(chart), []
    rules = rulebook.parts.yoga_ranks
    for finding in yogas(chart).active:
        grahas, often = formed_by(finding), share(finding.rule.when, rulebook)
        mean = sum(standing(frame, graha).points for graha in grahas) / (len(grahas) or 1)
        family = as_written(rulebook.yogas.rules[finding.id].family)
        points = rules.families.get(family, rules.other_family)
        points += rules.chief_points * (finding.id in rules.chief)
        points += rules.rarity * (1 - often) + rules.grahas * mean
        ranked.append(RankedYoga(finding, round(points, 3), grahas, mean, often))
    return tuple(sorted(ranked, key=lambda y: (y.finding.rule.tone == "unfavourable", -y.strength)))


def ranked_yogas(chart: Chart, on: dt.date) -> list[RankedYoga]:
    """The uncancelled ones, strongest first, and the adverse last. Periods need the birth time."""
    if chart.lagna is None:
        return list(yogas_by_strength(chart))
    jd = chart.jd_on(on)
    return [replace(y, periods=periods_of(chart, y.grahas, jd)) for y in yogas_by_strength(chart)]
