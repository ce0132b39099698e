"""Pictures of a BaZi chart: the pillars, the element balance, the luck strip and tiers."""

from collections.abc import Collection, Mapping, Sequence
from html import escape
from typing import NamedTuple

from horalens.app.figures.bazi_characters import characters, stroked
from horalens.app.theme import ACCENT, BAD, GOOD, MUTED, faded
from horalens.engine.bazi import labels
from horalens.engine.bazi.chart import BaziChart
from horalens.engine.bazi.luck import LuckPeriod
from horalens.engine.bazi.schools import Gods
from horalens.engine.bazi.terms import TIER_CHARACTERS, Rating, score_text, signed
from horalens.engine.core.ganzhi import ELEMENTS, GROUPS, Element, God, Pillar
from horalens.engine.core.messages import Language, msg, term
from horalens.engine.core.words import capital, lowered, percent

NOW = term("luck", "now")
ELEMENT_COLOURS = dict(zip(ELEMENTS, ("#3f9f62", BAD, "#b5803a", MUTED, "#4a86d6"), strict=True))
TIER_COLOURS = {-2: BAD, -1: BAD, 0: MUTED, 1: GOOD, 2: GOOD}
# Opaque, so that one dark ink can be read on them in either theme.
TINTS = {-2: "#e2756f", -1: "#f0bfbc", 0: "#dcdee3", 1: "#aedccb", 2: "#4fb896"}
INK = "#16181d"
_SMALL = "font-size:0.85rem"
_FAINT = f"{_SMALL};opacity:0.75"
# The seven lines of each pillar stay level with its neighbours', however their words wrap.
_ALIGNED = "display:grid;grid-row:span 7;grid-template-rows:subgrid;row-gap:0"


class Cell(NamedTuple):
    row: str
    tier: int
    says: str
    provisional: bool

    @property
    def figure(self) -> str:
        return signed(self.tier) + "?" * self.provisional


class MapColumn(NamedTuple):
    """One year or month of a heat map. `mark` draws the eye to a flag."""

    when: str
    pillar: Pillar
    title: str
    cells: tuple[Cell, ...]
    mark: str


def pillar_cards(chart: BaziChart, provisional: Collection[str], language: Language) -> str:
    """HTML. Every colour has its element's name beside it."""
    cards = []
    for position, pillar in chart.pillars._asdict().items():
        title = _line(_said(labels.POSITIONS[position], language), "font-weight:600")
        if position in provisional:
            title += _line(_said(msg("provisional"), language), _FAINT)
        body = (
            _pillar_card(chart, pillar, language, is_day=position == "day")
            if isinstance(pillar, Pillar)
            else _line("?", "font-size:2.6rem;opacity:0.5")
            + _line(_said(term("pillar", "unknown"), language), _FAINT)
        )
        cards.append(_card(_line(title, "") + body, position == "day", _ALIGNED))
    return _grid(cards, "4.6rem")


def _pillar_card(chart: BaziChart, pillar: Pillar, language: Language, *, is_day: bool) -> str:
    stem, branch, hidden = pillar.stem, pillar.branch, chart.tables.hidden[pillar.branch]
    large = "font-size:2.6rem;line-height:1.25"
    inner = (
        _line(f"{_coloured(each.character, each.element)} {_said(each, language)}", _SMALL)
        + _line(_god(chart.god(each), language), "font-size:0.75rem;opacity:0.75;line-height:1.1")
        for each in hidden
    )
    role = _said(labels.DAY_MASTER, language) if is_day else _god(chart.god(stem), language)
    nature, main = _said(labels.nature(stem), language), _said(lowered(hidden[0].element), language)
    return "".join(
        [
            _line(role, _FAINT),
            _line(_coloured(stem.character, stem.element), large),
            _line(f"<b>{_said(stem, language)}</b> {nature}", _SMALL),
            _line(_coloured(branch.character, hidden[0].element), large),
            _line(f"<b>{_said(branch, language)}</b> {main}", f"{_SMALL};margin-bottom:.4rem"),
            _line("".join(inner), ""),
        ]
    )


def luck_strip(
    chart: BaziChart,
    ratings: Mapping[LuckPeriod, Rating],
    current: LuckPeriod | None,
    language: Language,
) -> str:
    """HTML: each luck pillar with its years and its own tier."""
    cards = []
    for period, rating in ratings.items():
        stem, branch = period.pillar.stem, period.pillar.branch
        pair = _coloured(stem.character, stem.element) + _coloured(
            branch.character, chart.main_stem(branch).element
        )
        now = f" · <b>{_said(NOW, language)}</b>" if period == current else ""
        lines = (
            _line(_said(msg("Age {age}", age=period.age), language) + now, _FAINT),
            _line(pair, "font-size:1.7rem;line-height:1.3"),
            _line(f"<b>{_said(period.pillar, language)}</b>", _SMALL),
            _line(f"{period.start.year}–{period.end.year}", _FAINT),
            _line(
                f"{_said(rating.label, language)}<br>{score_text(rating.score)}",
                f"font-size:0.8rem;{_tinted(rating.tier)}",
            ),
        )
        cards.append(_card("".join(lines), period == current))
    return _grid(cards, "5.3rem")


def _said(text: object, language: Language) -> str:
    return escape(language.say(text))


def _god(god: God, language: Language) -> str:
    return f"{characters(god.characters)}<br>{_said(god, language)}"


def _coloured(character: str, element: Element) -> str:
    return characters(character, ELEMENT_COLOURS[element])


def _tinted(tier: int) -> str:
    return f"border-radius:.3rem;color:{INK};background:{TINTS[tier]}"


def _line(content: str, style: str) -> str:
    return f'<div style="{style}">{content}</div>'


def _card(content: str, marked: bool, style: str = "") -> str:
    border = f"2px solid {ACCENT}" if marked else f"1px solid {faded(MUTED, 0.35)}"
    return _line(content, f"border:{border};border-radius:.5rem;padding:.5rem .3rem;{style}")


def _grid(cards: list[str], least: str) -> str:
    columns = f"grid-template-columns:repeat(auto-fit,minmax({least},1fr))"
    return _line("".join(cards), f"display:grid;{columns};gap:.45rem;text-align:center")


def balance_bars(chart: BaziChart, gods: Gods, language: Language) -> str:
    """HTML: each element's share, from the day master's own on, and what it is to the gods."""
    largest, cells = max(map(chart.share, ELEMENTS)), []
    for group in GROUPS:
        element = chart.element(group)
        share, colour = chart.share(element), ELEMENT_COLOURS[element]
        name = f"{_coloured(element.character, element)} {_said(element, language)}"
        relation = _said(labels.RELATIONS[gods.relations[element]], language)
        bar = f"height:1.9rem;border-radius:.25rem;width:{float(share / largest):.1%}"
        cells += [
            _line(name + _line(_said(lowered(group), language), _FAINT), "line-height:1.3"),
            _line("", f"{bar};background:{colour}"),
            _line(f"<b>{percent(share)}</b> · {relation}", ""),
        ]
    grid = "display:grid;grid-template-columns:auto 1fr auto;gap:1.2rem .8rem;align-items:center"
    return _line("".join(cells), grid)


def tier_legend(marks: str, language: Language) -> str:
    """HTML."""
    keys = (
        f'<span style="padding:.1rem .45rem;{_tinted(tier)}">{signed(tier)} '
        f"{characters(TIER_CHARACTERS[tier])} {_said(labels.TIERS[tier], language)}</span>"
        for tier in reversed(TINTS)
    )
    legend = "".join(keys) + _line(_said(marks, language), "")
    return _line(legend, f"{_SMALL};display:flex;flex-wrap:wrap;gap:.4rem")


def pillars_svg(chart: BaziChart, language: Language) -> str:
    """The eight characters in our own strokes, so that they need no font."""
    parts = []
    for at, (position, pillar) in enumerate(chart.pillars._asdict().items()):
        edge = ACCENT if position == "day" else MUTED
        title = _said(labels.POSITIONS[position], language)
        body = f'<text x="50" y="118" font-size="40" fill="{MUTED}">?</text>'
        if isinstance(pillar, Pillar):
            stems = pillar.stem, chart.main_stem(pillar.branch)
            rows = zip(
                (32, 104), pillar.characters, (pillar.stem, pillar.branch), stems, strict=True
            )
            body = "".join(
                f'<g transform="translate(28 {top}) scale(.44)">'
                f"{stroked(character, ELEMENT_COLOURS[stem.element])}</g>"
                f'<text x="50" y="{top + 59}">{_said(member, language)}</text>'
                for top, character, member, stem in rows
            )
        parts.append(
            f'<g transform="translate({at * 108 + 1} 1)">'
            f'<rect width="100" height="174" rx="7" fill="none" stroke="{edge}"/>'
            f'<text x="50" y="20" font-weight="bold">{title}</text>{body}</g>'
        )
    return _svg(426, 176, 13, parts)


def tiers_svg(columns: Sequence[MapColumn], language: Language) -> str:
    """The heat map, for paper."""
    left, top, across, down = 92, 52, 608, 24
    wide, parts = across / len(columns), []
    for y, cell in enumerate(columns[0].cells):
        row = _said(capital(labels.SCORES[cell.row]), language)
        parts.append(
            f'<text x="{left - 6}" y="{top + y * down + 15}" text-anchor="end">{row}</text>'
        )
    for x, column in enumerate(columns):
        head = (column.when, column.pillar.stem, column.pillar.branch, column.mark)
        lines = [(11 + at * 12, _said(text, language)) for at, text in enumerate(head)]
        lines += [(top + y * down + 15, cell.figure) for y, cell in enumerate(column.cells)]
        parts += [
            f'<rect x="{left + x * wide:.1f}" y="{top + y * down}" width="{wide - 2:.1f}" '
            f'height="{down - 2}" fill="{TINTS[cell.tier]}"/>'
            for y, cell in enumerate(column.cells)
        ]
        middle = left + (x + 0.5) * wide - 1
        parts += [f'<text x="{middle:.1f}" y="{y}">{text}</text>' for y, text in lines]
    return _svg(left + across, top + down * len(columns[0].cells), 11.5, parts)


def _svg(width: int, height: int, font_size: float, parts: Sequence[str]) -> str:
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" fill="{INK}" '
        f'font-family="sans-serif" font-size="{font_size}" text-anchor="middle">'
        f"{''.join(parts)}</svg>"
    )
