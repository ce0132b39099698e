"""A graha's place, and a lean, in words."""

from collections.abc import Sequence

from horalens.engine.ask.answer.clauses import as_clause
from horalens.engine.ask.answer.judging.standing import DIGNITIES, Standing
from horalens.engine.ask.answer.results import Lean
from horalens.engine.ask.answer.writing.draft import Draft
from horalens.engine.canon.facts import Fact
from horalens.engine.core.facts import Body, House, Keyword
from horalens.engine.core.messages import Message, msg, term
from horalens.engine.core.words import ordinal
from horalens.engine.core.zodiac import MOON, Sign
from horalens.engine.wording.terms import words_for

_LEANS: dict[Lean, Message] = {
    "strong": msg("clearly favourable"),
    "favourable": msg("leaning favourable"),
    "mixed": term("lean", "mixed"),
    "difficult": msg("asking for patience"),
}
_IN_SIGN = {
    "exalted": msg("exalted in {sign}"),
    "moolatrikona": msg("in {sign}, its moolatrikona"),
    "own": msg("in {sign}, its own sign"),
    "friendly": msg("in {sign}, a friend's sign"),
    "inimical": msg("in {sign}, an enemy's sign"),
    "debilitated": msg("debilitated in {sign}"),
    "vargottama": msg("vargottama in {sign}"),
}
_BY_SHADBALA = ("strong", "below_par")


def lean_label(lean: Lean) -> Message:
    return _LEANS[lean]


def in_sign(sign: Sign, states: Sequence[str]) -> Message:
    dignity = next((state for state in states if state in _IN_SIGN), None)
    return _IN_SIGN[dignity].fill(sign=sign) if dignity else msg("in {sign}", sign=sign)


def placement(draft: Draft, stands: Standing) -> Message:
    """ "exalted in Pisces, in the 5th house, though combust". It completes "Venus is ..."."""
    frame, graha, states = stands.frame, stands.graha, stands.states
    draft.note(fact := stands.fact())
    draft.told.append(as_clause(fact))
    draft.placed.add(graha)
    place = in_sign(frame.chart.signs[graha], states)
    if frame.timed or graha is not MOON:
        place = msg("{place}, in {house}", place=place, house=_house(draft, stands))
    if stands.redeemed:
        return msg("{place}, though neecha bhanga eases the debility", place=place)
    lead = sum(q.points for q in stands.told if q.state in DIGNITIES.values()) or stands.by_house
    # Shadbala is told only where it is needed to account for the standing.
    by_seat = stands.side_at(stands.points - _shadbala(stands))
    needed = [state for state in states if state in _BY_SHADBALA and by_seat != stands.side]
    for state in ("combust",) if "combust" in states else needed:
        words = words_for(Keyword("state", state))
        if (state == "strong") == (lead > 0) or not lead:
            return msg("{place}, and {state}", place=place, state=words)
        if stands.side == (1 if state == "strong" else -1):  # This is what decides it.
            return msg("{place}, but {state}", place=place, state=words)
        return msg("{place}, though {state}", place=place, state=words)
    return place


def _shadbala(stands: Standing) -> float:
    return sum(q.points for q in stands.told if getattr(q.state, "name", "") in _BY_SHADBALA)


def _house(draft: Draft, stands: Standing) -> Message:
    """A relative's hard house is named as theirs too, or the judgement would seem to be wrong."""
    frame, house = stands.frame, stands.frame.house(stands.house)
    if frame.base == 1 or stands.by_house >= 0:
        return words_for(house)
    draft.note(Fact(Body(stands.graha), "in", House((stands.house,), frame.house(1))))
    said = msg("{house} ({their} {number})")
    return said.fill(house=words_for(house), their=draft.their, number=ordinal(stands.house))
