"""Search 10,000 clients by a condition through the command line, start-up included.

Target: under 5 s. A tenth of the clients have no birth time, and a tenth an uncertain one.
"""

import json
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from horalens.app.store.store import FILE_NAME, Store
from horalens.engine.birth.population import population
from horalens.engine.clients.client import Client

CLIENTS, TARGET_SECONDS = 10_000, 5
CONDITIONS = (
    "Saturn in 7 and dasha is Venus",
    "lord(7) in (6, 8, 12) and D9(Venus) is (exalted, own)",
    "transit(Saturn) in (12, 1, 2) from Moon",
    "Jupiter is strong",
    "Sun in (odd, even)",
)


def clients() -> Iterator[Client]:
    for number, birth in enumerate(population(CLIENTS, seed=19)):
        doubt = {0: {"time": None}, 1: {"uncertainty_minutes": 15}}.get(number % 10, {})
        yield Client(f"Client {number}", replace(birth, **doubt))


def children_seconds() -> float:
    return sum(os.times()[2:4])


def main() -> None:
    command = [sys.executable, "-m", "horalens.app", "clients", "list", "--json", "--on=2026-10-05"]
    with tempfile.TemporaryDirectory() as home:
        Store(Path(home, FILE_NAME)).add(clients())
        for condition in (None, *CONDITIONS):
            start, used = time.perf_counter(), children_seconds()
            ran = subprocess.run(
                [*command, f"--when={condition}"] if condition else command,
                env=os.environ | {"HORALENS_HOME": home},
                capture_output=True,
                check=True,
            )
            wall, used = time.perf_counter() - start, children_seconds() - used
            found = len(json.loads(ran.stdout)["clients"])
            print(
                f"{condition or 'No condition':56} {found:6,} found in {wall:.1f} s; "
                f"processor {used:.1f} s, {used / TARGET_SECONDS:.0%} of the target"
            )


if __name__ == "__main__":
    main()
