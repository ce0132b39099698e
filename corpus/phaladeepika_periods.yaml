# Phaladeepika 20: periods of the house lords, strong and weak, and transits within a period. Model-written from the Sanskrit.
format: 2
rules:
  phaladeepika.20.strong_lord1:
    statement: In the period of a strong lagna lord come authority, comfort, bodily strength and lustre, and fortunes wax like the young Moon.
    when: dasha is lord(1) and dasha is strong
    effects:
      - {about: timing.period, tone: favourable, says: steadily rising fortunes, for: good_period}
      - {about: career.leadership, tone: favourable, says: authority, for: authority}
      - {about: health.vitality, tone: favourable, says: bodily strength and lustre, for: energy}
      - {about: personality.happiness, tone: favourable, says: a comfortable life, for: [contentment, comforts]}
    source: phaladeepika 20.1-2
    tier: classical
  phaladeepika.20.strong_lord2:
    statement: The period of a strong 2nd lord brings family success, good food, earnings by speech and praise for speaking in public.
    when: dasha is lord(2) and dasha is strong
    effects:
      - {about: progeny.relatives, tone: favourable, says: a flourishing family, for: family_fortunes}
      - {about: wealth.comforts, tone: favourable, says: good food, for: comforts}
      - {about: wealth.income, tone: favourable, says: money earned by speaking, for: [income, money_from_learning]}
      - {about: personality.speech, tone: favourable, says: praise for public speaking, for: [public_speaking, eloquence]}
    source: phaladeepika 20.1, 3
    tier: classical
  phaladeepika.20.strong_lord3:
    statement: A strong 3rd lord's period brings helpful siblings, valour, command of troops, honour and popular support.
    when: dasha is lord(3) and dasha is strong
    effects:
      - {about: progeny.siblings, tone: favourable, says: help from brothers and sisters, for: sibling_help}
      - {about: personality.courage, tone: favourable, says: valour, for: courage}
      - {about: career.forces, tone: favourable, says: a post of command, for: [armed_service, authority]}
      - {about: personality.friends, tone: favourable, says: popular support, for: popularity}
    source: phaladeepika 20.1, 4
    tier: classical
  phaladeepika.20.strong_lord4:
    statement: During the period of a strong 4th lord a person helps their kin, succeeds in farming and gains love, a vehicle, land, a new house, money and position.
    when: dasha is lord(4) and dasha is strong
    effects:
      - {about: progeny.relatives, tone: favourable, says: help among kin, for: relatives}
      - {about: career.agriculture, tone: favourable, says: success in farming, for: farming}
      - {about: marriage.romance, tone: favourable, says: union with a partner, for: [love, intimacy]}
      - {about: property.vehicles, tone: favourable, says: gaining a vehicle, for: vehicle}
      - {about: property.land, tone: favourable, says: gaining land, for: land}
      - {about: property.home, tone: favourable, says: a new house, for: [own_home, new_house]}
      - {about: wealth.income, tone: favourable, says: money coming in, for: income}
      - {about: career.status, tone: favourable, says: a good position, for: getting_job}
    source: phaladeepika 20.1, 5
    tier: classical
  phaladeepika.20.strong_lord5:
    statement: The period of a strong 5th lord brings a child, happy times with kin, a minister's post or high honour, rich food and praiseworthy deeds.
    when: dasha is lord(5) and dasha is strong
    effects:
      - {about: progeny.children, tone: favourable, says: the arrival of a child, for: [children, childbirth]}
      - {about: progeny.relatives, tone: favourable, says: happy times with kin, for: relatives}
      - {about: career.government, tone: favourable, says: a post advising those in power, for: [government_post, advising]}
      - {about: career.reputation, tone: favourable, says: high regard, for: recognition}
      - {about: spirituality.dharma, tone: favourable, says: praiseworthy deeds, for: good_works}
    source: phaladeepika 20.1, 6
    tier: classical
  phaladeepika.20.strong_lord6:
    statement: In a strong 6th lord's period, boldness defeats enemies, health is good and prosperity great.
    when: dasha is lord(6) and dasha is strong
    effects:
      - {about: litigation.victory, tone: favourable, says: defeating rivals by boldness, for: victory}
      - {about: health.vitality, tone: favourable, says: freedom from illness, for: [good_health, resistance]}
      - {about: wealth.savings, tone: favourable, says: great prosperity, for: [wealth, great_wealth]}
    source: phaladeepika 20.1, 7
    tier: classical
  phaladeepika.20.strong_lord7:
    statement: A strong 7th lord's period brings clothes and jewels, delight with a partner, weddings and festivities, and pleasure trips.
    when: dasha is lord(7) and dasha is strong
    effects:
      - {about: property.valuables, tone: favourable, says: new clothes and jewellery, for: valuables}
      - {about: marriage.harmony, tone: favourable, says: delight with a partner, for: [married_happiness, marital_affection]}
      - {about: marriage.prospects, tone: favourable, says: a wedding or other celebration, for: [marrying, family_celebration]}
      - {about: travel.journeys, tone: favourable, says: a pleasure trip, for: [travel, good_journeys]}
    source: phaladeepika 20.1, 8
    tier: classical
  phaladeepika.20.strong_lord8:
    statement: When the 8th lord is strong, its period clears debts, raises a person up, ends quarrels and adds livestock and staff.
    when: dasha is lord(8) and dasha is strong
    effects:
      - {about: wealth.debt, tone: favourable, says: release from debt, for: debt_free}
      - {about: career.status, tone: favourable, says: a rise in life, for: promotion}
      - {about: litigation.disputes, tone: favourable, says: an end to quarrels, for: [settlement, no_disputes]}
      - {about: career.agriculture, tone: favourable, says: gaining livestock, never: antique}
    source: phaladeepika 20.9
    tier: classical
  phaladeepika.20.strong_lord9:
    statement: The period of a strong 9th lord gives continual good fortune shared with the family, worthy deeds, honour from rulers and devotion.
    when: dasha is lord(9) and dasha is strong
    effects:
      - {about: timing.fortune, tone: favourable, says: continual good fortune, for: [luck, steady_fortune]}
      - {about: progeny.relatives, tone: favourable, says: prosperity shared with the family, for: family_fortunes}
      - {about: spirituality.dharma, tone: favourable, says: worthy deeds, for: good_works}
      - {about: career.government, tone: favourable, says: honour from those in power, for: [official_favour, recognition]}
      - {about: spirituality.devotion, tone: favourable, says: devotion to gods and holy people, for: faith}
    source: phaladeepika 20.1, 10
    tier: classical
  phaladeepika.20.strong_lord10:
    statement: In a strong 10th lord's period whatever is begun succeeds, life is comfortable, and fame and standing grow.
    when: dasha is lord(10) and dasha is strong
    effects:
      - {about: career.status, tone: favourable, says: success in undertakings, for: [career_success, plans_succeed]}
      - {about: career.reputation, tone: favourable, says: fame and rising honour, for: [fame, recognition]}
      - {about: personality.happiness, tone: favourable, says: a comfortable life, for: [contentment, comforts]}
    source: phaladeepika 20.1, 11
    tier: classical
  phaladeepika.20.strong_lord11:
    statement: A strong 11th lord's period brings unbroken affluence, reunions with loved ones, staff and domestic good fortune.
    when: dasha is lord(11) and dasha is strong
    effects:
      - {about: wealth.income, tone: favourable, says: unbroken affluence, for: [income, steady_income]}
      - {about: progeny.relatives, tone: favourable, says: reunion with loved ones, for: [family_reunion, family_together]}
      - {about: career.leadership, tone: favourable, says: having people on one's staff, for: good_staff}
      - {about: timing.period, tone: favourable, says: a great rise in fortune, for: good_period}
    source: phaladeepika 20.1, 12
    tier: classical
  phaladeepika.20.strong_lord12:
    statement: During the period of a strong 12th lord a person spends freely on good people, does meritorious works and is honoured by the state.
    when: dasha is lord(12) and dasha is strong
    effects:
      - {about: wealth.losses, tone: mixed, says: heavy spending on good causes, for: worthy_spending}
      - {about: spirituality.dharma, tone: favourable, says: meritorious works, for: good_works}
      - {about: career.government, tone: favourable, says: honour from those in power, for: [official_favour, recognition]}
    source: phaladeepika 20.1, 13
    tier: classical
  phaladeepika.20.ill_placed_lord1:
    statement: The period of a lagna lord that is in a dusthana, debilitated, combust or in an enemy's sign is linked with confinement, obscurity, fear, illness and loss of position.
    when: dasha is lord(1) and (dasha in dusthana or dasha is (inimical, debilitated, combust))
    effects:
      - {about: litigation.confinement, tone: unfavourable, says: restriction of freedom, against: liberty}
      - {about: health.mind, tone: unfavourable, says: fear and worry, against: peace_of_mind}
      - {about: health.illness, tone: unfavourable, says: ill health, against: good_health}
      - {about: career.setbacks, tone: unfavourable, says: loss of position, against: job_security}
      - {about: timing.period, tone: unfavourable, says: a time of obscurity and mishaps, against: good_period}
    source: phaladeepika 20.14-15
    tier: classical
  phaladeepika.20.ill_placed_lord2:
    statement: When the 2nd lord is in a dusthana, debilitated, combust or in an enemy's sign, its period is said to bring stumbling speech, family upheaval, eye trouble, expense and fear of the state.
    when: dasha is lord(2) and (dasha in dusthana or dasha is (inimical, debilitated, combust))
    effects:
      - {about: personality.speech, tone: unfavourable, says: being at a loss for words, against: eloquence}
      - {about: progeny.relatives, tone: unfavourable, says: upheaval in the family, against: family_peace}
      - {about: health.head, tone: unfavourable, says: eye trouble, against: eyes}
      - {about: wealth.losses, tone: unfavourable, says: heavy spending, against: low_expenses}
      - {about: litigation.authority, tone: unfavourable, says: concern about officialdom, against: no_official_trouble}
    source: phaladeepika 20.14-15
    tier: classical
  phaladeepika.20.weak_lord3:
    statement: The period of a weak 3rd lord is linked with poor counsel in one's affairs, hidden enemies and humbled pride.
    when: dasha is lord(3) and dasha is weak
    effects:
      - {about: career.setbacks, tone: unfavourable, says: poor advice in one's affairs, against: judgement}
      - {about: litigation.enemies, tone: unfavourable, says: trouble from hidden rivals, against: no_enemies}
      - {about: litigation.scandal, tone: unfavourable, says: a blow to pride, against: good_name}
    source: phaladeepika 20.1, 16
    tier: classical
  phaladeepika.20.weak_lord4:
    statement: A weak 4th lord's period is said to trouble the mother and close friends, threaten land and house, cost livestock and bring risk from water.
    when: dasha is lord(4) and dasha is weak
    effects:
      - {about: progeny.mother, tone: unfavourable, says: difficulties for the mother, against: mother_fortunes}
      - {about: personality.friends, tone: unfavourable, says: misfortune for close friends, never: alarming}
      - {about: property.loss, tone: unfavourable, says: damage to land or house, against: [keeping_property, house_repair]}
      - {about: career.agriculture, tone: unfavourable, says: loss of livestock, never: antique}
      - {about: health.injury, tone: unfavourable, says: a need for care around water, against: safety}
    source: phaladeepika 20.16
    tier: classical
  phaladeepika.20.weak_lord5:
    statement: In the period of a weak 5th lord, tradition expects confusion, wandering, stomach illness, official displeasure and failing energy.
    when: dasha is lord(5) and dasha is weak
    effects:
      - {about: health.mind, tone: unfavourable, says: confusion, against: peace_of_mind}
      - {about: travel.journeys, tone: mixed, says: time on the road, for: travel}
      - {about: health.digestion, tone: unfavourable, says: stomach complaints, against: digestion}
      - {about: litigation.authority, tone: unfavourable, says: official displeasure, against: no_official_trouble}
      - {about: health.vitality, tone: unfavourable, says: reduced energy, against: energy}
    source: phaladeepika 20.17
    tier: classical
  phaladeepika.20.weak_lord6:
    statement: The period of a weak 6th lord is linked with thieves, reverses, many ailments, wounds, servitude and disgrace.
    when: dasha is lord(6) and dasha is weak
    effects:
      - {about: litigation.theft, tone: unfavourable, says: a risk of theft, against: no_theft}
      - {about: health.illness, tone: unfavourable, says: a run of ailments, against: [good_health, resistance]}
      - {about: health.injury, tone: unfavourable, says: wounds, against: safety}
      - {about: career.service, tone: unfavourable, says: having to serve others, never: insult}
      - {about: litigation.scandal, tone: unfavourable, says: loss of good name, against: good_name}
    source: phaladeepika 20.1, 17
    tier: classical
  phaladeepika.20.weak_lord7:
    statement: A weak 7th lord's period is said to bring trouble for a child's spouse, separation from a partner, mishaps through love, intimate ailments and wandering.
    when: dasha is lord(7) and dasha is weak
    effects:
      - {about: progeny.relatives, tone: unfavourable, says: trouble for a child's spouse, against: child_fortunes, from_age: 40}
      - {about: marriage.separation, tone: unfavourable, says: time apart from a spouse, against: living_together}
      - {about: marriage.romance, tone: unfavourable, says: trouble through love affairs, against: love}
      - {about: health.reproductive, tone: unfavourable, says: complaints of the reproductive organs, against: reproductive_health}
      - {about: travel.journeys, tone: mixed, says: wandering, for: travel}
    source: phaladeepika 20.18
    tier: classical
  phaladeepika.20.weak_lord8:
    statement: During the period of a weak 8th lord, grief, confusion and envy are said to grow, with want, wandering, ill repute and illness.
    when: dasha is lord(8) and dasha is weak
    effects:
      - {about: health.mind, tone: unfavourable, says: grief and confusion, against: [peace_of_mind, good_spirits]}
      - {about: wealth.hardship, tone: unfavourable, says: lean times, against: enough_money}
      - {about: travel.hardship, tone: unfavourable, says: rootless wandering, for: roving_life}
      - {about: litigation.scandal, tone: unfavourable, says: ill repute, against: good_name}
      - {about: health.illness, tone: unfavourable, says: ill health, against: good_health}
    source: phaladeepika 20.1, 18
    tier: classical
  phaladeepika.20.weak_lord9:
    statement: The period of a weak 9th lord is read as the displeasure of a deity once worshipped, with trouble for spouse and children, wrongdoing and dejection.
    when: dasha is lord(9) and dasha is weak
    effects:
      - {about: spirituality.devotion, tone: unfavourable, says: a sense of being out of divine favour, against: faith}
      - {about: marriage.spouse_wellbeing, tone: unfavourable, says: difficulties for a spouse, against: spouse_fortunes}
      - {about: progeny.children_wellbeing, tone: unfavourable, says: difficulties for children, against: child_fortunes}
      - {about: spirituality.dharma, tone: unfavourable, says: lapses from duty, against: dharma}
      - {about: health.mind, tone: unfavourable, says: low spirits, against: good_spirits}
    source: phaladeepika 20.19
    tier: classical
  phaladeepika.20.weak_lord10:
    statement: In a weak 10th lord's period, work is said to bear no fruit and honour to suffer, with time away from home and misconduct.
    when: dasha is lord(10) and dasha is weak
    effects:
      - {about: career.setbacks, tone: unfavourable, says: work that bears no fruit, against: effort_rewarded}
      - {about: litigation.scandal, tone: unfavourable, says: a blow to standing, against: good_name}
      - {about: travel.abroad, tone: unfavourable, says: an unwelcome stay away from home, for: living_away}
      - {about: personality.conduct, tone: unfavourable, says: lapses of conduct, never: accusation}
    source: phaladeepika 20.1, 19
    tier: classical
  phaladeepika.20.weak_lord11:
    statement: A weak 11th lord's period is linked with bad news, trouble for siblings, dejection, being cheated and ear complaints.
    when: dasha is lord(11) and dasha is weak
    effects:
      - {about: timing.period, tone: unfavourable, says: unwelcome news, against: good_period}
      - {about: progeny.siblings, tone: unfavourable, says: difficulties for brothers and sisters, against: sibling_fortunes}
      - {about: health.mind, tone: unfavourable, says: low spirits, against: good_spirits}
      - {about: litigation.theft, tone: unfavourable, says: being cheated, against: no_fraud}
      - {about: health.head, tone: unfavourable, says: ear trouble, against: ears}
    source: phaladeepika 20.1, 20
    tier: classical
  phaladeepika.20.weak_lord12:
    statement: The period of a weak 12th lord is said to bring many ailments, dishonour and confinement, while wealth dwindles like the waning Moon.
    when: dasha is lord(12) and dasha is weak
    effects:
      - {about: health.illness, tone: unfavourable, says: a run of ailments, against: [good_health, resistance]}
      - {about: litigation.scandal, tone: unfavourable, says: dishonour, against: good_name}
      - {about: litigation.confinement, tone: unfavourable, says: restriction of freedom, against: liberty}
      - {about: wealth.losses, tone: unfavourable, says: dwindling wealth, against: [keeping_money, savings]}
    source: phaladeepika 20.1, 20
    tier: classical
  phaladeepika.20.vargottama_period:
    statement: The period of a vargottama graha is a good one, so long as it is neither combust nor debilitated.
    when: dasha is vargottama and dasha is not (combust, debilitated)
    effects:
      - {about: timing.period, tone: favourable, says: a favourable period, for: good_period}
    source: phaladeepika 20.22
    tier: classical
  phaladeepika.20.vargottama_marred:
    statement: A vargottama graha that is combust or debilitated gives a period of mixed results.
    when: dasha is vargottama and dasha is (combust, debilitated)
    effects:
      - {about: timing.period, tone: mixed, says: a period of mixed results, mixed: good_period}
    source: phaladeepika 20.22
    tier: classical
  phaladeepika.20.dusthana_lords:
    statement: Results are poor when the period and sub-period both belong to lords of the 6th, 8th or 12th.
    when: dasha rules dusthana and antardasha rules dusthana
    effects:
      - {about: timing.period, tone: unfavourable, says: a difficult stretch, against: good_period}
    source: phaladeepika 20.22
    tier: classical
  phaladeepika.20.dusthana_occupants:
    statement: A period and sub-period of grahas placed in the 6th, 8th or 12th also give poor results.
    when: dasha in dusthana and antardasha in dusthana
    effects:
      - {about: timing.period, tone: unfavourable, says: a trying stretch, against: good_period}
    source: phaladeepika 20.22
    tier: classical
  phaladeepika.20.malefic_with_lord8_from_moon:
    statement: In a malefic's period, the sub-period of the lord of the 8th from the Moon is linked with thieves, enemies and sorrow.
    when: dasha is malefic and antardasha is lord(8 from Moon)
    effects:
      - {about: litigation.theft, tone: unfavourable, says: a risk of theft, against: no_theft}
      - {about: litigation.enemies, tone: unfavourable, says: trouble from rivals, against: no_enemies}
      - {about: health.mind, tone: unfavourable, says: a spell of sadness, against: good_spirits}
    source: phaladeepika 20.23
    tier: classical
  phaladeepika.20.last_degree:
    statement: The period of a graha in the last degree of a sign is held to be a hard one.
    when: degree(dasha) >= 29
    effects:
      - {about: timing.period, tone: unfavourable, says: a demanding period, against: good_period}
    source: phaladeepika 20.24
    tier: classical
  phaladeepika.20.dusthana_lord_period:
    statement: The period of a lord of the 6th, 8th or 12th is counted as troublesome.
    when: dasha rules dusthana
    effects:
      - {about: timing.period, tone: unfavourable, says: a period with its share of troubles, against: good_period}
    source: phaladeepika 20.24
    tier: classical
    disagrees: [phaladeepika.20.lord8_exempt]
  phaladeepika.20.exalted_mars:
    statement: The period of Mars exalted in the 10th or 11th confers rule, with enemies defeated, many vehicles and troops, and much feeding of others.
    when: dasha is Mars and Mars is exalted and Mars in (10, 11)
    effects:
      - {about: career.leadership, tone: favourable, says: a governing position, for: authority}
      - {about: litigation.victory, tone: favourable, says: the defeat of enemies, for: victory}
      - {about: property.vehicles, tone: favourable, says: many vehicles, for: vehicle}
      - {about: career.forces, tone: favourable, says: command of forces, for: [armed_service, authority]}
      - {about: spirituality.dharma, tone: favourable, says: generous gifts of food, for: good_works}
    source: phaladeepika 20.25
    tier: classical
  phaladeepika.20.exalted_venus:
    statement: Venus exalted in the 10th, 11th or 12th, not combust or with a malefic, brings gems, great wealth, wisdom and praise in its period.
    when: dasha is Venus and Venus is exalted and Venus in (10, 11, 12) and Venus is not combust and Venus not with malefics
    effects:
      - {about: property.valuables, tone: favourable, says: many gems, for: valuables}
      - {about: wealth.savings, tone: favourable, says: great wealth, for: [wealth, great_wealth]}
      - {about: education.intelligence, tone: favourable, says: wisdom, for: judgement}
      - {about: career.reputation, tone: favourable, says: praise, for: recognition}
    source: phaladeepika 20.26
    tier: classical
  phaladeepika.20.benefic_ill_placed:
    statement: Even a benefic gives poor results in its period if it is debilitated, in an enemy's sign or in the 6th or 12th.
    when: dasha is benefic and (dasha is (debilitated, inimical) or dasha in (6, 12))
    effects:
      - {about: timing.period, tone: unfavourable, says: a disappointing period, against: good_period}
    source: phaladeepika 20.27
    tier: classical
  phaladeepika.20.malefic_ill_placed:
    statement: A malefic that is debilitated, in an enemy's sign or in the 6th or 12th is said to bring real sorrow in its period.
    when: dasha is malefic and (dasha is (debilitated, inimical) or dasha in (6, 12))
    effects:
      - {about: timing.period, tone: unfavourable, says: a hard period, against: good_period}
      - {about: health.mind, tone: unfavourable, says: spells of sadness, against: good_spirits}
    source: phaladeepika 20.27
    tier: classical
  phaladeepika.20.enemy_sub_period:
    statement: The sub-period of an enemy of the period's lord, or of the lagna lord, is linked with fear of enemies and loss of position. Even a friend may turn.
    when: antardasha enemy_of dasha or antardasha enemy_of lord(1)
    effects:
      - {about: litigation.enemies, tone: unfavourable, says: concern about rivals, against: no_enemies}
      - {about: career.setbacks, tone: unfavourable, says: loss of position, against: job_security}
      - {about: personality.friends, tone: unfavourable, says: a friend turning hostile, against: friendship}
    source: phaladeepika 20.28
    tier: classical
  phaladeepika.20.sub_lord_in_dusthana:
    statement: A sub-period brings sorrow when its lord is 6th, 8th or 12th from the lord of the period.
    when: antardasha in dusthana from dasha
    effects:
      - {about: timing.period, tone: unfavourable, says: an unhappy sub-period, against: good_period}
    source: phaladeepika 20.29
    tier: classical
  phaladeepika.20.sub_lord_well_placed:
    statement: A sub-period is happy when its lord stands anywhere but the 6th, 8th or 12th from the lord of the period.
    when: antardasha is not dasha and antardasha not in dusthana from dasha
    effects:
      - {about: timing.period, tone: favourable, says: a comfortable sub-period, for: good_period}
    source: phaladeepika 20.29
    tier: classical
  phaladeepika.20.happy_middle_life:
    statement: Jupiter and the lords of the Moon's sign and the lagna, placed in kendras, give happiness in the middle of life.
    when: all (Jupiter, lord(1 from Moon), lord(1)) in kendra
    effects:
      - {about: timing.life_stage, tone: favourable, says: happiness in middle life, for: middle_life, until_age: 60}
    source: phaladeepika 20.33
    tier: classical
  phaladeepika.20.period_lord_transits_10:
    statement: A period lord strong at birth nourishes the house it transits while in its exaltation, own or a friend's sign. In the 10th, it advances work.
    when: dasha is strong and transit(dasha) in 10 and transit(dasha) is (exalted, own, friendly)
    effects:
      - {about: career.status, tone: favourable, says: a time when work thrives, for: career_success}
    source: phaladeepika 20.34
    tier: classical
  phaladeepika.20.weak_period_lord_transits_10:
    statement: A period lord weak at birth harms the house it transits while combust, debilitated or in an enemy's sign. In the 10th, it sets work back.
    when: dasha is weak and transit(dasha) in 10 and transit(dasha) is (combust, debilitated, inimical)
    effects:
      - {about: career.setbacks, tone: unfavourable, says: a time of reverses at work, against: career_success}
    source: phaladeepika 20.35
    tier: classical
  phaladeepika.20.moon_from_period_lord:
    statement: The days are good when the Moon transits the period lord's exaltation sign, or the 3rd, 5th, 6th, 7th, 9th, 10th or 11th from that lord.
    when: transit(Moon) in exaltation(dasha) or transit(Moon) in (3, 5, 6, 7, 9, 10, 11) from dasha
    effects:
      - {about: timing.transit, tone: favourable, says: a few favourable days, for: good_transit}
    source: phaladeepika 20.36
    tier: classical
  phaladeepika.20.period_lord_low_in_transit:
    statement: Times are hard while the lord of the period is, in transit, debilitated, combust or in an enemy's sign.
    when: transit(dasha) is (debilitated, combust, inimical)
    effects:
      - {about: timing.transit, tone: unfavourable, says: a harder stretch within the period, against: good_transit}
    source: phaladeepika 20.37
    tier: classical
  phaladeepika.20.period_lord_high_in_transit:
    statement: Times are happy while the lord of the period transits its own or exaltation sign, or is retrograde.
    when: transit(dasha) is (own, exalted, retrograde)
    effects:
      - {about: timing.transit, tone: favourable, says: a happier stretch within the period, for: good_transit}
    source: phaladeepika 20.37
    tier: classical
  phaladeepika.20.with_rahu:
    statement: A graha joined by Rahu, even a kindly one, is said to bring trouble, chiefly at the end of its period.
    when: dasha with Rahu
    effects:
      - {about: timing.period, tone: unfavourable, says: "difficulties, chiefly as the period closes", against: good_period}
    source: phaladeepika 20.39
    tier: classical
  phaladeepika.20.benefic_kendra_lord:
    statement: In the view ascribed to Parashara, a benefic that rules the 4th, 7th or 10th gives a poor period.
    when: dasha is benefic and dasha rules (4, 7, 10)
    effects:
      - {about: timing.period, tone: unfavourable, says: a less rewarding period, against: good_period}
    source: phaladeepika 20.41
    tier: classical
  phaladeepika.20.malefic_kendra_lord:
    statement: A malefic that rules the 4th, 7th or 10th gives a good period, in the view ascribed to Parashara.
    when: dasha is malefic and dasha rules (4, 7, 10)
    effects:
      - {about: timing.period, tone: favourable, says: a productive period, for: good_period}
    source: phaladeepika 20.41
    tier: classical
  phaladeepika.20.trikona_lord:
    statement: Every lord of a trikona gives good results in its period.
    when: dasha rules trikona
    effects:
      - {about: timing.period, tone: favourable, says: an auspicious period, for: good_period}
    source: phaladeepika 20.41
    tier: classical
  phaladeepika.20.lord_3_6_11:
    statement: The lords of the 3rd, 6th and 11th are said to bring reverses in their periods.
    when: dasha rules (3, 6, 11)
    effects:
      - {about: timing.period, tone: unfavourable, says: a period with some reverses, against: good_period}
    source: phaladeepika 20.41
    tier: classical
    disagrees: [phaladeepika.20.strong_lord3, phaladeepika.20.strong_lord6, phaladeepika.20.strong_lord11]
  phaladeepika.20.lord8_exempt:
    statement: The 8th lord gives a good period if it also rules the lagna, or is the Sun or the Moon.
    when: dasha is lord(8) and dasha is (lord(1), Sun, Moon)
    effects:
      - {about: timing.period, tone: favourable, says: a good period despite the 8th lordship, for: good_period}
    source: phaladeepika 20.41
    tier: classical
  phaladeepika.20.kona_in_kendra_pair:
    statement: A trikona lord in a kendra and a kendra lord in a trikona help each other, and bring success when one's sub-period runs in the other's period.
    when: antardasha is not dasha and ((dasha rules (5, 9) and dasha in kendra and antardasha rules kendra and antardasha in trikona) or (antardasha rules (5, 9) and antardasha in kendra and dasha rules kendra and dasha in trikona))
    effects:
      - {about: timing.period, tone: favourable, says: a stretch of marked success, for: good_period}
    source: phaladeepika 20.42
    tier: classical
  phaladeepika.20.kona_kendra_linked:
    statement: When a trikona lord and a kendra lord are linked, the sub-period of one in the period of the other is good.
    when: ((dasha rules (5, 9) and antardasha rules kendra) or (dasha rules kendra and antardasha rules (5, 9))) and dasha associated_with antardasha
    effects:
      - {about: timing.period, tone: favourable, says: a rewarding sub-period, for: good_period}
    source: phaladeepika 20.49
    tier: classical
  phaladeepika.20.node_as_yogakaraka:
    statement: A node in a kendra joined by a trikona lord, or in a trikona joined by a kendra lord, becomes a giver of success.
    when: any(g in nodes, (g in kendra and g with lords(5, 9)) or (g in trikona and g with lords(1, 4, 7, 10)))
    effects:
      - {about: timing.fortune, tone: favourable, says: success brought by Rahu or Ketu, for: plans_succeed}
    source: phaladeepika 20.52
    tier: classical
  phaladeepika.20.eighth_house_period:
    statement: A graha that occupies, aspects or rules the 8th is said to bring sorrow in its period.
    when: dasha in 8 or dasha aspects 8 or dasha is lord(8)
    effects:
      - {about: timing.period, tone: unfavourable, says: a period with some sorrow, against: good_period}
    source: phaladeepika 20.55
    tier: classical
  phaladeepika.20.lowest_grade:
    statement: A graha debilitated or in an enemy's place, in both sign and navamsa, gives a period of the lowest grade.
    when: dasha is (debilitated, inimical) and D9(dasha) is (debilitated, inimical)
    effects:
      - {about: timing.period, tone: unfavourable, says: a poor period, against: good_period}
    source: phaladeepika 20.56
    tier: classical
