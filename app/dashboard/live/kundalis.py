"""Kundalis to point at and to click."""

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path

from horalens.app.dashboard.kundali_style import kundali_style
from horalens.app.dashboard.language import current_language, tr
from horalens.app.dashboard.live.component import Component, numbered, this_run
from horalens.app.figures.kundali_scene import View
from horalens.app.figures.kundali_state import board, state

_kundalis = Component(Path(__file__).with_suffix(".js"))


def show_kundalis(
    views: Sequence[View],
    *,
    on_pick: Callable[[object], None] | None = None,
    picked: Mapping[str, object] | None = None,
) -> None:
    """Vargas of one chart. A graha that is pointed at in one is marked in the others.

    A pick is a `division`, with a `body` or a `house` unless it is the whole varga.
    """
    style, language = kundali_style(), current_language()
    if this_run().lantern is None:
        this_run().lantern = views[:1]
    data = {
        "board": board(style, language),
        "states": [state(view, style, language) for view in views],
        "picks": on_pick is not None,
        "picked": picked,
        "onward": tr("Go to its reading"),
        "key": {
            "head": tr("Point at a graha. Click a graha, a house or a title for its reading.")
            if on_pick
            else tr("Point at a graha."),
            "aspects": tr("The houses that it aspects"),
            "rules": tr("The houses that it rules"),
            "lord": tr("Its dispositor"),
            "beside": tr("Its place in the other varga"),
        },
    }
    _kundalis(
        numbered("kundalis-to-pick" if on_pick else "kundalis"), data, on_pick or (lambda _: None)
    )
