# Model-written readings of Phaladeepika 2.29: each graha's gem. The verse sets no condition, so showing it in the graha's dasha is our convention.
format: 2
rules:
  phaladeepika.2.gem_sun:
    statement: Tradition gives a flawless ruby as the gem of the Sun, whose dasha is running.
    when: dasha is Sun
    effects:
      - {about: remedies.gems, tone: mixed, says: "ruby, the Sun's traditional gem", for: gemstone, grahas: Sun}
    source: after Phaladeepika 2.29
    tier: curated
  phaladeepika.2.gem_moon:
    statement: Tradition gives pearl as the gem of the Moon, whose dasha is running.
    when: dasha is Moon
    effects:
      - {about: remedies.gems, tone: mixed, says: "pearl, the Moon's traditional gem", for: gemstone, grahas: Moon}
    source: after Phaladeepika 2.29
    tier: curated
  phaladeepika.2.gem_mars:
    statement: Tradition gives coral as the gem of Mars, whose dasha is running.
    when: dasha is Mars
    effects:
      - {about: remedies.gems, tone: mixed, says: "coral, the traditional gem of Mars", for: gemstone, grahas: Mars}
    source: after Phaladeepika 2.29
    tier: curated
  phaladeepika.2.gem_mercury:
    statement: Tradition gives emerald as the gem of Mercury, whose dasha is running.
    when: dasha is Mercury
    effects:
      - {about: remedies.gems, tone: mixed, says: "emerald, Mercury's traditional gem", for: gemstone, grahas: Mercury}
    source: after Phaladeepika 2.29
    tier: curated
  phaladeepika.2.gem_jupiter:
    statement: Tradition gives yellow sapphire or topaz as the gem of Jupiter, whose dasha is running.
    when: dasha is Jupiter
    effects:
      - {about: remedies.gems, tone: mixed, says: "yellow sapphire or topaz, Jupiter's traditional gem", for: gemstone, grahas: Jupiter}
    source: after Phaladeepika 2.29
    tier: curated
  phaladeepika.2.gem_venus:
    statement: Tradition gives diamond as the gem of Venus, whose dasha is running.
    when: dasha is Venus
    effects:
      - {about: remedies.gems, tone: mixed, says: "diamond, the traditional gem of Venus", for: gemstone, grahas: Venus}
    source: after Phaladeepika 2.29
    tier: curated
  phaladeepika.2.gem_saturn:
    statement: Tradition gives a clear blue sapphire as the gem of Saturn, whose dasha is running.
    when: dasha is Saturn
    effects:
      - {about: remedies.gems, tone: mixed, says: "blue sapphire, Saturn's traditional gem", for: gemstone, grahas: Saturn}
    source: after Phaladeepika 2.29
    tier: curated
  phaladeepika.2.gem_rahu:
    statement: Tradition gives hessonite as the gem of Rahu, whose dasha is running.
    when: dasha is Rahu
    effects:
      - {about: remedies.gems, tone: mixed, says: "hessonite, Rahu's traditional gem", for: gemstone, grahas: Rahu}
    source: after Phaladeepika 2.29
    tier: curated
  phaladeepika.2.gem_ketu:
    statement: Tradition gives cat's eye as the gem of Ketu, whose dasha is running.
    when: dasha is Ketu
    effects:
      - {about: remedies.gems, tone: mixed, says: "cat's eye, Ketu's traditional gem", for: gemstone, grahas: Ketu}
    source: after Phaladeepika 2.29
    tier: curated
