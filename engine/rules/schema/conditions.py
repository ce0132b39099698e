"""The figures behind the words of the condition language."""

from typing import Annotated

from pydantic import AfterValidator

from horalens.engine.core.errors import quoted
from horalens.engine.rules.schema.base import Rule, Section
from horalens.engine.rules.schema.grahas import Degree
from horalens.engine.rules.schema.vargas import VARGA_NAMES


def _varga(name: str) -> str:
    if name not in VARGA_NAMES:
        raise ValueError(f"{quoted(name)} is not a varga. Choose from {', '.join(VARGA_NAMES)}.")
    return name


class DeeplyExalted(Rule):
    orb: Degree


class GoodVargas(Rule):
    vargas: tuple[Annotated[str, AfterValidator(_varga)], ...]


class ConditionRules(Section):
    deeply_exalted: DeeplyExalted
    good_vargas: GoodVargas
