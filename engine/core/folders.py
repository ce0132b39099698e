"""Where Horalens keeps things on this computer."""

import os
from pathlib import Path

import platformdirs


def data_folder() -> Path:
    """What the user has saved. `HORALENS_HOME` moves it."""
    return Path(os.environ.get("HORALENS_HOME") or platformdirs.user_data_dir("horalens", False))


def cache_folder() -> Path:
    """What can be rebuilt at any time. `HORALENS_CACHE` moves it."""
    return Path(os.environ.get("HORALENS_CACHE") or platformdirs.user_cache_dir("horalens", False))
