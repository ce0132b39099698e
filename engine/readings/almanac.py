"""An almanac of some days at a place, with its working and its JSON."""

import datetime as dt
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from horalens.engine.birth.clocks.zones import offset_seconds, wall_clock
from horalens.engine.core.birth import NOON, Birth, require_supported
from horalens.engine.core.errors import InputError
from horalens.engine.core.julian import SECONDS_PER_HOUR, moment_of
from horalens.engine.core.messages import Message, msg
from horalens.engine.core.plain import JsonObject, plain
from horalens.engine.core.trace import Step, Withheld
from horalens.engine.core.words import WEEKDAYS, long_date
from horalens.engine.core.zodiac import SIGNS
from horalens.engine.rules.rulebook import Rulebook
from horalens.engine.vedic.almanac import AlmanacDay, Event, almanac_days
from horalens.engine.vedic.lunar_calendar import LunarMonth, lunar_months
from horalens.engine.vedic.muhurta import MAX_DAYS
from horalens.engine.vedic.muhurta_sky import span_of
from horalens.engine.vedic.provenance import provenance

_LUNAR_KEYS = (
    "amanta_month", "purnimanta_month", "adhika", "kshaya", "paksha", "tithi",
    "vikram_year", "shaka_year", "kali_year",
)  # fmt: skip
_KALAS = ("rahu_kala", "yamaganda", "gulika_kala", "abhijit")


@dataclass(frozen=True)
class AlmanacReading:
    place: Birth
    rulebook: Rulebook
    days: tuple[AlmanacDay, ...]

    def moment(self, jd: float) -> dt.datetime:
        """An instant on the clock of the place, which follows summer time."""
        return moment_of(jd, wall_clock(self.place))

    def noon(self, date: dt.date) -> dt.datetime:
        return dt.datetime.combine(date, NOON, wall_clock(self.place))

    @cached_property
    def months(self) -> list[LunarMonth]:
        span = span_of(self.days[0].date, self.days[-1].date, self.place)
        return lunar_months(*span, self.rulebook.profile)

    @cached_property
    def steps(self) -> tuple[Step, ...]:
        """How each month was named, and the rule behind each of the day's periods."""
        return (*map(self._naming, self.months), *_conventions(self.rulebook))

    def as_json(self) -> JsonObject:
        return {
            "rulebook": provenance(self.place, self.rulebook)["rulebook"],
            "days": [self._day_json(day) for day in self.days],
            "steps": plain(self.steps),
        }

    def _naming(self, month: LunarMonth) -> Step:
        start = self.moment(month.start_jd)
        fact = msg(
            "At the new Moon of {date}, {time}, the Sun is in {sign}, so the month is {month}.",
            date=long_date(start),
            time=f"{start:%H:%M}",
            sign=SIGNS[month.name - 1],
            month=month.label,
        )
        rule = (
            msg("A month in which the Sun enters no sign is adhika, and shares the next's name."),
            msg("A month is named from the Sun's sign at its opening new Moon."),
            msg("A month in which the Sun enters two signs is kshaya, and has both names."),
        )[month.sankrantis]
        return self.rulebook.panchanga.calendar.step(fact, rule)

    def _at(self, jd: float | None) -> object:
        return None if jd is None else plain(self.moment(jd))

    def _ends(self, start_jd: float, end_jd: float) -> JsonObject:
        return {"start": self._at(start_jd), "end": self._at(end_jd)}

    def _day_json(self, entry: AlmanacDay) -> JsonObject:
        day = None if isinstance(entry.day, Withheld) else entry.day
        return {
            "date": entry.date.isoformat(),
            "weekday": WEEKDAYS[entry.date.weekday()].template,
            "utc_offset": offset_seconds(self.noon(entry.date)) / SECONDS_PER_HOUR,
            "lat": self.place.latitude,
            "lon": self.place.longitude,
            "place": self.place.place or None,
            "sunrise_utc": day and f"{moment_of(day.sunrise_jd):%Y-%m-%dT%H:%M:%SZ}",
            "sunrise": day and self._at(day.sunrise_jd),
            "sunset": day and self._at(day.sunset_jd),
            **_lunar_json(entry),
            "limbs": {
                kind: [
                    {"number": limb.number, "name": limb.name, **self._ends(*limb[2:])}
                    for limb in limbs
                ]
                for kind, limbs in entry.limbs.items()
            },
            "moon_signs": [
                {"sign": stay.sign.id, **self._ends(stay.start_jd, stay.end_jd)}
                for stay in entry.moon_signs
            ],
            **dict.fromkeys(_KALAS),
            **{kind: self._ends(*span) for kind, span in entry.kalas.items()},
            "choghadiya": [
                {
                    "name": str(part.name),
                    "lord": part.lord.id,
                    "good": part.good,
                    "by_night": part.by_night,
                    **self._ends(part.start_jd, part.end_jd),
                }
                for part in entry.choghadiyas
            ],
            "events": [self._event_json(event) for event in entry.events],
            "withheld": _why_withheld(entry),
        }

    def _event_json(self, event: Event) -> JsonObject:
        told = {"kind": event.kind, "title": event.title, **self._ends(*event[2:4])}
        if event.kind != "eclipse":
            return told | ({"sign": event.sign.id} if event.sign else {})
        magnitude = event.seen and round(event.seen.magnitude, 3)
        return told | {"seen": bool(event.seen), "magnitude": magnitude}


def read_almanac(place: Birth, first: dt.date, days: int, rulebook: Rulebook) -> AlmanacReading:
    """The almanac of so many days from a date. Of `place`, only the site and clock are read."""
    if not 1 <= days <= MAX_DAYS:
        message = msg("An almanac has from 1 to {most} days, not {days}.", most=MAX_DAYS, days=days)
        raise InputError("INVALID_RANGE", message)
    require_supported(first, msg("date"))
    require_supported(first + dt.timedelta(days - 1), msg("date"))
    return AlmanacReading(place, rulebook, tuple(almanac_days(place, first, days, rulebook)))


def _lunar_json(entry: AlmanacDay) -> JsonObject:
    lunar, eras = entry.lunar, entry.eras
    if isinstance(lunar, Withheld) or isinstance(eras, Withheld):
        return dict.fromkeys(_LUNAR_KEYS)
    month = lunar.month
    values = (lunar.amanta, lunar.purnimanta, month.adhika, month.kshaya, lunar.paksha)
    return dict(zip(_LUNAR_KEYS, plain((*values, lunar.tithi + 1, *eras)), strict=True))


def _why_withheld(entry: AlmanacDay) -> str | None:
    named = entry.lunar if isinstance(entry.lunar, Withheld) else entry.lunar.purnimanta
    return named.reason if isinstance(named, Withheld) else None


def _conventions(rulebook: Rulebook) -> Iterator[Step]:
    rules = rulebook.panchanga
    eighth = msg("An eighth of the daylight, by the weekday.")
    rows: list[tuple[Message, Message]] = [
        (msg("Rahu kala"), eighth),
        (msg("Yamaganda"), eighth),
        (msg("Gulika kala"), eighth),
        (msg("Abhijit"), msg("The middle one of the daylight's fifteen muhurtas.")),
        (msg("Choghadiya"), msg("Eighths of the daylight and of the night, each with a lord.")),
        (
            msg("Ekadashi"),
            msg(
                "It is given on its last sunrise, or if it has none, on the day that holds it. "
                "Vaishnavas may fast a day later."
            ),
        ),
    ]
    credited = (
        *(rules.rahu_kala, rules.yamaganda, rules.gulika_kala),
        *(rules.abhijit, rules.choghadiya, rules.ekadashi),
    )
    return (rule.step(*row) for rule, row in zip(credited, rows, strict=True))
