"""One year as a whole, and how it stands to Tai Sui."""

from horalens.engine.ask.answer.judging.record import Record
from horalens.engine.ask.answer.results import CLOSING, OPENING
from horalens.engine.bazi import labels
from horalens.engine.bazi.domains import DOMAINS
from horalens.engine.bazi.interactions import Offence, tai_sui
from horalens.engine.bazi.pillars import year_pillar
from horalens.engine.bazi.spans import Span, year_spans
from horalens.engine.core.messages import Message, msg
from horalens.engine.core.words import capital, long_date, series
from horalens.engine.readings.answers.bazi.sitting import Sitting
from horalens.engine.readings.answers.bazi.years import (
    close,
    is_past,
    period_table,
    rank,
    rating_of,
    remember,
    shown,
    tell_domain_terms,
    tell_reasons,
)
from horalens.engine.readings.bazi import Period

_OFFENCES: dict[Offence, Message] = {
    "same": msg("is your own animal"),
    "clash": msg("clashes with your {animal}"),
    "punishment": msg("forms a punishment with your {animal}"),
    "harm": msg("harms your {animal}"),
    "break": msg("breaks your {animal}"),
}


def tell_tai_sui(sitting: Sitting, part: str, span: Span, *, asked: bool = False) -> None:
    """Unless it was `asked`, only a year that offends is told."""
    own, branch = sitting.chart.pillars.year.branch, span.annual.branch
    offences = tai_sui(sitting.chart, branch)
    values = {"year": span.year, "visitor": sitting.animal(branch), "animal": sitting.animal(own)}
    rule = sitting.extras.interactions.tai_sui
    states = msg(
        "A year offends Tai Sui when its branch repeats, clashes with, punishes, harms or breaks "
        "the birth year's."
    )
    if offences:
        how = _OFFENCES[offences[0]].fill(**values)
        said = msg(
            "{year} is a year of offending Tai Sui for you, as its {visitor} {how}.",
            how=how,
            **values,
        )
        sitting.told.claim(part, said, rule.step(said, states), side=-1)
        sitting.told.say(
            part,
            msg(
                "Custom takes that as a year of change that calls for some care, and not as "
                "misfortune."
            ),
        )
    elif asked:
        said = msg(
            "No, you do not offend Tai Sui in {year}: its {visitor} has no quarrel with your "
            "{animal}.",
            **values,
        )
        sitting.told.claim(part, said, rule.step(said, states), side=1)
    if asked and not offences:
        later = range(span.year + 1, span.year + 13)
        again = next(y for y in later if tai_sui(sitting.chart, year_pillar(y).branch))
        sitting.told.say(part, msg("The next year that offends it is {year}.", year=again))


def _tell_rating(sitting: Sitting, period: Period) -> None:
    """A year whose tier turns with the luck pillar is told as its two parts."""
    span, past = period.span, is_past(sitting, period)
    parts = [
        sitting.reading.period(sitting.school, s) for s in year_spans(sitting.chart, span.year)
    ]
    before, after = (rating_of(each, "overall").label for each in (parts[0], parts[-1]))
    if before != after:
        says = (
            msg(
                "By BaZi {year}, the year of the {name}, was {before} for you from {start}, and "
                "{after} once the luck pillar changed on {turn}."
            )
            if past
            else msg(
                "By BaZi {year}, the year of the {name}, is {before} for you from {start}, and "
                "{after} once the luck pillar changes on {turn}."
            )
        )
    elif past:
        says = msg(
            "By BaZi {year}, the year of the {name}, was {rating} for you; it ran from {start} to "
            "{end}."
        )
    else:
        says = msg(
            "By BaZi {year}, the year of the {name}, is {rating} for you; it runs from {start} to "
            "{end}."
        )
    said = says.fill(
        year=span.year,
        name=sitting.year_name(span.annual),
        rating=shown(period, "overall"),
        before=before,
        after=after,
        start=long_date(parts[0].span.start.date()),
        turn=long_date(parts[-1].span.start.date()),
        end=long_date(parts[-1].span.end.date()),
    )
    sitting.told.say(OPENING, said)
    tiers = before if before == after else msg("{before}, then {after}", before=before, after=after)
    sitting.told.headline = series((span.year, capital(tiers)), " · ")


def tell_year(sitting: Sitting, period: Period) -> None:
    told, span, rating = sitting.told, period.span, rating_of(period, "overall")
    _tell_rating(sitting, period)
    tell_reasons(sitting, "why", period, "overall")
    god = sitting.chart.god(span.annual.stem)
    told.say(
        "why",
        msg(
            "The year's stem is your {god}, whose theme is {means}.",
            god=god,
            means=sitting.meanings.gods[god],
        ),
    )
    if "overall" in period.ratings:
        _tell_domains(sitting, period)
    tell_tai_sui(sitting, "tai sui", span)
    second = sitting.reading.period("climate", span)
    if rating_of(second, "overall").tier * rating.tier < 0:
        told.say(
            CLOSING,
            msg(
                "The climate school, which goes by the season of birth, disagrees: it rates the "
                "year {rating}.",
                rating=shown(second, "overall"),
            ),
        )
    period_table(sitting, [period], "overall", None)
    remember(sitting, period)
    close(sitting, [period], "overall")


def _tell_domains(sitting: Sitting, period: Period) -> None:
    if Record.of(sitting.asked.chart, period.span.end.date()).minor:
        return
    ranked = sorted(DOMAINS, key=lambda domain: rank(period, domain))
    best, worst = period.ratings[ranked[-1]], period.ratings[ranked[0]]
    if best.tier == worst.tier:
        said = msg(
            "Career, wealth, relationships and health are all rated {tier}.", tier=best.label
        )
        sitting.told.say("domains", said)
        return
    said = msg(
        "Of the four areas the best is {best} ({high}), and the least favoured is {worst} ({low}).",
        best=labels.SCORES[ranked[-1]],
        high=best.label,
        worst=labels.SCORES[ranked[0]],
        low=worst.label,
    )
    sitting.told.say("domains", said)
    if best.tier > 0:
        tell_domain_terms(sitting, "domains", best, ranked[-1])
    if worst.tier < 0:
        tell_domain_terms(sitting, "domains", worst, ranked[0])
