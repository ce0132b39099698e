"""What supports a matter in each of the periods compared, and what sets the best apart."""

import datetime as dt
from collections.abc import Sequence
from typing import NamedTuple

from horalens.engine.ask.answer.judging.fitting import Fit
from horalens.engine.ask.answer.judging.months import Month, ties
from horalens.engine.ask.answer.judging.windows import Rated
from horalens.engine.ask.answer.kinds.compare.stretches import Candidate
from horalens.engine.ask.answer.writing.draft import Draft
from horalens.engine.ask.answer.writing.framing import goal_of
from horalens.engine.ask.answer.writing.grounds import Grounds
from horalens.engine.core.messages import Message, msg, term
from horalens.engine.core.words import capital, sentences, the
from horalens.engine.core.zodiac import Graha

GRADES = {
    "good": term("support", "good"),
    "fair": term("support", "fair"),
    "weak": term("support", "weak"),
}
# By whether it is past, and whether only a part of it is at its best.
_GRADED = {
    (False, False): msg("{name} is {grade}."),
    (False, True): msg("{name} is {grade}, and at its best {months}."),
    (True, False): msg("{name} was {grade}."),
    (True, True): msg("{name} was {grade}, and at its best {months}."),
}
_TIMES = {
    "good": msg("a good time for it"),
    "fair": msg("a fair time for it"),
    "weak": msg("a slow time for it"),
}


class Placed(NamedTuple):
    """`rank` is higher for a stretch that holds one of the better windows."""

    candidate: Candidate
    rated: Rated
    rank: tuple[int, int]

    @property
    def merit(self) -> float:
        return (self.rated.mean + self.rated.peak.score) / 2

    @property
    def best(self) -> Month:
        window, months = self.rated.window, self.rated.months
        inside = [m for m in months if window and window.start <= m.end and m.start <= window.end]
        return max(inside or months, key=lambda month: month.score)

    @property
    def best_months(self) -> tuple[dt.date, dt.date]:
        if window := self.rated.window:
            return window.start, window.end
        months, peak = self.rated.months, self.rated.peak
        first = last = months.index(peak)
        while first > 0 and months[first - 1].steady >= peak.steady:
            first -= 1
        while last + 1 < len(months) and months[last + 1].steady >= peak.steady:
            last += 1
        return months[first].start, months[last].end


def tell_supports(draft: Draft, fit: Fit, ranked: Sequence[Placed], *, level: bool) -> None:
    """Each by its best month. What an earlier one has too is not told again."""
    grounds = Grounds(draft, goal_of(fit), fit.matter.houses, fit.style, fit.kin)
    for at, each in enumerate(ranked):
        (name, stretch), (start, end) = each.candidate, each.best_months
        in_part = each.rated.grade != "weak" and (end - start).days + 31 < stretch.days
        graded = _GRADED[stretch.past, in_part].fill(
            name=name, grade=_TIMES[each.rated.grade], months=draft.months(start, end)
        )
        before = ranked[at - 1].best if at else None
        # As one, since the cause means nothing where the grade is dropped as already said.
        causes = _causes(grounds, fit, each, before)
        draft.say(f"period {at}", sentences(capital(graded), capital(causes)))
    if not level:
        draft.say(f"period {len(ranked) - 1}", _deciding(draft, *ranked[:2]))


def _causes(grounds: Grounds, fit: Fit, each: Placed, before: Month | None) -> Message:
    draft = grounds.draft
    month, past = each.best, each.candidate.stretch.past
    tied = ties(fit.frame, fit.matter)
    close = [lord for lord in dict.fromkeys(reversed(month.lords)) if lord in tied]
    facts = [tied[lord].fact for lord in close]
    transits = _transits(draft, fit, month)
    if before and month.transits and _kinds(before) == _kinds(month):
        transits = msg("the same help from the transits")
    if not month.lords:
        wording = msg("it had {transits}") if past else msg("it has {transits}")
        statement = wording.fill(transits=transits)
    else:
        period = draft.period(month.lords)
        if before and before.lords == month.lords:
            dasha = msg("the same {period} period", period=period)
        elif facts and each.rated.grade != "weak":
            dasha = msg(
                "the {period} period, which favours it because {tie}",
                period=period,
                tie=grounds.ties(fit.matter, close),
            )
        elif each.rated.grade == "good":
            dasha = msg("the {period} period", period=period)
        else:
            dasha = msg("the {period} period, which gives it little push", period=period)
        wording = (
            msg("that fell in {dasha}; it had {transits}")
            if past
            else msg("that falls in {dasha}; it has {transits}")
        )
        statement = wording.fill(dasha=dasha, transits=transits)
    return draft.ground(
        statement,
        "dasha" if month.lords else "transit",
        [*facts, *(factor.fact for factor in month.transits)],
        1 - list(GRADES).index(each.rated.grade),
        about=fit.matter.about,
        on=month.middle,
    )


def _kinds(month: Month) -> list[tuple[Graha | None, int | None]]:
    return [(factor.graha, factor.house) for factor in month.transits]


def _transits(draft: Draft, fit: Fit, month: Month) -> Message:
    house = draft.house(fit.matter.house)
    if not (on_it := [factor for factor in month.transits if factor.house]):
        if month.transits:
            return msg("Jupiter well placed from the Moon")
        return msg("no help from Jupiter's transit")
    if len(on_it) > 1:
        return msg("the double transit of Jupiter and Saturn on {house}", house=house)
    if on_it[0].fact.relation == "in":
        return msg("Jupiter crossing {house}", house=house)
    return msg("Jupiter aspecting {house} in transit", house=house)


def _deciding(draft: Draft, first: Placed, second: Placed) -> Message:
    """The part of the score in which the better one's best month leads most."""
    name, least = first.candidate.name, draft.chart.rulebook.options.weights.periods_from

    def parts(month: Month) -> list[float]:
        groups = (month.dashas[:2], month.transits, month.dashas[2:])
        return [sum(factor.points for factor in group) for group in groups]

    leads = [one - other for one, other in zip(parts(first.best), parts(second.best), strict=True)]
    if sum(leads) < least:
        is_nearer = first.candidate.stretch.first < second.candidate.stretch.first
        if is_nearer and first.rank != second.rank:
            if second.rated.grade == "good":
                return msg("Both hold a good window, so the nearer is preferred.")
            return msg("Waiting would gain little, so the nearer time is preferred.")
        return msg("What decides it is that {name} keeps its support for longer.", name=name)
    if max(leads) == leads[0]:
        return msg("The dasha decides it for {name}.", name=name)
    if max(leads) == leads[1]:
        return msg("The transits decide it for {name}.", name=name)
    lord = first.best.dashas[-1].graha
    assert lord is not None
    draft.note(first.best.dashas[-1].fact)
    return msg(
        "What tips it to {name} is a helpful Pratyantardasha of {graha}.",
        graha=the(lord),
        name=name,
    )
