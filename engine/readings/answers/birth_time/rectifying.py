"""What is at stake across a range of birth times."""

from horalens.engine.ask.answer.results import CLOSING
from horalens.engine.core.events import LifeEvent
from horalens.engine.core.messages import msg, plural
from horalens.engine.core.words import capital, joined
from horalens.engine.readings.answers.birth_time.watched import LAGNA, NAVAMSA, Watched, step_of
from horalens.engine.readings.answers.telling import Telling
from horalens.engine.sensitivity.placements import running_lords
from horalens.engine.sensitivity.study import Study
from horalens.engine.sensitivity.sweep import Sweep

NO_EVENTS = msg(
    "To test a birth time, tell me some things that have happened and when, such as a marriage, a "
    "child's birth or a new job. Until then no time can be preferred to another."
)
NOT_BY_BAZI = msg("Horalens tests birth times against life events only by the Vedic dashas.")
_MOST_STRETCHES = 5
_MOST_ROWS = 14


def tell_range(told: Telling, watched: Watched, first: int, last: int) -> None:
    study = watched.study(first, last)
    chief = ["bazi.hour"] if watched.is_bazi else [LAGNA, NAVAMSA]
    moving = [fact for fact in watched.facts if study.flips_of(fact)]
    for fact in dict.fromkeys((*watched.named[:2], *chief)):
        _tell_stretches(told, watched, study, fact)
    said = {*watched.named[:2], *chief}
    if rest := [fact for fact in moving if fact not in said]:
        told.say("range", msg("The time also decides {facts}.", facts=watched.labels(rest)))
    steady = [
        watched.label(f) for f in watched.facts if f not in (*moving, *said, *watched.verdicts)
    ]
    if watched.verdicts and {*watched.verdicts}.isdisjoint(moving):
        steady.append(msg("any verdict"))
    if steady:
        told.say("range", msg("It makes no difference to {facts}.", facts=joined(steady, "or")))
    if not watched.is_bazi:
        _tell_events(told, watched, first, last)
        _tell_way(told, moving)
    _table(told, watched, study, [fact for fact in chief if fact in moving])


def _tell_stretches(told: Telling, watched: Watched, study: Study, fact: str) -> None:
    first, *later = study.stretches(fact)
    what, value = capital(watched.label(fact)), watched.shown(fact, first.value)
    if not later:
        told.say("range", msg("{what} is {value} throughout.", what=what, value=value))
    elif len(later) < _MOST_STRETCHES:
        then = joined(
            msg(
                "{value} from {time}",
                value=watched.shown(fact, each.value),
                time=watched.clock(each.first),
            )
            for each in later
        )
        said = msg("{what} is {value} at first, then {then}.", what=what, value=value, then=then)
        told.claim("range", said, *map(step_of, study.flips_of(fact)))
    else:
        told.say("range", msg("{what} changes {count} times.", what=what, count=len(later)))


def _tell_events(told: Telling, watched: Watched, first: int, last: int) -> None:
    """Whether the dashas that ran at known events could tell the two ends apart."""
    asked, birth = watched.asked, watched.birth
    stated = (each.event for each in asked.query.stated if each.event)
    known = {(e.kind, e.date.year): e for e in (*stated, *asked.life_events) if e.date > birth.date}
    if not (events := sorted(known.values(), key=lambda event: event.date)):
        return

    def differs(event: LifeEvent) -> bool:
        sweep = Sweep(birth, watched.sweep.rulebook, event.date)
        return running_lords(sweep, first, 2) != running_lords(sweep, last, 2)

    if telling := [event.when for event in events if differs(event)]:
        said = msg(
            "The two ends of the range put you in different antardashas for {dates}, so what "
            "happened then is worth examining.",
            dates=joined(telling),
        )
    else:
        said = plural(
            "The same antardasha was running at your one dated event whichever time is taken, so "
            "the dashas alone will not separate the times.",
            "The same antardashas were running at your {count} dated events whichever time is "
            "taken, so the dashas alone will not separate the times.",
            count=len(events),
        )
    told.say("events", said)


def _tell_way(told: Telling, moving: list[str]) -> None:
    if LAGNA in moving:
        said = msg(
            "An astrologer would settle the lagna first, from your appearance, temperament and "
            "the main events of your life."
        )
    elif NAVAMSA in moving:
        said = msg(
            "As the birth chart itself is the same throughout, an astrologer would choose by the "
            "navamsa, from marriage and the spouse, and by the D10, from your career."
        )
    else:
        said = msg("So for an ordinary reading the exact minute does not matter.")
    told.say(CLOSING, said)


def _table(told: Telling, watched: Watched, study: Study, facts: list[str]) -> None:
    if len(facts) > 1 and len(study.stretches(facts[-1])) > _MOST_ROWS:
        facts = facts[:1]
    if not facts:
        return
    stretches = study.stretches(facts[-1])
    rows = [
        (
            watched.clock(s.first),
            watched.clock(s.last),
            *(watched.shown(f, study.value(f, s.first)) for f in facts),
        )
        for s in stretches
    ]
    columns = (msg("From"), msg("Until"), *(watched.topic_of(f).title(f) for f in facts))
    stated = [
        at
        for at, s in enumerate(stretches)
        if s.first <= 0 <= s.last and watched.asked.chart.birth.has_time
    ]
    told.table(msg("The candidate times"), columns, rows, stated)
