"""The `strength` subject of a rulebook."""

from horalens.engine.rules.schema.base import Section


class StrengthRules(Section):
    pass
