"""The things that people choose between, and the part of a chart that speaks for each."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from horalens.engine.core.errors import quoted, with_suggestion
from horalens.engine.core.events import EventKind
from horalens.engine.core.messages import Message, msg
from horalens.engine.core.zodiac import Graha
from horalens.engine.rules.schema.base import Count, Distinct, House, Rule, Section
from horalens.engine.rules.schema.fine_matters import FineMatters
from horalens.engine.rules.schema.vargas import VargaName

Decider = Literal["doctor", "match", "asker"]


class Sense(Section):
    """One thing that a side of a choice can stand for. options.yaml explains the keys."""

    label: Message
    where: Message | None = None
    words: tuple[str, ...] = ()
    within: dict[str, tuple[str, ...]] = Field(default_factory=dict)
    houses: Distinct[House] = ()
    karakas: Distinct[Graha] = ()
    varga: VargaName | None = None
    matters: FineMatters = ()
    against: FineMatters = ()
    link: Distinct[House] = ()
    closed_by: tuple[EventKind, ...] = ()
    timed_by: str | None = None
    reverse_of: str | None = None
    otherwise: str | None = None
    only_against: str | None = None
    vague: bool = False

    @model_validator(mode="after")
    def _can_be_read(self) -> Self:
        if bool(self.karakas) == bool(self.reverse_of):
            raise ValueError(msg("An option needs either `karakas` or `reverse_of`."))
        return self


class Weights(Rule):
    population: Annotated[Count, Field(ge=1, le=1000)]
    karakas: tuple[float, ...] = Field(min_length=1)
    tie: float
    period: float
    slight_from: float
    fair_from: float
    clear_from: float
    periods_from: float


class Ground(Section):
    """Where a field is judged."""

    house: House
    varga: VargaName | None = None


class OptionRules(Rule):
    weights: Weights
    left_to: dict[Decider, tuple[str, ...]]
    timed_by_the_doctor: tuple[str, ...]
    fields: dict[str, Ground]
    senses: dict[str, Sense]

    @model_validator(mode="after")
    def _names_exist(self) -> Self:
        for sense in self.senses.values():
            for name in (sense.reverse_of, sense.otherwise, sense.only_against):
                if name and name not in self.senses:
                    fault = msg("There is no option {name}.", name=quoted(name))
                    raise ValueError(with_suggestion(fault, name, self.senses))
            if sense.reverse_of and self.senses[sense.reverse_of].reverse_of:
                raise ValueError(msg("`reverse_of` must name an option that has `karakas`."))
        return self

    def decider(self, topic: str) -> Decider | None:
        """Who has to make this topic's choices, where no chart can."""
        scopes = {topic, topic.partition(".")[0]}
        return next((who for who, topics in self.left_to.items() if scopes & {*topics}), None)
