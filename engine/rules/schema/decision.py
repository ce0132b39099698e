"""The `decision` subject of a rulebook."""

from horalens.engine.rules.schema.base import Section


class DecisionRules(Section):
    pass
