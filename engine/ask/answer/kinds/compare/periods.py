"""Which of two or more periods is better for a matter, by the same months that "when" searches."""

from collections.abc import Sequence

from horalens.engine.ask.answer.asked import Asked
from horalens.engine.ask.answer.judging.fitting import Fit, fitted
from horalens.engine.ask.answer.judging.windows import Search, rate
from horalens.engine.ask.answer.kinds.compare.stretches import Candidate, candidates
from horalens.engine.ask.answer.kinds.compare.supports import GRADES, Placed, tell_supports
from horalens.engine.ask.answer.kinds.compare.whole_periods import compare_as_wholes
from horalens.engine.ask.answer.kinds.handing_over import as_life, how_sure, with_topic
from horalens.engine.ask.answer.results import OPENING, Conclusion, Outcome, Reading, SmallTable
from horalens.engine.ask.answer.writing.draft import Draft
from horalens.engine.ask.answer.writing.framing import close, derivation, preface
from horalens.engine.ask.answer.writing.spans import span_name
from horalens.engine.core.messages import msg
from horalens.engine.core.words import capital, joined
from horalens.engine.vedic.chart import Chart

_DOCTOR = msg(
    "When to have a treatment is for the doctor to say, and nothing should be put off for a "
    "better period, so I do not choose between those times."
)


def answer_periods(asked: Asked) -> Reading:
    if asked.query.person == "self" and (asked.query.agent is None or fitted(asked).style.overall):
        return compare_as_wholes(asked)
    asked = with_topic(asked, "timing.luck.whether")
    fit = fitted(asked)
    draft = Draft(fit.frame, asked.on)
    draft.their = (fit.kin and fit.kin.their) or draft.their
    if fit.topic in asked.chart.rulebook.options.timed_by_the_doctor:
        return Reading(agent="compare.periods", title=msg("a choice"), parts={OPENING: (_DOCTOR,)})
    if fit.closed or len(wanted := candidates(draft, asked)) < 2:
        return as_life(asked)
    if any(_is_out_of_season(asked, fit, each) for each in wanted):
        return as_life(asked)
    found = fit.search()
    longest = max(each.stretch.days for each in wanted)
    of_an_event = asked.query.aspect != "what" and longest <= draft.rules.year.long_days
    ranked = _ranked(fit, wanted, found, of_an_event)
    preface(draft, fit)
    draft.say(OPENING, how_sure(asked))
    _tell_choice(draft, fit, ranked)
    draft.say(OPENING, derivation(draft, fit))
    tell_supports(draft, fit, ranked, level=_is_level(asked.chart, ranked))
    if of_an_event:
        _tell_stronger(draft, ranked, found)
    draft.tables.append(_table(draft, sorted(ranked, key=lambda p: p.candidate.stretch), ranked[0]))
    close(draft, fit)

    def read(chart: Chart) -> Outcome:
        moved = fit.on_chart(chart)
        return _outcome(chart, _ranked(moved, wanted, moved.search(), of_an_event))

    choice = Conclusion("answer.compare.periods.choice", msg("The choice"), ("D1",), read)
    return draft.reading(
        "compare.periods",
        joined((each.name for each in wanted), "or"),
        headline=_outcome(asked.chart, ranked).label,
        windows=tuple(each.rated.window for each in ranked if each.rated.window),
        conclusions=(choice,) if fit.frame.timed else (),
    )


def _is_out_of_season(asked: Asked, fit: Fit, candidate: Candidate) -> bool:
    """Whether it comes before the age for the matter, or after it."""
    first, last, _ = candidate.stretch
    return (asked.on < fit.first and last < fit.first) or first > fit.latest


def _ranked(
    fit: Fit, wanted: Sequence[Candidate], found: Search, of_an_event: bool
) -> list[Placed]:
    """An event goes by its best window; how a matter fares goes by all the months."""
    placed = []
    for each in wanted:
        first, last, _ = each.stretch
        rated = rate(fit.frame, fit.matter, first, last, found)
        met = (at for at, w in enumerate(found.windows) if w.start <= last and first <= w.end)
        rank = (-list(GRADES).index(rated.grade), -next(met, len(found.windows)) * of_an_event)
        placed.append(Placed(each, rated, rank))
    return sorted(placed, key=lambda each: (each.rank, each.merit), reverse=True)


def _is_level(chart: Chart, ranked: Sequence[Placed]) -> bool:
    first, second, *_ = ranked
    least = chart.rulebook.options.weights.periods_from
    return first.rank == second.rank and first.merit - second.merit < least


def _outcome(chart: Chart, ranked: Sequence[Placed]) -> Outcome:
    if _is_level(chart, ranked):
        return Outcome("either", msg("evenly matched"))
    name, stretch = ranked[0].candidate
    return Outcome(stretch.first.isoformat(), msg("in favour of {option}", option=name))


def _tell_choice(draft: Draft, fit: Fit, ranked: Sequence[Placed]) -> None:
    first, second, *_ = ranked
    topic = draft.chart.rulebook.topics.topics[fit.topic]
    values = {
        "goal": fit.style.when or fit.style.goal or topic.title,
        "best": first.candidate.name,
        "second": second.candidate.name,
        "others": joined(each.candidate.name for each in ranked[1:]),
    }
    if fit.kin and fit.style.will:
        values["goal"] = msg("{who} to {will}", who=fit.kin.name, will=fit.style.will)
    if _is_level(draft.chart, ranked):
        wording = msg("For {goal}, there is little to choose between {best} and {second}.")
        if first.rated.grade == second.rated.grade == "good" and not first.candidate.stretch.past:
            wording = msg("For {goal}, {best} and {second} are both good, so either will do.")
    elif first.rated.grade == "weak" and not first.candidate.stretch.past:
        wording = msg("For {goal}, {best} is better than {others}, though it is no strong time.")
    elif first.candidate.stretch.past:
        wording = msg("For {goal}, {best} was better than {others}.")
    else:
        wording = msg("For {goal}, {best} is better than {others}.")
    draft.say(OPENING, wording.fill(**values))


def _tell_stronger(draft: Draft, ranked: Sequence[Placed], found: Search) -> None:
    """The window that "when" gives first, if it lies in none of them."""
    ahead = not all(each.candidate.stretch.past for each in ranked)
    if found.windows and ahead and all(each.rank[1] for each in ranked):
        months = draft.months(found.windows[0].start, found.windows[0].end)
        draft.say(
            "stronger", msg("The chart's strongest time for this is {months}.", months=months)
        )


def _table(draft: Draft, placed: Sequence[Placed], best: Placed) -> SmallTable:
    rows = tuple(
        (
            capital(each.candidate.name),
            GRADES[each.rated.grade],
            draft.period(each.best.lords) if each.best.lords else "–",
            span_name(draft, *each.best_months),
        )
        for each in placed
    )
    columns = (msg("Period"), msg("Support"), msg("Dasha at its best"), msg("Best months"))
    return SmallTable(msg("Side by side"), columns, rows, (placed.index(best),))
