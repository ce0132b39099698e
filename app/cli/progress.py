"""A bar on standard error for long work, if someone is watching."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from horalens.app.cli.output import current_language
from horalens.engine.core.messages import term


@contextmanager
def progress_bar() -> Iterator[Callable[[int, int], None] | None]:
    """Tell it how much is done, and of how much."""
    if not sys.stderr.isatty():
        yield None
        return
    from rich.console import Console
    from rich.progress import Progress

    with Progress(console=Console(stderr=True), transient=True) as bar:
        task = bar.add_task(current_language().say(term("progress", "Reading")), total=None)
        yield lambda done, total: bar.update(task, completed=done, total=total)
