"""The answer to a question on a part of the chart, and to its follow-ups."""

import datetime as dt
from collections.abc import Callable
from dataclasses import replace

from horalens.engine.ask.answer.asked import Asked
from horalens.engine.ask.answer.kinds.chart import birth_facts, points, strength
from horalens.engine.ask.answer.kinds.chart.cusps import read_chalit, read_kp
from horalens.engine.ask.answer.kinds.chart.dashas import read_dasha
from horalens.engine.ask.answer.kinds.chart.grahas import read_grahas
from horalens.engine.ask.answer.kinds.chart.houses import read_house, read_houses
from horalens.engine.ask.answer.kinds.chart.judgement import Judged
from horalens.engine.ask.answer.kinds.chart.overview import read_overview
from horalens.engine.ask.answer.kinds.chart.saturn import read_saturn
from horalens.engine.ask.answer.kinds.chart.shadow_points import read_shadow_points
from horalens.engine.ask.answer.kinds.chart.sheet import Sheet
from horalens.engine.ask.answer.kinds.chart.sky import read_transit
from horalens.engine.ask.answer.kinds.chart.telling import chief_reasons, reasons_listed
from horalens.engine.ask.answer.kinds.chart.vargas import read_varga
from horalens.engine.ask.answer.kinds.chart.yogas import read_yogas
from horalens.engine.ask.answer.kinds.eclipse import read_eclipse
from horalens.engine.ask.answer.results import CLOSING, OPENING, Reading
from horalens.engine.ask.query.periods import Period
from horalens.engine.ask.query.query import Named, Query
from horalens.engine.core.messages import Message, msg
from horalens.engine.core.zodiac import Graha

_READERS: dict[str | None, Callable[[Sheet], None]] = {
    "graha": read_grahas,
    "house": read_house,
    "houses": read_houses,
    "varga": read_varga,
    "yoga": read_yogas,
    "dosha": read_yogas,
    "dasha": read_dasha,
    "transit": read_transit,
    "sade_sati": read_saturn,
    "eclipse": read_eclipse,
    "lagna": birth_facts.read_lagna,
    "moon_sign": birth_facts.read_moon_sign,
    "nakshatra": birth_facts.read_nakshatra,
    "panchanga": birth_facts.read_panchanga,
    "karaka": points.read_karakas,
    "point": points.read_points,
    "strength": strength.read_strength,
    "ashtakavarga": strength.read_ashtakavarga,
}
_PLACING = ("point", "graha", "house", "houses", "lagna", "overview", "nakshatra")
_REMEDIES = "remedies.general.what"
_OF_ANOTHER = msg(
    "That can be read only from their own birth chart, and this one is yours. "
    "Enter their date, time and place of birth, and ask again."
)


def answer_chart(asked: Asked) -> Reading:
    asked = replace(asked, query=_with_its_topic(asked))
    sheet, query = Sheet(asked), asked.query
    # A karaka of a relative is in the asker's own chart.
    if query.person != "self" and not query.named.karakas:
        sheet.say(OPENING, _OF_ANOTHER)
        return sheet.reading()
    _reader(sheet)(sheet)
    if query.follow_up == "remedy":
        return _remedy(asked, sheet.subject)
    if "fear" in query.feelings and not asked.earlier:
        said = msg("No one placement or period decides a life, and this is no cause for fear.")
        sheet.say(CLOSING, said)
    reading = sheet.reading()
    if asked.merged and _was_read(asked, reading):
        reading = replace(reading, tables=())
    if query.follow_up and query.aspect == "why" and sheet.judged and _was_read(asked, reading):
        return replace(reading, parts={OPENING: _why(sheet, sheet.judged)}, tables=())
    if query.follow_up == "certainty":
        return replace(reading, parts={OPENING: _certainty(sheet)}, tables=(), claims=())
    return _what_is_new(reading, asked) if query.follow_up == "more" else reading


def _was_read(asked: Asked, reading: Reading) -> bool:
    return any(each.title == reading.title for each in asked.earlier[-1:])


def _why(sheet: Sheet, found: Judged) -> tuple[Message, ...]:
    """Every reason on each side, with the side that prevails first."""
    said = []
    for side in (found.side or 1, -(found.side or 1)):
        if reasons := chief_reasons(sheet, found, side, len(found.reasons)):
            template = (
                msg("In its favour, it {does}.") if side > 0 else msg("Against it, it {does}.")
            )
            said.append(template.fill(does=reasons_listed(reasons)))
    lean = msg(
        "Taken together, that makes {subject} {lean}.",
        subject=sheet.title,
        lean=sheet.fields["headline"],
    )
    return (*said, lean)


def _with_its_topic(asked: Asked) -> Query:
    query = asked.query
    implied = asked.chart.rulebook.parts.topics.get((query.agent or "").rpartition(".")[0])
    if implied is None or query.named != Named():
        return query
    named = Named(terms=implied.terms, states=implied.states, yogas=implied.yogas)
    ahead = Period(asked.on, asked.on + dt.timedelta(implied.days - 1), "")
    return replace(query, named=named, periods=query.periods or (ahead,) * bool(implied.days))


def _remedy(asked: Asked, graha: Graha | None) -> Reading:
    """For the graha that the reading turned on."""
    from horalens.engine.ask.answer.kinds.life.reader import answer_life  # It loads the topics.

    query = Query(
        kind="life",
        agent=_REMEDIES,
        named=Named(grahas=() if graha is None else (graha,), stones=asked.query.named.stones),
        stated=asked.query.stated,
        language=asked.query.language,
    )
    return answer_life(replace(asked, query=query))


def _reader(sheet: Sheet) -> Callable[[Sheet], None]:
    """A graha or a house that is asked about in a varga is read there."""
    focus, finer = sheet.query.focus, set(sheet.named.vargas) - {"D1"}
    if focus in _PLACING and (own := _method_named(sheet)):
        return own
    is_placed = sheet.grahas or sheet.named.houses or sheet.named.lords or finer
    if focus in (None, "graha", "house", "overview") and sheet.named.yogas and not is_placed:
        return read_yogas
    if focus in ("graha", "house", "houses", "lagna") and finer:
        return read_varga
    if focus == "varga" and sheet.named.vargas == ("D1",):
        return read_overview
    is_open = not (sheet.grahas or sheet.named.states or sheet.asks("shadbala"))
    if focus == "strength" and is_open and (sheet.named.turn or sheet.query.aspect == "why"):
        return read_grahas
    if focus == "lagna" and (sheet.named.states or sheet.asks("yogakaraka")):
        return read_grahas
    if focus == "house" and sheet.grahas and not sheet.named.houses:
        return read_grahas
    return _READERS.get(focus, read_overview)


def _method_named(sheet: Sheet) -> Callable[[Sheet], None] | None:
    """A cusp may also be the edge of a sign, so alone it counts only in a question on a point."""
    if sheet.asks("chalit"):
        return read_chalit
    if sheet.asks("kp", "sub_lord") or (sheet.asks("cusp") and sheet.query.focus == "point"):
        return read_kp
    return read_shadow_points if sheet.asks("gulika", "mandi", "upagraha", "pranapada") else None


def _certainty(sheet: Sheet) -> tuple[Message, ...]:
    found, leans = sheet.judged, sheet.rules.leans
    time = (
        msg("It rests on the birth time being right.")
        if sheet.frame.timed
        else msg("With no birth time it is less sure than it could be.")
    )
    if found is None:
        return msg("The placements and dates are calculated; what they mean is a tendency."), time
    edges = (leans.favourable_from, leans.difficult_below)
    lean = sheet.fields["headline"]
    if not found.side or min(abs(found.points - edge) for edge in edges) < leans.close_within:
        said = msg("No: the factors are close, so “{lean}” is a leaning and no more.", lean=lean)
    elif chief_reasons(sheet, found, -found.side):
        said = msg(
            "It is not certain, but “{lean}” is the clear balance of the factors.", lean=lean
        )
    else:
        said = msg("Nothing is certain, but the chief factors all agree on “{lean}”.", lean=lean)
    return said, time


def _what_is_new(reading: Reading, asked: Asked) -> Reading:
    heard = {said for each in asked.earlier for part in each.parts.values() for said in part}
    fresh = tuple(sentence for sentence in reading.body if sentence not in heard)
    again = (*reading.parts[OPENING], msg("The chart has nothing to add to that."))
    claims = tuple(claim for claim in reading.claims if claim.text in fresh)
    return replace(reading, parts={OPENING: fresh or again}, tables=(), claims=claims)
