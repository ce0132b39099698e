"""What the condition language costs: checking rules at load, and reading them on a chart.

Target: the yogas and doshas are read from their files and checked in under 40 ms.
"""

import datetime as dt
from collections.abc import Callable, Mapping
from pathlib import Path

from pydantic import BaseModel

from benchmarks._timing import seconds
from horalens.engine.birth.population import population
from horalens.engine.canon.findings import findings
from horalens.engine.core.birth import Birth
from horalens.engine.rules.conditions.condition import parse_condition
from horalens.engine.rules.corpus import CorpusFile, corpus_paths, load_corpus
from horalens.engine.rules.loading import load_rulebook, rulebook_paths
from horalens.engine.rules.rulebook import Rulebook
from horalens.engine.rules.safe_yaml import read_yaml
from horalens.engine.rules.schema.canon import CanonRule
from horalens.engine.rules.schema.doshas import DoshaRules
from horalens.engine.rules.schema.yogas import YogaRules
from horalens.engine.vedic.chart import Chart

BIRTHS, ROUNDS = 200, 5
ON = dt.date(2026, 10, 5)


def least_ms(work: Callable[..., None], *arguments: object) -> float:
    return min(seconds(work, *arguments) for _ in range(ROUNDS)) * 1000


def check(files: list[tuple[Path, type[BaseModel]]]) -> None:
    parse_condition.cache_clear()
    for path, model in files:
        model.model_validate(read_yaml(path.read_bytes(), path.name).value)


def read(rules: Mapping[str, CanonRule], births: list[Birth], rulebook: Rulebook) -> None:
    for birth in births:
        findings(rules, Chart(birth, rulebook), ON)


def main() -> None:
    rulebook, folder = load_rulebook(), rulebook_paths()["default"]
    births = list(population(BIRTHS, seed=1))
    chart_ms = least_ms(read, {}, births, rulebook) / BIRTHS
    print(f"A chart alone: {chart_ms:.2f} ms")
    for label, rules, files in (
        (
            "yogas and doshas",
            rulebook.yogas.rules | rulebook.doshas.rules,
            [(folder / "yogas.yaml", YogaRules), (folder / "doshas.yaml", DoshaRules)],
        ),
        ("corpus rules", load_corpus().rules, [(path, CorpusFile) for path in corpus_paths()]),
    ):
        each_ms = least_ms(read, rules, births, rulebook) / BIRTHS
        print(
            f"{len(rules)} {label}: checked in {least_ms(check, files):.0f} ms; read in "
            f"{each_ms:.2f} ms a birth, {each_ms / chart_ms:.1f} times a chart alone"
        )


if __name__ == "__main__":
    main()
