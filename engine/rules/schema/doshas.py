"""The named doshas, and how they add up to a load."""

from horalens.engine.rules.schema.base import Rule, Section, Share
from horalens.engine.rules.schema.canon import RuleId
from horalens.engine.rules.schema.yogas import Yoga


class Dosha(Yoga):
    """`weight` is what it adds to the load while nothing cancels it: our convention."""

    weight: Share


class Load(Rule):
    most: Share


class DoshaRules(Section):
    load: Load
    rules: dict[RuleId, Dosha]
