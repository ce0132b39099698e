"""Rules for the chart of a question. No reader of a birth chart takes their shape."""

from fnmatch import fnmatchcase
from typing import Annotated, Literal, Self, get_args

from pydantic import Field, model_validator

from horalens.engine.core.errors import quoted
from horalens.engine.core.messages import Message, msg
from horalens.engine.core.trace import Source
from horalens.engine.rules.conditions.condition import Condition
from horalens.engine.rules.limits import MOST_CONDITION_STEPS
from horalens.engine.rules.schema.base import (
    BySevenGrahas,
    Distinct,
    House,
    Rule,
    Section,
    covering,
)
from horalens.engine.rules.schema.canon import RuleId, Words

LOST, ABSENT, ANY = "lost_thing", "absent_person", "undertaking"
Direction = Literal[
    "east", "south-east", "south", "south-west", "west", "north-west", "north", "north-east"
]
Unit = Literal["days", "weeks", "months"]
Modality = Literal["movable", "fixed", "dual"]
Tells = Literal["outcome", "place", "manner", "sides"]


class HoraryRule(Section):
    """With no `matters` it is read for every question. It is set aside if one that it `yields_to`
    holds. `says` completes "which points to ..."."""

    statement: Words
    source: Source
    matters: Distinct[str] = ()
    when: Condition
    says: Words
    points: Annotated[float, Field(ge=-100, le=100)] = 0
    tells: Tells = "outcome"
    yields_to: Distinct[RuleId] = ()


class HoraryMatter(Section):
    """A kind of question. Its answer is mixed between the two sums of points."""

    label: Message
    house: House
    for_all_topics: bool = False
    topics: Distinct[str] = ()
    timing: Unit | Literal["by_lagna", "return", "none"] = "by_lagna"
    favourable_from: Annotated[float, Field(gt=0)] = 1.5
    difficult_from: Annotated[float, Field(lt=0)] = -2


class Hearing(Section):
    """How a question that is put as a prashna is taken. prashna.yaml explains the keys."""

    least_share: Annotated[float, Field(ge=0, le=1)]
    coming: tuple[str, ...]
    coming_topics: Distinct[str]


class Nodes(Rule):
    malefic: bool


class Weighing(Rule):
    horizon_minutes: Annotated[int, Field(ge=1, le=720)]


class Units(Rule):
    by_lagna: Annotated[dict[Modality, Unit], covering(get_args(Modality))]


class Homecoming(Rule):
    days_a_house: Annotated[int, Field(ge=1, le=366)]


class Whereabouts(Rule):
    """A distance is given only when the rule `distance_with` holds."""

    distance_with: RuleId


class GrahaDirections(Rule):
    grahas: BySevenGrahas[Direction]


class SignDirections(Rule):
    trines: tuple[Direction, Direction, Direction, Direction]


class PrashnaRules(Section):
    nodes: Nodes
    weighing: Weighing
    matters: dict[RuleId, HoraryMatter]
    hearing: Hearing
    unjudged: Distinct[str]
    ripening: Rule
    units: Units
    homecoming: Homecoming
    direction: Whereabouts
    graha_directions: GrahaDirections
    sign_directions: SignDirections
    rules: dict[RuleId, HoraryRule]

    def matter_of(self, topic: str) -> str:
        """The first matter that lists a topic."""
        for name, matter in self.matters.items():
            if any(fnmatchcase(topic, glob) for glob in matter.topics):
                return name
        return ANY

    @model_validator(mode="after")
    def _names_are_known(self) -> Self:
        for name in (LOST, ABSENT, ANY, *(m for rule in self.rules.values() for m in rule.matters)):
            if name not in self.matters:
                raise ValueError(msg("`matters` has no {name}.", name=quoted(name)))
        for key, rule in self.rules.items():
            for other in rule.yields_to:
                if other == key or other not in self.rules:
                    fault = msg("{rule} yields to {other}, and there is no such other rule.")
                    raise ValueError(fault.fill(rule=quoted(key), other=quoted(other)))
        return self

    @model_validator(mode="after")
    def _is_quick(self) -> Self:
        if sum(rule.when.tree.cost for rule in self.rules.values()) > MOST_CONDITION_STEPS:
            fault = msg("The conditions could take over {most:,} steps for one chart.")
            raise ValueError(fault.fill(most=MOST_CONDITION_STEPS))
        return self
