extends: default
description: The Vashya, Yoni, Graha Maitri and Gana points of the program Maitreya 8.
matching:
  vashya:
    points_source: after Maitreya 8
    points:
      Chatushpada: [2, 1, 0.5, 0, 1]
      Manava:      [0, 2, 1, 0, 1]
      Jalachara:   [0, 1, 2, 0, 1]
      Vanachara:   [0.5, 0.5, 1, 2, 0]
      Keeta:       [0, 1, 1, 0, 2]
  yoni:
    points_source: after Maitreya 8
    points:
      Horse:    [4, 2, 3, 1, 2, 3, 3, 3, 0, 1, 3, 2, 2, 1]
      Elephant: [2, 4, 2, 2, 2, 3, 2, 2, 3, 1, 2, 2, 2, 0]
      Sheep:    [3, 2, 4, 1, 2, 3, 2, 3, 3, 1, 3, 0, 3, 1]
      Serpent:  [1, 2, 1, 4, 1, 1, 1, 1, 2, 2, 1, 1, 0, 2]
      Dog:      [2, 2, 2, 1, 4, 1, 1, 1, 2, 1, 0, 2, 1, 1]
      Cat:      [3, 3, 3, 1, 1, 4, 0, 2, 2, 2, 2, 2, 2, 2]
      Rat:      [3, 2, 2, 1, 1, 0, 4, 2, 2, 2, 2, 2, 2, 1]
      Cow:      [3, 2, 3, 1, 1, 2, 2, 4, 3, 0, 2, 2, 2, 1]
      Buffalo:  [0, 2, 3, 2, 2, 2, 2, 3, 4, 1, 3, 2, 2, 1]
      Tiger:    [1, 1, 1, 2, 1, 2, 2, 0, 1, 4, 1, 1, 2, 2]
      Deer:     [3, 2, 3, 1, 0, 2, 2, 2, 2, 1, 4, 2, 2, 1]
      Monkey:   [2, 2, 0, 1, 2, 2, 2, 2, 2, 1, 2, 4, 2, 2]
      Mongoose: [2, 2, 3, 0, 1, 2, 2, 2, 2, 2, 2, 2, 4, 2]
      Lion:     [1, 0, 1, 2, 1, 2, 1, 1, 1, 2, 1, 2, 2, 4]
  graha_maitri:
    points_source: after Maitreya 8
    points: {neutral_neutral: 2, friend_enemy: 2, neutral_enemy: 1}
  gana:
    points_source: after Maitreya 8
    points:
      Deva:     [6, 5, 1]
      Manushya: [6, 6, 0]
      Rakshasa: [0, 0, 6]
