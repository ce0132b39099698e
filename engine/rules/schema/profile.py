"""The profile: the conventions on which programs and schools differ."""

from typing import Annotated, Literal

from pydantic import BeforeValidator

from horalens.engine.rules.schema.base import Section

Ayanamsa = Literal["lahiri", "raman", "kp", "true_chitra", "true_pushya", "yukteshwar"]
KpAyanamsa = Literal[Ayanamsa, "kp_vp291"]
Node = Literal["mean", "true"]
DashaYear = Literal["sidereal", "julian", "savana"]
Sunrise = Literal["centre", "upper_limb"]

DASHA_YEAR_DAYS: dict[DashaYear, float] = {"sidereal": 365.256364, "julian": 365.25, "savana": 360}


def _spelled(value: object) -> object:
    """Take "True Chitra" for true_chitra, 365.25 for julian, and YAML's `true` for the node."""
    if value is True:
        return "true"
    if isinstance(value, str):
        return "_".join(value.lower().replace("-", " ").split())
    return next((name for name, days in DASHA_YEAR_DAYS.items() if days == value), value)


SpelledNode = Annotated[Node, BeforeValidator(_spelled)]


class Profile(Section):
    ayanamsa: Annotated[Ayanamsa, BeforeValidator(_spelled)]
    node: SpelledNode
    dasha_year: Annotated[DashaYear, BeforeValidator(_spelled)]
    sunrise: Annotated[Sunrise, BeforeValidator(_spelled)]
    ashtakavarga: Literal["parashara", "varahamihira"]
    shadbala: Literal["raman", "bphs"]
    war_winner: Literal["lower_longitude", "northern"]
    arudha_lords: Literal["stronger_co_lord", "single_lord"]
    chara_karakas: Literal[7, 8]
    ashtottari: Literal["narasimha_rao", "bphs"]
    kalachakra_revati: Literal["ashwini", "bharani"]
    # It has a default because a rulebook that extends nothing may have been written without it.
    kalachakra_sub_periods: Literal["phaladeepika", "narasimha_rao"] = "phaladeepika"
    chara_years: Literal["kn_rao", "bphs"]
    bazi_day_boundary: Literal["zi_23", "midnight", "midnight_same_day_stem"]
    bazi_true_solar: bool

    @property
    def dasha_year_days(self) -> float:
        return DASHA_YEAR_DAYS[self.dasha_year]
