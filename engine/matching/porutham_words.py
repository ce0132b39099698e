"""The poruthams' names, and the fact and rule behind each."""

from collections.abc import Callable, Iterable
from functools import lru_cache

from horalens.engine.core.messages import Message, msg, term
from horalens.engine.core.trace import Step
from horalens.engine.core.words import joined, ordinal, sentences, the
from horalens.engine.core.zodiac import PADAS_IN_A_SIGN
from horalens.engine.matching.labels import class_label, one_lord
from horalens.engine.matching.moon import ALL_PADAS, PADAS
from horalens.engine.matching.poruthams import LIFTED, Poruthams, poruthams
from horalens.engine.rules.rulebook import Rulebook
from horalens.engine.rules.schema.base import Rule
from horalens.engine.rules.schema.poruthams import Porutham

TITLES: dict[Porutham, Message] = {
    "dina": term("porutham", "Dina"), "gana": term("porutham", "Gana"),
    "mahendra": term("porutham", "Mahendra"), "stree_deergha": term("porutham", "Stree Deergha"),
    "yoni": term("porutham", "Yoni"), "rashi": term("porutham", "Rashi"),
    "rashyadhipati": term("porutham", "Rashyadhipati"), "vashya": term("porutham", "Vashya"),
    "rajju": term("porutham", "Rajju"), "vedha": term("porutham", "Vedha"),
}  # fmt: skip
MEANINGS: dict[Porutham, Message] = {
    "dina": msg("health and daily life"), "gana": msg("temperament"),
    "mahendra": msg("children and prosperity"), "stree_deergha": msg("the bride's well-being"),
    "yoni": msg("physical compatibility"), "rashi": msg("the growth of the family"),
    "rashyadhipati": msg("friendship of mind"), "vashya": msg("mutual attraction"),
    "rajju": msg("a lasting marriage"), "vedha": msg("freedom from obstacles"),
}  # fmt: skip
FLAGS: dict[Porutham, Message] = {"rajju": msg("Rajju dosha"), "vedha": msg("Vedha dosha")}
AGREES = {True: term("porutham", "agrees"), False: term("porutham", "fails")}

_Words = tuple[Message, Message]


def porutham_step(pair: Poruthams, name: Porutham) -> Step:
    """It scores 1 of 1 if the porutham agrees."""
    fact, says = _worded(name, *_alike(pair, name), pair.rulebook)
    rule: Rule = getattr(pair.rules, name)
    if name in pair.lifted:
        rule, says = pair.rules.exceptions, sentences(says, LIFTED)
    return rule.step(fact, says, int(pair.agree[name]), 1)


def _alike(pair: Poruthams, name: Porutham) -> tuple[int, int]:
    """The first padas that would have the same words, so that a long batch words each once."""
    if name == "dina" and pair.rules.dina.failing_padas:
        return pair.groom.number, pair.bride.number
    if name in ("rashi", "rashyadhipati", "vashya"):
        return PADAS_IN_A_SIGN * pair.groom.sign, PADAS_IN_A_SIGN * pair.bride.sign
    return len(PADAS) * pair.groom.nakshatra, len(PADAS) * pair.bride.nakshatra


@lru_cache(maxsize=8192)
def _worded(name: Porutham, groom: int, bride: int, rulebook: Rulebook) -> _Words:
    return _WORDS[name](poruthams(ALL_PADAS[groom], ALL_PADAS[bride], rulebook))


def _star_count(pair: Poruthams) -> Message:
    if pair.star_count == 1:
        return msg("Both stars are {star}: a count of 1.", star=pair.bride.nakshatra)
    return msg(
        "His {his} is {nth} from her {hers}.",
        his=pair.groom.nakshatra,
        nth=ordinal(pair.star_count),
        hers=pair.bride.nakshatra,
    )


def _passing(counts: Iterable[int]) -> Message:
    if counts := sorted(counts):
        return msg("A count of {counts} agrees.", counts=joined(counts, "or"))
    return msg("No count agrees by itself.")


def _classes(pair: Poruthams, kind: str, classes: tuple[str, str]) -> Message:
    hers, his = (class_label(kind, name) for name in classes)
    return msg(
        "Hers is {hers} ({her_star}), and his {his} ({his_star}).",
        hers=hers,
        her_star=pair.bride.nakshatra,
        his=his,
        his_star=pair.groom.nakshatra,
    )


def _dina(pair: Poruthams) -> _Words:
    rule, count = pair.rules.dina, pair.star_count
    but = None
    if padas := rule.failing_padas.get(count):
        but = msg(
            "This one fails for his pada {padas}, and his is {pada}.",
            padas=joined(padas, "or"),
            pada=pair.groom.pada,
        )
    elif count in rule.counts_in_one_sign:
        but = msg("This one agrees where the Moons share a sign.")
    elif count == 1 and pair.bride.nakshatra in rule.shared_stars:
        but = msg("This star may be shared.")
    return _star_count(pair), sentences(_passing(rule.counts), but)


def _gana(pair: Poruthams) -> _Words:
    rule, his = pair.rules.gana, pair.ganas[1]
    brides = joined((class_label("gana", each) for each in rule.brides[his]), "or")
    says = (
        msg("A {his} groom agrees with a {hers} bride.")
        if rule.brides[his]
        else msg("A {his} groom agrees with no gana.")
    ).fill(his=class_label("gana", his), hers=brides)
    if rule.forgiven_beyond is not None:
        forgiven = msg(
            "Any ganas pass if her star is beyond the {limit} from his, and it is the {nth}.",
            limit=ordinal(rule.forgiven_beyond),
            nth=ordinal(pair.star_count_back),
        )
        says = sentences(says, forgiven)
    return _classes(pair, "gana", pair.ganas), says


def _stree_deergha(pair: Poruthams) -> _Words:
    above = pair.rules.stree_deergha.above
    return _star_count(pair), msg("A count above {count} agrees.", count=above)


def _yoni(pair: Poruthams) -> _Words:
    return _classes(pair, "yoni", pair.animals), msg("The animals must not be enemies.")


def _rashi(pair: Poruthams) -> _Words:
    rule, hers, his = pair.rules.rashi, pair.bride.sign, pair.groom.sign
    fact = (
        msg("Both Moons are in {his}: a count of 1.")
        if hers is his
        else msg("His {his} is {nth} from her {hers}.")
    ).fill(his=his, nth=ordinal(pair.sign_count), hers=hers)
    return fact, _passing({*rule.counts, *(rule.counts_from_odd_sign if hers.is_odd else ())})


def _rashyadhipati(pair: Poruthams) -> _Words:
    hers, his = pair.lords
    fact = msg("Her sign's lord is {hers}, and his {his}.", hers=the(hers), his=the(his))
    says = (
        msg("One lord agrees, and so do two that the southern list holds to be friends.")
        if pair.rules.rashyadhipati.friendship == "listed"
        else msg("One lord agrees, and so do natural friends, or a friend and a neutral.")
    )
    return one_lord(hers) if hers is his else fact, says


def _vashya(pair: Poruthams) -> _Words:
    rule, signs = pair.rules.vashya, (pair.bride.sign, pair.groom.sign)
    facts = (
        msg("{sign} draws {signs}.", sign=sign, signs=joined(rule.signs[sign]))
        if rule.signs[sign]
        else msg("{sign} draws no sign.", sign=sign)
        for sign in dict.fromkeys(signs)
    )
    says = (
        msg("Either sign must draw the other.")
        if rule.either_way
        else msg("Her sign, {sign}, must draw his.", sign=signs[0])
    )
    return sentences(*facts), says


def _rajju(pair: Poruthams) -> _Words:
    says = (
        msg("The rajjus must differ, or one star be on the rising limb and one on the falling.")
        if pair.rules.rajju.opposite_limbs_pass
        else msg("The rajjus must differ.")
    )
    hers, his = (class_label("rajju", name) for name in pair.rajjus)
    fact = (
        msg("Her {her_star} and his {his_star} are both on the rajju of {hers}.")
        if pair.rajjus[0] == pair.rajjus[1]
        else msg("Her {her_star} is on the rajju of {hers}, and his {his_star} on that of {his}.")
    )
    stars = {"her_star": pair.bride.nakshatra, "his_star": pair.groom.nakshatra}
    return fact.fill(hers=hers, his=his, **stars), says


def _vedha(pair: Poruthams) -> _Words:
    hers, his = pair.bride.nakshatra, pair.groom.nakshatra
    fact = (
        msg("Her {hers} and his {his} obstruct each other.")
        if pair.dosha("vedha").present
        else msg("Her {hers} and his {his} do not obstruct each other.")
    )
    return fact.fill(hers=hers, his=his), msg("The stars must not be an obstructing pair.")


_WORDS: dict[Porutham, Callable[[Poruthams], _Words]] = {
    "dina": _dina,
    "gana": _gana,
    "mahendra": lambda pair: (_star_count(pair), _passing(pair.rules.mahendra.counts)),
    "stree_deergha": _stree_deergha,
    "yoni": _yoni,
    "rashi": _rashi,
    "rashyadhipati": _rashyadhipati,
    "vashya": _vashya,
    "rajju": _rajju,
    "vedha": _vedha,
}
