"""The almanac's vocabularies, by which rules name a tithi, a yoga, a karana or a month."""

from horalens.engine.core.named import Named


class Tithi(Named):
    """The thirty lunar days, from the new Moon."""

    SHUKLA_PRATIPADA = 0
    SHUKLA_DWITIYA = 1
    SHUKLA_TRITIYA = 2
    SHUKLA_CHATURTHI = 3
    SHUKLA_PANCHAMI = 4
    SHUKLA_SHASHTHI = 5
    SHUKLA_SAPTAMI = 6
    SHUKLA_ASHTAMI = 7
    SHUKLA_NAVAMI = 8
    SHUKLA_DASHAMI = 9
    SHUKLA_EKADASHI = 10
    SHUKLA_DWADASHI = 11
    SHUKLA_TRAYODASHI = 12
    SHUKLA_CHATURDASHI = 13
    PURNIMA = 14
    KRISHNA_PRATIPADA = 15
    KRISHNA_DWITIYA = 16
    KRISHNA_TRITIYA = 17
    KRISHNA_CHATURTHI = 18
    KRISHNA_PANCHAMI = 19
    KRISHNA_SHASHTHI = 20
    KRISHNA_SAPTAMI = 21
    KRISHNA_ASHTAMI = 22
    KRISHNA_NAVAMI = 23
    KRISHNA_DASHAMI = 24
    KRISHNA_EKADASHI = 25
    KRISHNA_DWADASHI = 26
    KRISHNA_TRAYODASHI = 27
    KRISHNA_CHATURDASHI = 28
    AMAVASYA = 29


class Yoga(Named):
    """The twenty-seven parts of the sum of the Sun's and the Moon's longitudes."""

    VISHKAMBHA = 0
    PRITI = 1
    AYUSHMAN = 2
    SAUBHAGYA = 3
    SHOBHANA = 4
    ATIGANDA = 5
    SUKARMA = 6
    DHRITI = 7
    SHULA = 8
    GANDA = 9
    VRIDDHI = 10
    DHRUVA = 11
    VYAGHATA = 12
    HARSHANA = 13
    VAJRA = 14
    SIDDHI = 15
    VYATIPATA = 16
    VARIYAN = 17
    PARIGHA = 18
    SHIVA = 19
    SIDDHA = 20
    SADHYA = 21
    SHUBHA = 22
    SHUKLA = 23
    BRAHMA = 24
    INDRA = 25
    VAIDHRITI = 26


class Karana(Named):
    """Half tithis: seven that recur, then the four that stand around the new Moon."""

    BAVA = 0
    BALAVA = 1
    KAULAVA = 2
    TAITILA = 3
    GARA = 4
    VANIJA = 5
    VISHTI = 6
    SHAKUNI = 7
    CHATUSHPADA = 8
    NAGA = 9
    KIMSTUGHNA = 10


class Masa(Named):
    """The twelve lunar months."""

    CHAITRA = 0
    VAISHAKHA = 1
    JYESHTHA = 2
    ASHADHA = 3
    SHRAVANA = 4
    BHADRAPADA = 5
    ASHVINA = 6
    KARTIKA = 7
    MARGASHIRSHA = 8
    PAUSHA = 9
    MAGHA = 10
    PHALGUNA = 11

    @property
    def following(self) -> "Masa":
        return Masa((self + 1) % 12)
