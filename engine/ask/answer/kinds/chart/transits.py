"""A graha's passage through a sign, with all its passes, and its spells of backward motion."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import pairwise, takewhile

from horalens.engine.ask.answer.judging.testimony import Testimony, rules_that_hold
from horalens.engine.ask.answer.kinds.chart.judgement import Judged
from horalens.engine.ask.answer.kinds.chart.rule_telling import on_houses, rules_told
from horalens.engine.ask.answer.kinds.chart.sheet import LEANS, Sheet, houses_named
from horalens.engine.ask.answer.kinds.chart.telling import chief_reasons, reasons_listed, results
from horalens.engine.ask.answer.kinds.chart.transit_judgement import (
    judge_transit,
    passes,
    passing,
    stay_at,
    stays_from,
)
from horalens.engine.ask.answer.results import OPENING
from horalens.engine.core.birth import LAST_YEAR
from horalens.engine.core.messages import Message, msg
from horalens.engine.core.words import capital, joined, ordinal, sentences, the
from horalens.engine.core.zodiac import JUPITER, MOON, SATURN, Graha, Sign, house_from
from horalens.engine.rules.conditions.summary import Summary
from horalens.engine.rules.schema.canon import CanonRule
from horalens.engine.sky.ingresses import Stay
from horalens.engine.sky.stations import stations
from horalens.engine.vedic.sade_sati import PHASE_LABELS

# Longer than Saturn's, which is the longest spell of backward motion.
_SPELL_DAYS = 150
_TURNING = tuple(Graha(number) for number in range(Graha.MARS, Graha.RAHU))


def read_passages(sheet: Sheet, grahas: list[Graha]) -> None:
    natal = sheet.query.aspect == "when" and len(grahas) == 2 and not all(g.is_node for g in grahas)
    if natal:
        mover, target = sorted(grahas, key=lambda graha: graha not in sheet.rules.transits.slow)
        read_passage(sheet, mover, sheet.chart.signs[target], alone=True)
        return
    for graha in grahas[:2]:
        read_passage(sheet, graha, _asked_sign(sheet, graha), alone=len(grahas) == 1)


def _asked_sign(sheet: Sheet, graha: Graha) -> Sign:
    """A house is counted from the lagna, unless the graha is in that house from the Moon."""
    chart, named = sheet.chart, sheet.named
    now = stay_at(chart, graha, sheet.moment)
    if sheet.query.follow_up == "after":
        spans = [span for reading in sheet.asked.earlier[-1:] for span in reading.spans]
        sheet.moment = chart.jd_on(max(span.end for span in spans)) + 1 if spans else now.end_jd
        return stay_at(chart, graha, sheet.moment).sign
    if named.signs:
        return named.signs[-1]
    for house in named.houses[:1]:
        return (
            now.sign
            if house_from(chart.signs[MOON], now.sign) == house
            else sheet.frame.sign(house)
        )
    if named.turn == "next":
        return stay_at(chart, graha, now.end_jd + 0.01).sign
    if named.turn == "last":
        before = stay_at(chart, graha, now.start_jd - 0.01)
        sheet.moment = before.end_jd - 0.01
        return before.sign
    if not sheet.query.periods:
        return now.sign
    first, last = sheet.moment, chart.jd_on(sheet.query.periods[0].end)
    within = takewhile(lambda stay: stay.start_jd < last, stays_from(chart, graha, first))
    return max(within, key=lambda s: min(s.end_jd, last) - max(s.start_jd, first), default=now).sign


def read_passage(sheet: Sheet, graha: Graha, sign: Sign, *, alone: bool) -> None:
    chart, visit = sheet.chart, passes(sheet.chart, graha, sign, sheet.moment)
    longest = max(visit, key=lambda stay: stay.end_jd - stay.start_jd)
    under_way = any(stay.start_jd <= sheet.jd < stay.end_jd for stay in visit)
    jd = sheet.jd if under_way else _middle(sheet, longest)
    judge, part = partial(judge_transit, graha=graha, jd=jd), graha.id
    found, sheet.subject = judge(chart), sheet.subject or graha
    sheet.title = msg("the transit of {grahas}", grahas=joined(map(the, sheet.grahas[:2])))
    if alone:
        sheet.title = msg("{graha} in {sign}", graha=graha, sign=sign)
        sheet.conclude(LEANS[found.lean], judge)
    if under_way:
        template = msg("{graha} is passing through {place}, and for you that is a {lean} transit.")
    elif visit[-1].end_jd <= sheet.jd:
        template = msg("{graha} passed through {place}, and for you that was a {lean} transit.")
    elif visit[0].start_jd <= sheet.jd:
        template = msg("{graha} is to return to {place}, and for you that is a {lean} transit.")
    else:
        template = msg("{graha} will pass through {place}, and for you that is a {lean} transit.")
    opening = template.fill(
        graha=the(graha), place=transit_place(sheet, graha, jd), lean=LEANS[found.lean]
    )
    if sheet.query.aspect == "when" and visit[-1].end_jd > sheet.jd:
        sheet.say(OPENING, _when(sheet, graha, visit))
    sheet.say(OPENING, opening, _passes(sheet, graha, visit))
    past = visit[-1].end_jd <= sheet.jd
    sheet.say(part, passage_brings(sheet, graha, sign, found, past=past))
    sheet.say(part, _of_saturn(sheet, graha, sign), *_touches(sheet, graha, sign, jd))
    if alone and sheet.query.follow_up == "more":
        rules = transit_rules(sheet, [graha], jd)
        sheet.say(part, *rules_told(sheet, rules, found.side, msg("this transit")))
    if found.side < 0 and not past:
        counsel = sheet.draft.signifies("counsel", graha)
        sheet.say(part, msg("You will get the best from it by {counsel}.", counsel=counsel))
    if alone and visit[-1].end_jd > sheet.jd:
        sheet.say("timing", _what_follows(sheet, graha, visit))
    elif under_way and all(each.is_node for each in sheet.grahas):
        sheet.say(OPENING, _what_follows(sheet, graha, visit))


def transit_place(sheet: Sheet, graha: Graha, jd: float) -> Message:
    """ "Leo, the 7th from your Moon and the 2nd from your lagna"."""
    fact = sheet.passing(graha, jd)
    sign = fact.sign
    assert sign is not None
    moon = ordinal(house_from(sheet.chart.signs[MOON], sign))
    if fact.house is not None and sheet.chart.lagna is sheet.chart.signs[MOON]:
        return msg("{sign}, the {moon} from both your Moon and your lagna", sign=sign, moon=moon)
    if fact.house is not None and sign is sheet.chart.signs[MOON]:
        lagna = ordinal(fact.house)
        return msg("{sign}, your Moon sign and the {lagna} from your lagna", sign=sign, lagna=lagna)
    if fact.house is None:
        return msg("{sign}, the {moon} from your Moon", sign=sign, moon=moon)
    return msg(
        "{sign}, the {moon} from your Moon and the {lagna} from your lagna",
        sign=sign,
        moon=moon,
        lagna=ordinal(fact.house),
    )


def _middle(sheet: Sheet, stay: Stay) -> float:
    """A transit is read at a noon."""
    return sheet.frame.noon(sheet.frame.date_of((stay.start_jd + stay.end_jd) / 2))


def _when(sheet: Sheet, graha: Graha, visit: Sequence[Stay]) -> Message:
    if visit[0].start_jd > sheet.jd:
        said, jd = msg("{graha} enters {sign} on {day}."), visit[0].start_jd
        if sheet.asks("saturn_return"):
            said = msg("Your next Saturn return opens on {day}, when {graha} enters {sign}.")
    else:
        said, jd = msg("{graha} leaves {sign} for good on {day}."), visit[-1].end_jd
    return said.fill(graha=the(graha), sign=visit[0].sign, day=sheet.day(jd, "ingress", graha))


def _passes(sheet: Sheet, graha: Graha, visit: Sequence[Stay]) -> Message:
    for stay in visit:
        sheet.span(
            msg("{graha} in {sign}", graha=graha, sign=stay.sign), stay.start_jd, stay.end_jd
        )
    first, *others = (sheet.dates(stay.start_jd, stay.end_jd, "ingress", graha) for stay in visit)
    if not others:
        return msg("Its stay there runs {dates}.", dates=first)
    return msg("It is there {first}, and again {others}.", first=first, others=joined(others))


def _of_saturn(sheet: Sheet, graha: Graha, sign: Sign) -> Message | None:
    house = house_from(sheet.chart.signs[MOON], sign)
    if graha is not SATURN:
        return None
    if phase := sheet.chart.rulebook.transits.sade_sati.phases.get(house):
        return msg("This is the {phase} phase of your Sade Sati.", phase=PHASE_LABELS[phase])
    if house in sheet.rules.transits.dhaiya:
        return msg("This is the passage known as Saturn's dhaiya.")
    return None


def passage_words(sheet: Sheet, graha: Graha, sign: Sign, found: Judged) -> Message:
    """What its house from the Moon gives, before anything betters or worsens that."""
    house = house_from(sheet.chart.signs[MOON], sign)
    if (own := sheet.rules.meanings.passages.get(graha)) and not sheet.record.minor:
        return own[house]
    return results(sheet, [house], 1 if found.reasons[0].points > 0 else -1)


def passage_brings(
    sheet: Sheet, graha: Graha, sign: Sign, found: Judged, *, past: bool = False
) -> Message:
    """Its house from the Moon, and then what changes that for this chart."""
    by_house = 1 if found.reasons[0].points > 0 else -1
    said = (
        msg("{graha} in the {house} from your natal Moon pointed to {words}.")
        if past
        else msg("{graha} in the {house} from your natal Moon tends to bring {words}.")
    ).fill(
        graha=the(graha),
        house=ordinal(house_from(sheet.chart.signs[MOON], sign)),
        words=passage_words(sheet, graha, sign, found),
    )
    way = by_house if found.side == by_house else -by_house
    reasons = chief_reasons(sheet, found, way, 2)
    if reasons:
        change = {
            (1, 1): msg("It does all the better for you because it {does}."),
            (1, -1): msg("You get only part of that, because it {does}."),
            (-1, 1): msg("For you that is much softened, because it {does}."),
            (-1, -1): msg("It is felt the more because it {does}."),
        }[by_house, way].fill(does=reasons_listed(reasons))
        said = sentences(capital(said), change)
    elif not found.side:
        said = sentences(capital(said), msg("It is one of its milder passages."))
    facts = [passing(sheet.chart, graha, sign), *(f for r in reasons for f in r.facts)]
    return sheet.draft.claim(said, sheet.rules.transits, facts, found.side)


def _touches(sheet: Sheet, graha: Graha, sign: Sign, jd: float) -> Iterator[Message]:
    chart, first = sheet.chart, sheet.frame.first
    record = sheet.record_on(sheet.frame.date_of(jd))
    if first is not chart.signs[MOON]:
        matters = sheet.matters([house_from(first, sign)], record)
        yield msg("From the lagna, it puts the focus on {matters}.", matters=matters)
    if natal := [each for each in chart.occupants(sign) if each is not MOON]:
        sheet.draft.note(*map(sheet.frame.seat, natal))
        yield msg("On the way it crosses your natal {grahas}.", grahas=joined(natal))
    if graha is JUPITER:
        seen = sorted(house_from(first, each) for each in chart.tables.aspected_signs[graha][sign])
        seen = [house for house in seen if house not in sheet.frame.rules.condition.hard_houses]
        said = msg("Its aspect on your {houses} protects {matters}.")
        yield said.fill(houses=houses_named(seen), matters=sheet.matters(seen, record))


def transit_rules(sheet: Sheet, grahas: Sequence[Graha], jd: float) -> list[Testimony]:
    """Those of its house from the Moon, on a matter that some house has."""

    def moving(_rule: CanonRule, summary: Summary) -> bool:
        named = not summary.lords and {*summary.grahas} <= {*grahas, MOON}
        return named and "transits" in summary.quantities and "dasha" not in summary.quantities

    day = sheet.frame.date_of(jd)
    if day.year > LAST_YEAR:
        return []
    found = rules_that_hold(sheet.chart, None, sheet.record_on(day), day, moving, quick=True)
    return [
        each
        for each in on_houses(sheet, found, range(1, 13))
        if (movers := {fact.body for fact in each.facts if fact.varga == "transit"})
        and movers.issubset(grahas)
    ]


def _what_follows(sheet: Sheet, graha: Graha, visit: Sequence[Stay]) -> Message:
    after = stay_at(sheet.chart, graha, visit[-1].end_jd + 0.01)
    lean = judge_transit(sheet.chart, graha, jd := _middle(sheet, after)).lean
    sheet.passing(graha, jd)
    return msg(
        "After that it is in {sign}, the {house} from your Moon, a {lean} transit.",
        sign=after.sign,
        house=ordinal(house_from(sheet.chart.signs[MOON], after.sign)),
        lean=LEANS[lean],
    )


def read_stations(sheet: Sheet) -> None:
    """The spell that is under way, or else the next, of each graha named or of all five."""
    sheet.title = msg("retrograde grahas")
    named = [graha for graha in sheet.grahas if graha in _TURNING]
    if sheet.grahas and not named:
        said = msg("The Sun and Moon never turn retrograde, and the nodes always move backward.")
        sheet.say(OPENING, said)
        return
    spells = {graha: _spell(sheet, graha) for graha in named or _TURNING}
    backward = [graha for graha, (start, _) in spells.items() if start <= sheet.moment]
    if not (named or backward):
        sheet.say(
            OPENING, msg("No planet is retrograde on {day}.", day=sheet.day(sheet.moment, "asked"))
        )
    for graha in named or backward or [min(spells, key=spells.__getitem__)]:
        _tell_spell(sheet, graha, *spells[graha])
    sheet.say("meaning", msg("A retrograde spell is a time for review and for second attempts."))


def _spell(sheet: Sheet, graha: Graha) -> tuple[float, float]:
    turns = stations(graha, sheet.moment - _SPELL_DAYS, sheet.chart.rulebook.profile)
    spells = ((a.jd, b.jd) for a, b in pairwise(turns) if a.turns_back)
    return next(spell for spell in spells if spell[1] > sheet.moment)


def _tell_spell(sheet: Sheet, graha: Graha, start: float, end: float) -> None:
    sheet.subject = sheet.subject or graha
    sheet.span(msg("{graha} retrograde", graha=graha), start, end)
    if end <= sheet.jd:
        template = msg("{graha} was retrograde {dates}.")
    elif start <= sheet.jd:
        template = msg("{graha} is retrograde now, {dates}.")
    elif not sheet.query.periods:
        template = msg("{graha} is direct now, and is next retrograde {dates}.")
    else:
        template = msg("{graha} is next retrograde {dates}.")
    sheet.say(OPENING, template.fill(graha=graha, dates=sheet.dates(start, end, "station", graha)))
    jd = sheet.moment if start <= sheet.moment else sheet.frame.noon(sheet.frame.date_of(start))
    sign, found = stay_at(sheet.chart, graha, jd).sign, judge_transit(sheet.chart, graha, jd)
    said = msg(
        "{graha} spends it in {place}, so the spell bears on {matters}.",
        graha=graha,
        place=transit_place(sheet, graha, jd),
        matters=sheet.matters([house_from(sheet.frame.first, sign)]),
    )
    facts = [passing(sheet.chart, graha, sign)]
    sheet.say("meaning", sheet.draft.claim(said, sheet.rules.transits, facts, found.side))
