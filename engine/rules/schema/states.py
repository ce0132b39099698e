"""The `states` subject of a rulebook."""

from horalens.engine.rules.schema.base import Section


class StateRules(Section):
    pass
