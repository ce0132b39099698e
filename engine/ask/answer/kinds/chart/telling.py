"""The sentences that give a conclusion its reasons, its meaning and its rules."""

from collections.abc import Sequence

from horalens.engine.ask.answer.judging.record import Record
from horalens.engine.ask.answer.kinds.chart.judgement import Judged, Reason
from horalens.engine.ask.answer.kinds.chart.sheet import Sheet, houses_named
from horalens.engine.ask.answer.results import DateKind
from horalens.engine.canon.facts import Fact
from horalens.engine.core.facts import Body, House
from horalens.engine.core.messages import Message, msg
from horalens.engine.core.words import joined, ordinal, the
from horalens.engine.core.zodiac import MOON, Graha
from horalens.engine.vedic.dashas.periods import Period

_MOST_REASONS = 3
# By the conclusion's side, and whether there is anything to tell for it and against it.
_WEIGHED = {
    (1, True, True): msg("{it} gains from {good}, and that counts for more than {bad}."),
    (1, True, False): msg("{it} gains from {good}, with little against it."),
    (-1, True, True): msg("{it} is weakened by {bad}, and gets only partial relief from {good}."),
    (-1, False, True): msg("{it} is weakened by {bad}, with little to relieve it."),
    (0, True, True): msg("{it} gains from {good}, but much of that is offset by {bad}."),
    (0, True, False): msg("{it} has some help from {good}, but not enough to stand out."),
    (0, False, True): msg("{it} is held back a little by {bad}, but not seriously."),
}


def chief_reasons(sheet: Sheet, judged: Judged, side: int) -> list[Reason]:
    least, alike = sheet.rules.leans.least_told, dict[str, list[Reason]]()
    for reason in judged.reasons:
        if reason.told and side * reason.points >= (0 if reason.shared else least):
            alike.setdefault(reason.shared or reason.words, []).append(reason)
    most = _MOST_REASONS - (side == -judged.side)
    return sorted(map(_as_one, alike.values()), key=lambda reason: -side * reason.points)[:most]


def _as_one(alike: Sequence[Reason]) -> Reason:
    if (shared := alike[0].shared) is None:
        return alike[0]
    words = shared.fill(grahas=joined(the(each.graha) for each in alike if each.graha))
    facts = tuple(fact for each in alike for fact in each.facts)
    return Reason(words, sum(each.points for each in alike), facts)


def _listed(reasons: Sequence[Reason]) -> Message:
    """A reason that lists grahas comes last, or its list would run into the next."""
    return joined(r.words for r in sorted(reasons, key=lambda r: len(r.facts) > 1))


def weighed(sheet: Sheet, it: Message, judged: Judged) -> Message:
    """One sentence with what helps, what hinders, and which prevails."""
    good, bad = (chief_reasons(sheet, judged, side) for side in (1, -1))
    template = _WEIGHED.get((judged.side, bool(good), bool(bad)))
    if template is None:
        return msg("No single factor stands out for it or against it.")
    sentence = template.fill(it=it, good=_listed(good), bad=_listed(bad))
    facts = [fact for reason in (*good, *bad) for fact in reason.facts]
    sheet.draft.note(*facts)
    if not facts:
        return sentence
    return sheet.draft.claim(sentence, judged.rule, facts, judged.side, score=judged.points)


def place(sheet: Sheet, graha: Graha) -> Message:
    """ "in Aries, in the 10th house". The rules that follow do not say it again."""
    frame, sign = sheet.frame, sheet.chart.signs[graha]
    sheet.draft.clause(frame.seat(graha))
    if graha is MOON and not frame.timed:
        return msg("in {sign}", sign=sign)
    return msg("in {sign}, in {house}", sign=sign, house=sheet.draft.house(frame.house_of(graha)))


def manner(sheet: Sheet, graha: Graha, side: int) -> Message:
    own = sheet.rules.meanings.grahas[graha]
    return (own.mixed, own.good, own.hard)[side]


def results(
    sheet: Sheet, houses: Sequence[int], side: int, record: Record | None = None
) -> Message:
    """What the houses give when they are sound, or when they are strained."""
    each = 1 if len(houses) > 1 else 2
    themes = [theme for house in houses for theme in sheet.themes(house, record)[:each]]
    return joined(theme.good if side > 0 else theme.hard for theme in themes)


def meaning(
    sheet: Sheet, graha: Graha, side: int, record: Record | None = None, *, past: bool = False
) -> list[Message]:
    """What it does for the house that it is in, and for those that it rules."""
    frame, draft, rule = sheet.frame, sheet.draft, sheet.rules.meanings
    house = frame.house_of(graha)
    seated = _seated(sheet, graha, side, past=past).fill(
        matters=sheet.matters([house], record),
        house=ordinal(house),
        graha=the(graha),
        manner=manner(sheet, graha, side),
        results=results(sheet, [house], side, record),
    )
    said = [draft.claim(seated, rule, [frame.seat(graha)], side)]
    if ruled := tuple(each for each in frame.ruled_by(graha) if each != house):
        lord = {
            (True, False): msg("As lord of the {houses} it points to {results}."),
            (True, True): msg("As lord of the {houses} it pointed to {results}."),
            (False, False): msg("As lord of the {houses} it gives uneven results in {matters}."),
            (False, True): msg("As lord of the {houses} it gave uneven results in {matters}."),
        }[bool(side), past].fill(
            houses=houses_named(ruled),
            results=results(sheet, ruled, side, record),
            matters=sheet.matters(ruled, record),
        )
        start = frame.house(ruled[0])
        counted = House(ruled, start.start, "and") if isinstance(start, House) else start
        said.append(draft.claim(lord, rule, [Fact(Body(graha), "rules", counted)], side))
    return said


def _seated(sheet: Sheet, graha: Graha, side: int, *, past: bool) -> Message:
    """A graha's own manner says little of a hard house, whose own results are told instead."""
    if graha is MOON and not sheet.frame.timed:
        return msg("The Moon is the mind, and yours is marked by {manner}.")
    if sheet.frame.house_of(graha) not in sheet.frame.rules.condition.hard_houses:
        if past:
            return msg("From the {house}, {graha} turned that time to {matters}, with {manner}.")
        return msg("The {house} is the house of {matters}, and there {graha} brings {manner}.")
    if past:
        return msg("From the {house}, {graha} turned that time to {matters}.")
    if side:
        return msg("From the {house}, {graha} points to {results}.")
    return msg("From the {house}, {graha} draws attention to {matters}, with mixed results.")


def date_kind(period: Period[Graha]) -> DateKind:
    """A "dasha" date is a handover of the Mahadasha or the Antardasha."""
    return "dasha" if period.level <= 2 else "period"


def period_name(sheet: Sheet, period: Period[Graha]) -> Message:
    """ "the Saturn Mahadasha", or "the Saturn–Jupiter period"."""
    lords = sheet.draft.period(period.lords)
    if period.level == 1:
        return msg("the {lord} Mahadasha", lord=lords)
    return msg("the {lords} period", lords=lords)


def period_with_dates(sheet: Sheet, period: Period[Graha]) -> Message:
    name, last = period_name(sheet, period), sheet.frame.date_of(period.end_jd)
    end = sheet.draft.month(last, date_kind(period))
    if period.start_jd <= sheet.jd < period.end_jd:
        return msg("{period} (running until {end})", period=name, end=end)
    first = sheet.frame.date_of(max(period.start_jd, sheet.chart.positions.jd))
    start = sheet.draft.month(
        first, date_kind(period) if first > sheet.chart.birth.date else "period"
    )
    return msg("{period} ({start} to {end})", period=name, start=start, end=end)


def periods_listed(sheet: Sheet, periods: Sequence[Period[Graha]]) -> Message:
    """In order of time. A sub-period is left out where its Mahadasha is told."""
    majors = {period.lords for period in periods if period.level == 1}
    kept = [period for period in periods if period.level == 1 or period.lords[:1] not in majors]
    return joined(period_with_dates(sheet, p) for p in sorted(kept, key=lambda p: p.start_jd))
