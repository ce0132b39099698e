"""A graha's shadbala line by line. It is worded only when asked for, since words are slow."""

from horalens.engine.core.julian import MINUTES_PER_DAY
from horalens.engine.core.trace import Step, Withheld
from horalens.engine.core.words import arc, capital, joined, number, ordinal, position, the
from horalens.engine.core.zodiac import MOON, SEVEN_GRAHAS, Graha, house_from
from horalens.engine.rules.schema.base import Rule
from horalens.engine.rules.schema.strength import (
    Award,
    Ayana,
    Kendradi,
    Method,
    Ojayugma,
    Paksha,
    Saptavargaja,
)
from horalens.engine.vedic.chart import Chart
from horalens.engine.vedic.day import VedicDay, vedic_day
from horalens.engine.vedic.natures import natural_benefics
from horalens.engine.vedic.strength import motion, place, sight, time
from horalens.engine.vedic.strength.shadbala import shadbala
from horalens.engine.vedic.vargas import varga
from horalens.engine.vedic.war import wars

_SPANS = {"abda": "year", "masa": "month", "vara": "weekday", "hora": "hour"}
_RULES = {
    "uchcha": "Strength grows evenly from deepest debilitation to deepest exaltation.",
    "saptavargaja": "Each varga scores by the graha's compound friendship with the sign's lord.",
    "ojayugma": "A graha scores in D1 and in D9 for a sign of its own kind, odd or even.",
    "kendradi": "A kendra scores most, the house after it less, and the next one least.",
    "drekkana": "Each graha scores in one third of a sign.",
    "dig": "Strength is full on the graha's own angle, and nil opposite.",
    "nathonnata": "Strength is full at the graha's own hour, noon or midnight, or at every hour.",
    "paksha": "Benefics and the Moon gain towards full Moon, and malefics towards new Moon.",
    "tribhaga": "The lord of that third of the day or night scores, and so does one at all hours.",
    **{name: f"The lord of the {span} scores." for name, span in _SPANS.items()},
    "ayana": "Strength grows with declination towards the graha's own side of the equator.",
    "yuddha": "The loser pays the winner their difference in strength over that in their discs.",
    "cheshta": "Strength grows with the cheshta kendra. The Sun and Moon add none here.",
    "naisargika": "Each graha has a fixed strength, in the order of brightness.",
    "drik": "A share of each benefic's aspect is added, and of each malefic's taken away.",
}


def shadbala_working(chart: Chart, graha: Graha) -> dict[str, Step | Withheld]:
    """One step for each component. Their points add up to the graha's total."""
    strength = shadbala(chart)
    facts = _of_place(chart, graha) | _of_time(chart, graha) | _of_others(chart, graha)
    steps: dict[str, Step | Withheld] = {}
    for name, row in strength.components.items():
        virupas = row[graha]
        if isinstance(virupas, Withheld):
            steps[name] = virupas
            continue
        rule: Rule = getattr(chart.rulebook.strength, name)
        credited = strength.method if name == "saptavargaja" else rule
        most = _maximum(rule, strength.method, graha)
        steps[name] = credited.step(f"{capital(facts[name])}.", _RULES[name], virupas, most)
    return steps


def _maximum(rule: Rule, method: Method, graha: Graha) -> float | None:
    """War and aspects have no fixed bound."""
    match rule:
        case Saptavargaja():
            best = max(method.saptavargaja.values())
            return sum(max(best, method.moolatrikona) if n == "D1" else best for n in rule.vargas)
        case Kendradi():
            return max(rule.kendra, rule.panaphara, rule.apoklima)
        case Ojayugma():
            return 2 * rule.virupas
        case Paksha() | Ayana() if graha in rule.doubled:
            return 2 * rule.virupas
        case Award():
            return rule.virupas
    return None


def _of_place(chart: Chart, graha: Graha) -> dict[str, str]:
    rules, name, longitude = chart.rulebook.strength, the(graha), chart.longitudes[graha]
    parts = zip(rules.saptavargaja.vargas, place.saptavargaja_parts(chart)[graha], strict=True)
    facts = {
        "uchcha": f"{name} is {arc(place.from_debilitation(chart, graha))} from its deepest fall",
        "saptavargaja": joined(f"{division} gives {number(part)}" for division, part in parts),
        "ojayugma": f"{name} is in {chart.signs[graha]}, and {varga(chart, 9).signs[graha]} in D9",
        "drekkana": f"{name} is at {position(longitude)}, and scores in the "
        f"{ordinal(rules.drekkana.third[graha])} third",
    }
    if chart.lagna is not None:
        house, angle = house_from(chart.lagna, chart.signs[graha]), rules.dig.strongest_house[graha]
        facts["kendradi"] = f"{name} is in the {ordinal(house)} house"
        facts["dig"] = (
            f"{name} is at {position(longitude)}, and its angle, the {ordinal(angle)}, "
            f"at {position(place.angles(chart)[angle])}"
        )
    return facts


def _of_time(chart: Chart, graha: Graha) -> dict[str, str]:
    name, day, north = the(graha), vedic_day(chart), time.declinations(chart)[graha]
    hours, minutes = divmod(int(time.apparent_time(chart) * MINUTES_PER_DAY), 60)
    nature = "benefic" if graha is MOON or graha in natural_benefics(chart) else "malefic"
    facts = {
        "nathonnata": f"the local apparent time is {hours:02d}:{minutes:02d}",
        "paksha": f"the Moon is {arc(time.elongation(chart))} from the Sun, "
        f"and {name} scores as a {nature}",
        "ayana": f"{name} is {arc(abs(north))} {'south' if north < 0 else 'north'} of the equator",
    }
    for component in ("paksha", "ayana"):
        if graha in getattr(chart.rulebook.strength, component).doubled:
            facts[component] += "; its score is doubled"
    if isinstance(day, VedicDay):
        third, half = ordinal(time.third_of_half(day) + 1), "day" if day.is_daytime else "night"
        facts["tribhaga"] = f"the birth is in the {third} third of the {half}"
        for component, lord in time.time_lords(chart, day).items():
            facts[component] = f"{the(lord)} rules the {_SPANS[component]}"
    return facts


def _of_others(chart: Chart, graha: Graha) -> dict[str, str]:
    name, cast = the(graha), sight.graded_aspects(chart, [chart.longitudes[graha]])
    benefics = natural_benefics(chart)
    aspects = [
        f"{the(other)} ({'+' if other in benefics else '-'}{virupas:.1f})"
        for other, (virupas,) in zip(SEVEN_GRAHAS, cast, strict=True)
        if virupas > 0
    ]
    fights = [
        f"{war.winner} beats {war.loser}" for war in wars(chart) if graha in (war.winner, war.loser)
    ]
    sevenths = chart.rulebook.strength.naisargika.sevenths[graha]
    return {
        "yuddha": joined(fights) or f"{name} is not at war",
        "cheshta": f"the cheshta kendra is {arc(motion.cheshta_kendras(chart)[graha])}",
        "naisargika": f"{name} has {number(sevenths)} of 7 parts",
        "drik": f"{name} is aspected by {joined(aspects) or 'none of the seven'}",
    }
