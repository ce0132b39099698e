lords:
  id: grahas.lords
  source: brihat_jataka 1.6
  signs:
    Aries: Mars
    Taurus: Venus
    Gemini: Mercury
    Cancer: Moon
    Leo: Sun
    Virgo: Mercury
    Libra: Venus
    Scorpio: Mars
    Sagittarius: Jupiter
    Capricorn: Saturn
    Aquarius: Saturn
    Pisces: Jupiter

# Exaltation and debilitation fill whole signs and are tested first, so the Moon and Mercury
# never read as moolatrikona. The nodes have no dignity unless a rulebook gives them a row.
dignity:
  id: grahas.dignity
  source: bphs 3.49-54
  grahas:
    Sun: {exalted: Aries, deepest: 10, moolatrikona: {sign: Leo, start: 0, end: 20}}
    Moon: {exalted: Taurus, deepest: 3, moolatrikona: {sign: Taurus, start: 3, end: 30}}
    Mars: {exalted: Capricorn, deepest: 28, moolatrikona: {sign: Aries, start: 0, end: 12}}
    Mercury: {exalted: Virgo, deepest: 15, moolatrikona: {sign: Virgo, start: 15, end: 20}}
    Jupiter: {exalted: Cancer, deepest: 5, moolatrikona: {sign: Sagittarius, start: 0, end: 10}}
    Venus: {exalted: Pisces, deepest: 27, moolatrikona: {sign: Libra, start: 0, end: 15}}
    Saturn: {exalted: Libra, deepest: 20, moolatrikona: {sign: Aquarius, start: 0, end: 20}}

friendship:
  id: grahas.friendship
  source: bphs 3.55-58
  natural:
    Sun: {friends: [Moon, Mars, Jupiter], enemies: [Venus, Saturn]}
    Moon: {friends: [Sun, Mercury], enemies: []}
    Mars: {friends: [Sun, Moon, Jupiter], enemies: [Mercury]}
    Mercury: {friends: [Sun, Venus], enemies: [Moon]}
    Jupiter: {friends: [Sun, Moon, Mars], enemies: [Mercury, Venus]}
    Venus: {friends: [Mercury, Saturn], enemies: [Sun, Moon]}
    Saturn: {friends: [Mercury, Venus], enemies: [Sun, Moon, Mars]}
  temporary_houses: [2, 3, 4, 10, 11, 12]

# Full aspects, by whole signs.
aspects:
  id: grahas.aspects
  source: bphs 26.3-4
  houses:
    Sun: [7]
    Moon: [7]
    Mars: [4, 7, 8]
    Mercury: [7]
    Jupiter: [5, 7, 9]
    Venus: [7]
    Saturn: [3, 7, 10]

node_aspects:
  id: grahas.node_aspects
  source: our convention
  houses:
    Rahu: [5, 7, 9]
    Ketu: [5, 7, 9]

# Degrees from the Sun by the shorter arc. These figures are widely used; we checked no verse.
combustion:
  id: grahas.combustion
  source: our convention
  orbs:
    Moon: {direct: 12, retrograde: 12}
    Mars: {direct: 17, retrograde: 17}
    Mercury: {direct: 14, retrograde: 12}
    Jupiter: {direct: 11, retrograde: 11}
    Venus: {direct: 10, retrograde: 8}
    Saturn: {direct: 15, retrograde: 15}

nakshatras:
  id: grahas.nakshatras
  source: after common practice
  stars:
    Ashwini: {deity: Ashvins, gana: Deva}
    Bharani: {deity: Yama, gana: Manushya}
    Krittika: {deity: Agni, gana: Rakshasa}
    Rohini: {deity: Brahma, gana: Manushya}
    Mrigashira: {deity: Soma, gana: Deva}
    Ardra: {deity: Rudra, gana: Manushya}
    Punarvasu: {deity: Aditi, gana: Deva}
    Pushya: {deity: Brihaspati, gana: Deva}
    Ashlesha: {deity: Sarpas, gana: Rakshasa}
    Magha: {deity: Pitris, gana: Rakshasa}
    Purva Phalguni: {deity: Bhaga, gana: Manushya}
    Uttara Phalguni: {deity: Aryaman, gana: Manushya}
    Hasta: {deity: Savitar, gana: Deva}
    Chitra: {deity: Tvashtar, gana: Rakshasa}
    Swati: {deity: Vayu, gana: Deva}
    Vishakha: {deity: Indra and Agni, gana: Rakshasa}
    Anuradha: {deity: Mitra, gana: Deva}
    Jyeshtha: {deity: Indra, gana: Rakshasa}
    Mula: {deity: Nirriti, gana: Rakshasa}
    Purva Ashadha: {deity: Apas, gana: Manushya}
    Uttara Ashadha: {deity: Vishvedevas, gana: Manushya}
    Shravana: {deity: Vishnu, gana: Deva}
    Dhanishta: {deity: Vasus, gana: Rakshasa}
    Shatabhisha: {deity: Varuna, gana: Rakshasa}
    Purva Bhadrapada: {deity: Aja Ekapada, gana: Manushya}
    Uttara Bhadrapada: {deity: Ahir Budhnya, gana: Manushya}
    Revati: {deity: Pushan, gana: Deva}

vimshottari:
  id: grahas.vimshottari
  source: bphs 46.12-15
  order: [Ketu, Venus, Sun, Moon, Mars, Rahu, Jupiter, Saturn, Mercury]
  years: {Ketu: 7, Venus: 20, Sun: 6, Moon: 10, Mars: 7, Rahu: 18, Jupiter: 16, Saturn: 19, Mercury: 17}
