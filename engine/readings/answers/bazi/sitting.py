"""One question put to one BaZi reading, and the phrases that its answers share."""

from collections.abc import Iterable, Sequence
from typing import TypeVar

from horalens.engine.ask.answer.asked import Asked
from horalens.engine.ask.answer.results import CLOSING
from horalens.engine.bazi.labels import POSITIONS
from horalens.engine.bazi.schools import School
from horalens.engine.core.ganzhi import GODS, Branch, God, Group, Pillar
from horalens.engine.core.messages import Message, msg, plural, term
from horalens.engine.core.named import Named
from horalens.engine.core.words import joined, lowered
from horalens.engine.readings.answers.telling import Telling
from horalens.engine.readings.bazi import read_bazi

_Member = TypeVar("_Member", bound=Named)

_GODS_NAMED: dict[str, tuple[God, ...]] = {
    **{god.name.lower(): (god,) for god in GODS},
    "wealth_star": (God.DIRECT_WEALTH, God.INDIRECT_WEALTH),
}
PALACES = {
    "year": msg("family roots"),
    "month": msg("working life"),
    "day": msg("married life"),
    "hour": msg("the later years"),
}


class Sitting:
    """The gods are those of the school that leads the BaZi page."""

    def __init__(self, asked: Asked) -> None:
        self.asked, self.query = asked, asked.query
        self.terms = asked.query.named.terms
        self.reading = read_bazi(asked.chart.birth, asked.chart.rulebook, asked.on)
        self.chart = self.reading.chart
        self.school: School = self.reading.lead
        self.gods = self.reading.schools[self.school]
        self.extras = asked.chart.rulebook.bazi_extras
        self.meanings = self.extras.meanings
        self.told = Telling(asked.query, asked.on, msg("BaZi"))

    def named(self, kind: str, vocabulary: type[_Member]) -> list[_Member]:
        """The elements, stems or animals that the question names."""
        names = (name.partition(".") for name in self.terms)
        return [vocabulary.parse(name) for head, _, name in names if head == kind and name]

    def named_gods(self) -> list[God]:
        return [god for name in self.terms for god in _GODS_NAMED.get(name, ())]

    def animal(self, branch: Branch) -> Message:
        return self.meanings.animals[branch]

    def year_name(self, pillar: Pillar) -> Message:
        """ "Fire Goat"."""
        animal = self.animal(pillar.branch)
        return term("year", "{element} {animal}", element=pillar.stem.element, animal=animal)

    def seats(self, gods: Iterable[God]) -> tuple[list[str], list[str]]:
        """The pillars whose stems show one of these gods, and those whose branches hide one."""
        chart, wanted = self.chart, set(gods)
        pillars = chart.pillars.known()
        shown = [at for at, p in pillars.items() if at != "day" and chart.god(p.stem) in wanted]
        hidden = [
            at
            for at, pillar in pillars.items()
            if not wanted.isdisjoint(map(chart.god, chart.tables.hidden[pillar.branch]))
        ]
        return shown, hidden

    def doubt(self, *paths: str) -> None:
        """Say what the birth time leaves open, if it is one of these values of the reading."""
        if not self.chart.birth.has_time:
            self.told.say(
                CLOSING, msg("With no birth time this rests on three pillars, without the hour's.")
            )
        if self.reading.provisional.keys() & paths:
            self.told.say(
                CLOSING, msg("Some of the times at which you may have been born would change it.")
            )


def gods_of(group: Group) -> list[God]:
    return [god for god in GODS if god.group is group]


def pillars_named(places: Sequence[str]) -> Message:
    """ "the year pillar", "the year and day pillars"."""
    names = joined(lowered(POSITIONS[place]) for place in places)
    return plural("the {names} pillar", "the {names} pillars", count=len(places), names=names)
