"""One graha, house, varga or dasha of a chart, read as the question box reads it."""

import datetime as dt
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from horalens.engine.ask.answer.asked import Asked
from horalens.engine.ask.answer.kinds.chart.reader import answer_chart
from horalens.engine.ask.answer.results import Answer, Claim, Lean, Reading
from horalens.engine.ask.query.query import Named, Query
from horalens.engine.ask.routing.result import Routing
from horalens.engine.core.birth import require_supported
from horalens.engine.core.errors import InputError, quoted
from horalens.engine.core.events import LifeEvent
from horalens.engine.core.messages import msg
from horalens.engine.core.plain import JsonObject, plain
from horalens.engine.core.words import series
from horalens.engine.core.zodiac import Graha
from horalens.engine.language.names import GRAHA_NAMES
from horalens.engine.readings import answer_holds
from horalens.engine.readings.answers.paragraphs import paragraphs
from horalens.engine.rules.schema.vargas import VARGA_NAMES
from horalens.engine.sensitivity.holds import Hold
from horalens.engine.vedic.chart import Chart

_MOST_LORDS = 3
UNROUTED = Routing(
    status="routed", language="en", mode="lexical", notice=None, taxonomy_hash="", rules_hash=""
)


@dataclass(frozen=True)
class PartReading:
    """Its birth-time limits are searched for when first asked for."""

    answer: Answer
    on: dt.date
    chart: Chart = field(repr=False, compare=False)

    @property
    def reading(self) -> Reading:
        return self.answer.readings[0]

    @property
    def paragraphs(self) -> tuple[str, ...]:
        return self.answer.paragraphs

    @property
    def text(self) -> str:
        return self.answer.text

    @property
    def lean(self) -> Lean | None:
        return self.reading.lean

    @property
    def claims(self) -> tuple[Claim, ...]:
        return self.reading.claims

    @cached_property
    def holds(self) -> tuple[Hold, ...]:
        """The conclusion's, and then those of the lagnas that it rests on."""
        of = self.answer, self.chart, self.on
        return (*answer_holds.conclusion_holds(*of), *answer_holds.lagna_holds(*of))

    def as_json(self) -> JsonObject:
        keys = ("title", "headline", "lean", "score", "claims", "tables", "steps")
        return {
            "text": self.text,
            **{key: plain(getattr(self.reading, key)) for key in keys},
            "holds": [hold.as_json() for hold in self.holds],
        }


def read_part(
    chart: Chart,
    on: dt.date,
    *,
    graha: Graha | str | None = None,
    house: int | None = None,
    varga: str | None = None,
    dasha: Sequence[Graha | str] | str | None = None,
    life_events: Iterable[LifeEvent] = (),
) -> PartReading:
    """Give one part; or a `varga` with the `graha` or the `house` to read in it.

    `dasha` has the lords from the Mahadasha's down: `("Rahu", "Jupiter")` or `"Rahu-Jupiter"`.
    """
    require_supported(on, msg("as-of date"))
    on, query = max(on, chart.birth.date), _query(graha, house, varga, dasha)
    asked = Asked(chart=chart, on=on, query=query, life_events=tuple(life_events))
    return PartReading(lone_answer(answer_chart(asked)), on, chart)


def lone_answer(reading: Reading) -> Answer:
    """A reading that no question led to, as an answer."""
    written = paragraphs(UNROUTED, (reading,), ())
    return Answer(routing=UNROUTED, paragraphs=written, readings=(reading,))


def _query(
    graha: Graha | str | None,
    house: int | None,
    varga: str | None,
    dasha: Sequence[Graha | str] | str | None,
) -> Query:
    count = sum(part is not None for part in (graha, house, varga, dasha))
    if count != 1 and not (count == 2 and varga is not None and dasha is None):
        raise InputError("INVALID_PART", msg("Give one graha, house, varga or dasha to read."))
    if dasha is not None:
        lords = dasha.replace("–", "-").split("-") if isinstance(dasha, str) else dasha
        if not 0 < len(lords) <= _MOST_LORDS:
            fault = msg("A dasha has from 1 to {most} lords, as in Rahu-Jupiter.", most=_MOST_LORDS)
            raise InputError("INVALID_PART", fault)
        return Query(kind="chart", focus="dasha", named=Named(grahas=tuple(map(_graha, lords))))
    if house is not None and (type(house) is not int or not 1 <= house <= 12):
        fault = msg("{house} is not a house. Give one from 1 to 12.", house=quoted(house))
        raise InputError("INVALID_PART", fault)
    named = Named(
        grahas=() if graha is None else (_graha(graha),),
        houses=() if house is None else (house,),
        vargas=() if varga is None else (_varga(varga),),
    )
    return Query(
        kind="chart", focus="graha" if named.grahas else "house" if house else "varga", named=named
    )


def _graha(name: Graha | str) -> Graha:
    return GRAHA_NAMES.read(name) if isinstance(name, str) else Graha.parse(name)


def _varga(name: str) -> str:
    if (key := str(name).strip().upper()) not in VARGA_NAMES:
        fault = msg(
            "{name} is not a varga. Choose from {vargas}.",
            name=quoted(name),
            vargas=series(VARGA_NAMES),
        )
        raise InputError("UNKNOWN_NAME", fault)
    return key
