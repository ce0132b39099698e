"""Ranked times to begin something, what bars the rest, and what a doubtful birth time changes."""

import datetime as dt
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import product

from horalens.engine.birth.clocks.zones import wall_clock
from horalens.engine.core.birth import LAST_YEAR, Birth, Sex, require_supported
from horalens.engine.core.julian import julian_day, moment_of
from horalens.engine.core.messages import msg
from horalens.engine.core.plain import JsonObject, plain
from horalens.engine.matching.moon import MoonFacts
from horalens.engine.readings.provisional import possible
from horalens.engine.sensitivity.holds import Hold, topic_hold
from horalens.engine.sensitivity.muhurta import FACT, BestWindow
from horalens.engine.sensitivity.sweep import Sweep
from horalens.engine.vedic.chart import Chart
from horalens.engine.vedic.muhurta import Muhurtas, Window, find_muhurtas
from horalens.engine.vedic.muhurta_natal import Native, native_of
from horalens.engine.vedic.provenance import provenance

DEFAULT_DAYS, DEFAULT_LIMIT = 90, 10
_LOOK_ON_DAYS, _LOOK_ON_TIMES = 30, 13
_OTHER_ROLE: dict[Sex | None, Sex] = {"male": "female", "female": "male"}


@dataclass(frozen=True)
class MuhurtaReading:
    """`first` and `last` are the dates asked for. No window starts before `as_of_jd`."""

    chart: Chart
    partner: Chart | MoonFacts | None
    on: dt.date
    as_of_jd: float
    first: dt.date
    last: dt.date
    found: Muhurtas

    @property
    def place(self) -> Birth:
        return self.found.search.sky.place

    @property
    def windows(self) -> tuple[Window, ...]:
        return self.found.windows

    @property
    def subjects(self) -> tuple[Chart | MoonFacts, ...]:
        """Those whom the windows are counted from, in the order of `found.natives`."""
        given = (self.chart, self.partner) if self.partner else (self.chart,)
        return given[: len(self.found.natives)]

    def moment(self, jd: float) -> dt.datetime:
        return moment_of(jd, wall_clock(self.place))

    @cached_property
    def holds(self) -> dict[int, Hold]:
        """How far each known birth time can move before the best window or its score changes."""
        search, natives = self.found.search, self.found.natives
        return {
            index: topic_hold(
                BestWindow(Sweep(each.birth, each.rulebook, self.on), search, natives, index), FACT
            )
            for index, each in enumerate(self.subjects)
            if self.windows and isinstance(each, Chart) and each.birth.has_time
        }

    def is_provisional(self, window: Window) -> bool:
        """Whether another time within a birth's uncertainty would bar it, or change its score."""
        return len({losses.get(window.start_jd) for losses in self._possible_losses}) > 1

    @cached_property
    def later(self) -> Window | None:
        """When the days asked for have none, the best of the first month after them that has."""
        if self.windows:
            return None
        search, step = self.found.search, dt.timedelta(_LOOK_ON_DAYS)
        for count in range(_LOOK_ON_TIMES):
            before = max(self.last, self.on - dt.timedelta(1)) + count * step
            if (before + step).year > LAST_YEAR:
                break
            onward = search.over(before + dt.timedelta(1), before + step)
            if window := next(onward.windows(self.found.natives), None):
                return window
        return None

    def as_json(self) -> JsonObject:
        found, none = self.found, self.found.none
        return {
            **provenance(self.chart.birth, self.chart.rulebook),
            "rule_set": found.rule_set,
            "title": found.title,
            "from": plain(self.first),
            "to": plain(self.last),
            "not_before": plain(self.moment(self.as_of_jd)),
            "place": self.place.place or None,
            "by_night": found.search.by_night,
            "windows": [self._window_json(window) for window in self.windows],
            "barred": [
                {
                    **self._ends(span.start_jd, span.end_jd),
                    "reason": span.reason,
                    "rule_id": span.rule_id,
                    "source": plain(span.source),
                }
                for span in found.barred
            ],
            "no_window": none and none.reason,
            "later": self.later and self._window_json(self.later),
            "holds": plain(self.holds.get(0)),
            "partner_holds": plain(self.holds.get(1)),
        }

    @cached_property
    def _possible_losses(self) -> list[dict[float, float]]:
        choices = [
            [each._replace(sex=native.sex) for each in possible(subject, native_of)]
            if isinstance(subject, Chart) and subject.birth.has_time
            else [native]
            for subject, native in zip(self.subjects, self.found.natives, strict=True)
        ]
        return [self.found.search.losses(natives) for natives in product(*choices)]

    def _ends(self, start_jd: float, end_jd: float) -> JsonObject:
        return {"start": plain(self.moment(start_jd)), "end": plain(self.moment(end_jd))}

    def _window_json(self, window: Window) -> JsonObject:
        return {
            **self._ends(window.start_jd, window.end_jd),
            "score": plain(window.score),
            "provisional": self.is_provisional(window),
            "lagnas": plain(window.lagnas),
            "advice": plain(window.advice),
            "steps": plain(window.steps),
        }


def read_muhurta(
    chart: Chart,
    undertaking: str,
    on: dt.date,
    first: dt.date | None = None,
    last: dt.date | None = None,
    *,
    where: Birth | None = None,
    partner: Chart | MoonFacts | None = None,
    limit: int = DEFAULT_LIMIT,
    by_night: bool | None = None,
    personal: bool = True,
    now: dt.datetime | None = None,
) -> MuhurtaReading:
    """Search from `first` to `last`: by default, 90 days from the as-of date.

    No window is before `now`, by default the as-of date's noon. A partner whose sex is not given
    takes the other of the roles of bride and groom.
    """
    first = first or on
    require_supported(first, msg("date"))
    last = last or min(first + dt.timedelta(DEFAULT_DAYS - 1), dt.date(LAST_YEAR, 12, 31))
    as_of = julian_day(now or chart.birth.noon_on(on))
    other = _as_partner(partner, chart.birth.sex) if partner else None
    found = find_muhurtas(
        chart, undertaking, first, last, where, other, limit, by_night, as_of, personal
    )
    return MuhurtaReading(chart, partner, on, as_of, first, last, found)


def _as_partner(partner: Chart | MoonFacts, own_sex: Sex | None) -> Chart | Native:
    role = _OTHER_ROLE.get(own_sex)
    if isinstance(partner, MoonFacts):
        return Native((partner.nakshatra,), (partner.sign,), None, role)
    birth = replace(partner.birth, sex=partner.birth.sex or role)
    return Chart(birth, partner.rulebook, partner.positions)
