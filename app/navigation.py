"""The pages, in their groups."""

from pathlib import Path

import horalens.pages

FOLDER = Path(horalens.pages.__file__).resolve().parent

GROUPS = {
    "Decide": {
        "decision": ("Decision breakdown", "rule"),
        "timeline": ("Timeline", "timeline"),
        "paths": ("Two paths", "call_split"),
        "record": ("Record", "history_edu"),
    },
    "Explore": {
        "chart": ("Chart", "grid_on"),
        "sensitivity": ("Birth-time sensitivity", "timer"),
        "koota": ("Koota ledger", "join_inner"),
        "bazi": ("BaZi", "view_column"),
    },
    "Ask": {"ask": ("Question box", "forum")},
    "Manage": {
        "clients": ("Clients", "group"),
        "review": ("Rule review", "difference"),
    },
}


def page_path(name: str) -> Path:
    return FOLDER / f"{name}.py"
