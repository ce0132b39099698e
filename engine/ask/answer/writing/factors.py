"""A factor of a verdict, as a sentence and a claim."""

from collections.abc import Sequence

from horalens.engine.ask.answer.clauses import as_clause
from horalens.engine.ask.answer.judging.standing import DIGNITIES, Factor, Standing, standing
from horalens.engine.ask.answer.results import Lean
from horalens.engine.ask.answer.writing.draft import Draft
from horalens.engine.canon.facts import Fact
from horalens.engine.core.facts import Body, House, Keyword
from horalens.engine.core.messages import Message, msg, term
from horalens.engine.core.words import joined, ordinal, the
from horalens.engine.core.zodiac import MERCURY, MOON, Graha, Sign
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
_OF_A_LORD = {
    2: msg("{graha}, {role}, is strong: it is {place}"),
    1: msg("{graha}, {role}, is in good shape: it is {place}"),
    0: msg("{graha}, {role}, is of middling strength: it is {place}"),
    -1: msg("{graha}, {role}, is under strain: it is {place}"),
}
_OF_A_KARAKA = {
    2: msg("{graha}, the natural significator, is a real asset, being {place}"),
    1: msg("{graha}, the natural significator, lends its support, being {place}"),
    0: msg("{graha}, the natural significator, is of middling strength, being {place}"),
    -1: msg("{graha}, the natural significator, gives little help, being {place}"),
}
_OF_A_CONTEST = {
    1: msg("{graha}, {role}, is {place}; it is weaker than {own}, which gives the upper hand"),
    0: msg(
        "{graha}, {role}, is {place}; it is about as strong as {own}, so neither gives way soon"
    ),
    -1: msg("{graha}, {role}, is {place}; it is stronger than {own}, so the trouble is stubborn"),
}
_OF_A_VARGA = {
    1: msg("{chart} strengthens the promise: {graha}, {role}, is {place}"),
    0: msg("{chart} is neutral: {graha}, {role}, is {place}"),
    -1: msg("{chart} weakens the promise: {graha}, {role}, is {place}"),
}
_NATURES = {MOON: msg("the waning Moon"), MERCURY: msg("an afflicted Mercury")}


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
        place = msg("{place}, with the debility eased by neecha bhanga", place=place)
    # Shadbala is told only where the sign and the house do not already account for the standing.
    plain = abs(stands.points) >= frame.rules.condition.strong
    others = [s for s in states if s == "combust" or (s not in _IN_SIGN and not plain)]
    lead = stands.by_house + sum(q.points for q in stands.told if q.state in DIGNITIES.values())
    for state in others[:1]:
        words = words_for(Keyword("state", state))
        if (state == "strong") == (lead > 0) or not lead:
            return msg("{place}, and {state}", place=place, state=words)
        return msg("{place}, though {state}", place=place, state=words)
    return place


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
    draft: Draft, factor: Factor, goal: str, own: Sequence[int] = ()
) -> tuple[Message, int]:
    """The sentence without its full stop, and the side that its words take."""
    frame, graha, subject = draft.frame, factor.graha, factor.fact.subject
    draft.note(factor.fact)
    if graha is None or not isinstance(subject, Body):
        return _of_no_graha(draft, factor, goal), factor.side
    if subject.role is None:
        return influence_words(draft, [factor]), factor.side
    values = {"graha": the(graha), "role": words_for(subject.role)}
    if factor.principle in ("varga", "navamsa"):
        return _OF_A_VARGA[factor.side].fill(**values, **_varga_place(factor.fact)), factor.side
    if factor.principle == "contest":
        draft.role(lord := frame.lord(1), frame.lord_role(1))
        mine = msg("your own ruler, {graha}", graha=the(lord))
        mine = mine if frame.base == 1 else msg("their own ruler, {graha}", graha=the(lord))
        place = placement(draft, standing(frame, graha))
        return _OF_A_CONTEST[factor.side].fill(**values, place=place, own=mine), factor.side
    stands = standing(frame, graha, own or (factor.house or 1,))
    frames = _OF_A_KARAKA if factor.principle == "karaka" else _OF_A_LORD
    draft.told.append(as_clause(factor.fact))
    grade = 2 if stands.points >= frame.rules.condition.strong else stands.side
    return frames[grade].fill(**values, place=placement(draft, stands)), stands.side


def _varga_place(fact: Fact) -> dict[str, Message]:
    assert fact.sign is not None
    place = in_sign(fact.sign, [note.name for note in fact.notes if isinstance(note, Keyword)])
    if fact.house:
        place = msg("{place}, in its {house}", place=place, house=ordinal(fact.house))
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

    def named(graha: Graha) -> Message:
        return the(graha) if first.principle == "benefic" else _NATURES.get(graha, the(graha))

    for relation, way in (
        ("in", msg("the presence of {grahas}")),
        ("aspects", msg("the aspect of {grahas}")),
    ):
        grahas = [f.graha for f in factors if f.fact.relation == relation and f.graha is not None]
        if grahas:
            ways.append(way.fill(grahas=joined(map(named, grahas))))
    values = {"house": draft.house(first.house or 1), "ways": joined(ways)}
    if first.principle == "lord_aspect":
        return msg("{house} is guarded by the aspect of its own lord", **values)
    if first.principle == "growing":
        return msg("{house} gains drive from {ways}, as a malefic does well there", **values)
    if first.side > 0:
        return msg("{house} is helped by {ways}", **values)
    return msg("{house} is troubled by {ways}", **values)
