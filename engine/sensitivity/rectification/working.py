"""The fact, rule and source behind each point of one event in one interval."""

from collections.abc import Iterator

from horalens.engine.core.events import EVENT_LABELS
from horalens.engine.core.messages import Message, msg
from horalens.engine.core.trace import Step
from horalens.engine.core.words import capital, in_transit, ordinal, the
from horalens.engine.core.zodiac import GRAHAS, JUPITER, SATURN, SIGNS
from horalens.engine.rules.schema.rectification import RectificationRules, TieName
from horalens.engine.sensitivity.rectification.fit import Cell
from horalens.engine.sensitivity.rectification.ties import Tie, Timer
from horalens.engine.vedic.dashas.periods import LEVEL_NAMES

_OTHER_HOUSE = msg("The lords and occupants of the supporting houses help.")
_IN_THE_VARGA = msg("The lords are read again in the event's varga.")
_DOUBLE_TRANSIT = msg("Jupiter and Saturn time a house by touching it or its lord.")
# The fact, and the rule.
_WORDS: dict[TieName, tuple[Message, Message]] = {
    "lord": (msg("{who} rules the {house}."), msg("A house's lord brings its events.")),
    "occupant": (msg("{who} is in the {house}."), msg("A graha in a house brings its events.")),
    "with_lord": (
        msg("{who} is with {lord}, the {house} lord."),
        msg("A graha that is with a house's lord shares its results."),
    ),
    "aspect": (
        msg("{who} aspects the {house}."),
        msg("A graha that aspects a house brings its events."),
    ),
    "dispositor": (
        msg("{who} rules the sign that holds {lord}, the {house} lord."),
        msg("The dispositor of a house's lord acts for it."),
    ),
    "other_lord": (msg("{who} rules the {house}."), _OTHER_HOUSE),
    "other_occupant": (msg("{who} is in the {house}."), _OTHER_HOUSE),
    "karaka": (msg("{who} is a karaka of the event."), msg("A karaka brings what it signifies.")),
    "with_karaka": (
        msg("{who} is with {graha}, a karaka of the event."),
        msg("A graha that is with a karaka shares its results."),
    ),
    "varga_lord": (msg("{who} rules the {house} of the {varga}."), _IN_THE_VARGA),
    "varga_occupant": (msg("{who} is in the {house} of the {varga}."), _IN_THE_VARGA),
    "varga_lagna_lord": (msg("{who} rules the {varga} lagna."), _IN_THE_VARGA),
    "varga_rising": (msg("{who} is in the {varga} lagna."), _IN_THE_VARGA),
    "varga_aspect": (msg("{who} aspects the {house} of the {varga}."), _IN_THE_VARGA),
    "jupiter_trine": (
        msg("{who} is in trine to the sign or navamsa of {lord}, the {house} lord."),
        msg("A house bears fruit when Jupiter is in trine to its lord's sign or navamsa."),
    ),
    "jupiter_on_house": (msg("{who} occupies or aspects the {house}."), _DOUBLE_TRANSIT),
    "jupiter_on_lord": (msg("{who} joins or aspects {lord}, the {house} lord."), _DOUBLE_TRANSIT),
    "saturn_trine": (
        msg("{who} is in trine to the navamsa of {graha}, lord of the 8th from the {house}."),
        msg("A house suffers when Saturn is in trine to the navamsa of its 8th lord."),
    ),
    "saturn_on_house": (msg("{who} occupies or aspects the {house}."), _DOUBLE_TRANSIT),
    "saturn_on_lord": (msg("{who} joins or aspects {lord}, the {house} lord."), _DOUBLE_TRANSIT),
}
_NO_TIE = msg("{who} has no tie to the event.")


def steps_of(cell: Cell, rules: RectificationRules) -> list[Step]:
    """Their points add up to the cell's."""
    return [*_what_is_read(cell, rules), *_dashas(cell, rules), *_transits(cell, rules)]


def _what_is_read(cell: Cell, rules: RectificationRules) -> Iterator[Step]:
    ties, event = cell.ties, cell.event
    rule, house, label = ties.rule, ordinal(ties.rule.house), EVENT_LABELS[event.kind]
    yield rule.step(
        msg(
            "With {lagna} rising the {house} is {sign}, and its lord is {lord}.",
            lagna=ties.setting.lagna,
            house=house,
            sign=ties.house,
            lord=the(ties.lord),
        ),
        msg("{event} is judged from the {house} house.", event=label, house=house),
    )
    yield Step(
        msg("The {varga} lagna is {sign}.", varga=rule.varga, sign=ties.setting.varga_lagna),
        msg("{event} is also read in the {varga}.", event=label, varga=rule.varga),
        rule.id,
        rule.varga_source,
    )
    if event.precision != "day":
        yield rules.spans.step(
            msg("The date is known only as {date}.", date=event.when),
            msg("Each dasha and each transit is read at its best within that span."),
        )


def _dashas(cell: Cell, rules: RectificationRules) -> Iterator[Step]:
    for timer, levels, title in (
        (Timer.VIMSHOTTARI, rules.vimshottari, msg("{period} lord {graha}")),
        (Timer.YOGINI, rules.yogini, msg("Yogini {period} lord {graha}")),
    ):
        for period, weight, lord in zip(
            LEVEL_NAMES, levels.weights, cell.actors[timer], strict=False
        ):
            who, ties = (
                title.fill(period=period, graha=GRAHAS[lord]),
                cell.ties.counted[timer][lord],
            )
            yield from (_step(cell, tie, who, weight, rules) for tie in ties)
            if not ties:
                says = msg("A period earns points only through its lord's ties.")
                yield levels.step(_NO_TIE.fill(who=who), says, 0)


def _transits(cell: Cell, rules: RectificationRules) -> Iterator[Step]:
    for timer, graha, idle in (
        (Timer.JUPITER, JUPITER, rules.ties["jupiter_on_house"]),
        (Timer.SATURN, SATURN, rules.ties["saturn_on_house"]),
    ):
        (sign,) = cell.actors[timer]
        who = msg("{graha} in transit through {sign}", graha=in_transit(graha), sign=SIGNS[sign])
        ties = cell.ties.counted[timer][sign]
        yield from (_step(cell, tie, who, 1, rules) for tie in ties)
        if not ties:
            yield idle.step(_NO_TIE.fill(who=who), _DOUBLE_TRANSIT, 0)


def _step(cell: Cell, tie: Tie, who: Message, weight: int, rules: RectificationRules) -> Step:
    event, worth, (fact, says) = cell.ties.rule, rules.ties[tie.name], _WORDS[tie.name]
    places = {
        "who": who,
        "house": ordinal(tie.house or event.house),
        "lord": the(cell.ties.lord),
        "graha": tie.graha and the(tie.graha),
        "varga": event.varga,
    }
    # A page lights the grahas that fill a message's places, so it is given only those it has.
    used = {name: value for name, value in places.items() if f"{{{name}}}" in fact.template}
    if weight != 1:
        says = msg("{rule} ({points} × {weight})", rule=says, points=worth.points, weight=weight)
    source = event.cites.get(tie.name, worth.source)
    return Step(capital(fact.fill(**used)), says, worth.id, source, worth.points * weight)
