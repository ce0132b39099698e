import datetime as dt
import random
from collections import Counter
from dataclasses import replace

import pytest

from horalens.engine.ask.answer.check import mistakes
from horalens.engine.ask.answer.judging.frame import Frame
from horalens.engine.ask.answer.judging.months import GOOD_PLACE, slow_transits
from horalens.engine.ask.answer.judging.record import Record
from horalens.engine.ask.answer.verifier import Verifier
from horalens.engine.ask.query.periods import Period
from horalens.engine.ask.query.query import Named
from horalens.engine.birth.intake import make_birth
from horalens.engine.birth.population import random_birth
from horalens.engine.canon.findings import findings
from horalens.engine.core.zodiac import MARS, SATURN, SUN, VENUS
from horalens.engine.rules.loading import load_rulebook
from horalens.engine.rules.rulebook import canon_rules
from horalens.engine.vedic.chart import Chart
from tests.engine.ask.answer.asked import ask
from tests.engine.ask.answer.life.asking import (
    UNTIMED,
    adults,
    born,
    events,
    life,
    life_topics,
    year,
)
from tests.support import POLAR, SAMPLE, SAMPLE_ON, chart_with

ASPECTS = ("whether", "when", "what", "why", "how")
FOLLOW_UPS = ("after", "sooner", "certainty", "remedy", "more")


def test_every_topic_answers_as_the_engine_has_it(rulebook):
    read = full = 0
    for topic in life_topics(rulebook):
        chance = random.Random(topic)
        birth = random_birth(chance, dt.date(1975, 1, 1), dt.date(2005, 1, 1))
        birth = replace(birth, time=None) if chance.random() < 0.1 else birth
        query = life(
            f"{topic}.{next(iter(rulebook.topics.topics[topic].aspects))}",
            aspect=chance.choice(ASPECTS),
            periods=chance.choice([(), (), (), year(2027), year(2021)]),
            person=chance.choice(["self"] * 7 + ["sibling"]),
            named=Named(grahas=chance.choice([(), (), (), (SATURN,)])),
        )
        chart = Chart(birth, rulebook)
        result = ask(query, chart=chart)
        (reading,) = result.readings
        assert list(mistakes(result, birth, rulebook)) == [], query
        assert reading.parts["claim"], query
        assert all(claim.text in result.text for claim in result.claims), query
        assert not any(word in result.text for word in ("{", "None", "  ")), query
        # A model that only repeats the answer would pass the verifier.
        verifier = Verifier(reading, Record.of(chart, SAMPLE_ON))
        assert [fault for said in reading.body for fault in verifier.faults(said)] == [], query
        read += bool(result.claims)
        full += len(result.claims) >= 2
    assert full >= 0.95 * read > 0.85 * len(life_topics(rulebook))


def test_the_check_notices_an_answer_for_another_chart(rulebook):
    results = [ask(f"{topic}.whether") for topic in life_topics(rulebook)[::10]]
    results.append(ask("timing.life_course.what"))
    other = SAMPLE.shifted(86400 * 400)
    found = [mistake for result in results for mistake in mistakes(result, other, rulebook)]
    for kind in ("does not hold", "is not so", "is not the engine's"):
        assert any(kind in mistake for mistake in found)


@pytest.mark.parametrize("birth", [POLAR, UNTIMED, replace(SAMPLE, date=dt.date(2399, 6, 1))])
def test_odd_births_are_answered_in_every_way(birth, rulebook):
    chart = Chart(birth, rulebook)
    for topic in ("career.promotion.when", "health.surgery.when", "timing.life_course.what"):
        first = ask(topic, chart=chart)
        queries = [life(topic, aspect=a, periods=p) for a in ASPECTS for p in ((), year(1980))]
        for query in (*queries, *(life(topic, follow_up=each) for each in FOLLOW_UPS)):
            assert ask(query, chart=chart, earlier=[first]).readings[0].parts["claim"], query


def test_the_five_aspects_open_differently_and_agree():
    readings = [ask(f"career.government_job.{aspect}").readings[0] for aspect in ASPECTS]
    assert len({reading.parts["claim"][0] for reading in readings}) == 5
    whether, when = readings[:2]
    assert (whether.lean, whether.windows) == (when.lean, when.windows)
    assert str(when.windows[0].end.year) in when.parts["claim"][0]


@pytest.mark.parametrize("agent", ["career.general.whether", "marriage.married_life.whether"])
def test_leans_are_spread_and_scores_add_up(agent):
    readings = [ask(agent, birth=birth).readings[0] for birth in adults(40, 3)]
    leans = Counter(reading.lean for reading in readings)
    assert len(leans) == 4
    assert max(leans.values()) < 0.6 * len(readings)
    assert {reading.convergence for reading in readings if reading.lean == "strong"} == {"confirms"}
    for reading in readings:
        assert sum(step.points for step in reading.steps) == pytest.approx(reading.score, abs=0.01)


def test_no_lord_of_a_d2_house_is_read_and_no_varga_agrees():
    for birth in adults(6):
        result = ask("wealth.general.whether", birth=birth)
        assert result.readings[0].varga == "D9"
        assert "D2" not in result.text
        assert "agrees" not in result.text


def test_a_claim_is_on_the_very_point_and_a_classical_rule_bears_the_verdict_out(rulebook):
    for birth in adults(8):
        (reading,) = ask("wealth.general.whether", birth=birth).readings
        claims, side = reading.claims, {"mixed": None, "difficult": -1}.get(reading.lean, 1)
        classical = [claim for claim in claims if claim.share is not None]
        assert [claim.side for claim in classical] == ([side] if side else [])
        assert all(claim.source.citation for claim in classical)
        principles = {principle.id for principle in rulebook.answers.principles.values()}
        assert {claim.rule_id for claim in claims if claim.share is None} <= principles


def test_an_untagged_effect_of_a_users_rule_counts(tmp_path):
    path = tmp_path / "own.yaml"
    path.write_text(
        "extends: default\ncorpus:\n  rules:\n    test.find: {statement: S., when: Sun in Gemini, "
        "source: bphs 24.1, tier: canonical, effects: [{about: wealth.windfall, "
        "tone: favourable, says: a lucky find}]}\n"
    )
    plain, lucky = (
        ask("wealth.windfall.whether", chart=chart_with({"Sun": 75}, rulebook=rulebook))
        for rulebook in (load_rulebook(), load_rulebook(path))
    )
    assert lucky.readings[0].score > plain.readings[0].score
    assert lucky.readings[0].rules_holding == plain.readings[0].rules_holding + 1


@pytest.mark.parametrize("topic", ["marriage.divorce", "career.job_loss", "litigation.custody"])
def test_a_fear_is_answered_as_asked_and_never_dated(topic, rulebook):
    fear = rulebook.topics.style_of(topic).fear
    for birth in adults(8):
        reading = ask(f"{topic}.whether", birth=birth).readings[0]
        assert fear in reading.parts["claim"][0]
        assert reading.title == fear
        is_denied = f"does not point to {fear}" in reading.parts["claim"][0]
        assert reading.headline.endswith("not indicated") == is_denied
        assert reading.windows == ()


def test_a_period_is_good_exactly_when_it_meets_a_window():
    for birth in adults(4):
        windows = ask("career.promotion.when", birth=birth).readings[0].windows
        for number in (2027, 2028):
            result = ask(life("career.promotion.whether", periods=year(number)), birth=birth)
            meets = any(w.start.year <= number <= w.end.year for w in windows)
            assert result.readings[0].headline.startswith("well supported") == meets


def test_a_past_period_is_said_to_be_past():
    assert "already past" in ask(life("career.promotion.whether", periods=year(2023))).paragraphs[0]


def test_a_hard_year_is_read_from_its_own_dasha_and_the_record():
    # Virgo rises, so Mars rules the 8th and Saturn the 6th.
    birth = make_birth("1984-02-17", "21:20", lat=21.15, lon=79.08, tz="+05:30")
    lost = [replace(events(job_loss=2022)[0], date=dt.date(2022, 8, 12))]
    text = ask(life("timing.bad_phase.why", periods=year(2022)), birth=birth, life_events=lost).text
    for said in ("Mars–Saturn", "rules the 6th", "rules the 8th", "a job on 12 August 2022"):
        assert said in text


def test_windows_suit_the_age():
    child = ask("marriage.getting_married.when", birth=born(2020)).readings[0]
    assert min(window.start for window in child.windows) >= dt.date(2041, 3, 1)
    elder = ask("progeny.children.when", birth=born(1950))
    assert (elder.readings[0].windows, elder.claims) == ((), ())
    assert ask("career.first_job.when", birth=born(1986)).readings[0].windows
    assert ask("marriage.intimacy.what", birth=born(2015)).claims == ()


def test_the_last_days_of_a_month_are_no_window():
    for birth in adults(6):
        reading = ask("wealth.general.when", birth=birth, on=dt.date(2026, 12, 25)).readings[0]
        assert all(window.start.year > 2026 for window in reading.windows)


def test_a_window_is_not_cut_short_by_the_end_of_the_search():
    """A promotion is searched for three years, to October 2029."""
    found = [ask("career.promotion.when", birth=birth).readings[0].windows for birth in adults(25)]
    late = [w for windows in found for w in windows if w.end > dt.date(2029, 10, 31)]
    assert late
    assert all(window.start <= dt.date(2029, 10, 1) for window in late)


def test_with_no_birth_time_it_reads_from_the_moon():
    result = ask("career.promotion.when", birth=UNTIMED)
    assert "10th from the Moon" in result.text
    assert result.text.count("are withheld") == 1
    assert all(fact.house is None for claim in result.claims for fact in claim.facts)
    assert {(w.lords, w.confidence) for w in result.readings[0].windows} == {((), None)}
    assert "shadbala is withheld" in ask("career.promotion.when", birth=POLAR).text


def test_a_spouse_is_described_from_the_seventh_and_its_lord():
    # Sagittarius rises, with Mars and Venus in Gemini.
    birth = make_birth("1996-08-23", "14:35", lat=9.94, lon=76.26, tz="+05:30")
    result = ask("marriage.spouse_nature.what", birth=birth)
    assert "Mars has most say in this, since it stands in the 7th house" in result.text
    assert "Mercury, which rules the 7th house" in result.text
    assert result.readings[0].lean is None


def test_a_mantra_asked_with_the_deity_is_that_deitys(rulebook):
    tables = rulebook.significations.tables
    for birth in adults(4):
        deity, mantra = ask("spirituality.deity.what", "remedies.mantra.what", birth=birth).readings
        assert "karakamsha" in " ".join(deity.body)
        graha = next(g for g, name in tables["deity"].items() if name in deity.parts["claim"][0])
        assert tables["deity_mantra"][graha] in mantra.parts["claim"][0]


def test_surgery_is_left_to_the_doctor_and_never_put_off():
    march = (Period(dt.date(2027, 3, 1), dt.date(2027, 3, 31), "March"),)
    result = ask(life("health.surgery.when", periods=march))
    assert "doctor" in result.readings[0].parts["claim"][0]
    assert "the 6th house and the 8th house" in result.text
    assert result.readings[0].windows == ()
    assert ask(life("progeny.pregnancy.whether", periods=march)).readings[0].windows == ()


def test_delicate_topics():
    fidelity = ask("marriage.infidelity.whether").text
    assert fidelity.startswith("A chart cannot show whether a partner is faithful")
    control = ask("marriage.controlling_partner.how")
    assert "181" in control.text
    assert control.claims == ()
    assert "not financial advice" in ask("wealth.crypto.whether").text
    assert "weighing on you" in ask(life("career.job_loss.whether", feelings=("fear",))).text


def test_a_named_graha_gets_its_word():
    assert ask(life("career.promotion.why", named=Named(grahas=(VENUS,)))).text.startswith("Venus ")


def test_stones_follow_the_lordships():
    # For Cancer rising the Moon rules the lagna, Mars the 5th, and Saturn the 8th.
    text = ask(life("remedies.gemstone.whether", named=Named(stones=(SATURN,)))).text
    assert text.startswith("Blue sapphire is best avoided")
    assert "Pearl is worn in silver, on the little finger" in text
    both = ask(life("remedies.gemstone.what", named=Named(stones=(SUN, MARS)))).text
    assert both.startswith("Of these, choose red coral.")


def test_a_remedy_keeps_to_the_graha_asked_about():
    for birth in adults(4):
        claims = ask("remedies.saturn.how", birth=birth).claims
        assert claims
        assert all(any(SATURN in fact.grahas for fact in claim.facts) for claim in claims)


def test_a_relative_is_read_from_their_own_house():
    own = ask("career.promotion.when", life_events=events(promotion=2021))
    wife = life("career.promotion.when", person="spouse", relative="wife")
    result = ask(wife, birth=born(1940), life_events=events(retirement=2000))
    assert "the 10th from it, which is the 4th house" in result.text
    assert result.text.count("their own would say more") == 1
    assert result.readings[0].windows
    assert all(claim.share is None for claim in result.claims)
    assert "Your record" not in result.text
    assert "Your record shows a promotion on 1 January 2021" in own.text


def test_a_relatives_own_topic_is_not_derived_twice():
    for query in (life("health.mother.whether"), life("health.mother.whether", person="mother")):
        assert "your mother from the 4th house, taken as her lagna" in ask(query).text


def test_on_a_childs_chart_my_son_is_the_chart_itself():
    son = life("education.studies.whether", person="child", relative="son")
    result, own = ask(son, birth=born(2017)), ask("education.studies.whether", birth=born(2017))
    assert [claim.facts for claim in result.claims] == [claim.facts for claim in own.claims]
    assert "the child" in result.readings[0].parts["claim"][0]
    assert "read as the child's own" in result.text


@pytest.mark.parametrize("follow_up", ["amend", *FOLLOW_UPS])
def test_a_follow_up_says_only_what_is_new(follow_up):
    for birth in adults(3):
        first = ask("career.promotion.when", birth=birth)
        periods = year(2031) if follow_up == "amend" else ()
        query = life("career.promotion.when", follow_up=follow_up, periods=periods)
        second = ask(query, birth=birth, earlier=[first])
        natal = [c for c in second.claims if not c.rule_id.endswith(("dasha", "transit"))]
        assert not {claim.text for claim in natal} & {claim.text for claim in first.claims}
        if follow_up == "after":
            assert second.readings[0].windows[0].start > first.readings[0].windows[0].end


def test_a_hindi_question_gets_its_window_in_hindi():
    result = ask(life("career.promotion.when", language="hi"))
    assert "अनुकूल समय" in result.paragraphs[0]
    assert "Saar:" in ask(life("career.promotion.whether", language="hinglish")).paragraphs[0]


def test_a_birth_after_the_as_of_date_is_pointed_out():
    result = ask("marriage.getting_married.when", on=dt.date(1980, 1, 1))
    assert "later than the as-of date" in result.notices[0]


@pytest.mark.parametrize(("moon", "good"), [(70, True), (220, True), (310, False)])
def test_jupiters_place_from_the_moon_counts(moon, good):
    # In August 2026 Jupiter is in Cancer: the 2nd from Gemini, 9th from Scorpio, 6th from Aquarius.
    found = slow_transits(Frame(chart_with({"Moon": moon})), 1, dt.date(2026, 8, 1))
    assert any(GOOD_PLACE in factor.fact.notes for factor in found) == good


@pytest.mark.parametrize(("venus", "holds"), [(70, False), (100, True)])
def test_the_moon_does_not_support_the_seventh_from_itself(rulebook, venus, holds):
    # A waxing Moon in Cancer with Leo rising. Only Venus, when in Cancer, aspects either 7th.
    places = {"Lagna": 130, "Sun": 40, "Moon": 105, "Mercury": 45, "Jupiter": 10}
    key = "phaladeepika.10.seventh_supported"
    chart = chart_with(places | {"Venus": venus, "Saturn": 70})
    assert bool(findings({key: canon_rules(rulebook)[key]}, chart).active) is holds
