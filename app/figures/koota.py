"""Pictures of the koota ledger. They keep to one hue, since a total is not a verdict."""

from collections.abc import Sequence
from html import escape
from typing import Any

import plotly.graph_objects as go

from horalens.app.theme import ACCENT, MIXED, MUTED, faded
from horalens.engine.core.words import number
from horalens.engine.core.zodiac import SIGNS
from horalens.engine.matching.ledger import Ledger
from horalens.engine.matching.moon import MoonFacts

_MARGIN = {"l": 0, "r": 0, "t": 4, "b": 0}
_TRACK = faded(MUTED, 0.22)
_ROWS = {"autorange": "reversed", "fixedrange": True, "automargin": True, "showgrid": False}


def _over_tracks(tracks: go.Bar, bars: go.Bar, xaxis: dict[str, Any], height: int) -> go.Figure:
    layout = {
        "xaxis": xaxis | {"fixedrange": True},
        "yaxis": _ROWS | {"tickfont": {"size": 13}},
        "barmode": "overlay",
        "showlegend": False,
        "height": height,
        "margin": _MARGIN,
    }
    return go.Figure([tracks, bars], layout)


def koota_bars(ledger: Ledger) -> go.Figure:
    """Each koota's points, drawn over its maximum."""
    rows = ledger.kootas
    names = [row.title for row in rows]
    notes = {
        name: f"<br>dosha {dosha.status}"
        for name, dosha in ledger.doshas._asdict().items()
        if dosha.present
    }
    maxima = go.Bar(
        y=names,
        x=[float(row.max) for row in rows],
        orientation="h",
        marker_color=_TRACK,
        text=[
            f"{number(row.points)} of {number(row.max)}{notes.get(row.name, '')}" for row in rows
        ],
        textposition="outside",
        constraintext="none",
        cliponaxis=False,
        hovertext=[escape(row.basis, quote=False) for row in rows],
        hoverinfo="text",
    )
    xs = [float(row.points) for row in rows]
    points = go.Bar(y=names, x=xs, orientation="h", marker_color=ACCENT, hoverinfo="skip")
    reach = float(max(row.max for row in rows)) * (1.5 if notes else 1.18)
    return _over_tracks(maxima, points, {"visible": False, "range": [0, reach]}, 290)


def total_bars(ledgers: Sequence[Ledger]) -> go.Figure:
    """The total in each direction, against the threshold."""
    names = [ledger.direction.label for ledger in ledgers]
    maximum, threshold = ledgers[0].max, float(ledgers[0].threshold)
    across = {"y": names, "orientation": "h", "hoverinfo": "skip"}
    maxima = go.Bar(
        x=[maximum] * len(ledgers),
        marker_color=_TRACK,
        text=[number(ledger.total) for ledger in ledgers],
        textposition="outside",
        cliponaxis=False,
        **across,
    )
    colours = [ACCENT, faded(ACCENT, 0.55)]
    totals = go.Bar(x=[float(ledger.total) for ledger in ledgers], marker_color=colours, **across)
    xaxis = {
        "range": [0, maximum * 1.14],
        "tickvals": [0, threshold, maximum],
        "ticktext": ["0", f"threshold {number(threshold)}", str(maximum)],
        "automargin": True,
    }
    line = {"color": MIXED, "dash": "dot", "width": 2}
    return _over_tracks(maxima, totals, xaxis, 110).add_shape(
        type="line", x0=threshold, x1=threshold, y0=0, y1=1, yref="paper", line=line
    )


def pada_map(ledgers: Sequence[Ledger], partner: MoonFacts) -> go.Figure:
    """The totals against all 108 padas, a sign to a row, with the partner's pada outlined."""
    rows = [[ledger for ledger in ledgers if ledger.b.sign is sign] for sign in SIGNS]
    heat = go.Heatmap(
        y=[str(sign) for sign in SIGNS],
        z=[[float(ledger.total) for ledger in row] for row in rows],
        text=[[_cell(ledger) for ledger in row] for row in rows],
        texttemplate="%{text}",
        textfont={"size": 12, "color": "#1c2033"},
        hovertext=[[_parts(ledger) for ledger in row] for row in rows],
        hoverinfo="text",
        zmin=0,
        zmax=ledgers[0].max,
        colorscale=[[0, "#fafbfe"], [0.3, "#eceffa"], [1, "#8494e6"]],
        showscale=False,
        xgap=2,
        ygap=2,
    )
    x, y = [str(ledger.b) for ledger in rows[partner.sign]].index(str(partner)), int(partner.sign)
    box = {"type": "rect", "x0": x - 0.5, "x1": x + 0.5, "y0": y - 0.5, "y1": y + 0.5}
    layout = {
        "shapes": [box | {"line": {"color": MIXED, "width": 4}}],
        "xaxis": {"visible": False, "fixedrange": True},
        "yaxis": _ROWS,
        "height": 520,
        "margin": _MARGIN,
    }
    return go.Figure(heat, layout)


def _cell(ledger: Ledger) -> str:
    name = str(ledger.b).replace("Purva ", "P. ").replace("Uttara ", "U. ").replace("pada", "")
    total = number(ledger.total)
    marks = "".join(
        f" {dosha_name[0] if dosha.cancelled else dosha_name[0].upper()}"
        for dosha_name, dosha in ledger.doshas._asdict().items()
        if dosha.present
    )
    return f"{name}<br>{f'<b>{total}</b>' if ledger.meets_traditional_threshold else total}{marks}"


def _parts(ledger: Ledger) -> str:
    parts = (f"{row.title} {number(row.points)} of {number(row.max)}" for row in ledger.kootas)
    return "<br>".join([f"<b>{ledger.b}: {number(ledger.total)}</b>", *parts])
