"""The named yogas."""

from horalens.engine.rules.schema.base import Section
from horalens.engine.rules.schema.canon import CanonRule, RuleId, Words


class Yoga(CanonRule):
    name: Words
    family: Words


class YogaRules(Section):
    rules: dict[RuleId, Yoga]
