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
        - {name: health, matter: constitution, good: good vitality, hard: lower energy}
        - {name: confidence, matter: courage, good: self-assurance, hard: confidence that is slow to build}
      points: [constitution, energy, good_health, resistance, good_nature, even_temper, steadiness, modesty, diligence, kindness, disposition, good_looks, courage, drive, good_character, generosity, intelligence, contentment, fame]
    2:
      karaka: Jupiter
      themes:
        - {name: savings, matter: keeping_money, good: growing savings, hard: pressure on savings}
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
        - {name: learning, matter: intelligence, good: clear thinking, hard: lapses of concentration}
        - {name: children, matter: joy_from_children, good: joy from children, hard: some worry over children}
      points: [children, timely_child, joy_from_children, child_bond, child_fortunes, intelligence, judgement, memory, education, study_success, love_of_study, sound_speculation, mantra_skill, advising]
    6:
      karaka: Mars
      themes:
        - {name: competition, matter: victory, good: the upper hand over rivals, hard: friction with rivals}
        - {name: illness, matter: resistance, good: good resistance to illness, hard: health that needs routine care}
        - {name: debts, matter: debt_free, good: debts kept in hand, hard: debts that linger}
      points: [no_enemies, no_disputes, victory, winning_suit, good_health, resistance, recovery, digestion, debt_free, employment]
    7:
      karaka: Venus
      themes:
        - {name: marriage, matter: married_happiness, good: a supportive marriage, hard: strain in close relationships}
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
        - {name: fortune, matter: luck, good: good fortune, hard: luck that has to be worked for}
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
        - {name: expenses, matter: low_expenses, good: spending on worthwhile things, hard: heavy outgoings}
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
    D9: {subject: marriage, house: 7, karaka: Venus, table: bond}
    D10: {subject: career, house: 10, karaka: Sun, table: work}
    D12: {subject: parents, house: 9, karaka: Sun}
    D16: {subject: vehicles and comforts, house: 4, karaka: Venus}
    D20: {subject: spiritual practice, house: 9, karaka: Jupiter, table: devotion}
    D24: {subject: education, house: 4, karaka: Mercury, table: study}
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
  good_match: 25  # of the 36 points; less, down to the minimum, is acceptable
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
  horizon_years: 20  # nor a Mahadasha further off, as the time when a graha or a yoga acts

transits:
  id: parts.transits
  source: our convention
  statement: A transit goes by its house from the Moon, unless another graha obstructs it, and is bettered or worsened by its dignity and its bindus in that sign, though never so far as to be reversed.
  standing: {favourable: 0.8, obstructed: 0.15, mild: -0.25, unfavourable: -0.55}
  # Not among its good houses from the Moon, but not feared either.
  mild_houses: {Sun: [2, 5, 9], Moon: [2, 5, 9], Mars: [5, 9, 10], Jupiter: [1, 4, 10], Saturn: [5, 9, 10], Rahu: [2, 4, 5, 9], Ketu: [2, 4, 5, 9, 12]}
  dignity: {exalted: 0.35, own: 0.35, debilitated: -0.35}
  even_bindus: 4
  bindu: 0.25  # for each bindu above or below that
  slow: [Jupiter, Saturn, Rahu, Ketu]
  dhaiya: [4, 8]  # Saturn's houses from the Moon
  hard_taras: [3, 5, 7]
  tara: 0.25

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
  named_from: 2  # and from this one it is named among the reasons

# Told when the rulebook's own rule fails and this one holds.
other_definitions:
  id: parts.other_definitions
  source: after common practice
  feared: [mangal, kala_sarpa, pitri, kemadruma]  # a list of doshas says so when these are absent
  families:
    Wealth:
      when: lord(2) associated_with lord(11) or any lords(2, 11) associated_with lords(1, 5, 9) or lord(2) in 11 or lord(11) in 2
      statement: Any tie of the 2nd and 11th lords, with each other or with a trikona lord, is taken as a Dhana yoga, which favours earning and saving.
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
  unasked: [health, progeny, marriage, personality]  # no adverse verse on these is offered with a part
  # What a graha gives in each house, and what goes with that, the more so the worse it stands.
  placements:
    Sun:
      1: {gift: a commanding presence and the will to lead, cost: pride and impatience}
      2: {gift: earnings through position and a voice that carries weight, cost: blunt speech and money spent on keeping up standing}
      3: {gift: courage and success by your own initiative, cost: rivalry with those close to you}
      4: {gift: pride in your roots and a wish for a home of standing, cost: restlessness at home}
      5: {gift: "a sharp, original mind and a talent for advising", cost: a tendency to insist on being right}
      6: {gift: stamina and the upper hand over rivals, cost: friction with colleagues and superiors}
      7: {gift: a strong-minded partner and a visible public role, cost: clashes of ego in marriage and partnership}
      8: {gift: depth and a talent for research, cost: uneven energy and recognition that comes late}
      9: {gift: firm principles and respect for learning, cost: differences with elders over beliefs}
      10: {gift: authority and a name in your profession, cost: a habit of putting work before everything}
      11: {gift: good gains and friends in high places, cost: pride in dealings with friends}
      12: {gift: success behind the scenes or far from home, cost: heavy outgoings and credit that goes to others}
    Moon:
      1: {gift: "a sympathetic, adaptable nature that people warm to", cost: moods that colour your decisions}
      2: {gift: pleasant speech and a strong attachment to family, cost: savings that rise and fall}
      3: {gift: a lively mind and a gift for communication, cost: effort that comes in fits and starts}
      4: {gift: a deep love of home and a caring heart, cost: peace of mind that depends too much on the home}
      5: {gift: imagination and a love of learning, cost: decisions made on feeling}
      6: {gift: a real gift for service and care, cost: worry that tells on your energy}
      7: {gift: an affectionate partner and ease with the public, cost: emotional ups and downs in close relationships}
      8: {gift: strong intuition and an interest in hidden things, cost: anxiety and sudden changes of mood}
      9: {gift: "faith, good fortune and a love of travel", cost: changeable convictions}
      10: {gift: popularity and work that deals with the public, cost: frequent changes in working life}
      11: {gift: many friends and a ready flow of income, cost: reliance on the approval of others}
      12: {gift: a rich inner life and a pull towards distant places, cost: broken sleep and spells of loneliness}
    Mars:
      1: {gift: "energy, courage and a readiness to take the lead", cost: haste and a quick temper}
      2: {gift: the drive to earn and frank speech, cost: sharp words at home and impulsive spending}
      3: {gift: great courage and gains by your own effort, cost: rashness and arguments with those close to you}
      4: {gift: a drive to own land and property, cost: heated moments at home}
      5: {gift: "a quick, technical mind and a competitive spirit", cost: impatience and a taste for risk}
      6: {gift: the fighting spirit to beat rivals, cost: quarrels at work and overexertion}
      7: {gift: an energetic partner and drive in business, cost: quarrels in marriage and partnership}
      8: {gift: nerve in a crisis and an investigating mind, cost: sudden upsets that come from haste}
      9: {gift: the courage of your convictions, cost: disputes with elders and teachers}
      10: {gift: executive drive and the ability to command, cost: conflict with superiors}
      11: {gift: strong earning power and ambitions that get fulfilled, cost: fallings-out with friends}
      12: {gift: energy for work abroad or behind the scenes, cost: sudden expenses and bottled-up anger}
    Mercury:
      1: {gift: "a quick, youthful mind and a way with words", cost: overthinking and nervous strain}
      2: {gift: fluent speech and earnings through skill or trade, cost: money scattered over too many schemes}
      3: {gift: "skill in writing, selling and communication", cost: scattered effort}
      4: {gift: a good education and a well-run home, cost: a mind that does not rest at home}
      5: {gift: keen intelligence and a talent for study and advice, cost: too much analysis before acting}
      6: {gift: an analytical mind that wins arguments, cost: worry and disputes over details}
      7: {gift: a clever partner and a head for business, cost: misunderstandings over what was agreed}
      8: {gift: a probing mind suited to research, cost: anxiety and tangles over paperwork}
      9: {gift: a love of higher learning and gains through knowledge, cost: a habit of arguing over beliefs}
      10: {gift: a career built on intelligence and communication, cost: too many changes of direction at work}
      11: {gift: income from several sources and a wide network, cost: plans that outrun their follow-through}
      12: {gift: a reflective mind and work with distant places, cost: second thoughts and small leaks of money}
    Jupiter:
      1: {gift: "wisdom, optimism and a protective influence over the whole chart", cost: overconfidence and a love of ease}
      2: {gift: "sound finances, good speech and a supportive family", cost: generosity beyond your means}
      3: {gift: a gift for teaching and writing, cost: a tendency to put off effort}
      4: {gift: "a contented home, a good education and comforts", cost: complacency}
      5: {gift: "good judgement, learning and joy from children", cost: high expectations of yourself and of children}
      6: {gift: the ability to settle disputes and to serve others, cost: debts or obligations taken on too readily}
      7: {gift: a principled partner and fair dealings, cost: expecting too much of a partner}
      8: {gift: protection in crises and an interest in deep subjects, cost: good fortune that is slow to show}
      9: {gift: "good fortune, faith and the help of teachers", cost: fixed opinions}
      10: {gift: a respected career and a name for integrity, cost: promising more than can be delivered}
      11: {gift: steady gains and well-wishers who help, cost: hopes that outrun results}
      12: {gift: "a charitable, spiritual bent and good links abroad", cost: open-handed spending}
    Venus:
      1: {gift: "charm, good taste and an easy way with people", cost: a love of comfort}
      2: {gift: "sweet speech, family comforts and a good flow of money", cost: spending on luxuries}
      3: {gift: artistic skill and pleasant ties with those around you, cost: a liking for the easy way}
      4: {gift: "a beautiful home, vehicles and domestic happiness", cost: too much attachment to comfort}
      5: {gift: creative talent and a romantic heart, cost: a heart that overrules the head}
      6: {gift: tact with colleagues and a talent for service, cost: friction in love and spending on comforts}
      7: {gift: "an attractive, affectionate partner and pleasant partnerships", cost: high expectations in love}
      8: {gift: gains through a partner and deep attachments, cost: secrecy and ups and downs in love}
      9: {gift: "good fortune, refined values and enjoyable travel", cost: leaning too much on luck}
      10: {gift: goodwill at work and a career with a creative or public side, cost: a reluctance to take hard decisions}
      11: {gift: good income and pleasant friendships, cost: spending on social life}
      12: {gift: "comforts, private happiness and enjoyment abroad", cost: lavish spending}
    Saturn:
      1: {gift: "a serious, disciplined nature and great staying power", cost: self-doubt and a slow start in life}
      2: {gift: savings built slowly and measured speech, cost: tight finances early on and reserve in the family}
      3: {gift: perseverance and success through sustained effort, cost: some distance from those you grew up with}
      4: {gift: a sense of duty to the home and property that comes with time, cost: heavy domestic duties and little ease of mind}
      5: {gift: "a deep, methodical mind", cost: delays over studies and a need for patience with children}
      6: {gift: endurance that outlasts rivals and a capacity for hard work, cost: long-running obligations and overwork}
      7: {gift: "a mature, dutiful partner and commitments that last", cost: delay or reserve in marriage and partnership}
      8: {gift: endurance and patience for deep research, cost: long delays and burdens that are slow to lift}
      9: {gift: tested beliefs and fortune that grows with age, cost: luck that comes only after effort}
      10: {gift: "a slow, solid rise to responsibility", cost: heavy workloads and late recognition}
      11: {gift: income that grows steadily with age and loyal friends, cost: a long wait for what you hope for}
      12: {gift: a capacity for solitude and for work far from home, cost: steady outgoings and spells of isolation}
    Rahu:
      1: {gift: strong ambition and an unconventional personality, cost: restlessness and doubt about your direction}
      2: {gift: "a hunger to earn, often by new or foreign channels", cost: uneven savings and careless speech}
      3: {gift: daring and a flair for media and enterprise, cost: needless risks}
      4: {gift: "a drive for property, often away from your birthplace", cost: an unsettled feeling at home}
      5: {gift: "an inventive, unorthodox mind", cost: distraction and a pull towards speculation}
      6: {gift: the ability to outwit rivals and thrive on competition, cost: tangled disputes}
      7: {gift: an unconventional partner or dealings with foreigners, cost: misunderstandings and unrealistic hopes in relationships}
      8: {gift: a talent for research and for hidden subjects, cost: sudden upheavals}
      9: {gift: an independent outlook and links with other cultures, cost: a break with tradition and uneven luck}
      10: {gift: great ambition and a rise by unusual routes, cost: sudden turns in career}
      11: {gift: large gains and a wide network, cost: wants that keep growing}
      12: {gift: openings abroad and a vivid imagination, cost: unplanned expenses and disturbed sleep}
    Ketu:
      1: {gift: "an intuitive, private and spiritual nature", cost: uncertainty about what you want}
      2: {gift: little attachment to money and few but pointed words, cost: irregular savings and distance in the family}
      3: {gift: quiet courage and skill with detail, cost: a loss of interest halfway through}
      4: {gift: an inward turn and little need of possessions, cost: a sense of not being settled at home}
      5: {gift: sharp intuition and an aptitude for mantra or abstract study, cost: breaks in study and concentration}
      6: {gift: the ability to shake off rivals and troubles, cost: problems whose cause is hard to find}
      7: {gift: an independent or spiritually inclined partner, cost: detachment in marriage and partnership}
      8: {gift: insight into hidden and occult subjects, cost: abrupt changes}
      9: {gift: a real spiritual bent and a love of pilgrimage, cost: doubts about teachers and inherited beliefs}
      10: {gift: specialist skill and little need of applause, cost: breaks and changes of direction in career}
      11: {gift: gains that come unsought, cost: irregular income and few close friends}
      12: {gift: a strong pull towards meditation and liberation, cost: withdrawal and light sleep}
  # What a transit brings in each house from the Moon. Other grahas take the themes of that house.
  passages:
    Moon:
      1: good spirits and comfort
      2: small expenses and a need to watch your words
      3: courage and success in what you take up
      4: an unsettled mind
      5: distraction and small hitches
      6: good energy and an edge over rivals
      7: good company and pleasant dealings
      8: low spirits and unexpected snags
      9: tiredness and slow progress
      10: success at work
      11: gains and pleasant meetings
      12: expenses and a need for rest
    Jupiter:
      1: changes of place or role and added expense
      2: better income and harmony in the family
      3: changes at work and effort that is slow to pay
      4: concerns at home and among relatives
      5: good judgement and happiness through children or studies
      6: friction with rivals and a need to look after your health
      7: goodwill from those closest to you and helpful partnerships
      8: delays and tiring effort
      9: good fortune and help from mentors
      10: unsettled conditions at work
      11: gains and the fulfilment of hopes
      12: higher spending and travel
    Saturn:
      1: heavy responsibility and lower energy
      2: tight finances and family duties
      3: reward for effort and growing confidence
      4: pressure at home and less peace of mind
      5: worry over plans, studies or children
      6: success over rivals and relief from debts
      7: strain in partnerships and tiring travel
      8: obstacles and delays that test your patience
      9: slow luck and extra effort for the same result
      10: a heavier workload and changes at work
      11: steady gains and a rise in standing
      12: rising expenses and broken rest
    Rahu:
      1: restlessness and clouded judgement
      2: unplanned spending and careless words
      3: bold moves that succeed
      4: unrest at home
      5: distraction and risky ideas
      6: an edge over rivals
      7: misunderstandings with partners
      8: sudden upsets and anxiety
      9: doubts and uneven luck
      10: new ambitions and changes at work
      11: unexpected gains
      12: expenses and disturbed sleep
    Ketu:
      1: self-doubt and a wish to withdraw
      2: leaks of money and distance in the family
      3: quiet courage and progress
      4: less interest in home life
      5: lapses of concentration
      6: relief from rivals and troubles
      7: distance from partners
      8: abrupt changes of plan
      9: a questioning of beliefs
      10: less interest in work
      11: gains that come unsought
      12: expenses and an inward turn
  # What a house's matters are bound up with, by the house that its lord is in.
  channels:
    1: your own efforts and personality
    2: family and money
    3: initiative, communication and short journeys
    4: home, property and your roots
    5: learning, affection and creative work
    6: service, competition and the overcoming of obstacles
    7: partners and dealings with the public
    8: sudden turns and other people's resources
    9: good fortune, mentors and long journeys
    10: work and public standing
    11: friends, networks and gains
    12: distant places and spending
  # Each completes "it makes you ...".
  signs:
    Aries: direct, energetic and quick to begin
    Taurus: steady and patient, and fond of comfort and beauty
    Gemini: curious, talkative and adaptable
    Cancer: sensitive, caring and attached to home
    Leo: proud, generous and born to lead
    Virgo: practical, exact and helpful
    Libra: fair-minded, sociable and diplomatic
    Scorpio: intense, private and determined
    Sagittarius: frank, hopeful and principled
    Capricorn: disciplined, realistic and ambitious
    Aquarius: independent, thoughtful and concerned for the many
    Pisces: compassionate, imaginative and inclined to faith
  stars:
    Ashwini: quick, youthful and eager to help, with a gift for fresh starts
    Bharani: strong-willed and creative, and able to carry heavy responsibility
    Krittika: sharp, frank and protective, with high standards
    Rohini: charming and creative, with a love of beauty and comfort
    Mrigashira: gentle and curious, always in search of something new
    Ardra: intense and inquiring, and renewed by every storm
    Punarvasu: good-natured and contented, and able to begin again
    Pushya: caring, dutiful and dependable
    Ashlesha: perceptive, private and shrewd
    Magha: dignified and generous, with a strong sense of family and tradition
    Purva Phalguni: warm, sociable and fond of the arts
    Uttara Phalguni: reliable and helpful, and true to a promise
    Hasta: skilful, witty and resourceful
    Chitra: striking and original, with an eye for design
    Swati: independent, diplomatic and adaptable
    Vishakha: ambitious and single-minded
    Anuradha: loyal and devoted, with a gift for friendship
    Jyeshtha: capable and protective, and used to taking charge
    Mula: searching and direct, and bent on getting to the root of things
    Purva Ashadha: confident, persuasive and hard to discourage
    Uttara Ashadha: principled and patient, with success that lasts
    Shravana: a good listener and a lifelong learner
    Dhanishta: energetic and generous, with a feeling for music and for prosperity
    Shatabhisha: private and independent, with a researcher's or healer's mind
    Purva Bhadrapada: idealistic and intense, and ready to sacrifice for a cause
    Uttara Bhadrapada: calm, wise and steady under pressure
    Revati: kind and imaginative, and protective of others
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

# A year's outlook gives the windows of these topics, and no warning on their houses beside one.
year_areas:
  career.general: {name: career, houses: [10]}
  wealth.general: {name: money, houses: [2, 11]}
  marriage.married_life: {name: relationships, houses: [7]}

# What a topic asks about, when its agent is chosen and the question names nothing.
topics:
  timing.antardasha: {terms: [antardasha]}
  timing.dhaiya: {terms: [dhaiya]}
  timing.retrograde: {states: [retrograde]}
  timing.day_ahead: {days: 1}
  timing.month_ahead: {days: 30}
  marriage.mangal_dosha: {yogas: [mangal]}
