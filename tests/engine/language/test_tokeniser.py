import datetime as dt

import pytest
from hypothesis import given
from hypothesis import strategies as st

from horalens.engine.language.phrases import PhraseTable
from horalens.engine.language.tokeniser import tokenise, words_of


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("Saturn’s D-10, d10 or 7L?", "saturns d 10 d10 or 7l"),
        ("Vṛścika ज़मीन २०२७", "vriscika जमीन 2027"),
        ("5min later in march2027", "5 min later in march 2027"),
        ("2027-28 or 6/8/12", "2027 28 or 6 8 12"),
        ("我的用神 ok வணக்கம்", "我 的 用 神 ok வணக்கம்"),
    ],
)
def test_words(text, words):
    assert [token.word for token in tokenise(text)] == words.split()


@pytest.mark.parametrize(
    ("text", "field", "value"),
    [
        ("10:30", "time", dt.time(10, 30)),
        ("9.40pm", "time", dt.time(21, 40)),
        ("12 a.m.", "time", dt.time(0)),
        ("१०:३०:१५", "time", dt.time(10, 30, 15)),
        ("9.40", "time", dt.time(9, 40)),
        ("29.40", "time", None),
        ("15/06/1990", "date", (1990, 6, 15)),
        ("02/14/2027", "date", (2027, 2, 14)),
        ("2027-01-05", "date", (2027, 1, 5)),
        ("1,20,000", "number", 120000),
        ("2.5", "number", 2.5),
        ("7 th", "number", 7),
        ("७वें", "number", 7),
        ("wife’s", "bare", "wife"),
        ("parents'", "is_possessive", True),
    ],
)
def test_values(text, field, value):
    (token,) = tokenise(text)
    assert getattr(token, field) == value


def test_sentences_and_clauses():
    tokens = tokenise("Dr. Rao said 9.40, no? हाँ। ok")
    assert [(token.sentence, token.clause) for token in tokens] == [
        *[(0, 0)] * 4, (0, 1), (1, 2), (2, 3),
    ]  # fmt: skip
    assert tokens[4].after == "?"


@given(st.text() | st.text("0123456789:./-, apmsth'’ṛ½७वें"))
def test_any_text_has_tokens_that_point_into_it(text):
    tokens = tokenise(text)
    assert all(token.text == text[token.start : token.end] != "" for token in tokens)
    assert [token.start for token in tokens] == sorted(token.start for token in tokens)
    assert words_of(text) == tuple(piece for token in tokens for piece in token.pieces)
    for token in tokens:
        value = {"time": token.time, "date": token.date, "word": token.word}
        assert value.get(token.kind, token.number) is not None


TABLE = PhraseTable.of(
    {
        "rent": ["rent", "kiray*", "किराय*"],
        "let": ["rent out"],
        "wait": ["NUMBER year", "shaadi"],
        "yoga": ["~gajakesari"],
        "moon": ["~gajakesari"],
    }
)


@pytest.mark.parametrize(
    ("text", "values"),
    [
        ("renting or rented out", ["rent", "let"]),
        ("rent, out", ["rent"]),
        ("kiraaye किराये shadi", ["rent", "rent", "wait"]),
        ("3 years", ["wait"]),
        ("गजकेसरी gaj kesri", ["yoga", "moon", "yoga", "moon"]),
        ("rental parent years", []),
    ],
)
def test_a_phrase_table(text, values):
    assert [value for match in TABLE.find(tokenise(text)) for value in match.values] == values
