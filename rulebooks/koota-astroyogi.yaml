extends: default
description: Astroyogi's Vashya points, from a second-hand copy.
matching:
  vashya:
    points_source: after Astroyogi, at second hand
    points:
      Chatushpada: [2, 1, 1, 0, 1]
      Manava:      [1, 2, 1.5, 0, 1]
      Jalachara:   [1, 1.5, 2, 0, 1]
      Vanachara:   [1.5, 0, 1, 2, 0]
