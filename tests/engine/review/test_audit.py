import pytest

from horalens.engine.review.audit import run_audit
from horalens.engine.review.populations import Listed, Seeded
from tests.support import SAMPLE, SAMPLE_ON, UNTIMED


def test_the_published_sweep_is_reproduced(rulebook):
    """2,000 other random births gave these figures; 3.5 points is over two standard errors."""
    audit = run_audit(rulebook, Seeded(2000, 1, "india"), SAMPLE_ON, only=["decision"])
    sweep, verdicts = audit["sweep"], audit["families"]["decision"]["labels"]
    assert sweep["reads"] == 12000
    assert [n / 120 for n in verdicts.values()] == pytest.approx([12.6, 42.9, 44.5], abs=3.5)
    assert sweep["verdict_follows_grade"] == pytest.approx(11793, abs=100)
    assert sweep["node_grades"]["good"] == 0
    assert sum(sweep["node_grades"].values()) == pytest.approx(404, abs=55)
    assert list(sweep["timing_alignment"].values()) == pytest.approx([1333, 490, 177], abs=70)
    shares = sweep["ruler_share"]
    assert [shares["lowest"], shares["highest"]] == pytest.approx([0.03, 0.99], abs=0.02)
    assert shares["from_20_to_60"] / 12000 == pytest.approx(2 / 3, abs=0.035)
    period, ruler = (term["variance_share"] for term in audit["terms"][:2])
    assert period > 0.8
    assert period + ruler == pytest.approx(1, abs=0.001)


def test_idle_rules_and_crowded_thresholds_on_one_known_birth(rulebook):
    # The sample scores 83, 84, 84, 82, 81 and 86, with Saturn in its own sign in the 7th.
    moved = rulebook.amended({"decision": {"verdict": {"yes_from": 83}}})
    audit = run_audit(moved, Listed((SAMPLE,), ("",), "a test"), SAMPLE_ON)
    yes, wait = audit["thresholds"]
    assert (yes["below"], yes["above"], yes["births"], wait["births"]) == (2, 3, 1, 0)
    assert {"decision.grade.by_dignity.own", "shasha"} <= set(audit["always_fire"])
    assert {"decision.grade.in_difficult_house.own", "hamsa"} <= set(audit["never_fire"])
    assert [term["variance_share"] for term in audit["terms"][:2]] == [0, 1]


def test_an_audit_with_no_scores_withholds_them(rulebook):
    untimed = Listed((UNTIMED,), ("",), "a test")
    audit = run_audit(rulebook, untimed, SAMPLE_ON, only=["decision", "bazi"])
    assert (audit["sweep"], audit["terms"], audit["thresholds"]) == (None, [], [])
