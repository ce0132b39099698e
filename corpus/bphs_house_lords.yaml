# The lord of each house in each house, from BPHS 24. The readings are model-written.
format: 2
rules:
  bphs.24.lord1_in_1:
    statement: The lagna lord in the lagna gives bodily ease, strength of arm and a spirited but restless mind, with two marriages or an attachment outside marriage.
    when: lord(1) in 1
    effects:
      - {about: health.vitality, tone: favourable, says: bodily well-being, for: [constitution, good_health]}
      - {about: personality.courage, tone: favourable, says: prowess by one's own strength, for: courage}
      - {about: personality.temperament, tone: mixed, says: a spirited but restless mind, against: [steadiness, concentration]}
      - {about: marriage.remarriage, tone: mixed, says: a second marriage or an outside attachment, for: second_marriage, never: accusation}
    source: bphs 24.1
    tier: canonical
  bphs.24.lord1_in_2:
    statement: With the lagna lord in the 2nd house, a person is said to gain well and to be learned, happy, principled and of many merits, and may marry more than once.
    when: lord(1) in 2
    effects:
      - {about: wealth.income, tone: favourable, says: good gains, for: income}
      - {about: education.scholarship, tone: favourable, says: sound learning, for: education}
      - {about: personality.happiness, tone: favourable, says: a happy life, for: contentment}
      - {about: spirituality.dharma, tone: favourable, says: good character and a knowledge of what is right, for: dharma}
      - {about: marriage.remarriage, tone: mixed, says: more than one partner, for: second_marriage, never: accusation}
    source: bphs 24.2
    tier: canonical
  bphs.24.lord1_in_3:
    statement: The lagna lord in the 3rd house gives a lion's courage, every kind of prosperity, good sense and happiness, and two marriages.
    when: lord(1) in 3
    effects:
      - {about: personality.courage, tone: favourable, says: a lion's courage, for: courage}
      - {about: wealth.savings, tone: favourable, says: prosperity of every kind, for: wealth}
      - {about: education.intelligence, tone: favourable, says: good sense, for: judgement}
      - {about: marriage.remarriage, tone: mixed, says: two marriages, for: second_marriage}
      - {about: personality.happiness, tone: favourable, says: contentment, for: contentment}
    source: bphs 24.3
    tier: canonical
  bphs.24.lord1_in_4:
    statement: When the lagna lord stands in the 4th house, there is happiness from both parents and many siblings, with good looks, merit and strong desires.
    when: lord(1) in 4
    effects:
      - {about: progeny.mother, tone: favourable, says: happiness from the mother, for: mother_bond}
      - {about: progeny.father, tone: favourable, says: happiness from the father, for: father_bond}
      - {about: progeny.siblings, tone: favourable, says: many siblings, for: many_siblings}
      - {about: personality.appearance, tone: favourable, says: good looks, for: good_looks}
      - {about: marriage.romance, tone: mixed, says: strong desires, for: romantic_nature}
    source: bphs 24.4
    tier: canonical
  bphs.24.lord1_in_5:
    statement: The lagna lord in the 5th house gives middling happiness from children, a proud and quick temper, and the favour of those in power.
    when: lord(1) in 5
    effects:
      - {about: progeny.children_wellbeing, tone: mixed, says: middling happiness from children, mixed: joy_from_children}
      - {about: personality.temperament, tone: unfavourable, says: pride and a quick temper, against: [even_temper, modesty]}
      - {about: career.government, tone: favourable, says: the favour of those in power, for: official_favour}
    source: bphs 24.5
    tier: canonical
  bphs.24.lord1_in_6:
    statement: The lagna lord placed in the 6th house is said to take away bodily comfort.
    when: lord(1) in 6
    effects:
      - {about: health.vitality, tone: unfavourable, says: a want of bodily ease, against: constitution}
    source: bphs 24.6
    tier: canonical
  bphs.24.lord1_in_6_afflicted:
    statement: If the lagna lord is in the 6th house with a malefic and no benefic aspects it, enemies cause trouble.
    when: lord(1) in 6 and lord(1) with malefics and lord(1) not aspected_by benefics
    effects:
      - {about: litigation.enemies, tone: unfavourable, says: trouble from opponents, against: no_enemies}
    source: bphs 24.6
    tier: canonical
  bphs.24.lord1_in_7:
    statement: "A benefic lagna lord in the 7th house can go several ways: a wandering life, poverty, detachment from the world, or even a ruler's rank."
    when: lord(1) in 7 and lord(1) is benefic
    effects:
      - {about: travel.journeys, tone: mixed, says: a life that may be spent on the move, for: [roving_life, travel]}
      - {about: wealth.hardship, tone: mixed, says: lean means as one possible course, against: enough_money}
      - {about: spirituality.renunciation, tone: mixed, says: a possible turn away from worldly things, for: renunciation}
      - {about: career.status, tone: mixed, says: high rank as one possible course, for: high_rank}
    source: bphs 24.7
    tier: canonical
  bphs.24.lord1_in_8:
    statement: The lagna lord in the 8th house gives mastery of occult knowledge, but also ill health, a hot temper and a leaning to gambling, dishonest gain and affairs.
    when: lord(1) in 8
    effects:
      - {about: spirituality.occult, tone: favourable, says: mastery of hidden knowledge, for: occult}
      - {about: health.illness, tone: unfavourable, says: a proneness to illness, against: [good_health, resistance]}
      - {about: personality.temperament, tone: unfavourable, says: a hot temper, against: even_temper}
      - {about: personality.conduct, tone: unfavourable, says: a temptation to gamble or take what belongs to others, never: accusation}
      - {about: marriage.romance, tone: unfavourable, says: attraction to people already attached, never: accusation}
    source: bphs 24.8
    tier: canonical
  bphs.24.lord1_in_9:
    statement: With the lagna lord in the 9th house, a person is fortunate, well loved, devoted to Vishnu, able and eloquent, and has spouse, children and wealth.
    when: lord(1) in 9
    effects:
      - {about: timing.fortune, tone: favourable, says: good fortune, for: luck}
      - {about: personality.friends, tone: favourable, says: wide affection, for: popularity}
      - {about: spirituality.devotion, tone: favourable, says: devotion to Vishnu, for: [deity, faith]}
      - {about: personality.speech, tone: favourable, says: skill and eloquence, for: eloquence}
      - {about: marriage.prospects, tone: favourable, says: having a spouse, for: marrying, never: empty}
      - {about: progeny.children, tone: favourable, says: having children, for: children}
      - {about: wealth.savings, tone: favourable, says: wealth, for: wealth}
    source: bphs 24.9
    tier: canonical
  bphs.24.lord1_in_10:
    statement: The lagna lord in the 10th house brings happiness from the father, honour from the state, a public name and self-earned wealth.
    when: lord(1) in 10
    effects:
      - {about: progeny.father, tone: favourable, says: happiness from the father, for: father_bond}
      - {about: career.government, tone: favourable, says: honour from those in power, for: [official_favour, recognition]}
      - {about: career.reputation, tone: favourable, says: a name among the people, for: fame}
      - {about: wealth.source, tone: favourable, says: wealth earned by one's own effort, for: self_made}
    source: bphs 24.10
    tier: canonical
  bphs.24.lord1_in_11:
    statement: When the lagna lord is in the 11th house, gains are constant, and the person is well behaved, renowned and of many merits, with more than one partner.
    when: lord(1) in 11
    effects:
      - {about: wealth.income, tone: favourable, says: constant gains, for: [income, steady_income]}
      - {about: personality.conduct, tone: favourable, says: good character, for: good_character}
      - {about: career.reputation, tone: favourable, says: wide renown, for: fame}
      - {about: marriage.remarriage, tone: mixed, says: more than one partner, for: second_marriage, never: accusation}
    source: bphs 24.11
    tier: canonical
  bphs.24.lord1_in_12:
    statement: The lagna lord in the 12th house, with no benefic joining or aspecting it, gives little bodily comfort, fruitless spending and much anger.
    when: lord(1) in 12 and lord(1) not influenced_by benefics
    effects:
      - {about: health.vitality, tone: unfavourable, says: a want of bodily ease, against: constitution}
      - {about: wealth.losses, tone: unfavourable, says: spending to no purpose, against: low_expenses}
      - {about: personality.temperament, tone: unfavourable, says: a hot temper, against: even_temper}
    source: bphs 24.12
    tier: canonical
  bphs.24.lord2_in_1:
    statement: The 2nd lord in the lagna gives children and wealth, but a hard, passionate nature that troubles the family while doing the work of others.
    when: lord(2) in 1
    effects:
      - {about: progeny.children, tone: favourable, says: having children, for: children}
      - {about: wealth.savings, tone: favourable, says: wealth, for: wealth}
      - {about: progeny.relatives, tone: unfavourable, says: friction with the family, against: family_peace}
      - {about: personality.temperament, tone: unfavourable, says: a hard manner, against: kindness}
      - {about: marriage.romance, tone: mixed, says: strong desires, for: romantic_nature}
      - {about: career.service, tone: mixed, says: work on other people's affairs, for: employment}
    source: bphs 24.13
    tier: canonical
  bphs.24.lord2_in_2:
    statement: In its own 2nd house, the 2nd lord makes a person rich and proud, with two or more marriages and a lack of children.
    when: lord(2) in 2
    effects:
      - {about: wealth.savings, tone: favourable, says: wealth, for: wealth}
      - {about: personality.temperament, tone: unfavourable, says: pride, against: modesty}
      - {about: marriage.remarriage, tone: mixed, says: two or more marriages, for: second_marriage}
      - {about: progeny.children, tone: unfavourable, says: difficulty in having children, against: children}
    source: bphs 24.14
    tier: canonical
  bphs.24.lord2_in_3:
    statement: The 2nd lord in the 3rd house makes a person brave, sensible and virtuous.
    when: lord(2) in 3
    effects:
      - {about: personality.courage, tone: favourable, says: valour, for: courage}
      - {about: education.intelligence, tone: favourable, says: good sense, for: judgement}
      - {about: personality.conduct, tone: favourable, says: good qualities, for: good_character}
    source: bphs 24.15
    tier: canonical
  bphs.24.lord2_in_3_benefic:
    statement: The 2nd lord in the 3rd house together with a benefic gives strong desires and a love of gain.
    when: lord(2) in 3 and lord(2) with benefics
    effects:
      - {about: marriage.romance, tone: mixed, says: strong desires, for: romantic_nature}
      - {about: personality.conduct, tone: unfavourable, says: an acquisitive streak, against: generosity}
    source: bphs 24.15
    tier: canonical
  bphs.24.lord2_in_3_malefic:
    statement: Joined by a malefic in the 3rd house, the 2nd lord inclines a person to speak against the gods.
    when: lord(2) in 3 and lord(2) with malefics
    effects:
      - {about: spirituality.devotion, tone: unfavourable, says: scorn for religion, never: accusation}
    source: bphs 24.15
    tier: canonical
  bphs.24.lord2_in_4:
    statement: The 2nd lord in the 4th house gives possessions of every kind.
    when: lord(2) in 4
    effects:
      - {about: wealth.savings, tone: favourable, says: prosperity of every kind, for: wealth}
    source: bphs 24.16
    tier: canonical
  bphs.24.lord2_in_4_exalted_jupiter:
    statement: If the 2nd lord is exalted in the 4th house and joined by Jupiter, the person is a ruler's equal.
    when: lord(2) in 4 and lord(2) is exalted and lord(2) with Jupiter
    effects:
      - {about: career.status, tone: favourable, says: very high standing, for: high_rank}
    source: bphs 24.16
    tier: canonical
  bphs.24.lord2_in_5:
    statement: With the 2nd lord in the 5th house a person is wealthy, and the children too are given to earning.
    when: lord(2) in 5
    effects:
      - {about: wealth.savings, tone: favourable, says: wealth, for: wealth}
      - {about: progeny.children_wellbeing, tone: favourable, says: children who earn well, for: child_fortunes}
    source: bphs 24.17
    tier: canonical
  bphs.24.lord2_in_6_benefic:
    statement: The 2nd lord in the 6th house in a benefic's company brings money from enemies.
    when: lord(2) in 6 and lord(2) with benefics
    effects:
      - {about: wealth.source, tone: favourable, says: money that comes from opponents, for: money_from_rivals}
      - {about: litigation.enemies, tone: favourable, says: gain at the expense of rivals, for: [victory, money_from_rivals]}
    source: bphs 24.18
    tier: canonical
  bphs.24.lord2_in_6_malefic:
    statement: The 2nd lord in the 6th house in a malefic's company brings loss through enemies and trouble in the lower legs.
    when: lord(2) in 6 and lord(2) with malefics
    effects:
      - {about: wealth.losses, tone: unfavourable, says: loss caused by opponents, against: keeping_money}
      - {about: litigation.enemies, tone: unfavourable, says: rivals who do harm, against: no_enemies}
      - {about: health.joints, tone: unfavourable, says: weakness in the lower legs, against: joints}
    source: bphs 24.18
    tier: canonical
  bphs.24.lord2_in_7:
    statement: The 2nd lord in the 7th house makes a physician, and one drawn to other people's partners.
    when: lord(2) in 7
    effects:
      - {about: career.medicine, tone: favourable, says: work as a healer, for: medicine}
      - {about: marriage.romance, tone: unfavourable, says: attraction to people already attached, never: accusation}
    source: bphs 24.19
    tier: canonical
  bphs.24.lord2_in_7_afflicted:
    statement: When a malefic joins or aspects the 2nd lord in the 7th house, tradition says that the spouse too may stray.
    when: lord(2) in 7 and lord(2) influenced_by malefics
    effects:
      - {about: marriage.harmony, tone: unfavourable, says: strain over a partner's fidelity, never: accusation}
    source: bphs 24.19
    tier: canonical
  bphs.24.lord2_in_8:
    statement: The 2nd lord in the 8th house gives plenty of land and money, but little happiness from the spouse and none from an elder sibling.
    when: lord(2) in 8
    effects:
      - {about: property.land, tone: favourable, says: plenty of land, for: land}
      - {about: wealth.savings, tone: favourable, says: ample money, for: wealth}
      - {about: marriage.harmony, tone: unfavourable, says: limited happiness in marriage, against: married_happiness}
      - {about: progeny.siblings, tone: unfavourable, says: a lack of support from an elder sibling, against: sibling_help}
    source: bphs 24.20
    tier: canonical
  bphs.24.lord2_in_9:
    statement: With the 2nd lord in the 9th house a person is wealthy, hard-working and able, sickly as a child but happy later, and given to pilgrimage and religious vows.
    when: lord(2) in 9
    effects:
      - {about: wealth.savings, tone: favourable, says: wealth, for: wealth}
      - {about: personality.temperament, tone: favourable, says: industry and skill, for: diligence}
      - {about: health.illness, tone: unfavourable, says: ill health in childhood, against: good_health, until_age: 18}
      - {about: timing.life_stage, tone: favourable, says: happiness after the early years, for: life_course}
      - {about: spirituality.pilgrimage, tone: favourable, says: visits to holy places, for: pilgrimage}
      - {about: spirituality.dharma, tone: favourable, says: religious duties and vows kept, for: vows}
    source: bphs 24.21
    tier: canonical
  bphs.24.lord2_in_10:
    statement: The 2nd lord in the 10th house gives passion, self-respect, learning, much wealth and several partners, but little joy from children.
    when: lord(2) in 10
    effects:
      - {about: education.scholarship, tone: favourable, says: learning, for: education}
      - {about: wealth.savings, tone: favourable, says: much wealth, for: [wealth, great_wealth]}
      - {about: marriage.romance, tone: mixed, says: strong desires, for: romantic_nature}
      - {about: marriage.remarriage, tone: mixed, says: more than one partner, for: second_marriage, never: accusation}
      - {about: progeny.children_wellbeing, tone: unfavourable, says: little joy from children, against: joy_from_children}
    source: bphs 24.22
    tier: canonical
  bphs.24.lord2_in_11:
    statement: The 2nd lord in the 11th house brings gains of all kinds to a person who is always at work, self-respecting and famous.
    when: lord(2) in 11
    effects:
      - {about: wealth.income, tone: favourable, says: gains of every kind, for: [income, many_incomes]}
      - {about: personality.temperament, tone: favourable, says: steady industry, for: diligence}
      - {about: career.reputation, tone: favourable, says: a good name, for: good_name}
    source: bphs 24.23
    tier: canonical
  bphs.24.lord2_in_12:
    statement: When the 2nd lord falls in the 12th house, a person is daring, short of money and taken up with the fortunes of others, and has no comfort from the eldest child.
    when: lord(2) in 12
    effects:
      - {about: personality.courage, tone: mixed, says: a taste for risk, for: risk_taking}
      - {about: wealth.hardship, tone: unfavourable, says: a shortage of money, against: enough_money}
      - {about: personality.conduct, tone: unfavourable, says: an eye on other people's fortunes, never: accusation}
      - {about: progeny.children_wellbeing, tone: unfavourable, says: little comfort from the eldest child, against: joy_from_children}
    source: bphs 24.24
    tier: canonical
  bphs.24.lord3_in_1:
    statement: The 3rd lord in the lagna gives self-made wealth, a knack for service, daring, and intelligence even without schooling.
    when: lord(3) in 1
    effects:
      - {about: wealth.source, tone: favourable, says: wealth made by one's own hands, for: self_made}
      - {about: career.service, tone: favourable, says: skill in serving others, for: employment}
      - {about: personality.courage, tone: favourable, says: daring, for: courage}
      - {about: education.intelligence, tone: favourable, says: a good mind even without schooling, for: intelligence}
      - {about: education.learning, tone: unfavourable, says: little formal study, against: [education, unbroken_study]}
    source: bphs 24.25
    tier: canonical
  bphs.24.lord3_in_2:
    statement: The 3rd lord in the 2nd house gives a stout body, little drive or enterprise, discontent, and a longing for others' partners and money.
    when: lord(3) in 2
    effects:
      - {about: personality.appearance, tone: mixed, says: a heavy build, for: stout}
      - {about: personality.courage, tone: unfavourable, says: little drive to start things, against: drive}
      - {about: personality.happiness, tone: unfavourable, says: discontent, against: contentment}
      - {about: personality.conduct, tone: unfavourable, says: a longing for what belongs to others, never: accusation}
    source: bphs 24.26
    tier: canonical
  bphs.24.lord3_in_3:
    statement: In its own 3rd house, the 3rd lord gives happiness from siblings, wealth, children and a cheerful life.
    when: lord(3) in 3
    effects:
      - {about: progeny.siblings, tone: favourable, says: happiness from siblings, for: sibling_bond}
      - {about: wealth.savings, tone: favourable, says: wealth, for: wealth}
      - {about: progeny.children, tone: favourable, says: having children, for: children}
      - {about: personality.happiness, tone: favourable, says: cheerfulness and great ease, for: [contentment, good_spirits]}
    source: bphs 24.27
    tier: canonical
  bphs.24.lord3_in_4:
    statement: With the 3rd lord in the 4th house a person is happy, wealthy and sensible, but has a difficult spouse.
    when: lord(3) in 4
    effects:
      - {about: personality.happiness, tone: favourable, says: contentment, for: contentment}
      - {about: wealth.savings, tone: favourable, says: wealth, for: wealth}
      - {about: education.intelligence, tone: favourable, says: good sense, for: judgement}
      - {about: marriage.spouse, tone: unfavourable, says: a difficult spouse, against: spouse_character}
    source: bphs 24.28
    tier: canonical
  bphs.24.lord3_in_5:
    statement: The 3rd lord in the 5th house gives children and good qualities.
    when: lord(3) in 5
    effects:
      - {about: progeny.children, tone: favourable, says: having children, for: children}
      - {about: personality.conduct, tone: favourable, says: good qualities, for: good_character}
    source: bphs 24.29
    tier: canonical
  bphs.24.lord3_in_5_afflicted:
    statement: If the 3rd lord in the 5th house is joined or aspected by a malefic, the spouse is harsh.
    when: lord(3) in 5 and lord(3) influenced_by malefics
    effects:
      - {about: marriage.spouse, tone: unfavourable, says: a spouse with a harsh manner, against: spouse_character}
    source: bphs 24.29
    tier: canonical
  bphs.24.lord3_in_6:
    statement: The 3rd lord in the 6th house gives great wealth, but enmity with siblings and maternal uncles.
    when: lord(3) in 6
    effects:
      - {about: progeny.siblings, tone: unfavourable, says: enmity with a sibling, against: sibling_bond}
      - {about: wealth.savings, tone: favourable, says: great wealth, for: [wealth, great_wealth]}
      - {about: progeny.relatives, tone: unfavourable, says: a feud with maternal uncles, against: relatives}
    source: bphs 24.30
    tier: canonical
  bphs.24.lord3_in_7:
    statement: The 3rd lord in the 7th house points to serving the state, and to a hard childhood with happiness in the end.
    when: lord(3) in 7
    effects:
      - {about: career.government, tone: favourable, says: service to the state, for: government_post}
      - {about: timing.life_stage, tone: mixed, says: a hard childhood and happy later years, for: [life_course, later_life]}
      - {about: career.service, tone: favourable, says: employment by the state, for: [employment, government_post]}
    source: bphs 24.31
    tier: canonical
  bphs.24.lord3_in_8:
    statement: With the 3rd lord in the 8th house, a person is said to live by menial service and to be tempted to theft.
    when: lord(3) in 8
    effects:
      - {about: career.service, tone: unfavourable, says: a living in subordinate work, never: insult}
      - {about: personality.conduct, tone: unfavourable, says: a temptation to take what belongs to others, never: accusation}
    source: bphs 24.32
    tier: canonical
  bphs.24.lord3_in_9:
    statement: The 3rd lord in the 9th house withholds happiness from the father, but fortune rises through a partner and there is joy from children.
    when: lord(3) in 9
    effects:
      - {about: progeny.father, tone: unfavourable, says: little comfort from the father, against: father_bond}
      - {about: marriage.gain, tone: favourable, says: fortune that rises through a partner, for: fortune_after_marriage}
      - {about: progeny.children_wellbeing, tone: favourable, says: joy from children, for: joy_from_children}
    source: bphs 24.33
    tier: canonical
  bphs.24.lord3_in_10:
    statement: The 3rd lord in the 10th house gives every comfort and self-earned wealth, along with a readiness to support an ill-natured partner.
    when: lord(3) in 10
    effects:
      - {about: wealth.comforts, tone: favourable, says: comforts of every kind, for: comforts}
      - {about: wealth.source, tone: favourable, says: self-earned wealth, for: self_made}
      - {about: marriage.romance, tone: unfavourable, says: supporting a difficult partner, never: insult}
    source: bphs 24.34
    tier: canonical
  bphs.24.lord3_in_11:
    statement: When the 3rd lord is in the 11th house, trade always pays, and the person is clever without schooling, daring, and works for others.
    when: lord(3) in 11
    effects:
      - {about: career.business, tone: favourable, says: steady profit in trade, for: business_profit}
      - {about: education.intelligence, tone: favourable, says: cleverness even without schooling, for: intelligence}
      - {about: education.learning, tone: unfavourable, says: little formal study, against: [education, unbroken_study]}
      - {about: personality.courage, tone: favourable, says: daring, for: courage}
      - {about: career.service, tone: mixed, says: work for others, for: employment}
    source: bphs 24.35
    tier: canonical
  bphs.24.lord3_in_12:
    statement: The 3rd lord in the 12th house brings spending on bad ends and a harsh father, while fortune rises through a partner.
    when: lord(3) in 12
    effects:
      - {about: wealth.losses, tone: unfavourable, says: spending on unwise ends, against: low_expenses}
      - {about: progeny.father, tone: unfavourable, says: a stern father, against: father_bond}
      - {about: marriage.gain, tone: favourable, says: fortune that rises through a partner, for: fortune_after_marriage}
    source: bphs 24.36
    tier: canonical
  bphs.24.lord4_in_1:
    statement: The 4th lord in the lagna gives learning and merit, land and vehicles, and happiness from the mother.
    when: lord(4) in 1
    effects:
      - {about: education.learning, tone: favourable, says: a good education, for: education}
      - {about: property.land, tone: favourable, says: owning land, for: land}
      - {about: property.vehicles, tone: favourable, says: owning vehicles, for: vehicle}
      - {about: progeny.mother, tone: favourable, says: happiness from the mother, for: mother_bond}
    source: bphs 24.37
    tier: canonical
  bphs.24.lord4_in_2:
    statement: With the 4th lord in the 2nd house a person enjoys pleasures, wealth of all kinds and a family, and is proud, daring and wily.
    when: lord(4) in 2
    effects:
      - {about: wealth.comforts, tone: favourable, says: good living, for: comforts}
      - {about: wealth.savings, tone: favourable, says: wealth of every kind, for: wealth}
      - {about: progeny.relatives, tone: favourable, says: a family close at hand, for: family_together}
      - {about: personality.courage, tone: favourable, says: daring, for: courage}
      - {about: personality.conduct, tone: unfavourable, says: a wily streak, never: accusation}
    source: bphs 24.38
    tier: canonical
  bphs.24.lord4_in_3:
    statement: The 4th lord in the 3rd house makes a person brave, generous and free of disease, with attendants and self-earned wealth.
    when: lord(4) in 3
    effects:
      - {about: personality.courage, tone: favourable, says: valour, for: courage}
      - {about: career.leadership, tone: favourable, says: having staff, for: good_staff}
      - {about: personality.conduct, tone: favourable, says: generosity, for: generosity}
      - {about: health.vitality, tone: favourable, says: freedom from disease, for: [good_health, resistance]}
      - {about: wealth.source, tone: favourable, says: self-earned wealth, for: self_made}
    source: bphs 24.39
    tier: canonical
  bphs.24.lord4_in_4:
    statement: In its own 4th house, the 4th lord makes a counsellor who is wealthy, clever, upright, knowledgeable, happy and dear to a partner.
    when: lord(4) in 4
    effects:
      - {about: career.advisory, tone: favourable, says: a place as a minister or counsellor, for: [advising, public_office]}
      - {about: wealth.savings, tone: favourable, says: wealth of every kind, for: wealth}
      - {about: education.intelligence, tone: favourable, says: cleverness, for: intelligence}
      - {about: education.learning, tone: favourable, says: wide knowledge, for: education}
      - {about: marriage.romance, tone: favourable, says: a partner's affection, for: [being_loved, marital_affection]}
      - {about: personality.happiness, tone: favourable, says: contentment, for: contentment}
    source: bphs 24.40
    tier: canonical
  bphs.24.lord4_in_5:
    statement: The 4th lord in the 5th house gives happiness, everyone's liking, devotion to Vishnu and wealth earned by one's own effort.
    when: lord(4) in 5
    effects:
      - {about: personality.happiness, tone: favourable, says: contentment, for: contentment}
      - {about: personality.friends, tone: favourable, says: being liked by all, for: popularity}
      - {about: spirituality.devotion, tone: favourable, says: devotion to Vishnu, for: [deity, faith]}
      - {about: wealth.source, tone: favourable, says: self-earned wealth, for: self_made}
    source: bphs 24.41
    tier: canonical
  bphs.24.lord4_in_6:
    statement: The 4th lord in the 6th house withholds happiness from the mother, and makes a person angry, wilful, low in spirits and drawn to theft or harmful magic.
    when: lord(4) in 6
    effects:
      - {about: progeny.mother, tone: unfavourable, says: little comfort from the mother, against: mother_bond}
      - {about: personality.temperament, tone: unfavourable, says: a quick temper and a wilful way, against: [even_temper, flexibility]}
      - {about: personality.conduct, tone: unfavourable, says: a temptation to underhand dealing, never: accusation}
      - {about: spirituality.occult, tone: unfavourable, says: an interest in harmful rites, never: accusation}
      - {about: health.mind, tone: unfavourable, says: a troubled mind, against: peace_of_mind}
    source: bphs 24.42
    tier: canonical
  bphs.24.lord4_in_7:
    statement: With the 4th lord in the 7th house a person learns many subjects, gives up the father's wealth, and falls silent in gatherings.
    when: lord(4) in 7
    effects:
      - {about: education.learning, tone: favourable, says: knowledge of many subjects, for: education}
      - {about: wealth.inheritance, tone: unfavourable, says: giving up the father's wealth, against: inheritance}
      - {about: personality.speech, tone: unfavourable, says: shyness of speaking in public, against: public_speaking}
    source: bphs 24.43
    tier: canonical
  bphs.24.lord4_in_8:
    statement: The 4th lord in the 8th house gives little comfort of house and home, and little happiness from the parents.
    when: lord(4) in 8
    effects:
      - {about: property.home, tone: unfavourable, says: a want of comfort at home, against: home_comfort}
      - {about: progeny.mother, tone: unfavourable, says: limited happiness from the mother, against: mother_bond}
      - {about: progeny.father, tone: unfavourable, says: limited happiness from the father, against: father_bond}
    source: bphs 24.44
    tier: canonical
  bphs.24.lord4_in_9:
    statement: The 4th lord in the 9th house makes a person dear to all, devout and virtuous, with every kind of happiness.
    when: lord(4) in 9
    effects:
      - {about: personality.friends, tone: favourable, says: being liked by all, for: popularity}
      - {about: spirituality.devotion, tone: favourable, says: a devout nature, for: faith}
      - {about: personality.conduct, tone: favourable, says: virtue and self-respect, for: good_character}
      - {about: personality.happiness, tone: favourable, says: happiness of every kind, for: contentment}
    source: bphs 24.45
    tier: canonical
  bphs.24.lord4_in_10:
    statement: When the 4th lord is in the 10th house, a person is honoured by the state, skilled in elixirs, very cheerful, comfortable and self-controlled.
    when: lord(4) in 10
    effects:
      - {about: career.government, tone: favourable, says: honour from those in power, for: [official_favour, recognition]}
      - {about: career.medicine, tone: favourable, says: skill with medicinal compounds, for: medicine}
      - {about: personality.happiness, tone: favourable, says: great cheerfulness, for: [contentment, good_spirits]}
      - {about: wealth.comforts, tone: favourable, says: a comfortable life, for: comforts}
      - {about: personality.conduct, tone: favourable, says: self-control, for: self_control}
    source: bphs 24.46
    tier: canonical
  bphs.24.lord4_in_11:
    statement: The 4th lord in the 11th house brings some risk of a hidden ailment, and a generous nature that delights in helping others.
    when: lord(4) in 11
    effects:
      - {about: health.illness, tone: unfavourable, says: worry over a hidden ailment, never: alarming}
      - {about: personality.conduct, tone: favourable, says: generosity, for: generosity}
      - {about: spirituality.dharma, tone: favourable, says: delight in giving and helping others, for: good_works}
    source: bphs 24.47
    tier: canonical
  bphs.24.lord4_in_12:
    statement: The 4th lord in the 12th house takes away the comforts of home, and inclines to bad habits, poor judgement and idleness.
    when: lord(4) in 12
    effects:
      - {about: property.home, tone: unfavourable, says: a want of comfort at home, against: home_comfort}
      - {about: personality.conduct, tone: unfavourable, says: unhelpful habits, against: self_control}
      - {about: education.intelligence, tone: unfavourable, says: lapses of judgement, against: judgement}
      - {about: personality.temperament, tone: unfavourable, says: a tendency to idleness, against: diligence}
    source: bphs 24.48
    tier: canonical
  bphs.24.lord5_in_1:
    statement: The 5th lord in the lagna gives learning and joy from children, but a miserly, devious turn and a hand in other people's money.
    when: lord(5) in 1
    effects:
      - {about: education.learning, tone: favourable, says: being well educated, for: education}
      - {about: progeny.children_wellbeing, tone: favourable, says: joy from children, for: joy_from_children}
      - {about: personality.conduct, tone: unfavourable, says: a tight-fisted and indirect way with money, never: accusation}
    source: bphs 24.49
    tier: canonical
  bphs.24.lord5_in_2:
    statement: With the 5th lord in the 2nd house a person has many children and wealth, provides for the family, is loved by a partner and has a fine name.
    when: lord(5) in 2
    effects:
      - {about: progeny.children, tone: favourable, says: many children, for: [children, large_family]}
      - {about: wealth.savings, tone: favourable, says: wealth, for: wealth}
      - {about: progeny.relatives, tone: favourable, says: providing for the family, for: family_duty}
      - {about: marriage.romance, tone: favourable, says: a partner's affection, for: [being_loved, marital_affection]}
      - {about: career.reputation, tone: favourable, says: a fine name, for: good_name}
    source: bphs 24.50
    tier: canonical
  bphs.24.lord5_in_3:
    statement: The 5th lord in the 3rd house makes a person dear to siblings, but given to tale-bearing, stinginess and private interests.
    when: lord(5) in 3
    effects:
      - {about: progeny.siblings, tone: favourable, says: affection between siblings, for: sibling_bond}
      - {about: personality.speech, tone: unfavourable, says: a habit of carrying tales, never: accusation}
      - {about: personality.conduct, tone: unfavourable, says: a tight hold on money and one's own interests, against: generosity}
    source: bphs 24.51
    tier: canonical
  bphs.24.lord5_in_4:
    statement: The 5th lord in the 4th house gives happiness, comfort from the mother, prosperity and a good mind, and makes a ruler's minister or teacher.
    when: lord(5) in 4
    effects:
      - {about: personality.happiness, tone: favourable, says: contentment, for: contentment}
      - {about: progeny.mother, tone: favourable, says: happiness from the mother, for: mother_bond}
      - {about: wealth.savings, tone: favourable, says: prosperity, for: wealth}
      - {about: education.intelligence, tone: favourable, says: a good mind, for: intelligence}
      - {about: career.advisory, tone: favourable, says: a place as minister or teacher to the powerful, for: [advising, teaching]}
    source: bphs 24.52
    tier: canonical
  bphs.24.lord5_in_5:
    statement: In its own 5th house, the 5th lord makes a person virtuous and fond of friends.
    when: lord(5) in 5
    effects:
      - {about: personality.conduct, tone: favourable, says: good qualities, for: good_character}
      - {about: personality.friends, tone: favourable, says: warmth towards friends, for: friendship}
    source: bphs 24.53
    tier: canonical
  bphs.24.lord5_in_5_benefic:
    statement: The 5th lord in the 5th house with a benefic gives children.
    when: lord(5) in 5 and lord(5) with benefics
    effects:
      - {about: progeny.children, tone: favourable, says: having children, for: children}
    source: bphs 24.53
    tier: canonical
  bphs.24.lord5_in_5_malefic:
    statement: The 5th lord in the 5th house with a malefic is said to withhold children.
    when: lord(5) in 5 and lord(5) with malefics
    effects:
      - {about: progeny.children, tone: unfavourable, says: difficulty in having children, against: children}
    source: bphs 24.53
    tier: canonical
  bphs.24.lord5_in_6:
    statement: With the 5th lord in the 6th house, a child may behave like an opponent, or a child may come by adoption.
    when: lord(5) in 6
    effects:
      - {about: progeny.children_wellbeing, tone: unfavourable, says: conflict with a child, against: child_bond}
      - {about: progeny.adoption, tone: mixed, says: a child who may come by adoption, for: adoption}
    source: bphs 24.54
    tier: canonical
  bphs.24.lord5_in_7:
    statement: The 5th lord in the 7th house makes a person self-respecting, dutiful in every way, happy in children and devoted to helping others.
    when: lord(5) in 7
    effects:
      - {about: spirituality.dharma, tone: favourable, says: a dutiful life spent helping others, for: [dharma, good_works]}
      - {about: progeny.children_wellbeing, tone: favourable, says: joy from children, for: joy_from_children}
      - {about: personality.temperament, tone: favourable, says: self-respect, for: disposition}
    source: bphs 24.55
    tier: canonical
  bphs.24.lord5_in_8:
    statement: The 5th lord in the 8th house gives scant happiness from children, cough and breathlessness, anger and discontent.
    when: lord(5) in 8
    effects:
      - {about: progeny.children_wellbeing, tone: unfavourable, says: limited joy from children, against: joy_from_children}
      - {about: health.chest, tone: unfavourable, says: coughs and shortness of breath, against: breathing}
      - {about: personality.temperament, tone: unfavourable, says: a quick temper, against: even_temper}
      - {about: personality.happiness, tone: unfavourable, says: discontent, against: contentment}
    source: bphs 24.56
    tier: canonical
  bphs.24.lord5_in_9:
    statement: When the 5th lord is in the 9th house, a child rises to a ruler's rank or near it, or the person becomes a well-known author and a light to the family.
    when: lord(5) in 9
    effects:
      - {about: progeny.children_wellbeing, tone: favourable, says: a child who may rise very high, for: child_fortunes}
      - {about: career.arts, tone: favourable, says: the writing of books, for: writing}
      - {about: career.reputation, tone: favourable, says: renown that does the family credit, for: fame}
    source: bphs 24.57
    tier: canonical
  bphs.24.lord5_in_10:
    statement: The 5th lord in the 10th house makes a raja yoga, with many comforts and wide fame.
    when: lord(5) in 10
    effects:
      - {about: career.status, tone: favourable, says: a rise to high position, for: [promotion, high_rank]}
      - {about: wealth.comforts, tone: favourable, says: many pleasures, for: comforts}
      - {about: career.reputation, tone: favourable, says: wide fame, for: fame}
    source: bphs 24.58
    tier: canonical
  bphs.24.lord5_in_11:
    statement: The 5th lord in the 11th house makes a learned, popular and very able writer of books, with many children and much wealth.
    when: lord(5) in 11
    effects:
      - {about: education.learning, tone: favourable, says: being well educated, for: education}
      - {about: personality.friends, tone: favourable, says: popularity, for: popularity}
      - {about: career.arts, tone: favourable, says: the writing of books, for: writing}
      - {about: progeny.children, tone: favourable, says: many children, for: [children, large_family]}
      - {about: wealth.savings, tone: favourable, says: much wealth, for: [wealth, great_wealth]}
    source: bphs 24.59
    tier: canonical
  bphs.24.lord5_in_12:
    statement: With the 5th lord in the 12th house, happiness from one's own children is lacking, or a child is adopted.
    when: lord(5) in 12
    effects:
      - {about: progeny.children_wellbeing, tone: unfavourable, says: little joy from one's own children, against: joy_from_children}
      - {about: progeny.adoption, tone: mixed, says: a child who may come by adoption, for: adoption}
    source: bphs 24.60
    tier: canonical
  bphs.24.lord6_in_1:
    statement: The 6th lord in the lagna brings illness and makes a person their own enemy, yet gives fame, wealth, daring and merit.
    when: lord(6) in 1
    effects:
      - {about: health.illness, tone: unfavourable, says: a proneness to illness, against: [good_health, resistance]}
      - {about: career.reputation, tone: favourable, says: fame, for: fame}
      - {about: personality.temperament, tone: unfavourable, says: working against one's own interests, against: judgement}
      - {about: wealth.savings, tone: favourable, says: wealth, for: wealth}
      - {about: personality.courage, tone: favourable, says: daring, for: courage}
    source: bphs 24.61
    tier: canonical
  bphs.24.lord6_in_2:
    statement: The 6th lord in the 2nd house makes a daring, happy speaker who is known in the family, lives abroad and keeps to their own work.
    when: lord(6) in 2
    effects:
      - {about: personality.courage, tone: favourable, says: daring, for: courage}
      - {about: career.reputation, tone: favourable, says: a name within the family, for: recognition}
      - {about: travel.abroad, tone: favourable, says: life in another country, for: living_abroad}
      - {about: personality.speech, tone: favourable, says: a gift for speaking, for: eloquence}
      - {about: personality.happiness, tone: favourable, says: contentment, for: contentment}
      - {about: career.profession, tone: favourable, says: steady devotion to one's own work, for: work_satisfaction}
    source: bphs 24.62
    tier: canonical
  bphs.24.lord6_in_3:
    statement: With the 6th lord in the 3rd house a person is quick to anger but short of courage, a sibling acts like an enemy, and staff answer back.
    when: lord(6) in 3
    effects:
      - {about: personality.temperament, tone: unfavourable, says: a quick temper, against: even_temper}
      - {about: personality.courage, tone: unfavourable, says: a want of drive, against: drive}
      - {about: progeny.siblings, tone: unfavourable, says: a sibling who acts as a rival, against: sibling_bond}
      - {about: career.leadership, tone: unfavourable, says: staff who answer back, against: good_staff}
    source: bphs 24.63
    tier: canonical
  bphs.24.lord6_in_4:
    statement: The 6th lord in the 4th house withholds happiness from the mother, and gives great wealth with a spirited, changeable and resentful mind given to tale-bearing.
    when: lord(6) in 4
    effects:
      - {about: progeny.mother, tone: unfavourable, says: little comfort from the mother, against: mother_bond}
      - {about: personality.temperament, tone: mixed, says: a spirited but changeable mind that holds grudges, against: steadiness}
      - {about: personality.speech, tone: unfavourable, says: a habit of carrying tales, never: accusation}
      - {about: wealth.savings, tone: favourable, says: great wealth, for: [wealth, great_wealth]}
    source: bphs 24.64
    tier: canonical
  bphs.24.lord6_in_5:
    statement: The 6th lord in the 5th house makes wealth unsteady and sets a person at odds with children and friends, though they are happy, self-interested and kind.
    when: lord(6) in 5
    effects:
      - {about: wealth.savings, tone: unfavourable, says: wealth that comes and goes, against: [lasting_wealth, savings]}
      - {about: progeny.children_wellbeing, tone: unfavourable, says: conflict with children, against: child_bond}
      - {about: personality.friends, tone: unfavourable, says: fallings-out with friends, against: friendship}
      - {about: personality.happiness, tone: favourable, says: contentment, for: contentment}
      - {about: personality.conduct, tone: mixed, says: self-interest tempered by kindness, mixed: kindness}
    source: bphs 24.65
    tier: canonical
  bphs.24.lord6_in_6:
    statement: In its own 6th house, the 6th lord brings enmity from one's own kin, friendship with outsiders, and middling comfort from wealth.
    when: lord(6) in 6
    effects:
      - {about: progeny.relatives, tone: unfavourable, says: ill will among kin, against: relatives}
      - {about: litigation.enemies, tone: unfavourable, says: opposition from one's own circle, against: [no_enemies, relatives]}
      - {about: personality.friends, tone: favourable, says: friendship with outsiders, for: friendship}
      - {about: wealth.comforts, tone: mixed, says: middling material comfort, mixed: comforts}
    source: bphs 24.66
    tier: canonical
  bphs.24.lord6_in_7:
    statement: The 6th lord in the 7th house takes away happiness in marriage, but gives fame, merit, daring and wealth.
    when: lord(6) in 7
    effects:
      - {about: marriage.harmony, tone: unfavourable, says: little happiness in marriage, against: married_happiness}
      - {about: career.reputation, tone: favourable, says: fame, for: fame}
      - {about: personality.courage, tone: favourable, says: daring, for: courage}
      - {about: wealth.savings, tone: favourable, says: wealth, for: wealth}
    source: bphs 24.67
    tier: canonical
  bphs.24.lord6_in_8:
    statement: With the 6th lord in the 8th house a person is said to be sickly, at odds with the wise, and desirous of other people's money and partners.
    when: lord(6) in 8
    effects:
      - {about: health.illness, tone: unfavourable, says: a proneness to illness, against: [good_health, resistance]}
      - {about: litigation.enemies, tone: unfavourable, says: hostility with learned people, against: no_enemies}
      - {about: personality.conduct, tone: unfavourable, says: a longing for what belongs to others, never: accusation}
      - {about: marriage.romance, tone: unfavourable, says: attraction to people already attached, never: accusation}
    source: bphs 24.68
    tier: canonical
  bphs.24.lord6_in_9:
    statement: The 6th lord in the 9th house makes a dealer in timber and stone, whose trade sometimes loses and sometimes grows.
    when: lord(6) in 9
    effects:
      - {about: career.profession, tone: mixed, says: dealing in timber and stone, for: line_of_work}
      - {about: career.business, tone: mixed, says: ups and downs in trade, mixed: business_profit}
    source: bphs 24.69
    tier: canonical
  bphs.24.lord6_in_10:
    statement: The 6th lord in the 10th house makes a speaker who is well known in the family, not devoted to the father, and happy abroad.
    when: lord(6) in 10
    effects:
      - {about: career.reputation, tone: favourable, says: a name within the family, for: recognition}
      - {about: progeny.father, tone: unfavourable, says: distance from the father, against: father_bond}
      - {about: personality.speech, tone: favourable, says: a gift for speaking, for: eloquence}
      - {about: travel.abroad, tone: favourable, says: happiness in a foreign land, for: [living_abroad, thriving_abroad]}
    source: bphs 24.70
    tier: canonical
  bphs.24.lord6_in_11:
    statement: When the 6th lord is in the 11th house, money comes from enemies, and the person is worthy and daring but lacks joy from children.
    when: lord(6) in 11
    effects:
      - {about: wealth.source, tone: favourable, says: money that comes from opponents, for: money_from_rivals}
      - {about: litigation.enemies, tone: favourable, says: gain at the expense of rivals, for: [victory, money_from_rivals]}
      - {about: personality.courage, tone: favourable, says: daring, for: courage}
      - {about: progeny.children_wellbeing, tone: unfavourable, says: little joy from children, against: joy_from_children}
    source: bphs 24.71
    tier: canonical
  bphs.24.lord6_in_12:
    statement: The 6th lord in the 12th house brings constant spending on vices, dislike of the learned, and a readiness to harm living things.
    when: lord(6) in 12
    effects:
      - {about: wealth.losses, tone: unfavourable, says: spending on costly habits, against: low_expenses}
      - {about: spirituality.teacher, tone: unfavourable, says: antipathy to learned people, never: insult}
      - {about: personality.conduct, tone: unfavourable, says: a want of care for living things, never: accusation}
    source: bphs 24.72
    tier: canonical
  bphs.24.lord7_in_1:
    statement: The 7th lord in the lagna makes a person shrewd but unsteady and wayward, drawn to others' partners, and prone to vata complaints.
    when: lord(7) in 1
    effects:
      - {about: marriage.romance, tone: unfavourable, says: attraction to people already attached, never: accusation}
      - {about: education.intelligence, tone: favourable, says: shrewdness, for: judgement}
      - {about: personality.temperament, tone: unfavourable, says: an unsteady and wayward streak, never: insult}
      - {about: health.joints, tone: unfavourable, says: vata complaints of the joints and nerves, against: joints}
    source: bphs 24.73
    tier: canonical
  bphs.24.lord7_in_2:
    statement: The 7th lord in the 2nd house gives several partners, wealth through marriage and a habit of delay.
    when: lord(7) in 2
    effects:
      - {about: marriage.remarriage, tone: mixed, says: more than one partner, for: second_marriage, never: accusation}
      - {about: marriage.gain, tone: favourable, says: wealth through marriage, for: [money_through_spouse, fortune_after_marriage]}
      - {about: personality.temperament, tone: unfavourable, says: a habit of putting things off, against: diligence}
    source: bphs 24.74
    tier: canonical
  bphs.24.lord7_in_4:
    statement: With the 7th lord in the 4th house the spouse goes their own way, while the person is truthful, intelligent and righteous, with trouble in the teeth.
    when: lord(7) in 4
    effects:
      - {about: marriage.spouse, tone: mixed, says: a spouse with an independent will, for: independent_spouse}
      - {about: personality.conduct, tone: favourable, says: a love of truth, for: honesty}
      - {about: education.intelligence, tone: favourable, says: good sense, for: judgement}
      - {about: spirituality.dharma, tone: favourable, says: a righteous nature, for: dharma}
      - {about: health.head, tone: unfavourable, says: dental trouble, against: teeth}
    source: bphs 24.76
    tier: canonical
  bphs.24.lord7_in_5:
    statement: The 7th lord in the 5th house gives self-respect, every good quality, constant cheer and wealth of all kinds.
    when: lord(7) in 5
    effects:
      - {about: personality.conduct, tone: favourable, says: self-respect and many merits, for: good_character}
      - {about: personality.happiness, tone: favourable, says: constant good cheer, for: [contentment, good_spirits]}
      - {about: wealth.savings, tone: favourable, says: wealth of every kind, for: wealth}
    source: bphs 24.77
    tier: canonical
  bphs.24.lord7_in_6:
    statement: The 7th lord in the 6th house brings an ailing spouse or enmity between the partners, and makes the person angry and unhappy.
    when: lord(7) in 6
    effects:
      - {about: marriage.spouse_wellbeing, tone: unfavourable, says: possible ill health for the spouse, against: spouse_health}
      - {about: marriage.harmony, tone: unfavourable, says: friction between the partners, against: marital_peace}
      - {about: personality.temperament, tone: unfavourable, says: a quick temper, against: even_temper}
      - {about: personality.happiness, tone: unfavourable, says: discontent, against: contentment}
    source: bphs 24.78
    tier: canonical
  bphs.24.lord7_in_7:
    statement: In its own 7th house, the 7th lord gives a happy marriage and a steady, discerning mind; the only flaw is vata complaints.
    when: lord(7) in 7
    effects:
      - {about: marriage.harmony, tone: favourable, says: happiness in marriage, for: married_happiness}
      - {about: personality.temperament, tone: favourable, says: steadiness, for: steadiness}
      - {about: education.intelligence, tone: favourable, says: discernment, for: judgement}
      - {about: health.joints, tone: unfavourable, says: vata complaints of the joints and nerves, against: joints}
    source: bphs 24.79
    tier: canonical
  bphs.24.lord7_in_8:
    statement: The 7th lord in the 8th house withholds happiness in marriage, with a spouse who is unwell, difficult and not of one mind with the person.
    when: lord(7) in 8
    effects:
      - {about: marriage.harmony, tone: unfavourable, says: little happiness in marriage, against: married_happiness}
      - {about: marriage.spouse_wellbeing, tone: unfavourable, says: ill health for the spouse, against: spouse_health}
      - {about: marriage.spouse, tone: unfavourable, says: a difficult and contrary spouse, against: spouse_character}
    source: bphs 24.80
    tier: canonical
  bphs.24.lord7_in_9:
    statement: With the 7th lord in the 9th house a person has various liaisons, yet is captivated by the spouse, and starts many undertakings.
    when: lord(7) in 9
    effects:
      - {about: marriage.romance, tone: mixed, says: several attachments, never: accusation}
      - {about: marriage.harmony, tone: favourable, says: a heart taken up with the spouse, for: marital_affection}
      - {about: personality.courage, tone: favourable, says: many undertakings begun, for: drive}
    source: bphs 24.81
    tier: canonical
  bphs.24.lord7_in_10:
    statement: The 7th lord in the 10th house gives a spouse who will not be led, while the person is devoted to duty and has wealth and children.
    when: lord(7) in 10
    effects:
      - {about: marriage.spouse, tone: mixed, says: a spouse with an independent will, for: independent_spouse}
      - {about: spirituality.dharma, tone: favourable, says: devotion to duty, for: dharma}
      - {about: wealth.savings, tone: favourable, says: wealth, for: wealth}
      - {about: progeny.children, tone: favourable, says: having children, for: children}
    source: bphs 24.82
    tier: canonical
  bphs.24.lord7_in_11:
    statement: The 7th lord in the 11th house brings money through the spouse, but little happiness from children.
    when: lord(7) in 11
    effects:
      - {about: marriage.gain, tone: favourable, says: money through the spouse, for: money_through_spouse}
      - {about: progeny.children_wellbeing, tone: unfavourable, says: limited joy from children, against: joy_from_children}
    source: bphs 24.83
    tier: canonical
  bphs.24.lord7_in_12:
    statement: When the 7th lord falls in the 12th house, a person is poor or miserly, has a spouse who spends freely, and lives by the cloth trade.
    when: lord(7) in 12
    effects:
      - {about: wealth.hardship, tone: unfavourable, says: lean means or a tight hold on money, against: enough_money}
      - {about: marriage.spouse, tone: unfavourable, says: a free-spending spouse, against: spouse_thrift}
      - {about: career.profession, tone: mixed, says: a living from textiles and clothing, for: line_of_work}
    source: bphs 24.84
    tier: canonical
  bphs.24.lord8_in_1:
    statement: The 8th lord in the lagna takes away bodily comfort, brings wounds, and inclines a person to speak against gods and priests.
    when: lord(8) in 1
    effects:
      - {about: health.vitality, tone: unfavourable, says: a want of bodily ease, against: constitution}
      - {about: health.injury, tone: unfavourable, says: wounds or sores, against: safety}
      - {about: spirituality.devotion, tone: unfavourable, says: scorn for religion and its teachers, never: accusation}
    source: bphs 24.85
    tier: canonical
  bphs.24.lord8_in_2:
    statement: With the 8th lord in the 2nd house, strength of arm is lacking, wealth is slight, and money once lost is not recovered.
    when: lord(8) in 2
    effects:
      - {about: health.vitality, tone: unfavourable, says: limited physical strength, against: energy}
      - {about: wealth.hardship, tone: unfavourable, says: slender means, against: [enough_money, wealth]}
      - {about: wealth.losses, tone: unfavourable, says: lost money that does not come back, against: [keeping_money, recovering_money]}
    source: bphs 24.86
    tier: canonical
  bphs.24.lord8_in_3:
    statement: The 8th lord in the 3rd house withholds happiness from siblings, and leaves a person sluggish, weak and without helpers.
    when: lord(8) in 3
    effects:
      - {about: progeny.siblings, tone: unfavourable, says: little comfort from siblings, against: sibling_bond}
      - {about: personality.temperament, tone: unfavourable, says: a tendency to idleness, against: diligence}
      - {about: career.leadership, tone: unfavourable, says: a lack of helpers, against: good_staff}
      - {about: health.vitality, tone: unfavourable, says: low strength, against: energy}
    source: bphs 24.87
    tier: canonical
  bphs.24.lord8_in_4:
    statement: The 8th lord in the 4th house takes away the comforts of house and land, and makes a person false to friends.
    when: lord(8) in 4
    effects:
      - {about: property.home, tone: unfavourable, says: a want of comfort at home, against: home_comfort}
      - {about: property.land, tone: unfavourable, says: little benefit from land, against: land_income}
      - {about: personality.friends, tone: unfavourable, says: broken faith with friends, never: accusation}
    source: bphs 24.88
    tier: canonical
  bphs.24.lord8_in_5:
    statement: With the 8th lord in the 5th house, understanding comes slowly, but there is wealth.
    when: lord(8) in 5
    effects:
      - {about: education.intelligence, tone: unfavourable, says: slowness in grasping things, never: insult}
      - {about: wealth.savings, tone: favourable, says: wealth, for: wealth}
    source: bphs 24.89
    tier: canonical
  bphs.24.lord8_in_6:
    statement: The 8th lord in the 6th house gives victory over enemies, but an ailing body and, in childhood, a risk from snakes and water.
    when: lord(8) in 6
    effects:
      - {about: litigation.victory, tone: favourable, says: victory over opponents, for: victory}
      - {about: health.illness, tone: unfavourable, says: a proneness to illness, against: [good_health, resistance]}
      - {about: health.injury, tone: unfavourable, says: risk from snakes and water in childhood, never: alarming}
    source: bphs 24.90
    tier: canonical
  bphs.24.lord8_in_7:
    statement: The 8th lord in the 7th house is said to give two marriages.
    when: lord(8) in 7
    effects:
      - {about: marriage.remarriage, tone: mixed, says: two marriages, for: second_marriage}
    source: bphs 24.91
    tier: canonical
  bphs.24.lord8_in_7_malefic:
    statement: If the 8th lord in the 7th house is joined by a malefic, trade brings loss.
    when: lord(8) in 7 and lord(8) with malefics
    effects:
      - {about: career.business, tone: unfavourable, says: setbacks in trade, against: business_profit}
      - {about: wealth.losses, tone: unfavourable, says: money lost in business, against: [keeping_money, business_profit]}
    source: bphs 24.91
    tier: canonical
  bphs.24.lord8_in_8:
    statement: A weak 8th lord in its own 8th house inclines a person to dishonest gain, and both to draw blame and to blame others.
    when: lord(8) in 8 and lord(8) is weak
    effects:
      - {about: personality.conduct, tone: unfavourable, says: a temptation to take what belongs to others, never: accusation}
      - {about: litigation.scandal, tone: unfavourable, says: drawing blame, against: no_blame}
      - {about: personality.speech, tone: unfavourable, says: a habit of finding fault, against: kind_speech}
    source: bphs 24.92
    tier: canonical
  bphs.24.lord8_in_9:
    statement: The 8th lord in the 9th house makes an unbeliever who opposes religion, has a difficult spouse and takes what belongs to others.
    when: lord(8) in 9
    effects:
      - {about: spirituality.devotion, tone: unfavourable, says: unbelief and opposition to religion, never: accusation}
      - {about: marriage.spouse, tone: unfavourable, says: a difficult spouse, against: spouse_character}
      - {about: personality.conduct, tone: unfavourable, says: a temptation to take what belongs to others, never: accusation}
    source: bphs 24.93
    tier: canonical
  bphs.24.lord8_in_10:
    statement: Unless a benefic aspects it, the 8th lord in the 10th house withholds happiness from the father and brings tale-bearing and a lack of work.
    when: lord(8) in 10 and lord(8) not aspected_by benefics
    effects:
      - {about: progeny.father, tone: unfavourable, says: little comfort from the father, against: father_bond}
      - {about: personality.speech, tone: unfavourable, says: a habit of carrying tales, never: accusation}
      - {about: career.setbacks, tone: unfavourable, says: spells without work, against: [job_security, getting_job]}
    source: bphs 24.94
    tier: canonical
  bphs.24.lord8_in_11:
    statement: The 8th lord in the 11th house with a malefic leaves a person short of money, unhappy as a child but happy later.
    when: lord(8) in 11 and lord(8) with malefics
    effects:
      - {about: wealth.hardship, tone: unfavourable, says: a shortage of money, against: enough_money}
      - {about: timing.life_stage, tone: mixed, says: a hard childhood and happier later years, for: [life_course, later_life]}
    source: bphs 24.95
    tier: canonical
  bphs.24.lord8_in_12:
    statement: The 8th lord in the 12th house brings constant spending on bad ends.
    when: lord(8) in 12
    effects:
      - {about: wealth.losses, tone: unfavourable, says: spending on unwise ends, against: low_expenses}
    source: bphs 24.96
    tier: canonical
  bphs.24.lord9_in_1:
    statement: The 9th lord in the lagna makes a person fortunate, well behaved, handsome and learned, honoured by rulers and by the people.
    when: lord(9) in 1
    effects:
      - {about: timing.fortune, tone: favourable, says: good fortune, for: luck}
      - {about: career.government, tone: favourable, says: honour from those in power, for: [official_favour, recognition]}
      - {about: personality.conduct, tone: favourable, says: good character, for: good_character}
      - {about: personality.appearance, tone: favourable, says: good looks, for: good_looks}
      - {about: education.learning, tone: favourable, says: a good education, for: education}
      - {about: career.reputation, tone: favourable, says: public respect, for: recognition}
    source: bphs 24.97
    tier: canonical
  bphs.24.lord9_in_2:
    statement: With the 9th lord in the 2nd house a person is a scholar, popular, wealthy and passionate, and happy in spouse and children.
    when: lord(9) in 2
    effects:
      - {about: education.scholarship, tone: favourable, says: scholarship, for: higher_learning}
      - {about: personality.friends, tone: favourable, says: popularity, for: popularity}
      - {about: wealth.savings, tone: favourable, says: wealth, for: wealth}
      - {about: marriage.romance, tone: mixed, says: strong desires, for: romantic_nature}
      - {about: marriage.harmony, tone: favourable, says: happiness from the spouse, for: married_happiness}
      - {about: progeny.children_wellbeing, tone: favourable, says: joy from children, for: joy_from_children}
    source: bphs 24.98
    tier: canonical
  bphs.24.lord9_in_3:
    statement: The 9th lord in the 3rd house gives happiness from siblings, wealth, good looks and good character.
    when: lord(9) in 3
    effects:
      - {about: progeny.siblings, tone: favourable, says: happiness from siblings, for: sibling_bond}
      - {about: wealth.savings, tone: favourable, says: wealth, for: wealth}
      - {about: personality.appearance, tone: favourable, says: good looks, for: good_looks}
      - {about: personality.conduct, tone: favourable, says: good character, for: good_character}
    source: bphs 24.99
    tier: canonical
  bphs.24.lord9_in_4:
    statement: The 9th lord in the 4th house gives the comforts of house and vehicle, every kind of prosperity, and devotion to the mother.
    when: lord(9) in 4
    effects:
      - {about: property.home, tone: favourable, says: a comfortable home, for: home_comfort}
      - {about: property.vehicles, tone: favourable, says: the comfort of vehicles, for: [vehicle, vehicle_ease]}
      - {about: wealth.savings, tone: favourable, says: prosperity of every kind, for: wealth}
      - {about: progeny.mother, tone: favourable, says: devotion to the mother, for: [mother_bond, mother_care]}
    source: bphs 24.100
    tier: canonical
  bphs.24.lord9_in_5:
    statement: When the 9th lord is in the 5th house, a person is fortunate in children, devoted to teachers, steady, righteous and learned.
    when: lord(9) in 5
    effects:
      - {about: progeny.children, tone: favourable, says: good fortune in children, for: [children, joy_from_children]}
      - {about: spirituality.teacher, tone: favourable, says: devotion to teachers, for: guru}
      - {about: personality.temperament, tone: favourable, says: steadiness, for: steadiness}
      - {about: spirituality.dharma, tone: favourable, says: a righteous nature, for: dharma}
      - {about: education.scholarship, tone: favourable, says: scholarship, for: higher_learning}
    source: bphs 24.101
    tier: canonical
  bphs.24.lord9_in_6:
    statement: The 9th lord in the 6th house gives scant luck, no comfort from maternal uncles and such kin, and constant trouble from enemies.
    when: lord(9) in 6
    effects:
      - {about: timing.fortune, tone: unfavourable, says: little help from luck, against: luck}
      - {about: progeny.relatives, tone: unfavourable, says: little comfort from the mother's kin, against: relatives}
      - {about: litigation.enemies, tone: unfavourable, says: persistent trouble from opponents, against: no_enemies}
    source: bphs 24.102
    tier: canonical
  bphs.24.lord9_in_7:
    statement: With the 9th lord in the 7th house, happiness dawns with marriage, and the person has merit and fame.
    when: lord(9) in 7
    effects:
      - {about: marriage.harmony, tone: favourable, says: happiness that comes with marriage, for: [married_happiness, fortune_after_marriage]}
      - {about: personality.conduct, tone: favourable, says: good qualities, for: good_character}
      - {about: career.reputation, tone: favourable, says: fame, for: fame}
    source: bphs 24.103
    tier: canonical
  bphs.24.lord9_in_8:
    statement: The 9th lord in the 8th house withholds luck, and happiness from an elder sibling.
    when: lord(9) in 8
    effects:
      - {about: timing.fortune, tone: unfavourable, says: little help from luck, against: luck}
      - {about: progeny.siblings, tone: unfavourable, says: a lack of support from an elder sibling, against: sibling_help}
    source: bphs 24.104
    tier: canonical
  bphs.24.lord9_in_9:
    statement: In its own 9th house, the 9th lord gives abundant fortune, merit and beauty, and much happiness from siblings.
    when: lord(9) in 9
    effects:
      - {about: timing.fortune, tone: favourable, says: abundant good fortune, for: luck}
      - {about: personality.appearance, tone: favourable, says: beauty, for: good_looks}
      - {about: personality.conduct, tone: favourable, says: good qualities, for: good_character}
      - {about: progeny.siblings, tone: favourable, says: much happiness from siblings, for: sibling_bond}
    source: bphs 24.105
    tier: canonical
  bphs.24.lord9_in_10:
    statement: The 9th lord in the 10th house makes a ruler or a ruler's equal, a minister or a commander, worthy and honoured by the people.
    when: lord(9) in 10
    effects:
      - {about: career.status, tone: favourable, says: very high rank, for: high_rank}
      - {about: career.government, tone: favourable, says: possible office as a minister, for: public_office}
      - {about: career.forces, tone: favourable, says: possible military command, for: armed_service}
      - {about: career.reputation, tone: favourable, says: public honour, for: recognition}
    source: bphs 24.106
    tier: canonical
  bphs.24.lord9_in_11:
    statement: The 9th lord in the 11th house brings money day after day, devotion to elders and teachers, and virtue.
    when: lord(9) in 11
    effects:
      - {about: wealth.income, tone: favourable, says: gains day after day, for: [income, steady_income]}
      - {about: spirituality.teacher, tone: favourable, says: devotion to elders and teachers, for: guru}
      - {about: spirituality.dharma, tone: favourable, says: virtue and good deeds, for: [dharma, good_works]}
    source: bphs 24.107
    tier: canonical
  bphs.24.lord9_in_12:
    statement: The 9th lord in the 12th house diminishes fortune; money goes constantly on good causes, and hospitality drains the purse.
    when: lord(9) in 12
    effects:
      - {about: timing.fortune, tone: unfavourable, says: diminished luck, against: luck}
      - {about: wealth.losses, tone: mixed, says: constant spending on good causes, for: worthy_spending}
      - {about: wealth.hardship, tone: unfavourable, says: means run down by hospitality, against: low_expenses}
    source: bphs 24.108
    tier: canonical
  bphs.24.lord10_in_1:
    statement: The 10th lord in the lagna makes a learned, famous and wealthy poet, sickly as a child but happy later, whose wealth grows daily.
    when: lord(10) in 1
    effects:
      - {about: education.scholarship, tone: favourable, says: learning, for: education}
      - {about: career.reputation, tone: favourable, says: fame, for: fame}
      - {about: education.letters, tone: favourable, says: a gift for poetry, for: writing}
      - {about: health.illness, tone: unfavourable, says: ill health in childhood, against: good_health, until_age: 18}
      - {about: timing.life_stage, tone: favourable, says: happiness after the early years, for: life_course}
      - {about: wealth.savings, tone: favourable, says: wealth that grows day by day, for: [wealth, savings]}
    source: bphs 24.109
    tier: canonical
  bphs.24.lord10_in_2:
    statement: With the 10th lord in the 2nd house a person is wealthy, worthy and open-handed, honoured by the state and happy in the father.
    when: lord(10) in 2
    effects:
      - {about: wealth.savings, tone: favourable, says: wealth, for: wealth}
      - {about: career.government, tone: favourable, says: honour from those in power, for: [official_favour, recognition]}
      - {about: personality.conduct, tone: favourable, says: generosity, for: generosity}
      - {about: progeny.father, tone: favourable, says: happiness from the father, for: father_bond}
    source: bphs 24.110
    tier: canonical
  bphs.24.lord10_in_3:
    statement: The 10th lord in the 3rd house gives happiness from siblings and staff, with courage, eloquence and truthfulness.
    when: lord(10) in 3
    effects:
      - {about: progeny.siblings, tone: favourable, says: happiness from siblings, for: sibling_bond}
      - {about: career.leadership, tone: favourable, says: good service from staff, for: good_staff}
      - {about: personality.courage, tone: favourable, says: valour, for: courage}
      - {about: personality.speech, tone: favourable, says: eloquence, for: eloquence}
      - {about: personality.conduct, tone: favourable, says: truthfulness, for: honesty}
    source: bphs 24.111
    tier: canonical
  bphs.24.lord10_in_4:
    statement: The 10th lord in the 4th house makes a happy, wealthy owner of vehicles, land and houses, who cares for the mother's good.
    when: lord(10) in 4
    effects:
      - {about: personality.happiness, tone: favourable, says: contentment, for: contentment}
      - {about: progeny.mother, tone: favourable, says: care for the mother's welfare, for: mother_care}
      - {about: property.vehicles, tone: favourable, says: owning vehicles, for: vehicle}
      - {about: property.land, tone: favourable, says: owning land, for: land}
      - {about: property.home, tone: favourable, says: owning houses, for: [own_home, several_houses]}
      - {about: wealth.savings, tone: favourable, says: wealth, for: wealth}
    source: bphs 24.112
    tier: canonical
  bphs.24.lord10_in_5:
    statement: When the 10th lord is in the 5th house, a person has every kind of learning, constant cheer, wealth and children.
    when: lord(10) in 5
    effects:
      - {about: education.learning, tone: favourable, says: learning in many fields, for: education}
      - {about: personality.happiness, tone: favourable, says: constant good cheer, for: [contentment, good_spirits]}
      - {about: wealth.savings, tone: favourable, says: wealth, for: wealth}
      - {about: progeny.children, tone: favourable, says: having children, for: children}
    source: bphs 24.113
    tier: canonical
  bphs.24.lord10_in_6:
    statement: The 10th lord in the 6th house withholds happiness from the father; though clever, the person is short of money and harried by enemies.
    when: lord(10) in 6
    effects:
      - {about: progeny.father, tone: unfavourable, says: little comfort from the father, against: father_bond}
      - {about: education.intelligence, tone: favourable, says: cleverness, for: intelligence}
      - {about: wealth.hardship, tone: unfavourable, says: a shortage of money despite ability, against: enough_money}
      - {about: litigation.enemies, tone: unfavourable, says: trouble from opponents, against: no_enemies}
    source: bphs 24.114
    tier: canonical
  bphs.24.lord10_in_7:
    statement: The 10th lord in the 7th house gives a happy marriage, a spirited mind, eloquence and devotion to truth and duty.
    when: lord(10) in 7
    effects:
      - {about: marriage.harmony, tone: favourable, says: happiness in marriage, for: married_happiness}
      - {about: personality.temperament, tone: favourable, says: a spirited mind, for: disposition}
      - {about: personality.speech, tone: favourable, says: eloquence, for: eloquence}
      - {about: spirituality.dharma, tone: favourable, says: devotion to truth and duty, for: dharma}
    source: bphs 24.115
    tier: canonical
  bphs.24.lord10_in_8:
    statement: With the 10th lord in the 8th house, work is lacking and the person is given to criticising others.
    when: lord(10) in 8
    effects:
      - {about: career.setbacks, tone: unfavourable, says: spells without work, against: [job_security, getting_job]}
      - {about: personality.speech, tone: unfavourable, says: a habit of finding fault, against: kind_speech}
    source: bphs 24.116
    tier: canonical
  bphs.24.lord10_in_9:
    statement: The 10th lord in the 9th house makes a ruler of one born to a ruling family and a ruler's equal of anyone else, with wealth and children.
    when: lord(10) in 9
    effects:
      - {about: career.status, tone: favourable, says: very high rank, for: high_rank}
      - {about: wealth.savings, tone: favourable, says: wealth, for: wealth}
      - {about: progeny.children, tone: favourable, says: having children, for: children}
    source: bphs 24.117
    tier: canonical
  bphs.24.lord10_in_10:
    statement: In its own 10th house, the 10th lord makes a person skilled in all work, happy, brave, truthful and devoted to teachers.
    when: lord(10) in 10
    effects:
      - {about: career.status, tone: favourable, says: skill in every kind of work, for: career_success}
      - {about: personality.happiness, tone: favourable, says: contentment, for: contentment}
      - {about: personality.courage, tone: favourable, says: valour, for: courage}
      - {about: personality.speech, tone: favourable, says: truthful speech, for: honesty}
      - {about: spirituality.teacher, tone: favourable, says: devotion to teachers, for: guru}
    source: bphs 24.118
    tier: canonical
  bphs.24.lord10_in_11:
    statement: The 10th lord in the 11th house gives wealth and children, and a cheerful, worthy and truthful nature.
    when: lord(10) in 11
    effects:
      - {about: wealth.savings, tone: favourable, says: wealth, for: wealth}
      - {about: progeny.children, tone: favourable, says: having children, for: children}
      - {about: personality.happiness, tone: favourable, says: lasting good cheer, for: [contentment, good_spirits]}
      - {about: personality.speech, tone: favourable, says: truthful speech, for: honesty}
    source: bphs 24.119
    tier: canonical
  bphs.24.lord10_in_12:
    statement: The 10th lord in the 12th house sends money to the offices of the state, and brings constant fear of enemies and worry despite cleverness.
    when: lord(10) in 12
    effects:
      - {about: wealth.losses, tone: unfavourable, says: spending in dealings with the state, against: [low_expenses, light_taxes]}
      - {about: litigation.enemies, tone: unfavourable, says: standing concern about opponents, against: no_enemies}
      - {about: health.mind, tone: unfavourable, says: worry, against: peace_of_mind}
      - {about: education.intelligence, tone: favourable, says: cleverness, for: intelligence}
    source: bphs 24.120
    tier: canonical
  bphs.24.lord11_in_1:
    statement: The 11th lord in the lagna makes a good-natured, even-handed and eloquent poet, wealthy and happy, with constant gains.
    when: lord(11) in 1
    effects:
      - {about: personality.temperament, tone: favourable, says: a pure and even-handed nature, for: good_nature}
      - {about: wealth.savings, tone: favourable, says: wealth, for: wealth}
      - {about: personality.happiness, tone: favourable, says: contentment, for: contentment}
      - {about: education.letters, tone: favourable, says: a gift for poetry, for: writing}
      - {about: personality.speech, tone: favourable, says: eloquence, for: eloquence}
      - {about: wealth.income, tone: favourable, says: constant gains, for: [income, steady_income]}
    source: bphs 24.121
    tier: canonical
  bphs.24.lord11_in_2:
    statement: With the 11th lord in the 2nd house a person has wealth and success of all kinds, and is charitable, religious and always happy.
    when: lord(11) in 2
    effects:
      - {about: wealth.savings, tone: favourable, says: wealth of every kind, for: wealth}
      - {about: timing.fortune, tone: favourable, says: success in all undertakings, for: plans_succeed}
      - {about: spirituality.dharma, tone: favourable, says: charity and piety, for: [good_works, faith]}
      - {about: personality.happiness, tone: favourable, says: lasting contentment, for: contentment}
    source: bphs 24.122
    tier: canonical
  bphs.24.lord11_in_3:
    statement: The 11th lord in the 3rd house gives skill in all work, wealth and happiness from siblings, with an occasional risk of colic.
    when: lord(11) in 3
    effects:
      - {about: career.status, tone: favourable, says: skill in every kind of work, for: career_success}
      - {about: wealth.savings, tone: favourable, says: wealth, for: wealth}
      - {about: progeny.siblings, tone: favourable, says: happiness from siblings, for: sibling_bond}
      - {about: health.digestion, tone: unfavourable, says: occasional colic, against: digestion}
    source: bphs 24.123
    tier: canonical
  bphs.24.lord11_in_4:
    statement: The 11th lord in the 4th house brings gain from the mother's family, pilgrimages, and the comforts of house and land.
    when: lord(11) in 4
    effects:
      - {about: wealth.source, tone: favourable, says: gain from the mother's family, for: money_from_kin}
      - {about: spirituality.pilgrimage, tone: favourable, says: journeys to holy places, for: pilgrimage}
      - {about: property.home, tone: favourable, says: a comfortable home, for: home_comfort}
      - {about: property.land, tone: favourable, says: the benefit of land, for: [land, land_income]}
    source: bphs 24.124
    tier: canonical
  bphs.24.lord11_in_5:
    statement: When the 11th lord is in the 5th house, the children are happy, educated and well behaved, and the person is dutiful and content.
    when: lord(11) in 5
    effects:
      - {about: progeny.children_wellbeing, tone: favourable, says: "happy, educated and well-behaved children", for: [child_fortunes, child_character]}
      - {about: spirituality.dharma, tone: favourable, says: devotion to duty, for: dharma}
      - {about: personality.happiness, tone: favourable, says: contentment, for: contentment}
    source: bphs 24.125
    tier: canonical
  bphs.24.lord11_in_6:
    statement: The 11th lord in the 6th house brings illness, a harsh cast of mind, life away from home and trouble from enemies.
    when: lord(11) in 6
    effects:
      - {about: health.illness, tone: unfavourable, says: a proneness to illness, against: [good_health, resistance]}
      - {about: personality.temperament, tone: unfavourable, says: a harsh cast of mind, never: insult}
      - {about: travel.abroad, tone: mixed, says: living far from home, for: living_away}
      - {about: litigation.enemies, tone: unfavourable, says: trouble from opponents, against: no_enemies}
    source: bphs 24.126
    tier: canonical
  bphs.24.lord11_in_7:
    statement: The 11th lord in the 7th house brings steady gain from the spouse's family, to a generous, passionate person who follows the spouse's lead.
    when: lord(11) in 7
    effects:
      - {about: marriage.gain, tone: favourable, says: steady gain from the spouse's family, for: [money_through_spouse, in_laws]}
      - {about: personality.conduct, tone: favourable, says: generosity, for: generosity}
      - {about: marriage.romance, tone: mixed, says: strong desires, for: romantic_nature}
      - {about: marriage.harmony, tone: mixed, says: following the spouse's lead, against: equal_partners}
    source: bphs 24.127
    tier: canonical
  bphs.24.lord11_in_8:
    statement: With the 11th lord in the 8th house, undertakings meet with loss.
    when: lord(11) in 8
    effects:
      - {about: career.setbacks, tone: unfavourable, says: reverses in undertakings, against: [career_success, plans_succeed]}
    source: bphs 24.128
    tier: canonical
  bphs.24.lord11_in_9:
    statement: The 11th lord in the 9th house makes a person fortunate, clever, truthful and rich, and honoured by the state.
    when: lord(11) in 9
    effects:
      - {about: timing.fortune, tone: favourable, says: good fortune, for: luck}
      - {about: education.intelligence, tone: favourable, says: cleverness, for: intelligence}
      - {about: personality.speech, tone: favourable, says: truthful speech, for: honesty}
      - {about: career.government, tone: favourable, says: honour from those in power, for: [official_favour, recognition]}
      - {about: wealth.savings, tone: favourable, says: command of wealth, for: wealth}
    source: bphs 24.129
    tier: canonical
  bphs.24.lord11_in_10:
    statement: The 11th lord in the 10th house brings respect from rulers to one who keeps to their own duty and is wise, truthful and self-controlled.
    when: lord(11) in 10
    effects:
      - {about: career.government, tone: favourable, says: respect from those in power, for: official_favour}
      - {about: spirituality.dharma, tone: favourable, says: devotion to one's own duty, for: dharma}
      - {about: education.intelligence, tone: favourable, says: good sense, for: judgement}
      - {about: personality.conduct, tone: favourable, says: truthfulness and self-control, for: [honesty, self_control]}
    source: bphs 24.130
    tier: canonical
  bphs.24.lord11_in_11:
    statement: In its own 11th house, the 11th lord gives gain in every undertaking, while learning and happiness grow day by day.
    when: lord(11) in 11
    effects:
      - {about: wealth.income, tone: favourable, says: gain in every undertaking, for: income}
      - {about: education.scholarship, tone: favourable, says: learning that keeps growing, for: higher_learning}
      - {about: personality.happiness, tone: favourable, says: growing contentment, for: contentment}
    source: bphs 24.131
    tier: canonical
  bphs.24.lord11_in_12:
    statement: The 11th lord in the 12th house brings constant spending on good works, strong desires, several partners and dealings with foreigners.
    when: lord(11) in 12
    effects:
      - {about: wealth.losses, tone: mixed, says: constant spending on good works, for: worthy_spending}
      - {about: marriage.romance, tone: mixed, says: strong desires, for: romantic_nature}
      - {about: marriage.remarriage, tone: mixed, says: more than one partner, for: second_marriage, never: accusation}
      - {about: travel.abroad, tone: mixed, says: keeping company with foreigners, for: foreign_ties}
    source: bphs 24.132
    tier: canonical
  bphs.24.lord12_in_1:
    statement: The 12th lord in the lagna makes a free spender who is weak in body, prone to phlegm, and short of money and schooling.
    when: lord(12) in 1
    effects:
      - {about: wealth.losses, tone: unfavourable, says: a habit of spending, against: [low_expenses, savings]}
      - {about: health.vitality, tone: unfavourable, says: low strength, against: energy}
      - {about: health.chest, tone: unfavourable, says: phlegm complaints, against: breathing}
      - {about: wealth.hardship, tone: unfavourable, says: a shortage of money, against: enough_money}
      - {about: education.obstacles, tone: unfavourable, says: gaps in education, against: unbroken_study}
    source: bphs 24.133
    tier: canonical
  bphs.24.lord12_in_2:
    statement: With the 12th lord in the 2nd house, money always goes on good causes, and the person is religious, pleasant in speech, worthy and happy.
    when: lord(12) in 2
    effects:
      - {about: wealth.losses, tone: mixed, says: constant spending on good causes, for: worthy_spending}
      - {about: spirituality.dharma, tone: favourable, says: piety, for: faith}
      - {about: personality.speech, tone: favourable, says: pleasant speech, for: kind_speech}
      - {about: personality.happiness, tone: favourable, says: contentment, for: contentment}
    source: bphs 24.134
    tier: canonical
  bphs.24.lord12_in_3:
    statement: The 12th lord in the 3rd house withholds happiness from siblings, and makes a person ill-disposed to others and intent on their own comfort.
    when: lord(12) in 3
    effects:
      - {about: progeny.siblings, tone: unfavourable, says: little comfort from siblings, against: sibling_bond}
      - {about: personality.friends, tone: unfavourable, says: ill feeling towards other people, never: accusation}
      - {about: personality.conduct, tone: unfavourable, says: putting one's own comfort first, against: generosity}
    source: bphs 24.135
    tier: canonical
  bphs.24.lord12_in_4:
    statement: The 12th lord in the 4th house withholds happiness from the mother, and brings a steady loss of land, vehicles and houses.
    when: lord(12) in 4
    effects:
      - {about: progeny.mother, tone: unfavourable, says: little comfort from the mother, against: mother_bond}
      - {about: property.loss, tone: unfavourable, says: gradual loss of land and houses, against: keeping_property}
      - {about: property.vehicles, tone: unfavourable, says: losses over vehicles, against: vehicle_ease}
    source: bphs 24.136
    tier: canonical
  bphs.24.lord12_in_5:
    statement: When the 12th lord is in the 5th house, children and learning are lacking, money is spent for the sake of a child, and the person tours holy places.
    when: lord(12) in 5
    effects:
      - {about: progeny.children, tone: unfavourable, says: difficulty in having children, against: children}
      - {about: education.obstacles, tone: unfavourable, says: gaps in education, against: unbroken_study}
      - {about: wealth.losses, tone: unfavourable, says: spending for the sake of a child, against: low_expenses}
      - {about: spirituality.pilgrimage, tone: favourable, says: travels among holy places, for: pilgrimage}
    source: bphs 24.137
    tier: canonical
  bphs.24.lord12_in_6:
    statement: The 12th lord in the 6th house sets a person against their own people, and brings anger, wrongdoing, sorrow and a pull towards others' partners.
    when: lord(12) in 6
    effects:
      - {about: progeny.relatives, tone: unfavourable, says: feuds with one's own people, against: relatives}
      - {about: personality.temperament, tone: unfavourable, says: a quick temper, against: even_temper}
      - {about: personality.conduct, tone: unfavourable, says: lapses in conduct, never: accusation}
      - {about: personality.happiness, tone: unfavourable, says: unhappiness, against: contentment}
      - {about: marriage.romance, tone: unfavourable, says: attraction to people already attached, never: accusation}
    source: bphs 24.138
    tier: canonical
  bphs.24.lord12_in_7:
    statement: The 12th lord in the 7th house brings constant expense through the spouse, no happiness in marriage, and a lack of strength and learning.
    when: lord(12) in 7
    effects:
      - {about: wealth.losses, tone: unfavourable, says: constant expense on the spouse's account, against: [low_expenses, spouse_thrift]}
      - {about: marriage.harmony, tone: unfavourable, says: little happiness in marriage, against: married_happiness}
      - {about: health.vitality, tone: unfavourable, says: low strength, against: energy}
      - {about: education.obstacles, tone: unfavourable, says: gaps in education, against: unbroken_study}
    source: bphs 24.139
    tier: canonical
  bphs.24.lord12_in_8:
    statement: The 12th lord in the 8th house gives constant gains, pleasant speech and a full share of good qualities.
    when: lord(12) in 8
    effects:
      - {about: wealth.income, tone: favourable, says: constant gains, for: [income, steady_income]}
      - {about: personality.speech, tone: favourable, says: pleasant speech, for: kind_speech}
      - {about: personality.conduct, tone: favourable, says: a full share of good qualities, for: good_character}
    source: bphs 24.140
    tier: canonical
  bphs.24.lord12_in_9:
    statement: With the 12th lord in the 9th house a person resents teachers, falls out even with friends, and is intent on their own ends.
    when: lord(12) in 9
    effects:
      - {about: spirituality.teacher, tone: unfavourable, says: antipathy to teachers and elders, against: guru}
      - {about: personality.friends, tone: unfavourable, says: fallings-out with friends, against: friendship}
      - {about: personality.conduct, tone: unfavourable, says: a focus on one's own ends, against: generosity}
    source: bphs 24.141
    tier: canonical
  bphs.24.lord12_in_10:
    statement: The 12th lord in the 10th house brings expense through the ruling powers, and only slight happiness from the father.
    when: lord(12) in 10
    effects:
      - {about: wealth.losses, tone: unfavourable, says: expense caused by those in power, against: low_expenses}
      - {about: progeny.father, tone: unfavourable, says: limited happiness from the father, against: father_bond}
    source: bphs 24.142
    tier: canonical
  bphs.24.lord12_in_11:
    statement: The 12th lord in the 11th house eats into gains, though now and then the person receives wealth that another had kept.
    when: lord(12) in 11
    effects:
      - {about: wealth.income, tone: unfavourable, says: gains offset by loss, against: keeping_money, mixed: income}
      - {about: wealth.windfall, tone: favourable, says: occasional wealth that someone else had kept, for: windfall}
    source: bphs 24.143
    tier: canonical
  bphs.24.lord12_in_12:
    statement: In its own 12th house, the 12th lord gives heavy spending, little bodily comfort, and an angry, resentful temper.
    when: lord(12) in 12
    effects:
      - {about: wealth.losses, tone: unfavourable, says: heavy spending, against: low_expenses}
      - {about: health.vitality, tone: unfavourable, says: a want of bodily ease, against: constitution}
      - {about: personality.temperament, tone: unfavourable, says: anger and ill feeling towards others, never: insult}
    source: bphs 24.144
    tier: canonical
