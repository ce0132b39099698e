# Model-written readings of Muhurta Chintamani 4: the stone or metal and the gift for a graha in transit outside its good places.
format: 2
rules:
  muhurta_chintamani.4.sun:
    statement: The Sun transits well only in the 3rd, 6th, 10th and 11th from the Moon. To ease it, tradition gives coral to wear and a cow as the gift.
    when: transit(Sun) not in (3, 6, 10, 11) from Moon
    effects:
      - {about: remedies.gems, tone: mixed, says: "coral, traditionally worn for the Sun", never: antique}
      - {about: remedies.charity, tone: mixed, says: the traditional gift of a cow, never: antique}
    source: muhurta_chintamani 4.1, 11, 16
    tier: classical
  muhurta_chintamani.4.moon:
    statement: The 4th, 8th and 12th from the birth Moon are never among the Moon's good transits. To ease it, tradition gives silver to wear and a conch as the gift.
    when: transit(Moon) not in (1, 2, 3, 5, 6, 7, 9, 10, 11) from Moon
    effects:
      - {about: remedies.gems, tone: mixed, says: "silver, traditionally worn for the Moon", for: worn_metal, grahas: Moon}
      - {about: remedies.charity, tone: mixed, says: the traditional gift of a conch, for: donation, grahas: Moon}
    source: muhurta_chintamani 4.1-4, 11, 16
    tier: classical
  muhurta_chintamani.4.mars:
    statement: Mars transits well only in the 3rd, 6th and 11th from the Moon. To ease it, tradition gives coral to wear and a red bull as the gift.
    when: transit(Mars) not in (3, 6, 11) from Moon
    effects:
      - {about: remedies.gems, tone: mixed, says: "coral, traditionally worn for Mars", for: gemstone, grahas: Mars}
      - {about: remedies.charity, tone: mixed, says: the traditional gift of a red bull, never: antique}
    source: muhurta_chintamani 4.1, 11, 16
    tier: classical
  muhurta_chintamani.4.mercury:
    statement: Mercury transits well only in the 2nd, 4th, 6th, 8th, 10th and 11th from the Moon. To ease it, tradition gives gold, both to wear and as the gift.
    when: transit(Mercury) not in (2, 4, 6, 8, 10, 11) from Moon
    effects:
      - {about: remedies.gems, tone: mixed, says: "gold, traditionally worn for Mercury", for: worn_metal, grahas: Mercury}
      - {about: remedies.charity, tone: mixed, says: the traditional gift of gold, for: donation, grahas: Mercury}
    source: muhurta_chintamani 4.2, 10, 16
    tier: classical
  muhurta_chintamani.4.jupiter:
    statement: Jupiter transits well only in the 2nd, 5th, 7th, 9th and 11th from the Moon. To ease it, tradition gives a pearl to wear and yellow cloth as the gift.
    when: transit(Jupiter) not in (2, 5, 7, 9, 11) from Moon
    effects:
      - {about: remedies.gems, tone: mixed, says: "pearl, traditionally worn for Jupiter", never: antique}
      - {about: remedies.charity, tone: mixed, says: the traditional gift of yellow cloth, for: donation, grahas: Jupiter}
    source: muhurta_chintamani 4.2-3, 11, 16
    tier: classical
  muhurta_chintamani.4.venus:
    statement: The 6th, 7th and 10th from the Moon are not among Venus's good transits. To ease it, tradition gives silver to wear and a white horse as the gift.
    when: transit(Venus) in (6, 7, 10) from Moon
    effects:
      - {about: remedies.gems, tone: mixed, says: "silver, traditionally worn for Venus", for: worn_metal, grahas: Venus}
      - {about: remedies.charity, tone: mixed, says: the traditional gift of a white horse, never: antique}
    source: muhurta_chintamani 4.3, 11, 16
    tier: classical
  muhurta_chintamani.4.saturn:
    statement: Saturn transits well only in the 3rd, 6th and 11th from the Moon. To ease it, tradition gives iron to wear and a black cow as the gift.
    when: transit(Saturn) not in (3, 6, 11) from Moon
    effects:
      - {about: remedies.gems, tone: mixed, says: "iron, traditionally worn for Saturn", for: worn_metal, grahas: Saturn}
      - {about: remedies.charity, tone: mixed, says: the traditional gift of a black cow, never: antique}
    source: muhurta_chintamani 4.1, 11, 16
    tier: classical
  muhurta_chintamani.4.rahu:
    statement: Rahu transits well only in the 3rd, 6th and 11th from the Moon. To ease it, tradition gives lapis lazuli to wear and a sword as the gift.
    when: transit(Rahu) not in (3, 6, 11) from Moon
    effects:
      - {about: remedies.gems, tone: mixed, says: "lapis lazuli, traditionally worn for Rahu", never: antique}
      - {about: remedies.charity, tone: mixed, says: the traditional gift of a sword, never: antique}
    source: muhurta_chintamani 4.1, 11, 16
    tier: classical
