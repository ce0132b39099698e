"""One subject against many clients. It sorts and filters as asked, and recommends nobody."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Literal, NamedTuple, Self

from horalens.engine.clients.client import Client
from horalens.engine.core.birth import Sex
from horalens.engine.core.plain import JsonObject
from horalens.engine.matching.match import ChartOrMoon
from horalens.engine.matching.poruthams import FLAGGED
from horalens.engine.matching.validation import Direction
from horalens.engine.readings.match import MatchReading, match
from horalens.engine.readings.match_json import summary_json
from horalens.engine.rules.rulebook import Rulebook
from horalens.engine.vedic.chart import Chart

Order = Literal["name", "points", "poruthams"]
DOSHA_NAMES = ("nadi", "bhakoot", *FLAGGED, "mangal")
SEX_OF_SIDE: dict[str, Sex] = {"a": "male", "b": "female"}


class Wanted(NamedTuple):
    """`without` names the doshas that may not stand uncancelled."""

    points: Fraction | float = 0
    poruthams: int = 0
    without: Collection[str] = ()


class Candidate(NamedTuple):
    """`certain` is False if they pass the filter at only some of the possible birth times."""

    client: Client
    reading: MatchReading
    certain: bool = True


@dataclass(frozen=True)
class MatchList:
    """`side` is the one that the clients take. `searched` counts them before any filter."""

    subject: ChartOrMoon
    side: str
    candidates: tuple[Candidate, ...]
    searched: int

    @property
    def out_of_role(self) -> int:
        """How many are saved with the sex of the other side."""
        fits = (None, SEX_OF_SIDE[self.side])
        return sum(each.client.birth.sex not in fits for each in self.candidates)

    def filtered(self, wanted: Wanted) -> Self:
        """Nobody is dropped who passes at some time that the two births allow."""
        if not any(wanted):
            return self
        outcomes = ((each, _passes(each.reading, wanted)) for each in self.candidates)
        kept = (each._replace(certain=all(ways)) for each, ways in outcomes if any(ways))
        return replace(self, candidates=tuple(kept))

    def ordered(self, by: Order) -> Self:
        """From the highest; a range goes by its lower end. Ties keep their order."""
        if by == "name":
            return self

        def ends(candidate: Candidate) -> tuple[object, object]:
            reading = candidate.reading
            values = (reading.totals if by == "points" else reading.porutham_totals).values
            return min(values), max(values)

        return replace(self, candidates=tuple(sorted(self.candidates, key=ends, reverse=True)))

    def as_json(self) -> JsonObject:
        matches = [
            {"client": client.name, "client_id": client.id, "certain": certain}
            | summary_json(reading)
            for client, reading, certain in self.candidates
        ]
        return {"side": self.side, "searched": self.searched, "matches": matches}


def match_many(
    subject: ChartOrMoon,
    clients: Iterable[Client],
    side: str,
    rulebook: Rulebook,
    direction: Direction = Direction.A_TO_B,
) -> MatchList:
    """The clients keep their order. `side` is "a" if they are the grooms, and "b" if the brides."""
    candidates = []
    for client in clients:
        chart = Chart(client.birth, rulebook)
        a, b = (chart, subject) if side == "a" else (subject, chart)
        candidates.append(Candidate(client, match(a, b, rulebook, direction)))
    return MatchList(subject, side, tuple(candidates), len(candidates))


def _passes(reading: MatchReading, wanted: Wanted) -> set[bool]:
    """Each outcome that the birth times allow. The Moons' tests must hold at one pair of times."""
    ways = {
        ledger.total >= wanted.points
        and ten.total >= wanted.poruthams
        and all(ten.agree[name] for name in FLAGGED if name in wanted.without)
        and all(
            dosha.status != "present"
            for name, dosha in zip(ledger.doshas._fields, ledger.doshas, strict=True)
            if name in wanted.without
        )
        for ledger, ten in zip(reading.ledgers, reading.poruthams, strict=True)
    }
    if "mangal" in wanted.without and any(ways):
        for statuses in (reading.mangal(key).statuses for key in "ab"):
            if statuses == ("present",):
                return {False}
            if "present" in statuses or "withheld" in statuses:
                ways.add(False)
    return ways
