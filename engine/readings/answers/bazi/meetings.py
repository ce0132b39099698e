"""Clashes and combinations, Tai Sui, and the symbolic stars."""

from collections.abc import Iterable, Sequence

from horalens.engine.ask.answer.results import CLOSING, OPENING
from horalens.engine.bazi.interactions import (
    KINDS,
    UNIONS,
    Interaction,
    Kind,
    natal_interactions,
    visiting_interactions,
    visitors_in,
)
from horalens.engine.bazi.pillars import year_pillar
from horalens.engine.bazi.spans import Span, year_spans
from horalens.engine.bazi.stars import Sought, symbolic_stars
from horalens.engine.core.ganzhi import Branch, Pillar, Stem
from horalens.engine.core.messages import Message, msg
from horalens.engine.core.words import capital, joined, month_and_year, series
from horalens.engine.readings.answers.bazi.one_year import tell_tai_sui
from horalens.engine.readings.answers.bazi.sitting import PALACES, Sitting, pillars_named
from horalens.engine.readings.answers.bazi.years import (
    asked_years,
    coming_year,
    main_span,
)

_MOST_TOLD = 4
_BRANCHES_COME_ROUND = 12
_ASKED: dict[str, tuple[Kind, ...]] = {
    "clash": ("clash", "stem_clash"),
    "combination": UNIONS,
    "stem_combination": ("stem_combination",),
    "punishment": ("full_punishment", "punishment", "self_punishment"),
    "harm": ("harm",),
}
_NAMES = {
    "clash": KINDS["clash"],
    "combination": msg("combination"),
    "stem_combination": KINDS["stem_combination"],
    "punishment": KINDS["punishment"],
    "harm": KINDS["harm"],
}
_MEANS: dict[Kind, Message] = {
    "clash": msg("upheaval"),
    "full_punishment": msg("recurring friction"),
    "punishment": msg("nagging friction"),
    "self_punishment": msg("self-made strain"),
    "harm": msg("misunderstanding"),
    "stem_clash": msg("open disagreement"),
    "three_combination": msg("strong support"),
    "three_meeting": msg("strong support"),
    "six_combination": msg("attachment"),
    "stem_combination": msg("cooperation"),
}


def tell_clashes(sitting: Sitting) -> None:
    told, chart = sitting.told, sitting.chart
    told.title = msg("clashes and combinations")
    spans = [span for year in asked_years(sitting)[:2] if (span := main_span(sitting, year))]
    if "tai_sui" in sitting.terms:
        for span in spans:
            tell_tai_sui(sitting, OPENING, span, asked=True)
    kinds = [kind for name in sitting.terms for kind in _ASKED.get(name, ())]
    natal = natal_interactions(chart)
    of_a_year = bool(sitting.query.periods) or "tai_sui" in sitting.terms
    if not of_a_year:
        _tell_natal(sitting, natal, kinds)
    for span in spans if of_a_year else ():
        visiting = visiting_interactions(chart, visitors_in(span))
        visiting = [each for each in visiting if "annual" in each.places and not _is_of_luck(each)]
        if places := {place for place in PALACES if f"{place}_pillar" in sitting.terms}:
            visiting = [each for each in visiting if not places.isdisjoint(each.places)]
        is_first = "tai_sui" not in sitting.terms
        part = OPENING if is_first else f"year {span.year}"
        _tell_visiting(sitting, part, span, _of_kinds(visiting, kinds * is_first), always=is_first)
        _tell_luck_clash(sitting, part, span)
        if is_first:
            tell_tai_sui(sitting, part, span)
    if len(natal) > _MOST_TOLD and not of_a_year:
        table = [(capital(each.label), capital(each.parties)) for each in natal]
        told.table(msg("Clashes and combinations"), (msg("Kind"), msg("Between")), table)
    sitting.doubt(*(f"pillars.{place}" for place in PALACES))


def _clashes_with_luck(sitting: Sitting, span: Span) -> bool:
    luck = span.luck
    return (
        isinstance(luck, Pillar)
        and (luck.branch, span.annual.branch) in sitting.chart.tables.clashes
    )


def _tell_luck_clash(sitting: Sitting, part: str, span: Span) -> None:
    """The year against each luck pillar that runs in it."""
    spans = year_spans(sitting.chart, span.year)
    for each in spans:
        if isinstance(luck := each.luck, Pillar) and _clashes_with_luck(sitting, each):
            said = (
                msg(
                    "The year's {annual} clashes with your luck pillar's {luck}, which unsettles "
                    "plans."
                )
                if len(spans) == 1
                else msg(
                    "From {start} to {end} the year's {annual} clashes with your luck pillar's "
                    "{luck}, which unsettles plans."
                )
            )
            start, end = (month_and_year(moment.date()) for moment in (each.start, each.end))
            sitting.told.say(
                part, said.fill(annual=each.annual.branch, luck=luck.branch, start=start, end=end)
            )


def _is_of_luck(found: Interaction) -> bool:
    return found.kind == "clash" and "luck" in found.places


def _of_kinds(found: Iterable[Interaction], kinds: Sequence[Kind]) -> list[Interaction]:
    return [each for each in found if each.kind in kinds or not kinds]


def _tell_natal(sitting: Sitting, natal: list[Interaction], kinds: Sequence[Kind]) -> None:
    told, wanted = sitting.told, _of_kinds(natal, kinds)
    pillars = sitting.chart.pillars.known().values()
    missing: list[Stem | Branch] = [
        *(b for b in sitting.named("animal", Branch) if b not in sitting.chart.branches),
        *(s for s in sitting.named("stem", Stem) if s not in [p.stem for p in pillars]),
    ]
    if missing:
        told.say(OPENING, msg("Your pillars have no {members}.", members=joined(missing, "or")))
    if wanted:
        found = joined(dict.fromkeys(msg("a {kind}", kind=each.label) for each in wanted))
        told.say(OPENING, msg("Your own pillars hold {found}.", found=found))
    elif kinds:
        names = joined((_NAMES[name] for name in sitting.terms if name in _NAMES), "or")
        told.say(OPENING, msg("There is no {kinds} among your own pillars.", kinds=names))
    else:
        told.say(OPENING, msg("Your own pillars neither clash nor combine with one another."))
    for each in wanted[:_MOST_TOLD]:
        _tell_one(sitting, "natal", each)
    if not wanted and natal:
        others = joined(dict.fromkeys(msg("a {kind}", kind=each.label) for each in natal))
        told.say(OPENING, msg("What they do hold is {found}.", found=others))
    if kinds and any(each.kind in UNIONS for each in wanted):
        told.say(CLOSING, msg("I take a combination as a bond, and not as a change of element."))


def _tell_visiting(
    sitting: Sitting, part: str, span: Span, found: list[Interaction], *, always: bool
) -> None:
    values = {"year": span.year, "annual": span.annual, "luck": span.luck}
    if found:
        lead = (
            msg("In {year} the annual pillar is {annual}, and the luck pillar is {luck}.")
            if any("luck" in each.places for each in found)
            else msg("The pillar of {year}, {annual}, does touch your chart.")
        )
        sitting.told.say(part, lead.fill(**values))
    elif always and not _clashes_with_luck(sitting, span):
        none = msg("No: the annual pillar of {year}, {annual}, brings nothing of that kind.")
        sitting.told.say(part, none.fill(**values))
    for each in found[: _MOST_TOLD if always else _MOST_TOLD // 2]:
        _tell_one(sitting, part, each)


def _tell_one(sitting: Sitting, part: str, found: Interaction) -> None:
    palaces = [PALACES[place] for place in found.places if place in PALACES]
    if len(palaces) == 2:
        says = msg("{parties} form a {kind}, a sign of {means} that touches {first} and {second}.")
    elif len(palaces) == 1:
        says = msg("{parties} form a {kind}, a sign of {means} in {first}.")
    else:
        says = msg("{parties} form a {kind}, a sign of {means}.")
    said = says.fill(
        parties=found.parties,
        kind=found.label,
        means=_MEANS[found.kind],
        **dict(zip(("first", "second"), palaces, strict=False)),
    )
    sitting.told.claim(part, said, found.step, side=1 if found.kind in UNIONS else -1)


def tell_stars(sitting: Sitting) -> None:
    told, stars = sitting.told, symbolic_stars(sitting.chart)
    told.title = msg("your symbolic stars")
    held = {name: sought for name, sought in stars.items() if _places(sought)}
    asked = [name for name in sitting.terms if name in stars]
    for name in asked:
        tell_star(sitting, OPENING if name == asked[0] else name, stars[name])
    if not asked:
        names = joined(sought[0].star.name for sought in held.values())
        told.say(
            OPENING,
            msg("Of the symbolic stars, your pillars hold {stars}.", stars=names)
            if held
            else msg("Your pillars hold none of the symbolic stars that Horalens looks for."),
        )
        for sought in held.values():
            said = msg(
                "The {star}, in {pillars}, stands for {means}.",
                star=sought[0].star.name,
                pillars=pillars_named(_places(sought)),
                means=sought[0].star.means,
            )
            told.claim("meaning", said, *(each.step for each in sought if each.places))
    told.disclaimers.append(
        msg("Symbolic stars colour a reading; the balance of the elements decides it.")
    )
    sitting.doubt(*(f"pillars.{place}" for place in PALACES))


def _places(sought: Sequence[Sought]) -> list[str]:
    return [place for place in PALACES if any(place in each.places for each in sought)]


def tell_star(
    sitting: Sitting, part: str, sought: Sequence[Sought], first: int | None = None
) -> None:
    """Whether the chart has it, and the next years that bring it, from the `first`."""
    star, places = sought[0].star, _places(sought)
    carriers = {(type(c), c): c for each in sought for c in each.carriers}.values()
    named = joined(
        (
            series((each, msg("({animal})", animal=sitting.animal(each))), " ")
            if isinstance(each, Branch)
            else each.label
            for each in carriers
        ),
        "or",
    )
    if places:
        says = msg("You have the {star} star ({characters}) in {pillars}.")
    elif carriers:
        says = msg("Your own pillars have no {star} star ({characters}), which for you is {named}.")
    else:
        says = msg("Your day master has no {star} star ({characters}).")
    said = says.fill(
        star=star.name, characters=star.characters, pillars=pillars_named(places), named=named
    )
    sitting.told.claim(part, said, *(each.step for each in sought))
    sitting.told.say(part, msg("It stands for {means}.", means=star.means))
    first = first or coming_year(sitting)
    years = [
        year
        for year in range(first, first + _BRANCHES_COME_ROUND)
        if any(each.is_in(year_pillar(year)) for each in sought)
    ]
    if years:
        sitting.told.say(
            part, msg("The annual pillar next brings it in {years}.", years=joined(years[:3]))
        )
