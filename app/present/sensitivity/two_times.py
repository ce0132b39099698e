"""Two birth times side by side: the answer, and what differs."""

from collections.abc import Iterator

from horalens.app.present.blocks import (
    Block,
    Chain,
    Clause,
    Column,
    Headline,
    Notice,
    Paragraph,
    Table,
)
from horalens.app.present.common import limit
from horalens.app.present.sensitivity.times import clock_change, time_text
from horalens.app.theme import MUTED, VERDICT_COLOURS
from horalens.engine.core.messages import Message, msg, plural, term
from horalens.engine.core.words import capital, sentences, series
from horalens.engine.decision.labels import area_label
from horalens.engine.decision.score import not_yet_born
from horalens.engine.readings.flips import FlipsReading, TwoTimes, verdict_fact
from horalens.engine.sensitivity.holds import share_text
from horalens.engine.sensitivity.topic import Flip

_JOINS = {"so": term("cause", "so"), "while": term("cause", "while")}
_MOST_DIFFERENCES = 8


def answer(pair: TwoTimes) -> Iterator[Block]:
    """With no birth time it leads with the whole day, and the two times come second."""
    study, headline = pair.study, _headline(pair)
    if study.chart.birth.has_time:
        yield headline
    else:
        yield _day_headline(study, pair.area)
        both = msg("{verdicts} {times}.", verdicts=headline.answer, times=headline.beside)
        yield Paragraph(sentences(both, headline.beneath))
    if pair.differs(pair.fact):
        yield chain(pair.turns[-1])
    if study.chart.birth.has_time:
        yield limit(study.hold(pair.area))
    yield from clock_change(study)


def lead(study: FlipsReading, area: str) -> Block:
    """What stands above the scrubber: how long the verdict holds, or its shares of the day."""
    if not study.sweep.is_born(0):
        return Notice(not_yet_born(study.chart.birth, study.sweep.on).reason, kind="withheld")
    return limit(study.hold(area)) if study.chart.birth.has_time else _day_headline(study, area)


def differences(pair: TwoTimes) -> Block:
    """The first few. The lists of flips have them all."""
    study, facts = pair.study, pair.differences
    if not facts:
        return Paragraph(msg("No conclusion differs."))
    count = msg("{some} of {all} differ", some=len(facts), all=len(study.facts))
    return Table(
        "two times",
        [Column(count), *(Column(time_text(study, time)) for time in pair.times)],
        [
            (study.title(fact), *(study.shown(fact, value) for value in pair.values(fact)))
            for fact in facts[:_MOST_DIFFERENCES]
        ],
    )


def _headline(pair: TwoTimes) -> Headline:
    study, values = pair.study, pair.values(pair.fact)
    first, second = (study.shown(pair.fact, value) for value in values)
    early, late = (time_text(study, time) for time in pair.times)
    places = {"area": area_label(pair.area), "early": early, "late": late}
    colour = VERDICT_COLOURS.get(str(values[1]), MUTED)
    if pair.differs(pair.fact):
        beside = msg("for {area}, if born at {late} and not {early}", **places)
        return Headline(series((first, second), " → "), beside, _last_turn(pair), colour)
    beside = msg("for {area}, whether born at {early} or at {late}", **places)
    others = msg(
        "Conclusions that differ between the two: {some} of the other {all}.",
        some=len(pair.differences),
        all=len(study.facts) - 1,
    )
    between = plural(
        "In between, the verdict changes {count} time.",
        "In between, the verdict changes {count} times.",
        count=len(pair.turns),
    )
    beneath = sentences(others, between if pair.turns else None)
    return Headline(capital(first), beside, beneath, colour)


def _last_turn(pair: TwoTimes) -> Message:
    turns = pair.turns
    at = time_text(pair.study, turns[-1].second, in_full=True)
    if len(turns) == 1:
        return msg("It turns at {time}, for this reason:", time=at)
    return msg(
        "The last of {turns} turns is at {time}, for this reason:", turns=len(turns), time=at
    )


def _day_headline(study: FlipsReading, area: str) -> Headline:
    fact = verdict_fact(area)
    shares = (
        series((study.shown(fact, value), share_text(share)), " ")
        for value, share in study.shares(fact).items()
    )
    steady = msg(
        "The birth time is unknown. {some} of {all} conclusions hold all day.",
        some=len(study.steady.keys() & study.facts),
        all=len(study.facts),
    )
    beside = msg("of the day, for {area}", area=area_label(area))
    return Headline(series(shares, " · "), beside, steady, MUTED)


def chain(flip: Flip) -> Chain:
    first, *rest = flip.cause
    clauses = [Clause(_JOINS[link.joined_by], link.says, link.source) for link in rest]
    return Chain([Clause("", capital(first.says), first.source), *clauses], flip.because)
