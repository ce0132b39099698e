"""Several facts in one breath: all that is said of a subject, and a list of such clauses."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from horalens.engine.core import messages
from horalens.engine.core.facts import (
    Body,
    Clause,
    Derived,
    House,
    Keyword,
    Several,
    Statement,
    Term,
    is_house,
    is_keyword,
    items_of,
    several,
    walk,
)
from horalens.engine.core.messages import Message, msg, term
from horalens.engine.core.words import joined, series
from horalens.engine.wording.facts import clause, said_of
from horalens.engine.wording.terms import NATURES, house_numbers, words_for

_LORDS_OF_A_GRAHA = ("navamsa_lord", "nakshatra_lord")
_WITH_ANY_NUMBER = ("stronger", "sign_aspected_by", "aspected_by", "with", "holds")


def listed(clauses: Sequence[Clause]) -> Message:
    said = [clause_words(each) for each in clauses]
    if len(said) < 2 or not any(map(_is_long, clauses)):
        return joined(said)
    if len(said) == 2:
        return term("clauses", "{first}, while {second}", first=said[0], second=said[1])
    return term("clauses", "{others}; and {last}", others=series(said[:-1], "; "), last=said[-1])


def clause_words(about: Clause, *, there: bool = False) -> Message:
    """ "Saturn, lord of the 7th house, is in Libra and is with Mars"."""
    if about.subject is None:
        return clause(about.says[0])
    if not about.says:
        return clause(Statement(about.subject, "among", several(_merged_roles(about.roles))))
    many = isinstance(about.subject, Several)
    first, *rest = says = _merged(about.says)
    said = [said_of(_subject(about), first, many=many, there=there)]
    said += [said_of(None, each, many=many, there=there) for each in rest]
    if rest and any(map(_has_a_list, says)):
        return term("clauses", "{others}, and {last}", others=series(said[:-1]), last=said[-1])
    return joined(said)


def roles_words(roles: Sequence[Term]) -> Message:
    return joined(words_for(role, nested=True) for role in _merged_roles(roles))


def _subject(about: Clause) -> Message:
    assert about.subject is not None
    name, members = words_for(about.subject), items_of(about.subject)
    moving = [each.graha for each in members if isinstance(each, Body) and each.transiting]
    if len(moving) == len(members):
        name = messages.about(msg("the transiting {graha}", graha=joined(moving)), *members)
    if not about.roles:
        return name
    if len(members) > 1:
        natures = joined(NATURES[role.name].many for role in about.roles if type(role) is Keyword)
        if len(members) == 2:
            return msg("{grahas}, both {natures},", grahas=name, natures=natures)
        return msg("{grahas}, all {natures},", grahas=name, natures=natures)
    if all(map(_is_plain, about.roles)):
        return msg("{graha}, {role},", graha=name, role=roles_words(about.roles))
    return msg("{graha} ({role})", graha=name, role=roles_words(about.roles))


def _is_plain(role: Term) -> bool:
    """One that names a graha, a varga, a count or a lord's lord is clearer in brackets."""
    return not any(
        (isinstance(part, Body) and part.role is None)
        or (isinstance(part, Derived) and (part.frame > 1 or part.function in _LORDS_OF_A_GRAHA))
        or (isinstance(part, House) and not is_house(part))
        for part in walk(role)
    )


def _merged_roles(roles: Sequence[Term]) -> list[Term]:
    """Lordships as one, and the two dasha levels as one."""

    def ruled(role: Term) -> list[int]:
        if isinstance(role, Derived) and role.function == "lord" and role.frame == 1:
            return house_numbers(role.of)
        return []

    houses = tuple(sorted({house for role in roles for house in ruled(role)}))
    periods = [role.name for role in roles if type(role) is Keyword and role.kind == "period"]
    merged: list[Term] = []
    for role in roles:
        if ruled(role):
            role = Derived("lord", House(houses, conjunction="and"))
        elif len(periods) > 1 and is_keyword(role, "period"):
            role = Keyword("period", "both_then" if "mahadasha_then" in periods else "both")
        merged.append(role)
    return list(dict.fromkeys(merged))


def _merged(says: Iterable[Statement]) -> list[Statement]:
    """One placement in a frame, with all its notes, and one relation with all its grahas.

    A doubt of the hour that closes the clause covers all of it.
    """
    merged: dict[object, Statement] = {}
    for said in says:
        plain = all(isinstance(each, Body) and not each.role for each in items_of(said.object))
        if said.relation == "placed":
            first = merged.setdefault((said.relation, said.frame), said)
            notes = dict.fromkeys((*first.notes, *said.notes))
            merged[said.relation, said.frame] = replace(
                first,
                house=first.house or said.house,
                notes=tuple(sorted(notes, key=lambda note: is_keyword(note, "state"))),
                doubt=first.doubt or said.doubt,
            )
        elif said.relation in _WITH_ANY_NUMBER and plain and not (said.denied or said.doubt):
            first = merged.setdefault((said.relation, said.frame), said)
            grahas = several((*items_of(first.object), *items_of(said.object)))
            merged[said.relation, said.frame] = (
                first if first is said else replace(first, object=grahas)
            )
        else:
            merged[said] = said
    *others, last = merged.values()
    return [*(replace(said, doubt=None) if last.doubt else said for said in others), last]


def _has_a_list(said: Statement) -> bool:
    """Whether its words have a comma or an "and" of their own."""
    return bool(said.house or said.notes or said.relation == "separation") or any(
        (isinstance(part, Several) and (len(part.items) > 2 or part.conjunction == "and"))
        or (isinstance(part, House) and len(part.numbers) > 2)
        for part in said.terms()
    )


def _is_long(about: Clause) -> bool:
    has_aside = bool(about.roles and about.says) or len(about.roles) > 1
    many = isinstance(about.subject, Several)
    return has_aside or many or len(about.says) > 1 or any(map(_has_a_list, about.says))
