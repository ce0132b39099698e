"""The six strengths of the seven grahas, in virupas."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import cast

from horalens.engine.core.trace import NO_BIRTH_TIME, Withheld
from horalens.engine.core.zodiac import SEVEN_GRAHAS, Graha
from horalens.engine.rules.schema.strength import Method
from horalens.engine.vedic.chart import Chart, chart_fact
from horalens.engine.vedic.day import vedic_day
from horalens.engine.vedic.strength import motion, place, sight, time
from horalens.engine.vedic.war import wars

VIRUPAS_PER_RUPA = 60
_BY_SUNRISE = ("tribhaga", "abda", "masa", "vara", "hora")
BALAS = {
    "sthana": ("uchcha", "saptavargaja", "ojayugma", "kendradi", "drekkana"),
    "dig": ("dig",),
    "kala": ("nathonnata", "paksha", *_BY_SUNRISE, "ayana", "yuddha"),
    "cheshta": ("cheshta",),
    "naisargika": ("naisargika",),
    "drik": ("drik",),
}
COMPONENTS = tuple(name for names in BALAS.values() for name in names)
_AT_STAKE_IN_WAR = COMPONENTS[: COMPONENTS.index("hora") + 1]

Row = Sequence[float | Withheld]


@dataclass(frozen=True, slots=True)
class Shadbala:
    """Each row is indexed by graha, Sun to Saturn. A sum with a withheld part is withheld."""

    method: Method
    components: Mapping[str, Row]
    totals: Row

    def bala(self, name: str) -> Row:
        """One of the six strengths in BALAS."""
        return _summed(self.components, BALAS[name])

    def minimum(self, graha: Graha) -> float:
        """In virupas."""
        return self.method.minimum_rupas[graha] * VIRUPAS_PER_RUPA

    def ratio(self, graha: Graha) -> float | Withheld:
        """The total over the minimum: 1 or more for a strong graha."""
        total = self.totals[graha]
        return total if isinstance(total, Withheld) else total / self.minimum(graha)

    def below_minimum(self) -> list[Graha] | Withheld:
        short = []
        for graha in SEVEN_GRAHAS:
            if isinstance(ratio := self.ratio(graha), Withheld):
                return ratio
            if ratio < 1:
                short.append(graha)
        return short


@chart_fact
def shadbala(chart: Chart) -> Shadbala:
    """With no birth time, the components that need neither lagna nor hour are those of noon."""
    natural = chart.rulebook.strength.naisargika
    rows: dict[str, Row] = {
        "uchcha": place.uchcha(chart),
        "saptavargaja": place.saptavargaja(chart),
        "ojayugma": place.ojayugma(chart),
        "drekkana": place.drekkana(chart),
        "paksha": time.paksha(chart),
        "ayana": time.ayana(chart),
        "cheshta": motion.cheshta(chart),
        "naisargika": [natural.virupas * share / 7 for share in natural.sevenths.values()],
        "drik": sight.drik(chart),
        **_by_hour(chart),
        **_by_sunrise(chart),
    }
    rows["yuddha"] = _yuddha(chart, rows)
    components = {name: rows[name] for name in COMPONENTS}
    return Shadbala(place.method_of(chart.rulebook), components, _summed(rows, COMPONENTS))


def _by_hour(chart: Chart) -> Mapping[str, Row]:
    if chart.lagna is None:
        return dict.fromkeys(("kendradi", "dig", "nathonnata"), (NO_BIRTH_TIME,) * 7)
    return {
        "kendradi": place.kendradi(chart, chart.lagna),
        "dig": place.dig(chart),
        "nathonnata": time.nathonnata(chart),
    }


def _by_sunrise(chart: Chart) -> Mapping[str, Row]:
    day = vedic_day(chart)
    if isinstance(day, Withheld):
        return dict.fromkeys(_BY_SUNRISE, (day,) * 7)
    return {"tribhaga": time.tribhaga(chart, day), **time.lordships(chart, day)}


def _yuddha(chart: Chart, rows: Mapping[str, Row]) -> Row:
    """The loser pays the winner their difference in strength over their difference in disc."""
    discs = chart.rulebook.strength.yuddha.discs
    gains = [0.0] * 7
    unknown: dict[int, float | Withheld] = {}
    for winner, loser, _ in wars(chart):
        at_stake = _summed(rows, _AT_STAKE_IN_WAR)
        first, second = at_stake[winner], at_stake[loser]
        if isinstance(first, Withheld) or isinstance(second, Withheld):
            unknown |= {int(winner): first, int(loser): second}
        else:
            spoils = abs((first - second) / (discs[winner] - discs[loser]))
            gains[winner] += spoils
            gains[loser] -= spoils
    return [unknown.get(graha, gain) for graha, gain in enumerate(gains)]


def _summed(rows: Mapping[str, Row], names: Iterable[str]) -> Row:
    return [_total(parts) for parts in zip(*[rows[name] for name in names], strict=True)]


def _total(parts: Row) -> float | Withheld:
    if Withheld in map(type, parts):
        return next(part for part in parts if isinstance(part, Withheld))
    return sum(cast("Sequence[float]", parts))
