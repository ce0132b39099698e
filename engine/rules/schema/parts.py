"""What the parts of a chart stand for, and how a period, a transit and a yoga are judged."""

from typing import Annotated

from pydantic import AfterValidator, Field

from horalens.engine.core.errors import quoted
from horalens.engine.core.messages import msg
from horalens.engine.core.zodiac import Graha
from horalens.engine.rules.conditions.condition import Condition
from horalens.engine.rules.schema.base import ByGraha, Count, House, Rule, Section, covering
from horalens.engine.rules.schema.canon import RuleId, Words
from horalens.engine.rules.schema.fine_matters import FineMatters, fine_matters
from horalens.engine.rules.schema.vargas import VARGA_NAMES


def _fine_matter(name: str) -> str:
    if name not in fine_matters():
        raise ValueError(msg("{name} is not a fine matter.", name=quoted(name)))
    return name


def _by_name(*names: str) -> AfterValidator:
    return covering(names)


class Theme(Section):
    """One thing that a house stands for. It is told only where its fine `matter` may be.

    `good` and `hard` complete "this points to ...".
    """

    name: Words
    matter: Annotated[str, AfterValidator(_fine_matter)]
    good: Words
    hard: Words


class HouseMeaning(Section):
    """`points` are the fine matters that a rule must speak of, to be told of this house."""

    karaka: Graha
    themes: tuple[Theme, ...] = Field(min_length=1)
    points: FineMatters


class Houses(Rule):
    meanings: Annotated[dict[House, HouseMeaning], covering(range(1, 13))]


class VargaSubject(Section):
    """`house` is the varga's own house of its subject. A shape with no houses has none."""

    subject: Words
    house: House | None
    karaka: Graha


class Vargas(Rule):
    subjects: Annotated[dict[str, VargaSubject], covering(VARGA_NAMES)]
    lagna_lord: float
    key_house: float
    karaka: float


class Leans(Rule):
    strong_from: float
    favourable_from: float
    difficult_below: float


class Periods(Rule):
    lordship: Annotated[dict[str, float], _by_name("yogakaraka", "benefic", "neutral", "malefic")]
    dispositor: float
    node_dispositor: float
    node_houses: tuple[House, ...]
    node_house: float
    major_lord: float
    apart: tuple[House, ...]
    apart_points: float
    oldest: Count


class Transits(Rule):
    standing: Annotated[dict[str, float], _by_name("favourable", "obstructed", "unfavourable")]
    even_bindus: Count
    bindu: float
    dhaiya: tuple[House, ...]
    pace: ByGraha[float]


class YogaRanks(Rule):
    families: dict[str, float]
    other_family: float
    rarity: float
    grahas: float
    most_grahas: Count
    commonest: float


class Looser(Section):
    """A wider condition, by which other astrologers give the same name."""

    when: Condition
    statement: Words


class OtherDefinitions(Rule):
    rules: dict[RuleId, Looser]


class Meanings(Rule):
    grahas: ByGraha[Words]
    karakas: dict[str, Words]
    points: dict[str, Words]


class PartRules(Section):
    houses: Houses
    vargas: Vargas
    leans: Leans
    periods: Periods
    transits: Transits
    yoga_ranks: YogaRanks
    other_definitions: OtherDefinitions
    meanings: Meanings
