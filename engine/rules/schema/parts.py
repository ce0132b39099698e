"""What the parts of a chart stand for, and how a period, a transit and a yoga are judged."""

from typing import Annotated, Literal

from pydantic import AfterValidator, Field

from horalens.engine.core.errors import quoted
from horalens.engine.core.messages import msg
from horalens.engine.core.zodiac import Graha, Nakshatra, Sign
from horalens.engine.rules.conditions.condition import Condition
from horalens.engine.rules.schema.base import ByGraha, Count, House, Rule, Section, covering
from horalens.engine.rules.schema.canon import RuleId, Words
from horalens.engine.rules.schema.fine_matters import FineMatters, fine_matters
from horalens.engine.rules.schema.vargas import VARGA_NAMES


def _fine_matter(name: str) -> str:
    if name not in fine_matters():
        raise ValueError(msg("{name} is not a fine matter.", name=quoted(name)))
    return name


class Weights(Rule):
    """`statement` says how they are used, as a claim's rule."""

    statement: Words


class Theme(Section):
    """One thing that a house stands for. It is told only where its fine `matter` may be.

    `good` and `hard` complete "this points to ...".
    """

    name: Words
    matter: Annotated[str, AfterValidator(_fine_matter)]
    good: Words
    hard: Words
    until_age: Count | None = None


class HouseMeaning(Section):
    """`points` are the fine matters that a rule must speak of, to be told of this house."""

    karaka: Graha
    themes: tuple[Theme, ...] = Field(min_length=1)
    points: FineMatters


class Houses(Weights):
    baseline: float
    lord_in_navamsa: float
    rules: float
    meanings: Annotated[dict[House, HouseMeaning], covering(range(1, 13))]


class VargaSubject(Section):
    """`house` is the varga's own house of its subject. A shape with no houses has none.

    `table` is the one of the significations by which a graha describes the subject.
    """

    subject: Words
    house: House | None = None
    karaka: Graha
    table: str | None = None


class Vargas(Weights):
    baseline: float
    subjects: Annotated[dict[str, VargaSubject], covering(VARGA_NAMES)]
    lagna_lord: float
    key_house: float
    karaka: float


class Leans(Rule):
    strong_from: float
    favourable_from: float
    difficult_below: float
    least_told: float
    close_within: float
    good_match: float


class Grahas(Weights):
    baseline: float
    lordship: Annotated[dict[str, float], covering(("yogakaraka", "benefic", "neutral", "malefic"))]
    dispositor: float
    node_dispositor: float
    growing_houses: tuple[House, ...]
    growing: float
    harsh: tuple[Graha, ...]
    tender_houses: tuple[House, ...]
    hard_house: float
    yoga: float
    rules: float
    own_placement: float
    age: Count
    badhaka_houses: tuple[House, House, House]
    maraka_houses: tuple[House, ...]


class Periods(Weights):
    major_lord: float
    apart: tuple[House, ...]
    apart_points: float
    oldest: Count
    horizon_years: Count


class Transits(Weights):
    standing: Annotated[
        dict[str, float], covering(("favourable", "obstructed", "mild", "unfavourable"))
    ]
    mild_houses: dict[Graha, tuple[House, ...]]
    dignity: dict[Literal["exalted", "own", "debilitated"], float]
    even_bindus: Count
    bindu: float
    slow: tuple[Graha, ...]
    dhaiya: tuple[House, ...]
    hard_taras: tuple[Count, ...]
    tara: float


class YogaRanks(Rule):
    families: dict[str, float]
    other_family: float
    chief: tuple[RuleId, ...]
    chief_points: float
    rarity: float
    grahas: float
    most_grahas: Count
    commonest: float
    notable: float
    named_from: float


class Looser(Section):
    """A wider condition, by which other astrologers give the same name."""

    when: Condition
    statement: Words


class OtherDefinitions(Rule):
    feared: tuple[RuleId, ...]
    rules: dict[RuleId, Looser]
    families: dict[str, Looser]


class Manner(Section):
    """What a graha stands for, and what it brings to a house when it stands well or ill."""

    stands_for: Words
    good: Words
    mixed: Words
    hard: Words


class Seat(Section):
    """A graha in a house. Each completes "it gives ..."."""

    gift: Words
    cost: Words


_HouseWords = Annotated[dict[House, Words], covering(range(1, 13))]


class Meanings(Weights):
    grahas: ByGraha[Manner]
    placements: ByGraha[Annotated[dict[House, Seat], covering(range(1, 13))]]
    unasked: tuple[str, ...]
    passages: dict[Graha, _HouseWords]
    channels: _HouseWords
    signs: Annotated[dict[Sign, Words], covering(Sign)]
    stars: Annotated[dict[Nakshatra, Words], covering(Nakshatra)]
    karakas: dict[str, Words]
    points: dict[str, Words]


class Implied(Section):
    """What a topic asks about, when its agent is chosen and the question names nothing."""

    terms: tuple[str, ...] = ()
    states: tuple[str, ...] = ()
    yogas: tuple[RuleId, ...] = ()
    days: Count = 0


class YearArea(Section):
    name: Words
    houses: tuple[House, ...]


class PartRules(Section):
    year_areas: dict[str, YearArea]
    topics: dict[str, Implied]
    houses: Houses
    vargas: Vargas
    leans: Leans
    grahas: Grahas
    periods: Periods
    transits: Transits
    yoga_ranks: YogaRanks
    other_definitions: OtherDefinitions
    meanings: Meanings
