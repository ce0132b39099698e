"""Questions on the time to begin something."""

import datetime as dt
from dataclasses import replace

from horalens.engine.ask.answer.claims import gather
from horalens.engine.ask.answer.draft import Draft
from horalens.engine.ask.answer.kinds.dasha_answers import asked_days
from horalens.engine.ask.answer.kinds.transit_answers import moving
from horalens.engine.ask.answer.rule_choice import choose
from horalens.engine.ask.answer.rule_sentences import tell
from horalens.engine.ask.answer.timing import LAST_DAY
from horalens.engine.ask.answer.windows import DAY
from horalens.engine.birth.clocks.zones import offset_seconds, wall_clock
from horalens.engine.core.julian import julian_day, moment_of
from horalens.engine.core.trace import Withheld
from horalens.engine.core.words import clock_time, coordinates, utc_offset
from horalens.engine.core.zodiac import JUPITER, MOON, SUN
from horalens.engine.rules.rulebook import Resolved
from horalens.engine.rules.schema.muhurta import RuleSet
from horalens.engine.vedic.chart import Chart
from horalens.engine.vedic.muhurta import MAX_DAYS, best_window


def read_muhurta(draft: Draft) -> None:
    """The best time in the days asked about; if they hold none, in the year that follows."""
    first, last = asked_days(draft, draft.method.timing.muhurta_days)
    chart = _with_rule_set(draft)
    found = _tell_best(draft, chart, first, last)
    for days in (draft.method.timing.muhurta_days, MAX_DAYS):
        if found is None and draft.on <= last < LAST_DAY:
            found = _tell_best(
                draft, chart, last + DAY, last + days * DAY, or_none=days == MAX_DAYS
            )
    matters = {"timing.transit": 1.0, "timing.fortune": 1.0}
    matters = dict.fromkeys(draft.method.claims.outlook, draft.method.claims.matter[-1]) | matters
    passes = moving((MOON, SUN, JUPITER))
    rules = gather(
        draft, matters, lambda f: passes(f) and "dasha" not in f.rule.when.text, found or first
    )
    rules = [c if c.side > 0 else c.in_background() for c in rules]
    tell(draft, choose(draft, rules, 1)[: draft.method.claims.fewest])


def _with_rule_set(draft: Draft) -> Chart:
    """An occasion with no rule set is tried on the common conditions."""
    chart, name = draft.chart, draft.style.muhurta or ""
    rules = chart.rulebook.muhurta
    if name in rules.sets:
        return chart
    draft.say("caveat", "muhurta.general")
    common = rules.model_copy(update={"sets": {name: RuleSet(title=draft.agent.title)}})
    resolved = chart.rulebook.resolved
    resolved = {**resolved, "muhurta": Resolved(resolved["muhurta"].content, common)}
    return Chart(chart.birth, replace(chart.rulebook, resolved=resolved), chart.positions)


def _tell_best(
    draft: Draft, chart: Chart, first: dt.date, last: dt.date, *, or_none: bool = True
) -> dt.date | None:
    """It gives the day that was found."""
    where, goal = draft.asked.where, draft.style.when
    place, last = where or chart.birth, min(last, first + (MAX_DAYS - 1) * DAY, LAST_DAY)
    clock, name = wall_clock(place), draft.style.muhurta or ""
    midnight = julian_day(dt.datetime.combine(first, dt.time(), clock))
    window = best_window(chart, name, midnight, (last - first).days + 1, place)
    dates = {"first": draft.day(first, "asked"), "last": draft.day(last, "asked")}
    searched = "days" if last > first else "day"
    if isinstance(window, Withheld):
        if or_none:
            draft.say("claim", f"muhurta.none.{searched}", goal=goal, **dates)
        return None
    opens, closes = (moment_of(jd, clock) for jd in (window.start_jd, window.end_jd))
    day = draft.day(opens.date(), "muhurta")
    draft.say(
        "claim",
        f"muhurta.found.{searched}",
        goal=goal,
        **dates,
        day=day,
        opens=clock_time(opens.time().replace(second=0)),
        closes=clock_time(closes.time().replace(second=0)),
        offset=utc_offset(offset_seconds(opens)),
        score=round(window.score),
    )
    draft.steps += window.steps
    named = place.place or coordinates(place.latitude, place.longitude)
    draft.say("caveat", "muhurta.there" if where else "muhurta.place", place=named)
    return opens.date()
