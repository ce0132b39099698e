"""No sentence of an answer from another reading bypasses the catalogue."""

import datetime as dt
from dataclasses import replace
from typing import get_args

import pytest

from horalens.engine.ask.query.query import Named, Partner, Query
from horalens.engine.core.zodiac import JUPITER, Nakshatra
from horalens.engine.rules.schema.questions import BaziFocus
from tests.engine.ask.answer.asked import ask
from tests.pseudo import PSEUDO, bypassed
from tests.support import SAMPLE

QUERIES = [
    *(Query(kind="chart", system="bazi", focus=focus) for focus in get_args(BaziFocus)),
    Query(
        kind="chart",
        system="bazi",
        named=Named(terms=("void", "tai_yuan", "ming_gong", "na_yin", "life_stage")),
    ),
    Query(kind="annual", system="bazi", focus="year"),
    Query(kind="life", system="bazi", agent="career.promotion.when"),
    Query(kind="match", partner=Partner(birth=replace(SAMPLE, date=dt.date(1992, 3, 4)))),
    Query(
        kind="match",
        partner=Partner(star=Nakshatra.KRITTIKA),
        named=Named(terms=("rajju", "porutham", "papasamyam", "dasha_sandhi")),
    ),
    Query(kind="birth_time", focus="shift", minutes=(5,)),
    Query(kind="birth_time", focus="stability"),
    Query(kind="birth_time", focus="rectify"),
    Query(kind="lookup", focus="term", named=Named(grahas=(JUPITER,), terms=("aspect", "nadi"))),
    Query(kind="lookup", focus="text", named=Named(grahas=(JUPITER,), houses=(8,))),
]


@pytest.mark.parametrize("query", QUERIES, ids=lambda query: f"{query.kind}.{query.focus}")
def test_every_sentence_and_claim_is_a_message(query):
    answer = ask(query, birth=replace(SAMPLE, sex="male"))
    assert answer.claims
    working = (words for claim in answer.claims for words in (claim.worded, claim.statement))
    assert not [line for said in (answer.text, *working) for line in bypassed(PSEUDO.say(said))]
