"""The named yogas and doshas of a chart, and the load that the doshas put on it."""

from fractions import Fraction

from horalens.engine.canon.findings import Findings, findings
from horalens.engine.core.trace import NO_BIRTH_TIME, Step, Withheld
from horalens.engine.core.words import number
from horalens.engine.vedic.chart import Chart, chart_fact


@chart_fact
def yogas(chart: Chart) -> Findings:
    return findings(chart.rulebook.yogas.rules, chart)


@chart_fact
def doshas(chart: Chart) -> Findings:
    return findings(chart.rulebook.doshas.rules, chart)


@chart_fact
def dosha_load(chart: Chart) -> Fraction | Withheld:
    """The weights of the uncancelled doshas, added up: from 0 to 1."""
    if chart.lagna is None:
        return NO_BIRTH_TIME
    rules = chart.rulebook.doshas
    weights = [rules.rules[finding.id].weight for finding in doshas(chart).active]
    return min(sum(weights, Fraction()), rules.load.most)


def dosha_steps(chart: Chart) -> tuple[Step, ...]:
    """The working of `dosha_load`, whose points add up to it. Empty with no birth time."""
    load, rules = dosha_load(chart), chart.rulebook.doshas
    if isinstance(load, Withheld):
        return ()
    steps, total = [], Fraction()
    for finding in doshas(chart).found:
        dosha = rules.rules[finding.id]
        facts, rule, source = finding.facts, f"{dosha.name}: {dosha.statement}", dosha.source
        if finding.cancelled:
            cancellation = dosha.cancellations[finding.cancelled_by[0]]
            facts += finding.cancelling_facts(finding.cancelled_by[0])
            rule, source = (
                f"{dosha.name} is cancelled: {cancellation.statement}",
                cancellation.source,
            )
        points = Fraction() if finding.cancelled else dosha.weight
        total += points
        told = " ".join(dict.fromkeys(fact.text for fact in facts))
        steps.append(Step(told, rule, finding.id, source, points, dosha.weight))
    if total > load:
        cap = f"The load stops at {number(load)}."
        steps.append(rules.load.step(f"The weights add up to {number(total)}.", cap, load - total))
    return tuple(steps) or (rules.load.step("No dosha is present.", "There is no load.", load),)
