"""The pages, in their groups."""

from pathlib import Path

import streamlit as st

import horalens.pages
from horalens.app.dashboard.language import say
from horalens.engine.core.messages import Message, term

FOLDER = Path(horalens.pages.__file__).resolve().parent
_FIRST = "decision"
# These are of use while the sidebar's birth is faulty.
_WITHOUT_A_BIRTH = ("clients", "record", "review", "prashna")

GROUPS: dict[str, dict[str, tuple[Message, str]]] = {
    term("menu", "Decide"): {
        "decision": (term("page", "Decision breakdown"), "rule"),
        "timeline": (term("page", "Timeline"), "timeline"),
        "paths": (term("page", "Two paths"), "call_split"),
        "record": (term("page", "Record"), "history_edu"),
    },
    term("menu", "Explore"): {
        "chart": (term("page", "Chart"), "grid_on"),
        "sensitivity": (term("page", "Birth-time sensitivity"), "timer"),
        "koota": (term("page", "Koota ledger"), "join_inner"),
        "bazi": (term("page", "BaZi"), "view_column"),
    },
    term("menu", "Consult"): {
        "ask": (term("page", "Question box"), "forum"),
        "annual": (term("page", "Year ahead"), "cake"),
        "prashna": (term("page", "Prashna"), "contact_support"),
        "almanac": (term("page", "Almanac"), "calendar_month"),
    },
    term("menu", "Manage"): {
        "clients": (term("page", "Clients"), "group"),
        "review": (term("page", "Rule review"), "difference"),
    },
}
PAGES = {name: look for pages in GROUPS.values() for name, look in pages.items()}


def page_path(name: str) -> Path:
    return FOLDER / f"{name}.py"


def needs_birth(page: st.Page) -> bool:
    return page.url_path not in _WITHOUT_A_BIRTH


def menu() -> dict[str, list[st.Page]]:
    """Streamlit serves the first page at / alone, so a hidden twin answers at its own name."""

    def page(name: str, title: Message, icon: str) -> st.Page:
        address = "home" if name == _FIRST else name
        return st.Page(
            page_path(name), title=say(title), icon=f":material/{icon}:", url_path=address
        )

    groups = {
        say(group): [page(name, *look) for name, look in pages.items()]
        for group, pages in GROUPS.items()
    }
    opening = next(iter(groups.values()))
    opening.append(
        st.Page(page_path(_FIRST), title=opening[0].title, url_path=_FIRST, visibility="hidden")
    )
    return groups
