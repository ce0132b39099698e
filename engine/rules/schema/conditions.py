"""The figures behind the words of the condition language."""

from horalens.engine.rules.schema.base import Rule, Section
from horalens.engine.rules.schema.grahas import Degree
from horalens.engine.rules.schema.vargas import VargaName


class DeeplyExalted(Rule):
    orb: Degree


class GoodVargas(Rule):
    vargas: tuple[VargaName, ...]


class ConditionRules(Section):
    deeply_exalted: DeeplyExalted
    good_vargas: GoodVargas
