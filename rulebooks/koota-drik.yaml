extends: default
description: Drik Panchang's Vashya points, from a second-hand copy.
matching:
  vashya:
    points_source: after Drik Panchang, at second hand
    points:
      Vanachara:   [0, 0, 0, 2, 0]
