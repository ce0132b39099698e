"""What a presented reading is made of. Each output has one function to draw each kind of block.

Text in a block is a message, which the output says in its language, or else a user's own words
or a figure. It is never markup.
"""

import datetime as dt
from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import Any, Literal, NamedTuple

from horalens.app.theme import ACCENT
from horalens.engine.core.messages import Language, about, msg
from horalens.engine.core.trace import Step, Withheld
from horalens.engine.core.words import long_date, month_and_year, number, series

NO_VALUE = "–"
WITHHELD = msg("withheld")
PROVISIONAL = msg("Provisional")


@dataclass(frozen=True, slots=True)
class Heading:
    """Level 1 opens a chapter of a PDF, and level 2 a section anywhere."""

    text: str
    level: Literal[1, 2] = 2
    new_page: bool = False


@dataclass(frozen=True, slots=True)
class Headline:
    """The answer that a reading leads with."""

    answer: str
    beside: str = ""
    beneath: str = ""
    colour: str = ACCENT


@dataclass(frozen=True, slots=True)
class Paragraph:
    """`lead` is a whole sentence, set in bold before the text."""

    text: str
    lead: str = ""


@dataclass(frozen=True, slots=True)
class Note:
    """Small print."""

    text: str
    lead: str = ""


@dataclass(frozen=True, slots=True)
class Notice:
    """Words that a page sets in a box."""

    text: str
    lead: str = ""
    kind: Literal["info", "warning", "withheld"] = "info"


@dataclass(frozen=True, slots=True)
class Limit:
    """How far the birth time can move. A page shows `cause` on pointing."""

    text: str
    provisional: bool = False
    cause: str = ""


@dataclass(frozen=True, slots=True)
class Bullets:
    items: Sequence[str]


class Clause(NamedTuple):
    """`after` is the word that joins it to the clause before."""

    after: str
    says: str
    source: object = None


@dataclass(frozen=True, slots=True)
class Chain:
    """A chain of cause. A page draws each clause as a card, and elsewhere it is one `sentence`."""

    clauses: Sequence[Clause]
    sentence: str


class Card(NamedTuple):
    """One figure with its words and small print. On a page `meter` draws a bar, out of 100."""

    label: str
    value: str
    says: str = ""
    note: str = ""
    meter: int | None = None
    colour: str | None = None


@dataclass(frozen=True, slots=True)
class Cards:
    items: Sequence[Card]


@dataclass(frozen=True, slots=True)
class Facts:
    """Labels, each with its value."""

    rows: Sequence[tuple[str, object]]


class Column(NamedTuple):
    """`width` is a share of a PDF's spare width; 0 is as wide as the text.

    A column that is not `printed`, such as a rule's id, is on the page and in its download.
    """

    title: str
    width: float = 0
    printed: bool = True


class Bar(NamedTuple):
    """A cell that a PDF draws as a bar `share` of the way across, with a tick at `mark`."""

    share: float
    mark: float | None = None


class Pair(NamedTuple):
    """A cell of bold words with smaller ones beneath."""

    above: str
    beneath: str


@dataclass(frozen=True, slots=True)
class Table:
    """`name` names the download, and is unique on its page. Rows that are `marked` stand out.

    A `grid` scrolls and sorts on a page, which suits many rows of figures.
    """

    name: str
    columns: Sequence[Column]
    rows: Sequence[Sequence[object]]
    marked: Collection[int] = ()
    grid: bool = False

    def only(self, *, printed: bool, bars: bool) -> "Table":
        """The columns that one output draws."""
        kept = [
            at
            for at, column in enumerate(self.columns)
            if (column.printed or not printed)
            and (bars or not any(isinstance(row[at], Bar) for row in self.rows))
        ]
        rows = [[row[at] for at in kept] for row in self.rows]
        return Table(self.name, [self.columns[at] for at in kept], rows, self.marked, self.grid)


class CalendarDay(NamedTuple):
    """`marks` are the words that stand out, so that a `tone` is never the only sign."""

    date: dt.date
    lines: Sequence[str] = ()
    marks: Sequence[str] = ()
    tone: Literal["plain", "good", "fair", "barred", "outside"] = "plain"
    tip: str = ""


@dataclass(frozen=True, slots=True)
class Calendar:
    """Consecutive days, month by month, for the page and the PDF. `small` months share a row."""

    days: Sequence[CalendarDay]
    small: bool = False
    chosen: dt.date | None = None

    def months(self) -> Iterable[tuple[str, list[CalendarDay | None]]]:
        """Each month's title and its cells, in whole weeks from Sunday."""
        for _, run in groupby(self.days, lambda day: (day.date.year, day.date.month)):
            days = list(run)
            before = days[0].date.isoweekday() % 7
            after = -(before + len(days)) % 7
            yield month_and_year(days[0].date), [*[None] * before, *days, *[None] * after]


@dataclass(frozen=True, slots=True)
class Picture:
    """Our own SVG, for the page and the PDF. `width` is a share of a PDF's column."""

    svg: Callable[[Language], str]
    width: float = 1


@dataclass(frozen=True, slots=True)
class Plot:
    """A Plotly figure, for the page alone. It may show nothing that the other blocks lack."""

    figure: Callable[[Language], Any]


@dataclass(frozen=True, slots=True)
class Illustrated:
    """Blocks that a page draws as our own HTML, which escapes its text and fits any width."""

    html: Callable[[Language], str]
    blocks: Sequence["Block"]


@dataclass(frozen=True, slots=True)
class Folded:
    """Working that a page builds only when it is opened. Elsewhere it shows if `printed`."""

    key: str
    title: str
    blocks: Callable[[], Iterable["Block"]]
    printed: bool = False


@dataclass(frozen=True, slots=True)
class SideBySide:
    """`about` has, for each column, what all of it rests on: a chart, say, and a graha."""

    columns: Sequence[Sequence["Block"]]
    about: Sequence[object] = ()


@dataclass(frozen=True, slots=True)
class Together:
    """Blocks that no page break parts. They must fit on a page."""

    blocks: Sequence["Block"]


Block = (
    Heading | Headline | Paragraph | Note | Notice | Limit | Bullets | Cards | Facts | Table
    | Picture | Plot | Illustrated | Folded | SideBySide | Together | Chain | Calendar
)  # fmt: skip


def cell_text(value: object, language: Language) -> str:
    if value is None:
        return NO_VALUE
    if isinstance(value, Withheld):
        value = WITHHELD
    elif isinstance(value, Pair):
        value = series(value)
    elif type(value) is dt.date:
        value = long_date(value)
    return language.say(value)


def working(name: str, steps: Iterable[Step]) -> Table:
    """A result's working: fact, rule, points and source."""
    steps = list(steps)
    scored = any(step.points is not None for step in steps)
    columns = [
        Column(msg("Fact"), 5),
        Column(msg("Rule"), 5),
        *[Column(msg("Points"))] * scored,
        Column(msg("Source")),
        Column(msg("Rule id"), printed=False),
    ]
    # A step rests on its fact, and not on every graha that its rule may name.
    rows = [[s.fact, about(s.rule), *[_points(s)] * scored, s.source, s.rule_id] for s in steps]
    return Table(name, columns, rows)


def _points(step: Step) -> str:
    if step.points is None:
        return ""
    if step.maximum is None:
        return number(step.points)
    return msg("{points} of {maximum}", points=number(step.points), maximum=number(step.maximum))
