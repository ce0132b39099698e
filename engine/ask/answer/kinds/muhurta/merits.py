"""Why a window is good, and why other days are shut."""

from collections.abc import Sequence

from horalens.engine.ask.answer.kinds.muhurta.venue import Venue, with_weekday
from horalens.engine.ask.answer.results import SmallTable
from horalens.engine.ask.answer.writing.draft import Draft
from horalens.engine.ask.answer.writing.spans import span_name
from horalens.engine.core.julian import MINUTES_PER_DAY
from horalens.engine.core.messages import Message, msg
from horalens.engine.core.words import series
from horalens.engine.vedic.muhurta import Muhurtas, Window
from horalens.engine.vedic.muhurta_bars import Barred
from horalens.engine.vedic.panchanga import panchanga_at


def tell_merits(draft: Draft, venue: Venue, window: Window) -> None:
    """Its limbs and lagna, how it suits the birth chart, and the weightiest thing that it lacks."""
    rules = draft.chart.rulebook.muhurta
    limbs = panchanga_at(window.start_jd, venue.place, draft.chart.rulebook)
    said = msg(
        "That time has {star} nakshatra and {tithi}, with {lagna} rising.",
        star=limbs.part("nakshatra"),
        tithi=limbs.part("tithi"),
        lagna=_rising(window),
    )
    statement = msg("A time is chosen by its nakshatra, tithi, weekday and lagna.")
    draft.say("merits", draft.claim(said, rules.window, [], 1, statement=statement))
    personal = {each.id for each in (rules.common.tara, rules.common.moon_from_natal_moon) if each}
    if suits := [step.fact for step in window.steps if step.rule_id in personal and step.points]:
        both = msg("Both suit your chart.") if len(suits) > 1 else msg("That suits your chart.")
        draft.say("merits", *suits, both)
    for step in window.weak[:1]:
        draft.say("merits", step.fact, msg("That is its main drawback, but no bar."))
    draft.say("merits", *(step.fact for step in window.advice))


def _rising(window: Window) -> Message:
    *earlier, last = window.lagnas
    return (
        msg("{first} and then {last}", first=series(earlier), last=last) if earlier else last.label
    )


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
                round(window.score),
            )
        )
    columns = (
        *(msg("Date"), msg("Time"), msg("Nakshatra")),
        *(msg("Tithi"), msg("Lagna"), msg("Score")),
    )
    return SmallTable(msg("Fit dates"), columns, tuple(rows), (ordered.index(windows[0]),))
