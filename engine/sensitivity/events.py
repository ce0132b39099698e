"""What moved in the sky between two neighbouring seconds."""

from collections.abc import Collection, Iterator
from typing import Literal

from horalens.engine.core.messages import Message, Series, msg
from horalens.engine.core.trace import Withheld
from horalens.engine.core.words import joined, ordinal, position, the
from horalens.engine.core.zodiac import (
    GRAHAS,
    MOON,
    SEVEN_GRAHAS,
    SUN,
    Graha,
    nakshatra_of,
    separation,
)
from horalens.engine.rules.schema.grahas import Dignity
from horalens.engine.sensitivity.boundaries import tithi
from horalens.engine.sensitivity.topic import Link
from horalens.engine.vedic.chart import Chart
from horalens.engine.vedic.day import vedic_day
from horalens.engine.vedic.karakas import chara_karakas
from horalens.engine.vedic.natures import natural_benefics
from horalens.engine.vedic.strength.shadbala import shadbala
from horalens.engine.vedic.strength.time import third_of_half
from horalens.engine.vedic.upagrahas import shadow_point
from horalens.engine.vedic.vargas import varga, varga_sign
from horalens.engine.vedic.war import wars
from horalens.engine.wording.terms import KARAKAS, SHADOW_POINTS

BORN_TOO_LATE = Link(msg("the birth passes midnight into the day after the as-of date"))

LagnaMove = Literal["reaches", "jumps to", "moves back to"]
_LAGNA_ENTERS: dict[LagnaMove, Message] = {
    "reaches": msg("the lagna enters {sign}"),
    "jumps to": msg("the lagna jumps to {sign}"),
    "moves back to": msg("the lagna moves back to {sign}"),
}
_ASCENDANT_REACHES: dict[LagnaMove, Message] = {
    "reaches": msg("the ascendant reaches {position}"),
    "jumps to": msg("the ascendant jumps to {position}"),
    "moves back to": msg("the ascendant moves back to {position}"),
}


class Event(Series):
    """A clause on what happened, which knows the grahas that it befell and if the lagna moved."""

    __slots__ = ("grahas", "of_lagna")
    grahas: tuple[Graha, ...]
    of_lagna: bool


def event(says: Message, *grahas: Graha, of_lagna: bool = False) -> Event:
    made = Event.of((says,), "")
    made.grahas, made.of_lagna = grahas, of_lagna
    return made


def _befalls(graha: Graha, says: Message, **values: object) -> Event:
    return event(says.fill(graha=the(graha), **values), graha)


def lagna_move(before: float, after: float) -> LagnaMove:
    """Near the poles a lagna may go back, or leap across the zodiac."""
    if separation(before, after) > 90:
        return "jumps to"
    return "moves back to" if (after - before) % 360 > 180 else "reaches"


def ascendant_reaches(before: float, after: float) -> Event:
    says = _ASCENDANT_REACHES[lagna_move(before, after)].fill(position=position(after))
    return event(says, of_lagna=True)


def ingresses(before: Chart, after: Chart, division: int = 1) -> Iterator[Event]:
    old, new = varga(before, division), varga(after, division)

    def placed(says: Message) -> Message:
        return says if division == 1 else msg("{event} in D{number}", event=says, number=division)

    if old.lagna is not new.lagna:
        move = lagna_move(before.positions.ascendant, after.positions.ascendant)
        yield event(placed(_LAGNA_ENTERS[move].fill(sign=new.lagna)), of_lagna=True)
    for graha in GRAHAS:
        if old.signs[graha] is not new.signs[graha]:
            says = msg("{graha} enters {place}", graha=the(graha), place=new.signs[graha])
            yield event(placed(says), graha)


def shadow_moves(
    before: Chart, after: Chart, quantities: Collection[str], divisions: Collection[int]
) -> Iterator[Event]:
    """The upagrahas among the quantities, and pranapada, that change sign in one of the vargas."""
    for name in (name for name in quantities if name in SHADOW_POINTS):
        old, new = (getattr(shadow_point(c, name), "longitude", None) for c in (before, after))
        if old is None or new is None:
            yield from _day(before, after, with_hours=False)
        elif any(
            len({varga_sign(at, n, after.rulebook) for at in (old, new)}) > 1 for n in divisions
        ):
            says = msg("{point} comes to {position}")
            yield event(says.fill(point=SHADOW_POINTS[name], position=position(new)))


def states(before: Chart, after: Chart, quantities: Collection[str]) -> Iterator[Event]:
    """Changes of state, among the quantities that a summary of conditions names."""
    for graha in SEVEN_GRAHAS:
        yield from (_befalls(graha, says) for says in _changes(graha, before, after, quantities))
    if "tithi" in quantities and tithi(before) != tithi(after):
        yield event(msg("the {number} tithi begins", number=ordinal(tithi(after))))
    if "nakshatras" in quantities:
        old, new = (nakshatra_of(chart.longitudes[MOON]) for chart in (before, after))
        if old is not new:
            yield _befalls(MOON, msg("{graha} enters {place}"), place=new)
    if "daylight" in quantities:
        yield from _day(before, after, with_hours=False)


def _changes(
    graha: Graha, before: Chart, after: Chart, quantities: Collection[str]
) -> Iterator[Message]:
    backward, combust = after.is_retrograde(graha), after.is_combust(graha)
    if before.is_retrograde(graha) != backward and {"motion", "combustion"} & {*quantities}:
        yield msg("{graha} turns retrograde") if backward else msg("{graha} turns direct")
    if "combustion" in quantities and before.is_combust(graha) != combust:
        yield msg("{graha} becomes combust") if combust else msg("{graha} ceases to be combust")
    was_in, is_in = (chart.dignity(graha) is Dignity.MOOLATRIKONA for chart in (before, after))
    if "dignity" in quantities and was_in != is_in and before.signs == after.signs:
        if is_in:
            yield msg("{graha} enters its moolatrikona")
        else:
            yield msg("{graha} leaves its moolatrikona")


def _sun(*, rises: bool) -> Event:
    return event(msg("the Sun rises") if rises else msg("the Sun sets"), SUN)


def daybreak(before: Chart, after: Chart) -> Iterator[Event]:
    if before.positions.sun_above_horizon != after.positions.sun_above_horizon:
        yield _sun(rises=after.positions.sun_above_horizon)


def standings(before: Chart, after: Chart, quantities: Collection[str]) -> Iterator[Event]:
    """Changes in how the grahas stand to one another."""
    if "natures" in quantities:
        for graha in sorted(natural_benefics(before) ^ natural_benefics(after)):
            if graha in natural_benefics(after):
                yield _befalls(graha, msg("{graha} becomes a benefic"))
            else:
                yield _befalls(graha, msg("{graha} becomes a malefic"))
    if "karakas" in quantities:
        old = chara_karakas(before)
        moved = [(role, g) for role, g in chara_karakas(after).items() if old[role] is not g]
        for role, graha in moved[:1]:
            yield _befalls(graha, msg("{graha} becomes {karaka}"), karaka=KARAKAS[f"{role}karaka"])
    if "war" in quantities:
        fought, fights = ({war[:2] for war in wars(chart)} for chart in (before, after))
        for one, other in sorted(fights - fought):
            yield event(msg("{one} defeats {other} in war", one=one, other=other), one, other)
        for pair in () if fights - fought else sorted(fought - fights):
            yield event(msg("the war of {grahas} ends", grahas=joined(pair)), *pair)


def strength_jumps(before: Chart, after: Chart) -> Iterator[Event]:
    """What makes a part of shadbala jump, apart from a change of sign."""
    yield from _day(before, after, with_hours=True)
    old, new = shadbala(before).components, shadbala(after).components
    for graha in SEVEN_GRAHAS:
        if old["saptavargaja"][graha] != new["saptavargaja"][graha]:
            place = position(after.longitudes[graha])
            yield _befalls(graha, msg("{graha} changes varga at {position}"), position=place)


def _day(before: Chart, after: Chart, *, with_hours: bool) -> Iterator[Event]:
    old, new = vedic_day(before), vedic_day(after)
    if isinstance(old, Withheld) or isinstance(new, Withheld):
        if not isinstance(old, Withheld):
            yield event(msg("polar day or night begins"))
        elif not isinstance(new, Withheld):
            yield event(msg("polar day or night ends"))
    elif old.is_daytime != new.is_daytime:
        yield _sun(rises=new.is_daytime)
    elif with_hours and old.hora_lord is not new.hora_lord:
        yield _befalls(new.hora_lord, msg("the hora of {graha} begins"))
    elif with_hours and third_of_half(old) != third_of_half(new):
        third = ordinal(third_of_half(new) + 1)
        if new.is_daytime:
            yield event(msg("the {number} third of the day begins", number=third))
        else:
            yield event(msg("the {number} third of the night begins", number=third))
