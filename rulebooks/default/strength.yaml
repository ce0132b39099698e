# Strengths are in virupas, sixty to the rupa. The profile's `shadbala` picks the method.
methods:
  raman:
    id: strength.raman
    source: after B.V. Raman, Graha and Bhava Balas
    name: B.V. Raman
    moolatrikona: 45
    saptavargaja: {own: 30, great_friend: 22.5, friend: 15, neutral: 7.5, enemy: 3.75, great_enemy: 1.875}
    minimum_rupas: {Sun: 5, Moon: 6, Mars: 5, Mercury: 7, Jupiter: 6.5, Venus: 5.5, Saturn: 5}
    phala_mean: geometric
  bphs:
    id: strength.bphs
    source: bphs 27.2-4, 32-33
    name: BPHS
    moolatrikona: 45
    saptavargaja: {own: 30, great_friend: 20, friend: 15, neutral: 10, enemy: 4, great_enemy: 2}
    minimum_rupas: {Sun: 6.5, Moon: 6, Mars: 5, Mercury: 7, Jupiter: 6.5, Venus: 5.5, Saturn: 5}
    phala_mean: arithmetic  # BPHS 28.6

uchcha: {id: strength.uchcha, source: bphs 27.1-2, virupas: 60}
saptavargaja: {id: strength.saptavargaja, source: bphs 27.4, vargas: [D1, D2, D3, D7, D9, D12, D30]}
ojayugma: {id: strength.ojayugma, source: bphs 27.5, virupas: 15, even: [Moon, Venus]}
kendradi: {id: strength.kendradi, source: bphs 27.5, kendra: 60, panaphara: 30, apoklima: 15}

drekkana:
  id: strength.drekkana
  source: bphs 27.6
  virupas: 15
  third: {Sun: 1, Moon: 3, Mars: 1, Mercury: 2, Jupiter: 1, Venus: 3, Saturn: 2}

dig:
  id: strength.dig
  source: bphs 27.7-8
  virupas: 60
  strongest_house: {Sun: 10, Moon: 4, Mars: 10, Mercury: 1, Jupiter: 1, Venus: 4, Saturn: 7}

nathonnata:
  id: strength.nathonnata
  source: bphs 27.8-9
  virupas: 60
  strongest: {Sun: noon, Moon: midnight, Mars: midnight, Mercury: always, Jupiter: noon, Venus: noon, Saturn: midnight}

# The Moon always scores as a benefic here.
paksha:
  id: strength.paksha
  source: after B.V. Raman, Graha and Bhava Balas
  virupas: 60
  doubled: [Moon]

tribhaga:
  id: strength.tribhaga
  source: bphs 27.12
  virupas: 60
  day: [Mercury, Sun, Saturn]
  night: [Moon, Venus, Mars]
  always: [Jupiter]

# Years and months are blocks of the count in which 2 May 1827 is day 1.
abda: {id: strength.abda, source: "after B.V. Raman, Graha and Bhava Balas", virupas: 15, days: 360}
masa: {id: strength.masa, source: "after B.V. Raman, Graha and Bhava Balas", virupas: 30, days: 30}
vara: {id: strength.vara, source: bphs 27.13, virupas: 45}
hora: {id: strength.hora, source: bphs 27.13, virupas: 60}

ayana:
  id: strength.ayana
  source: after B.V. Raman, Graha and Bhava Balas
  virupas: 60
  obliquity: 24
  strongest: {Sun: north, Moon: south, Mars: north, Mercury: either, Jupiter: north, Venus: north, Saturn: south}
  doubled: [Sun]

# Discs are in seconds of arc. The profile's `war_winner` says who wins.
yuddha:
  id: strength.yuddha
  source: after B.V. Raman, Graha and Bhava Balas
  orb: 1
  discs: {Mars: 9.4, Mercury: 6.6, Jupiter: 190.4, Venus: 16.6, Saturn: 158}

# The epoch is 1 January 1900, 00:00 mean time at 76° E. The rows of Mercury and Venus are
# their sighroccas; the others are mean longitudes.
cheshta:
  id: strength.cheshta
  source: after B.V. Raman, Graha and Bhava Balas
  virupas: 60
  elements:
    Sun: {epoch: 257.4568, daily: 0.98560265}
    Mars: {epoch: 270.22, daily: 0.524019}
    Mercury: {epoch: 164, daily: 4.092318, correction: 6.67, yearly: -0.00133}
    Jupiter: {epoch: 220.04, daily: 0.083096, correction: -3.33, yearly: -0.0067}
    Venus: {epoch: 328.51, daily: 1.602146, correction: -5, yearly: -0.001}
    Saturn: {epoch: 236.74, daily: 0.033439, correction: 5, yearly: 0.001}

naisargika:
  id: strength.naisargika
  source: bphs 27.14
  virupas: 60
  sevenths: {Sun: 7, Moon: 6, Mars: 2, Mercury: 3, Jupiter: 4, Venus: 5, Saturn: 1}

# `graded` is Sripati's aspect at every 30° ahead, joined by straight lines.
drik:
  id: strength.drik
  source: after B.V. Raman, Graha and Bhava Balas
  graded: [0, 0, 15, 45, 30, 0, 60, 45, 30, 15, 0, 0]
  special: {Mars: {4: 15, 8: 15}, Jupiter: {5: 30, 9: 30}, Saturn: {3: 45, 10: 45}}
  share: 0.25

bhava:
  id: strength.bhava
  source: after B.V. Raman, Graha and Bhava Balas
  virupas_per_house: 10
  full_aspects: [Mercury, Jupiter]
  weakest_house:
    Aries: [4, 4]
    Taurus: [4, 4]
    Gemini: [7, 7]
    Cancer: [10, 10]
    Leo: [4, 4]
    Virgo: [7, 7]
    Libra: [7, 7]
    Scorpio: [1, 1]
    Sagittarius: [7, 4]
    Capricorn: [4, 10]
    Aquarius: [7, 7]
    Pisces: [10, 10]
