"""Fits one classifier."""

from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

import numpy as np
from scipy import sparse
from sklearn.svm import LinearSVC

from horalens.engine.ask.routing.heads import Head, Row


class Sample(NamedTuple):
    row: Row
    label: object
    weight: float = 1


def matrix(rows: Sequence[Row]) -> Any:
    ends = np.cumsum([0, *(len(row.columns) for row in rows)], dtype=np.int32)
    columns, values = Row.joined(*rows)
    found = sparse.csr_array((values, columns, ends))
    found.sum_duplicates()
    return found


def fitted(samples: Iterable[Sample], cost: float, fewest: int = 1) -> Head:
    """A support vector machine, over the columns that at least `fewest` of the samples have."""
    rows, labels, weights = zip(*samples, strict=True)
    table = matrix(rows)
    columns = np.flatnonzero(np.bincount(table.indices) >= fewest).astype(np.int32)
    model = LinearSVC(C=cost, dual=True, tol=0.1, random_state=0)
    model.fit(table[:, columns], list(map(str, labels)), sample_weight=weights)
    slopes, bias = model.coef_.T.astype(np.float16), model.intercept_.astype(np.float32)
    # Two classes get a single column, which is the second's.
    if len(bias) == 1:
        slopes, bias = np.hstack([-slopes, slopes]), np.hstack([-bias, bias])
    return Head(model.classes_, columns, np.ascontiguousarray(slopes), bias)
