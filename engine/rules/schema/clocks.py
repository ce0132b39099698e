"""The `clocks` subject of a rulebook."""

from horalens.engine.rules.schema.base import Section


class ClockRules(Section):
    pass
