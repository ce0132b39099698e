"""The `yogas` subject of a rulebook."""

from horalens.engine.rules.schema.base import Section


class YogaRules(Section):
    pass
