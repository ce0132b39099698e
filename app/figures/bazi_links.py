"""The pillars in a row, with their interactions drawn between them."""

from collections.abc import Iterator, Mapping, Sequence

from horalens.app.figures.bazi import ELEMENT_COLOURS
from horalens.app.figures.bazi_characters import stroked
from horalens.app.figures.svg import text
from horalens.app.theme import ACCENT, BAD, GOOD, MUTED
from horalens.engine.bazi.chart import BaziChart
from horalens.engine.bazi.interactions import UNIONS, Interaction
from horalens.engine.bazi.labels import PLACES
from horalens.engine.core.ganzhi import Pillar, Stem
from horalens.engine.core.messages import Language

_PITCH, _CARD_WIDTH, _CARD_HEIGHT, _LANE, _MARGIN = 140, 92, 142, 24, 6


def links_svg(
    chart: BaziChart,
    pillars: Mapping[str, Pillar],
    found: Sequence[Interaction],
    language: Language,
) -> str:
    """The stems' links run above, and the branches' beneath. Conflicts are dashed."""
    centres = {place: _PITCH * (at + 0.5) for at, place in enumerate(pillars)}
    of_stems = [each for each in found if isinstance(each.members[0], Stem)]
    above = _lanes(of_stems, centres)
    below = _lanes([each for each in found if not isinstance(each.members[0], Stem)], centres)
    top = _MARGIN + _LANE * len(above) + 8 * bool(above)
    bottom = top + _CARD_HEIGHT
    parts = [
        _card(chart, place, pillars[place], centres[place], top, language) for place in pillars
    ]
    for lanes, edge, way in ((above, top, -1), (below, bottom, 1)):
        for depth, lane in enumerate(lanes, 1):
            y = edge + way * (_LANE * depth - 8 * (way < 0))
            for each in lane:
                parts += _link(each, [centres[p] for p in each.places], edge, y, language)
    width, height = _PITCH * len(pillars), bottom + _LANE * len(below) + _MARGIN
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" role="img" '
        f'class="hl-pairs">{"".join(parts)}</svg>'
    )


def _lanes(found: Sequence[Interaction], centres: Mapping[str, float]) -> list[list[Interaction]]:
    """The shortest lie nearest. Two share a lane only if a pillar's gap parts them."""

    def ends(each: Interaction) -> tuple[float, float]:
        return centres[each.places[0]], centres[each.places[-1]]

    lanes: list[list[Interaction]] = []
    for each in sorted(found, key=lambda each: ends(each)[1] - ends(each)[0]):
        left, right = ends(each)
        for lane in lanes:
            if all(right < ends(other)[0] or ends(other)[1] < left for other in lane):
                lane.append(each)
                break
        else:
            lanes.append([each])
    return lanes


def _link(
    found: Interaction, xs: Sequence[float], edge: float, y: float, language: Language
) -> Iterator[str]:
    is_union = found.kind in UNIONS
    colour, dashes = (GOOD, "") if is_union else (BAD, ' stroke-dasharray="6 4"')
    yield f'<path d="M{xs[0]} {y}H{xs[-1]}" stroke="{colour}" stroke-width="2"{dashes}/>'
    for x in xs:
        yield f'<path d="M{x} {edge}V{y}" stroke="{MUTED}" stroke-opacity="0.35"/>'
        yield f'<circle cx="{x}" cy="{y}" r="4" fill="{colour}"/>'
    yield text(xs[0] + _PITCH / 2, y - 5, language.say(found.label), size=11)


def _card(
    chart: BaziChart, place: str, pillar: Pillar, x: float, top: float, language: Language
) -> str:
    edge = ACCENT if place == "day" else MUTED
    dashes = "" if place in chart.pillars._fields else ' stroke-dasharray="3 3"'
    parts = [
        f'<rect x="{x - _CARD_WIDTH / 2}" y="{top}" width="{_CARD_WIDTH}" height="{_CARD_HEIGHT}" '
        f'rx="8" fill="none" stroke="{edge}"{dashes}/>',
        text(x, top + 17, language.say(PLACES[place]), weight=600),
    ]
    elements = pillar.stem.element, chart.main_stem(pillar.branch).element
    rows = zip((26, 84), pillar.characters, (pillar.stem, pillar.branch), elements, strict=True)
    for y, written, member, element in rows:
        character = stroked(written, ELEMENT_COLOURS[element])
        parts.append(f'<g transform="translate({x - 17} {top + y}) scale(.34)">{character}</g>')
        parts.append(text(x, top + y + 48, language.say(member)))
    return "".join(parts)
