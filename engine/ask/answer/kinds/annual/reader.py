"""A year as a whole, or month by month."""

import datetime as dt
from dataclasses import replace

from dateutil.relativedelta import relativedelta

from horalens.engine.ask.answer.asked import Asked
from horalens.engine.ask.answer.judging.frame import Frame
from horalens.engine.ask.answer.judging.months import DAY, LAST_DAY, years_on
from horalens.engine.ask.answer.kinds.annual.influences import Stretch
from horalens.engine.ask.answer.kinds.annual.month_table import LEANS, month_table
from horalens.engine.ask.answer.kinds.annual.outlook import tell_outlook
from horalens.engine.ask.answer.kinds.annual.spells import (
    lean_of_time,
    mean_score,
    spells,
)
from horalens.engine.ask.answer.kinds.annual.tajika import asks_for_a_part, with_annual_chart
from horalens.engine.ask.answer.kinds.annual.tajika_year import TAJIKA_TERMS, year_asked
from horalens.engine.ask.answer.kinds.handing_over import as_life, how_sure, with_topic
from horalens.engine.ask.answer.results import OPENING, Conclusion, Outcome, Reading
from horalens.engine.ask.answer.writing.draft import Draft
from horalens.engine.ask.answer.writing.framing import untimed_caveats
from horalens.engine.ask.answer.writing.spans import span_name
from horalens.engine.ask.query.periods import Period
from horalens.engine.core.messages import Message, msg
from horalens.engine.vedic.chart import Chart
from horalens.engine.vedic.tajika.year import TajikaYear

_UNBORN = msg("That time is before the birth, so the chart has nothing to say of it.")
_OF_ANOTHER = msg(
    "An annual chart can be cast only from their own birth, and this chart is yours. "
    "Enter their date, time and place of birth, and ask again."
)
_RELATIVES_TOPIC = "timing.luck.whether"
_LONG_DAYS, _LAST_DAYS = 80, 3


def answer_annual(asked: Asked) -> Reading:
    query = asked.query
    if asked.guarded or query.follow_up == "remedy":
        return as_life(with_topic(asked, "remedies.general.what"))
    if query.person != "self" and TAJIKA_TERMS.intersection(query.named.terms):
        return _only(asked, _OF_ANOTHER)
    if (stretch := _stretch(asked)) is None:
        return _only(asked, _UNBORN)
    if query.person != "self":
        return _of_a_relative(asked, stretch)
    if year := year_asked(asked, *_days_asked(asked)):
        return answer_year(asked, year)
    return _outlook(asked, stretch)


def answer_year(asked: Asked, year: TajikaYear) -> Reading:
    """The whole of a year from a birthday, with its annual chart."""
    stretch = Stretch(year.first, year.last, past=year.last < asked.on)
    briefly = replace(asked, merged=asked.merged or asks_for_a_part(asked))
    return with_annual_chart(asked, year, _outlook(briefly, stretch))


def _agent(asked: Asked) -> str:
    return f"annual.{asked.query.focus or 'year'}"


def _only(asked: Asked, said: Message) -> Reading:
    return Reading(agent=_agent(asked), title=msg("the year"), parts={OPENING: (said,)})


def _is_by_month(asked: Asked) -> bool:
    return asked.query.focus == "months" or asked.query.follow_up == "more"


def _outlook(asked: Asked, stretch: Stretch) -> Reading:
    """From the dasha and the transits. The quicker transits only tell the months apart."""
    frame, agent = Frame(asked.chart), _agent(asked)
    draft = Draft(frame, asked.on)
    found = spells(frame, stretch.first, stretch.last)
    score, span = round(mean_score(found), 3), _name(draft, stretch)
    lean = lean_of_time(frame, score)
    says = msg("Its period and slow transits, as a share of the whole.")
    for spell in found:
        name = span_name(draft, spell.start, spell.end)
        draft.steps.append(frame.rules.year.step(name, says, round(spell.score / len(found), 3)))
    found = spells(frame, stretch.first, stretch.last, quick=True)
    if _is_by_month(asked):
        draft.tables.append(month_table(draft, found))
    draft.say(OPENING, how_sure(asked))
    tell_outlook(draft, asked, stretch, span, found, lean)
    untimed_caveats(draft)
    return draft.reading(
        agent,
        span,
        lean=lean,
        score=score,
        headline=LEANS[lean],
        conclusions=(_conclusion(agent, stretch),) if frame.timed else (),
    )


def _days_asked(asked: Asked) -> tuple[dt.date, dt.date]:
    on, periods = asked.on, asked.query.periods
    if asked.query.follow_up == "after" and asked.earlier:
        ends = (each.date for each in asked.earlier[-1].dates if each.kind == "asked")
        following = min(max(ends, default=on) + DAY, LAST_DAY)
        return following, following
    first = min((period.start for period in periods), default=on)
    return first, min(max((period.end for period in periods), default=on), LAST_DAY)


def _stretch(asked: Asked) -> Stretch | None:
    """What is left of the time asked about; but if that is next to nothing, the coming year."""
    on, rule = asked.on, asked.chart.rulebook.answers.timing
    first, last = _days_asked(asked)
    if last < asked.chart.birth.date or first > LAST_DAY:
        return None
    if last < on:
        return Stretch(max(first, asked.chart.birth.date), last, past=True)
    first = max(first, on)
    if (last - first).days < rule.fewest_days:
        if first == on and ((month_end := years_on(on, 0)) - on).days < rule.fewest_days:
            first = month_end + DAY
        last = first + relativedelta(years=1) - DAY
    elif first == on and (last - first).days > _LONG_DAYS:
        # A long time is told in calendar months, if this one is all but over.
        following = on + relativedelta(months=1, day=1)
        first = following if (following - on).days <= _LAST_DAYS else first
    first = min(first, LAST_DAY)
    return Stretch(first, min(last, years_on(first, rule.longest_years)), past=False)


def _name(draft: Draft, stretch: Stretch) -> Message:
    name = span_name(draft, stretch.first, stretch.last)
    is_years = (stretch.first.month, stretch.first.day, stretch.last.month) == (1, 1, 12)
    return name if is_years else msg("the period {span}", span=name)


def _conclusion(agent: str, stretch: Stretch) -> Conclusion:
    def read(chart: Chart) -> Outcome:
        frame = Frame(chart)
        lean = lean_of_time(frame, mean_score(spells(frame, stretch.first, stretch.last)))
        return Outcome(lean, LEANS[lean])

    return Conclusion(f"answer.{agent}.lean", msg("The year's tone"), ("D1",), read)


def _of_a_relative(asked: Asked, stretch: Stretch) -> Reading:
    """The periods and the Moon are not theirs, so only their fortune is read, from their house."""
    period = Period(stretch.first, stretch.last, "")
    query = replace(asked.query, aspect="whether", periods=(period,))
    return as_life(replace(asked, query=replace(query, agent=_RELATIVES_TOPIC)))
