"""Answers seeded pairs of question and chart, and checks each answer against the engine.

python -m horalens.engine.ask.answer.check --pairs 520 --seed 1
"""

import argparse
import datetime as dt
import random
import sys
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import cycle, islice
from typing import NamedTuple

from horalens.engine.ask.answer.fact_check import FactCheck
from horalens.engine.ask.answer.results import Answer, Dated, Reading
from horalens.engine.ask.routing.router import load_router
from horalens.engine.birth.population import random_birth
from horalens.engine.canon.facts import Fact
from horalens.engine.canon.findings import findings
from horalens.engine.core.birth import Birth
from horalens.engine.core.domains import DOMAINS
from horalens.engine.core.julian import julian_day
from horalens.engine.core.words import percent
from horalens.engine.core.zodiac import MOON, Graha
from horalens.engine.readings.answers.asking import answer
from horalens.engine.rules.loading import load_rulebook
from horalens.engine.rules.routing import load_taxonomy
from horalens.engine.rules.rulebook import Rulebook, canon_rules
from horalens.engine.vedic.chart import Chart
from horalens.engine.vedic.dashas.periods import running
from horalens.engine.vedic.dashas.vimshottari import vimshottari

ON = dt.date(2026, 10, 5)
LEAST_SHARE = 0.95
_BORN = (dt.date(1955, 1, 1), dt.date(2007, 12, 31))
_UNTIMED_EVERY = 20


class Pair(NamedTuple):
    question: str
    birth: Birth


def pairs(count: int, seed: int) -> Iterator[Pair]:
    """The taxonomy's questions, domain by domain in turn. One birth in twenty has no time."""
    asked: dict[str, list[str]] = {domain: [] for domain in DOMAINS}
    for question in load_taxonomy().questions:
        asked[question.agent.partition(".")[0]].append(question.text)
    for number, texts in enumerate(islice(cycle(asked.values()), count), 1):
        chance = random.Random(f"{seed}:{number}")
        birth = random_birth(chance, *_BORN)
        birth = birth if number % _UNTIMED_EVERY else replace(birth, time=None)
        yield Pair(texts[int(chance.random() * len(texts))], birth)


def mistakes(result: Answer, birth: Birth, rulebook: Rulebook) -> Iterator[str]:
    """Where an answer differs from a chart cast afresh. A principle is checked by its facts."""
    chart, rules = Chart(birth, rulebook), canon_rules(rulebook)
    for claim in (each for each in result.claims if each.rule_id in rules):
        held = findings({claim.rule_id: rules[claim.rule_id]}, chart, claim.on).active
        if not held or held[0].facts != claim.facts:
            yield f"The rule {claim.rule_id} does not hold as claimed."
    for reading in result.readings:
        yield from (f"This is not so: {fact.text}" for fact in _false_facts(reading, chart))
        yield from (
            f"{d} is not the engine's." for d in reading.dates if not _is_dated(d, chart, reading)
        )
        for window in reading.windows:
            middle = window.start + (window.end - window.start) / 2
            if window.lords and window.lords not in {
                _lords(chart, d) for d in (window.start, middle)
            }:
                yield f"The window from {window.start} has other lords."


def _sky(chart: Chart, date: dt.date, hours: int = 0) -> Chart:
    moment = chart.birth.noon_on(date) + dt.timedelta(hours=hours)
    return Chart(chart.birth.at(moment), chart.rulebook)


def _lords(chart: Chart, date: dt.date, hours: int = 0) -> tuple[Graha, ...]:
    jd = max(julian_day(chart.birth.noon_on(date)) + hours / 24, chart.positions.jd)
    return running(vimshottari(chart), jd, 2)[-1].lords


def _is_dated(dated: Dated, chart: Chart, reading: Reading) -> bool:
    """Whether the thing that is dated changes between the two ends of that day."""
    date, body = dated.date, dated.body or MOON
    match dated.kind:
        case "dasha":
            return _lords(chart, date, -12) != _lords(chart, date, 12)
        case "ingress":
            return _sky(chart, date, -12).signs[body] is not _sky(chart, date, 12).signs[body]
        case "station":
            early, late = (_sky(chart, date, hours).is_retrograde(body) for hours in (-13, 13))
            return early != late
        case "transit":
            return _sky(chart, date).signs[body] is dated.sign
        case "window":
            return any(date in (window.start, window.end) for window in reading.windows)
    return True


def _false_facts(reading: Reading, chart: Chart) -> Iterator[Fact]:
    """Its sentences are made from these facts. A transit is one of a day that it speaks of."""
    days = {dated.date for dated in reading.dates if dated.kind == "transit"}
    days |= {w.start + min(w.end - w.start, dt.timedelta(30)) / 2 for w in reading.windows}
    days |= {claim.on for claim in reading.claims}
    checks = [FactCheck(chart, _sky(chart, day)) for day in days] or [FactCheck(chart, chart)]
    return (f for f in reading.facts if not any(all(check.findings(f)) for check in checks))


def main(arguments: Sequence[str]) -> int:
    parser = argparse.ArgumentParser(description="Check answers against the engine.")
    parser.add_argument("--pairs", type=int, default=520)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--show", action="store_true", help="print each question and its answer")
    options = parser.parse_args(arguments)
    rulebook, router = load_rulebook(), load_router()
    counts, domains = Counter[str](), set[str]()
    for question, birth in pairs(options.pairs, options.seed):
        routing = router.route(question, ON)
        result = answer(routing, Chart(birth, rulebook), ON)
        if options.show:
            print(f"\n## {question} [{birth.date} {birth.time or 'no time'}]\n{result.text}")
        for mistake in mistakes(result, birth, rulebook):
            counts["mistakes"] += 1
            print(f"MISTAKE in “{question}”: {mistake}")
        domains |= {route.domain for route in routing.routes}
        # A date, a definition or a topic that the age has closed needs no claims.
        if not routing.guards and any(reading.lean for reading in result.readings):
            counts["answers"] += 1
            counts["claims"] += len(result.claims)
            counts["full"] += len(result.claims) >= rulebook.answers.claims.fewest
    full = counts["full"] / max(counts["answers"], 1)
    print(f"{options.pairs} pairs, in {len(domains)} domains; {counts['answers']} have a verdict.")
    print(f"{counts['claims']} claims; {counts['mistakes']} mistakes of rule, placement or date.")
    print(f"{percent(full)} of answers have two or more claims.")
    return int(counts["mistakes"] > 0 or full < LEAST_SHARE)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
