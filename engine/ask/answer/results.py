"""An answer, and the evidence that it may be checked against."""

import datetime as dt
from collections.abc import Callable
from dataclasses import dataclass, field, fields
from typing import Literal, NamedTuple

from horalens.engine.ask.query.query import Query
from horalens.engine.ask.routing.result import Routing
from horalens.engine.canon.facts import PLACEMENT_KEYS, Fact
from horalens.engine.core.events import Precision
from horalens.engine.core.plain import JsonObject, plain
from horalens.engine.core.trace import Source, Step
from horalens.engine.core.words import long_date, series
from horalens.engine.core.zodiac import Graha, Sign
from horalens.engine.rules.schema.canon import Tier, Tone
from horalens.engine.sensitivity.holds import Hold
from horalens.engine.vedic.chart import Chart

OPENING, CLOSING = "claim", "caveat"

Lean = Literal["strong", "favourable", "mixed", "difficult"]
Convergence = Literal["confirms", "differs", "better", "worse", "silent"]
Confidence = Literal["low", "moderate", "high"]
DateKind = Literal[
    "dasha", "period", "ingress", "station", "transit", "window", "muhurta", "asked", "event"
]


@dataclass(frozen=True, slots=True)
class Claim:
    """A rule that holds on the date `on`. `text` is its sentence in the answer.

    `side` is 1 for what was asked, -1 against it, or 0. `share` is how often the rule holds on
    other charts, and None for a principle. A `background` claim is next to the point, not on it.
    `worded` is the fact in words, where there are no typed `facts`.
    """

    text: str
    rule_id: str
    facts: tuple[Fact, ...]
    statement: str
    source: Source
    tier: Tier
    matter: str
    tone: Tone
    side: int
    says: str
    on: dt.date
    share: float | None
    score: float
    background: bool
    worded: str = ""

    def plain_form(self) -> JsonObject:
        """A fact in words is one that places nothing."""
        result = {each.name: plain(getattr(self, each.name)) for each in fields(self)}
        if worded := result.pop("worded"):
            result["facts"].append({"text": worded} | dict.fromkeys(PLACEMENT_KEYS))
        return result


@dataclass(frozen=True, slots=True)
class Window:
    """Whole months, both included. `lords` are those of the Mahadasha and the Antardasha.

    With no birth time it rests on transits alone, and has no lords and no confidence.
    """

    start: dt.date
    end: dt.date
    score: float
    lords: tuple[Graha, ...]
    agreeing: tuple[str, ...]
    confidence: Confidence | None
    steps: tuple[Step, ...]


@dataclass(frozen=True, slots=True)
class Dated:
    """A date that the answer may state. A transit's has the graha and its sign."""

    date: dt.date
    kind: DateKind
    body: Graha | None = None
    sign: Sign | None = None
    precision: Precision = "day"


@dataclass(frozen=True, slots=True)
class Span:
    """A dasha or a transit that the answer tells of."""

    label: str
    start: dt.date
    end: dt.date


class Outcome(NamedTuple):
    """A conclusion's `value`, which is the same in every language, and its words."""

    value: str
    label: str


@dataclass(frozen=True, slots=True)
class Conclusion:
    """A verdict or a best window, and how to `read` it on the chart of another birth time.

    `fact` is its name, as "answer.career.promotion.when.lean". It can change with the `vargas`.
    """

    fact: str
    label: str
    vargas: tuple[str, ...]
    read: Callable[[Chart], Outcome] = field(compare=False, repr=False)


@dataclass(frozen=True, slots=True)
class SmallTable:
    """Rows that belong to an answer, and follow its first paragraph. Some may be `marked`."""

    title: str
    columns: tuple[str, ...]
    rows: tuple[tuple[object, ...], ...]
    marked: tuple[int, ...] = ()

    @property
    def text(self) -> str:
        def cell(value: object) -> object:
            return (
                long_date(value)
                if isinstance(value, dt.date)
                else "–"
                if value in (None, "")
                else value
            )

        lines = (series(map(cell, row), " | ") for row in (self.columns, *self.rows))
        return series((self.title, *lines), "\n")


@dataclass(frozen=True, slots=True, kw_only=True)
class Reading:
    """The answer to one query. `parts` are its paragraphs, from `OPENING` to `CLOSING`.

    `agent` is "kind.focus" where no agent read it. `headline` says in a few words what the prose
    says. Each of the `disclaimers` is said once in a conversation. `conclusions` and `holds` give
    its birth-time limits.

    `months` has the timing score of each month searched, and `steps` the working of `score`.
    `facts`, `dates` and `sources` are all that its prose may state.
    """

    agent: str
    title: str
    parts: dict[str, tuple[str, ...]]
    lean: Lean | None = None
    score: float | None = None
    varga: str | None = None
    convergence: Convergence | None = None
    claims: tuple[Claim, ...] = ()
    windows: tuple[Window, ...] = ()
    months: tuple[tuple[dt.date, float], ...] = ()
    rests_on: tuple[str, ...] = ()
    spans: tuple[Span, ...] = ()
    steps: tuple[Step, ...] = ()
    rules_tested: int = 0
    rules_holding: int = 0
    facts: tuple[Fact, ...] = ()
    dates: tuple[Dated, ...] = ()
    sources: tuple[Source, ...] = ()
    headline: str | None = None
    tables: tuple[SmallTable, ...] = ()
    disclaimers: tuple[str, ...] = ()
    conclusions: tuple[Conclusion, ...] = field(default=(), repr=False)
    holds: tuple[Hold, ...] = field(default=(), repr=False)
    query: Query | None = field(default=None, repr=False)

    @property
    def body(self) -> list[str]:
        """The sentences between the opening and the caveats."""
        middle = (said for part, said in self.parts.items() if part not in (OPENING, CLOSING))
        return [sentence for said in middle for sentence in said]


@dataclass(frozen=True, slots=True)
class Fault:
    """`kind` is placement, citation, date, event, forbidden or unsupported."""

    sentence: str
    kind: str
    detail: str


@dataclass(frozen=True, slots=True)
class Related:
    """A passage of a text that the user added. It supports no claim."""

    text: str
    source: str


@dataclass(frozen=True, slots=True, kw_only=True)
class Answer:
    """`faults` are the sentences of a language model that the verifier removed, and why."""

    routing: Routing
    paragraphs: tuple[str, ...]
    readings: tuple[Reading, ...] = ()
    related: tuple[Related, ...] = ()
    writer: Literal["composer", "endpoint"] = "composer"
    faults: tuple[Fault, ...] = ()
    notices: tuple[str, ...] = ()

    @property
    def conclusions(self) -> tuple[Conclusion, ...]:
        return tuple(each for reading in self.readings for each in reading.conclusions)

    @property
    def text(self) -> str:
        first, *rest = self.paragraphs
        tables = (table.text for reading in self.readings for table in reading.tables)
        return series((first, *tables, *rest, self.routing.support), "\n\n")

    @property
    def claims(self) -> tuple[Claim, ...]:
        return tuple(claim for reading in self.readings for claim in reading.claims)

    @property
    def holds_on(self) -> tuple[str, ...]:
        """The lagnas and karakas that it rests on, as birth-time studies name them."""
        vargas = ("D1", *(reading.varga for reading in self.readings if reading.varga))
        read = any(reading.facts for reading in self.readings)
        others = (fact for reading in self.readings for fact in reading.rests_on)
        return tuple(dict.fromkeys((*(f"{name}.Lagna" for name in vargas if read), *others)))
