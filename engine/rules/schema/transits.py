"""The `transits` subject of a rulebook."""

from typing import Annotated, Literal, get_args

from horalens.engine.rules.schema.base import House, Rule, Section, covering

Phase = Literal["rising", "peak", "setting"]


class SadeSati(Rule):
    """Saturn's house from the natal Moon in each phase."""

    houses: Annotated[dict[Phase, House], covering(get_args(Phase))]


class TransitRules(Section):
    sade_sati: SadeSati
