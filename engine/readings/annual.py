"""The year from a birthday: its Tajika chart, beside its Vimshottari periods and transits."""

import datetime as dt
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from horalens.engine.ask.answer.asked import Asked
from horalens.engine.ask.answer.judging.frame import Frame
from horalens.engine.ask.answer.kinds.annual.reader import answer_year
from horalens.engine.ask.answer.kinds.annual.spells import lean_of_time, spells
from horalens.engine.ask.answer.kinds.annual.tajika_year import year_ahead
from horalens.engine.ask.answer.results import Lean
from horalens.engine.ask.query.query import Query
from horalens.engine.core.birth import Birth, require_supported
from horalens.engine.core.events import LifeEvent
from horalens.engine.core.messages import msg
from horalens.engine.core.plain import JsonObject, plain
from horalens.engine.core.trace import Withheld
from horalens.engine.core.zodiac import GRAHAS, Graha
from horalens.engine.readings import answer_holds
from horalens.engine.readings.chart_json.changing import changing
from horalens.engine.readings.part import PartReading, lone_answer
from horalens.engine.sensitivity.holds import Hold
from horalens.engine.sky.ingresses import Stay, stays
from horalens.engine.vedic.chart import Chart
from horalens.engine.vedic.dashas.periods import Period, between
from horalens.engine.vedic.dashas.vimshottari import vimshottari
from horalens.engine.vedic.provenance import provenance
from horalens.engine.vedic.tajika.mudda import first_mudda_lord, mudda_periods
from horalens.engine.vedic.tajika.offices import office_bearers, year_lord
from horalens.engine.vedic.tajika.sahams import sahams
from horalens.engine.vedic.tajika.strength import five_fold
from horalens.engine.vedic.tajika.working import annual_steps
from horalens.engine.vedic.tajika.year import AnnualChart, TajikaYear, tajika_year

_OF_THE_CHART = (
    "return_utc", "by_day", "lagna_longitude", "lagna_sign", "muntha_sign", "muntha_house",
    "longitudes", "five_fold_strength", "office_bearers", "year_lord", "year_lord_rule", "sahams",
)  # fmt: skip


class Month(NamedTuple):
    """Both days are included. The dashas are those that run in it, each by its lords."""

    start: dt.date
    end: dt.date
    score: float
    lean: Lean
    vimshottari: tuple[tuple[Graha, ...], ...]
    mudda: tuple[Graha, ...]


@dataclass(frozen=True, kw_only=True)
class YearReading(PartReading):
    """Its prose, tone and months are the question box's for the same year."""

    year: TajikaYear

    @cached_property
    def holds(self) -> tuple[Hold, ...]:
        """The tone's, and then the annual chart's. With no birth time, the Moon's sign's."""
        of = self.answer, self.chart, self.on
        if not self.chart.birth.has_time:
            return tuple(answer_holds.lagna_holds(*of))
        return (*answer_holds.conclusion_holds(*of), *self.reading.holds)

    def vimshottari(self, level: int) -> list[Period[Graha]]:
        """The periods of one level that run in the year. They need the birth time."""
        if not self.chart.birth.has_time:
            return []
        return list(between(vimshottari(self.chart), self.year.start_jd, self.year.end_jd, level))

    @cached_property
    def mudda(self) -> list[Period[Graha]]:
        periods = mudda_periods(self.year)
        return [] if isinstance(periods, Withheld) else periods

    @cached_property
    def slow_transits(self) -> dict[Graha, list[Stay]]:
        """Those that the tone rests on."""
        year, rulebook = self.year, self.chart.rulebook
        return {
            graha: stays(graha, year.start_jd, year.end_jd, rulebook.profile)
            for graha in rulebook.answers.year.slow
        }

    @cached_property
    def months(self) -> tuple[Month, ...]:
        frame, antardashas = Frame(self.chart), self.vimshottari(2)
        return tuple(
            Month(
                spell.start,
                spell.end,
                round(spell.score, 3),
                lean_of_time(frame, spell.score),
                tuple(each.lords for each in self._running(antardashas, spell.start, spell.end)),
                tuple(each.lord for each in self._running(self.mudda, spell.start, spell.end)),
            )
            for spell in spells(frame, self.year.first, self.year.last, quick=True)
        )

    def date_of(self, jd: float) -> dt.date:
        return self.year.moment(jd).date()

    def as_json(self) -> JsonObject:
        year, facts = self.year, _tajika_json(self.year)
        moved = changing(self.chart, lambda natal: _tajika_json(year.of(natal)), facts)
        return {
            **provenance(self.chart.birth, self.chart.rulebook),
            "year": year.year,
            "completed_years": year.completed_years,
            "start": plain(year.first),
            "end": plain(year.last),
            "where": {"lat": year.place.latitude, "lon": year.place.longitude},
            **facts,
            "mudda": [*map(self._period, self.mudda)] or None,
            "vimshottari": [*map(self._period, self.vimshottari(3))] or None,
            "months": plain(self.months),
            **super().as_json(),
            "working": plain(
                [] if isinstance(year.annual, Withheld) else [*annual_steps(year, year.annual)]
            ),
            "withheld": _reasons(year),
            "provisional": [path for path in moved if path != "return_utc"],
        }

    def _running(
        self, periods: Sequence[Period[Graha]], first: dt.date, last: dt.date
    ) -> Iterable[Period[Graha]]:
        return (
            each
            for each in periods
            if self.date_of(each.start_jd) <= last and self.date_of(each.end_jd) > first
        )

    def _period(self, period: Period[Graha]) -> JsonObject:
        start, end = map(self.year.moment, (period.start_jd, period.end_jd))
        result: JsonObject = plain({"lords": period.lords, "start": start, "end": end})
        return result


def read_year(
    chart: Chart,
    on: dt.date,
    year: int | None = None,
    *,
    where: Birth | None = None,
    life_events: Iterable[LifeEvent] = (),
) -> YearReading:
    """The year from the birthday in `year`; by default the one that is running on `on`.

    The annual chart is cast for the birthplace, or else for the place of `where`.
    """
    require_supported(on, msg("as-of date"))
    on = max(on, chart.birth.date)
    chosen = tajika_year(chart, year_ahead(chart, on) if year is None else year, where)
    query = Query(kind="annual", focus="months")
    asked = Asked(chart=chart, on=on, query=query, life_events=tuple(life_events))
    return YearReading(lone_answer(answer_year(asked, chosen)), on, chart, year=chosen)


def _values(year: TajikaYear) -> dict[str, object]:
    annual = year.annual
    own = dict.fromkeys(_OF_THE_CHART, annual) if isinstance(annual, Withheld) else _cast(annual)
    return {**own, "first_mudda_lord": first_mudda_lord(year)}


def _cast(annual: AnnualChart) -> dict[str, object]:
    chart, lord, points = annual.chart, year_lord(annual), sahams(annual)
    return {
        "return_utc": f"{chart.birth.moment.astimezone(dt.UTC):%Y-%m-%dT%H:%M:%SZ}",
        "by_day": annual.by_day,
        "lagna_longitude": chart.positions.ascendant,
        "lagna_sign": annual.lagna,
        "muntha_sign": annual.muntha,
        "muntha_house": annual.house_of(annual.muntha),
        "longitudes": dict(zip(GRAHAS, chart.longitudes, strict=True)),
        "five_fold_strength": {graha: each.total for graha, each in five_fold(chart).items()},
        "office_bearers": office_bearers(annual),
        "year_lord": lord if isinstance(lord, Withheld) else lord.graha,
        "year_lord_rule": lord if isinstance(lord, Withheld) else lord.rule,
        "sahams": points
        if isinstance(points, Withheld)
        else {name: saham.longitude for name, saham in points.items()},
    }


def _tajika_json(year: TajikaYear) -> JsonObject:
    result: JsonObject = plain(_values(year))
    return result


def _reasons(year: TajikaYear) -> dict[str, str]:
    values = _values(year) | {"mudda": mudda_periods(year)}
    return {key: value.reason for key, value in values.items() if isinstance(value, Withheld)}
