"""A message that asks several things, as a query for each."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from horalens.engine.ask.guards.screening import screen
from horalens.engine.ask.query.clauses import asks_of
from horalens.engine.ask.query.query import Named
from horalens.engine.ask.routing.cues import gathers
from horalens.engine.ask.routing.follow_ups import followed
from horalens.engine.ask.routing.judging import KINDS, Judge, Part, View

# A part of fewer words is an item of a list, and takes some of its aspect from the whole.
_WHOLE_QUESTION = 4
_ITEM = 3


def parts_of(judge: Judge, whole: View) -> list[Part]:
    """Empty unless two parts or more each stand by themselves."""
    message, most = whole.message, judge.rules.thresholds.most_routes
    limits = judge.rules.margins
    places, background = message.places, message.background
    # The sides of a choice, or the two births of a match, look like two questions.
    least = limits.sure_cut if _has_two_sides(judge, whole) else limits.cut
    is_gathered = gathers(message.words, whole.ask) and not judge.names_subject(whole)
    if is_gathered:
        # "The shop is failing and my knee hurts. Will both get better?"
        starts = [clause.start for clause in message.told[1:]] or _joins(whole, background)
        told = dict.fromkeys(starts, limits.sure_cut)
        message = message._replace(cuts=message.cuts | told)
    possible = (at for at in places[1:] if message.cuts.get(at, least) > least)
    cuts = sorted(sorted(possible, key=lambda at: -message.cuts[at])[: most + 1])
    views: dict[object, View] = {}
    while cuts:
        asks = asks_of(places, background, cuts)
        if new := [ask for ask in asks if ask not in views]:
            views |= zip(new, judge.views(message, new), strict=True)
        margins = [message.cuts[at] for at in cuts]
        parts: list[Part] = []
        for number, ask in enumerate(asks):
            # A part that fails is joined to the neighbour from which it is less clearly cut.
            edge = min(range(len(cuts))[max(number - 1, 0) : number + 1], key=margins.__getitem__)
            margin = margins[max(number - 1, 0)]
            part = _part(judge, _in_whole(views[ask], whole), parts, margin)
            if part is None or (background.issuperset(ask.asked) and not is_gathered):
                del cuts[edge]
                break
            parts.append(part)
        else:
            return _sharing_system(judge, whole, _sharing_periods(parts))[:most]
    return []


def _joins(view: View, places: Iterable[int]) -> list[int]:
    return [at for at in places if "and" in view.message.words.passage((at,)).english]


def _has_two_sides(judge: Judge, whole: View) -> bool:
    """What is joined by "and" is a list, unless it is clearly compared."""
    if whole.kind == "compare" and _joins(whole, whole.ask.asked):
        return whole.kinds["compare"] >= judge.rules.thresholds.clear_kind
    return whole.kind in ("compare", "match", "lacking")


def _in_whole(view: View, whole: View) -> View:
    own = min(len(view.ask.asked) / _WHOLE_QUESTION, 1)
    own *= not view.message.background.issuperset(view.ask.asked)
    aspect = own * view.signals["aspect"] + (1 - own) * whole.signals["aspect"]
    return view._replace(signals=view.signals | {"aspect": aspect})


def _part(judge: Judge, view: View, earlier: Sequence[Part], margin: float) -> Part | None:
    """`margin` is that of the cut before it. A doubtful cut holds only between two domains."""
    limits = judge.rules.thresholds
    if view.kind == "lacking":
        method = view.message.details.only(view.ask.asked).lacking
        part = judge.part(view, "life")
        return part._replace(query=replace(part.query, lacking=method)) if method else None
    is_unnamed = view.message.details.only(view.ask.asked).named == Named()
    if (
        earlier
        and earlier[-1].query.kind == "lookup"
        and is_unnamed
        and not judge.names_subject(view)
    ):
        # "What is that yoga, and do I have it?" is one question.
        return None
    kind = next(kind for kind in view.kinds if kind in KINDS)
    part = judge.part(view, kind)
    # "Health?" says too little of its kind, and enough of its subject.
    is_clear = view.kinds[kind] >= limits.kind or (margin > 0 and view.kind != "off")
    is_clear |= margin > 0 and judge.names_subject(view)
    if kind != "life":
        is_clear &= view.kinds[kind] >= limits.kind and len(view.ask.asked) > 1
    if part.query.kind == "life":
        is_clear &= part.ranking.confidence >= (limits.clarify if margin > 0 else limits.fan_out)
    # What a guard refuses needs no topic, and must not take the next question with it.
    is_clear = is_clear or (margin > 0 and bool(screen(view.text).guards))
    is_own = is_clear and (judge.names_subject(view) or len(view.ask.asked) > _ITEM)
    is_own &= view.leans < judge.rules.margins.stray_follow_up or judge.names_subject(view)
    if earlier and margin > 0 and not is_own and view.leans > judge.rules.margins.follow_up:
        # Nothing has been answered yet, so it is no follow-up to its reader.
        turned = followed(judge, view, earlier[-1].query)[0]
        if turned.query.follow_up != "remedy":
            part = turned._replace(query=replace(turned.query, follow_up=None))
    elif not is_clear:
        return None
    elif any(_is_alike(part, other) for other in earlier):
        is_sure = part.ranking.shares[part.ranking.agents[0]] >= limits.fan_out_again
        if margin <= 0 or not (is_sure or part.query.kind != "life"):
            return None
    return None if any(_gist(part) == _gist(other) for other in earlier) else part


def _is_alike(one: Part, other: Part) -> bool:
    if one.query.kind == other.query.kind == "life":
        return one.ranking.domain == other.ranking.domain
    return one.query.kind == other.query.kind or one.ranking.domain == other.ranking.domain


def _gist(part: Part) -> object:
    query = part.query
    exact = (query.named, query.periods) if query.kind == "chart" else query.periods
    return query.kind, query.system, query.focus, query.agent, query.person, exact


def _sharing_system(judge: Judge, whole: View, parts: list[Part]) -> list[Part]:
    """In "by BaZi, career and health", both are asked of BaZi."""
    if not judge.is_bazi(whole):
        return parts
    return [
        part._replace(query=replace(part.query, system="bazi")) if part.query.agent else part
        for part in parts
    ]


def _sharing_periods(parts: Sequence[Part]) -> list[Part]:
    """In "career and health this year", the year is asked of both."""

    def sentence(part: Part) -> int:
        return part.view.message.words.tokens[part.view.ask.asked[0]].sentence

    shared = []
    for part in parts:
        query = part.query
        beside = (other.query.periods for other in parts if sentence(other) == sentence(part))
        if query.kind == "life" and query.aspect != "when" and not query.periods:
            query = replace(query, periods=next(filter(None, beside), ()))
        shared.append(part._replace(query=query))
    return shared
