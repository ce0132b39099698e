import pytest
from hypothesis import given
from hypothesis import strategies as st

from horalens.engine.core.errors import InputError
from horalens.engine.decision.reader import conflict, does_not_mean, read_sentence

PRESSED = (
    "Should I quit this job next year to open a business? "
    "Everyone says we have to answer before the deadline, which has me worried."
)


def found(question, rulebook):
    sentence = read_sentence(question, rulebook)
    return {finding.name: finding.words for finding in sentence.tags + sentence.drivers}


def test_each_finding_quotes_its_words(rulebook):
    assert found(PRESSED, rulebook) == {
        "hard_to_undo": ("quit",),
        "short_range": ("deadline",),
        "dated": ("next year",),
        "urgent": ("deadline",),
        "strain": ("worried",),
        "pressure": ("Everyone says", "have to", "deadline"),
        "fear": ("worried",),
    }
    assert [driver.name for driver in read_sentence(PRESSED, rulebook).drivers] == [
        "pressure",
        "fear",
    ]


@pytest.mark.parametrize(
    ("question", "score", "provisional", "to_add"),
    [
        (PRESSED, 80, False, 1),
        ("job?", 31, True, 2),
        ("Should I apply next month for a role where I can learn and grow?", 100, False, 0),
        ("kya mujhe agle saal naukri chhodni chahiye", 100, False, 0),
        ("क्या मुझे अगले साल नौकरी छोड़ देनी चाहिए?", 100, False, 0),
    ],
)
def test_clarity(rulebook, question, score, provisional, to_add):
    clarity = read_sentence(question, rulebook).clarity
    assert (clarity.score, clarity.provisional, len(clarity.to_add)) == (score, provisional, to_add)


@pytest.mark.parametrize(
    ("question", "name", "words"),
    [
        ("thinking of QUITTING", "hard_to_undo", "QUITTING"),
        ("we nearly sold it", "hard_to_undo", "sold"),
        ("getting married soon", "hard_to_undo", "married"),
        ("I applied", "reversible", "applied"),
        ("in 6 months", "dated", "6 months"),
        ("२०२७ में", "dated", "२०२७"),
        ("I can’t stop worrying", "fear", "worrying"),
        ("go or not I am worried", "fear", "worried"),
        ("No, I am scared", "fear", "scared"),
        ("not happy but worried", "fear", "worried"),
        ("I have no choice", "pressure", "no choice"),
        ("shadi karu kya", "hard_to_undo", "shadi karu"),
        ("ghar walon ka dabaav hai", "pressure", "dabaav"),
        ("क़र्ज़ लेना पड़ेगा", "high_stakes", "क़र्ज़"),
        ("मुझे चिन्ता है।", "fear", "चिन्ता"),
        ("to prove them wrong", "proving", "prove"),
        ("Should I not quit?", "hard_to_undo", "quit"),
        ("kya naukri nahi chhodni chahiye", "hard_to_undo", "chhodni"),
        ("बेचूँ या न बेचूँ", "hard_to_undo", "बेचूँ"),
        ("Should I leave Infosys?", "hard_to_undo", "I leave"),
        ("I don't want to lose everything", "fear", "lose everything"),
        ("No I am scared", "fear", "scared"),
        ("with all of my savings", "high_stakes", "all of my savings"),
    ],
)
def test_markers_in_their_inflections_and_spellings(rulebook, question, name, words):
    assert found(question, rulebook)[name] == (words,)


@pytest.mark.parametrize(
    "question",
    [
        "I am not worried",
        "I'm not really that worried or scared",
        "I don’t have to decide",
        "there is no pressure and no deadline",
        "without any loan",
        "mujhe koi tension nahi hai",
        "मुझे डर बिल्कुल नहीं है",
        "quite a nice apple",
        "my blood pressure, and I am 30 years old",
        "I may be trying to decide",
        "I don't think I am worried",
        "I am not under a lot of pressure",
        "I do not want to take a loan",
        "I am worry-free and debt-free",
        "I am 35 years and I am married",
        "मुझे न डर है न चिंता",
        "should I quit smoking",
        "mujhe kaal sarp dosh hai",
        "वह बेचारा",
    ],
)
def test_denials_and_look_alikes_find_nothing(rulebook, question):
    assert found(question, rulebook) == {}


def test_a_denial_is_reported(rulebook):
    assert read_sentence("I am not worried", rulebook).denied == ("not worried",)


def test_hard_to_undo_wins_over_reversible(rulebook):
    assert list(found("try it, then resign", rulebook)) == ["hard_to_undo"]


@pytest.mark.parametrize(
    "question",
    [
        "I am not going to quit, should I try freelancing?",
        "I don't want to sell the house, should I rent it out?",
        "Can I try it without resigning?",
        "main naukri nahi chhodna chahta, kya transfer ke liye apply karun",
        "मैं नौकरी नहीं छोड़ना चाहती, क्या तबादले के लिए आवेदन करूँ?",
    ],
)
def test_a_step_that_is_ruled_out_is_not_the_decision(rulebook, question):
    assert list(found(question, rulebook)) == ["reversible"]


def test_restlessness_is_not_selling(rulebook):
    assert list(found("मैं बेचैन हूँ, bahut bechaini hai", rulebook)) == ["strain"]


def test_conflict_needs_a_stage_that_pulls_against_the_verdict(rulebook):
    clashes = {
        (stage, verdict)
        for stage in (None, "exploring", "confused", "ready")
        for verdict in ("YES", "WAIT", "NO", "WITHHELD")
        if conflict(stage, verdict, None, rulebook)
    }
    assert clashes == {("ready", "WAIT"), ("ready", "NO"), ("confused", "YES")}
    hard = conflict("ready", "NO", read_sentence(PRESSED, rulebook), rulebook)
    assert "final step" in hard.way_through
    assert "“quit”" in hard.step.fact
    assert "small scale" in conflict("ready", "NO", None, rulebook).way_through


def test_every_verdict_says_what_it_does_not_mean(rulebook):
    assert "no promise" in does_not_mean("YES", rulebook)
    assert "not a zero" in does_not_mean("WITHHELD", rulebook)


def test_a_very_long_question_is_refused(rulebook):
    with pytest.raises(InputError, match="2,001 characters"):
        read_sentence("a" * 2001, rulebook)


@given(
    st.lists(
        st.sampled_from(["not", "worried", "quit", "नहीं", "डर", ",", "or"]) | st.text(max_size=5)
    )
)
def test_any_text_is_read_and_quoted_as_typed(rulebook, words):
    question = " ".join(words)
    assert all(word in question for quoted in found(question, rulebook).values() for word in quoted)
    assert 0 <= read_sentence(question, rulebook).clarity.score <= 100
