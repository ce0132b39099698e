"""Streamlit components made of the shared scripts and one of their own."""

import json
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from pathlib import Path

import streamlit as st

from horalens.app.figures.kundali_scene import View

_FOLDER = Path(__file__).parent
_SHARED = ("dom.js", "kundali.js", "slider.js")
_RUN = "live.run"


class Component:
    """`script` defines `function mount({ root, data, send })`, which is called for new data.

    A style sheet of the same name goes with it, if there is one.
    """

    def __init__(self, script: Path) -> None:
        sheets = (path for path in [script.with_suffix(".css")] if path.exists())
        self._mount = st.components.v2.component(
            f"horalens_{script.stem}",
            js="\n".join(
                path.read_text("utf-8") for path in (*map(_FOLDER.joinpath, _SHARED), script)
            ),
            css="\n".join(path.read_text("utf-8") for path in sheets) or None,
            isolate_styles=False,
        )

    def __call__(
        self, key: str, data: object, on_send: Callable[[object], None] = lambda _: None
    ) -> None:
        """`on_send` is a callback for what the script sends, which is untrusted."""
        # As text, because Streamlit would load pandas to see whether a nested value is a table.
        text = json.dumps(data, ensure_ascii=False, separators=(",", ":"))
        self._mount(
            key=key,
            data={"json": text},
            on_sent_change=lambda: on_send(st.session_state[key].get("sent")),
        )


@dataclass
class Run:
    """What one run of a page has drawn. `lantern` has the kundalis that its claims are about."""

    counts: Counter[str] = field(default_factory=Counter)
    lantern: Sequence[View] | None = None


def start_run() -> None:
    """Begin a run of the page, with the styles of the shared scripts."""
    st.html(_FOLDER / "shared.css")
    st.session_state[_RUN] = Run()


def this_run() -> Run:
    run: Run = st.session_state.setdefault(_RUN, Run())
    return run


def numbered(name: str) -> str:
    """A key for one of several alike on a page. It is the same in the next run."""
    counts = this_run().counts
    counts[name] += 1
    return f"{name}-{counts[name]}"
