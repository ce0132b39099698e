"""The `transits` subject of a rulebook."""

from horalens.engine.rules.schema.base import Section


class TransitRules(Section):
    pass
