# South Indian matching. Stars and signs are counted from the bride's to the groom's, hers being 1.
# The tables blend Tamil practice with Kalaprakasika and B.V. Raman, both known only second-hand.
dina:
  id: poruthams.dina
  source: after common Tamil practice
  counts: [2, 4, 6, 8, 9, 11, 13, 15, 18, 20, 24, 26]
  failing_padas: {}  # as {12: [1]}: a count of 12 fails for a groom in pada 1
  counts_in_one_sign: []  # these pass too, where the Moons share a sign
  shared_stars: []  # the stars that pass when both have the same

# For each groom's gana, the brides' that agree. Each star's gana is in grahas.yaml.
gana:
  id: poruthams.gana
  source: muhurta_chintamani 6.29-30
  brides: {Deva: [Deva, Manushya], Manushya: [Deva, Manushya], Rakshasa: [Rakshasa]}
  forgiven_beyond: null  # as 14: any ganas pass if her star is beyond the 14th from his

mahendra:
  id: poruthams.mahendra
  source: after common Tamil practice
  counts: [4, 7, 10, 13, 16, 19, 22, 25]

stree_deergha: {id: poruthams.stree_deergha, source: after common Tamil practice, above: 13}

# The animals and the first seven enmities are those of Muhurta Chintamani 6.25-26.
yoni:
  id: poruthams.yoni
  source: after common Tamil practice
  nakshatras: {
    Ashwini: Horse, Bharani: Elephant, Krittika: Sheep, Rohini: Serpent,
    Mrigashira: Serpent, Ardra: Dog, Punarvasu: Cat, Pushya: Sheep,
    Ashlesha: Cat, Magha: Rat, Purva Phalguni: Rat, Uttara Phalguni: Cow,
    Hasta: Buffalo, Chitra: Tiger, Swati: Buffalo, Vishakha: Tiger,
    Anuradha: Deer, Jyeshtha: Deer, Mula: Dog, Purva Ashadha: Monkey,
    Uttara Ashadha: Mongoose, Shravana: Monkey, Dhanishta: Lion, Shatabhisha: Horse,
    Purva Bhadrapada: Lion, Uttara Bhadrapada: Cow, Revati: Elephant,
  }
  enemies: [
    [Horse, Buffalo], [Elephant, Lion], [Sheep, Monkey], [Serpent, Mongoose],
    [Deer, Dog], [Cat, Rat], [Tiger, Cow], [Serpent, Rat],
  ]

rashi:
  id: poruthams.rashi
  source: after common Tamil practice
  counts: [1, 7, 8, 9, 10, 11, 12]
  counts_from_odd_sign: []  # these pass too, where her sign is odd

# One lord always agrees. `natural` asks for friends both ways, or a friend and a neutral.
rashyadhipati:
  id: poruthams.rashyadhipati
  source: after common Tamil practice
  friendship: listed  # natural
  friends: [
    [Sun, Jupiter], [Moon, Mercury], [Moon, Jupiter], [Mars, Mercury], [Mars, Venus],
    [Mercury, Jupiter], [Mercury, Venus], [Mercury, Saturn], [Jupiter, Venus], [Venus, Saturn],
  ]

vashya:
  id: poruthams.vashya
  source: after common Tamil practice
  either_way: true  # false: only his sign in her list
  signs: {
    Aries: [Leo, Scorpio], Taurus: [Cancer, Libra], Gemini: [Virgo],
    Cancer: [Scorpio, Sagittarius], Leo: [Libra], Virgo: [Gemini, Pisces],
    Libra: [Virgo, Capricorn], Scorpio: [Cancer], Sagittarius: [Pisces],
    Capricorn: [Aries, Aquarius], Aquarius: [Aries], Pisces: [Capricorn],
  }

# Each star's rajju is in matching.yaml. The three stars of the head neither rise nor fall.
rajju:
  id: poruthams.rajju
  source: after common Tamil practice
  opposite_limbs_pass: false
  rising: [
    Ashwini, Bharani, Krittika, Rohini, Magha, Purva Phalguni, Uttara Phalguni, Hasta,
    Mula, Purva Ashadha, Uttara Ashadha, Shravana,
  ]
  falling: [
    Ardra, Punarvasu, Pushya, Ashlesha, Swati, Vishakha, Anuradha, Jyeshtha,
    Shatabhisha, Purva Bhadrapada, Uttara Bhadrapada, Revati,
  ]

vedha:
  id: poruthams.vedha
  source: after common Tamil practice
  pairs: [
    [Ashwini, Jyeshtha], [Bharani, Anuradha], [Krittika, Vishakha], [Rohini, Swati],
    [Ardra, Shravana], [Punarvasu, Uttara Ashadha], [Pushya, Purva Ashadha], [Ashlesha, Mula],
    [Magha, Revati], [Purva Phalguni, Uttara Bhadrapada], [Uttara Phalguni, Purva Bhadrapada],
    [Hasta, Shatabhisha], [Mrigashira, Chitra], [Mrigashira, Dhanishta], [Chitra, Dhanishta],
  ]

# The poruthams that one sign lord, friendly lords or opposite signs make good.
exceptions: {id: poruthams.exceptions, source: after Kalaprakasika, lifts: []}

# A count that the total is set against. By default there is none.
minimum: {id: poruthams.minimum, source: after Kalaprakasika, count: null}

# Papasamya. Each graha in one of the houses adds the weight of what it is counted from.
malefics:
  id: poruthams.malefics
  source: after common Kerala practice
  grahas: [Sun, Mars, Saturn, Rahu]
  houses: [1, 2, 4, 7, 8, 12]
  weights: {Lagna: 1, Moon: 1, Venus: 1}

# Dasha sandhi: both change their Vimshottari Mahadasha within so many days.
junctions:
  id: poruthams.junctions
  source: after common Kerala practice
  within_days: 365
  from_age: 18
  to_age: 80
