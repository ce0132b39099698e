import re
import subprocess
import sys
from pathlib import Path

import pytest

from horalens.engine.ask.routing.agents import load_agents
from horalens.engine.core.errors import RulebookError
from horalens.engine.review.asking import unlike_for_asking
from horalens.engine.rules.loading import rulebook_from_bytes
from horalens.engine.rules.rulebook import taxonomy_of
from horalens.engine.vedic.chart import Chart
from tests.engine.ask.answer.asked import ask
from tests.support import SAMPLE


def with_topics(rulebook, topics):
    return rulebook.amended({"topics": {"topics": topics}})


def test_the_documented_rulebook_changes_removes_and_adds_a_topic(rulebook):
    page = (Path(__file__).parents[3] / "docs" / "rulebooks.md").read_text("utf-8")
    text = re.search(r"(?s)## Topics and answers.*?```yaml\n(.*?)```", page)[1]
    mine = rulebook_from_bytes(text.encode(), "mine.yaml")
    agents = load_agents(mine)
    assert agents["career.promotion.when"].houses == (10, 11, 6)
    assert not any(q.agent.startswith("wealth.lottery.") for q in taxonomy_of(mine).questions)
    assert "Should I keep bees" in agents["career.beekeeping.whether"].questions
    assert "keeping bees" in ask("career.beekeeping.whether", chart=Chart(SAMPLE, mine)).text
    assert taxonomy_of(mine).training_digest != taxonomy_of(rulebook).training_digest
    assert with_topics(mine, {"career.beekeeping": None}).question_changes == {}


def test_houses_and_weights_change_an_answer_and_not_what_the_router_learns(rulebook):
    moved = with_topics(rulebook, {"career.promotion": {"houses": [8]}})
    assert taxonomy_of(moved).training_digest == taxonomy_of(rulebook).training_digest
    assert taxonomy_of(moved).hash != taxonomy_of(rulebook).hash
    assert unlike_for_asking(rulebook, moved) == []
    stern = rulebook.amended({"answers": {"lean": {"baselines": {"career": 10.3}}}})
    usual, lowered = (
        ask("career.transfer.whether", chart=Chart(SAMPLE, book)).readings[0]
        for book in (rulebook, stern)
    )
    assert lowered.score == pytest.approx(usual.score - 10, abs=0.01)
    assert lowered.lean != usual.lean


def test_a_topic_inherits_how_it_is_put_unless_it_says_false(rulebook):
    assert rulebook.topics.style_of("career.promotion").advice == "career"
    plain = with_topics(rulebook, {"career.promotion": {"advice": False}})
    assert plain.topics.style_of("career.promotion").advice is None
    assert plain != rulebook


@pytest.mark.parametrize(
    ("topics", "cause"),
    [
        ({"wealth.trading": None}, "like: There is no topic 'wealth.trading'"),
        ({"career.law": {"after": {"child": {"topic": "career.lw"}}}}, "mean 'career.law'"),
        ({"career.law": {"matters": ["career.lawn"]}}, "'career.lawn' is not a matter"),
        ({"career.law": {"describe": "wrok"}}, "`significations.tables` has no 'wrok'"),
        ({"career.law": {"advice": "none"}}, "`topics.notes` has no 'none'"),
        ({"wealth.trading": {"like": "wealth.crypto"}}, "cycle"),
        ({"bees": {}}, "A topic's id is its domain"),
    ],
)
def test_a_topic_that_names_what_is_missing_is_refused(rulebook, topics, cause):
    with pytest.raises(RulebookError, match=re.escape(cause)):
        with_topics(rulebook, topics)


def test_comparing_rulebooks_reads_no_subject_that_neither_changes():
    script = """
import sys
from horalens.engine.review.differences import changes_between
from horalens.engine.review.families import FAMILIES
from horalens.engine.rules.loading import load_rulebook
old, new = load_rulebook(), load_rulebook("gentle-houses")
assert changes_between(old, new) and any(f.narrowed(old, new) for f in FAMILIES.values())
print([s for s in ("topics", "answers", "significations") if "rules" in vars(old.resolved[s])])
"""
    run = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True)
    assert run.stdout.strip() == "[]"
