#!/usr/bin/env python3
"""Set Horalens up in a virtual environment, then start it.

python3 start.py              the dashboard
python3 start.py test         the tests; further arguments go to pytest
python3 start.py decide ...   any other `horalens` command
"""

import hashlib
import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
STAMP = VENV / "installed.sha256"


def wanted_stamp() -> str:
    """Changes with the requirements, the Python version or the project's place on disk."""
    digest = hashlib.sha256(f"{ROOT} {sys.version_info[:2]}".encode())
    for name in ("requirements.txt", "pyproject.toml"):
        digest.update((ROOT / name).read_bytes())
    return digest.hexdigest()


def has_pip() -> bool:
    if not PYTHON.exists():
        return False
    return subprocess.run([PYTHON, "-m", "pip", "--version"], capture_output=True).returncode == 0


def set_up() -> None:
    stamp = wanted_stamp()
    if PYTHON.exists() and STAMP.exists() and STAMP.read_text() == stamp:
        return
    if not has_pip():
        print("Making the virtual environment in .venv ...", file=sys.stderr)
        try:
            venv.create(VENV, with_pip=True, clear=True, symlinks=os.name != "nt")
        except (OSError, subprocess.CalledProcessError) as error:
            sys.exit(f"That failed ({error}). On Debian or Ubuntu, install python3-venv.")
    print("Installing requirements.txt. The first time takes a few minutes ...", file=sys.stderr)
    install = [str(PYTHON), "-m", "pip", "install", "--disable-pip-version-check", "--quiet"]
    if subprocess.run([*install, "-r", "requirements.txt"], cwd=ROOT, stdout=2).returncode:
        sys.exit(
            "The installation failed; pip's message is above. It needs a network, and on "
            "Python 3.12 or newer a C compiler for pyswisseph."
        )
    # pip compiles what it installs, but not a project that it only links to.
    subprocess.run([PYTHON, "-m", "compileall", "-q", "app", "engine"], cwd=ROOT, stdout=2)
    STAMP.write_text(stamp)


def main(arguments: "list[str]") -> int:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit(f"Horalens needs Python 3.11 or newer, and this is {sys.version.split()[0]}.")
    set_up()
    if arguments[:1] == ["test"]:
        os.chdir(ROOT)
        command = [str(PYTHON), "-m", "pytest", "-n", "auto", "--maxprocesses", "4", *arguments[1:]]
    else:
        command = [str(PYTHON), "-m", "horalens.app", *arguments]
    if os.name != "nt":
        os.execv(command[0], command)
    return subprocess.call(command)


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
