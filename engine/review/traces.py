"""One birth of a review, with the working on both sides."""

from dataclasses import dataclass

from horalens.engine.core.birth import Birth
from horalens.engine.core.errors import InputError
from horalens.engine.core.messages import msg
from horalens.engine.core.plain import JsonObject, plain
from horalens.engine.core.trace import Step
from horalens.engine.review.birth_batch import Cohort
from horalens.engine.review.comparison import Difference, differences
from horalens.engine.review.family import Family
from horalens.engine.review.review import Review
from horalens.engine.vedic.provenance import birth_line


@dataclass(frozen=True)
class OpenedBirth:
    """`changed` has the results that crossed a label first."""

    review: Review
    number: int
    cohort: Cohort
    changed: list[tuple[Family, Difference]]

    @property
    def birth(self) -> Birth:
        return self.cohort.births[0]

    @property
    def name(self) -> str:
        return self.review.population.name(self.number - 1)

    @property
    def partner(self) -> Birth | None:
        """The birth that it was matched with, if the match changed."""
        matched = any(family.name == "matching" for family, _ in self.changed)
        return self.cohort.follower if matched else None

    def working(self, place: int) -> tuple[list[Step], list[Step]]:
        """That of one of `changed`, under the baseline and under the candidate."""
        family, difference = self.changed[place]
        return (
            family.steps(self.cohort, self.review.baseline, difference.item),
            family.steps(self.cohort, self.review.candidate, difference.item),
        )

    def as_json(self) -> JsonObject:
        return {
            "number": self.number,
            "name": self.name or None,
            "birth": birth_line(self.birth),
            "partner": self.partner and birth_line(self.partner),
            "results": [self._result_json(place) for place in range(len(self.changed))],
        }

    def _result_json(self, place: int) -> JsonObject:
        family, (item, *outcomes) = self.changed[place]
        result: JsonObject = {"family": family.name, "item": item}
        sides = zip(("before", "after"), outcomes, self.working(place), strict=True)
        for side, (label, value), steps in sides:
            result |= {side: label, f"number_{side}": value, f"trace_{side}": plain(steps)}
        return result


def open_birth(review: Review, number: int) -> OpenedBirth:
    """Births count from 1. Nothing of a trace is kept by the run; it is read again here."""
    population = review.population
    if not 1 <= number <= population.count:
        message = msg(
            "There is no birth {number}. Choose one from 1 to {last}.",
            number=number,
            last=population.count,
        )
        raise InputError("UNKNOWN_BIRTH", message)
    cohort = Cohort.of(population, number - 1, number, review.on)
    changed = [
        (family, difference)
        for family in filter(None, review.families.values())
        for difference in differences(
            family, *(family.read(cohort, book)[0] for book in (review.baseline, review.candidate))
        )
    ]
    changed.sort(key=lambda pair: pair[1].before[0] == pair[1].after[0])
    return OpenedBirth(review, number, cohort, changed)
