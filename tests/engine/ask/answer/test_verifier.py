import datetime as dt

import pytest

from horalens.engine.ask.answer.judging.record import Record
from horalens.engine.ask.answer.results import Dated, Reading
from horalens.engine.ask.answer.verifier import Verifier
from horalens.engine.ask.models.encoder import Loaded
from horalens.engine.ask.models.endpoint import Endpoint, load_entailment
from horalens.engine.canon.facts import Fact
from horalens.engine.core.errors import InputError
from horalens.engine.core.events import LifeEvent
from horalens.engine.core.facts import TRANSIT, Body, Derived, House, Keyword
from horalens.engine.core.messages import msg
from horalens.engine.core.trace import Source
from horalens.engine.core.zodiac import JUPITER, SATURN, VENUS, Sign
from horalens.engine.readings.answers import rewritten
from horalens.engine.rules.loading import load_rulebook
from horalens.engine.wording.facts import clause
from tests.engine.ask.answer.asked import ask, completion, mock_endpoint

AGENT = "career.promotion.when"
VERSE = Source.parse("bphs 24.76")
SEVENTH_LORD = Fact(
    Body(SATURN, role=Derived("lord", House((7,)))),
    "placed",
    Sign.LIBRA,
    house=4,
    notes=(Keyword("state", "exalted"),),
)
EVIDENCE = [
    msg(
        "{facts}, which points to a steady home life ({source}).",
        facts=clause(SEVENTH_LORD),
        source=VERSE,
    ),
    "The best-supported time is from March 2027 to June 2027.",
]
VERIFIER = Verifier(
    Reading(
        agent=AGENT,
        title="",
        parts={},
        facts=(
            SEVENTH_LORD,
            Fact(Body(VENUS), "placed", Sign.LEO, 9, house=2),
            Fact(Body(JUPITER, transiting=True), "placed", Sign.CANCER, TRANSIT, house=1),
        ),
        dates=(
            Dated(dt.date(2027, 3, 1), "window"),
            Dated(dt.date(2027, 6, 30), "window"),
            Dated(dt.date(2015, 1, 1), "event", precision="year"),
        ),
        sources=(VERSE,),
    ),
    Record(
        36,
        {"marriage": LifeEvent("marriage", dt.date(2019, 2, 14)), "child": None},
        (),
        load_rulebook().answers,
    ),
)


@pytest.mark.parametrize(
    ("sentence", "kind"),
    [
        ("Saturn is in Libra, the 5th house.", "placement"),
        ("Saturn sits in your tenth house.", "placement"),
        ("Saturn occupies Aries.", "placement"),
        ("Saturn is not in Libra.", "placement"),
        ("Saturn is in the 4th or 5th house.", "placement"),
        ("Saturn is debilitated.", "placement"),
        ("The 4th house holds Mars.", "placement"),
        ("Mars and Saturn are in the 4th house.", "placement"),
        ("Your 7th lord Venus is helpful.", "placement"),
        ("Venus is in Leo.", "placement"),
        ("Jupiter is in Cancer.", "placement"),
        ("It comes in the Rahu-Venus period.", "placement"),
        ("This gives a steady home life (BPHS 24.77).", "citation"),
        ("Saravali agrees.", "citation"),
        ("So says Jataka Parijata 7.12.", "citation"),
        ("See verse 12.", "citation"),
        ("The best time starts in April 2027.", "date"),
        ("It starts on March 9, 2027.", "date"),
        ("It happened in January 2015.", "date"),
        ("Things improve in 2029.", "date"),
        ("You will get married in March 2027.", "event"),
        ("Your first child comes then.", "event"),
    ],
)
def test_a_planted_fault_is_caught(sentence, kind):
    assert {fault.kind for fault in VERIFIER.faults(sentence)} == {kind}


@pytest.mark.parametrize(
    "sentence",
    [
        *EVIDENCE,
        "Your seventh lord Saturn is exalted in the fourth house, as BPHS notes.",
        "Venus is in Leo in the navamsa, while transiting Jupiter is in Cancer.",
        "Saturn is in Libra, the 4th house, the 9th house has 30 bindus.",
        "It happened in 2015.",
        "The window closes on 30 June 2027.",
    ],
)
def test_a_true_sentence_passes(sentence):
    assert list(VERIFIER.faults(sentence)) == []


def test_a_cited_sentence_must_follow_from_that_verses_own_evidence():
    given = []
    VERIFIER.written_fault(
        "Home is steady (BPHS 24.76).", EVIDENCE, lambda e, _: given.append(e) or 1
    )
    assert given == [EVIDENCE[:1]]


def test_entailment_judges_what_exact_checks_cannot():
    entails, reason = load_entailment()
    assert entails, reason

    def kind(sentence):
        fault = VERIFIER.written_fault(sentence, EVIDENCE, entails)
        return fault and fault.kind

    assert kind("Saturn is exalted in Libra, which points to a steady home life.") is None
    assert kind("Saturn in Libra points to great wealth from gambling.") == "unsupported"
    assert kind("Saturn in Libra points to an unsteady, troubled home life.") == "unsupported"
    assert kind("A steady home life is guaranteed.") == "forbidden"


@pytest.fixture
def faithful(monkeypatch):
    """The composer's own body. Only such sentences count as entailed, so no model is loaded."""
    monkeypatch.setattr(rewritten, "load_entailment", lambda: Loaded(lambda evidence, sentence: 0))
    return ask(AGENT).readings[0].body


def test_the_endpoint_is_sent_the_evidence_and_nothing_personal(faithful):

    with mock_endpoint(lambda request: " ".join(faithful[:3])) as (url, requests):
        result = ask(AGENT, endpoint=Endpoint(url, "small", "secret"))
    (request,) = requests
    assert (request["path"], request["model"]) == ("/v1/chat/completions", "small")
    assert request["key"] == "Bearer secret"
    assert [message["role"] for message in request["messages"]] == ["system", "user"]
    for private in ("1990", "10:30", "Mumbai", "19.07"):
        assert private not in str(request)
    assert result.writer == "endpoint"
    assert result.paragraphs[:2] == (ask(AGENT).paragraphs[0], " ".join(faithful[:3]))


@pytest.mark.parametrize("mends", [True, False])
def test_a_fault_goes_back_once_and_is_then_dropped(faithful, mends):
    invented = "Saravali 99.1 promises a crown."

    def respond(request):
        mended = mends and len(request["messages"]) > 2
        return " ".join([*faithful[:2], "" if mended else invented])

    with mock_endpoint(respond) as (url, requests):
        result = ask(AGENT, endpoint=Endpoint(url))
    assert len(requests) == 2
    assert invented in requests[1]["messages"][-1]["content"]
    assert result.writer == "endpoint"
    assert invented not in result.text
    assert [fault.kind for fault in result.faults] == ([] if mends else ["citation"])


@pytest.mark.parametrize(
    ("reply", "said"),
    [
        (None, "did not answer within"),
        ((500, b""), "HTTP 500"),
        ((307, b""), "HTTP 307"),
        ((200, b"<html>"), "could not be read"),
        ((200, b'{"choices": []}'), "could not be read"),
        ((200, completion(None)), "could not be read"),
        ((200, b'{"choices": [{"message": {"refusal": "No."}}]}'), "declined"),
        (" ", "empty reply"),
        ("I am sorry, I cannot help with astrology.", "Too little"),
    ],
)
def test_the_composer_takes_over_and_says_so(faithful, reply, said):
    with mock_endpoint(lambda request: reply) as (url, _):
        result = ask(AGENT, endpoint=Endpoint(url, seconds=0.2 if reply is None else 30))
    assert (result.writer, result.text) == ("composer", ask(AGENT).text)
    assert said in result.notices[-1]
    assert "built-in composer" in result.notices[-1]


def test_nothing_is_sent_when_it_could_not_be_verified(monkeypatch):
    monkeypatch.setattr(rewritten, "load_entailment", lambda: Loaded(None, "There is no model."))
    with mock_endpoint(lambda request: "Anything.") as (url, requests):
        result = ask(AGENT, endpoint=Endpoint(url))
    assert (requests, result.writer) == ([], "composer")


def test_the_composer_never_loads_the_entailment_model(monkeypatch):
    monkeypatch.delattr(rewritten, "load_entailment")
    assert ask(AGENT).writer == "composer"


@pytest.mark.parametrize("url", ["", "localhost", "http://", "http://127.0.0.1:port"])
def test_a_malformed_address_is_refused(url):
    with pytest.raises(InputError, match="must be an address"):
        Endpoint(url)
