"""From a routed question and a chart to an answer."""

import datetime as dt
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace

from horalens.engine.ask.answer.asked import Asked
from horalens.engine.ask.answer.kinds.annual.reader import answer_annual
from horalens.engine.ask.answer.kinds.chart.reader import answer_chart
from horalens.engine.ask.answer.kinds.compare.reader import answer_compare
from horalens.engine.ask.answer.kinds.horary.reader import answer_horary
from horalens.engine.ask.answer.kinds.life.reader import answer_life
from horalens.engine.ask.answer.kinds.muhurta.reader import answer_muhurta
from horalens.engine.ask.answer.premises import corrections
from horalens.engine.ask.answer.results import OPENING, Answer, Reading, Related
from horalens.engine.ask.guards.screening import helpline_text
from horalens.engine.ask.models.endpoint import Endpoint
from horalens.engine.ask.retrieval.ranking import Hit
from horalens.engine.ask.routing.result import Routing
from horalens.engine.core.birth import Birth
from horalens.engine.core.events import LifeEvent
from horalens.engine.core.messages import msg
from horalens.engine.core.words import capital, series
from horalens.engine.readings.answers.bazi.reader import answer_bazi
from horalens.engine.readings.answers.birth_time.reader import answer_birth_time
from horalens.engine.readings.answers.by_topic import as_its_topic_is_read
from horalens.engine.readings.answers.lookup.reader import answer_lookup, read_lookup
from horalens.engine.readings.answers.match.reader import answer_match
from horalens.engine.readings.answers.paragraphs import paragraphs
from horalens.engine.readings.answers.rewritten import rewritten
from horalens.engine.readings.answers.understood import says
from horalens.engine.rules.rulebook import Rulebook
from horalens.engine.vedic.chart import Chart

READERS: dict[str, Callable[[Asked], Reading]] = {
    "life": answer_life,
    "chart": answer_chart,
    "bazi": answer_bazi,
    "match": answer_match,
    "lookup": answer_lookup,
    "birth_time": answer_birth_time,
    "compare": answer_compare,
    "annual": answer_annual,
    "muhurta": answer_muhurta,
    "horary": answer_horary,
}
# "bazi" reads every kind of that system but these.
_OF_BOTH_SYSTEMS = ("lookup", "birth_time")
_UNBORN = msg(
    "The birth is later than the as-of date, so the chart is read as of the day of birth."
)


def read(asked: Asked) -> Reading:
    if _is_of_the_open_child(asked):
        asked = replace(asked, query=replace(asked.query, person="self", relative=None))
    if asked.query.system == "vedic":
        asked = replace(asked, query=as_its_topic_is_read(asked))
    query = asked.query
    is_bazi = query.system == "bazi" and query.kind not in _OF_BOTH_SYSTEMS and not asked.guarded
    name = "bazi" if is_bazi else query.kind
    reading = replace(READERS[name](asked), query=query)
    if name in ("lookup", "match", "bazi", "horary") or not (wrong := corrections(asked)):
        return reading
    heard = {said for each in asked.earlier for said in each.parts.get(OPENING, ())}
    opening = (*(said for said in wrong if said not in heard), *reading.parts.get(OPENING, ()))
    return replace(reading, parts=reading.parts | {OPENING: opening})


def _is_of_the_open_child(asked: Asked) -> bool:
    """ "My child", said over a child's chart, is its owner. The other readers see to that."""
    query, adult = asked.query, asked.chart.rulebook.answers.claims.adult_age
    needs_own = query.system == "bazi" or query.kind in ("chart", "birth_time")
    return needs_own and query.person == "child" and asked.age < adult


def _unanswered(routing: Routing, rulebook: Rulebook) -> Answer:
    """A crisis, a refusal or a request to clarify. No chart is needed."""
    lines = [helpline_text(line) for line in routing.helplines if not routing.support]
    if routing.status == "clarify":
        choices = [says(query, rulebook) for query in routing.other_kinds]
        choices += [capital(route.scope) for route in routing.candidates]
        lines += [series(numbered, ". ") for numbered in enumerate(choices, 1)]
    return Answer(routing=routing, paragraphs=tuple(filter(None, (routing.reply, *lines))))


def needs_chart(routing: Routing) -> bool:
    return routing.query is not None and any(p.kind != "lookup" for p in routing.query.parts)


def without_chart(routing: Routing, rulebook: Rulebook, on: dt.date) -> Answer:
    """What a term means or a text says, or else the reply to what is not answered."""
    if routing.query is None:
        return _unanswered(routing, rulebook)
    readings = tuple(read_lookup(part, rulebook, on) for part in routing.query.parts)
    return Answer(routing=routing, paragraphs=paragraphs(routing, readings, ()), readings=readings)


def answer(
    routing: Routing,
    chart: Chart,
    on: dt.date,
    *,
    life_events: Iterable[LifeEvent] = (),
    earlier: Sequence[Answer] = (),
    related: Iterable[Hit] = (),
    endpoint: Endpoint | None = None,
    where: Birth | None = None,
    at: dt.datetime | None = None,
) -> Answer:
    """`earlier` are the conversation's answers. A chart later than `on` is read at its birth."""
    if routing.query is None:
        return _unanswered(routing, chart.rulebook)
    before = tuple(reading for each in earlier for reading in each.readings)
    asked = Asked(
        chart=chart,
        on=max(on, chart.birth.date),
        query=routing.query,
        life_events=tuple(life_events),
        earlier=before,
        where=where,
        at=at,
    )
    readings = _readings(asked, routing)
    result = Answer(
        routing=routing,
        paragraphs=paragraphs(routing, readings, before),
        readings=readings,
        related=tuple(Related(h.passage.text, h.passage.source) for h in related),
        notices=tuple(filter(None, [routing.notice, _UNBORN if on < chart.birth.date else None])),
    )
    if routing.guards:
        return replace(result, related=())
    return rewritten(result, asked, endpoint) if endpoint else result


def _readings(asked: Asked, routing: Routing) -> tuple[Reading, ...]:
    """Each part is read knowing those before it, and all that the conversation has stated."""
    parts = asked.query.parts
    queries = (*(reading.query for reading in asked.earlier if reading.query), *parts)
    stated = tuple(dict.fromkeys(told for query in queries for told in query.stated))
    guarded = {route.agent for route in routing.routes if route.basis == "guard"}
    readings: list[Reading] = []
    for part in parts:
        own = replace(
            asked,
            query=replace(part, stated=stated, also=()),
            earlier=(*asked.earlier, *readings),
            merged=len(parts) > 1,
            guarded=part.agent in guarded,
        )
        readings.append(read(own))
    return tuple(readings)
