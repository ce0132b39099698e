# `leading` is the system whose month is named first: amanta or purnimanta. The Vikram year
# turns with Chaitra, or in Gujarat with Kartika. Where that month is doubled, `year_opens_with`
# is the adhika or the regular one.
calendar:
  id: panchanga.calendar
  source: muhurta_chintamani 3.20
  leading: amanta
  vikram_year_from: Chaitra
  year_opens_with: adhika

# Which eighth of the daylight each takes, by the lord of the weekday.
rahu_kala:
  id: panchanga.rahu_kala
  source: after common almanac practice
  eighths: {Sun: 8, Moon: 2, Mars: 7, Mercury: 5, Jupiter: 6, Venus: 4, Saturn: 3}
yamaganda:
  id: panchanga.yamaganda
  source: after common almanac practice
  eighths: {Sun: 5, Moon: 4, Mars: 3, Mercury: 2, Jupiter: 1, Venus: 7, Saturn: 6}
gulika_kala:
  id: panchanga.gulika_kala
  source: after common almanac practice
  eighths: {Sun: 7, Moon: 6, Mars: 5, Mercury: 4, Jupiter: 3, Venus: 2, Saturn: 1}

# The eighth of the daylight's fifteen muhurtas. It is forbidden on Mercury's day.
abhijit: {id: panchanga.abhijit, source: "muhurta_chintamani 6.52, 54", muhurta: 8, not_on: [Mercury]}

# Each eighth of the daylight and of the night has a lord. Counted in the order of the weekdays,
# the first is `first` from the day's lord, and each next is `step` from the last.
choghadiya:
  id: panchanga.choghadiya
  source: after common almanac practice
  by_day: {first: 1, step: 6}
  by_night: {first: 5, step: 5}
  names: {Sun: Udveg, Moon: Amrit, Mars: Rog, Mercury: Labh, Jupiter: Shubh, Venus: Chal, Saturn: Kaal}
  good: [Moon, Mercury, Jupiter, Venus]

# The houses from the natal Moon in which an eclipse does good. On the birth star it is worst.
eclipse: {id: panchanga.eclipse, source: muhurta_chintamani 4.6, good_from_moon: [3, 6, 10, 11]}

# The bright and the dark Ekadashi of each amanta month.
ekadashi:
  id: panchanga.ekadashi
  source: after common almanac practice
  adhika: [Padmini, Parama]
  names:
    Chaitra: [Kamada, Varuthini]
    Vaishakha: [Mohini, Apara]
    Jyeshtha: [Nirjala, Yogini]
    Ashadha: [Devshayani, Kamika]
    Shravana: [Putrada, Aja]
    Bhadrapada: [Parivartini, Indira]
    Ashvina: [Papankusha, Rama]
    Kartika: [Devuthani, Utpanna]
    Margashirsha: [Mokshada, Saphala]
    Pausha: [Putrada, Shattila]
    Magha: [Jaya, Vijaya]
    Phalguna: [Amalaki, Papamochani]
