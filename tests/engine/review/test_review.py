import datetime as dt
import multiprocessing
from dataclasses import replace
from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from horalens.engine.bazi.reading import read_bazi
from horalens.engine.canon.findings import findings
from horalens.engine.core.errors import InputError, RulebookError
from horalens.engine.decision.score import as_of, scores
from horalens.engine.readings.match import match
from horalens.engine.review import parts
from horalens.engine.review.affected_rules import reads_placements_alone
from horalens.engine.review.birth_batch import Cohort
from horalens.engine.review.families import FAMILIES
from horalens.engine.review.populations import Listed, Seeded
from horalens.engine.review.reading import review_json
from horalens.engine.review.review import run_review
from horalens.engine.review.traces import open_birth
from horalens.engine.rules.loading import load_rulebook, rulebook_from_bytes
from horalens.engine.rules.rulebook import SUBJECTS, canon_rules
from horalens.engine.vedic import chart as chart_module
from horalens.engine.vedic.chart import Chart
from tests.engine.rules.test_amendments import NEW_RULE
from tests.support import POLAR, SAMPLE, SAMPLE_ON, UNTIMED


def reviewed(candidate, people=200, **options):
    default = load_rulebook()
    if isinstance(candidate, str | dict):
        candidate = (load_rulebook if isinstance(candidate, str) else default.amended)(candidate)
    people = Seeded(people, 7) if isinstance(people, int) else people
    return run_review(default, candidate, people, SAMPLE_ON, **({"asking": False} | options))


def listed(*births):
    return Listed(births, ("",) * len(births), "a test")


def everything(birth, partner, rulebook):
    """The four results of one birth, read plainly with nothing shared or skipped."""
    chart = Chart(birth, rulebook)
    ledger = match(chart, Chart(partner, rulebook), rulebook).ledger
    found = findings(canon_rules(rulebook), chart, SAMPLE_ON).found
    return {
        "decision": [(s.total, s.verdict) for s in scores(chart, as_of(chart, SAMPLE_ON)).values()],
        "matching": (
            [row.points for row in ledger.kootas],
            ledger.meets_traditional_threshold,
            [(dosha.present, dosha.cancelled) for dosha in ledger.doshas],
        ),
        "bazi": read_bazi(birth, rulebook, SAMPLE_ON).tiers,
        "canon": {(finding.id, finding.cancelled) for finding in found},
    }


@pytest.mark.parametrize(
    "candidate",
    [
        "gentle-houses",
        "node-dignities",
        "koota-no-cancellations",
        "bazi-even-blend",
        {"profile": {"ayanamsa": "raman"}},
        {"profile": {"bazi_true_solar": True}},
        {"grahas": {"combustion": {"orbs": {"Venus": {"direct": 30}}}}},
        {"corpus": {"rules": {"mine": NEW_RULE}}, "yogas": {"rules": {"vesi": None}}},
    ],
    ids=str,
)
def test_the_changed_births_are_those_that_a_plain_reading_finds(candidate, rulebook):
    births, expected = [*Seeded(24, 7).births(0, 24), SAMPLE.shifted(60)], set()
    review = reviewed(candidate, listed(*births))
    for index, pair in enumerate(zip(births, births[1:] + births[:1], strict=True)):
        old, new = (everything(*pair, book) for book in (rulebook, review.candidate))
        expected |= {(index, family) for family in old if old[family] != new[family]}
    assert expected
    found = set(review.affected.select("index", "family").rows())
    assert {row for row in found if row[1] != "answers"} == expected  # test_answers.py has those.
    assert review.changed == len({index for index, _ in expected})


def test_an_identical_candidate_changes_nothing():
    result = review_json(reviewed({"decision": {"period": {"points": {"good": 60.0}}}}))
    assert (result["changed"], result["rule_changes"], result["edits"]) == (0, [], [])
    assert result["baseline"]["hash"] == result["candidate"]["hash"]


def test_a_new_source_is_shown_and_changes_no_birth():
    result = review_json(reviewed({"grahas": {"lords": {"source": "our convention"}}}, 10))
    assert [change["source_before"] for change in result["rule_changes"]] == ["Brihat Jataka 1.6"]
    assert (result["changed"], result["edits"]) == (0, [])


def test_gentle_houses_adds_thirty_points_and_its_edits_do_not_overlap():
    result = review_json(reviewed("gentle-houses", 400))
    decision, changed = result["families"]["decision"], result["changed"]
    assert decision["shifts"] == [
        {"shift": 0, "count": 6 * (400 - changed)},
        {"shift": 30, "count": 6 * changed},
    ]
    assert sum(sum(row.values()) for row in decision["transitions"].values()) == 2400
    assert decision["transitions"]["NO"]["WAIT"] > 0 == decision["transitions"]["WAIT"]["NO"]
    assert [edit["key"].rpartition(".")[2] for edit in result["edits"]] == [
        "exalted", "moolatrikona", "own",
    ]  # fmt: skip
    assert sum(edit["changed"] for edit in result["edits"]) == changed
    assert [name for name, family in result["families"].items() if family["read"]] == ["decision"]
    assert result["passed"]


def test_each_edit_counts_what_it_changes_alone():
    period, ruler = {"period": {"points": {"good": 55}}}, {"ruler": {"points": 30}}
    both = review_json(reviewed({"decision": period | ruler}))
    alone = [reviewed({"decision": edit}).changed for edit in (period, ruler)]
    assert [edit["changed"] for edit in both["edits"]] == alone
    assert both["interaction"] == both["changed"] - sum(alone) < 0


def test_a_birth_that_needs_two_edits_is_interaction():
    # At 10:30 Saturn is in its own sign in the 7th, and each table alone keeps it good.
    grade = {"difficult_houses": [7], "in_difficult_house": {"own": "neutral"}}
    baseline = load_rulebook().amended(
        {"decision": {"grade": {"in_difficult_house": {"own": "good"}}}}
    )
    candidate = baseline.amended({"decision": {"grade": grade}})
    result = review_json(run_review(baseline, candidate, listed(SAMPLE), SAMPLE_ON))
    assert [edit["changed"] for edit in result["edits"]] == [0, 0]
    assert (result["changed"], result["interaction"], result["only_together"]) == (1, 1, 1)


def test_keys_that_are_invalid_apart_are_one_edit():
    review = reviewed("bazi-even-blend", 30)
    assert review.by_edit == {"bazi.blend": review.changed}


def test_a_verdict_that_moves_under_the_same_score_is_a_change():
    review = reviewed({"decision": {"verdict": {"yes_from": 84}}}, listed(SAMPLE))
    moved = {item: after for _, (item, _, after) in open_birth(review, 1).changed}
    assert moved == {"career": ("WAIT", 83), "health": ("WAIT", 82), "business": ("WAIT", 81)}


def test_only_the_canon_rules_that_differ_are_read():
    changes = {"corpus": {"rules": {"mine": NEW_RULE}}, "yogas": {"rules": {"vesi": None}}}
    result = review_json(reviewed(changes, 120))
    canon = result["families"]["canon"]
    charts = Cohort.of(Seeded(120, 7), 0, 120, SAMPLE_ON).charts(load_rulebook())
    rising = sum(chart.signs[2] is chart.lagna for chart in charts)
    assert canon["rules_read"] == 2
    assert {r["id"]: (r["gained"], r["lost"] > 0) for r in canon["rules"]} == {
        "mine": (rising, False),
        "vesi": (0, True),
    }
    assert {"key": "corpus.rules.mine", "changed": rising} in result["edits"]
    assert result["not_compared"] == ["retrieval"]


class Blind:
    """A rulebook without some subjects, and unequal to any other so that no cache serves it."""

    def __init__(self, rulebook, hidden):
        self.whole, self.hidden = rulebook, hidden

    def __getattr__(self, name):
        assert name not in self.hidden, f"{name} was read"
        return getattr(self.whole, name)


@pytest.mark.parametrize("family", FAMILIES.values(), ids=FAMILIES)
def test_a_family_reads_no_subject_that_it_does_not_declare(family, rulebook):
    own = {"yogas", "doshas"} if family.name == "canon" else set()
    blind = Blind(rulebook, set(SUBJECTS) - {"profile", *family.subjects, *own})
    cohort = Cohort([SAMPLE, POLAR, UNTIMED], SAMPLE, SAMPLE_ON)
    assert family.read(cohort, blind) == family.read(cohort, rulebook)


def test_rules_of_placement_are_deaf_to_dignity_friendship_orbs_and_strength(rulebook):
    seats = {"Saturn": {"exalted": "Leo"}, "Moon": {"exalted": "Aries"}, "Rahu": {"exalted": "Leo"}}
    grahas = {
        "dignity": {"grahas": seats},
        "friendship": {"temporary_houses": [1, 7], "natural": {"Sun": {"friends": []}}},
        "combustion": {"orbs": {"Mercury": {"direct": 30}}},
    }
    other = Blind(
        rulebook.amended({"grahas": grahas}), {"strength", "ashtakavarga", "conditions", "dashas"}
    )
    rules = {k: rule for k, rule in canon_rules(rulebook).items() if reads_placements_alone(rule)}
    assert len(rules) > 500
    for birth in Seeded(15, 3).births(0, 15):
        old, new = (findings(rules, Chart(birth, book), SAMPLE_ON) for book in (rulebook, other))
        assert old.found == new.found


def test_the_sky_is_cast_once_for_a_shared_profile(monkeypatch):
    calls, real = [], chart_module.positions_at
    monkeypatch.setattr(chart_module, "positions_at", lambda *a: calls.append(a) or real(*a))
    reviewed({"decision": {"period": {"points": {"good": 55, "neutral": 25}}}}, 50)
    assert len(calls) == 50


def test_workers_and_the_size_of_parts_do_not_alter_the_result(monkeypatch):
    changes = {"profile": {"node": "true", "ayanamsa": "kp"}, "bazi": {"tiers": {"minor": 25}}}
    only = ["decision", "matching", "bazi"]
    whole = review_json(reviewed(changes, 60, only=only, workers=1))
    monkeypatch.setattr(parts, "_LARGEST_PART", 7)
    seen = []
    cut = reviewed(changes, 60, only=only, workers=2, progress=lambda *p: seen.append(p))
    assert review_json(cut) == whole
    assert (seen[0], seen[-1]) == ((7, 60), (60, 60))


def test_workers_stop_when_a_run_is_abandoned():
    def stop(_done, _total):
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        reviewed("gentle-houses", 50_000, workers=2, progress=stop)
    assert not multiprocessing.active_children()


def test_births_without_a_reading_are_withheld_and_unchanged():
    unborn = replace(SAMPLE, date=dt.date(2030, 1, 1))
    people = listed(UNTIMED, unborn)
    changes = {"decision": {"ruler": {"points": 30}}, "bazi": {"tiers": {"minor": 5}}}
    families = review_json(reviewed(changes, people))["families"]
    assert [families[name]["withheld"] for name in ("decision", "bazi")] == [2, 2]
    assert families["decision"]["mean_shift"] is None


def test_a_changed_birth_opens_with_both_traces():
    review = reviewed("gentle-houses", listed(SAMPLE, SAMPLE.shifted(60)))
    assert open_birth(review, 1).changed == []
    career = open_birth(review, 2).as_json()["results"][0]
    assert (career["before"], career["number_before"]) == ("NO", 22)
    assert (career["after"], career["number_after"]) == ("WAIT", 52)
    assert [career[f"trace_{side}"][1]["points"] for side in ("before", "after")] == [0, 30]
    with pytest.raises(InputError, match="from 1 to 2"):
        open_birth(review, 3)


@settings(max_examples=10)
@given(st.integers(0, 40), st.integers(0, 1000))
def test_swapping_the_sides_mirrors_the_transitions(points, seed):
    one = load_rulebook()
    other = one.amended({"decision": {"ruler": {"points": points}}})
    there, back = (
        run_review(*pair, Seeded(20, seed), SAMPLE_ON) for pair in ((one, other), (other, one))
    )
    assert there.changed == back.changed
    assert set(there.moves.select("item", "before", "after", "count").rows()) == set(
        back.moves.select("item", "after", "before", "count").rows()
    )


def test_the_limit_is_passed_at_the_share_and_failed_above_it():
    review = reviewed("gentle-houses", listed(SAMPLE, SAMPLE.shifted(60)))
    assert review_json(review, Fraction(1, 2))["passed"]
    assert not review_json(review, Fraction(49, 100))["passed"]


def with_example(expect):
    birth = "{date: 1990-06-15, time: 10:30, lat: 19.076, lon: 72.8777, tz: +05:30}"
    text = (
        f"examples: {{One: {{birth: {birth}, partner: {birth}, on: 2026-10-05, expect: {expect}}}}}"
    )
    return reviewed(rulebook_from_bytes(f"extends: default\n{text}".encode(), "mine"), 1)


def test_examples_check_labels_and_numbers_in_every_family():
    # A Moon matched with itself loses Nadi's 8 points and no others. No sex, so no BaZi tier.
    review = with_example(
        "{decision.career: yes, decision.money.score: 84, matching.total.points: 28, "
        "matching.nadi_dosha: present, bazi.strength.overall: withheld, canon.shasha: fires, "
        "decision.love: NO}"
    )
    assert [check.passed for check in review.checks] == [True] * 6 + [False]
    assert not review_json(review)["passed"]


@pytest.mark.parametrize(
    ("key", "cause"),
    [("decision.carer", "Did you mean 'career'"), ("luck.x", "must start"), ("canon.zz", "no res")],
)
def test_an_example_that_names_no_result_is_refused(key, cause):
    with pytest.raises(RulebookError, match=f"example 'One': .*{cause}"):
        with_example(f"{{{key}: absent}}")
