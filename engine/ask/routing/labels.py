"""The classes that the router tells apart, numbered."""

from dataclasses import dataclass
from typing import Self

import numpy as np
from numpy.typing import NDArray

from horalens.engine.rules.routing import Taxonomy


@dataclass(frozen=True, eq=False)
class Labels:
    """`domain_of`, `topic_of` and `aspect_of` give each agent's class, by the agent's number."""

    agents: tuple[str, ...]
    domains: tuple[str, ...]
    domain_of: NDArray[np.intp]
    topic_of: NDArray[np.intp]
    aspect_of: NDArray[np.intp]

    @classmethod
    def of(cls, taxonomy: Taxonomy) -> Self:
        columns = zip(*taxonomy.agents.values(), strict=True)
        domains, topics, aspects = (np.unique(names, return_inverse=True) for names in columns)
        return cls(
            tuple(taxonomy.agents), tuple(domains[0].tolist()), domains[1], topics[1], aspects[1]
        )
