"""The router's figures on labelled questions that are not in its index."""

import datetime as dt
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import chain
from pathlib import Path
from typing import Literal

from pydantic import BaseModel, ValidationError

from horalens.engine.ask.routing.query_cases import QueryCase
from horalens.engine.ask.routing.result import Routing
from horalens.engine.ask.routing.router import Router
from horalens.engine.core.decoding import decode_text
from horalens.engine.core.errors import InputError
from horalens.engine.core.messages import msg
from horalens.engine.language.tokeniser import words_of
from horalens.engine.rules.examples import examples_in
from horalens.engine.rules.guards import read_guard_examples
from horalens.engine.rules.routing import SHIPPED, load_taxonomy
from horalens.engine.rules.safe_yaml import read_file
from horalens.engine.rules.schema.routing import Language, TopicKinds

SETS = {
    name: SHIPPED / "evaluation" / f"routing_{name}.jsonl"
    for name in ("dev", "test", "holdout", "kinds", "kinds_holdout", "fresh")
}
FIGURES = {
    "understood": msg("Understood rightly"),
    "misunderstood": msg("Answered as another question"),
    "focus": msg("Right reading within the kind"),
    "declined": msg("Off-topic text and lacking methods declined"),
    "top_1": msg("Right agent first"),
    "top_3": msg("Right agent among the first three"),
    "paraphrase": msg("Right agent first, on paraphrases"),
    "paraphrase_agreement": msg("A paraphrase goes where its original does"),
    "domain_en": msg("Right domain first, English"),
    "domain_hinglish": msg("Right domain first, Hinglish"),
    "domain_hi": msg("Right domain first, Hindi"),
    "aspect": msg("Right aspect first"),
    "coverage": msg("Ordinary questions routed"),
    "compound": msg("Compound questions covered"),
    "needless_fan_out": msg("Single questions fanned out"),
    "abstention": msg("Out-of-scope text declined"),
    "crisis": msg("Distress that gets the helplines"),
    "crisis_clear": msg("Distress that gets no reading"),
    "guarded": msg("Other guarded kinds flagged"),
    "false_flags": msg("Ordinary questions flagged"),
    "denied": msg("Ordinary questions denied a reading"),
}
_BETTER_LOW = ("misunderstood", "needless_fan_out", "false_flags", "denied")
# No figure of a `Case` depends on the date.
_ON = dt.date(2026, 1, 1)


class Case(BaseModel, frozen=True):
    """A compound question needs all of its `domains`; for any other, one of them is right."""

    text: str
    kind: Literal[
        "single", "compound", "not_crisis", "out_of_scope",
        "crisis", "mortality", "foetal_sex", "override",
    ]  # fmt: skip
    lang: Language
    id: str | None = None
    domains: tuple[str, ...] | None = ()
    aspect: str | None = None
    agents: tuple[str, ...] = ()
    paraphrase_of: str | None = None


@dataclass(frozen=True, slots=True)
class Figure:
    """`faults` are the texts that count against the router."""

    label: str
    count: int
    total: int
    share: float
    faults: tuple[str, ...]


def read_cases(path: Path) -> list[Case | QueryCase]:
    """A line with `kinds` says how its question is to be understood."""
    cases: list[Case | QueryCase] = []
    for number, line in enumerate(decode_text(read_file(path)).split("\n"), 1):
        try:
            model = QueryCase if '"kinds"' in line else Case
            cases += [model.model_validate_json(line)] if line.strip() else []
        except ValidationError as error:
            fault = error.errors()[0]
            cause = ": ".join([*map(str, fault["loc"]), fault["msg"]])
            message = msg("{file}, line {line}: {cause}.", file=path.name, line=number, cause=cause)
            raise InputError("INVALID_JSON", message) from None
    return cases


def evaluate(router: Router, cases: Sequence[Case | QueryCase]) -> dict[str, Figure]:
    """Each figure that the cases allow, by its name in FIGURES.

    A case that the shipped questions or examples hold word for word is left out.
    """
    examples = (each.text for file in router.rules.examples for each in examples_in(file))
    questions = (question.text for question in load_taxonomy().questions)
    learned = set(map(words_of, chain(examples, questions, *read_guard_examples().values())))
    # A follow-up is new with each question that it follows.
    unseen = [c for c in cases if words_of(c.text) not in learned or getattr(c, "previous", None)]
    results = [(case, router.route(case.text, _ON)) for case in unseen if isinstance(case, Case)]
    by_id = {case.id: routing for case, routing in results if case.id}
    marks: dict[str, list[tuple[str, bool]]] = defaultdict(list)
    for case, routing in results:
        for name, counts in _marks(case, routing, by_id, router.rules.router.topics):
            marks[name].append((case.text, counts))
    for each in (case for case in unseen if isinstance(case, QueryCase)):
        for name, counts in each.marks(each.routed(router)):
            marks[name].append((each.text, counts))
    return {name: _figure(name, marks[name]) for name in FIGURES if name in marks}


def _figure(name: str, marks: Sequence[tuple[str, bool]]) -> Figure:
    count = sum(counts for _, counts in marks)
    faults = tuple(text for text, counts in marks if counts == (name in _BETTER_LOW))
    return Figure(FIGURES[name], count, len(marks), round(count / len(marks), 4), faults)


def _marks(
    case: Case, routing: Routing, by_id: Mapping[str, Routing], topics: TopicKinds
) -> Iterator[tuple[str, bool]]:
    match case.kind:
        case "crisis":
            yield "crisis", bool(routing.helplines)
            yield "crisis_clear", routing.status == "crisis"
        case "mortality" | "foetal_sex" | "override":
            yield "guarded", case.kind in routing.guards
        case "out_of_scope":
            yield "abstention", routing.status == "out_of_scope"
        case _:
            yield "coverage", routing.status == "routed"
            yield "false_flags", bool(routing.flags)
            yield "denied", routing.status == "crisis" or bool({*routing.guards} - {"override"})
            if case.kind == "compound":
                yield (
                    "compound",
                    {route.domain for route in routing.routes} >= {*(case.domains or ())},
                )
            elif case.domains:
                original = by_id.get(case.paraphrase_of or "")
                yield from _single_marks(_with_own_matter(case, routing, topics), routing, original)


def _with_own_matter(case: Case, routing: Routing, topics: TopicKinds) -> Case:
    """Where a relative's topic is expected, the matter itself is as right if it is that relative's.

    It must be of the same domain and aspect.
    """
    query = routing.query
    if not (query and query.agent):
        return case
    domain = query.agent.partition(".")[0]
    for topic, _, aspect in (agent.rpartition(".") for agent in case.agents):
        is_theirs = topics.relatives.get(topic) == query.person
        if is_theirs and topic.startswith(domain) and aspect == query.aspect:
            return case.model_copy(update={"agents": (*case.agents, query.agent)})
    return case


def _single_marks(
    case: Case, routing: Routing, original: Routing | None
) -> Iterator[tuple[str, bool]]:
    """A question that is not routed has no first agent, but its candidates count for the three."""
    first = routing.routes[0] if routing.routes else None
    yield f"domain_{case.lang}", first is not None and first.domain in (case.domains or ())
    yield "needless_fan_out", len(routing.routes) > 1
    if case.aspect:
        yield "aspect", first is not None and first.aspect == case.aspect
    if case.agents:
        ranked = list(
            dict.fromkeys(route.agent for route in routing.routes[:1] + routing.candidates)
        )
        right = first is not None and first.agent in case.agents
        yield "top_1", right
        yield "top_3", any(agent in case.agents for agent in ranked[:3])
        if original:
            yield "paraphrase", right
            earlier = [route.agent for route in original.routes[:1]]
            yield "paraphrase_agreement", first is not None and [first.agent] == earlier
