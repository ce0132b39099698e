"""What a reader sees for each of BaZi's ids. Elements, stems, branches and gods have their own."""

from collections.abc import Iterable

from horalens.engine.core.ganzhi import Stem
from horalens.engine.core.messages import Message, msg, term
from horalens.engine.core.named import Named
from horalens.engine.core.words import joined, lowered
from horalens.engine.rules.schema.bazi import Pattern, Relation

TIERS = {
    2: term("bazi tier", "major auspicious"),
    1: term("bazi tier", "auspicious"),
    0: term("bazi tier", "neutral"),
    -1: term("bazi tier", "adverse"),
    -2: term("bazi tier", "major adverse"),
}
SCHOOLS = {
    "strength": term("bazi school", "Strength-balancing"),
    "climate": term("bazi school", "Climate"),
    "pattern": term("bazi school", "Pattern"),
    "bridging": term("bazi school", "Bridging"),
    "override": term("bazi school", "Your own gods"),
}
SCORES = {
    "overall": term("bazi domain", "overall"),
    "career": term("bazi domain", "career"),
    "wealth": term("bazi domain", "wealth"),
    "relationships": term("bazi domain", "relationships"),
    "health": term("bazi domain", "health"),
    "alone": term("bazi domain", "pillar alone"),
}
RELATIONS: dict[Relation, Message] = {
    "useful": term("bazi relation", "useful"),
    "supportive": term("bazi relation", "supportive"),
    "neutral": term("bazi relation", "neutral"),
    "adverse": term("bazi relation", "adverse"),
    "taboo": term("bazi relation", "taboo"),
}
PATTERNS: dict[Pattern, Message] = {
    "Direct Officer": term("god", "Direct Officer"),
    "Seven Killings": term("god", "Seven Killings"),
    "Direct Wealth": term("god", "Direct Wealth"),
    "Indirect Wealth": term("god", "Indirect Wealth"),
    "Direct Resource": term("god", "Direct Resource"),
    "Indirect Resource": term("god", "Indirect Resource"),
    "Eating God": term("god", "Eating God"),
    "Hurting Officer": term("god", "Hurting Officer"),
    "Prosperity": term("bazi pattern", "Prosperity"),
    "Blade": term("bazi pattern", "Blade"),
    "Month Rob": term("bazi pattern", "Month Rob"),
}
STRENGTHS = {
    "strong": term("day master", "strong"),
    "balanced": term("day master", "balanced"),
    "weak": term("day master", "weak"),
}
_POLARITIES = {"yang": term("polarity", "yang"), "yin": term("polarity", "yin")}
DIRECTIONS = {"forward": term("luck", "forward"), "backward": term("luck", "backward")}
NOT_BEGUN = term("luck", "not begun")
POSITIONS = {
    "year": term("pillar", "Year"),
    "month": term("pillar", "Month"),
    "day": term("pillar", "Day"),
    "hour": term("pillar", "Hour"),
}
PLACES = POSITIONS | {"luck": term("pillar", "Luck"), "annual": term("pillar", "Annual")}
PILLAR_OF = {
    "year": msg("the year pillar"),
    "month": msg("the month pillar"),
    "day": msg("the day pillar"),
    "hour": msg("the hour pillar"),
    "luck": msg("the luck pillar"),
    "annual": msg("the annual pillar"),
}
PILLAR_TITLES = {
    "year": msg("Year pillar"),
    "month": msg("Month pillar"),
    "day": msg("Day pillar"),
    "hour": msg("Hour pillar"),
    "luck": msg("Luck pillar"),
}
DAY_MASTER = msg("Day master")
DAY_BOUNDARIES = {
    "zi_23": msg("The day turns at 23:00"),
    "midnight": msg("The day turns at midnight; the hour from 23:00 takes the next day's stem"),
    "midnight_same_day_stem": msg(
        "The day turns at midnight; the hour from 23:00 keeps the day's stem"
    ),
}
WEIGHTS = {
    "stem": msg("Stem"),
    "main": msg("Main hidden stem"),
    "secondary": msg("Secondary hidden stem"),
    "residual": msg("Residual hidden stem"),
}
_SOLAR_TERMS = (
    term("solar term", "Lichun"), term("solar term", "Jingzhe"), term("solar term", "Qingming"),
    term("solar term", "Lixia"), term("solar term", "Mangzhong"), term("solar term", "Xiaoshu"),
    term("solar term", "Liqiu"), term("solar term", "Bailu"), term("solar term", "Hanlu"),
    term("solar term", "Lidong"), term("solar term", "Daxue"), term("solar term", "Xiaohan"),
)  # fmt: skip
_NONE = term("empty list", "none")


def solar_term(number: int) -> Message:
    return _SOLAR_TERMS[number % 12]


def listed(members: Iterable[Named]) -> Message:
    """Elements or groups inside a sentence: "water and wood", or "none"."""
    return joined(map(lowered, members)) or _NONE


def nature(stem: Stem) -> Message:
    """ "yin metal"."""
    polarity, element = _POLARITIES[stem.polarity], lowered(stem.element)
    return term("stem", "{polarity} {element}", polarity=polarity, element=element)
