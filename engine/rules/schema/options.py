"""The things that people choose between, and the part of a chart that speaks for each."""

from typing import Self

from pydantic import Field, model_validator

from horalens.engine.core.errors import quoted, with_suggestion
from horalens.engine.core.messages import Message, msg
from horalens.engine.core.zodiac import Graha
from horalens.engine.rules.schema.base import Distinct, House, Rule, Section
from horalens.engine.rules.schema.fine_matters import FineMatters
from horalens.engine.rules.schema.vargas import VargaName


class Sense(Section):
    """One thing that a side of a choice can stand for. options.yaml explains the keys."""

    label: Message
    words: tuple[str, ...] = ()
    within: dict[str, tuple[str, ...]] = Field(default_factory=dict)
    houses: Distinct[House] = ()
    karakas: Distinct[Graha] = ()
    varga: VargaName | None = None
    matters: FineMatters = ()
    against: FineMatters = ()
    reverse_of: str | None = None
    otherwise: str | None = None
    vague: bool = False

    @model_validator(mode="after")
    def _can_be_read(self) -> Self:
        if bool(self.karakas) == bool(self.reverse_of):
            raise ValueError(msg("An option needs either `karakas` or `reverse_of`."))
        return self


class OptionRules(Rule):
    senses: dict[str, Sense]

    @model_validator(mode="after")
    def _names_exist(self) -> Self:
        for sense in self.senses.values():
            for name in (sense.reverse_of, sense.otherwise):
                if name and name not in self.senses:
                    fault = msg("There is no option {name}.", name=quoted(name))
                    raise ValueError(with_suggestion(fault, name, self.senses))
            if sense.reverse_of and self.senses[sense.reverse_of].reverse_of:
                raise ValueError(msg("`reverse_of` must name an option that has `karakas`."))
        return self
