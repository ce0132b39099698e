"""A validated rulebook."""

import hashlib
import json
import pkgutil
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cache, cached_property, lru_cache
from typing import TYPE_CHECKING, Any, ClassVar, Generic, TypeVar, cast

from horalens.engine.rules.corpus import (
    Corpus,
    CorpusChanges,
    changed_corpus,
    corpus_changes,
    rules_digest,
)
from horalens.engine.rules.layers import Layer, merged
from horalens.engine.rules.limits import (
    refuse_long_conditions,
    refuse_many_areas,
    refuse_slow_conditions,
)
from horalens.engine.rules.migration import format_1_keys, with_later_keys
from horalens.engine.rules.references import refuse_broken_references
from horalens.engine.rules.schema.ashtakavarga import AshtakavargaRules
from horalens.engine.rules.schema.base import Section
from horalens.engine.rules.schema.bazi import BaziRules
from horalens.engine.rules.schema.canon import CanonRule
from horalens.engine.rules.schema.conditions import ConditionRules
from horalens.engine.rules.schema.dashas import DashaRules
from horalens.engine.rules.schema.decision import DecisionRules
from horalens.engine.rules.schema.doshas import DoshaRules
from horalens.engine.rules.schema.examples import Example, Examples
from horalens.engine.rules.schema.grahas import GrahaRules
from horalens.engine.rules.schema.mangal import MangalRules
from horalens.engine.rules.schema.matching import MatchingRules
from horalens.engine.rules.schema.muhurta import MuhurtaRules
from horalens.engine.rules.schema.panchanga import PanchangaRules
from horalens.engine.rules.schema.points import PointRules
from horalens.engine.rules.schema.profile import Profile
from horalens.engine.rules.schema.reader import ReaderRules
from horalens.engine.rules.schema.sensitivity import SensitivityRules
from horalens.engine.rules.schema.states import StateRules
from horalens.engine.rules.schema.strength import StrengthRules
from horalens.engine.rules.schema.transits import TransitRules
from horalens.engine.rules.schema.vargas import VargaRules
from horalens.engine.rules.schema.yogas import YogaRules
from horalens.engine.rules.shipped_data import shipped_content, shipped_digest, shipped_rules
from horalens.engine.rules.validation import refuse_unknown_subjects, validated

# The routing modules are imported only when questions are needed, to keep the start light.
if TYPE_CHECKING:
    from horalens.engine.rules.questions import QuestionChanges
    from horalens.engine.rules.routing import Taxonomy
    from horalens.engine.rules.schema.answers import AnswerRules, Significations
    from horalens.engine.rules.schema.bazi_extras import BaziExtras
    from horalens.engine.rules.schema.cusps import CuspRules
    from horalens.engine.rules.schema.glossary import Glossary
    from horalens.engine.rules.schema.options import OptionRules
    from horalens.engine.rules.schema.parts import PartRules
    from horalens.engine.rules.schema.poruthams import PoruthamRules
    from horalens.engine.rules.schema.prashna import PrashnaRules
    from horalens.engine.rules.schema.rectification import RectificationRules
    from horalens.engine.rules.schema.tajika import TajikaRules
    from horalens.engine.rules.schema.taxonomy import TopicRules


_Rules = TypeVar("_Rules", bound=Section)

SUBJECTS: dict[str, type[Section] | str] = {}
"""Each subject's schema, as `_Subject` takes it. `Rulebook` fills it in as it declares them."""


def _schema(subject: str) -> type[Section]:
    if isinstance(schema := SUBJECTS[subject], str):
        return cast(type[Section], pkgutil.resolve_name(f"horalens.engine.rules.schema.{schema}"))
    return schema


class Resolved:
    """One subject after `extends`: as plain data, as a model, and its hash."""

    def __init__(self, content: Any, rules: Section) -> None:
        self.content, self.rules = content, rules

    @cached_property
    def digest(self) -> str:
        return _sha256(self.rules.model_dump_json())


class _Shipped(Resolved):
    """A subject of the default rulebook. It is read when first used, since a command uses few."""

    def __init__(self, subject: str) -> None:
        self._subject = subject

    @cached_property
    def content(self) -> Any:
        return shipped_content(self._subject)

    @cached_property
    def rules(self) -> Section:  # type: ignore[override]
        return shipped_rules(self._subject, _schema(self._subject))


class _Subject(Generic[_Rules]):
    """The attribute of a rulebook that gives one subject's rules.

    A schema given as "module:Class" is not imported until the subject is read.
    """

    def __init__(self, schema: type[_Rules] | str) -> None:
        self._schema = schema

    def __set_name__(self, _owner: type, name: str) -> None:
        self._name, SUBJECTS[name] = name, self._schema

    def __get__(self, rulebook: "Rulebook | None", _owner: type) -> _Rules:
        if rulebook is None:
            return cast(_Rules, self)
        rules = vars(rulebook)[self._name] = rulebook.resolved[self._name].rules
        return cast(_Rules, rules)


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class Rulebook:
    """Every convention, weight and table that a reading depends on.

    `hash` covers the resolved rules, the corpus and the question data. The rulebook's comments,
    layout, names, `examples` and division into files do not change it. Rulebooks with one hash
    are equal. `corpus_of` and `taxonomy_of` apply its changes to the corpus and questions.
    """

    profile = _Subject(Profile)
    grahas = _Subject(GrahaRules)
    vargas = _Subject(VargaRules)
    strength = _Subject(StrengthRules)
    states = _Subject(StateRules)
    ashtakavarga = _Subject(AshtakavargaRules)
    points = _Subject(PointRules)
    dashas = _Subject(DashaRules)
    panchanga = _Subject(PanchangaRules)
    transits = _Subject(TransitRules)
    muhurta = _Subject(MuhurtaRules)
    conditions = _Subject(ConditionRules)
    yogas = _Subject(YogaRules)
    doshas = _Subject(DoshaRules)
    decision = _Subject(DecisionRules)
    reader = _Subject(ReaderRules)
    matching = _Subject(MatchingRules)
    mangal = _Subject(MangalRules)
    bazi = _Subject(BaziRules)
    sensitivity = _Subject(SensitivityRules)
    topics: ClassVar["_Subject[TopicRules]"] = _Subject("taxonomy:TopicRules")
    answers: ClassVar["_Subject[AnswerRules]"] = _Subject("answers:AnswerRules")
    tajika: ClassVar["_Subject[TajikaRules]"] = _Subject("tajika:TajikaRules")
    cusps: ClassVar["_Subject[CuspRules]"] = _Subject("cusps:CuspRules")
    bazi_extras: ClassVar["_Subject[BaziExtras]"] = _Subject("bazi_extras:BaziExtras")
    poruthams: ClassVar["_Subject[PoruthamRules]"] = _Subject("poruthams:PoruthamRules")
    glossary: ClassVar["_Subject[Glossary]"] = _Subject("glossary:Glossary")
    parts: ClassVar["_Subject[PartRules]"] = _Subject("parts:PartRules")
    prashna: ClassVar["_Subject[PrashnaRules]"] = _Subject("prashna:PrashnaRules")
    significations: ClassVar["_Subject[Significations]"] = _Subject("answers:Significations")
    options: ClassVar["_Subject[OptionRules]"] = _Subject("options:OptionRules")
    rectification: ClassVar["_Subject[RectificationRules]"] = _Subject(
        "rectification:RectificationRules"
    )

    name: str
    description: str
    hash: str
    resolved: Mapping[str, Resolved]
    corpus_changes: CorpusChanges
    question_changes: "QuestionChanges"
    examples: Mapping[str, Example]

    def __hash__(self) -> int:
        return hash(self.hash)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Rulebook) and self.hash == other.hash

    def __repr__(self) -> str:
        return f"Rulebook({self.name!r}, {self.short_hash})"

    @property
    def short_hash(self) -> str:
        return self.hash[:12]

    def variant_of(self, subject: str) -> str | None:
        """The subject's digest, or None if it is as the default has it. Then it is not read."""
        own = self.resolved[subject]
        same = isinstance(own, _Shipped) or own.digest == _shipped(subject).digest
        return None if same else own.digest

    def amended(self, changes: Mapping[str, Any]) -> "Rulebook":
        """This rulebook with some keys changed, as a file that extends it would change them."""
        return resolve(Layer(self.name, self.description, changes), self)

    def with_subject(self, subject: str, content: Any) -> "Rulebook":
        """This rulebook with one subject replaced whole."""
        layer = Layer(self.name, self.description, {})
        resolved = {**self.resolved, subject: _resolved(subject, content, layer)}
        return _hashed(replace(self, resolved=resolved))

    def with_corpus_changes(self, changes: CorpusChanges) -> "Rulebook":
        return _hashed(replace(self, corpus_changes=changes))


_BESIDE_SUBJECTS = ("corpus", "questions", "examples")


@lru_cache(maxsize=16)
def corpus_of(rulebook: Rulebook) -> Corpus:
    """The corpus as a rulebook amends it. Its `hash` is the shipped one's unless a rule differs."""
    return changed_corpus(rulebook.corpus_changes)


@lru_cache(maxsize=4)
def canon_rules(rulebook: Rulebook) -> Mapping[str, CanonRule]:
    """Its yogas, its doshas and its corpus, by id."""
    return {**rulebook.yogas.rules, **rulebook.doshas.rules, **corpus_of(rulebook).rules}


@lru_cache(maxsize=16)
def taxonomy_of(rulebook: Rulebook) -> "Taxonomy":
    """A rulebook's topics, with their questions as it amends them."""
    from horalens.engine.rules.questions import changed_taxonomy

    return changed_taxonomy(rulebook.topics.topics, rulebook.question_changes)


def shipped_rulebook(header: Layer) -> Rulebook:
    """The default rulebook. Its references are left to the tests, to keep the start light."""
    rulebook = Rulebook(
        name=header.name,
        description=header.description,
        hash="",
        resolved={subject: _shipped(subject) for subject in sorted(SUBJECTS)},
        corpus_changes={},
        question_changes={},
        examples={},
    )
    return _hashed(rulebook)


@cache
def _shipped(subject: str) -> Resolved:
    return _Shipped(subject)


def resolve(layer: Layer, base: Rulebook | None) -> Rulebook:
    """Lay one layer over its base. Only the subjects that it touches are validated again."""
    resolved = _inherited(layer, base)
    needed = [subject for subject in SUBJECTS if subject not in resolved]
    refuse_unknown_subjects(layer, SUBJECTS, _BESIDE_SUBJECTS, needed)
    refuse_long_conditions(layer)
    if base is None and layer.format == 1:
        layer = with_later_keys(layer, shipped_content)
    for subject, changes in layer.subjects.items():
        under = resolved.get(subject)
        if subject in _BESIDE_SUBJECTS or (under and changes is None):
            continue
        content = merged(under.content, changes, layer, (subject,)) if under else changes
        resolved[subject] = _resolved(subject, content, layer)
    corpus = base.corpus_changes if base else {}
    if stated := layer.subjects.get("corpus"):
        canon: list[Any] = [resolved[subject].rules for subject in ("yogas", "doshas")]
        named = {name for section in canon for name in section.rules}
        corpus = corpus_changes(corpus, stated, layer, named)
    examples = layer.subjects.get("examples")
    rulebook = Rulebook(
        name=layer.name,
        description=layer.description,
        hash="",
        resolved=resolved,
        corpus_changes=corpus,
        question_changes=base.question_changes if base else {},
        examples=validated(Examples, examples, layer, "examples").root if examples else {},
    )
    refuse_many_areas(len(rulebook.decision.areas), layer)
    refuse_broken_references(rulebook, layer)
    rules = (rulebook.yogas.rules, rulebook.doshas.rules, corpus)
    refuse_slow_conditions((rule for each in rules for rule in each.values()), layer)
    return _hashed(_with_questions(rulebook, layer))


def _inherited(layer: Layer, base: Rulebook | None) -> dict[str, Resolved]:
    """The subjects that a layer need not state: its base's, or those newer than its format."""
    if base:
        return dict(base.resolved)
    older = format_1_keys() if layer.format == 1 else SUBJECTS
    return {subject: _shipped(subject) for subject in SUBJECTS if subject not in older}


def _with_questions(rulebook: Rulebook, layer: Layer) -> Rulebook:
    """Check the topics and amend their questions. Neither is read unless the layer bears on it."""
    topics, stated = layer.subjects.get("topics"), layer.subjects.get("questions")
    if layer.subjects.get("answers"):
        from horalens.engine.rules.topic_references import refuse_lost_principles

        refuse_lost_principles(rulebook.answers, layer)
    if topics or layer.subjects.get("significations"):
        from horalens.engine.rules.topic_references import refuse_broken_topics

        refuse_broken_topics(rulebook.topics, rulebook.significations, layer)
    if not (stated or (topics and rulebook.question_changes)):
        return rulebook
    from horalens.engine.rules.questions import question_changes

    changes = question_changes(
        rulebook.question_changes, stated or {}, rulebook.topics.topics, layer
    )
    return replace(rulebook, question_changes=changes)


def _resolved(subject: str, content: Any, layer: Layer) -> Resolved:
    return Resolved(content, validated(_schema(subject), content, layer, subject))


def _hashed(rulebook: Rulebook) -> Rulebook:
    """The hash is of the shipped files and of what differs from them, so it reads no others."""
    digests = [f"{name}:{own}" for name in sorted(SUBJECTS) if (own := rulebook.variant_of(name))]
    digests.append(f"shipped:{shipped_digest()}")
    if rulebook.corpus_changes:
        digests.append(f"corpus:{rules_digest(rulebook.corpus_changes)}")
    if rulebook.question_changes:
        digests.append(f"questions:{json.dumps(list(rulebook.question_changes.items()))}")
    return replace(rulebook, hash=_sha256(" ".join(digests)))


def _sha256(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()
