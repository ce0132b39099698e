"""The days of an almanac at any place, each named by its sunrise."""

import datetime as dt
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal, NamedTuple

from horalens.engine.birth.clocks.zones import wall_clock
from horalens.engine.core.birth import Birth
from horalens.engine.core.julian import moment_of
from horalens.engine.core.messages import Message, msg, term
from horalens.engine.core.trace import NO_SUNRISE, Withheld
from horalens.engine.core.words import capital
from horalens.engine.core.zodiac import GRAHAS, MOON, SUN, Graha, Sign
from horalens.engine.rules.rulebook import Rulebook
from horalens.engine.rules.schema.almanac import Tithi
from horalens.engine.rules.schema.panchanga import Ekadashis
from horalens.engine.sky.eclipses import Sighting, eclipses, seen_from
from horalens.engine.sky.ingresses import Stay, ingresses, stays
from horalens.engine.vedic.day import VedicDay
from horalens.engine.vedic.lunar_calendar import Eras, LunarDate, eras_of, lunar_date
from horalens.engine.vedic.muhurta_sky import PassingSky, span_of
from horalens.engine.vedic.panchanga import LIMB_PARTS, Limb, LimbKind, Span, kala

EventKind = Literal["ekadashi", "purnima", "amavasya", "new_year", "sankranti", "eclipse"]
KalaKind = Literal["rahu_kala", "yamaganda", "gulika_kala", "abhijit"]

_EKADASHIS = (Tithi.SHUKLA_EKADASHI, Tithi.KRISHNA_EKADASHI)
_SANKRANTIS = tuple(
    msg("{sign} Sankranti", sign=sign)
    for sign in (
        term("rashi", "Mesha"), term("rashi", "Vrishabha"), term("rashi", "Mithuna"),
        term("rashi", "Karka"), term("rashi", "Simha"), term("rashi", "Kanya"),
        term("rashi", "Tula"), term("rashi", "Vrishchika"), term("rashi", "Dhanu"),
        term("rashi", "Makara"), term("rashi", "Kumbha"), term("rashi", "Meena"),
    )
)  # fmt: skip
_MOONS: dict[Tithi, EventKind] = {Tithi.PURNIMA: "purnima", Tithi.AMAVASYA: "amavasya"}


class Event(NamedTuple):
    """A sankranti is one instant, and has a `sign`. `seen` is what the place sees of an eclipse."""

    kind: EventKind
    title: Message
    start_jd: float
    end_jd: float
    seen: Sighting | None = None
    sign: Sign | None = None


class Choghadiya(NamedTuple):
    name: Message
    lord: Graha
    good: bool
    by_night: bool
    start_jd: float
    end_jd: float
    in_rahu_kala: bool


@dataclass(frozen=True, slots=True)
class AlmanacDay:
    """`limbs` and `moon_signs` run from sunrise to sunrise, or with none, between midnights.

    Whatever rests on the sunrise is then withheld, or empty.
    """

    date: dt.date
    day: VedicDay | Withheld
    lunar: LunarDate | Withheld
    eras: Eras | Withheld
    limbs: dict[LimbKind, tuple[Limb, ...]]
    moon_signs: tuple[Stay, ...]
    kalas: dict[KalaKind, Span]
    choghadiyas: tuple[Choghadiya, ...]
    events: tuple[Event, ...]


def almanac_days(place: Birth, first: dt.date, count: int, rulebook: Rulebook) -> list[AlmanacDay]:
    """So many days from a date, on the clock of a place."""
    dates = [first + dt.timedelta(days) for days in range(count)]
    start, end = span_of(first, dates[-1], place)
    sky = PassingSky(place, rulebook.profile, start - 1, end + 1)
    by_date, of_the_sky = {day.date: day for day in sky.days}, _sky_events(sky)
    return [
        _day(date, by_date.get(date), of_the_sky.get(date, []), sky, rulebook) for date in dates
    ]


def _day(
    date: dt.date, day: VedicDay | None, events: list[Event], sky: PassingSky, rulebook: Rulebook
) -> AlmanacDay:
    start, end = span_of(date, date, sky.place)
    if day:
        start, end = day.sunrise_jd, day.next_sunrise_jd or end
    limbs = {
        kind: tuple(limb for limb in sky.limbs(kind) if limb.start_jd < end and start < limb.end_jd)
        for kind in LIMB_PARTS
    }
    moons = tuple(stays(MOON, start, end, sky.profile))
    if day is None:
        unlit = NO_SUNRISE
        return AlmanacDay(date, unlit, unlit, unlit, limbs, moons, {}, (), tuple(events))
    lunar = lunar_date(start, sky.profile)
    kept = [limb for limb in limbs["tithi"] if limb.end_jd <= end]
    return AlmanacDay(
        date,
        day,
        lunar,
        eras_of(lunar.month, rulebook.panchanga.calendar),
        limbs,
        moons,
        _kalas(day, rulebook),
        tuple(_choghadiyas(day, rulebook)),
        (*_new_year(day, sky, rulebook), *_tithi_events(kept, sky, rulebook), *events),
    )


def _kalas(day: VedicDay, rulebook: Rulebook) -> dict[KalaKind, Span]:
    rules = rulebook.panchanga
    fifteenth = (day.sunset_jd - day.sunrise_jd) / 15
    over = day.sunrise_jd + rules.abhijit.muhurta * fifteenth
    return {
        "rahu_kala": kala(day, rules.rahu_kala),
        "yamaganda": kala(day, rules.yamaganda),
        "gulika_kala": kala(day, rules.gulika_kala),
        "abhijit": Span(over - fifteenth, over),
    }


def _choghadiyas(day: VedicDay, rulebook: Rulebook) -> Iterator[Choghadiya]:
    rules, rahu = rulebook.panchanga.choghadiya, kala(day, rulebook.panchanga.rahu_kala)
    halves = (
        (False, rules.by_day, day.sunrise_jd, day.sunset_jd),
        (True, rules.by_night, day.sunset_jd, day.next_sunrise_jd),
    )
    for by_night, turn, start, end in halves:
        if end is None:
            continue
        eighth = (end - start) / 8
        for part in range(8):
            lord = GRAHAS[(day.weekday_lord + turn.first - 1 + part * (turn.step - 1)) % 7]
            ends = start + part * eighth, start + (part + 1) * eighth
            spoilt = rahu.start_jd < sum(ends) / 2 < rahu.end_jd
            yield Choghadiya(rules.names[lord], lord, lord in rules.good, by_night, *ends, spoilt)


def _tithi_events(ending: list[Limb], sky: PassingSky, rulebook: Rulebook) -> Iterator[Event]:
    """A tithi is kept on the day in which it ends: at its last sunrise, or where it has none."""
    for limb in ending:
        tithi = Tithi(limb.number - 1)
        if tithi in _MOONS:
            yield Event(_MOONS[tithi], tithi.label, limb.start_jd, limb.end_jd)
        elif tithi in _EKADASHIS:
            lunar = lunar_date((limb.start_jd + limb.end_jd) / 2, sky.profile)
            title = _ekadashi(lunar, rulebook.panchanga.ekadashi)
            yield Event("ekadashi", title, limb.start_jd, limb.end_jd)


def _ekadashi(lunar: LunarDate, rules: Ekadashis) -> Message:
    if lunar.month.kshaya:  # It belongs to two months, and so has no one name.
        return lunar.tithi.label
    names = rules.adhika if lunar.month.adhika else rules.names[lunar.amanta]
    return msg("{name} Ekadashi", name=names[lunar.paksha == "krishna"])


def _new_year(day: VedicDay, sky: PassingSky, rulebook: Rulebook) -> Iterator[Event]:
    """The first sunrise of a year, whatever its tithi: the first can miss both sunrises."""
    earlier = max((each.sunrise_jd for each in sky.days if each.jd < day.jd), default=day.jd - 1)
    months = [lunar_date(jd, sky.profile).month for jd in (earlier, day.sunrise_jd)]
    old, new = (eras_of(month, rulebook.panchanga.calendar) for month in months)
    if old.vikram != new.vikram and day.sunrise_jd - months[1].start_jd < 2:
        title = msg("Vikram {year} begins", year=new.vikram)
        yield Event("new_year", title, months[1].start_jd, months[1].start_jd)


def _sky_events(sky: PassingSky) -> dict[dt.date, list[Event]]:
    """Sankrantis and eclipses, by the date on which the place's clock has them begin."""
    events = [
        Event("sankranti", _SANKRANTIS[entry.sign], entry.jd, entry.jd, sign=entry.sign)
        for entry in ingresses(SUN, sky.start_jd, sky.end_jd, sky.profile)
    ]
    for eclipse in eclipses(sky.start_jd, sky.end_jd):
        seen = seen_from(eclipse, sky.place.latitude, sky.place.longitude)
        ends = seen[:2] if seen else (eclipse.start_jd, eclipse.end_jd)
        events.append(Event("eclipse", capital(eclipse.label), *ends, seen))
    by_date: dict[dt.date, list[Event]] = {}
    for event in events:
        date = moment_of(event.start_jd, wall_clock(sky.place)).date()
        by_date.setdefault(date, []).append(event)
    return by_date
