"""A year month by month, each with its lean and what helps or strains it."""

from collections import defaultdict
from collections.abc import Sequence

from horalens.engine.ask.answer.judging.record import Record
from horalens.engine.ask.answer.kinds.annual.spells import (
    Influence,
    Spell,
    best_run,
    is_even,
    lean_of_time,
)
from horalens.engine.ask.answer.kinds.annual.themes import theme_of
from horalens.engine.ask.answer.results import SmallTable
from horalens.engine.ask.answer.writing.draft import Draft
from horalens.engine.ask.answer.writing.spans import span_name
from horalens.engine.core.messages import Message, msg, term
from horalens.engine.core.words import ordinal, series

_NOTHING = "–"
LEANS = {
    "favourable": term("time", "favourable"),
    "mixed": term("time", "mixed"),
    "difficult": term("time", "demanding"),
}


_AGAINST_THE_REST = {
    ("difficult", 1): term("time", "easier"),
    ("favourable", -1): term("time", "quieter"),
}


def month_table(draft: Draft, months: Sequence[Spell]) -> SmallTable:
    """A slow influence is named in its first month, and later only if it alone sets the tone."""
    frame, rows = draft.frame, []
    runs = (
        {} if is_even(frame, months) else {side: best_run(frame, months, side) for side in (1, -1)}
    )
    for at, month in enumerate(months):
        lean = lean_of_time(frame, month.score)
        turn = next((side for side, run in runs.items() if month in run), 0)
        before = {each._replace(points=0) for each in months[at - 1].influences} if at else set()
        fresh = tuple(
            each
            for each in month.influences
            if (each.graha in frame.rules.year.quick and each.house)
            or each._replace(points=0) not in before
        )
        own = month._replace(influences=fresh)
        named = [_named(draft, own, side) for side in (1, -1)]
        at_side = int(lean == "difficult")
        if named[at_side] == _NOTHING:
            named[at_side] = _named(draft, month, 1 - 2 * at_side, 1)
        rows.append(
            (
                span_name(draft, month.start, month.end),
                _AGAINST_THE_REST.get((lean, turn), LEANS[lean]),
                *named,
            )
        )
    columns = (msg("Month"), msg("Tone"), msg("Favours"), msg("Allow for"))
    best = max(range(len(months)), key=lambda at: months[at].score)
    return SmallTable(
        msg("Month by month, with houses from the Moon"), columns, tuple(rows), (best,)
    )


def _named(draft: Draft, month: Spell, side: int, most: int = 2) -> str:
    """The chief influences on one side, each with the matter that it touches."""
    weights: dict[Influence, float] = defaultdict(float)
    for each in month.influences:
        weights[each._replace(points=0)] += side * each.points
    ranked = sorted(weights, key=lambda each: -weights[each])
    by_house: dict[object, Influence] = {}
    for each in ranked:
        if weights[each] >= draft.rules.year.notable and _is_plain(draft, each, side):
            by_house.setdefault(each.house or each.lords, each)
    record, chief = Record.of(draft.chart, month.start), [*by_house.values()][:most]
    return series((_name(draft, each, side, record) for each in chief), "; ") or _NOTHING


def _is_plain(draft: Draft, influence: Influence, side: int) -> bool:
    """A transit is named only on the side that its house from the Moon is on."""
    good = draft.chart.rulebook.transits.favourable.houses[influence.graha]
    return influence.house is None or (influence.house in good) == (side > 0)


def _name(draft: Draft, influence: Influence, side: int, record: Record) -> Message:
    if influence.house is None:
        house = draft.frame.house_of(influence.graha)
        cause = msg("{lords} period", lords=draft.period(influence.lords))
    else:
        house = influence.house
        cause = msg("{graha} in the {house}", graha=influence.graha, house=ordinal(house))
    theme = theme_of(draft, house, record)
    is_hard_seat = influence.house is None and house in draft.rules.condition.hard_houses
    if theme is None or (is_hard_seat and side > 0):
        return cause
    return msg("{matter} ({cause})", matter=theme.good if side > 0 else theme.hard, cause=cause)
