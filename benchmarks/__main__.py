"""Run every benchmark, each in a process of its own: `python -m benchmarks [NAME ...]`.

A module whose name begins with an underscore serves the others, and is not run.
"""

import subprocess
import sys
from pathlib import Path

FOLDER = Path(__file__).parent

names = sys.argv[1:] or sorted(path.stem for path in FOLDER.glob("[!_]*.py"))
failed = []
for name in names:
    print(f"\n== {name} ==", flush=True)
    if subprocess.run([sys.executable, "-m", f"benchmarks.{name}"], cwd=FOLDER.parent).returncode:
        failed.append(name)
sys.exit(f"These did not finish: {', '.join(failed)}" if failed else 0)
