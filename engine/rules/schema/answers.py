"""How questions are answered: the weights, the significations and the endpoint."""

import re
from typing import Annotated, Literal, get_args

from pydantic import BeforeValidator, Field

from horalens.engine.core.domains import DOMAINS
from horalens.engine.core.events import EventKind
from horalens.engine.core.messages import Message
from horalens.engine.core.zodiac import Graha
from horalens.engine.rules.schema.base import ByGraha, Count, House, Rule, Section, covering
from horalens.engine.rules.schema.canon import Tier
from horalens.engine.rules.schema.grahas import Dignity
from horalens.engine.rules.schema.questions import Focus, Kind, Person, Relative
from horalens.engine.rules.schema.vargas import VargaName

_WORD_START = "(?i)(?<![a-z])"


def _pattern(value: object) -> object:
    """One alternative a line, each matched from the start of a word."""
    if not isinstance(value, str) or value.startswith(_WORD_START):
        return value
    return rf"{_WORD_START}(?:{'|'.join(line.strip() for line in value.strip().splitlines())})"


Weight = Annotated[float, Field(ge=-100, le=100)]
_Share = Annotated[float, Field(ge=0, le=1)]
Pattern = Annotated[re.Pattern[str], BeforeValidator(_pattern)]
Witness = Literal[
    "occupants", "lord", "varga_lord", "lagna_lord", "livelihood", "atma", "amatya", "dara",
    "upapada", "karakamsha", "moon_sign", "birth_star",
]  # fmt: skip
"""Where the grahas that describe a matter are found."""
Gist = Literal[
    "strong", "favourable", "mixed", "difficult", "unfounded", "unclear", "care", "good", "fair",
    "weak", "window", "month", "choice",
]  # fmt: skip


class ConditionRule(Rule):
    dignity: Annotated[dict[Dignity, Weight], covering(Dignity)]
    good_houses: tuple[House, ...]
    hard_houses: tuple[House, ...]
    house: Weight
    shadbala: Weight
    combust: Weight
    baladi: dict[str, Weight]
    lajjitadi: dict[str, Weight]
    least_told: Weight
    marked: Weight
    sound: Weight
    strong: Weight
    redeemed: Weight
    redeeming_yogas: tuple[str, ...]
    retrograde: Weight


class HouseRule(Rule):
    occupant: Weight
    aspect: Weight
    growing_houses: tuple[House, ...]
    growing: Weight
    gentle: tuple[Graha, ...]
    second_lord: Weight
    contest: Weight
    high_bindus: Count
    low_bindus: Count
    bindus: Weight
    karaka: Weight
    linked: Weight
    unlinked: Weight
    beside_link: Weight


class LeanRule(Rule):
    by_significators: Weight
    by_rules: Weight
    by_varga: Weight
    clear_from: Weight
    houseless_vargas: tuple[VargaName, ...]
    baselines: Annotated[dict[str, Weight], covering(DOMAINS)]
    damping: Annotated[float, Field(ge=0.001, le=100)]
    favourable_from: Weight
    difficult_below: Weight
    notable: Weight


class ClaimRule(Rule):
    fewest: Count
    facts_told: Count
    rank: Annotated[tuple[_Share, ...], Field(min_length=1)]
    considered: Count
    tier: Annotated[dict[Tier, _Share], covering(get_args(Tier))]
    each_further_fact: _Share
    population: Annotated[int, Field(ge=1, le=2000)]
    least_rarity: _Share
    commonest_told: _Share
    least_against: Weight
    adult_age: Count


class TimingRule(Rule):
    levels: tuple[Weight, Weight, Weight]
    chief_lord: Weight
    occupant: Weight
    karaka: Weight
    other_lord: Weight
    companion: Weight
    indirect: Weight
    fair_share: Weight
    usual_best: Weight
    aspect: Weight
    condition: Weight
    jupiter: Weight
    both_slow: Weight
    from_moon: Weight
    yearly_discount: _Share
    plateau: Weight
    least_share: Weight
    shortest_months: Count
    longest_months: Count
    most_windows: Count
    longest_years: Count
    slow: tuple[Graha, ...]
    dhaiya: tuple[House, ...]
    grace_years: Count
    fewest_days: Count
    distant_days: Count
    soon_days: Count
    near_days: Count
    turn_months: Annotated[Count, Field(ge=1, le=12)]
    turn_years: Annotated[Count, Field(ge=1, le=15)]
    minors_wait_until: Count


class DescriptionRule(Rule):
    weights: Annotated[dict[Witness, Weight], covering(get_args(Witness))]
    opposed: tuple[tuple[Graha, Graha], ...]
    with_rules: tuple[str, ...]


class RemedyRule(Rule):
    stone_houses: Annotated[tuple[House, ...], Field(min_length=1)]
    doshas: dict[str, tuple[Graha, ...]]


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


class EventRule(Section):
    """A `hard` event is one that a question on a bad time is read at."""

    noun: Message
    ended_by: tuple[EventKind, ...] = ()
    takes: Person | None = None
    hard: bool = False
    mourned: bool = False
    closes: Message | None = None


class MemoryRule(Rule):
    events: Annotated[dict[EventKind, EventRule], covering(get_args(EventKind))]


class YearRule(Rule):
    dasha: float
    slow: dict[Graha, float]
    quick: dict[Graha, float]
    mixed: tuple[float, float]
    mixed_untimed: tuple[float, float]
    turn: float
    notable: float
    most_told: Annotated[Count, Field(ge=1)]
    least_share: float
    long_days: Count


class ReadAs(Section):
    """The kind of question that a topic stands for, and what it names if the question does not."""

    kind: Kind
    focus: Focus
    grahas: tuple[Graha, ...] = ()
    yogas: tuple[str, ...] = ()
    terms: tuple[str, ...] = ()
    states: tuple[str, ...] = ()
    options: tuple[str, ...] = ()
    turn: Literal["running", "next", "last"] | None = None
    days: Annotated[Count, Field(le=366)] = 0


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
    """A general rule of judgement, which a claim can rest on. `name` heads the claim."""

    name: Message | None = None
    statement: Message


class Kin(Section):
    """The house that is taken as a relative's lagna, their karaka, and what to call them."""

    house: House
    karaka: Graha
    name: Message
    their: Message | None = None


class RelativeRule(Rule):
    kin: Annotated[dict[str, Kin], covering((*get_args(Person)[1:], *get_args(Relative)))]

    def of(self, person: Person, relative: Relative | None) -> Kin:
        return self.kin[relative or person]


class Gists(Section):
    """One sentence in each language. "{start}" and "{end}" stand for what it names."""

    hinglish: str
    hi: str


class AnswerRules(Section):
    principles: dict[str, Principle]
    relatives: RelativeRule
    year: YearRule
    dates: DatesRule
    readings: dict[str, ReadAs]
    condition: ConditionRule
    house: HouseRule
    lean: LeanRule
    claims: ClaimRule
    timing: TimingRule
    descriptions: DescriptionRule
    remedies: RemedyRule
    memory: MemoryRule
    gists: Annotated[dict[Gist, Gists], covering(get_args(Gist))]


class Significations(Rule):
    """`blends` are keyed by a table, and then by two grahas in their order, as "Sun Mars"."""

    tables: dict[str, ByGraha[Message]]
    blends: dict[str, dict[str, Message]]
