import pytest

from horalens.engine.review.differences import MOST_EDITS, changes_between, single_edits
from horalens.engine.rules.loading import load_rulebook, rulebook_paths
from horalens.engine.rules.rulebook import SUBJECTS


def edit_keys(baseline, candidate):
    changes = changes_between(baseline, candidate)
    return [edit.key for edit in single_edits(baseline, candidate, changes)]


@pytest.mark.parametrize("subject", SUBJECTS)
def test_a_subject_survives_being_written_out_and_validated_again(subject, rulebook):
    data = getattr(rulebook, subject).model_dump(mode="json", by_alias=True, exclude_none=True)
    assert rulebook.with_subject(subject, data) == rulebook


@pytest.mark.parametrize("name", [name for name in rulebook_paths() if name != "default"])
def test_every_shipped_candidate_parts_into_edits_either_way(name, rulebook):
    for pair in ((rulebook, load_rulebook(name)), (load_rulebook(name), rulebook)):
        assert 0 < len(edit_keys(*pair)) <= MOST_EDITS


def test_a_change_carries_the_source_on_each_side(rulebook):
    grade = {"source": "our convention", "by_dignity": {"friendly": "good"}}
    *_, change = changes_between(rulebook, rulebook.amended({"decision": {"grade": grade}}))
    assert change.key == "decision.grade.by_dignity.friendly"
    assert (change.kind, change.before, change.after) == ("changed", "neutral", "good")
    assert (str(change.source_before), str(change.source_after)) == (
        "BPHS 47.5-6",
        "our convention",
    )


def test_rows_in_another_order_are_a_change(rulebook):
    content = rulebook.resolved["decision"].content
    turned = content | {"areas": dict(reversed(content["areas"].items()))}
    (change,) = changes_between(rulebook, rulebook.with_subject("decision", turned))
    assert (change.key, change.kind, change.after[0]) == ("decision.areas", "reordered", "general")


def test_many_keys_are_gathered_under_their_tables(rulebook):
    halves = dict.fromkeys(rulebook.resolved["decision"].content["strength"]["time"]["day"], 0)
    time = {"strength": {"time": {"day": halves, "night": halves}}, "ruler": {"points": 30}}
    assert edit_keys(rulebook, rulebook.amended({"decision": time})) == [
        "decision.ruler.points",
        "decision.strength.time.day",
        "decision.strength.time.night",
    ]
