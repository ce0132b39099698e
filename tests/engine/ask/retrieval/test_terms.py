import pytest
from hypothesis import given
from hypothesis import strategies as st

from horalens.engine.ask.retrieval.facts import clauses_of
from horalens.engine.ask.retrieval.passages import read_query
from horalens.engine.ask.retrieval.settings import word_lists
from horalens.engine.ask.retrieval.spelling import name_terms, standard_words
from horalens.engine.rules.conditions.condition import parse_condition


def standard(text):
    return " ".join(standard_words(text))


@pytest.mark.parametrize(
    ("word", "spellings"),
    [
        ("navamsa", "navāṁśa, navāṃśa, Navamsha, navansh, D9, D-9, नवांश"),
        ("7th", "seventh, 7, saptam, saptama, सप्तम, सातवें, ७"),
        ("saturn", "Shani, Sani, Śani, शनि, Satrun, Saturn's"),
        ("jupiter", "Guru, Bṛhaspati, Brihaspati, बृहस्पति, Jupitor"),
        ("moon", "Chandra, Candra, चन्द्रमा"),
        ("10th lord", "dashamesh, dashmesh, karmeśa, 10L, L10, दशमेश"),
        ("scorpio", "Vṛścika, Vrischik, वृश्चिक"),
        ("purvaphalguni", "Purva Phalguni, Poorvaphalguni, Pūrva Phalgunī"),
    ],
)
def test_spellings_meet(word, spellings):
    assert {standard(spelling) for spelling in spellings.split(", ")} == {word}


def test_english_and_near_sanskrit_words_are_left_alone():
    text = "now brave stress seem karaka tool cancel pieces asthma dress same cat"
    assert standard(text) == text


def test_every_listed_form_gives_its_own_meaning():
    for meaning, forms in word_lists().also.items():
        assert {standard(form) for form in forms} == {meaning}


@pytest.mark.parametrize(
    ("condition", "sentence"),
    [
        ("lord(7) in 8", "lord of the seventh house in the eighth"),
        ("lord(7) in 8", "saptamesh ashtam bhav mein"),
        ("lord(7) in 8", "आठवें भाव में सप्तमेश"),
        ("lord(2) in 6 and lord(11) in 6", "the 2nd and 11th lords in the 6th"),
        ("lord(2) in 11 and lord(11) in 2", "exchange between the lords of the 2nd and 11th"),
        ("lord(1) in 7 and lord(7) in 1", "1st lord in 7th and 7th lord in lagna"),
        ("10 has malefics", "papa grahas in the tenth"),
        ("7 aspected_by Saturn", "saptam bhav par Shani ki drishti"),
        ("Moon aspected_by Saturn", "Shani aspects Chandra"),
        ("Saturn aspects Moon", "Moon aspected by Saturn"),
        ("Mars with Moon", "Chandra Mangal yuti"),
        ("Jupiter is exalted and Jupiter in 5", "uccha Guru in the fifth"),
        ("Jupiter in kendra from Moon", "Chandra se kendra mein Guru"),
        ("Lagna in Leo", "Simha lagna"),
        ("Lagna in Leo and Sun in 10", "Sun in the 10th for Leo ascendant"),
        ("Lagna in Libra and Sun in 1", "Surya in Tula lagna"),
        ("dasha with Rahu", "dasha of a planet conjunct Rahu"),
        ("Moon in Rohini", "Moon in Rohini nakshatra"),
        ("Venus rules 9", "Venus ruling the ninth"),
        ("karakamsha in Aries", "Mesha karakamsa"),
        ("navamsa_lord(lord(10)) is Mars", "10th lord in the navamsa of Mars"),
        ("transit(Saturn) in 8 from Moon", "Shani gochar ashtam"),
        ("dasha is Saturn and antardasha is Venus", "Saturn-Venus period"),
        ("dasha is Saturn and antardasha is Venus", "Shukra bhukti in Shani dasa"),
        ("dasha is lord(7)", "dasha of the 7th lord"),
        ("sav(10) > 30", "bindus in the tenth"),
    ],
)
def test_a_sentence_covers_its_condition(condition, sentence):
    facts = read_query(sentence).facts
    assert [clause for clause in clauses_of(parse_condition(condition)) if not clause & facts] == []


@pytest.mark.parametrize(
    ("condition", "sentence"),
    [
        ("lord(8) in 7", "7th lord in the 8th"),
        ("Moon aspects Saturn", "Saturn aspects the Moon"),
        ("Saturn in 8", "Saturn in the 8th from the Moon"),
        ("Mars not in 7", "Mars in the 7th"),
        ("Mars in 8", "Mars in the 7th and Venus in the 8th"),
    ],
)
def test_order_matters(condition, sentence):
    assert (
        not frozenset().union(*clauses_of(parse_condition(condition))) & read_query(sentence).facts
    )


@pytest.mark.parametrize("typed", ["gajakesari", "Gaja Kesari yoga", "gaj kesri yog", "गजकेसरी योग"])
def test_a_name_is_found_however_it_is_divided(typed):
    assert name_terms("Gajakesari yoga") & read_query(typed).names


def test_a_graha_is_not_the_dosha_named_after_it():
    assert not name_terms("Mangal dosha") & read_query("Mangal in the 3rd").names
    assert name_terms("Mangal dosha") & read_query("am I manglik").names


PIECES = "7th lord of in from h h1 Moon dasha antardasha with and exchange ; navamsa Leo se owns _"


@given(st.text() | st.lists(st.sampled_from(PIECES.split()), max_size=12).map(" ".join))
def test_any_text_is_read_into_plain_terms(text):
    query = read_query(text)
    assert all(len(term.split()) == 1 for term in (*query.words, *query.facts, *query.names))
