"""The terms of a fact in words: grahas, their roles, places and states."""

from collections.abc import Sequence
from typing import NamedTuple

from horalens.engine.core.facts import (
    LAGNA,
    Body,
    Derived,
    House,
    Keyword,
    Several,
    Term,
    is_house,
    items_of,
)
from horalens.engine.core.messages import Message, about, msg, term
from horalens.engine.core.words import joined, ordinal, series, the
from horalens.engine.core.zodiac import MOON


class NatureWords(NamedTuple):
    one: Message
    many: Message
    none: Message


NATURES = {
    "benefic": NatureWords(msg("a benefic"), msg("benefics"), msg("no benefic")),
    "malefic": NatureWords(msg("a malefic"), msg("malefics"), msg("no malefic")),
    "functional_benefic": NatureWords(
        msg("a functional benefic"), msg("functional benefics"), msg("no functional benefic")
    ),
    "functional_malefic": NatureWords(
        msg("a functional malefic"), msg("functional malefics"), msg("no functional malefic")
    ),
    "yogakaraka": NatureWords(msg("a yogakaraka"), msg("yogakarakas"), msg("no yogakaraka")),
}
AVASTHAS = {
    "bala": term("avastha", "bala"), "kumara": term("avastha", "kumara"),
    "yuva": term("avastha", "yuva"), "vriddha": term("avastha", "vriddha"),
    "mrita": term("avastha", "mrita"), "jagrat": term("avastha", "jagrat"),
    "swapna": term("avastha", "swapna"), "sushupti": term("avastha", "sushupti"),
    "dipta": term("avastha", "dipta"), "swastha": term("avastha", "swastha"),
    "pramudita": term("avastha", "pramudita"), "shanta": term("avastha", "shanta"),
    "dina": term("avastha", "dina"), "duhkhita": term("avastha", "duhkhita"),
    "vikala": term("avastha", "vikala"), "khala": term("avastha", "khala"),
    "kopa": term("avastha", "kopa"), "lajjita": term("avastha", "lajjita"),
    "garvita": term("avastha", "garvita"), "kshudhita": term("avastha", "kshudhita"),
    "trishita": term("avastha", "trishita"), "mudita": term("avastha", "mudita"),
    "kshobhita": term("avastha", "kshobhita"),
}  # fmt: skip
KARAKAS = {
    "atmakaraka": msg("the atmakaraka"),
    "amatyakaraka": msg("the amatyakaraka"),
    "bhratrikaraka": msg("the bhratrikaraka"),
    "matrikaraka": msg("the matrikaraka"),
    "pitrikaraka": msg("the pitrikaraka"),
    "putrakaraka": msg("the putrakaraka"),
    "gnatikaraka": msg("the gnatikaraka"),
    "darakaraka": msg("the darakaraka"),
    "natural": msg("the natural significator"),
}
_STATES = {
    "exalted": term("state", "exalted"),
    "debilitated": term("state", "debilitated"),
    "own": term("state", "in its own sign"),
    "moolatrikona": term("state", "in its moolatrikona"),
    "dignified": term("state", "in its own or exaltation sign"),
    "friendly": term("state", "in a friend's sign"),
    "neutral": term("state", "in a neutral sign"),
    "inimical": term("state", "in an enemy's sign"),
    "deeply_exalted": term("state", "at its deepest exaltation"),
    "vargottama": term("state", "vargottama"),
    "combust": term("state", "combust"),
    "retrograde": term("state", "retrograde"),
    "strong": term("state", "strong by shadbala"),
    "weak": term("state", "short of its shadbala minimum"),
    "below_par": term("state", "below par by shadbala"),
    "defeated": term("state", "defeated in a planetary war"),
    "good_place": term("state", "one of its good places"),
    **{name: words.one for name, words in NATURES.items()},
    **{name: msg("in the {avastha} state", avastha=word) for name, word in AVASTHAS.items()},
}
SHADOW_POINTS = {
    "dhuma": term("upagraha", "Dhuma"),
    "vyatipata": term("upagraha", "Vyatipata"),
    "parivesha": term("upagraha", "Parivesha"),
    "indrachapa": term("upagraha", "Indrachapa"),
    "upaketu": term("upagraha", "Upaketu"),
    "gulika": term("upagraha", "Gulika"),
    "mandi": term("upagraha", "Mandi"),
    "pranapada": term("point", "Pranapada"),
}
_KEYWORDS = {
    "state": _STATES,
    "karaka": KARAKAS,
    "nature": {name: words.one for name, words in NATURES.items()}
    | {
        "waning_malefic": msg("a malefic as it wanes"),
        "malefic_by_company": msg("a malefic by its company"),
    },
    "point": {
        "lagna": about(msg("the lagna"), LAGNA),
        "arudha_lagna": msg("the arudha lagna"),
        "upapada": msg("the upapada"),
        "karakamsha": msg("the karakamsha"),
        "hora_lagna": msg("the hora lagna"),
        "ghati_lagna": msg("the ghati lagna"),
        **SHADOW_POINTS,
        "moon_sign": about(msg("the Moon's sign"), MOON),
    },
    "sign_class": {
        "odd": msg("an odd sign"),
        "even": msg("an even sign"),
        "movable": msg("a movable sign"),
        "fixed": msg("a fixed sign"),
        "dual": msg("a dual sign"),
        "fiery": msg("a fiery sign"),
        "earthy": msg("an earthy sign"),
        "airy": msg("an airy sign"),
        "watery": msg("a watery sign"),
        "head_rising": msg("a head-rising sign"),
        "back_rising": msg("a back-rising sign"),
        "human": msg("a human sign"),
    },
    "period": {
        "mahadasha": msg("the running Mahadasha lord"),
        "antardasha": msg("the running Antardasha lord"),
        "both": msg("the running Mahadasha and Antardasha lord"),
        "mahadasha_then": msg("that time's Mahadasha lord"),
        "antardasha_then": msg("that time's Antardasha lord"),
        "both_then": msg("that time's Mahadasha and Antardasha lord"),
    },
    "group": {
        "several": msg("several grahas"),
        "any": msg("any graha that counts"),
        "none": msg("no graha that counts"),
        "it": term("a graha", "it"),
        "named": msg("among those named"),
    },
}
_FUNCTIONS = {
    "lord": msg("lord of {of}"),
    "dispositor": msg("the dispositor of {of}"),
    "navamsa_lord": msg("the navamsa lord of {of}"),
    "nakshatra_lord": msg("the nakshatra lord of {of}"),
    "exalted_in": msg("the graha exalted in {of}"),
    "owned_by": msg("a sign of {of}"),
    "exaltation": msg("the exaltation sign of {of}"),
    "debilitation": msg("the debilitation sign of {of}"),
    "seat": msg("the sign of {of}"),
    "natal_seat": msg("the natal sign of {of}"),
    "none": msg("none of {of}"),
}


def words_for(named: Term, *, nested: bool = False) -> Message:
    """Brackets never nest: a graha that is `nested` in another's role is called by its own."""
    match named:
        case Keyword():
            return _KEYWORDS[named.kind][named.name]
        case Body():
            return _body(named, nested)
        case House():
            return _house(named, nested)
        case Derived():
            return _derived(named, nested)
        case Several():
            return _several(named, nested)
    return named.label


def in_varga(words: Message, frame: int) -> Message:
    if frame <= 1:
        return words
    if frame == 9:
        return msg("{fact} in the navamsa", fact=words)
    return msg("{fact} in the D{number}", fact=words, number=frame)


def dasha_lords(lords: Sequence[object]) -> Message:
    """ "Saturn–Jupiter"."""
    return series(lords, "–")


def _body(body: Body, nested: bool) -> Message:
    if nested and body.role is not None:
        return about(_role_as_name(body.role), body)
    name = the(body.graha)
    if body.transiting:
        name = about(msg("the transiting {graha}", graha=body.graha), body)
    if body.role is None:
        return name
    return msg("{graha} ({role})", graha=name, role=words_for(body.role, nested=True))


def _role_as_name(role: Term) -> Message:
    """ "the 1st lord", for the lord of the 1st house."""
    if not (isinstance(role, Derived) and role.function == "lord"):
        return words_for(role, nested=True)
    if role.frame == 1 and (numbers := house_numbers(role.of)):
        return joined(msg("the {house} lord", house=ordinal(number)) for number in numbers)
    return in_varga(msg("the lord of {of}", of=words_for(role.of, nested=True)), role.frame)


def house_numbers(places: Term) -> list[int]:
    """Empty unless all are counted from the lagna."""
    items = items_of(places)
    houses = [item for item in items if isinstance(item, House) and is_house(item)]
    return [n for house in houses for n in house.numbers] if len(houses) == len(items) else []


def _house(house: House, nested: bool) -> Message:
    numbers = joined(map(ordinal, house.numbers), house.conjunction)
    if house.start == LAGNA:
        if len(house.numbers) > 1 and house.conjunction == "and":
            return msg("the {numbers} houses", numbers=numbers)
        return msg("the {number} house", number=numbers)
    if not items_of(house.start):
        return msg("the {number} from any such place", number=numbers)
    start = words_for(house.start, nested=nested)
    return msg("the {number} from {start}", number=numbers, start=start)


def _derived(derived: Derived, nested: bool) -> Message:
    function, of, frame = derived.function, derived.of, derived.frame
    match function, of:
        case "arudha", House():
            return msg("the arudha of the {house}", house=ordinal(of.numbers[0]))
        case "varga_lord", House():
            return msg("lord of its {house}", house=ordinal(of.numbers[0]))
        case "none", Keyword(kind="nature"):
            return NATURES[of.name].none
        case (("helped_by" | "held_back_by"), _):
            states = joined(AVASTHAS[item.name] for item in items_of(of) if type(item) is Keyword)
            if function == "helped_by":
                return msg("helped by its avastha ({states})", states=states)
            return msg("held back by its avastha ({states})", states=states)
    inner = words_for(of, nested=nested)
    if function == "seat" and frame == 9:
        return msg("the navamsa sign of {of}", of=inner)
    if function == "seat" and frame > 1:
        return msg("the D{number} sign of {of}", number=frame, of=inner)
    return in_varga(_FUNCTIONS[function].fill(of=inner), frame)


def _several(group: Several, nested: bool) -> Message:
    names = [words_for(item, nested=nested) for item in group.items]
    if not names:
        return msg("any that the rule names")
    if group.conjunction == "but":
        return term("list", "{others} but {last}", others=series(names[:-1]), last=names[-1])
    listed = joined(names, group.conjunction)
    if group.nature is None:
        return listed
    return msg("{grahas} ({nature})", grahas=listed, nature=NATURES[group.nature.name].many)
