"""How long the chart's conclusions hold on each side of the birth time, or through its day."""

from collections import defaultdict

from horalens.engine.ask.answer.results import CLOSING, OPENING
from horalens.engine.core.messages import Message, msg
from horalens.engine.core.words import capital, joined, number
from horalens.engine.readings.answers.birth_time.watched import LAGNA, NAVAMSA, Watched, step_of
from horalens.engine.readings.answers.telling import Telling
from horalens.engine.sensitivity.holds import Hold, Limit, duration, topic_holds
from horalens.engine.sensitivity.topic import Topic

_MOST_NAMED = 3
_CANON_TURNS = (
    msg(
        "Going earlier your {kinds} all hold for {gap}, back to {time}, where {what} is the first "
        "to "
        "change."
    ),
    msg(
        "Going later your {kinds} all hold for {gap}, until {time}, when {what} is the first to "
        "change."
    ),
)


def holds_of(watched: Watched) -> dict[str, Hold]:
    by_topic: dict[Topic, list[str]] = defaultdict(list)
    for fact in watched.facts:
        by_topic[watched.topic_of(fact)].append(fact)
    found = {
        hold.fact: hold for topic, facts in by_topic.items() for hold in topic_holds(topic, facts)
    }
    return {fact: found[fact] for fact in watched.facts}


def margin(hold: Hold) -> int:
    """The seconds that the time can move either way."""
    return min(
        (each.seconds for each in (hold.earlier, hold.later) if each),
        default=hold.horizon_seconds or 0,
    )


def tell_stability(told: Telling, watched: Watched) -> None:
    holds = holds_of(watched)
    named = watched.named
    if len(named) > _MOST_NAMED:
        _tell_ranked(told, watched, [holds[fact] for fact in named])
        named = []
    elif not named and (kinds := [k for k in ("yoga", "dosha") if k in told.query.named.terms]):
        _tell_canon(told, watched, kinds[0])
    elif not named:
        chief = watched.facts if watched.is_bazi else [LAGNA, NAVAMSA, *watched.verdicts]
        _tell_nearest(told, watched, min((holds[fact] for fact in chief), key=margin))
    usual = ["bazi.hour", "bazi.day"] if watched.is_bazi else [LAGNA, NAVAMSA]
    for fact in named or usual:
        _tell_hold(told, OPENING if named else "lagnas", watched, holds[fact])
    if not watched.named and watched.verdicts:
        _tell_verdicts(told, watched, [holds[fact] for fact in watched.verdicts])
    if not watched.named and (
        firm := [
            f
            for f, h in holds.items()
            if not (h.earlier or h.later) and f not in (*usual, *watched.verdicts)
        ]
    ):
        least = duration(margin(holds[firm[0]]))
        told.say(
            "rest",
            capital(
                msg(
                    "For at least {time} either way there is no change in {facts}.",
                    facts=joined(map(watched.label, firm), "or"),
                    time=least,
                )
            ),
        )
    if doubt := watched.birth.uncertainty_minutes:
        open_ = [f for f in watched.named or watched.facts if holds[f].provisional]
        says = (
            msg("Your time is given as uncertain by ±{minutes} minutes, which leaves open {facts}.")
            if open_
            else msg(
                "All of that is safe across the ±{minutes} minutes by which your time is uncertain."
            )
        )
        told.say(CLOSING, says.fill(minutes=number(doubt), facts=watched.labels(open_)))
    rows = [
        (
            watched.topic_of(f).title(f),
            capital(watched.shown(f, h.value)),
            _end(watched, h, h.earlier, -1),
            _end(watched, h, h.later, 1),
        )
        for f, h in holds.items()
    ]
    told.table(
        msg("The birth times for which each holds"),
        (msg("What"), msg("Is"), msg("From"), msg("Until")),
        rows,
    )


def _end(watched: Watched, hold: Hold, limit: Limit | None, way: int) -> str:
    if limit:
        return watched.clock(way * limit.seconds)
    says = msg("past {time}") if way > 0 else msg("before {time}")
    return says.fill(time=watched.clock(way * (hold.horizon_seconds or 0)))


def _tell_nearest(told: Telling, watched: Watched, hold: Hold) -> None:
    limits = [each for each in (hold.earlier, hold.later) if each]
    if not limits:
        told.say(
            OPENING,
            msg("The chart is steady for at least {time} either way.", time=duration(margin(hold))),
        )
        return
    limit = min(limits, key=lambda each: each.seconds)
    says = (
        msg(
            "The main reading holds for an error of up to {margin} in the birth time: for a birth "
            "later than {time}, {what} becomes {value}."
        )
        if limit is hold.later
        else msg(
            "The main reading holds for an error of up to {margin} in the birth time: for a birth "
            "earlier than {time}, {what} becomes {value}."
        )
    )
    told.say(
        OPENING,
        says.fill(
            margin=duration(limit.seconds),
            time=_end(watched, hold, limit, 1 if limit is hold.later else -1),
            what=watched.label(hold.fact),
            value=watched.shown(hold.fact, limit.becomes),
        ),
    )


def _tell_hold(told: Telling, part: str, watched: Watched, hold: Hold) -> None:
    rule = watched.sweep.rulebook.sensitivity.horizon
    causes = [limit.because for limit in (hold.earlier, hold.later) if limit]
    told.claim(part, _sides(watched, hold), *(rule.step(hold.span, cause) for cause in causes))


def _tell_canon(told: Telling, watched: Watched, kind: str) -> None:
    """The nearest change among the yogas, or the doshas, on each side."""
    topic = watched.topic_of(kind)
    kinds = msg("yogas") if kind == "yoga" else msg("doshas")
    ends = watched.sweep.around(topic.horizon_seconds)
    for end, says in zip(ends, _CANON_TURNS, strict=True):
        if flip := next(topic.flips(0, end), None):
            time, gap = watched.clock(flip.second), duration(abs(flip.second))
            said = says.fill(time=time, gap=gap, what=flip.label, kinds=kinds)
            told.claim(OPENING, said, step_of(flip))


def _sides(watched: Watched, hold: Hold) -> Message:
    earlier, later, least = hold.earlier, hold.later, duration(hold.horizon_seconds or 0)
    values: dict[str, object] = {
        "least": least,
        "what": capital(watched.label(hold.fact)),
        "value": watched.shown(hold.fact, hold.value),
    }
    if earlier:
        values |= {
            "start": watched.clock(-earlier.seconds),
            "back": duration(earlier.seconds),
            "before": watched.shown(hold.fact, earlier.becomes),
        }
    if later:
        values |= {
            "end": watched.clock(later.seconds),
            "on": duration(later.seconds),
            "after": watched.shown(hold.fact, later.becomes),
        }
    if earlier and later:
        says = msg(
            "{what} is {value}, and holds from {start} ({back} earlier) to {end} ({on} later); "
            "before that it is "
            "{before}, and after it {after}."
        )
    elif earlier:
        says = msg(
            "{what} is {value}, and holds from {start} ({back} earlier) until at least {least} "
            "later; before that it "
            "is {before}."
        )
    elif later:
        says = msg(
            "{what} is {value}, and holds from at least {least} earlier until {end} ({on} later); "
            "after that it is "
            "{after}."
        )
    else:
        says = msg("{what} is {value}, and holds for at least {least} either way.")
    return says.fill(**values)


def _tell_ranked(told: Telling, watched: Watched, holds: list[Hold]) -> None:
    ranked = sorted(holds, key=margin, reverse=True)

    def each(chosen: list[Hold]) -> Message:
        return joined(
            msg("{what} ({margin})", what=watched.label(h.fact), margin=duration(margin(h)))
            for h in chosen
        )

    told.say(
        OPENING,
        msg(
            "Those that can take the most error in the time are {facts}.",
            facts=each(ranked[:_MOST_NAMED]),
        ),
        msg(
            "Those that can take the least are {facts}.",
            facts=each(ranked[: -_MOST_NAMED - 1 : -1]),
        ),
    )


def _tell_verdicts(told: Telling, watched: Watched, holds: list[Hold]) -> None:
    least = min(map(margin, holds))
    nearest = [hold for hold in holds if margin(hold) == least and (hold.earlier or hold.later)]
    if not nearest:
        told.say(
            "rest",
            msg(
                "The verdicts on the main areas of life hold for at least {time} either way.",
                time=duration(least),
            ),
        )
        return
    told.say(
        "rest",
        msg(
            "The reading of the main areas of life can take an error of {time}, beyond which "
            "{verdicts} would turn.",
            time=duration(least),
            verdicts=watched.labels([hold.fact for hold in nearest]),
        ),
    )


def tell_untimed(told: Telling, watched: Watched) -> None:
    """With no birth time: what holds all day, and how the day is shared among the rest."""
    sweep = watched.sweep
    lagnas = [
        f
        for f in watched.facts
        if f.endswith(".Lagna")
        or f in watched.verdicts
        or f.startswith(("yoga.", "dosha."))
        or f == "bazi.hour"
    ]
    facts = [fact for fact in watched.facts if fact not in lagnas]
    study = watched.study(*sweep.whole_day(), facts)
    told.say(
        OPENING,
        msg(
            "With no birth time the hour pillar is unknown, and the chart is read from the other "
            "three."
        )
        if watched.is_bazi
        else msg(
            "With no birth time the lagna could be any of the twelve signs, so the houses, the "
            "divisional charts and the verdicts are all open."
        ),
    )
    if steady := [f for f in facts if not study.flips_of(f)]:
        each = (
            msg(
                "{what} is {value}",
                what=watched.label(f),
                value=watched.shown(f, study.value(f, 0)),
            )
            for f in steady
        )
        told.say("day", msg("Whatever the time that day, {facts}.", facts=joined(each)))
    for fact in (f for f in facts if len(study.flips_of(f)) == 1):
        (flip,) = study.flips_of(fact)
        said = msg(
            "{what} is {before} for a birth before {time}, and {after} from then on.",
            what=capital(watched.label(fact)),
            before=flip.shown[0],
            after=flip.shown[1],
            time=watched.clock(flip.second),
        )
        told.claim("day", said, step_of(flip))
    if several := [watched.label(f) for f in facts if len(study.flips_of(f)) > 1]:
        told.say("day", msg("The hour also decides {facts}.", facts=joined(several)))
    chief = "bazi.hour" if watched.is_bazi else LAGNA
    stretches = watched.study(*sweep.whole_day(), [chief]).stretches(chief)
    rows = [
        (watched.clock(s.first), watched.clock(s.last), watched.shown(chief, s.value))
        for s in stretches
    ]
    told.table(
        msg("Through the day of birth"),
        (msg("From"), msg("Until"), watched.topic_of(chief).title(chief)),
        rows,
    )
    told.say(
        CLOSING,
        msg("Even a rough time, such as morning or evening, would narrow this a good deal."),
    )
