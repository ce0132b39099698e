"""Logged decisions, and what their outcomes add up to."""

import datetime as dt
from dataclasses import dataclass
from typing import Literal

from horalens.engine.core.birth import Birth

Outcome = Literal["well", "mixed", "badly"]


@dataclass(frozen=True, slots=True)
class Entry:
    """A verdict as it was given. The last three answers stay empty until the user gives them."""

    birth: Birth
    on: dt.date
    area: str
    question: str
    verdict: Literal["YES", "WAIT", "NO", "WITHHELD"]
    score: int | None
    mahadasha: str
    antardasha: str
    reasoning: tuple[str, ...]
    rulebook: str
    rulebook_hash: str
    outcome: Outcome | None = None
    followed: bool | None = None
    note: str = ""
    id: str = ""
