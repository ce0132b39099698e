# The words that search treats as one. Model-written.
format: 1
id: retrieval.words
source: our convention

# Whatever the lexicon has of these kinds becomes its English name, in whichever sense it was meant.
kinds: [graha, sign, star, ordinal, house, lord, varga, karaka, state, stone]
# So do these terms of the lexicon.
terms: >-
  lord, sign, planet, nakshatra, transit, kendra, trikona, dusthana, upachaya, exchange, karakamsha, arudha, arudha_lagna,
  upapada, ashtakavarga, yoga, dosha, remedy, conjunction, movable, fixed, waxing, waning
# These are searched for by other words than their English names.
renamed:
  term: {lagna: lagna, house: house, moon_sign: moon, aspect: aspects, bindu: bindus, dual: dual, gem: gem}
  lord: {"1": lagna lord}
  state: {own: own, friendly: friendly, inimical: inimical}
  dasha_level: {dasha: dasha, mahadasha: dasha, antardasha: antardasha}
  yoga: {mangal: mangal dosha, neecha_bhanga: neecha bhanga}
# These phrases of the lexicon stay as they are, since a rule's words hold their everyday sense.
kept: descendant, ghar, malik, affliction, moon sign

# Words that are one only for search. They match as spelled.
also:
  lagna: ascending, rises
  benefic: shubh, shubha, saumya, शुभ
  malefic: paap, papi, krura, kroor, ashubh, ashubha, पाप, पापी, क्रूर, अशुभ
  11th house: labha
  12th house: vyaya
  kendra: angle, angular
  trikona: kona
  dasha: dash
  transit: passing through, passage through, moving through, passes through
  exalted: uch, ucch
  debilitated: fallen
  owns: owning, ruling, rules the
  combust: burnt
  aspects: sees, seeing, seen, glance
  conjunct: together, joined, joins, combined, same sign, same house, one sign
  exchange: exchanging, exchanged, swap, swapped, swapping, interchange
  hemmed: flanked, sandwiched
  movable: moveable, cardinal
  dual: mutable
  fiery sign: fire sign
  earthy sign: earth sign
  airy sign: air sign
  watery sign: water sign
  waning: ksheena
  bindus: points, dots, rekha
  "20": twenty
  "30": thirty
  "40": forty
  "50": fifty
  "60": sixty
  favourable: favorable
  honour: honor

# A query that has one word of a line also looks, more lightly, for the others.
related:
  - wife, husband, spouse, partner
  - marriage, wedding, marry, married, marital
  - delay, delayed, delays, late
  - divorce, separation, parting, apart
  - child, children, son, sons, daughter, kids, baby, progeny, offspring
  - brother, brothers, sister, sisters, siblings, sibling
  - relatives, kin, family
  - mother, mom, mum, maternal
  - father, dad, paternal
  - money, wealth, rich, riches, wealthy, finances, financial, prosperity
  - poor, poverty, want, broke, hardship
  - expenses, spending, expense, expenditure, outgoings
  - loan, loans, debt, debts
  - income, earnings, gains, salary, profit
  - job, career, work, profession, occupation, livelihood
  - business, trade, merchant, commerce, trader
  - government, official, officials, state, king, authorities
  - fame, famous, renown, reputation, celebrity
  - promotion, rank, position, status, office
  - doctor, physician, medicine, healing
  - lawsuit, court, litigation, legal, disputes
  - enemies, enemy, rivals, opponents
  - jail, prison, confinement, imprisonment, detention
  - theft, thieves, robbery, stolen
  - disease, illness, sick, sickness, ailments
  - accident, accidents, injury, wounds, wound
  - stomach, digestion, digestive, belly
  - eyes, eye, eyesight, vision, sight
  - anxiety, worry, stress, depression, grief
  - abroad, foreign, overseas
  - travel, journeys, travelling, wandering
  - car, cars, vehicle, vehicles, conveyances
  - property, land, estate, plot
  - education, study, studies, learning, schooling
  - intelligent, clever, intelligence, smart, wit
  - monk, ascetic, renunciation, sannyasa, sanyas
  - religious, devout, pious, devotion, spiritual
  - luck, lucky, fortune, fortunate
  - beautiful, handsome, attractive, looks
  - angry, anger, temper
  - good, favourable, auspicious, positive
  - bad, unfavourable, adverse, negative
  - boss, employer
  - age, year
  - windfall, treasure, sum
  - childless, childlessness, infertility, children
  - remedy, remedies, propitiation, puja, pooja
  - gem, gems, gemstone, stone
  - donate, donation, gift, gifts, charity
  - chant, mantra, recitation, japa
  - puja, pooja, worship, worships, devoted

ignored: >-
  a, an, the, of, in, on, at, to, for, from, by, with, and, or, but, if, is, are, was, be, been, it, its, this,
  that, these, there, as, i, me, my, mine, we, you, your, he, she, his, her, they, their, what, which, who, when,
  where, why, how, do, does, did, will, would, can, could, should, has, have, had, get, gets, give, gives, make,
  makes, bring, brings, mean, means, happen, happens, say, says, said, tell, about, any, one, person, someone,
  native, chart, horoscope, kundli, kundali, result, results, effect, effects, placed, posited, sitting,
  combination, combinations, rule, rules, show, shows, indicate, indicates, ka, ki, ke, ko, se, mein, hai, ho,
  kya, phal, par, aur, में, का, की, के, फल
