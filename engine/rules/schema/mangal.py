"""What matching adds to the `mangal` rule of the `doshas` subject, which defines the dosha."""

from pydantic import Field, StrictBool

from horalens.engine.core.trace import Source
from horalens.engine.core.zodiac import Graha
from horalens.engine.rules.schema.base import Rule, Section
from horalens.engine.rules.schema.canon import Cancellation, RuleId, Words


class OtherCounts(Rule):
    """Grahas from which the houses are also counted. They are shown, and decide nothing."""

    grahas: tuple[Graha, ...]


class BothPartners(Section):
    statement: Words
    source: Source
    enabled: StrictBool = True


class OptionalCancellation(Cancellation):
    enabled: StrictBool = True


class MangalRules(Section):
    other_counts: OtherCounts
    both_partners: BothPartners
    cancellations: dict[RuleId, OptionalCancellation] = Field(default_factory=dict)
