"""Sade Sati and the dhaiya: Saturn's passages, counted from the Moon."""

from collections.abc import Iterator, Sequence

from horalens.engine.ask.answer.judging.standing import side_of, standing
from horalens.engine.ask.answer.kinds.chart.grahas import STANDINGS
from horalens.engine.ask.answer.kinds.chart.judgement import judge_graha
from horalens.engine.ask.answer.kinds.chart.period_judgement import judge_period
from horalens.engine.ask.answer.kinds.chart.sheet import Sheet
from horalens.engine.ask.answer.kinds.chart.telling import period_with_dates, place
from horalens.engine.ask.answer.kinds.chart.transit_judgement import judge_transit, passing, stay_at
from horalens.engine.ask.answer.kinds.chart.transits import passage_words, transit_place
from horalens.engine.ask.answer.results import OPENING
from horalens.engine.core.julian import YEAR_DAYS
from horalens.engine.core.messages import Message, msg, term
from horalens.engine.core.trace import Withheld
from horalens.engine.core.words import capital, ordinal
from horalens.engine.core.zodiac import MOON, SATURN, house_from
from horalens.engine.sky.ingresses import Stay, stays
from horalens.engine.vedic.ashtakavarga import ashtakavarga
from horalens.engine.vedic.sade_sati import PHASE_LABELS

# Saturn's round is under thirty years, and it backs out of a sign for under two.
_ROUND, _BREAK = 31 * YEAR_DAYS, 2 * YEAR_DAYS
_Spell = Sequence[Stay]


def read_saturn(sheet: Sheet) -> None:
    chart, sheet.subject = sheet.chart, SATURN
    phases, short = chart.rulebook.transits.sade_sati.phases, sheet.rules.transits.dhaiya
    is_long = sheet.asks("sade_sati") or not sheet.asks("dhaiya")
    sheet.title = name = msg("Sade Sati") if is_long else msg("Saturn's dhaiya")
    spells = [
        s
        for s in _spells(sheet, [*phases] if is_long else short)
        if s[-1].end_jd > chart.positions.jd
    ]
    at = next(at for at, spell in enumerate(spells) if spell[-1].end_jd > sheet.moment)
    inside = spells[at][0].start_jd <= sheet.moment
    if (sheet.named.turn == "next" or sheet.query.follow_up == "after") and inside:
        at += 1
    elif sheet.named.turn == "last" and at:
        at -= 1
    spell = spells[at]
    sheet.span(capital(name), spell[0].start_jd, spell[-1].end_jd)
    sheet.say(OPENING, *_status(sheet, name, spell, inside=inside))
    now = stay_at(chart, SATURN, sheet.jd)
    house = house_from(chart.signs[MOON], now.sign)
    if spell[0].start_jd <= sheet.jd < spell[-1].end_jd:
        sheet.say(OPENING, _phase(sheet, spell, now))
        _tell_weight(sheet, spell, now)
        if at and sheet.query.aspect == "when":
            last = spells[at - 1]
            dates = sheet.dates(last[0].start_jd, last[-1].end_jd, "ingress", SATURN)
            sheet.say("before", msg("The one before this ran {dates}.", dates=dates))
    else:
        where = transit_place(sheet, SATURN, sheet.jd)
        sheet.say("now", msg("Saturn is now in {place}.", place=where))
        if house in (short if is_long else phases):
            said = (
                msg("That is its dhaiya, until {end}.")
                if is_long
                else msg("That is part of Sade Sati, until {end}.")
            )
            other = next(
                s
                for s in _spells(sheet, short if is_long else [*phases])
                if s[-1].end_jd > sheet.jd
            )
            sheet.say("now", said.fill(end=sheet.day(other[-1].end_jd, "ingress", SATURN)))
        if at and not inside and spell[0].start_jd > sheet.jd:
            dates = sheet.dates(
                spells[at - 1][0].start_jd, spells[at - 1][-1].end_jd, "ingress", SATURN
            )
            sheet.say("now", msg("The last one ran {dates}.", dates=dates))
    _table(sheet, name, spell)
    sheet.doubt_sign(MOON)


def _spells(sheet: Sheet, houses: Sequence[int]) -> list[list[Stay]]:
    """Saturn's stays in some houses from the Moon, with re-entries joined to their spell."""
    chart, spells = sheet.chart, list[list[Stay]]()
    span = sheet.moment - _ROUND - 4 * _BREAK, sheet.moment + _ROUND + 4 * _BREAK
    for stay in stays(SATURN, *span, chart.rulebook.profile):
        if house_from(chart.signs[MOON], stay.sign) in houses:
            if spells and stay.start_jd - spells[-1][-1].end_jd < _BREAK:
                spells[-1].append(stay)
            else:
                spells.append([stay])
    return spells


def _status(sheet: Sheet, name: Message, spell: _Spell, *, inside: bool) -> Iterator[Message]:
    start, end = spell[0].start_jd, spell[-1].end_jd
    dates, asks_when = sheet.dates(start, end, "ingress", SATURN), sheet.query.aspect == "when"
    sheet.fields["headline"] = term("Sade Sati", "running") if start <= sheet.jd < end else None
    if end <= sheet.jd:
        template = msg("That {name} of yours ran {dates}.")
    elif start <= sheet.jd and asks_when:
        template = msg("Your {name} ends for good on {end}; it began on {start}.")
    elif start <= sheet.jd and sheet.query.aspect == "whether":
        template = msg("Yes, you are in {name}, which runs {dates}.")
    elif start <= sheet.jd:
        template = msg("You are in {name}, which runs {dates}.")
    elif inside:
        template = msg("That {name} of yours runs {dates}.")
    else:
        template = (
            msg("No, you are not in {name} now; the next runs {dates}.")
            if sheet.query.aspect == "whether"
            else msg("You are not in {name} now; the next runs {dates}.")
        )
        sheet.fields["headline"] = term("Sade Sati", "not running")
    first, last = (sheet.day(jd, "ingress", SATURN) for jd in (start, end))
    yield template.fill(name=name, dates=dates, start=first, end=last)


def _phase(sheet: Sheet, spell: _Spell, now: Stay) -> Message:
    chart, where = sheet.chart, transit_place(sheet, SATURN, sheet.jd)
    if now not in spell:
        back = next(stay for stay in spell if stay.start_jd > sheet.jd)
        day = sheet.day(back.start_jd, "ingress", SATURN)
        return msg(
            "For now it is paused: Saturn is in {place}, and returns on {day}.",
            place=where,
            day=day,
        )
    phase = chart.rulebook.transits.sade_sati.phases.get(house_from(chart.signs[MOON], now.sign))
    if phase is None:
        return msg("Saturn is in {place}.", place=where)
    last = [stay for stay in spell if stay.sign is now.sign][-1]
    if last is spell[-1]:
        said = msg("This is the last, or {phase}, phase, with Saturn in {place}.")
        return said.fill(phase=PHASE_LABELS[phase], place=where)
    return msg(
        "This is the {phase} phase, with Saturn in {place}; it finally leaves that sign on {end}.",
        phase=PHASE_LABELS[phase],
        place=where,
        end=sheet.day(last.end_jd, "ingress", SATURN),
    )


def _tell_weight(sheet: Sheet, spell: _Spell, now: Stay) -> None:
    """How heavy it is goes by the natal Saturn, its bindus in the sign and the running period."""
    chart, rules, own = sheet.chart, sheet.rules.transits, judge_graha(sheet.chart, SATURN)
    table, stands = ashtakavarga(chart), standing(sheet.frame, SATURN)
    count = None if isinstance(table, Withheld) or now not in spell else table.bav[SATURN][now.sign]
    points = own.points + (0 if count is None else (count - rules.even_bindus) * rules.bindu)
    side = side_of(points, sheet.rules.leans.favourable_from)
    where = place(sheet, SATURN)
    why = msg("Your own Saturn, {place}, is {standing}.", place=where, standing=STANDINGS[own.lean])
    if count is not None and count != rules.even_bindus:
        why = (
            msg("{saturn} It has a good {count} of 8 bindus in the sign that it is now crossing.")
            if count > rules.even_bindus
            else msg("{saturn} The sign that it is now crossing gives it only {count} of 8 bindus.")
        ).fill(saturn=why, count=count)
    said = (
        msg("Expect a time of duty and not of disaster. {why}"),
        msg("For you it should be lighter than its reputation. {why}"),
        msg("You are likely to feel it, as slow progress and added duty. {why}"),
    )[side].fill(why=why)
    sheet.say(
        "meaning",
        sheet.draft.claim(said, rules, [stands.fact(), passing(chart, SATURN, now.sign)], side),
    )
    if now in spell:
        words = passage_words(sheet, SATURN, now.sign, judge_transit(chart, SATURN, sheet.jd))
        sheet.say("meaning", msg("This phase tends to bring {words}.", words=words))
    period = sheet.frame.period_on(sheet.asked.on)
    if sheet.frame.timed and (helps := judge_period(chart, period.lords).side):
        said = (
            msg("Meanwhile {period} is favourable, which eases it.")
            if helps > 0
            else msg("Meanwhile {period} is itself demanding, so pace yourself until it ends.")
        )
        sheet.say("meaning", said.fill(period=period_with_dates(sheet, period)))
    if sheet.query.aspect == "how":
        said = msg("Saturn rewards {counsel}; the customary observance is {rite}.")
        counsel, rite = (sheet.draft.signifies(t, SATURN) for t in ("counsel", "remedies.worship"))
        sheet.say(OPENING, said.fill(counsel=counsel, rite=rite))


def _table(sheet: Sheet, name: Message, spell: _Spell) -> None:
    chart, rows = sheet.chart, []
    stays_lived = [stay for stay in spell if stay.end_jd > chart.positions.jd]
    for stay in stays_lived:
        house = house_from(chart.signs[MOON], stay.sign)
        phase = chart.rulebook.transits.sade_sati.phases.get(house)
        label = (
            capital(PHASE_LABELS[phase])
            if phase
            else msg("{house} from the Moon", house=ordinal(house))
        )
        rows.append((label, stay.sign.label, sheet.cell(stay.start_jd), sheet.cell(stay.end_jd)))
    now = (at for at, stay in enumerate(stays_lived) if stay.start_jd <= sheet.jd < stay.end_jd)
    columns = (msg("Phase"), msg("Sign"), term("date", "From"), term("date", "To"))
    sheet.table(capital(name), columns, rows, now)
