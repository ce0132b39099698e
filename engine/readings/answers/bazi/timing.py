"""A stretch of time, two of them compared, and the luck pillars."""

import datetime as dt
from collections.abc import Sequence

from horalens.engine.ask.answer.results import OPENING
from horalens.engine.ask.query.periods import Period as Asked
from horalens.engine.bazi import labels
from horalens.engine.bazi.luck import Luck, LuckPeriod
from horalens.engine.bazi.spans import year_spans
from horalens.engine.bazi.terms import Rating
from horalens.engine.bazi.timing import rate_pillar
from horalens.engine.core.messages import Message, msg
from horalens.engine.core.words import capital, joined, long_date, lowered, month_and_year, series
from horalens.engine.readings.answers.bazi import years
from horalens.engine.readings.answers.bazi.one_year import tell_year
from horalens.engine.readings.answers.bazi.sitting import Sitting
from horalens.engine.readings.answers.bazi.years import name_of, rank, rating_of, shown
from horalens.engine.readings.bazi import Period

OUTSIDE = msg("That time is before the birth, or beyond the years that Horalens covers.")


def periods_in(sitting: Sitting, period: Asked) -> list[Period]:
    if years.is_short(period):
        return years.rated_months(sitting, period.start, period.end)
    return years.rated_years(sitting, years.years_in(period)[: years.MOST_YEARS])


def tell_annual(sitting: Sitting) -> None:
    query = sitting.query
    sitting.told.title = msg("the year by BaZi")
    if query.periods and years.is_short(query.periods[0]):
        periods = periods_in(sitting, query.periods[0])
    else:
        periods = years.rated_years(sitting, years.asked_years(sitting))
        if periods and query.focus == "months":
            whole = year_spans(sitting.chart, periods[0].span.year)
            periods = years.rated_months(sitting, whole[0].start.date(), whole[-1].end.date())
    if not periods:
        sitting.told.say(OPENING, OUTSIDE)
    elif len(periods) == 1 and periods[0].span.month is None:
        tell_year(sitting, periods[0])
    else:
        tell_stretch(sitting, periods, "overall")


def _matter(periods: Sequence[Period], score: str) -> Message:
    if score == "overall" or score not in periods[0].ratings:
        return msg("your fortunes as a whole")
    return labels.SCORES[score]


def tell_stretch(
    sitting: Sitting, periods: Sequence[Period], score: str, *, follows: bool = False
) -> None:
    """One year or month; or the best of several, and the weakest. It may follow an outlook."""
    told, matter = sitting.told, _matter(periods, score)
    best = max(periods, key=lambda each: rank(each, score))
    worst = min(periods, key=lambda each: rank(each, score))
    high, low = rating_of(best, score), rating_of(worst, score)
    if len(periods) == 1:
        past = years.is_past(sitting, best)
        says = (
            msg("By BaZi, {when} was {rating} for {matter}.")
            if past
            else msg("By BaZi, {when} is {rating} for {matter}.")
        )
    elif follows:
        says = msg("The best of those years is {when}, which is {rating}.")
    elif high.tier > 0:
        says = msg(
            "By BaZi the best time for {matter} between {first} and {last} is {when}, which is "
            "{rating}."
        )
    else:
        says = msg(
            "By BaZi no time between {first} and {last} stands out for {matter}; the best is "
            "{when}, which is {rating}."
        )
    ends = [
        month_and_year(each.span.start.date()) if each.span.month else each.span.year
        for each in (periods[0], periods[-1])
    ]
    told.say(
        OPENING,
        says.fill(
            matter=matter,
            when=name_of(best),
            rating=shown(best, score),
            first=ends[0],
            last=ends[1],
        ),
    )
    told.headline = series((name_of(best), capital(high.label)), " · ")
    if also := [p for p in periods if p is not best and rating_of(p, score).tier > 0]:
        listed = sorted(sorted(also, key=lambda each: rank(each, score))[-3:], key=periods.index)
        told.say(OPENING, msg("Also favourable: {when}.", when=joined(map(name_of, listed))))
    years.tell_reasons(sitting, "why", best, score)
    if worst is not best and low.tier < min(0, high.tier):
        said = msg(
            "The time for most care is {when}, which is {rating}.",
            when=name_of(worst),
            rating=shown(worst, score),
        )
        told.say("care", said)
        years.tell_reasons(sitting, "care", worst, score)
    if len(periods) > 1:
        years.period_table(sitting, periods, score, best)
    years.remember(sitting, best)
    years.close(sitting, [best], score)


def tell_outlook(sitting: Sitting, periods: Sequence[Period], score: str) -> None:
    """How several years stand together."""
    tiers = [rating_of(period, score).tier for period in periods]
    good, bad = sum(tier > 0 for tier in tiers), sum(tier < 0 for tier in tiers)
    if good > 2 * bad:
        says = msg("By BaZi the outlook for {matter} is favourable from {first} to {last}.")
    elif bad > 2 * good:
        says = msg(
            "By BaZi the outlook for {matter} calls for patience from {first} to {last}, with "
            "more hard years than good."
        )
    elif good:
        says = msg(
            "By BaZi the outlook for {matter} is mixed from {first} to {last}, with good years "
            "and hard ones in turn."
        )
    else:
        says = msg(
            "By BaZi the outlook for {matter} is even, with neither good years nor hard ones."
        )
    said = says.fill(
        matter=_matter(periods, score), first=periods[0].span.year, last=periods[-1].span.year
    )
    sitting.told.say(OPENING, said)


def tell_comparison(sitting: Sitting, score: str) -> None:
    """A side that covers several years or months is judged by the best of them."""
    told, asked = sitting.told, sitting.query.periods
    if asked:
        sides = [periods_in(sitting, period) for period in asked]
    else:
        sides = [years.rated_years(sitting, [year]) for year in years.asked_years(sitting)]
    if not all(sides):
        told.say(OPENING, OUTSIDE)
        return
    if len(sides) < 2:
        tell_stretch(sitting, sides[0], score)
        return
    tops = [max(side, key=lambda each: rank(each, score)) for side in sides]
    best, second, *_ = sorted(tops, key=lambda each: rank(each, score), reverse=True)
    high, low = rating_of(best, score), rating_of(second, score)
    if rank(best, score) == rank(second, score):
        says = msg(
            "By BaZi there is nothing to choose between {best} and {other} for {matter}: both are "
            "{high}."
        )
    elif high.tier == low.tier:
        says = msg(
            "By BaZi {best} is a little better than {other} for {matter}: {high} against {low}."
        )
    else:
        says = msg("By BaZi {best} is better than {other} for {matter}: {high} against {low}.")
    told.say(
        OPENING,
        says.fill(
            best=name_of(best),
            other=name_of(second),
            matter=_matter(tops, score),
            high=shown(best, score),
            low=shown(second, score),
        ),
    )
    is_level = rank(best, score) == rank(second, score)
    told.headline = msg("Level") if is_level else msg("{when} is better", when=name_of(best))
    years.tell_reasons(sitting, "better", best, score)
    years.tell_reasons(sitting, "other", second, score)
    years.period_table(sitting, tops, score, None if is_level else best)
    years.remember(sitting, best)
    years.close(sitting, tops, score)


def tell_certainty(sitting: Sitting, score: str) -> None:
    """How the other schools rate the time that the last answer chose."""
    told, reading = sitting.told, sitting.reading
    told.say(OPENING, msg("No: BaZi rates a time as easier or harder, and foretells no event."))
    chosen = years.last_chosen(sitting)
    for period in periods_in(sitting, chosen) if chosen else ():
        each = (
            msg(
                "{tier} by {school}",
                tier=rating_of(reading.period(school, period.span), score).label,
                school=lowered(labels.SCHOOLS[school]),
            )
            for school in reading.schools
        )
        told.say(
            OPENING,
            msg(
                "The schools rate {when} as {ratings}.", when=name_of(period), ratings=joined(each)
            ),
        )
        years.remember(sitting, period)
    for doubt in reading.low_confidence(sitting.school):
        told.say("doubts", doubt.fact, doubt.rule)


def tell_luck(sitting: Sitting) -> None:
    told, luck, query = sitting.told, sitting.chart.luck, sitting.query
    told.title = msg("your luck pillars")
    if not isinstance(luck, Luck):
        told.say(OPENING, luck.reason, msg("Add it to the birth details and ask again."))
        return
    # A time that spans several pillars is read from the running one, with the table for the rest.
    short = (p for p in query.periods if p.end.year - p.start.year <= luck.rule.years_each)
    asked = next(short, None)
    day = asked.start + (asked.end - asked.start) / 2 if asked else sitting.asked.on
    moment = sitting.chart.birth.noon_on(day) if asked else None
    running = luck.period_at(moment) if moment else sitting.reading.running_luck
    at = -1 if running is None else (running.age - luck.start_age.years) // luck.rule.years_each
    if running is None:
        said = msg(
            "Your luck pillars begin only on {date}, at the age of {age}.",
            date=long_date(luck.start.date()),
            age=luck.start_age.years,
        )
        told.claim(OPENING, said, *luck.steps)
    turn = "last" if query.follow_up == "sooner" else query.named.turn
    wants_next = (
        turn == "next"
        or query.follow_up == "after"
        or (query.aspect == "when" and not query.periods)
    )
    order = [at + 1, at] if wants_next else [at - 1, at] if turn == "last" else [at, at + 1]
    for place, index in enumerate(index for index in order if index >= 0):
        _tell_period(sitting, "other" if place else OPENING, luck.period(index))
    ahead = [p for p in luck.periods if p.start.date() > max(day, sitting.asked.on)]
    if good := [p for p in ahead[1 + wants_next : 3] if _rated(sitting, p).tier > 0]:
        each = (msg("{pillar} from {year}", pillar=p.pillar, year=p.start.year) for p in good)
        told.say("ahead", msg("Favourable pillars follow later: {pillars}.", pillars=joined(each)))
    rows = [
        (
            p.pillar.label,
            series((p.start.year, p.end.year), "–"),
            p.age,
            capital(_rated(sitting, p).label),
        )
        for p in luck.periods
    ]
    columns = (msg("Pillar"), msg("Years"), msg("From age"), msg("Rating"))
    told.table(msg("Luck pillars"), columns, rows, [at] * (0 <= at < len(rows)))
    sitting.doubt(f"timing.{sitting.school}.luck_pillar", f"schools.{sitting.school}.useful")


def _rated(sitting: Sitting, period: LuckPeriod) -> Rating:
    return rate_pillar(sitting.chart, sitting.gods, period.pillar)


def _tell_period(sitting: Sitting, part: str, period: LuckPeriod) -> None:
    rating, on = _rated(sitting, period), sitting.asked.on
    start, end = (_date(sitting, moment) for moment in (period.start, period.end))
    if period.end.date() <= on:
        says = msg(
            "From {start} to {end} you were in the {pillar} luck pillar, which was {tier} for you; "
            "it brought {brings}."
        )
    elif period.start.date() > on:
        says = msg(
            "The {pillar} luck pillar begins in {start}, when you are {age}, and is {tier}; "
            "it brings {brings}."
        )
    else:
        says = msg(
            "You are in the {pillar} luck pillar, from {start} to {end}, and it is {tier}; "
            "it brings {brings}."
        )
    said = says.fill(
        pillar=period.pillar,
        start=start,
        end=end,
        age=period.age,
        tier=rating.label,
        brings=sitting.reading.brings(sitting.school, period.pillar),
    )
    sitting.told.claim(part, said, *(t.step for t in rating.terms[:2]), side=rating.tier)
    god = sitting.chart.god(period.pillar.stem)
    sitting.told.say(
        part,
        msg(
            "Its stem is your {god}, whose theme is {means}.",
            god=god,
            means=sitting.meanings.gods[god],
        ),
    )


def _date(sitting: Sitting, moment: dt.datetime) -> Message:
    """With no birth time the start of luck can be two months out, so only its year is given."""
    return month_and_year(moment.date()) if sitting.chart.birth.has_time else series([moment.year])
