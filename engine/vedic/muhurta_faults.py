"""The named faults of Muhurta Chintamani's sixth chapter, and their kin in the other sets.

Some are spans of time. The others stand in the grahas' places, and are read at both ends of a
window: none comes and goes within one.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache, partial
from typing import TypeVar

from horalens.engine.core.messages import Message, msg
from horalens.engine.core.words import joined, the
from horalens.engine.core.zodiac import (
    GRAHAS,
    MOON,
    NAKSHATRAS,
    SUN,
    Graha,
    Sign,
    house_from,
    nakshatra_of,
    pada_of,
    sign_of,
)
from horalens.engine.rules.rulebook import Rulebook
from horalens.engine.rules.schema import muhurta as rules
from horalens.engine.rules.schema.almanac import Yoga
from horalens.engine.sky.eclipses import eclipses, seen_from
from horalens.engine.sky.ingresses import ingresses
from horalens.engine.sky.positions import Positions, longitude_at
from horalens.engine.vedic.dashas.star_dashas import ABHIJIT
from horalens.engine.vedic.dignity import graha_tables
from horalens.engine.vedic.muhurta_checks import Check, State, by_lagna
from horalens.engine.vedic.muhurta_sky import PassingSky, Timeline

_Fault = TypeVar("_Fault", bound=rules.Fault)
_Spans = Iterator[tuple[float, float]]
# Whether the fault is there, or the grahas that bring it.
_Found = bool | Sequence[Graha]

_GHATIS_A_DAY, _MUHURTAS_A_HALF, _MONTH_DAYS = 60, 15, 30
_ABHIJIT_AMONG_28 = 21


def fault_checks(criteria: rules.Criteria, rulebook: Rulebook, sky: PassingSky) -> list[Check]:
    def timed(rule: _Fault | None, spans: Callable[[_Fault, PassingSky], _Spans]) -> list[Check]:
        return [] if rule is None else [_of_spans(rule, spans(rule, sky))]

    def placed(find: Callable[[_Fault, Positions], _Found], *rows: _Fault | None) -> list[Check]:
        return [_of_places(row, partial(find, row), sky) for row in rows if row]

    return [
        *timed(criteria.gandanta, _gandanta),
        *timed(criteria.visha, _visha),
        *timed(criteria.durmuhurta, _durmuhurta),
        *timed(criteria.sankranti, _sankranti),
        *timed(criteria.pata, _pata),
        *timed(criteria.eclipsed_star, _eclipsed_star),
        *placed(_vedha, criteria.vedha),
        *placed(_latta, criteria.latta),
        *placed(_kranti_samya, criteria.kranti_samya),
        *placed(_dagdha, criteria.dagdha),
        *placed(_bana, criteria.bana),
        *placed(_from_suns_star, *criteria.from_suns_star.values()),
        *placed(_from_moon, *criteria.from_moon.values()),
        *_lagna_faults(criteria, rulebook, sky),
    ]


def _state(rule: rules.Fault, found: _Found) -> State:
    return partial(_worded, rule, found), not found


def _worded(rule: rules.Fault, found: _Found) -> Message:
    if not found:
        return msg("there is no {fault}", fault=rule.name)
    if isinstance(found, bool):
        return msg("there is {fault}", fault=rule.name)
    return msg("there is {fault}, from {grahas}", fault=rule.name, grahas=joined(map(the, found)))


def _of_spans(rule: rules.Fault, spans: Iterable[tuple[float, float]]) -> Check:
    inside, states = Timeline.within(spans), (_state(rule, False), _state(rule, True))
    return Check(rule, rule.says, lambda start, end: [states[any(inside.during(start, end))]])


def _of_places(rule: rules.Fault, find: Callable[[Positions], _Found], sky: PassingSky) -> Check:
    state = cache(lambda jd: _state(rule, find(sky.positions(jd))))
    return Check(rule, rule.says, lambda start, end: [state(start), state(end)])


def _around(jd: float, ghatis: float) -> tuple[float, float]:
    return jd - ghatis / _GHATIS_A_DAY, jd + ghatis / _GHATIS_A_DAY


def _gandanta(rule: rules.Gandanta, sky: PassingSky) -> _Spans:
    for star in sky.limbs("nakshatra"):
        for jd, index in ((star.start_jd, star.number - 1), (star.end_jd, star.number)):
            if NAKSHATRAS[index % 27] in rule.stars:
                yield _around(jd, rule.star_ghatis)
    opening = {2 * (tithi - 1) for tithi in rule.tithis}
    for karana in sky.limbs("karana"):
        for jd, index in ((karana.start_jd, karana.number - 1), (karana.end_jd, karana.number)):
            if index % 60 in opening:
                yield _around(jd, rule.tithi_ghatis)


def _visha(rule: rules.Visha, sky: PassingSky) -> _Spans:
    for star in sky.limbs("nakshatra"):
        if (after := rule.after.get(NAKSHATRAS[star.number - 1])) is not None:
            ghati = (star.end_jd - star.start_jd) / _GHATIS_A_DAY
            yield star.start_jd + after * ghati, star.start_jd + (after + rule.ghatis) * ghati


def _durmuhurta(rule: rules.Durmuhurta, sky: PassingSky) -> _Spans:
    for day, over in sky.day_ends.items():
        for number in rule.muhurtas.get(day.weekday_lord, ()):
            by_night, passed = divmod(number - 1, _MUHURTAS_A_HALF)
            start, end = (day.sunset_jd, over) if by_night else (day.sunrise_jd, day.sunset_jd)
            length = (end - start) / _MUHURTAS_A_HALF
            yield start + passed * length, start + (passed + 1) * length


def _sankranti(rule: rules.Sankranti, sky: PassingSky) -> _Spans:
    for ingress in ingresses(SUN, sky.start_jd - 3, sky.end_jd + 3, sky.profile):
        yield _around(ingress.jd, rule.ghatis)
        if ingress.sign in rule.three_days:
            midnight = sky.mean_midnight(ingress.jd)
            yield midnight - 1, midnight + 2


def _pata(rule: rules.Pata, sky: PassingSky) -> _Spans:
    stars = sky.limbs("nakshatra")
    by_time = Timeline((star.start_jd, star) for star in stars)
    for yoga in sky.limbs("yoga"):
        if Yoga(yoga.number - 1) in rule.yogas and yoga.end_jd < stars[-1].end_jd:
            (star,) = by_time.during(yoga.end_jd, yoga.end_jd)
            yield star.start_jd, star.end_jd


def _eclipsed_star(rule: rules.EclipsedStar, sky: PassingSky) -> _Spans:
    longest = max(rule.months.values(), default=0) * _MONTH_DAYS
    for eclipse in eclipses(sky.start_jd - longest, sky.end_jd):
        seen = seen_from(eclipse, sky.place.latitude, sky.place.longitude)
        if not (seen and seen.magnitude):
            continue
        months = max((n for least, n in rule.months.items() if seen.magnitude >= least), default=0)
        eclipsed = nakshatra_of(longitude_at(eclipse.peak_jd, MOON, sky.profile))
        for star in sky.limbs("nakshatra"):
            since = star.start_jd - eclipse.peak_jd
            if star.number - 1 == eclipsed and 0 < since < months * _MONTH_DAYS:
                yield star.start_jd, star.end_jd


def _star_of_28(longitude: float) -> int:
    """From 0, with Abhijit among the stars."""
    stars = longitude * 3 / 40
    if ABHIJIT[0] <= stars < ABHIJIT[1]:
        return _ABHIJIT_AMONG_28
    return int(stars) + (stars >= ABHIJIT[1])


def _vedha(rule: rules.Vedha, sky: Positions) -> _Found:
    moon = sky.longitudes[MOON]
    own = nakshatra_of(moon)
    partners = [pair[1 - pair.index(own)] for pair in rule.pairs if own in pair]

    def pierces(graha: Graha) -> bool:
        at = sky.longitudes[graha]
        if own is rule.with_abhijit and _star_of_28(at) == _ABHIJIT_AMONG_28:
            return True
        facing = graha in rule.whole_star or pada_of(at) + pada_of(moon) == 5
        return facing and nakshatra_of(at) in partners

    return [graha for graha in GRAHAS if graha is not MOON and pierces(graha)]


def _latta(rule: rules.Latta, sky: Positions) -> _Found:
    moon = nakshatra_of(sky.longitudes[MOON])
    return [
        graha
        for graha, count in rule.counts.items()
        if (nakshatra_of(sky.longitudes[graha]) + count - (1 if count > 0 else -1)) % 27 == moon
    ]


def _kranti_samya(rule: rules.KrantiSamya, sky: Positions) -> _Found:
    sun, moon = sign_of(sky.longitudes[SUN]), sign_of(sky.longitudes[MOON])
    return (sun, moon) in rule.pairs or (moon, sun) in rule.pairs


def _dagdha(rule: rules.Dagdha, sky: Positions) -> _Found:
    sun, moon = sky.longitudes[SUN], sky.longitudes[MOON]
    return rule.tithis.get(sign_of(sun)) == (moon - sun) % 180 // 12 + 1


def _bana(rule: rules.Bana, sky: Positions) -> _Found:
    return int(sky.longitudes[SUN] % 30) in rule.degrees


def _from_suns_star(rule: rules.FromSunsStar, sky: Positions) -> _Found:
    sun, moon = sky.longitudes[SUN], sky.longitudes[MOON]
    if rule.in_yogas and Yoga(int(nakshatra_of((sun + moon) % 360))) not in rule.in_yogas:
        return False
    if rule.count_abhijit:
        return (_star_of_28(moon) - _star_of_28(sun)) % 28 + 1 in rule.counts
    return (nakshatra_of(moon) - nakshatra_of(sun)) % 27 + 1 in rule.counts


def _from_moon(rule: rules.FromMoon, sky: Positions) -> _Found:
    wanted = sign_of(sky.longitudes[MOON]).step(rule.house - 1)
    return [graha for graha in rule.grahas if sign_of(sky.longitudes[graha]) is wanted]


def _lagna_faults(criteria: rules.Criteria, rulebook: Rulebook, sky: PassingSky) -> Iterator[Check]:
    if blades := criteria.kartari:

        def scissors(start: float, end: float) -> list[State]:
            places = sky.positions(start)
            return [_state(blades, _kartari(blades, places, at)) for at in sky.lagnas(start, end)]

        yield Check(blades, blades.says, scissors)
    if fallen := criteria.lagna_lord:
        lords = graha_tables(rulebook).lords

        def lord(lagna: Sign, signs: tuple[Sign, ...]) -> State:
            placed = house_from(lagna, signs[lords[lagna]]) in fallen.houses
            return _state(fallen, [lords[lagna]] * placed)

        yield Check(fallen, fallen.says, by_lagna(sky, lord))


def _kartari(rule: rules.Kartari, sky: Positions, lagna: Sign) -> _Found:
    behind, ahead = [], []
    for graha in rule.grahas:
        house = house_from(lagna, sign_of(sky.longitudes[graha]))
        backward = graha.is_node or sky.daily_motions[graha] < 0
        if house == 12 and not backward:
            behind.append(graha)
        elif house == 2 and backward:
            ahead.append(graha)
    return behind and ahead and [*behind, *ahead]
