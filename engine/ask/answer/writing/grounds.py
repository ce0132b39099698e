"""The factors of one matter, each as a plain clause that a sentence can weigh."""

from collections.abc import Sequence

from horalens.engine.ask.answer.clauses import as_clause
from horalens.engine.ask.answer.judging.matter import Matter
from horalens.engine.ask.answer.judging.months import ties
from horalens.engine.ask.answer.judging.standing import Factor, standing
from horalens.engine.ask.answer.writing.draft import Draft
from horalens.engine.ask.answer.writing.factors import in_sign, placement
from horalens.engine.canon.facts import Fact
from horalens.engine.core.facts import SIGNIFICATOR, Body, Keyword, Term
from horalens.engine.core.messages import Message, msg, term
from horalens.engine.core.words import joined, ordinal, the
from horalens.engine.core.zodiac import Graha
from horalens.engine.rules.schema.answers import Kin
from horalens.engine.rules.schema.taxonomy import Style
from horalens.engine.wording.terms import words_for

INFLUENCES = ("benefic", "malefic", "growing", "lord_aspect", "shows")
"""The principles of a graha that occupies or aspects a house."""

_TIES = {
    "rules": msg("{graha} rules {place}"),
    "in": msg("{graha} stands in {place}"),
    "with": msg("{graha} sits with {place}"),
    "among": msg("{graha} is {place}"),
    "aspects": msg("{graha} aspects {place}"),
}
_IN_ITS_VARGA = {
    1: msg("{graha}, which rules the {role} house of {chart}, is well placed there, {place}"),
    0: msg("{graha}, which rules the {role} house of {chart}, is neutral there, {place}"),
    -1: msg("{graha}, which rules the {role} house of {chart}, is poorly placed there, {place}"),
}
_BY_ITS_SIGN = {
    1: msg("{role} gains strength in {chart}, being {place}"),
    0: msg("{role} is neutral in {chart}, being {place}"),
    -1: msg("{role} loses strength in {chart}, being {place}"),
}
_CONTESTS = {
    1: msg("{own}, is stronger than {rival}, so such trouble should not get the upper hand"),
    0: msg("{own}, is evenly matched with {rival}, so neither side has the upper hand"),
    -1: msg("{own}, is weaker than {rival}, so such trouble is slow to yield"),
}


class Grounds:
    """`own` are the matter's houses. With a `style`, a house is named once for what it means.

    The chart `is_own` unless a parent asks of a child's.
    """

    def __init__(
        self,
        draft: Draft,
        goal: Message,
        own: Sequence[int],
        style: Style | None = None,
        kin: Kin | None = None,
    ) -> None:
        self.draft, self.frame, self.goal, self.own = draft, draft.frame, goal, own
        self.style, self.kin = style, kin
        self.is_own = True
        self._has_lagna = self.frame.timed and self.frame.base == 1
        self._named: set[int] = set()
        self._karakas: set[Graha] = set()

    def house(self, house: int) -> Message:
        """ "your 7th house of marriage" at first, and then "the 7th house"."""
        plain, is_new = self.draft.house(house), house not in self._named
        self._named.add(house)
        if not (is_new and self.style) or (house == 1 and not self._has_lagna):
            return plain
        values = {"house": plain, "number": ordinal(house), "their": self.draft.their}
        if self.frame.base != 1 and house in self.own[:1]:
            return msg("{house} ({their} {number})", **values)
        values["meaning"] = self.style.meanings[house]
        if self.frame.base != 1:
            return msg("{house} ({their} {number}, for {meaning})", **values)
        if self.frame.timed and self.is_own:
            return msg("your {number} house of {meaning}", **values)
        return msg("{house} (for {meaning})", **values)

    def role(self, graha: Graha, role: Term) -> Message:
        """ "lord of your 7th house of marriage", or "the karaka of wealth"."""
        self.draft.note(Fact(Body(graha), "among", role))
        if role == SIGNIFICATOR:
            return self.karaka(graha)
        ruled = (h for h in self.frame.ruled_by(graha) if self.frame.lord_role(h) == role)
        house = next(ruled, None)
        return msg("lord of {house}", house=self.house(house)) if house else words_for(role)

    def karaka(self, graha: Graha) -> Message:
        if self.style is None:
            return msg("its karaka")
        self._karakas.add(graha)
        return msg("the karaka of {what}", what=self.style.karaka_of[graha])

    def effect(self, graha: Graha, side: int) -> Message:
        sphere = self.style.effects if self.style else "general"
        return self.draft.signifies(f"{'helps' if side > 0 else 'troubles'}.{sphere}", graha)

    def ties(self, matter: Matter, grahas: Sequence[Graha], name: Message | None = None) -> Message:
        """ "Venus rules the 7th house and Mars is in it". `name` stands for a graha just named."""
        tied = ties(self.frame, matter)
        last: Term | None = None
        said: list[Message] = []
        houses = {self.frame.house(house): house for house in matter.houses}
        for graha in grahas:
            self.draft.note(fact := tied[graha].fact)
            assert fact.object is not None
            if fact.object == SIGNIFICATOR:
                place = self.karaka(graha)
            elif fact.object in houses:
                place = self.house(houses[fact.object])
                place = term("a house", "it") if fact.object == last else place
            else:
                place = words_for(fact.object, nested=True)
            words = _TIES[fact.relation].fill(graha=name or the(graha), place=place)
            if said and (fact.relation, fact.object) == (tied[grahas[0]].fact.relation, last):
                words = msg("so does {graha}", graha=the(graha))
            last = fact.object
            said.append(words)
        return joined(said)

    def clause(self, factor: Factor) -> Message:
        graha, subject = factor.graha, factor.fact.subject
        self.draft.note(factor.fact)
        if graha is None or not isinstance(subject, Body):
            return self._of_no_graha(factor)
        if factor.principle in ("varga", "navamsa"):
            return self._of_a_varga(factor, graha)
        self.draft.told.append(as_clause(factor.fact))
        if subject.role is None:
            return self._of_an_influence(factor, graha)
        if factor.principle == "contest":
            return self._of_a_contest(factor, graha)
        is_known = factor.principle == "karaka" and graha in self._karakas
        role = self.role(graha, subject.role)
        if factor.principle == "kin" and self.kin:
            role = msg("which stands for {person}", person=self.kin.name)
        place = placement(self.draft, standing(self.frame, graha, self.own))
        said = msg("{graha} is {place}") if is_known else msg("{graha}, {role}, is {place}")
        return said.fill(graha=the(graha), role=role, place=place)

    def _of_an_influence(self, factor: Factor, graha: Graha) -> Message:
        values = {"graha": the(graha), "house": self.house(factor.house or 1)}
        if factor.principle == "lord_aspect":
            return msg("{graha} aspects {house}, its own, and so protects it", **values)
        touch = msg("{graha} sits in {house}", **values)
        if factor.fact.relation == "aspects":
            touch = msg("{graha} aspects {house}", **values)
        if factor.principle == "shows":
            return msg("{touch}, a classic pointer to {goal}", touch=touch, goal=self.goal)
        effect = self.effect(graha, factor.side)
        return msg("{touch}, bringing {effect}", touch=touch, effect=effect)

    def _of_a_contest(self, factor: Factor, graha: Graha) -> Message:
        frame, lord = self.frame, self.frame.lord(1)
        self.draft.role(lord, frame.lord_role(1))
        own = (
            msg("{graha}, the lagna lord") if frame.timed else msg("{graha}, the Moon sign's lord")
        )
        own = own if frame.base == 1 else msg("{graha}, {their} own ruler")
        rival = msg(
            "{graha}, lord of {house}", graha=the(graha), house=self.house(factor.house or 1)
        )
        own = own.fill(graha=the(lord), their=self.draft.their)
        return _CONTESTS[factor.side].fill(own=own, rival=rival)

    def _of_a_varga(self, factor: Factor, graha: Graha) -> Message:
        fact, rule = factor.fact, self.frame.rules.condition
        assert fact.sign is not None
        place = in_sign(fact.sign, [note.name for note in fact.notes if isinstance(note, Keyword)])
        if fact.house in rule.hard_houses and factor.side < 0:
            place = msg("{place}, in the {house}", place=place, house=ordinal(fact.house or 1))
        house, is_known = factor.house or 1, graha in self.draft.placed
        is_known |= factor.principle != "navamsa"
        if fact.house:
            said, role = _IN_ITS_VARGA[factor.side], ordinal(house)
        else:
            said = _BY_ITS_SIGN[factor.side]
            role = (
                the(graha)
                if is_known
                else msg("{graha}, lord of {house},", graha=the(graha), house=self.house(house))
            )
        return said.fill(graha=the(graha), role=role, place=place, chart=varga_name(fact.frame))

    def _of_no_graha(self, factor: Factor) -> Message:
        fact = factor.fact
        if factor.principle == "bindus":
            values = {"house": self.house(factor.house or 1), "count": int(fact.amounts[0])}
            if factor.side > 0:
                return msg("{house} has a high {count} bindus in the ashtakavarga", **values)
            return msg("{house} has only {count} bindus in the ashtakavarga", **values)
        if fact.relation == "unlinked":
            said = msg("the chart lacks the link between house lords that usually shows {goal}")
            return said.fill(goal=self.goal)
        said = msg("{fact}, the classic combination for {goal}")
        return said.fill(fact=self.draft.clause(fact), goal=self.goal)


def varga_name(division: int) -> Message:
    return msg("the navamsa") if division == 9 else msg("the D{number}", number=division)
