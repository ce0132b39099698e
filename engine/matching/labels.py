"""What a reader sees for the ids of matching, and the sentence behind each koota's points."""

from collections.abc import Callable, Hashable
from functools import lru_cache
from typing import NamedTuple

from horalens.engine.core.messages import Message, msg, term, written
from horalens.engine.core.words import capital, ordinal, sentences, the
from horalens.engine.core.zodiac import Graha, Nakshatra, Sign
from horalens.engine.vedic.labels import GANAS

KOOTAS = {
    "varna": term("koota", "Varna"), "vashya": term("koota", "Vashya"),
    "tara": term("koota", "Tara"), "yoni": term("koota", "Yoni"),
    "graha_maitri": term("koota", "Graha Maitri"), "gana": term("koota", "Gana"),
    "bhakoot": term("koota", "Bhakoot"), "nadi": term("koota", "Nadi"),
}  # fmt: skip
KOOTA_MEANINGS = {
    "varna": msg("outlook on work and duty"), "vashya": msg("mutual influence"),
    "tara": msg("the luck that each brings the other"), "yoni": msg("physical compatibility"),
    "graha_maitri": msg("friendship of mind"), "gana": msg("temperament"),
    "bhakoot": msg("family welfare and prosperity"), "nadi": msg("constitution and offspring"),
}  # fmt: skip
VERDICTS = {
    "full": term("koota's points", "full"), "partial": term("koota's points", "partial"),
    "none": term("koota's points", "none"),
}  # fmt: skip
DOSHAS = {"nadi": msg("Nadi dosha"), "bhakoot": msg("Bhakoot dosha")}
STATUSES = {
    "present": term("dosha", "present"), "cancelled": term("dosha", "cancelled"),
    "absent": term("dosha", "absent"), "withheld": msg("withheld"),
}  # fmt: skip
HALVES = {"first": term("half of a sign", "first"), "second": term("half of a sign", "second")}

_CLASSES = {
    "varna": {
        "Brahmin": term("varna", "Brahmin"), "Kshatriya": term("varna", "Kshatriya"),
        "Vaishya": term("varna", "Vaishya"), "Shudra": term("varna", "Shudra"),
    },
    "vashya": {
        "Chatushpada": term("vashya", "Chatushpada"), "Manava": term("vashya", "Manava"),
        "Jalachara": term("vashya", "Jalachara"), "Vanachara": term("vashya", "Vanachara"),
        "Keeta": term("vashya", "Keeta"),
    },
    "tara": {
        "Janma": term("tara", "Janma"), "Sampat": term("tara", "Sampat"),
        "Vipat": term("tara", "Vipat"), "Kshema": term("tara", "Kshema"),
        "Pratyak": term("tara", "Pratyak"), "Sadhaka": term("tara", "Sadhaka"),
        "Vadha": term("tara", "Vadha"), "Mitra": term("tara", "Mitra"),
        "Parama-Mitra": term("tara", "Parama-Mitra"),
    },
    "yoni": {
        "Horse": term("yoni", "Horse"), "Elephant": term("yoni", "Elephant"),
        "Sheep": term("yoni", "Sheep"), "Serpent": term("yoni", "Serpent"),
        "Dog": term("yoni", "Dog"), "Cat": term("yoni", "Cat"), "Rat": term("yoni", "Rat"),
        "Cow": term("yoni", "Cow"), "Buffalo": term("yoni", "Buffalo"),
        "Tiger": term("yoni", "Tiger"), "Deer": term("yoni", "Deer"),
        "Monkey": term("yoni", "Monkey"), "Mongoose": term("yoni", "Mongoose"),
        "Lion": term("yoni", "Lion"),
    },
    "gana": GANAS,
    "rajju": {
        "Pada": term("rajju", "the foot"), "Kati": term("rajju", "the waist"),
        "Nabhi": term("rajju", "the navel"), "Kantha": term("rajju", "the neck"),
        "Shiro": term("rajju", "the head"),
    },
    "nadi": {
        "Adi": term("nadi", "Adi"), "Madhya": term("nadi", "Madhya"),
        "Antya": term("nadi", "Antya"),
    },
}  # fmt: skip
_REGARDS = {
    2: term("regard", "a great friend"), 1: term("regard", "a friend"),
    0: term("regard", "neutral"), -1: term("regard", "an enemy"),
    -2: term("regard", "a great enemy"),
}  # fmt: skip
_BY_FRIENDSHIP = {
    "natural": msg(
        "By natural friendship {one} ({first}) holds {other} ({second}) {given}, "
        "and {other} holds {one} {returned}."
    ),
    "compound": msg(
        "By compound friendship {one} ({first}) holds {other} ({second}) {given}, "
        "and {other} holds {one} {returned}."
    ),
}


class Basis(NamedTuple):
    """A row's facts, and the function that words them. Most rows are scored and never read."""

    word: Callable[..., Message]
    facts: tuple[Hashable, ...]


@lru_cache(maxsize=8192)
def worded(basis: Basis) -> Message:
    return basis.word(*basis.facts)


def class_label(koota: str, name: str) -> Message:
    """A class that a user's rulebook names anew is shown as written."""
    return _CLASSES[koota].get(name) or written(name, koota)


def classes(koota: str, *sides: tuple[str, Sign | Nakshatra, str | None]) -> Message:
    """Each side is a class, what gives it, and the half of a sign if the class needs one."""
    first, second = (
        term(
            "koota",
            "{kind} ({place}, {half} half)",
            kind=class_label(koota, name),
            place=place,
            half=HALVES[half],
        )
        if half
        else term("koota", "{kind} ({place})", kind=class_label(koota, name), place=place)
        for name, place, half in sides
    )
    return msg("{first} against {second}.", first=first, second=second)


def tara_counts(*ways: tuple[Nakshatra, Nakshatra, int, int, str]) -> Message:
    return sentences(
        *(
            msg(
                "{start} to {end} counts {count}: tara {remainder}, {name}.",
                start=start,
                end=end,
                count=count,
                remainder=remainder,
                name=class_label("tara", name),
            )
            for start, end, count, remainder, name in ways
        )
    )


def one_lord(lord: Graha) -> Message:
    return msg("{lord} rules both Moon signs.", lord=capital(the(lord)))


def two_lords(
    friendship: str, lords: tuple[Graha, Graha], signs: tuple[Sign, Sign], regards: tuple[int, int]
) -> Message:
    return _BY_FRIENDSHIP[friendship].fill(
        one=the(lords[0]),
        other=the(lords[1]),
        first=signs[0],
        second=signs[1],
        given=_REGARDS[regards[0]],
        returned=_REGARDS[regards[1]],
    )


def sign_counts(first: Sign, second: Sign, count: int, back: int) -> Message:
    if first is second:
        return msg("Both Moons are in {sign}.", sign=first)
    return msg(
        "{second} is {nth} from {first}: a {low}/{high} pair.",
        second=second,
        nth=ordinal(count),
        first=first,
        low=min(count, back),
        high=max(count, back),
    )


def points_restored(basis: Basis, rule_id: str) -> Message:
    restored = msg("{rule} cancels the dosha, and the rulebook restores the points.", rule=rule_id)
    return sentences(worded(basis), restored)
