"""The almanac's vocabularies, by which rules name a yoga or a karana."""

from horalens.engine.core.named import Named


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
