"""A chart and an as-of date, arranged for conditions to read quickly."""

import datetime as dt
from collections.abc import Callable, Mapping, Sequence
from functools import cached_property, lru_cache
from typing import TypeVar

from horalens.engine.core.birth import require_supported
from horalens.engine.core.messages import msg
from horalens.engine.core.trace import NO_BIRTH_TIME, Withheld
from horalens.engine.core.zodiac import GRAHAS, MOON, SIGNS, Graha
from horalens.engine.rules.conditions.tree import TRANSIT, mask_of
from horalens.engine.rules.rulebook import Rulebook
from horalens.engine.vedic.chart import Chart
from horalens.engine.vedic.dashas.periods import running
from horalens.engine.vedic.dashas.vimshottari import vimshottari
from horalens.engine.vedic.dignity import graha_tables
from horalens.engine.vedic.karakas import chara_karakas
from horalens.engine.vedic.rashi_aspects import rashi_aspects
from horalens.engine.vedic.untimed import unsettled, untimed_ends
from horalens.engine.vedic.vargas import varga
from horalens.engine.wording.terms import KARAKAS

_Value = TypeVar("_Value")
LAGNA = -1
"""Stands where a graha's index would, for the lagna or any other house or sign."""

NO_DATE = Withheld(msg("It needs an as-of date."))
NO_SEX = Withheld(msg("It needs the sex of the person."))
NO_QUESTION = Withheld(msg("It needs the question of a prashna."))
BEFORE_BIRTH = Withheld(msg("The as-of date is before the birth."))


class Unknown(Exception):  # noqa: N818
    """A condition reached for a fact that is withheld. It never leaves this package."""

    def __init__(self, withheld: Withheld) -> None:
        self.withheld = withheld


def known(value: _Value | Withheld) -> _Value:
    if isinstance(value, Withheld):
        raise Unknown(value)
    return value


class _OnDemand(dict[int, _Value]):
    __slots__ = ("derive",)

    def __init__(self, derive: Callable[[int], _Value]) -> None:
        self.derive = derive

    def __missing__(self, key: int) -> _Value:
        value = self[key] = self.derive(key)
        return value


def _needs_time(_key: int) -> int:
    raise Unknown(NO_BIRTH_TIME)


class DatedChart:
    """Make one for many conditions on the same chart and date, and keep it to one thread.

    `signs` and `lagnas` are keyed by frame. With no birth time the rashi chart is that of local
    noon, and a finer varga holds only the grahas that keep their sign in it all day. `matter` is
    the house that a prashna asks about.
    """

    def __init__(self, chart: Chart, on: dt.date | None = None) -> None:
        self.chart = chart
        self.on = on
        self.matter: int | Withheld = NO_QUESTION
        self.lords = chart.tables.lords
        self.sight, self.sign_sight, self.owned = _masks(chart.rulebook)
        self.signs = _OnDemand(self._signs)
        self.lagnas = _OnDemand(self._lagna)
        self.bound: dict[int, int] = {}
        self.natures: dict[str, int] = {}

    def require_time(self) -> None:
        if self.chart.lagna is None:
            raise Unknown(NO_BIRTH_TIME)

    def sky(self, frame: int) -> Chart:
        return self._transits if frame == TRANSIT else self.chart

    def longitude(self, body: int, frame: int) -> float:
        if body == LAGNA:
            self.require_time()
            return self.chart.positions.ascendant
        return self.sky(frame).longitudes[body]

    def exact_longitude(self, body: int, frame: int) -> float:
        """For a use that the Moon's thirteen degrees a day would upset."""
        if body == MOON and frame != TRANSIT:
            self.require_time()
        return self.longitude(body, frame)

    def karaka(self, name: str) -> Graha:
        self.require_time()
        roles = chara_karakas(self.chart)
        if (role := name.removesuffix("karaka")) not in roles:
            reason = msg("This rulebook's scheme of karakas leaves out {role}.", role=KARAKAS[name])
            raise Unknown(Withheld(reason))
        return roles[role]

    def lived_day(self) -> dt.date:
        if self.on is None:
            raise Unknown(NO_DATE)
        if self.on < self.chart.birth.date:
            raise Unknown(BEFORE_BIRTH)
        return self.on

    @cached_property
    def period_lords(self) -> tuple[Graha, ...]:
        """A day's motion of the Moon moves the dashas by years, so they need the birth time."""
        self.require_time()
        return running(vimshottari(self.chart), self.chart.jd_on(self.lived_day()), 2)[-1].lords

    @cached_property
    def day_ends(self) -> tuple["DatedChart", ...]:
        """With no birth time, the charts of the day's first and last second. Otherwise none."""
        if self.chart.birth.has_time:
            return ()
        ends = tuple(DatedChart(chart, self.on) for chart in untimed_ends(self.chart))
        for end in ends:
            end.bound, end.day_ends = self.bound, ()
        return ends

    @cached_property
    def _transits(self) -> Chart:
        if self.on is None:
            raise Unknown(NO_DATE)
        require_supported(self.on, msg("as-of date"))
        birth = self.chart.birth
        return Chart(birth.at(birth.noon_on(self.on)), self.chart.rulebook)

    def _signs(self, frame: int) -> Sequence[int] | Mapping[int, int]:
        if frame <= 1:
            return self.sky(frame).signs
        signs = varga(self.chart, frame).signs
        if self.chart.lagna is not None:
            return signs
        settled, moving = _OnDemand(_needs_time), unsettled(self.chart, frame)
        settled.update({graha: signs[graha] for graha in GRAHAS if graha not in moving})
        return settled

    def _lagna(self, frame: int) -> int:
        lagna = self.chart.lagna if frame == 1 else varga(self.chart, frame).lagna
        return _needs_time(frame) if lagna is None else lagna


@lru_cache(maxsize=16)
def _masks(rulebook: Rulebook) -> tuple[list[list[int]], list[int], list[int]]:
    """The signs that each graha sees from each sign, that each sign sees, and that each owns."""
    tables = graha_tables(rulebook)
    return (
        [[mask_of(seen) for seen in by_sign] for by_sign in tables.aspected_signs],
        [mask_of(rashi_aspects(rulebook)[sign]) for sign in SIGNS],
        [mask_of(sign for sign in SIGNS if tables.lords[sign] is graha) for graha in GRAHAS],
    )
