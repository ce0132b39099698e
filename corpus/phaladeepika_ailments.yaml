# Phaladeepika 14: ailments. A graha counts where two of the testimonies of 14.1 agree. Model-written from the Sanskrit.
format: 2
rules:
  phaladeepika.14.sun_ailments:
    statement: The Sun in a dusthana, ruling the 6th or joined by its lord, signifies bilious fevers and complaints of the heart, belly, eyes and skin, with risk from fire, weapons, enemies, thieves and rulers.
    when: Sun in dusthana and (Sun is lord(6) or Sun with lord(6))
    effects:
      - {about: health.illness, tone: unfavourable, says: fevers and excess heat, against: [good_health, resistance]}
      - {about: health.chest, tone: unfavourable, says: complaints of the heart, against: heart}
      - {about: health.digestion, tone: unfavourable, says: bile and abdominal complaints, against: digestion}
      - {about: health.head, tone: unfavourable, says: eye complaints, against: eyes}
      - {about: health.skin, tone: unfavourable, says: skin complaints, against: skin}
      - {about: health.injury, tone: unfavourable, says: "risk from fire, weapons or animals", never: antique}
      - {about: litigation.theft, tone: unfavourable, says: a risk of theft, against: no_theft}
      - {about: litigation.authority, tone: unfavourable, says: concern about officialdom, against: no_official_trouble}
    source: phaladeepika 14.1-2
    tier: classical
  phaladeepika.14.moon_ailments:
    statement: When the Moon is in a dusthana and rules the 6th or joins its lord, it signifies drowsiness, phlegm, loose bowels, poor appetite, chills, boils and blood disorders, and risk from water and horned animals.
    when: Moon in dusthana and (Moon is lord(6) or Moon with lord(6))
    effects:
      - {about: health.sleep, tone: unfavourable, says: drowsiness and lethargy, against: energy, mixed: sleep}
      - {about: health.chest, tone: unfavourable, says: excess phlegm, against: breathing}
      - {about: health.digestion, tone: unfavourable, says: loose bowels and poor appetite, against: digestion}
      - {about: health.illness, tone: unfavourable, says: fevers with chills, against: [good_health, resistance]}
      - {about: health.skin, tone: unfavourable, says: boils and blood disorders, against: [skin, blood]}
      - {about: health.injury, tone: unfavourable, says: risk from water and horned animals, never: antique}
    source: phaladeepika 14.1, 3
    tier: classical
  phaladeepika.14.mars_ailments:
    statement: Mars in a dusthana, as lord of the 6th or with that lord, signifies bilious fever, blood, skin and eye complaints, harm from fire and weapons, and trouble from rulers, thieves and quarrels.
    when: Mars in dusthana and (Mars is lord(6) or Mars with lord(6))
    effects:
      - {about: health.illness, tone: unfavourable, says: bilious fevers, against: [good_health, resistance]}
      - {about: health.skin, tone: unfavourable, says: blood and skin complaints, against: [skin, blood]}
      - {about: health.head, tone: unfavourable, says: eye complaints, against: eyes}
      - {about: health.injury, tone: unfavourable, says: "burns, cuts or fractures", against: safety}
      - {about: litigation.authority, tone: unfavourable, says: trouble from officialdom, against: no_official_trouble}
      - {about: litigation.theft, tone: unfavourable, says: a risk of theft, against: no_theft}
      - {about: litigation.disputes, tone: unfavourable, says: "fights with kin, friends or rivals", against: no_disputes}
    source: phaladeepika 14.1, 4
    tier: classical
  phaladeepika.14.mercury_ailments:
    statement: Mercury in a dusthana, ruling the 6th or joined by its lord, signifies confusion, ailments of eyes, throat and nose, fever, skin complaints and bad dreams.
    when: Mercury in dusthana and (Mercury is lord(6) or Mercury with lord(6))
    effects:
      - {about: health.mind, tone: unfavourable, says: confusion, against: peace_of_mind}
      - {about: health.head, tone: unfavourable, says: "complaints of the eyes, throat and nose", against: eyes}
      - {about: health.illness, tone: unfavourable, says: fevers, against: [good_health, resistance]}
      - {about: health.skin, tone: unfavourable, says: itching and other skin complaints, against: skin}
      - {about: health.sleep, tone: unfavourable, says: bad dreams, against: sleep}
    source: phaladeepika 14.1, 5
    tier: classical
  phaladeepika.14.jupiter_ailments:
    statement: When Jupiter is in a dusthana and rules the 6th or joins its lord, it signifies abdominal swellings, gut fevers, grief, faintness, phlegm and ear trouble.
    when: Jupiter in dusthana and (Jupiter is lord(6) or Jupiter with lord(6))
    effects:
      - {about: health.digestion, tone: unfavourable, says: abdominal and intestinal complaints, against: digestion}
      - {about: health.mind, tone: unfavourable, says: grief and confusion, against: [peace_of_mind, good_spirits]}
      - {about: health.chest, tone: unfavourable, says: excess phlegm, against: breathing}
      - {about: health.head, tone: unfavourable, says: ear trouble, against: ears}
    source: phaladeepika 14.1, 6
    tier: classical
  phaladeepika.14.venus_ailments:
    statement: Venus in a dusthana, as lord of the 6th or with that lord, signifies pallor, phlegm, eye trouble, urinary and sexual complaints and breaks with dear friends.
    when: Venus in dusthana and (Venus is lord(6) or Venus with lord(6))
    effects:
      - {about: health.reproductive, tone: unfavourable, says: urinary and sexual complaints, against: [reproductive_health, urinary_health]}
      - {about: health.head, tone: unfavourable, says: eye trouble, against: eyes}
      - {about: health.skin, tone: unfavourable, says: pallor and a loss of bloom, against: skin}
      - {about: health.chest, tone: unfavourable, says: excess phlegm, against: breathing}
      - {about: personality.friends, tone: unfavourable, says: a break with a dear friend, against: friendship}
    source: phaladeepika 14.1, 7
    tier: classical
  phaladeepika.14.saturn_ailments:
    statement: Saturn in a dusthana, ruling the 6th or joined by its lord, signifies disorders of wind and phlegm, trouble in the feet and limbs, fatigue, confusion, belly pain and hurts from wood or stone.
    when: Saturn in dusthana and (Saturn is lord(6) or Saturn with lord(6))
    effects:
      - {about: health.joints, tone: unfavourable, says: trouble in the feet and limbs, against: joints}
      - {about: health.vitality, tone: unfavourable, says: fatigue, against: energy}
      - {about: health.mind, tone: unfavourable, says: confusion and heartache, against: [peace_of_mind, good_spirits]}
      - {about: health.digestion, tone: unfavourable, says: abdominal pain, against: digestion}
      - {about: health.injury, tone: unfavourable, says: knocks and bruises, against: safety}
      - {about: health.chest, tone: unfavourable, says: excess phlegm, against: breathing}
    source: phaladeepika 14.1, 8
    tier: classical
  phaladeepika.14.rahu_ailments:
    statement: Rahu in a dusthana with the 6th lord signifies burning at the heart, skin disease, confusion, pain in the feet and risk from poison and snakes.
    when: Rahu in dusthana and Rahu with lord(6)
    effects:
      - {about: health.chest, tone: unfavourable, says: a burning in the chest, against: heart}
      - {about: health.skin, tone: unfavourable, says: skin complaints, against: skin}
      - {about: health.mind, tone: unfavourable, says: confusion, against: peace_of_mind}
      - {about: health.joints, tone: unfavourable, says: pain in the feet, against: joints}
      - {about: health.injury, tone: unfavourable, says: risk from poisons and snakes, never: antique}
    source: phaladeepika 14.1, 9
    tier: classical
  phaladeepika.14.ketu_troubles:
    statement: Ketu in a dusthana with the 6th lord signifies conflict with priests and the ruling class, and fear from enemies.
    when: Ketu in dusthana and Ketu with lord(6)
    effects:
      - {about: litigation.disputes, tone: unfavourable, says: conflict with people of standing, against: no_disputes}
      - {about: litigation.enemies, tone: unfavourable, says: concern about rivals, against: no_enemies}
    source: phaladeepika 14.1, 9
    tier: classical
  phaladeepika.14.eye_trouble:
    statement: The Sun and Moon in the 2nd or 12th, joined or aspected by Saturn or Mars, are linked with eye disease.
    when: all luminaries in (2, 12) and all luminaries influenced_by (Saturn, Mars)
    effects:
      - {about: health.head, tone: unfavourable, says: eye complaints, against: eyes}
    source: phaladeepika 14.10
    tier: classical
  phaladeepika.14.stomach_trouble:
    statement: A malefic in the 5th with the lord of the 6th or 8th is said to give stomach illness.
    when: any(g in malefics, g in 5 and g with lords(6, 8))
    effects:
      - {about: health.digestion, tone: unfavourable, says: stomach complaints, against: digestion}
    source: phaladeepika 14.10
    tier: classical
  phaladeepika.14.bowel_trouble:
    statement: A malefic in the 7th or 8th with the lord of the 6th or 8th is linked with a rectal complaint.
    when: any(g in malefics, g in (7, 8) and g with lords(6, 8))
    effects:
      - {about: health.digestion, tone: unfavourable, says: a complaint of the lower bowel, against: digestion}
    source: phaladeepika 14.10
    tier: classical
  phaladeepika.14.sun_in_6_8:
    statement: The Sun in the 6th or 8th brings a risk of fevers.
    when: Sun in (6, 8)
    effects:
      - {about: health.illness, tone: unfavourable, says: a proneness to fever, against: [good_health, resistance]}
    source: phaladeepika 14.11
    tier: classical
  phaladeepika.14.mars_ketu_in_6_8:
    statement: Mars or Ketu in the 6th or 8th is linked with wounds and sores.
    when: any (Mars, Ketu) in (6, 8)
    effects:
      - {about: health.injury, tone: unfavourable, says: wounds or sores, against: safety}
    source: phaladeepika 14.11
    tier: classical
  phaladeepika.14.venus_in_6_8:
    statement: Venus in the 6th or 8th is said to give complaints of the private parts.
    when: Venus in (6, 8)
    effects:
      - {about: health.reproductive, tone: unfavourable, says: complaints of the reproductive organs, against: reproductive_health}
    source: phaladeepika 14.11
    tier: classical
  phaladeepika.14.jupiter_in_6_8:
    statement: Jupiter in the 6th or 8th is associated with weakness of the lungs.
    when: Jupiter in (6, 8)
    effects:
      - {about: health.chest, tone: unfavourable, says: a proneness to chest complaints, against: breathing}
    source: phaladeepika 14.11
    tier: classical
  phaladeepika.14.saturn_in_6_8:
    statement: Saturn in the 6th or 8th gives disorders of the wind humour.
    when: Saturn in (6, 8)
    effects:
      - {about: health.joints, tone: unfavourable, says: vata complaints, against: joints}
    source: phaladeepika 14.11
    tier: classical
  phaladeepika.14.rahu_in_6_8:
    statement: Rahu in the 6th or 8th, aspected by Mars, is linked with boils.
    when: Rahu in (6, 8) and Rahu aspected_by Mars
    effects:
      - {about: health.skin, tone: unfavourable, says: boils, against: skin}
    source: phaladeepika 14.11
    tier: classical
  phaladeepika.14.moon_saturn_in_6_8:
    statement: Saturn with the Moon in the 6th or 8th is said to give an abdominal swelling.
    when: Saturn in (6, 8) and Saturn with Moon
    effects:
      - {about: health.digestion, tone: unfavourable, says: abdominal swelling, against: digestion}
    source: phaladeepika 14.11
    tier: classical
  phaladeepika.14.waning_moon_in_water:
    statement: A waning Moon with a malefic in a watery sign in the 6th or 8th is linked with ailments of fluid and with weakness of the lungs.
    when: waning and Moon in (6, 8) and Moon in watery and Moon with malefics
    effects:
      - {about: health.illness, tone: unfavourable, says: ailments involving fluid, never: antique}
      - {about: health.chest, tone: unfavourable, says: a proneness to chest complaints, against: breathing}
    source: phaladeepika 14.11
    tier: classical
