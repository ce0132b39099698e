"""What is different at another birth time."""

from collections import defaultdict
from dataclasses import replace

from horalens.engine.ask.answer.results import OPENING
from horalens.engine.bazi import labels
from horalens.engine.bazi.reading import read_bazi
from horalens.engine.bazi.schools import Gods
from horalens.engine.bazi.terms import share_text
from horalens.engine.core.messages import Message, msg, plural
from horalens.engine.core.words import capital, joined, series
from horalens.engine.readings.answers.birth_time.watched import (
    DASHAS,
    LAGNA,
    NAVAMSA,
    Watched,
    step_of,
)
from horalens.engine.readings.answers.telling import Telling
from horalens.engine.sensitivity.holds import dasha_spread, duration
from horalens.engine.sensitivity.study import Study
from horalens.engine.sensitivity.topic import Flip
from horalens.engine.vedic.chart import Chart

_MOST_YOGAS = 8
_MOST_NAMED = 3
_MOST_OTHERS = 9
_MOST_MOMENTS = 3


class Shift:
    """A birth at second `to`, against one at second `base`."""

    def __init__(self, watched: Watched, base: int, to: int) -> None:
        self.watched, self.base, self.to = watched, base, to
        self.study: Study = watched.study(min(base, to), max(base, to))
        self.changed = [f for f in watched.facts if len({*self.values(f)}) > 1]

    def values(self, fact: str) -> tuple[str, str]:
        one, other = (
            self.watched.shown(fact, self.study.value(fact, s)) for s in (self.base, self.to)
        )
        return one, other

    def turn(self, fact: str) -> Flip:
        """The one that leaves the first time's value."""
        return self.study.flips_of(fact)[0 if self.to > self.base else -1]

    def changes(self, facts: list[str]) -> Message:
        """Verdicts that change alike are told together."""
        alike: dict[object, list[str]] = defaultdict(list)
        for fact in facts:
            alike[self.values(fact) if fact in self.watched.verdicts else fact].append(fact)
        return joined(
            plural(
                "{what} is {becomes} instead of {was}",
                "{what} are {becomes} instead of {was}",
                count=len(group),
                what=self.watched.labels(group),
                becomes=self.values(group[0])[1],
                was=self.values(group[0])[0],
            )
            for group in alike.values()
        )

    def stays(self, facts: list[str]) -> Message:
        return joined(
            msg("{what} is still {value}", what=self.watched.label(f), value=self.values(f)[0])
            for f in facts
        )

    @property
    def when(self) -> Message:
        says = (
            msg("at {time}, {gap} later")
            if self.to > self.base
            else msg("at {time}, {gap} earlier")
        )
        if self.base:
            says = msg("at {time} rather than {base}")
        return says.fill(
            base=self.watched.clock(self.base),
            time=self.watched.clock(self.to),
            gap=duration(abs(self.to - self.base)),
        )


def tell_shift(told: Telling, shift: Shift, *, leads: bool) -> None:
    """One that `leads` is told in full, and any other in the opening alone."""
    watched, changed = shift.watched, shift.changed
    chief = ["bazi.day", "bazi.hour"] if watched.is_bazi else [LAGNA, *watched.verdicts]
    first = watched.named[:_MOST_NAMED] or [fact for fact in chief if fact in changed]
    moved, kept = [f for f in first if f in changed], [f for f in first if f not in changed]
    if first:
        found = joined(filter(None, (shift.changes(moved), shift.stays(kept))))
        told.say(OPENING, msg("For a birth {when}, {found}.", when=shift.when, found=found))
    else:
        says = (
            msg("For a birth {when}, {found}.")
            if watched.is_bazi
            else msg("For a birth {when}, the main reading stays the same: {found}.")
        )
        steady = chief if watched.is_bazi else [f for f in (LAGNA, NAVAMSA) if f not in changed]
        told.say(OPENING, says.fill(when=shift.when, found=shift.stays(steady)))
    if moved and not watched.named and watched.verdicts and {*changed}.isdisjoint(watched.verdicts):
        told.say(OPENING, msg("The outlook for the main areas of life stays the same."))
    if others := [fact for fact in changed if fact not in first][:_MOST_OTHERS]:
        says = (
            msg("Besides that, {changes}.") if moved else msg("What does change is that {changes}.")
        )
        told.say(OPENING, says.fill(changes=shift.changes(others)))
    if watched.is_bazi and changed:
        _tell_gods(told, shift)
    if leads:
        _tell_turns(told, shift, [*moved, *others])
        if not watched.is_bazi:
            _tell_rest(told, shift)
    if changed:
        _table(told, shift)


def _tell_turns(told: Telling, shift: Shift, facts: list[str]) -> None:
    """The moments at which they turn, with what moves in the sky. One that turns often has none."""
    watched, moments = shift.watched, defaultdict[int, list[Flip]](list)
    for flips in map(shift.study.flips_of, facts):
        if len(flips) == 1:
            moments[flips[0].second].append(flips[0])
    for second, flips in list(moments.items())[:_MOST_MOMENTS]:
        lead = next((flip for flip in flips if flip.fact == LAGNA), flips[0])
        if watched.is_bazi:
            says = msg("The turn of {what} comes at {time}.")
        elif len(moments) == 1 and len(flips) == len(facts):
            says = msg("The turn comes at {time}, when {cause}.")
        else:
            says = msg("The turn of {what} comes at {time}, when {cause}.")
        what = watched.labels([flip.fact for flip in flips])
        said = says.fill(what=what, time=watched.clock(second), cause=lead.cause[0].says)
        told.claim("turns", said, *map(step_of, flips))
        if verdict := next((flip for flip in flips if flip.fact in watched.verdicts), None):
            told.say("turns", _why(watched, verdict))


def _why(watched: Watched, flip: Flip) -> Message | None:
    """The chain of cause, from the sky to the first rule that it brings in."""
    _, *links = flip.cause
    ruled = next((at for at, link in enumerate(links) if link.rule_id), None)
    if ruled is None:
        return None
    says = (link.says for link in links[: ruled + 1])
    return msg(
        "It moves {what} because from then on {reasons}.",
        what=watched.label(flip.fact),
        reasons=series(says, "; "),
    )


def _tell_rest(told: Telling, shift: Shift) -> None:
    watched, terms = shift.watched, shift.watched.asked.query.named.terms
    lost, gained = watched.changed_canon(shift.base, shift.to)
    if {"yoga", "dosha"}.isdisjoint(terms) or watched.named:
        if lost or gained:
            said = msg(
                "Of the yogas and doshas, the chart would lose {lost} and gain {gained}.",
                lost=len(lost),
                gained=len(gained),
            )
            told.say("rest", said)
    else:
        told.say(
            OPENING,
            msg("The chart would lose {yogas}.", yogas=_some(lost)) if lost else None,
            msg("It would gain {yogas}.", yogas=_some(gained)) if gained else None,
            None if lost or gained else msg("Every yoga and dosha stays as it is."),
        )
    birth = replace(
        watched.sweep.birth_at(shift.base), uncertainty_minutes=abs(shift.to - shift.base) / 60
    )
    if spread := dasha_spread(Chart(birth, watched.sweep.rulebook)):
        days = round(abs(spread[shift.to < shift.base]))
        said = (
            plural(
                "Every dasha date comes about {count} day earlier.",
                "Every dasha date comes about {count} days earlier.",
                count=days,
            )
            if shift.to > shift.base
            else plural(
                "Every dasha date comes about {count} day later.",
                "Every dasha date comes about {count} days later.",
                count=days,
            )
        )
        told.say(OPENING if {*DASHAS} & {*watched.named} else "rest", said if days else None)


def _some(names: list[str]) -> Message:
    more = len(names) - _MOST_YOGAS
    if more <= 1:
        return joined(names)
    return joined([*names[:_MOST_YOGAS], msg("{count} others", count=more)])


def _tell_gods(told: Telling, shift: Shift) -> None:
    sweep = shift.watched.sweep
    one, other = (
        read_bazi(sweep.birth_at(s), sweep.rulebook, sweep.on) for s in (shift.base, shift.to)
    )
    was, gods = one.gods[one.lead], other.gods[other.lead]
    assert isinstance(was, Gods)
    assert isinstance(gods, Gods)
    says = (
        msg(
            "The {stem} day master is then {verdict}, with {support} support, and the useful "
            "elements are still {useful}."
        )
        if was.useful == gods.useful
        else msg(
            "The {stem} day master is then {verdict}, with {support} support, and the useful "
            "elements are {useful} instead of {before}."
        )
    )
    said = says.fill(
        stem=other.chart.day_master,
        verdict=labels.STRENGTHS[other.chart.strength.verdict],
        support=share_text(other.chart.strength.support),
        useful=labels.listed(gods.useful),
        before=labels.listed(was.useful),
    )
    told.claim(OPENING, said, gods.terms[0].step)


def _table(told: Telling, shift: Shift) -> None:
    watched = shift.watched
    rows = [
        (
            watched.topic_of(fact).title(fact),
            *map(capital, shift.values(fact)),
            watched.clock(shift.turn(fact).second),
        )
        for fact in shift.changed
    ]
    columns = (msg("What"), watched.clock(shift.base), watched.clock(shift.to), msg("Turns at"))
    told.table(msg("What changes"), columns, rows)
