"""The grahas at a later instant, read against a birth chart (gochara)."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal, NamedTuple

from horalens.engine.core.messages import about, msg
from horalens.engine.core.trace import Step, Withheld
from horalens.engine.core.words import capital, in_transit, joined, ordinal, the
from horalens.engine.core.zodiac import GRAHAS, MOON, Graha, Sign, house_from, sign_of
from horalens.engine.rules.schema.profile import Profile
from horalens.engine.rules.schema.transits import TransitRules
from horalens.engine.sky.ingresses import stays
from horalens.engine.sky.positions import positions_at
from horalens.engine.vedic.ashtakavarga import Ashtakavarga, ashtakavarga
from horalens.engine.vedic.chart import Chart

Standing = Literal["favourable", "obstructed", "unfavourable"]
_NO_BINDUS = Withheld(msg("The nodes have no ashtakavarga."))


@dataclass(frozen=True, slots=True)
class Transit:
    """One graha, in its sign from `start_jd` to `end_jd`.

    `bindus` is that sign's count in the graha's own natal ashtakavarga, and `sav` in the sum.
    """

    graha: Graha
    longitude: float
    sign: Sign
    retrograde: bool
    start_jd: float
    end_jd: float
    from_moon: int
    from_lagna: int | Withheld
    standing: Standing
    obstructed_by: tuple[Graha, ...]
    bindus: int | Withheld
    sav: int | Withheld
    steps: tuple[Step, ...]


class Passing(NamedTuple):
    """Where a graha is, whatever the chart. The nodes are not counted as retrograde."""

    graha: Graha
    longitude: float
    retrograde: bool


@lru_cache(maxsize=4096)
def passing_at(jd: float, profile: Profile) -> tuple[Passing, ...]:
    """Indexed by graha. The positions are geocentric, so the place is of no account."""
    sky = positions_at(jd, 0, 0, profile)
    return tuple(
        Passing(graha, sky.longitudes[graha], not graha.is_node and sky.daily_motions[graha] < 0)
        for graha in GRAHAS
    )


def transits(chart: Chart, jd: float) -> tuple[Transit, ...]:
    """Indexed by graha. With no birth time the natal Moon's sign is that of noon."""
    profile, table = chart.rulebook.profile, ashtakavarga(chart)
    sky = passing_at(jd, profile)
    signs = [sign_of(each.longitude) for each in sky]
    houses = [house_from(chart.signs[MOON], sign) for sign in signs]
    found = []
    for graha, sign in zip(GRAHAS, signs, strict=True):
        stay = stays(graha, jd, jd, profile)[0]
        standing, obstructors, steps = judged(graha, houses, chart.rulebook.transits)
        found.append(
            Transit(
                graha=graha,
                longitude=sky[graha].longitude,
                sign=sign,
                retrograde=sky[graha].retrograde,
                start_jd=stay.start_jd,
                end_jd=stay.end_jd,
                from_moon=houses[graha],
                from_lagna=chart.house_of(sign),
                standing=standing,
                obstructed_by=obstructors,
                bindus=_bindus(table, graha, sign),
                sav=table if isinstance(table, Withheld) else table.sav[sign],
                steps=steps,
            )
        )
    return tuple(found)


def judged(
    graha: Graha, houses: Sequence[int], rules: TransitRules
) -> tuple[Standing, tuple[Graha, ...], tuple[Step, ...]]:
    """A graha's standing, who obstructs it and why, from every graha's house from the Moon."""
    house, good, name = houses[graha], rules.favourable.houses[graha], capital(the(graha))
    where = msg("{graha} is in the {house} from the natal Moon.", graha=name, house=ordinal(house))
    placed = rules.favourable.step(
        about(where, in_transit(graha), MOON),
        msg("{graha} does good in the {houses}.", graha=name, houses=joined(map(ordinal, good))),
    )
    vedha = rules.vedha.houses.get(graha, {}).get(house)
    if house not in good or vedha is None:
        return "favourable" if house in good else "unfavourable", (), (placed,)
    exempt = rules.vedha.exempt.get(graha)
    there = [other for other in GRAHAS if houses[other] == vedha]
    others = tuple(other for other in there if other not in (graha, exempt))
    fact = msg("The {vedha} holds {grahas}.") if there else msg("The {vedha} holds no graha.")
    rule = (
        msg("Any graha but {exempt} in the {vedha} obstructs {graha} in the {house}.")
        if exempt
        else msg("Any graha in the {vedha} obstructs {graha} in the {house}.")
    )
    obstruction = rules.vedha.step(
        fact.fill(vedha=ordinal(vedha), grahas=joined(map(in_transit, there))),
        rule.fill(
            exempt=exempt and the(exempt),
            vedha=ordinal(vedha),
            graha=the(graha),
            house=ordinal(house),
        ),
    )
    return "obstructed" if others else "favourable", others, (placed, obstruction)


def _bindus(table: Ashtakavarga | Withheld, graha: Graha, sign: Sign) -> int | Withheld:
    if isinstance(table, Withheld):
        return table
    return _NO_BINDUS if graha.is_node else table.bav[graha][sign]
