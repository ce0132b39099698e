"""How a question was understood, in words and as JSON."""

import datetime as dt
from collections.abc import Iterator

from horalens.engine.ask.query.periods import Period
from horalens.engine.ask.query.query import Query
from horalens.engine.core.messages import Message, msg, term
from horalens.engine.core.plain import JsonObject, plain
from horalens.engine.core.words import (
    capital,
    date_range,
    joined,
    long_date,
    month_and_year,
    ordinal,
    sentences,
    series,
)
from horalens.engine.rules.rulebook import Rulebook
from horalens.engine.rules.schema.questions import Focus, Kind, Person, System

KIND_LABELS: dict[Kind, Message] = {
    "life": term("question", "a matter of life"),
    "chart": term("question", "a part of the chart"),
    "compare": term("question", "a comparison"),
    "match": term("question", "a match"),
    "birth_time": term("question", "the birth time"),
    "muhurta": term("question", "a time to begin"),
    "annual": term("question", "a year"),
    "horary": term("question", "a prashna"),
    "lookup": term("question", "a term or a text"),
}
SYSTEM_LABELS: dict[System, Message] = {
    "vedic": term("system", "Vedic"),
    "bazi": term("system", "BaZi"),
}
PERSON_LABELS: dict[Person, Message] = {
    "self": term("whose", "for you"),
    "spouse": term("whose", "for your spouse"),
    "child": term("whose", "for your child"),
    "mother": term("whose", "for your mother"),
    "father": term("whose", "for your father"),
    "sibling": term("whose", "for your brother or sister"),
    "other": term("whose", "for someone else"),
}
FOCUS_LABELS: dict[Focus, Message] = {
    "overview": term("focus", "the chart as a whole"),
    "graha": term("focus", "a graha"),
    "house": term("focus", "a house"),
    "houses": term("focus", "the twelve houses"),
    "varga": term("focus", "a varga"),
    "yoga": term("focus", "yogas"),
    "dosha": term("focus", "doshas"),
    "dasha": term("focus", "a dasha"),
    "transit": term("focus", "transits"),
    "sade_sati": term("focus", "Sade Sati"),
    "eclipse": term("focus", "an eclipse"),
    "lagna": term("focus", "the lagna"),
    "moon_sign": term("focus", "the Moon sign"),
    "nakshatra": term("focus", "the birth star"),
    "karaka": term("focus", "the chara karakas"),
    "strength": term("focus", "the grahas' strengths"),
    "ashtakavarga": term("focus", "the ashtakavarga"),
    "panchanga": term("focus", "the panchanga of birth"),
    "point": term("focus", "a special point"),
    "pillars": term("focus", "the four pillars"),
    "day_master": term("focus", "the day master"),
    "elements": term("focus", "the useful elements"),
    "ten_gods": term("focus", "the ten gods"),
    "luck": term("focus", "the luck pillars"),
    "clash": term("focus", "clashes and combinations"),
    "stars": term("focus", "the symbolic stars"),
    "animal": term("focus", "the animal sign"),
    "wedding": term("focus", "a wedding"),
    "engagement": term("focus", "an engagement"),
    "housewarming": term("focus", "a house-warming"),
    "foundation": term("focus", "laying a foundation"),
    "journey": term("focus", "a journey"),
    "vehicle": term("focus", "a vehicle"),
    "purchase": term("focus", "a purchase"),
    "business": term("focus", "a business"),
    "job": term("focus", "a job"),
    "naming": term("focus", "a naming"),
    "first_feeding": term("focus", "a first feeding"),
    "tonsure": term("focus", "a tonsure"),
    "schooling": term("focus", "the start of schooling"),
    "medical": term("focus", "a medical procedure"),
    "undertaking": term("focus", "any undertaking"),
    "almanac": term("focus", "the day's almanac"),
    "periods": term("focus", "periods"),
    "options": term("focus", "options"),
    "shift": term("focus", "another time"),
    "stability": term("focus", "how far it can move"),
    "rectify": term("focus", "which time is right"),
    "year": term("focus", "as a whole"),
    "months": term("focus", "month by month"),
    "lost_thing": term("focus", "something lost"),
    "absent_person": term("focus", "someone absent"),
    "outcome": term("focus", "an outcome"),
    "term": term("focus", "what a term means"),
    "text": term("focus", "what the texts say"),
}
_DAY = dt.timedelta(days=1)


def understood_json(query: Query | None, rulebook: Rulebook) -> JsonObject:
    """The kind, system and person are None for a text that was not read as a question."""
    parts = query.parts if query else ()
    periods = dict.fromkeys((each.start, each.end) for part in parts for each in part.periods)
    return {
        **{key: getattr(query, key, None) for key in ("kind", "system", "person", "focus")},
        "periods": [plain({"start": start, "end": end}) for start, end in periods],
        "options": [text for part in parts for text in _sides(part)],
        "says": says(query, rulebook),
    }


def _sides(query: Query) -> list[str]:
    if query.focus == "periods":
        return [period.phrase or period_words(period) for period in query.periods]
    return [option.text for option in query.options]


def says(query: Query | None, rulebook: Rulebook) -> Message:
    if query is None:
        return msg("It was not read as a question on the chart.")
    return sentences(*(_sentence(part, rulebook) for part in query.parts))


def _sentence(query: Query, rulebook: Rulebook) -> Message:
    return msg(
        "{kind}: {details}.",
        kind=capital(KIND_LABELS[query.kind]),
        details=series(_details(query, rulebook), "; "),
    )


def _details(query: Query, rulebook: Rulebook) -> Iterator[object]:
    if query.kind != "compare":
        yield query.focus and FOCUS_LABELS[query.focus]
    yield matter_words(query, rulebook)
    yield named_words(query, rulebook)
    yield options_words(query)
    yield periods_words(query)
    if query.kind != "lookup":
        yield PERSON_LABELS[query.person]
    if query.system != "vedic":
        yield SYSTEM_LABELS[query.system]


def has_matter(query: Query) -> bool:
    """Other kinds may carry the nearest agent, which plays no part in their answers."""
    return query.kind in ("life", "compare") or query.focus == "outcome"


def matter_words(query: Query, rulebook: Rulebook) -> Message | None:
    key, _, aspect = (query.agent or "").rpartition(".")
    if not has_matter(query) or (topic := rulebook.topics.topics.get(key)) is None:
        return None
    scopes = {str(name): scope for name, scope in topic.aspects.items()}
    return scopes.get(aspect, topic.title) if query.kind == "life" else topic.title


def named_words(query: Query, rulebook: Rulebook) -> Message | None:
    """The parts of the chart that a question on the chart names."""
    if query.kind not in ("chart", "lookup"):
        return None
    named, canon = query.named, rulebook.yogas.rules | rulebook.doshas.rules
    words = [
        *(canon[key].name for key in named.yogas if key in canon),
        *named.grahas,
        *(msg("the {house} lord", house=ordinal(house)) for house in named.lords),
        *(msg("the {house} house", house=ordinal(house)) for house in named.houses),
        *named.vargas,
    ]
    return series(words) or None


def options_words(query: Query) -> Message | None:
    return joined((f"“{option.text}”" for option in query.options), "or") or None


def periods_words(query: Query) -> Message | None:
    return joined(map(period_words, query.periods)) or None


def period_words(period: Period) -> str:
    """A whole year or month goes by its name."""
    start, end = period.start, period.end
    if start == end:
        return long_date(start)
    if start.day != 1 or (end + _DAY).day != 1:
        return date_range(start, end)
    first, last = month_and_year(start), month_and_year(end)
    if (start.month, end.month) == (1, 12):
        first, last = series([start.year]), series([end.year])
    return first if first == last else msg("{start} to {end}", start=first, end=last)
