"""The `bazi` subject of a rulebook."""

from horalens.engine.rules.schema.base import Section


class BaziRules(Section):
    pass
