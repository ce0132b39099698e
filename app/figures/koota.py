"""Pictures of the koota ledger. They keep to one hue, since a total is not a verdict."""

from collections.abc import Sequence

import plotly.graph_objects as go

from horalens.app.theme import ACCENT, MIXED, MUTED, faded
from horalens.engine.core.words import number
from horalens.engine.core.zodiac import SIGNS
from horalens.engine.matching.ledger import Ledger
from horalens.engine.matching.moon import MoonFacts

_MARGIN = {"l": 0, "r": 0, "t": 4, "b": 0}
_TRACK = faded(MUTED, 0.22)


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
        marker_color=_TRACK,
        text=[
            f"{number(row.points)} of {number(row.max)}{notes.get(row.name, '')}" for row in rows
        ],
        textposition="outside",
        constraintext="none",
        cliponaxis=False,
        hovertext=[row.basis for row in rows],
        hoverinfo="text",
    )
    points = go.Bar(
        y=names, x=[float(r.points) for r in rows], marker_color=ACCENT, hoverinfo="skip"
    )
    figure = go.Figure([maxima, points]).update_traces(orientation="h")
    widest = float(max(row.max for row in rows))
    figure.update_xaxes(
        visible=False, range=[0, widest * (1.5 if notes else 1.18)], fixedrange=True
    )
    figure.update_yaxes(autorange="reversed", fixedrange=True, automargin=True, tickfont_size=13)
    return figure.update_layout(barmode="overlay", showlegend=False, height=290, margin=_MARGIN)


def total_bars(ledgers: Sequence[Ledger]) -> go.Figure:
    """The total in each direction, against the threshold."""
    names = [ledger.direction.label for ledger in ledgers]
    maximum, threshold = ledgers[0].max, float(ledgers[0].threshold)
    maxima = go.Bar(
        y=names,
        x=[maximum] * len(ledgers),
        marker_color=_TRACK,
        text=[number(ledger.total) for ledger in ledgers],
        textposition="outside",
        cliponaxis=False,
    )
    totals = go.Bar(
        y=names,
        x=[float(ledger.total) for ledger in ledgers],
        marker_color=[ACCENT, faded(ACCENT, 0.55)],
    )
    figure = go.Figure([maxima, totals]).update_traces(orientation="h", hoverinfo="skip")
    figure.add_vline(threshold, line={"color": MIXED, "dash": "dot", "width": 2})
    figure.update_xaxes(
        range=[0, maximum * 1.14],
        tickvals=[0, threshold, maximum],
        ticktext=["0", f"threshold {number(threshold)}", str(maximum)],
        fixedrange=True,
        automargin=True,
    )
    figure.update_yaxes(autorange="reversed", fixedrange=True, automargin=True, tickfont_size=13)
    return figure.update_layout(barmode="overlay", showlegend=False, height=110, margin=_MARGIN)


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
    figure = go.Figure(heat)
    x, y = [str(ledger.b) for ledger in rows[partner.sign]].index(str(partner)), int(partner.sign)
    figure.add_shape(
        type="rect",
        x0=x - 0.5,
        x1=x + 0.5,
        y0=y - 0.5,
        y1=y + 0.5,
        line={"color": MIXED, "width": 4},
    )
    figure.update_xaxes(visible=False, fixedrange=True)
    figure.update_yaxes(autorange="reversed", showgrid=False, fixedrange=True, automargin=True)
    return figure.update_layout(height=520, margin=_MARGIN)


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
