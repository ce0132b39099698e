extends: default
description: The Yoni points of the book Saral Jyotish, from a second-hand copy.
matching:
  yoni:
    points_source: after Saral Jyotish, at second hand
    points:
      Horse:    [4, 2, 3, 2, 2, 3, 3, 3, 0, 1, 3, 2, 2, 1]
      Elephant: [2, 4, 3, 2, 2, 3, 3, 3, 3, 1, 3, 2, 2, 0]
      Sheep:    [3, 3, 4, 2, 2, 3, 3, 3, 3, 1, 3, 0, 2, 1]
      Serpent:  [2, 2, 2, 4, 2, 1, 1, 2, 2, 2, 2, 1, 0, 2]
      Dog:      [2, 2, 2, 2, 4, 1, 2, 2, 2, 2, 0, 2, 2, 2]
      Cat:      [3, 3, 3, 1, 1, 4, 0, 3, 3, 2, 3, 2, 2, 2]
      Rat:      [3, 3, 3, 1, 2, 0, 4, 3, 3, 2, 2, 2, 1, 2]
      Cow:      [3, 3, 3, 2, 2, 3, 3, 4, 3, 1, 3, 2, 2, 1]
      Buffalo:  [0, 3, 0, 2, 2, 3, 3, 3, 4, 1, 3, 2, 2, 1]
      Tiger:    [1, 1, 1, 2, 2, 2, 2, 0, 1, 4, 1, 2, 2, 2]
      Deer:     [3, 3, 3, 2, 0, 3, 3, 3, 1, 1, 4, 2, 2, 1]
      Monkey:   [2, 2, 0, 1, 2, 2, 2, 2, 2, 2, 2, 4, 2, 2]
      Mongoose: [2, 2, 2, 0, 2, 2, 1, 2, 2, 2, 2, 2, 4, 2]
      Lion:     [1, 0, 1, 2, 2, 2, 1, 1, 1, 1, 3, 2, 2, 4]
