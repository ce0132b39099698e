"""The birth-time study as a reading: every flip in a window, and two times side by side."""

import datetime as dt
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from horalens.engine.birth.clocks.stepping import stepped
from horalens.engine.core.birth import Birth, require_supported
from horalens.engine.core.errors import InputError, quoted, with_suggestion
from horalens.engine.core.julian import SECONDS_PER_HOUR
from horalens.engine.core.messages import msg
from horalens.engine.core.plain import JsonObject, plain
from horalens.engine.core.words import joined
from horalens.engine.readings.holds import hold_of
from horalens.engine.rules.rulebook import Rulebook
from horalens.engine.rules.schema.vargas import VARGA_NAMES
from horalens.engine.sensitivity.all_topics import all_topics
from horalens.engine.sensitivity.holds import Hold
from horalens.engine.sensitivity.koota import Partner
from horalens.engine.sensitivity.study import Study
from horalens.engine.sensitivity.sweep import Sweep, halved
from horalens.engine.sensitivity.topic import Flip, Topic, Value
from horalens.engine.vedic.chart import Chart
from horalens.engine.vedic.provenance import provenance

LONGEST_WINDOW_MINUTES = 1440
USUAL_WINDOW_MINUTES = 30
Times = tuple[int, int]
"""Two seconds of a window, the earlier first."""

_LEADING = (
    "D1.Lagna", "D9.Lagna", "D10.Lagna", "Moon.nakshatra", "Moon.pada", "dasha.mahadasha",
    "dasha.antardasha", "dasha.pratyantardasha", "dosha.mangal", "koota.total", "bazi.hour",
    "bazi.strength.tier",
)  # fmt: skip


class ClockChange(NamedTuple):
    """From `second` on, the clocks of the birth's zone showed the offset `after`, in seconds."""

    second: int
    before: int
    after: int


class FlipsReading(Study):
    """A study with the `facts` that were asked for, which are all of them if none is `named`."""

    def __init__(
        self, sweep: Sweep, topics: Sequence[Topic], window: Times, named: Collection[str]
    ) -> None:
        known = [fact for topic in topics for fact in topic.reading(window[0])]
        chosen = {fact for name in named for fact in _begun_by(name, known)}
        if named:
            topics = [topic for topic in topics if not chosen.isdisjoint(topic.reading(window[0]))]
        super().__init__(sweep, topics, *window)
        self.named = bool(named)
        self.facts = [fact for fact in known if fact in chosen or not named]
        self.is_whole_day = window == sweep.whole_day()
        self.chart = Chart(sweep.birth, sweep.rulebook, sweep.chart(0).positions)

    @property
    def areas(self) -> list[str]:
        """Those whose verdict is among the facts."""
        areas = self.chart.rulebook.decision.areas
        return [area for area in areas if verdict_fact(area) in self.facts]

    @property
    def opening(self) -> Times:
        """The birth time and a minute later, or with no time the morning and the afternoon."""
        if self.chart.birth.has_time:
            return 0, min(60, self.last)
        return -3 * SECONDS_PER_HOUR, 3 * SECONDS_PER_HOUR

    def leading(self, area: str) -> list[str]:
        """The facts that an astrologer looks at first."""
        parts = (f"decision.{area}.{part}" for part in ("verdict", "score", "grade", "ruler"))
        return [fact for fact in (*parts, *_LEADING) if fact in self.facts]

    def flips_among(self, facts: Iterable[str]) -> list[Flip]:
        among = set(facts)
        return [flip for flip in self.flips if flip.fact in among]

    def hold(self, area: str) -> Hold:
        return hold_of(self.chart, self.sweep.on, verdict_fact(area))

    @cached_property
    def clock_change(self) -> ClockChange | None:
        """Every time of a study stays on the birth's own offset, even past this."""

        def offset(second: int) -> int:
            return stepped(self.chart.birth, second).utc_offset_seconds

        before, after = offset(self.first), offset(self.last)
        second = next(halved(offset, self.first, before, self.last, after), None)
        return None if second is None else ClockChange(second, before, after)

    def on_the_wall(self, second: int) -> dt.datetime | None:
        """What the clocks showed, if they had changed between the birth and this second."""
        if not (change := self.clock_change):
            return None
        offset = change.after if second >= change.second else change.before
        if offset == self.chart.birth.utc_offset_seconds:
            return None
        return self.sweep.moment(second).astimezone(dt.timezone(dt.timedelta(seconds=offset)))

    def as_json(self) -> JsonObject:
        """What `horalens flips` prints."""
        sweep, steady, change = self.sweep, self.steady, self.clock_change
        return provenance(sweep.birth, sweep.rulebook) | {
            "on": sweep.on.isoformat(),
            "start": plain(sweep.moment(self.first)),
            "end": plain(sweep.moment(self.last)),
            "flips": [_flip_json(flip) for flip in self.flips_among(self.facts)],
            "steady": {fact: plain(steady[fact]) for fact in self.facts if fact in steady},
            "shares": {
                fact: [
                    {"value": plain(value), "share": float(share)}
                    for value, share in self.shares(fact).items()
                ]
                for fact in self.facts
                if fact not in steady
            },
            "clock_change": change
            and {
                "at": plain(sweep.moment(change.second)),
                "utc_offset_seconds_before": change.before,
                "utc_offset_seconds_after": change.after,
            },
        }


@dataclass(frozen=True)
class TwoTimes:
    """One area of a study, at two of its seconds."""

    study: FlipsReading
    area: str
    times: Times

    @property
    def fact(self) -> str:
        return verdict_fact(self.area)

    def values(self, fact: str) -> tuple[Value, Value]:
        return self.study.value(fact, self.times[0]), self.study.value(fact, self.times[1])

    def differs(self, fact: str) -> bool:
        early, late = self.values(fact)
        return early != late

    @property
    def turns(self) -> list[Flip]:
        """The verdict's, between the two."""
        early, late = self.times
        return [flip for flip in self.study.flips_of(self.fact) if early < flip.second <= late]

    @cached_property
    def differences(self) -> list[str]:
        """The leading facts come first."""
        facts = dict.fromkeys((*self.study.leading(self.area), *self.study.facts))
        return list(filter(self.differs, facts))


def find_flips(
    birth: Birth,
    rulebook: Rulebook,
    on: dt.date,
    minutes: float | None,
    partner: Partner | None = None,
    *,
    only: Collection[str] = (),
    facts: Collection[str] = (),
) -> FlipsReading:
    """Study so many minutes either side. None, or an unknown time, means the whole civil date.

    `only` keeps some of the topics: lagna, graha, dasha, decision, canon, bazi and koota.
    Each of `facts` stands for itself and for every fact that it begins.
    """
    require_supported(on, msg("as-of date"))
    sweep = Sweep(birth, rulebook, on)
    window = window_of(sweep, minutes)
    topics = {topic.name: topic for topic in all_topics(sweep, partner)}
    if unknown := [name for name in only if name not in topics]:
        says = msg(
            "{name} is not a topic. Choose from {topics}.",
            name=quoted(unknown[0]),
            topics=joined(topics),
        )
        raise InputError("INVALID_OPTION", says)
    chosen = [topic for name, topic in topics.items() if name in only or not only]
    return FlipsReading(sweep, chosen, window, facts)


def window_of(sweep: Sweep, minutes: float | None) -> Times:
    """So many minutes either side. None, or an unknown time, means the whole civil date."""
    if minutes is not None and not 1 <= minutes * 60 <= LONGEST_WINDOW_MINUTES * 60:
        says = msg(
            "A window of {minutes} minutes cannot be searched. Give from one second to "
            "{most} minutes.",
            minutes=f"{minutes:g}",
            most=LONGEST_WINDOW_MINUTES,
        )
        raise InputError("INVALID_OPTION", says)
    if minutes is None or not sweep.birth.has_time:
        return sweep.whole_day()
    return sweep.around(round(minutes * 60))


def usual_window(birth: Birth) -> float:
    """The minutes either side when none are asked for."""
    doubt = birth.uncertainty_minutes
    return max(doubt, 1) if doubt else USUAL_WINDOW_MINUTES


def verdict_fact(area: str) -> str:
    return f"decision.{area}.verdict"


def _begun_by(name: str, facts: Sequence[str]) -> list[str]:
    if found := [fact for fact in facts if f"{fact}.".lower().startswith(f"{name}.".lower())]:
        return found
    heads = dict.fromkeys(fact.partition(".")[0] for fact in facts)
    others = joined((head for head in heads if head not in VARGA_NAMES), "or")
    fault = msg("{fact} is not a conclusion.", fact=quoted(name))
    hint = msg("Begin with a varga such as D9, or with {others}.", others=others)
    raise InputError("UNKNOWN_FACT", with_suggestion(fault, name, facts, hint))


def _flip_json(flip: Flip) -> JsonObject:
    return {
        "at": plain(flip.at),
        "fact": flip.fact,
        "before": plain(flip.before),
        "after": plain(flip.after),
        "seconds_from_birth": flip.second if flip.topic.sweep.birth.has_time else None,
        "because": flip.because,
        "cause": [
            {"says": link.says, "rule_id": link.rule_id, "source": plain(link.source)}
            for link in flip.cause
        ],
    }
