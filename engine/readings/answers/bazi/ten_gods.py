"""Where the ten gods stand in a chart, and when they come."""

from collections.abc import Sequence

from horalens.engine.ask.answer.results import OPENING
from horalens.engine.bazi import labels
from horalens.engine.bazi.pillars import year_pillar
from horalens.engine.core.ganzhi import GODS, GROUPS, God
from horalens.engine.core.messages import msg
from horalens.engine.core.words import capital, joined, lowered
from horalens.engine.readings.answers.bazi.natal import pillar_table
from horalens.engine.readings.answers.bazi.sitting import Sitting, pillars_named
from horalens.engine.readings.answers.bazi.years import coming_year

_STEMS_COME_ROUND = 10
# By whether it shows in a stem, and whether a branch hides it.
_SEATED = {
    (True, True): msg("{what} shows in {shown}, and has a root in {hidden}."),
    (True, False): msg("{what} shows in {shown}, with no root of its own in the branches."),
    (False, True): msg("{what} is in no stem, but lies hidden in {hidden}."),
    (False, False): msg(
        "{what} is absent from your pillars, so it acts only when a year or a luck pillar brings "
        "it."
    ),
}


def tell_ten_gods(sitting: Sitting) -> None:
    told, chart = sitting.told, sitting.chart
    told.title = msg("your ten gods")
    gods = sitting.named_gods()
    if "spouse_star" in sitting.terms:
        gods = [*_spouse_stars(sitting), *gods]
    for god in dict.fromkeys(gods):
        part = OPENING if god.group is gods[0].group else god.id
        tell_seats(sitting, part, msg("your {god}", god=god), [god])
        element = chart.element(god.group)
        told.say(
            part,
            msg(
                "It stands for {means}; its element is {element}, which for you is {relation}.",
                means=sitting.meanings.gods[god],
                element=lowered(element),
                relation=labels.RELATIONS[sitting.gods.relations[element]],
            ),
        )
        twin = GODS[god ^ 1]
        if twin not in gods and not any(sitting.seats([god])) and any(sitting.seats([twin])):
            told.say(part, msg("You do have its twin of the same element, {god}.", god=twin))
        if sitting.query.aspect == "when" or not sitting.seats([god])[0]:
            (year,) = years_bringing(sitting, [god], coming_year(sitting))
            told.say(part, msg("The next year whose stem brings it is {year}.", year=year))
    if not gods:
        _tell_all(sitting)
    pillar_table(sitting)
    sitting.doubt("pillars.day", "pillars.hour", "pillars.month")


def _spouse_stars(sitting: Sitting) -> Sequence[God]:
    stars, sex = sitting.chart.rules.relationships.spouse_stars, sitting.chart.birth.sex
    if sex:
        sitting.told.say(OPENING, msg("Your spouse star is {gods}.", gods=joined(stars[sex])))
        return stars[sex]
    said = msg(
        "The spouse star is {male} for a man and {female} for a woman, and the birth does not "
        "give the sex.",
        male=joined(stars["male"]),
        female=joined(stars["female"]),
    )
    sitting.told.say(OPENING, said)
    return [*stars["male"], *stars["female"]]


def tell_seats(sitting: Sitting, part: str, what: str, gods: Sequence[God]) -> None:
    shown, hidden = sitting.seats(gods)
    said = _SEATED[bool(shown), bool(hidden)].fill(
        what=capital(what), shown=pillars_named(shown), hidden=pillars_named(hidden)
    )
    rule = msg(
        "A stem's god is its relation to the day master, {stem}.", stem=sitting.chart.day_master
    )
    sitting.told.claim(part, said, sitting.chart.rules.hidden_stems.step(said, rule))


def years_bringing(sitting: Sitting, gods: Sequence[God], first: int) -> list[int]:
    years = range(first, first + _STEMS_COME_ROUND)
    return [year for year in years if sitting.chart.god(year_pillar(year).stem) in gods]


def _tell_all(sitting: Sitting) -> None:
    told, chart, meanings = sitting.told, sitting.chart, sitting.meanings
    shown = list(dict.fromkeys(map(chart.god, chart.visible_stems)))
    hidden = [god for god in GODS if god not in shown and sitting.seats([god])[1]]
    absent = [god for god in GODS if god not in shown and god not in hidden]
    group = max(GROUPS, key=lambda each: chart.share(chart.element(each)))
    told.say(
        OPENING,
        msg(
            "The {group} gods weigh most in your chart, so its main theme is {means}.",
            group=lowered(group),
            means=meanings.groups[group],
        ),
    )
    said = msg("The gods that show in your stems are {gods}.", gods=joined(shown))
    rule = msg("A stem's god is its relation to the day master, {stem}.", stem=chart.day_master)
    told.claim(OPENING, said, chart.rules.hidden_stems.step(said, rule))
    told.say(
        OPENING,
        msg("The branches also hide {gods}.", gods=joined(hidden)) if hidden else None,
        msg("The chart lacks {gods}.", gods=joined(absent)) if absent else None,
    )
    for god in shown:
        said = msg("{god} stands for {means}.", god=god, means=meanings.gods[god])
        fact = msg("It is in {pillars}.", pillars=pillars_named(sitting.seats([god])[0]))
        told.claim("meaning", said, meanings.step(fact, said))
    seated = chart.god(chart.main_stem(chart.pillars.day.branch))
    told.say(
        "meaning",
        msg("On your day branch, the spouse palace, sits {god}.", god=seated),
    )
