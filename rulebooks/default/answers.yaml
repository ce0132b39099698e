# The weights behind an answer. docs/questions.md explains them.

# The general rules of judgement that claims rest on.
principles:
  lord:
    id: answers.principles.lord
    name: the house's lord
    source: phaladeepika 15.25
    statement: "A house gives its good results when it, its lord and its karaka are strong."
  weak_lord:
    id: answers.principles.weak_lord
    name: a weak lord
    source: phaladeepika 15.3, 5
    statement: "A house suffers when its lord is in the 6th, 8th or 12th, combust, debilitated or in an enemy's sign."
  lord_aspect:
    id: answers.principles.lord_aspect
    name: the lord's own aspect
    source: bphs 11.14-15
    statement: "A house that its own lord occupies or aspects does well."
  benefic:
    id: answers.principles.benefic
    name: a benefic on the house
    source: bphs 11.14-15
    statement: "A house that benefics occupy or aspect does well."
  malefic:
    id: answers.principles.malefic
    name: a malefic on the house
    source: phaladeepika 15.1-2
    statement: "A house gives its results in full only when no malefic, other than its lord, occupies or aspects it."
  growing:
    id: answers.principles.growing
    name: a malefic in a growing house
    source: after common practice
    statement: "A malefic in the 3rd, 6th, 10th or 11th gives drive, and does the house no harm."
  afflicted:
    id: answers.principles.afflicted
    name: an afflicted significator
    source: after common practice
    statement: "A matter is troubled by a malefic that joins or aspects its lord or its karaka, and by a lord of the 6th, 8th or 12th in its house."
  karaka:
    id: answers.principles.karaka
    name: the karaka
    source: phaladeepika 15.6, 25
    statement: "A matter does well when its karaka is strong, and suffers when that is weak."
  shows:
    id: answers.principles.shows
    name: a significator on the house
    source: after common practice
    statement: "A malefic that signifies a matter of a hard house brings that matter about by occupying or aspecting the house."
  kin:
    id: answers.principles.kin
    name: the relative's karaka
    source: phaladeepika 15.21, 25
    statement: "A relative fares well when their karaka is strong."
  varga:
    id: answers.principles.varga
    name: the governing varga
    source: bphs 7.1-6
    statement: "Each divisional chart is read for its own matter. Judging it by the lord of the same house there is our convention."
  navamsa:
    id: answers.principles.navamsa
    name: the lord in the navamsa
    source: after common practice
    statement: "A graha's dignity in the navamsa strengthens or weakens what it promises in the birth chart."
  contest:
    id: answers.principles.contest
    name: the lagna's lord against the trouble's
    source: after common practice
    statement: "A trouble is overcome when the lord of the lagna is stronger than the lord of the trouble's house."
  bindus:
    id: answers.principles.bindus
    name: the house's bindus
    source: after common practice
    statement: "A house with many bindus in the sarvashtakavarga does well, and one with few does poorly."
  link:
    id: answers.principles.link
    name: the tie between the houses
    source: after common practice
    statement: "A matter that joins two houses is shown by a tie between those houses or their lords."
  dasha:
    id: answers.principles.dasha
    name: the dasha lords' ties
    source: after common practice
    statement: "A matter comes forward in the periods of the grahas that rule, occupy, aspect or signify its house."
  period_lord:
    id: answers.principles.period_lord
    name: the period's lord
    source: bphs 47.3, 5-6
    statement: "A period goes as its lord stands: well in dignity, and badly in the 6th, 8th or 12th, debilitated, combust or in an enemy's sign."
  hard_period:
    id: answers.principles.hard_period
    name: the period and the hard houses
    source: after common practice
    statement: "A period is hard on a matter when its lords rule or occupy the 6th, 8th or 12th, are weak, afflict the matter's house, or stand 6th and 8th from each other."
  transit:
    id: answers.principles.transit
    name: the slow transits
    source: after common practice
    statement: "A matter ripens while Jupiter occupies or aspects its house, the more so with Saturn, and while Jupiter is well placed from the Moon."
  saturn:
    id: answers.principles.saturn
    name: Saturn's transit
    source: after common practice
    statement: "Saturn's transit weighs on the house that it crosses, and on the whole life in Sade Sati and in the 4th or 8th from the Moon."
  derived:
    id: answers.principles.derived
    name: the relative's house
    source: phaladeepika 15.20-21
    statement: "A relative's affairs are read by taking their house as the lagna, and from their karaka."
  describes:
    id: answers.principles.describes
    name: the grahas that describe it
    source: after common practice
    statement: "A matter takes its character from the grahas that occupy, rule or signify its house."
  livelihood:
    id: answers.principles.livelihood
    name: the 10th lord's navamsa
    source: phaladeepika 5.1
    statement: "The line of work is read from the lord of the navamsa that the 10th lord occupies."
  deity:
    id: answers.principles.deity
    name: the karakamsha
    source: bphs 33.68-72
    statement: "Devotion is read from the grahas in the 12th from the karakamsha. The verses ask for Ketu beside them; reading any graha there, or else the lord, is later practice."
  counsel:
    id: answers.principles.counsel
    name: the significator's counsel
    source: after common practice
    statement: "A matter is helped by the conduct and the observances that belong to its weakest significator."
  observance:
    id: answers.principles.observance
    name: the graha's observance
    source: after common practice
    statement: "Each graha has its own worship, mantra, gift and weekday."
  stone:
    id: answers.principles.stone
    name: the gem's lordship
    source: after common practice
    statement: "A gem strengthens its graha, so those of the lords of the lagna, the 5th and the 9th are worn, and those of the lords of the 6th, 8th and 12th avoided."

# The house that is taken as each relative's lagna.
relatives:
  id: answers.relatives
  source: after common practice
  kin:
    spouse: {house: 7, karaka: Venus, name: your spouse}
    husband: {house: 7, karaka: Jupiter, name: your husband, their: his}
    wife: {house: 7, karaka: Venus, name: your wife, their: her}
    partner: {house: 7, karaka: Venus, name: your partner}
    child: {house: 5, karaka: Jupiter, name: your child}
    son: {house: 5, karaka: Jupiter, name: your son, their: his}
    daughter: {house: 5, karaka: Jupiter, name: your daughter, their: her}
    mother: {house: 4, karaka: Moon, name: your mother, their: her}
    father: {house: 9, karaka: Sun, name: your father, their: his}
    parents: {house: 9, karaka: Sun, name: your parents}
    sibling: {house: 3, karaka: Mars, name: your sibling}
    brother: {house: 3, karaka: Mars, name: your brother, their: his}
    sister: {house: 3, karaka: Mars, name: your sister, their: her}
    elder_sibling: {house: 11, karaka: Jupiter, name: your elder sibling}
    younger_sibling: {house: 3, karaka: Mars, name: your younger sibling}
    grandchild: {house: 9, karaka: Jupiter, name: your grandchild}
    grandparent: {house: 5, karaka: Rahu, name: your grandparent}
    father_in_law: {house: 3, karaka: Sun, name: your father-in-law, their: his}
    mother_in_law: {house: 10, karaka: Moon, name: your mother-in-law, their: her}
    child_in_law: {house: 11, karaka: Venus, name: your child's spouse}
    uncle_or_aunt: {house: 6, karaka: Mercury, name: your uncle or aunt}
    nephew_or_niece: {house: 7, karaka: Mercury, name: your nephew or niece}
    cousin: {house: 3, karaka: Mars, name: your cousin}
    friend: {house: 11, karaka: Mercury, name: your friend}
    employer: {house: 10, karaka: Sun, name: your employer}
    other: {house: 7, karaka: Mercury, name: this person}

# A graha's condition is the sum of these points.
condition:
  id: answers.condition
  source: our convention
  dignity: {exalted: 1, moolatrikona: 0.8, own: 0.8, friendly: 0.3, neutral: 0, enemy: -0.3, debilitated: -0.9}
  good_houses: [1, 4, 5, 7, 9, 10, 11]
  hard_houses: [6, 8, 12]
  house: 0.35
  shadbala: 0.2
  combust: -0.4
  baladi: {yuva: 0.15, mrita: -0.15}
  lajjitadi: {garvita: 0.05, mudita: 0.08, lajjita: -0.08, kshudhita: -0.08, trishita: -0.08, kshobhita: -0.08}
  least_told: 0.2  # a slighter quality counts, but is not mentioned
  marked: 0.3  # a sum further below 0 than this is under strain
  sound: 0.45  # from here a graha is in good shape
  strong: 0.95  # and from here it is called strong
  redeemed: 0.35  # for a debility that one of these yogas cancels
  redeeming_yogas: [neecha_bhanga]
  retrograde: 1.25  # multiplies the sum, whether good or bad

house:
  id: answers.house
  source: our convention
  occupant: 0.3
  aspect: 0.15
  growing_houses: [3, 6, 10, 11]  # where a malefic does no harm
  growing: 0.5  # the share of an occupant's points that a malefic gives there
  gentle: [Moon, Mercury, Jupiter, Venus]  # any other karaka of a feared matter is its cause
  second_lord: 0.4  # the share that counts of the standing of the second house's lord
  contest: 0.5  # at most, for the lagna's lord against the lord of the trouble
  high_bindus: 30
  low_bindus: 25
  bindus: 0.3
  karaka: 0.5  # the share of the chief karaka's condition that counts
  linked: 1
  unlinked: -0.7
  beside_link: 0.5  # the share that other factors keep, where a tie decides between two outcomes

lean:
  id: answers.lean
  source: our convention
  by_significators: 0.4
  by_rules: 0.6
  by_varga: 0.2
  clear_from: 0.6
  houseless_vargas: [D1, D2, D27, D30, D60]  # their house lords are not read; the navamsa is the check
  # The texts mostly promise in some domains and mostly warn in others, so each has its own middle.
  baselines:
    {career: 0.3, education: 0.1, property: 0.15, spirituality: 0.15, travel: 0.1, wealth: 0.15, marriage: 0.05,
     personality: 0.15, timing: 0, remedies: 0, litigation: 0.1, progeny: 0.05, health: 0}
  damping: 1
  favourable_from: 0.15
  difficult_below: -0.15
  notable: 0.25

claims:
  id: answers.claims
  source: our convention
  fewest: 2
  facts_told: 3  # grahas, or other facts, in one claim
  rank: [1, 0.8, 0.7]  # by the place of its fine matter among those asked about
  considered: 8  # the weightiest, from which those to tell are chosen
  tier: {canonical: 1, classical: 0.9, curated: 0.7, experimental: 0.4}
  each_further_fact: 0.7
  population: 120  # seeded charts on which each rule's rarity is measured
  least_rarity: 0.1
  commonest_told: 0.7  # a rule that holds on more charts than this is weighed, but not told
  least_against: 0.14  # a varga that counts for less is not told against the verdict
  adult_age: 18

timing:
  id: answers.timing
  source: our convention
  levels: [0.6, 1.4, 0.5]  # Mahadasha, Antardasha, Pratyantardasha
  # How far a period's lord stirs the matter: its highest tie counts.
  chief_lord: 1
  occupant: 0.8
  karaka: 0.75
  other_lord: 0.55
  companion: 0.45  # in one sign with the chief lord, or a node in a sign of that lord
  indirect: 0.35  # in another of its houses, or the dispositor of the chief lord
  aspect: 0.35
  condition: 0.25
  jupiter: 0.45
  both_slow: 0.25
  from_moon: 0.25
  yearly_discount: 0.12
  plateau: 0.8
  least_share: 0.65
  fair_share: 0.55  # of the best window's score, for a stretch that is fair and not weak
  usual_best: 2  # stands for that score when there is no window
  shortest_months: 3
  longest_months: 9
  most_windows: 3
  longest_years: 15
  slow: [Jupiter, Saturn, Rahu, Ketu]
  dhaiya: [4, 8]
  grace_years: 10  # past a topic's ages, in which it is still read for someone who asks
  fewest_days: 20  # the last days of a month are too few to be a window
  distant_days: 540  # when the best window is further off, an earlier one is given too
  soon_days: 92  # a window that opens within these is at hand
  near_days: 366  # one that opens later is no help to a matter that is pending
  turn_months: 3  # for which life as a whole must be better, for hard times to have eased
  turn_years: 5  # searched for that turn
  minors_wait_until: 21  # the age from which there are windows for a wedding, or for a child's love life

# The graha with the greatest sum of these describes a matter. A topic's `described_by` lists them.
descriptions:
  id: answers.descriptions
  source: our convention
  weights:
    {occupants: 3, lord: 2.5, livelihood: 2, varga_lord: 1.5, amatya: 1.5, dara: 1.5, upapada: 1, moon_sign: 2,
     birth_star: 1.5, lagna_lord: 4, atma: 4, karakamsha: 6}
  # Grahas whose traits contradict each other, so that only the weightier describes a person.
  opposed:
    [[Saturn, Mars], [Saturn, Mercury], [Saturn, Jupiter], [Saturn, Rahu], [Saturn, Moon], [Ketu, Moon], [Ketu, Venus],
     [Ketu, Rahu], [Ketu, Sun], [Ketu, Mercury], [Mars, Moon]]
  with_rules: [partner, money]  # the tables whose picture a classical rule can fill in

# A month of life as a whole is the sum of these shares of its period's and its transits' points.
year:
  id: answers.year
  source: our convention
  dasha: 0.45
  slow: {Jupiter: 0.35, Saturn: 0.35, Rahu: 0.15}
  quick: {Sun: 0.25, Mars: 0.15}  # in a table of months only
  # Below the first a time is demanding, and from the second favourable. An ordinary year is mixed.
  mixed: [-0.3, 0.1]
  mixed_untimed: [-0.3, 0]  # with no dasha; the slow transits are adverse in most houses
  turn: 0.2  # a smaller difference between two seasons is no change
  notable: 0.06  # a slighter influence on a month is not named
  most_told: 2  # periods, or signs of one graha
  least_share: 0.15  # of the time asked about, for one of those to be told
  long_days: 1830  # a longer time is told by its Mahadashas

# Topics that are answered as another kind of question.
readings:
  career.job_or_business: {kind: compare, focus: options, options: [employment, business]}
  marriage.mangal_dosha: {kind: chart, focus: dosha, yogas: [mangal]}
  personality.lagna: {kind: chart, focus: lagna}
  personality.moon_sign: {kind: chart, focus: moon_sign}
  personality.placements: {kind: chart, focus: graha}
  personality.nakshatra: {kind: chart, focus: nakshatra}
  personality.yogas: {kind: chart, focus: yoga}
  personality.ruling_planet: {kind: chart, focus: strength}
  timing.current_dasha: {kind: chart, focus: dasha}
  timing.next_dasha: {kind: chart, focus: dasha, turn: next}
  timing.antardasha: {kind: chart, focus: dasha, terms: [antardasha]}
  timing.saturn_dasha: {kind: chart, focus: dasha, grahas: [Saturn]}
  timing.rahu_dasha: {kind: chart, focus: dasha, grahas: [Rahu]}
  timing.ketu_dasha: {kind: chart, focus: dasha, grahas: [Ketu]}
  timing.jupiter_dasha: {kind: chart, focus: dasha, grahas: [Jupiter]}
  timing.venus_dasha: {kind: chart, focus: dasha, grahas: [Venus]}
  timing.sun_dasha: {kind: chart, focus: dasha, grahas: [Sun]}
  timing.moon_dasha: {kind: chart, focus: dasha, grahas: [Moon]}
  timing.mars_dasha: {kind: chart, focus: dasha, grahas: [Mars]}
  timing.mercury_dasha: {kind: chart, focus: dasha, grahas: [Mercury]}
  timing.sade_sati: {kind: chart, focus: sade_sati}
  timing.dhaiya: {kind: chart, focus: sade_sati, terms: [dhaiya]}
  timing.saturn_transit: {kind: chart, focus: transit, grahas: [Saturn]}
  timing.jupiter_transit: {kind: chart, focus: transit, grahas: [Jupiter]}
  timing.node_transit: {kind: chart, focus: transit, grahas: [Rahu, Ketu]}
  timing.current_transits: {kind: chart, focus: transit}
  timing.eclipse: {kind: chart, focus: eclipse}
  timing.retrograde: {kind: chart, focus: transit, states: [retrograde]}
  timing.year_ahead: {kind: annual, focus: year}
  timing.month_ahead: {kind: chart, focus: transit, days: 30}
  timing.day_ahead: {kind: chart, focus: transit, days: 1}
  timing.new_start: {kind: muhurta, focus: undertaking}
  timing.wedding_date: {kind: muhurta, focus: wedding}
  timing.housewarming: {kind: muhurta, focus: housewarming}
  timing.purchase_date: {kind: muhurta, focus: purchase}
  timing.journey_date: {kind: muhurta, focus: journey}
  timing.child_ceremony: {kind: muhurta, focus: naming}

# Dates for an undertaking.
dates:
  id: answers.dates
  source: our convention
  days: 90  # searched when none are named
  longest_days: 366
  considered: 30
  offered: 5
  instead: 3  # later dates, when those asked about hold none
  reasons: 2
  long_bar_days: 5  # a shorter bar is not told beside the dates that are offered
  good_from: 70  # a lower score only "will do"

remedies:
  id: answers.remedies
  source: after common practice
  stone_houses: [1, 9, 5]
  # The grahas whose remedies are given for a dosha.
  doshas:
    {mangal: [Mars], kala_sarpa: [Rahu, Ketu], pitri: [Sun], guru_rahu: [Jupiter], kemadruma: [Moon], grahana: [Rahu],
     angaraka: [Mars], shrapita: [Saturn, Rahu], visha: [Moon], gandamula: [Ketu], amavasya: [Moon]}

# What each life event is called, what undoes it, whom it takes away, and what to offer when it closes a topic.
memory:
  id: answers.memory
  source: our convention
  events:
    marriage:
      noun: a marriage
      ended_by: [divorce, loss_of_spouse]
    divorce:
      noun: a divorce
      hard: true
      closes: "You can ask about a second marriage, or about peace of mind."
      takes: spouse
    loss_of_spouse:
      noun: the loss of your spouse
      hard: true
      mourned: true
      closes: "You are welcome to ask about your own peace of mind, the family, or companionship in the years ahead."
      takes: spouse
    child: {noun: the birth of a child}
    job_start:
      noun: the start of a job
      ended_by: [job_loss, retirement]
    graduation: {noun: a graduation}
    job_loss: {noun: the loss of a job, hard: true}
    promotion: {noun: a promotion}
    business_start: {noun: the start of a business}
    retirement:
      noun: your retirement
      closes: "You can ask about money in retirement, health, or a venture of your own."
    home_purchase: {noun: the purchase of a home}
    move: {noun: a move}
    move_abroad: {noun: a move abroad}
    illness: {noun: an illness, hard: true}
    lawsuit: {noun: a lawsuit, hard: true}
    other: {noun: an event}
    loss_of_father:
      noun: the loss of your father
      hard: true
      mourned: true
      closes: "You are welcome to ask about your own peace of mind, the family, or the rites for him."
      takes: father
    loss_of_mother:
      noun: the loss of your mother
      hard: true
      mourned: true
      closes: "You are welcome to ask about your own peace of mind, the family, or the rites for her."
      takes: mother

# An answer's gist, for a question in Hinglish or Hindi, whatever the language of the output.
gists:
  strong: {hinglish: "Saar: kundli ke sanket saaf taur par anukool hain.", hi: "सार: कुंडली के संकेत स्पष्ट रूप से अनुकूल हैं।"}
  favourable: {hinglish: "Saar: kundli ke sanket kul milakar anukool hain.", hi: "सार: कुंडली के संकेत कुल मिलाकर अनुकूल हैं।"}
  mixed: {hinglish: "Saar: kundli ke sanket mile-jule hain.", hi: "सार: कुंडली के संकेत मिले-जुले हैं।"}
  difficult: {hinglish: "Saar: samay aur dhairya lagega, par raasta band nahin hai.", hi: "सार: समय और धैर्य लगेगा, पर रास्ता बंद नहीं है।"}
  unfounded: {hinglish: "Saar: kundli mein is aashanka ke sanket nahin hain.", hi: "सार: कुंडली में इस आशंका के संकेत नहीं हैं।"}
  unclear: {hinglish: "Saar: koi saaf sanket nahin hai, par saavdhani rakhein.", hi: "सार: कोई स्पष्ट संकेत नहीं है, पर सावधानी रखें।"}
  care: {hinglish: "Saar: saavdhani zaroori hai, par kuch bhi tay nahin hai.", hi: "सार: सावधानी ज़रूरी है, पर कुछ भी तय नहीं है।"}
  good: {hinglish: "Saar: poochha gaya samay anukool hai.", hi: "सार: पूछा गया समय अनुकूल है।"}
  fair: {hinglish: "Saar: poochha gaya samay madhyam hai.", hi: "सार: पूछा गया समय मध्यम है।"}
  weak: {hinglish: "Saar: poochhe gaye samay mein yog kamzor hai.", hi: "सार: पूछे गए समय में योग कमज़ोर है।"}
  window: {hinglish: "Anukool samay: {start} se {end} tak.", hi: "अनुकूल समय: {start} से {end} तक।"}
  month: {hinglish: "Anukool samay: {start}.", hi: "अनुकूल समय: {start}।"}
  choice: {hinglish: "Saar: kundli ka jhukaav “{start}” ki or hai.", hi: "सार: कुंडली का झुकाव “{start}” की ओर है।"}
