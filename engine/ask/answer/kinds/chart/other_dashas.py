"""The running period of a dasha system other than Vimshottari."""

from itertools import islice

from horalens.engine.ask.answer.kinds.chart.judgement import Judged, judge_graha, judge_house
from horalens.engine.ask.answer.kinds.chart.sheet import LEANS, Sheet
from horalens.engine.ask.answer.kinds.chart.telling import period_brings, period_name, weighed
from horalens.engine.ask.answer.results import CLOSING, OPENING
from horalens.engine.core.messages import Message, msg, term
from horalens.engine.core.trace import Withheld
from horalens.engine.core.words import capital, ordinal, the
from horalens.engine.core.zodiac import Graha, Sign, house_from
from horalens.engine.vedic.dashas.periods import between, running
from horalens.engine.vedic.dashas.registry import (
    DASHA_SYSTEMS,
    DASHAS,
    AnyPeriod,
    DashaSystem,
    all_mahadashas,
)

OTHER_SYSTEMS = tuple(system for system in DASHA_SYSTEMS if system != "vimshottari")


def read_other_dasha(sheet: Sheet, system: DashaSystem) -> None:
    chart, dasha = sheet.chart, DASHAS[system]
    sheet.title = msg("your {system} dasha", system=dasha.label)
    periods = all_mahadashas(chart, system)
    if isinstance(periods, Withheld) or not sheet.frame.timed:
        sheet.say(OPENING, msg("The {system} dasha needs a birth time.", system=dasha.label))
        return
    ahead = list(islice(between(periods, sheet.moment, float("inf")), dasha.cycle(chart.rulebook)))
    named = (*sheet.named.grahas, *sheet.named.signs)
    wanted = (p for p in ahead if any(p.lord is each for each in named))
    period = next(wanted, ahead[sheet.named.turn == "next" or sheet.query.follow_up == "after"])
    found, lord = _judge(sheet, period.lord), period.lord
    sheet.fields |= {"lean": found.lean, "score": found.points, "headline": LEANS[found.lean]}
    sheet.draft.steps += found.steps
    sheet.say(OPENING, _opening(sheet, system, period, found))
    for sub in running([period], sheet.moment, 2)[1:]:
        said = msg("Its sub-period is then that of {lord}, until {end}.")
        if sheet.moment == sheet.jd:
            said = msg("The running sub-period is that of {lord}, until {end}.")
        sheet.say(
            OPENING,
            said.fill(lord=_name(sheet, system, sub.lord), end=sheet.day(sub.end_jd, "period")),
        )
    if isinstance(lord, Graha):
        sheet.subject = lord
        brings = period_brings(sheet, lord, found.side, past=period.end_jd <= sheet.jd)
        sheet.say("standing", brings, weighed(sheet, the(lord), found))
    else:
        house, sheet.subject = house_from(sheet.frame.first, lord), chart.lord(lord)
        said = msg("{sign} is your {house} house, so the period turns on {matters}.")
        sheet.say(
            "standing", said.fill(sign=lord, house=ordinal(house), matters=sheet.matters([house]))
        )
        sheet.say("standing", weighed(sheet, msg("that house"), found))
    rows = (
        (
            capital(_name(sheet, system, each.lord)),
            sheet.cell(each.start_jd),
            sheet.cell(each.end_jd),
            capital(LEANS[_judge(sheet, each.lord).lean]),
        )
        for each in ahead[:6]
    )
    columns = (msg("Period"), term("date", "From"), term("date", "To"), msg("Reading"))
    sheet.table(capital(sheet.title), columns, rows, [ahead.index(period)] * (period in ahead[:6]))
    said = msg("For comparison, by Vimshottari that falls in {period}.")
    day = sheet.frame.date_of(max(sheet.moment, period.start_jd))
    sheet.say(CLOSING, said.fill(period=period_name(sheet, sheet.frame.period_on(day))))


def _judge(sheet: Sheet, lord: Graha | Sign) -> Judged:
    if isinstance(lord, Graha):
        return judge_graha(sheet.chart, lord)
    return judge_house(sheet.chart, house_from(sheet.frame.first, lord))


def _name(sheet: Sheet, system: DashaSystem, lord: Graha | Sign) -> Message:
    if not isinstance(lord, Graha):
        return lord.label
    if system != "yogini":
        return the(lord)
    yogini = sheet.chart.rulebook.dashas.yogini.lords[lord].name
    return msg("{yogini} ({graha})", yogini=yogini, graha=lord)


def _opening(sheet: Sheet, system: DashaSystem, period: AnyPeriod, found: Judged) -> Message:
    if period.end_jd <= sheet.jd:
        template = msg(
            "In the {system} dasha, the period of {lord} ran {dates}, and was a {lean} one."
        )
    elif period.start_jd > sheet.jd:
        template = msg(
            "In the {system} dasha, the period of {lord} runs {dates}, and is a {lean} one."
        )
    else:
        template = msg(
            "In the {system} dasha you are in the period of {lord}, {dates}, a {lean} one."
        )
    name = _name(sheet, system, period.lord)
    sheet.span(capital(name), period.start_jd, period.end_jd)
    return template.fill(
        system=DASHAS[system].label,
        lord=name,
        dates=sheet.dates(period.start_jd, period.end_jd, "period"),
        lean=LEANS[found.lean],
    )
