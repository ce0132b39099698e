# Phaladeepika 15 and 16: judging the houses by their lords and significators. Model-written from the Sanskrit.
format: 2
rules:
  phaladeepika.15.mars_lord1_in_5:
    statement: Mars as lagna lord in the 5th, aspected by a benefic, gives children promptly, though it also rules a dusthana.
    when: Mars is lord(1) and Mars in 5 and Mars aspected_by benefics
    effects:
      - {about: progeny.children, tone: favourable, says: children without a long wait, for: [children, timely_child], until_age: 45}
    source: phaladeepika 15.10
    tier: classical
  phaladeepika.15.benefic_in_6:
    statement: A benefic in the 6th dissolves what that house stands for, so enmity dies down.
    when: 6 has benefics
    effects:
      - {about: litigation.enemies, tone: favourable, says: rivalries that fade away, for: no_enemies}
    source: phaladeepika 15.19
    tier: classical
  phaladeepika.15.malefic_in_12:
    statement: A malefic in the 12th increases the ills of that house, which is the house of loss.
    when: 12 has malefics
    effects:
      - {about: wealth.losses, tone: unfavourable, says: heavier outgoings, against: low_expenses}
    source: phaladeepika 15.19
    tier: classical
  phaladeepika.15.sun_in_9:
    statement: Some hold that the Sun, the father's significator, troubles him when it stands in the 9th.
    when: Sun in 9
    effects:
      - {about: progeny.father, tone: unfavourable, says: difficulties for the father, against: father_fortunes}
    source: phaladeepika 15.26
    tier: classical
  phaladeepika.15.moon_in_4:
    statement: In the view of some, the Moon in the 4th brings trouble to the mother whom it signifies.
    when: Moon in 4
    effects:
      - {about: progeny.mother, tone: unfavourable, says: difficulties for the mother, against: mother_fortunes}
    source: phaladeepika 15.26
    tier: classical
  phaladeepika.15.mars_in_3:
    statement: Some say that Mars in the 3rd, the house of the siblings it signifies, brings them trouble.
    when: Mars in 3
    effects:
      - {about: progeny.siblings, tone: unfavourable, says: difficulties for brothers and sisters, against: sibling_fortunes}
    source: phaladeepika 15.26
    tier: classical
  phaladeepika.15.jupiter_in_5:
    statement: According to some, Jupiter in the 5th troubles the very matter it signifies, children.
    when: Jupiter in 5
    effects:
      - {about: progeny.children_wellbeing, tone: unfavourable, says: worry over children, against: joy_from_children}
    source: phaladeepika 15.26
    tier: classical
  phaladeepika.15.venus_in_7:
    statement: Some hold that Venus, significator of the spouse, brings the spouse trouble from the 7th.
    when: Venus in 7
    effects:
      - {about: marriage.spouse_wellbeing, tone: unfavourable, says: difficulties for a spouse, against: spouse_fortunes}
    source: phaladeepika 15.26
    tier: classical
  phaladeepika.15.saturn_in_capricorn_5:
    statement: Saturn in Capricorn in the 5th gives children, and none of the harm of its ruling the 6th.
    when: Saturn in 5 and Saturn in Capricorn
    effects:
      - {about: progeny.children, tone: favourable, says: having children, for: children}
    source: phaladeepika 15.29
    tier: classical
  phaladeepika.16.lord1_splendid:
    statement: The lagna lord unburnt and dignified in a kendra or trikona, with a benefic in the lagna and the 8th lord outside the kendras, gives wealth, honour, a fine body, virtue and a good family.
    when: lord(1) in (kendra, trikona) and lord(1) is not combust and lord(1) is dignified and lord(8) not in kendra and 1 has benefics
    effects:
      - {about: wealth.savings, tone: favourable, says: wealth, for: wealth}
      - {about: career.government, tone: favourable, says: praise from those in power, for: [official_favour, recognition]}
      - {about: personality.appearance, tone: favourable, says: good looks, for: good_looks}
      - {about: health.vitality, tone: favourable, says: a sturdy body, for: constitution}
      - {about: personality.courage, tone: favourable, says: fearlessness, for: courage}
      - {about: spirituality.dharma, tone: favourable, says: virtue, for: dharma}
      - {about: progeny.relatives, tone: favourable, says: a good family, for: family_fortunes}
    source: phaladeepika 16.2
    tier: classical
  phaladeepika.16.lord1_with_benefic:
    statement: When the lagna lord is linked with a benefic, a person lives in a good place or keeps good company.
    when: lord(1) associated_with benefics
    effects:
      - {about: property.home, tone: favourable, says: living in a good neighbourhood, for: home_comfort}
      - {about: personality.friends, tone: favourable, says: good company, for: good_company}
    source: phaladeepika 16.3
    tier: classical
  phaladeepika.16.lord1_with_strong:
    statement: The lagna lord joined by a strong planet brings the patronage of a noted ruler.
    when: lord(1) with (planets is strong)
    effects:
      - {about: career.government, tone: favourable, says: a well-known and powerful patron, for: patron}
    source: phaladeepika 16.3
    tier: classical
  phaladeepika.16.lord1_exalted:
    statement: An exalted lagna lord makes the person a ruler in their own right.
    when: lord(1) is exalted
    effects:
      - {about: career.leadership, tone: favourable, says: a governing position, for: authority}
    source: phaladeepika 16.3
    tier: classical
  phaladeepika.16.lord1_own:
    statement: With the lagna lord in its own sign, a person stays in the land of their birth.
    when: lord(1) is own
    effects:
      - {about: travel.relocation, tone: mixed, says: staying in the place of birth, against: [living_away, moving]}
      - {about: travel.abroad, tone: mixed, says: staying in the land of birth, against: [living_abroad, living_away]}
    source: phaladeepika 16.3
    tier: classical
  phaladeepika.16.lord1_movable:
    statement: The lagna lord in a movable sign keeps a person on the move.
    when: lord(1) in movable
    effects:
      - {about: travel.journeys, tone: mixed, says: a life on the move, for: [roving_life, travel]}
    source: phaladeepika 16.3
    tier: classical
  phaladeepika.16.lord1_fixed:
    statement: The lagna lord in a fixed sign keeps a person in one place.
    when: lord(1) in fixed
    effects:
      - {about: travel.relocation, tone: mixed, says: staying settled in one place, against: [moving, roving_life]}
    source: phaladeepika 16.3
    tier: classical
  phaladeepika.16.lord1_dual:
    statement: With the lagna lord in a dual sign, life is partly settled and partly on the move.
    when: lord(1) in dual
    effects:
      - {about: travel.journeys, tone: mixed, says: a mix of travelling and staying put, mixed: roving_life}
    source: phaladeepika 16.3
    tier: classical
  phaladeepika.16.lord1_bright_well_placed:
    statement: A lagna lord that shines clear of the Sun and is well placed makes a person known, happy and thriving.
    when: lord(1) is not combust and lord(1) not in dusthana
    effects:
      - {about: career.reputation, tone: favourable, says: being well known, for: fame}
      - {about: personality.happiness, tone: favourable, says: contentment, for: contentment}
      - {about: timing.fortune, tone: favourable, says: growing prosperity, for: luck}
    source: phaladeepika 16.4
    tier: classical
  phaladeepika.16.lord1_badly_placed:
    statement: A lagna lord in the 6th, 8th or 12th is said to bring unhappiness.
    when: lord(1) in dusthana
    effects:
      - {about: personality.happiness, tone: unfavourable, says: spells of unhappiness, against: contentment}
    source: phaladeepika 16.4
    tier: classical
  phaladeepika.16.lord1_debilitated:
    statement: With the lagna lord debilitated, a person is said to live in a poor place.
    when: lord(1) is debilitated
    effects:
      - {about: property.home, tone: unfavourable, says: living in poor surroundings, never: insult}
    source: phaladeepika 16.4
    tier: classical
  phaladeepika.16.lord2_in_1:
    statement: The 2nd lord in the lagna, with a benefic in the 2nd, gives a flourishing family, fine qualities, wealth, a pleasant face and foresight.
    when: lord(2) in 1 and 2 has benefics
    effects:
      - {about: progeny.relatives, tone: favourable, says: a flourishing family, for: family_fortunes}
      - {about: wealth.savings, tone: favourable, says: wealth, for: wealth}
      - {about: personality.conduct, tone: favourable, says: fine qualities, for: good_character}
      - {about: personality.appearance, tone: favourable, says: a pleasant face, for: good_looks}
      - {about: education.intelligence, tone: favourable, says: foresight, for: [judgement, intuition]}
    source: phaladeepika 16.5
    tier: classical
  phaladeepika.16.lord2_sun:
    statement: When the 2nd lord is linked with the Sun, a person gains learning and money that can be of use to others.
    when: lord(2) associated_with Sun
    effects:
      - {about: education.learning, tone: favourable, says: useful knowledge, for: education}
      - {about: wealth.savings, tone: favourable, says: wealth, for: wealth}
    source: phaladeepika 16.5
    tier: classical
  phaladeepika.16.lord2_saturn:
    statement: The 2nd lord linked with Saturn is said to confine a person to a little learning of a humble kind.
    when: lord(2) associated_with Saturn
    effects:
      - {about: education.obstacles, tone: unfavourable, says: limited schooling, against: [unbroken_study, education]}
    source: phaladeepika 16.5
    tier: classical
  phaladeepika.16.lord2_jupiter:
    statement: A link between the 2nd lord and Jupiter makes an expert in scripture and sacred law.
    when: lord(2) associated_with Jupiter
    effects:
      - {about: education.scholarship, tone: favourable, says: expertise in scripture and law, for: [scripture, law]}
    source: phaladeepika 16.5-6
    tier: classical
  phaladeepika.16.lord2_mercury:
    statement: The 2nd lord linked with Mercury gives skill in economics and statecraft.
    when: lord(2) associated_with Mercury
    effects:
      - {about: education.scholarship, tone: favourable, says: skill in economics and statecraft, for: economics}
    source: phaladeepika 16.5-6
    tier: classical
  phaladeepika.16.lord2_venus:
    statement: When Venus is linked with the 2nd lord, a person is skilled in the language of love.
    when: lord(2) associated_with Venus
    effects:
      - {about: education.letters, tone: favourable, says: a gift for romantic expression, for: languages}
    source: phaladeepika 16.5-6
    tier: classical
  phaladeepika.16.lord2_moon:
    statement: The 2nd lord linked with the Moon gives some knowledge of the arts.
    when: lord(2) associated_with Moon
    effects:
      - {about: career.arts, tone: favourable, says: some accomplishment in the arts, for: arts}
    source: phaladeepika 16.5-6
    tier: classical
  phaladeepika.16.lord2_mars:
    statement: A link between Mars and the 2nd lord gives skill in the harsher arts, and a tale-bearing tongue.
    when: lord(2) associated_with Mars
    effects:
      - {about: career.forces, tone: mixed, says: skill in tough pursuits, for: sport}
      - {about: personality.speech, tone: unfavourable, says: a habit of carrying tales, never: accusation}
    source: phaladeepika 16.5-6
    tier: classical
  phaladeepika.16.ketu_in_2:
    statement: Ketu in the 2nd is said to make speech faltering and unreliable.
    when: Ketu in 2
    effects:
      - {about: personality.speech, tone: unfavourable, says: faltering speech, against: eloquence}
    source: phaladeepika 16.6
    tier: classical
  phaladeepika.16.malefics_in_2:
    statement: Malefics in the 2nd house are said to leave a person short of sense and of money.
    when: count(malefics in 2) >= 2
    effects:
      - {about: education.intelligence, tone: unfavourable, says: lapses of judgement, against: judgement}
      - {about: wealth.hardship, tone: unfavourable, says: slender means, against: [enough_money, wealth]}
    source: phaladeepika 16.6
    tier: classical
  phaladeepika.16.lord1_lord3_exchange:
    statement: Strong lords of the lagna and the 3rd in each other's signs give firmness, valour, helpful siblings and daring deeds.
    when: lord(1) exchanges lord(3) and all lords(1, 3) is strong
    effects:
      - {about: personality.courage, tone: favourable, says: firmness and daring, for: [courage, steadiness]}
      - {about: progeny.siblings, tone: favourable, says: supportive brothers and sisters, for: [sibling_help, sibling_bond]}
    source: phaladeepika 16.7
    tier: classical
  phaladeepika.16.lord3_strong:
    statement: Siblings flourish when the 3rd lord is strong and with a benefic, and Mars, their significator, is in a good house.
    when: lord(3) is strong and lord(3) with benefics and Mars not in dusthana
    effects:
      - {about: progeny.siblings, tone: favourable, says: brothers and sisters who flourish, for: sibling_fortunes}
    source: phaladeepika 16.8
    tier: classical
  phaladeepika.16.mother_happy:
    statement: The mother is happy when the 4th lord and the Moon are strong and joined or aspected by benefics, with benefics in the 4th.
    when: all (lord(4), Moon) is strong and all (lord(4), Moon) influenced_by benefics and 4 has benefics
    effects:
      - {about: progeny.mother, tone: favourable, says: the mother's happiness, for: mother_fortunes}
    source: phaladeepika 16.10
    tier: classical
  phaladeepika.16.benefics_4_from_moon:
    statement: Benefics in the 4th from the Moon speak of the mother's well-being.
    when: 4 from Moon has benefics
    effects:
      - {about: progeny.mother, tone: favourable, says: the mother's well-being, for: [mother_fortunes, mother_health]}
    source: phaladeepika 16.10
    tier: classical
  phaladeepika.16.lord4_venus_vehicles:
    statement: The 4th lord and Venus, in good condition in the lagna or the 4th, give conveyances, lordship, gold, gems, silks and livestock.
    when: all (lord(4), Venus) in (1, 4) and no (lord(4), Venus) is (debilitated, inimical, combust)
    effects:
      - {about: property.vehicles, tone: favourable, says: fine vehicles, for: vehicle}
      - {about: career.leadership, tone: favourable, says: high authority, for: authority}
      - {about: property.valuables, tone: favourable, says: gold and precious stones, for: valuables}
      - {about: wealth.comforts, tone: favourable, says: fine clothes and furnishings, for: comforts}
      - {about: career.agriculture, tone: favourable, says: cattle and horses, never: antique}
    source: phaladeepika 16.13
    tier: classical
  phaladeepika.16.house_fire:
    statement: The 4th lord in a dusthana, with Mars and the Sun joining it or in the 4th, is linked with fire at the house of one's birth.
    when: lord(4) in dusthana and (all (Mars, Sun) with lord(4) or all (Mars, Sun) in 4)
    effects:
      - {about: property.loss, tone: unfavourable, says: a risk of fire at the family home, never: alarming}
    source: phaladeepika 16.14
    tier: classical
  phaladeepika.16.house_worn:
    statement: When the 4th lord is in a dusthana, and Rahu and Saturn join it or occupy the 4th, the family house is old and run down.
    when: lord(4) in dusthana and (all (Rahu, Saturn) with lord(4) or all (Rahu, Saturn) in 4)
    effects:
      - {about: property.home, tone: unfavourable, says: an old house in need of repair, against: house_repair}
    source: phaladeepika 16.14
    tier: classical
  phaladeepika.16.malefics_in_6:
    statement: Malefics in the 6th house are said to bring pressing trouble from enemies.
    when: 6 has malefics
    effects:
      - {about: litigation.enemies, tone: unfavourable, says: persistent trouble from rivals, against: no_enemies}
    source: phaladeepika 16.16
    tier: classical
  phaladeepika.16.lord1_under_lord6:
    statement: Enemies are said to press hard when the lagna lord is in the 6th, or is joined or aspected by a strong 6th lord.
    when: (lord(6) is strong and lord(1) influenced_by lord(6)) or lord(1) in 6
    effects:
      - {about: litigation.enemies, tone: unfavourable, says: pressure from rivals that is hard to avoid, against: no_enemies}
    source: phaladeepika 16.16
    tier: classical
  phaladeepika.16.lord6_in_kendra:
    statement: The 6th lord in a kendra, joined or aspected by a malefic, is linked with severe trouble from enemies.
    when: lord(6) in kendra and lord(6) influenced_by malefics
    effects:
      - {about: litigation.enemies, tone: unfavourable, says: serious trouble from rivals, against: no_enemies}
    source: phaladeepika 16.16
    tier: classical
  phaladeepika.16.robust_health:
    statement: A lagna lord stronger than the 6th lord, in a benefic's navamsa and aspected by a benefic, gives robust health if the 4th lord is strong in a kendra or trikona.
    when: strength(lord(1)) > strength(lord(6)) and navamsa_lord(lord(1)) is benefic and lord(1) aspected_by benefics and lord(4) is strong and lord(4) in (kendra, trikona)
    effects:
      - {about: health.vitality, tone: favourable, says: good health and a firm body, for: [constitution, good_health]}
    source: phaladeepika 16.17
    tier: classical
  phaladeepika.16.enemies_undone:
    statement: Enemies come to nothing when the 6th lord is in a dusthana and debilitated, combust or in an enemy's sign, the lagna lord is stronger, and the Sun is in the 9th.
    when: lord(6) in dusthana and lord(6) is (debilitated, combust, inimical) and strength(lord(1)) > strength(lord(6)) and Sun in 9
    effects:
      - {about: litigation.victory, tone: favourable, says: rivals coming to nothing, for: [victory, no_enemies]}
    source: phaladeepika 16.18
    tier: classical
  phaladeepika.16.children_opposed:
    statement: When the 6th lord joins the 5th lord or occupies the 5th, or the 5th lord is in the 6th, children are said to turn into opponents.
    when: lord(6) with lord(5) or lord(6) in 5 or lord(5) in 6
    effects:
      - {about: progeny.children_wellbeing, tone: unfavourable, says: opposition from children, against: child_bond}
    source: phaladeepika 16.19
    tier: classical
  phaladeepika.16.spouse_opposed:
    statement: The spouse is said to become an adversary if the 6th lord is in the 7th or with its lord, or the 7th lord is in the 6th.
    when: lord(6) with lord(7) or lord(6) in 7 or lord(7) in 6
    effects:
      - {about: marriage.harmony, tone: unfavourable, says: opposition from a spouse, against: marital_peace}
    source: phaladeepika 16.19
    tier: classical
  phaladeepika.16.siblings_opposed:
    statement: Siblings may become rivals when the 3rd lord is in the 6th or with its lord, or the 6th lord is in the 3rd.
    when: lord(6) with lord(3) or lord(6) in 3 or lord(3) in 6
    effects:
      - {about: progeny.siblings, tone: unfavourable, says: rivalry with brothers and sisters, against: sibling_bond}
    source: phaladeepika 16.19
    tier: classical
  phaladeepika.16.good_spouse:
    statement: A benefic's influence on the 7th, with the 7th lord strong, gives a faithful spouse of every good quality, and children.
    when: 7 influenced_by benefics and lord(7) is strong
    effects:
      - {about: marriage.spouse, tone: favourable, says: a faithful spouse of fine qualities, for: spouse_character}
      - {about: progeny.children, tone: favourable, says: having children, for: children}
    source: phaladeepika 16.20
    tier: classical
  phaladeepika.16.lord8_weak:
    statement: With the 8th lord outside the kendras and weaker than the lagna lord, life is free of worry, obstacles and distress.
    when: lord(8) not in kendra and strength(lord(8)) < strength(lord(1))
    effects:
      - {about: health.mind, tone: favourable, says: freedom from worry, for: peace_of_mind}
      - {about: timing.fortune, tone: favourable, says: few obstacles, for: plans_succeed}
    source: phaladeepika 16.21
    tier: classical
  phaladeepika.16.other_father:
    statement: Saturn ruling the 9th from a movable sign, without a benefic's aspect, and the Sun in a dusthana, mean being supported by someone other than one's father.
    when: Saturn is lord(9) and Saturn in movable and Saturn not aspected_by benefics and Sun in dusthana
    effects:
      - {about: progeny.father, tone: mixed, says: being raised by a father figure, never: accusation}
    source: phaladeepika 16.25
    tier: classical
  phaladeepika.16.given_in_adoption:
    statement: When the 9th or its lord is in a movable sign and joined or aspected by Saturn, and the 12th lord is strong, the person is said to be adopted.
    when: ((9 in movable and 9 influenced_by Saturn) or (lord(9) in movable and lord(9) influenced_by Saturn)) and lord(12) is strong
    effects:
      - {about: progeny.relatives, tone: mixed, says: growing up in an adoptive family, never: accusation}
    source: phaladeepika 16.26
    tier: classical
  phaladeepika.16.great_fame:
    statement: Wide fame, good works and a ruler's fortune come from a benefic or the lagna lord in the 10th, or from a strong 10th lord in its own or exaltation sign in a kendra or trikona.
    when: 10 has benefics or (lord(10) in (kendra, trikona) and lord(10) is strong and lord(10) is dignified) or lord(1) in 10
    effects:
      - {about: career.reputation, tone: favourable, says: wide fame, for: fame}
      - {about: spirituality.dharma, tone: favourable, says: devotion to good works, for: good_works}
      - {about: timing.fortune, tone: favourable, says: exceptional good fortune, for: luck}
    source: phaladeepika 16.27
    tier: classical
  phaladeepika.16.sun_or_mars_in_10:
    statement: The Sun or Mars in the 10th makes a person vigorous and popular.
    when: any (Sun, Mars) in 10
    effects:
      - {about: personality.courage, tone: favourable, says: vigour, for: [drive, energy]}
      - {about: personality.friends, tone: favourable, says: popularity, for: popularity}
    source: phaladeepika 16.28
    tier: classical
  phaladeepika.16.great_work:
    statement: With the Sun or Mars in the 10th and the 10th lord well placed, a person carries through a great and impressive work.
    when: any (Sun, Mars) in 10 and lord(10) not in dusthana
    effects:
      - {about: career.status, tone: favourable, says: a major achievement, for: career_success}
    source: phaladeepika 16.28
    tier: classical
  phaladeepika.16.benefics_in_10:
    statement: Benefics in the 10th give honourable work that good people praise.
    when: 10 has benefics
    effects:
      - {about: career.profession, tone: favourable, says: honourable work, for: work_satisfaction}
      - {about: career.reputation, tone: favourable, says: the praise of good people, for: recognition}
    source: phaladeepika 16.28
    tier: classical
  phaladeepika.16.rahu_saturn_ketu_in_10:
    statement: Rahu, Saturn or Ketu in the 10th is said to incline a person to questionable deeds.
    when: any (Rahu, Saturn, Ketu) in 10
    effects:
      - {about: personality.conduct, tone: unfavourable, says: a pull towards questionable dealings, never: accusation}
    source: phaladeepika 16.28
    tier: classical
  phaladeepika.16.gain_of_fourth:
    statement: The 11th lord in the 4th, or with the 4th lord, brings gain of that house's things, such as home and vehicles.
    when: lord(11) with lord(4) or lord(11) in 4
    effects:
      - {about: property.home, tone: favourable, says: gaining a home, for: own_home}
      - {about: property.vehicles, tone: favourable, says: gaining vehicles, for: vehicle}
    source: phaladeepika 16.29
    tier: classical
  phaladeepika.16.gain_of_second:
    statement: When the 11th lord is in the 2nd or with its lord, the gain is in money.
    when: lord(11) with lord(2) or lord(11) in 2
    effects:
      - {about: wealth.income, tone: favourable, says: gains of money, for: income}
    source: phaladeepika 16.29
    tier: classical
  phaladeepika.16.loss_of_fourth:
    statement: The 4th lord in the 12th, or the 12th lord in the 4th, is said to bring loss of that house's things, such as home and vehicles.
    when: lord(4) in 12 or lord(12) in 4
    effects:
      - {about: property.loss, tone: unfavourable, says: loss of property, against: keeping_property}
      - {about: property.vehicles, tone: unfavourable, says: the loss of a vehicle, against: vehicle_ease}
    source: phaladeepika 16.30
    tier: classical
  phaladeepika.16.loss_of_second:
    statement: Money is said to be lost when the 2nd lord is in the 12th or the 12th lord is in the 2nd.
    when: lord(2) in 12 or lord(12) in 2
    effects:
      - {about: wealth.losses, tone: unfavourable, says: loss of savings, against: [keeping_money, savings]}
    source: phaladeepika 16.30
    tier: classical
  phaladeepika.16.jupiter_trine_lord10:
    statement: A house bears fruit when Jupiter transits a trine of its lord's sign or navamsa. For the 10th lord, that is a time of results in work.
    when: transit(Jupiter) in trikona from lord(10) or transit(Jupiter) in trikona from D9(lord(10))
    effects:
      - {about: career.status, tone: favourable, says: a time when work bears fruit, for: [career_success, effort_rewarded]}
    source: phaladeepika 16.32
    tier: classical
  phaladeepika.16.jupiter_trine_lord4:
    statement: Matters of the 4th house, such as the home, come to fruition as Jupiter transits a trine of the 4th lord's sign or navamsa.
    when: transit(Jupiter) in trikona from lord(4) or transit(Jupiter) in trikona from D9(lord(4))
    effects:
      - {about: property.home, tone: favourable, says: a time when plans for a home bear fruit, for: [own_home, new_house]}
    source: phaladeepika 16.32
    tier: classical
  phaladeepika.16.enemy_submits:
    statement: When the lords of the lagna and the 6th meet in transit, and the 6th lord is the weaker, an enemy submits.
    when: transit(lord(1)) with transit(lord(6)) and strength(lord(6)) < strength(lord(1))
    effects:
      - {about: litigation.victory, tone: favourable, says: a rival giving way, for: [victory, settlement]}
    source: phaladeepika 16.33
    tier: classical
  phaladeepika.16.enemy_prevails:
    statement: If the 6th lord is stronger than the lagna lord, their meeting in transit gives an enemy the upper hand.
    when: transit(lord(1)) with transit(lord(6)) and strength(lord(6)) > strength(lord(1))
    effects:
      - {about: litigation.enemies, tone: unfavourable, says: a rival gaining the upper hand, against: victory}
    source: phaladeepika 16.33
    tier: classical
