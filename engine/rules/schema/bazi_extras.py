"""The `bazi_extras` subject: what BaZi tells of a chart without scoring it."""

from typing import Annotated, Literal, Self

from pydantic import Field, StrictBool, model_validator

from horalens.engine.core.birth import Sex
from horalens.engine.core.ganzhi import ELEMENTS, GODS, GROUPS, Branch, Element, God, Group, Stem
from horalens.engine.core.messages import Message, msg
from horalens.engine.rules.schema.base import Distinct, Rule, Section, covering
from horalens.engine.rules.schema.bazi import ByBranch, ByStem, Pair, Several

StarKey = Literal["day_stem", "year_stem", "year_branch", "day_branch", "month_branch"]


class Reach(Rule):
    adjacent_only: StrictBool


class StemCombinations(Rule):
    pairs: tuple[Pair[Stem], ...]


class BranchPairs(Rule):
    pairs: tuple[Pair[Branch], ...]


class Punishments(Rule):
    groups: tuple[Annotated[Distinct[Branch], Field(min_length=2, max_length=3)], ...]
    selves: Distinct[Branch]
    only_complete: StrictBool


class TaiSui(Rule):
    breaks: tuple[Pair[Branch], ...]


class Interactions(Section):
    """Clashes, six combinations, trines and meetings are those of the `bazi` subject."""

    reach: Reach
    stem_combinations: StemCombinations
    harms: BranchPairs
    punishments: Punishments
    tai_sui: TaiSui


class SymbolicStar(Rule):
    """The tables give, for each stem or branch that is a key, where the star is found."""

    name: Message
    characters: str
    means: Message
    keyed_by: Several[StarKey]
    by_stem: dict[Stem, Distinct[Branch]] = Field(default_factory=dict)
    by_branch: dict[Branch, Distinct[Branch]] = Field(default_factory=dict)
    stems_by_branch: dict[Branch, Distinct[Stem]] = Field(default_factory=dict)


class NaYin(Section):
    name: Message
    characters: str


class NaYins(Rule):
    pairs: Annotated[tuple[NaYin, ...], Field(min_length=30, max_length=30)]


class LifeStage(Section):
    id: str
    name: Message
    characters: str


class LifeStages(Rule):
    yin_runs_backward: StrictBool
    first_branch: ByStem[Branch]
    stages: Annotated[tuple[LifeStage, ...], Field(min_length=12, max_length=12)]


class MingGong(Rule):
    by_middle_term: StrictBool


class ElementLore(Section):
    """`options` are the ids of the question box's options that belong to the element."""

    industries: Message
    colours: Message
    direction: Message
    numbers: Message
    options: tuple[str, ...] = ()


class StemLore(Section):
    image: Message
    nature: Message


class Meanings(Rule):
    elements: Annotated[dict[Element, ElementLore], covering(ELEMENTS)]
    stems: ByStem[StemLore]
    animals: ByBranch[Message]
    groups: Annotated[dict[Group, Message], covering(GROUPS)]
    gods: Annotated[dict[God, Message], covering(GODS)]


class Matter(Section):
    """What a matter of life is read from: a score, a group of gods, a star, or a natal reading."""

    score: Literal["overall", "career", "wealth", "relationships", "health"] | None = None
    group: Group | None = None
    by_sex: dict[Sex, Group] = Field(default_factory=dict)
    star: str | None = None
    reading: Literal["elements", "day_master", "spouse"] | None = None


class Matters(Rule):
    """`topics` is keyed by a topic's id, or else its domain. At least so many years are rated."""

    least_years: Annotated[int, Field(ge=1, le=30)]
    topics: dict[str, Matter]


class BaziExtras(Section):
    interactions: Interactions
    na_yin: NaYins
    life_stages: LifeStages
    void: Rule
    tai_yuan: Rule
    ming_gong: MingGong
    stars: dict[str, SymbolicStar]
    meanings: Meanings
    matters: Matters

    @model_validator(mode="after")
    def _stars_exist(self) -> Self:
        for matter in self.matters.topics.values():
            if matter.star and matter.star not in self.stars:
                raise ValueError(msg("There is no star {name}.", name=matter.star))
        return self
