"""A BaZi reading as the JSON that `horalens bazi` prints."""

from horalens.engine.bazi.chart import BaziChart
from horalens.engine.bazi.luck import Luck
from horalens.engine.bazi.pillars import day_clock
from horalens.engine.bazi.schools import Gods, School
from horalens.engine.bazi.spans import Span, month_spans, year_bounds
from horalens.engine.bazi.terms import Rating
from horalens.engine.bazi.timing import Timing, rate_pillar, rate_span
from horalens.engine.bazi.working import chart_steps
from horalens.engine.core.ganzhi import ELEMENTS, Pillar
from horalens.engine.core.plain import JsonObject, plain
from horalens.engine.core.trace import Withheld
from horalens.engine.readings.bazi import NOTICE, BaziReading
from horalens.engine.readings.bazi_extras_json import extras_json
from horalens.engine.vedic.provenance import provenance

_OF_THE_HOUR = (
    "pillars.hour", "na_yin.hour", "life_stages.hour", "ming_gong", "ming_gong_mid_term",
)  # fmt: skip


def bazi_json(reading: BaziReading) -> JsonObject:
    """Each null has its reason in `withheld`, under the path of its key."""
    chart, span = reading.chart, reading.span
    report = {
        **_natal(chart),
        **extras_json(chart, span),
        "luck": _luck(reading, chart.luck) if isinstance(chart.luck, Luck) else None,
        "on": reading.on,
        "lead": reading.lead,
        "schools": {school: _gods(chart, gods) for school, gods in reading.gods.items()},
        "annual": _annual(reading, span) if isinstance(span, Span) else None,
        "timing": {school: _timing(reading, school) for school in reading.timing},
        "disagreements": reading.disagreements,
        "months": _months(reading, span) if isinstance(span, Span) else None,
        "low_confidence": reading.doubts,
        "withheld": _withheld(reading),
        "provisional": {
            path: [{"value": value, "share": float(share)} for value, share in shares.items()]
            for path, shares in reading.provisional.items()
        },
        "notice": NOTICE,
    }
    result: JsonObject = plain(report)
    holds = {"holds": reading.hold(reading.lead).as_json()}
    return result | holds | provenance(chart.birth, chart.rulebook)


def _withheld(reading: BaziReading) -> dict[str, str]:
    values = {
        **dict.fromkeys(_OF_THE_HOUR, reading.chart.pillars.hour),
        **dict.fromkeys(("visiting_interactions", "tai_sui"), reading.span),
        "luck": reading.chart.luck,
        "annual": reading.span,
        "months": reading.span,
        **{f"schools.{school}": gods for school, gods in reading.gods.items()},
        **{f"timing.{school}": timing for school, timing in reading.timing.items()},
    }
    return {key: value.reason for key, value in values.items() if isinstance(value, Withheld)}


def _natal(chart: BaziChart) -> JsonObject:
    birth, profile, master = chart.birth, chart.rulebook.profile, chart.day_master
    return {
        "pillars": chart.pillars,
        "details": {name: _details(chart, p) for name, p in chart.pillars.known().items()},
        "day_boundary": profile.bazi_day_boundary,
        "true_solar": profile.bazi_true_solar,
        "day_clock": plain(day_clock(birth, profile)) if birth.has_time else None,
        "day_master": {"stem": master, "element": master.element, "polarity": master.polarity},
        "balance": {
            element: {"points": points, "share": chart.share(element)}
            for element, points in chart.balance.items()
        },
        "strength": chart.strength,
        "pattern": chart.pattern,
        "steps": chart_steps(chart),
    }


def _details(chart: BaziChart, pillar: Pillar) -> JsonObject:
    stem, *hidden = (
        {
            "stem": stem,
            "element": stem.element,
            "god": chart.god(stem),
            "god_characters": chart.god(stem).characters,
        }
        for stem in (pillar.stem, *chart.tables.hidden[pillar.branch])
    )
    return {"characters": pillar.characters, **stem, "branch": pillar.branch, "hidden": hidden}


def _luck(reading: BaziReading, luck: Luck) -> JsonObject:
    return {
        "direction": luck.direction,
        "start_date": luck.start.date(),
        "start_range": reading.luck_start_range,
        "pillars": luck.pillars,
        "start_age": luck.start_age,
        "term_gap_seconds": luck.gap_seconds,
        "periods": luck.periods,
        "steps": luck.steps,
    }


def _gods(chart: BaziChart, gods: Gods | Withheld) -> JsonObject | None:
    if isinstance(gods, Withheld):
        return None
    return {
        "useful": gods.useful,
        "taboo": gods.taboo,
        "relations": dict(zip(ELEMENTS, gods.relations, strict=True)),
        "steps": gods.steps(chart.rules.relations),
    }


def _brief(rating: Rating) -> JsonObject:
    return {
        "score": rating.score,
        "tier": rating.tier,
        "label": rating.name,
        "shift": rating.shift,
    }


def _traced(rating: Rating) -> JsonObject:
    return {**_brief(rating), "steps": rating.steps}


def _alone(reading: BaziReading, pillar: Pillar) -> JsonObject:
    """A pillar's own score under each school, which needs no luck pillar."""
    return {
        school: _brief(rate_pillar(reading.chart, gods, pillar)) if isinstance(gods, Gods) else None
        for school, gods in reading.gods.items()
    }


def _annual(reading: BaziReading, span: Span) -> JsonObject:
    start, end = year_bounds(reading.chart, span.year)
    alone = _alone(reading, span.annual)
    return {"year": span.year, "pillar": span.annual, "start": start, "end": end, "alone": alone}


def _timing(reading: BaziReading, school: School) -> JsonObject | None:
    timing = reading.timing[school]
    if isinstance(timing, Withheld):
        return None
    return {
        **_traced(timing.overall),
        "domains": {domain: _traced(rating) for domain, rating in timing.domains.items()},
        "luck_pillar": timing.span.luck,
        "start": timing.span.start,
        "end": timing.span.end,
        "parts": {name: _traced(rating) for name, rating in timing.parts.items()},
        "flags": [{"kind": flag.kind, **plain(flag.term.step)} for flag in timing.flags],
        "low_confidence": reading.low_confidence(school),
    }


def _months(reading: BaziReading, year: Span) -> list[JsonObject]:
    """The months of the year, rated under the leading school."""
    gods, months = reading.gods[reading.lead], []
    for span in month_spans(reading.chart, year.year):
        timing = rate_span(reading.chart, gods, span) if isinstance(gods, Gods) else gods
        rated: JsonObject = dict.fromkeys(("score", "tier", "label", "shift", "domains"))
        if isinstance(timing, Timing):
            domains = {domain: _brief(rating) for domain, rating in timing.domains.items()}
            rated = {**_brief(timing.overall), "domains": domains}
        when = {"pillar": span.month, "term": span.term, "start": span.start, "end": span.end}
        months.append(when | rated)
    return months
