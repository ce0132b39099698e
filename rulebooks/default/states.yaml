# Besides these, the waxing Moon is a benefic, and Mercury follows the company in its sign.
natural_nature:
  id: states.natural_nature
  source: after B.V. Raman, Graha and Bhava Balas
  benefics: [Jupiter, Venus]

# The first that fits: lord of a kendra and a trikona (yogakaraka), of a benefic house, of a
# malefic house. Any other lord is neutral.
functional_nature:
  id: states.functional_nature
  source: bphs 34.2-7, 13
  kendras: [4, 7, 10]
  trikonas: [5, 9]
  benefic_houses: [1, 5, 9]
  malefic_houses: [3, 6, 8, 11]
  blameless: {Sun: [8], Moon: [8]}

baladi: {id: states.baladi, source: bphs 45.3, states: [bala, kumara, yuva, vriddha, mrita]}

jagradadi:
  id: states.jagradadi
  source: bphs 45.5
  states: {exalted: jagrat, moolatrikona: jagrat, own: jagrat, friendly: swapna, neutral: swapna, enemy: sushupti, debilitated: sushupti}

# One state comes from the sign. Vikala, khala and kopa may be added to it.
diptadi:
  id: states.diptadi
  source: bphs 45.7-9
  states: {exalted: dipta, own: swastha, great_friend: pramudita, friend: shanta, neutral: dina, enemy: duhkhita, great_enemy: duhkhita}

lajjitadi:
  id: states.lajjitadi
  source: bphs 45.11-17
  shamed_in: 5
  shamed_by: [Sun, Mars, Saturn, Rahu, Ketu]
  starved_by: [Saturn]
  delighted_by: [Jupiter]
  shaken_by: [Sun]
  water_signs: [Cancer, Scorpio, Pisces]
