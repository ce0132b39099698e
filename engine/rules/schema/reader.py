"""The `reader` subject of a rulebook."""

from horalens.engine.rules.schema.base import Section


class ReaderRules(Section):
    pass
