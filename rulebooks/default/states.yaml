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
