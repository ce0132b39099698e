"""What BaZi shows of a chart without scoring it, as JSON."""

from horalens.engine.bazi.chart import BaziChart
from horalens.engine.bazi.interactions import (
    Interaction,
    Kind,
    natal_interactions,
    tai_sui,
    visiting_interactions,
    visitors_in,
)
from horalens.engine.bazi.particulars import (
    life_stage,
    ming_gong,
    na_yin,
    particular_steps,
    tai_yuan,
    void_branches,
)
from horalens.engine.bazi.spans import Span
from horalens.engine.bazi.stars import symbolic_stars
from horalens.engine.birth.input.lunar import lunar_date_of
from horalens.engine.core.plain import JsonObject, plain
from horalens.engine.core.trace import Withheld

_PAIRS: dict[str, Kind] = {
    "stem_combinations": "stem_combination",
    "six_combinations": "six_combination",
    "clashes": "clash",
    "harms": "harm",
    "punishment_pairs": "punishment",
    "self_punishments": "self_punishment",
}


def extras_json(chart: BaziChart, span: Span | Withheld) -> JsonObject:
    pillars, natal, stars = chart.pillars, natal_interactions(chart), symbolic_stars(chart).values()
    unknown, known = dict.fromkeys(pillars._fields), pillars.known().items()
    year = span if isinstance(span, Span) else None
    return {
        "lunar_date": lunar_date_of(chart.birth.date),
        "na_yin": unknown | {name: na_yin(chart, p).name.template for name, p in known},
        "life_stages": unknown | {name: life_stage(chart, p.branch).id for name, p in known},
        "void_branches": {
            "from_day": void_branches(pillars.day),
            "from_year": void_branches(pillars.year),
        },
        "tai_yuan": tai_yuan(chart),
        "ming_gong": ming_gong(chart),
        "ming_gong_mid_term": ming_gong(chart, by_middle_term=True),
        "interactions": _by_kind(chart, natal),
        "natal_interactions": [*map(_interaction, natal)],
        "visiting_interactions": year
        and [*map(_interaction, visiting_interactions(chart, visitors_in(year)))],
        "tai_sui": year and tai_sui(chart, year.annual.branch),
        "shen_sha": {
            sought[0].star.id.rpartition(".")[2]: {f"from_{s.key}": s.places for s in sought}
            for sought in stars
        },
        "extra_steps": [
            *particular_steps(chart).values(),
            *(each.step for sought in stars for each in sought if each.places),
        ],
    }


def _by_kind(chart: BaziChart, found: list[Interaction]) -> JsonObject:
    groups = chart.rulebook.bazi_extras.interactions.punishments.groups
    complete = [set(each.members) for each in found if each.kind == "full_punishment"]
    trines = (each.element for each in found if each.kind == "three_combination")
    return {
        **{key: [i.places for i in found if i.kind == kind] for key, kind in _PAIRS.items()},
        "full_punishments": ["-".join(map(str, g)) for g in groups if set(g) in complete],
        "three_combinations": [str(element).lower() for element in trines],
    }


def _interaction(found: Interaction) -> JsonObject:
    what = {"kind": found.kind, "pillars": found.places, "members": found.members}
    step: JsonObject = plain(found.step)
    return what | {"element": found.element} | step
