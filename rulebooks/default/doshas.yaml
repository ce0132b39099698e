# The load is the sum of the uncancelled doshas' weights. The weights are our convention.
load: {id: doshas.load, source: our convention, most: 1}

rules:
  mangal:
    name: Mangal dosha
    family: Later practice
    statement: Mars in the 1st, 2nd, 4th, 7th, 8th or 12th house is held to strain a marriage.
    when: Mars in (1, 2, 4, 7, 8, 12)
    effects: [{about: marriage.harmony, tone: unfavourable, says: heat and friction between partners}]
    source: after common practice
    tier: curated
    weight: 0.15
    cancellations:
      sign_of_house:
        statement: Mars is in a sign that is excused for that house.
        when: Mars in 2 and Mars in (Gemini, Virgo) or Mars in 4 and Mars in (Aries, Scorpio) or Mars in 7 and Mars in (Cancer, Capricorn) or Mars in 8 and Mars in (Sagittarius, Pisces) or Mars in 12 and Mars in (Taurus, Libra)
        source: &muhurtha after B.V. Raman, Muhurtha
      leo_or_aquarius: {statement: Mars is in Leo or Aquarius., when: "Mars in (Leo, Aquarius)", source: *muhurtha}
      with_jupiter_or_moon: {statement: Mars is with Jupiter or the Moon., when: "Mars with (Jupiter, Moon)", source: *muhurtha}
      benefic_rising: {statement: Jupiter or Venus is in the lagna., when: "any (Jupiter, Venus) in 1", source: *muhurtha}
  kala_sarpa:
    name: Kala Sarpa dosha
    family: Later practice
    statement: All seven planets lie on one side of the axis of Rahu and Ketu, which is held to bring delay and sudden turns.
    when: >-
      all(g in planets, g in 2 to 6 from Rahu or g with Rahu and degree(g) > degree(Rahu) or g with Ketu and degree(g) < degree(Ketu))
      or all(g in planets, g in 2 to 6 from Ketu or g with Ketu and degree(g) > degree(Ketu) or g with Rahu and degree(g) < degree(Rahu))
    effects: [{about: timing.fortune, tone: unfavourable, says: delays and sudden turns of fortune}]
    source: after common practice
    tier: curated
    weight: 0.25
