"""A study as plain data."""

from collections.abc import Collection

from horalens.engine.core.plain import JsonObject, plain
from horalens.engine.sensitivity.study import Study
from horalens.engine.sensitivity.topic import Flip
from horalens.engine.vedic.provenance import provenance


def study_json(study: Study, facts: Collection[str]) -> JsonObject:
    sweep, steady = study.sweep, study.steady
    return provenance(sweep.birth, sweep.rulebook) | {
        "on": sweep.on.isoformat(),
        "start": plain(sweep.moment(study.first)),
        "end": plain(sweep.moment(study.last)),
        "flips": [_flip_json(flip) for flip in study.flips if flip.fact in facts],
        "steady": {fact: plain(value) for fact, value in steady.items() if fact in facts},
        "shares": {
            fact: [
                {"value": plain(value), "share": float(share)}
                for value, share in study.shares(fact).items()
            ]
            for fact in study.topics
            if fact in facts and fact not in steady
        },
    }


def _flip_json(flip: Flip) -> JsonObject:
    return {
        "at": plain(flip.at),
        "fact": flip.fact,
        "before": plain(flip.before),
        "after": plain(flip.after),
        "seconds_from_birth": flip.second if flip.topic.sweep.birth.has_time else None,
        "because": flip.because,
        "cause": [
            {"says": link.says, "rule_id": link.rule_id, "source": plain(link.source)}
            for link in flip.cause
        ],
    }
