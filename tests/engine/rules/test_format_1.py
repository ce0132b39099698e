"""rulebook_v1.zip is the default rulebook as it was released in format 1. Never change it.

The expected verdicts, scores and total are those that the same release gave with it.
"""

import datetime as dt
import json
import zipfile
from pathlib import Path

import pytest

from horalens.engine import Chart, decide, decision_json, make_birth, match, match_json
from horalens.engine.core.errors import RulebookError
from horalens.engine.rules.layers import Layer
from horalens.engine.rules.loading import load_rulebook, rulebook_from_bytes
from horalens.engine.rules.migration import format_1_keys, with_later_keys
from horalens.engine.rules.rulebook import SUBJECTS
from horalens.engine.rules.safe_yaml import read_yaml
from horalens.engine.rules.saved import save_rulebook

ARCHIVE = Path(__file__).parents[2] / "data" / "rulebook_v1.zip"
SCORES = {"career": 52, "money": 55, "love": 55, "health": 58, "business": 52, "general": 62}


@pytest.fixture
def released():
    """Its subjects as plain data, with no `format`."""
    with zipfile.ZipFile(ARCHIVE) as archive:
        return {s: read_yaml(archive.read(f"{s}.yaml"), s).value for s in format_1_keys()}


def loaded(content):
    return rulebook_from_bytes(json.dumps(content, ensure_ascii=False).encode(), "old.yaml")


def test_the_released_rulebook_opens_whole_and_gives_what_it_gave(tmp_path):
    with zipfile.ZipFile(ARCHIVE) as archive:
        archive.extractall(tmp_path / "old")
    old = load_rulebook(tmp_path / "old")
    assert old.resolved.keys() == SUBJECTS.keys()
    a = Chart(make_birth("1990-04-12", "06:40", lat=28.61, lon=77.21, tz="+05:30"), old)
    b = Chart(make_birth("1992-11-03", "21:15", lat=19.07, lon=72.88, tz="+05:30"), old)
    for area, score in SCORES.items():
        decision = decision_json(decide(a, area, dt.date(2026, 10, 5)))
        assert (decision["verdict"], decision["score"]) == ("WAIT", score)
    assert match_json(match(a, b, old))["total"] == 20


def test_it_takes_later_keys_and_no_rows_nor_what_it_left_out():
    own = {"areas": {"career": {"house": 10}, "mine": {"house": 3}}, "later": {"a": 5}}
    default = {
        "areas": {"career": {"house": 1, "muhurta": "x", "new": 1}, "love": {"house": 7}},
        "verdict": {"yes_from": 65},
        "later": {"a": 1, "b": 2},
        "latest": {"c": 3},
    }
    layer = with_later_keys(Layer("old", "", {"decision": own}), lambda _subject: default)
    assert layer.subjects["decision"] == {
        "areas": {"career": {"house": 10, "new": 1}, "mine": {"house": 3}},
        "later": {"a": 5, "b": 2},
        "latest": {"c": 3},
    }


def test_a_users_own_rows_load_and_a_later_subject_can_be_changed(released):
    released["yogas"]["rules"]["mine"] = released["yogas"]["rules"]["ruchaka"]
    for table in (released["decision"]["areas"], released["muhurta"]["sets"]):
        table["mine"] = next(iter(table.values()))
    old = loaded(released | {"answers": {"lean": {"damping": 2}}})
    assert "mine" in old.yogas.rules.keys() & old.decision.areas.keys() & old.muhurta.sets.keys()
    assert old.answers.lean.damping == 2


def test_what_its_own_format_needs_cannot_be_left_out(released):
    with pytest.raises(RulebookError, match=r"has no rules for .*topics"):
        loaded(released | {"format": 2})
    del released["decision"]["verdict"]
    with pytest.raises(RulebookError, match=r"decision\.verdict: This key is needed"):
        loaded(released)


def test_a_whole_one_is_saved_in_format_2_with_the_same_rules(released):
    path = save_rulebook(json.dumps(released, ensure_ascii=False), "old")
    assert path.read_text("utf-8").startswith("format: 2\n")
    assert load_rulebook("old") == loaded(released)


@pytest.mark.parametrize(
    ("text", "saved"),
    [
        ("# Mine.\nformat: 1\nextends: default\n", "format: 2\n# Mine.\nextends: default\n"),
        ("extends: default", "format: 2\nextends: default"),
        ('{"extends": "default"}', "format: 2\nextends: default\n"),
    ],
)
def test_one_that_extends_another_is_saved_in_format_2(text, saved):
    assert save_rulebook(text, "mine").read_text("utf-8") == saved
