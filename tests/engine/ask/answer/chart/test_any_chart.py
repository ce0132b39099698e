"""Every focus on seeded births, with seeded things named."""

import datetime as dt
import random
import re
from dataclasses import replace
from typing import get_args

import pytest

from horalens.engine.ask.answer.check import mistakes
from horalens.engine.birth.population import population
from horalens.engine.core.zodiac import GRAHAS, SIGNS
from horalens.engine.rules.schema.questions import ChartFocus
from horalens.engine.rules.schema.vargas import VARGA_NAMES
from horalens.engine.vedic.chart import Chart
from tests.engine.ask.answer.asked import ask
from tests.engine.ask.answer.chart.asking import ON, during, query
from tests.pseudo import PSEUDO, bypassed
from tests.support import SAMPLE

BIRTHS = [
    *population(2, 18),
    replace(SAMPLE, time=None),
    replace(SAMPLE, date=dt.date(2026, 12, 30)),
    replace(SAMPLE, date=dt.date(1931, 12, 20), latitude=78.2),
]
TERMS = (
    "antardasha", "pratyantardasha", "yogini", "chara", "kalachakra", "dhaiya", "upapada", "gulika",
    "hora_lagna", "karakamsha", "badhaka", "maraka", "digbala", "planetary_war", "yogakaraka",
    "bhava_bala", "chandra_bala", "saturn_return", "naga_dosha", "sun_sign", "shadbala",
)  # fmt: skip
STATES = ("retrograde", "combust", "exalted", "vargottama", "weak", "afflicted", "benefic", "own")
PERIODS = (("2027-01-05", "2027-01-05"), ("2027-03-01", "2027-03-31"), ("2015-01-01", "2015-12-31"))


def drawn(focus, draw, rulebook):
    choices = {
        "grahas": GRAHAS,
        "houses": range(1, 13),
        "lords": range(1, 13),
        "signs": SIGNS,
        "vargas": [*VARGA_NAMES],
        "yogas": [*rulebook.yogas.rules, *rulebook.doshas.rules],
        "families": ["Raja", "Wealth", "Want", "Nabhasa"],
        "karakas": ["atma", "dara", "pitri"],
        "states": STATES,
        "terms": TERMS,
    }
    named = {
        name: tuple(draw.sample(among, draw.choice((1, 1, 2))))
        for name, among in choices.items()
        if draw.random() < (0.5 if name in ("grahas", "yogas", "terms") else 0.15)
    }
    own = during(*draw.choice(PERIODS)) if draw.random() < 0.3 else {}
    own["follow_up"] = draw.choice((*[None] * 12, "after", "sooner", "more", "certainty"))
    turn = draw.choice((None, None, None, "next", "last"))
    return query(
        focus, draw.choice(("what", "whether", "when", "how")), own=own, turn=turn, **named
    )


@pytest.mark.parametrize("birth", BIRTHS, ids=range(len(BIRTHS)))
def test_an_answer_is_whole_true_and_translatable(birth, rulebook):
    chart, draw = Chart(birth, rulebook), random.Random(str(birth.date))
    for focus in get_args(ChartFocus):
        result = ask(asked := drawn(focus, draw, rulebook), chart=chart, on=ON)
        (reading,) = result.readings
        assert reading.parts["claim"], asked
        assert not re.search(r"[{}]|\bNone\b(?! of)| [.,]|  ", " ".join(result.paragraphs)), asked
        assert bypassed(PSEUDO.say(result.text)) == [], asked
        assert list(mistakes(result, birth, rulebook)) == [], asked
        assert all(claim.facts for claim in result.claims), asked
        if reading.score is not None:
            total = sum(step.points for step in reading.steps)
            assert total == pytest.approx(reading.score, abs=0.01), asked
