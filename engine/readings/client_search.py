"""The clients for whom a condition holds."""

import datetime as dt
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

from horalens.engine.canon.dated_chart import DatedChart
from horalens.engine.canon.facts import Fact
from horalens.engine.canon.findings import holds
from horalens.engine.canon.supporting_facts import supporting_facts
from horalens.engine.clients.client import Client
from horalens.engine.core.birth import require_supported
from horalens.engine.core.errors import InputError
from horalens.engine.core.messages import msg
from horalens.engine.core.trace import Withheld
from horalens.engine.core.words import sentences
from horalens.engine.readings.provisional import varies
from horalens.engine.rules.conditions.condition import Condition, parse_condition
from horalens.engine.rules.conditions.tree import ConditionFault
from horalens.engine.rules.rulebook import Rulebook
from horalens.engine.vedic.chart import Chart


@dataclass(frozen=True)
class ClientSearch:
    """`unknown` counts those for whom the condition cannot be read, by what is missing."""

    when: Condition
    rulebook: Rulebook
    on: dt.date
    searched: int
    found: list[Client]
    unknown: Counter[str]

    def facts(self, client: Client) -> tuple[Fact, ...]:
        return supporting_facts(self.when, DatedChart(Chart(client.birth, self.rulebook), self.on))

    def is_provisional(self, client: Client) -> bool:
        """Whether it fails at another time that a client who was found may have been born at."""
        birth = client.birth
        return (not birth.has_time or birth.uncertainty_minutes > 0) and varies(
            Chart(birth, self.rulebook), lambda chart: holds(self.when, DatedChart(chart, self.on))
        )


def typed_condition(text: str) -> Condition:
    try:
        return parse_condition(text)
    except ConditionFault as fault:
        example = msg("One that can is: {example}", example="Saturn in 7 and dasha is Venus")
        says = sentences(msg("The condition cannot be read."), fault.args[0], example)
        raise InputError("INVALID_CONDITION", says) from None


def search_clients(
    clients: Iterable[Client], when: Condition, rulebook: Rulebook, on: dt.date
) -> ClientSearch:
    """Those who are found keep their order."""
    require_supported(on, msg("as-of date"))
    clients, found, unknown = list(clients), [], Counter[str]()
    for client in clients:
        truth = holds(when, DatedChart(Chart(client.birth, rulebook), on))
        if isinstance(truth, Withheld):
            unknown[truth.reason] += 1
        elif truth:
            found.append(client)
    return ClientSearch(when, rulebook, on, len(clients), found, unknown)
