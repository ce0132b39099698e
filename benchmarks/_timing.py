"""The clocks that the benchmarks share."""

import time
from collections.abc import Callable
from typing import Any, TypeVar

_Result = TypeVar("_Result")


def timed(work: Callable[..., _Result], *arguments: Any) -> tuple[float, _Result]:
    """Processor seconds, which other programs on the machine disturb least, and the result."""
    start = time.process_time()
    result = work(*arguments)
    return time.process_time() - start, result


def seconds(work: Callable[..., object], *arguments: Any) -> float:
    return timed(work, *arguments)[0]


def elapsed(work: Callable[..., object], *arguments: Any) -> float:
    """Seconds by the wall clock, for work that waits or uses several threads."""
    start = time.perf_counter()
    work(*arguments)
    return time.perf_counter() - start
