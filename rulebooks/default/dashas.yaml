# Vimshottari's table is in grahas.yaml. Lords are listed in the order that they run.
yogini:
  id: dashas.yogini
  source: bphs 46.196-200
  ashwini: Mars
  lords:
    Moon: {name: Mangala, years: 1}
    Sun: {name: Pingala, years: 2}
    Jupiter: {name: Dhanya, years: 3}
    Mars: {name: Bhramari, years: 4}
    Mercury: {name: Bhadrika, years: 5}
    Saturn: {name: Ulka, years: 6}
    Venus: {name: Siddha, years: 7}
    Rahu: {name: Sankata, years: 8}

# Stars are counted without Abhijit, which the profile's `ashtottari: bphs` adds to Saturn's.
ashtottari:
  id: dashas.ashtottari
  source: bphs 46.17-22
  first_star: Ardra
  lords:
    Sun: {stars: 4, years: 6}
    Moon: {stars: 3, years: 15}
    Mars: {stars: 4, years: 8}
    Mercury: {stars: 3, years: 17}
    Saturn: {stars: 3, years: 10}
    Jupiter: {stars: 3, years: 19}
    Rahu: {stars: 4, years: 12}
    Venus: {stars: 3, years: 21}

ashtottari_test:
  id: dashas.ashtottari_test
  source: bphs 46.17
  rahu_from_lagna_lord: [1, 4, 5, 7, 9, 10]

ashtottari_fortnight: {id: dashas.ashtottari_fortnight, source: bphs 46.23}

# The years are those of BPHS 46.84, and the padas' signs those of 46.60-81.
kalachakra:
  id: dashas.kalachakra
  source: "after P.V.R. Narasimha Rao, Vedic Astrology: An Integrated Approach"
  years: {Aries: 7, Taurus: 16, Gemini: 9, Cancer: 21, Leo: 5, Virgo: 9,
    Libra: 16, Scorpio: 7, Sagittarius: 10, Capricorn: 4, Aquarius: 4, Pisces: 10}
  savya_wheel: [Aries, Taurus, Gemini, Cancer, Leo, Virgo, Libra, Scorpio, Sagittarius,
    Capricorn, Aquarius, Pisces, Scorpio, Libra, Virgo, Cancer, Leo, Gemini, Taurus, Aries,
    Pisces, Aquarius, Capricorn, Sagittarius]
  patterns: {
    Ashwini: Ashwini, Bharani: Bharani, Krittika: Ashwini,
    Rohini: Rohini, Mrigashira: Mrigashira, Ardra: Mrigashira,
    Punarvasu: Ashwini, Pushya: Bharani, Ashlesha: Ashwini,
    Magha: Rohini, Purva Phalguni: Mrigashira, Uttara Phalguni: Mrigashira,
    Hasta: Ashwini, Chitra: Bharani, Swati: Ashwini,
    Vishakha: Rohini, Anuradha: Mrigashira, Jyeshtha: Mrigashira,
    Mula: Ashwini, Purva Ashadha: Bharani, Uttara Ashadha: Ashwini,
    Shravana: Rohini, Dhanishta: Mrigashira, Shatabhisha: Mrigashira,
    Purva Bhadrapada: Ashwini, Uttara Bhadrapada: Bharani, Revati: Ashwini}

chara:
  id: dashas.chara
  source: after K.N. Rao, Predicting through Jaimini's Chara Dasha
  runs_forward: [Aries, Leo, Virgo, Libra, Aquarius, Pisces]
  counts_forward: [Aries, Taurus, Gemini, Libra, Scorpio, Sagittarius]
  co_lords: {Scorpio: Ketu, Aquarius: Rahu}
