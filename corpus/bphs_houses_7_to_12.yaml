# The 7th and the 9th to 12th houses, from BPHS 18 and 20 to 23. The readings are model-written.
format: 2
rules:
  bphs.18.lord7_dignified:
    statement: The 7th lord in its own sign or exalted gives full happiness in marriage.
    when: lord(7) is (own, exalted)
    effects:
      - {about: marriage.harmony, tone: favourable, says: full happiness in marriage, for: married_happiness}
    source: bphs 18.1
    tier: canonical
  bphs.18.lord7_in_dusthana:
    statement: The 7th lord in the 6th, 8th or 12th house makes the spouse prone to illness, unless it is in its own sign or exalted.
    when: lord(7) in dusthana and lord(7) is not (own, exalted)
    effects:
      - {about: marriage.spouse_wellbeing, tone: unfavourable, says: ill health for the spouse, against: spouse_health}
    source: bphs 18.2
    tier: canonical
  bphs.18.venus_in_7:
    statement: Venus in the 7th house makes a person very passionate.
    when: Venus in 7
    effects:
      - {about: marriage.romance, tone: mixed, says: very strong desires, for: romantic_nature}
    source: bphs 18.3
    tier: canonical
  bphs.18.lord7_strong_with_benefics:
    statement: A strong 7th lord, joined or aspected by benefics, gives wealth, honour, happiness and good fortune.
    when: lord(7) is strong and lord(7) influenced_by benefics
    effects:
      - {about: wealth.savings, tone: favourable, says: wealth, for: wealth}
      - {about: career.reputation, tone: favourable, says: respect, for: recognition}
      - {about: personality.happiness, tone: favourable, says: contentment, for: contentment}
      - {about: timing.fortune, tone: favourable, says: good fortune, for: luck}
    source: bphs 18.4
    tier: canonical
  bphs.18.lord7_weakened:
    statement: If the 7th lord is debilitated, in an enemy's sign, combust or weak, the spouse is prone to illness and there may be several marriages.
    when: lord(7) is (debilitated, inimical, combust, weak)
    effects:
      - {about: marriage.spouse_wellbeing, tone: unfavourable, says: ill health for the spouse, against: spouse_health}
      - {about: marriage.remarriage, tone: mixed, says: more than one marriage, for: second_marriage}
    source: bphs 18.5
    tier: canonical
  bphs.18.lord7_in_saturn_or_venus_sign:
    statement: The 7th lord in a sign of Saturn or Venus, aspected by a benefic, gives several marriages, the more so if it is exalted.
    when: lord(7) in owned_by(Saturn, Venus) and lord(7) aspected_by benefics
    effects:
      - {about: marriage.remarriage, tone: mixed, says: more than one marriage, for: second_marriage}
    source: bphs 18.6
    tier: canonical
  bphs.18.ruled_by_spouse:
    statement: Malefics in the 12th and 7th houses, with a waning Moon in the 5th, put a person under the spouse's sway and at odds with their own people.
    when: 12 has malefics and 7 has malefics and waning and Moon in 5
    effects:
      - {about: marriage.harmony, tone: mixed, says: a marriage in which the spouse leads, against: equal_partners}
      - {about: progeny.relatives, tone: unfavourable, says: friction with one's own people, against: relatives}
    source: bphs 18.10-11
    tier: canonical
  bphs.18.virtuous_spouse:
    statement: With the 7th lord exalted, and a benefic and a strong lagna lord in the 7th house, the spouse has fine qualities and the family grows to children and grandchildren.
    when: lord(7) is exalted and 7 has benefics and lord(1) is strong and lord(1) in 7
    effects:
      - {about: marriage.spouse, tone: favourable, says: a spouse of fine qualities, for: spouse_character}
      - {about: progeny.children, tone: favourable, says: children and grandchildren, for: [children, grandchildren]}
    source: bphs 18.14-15
    tier: canonical
  bphs.18.no_joy_in_marriage:
    statement: The Moon in the 7th house, the 7th lord in the 12th and a weak Venus, the significator of marriage, withhold married happiness.
    when: Moon in 7 and lord(7) in 12 and Venus is weak
    effects:
      - {about: marriage.harmony, tone: unfavourable, says: little happiness in marriage, against: married_happiness}
    source: bphs 18.18
    tier: canonical
  bphs.18.three_marriages_mars_saturn:
    statement: Mars, Venus and Saturn in the 7th house, with the lagna lord in the 8th, are said to give three marriages.
    when: all (Mars, Venus, Saturn) in 7 and lord(1) in 8
    effects:
      - {about: marriage.remarriage, tone: mixed, says: as many as three marriages, for: second_marriage, never: alarming}
    source: bphs 18.20
    tier: canonical
  bphs.18.venus_in_dual_sign:
    statement: When Venus is in a dual sign whose lord is exalted, and the 7th lord is strong, there are several marriages.
    when: Venus in dual and dispositor(Venus) is exalted and lord(7) is strong
    effects:
      - {about: marriage.remarriage, tone: mixed, says: more than one marriage, for: second_marriage}
    source: bphs 18.21
    tier: canonical
  bphs.18.early_marriage_venus_dignified:
    statement: The 7th lord in a benefic's sign, with Venus exalted or in its own sign, points to a very early marriage. The ages in the text reflect the customs of its day.
    when: lord(7) in owned_by(benefics) and Venus is (exalted, own)
    effects:
      - {about: marriage.prospects, tone: mixed, says: an early marriage, for: [marrying, early_marriage], until_age: 26}
    source: bphs 18.22
    tier: canonical
  bphs.18.early_marriage_sun_in_7:
    statement: The Sun in the 7th house and the 7th lord with Venus were taken to mean a marriage arranged very early.
    when: Sun in 7 and lord(7) with Venus
    effects:
      - {about: marriage.prospects, tone: mixed, says: an early marriage, for: [marrying, early_marriage], until_age: 26}
    source: bphs 18.23
    tier: canonical
  bphs.18.early_marriage_venus_in_2:
    statement: Venus in the 2nd house with the 7th lord in the 11th is one of the text's signs of marrying young.
    when: Venus in 2 and lord(7) in 11
    effects:
      - {about: marriage.prospects, tone: mixed, says: an early marriage, for: [marrying, early_marriage], until_age: 26}
    source: bphs 18.24
    tier: canonical
  bphs.18.early_marriage_lord1_saturn_sign:
    statement: With Venus in a kendra and the lagna lord in a sign of Saturn, tradition expects marriage very early in life.
    when: Venus in kendra and lord(1) in owned_by(Saturn)
    effects:
      - {about: marriage.prospects, tone: mixed, says: an early marriage, for: [marrying, early_marriage], until_age: 26}
    source: bphs 18.25
    tier: canonical
  bphs.18.early_marriage_saturn_opposite_venus:
    statement: Venus in a kendra with Saturn 7th from it points to marriage by the 19th year.
    when: Venus in kendra and Saturn in 7 from Venus
    effects:
      - {about: marriage.prospects, tone: mixed, says: an early marriage, for: [marrying, early_marriage], until_age: 26}
    source: bphs 18.26
    tier: canonical
  bphs.18.marriage_at_18:
    statement: If Venus is 7th from the Moon and Saturn 7th from Venus, marriage comes in the 18th year.
    when: Venus in 7 from Moon and Saturn in 7 from Venus
    effects:
      - {about: marriage.prospects, tone: mixed, says: an early marriage, for: [marrying, early_marriage], until_age: 26}
    source: bphs 18.27
    tier: canonical
  bphs.18.early_marriage_lord1_in_10:
    statement: The 2nd lord in the 11th house and the lagna lord in the 10th are read as a marriage made young.
    when: lord(2) in 11 and lord(1) in 10
    effects:
      - {about: marriage.prospects, tone: mixed, says: an early marriage, for: [marrying, early_marriage], until_age: 26}
    source: bphs 18.28
    tier: canonical
  bphs.18.early_marriage_exchange_2_11:
    statement: An exchange between the 2nd and 11th lords is counted among the marks of a very early marriage.
    when: lord(2) in 11 and lord(11) in 2
    effects:
      - {about: marriage.prospects, tone: mixed, says: an early marriage, for: [marrying, early_marriage], until_age: 26}
    source: bphs 18.29
    tier: canonical
  bphs.18.marriage_at_22_or_27:
    statement: Venus in the 2nd house, which is 7th from the 8th, with that house's lord joined by Mars, brings marriage in the 22nd or 27th year.
    when: Venus in 2 and lord(2) with Mars
    effects:
      - {about: marriage.prospects, tone: favourable, says: marriage around the 22nd or 27th year, for: [marrying, marriage_age], from_age: 21, until_age: 28}
    source: bphs 18.30
    tier: canonical
  bphs.18.marriage_at_25_or_33:
    statement: With the 8th lord in the 7th house and Venus in the navamsa lagna, marriage comes in the 25th or 33rd year.
    when: lord(8) in 7 and D9(Venus) in 1
    effects:
      - {about: marriage.prospects, tone: favourable, says: marriage around the 25th or 33rd year, for: [marrying, marriage_age], from_age: 24, until_age: 34}
    source: bphs 18.32
    tier: canonical
  bphs.18.marriage_at_31_or_33:
    statement: Venus in the 5th house, which is 9th from the 9th, with Rahu in one of those two houses, brings marriage in the 31st or 33rd year.
    when: Venus in 5 and Rahu in (5, 9)
    effects:
      - {about: marriage.prospects, tone: mixed, says: "a later marriage, around the 31st or 33rd year", for: [marrying, marriage_age], against: early_marriage, from_age: 30, until_age: 34}
    source: bphs 18.33
    tier: canonical
  bphs.18.marriage_at_27_or_30:
    statement: When Venus is in the 3rd house, 7th from the 9th, and the 7th lord stands opposite it, marriage comes in the 27th or 30th year.
    when: Venus in 3 and lord(7) in 7 from Venus
    effects:
      - {about: marriage.prospects, tone: favourable, says: marriage around the 27th or 30th year, for: [marrying, marriage_age], from_age: 26, until_age: 31}
    source: bphs 18.34
    tier: canonical
  bphs.18.three_marriages_moon_mercury:
    statement: "The Moon 7th from Venus, Mercury 7th from the Moon and the 8th lord in the 5th give three marriages: one very early, one in the 22nd year and one in the 33rd."
    when: Moon in 7 from Venus and Mercury in 7 from Moon and lord(8) in 5
    effects:
      - {about: marriage.remarriage, tone: mixed, says: as many as three marriages, for: second_marriage, never: alarming}
      - {about: marriage.prospects, tone: mixed, says: an early first marriage, for: [marrying, early_marriage], until_age: 26}
    source: bphs 18.40-41
    tier: canonical
  bphs.20.lord9_strong_in_9:
    statement: A strong 9th lord in the 9th house makes a person fortunate.
    when: lord(9) in 9 and lord(9) is strong
    effects:
      - {about: timing.fortune, tone: favourable, says: good fortune, for: luck}
    source: bphs 20.1
    tier: canonical
  bphs.20.jupiter_in_9_lord1_strong:
    statement: Jupiter in the 9th house, the 9th lord in a kendra and a strong lagna lord give abundant fortune.
    when: Jupiter in 9 and lord(9) in kendra and lord(1) is strong
    effects:
      - {about: timing.fortune, tone: favourable, says: abundant good fortune, for: luck}
    source: bphs 20.2
    tier: canonical
  bphs.20.fortunate_father:
    statement: With a strong 9th lord, Venus in the 9th house and Jupiter in a kendra, the father is fortunate.
    when: lord(9) is strong and Venus in 9 and Jupiter in kendra
    effects:
      - {about: progeny.father, tone: favourable, says: a fortunate father, for: father_fortunes}
    source: bphs 20.3
    tier: canonical
  bphs.20.father_without_means:
    statement: Mars in the 2nd or 4th from the 9th house, with the 9th lord debilitated, shows a father without wealth.
    when: Mars in (2, 4) from 9 and lord(9) is debilitated
    effects:
      - {about: progeny.father, tone: unfavourable, says: a father of slender means, against: father_fortunes}
    source: bphs 20.4
    tier: canonical
  bphs.20.eminent_father:
    statement: The 9th lord in a kendra under Jupiter's aspect gives a father who owns vehicles and is a ruler or a ruler's equal.
    when: lord(9) in kendra and lord(9) aspected_by Jupiter
    effects:
      - {about: progeny.father, tone: favourable, says: a father of high standing, for: father_fortunes}
    source: bphs 20.6
    tier: canonical
  bphs.20.rich_and_famous_father:
    statement: If the 9th and 10th lords exchange houses under a benefic's aspect, the father is rich and famous.
    when: lord(9) in 10 and lord(10) in 9 and any lords(9, 10) aspected_by benefics
    effects:
      - {about: progeny.father, tone: favourable, says: a wealthy and well-known father, for: father_fortunes}
    source: bphs 20.7
    tier: canonical
  bphs.20.sun_deeply_exalted:
    statement: The Sun at its deepest exaltation, with the 9th lord in the 11th, makes a person most righteous, dear to rulers and devoted to the father.
    when: Sun is deeply_exalted and lord(9) in 11
    effects:
      - {about: spirituality.dharma, tone: favourable, says: a deeply principled life, for: dharma}
      - {about: career.government, tone: favourable, says: the affection of those in power, for: official_favour}
      - {about: progeny.father, tone: favourable, says: devotion to the father, for: [father_bond, father_care]}
    source: bphs 20.8
    tier: canonical
  bphs.20.devoted_to_father:
    statement: When the Sun is in a trikona and the 9th lord is in the 7th, joined or aspected by Jupiter, a person is devoted to the father.
    when: Sun in trikona and lord(9) in 7 and lord(9) influenced_by Jupiter
    effects:
      - {about: progeny.father, tone: favourable, says: devotion to the father, for: [father_bond, father_care]}
    source: bphs 20.9
    tier: canonical
  bphs.20.fortune_after_32:
    statement: An exchange between the 2nd and 9th lords brings fortune, vehicles and fame after the 32nd year.
    when: lord(9) in 2 and lord(2) in 9
    effects:
      - {about: timing.life_stage, tone: favourable, says: fortune that rises after the 32nd year, for: [life_course, luck], from_age: 32}
      - {about: property.vehicles, tone: favourable, says: vehicles after the 32nd year, for: vehicle, from_age: 32}
      - {about: career.reputation, tone: favourable, says: fame in maturity, for: fame}
    source: bphs 20.10
    tier: canonical
  bphs.20.feud_with_father:
    statement: The lagna lord in the 9th house with the 6th lord sets father and child against each other, and the father is poorly thought of.
    when: lord(1) in 9 and lord(1) with lord(6)
    effects:
      - {about: progeny.father, tone: unfavourable, says: ill feeling with the father, against: father_bond}
    source: bphs 20.11
    tier: canonical
  bphs.20.living_on_alms_lord9:
    statement: A weak 3rd lord joined by the 10th lord, while the 9th lord is debilitated or combust, points to living on charity.
    when: lord(3) with lord(10) and lord(3) is weak and lord(9) is (debilitated, combust)
    effects:
      - {about: wealth.hardship, tone: unfavourable, says: times of relying on others' help, against: enough_money}
    source: bphs 20.12
    tier: canonical
  bphs.20.venus_deeply_exalted:
    statement: Venus at its deepest exaltation beside the 9th lord, with Saturn in the 3rd house, gives great fortune.
    when: Venus is deeply_exalted and Venus with lord(9) and Saturn in 3
    effects:
      - {about: timing.fortune, tone: favourable, says: abundant good fortune, for: luck}
    source: bphs 20.26
    tier: canonical
  bphs.20.fortune_after_20:
    statement: Jupiter in the 9th house with the 9th lord in a kendra brings much fortune after the 20th year.
    when: Jupiter in 9 and lord(9) in kendra
    effects:
      - {about: timing.fortune, tone: favourable, says: abundant good fortune, for: luck}
      - {about: timing.life_stage, tone: favourable, says: luck that opens after the 20th year, for: [life_course, luck], from_age: 20, until_age: 35}
    source: bphs 20.27
    tier: canonical
  bphs.20.fortune_after_36:
    statement: With Mercury at its deepest exaltation and the 9th lord in the 9th house, much fortune comes after the 36th year.
    when: Mercury is deeply_exalted and lord(9) in 9
    effects:
      - {about: timing.fortune, tone: favourable, says: abundant good fortune, for: luck}
      - {about: timing.life_stage, tone: favourable, says: luck that opens after the 36th year, for: [life_course, luck], from_age: 36}
    source: bphs 20.28
    tier: canonical
  bphs.20.exchange_1_9_jupiter_in_7:
    statement: If the lords of the lagna and the 9th exchange houses and Jupiter is in the 7th, wealth and vehicles are gained.
    when: lord(1) in 9 and lord(9) in 1 and Jupiter in 7
    effects:
      - {about: wealth.income, tone: favourable, says: gains of wealth, for: income}
      - {about: property.vehicles, tone: favourable, says: acquiring vehicles, for: vehicle}
    source: bphs 20.29
    tier: canonical
  bphs.20.without_luck:
    statement: Rahu in the 9th from the 9th house, that house's lord in the 8th and a debilitated 9th lord leave a person without luck.
    when: Rahu in 5 and lord(5) in 8 and lord(9) is debilitated
    effects:
      - {about: timing.fortune, tone: unfavourable, says: little help from luck, against: luck}
    source: bphs 20.30
    tier: canonical
  bphs.20.living_on_alms_saturn_moon:
    statement: Saturn and the Moon in the 9th house, with the lagna lord debilitated, point to living on charity.
    when: all (Saturn, Moon) in 9 and lord(1) is debilitated
    effects:
      - {about: wealth.hardship, tone: unfavourable, says: times of relying on others' help, against: enough_money}
    source: bphs 20.31
    tier: canonical
  bphs.21.lord10_strong_and_dignified:
    statement: A strong 10th lord that is exalted, or in its own sign or navamsa, gives much happiness from the father, fame and good deeds.
    when: lord(10) is strong and (lord(10) is (exalted, own) or D9(lord(10)) is own)
    effects:
      - {about: progeny.father, tone: favourable, says: much happiness from the father, for: father_bond}
      - {about: career.reputation, tone: favourable, says: fame, for: fame}
      - {about: spirituality.dharma, tone: favourable, says: good deeds, for: good_works}
    source: bphs 21.2
    tier: canonical
  bphs.21.lord10_weak:
    statement: When the 10th lord lacks strength, work falls short.
    when: lord(10) is weak
    effects:
      - {about: career.setbacks, tone: unfavourable, says: shortfalls and obstacles in work, against: [career_success, smooth_work]}
    source: bphs 21.3
    tier: canonical
  bphs.21.rahu_in_kendra_or_trikona:
    statement: Rahu in a kendra or trikona makes one who performs great Vedic rites such as the Jyotishtoma.
    when: Rahu in (kendra, trikona)
    effects:
      - {about: spirituality.devotion, tone: favourable, says: the performance of major religious rites, for: spiritual_practice}
    source: bphs 21.3
    tier: canonical
  bphs.21.lord10_with_benefic:
    statement: The 10th lord with a benefic in an auspicious house, a kendra or trikona, brings steady gain from the state and from trade.
    when: lord(10) with benefics and lord(10) in (kendra, trikona)
    effects:
      - {about: career.government, tone: favourable, says: gain through the state, for: state_income}
      - {about: career.business, tone: favourable, says: steady profit in trade, for: business_profit}
      - {about: wealth.income, tone: favourable, says: constant gains, for: [income, steady_income]}
    source: bphs 21.4
    tier: canonical
  bphs.21.lord10_with_malefic:
    statement: The 10th lord with a malefic in a bad house, the 6th, 8th or 12th, turns dealings with the state and trade to loss.
    when: lord(10) with malefics and lord(10) in dusthana
    effects:
      - {about: career.government, tone: unfavourable, says: little gain from the state, against: state_income}
      - {about: career.business, tone: unfavourable, says: losses in trade, against: business_profit}
    source: bphs 21.4
    tier: canonical
  bphs.21.malefics_in_10_and_11:
    statement: Malefics in both the 10th and 11th houses draw a person into wrong actions and into running down their own people.
    when: 10 has malefics and 11 has malefics
    effects:
      - {about: personality.conduct, tone: unfavourable, says: a pull towards wrong actions, never: accusation}
      - {about: progeny.relatives, tone: unfavourable, says: speaking ill of one's own people, never: accusation}
    source: bphs 21.5
    tier: canonical
  bphs.21.lord10_in_8_with_rahu:
    statement: The 10th lord in the 8th house with Rahu gives ill will towards people, very poor judgement and wrong actions.
    when: lord(10) in 8 and lord(10) with Rahu
    effects:
      - {about: personality.friends, tone: unfavourable, says: ill feeling towards other people, never: accusation}
      - {about: education.intelligence, tone: unfavourable, says: serious lapses of judgement, never: insult}
      - {about: personality.conduct, tone: unfavourable, says: a pull towards wrong actions, never: accusation}
    source: bphs 21.6
    tier: canonical
  bphs.21.given_to_appetite:
    statement: If the 10th lord is in the 7th with Saturn and Mars, and the 7th lord is with a malefic, a person lives for bed and table.
    when: lord(10) in 7 and lord(10) with Saturn and lord(10) with Mars and lord(7) with malefics
    effects:
      - {about: personality.conduct, tone: unfavourable, says: over-indulgence of the appetites, against: self_control}
      - {about: marriage.romance, tone: unfavourable, says: a preoccupation with sensual pleasure, never: accusation}
    source: bphs 21.7
    tier: canonical
  bphs.21.honour_and_power:
    statement: The 10th lord exalted beside Jupiter, with the 9th lord in the 10th, gives honour, wealth and might.
    when: lord(10) is exalted and lord(10) with Jupiter and lord(9) in 10
    effects:
      - {about: career.reputation, tone: favourable, says: honour, for: recognition}
      - {about: wealth.savings, tone: favourable, says: affluence, for: [wealth, great_wealth]}
      - {about: career.leadership, tone: favourable, says: power and influence, for: authority}
    source: bphs 21.8
    tier: canonical
  bphs.21.easy_life:
    statement: With the 11th lord in the 10th and the 10th lord in the lagna, or with both of them in kendras, life is lived in ease.
    when: (lord(11) in 10 and lord(10) in 1) or all lords(10, 11) in kendra
    effects:
      - {about: personality.happiness, tone: favourable, says: "a happy, comfortable life", for: [contentment, comforts]}
    source: bphs 21.9
    tier: canonical
  bphs.21.lord10_in_pisces_with_jupiter:
    statement: A strong 10th lord in Pisces with Jupiter brings fine clothes, ornaments and comforts.
    when: lord(10) is strong and lord(10) in Pisces and lord(10) with Jupiter
    effects:
      - {about: property.valuables, tone: favourable, says: fine clothes and ornaments, for: valuables}
      - {about: wealth.comforts, tone: favourable, says: good living, for: comforts}
    source: bphs 21.10
    tier: canonical
  bphs.21.four_malefics_in_11:
    statement: The Sun, Rahu, Mars and Saturn together in the 11th house make one who breaks off their work.
    when: all (Sun, Rahu, Mars, Saturn) in 11
    effects:
      - {about: career.setbacks, tone: unfavourable, says: work that is broken off, against: job_security}
    source: bphs 21.11
    tier: canonical
  bphs.21.knowledge_and_wealth:
    statement: Jupiter and Venus in Pisces, a strong lagna lord and an exalted Moon give true knowledge and wealth.
    when: all (Jupiter, Venus) in Pisces and lord(1) is strong and Moon is exalted
    effects:
      - {about: education.scholarship, tone: favourable, says: true knowledge, for: education}
      - {about: wealth.savings, tone: favourable, says: wealth, for: wealth}
    source: bphs 21.12
    tier: canonical
  bphs.21.lord10_exalted_under_jupiter:
    statement: When the 10th lord is exalted in a kendra or trikona, and Jupiter joins or aspects it, a person has worthwhile work.
    when: lord(10) in (kendra, trikona) and lord(10) is exalted and lord(10) influenced_by Jupiter
    effects:
      - {about: career.status, tone: favourable, says: a full and active working life, for: work_satisfaction}
    source: bphs 21.14
    tier: canonical
  bphs.21.good_works:
    statement: The 10th lord in the lagna with the lagna lord, and the Moon in a kendra or trikona, keep a person busy with good works.
    when: lord(10) in 1 and lord(10) with lord(1) and Moon in (kendra, trikona)
    effects:
      - {about: spirituality.dharma, tone: favourable, says: devotion to good works, for: good_works}
    source: bphs 21.15
    tier: canonical
  bphs.21.without_work:
    statement: Saturn in the 10th house with a debilitated planet, and a malefic in the navamsa's 10th, leave a person without work.
    when: Saturn in 10 and Saturn with (planets is debilitated) and D9(10) has malefics
    effects:
      - {about: career.setbacks, tone: unfavourable, says: spells without work, against: [job_security, getting_job]}
    source: bphs 21.16
    tier: canonical
  bphs.21.exchange_8_10:
    statement: If the 10th lord is in the 8th, and the 8th lord is in the 10th with a malefic, a person is drawn to wrongful work.
    when: lord(10) in 8 and lord(8) in 10 and lord(8) with malefics
    effects:
      - {about: personality.conduct, tone: unfavourable, says: a pull towards wrong actions, never: accusation}
    source: bphs 21.17
    tier: canonical
  bphs.21.lord10_debilitated:
    statement: A debilitated 10th lord, with malefics in the 10th house and in the 10th from it, makes work fall short.
    when: lord(10) is debilitated and 10 has malefics and 7 has malefics
    effects:
      - {about: career.setbacks, tone: unfavourable, says: shortfalls and obstacles in work, against: [career_success, smooth_work]}
    source: bphs 21.18
    tier: canonical
  bphs.21.fame_moon_in_10:
    statement: The Moon in the 10th house, the 10th lord in a trine from it and the lagna lord in a kendra give a good name.
    when: Moon in 10 and lord(10) in trikona from Moon and lord(1) in kendra
    effects:
      - {about: career.reputation, tone: favourable, says: a fine reputation, for: good_name}
    source: bphs 21.19
    tier: canonical
  bphs.21.fame_lord11_in_10:
    statement: With the 11th lord in the 10th house, and the 10th lord strong and aspected by Jupiter, a person is well renowned.
    when: lord(11) in 10 and lord(10) is strong and lord(10) aspected_by Jupiter
    effects:
      - {about: career.reputation, tone: favourable, says: a fine reputation, for: good_name}
    source: bphs 21.20
    tier: canonical
  bphs.21.fame_lord10_in_9:
    statement: The 10th lord in the 9th house, the lagna lord in the 10th and the Moon in the 5th make a famous name.
    when: lord(10) in 9 and lord(1) in 10 and Moon in 5
    effects:
      - {about: career.reputation, tone: favourable, says: a famous name, for: fame}
    source: bphs 21.21
    tier: canonical
  bphs.22.lord11_well_placed:
    statement: The 11th lord in the 11th house, a kendra or a trikona brings many gains.
    when: lord(11) in (11, kendra, trikona)
    effects:
      - {about: wealth.income, tone: favourable, says: plentiful gains, for: income}
    source: bphs 22.2
    tier: canonical
  bphs.22.great_gains:
    statement: The 11th lord in the 2nd house, with the 2nd lord in a kendra beside Jupiter, brings great gains.
    when: lord(11) in 2 and lord(2) in kendra and lord(2) with Jupiter
    effects:
      - {about: wealth.income, tone: favourable, says: great gains, for: income}
    source: bphs 22.3
    tier: canonical
  bphs.22.gains_at_36:
    statement: When the 11th lord is in the 3rd house with a benefic, a large sum (two thousand gold coins in the text) comes in the 36th year.
    when: lord(11) in 3 and lord(11) with benefics
    effects:
      - {about: wealth.income, tone: favourable, says: a large gain around the 36th year, for: income, from_age: 35, until_age: 38}
    source: bphs 22.4
    tier: canonical
  bphs.22.gains_at_40:
    statement: The 11th lord with a benefic in a kendra or trikona brings a good sum (five hundred gold coins in the text) in the 40th year.
    when: lord(11) in (kendra, trikona) and lord(11) with benefics
    effects:
      - {about: wealth.income, tone: favourable, says: a good gain around the 40th year, for: income, from_age: 39, until_age: 42}
    source: bphs 22.5
    tier: canonical
  bphs.22.master_of_thousands:
    statement: Jupiter in the 11th house, the Moon in the 2nd and Venus in the 9th make the owner of a fortune, counted at six thousand.
    when: Jupiter in 11 and Moon in 2 and Venus in 9
    effects:
      - {about: wealth.savings, tone: favourable, says: a large fortune, for: [wealth, great_wealth]}
    source: bphs 22.6
    tier: canonical
  bphs.22.grain_and_gems:
    statement: Jupiter with Mercury and the Moon in the 9th house, which is 11th from the 11th, gives command of money and grain, with gems and ornaments.
    when: all (Jupiter, Mercury, Moon) in 9
    effects:
      - {about: wealth.savings, tone: favourable, says: ample money and stores, for: [wealth, savings]}
      - {about: property.valuables, tone: favourable, says: gems and ornaments, for: valuables}
    source: bphs 22.7
    tier: canonical
  bphs.22.gains_at_33:
    statement: An exchange between the lords of the lagna and the 11th brings a large sum (a thousand gold coins in the text) in the 33rd year.
    when: lord(11) in 1 and lord(1) in 11
    effects:
      - {about: wealth.income, tone: favourable, says: a large gain around the 33rd year, for: income, from_age: 32, until_age: 35}
    source: bphs 22.8
    tier: canonical
  bphs.22.fortune_after_marriage:
    statement: If the 2nd and 11th lords exchange houses, much fortune follows marriage.
    when: lord(2) in 11 and lord(11) in 2
    effects:
      - {about: marriage.gain, tone: favourable, says: prosperity that follows marriage, for: fortune_after_marriage}
      - {about: timing.fortune, tone: favourable, says: abundant luck after marrying, for: [luck, fortune_after_marriage]}
    source: bphs 22.9
    tier: canonical
  bphs.22.wealth_through_siblings:
    statement: The 3rd and 11th lords in each other's houses bring wealth through siblings, and splendid ornaments.
    when: lord(3) in 11 and lord(11) in 3
    effects:
      - {about: wealth.source, tone: favourable, says: money that comes through siblings, for: [money_from_kin, sibling_help]}
      - {about: progeny.siblings, tone: favourable, says: material help from siblings, for: sibling_help}
      - {about: property.valuables, tone: favourable, says: splendid ornaments, for: valuables}
    source: bphs 22.10
    tier: canonical
  bphs.22.effort_without_gain:
    statement: An 11th lord that is debilitated, combust or in the 6th, 8th or 12th, and is joined by a malefic, yields no gain even after great effort.
    when: (lord(11) is (debilitated, combust) or lord(11) in dusthana) and lord(11) with malefics
    effects:
      - {about: wealth.income, tone: unfavourable, says: little gain for great effort, against: [income, effort_rewarded]}
    source: bphs 22.11
    tier: canonical
  bphs.23.spending_on_good:
    statement: When the 12th lord is with a benefic, in its own sign or exalted, and a benefic is in the 12th house, money goes on good causes.
    when: (lord(12) with benefics or lord(12) is (own, exalted)) and 12 has benefics
    effects:
      - {about: wealth.losses, tone: mixed, says: spending on good causes, for: worthy_spending}
      - {about: spirituality.dharma, tone: favourable, says: support for good works, for: good_works}
    source: bphs 23.1-2
    tier: canonical
  bphs.23.moon_as_lord12:
    statement: The Moon as 12th lord gives a splendid house, fine beds, scents and clothes and great wealth if it is exalted, in its own sign or navamsa, or in the 5th, 9th or 11th by sign or navamsa.
    when: lord(12) is Moon and (Moon in (5, 9, 11) or Moon is (exalted, own) or D9(Moon) is own or D9(Moon) in (5, 9, 11))
    effects:
      - {about: property.home, tone: favourable, says: a splendid house, for: [fine_house, own_home]}
      - {about: wealth.comforts, tone: favourable, says: fine furnishings and clothes, for: comforts}
      - {about: wealth.savings, tone: favourable, says: great wealth, for: [wealth, great_wealth]}
    source: bphs 23.2-4
    tier: canonical
  bphs.23.liberation:
    statement: A benefic in the 12th house, with the 12th lord exalted and both joined and aspected by benefics, promises liberation.
    when: 12 has benefics and lord(12) is exalted and lord(12) with benefics and lord(12) aspected_by benefics
    effects:
      - {about: spirituality.liberation, tone: favourable, says: spiritual liberation, for: liberation}
    source: bphs 23.10
    tier: canonical
  bphs.23.land_to_land:
    statement: If the 12th lord is with a malefic, and malefics both occupy and aspect the 12th house, a person moves from one country to another.
    when: lord(12) with malefics and 12 has malefics and 12 aspected_by malefics
    effects:
      - {about: travel.abroad, tone: mixed, says: moving from country to country, for: [foreign_travel, roving_life]}
      - {about: travel.relocation, tone: mixed, says: repeated moves far from home, for: [living_away, moving, roving_life]}
    source: bphs 23.11
    tier: canonical
  bphs.23.travel_from_homeland:
    statement: With the 12th lord in a benefic's sign, and benefics both in and aspecting the 12th house, a person travels about from a base in their own country.
    when: lord(12) in owned_by(benefics) and 12 has benefics and 12 aspected_by benefics
    effects:
      - {about: travel.journeys, tone: favourable, says: travel with the homeland as a base, for: travel, against: living_abroad}
    source: bphs 23.12
    tier: canonical
  bphs.23.exchange_1_12_with_venus:
    statement: The lagna lord in the 12th house, and the 12th lord in the lagna with Venus, lead to spending for the sake of dharma.
    when: lord(1) in 12 and lord(12) in 1 and lord(12) with Venus
    effects:
      - {about: wealth.losses, tone: mixed, says: spending on religious and charitable ends, for: worthy_spending}
      - {about: spirituality.dharma, tone: favourable, says: support for good works, for: good_works}
    source: bphs 23.14
    tier: canonical
