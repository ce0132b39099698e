"""What a candidate does to one family of results, as blocks."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from functools import cache, partial
from importlib import import_module
from typing import Any, Self

from horalens.app.present.blocks import Bar, Block, Folded, Heading, Note, Plot, SideBySide, Table
from horalens.app.present.review_words import BASELINE, CANDIDATE, count_of, label, table
from horalens.engine.bazi.terms import signed
from horalens.engine.core.messages import Language, msg
from horalens.engine.core.words import sentences
from horalens.engine.review.effects import Effect, RuleEffect, ScoreEffect, Shift
from horalens.engine.review.families import FAMILIES

_MOST_BARS = 15
_UNITS = {
    "decision": msg("Each birth is read once for each area."),
    "matching": msg("Each birth is scored as A against the next, and the last against the first."),
    "bazi": msg("Each birth is read overall and in four domains, under each school that applies."),
    "answers": msg(
        "Each birth asks about the topics that the edit touches, twelve at most. An answer "
        "changes with its verdict or its best window, and its score is in hundredths."
    ),
}


class Tinted(str):
    """A figure in a cell that HTML shades, by a `depth` from 0 to 1."""

    __slots__ = ("depth",)
    depth: float

    @classmethod
    def of(cls, count: int, depth: float) -> Self:
        cell = cls(f"{count:,}")
        cell.depth = depth
        return cell


def plot(figure: str, family: str, *values: object) -> Plot:
    """A function of figures/review.py, by name, since Plotly loads only when a page draws.

    It is made once for each language, since figures are most of a redraw's work.
    """

    @cache
    def made(language: Language) -> Any:
        make = getattr(import_module("horalens.app.figures.review"), figure)
        # Streamlit takes two figures that are alike for one element.
        return make(*values, language=language).update_layout(meta=family)

    return Plot(made)


def effect_blocks(name: str, effect: Effect, births: int) -> Iterator[Block]:
    said = [msg("Births changed: {births}.", births=count_of(effect.changed, births))]
    if isinstance(effect, RuleEffect):
        said.append(
            msg("Rules that could differ, and were read: {count:,}.", count=effect.rules_read)
        )
    elif effect.mean_shift is not None:
        said.append(msg("Mean shift: {points}.", points=signed(effect.mean_shift)))
    if effect.withheld:
        said.append(msg("Withheld on both sides: {count:,}.", count=effect.withheld))
    yield Heading(FAMILIES[name].title)
    yield Note(sentences(*said, _UNITS.get(name)))
    yield from _rules(name, effect) if isinstance(effect, RuleEffect) else _scores(name, effect)


def _rules(name: str, effect: RuleEffect) -> Iterator[Block]:
    titles = (
        msg("Rule"),
        msg("Gained"),
        msg("Lost"),
        msg("Now cancelled"),
        msg("No longer cancelled"),
        msg("Source"),
    )
    rows = [
        (r.id, r.gained, r.lost, r.now_cancelled, r.no_longer_cancelled, r.source)
        for r in effect.rules
    ]
    if rows:
        yield plot("rule_bars", name, effect.rules)
        yield _folded(msg("Rules gained and lost"), table(name, titles, rows))


def _scores(name: str, effect: ScoreEffect) -> Iterator[Block]:
    if effect.shifts:
        plots = [plot("transition_map", name, effect.transitions)]
        if effect.moved:
            plots.append(plot("shift_histogram", name, effect.moved))
        elif effect.crossings:
            plots.append(plot("crossing_bars", name, effect.crossings))
        sides = {BASELINE: effect.levels["baseline"], CANDIDATE: effect.levels["candidate"]}
        plots.append(plot("level_histogram", name, sides, msg("Scores on each side")))
        yield SideBySide([[each] for each in plots])
    yield _folded(msg("Results before and after"), _transitions(name, effect.transitions))
    if rows := [
        (label(c.item), label(c.before), label(c.after), c.count) for c in effect.crossings
    ]:
        titles = msg("Result"), BASELINE, CANDIDATE, msg("Births")
        yield _folded(msg("What crossed"), table(f"{name} crossings", titles, rows))
    if effect.moved:
        yield _folded(msg("How far scores moved"), _shifts(name, effect.moved), printed=False)


def _folded(title: str, shown: Table, *, printed: bool = True) -> Folded:
    return Folded(shown.name, title, partial(list, [shown]), printed)


def _transitions(name: str, counts: Mapping[str, Mapping[str, int]]) -> Table:
    """Only the reads that moved are tinted, since those that stayed would drown them."""
    most = max([1, *(n for old, row in counts.items() for new, n in row.items() if new != old)])
    rows = [
        [label(old), *(Tinted.of(n, 0 if new == old else n / most) for new, n in row.items())]
        for old, row in counts.items()
    ]
    return table(name, [msg("Baseline ↓ Candidate →"), *map(label, counts)], rows)


def _shifts(name: str, moved: Sequence[Shift]) -> Table:
    bars = Counter({signed(each.shift): each.count for each in moved})
    if len(moved) > _MOST_BARS:
        width, bars = (moved[-1].shift - moved[0].shift) // _MOST_BARS + 1, Counter()
        for each in moved:
            low = each.shift // width * width
            bars[msg("{low} to under {high}", low=signed(low), high=signed(low + width))] += (
                each.count
            )
    rows = [(span, count, Bar(count / max(bars.values()))) for span, count in bars.items()]
    return table(f"{name} shifts", (msg("Shift"), msg("Reads"), ""), rows)
