"""A fact as a clause or a sentence. Each relation has a whole clause, with its subject."""

from horalens.engine.core.facts import (
    LAGNA,
    Body,
    House,
    Keyword,
    Relation,
    Statement,
    Term,
    items_of,
)
from horalens.engine.core.messages import Language, Message, Series, msg, plural, term
from horalens.engine.core.words import arc, capital, number, series
from horalens.engine.wording.terms import NATURES, SHADOW_POINTS, dasha_lords, in_varga, words_for

_STATED: dict[Relation, Message] = {
    "placed": msg("{subject} is in {object}"),
    "in": msg("{subject} is in {object}"),
    "in_star": msg("{subject} is in {object}"),
    "among": msg("{subject} is {object}"),
    "is": msg("{subject} is {object}"),
    "with": msg("{subject} is with {object}"),
    "holds": msg("{subject} holds {object}"),
    "aspects": msg("{subject} aspects {object}"),
    "aspected_by": msg("{subject} is aspected by {object}"),
    "influenced_by": msg("{subject} is joined or aspected by {object}"),
    "sign_aspects": msg("{subject} casts a sign aspect on {object}"),
    "sign_aspected_by": msg("{subject} is under the sign aspect of {object}"),
    "hemmed_by": msg("{subject} is hemmed in by {object}"),
    "exchanges": msg("{subject} is in exchange with {object}"),
    "associated_with": msg("{subject} is associated with {object}"),
    "mutual_aspect": msg("{subject} is in mutual aspect with {object}"),
    "opposite": msg("{subject} faces {object}"),
    "rules": msg("{subject} rules {object}"),
    "friend_of": msg("{subject} is a natural friend of {object}"),
    "enemy_of": msg("{subject} is a natural enemy of {object}"),
    "untied": msg("{subject} has no direct tie to {object}"),
    "tithi": msg("the birth falls on tithi {amount} of 30"),
    "age": msg("the age is {amount} on that date"),
    "degree": msg("{subject} stands at {amount} of its sign"),
    "pada": msg("{subject} is in pada {amount} of its nakshatra"),
    "separation": msg("{subject} and {object} are {amount} apart"),
    "strength": msg("{subject} has {amount}% of its shadbala minimum"),
    "stronger": msg("{subject} is stronger by shadbala than {object}"),
    "good_vargas": msg("{subject} is dignified in {amount} of the vargas that are counted"),
    "bindus": msg("{subject} has {amount} bindus in the ashtakavarga of {object}"),
    "sav": msg("{subject} has {amount} bindus in the sarvashtakavarga"),
    "low_sav": msg("{subject} has only {amount} bindus in the sarvashtakavarga"),
    "count": msg("the count is {amount}: {object}"),
    "day_birth": msg("the birth is by day"),
    "night_birth": msg("the birth is by night"),
    "male": msg("the chart is a man's"),
    "female": msg("the chart is a woman's"),
    "waxing": msg("{subject} is waxing"),
    "waning": msg("{subject} is waning"),
    "nothing_named": msg("the chart has none of the grahas or places that the rule asks about"),
    "unlinked": msg("the classic tie between the houses is absent"),
    "mahadasha": msg("the Mahadasha is that of {subject}"),
    "antardasha": msg("the Antardasha is that of {subject}"),
    "pratyantardasha": msg("the Pratyantardasha is that of {subject}"),
}
_DENIED: dict[Relation, Message] = {
    "in": msg("{subject} is not in {object}"),
    "in_star": msg("{subject} is not in {object}"),
    "among": msg("{subject} is not {object}"),
    "is": msg("{subject} is not {object}"),
    "with": msg("{subject} is not with {object}"),
    "holds": msg("{subject} does not hold {object}"),
    "aspects": msg("{subject} does not aspect {object}"),
    "aspected_by": msg("{subject} is not aspected by {object}"),
    "influenced_by": msg("{subject} is not joined or aspected by {object}"),
    "sign_aspects": msg("{subject} casts no sign aspect on {object}"),
    "sign_aspected_by": msg("{subject} is not under the sign aspect of {object}"),
    "hemmed_by": msg("{subject} is not hemmed in by {object}"),
    "exchanges": msg("{subject} is not in exchange with {object}"),
    "associated_with": msg("{subject} is not associated with {object}"),
    "rules": msg("{subject} does not rule {object}"),
    "friend_of": msg("{subject} is not a natural friend of {object}"),
    "enemy_of": msg("{subject} is not a natural enemy of {object}"),
}
OF_SEVERAL: dict[tuple[Relation, bool], Message] = {
    ("placed", False): msg("{subject} are in {object}"),
    ("in", False): msg("{subject} are in {object}"),
    ("is", False): msg("{subject} are {object}"),
    ("is", True): msg("{subject} are not {object}"),
    ("with", False): msg("{subject} are with {object}"),
    ("with", True): msg("{subject} are not with {object}"),
    ("aspects", False): msg("{subject} aspect {object}"),
    ("aspected_by", False): msg("{subject} are aspected by {object}"),
    ("aspected_by", True): msg("{subject} are not aspected by {object}"),
    ("influenced_by", True): msg("{subject} are not joined or aspected by {object}"),
    ("sign_aspected_by", False): msg("{subject} are under the sign aspect of {object}"),
    ("sign_aspected_by", True): msg("{subject} are not under the sign aspect of {object}"),
    ("associated_with", True): msg("{subject} are not associated with {object}"),
    ("stronger", False): msg("{subject} are stronger by shadbala than {object}"),
    ("friend_of", False): msg("{subject} are natural friends of {object}"),
    ("enemy_of", False): msg("{subject} are natural enemies of {object}"),
}
"""What can be said of several subjects at once, by relation and by whether it is denied."""


class _Trimmed(Series):
    """A clause whose subject is left out, without the space that stood beside it."""

    __slots__ = ()

    @classmethod
    def around(cls, clause: Message) -> Message:
        trimmed = cls(clause.strip())
        trimmed.parts, trimmed.template = (clause,), ""
        return trimmed

    def said_in(self, language: Language) -> str:
        return " ".join(super().said_in(language).split())


def sentence(fact: Statement) -> Message:
    """ "Venus (lord of the 7th house) is in Taurus, the 2nd house."."""
    return capital(term("fact", "{fact}.", fact=clause(fact)))


def clause(fact: Statement) -> Message:
    """The same, to stand inside a sentence."""
    if fact.relation == "period":
        lords = [lord.graha for lord in items_of(fact.subject) if isinstance(lord, Body)]
        return msg("the {lords} period", lords=dasha_lords(lords))
    return said_of(None if fact.subject is None else words_for(fact.subject), fact)


def said_of(
    subject: Message | None, fact: Statement, *, many: bool = False, there: bool = False
) -> Message:
    """A fact's clause, with other words for its subject, or none when that was just named.

    With `there`, a placement's varga has been named too.
    """
    house = [House((fact.house,))] if fact.house and fact.subject != LAGNA else []
    if fact.relation in ("sign_count", "occupy"):
        words = _signs_counted(subject, fact)
    elif there and house:
        words = _bare_clause(subject, fact, many)
        words = msg("{fact} there, in {house}", fact=words, house=words_for(house.pop()))
    else:
        words = in_varga(_bare_clause(subject, fact, many), fact.frame)
    if fact.relation == "stronger" and fact.amounts:
        more, less = fact.amounts
        words = msg(
            "{fact} ({more}% of its minimum against {less}%)", fact=words, more=more, less=less
        )
    if notes := [*house, *fact.notes]:
        words = term("fact", "{fact}, {notes}", fact=words, notes=series(map(_note, notes)))
    if fact.doubt == "changes_sign":
        return msg("{fact} (at noon: it changes sign that day)", fact=words)
    return msg("{fact} (for a birth at noon)", fact=words) if fact.doubt else words


def _bare_clause(subject: Message | None, fact: Statement, many: bool) -> Message:
    place = {"in": fact.object, "holds": fact.subject}.get(fact.relation)
    relation: Relation = "with" if _is_shadow_point(place) else fact.relation
    if many:
        template = OF_SEVERAL[relation, fact.denied]
    else:
        template = (_DENIED if fact.denied else _STATED)[relation]
    write = arc if fact.relation in ("degree", "separation") else number
    words = template.fill(
        subject=subject or "",
        object=_object(fact, many),
        amount=write(fact.amounts[0]) if fact.amounts else "",
    )
    return words if subject else _Trimmed.around(words)


def _is_shadow_point(named: Term | None) -> bool:
    """Conditions take one as a sign, but an astrologer speaks of it as a body."""
    return isinstance(named, Keyword) and named.name in SHADOW_POINTS


def _note(named: Term) -> Message:
    words = words_for(named)
    return msg("with {point}", point=words) if _is_shadow_point(named) else words


def _object(fact: Statement, many: bool) -> str:
    if many and isinstance(fact.object, Keyword) and fact.object.name in NATURES:
        return NATURES[fact.object.name].many if fact.relation == "is" else words_for(fact.object)
    return "" if fact.object is None else words_for(fact.object)


def _signs_counted(subject: Message | None, fact: Statement) -> Message:
    assert fact.object is not None
    count, signs = len(items_of(fact.object)), words_for(fact.object)
    if fact.relation == "occupy":
        words = plural(
            "{subject} occupy {count} sign",
            "{subject} occupy {count} signs",
            count=count,
            subject=subject,
        )
    else:
        words = plural("the count is {count} sign", "the count is {count} signs", count=count)
    return series((in_varga(words, fact.frame), signs), ": ")
