# Which eighth of the daylight is Rahu's, by the lord of the weekday.
rahu_kala:
  id: panchanga.rahu_kala
  source: after common almanac practice
  eighths: {Sun: 8, Moon: 2, Mars: 7, Mercury: 5, Jupiter: 6, Venus: 4, Saturn: 3}
