"""Questions on matters of life, built by hand."""

import datetime as dt
from dataclasses import replace

from horalens.engine.ask.query.periods import Period
from horalens.engine.ask.query.query import Query
from horalens.engine.birth.population import population
from horalens.engine.core.events import LifeEvent
from tests.support import SAMPLE

UNTIMED = replace(SAMPLE, time=None)


def life(agent, **fields):
    return Query(kind="life", agent=agent, **{"aspect": agent.rpartition(".")[2]} | fields)


def year(number):
    return (Period(dt.date(number, 1, 1), dt.date(number, 12, 31), str(number)),)


def events(**years):
    return [LifeEvent(kind, dt.date(number, 1, 1)) for kind, number in years.items()]


def born(number):
    return replace(SAMPLE, date=dt.date(number, 3, 1))


def adults(count, seed=5):
    return [replace(b, date=b.date.replace(year=1988)) for b in population(count, seed)]


def life_topics(rulebook):
    kinds = ("matter", "remedy", "life_course")
    return [key for key in rulebook.topics.topics if rulebook.topics.style_of(key).kind in kinds]
