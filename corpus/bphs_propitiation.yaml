# Model-written readings of BPHS 84: what tradition gives for an ill-placed graha, taken as one in the 6th, 8th or 12th.
format: 2
rules:
  bphs.84.sun:
    statement: For an ill-placed Sun, tradition gives the worship of its image in copper, 7,000 recitations of its mantra, a fire offering of arka wood, a meal of rice with jaggery, and the gift of a cow.
    when: Sun in dusthana
    effects:
      - {about: remedies.mantra, tone: mixed, says: "the traditional 7,000 recitations for the Sun", for: recitation, grahas: Sun}
      - {about: remedies.rites, tone: mixed, says: the traditional offering of arka wood, for: rite, grahas: Sun}
      - {about: remedies.charity, tone: mixed, says: the traditional gift of jaggery rice, for: donation, grahas: Sun}
      - {about: remedies.worship, tone: mixed, says: the traditional worship of the Sun in an image of copper, for: worship, grahas: Sun}
    source: bphs 84.4, 17-26
    tier: canonical
  bphs.84.moon:
    statement: For an ill-placed Moon, tradition gives the worship of its image in crystal, 11,000 recitations of its mantra, a fire offering of palasha wood, a meal of milk pudding, and the gift of a conch.
    when: Moon in dusthana
    effects:
      - {about: remedies.mantra, tone: mixed, says: "the traditional 11,000 recitations for the Moon", for: recitation, grahas: Moon}
      - {about: remedies.rites, tone: mixed, says: the traditional offering of palasha wood, for: rite, grahas: Moon}
      - {about: remedies.charity, tone: mixed, says: the traditional gift of milk pudding and a conch, for: donation, grahas: Moon}
      - {about: remedies.worship, tone: mixed, says: the traditional worship of the Moon in an image of crystal, for: worship, grahas: Moon}
    source: bphs 84.4, 17-26
    tier: canonical
  bphs.84.mars:
    statement: For an ill-placed Mars, tradition gives the worship of its image in red sandalwood, 10,000 recitations of its mantra, a fire offering of khadira wood, a meal of plain ritual food, and the gift of an ox.
    when: Mars in dusthana
    effects:
      - {about: remedies.mantra, tone: mixed, says: "the traditional 10,000 recitations for Mars", for: recitation, grahas: Mars}
      - {about: remedies.rites, tone: mixed, says: the traditional offering of khadira wood, for: rite, grahas: Mars}
      - {about: remedies.charity, tone: mixed, says: the traditional gift of ritual food, for: donation, grahas: Mars}
      - {about: remedies.worship, tone: mixed, says: the traditional worship of Mars in an image of red sandalwood, for: worship, grahas: Mars}
    source: bphs 84.4, 17-26
    tier: canonical
  bphs.84.mercury:
    statement: For an ill-placed Mercury, tradition gives the worship of its image in gold, 9,000 recitations of its mantra, a fire offering of apamarga, a meal of rice in milk, and a gift of gold.
    when: Mercury in dusthana
    effects:
      - {about: remedies.mantra, tone: mixed, says: "the traditional 9,000 recitations for Mercury", for: recitation, grahas: Mercury}
      - {about: remedies.rites, tone: mixed, says: the traditional offering of apamarga twigs, for: rite, grahas: Mercury}
      - {about: remedies.charity, tone: mixed, says: the traditional gift of milk rice and gold, for: donation, grahas: Mercury}
      - {about: remedies.worship, tone: mixed, says: the traditional worship of Mercury in an image of gold, for: worship, grahas: Mercury}
    source: bphs 84.4, 17-26
    tier: canonical
  bphs.84.jupiter:
    statement: For an ill-placed Jupiter, tradition gives the worship of its image in gold, 19,000 recitations of its mantra, a fire offering of pipal wood, a meal of curd rice, and a gift of cloth.
    when: Jupiter in dusthana
    effects:
      - {about: remedies.mantra, tone: mixed, says: "the traditional 19,000 recitations for Jupiter", for: recitation, grahas: Jupiter}
      - {about: remedies.rites, tone: mixed, says: the traditional offering of pipal wood, for: rite, grahas: Jupiter}
      - {about: remedies.charity, tone: mixed, says: the traditional gift of curd rice and cloth, for: donation, grahas: Jupiter}
      - {about: remedies.worship, tone: mixed, says: the traditional worship of Jupiter in an image of gold, for: worship, grahas: Jupiter}
    source: bphs 84.4, 17-26
    tier: canonical
  bphs.84.venus:
    statement: For an ill-placed Venus, tradition gives the worship of its image in silver, 16,000 recitations of its mantra, a fire offering of udumbara wood, and the gift of a horse.
    when: Venus in dusthana
    effects:
      - {about: remedies.mantra, tone: mixed, says: "the traditional 16,000 recitations for Venus", for: recitation, grahas: Venus}
      - {about: remedies.rites, tone: mixed, says: the traditional offering of udumbara wood, for: rite, grahas: Venus}
      - {about: remedies.charity, tone: mixed, says: the traditional gift of a horse, never: antique}
      - {about: remedies.worship, tone: mixed, says: the traditional worship of Venus in an image of silver, for: worship, grahas: Venus}
    source: bphs 84.4, 17-26
    tier: canonical
  bphs.84.saturn:
    statement: For an ill-placed Saturn, tradition gives the worship of its image in iron, 23,000 recitations of its mantra, a fire offering of shami wood, and the gift of a black cow.
    when: Saturn in dusthana
    effects:
      - {about: remedies.mantra, tone: mixed, says: "the traditional 23,000 recitations for Saturn", for: recitation, grahas: Saturn}
      - {about: remedies.rites, tone: mixed, says: the traditional offering of shami wood, for: rite, grahas: Saturn}
      - {about: remedies.charity, tone: mixed, says: the traditional gift of a black cow, never: antique}
      - {about: remedies.worship, tone: mixed, says: the traditional worship of Saturn in an image of iron, for: worship, grahas: Saturn}
    source: bphs 84.4, 17-26
    tier: canonical
  bphs.84.rahu:
    statement: For an ill-placed Rahu, tradition gives the worship of its image in lead, 18,000 recitations of its mantra, a fire offering of durva grass, and a gift of iron.
    when: Rahu in dusthana
    effects:
      - {about: remedies.mantra, tone: mixed, says: "the traditional 18,000 recitations for Rahu", for: recitation, grahas: Rahu}
      - {about: remedies.rites, tone: mixed, says: the traditional offering of durva grass, for: rite, grahas: Rahu}
      - {about: remedies.charity, tone: mixed, says: the traditional gift of iron, for: donation, grahas: Rahu}
      - {about: remedies.worship, tone: mixed, says: the traditional worship of Rahu in an image of lead, for: worship, grahas: Rahu}
    source: bphs 84.4, 17-26
    tier: canonical
  bphs.84.ketu:
    statement: For an ill-placed Ketu, tradition gives the worship of its image in bronze, 17,000 recitations of its mantra, a fire offering of kusha grass, a meal of mixed rice, and the gift of a goat.
    when: Ketu in dusthana
    effects:
      - {about: remedies.mantra, tone: mixed, says: "the traditional 17,000 recitations for Ketu", for: recitation, grahas: Ketu}
      - {about: remedies.rites, tone: mixed, says: the traditional offering of kusha grass, for: rite, grahas: Ketu}
      - {about: remedies.charity, tone: mixed, says: the traditional gift of mixed rice, for: donation, grahas: Ketu}
      - {about: remedies.worship, tone: mixed, says: the traditional worship of Ketu in an image of bronze, for: worship, grahas: Ketu}
    source: bphs 84.4, 17-26
    tier: canonical
