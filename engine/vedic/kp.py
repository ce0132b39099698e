"""Krishnamurti's cusps, star lords and sub lords, in a sky of their own."""

from bisect import bisect_right
from fractions import Fraction
from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple

from horalens.engine.core.birth import Birth
from horalens.engine.core.messages import msg
from horalens.engine.core.trace import NO_BIRTH_TIME, Step, Withheld
from horalens.engine.core.words import option_name
from horalens.engine.core.zodiac import GRAHAS, NAKSHATRAS, Graha, Sign, sign_of
from horalens.engine.rules.rulebook import Rulebook
from horalens.engine.sky.positions import longitudes_at, placidus_cusps
from horalens.engine.vedic.chalit import house_holding
from horalens.engine.vedic.chart import Chart, chart_fact
from horalens.engine.vedic.untimed import day_ends

NO_PLACIDUS = Withheld(msg("Placidus cusps do not exist inside the polar circles."))
_AYANAMSAS = {"kp": msg("Krishnamurti"), "kp_vp291": msg("Krishnamurti VP291")}


class Margin(NamedTuple):
    """Degrees back to the start of a sub, and on to its end."""

    before: float
    after: float


class KpPoint(NamedTuple):
    longitude: float
    sign: Sign
    star_lord: Graha | Withheld
    sub_lord: Graha | Withheld
    margin: Margin | Withheld


class Kp(NamedTuple):
    """A house begins at its cusp."""

    cusps: tuple[KpPoint, ...] | Withheld
    grahas: dict[Graha, KpPoint]

    def house_of(self, graha: Graha) -> int | Withheld:
        if isinstance(self.cusps, Withheld):
            return self.cusps
        return house_holding(self.grahas[graha].longitude, [c.longitude for c in self.cusps])


@chart_fact
def kp(chart: Chart) -> Kp:
    """With no birth time the grahas are those of noon, less any lord that changes that day."""
    jd, grahas = chart.positions.jd, _grahas(chart)
    if chart.birth.has_time:
        return Kp(kp_cusps(jd, chart.birth, chart.rulebook), grahas)
    early, late = map(_grahas, day_ends(chart))
    return Kp(NO_BIRTH_TIME, {g: _settled(grahas[g], early[g], late[g]) for g in GRAHAS})


def kp_cusps(jd: float, place: Birth, rulebook: Rulebook) -> tuple[KpPoint, ...] | Withheld:
    cusps = placidus_cusps(jd, place.latitude, place.longitude, rulebook.cusps.kp.ayanamsa)
    return NO_PLACIDUS if cusps is None else tuple(kp_point(cusp, rulebook) for cusp in cusps)


def kp_point(longitude: float, rulebook: Rulebook) -> KpPoint:
    """A boundary belongs to the later sub."""
    edges, lords = _subs(rulebook)
    at = bisect_right(edges, longitude % 360) - 1
    margin = Margin(longitude % 360 - edges[at], edges[at + 1] - longitude % 360)
    return KpPoint(longitude, sign_of(longitude), *lords[at], margin)


def kp_step(rulebook: Rulebook) -> Step:
    rule = rulebook.cusps.kp
    fact = (
        msg("KP is cast with Placidus cusps, the {name} ayanamsa and the mean node.")
        if rule.node == "mean"
        else msg("KP is cast with Placidus cusps, the {name} ayanamsa and the true node.")
    )
    says = msg(
        "A house begins at its cusp. Each nakshatra is cut into nine subs in the proportions of "
        "the Vimshottari years, starting with its own lord."
    )
    name = _AYANAMSAS.get(rule.ayanamsa) or option_name(rule.ayanamsa)
    return rule.step(fact.fill(name=name), says)


@chart_fact
def _grahas(chart: Chart) -> dict[Graha, KpPoint]:
    rule = chart.rulebook.cusps.kp
    longitudes = longitudes_at(chart.positions.jd, rule.ayanamsa, rule.node)
    return {graha: kp_point(longitudes[graha], chart.rulebook) for graha in GRAHAS}


def _settled(noon: KpPoint, early: KpPoint, late: KpPoint) -> KpPoint:
    if early.star_lord != late.star_lord:
        noon = noon._replace(star_lord=NO_BIRTH_TIME)
    if len({(each.star_lord, each.sub_lord) for each in (early, noon, late)}) > 1:
        return noon._replace(sub_lord=NO_BIRTH_TIME, margin=NO_BIRTH_TIME)
    return noon


@lru_cache(maxsize=16)
def _subs(rulebook: Rulebook) -> tuple[list[float], list[tuple[Graha, Graha]]]:
    """The 244 edges, summed exactly and rounded once, and the two lords of each sub."""
    rule = rulebook.grahas.vimshottari
    degrees_a_year = Fraction(360, len(NAKSHATRAS)) / sum(rule.years.values())
    lords = [
        (rule.order[star % 9], rule.order[(star + sub) % 9])
        for star in NAKSHATRAS
        for sub in range(9)
    ]
    edges = accumulate((rule.years[sub] * degrees_a_year for _, sub in lords), initial=Fraction(0))
    return [*map(float, edges)], lords
