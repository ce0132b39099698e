"""The default writer: each agent's reading, and the readings merged into one answer."""

from collections.abc import Callable

from horalens.engine.ask.answer.draft import AskedQuestion, Draft
from horalens.engine.ask.answer.kinds import dasha_answers, natal_answers, transit_answers
from horalens.engine.ask.answer.kinds.life_answers import read_matter
from horalens.engine.ask.answer.kinds.muhurta_answers import read_muhurta
from horalens.engine.ask.answer.kinds.option_answers import read_choice
from horalens.engine.ask.answer.kinds.remedy_answers import read_remedy
from horalens.engine.ask.answer.results import CLOSING, OPENING, Reading
from horalens.engine.ask.answer.settings import phrase
from horalens.engine.ask.routing.agents import Agent, Agents
from horalens.engine.core.events import EventKind
from horalens.engine.core.trace import Withheld
from horalens.engine.core.zodiac import MOON
from horalens.engine.rules.routing import load_phrasing
from horalens.engine.rules.schema.taxonomy import Kind
from horalens.engine.vedic.strength.shadbala import shadbala
from horalens.engine.vedic.untimed import unsettled

_READERS: dict[Kind, Callable[[Draft], None]] = {
    "matter": read_matter,
    "choice": read_choice,
    "remedy": read_remedy,
    "lagna": natal_answers.read_lagna,
    "moon_sign": natal_answers.read_moon_sign,
    "nakshatra": natal_answers.read_nakshatra,
    "yogas": natal_answers.read_yogas,
    "ruling_planet": natal_answers.read_ruling_planet,
    "lookup": natal_answers.read_lookup,
    "dosha": natal_answers.read_dosha,
    "current_dasha": dasha_answers.read_current_dasha,
    "next_dasha": dasha_answers.read_next_dasha,
    "antardasha": dasha_answers.read_antardasha,
    "named_dasha": dasha_answers.read_named_dasha,
    "life_course": dasha_answers.read_life_course,
    "sade_sati": transit_answers.read_saturn,
    "dhaiya": transit_answers.read_saturn,
    "transit": transit_answers.read_transit,
    "eclipse": transit_answers.read_eclipse,
    "retrograde": transit_answers.read_retrograde,
    "outlook": transit_answers.read_outlook,
    "muhurta": read_muhurta,
}


def read(asked: AskedQuestion, agents: Agents, key: str, *, guarded: bool = False) -> Reading:
    """One agent's reading. A guarded question gets its practical advice, and no chart."""
    agent, settled = _suited(asked, agents, agents[key])
    draft = draft_for(asked, agents, agent or agents[key])
    style, adult_age = draft.style, draft.method.claims.adult_age
    if guarded:
        draft.say(OPENING, "guarded")
        draft.advise()
    elif agent is None and settled:
        draft.say(OPENING, "memory.closed", known=draft.known(settled))
    elif style.adult and draft.age < adult_age:
        draft.say(OPENING, "minor", age=adult_age)
    else:
        _preface(draft, agents[key], settled)
        if style.kind in ("matter", "remedy"):
            for dosha in natal_answers.named_doshas(draft)[:1]:
                natal_answers.tell_named(draft, dosha)
        if style.first:
            draft.say(CLOSING if style.first == "relative" else OPENING, f"first.{style.first}")
        _READERS[style.kind](draft)
        _caveats(draft)
    return draft.reading()


def _preface(draft: Draft, routed: Agent, settled: EventKind | None) -> None:
    """What the asker has told of their life, and whose chart this is."""
    memory, question = draft.method.memory, draft.asked.question
    if memory.bereaved.search(question) and draft.style.first != "loss":
        draft.say(OPENING, "memory.bereaved")
    if settled:
        draft.say(OPENING, "memory.instead", known=draft.known(settled), goal=draft.goal)
    if draft.agent.topic == draft.chart.rulebook.topics.style_of(routed.topic).younger:
        draft.say(OPENING, "first.child_chart")
    elif memory.for_another.search(question) and not (
        draft.style.of_another or memory.for_oneself.search(question)
    ):
        draft.say(OPENING, "caveat.another")


def draft_for(asked: AskedQuestion, agents: Agents, agent: Agent) -> Draft:
    style = asked.chart.rulebook.topics.style_of(agent.topic)
    timed = f"{agent.topic}.when" in agents or style.when is not None
    return Draft(asked, agent, has_timing=timed)


def _suited(
    asked: AskedQuestion, agents: Agents, agent: Agent
) -> tuple[Agent | None, EventKind | None]:
    """The agent that fits the person's history and age, with the event that changed it."""
    style, known = asked.chart.rulebook.topics.style_of(agent.topic), asked.known

    def instead_of(topic: str | None) -> Agent | None:
        keys = (f"{topic}.{aspect}" for aspect in (agent.aspect, "whether", "what"))
        return next((agents[key] for key in keys if key in agents), None)

    for kind, instead in style.after.items():
        if known.stands(kind):
            ending = known.ending(kind)
            if (topic := instead.ended if ending else instead.topic) == agent.topic:
                break
            return instead_of(topic), ending or kind
    if style.younger and asked.age < asked.chart.rulebook.answers.claims.adult_age:
        return instead_of(style.younger), None
    older = agents.get(f"{style.older}.{agent.aspect}")
    if older and older.ages and agent.ages and agent.ages[1] < asked.age <= older.ages[1]:
        return older, None
    return agent, None


def _caveats(draft: Draft) -> None:
    asked, style = draft.asked, draft.style
    if "fear" in asked.drivers and not style.first:
        draft.say(OPENING, "caveat.fear")
    if "pressure" in asked.drivers:
        draft.say(CLOSING, "caveat.pressure")
    if not draft.timed:
        draft.say(CLOSING, "caveat.untimed")
    elif style.kind == "matter" and isinstance(shadbala(draft.chart).ratio(MOON), Withheld):
        draft.say(CLOSING, "caveat.sunless")
    if MOON in unsettled(draft.chart, 1):
        draft.say(CLOSING, "caveat.moon_moves")
    if style.refer:
        key = f"refer.{style.refer}"
        key += ".further" * (f"{key}.further" in load_phrasing().phrases)
        draft.found |= {"disclaimers": (phrase(key),)}
