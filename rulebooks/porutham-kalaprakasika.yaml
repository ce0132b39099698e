extends: default
description: Kalaprakasika's dina, yoni, rashi, vashya and exceptions, from a second-hand copy.
poruthams:
  dina:
    source: after Kalaprakasika
    counts: [2, 4, 6, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 23, 24, 25, 26]
    failing_padas: {12: [1], 14: [4], 16: [3]}
    counts_in_one_sign: [27]
  yoni:
    source: after Kalaprakasika
    nakshatras: {Uttara Ashadha: Cow}
    enemies: [
      [Horse, Buffalo], [Deer, Elephant], [Sheep, Monkey], [Deer, Dog], [Cat, Rat], [Tiger, Cow],
      [Serpent, Rat],
    ]
  rashi: {source: after Kalaprakasika, counts_from_odd_sign: [2, 6]}
  vashya:
    source: after Kalaprakasika
    signs: {Taurus: [Cancer, Leo], Libra: [Capricorn], Scorpio: [Cancer, Virgo]}
  exceptions: {lifts: [gana, rashi, rajju, vedha]}
  minimum: {count: 5}
