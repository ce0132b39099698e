"""A validated rulebook."""

import hashlib
from collections.abc import Mapping
from dataclasses import dataclass, field, fields
from typing import Any, NamedTuple

from horalens.engine.rules.layers import Layer, merged
from horalens.engine.rules.schema.ashtakavarga import AshtakavargaRules
from horalens.engine.rules.schema.base import Section
from horalens.engine.rules.schema.bazi import BaziRules
from horalens.engine.rules.schema.conditions import ConditionRules
from horalens.engine.rules.schema.dashas import DashaRules
from horalens.engine.rules.schema.decision import DecisionRules
from horalens.engine.rules.schema.doshas import DoshaRules
from horalens.engine.rules.schema.grahas import GrahaRules
from horalens.engine.rules.schema.mangal import MangalRules
from horalens.engine.rules.schema.matching import MatchingRules
from horalens.engine.rules.schema.muhurta import MuhurtaRules
from horalens.engine.rules.schema.panchanga import PanchangaRules
from horalens.engine.rules.schema.points import PointRules
from horalens.engine.rules.schema.profile import Profile
from horalens.engine.rules.schema.reader import ReaderRules
from horalens.engine.rules.schema.states import StateRules
from horalens.engine.rules.schema.strength import StrengthRules
from horalens.engine.rules.schema.transits import TransitRules
from horalens.engine.rules.schema.vargas import VargaRules
from horalens.engine.rules.schema.yogas import YogaRules
from horalens.engine.rules.validation import refuse_unknown_subjects, validated


class Resolved(NamedTuple):
    """One subject after `extends`: as plain data, as a model, and its hash."""

    content: Any
    rules: Section
    digest: str


@dataclass(frozen=True, eq=False, repr=False)
class Rulebook:
    """Every convention, weight and table that a reading depends on.

    `hash` covers the resolved rules alone, so comments, layout, names and the way that the
    rules are split between files do not change it. Rulebooks with one hash are equal.
    """

    profile: Profile
    grahas: GrahaRules
    vargas: VargaRules
    strength: StrengthRules
    states: StateRules
    ashtakavarga: AshtakavargaRules
    points: PointRules
    dashas: DashaRules
    panchanga: PanchangaRules
    transits: TransitRules
    muhurta: MuhurtaRules
    conditions: ConditionRules
    yogas: YogaRules
    doshas: DoshaRules
    decision: DecisionRules
    reader: ReaderRules
    matching: MatchingRules
    mangal: MangalRules
    bazi: BaziRules

    name: str = field(kw_only=True)
    description: str = field(kw_only=True)
    hash: str = field(kw_only=True)
    resolved: Mapping[str, Resolved] = field(kw_only=True)

    def __hash__(self) -> int:
        return hash(self.hash)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Rulebook) and self.hash == other.hash

    def __repr__(self) -> str:
        return f"Rulebook({self.name!r}, {self.short_hash})"

    @property
    def short_hash(self) -> str:
        return self.hash[:12]

    def amended(self, changes: Mapping[str, Any]) -> "Rulebook":
        """This rulebook with some keys changed, as a file that extends it would change them."""
        return resolve(Layer(self.name, self.description, changes), self)


SUBJECTS: dict[str, Any] = {item.name: item.type for item in fields(Rulebook) if not item.kw_only}


def resolve(layer: Layer, base: Rulebook | None) -> Rulebook:
    """Lay one layer over its base. Only the subjects that it touches are validated again."""
    refuse_unknown_subjects(layer, SUBJECTS, complete=base is None)
    resolved = dict(base.resolved) if base else {}
    for subject, changes in layer.subjects.items():
        if base and changes is None:
            continue
        content = (
            merged(base.resolved[subject].content, changes, layer, (subject,)) if base else changes
        )
        rules = validated(SUBJECTS[subject], content, layer, subject)
        resolved[subject] = Resolved(content, rules, _sha256(rules.model_dump_json()))
    sections: dict[str, Any] = {subject: resolved[subject].rules for subject in SUBJECTS}
    digest = _sha256(" ".join(f"{name}:{resolved[name].digest}" for name in sorted(SUBJECTS)))
    return Rulebook(
        **sections, name=layer.name, description=layer.description, hash=digest, resolved=resolved
    )


def _sha256(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()
