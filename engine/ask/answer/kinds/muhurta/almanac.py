"""The almanac of a day, and the days of a tithi, a nakshatra or a season."""

import datetime as dt
from collections.abc import Iterator, Sequence
from dataclasses import replace

from horalens.engine.ask.answer.asked import Asked
from horalens.engine.ask.answer.judging.frame import Frame
from horalens.engine.ask.answer.judging.months import DAY, LAST_DAY
from horalens.engine.ask.answer.kinds.muhurta.venue import Venue, with_weekday
from horalens.engine.ask.answer.results import CLOSING, OPENING, Reading, SmallTable
from horalens.engine.ask.answer.writing.draft import Draft
from horalens.engine.ask.query.query import Named
from horalens.engine.core.birth import FIRST_YEAR
from horalens.engine.core.messages import Message, msg, term
from horalens.engine.core.trace import Withheld
from horalens.engine.core.words import joined
from horalens.engine.sky.daylight import next_sunrise
from horalens.engine.vedic.almanac import AlmanacDay, KalaKind, almanac_days
from horalens.engine.vedic.day import VedicDay
from horalens.engine.vedic.muhurta_bars import spans_of
from horalens.engine.vedic.muhurta_sky import PassingSky, span_of
from horalens.engine.vedic.panchanga import LIMB_PARTS, LimbKind

_OBSERVED = {"ekadashi", "purnima", "amavasya", "sankranti"}
_KALAS: dict[KalaKind, Message] = {
    "rahu_kala": msg("Rahu kala"),
    "yamaganda": msg("Yamaganda"),
    "gulika_kala": msg("Gulika kala"),
    "abhijit": msg("Abhijit muhurta"),
}
# By the rulebook's bar of that name: its title, and the days within which it always comes again.
_SEASONS = {
    "panchaka": (term("almanac", "Panchaka"), 35),
    "pitru_paksha": (term("almanac", "Pitru Paksha"), 410),
    "holashtak": (term("almanac", "Holashtak"), 410),
    "chaturmas": (term("almanac", "Chaturmas"), 550),
    "kharmas": (term("almanac", "Kharmas"), 300),
    "adhika": (term("almanac", "The adhika month"), 1100),
}
_MONTH_DAYS, _YEAR_DAYS = 32, 367
_MOST_SEASONS = 4
_MOST_DAYS = 93
_EARLIEST, _LATEST = dt.date(FIRST_YEAR, 3, 1), LAST_DAY - 2 * _MOST_DAYS * DAY


def answer_almanac(asked: Asked) -> Reading:
    query, venue, draft = asked.query, Venue(asked), Draft(Frame(asked.chart), asked.on)
    first = min((period.start for period in query.periods), default=asked.on)
    last = max((period.end for period in query.periods), default=asked.on)
    count, terms = min((last - first).days + 1, _MOST_DAYS), query.named.terms

    def days(many: int) -> list[AlmanacDay]:
        return almanac_days(venue.place, first, many, asked.chart.rulebook)

    bars = asked.chart.rulebook.muhurta.bars
    seasons = [name for name in terms if name in _SEASONS.keys() & bars.keys()]
    if not _EARLIEST <= first <= _LATEST:
        draft.say(OPENING, msg("That date is outside the years that the almanac covers."))
    else:
        until = first + (count - 1) * DAY if query.periods else None
        if seasons:
            for name in seasons:
                _tell_season(draft, venue, name, first, last if query.periods else None)
        elif _OBSERVED.intersection(terms) or query.named.stars:
            of_a_sign = "sankranti" in terms and query.named.signs
            wanted = _YEAR_DAYS if of_a_sign else max(count, _MONTH_DAYS)
            _tell_observed(
                draft, venue, days(wanted), query.named, last if of_a_sign and until else until
            )
        elif count > 1:
            _tell_days(draft, venue, days(min(count, _MONTH_DAYS - 1)))
        elif query.aspect == "when" and not (query.periods or terms):
            said = msg(
                "I can find the next Ekadashi, Purnima, Amavasya, sankranti or nakshatra, but no "
                "festival; ask for a month's almanac, and I will list each day's tithi."
            )
            return Reading(
                agent="muhurta.almanac", title=msg("the almanac"), parts={OPENING: (said,)}
            )
        else:
            _tell_day(draft, venue, days(1)[0], terms)
        draft.say(CLOSING, venue.caveat)
    return draft.reading("muhurta.almanac", msg("the almanac"))


def _moment(draft: Draft, venue: Venue, jd: float, today: dt.date | None = None) -> str:
    if (date := venue.date(jd)) == today:
        return venue.time(jd)
    return msg("{time} on {date}", time=venue.time(jd), date=draft.day(date, "asked"))


def _limb(draft: Draft, venue: Venue, day: AlmanacDay, kind: LimbKind) -> Message:
    own, *later = day.limbs[kind]
    values = {
        "name": LIMB_PARTS[kind][own.number - 1],
        "end": _moment(draft, venue, own.end_jd, day.date),
    }
    if not later:
        return msg("{name} until {end}", **values)
    following = LIMB_PARTS[kind][later[0].number - 1]
    return msg("{name} until {end}, then {next}", next=following, **values)


def _tell_day(draft: Draft, venue: Venue, day: AlmanacDay, terms: Sequence[str]) -> None:
    """The hours that were asked for, or else the limbs and Rahu kala."""
    draft.day(day.date, "asked")
    named, kalas = with_weekday(day.date), [kind for kind in _KALAS if kind in terms]
    of_hours = bool(kalas) or "choghadiya" in terms or "hora" in terms
    if not of_hours:
        tithi, star, yoga, karana = (_limb(draft, venue, day, kind) for kind in LIMB_PARTS)
        draft.say(
            OPENING,
            msg("On {day} the tithi is {tithi}.", day=named, tithi=tithi),
            msg("The nakshatra is {star}.", star=star),
            msg("The yoga is {yoga}; the karana is {karana}.", yoga=yoga, karana=karana),
            _month_and_years(day),
        )
        noted = (each.title for each in day.events if each.kind != "eclipse" or each.seen)
        if titles := joined(noted):
            draft.say(OPENING, msg("To note that day: {events}.", events=titles))
    part = OPENING if of_hours else "hours"
    if isinstance(day.day, Withheld):
        draft.say(part, msg("The Sun does not both rise and set there, so the day has no kalas."))
        return
    if "choghadiya" in terms:
        good = (
            msg(
                "{name} from {hours}", name=each.name, hours=venue.hours(each.start_jd, each.end_jd)
            )
            for each in day.choghadiyas
            if each.good and not (each.by_night or each.in_rahu_kala)
        )
        said = msg(
            "The good choghadiyas by day on {day} are {spans}.", day=named, spans=joined(good)
        )
        draft.say(part, said)
    if "hora" in terms:
        _tell_horas(draft, venue, day.day)
    for kind in kalas or ["rahu_kala"]:
        wording = (
            msg("On {day}, {kala} is from {hours}.")
            if kalas[:1] == [kind]
            else msg("{kala} is from {hours}.")
        )
        draft.say(
            part, wording.fill(day=named, kala=_KALAS[kind], hours=venue.hours(*day.kalas[kind]))
        )
    if "abhijit" in kalas and day.day.weekday_lord in draft.chart.rulebook.panchanga.abhijit.not_on:
        draft.say(part, msg("On a {weekday}, though, it is not used.", weekday=day.day.weekday))
    rise, sets = venue.time(day.day.sunrise_jd), venue.time(day.day.sunset_jd)
    draft.say(part, msg("The Sun rises at {rise} and sets at {sets}.", rise=rise, sets=sets))


def _month_and_years(day: AlmanacDay) -> Message | None:
    lunar, eras = day.lunar, day.eras
    if isinstance(lunar, Withheld) or isinstance(eras, Withheld):
        return None
    other = lunar.purnimanta
    frame = (
        msg("The month is {month}, in Vikram {vikram} and Shaka {shaka}.")
        if other is lunar.amanta or isinstance(other, Withheld)
        else msg(
            "The month is {month} by the amanta reckoning and {other} by the purnimanta, in "
            "Vikram {vikram} and Shaka {shaka}."
        )
    )
    return frame.fill(month=lunar.month.label, other=other, vikram=eras.vikram, shaka=eras.shaka)


def _tell_horas(draft: Draft, venue: Venue, day: VedicDay) -> None:
    starts = [day.sunrise_jd + hour / 24 for hour in range(24)]
    rows = tuple(
        (venue.hours(start, start + 1 / 24), replace(day, jd=start + 1 / 48).hora_lord)
        for start in starts
    )
    draft.tables.append(SmallTable(msg("The horas"), (msg("Time"), msg("Hora")), rows))
    said = msg("Here are the horas of {day}, an hour each from sunrise.")
    draft.say(OPENING, said.fill(day=with_weekday(day.date)))


def _tell_season(
    draft: Draft, venue: Venue, name: str, first: dt.date, last: dt.date | None
) -> None:
    """Those that touch the days asked about, or else the one that runs or comes next."""
    (title, recurs), rulebook = _SEASONS[name], draft.chart.rulebook
    start, end = span_of(first, min(last or first, first + _YEAR_DAYS * DAY), venue.place)
    sky = PassingSky(venue.place, rulebook.profile, start - recurs / 3, end + recurs)
    spans = [
        each for each in spans_of(rulebook.muhurta.bars[name], rulebook, sky) if each[1] > start
    ]
    within = [each for each in spans if each[0] < end]
    if last and not within:
        draft.say(OPENING, msg("It does not fall then."))
    for opens, closes, _ in within[:_MOST_SEASONS] or spans[:1]:
        ends = {"start": _moment(draft, venue, opens), "end": _moment(draft, venue, closes)}
        if rulebook.muhurta.bars[name].transit is None:  # A lunar span is named by its sunrises.
            rises = (
                next_sunrise(
                    opens, venue.place.latitude, venue.place.longitude, sky.profile.sunrise
                )
                or opens
            )
            days = (venue.date(rises), venue.date(closes) - DAY)
            ends = dict(zip(ends, (draft.day(day, "asked") for day in days), strict=True))
        draft.say(OPENING, msg("{name} runs from {start} to {end}.", name=title, **ends))


def _tell_days(draft: Draft, venue: Venue, days: Sequence[AlmanacDay]) -> None:
    rows = tuple(
        (
            with_weekday(day.date),
            *(LIMB_PARTS[kind][day.limbs[kind][0].number - 1] for kind in list(LIMB_PARTS)[:2]),
            venue.hours(*day.kalas["rahu_kala"]) if day.kalas else "–",
        )
        for day in days
    )
    columns = (msg("Date"), msg("Tithi"), msg("Nakshatra"), _KALAS["rahu_kala"])
    draft.tables.append(SmallTable(msg("At sunrise"), columns, rows))
    said = msg(
        "Here are the tithi and nakshatra at sunrise, and Rahu kala, from {first} to {last}.",
        first=draft.day(days[0].date, "asked"),
        last=draft.day(days[-1].date, "asked"),
    )
    draft.say(OPENING, said)


def _observed(day: AlmanacDay, named: Named) -> Iterator[tuple[object, float, float]]:
    """A nakshatra is kept, as a tithi is, on the day in which it ends."""
    for event in day.events:
        of_that_sign = event.sign is None or event.sign in (named.signs or (event.sign,))
        if event.kind in _OBSERVED and event.kind in named.terms and of_that_sign:
            yield event.title, event.start_jd, event.end_jd
    for limb in day.limbs["nakshatra"][:-1]:
        if (star := LIMB_PARTS["nakshatra"][limb.number - 1]) in named.stars:
            yield star, limb.start_jd, limb.end_jd


def _tell_observed(
    draft: Draft, venue: Venue, days: Sequence[AlmanacDay], named: Named, until: dt.date | None
) -> None:
    """Those in the days asked about, or else the next."""
    found = [(day.date, *each) for day in days for each in _observed(day, named)]
    within = [each for each in found if until and each[0] <= until]
    if until and not within:
        draft.say(OPENING, msg("It does not fall then."))
    for date, name, start, end in within or found[:1]:
        draft.day(date, "asked")
        frame = (
            msg("{name} falls on {day}; it runs from {start} to {end}.")
            if start < end
            else msg("{name} is at {start}.")
        )
        said = frame.fill(
            name=name,
            day=with_weekday(date),
            start=_moment(draft, venue, start),
            end=_moment(draft, venue, end),
        )
        draft.say(OPENING, said)
    if "ekadashi" in named.terms:
        draft.say(CLOSING, msg("The day of the fast can differ by one with your tradition."))
    if not (found or until):
        draft.say(OPENING, msg("The Sun does not both rise and set there, so no day is given."))
