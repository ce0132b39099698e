"""The birth-time scrubber's states. Its script only looks them up.

A track is two lists: the seconds at which it changes, and indexes into one `table` of values.
"""

import datetime as dt
from collections.abc import Callable, Hashable, Iterable, Iterator
from typing import Any, TypeVar

from horalens.app.figures.kundali_layout import Style
from horalens.app.figures.kundali_scene import LAGNA, View, degree_mark
from horalens.app.figures.kundali_state import Data, board, chart_id, state
from horalens.app.present.blocks import WITHHELD, Note
from horalens.app.present.kundalis import kundali_key
from horalens.app.present.sensitivity.slider import change, slider
from horalens.app.present.sensitivity.two_times import chain
from horalens.app.theme import GRAHA_COLOURS, MUTED, VERDICT_COLOURS
from horalens.engine.core.messages import Language, msg, term
from horalens.engine.core.words import capital, long_date, series, utc_offset
from horalens.engine.core.zodiac import GRAHAS, Graha
from horalens.engine.decision.labels import area_label
from horalens.engine.readings.birth_times import BirthTimes, Turn, second_of_day
from horalens.engine.readings.flips import verdict_fact
from horalens.engine.sensitivity.placements import DASHA_LEVELS
from horalens.engine.sensitivity.topic import Value
from horalens.engine.sensitivity.tracks import Track, track_of
from horalens.engine.vedic import labels as names
from horalens.engine.vedic.chart import Chart
from horalens.engine.vedic.vargas import varga

_Value = TypeVar("_Value")
_Sent = list[list[int]]
# The script fills the places that are left in these.
_WORDS = {
    "lagna": names.LAGNA,
    "stated": msg("the stated time"),
    "gap": msg("{gap} from the stated time"),
    "next": msg("Next change of verdict"),
    "previous": msg("Previous change of verdict"),
    "never": msg("No verdict changes in this window."),
    "back": msg("Back to {time}"),
    "pin": msg("Compare with {time}"),
    "use": msg("Use {time} as the birth time"),
    "was": msg("at {time}: {verdict}"),
    "flip": msg("Last flip of note, at {time}"),
    "lesser": msg("Last lesser flip, at {time}: {cause}"),
    "coming": msg("Next flip of note, at {time}"),
    "calm": msg("Nothing of note changes in this window."),
    "differ": msg("{some} of {all} differ"),
    "same": msg("No conclusion differs from {time}."),
    "verdicts": msg("The verdicts"),
}


def scrubber(
    times: BirthTimes,
    area: str,
    division: int,
    style: Style,
    language: Language,
    lit: Callable[[str], str] = lambda _: "",
) -> Data:
    """`lit` gives the code by which a clause lights its grahas."""
    study, say, tracks = times.study, language.say, _Tracks(times, language)
    turns = times.turns(area, division)
    # The cards have the verdicts and the scores, so the list of differences has them last.
    facts = sorted(
        dict.fromkeys((*study.leading(area), *study.facts)),
        key=lambda fact: fact.startswith("decision.") and fact not in _players(area),
    )
    causes = [(turn.second, _cause(turn, language, lit)) for turn in turns if turn.weight]
    lesser = [(turn.second, "" if turn.weight else say(turn.flips[0].because)) for turn in turns]
    return {
        "chart": chart_id(study.chart),
        "origin": round(study.sweep.origin.timestamp()),
        "timed": study.chart.birth.has_time,
        "board": board(style, language),
        "clock": tracks.clock(),
        "lagna": [tracks.shown("D1.Lagna"), tracks.sent(times.lagna_arcs)],
        "kundalis": [tracks.kundalis(each, style) for each in (1, division)],
        "players": tracks.players(area),
        "dashas": [*tracks.dashas()],
        "verdicts": [tracks.verdicts(each) | {"chosen": each == area} for each in study.areas],
        "causes": tracks.sent(track_of([(study.first, None), *causes])),
        "lesser": tracks.sent(track_of([(study.first, ""), *lesser])),
        "facts": [[say(study.title(f)), tracks.shown(f)] for f in facts if study.flips_of(f)],
        "factCount": len(facts),
        "table": [*tracks.table],
        "parts": [part for _, part in tracks.parts.values()],
        "slider": slider(times, turns, area, division, language),
        "words": {name: say(words) for name, words in _WORDS.items()}
        | {"dashas": say(msg("Running on {date}", date=long_date(study.sweep.on)))},
    }


def key_to_marks(area: str, division: int, style: Style) -> Note:
    return kundali_key(
        style,
        (),
        msg(
            "Boxed: what changes sign, the Mahadasha lord if its grade changes, and the "
            "area's ruler if that changes."
        ),
        msg(
            "The bands are the {area} verdict, the lagna and the {varga} lagna.",
            area=area_label(area),
            varga=f"D{division}",
        ),
        msg("The taller a tick, the more its flip matters. ◆: a change of verdict."),
        msg("The arrow keys move a second, and with Shift a minute."),
    )


def _players(area: str) -> tuple[str, str]:
    return f"decision.{area}.grade", f"decision.{area}.ruler"


def _cause(turn: Turn, language: Language, lit: Callable[[str], str]) -> Hashable:
    """When and what changed, the sentence that says why, and its clauses."""
    say, flip = language.say, turn.flips[0]
    clauses = tuple(
        (say(each.after), say(each.says), say(each.source or ""), lit(each.says))
        for each in chain(flip).clauses
    )
    return turn.second, say(change(turn)), say(flip.because), clauses


class _Tracks:
    """Words each track, and keeps each of their values once."""

    def __init__(self, times: BirthTimes, language: Language) -> None:
        self.times, self.study, self.language = times, times.study, language
        self.say = language.say
        self.table: dict[Hashable, int] = {}
        self.parts: dict[str, tuple[int, object]] = {}

    def index(self, value: Hashable) -> int:
        return self.table.setdefault(value, len(self.table))

    def sent(self, track: Track[Any]) -> _Sent:
        return [track.starts, [*map(self.index, track.values)]]

    def worded(self, track: Track[_Value], words: Callable[[_Value], Hashable]) -> _Sent:
        indexes = {value: self.index(words(value)) for value in dict.fromkeys(track.values)}
        return [track.starts, [indexes[value] for value in track.values]]

    def shown(self, fact: str) -> _Sent:
        return self.worded(self.times.fact(fact), lambda v: self.say(self.study.shown(fact, v)))

    def clock(self) -> _Sent:
        """The second of the day that each stretch starts at, and its date."""

        def words(wall: dt.datetime) -> Hashable:
            offset = utc_offset(round((wall.utcoffset() or dt.timedelta()).total_seconds()))
            zone = msg("UTC{offset}", offset=offset) if self.study.clock_change else None
            return second_of_day(wall), self.say(series((long_date(wall.date()), zone)))

        return self.worded(self.times.clocks, words)

    def verdicts(self, area: str) -> Data:
        study, fact = self.study, verdict_fact(area)
        verdicts, scores = self.times.fact(fact), self.times.fact(f"decision.{area}.score")

        def words(second: int) -> Hashable:
            verdict, score = verdicts.at(second), scores.at(second)
            shown = self.say(capital(study.shown(fact, verdict)))
            return shown, "" if score is None else score, VERDICT_COLOURS.get(str(verdict), MUTED)

        seconds = sorted({*verdicts.starts, *scores.starts})
        track = track_of((second, words(second)) for second in seconds)
        return {"label": self.say(capital(area_label(area))), "track": self.sent(track)}

    def dashas(self) -> Iterator[Data]:
        def lord(name: Value) -> Hashable:
            if not isinstance(name, str):
                return self.say(capital(WITHHELD)), MUTED
            return self.say(graha := Graha.parse(name)), GRAHA_COLOURS[graha]

        def until(day: dt.date | None) -> str:
            if day is None:
                return self.say(term("dasha", "not yet born"))
            return self.say(msg("until {date}", date=long_date(day)))

        for (level, label), ends in zip(DASHA_LEVELS.items(), self.times.dasha_ends, strict=True):
            yield {
                "label": self.say(label),
                "lord": self.worded(self.times.fact(f"dasha.{level}"), lord),
                "until": self.worded(ends, until),
            }

    def players(self, area: str) -> list[list[_Sent]]:
        """Pairs of tracks. Where the first differs between two times, the second names grahas."""
        grade, ruler = _players(area)
        pairs = ((grade, "dasha.mahadasha"), (ruler, ruler))
        return [[self.sent(self.times.fact(fact)) for fact in pair] for pair in pairs]

    def kundalis(self, division: int, style: Style) -> _Sent:
        """A frame is indexes into `parts`: its state without houses or bodies, then those."""
        parts = self.parts

        def frame(chart: Chart) -> Hashable:
            whole = state(View(chart, division), style, self.language, links=False)
            houses, bodies = whole.pop("houses"), self._bodies(chart, division, whole.pop("bodies"))
            whole |= {"chart": chart_id(self.study.chart), "description": ""}
            pieces = (whole, houses, *bodies)
            return tuple(parts.setdefault(repr(each), (len(parts), each))[0] for each in pieces)

        track = track_of((second, frame(chart)) for second, chart in self.times.charts(division))
        return self.sent(track)

    def _bodies(self, chart: Chart, division: int, bodies: Iterable[Data]) -> Iterator[Data]:
        """With their signs, and with tips in whole degrees, which hold as long as the frame."""
        placed = varga(chart, division)
        places = {g.id: (g.label, placed.signs[g], chart.longitudes[g]) for g in GRAHAS}
        assert placed.lagna is not None, "a sweep's charts all have a time"
        places[LAGNA] = names.LAGNA, placed.lagna, chart.positions.ascendant
        for body in bodies:
            name, sign, longitude = places[body["id"]]
            place = series((sign, degree_mark(longitude, division) or None), " ")
            tip = self.say(msg("{body} in {place}", body=name, place=place))
            yield body | {"sign": sign.id, "tip": tip}
