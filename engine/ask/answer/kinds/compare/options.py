"""A choice between options, each judged from its own significators."""

from collections.abc import Sequence
from dataclasses import replace
from statistics import fmean
from typing import NamedTuple

from horalens.engine.ask.answer.asked import Asked
from horalens.engine.ask.answer.judging.fitting import Fit, fitted
from horalens.engine.ask.answer.judging.frame import Frame
from horalens.engine.ask.answer.judging.verdict import lean_of
from horalens.engine.ask.answer.kinds.compare.beyond import beyond_the_chart
from horalens.engine.ask.answer.kinds.compare.reasons import tell_period, tell_side
from horalens.engine.ask.answer.kinds.compare.sides import Side, sides_of
from horalens.engine.ask.answer.kinds.compare.weighing import Weighed, weigh
from horalens.engine.ask.answer.kinds.handing_over import as_life, how_sure, with_topic
from horalens.engine.ask.answer.results import (
    CLOSING,
    OPENING,
    Conclusion,
    Outcome,
    Reading,
    SmallTable,
    Window,
)
from horalens.engine.ask.answer.writing.draft import Draft
from horalens.engine.ask.answer.writing.framing import close, preface
from horalens.engine.ask.answer.writing.gists import gist
from horalens.engine.canon.facts import Fact
from horalens.engine.core.facts import Body
from horalens.engine.core.messages import Message, msg, term
from horalens.engine.core.words import capital, joined, ordinal
from horalens.engine.rules.schema.options import Ground
from horalens.engine.vedic.chart import Chart

_PLACES = {1: term("option", "ahead"), 0: term("option", "level"), -1: term("option", "behind")}


class Judged(NamedTuple):
    side: Side
    senses: tuple[Weighed, ...]

    @property
    def score(self) -> float:
        return fmean(sense.score for sense in self.senses)


def answer_options(asked: Asked) -> Reading:
    query, rules = asked.query, asked.chart.rulebook.options
    if len(query.named.stones) > 1:
        return as_life(with_topic(asked, "remedies.gemstone.what"))
    fit = fitted(with_topic(asked, "personality.decisions.what"))
    sides = sides_of(query.options, rules.senses)
    barring = {e for side in sides for name in side.senses for e in rules.senses[name].closed_by}
    # A choice that is faced is weighed at any age.
    is_closed = fit.closed not in (None, "age") or (not fit.kin and barring & fit.record.standing)
    if is_closed or (query.agent and len(query.options) < 2):
        return as_life(asked)
    readable = [side for side in sides if side.senses]
    if len(readable) < 2 or rules.decider(fit.topic):
        return beyond_the_chart(asked, rules.decider(fit.topic))
    ranked, draft = _ranked(asked, fit, fit.frame, readable), Draft(fit.frame, asked.on)
    draft.their = (fit.kin and fit.kin.their) or draft.their
    if fit.change != "instead":
        preface(draft, replace(fit, closed=None))
    draft.say(OPENING, how_sure(asked), _addressed(fit, _choice(draft, ranked)))
    if not _is_level(asked.chart, ranked):
        draft.say(OPENING, gist(draft, "choice", query.language, ranked[0].side.texts[0]))
    draft.say("side 0", _derivation(draft, fit))
    _tell(draft, ranked, brief=asked.merged)
    windows = _tell_window(draft, asked, ranked)
    for side in sides:
        if not side.senses:
            draft.say(CLOSING, msg("The chart has nothing to judge {name} by.", name=side.name))
    close(draft, fit)
    first, second, *_ = ranked
    return draft.reading(
        "compare.options",
        joined((side.label for side in sides), "or"),
        score=round(first.score - second.score, 3),
        windows=windows,
        headline=_outcome(asked.chart, ranked).label,
        conclusions=_conclusions(asked, fit, ranked),
    )


def _ranked(asked: Asked, fit: Fit, frame: Frame, sides: Sequence[Side]) -> list[Judged]:
    own = Ground(house=fit.matter.house, varga=fit.matter.varga)
    ground = asked.chart.rulebook.options.fields.get(fit.topic.partition(".")[0], own)
    judged = (
        Judged(side, tuple(weigh(frame, s, ground, fit.record, asked.on) for s in side.senses))
        for side in sides
    )
    return sorted(judged, key=lambda each: -each.score)


def _lead(ranked: Sequence[Judged]) -> float:
    """An option and its reverse move apart twice as fast as two others."""
    first, second, *_ = ranked
    mirrored = any(one.read is other.read for one in first.senses for other in second.senses)
    return (first.score - second.score) / (1 + mirrored)


def _is_level(chart: Chart, ranked: Sequence[Judged]) -> bool:
    return _lead(ranked) < chart.rulebook.options.weights.slight_from


def _derivation(draft: Draft, fit: Fit) -> Message | None:
    if fit.kin is None:
        return None
    said = msg(
        "in your chart I read {person} from {base}, and count the houses from there",
        base=draft.house(1),
        person=fit.kin.name,
    )
    return draft.ground(
        said, "derived", [Fact(Body(fit.frame.lord(1)), "rules", fit.frame.house(1))]
    )


def _addressed(fit: Fit, words: Message) -> Message:
    return msg("for {person}, {answer}", person=fit.kin.name, answer=words) if fit.kin else words


def _tell_window(draft: Draft, asked: Asked, ranked: Sequence[Judged]) -> tuple[Window, ...]:
    """The soonest of the windows that "when" gives for the step that is favoured."""
    topics = draft.chart.rulebook.topics.topics
    timed = [each.sense for each in ranked[0].senses if each.sense.timed_by in topics]
    if asked.merged or not timed or _is_level(draft.chart, ranked):
        return ()
    query = replace(asked.query, agent=f"{timed[0].timed_by}.when")
    fit = fitted(replace(asked, query=query))
    if fit.closed or fit.change or fit.record.minor or not (windows := fit.search().windows):
        return ()
    soonest = min(windows, key=lambda window: window.start)
    months = draft.months(soonest.start, soonest.end)
    draft.say(
        "timing",
        msg("The next good time for {step} is {months}.", step=timed[0].label, months=months),
    )
    return (soonest,)


def _choice(draft: Draft, ranked: Sequence[Judged]) -> Message:
    first, second, *rest = ranked
    rulebook = draft.chart.rulebook
    names = {
        "best": first.side.name,
        "others": joined((each.side.name for each in ranked[1:]), "or"),
    }
    if _is_level(draft.chart, ranked):
        both = joined((first.side.name, second.side.name))
        said = msg("the chart supports {both} about equally, so let practical grounds decide.")
        if rest:
            said = msg("the chart puts {both} level at the top, so either can be chosen.")
        return said.fill(both=both)
    if lean_of(rulebook, first.score) == "difficult":
        said = msg("I would lean to {best} rather than {others}, though neither is an easy path.")
    elif _lead(ranked) >= rulebook.options.weights.clear_from:
        said = msg("the chart clearly favours {best} over {others}.")
    elif _lead(ranked) >= rulebook.options.weights.fair_from:
        said = msg("the chart favours {best} over {others}.")
    else:
        said = msg("the chart leans to {best} rather than {others}, though not by much.")
    return said.fill(**names)


def _tell(draft: Draft, ranked: Sequence[Judged], *, brief: bool) -> None:
    """Each side by what puts it where it is, and then the running period."""
    first, second, *_ = ranked
    level = _is_level(draft.chart, ranked)
    for at, each in enumerate(ranked):
        rival = second if each is first else first
        lead = 0 if level and at < 2 else 1 if each is first else -1
        most = 1 if brief or at > 1 or len(each.senses) > 1 else 2
        tell_side(draft, f"side {at}", each.senses, rival.senses, most, lead=lead)
    if not brief:
        tell_period(draft, first.senses, second.senses, level=level)
    for each, share in ((first, 1), (second, -1)):
        for sense in each.senses:
            draft.steps += sense.steps(draft.chart.rulebook, share / len(each.senses))
    draft.tables.append(_table(draft, ranked, level=level))


def _table(draft: Draft, ranked: Sequence[Judged], *, level: bool) -> SmallTable:
    def row(at: int, each: Judged) -> tuple[object, ...]:
        houses = dict.fromkeys(house for sense in each.senses for house in sense.read.houses)
        karakas = dict.fromkeys(graha for sense in each.senses for graha in sense.read.karakas)
        return (
            capital(each.side.name),
            joined(ordinal(draft.frame.natal(house)) for house in houses) or "–",
            joined(graha.label for graha in karakas) or "–",
            _PLACES[0] if level and at < 2 else _PLACES[-1 if at else 1],
        )

    columns = (msg("Option"), msg("Houses"), msg("Karakas"), msg("Stands"))
    rows = tuple(row(at, each) for at, each in enumerate(ranked))
    return SmallTable(msg("Side by side"), columns, rows, () if level else (0,))


def _outcome(chart: Chart, ranked: Sequence[Judged]) -> Outcome:
    if _is_level(chart, ranked):
        return Outcome("either", msg("evenly matched"))
    best = ranked[0].side
    return Outcome("+".join(best.senses), msg("in favour of {option}", option=best.label))


def _conclusions(asked: Asked, fit: Fit, ranked: Sequence[Judged]) -> tuple[Conclusion, ...]:
    sides = [each.side for each in ranked]

    def read(chart: Chart) -> Outcome:
        return _outcome(chart, _ranked(asked, fit, Frame(chart, fit.frame.base), sides))

    factors = (factor for each in ranked for sense in each.senses for factor in sense.factors)
    vargas = dict.fromkeys(("D1", "D9", *(f.fact.varga for f in factors if f.fact.varga)))
    choice = Conclusion("answer.compare.options.choice", msg("The choice"), tuple(vargas), read)
    return (choice,) if fit.frame.timed else ()
