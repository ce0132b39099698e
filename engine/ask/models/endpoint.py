"""An OpenAI-compatible endpoint that the user has set, and the model that checks its prose."""

import threading
from collections.abc import Mapping, Sequence
from concurrent.futures import Future
from dataclasses import dataclass, field
from urllib.parse import urlsplit

from horalens.engine.ask.answer.settings import endpoint_settings
from horalens.engine.ask.answer.verifier import Entails
from horalens.engine.ask.models.encoder import Loaded, load_model
from horalens.engine.core.errors import HoralensError, InputError
from horalens.engine.core.messages import msg
from horalens.engine.language.tokeniser import words_of

_LONGEST_WAIT = 3600
_NEAREST = 2
# A tokenizer cannot be used by two threads at once.
_ENTAILING = threading.Lock()


class EndpointError(HoralensError):
    """The endpoint gave no usable reply. The composer takes over, so it never reaches a user."""

    def __init__(self, message: str) -> None:
        super().__init__("ENDPOINT_FAILED", message)


@dataclass(frozen=True, slots=True)
class Endpoint:
    """`url` is the base, such as http://127.0.0.1:8080/v1. `seconds` limits each reply."""

    url: str
    model: str = ""
    key: str = field(default="", repr=False)
    seconds: float | None = None

    def __post_init__(self) -> None:
        try:
            parts = urlsplit(self.url)
            usable = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
        except ValueError:
            usable = False
        if not usable or "@" in self.url:
            raise InputError(
                "INVALID_ENDPOINT",
                msg(
                    "The endpoint must be an address such as {example}, "
                    "with no user name or password in it.",
                    example="http://127.0.0.1:8080/v1",
                ),
            )
        if self.seconds is not None and not 0 < self.seconds <= _LONGEST_WAIT:
            message = msg(
                "The endpoint's timeout must be over 0 and at most {most} seconds.",
                most=_LONGEST_WAIT,
            )
            raise InputError("INVALID_ENDPOINT", message)

    def complete(self, messages: Sequence[Mapping[str, str]]) -> str:
        """The reply's text. A socket's own timeout would not stop a reply that trickles in."""
        from horalens.engine.ask.models.chat import Chat, ChatError  # The client is slow to import.

        seconds, reply = self.seconds or endpoint_settings().seconds, Future[str]()
        chat = Chat(self.url, self.model, self.key, seconds)

        def ask() -> None:
            try:
                reply.set_result(chat.complete(messages, endpoint_settings().most_tokens))
            except Exception as error:
                reply.set_exception(error)

        threading.Thread(target=ask, daemon=True).start()
        try:
            return reply.result(seconds)
        except TimeoutError:
            late = msg(
                "The language model did not answer within {seconds} seconds.",
                seconds=f"{seconds:g}",
            )
            raise EndpointError(late) from None
        except ChatError as error:
            raise EndpointError(error.message) from None


def load_entailment() -> Loaded[Entails]:
    """Only a language model's prose needs it, so the composer never pays for loading it."""
    model, reason = load_model(endpoint_settings().entailment_model, "CrossEncoder")
    if model is None:
        return Loaded(None, reason)
    column = {name.lower(): at for at, name in model.config.id2label.items()}["entailment"]

    def entails(evidence: Sequence[str], sentence: str) -> float:
        """The best of the lines that share most words with the sentence, and of those joined."""
        words = set(words_of(sentence))
        near = sorted(evidence, key=lambda line: -len(words & set(words_of(line))))[:_NEAREST]
        pairs = [(premise, sentence) for premise in dict.fromkeys([*near, " ".join(near)])]
        with _ENTAILING:
            rows = model.predict(pairs, apply_softmax=True, show_progress_bar=False)
        return max(float(row[column]) for row in rows)

    return Loaded(entails)
