"""A language model rewrites the body of a reading, and the verifier holds it to the evidence."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from horalens.engine.ask.answer.model_prose import sentences
from horalens.engine.ask.answer.results import Fault, Reading
from horalens.engine.ask.answer.settings import endpoint_settings
from horalens.engine.ask.answer.verifier import Entails, Verifier
from horalens.engine.ask.models.endpoint import EndpointError
from horalens.engine.core.messages import msg

Complete = Callable[[Sequence[dict[str, str]]], str]

_MOST_SENTENCES = 20


class Rewritten(NamedTuple):
    """`failure` says why there are no sentences, when there are none."""

    sentences: tuple[str, ...]
    faults: tuple[Fault, ...]
    failure: str | None = None


def rewrite(
    reading: Reading, scope: str, verifier: Verifier, complete: Complete, entails: Entails
) -> Rewritten:
    """What fails goes back once, and is then dropped.

    The model is told the agent's scope in place of the question, which may hold names and dates.
    """
    rule, evidence = endpoint_settings(), reading.body
    numbered = "\n".join(f"{number}. {line}" for number, line in enumerate(evidence, 1))
    messages = [
        {"role": "system", "content": rule.contract},
        {"role": "user", "content": f"Subject: {scope}.\nEvidence:\n{numbered}"},
    ]

    def checked(text: str) -> Rewritten:
        # A reply that ran out of tokens ends in half a sentence.
        whole = [s for s in dict.fromkeys(sentences(text)) if s.endswith((".", "!", "?"))]
        read = {s: verifier.written_fault(s, evidence, entails) for s in whole[:_MOST_SENTENCES]}
        passed = tuple(sentence for sentence, fault in read.items() if fault is None)
        return Rewritten(passed, tuple(filter(None, read.values())))

    result = Rewritten((), ())
    try:
        result = checked(draft := complete(messages))
        if result.faults:
            listed = "\n".join(f"- {fault.sentence} {fault.detail}" for fault in result.faults)
            messages.append({"role": "assistant", "content": draft})
            messages.append({"role": "user", "content": f"{rule.retry}\n{listed}"})
            result = checked(complete(messages))
    except EndpointError as error:
        return Rewritten((), result.faults, error.message)
    if len(result.sentences) < min(rule.fewest_sentences, len(evidence)):
        return Rewritten(
            (), result.faults, msg("Too little of the language model's prose passed the verifier.")
        )
    return result
