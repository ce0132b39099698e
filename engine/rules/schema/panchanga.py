"""The `panchanga` subject of a rulebook."""

from horalens.engine.rules.schema.base import Section


class PanchangaRules(Section):
    pass
