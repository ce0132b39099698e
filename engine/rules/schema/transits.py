"""The `transits` subject of a rulebook."""

from typing import Annotated, Literal, get_args

from horalens.engine.core.zodiac import Graha
from horalens.engine.rules.schema.base import ByGraha, Distinct, House, Rule, Section, covering

Phase = Literal["rising", "peak", "setting"]


class SadeSati(Rule):
    """Saturn's house from the natal Moon in each phase."""

    houses: Annotated[dict[Phase, House], covering(get_args(Phase))]

    @property
    def phases(self) -> dict[int, Phase]:
        return {house: phase for phase, house in self.houses.items()}


class Alerts(Rule):
    grahas: Distinct[Graha]


class Favourable(Rule):
    """The houses from the natal Moon in which each graha does good."""

    houses: ByGraha[tuple[House, ...]]


class Vedha(Rule):
    """For each good house, the house from which another graha obstructs it, and who cannot."""

    houses: dict[Graha, dict[House, House]]
    exempt: dict[Graha, Graha]


class TransitRules(Section):
    sade_sati: SadeSati
    alerts: Alerts
    favourable: Favourable
    vedha: Vedha
