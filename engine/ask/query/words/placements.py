"""What a text says of a chart: where its grahas stand, its lagna, its star, its dasha and yogas."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple, TypeVar

from horalens.engine.ask.query.query import Premise
from horalens.engine.core.zodiac import Graha, Nakshatra, Sign
from horalens.engine.language.grammar import Cell, Found, Grammar, clause_of, has

_PLACE = "{house}|{sign}|{star}|{term.lagna}"
_SIGN = "{term.sign}|{term.moon_sign}"
_MOST_BODIES = 9
_Value = TypeVar("_Value")


class Bodies(NamedTuple):
    """Grahas or lords, each with what has been said of it."""

    each: tuple[Premise, ...]


class Where(NamedTuple):
    house: int | None = None
    sign: Sign | None = None
    star: Nakshatra | None = None


class Said(NamedTuple):
    """`is_asserted`: the asker takes it to be so of their own chart."""

    premise: Premise
    is_asserted: bool


CHARTS = Grammar[None]()


@CHARTS.rule(
    "<own> <fact>",
    "{my} {stands}|a|an? sign={sign} of={term.lagna}",
    "{my} of={term.lagna} {stands}? in? sign={sign}",
    f"{{my}} {{stands}}|a|an? sign={{sign}} of={_SIGN} !{{he}}|{{she}}|{{se}}",
    "im|am a? sign={sign} of={graha.moon}",
    f"{{my}} of={_SIGN} {{stands}}? sign={{sign}}",
)
@CHARTS.rule(
    "<fact>",
    "!{body}|in sign={sign} of={term.lagna}",
    "!in of={term.lagna} {stands}? sign={sign}",
    "of={term.moon_sign} {stands}? sign={sign}",
    "sign={sign} of={term.moon_sign}",
)
def _sign(found: Found, _: None) -> Premise:
    sign = found.value("sign", Sign)
    return Premise(about="lagna" if found.fits("of", "{term.lagna}") else "moon_sign", sign=sign)


@CHARTS.rule(
    "<own> <fact>",
    "{my} {term.nakshatra} {stands}? star={star}",
    "my|mera|मेरा|im|am a|an? star={star} {term.nakshatra}? !{he}|{she}|{se}",
    "{my} {stands}? {time.born} in|under? star={star}",
)
def _star(found: Found, _: None) -> Premise:
    return Premise(about="star", star=found.value("star", Nakshatra))


@CHARTS.rule(
    "<dasha>",
    "graha={graha} {ka}? {dasha_level.dasha}|{dasha_level.mahadasha}",
    "{dasha_level.dasha}|{dasha_level.mahadasha} {be}|of graha={graha}",
)
def _dasha(found: Found, _: None) -> Premise:
    return Premise(about="dasha", graha=found.value("graha", Graha))


@CHARTS.rule("<counted_from>", "{house} from the|my? natal|birth? {other_origin}")
@CHARTS.rule("<counted_from>", "{other_origin} {se} {house}")
def _not_from_lagna(_found: Found, _: None) -> bool:
    return True


@CHARTS.rule(
    "<bodies>",
    "lord={lord} {be}? graha={graha}",
    "graha={graha} , {be}|as? {the} lord={lord}",
    "graha={graha} !{dasha_level}",
    "lord={lord} !{dasha_level}",
)
def _body(found: Found, _: None) -> Bodies:
    graha = found.value("graha", Graha) if "graha" in found else None
    lord = found.value("lord", int) if "lord" in found else None
    return Bodies((Premise(about="graha", graha=graha, lord_of=lord),))


@CHARTS.rule(
    "<where> <where_before>",
    f"place={_PLACE} {{term.sign}}|{{term.nakshatra}}|{{term.house}}? {{inside}}",
)
@CHARTS.rule(
    "<where>",
    f"in|occupies|occupying {{the}}? place={_PLACE} {{term.sign}}|{{term.nakshatra}}?",
    "(<bodies>) place={house} !{term.aspect}|{ka}|{ko}|{and}",
    "(<bodies>) place={sign} $",
)
def _where(found: Found, _: None) -> Where:
    place = found["place"].value
    if isinstance(place, Sign):
        return Where(sign=place)
    if isinstance(place, Nakshatra):
        return Where(star=place)
    return Where(house=place if isinstance(place, int) else 1)


@CHARTS.rule("<bodies>", "!<bodies>|{stands} state={state} {ka}? bodies=<bodies>")
@CHARTS.rule("<bodies>", "({my}|has) state={state} {ka}? bodies=<bodies>")
def _in_state(found: Found, _: None) -> Bodies:
    state = found.value("state", str)
    return Bodies(tuple(replace(each, state=state) for each in found.value("bodies", Bodies).each))


@CHARTS.rule(
    "<bodies> <group>",
    "first=<bodies> joiner={and}? more=<bodies>",
    "first=<bodies> , more=<group>",
    "first=<bodies> , more=<bodies> ({and})",
)
def _group(found: Found, _: None) -> Bodies | None:
    each = found.value("first", Bodies).each + found.value("more", Bodies).each
    return Bodies(each) if len(each) <= _MOST_BODIES and not found.fits("joiner", "{or}") else None


@CHARTS.rule(
    "<bodies>",
    "!<bodies> said=<where_before> {stands}... bodies=<bodies> !<where_before>",
    "{the}? house={house} {holds} bodies=<bodies>",
    "!<bodies> said=<where> {stands}... bodies=<bodies> !<where>",
    "bodies=<bodies> {stands}... said=<where>|{state}",
    "bodies=<bodies> {stands}... {with} with? {the}? beside=<bodies>",
    "bodies=<bodies> {stands}... together={together}",
    "bodies=<group> {ka}|ek|एक? together={together}",
    "together={term.conjunction} of bodies=<bodies>",
    "bodies=<bodies> {stands}... and|{ka}? said=<where>|{state} !<bodies>",
)
def _placed(found: Found, _: None) -> Bodies:
    bodies = list(found.value("bodies", Bodies).each)
    said = Where(found.value("house", int)) if "house" in found else None
    match said or (found["said"].value if "said" in found else None):
        case Where(house, sign, star):
            return Bodies(
                tuple(
                    replace(
                        b, house=house or b.house, sign=_or(sign, b.sign), star=_or(star, b.star)
                    )
                    for b in bodies
                )
            )
        case str(state):
            stated = (replace(each, state=state) for each in bodies)
            return Bodies((*(each for each in bodies if each.state), *stated))
    others = found.value("beside", Bodies).each if "beside" in found else bodies[1:]
    first = bodies[0]
    joined = [replace(first, beside=other.graha) for other in others if other.graha is not None]
    return Bodies((*(joined or [first]), *(others if "beside" in found else bodies[1:])))


def what_is_said(cells: Sequence[Cell]) -> list[Said]:
    row = CHARTS.parse(cells, None)
    found: list[Said] = []
    for cell in row:
        if premises := list(_premises(cell)):
            clause = clause_of(row, cell)
            varga = _varga(row, cell)
            is_asserted = _is_own(row, cell) and _is_told(clause, cell, premises[0])
            found += (Said(replace(each, varga=varga), is_asserted) for each in premises)
    return found


def _or(first: _Value | None, second: _Value | None) -> _Value | None:
    return second if first is None else first


def _premises(cell: Cell) -> Iterator[Premise]:
    if isinstance(cell.value, Premise):
        yield cell.value
    elif isinstance(cell.value, Bodies):
        for each in cell.value.each:
            is_bare = each == Premise(about="graha", graha=each.graha, lord_of=each.lord_of)
            if not is_bare:
                yield each
    elif cell.fits("{yoga}"):
        yield Premise(about="yoga", yoga=cell.holding(str))
    elif cell.fits("{term.sade_sati}"):
        yield Premise(about="sade_sati")


def _varga(row: Sequence[Cell], cell: Cell) -> str:
    """That of its clause, or of a clause before it that is only a heading: "In my D9, ..."."""
    earlier = [e for e in row if e.head.sentence == cell.head.sentence and e.first < cell.first]
    named = [each for each in clause_of(row, cell) if each.fits("{varga}")]
    named = named or [each for each in earlier if each.fits("{varga}")]
    if not named or not cell.fits("<bodies>|<fact>"):
        return "D1"
    return min(named, key=lambda each: abs(each.first - cell.first)).holding(str)


def _is_own(row: Sequence[Cell], cell: Cell) -> bool:
    """The last person named before it in the sentence is the asker, and none follows at once."""
    if cell.fits("<own>"):
        return True
    sentence = [each for each in row if each.head.sentence == cell.head.sentence]
    owners = [each for each in sentence if each.fits("{my}|{another}|<own>")]
    before = [each for each in owners if each.first < cell.first]
    after = [each for each in owners if 0 <= each.first - cell.after <= 2]
    if any(each.fits("{another}") and each.head.clause == cell.tail.clause for each in after):
        return False
    return not before or not before[-1].fits("{another}")


def _is_told(clause: Sequence[Cell], cell: Cell, premise: Premise) -> bool:
    before = [each for each in clause if each.first < cell.first]
    after = [each for each in clause if each.first > cell.first]
    if has(before, "{supposing}") or has([*before[-3:], *after[:2]], "{not}"):
        return False
    is_open = has(after[: 2 if cell.fits("<bodies>") else 4], "{or}")
    if is_open or has(before[-3:], "which") or has(after[:2], "kaun|kaunsi|कौन|ho|हो"):
        return False
    if premise.about in ("dasha", "sade_sati"):
        return _is_running(clause, before, after)
    rest = [
        each for each in after if not each.fits("{stands}|{what}|for|in|{me}|{term.chart}|{varga}")
    ]
    lead = [each for each in before if not each.fits("{my}|{the}|a|an|{and}|{me}|{term.chart}")]
    opens = bool(lead) and lead[0].fits("{asking}") and lead[0].first == clause[0].first
    is_asked = opens or has(clause, "{what}")
    if premise.about == "yoga":
        is_had = has(before[-3:], "{having}|my") or has(after[:1], "{is_there}")
        return (
            is_had and not is_asked and not cell.tail.after.startswith("?") and has(clause, "{my}")
        )
    if is_asked and (not rest or rest[0].fits("{or}")):
        return False
    is_moving = has(clause, "{moving}") or has([*before[-1:], *after[:1]], "{time.now}|<year>|when")
    is_dated = has(clause, "<year>|{time.next}") and not has(before, "{my}")
    is_moving = is_moving or (is_dated and premise.sign is not None)
    return not (cell.fits("<bodies>") and is_moving)


def _is_running(clause: Sequence[Cell], before: Sequence[Cell], after: Sequence[Cell]) -> bool:
    """It is said to run, or is asked when it will end."""
    opening = [each for each in before if not each.fits("{my}|{the}")][:1]
    is_asked = (has(opening, "{asking}") or has(clause, "{what}")) and not has(opening, "have")
    is_asked = is_asked and not (len(before) > 1 and before[0].fits("{my}"))
    is_in = has(before[-2:], "in|under|through") and has(before[-5:], "im|am")
    has_begun = has(clause, "started|began|begun|entered")
    if is_asked or has(clause, "{not_running}|{time.after}|{time.later}|<year>") > has_begun:
        return False
    return is_in or has([*before[-4:], *after[:4]], "{running}")
