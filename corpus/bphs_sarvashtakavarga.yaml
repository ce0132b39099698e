# Houses, stages of life and solar months by the sarvashtakavarga, from BPHS 72. The readings are model-written.
format: 2
rules:
  bphs.72.house1_high:
    statement: More than 30 bindus in the lagna, the house of the body, are good for its well-being. The house's matters are those of BPHS 11.
    when: sav(1) > 30
    effects:
      - {about: health.vitality, tone: favourable, says: a sound constitution, for: constitution}
    source: bphs 72.3, 6
    tier: canonical
  bphs.72.house1_low:
    statement: Fewer than 25 bindus in the lagna count against the body's well-being. The house's matters are those of BPHS 11.
    when: sav(1) < 25
    effects:
      - {about: health.vitality, tone: unfavourable, says: a less robust constitution, against: constitution}
    source: bphs 72.3-4, 6
    tier: canonical
  bphs.72.house2_high:
    statement: The house of wealth, the 2nd, prospers when it holds more than 30 bindus. The house's matters are those of BPHS 11.
    when: sav(2) > 30
    effects:
      - {about: wealth.savings, tone: favourable, says: money that builds up, for: savings}
    source: bphs 72.3, 6
    tier: canonical
  bphs.72.house2_low:
    statement: With fewer than 25 bindus in the 2nd house, wealth suffers. The house's matters are those of BPHS 11.
    when: sav(2) < 25
    effects:
      - {about: wealth.savings, tone: unfavourable, says: difficulty in building up money, against: savings}
    source: bphs 72.3-4, 6
    tier: canonical
  bphs.72.house3_high:
    statement: A 3rd house with over 30 bindus does well by siblings and valour. The house's matters are those of BPHS 11.
    when: sav(3) > 30
    effects:
      - {about: progeny.siblings, tone: favourable, says: good ties with siblings, for: sibling_bond}
      - {about: personality.courage, tone: favourable, says: drive, for: drive}
    source: bphs 72.3, 6
    tier: canonical
  bphs.72.house3_low:
    statement: Under 25 bindus in the 3rd house weaken its matters, siblings and valour. The house's matters are those of BPHS 11.
    when: sav(3) < 25
    effects:
      - {about: progeny.siblings, tone: unfavourable, says: less support from siblings, against: sibling_help}
      - {about: personality.courage, tone: unfavourable, says: less drive, against: drive}
    source: bphs 72.3-4, 6
    tier: canonical
  bphs.72.house4_high:
    statement: Home, mother and vehicles, the matters of the 4th house, are favoured when its bindus exceed 30. The house's matters are those of BPHS 11.
    when: sav(4) > 30
    effects:
      - {about: property.home, tone: favourable, says: comfort at home, for: home_comfort}
      - {about: progeny.mother, tone: favourable, says: happiness from the mother, for: mother_bond}
      - {about: property.vehicles, tone: favourable, says: the comfort of vehicles, for: [vehicle, vehicle_ease]}
    source: bphs 72.3, 6
    tier: canonical
  bphs.72.house4_low:
    statement: A 4th house short of 25 bindus gives less in the way of home, mother and vehicles. The house's matters are those of BPHS 11.
    when: sav(4) < 25
    effects:
      - {about: property.home, tone: unfavourable, says: less comfort at home, against: home_comfort}
      - {about: progeny.mother, tone: unfavourable, says: less comfort from the mother, against: mother_bond}
      - {about: property.vehicles, tone: unfavourable, says: less ease with vehicles, against: vehicle_ease}
    source: bphs 72.3-4, 6
    tier: canonical
  bphs.72.house5_high:
    statement: Over 30 bindus in the 5th house bode well for children and learning. The house's matters are those of BPHS 11.
    when: sav(5) > 30
    effects:
      - {about: progeny.children, tone: favourable, says: good prospects of children, for: children}
      - {about: education.learning, tone: favourable, says: success in study, for: study_success}
    source: bphs 72.3, 6
    tier: canonical
  bphs.72.house5_low:
    statement: When the 5th house has fewer than 25 bindus, children and learning meet with difficulty. The house's matters are those of BPHS 11.
    when: sav(5) < 25
    effects:
      - {about: progeny.children, tone: unfavourable, says: difficulty over children, against: children}
      - {about: education.obstacles, tone: unfavourable, says: difficulty in study, against: study_success}
    source: bphs 72.3-4, 6
    tier: canonical
  bphs.72.house7_high:
    statement: Marriage is favoured by a count of more than 30 bindus in the 7th house. The house's matters are those of BPHS 11.
    when: sav(7) > 30
    effects:
      - {about: marriage.harmony, tone: favourable, says: a well-supported marriage, for: [married_happiness, lasting_marriage]}
    source: bphs 72.3, 6
    tier: canonical
  bphs.72.house7_low:
    statement: A count below 25 bindus in the 7th house tells against married happiness. The house's matters are those of BPHS 11.
    when: sav(7) < 25
    effects:
      - {about: marriage.harmony, tone: unfavourable, says: strain in marriage, against: [marital_peace, married_happiness]}
    source: bphs 72.3-4, 6
    tier: canonical
  bphs.72.house9_high:
    statement: Fortune and dharma flourish where the 9th house has more than 30 bindus. The house's matters are those of BPHS 11.
    when: sav(9) > 30
    effects:
      - {about: timing.fortune, tone: favourable, says: good fortune, for: luck}
      - {about: spirituality.dharma, tone: favourable, says: a life of principle, for: dharma}
    source: bphs 72.3, 6
    tier: canonical
  bphs.72.house9_low:
    statement: Luck is thin when the 9th house has fewer than 25 bindus. The house's matters are those of BPHS 11.
    when: sav(9) < 25
    effects:
      - {about: timing.fortune, tone: unfavourable, says: little help from luck, against: luck}
    source: bphs 72.3-4, 6
    tier: canonical
  bphs.72.house10_high:
    statement: More than 30 bindus in the 10th house make for success in work. The house's matters are those of BPHS 11.
    when: sav(10) > 30
    effects:
      - {about: career.status, tone: favourable, says: success in work, for: career_success}
    source: bphs 72.3, 6
    tier: canonical
  bphs.72.house10_low:
    statement: Work meets with reverses if the 10th house falls below 25 bindus. The house's matters are those of BPHS 11.
    when: sav(10) < 25
    effects:
      - {about: career.setbacks, tone: unfavourable, says: obstacles in work, against: smooth_work}
    source: bphs 72.3-4, 6
    tier: canonical
  bphs.72.house11_high:
    statement: The house of gains, the 11th, yields well with more than 30 bindus. The house's matters are those of BPHS 11.
    when: sav(11) > 30
    effects:
      - {about: wealth.income, tone: favourable, says: good gains, for: income}
    source: bphs 72.3, 6
    tier: canonical
  bphs.72.house11_low:
    statement: Gains are reduced when the 11th house holds fewer than 25 bindus. The house's matters are those of BPHS 11.
    when: sav(11) < 25
    effects:
      - {about: wealth.income, tone: unfavourable, says: slender gains, against: income}
    source: bphs 72.3-4, 6
    tier: canonical
  bphs.72.gains_above_spending:
    statement: If the 11th house has more bindus than the 10th, the 12th fewer than the 11th, and the lagna more than the 12th, a person has wealth and enjoys it.
    when: sav(11) > sav(10) and sav(12) < sav(11) and sav(1) > sav(12)
    effects:
      - {about: wealth.savings, tone: favourable, says: wealth, for: wealth}
      - {about: wealth.comforts, tone: favourable, says: the enjoyment of good things, for: comforts}
    source: bphs 72.7-8
    tier: canonical
  bphs.72.spending_above_gains:
    statement: When the 11th house has fewer bindus than the 10th, and the 12th has more than both the 11th and the lagna, means are poor.
    when: sav(11) < sav(10) and sav(12) > sav(11) and sav(1) < sav(12)
    effects:
      - {about: wealth.hardship, tone: unfavourable, says: lean means, against: [enough_money, wealth]}
    source: bphs 72.7-8
    tier: canonical
  bphs.72.early_life_malefics:
    statement: The first four houses stand for childhood, which is hard if only malefics occupy them.
    when: any malefics in (1 to 4) and no benefics in (1 to 4)
    effects:
      - {about: timing.life_stage, tone: unfavourable, says: a hard early life, against: early_life, until_age: 21}
    source: bphs 72.9-10
    tier: canonical
  bphs.72.early_life_benefics:
    statement: Benefics alone in the first four houses make the first third of life pleasant.
    when: any benefics in (1 to 4) and no malefics in (1 to 4)
    effects:
      - {about: timing.life_stage, tone: favourable, says: a pleasant early life, for: early_life, until_age: 30}
    source: bphs 72.9-10
    tier: canonical
  bphs.72.early_life_mixed:
    statement: With both benefics and malefics in the first four houses, the early years are mixed.
    when: any benefics in (1 to 4) and any malefics in (1 to 4)
    effects:
      - {about: timing.life_stage, tone: mixed, says: ups and downs in early life, mixed: early_life, until_age: 30}
    source: bphs 72.9-10
    tier: canonical
  bphs.72.middle_life_malefics:
    statement: Malefics without benefics in the 5th to 8th houses bring trouble to the middle third of life.
    when: any malefics in (5 to 8) and no benefics in (5 to 8)
    effects:
      - {about: timing.life_stage, tone: unfavourable, says: a demanding middle life, against: middle_life, until_age: 60}
    source: bphs 72.9-10
    tier: canonical
  bphs.72.middle_life_benefics:
    statement: The middle years go well when the 5th to 8th houses hold benefics and no malefic.
    when: any benefics in (5 to 8) and no malefics in (5 to 8)
    effects:
      - {about: timing.life_stage, tone: favourable, says: a good middle life, for: middle_life, until_age: 60}
    source: bphs 72.9-10
    tier: canonical
  bphs.72.middle_life_mixed:
    statement: Benefics and malefics sharing the 5th to 8th houses give middle years of mixed fortune.
    when: any benefics in (5 to 8) and any malefics in (5 to 8)
    effects:
      - {about: timing.life_stage, tone: mixed, says: ups and downs in middle life, mixed: middle_life, until_age: 60}
    source: bphs 72.9-10
    tier: canonical
  bphs.72.late_life_malefics:
    statement: The last four houses stand for later life, which brings difficulty if malefics alone are in them.
    when: any malefics in (9 to 12) and no benefics in (9 to 12)
    effects:
      - {about: timing.life_stage, tone: unfavourable, says: a demanding later life, against: later_life}
    source: bphs 72.9-10
    tier: canonical
  bphs.72.late_life_benefics:
    statement: Later life is happy when only benefics occupy the 9th to 12th houses.
    when: any benefics in (9 to 12) and no malefics in (9 to 12)
    effects:
      - {about: timing.life_stage, tone: favourable, says: a pleasant later life, for: later_life}
    source: bphs 72.9-10
    tier: canonical
  bphs.72.late_life_mixed:
    statement: If the 9th to 12th houses hold planets of both kinds, the last third of life is mixed.
    when: any benefics in (9 to 12) and any malefics in (9 to 12)
    effects:
      - {about: timing.life_stage, tone: mixed, says: ups and downs in later life, mixed: later_life}
    source: bphs 72.9-10
    tier: canonical
  bphs.72.month_of_15:
    statement: A month when the Sun crosses a sign with 15 bindus brings fear of the authorities. Tradition gives the gift of an elephant as its remedy.
    when: sav(transit(Sun)) = 15
    effects:
      - {about: litigation.authority, tone: unfavourable, says: concern over officials this month, against: no_official_trouble}
      - {about: timing.transit, tone: unfavourable, says: a trying month, against: good_transit}
      - {about: remedies.charity, tone: mixed, says: the traditional gift of an elephant, never: antique}
    source: bphs 72.14, 19
    tier: canonical
  bphs.72.month_of_16:
    statement: The solar month of a sign with 16 bindus is unlucky, and tradition answers it with the gift of an image of the wish-granting tree.
    when: sav(transit(Sun)) = 16
    effects:
      - {about: timing.transit, tone: unfavourable, says: an unlucky month, against: good_transit}
      - {about: remedies.charity, tone: mixed, says: the traditional gift of an image of the wish-granting tree, never: antique}
    source: bphs 72.14, 19
    tier: canonical
  bphs.72.month_of_17:
    statement: There is a risk of illness while the Sun is in a sign with 17 bindus. The traditional gifts are a cow and jaggery.
    when: sav(transit(Sun)) = 17
    effects:
      - {about: health.illness, tone: unfavourable, says: a risk of illness this month, against: good_health}
      - {about: timing.transit, tone: unfavourable, says: a trying month, against: good_transit}
      - {about: remedies.charity, tone: mixed, says: the traditional gift of jaggery, for: donation, grahas: Sun}
    source: bphs 72.14, 20
    tier: canonical
  bphs.72.month_of_18:
    statement: A solar month with 18 bindus brings quarrels, for which tradition names gifts of gems, a cow, land and gold.
    when: sav(transit(Sun)) = 18
    effects:
      - {about: litigation.disputes, tone: unfavourable, says: quarrels this month, against: no_disputes}
      - {about: timing.transit, tone: unfavourable, says: a contentious month, against: good_transit}
      - {about: remedies.charity, tone: mixed, says: the traditional gift of gems and gold, for: donation, grahas: Sun}
    source: bphs 72.14, 20
    tier: canonical
  bphs.72.month_of_19:
    statement: When the Sun passes through a sign with 19 bindus, a person is away from home. Tradition gives a rite of pacification.
    when: sav(transit(Sun)) = 19
    effects:
      - {about: travel.journeys, tone: mixed, says: time away from home this month, for: travel}
      - {about: timing.transit, tone: mixed, says: an unsettled month, mixed: good_transit}
      - {about: remedies.rites, tone: mixed, says: a traditional rite of pacification, for: rite, grahas: Sun}
    source: bphs 72.14, 21
    tier: canonical
  bphs.72.month_of_20:
    statement: Judgement fails in a solar month with 20 bindus, and tradition turns then to the worship of Ganesha.
    when: sav(transit(Sun)) = 20
    effects:
      - {about: education.intelligence, tone: unfavourable, says: clouded judgement this month, against: judgement}
      - {about: timing.transit, tone: unfavourable, says: a muddled month, against: good_transit}
      - {about: remedies.worship, tone: mixed, says: the traditional worship of Ganesha, for: worship, grahas: Sun}
    source: bphs 72.14, 21
    tier: canonical
  bphs.72.month_of_21:
    statement: The Sun's month in a sign with 21 bindus brings illness. Its traditional remedy is the gift of a heap of grain.
    when: sav(transit(Sun)) = 21
    effects:
      - {about: health.illness, tone: unfavourable, says: ill health this month, against: good_health}
      - {about: timing.transit, tone: unfavourable, says: a trying month, against: good_transit}
      - {about: remedies.charity, tone: mixed, says: the traditional gift of a heap of grain, for: donation, grahas: Sun}
    source: bphs 72.14, 22
    tier: canonical
  bphs.72.month_of_22:
    statement: A solar month with 22 bindus brings trouble among kin; tradition gives the gift of a mirror.
    when: sav(transit(Sun)) = 22
    effects:
      - {about: progeny.relatives, tone: unfavourable, says: trouble among kin this month, against: relatives}
      - {about: timing.transit, tone: unfavourable, says: a trying month, against: good_transit}
      - {about: remedies.charity, tone: mixed, says: the traditional gift of a mirror, for: donation, grahas: Sun}
    source: bphs 72.14, 22
    tier: canonical
  bphs.72.month_of_23:
    statement: Distress comes while the Sun is in a sign with 23 bindus, and tradition names the gift of a golden image of the Sun.
    when: sav(transit(Sun)) = 23
    effects:
      - {about: health.mind, tone: unfavourable, says: distress this month, against: peace_of_mind}
      - {about: timing.transit, tone: unfavourable, says: a trying month, against: good_transit}
      - {about: remedies.charity, tone: mixed, says: the traditional gift of a golden image of the Sun, for: donation, grahas: Sun}
    source: bphs 72.23
    tier: canonical
  bphs.72.month_of_25:
    statement: The mind is less keen in a solar month with 25 bindus. Tradition gives the worship of the goddess of speech.
    when: sav(transit(Sun)) = 25
    effects:
      - {about: education.intelligence, tone: unfavourable, says: a less keen mind this month, against: intelligence}
      - {about: timing.transit, tone: unfavourable, says: a dull month, against: good_transit}
      - {about: remedies.worship, tone: mixed, says: "the traditional worship of Sarasvati, goddess of speech", for: worship, grahas: Sun}
    source: bphs 72.14, 25
    tier: canonical
  bphs.72.month_of_26:
    statement: Money is lost while the Sun crosses a sign with 26 bindus, for which the traditional gift is gold.
    when: sav(transit(Sun)) = 26
    effects:
      - {about: wealth.losses, tone: unfavourable, says: a loss of money this month, against: keeping_money}
      - {about: timing.transit, tone: unfavourable, says: a costly month, against: good_transit}
      - {about: remedies.charity, tone: mixed, says: the traditional gift of gold, for: donation, grahas: Sun}
    source: bphs 72.14, 25
    tier: canonical
  bphs.72.month_of_27:
    statement: A solar month with 27 bindus also brings a loss of money, and tradition gives the recitation of the Sri Sukta.
    when: sav(transit(Sun)) = 27
    effects:
      - {about: wealth.losses, tone: unfavourable, says: a loss of money this month, against: keeping_money}
      - {about: timing.transit, tone: unfavourable, says: a costly month, against: good_transit}
      - {about: remedies.mantra, tone: mixed, says: the traditional recitation of the Sri Sukta, for: recitation, grahas: Sun}
    source: bphs 72.25-26
    tier: canonical
  bphs.72.month_of_28:
    statement: Losses of various kinds mark the Sun's month in a sign with 28 bindus. Tradition gives a fire offering to the Sun.
    when: sav(transit(Sun)) = 28
    effects:
      - {about: wealth.losses, tone: unfavourable, says: losses of various kinds this month, against: keeping_money}
      - {about: timing.transit, tone: unfavourable, says: a costly month, against: good_transit}
      - {about: remedies.rites, tone: mixed, says: a traditional fire offering to the Sun, for: rite, grahas: Sun}
    source: bphs 72.26-27
    tier: canonical
  bphs.72.month_of_29:
    statement: Worry unsettles a solar month with 29 bindus; the traditional gifts are ghee, cloth and gold.
    when: sav(transit(Sun)) = 29
    effects:
      - {about: health.mind, tone: unfavourable, says: worry this month, against: peace_of_mind}
      - {about: timing.transit, tone: unfavourable, says: an anxious month, against: good_transit}
      - {about: remedies.charity, tone: mixed, says: "the traditional gift of ghee, cloth and gold", for: donation, grahas: Sun}
    source: bphs 72.14, 27-28
    tier: canonical
  bphs.72.month_of_30:
    statement: A month when the Sun is in a sign with 30 bindus fills the granary.
    when: sav(transit(Sun)) = 30
    effects:
      - {about: wealth.income, tone: favourable, says: ample provisions this month, for: income}
      - {about: timing.transit, tone: favourable, says: a month of plenty, for: good_transit}
    source: bphs 72.14, 28
    tier: canonical
  bphs.72.month_above_30:
    statement: While the Sun crosses a sign with more than 30 bindus, there are gains of money, children and happiness.
    when: sav(transit(Sun)) > 30
    effects:
      - {about: wealth.income, tone: favourable, says: gains of money this month, for: income}
      - {about: progeny.children_wellbeing, tone: favourable, says: joy over children this month, for: joy_from_children}
      - {about: timing.transit, tone: favourable, says: a happy month, for: good_transit}
    source: bphs 72.14, 29
    tier: canonical
  bphs.72.month_above_40:
    statement: In a solar month with more than 40 bindus, merit and prosperity both grow.
    when: sav(transit(Sun)) > 40
    effects:
      - {about: spirituality.dharma, tone: favourable, says: growing merit this month, for: good_works}
      - {about: wealth.savings, tone: favourable, says: growing prosperity this month, for: wealth}
      - {about: timing.transit, tone: favourable, says: an excellent month, for: good_transit}
    source: bphs 72.14, 29
    tier: canonical
