"""The question box's verdicts and best windows, as a family of results.

The weighing is imported where it is used, since most reviews read no answer.
"""

from collections.abc import Collection, Hashable, Iterator, Sequence
from dataclasses import replace
from itertools import chain, zip_longest
from typing import TYPE_CHECKING

from horalens.engine.core.messages import msg
from horalens.engine.core.trace import Step
from horalens.engine.review.affected_rules import same_canon
from horalens.engine.review.birth_batch import Cohort
from horalens.engine.review.family import Family, Outcomes
from horalens.engine.rules.rulebook import SUBJECTS, Rulebook, canon_rules
from horalens.engine.vedic.chart import Chart

if TYPE_CHECKING:
    from horalens.engine.ask.answer.judging.fitting import Fit

MOST_TOPICS = 12
_COMMON = (
    "career.general", "marriage.getting_married", "wealth.general",
    "health.general", "education.studies", "progeny.children",
)  # fmt: skip
_OWN = ("answers", "topics")
# Stated by exclusion, so that a new subject counts as lying beneath the answers.
_NOT_BENEATH = (
    "profile", "decision", "reader", "matching", "mangal", "muhurta", "bazi", "bazi_extras",
    "sensitivity", "significations", "options", "parts", "glossary", "tajika", "cusps",
)  # fmt: skip
_WINDOW = ".window"


class Answers(Family):
    """Each birth asks about each of some `topics`, and when too if `windows` can differ."""

    name, title = "answers", msg("Answers")
    labels = ("strong", "favourable", "mixed", "difficult")
    subjects = tuple(subject for subject in SUBJECTS if subject not in _NOT_BENEATH)
    numbers_count = False

    def __init__(self, topics: Sequence[str] = _COMMON, *, windows: bool = True) -> None:
        self.topics, self.windows = tuple(topics), windows
        self.cost = 12 + len(self.topics) * (25 if windows else 5)

    def basis(self, rulebook: Rulebook) -> Hashable:
        return super().basis(rulebook), frozenset(map(str, rulebook.corpus_changes.items()))

    def is_left_out(self, baseline: Rulebook, candidate: Rulebook) -> bool:
        """An edit to the chart itself shows in the other families, at a tenth of the cost."""
        own = all(baseline.variant_of(each) == candidate.variant_of(each) for each in _OWN)
        is_chart_edit = own and same_canon(baseline, candidate)
        return is_chart_edit and self.basis(baseline) != self.basis(candidate)

    def narrowed(self, baseline: Rulebook, candidate: Rulebook) -> Family | None:
        if self.basis(baseline) == self.basis(candidate):
            return None
        edited = {s for s in self.subjects if baseline.variant_of(s) != candidate.variant_of(s)}
        of_rules = edited <= {"yogas", "doshas"} and baseline.profile == candidate.profile
        of_all = not of_rules and (edited != {"topics"} or baseline.profile != candidate.profile)
        topics = (*_across_domains(_touched(baseline, candidate)), *(_COMMON if of_all else ()))
        chosen = list(dict.fromkeys(topics))[:MOST_TOPICS]
        return Answers(chosen, windows=not of_rules) if chosen else None

    def for_item(self, item: str) -> Family:
        return Answers([item.removesuffix(f".{self.number_name}").removesuffix(_WINDOW)])

    def is_main(self, item: str) -> bool:
        return not item.endswith(_WINDOW)

    def items(self, rulebook: Rulebook) -> Collection[str]:
        return [key + end for key in _of_life(rulebook) for end in ("", _WINDOW)]

    def read(self, cohort: Cohort, rulebook: Rulebook) -> list[Outcomes]:
        from horalens.engine.ask.answer.judging.verdict import judge

        results: list[Outcomes] = []
        for chart in cohort.charts(rulebook):
            outcomes: Outcomes = {}
            results.append(outcomes)
            for key, fit in _fits(chart, cohort, self.topics):
                verdict = judge(fit.frame, fit.matter, fit.record)
                outcomes[key] = verdict.lean, round(100 * verdict.score)
                if self.windows and not fit.style.undated:
                    best = (f"{w.start:%Y-%m}/{w.end:%Y-%m}" for w in fit.search().windows)
                    outcomes[key + _WINDOW] = next(best, "none"), None
        return results

    def steps(self, cohort: Cohort, rulebook: Rulebook, item: str) -> list[Step]:
        from horalens.engine.ask.answer.judging.verdict import judge

        for _, fit in _fits(cohort.charts(rulebook)[0], cohort, [item.removesuffix(_WINDOW)]):
            if self.is_main(item):
                return list(judge(fit.frame, fit.matter, fit.record).steps)
            return [step for best in fit.search().windows[:1] for step in best.steps]
        return []


def _fits(chart: Chart, cohort: Cohort, topics: Sequence[str]) -> Iterator[tuple[str, "Fit"]]:
    """Each topic as the question box would read it, unless it is closed to this person."""
    from horalens.engine.ask.answer.asked import Asked
    from horalens.engine.ask.answer.judging.fitting import fitted
    from horalens.engine.ask.query.query import Query

    asked = Asked(chart=chart, on=cohort.on, query=Query(kind="life"))
    for key in topics if chart.birth.date <= cohort.on else ():
        if key in chart.rulebook.topics.topics:
            fit = fitted(replace(asked, query=Query(kind="life", agent=f"{key}.whether")))
            if not fit.closed:
                yield key, fit


def _of_life(rulebook: Rulebook) -> list[str]:
    """The topics that have a verdict."""
    return [key for key in rulebook.topics.topics if rulebook.topics.style_of(key).kind == "matter"]


def _touched(baseline: Rulebook, candidate: Rulebook) -> list[str]:
    """The topics that are declared otherwise, or on whose very point a changed rule speaks."""
    from horalens.engine.ask.answer.judging.matter import matter_of

    old, new = canon_rules(baseline), canon_rules(candidate)
    changed = (
        rule for key in {**old, **new} if old.get(key) != new.get(key)
        for rule in filter(None, (old.get(key), new.get(key)))
    )  # fmt: skip
    spoken_of = {name for rule in changed for effect in rule.effects for name in effect.sides}

    def declared(book: Rulebook, key: str) -> object:
        topic = book.topics.topics.get(key)
        return topic and (topic, book.topics.style_of(key), matter_of(book, key))

    return [
        key
        for key in dict.fromkeys((*_of_life(baseline), *_of_life(candidate)))
        if declared(baseline, key) != declared(candidate, key)
        or any(name.lstrip("-") in spoken_of for name in baseline.topics.style_of(key).asks)
    ]


def _across_domains(topics: Sequence[str]) -> list[str]:
    """Each domain's first, then each one's second, so that a few of them stand for all."""
    domains: dict[str, list[str]] = {}
    for key in topics:
        domains.setdefault(key.partition(".")[0], []).append(key)
    return list(filter(None, chain(*zip_longest(*domains.values()))))
