"""A rectification as plain data."""

from horalens.engine.core.events import LifeEvent
from horalens.engine.core.plain import JsonObject, plain
from horalens.engine.core.trace import Withheld
from horalens.engine.readings import rectification_words as words
from horalens.engine.readings.ranked_times import RankedTimes
from horalens.engine.sensitivity.placements import DASHA_LEVELS
from horalens.engine.sensitivity.rectification.fit import Candidate, Cell
from horalens.engine.vedic.provenance import provenance


def rectification_json(reading: RankedTimes) -> JsonObject:
    fit, sweep = reading.fit, reading.fit.sweep
    events = [_event(event) for event in fit.events]
    return provenance(sweep.birth, sweep.rulebook) | {
        "on": sweep.on.isoformat(),
        **_ends(reading, fit.first, fit.last),
        "says": words.summary(reading),
        "chance": reading.chance,
        "random_sets": len(reading.random_bests),
        "typical_score": reading.typical_score,
        "close": sorted(candidate.rank for candidate in reading.close),
        "without": [_event(event) | {"leader": best.rank} for event, best in reading.without],
        "ask_next": [
            plain(each)
            | {"favoured": each.favoured.rank, "against": each.against.rank}
            | {"says": words.question_says(reading, each)}
            for each in reading.questions
        ],
        "left_out": [
            _event(each.event) | {"code": each.code, "says": each.says} for each in reading.left_out
        ],
        "candidates": [_candidate(reading, each, events) for each in reading.candidates],
        "working": [
            _working(reading, each)
            for each in dict.fromkeys((*reading.leaders, *(reading.compared or ())))
        ],
        "comparison": reading.compared and _comparison(reading, *reading.compared),
    }


def _event(event: LifeEvent) -> JsonObject:
    return {"kind": event.kind, "date": event.iso_date}


def _ends(reading: RankedTimes, first: int, last: int) -> JsonObject:
    moment = reading.fit.sweep.moment
    return {"start": plain(moment(first)), "end": plain(moment(last + 1))}


def _candidate(reading: RankedTimes, candidate: Candidate, events: list[JsonObject]) -> JsonObject:
    cells = reading.fit.cells(candidate)
    return _ends(reading, candidate.first, candidate.last) | {
        "score": candidate.score,
        "rank": candidate.rank,
        "lagna": cells[0].ties.setting.lagna.id,
        **reading.outcomes(candidate),
        "events": [event | _cell(cell) for event, cell in zip(events, cells, strict=True)],
    }


def _cell(cell: Cell) -> JsonObject:
    lords = {level: lord.id for level, lord in zip(DASHA_LEVELS, cell.lords, strict=False)}
    varga = {"varga": cell.ties.rule.varga, "varga_lagna": cell.ties.setting.varga_lagna.id}
    return {**lords, **varga, "points": cell.points}


def _working(reading: RankedTimes, candidate: Candidate) -> JsonObject:
    second = reading.second_for(candidate)
    checks = (each.check for each in reading.checks_within(candidate))
    return {
        "rank": candidate.rank,
        "time": plain(reading.fit.sweep.moment(second)),
        "uncertainty_minutes": reading.uncertainty_at(second),
        "events": [
            _event(cell.event) | {"steps": plain(reading.steps(cell))}
            for cell in reading.fit.cells(candidate)
        ],
        "checks": [plain(check.step) for check in checks if not isinstance(check, Withheld)],
    }


def _comparison(reading: RankedTimes, one: Candidate, other: Candidate) -> JsonObject:
    return {
        "ranks": [one.rank, other.rank],
        "events": [
            _event(each.event) | {"points": list(each.points), "only": plain(each.only)}
            for each in reading.differences(one, other)
        ],
    }
