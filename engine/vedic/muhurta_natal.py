"""The checks of a muhurta that count from a birth chart, for one person or a couple."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import partial
from typing import NamedTuple

from horalens.engine.core.birth import Sex
from horalens.engine.core.messages import Message, msg
from horalens.engine.core.trace import Withheld
from horalens.engine.core.words import capital, joined, ordinal, the
from horalens.engine.core.zodiac import MOON, NAKSHATRAS, Nakshatra, Sign, house_from, nakshatra_of
from horalens.engine.rules.schema.muhurta import Criteria, Houses, ShunnedHouses, Strength, Taras
from horalens.engine.vedic.chart import Chart
from horalens.engine.vedic.labels import TARAS
from horalens.engine.vedic.muhurta_checks import Check, State, any_of, by_lagna, by_signs
from horalens.engine.vedic.muhurta_sky import PassingSky, Timeline
from horalens.engine.vedic.panchanga import Limb
from horalens.engine.vedic.untimed import untimed_ends

NEEDS_TIME = Withheld(msg("Left out: it needs the birth time."))
_NEEDS_CHART: dict[Sex, Withheld] = {
    "female": Withheld(msg("Left out: it needs a chart that is known to be the bride's.")),
    "male": Withheld(msg("Left out: it needs a chart that is known to be the groom's.")),
}
_FOR_ROLE: dict[Sex | None, Message] = {
    "female": msg("for the bride, {clause}"),
    "male": msg("for the groom, {clause}"),
}
_FOR_PLACE = (msg("for the first chart, {clause}"), msg("for the partner, {clause}"))
_TARA_IS = msg("the tara from {star} is {tara}")
_MOON_IS = msg("the Moon is {house} from the natal Moon")
_GRAHA_IS = msg("{graha} is {house} from the natal Moon")


class Native(NamedTuple):
    """All that a muhurta reads in a chart. With no birth time, the Moon's places that day."""

    stars: tuple[Nakshatra, ...]
    moons: tuple[Sign, ...]
    lagna: Sign | None
    sex: Sex | None


def native_of(chart: Chart) -> Native:
    charts = (chart,) if chart.birth.has_time else untimed_ends(chart)
    stars = dict.fromkeys(nakshatra_of(each.longitudes[MOON]) for each in charts)
    moons = dict.fromkeys(each.signs[MOON] for each in charts)
    return Native(tuple(stars), tuple(moons), chart.lagna, chart.birth.sex)


def natal_checks(criteria: Criteria, natives: Sequence[Native], sky: PassingSky) -> Iterator[Check]:
    """Each of a couple has half the points of what is read in both charts."""
    sexes = {native.sex for native in natives}
    share = Fraction(1, len(natives) or 1)
    for native, place in zip(natives, _FOR_PLACE, strict=False):
        whose = _FOR_ROLE[native.sex] if sexes == _FOR_ROLE.keys() else place
        for check in _of_one(criteria, native, sky):
            yield check._replace(share=share, whose=None if share == 1 else whose)
    for row in criteria.strengths.values():
        yield _strength(row, next((each for each in natives if each.sex == row.of), None), sky)


def _of_one(criteria: Criteria, native: Native, sky: PassingSky) -> Iterator[Check]:
    if criteria.tara:
        yield _tara(criteria.tara, native, sky)
    if criteria.moon_from_natal_moon:
        yield _moon(criteria.moon_from_natal_moon, native, sky)
    if criteria.moon_shunned:
        yield _moon_shunned(criteria.moon_shunned, native, sky)
    if criteria.lagna_from_natal:
        yield _lagna(criteria.lagna_from_natal, native, sky)


def _tara(taras: Taras, native: Native, sky: PassingSky) -> Check:
    natal, *others = native.stars

    def tara(limb: Limb) -> State:
        at = (NAKSHATRAS[limb.number - 1] - natal) % 9
        return partial(_TARA_IS.fill, star=natal, tara=TARAS[at]), at + 1 not in taras.avoid

    rule = msg("Avoid the tara {taras}.", taras=any_of(TARAS[n - 1] for n in taras.avoid))
    stars = Timeline((limb.start_jd, tara(limb)) for limb in sky.limbs("nakshatra"))
    return Check(taras, rule, NEEDS_TIME if others else stars.during)


def _moon(houses: Houses, native: Native, sky: PassingSky) -> Check:
    natal, *others = native.moons

    def moon(signs: tuple[Sign, ...]) -> State:
        house = house_from(natal, signs[MOON])
        return partial(_MOON_IS.fill, house=ordinal(house)), house in houses.allow

    allowed = any_of(map(ordinal, houses.allow))
    rule = msg("The Moon should be {houses} from the natal Moon.", houses=allowed)
    return Check(houses, rule, NEEDS_TIME if others else by_signs(sky, moon))


def _moon_shunned(houses: ShunnedHouses, native: Native, sky: PassingSky) -> Check:
    """Where the natal Moon's sign is in doubt, it must hold from both."""

    def moon(signs: tuple[Sign, ...]) -> State:
        found = [house_from(natal, signs[MOON]) for natal in native.moons]
        good = not any(house in houses.avoid for house in found)
        return lambda: _MOON_IS.fill(house=any_of(map(ordinal, found))), good

    shunned = any_of(map(ordinal, houses.avoid))
    rule = msg("The Moon should not be {houses} from the natal Moon.", houses=shunned)
    return Check(houses, rule, by_signs(sky, moon))


def _lagna(counts: Houses, native: Native, sky: PassingSky) -> Check:
    natal = () if native.lagna is None else (native.lagna, *native.moons)

    def from_natal(lagna: Sign, _: tuple[Sign, ...]) -> State:
        houses = [house_from(sign, lagna) for sign in natal]
        return partial(_rises_at, lagna, houses), all(house in counts.allow for house in houses)

    barred = any_of(ordinal(house) for house in range(1, 13) if house not in counts.allow)
    rule = msg("The lagna should not be {houses} from the natal lagna or Moon.", houses=barred)
    return Check(counts, rule, by_lagna(sky, from_natal) if natal else NEEDS_TIME)


def _rises_at(lagna: Sign, houses: list[int]) -> Message:
    return msg(
        "{sign} rises, {houses} from the natal lagna and Moon",
        sign=lagna,
        houses=joined(map(ordinal, houses)),
    )


def _strength(row: Strength, native: Native | None, sky: PassingSky) -> Check:
    graha, allowed = the(row.graha), any_of(map(ordinal, row.allow))
    rule = capital(
        msg("{graha} should be {houses} from the natal Moon.", graha=graha, houses=allowed)
    )
    if native is None or len(native.moons) > 1:
        return Check(row, rule, NEEDS_TIME if native else _NEEDS_CHART[row.of])

    def passing(signs: tuple[Sign, ...]) -> State:
        house = house_from(native.moons[0], signs[row.graha])
        return partial(_GRAHA_IS.fill, graha=graha, house=ordinal(house)), house in row.allow

    return Check(row, rule, by_signs(sky, passing), whose=_FOR_ROLE[row.of])
