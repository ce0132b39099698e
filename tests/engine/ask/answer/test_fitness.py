"""An answer fits what was asked and who asks, and does not contradict itself."""

import datetime as dt
from dataclasses import replace

import pytest

from horalens.engine.ask.answer.windows import is_good_place
from horalens.engine.ask.query.periods import Period
from horalens.engine.ask.routing.agents import load_agents
from horalens.engine.birth.intake import make_birth
from horalens.engine.birth.population import population
from horalens.engine.core.julian import julian_day
from horalens.engine.core.zodiac import JUPITER, SATURN, Sign
from horalens.engine.readings.answers.asking import answer, chosen
from horalens.engine.vedic.chart import Chart
from tests.engine.ask.answer.asked import UNROUTED, ask
from tests.support import SAMPLE, SAMPLE_ON, chart_with


def born(year):
    return replace(SAMPLE, date=dt.date(year, 3, 1))


@pytest.mark.parametrize(
    ("agent", "question", "name"),
    [
        ("remedies.ancestors.how", "do i have pitra dosha", "Pitri dosha"),
        ("spirituality.guru.whether", "guru chandal yog hai kya", "Guru-Rahu dosha"),
        ("marriage.delay.why", "Is it because I am manglik?", "Mangal dosha"),
        ("marriage.mangal_dosha.whether", "मंगल दोष है क्या", "Mangal dosha"),
    ],
)
def test_a_dosha_is_known_by_its_common_name(agent, question, name):
    assert ask(agent, question=question).text.startswith(name)


@pytest.mark.parametrize("agent", ["marriage.mangal_dosha.whether", "personality.yogas.whether"])
def test_any_dosha_means_all_of_them(agent):
    # Mars with Rahu in the 3rd is Angaraka dosha, and is not Mangal dosha.
    chart = chart_with({"Lagna": 10, "Mars": 70, "Rahu": 75, "Ketu": 255})
    opening = ask(agent, question="Do I have any dosha?", chart=chart).paragraphs[0]
    assert "Angaraka dosha" in opening
    assert "yoga" not in opening


def test_a_dosha_is_not_excused_by_the_very_fact_that_forms_it():
    text = ask("marriage.mangal_dosha.whether", chart=chart_with({"Lagna": 100, "Mars": 280})).text
    assert "set aside on this ground: Mars is in a sign that is excused" in text


def test_a_love_marriage_needs_a_tie_or_a_rule():
    results = [ask("marriage.love_marriage.whether", birth=b) for b in population(10, 5)]
    bare = [r for r in results if "is absent" in r.text and all(c.background for c in r.claims)]
    assert bare
    assert {result.readings[0].lean for result in bare} <= {"mixed", "difficult"}


def test_whether_and_when_are_read_once():
    result = ask("career.promotion.whether", "career.promotion.when")
    assert result.text == ask("career.promotion.when").text


def test_a_merged_answer_keeps_its_caveat():
    result = ask("career.promotion.when", "marriage.married_life.whether")
    assert "not a certainty" in result.paragraphs[-1]


def test_the_last_days_of_a_month_are_no_window():
    on = dt.date(2026, 12, 25)
    for birth in population(8, 5):
        windows = ask("wealth.general.when", birth=birth, on=on).readings[0].windows
        assert all(window.end.year > on.year for window in windows)


def test_windows_suit_a_job_seeker_of_forty_and_a_wedding_at_nineteen():
    assert ask("career.first_job.when", birth=born(1986)).readings[0].windows
    windows = ask("marriage.getting_married.when", birth=born(2007)).readings[0].windows
    assert min(window.start for window in windows) >= dt.date(2028, 3, 1)


def test_weaknesses_are_not_answered_with_virtues():
    claims = ask("personality.flaws.what").claims
    assert {claim.side for claim in claims if not claim.background} == {-1}


def test_a_good_place_is_spoilt_by_debility_or_a_slow_vedha():
    # In August 2026 Saturn is in Pisces: the 10th from Gemini, which obstructs Jupiter's 9th.
    jd = julian_day(dt.datetime(2026, 8, 1, tzinfo=dt.UTC))
    gemini, aquarius = chart_with({"Moon": 70}), chart_with({"Moon": 310})
    assert is_good_place(gemini, JUPITER, Sign.CANCER, jd)
    assert not is_good_place(gemini, JUPITER, Sign.AQUARIUS, jd)
    # Aries is the 3rd from Aquarius, but Saturn is debilitated there.
    assert not is_good_place(aquarius, SATURN, Sign.ARIES, jd)


def test_saturns_transit_names_the_sade_sati():
    # Pisces is the 2nd from the sample's Moon.
    assert "setting phase of Sade Sati" in ask("timing.saturn_transit.what").text


def test_a_merged_answer_does_not_repeat_a_claim():
    claims = ask("career.first_job.whether", "career.job_offer.whether").claims
    assert len({claim.says for claim in claims}) == len(claims) > 2


def test_a_distant_window_comes_with_a_nearer_one():
    for birth in population(8, 5):
        birth = replace(birth, date=birth.date.replace(year=1996))
        windows = ask("marriage.getting_married.when", birth=birth).readings[0].windows
        assert min(window.start for window in windows) < dt.date(2028, 5, 1)


def test_guru_is_jupiter_except_where_a_guru_is_sought():
    assert ask("remedies.weak_planet.what", question="strengthen guru").text.startswith(
        "For Jupiter"
    )
    assert "that you name" not in ask("spirituality.guru.whether", question="find a guru").text


def test_a_compound_question_is_answered_in_the_order_asked(rulebook):
    best_first = {
        "travel.settle_abroad.whether": "settle abroad",
        "career.promotion.when": "be promoted",
    }
    routings = [
        chosen(UNROUTED, text, key, load_agents(rulebook)) for key, text in best_first.items()
    ]
    routing = replace(routings[0], routes=tuple(each.routes[0] for each in routings))
    question = "When will I be Promoted, and will I settle abroad?"
    readings = answer(routing, Chart(SAMPLE, rulebook), SAMPLE_ON, words=question).readings
    assert [reading.agent for reading in readings] == list(best_first)[::-1]


def test_a_window_is_not_cut_short_by_the_end_of_the_search():
    """A promotion is searched for three years, to October 2029."""
    adults = [birth for birth in population(40, 4) if birth.date.year < 2000]
    ends = [ask("career.promotion.when", birth=birth).readings[0].windows for birth in adults]
    late = [w for windows in ends for w in windows if w.end > dt.date(2029, 10, 31)]
    assert late
    assert all(window.start <= dt.date(2029, 10, 1) for window in late)


def test_a_near_window_is_not_called_the_best_supported_if_a_later_one_is_far_stronger():
    birth = make_birth("2001-01-14", "21:35", lat=22.56, lon=88.36, tz="+05:30")
    result = ask("marriage.getting_married.when", birth=birth, on=dt.date(2026, 12, 25))
    first, second, *_ = result.readings[0].windows
    assert first.score < 0.8 * second.score
    assert "best-supported" not in result.text
    assert "A stronger window is from November 2030" in result.paragraphs[0]


def test_a_pregnancy_is_given_no_better_time():
    march = Period(dt.date(2027, 3, 1), dt.date(2027, 3, 31), "in march")
    assert not ask("progeny.pregnancy.whether", routing={"period": march}).readings[0].windows


def test_an_early_and_a_late_marriage_are_not_told_as_agreeing():
    birth = make_birth("2001-02-17", "19:20", lat=26.84, lon=80.92, tz="+05:30")
    result = ask("marriage.getting_married.when", birth=birth)
    said = " ".join(claim.says for claim in result.claims)
    assert ("early marriage" in said) != ("delay in marrying" in said)
    assert "The texts differ here" in result.text


def test_the_need_for_a_remedy_is_not_denied_beside_a_reason_for_it():
    for birth in population(12, 6):
        result = ask("remedies.saturn.what", birth=birth)
        reasons = [c for c in result.claims if c.side < 0 or c.matter.startswith("remedies.")]
        assert not (reasons and "no pressing need" in result.text)
