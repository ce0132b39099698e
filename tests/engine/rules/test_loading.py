import shutil
from fractions import Fraction

import pytest

from horalens.engine.core.errors import RulebookError
from horalens.engine.rules.corpus import load_corpus
from horalens.engine.rules.loading import load_rulebook, rulebook_from_bytes, rulebook_paths

STRICTER = "extends: default\ndecision:\n  verdict:\n    yes_from: 70  # café\n"
BOMB = "a0: &a0 [x, x, x]\n" + "".join(f"a{n}: &a{n} [{f'*a{n - 1},' * 9}]\n" for n in range(1, 12))


@pytest.fixture
def load(tmp_path):
    def call(text, name="candidate.yaml"):
        (tmp_path / name).write_bytes(text.encode() if isinstance(text, str) else text)
        return load_rulebook(tmp_path / name)

    return call


@pytest.mark.parametrize("name", rulebook_paths())
def test_every_shipped_rulebook_loads_and_differs_from_the_default(rulebook, name):
    loaded = load_rulebook(name)
    assert loaded.description
    assert (loaded.hash == rulebook.hash) == (name == "default")


def test_extending_changes_only_what_is_stated(load, rulebook):
    changed = load(STRICTER)
    assert (changed.decision.verdict.yes_from, changed.decision.verdict.wait_from) == (70, 35)
    assert changed.grahas is rulebook.grahas
    assert rulebook.decision.verdict.yes_from == 65


def test_the_hash_is_that_of_the_resolved_rules(load, rulebook, tmp_path):
    same = "extends: default\ndecision: {strength: {motion: {direct: 1.0}}}\nprofile: {node: Mean}"
    assert load(same).hash == rulebook.hash
    assert load(STRICTER).hash == rulebook.amended({"decision": {"verdict": {"yes_from": 70}}}).hash
    shutil.copytree(rulebook_paths()["default"], tmp_path / "copy")
    assert load_rulebook(tmp_path / "copy").hash == rulebook.hash


def test_a_chain_of_files_and_the_data_folder(load, home):
    (home / "rulebooks").mkdir(parents=True)
    (home / "rulebooks" / "mine.yaml").write_text(STRICTER, "utf-8")
    load("extends: mine\nprofile: {node: true}", "middle.yaml")
    last = load("extends: middle.yaml\nprofile: {dasha_year: 360}")
    assert (last.decision.verdict.yes_from, last.profile.node) == (70, "true")
    assert last.profile.dasha_year_days == 360


def test_an_edited_file_is_read_afresh(load):
    assert load(STRICTER).hash != load(STRICTER.replace("70", "71")).hash


def test_null_removes_a_key_and_decimals_are_exact(load):
    changed = load("extends: default\ndecision: {figures: {saturn_pressure: {4: null, 8: 0.1}}}")
    assert changed.decision.figures.saturn_pressure == {12: 0.75, 1: 1, 2: 0.5, 8: Fraction(1, 10)}


@pytest.mark.parametrize(
    "data",
    [
        STRICTER.encode("utf-8-sig"),
        STRICTER.encode("utf-16"),
        STRICTER.encode("utf-16-le"),
        STRICTER.encode("cp1252"),
        STRICTER.replace("\n", "\r\n"),
        STRICTER.replace("\n", "\r"),
        STRICTER.replace("\n", "\t\n"),
        STRICTER.replace("  ", "\u00a0\u00a0"),
        f"---\n{STRICTER}---\n",
        f"```yaml\n{STRICTER}```\n",
        f"format: '1'\n{STRICTER.replace('70', repr('70'))}",
    ],
)
def test_a_file_as_people_save_it_reads_like_a_clean_one(load, data):
    assert load(data).hash == load(STRICTER, "clean.yaml").hash


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (STRICTER.replace("yes_from", "yes_form"), "yaml, line 4: .*yes_form: .*'yes_from'"),
        (STRICTER.replace("decision", "decison"), "line 2: decison: .*'decision'"),
        (STRICTER.replace("70", "high"), "yes_from: .*whole number, not 'high'"),
        (STRICTER.replace("70", "20"), "`wait_from` cannot be above `yes_from`"),
        (STRICTER + "    yes_from: 71\n", "line 5: The key 'yes_from' is given twice"),
        (STRICTER.replace("    yes", "\tyes"), "spaces, not tabs"),
        ("extends: default\ngrahas: {lords: {signs: {Leo: null}}}", "no entry for Leo"),
        ("extends: default\ngrahas: {lords: {signs: {Leo: Son}}}", "'Son' is not a graha"),
        ("extends: default\ndecision: {bands: {source: somewhere}}", "is not a source"),
        ("extends: default\ndecision: {bands: {peek: null}}", "no such key to remove"),
        ("extends: default\nprofile: {ayanamsa: fagan}", "profile.ayanamsa: .*'lahiri'"),
        ("extends: default\nprofile: 3", "profile: It must hold keys and values"),
        ("extends: defualt", "extends: .*Did you mean 'default'"),
        ("extends: candidate.yaml", "cycle"),
        ("extends: default\nformat: 3", "reads formats 1 to 2"),
        ("profile: {node: mean}", "add the line `extends: default`"),
        ("", "is empty"),
        ("- a", "must hold keys and values"),
        ("a: [", "not valid YAML"),
        ("a: !!python/object/apply:os.getcwd []", "Tags"),
        ("a: &a [*a]", "no finished anchor"),
        pytest.param("a: " + "[" * 50 + "]" * 50, "nested", id="deep"),
        pytest.param(BOMB, "aliases", id="aliases"),
        pytest.param("#" * (5 * 2**20 + 1), "over 5 MB", id="large"),
        (b"\x89PNG\x00\x01" + b"x" * 50, "not YAML text"),
    ],
)  # fmt: skip
def test_a_broken_rulebook_names_its_cause(load, text, cause):
    with pytest.raises(RulebookError, match=cause) as raised:
        load(text)
    assert raised.value.code == "RULEBOOK_INVALID"


def test_an_upload_extends_by_name_and_cannot_name_a_file(load, tmp_path):
    assert rulebook_from_bytes(STRICTER.encode(), "up.yaml").hash == load(STRICTER).hash
    with pytest.raises(RulebookError, match="must be one of default"):
        rulebook_from_bytes(f"extends: {tmp_path / 'candidate.yaml'}".encode(), "up.yaml")


def test_no_score_can_pass_a_hundred(load):
    with pytest.raises(RulebookError, match=r"line 2.*points.good` \(90\).*ruler.points.* 130"):
        load("extends: default\ndecision: {period: {points: {good: 90}}}")
    assert load("extends: default\ndecision: {period: {points: {good: 30}}, ruler: {points: 70}}")


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ("decision: {areas: {career: {muhurta: newjob}}}", "line 2: .*career.muhurta: .*'new_job'"),
        ("muhurta: {sets: {marriage: null}}", "candidate.*love.muhurta: .*no 'marriage'"),
        ("yogas: {rules: {ruchaka: {disagrees: [bhadraa]}}}", "line 2: .*names 'bhadraa'"),
        ("yogas: {rules: {ruchaka: {source: phaladeepika 60.1}}}", "line 2: .*no chapter 60"),
        ("decision: {verdict: {source: bphs 470.5}}", "verdict.source: BPHS has no chapter 470"),
        ("mangal: {both_partners: {source: bphs 47.500}}", "no verse 500"),
    ],
)
def test_a_reference_to_nothing_is_refused(load, change, cause):
    with pytest.raises(RulebookError, match=cause):
        load(f"extends: default\n{change}")


@pytest.mark.parametrize("taken", ["mangal", "bphs.15.cattle"])
def test_a_yoga_cannot_take_another_rule_s_id(rulebook, taken):
    yoga = rulebook.resolved["yogas"].content["rules"]["ruchaka"]
    assert rulebook.amended({"yogas": {"rules": {"mine": yoga | {"disagrees": [taken]}}}})
    with pytest.raises(RulebookError, match="has this id"):
        rulebook.amended({"yogas": {"rules": {taken: yoga}}})
    assert all("." in key for key in load_corpus().rules)
