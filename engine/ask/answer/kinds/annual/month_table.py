"""A year month by month, each with its lean and what helps or strains it."""

from collections import defaultdict
from collections.abc import Sequence

from horalens.engine.ask.answer.kinds.annual.spells import Influence, Spell, lean_of_time
from horalens.engine.ask.answer.results import SmallTable
from horalens.engine.ask.answer.writing.draft import Draft
from horalens.engine.ask.answer.writing.spans import span_name
from horalens.engine.core.messages import Message, msg, term
from horalens.engine.core.words import ordinal, series
from horalens.engine.core.zodiac import Graha

LEANS = {
    "favourable": term("time", "favourable"),
    "mixed": term("time", "mixed"),
    "difficult": term("time", "demanding"),
}


def month_table(draft: Draft, months: Sequence[Spell]) -> SmallTable:
    rows = tuple(
        (
            span_name(draft, month.start, month.end),
            LEANS[lean_of_time(draft.frame, month.score)],
            _named(draft, month, 1),
            _named(draft, month, -1),
        )
        for month in months
    )
    columns = (msg("Month"), msg("Lean"), msg("Helped by"), msg("Strained by"))
    best = max(range(len(months)), key=lambda at: months[at].score)
    return SmallTable(msg("Month by month, with houses from the Moon"), columns, rows, (best,))


def _named(draft: Draft, month: Spell, side: int) -> str:
    """The influences on one side, the weightiest first."""
    grouped: dict[tuple[Graha, tuple[Graha, ...]], list[Influence]] = defaultdict(list)
    for each in month.influences:
        if side * each.points > 0:
            grouped[each.graha, each.lords].append(each)
    weights = {key: side * sum(each.points for each in found) for key, found in grouped.items()}
    notable = [key for key in grouped if weights[key] >= draft.rules.year.notable]
    ordered = sorted(notable, key=lambda key: -weights[key])
    return series(_name(draft, grouped[key]) for key in ordered) or "–"


def _name(draft: Draft, found: Sequence[Influence]) -> Message:
    if lords := found[0].lords:
        return msg("{lords} period", lords=draft.period(lords))
    houses = dict.fromkeys(ordinal(each.house) for each in found if each.house)
    return msg("{graha} in the {houses}", graha=found[0].graha, houses=series(houses, "/"))
