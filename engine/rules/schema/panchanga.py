"""The `panchanga` subject of a rulebook."""

from typing import Annotated

from pydantic import Field, StrictInt

from horalens.engine.rules.schema.base import BySevenGrahas, Rule, Section


class RahuKala(Rule):
    """Which eighth of the daylight is Rahu's, by the weekday's lord."""

    eighths: BySevenGrahas[Annotated[StrictInt, Field(ge=1, le=8)]]


class PanchangaRules(Section):
    rahu_kala: RahuKala
