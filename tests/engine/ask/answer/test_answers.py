import datetime as dt
import random
import re
from dataclasses import replace

import pytest

from horalens.engine.ask.answer.check import mistakes
from horalens.engine.ask.answer.known_events import KnownEvents, known_events
from horalens.engine.ask.answer.verifier import Verifier
from horalens.engine.ask.query.periods import Period
from horalens.engine.ask.routing.agents import load_agents
from horalens.engine.birth.population import population, random_birth
from horalens.engine.core.events import LifeEvent
from horalens.engine.rules.loading import load_rulebook
from horalens.engine.rules.routing import load_taxonomy
from tests.engine.ask.answer.asked import EVENT_RULES, ask
from tests.support import POLAR, SAMPLE, SAMPLE_ON, chart_with

UNTIMED = replace(SAMPLE, time=None)
MARRIED = [LifeEvent("marriage", dt.date(2019, 2, 14))]
NEXT_YEAR = Period(dt.date(2027, 1, 1), dt.date(2027, 12, 31), "next year")


def test_every_topic_answers_as_the_engine_has_it(rulebook):
    full = 0
    for topic, declared in (topics := load_taxonomy().topics).items():
        chance = random.Random(topic)
        birth = random_birth(chance, dt.date(1960, 1, 1), dt.date(2005, 1, 1))
        birth = replace(birth, time=None) if chance.random() < 0.1 else birth
        routing = {"period": NEXT_YEAR if chance.random() < 0.2 else None}
        agent = f"{topic}.{chance.choice(list(declared.aspects))}"
        result = ask(agent, birth=birth, routing=routing)
        assert list(mistakes(result, birth, rulebook)) == [], agent
        assert result.readings[0].parts["claim"], agent
        assert all(claim.text in result.text for claim in result.claims), agent
        # A model that only repeats the answer would pass the verifier.
        verifier = Verifier(result.readings[0], KnownEvents({}, EVENT_RULES))
        said = result.readings[0].body
        assert [fault for sentence in said for fault in verifier.faults(sentence)] == [], agent
        full += len(result.claims) >= 2
    assert full >= 0.95 * len(topics)


def test_the_check_notices_an_answer_for_another_chart(rulebook):
    found = list(mistakes(ask("career.promotion.when"), SAMPLE.shifted(86400 * 400), rulebook))
    for kind in ("does not hold", "is not so", "is not the engine's"):
        assert any(kind in mistake for mistake in found)


@pytest.mark.parametrize("birth", [POLAR, replace(SAMPLE, date=dt.date(2399, 6, 1))])
@pytest.mark.parametrize(
    "agent",
    [
        "career.promotion.when",
        "personality.ruling_planet.what",
        "timing.new_start.when",
        "timing.next_dasha.what",
        "timing.sade_sati.when",
        "timing.year_ahead.what",
    ],
)
def test_a_polar_birth_and_one_still_to_come_are_answered(agent, birth):
    assert ask(agent, birth=birth).readings[0].parts["claim"]


def test_the_five_procedures_open_differently():
    aspects = ("whether", "when", "what", "why", "how")
    answers = [ask(f"career.government_job.{aspect}") for aspect in aspects]
    assert len({result.readings[0].parts["claim"][0] for result in answers}) == 5
    whether, when = (result.readings[0] for result in answers[:2])
    assert (whether.lean, whether.windows) == (when.lean, when.windows)
    assert str(when.windows[0].end.year) in when.parts["claim"][0]


def test_a_strong_verdict_needs_the_varga_and_scores_add_up():
    readings = [ask("career.general.whether", birth=b).readings[0] for b in population(40, 3)]
    assert {reading.convergence for reading in readings if reading.lean == "strong"} == {"confirms"}
    assert {reading.lean for reading in readings} == {"strong", "favourable", "mixed", "difficult"}
    for reading in readings:
        assert sum(step.points for step in reading.steps) == pytest.approx(reading.score, abs=0.01)


def test_a_cancelled_dosha_supports_nothing():
    # Mars in Capricorn in the 7th is one of the excused placements.
    result = ask("marriage.mangal_dosha.whether", chart=chart_with({"Lagna": 100, "Mars": 280}))
    assert result.text.startswith("Mangal dosha is formed in your chart but cancelled")
    assert "mangal" not in [claim.rule_id for claim in result.claims]


def test_the_higher_tier_leads_a_disagreement(tmp_path):
    rule = "{{statement: S., when: Sun in Gemini, source: {}, tier: {}, effects: [{{about: wealth.windfall, tone: {}, says: {}}}]}}"  # noqa: E501
    path = tmp_path / "rivals.yaml"
    path.write_text(
        "extends: default\ncorpus:\n  rules:\n"
        f"    test.high: {rule.format('bphs 24.1', 'canonical', 'favourable', 'a lucky find')}\n"
        f"    test.low: {rule.format('saravali 30.2', 'classical', 'unfavourable', 'no luck')}\n"
    )
    chart = chart_with({"Sun": 75}, rulebook=load_rulebook(path))
    result = ask("wealth.windfall.whether", chart=chart)
    ids = [claim.rule_id for claim in result.claims]
    assert "test.high" in ids
    assert "test.low" not in ids
    assert "Saravali 30.2 gives no luck instead, and BPHS 24.1 is followed" in result.text


def test_windows_suit_the_age_and_the_period():
    child = ask("marriage.getting_married.when", birth=replace(SAMPLE, date=dt.date(2020, 3, 1)))
    assert all(window.start >= dt.date(2038, 3, 1) for window in child.readings[0].windows)
    elder = ask("progeny.children.when", birth=replace(SAMPLE, date=dt.date(1950, 3, 1)))
    assert elder.readings[0].windows == ()
    assert "between the ages of 20 and 48" in elder.paragraphs[0]
    asked = ask("career.promotion.when", routing={"period": NEXT_YEAR}).readings[0].windows[0]
    assert NEXT_YEAR.start <= asked.start <= asked.end <= NEXT_YEAR.end


def test_facts_are_stated():
    # Saturn entered sidereal Pisces on 29 March 2025, the 2nd from a Moon in Aquarius.
    assert ask("personality.moon_sign.what").text.startswith("Your Moon sign is Aquarius")
    assert ask("personality.lagna.what").text.startswith("Your lagna is Cancer")
    assert (
        "You are in Sade Sati now: it began on 24 January 2020" in ask("timing.sade_sati.when").text
    )
    assert "Saturn is in Pisces, the 2nd from the Moon" in ask("timing.saturn_transit.what").text
    named = ask("personality.yogas.whether", question="do I have kaal sarp dosh")
    assert named.text.startswith("Kala Sarpa dosha is")


def test_with_no_birth_time_it_reads_from_the_moon():
    result = ask("career.promotion.when", birth=UNTIMED)
    assert "the 10th from the Moon" in result.text
    assert "are withheld" in result.text
    assert all(fact.house is None for claim in result.claims for fact in claim.facts)
    assert {(w.lords, w.confidence) for w in result.readings[0].windows} == {((), None)}


@pytest.mark.parametrize(
    "given", [{"life_events": MARRIED}, {"question": "I am married. When is my marriage yoga?"}]
)
def test_no_first_marriage_for_someone_married(given):
    result = ask("marriage.getting_married.when", **given)
    assert result.readings[0].agent == "marriage.married_life.when"
    assert "getting married" not in result.text


def test_history_chooses_the_topic():
    def agent(key, *kinds):
        events = [LifeEvent(kind, dt.date(2015 + at, 1, 1)) for at, kind in enumerate(kinds)]
        return ask(key, life_events=events).readings[0].agent

    assert agent("marriage.getting_married.when", "marriage", "divorce").endswith(
        "second_marriage.when"
    )
    assert agent("marriage.second_marriage.when", "divorce", "marriage").endswith(
        "married_life.when"
    )
    assert agent("progeny.children.when", "child") == "progeny.second_child.when"
    lost = ask("health.father.when", life_events=[LifeEvent("loss_of_father", dt.date(2020, 1, 1))])
    assert (lost.claims, lost.readings[0].windows) == ((), ())
    earlier = ask(
        "career.promotion.when", life_events=[LifeEvent("promotion", dt.date(2021, 4, 1))]
    )
    assert "Your record shows a promotion on 1 April 2021, in the" in earlier.text


@pytest.mark.parametrize(
    ("question", "kinds"),
    [
        ("We have been married for six years and have fights", {"marriage"}),
        ("shaadi ko 5 saal ho gaye, ek beti hai", {"marriage", "child"}),
        ("I have two kids, will there be a third", {"child"}),
        ("When will I get married in 2027?", set()),
        ("Will I have a child soon?", set()),
        ("What will my husband be like?", set()),
        ("My sister is married, when is my turn", set()),
    ],
)
def test_what_a_question_says_of_a_life(question, kinds):
    assert known_events([], [question], SAMPLE_ON, EVENT_RULES).events.keys() == kinds


def test_an_event_after_the_as_of_date_has_not_happened():
    assert known_events(MARRIED, [], dt.date(2018, 1, 1), EVENT_RULES).events == {}


def test_delicate_topics():
    for birth in population(8, 5):
        birth = replace(birth, date=birth.date.replace(year=1988))
        father = ask("health.father.whether", birth=birth)
        assert not any(claim.matter.startswith("health.") for claim in father.claims)
        assert "doctor" in father.text
        fidelity = ask("marriage.infidelity.whether", birth=birth).text
        assert fidelity.startswith("A chart cannot show whether a partner is faithful")
        assert "affair" not in fidelity
    control = ask("marriage.controlling_partner.how")
    assert "181" in control.text
    assert control.readings[0].windows == ()
    assert "not financial advice" in ask("wealth.crypto.whether").text
    assert "not prescribed" in ask("remedies.gemstone.what").text
    assert "clearing the debt" in ask("wealth.debt.when").paragraphs[0]
    minor = ask("marriage.intimacy.what", birth=replace(SAMPLE, date=dt.date(2015, 1, 1)))
    assert minor.claims == ()


def test_the_tone_follows_the_sentence_reader():
    assert "weighing on you" in ask("career.job_loss.whether", question="I am so scared").text
    assert "under pressure" in ask("career.job_change.when", question="There is a deadline").text
    assert "weighing on you" not in ask("career.job_loss.whether").text


def test_fanned_out_answers_are_merged(rulebook):
    result = ask("career.promotion.when", "wealth.salary.when")
    assert "a promotion" in result.paragraphs[0]
    assert "a rise in pay" in result.paragraphs[0]
    assert result.text.count("tendencies, not financial advice") == 1
    agents = load_agents(rulebook)
    for reading in result.readings:
        assert {claim.rule_id for claim in reading.claims} <= set(agents[reading.agent].rules)


def test_a_remedy_keeps_to_the_graha_asked_about():
    for birth in population(6, 5):
        claims = ask("remedies.saturn.how", birth=birth).claims
        assert claims
        assert all("Saturn" in claim.text for claim in claims)


def test_better_times_are_looked_for_in_the_next_few_years():
    result = ask("timing.life_course.when")
    assert result.readings[0].windows[0].start.year <= SAMPLE_ON.year + 3
    assert "a better spell" in result.paragraphs[0].split(".")[0]


def test_nothing_is_promised_past_the_ages_of_a_matter():
    old = ask("career.first_job.when", birth=replace(SAMPLE, date=dt.date(1946, 2, 10)))
    assert "none is given" in old.paragraphs[0]
    assert "birth chart" not in old.paragraphs[0]


def test_a_birth_after_the_as_of_date_is_pointed_out():
    result = ask("marriage.getting_married.when", on=dt.date(1980, 1, 1))
    assert "later than the as-of date" in result.notices[0]
    assert "during this period" not in result.text


def test_an_opponent_is_not_taken_for_the_subject():
    key, another = "litigation.court_case.whether", "someone else"
    assert another not in ask(key, question="Will I win against my brother?").text
    assert another in ask(key, question="Will my brother win?").text


def adults(count):
    return [replace(birth, date=birth.date.replace(year=1988)) for birth in population(count, 5)]


def test_a_claim_off_the_point_is_marked_and_only_makes_up_two():
    for birth in adults(8):
        claims = ask("property.vehicle.whether", birth=birth).claims
        assert all(claim.background == (claim.matter != "property.vehicles") for claim in claims)
        assert len(claims) == 2 or not any(claim.background for claim in claims)


def test_an_effect_whose_time_is_past_is_not_told():
    def told(year):
        return ask("marriage.delay.whether", on=dt.date(year, 1, 1)).text

    assert "an early marriage" in told(2011)
    assert "an early marriage" not in told(2026) + told(2005)


def test_a_child_is_given_no_marriage_window_before_twenty_one():
    child = ask("marriage.getting_married.when", birth=replace(SAMPLE, date=dt.date(2009, 3, 1)))
    assert min(window.start for window in child.readings[0].windows) >= dt.date(2030, 3, 1)


def test_no_misfortune_is_dated_and_a_dated_claim_names_its_time():
    claims = [c for birth in adults(8) for c in ask("wealth.general.when", birth=birth).claims]
    later = [claim for claim in claims if claim.on > SAMPLE_ON and "transit" not in claim.text]
    assert later
    assert all(claim.side >= 0 for claim in later)
    assert all(re.search("Mahadasha of|period|same time", claim.text) for claim in later)


def test_a_hindrance_is_not_the_unexplained_reason_for_a_window():
    # Saturn rules the 7th for a Cancer lagna, and is debilitated in Aries.
    chart = chart_with({"Lagna": 100, "Saturn": 20, "Moon": 317.7})
    text = ask("marriage.delay.why", chart=chart).text
    assert "Saturn, lord of the 7th house, is in Aries" in text.split("\n")[0]
    assert "Saturn rules the 7th house" in text
    assert "also works against" in text


def test_retrogression_is_in_the_working_and_in_the_answer_only_if_it_tips_the_verdict():
    # Saturn, the sample's 7th lord, was retrograde from May to September 1990.
    clear = ask("marriage.married_life.whether")
    assert "retrograde" not in clear.text
    assert "Saturn is retrograde." in [step.fact for step in clear.readings[0].steps]
    # Mercury, which rules this birth's 5th, was retrograde from 10 March to 2 April 1999.
    birth = replace(SAMPLE, date=dt.date(1999, 3, 21), time=dt.time(6, 14))
    tipped = ask("marriage.former_partner.whether", birth=birth).text
    assert "Mercury is retrograde" in tipped
    assert "Phaladeepika 9.20" in tipped
    assert "Saravali 5.39" in tipped


def test_the_navamsa_is_not_said_to_govern_a_visa():
    assert "The navamsa, a general check" in ask("travel.visa.whether").text
    assert "The navamsa, the chart of marriage" in ask("marriage.married_life.whether").text


def test_a_question_about_next_year_opens_with_that_year():
    result = ask("career.general.what", routing={"period": NEXT_YEAR})
    assert result.text.startswith("The year 2027")


def test_a_polar_birth_is_told_that_shadbala_is_withheld():
    assert "shadbala is withheld" in ask("career.promotion.when", birth=POLAR).text
    assert "shadbala is withheld" not in ask("career.promotion.when").text


def test_a_when_is_answered_on_a_topic_with_no_such_agent():
    key = "health.digestion.whether"
    assert ask(key, question="pet kab theek hoga").text.startswith("The best-supported time")
    assert ask(key, question="Is my digestion weak?").readings[0].windows == ()


def test_a_stone_is_backed_by_what_its_graha_does_for_the_lagna():
    # BPHS 34.27-28 counts Venus among the grahas that do harm for Cancer rising.
    claims = ask("remedies.gemstone.whether", question="Can I wear a diamond?").claims
    assert any("difficulty from Venus" in claim.text for claim in claims)


def test_a_good_transit_that_the_texts_void_is_not_called_favourable():
    # Saturn passes Pisces, the 6th from a Moon in Libra.
    result = ask("timing.saturn_transit.what", chart=chart_with({"Lagna": 280, "Moon": 195}))
    assert "Phaladeepika 26.32 withholds its good" in result.text
    assert result.readings[0].lean in ("mixed", "difficult")
