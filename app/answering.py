"""What the command line and the page share in answering a question."""

import os

from horalens.engine.ask.answer.endpoint import Endpoint
from horalens.engine.ask.answer.results import Answer
from horalens.engine.ask.review_queue import ReviewQueue
from horalens.engine.core.birth import Birth
from horalens.engine.core.errors import InputError

URL_VARIABLE, MODEL_VARIABLE, KEY_VARIABLE = (
    f"HORALENS_LLM_{name}" for name in ("URL", "MODEL", "KEY")
)


def endpoint_from(
    url: str | None, model: str | None, key: str | None = None, seconds: float | None = None
) -> Endpoint | None:
    """The endpoint that was given, or that of the environment. There is no default.

    The environment's key goes only to the environment's address, unless that is unset.
    """
    usual = os.environ.get(URL_VARIABLE, "").strip()
    if not (url := (url or usual).strip()):
        return None
    if not key and usual in ("", url):
        key = os.environ.get(KEY_VARIABLE)
    return Endpoint(url, model or os.environ.get(MODEL_VARIABLE, ""), key or "", seconds)


def assigned_in(queue: ReviewQueue) -> tuple[dict[str, str], str | None]:
    """A damaged queue gives a warning, so that it can never keep a helpline from anyone."""
    try:
        return queue.assigned(), None
    except InputError as error:
        return {}, error.message


def held_facts(answer: Answer, birth: Birth) -> tuple[str, ...]:
    """What the answer rests on, as facts for `how_long`."""
    return answer.holds_on if birth.has_time or not answer.holds_on else ("D1.Moon",)
