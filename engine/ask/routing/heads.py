"""Linear classifiers over sparse rows, stored as plain arrays and never as a pickle."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple, Self
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

from horalens.engine.ask.models.encoder import Vectors

Cues = Iterable[tuple[float, Sequence[str]]]
"""Groups of features, each with the length that the group is scaled to."""

_COLUMNS = 2**23


class Row(NamedTuple):
    columns: NDArray[np.int32]
    values: Vectors

    @classmethod
    def of_cues(cls, cues: Cues) -> Self:
        """A feature's column is its hash, so no list of them is kept."""
        columns: list[int] = []
        values: list[float] = []
        for length, group in cues:
            if group:
                columns += [crc32(cue.encode()) % _COLUMNS for cue in group]
                values += [length / len(group) ** 0.5] * len(group)
        return cls(np.array(columns, np.int32), np.array(values, np.float32))

    @classmethod
    def joined(cls, *rows: "Row") -> Self:
        """Their sum: a column may come more than once."""
        columns, values = map(np.concatenate, zip(*rows, strict=True))
        return cls(columns, values)

    def scaled(self, factor: float, shift: int = 0) -> "Row":
        return Row(self.columns + np.int32(shift), self.values * np.float32(factor))

    def without(self, first: int, after: int) -> "Row":
        kept = (self.columns < first) | (self.columns >= after)
        return Row(self.columns[kept], self.values[kept])


class Head(NamedTuple):
    """`weights` has a row for each of `columns`, which are in order, and a column a class."""

    classes: NDArray[np.str_]
    columns: NDArray[np.int32]
    weights: NDArray[np.float16]
    bias: Vectors

    @classmethod
    def stored(cls, arrays: Mapping[str, Any], name: str) -> Self:
        return cls(*(arrays[f"{name}.{field}"] for field in cls._fields))

    def arrays(self, name: str) -> dict[str, Any]:
        return {f"{name}.{field}": array for field, array in self._asdict().items()}

    def scores(self, row: Row) -> Vectors:
        """In the order of `classes`. Above 0, a class is likelier than all the rest together."""
        places = np.searchsorted(self.columns, row.columns) % len(self.columns)
        known = self.columns[places] == row.columns
        return np.asarray(row.values[known] @ self.weights[places[known]] + self.bias)

    def margins(self, row: Row) -> dict[str, float]:
        return dict(zip(self.classes.tolist(), self.scores(row).tolist(), strict=True))

    def margin(self, row: Row) -> float:
        """Of a yes or no."""
        return self.margins(row)["True"]


def best(margins: Mapping[Any, float]) -> Any:
    return max(margins, key=margins.__getitem__)


def chances(margins: Mapping[str, float], sharpness: float) -> dict[str, float]:
    """A softmax, the likeliest first."""
    scores = sharpness * np.array(list(margins.values()))
    shares = np.exp(scores - np.logaddexp.reduce(scores)).tolist()
    return dict(sorted(zip(margins, shares, strict=True), key=lambda pair: -pair[1]))
