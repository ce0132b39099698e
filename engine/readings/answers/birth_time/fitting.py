"""Which time fits the events on record, or in the question: a rectification, in brief."""

from collections.abc import Sequence

from horalens.engine.ask.answer.results import CLOSING, OPENING
from horalens.engine.core.messages import Message, msg
from horalens.engine.core.words import sentences, series
from horalens.engine.readings import rectification_words as words
from horalens.engine.readings.answers.birth_time.watched import Watched
from horalens.engine.readings.answers.telling import Telling
from horalens.engine.readings.flips import Times
from horalens.engine.readings.rectification import (
    MOST_EVENTS,
    RectificationReading,
    rectify_between,
)
from horalens.engine.sensitivity.rectification.evidence import event_name, sift
from horalens.engine.vedic.labels import LAGNA

_EVENTS_TOLD, _STEPS_TOLD = 2, 2


def tell_fit(told: Telling, watched: Watched, window: Times, named: Sequence[int]) -> bool:
    """`named` are the seconds that the question gives. False if no event can be scored."""
    asked, sweep = watched.asked, watched.sweep
    stated = (each.event for each in asked.query.stated if each.event)
    evidence = sift((*asked.life_events, *stated), watched.birth.date, asked.on, sweep.rulebook)
    faults = [each.says for each in evidence.left_out if each.code != "repeated"]
    if not 0 < len(evidence.events) <= MOST_EVENTS:
        told.say("events", *faults)
        return False
    reading = rectify_between(sweep, window, evidence)
    if len(reading.candidates) > 1:
        told.say(OPENING, _verdict(reading, named, timed=asked.chart.birth.has_time))
    told.say(OPENING, words.leader_says(reading), words.chance_says(reading))
    told.say(OPENING, words.window_says(reading))
    told.say("fit", words.close_says(reading), words.without_says(reading))
    if len(reading.candidates) > 1:
        told.say("fit", *(_rank_of(reading, second) for second in named))
        told.say("fit", None if 0 in named else words.recorded_says(reading))
        _tell_reasons(told, reading)
        _table(told, reading)
    told.say("events", *faults)
    told.say(
        CLOSING,
        words.CAVEAT,
        msg("More events, with exact days, would sharpen it."),
        msg("The Birth-time sensitivity page has the working, and can save a time."),
    )
    return True


def _verdict(reading: RectificationReading, named: Sequence[int], *, timed: bool) -> Message:
    """In plain words, before the figures."""
    by_rank = sorted(named, key=lambda second: reading.fit.at(second).rank)
    if len({reading.fit.at(second).score for second in named}) > 1:
        said = (
            msg("Of the times that you give, {time} fits the events best.")
            if reading.is_notable
            else msg(
                "Of the times that you give, {time} fits the events best, but not by enough to "
                "settle it."
            )
        )
        return said.fill(time=reading.clock(by_rank[0]))
    if reading.is_notable:
        return msg("The events do single out one time, which is worth testing against more.")
    if timed:
        return msg(
            "These events neither confirm your birth time nor point firmly to another, so I would "
            "keep to the one on record."
        )
    return msg(
        "These events are not enough to fix your birth time, so take what follows as a first guess."
    )


def _rank_of(reading: RectificationReading, second: int) -> str:
    own = reading.fit.at(second)
    return msg(
        "{time} ranks {rank}, with {score} points.",
        time=reading.clock(second),
        rank=own.rank,
        score=own.score,
    )


def _tell_reasons(told: Telling, reading: RectificationReading) -> None:
    """The events in which the leader most outdoes the rest of the window."""
    fit = reading.fit
    ahead = fit.points[:, reading.leader.number] - fit.points.mean(1)
    cells = fit.cells(reading.leader)
    for at in (-ahead).argsort(kind="stable")[:_EVENTS_TOLD]:
        steps = sorted(reading.steps(cells[at]), key=lambda step: -(step.points or 0))
        if ahead[at] > 0 and (best := [step for step in steps[:_STEPS_TOLD] if step.points]):
            fell = msg(
                "With the leading time, {event} falls in the period of {lords}.",
                event=event_name(cells[at].event),
                lords=series(cells[at].lords, "–"),
            )
            told.claim("reasons", sentences(fell, *(step.fact for step in best)), *best)


def _table(told: Telling, reading: RectificationReading) -> None:
    rows = [
        (each.rank, reading.times(each), each.score, reading.fit.sweep.chart(each.first).lagna)
        for each in reading.leaders
    ]
    columns = msg("Rank"), msg("Birth time"), msg("Score"), LAGNA
    told.table(msg("The leading intervals"), columns, rows)
