"""The sentences that give a conclusion its reasons, its meaning and its rules."""

from collections.abc import Sequence

from horalens.engine.ask.answer.judging.record import Record
from horalens.engine.ask.answer.judging.testimony import Testimony, strongest
from horalens.engine.ask.answer.kinds.chart.judgement import Judged, Reason
from horalens.engine.ask.answer.kinds.chart.sheet import Sheet, houses_named
from horalens.engine.ask.answer.writing.rules import rule_claim, rule_facts, rule_sentence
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
    (-1, True, True): msg("{it} suffers from {bad}, and gets only partial relief from {good}."),
    (-1, False, True): msg("{it} suffers from {bad}, with little to relieve it."),
    (0, True, True): msg("{it} gains from {good}, but loses about as much through {bad}."),
    (0, True, False): msg("{it} has some help from {good}, but not enough to stand out."),
    (0, False, True): msg("{it} is held back a little by {bad}, but not seriously."),
}


def chief_reasons(sheet: Sheet, judged: Judged, side: int) -> list[Reason]:
    least = sheet.rules.leans.least_told
    told = [r for r in judged.reasons if r.told and side * r.points >= least]
    most = _MOST_REASONS - (side == -judged.side)
    return sorted(told, key=lambda reason: -side * reason.points)[:most]


def weighed(sheet: Sheet, it: Message, judged: Judged) -> Message:
    """One sentence with what helps, what hinders, and which prevails."""
    good, bad = (chief_reasons(sheet, judged, side) for side in (1, -1))
    template = _WEIGHED.get((judged.side, bool(good), bool(bad)))
    if template is None:
        return msg("No single factor stands out for it or against it.")
    sentence = template.fill(
        it=it, good=joined(r.words for r in good), bad=joined(r.words for r in bad)
    )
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


def meaning(sheet: Sheet, graha: Graha, side: int, record: Record | None = None) -> list[Message]:
    """What it does for the house that it is in, and for those that it rules."""
    frame, draft, rule = sheet.frame, sheet.draft, sheet.rules.meanings
    house = frame.house_of(graha)
    seated = msg(
        "In {matters}, the concerns of the {house}, {graha} stands for {manner}.",
        matters=sheet.matters([house], record),
        house=ordinal(house),
        graha=the(graha),
        manner=manner(sheet, graha, side),
    )
    said = [draft.claim(seated, rule, [frame.seat(graha)], side)]
    if ruled := tuple(each for each in frame.ruled_by(graha) if each != house):
        lord = (
            msg("As lord of the {houses} it points to {results}.")
            if side
            else msg("As lord of the {houses} it gives middling results in {matters}.")
        ).fill(
            houses=houses_named(ruled),
            results=results(sheet, ruled, side, record),
            matters=sheet.matters(ruled, record),
        )
        start = frame.house(ruled[0])
        counted = House(ruled, start.start, "and") if isinstance(start, House) else start
        said.append(draft.claim(lord, rule, [Fact(Body(graha), "rules", counted)], side))
    return said


def rules_told(
    sheet: Sheet, found: Sequence[Testimony], side: int | None, most: int = 2
) -> list[Message]:
    """The chief rules on a conclusion's side, and then the chief one against it, put in its place.

    A rule whose matter the other has spoken on is left out. With no side, any may be told.
    """
    draft, rulebook = sheet.draft, sheet.chart.rulebook
    if sheet.query.follow_up == "more":
        found, most = [each for each in found if each.finding.id not in sheet.heard], most + 2
    most = 1 if sheet.asked.merged else most
    contrary = strongest(rulebook, found, 1, -side) if side and most > 1 else []
    apart = [t for t in found if not any(t.effect.about == c.effect.about for c in contrary)]
    chosen = strongest(rulebook, [t for t in apart if not side or t.side != -side], most)
    chosen = [
        each
        for at, each in enumerate(chosen)
        if not any(
            o.side == -each.side != 0 and o.effect.domain == each.effect.domain for o in chosen[:at]
        )
    ]
    chosen.sort(key=lambda each: -each.side)
    said = []
    for at, each in enumerate(chosen):
        turns = at and each.side < 0 < chosen[at - 1].side
        said.append(rule_sentence(draft, each, "but" if turns else "also" if at else "plain"))
    return said + [_outweighed(sheet, each) for each in contrary]


def _outweighed(sheet: Sheet, rule: Testimony) -> Message:
    draft = sheet.draft
    template = (
        msg("Since {facts}, the texts also warn of {says} ({source}); here that should be mild.")
        if rule.side < 0
        else msg(
            "Since {facts}, the texts also promise {says} ({source}); expect only part of that."
        )
    )
    sentence = template.fill(
        facts=rule_facts(draft, rule),
        says=rule.effect.says,
        source=draft.cite(rule.finding.rule.source),
    )
    return rule_claim(draft, rule, sentence)


def period_name(sheet: Sheet, period: Period[Graha]) -> Message:
    """ "the Saturn Mahadasha", or "the Saturn–Jupiter period"."""
    lords = sheet.draft.period(period.lords)
    if period.level == 1:
        return msg("the {lord} Mahadasha", lord=lords)
    return msg("the {lords} period", lords=lords)


def period_with_dates(sheet: Sheet, period: Period[Graha]) -> Message:
    name, last = period_name(sheet, period), sheet.frame.date_of(period.end_jd)
    end = sheet.draft.month(last, "dasha")
    if period.start_jd <= sheet.jd < period.end_jd:
        return msg("{period} (running until {end})", period=name, end=end)
    start = sheet.draft.month(sheet.frame.date_of(period.start_jd), "dasha")
    return msg("{period} ({start} to {end})", period=name, start=start, end=end)


def periods_listed(sheet: Sheet, periods: Sequence[Period[Graha]]) -> Message:
    """In order of time. A sub-period is left out where its Mahadasha is told."""
    majors = {period.lords for period in periods if period.level == 1}
    kept = [period for period in periods if period.level == 1 or period.lords[:1] not in majors]
    return joined(period_with_dates(sheet, p) for p in sorted(kept, key=lambda p: p.start_jd))
