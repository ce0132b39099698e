"""What a reader is given: one thing that was asked, of one chart."""

import datetime as dt
from dataclasses import dataclass

from dateutil.relativedelta import relativedelta

from horalens.engine.ask.answer.results import Reading
from horalens.engine.ask.query.query import Query
from horalens.engine.core.birth import Birth
from horalens.engine.core.events import LifeEvent
from horalens.engine.vedic.chart import Chart


@dataclass(frozen=True, slots=True, kw_only=True)
class Asked:
    """`earlier` are the readings that the conversation has had, the latest last.

    `query.stated` includes what earlier questions told. `where` is the place of an undertaking,
    if it is not the birthplace. A `merged` reading is one of several in its answer, and so is
    briefer. A `guarded` one may give practical advice, and nothing from the chart. `at` is the
    moment of asking, if it is known.
    """

    chart: Chart
    on: dt.date
    query: Query
    life_events: tuple[LifeEvent, ...] = ()
    earlier: tuple[Reading, ...] = ()
    where: Birth | None = None
    at: dt.datetime | None = None
    merged: bool = False
    guarded: bool = False

    @property
    def age(self) -> int:
        return relativedelta(self.on, self.chart.birth.date).years
