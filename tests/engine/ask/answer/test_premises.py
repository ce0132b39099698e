"""False premises. The sample has Cancer rising, the Moon in Aquarius and Saturn in Capricorn."""

from dataclasses import replace

import pytest

from horalens.engine.ask.answer.asked import Asked
from horalens.engine.ask.answer.premises import corrections
from horalens.engine.ask.answer.results import Reading
from horalens.engine.ask.query.query import Premise, Query
from horalens.engine.core.zodiac import JUPITER, MARS, SATURN, SUN, VENUS, Nakshatra, Sign
from horalens.engine.rules.loading import load_rulebook
from horalens.engine.vedic.chart import Chart
from tests.support import SAMPLE, SAMPLE_ON


def asked(premise, birth=SAMPLE, **query):
    query = Query(kind="life", premises=(premise,), **query)
    return Asked(chart=Chart(birth, load_rulebook()), on=SAMPLE_ON, query=query)


@pytest.mark.parametrize(
    ("premise", "said"),
    [
        (Premise(about="graha", graha=SATURN, house=7), ""),
        (
            Premise(about="graha", graha=SATURN, house=12),
            "Your Saturn is in the 7th house, not the 12th. "
            "It is in the 12th only when counted from the Moon.",
        ),
        (Premise(about="graha", graha=SATURN, state="retrograde"), ""),
        (Premise(about="graha", graha=SATURN, state="weak"), ""),
        (
            Premise(about="graha", graha=JUPITER, state="exalted"),
            "Your Jupiter is in Gemini, so it is not exalted.",
        ),
        (Premise(about="graha", graha=VENUS, lord_of=7), "Your 7th lord is Saturn, not Venus."),
        (
            Premise(about="graha", graha=MARS, beside=SUN),
            "Your Mars is not with the Sun: they are in Pisces and Gemini.",
        ),
        (
            Premise(about="lagna", sign=Sign.LEO),
            "Your lagna is Cancer, not Leo. Leo rises only in the Western, tropical zodiac.",
        ),
        (
            Premise(about="moon_sign", sign=Sign.GEMINI),
            "Your Moon sign is Aquarius, not Gemini. "
            "Gemini is your Sun sign in the Western zodiac.",
        ),
        (
            Premise(about="star", star=Nakshatra.ROHINI),
            "Your birth star is Shatabhisha, not Rohini.",
        ),
        (Premise(about="dasha", graha=SATURN), ""),
        (Premise(about="sade_sati"), ""),
        (
            Premise(about="yoga", yoga="hamsa"),
            "By the rule followed here, your chart does not have Hamsa yoga.",
        ),
    ],
)
def test_only_what_is_false_is_corrected(premise, said):
    assert " ".join(corrections(asked(premise))) == said


def test_what_cannot_be_checked_or_was_heard_is_let_pass():
    premise = Premise(about="graha", graha=SATURN, house=3)
    first = asked(premise)
    assert corrections(first)
    assert not corrections(asked(premise, replace(SAMPLE, time=None)))
    assert not corrections(asked(premise, person="spouse"))
    heard = Reading(agent="", title="", parts={}, query=first.query)
    assert not corrections(replace(first, earlier=(heard,)))
