"""A prashna by itself: a question, screened and understood, and the chart of its asking."""

import datetime as dt
from collections.abc import Callable
from dataclasses import dataclass, field, replace

from horalens.engine.ask.answer.kinds.horary.counts import Bearing
from horalens.engine.ask.answer.kinds.horary.hearing import as_prashna
from horalens.engine.ask.answer.kinds.horary.prashna import Prashna, cast_for, unjudged
from horalens.engine.ask.answer.kinds.horary.question import (
    Question,
    in_house,
    question_of,
    question_on,
)
from horalens.engine.ask.answer.results import Claim, Lean, Reading
from horalens.engine.ask.guards.screening import helpline_text, screen
from horalens.engine.ask.query.query import Query
from horalens.engine.ask.routing.result import Routing, Status
from horalens.engine.ask.routing.router import Router, load_router
from horalens.engine.core.errors import InputError
from horalens.engine.core.messages import msg
from horalens.engine.core.plain import JsonObject, plain
from horalens.engine.core.questions import refuse_oversized
from horalens.engine.core.words import sentences, series
from horalens.engine.language.glossary import Glossary
from horalens.engine.readings.answers.paragraphs import paragraphs
from horalens.engine.readings.part import UNROUTED
from horalens.engine.rules.guards import load_guard_rules
from horalens.engine.rules.routing import load_routing_rules
from horalens.engine.rules.rulebook import Rulebook, taxonomy_of
from horalens.engine.rules.schema.prashna import ANY
from horalens.engine.vedic.chart import Chart

_NO_MATTER = msg(
    "I could not tell which matter this asks about, so it is judged from the lagna. Choose a topic "
    "or a house to judge it from another."
)
_NO_PRASHNA = msg(
    "This does not read as a question for a prashna, which asks how a matter will turn out, or "
    "after a lost thing or someone who is away. If it is one, choose its topic or its house."
)


@dataclass(frozen=True, kw_only=True)
class PrashnaReading:
    """It has no `prashna` if a guard stopped the question, or it is not one that is judged.

    `routing` has what the guards said. `question` is None if no chart is needed.
    """

    routing: Routing
    question: Question | None = None
    reading: Reading | None = None
    prashna: Prashna | None = field(default=None, repr=False)

    @property
    def status(self) -> Status:
        return self.routing.status

    @property
    def house(self) -> int | None:
        return self.question.house if self.prashna and self.question else None

    @property
    def lean(self) -> Lean | None:
        return self.reading.lean if self.reading else None

    @property
    def claims(self) -> tuple[Claim, ...]:
        return self.reading.claims if self.reading else ()

    @property
    def paragraphs(self) -> tuple[str, ...]:
        routing = self.routing
        said = paragraphs(routing, [self.reading] if self.reading else [], ())
        last = [routing.support] if routing.support else map(helpline_text, routing.helplines)
        return (*said, *last)

    @property
    def text(self) -> str:
        return series(self.paragraphs, "\n\n")

    def on_chart(self, chart: Chart) -> "PrashnaReading":
        """Judged on the chart of the moment of asking."""
        if self.question is None:
            return self
        if not chart.birth.has_time:
            raise InputError("MISSING_TIME", msg("A prashna needs the time of asking."))
        prashna = Prashna(chart, self.question)
        cast = msg("The prashna is cast for {moment}.", moment=cast_for(chart.birth))
        return replace(self, reading=prashna.reading(cast), prashna=prashna)

    def as_json(self) -> JsonObject:
        keys = ("status", "house", "lean", "text", "claims")
        told = ("title", "headline", "score", "steps", "rules_tested", "rules_holding")
        return {
            **{key: plain(getattr(self, key)) for key in keys},
            **{key: plain(getattr(self.routing, key)) for key in ("guards", "helplines")},
            **{key: plain(getattr(self.reading, key, None)) for key in told},
            **_judged_json(self.prashna),
        }


def _judged_json(prashna: Prashna | None) -> JsonObject:
    keys = ("matter", "topic", "moment", "lagna", "wait", "direction", "yojanas", "rulebook")
    if prashna is None:
        return dict.fromkeys(keys) | {"holds": []}
    chart, question, wait = prashna.chart, prashna.question, prashna.wait
    bearing = prashna.bearing if isinstance(prashna.bearing, Bearing) else None
    values = (
        question.matter,
        question.topic,
        chart.birth.moment,
        chart.lagna,
        wait and {"count": wait.count, "unit": wait.unit},
        bearing and bearing.direction,
        bearing and bearing.yojanas,
        {"name": chart.rulebook.name, "hash": chart.rulebook.hash},
    )
    return dict(zip(keys, map(plain, values), strict=True)) | {"holds": [prashna.hold.as_json()]}


def read_prashna(
    chart: Chart, question: str | None = None, *, topic: str | None = None, house: int | None = None
) -> PrashnaReading:
    """Judge a question on the chart of the moment and place of asking.

    The matter comes from the question, unless a `topic` is given; then no model is loaded.
    """
    heard = hear(question, chart.rulebook, chart.birth.date, topic=topic, house=house)
    return heard.on_chart(chart)


def _router(rulebook: Rulebook) -> Router:
    return load_router(None, taxonomy_of(rulebook))


def hear(
    text: str | None,
    rulebook: Rulebook,
    on: dt.date,
    *,
    topic: str | None = None,
    house: int | None = None,
    load: Callable[[Rulebook], Router] = _router,
) -> PrashnaReading:
    """Screen and understand a question, which needs no chart. No topic can get round a guard."""
    refuse_oversized(text)
    text = (text or "").strip()
    if not text and not topic and house is None:
        raise InputError("MISSING_QUESTION", msg("The question is missing."))
    routing, is_stopped = _screened(text) if text else (UNROUTED, False)
    if is_stopped:
        return PrashnaReading(routing=routing)
    if topic or not text:
        question = question_on(rulebook, topic or ANY)
    else:
        query = as_prashna(load(rulebook).route(text, on, rulebook=rulebook), text, rulebook, on)
        if query is None and house is None:
            reply = sentences(routing.reply, _NO_PRASHNA)
            return PrashnaReading(routing=replace(routing, status="out_of_scope", reply=reply))
        question = question_of(rulebook, query or Query(kind="horary"))
        if house is None and question.matter == ANY and not (question.topic or question.kin):
            routing = replace(routing, reply=sentences(routing.reply, _NO_MATTER))
    question = in_house(question, house)
    if declined := unjudged(rulebook, question):
        return PrashnaReading(routing=routing, reading=declined)
    return PrashnaReading(routing=routing, question=question)


def _screened(text: str) -> tuple[Routing, bool]:
    """What the guards say, and whether they allow no reading."""
    found, rules = screen(text), load_routing_rules()
    language = Glossary(rules.glossary).read(text).language
    is_crisis = found.distress == "clear"
    if not is_crisis:
        found.refuse_too_long(text, rules.router.longest_question, language)
    routing = replace(
        UNROUTED,
        status="crisis" if is_crisis else "routed",
        language=language,
        guards=found.guards,
        flags=found.flags,
        reply=found.reply(language),
        support=found.support(language),
        helplines=found.helplines,
    )
    guards = load_guard_rules().by_name
    return routing, is_crisis or any(guards[name].answered_by for name in found.guards)
