"""Why a window is good, and why other days are shut."""

from collections.abc import Sequence

from horalens.engine.ask.answer.kinds.muhurta.venue import Venue, with_weekday
from horalens.engine.ask.answer.results import SmallTable
from horalens.engine.ask.answer.writing.draft import Draft
from horalens.engine.ask.answer.writing.spans import span_name
from horalens.engine.core.julian import MINUTES_PER_DAY
from horalens.engine.core.messages import Message, Recased, msg
from horalens.engine.core.trace import Step
from horalens.engine.core.words import joined, ordinal, series, the
from horalens.engine.core.zodiac import house_from, sign_of
from horalens.engine.sky.positions import positions_at
from horalens.engine.vedic.muhurta import Muhurtas, Window
from horalens.engine.vedic.muhurta_bars import Barred
from horalens.engine.vedic.panchanga import panchanga_at


def tell_merits(draft: Draft, venue: Venue, window: Window) -> None:
    """Its limbs and lagna, how it suits the birth chart, and the weightiest thing that it lacks."""
    rules = draft.chart.rulebook.muhurta
    limbs = panchanga_at(window.start_jd, venue.place, draft.chart.rulebook)
    stars = rules.sets[window.rule_set].nakshatra
    is_listed = stars and any(step.rule_id == stars.id and step.points for step in window.steps)
    said = (
        msg(
            "{star} is one of the stars prescribed for it; the tithi is {tithi}, with {lagna} "
            "rising."
        )
        if is_listed
        else msg("The star is then {star} and the tithi {tithi}, with {lagna} rising.")
    ).fill(star=limbs.part("nakshatra"), tithi=limbs.part("tithi"), lagna=_rising(window))
    statement = msg("A time is chosen by its nakshatra, tithi, weekday and lagna.")
    draft.say("merits", draft.claim(said, rules.window, [], 1, statement=statement))
    personal = {each.id for each in (rules.common.tara, rules.common.moon_from_natal_moon) if each}
    if suits := [_clause(s) for s in window.steps if s.rule_id in personal and s.points]:
        draft.say("merits", msg("It suits your own chart, as {facts}.", facts=joined(suits)))
    # That no benefic is in a wished-for house is no fault to tell.
    wished = {row.id for row in rules.sets[window.rule_set].occupied.values()}
    for step in [step for step in window.weak if step.rule_id not in wished][:1]:
        said = msg(
            "The main compromise, which is no bar, is that {fact}.",
            fact=_fault(draft, venue, window, step),
        )
        draft.say("merits", said)
    draft.say("merits", *(step.fact for step in window.advice))


def _rising(window: Window) -> Message:
    *earlier, last = window.lagnas
    return (
        msg("{first} and then {last}", first=series(earlier), last=last) if earlier else last.label
    )


def _clause(step: Step) -> object:
    """Its fact as it was before it was made a sentence."""
    assert isinstance(step.fact, Message)
    clause = step.fact.values["clause"]
    assert isinstance(clause, Recased)
    return clause.inner


def _fault(draft: Draft, venue: Venue, window: Window, step: Step) -> object:
    """Of a house that should be clear, only the grahas that are in it."""
    rulebook, place = draft.chart.rulebook, venue.place
    rows = [
        row
        for row in rulebook.muhurta.sets[window.rule_set].clear.values()
        if row.id == step.rule_id
    ]
    sky = positions_at(window.start_jd, place.latitude, place.longitude, rulebook.profile)
    found = (
        msg(
            "{graha} is in the {house} from {lagna}",
            graha=the(graha),
            house=ordinal(house),
            lagna=lagna,
        )
        for row in rows
        for lagna in window.lagnas
        for graha, houses in row.houses.items()
        if (house := house_from(lagna, sign_of(sky.longitudes[graha]))) in houses
    )
    return joined(found) or _clause(step)


def tell_bars(
    draft: Draft, part: str, venue: Venue, found: Sequence[Muhurtas], least_days: float = 0
) -> None:
    """The longest bars that shut different days, in order of time."""
    bars = [b for each in found for b in each.barred if b.end_jd - b.start_jd >= least_days]
    longest: list[Barred] = []
    for bar in sorted(bars, key=lambda bar: bar.start_jd - bar.end_jd):
        middle = (bar.start_jd + bar.end_jd) / 2
        if not any(other.start_jd <= middle <= other.end_jd for other in longest):
            longest.append(bar)
    told = []
    for bar in sorted(longest[: draft.rules.dates.reasons], key=lambda bar: bar.start_jd):
        first, last = venue.date(bar.start_jd), venue.date(bar.end_jd - 1 / MINUTES_PER_DAY)
        draft.cite(bar.source)
        days = span_name(draft, first, last)
        told.append(msg("{days}, when {reason}", days=days, reason=bar.reason))
    if told:
        draft.say(part, msg("These days are ruled out: {bars}.", bars=series(told, "; ")))
    elif not least_days:
        draft.say(part, *(each.none.reason for each in found if each.none))


def windows_table(draft: Draft, venue: Venue, windows: Sequence[Window]) -> SmallTable:
    """In order of time, with the first that was told marked."""
    ordered, rows = sorted(windows, key=lambda window: window.start_jd), []
    for window in ordered:
        limbs = panchanga_at(window.start_jd, venue.place, draft.chart.rulebook)
        rows.append(
            (
                with_weekday(venue.date(window.start_jd)),
                venue.hours(window.start_jd, window.end_jd),
                limbs.part("nakshatra"),
                limbs.part("tithi"),
                series(window.lagnas),
            )
        )
    columns = (
        *(msg("Date"), msg("Time"), msg("Nakshatra")),
        *(msg("Tithi"), msg("Lagna")),
    )
    return SmallTable(msg("Fit dates"), columns, tuple(rows), (ordered.index(windows[0]),))
