"""TRANSITION: a query read by its agent's old reader."""

from dataclasses import replace

from horalens.engine.ask.answer.asked import Asked
from horalens.engine.ask.answer.composer import read
from horalens.engine.ask.answer.conclusions import conclusions_of
from horalens.engine.ask.answer.draft import AskedQuestion
from horalens.engine.ask.answer.kinds.life.reader import answer_life
from horalens.engine.ask.answer.known_events import KnownEvents, known_events
from horalens.engine.ask.answer.results import Reading
from horalens.engine.ask.answer.settings import phrase
from horalens.engine.ask.routing.agents import load_agents
from horalens.engine.decision.reader import read_sentence
from horalens.engine.rules.schema.canon import as_written


def known_to(asked: Asked) -> KnownEvents:
    rules = asked.chart.rulebook.answers.memory.events
    return known_events(asked.life_events, [asked.words], asked.on, rules)


def answer_by_agent(asked: Asked) -> Reading:
    rulebook, query = asked.chart.rulebook, asked.query
    topic = (query.agent or "").rpartition(".")[0]
    kind = rulebook.topics.style_of(topic).kind if topic in rulebook.topics.topics else None
    if query.kind == "life" and kind in ("matter", "remedy", "life_course"):
        return answer_life(asked)
    agents, words = load_agents(rulebook), asked.words[: rulebook.reader.longest_question]
    old = AskedQuestion(
        chart=asked.chart,
        on=asked.on,
        question=asked.words,
        english=asked.words,
        rules=agents.rules,
        known=known_to(asked),
        rank=lambda question, ids: (),
        period=next(iter(query.periods), None),
        where=asked.where,
        language=query.language,
        drivers=tuple(d.name for d in read_sentence(words, rulebook).drivers),
        merged=asked.merged,
        told=frozenset(as_written(c.says) for each in asked.earlier for c in each.claims),
    )
    reading = read(old, agents, query.agent or "personality.placements.what", guarded=asked.guarded)
    headline = reading.lean and phrase(f"lean.{reading.lean}")
    return replace(
        reading, headline=headline, conclusions=tuple(conclusions_of(old, agents, reading))
    )
