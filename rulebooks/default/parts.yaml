# How one part of a chart is read. docs/reading.md explains it. The wording is model-written.

# A theme is left out where its fine matter does not suit the person's age or recorded events.
houses:
  id: parts.houses
  source: after BPHS 11 and common practice
  statement: A house prospers by a well-placed lord, by benefics in it or aspecting it, and by a sound significator and ample bindus.
  baseline: 0.35  # what an ordinary one scores, which is taken off
  lord_in_navamsa: 0.3
  rules: 0.3  # times the balance of the texts' rules on it
  meanings:
    1:
      karaka: Sun
      themes:
        - {name: health, matter: constitution, good: good vitality, hard: energy that needs looking after}
        - {name: confidence, matter: courage, good: self-assurance, hard: confidence that is slow to build}
      points: [constitution, energy, good_health, resistance, good_nature, even_temper, steadiness, modesty, diligence, kindness, disposition, good_looks, courage, drive, good_character, generosity, intelligence, contentment, fame]
    2:
      karaka: Jupiter
      themes:
        - {name: savings, matter: keeping_money, good: savings that grow, hard: money that is hard to keep}
        - {name: family, matter: family_peace, good: support from the family, hard: friction in the family}
        - {name: speech, matter: kind_speech, good: persuasive speech, hard: words that are easily taken amiss}
      points: [wealth, great_wealth, savings, lasting_wealth, keeping_money, enough_money, income, money_source, self_made, family_peace, family_fortunes, eloquence, kind_speech, manner_of_speech]
    3:
      karaka: Mars
      themes:
        - {name: initiative, matter: drive, good: gains by your own effort, hard: effort that is slow to pay}
        - {name: siblings, matter: sibling_bond, good: good terms with siblings, hard: some distance from siblings}
      points: [courage, drive, diligence, risk_taking, self_made, sibling_bond, sibling_help, sibling_fortunes, writing, good_journeys]
    4:
      karaka: Moon
      themes:
        - {name: home, matter: home_comfort, good: a settled home, hard: an unsettled home life}
        - {name: property, matter: land, good: gains in property, hard: delays over property}
        - {name: the mother, matter: mother_bond, good: support from the mother, hard: concern for the mother, until_age: 60}
        - {name: schooling, matter: education, good: steady schooling, hard: uneven schooling, until_age: 22}
      points: [home_comfort, fine_house, own_home, new_house, land, vehicle, keeping_property, comforts, contentment, mother_bond, mother_help, mother_fortunes, education, moving, living_away]
    5:
      karaka: Jupiter
      themes:
        - {name: learning, matter: intelligence, good: a clear and inventive mind, hard: lapses of concentration}
        - {name: children, matter: joy_from_children, good: joy from children, hard: some worry over children}
      points: [children, timely_child, joy_from_children, child_bond, child_fortunes, intelligence, judgement, memory, education, study_success, love_of_study, sound_speculation, mantra_skill, advising]
    6:
      karaka: Mars
      themes:
        - {name: competition, matter: victory, good: the upper hand over rivals, hard: tiring contests}
        - {name: illness, matter: resistance, good: good resistance to illness, hard: health that needs routine care}
        - {name: debts, matter: debt_free, good: debts kept in hand, hard: debts that linger}
      points: [no_enemies, no_disputes, victory, winning_suit, good_health, resistance, recovery, digestion, debt_free, employment]
    7:
      karaka: Venus
      themes:
        - {name: marriage, matter: married_happiness, good: a supportive marriage, hard: a marriage that needs patience}
        - {name: partnerships, matter: business, good: useful partnerships, hard: partnerships that need clear terms}
        - {name: dealings with others, matter: popularity, good: easy dealings with others, hard: friction with others}
      points: [marrying, early_marriage, good_spouse, spouse_character, older_spouse, married_happiness, marital_peace, marital_affection, equal_partners, money_through_spouse, fortune_after_marriage, business, business_profit]
    8:
      karaka: Saturn
      themes:
        - {name: sudden change, matter: steady_fortune, good: a quick recovery from setbacks, hard: interruptions to plans}
        - {name: shared money, matter: keeping_money, good: help from shared or inherited money, hard: complications over shared money}
        - {name: research, matter: occult, good: a gift for research, hard: a tendency to brood}
      points: [inheritance, windfall, peace_with_heirs, occult, steady_fortune, no_lasting_illness, resistance, recovery, money_through_spouse]
    9:
      karaka: Jupiter
      themes:
        - {name: fortune, matter: luck, good: timely luck, hard: luck that has to be worked for}
        - {name: the father, matter: father_bond, good: support from the father, hard: differences with the father, until_age: 55}
        - {name: faith, matter: faith, good: good teachers, hard: doubts over beliefs}
      points: [luck, steady_fortune, faith, dharma, good_works, spiritual_practice, pilgrimage, guru, higher_learning, father_bond, father_help, father_fortunes, foreign_travel]
    10:
      karaka: Sun
      themes:
        - {name: career, matter: career_success, good: progress at work, hard: slow progress at work, until_age: 66}
        - {name: reputation, matter: recognition, good: recognition, hard: recognition that comes late}
      points: [career_success, promotion, high_rank, smooth_work, job_security, effort_rewarded, recognition, fame, official_favour, government_post, public_office, authority, plans_succeed, good_name]
    11:
      karaka: Jupiter
      themes:
        - {name: income, matter: income, good: rising income, hard: uneven income}
        - {name: friendships, matter: friendship, good: helpful friends, hard: little help from friends}
      points: [income, steady_income, rising_income, many_incomes, wealth, great_wealth, money_from_friends, friendship, plans_succeed]
    12:
      karaka: Saturn
      themes:
        - {name: expenses, matter: low_expenses, good: money well spent, hard: heavy outgoings}
        - {name: distant places, matter: foreign_travel, good: openings far from home, hard: tiring spells away from home}
        - {name: rest, matter: sleep, good: a rich inner life, hard: broken rest}
      points: [low_expenses, keeping_money, worthy_spending, foreign_travel, foreign_ties, living_abroad, thriving_abroad, living_away, sleep, liberation, renunciation]

# A varga's conclusion is the sum of these shares of its lagna lord, its key house and its karaka.
vargas:
  id: parts.vargas
  source: our convention
  statement: A divisional chart speaks of its subject through its lagna lord, the subject's own house and its significator.
  baseline: 0.15
  lagna_lord: 0.5
  key_house: 0.8
  karaka: 0.3
  subjects:
    D1: {subject: life as a whole, house: 1, karaka: Sun}
    D2: {subject: wealth, karaka: Jupiter}
    D3: {subject: siblings and enterprise, house: 3, karaka: Mars}
    D4: {subject: home and property, house: 4, karaka: Mars}
    D7: {subject: children, house: 5, karaka: Jupiter}
    D9: {subject: marriage, house: 7, karaka: Venus}
    D10: {subject: career, house: 10, karaka: Sun}
    D12: {subject: parents, house: 9, karaka: Sun}
    D16: {subject: vehicles and comforts, house: 4, karaka: Venus}
    D20: {subject: spiritual practice, house: 9, karaka: Jupiter}
    D24: {subject: education, house: 4, karaka: Mercury}
    D27: {subject: stamina, house: 1, karaka: Mars}
    D30: {subject: withstanding trouble, house: 1, karaka: Saturn}
    D40: {subject: general fortune, house: 1, karaka: Moon}
    D45: {subject: character, house: 1, karaka: Sun}
    D60: {subject: life as a whole, house: 1, karaka: Jupiter}

# Where the points of a graha, a house, a varga, a period or a transit change their lean.
leans:
  id: parts.leans
  source: our convention
  strong_from: 1.15
  favourable_from: 0.3
  difficult_below: -0.3
  least_told: 0.14  # a slighter reason counts, but is not mentioned
  close_within: 0.2  # so near to another lean, the conclusion is a close call

# A graha's points, and its Mahadasha's, are its standing, its company and aspects, and these.
grahas:
  id: parts.grahas
  source: our convention
  statement: A graha gives its results, above all in its own periods, as its dignity, house, lordship, company and dispositor allow.
  baseline: 0.2
  lordship: {yogakaraka: 0.45, benefic: 0.25, neutral: 0, malefic: -0.3}
  dispositor: 0.2  # the share of its dispositor's standing that counts
  node_dispositor: 0.5
  growing_houses: [3, 6]  # where a malefic does well
  growing: 0.3
  harsh: [Sun, Mars, Saturn, Rahu, Ketu]
  tender_houses: [1, 4, 5, 7, 9]  # which give a harsh graha nothing, unless it is dignified or the yogakaraka
  hard_house: -0.25  # more, where its standing counts its house against it
  yoga: 0.2  # for its part in a good yoga that is not common
  rules: 0.3  # times the balance of the texts' rules on it, from -1 to 1
  own_placement: 2  # how much likelier a rule on the very house that it is in is to be told
  age: 30  # the rules are weighed as for this age, so that a conclusion lasts for life
  badhaka_houses: [11, 9, 7]  # for a movable, a fixed and a dual lagna
  maraka_houses: [2, 7]

periods:
  id: parts.periods
  source: our convention
  statement: A sub-period goes as its own lord stands, coloured by the lord of the period above it, and is harder when it lies 6th, 8th or 12th from that lord.
  major_lord: 0.3
  apart: [6, 8, 12]  # after Phaladeepika 20.29
  apart_points: -0.35
  oldest: 90  # no period that begins later is offered
  horizon_years: 25  # nor a Mahadasha further off, as the time when a graha or a yoga acts

transits:
  id: parts.transits
  source: our convention
  statement: A transit goes by its house from the Moon, unless another graha obstructs it, and is bettered or worsened by its dignity and its bindus in that sign.
  standing: {favourable: 0.8, obstructed: 0.15, unfavourable: -0.55}
  dignity: {exalted: 0.35, own: 0.35, debilitated: -0.35}
  even_bindus: 4
  bindu: 0.25  # for each bindu above or below that
  slow: [Jupiter, Saturn, Rahu, Ketu]
  dhaiya: [4, 8]  # Saturn's houses from the Moon
  hard_taras: [3, 5, 7]
  tara: 0.3

# A yoga's strength is its family's points, more for a chief one, its rarity (0 to 1) and its grahas' mean standing.
yoga_ranks:
  id: parts.yoga_ranks
  source: our convention
  families: {Pancha Mahapurusha: 1.3, Raja: 0.5, Wealth: 0.9, Fortune: 0.5, Exchange: 0.5, Moon: 0.4, Office: 0.3, Houses: 0.3, Sun: 0.3, Nabhasa: 0}
  other_family: 0.3
  # Those that practice rates highest.
  chief: [dharma_karmadhipati, kendra_trikona, yogakaraka, maharaja, neecha_bhanga, gajakesari, kesari, adhi, lakshmi, saraswati, amala, maha_parivartana, budha_aditya, harsha, sarala, vimala]
  chief_points: 0.6
  rarity: 0.6
  grahas: 0.5
  most_grahas: 4  # a yoga of more belongs to no one period
  commonest: 0.5  # a yoga on more charts than this is said to be common
  notable: 1.4  # from this strength a yoga counts towards the conclusion on its grahas

# Told when the rulebook's own rule fails and this one holds.
other_definitions:
  id: parts.other_definitions
  source: after common practice
  feared: [mangal, kala_sarpa, pitri, kemadruma]  # a list of doshas says so when these are absent
  families:
    Wealth:
      when: lord(2) associated_with lord(11) or any lords(2, 11) associated_with lords(1, 5, 9) or lord(2) in 11 or lord(11) in 2
      statement: In everyday practice any tie of the 2nd and 11th lords, with each other or with a trikona lord, is a Dhana yoga, and that you do have.
  rules:
    gajakesari:
      when: Jupiter in kendra from Moon
      statement: Many astrologers ask only that Jupiter be in a kendra from the Moon, and that much you have; Phaladeepika calls it Kesari yoga.
    dharma_karmadhipati:
      when: lord(9) associated_with lord(10)
      statement: Many astrologers accept any conjunction, exchange or mutual aspect of the 9th and 10th lords, and by that wider rule you have it.
    kala_sarpa:
      when: count(planets in 1 to 7 from Rahu) >= 6 or count(planets in 1 to 7 from Ketu) >= 6
      statement: Astrologers who count by sign, or allow one planet outside the axis, may call it a partial Kala Sarpa.
    pitri:
      when: Sun with (Rahu, Ketu, Saturn) or Rahu in 9 or Sun in 9 and Sun is debilitated
      statement: Some astrologers give the name to any affliction of the Sun or the 9th house, so you may hear otherwise.
    grahana:
      when: any luminaries with nodes
      statement: Some astrologers count any sharing of a sign by a node and the Sun or Moon, however wide, so you may hear otherwise.
    guru_rahu:
      when: Jupiter with Ketu
      statement: Some astrologers count Jupiter with Ketu too, so you may hear otherwise.

meanings:
  id: parts.meanings
  source: after common practice
  statement: A graha acts on the house that it occupies and on those that it rules, in its own manner, well or ill as it stands.
  grahas:
    Sun: {stands_for: authority and vitality, good: confidence and a leading part, mixed: a strong will that has to learn to give way, hard: strain from pride or from those in authority}
    Moon: {stands_for: the mind and feelings, good: warmth and goodwill, mixed: ups and downs that follow your moods, hard: worry and frequent change}
    Mars: {stands_for: energy and courage, good: energy and the nerve to act, mixed: drive that works best when haste is checked, hard: haste and friction}
    Mercury: {stands_for: intellect and speech, good: skill and sound judgement, mixed: cleverness that needs a steady aim, hard: second thoughts and misunderstandings}
    Jupiter: {stands_for: wisdom and growth, good: growth and protection, mixed: moderate growth that rewards realism, hard: hopes that outrun results}
    Venus: {stands_for: love and comfort, good: ease and harmony, mixed: comforts that come with some compromise, hard: disappointed wishes and a pull towards indulgence}
    Saturn: {stands_for: duty and endurance, good: results that come slowly but last, mixed: delay that persistence overcomes, hard: delay and heavy duties}
    Rahu: {stands_for: ambition and the unfamiliar, good: bold advances by unusual routes, mixed: strong ambition and an uneven course, hard: restlessness and sudden turns}
    Ketu: {stands_for: detachment and insight, good: insight and a healthy detachment, mixed: spells of detachment, hard: breaks and a loss of interest}
  karakas:
    atma: the self and its chief lesson
    amatya: career and counsel
    bhratri: siblings and teachers
    matri: the mother and home
    pitri: the father
    putra: children and learning
    gnati: rivals and obstacles
    dara: the spouse
  points:
    arudha_lagna: how the world sees you
    upapada: marriage
    karakamsha: your deepest inclinations
    hora_lagna: wealth
    ghati_lagna: power and standing

# What a topic asks about, when its agent is chosen and the question names nothing.
topics:
  timing.antardasha: {terms: [antardasha]}
  timing.dhaiya: {terms: [dhaiya]}
  timing.retrograde: {states: [retrograde]}
  timing.day_ahead: {days: 1}
  timing.month_ahead: {days: 30}
  marriage.mangal_dosha: {yogas: [mangal]}
