"""All that the koota tables may know of a person."""

from dataclasses import dataclass
from typing import Literal, Self

from horalens.engine.core.errors import InputError
from horalens.engine.core.messages import Labelled, Message, msg
from horalens.engine.core.words import series
from horalens.engine.core.zodiac import NAKSHATRAS, PADAS_IN_A_SIGN, SIGNS, Nakshatra, Sign
from horalens.engine.matching.labels import HALVES

SignHalf = Literal["first", "second"]
TemporalRelation = Literal["friend", "enemy"]

PADAS = (1, 2, 3, 4)
_MIDDLE_PADA = 4


@dataclass(frozen=True, slots=True)
class MoonFacts(Labelled):
    """Where a Moon stands. Facts that contradict each other cannot be built.

    15° bisects the middle pada of each sign, and `sign_half` says on which side the Moon is.
    `temporal_relation` is how this Moon's sign lord regards the partner's in this person's
    chart; only compound friendship reads it.
    """

    sign: Sign
    nakshatra: Nakshatra
    pada: int
    sign_half: SignHalf | None = None
    temporal_relation: TemporalRelation | None = None

    def __post_init__(self) -> None:
        if self.pada not in PADAS:
            raise InputError("INVALID_MOON_FACT", msg("The pada must be 1, 2, 3 or 4."))
        if self.sign != (sign := sign_of_pada(self.nakshatra, self.pada)):
            raise InputError(
                "INCONSISTENT_MOON_FACTS",
                msg(
                    "{pada} lies in {sign}, not in {given}. Correct the sign or the pada.",
                    pada=self,
                    sign=sign,
                    given=self.sign,
                ),
            )
        if self.sign_half and not self.straddles and self.sign_half != self.half:
            raise InputError(
                "INCONSISTENT_MOON_FACTS",
                msg(
                    "{pada} lies wholly in the {half} half of {sign}. Leave out `sign_half`.",
                    pada=self,
                    half=HALVES[self.half],
                    sign=sign,
                ),
            )

    @classmethod
    def of_pada(cls, nakshatra: Nakshatra, pada: int, sign_half: SignHalf | None = None) -> Self:
        """The facts that follow from a nakshatra and pada alone."""
        return cls(sign_of_pada(nakshatra, pada), nakshatra, pada, sign_half)

    def __str__(self) -> str:
        return f"{self.nakshatra} {self.pada}"

    @property
    def label(self) -> Message:
        return series((self.nakshatra, self.pada), " ")

    @property
    def number(self) -> int:
        """The pada's place among the 108, from 0."""
        return 4 * self.nakshatra + self.pada - 1

    @property
    def straddles(self) -> bool:
        """Whether the pada lies across the middle of its sign."""
        return self._place_in_sign == _MIDDLE_PADA

    @property
    def half(self) -> SignHalf:
        """The half that is scored: the first, when the pada straddles and none was given."""
        place = self._place_in_sign
        if place == _MIDDLE_PADA:
            return self.sign_half or "first"
        return "first" if place < _MIDDLE_PADA else "second"

    @property
    def _place_in_sign(self) -> int:
        return self.number % PADAS_IN_A_SIGN


def sign_of_pada(nakshatra: Nakshatra, pada: int) -> Sign:
    return SIGNS[(4 * nakshatra + pada - 1) // PADAS_IN_A_SIGN % 12]


ALL_PADAS = tuple(MoonFacts.of_pada(star, pada) for star in NAKSHATRAS for pada in PADAS)
