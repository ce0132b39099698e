"""Things that have happened in a person's life, as confirmed by them."""

import datetime as dt
from dataclasses import dataclass
from typing import Literal

from dateutil.relativedelta import relativedelta

from horalens.engine.core.messages import Message, term
from horalens.engine.core.words import long_date, month_and_year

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
EVENT_LABELS: dict[EventKind, Message] = {
    "marriage": term("event", "Marriage"),
    "divorce": term("event", "Divorce"),
    "child": term("event", "Child"),
    "graduation": term("event", "Graduation"),
    "job_start": term("event", "Job start"),
    "job_loss": term("event", "Job loss"),
    "promotion": term("event", "Promotion"),
    "business_start": term("event", "Business start"),
    "retirement": term("event", "Retirement"),
    "home_purchase": term("event", "Home purchase"),
    "move": term("event", "Move"),
    "move_abroad": term("event", "Move abroad"),
    "illness": term("event", "Illness"),
    "lawsuit": term("event", "Lawsuit"),
    "loss_of_spouse": term("event", "Loss of spouse"),
    "loss_of_father": term("event", "Loss of father"),
    "loss_of_mother": term("event", "Loss of mother"),
    "other": term("event", "Other"),
}

Precision = Literal["day", "month", "year"]


@dataclass(frozen=True, slots=True)
class LifeEvent:
    """An event known only to its month or year has the first day of that span as its `date`."""

    kind: EventKind
    date: dt.date
    note: str = ""
    precision: Precision = "day"

    @property
    def last_day(self) -> dt.date:
        """The latest day on which it may have happened."""
        if self.precision == "day":
            return self.date
        return self.date + relativedelta(month=12 if self.precision == "year" else None, day=31)

    @property
    def iso_date(self) -> str:
        """ "2015-03-14", "2015-03" or "2015"."""
        return self.date.isoformat()[: {"day": 10, "month": 7, "year": 4}[self.precision]]

    @property
    def when(self) -> str:
        """ "14 March 2015", "March 2015" or "2015"."""
        if self.precision == "year":
            return str(self.date.year)
        return long_date(self.date) if self.precision == "day" else month_and_year(self.date)
