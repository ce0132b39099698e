"""A follow-up amends the last query, and keeps whatever it does not change."""

import datetime as dt
from dataclasses import fields, replace

from dateutil.relativedelta import relativedelta

from horalens.engine.ask.query.periods import Period
from horalens.engine.ask.query.query import Named, Option, Premise, Query
from horalens.engine.ask.routing.cues import person_row
from horalens.engine.ask.routing.heads import best
from horalens.engine.ask.routing.judging import KINDS, Judge, Part, View
from horalens.engine.language.mentions import values
from horalens.engine.rules.schema.questions import FollowUp

_DAY = dt.timedelta(days=1)
_YEAR = dt.timedelta(days=364)
_NEAR_YEARS = 10
_STEPS = {"before": -1, "earlier": -1, "after": 1, "later": 1, "next": 1}
_UNITS = {
    "year": relativedelta(years=1),
    "month": relativedelta(months=1),
    "week": relativedelta(weeks=1),
    "day": relativedelta(days=1),
}
_HOUSES = range(1, 13)
# To name one of a group is to turn from the rest of it.
_RIVALS = (("grahas", "lords", "karakas", "stones"), ("yogas", "families"), ("houses", "lords"))


def followed(judge: Judge, view: View, last: Query) -> list[Part]:
    """Each of the last query's parts, as the follow-up leaves it."""
    sort: FollowUp = best(judge.heads["follow_up"].margins(view.row))
    if sort == "amend" and (turned := _turned(judge, view, last)):
        return [turned]
    ranking = judge.ranker.rank(view.signals)
    queries = (_amended(judge, view, replace(part, also=()), sort) for part in last.parts)
    return [Part(query, view, ranking) for query in dict.fromkeys(queries)]


def _turned(judge: Judge, view: View, last: Query) -> Part | None:
    """The same people and times, with another kind or topic."""
    bonus, limits = judge.rules.fusion.same_kind, judge.rules.thresholds
    kind = best({kind: view.margins[kind] + bonus * (kind == last.kind) for kind in KINDS})
    says_so = judge.heads["new_subject"].margin(view.row) > judge.rules.margins.new_subject
    is_other_kind = kind == "compare" != last.kind and view.kinds[kind] >= limits.clear_kind
    says_so &= judge.names_subject(view) or view.kinds[kind] >= limits.kind
    is_other_part = last.kind == "chart" and _names_another_part(view, last.named)
    if not (says_so or is_other_kind):
        kind = last.kind if is_other_part else "life"
    last = _for_person(judge, view, last)
    part = judge.part(view, kind, last)
    new = part.query
    has_matter = part.ranking.confidence >= limits.fan_out
    if kind == "compare" == last.kind and not (new.options or new.periods):
        # "Which of the two pays more?" keeps its sides.
        new = replace(new, kind=kind, focus=last.focus, options=last.options)
    if kind == "life":
        is_other_matter = has_matter and judge.names_subject(view, part.ranking.domain)
        is_other_matter &= part.ranking.domain != (last.agent or "").partition(".")[0]
        if not (is_other_matter or (says_so and has_matter)):
            return None
    query = replace(
        _kept(new, last),
        relative=last.relative,
        periods=new.periods or last.periods,
        named=_with_its_lord(_renamed(last.named, new.named), new),
    )
    # "Check the same by prashna" names no matter of its own.
    if kind in ("compare", "horary") and last.agent and not judge.names_subject(view):
        query = replace(query, agent=last.agent)
    # Another matter for the same two years, or another year beside the last, is a choice of time.
    periods = tuple(dict.fromkeys((*last.periods, *new.periods)))
    is_same_years = kind == "life" and last.focus == "periods" and not new.periods
    if is_same_years or (kind == "compare" and len(new.periods) == 1 < len(periods)):
        query = replace(query, kind="compare", focus="periods", periods=periods, options=())
    return part._replace(query=replace(query, follow_up="amend"))


def _names_another_part(view: View, last: Named) -> bool:
    named = view.message.details.only(view.ask.asked).named
    parts = ("houses", "lords", "vargas", "yogas", "karakas")
    return any(getattr(named, part) and not getattr(last, part) for part in parts)


def _amended(judge: Judge, view: View, last: Query, sort: FollowUp) -> Query:
    new = judge.read(view, last.kind, is_following=True)
    query = replace(
        last,
        follow_up=sort,
        premises=_placements(last, new) if last.kind == "lookup" else new.premises,
        feelings=new.feelings,
        unexplained=new.unexplained,
        language=new.language,
    )
    query = _kept(query, new)
    if last.guards:
        return query
    if sort == "after":
        is_next = bool(values(view.message.details.mentions, "unit", str))
        return _after(query, new, judge.rules.thresholds.years_after, is_next)
    if sort == "amend":
        return _changed(judge, view, _for_person(judge, view, query), new)
    return replace(query, named=_renamed(last.named, new.named)) if sort == "remedy" else query


def _changed(judge: Judge, view: View, query: Query, new: Query) -> Query:
    details = view.message.details
    if judge.is_bazi(view):
        focus = "pillars" if (query.kind, query.system) == ("chart", "vedic") else query.focus
        query = replace(query, system="bazi", focus=focus)
    if (aspect := best(judge.heads["new_aspect"].margins(view.row))) != "None":
        query = judge.topics.with_aspect(query, aspect)
    named = new.named
    ordinals = tuple(n for n in values(details.mentions, "ordinal", int) if n in _HOUSES)
    if ordinals and not new.periods and (query.named.houses or query.named.lords):
        named = replace(named, lords=ordinals) if query.named.lords else Named(houses=ordinals)
    is_afresh = query.focus == "term" and named != Named()
    periods = new.periods or _short_years(view, query) or _stepped(view, query) or query.periods
    if query.focus == "periods" and len(new.periods) == 1:
        periods = tuple(dict.fromkeys((*query.periods, *new.periods)))
    if query.focus == "options" and not (new.periods or new.named.terms):
        query = replace(query, options=_options(view, query))
    if new.minutes or new.times:
        query = replace(query, minutes=new.minutes, times=new.times)
    partner = new.partner
    is_given = partner and (partner.birth or partner.star or partner.sign or partner.fault)
    return replace(
        query,
        named=named if is_afresh else _renamed(query.named, named),
        periods=periods,
        partner=partner if is_given else query.partner,
        place=new.place or query.place,
    )


def _short_years(view: View, query: Query) -> tuple[Period, ...]:
    """After a question on 2028, "and 29?"."""
    if not any(p.start.year == p.end.year and p.end - p.start >= _YEAR for p in query.periods):
        return ()
    last = query.periods[-1].start.year
    years = (last // 100 * 100 + n for n in values(view.message.details.mentions, "number", int))
    near = (year for year in years if abs(year - last) <= _NEAR_YEARS)
    return tuple(Period(dt.date(year, 1, 1), dt.date(year, 12, 31), str(year)) for year in near)


def _stepped(view: View, query: Query) -> tuple[Period, ...]:
    """After a question on 2028, "and the year before?"."""
    mentions = view.message.details.mentions
    said = values(mentions, "time", str)
    step = next((_STEPS[word] for word in said if word in _STEPS), 0)
    units = [unit for unit in values(mentions, "unit", str) if unit in _UNITS]
    if not (step and units and query.periods):
        return ()
    length, last = _UNITS[units[0]], query.periods[-1]
    start = last.end + _DAY if step > 0 else last.start - length
    return (Period(start, start + length - _DAY, ""),)


def _options(view: View, query: Query) -> tuple[Option, ...]:
    """Two sides take the place of the last, and one joins them."""
    options = view.message.details.only(view.ask.asked).options(query.agent)
    return options if len(options) > 1 else tuple(dict.fromkeys((*query.options, *options)))


def _for_person(judge: Judge, view: View, query: Query) -> Query:
    is_self = best(judge.heads["new_person"].margins(person_row(view.message.words, view.ask)))
    if is_self == "None" or query.kind == "lookup":
        return query
    person = "self" if is_self == "True" else judge.other_person(view)
    relative = view.message.details.relative(person)
    return replace(judge.topics.for_person(query, person), relative=relative)


def _kept(query: Query, other: Query) -> Query:
    """What has been told stays so."""
    stated = tuple(dict.fromkeys((*other.stated, *query.stated)))
    return replace(query, stated=stated, since=query.since or other.since)


def _after(query: Query, new: Query, years: int, is_next: bool) -> Query:
    """A year, a date or a transit moves on by its own length. A matter of life looks far ahead,
    unless the follow-up `is_next`, as "the year after that" is."""
    if query.focus == "periods":
        kind, focus = ("life", None) if query.agent else ("annual", "year")
        query = replace(query, kind=kind, focus=focus)  # type: ignore[arg-type]
    if new.periods:
        return replace(query, periods=new.periods)
    if not query.periods:
        is_chart = query.kind == "chart"
        return replace(query, named=replace(query.named, turn="next")) if is_chart else query
    last = max(query.periods, key=lambda period: period.end)
    start = last.end + _DAY
    is_open = query.agent and not is_next
    length = relativedelta(years=years) if is_open else relativedelta(start, last.start)
    period = Period(start, start + length - _DAY, "")
    return replace(query, periods=(period,))


def _renamed(old: Named, new: Named) -> Named:
    said = {field.name: value for field in fields(new) if (value := getattr(new, field.name))}
    dropped = {name: () for group in _RIVALS if said.keys() & set(group) for name in group}
    terms = tuple(dict.fromkeys((*new.terms, *old.terms)))
    return replace(old, **{**dropped, **said, "terms": terms})


def _with_its_lord(named: Named, new: Query) -> Named:
    """After a house, "and where is its lord?"."""
    if "lord" in new.named.terms and named.houses and not new.named.lords:
        return replace(named, lords=named.houses, houses=(), grahas=())
    return named


def _placements(last: Query, new: Query) -> tuple[Premise, ...]:
    """After what a text says of the Sun in the 10th, "and the Moon there?"."""
    named = new.named
    changes = {"graha": named.grahas, "house": named.houses, "sign": named.signs}
    said = {name: found[0] for name, found in changes.items() if found}
    return new.premises or tuple(replace(premise, **said) for premise in last.premises)  # type: ignore[arg-type]
