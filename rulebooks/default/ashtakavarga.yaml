# For each graha, the houses from each donor that give it a bindu. The profile picks the table.
parashara:
  id: ashtakavarga.parashara
  source: after Parashara, BPHS chapter 66
  bindus:
    Sun:
      Sun: [1, 2, 4, 7, 8, 9, 10, 11]
      Moon: [3, 6, 10, 11]
      Mars: [1, 2, 4, 7, 8, 9, 10, 11]
      Mercury: [3, 5, 6, 9, 10, 11, 12]
      Jupiter: [5, 6, 9, 11]
      Venus: [6, 7, 12]
      Saturn: [1, 2, 4, 7, 8, 9, 10, 11]
      Lagna: [3, 4, 6, 10, 11, 12]
    Moon:
      Sun: [3, 6, 7, 8, 10, 11]
      Moon: [1, 3, 6, 7, 9, 10, 11]
      Mars: [2, 3, 5, 6, 10, 11]
      Mercury: [1, 3, 4, 5, 7, 8, 10, 11]
      Jupiter: [1, 2, 4, 7, 8, 10, 11]
      Venus: [3, 4, 5, 7, 9, 10, 11]
      Saturn: [3, 5, 6, 11]
      Lagna: [3, 6, 10, 11]
    Mars:
      Sun: [3, 5, 6, 10, 11]
      Moon: [3, 6, 11]
      Mars: [1, 2, 4, 7, 8, 10, 11]
      Mercury: [3, 5, 6, 11]
      Jupiter: [6, 10, 11, 12]
      Venus: [6, 8, 11, 12]
      Saturn: [1, 4, 7, 8, 9, 10, 11]
      Lagna: [1, 3, 6, 10, 11]
    Mercury:
      Sun: [5, 6, 9, 11, 12]
      Moon: [2, 4, 6, 8, 10, 11]
      Mars: [1, 2, 4, 7, 8, 9, 10, 11]
      Mercury: [1, 3, 5, 6, 9, 10, 11, 12]
      Jupiter: [6, 8, 11, 12]
      Venus: [1, 2, 3, 4, 5, 8, 9, 11]
      Saturn: [1, 2, 4, 7, 8, 9, 10, 11]
      Lagna: [1, 2, 4, 6, 8, 10, 11]
    Jupiter:
      Sun: [1, 2, 3, 4, 7, 8, 9, 10, 11]
      Moon: [2, 5, 7, 9, 11]
      Mars: [1, 2, 4, 7, 8, 10, 11]
      Mercury: [1, 2, 4, 5, 6, 9, 10, 11]
      Jupiter: [1, 2, 3, 4, 7, 8, 10, 11]
      Venus: [2, 5, 6, 9, 10, 11]
      Saturn: [3, 5, 6, 12]
      Lagna: [1, 2, 4, 5, 6, 7, 9, 10, 11]
    Venus:
      Sun: [8, 11, 12]
      Moon: [1, 2, 3, 4, 5, 8, 9, 11, 12]
      Mars: [3, 4, 6, 9, 11, 12]
      Mercury: [3, 5, 6, 9, 11]
      Jupiter: [5, 8, 9, 10, 11]
      Venus: [1, 2, 3, 4, 5, 8, 9, 10, 11]
      Saturn: [3, 4, 5, 8, 9, 10, 11]
      Lagna: [1, 2, 3, 4, 5, 8, 9, 11]
    Saturn:
      Sun: [1, 2, 4, 7, 8, 10, 11]
      Moon: [3, 6, 11]
      Mars: [3, 5, 6, 10, 11, 12]
      Mercury: [6, 8, 9, 10, 11, 12]
      Jupiter: [5, 6, 11, 12]
      Venus: [6, 11, 12]
      Saturn: [3, 5, 6, 11]
      Lagna: [1, 3, 4, 6, 10, 11]

# Only the cells that differ from Parashara's.
varahamihira:
  id: ashtakavarga.varahamihira
  source: brihat_jataka 9.1-7
  bindus:
    Moon:
      Moon: [1, 3, 6, 7, 10, 11]
      Mars: [2, 3, 5, 6, 9, 10, 11]
      Jupiter: [1, 4, 7, 8, 10, 11, 12]
    Venus:
      Mars: [3, 5, 6, 9, 11, 12]

trine_reduction: {id: ashtakavarga.trine_reduction, source: bphs 67.1-5}

# The verses are BPHS 68.1-6. His worked example counts the lagna as an occupant.
same_lord_reduction:
  id: ashtakavarga.same_lord_reduction
  source: after P.V.R. Narasimha Rao, Vedic Astrology
  occupants: [Sun, Moon, Mars, Mercury, Jupiter, Venus, Saturn]
  lagna_occupies: true

pindas:
  id: ashtakavarga.pindas
  source: bphs 69.1-4
  signs: {Aries: 7, Taurus: 10, Gemini: 8, Cancer: 4, Leo: 10, Virgo: 5, Libra: 7, Scorpio: 8, Sagittarius: 9, Capricorn: 5, Aquarius: 11, Pisces: 12}
  grahas: {Sun: 5, Moon: 5, Mars: 8, Mercury: 5, Jupiter: 10, Venus: 7, Saturn: 5}
