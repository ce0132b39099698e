"""The `muhurta` subject of a rulebook."""

from horalens.engine.rules.schema.base import Section


class MuhurtaRules(Section):
    pass
