"""The pillars, the day master, the elements and the animal."""

from horalens.engine.ask.answer.results import CLOSING, OPENING
from horalens.engine.bazi import labels
from horalens.engine.bazi.labels import listed
from horalens.engine.bazi.spans import birth_year, year_bounds
from horalens.engine.bazi.terms import share_text
from horalens.engine.bazi.working import chart_steps, strength_doubts
from horalens.engine.core.ganzhi import ELEMENTS, GROUPS, Branch, Element, Stem
from horalens.engine.core.messages import Message, msg
from horalens.engine.core.trace import Step
from horalens.engine.core.words import capital, joined, long_date, lowered, series
from horalens.engine.readings.answers.bazi.sitting import PALACES, Sitting, pillars_named

_SEASONS = (
    msg("It was born in season, in the {month} month, when {element} itself rules."),
    msg("It was born out of season, in the {month} month, whose {element} drains it."),
    msg(
        "It was born out of season, in the {month} month, whose {element} it must work to control."
    ),
    msg("It was born out of season, in the {month} month, whose {element} controls it."),
    msg("It was born in the {month} month, whose {element} feeds it."),
)
_IS_TO_YOU = {
    "useful": msg(
        "{element} is favourable for you: it is a useful god, and holds {share} of the chart."
    ),
    "supportive": msg(
        "{element} helps you, as it feeds a useful god; it holds {share} of the chart."
    ),
    "neutral": msg("{element} is neutral for you, and holds {share} of the chart."),
    "adverse": msg(
        "{element} works against you, as it controls a useful god; it holds {share} of the chart."
    ),
    "taboo": msg(
        "{element} is unfavourable for you: it is your taboo god, and already holds {share} of "
        "the chart."
    ),
}
# By whether the day master is balanced, and whether it leans strong.
_WHY_USEFUL = {
    (False, True): msg(
        "You need these because your {stem} day master is {verdict}, with {support} support, and "
        "needs an outlet more than help."
    ),
    (False, False): msg(
        "You need these because your {stem} day master is {verdict}, with {support} support, and "
        "needs backing."
    ),
    (True, True): msg(
        "These suit you because your {stem} day master, though nearly balanced at {support} "
        "support, is a little on the strong side."
    ),
    (True, False): msg(
        "These suit you because your {stem} day master, though nearly balanced at {support} "
        "support, is a little on the weak side."
    ),
}


def tell_pillars(sitting: Sitting) -> None:
    told, chart = sitting.told, sitting.chart
    pillars = chart.pillars.known()
    told.title = msg("your four pillars")
    asked = [place for place in PALACES if f"{place}_pillar" in sitting.terms]
    for place in asked:
        _tell_pillar(sitting, place)
    if "structure" in sitting.terms:
        _tell_pattern(sitting, OPENING)
    if not asked:
        pillar_table(sitting)
        each = (
            msg("{pillar} for the {place}", pillar=pillar, place=lowered(labels.POSITIONS[place]))
            for place, pillar in pillars.items()
        )
        said = msg("Your pillars are {pillars}.", pillars=joined(each))
        told.claim(OPENING, said, *chart_steps(chart)[:2])
        _tell_strength(sitting, "master")
        told.say("master", _portrait(sitting))
        if "structure" not in sitting.terms:
            _tell_pattern(sitting, "master")
        _tell_useful(sitting, "gods")
    sitting.doubt(*(f"pillars.{place}" for place in asked or pillars))


def pillar_table(sitting: Sitting) -> None:
    chart = sitting.chart
    rows = [
        (
            labels.POSITIONS[place],
            series((pillar, pillar.characters), " "),
            labels.DAY_MASTER if place == "day" else chart.god(pillar.stem).label,
            series(map(chart.god, chart.tables.hidden[pillar.branch])),
        )
        for place, pillar in chart.pillars.known().items()
    ]
    columns = (msg("Pillar"), msg("Stem and branch"), msg("Stem's god"), msg("Hidden gods"))
    sitting.told.table(msg("The pillars"), columns, rows)


def _tell_pillar(sitting: Sitting, place: str) -> None:
    told, chart = sitting.told, sitting.chart
    if (pillar := chart.pillars.known().get(place)) is None:
        told.say(OPENING, msg("The hour pillar needs the birth time, which is not known."))
        return
    said = msg(
        "Your {place} pillar is {pillar} ({characters}): {stem} over the {animal}.",
        place=lowered(labels.POSITIONS[place]),
        pillar=pillar,
        characters=pillar.characters,
        stem=labels.nature(pillar.stem),
        animal=sitting.animal(pillar.branch),
    )
    told.claim(OPENING, said, chart_steps(chart)[place in ("day", "hour")])
    if place == "year":
        told.say(OPENING, _lichun(sitting))
    above, beneath = chart.god(pillar.stem), chart.god(chart.main_stem(pillar.branch))
    meanings = sitting.meanings.gods
    told.say(
        place,
        msg("This pillar stands for {palace}.", palace=PALACES[place]),
        _portrait(sitting)
        if place == "day"
        else msg("Its stem is your {god}, for {means}.", god=above, means=meanings[above]),
        msg("Its branch carries your {god}, for {means}.", god=beneath, means=meanings[beneath])
        if beneath is not above or place == "day"
        else msg("Its branch carries the same god, which gives it a firm root."),
        msg("In all it brings {brings}.", brings=sitting.reading.brings(sitting.school, pillar)),
    )


def _tell_pattern(sitting: Sitting, part: str) -> None:
    chart = sitting.chart
    said = msg(
        "The month branch {month} gives the chart the {pattern} structure, whose theme is {means}.",
        month=chart.pillars.month.branch,
        pattern=labels.PATTERNS[chart.pattern],
        means=sitting.meanings.gods[chart.god(chart.pattern_stem)],
    )
    sitting.told.claim(part, said, sitting.reading.schools["pattern"].terms[0].step)


def tell_day_master(sitting: Sitting) -> None:
    told, chart = sitting.told, sitting.chart
    master = chart.day_master
    told.title = msg("your day master")
    if (named := sitting.named("stem", Stem)) and master not in named:
        said = msg("You are not a {named} day master.", named=joined(named, "or"))
        told.say(OPENING, said)
    _tell_strength(sitting, OPENING)
    season = chart.main_stem(chart.pillars.month.branch)
    roots = [
        place
        for place, pillar in chart.pillars.known().items()
        if any(stem.element is master.element for stem in chart.tables.hidden[pillar.branch])
    ]
    backing = [s for s in chart.visible_stems if chart.god(s).group in chart.rules.strength.support]
    told.say(
        "why",
        _SEASONS[chart.god(season).group].fill(
            month=chart.pillars.month.branch, element=lowered(season.element)
        ),
        msg("It has a root in {pillars}.", pillars=pillars_named(roots))
        if roots
        else msg("It has no root in any branch."),
        msg("Among the stems it is backed by {stems}.", stems=joined(dict.fromkeys(backing)))
        if backing
        else msg("No other stem backs it."),
    )
    _tell_useful(sitting, "why")
    told.say("nature", _portrait(sitting))
    sitting.doubt("pillars.day", "strength.verdict")


def tell_nature(sitting: Sitting) -> None:
    """Character: the day master, and the god that the month gives."""
    told, chart = sitting.told, sitting.chart
    rule = sitting.meanings
    fact = msg("The day master is {stem}.", stem=chart.day_master)
    told.claim(OPENING, _portrait(sitting), rule.step(fact, _portrait(sitting)))
    _tell_strength(sitting, "why")
    told.say(
        "why",
        msg(
            "Such a person relies on their own judgement, and does best with an outlet and a "
            "demanding task."
        )
        if chart.strength.leans_strong
        else msg(
            "Such a person is responsive to others, and does best with allies and time to prepare."
        ),
    )
    _tell_pattern(sitting, "why")
    sitting.doubt("pillars.day", "strength.verdict", "pattern")


def _portrait(sitting: Sitting) -> Message:
    master = sitting.chart.day_master
    lore = sitting.meanings.stems[master]
    return msg(
        "A {stem} day master is likened to {image}: {nature}.",
        stem=master,
        image=lore.image,
        nature=lore.nature,
    )


def _tell_strength(sitting: Sitting, part: str) -> None:
    chart, strength = sitting.chart, sitting.chart.strength
    said = msg(
        "Your day master is {stem} ({character}), {nature}, and it is {verdict}, with {support} "
        "support.",
        stem=chart.day_master,
        character=chart.day_master.character,
        nature=labels.nature(chart.day_master),
        verdict=labels.STRENGTHS[strength.verdict],
        support=share_text(strength.support),
    )
    sitting.told.claim(part, said, chart_steps(chart)[-1])


def _useful_step(sitting: Sitting) -> Step:
    return sitting.gods.terms[0].step


def _tell_useful(sitting: Sitting, part: str) -> None:
    gods, chart = sitting.gods, sitting.chart
    says = (
        msg(
            "As the day master needs an outlet more than help, {useful} are useful to you, and "
            "{taboo} is unfavourable."
        )
        if chart.strength.leans_strong
        else msg(
            "As the day master needs backing, {useful} are useful to you, and {taboo} is "
            "unfavourable."
        )
    )
    said = says.fill(useful=listed(gods.useful), taboo=listed(gods.taboo))
    sitting.told.claim(part, said, _useful_step(sitting))
    _tell_doubts(sitting)


def _tell_doubts(sitting: Sitting) -> None:
    if sitting.chart.strength.verdict == "balanced":
        said = msg(
            "With the day master so near the middle, practitioners may differ on its useful "
            "elements."
        )
        sitting.told.say(CLOSING, said)
        return
    for doubt in strength_doubts(sitting.chart):
        sitting.told.say(CLOSING, doubt.fact, doubt.rule)


def tell_elements(sitting: Sitting, *, for_work: bool = False) -> None:
    told, chart, gods = sitting.told, sitting.chart, sitting.gods
    told.title = msg("your useful elements")
    for element in () if for_work else sitting.named("element", Element):
        tell_element(sitting, OPENING, element)
    said = msg(
        "Your useful elements are {useful}, and the unfavourable one (the taboo god) is {taboo}.",
        useful=listed(gods.useful),
        taboo=listed(gods.taboo),
    )
    if for_work:
        work = msg(
            "By BaZi, work that belongs to {useful} suits you best.", useful=listed(gods.useful)
        )
        told.say(OPENING, work)
        _tell_uses(sitting, OPENING, for_work=True)
    told.claim("why" if for_work else OPENING, said, _useful_step(sitting))
    if not for_work:
        told.say(OPENING, _balance(sitting))
        _tell_uses(sitting, OPENING if sitting.query.follow_up else "uses", for_work=False)
    why = _WHY_USEFUL[chart.strength.verdict == "balanced", chart.strength.leans_strong]
    told.claim(
        "why",
        why.fill(
            stem=series((chart.day_master, lowered(chart.day_master.element)), " "),
            verdict=labels.STRENGTHS[chart.strength.verdict],
            support=share_text(chart.strength.support),
        ),
        chart_steps(chart)[-1],
    )
    if not for_work:
        _tell_climate(sitting)
    _tell_doubts(sitting)
    if not sitting.query.follow_up:
        _element_table(sitting)
    sitting.doubt(f"schools.{sitting.school}.useful", f"schools.{sitting.school}.taboo")


def tell_remedies(sitting: Sitting) -> None:
    """The colours, directions and numbers of the useful elements."""
    told, gods, lore = sitting.told, sitting.gods, sitting.meanings.elements
    told.title = msg("your useful elements")
    for element in gods.useful:
        says = (
            msg(
                "By BaZi, favour {colours}, the colours of {element}, which is the first of your "
                "useful elements; its direction is the {direction} and its numbers are {numbers}."
            )
            if element is gods.useful[0]
            else msg(
                "{colours} also suit you, as {element} is useful too; its direction is the "
                "{direction} and its numbers are {numbers}."
            )
        )
        said = capital(says.fill(element=lowered(element), **dict(lore[element])))
        fact = msg("{element} is a useful god.", element=element)
        told.claim(OPENING, said, sitting.meanings.step(fact, said), side=1)
    for element in gods.taboo:
        said = msg(
            "Go easy on {colours}, which belong to {element}, the element that is unfavourable "
            "for you.",
            colours=lore[element].colours,
            element=lowered(element),
        )
        told.claim(OPENING, said, _useful_step(sitting), side=-1)
    _tell_doubts(sitting)
    sitting.doubt(f"schools.{sitting.school}.useful", f"schools.{sitting.school}.taboo")


def tell_element(sitting: Sitting, part: str, element: Element) -> None:
    chart, gods = sitting.chart, sitting.gods
    relation = gods.relations[element]
    said = _IS_TO_YOU[relation].fill(element=element, share=share_text(chart.share(element)))
    step = gods.steps(chart.rules.relations)[len(gods.terms) + element]
    sitting.told.claim(part, said, step, side=int(chart.rules.relations.points[relation]))


def _balance(sitting: Sitting) -> Message:
    chart = sitting.chart
    most, least = max(ELEMENTS, key=chart.share), min(ELEMENTS, key=chart.share)
    values = {"most": lowered(most), "share": share_text(chart.share(most))}
    if missing := [element for element in ELEMENTS if not chart.share(element)]:
        return msg(
            "The chart has most of {most} ({share}), and lacks {missing}.",
            missing=listed(missing),
            **values,
        )
    return msg(
        "No element is missing: there is most of {most} ({share}) and least of {least} ({little}).",
        least=lowered(least),
        little=share_text(chart.share(least)),
        **values,
    )


def _tell_climate(sitting: Sitting) -> None:
    climate = sitting.reading.schools["climate"]
    says = (
        msg("The climate school, which goes by the season of birth, also asks for {element}.")
        if set(climate.useful) <= set(sitting.gods.useful)
        else msg(
            "The climate school, which goes by the season of birth alone, would take {element} "
            "instead; this reading follows the day master's strength."
        )
    )
    sitting.told.claim("why", says.fill(element=listed(climate.useful)), climate.terms[0].step)


def _tell_uses(sitting: Sitting, part: str, *, for_work: bool) -> None:
    says = (
        msg("{element} covers {industries}.")
        if for_work
        else msg(
            "{element} covers work in {industries}. Its colours are {colours}, its direction the "
            "{direction} and its numbers {numbers}."
        )
    )
    for element in sitting.gods.useful:
        lore = sitting.meanings.elements[element]
        said = says.fill(element=element, **dict(lore))
        fact = msg("{element} is a useful god.", element=element)
        sitting.told.claim(part, said, sitting.meanings.step(fact, said), side=1)


def _element_table(sitting: Sitting) -> None:
    chart, gods = sitting.chart, sitting.gods
    rows = [
        (
            element.label,
            share_text(chart.share(element)),
            GROUPS[(element - chart.day_master.element) % 5].label,
            capital(labels.RELATIONS[gods.relations[element]]),
        )
        for element in ELEMENTS
    ]
    columns = (msg("Element"), msg("Share"), msg("To the day master"), msg("Counts as"))
    sitting.told.table(msg("The five elements"), columns, rows, map(int, gods.useful))


def tell_animal(sitting: Sitting) -> None:
    told, chart = sitting.told, sitting.chart
    year, day = chart.pillars.year, chart.pillars.day
    told.title = msg("your animal")
    said = msg(
        "You were born in the year of the {name}, {pillar} ({characters}).",
        name=sitting.year_name(year),
        pillar=year,
        characters=year.characters,
    )
    told.claim(OPENING, said, chart_steps(chart)[0])
    if others := [each for each in sitting.named("animal", Branch) if each is not year.branch]:
        told.say(
            OPENING,
            msg(
                "So you are not of the {animals} year.",
                animals=joined(map(sitting.animal, others), "or"),
            ),
        )
    told.say("why", _lichun(sitting))
    told.say(
        "why",
        msg(
            "BaZi reads character less from the animal than from the day master, which for you is "
            "{stem}, {nature}.",
            stem=day.stem,
            nature=labels.nature(day.stem),
        ),
        _portrait(sitting),
    )
    if "pillars.year" in sitting.reading.provisional:
        sitting.doubt("pillars.year")


def _lichun(sitting: Sitting) -> Message | None:
    """For a birth in January or February, which calendars put in different years."""
    if sitting.chart.birth.date.month > 2:
        return None
    start, end = year_bounds(sitting.chart, birth_year(sitting.chart))
    return msg(
        "The BaZi year turns at Lichun, not on 1 January or at the lunar New Year: yours ran from "
        "{start} to {end}.",
        start=long_date(start.date()),
        end=long_date(end.date()),
    )
