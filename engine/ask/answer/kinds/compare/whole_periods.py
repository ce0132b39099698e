"""Which of two or more periods is better for life as a whole."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from horalens.engine.ask.answer.asked import Asked
from horalens.engine.ask.answer.judging.frame import Frame
from horalens.engine.ask.answer.kinds.annual.influences import (
    main_periods,
    tell_periods,
    tell_transit,
)
from horalens.engine.ask.answer.kinds.annual.month_table import LEANS
from horalens.engine.ask.answer.kinds.annual.reader import answer_annual
from horalens.engine.ask.answer.kinds.annual.spells import (
    Spell,
    best_run,
    is_even,
    lean_of_time,
    mean_score,
    months_in,
    spells,
)
from horalens.engine.ask.answer.kinds.compare.stretches import Candidate, candidates
from horalens.engine.ask.answer.kinds.handing_over import how_sure
from horalens.engine.ask.answer.results import OPENING, Conclusion, Outcome, Reading, SmallTable
from horalens.engine.ask.answer.writing.draft import Draft
from horalens.engine.ask.answer.writing.framing import untimed_caveats
from horalens.engine.core.messages import msg
from horalens.engine.core.words import capital, joined
from horalens.engine.core.zodiac import JUPITER, SATURN, Graha
from horalens.engine.vedic.chart import Chart


class Scored(NamedTuple):
    candidate: Candidate
    spells: list[Spell]

    @property
    def score(self) -> float:
        return mean_score(self.spells)

    def from_transit(self, graha: Graha) -> float:
        found = (i for spell in self.spells for i in spell.influences if i.house)
        return sum(each.points for each in found if each.graha is graha) / len(self.spells)


def compare_as_wholes(asked: Asked) -> Reading:
    frame = Frame(asked.chart)
    draft = Draft(frame, asked.on)
    if len(wanted := candidates(draft, asked)) < 2:
        return answer_annual(replace(asked, query=replace(asked.query, focus="year")))
    ranked = _ranked(frame, wanted)
    draft.say(OPENING, how_sure(asked))
    _tell_choice(draft, ranked)
    first, second, *_ = ranked
    deciding = max(
        (JUPITER, SATURN), key=lambda graha: first.from_transit(graha) - second.from_transit(graha)
    )
    told: list[list[tuple[Graha, ...]]] = []
    for at, each in enumerate(ranked):
        name, stretch = each.candidate
        lean, part = LEANS[lean_of_time(frame, each.score)], f"period {at}"
        wording = msg("{name} was {lean}.") if stretch.past else msg("{name} is {lean}.")
        draft.say(part, wording.fill(name=name, lean=lean))
        if (running := [period.lords for period, _ in main_periods(draft, stretch)]) in told:
            draft.say(part, msg("Its dasha is the same, so the transits make the difference."))
        elif running:
            told.append(running)
            tell_periods(draft, part, stretch)
        if stretch.days <= frame.rules.year.long_days:
            tell_transit(draft, part, deciding, stretch)
    draft.tables.append(_table(draft, ranked))
    untimed_caveats(draft)

    def read(chart: Chart) -> Outcome:
        return _outcome(chart, _ranked(Frame(chart), wanted))

    choice = Conclusion("answer.compare.periods.choice", msg("The choice"), ("D1",), read)
    return draft.reading(
        "compare.periods",
        joined((each.name for each in wanted), "or"),
        headline=_outcome(asked.chart, ranked).label,
        conclusions=(choice,) if frame.timed else (),
    )


def _ranked(frame: Frame, wanted: Sequence[Candidate]) -> list[Scored]:
    scored = (Scored(each, spells(frame, *each.stretch[:2])) for each in wanted)
    return sorted(scored, key=lambda each: -each.score)


def _is_level(chart: Chart, ranked: Sequence[Scored]) -> bool:
    return ranked[0].score - ranked[1].score < chart.rulebook.options.weights.slight_from


def _outcome(chart: Chart, ranked: Sequence[Scored]) -> Outcome:
    if _is_level(chart, ranked):
        return Outcome("either", msg("evenly matched"))
    name, stretch = ranked[0].candidate
    return Outcome(stretch.first.isoformat(), msg("in favour of {option}", option=name))


def _tell_choice(draft: Draft, ranked: Sequence[Scored]) -> None:
    (best, stretch), found = ranked[0]
    if _is_level(draft.chart, ranked):
        wording = msg("On the whole, there is little to choose between {best} and {second}.")
        draft.say(OPENING, wording.fill(best=best, second=ranked[1].candidate.name))
        return
    wording = (
        msg("On the whole, {best} was better than {others}.")
        if stretch.past
        else msg("On the whole, {best} is better than {others}.")
    )
    others = joined(each.candidate.name for each in ranked[1:])
    draft.say(OPENING, wording.fill(best=best, others=others))
    if not (stretch.past or is_even(draft.frame, found)):
        run = best_run(draft.frame, found)
        months = draft.months(*months_in(run))
        draft.say(OPENING, msg("The best of it comes {months}.", months=months))


def _table(draft: Draft, ranked: Sequence[Scored]) -> SmallTable:
    rows = tuple(
        (
            capital(each.candidate.name),
            LEANS[lean_of_time(draft.frame, each.score)],
            capital(draft.months(*months_in(best_run(draft.frame, each.spells)))),
        )
        for each in ranked
    )
    columns = (msg("Period"), msg("Lean"), msg("Best months"))
    return SmallTable(msg("Side by side"), columns, rows, (0,))
