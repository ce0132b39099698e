"""The Mahadashas ahead, for a question on the course of a whole life."""

from horalens.engine.ask.answer.judging.months import years_on
from horalens.engine.ask.answer.judging.standing import standing
from horalens.engine.ask.answer.kinds.life.case import Case
from horalens.engine.ask.answer.results import Span
from horalens.engine.ask.answer.writing.factors import placement
from horalens.engine.core.messages import msg
from horalens.engine.core.words import the
from horalens.engine.vedic.dashas.periods import between
from horalens.engine.vedic.dashas.vimshottari import vimshottari

_YEARS_AHEAD, _LAST_AGE, _MOST_PERIODS = 30, 80, 3
_PERIODS = {
    1: msg(
        "the Mahadasha of {graha}, {span}, turns on {theme}, and promises well, its lord being "
        "{place}"
    ),
    0: msg(
        "the Mahadasha of {graha}, {span}, turns on {theme}, and gives in step with effort, its "
        "lord being {place}"
    ),
    -1: msg(
        "the Mahadasha of {graha}, {span}, turns on {theme}, and asks for patience, its lord "
        "being {place}"
    ),
}


def tell_life_course(case: Case) -> None:
    draft, frame, chart = case.draft, case.frame, case.frame.chart
    years = max(min(_YEARS_AHEAD, _LAST_AGE - case.fit.record.age), 1)
    last = chart.jd_on(years_on(case.on, years))
    periods = list(between(vimshottari(chart), chart.jd_on(case.on), last + 1))[:_MOST_PERIODS]
    best = max(periods, key=lambda period: standing(frame, period.lord).points)
    for period in periods:
        start, end = frame.date_of(period.start_jd), frame.date_of(period.end_jd)
        draft.spans.append(Span(draft.period(period.lords), max(start, chart.birth.date), end))
        span = (
            draft.months(start, end, "dasha")
            if start > case.on
            else msg("running to {end}", end=draft.month(end, "dasha"))
        )
        if period is best:
            said = msg(
                "of the years ahead, the chart expects most from the Mahadasha of {graha}, {span}."
            )
            case.open(said.fill(graha=the(period.lord), span=span))
        stands = standing(frame, period.lord)
        words = _PERIODS[stands.side].fill(
            graha=the(period.lord),
            span=span,
            theme=draft.signifies("theme", period.lord),
            place=placement(draft, stands),
        )
        draft.say("reasons", case.reason(words, "period_lord", [stands.fact()], stands.side))
