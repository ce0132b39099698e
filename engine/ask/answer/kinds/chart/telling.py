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
    (1, True, True): msg("{it} does well because it {good}, even though it {bad}."),
    (1, True, False): msg("{it} does well because it {good}."),
    (-1, True, True): msg("{it} struggles because it {bad}, though it helps that it {good}."),
    (-1, False, True): msg("{it} struggles because it {bad}."),
    (0, True, True): msg("{it} {good}, but it {bad}."),
    (0, True, False): msg("{it} {good}, which is a modest help."),
    (0, False, True): msg("{it} {bad}, which is a mild drawback."),
}


def chief_reasons(sheet: Sheet, judged: Judged, side: int, most: int = 0) -> list[Reason]:
    """By default more are told on the side that prevails."""
    least, alike = sheet.rules.leans.least_told, dict[str, list[Reason]]()
    for reason in judged.reasons:
        if reason.says and side * reason.points >= (0 if reason.shared else least):
            alike.setdefault(reason.shared or reason.says, []).append(reason)
    ranked = sorted(map(_as_one, alike.values()), key=lambda r: (not r.chief, -side * r.points))
    return ranked[: most or _MOST_REASONS - 1 + side * judged.side]


def _as_one(alike: Sequence[Reason]) -> Reason:
    if (shared := alike[0].shared) is None:
        return alike[0]
    says = shared.fill(grahas=joined(the(each.graha) for each in alike if each.graha))
    facts = tuple(fact for each in alike for fact in each.facts)
    return Reason(says, sum(each.points for each in alike), facts, says, shared)


def reasons_listed(reasons: Sequence[Reason]) -> Message:
    """A reason that lists grahas comes last, or its list would run into the next."""
    return joined(r.says for r in sorted(reasons, key=lambda r: bool(r.shared) * len(r.facts)))


def weighed(sheet: Sheet, it: Message, judged: Judged) -> Message | None:
    """One sentence with what helps, what hinders, and which prevails."""
    good, bad = (chief_reasons(sheet, judged, side) for side in (1, -1))
    template = _WEIGHED.get((judged.side, bool(good), bool(bad)))
    if template is None:
        return None
    sentence = template.fill(it=it, good=reasons_listed(good), bad=reasons_listed(bad))
    facts = [fact for reason in (*good, *bad) for fact in reason.facts]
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


def seated(sheet: Sheet, graha: Graha, side: int) -> Message:
    """What it gives in its house. A child is told only the matters that it touches."""
    frame, rules, house = sheet.frame, sheet.rules, sheet.frame.house_of(graha)
    is_harsh = graha in rules.grahas.harsh and house in rules.grahas.tender_houses
    if graha is MOON and not frame.timed:
        said = msg("The Moon is the mind, and yours is marked by {manner}.")
    elif sheet.record.minor:
        said = msg("{graha} in the {house} bears on {matters}, and brings {manner}.")
    elif side < 0:
        said = msg("{graha} in the {house} tends to bring {cost}; with effort it can give {gift}.")
    elif side == 0:
        said = msg("{graha} in the {house} gives {gift}, but it can also bring {cost}.")
    elif is_harsh or house in frame.rules.condition.hard_houses:
        said = msg("{graha} in the {house} gives {gift}; its harder side, {cost}, should be mild.")
    else:
        said = msg("{graha} in the {house} gives {gift}.")
    sentence = said.fill(
        graha=the(graha),
        house=ordinal(house),
        matters=sheet.matters([house]),
        manner=manner(sheet, graha, max(side, 0) if sheet.record.minor else side),
        **dict(rules.meanings.placements[graha][house]),
    )
    return sheet.draft.claim(sentence, rules.meanings, [frame.seat(graha)], side)


def _rules_fact(sheet: Sheet, graha: Graha, ruled: tuple[int, ...]) -> Fact:
    start = sheet.frame.house(ruled[0])
    counted = House(ruled, start.start, "and") if isinstance(start, House) else start
    return Fact(Body(graha), "rules", counted)


def _sound(sheet: Sheet, houses: Sequence[int]) -> list[int]:
    return [house for house in houses if house not in sheet.frame.rules.condition.hard_houses]


def as_lord(sheet: Sheet, graha: Graha, side: int) -> Message | None:
    """A good graha promises what its good houses hold, and nothing of its hard ones."""
    if not (ruled := sheet.frame.ruled_by(graha)):
        return None
    houses = (_sound(sheet, ruled) or ruled) if side > 0 else ruled
    said = (
        msg("As lord of your {houses} it also governs {matters}, where results come with effort."),
        msg("As lord of your {houses} it also promises {results}."),
        msg("As lord of your {houses} it also asks for care over {matters}."),
    )[side].fill(
        houses=houses_named(ruled),
        results=results(sheet, houses, side),
        matters=sheet.matters(houses),
    )
    return sheet.draft.claim(said, sheet.rules.meanings, [_rules_fact(sheet, graha, ruled)], side)


def lord_in_house(sheet: Sheet, house: int) -> Message:
    frame, lord = sheet.frame, sheet.frame.lord(house)
    seat = frame.house_of(lord)
    if house == 1 and seat != 1:
        said = msg("With the lagna lord in the {seat}, your life turns much on {channel}.")
    else:
        said = (
            msg("A lord in its own house protects it, which steadies {matters}.")
            if seat == house
            else msg(
                "With the {house} lord in the {seat}, matters of {matters} are tied to {channel}."
            )
        )
    said = said.fill(
        house=ordinal(house),
        seat=ordinal(seat),
        matters=sheet.matters([house]),
        channel=sheet.rules.meanings.channels[seat],
    )
    facts = [frame.seat(lord, role=frame.lord_role(house))]
    return sheet.draft.claim(said, sheet.rules.meanings, facts)


# By the period's side, and whether it is past.
_BRINGS = {
    (1, False): msg("{lord}, so its period favours {good}."),
    (1, True): msg("{lord}, so its period favoured {good}."),
    (0, False): msg("{lord}, so its period can bring {good}, along with {hard}."),
    (0, True): msg("{lord}, so its period pointed to {good}, along with {hard}."),
    (-1, False): msg("{lord}, so in its period allow for {hard}."),
    (-1, True): msg("{lord}, so its period pointed to {hard}."),
}


def period_brings(
    sheet: Sheet, graha: Graha, side: int, record: Record | None = None, *, past: bool = False
) -> Message:
    """The results of the house that a period's lord is in, and of those that it rules.

    A malefic promises nothing of a tender house by sitting in it.
    """
    frame, rules, ruled = sheet.frame, sheet.rules.grahas, sheet.frame.ruled_by(graha)
    seat = frame.house_of(graha)
    houses = list(dict.fromkeys((seat, *ruled)))
    jars = graha in rules.harsh and seat in rules.tender_houses and seat not in ruled
    sound = _sound(sheet, houses[jars:])
    hard = houses if side < 0 else [house for house in houses if house not in _sound(sheet, houses)]
    said = _BRINGS[side, past]
    if (side >= 0 and not sound) or (side == 0 and not hard):
        said = (
            msg("{lord}, so its period brought {matters} to the fore, with {manner}.")
            if past
            else msg("{lord}, so its period brings {matters} to the fore, with {manner}.")
        )
    lord = (
        msg("{graha} is {place}, and rules your {houses}") if ruled else msg("{graha} is {place}")
    ).fill(graha=the(graha), place=place(sheet, graha), houses=houses_named(ruled))
    said = said.fill(
        lord=lord,
        good=results(sheet, sound, 1, record),
        hard=results(sheet, hard, -1, record),
        matters=sheet.matters(houses, record),
        manner=manner(sheet, graha, side),
    )
    facts = [frame.seat(graha), *([_rules_fact(sheet, graha, ruled)] if ruled else ())]
    return sheet.draft.claim(said, sheet.rules.meanings, facts, side)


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
        return msg("{period} (now running, until {end})", period=name, end=end)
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
