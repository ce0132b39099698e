# The annual chart. Its books are known only through other programs, so no verse is cited.

# `mean` adds whole sidereal years to the birth, and can be 23 minutes from the Sun's own return.
solar_return: {id: tajika.solar_return, source: after the Tajika Nilakanthi, instant: actual}

muntha:
  id: tajika.muntha
  source: after common practice
  good_houses: [1, 2, 3, 5, 9, 10, 11]

# By whole signs. They also make friends and enemies in the five-fold strength.
aspects:
  id: tajika.aspects
  source: after the Tajika Nilakanthi
  friendly: [3, 5, 9, 11]
  hostile: [1, 4, 7, 10]

office_bearers:
  id: tajika.office_bearers
  source: after the Tajika Nilakanthi
  tri_rashi:
    Aries: {day: Sun, night: Jupiter}
    Taurus: {day: Venus, night: Moon}
    Gemini: {day: Saturn, night: Mercury}
    Cancer: {day: Venus, night: Mars}
    Leo: {day: Jupiter, night: Sun}
    Virgo: {day: Moon, night: Venus}
    Libra: {day: Mercury, night: Saturn}
    Scorpio: {day: Mars, night: Venus}
    Sagittarius: {day: Saturn, night: Saturn}
    Capricorn: {day: Mars, night: Mars}
    Aquarius: {day: Jupiter, night: Jupiter}
    Pisces: {day: Moon, night: Moon}

strength:
  id: tajika.strength
  source: after K.S. Charak, A Textbook of Varshaphala
  points: {sign: 30, hadda: 15, decan: 10, navamsha: 5, exaltation: 20}
  out_of: 20
  # Of a division's points, by how its lord stands to the graha. Its own division gives them all.
  shares: {friendly: 3/4, neutral: 1/2, hostile: 1/4}
  haddas:  # each lord with the degree at which its part ends
    Aries: [[Jupiter, 6], [Venus, 12], [Mercury, 20], [Mars, 25], [Saturn, 30]]
    Taurus: [[Venus, 8], [Mercury, 14], [Jupiter, 22], [Saturn, 27], [Mars, 30]]
    Gemini: [[Mercury, 6], [Venus, 12], [Jupiter, 17], [Mars, 24], [Saturn, 30]]
    Cancer: [[Mars, 7], [Venus, 13], [Mercury, 19], [Jupiter, 26], [Saturn, 30]]
    Leo: [[Jupiter, 6], [Venus, 11], [Saturn, 18], [Mercury, 24], [Mars, 30]]
    Virgo: [[Mercury, 7], [Venus, 17], [Jupiter, 21], [Mars, 28], [Saturn, 30]]
    Libra: [[Saturn, 6], [Mercury, 14], [Jupiter, 21], [Venus, 28], [Mars, 30]]
    Scorpio: [[Mars, 7], [Venus, 11], [Mercury, 19], [Jupiter, 24], [Saturn, 30]]
    Sagittarius: [[Jupiter, 12], [Venus, 17], [Mercury, 21], [Mars, 26], [Saturn, 30]]
    Capricorn: [[Mercury, 7], [Jupiter, 14], [Venus, 22], [Saturn, 26], [Mars, 30]]
    Aquarius: [[Mercury, 7], [Venus, 13], [Jupiter, 20], [Mars, 25], [Saturn, 30]]
    Pisces: [[Venus, 12], [Jupiter, 16], [Mercury, 19], [Mars, 28], [Saturn, 30]]
  decans:
    Aries: [Mars, Sun, Venus]
    Taurus: [Mercury, Moon, Saturn]
    Gemini: [Jupiter, Mars, Sun]
    Cancer: [Venus, Mercury, Moon]
    Leo: [Saturn, Jupiter, Mars]
    Virgo: [Sun, Venus, Mercury]
    Libra: [Moon, Saturn, Jupiter]
    Scorpio: [Mars, Sun, Venus]
    Sagittarius: [Mercury, Moon, Saturn]
    Capricorn: [Jupiter, Mars, Sun]
    Aquarius: [Venus, Mercury, Moon]
    Pisces: [Saturn, Jupiter, Mars]

# The strongest office-bearer that aspects the lagna. Charak passes over the Moon, the Nilakanthi
# takes the `strongest` when none aspects, and PyJHora puts friendly aspects first.
year_lord:
  id: tajika.year_lord
  source: after common practice
  pass_over_moon: false
  friendly_first: false
  when_none_aspects: muntha_lord

# `add` less `take` plus `base`. Each is a graha, the Lagna, or a saham further up the table.
# A sign is added unless the base lies on the way from `take` to `add`: by_degrees, by_signs or never.
sahams:
  id: tajika.sahams
  source: after the Tajika Nilakanthi
  extra_sign: by_degrees
  formulas:
    punya: {name: Punya, stands_for: good fortune, add: Moon, take: Sun}
    vidya: {name: Vidya, stands_for: learning, add: Sun, take: Moon}
    yasha: {name: Yasha, stands_for: reputation, add: Jupiter, take: punya}
    karma: {name: Karma, stands_for: work, add: Mars, take: Mercury}
    rajya: {name: Rajya, stands_for: position, add: Saturn, take: Sun}
    vivaha: {name: Vivaha, stands_for: marriage, add: Venus, take: Saturn, swapped_at_night: true}

# It starts from the birth star's lord, moved on a place each year, or from the `annual_moon`.
# With `balance`, the share of its star that the Moon has passed is kept for the year's end.
mudda:
  id: tajika.mudda
  source: after common practice
  starts_from: birth_star
  balance: true

# How the muntha, the year lord and the sahams are called good or testing.
judgement:
  id: tajika.judgement
  source: our convention
  strong_from: 10
  weak_below: 5
  hard_houses: [6, 8, 12]
