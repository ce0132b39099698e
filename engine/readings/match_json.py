"""A match as plain data. Nothing in it is a birth's date, time or place."""

from collections.abc import Hashable, Mapping, Sequence
from fractions import Fraction
from functools import lru_cache

from horalens.engine.core.plain import JsonObject, plain
from horalens.engine.core.trace import Withheld
from horalens.engine.core.zodiac import GRAHAS
from horalens.engine.matching.doshas import Dosha
from horalens.engine.matching.kootas import KootaRow
from horalens.engine.matching.mangal import MangalDosha
from horalens.engine.matching.match import ChartOrMoon
from horalens.engine.matching.porutham_words import porutham_step
from horalens.engine.matching.poruthams import FLAGGED, NAMES
from horalens.engine.matching.words import REFERENCES
from horalens.engine.readings import provisional
from horalens.engine.readings.match import MatchReading, Standing, threshold_result
from horalens.engine.readings.match_charts import heavier, malefic_totals, malefics_of
from horalens.engine.readings.pairings import Possible
from horalens.engine.sensitivity.holds import Hold
from horalens.engine.vedic.chart import Chart
from horalens.engine.vedic.vargas import varga


def match_json(reading: MatchReading, *, limits: bool = False) -> JsonObject:
    """The keys of `horalens match`. `limits` adds each birth's, which take a search."""
    ledger, junctions, ten = reading.ledger, reading.junctions, _poruthams(reading)
    doshas = ledger.doshas._asdict().items()
    result = {
        "answer": _answer(reading),
        "direction": ledger.direction.value,
        "a": dict(_fields(ledger.a)),
        "b": dict(_fields(ledger.b)),
        "kootas": [_row(reading, at) for at in range(len(ledger.kootas))],
        "total": plain(ledger.total),
        "max": ledger.max,
        "threshold": plain(ledger.threshold),
        "meets_traditional_threshold": ledger.meets_traditional_threshold,
        "doshas": {name: _fields(d) | _standing(reading.dosha(name)) for name, d in doshas},
        "sign_half_assumed": list(ledger.sign_half_assumed),
        "versions": ledger.versions._asdict(),
        "reverse_total": plain(reading.reverse_totals.values[0]),
        "total_range": _range(reading.totals.values),
        "warnings": plain(reading.warnings),
        "mangal": {key: _mangal(reading, key) for key in "ab"},
        **ten,
        "star_count": _settled(reading.poruthams.possible(lambda ten: ten.star_count)),
        "sign_count": _settled(reading.poruthams.possible(lambda ten: ten.sign_count)),
        "porutham_working": _porutham_working(reading, ten["poruthams"]),
        "malefics": {key: _malefics(each) for key, each in reading.subjects.items()}
        | {"higher": heavier(reading.a, reading.b)},
        "dasha_junctions": None if isinstance(junctions, Withheld) else plain(junctions.found),
        "navamshas": {key: _navamsha(each) for key, each in reading.subjects.items()},
    }
    if limits:
        kinds = {
            "total": reading.total_holds,
            "mangal": reading.mangal_holds,
            "poruthams": reading.porutham_holds,
            "malefics": reading.malefic_holds,
        }
        result["limits"] = {
            key: {kind: _hold(holds.get(key)) for kind, holds in kinds.items()} for key in "ab"
        }
    return result


def summary_json(reading: MatchReading) -> JsonObject:
    """The results of `match_json` under the same keys, without their working."""
    ledger = reading.ledger
    doshas, mangal = ledger.doshas._asdict(), reading.mangal_pairs.rows[0][0]._asdict()
    return {
        "answer": _answer(reading),
        "direction": ledger.direction.value,
        "a": dict(_fields(ledger.a)),
        "b": dict(_fields(ledger.b)),
        "kootas": [{"name": row.name, "points": plain(row.points)} for row in ledger.kootas],
        "total": plain(ledger.total),
        "max": ledger.max,
        "meets_traditional_threshold": ledger.meets_traditional_threshold,
        "reverse_total": plain(reading.reverse_totals.values[0]),
        "total_range": _range(reading.totals.values),
        "doshas": {name: _outcome(each, reading.dosha(name)) for name, each in doshas.items()},
        "mangal": {key: _outcome(each, reading.mangal(key)) for key, each in mangal.items()},
        **_poruthams(reading),
        "malefics": {key: _total(malefic_totals(each)) for key, each in reading.subjects.items()},
    }


def _outcome(dosha: Dosha | MangalDosha, standing: Standing) -> JsonObject:
    return {
        "present": plain(dosha.present),
        "cancelled": dosha.cancelled,
        "possible": list(standing.statuses),
        "depends_on": list(standing.depends_on),
    }


def _settled(result: Possible[object]) -> object:
    return None if result.depends_on else result.values[0]


def _poruthams(reading: MatchReading) -> JsonObject:
    stated, totals = reading.poruthams.rows[0][0], reading.porutham_totals
    return {
        "poruthams": dict(stated.agree)
        if reading.poruthams.is_settled
        else {name: _settled(reading.porutham(name)) for name in NAMES},
        "porutham_total": _settled(totals),
        "porutham_range": _range(totals.values),
        **{name: _outcome(stated.dosha(name), reading.dosha(name)) for name in FLAGGED},
    }


def _porutham_working(reading: MatchReading, agree: Mapping[str, object]) -> list[JsonObject]:
    """`agree` is None for each that is left open."""
    stated, rows = reading.poruthams.rows[0][0], []
    for name in NAMES:
        step = porutham_step(stated, name)
        rows.append(
            {
                "name": name,
                "agrees": stated.agree[name],
                "basis": step.fact,
                "rule": step.rule,
                "rule_id": step.rule_id,
                "source": str(step.source),
                "depends_on": [*reading.porutham(name).depends_on] if agree[name] is None else [],
            }
        )
    return rows


def _total(totals: Sequence[Fraction] | Withheld) -> JsonObject:
    if isinstance(totals, Withheld):
        return {"total": None, "range": None}
    return {"total": plain(totals[0]) if len(totals) == 1 else None, "range": _range(totals)}


def _malefics(subject: ChartOrMoon) -> JsonObject:
    if isinstance(own := malefics_of(subject), Withheld):
        return _total(own) | {"counts": []}
    counts = []
    for reference in REFERENCES:
        ways = own.counts(reference)
        if not isinstance(ways, Withheld):
            found = {str(graha): house for graha, house in ways[0].found}
            points = [*dict.fromkeys(way.points for way in ways)]
            counts.append({"reference": reference, "houses": found} | _total(points))
    return _total(malefic_totals(subject)) | {"counts": counts}


def _navamsha(subject: ChartOrMoon) -> JsonObject | None:
    if not isinstance(subject, Chart):
        return None
    lagna, signs = varga(subject, 9)
    return {
        "lagna": plain(lagna),
        "signs": {str(graha): str(signs[graha]) for graha in GRAHAS},
        "provisional": plain(provisional.in_doubt(subject, 9)),
    }


def _answer(reading: MatchReading) -> JsonObject:
    answers = []
    for totals, ledgers in (
        (reading.totals, reading.ledgers),
        (reading.reverse_totals, reading.reverse_ledgers),
    ):
        total = None if totals.depends_on else plain(totals.values[0])
        answers.append(
            {
                "total": total,
                "range": _range(totals.values),
                "threshold_result": threshold_result(ledgers),
                "depends_on": list(totals.depends_on),
            }
        )
    return answers[0] | {"reverse": answers[1]}


def _range(values: Sequence[Fraction | int]) -> list[float]:
    ends = (min(values), max(values)) if len(values) > 1 else (values[0], values[0])
    return [plain(end) for end in ends]


def _row(reading: MatchReading, at: int) -> JsonObject:
    row = _row_fields(reading.ledger.kootas[at])
    if reading.ledgers.is_settled:
        return row | {"points_range": [row["points"]] * 2, "depends_on": []}
    points = reading.points(at)
    return row | {"points_range": _range(points.values), "depends_on": list(points.depends_on)}


# A long batch meets the same few thousand rows, Moons and doshas again and again.
_row_fields = lru_cache(maxsize=4096)(KootaRow.plain_form)


@lru_cache(maxsize=2048)
def _fields(value: Hashable) -> JsonObject:
    fields: JsonObject = plain(value)
    return fields


def _standing(standing: Standing) -> JsonObject:
    return {
        "possible": list(standing.statuses),
        "possible_rule_ids": [dosha.rule_id for dosha in standing.cancellations],
        "depends_on": list(standing.depends_on),
    }


def _mangal(reading: MatchReading, key: str) -> JsonObject:
    dosha = _fields(getattr(reading.mangal_pairs.rows[0][0], key))
    counts = [
        count | {"possible_houses": plain(reading.mangal_houses(key, at).values)}
        for at, count in enumerate(dosha["counts"])
    ]
    lists = {"counts": counts, "undecided": [*dosha["undecided"]], "remarks": [*dosha["remarks"]]}
    return dosha | lists | _standing(reading.mangal(key))


def _hold(hold: Hold | None) -> JsonObject | None:
    """Without the moment of each change, which would give away the birth's."""
    if hold is None:
        return None
    result = hold.as_json()
    for side in filter(None, (result["earlier"], result["later"])):
        del side["at"]
    return result
