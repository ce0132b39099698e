"""The moving sky as a whole: a day, a week, a month, or the slow grahas of the present."""

import datetime as dt
from collections.abc import Sequence
from functools import partial
from itertools import takewhile

from horalens.engine.ask.answer.kinds.chart.judgement import Judged, Reason, judged
from horalens.engine.ask.answer.kinds.chart.period_judgement import judge_period
from horalens.engine.ask.answer.kinds.chart.sheet import LEANS, Sheet
from horalens.engine.ask.answer.kinds.chart.telling import period_with_dates
from horalens.engine.ask.answer.kinds.chart.transit_judgement import (
    judge_transit,
    passes,
    passing,
    stay_at,
    stays_from,
)
from horalens.engine.ask.answer.kinds.chart.transits import (
    passage_brings,
    passage_words,
    read_passage,
    read_passages,
    read_stations,
    transit_place,
)
from horalens.engine.ask.answer.results import OPENING
from horalens.engine.core.messages import Message, msg, term
from horalens.engine.core.words import capital, date_range, joined, ordinal, the
from horalens.engine.core.zodiac import (
    GRAHAS,
    KETU,
    MOON,
    SATURN,
    Graha,
    Sign,
    house_from,
    nakshatra_of,
)
from horalens.engine.sky.positions import longitude_at
from horalens.engine.vedic.chart import Chart
from horalens.engine.vedic.labels import TARAS

_DAY_DAYS, _WEEK_DAYS, _MONTH_DAYS = 2, 14, 62
_CHANDRASHTAMA = 8


def read_transit(sheet: Sheet) -> None:
    if "retrograde" in sheet.named.states:
        read_stations(sheet)
    elif sheet.asks("saturn_return"):
        read_passage(sheet, SATURN, sheet.chart.signs[SATURN], alone=True)
    elif sheet.grahas and not (sheet.grahas == [MOON] and sheet.query.periods):
        read_passages(sheet, sheet.grahas)
    else:
        _read_sky(sheet)
    sheet.counted_from_moon()


def judge_sky(chart: Chart, grahas: Sequence[Graha], jd: float) -> Judged:
    reasons = [Reason(the(g), judge_transit(chart, g, jd).points / len(grahas)) for g in grahas]
    if grahas == (MOON,) and chart.lagna is not None:
        tara, rules = _tara(chart, jd), chart.rulebook.parts.transits
        points = rules.tara * (-1 if tara in rules.hard_taras else tara != 1)
        reasons.append(Reason(msg("{tara} tara", tara=TARAS[tara - 1]), points))
    return judged(chart, chart.rulebook.parts.transits, reasons)


def _tara(chart: Chart, jd: float) -> int:
    star = nakshatra_of(longitude_at(jd, MOON, chart.rulebook.profile))
    return (star - nakshatra_of(chart.longitudes[MOON])) % 9 + 1


def _read_sky(sheet: Sheet) -> None:
    rules, first = sheet.rules.transits, sheet.frame.date_of(sheet.moment)
    last = max(first, sheet.query.periods[0].end) if sheet.query.periods else None
    if last is None and sheet.asks("chandra_bala", "tara_bala"):
        last = first
    days = (last - first).days if last else _MONTH_DAYS
    movers = tuple(graha for graha in rules.slow if graha is not KETU)
    if days < _MONTH_DAYS:
        quick = tuple(graha for graha in GRAHAS if graha not in (*rules.slow, MOON))
        movers = (MOON,) if days < _DAY_DAYS else quick + movers * (days > _WEEK_DAYS)
    jd = sheet.moment + (days // 2 if last else 0)
    sheet.title, judge = msg("your transits"), partial(judge_sky, grahas=movers, jd=jd)
    found = sheet.conclude(LEANS[judge(sheet.chart).lean], judge)
    sheet.say(OPENING, _opening(sheet, first, last, found))
    each = {graha: judge_transit(sheet.chart, graha, jd) for graha in movers}
    sheet.subject = min(each, key=lambda graha: each[graha].points)
    if movers == (MOON,):
        _tell_day(sheet, jd)
        return
    sheet.say("movers", *(_of_mover(sheet, g, jd, each[g]) for g in _chief(sheet, each, jd)))
    if last and _DAY_DAYS <= days < _MONTH_DAYS:
        sheet.say("timing", *_moon_days(sheet, first, last))
    if sheet.frame.timed:
        period = sheet.frame.period_on(sheet.frame.date_of(jd))
        said = msg("The background to all this is {period}, a {lean} one.")
        lean = LEANS[judge_period(sheet.chart, period.lords).lean]
        sheet.say("timing", said.fill(period=period_with_dates(sheet, period), lean=lean))
    if days >= _WEEK_DAYS:
        _table(sheet, jd)


def _opening(sheet: Sheet, first: dt.date, last: dt.date | None, found: Judged) -> Message:
    lean = LEANS[found.lean]
    if last is None:
        return msg("Taken together, the slow transits are {lean} for you at present.", lean=lean)
    for day in (first, last):
        sheet.draft.day(day, "asked")
    if last < sheet.asked.on:
        template = msg("By the transits, {days} was a {lean} time for you.")
    elif first == last:
        template = msg("By the Moon's transit, {days} is a {lean} day for you.")
    else:
        template = msg("By the transits, {days} is a {lean} stretch for you.")
    return template.fill(days=date_range(first, last), lean=lean)


def _chief(sheet: Sheet, movers: dict[Graha, Judged], jd: float) -> list[Graha]:
    """The two that help most and the two that hinder most, with the weightiest for each sign."""
    by_sign: dict[Sign, Graha] = {}
    for graha in sorted(movers, key=lambda graha: -abs(movers[graha].points)):
        by_sign.setdefault(stay_at(sheet.chart, graha, jd).sign, graha)
    ranked = sorted(by_sign.values(), key=lambda graha: -movers[graha].points)
    good = [graha for graha in ranked if movers[graha].side > 0][:2]
    hard = [graha for graha in ranked if movers[graha].side < 0][-2:]
    return [*good, *hard] if len(ranked) > 3 and good + hard else ranked


def _of_mover(sheet: Sheet, graha: Graha, jd: float, found: Judged) -> Message:
    stay = stay_at(sheet.chart, graha, jd)
    dates = msg("until {end}", end=sheet.day(stay.end_jd, "ingress", graha))
    if stay.start_jd > sheet.moment:
        dates = sheet.dates(stay.start_jd, stay.end_jd, "ingress", graha)
    said = (
        msg("{graha} is in the {house} from your Moon {dates}, and points only mildly to {words}."),
        msg("{graha} is in the {house} from your Moon {dates}, and favours {words}."),
        msg("{graha} is in the {house} from your Moon {dates}, so allow for {words}."),
    )[found.side].fill(
        graha=the(graha),
        house=ordinal(house_from(sheet.chart.signs[MOON], stay.sign)),
        dates=dates,
        words=passage_words(sheet, graha, stay.sign, found),
    )
    sheet.passing(graha, jd)
    facts = [passing(sheet.chart, graha, stay.sign)]
    return sheet.draft.claim(said, sheet.rules.transits, facts, found.side)


def _tell_day(sheet: Sheet, jd: float) -> None:
    chart, stay = sheet.chart, stay_at(sheet.chart, MOON, jd)
    said = msg(
        "The Moon is in {place}, until {end}.",
        place=transit_place(sheet, MOON, jd),
        end=sheet.day(stay.end_jd, "ingress", MOON),
    )
    sheet.say(OPENING, said)
    if house_from(chart.signs[MOON], stay.sign) == _CHANDRASHTAMA:
        sheet.say(
            OPENING, msg("That is your chandrashtama, better kept for routine than for beginnings.")
        )
    elif sheet.asks("chandra_bala"):
        eighth = passes(chart, MOON, chart.signs[MOON].step(_CHANDRASHTAMA - 1), jd)[0]
        dates = sheet.dates(eighth.start_jd, eighth.end_jd, "ingress", MOON)
        sheet.say(OPENING, msg("It is not your chandrashtama; the next runs {dates}.", dates=dates))
    sheet.say("movers", passage_brings(sheet, MOON, stay.sign, judge_transit(chart, MOON, jd)))
    if sheet.frame.timed and (tara := _tara(chart, jd)) != 1:
        said = msg("The day's star, {star}, is your {tara} tara, which is a help.")
        if tara in sheet.rules.transits.hard_taras:
            said = msg("The day's star, {star}, is your {tara} tara, which asks for some care.")
        star = nakshatra_of(longitude_at(jd, MOON, chart.rulebook.profile))
        sheet.say("movers", said.fill(star=star, tara=TARAS[tara - 1]))


def _moon_days(sheet: Sheet, first: dt.date, last: dt.date) -> list[Message]:
    """The best days are the Moon's, by its house and its star. Days are read at noon."""
    chart, days = sheet.chart, [first + dt.timedelta(n) for n in range((last - first).days + 1)]
    points = {day: judge_sky(chart, (MOON,), chart.jd_on(day)) for day in days}
    good = sorted((d for d in days if points[d].side > 0), key=lambda d: -points[d].points)[:3]
    said = []
    if good:
        names = joined(sheet.draft.day(day, "asked") for day in sorted(good))
        said.append(msg("By the Moon, the best days are {days}.", days=names))
    end = chart.jd_on(last)
    for stay in takewhile(lambda s: s.start_jd < end, stays_from(chart, MOON, sheet.moment)):
        if house_from(chart.signs[MOON], stay.sign) == _CHANDRASHTAMA:
            dates = sheet.dates(stay.start_jd, stay.end_jd, "ingress", MOON)
            said.append(msg("Keep to routine {dates}, which is your chandrashtama.", dates=dates))
    return said


def _table(sheet: Sheet, jd: float) -> None:
    chart, rows = sheet.chart, []
    for graha in GRAHAS:
        stay = stay_at(chart, graha, jd)
        house = passing(chart, graha, stay.sign).house
        moon = ordinal(house_from(chart.signs[MOON], stay.sign))
        lean = capital(LEANS[judge_transit(chart, graha, jd).lean])
        rows.append(
            (
                graha.label,
                stay.sign.label,
                moon,
                house and ordinal(house),
                sheet.cell(stay.end_jd),
                lean,
            )
        )
    columns = (
        msg("Graha"),
        msg("Sign"),
        msg("From the Moon"),
        msg("From the lagna"),
        term("date", "Until"),
    )
    title = msg("The sky on {day}", day=sheet.cell(jd))
    sheet.table(title, (*columns, msg("Reading")), rows)
