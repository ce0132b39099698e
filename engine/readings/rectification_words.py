"""What a rectification comes to, in sentences. Every output, and the question box, says these."""

from horalens.engine.core.events import EVENT_LABELS
from horalens.engine.core.messages import Message, msg, plural
from horalens.engine.core.words import joined, percent, sentences
from horalens.engine.readings.ranked_times import RankedTimes
from horalens.engine.sensitivity.rectification.evidence import event_name
from horalens.engine.sensitivity.rectification.fit import Candidate
from horalens.engine.sensitivity.rectification.next_questions import Question

CAVEAT = msg(
    "The score measures fit to a tradition's rules. It is no evidence of the true birth time."
)
_MOST_NAMED = 3


def leader_says(reading: RankedTimes) -> Message:
    if len(reading.candidates) == 1:
        return msg(
            "Nothing that bears on the events changes from {times}, so they cannot choose a time "
            "within it.",
            times=reading.times(reading.leader),
        )
    return plural(
        "Of {intervals} intervals, {times} fits the one event best, with {score} points.",
        "Of {intervals} intervals, {times} fits the {count} events best, with {score} points.",
        count=len(reading.fit.events),
        intervals=len(reading.candidates),
        times=reading.times(reading.leader),
        score=reading.leader.score,
    )


def window_says(reading: RankedTimes) -> Message:
    if not reading.birth.has_time:
        return msg("With no birth time, the whole day was tried.")
    times = reading.span(reading.fit.first, reading.fit.last)
    return msg("The times tried run from {times}.", times=times)


def chance_says(reading: RankedTimes) -> Message:
    sets, as_good = len(reading.random_bests), reading.sets_as_good
    values = {"sets": f"{sets:,}", "typical": reading.typical_score}
    if not as_good:
        return msg(
            "None of {sets} sets of random dates for the same events finds a time that scores as "
            "well. Their best is typically {typical}.",
            **values,
        )
    share = f"{reading.chance:.1%}" if reading.chance < 0.1 else percent(reading.chance)
    if reading.is_notable:
        return msg(
            "Only {share} of {sets} sets of random dates for the same events find a time that "
            "scores as well. Their best is typically {typical}.",
            share=share,
            **values,
        )
    return msg(
        "This fit could well be chance: {share} of {sets} sets of random dates for the same events "
        "find a time that scores as well. Their best is typically {typical}.",
        share=share,
        **values,
    )


def close_says(reading: RankedTimes) -> Message | None:
    close, ranking = reading.close, reading.fit.ranking
    if len(ranking) == 1:
        return None
    if len(close) == 1:
        return plural(
            "The best interval leads the next, {times}, by {count} point.",
            "The best interval leads the next, {times}, by {count} points.",
            count=ranking[0].score - ranking[1].score,
            times=reading.times(ranking[1]),
        )
    return plural(
        "The events cannot tell the best interval from {count} other, which comes within {margin} "
        "points. The two lie between {first} and {last}.",
        "The events cannot tell the best interval from {count} others, which come within {margin} "
        "points. They all lie between {first} and {last}.",
        count=len(close) - 1,
        margin=reading.rules.leaders.close_within,
        first=reading.clock(close[0].first),
        last=reading.clock(close[-1].last),
    )


def without_says(reading: RankedTimes) -> Message | None:
    if len(reading.candidates) == 1:
        return None
    if not reading.without:
        return msg("It rests on that one event alone.")
    decisive = [event for event, best in reading.without if best != reading.leader]
    if not decisive:
        return msg("Whichever one event is left out, no interval passes it.")
    if len(decisive) > _MOST_NAMED:
        return msg(
            "It loses the lead if any one of {count} of the events is left out.",
            count=len(decisive),
        )
    names = joined(map(event_name, decisive), "or")
    return msg("It loses the lead if {events} is left out.", events=names)


def recorded_says(reading: RankedTimes) -> Message | None:
    own, time = reading.recorded, reading.clock(0)
    if own is None or len(reading.candidates) == 1:
        return None
    if own == reading.leader:
        return msg("The stated time, {time}, lies inside it.", time=time)
    return msg(
        "The stated time, {time}, ranks {rank} with {score} points.",
        time=time,
        rank=own.rank,
        score=own.score,
    )


def question_says(reading: RankedTimes, question: Question) -> Message:
    first, last = question.first_year, question.last_year
    years = msg("{first} to {last}", first=first, last=last) if first < last else first
    return msg(
        "{event}, {years}: if it happened then, it favours rank {rank} ({favoured}) over rank "
        "{other_rank} ({against}) by {gap} points or more.",
        rank=question.favoured.rank,
        other_rank=question.against.rank,
        event=EVENT_LABELS[question.kind],
        years=years,
        favoured=reading.times(question.favoured),
        against=reading.times(question.against),
        gap=question.gap,
    )


def reason_for(reading: RankedTimes, candidate: Candidate) -> Message:
    """What is kept with a time that is used."""
    chosen = msg(
        "Rectified against {events}. The interval {times} ranks {rank} of {count}, with {score} "
        "points.",
        events=joined(map(event_name, reading.fit.events)),
        times=reading.times(candidate),
        rank=candidate.rank,
        count=len(reading.candidates),
        score=candidate.score,
    )
    as_good = float((reading.random_bests >= candidate.score).mean())
    chance = msg("Random dates score as well in {share} of trials.", share=f"{as_good:.1%}")
    return sentences(chosen, chance)


def summary(reading: RankedTimes) -> dict[str, Message | None]:
    return {
        "leader": leader_says(reading),
        "chance": chance_says(reading),
        "close": close_says(reading),
        "without": without_says(reading),
        "stated": recorded_says(reading),
        "window": window_says(reading),
        "caveat": CAVEAT,
    }
