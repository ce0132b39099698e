"""The `matching` subject of a rulebook."""

from horalens.engine.rules.schema.base import Section


class MatchingRules(Section):
    pass
