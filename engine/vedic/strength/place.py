"""Strength from where a graha stands: sthana bala and dig bala. Rows run Sun to Saturn."""

from horalens.engine.core.zodiac import SEVEN_GRAHAS, Graha, Sign, separation
from horalens.engine.rules.rulebook import Rulebook
from horalens.engine.rules.schema.strength import Method
from horalens.engine.rules.schema.vargas import VARGA_NAMES
from horalens.engine.vedic.chart import Chart
from horalens.engine.vedic.vargas import standings, varga


def method_of(rulebook: Rulebook) -> Method:
    return rulebook.strength.methods[rulebook.profile.shadbala]


def from_debilitation(chart: Chart, graha: Graha) -> float:
    """Degrees from the point of deepest debilitation, 0 to 180."""
    seat = chart.rulebook.grahas.dignity.grahas[graha]
    return 180 - separation(chart.longitudes[graha], seat.exalted * 30 + (seat.deepest or 0))


def uchcha(chart: Chart) -> list[float]:
    rate = chart.rulebook.strength.uchcha.virupas / 180
    return [rate * from_debilitation(chart, graha) for graha in SEVEN_GRAHAS]


def saptavargaja_parts(chart: Chart) -> list[list[float]]:
    """For each graha, what each varga gives. Moolatrikona is a whole sign, and only in D1."""
    rulebook, lords, method = chart.rulebook, chart.tables.lords, method_of(chart.rulebook)
    names, points = rulebook.strength.saptavargaja.vargas, list(method.saptavargaja.values())
    charts = [varga(chart, VARGA_NAMES[name]).signs for name in names]
    parts = []
    for graha, standing in zip(SEVEN_GRAHAS, standings(chart), strict=True):
        row = [points[standing[lords[signs[graha]]]] for signs in charts]
        span = rulebook.grahas.dignity.grahas[graha].moolatrikona
        if span and span.sign is chart.signs[graha] and "D1" in names:
            row[names.index("D1")] = method.moolatrikona
        parts.append(row)
    return parts


def saptavargaja(chart: Chart) -> list[float]:
    return [sum(row) for row in saptavargaja_parts(chart)]


def ojayugma(chart: Chart) -> list[float]:
    rule, rashi, navamsha = chart.rulebook.strength.ojayugma, chart.signs, varga(chart, 9).signs
    evens = [rashi[graha] % 2 + navamsha[graha] % 2 for graha in SEVEN_GRAHAS]
    return [rule.virupas * (evens[g] if g in rule.even else 2 - evens[g]) for g in SEVEN_GRAHAS]


def kendradi(chart: Chart, lagna: Sign) -> list[float]:
    rule = chart.rulebook.strength.kendradi
    by_house = (rule.kendra, rule.panaphara, rule.apoklima)
    return [by_house[(sign - lagna) % 3] for sign in chart.signs[:7]]


def drekkana(chart: Chart) -> list[float]:
    rule, longitudes = chart.rulebook.strength.drekkana, chart.longitudes
    return [
        rule.virupas if longitudes[graha] % 30 // 10 + 1 == third else 0.0
        for graha, third in rule.third.items()
    ]


def angles(chart: Chart) -> dict[int, float]:
    """The true ascendant and midheaven and their opposites, by house."""
    ascendant, midheaven = chart.positions.ascendant, chart.positions.midheaven
    return {1: ascendant, 4: (midheaven + 180) % 360, 7: (ascendant + 180) % 360, 10: midheaven}


def dig(chart: Chart) -> list[float]:
    rule, longitudes, points = chart.rulebook.strength.dig, chart.longitudes, angles(chart)
    return [
        rule.virupas * (1 - separation(longitudes[graha], points[house]) / 180)
        for graha, house in rule.strongest_house.items()
    ]
