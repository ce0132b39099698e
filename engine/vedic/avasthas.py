"""The states (avasthas) of the seven grahas under four schemes."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from horalens.engine.core.trace import NO_BIRTH_TIME, Step, Withheld
from horalens.engine.core.words import capital, joined, ordinal, position, the
from horalens.engine.core.zodiac import SEVEN_GRAHAS, Graha, sign_of
from horalens.engine.rules.rulebook import Rulebook
from horalens.engine.rules.schema.base import Rule
from horalens.engine.rules.schema.vargas import STANDINGS
from horalens.engine.vedic.chart import Chart, chart_fact
from horalens.engine.vedic.dignity import Dignity
from horalens.engine.vedic.natures import natural_benefics
from horalens.engine.vedic.vargas import standings

_SEATS = {
    "exalted": "exalted",
    "debilitated": "debilitated",
    "moolatrikona": "in its moolatrikona",
    "own": "in its own sign",
    "great_friend": "in a great friend's sign",
    "friend": "in a friend's sign",
    "friendly": "in a friend's sign",
    "neutral": "in a neutral's sign",
    "enemy": "in an enemy's sign",
    "great_enemy": "in a great enemy's sign",
}


class State(NamedTuple):
    name: str
    step: Step


class Avasthas(NamedTuple):
    """A graha has one Baladi and one Jagradadi state, and may have several of the others.

    With no birth time `lajjitadi` holds what is certain, and `undecided` any state that would
    depend on the house.
    """

    baladi: State
    jagradadi: State
    diptadi: tuple[State, ...]
    lajjitadi: tuple[State, ...]
    undecided: dict[str, Withheld]


def baladi(longitude: float, rulebook: Rulebook) -> str:
    states = rulebook.states.baladi.states
    part = int(longitude * len(states) // 30) % len(states)
    return states[part if sign_of(longitude).is_odd else -1 - part]


@chart_fact
def avasthas(chart: Chart) -> tuple[Avasthas, ...]:
    """Indexed by graha, Sun to Saturn. The nodes have no dignity or friends to judge by."""
    return tuple(_avasthas(chart, graha) for graha in SEVEN_GRAHAS)


def _avasthas(chart: Chart, graha: Graha) -> Avasthas:
    rules, longitude = chart.rulebook.states, chart.longitudes[graha]
    dignity = chart.dignity(graha) or Dignity.NEUTRAL
    company = [other for other in chart.occupants(chart.signs[graha]) if other is not graha]
    may_be_shamed = chart.lagna is None and any(g in rules.lajjitadi.shamed_by for g in company)

    def state(rule: Rule, name: str, why: str) -> State:
        return State(name, rule.step(f"{capital(the(graha))} is {why}.", f"That makes it {name}."))

    parity = "odd" if chart.signs[graha].is_odd else "even"
    age = baladi(longitude, chart.rulebook)
    return Avasthas(
        state(rules.baladi, age, f"at {position(longitude)}, in an {parity} sign"),
        state(rules.jagradadi, rules.jagradadi.states[dignity], _SEATS[dignity]),
        tuple(state(rules.diptadi, *found) for found in _diptadi(chart, graha, company)),
        tuple(
            state(rules.lajjitadi, name, joined(reasons))
            for name, reasons in _lajjitadi(chart, graha, company).items()
            if reasons
        ),
        {"lajjita": NO_BIRTH_TIME} if may_be_shamed else {},
    )


def _diptadi(chart: Chart, graha: Graha, company: list[Graha]) -> Iterator[tuple[str, str]]:
    lord, benefics = chart.lord(chart.signs[graha]), natural_benefics(chart)
    exalted = chart.dignity(graha) is Dignity.EXALTED
    seat = "exalted" if exalted else STANDINGS[standings(chart)[graha][lord]]
    yield chart.rulebook.states.diptadi.states[seat], _SEATS[seat]
    if malefics := [other for other in company if other not in benefics]:
        yield "vikala", f"in malefic company, with {_names(malefics)}"
    if lord not in benefics and seat not in ("exalted", "own"):
        yield "khala", f"in the sign of a malefic, {the(lord)}"
    if chart.is_combust(graha):
        yield "kopa", "combust"


def _lajjitadi(chart: Chart, graha: Graha, company: list[Graha]) -> dict[str, list[str]]:
    """Each state with the reasons for it, if any. Friends and enemies are the natural ones."""
    rule, sign, dignity = chart.rulebook.states.lajjitadi, chart.signs[graha], chart.dignity(graha)
    regard, benefics = chart.tables.natural_friendship[graha], natural_benefics(chart)
    seers = chart.aspecting(sign)

    def ties(bond: int, also: tuple[Graha, ...]) -> list[str]:
        return [
            *_said("in the sign of", [lord for lord in [chart.lord(sign)] if regard[lord] == bond]),
            *_said("with", [g for g in company if regard[g] == bond or g in also]),
            *_said("aspected by", [g for g in seers if regard[g] == bond]),
        ]

    house = chart.house_of(sign)
    shaming = [g for g in company if g in rule.shamed_by and house == rule.shamed_in]
    dry = sign in rule.water_signs and benefics.isdisjoint(seers)
    parching = [g for g in seers if regard[g] < 0 and dry]
    shaking = _said("with", [g for g in company if g in rule.shaken_by])
    harsh = _said("aspected by", [g for g in seers if g not in benefics or regard[g] < 0])
    proud = dignity is Dignity.EXALTED or dignity is Dignity.MOOLATRIKONA
    return {
        "lajjita": _said(f"in the {ordinal(rule.shamed_in)} house with", shaming),
        "garvita": [_SEATS[str(dignity)]] if proud else [],
        "kshudhita": ties(-1, rule.starved_by),
        "trishita": _said("in a water sign, aspected by no benefic but by", parching),
        "mudita": ties(1, rule.delighted_by),
        "kshobhita": shaking + harsh if shaking and harsh else [],
    }


def _said(link: str, grahas: list[Graha]) -> list[str]:
    return [f"{link} {_names(grahas)}"] if grahas else []


def _names(grahas: Iterable[Graha]) -> str:
    return joined(map(the, grahas))
