# No text scores a birth time. The verses say which periods and transits bring an event; every
# number here is our convention.

# A period's lord earns the points of its ties, times the weight of its level.
vimshottari: {id: rectification.vimshottari, source: our convention, weights: [2, 3, 2]}
yogini: {id: rectification.yogini, source: our convention, weights: [1, 1]}

# Only the strongest tie of each group counts.
ties:
  # A lord and the event's houses, in the birth chart.
  lord: {id: rectification.lord, source: phaladeepika 20.21, points: 5}
  occupant: {id: rectification.occupant, source: phaladeepika 20.21, points: 4}
  with_lord: {id: rectification.with_lord, source: phaladeepika 20.21, points: 3}
  aspect: {id: rectification.aspect, source: our convention, points: 3}
  dispositor: {id: rectification.dispositor, source: our convention, points: 2}
  other_lord: {id: rectification.other_lord, source: our convention, points: 2}
  other_occupant: {id: rectification.other_occupant, source: our convention, points: 1}
  # A lord and the karakas.
  karaka: {id: rectification.karaka, source: our convention, points: 3}
  with_karaka: {id: rectification.with_karaka, source: our convention, points: 1}
  # A Vimshottari lord in the event's varga, counted from that varga's lagna.
  varga_lord: {id: rectification.varga_lord, source: our convention, points: 5}
  varga_occupant: {id: rectification.varga_occupant, source: our convention, points: 4}
  varga_lagna_lord: {id: rectification.varga_lagna_lord, source: our convention, points: 3}
  varga_rising: {id: rectification.varga_rising, source: our convention, points: 2}
  varga_aspect: {id: rectification.varga_aspect, source: our convention, points: 1}
  # Jupiter's transit. The trine counts for an event that is not `adverse`.
  jupiter_trine: {id: rectification.jupiter_trine, source: phaladeepika 16.32, points: 8}
  jupiter_on_house: {id: rectification.jupiter_on_house, source: our convention, points: 6}
  jupiter_on_lord: {id: rectification.jupiter_on_lord, source: our convention, points: 3}
  # Saturn's. The trine counts for one that is.
  saturn_trine: {id: rectification.saturn_trine, source: phaladeepika 17.1, points: 8}
  saturn_on_house: {id: rectification.saturn_on_house, source: our convention, points: 6}
  saturn_on_lord: {id: rectification.saturn_on_lord, source: our convention, points: 3}

# For an event dated to a month or a year, each dasha and transit is read at its best in the span.
spans: {id: rectification.spans, source: our convention}

# `ages` are those at which random dates are drawn, and questions suggested. A bereavement is
# evidence when it is given, and is never asked for.
events:
  marriage:
    id: rectification.marriage
    source: phaladeepika 10.12-14
    house: 7
    other_houses: [2, 11]
    karakas: [Venus]
    varga: D9
    varga_source: bphs 7.3
    ages: [18, 45]
    ask: once
    cites:
      lord: phaladeepika 10.13
      occupant: phaladeepika 10.13
      aspect: phaladeepika 10.13
      with_lord: after Jataka Parijata 14.29
      dispositor: phaladeepika 10.14
      karaka: phaladeepika 10.14
      jupiter_trine: phaladeepika 10.14
  divorce:
    id: rectification.divorce
    source: phaladeepika 20.18
    house: 7
    other_houses: [6, 8, 12]
    karakas: [Venus]
    varga: D9
    varga_source: bphs 7.3
    adverse: true
    ages: [22, 60]
    cites: {karaka: phaladeepika 15.16}
  child:
    id: rectification.child
    source: phaladeepika 12.25-29
    house: 5
    other_houses: [9, 11]
    karakas: [Jupiter]
    varga: D7
    varga_source: bphs 7.2
    ages: [19, 45]
    ask: always
    cites:
      lord: phaladeepika 12.25
      occupant: phaladeepika 12.25
      aspect: phaladeepika 12.25
      with_lord: after Jataka Parijata 13.49
      dispositor: phaladeepika 12.28
      karaka: phaladeepika 12.25
      jupiter_trine: phaladeepika 12.29
  graduation:
    id: rectification.graduation
    source: bphs 11.6
    house: 5
    other_houses: [4, 9]
    karakas: [Mercury, Jupiter]
    varga: D24
    varga_source: bphs 7.5
    ages: [17, 32]
    ask: once
    cites: {karaka: phaladeepika 15.15-16}
  job_start:
    id: rectification.job_start
    source: bphs 11.11
    house: 10
    other_houses: [6, 11]
    karakas: [Sun, Saturn]
    varga: D10
    varga_source: bphs 7.3
    ages: [18, 55]
    ask: always
    cites: {karaka: phaladeepika 15.17}
  job_loss:
    id: rectification.job_loss
    source: phaladeepika 20.19
    house: 10
    other_houses: [8, 12]
    karakas: [Saturn]
    varga: D10
    varga_source: bphs 7.3
    adverse: true
    ages: [20, 60]
    ask: always
    cites: {karaka: phaladeepika 15.17}
  promotion:
    id: rectification.promotion
    source: phaladeepika 20.11
    house: 10
    other_houses: [2, 11]
    karakas: [Sun, Jupiter]
    varga: D10
    varga_source: bphs 7.3
    ages: [22, 60]
    ask: always
    cites: {karaka: phaladeepika 15.17}
  business_start:
    id: rectification.business_start
    source: bphs 11.8
    house: 7
    other_houses: [10, 11]
    karakas: [Mercury]
    varga: D10
    ages: [20, 60]
    ask: once
  retirement:
    id: rectification.retirement
    source: our convention
    house: 10
    other_houses: [9, 12]
    karakas: [Saturn]
    varga: D10
    ages: [50, 72]
    ask: once
  home_purchase:
    id: rectification.home_purchase
    source: phaladeepika 20.5
    house: 4
    other_houses: [2, 11]
    karakas: [Mars]
    varga: D4
    ages: [23, 65]
    ask: always
    cites: {karaka: phaladeepika 15.15}
  move:
    id: rectification.move
    source: our convention
    house: 4
    other_houses: [3, 12]
    karakas: [Moon]
    varga: D4
    ages: [10, 70]
    ask: always
  move_abroad:
    id: rectification.move_abroad
    source: our convention
    house: 12
    other_houses: [3, 9]
    karakas: [Rahu]
    varga: D4
    ages: [17, 55]
    ask: once
  illness:
    id: rectification.illness
    source: phaladeepika 20.17
    house: 6
    other_houses: [8, 12]
    karakas: [Mars, Saturn]
    varga: D30
    varga_source: bphs 7.5
    adverse: true
    ages: [5, 85]
    ask: always
    cites: {karaka: phaladeepika 15.17}
  lawsuit:
    id: rectification.lawsuit
    source: our convention
    house: 6
    other_houses: [7, 8, 12]
    karakas: [Mars, Saturn]
    varga: D30
    adverse: true
    ages: [21, 75]
  # The other houses of a loss are the 2nd, 7th and 8th from the relative's.
  loss_of_spouse:
    id: rectification.loss_of_spouse
    source: phaladeepika 20.18
    house: 7
    other_houses: [8, 1, 2]
    karakas: [Venus]
    varga: D9
    varga_source: bphs 7.3
    adverse: true
    ages: [28, 90]
    cites: {karaka: phaladeepika 15.16}
  loss_of_father:
    id: rectification.loss_of_father
    source: phaladeepika 20.19
    house: 9
    other_houses: [10, 3, 4]
    karakas: [Sun]
    varga: D12
    varga_source: bphs 7.3
    adverse: true
    ages: [10, 70]
    cites: {karaka: phaladeepika 15.15}
  loss_of_mother:
    id: rectification.loss_of_mother
    source: phaladeepika 20.16
    house: 4
    other_houses: [5, 10, 11]
    karakas: [Moon]
    varga: D12
    varga_source: bphs 7.3
    adverse: true
    ages: [10, 75]
    cites: {karaka: phaladeepika 15.15}

# The ages of a random date also reach `margin_years` either side of the true event's.
chance:
  id: rectification.chance
  source: our convention
  sets: 1000
  seed: 1
  margin_years: 4
  notable_below: 0.05

# An interval that is `close_within` so many points of the best is not told apart from it.
leaders: {id: rectification.leaders, source: our convention, count: 3, close_within: 5}

# Two checks that stand beside the score, and add nothing to it. `houses` are where the lagna is
# from Gulika's three signs, and where pranapada is from the lagna.
gulika: {id: rectification.gulika, source: phaladeepika 3.16, houses: [1, 5, 9]}
pranapada: {id: rectification.pranapada, source: after later practice, houses: [1, 5, 9]}
