"""The words of the art that a question names, and those that it names and we do not know."""

from collections.abc import Iterator, Sequence
from functools import cache

from horalens.engine.ask.query.query import Named, Turn
from horalens.engine.core.named import Named as Member
from horalens.engine.core.zodiac import Graha, Nakshatra, Sign
from horalens.engine.language.grammar import Cell, Found, Grammar, has, typed
from horalens.engine.language.mentions import Mention, values
from horalens.engine.language.tokeniser import words_of
from horalens.engine.rules.lexicon import glossary_rules

_ENGLISH_ENDINGS = (
    "est",
    "ful",
    "ing",
    "ous",
    "ive",
    "ed",
    "ly",
    "ion",
    "ent",
    "ial",
    "ble",
    "ery",
)
_TERMS = ("term", "bazi", "dasha_system", "dasha_level")
_OF_BAZI = ("element", "stem", "animal")
_HOUSES = 12
_NEAR = 3
_BEST = "best|golden|luckiest|behtareen|सर्वश्रेष्ठ"
_WORST = "worst|hardest|toughest|troubling|troubles|pareshan|परेशान"

UNKNOWN = Grammar[None]()


@UNKNOWN.rule(
    "<unknown>",
    "name=<plain> sort={term.yoga}|{term.dosha}",
    "number={ordinal} {term.house}|house|bhava|{term.lord}|lord",
    "{other_text}",
    "varga=<plain>",
)
def _unknown(found: Found, _: None) -> bool | None:
    if "name" in found:
        return _is_name(found["name"], found["sort"]) or None
    if "number" in found:
        return found.number("number") > _HOUSES or None
    if "varga" in found:
        word = found["varga"].head.word
        return (word[0] == "d" and word[1:].isdecimal()) or None
    return True


def _is_name(name: Cell, sort: Cell) -> bool:
    """In "foreign yoga", "strongest yoga" and "lucky yogas", the first word only describes."""
    word = name.head.word
    is_plural = sort.head.word.endswith(("s", "on", "ों"))
    is_everyday = name.fits("{no_name}") or word.endswith(_ENGLISH_ENDINGS) or word in _everyday()
    return name.fits("<word_token>") and not is_plural and not is_everyday


@cache
def _everyday() -> frozenset[str]:
    rules = glossary_rules()
    glossed = (text for english, others in rules.words.items() for text in (english, *others))
    listed = (*glossed, *rules.markers, *rules.english, *rules.silent, *rules.borrowed)
    return frozenset(words_of(" ".join(listed)))


def named(mentions: Sequence[Mention], cells: Sequence[Cell]) -> Named:
    return Named(
        grahas=values(mentions, "graha", Graha),
        houses=values(mentions, "house", int),
        lords=values(mentions, "lord", int),
        signs=values(mentions, "sign", Sign),
        stars=values(mentions, "star", Nakshatra),
        vargas=values(mentions, "varga", str),
        yogas=values(mentions, "yoga", str),
        families=values(mentions, "family", str),
        karakas=values(mentions, "karaka", str),
        states=values(mentions, "state", str),
        stones=values(mentions, "stone", Graha),
        texts=values(mentions, "text", str) + values(mentions, "other_text", str),
        terms=tuple(dict.fromkeys(_terms(mentions))),
        turn=_turn(cells),
    )


def unexplained(text: str, cells: Sequence[Cell]) -> tuple[str, ...]:
    unknown = (cell for cell in UNKNOWN.parse(cells, None) if cell.fits("<unknown>"))
    return tuple(dict.fromkeys(typed(text, [cell]) for cell in unknown))


def _terms(mentions: Sequence[Mention]) -> Iterator[str]:
    for mention in mentions:
        if mention.kind in _TERMS:
            yield str(mention.value)
        elif mention.kind in _OF_BAZI and isinstance(mention.value, Member):
            yield f"{mention.kind}.{mention.value}"


def _turn(cells: Sequence[Cell]) -> Turn | None:
    """By the words beside a dasha or transit. "Next year" is none of them."""
    near = [
        cell
        for at, cell in enumerate(cells)
        if not has(cells[at + 1 : at + 2], "{unit}|{number}|{month}|{weekday}")
        and has(cells[max(at - _NEAR, 0) : at + _NEAR + 1], "{turning_sky}")
    ]
    ranked = [
        cell
        for at, cell in enumerate(cells)
        if has(cells[max(at - _NEAR, 0) : at + _NEAR + 1], "{turning_sky}|{term.planet}")
    ]
    if has(ranked, _BEST) != has(ranked, _WORST):
        return "best" if has(ranked, _BEST) else "worst"
    if has(near, "{time.next}"):
        return "next"
    if has(near[:-1], "{time.last}") and not has(near, "long"):
        return "last"
    return "running" if has(near, "{time.this}|{time.now}|running|chal|चल") else None
