"""How far birth-time searches look, what a flip weighs, and when another program agrees."""

from typing import Annotated

from pydantic import Field, StrictInt

from horalens.engine.core.julian import MINUTES_PER_DAY
from horalens.engine.rules.schema.base import Rule, Section, Share

_Arcminutes = Annotated[float, Field(ge=0.5, lt=30, strict=True)]


class Horizon(Rule):
    minutes: Annotated[StrictInt, Field(ge=1, le=MINUTES_PER_DAY)]
    paths_minutes: Annotated[StrictInt, Field(ge=1, le=60)]
    shadbala_minutes: Annotated[StrictInt, Field(ge=1, le=180)]
    answer_minutes: Annotated[StrictInt, Field(ge=1, le=180)]


class Importance(Rule):
    verdict: Share
    lagna: Share
    mahadasha: Share
    sign: Share
    koota: Share
    score: Share
    antardasha: Share
    dosha: Share
    drawn_varga: Share
    bazi: Share
    pada: Share
    yoga: Share
    pratyantardasha: Share
    other_varga: Share


class Tolerances(Rule):
    lagna_arcminutes: _Arcminutes
    rahu_arcminutes: _Arcminutes
    dasha_days: Annotated[StrictInt, Field(ge=0, le=366)]
    longest_shift_seconds: Annotated[StrictInt, Field(ge=1, le=3600)]


class SensitivityRules(Section):
    horizon: Horizon
    importance: Importance
    reconcile: Tolerances
