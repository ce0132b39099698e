"""Questions that look something up in the birth chart: a graha, a house, a varga or a karaka."""

import re

from horalens.engine.ask.answer.draft import Draft
from horalens.engine.ask.answer.evidence import placed
from horalens.engine.canon.facts import Fact
from horalens.engine.core.facts import LAGNA, Body, Derived, House, Keyword, several
from horalens.engine.core.words import ordinal, the
from horalens.engine.core.zodiac import GRAHAS, Graha, house_from
from horalens.engine.rules.schema.vargas import VARGA_NAMES
from horalens.engine.vedic.karakas import chara_karakas
from horalens.engine.vedic.vargas import varga

_MOST_GRAHAS = 3


def look_up(draft: Draft) -> list[Graha]:
    """Tell what the question names, or else where every graha is. It gives the grahas told."""
    named = draft.named_grahas()[:_MOST_GRAHAS]
    if grahas := tell_finer(draft):
        return grahas
    if house := _asked_house(draft):
        return _tell_house(draft, house, named)
    for graha in named:
        draft.say("claim", "placed", clause=placed(draft, graha))
        _tell_states(draft, graha)
    for graha in () if named else GRAHAS:
        draft.say("claim", "placed", clause=placed(draft, graha))
    return named or [draft.lord(1)]


def tell_finer(draft: Draft) -> list[Graha]:
    """A chara karaka or a varga, if the question names one. Both need the birth time."""
    rule, question = draft.method.lookup, draft.asked.question
    roles = [role for role, said in rule.karakas.items() if said.search(question)]
    names = [name for name, said in rule.vargas.items() if said.search(question)]
    names += [f"D{n}" for n in re.findall(r"(?i)\bd-?(\d+)\b", question) if n != "1"]
    names = [name for name in names if name in VARGA_NAMES]
    if not draft.timed and (roles or names):
        draft.say("claim", "lookup.untimed")
        return [Graha.MOON]
    grahas = [graha for role in roles for graha in _tell_karaka(draft, role)]
    return grahas or [graha for name in names[:1] for graha in _tell_varga(draft, name)]


def _tell_karaka(draft: Draft, role: str) -> list[Graha]:
    karakas = chara_karakas(draft.chart)
    if (graha := karakas.get(role)) is None:
        return []
    source = draft.cite(draft.chart.rulebook.points.chara_karakas.source)
    fact = Fact(Body(graha), "among", Keyword("karaka", f"{role}karaka"))
    draft.say("claim", "lookup.karaka", clause=fact, count=len(karakas), source=source)
    draft.say("claim", "placed", clause=placed(draft, graha))
    draft.rests_on.append(f"karaka.{role}")
    return [graha]


def _tell_varga(draft: Draft, name: str) -> list[Graha]:
    """Its lagna, and the place there of the grahas named, or else of a house's lord."""
    division, house = VARGA_NAMES[name], _asked_house(draft) or 1
    lagna, signs = varga(draft.chart, division)
    assert lagna is not None
    draft.say("claim", "placed", clause=Fact(LAGNA, "placed", lagna, division, house=1))
    draft.rests_on.append(f"{name}.Lagna")
    if not (grahas := draft.named_grahas()[:_MOST_GRAHAS]):
        grahas = [draft.chart.lord(lagna.step(house - 1))]
        draft.note(Fact(Body(grahas[0]), "among", Derived("lord", House((house,)), division)))
        draft.say("claim", "lookup.varga_lord", house=ordinal(house), graha=the(grahas[0]))
    for graha in grahas:
        there = house_from(lagna, signs[graha])
        fact = Fact(Body(graha), "placed", signs[graha], division, house=there)
        draft.say("claim", "placed", clause=fact)
    return grahas


def _asked_house(draft: Draft) -> int | None:
    named = (
        n for n, said in draft.method.lookup.houses.items() if said.search(draft.asked.question)
    )
    return next(named, None)


def _tell_house(draft: Draft, number: int, named: list[Graha]) -> list[Graha]:
    """The grahas that were named come first, as in "Is Saturn in my 7th?"."""
    house, sign, lord = draft.house(number), draft.sign(number), draft.lord(number)
    for graha in named:
        draft.say("claim", "placed", clause=placed(draft, graha))
    draft.lord_of(number)
    draft.note(Fact(house, "in", sign))
    draft.say("claim", "lookup.house", house=house, sign=sign, **draft.apart(placed(draft, lord)))
    if within := draft.chart.occupants(sign):
        draft.note(fact := Fact(house, "holds", several(map(Body, within))))
        draft.say("claim", "lookup.occupants", grahas=fact.object)
    else:
        draft.say("claim", "lookup.empty")
    if aspecting := draft.chart.aspecting(sign):
        draft.note(fact := Fact(house, "aspected_by", several(map(Body, aspecting))))
        draft.say("claim", "lookup.aspects", grahas=fact.object)
    return [*named, *within, lord]


def _tell_states(draft: Draft, graha: Graha) -> None:
    """A yes or no for each state that the question names."""
    chart = draft.chart
    states = {
        "retrograde": chart.is_retrograde(graha),
        "combust": chart.is_combust(graha),
        **{name: chart.dignity(graha) == name for name in ("exalted", "debilitated")},
    }
    for state, said in draft.method.lookup.states.items():
        if not said.search(draft.asked.question):
            continue
        if graha.is_node and state == "retrograde":
            draft.say("claim", "lookup.node")
        else:
            fact = Fact(Body(graha), "is", Keyword("state", state), denied=not states[state])
            draft.say("claim", "lookup.state", clause=fact)
