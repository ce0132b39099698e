"""The `doshas` subject of a rulebook."""

from horalens.engine.rules.schema.base import Section


class DoshaRules(Section):
    pass
