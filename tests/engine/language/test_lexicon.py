import random
from itertools import pairwise
from typing import get_args

import pytest
from hypothesis import given
from hypothesis import strategies as st

from horalens.engine.core.ganzhi import Branch, Element, Stem
from horalens.engine.core.trace import TEXT_TITLES
from horalens.engine.core.zodiac import Graha, Nakshatra, Sign
from horalens.engine.language.lexicon import (
    Lexicon,
    entries,
    lexicon_of,
    listed_phrases,
    ordinary_words,
)
from horalens.engine.language.mentions import values
from horalens.engine.language.phrases import PhraseTable
from horalens.engine.language.tokeniser import tokenise
from horalens.engine.rules.lexicon import Subject
from horalens.engine.rules.schema.canon import as_written
from horalens.engine.rules.schema.questions import Person, Relative
from horalens.engine.rules.schema.vargas import VARGA_NAMES
from horalens.engine.vedic.dashas.registry import DASHAS

TIMES = ("time", "unit", "number", "ordinal")


def said(text, rulebook, without=TIMES):
    found = lexicon_of(rulebook).find(tokenise(text))
    return ", ".join(f"{each.kind} {each.value}" for each in found if each.kind not in without)


@pytest.mark.parametrize(
    ("meant", "spellings"),
    [
        ("graha Jupiter", "jupitor, Jupiter's, Bṛhaspati, बृहस्पति"),
        ("graha Saturn", "saturns, Satrun, shani dev, Śani, शनिदेव"),
        ("lord 7", "सप्तमेश, saptamesh, seventh lord, lord of the 7th house, saatve ghar ka swami"),
        ("lord 1", "lagna lord, lord of my ascendant, lagnesh, लग्न का स्वामी"),
        ("house 7", "saatve ghar, 7th huose, house no 7, सप्तम भाव, ७वें घर, kalatra sthanam"),
        ("varga D9", "navamsha, नवांश, D-9, d9"),
        ("yoga mangal", "mangalik, मांगलिक, chevvai dosham, mangal dosh, Mars dosha"),
        ("yoga gajakesari", "gaj kesari, gajkesri yog, गजकेसरी योग"),
        ("yoga kala_sarpa", "kalsarp, kaal sarp dosh, कालसर्प योग"),
        ("yoga shakata", "Shakata yoga, sakat yog"),
        ("yoga chandra_shakata", "Shakata dosha"),
        ("yoga amala", "amala yoga"),
        ("family Raja", "rajyog, raja yogas, राज योग"),
        ("stone Saturn", "neelam, nilam, blue sapphire, नीलम"),
        ("star Ardra", "Thiruvathirai, tiruvatira, आर्द्रा"),
        ("star Purva Phalguni", "Poorvaphalguni, P.Phalguni, pooram, पूर्वा फाल्गुनी"),
        ("karaka atma", "atma karak, आत्मकारक"),
        ("text phaladeepika", "Phala Dipika, फलदीपिका"),
        ("other_text jataka_parijata", "Jatak Parijat"),
        ("bazi useful_god", "useful god, yong shen, 用神"),
        ("relative mother_in_law", "mother-in-law, saas, सास"),
        ("lacking palmistry", "palm reading, hast rekha, हस्तरेखा"),
    ],
)
def test_spellings_meet(rulebook, meant, spellings):
    assert {text: said(text, rulebook) for text in spellings.split(", ")} == dict.fromkeys(
        spellings.split(", "), meant
    )


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("the 2nd and 11th lords", "lord 2, lord 11"),
        ("lords of the lagna and the 9th", "lord 1, lord 9"),
        ("the 6th, 8th and 12th houses", "house 6, house 8, house 12"),
        ("Saturn in 7th and 8th lord in Cancer", "graha Saturn, house 7, lord 8, sign Cancer"),
        ("chandra se saptam me shani", "graha Moon, house 7, graha Saturn"),
        ("pehle ghar me surya", "house 1, graha Sun"),
        ("what is in my first house", "house 1"),
        ("I want to get married, what does my 7th house say", "house 7"),
        ("shani 7 ve ghar me", "graha Saturn, house 7"),
        ("what about guru?", "graha Jupiter"),
        ("girl is Magha and boy is Chitra", "star Magha, star Chitra"),
        ("my 7L is in 8H", "lord 7, house 8"),
        ("Rohini 2 or Magha 4th pada", "star Rohini, pada 2, star Magha, pada 4"),
        ("I am a cancer", "sign Cancer"),
        ("mera guru kamzor hai", "graha Jupiter, state weak"),
        ("kanya rashi", "sign Virgo, term sign"),
        ("budh ast hai", "graha Mercury, state combust"),
        ("Saturn period", "graha Saturn, dasha_level dasha"),
        ("may I marry in May", "month 5"),
        ("is water my useful god", "element Water, bazi useful_god"),
        ("year of the horse", "animal Wu"),
    ],
)
def test_context_shows_what_is_meant(rulebook, text, meant):
    assert said(text, rulebook) == meant


@pytest.mark.parametrize(
    "text",
    [
        "When will I buy my first house?",
        "a loan for our second house",
        "pehle ghar kharidun",
        "will I get cancer",
        "will I find a guru",
        "Mr Singh ki kanya",
        "mool karan kya hai",
        "a salary of 7L and an H1 visa",
        "should I sign the lease",
        "a hard period for my weak knee",
        "my dog drinks water",
        "stress, success and a warning to cancel the finance plant",
        "chhoti si baat, kya main chup rahu",
    ],
)
def test_everyday_senses_name_nothing(rulebook, text):
    assert said(text, rulebook) == ""


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("agle do saal", "time next, number 2, unit year"),
        ("is saal", "time this, unit year"),
        ("what do I do, is a second marriage", "ordinal 2"),
        ("5 minute pehle", "number 5, unit minute, time earlier"),
        ("30 seconds", "number 30, unit second"),
        ("kal sarp", "yoga kala_sarpa"),
    ],
)
def test_words_of_time(rulebook, text, meant):
    assert said(text, rulebook, without=()) == meant


def test_a_mention_covers_its_words(rulebook):
    tokens = tokenise("Is the lord of the 7th house weak?")
    lord = lexicon_of(rulebook).find(tokens)[0]
    assert (tokens[lord.first].text, tokens[lord.after - 1].text) == ("lord", "house")


def test_every_yoga_is_found_by_its_name(rulebook):
    for key, rule in {**rulebook.yogas.rules, **rulebook.doshas.rules}.items():
        found = lexicon_of(rulebook).find(tokenise(as_written(rule.name)))
        assert key in values(found, "yoga", str)


def test_the_yogas_are_the_rulebooks():
    found = Lexicon({"own": "Vidyadhara yoga"}).find(tokenise("vidhyadhar yog or manglik"))
    assert values(found, "yoga", str) == ("own",)


def test_the_values_are_the_engines(rulebook):
    listed = {}
    for subject in get_args(Subject):
        for kind, value in entries(subject):
            listed.setdefault(kind, set()).add(value)
    yogas = {**rulebook.yogas.rules, **rulebook.doshas.rules}
    whole = {
        "graha": Graha, "stone": Graha, "sign": Sign, "star": Nakshatra, "element": Element,
        "stem": Stem, "animal": Branch, "varga": VARGA_NAMES, "text": TEXT_TITLES,
        "dasha_system": DASHAS, "relative": get_args(Relative),
    }  # fmt: skip
    assert {kind: listed[kind] for kind in whole} == {kind: set(v) for kind, v in whole.items()}
    assert listed["person"] == set(get_args(Person)) - {"self"}
    assert listed["yoga"] <= yogas.keys()
    assert listed["family"] <= {as_written(rule.family) for rule in yogas.values()}


def test_no_listed_phrase_is_hidden_by_another():
    table = PhraseTable(listed_phrases(), ordinary=ordinary_words())
    hidden = [
        text
        for reading, text, _ in listed_phrases()
        if not (match := table.at(tokenise(text), 0)) or reading not in match.values
    ]
    assert hidden == []


def test_swapped_letters_are_mended(rulebook):
    draw = random.Random(18)
    for name in [
        each.id for each in (*Graha, *Nakshatra) if len(each.id) > 5 and " " not in each.id
    ]:
        at = draw.randrange(1, len(name) - 1)
        slip = name[:at] + name[at + 1] + name[at] + name[at + 2 :]
        assert name in said(f"Moon in {slip}", rulebook), slip


WORDS = "7th 2 0 lord of the and house Saturn in , . guru pada ghar lagna may a me D 9 用"


@given(st.text() | st.lists(st.sampled_from(WORDS.split()), max_size=14).map(" ".join))
def test_mentions_are_in_order_and_apart(rulebook, text):
    tokens = tokenise(text)
    found = lexicon_of(rulebook).find(tokens)
    assert all(0 <= each.first < each.after <= len(tokens) for each in found)
    assert all(one.after <= other.first for one, other in pairwise(found))
