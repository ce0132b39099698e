"""Where a chart stands at one instant: the running periods, and Saturn's transit."""

import datetime as dt
from dataclasses import dataclass
from typing import Final, Literal

from horalens.engine.core.julian import moment_of
from horalens.engine.core.messages import Message, about, msg
from horalens.engine.core.trace import Withheld
from horalens.engine.core.words import in_transit, ordinal
from horalens.engine.core.zodiac import MOON, SATURN, Graha, Sign, house_from, sign_of
from horalens.engine.decision.score import GradedLord, Score, grade_lord, scores
from horalens.engine.rules.schema.decision import Verdict
from horalens.engine.sky.positions import longitude_at
from horalens.engine.vedic.chart import Chart
from horalens.engine.vedic.dashas.periods import Period, running
from horalens.engine.vedic.dashas.vimshottari import vimshottari

WITHHELD: Final = "WITHHELD"


@dataclass(frozen=True, slots=True)
class Standing:
    chart: Chart
    area: str
    jd: float
    mahadasha: Period[Graha]
    antardasha: Period[Graha]
    major: GradedLord
    minor: GradedLord
    saturn_sign: Sign
    score: Score | Withheld

    @property
    def moment(self) -> dt.datetime:
        return self.local(self.jd)

    @property
    def verdict(self) -> Verdict | Literal["WITHHELD"]:
        return WITHHELD if isinstance(self.score, Withheld) else self.score.verdict

    @property
    def total(self) -> int | None:
        return None if isinstance(self.score, Withheld) else self.score.total

    @property
    def saturn_house(self) -> int:
        """Counted from the natal Moon."""
        return house_from(self.chart.signs[MOON], self.saturn_sign)

    @property
    def saturn_fact(self) -> Message:
        fact = msg(
            "Saturn is passing through {sign}, the {house} from the natal Moon.",
            sign=self.saturn_sign,
            house=ordinal(self.saturn_house),
        )
        return about(fact, in_transit(SATURN), MOON)

    def local(self, jd: float) -> dt.datetime:
        return moment_of(jd, self.chart.birth.clock)


def standing_at(chart: Chart, area: str, jd: float) -> Standing:
    mahadasha, antardasha = running(vimshottari(chart), jd, 2)
    scored = scores(chart, jd)
    return Standing(
        chart,
        area,
        jd,
        mahadasha,
        antardasha,
        grade_lord(chart, mahadasha.lord),
        grade_lord(chart, antardasha.lord),
        sign_of(longitude_at(jd, SATURN, chart.rulebook.profile)),
        scored if isinstance(scored, Withheld) else scored[area],
    )
