"""The faults of a wedding, on skies set by hand from the verses."""

from types import SimpleNamespace

import pytest

from horalens.engine.core.zodiac import GRAHAS, Nakshatra, Sign
from horalens.engine.rules.schema.muhurta import Criteria
from horalens.engine.vedic.muhurta_faults import fault_checks
from horalens.engine.vedic.panchanga import Limb


def star(name, pada=1):
    return (Nakshatra.parse(name) + (pada - 0.5) / 4) * 40 / 3


def clear(rulebook, key, sky, span=(0, 0)):
    """Whether a span is free of one of the wedding's faults, named as "from_moon.yuti"."""
    field, _, row = key.partition(".")
    rules = rulebook.muhurta
    rule = getattr(rules.sets["marriage"], field) or getattr(rules.common, field)
    (check,) = fault_checks(Criteria(**{field: {row: rule[row]} if row else rule}), rulebook, sky)
    return all(good for _, good in check.read(*span))


def placed(backward=(), **longitudes):
    """Every graha that is not named stands in Chitra's last pada, in Libra. Aries rises."""
    places = SimpleNamespace(
        longitudes=[longitudes.get(graha.id, star("Chitra", 4)) for graha in GRAHAS],
        daily_motions=[-1 if graha.id in backward else 1 for graha in GRAHAS],
    )
    return SimpleNamespace(positions=lambda _: places, lagnas=lambda *_: [Sign.ARIES])


@pytest.mark.parametrize(
    ("key", "sky", "is_clear"),
    [
        ("vedha", {"Moon": star("Hasta"), "Saturn": star("Uttara Bhadrapada", 2)}, False),
        ("vedha", {"Moon": star("Hasta"), "Venus": star("Uttara Bhadrapada", 2)}, True),
        ("vedha", {"Moon": star("Hasta"), "Venus": star("Uttara Bhadrapada", 4)}, False),
        ("vedha", {"Moon": star("Rohini"), "Mars": 278}, False),
        ("vedha", {"Moon": star("Rohini"), "Mars": 282}, True),
        ("latta", {"Moon": star("Uttara Phalguni"), "Sun": star("Ashwini")}, False),
        ("latta", {"Moon": star("Rohini"), "Venus": star("Pushya")}, False),
        ("latta", {"Moon": star("Rohini"), "Venus": star("Ashlesha")}, True),
        ("kranti_samya", {"Moon": 125, "Sun": 5}, False),
        ("kranti_samya", {"Moon": 155, "Sun": 5}, True),
        ("dagdha", {"Sun": 5, "Moon": 5 + 66}, False),
        ("dagdha", {"Sun": 5, "Moon": 5 + 246}, False),
        ("dagdha", {"Sun": 5, "Moon": 5 + 78}, True),
        ("bana", {"Sun": 40.5}, False),
        ("bana", {"Sun": 39.5}, True),
        ("from_suns_star.upagraha", {"Sun": star("Ashwini"), "Moon": star("Mrigashira")}, False),
        ("from_suns_star.upagraha", {"Sun": star("Ashwini"), "Moon": star("Rohini")}, True),
        # 1° and 125° make Ganda, in the 10th star; 1° and 115° make Shula, in the 9th.
        ("from_suns_star.ekargala", {"Sun": 1, "Moon": 125}, True),
        ("from_suns_star.ekargala", {"Sun": 1, "Moon": 115}, False),
        ("from_moon.yuti", {"Moon": 40, "Mars": 55}, False),
        ("from_moon.yuti", {"Moon": 40, "Jupiter": 55}, True),
        ("from_moon.jamitra", {"Moon": 40, "Jupiter": 215}, False),
        ("kartari", {"Sun": 345, "Saturn": 45, "backward": ["Saturn"]}, False),
        ("kartari", {"Sun": 345, "Saturn": 45}, True),
    ],
)
def test_a_fault_of_the_grahas_places(rulebook, key, sky, is_clear):
    assert clear(rulebook, key, placed(**sky)) is is_clear


@pytest.mark.parametrize(
    ("key", "name", "ghati", "is_clear"),
    [
        ("visha", "Rohini", 39, True), ("visha", "Rohini", 41, False),
        ("visha", "Rohini", 45, True),
        ("gandanta", "Mula", 1, False), ("gandanta", "Mula", 3, True),
        ("gandanta", "Revati", 59, False), ("gandanta", "Hasta", 59, True),
    ],
)  # fmt: skip
def test_a_fault_of_a_stars_ghatis(rulebook, key, name, ghati, is_clear):
    limbs = {"nakshatra": [Limb(Nakshatra.parse(name) + 1, name, 0, 1)], "karana": []}
    assert clear(rulebook, key, SimpleNamespace(limbs=limbs.get), (ghati / 60,) * 2) is is_clear
