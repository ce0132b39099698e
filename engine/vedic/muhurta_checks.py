"""A rule set's criteria, each turned into a check that can read any span of the sky."""

from collections.abc import Callable, Collection, Iterable, Iterator
from typing import NamedTuple

from horalens.engine.core.words import WEEKDAYS, capital, joined, number, ordinal, the
from horalens.engine.core.zodiac import MOON, NAKSHATRAS, SUN, Sign, house_from, nakshatra_of
from horalens.engine.rules.schema.almanac import Yoga
from horalens.engine.rules.schema.muhurta import Criteria, Criterion, Placements, Yogas
from horalens.engine.vedic.chart import Chart
from horalens.engine.vedic.muhurta_sky import PassingSky, Timeline
from horalens.engine.vedic.panchanga import LIMB_NAMES, Limb, LimbKind, rahu_kala

_TARAS = (
    "Janma", "Sampat", "Vipat", "Kshema", "Pratyari", "Sadhaka", "Vadha", "Maitra", "Atimaitra",
)  # fmt: skip

# What the sky shows, as a clause, and whether the criterion accepts it.
State = tuple[str, bool]
Reader = Callable[[float, float], list[State]]


class Check(NamedTuple):
    """`read` gives every state met in a span. It is None when that needs the birth time."""

    criterion: Criterion
    rule: str
    read: Reader | None


def checks(criteria: Criteria, chart: Chart, sky: PassingSky) -> list[Check]:
    """The checks that read the lagna come last, since they cost the most."""
    return [
        *_limb_checks(criteria, sky),
        *_day_checks(criteria, chart, sky),
        *_luminary_checks(criteria, chart, sky),
        *_lagna_checks(criteria, chart, sky),
    ]


def _limb_checks(criteria: Criteria, sky: PassingSky) -> Iterator[Check]:
    def reader(kind: LimbKind, shunned: Collection[str], read_from: LimbKind) -> Reader:
        names, parts = LIMB_NAMES[kind], len(LIMB_NAMES[read_from])
        changes = [
            (limb.start_jd, names[(limb.number - 1) * len(names) // parts])
            for limb in sky.limbs(read_from)
        ]
        return Timeline(
            (start, (f"the {kind} is {name}", name not in shunned)) for start, name in changes
        ).during

    if stars := criteria.nakshatra:
        others = [star.label for star in NAKSHATRAS if star not in stars.allow]
        rule = f"The nakshatra should be {_any_of(stars.allow)}."
        yield Check(stars, rule, reader("nakshatra", others, "nakshatra"))
    if tithis := criteria.tithi:
        names = [LIMB_NAMES["tithi"][tithi - 1] for tithi in tithis.avoid]
        # A tithi is two karanas, so one search serves both.
        yield Check(tithis, f"Avoid {_any_of(names)}.", reader("tithi", names, "karana"))
    if karanas := criteria.karana:
        names = [karana.label for karana in karanas.avoid]
        rule = f"Avoid the karana {_any_of(names)}."
        yield Check(karanas, rule, reader("karana", names, "karana"))
    if yogas := criteria.yoga:
        parts = [f"{yoga} ({number(ghatis)})" for yoga, ghatis in yogas.avoid_ghatis.items()]
        rule = f"Avoid the opening ghatis, out of 60, of {joined(parts)}."
        yield Check(yogas, rule, Timeline(_yoga_states(yogas, sky)).during)


def _yoga_states(yogas: Yogas, sky: PassingSky) -> Iterator[tuple[float, State]]:
    for limb in sky.limbs("yoga"):
        ghatis = yogas.avoid_ghatis.get(Yoga(limb.number - 1), 0)
        yield limb.start_jd, (f"the yoga is {limb.name}", ghatis == 0)
        if 0 < ghatis < 60:
            cleared = limb.start_jd + (limb.end_jd - limb.start_jd) * ghatis / 60
            yield cleared, (f"the yoga is {limb.name}, past its shunned part", True)


def _day_checks(criteria: Criteria, chart: Chart, sky: PassingSky) -> Iterator[Check]:
    if weekdays := criteria.weekday:
        # The lords are numbered from Sunday, and the names from Monday.
        names = [WEEKDAYS[lord - 1] for lord in range(7) if lord in weekdays.allow]
        states = [
            (day.sunrise_jd, (f"it is {day.weekday}", day.weekday in names)) for day in sky.days
        ]
        yield Check(weekdays, f"The day should be {_any_of(names)}.", Timeline(states).during)
    if criteria.rahu_kala:
        outside = ("it is outside Rahu kala", True)
        states = [(float("-inf"), outside)]
        for day in sky.days:
            start, end = rahu_kala(day, chart.rulebook)
            states += [(start, ("it is Rahu kala", False)), (end, outside)]
        yield Check(criteria.rahu_kala, "Avoid Rahu kala.", Timeline(states).during)


def _luminary_checks(criteria: Criteria, chart: Chart, sky: PassingSky) -> Iterator[Check]:
    timed = chart.birth.has_time
    if taras := criteria.tara:
        natal = nakshatra_of(chart.longitudes[MOON])

        def tara(limb: Limb) -> State:
            index = (NAKSHATRAS[limb.number - 1] - natal) % 9
            return f"the tara from {natal} is {_TARAS[index]}", index + 1 not in taras.avoid

        rule = f"Avoid the tara {_any_of(_TARAS[count - 1] for count in taras.avoid)}."
        stars = Timeline((limb.start_jd, tara(limb)) for limb in sky.limbs("nakshatra"))
        yield Check(taras, rule, stars.during if timed else None)
    if houses := criteria.moon_from_natal_moon:

        def moon(signs: tuple[Sign, ...]) -> State:
            house = house_from(chart.signs[MOON], signs[MOON])
            return f"the Moon is {ordinal(house)} from the natal Moon", house in houses.allow

        rule = f"The Moon should be {_any_of(map(ordinal, houses.allow))} from the natal Moon."
        yield Check(houses, rule, _by_signs(sky, moon) if timed else None)
    if months := criteria.sun_sign:
        read = _by_signs(sky, lambda at: (f"the Sun is in {at[SUN]}", at[SUN] in months.allow))
        yield Check(months, f"The Sun should be in {_any_of(months.allow)}.", read)


def _lagna_checks(criteria: Criteria, chart: Chart, sky: PassingSky) -> Iterator[Check]:
    if rising := criteria.lagna:
        read = _by_lagna(sky, lambda lagna, _: (f"{lagna} rises", lagna in rising.allow))
        yield Check(rising, f"The lagna should be {_any_of(rising.allow)}.", read)
    if counts := criteria.lagna_from_natal:
        natal = (chart.lagna, chart.signs[MOON]) if chart.lagna else ()

        def counted(lagna: Sign, _: tuple[Sign, ...]) -> State:
            houses = [house_from(sign, lagna) for sign in natal]
            fact = f"{lagna} rises, {joined(map(ordinal, houses))} from the natal lagna and Moon"
            return fact, all(house in counts.allow for house in houses)

        barred = _any_of(ordinal(house) for house in range(1, 13) if house not in counts.allow)
        rule = f"The lagna should not be {barred} from the natal lagna or Moon."
        yield Check(counts, rule, _by_lagna(sky, counted) if natal else None)
    for wanted, rows in ((True, criteria.occupied), (False, criteria.clear)):
        for row in rows.values():
            yield Check(row, capital(row.says), _by_lagna(sky, _placed(row, wanted)))


def _placed(row: Placements, wanted: bool) -> Callable[[Sign, tuple[Sign, ...]], State]:
    def state(lagna: Sign, signs: tuple[Sign, ...]) -> State:
        found = [
            f"{the(graha)} in the {ordinal(house)}"
            for graha, houses in row.houses.items()
            if (house := house_from(lagna, signs[graha])) in houses
        ]
        return f"{lagna} rises with {joined(found) or 'none so placed'}", bool(found) is wanted

    return state


def _by_signs(sky: PassingSky, state: Callable[[tuple[Sign, ...]], State]) -> Reader:
    return lambda start, end: [state(signs) for signs in sky.signs.during(start, end)]


def _by_lagna(sky: PassingSky, state: Callable[[Sign, tuple[Sign, ...]], State]) -> Reader:
    return lambda start, end: [
        state(lagna, signs)
        for span, signs in zip(sky.signs.cut(start, end), sky.signs.during(start, end), strict=True)
        for lagna in sky.lagnas(*span)
    ]


def _any_of(items: Iterable[object]) -> str:
    return joined(items, "or")
