# Model-written readings of the Bhrigu Sutras: grahas in houses, with their qualifiers.
# A rule cites the sutra that names the house, and those that give its result. A sutra that
# follows a qualifier ("with a malefic") is read as still under it.
format: 2
rules:
  bhrigu_sutras.1.sun_in_1:
    statement: With the Sun in the lagna, a person says little and is often away from home.
    when: Sun in 1
    effects:
      - {about: travel.relocation, tone: mixed, says: long stays away from home, for: living_away}
      - {about: personality.speech, tone: mixed, says: few words, against: talkative}
    source: bhrigu_sutras 1.1, 7
    tier: classical
  bhrigu_sutras.1.sun_in_3_benefic:
    statement: Joined by a benefic in the 3rd, the Sun lets brothers and sisters thrive.
    when: Sun in 3 and Sun with benefics
    effects:
      - {about: progeny.siblings, tone: favourable, says: siblings who thrive, for: sibling_fortunes}
    source: bhrigu_sutras 1.33, 39
    tier: classical
  bhrigu_sutras.1.sun_in_4:
    statement: The Sun in the 4th troubles the mind, but from about the 32nd year work goes well and brings standing and office.
    when: Sun in 4
    effects:
      - {about: career.status, tone: favourable, says: a rise to office in the early thirties, for: promotion, from_age: 30, until_age: 35}
      - {about: health.mind, tone: unfavourable, says: a troubled mind, against: peace_of_mind}
    source: bhrigu_sutras 1.43-45
    tier: classical
  bhrigu_sutras.1.sun_in_4_lord_strong:
    statement: The Sun in the 4th gives a fine conveyance when the 4th lord is strong, and in its own sign, a kendra or a trikona.
    when: Sun in 4 and lord(4) is strong and (lord(4) is own or lord(4) in (kendra, trikona))
    effects:
      - {about: property.vehicles, tone: favourable, says: a fine vehicle, for: vehicle}
    source: bhrigu_sutras 1.43, 47
    tier: classical
  bhrigu_sutras.1.sun_in_6_lord_weak:
    statement: With the Sun in the 6th and that house's lord weak, enemies fall away, but the father is not strong.
    when: Sun in 6 and lord(6) is weak
    effects:
      - {about: litigation.victory, tone: favourable, says: opponents who fall away, for: [victory, no_enemies]}
      - {about: progeny.father, tone: unfavourable, says: a father in a weak position, against: father_fortunes}
    source: bhrigu_sutras 1.59, 67-68
    tier: classical
  bhrigu_sutras.1.sun_in_7:
    statement: The Sun in the 7th delays marriage, and takes a person to another country around the 25th year.
    when: Sun in 7
    effects:
      - {about: marriage.prospects, tone: unfavourable, says: a delay in marrying, against: [marrying, early_marriage]}
      - {about: travel.abroad, tone: mixed, says: going to another country in the mid-twenties, for: foreign_travel, from_age: 24, until_age: 28}
    source: bhrigu_sutras 1.69-70
    tier: classical
  bhrigu_sutras.1.sun_in_8_lord_strong:
    statement: With the Sun in the 8th and a strong 8th lord, a person comes to own the land that they wish for.
    when: Sun in 8 and lord(8) is strong
    effects:
      - {about: property.land, tone: favourable, says: owning the land that one wishes for, for: land}
    source: bhrigu_sutras 1.75, 81
    tier: classical
  bhrigu_sutras.1.sun_in_10:
    statement: The Sun in the 10th makes a person known for their learning by about the 18th year, and able to earn.
    when: Sun in 10
    effects:
      - {about: education.learning, tone: favourable, says: early distinction in study, for: study_success, until_age: 26}
      - {about: wealth.income, tone: favourable, says: the ability to earn, for: income}
    source: bhrigu_sutras 1.88
    tier: classical
  bhrigu_sutras.1.sun_in_10_afflicted:
    statement: In the 10th in a malefic's sign, and joined or aspected by a malefic, the Sun puts obstacles in the way of work.
    when: Sun in 10 and Sun in owned_by(malefics) and Sun influenced_by malefics
    effects:
      - {about: career.setbacks, tone: unfavourable, says: obstacles at work, against: smooth_work}
    source: bhrigu_sutras 1.88, 93
    tier: classical
  bhrigu_sutras.1.sun_in_11:
    statement: The Sun in the 11th brings a vehicle around the 25th year, if no malefic is with it.
    when: Sun in 11 and Sun not with malefics
    effects:
      - {about: property.vehicles, tone: favourable, says: a vehicle by the mid-twenties, for: vehicle, until_age: 28}
    source: bhrigu_sutras 1.96, 98-99
    tier: classical
  bhrigu_sutras.1.sun_in_11_malefic:
    statement: A malefic with the Sun in the 11th runs down the stores and leaves a person without a vehicle.
    when: Sun in 11 and Sun with malefics
    effects:
      - {about: property.vehicles, tone: unfavourable, says: going without a vehicle, against: vehicle}
      - {about: wealth.losses, tone: unfavourable, says: reserves that run down, against: [keeping_money, savings]}
    source: bhrigu_sutras 1.96, 98-99
    tier: classical
  bhrigu_sutras.1.sun_in_12:
    statement: With the Sun in the 12th, a person lives in a foreign land, and loses money by spending it on the undeserving.
    when: Sun in 12
    effects:
      - {about: travel.abroad, tone: mixed, says: living in a foreign land, for: living_abroad}
      - {about: wealth.losses, tone: unfavourable, says: money spent on the undeserving, against: low_expenses}
    source: bhrigu_sutras 1.103-105
    tier: classical
  bhrigu_sutras.1.sun_in_12_lord_strong:
    statement: The Sun in the 12th, with no malefic beside it and a strong 12th lord, gives a deity's favour and a comfortable bed.
    when: Sun in 12 and lord(12) is strong and Sun not with malefics
    effects:
      - {about: health.sleep, tone: favourable, says: comfortable rest, for: sleep}
      - {about: spirituality.devotion, tone: favourable, says: worship that bears fruit, for: [faith, spiritual_practice]}
    source: bhrigu_sutras 1.103, 106-108
    tier: classical
  bhrigu_sutras.1.sun_in_12_malefic:
    statement: When a malefic joins the Sun in the 12th, a person lacks a restful bed.
    when: Sun in 12 and Sun with malefics
    effects:
      - {about: health.sleep, tone: unfavourable, says: a lack of comfortable rest, against: sleep}
    source: bhrigu_sutras 1.103, 108
    tier: classical
  bhrigu_sutras.2.moon_in_1:
    statement: The Moon in the lagna makes a person restless, with many journeys around the 15th year.
    when: Moon in 1
    effects:
      - {about: travel.journeys, tone: mixed, says: much travel in youth, for: [roving_life, travel], until_age: 26}
    source: bhrigu_sutras 2.1-2
    tier: classical
  bhrigu_sutras.2.moon_in_2_malefic:
    statement: A malefic with the Moon in the 2nd holds back learning.
    when: Moon in 2 and Moon with malefics
    effects:
      - {about: education.obstacles, tone: unfavourable, says: learning that is held back, against: study_success}
    source: bhrigu_sutras 2.9, 11
    tier: classical
  bhrigu_sutras.2.moon_in_2_benefic:
    statement: A benefic with the Moon in the 2nd gives much learning and wealth.
    when: Moon in 2 and Moon with benefics
    effects:
      - {about: education.scholarship, tone: favourable, says: wide learning, for: [higher_learning, education]}
      - {about: wealth.savings, tone: favourable, says: wealth, for: wealth}
    source: bhrigu_sutras 2.9, 12
    tier: classical
  bhrigu_sutras.2.moon_in_3:
    statement: The Moon in the 3rd lets siblings thrive, and costs money through an official penalty around the 24th year.
    when: Moon in 3
    effects:
      - {about: progeny.siblings, tone: favourable, says: brothers and sisters who do well, for: sibling_fortunes}
      - {about: litigation.authority, tone: unfavourable, says: a loss through an official penalty, against: [no_official_trouble, no_penalty]}
    source: bhrigu_sutras 2.15-16, 18
    tier: classical
  bhrigu_sutras.2.moon_in_4:
    statement: The Moon in the 4th gives high office, horses and plenty, but the mother's health is delicate.
    when: Moon in 4
    effects:
      - {about: career.government, tone: favourable, says: installation in high office, for: high_rank}
      - {about: property.vehicles, tone: favourable, says: having a means of transport, for: vehicle}
      - {about: progeny.mother, tone: unfavourable, says: delicate health for the mother, against: mother_health}
    source: bhrigu_sutras 2.19
    tier: classical
  bhrigu_sutras.2.moon_in_6_node:
    statement: In the 6th with Rahu or Ketu and no benefic, the Moon brings want, fierce quarrels with enemies and a weak digestion.
    when: Moon in 6 and Moon with nodes and Moon not with benefics
    effects:
      - {about: wealth.hardship, tone: unfavourable, says: a shortage of money, against: enough_money}
      - {about: litigation.disputes, tone: unfavourable, says: fierce quarrels with opponents, against: no_disputes}
      - {about: health.digestion, tone: unfavourable, says: a weak digestion, against: digestion}
    source: bhrigu_sutras 2.33, 35-36, 40
    tier: classical
  bhrigu_sutras.2.moon_in_6_benefic:
    statement: A benefic with the Moon in the 6th keeps a person strong and free of illness.
    when: Moon in 6 and Moon with benefics
    effects:
      - {about: health.recovery, tone: favourable, says: strength against illness, for: [resistance, good_health]}
    source: bhrigu_sutras 2.33, 40
    tier: classical
  bhrigu_sutras.2.moon_in_7:
    statement: The Moon in the 7th gives gentle speech, a partner around the 32nd year, and gain by a ruler's favour.
    when: Moon in 7
    effects:
      - {about: marriage.prospects, tone: mixed, says: a marriage in the early thirties, for: [marrying, marriage_age], against: early_marriage, from_age: 30, until_age: 35}
      - {about: career.government, tone: favourable, says: gain through official favour, for: [state_income, official_favour]}
    source: bhrigu_sutras 2.41, 43
    tier: classical
  bhrigu_sutras.2.moon_in_8:
    statement: With the Moon in the 8th, vehicles are few, and a person gives up their kin for a partner's sake.
    when: Moon in 8
    effects:
      - {about: property.vehicles, tone: unfavourable, says: little in the way of vehicles, against: vehicle}
      - {about: progeny.relatives, tone: unfavourable, says: a break with relatives over a partner, against: [relatives, in_laws]}
    source: bhrigu_sutras 2.47, 49
    tier: classical
  bhrigu_sutras.2.moon_in_9:
    statement: The Moon in the 9th makes a person widely read, fortunate in children, and a builder of reservoirs and temples.
    when: Moon in 9
    effects:
      - {about: education.scholarship, tone: favourable, says: wide reading, for: education}
      - {about: progeny.children_wellbeing, tone: favourable, says: good fortune in children, for: [child_fortunes, joy_from_children]}
      - {about: spirituality.dharma, tone: favourable, says: public good works, for: good_works}
    source: bhrigu_sutras 2.51-53
    tier: classical
  bhrigu_sutras.2.moon_in_10_afflicted:
    statement: The Moon in the 10th hinders work when a malefic joins or aspects it.
    when: Moon in 10 and Moon influenced_by malefics
    effects:
      - {about: career.setbacks, tone: unfavourable, says: hindrances in work, against: smooth_work}
    source: bhrigu_sutras 2.58, 63-64
    tier: classical
  bhrigu_sutras.2.moon_in_11:
    statement: The Moon in the 11th makes a person well read, and brings them a treasure that was laid by.
    when: Moon in 11
    effects:
      - {about: wealth.windfall, tone: favourable, says: coming into money that was laid by, for: windfall}
      - {about: education.scholarship, tone: favourable, says: being well read, for: education}
    source: bhrigu_sutras 2.65, 70
    tier: classical
  bhrigu_sutras.2.moon_in_11_lord_weak:
    statement: With the Moon in the 11th and that house's lord weak, a great deal of money is spent.
    when: Moon in 11 and lord(11) is weak
    effects:
      - {about: wealth.losses, tone: unfavourable, says: heavy spending, against: low_expenses}
    source: bhrigu_sutras 2.65, 68
    tier: classical
  bhrigu_sutras.3.mars_in_4_benefic:
    statement: A benefic with Mars in the 4th gives vehicles, but a person lives in another's house and leaves their own country.
    when: Mars in 4 and Mars with benefics
    effects:
      - {about: travel.abroad, tone: mixed, says: leaving one's own country, for: living_abroad}
      - {about: travel.relocation, tone: mixed, says: living in another's house, against: own_home}
      - {about: property.vehicles, tone: favourable, says: having vehicles, for: vehicle}
    source: bhrigu_sutras 3.26, 28-29, 32-33
    tier: classical
  bhrigu_sutras.3.mars_in_4_dignified:
    statement: Mars in the 4th gives vehicles and land when it is exalted, or in its own or a friend's sign.
    when: Mars in 4 and Mars is (dignified, friendly)
    effects:
      - {about: property.land, tone: favourable, says: owning land, for: land}
      - {about: property.vehicles, tone: favourable, says: owning vehicles, for: vehicle}
    source: bhrigu_sutras 3.26, 30
    tier: classical
  bhrigu_sutras.3.mars_in_5:
    statement: Mars in the 5th leaves money short and draws a ruler's anger.
    when: Mars in 5
    effects:
      - {about: litigation.authority, tone: unfavourable, says: official displeasure, against: no_official_trouble}
      - {about: wealth.hardship, tone: unfavourable, says: a want of money, against: enough_money}
    source: bhrigu_sutras 3.34
    tier: classical
  bhrigu_sutras.3.mars_in_6:
    statement: Mars in the 6th makes a person well known and capable, ends their enemies' power, and brings marriage around the 27th year.
    when: Mars in 6
    effects:
      - {about: litigation.victory, tone: favourable, says: the defeat of opponents, for: victory}
      - {about: marriage.prospects, tone: favourable, says: marriage in the later twenties, for: [marrying, marriage_age], from_age: 26, until_age: 30}
      - {about: career.reputation, tone: favourable, says: a name for getting things done, for: recognition}
    source: bhrigu_sutras 3.46-49
    tier: classical
  bhrigu_sutras.3.mars_in_7:
    statement: Mars in the 7th brings trouble to the spouse.
    when: Mars in 7
    effects:
      - {about: marriage.spouse_wellbeing, tone: unfavourable, says: trouble for the spouse, against: spouse_fortunes}
    source: bhrigu_sutras 3.54
    tier: classical
  bhrigu_sutras.3.mars_in_8:
    statement: With no benefic beside it, Mars in the 8th brings eye, urinary and rheumatic complaints, and trouble for the father.
    when: Mars in 8 and Mars not with benefics
    effects:
      - {about: health.reproductive, tone: unfavourable, says: urinary trouble, against: urinary_health}
      - {about: health.joints, tone: unfavourable, says: rheumatic pains, against: joints}
      - {about: health.head, tone: unfavourable, says: eye trouble, against: eyes}
      - {about: progeny.father, tone: unfavourable, says: a hard time for the father, against: father_fortunes}
    source: bhrigu_sutras 3.66-68
    tier: classical
  bhrigu_sutras.3.mars_in_10_malefic:
    statement: Another malefic with Mars in the 10th obstructs work.
    when: Mars in 10 and Mars with malefics
    effects:
      - {about: career.setbacks, tone: unfavourable, says: work that meets obstruction, against: smooth_work}
    source: bhrigu_sutras 3.75, 78
    tier: classical
  bhrigu_sutras.3.mars_in_10_benefic:
    statement: Mars in the 10th, with a benefic and in a benefic's sign, brings success in work, standing and early earnings.
    when: Mars in 10 and Mars with benefics and Mars in owned_by(benefics)
    effects:
      - {about: career.status, tone: favourable, says: success and standing at work, for: career_success}
      - {about: wealth.income, tone: favourable, says: earning from an early age, for: income, until_age: 26}
    source: bhrigu_sutras 3.75, 79-80
    tier: classical
  bhrigu_sutras.4.mercury_in_1:
    statement: Mercury in the lagna gives many kinds of learning, standing in many lands, skill in mantras, and a pilgrimage around the 27th year.
    when: Mercury in 1
    effects:
      - {about: travel.abroad, tone: favourable, says: standing in many countries, for: thriving_abroad}
      - {about: education.scholarship, tone: favourable, says: learning of many kinds, for: education}
      - {about: spirituality.pilgrimage, tone: favourable, says: a pilgrimage in the later twenties, for: pilgrimage, from_age: 26, until_age: 30}
      - {about: spirituality.occult, tone: favourable, says: skill in mantras, for: mantra_skill}
    source: bhrigu_sutras 4.1-3
    tier: classical
  bhrigu_sutras.4.mercury_in_1_benefic:
    statement: With a benefic in the lagna, Mercury gives sure wealth and a command of mathematics and logic.
    when: Mercury in 1 and Mercury with benefics
    effects:
      - {about: education.sciences, tone: favourable, says: a command of mathematics and logic, for: [mathematics, science]}
      - {about: wealth.savings, tone: favourable, says: assured means, for: [wealth, lasting_wealth]}
    source: bhrigu_sutras 4.1, 16-17
    tier: classical
  bhrigu_sutras.4.mercury_in_2:
    statement: Mercury in the 2nd makes a fluent speaker, learned in the texts from about the 15th year, whose plans succeed.
    when: Mercury in 2
    effects:
      - {about: education.learning, tone: favourable, says: much learning at an early age, for: [education, study_success], until_age: 26}
      - {about: timing.fortune, tone: favourable, says: plans that succeed, for: plans_succeed}
    source: bhrigu_sutras 4.18
    tier: classical
  bhrigu_sutras.4.mercury_in_2_jupiter:
    statement: Mercury in the 2nd gives mastery of mathematics when Jupiter joins or aspects it.
    when: Mercury in 2 and Mercury influenced_by Jupiter
    effects:
      - {about: education.sciences, tone: favourable, says: mastery of mathematics, for: mathematics}
    source: bhrigu_sutras 4.18, 24
    tier: classical
  bhrigu_sutras.4.mercury_in_3:
    statement: Mercury in the 3rd gives siblings, much comfort, land early in life and gains of money.
    when: Mercury in 3
    effects:
      - {about: progeny.siblings, tone: favourable, says: having brothers and sisters, never: empty}
      - {about: property.land, tone: favourable, says: land early in life, for: land, until_age: 35}
    source: bhrigu_sutras 4.25-27
    tier: classical
  bhrigu_sutras.4.mercury_in_4:
    statement: Mercury in the 4th gives courage, knowledge, and happiness from both parents.
    when: Mercury in 4
    effects:
      - {about: progeny.mother, tone: favourable, says: happiness from the mother, for: mother_bond}
      - {about: progeny.father, tone: favourable, says: happiness from the father, for: father_bond}
    source: bhrigu_sutras 4.32-33
    tier: classical
  bhrigu_sutras.4.mercury_in_4_lord_strong:
    statement: Mercury in the 4th brings a comfortable conveyance when that house's lord is strong.
    when: Mercury in 4 and lord(4) is strong
    effects:
      - {about: property.vehicles, tone: favourable, says: a comfortable vehicle, for: [vehicle, vehicle_ease]}
    source: bhrigu_sutras 4.32, 35
    tier: classical
  bhrigu_sutras.4.mercury_in_4_afflicted:
    statement: Saturn, Rahu or Ketu with Mercury in the 4th brings mishaps with vehicles, no joy of land, and discord with kin.
    when: Mercury in 4 and Mercury with (Saturn, nodes)
    effects:
      - {about: property.vehicles, tone: unfavourable, says: trouble with vehicles, against: vehicle_ease}
      - {about: property.land, tone: unfavourable, says: little joy from land, against: land_income}
      - {about: progeny.relatives, tone: unfavourable, says: discord with relatives, against: relatives}
    source: bhrigu_sutras 4.32, 36-37
    tier: classical
  bhrigu_sutras.4.mercury_in_5:
    statement: Mercury in the 5th gives a keen mind, sweet speech and happiness from the mother.
    when: Mercury in 5
    effects:
      - {about: progeny.mother, tone: favourable, says: comfort from the mother, for: mother_bond}
      - {about: education.intelligence, tone: favourable, says: a keen mind, for: intelligence}
    source: bhrigu_sutras 4.38
    tier: classical
  bhrigu_sutras.4.mercury_in_6:
    statement: Mercury in the 6th interrupts study, but makes a bold disputant and a writer of documents, who has the friendship of rulers by about 30.
    when: Mercury in 6
    effects:
      - {about: education.obstacles, tone: unfavourable, says: interruptions to study, against: unbroken_study}
      - {about: litigation.disputes, tone: favourable, says: boldness in a dispute, for: [courage, debate]}
      - {about: career.government, tone: favourable, says: the regard of those in power, for: official_favour}
      - {about: career.profession, tone: favourable, says: work on letters and documents, for: clerical_work}
    source: bhrigu_sutras 4.41-43
    tier: classical
    disagrees: [saravali.30.mercury_in_6]
  bhrigu_sutras.4.mercury_in_7:
    statement: Mercury in the 7th gives happiness from the mother, horses to ride, a far-reaching name and a ruler's respect.
    when: Mercury in 7
    effects:
      - {about: progeny.mother, tone: favourable, says: a happy bond with the mother, for: mother_bond}
      - {about: property.vehicles, tone: favourable, says: the use of vehicles, for: vehicle}
      - {about: career.government, tone: favourable, says: respect from the state, for: [official_favour, recognition]}
    source: bhrigu_sutras 4.48-49
    tier: classical
  bhrigu_sutras.4.mercury_in_8:
    statement: Mercury in the 8th gives much land, and standing and renown from about the 25th year.
    when: Mercury in 8
    effects:
      - {about: property.land, tone: favourable, says: a good deal of land, for: land}
      - {about: career.status, tone: favourable, says: standing from the mid-twenties, for: high_rank, from_age: 24}
    source: bhrigu_sutras 4.57, 59-60
    tier: classical
  bhrigu_sutras.4.mercury_in_11:
    statement: Mercury in the 11th brings money by many means, and land after the 19th year.
    when: Mercury in 11
    effects:
      - {about: property.land, tone: favourable, says: land from early adult life, for: land, until_age: 35}
      - {about: wealth.source, tone: favourable, says: money from many sources, for: many_incomes}
    source: bhrigu_sutras 4.71-73
    tier: classical
  bhrigu_sutras.4.mercury_in_12_malefic:
    statement: A malefic with Mercury in the 12th unsettles the mind, and sets a person against officials.
    when: Mercury in 12 and Mercury with malefics
    effects:
      - {about: health.mind, tone: unfavourable, says: an unsettled mind, against: peace_of_mind}
      - {about: litigation.authority, tone: unfavourable, says: being at odds with officials, against: no_official_trouble}
    source: bhrigu_sutras 4.76, 78-79
    tier: classical
  bhrigu_sutras.5.jupiter_in_2_malefic:
    statement: When a malefic joins Jupiter in the 2nd, study is interrupted.
    when: Jupiter in 2 and Jupiter with malefics
    effects:
      - {about: education.obstacles, tone: unfavourable, says: breaks in study, against: unbroken_study}
    source: bhrigu_sutras 5.7-8
    tier: classical
  bhrigu_sutras.5.jupiter_in_3:
    statement: Jupiter in the 3rd makes siblings flourish and plans succeed.
    when: Jupiter in 3
    effects:
      - {about: progeny.siblings, tone: favourable, says: siblings who flourish, for: sibling_fortunes}
      - {about: timing.fortune, tone: favourable, says: carrying out what one resolves, for: plans_succeed}
    source: bhrigu_sutras 5.13
    tier: classical
  bhrigu_sutras.5.jupiter_in_4:
    statement: Jupiter in the 4th gives land, contentment and a good mind.
    when: Jupiter in 4
    effects:
      - {about: property.land, tone: favourable, says: having land, for: land}
      - {about: education.intelligence, tone: favourable, says: a good mind, for: intelligence}
    source: bhrigu_sutras 5.19
    tier: classical
  bhrigu_sutras.5.jupiter_in_4_afflicted:
    statement: Joined by a malefic in the 4th, Jupiter leaves a person without land or vehicle, living in another's house.
    when: Jupiter in 4 and Jupiter with malefics
    effects:
      - {about: property.home, tone: unfavourable, says: living in a house that is not one's own, against: own_home}
      - {about: property.land, tone: unfavourable, says: being without land, against: land}
      - {about: property.vehicles, tone: unfavourable, says: being without a vehicle, against: vehicle}
    source: bhrigu_sutras 5.19, 22-23
    tier: classical
  bhrigu_sutras.5.jupiter_in_6_benefic:
    statement: Jupiter in the 6th keeps illness away when another benefic is with it.
    when: Jupiter in 6 and Jupiter with benefics
    effects:
      - {about: health.recovery, tone: favourable, says: illness that is kept away, for: [resistance, good_health]}
    source: bhrigu_sutras 5.32
    tier: classical
  bhrigu_sutras.5.jupiter_in_7_dignified:
    statement: Jupiter in the 7th, with a benefic or in its own or exaltation sign, gives one marriage, wealth through the spouse, and standing around the 34th year.
    when: Jupiter in 7 and (Jupiter with benefics or Jupiter is dignified)
    effects:
      - {about: marriage.gain, tone: favourable, says: much wealth through the spouse, for: money_through_spouse}
      - {about: career.status, tone: favourable, says: standing in the mid-thirties, for: high_rank, from_age: 33}
    source: bhrigu_sutras 5.35, 37
    tier: classical
  bhrigu_sutras.5.jupiter_in_11:
    statement: Jupiter in the 11th gives learning, large gains, many honours, and a horse to ride around the 32nd year.
    when: Jupiter in 11
    effects:
      - {about: property.vehicles, tone: favourable, says: a vehicle in the early thirties, for: vehicle, from_age: 30, until_age: 35}
      - {about: career.reputation, tone: favourable, says: many honours, for: recognition}
      - {about: education.scholarship, tone: favourable, says: being learned, for: education}
    source: bhrigu_sutras 5.50-51
    tier: classical
  bhrigu_sutras.5.jupiter_in_12:
    statement: Jupiter in the 12th gives little money, but a person is well read and knows mathematics.
    when: Jupiter in 12
    effects:
      - {about: education.sciences, tone: favourable, says: a knowledge of mathematics, for: mathematics}
      - {about: wealth.hardship, tone: unfavourable, says: little money, against: [enough_money, wealth]}
    source: bhrigu_sutras 5.54
    tier: classical
  bhrigu_sutras.6.venus_in_1:
    statement: Venus in the lagna gives a knowledge of mathematics, and fondness for the spouse and for fine clothes.
    when: Venus in 1
    effects:
      - {about: education.sciences, tone: favourable, says: an aptitude for mathematics, for: mathematics}
      - {about: marriage.romance, tone: favourable, says: fondness for one's partner, for: marital_affection}
    source: bhrigu_sutras 6.1-2
    tier: classical
  bhrigu_sutras.6.venus_in_2:
    statement: Venus in the 2nd gives wealth and a household, and an excellent partner around the 32nd year.
    when: Venus in 2
    effects:
      - {about: marriage.prospects, tone: favourable, says: a good match in the early thirties, for: [marrying, marriage_age], against: early_marriage, from_age: 30, until_age: 35}
      - {about: marriage.spouse, tone: favourable, says: an excellent partner, for: good_spouse}
    source: bhrigu_sutras 6.14, 17
    tier: classical
  bhrigu_sutras.6.venus_in_3:
    statement: With Venus in the 3rd, siblings thrive and a person grows devoted to them.
    when: Venus in 3
    effects:
      - {about: progeny.siblings, tone: favourable, says: growing devotion to siblings, for: sibling_bond}
    source: bhrigu_sutras 6.20-21
    tier: classical
  bhrigu_sutras.6.venus_in_4:
    statement: Venus in the 4th gives happiness from siblings, and a horse and carriage around the 30th year.
    when: Venus in 4
    effects:
      - {about: property.vehicles, tone: favourable, says: a vehicle at about thirty, for: vehicle, from_age: 28, until_age: 32}
      - {about: progeny.siblings, tone: favourable, says: happiness from siblings, for: sibling_bond}
    source: bhrigu_sutras 6.23-24
    tier: classical
  bhrigu_sutras.6.venus_in_5:
    statement: Venus in the 5th makes a minister or commander whom rulers honour, and whose partner's affection grows.
    when: Venus in 5
    effects:
      - {about: career.government, tone: favourable, says: honour as an adviser to the state, for: [advising, official_favour, recognition]}
      - {about: marriage.romance, tone: favourable, says: affection that grows, for: [being_loved, marital_affection, love]}
    source: bhrigu_sutras 6.29, 31
    tier: classical
  bhrigu_sutras.6.venus_in_6:
    statement: Venus in the 6th wears enemies down, but money goes to the undeserving.
    when: Venus in 6
    effects:
      - {about: litigation.victory, tone: favourable, says: opponents who weaken, for: [victory, no_enemies]}
      - {about: wealth.losses, tone: unfavourable, says: misplaced spending, against: low_expenses}
    source: bhrigu_sutras 6.34-35
    tier: classical
    disagrees: [saravali.30.venus_in_6]
  bhrigu_sutras.6.venus_in_7_malefic:
    statement: Venus in the 7th with a malefic, and debilitated or in an enemy's sign, points to two marriages.
    when: Venus in 7 and Venus with malefics and Venus is (inimical, debilitated)
    effects:
      - {about: marriage.remarriage, tone: mixed, says: a second marriage, for: second_marriage}
    source: bhrigu_sutras 6.37, 39-40
    tier: classical
  bhrigu_sutras.6.venus_in_7_dignified:
    statement: With a benefic in the 7th, or there in its own or exaltation sign, Venus brings wealth and influence through the spouse.
    when: Venus in 7 and (Venus with benefics or Venus is dignified)
    effects:
      - {about: marriage.gain, tone: favourable, says: wealth and influence through the spouse, for: money_through_spouse}
    source: bhrigu_sutras 6.37, 43-44
    tier: classical
  bhrigu_sutras.6.venus_in_9_malefic:
    statement: A malefic with Venus in the 9th brings trouble to the father.
    when: Venus in 9 and Venus with malefics
    effects:
      - {about: progeny.father, tone: unfavourable, says: trouble for the father, against: father_fortunes}
    source: bhrigu_sutras 6.49, 52
    tier: classical
  bhrigu_sutras.6.venus_in_10_malefic:
    statement: Venus in the 10th causes hitches in work when a malefic is with it.
    when: Venus in 10 and Venus with malefics
    effects:
      - {about: career.setbacks, tone: unfavourable, says: hitches in work, against: smooth_work}
    source: bhrigu_sutras 6.59
    tier: classical
  bhrigu_sutras.6.venus_in_11:
    statement: Venus in the 11th gives learning, much wealth and a gain of land.
    when: Venus in 11
    effects:
      - {about: property.land, tone: favourable, says: acquiring land, for: land}
      - {about: wealth.savings, tone: favourable, says: ample wealth, for: wealth}
    source: bhrigu_sutras 6.62
    tier: classical
  bhrigu_sutras.6.venus_in_11_benefic:
    statement: Another benefic with Venus in the 11th gives several vehicles.
    when: Venus in 11 and Venus with benefics
    effects:
      - {about: property.vehicles, tone: favourable, says: several vehicles, for: vehicle}
    source: bhrigu_sutras 6.62
    tier: classical
  bhrigu_sutras.6.venus_in_12_benefic:
    statement: Venus in the 12th gives wealth and a comfortable bed, provided that a benefic is with it.
    when: Venus in 12 and Venus with benefics
    effects:
      - {about: health.sleep, tone: favourable, says: ease and comfort in rest, for: sleep}
      - {about: wealth.savings, tone: favourable, says: plenty of money, for: wealth}
    source: bhrigu_sutras 6.65, 67-68
    tier: classical
  bhrigu_sutras.7.saturn_in_1_own:
    statement: Saturn rising in its own sign gives a person their father's wealth.
    when: Saturn in 1 and Saturn is own
    effects:
      - {about: wealth.inheritance, tone: favourable, says: coming into the father's wealth, for: inheritance}
    source: bhrigu_sutras 7.1, 3
    tier: classical
  bhrigu_sutras.7.saturn_in_2:
    statement: Saturn in the 2nd points to a lack of money, and to two marriages.
    when: Saturn in 2
    effects:
      - {about: marriage.remarriage, tone: mixed, says: marrying twice, for: second_marriage}
      - {about: wealth.hardship, tone: unfavourable, says: a lack of money, against: enough_money}
    source: bhrigu_sutras 7.8
    tier: classical
    disagrees: [saravali.30.saturn_in_2]
  bhrigu_sutras.7.saturn_in_3:
    statement: Saturn in the 3rd is hard on siblings, unless it is exalted or in its own sign.
    when: Saturn in 3 and Saturn is not dignified
    effects:
      - {about: progeny.siblings, tone: unfavourable, says: setbacks for siblings, against: sibling_fortunes}
    source: bhrigu_sutras 7.10, 12
    tier: classical
  bhrigu_sutras.7.saturn_in_5:
    statement: With Saturn in the 5th, a child may come by adoption.
    when: Saturn in 5
    effects:
      - {about: progeny.adoption, tone: mixed, says: a child by adoption, for: adoption}
    source: bhrigu_sutras 7.22
    tier: classical
  bhrigu_sutras.7.saturn_in_6:
    statement: Saturn in the 6th wears enemies away, and gives plenty of money and grain.
    when: Saturn in 6
    effects:
      - {about: litigation.victory, tone: favourable, says: enemies who dwindle, for: [victory, no_enemies]}
      - {about: wealth.savings, tone: favourable, says: plenty, for: wealth}
    source: bhrigu_sutras 7.27-28
    tier: classical
  bhrigu_sutras.7.saturn_in_8:
    statement: Saturn in the 8th points to slender means and a life in others' service.
    when: Saturn in 8
    effects:
      - {about: career.service, tone: mixed, says: working in another's service, for: employment}
      - {about: wealth.hardship, tone: unfavourable, says: slender means, against: [enough_money, wealth]}
    source: bhrigu_sutras 7.37
    tier: classical
  bhrigu_sutras.7.saturn_in_10:
    statement: With Saturn in the 10th, a person bathes in the Ganga around the 25th year.
    when: Saturn in 10
    effects:
      - {about: spirituality.pilgrimage, tone: favourable, says: a visit to a holy river, for: pilgrimage}
    source: bhrigu_sutras 7.44
    tier: classical
  bhrigu_sutras.7.saturn_in_10_malefic:
    statement: Saturn in the 10th blocks work when another malefic shares the house.
    when: Saturn in 10 and Saturn with malefics
    effects:
      - {about: career.setbacks, tone: unfavourable, says: work that is blocked, against: smooth_work}
    source: bhrigu_sutras 7.44-45
    tier: classical
  bhrigu_sutras.7.saturn_in_10_benefic:
    statement: Saturn in the 10th brings work to success when a benefic shares the house.
    when: Saturn in 10 and Saturn with benefics
    effects:
      - {about: career.status, tone: favourable, says: work brought to success, for: career_success}
    source: bhrigu_sutras 7.44-45
    tier: classical
  bhrigu_sutras.7.saturn_in_11:
    statement: Saturn in the 11th gives much wealth and a gain of land.
    when: Saturn in 11
    effects:
      - {about: property.land, tone: favourable, says: a gain of land, for: land}
      - {about: wealth.savings, tone: favourable, says: considerable wealth, for: [wealth, great_wealth]}
    source: bhrigu_sutras 7.46
    tier: classical
  bhrigu_sutras.8.node_in_4:
    statement: Rahu or Ketu in the 4th, with no benefic's company or aspect, points to service, two marriages and distress for the mother.
    when: any(g in nodes, g in 4 and g not influenced_by benefics)
    effects:
      - {about: career.service, tone: mixed, says: a working life in service, for: employment}
      - {about: marriage.remarriage, tone: mixed, says: two marriages, for: second_marriage}
      - {about: progeny.mother, tone: unfavourable, says: distress for the mother, against: mother_fortunes}
    source: bhrigu_sutras 8.9-10
    tier: classical
  bhrigu_sutras.8.node_in_5:
    statement: Rahu or Ketu in the 5th hinders having children and draws a ruler's anger. For children, tradition gives the setting up of a serpent image.
    when: any nodes in 5
    effects:
      - {about: progeny.children, tone: unfavourable, says: obstacles to having children, against: children}
      - {about: remedies.worship, tone: mixed, says: the traditional setting up of a serpent image, for: [remedy_for_children, worship], grahas: [Rahu, Ketu]}
      - {about: litigation.authority, tone: unfavourable, says: the anger of officials, against: no_official_trouble}
    source: bhrigu_sutras 8.11-13
    tier: classical
  bhrigu_sutras.8.node_in_7:
    statement: Rahu or Ketu in the 7th points to two marriages, but to one only if a benefic is with it.
    when: any(g in nodes, g in 7 and g not with benefics)
    effects:
      - {about: marriage.remarriage, tone: mixed, says: more than one marriage, for: second_marriage}
    source: bhrigu_sutras 8.17, 21
    tier: classical
  bhrigu_sutras.8.node_in_9:
    statement: With Rahu or Ketu in the 9th, a person serves others and sets little store by religious duty.
    when: any nodes in 9
    effects:
      - {about: career.service, tone: mixed, says: being in another's employ, for: employment}
      - {about: spirituality.dharma, tone: unfavourable, says: little regard for religious duty, against: spiritual_practice}
    source: bhrigu_sutras 8.24
    tier: classical
  bhrigu_sutras.8.node_in_11:
    statement: Rahu or Ketu in the 11th gives children, money and grain in plenty.
    when: any nodes in 11
    effects:
      - {about: progeny.children, tone: favourable, says: being blessed with children, for: children}
      - {about: wealth.savings, tone: favourable, says: abundant means, for: [wealth, great_wealth]}
    source: bhrigu_sutras 8.29-30
    tier: classical
