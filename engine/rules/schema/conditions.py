"""The `conditions` subject of a rulebook."""

from horalens.engine.rules.schema.base import Section


class ConditionRules(Section):
    pass
