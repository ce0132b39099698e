"""A rule set's criteria, each turned into a check that can read any span of the sky."""

from collections.abc import Callable, Collection, Iterable, Iterator
from fractions import Fraction
from functools import partial
from typing import NamedTuple

from horalens.engine.core.messages import Message, msg
from horalens.engine.core.named import Named
from horalens.engine.core.trace import Withheld
from horalens.engine.core.words import WEEKDAYS, capital, joined, number, ordinal, the
from horalens.engine.core.zodiac import NAKSHATRAS, SUN, Graha, Sign, house_from
from horalens.engine.rules.rulebook import Rulebook
from horalens.engine.rules.schema.almanac import Tithi, Yoga
from horalens.engine.rules.schema.muhurta import Criteria, Criterion, Placements, Yogas
from horalens.engine.vedic.muhurta_sky import PassingSky, Timeline
from horalens.engine.vedic.panchanga import LIMB_PARTS, LimbKind, rahu_kala

# What the sky shows, and whether the criterion accepts it. Only what is shown is worded.
State = tuple[Callable[[], Message], bool]
Reader = Callable[[float, float], list[State]]

_LIMB_IS = {
    "tithi": msg("the tithi is {name}"),
    "nakshatra": msg("the nakshatra is {name}"),
    "yoga": msg("the yoga is {name}"),
    "karana": msg("the karana is {name}"),
}
_YOGA_CLEARED = msg("the yoga is {name}, past its shunned part")
_DAY_IS = msg("it is {weekday}")
_SUN_IS = msg("the Sun is in {sign}")
_RISES = msg("{sign} rises")


class Check(NamedTuple):
    """`read` gives every state met in a span, or is the reason why the check is left out.

    `share` is its part of the criterion's points, which a couple divide between them, and
    `whose` says which of them its `{clause}` is about.
    """

    criterion: Criterion
    rule: Message
    read: Reader | Withheld
    share: Fraction = Fraction(1)
    whose: Message | None = None

    def told(self, clause: Message) -> Message:
        return self.whose.fill(clause=clause) if self.whose else clause


def sky_checks(criteria: Criteria, rulebook: Rulebook, sky: PassingSky) -> Iterator[Check]:
    """The checks of the almanac and of the rising sign, which hold for anyone."""
    yield from _limb_checks(criteria, sky)
    yield from _day_checks(criteria, rulebook, sky)
    if months := criteria.sun_sign:

        def sun(signs: tuple[Sign, ...]) -> State:
            return partial(_SUN_IS.fill, sign=signs[SUN]), signs[SUN] in months.allow

        rule = msg("The Sun should be in {signs}.", signs=any_of(months.allow))
        yield Check(months, rule, by_signs(sky, sun))
    yield from _lagna_checks(criteria, sky)


def _limb_checks(criteria: Criteria, sky: PassingSky) -> Iterator[Check]:
    def reader(kind: LimbKind, shunned: Collection[Named], read_from: LimbKind) -> Reader:
        parts, count = LIMB_PARTS[kind], len(LIMB_PARTS[read_from])
        changes = [
            (limb.start_jd, parts[(limb.number - 1) * len(parts) // count])
            for limb in sky.limbs(read_from)
        ]
        return Timeline[State](
            (start, (partial(_LIMB_IS[kind].fill, name=part), part not in shunned))
            for start, part in changes
        ).during

    if stars := criteria.nakshatra:
        others = [star for star in NAKSHATRAS if star not in stars.allow]
        rule = msg("The nakshatra should be {stars}.", stars=any_of(stars.allow))
        yield Check(stars, rule, reader("nakshatra", others, "nakshatra"))
    if harsh := criteria.nakshatra_shunned:
        rule = msg("Avoid the nakshatra {stars}.", stars=any_of(harsh.avoid))
        yield Check(harsh, rule, reader("nakshatra", harsh.avoid, "nakshatra"))
    if tithis := criteria.tithi:
        avoided = [Tithi(tithi - 1) for tithi in tithis.avoid]
        rule = msg("Avoid {tithis}.", tithis=any_of(avoided))
        if len(avoided) > len(Tithi) / 2:
            allowed = (tithi for tithi in Tithi if tithi not in avoided)
            rule = msg("The tithi should be {tithis}.", tithis=any_of(allowed))
        # A tithi is two karanas, so one search serves both.
        yield Check(tithis, rule, reader("tithi", avoided, "karana"))
    if karanas := criteria.karana:
        rule = msg("Avoid the karana {karanas}.", karanas=any_of(karanas.avoid))
        yield Check(karanas, rule, reader("karana", karanas.avoid, "karana"))
    if yogas := criteria.yoga:
        shunned = joined(
            msg("{yoga} ({ghatis})", yoga=yoga, ghatis=number(ghatis))
            for yoga, ghatis in yogas.avoid_ghatis.items()
        )
        rule = msg("Avoid the opening ghatis, out of 60, of {yogas}.", yogas=shunned)
        yield Check(yogas, rule, Timeline(_yoga_states(yogas, sky)).during)


def _yoga_states(yogas: Yogas, sky: PassingSky) -> Iterator[tuple[float, State]]:
    for limb in sky.limbs("yoga"):
        yoga = Yoga(limb.number - 1)
        ghatis = yogas.avoid_ghatis.get(yoga, 0)
        yield limb.start_jd, (partial(_LIMB_IS["yoga"].fill, name=yoga), ghatis == 0)
        if 0 < ghatis < 60:
            cleared = limb.start_jd + (limb.end_jd - limb.start_jd) * ghatis / 60
            yield cleared, (partial(_YOGA_CLEARED.fill, name=yoga), True)


def _day_checks(criteria: Criteria, rulebook: Rulebook, sky: PassingSky) -> Iterator[Check]:
    states: list[tuple[float, State]]
    if weekdays := criteria.weekday:
        lords = weekdays.allow
        states = [
            (
                day.sunrise_jd,
                (partial(_DAY_IS.fill, weekday=day.weekday), day.weekday_lord in lords),
            )
            for day in sky.days
        ]
        # The lords are numbered from Sunday, and the names from Monday.
        names = any_of(WEEKDAYS[lord - 1] for lord in range(7) if lord in lords)
        rule = msg("The day should be {weekdays}.", weekdays=names)
        yield Check(weekdays, rule, Timeline(states).during)
    if criteria.rahu_kala:
        inside: State = (lambda: msg("it is Rahu kala"), False)
        outside: State = (lambda: msg("it is outside Rahu kala"), True)
        states = [(float("-inf"), outside)]
        for day in sky.days:
            start, end = rahu_kala(day, rulebook)
            states += [(start, inside), (end, outside)]
        yield Check(criteria.rahu_kala, msg("Avoid Rahu kala."), Timeline(states).during)


def _lagna_checks(criteria: Criteria, sky: PassingSky) -> Iterator[Check]:
    if rising := criteria.lagna:
        read = by_lagna(sky, lambda at, _: (partial(_RISES.fill, sign=at), at in rising.allow))
        yield Check(rising, msg("The lagna should be {signs}.", signs=any_of(rising.allow)), read)
    for wanted, rows in ((True, criteria.occupied), (False, criteria.clear)):
        for row in rows.values():
            yield Check(row, capital(row.says), by_lagna(sky, _placed(row, wanted)))


def _placed(row: Placements, wanted: bool) -> Callable[[Sign, tuple[Sign, ...]], State]:
    def state(lagna: Sign, signs: tuple[Sign, ...]) -> State:
        found = [
            (graha, house)
            for graha, houses in row.houses.items()
            if (house := house_from(lagna, signs[graha])) in houses
        ]
        return partial(_rises_with, lagna, found), bool(found) is wanted

    return state


def _rises_with(lagna: Sign, found: list[tuple[Graha, int]]) -> Message:
    if not found:
        return msg("{sign} rises with none so placed", sign=lagna)
    placed = (msg("{graha} in the {house}", graha=the(g), house=ordinal(h)) for g, h in found)
    return msg("{sign} rises with {placements}", sign=lagna, placements=joined(placed))


def by_signs(sky: PassingSky, state: Callable[[tuple[Sign, ...]], State]) -> Reader:
    return lambda start, end: [state(signs) for signs in sky.signs.during(start, end)]


def by_lagna(sky: PassingSky, state: Callable[[Sign, tuple[Sign, ...]], State]) -> Reader:
    return lambda start, end: [
        state(lagna, signs)
        for span, signs in zip(sky.signs.cut(start, end), sky.signs.during(start, end), strict=True)
        for lagna in sky.lagnas(*span)
    ]


def any_of(items: Iterable[object]) -> Message:
    return joined(items, "or")
