"""The `vargas` subject of a rulebook."""

from horalens.engine.rules.schema.base import Section


class VargaRules(Section):
    pass
