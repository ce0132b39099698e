extends: default
description: B.V. Raman's dina, gana, stree deergha, sign lords and vedha, from a second-hand copy.
poruthams:
  dina:
    source: after B.V. Raman, Muhurtha
    counts: [2, 4, 6, 8, 9, 11, 13, 15, 17, 18, 20, 22, 24, 26, 27]
  gana:
    source: after B.V. Raman, Muhurtha
    brides: {Rakshasa: [Deva, Manushya, Rakshasa]}
    forgiven_beyond: 14
  stree_deergha: {source: "after B.V. Raman, Muhurtha", above: 9}
  rashyadhipati: {source: "after B.V. Raman, Muhurtha", friendship: natural}
  vedha:
    source: after B.V. Raman, Muhurtha
    pairs: [
      [Ashwini, Jyeshtha], [Bharani, Anuradha], [Krittika, Vishakha], [Rohini, Swati],
      [Ardra, Shravana], [Punarvasu, Uttara Ashadha], [Pushya, Purva Ashadha], [Ashlesha, Mula],
      [Magha, Revati], [Purva Phalguni, Uttara Bhadrapada], [Uttara Phalguni, Purva Bhadrapada],
      [Hasta, Shatabhisha], [Mrigashira, Dhanishta],
    ]
