# The first subject (by tradition the groom) picks the row and the second the column.
# `source` is for a koota's classes or count; `points_source` is for what they score.
threshold: {id: matching.threshold, source: after common North Indian practice, points: 18}

varna:
  id: matching.varna
  source: muhurta_chintamani 6.22
  points_source: after common North Indian practice
  max: 1
  signs: {
    Aries: Kshatriya, Taurus: Vaishya, Gemini: Shudra, Cancer: Brahmin,
    Leo: Kshatriya, Virgo: Vaishya, Libra: Shudra, Scorpio: Brahmin,
    Sagittarius: Kshatriya, Capricorn: Vaishya, Aquarius: Shudra, Pisces: Brahmin,
  }
  classes: [Brahmin, Kshatriya, Vaishya, Shudra]
  points:
    Brahmin:   [1, 1, 1, 1]
    Kshatriya: [0, 1, 1, 1]
    Vaishya:   [0, 0, 1, 1]
    Shudra:    [0, 0, 0, 1]

# Two classes are for a sign's first and second 15 degrees.
vashya:
  id: matching.vashya
  source: after common North Indian practice
  points_source: after the symmetric table common in matching programs
  max: 2
  signs: {
    Aries: Chatushpada, Taurus: Chatushpada, Gemini: Manava,
    Cancer: Jalachara, Leo: Vanachara, Virgo: Manava,
    Libra: Manava, Scorpio: Keeta, Sagittarius: [Manava, Chatushpada],
    Capricorn: [Chatushpada, Jalachara], Aquarius: Manava, Pisces: Jalachara,
  }
  classes: [Chatushpada, Manava, Jalachara, Vanachara, Keeta]
  points:
    Chatushpada: [2, 1, 1, 0.5, 1]
    Manava:      [1, 2, 0.5, 0, 1]
    Jalachara:   [1, 0.5, 2, 1, 1]
    Vanachara:   [0.5, 0, 1, 2, 0]
    Keeta:       [1, 1, 1, 0, 2]

tara:
  id: matching.tara
  source: muhurta_chintamani 6.24
  points_source: after common North Indian practice
  max: 3
  count: both_ways  # one_way
  names: {
    1: Janma, 2: Sampat, 3: Vipat, 4: Kshema, 5: Pratyak,
    6: Sadhaka, 7: Vadha, 8: Mitra, 9: Parama-Mitra,
  }
  points: {1: 1.5, 2: 1.5, 3: 0, 4: 1.5, 5: 0, 6: 1.5, 7: 0, 8: 1.5, 9: 1.5}

yoni:
  id: matching.yoni
  source: muhurta_chintamani 6.25-26
  points_source: after B.V. Raman, Muhurtha, made symmetric
  max: 4
  nakshatras: {
    Ashwini: Horse, Bharani: Elephant, Krittika: Sheep, Rohini: Serpent,
    Mrigashira: Serpent, Ardra: Dog, Punarvasu: Cat, Pushya: Sheep,
    Ashlesha: Cat, Magha: Rat, Purva Phalguni: Rat, Uttara Phalguni: Cow,
    Hasta: Buffalo, Chitra: Tiger, Swati: Buffalo, Vishakha: Tiger,
    Anuradha: Deer, Jyeshtha: Deer, Mula: Dog, Purva Ashadha: Monkey,
    Uttara Ashadha: Mongoose, Shravana: Monkey, Dhanishta: Lion, Shatabhisha: Horse,
    Purva Bhadrapada: Lion, Uttara Bhadrapada: Cow, Revati: Elephant,
  }
  classes: [Horse, Elephant, Sheep, Serpent, Dog, Cat, Rat, Cow, Buffalo, Tiger, Deer, Monkey, Mongoose, Lion]
  points:
    Horse:    [4, 2, 2, 3, 2, 2, 2, 1, 0, 1, 3, 3, 2, 1]
    Elephant: [2, 4, 3, 3, 2, 2, 2, 2, 3, 1, 2, 3, 2, 0]
    Sheep:    [2, 3, 4, 2, 1, 2, 1, 3, 3, 1, 2, 0, 3, 1]
    Serpent:  [3, 3, 2, 4, 2, 1, 1, 1, 1, 2, 2, 2, 0, 2]
    Dog:      [2, 2, 1, 2, 4, 2, 1, 2, 2, 1, 0, 2, 1, 1]
    Cat:      [2, 2, 2, 1, 2, 4, 0, 2, 2, 1, 3, 3, 2, 1]
    Rat:      [2, 2, 1, 1, 1, 0, 4, 2, 2, 2, 2, 2, 1, 2]
    Cow:      [1, 2, 3, 1, 2, 2, 2, 4, 3, 0, 3, 2, 2, 1]
    Buffalo:  [0, 3, 3, 1, 2, 2, 2, 3, 4, 1, 2, 2, 2, 1]
    Tiger:    [1, 1, 1, 2, 1, 1, 2, 0, 1, 4, 1, 1, 2, 1]
    Deer:     [3, 2, 2, 2, 0, 3, 2, 3, 2, 1, 4, 2, 2, 1]
    Monkey:   [3, 3, 0, 2, 2, 3, 2, 2, 2, 1, 2, 4, 3, 2]
    Mongoose: [2, 2, 3, 0, 1, 2, 1, 2, 2, 2, 2, 3, 4, 2]
    Lion:     [1, 0, 1, 2, 1, 1, 2, 1, 1, 1, 1, 2, 2, 4]

# The lords and their friendships are those of grahas.yaml.
graha_maitri:
  id: matching.graha_maitri
  source: muhurta_chintamani 6.27-28
  points_source: after common North Indian practice
  max: 5
  friendship: natural  # compound
  points: {
    same_lord: 5, friend_friend: 5, friend_neutral: 4, neutral_neutral: 3,
    friend_enemy: 1, neutral_enemy: 0.5, enemy_enemy: 0,
  }

# Each nakshatra's gana is in grahas.yaml.
gana:
  id: matching.gana
  source: muhurta_chintamani 6.29
  points_source: after common North Indian practice
  max: 6
  classes: [Deva, Manushya, Rakshasa]
  points:
    Deva:     [6, 6, 0]
    Manushya: [5, 6, 0]
    Rakshasa: [1, 0, 6]

# Bhakoot and Nadi dosha are present where these two tables give 0.
bhakoot:
  id: matching.bhakoot
  source: muhurta_chintamani 6.31
  points_source: after common North Indian practice
  max: 7
  points: {1: 7, 2: 0, 3: 7, 4: 7, 5: 0, 6: 0, 7: 7, 8: 0, 9: 0, 10: 7, 11: 7, 12: 0}

nadi:
  id: matching.nadi
  source: muhurta_chintamani 6.34
  points_source: after common North Indian practice
  max: 8
  nakshatras: {
    Ashwini: Adi, Bharani: Madhya, Krittika: Antya, Rohini: Antya,
    Mrigashira: Madhya, Ardra: Adi, Punarvasu: Adi, Pushya: Madhya,
    Ashlesha: Antya, Magha: Antya, Purva Phalguni: Madhya, Uttara Phalguni: Adi,
    Hasta: Adi, Chitra: Madhya, Swati: Antya, Vishakha: Antya,
    Anuradha: Madhya, Jyeshtha: Adi, Mula: Adi, Purva Ashadha: Madhya,
    Uttara Ashadha: Antya, Shravana: Antya, Dhanishta: Madhya, Shatabhisha: Adi,
    Purva Bhadrapada: Adi, Uttara Bhadrapada: Madhya, Revati: Antya,
  }
  classes: [Adi, Madhya, Antya]
  points:
    Adi:    [0, 8, 8]
    Madhya: [8, 0, 8]
    Antya:  [8, 8, 0]

# Rajju scores nothing. The Rajju porutham and the `different_rajju` predicate read it.
rajju:
  id: matching.rajju
  source: after common South Indian practice
  nakshatras: {
    Ashwini: Pada, Bharani: Kati, Krittika: Nabhi, Rohini: Kantha,
    Mrigashira: Shiro, Ardra: Kantha, Punarvasu: Nabhi, Pushya: Kati,
    Ashlesha: Pada, Magha: Pada, Purva Phalguni: Kati, Uttara Phalguni: Nabhi,
    Hasta: Kantha, Chitra: Shiro, Swati: Kantha, Vishakha: Nabhi,
    Anuradha: Kati, Jyeshtha: Pada, Mula: Pada, Purva Ashadha: Kati,
    Uttara Ashadha: Nabhi, Shravana: Kantha, Dhanishta: Shiro, Shatabhisha: Kantha,
    Purva Bhadrapada: Nabhi, Uttara Bhadrapada: Kati, Revati: Pada,
  }

cancellations:
  restore_points: false
  nadi:
    NADI_SAME_SIGN_DIFFERENT_NAKSHATRA:
      when: [same_sign, different_nakshatra]
      source: muhurta_chintamani 6.35
    NADI_SAME_NAKSHATRA_DIFFERENT_SIGN:
      when: [same_nakshatra, different_sign]
      source: muhurta_chintamani 6.35
    NADI_SAME_NAKSHATRA_DIFFERENT_PADA:
      when: [same_nakshatra, different_pada]
      source: muhurta_chintamani 6.35
    NADI_SAME_LORD:
      when: [same_lord]
      source: after B.V. Raman, Muhurtha
      enabled: false
    NADI_LORDS_MUTUAL_FRIENDS:
      when: [lords_mutual_friends]
      source: after B.V. Raman, Muhurtha
      enabled: false
    NADI_EXEMPT_NAKSHATRA:
      when: [same_nakshatra, listed_nakshatra]
      nakshatras: [Rohini, Ardra, Magha, Hasta, Vishakha, Shravana, Uttara Bhadrapada, Revati]
      source: after B.V. Raman, Muhurtha
      enabled: false
    NADI_RASI_AND_RAJJU:
      when: [no_bhakoot_dosha, different_rajju]
      source: after B.V. Raman, Muhurtha
      enabled: false
  bhakoot:
    BHAKOOT_SAME_LORD:
      when: [same_lord]
      source: muhurta_chintamani 6.32
    # Muhurta Chintamani 6.32 allows this only when Nadi is clear; Raman sets no such condition.
    BHAKOOT_LORDS_MUTUAL_FRIENDS:
      when: [lords_mutual_friends]
      source: after B.V. Raman, Muhurtha
    BHAKOOT_BRIDE_SIGN_PARITY:
      when: [count_suits_parity]
      source: after B.V. Raman, Muhurtha
      enabled: false
