"""The router as the command line loads it."""

from functools import cache

from horalens.app.output import warn
from horalens.engine.ask.router import Router, load_router
from horalens.engine.rules.rulebook import Rulebook, taxonomy_of

_warn_once = cache(warn)


def _report_indexing(done: int, total: int) -> None:
    _warn_once(f"Indexing the questions, for the first use only: {done * 10 // total * 10}%.")


def ready_router(rulebook: Rulebook | None = None) -> Router:
    """Waits for the index, and says on standard error if the encoder is missing."""
    router = load_router(_report_indexing, taxonomy_of(rulebook) if rulebook else None)
    if router.notice:
        _warn_once(router.notice)
    return router
