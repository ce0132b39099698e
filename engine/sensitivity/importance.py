"""How much the flip of a fact matters."""

from fractions import Fraction

from horalens.engine.rules.rulebook import Rulebook


def importance(fact: str, division: int, rulebook: Rulebook) -> Fraction:
    """From 0 to 1. `division` is the varga that is drawn beside the rashi chart."""
    weight: Fraction = getattr(rulebook.sensitivity.importance, _kind(fact, division))
    return weight


def _kind(fact: str, division: int) -> str:
    match fact.split("."):
        case ["decision", *_, part]:
            return "verdict" if part == "verdict" else "score"
        case [("yoga" | "dosha" | "bazi" | "koota") as kind, *_] | ["dasha", kind]:
            return kind
        case ["D1", "Lagna"]:
            return "lagna"
        case [varga, "Lagna"]:
            return "drawn_varga" if varga == f"D{division}" else "other_varga"
        case ["Moon", "pada"]:
            return "pada"
    return "sign"
