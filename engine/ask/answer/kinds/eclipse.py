"""The eclipses of some months: where each falls in a chart, and whether the place sees it."""

from collections.abc import Sequence
from typing import NamedTuple

from horalens.engine.ask.answer.kinds.chart.sheet import Sheet
from horalens.engine.ask.answer.kinds.muhurta.venue import Venue
from horalens.engine.ask.answer.results import CLOSING, OPENING
from horalens.engine.core.julian import YEAR_DAYS
from horalens.engine.core.messages import Message, msg, term
from horalens.engine.core.words import capital, joined, long_date, ordinal
from horalens.engine.core.zodiac import (
    MOON,
    RAHU,
    Nakshatra,
    Sign,
    house_from,
    nakshatra_of,
    sign_of,
)
from horalens.engine.sky.eclipses import Eclipse, Sighting, eclipses, seen_from
from horalens.engine.sky.positions import longitude_at
from horalens.engine.vedic.muhurta_natal import native_of
from horalens.engine.vedic.muhurta_sky import span_of

_MOST_YEARS, _MOST_TOLD = 3, 3
# The nodes' axis comes back to a sign in a little over nine years.
_AXIS_YEARS = 10


class _Placed(NamedTuple):
    """`seen` is None for one that the eye does not see there, as a penumbral one."""

    eclipse: Eclipse
    sign: Sign
    star: Nakshatra
    seen: Sighting | None


def read_eclipse(sheet: Sheet) -> None:
    sheet.title, sheet.subject = msg("eclipses"), RAHU
    venue, (start, end) = Venue(sheet.asked), _span(sheet)
    found, asked = _placed(sheet, venue, start, end), sheet.query.periods
    if not found:
        sheet.say(OPENING, msg("There is no eclipse in that time."))
        found = _placed(sheet, venue, end, end + YEAR_DAYS)[:1]
    if sheet.asks("nakshatra"):
        _tell_star(sheet, venue, found)
    _tell_first(sheet, venue, found[0], is_next=not asked or found[0].eclipse.peak_jd > end)
    if len(found) > 1 and not found[0].seen and not found[1].seen:
        # They come in pairs, a solar and a lunar, and either may be the one that is meant.
        then = msg("Then comes {eclipse}, in {where}, which is not seen there either.")
        values = {"eclipse": _named(sheet, venue, found[1]), "where": _where(sheet, found[1])}
        sheet.say(OPENING, then.fill(**values))
    seen = [each for each in found if each.seen]
    for each in seen[:_MOST_TOLD]:
        _tell_effect(sheet, venue, each, named=each is not found[0])
    if len(found) > max(len(seen), 1):
        sheet.say("meaning", msg("By custom, only an eclipse that is seen is observed."))
    if not seen and len(found) > 1:
        sheet.say("meaning", msg("None of those in the table is seen there."))
    if sheet.query.aspect == "when" and not asked:
        _tell_next_on_the_moon(sheet, venue, start)
    _tell_birth(sheet)
    if len(found) > 1:
        _table(sheet, venue, found)
    sheet.say(CLOSING, venue.caveat)
    sheet.doubt_sign(MOON)


def _span(sheet: Sheet) -> tuple[float, float]:
    """The time asked about; else a year, which for a follow-up comes after those told."""
    query, earlier, birth = sheet.query, sheet.asked.earlier, sheet.chart.birth
    if query.periods:
        first = min(period.start for period in query.periods)
        start, end = span_of(first, max(period.end for period in query.periods), birth)
        return start, min(end, start + _MOST_YEARS * YEAR_DAYS)
    told = earlier[-1].dates if earlier and query.follow_up in ("after", "more") else ()
    start = max([sheet.jd - 0.5, *(sheet.chart.jd_on(each.date) + 2 for each in told)])
    return start, start + YEAR_DAYS


def _placed(sheet: Sheet, venue: Venue, start: float, end: float) -> list[_Placed]:
    def place(eclipse: Eclipse) -> _Placed:
        moon = longitude_at(eclipse.peak_jd, MOON, sheet.chart.rulebook.profile)
        seen = seen_from(eclipse, venue.place.latitude, venue.place.longitude)
        return _Placed(
            eclipse, sign_of(moon), nakshatra_of(moon), seen if seen and seen.magnitude else None
        )

    return list(map(place, eclipses(start, end)))


def _named(sheet: Sheet, venue: Venue, each: _Placed) -> Message:
    date = venue.date(each.seen.start_jd if each.seen else each.eclipse.peak_jd)
    day = sheet.draft.day(date, "period")
    return msg("the {eclipse} of {date}", eclipse=each.eclipse.label, date=day)


def _where(sheet: Sheet, each: _Placed) -> Message:
    chart = sheet.chart
    moon = ordinal(house_from(chart.signs[MOON], each.sign))
    if chart.lagna is None:
        return msg("{sign}, the {moon} from your Moon", sign=each.sign, moon=moon)
    return msg(
        "{sign}, the {moon} from your Moon and the {lagna} from your lagna",
        sign=each.sign,
        moon=moon,
        lagna=ordinal(house_from(chart.lagna, each.sign)),
    )


def _tell_star(sheet: Sheet, venue: Venue, found: Sequence[_Placed]) -> None:
    """Nothing is said where the birth time leaves the star open."""
    star, *others = native_of(sheet.chart).stars
    if others:
        return
    on_it = joined(_named(sheet, venue, each) for each in found if each.star is star)
    said = (
        msg("Your birth star, {star}, is touched by {eclipses}.")
        if on_it
        else msg("None of these eclipses falls on your birth star, {star}.")
    )
    sheet.say(OPENING, said.fill(star=star, eclipses=on_it))


def _tell_first(sheet: Sheet, venue: Venue, first: _Placed, *, is_next: bool) -> None:
    frame = (
        msg("The next is {eclipse}, in {where}.")
        if is_next
        else msg("The first in that time is {eclipse}, in {where}.")
    )
    opening = frame.fill(eclipse=_named(sheet, venue, first), where=_where(sheet, first))
    sheet.say(OPENING, opening, _sighting(sheet, venue, first))


def _sighting(sheet: Sheet, venue: Venue, each: _Placed) -> Message:
    past = each.eclipse.end_jd < sheet.jd - 0.5
    if each.seen is None:
        frame = (
            msg("It was not seen from {place}.")
            if past
            else msg("It will not be seen from {place}, so it asks nothing of you.")
        )
        return frame.fill(place=venue.name)
    start, end = map(venue.time, each.seen[:2])
    hours = msg("from {start} to {end}") if start != end else msg("for a moment, at {end}")
    frame = (
        msg("It could be seen at {place} {hours}.")
        if past
        else msg("It can be seen at {place} {hours}.")
    )
    return frame.fill(place=venue.name, hours=hours.fill(start=start, end=end))


def _tell_effect(sheet: Sheet, venue: Venue, each: _Placed, *, named: bool) -> None:
    chart, rule = sheet.chart, sheet.chart.rulebook.panchanga.eclipse
    good = house_from(chart.signs[MOON], each.sign) in rule.good_from_moon
    part = f"eclipse {each.eclipse.peak_jd:.0f}"  # Two may have the same sentence.
    on_star = native_of(chart).stars == (each.star,)
    if on_star:
        effect = msg(
            "It falls on your birth star, the place that tradition takes most seriously; prayer "
            "and a gift to charity are what it advises, and there is no cause for fear"
        )
    elif good:
        effect = msg("Tradition counts that house from the Moon as a good one for an eclipse")
    else:
        effect = msg(
            "Tradition counts that house from the Moon as a trying one, and such a day as one to "
            "keep quiet and begin nothing new"
        )
    if named:
        told = msg("{eclipse} falls in {where}.")
        placed = told.fill(eclipse=_named(sheet, venue, each), where=_where(sheet, each))
        sheet.say(part, placed, _sighting(sheet, venue, each))
    said = sheet.draft.sourced(effect, rule.source)
    on = venue.date(each.eclipse.peak_jd)
    sheet.say(
        part,
        sheet.draft.claim(
            said, rule, [sheet.frame.seat(MOON)], 1 if good and not on_star else -1, on=on
        ),
    )


def _tell_next_on_the_moon(sheet: Sheet, venue: Venue, start: float) -> None:
    profile, natal = sheet.chart.rulebook.profile, sheet.chart.signs[MOON]
    for eclipse in eclipses(start, start + _AXIS_YEARS * YEAR_DAYS):
        if sign_of(longitude_at(eclipse.peak_jd, MOON, profile)) is natal:
            day = sheet.draft.day(venue.date(eclipse.peak_jd), "period")
            said = msg("The next in your Moon's own sign, {sign}, is on {date}.")
            sheet.say("timing", said.fill(sign=natal, date=day))
            return


def _tell_birth(sheet: Sheet) -> None:
    born = sheet.chart.positions.jd
    for eclipse in eclipses(born - 1, born + 1):
        sheet.say(
            "birth",
            msg("You were born within a day of that year's {eclipse}.", eclipse=eclipse.label),
        )


def _table(sheet: Sheet, venue: Venue, found: Sequence[_Placed]) -> None:
    rows = [
        (
            long_date(venue.date(each.seen.start_jd if each.seen else each.eclipse.peak_jd)),
            capital(each.eclipse.label),
            _where(sheet, each),
            each.star,
            venue.hours(*each.seen[:2]) if each.seen else term("eclipse", "not seen"),
        )
        for each in found
    ]
    columns = (msg("Date"), msg("Eclipse"), msg("Sign"), msg("Nakshatra"), msg("Seen there"))
    sheet.table(msg("Eclipses"), columns, rows, [n for n, each in enumerate(found) if each.seen])
