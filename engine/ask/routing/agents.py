"""Agents: one topic, one procedure, and the rules that bear on them."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from horalens.engine.core.errors import InputError, quoted, with_suggestion
from horalens.engine.core.events import EventKind
from horalens.engine.core.messages import msg
from horalens.engine.core.zodiac import GRAHAS, Graha
from horalens.engine.rules.conditions.summary import Summary, summarise
from horalens.engine.rules.conditions.tree import TRANSIT, Kind, members
from horalens.engine.rules.routing import Taxonomy, load_routing_rules
from horalens.engine.rules.rulebook import Rulebook, corpus_of, taxonomy_of
from horalens.engine.rules.schema.canon import CanonRule, as_written
from horalens.engine.rules.schema.routing import Aspect
from horalens.engine.rules.schema.taxonomy import Topic

_QUANTITY_OF = {"timing.period": "dasha", "timing.transit": "transits"}
_FROM_THE_TOPIC = (
    "version", "sub_domain", "title", "houses", "karakas", "vargas", "matters", "nature", "ages",
    "event", "once",
)  # fmt: skip


@dataclass(frozen=True, slots=True)
class Agent:
    """A declared procedure. Its significators are `houses`, their lords and `karakas`.

    `rules` holds ids of corpus rules, yogas and doshas, the most relevant first; `yogas` are
    those among them that the topic names. `contract` orders the parts of its answer.
    """

    id: str
    version: int
    domain: str
    sub_domain: str
    topic: str
    title: str
    aspect: Aspect
    scope: str
    houses: tuple[int, ...]
    karakas: tuple[Graha, ...]
    vargas: tuple[str, ...]
    primitives: tuple[str, ...]
    matters: tuple[str, ...]
    yogas: tuple[str, ...]
    contract: tuple[str, ...]
    nature: str
    ages: tuple[int, int] | None
    event: EventKind | None
    once: bool
    rules: tuple[str, ...]
    questions: tuple[str, ...]


class _Entry(NamedTuple):
    """`movers` are the grahas whose dasha or transit the rule is about."""

    id: str
    matters: frozenset[str]
    summary: Summary
    movers: frozenset[Graha]


class Agents(Mapping[str, Agent]):
    """Every agent by id, each derived when first asked for. `rules` resolves their rule ids."""

    def __init__(self, rulebook: Rulebook, taxonomy: Taxonomy) -> None:
        self.rules: dict[str, CanonRule] = {
            **rulebook.yogas.rules,
            **rulebook.doshas.rules,
            **corpus_of(rulebook).rules,
        }
        self._taxonomy = taxonomy
        self._derivation = load_routing_rules().router.agents
        self._entries = [_entry(key, rule) for key, rule in self.rules.items()]
        self._derived: dict[str, Agent] = {}
        self._questions: dict[str, list[str]] = defaultdict(list)
        for question in taxonomy.questions:
            self._questions[question.agent].append(question.text)
        self._named: dict[str, list[str]] = defaultdict(list)
        for key, yoga in (rulebook.yogas.rules | rulebook.doshas.rules).items():
            for name in {_plain(key), _plain(yoga.name), _plain(yoga.family)}:
                self._named[name].append(key)

    def __iter__(self) -> Iterator[str]:
        return iter(self._taxonomy.agents)

    def __len__(self) -> int:
        return len(self._taxonomy.agents)

    def __getitem__(self, key: str) -> Agent:
        if key not in self._derived:
            self._derived[key] = self._derive(key)
        return self._derived[key]

    def yogas_named(self, name: str) -> list[str]:
        """The ids that a plain name stands for, among those that the rulebook has."""
        ids = self._derivation.yoga_names.get(name) or self._named.get(_plain(name), ())
        return [key for key in ids if key in self.rules]

    def _derive(self, key: str) -> Agent:
        domain, topic_id, aspect = self._taxonomy.agents[key]
        topic, procedure = self._taxonomy.topics[topic_id], self._derivation.procedures[aspect]
        yogas = tuple(dict.fromkeys(y for name in topic.yogas for y in self.yogas_named(name)))
        entries = self._on_graha(topic) if not topic.houses else []
        entries = entries or self._on_matters(topic, _is_dated(topic, aspect))
        entries += self._remedies(topic) if aspect == "how" else []
        starred = any("nakshatras" in entry.summary.quantities for entry in entries)
        return Agent(
            id=key,
            domain=domain,
            topic=topic_id,
            aspect=aspect,
            scope=topic.aspects[aspect],
            primitives=tuple(dict.fromkeys([*procedure.primitives, *["nakshatra"] * starred])),
            contract=procedure.contract,
            yogas=yogas,
            rules=tuple(dict.fromkeys([*yogas, *(entry.id for entry in entries)])),
            questions=tuple(self._questions[key]),
            **{name: getattr(topic, name) for name in _FROM_THE_TOPIC},
        )

    def _on_matters(self, topic: Topic, dated: bool) -> list[_Entry]:
        """All rules on the chief matter, and those on the others that name a significator."""
        touching = [
            entry
            for entry in self._entries
            if not entry.matters.isdisjoint(topic.matters)
            and (dated or not entry.summary.needs_date)
        ]
        near: list[_Entry] = []
        far: list[_Entry] = []
        for entry in self._ranked(touching, topic):
            is_near = topic.matters[0] in entry.matters or _names_significator(entry, topic)
            (near if is_near else far).append(entry)
        natal = sum(not entry.summary.needs_date for entry in near)
        return near + far[: max(0, self._derivation.fewest_rules - natal)]

    def _on_graha(self, topic: Topic) -> list[_Entry]:
        """The rules on a graha's dasha or transit, whatever their matter.

        Dasha rules that name no graha follow, since they speak of any lord while it runs.
        """
        quantity = _QUANTITY_OF.get(topic.matters[0])
        dated = [entry for entry in self._entries if quantity in entry.summary.quantities]
        # A Moon that follows a slower graha is where the transit is counted from.
        movers = {topic.karakas[0], *(g for g in topic.karakas if g is not Graha.MOON)}
        own = [entry for entry in dated if entry.movers & movers]
        general = [e for e in dated if quantity == "dasha" and not (e.movers or e.summary.grahas)]
        return self._ranked(own, topic) + self._ranked(general, topic)

    def _remedies(self, topic: Topic) -> list[_Entry]:
        """Those for the topic's karakas first. Any graha may rule its houses, so all follow."""
        remedies = (
            entry
            for entry in self._entries
            if any(matter.startswith("remedies.") for matter in entry.matters)
        )
        return self._ranked(remedies, topic)

    def _ranked(self, entries: Iterable[_Entry], topic: Topic) -> list[_Entry]:
        rules = self._derivation

        def points(entry: _Entry) -> float:
            return (
                _points(topic.matters, entry.matters, rules.matter_points)
                + _points(topic.houses, entry.summary.houses, rules.house_points)
                + _points(topic.karakas, entry.summary.grahas, rules.karaka_points)
            )

        return sorted(entries, key=points, reverse=True)


@lru_cache(maxsize=4)
def load_agents(rulebook: Rulebook) -> Agents:
    """The agents as a rulebook has them, with its topics, corpus, yogas, doshas and questions."""
    return Agents(rulebook, taxonomy_of(rulebook))


def require_agent(key: str, known: Iterable[str]) -> str:
    if key not in (ids := list(known)):
        fault = msg("There is no agent {agent}.", agent=quoted(key))
        hint = msg("`horalens agents list` shows them.")
        raise InputError("UNKNOWN_AGENT", with_suggestion(fault, key, ids, hint))
    return key


def _entry(key: str, rule: CanonRule) -> _Entry:
    movers = 0
    for node in rule.when.tree.walk():
        if node.op == "constant" and node.kind is Kind.GRAHAS and node.frame == TRANSIT:
            movers |= node.value
        elif node.value == "among" and [arg.op for arg in node.args] == ["period", "constant"]:
            is_major = node.args[0].value == 0
            movers |= node.args[1].value if is_major else 0
    return _Entry(
        key,
        frozenset(effect.about for effect in rule.effects),
        summarise(rule.when),
        frozenset(GRAHAS[index] for index in members(movers)),
    )


def _is_dated(topic: Topic, aspect: Aspect) -> bool:
    return aspect == "when" or topic.matters[0].startswith(("timing.", "remedies."))


def _names_significator(entry: _Entry, topic: Topic) -> bool:
    return not (
        set(topic.houses).isdisjoint(entry.summary.houses)
        and set(topic.karakas).isdisjoint(entry.summary.grahas)
    )


def _points(wanted: Sequence[object], found: Iterable[object], points: Sequence[float]) -> float:
    """The points of the earliest wanted item that is found."""
    ranks = [wanted.index(item) for item in found if item in wanted]
    return points[min(*ranks, len(points) - 1)] if ranks else 0


def _plain(name: str) -> str:
    letters = "".join(filter(str.isalpha, as_written(name).lower()))
    return letters.removesuffix("yoga").removesuffix("dosha")
