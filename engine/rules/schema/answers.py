"""How questions are answered: the weights, the significations, the phrases and the endpoint."""

import re
from typing import Annotated, Literal, get_args

from pydantic import AfterValidator, BeforeValidator, Field

from horalens.engine.core.domains import DOMAINS, MATTERS
from horalens.engine.core.errors import quoted
from horalens.engine.core.events import EventKind
from horalens.engine.core.messages import Message, msg
from horalens.engine.core.trace import Source
from horalens.engine.core.zodiac import Graha
from horalens.engine.rules.schema.base import ByGraha, Count, House, Rule, Section, covering
from horalens.engine.rules.schema.canon import Tier
from horalens.engine.rules.schema.grahas import Dignity
from horalens.engine.rules.schema.questions import Person, Relative
from horalens.engine.rules.schema.vargas import VargaName

_WORD_START = "(?i)(?<![a-z])"


def _pattern(value: object) -> object:
    """One alternative a line, each matched from the start of a word."""
    if not isinstance(value, str) or value.startswith(_WORD_START):
        return value
    return rf"{_WORD_START}(?:{'|'.join(line.strip() for line in value.strip().splitlines())})"


def _known(matters: tuple[str, ...]) -> tuple[str, ...]:
    if unknown := [matter for matter in matters if matter not in MATTERS]:
        raise ValueError(msg("{name} is not a matter.", name=quoted(unknown[0])))
    return matters


Pattern = Annotated[re.Pattern[str], BeforeValidator(_pattern)]
Matters = Annotated[tuple[str, ...], AfterValidator(_known)]
Variants = Annotated[
    tuple[Message, ...],
    Field(min_length=1),
    BeforeValidator(lambda value: [value] if isinstance(value, str) else value),
]
Witness = Literal[
    "occupants", "lord", "varga_lord", "lagna_lord", "livelihood", "atma", "amatya", "dara",
    "upapada", "karakamsha", "moon_sign", "birth_star",
]  # fmt: skip
"""Where the grahas that describe a matter are found."""


class ConditionRule(Rule):
    dignity: Annotated[dict[Dignity, float], covering(Dignity)]
    good_houses: tuple[House, ...]
    hard_houses: tuple[House, ...]
    house: float
    shadbala: float
    combust: float
    baladi: dict[str, float]
    lajjitadi: dict[str, float]
    least_told: float
    marked: float
    sound: float
    strong: float
    redeemed: float
    redeeming_yogas: tuple[str, ...]
    retrograde: float
    retrograde_sources: tuple[Source, Source]


class HouseRule(Rule):
    occupant: float
    aspect: float
    growing_houses: tuple[House, ...]
    growing: float
    gentle: tuple[Graha, ...]
    second_lord: float
    contest: float
    high_bindus: Count
    low_bindus: Count
    bindus: float
    karaka: float
    linked: float
    unlinked: float
    beside_link: float


class LeanRule(Rule):
    significators: float
    rules: float
    varga: float
    by_significators: float
    by_rules: float
    by_varga: float
    clear_from: float
    houseless_vargas: tuple[VargaName, ...]
    baselines: Annotated[dict[str, float], covering(DOMAINS)]
    damping: Annotated[float, Field(gt=0)]
    favourable_from: float
    difficult_below: float
    strong_from: float
    notable: float


class ClaimRule(Rule):
    most: Count
    most_when_merged: Count
    fewest: Count
    facts_told: Count
    matter: Annotated[tuple[float, ...], Field(min_length=1)]
    rank: Annotated[tuple[float, ...], Field(min_length=1)]
    considered: Count
    tier: Annotated[dict[Tier, float], covering(get_args(Tier))]
    significator: float
    named_yoga: float
    retrieval: float
    condition: float
    repeated: float
    each_further_fact: float
    population: Annotated[int, Field(ge=1)]
    least_rarity: float
    commonest_told: float
    indicating: Matters
    outlook: Matters
    never: Pattern
    outgrown: dict[Count, Pattern]
    opposed: tuple[tuple[Pattern, Pattern], ...]
    verdicts: Pattern
    antique: Pattern
    antique_weight: float
    families: dict[str, Pattern]
    spellings: dict[str, Pattern]
    any_dosha: Pattern
    other_names: dict[Graha, str]
    later_ages: dict[Count, Pattern]
    adult_age: Count
    adult_matters: Matters


class TimingRule(Rule):
    levels: tuple[float, float, float]
    chief_lord: float
    occupant: float
    karaka: float
    other_lord: float
    companion: float
    indirect: float
    fair_share: float
    usual_best: float
    aspect: float
    condition: float
    proven: float
    jupiter: float
    both_slow: float
    from_moon: float
    yearly_discount: float
    plateau: float
    least_share: float
    shortest_months: Count
    longest_months: Count
    most_windows: Count
    longest_years: Count
    slow: tuple[Graha, ...]
    dhaiya: tuple[House, ...]
    muhurta_days: Count
    oldest: Count
    grace_years: Count
    asks_when: Pattern
    asks_if_now: Pattern
    fewest_days: Count
    distant_days: Count
    minors_wait_until: Count


class DescriptionRule(Rule):
    weights: Annotated[dict[Witness, float], covering(get_args(Witness))]


class RemedyRule(Rule):
    stone_houses: Annotated[tuple[House, ...], Field(min_length=1)]
    doshas: dict[str, tuple[Graha, ...]]
    stones: ByGraha[Pattern]


class EndpointSettings(Section):
    format: Literal[1]
    contract: str
    retry: str
    seconds: float
    most_tokens: Count
    fewest_sentences: Count
    entailment_model: str
    least_entailment: float
    forbidden: Pattern
    contradicted: dict[EventKind, Pattern]


class LookupRule(Rule):
    """The words by which a question names a part of the chart."""

    houses: dict[House, Pattern]
    vargas: dict[VargaName, Pattern]
    karakas: dict[str, Pattern]
    states: dict[Literal["retrograde", "combust", "exalted", "debilitated"], Pattern]


class EventRule(Section):
    """`stated` finds the event in a question; `denied`, `stated` wrongly; `contradicted`, prose.

    What `others` matches is about someone else, and is not read.
    """

    noun: Message
    stated: Pattern | None = None
    denied: Pattern | None = None
    others: Pattern | None = None
    contradicted: Pattern | None = None
    ended_by: tuple[EventKind, ...] = ()
    takes: Person | None = None
    hard: bool = False
    mourned: bool = False
    closes: Message | None = None


class MemoryRule(Rule):
    events: Annotated[dict[EventKind, EventRule], covering(get_args(EventKind))]
    for_another: Pattern
    for_oneself: Pattern
    bereaved: Pattern


class YearRule(Rule):
    dasha: float
    slow: dict[Graha, float]
    quick: dict[Graha, float]
    favourable_from: float
    difficult_below: float
    turn: float
    notable: float
    most_told: Annotated[Count, Field(ge=1)]
    least_share: float
    long_days: Count


class DatesRule(Rule):
    days: Annotated[Count, Field(ge=1, le=366)]
    longest_days: Annotated[Count, Field(ge=1, le=730)]
    considered: Annotated[Count, Field(ge=1)]
    offered: Annotated[Count, Field(ge=1)]
    instead: Count
    reasons: Count
    long_bar_days: Count
    good_from: float


class Principle(Rule):
    """A general rule of judgement, which a claim can rest on."""

    statement: Message


class Kin(Section):
    """The house that is taken as a relative's lagna, their karaka, and what to call them."""

    house: House
    karaka: Graha
    name: Message


class RelativeRule(Rule):
    kin: Annotated[dict[str, Kin], covering((*get_args(Person)[1:], *get_args(Relative)))]

    def of(self, person: Person, relative: Relative | None) -> Kin:
        return self.kin[relative or person]


class AnswerRules(Section):
    principles: dict[str, Principle]
    relatives: RelativeRule
    year: YearRule
    dates: DatesRule
    condition: ConditionRule
    house: HouseRule
    lean: LeanRule
    claims: ClaimRule
    timing: TimingRule
    descriptions: DescriptionRule
    remedies: RemedyRule
    lookup: LookupRule
    memory: MemoryRule


class Phrasing(Rule):
    format: Literal[1]
    phrases: dict[str, Variants]


class Significations(Rule):
    tables: dict[str, ByGraha[Message]]
