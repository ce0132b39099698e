from typing import get_args

import pytest

from horalens.engine.core.errors import RulebookError
from horalens.engine.core.trace import Withheld
from horalens.engine.matching.comparisons import across_schools, against_all_padas
from horalens.engine.matching.doshas import PREDICATES
from horalens.engine.rules.loading import load_rulebook, rulebook_paths
from horalens.engine.rules.schema.matching import Predicate
from tests.engine.matching.moons import ledger_of, moon

VARIANTS = [name for name in rulebook_paths() if name.startswith("koota-")]
NEW = {"source": "our convention"}


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"nadi": {"max": 9}}, "add up to 37"),
        ({"yoni": {"nakshatras": {"Revati": None}}}, "no entry for Revati"),
        ({"yoni": {"nakshatras": {"Revati": "Elefant"}}}, "Did you mean 'Elephant'"),
        ({"varna": {"points": {"Shudra": None}}}, "4 numbers for Shudra"),
        ({"gana": {"points": {"Deva": [6, 6]}}}, "3 numbers for Deva"),
        ({"gana": {"points": {"Deva": [6, 7, 0]}}}, "Deva against Manushya scores 7"),
        ({"gana": {"points": {"Deva": [6, -1, 0]}}}, "0 or more"),
        ({"gana": {"points": {"Deva": [6, 0.25, 0]}}}, "half points"),
        ({"gana": {"classes": ["Deva", "Deva", "Rakshasa"]}}, "twice"),
        ({"tara": {"points": {1: 2}}}, "above the maximum of 3"),
        ({"tara": {"points": {9: None}}}, "no entry for 9"),
        ({"bhakoot": {"points": {7: 8}}}, "Count 7 scores 8"),
        ({"graha_maitri": {"points": {"same_lord": 6}}}, "same_lord scores 6"),
        ({"threshold": {"points": 40}}, "36"),
        ({"cancellations": {"nadi": {"X": NEW | {"when": ["full_moon"]}}}}, "full_moon"),
        ({"cancellations": {"nadi": {"X": NEW | {"when": ["listed_nakshatra"]}}}}, "go together"),
    ],
)
def test_a_faulty_table_is_refused_at_load(changes, cause, rulebook):
    with pytest.raises(RulebookError, match=cause) as raised:
        rulebook.amended({"matching": changes})
    assert raised.value.code == "RULEBOOK_INVALID"


def test_every_predicate_that_loads_can_be_evaluated():
    assert set(PREDICATES) == set(get_args(Predicate))


@pytest.mark.parametrize("name", VARIANTS)
def test_a_variant_changes_matching_alone_and_says_how(name, rulebook):
    variant = load_rulebook(name)
    changed = [key for key, part in variant.resolved.items() if part != rulebook.resolved[key]]
    assert changed == ["matching"]
    assert variant.description.endswith(".")


@pytest.mark.parametrize(
    ("name", "cells"), [("koota-raman", 2), ("koota-maitreya", 62), ("koota-saral-jyotish", 76)]
)
def test_yoni_variants_differ_in_the_recorded_number_of_cells(name, cells, rulebook):
    ours, theirs = rulebook.matching.yoni, load_rulebook(name).matching.yoni
    pairs = [(row, column) for row in ours.classes for column in ours.classes]
    assert sum(ours.cell(*pair) != theirs.cell(*pair) for pair in pairs) == cells


def test_schools_name_the_rows_and_doshas_on_which_they_differ():
    names = ("koota-maitreya", "koota-no-cancellations", "koota-compound-friendship")
    maitreya, strict, compound = across_schools(
        ledger_of("Ashwini 1", "Purva Phalguni 1"), map(load_rulebook, names)
    )
    differing = {row.name: row.points for row in maitreya.differing_kootas}
    assert differing == {"vashya": 0, "yoni": 3, "gana": 5}
    assert (strict.differing_kootas, strict.differing_doshas) == ((), ("bhakoot",))
    assert isinstance(compound.ledger, Withheld)


def test_one_subject_against_every_pada(rulebook):
    ledger = ledger_of("Ashwini 1", moon("Shravana 2", "second"))
    ledgers = against_all_padas(ledger, rulebook)
    assert ledger in ledgers
    assert (len(ledgers), ledgers[0].total, ledgers[4].total) == (108, 28, 34)
    compound = load_rulebook("koota-compound-friendship")
    assert isinstance(against_all_padas(ledger, compound), Withheld)
