"""The `dashas` subject of a rulebook."""

from horalens.engine.rules.schema.base import Section


class DashaRules(Section):
    pass
