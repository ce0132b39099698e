# Model-written readings of BPHS 84: what tradition gives for an ill-placed graha, taken as one in the 6th, 8th or 12th.
format: 1
rules:
  bphs.84.sun:
    statement: For an ill-placed Sun, tradition gives 7,000 recitations of its mantra, a fire offering of arka wood, a meal of rice with jaggery, and the gift of a cow.
    when: Sun in dusthana
    effects:
      - {about: remedies.mantra, tone: mixed, says: "the traditional 7,000 recitations for the Sun"}
      - {about: remedies.rites, tone: mixed, says: the traditional offering of arka wood}
      - {about: remedies.charity, tone: mixed, says: the traditional gift of jaggery rice and a cow}
    source: bphs 84.17-26
    tier: canonical
  bphs.84.moon:
    statement: For an ill-placed Moon, tradition gives 11,000 recitations of its mantra, a fire offering of palasha wood, a meal of milk pudding, and the gift of a conch.
    when: Moon in dusthana
    effects:
      - {about: remedies.mantra, tone: mixed, says: "the traditional 11,000 recitations for the Moon"}
      - {about: remedies.rites, tone: mixed, says: the traditional offering of palasha wood}
      - {about: remedies.charity, tone: mixed, says: the traditional gift of milk pudding and a conch}
    source: bphs 84.17-26
    tier: canonical
  bphs.84.mars:
    statement: For an ill-placed Mars, tradition gives 10,000 recitations of its mantra, a fire offering of khadira wood, a meal of plain ritual food, and the gift of an ox.
    when: Mars in dusthana
    effects:
      - {about: remedies.mantra, tone: mixed, says: "the traditional 10,000 recitations for Mars"}
      - {about: remedies.rites, tone: mixed, says: the traditional offering of khadira wood}
      - {about: remedies.charity, tone: mixed, says: the traditional gift of ritual food and an ox}
    source: bphs 84.17-26
    tier: canonical
  bphs.84.mercury:
    statement: For an ill-placed Mercury, tradition gives 9,000 recitations of its mantra, a fire offering of apamarga, a meal of rice in milk, and a gift of gold.
    when: Mercury in dusthana
    effects:
      - {about: remedies.mantra, tone: mixed, says: "the traditional 9,000 recitations for Mercury"}
      - {about: remedies.rites, tone: mixed, says: the traditional offering of apamarga twigs}
      - {about: remedies.charity, tone: mixed, says: the traditional gift of milk rice and gold}
    source: bphs 84.17-26
    tier: canonical
  bphs.84.jupiter:
    statement: For an ill-placed Jupiter, tradition gives 19,000 recitations of its mantra, a fire offering of pipal wood, a meal of curd rice, and a gift of cloth.
    when: Jupiter in dusthana
    effects:
      - {about: remedies.mantra, tone: mixed, says: "the traditional 19,000 recitations for Jupiter"}
      - {about: remedies.rites, tone: mixed, says: the traditional offering of pipal wood}
      - {about: remedies.charity, tone: mixed, says: the traditional gift of curd rice and cloth}
    source: bphs 84.17-26
    tier: canonical
  bphs.84.venus:
    statement: For an ill-placed Venus, tradition gives 16,000 recitations of its mantra, a fire offering of udumbara wood, and the gift of a horse.
    when: Venus in dusthana
    effects:
      - {about: remedies.mantra, tone: mixed, says: "the traditional 16,000 recitations for Venus"}
      - {about: remedies.rites, tone: mixed, says: the traditional offering of udumbara wood}
      - {about: remedies.charity, tone: mixed, says: the traditional gift of a horse}
    source: bphs 84.17-26
    tier: canonical
  bphs.84.saturn:
    statement: For an ill-placed Saturn, tradition gives 23,000 recitations of its mantra, a fire offering of shami wood, and the gift of a black cow.
    when: Saturn in dusthana
    effects:
      - {about: remedies.mantra, tone: mixed, says: "the traditional 23,000 recitations for Saturn"}
      - {about: remedies.rites, tone: mixed, says: the traditional offering of shami wood}
      - {about: remedies.charity, tone: mixed, says: the traditional gift of a black cow}
    source: bphs 84.17-26
    tier: canonical
  bphs.84.rahu:
    statement: For an ill-placed Rahu, tradition gives 18,000 recitations of its mantra, a fire offering of durva grass, and a gift of iron.
    when: Rahu in dusthana
    effects:
      - {about: remedies.mantra, tone: mixed, says: "the traditional 18,000 recitations for Rahu"}
      - {about: remedies.rites, tone: mixed, says: the traditional offering of durva grass}
      - {about: remedies.charity, tone: mixed, says: the traditional gift of iron}
    source: bphs 84.17-26
    tier: canonical
  bphs.84.ketu:
    statement: For an ill-placed Ketu, tradition gives 17,000 recitations of its mantra, a fire offering of kusha grass, a meal of mixed rice, and the gift of a goat.
    when: Ketu in dusthana
    effects:
      - {about: remedies.mantra, tone: mixed, says: "the traditional 17,000 recitations for Ketu"}
      - {about: remedies.rites, tone: mixed, says: the traditional offering of kusha grass}
      - {about: remedies.charity, tone: mixed, says: the traditional gift of mixed rice and a goat}
    source: bphs 84.17-26
    tier: canonical
