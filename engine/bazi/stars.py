"""The shen sha, or symbolic stars. No score moves."""

from typing import NamedTuple

from horalens.engine.bazi.chart import BaziChart
from horalens.engine.bazi.labels import PILLAR_OF
from horalens.engine.core.ganzhi import Branch, Pillar, Stem
from horalens.engine.core.messages import Message, msg
from horalens.engine.core.trace import Step
from horalens.engine.core.words import joined
from horalens.engine.rules.schema.bazi_extras import StarKey, SymbolicStar

KEYS: dict[StarKey, Message] = {
    "day_stem": msg("the day stem"),
    "year_stem": msg("the year stem"),
    "year_branch": msg("the year branch"),
    "day_branch": msg("the day branch"),
    "month_branch": msg("the month branch"),
}


class Sought(NamedTuple):
    """One star from one key: the stems or branches that carry it, and the pillars that hold it."""

    star: SymbolicStar
    key: StarKey
    keyed: Stem | Branch
    carriers: tuple[Stem | Branch, ...]
    places: tuple[str, ...]

    def is_in(self, pillar: Pillar) -> bool:
        return _holds(pillar, self.carriers)

    @property
    def step(self) -> Step:
        if not self.carriers:
            rule = msg("From {key} {keyed} there is no {star}.")
        else:
            rule = msg("From {key} {keyed}, the {star} is at {carriers}.")
        if self.places:
            fact = msg("It is in {pillars}.", pillars=joined(PILLAR_OF[p] for p in self.places))
        else:
            fact = msg("No pillar holds it.")
        carriers = joined(self.carriers, "or")
        return self.star.step(
            fact,
            rule.fill(key=KEYS[self.key], keyed=self.keyed, star=self.star.name, carriers=carriers),
        )


def symbolic_stars(chart: BaziChart) -> dict[str, tuple[Sought, ...]]:
    """Every star of the rulebook, as sought from each of its keys."""
    return {
        name: tuple(_sought(chart, star, key) for key in star.keyed_by)
        for name, star in chart.rulebook.bazi_extras.stars.items()
    }


def _sought(chart: BaziChart, star: SymbolicStar, key: StarKey) -> Sought:
    pillars = chart.pillars.known()
    place, _, part = key.partition("_")
    own = pillars[place]
    carriers: tuple[Stem | Branch, ...]
    if part == "stem":
        carriers = star.by_stem.get(own.stem, ())
    elif branches := star.by_branch.get(own.branch):
        carriers = branches
        del pillars[place]
    else:
        carriers = star.stems_by_branch.get(own.branch, ())
    places = tuple(name for name, pillar in pillars.items() if _holds(pillar, carriers))
    return Sought(star, key, own.stem if part == "stem" else own.branch, carriers, places)


def _holds(pillar: Pillar, carriers: tuple[Stem | Branch, ...]) -> bool:
    """By identity, since a stem and a branch with one number are equal as integers."""
    return any(each is pillar.stem or each is pillar.branch for each in carriers)
