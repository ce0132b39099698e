"""Two old checks on a lagna, which stand beside the score and add nothing to it."""

from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import Literal, NamedTuple

from horalens.engine.core.messages import msg
from horalens.engine.core.trace import Step, Withheld
from horalens.engine.core.words import joined, ordinal, sentences, the
from horalens.engine.core.zodiac import SUN, Sign, house_from
from horalens.engine.sensitivity.boundaries import (
    chart_key,
    directions,
    graha_cells,
    hours,
    lagna_key,
)
from horalens.engine.sensitivity.rectification.ties import NAVAMSA
from horalens.engine.sensitivity.sweep import Sweep, changes
from horalens.engine.vedic.chart import Chart
from horalens.engine.vedic.upagrahas import gulika, pranapada
from horalens.engine.vedic.vargas import varga, varga_sign

Outcome = Literal["agrees", "disagrees", "in_part"]


class Check(NamedTuple):
    """`sign` is that of Gulika, or of pranapada."""

    agrees: bool
    sign: Sign
    step: Step


class Checked(NamedTuple):
    """The seconds from `first` to `last`, in which a check reads the same."""

    first: int
    last: int
    check: Check | Withheld


def gulika_check(chart: Chart) -> Check | Withheld:
    point, rule = gulika(chart), chart.rulebook.rectification.gulika
    if isinstance(point, Withheld):
        return point
    assert chart.lagna is not None
    assert point.longitude is not None
    amsa = varga_sign(point.longitude, NAVAMSA, chart.rulebook)
    lord, amsa_lord = chart.lord(point.sign), chart.lord(amsa)
    signs = chart.signs[lord], varga(chart, NAVAMSA).signs[amsa_lord], amsa
    met = [sign for sign in signs if house_from(sign, chart.lagna) in rule.houses]
    where = msg(
        "Gulika is in {sign}, whose lord {lord} is in {first}. Its navamsa is {amsa}, whose lord "
        "{amsa_lord} is in the navamsa of {second}.",
        sign=point.sign,
        lord=the(lord),
        first=signs[0],
        amsa=amsa,
        amsa_lord=the(amsa_lord),
        second=signs[1],
    )
    found = msg("The lagna, {lagna}, agrees with none of the three.", lagna=chart.lagna)
    if met:
        house = ordinal(house_from(met[0], chart.lagna))
        found = msg("The lagna is the {house} from {sign}.", house=house, sign=met[0])
    says = msg(
        "The lagna is the {houses} from the sign of Gulika's dispositor, from Gulika's navamsa, "
        "or from the navamsa of that navamsa's lord.",
        houses=joined(map(ordinal, rule.houses), "or"),
    )
    return Check(bool(met), point.sign, rule.step(sentences(where, found), says))


def pranapada_check(chart: Chart) -> Check | Withheld:
    point, rule = pranapada(chart), chart.rulebook.rectification.pranapada
    if isinstance(point, Withheld):
        return point
    assert chart.lagna is not None
    house = house_from(chart.lagna, point.sign)
    step = rule.step(
        msg(
            "Pranapada is in {sign}, the {house} from the lagna.",
            sign=point.sign,
            house=ordinal(house),
        ),
        msg(
            "Later practice accepts a time that puts pranapada in the {houses}. BPHS 3.71-74 "
            "gives the point, but does not offer it as a test of the time.",
            houses=joined(map(ordinal, rule.houses), "or"),
        ),
    )
    return Check(house in rule.houses, point.sign, step)


CHECKS = {"gulika": gulika_check, "pranapada": pranapada_check}


def checked(sweep: Sweep, first: int, last: int) -> dict[str, list[Checked]]:
    """Each of `CHECKS` through a window."""
    keys = (
        lagna_key(sweep, [1]),
        chart_key(sweep, (hours, directions, graha_cells([NAVAMSA]), _pranapada_sign)),
    )
    seconds = [first, *changes(first, last, *keys)]
    charts = {second: sweep.chart(second) for second in seconds}
    return {name: _stretches(check, charts, last) for name, check in CHECKS.items()}


def outcome(stretches: Sequence[Checked], first: int, last: int) -> Outcome | None:
    """Over some seconds of the window. None if the check is withheld in any of them."""
    found = [each.check for each in stretches if each.first <= last and first <= each.last]
    agreeing = [check.agrees for check in found if not isinstance(check, Withheld)]
    if len(agreeing) < len(found):
        return None
    return "agrees" if all(agreeing) else "in_part" if any(agreeing) else "disagrees"


def _pranapada_sign(chart: Chart) -> object:
    """It takes longer than an hour to come round, unless a sunrise or the Sun's sign resets it."""
    point = pranapada(chart)
    return None if isinstance(point, Withheld) else (point.sign, chart.signs[SUN])


def _stretches(
    check: Callable[[Chart], Check | Withheld], charts: dict[int, Chart], last: int
) -> list[Checked]:
    starts: list[tuple[int, Check | Withheld]] = []
    for second, chart in charts.items():
        found = check(chart)
        if not starts or found != starts[-1][1]:
            starts.append((second, found))
    ends = pairwise([*(second for second, _ in starts), last + 1])
    return [
        Checked(at, after - 1, found) for (at, after), (_, found) in zip(ends, starts, strict=True)
    ]
