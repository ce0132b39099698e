"""A factor of a verdict, as a sentence and a claim."""

from collections.abc import Mapping, Sequence

from horalens.engine.ask.answer.clauses import as_clause
from horalens.engine.ask.answer.judging.standing import (
    DIGNITIES,
    Factor,
    Standing,
    standing,
)
from horalens.engine.ask.answer.results import Lean
from horalens.engine.ask.answer.writing.draft import Draft
from horalens.engine.canon.facts import Fact
from horalens.engine.core.facts import Body, House, Keyword
from horalens.engine.core.messages import Message, msg, term
from horalens.engine.core.words import joined, ordinal, the
from horalens.engine.core.zodiac import MOON, Sign
from horalens.engine.wording.terms import words_for

INFLUENCES = ("benefic", "malefic", "growing", "lord_aspect", "shows")
"""The principles of a graha that occupies or aspects a house."""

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
_OF_A_LORD = {
    2: msg("{graha}, {role}, is strong: it is {place}"),
    1: msg("{graha}, {role}, is in good shape: it is {place}"),
    0: msg("{graha}, {role}, is of middling strength: it is {place}"),
    -1: msg("{graha}, {role}, is under strain: it is {place}"),
}
_OF_A_HOUSE = {
    2: msg("{house} stands for {meaning}, and its lord, {graha}, is strong: it is {place}"),
    1: msg("{house} stands for {meaning}, and its lord, {graha}, is in good shape: it is {place}"),
    0: msg(
        "{house} stands for {meaning}, and its lord, {graha}, is of middling strength: it is "
        "{place}"
    ),
    -1: msg("{house} stands for {meaning}, and its lord, {graha}, is under strain: it is {place}"),
}
_STRAINS = {
    6: msg("{fact}; a lord so placed tends to bring struggle and contention"),
    8: msg("{fact}; a lord so placed tends to bring delays and sudden turns"),
    12: msg("{fact}; a lord so placed tends to drain effort before it shows"),
}
_OF_KIN = {
    2: msg("{graha}, this relative's karaka, is a real asset, being {place}"),
    1: msg("{graha}, this relative's karaka, lends its support, being {place}"),
    0: msg("{graha}, this relative's karaka, is of middling strength, being {place}"),
    -1: msg("{graha}, this relative's karaka, gives little help, being {place}"),
}
_OF_A_KARAKA = {
    2: msg("{graha}, the natural significator, is a real asset, being {place}"),
    1: msg("{graha}, the natural significator, lends its support, being {place}"),
    0: msg("{graha}, the natural significator, is of middling strength, being {place}"),
    -1: msg("{graha}, the natural significator, gives little help, being {place}"),
}
_OF_A_CONTEST = {
    1: msg("{rival}; it is weaker than {own}, which keeps the upper hand"),
    0: msg("{rival}; it is about as strong as {own}, so neither has the upper hand"),
    -1: msg("{rival}; it is stronger than {own}, so such trouble is slow to yield"),
}
_OF_A_VARGA = {
    1: msg("{chart} strengthens the promise: {graha}, {role}, is {place}"),
    0: msg("{chart} is neutral: {graha}, {role}, is {place}"),
    -1: msg("{chart} weakens the promise: {graha}, {role}, is {place}"),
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
    return msg("{house} (their {number})", house=words_for(house), number=ordinal(stands.house))


def factor_sentence(
    draft: Draft,
    factor: Factor,
    goal: str,
    *,
    about: str = "timing.fortune",
    own: Sequence[int] = (),
) -> Message:
    """`goal` names the matter, as "a promotion", and `own` are its houses."""
    statement, side = factor_words(draft, factor, goal, own)
    return draft.reason(
        statement, factor.principle, [factor.fact], side, about=about, score=factor.points
    )


def factor_words(
    draft: Draft, factor: Factor, goal: str, own: Sequence[int] = (), meaning: str | None = None
) -> tuple[Message, int]:
    """The sentence without its full stop, and the side that its words take.

    `meaning` is what the factor's house stands for, if that is to be said.
    """
    graha, subject = factor.graha, factor.fact.subject
    draft.note(factor.fact)
    if graha is None or not isinstance(subject, Body):
        return _of_no_graha(draft, factor, goal), factor.side
    if subject.role is None:
        return influence_words(draft, [factor]), factor.side
    values = {"graha": the(graha), "role": words_for(subject.role), "meaning": meaning}
    if factor.principle in ("varga", "navamsa"):
        return _OF_A_VARGA[factor.side].fill(**values, **_varga_place(factor.fact)), factor.side
    draft.told.append(as_clause(factor.fact))
    values["house"] = _theirs(draft, factor.house or 1)
    if factor.principle == "contest":
        return _of_a_contest(draft, factor, values), factor.side
    stands = standing(draft.frame, graha, own or (factor.house or 1,))
    frames = {"karaka": _OF_A_KARAKA, "kin": _OF_KIN}.get(factor.principle)
    grade = 2 if stands.points >= draft.rules.condition.strong else stands.side
    said = (frames or (_OF_A_HOUSE if meaning else _OF_A_LORD))[grade]
    words = said.fill(**values, place=placement(draft, stands))
    if not frames and factor.house in own[:1] and stands.side < 0:
        slow = msg("{fact}; such a lord gives its results slowly")
        words = (_STRAINS.get(stands.house, slow) if stands.by_house < 0 else slow).fill(fact=words)
    return words, stands.side


def _of_a_contest(draft: Draft, factor: Factor, values: Mapping[str, object]) -> Message:
    frame = draft.frame
    assert factor.graha is not None
    draft.role(lord := frame.lord(1), frame.lord_role(1))
    own = msg("{graha}, the lagna lord") if frame.timed else msg("{graha}, the Moon sign's lord")
    own = own if frame.base == 1 else msg("{graha}, their own ruler")
    rival = msg("{graha}, {role}, is {place}")
    if values["meaning"]:
        rival = msg("{house} stands for {meaning}, and its lord, {graha}, is {place}")
    rival = rival.fill(**values, place=placement(draft, standing(frame, factor.graha)))
    return _OF_A_CONTEST[factor.side].fill(rival=rival, own=own.fill(graha=the(lord)))


def _theirs(draft: Draft, house: int) -> Message:
    """A relative's house is named as theirs too."""
    if draft.frame.base == 1 or house == 1:
        return draft.house(house)
    return msg("{house} (their {number})", house=draft.house(house), number=ordinal(house))


def _varga_place(fact: Fact) -> dict[str, Message]:
    assert fact.sign is not None
    place = in_sign(fact.sign, [note.name for note in fact.notes if isinstance(note, Keyword)])
    if fact.house:
        place = msg("{place}, in the {house} there", place=place, house=ordinal(fact.house))
    else:
        place = msg("{place} there", place=place)
    chart = msg("the navamsa") if fact.frame == 9 else msg("the D{number}", number=fact.frame)
    return {"chart": chart, "place": place}


def _of_no_graha(draft: Draft, factor: Factor, goal: str) -> Message:
    fact = factor.fact
    if factor.principle == "bindus":
        values = {"house": draft.house(factor.house or 1), "count": int(fact.amounts[0])}
        if factor.side > 0:
            return msg("{house} is well stocked, with {count} bindus in the ashtakavarga", **values)
        return msg("{house} is thinly stocked, with {count} bindus in the ashtakavarga", **values)
    if fact.relation == "unlinked":
        return msg("the classic tie between the houses that show {goal} is absent", goal=goal)
    return msg("{fact}, which is the classic tie for {goal}", fact=draft.clause(fact), goal=goal)


def influence_words(draft: Draft, factors: Sequence[Factor]) -> Message:
    """Grahas that stand in one house or aspect it, all under one principle."""
    first, ways = factors[0], []
    draft.note(*(factor.fact for factor in factors))
    draft.told += [as_clause(factor.fact) for factor in factors]

    for relation, way in (
        ("in", msg("the presence of {grahas}")),
        ("aspects", msg("the aspect of {grahas}")),
    ):
        grahas = [f.graha for f in factors if f.fact.relation == relation and f.graha is not None]
        if grahas:
            ways.append(way.fill(grahas=joined(map(the, grahas))))
    values = {"house": draft.house(first.house or 1), "ways": joined(ways)}
    if first.principle == "lord_aspect":
        return msg("{house} is guarded by the aspect of its own lord", **values)
    if first.principle == "shows":
        return msg("{house} is stirred by {ways}, a natural significator of this matter", **values)
    if first.principle == "growing":
        return msg("{house} gains drive from {ways}, as a malefic does well there", **values)
    if first.side > 0:
        return msg("{house} is helped by {ways}", **values)
    return msg("{house} is troubled by {ways}", **values)
