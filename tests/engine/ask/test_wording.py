import datetime as dt

import pytest
from hypothesis import given
from hypothesis import strategies as st

from horalens.engine.ask.query.periods import PeriodReader
from horalens.engine.language.glossary import Glossary
from horalens.engine.language.sounds import sound
from horalens.engine.language.tokeniser import words_of
from horalens.engine.rules.routing import load_routing_rules

ON = dt.date(2026, 10, 5)
GLOSSARY = Glossary(load_routing_rules().glossary)
PERIODS = PeriodReader(load_routing_rules().router.periods)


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


@pytest.mark.parametrize(
    ("text", "start", "end"),
    [
        ("will I marry next year", "2027-01-01", "2027-12-31"),
        ("agle saal naukri milegi", "2027-01-01", "2027-12-31"),
        ("अगले साल कैसा रहेगा", "2027-01-01", "2027-12-31"),
        ("a job in 2027?", "2027-01-01", "2027-12-31"),
        ("२०२८ में विवाह होगा", "2028-01-01", "2028-12-31"),
        ("is saal promotion hoga", "2026-01-01", "2026-12-31"),
        ("by the end of 2028", "2026-10-05", "2028-12-31"),
        ("2028 tak ghar banega", "2026-10-05", "2028-12-31"),
        ("before 2029", "2026-10-05", "2028-12-31"),
        ("2029 se pehle", "2026-10-05", "2028-12-31"),
        ("after 2030", "2031-01-01", "2040-12-31"),
        ("between 2027 and 2029", "2027-01-01", "2029-12-31"),
        ("in 2027-28", "2027-01-01", "2028-12-31"),
        ("in the next six months", "2026-10-05", "2027-04-05"),
        ("in the next 2-3 years", "2026-10-05", "2029-10-05"),
        ("do saal ke andar", "2026-10-05", "2028-10-05"),
        ("the year ahead", "2026-10-05", "2027-10-05"),
        ("next month", "2026-11-01", "2026-11-30"),
        ("this week", "2026-10-05", "2026-10-11"),
        ("exam is in March", "2027-03-01", "2027-03-31"),
        ("by March", "2026-10-05", "2027-03-31"),
        ("February 2028", "2028-02-01", "2028-02-29"),
        ("kal ka din kaisa rahega", "2026-10-06", "2026-10-06"),
        ("परसों का दिन", "2026-10-07", "2026-10-07"),
        ("the day after tomorrow", "2026-10-07", "2026-10-07"),
        ("is 14 February 2027 a good day", "2027-02-14", "2027-02-14"),
        ("on the 3rd of March", "2027-03-03", "2027-03-03"),
        ("Nov 21st, 2026", "2026-11-21", "2026-11-21"),
        ("on 05/01/2027", "2027-01-05", "2027-01-05"),
        ("on 02/14/2027", "2027-02-14", "2027-02-14"),
        ("on 2027-01-05", "2027-01-05", "2027-01-05"),
        ("by 20 December", "2026-10-05", "2026-12-20"),
        ("30 February 2027", "2027-02-01", "2027-02-28"),
        ("how is tomorrow", "2026-10-06", "2026-10-06"),
        ("I married in 2015, will we have a child next year", "2027-01-01", "2027-12-31"),
        ("why was 2020 so hard", "2020-01-01", "2020-12-31"),
    ],
)
def test_a_time_phrase_becomes_a_period(text, start, end):
    period = PERIODS.read(text, ON)
    assert (str(period.start), str(period.end)) == (start, end)


@pytest.mark.parametrize(
    "text",
    [
        "when may I marry",
        "I was born in 1990, when will I marry",
        "jobless since 2024 when will it change",
        "I was born on 15 June 1990 when will I marry",
        "born 4 july, will I be rich",
        "kal sarp dosh hai kya",
        "aaj kal mann nahi lagta",
        "kal jhagda hua tha, sulah hogi?",
        "is a march wedding good",
        "teen saal se pareshan hu",
        "I lost my job last year. When will I get one?",
        "I earn 2000 a day, will I be rich",
    ],
)
def test_background_is_not_a_period(text):
    assert PERIODS.read(text, ON) is None


_TIME_WORDS = ["next", "in", "by", "after", "2030", "2199", "1900", "0", "99", "may", "year", "to"]


@given(st.text() | st.lists(st.sampled_from(_TIME_WORDS)).map(" ".join))
def test_any_text_can_be_read(text):
    period = PERIODS.read(text, ON)
    assert period is None or period.start <= period.end
    assert GLOSSARY.read(text).english.isascii()
