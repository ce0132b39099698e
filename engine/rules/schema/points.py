"""The `points` subject of a rulebook."""

from horalens.engine.rules.schema.base import Section


class PointRules(Section):
    pass
