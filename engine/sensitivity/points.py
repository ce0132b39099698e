"""The signs of the special lagnas and points, and the graha in each chara karaka's role."""

from collections.abc import Iterator

from horalens.engine.core.messages import msg
from horalens.engine.core.trace import Withheld
from horalens.engine.core.words import joined, position
from horalens.engine.core.zodiac import Graha, Sign
from horalens.engine.sensitivity import events
from horalens.engine.sensitivity.boundaries import (
    chart_key,
    directions,
    graha_cells,
    hours,
    lagna_key,
)
from horalens.engine.sensitivity.sweep import Key, Sweep
from horalens.engine.sensitivity.topic import Flip, Link, Reading, Topic, Value
from horalens.engine.vedic.chart import Chart
from horalens.engine.vedic.karakas import chara_karakas
from horalens.engine.vedic.labels import KARAKAS, POINTS
from horalens.engine.vedic.special_points import Point, special_points
from horalens.engine.vedic.upagrahas import shadow_point
from horalens.engine.wording.terms import SHADOW_POINTS


class Points(Topic):
    """One point alone, since a search would stop at each change of the quickest."""

    name = "point"

    def __init__(self, sweep: Sweep, point: str) -> None:
        super().__init__(sweep)
        self._point = point

    def _of(self, chart: Chart) -> Point | Withheld:
        name = self._point
        return special_points(chart)[name] if name in POINTS else shadow_point(chart, name)

    def read(self, second: int) -> Reading:
        if self._point not in POINTS | SHADOW_POINTS:
            return {}
        point = self._of(self.sweep.chart(second))
        return {f"point.{self._point}": None if isinstance(point, Withheld) else point.sign.id}

    def keys(self) -> tuple[Key, ...]:
        # The lagnas that count from sunrise start again there, which `hours` sees.
        return self.read, chart_key(self.sweep, (hours,)), lagna_key(self.sweep, [1])

    def label(self, fact: str) -> str:
        if self._point in SHADOW_POINTS:
            return msg("the sign of {point}", point=SHADOW_POINTS[self._point])
        return msg("the sign of the {point}", point=POINTS[self._point])

    def shown(self, fact: str, value: Value) -> str:
        return Sign.parse(value).label if isinstance(value, str) else super().shown(fact, value)

    def cause(self, flip: Flip) -> Iterator[Link]:
        point = self._of(flip.charts[1])
        if isinstance(point, Withheld):
            yield Link(flip.outcome)
            return
        if point.longitude is None:
            yield Link(joined(events.ingresses(*flip.charts)))
        elif self._point in SHADOW_POINTS:
            name, place = SHADOW_POINTS[self._point], position(point.longitude)
            yield Link(msg("{point} comes to {position}", point=name, position=place))
        else:
            name, place = POINTS[self._point], position(point.longitude)
            yield Link(msg("the {point} comes to {position}", point=name, position=place))
        yield Link.by(flip.outcome, point.step)


class Karakas(Topic):
    name = "karaka"

    def read(self, second: int) -> Reading:
        roles = chara_karakas(self.sweep.chart(second))
        return {f"karaka.{role}": graha.id for role, graha in roles.items()}

    def keys(self) -> tuple[Key, ...]:
        return (chart_key(self.sweep, (directions, graha_cells([1]), chara_karakas)),)

    def label(self, fact: str) -> str:
        return msg("the {role} karaka", role=KARAKAS[fact.partition(".")[2]])

    def shown(self, fact: str, value: Value) -> str:
        return Graha.parse(value).label if isinstance(value, str) else super().shown(fact, value)

    def cause(self, flip: Flip) -> Iterator[Link]:
        rule = self.sweep.rulebook.points.chara_karakas
        moves = joined(events.ingresses(*flip.charts))
        yield Link(moves or msg("one graha passes another in degrees"))
        yield Link(flip.outcome, rule.id, rule.source)
