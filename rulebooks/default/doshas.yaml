# The load is the sum of the uncancelled doshas' weights. The weights are our convention.
load: {id: doshas.load, source: our convention, most: 1}

rules:
  mangal:
    name: Mangal dosha
    family: Later practice
    statement: Mars in the 1st, 2nd, 4th, 7th, 8th or 12th house is held to strain a marriage.
    when: Mars in (1, 2, 4, 7, 8, 12)
    effects: [{about: marriage.harmony, tone: unfavourable, says: heat and friction between partners, against: marital_peace}]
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
    effects: [{about: timing.fortune, tone: unfavourable, says: delays and sudden turns of fortune, against: [steady_fortune, plans_succeed]}]
    source: after common practice
    tier: curated
    weight: 0.25
  kemadruma:
    name: Kemadruma dosha
    family: Moon
    statement: With no planet but the Sun on either side of the Moon, means are slender and support is scarce.
    when: no star_planets in (2, 12) from Moon
    effects:
      - {about: wealth.hardship, tone: unfavourable, says: slender means and scarce support, against: [enough_money, wealth]}
    source: brihat_jataka 13.3, 6
    tier: classical
    weight: 0.2
    cancellations:
      joined:
        statement: A planet other than the Sun is with the Moon.
        when: Moon with star_planets
        source: brihat_jataka 13.3
      kendra_from_moon:
        statement: A planet other than the Sun is in a kendra from the Moon.
        when: any star_planets in (4, 7, 10) from Moon
        source: phaladeepika 6.5
      kendra_from_lagna:
        statement: A planet other than the luminaries is in a kendra from the lagna.
        when: any star_planets in kendra
        source: bphs 37.11
      moon_in_kendra:
        statement: The Moon is in a kendra.
        when: Moon in kendra
        source: brihat_jataka 13.3
  chandra_shakata:
    name: Shakata dosha
    family: Moon
    statement: The Moon in the 6th, 8th or 12th from Jupiter gives fortune that is lost and regained by turns.
    when: Moon in dusthana from Jupiter
    effects:
      - {about: timing.fortune, tone: unfavourable, says: fortune that is lost and regained by turns, against: steady_fortune}
    source: phaladeepika 6.14, 17
    tier: classical
    weight: 0.05
    cancellations:
      moon_in_kendra:
        statement: The Moon is in a kendra from the lagna.
        when: Moon in kendra
        source: phaladeepika 6.14
  papa_kartari:
    name: Papa Kartari dosha
    family: Lagna
    statement: Malefics on both sides of the lagna bring want and little ease at home.
    when: Lagna hemmed_by malefics
    effects:
      - {about: wealth.hardship, tone: unfavourable, says: lean times, against: enough_money}
      - {about: personality.happiness, tone: unfavourable, says: little ease at home, against: home_comfort}
    source: phaladeepika 6.8, 11
    tier: classical
    weight: 0.05
  raja_bhanga:
    name: Raja Bhanga dosha
    family: Lagna
    statement: Three or more debilitated planets bring want, even to the well born.
    when: count(planets is debilitated) >= 3
    effects:
      - {about: wealth.hardship, tone: unfavourable, says: "want, whatever one's beginnings", against: enough_money}
    source: saravali 38.20
    tier: classical
    weight: 0.15
  lagnesha_daridra:
    name: Daridra dosha of the lagna lord
    family: Want
    statement: The lagna lord in exchange with the 6th or 12th lord, and joined or seen by the 2nd or 7th lord, brings want.
    when: (lord(1) in 12 and lord(12) in 1 or lord(1) in 6 and lord(6) in 1) and lord(1) influenced_by lords(2, 7)
    effects:
      - {about: wealth.hardship, tone: unfavourable, says: lean times, against: enough_money}
    source: bphs 42.2-3
    tier: canonical
    weight: 0.1
  dhanesha_daridra:
    name: Daridra dosha of the 2nd lord
    family: Want
    statement: The lagna lord in a dusthana with a malefic, while the 2nd lord is debilitated or in an enemy's sign, brings want even to the well born.
    when: lord(1) in dusthana and lord(1) with malefics and lord(2) is (debilitated, inimical)
    effects:
      - {about: wealth.hardship, tone: unfavourable, says: "want, whatever one's beginnings", against: enough_money}
    source: bphs 42.5
    tier: canonical
    weight: 0.1
  trikona_daridra:
    name: Daridra dosha of the trikona lords
    family: Want
    statement: The 5th lord in the 6th and the 9th lord in the 12th, each seen by the 2nd or 7th lord, bring want.
    when: lord(5) in 6 and lord(9) in 12 and all lords(5, 9) aspected_by lords(2, 7)
    effects:
      - {about: wealth.hardship, tone: unfavourable, says: lean times, against: enough_money}
    source: bphs 42.7
    tier: canonical
    weight: 0.1
  amsha_daridra:
    name: Daridra dosha of the navamsa lord
    family: Want
    statement: The lords of the lagna and of its navamsa in dusthanas, joined or seen by the 2nd or 7th lord, bring want.
    when: all(g in (lord(1), navamsa_lord(Lagna)), g in dusthana and g influenced_by lords(2, 7))
    effects:
      - {about: wealth.hardship, tone: unfavourable, says: lean times, against: enough_money}
    source: bphs 42.11
    tier: canonical
    weight: 0.1
  dhana_nasha:
    name: Dhana Nasha dosha
    family: Want
    statement: Mars and Saturn together in the 2nd wear wealth away.
    when: all (Mars, Saturn) in 2
    effects:
      - {about: wealth.losses, tone: unfavourable, says: wealth that wears away, against: [keeping_money, savings]}
    source: bphs 42.16
    tier: canonical
    weight: 0.1
    cancellations:
      mercury:
        statement: Mercury sees them, which gives great wealth instead.
        when: Mercury aspects 2
        source: bphs 42.17
  ravi_shani_dhana:
    name: Daridra dosha of the Sun and Saturn
    family: Want
    statement: The Sun in the 2nd seen by Saturn, or Saturn there seen by the Sun, brings want.
    when: Sun in 2 and Sun aspected_by Saturn or Saturn in 2 and Saturn aspected_by Sun
    effects:
      - {about: wealth.hardship, tone: unfavourable, says: lean times, against: enough_money}
    source: bphs 42.17-18
    tier: canonical
    weight: 0.1
  amavasya:
    name: Amavasya dosha
    family: Moment of birth
    statement: A birth on the day of the new Moon is held to bring lean times to the parents.
    when: tithi = 30
    effects:
      - {about: progeny.relatives, tone: unfavourable, says: lean times for the parents, against: [father_fortunes, mother_fortunes]}
    source: bphs 86.1
    tier: canonical
    weight: 0.05
  krishna_chaturdashi:
    name: Krishna Chaturdashi dosha
    family: Moment of birth
    statement: A birth on the 14th of the dark fortnight, after its first sixth, is held to be ill timed.
    when: tithi = 29 and separation(Sun, Moon) <= 22
    effects:
      - {about: timing.fortune, tone: unfavourable, says: a birth that tradition counts as ill timed, never: alarming}
    source: bphs 87.1-3
    tier: canonical
    weight: 0.05
  tithi_gandanta:
    name: Tithi Gandanta dosha
    family: Moment of birth
    statement: A birth within about two ghatikas of the end of the 5th, 10th or 15th of a fortnight is held to be ill timed.
    when: separation(Sun, Moon) < 0.4 or separation(Sun, Moon) > 179.6 or separation(Sun, Moon) > 59.6 and separation(Sun, Moon) < 60.4 or separation(Sun, Moon) > 119.6 and separation(Sun, Moon) < 120.4
    effects:
      - {about: timing.fortune, tone: unfavourable, says: a birth that tradition counts as ill timed, never: alarming}
    source: bphs 92.1-2
    tier: canonical
    weight: 0.05
  nakshatra_gandanta:
    name: Nakshatra Gandanta dosha
    family: Moment of birth
    statement: A birth within about two ghatikas of the Moon's passing from a watery sign to a fiery one is held to be ill timed.
    when: Moon in watery and degree(Moon) > 29.56 or Moon in fiery and degree(Moon) < 0.44
    effects:
      - {about: timing.fortune, tone: unfavourable, says: a birth that tradition counts as ill timed, never: alarming}
    source: bphs 92.1, 3
    tier: canonical
    weight: 0.1
  lagna_gandanta:
    name: Lagna Gandanta dosha
    family: Moment of birth
    statement: A birth within about half a ghatika of the lagna's passing from a watery sign to a fiery one is held to be ill timed.
    when: Lagna in watery and degree(Lagna) > 27 or Lagna in fiery and degree(Lagna) < 3
    effects:
      - {about: timing.fortune, tone: unfavourable, says: a birth that tradition counts as ill timed, never: alarming}
    source: bphs 92.1, 4
    tier: canonical
    weight: 0.05
  gandamula:
    name: Gandamula dosha
    family: Later practice
    statement: The Moon in a nakshatra of Ketu or Mercury is held to unsettle the early years.
    when: Moon in (Ashwini, Ashlesha, Magha, Jyeshtha, Mula, Revati)
    effects:
      - {about: timing.life_stage, tone: unfavourable, says: unsettled early years, against: early_life, until_age: 21}
    source: after common practice
    tier: curated
    weight: 0.03
  grahana:
    name: Grahana dosha
    family: Later practice
    statement: The Sun or Moon within twelve degrees of Rahu or Ketu, in one sign, is held to cloud confidence and peace of mind.
    when: any(g in luminaries, any(n in nodes, g with n and separation(g, n) < 12))
    effects:
      - {about: health.mind, tone: unfavourable, says: clouded confidence and peace of mind, against: [peace_of_mind, courage]}
    source: after common practice
    tier: curated
    weight: 0.08
  guru_rahu:
    name: Guru-Rahu dosha
    family: Later practice
    statement: Jupiter with Rahu is held to unsettle judgement and ties with teachers.
    when: Jupiter with Rahu
    effects:
      - {about: spirituality.teacher, tone: unfavourable, says: friction with teachers and tradition, for: unorthodox_faith, against: guru}
    source: after common practice
    tier: curated
    weight: 0.05
  angaraka:
    name: Angaraka dosha
    family: Later practice
    statement: Mars with Rahu is held to make for haste and anger.
    when: Mars with Rahu
    effects:
      - {about: personality.temperament, tone: unfavourable, says: haste and a quick temper, against: even_temper}
    source: after common practice
    tier: curated
    weight: 0.05
  shrapita:
    name: Shrapita dosha
    family: Later practice
    statement: Saturn with Rahu is held to bring delay and obstruction.
    when: Saturn with Rahu
    effects:
      - {about: career.setbacks, tone: unfavourable, says: delay and obstruction, against: smooth_work}
    source: after common practice
    tier: curated
    weight: 0.05
  visha:
    name: Visha dosha
    family: Later practice
    statement: The Moon with Saturn is held to weigh on the spirits.
    when: Moon with Saturn
    effects:
      - {about: health.mind, tone: unfavourable, says: low spirits, against: good_spirits}
    source: after common practice
    tier: curated
    weight: 0.05
  pitri:
    name: Pitri dosha
    family: Later practice
    statement: Rahu in the 9th with the Sun or the 9th lord is held to show duties to the forebears left undone.
    when: Rahu in 9 and Rahu with (Sun, lord(9))
    effects:
      - {about: progeny.father, tone: unfavourable, says: unfinished matters on the father's side, against: ancestors}
    source: after common practice
    tier: curated
    weight: 0.05
