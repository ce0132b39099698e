"""A decision as the JSON that `horalens decide` prints."""

from dataclasses import replace

from horalens.engine.canon.yogas import dosha_load, dosha_steps
from horalens.engine.core.plain import JsonObject, plain
from horalens.engine.core.trace import Withheld
from horalens.engine.decision.figures import Figure
from horalens.engine.decision.reading import Decision
from horalens.engine.decision.score import Score, band
from horalens.engine.decision.signals import ALIGNMENT
from horalens.engine.decision.standing import WITHHELD, Standing
from horalens.engine.decision.strength import strength_steps, tier
from horalens.engine.decision.what_if import Alternative
from horalens.engine.readings.dasha_dates import dasha_range
from horalens.engine.readings.decision import DecisionReading
from horalens.engine.readings.paths import PathsReading
from horalens.engine.vedic.provenance import provenance

_OF_ANY_DATE = (
    "area",
    "framing",
    "sentence",
    "utc_offset_seconds",
    "birth",
    "rulebook",
    "support",
    "distress",
)


def decision_json(decision: DecisionReading) -> JsonObject:
    """All of a reading, its birth-time limits included."""
    if decision.unborn:
        return _before_birth(decision, decision.unborn)
    verdict, *score = decision.holds
    return _stated(decision) | {
        "holds": verdict.as_json(),
        "score_holds": score[0].as_json() if score else None,
    }


def _stated(reading: DecisionReading) -> JsonObject:
    decision, standing = reading.decision, reading.decision.standing
    chart, rulebook = standing.chart, standing.chart.rulebook
    score = standing.score if isinstance(standing.score, Score) else None
    return {
        "area": standing.area,
        "on": plain(decision.on),
        "verdict": decision.verdict,
        "score": score and score.total,
        "band": score and band(score.total, rulebook),
        "withheld": standing.score.reason if isinstance(standing.score, Withheld) else None,
        **_terms(standing, score),
        "trace": plain(decision.steps),
        "areas": _areas(decision),
        "timing_alignment": decision.alignment.value,
        "timing": plain(decision.alignment) | {"provisional": ALIGNMENT in reading.provisional},
        "personal_year": plain(decision.personal_year),
        "framing": plain(decision.framing),
        "risk_map": {
            risk.name: plain(risk) | {"provisional": risk.name in reading.provisional}
            for risk in decision.risks
        },
        "go_ahead": plain(decision.go_ahead),
        "risk": _figure(decision.risk),
        "doshas": {"load": plain(dosha_load(chart)), "steps": plain(dosha_steps(chart))},
        "impact": _figure(decision.impact),
        "system_confidence": _figure(decision.confidence),
        "sentence": plain(decision.sentence),
        "conflict": plain(decision.conflict),
        "does_not_mean": decision.does_not_mean,
        "what_if": _what_if(reading),
        "two_paths": _paths(reading.paths),
        "options": plain(reading.options),
        "support": reading.support,
        "distress": reading.screened.distress,
        "utc_offset_seconds": chart.birth.utc_offset_seconds,
        **provenance(chart.birth, rulebook),
    }


def _before_birth(reading: DecisionReading, unborn: Withheld) -> JsonObject:
    """The same keys for a date on which no period is running yet. All that is read is null."""
    full = _stated(replace(reading, wait_until=None))
    return {
        **dict.fromkeys((*full, "holds", "score_holds")),
        **{key: full[key] for key in _OF_ANY_DATE},
        "on": plain(reading.on),
        "verdict": WITHHELD,
        "withheld": unborn.reason,
        "mahadasha": dict.fromkeys(full["mahadasha"]),
        "antardasha": dict.fromkeys(full["antardasha"]),
        "house": dict.fromkeys(full["house"]) | {"number": full["house"]["number"]},
        "does_not_mean": reading.does_not_mean,
    }


def _terms(standing: Standing, score: Score | None) -> JsonObject:
    chart = standing.chart
    periods = {
        name: {
            "lord": str(period.lord),
            "grade": score and lord.grade,
            "dignity": plain(lord.dignity),
            "house": lord.house,
            "start": plain(standing.local(period.start_jd)),
            "end": plain(standing.local(period.end_jd)),
            "end_range": plain(dasha_range(chart, period.end_jd)),
        }
        for name, period, lord in (
            ("mahadasha", standing.mahadasha, standing.major),
            ("antardasha", standing.antardasha, standing.minor),
        )
    }
    periods["mahadasha"]["points"] = score and score.period_points
    return periods | {
        "house": {
            "number": chart.rulebook.decision.areas[standing.area].house,
            "ruler": score and str(score.ruler.graha),
            "share": score and float(score.ruler.share),
            "tier": score and tier(score.ruler.share, chart.rulebook),
            "points": score and score.ruler_points,
            "steps": score and plain(strength_steps(chart, score.ruler)),
        }
    }


def _areas(decision: Decision) -> JsonObject | None:
    if isinstance(decision.areas, Withheld):
        return None
    return {
        area: {
            "verdict": score.verdict,
            "score": score.total,
            "house": score.house,
            "ruler": str(score.ruler.graha),
            "share": float(score.ruler.share),
        }
        for area, score in decision.areas.items()
    }


def _figure(figure: Figure | Withheld) -> JsonObject | None:
    if isinstance(figure, Withheld):
        return None
    return {**plain(figure), "provisional": figure.provisional}


def _what_if(reading: DecisionReading) -> JsonObject:
    simulation, found = reading.decision.what_if, reading.time_to_begin
    return {
        "signal_range": plain(simulation.signal_range),
        "handovers": [_alternative(item) for item in simulation.alternatives],
        **{
            kind: [_alternative(item) for item in items]
            for kind, items in simulation.listed.items()
        },
        "window": None
        if isinstance(found, Withheld)
        else {
            "rule_set": found.window.rule_set,
            "place": reading.where and reading.where.place,
            "start": plain(found.start),
            "end": plain(found.end),
            "score": plain(found.window.score),
            "steps": plain(found.window.steps),
        },
        "no_window": found.reason if isinstance(found, Withheld) else None,
        "steps": plain(simulation.steps),
    }


def _alternative(item: Alternative) -> JsonObject:
    standing = item.point.standing
    return {
        "at": plain(standing.moment),
        "at_range": plain(dasha_range(standing.chart, standing.jd)),
        "mahadasha": str(standing.mahadasha.lord),
        "antardasha": str(standing.antardasha.lord),
        "score": item.point.score,
        "risk": item.point.risk.value,
        "score_change": item.score_change,
        "risk_change": item.risk_change,
        "kind": item.kind,
    }


def _paths(reading: PathsReading) -> JsonObject:
    paths = reading.paths
    return {
        "now": plain(paths.now.moment),
        "later": plain(paths.later.moment),
        "basis": paths.basis,
        "at_handover": reading.at_handover,
        "axes": {
            axis.name: {
                "now": None if axis.winner == "withheld" else _figure(axis.now),
                "later": None if axis.winner == "withheld" else _figure(axis.later),
                "winner": axis.winner,
            }
            for axis in paths.axes
        },
        "call": paths.call,
        "provisional": reading.provisional,
        "says": paths.says,
        "step": plain(paths.step),
    }
