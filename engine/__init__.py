"""The public Python API of Horalens: the names in `__all__`. See docs/api.md.

Everything else in the package is internal. Each name is imported on first use, so that a
command pays only for the part of the engine that it runs.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from horalens.engine.birth.intake import make_birth
    from horalens.engine.birth.population import population
    from horalens.engine.core.birth import Birth
    from horalens.engine.core.errors import HoralensError
    from horalens.engine.core.events import LifeEvent
    from horalens.engine.core.trace import Withheld
    from horalens.engine.core.zodiac import Graha, Nakshatra, Sign
    from horalens.engine.matching.moon import MoonFacts
    from horalens.engine.readings.almanac import read_almanac
    from horalens.engine.readings.annual import read_year
    from horalens.engine.readings.answer import answer_question
    from horalens.engine.readings.bazi import read_bazi
    from horalens.engine.readings.bazi_json import bazi_json
    from horalens.engine.readings.chart import read_chart
    from horalens.engine.readings.chart_json.whole import chart_json
    from horalens.engine.readings.decision import decide
    from horalens.engine.readings.decision_json import decision_json
    from horalens.engine.readings.flips import find_flips
    from horalens.engine.readings.match import match
    from horalens.engine.readings.match_json import match_json
    from horalens.engine.readings.muhurta import read_muhurta
    from horalens.engine.readings.part import read_part
    from horalens.engine.readings.prashna import read_prashna
    from horalens.engine.readings.rectification import rectify
    from horalens.engine.review.audit import run_audit
    from horalens.engine.review.populations import Seeded
    from horalens.engine.review.reading import review_json
    from horalens.engine.review.review import run_review
    from horalens.engine.review.traces import open_birth
    from horalens.engine.rules.loading import load_rulebook
    from horalens.engine.rules.rulebook import Rulebook
    from horalens.engine.sensitivity.holds import how_long
    from horalens.engine.vedic.chart import Chart

_HOMES = {
    "Birth": "core.birth",
    "Chart": "vedic.chart",
    "Graha": "core.zodiac",
    "HoralensError": "core.errors",
    "LifeEvent": "core.events",
    "MoonFacts": "matching.moon",
    "Nakshatra": "core.zodiac",
    "Rulebook": "rules.rulebook",
    "Seeded": "review.populations",
    "Sign": "core.zodiac",
    "Withheld": "core.trace",
    "answer_question": "readings.answer",
    "bazi_json": "readings.bazi_json",
    "chart_json": "readings.chart_json.whole",
    "decide": "readings.decision",
    "decision_json": "readings.decision_json",
    "find_flips": "readings.flips",
    "how_long": "sensitivity.holds",
    "load_rulebook": "rules.loading",
    "make_birth": "birth.intake",
    "match": "readings.match",
    "match_json": "readings.match_json",
    "open_birth": "review.traces",
    "population": "birth.population",
    "read_almanac": "readings.almanac",
    "read_bazi": "readings.bazi",
    "read_chart": "readings.chart",
    "read_muhurta": "readings.muhurta",
    "read_part": "readings.part",
    "read_prashna": "readings.prashna",
    "rectify": "readings.rectification",
    "read_year": "readings.annual",
    "review_json": "review.reading",
    "run_audit": "review.audit",
    "run_review": "review.review",
}
__all__ = [
    "Birth", "Chart", "Graha", "HoralensError", "LifeEvent", "MoonFacts", "Nakshatra", "Rulebook",
    "Seeded", "Sign", "Withheld", "answer_question", "bazi_json", "chart_json", "decide",
    "decision_json", "find_flips", "how_long", "load_rulebook", "make_birth", "match", "match_json",
    "open_birth", "population", "read_almanac", "read_bazi", "read_chart", "read_muhurta",
    "read_part", "read_prashna", "read_year", "rectify", "review_json", "run_audit", "run_review",
]  # fmt: skip


def __getattr__(name: str) -> object:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)
