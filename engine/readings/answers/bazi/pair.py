"""How two people's pillars meet. It gives no score."""

from collections.abc import Iterable

from horalens.engine.ask.answer.results import CLOSING, OPENING
from horalens.engine.bazi import labels
from horalens.engine.bazi.chart import BaziChart
from horalens.engine.bazi.interactions import KINDS, UNIONS, Kind, between_branches, between_stems
from horalens.engine.core.ganzhi import ELEMENTS, Branch, Stem
from horalens.engine.core.messages import Message, msg
from horalens.engine.core.words import joined, lowered
from horalens.engine.readings.answers.bazi.sitting import Sitting
from horalens.engine.rules.schema.base import Rule

_Meeting = tuple[Message, list[tuple[Kind, Rule]]]
# By whether anything joins them, and whether anything divides them.
_SUMMARY = {
    (True, False): msg(
        "By BaZi you two meet well: there is a bond, and no clash, at the points compared."
    ),
    (True, True): msg("By BaZi you two have both a bond and some friction."),
    (False, True): msg(
        "By BaZi there is some friction between you two, and no bond at the points compared."
    ),
    (False, False): msg("By BaZi you two neither clash nor combine at the points compared."),
}


def tell_pair(sitting: Sitting) -> None:
    told, chart, partner = sitting.told, sitting.chart, sitting.query.partner
    told.title = msg("two charts by BaZi")
    other = BaziChart(partner.birth, chart.rulebook) if partner and partner.birth else None
    meetings = _of_charts(sitting, other) if other else _of_names(sitting)
    if not meetings:
        told.say(OPENING, partner.fault if partner else None)
        told.say(
            OPENING,
            msg(
                "To set two BaZi charts side by side I need the other person's date and place of "
                "birth, and the time if it is known."
            ),
        )
        return
    kinds = [kind for _, found in meetings for kind, _ in found]
    told.say(
        OPENING, _SUMMARY[any(k in UNIONS for k in kinds), any(k not in UNIONS for k in kinds)]
    )
    for who, found in meetings:
        if not found:
            told.say("why", msg("{who} neither clash nor combine.", who=who))
            continue
        said = msg(
            "{who} form {kinds}.",
            who=who,
            kinds=joined(msg("a {kind}", kind=KINDS[k]) for k, _ in found),
        )
        steps = (rule.step(said, msg("It is noted, and moves no score.")) for _, rule in found)
        told.claim("why", said, *steps, side=sum(1 if k in UNIONS else -1 for k, _ in found))
    if other:
        most = max(ELEMENTS, key=other.share)
        relation = labels.RELATIONS[sitting.gods.relations[most]]
        told.say(
            "why",
            msg(
                "Their chart is richest in {element}, which for you is {relation}.",
                element=lowered(most),
                relation=relation,
            ),
        )
    else:
        told.say(
            CLOSING,
            msg(
                "That is a small part of two charts; with their birth details the day pillars can "
                "be compared too."
            ),
        )
    told.say(
        CLOSING, msg("Horalens gives no score for a BaZi match, and does not decide it for you.")
    )


def _of_charts(sitting: Sitting, other: BaziChart) -> list[_Meeting]:
    own, theirs = sitting.chart.pillars, other.pillars
    palaces = msg(
        "The spouse palaces, your {own} and their {theirs},",
        own=own.day.branch,
        theirs=theirs.day.branch,
    )
    return [
        _masters(sitting, other.day_master),
        (palaces, _branches(sitting, own.day.branch, theirs.day.branch)),
        _animals(sitting, theirs.year.branch),
    ]


def _of_names(sitting: Sitting) -> list[_Meeting]:
    """The last stem or animal named that is not one's own is taken as the other person's."""
    pillars = sitting.chart.pillars
    stems = sorted(sitting.named("stem", Stem), key=lambda each: each is not pillars.day.stem)
    animals = sorted(sitting.named("animal", Branch), key=lambda b: b is not pillars.year.branch)
    return [
        *(_masters(sitting, s) for s in stems[-1:]),
        *(_animals(sitting, b) for b in animals[-1:]),
    ]


def _masters(sitting: Sitting, theirs: Stem) -> _Meeting:
    own = sitting.chart.day_master
    who = msg("The day masters, your {own} and their {theirs},", own=own, theirs=theirs)
    return who, list(between_stems(sitting.chart, own, theirs))


def _animals(sitting: Sitting, theirs: Branch) -> _Meeting:
    own = sitting.chart.pillars.year.branch
    who = msg(
        "The year animals, your {own} and their {theirs},",
        own=sitting.animal(own),
        theirs=sitting.animal(theirs),
    )
    return who, _branches(sitting, own, theirs)


def _branches(sitting: Sitting, own: Branch, theirs: Branch) -> list[tuple[Kind, Rule]]:
    rule = sitting.chart.rules.combination
    trines: Iterable[tuple[Branch, ...]] = rule.trines.values()
    allied = own is not theirs and any(own in each and theirs in each for each in trines)
    found = list(between_branches(sitting.chart, own, theirs))
    return [*found, ("half_combination", rule)] if allied else found
