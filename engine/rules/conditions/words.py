"""The vocabulary of the condition language. Words are matched in any case."""

from typing import NamedTuple

from horalens.engine.core.zodiac import GRAHAS, NAKSHATRAS, SIGNS
from horalens.engine.rules.conditions.tree import TRANSIT, Kind, Node, house_mask, mask_of
from horalens.engine.rules.schema.vargas import DIVISIONS

FRAMES = {f"d{division}": division for division in DIVISIONS}
FRAMES |= {"navamsa": 9, "transit": TRANSIT}

HOUSE_GROUPS = {
    "kendra": house_mask(1, 4, 7, 10),
    "panaphara": house_mask(2, 5, 8, 11),
    "apoklima": house_mask(3, 6, 9, 12),
    "trikona": house_mask(1, 5, 9),
    "dusthana": house_mask(6, 8, 12),
    "upachaya": house_mask(3, 6, 10, 11),
}
SIGN_CLASSES = {
    name: mask_of(range(first, 12, len(names)))
    for names in (
        ("odd", "even"),
        ("movable", "fixed", "dual"),
        ("fiery", "earthy", "airy", "watery"),
    )
    for first, name in enumerate(names)
}
SIGN_FORMS = {
    "head_rising": mask_of((2, 4, 5, 6, 7, 10)),
    "back_rising": mask_of((0, 1, 3, 8, 9)),
    "human": mask_of((2, 5, 6, 10)),
}
"""Brihat Jataka 1.10, by which Pisces rises both ways, and Daivajna Vallabha 2.24."""
GRAHA_GROUPS = {
    "grahas": mask_of(range(9)),
    "planets": mask_of(range(7)),
    "star_planets": mask_of(range(2, 7)),
    "luminaries": mask_of((0, 1)),
    "nodes": mask_of((7, 8)),
}
NATURES = ("benefic", "malefic", "functional_benefic", "functional_malefic", "yogakaraka")
KARAKAS = (
    "atmakaraka", "amatyakaraka", "bhratrikaraka", "matrikaraka",
    "pitrikaraka", "putrakaraka", "gnatikaraka", "darakaraka",
)  # fmt: skip
DIGNITIES = (
    "exalted", "debilitated", "moolatrikona", "own", "dignified", "friendly", "neutral", "inimical",
)  # fmt: skip
AVASTHAS = (
    "bala", "kumara", "yuva", "vriddha", "mrita",
    "jagrat", "swapna", "sushupti",
    "dipta", "swastha", "pramudita", "shanta", "dina", "duhkhita", "vikala", "khala", "kopa",
    "lajjita", "garvita", "kshudhita", "trishita", "mudita", "kshobhita",
)  # fmt: skip
STATES = (
    *DIGNITIES, *NATURES, *AVASTHAS,
    "deeply_exalted", "vargottama", "combust", "retrograde", "strong", "weak", "defeated",
)  # fmt: skip
SHADOW_POINTS = (
    "dhuma", "vyatipata", "parivesha", "indrachapa", "upaketu", "gulika", "mandi", "pranapada",
)  # fmt: skip
POINTS = (
    "lagna", "arudha_lagna", "upapada", "karakamsha", "hora_lagna", "ghati_lagna", *SHADOW_POINTS,
)  # fmt: skip
CIRCUMSTANCES = ("day_birth", "night_birth", "male", "female", "waxing", "waning")


class Signature(NamedTuple):
    """`single` None means that the result is single when the first argument is."""

    takes: tuple[Kind, ...]
    gives: Kind
    single: bool | None = None
    needs_single: bool = False


_G, _P, _N = Kind.GRAHAS, Kind.PLACES, Kind.NUMBER
FUNCTIONS = {
    "lord": Signature((_P,), _G),
    "dispositor": Signature((_G,), _G),
    "navamsa_lord": Signature((_P,), _G, needs_single=True),
    "nakshatra_lord": Signature((_G,), _G, needs_single=True),
    "occupants": Signature((_P,), _G, single=False),
    "exalted_in": Signature((_P,), _G, single=False),
    "sign": Signature((_P,), _P),
    "owned_by": Signature((_G,), _P, single=False),
    "exaltation": Signature((_G,), _P, single=False),
    "debilitation": Signature((_G,), _P, single=False),
    "arudha": Signature((Kind.HOUSES,), _P, needs_single=True),
    "degree": Signature((_G,), _N, needs_single=True),
    "pada": Signature((_G,), _N, needs_single=True),
    "separation": Signature((_G, _G), _N, needs_single=True),
    "strength": Signature((_G,), _N, needs_single=True),
    "good_vargas": Signature((_G,), _N, needs_single=True),
    "bindus": Signature((_G, _P), _N, needs_single=True),
    "sav": Signature((_P,), _N, needs_single=True),
}
ALIASES = {
    "lords": "lord",
    "signs": "sign",
    "houses": "house",
    "has": "with",
    "kupita": "kopa",
    "dukhita": "duhkhita",
}


class Relation(NamedTuple):
    """What a verb takes after it, and whether a house or sign may come before it."""

    takes: Kind
    of_places: bool


RELATIONS = {
    "in": Relation(_P, True),
    "is": Relation(Kind.STATES, False),
    "with": Relation(_G, True),
    "aspects": Relation(_P, False),
    "aspected_by": Relation(_G, True),
    "influenced_by": Relation(_G, True),
    "sign_aspects": Relation(_P, True),
    "sign_aspected_by": Relation(_G, True),
    "hemmed_by": Relation(_G, True),
    "exchanges": Relation(_G, False),
    "associated_with": Relation(_G, False),
    "rules": Relation(_P, False),
    "friend_of": Relation(_G, False),
    "enemy_of": Relation(_G, False),
}
KEYWORDS = (
    "and",
    "or",
    "not",
    "any",
    "all",
    "no",
    "those",
    "count",
    "house",
    "from",
    "except",
    "to",
)


def _names() -> dict[str, Node]:
    names: dict[str, Node] = {}
    for kind, vocabulary in ((_G, GRAHAS), (_P, SIGNS), (Kind.STARS, NAKSHATRAS)):
        for item in vocabulary:
            names[item.name.lower()] = Node("constant", kind, value=1 << item, single=True)
    signs = SIGN_CLASSES | SIGN_FORMS
    for kind, groups in ((Kind.HOUSES, HOUSE_GROUPS), (_P, signs), (_G, GRAHA_GROUPS)):
        names |= {name: Node("constant", kind, value=mask) for name, mask in groups.items()}
    names |= {state: Node("states", Kind.STATES, value=(state,)) for state in STATES}
    names |= {f"{nature}s": Node("nature", _G, value=nature) for nature in NATURES}
    names |= {name: Node("karaka", _G, value=name, single=True) for name in KARAKAS}
    for level, name in enumerate(("dasha", "antardasha")):
        names[name] = Node("period", _G, value=level, single=True)
    names |= {name: Node("point", _P, value=name, single=True) for name in (*POINTS, "matter")}
    names |= {name: Node("circumstance", Kind.TRUTH, value=name) for name in CIRCUMSTANCES}
    return names | {name: Node(name, _N) for name in ("tithi", "age")}


NAMES = _names()
VOCABULARY = frozenset((*NAMES, *FRAMES, *FUNCTIONS, *ALIASES, *RELATIONS, *KEYWORDS))
