"""From a message to its query; or to the reason that there is none."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from horalens.engine.ask.query.clauses import asks_of
from horalens.engine.ask.query.query import Query
from horalens.engine.ask.routing.compound import parts_of
from horalens.engine.ask.routing.follow_ups import followed
from horalens.engine.ask.routing.judging import KINDS, Judge, Part, View
from horalens.engine.ask.routing.marking import Message
from horalens.engine.ask.routing.result import Basis, Status


class Parsed(NamedTuple):
    """`whole` is the likeliest reading of the message as one question, whatever the status.

    `lacking` is the id of a method that was asked for and that we lack; or "", if it has none.
    """

    status: Status
    whole: Part
    parts: Sequence[Part] = ()
    basis: Basis = "whole"
    lacking: str | None = None
    is_stray: bool = False


def parse(judge: Judge, message: Message, previous: Query | None) -> Parsed:
    (view,) = judge.views(message, asks_of(message.places, message.background))
    whole = judge.part(view, next(kind for kind in view.kinds if kind in KINDS))
    margins = judge.rules.margins
    named_method = message.details.only(view.ask.asked).lacking
    is_clear = view.kinds[view.kind] >= judge.rules.thresholds.clear_kind
    is_clear &= view.kind != "life" or judge.names_subject(view)
    is_clear &= view.kind != "off"
    if previous and view.leans > (margins.follow_up if is_clear else margins.doubtful_follow_up):
        if named_method:
            return Parsed("out_of_scope", whole, lacking=named_method)
        return Parsed("routed", whole, followed(judge, view, previous), "follow_up")
    if view.leans > margins.stray_follow_up:
        return Parsed("clarify", whole, is_stray=True)
    parts = parts_of(judge, view) if view.kind != "off" else []
    if answerable := [part for part in parts if not part.query.lacking]:
        lacking = next(filter(None, (part.query.lacking for part in parts)), None)
        return Parsed("routed", whole, answerable, "clause", lacking)
    if view.kind == "off":
        return Parsed("out_of_scope", whole)
    if view.kind == "lacking":
        return Parsed("out_of_scope", whole, lacking=named_method or message.details.lacking or "")
    return Parsed("routed", whole, [whole]) if _is_sure(judge, whole) else Parsed("clarify", whole)


def alternatives(judge: Judge, parsed: Parsed) -> Iterator[Query]:
    """The other likely kinds of a single question. If it is in doubt, the likeliest comes first."""
    view, least = parsed.whole.view, judge.rules.thresholds.alternative
    if parsed.is_stray or parsed.basis != "whole":
        return
    unknown = judge.unknown_words(view) if parsed.status == "clarify" else ()
    taken = {part.query.kind for part in parsed.parts}
    for kind in (kind for kind in view.kinds if kind in KINDS and view.kinds[kind] >= least):
        if kind not in taken and (query := judge.part(view, kind).query).kind not in taken:
            taken.add(query.kind)
            yield replace(query, unexplained=query.unexplained or unknown)


def _is_sure(judge: Judge, part: Part) -> bool:
    view: View = part.view
    limits = judge.rules.thresholds
    is_plain = view.kind == "life" and part.ranking.confidence >= limits.fan_out
    least = limits.life if is_plain else limits.kind
    least = limits.clear_kind if judge.unknown_words(view) else least
    if part.query.kind == "life" and part.ranking.confidence < limits.clarify:
        return False
    return view.kinds[view.kind] >= least
