extends: default
description: Future Point's Vashya and Gana points, from a second-hand copy.
matching:
  vashya:
    points_source: after Future Point, Saral Asht-Koot Milan, at second hand
    points:
      Chatushpada: [2, 1, 1, 0, 1]
      Manava:      [1, 2, 0.5, 0, 0]
  gana:
    points_source: after Future Point, Saral Asht-Koot Milan, at second hand
    points:
      Deva:     [6, 6, 1]
