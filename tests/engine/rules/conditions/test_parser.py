import pytest

from horalens.engine.core.errors import RulebookError
from horalens.engine.core.zodiac import JUPITER, MOON
from horalens.engine.rules.conditions.condition import parse_condition
from horalens.engine.rules.conditions.summary import Summary, summarise
from horalens.engine.rules.conditions.tree import ConditionFault
from horalens.engine.rules.loading import rulebook_from_bytes


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "It ends where"),
        ("Mars in", "It ends where"),
        ("(Mars in 4", "',' or ')'"),
        ("Mars in 4 Venus in 5", "'and', 'or' or the end"),
        ("Jupitor in 4", "Did you mean 'jupiter'?"),
        ("lord(13) in 4", "no house 13"),
        ("Mars in 2.5", "no house 2.5"),
        ("Mars in exalted", "A state follows 'is'"),
        ("Lagna is movable", "follows 'in'"),
        ("benefics in 4", "any, all or no"),
        ("any Mars in 4", "Leave it out"),
        ("all benefics", "'all' needs a statement"),
        ("Mars", "needs a statement, not grahas"),
        ("Mars with 7", "needs grahas"),
        ("7 aspects Mars", "needs a graha before it"),
        ("lord(1) = Mars", "compares numbers"),
        ("Moon in (Rohini, Aries)", "This mixes"),
        ("degree(planets) > 3", "one at a time"),
        ("degree(D9(Mars)) > 3", "not defined in a varga"),
        ("separation(Mars) > 3", "separation() takes"),
        ("D9(Moon) in Rohini", "not in a varga"),
        ("transit(7) has Mars", "Only grahas transit"),
        ("transit(Mars) is strong", "A transit has only"),
        ("any (D9(Sun), Moon) in 1", "one varga"),
        ("any Sun except Sun in 1", "Nothing is left"),
        ("any(g in planets, g in 1) and g in 2", "'g' is not a word"),
        ("__import__('os')", "stands where"),
        ("मंगल in 7", "is not a word"),
        ("(" * 40 + "Mars in 1" + ")" * 40, "levels deep"),
        ("not " * 400 + "male", "levels deep"),
        ("Mars in " + "2 from " * 200 + "Moon", "levels deep"),
        ("Mars in 1 or " * 200 + "male", "at most 2000 characters"),
        ("Mars with " + "(planets with " * 8 + "Sun" + ")" * 8, "too many sets"),
    ],
)
def test_a_fault_names_its_cause(text, cause):
    with pytest.raises(ConditionFault) as caught:
        parse_condition(text)
    assert cause in str(caught.value)


def test_a_fault_in_a_rulebook_names_the_file_key_and_character():
    data = b"extends: default\ndoshas:\n  rules:\n    mangal:\n      when: Mars in (1, 13)\n"
    with pytest.raises(
        RulebookError, match=r"mine.yaml, line 5: doshas.rules.mangal.when: At char"
    ):
        rulebook_from_bytes(data, "mine.yaml")


def test_spacing_does_not_change_a_condition():
    assert parse_condition(" Mars  in\n7 ") == parse_condition("Mars in 7")


def test_the_summary_lists_what_is_referred_to():
    text = "D10(lord(7)) in (6, 8) and Jupiter in kendra from Moon and dasha is strong and female"
    assert summarise(parse_condition(text)) == Summary(
        houses=(6, 7, 8),
        lords=(7,),
        grahas=(MOON, JUPITER),
        vargas=(1, 10),
        quantities=("dasha", "lagna", "shadbala"),
        needs_date=True,
        needs_sex=True,
    )


def test_a_rule_of_the_moon_depends_on_signs_alone():
    summary = summarise(parse_condition("no star_planets in (2, 12) from Moon"))
    assert summary == Summary((), (), (MOON,), (1,), (), needs_date=False, needs_sex=False)
