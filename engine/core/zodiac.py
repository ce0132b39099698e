"""Grahas, signs and nakshatras, and the arithmetic of the circle."""

from horalens.engine.core.named import Named


class Graha(Named):
    """The nine grahas, in weekday order and then the nodes."""

    SUN = 0
    MOON = 1
    MARS = 2
    MERCURY = 3
    JUPITER = 4
    VENUS = 5
    SATURN = 6
    RAHU = 7
    KETU = 8

    @property
    def is_node(self) -> bool:
        return self >= RAHU


class Sign(Named):
    """The twelve signs."""

    ARIES = 0
    TAURUS = 1
    GEMINI = 2
    CANCER = 3
    LEO = 4
    VIRGO = 5
    LIBRA = 6
    SCORPIO = 7
    SAGITTARIUS = 8
    CAPRICORN = 9
    AQUARIUS = 10
    PISCES = 11

    def step(self, signs: int) -> "Sign":
        """The sign so many places ahead; a negative count goes back."""
        return SIGNS[(self + signs) % 12]

    @property
    def is_odd(self) -> bool:
        """Aries, Gemini and so on: odd as the tradition counts, from one."""
        return self % 2 == 0


class Nakshatra(Named):
    """The twenty-seven nakshatras, without Abhijit."""

    ASHWINI = 0
    BHARANI = 1
    KRITTIKA = 2
    ROHINI = 3
    MRIGASHIRA = 4
    ARDRA = 5
    PUNARVASU = 6
    PUSHYA = 7
    ASHLESHA = 8
    MAGHA = 9
    PURVA_PHALGUNI = 10
    UTTARA_PHALGUNI = 11
    HASTA = 12
    CHITRA = 13
    SWATI = 14
    VISHAKHA = 15
    ANURADHA = 16
    JYESHTHA = 17
    MULA = 18
    PURVA_ASHADHA = 19
    UTTARA_ASHADHA = 20
    SHRAVANA = 21
    DHANISHTA = 22
    SHATABHISHA = 23
    PURVA_BHADRAPADA = 24
    UTTARA_BHADRAPADA = 25
    REVATI = 26


GRAHAS = tuple(Graha)
SUN, MOON, MARS, MERCURY, JUPITER, VENUS, SATURN, RAHU, KETU = GRAHAS
SEVEN_GRAHAS = GRAHAS[:7]
SIGNS = tuple(Sign)
NAKSHATRAS = tuple(Nakshatra)
PADAS_IN_A_SIGN = 9


def sign_of(longitude: float) -> Sign:
    """The sign holding a longitude. Here and below, a boundary belongs to the later part."""
    return SIGNS[int(longitude // 30) % 12]


def nakshatra_of(longitude: float) -> Nakshatra:
    # Multiply before dividing: 120 // (360 / 27) is 8 in floating point, not 9.
    return NAKSHATRAS[int(longitude * 3 // 40) % 27]


def pada_of(longitude: float) -> int:
    """The quarter of its nakshatra that holds a longitude, 1 to 4."""
    return int(longitude * 3 // 10) % 4 + 1


def nakshatra_fraction(longitude: float) -> float:
    """How much of its nakshatra a longitude has passed, from 0 to just under 1."""
    return longitude * 3 % 40 / 40


def house_from(reference: int, sign: int) -> int:
    """Count from one sign to another, both included: 1 to 12."""
    return (sign - reference) % 12 + 1


def signed_arc(degrees: float) -> float:
    """A difference of longitudes taken the short way round: from -180 up to 180."""
    return (degrees + 180) % 360 - 180


def separation(first: float, second: float) -> float:
    """The shorter arc between two longitudes, 0 to 180 degrees."""
    arc = (first - second) % 360
    return 360 - arc if arc > 180 else arc
