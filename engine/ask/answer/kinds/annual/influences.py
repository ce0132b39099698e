"""The periods and slow transits of a stretch of time, in words."""

import datetime as dt
from typing import NamedTuple

from horalens.engine.ask.answer.judging.record import Record
from horalens.engine.ask.answer.judging.standing import standing
from horalens.engine.ask.answer.kinds.chart.judgement import Judged
from horalens.engine.ask.answer.kinds.chart.period_judgement import judge_period
from horalens.engine.ask.answer.kinds.chart.transit_judgement import judge_transit, passing
from horalens.engine.ask.answer.results import Span
from horalens.engine.ask.answer.writing.draft import Draft
from horalens.engine.core.messages import Message, msg, term
from horalens.engine.core.words import MONTHS, joined, ordinal, the
from horalens.engine.core.zodiac import MOON, SATURN, Graha, Sign, house_from
from horalens.engine.sky.ingresses import stays
from horalens.engine.vedic.dashas.periods import Period, between
from horalens.engine.vedic.dashas.vimshottari import vimshottari

_PERIODS = {
    1: term("period", "supportive"),
    0: term("period", "middling"),
    -1: term("period", "demanding"),
}
# By its side, and whether it is past.
_TRANSITS = {
    (1, False): msg("{when}, {graha} is in {sign}, {place}, and favours {words}"),
    (0, False): msg("{when}, {graha} is in {sign}, {place}, and points only mildly to {words}"),
    (-1, False): msg("{when}, {graha} is in {sign}, {place}, so allow for {words}"),
    (1, True): msg("{when}, {graha} was in {sign}, {place}, and favoured {words}"),
    (0, True): msg("{when}, {graha} was in {sign}, {place}, and pointed only mildly to {words}"),
    (-1, True): msg("{when}, {graha} was in {sign}, {place}, and pointed to {words}"),
}


class Stretch(NamedTuple):
    """Both days are included. It is `past` if it is told in the past tense."""

    first: dt.date
    last: dt.date
    past: bool

    @property
    def days(self) -> int:
        return (self.last - self.first).days + 1


class Visit(NamedTuple):
    """A graha's days in one sign within a stretch."""

    sign: Sign
    start_jd: float
    end_jd: float


def main_periods(draft: Draft, stretch: Stretch) -> list[tuple[Period[Graha], float]]:
    """Its longest Antardashas in order, or Mahadashas if it is long, each with its share."""
    frame, rule = draft.frame, draft.rules.year
    if not frame.timed:
        return []
    start, end = frame.noon(stretch.first), frame.noon(stretch.last) + 1
    level = 1 if stretch.days > rule.long_days else 2
    found = [
        (period, (min(period.end_jd, end) - max(period.start_jd, start)) / stretch.days)
        for period in between(vimshottari(draft.chart), start, end, level)
    ]
    longest = sorted(found, key=lambda pair: -pair[1])[: rule.most_told]
    kept = [pair for pair in longest if pair[1] >= rule.least_share] or longest[:1]
    return sorted(kept, key=lambda pair: pair[0].start_jd)


def main_visits(draft: Draft, graha: Graha, stretch: Stretch) -> list[Visit]:
    start, end = draft.frame.noon(stretch.first), draft.frame.noon(stretch.last)
    found = [
        Visit(stay.sign, max(stay.start_jd, start), min(stay.end_jd, end))
        for stay in stays(graha, start, end, draft.chart.rulebook.profile)
    ]
    rule, longest = draft.rules.year, sorted(found, key=lambda v: v.start_jd - v.end_jd)
    least = rule.least_share * stretch.days
    kept = [visit for visit in longest if visit.end_jd - visit.start_jd >= least] or longest[:1]
    signs = list(dict.fromkeys(visit.sign for visit in kept))[: rule.most_told]
    return sorted((v for v in kept if v.sign in signs), key=lambda visit: visit.start_jd)


def tell_periods(draft: Draft, part: str, stretch: Stretch) -> None:
    frame = draft.frame
    for period, _ in main_periods(draft, stretch):
        judged = judge_period(draft.chart, period.lords)
        start, end = frame.date_of(period.start_jd), frame.date_of(period.end_jd)
        name = draft.period(period.lords)
        draft.spans.append(Span(name, start, end))
        wording = (
            msg("the {lords} period ran {when}, and was {quality}: {why}")
            if stretch.past
            else msg("the {lords} period runs {when}, and is {quality}: {why}")
        )
        statement = wording.fill(
            lords=name,
            when=_when(draft, stretch, start, end),
            quality=_PERIODS[judged.side],
            why=_why(draft, period.lord, judged),
        )
        fact = standing(frame, period.lord).fact()
        draft.say(part, draft.reason(statement, "period_lord", [fact], judged.side))


def _why(draft: Draft, graha: Graha, judged: Judged) -> Message:
    """The weightiest reason on the side that it takes, or one on each side."""
    ranked = sorted(
        (r for r in judged.reasons if r.says), key=lambda r: (not r.chief, -abs(r.points))
    )
    good = [reason for reason in ranked if reason.points > 0][: 1 + judged.side]
    hard = [reason for reason in ranked if reason.points < 0][: 1 - judged.side]
    draft.note(*(fact for reason in (*good, *hard) for fact in reason.facts))
    wording = (
        msg("{graha} {good}, but it {hard}")
        if good and hard
        else msg("{graha} {good}")
        if good
        else msg("{graha} {hard}")
        if hard
        else msg("{graha} is neither well nor badly placed")
    )
    return wording.fill(
        graha=the(graha),
        good=joined(reason.says for reason in good),
        hard=joined(reason.says for reason in hard),
    )


def tell_transit(draft: Draft, part: str, graha: Graha, stretch: Stretch) -> None:
    chart, rule = draft.chart, draft.chart.rulebook.transits.favourable
    visits, day = main_visits(draft, graha, stretch), draft.frame.date_of
    is_child = Record.of(chart, stretch.first).minor
    for sign in dict.fromkeys(visit.sign for visit in visits):
        own = [visit for visit in visits if visit.sign is sign]
        judged = judge_transit(chart, graha, (own[0].start_jd + own[0].end_jd) / 2)
        draft.day(day((own[0].start_jd + own[0].end_jd) / 2), "transit", graha, sign)
        meanings, house = chart.rulebook.parts.meanings, house_from(chart.signs[MOON], sign)
        manner = meanings.grahas[graha]
        words = (manner.mixed, manner.good, manner.hard)[judged.side]
        if graha in meanings.passages and not is_child:
            words = meanings.passages[graha][house]
        statement = _TRANSITS[judged.side, stretch.past].fill(
            when=joined(_when(draft, stretch, day(v.start_jd), day(v.end_jd)) for v in own),
            graha=the(graha),
            sign=sign,
            place=_from_the_moon(draft, graha, sign),
            words=words,
        )
        said = draft.claim(
            msg("{statement}.", statement=statement),
            rule,
            [passing(chart, graha, sign)],
            judged.side,
            statement=msg("A transit does good or harm by its house from the natal Moon."),
        )
        draft.say(part, said)


def _from_the_moon(draft: Draft, graha: Graha, sign: Sign) -> Message:
    rulebook, house = draft.chart.rulebook, house_from(draft.chart.signs[MOON], sign)
    place = msg("the {house} from your Moon", house=ordinal(house))
    place = msg("your Moon's sign") if house == 1 else place
    if graha is SATURN and house in rulebook.transits.sade_sati.phases:
        return msg("{place} (Sade Sati)", place=place)
    if graha is SATURN and house in rulebook.parts.transits.dhaiya:
        return msg("{place} (dhaiya)", place=place)
    return place


def _when(draft: Draft, stretch: Stretch, start: dt.date, end: dt.date) -> Message:
    """Within one calendar year the months need no year."""

    def month(date: dt.date) -> Message:
        named = draft.month(date, "period")
        return MONTHS[date.month - 1] if stretch.first.year == stretch.last.year else named

    if start <= stretch.first and end >= stretch.last:
        return msg("throughout")
    if start <= stretch.first:
        return msg("until {month}", month=month(end))
    if end >= stretch.last:
        return msg("from {month}", month=month(start))
    return msg("from {start} to {end}", start=month(start), end=month(end))
