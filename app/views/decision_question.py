"""The question with its three framing answers, and what the sentence reader finds in it."""

import streamlit as st

from horalens.app.widgets import as_typed, table, trace
from horalens.engine.core.words import capital
from horalens.engine.decision.reader import Sentence, in_quotes
from horalens.engine.decision.reading import Decision
from horalens.engine.decision.risk_map import ANSWER_LABELS, FRAMING_CHOICES, Framing
from horalens.engine.rules.rulebook import Rulebook

_PROMPTS = {
    "stage": "Where are you with it?",
    "size": "How big is it?",
    "feeling": "How do you feel?",
}


def ask_question(rulebook: Rulebook) -> tuple[str, Framing]:
    st.subheader("Your question")
    question = st.text_input(
        "What are you weighing?",
        key="decision question",
        placeholder="Should I quit my job and start a business next year?",
        max_chars=rulebook.reader.longest_question,
        autocomplete="off",
        persist_state="session",
    )
    with st.container(horizontal=True, gap="medium"):
        answers = {
            name: st.pills(
                prompt,
                FRAMING_CHOICES[name],
                format_func=lambda answer: capital(ANSWER_LABELS[answer]),
                key=name,
                persist_state="session",
            )
            for name, prompt in _PROMPTS.items()
        }
    st.caption(
        "All optional, in English, Hinglish or Hindi. They colour the risks and never the "
        "verdict. Click an answer again to clear it."
    )
    return question, Framing(**answers)


def show_sentence(decision: Decision) -> None:
    if decision.conflict:
        clash = as_typed(f"{decision.conflict.step.fact} {decision.conflict.way_through}")
        st.warning(f"**A conflict.** {clash}", icon=":material/swap_horiz:")
    if decision.sentence:
        _show_findings(decision.sentence)


def _show_findings(sentence: Sentence) -> None:
    clarity = sentence.clarity
    left, right = st.columns([1, 3], border=True)
    left.metric(
        "Clarity, provisional" if clarity.provisional else "Clarity", f"{clarity.score} of 100"
    )
    left.caption(" ".join(clarity.to_add) or "Nothing to add.")
    with right:
        rows = [
            {"Kind": kind, "Finding": finding.says, "Your words": in_quotes(finding.words)}
            for kind, findings in (("Tag", sentence.tags), ("Driver", sentence.drivers))
            for finding in findings
        ]
        table(rows, "sentence")
        if not rows:
            st.write("The wording carries no tag and no driver.")
        if sentence.denied:
            st.caption(as_typed(f"Not counted, being denied: {in_quotes(sentence.denied)}."))
    with st.expander("How clarity adds up"):
        trace(clarity.steps, "clarity")
