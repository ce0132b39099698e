"""A matter of life by its BaZi domain or its star, and options by their elements."""

from horalens.engine.ask.answer.judging.record import Record
from horalens.engine.ask.answer.results import CLOSING, OPENING
from horalens.engine.bazi import labels
from horalens.engine.bazi.stars import symbolic_stars
from horalens.engine.core.ganzhi import ELEMENTS, Element, Group
from horalens.engine.core.messages import msg
from horalens.engine.core.words import joined, lowered
from horalens.engine.readings.answers.bazi import natal, timing, years
from horalens.engine.readings.answers.bazi.meetings import tell_star
from horalens.engine.readings.answers.bazi.sitting import Sitting, gods_of
from horalens.engine.readings.answers.bazi.ten_gods import tell_seats, years_bringing
from horalens.engine.readings.bazi import Period
from horalens.engine.rules.schema.bazi_extras import Matter
from horalens.engine.rules.schema.taxonomy import Topic

_WHOLE = Matter(score="overall")


def matter_of(sitting: Sitting) -> tuple[Topic | None, Matter]:
    key = (sitting.query.agent or "").rpartition(".")[0]
    topic = sitting.asked.chart.rulebook.topics.topics.get(key)
    matters = sitting.extras.matters.topics
    if topic is None:
        return None, _WHOLE
    return topic, matters.get(key) or matters.get(key.partition(".")[0]) or Matter()


def tell_matter(sitting: Sitting) -> None:
    told, (topic, matter) = sitting.told, matter_of(sitting)
    told.title = topic.title if topic else told.title
    if matter.reading == "day_master":
        natal.tell_nature(sitting)
    elif matter.reading == "spouse":
        told.say(
            OPENING,
            msg("BaZi describes the spouse from the branch of your day pillar, the spouse palace."),
        )
        god = sitting.chart.god(sitting.chart.main_stem(sitting.chart.pillars.day.branch))
        said = msg(
            "Yours holds the {god}, which points to a partner marked by {means}.",
            god=god,
            means=sitting.meanings.gods[god],
        )
        told.claim(
            OPENING,
            said,
            sitting.meanings.step(said, msg("The palace's main stem describes the spouse.")),
        )
        _tell_signs(sitting, "star", matter, _first_year(sitting, topic))
    elif _is_remedy(sitting):
        natal.tell_remedies(sitting)
    elif matter.reading == "elements":
        natal.tell_elements(sitting, for_work=True)
    elif matter.score:
        _tell_scored(sitting, topic, matter, matter.score)
    elif topic:
        told.say(
            OPENING,
            msg(
                "I rate the years by BaZi only for career, wealth, relationships and health, so "
                "it has no rating for {matter}.",
                matter=topic.title,
            ),
        )
        if _group(sitting, matter) is None and not matter.star:
            told.say(
                OPENING, msg("Ask without naming BaZi, and it will be read from the Vedic chart.")
            )
            return
        _tell_signs(sitting, OPENING, matter, _first_year(sitting, topic))
        sitting.doubt()


def _is_remedy(sitting: Sitting) -> bool:
    query = sitting.query
    return query.follow_up == "remedy" or (query.agent or "").startswith("remedies.")


def _tell_scored(sitting: Sitting, topic: Topic | None, matter: Matter, score: str) -> None:
    told, query, first = sitting.told, sitting.query, _first_year(sitting, topic)
    asked = sitting.asked
    happened = Record.of(asked.chart, asked.on, asked.life_events, query.stated).standing
    if topic and topic.once and topic.event in happened and not query.periods:
        told.say(
            OPENING,
            msg(
                "By your own record that has already happened, so this is on {domain} in the "
                "years ahead.",
                domain=labels.SCORES[score],
            ),
        )
        matter = Matter(score=matter.score)
    periods: list[Period] = [p for each in query.periods for p in timing.periods_in(sitting, each)]
    if not query.periods or query.follow_up == "after":
        periods = years.rated_years(sitting, range(first, first + _years_ahead(sitting)))
    if not periods:
        told.say(OPENING, timing.OUTSIDE)
        return
    is_outlook = query.aspect != "when" and len(periods) > 2 and not periods[0].span.month
    if is_outlook:
        timing.tell_outlook(sitting, periods, score)
    timing.tell_stretch(sitting, periods, score, follows=is_outlook)
    if not query.periods and not query.follow_up:
        _tell_signs(sitting, "natal", matter, first)


def _years_ahead(sitting: Sitting) -> int:
    """As many as the Vedic answer searches, so that a pressing matter gets a near date."""
    topics, key = (
        sitting.asked.chart.rulebook.topics,
        (sitting.query.agent or "").rpartition(".")[0],
    )
    return max(
        topics.style_of(key).years if key in topics.topics else 0,
        sitting.extras.matters.least_years,
    )


def _first_year(sitting: Sitting, topic: Topic | None) -> int:
    """The coming year, the first at an age for the matter, or the one after the last answer's."""
    first = years.coming_year(sitting)
    if topic and topic.ages:
        first = max(first, sitting.chart.birth.date.year + topic.ages[0])
    chosen = years.last_chosen(sitting)
    return chosen.end.year if chosen and sitting.query.follow_up == "after" else first


def _group(sitting: Sitting, matter: Matter) -> Group | None:
    sex = sitting.chart.birth.sex
    return matter.by_sex.get(sex, matter.group) if sex else matter.group


def _tell_signs(sitting: Sitting, part: str, matter: Matter, first: int) -> None:
    """The god and the symbolic star that stand for a matter."""
    if (group := _group(sitting, matter)) is not None:
        element, gods = sitting.chart.element(group), gods_of(group)
        sitting.told.say(
            part,
            msg(
                "In the birth chart this matter goes by the {group} star, which for you is "
                "{element} and counts as {relation}.",
                group=lowered(group),
                element=lowered(element),
                relation=labels.RELATIONS[sitting.gods.relations[element]],
            ),
        )
        tell_seats(sitting, part, msg("that star"), gods)
        if not (matter.score or matter.reading):
            coming = joined(years_bringing(sitting, gods, first))
            sitting.told.say(
                part, msg("The years whose stems next bring it forward are {years}.", years=coming)
            )
    if matter.star:
        tell_star(sitting, "star", symbolic_stars(sitting.chart)[matter.star], first)


def tell_periods_compared(sitting: Sitting) -> None:
    topic, matter = matter_of(sitting)
    sitting.told.title = topic.title if topic else msg("years compared by BaZi")
    timing.tell_comparison(sitting, matter.score or "overall")
    if topic and not matter.score:
        said = msg(
            "BaZi as Horalens reads it has no rating for {matter}, so this compares them as a "
            "whole.",
            matter=topic.title,
        )
        sitting.told.say(OPENING, said)


def tell_options(sitting: Sitting) -> None:
    """Each option that belongs to an element is worth what the element is."""
    told, lore = sitting.told, sitting.meanings.elements
    told.title = msg("options by their elements")
    found: list[tuple[str, Element]] = []
    for option in sitting.query.options:
        elements = (e for sense in option.senses for e in ELEMENTS if sense in lore[e].options)
        if (element := next(elements, None)) is not None:
            found.append((option.text, element))
    if len(found) < max(2, len(sitting.query.options)):
        told.say(
            OPENING,
            msg(
                "BaZi chooses between things by their elements, and these do not each belong to "
                "one, so it cannot choose for you."
            ),
        )
        told.say(
            OPENING, msg("Ask without naming BaZi, and they will be weighed in the Vedic chart.")
        )
        return
    points = sitting.chart.rules.relations.points
    worth = [points[relation] for relation in sitting.gods.relations]
    chief = sitting.gods.useful[0]
    found.sort(key=lambda each: (-worth[each[1]], each[1] is not chief))
    (best, element), (other, second) = found[:2]
    is_level = worth[element] == worth[second] and (element is second or element is not chief)
    if worth[element] == worth[second] and not is_level:
        says = msg(
            "By BaZi both suit you, and “{best}” has the edge over “{other}”, as it brings the "
            "first of your useful elements."
        )
    elif is_level:
        says = msg("By BaZi there is nothing to choose between “{best}” and “{other}”.")
    elif worth[element] > 0:
        says = msg("By BaZi “{best}” suits you better than “{other}”.")
    else:
        says = msg(
            "By BaZi “{best}” is the better of the two, though neither it nor “{other}” brings an "
            "element that you need."
        )
    told.say(OPENING, says.fill(best=best, other=other))
    told.headline = msg("Level") if is_level else best
    for text, each in found:
        told.say(
            "why",
            msg(
                "In common practice “{option}” belongs to {element}.",
                option=text,
                element=lowered(each),
            ),
        )
        natal.tell_element(sitting, "why", each)
    told.say(
        CLOSING,
        msg("Your useful elements are {useful}.", useful=labels.listed(sitting.gods.useful)),
    )
    sitting.doubt(f"schools.{sitting.school}.useful", f"schools.{sitting.school}.taboo")
