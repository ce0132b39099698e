"""Things that have happened in a person's life, as confirmed by them."""

import datetime as dt
from dataclasses import dataclass
from typing import Literal

EventKind = Literal[
    "marriage",
    "divorce",
    "child",
    "graduation",
    "job_start",
    "job_loss",
    "promotion",
    "business_start",
    "retirement",
    "home_purchase",
    "move",
    "move_abroad",
    "illness",
    "lawsuit",
    "loss_of_spouse",
    "loss_of_father",
    "loss_of_mother",
    "other",
]


@dataclass(frozen=True, slots=True)
class LifeEvent:
    kind: EventKind
    date: dt.date
    note: str = ""
