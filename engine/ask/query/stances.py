"""How the asker stands to a matter, which decides how its answer is put."""

from collections.abc import Collection, Sequence
from typing import Literal

from horalens.engine.language.grammar import Cell

Stance = Literal["deciding", "leaving", "troubled"]
"""They ask whether to take a step, or whether to give a thing up; or they tell of a trouble."""


def stances_in(cells: Sequence[Cell], asked: Collection[int]) -> tuple[Stance, ...]:
    """`asked` are the question's own tokens. "Loss" is a trouble only where it is told of."""
    own = [cell for cell in cells if cell.first in asked]
    told = [cell for cell in cells if cell.first not in asked]

    def has(words: str, among: Sequence[Cell]) -> bool:
        return any(cell.fits(words) for cell in among)

    found: dict[Stance, bool] = {
        "deciding": has("{deciding}", own),
        "leaving": has("{deciding}", own) and has("{stay_or_leave}", own),
        "troubled": has("{went_wrong}", cells) or has("{trouble}", told),
    }
    return tuple(stance for stance, holds in found.items() if holds)
