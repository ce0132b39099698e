"""The corpus's rules, a search of them, the user's own texts, and how well search does."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass

from horalens.engine.ask.models.index_building import Progress
from horalens.engine.ask.retrieval.evaluation import Figures, Floor, GoldenSet, Part, evaluate
from horalens.engine.ask.retrieval.index import Index
from horalens.engine.ask.retrieval.passages import all_rules
from horalens.engine.ask.retrieval.ranking import Hit, Results
from horalens.engine.ask.retrieval.search import (
    build_index,
    known_domain,
    require_searchable,
    search,
)
from horalens.engine.ask.retrieval.texts import AddedText, text_passages
from horalens.engine.core.plain import JsonObject, plain
from horalens.engine.rules.rulebook import Rulebook
from horalens.engine.rules.schema.canon import CanonRule, Tier


@dataclass(frozen=True, slots=True)
class RuleList:
    rules: Mapping[str, CanonRule]

    def as_json(self) -> list[JsonObject]:
        return [_rule_json(key, rule) for key, rule in self.rules.items()]


@dataclass(frozen=True, slots=True)
class SearchReading:
    query: str
    results: Results

    def as_json(self) -> JsonObject:
        return {
            "query": self.query,
            "mode": self.results.mode,
            "notice": self.results.notice,
            "results": [_hit_json(hit) for hit in self.results.hits],
        }


@dataclass(frozen=True, slots=True)
class TextSummary:
    id: str
    title: str
    tier: Tier
    passages: int

    def as_json(self) -> JsonObject:
        result: JsonObject = plain(self)
        return result


@dataclass(frozen=True, slots=True)
class TextList:
    texts: Sequence[TextSummary]

    def as_json(self) -> list[JsonObject]:
        return [text.as_json() for text in self.texts]


@dataclass(frozen=True, slots=True)
class SearchFigures:
    """Each part of the golden set, with its figures and the floor that they must reach."""

    rules: int
    parts: Mapping[Part, tuple[Figures, Floor]]

    @property
    def passed(self) -> bool:
        return all(figures.reaches(floor) for figures, floor in self.parts.values())

    @property
    def notice(self) -> str | None:
        return next((figures.notice for figures, _ in self.parts.values()), None)

    def as_json(self) -> JsonObject:
        parts = {
            part: plain(figures) | {"floor": floor.model_dump()}
            for part, (figures, floor) in self.parts.items()
        }
        return {"rules": self.rules, "passed": self.passed, "parts": parts}


def rule_list(rulebook: Rulebook, domain: str | None = None) -> RuleList:
    rules = all_rules(rulebook)
    if domain is None:
        return RuleList(rules)
    domain = known_domain(domain)
    return RuleList({key: rule for key, rule in rules.items() if domain in rule.domains})


def search_reading(
    rulebook: Rulebook,
    query: str,
    texts: Collection[AddedText] = (),
    *,
    limit: int = 5,
    domain: str | None = None,
    progress: Progress | None = None,
) -> SearchReading:
    """Bad input is refused before any model is loaded."""
    require_searchable(query)
    domain = None if domain is None else known_domain(domain)
    query = query.encode(errors="replace").decode()
    index = build_index(all_rules(rulebook), texts, progress)
    return SearchReading(query, search(index, query, limit=limit, domain=domain))


def text_summary(text: AddedText) -> TextSummary:
    return TextSummary(text.id, text.title, text.tier, len(text_passages(text)))


def search_figures(
    index: Index, golden: GoldenSet, progress: Progress | None = None
) -> SearchFigures:
    parts = {}
    for part, queries in golden.queries.items():
        figures = evaluate(index, queries, progress)
        parts[part] = figures, golden.floors[figures.mode][part]
    return SearchFigures(len(index.passages), parts)


def _rule_json(rule_id: str, rule: CanonRule) -> JsonObject:
    return {
        "id": rule_id,
        "name": rule.name,
        "statement": rule.statement,
        "condition": rule.when.text,
        "domains": rule.domains,
        "effects": [effect.as_json() for effect in rule.effects],
        "citation": plain(rule.source.citation),
        "source": str(rule.source),
        "tier": rule.tier,
        "disagrees": rule.disagrees,
    }


def _hit_json(hit: Hit) -> JsonObject:
    passage = hit.passage
    body: JsonObject = {
        "id": passage.id,
        "statement": passage.text,
        "domains": [],
        "citation": None,
        "source": passage.source,
        "tier": passage.tier,
        "kind": "text",
    }
    if passage.rule:
        body |= _rule_json(passage.id, passage.rule) | {"kind": "rule"}
    return body | {"score": hit.score, "scores": hit.scores, "duplicates": hit.duplicates}
