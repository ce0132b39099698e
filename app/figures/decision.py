"""Pictures of a decision: the two terms, the timeline and the two paths."""

import datetime as dt
from collections.abc import Callable, Sequence
from itertools import pairwise

import plotly.graph_objects as go

from horalens.app.theme import ACCENT, BAD, GOOD, GRAHA_COLOURS, MIXED, MUTED, SERIES, faded
from horalens.engine.core.words import long_date
from horalens.engine.decision.paths import TwoPaths
from horalens.engine.decision.score import Score, band_floors
from horalens.engine.decision.timeline import Point
from horalens.engine.rules.rulebook import Rulebook
from horalens.engine.vedic.sade_sati import SadeSatiPhase

_SECOND = SERIES[4]
_LEGEND = {"orientation": "h", "x": 0, "y": 1, "yanchor": "bottom", "traceorder": "normal"}
_MARGIN = {"l": 0, "r": 10, "t": 30, "b": 0}
_BAND_COLOURS = {"weak": BAD, "neutral": MIXED, "strong": GOOD, "peak": ACCENT}

_Span = tuple[str, str, float, float]
"""A ribbon's label, colour, start and end."""


def two_terms(scores: Sequence[Score], chosen: str, rulebook: Rulebook) -> go.Figure:
    """Each area as the period's points and then the ruler's, against the verdict's thresholds."""
    names = [f"<b>{s.area.title()}</b>" if s.area == chosen else s.area.title() for s in scores]
    bar = {
        "y": names,
        "orientation": "h",
        "marker_opacity": [1 if score.area == chosen else 0.55 for score in scores],
        "textposition": "inside",
        "insidetextanchor": "middle",
        "textangle": 0,
        "textfont_color": "white",
        "hoverinfo": "name+text",
    }
    terms = (
        ("Mahadasha", ACCENT, [(s.lord.graha, s.period_points) for s in scores]),
        ("House ruler", "#2c87a6", [(s.ruler.graha, s.ruler_points) for s in scores]),
    )
    bars = [
        go.Bar(
            name=name,
            x=[p for _, p in row],
            text=[f"{g} {p}" for g, p in row],
            marker_color=colour,
            **bar,
        )
        for name, colour, row in terms
    ]
    rule = rulebook.decision.verdict
    zones = {
        "NO": (0, rule.wait_from, BAD),
        "WAIT": (rule.wait_from, rule.yes_from, MIXED),
        "YES": (rule.yes_from, 100, GOOD),
    }
    totals = [
        _label(f"<b>{score.total}</b>", x=score.total, y=name, xanchor="left", xshift=3)
        for name, score in zip(names, scores, strict=True)
    ]
    return go.Figure(
        bars,
        {
            "barmode": "stack",
            "uniformtext": {"minsize": 10, "mode": "hide"},
            "height": 90 + 32 * len(scores),
            "margin": _MARGIN | {"t": 24},
            "legend": _LEGEND | {"y": -0.12, "yanchor": "top"},
            "xaxis": {
                "range": [0, 104],
                "tickvals": [0, rule.wait_from, rule.yes_from, 100],
                "fixedrange": True,
            },
            "yaxis": {"autorange": "reversed", "fixedrange": True},
            "shapes": [
                _wash(colour, x0=a, x1=b, y0=0, y1=1, yref="paper")
                for a, b, colour in zones.values()
            ],
            "annotations": totals
            + [
                _label(name, x=(a + b) / 2, y=1, yref="paper", yanchor="bottom")
                for name, (a, b, _) in zones.items()
            ],
        },
    )


def timeline_figure(
    points: Sequence[Point], phases: Sequence[SadeSatiPhase], end_jd: float, today_jd: float
) -> go.Figure:
    """Score and risk as steps over the four bands, with ribbons beneath."""
    first = points[0].standing

    def when(jd: float) -> dt.datetime:
        return first.local(min(max(jd, first.jd), end_jd)).replace(tzinfo=None)

    held = [*points, points[-1]]
    line = {
        "x": [*(when(point.standing.jd) for point in points), when(end_jd)],
        "line_shape": "hv",
        "mode": "lines",
    }
    periods = [f"{p.standing.mahadasha.lord}–{p.standing.antardasha.lord}" for p in held]
    risk_name = "Risk (provisional)" if points[0].risk.provisional else "Risk"
    traces = [
        go.Scatter(
            name=name,
            y=values,
            line=style,
            text=periods,
            hovertemplate="%{y} from %{x|%-d %b %Y}<br>%{text}",
            **line,
        )
        for name, values, style in (
            ("Score", [p.score for p in held], {"color": ACCENT, "width": 3.5}),
            (risk_name, [p.risk.value for p in held], {"color": BAD, "width": 1.6, "dash": "dot"}),
        )
        if values[0] is not None
    ]
    traces += [_ribbon(name, spans, when) for name, spans in _ribbons(points, phases).items()]
    floors = band_floors(first.chart.rulebook) if points[0].score is not None else {}
    bands = dict(zip(floors, pairwise([*floors.values(), 100]), strict=True))
    today = when(today_jd)
    return go.Figure(
        traces,
        {
            "height": 520,
            "margin": _MARGIN | {"r": 55},
            "legend": _LEGEND | {"y": 1.05},
            "barmode": "overlay",
            "bargap": 0.12,
            "uniformtext": {"minsize": 10, "mode": "hide"},
            "xaxis": {"type": "date", "range": [when(first.jd), when(end_jd)], "anchor": "y2"},
            "yaxis": {
                "domain": [0.25, 1],
                "range": [0, 100],
                "showgrid": False,
                "fixedrange": True,
                "tickvals": [0, *floors.values(), 100] if floors else None,
            },
            "yaxis2": {
                "domain": [0, 0.22],
                "fixedrange": True,
                "categoryarray": ["Sade Sati", "Antardasha", "Mahadasha"],
                "range": [-0.5, 2.5],
            },
            "shapes": [
                *(
                    _wash(_BAND_COLOURS[name], x0=0, x1=1, xref="paper", y0=a, y1=b)
                    for name, (a, b) in bands.items()
                ),
                {
                    "type": "line",
                    "x0": today,
                    "x1": today,
                    "y0": 0,
                    "y1": 1,
                    "yref": "paper",
                    "line": {"color": MUTED, "width": 2},
                },
            ],
            "annotations": [
                *(
                    _label(name, x=1, xref="paper", xanchor="left", y=(a + b) / 2)
                    for name, (a, b) in bands.items()
                ),
                _label(f"As of {long_date(today)}", x=today, y=1, yref="paper", yanchor="bottom"),
            ],
        },
    )


def paths_figure(paths: TwoPaths) -> go.Figure:
    """The two dates on the three axes."""
    names = [
        f"<b>{axis.name.title()}</b><br>{'lower' if axis.name == 'risk' else 'higher'} is better"
        for axis in paths.axes
    ]
    sides = (
        (f"Act now, {long_date(paths.now.moment)}", ACCENT, "", [axis.now for axis in paths.axes]),
        (
            f"Wait until {long_date(paths.later.moment)}",
            _SECOND,
            "/",
            [axis.later for axis in paths.axes],
        ),
    )
    shown = [axis.winner != "withheld" for axis in paths.axes]
    bars = [
        go.Bar(
            name=name,
            x=names,
            y=[figure.value if show else None for figure, show in zip(figures, shown, strict=True)],
            marker={"color": colour, "pattern": {"shape": pattern, "fillmode": "overlay"}},
            texttemplate=["%{y}" if show else " " for show in shown],
            textposition="outside",
            hoverinfo="name+y",
        )
        for name, colour, pattern, figures in sides
    ]
    return go.Figure(
        bars,
        {
            "height": 320,
            "margin": _MARGIN,
            "legend": _LEGEND,
            "bargap": 0.4,
            "xaxis": {"fixedrange": True, "range": [-0.5, len(names) - 0.5]},
            "yaxis": {"range": [0, 110], "fixedrange": True},
            "annotations": [
                _label("withheld", x=n, y=20)
                for n, show in zip(names, shown, strict=True)
                if not show
            ],
        },
    )


def _ribbons(points: Sequence[Point], phases: Sequence[SadeSatiPhase]) -> dict[str, list[_Span]]:
    periods = {
        "Mahadasha": [point.standing.mahadasha for point in points],
        "Antardasha": [point.standing.antardasha for point in points],
    }
    ribbons = {
        name: list(
            dict.fromkeys((str(p.lord), GRAHA_COLOURS[p.lord], p.start_jd, p.end_jd) for p in row)
        )
        for name, row in periods.items()
    }
    sade_sati = [
        (
            phase.phase.title(),
            faded(MUTED, 1 if phase.phase == "peak" else 0.7),
            phase.start_jd,
            phase.end_jd,
        )
        for phase in phases
    ]
    return ribbons | {"Sade Sati": sade_sati}


def _ribbon(name: str, spans: Sequence[_Span], when: Callable[[float], dt.datetime]) -> go.Bar:
    return go.Bar(
        name=name,
        orientation="h",
        yaxis="y2",
        y=[name] * len(spans),
        base=[when(start) for _, _, start, _ in spans],
        x=[(when(end) - when(start)).total_seconds() * 1000 for _, _, start, end in spans],
        text=[label for label, *_ in spans],
        marker={"color": [colour for _, colour, _, _ in spans], "line": {"width": 0.5}},
        textposition="inside",
        insidetextanchor="middle",
        textangle=0,
        textfont_color="white",
        hoverinfo="name+text",
        showlegend=False,
    )


def _wash(colour: str, **bounds: object) -> dict[str, object]:
    return {
        "type": "rect",
        "fillcolor": faded(colour, 0.11),
        "line_width": 0,
        "layer": "below",
        **bounds,
    }


def _label(text: str, **place: object) -> dict[str, object]:
    return {"text": text, "showarrow": False, **place}
