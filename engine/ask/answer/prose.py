"""A rule's facts as one clause, with everything about one graha said together."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from horalens.engine.canon.witnesses import Fact
from horalens.engine.core.words import joined, ordinal
from horalens.engine.core.zodiac import Graha

_GRAHA = "|".join(map(str, Graha))
_ROLE = r"(?: \((?P<role>[^()]*)\))?"
_NAME = rf"(?P<name>(?:the )?(?:transiting )?(?:{_GRAHA})){_ROLE}"
_ABOUT = re.compile(rf"{_NAME} (?P<says>(?!and |occupy).+)")
_PLACE = r"the (?:\w+ house|(?:\w+ from the )?(?:upapada|karakamsha|Moon|(?:arudha )?lagna))"
_POINT = re.compile(rf"(?P<name>{_PLACE}) (?P<says>(?:is|has|holds|does) .+)")
_MANY = re.compile(rf"(?:(?:the )?(?:{_GRAHA}), ){{3,}}(?:the )?\w+ (?P<join>and|or) (?:the )?\w+")
_HOLDS = re.compile(rf"(?P<house>the \w+ house) holds {_NAME}")
_IS_ROLE = re.compile(r"is ((?:the running|lord of|the \w+karaka).*)")
_ROLES = re.compile(" and (?=lord|the running)")
_NESTED = re.compile(rf"(\([^()]*?)(?:the )?(?:{_GRAHA}) \(([^()]*)\)")
_PLAIN_ROLE = re.compile(rf"(?!.*(?:{_GRAHA}|navamsa|D\d| from ))")
_SEAT = re.compile(r"(?P<sign>is in \w+(?: in the \w+)?), (?P<house>the \w+ house)(?P<rest>.*)")
_SHARED = re.compile(r"(?:is|aspects)(?!.* in ).*")
_THAN_AGAIN = re.compile(r"((is stronger by shadbala than )[\w ]+) and \2")
_IN_HOUSE = re.compile(r"is in \w+ in the \w+ house")
_NOT_IN_HOUSES = re.compile(r"is not in the [\w, ]+ house")
_TIE = re.compile(r" (?:with|aspect\w*|holds|hemmed|exchange) ")
_TRIVIAL = re.compile(rf"is not (?:(?:the )?(?:{_GRAHA})\b|at its deepest)")
_COMMON_OPENINGS = ("The ", "No ", "None ", "A ")
_SHARES = re.compile(r" \(\d+% of its minimum against \d+%\)")
_FOR_MANY = {"and": "several grahas", "or": "any graha that counts"}
_NOON = " (at noon: it changes sign that day)"


@dataclass(slots=True)
class Clause:
    """What is said of one graha. Any other fact is a `subject` alone."""

    subject: str
    roles: list[str] = field(default_factory=list)
    says: list[str] = field(default_factory=list)

    def __str__(self) -> str:
        roles = joined(self.roles).replace(" house and lord of the ", " and ")
        roles = roles.replace(" lord and the running ", " and ")
        if not self.says:
            return f"{self.subject} is {roles}" if roles else self.subject
        aside = "" if not roles else f", {roles}," if _PLAIN_ROLE.match(roles) else f" ({roles})"
        says = _THAN_AGAIN.sub(r"\1 and ", _listed(self.says, ", and "))
        return f"{self.subject}{aside} {says}"

    def has(self, says: str) -> bool:
        """ "is in Aries in the 10th house" has said "is in the 10th house"."""
        place = says.removeprefix("is ")
        if _NOT_IN_HOUSES.fullmatch(says):
            return any(_IN_HOUSE.match(said) for said in self.says)
        return any(
            f"{said},".startswith(f"{says},") or (place.startswith("in the ") and place in said)
            for said in self.says
        )


def clauses_of(facts: Sequence[Fact], houses: Sequence[int] = ()) -> list[Clause]:
    """`houses` are those that the rule names: a placement in one of them is part of the rule."""
    clauses: dict[str, Clause] = {}
    for fact in _essential(facts, houses):
        text = _shortened(_flat(fact.text))
        if held := _HOLDS.fullmatch(text):
            name, role, says = held["name"], held["role"], f"is in {held['house']}"
        elif about := _ABOUT.fullmatch(text):
            name, role, says = about["name"], about["role"], _seat(about["says"], houses)
        elif point := _POINT.fullmatch(text):
            name, role, says = point["name"], None, point["says"]
        else:
            clauses[text] = Clause(text)
            continue
        clause, among = clauses.setdefault(name, Clause(name)), _IS_ROLE.fullmatch(says)
        roles = [*clause.roles, role, *_ROLES.split(among[1] if among else "")]
        clause.roles = list(dict.fromkeys(filter(None, roles)))
        if not (among or clause.has(says)):
            fuller = Clause(name, says=[says])
            kept = [*(said for said in clause.says if not fuller.has(said)), says]
            clause.says = sorted(kept, key=_order)
    return _by_predicate(clauses.values())


def _order(says: str) -> tuple[bool, bool]:
    """The place first. Another graha last, or what follows would seem to be said of that one."""
    return not re.match("is in (?!mutual|exchange)", says), bool(re.search(_GRAHA, says))


def _flat(text: str) -> str:
    """ "(the dispositor of Mars (lord of the 1st house))" is "(the dispositor of the 1st lord)"."""

    def by_role(nested: re.Match[str]) -> str:
        role = re.sub(r"^lord of the (\w+) house$", r"the \1 lord", nested[2])
        return nested[1] + re.sub("^lord", "the lord", role)

    while _NESTED.search(text):
        text = _NESTED.sub(by_role, text)
    return text


def _by_predicate(clauses: Iterable[Clause]) -> list[Clause]:
    """ "The Sun and Mars are strong". Placements, and grahas with a lordship, stay apart."""
    alike: dict[object, list[Clause]] = {}
    for clause in clauses:
        plain = len(clause.says) == 1 and all(role.startswith("a ") for role in clause.roles)
        shared = plain and _SHARED.fullmatch(clause.says[0])
        alike.setdefault((*clause.roles, *clause.says) if shared else clause.subject, []).append(
            clause
        )
    return [same[0] if len(same) == 1 else _plural(same) for same in alike.values()]


def _plural(same: Sequence[Clause]) -> Clause:
    verb, _, rest = same[0].says[0].partition(" ")
    roles = [f"{'both' if len(same) == 2 else 'all'} {role[2:]}s" for role in same[0].roles]
    names = joined(clause.subject for clause in same)
    says = f"{'are' if verb == 'is' else 'aspect'} {rest}"
    return Clause(names.replace("and transiting", "and"), roles, [says])


def as_one(clauses: Iterable[Clause]) -> str:
    said = [str(clause) for clause in clauses]
    if len(said) > 2 and any("," in clause or " and " in clause for clause in said):
        return f"{'; '.join(said[:-1])}; and {said[-1]}"
    return _listed(said, ", while ")


def _listed(parts: Sequence[str], long_join: str) -> str:
    if any("," in part or " and " in part for part in parts) and len(parts) > 1:
        return f"{', '.join(parts[:-1])}{long_join}{parts[-1]}"
    return joined(parts)


def _seat(says: str, houses: Sequence[int]) -> str:
    """The house from the lagna is left out where the rule counts from somewhere else."""
    if not (seat := _SEAT.fullmatch(says)):
        return says
    named = seat["house"] in [f"the {ordinal(house)} house" for house in houses]
    if seat["rest"].startswith(", the ") and not named:
        return f"{seat['sign']}{seat['rest']}"
    join = ", " if " in the " in seat["sign"] else " in "
    return f"{seat['sign']}{join}{seat['house']}{seat['rest']}"


def _essential(facts: Sequence[Fact], houses: Sequence[int]) -> list[Fact]:
    """Without "Mars is not Venus", or placements that only locate the grahas of a tie."""
    told: list[Fact] = []
    for fact in [fact for fact in facts if not _TRIVIAL.search(fact.text)] or facts:
        name = str(fact.body)
        ties = [f.text for f in told if not f.body and _TIE.search(f.text) and name in f.text]
        noted = fact.text.count(",") > (fact.house is not None)
        located = any(f.sign is fact.sign and f.varga == fact.varga for f in told)
        implied = all(re.search(rf" (aspected by|holds) .*{name}", tie) for tie in ties)
        in_rule = fact.varga == "D1" and fact.house in houses and not (located or implied)
        if not (fact.body and ties) or noted or in_rule:
            told.append(fact)
    return told


def _shortened(text: str) -> str:
    """To stand inside a sentence, with no figures of comparison, and a shared nature said once."""
    text = _SHARES.sub("", text.removesuffix(".").replace(_NOON, " at noon"))
    text = re.sub(rf"^None of {_MANY.pattern}", "No graha that counts", text)
    text = text.replace("the 1st from the karakamsha", "the karakamsha")
    text = _MANY.sub(lambda many: _FOR_MANY[many["join"]], text)
    for nature in ("benefic", "malefic"):
        *earlier, rest = text.split(f" (a {nature})")
        if len(earlier) > 1 and _TIE.search(earlier[0]):
            text = f"{''.join(earlier)} ({nature}s){rest}"
    return text[0].lower() + text[1:] if text.startswith(_COMMON_OPENINGS) else text
