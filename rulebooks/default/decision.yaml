# The score is the running Mahadasha's points plus the house ruler's. Nothing else moves it.

areas:
  career: {id: decision.area.career, source: bphs 11.11, house: 10, money_bearing: true, muhurta: new_job}
  money: {id: decision.area.money, source: bphs 11.3, house: 2, money_bearing: true, muhurta: investment}
  love: {id: decision.area.love, source: bphs 11.8, house: 7, muhurta: marriage}
  health: {id: decision.area.health, source: bphs 11.7, house: 6}
  # BPHS 11.8 puts trade in the 7th; we read the 11th, the house of gains.
  business: {id: decision.area.business, source: our convention, house: 11, money_bearing: true, muhurta: business_launch}
  general: {id: decision.area.general, source: bphs 11.2, house: 1}

# The verses name the good and bad placements. The middle grade, and letting a difficult house
# override dignity, are ours. `none` is a node, which has no dignity.
grade:
  id: decision.grade
  source: bphs 47.5-6
  difficult_houses: [6, 8, 12]
  by_dignity:
    {exalted: good, moolatrikona: good, own: good, friendly: neutral, neutral: neutral,
     enemy: challenging, debilitated: challenging, none: neutral}
  in_difficult_house:
    {exalted: challenging, moolatrikona: challenging, own: challenging, friendly: challenging,
     neutral: challenging, enemy: challenging, debilitated: challenging, none: challenging}

period:
  id: decision.period
  source: our convention
  points: {good: 60, neutral: 30, challenging: 0}

ruler:
  id: decision.ruler
  source: our convention
  points: 40
  strong_from: 60    # per cent
  workable_from: 40

verdict: {id: decision.verdict, source: our convention, yes_from: 65, wait_from: 35}

bands: {id: decision.bands, source: our convention, neutral_from: 45, strong_from: 60, peak_from: 75}

# The twenty-point strength: a quick measure of our own, and not shadbala.
strength:
  out_of: 20
  position:
    id: decision.strength.position
    source: our convention
    points: {exalted: 10, moolatrikona: 10, own: 7.5, friendly: 6.25, neutral: 5, enemy: 0, debilitated: 0}
    combust: 0
  direction:
    id: decision.strength.direction
    source: bphs 27.7-8
    points: 4
    peak_house: {Sun: 10, Moon: 4, Mars: 10, Mercury: 1, Jupiter: 1, Venus: 4, Saturn: 7}
  aspect:
    id: decision.strength.aspect
    source: our convention
    benefics: [Moon, Mercury, Jupiter, Venus]
    only_benefics: 3
    only_malefics: 0
    otherwise: 1.5
  rank:
    id: decision.strength.rank
    source: our convention
    points: {Sun: 7/8, Moon: 6/8, Venus: 5/8, Jupiter: 4/8, Mercury: 3/8, Mars: 2/8, Saturn: 1/8}
  motion: {id: decision.strength.motion, source: our convention, direct: 1, retrograde: 0}
  time:
    id: decision.strength.time
    source: our convention
    day: {Sun: 1, Moon: 0.5, Mars: 0.5, Mercury: 1, Jupiter: 1, Venus: 1, Saturn: 0.5}
    night: {Sun: 0.5, Moon: 1, Mars: 1, Mercury: 1, Jupiter: 0.5, Venus: 0.5, Saturn: 1}

alignment:
  id: decision.alignment
  source: our convention
  shifting_within_days: 45
  pressured_houses: [12, 1, 2]

personal_year:
  id: decision.personal_year
  source: our convention
  tones: {1: starting, 2: neutral, 3: starting, 4: neutral, 5: starting, 6: neutral, 7: neutral, 8: starting, 9: closing}

# Each figure runs from 0 to 100, scaled over the parts that could be measured.
figures:
  quality: {good: 1, neutral: 0.5, challenging: 0}
  saturn_pressure: {12: 0.75, 1: 1, 2: 0.5, 4: 0.3, 8: 0.5}   # by house from the natal Moon
  medium_from: 40
  high_from: 65
  risk: {id: decision.risk, source: our convention, mahadasha: 20, antardasha: 10, saturn: 25, ruler: 25, doshas: 20}
  growth: {id: decision.growth, source: our convention, mahadasha: 30, antardasha: 20, lord: 25, ruler: 25}
  stability:
    {id: decision.stability, source: our convention, saturn: 40, steadiness: 30, per_affliction: 10, doshas: 30}
  impact:
    id: decision.impact
    source: our convention
    centrality: {1: 40, 2: 20, 3: 10, 4: 40, 5: 30, 6: 10, 7: 40, 8: 10, 9: 30, 10: 40, 11: 20, 12: 10}
    mahadasha: 30    # when its lord rules, occupies or aspects the house
    antardasha: 15
    occupants: 15
    per_occupant: 5
  confidence:
    id: decision.confidence
    source: our convention
    birth_time: 40
    events: 30
    per_event: 6
    decisive: 30     # shared among the grahas whose strength lies outside the middle band
    middle_from: 0.4
    middle_to: 0.7

# A risk starts at the level that the chart gives, and rises one level for any answer in `raised_by`.
risk_map:
  by_tier: {strong: Low, workable: Medium, thin: High}
  emotional:
    id: decision.risk_map.emotional
    source: our convention
    raised_by: [confused, anxious, under_pressure]
    declared_only: Medium   # with no birth time
    says:
      Low: There is room to think this over calmly.
      Medium: Mood could tilt this choice more than the facts do.
      High: Feeling is likely to drive this choice.
    hold: Decide today, sleep, and decide again tomorrow. Go ahead only if both answers agree.
  financial:
    id: decision.risk_map.financial
    source: our convention
    raised_by: [high]
    says:
      Low: Money is not the exposed side of this choice.
      Medium: A misstep here would cost something, so leave a margin.
      High: Money is the exposed side of this choice.
    hold: Write down the largest sum you could bear to lose, and treat it as your limit.
  timing:
    id: decision.risk_map.timing
    source: our convention
    raised_by: []
    one_signal: Medium
    both_signals: High
    says:
      Low: The conditions of today should hold for a while.
      Medium: Things may take longer than planned, or change under you.
      High: The going is slow, and the sub-period is about to change as well.
    hold: Allow more time than you expect to need, and fix a date on which to look again.
  long_term:
    id: decision.risk_map.long_term
    source: our convention
    raised_by: [high]
    high_under_years: 1
    medium_under_years: 3
    says:
      Low: The period that this verdict rests on has years to run.
      Medium: What follows from this may outlast the period that it was judged in.
      High: You may live with most of this under a different period from today's.
    hold: Work out now how you would leave, and what leaving would cost.

what_if:
  id: decision.what_if
  source: our convention
  margin_share: 0.25    # of what system confidence lacks of 100
  handovers: 8
  within_years: 5
  most_of_each: 3
  score_step: 5
  risk_tolerance: 5
  risk_step: 10
  window_days: 30
  repeat_runs: 4
  repeat_hours: 2

paths: {id: decision.paths, source: our convention, level_within: 5, least_measured: 60}

options: {id: decision.options, source: our convention, apart_from: 5}

record:
  id: decision.record
  source: our convention
  longest_question: 500
  follow_through_from: 3
  accuracy_from: 5
  patterns_from: 5
  area_rate_from: 3
  patterns:    # the first that holds is named
    following_through: {least: 3, share: 0.6}
    acting_through_wait: {least: 3, share: 0.6}
    weighing_one_area: {least: 3, share: 0.6}
    moving_on: {least: 5, share: 0.8}
