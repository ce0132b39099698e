"""What a claim rests on comes from typed values, whatever its words are."""

import re

from hypothesis import given, settings

from horalens.app.present.blocks import working
from horalens.app.present.rests_on import rests_on
from horalens.engine.canon.yogas import yogas
from horalens.engine.core.facts import LAGNA, TRANSIT, Body, Derived, House, Statement
from horalens.engine.core.messages import about, msg
from horalens.engine.core.words import capital, joined, sentences, the
from horalens.engine.core.zodiac import JUPITER, MARS, MOON, SATURN, SUN, VENUS, Sign
from horalens.engine.vedic.chart import Chart
from horalens.engine.vedic.transits import transits
from horalens.engine.wording.facts import sentence
from tests.dashboard import live_data, open_page
from tests.support import SAMPLE, births


def test_grahas_are_found_at_any_depth_and_never_in_mere_words():
    clause = msg("{clause}.", clause=joined([the(SUN), the(MOON), MARS]))
    assert rests_on(sentences(capital(clause), "Saturn Jupiter")).natal == {SUN, MOON, MARS}
    # A sign, a count and a graha may all be the number 2.
    assert rests_on(msg("{sign}, house {number}", sign=Sign.GEMINI, number=2)).natal == set()


def test_about_changes_no_word_and_leaves_the_original_alone(pseudo):
    plain = msg("{clause}.", clause=MARS)
    marked = about(plain, VENUS)
    assert (marked, pseudo.say(marked)) == (plain, pseudo.say(plain))
    assert (rests_on(plain).natal, rests_on(marked).natal) == ({MARS}, {VENUS})


def test_a_fact_and_its_sentence_tell_transit_from_birth():
    lord = Body(VENUS, role=Derived("lord", House((7,))))
    fact = Statement(Body(SATURN, transiting=True), "aspects", lord, TRANSIT)
    for grounds in (rests_on(fact), rests_on(sentence(fact))):
        assert (grounds.natal, grounds.passing) == ({VENUS}, {SATURN})
    assert rests_on(sentence(Statement(LAGNA, "placed", Sign.LEO))).lagna


def test_a_step_rests_on_its_fact_and_not_on_its_rule(rulebook):
    step = transits(Chart(SAMPLE, rulebook), 2461400.0)[JUPITER].steps[0]
    assert "Jupiter does good" in step.rule
    grounds = rests_on(working("steps", [step]).rows)
    assert (grounds.natal, grounds.passing) == ({MOON}, {JUPITER})


@settings(max_examples=10)
@given(births())
def test_the_words_of_a_yogas_facts_keep_the_grahas_that_they_name(rulebook, birth):
    for finding in yogas(Chart(birth, rulebook)).found:
        for fact in finding.facts:
            found = {graha.id for graha in rests_on(fact.text).natal}
            assert {graha.id for graha in fact.grahas if graha.id in fact.text} <= found


def codes(app):
    return re.findall(r'<tr[^>]* data-lit="(\w+)"', " ".join(e.proto.body for e in app.get("html")))


def test_each_step_of_the_samples_verdict_is_marked():
    app = open_page("decision")
    # Saturn's Mahadasha and its points; Mars as the 10th lord and its points; their sum.
    assert codes(app)[:5] == ["Saturn", "Saturn", "Lagna_Mars", "Mars", "Mars_Saturn"]
    assert [state["title"] for state in live_data(app, "lighting")[0]["states"]] == ["D1 Rashi"]


def test_a_koota_rests_on_the_moons_and_mangal_dosha_on_one_persons_mars():
    app = open_page("koota")
    (state,) = live_data(app, "lighting")[0]["states"]
    assert codes(app)[:5] == ["Moon"] * 4 + ["Moon_Venus_Saturn"]
    # B is known by a pada alone, and has no Mars to light.
    whose = f"chart{state['chart']}"
    mangal = [code for code in codes(app) if "Mars" in code]
    assert mangal == [f"Lagna_Mars_{whose}", f"Moon_Mars_{whose}", f"Mars_Venus_{whose}"]


def test_nothing_lights_on_a_page_about_many_people():
    assert live_data(open_page("clients"), "lighting")[0]["states"] == []
