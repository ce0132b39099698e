"""How a stretch of time goes by its periods and transits, in words."""

from collections.abc import Sequence
from dataclasses import replace

from dateutil.relativedelta import relativedelta

from horalens.engine.ask.answer.asked import Asked
from horalens.engine.ask.answer.judging.fitting import fitted
from horalens.engine.ask.answer.judging.record import Record
from horalens.engine.ask.answer.kinds.annual.influences import Stretch, tell_periods, tell_transit
from horalens.engine.ask.answer.kinds.annual.spells import Spell, best_run, is_even, months_in
from horalens.engine.ask.answer.kinds.annual.themes import stirred, tell_themes
from horalens.engine.ask.answer.results import OPENING, Lean
from horalens.engine.ask.answer.writing.draft import Draft
from horalens.engine.ask.query.query import Query
from horalens.engine.core.messages import Message, msg
from horalens.engine.core.words import series
from horalens.engine.core.zodiac import JUPITER, SATURN

# By the lean, and whether it is past.
_VERDICTS = {
    ("favourable", False): msg("On the whole, {span} looks favourable."),
    ("mixed", False): msg("On the whole, {span} looks mixed."),
    ("difficult", False): msg("On the whole, {span} looks demanding, and asks for patience."),
    ("favourable", True): msg("On the whole, the chart shows {span} as a favourable time."),
    ("mixed", True): msg("On the whole, the chart shows {span} as a mixed time."),
    ("difficult", True): msg("On the whole, the chart shows {span} as a demanding time."),
}
_TURNS = {
    ("favourable", False): msg("It is at its best {best}, and quieter {worst}."),
    ("mixed", False): msg("It is at its best {best}, and asks for most care {worst}."),
    ("difficult", False): msg("It is easier {best}, and heaviest {worst}."),
    ("favourable", True): msg("It was at its best {best}, and quieter {worst}."),
    ("mixed", True): msg("It was at its best {best}, and hardest {worst}."),
    ("difficult", True): msg("It was easier {best}, and heaviest {worst}."),
}


def tell_outlook(
    draft: Draft, asked: Asked, stretch: Stretch, span: Message, found: Sequence[Spell], lean: Lean
) -> None:
    draft.say(
        OPENING, _VERDICTS[lean, stretch.past].fill(span=span), _turns(draft, found, stretch, lean)
    )
    then = min(stretch.first, asked.on)
    record = Record.of(asked.chart, then, asked.life_events, asked.query.stated)
    record = replace(record, age=relativedelta(stretch.first, asked.chart.birth.date).years)
    areas, open_houses = (None, set()) if stretch.past else _areas(draft, asked, stretch)
    tell_periods(draft, "periods", stretch)
    themes = [
        each
        for each in stirred(draft, stretch, record)
        if each.factor.principle == "dasha"
        and (each.side > 0 or each.factor.house not in open_houses)
    ]
    tell_themes(draft, "periods", themes, past=stretch.past)
    # Over several years Jupiter passes through too many signs to tell.
    for graha in (JUPITER, SATURN)[2 * stretch.days > draft.rules.year.long_days :]:
        tell_transit(draft, "transits", graha, stretch)
    draft.say("transits", _weighing(draft, found, lean))
    draft.say("areas", areas)


def _turns(draft: Draft, found: Sequence[Spell], stretch: Stretch, lean: Lean) -> Message | None:
    if is_even(draft.frame, found):
        return None if stretch.past else msg("It keeps much the same tone from start to end.")
    best = best_run(draft.frame, found)
    worst = [spell for spell in best_run(draft.frame, found, -1) if spell not in best]
    if not worst:
        return None
    best_months, worst_months = (draft.months(*months_in(run), "period") for run in (best, worst))
    return _TURNS[lean, stretch.past].fill(best=best_months, worst=worst_months)


def _areas(draft: Draft, asked: Asked, stretch: Stretch) -> tuple[Message | None, set[int]]:
    """The windows that a question on each area would be given, and the houses of those areas."""
    rulebook, told, houses = asked.chart.rulebook, [], set[int]()
    if asked.merged or Record.of(asked.chart, asked.on).minor:
        return None, houses
    for topic, area in rulebook.parts.year_areas.items():
        query = Query(kind="life", agent=f"{topic}.when", stated=asked.query.stated)
        fit = fitted(replace(asked, query=query))
        if fit.closed or fit.topic != topic:
            continue
        windows = fit.search().windows
        met = (w for w in windows if w.start <= stretch.last and stretch.first <= w.end)
        if window := next(met, None):
            first, last = max(window.start, stretch.first), min(window.end, stretch.last)
            months = draft.months(first, last, "period")
            told.append(msg("for {area}, {months}", area=area.name, months=months))
            houses.update(area.houses)
    said = msg("Some matters have good months of their own: {areas}.", areas=series(told, "; "))
    return said if told else None, houses


def _weighing(draft: Draft, found: Sequence[Spell], lean: Lean) -> Message | None:
    """Which prevails, where the periods and the slow transits pull apart."""
    rule, all_of = draft.rules.year, [each for spell in found for each in spell.influences]
    dasha = sum(each.points for each in all_of if each.lords) / len(found)
    transits = sum(each.points for each in all_of if each.house and each.graha in rule.slow) / len(
        found
    )
    if dasha * transits >= 0 or min(abs(dasha), abs(transits)) < rule.notable:
        return None
    if lean == "mixed":
        return msg("The dasha and the transits pull opposite ways, and neither prevails.")
    if (lean == "favourable") == (dasha > 0):
        return msg("Where the dasha and the transits differ, the dasha prevails here.")
    return msg("Here the transits outweigh the dasha.")
