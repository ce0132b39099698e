"""Match one client against 1,000 through the command line, start-up included.

Target: under 2 s. A tenth of the clients have no birth time, and a tenth an uncertain one.
"""

import json
import os
import subprocess
import sys
import tempfile
from dataclasses import replace
from itertools import islice
from pathlib import Path

from benchmarks.client_search import children_seconds, clients
from horalens.app.store.store import FILE_NAME, Store

CLIENTS, TARGET_SECONDS = 1000, 2
SUBJECTS = {"An exact time": "Client 2", "An uncertain time": "Client 1", "No time": "Client 0"}


def main() -> int:
    command, worst = [sys.executable, "-m", "horalens.app", "match", "--json", "--b-tag=all"], 0.0
    with tempfile.TemporaryDirectory() as home:
        tagged = (replace(client, tags=("all",)) for client in islice(clients(), CLIENTS + 1))
        Store(Path(home, FILE_NAME)).add(tagged)
        for label, name in SUBJECTS.items():
            before = children_seconds()
            ran = subprocess.run(
                [*command, f"--a-client={name}"],
                env=os.environ | {"HORALENS_HOME": home},
                capture_output=True,
                check=True,
            )
            used, count = children_seconds() - before, len(json.loads(ran.stdout)["matches"])
            worst = max(worst, used)
            print(
                f"{label:18} against {count:,}: processor {used:.2f} s, "
                f"{used / TARGET_SECONDS:.0%} of the target"
            )
    return 0 if worst < TARGET_SECONDS else 1


if __name__ == "__main__":
    sys.exit(main())
