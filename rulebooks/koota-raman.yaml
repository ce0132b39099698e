extends: default
description: B.V. Raman's Varna, one-way Tara, Yoni and wider cancellations. Vashya and Bhakoot stay as in the default.
matching:
  varna:
    source: after B.V. Raman, Muhurtha
    signs: {Libra: Kshatriya, Aries: Vaishya, Gemini: Vaishya, Aquarius: Vaishya, Taurus: Shudra, Virgo: Shudra, Capricorn: Shudra}
  tara:
    source: after B.V. Raman, Muhurtha
    points_source: after B.V. Raman, Muhurtha
    count: one_way
    points: {1: 0, 2: 3, 4: 3, 6: 3, 8: 3, 9: 3}
  yoni:
    points_source: after B.V. Raman, Muhurtha
    points:
      Horse:    [4, 2, 2, 3, 2, 2, 2, 1, 0, 1, 1, 3, 2, 1]
      Buffalo:  [0, 3, 3, 1, 2, 2, 2, 3, 4, 1, 2, 2, 2, 2]
  cancellations:
    nadi:
      NADI_SAME_LORD: {enabled: true}
      NADI_LORDS_MUTUAL_FRIENDS: {enabled: true}
      NADI_EXEMPT_NAKSHATRA: {enabled: true}
      NADI_RASI_AND_RAJJU: {enabled: true}
    bhakoot:
      BHAKOOT_BRIDE_SIGN_PARITY: {enabled: true}
