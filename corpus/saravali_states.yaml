# Saravali 5: retrogression and the other states of a planet. Model-written from the Sanskrit.
format: 2
rules:
  saravali.5.exalted:
    statement: A planet in exaltation is called blazing. It gives the power to overcome enemies, and splendid prosperity.
    when: any planets is exalted
    effects:
      - {about: litigation.victory, tone: favourable, says: overpowering opponents, for: victory}
      - {about: wealth.savings, tone: favourable, says: splendid prosperity, for: [wealth, great_wealth]}
    source: saravali 5.3,5
    tier: classical
  saravali.5.own_sign:
    statement: A planet in its own sign is at ease. It gives jewels, gold and comforts, command under the state, and a growing house and family.
    when: any planets is own
    effects:
      - {about: property.valuables, tone: favourable, says: jewels and gold, for: valuables}
      - {about: career.government, tone: favourable, says: a command under the state, for: [government_post, authority]}
      - {about: property.home, tone: favourable, says: "a growing, well-stocked home", for: home_comfort}
      - {about: progeny.relatives, tone: favourable, says: a growing family, for: family_fortunes}
    source: saravali 5.3,6
    tier: classical
  saravali.5.friend_sign:
    statement: A planet in a friend's sign is glad. It gives cheer, love, gold and jewels, and victory over enemies.
    when: any planets is friendly
    effects:
      - {about: personality.happiness, tone: favourable, says: cheer and every comfort, for: [contentment, good_spirits, comforts]}
      - {about: property.valuables, tone: favourable, says: gold and jewels, for: valuables}
      - {about: litigation.victory, tone: favourable, says: victory over opponents, for: victory}
    source: saravali 5.3,7
    tier: classical
  saravali.5.defeated:
    statement: A planet overpowered by another is oppressed. It brings sorrow, illness and enemies, and wandering from land to land away from kin.
    when: any planets is defeated
    effects:
      - {about: health.illness, tone: unfavourable, says: illness, against: good_health}
      - {about: litigation.enemies, tone: unfavourable, says: pressure from opponents, against: no_enemies}
      - {about: travel.hardship, tone: unfavourable, says: moving from land to land, for: roving_life}
      - {about: progeny.relatives, tone: unfavourable, says: sorrow at being parted from kin, against: family_together}
    source: saravali 5.4,10
    tier: classical
  saravali.5.debilitated:
    statement: A debilitated planet is called frightened. Under it even a person of great resources loses power and is bested by enemies.
    when: any planets is debilitated
    effects:
      - {about: career.setbacks, tone: unfavourable, says: loss of power, against: job_security}
      - {about: litigation.enemies, tone: unfavourable, says: being bested by opponents, against: victory}
      - {about: health.mind, tone: unfavourable, says: dejection, against: good_spirits}
    source: saravali 5.4,11
    tier: classical
  saravali.5.combust:
    statement: A planet whose rays are lost in the Sun is impaired. It brings loss of place, a hard departure abroad, weakness and fear of enemies.
    when: any planets is combust
    effects:
      - {about: career.setbacks, tone: unfavourable, says: loss of one's place, against: job_security}
      - {about: travel.abroad, tone: unfavourable, says: going abroad under strain, for: foreign_travel, against: thriving_abroad}
      - {about: health.vitality, tone: unfavourable, says: depleted strength, against: energy}
      - {about: litigation.enemies, tone: unfavourable, says: anxiety about opponents, against: no_enemies}
    source: saravali 5.4,12
    tier: classical
  saravali.5.exalted_retrograde:
    statement: Saravali reports that some authorities allow no strength to a planet that is retrograde in its sign of exaltation.
    when: any(g in star_planets, g is exalted and g is retrograde)
    effects:
      - {about: timing.fortune, tone: unfavourable, says: an exalted planet's promise that may not be kept, never: empty}
    source: saravali 5.14
    tier: classical
    disagrees: [phaladeepika.9.retrograde_as_exalted]
  saravali.5.happy_midlife:
    statement: The lord of the Moon's sign, the lagna lord or Jupiter in a kendra gives happiness in middle life.
    when: dispositor(Moon) in kendra or lord(1) in kendra or Jupiter in kendra
    effects:
      - {about: timing.life_stage, tone: favourable, says: happiness in middle life, for: middle_life, until_age: 60}
    source: saravali 5.18
    tier: classical
  saravali.5.moolatrikona:
    statement: A planet with the strength of its moolatrikona makes a minister or a commander.
    when: any planets is moolatrikona
    effects:
      - {about: career.government, tone: favourable, says: office as a minister, for: public_office}
      - {about: career.forces, tone: favourable, says: command of forces, for: [armed_service, authority]}
    source: saravali 5.28
    tier: classical
  saravali.5.own_drekkana:
    statement: A planet strong by being in its own drekkana gives many good qualities.
    when: any D3(planets) is own
    effects:
      - {about: personality.conduct, tone: favourable, says: many good qualities, for: good_character}
    source: saravali 5.31
    tier: classical
  saravali.5.own_navamsa:
    statement: A planet strong by being in its own navamsa makes a person well known.
    when: any D9(planets) is own
    effects:
      - {about: career.reputation, tone: favourable, says: being well known, for: fame}
    source: saravali 5.31
    tier: classical
  saravali.5.retrograde_benefic:
    statement: Retrograde benefics are very powerful and confer dominion.
    when: any benefics is retrograde
    effects:
      - {about: career.leadership, tone: favourable, says: high authority, for: authority}
    source: saravali 5.39
    tier: classical
  saravali.5.retrograde_malefic:
    statement: Retrograde malefics bring troubles and wandering to no purpose.
    when: any malefics is retrograde
    effects:
      - {about: timing.fortune, tone: unfavourable, says: troubles and reverses, against: steady_fortune}
      - {about: travel.hardship, tone: unfavourable, says: travel that comes to nothing, against: good_journeys}
    source: saravali 5.39
    tier: classical
    disagrees: [phaladeepika.9.retrograde_as_exalted]
  saravali.5.strong_benefics:
    statement: When the benefics are strong, a person is well conducted, truthful, handsome, grateful and devout, and fond of clothes, scents and ornaments.
    when: all benefics is strong
    effects:
      - {about: personality.conduct, tone: favourable, says: "truthfulness, purity and gratitude", for: honesty}
      - {about: personality.appearance, tone: favourable, says: good looks and a bright presence, for: good_looks}
      - {about: spirituality.devotion, tone: favourable, says: reverence for gods and holy people, for: faith}
      - {about: wealth.comforts, tone: favourable, says: a love of fine things, for: comforts}
    source: saravali 5.45
    tier: classical
  saravali.5.strong_malefics:
    statement: When the malefic planets are strong, a person is said to be grasping, self-interested, harsh and quarrelsome.
    when: all malefics except nodes is strong
    effects:
      - {about: personality.conduct, tone: unfavourable, says: a grasping and self-interested streak, never: insult}
      - {about: personality.temperament, tone: unfavourable, says: harshness, against: kindness}
      - {about: litigation.disputes, tone: unfavourable, says: a readiness to quarrel, against: [no_disputes, even_temper]}
    source: saravali 5.46
    tier: classical
  saravali.5.enemy_sign:
    statement: A planet in an enemy's sign is called old, and makes illness and debt grow.
    when: any planets is inimical
    effects:
      - {about: health.illness, tone: unfavourable, says: increasing ailments, against: [no_lasting_illness, good_health]}
      - {about: wealth.debt, tone: unfavourable, says: growing debt, against: debt_free}
    source: saravali 5.48,50
    tier: classical
