from typing import get_args

import pytest
import yaml

from horalens.engine.core.domains import MATTERS
from horalens.engine.core.errors import RulebookError
from horalens.engine.core.events import EventKind
from horalens.engine.core.zodiac import Graha
from horalens.engine.rules.corpus import SHIPPED, changed_corpus, load_corpus, read_corpus
from horalens.engine.rules.loading import load_rulebook, rulebook_from_bytes
from horalens.engine.rules.safe_yaml import read_yaml
from horalens.engine.rules.schema.canon import Effect
from horalens.engine.rules.schema.fine_matters import FILE_NAME, fine_matters
from horalens.engine.rules.schema.questions import Person

FORMAT_1 = """format: 1
rules:
  one:
    statement: Mars rising is bold, costly and far from home.
    when: Mars in 1
    effects:
      - {about: personality.courage, tone: favourable, says: boldness}
      - {about: wealth.losses, tone: unfavourable, says: losses}
      - {about: travel.abroad, tone: unfavourable, says: exile}
      - {about: timing.period, tone: mixed, says: ups and downs}
    source: bphs 3.1
    tier: canonical
"""


@pytest.fixture(scope="module")
def shipped():
    rulebook = load_rulebook()
    rules = load_corpus().rules | rulebook.yogas.rules | rulebook.doshas.rules
    return [effect for rule in rules.values() for effect in rule.effects]


def tagged(tags):
    plain = {"about": "timing.fortune", "tone": "mixed", "says": "something"}
    return Effect.model_validate(plain | yaml.safe_load(f"{{{tags}}}"))


def amended(tags):
    effect = f"{{about: career.status, tone: favourable, says: a rise, {tags}}}"
    text = f"extends: default\ncorpus: {{rules: {{bphs.52.sun_sun_good: {{effects: [{effect}]}}}}}}"
    return changed_corpus(rulebook_from_bytes(text.encode(), "mine.yaml").corpus_changes)


def test_every_shipped_effect_is_tagged_or_never_said(shipped):
    assert [e.says for e in shipped if not (e.for_ or e.against or e.mixed or e.never)] == []
    assert [e.says for e in shipped if len(e.sides) < len(e.for_ + e.against + e.mixed)] == []
    assert [e.says for e in shipped if (e.from_age or 0) >= (e.until_age or 120)] == []


def test_a_gem_and_a_grahas_standing_name_their_graha(shipped):
    needing = [e for e in shipped if e.sides.keys() & {"gemstone", "worn_metal", "helpful_graha"}]
    assert needing
    for effect in needing:
        assert set(effect.grahas) == {graha for graha in Graha if graha.id in effect.says}


def test_the_vocabulary_is_sound(shipped):
    groups = read_yaml((SHIPPED / FILE_NAME).read_bytes(), FILE_NAME).value["groups"]
    matters = fine_matters()
    assert len(matters) == sum(len(group["matters"]) for group in groups)
    assert len({matter.meaning for matter in matters.values()}) == len(matters)
    assert {matter.about for matter in matters.values()} == MATTERS.keys()
    assert {name for effect in shipped for name in effect.sides} == matters.keys()
    losses = {"spouse": "loss_of_spouse", "mother": "loss_of_mother", "father": "loss_of_father"}
    for matter in matters.values():
        assert matter.whom in get_args(Person)
        assert {*matter.closed_by, *matter.proved_by} <= set(get_args(EventKind))
        assert matter.whom not in losses or losses[matter.whom] in matter.closed_by
        assert matter.ages is None or matter.ages[0] < matter.ages[1]


@pytest.mark.parametrize("parent", ["father", "mother"])
def test_nothing_is_said_of_a_parent_who_has_died(shipped, parent):
    theirs = [effect for effect in shipped if effect.about == f"progeny.{parent}"]
    assert any(e.may_be_said(40, (), minor=False, dated=False) for e in theirs)
    lost = [f"loss_of_{parent}"]
    said = [e for e in theirs if e.may_be_said(40, lost, minor=False, dated=False)]
    assert [effect.says for effect in said if "ancestors" not in effect.sides] == []


@pytest.mark.parametrize(
    ("tags", "age", "events", "dated", "said"),
    [
        ("for: marrying", 30, [], True, True),
        ("for: marrying", 30, ["marriage"], True, False),
        ("for: marrying", 12, [], True, False),
        ("for: marrying", 12, [], False, True),
        ("for: love", 12, [], False, False),
        ("for: [wealth, promotion]", 62, ["retirement"], False, False),
        ("for: children", 30, ["child"], False, True),
        ("against: children", 30, ["child"], False, False),
        ("for: childbirth", 60, [], True, False),
        ("for: vehicle, until_age: 28", 27, [], False, True),
        ("for: vehicle, until_age: 28", 28, [], False, False),
        ("for: wealth, never: antique", 30, [], False, False),
    ],
)
def test_who_may_be_told(tags, age, events, dated, said):
    assert tagged(tags).may_be_said(age, events, minor=age < 18, dated=dated) is said


def test_only_descriptions_contradict_each_other():
    assert tagged("for: tall").contradicts(tagged("against: tall"))
    assert not tagged("for: tall").contradicts(tagged("against: stout"))
    assert not tagged("for: wealth").contradicts(tagged("against: wealth"))


def test_format_1_loads_and_its_effects_are_on_their_general_matters(tmp_path):
    (path := tmp_path / "old.yaml").write_text(FORMAT_1, "utf-8")
    effects = read_corpus([path]).rules["one"].effects
    sides = [{"courage": 1}, {"keeping_money": -1}, {"foreign_travel": 1}, {"good_period": 0}]
    assert [effect.sides for effect in effects] == sides
    assert list(effects[0].as_json()) == ["about", "tone", "says"]


def test_a_rulebook_can_tag_an_effect_and_keeps_the_tags_that_it_leaves_alone():
    rule = amended("for: promotion, against: [light_workload]").rules["bphs.52.sun_sun_good"]
    assert rule.effects[0].sides == {"promotion": 1, "light_workload": -1}
    text = b"extends: default\ncorpus: {rules: {bphs.84.sun: {when: Sun in 6}}}"
    changed = rulebook_from_bytes(text, "mine.yaml").corpus_changes["bphs.84.sun"]
    assert changed.effects == load_corpus().rules["bphs.84.sun"].effects


@pytest.mark.parametrize(
    ("tags", "message"),
    [
        ("for: promoton", "is not a fine matter. Did you mean 'promotion'"),
        ("against: [{a: 1}]", "is not a fine matter"),
        ("agianst: wealth", "Did you mean 'against'"),
        ("never: true", "'antique'"),
        ("until_age: soon", "whole number"),
    ],
)
def test_a_faulty_tag_is_named(tags, message):
    with pytest.raises(RulebookError, match=message):
        amended(tags)
