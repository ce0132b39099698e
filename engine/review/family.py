"""What a review needs of one kind of result."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Hashable

from horalens.engine.core.trace import Step
from horalens.engine.review.birth_batch import Cohort
from horalens.engine.rules.rulebook import Rulebook

Outcome = tuple[str, float | None]
"""A result's label, such as "YES", and its number if it has one."""
Outcomes = dict[str, Outcome]

WITHHELD = "withheld"
_BAZI_PROFILE = "bazi_"


class Family(ABC):
    """`labels` are in the order of a transition table. `missing` stands for no outcome.

    `subjects` are all that its results depend on besides the profile. `cost` is in skies.
    """

    name: str
    title: str
    labels: tuple[str, ...]
    subjects: Collection[str]
    cost: float
    missing: Outcome = (WITHHELD, None)
    number_name = "score"
    numbers_count = True

    def basis(self, rulebook: Rulebook) -> Hashable:
        """Two rulebooks with one basis give every birth the same outcomes."""
        own = self.name == "bazi"
        profile = [item for item in rulebook.profile if item[0].startswith(_BAZI_PROFILE) == own]
        return *profile, *map(rulebook.variant_of, self.subjects)

    def narrowed(self, baseline: Rulebook, candidate: Rulebook) -> "Family | None":
        """What must be read to compare the two; None if they cannot differ."""
        return None if self.basis(baseline) == self.basis(candidate) else self

    def is_left_out(self, baseline: Rulebook, candidate: Rulebook) -> bool:
        """Whether it may differ, yet is read only if it is asked for by name."""
        return False

    def for_item(self, item: str) -> "Family":
        """What must be read for the one result that an example names."""
        return self

    def is_main(self, item: str) -> bool:
        """Whether an item is part of the family's transition table and histograms."""
        return True

    def is_verdict_only(self, before: Outcome, after: Outcome) -> bool:
        """Whether two outcomes that differ are one decision score under two verdicts."""
        return False

    @abstractmethod
    def items(self, rulebook: Rulebook) -> Collection[str]:
        """The names of the results that a birth may have."""

    @abstractmethod
    def read(self, cohort: Cohort, rulebook: Rulebook) -> list[Outcomes]:
        """Each birth's outcomes by item."""

    @abstractmethod
    def steps(self, cohort: Cohort, rulebook: Rulebook, item: str) -> list[Step]:
        """The working of one item for the cohort's first birth. Empty if it has none."""
