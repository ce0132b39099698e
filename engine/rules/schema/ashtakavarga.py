"""The `ashtakavarga` subject of a rulebook."""

from horalens.engine.rules.schema.base import Section


class AshtakavargaRules(Section):
    pass
