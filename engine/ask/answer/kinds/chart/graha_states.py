"""Whether a graha is in a state that was asked about, and which grahas are."""

from collections.abc import Iterator

from horalens.engine.ask.answer.judging.standing import standing
from horalens.engine.ask.answer.kinds.chart.judgement import function_of, judge_graha
from horalens.engine.ask.answer.kinds.chart.sheet import Sheet, houses_named
from horalens.engine.ask.answer.premises import PLAIN_STATES
from horalens.engine.ask.answer.results import OPENING
from horalens.engine.ask.answer.writing.factors import placement
from horalens.engine.canon.dated_chart import DatedChart, Unknown
from horalens.engine.canon.facts import Fact
from horalens.engine.canon.states import STATES
from horalens.engine.core.facts import Body, Keyword
from horalens.engine.core.messages import Message, msg, plural, term
from horalens.engine.core.words import arc, joined, ordinal, percent, the
from horalens.engine.core.zodiac import GRAHAS, SEVEN_GRAHAS, SUN, Graha, separation
from horalens.engine.vedic.natures import Function, natural_benefics
from horalens.engine.vedic.strength.shadbala import shadbala
from horalens.engine.vedic.war import wars
from horalens.engine.wording.terms import words_for

_OF_STRENGTH, _OF_NATURE = ("strong", "weak"), ("benefic", "malefic")
_FUNCTIONS = {
    Function.YOGAKARAKA: msg("the yogakaraka"),
    Function.BENEFIC: msg("a benefic"),
    Function.NEUTRAL: term("function", "neutral"),
    Function.MALEFIC: msg("a malefic"),
}
_TITLES = ("yogakaraka", "badhaka", "maraka", "digbala", "planetary_war")


def holds(sheet: Sheet, graha: Graha, state: str, frame: int = 1) -> bool | None:
    """None where it needs the birth time."""
    if state == "afflicted":
        return bool(_afflicters(sheet, graha))
    if state in _OF_NATURE:
        function = function_of(sheet.frame, graha)
        return function is not Function.NEUTRAL and (function is Function.MALEFIC) == (
            state == "malefic"
        )
    try:
        return STATES[state](DatedChart(sheet.chart), graha, frame)
    except Unknown:
        return None


def state_words(state: str) -> Message:
    if state == "afflicted":
        return msg("joined or aspected by a malefic")
    return words_for(Keyword("state", f"functional_{state}" if state in _OF_NATURE else state))


def _afflicters(sheet: Sheet, graha: Graha) -> list[Graha]:
    chart, sign = sheet.chart, sheet.chart.signs[graha]
    near = (*chart.occupants(sign), *(g for g in chart.aspecting(sign) if not g.is_node))
    return [g for g in near if g is not graha and g not in natural_benefics(chart)]


def answers(sheet: Sheet, graha: Graha) -> Iterator[Message]:
    """A yes or a no for each state asked about. A plain one taken as so is corrected apart."""
    taken = [premise.state for premise in sheet.query.premises if premise.state]
    named = dict.fromkeys((*sheet.named.states, *taken)) if sheet.grahas else ()
    states = [state for state in named if not (state in taken and state in PLAIN_STATES)]
    if any(state in _OF_NATURE for state in states) or (sheet.grahas and sheet.asks("yogakaraka")):
        yield _nature(sheet, graha)
    if asked := next((state for state in states if state in _OF_STRENGTH), None):
        yield _is_strong(sheet, graha, asked)
    if asked or sheet.asks("shadbala"):
        yield from _strength(sheet, graha)
    plain = [state for state in states if state not in (*_OF_STRENGTH, *_OF_NATURE)]
    for state in [state for state in plain if holds(sheet, graha, state)] or plain:
        yield _yes_or_no(sheet, graha, state)


def _yes_or_no(sheet: Sheet, graha: Graha, state: str) -> Message:
    chart, truth = sheet.chart, holds(sheet, graha, state)
    values = {"graha": graha, "state": state_words(state)}
    if graha.is_node and state == "retrograde":
        return msg("Rahu and Ketu always move backward, so that is no special state for them.")
    if graha.is_node and chart.dignity(graha) is None and state not in ("vargottama", "afflicted"):
        return msg("Schools differ on the nodes' dignities, and this rulebook gives them none.")
    if truth is None:
        return msg("Whether your {graha} is {state} depends on the birth time.").fill(**values)
    if state == "afflicted" and truth:
        others = joined(map(the, _afflicters(sheet, graha)))
        return (
            msg("Only lightly: your {graha} is touched by {others}, but can well bear it.")
            if judge_graha(chart, graha).side > 0
            else msg("Yes, your {graha} is afflicted by {others}.")
        ).fill(graha=graha, others=others)
    if state != "afflicted":
        sheet.draft.note(Fact(Body(graha), "is", Keyword("state", state), denied=not truth))
    if state == "combust" and graha is not SUN:
        orb = chart.tables.combustion_orbs[graha][chart.is_retrograde(graha)]
        return (
            msg(
                "Yes, your {graha} is combust: it is {arc} from the Sun, within the "
                "limit of {orb:g}°."
            )
            if truth
            else msg(
                "No, your {graha} is not combust: it is {arc} from the Sun, and the "
                "limit is {orb:g}°."
            )
        ).fill(
            graha=graha,
            orb=orb,
            arc=arc(separation(chart.longitudes[graha], chart.longitudes[SUN])),
        )
    template = (
        msg("Yes, your {graha} is {state}.") if truth else msg("No, your {graha} is not {state}.")
    )
    return template.fill(**values)


def _nature(sheet: Sheet, graha: Graha) -> Message:
    gentle = graha in natural_benefics(sheet.chart)
    if graha.is_node:
        return msg(
            "{graha} is a malefic by nature, and does good or harm by its place.", graha=graha
        )
    return msg(
        "By nature your {graha} is {natural}, and by lordship it is {functional} for you.",
        graha=graha,
        natural=_FUNCTIONS[Function.BENEFIC if gentle else Function.MALEFIC],
        functional=_FUNCTIONS[function_of(sheet.frame, graha)],
    )


def _is_strong(sheet: Sheet, graha: Graha, asked: str) -> Message:
    side = judge_graha(sheet.chart, graha).side
    if not side:
        return msg("Your {graha} is neither strong nor weak, all things considered.", graha=graha)
    return {
        ("strong", 1): msg("Yes, your {graha} is in good strength, all things considered."),
        ("weak", 1): msg("No, your {graha} is not weak, all things considered."),
        ("strong", -1): msg("No, your {graha} is on the weak side, all things considered."),
        ("weak", -1): msg("Yes, your {graha} is on the weak side, all things considered."),
    }[asked, side].fill(graha=graha)


def _strength(sheet: Sheet, graha: Graha) -> Iterator[Message]:
    ratio = None if graha.is_node else shadbala(sheet.chart).ratio(graha)
    if isinstance(ratio, float):
        yield (
            msg("By shadbala alone it has {share} of the strength that it needs.")
            if ratio >= 1
            else msg(
                "By shadbala alone it falls short, with {share} of the strength that it needs."
            )
        ).fill(graha=graha, share=percent(int(ratio * 100) / 100))


def find_grahas(sheet: Sheet) -> list[Graha]:
    """Say which grahas have the state or the title that was asked for, and give those to read."""
    found: list[Graha] = []
    for title in filter(sheet.asks, _TITLES):
        found += _titled(sheet, title)
    if not {*sheet.named.states}.isdisjoint(_OF_NATURE):
        return _by_lordship(sheet)
    for state in sheet.named.states:
        truths = {graha: holds(sheet, graha, state) for graha in SEVEN_GRAHAS}
        those, words = [graha for graha in truths if truths[graha]], state_words(state)
        if those:
            names = joined(map(the, those))
            sheet.say(
                OPENING,
                plural(
                    "In your chart {grahas} is {state}.",
                    "In your chart {grahas} are {state}.",
                    count=len(those),
                    state=words,
                    grahas=names,
                ),
            )
        elif None in truths.values():
            sheet.say(
                OPENING, msg("Which grahas are {state} depends on the birth time.", state=words)
            )
        else:
            sheet.say(OPENING, msg("No graha of your chart is {state}.", state=words))
        found += those
    if sheet.named.states and not found:
        best = max(SEVEN_GRAHAS, key=lambda graha: judge_graha(sheet.chart, graha).points)
        where = placement(sheet.draft, standing(sheet.frame, best))
        said = msg("Your best-placed graha is {graha}, which is {place}.")
        sheet.say(OPENING, said.fill(graha=the(best), place=where))
    if not sheet.draft.parts[OPENING]:
        ranked = sorted(GRAHAS, key=lambda graha: judge_graha(sheet.chart, graha).points)
        if sheet.named.turn == "worst" or sheet.query.aspect == "why":
            said = msg("The graha that gives you most trouble is {worst}.", worst=the(ranked[0]))
            sheet.say(OPENING, said)
            return ranked[:1]
        said = msg(
            "The best placed of your grahas is {best}, and the least well placed is {worst}."
        )
        sheet.say(OPENING, said.fill(best=the(ranked[-1]), worst=the(ranked[0])))
        return ranked[-1:] if sheet.named.turn == "best" else [ranked[-1], ranked[0]]
    return list(dict.fromkeys(found))[:2]


def _by_lordship(sheet: Sheet) -> list[Graha]:
    """The functional benefics and malefics, with the side that was asked for first."""
    said = {
        "benefic": msg("By lordship, your benefics are {grahas}."),
        "malefic": msg("By lordship, those that tend to give trouble are {grahas}."),
    }
    states = sorted(said, key=lambda state: state not in sheet.named.states)
    those = {state: [g for g in SEVEN_GRAHAS if holds(sheet, g, state)] for state in states}
    for state, grahas in those.items():
        each = (
            msg(
                "{graha} (lord of the {houses})",
                graha=the(g),
                houses=houses_named(sheet.frame.ruled_by(g)),
            )
            for g in grahas
        )
        sheet.say(OPENING, said[state].fill(grahas=joined(each)) if grahas else None)
    side = 1 if states[0] == "benefic" else -1
    return sorted(those[states[0]], key=lambda g: -side * judge_graha(sheet.chart, g).points)[:1]


def _titled(sheet: Sheet, title: str) -> list[Graha]:
    frame, rules = sheet.frame, sheet.rules.grahas
    if title == "yogakaraka":
        found = [g for g in SEVEN_GRAHAS if function_of(frame, g) is Function.YOGAKARAKA]
        said = (
            msg("Your yogakaraka is {grahas}.")
            if found
            else msg(
                "No one graha rules both a kendra and a trikona for you, so you have no yogakaraka."
            )
        )
    elif title == "badhaka":
        house = rules.badhaka_houses[frame.first % 3]
        found = [frame.lord(house)]
        said = msg("Your badhaka house is the {house}, so its lord, {graha}, is the badhakesha.")
        sheet.say(OPENING, said.fill(house=ordinal(house), graha=the(found[0])))
        return found
    elif title == "maraka":
        names = joined(map(the, dict.fromkeys(map(frame.lord, rules.maraka_houses))))
        said = msg("The lords of the {houses} are called marakas: for you, {grahas}.")
        sheet.say(OPENING, said.fill(houses=houses_named(rules.maraka_houses), grahas=names))
        sheet.say(
            OPENING, msg("Every chart has them, and I read nothing about lifespan from them.")
        )
        return []
    elif title == "digbala":
        strongest = sheet.chart.rulebook.strength.dig.strongest_house
        found = [g for g in SEVEN_GRAHAS if frame.timed and frame.house_of(g) == strongest[g]]
        said = (
            msg("In the house of full directional strength (digbala): {grahas}.")
            if found
            else msg("No graha of your chart is known to be in its house of directional strength.")
        )
    else:
        found = [graha for war in wars(sheet.chart) for graha in (war.winner, war.loser)]
        said = (
            msg("{grahas} are at war in your chart, and the first of them wins.")
            if found
            else msg("There is no planetary war in your chart.")
        )
    sheet.say(OPENING, said.fill(grahas=joined(map(the, found))))
    return found
