"""The chart as a whole: what stands out in it, and the time that it has reached."""

from horalens.engine.ask.answer.judging.standing import standing
from horalens.engine.ask.answer.kinds.chart.grahas import STANDINGS
from horalens.engine.ask.answer.kinds.chart.judgement import judge_graha, judge_house
from horalens.engine.ask.answer.kinds.chart.period_judgement import judge_period
from horalens.engine.ask.answer.kinds.chart.sheet import LEANS, Sheet
from horalens.engine.ask.answer.kinds.chart.telling import period_with_dates, seated
from horalens.engine.ask.answer.kinds.chart.transit_judgement import stay_at
from horalens.engine.ask.answer.kinds.chart.yogas import described, good_yogas
from horalens.engine.ask.answer.results import OPENING
from horalens.engine.ask.answer.writing.factors import placement
from horalens.engine.canon.facts import Fact
from horalens.engine.core.facts import LAGNA
from horalens.engine.core.messages import Message, msg
from horalens.engine.core.words import capital, ordinal, position, the
from horalens.engine.core.zodiac import GRAHAS, MOON, SATURN, Graha, house_from, nakshatra_of
from horalens.engine.vedic.sade_sati import PHASE_LABELS


def read_overview(sheet: Sheet) -> None:
    chart, frame = sheet.chart, sheet.frame
    grahas = sorted(GRAHAS, key=lambda graha: -judge_graha(chart, graha).points)
    houses = sorted(range(1, 13), key=lambda house: -judge_house(chart, house).points)
    sound = [house for house in houses if house not in frame.rules.condition.hard_houses]
    sheet.subject = grahas[-1]
    sheet.draft.note(frame.seat(MOON), *[Fact(LAGNA, "placed", frame.first, house=1)] * frame.timed)
    opening = (
        msg(
            "You have {lagna} rising and the Moon in {moon}. The chart is strongest for {best}, "
            "and asks most of you in {worst}."
        )
        if frame.timed
        else msg(
            "Your Moon is in {moon}. Read from it, the chart is strongest for {best}, and asks "
            "most of you in {worst}."
        )
    )
    if sheet.query.aspect == "whether":
        sheet.say(OPENING, msg("Like most charts, yours has real strengths and a few weak places."))
    best, worst = sheet.matters(sound[:2]), sheet.matters(sound[-1:])
    sheet.say(
        OPENING, opening.fill(lagna=frame.first, moon=chart.signs[MOON], best=best, worst=worst)
    )
    if frame.timed:
        lord = frame.lord(1)
        said = msg(
            "{sign} rising makes you {nature}.",
            sign=frame.first,
            nature=sheet.rules.meanings.signs[frame.first],
        )
        sheet.say("nature", said)
        if lord not in (grahas[0], grahas[-1]):
            sheet.say("nature", *_of_graha(sheet, lord, msg("Its lord, {graha}, is {place}.")))
    sheet.say("best", *_of_graha(sheet, grahas[0], msg("Your best graha is {graha}, {place}.")))
    said = msg("The one that needs most support is {graha}, {place}.")
    sheet.say("least", *_of_graha(sheet, grahas[-1], said))
    sheet.say("yogas", *(described(sheet, yoga.finding) for yoga in good_yogas(sheet)[:1]))
    sheet.say("timing", *_present(sheet))
    _table(sheet)
    sheet.counted_from_moon()


def _of_graha(sheet: Sheet, graha: Graha, template: Message) -> list[Message]:
    where = placement(sheet.draft, standing(sheet.frame, graha))
    side = judge_graha(sheet.chart, graha).side
    return [template.fill(graha=the(graha), place=where), seated(sheet, graha, side)]


def _present(sheet: Sheet) -> list[Message]:
    chart, said = sheet.chart, []
    if sheet.frame.timed:
        period = sheet.frame.period_on(sheet.asked.on)
        lean = LEANS[judge_period(chart, period.lords).lean]
        now = msg("You are in {period}, a {lean} one.")
        said.append(now.fill(period=period_with_dates(sheet, period), lean=lean))
    sign = stay_at(chart, SATURN, sheet.jd).sign
    if phase := chart.rulebook.transits.sade_sati.phases.get(house_from(chart.signs[MOON], sign)):
        sheet.passing(SATURN, sheet.jd)
        said.append(msg("Sade Sati is in its {phase} phase.", phase=PHASE_LABELS[phase]))
    return said


def _table(sheet: Sheet) -> None:
    chart = sheet.chart
    rows = (
        (
            graha.label,
            position(chart.longitudes[graha]),
            ordinal(sheet.frame.house_of(graha)),
            nakshatra_of(chart.longitudes[graha]).label,
            capital(STANDINGS[judge_graha(chart, graha).lean]),
        )
        for graha in GRAHAS
    )
    columns = (msg("Graha"), msg("Position"), msg("House"), msg("Nakshatra"), msg("Reading"))
    sheet.table(msg("Your grahas"), columns, rows)
