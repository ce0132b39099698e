import pytest
from hypothesis import given
from hypothesis import strategies as st

from horalens.engine.language.glossary import Glossary
from horalens.engine.language.sounds import sound
from horalens.engine.language.tokeniser import words_of
from horalens.engine.rules.routing import load_routing_rules

GLOSSARY = Glossary(load_routing_rules().glossary)


@pytest.mark.parametrize(
    "spellings",
    ["shaadi shadi शादी", "naukri nokri नौकरी", "zameen jamin ज़मीन", "aayega ayega आएगा"],
)
def test_spellings_of_one_word_sound_alike(spellings):
    assert len({sound(word) for word in words_of(spellings)}) == 1


@pytest.mark.parametrize(
    ("text", "english", "language"),
    [
        ("Meri shaadi kab hogi?", "my marriage when will", "hinglish"),
        ("मेरी शादी कब होगी?", "my marriage when will", "hi"),
        ("Is the main door bad for my pet", "is the main door bad for my pet", "en"),
        ("any sarkari naukri for me", "any government job for me", "en"),
        ("court case kab khatam hoga", "court case when end will", "hinglish"),
    ],
)
def test_a_text_is_glossed_by_its_language(text, english, language):
    wording = GLOSSARY.read(text)
    assert (wording.english, wording.language) == (english, language)


@given(st.text())
def test_any_text_can_be_glossed(text):
    assert GLOSSARY.read(text).english.isascii()
