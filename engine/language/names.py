"""Signs, grahas and nakshatras by any of the names that programs and almanacs print.

The lists are model-written. A name matches in its usual spellings, in Devanagari, and by its
first letters, so only forms that none of those reach are listed as short.
"""

import re
from collections.abc import Iterator, Mapping
from functools import cached_property
from typing import Generic, TypeVar

from horalens.engine.core.errors import InputError, quoted
from horalens.engine.core.messages import msg
from horalens.engine.core.named import Named
from horalens.engine.core.words import joined
from horalens.engine.core.zodiac import Graha, Nakshatra, Sign
from horalens.engine.language.sounds import romanised, sound
from horalens.engine.language.tokeniser import cleaned

_Member = TypeVar("_Member", bound=Named)

WORD = r"(?:[^\W\d_]|[\u0300-\u036f\u0900-\u0963])+|[\u2609-\u260b\u263d-\u2653]"
"""The pattern of one word of a name, or of one glyph."""
_LAST_VOWEL = re.compile("(?<=...)am?$")
_ASPIRATE = re.compile("(?<=[^aeiou])h")


def _letters(text: str) -> str:
    return "".join(re.findall(rf"{WORD}|\d", cleaned(text)))


def _sounded(letters: str) -> str:
    """One key for Mithuna, Mithun, Mithunam, Mituna and मिथुन."""
    return _ASPIRATE.sub("", sound(_LAST_VOWEL.sub("", romanised(letters))))


class Vocabulary(Generic[_Member]):
    """Each member's other full names, then a bar, then its short forms and glyphs."""

    def __init__(self, kind: type[_Member], names: Mapping[_Member, str]) -> None:
        self._kind = kind
        self._own = {_letters(member.id): member for member in kind}
        self.full, self.short = dict(self._own), dict[str, _Member]()
        for member, listed in names.items():
            full, _, short = listed.partition("|")
            self.full |= dict.fromkeys(map(_letters, full.split()), member)
            self.short |= dict.fromkeys(map(_letters, short.split()), member)

    @cached_property
    def _by_sound(self) -> dict[str, _Member]:
        return {_sounded(name): member for name, member in self.full.items()}

    def read(self, text: str) -> _Member:
        found = next(filter(None, self._candidates(_letters(text))), None)
        if found is None:
            return self._kind.parse(text)  # It words the refusal, with the nearest name.
        if len(found) > 1:
            says = msg(
                "{name} may be {names}. Write more of it.",
                name=quoted(text),
                names=joined(sorted(found), "or"),
            )
            raise InputError("UNKNOWN_NAME", says)
        return found.pop()

    def _candidates(self, letters: str) -> Iterator[set[_Member]]:
        """The surest first. Programs shorten the English names, so Ra is Rahu and not Ravi."""

        def named(names: Mapping[str, _Member], key: str) -> set[_Member]:
            return {names[key]} if key in names else set()

        def begun(names: Mapping[str, _Member], start: str) -> set[_Member]:
            return {each for name, each in names.items() if name.startswith(start)}

        yield named(self.short, letters) or named(self.full, letters)
        if len(letters) > 1:
            yield begun(self._own, letters)
            yield named(self._by_sound, _sounded(letters))
            yield begun(self.full, romanised(letters))


SIGN_NAMES = Vocabulary(
    Sign,
    {
        Sign.ARIES: "mesha medam | ♈",
        Sign.TAURUS: "vrishabha vrisha vrushabha vrsabha vrsa rishabha edavam | ♉",
        Sign.GEMINI: "mithuna midhuna | gm ♊",
        Sign.CANCER: "karka karkata karkataka karkidakam kataka kadagam | cn cnc ♋",
        Sign.LEO: "simha sinha singh simmam chingam | ♌",
        Sign.VIRGO: "kanya kanni | vg ♍",
        Sign.LIBRA: "tula | lb ♎",
        Sign.SCORPIO: "vrishchika vrischika vrushchika vrscika viruchigam scorpius | ♏",
        Sign.SAGITTARIUS: "dhanu dhanus dhanusu dhanur | sg sgr ♐",
        Sign.CAPRICORN: "makara magaram capricornus | cp ♑",
        Sign.AQUARIUS: "kumbha | aqr ♒",
        Sign.PISCES: "meena | psc ♓",
    },
)
GRAHA_NAMES = Vocabulary(
    Graha,
    {
        Graha.SUN: "surya suryan suraj ravi aditya | sy rv सू ☉",
        Graha.MOON: "chandra chandrama chandran candra soma | mon mn ch चं च ☽ ☾",
        Graha.MARS: "mangala kuja bhauma angaraka sevvai chevvai | kj मं म ♂",
        Graha.MERCURY: "budha budhan | mrc ☿",
        Graha.JUPITER: "guru brihaspati brhaspati vrihaspati | jp ♃",
        Graha.VENUS: "shukra sukra sukran | sk vn ♀",
        Graha.SATURN: "shani sani shanaishchara | sn st श ♄",
        Graha.RAHU: "| rh रा ☊",
        Graha.KETU: "| kt ☋",
    },
)
NAKSHATRA_NAMES = Vocabulary(
    Nakshatra,
    {
        Nakshatra.ASHWINI: "aswini aswathi",
        Nakshatra.KRITTIKA: "krttika kruttika karthika karthigai",
        Nakshatra.MRIGASHIRA: "mrigashirsha mrigasiras mrgasira makayiram",
        Nakshatra.ARDRA: "arudra aridra thiruvathirai thiruvathira",
        Nakshatra.PUNARVASU: "punarpoosam punartham",
        Nakshatra.PUSHYA: "pushyami poosam pooyam",
        Nakshatra.ASHLESHA: "aslesha asresha ayilyam",
        Nakshatra.MAGHA: "makha",
        Nakshatra.PURVA_PHALGUNI: "p.phalguni pubba pooram",
        Nakshatra.UTTARA_PHALGUNI: "u.phalguni uthiram uthram",
        Nakshatra.HASTA: "atham",
        Nakshatra.CHITRA: "citra chitta chithirai",
        Nakshatra.SWATI: "chothi",
        Nakshatra.VISHAKHA: "visakha",
        Nakshatra.ANURADHA: "anusham anizham",
        Nakshatra.JYESHTHA: "kettai thrikketta",
        Nakshatra.PURVA_ASHADHA: "purvashadha p.ashadha p.shadha pooradam",
        Nakshatra.UTTARA_ASHADHA: "uttarashadha u.ashadha u.shadha uthradam",
        Nakshatra.SHRAVANA: "sravana thiruvonam",
        Nakshatra.DHANISHTA: "shravishtha avittam",
        Nakshatra.SHATABHISHA: "satabhisha shatabhishaj shatabhishak shatataraka sadayam chathayam",
        Nakshatra.PURVA_BHADRAPADA: "purvabhadra p.bhadrapada p.bhadra poorattathi",
        Nakshatra.UTTARA_BHADRAPADA: "uttarabhadra u.bhadrapada u.bhadra uthrattathi",
    },
)
