"""The upagrahas, the chalit and KP in answers, in conditions and on the command line."""

import pytest

from horalens.engine import Chart, how_long
from horalens.engine.ask.query.query import Named, Query
from horalens.engine.canon.dated_chart import DatedChart
from horalens.engine.canon.findings import holds
from horalens.engine.canon.supporting_facts import supporting_facts
from horalens.engine.core.trace import NO_BIRTH_TIME, NO_SUNRISE
from horalens.engine.core.words import ordinal
from horalens.engine.core.zodiac import MOON, house_from, separation, sign_of
from horalens.engine.rules.conditions.condition import parse_condition
from tests.engine.ask.answer.asked import ask
from tests.pseudo import PSEUDO, bypassed
from tests.support import POLAR, SAMPLE, SAMPLE_ON, UNTIMED, birth_of, reference

POINTS, CHALIT, KP = (reference(f"{n}_cases")["cases"][0] for n in ("upagraha", "chalit", "kp"))
FAMILIES = ("chart", "--with", "upagrahas,chalit,kp")


def answered(birth, *terms, focus="point", **named):
    return ask(Query(kind="chart", focus=focus, named=Named(terms=terms, **named)), birth=birth)


def line(birth, **changes):
    return (
        {key: birth[key] for key in ("date", "time", "lat", "lon")}
        | {"tz": birth["utc_offset"]}
        | changes
    )


def test_the_first_sentence_has_what_was_asked():
    lagna, gulika = sign_of(CHALIT["sripati_midpoints"][0]), sign_of(POINTS["upagrahas"]["gulika"])
    birth = birth_of(POINTS["birth"])
    first = answered(birth, "gulika").paragraphs[0]
    assert f"Gulika is at {gulika} " in first
    assert f"your {ordinal(house_from(lagna, gulika))} house" in first
    house = ordinal(CHALIT["chalit_houses"]["Moon"])
    first = answered(birth, "chalit", focus="graha", grahas=(MOON,)).paragraphs[0]
    assert f"in the {house} in the chalit too" in first or f"chalit it is in the {house}" in first
    first = answered(birth_of(KP["birth"]), "sub_lord", houses=(7,)).paragraphs[0]
    assert first.startswith(f"The sub lord of your 7th cusp is {KP['cusps'][6][3]}")


@pytest.mark.parametrize("birth", [SAMPLE, UNTIMED, POLAR], ids=["timed", "untimed", "polar"])
def test_every_answer_is_translatable_and_withholds_what_it_must(birth):
    for term in ("gulika", "upagraha", "pranapada", "chalit", "kp"):
        result = answered(birth, term)
        assert bypassed(PSEUDO.say(result.text)) == []
        if birth is UNTIMED:
            assert "birth time" in result.paragraphs[0]
        else:
            assert ("cannot" in result.paragraphs[0]) == (birth is POLAR and term != "chalit")


def test_the_points_in_a_condition(rulebook):
    """That birth has Gulika at Pisces 8°03′, in Virgo's navamsa, and Venus in Pisces."""

    def read(text, birth=birth_of(POINTS["birth"])):  # noqa: B008
        return holds(parse_condition(text), DatedChart(Chart(birth, rulebook)))

    for text in ("Gulika in 10", "D9(gulika) in Virgo", "Venus with gulika", "gulika with mandi"):
        assert read(text) is True, text
    assert read("dhuma in Gemini and pranapada in 12 and 10 has mandi") is True
    assert read("Sun with (gulika, mandi)") is False
    assert (read("gulika in 1", POLAR), read("mandi in odd", UNTIMED)) == (
        NO_SUNRISE,
        NO_BIRTH_TIME,
    )
    assert read("dhuma in Libra", UNTIMED) is True
    facts = supporting_facts(
        parse_condition("gulika with Jupiter"), DatedChart(Chart(SAMPLE, rulebook))
    )
    assert next(iter(facts)).text == "Gulika is with Jupiter."


def test_a_yoga_that_names_pranapada_turns_when_it_does(rulebook):
    rules = rulebook.amended({"yogas": {"rules": {"gajakesari": {"when": "pranapada in Gemini"}}}})
    own, point = (
        how_long(SAMPLE, rules, SAMPLE_ON, f) for f in ("yoga.gajakesari", "point.pranapada")
    )
    assert (own.earlier.seconds, own.later.seconds) == (point.earlier.seconds, point.later.seconds)
    assert point.earlier.seconds + point.later.seconds == pytest.approx(360, abs=2)
    assert own.later.because.startswith("Pranapada comes to Cancer")


def test_the_commands_keys(cli):
    lines = [line(POINTS["birth"]), line(KP["birth"]), line(KP["birth"], time=None)]
    ran = cli(*FAMILIES, lines=[*lines, line(KP["birth"], lat=-80, date="1994-12-20")])
    first, second, untimed, polar = ran.lines
    assert separation(first["upagrahas"]["gulika"], POINTS["upagrahas"]["gulika"]) < 0.03
    assert separation(first["pranapada"], POINTS["pranapada"]) < 0.15
    assert first["chalit_houses"] == CHALIT["chalit_houses"]
    assert first["sripati_midpoints"] == pytest.approx(CHALIT["sripati_midpoints"], abs=0.001)
    assert [cusp["star_lord"] for cusp in second["kp"]["cusps"]] == [c[2] for c in KP["cusps"]]
    assert second["kp"]["grahas"]["Moon"]["house"] == KP["grahas"]["Moon"][4]
    for result in (untimed, polar):
        assert result["kp"]["cusps"] is result["upagrahas"]["mandi"] is result["pranapada"] is None
        assert {"kp.cusps", "upagrahas.gulika", "pranapada"} <= result["withheld"].keys()
    assert untimed["chalit_houses"] is untimed["kp"]["grahas"]["Moon"]["sub_lord"] is None
