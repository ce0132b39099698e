"""The `mangal` subject of a rulebook."""

from horalens.engine.rules.schema.base import Section


class MangalRules(Section):
    pass
