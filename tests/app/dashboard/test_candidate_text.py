import pytest

from horalens.app.dashboard.review.candidate_text import (
    candidate_of,
    edited,
    field_text,
    form_groups,
    text_of,
)
from horalens.engine.core.errors import HoralensError
from horalens.engine.rules.loading import load_rulebook, rulebook_paths
from horalens.engine.rules.rulebook import SUBJECTS
from horalens.engine.rules.saved import save_rulebook

STRICT = "format: 2\nextends: default\ndecision: {verdict: {yes_from: 70}}\n"


@pytest.mark.parametrize("name", rulebook_paths())
def test_a_picked_rulebook_reads_as_itself(name):
    assert candidate_of(text_of(name)) == load_rulebook(name)


@pytest.mark.parametrize("subject", SUBJECTS)
def test_retyping_every_field_as_it_stands_changes_no_rule(subject, rulebook):
    stated = {p: v for group in form_groups(rulebook, subject).values() for p, v in group.items()}
    typed = {path: f"{field_text(value)} " for path, value in stated.items()}
    assert candidate_of(edited("extends: default", stated, typed)) == rulebook


def test_a_form_edit_keeps_the_rest_of_the_candidate():
    text = text_of("gentle-houses")
    stated = form_groups(candidate_of(text), "decision")["grade"]
    after = candidate_of(edited(text, stated, {("decision", "grade", "difficult_houses"): "8, 12"}))
    assert after.decision.grade.difficult_houses == (8, 12)
    assert after.decision.grade.in_difficult_house["own"] == "neutral"
    assert after.examples == candidate_of(text).examples


def test_saving_never_overwrites_unless_told_to():
    save_rulebook(STRICT, "Mine")
    with pytest.raises(HoralensError, match="already have 'mine'"):
        save_rulebook(STRICT.replace("70", "71"), "mine")
    assert load_rulebook("mine").decision.verdict.yes_from == 70
    path = save_rulebook(STRICT.replace("70", "71"), "mine", replace=True)
    assert load_rulebook("mine").decision.verdict.yes_from == 71
    assert list(path.parent.iterdir()) == [path]


@pytest.mark.parametrize(
    ("text", "name", "cause"),
    [
        (STRICT, "default", "shipped"),
        (STRICT, "Gentle-Houses", "shipped"),
        (STRICT, "../up", "cannot be a name"),
        (STRICT, "", "cannot be a name"),
        ("extends: mine", "mine", "cycle"),
        ("extends: default\nx: 1", "mine", "unknown"),
    ],
)
def test_a_save_that_would_do_harm_is_refused(text, name, cause):
    path = save_rulebook(STRICT, "mine")
    with pytest.raises(HoralensError, match=cause):
        save_rulebook(text, name, replace=True)
    assert [file.read_text("utf-8") for file in path.parent.iterdir()] == [STRICT]
