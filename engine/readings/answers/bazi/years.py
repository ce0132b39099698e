"""Years and months, each as the BaZi page rates it."""

import datetime as dt
from collections.abc import Sequence
from fractions import Fraction
from functools import partial

from horalens.engine.ask.answer.results import CLOSING, Dated
from horalens.engine.ask.query.periods import Period as Asked
from horalens.engine.bazi import labels
from horalens.engine.bazi.domains import DOMAINS
from horalens.engine.bazi.pillars import year_pillar
from horalens.engine.bazi.spans import Span, month_spans, year_spans
from horalens.engine.bazi.terms import Rating, Term
from horalens.engine.core.birth import FIRST_YEAR, LAST_YEAR
from horalens.engine.core.ganzhi import Branch, Pillar
from horalens.engine.core.messages import Message, msg
from horalens.engine.core.words import capital, date_range, joined, series
from horalens.engine.readings.answers.bazi.sitting import Sitting
from horalens.engine.readings.bazi import Period

MOST_YEARS = 12
_SHORTEST_YEAR = dt.timedelta(days=300)
# With less of the year than this left, "the year" means the one that is coming.
_YEAR_ENDING = dt.timedelta(days=75)
_MIDDLE_OF_YEAR = (8, 6)
_NO_ADVICE = msg("It is not medical or financial advice.")
# By the domain, and whether its own terms are for it.
_DOMAIN_CAUSES = {
    ("career", True): msg("Career gains from its own stars. {fact}"),
    ("career", False): msg("Career needs care. {fact}"),
    ("wealth", True): msg(
        "Money gains, as that time brings your wealth star, with few rivals for it."
    ),
    ("wealth", False): msg("Money needs care, as that time brings rivals for your wealth."),
    ("relationships", True): msg("Relationships gain through the spouse star or palace. {fact}"),
    ("relationships", False): msg(
        "Relationships need care, as the spouse palace is disturbed. {fact}"
    ),
    ("health", True): msg("Health gains, as these pillars even out the balance of your elements."),
    ("health", False): msg(
        "Health needs more care, as these pillars add to the imbalance of your elements."
    ),
}
NO_SEX = msg(
    "Luck pillars depend on the person's sex, which the birth does not give, so each pillar of "
    "time is rated alone, and career, wealth, relationships and health are not told apart."
)


def coming_year(sitting: Sitting) -> int:
    span = sitting.reading.span
    assert isinstance(span, Span), "an answer is never read before the birth"
    last = year_spans(sitting.chart, span.year)[-1]
    return span.year + (last.end.date() - sitting.asked.on < _YEAR_ENDING)


def asked_years(sitting: Sitting) -> list[int]:
    """Those of the periods asked about, or of an animal that is named, or else the coming one."""
    if years := [year for period in sitting.query.periods for year in years_in(period)]:
        return list(dict.fromkeys(years))[:MOST_YEARS]
    first = coming_year(sitting)
    if sitting.query.kind in ("annual", "compare") and (named := sitting.named("animal", Branch)):
        own = [sitting.chart.pillars.year.branch] * (sitting.query.kind == "annual")
        near = range(first - 1, first + 11)
        if years := [y for y in near if (b := year_pillar(y).branch) in named and b not in own]:
            return years
    return [first]


def years_in(period: Asked) -> list[int]:
    """The years whose middle a period holds, or else the one that holds the period's middle."""
    middle = period.start + (period.end - period.start) / 2
    years = range(period.start.year, period.end.year + 1)
    held = [y for y in years if period.start <= dt.date(y, *_MIDDLE_OF_YEAR) <= period.end]
    return held or [middle.year - ((middle.month, middle.day) < (2, 4))]


def is_short(period: Asked) -> bool:
    return period.end - period.start < _SHORTEST_YEAR


def main_span(sitting: Sitting, year: int) -> Span | None:
    """Where luck changes in a year: the part that is running, or else the longer part."""
    if not FIRST_YEAR <= year < LAST_YEAR:
        return None
    spans, running = year_spans(sitting.chart, year), sitting.reading.span
    if isinstance(running, Span) and running in spans:
        return running
    return max(spans, key=lambda span: span.end - span.start, default=None)


def rated_years(sitting: Sitting, years: Sequence[int]) -> list[Period]:
    spans = (main_span(sitting, year) for year in years)
    return [sitting.reading.period(sitting.school, span) for span in spans if span]


def rated_months(sitting: Sitting, start: dt.date, end: dt.date) -> list[Period]:
    """The solar months whose middle is in a stretch, or else the one that holds its middle."""
    years = range(max(start.year - 1, FIRST_YEAR), min(end.year, start.year + 1, LAST_YEAR - 1) + 1)
    spans = [span for year in years for span in month_spans(sitting.chart, year)]
    middle = start + (end - start) / 2
    chosen = [s for s in spans if start <= (s.start + (s.end - s.start) / 2).date() <= end]
    chosen = chosen or [s for s in spans if s.start.date() <= middle < s.end.date()]
    return [sitting.reading.period(sitting.school, span) for span in chosen]


def rating_of(period: Period, score: str) -> Rating:
    return period.ratings.get(score) or period.ratings["alone"]


def rank(period: Period, score: str) -> tuple[int, Fraction]:
    rating = rating_of(period, score)
    return rating.tier, rating.score


def shown(period: Period, score: str) -> Message:
    return rating_of(period, score).label


def name_of(period: Period) -> Message:
    span = period.span
    return date_range(span.start.date(), span.end.date()) if span.month else series([span.year])


def period_table(
    sitting: Sitting, periods: Sequence[Period], score: str, marked: Period | None
) -> None:
    """One score of each period, or all of them if `score` is the overall one."""
    rated = periods[0].ratings
    scores = list(rated) if score == "overall" or score not in rated else [score, "overall"]
    rows = [
        (
            name_of(each),
            (each.span.month or each.span.annual).label,
            *(capital(shown(each, s)) for s in scores),
        )
        for each in periods
    ]
    columns = (msg("When"), msg("Pillar"), *(capital(labels.SCORES[s]) for s in scores))
    marks = [at for at, each in enumerate(periods) if each is marked]
    sitting.told.table(msg("At a glance"), columns, rows, marks)


def close(sitting: Sitting, periods: Sequence[Period], score: str) -> None:
    """What any rating of time rests on."""
    told = sitting.told
    told.disclaimers += [_NO_ADVICE] * (score in ("wealth", "health"))
    if "alone" in periods[0].ratings:
        told.say(CLOSING, NO_SEX)
    sitting.doubt()
    if doubtful := [name_of(each) for each in periods if each.provisional & {score, "alone"}]:
        said = msg(
            "The rating of {when} would differ at some of the times at which you may have been "
            "born.",
            when=joined(doubtful),
        )
        told.say(CLOSING, said)
    if any(each.span == sitting.reading.span for each in periods) and score == "overall":
        told.holds.append(sitting.reading.hold(sitting.school))


def remember(sitting: Sitting, period: Period) -> None:
    """The time that the answer chose, which a follow-up starts from."""
    sitting.told.dates += (
        Dated(end.date(), "window") for end in (period.span.start, period.span.end)
    )


def last_chosen(sitting: Sitting) -> Asked | None:
    dates = [
        each.date
        for reading in sitting.asked.earlier[-1:]
        for each in reading.dates
        if reading.query and reading.query.system == "bazi"
    ]
    return Asked(dates[0], dates[-1], "") if dates else None


def is_past(sitting: Sitting, period: Period) -> bool:
    return period.span.end.date() <= sitting.asked.on


def tell_reasons(sitting: Sitting, part: str, period: Period, score: str) -> None:
    """What tells most for or against a domain, and what the pillars bring."""
    told, span, overall = sitting.told, period.span, rating_of(period, "overall")
    past, brings = is_past(sitting, period), partial(sitting.reading.brings, sitting.school)
    pillar = span.month or span.annual
    if span.month:
        says = (
            msg("The month {pillar} brought {brings}.")
            if past
            else msg("The month {pillar} brings {brings}.")
        )
    else:
        says = (
            msg("In {year} the annual pillar {pillar} brought {brings}.")
            if past
            else msg("In {year} the annual pillar {pillar} brings {brings}.")
        )
    said = says.fill(year=span.year, pillar=pillar, brings=brings(pillar))
    steps = (term.step for term in overall.terms if term.points is not None)
    if score in DOMAINS and score in period.ratings:
        tell_domain_terms(sitting, part, period.ratings[score], score)
        said = msg("For life at large, the pillar of {when}, {pillar}, carries {brings}.")
        said = said.fill(when=name_of(period), pillar=pillar, brings=brings(pillar))
    told.claim(part, said, *steps, side=overall.tier)
    if isinstance(span.luck, Pillar) and not span.month:
        # An answer says no sentence twice, so a luck pillar is told once.
        told.say(
            part,
            msg(
                "Behind it stands the ten-year luck pillar {luck}, with {brings}.",
                luck=span.luck,
                brings=brings(span.luck),
            ),
        )
    for flag in period.flags:
        if flag.kind in ("clash", "combination"):
            moves = (
                msg("{fact} That makes it less settled.")
                if flag.kind == "clash"
                else msg("{fact} That makes it smoother.")
            )
            told.claim(
                part, moves.fill(fact=flag.term.step.fact), flag.term.step, side=overall.shift
            )


def tell_domain_terms(sitting: Sitting, part: str, rating: Rating, domain: str) -> None:
    """The weightiest of a domain's own terms, on the side that prevails."""
    rule, side = getattr(sitting.chart.rules, domain), rating.tier or rating.score
    own = [term for term in rating.terms if term.rule is rule and _points(term) * side > 0]
    if not own:
        return
    term = max(own, key=lambda each: abs(_points(each)))
    said = _DOMAIN_CAUSES[domain, side > 0]
    if domain in ("career", "relationships"):
        said = said.fill(fact=term.words()[0])
    sitting.told.claim(part, said, term.step, side=1 if side > 0 else -1)


def _points(term: Term) -> Fraction:
    return term.points or Fraction()
