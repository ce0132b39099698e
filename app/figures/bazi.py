"""Pictures of a BaZi chart: the pillars, the element balance, the luck strip and heat maps."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import plotly.graph_objects as go

from horalens.app.theme import ACCENT, BAD, GOOD, MUTED, faded
from horalens.engine.bazi.chart import BaziChart
from horalens.engine.bazi.luck import LuckPeriod
from horalens.engine.bazi.schools import Gods
from horalens.engine.bazi.terms import TIER_CHARACTERS, TIER_NAMES, Rating, score_text, signed
from horalens.engine.bazi.timing import rate_pillar
from horalens.engine.core.ganzhi import ELEMENTS, GROUPS, Element, Pillar
from horalens.engine.core.words import capital, number, percent

ELEMENT_COLOURS = dict(zip(ELEMENTS, ("#3f9f62", BAD, "#b5803a", MUTED, "#4a86d6"), strict=True))
TIER_COLOURS = {-2: BAD, -1: BAD, 0: MUTED, 1: GOOD, 2: GOOD}
# Opaque, so that one dark ink can be read on them in either theme.
_TINTS = {-2: "#e2756f", -1: "#f0bfbc", 0: "#dcdee3", 1: "#aedccb", 2: "#4fb896"}
_INK = "#16181d"
_SMALL = "font-size:0.85rem"
_FAINT = f"{_SMALL};opacity:0.75"


class Column(NamedTuple):
    """One year or month of a heat map. `mark` draws the eye to a flag."""

    label: str
    title: str
    ratings: dict[str, Rating]
    mark: str = ""


def tier_text(rating: Rating) -> str:
    return (
        f"{TIER_CHARACTERS[rating.tier]} {rating.label} ({score_text(rating.score, rating.shift)})"
    )


def pillar_cards(chart: BaziChart) -> str:
    """HTML. Every colour has its element's name beside it."""
    cards = []
    for position, pillar in chart.pillars._asdict().items():
        body = (
            _pillar_card(chart, pillar, is_day=position == "day")
            if isinstance(pillar, Pillar)
            else _line("?", "font-size:2.6rem;opacity:0.5") + _line("unknown", _FAINT)
        )
        cards.append(_card(_line(capital(position), "font-weight:600") + body, position == "day"))
    return _grid(cards, "5.2rem")


def _pillar_card(chart: BaziChart, pillar: Pillar, *, is_day: bool) -> str:
    stem, branch, hidden = pillar.stem, pillar.branch, chart.tables.hidden[pillar.branch]
    large = "font-size:2.6rem;line-height:1.25"
    return "".join(
        [
            _line("Day master" if is_day else chart.god(stem).label, _FAINT),
            _line(_coloured(stem.character, stem.element), large),
            _line(f"<b>{stem}</b> {stem.polarity} {stem.element.label.lower()}", _SMALL),
            _line(_coloured(branch.character, hidden[0].element), large),
            _line(
                f"<b>{branch}</b> {hidden[0].element.label.lower()}",
                f"{_SMALL};margin-bottom:.4rem",
            ),
            *(
                _line(f"{_coloured(each.character, each.element)} {each}", _SMALL)
                + _line(chart.god(each).label, "font-size:0.75rem;opacity:0.75;line-height:1")
                for each in hidden
            ),
        ]
    )


def luck_strip(
    chart: BaziChart, gods: Gods, periods: Sequence[LuckPeriod], current: LuckPeriod | None
) -> str:
    """HTML: each luck pillar with its years and its own tier."""
    cards = []
    for period in periods:
        stem, branch = period.pillar.stem, period.pillar.branch
        rating = rate_pillar(chart, gods, period.pillar)
        characters = _coloured(stem.character, stem.element) + _coloured(
            branch.character, chart.main_stem(branch).element
        )
        lines = (
            _line(f"Age {period.age}{' · <b>now</b>' if period == current else ''}", _FAINT),
            _line(characters, "font-size:1.7rem;line-height:1.3"),
            _line(f"<b>{period.pillar}</b>", _SMALL),
            _line(f"{period.start.year}–{period.end.year}", _FAINT),
            _line(
                f"{rating.label}<br>{score_text(rating.score)}",
                f"font-size:0.8rem;{_tinted(rating.tier)}",
            ),
        )
        cards.append(_card("".join(lines), period == current))
    return _grid(cards, "6.4rem")


def _coloured(characters: str, element: Element) -> str:
    return f'<span lang="zh" style="color:{ELEMENT_COLOURS[element]}">{characters}</span>'


def _tinted(tier: int) -> str:
    return f"border-radius:.3rem;color:{_INK};background:{_TINTS[tier]}"


def _line(content: str, style: str) -> str:
    return f'<div style="{style}">{content}</div>'


def _card(content: str, marked: bool) -> str:
    border = f"2px solid {ACCENT}" if marked else f"1px solid {faded(MUTED, 0.35)}"
    return _line(content, f"border:{border};border-radius:.5rem;padding:.5rem .3rem")


def _grid(cards: list[str], least: str) -> str:
    columns = f"grid-template-columns:repeat(auto-fit,minmax({least},1fr))"
    return _line("".join(cards), f"display:grid;{columns};gap:.45rem;text-align:center")


def balance_figure(chart: BaziChart, gods: Gods) -> Any:
    """Each element's share, from the day master's own onward, with what it is to the gods."""
    elements = [chart.element(group) for group in GROUPS]
    shares = [float(chart.share(element)) for element in elements]
    figure = go.Figure(
        go.Bar(
            x=shares,
            y=[
                f"{element.character} {element}<br><sub>{group.label.lower()}</sub>"
                for element, group in zip(elements, GROUPS, strict=True)
            ],
            orientation="h",
            marker_color=[ELEMENT_COLOURS[element] for element in elements],
            text=[f"{percent(chart.share(e))} · {gods.relations[e]}" for e in elements],
            textposition="outside",
            textfont_size=13,
            cliponaxis=False,
            hovertext=[f"{number(chart.balance[element])} points" for element in elements],
            hoverinfo="text",
        )
    )
    figure.update_xaxes(range=[0, max(shares) * 1.55], visible=False, fixedrange=True)
    figure.update_yaxes(autorange="reversed", fixedrange=True, tickfont_size=14)
    return figure.update_layout(height=330, margin={"l": 0, "r": 0, "t": 10, "b": 0})


def heat_map(columns: Sequence[Column], chosen: int | None) -> Any:
    """Tiers by time. A clicked point's `x` is its column and `y` its row."""
    rows = list(columns[0].ratings)
    scale = [((i + edge) / 5, tint) for i, tint in enumerate(_TINTS.values()) for edge in (0, 1)]
    tiers = [[column.ratings[row].tier for column in columns] for row in rows]
    figure = go.Figure(
        go.Heatmap(
            z=tiers, zmin=-2.5, zmax=2.5, colorscale=scale, showscale=False, xgap=2, ygap=2
        ).update(hoverinfo="skip")
    )
    # A heat map's own cells cannot be selected, so clear markers lie over them.
    cells = [(x, y, c, row) for y, row in enumerate(rows) for x, c in enumerate(columns)]
    figure.add_scatter(
        x=[x for x, *_ in cells],
        y=[y for _, y, *_ in cells],
        mode="markers+text",
        marker={"size": 30, "symbol": "square", "color": faded(MUTED, 0)},
        text=[signed(column.ratings[row].tier) for *_, column, row in cells],
        textfont={"color": _INK, "size": 14},
        unselected={"textfont": {"color": _INK}},
        hovertext=[
            f"{c.title}<br>{capital(row)}: {tier_text(c.ratings[row])}" for *_, c, row in cells
        ],
        hoverinfo="text",
    )
    if chosen is not None:
        box = {"x0": chosen - 0.5, "x1": chosen + 0.5, "y0": -0.5, "y1": len(rows) - 0.5}
        figure.add_shape(type="rect", line={"color": ACCENT, "width": 3}, **box)
    across = [f"{column.label}<br>{column.mark}" for column in columns]
    figure.update_xaxes(_ticks(across), side="top", range=[-0.55, len(columns) - 0.45])
    figure.update_yaxes(_ticks(list(map(capital, rows))), range=[len(rows) - 0.45, -0.55])
    margin = {"l": 0, "r": 0, "t": 62, "b": 4}
    return figure.update_layout(height=70 + 40 * len(rows), margin=margin, dragmode=False)


def _ticks(labels: list[str]) -> dict[str, object]:
    return {
        "tickvals": list(range(len(labels))),
        "ticktext": labels,
        "showgrid": False,
        "zeroline": False,
        "fixedrange": True,
    }


def tier_legend() -> str:
    """HTML."""
    keys = (
        f'<span style="padding:.1rem .45rem;{_tinted(tier)}">'
        f"{signed(tier)} {TIER_CHARACTERS[tier]} {TIER_NAMES[tier]}</span>"
        for tier in reversed(_TINTS)
    )
    marks = "<span>▲ lifted · ▼ dropped · ! flagged · ◆ new luck pillar</span>"
    return _line("".join(keys) + marks, f"{_SMALL};display:flex;flex-wrap:wrap;gap:.4rem")
