"""Answers of every kind, on seeded births. Run as a script, it prints their JSON."""

import datetime as dt
import json
import random
import sys
from dataclasses import replace

ON = dt.date(2026, 12, 31)


def answers(seed, matters):
    """One for each kind of reader, and so many more on matters of life."""
    # Imported late, so that a script can reword English before any message is made.
    from horalens.engine.ask.query.periods import Period
    from horalens.engine.birth.population import random_birth
    from horalens.engine.core.events import LifeEvent
    from horalens.engine.readings.answer import AnswerReading
    from horalens.engine.rules.loading import load_rulebook
    from horalens.engine.rules.routing import load_taxonomy
    from horalens.engine.vedic.chart import Chart
    from tests.engine.ask.answer.asked import ask

    chance, by_kind = random.Random(seed), {}
    for key, (_, topic, _) in load_taxonomy().agents.items():
        by_kind.setdefault(load_rulebook().topics.style_of(topic).kind, []).append(key)
    keys = [*map(chance.choice, by_kind.values()), *chance.sample(by_kind["matter"], matters)]
    next_year = Period(dt.date(2027, 1, 1), dt.date(2027, 12, 31), "2027")
    for at, key in enumerate(keys):
        birth = random_birth(chance, dt.date(1960, 1, 1), dt.date(2005, 1, 1))
        chart = Chart(replace(birth, time=None) if at % 5 == 4 else birth, load_rulebook())
        kinds = ("marriage", "promotion", "child") if at % 3 == 0 else ()
        given = ask(
            key,
            *chance.sample(by_kind["matter"], at % 7 == 6),
            chart=chart,
            on=ON,
            routing={"period": next_year if at % 4 == 3 else None},
            life_events=[LifeEvent(k, dt.date(2025, 1, 1), precision="year") for k in kinds],
        )
        # The limits cost more than the answer, so only some have them.
        if at % 9 in (0, 4):
            yield AnswerReading.of(given, chart, ON)
        else:
            yield AnswerReading.of(given, chart.rulebook, ON)


def _without_text(value):
    from horalens.engine.core.messages import Message

    if isinstance(value, dict):
        return {key: _without_text(item) for key, item in value.items()}
    if isinstance(value, list):
        return [_without_text(item) for item in value]
    return "<text>" if isinstance(value, Message) else value


def values(seed, matters):
    return [_without_text(answer.as_json()) for answer in answers(seed, matters)]


if __name__ == "__main__":
    from horalens.engine.core import messages
    from tests.pseudo import PseudoCatalogue

    messages.ENGLISH.catalogue = PseudoCatalogue()
    seed, matters = map(int, sys.argv[1:])
    print(json.dumps({"text": next(answers(seed, 0)).text, "values": values(seed, matters)}))
