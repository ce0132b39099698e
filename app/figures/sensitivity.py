"""The strip chart: one row for each conclusion, across the window of birth times."""

import textwrap
from collections.abc import Sequence

import plotly.graph_objects as go

from horalens.app.figures.bazi import TIER_COLOURS
from horalens.app.theme import (
    ACCENT,
    BAD,
    GOOD,
    MIXED,
    MUTED,
    SERIES,
    VERDICT_COLOURS,
    faded,
    margins,
)
from horalens.engine.core.messages import Language, msg
from horalens.engine.core.words import clock_time
from horalens.engine.core.zodiac import GRAHAS, SIGNS
from horalens.engine.sensitivity.holds import duration
from horalens.engine.sensitivity.study import Study
from horalens.engine.sensitivity.topic import Value
from horalens.engine.vedic.labels import short

_ROW_PIXELS = 29
_LETTER_PIXELS = 5.6
_NAME_LETTERS = 21
# About how many letters fit across the whole plot.
_LETTERS = 115
_STEADY = "#d5d8df"
_GRADES = {"good": GOOD, "neutral": MIXED, "challenging": BAD}
_SHORT: dict[Value, str] = {each.id: short(each) for names in (GRAHAS, SIGNS) for each in names}


def strip_chart(study: Study, facts: Sequence[str], language: Language) -> go.Figure:
    """The stated time has a line, and its uncertainty a box."""
    names = [_lines(language.say(study.title(fact))) for fact in facts]
    widest = max(len(line) for name in names for line in name)
    layout = {
        "height": 50 + _ROW_PIXELS * len(facts),
        "margin": margins(10 + _LETTER_PIXELS * widest, 24, 26, 24),
        "bargap": 0.16,
        "xaxis": {
            "type": "date",
            "tickformat": "%H:%M",
            "tickformatstops": [{"dtickrange": [None, 59_000], "value": "%H:%M:%S"}],
            "tickangle": 0,
            "range": [_time(study, study.first), _time(study, study.last + 1)],
        },
        "yaxis": {
            "tickvals": list(range(len(facts))),
            "ticktext": ["<br>".join(map(_escaped, name)) for name in names],
            "tickfont": {"size": 11},
            "range": [len(facts) - 0.5, -0.5],
            "fixedrange": True,
            "showgrid": False,
            "zeroline": False,
        },
    }
    return go.Figure(_bars(study, facts, language), layout | _guides(study))


def _bars(study: Study, facts: Sequence[str], language: Language) -> go.Bar:
    length = study.last - study.first + 1
    bars: dict[str, list[object]] = {key: [] for key in ("y", "base", "x", "text", "tip", "fill")}
    for row, fact in enumerate(facts):
        stretches = study.stretches(fact)
        for turn, (first, last, value) in enumerate(stretches):
            shown, seconds = language.say(study.shown(fact, value)), last - first + 1
            start, end = (study.sweep.moment(second).time() for second in (first, last))
            span = msg("{start} to {end}, {time}", start=start, end=end, time=duration(seconds))
            room = int(_LETTERS * seconds / length)
            bars["y"].append(row)
            bars["base"].append(_time(study, first))
            bars["x"].append(seconds * 1000)
            bars["text"].append(_escaped(_fitted(shown, language.say(_SHORT.get(value, "")), room)))
            bars["tip"].append(f"<b>{_escaped(shown)}</b><br>{language.say(span)}")
            bars["fill"].append(_fill(fact, value, turn) if len(stretches) > 1 else _STEADY)
    return go.Bar(
        y=bars["y"],
        base=bars["base"],
        x=bars["x"],
        text=bars["text"],
        hovertext=bars["tip"],
        hoverinfo="text",
        orientation="h",
        textposition="inside",
        insidetextanchor="start",
        textangle=0,
        textfont={"size": 12, "color": "#20242e"},
        constraintext="none",
        marker={"color": bars["fill"], "line": {"width": 0.6, "color": faded(MUTED, 0.9)}},
    )


def _guides(study: Study) -> dict[str, object]:
    birth, tall, at = study.sweep.birth, {"yref": "paper", "y0": 0, "y1": 1}, _time(study, 0)
    if birth.time is None:
        return {}
    line = {"color": ACCENT, "width": 1.5, "dash": "dot"}
    shapes = [{"type": "line", "x0": at, "x1": at, "line": line, **tall}]
    if doubt := round(birth.uncertainty_minutes * 60):
        ends = {"x0": _time(study, -doubt), "x1": _time(study, doubt)}
        edge = {"color": MUTED, "dash": "dash", "width": 2}
        shapes.append({"type": "rect", "line": edge, **ends, **tall})
    place = {"x": at, "y": 1, "yref": "paper", "yanchor": "bottom"}
    label = {"text": f"<b>{clock_time(birth.time)}</b>", "showarrow": False, **place}
    return {"shapes": shapes, "annotations": [label]}


def _time(study: Study, second: int) -> str:
    """On the birth's own clock, whatever the browser's zone."""
    return study.sweep.moment(second).replace(tzinfo=None).isoformat(" ")


def _lines(name: str) -> list[str]:
    """Two short lines leave the bars some room on a phone."""
    return textwrap.wrap(name, _NAME_LETTERS, max_lines=2, placeholder="…")


def _fitted(text: str, short_name: str, room: int) -> str:
    """What fits in a bar with room for so many letters."""
    if len(text) <= room:
        return text
    return "" if room < 3 else short_name or f"{text[: room - 1]}…"


def _escaped(text: str) -> str:
    return text.replace("&", "&amp;").replace("<", "&lt;")


def _fill(fact: str, value: Value, turn: int) -> str:
    """Pale and opaque, so that one dark ink reads on it in either theme."""
    if value is None or value == "absent":
        return _STEADY
    colour = (SERIES[0], SERIES[4])[turn % 2]
    if fact.endswith((".verdict", ".grade")):
        colour = (VERDICT_COLOURS | _GRADES)[str(value)]
    elif fact.endswith(".tier") and isinstance(value, int):
        colour = TIER_COLOURS[value]
    elif fact.startswith(("yoga.", "dosha.")):
        colour = MIXED if value == "cancelled" else ACCENT
    return _pale(colour, 0.55)


def _pale(colour: str, strength: float) -> str:
    channels = (round(255 - (255 - part) * strength) for part in bytes.fromhex(colour[1:]))
    return f"#{bytes(channels).hex()}"
