# Phaladeepika 8: the nine grahas in the twelve houses. Model-written from the Sanskrit.
format: 2
rules:
  phaladeepika.8.sun_in_1:
    statement: The Sun in the lagna gives a lean build, thin hair and dry eyes. The person is proud, brave and quick to anger, but slow to set to work.
    when: Sun in 1
    effects:
      - {about: personality.appearance, tone: mixed, says: a lean build and thin hair, against: [stout, hair]}
      - {about: personality.temperament, tone: unfavourable, says: "a proud, impatient and fiery nature", against: [even_temper, modesty]}
      - {about: personality.courage, tone: favourable, says: bravery, for: courage}
      - {about: health.head, tone: unfavourable, says: dryness of the eyes, against: eyes}
      - {about: personality.conduct, tone: unfavourable, says: slowness in getting to work, against: [diligence, drive]}
    source: phaladeepika 8.1
    tier: classical
  phaladeepika.8.sun_in_cancer_lagna:
    statement: With Cancer rising and the Sun in it, tradition expects sores or swellings of the eye.
    when: Sun in 1 and Sun in Cancer
    effects:
      - {about: health.head, tone: unfavourable, says: sores or swellings of the eye, against: eyes}
    source: phaladeepika 8.1
    tier: classical
  phaladeepika.8.sun_in_aries_lagna:
    statement: The Sun in an Aries lagna is linked with clouded sight.
    when: Sun in 1 and Sun in Aries
    effects:
      - {about: health.head, tone: unfavourable, says: dimness of sight, against: eyes}
    source: phaladeepika 8.1
    tier: classical
  phaladeepika.8.sun_in_leo_lagna:
    statement: The Sun rising in Leo is said to weaken sight after dark.
    when: Sun in 1 and Sun in Leo
    effects:
      - {about: health.head, tone: unfavourable, says: poor night vision, against: eyes}
    source: phaladeepika 8.1
    tier: classical
  phaladeepika.8.sun_in_libra_lagna:
    statement: When the Sun occupies a Libra lagna, money is said to be short.
    when: Sun in 1 and Sun in Libra
    effects:
      - {about: wealth.hardship, tone: unfavourable, says: lean times, against: enough_money}
    source: phaladeepika 8.1
    tier: classical
  phaladeepika.8.sun_in_2:
    statement: The Sun in the 2nd house is said to take away from learning, modesty and money, and to make speech falter.
    when: Sun in 2
    effects:
      - {about: education.obstacles, tone: unfavourable, says: gaps in learning, against: education}
      - {about: wealth.hardship, tone: unfavourable, says: little money in hand, against: [enough_money, savings]}
      - {about: personality.speech, tone: unfavourable, says: halting speech, against: eloquence}
      - {about: personality.conduct, tone: unfavourable, says: a want of modesty, never: insult}
    source: phaladeepika 8.2
    tier: classical
  phaladeepika.8.sun_in_3:
    statement: The Sun in the 3rd gives strength, valour, prosperity and a generous spirit, though it sets the person against their own people.
    when: Sun in 3
    effects:
      - {about: personality.courage, tone: favourable, says: strength and valour, for: [courage, energy]}
      - {about: wealth.savings, tone: favourable, says: prosperity, for: wealth}
      - {about: personality.conduct, tone: favourable, says: generosity, for: generosity}
      - {about: progeny.relatives, tone: unfavourable, says: friction with close kin, against: relatives}
    source: phaladeepika 8.2
    tier: classical
  phaladeepika.8.sun_in_4:
    statement: With the Sun in the 4th there is little comfort from kin, friends, land or house. The person serves the state and spends the father's wealth.
    when: Sun in 4
    effects:
      - {about: personality.happiness, tone: unfavourable, says: little ease, against: contentment}
      - {about: progeny.relatives, tone: unfavourable, says: little support from kin, against: relatives}
      - {about: personality.friends, tone: unfavourable, says: few friends, against: friendship}
      - {about: property.land, tone: unfavourable, says: a lack of land, against: land}
      - {about: property.home, tone: unfavourable, says: little comfort from a house, against: home_comfort}
      - {about: career.government, tone: mixed, says: service under the state, for: government_post}
      - {about: wealth.inheritance, tone: unfavourable, says: the spending of a father's wealth, against: inheritance}
    source: phaladeepika 8.2
    tier: classical
  phaladeepika.8.sun_in_5:
    statement: The Sun in the 5th gives a good mind and a liking for roaming wild country, but little ease, money or offspring.
    when: Sun in 5
    effects:
      - {about: education.intelligence, tone: favourable, says: a good mind, for: intelligence}
      - {about: travel.journeys, tone: mixed, says: wandering in wild country, never: antique}
      - {about: personality.happiness, tone: unfavourable, says: little ease, against: contentment}
      - {about: wealth.hardship, tone: unfavourable, says: slender means, against: [enough_money, wealth]}
      - {about: progeny.children, tone: unfavourable, says: difficulty in having children, against: children}
    source: phaladeepika 8.3
    tier: classical
  phaladeepika.8.sun_in_6:
    statement: The Sun in the 6th house makes a well-known ruler, with good qualities, wealth and victories.
    when: Sun in 6
    effects:
      - {about: career.reputation, tone: favourable, says: renown, for: fame}
      - {about: career.leadership, tone: favourable, says: a governing position, for: authority}
      - {about: wealth.savings, tone: favourable, says: wealth, for: wealth}
      - {about: litigation.victory, tone: favourable, says: success over opponents, for: victory}
      - {about: personality.conduct, tone: favourable, says: good qualities, for: good_character}
    source: phaladeepika 8.3
    tier: classical
  phaladeepika.8.sun_in_7:
    statement: The Sun in the 7th is said to bring conflict with the state, a poor physique, life on the road, slights and the lack of a spouse.
    when: Sun in 7
    effects:
      - {about: litigation.authority, tone: unfavourable, says: being at odds with those in power, against: no_official_trouble}
      - {about: health.vitality, tone: unfavourable, says: an indifferent physique, never: insult}
      - {about: travel.journeys, tone: mixed, says: much time on the road, for: [roving_life, travel]}
      - {about: marriage.prospects, tone: unfavourable, says: difficulty in marrying, against: marrying}
      - {about: litigation.scandal, tone: unfavourable, says: slights from others, against: recognition}
    source: phaladeepika 8.3
    tier: classical
  phaladeepika.8.sun_in_8:
    statement: In the 8th house the Sun wears away money and friendships and weakens the sight.
    when: Sun in 8
    effects:
      - {about: wealth.losses, tone: unfavourable, says: loss of money, against: keeping_money}
      - {about: personality.friends, tone: unfavourable, says: the loss of friendships, against: friendship}
      - {about: health.head, tone: unfavourable, says: weak eyesight, against: eyes}
    source: phaladeepika 8.3
    tier: classical
  phaladeepika.8.sun_in_9:
    statement: The Sun in the 9th gives children, kin and reverence for gods and priests, but leaves the person with little of a father's company.
    when: Sun in 9
    effects:
      - {about: progeny.father, tone: unfavourable, says: little of a father's company, against: father_bond}
      - {about: progeny.children, tone: favourable, says: having children, for: children}
      - {about: progeny.relatives, tone: favourable, says: the company of kin, for: [family_together, relatives]}
      - {about: spirituality.devotion, tone: favourable, says: reverence for gods and holy people, for: faith}
    source: phaladeepika 8.4
    tier: classical
  phaladeepika.8.sun_in_10:
    statement: The Sun in the 10th makes a ruler, blessed with children, vehicles, intelligence, wealth, strength and fame.
    when: Sun in 10
    effects:
      - {about: career.leadership, tone: favourable, says: a governing position, for: authority}
      - {about: career.reputation, tone: favourable, says: praise and fame, for: [fame, recognition]}
      - {about: progeny.children, tone: favourable, says: having children, for: children}
      - {about: property.vehicles, tone: favourable, says: owning vehicles, for: vehicle}
      - {about: education.intelligence, tone: favourable, says: a capable mind, for: intelligence}
      - {about: wealth.savings, tone: favourable, says: prosperity, for: wealth}
      - {about: health.vitality, tone: favourable, says: strength, for: energy}
    source: phaladeepika 8.4
    tier: classical
  phaladeepika.8.sun_in_11:
    statement: With the Sun in the 11th a person is very wealthy, free of sorrow and a leader of people.
    when: Sun in 11
    effects:
      - {about: wealth.savings, tone: favourable, says: ample wealth, for: wealth}
      - {about: health.mind, tone: favourable, says: freedom from sorrow, for: good_spirits}
      - {about: career.leadership, tone: favourable, says: authority over many, for: authority}
    source: phaladeepika 8.4
    tier: classical
  phaladeepika.8.sun_in_12:
    statement: The Sun in the 12th is said to bring ill feeling with the father, weak eyes and a lack of money and children.
    when: Sun in 12
    effects:
      - {about: progeny.father, tone: unfavourable, says: friction with the father, against: father_bond}
      - {about: health.head, tone: unfavourable, says: trouble with the eyes, against: eyes}
      - {about: wealth.hardship, tone: unfavourable, says: slender means, against: [enough_money, wealth]}
      - {about: progeny.children, tone: unfavourable, says: difficulty in having children, against: children}
    source: phaladeepika 8.4
    tier: classical
  phaladeepika.8.waxing_moon_in_1:
    statement: A waxing Moon in the lagna gives a firm, strong body, fearlessness and prosperity.
    when: Moon in 1 and waxing
    effects:
      - {about: health.vitality, tone: favourable, says: "a firm, strong body", for: [constitution, energy]}
      - {about: personality.courage, tone: favourable, says: fearlessness, for: courage}
      - {about: wealth.savings, tone: favourable, says: prosperity, for: wealth}
    source: phaladeepika 8.5
    tier: classical
  phaladeepika.8.waning_moon_in_1:
    statement: A waning Moon in the lagna reverses the waxing Moon's gifts, giving less strength, nerve and prosperity.
    when: Moon in 1 and waning
    effects:
      - {about: health.vitality, tone: unfavourable, says: a delicate constitution, against: constitution}
      - {about: personality.courage, tone: unfavourable, says: a tendency to fearfulness, against: courage}
      - {about: wealth.hardship, tone: unfavourable, says: slender means, against: [enough_money, wealth]}
    source: phaladeepika 8.5
    tier: classical
  phaladeepika.8.moon_in_2:
    statement: The Moon in the 2nd house makes a person rich, well read and able to enjoy the pleasures of the senses.
    when: Moon in 2
    effects:
      - {about: wealth.savings, tone: favourable, says: wealth, for: wealth}
      - {about: education.scholarship, tone: favourable, says: knowledge of learned texts, for: higher_learning}
      - {about: wealth.comforts, tone: favourable, says: the pleasures of the senses, for: comforts}
    source: phaladeepika 8.5
    tier: classical
  phaladeepika.8.moon_in_3:
    statement: The Moon in the 3rd gives siblings, strength and valour, together with a very tight hold on money.
    when: Moon in 3
    effects:
      - {about: progeny.siblings, tone: favourable, says: having brothers and sisters, never: empty}
      - {about: personality.courage, tone: favourable, says: strength and valour, for: [courage, energy]}
      - {about: personality.conduct, tone: unfavourable, says: great reluctance to spend, against: generosity}
    source: phaladeepika 8.5
    tier: classical
  phaladeepika.8.moon_in_4:
    statement: With the Moon in the 4th a person is happy and open-handed, and enjoys comforts, friends, vehicles and a good name.
    when: Moon in 4
    effects:
      - {about: personality.happiness, tone: favourable, says: contentment, for: contentment}
      - {about: wealth.comforts, tone: favourable, says: good living, for: comforts}
      - {about: personality.conduct, tone: favourable, says: generosity, for: generosity}
      - {about: personality.friends, tone: favourable, says: good friends, for: friendship}
      - {about: property.vehicles, tone: favourable, says: owning vehicles, for: vehicle}
      - {about: career.reputation, tone: favourable, says: a good name, for: good_name}
    source: phaladeepika 8.6
    tier: classical
  phaladeepika.8.moon_in_5:
    statement: The Moon in the 5th gives good children, a keen mind, a gentle gait and a minister's post.
    when: Moon in 5
    effects:
      - {about: progeny.children_wellbeing, tone: favourable, says: good children, for: child_character}
      - {about: education.intelligence, tone: favourable, says: a keen mind, for: intelligence}
      - {about: personality.appearance, tone: favourable, says: a gentle way of moving, for: [good_looks, features]}
      - {about: career.government, tone: favourable, says: a post as minister, for: public_office}
    source: phaladeepika 8.6
    tier: classical
  phaladeepika.8.moon_in_6:
    statement: The Moon in the 6th is linked with stomach complaints, poor judgement and being bested by others.
    when: Moon in 6
    effects:
      - {about: health.digestion, tone: unfavourable, says: stomach complaints, against: digestion}
      - {about: education.intelligence, tone: unfavourable, says: lapses of judgement, against: judgement}
      - {about: litigation.enemies, tone: unfavourable, says: being bested by others, against: victory}
    source: phaladeepika 8.6
    tier: classical
  phaladeepika.8.moon_in_7:
    statement: The Moon in the 7th house makes a person pleasing to look at, very charming and loved by a fine partner.
    when: Moon in 7
    effects:
      - {about: personality.appearance, tone: favourable, says: pleasing looks and charm, for: good_looks}
      - {about: marriage.romance, tone: favourable, says: the love of a fine partner, for: [being_loved, love]}
    source: phaladeepika 8.6
    tier: classical
  phaladeepika.8.moon_in_8:
    statement: The Moon in the 8th house is said to make a person prone to illness.
    when: Moon in 8
    effects:
      - {about: health.illness, tone: unfavourable, says: a proneness to illness, against: [good_health, resistance]}
    source: phaladeepika 8.7
    tier: classical
  phaladeepika.8.moon_in_9:
    statement: The Moon in the 9th gives good fortune, a virtuous heart and children.
    when: Moon in 9
    effects:
      - {about: timing.fortune, tone: favourable, says: good fortune, for: luck}
      - {about: spirituality.dharma, tone: favourable, says: a virtuous heart, for: dharma}
      - {about: progeny.children, tone: favourable, says: having children, for: children}
    source: phaladeepika 8.7
    tier: classical
  phaladeepika.8.moon_in_10:
    statement: With the Moon in the 10th a person wins through, completes what they begin and does good to good people.
    when: Moon in 10
    effects:
      - {about: litigation.victory, tone: favourable, says: coming out the winner, for: victory}
      - {about: career.status, tone: favourable, says: success in undertakings, for: [career_success, plans_succeed]}
      - {about: spirituality.dharma, tone: favourable, says: good deeds and kindness to the worthy, for: good_works}
    source: phaladeepika 8.7
    tier: classical
  phaladeepika.8.moon_in_11:
    statement: The Moon in the 11th makes a high-minded person with wealth, children and staff.
    when: Moon in 11
    effects:
      - {about: personality.temperament, tone: favourable, says: high-mindedness, for: good_nature}
      - {about: wealth.savings, tone: favourable, says: wealth, for: wealth}
      - {about: progeny.children, tone: favourable, says: having children, for: children}
      - {about: career.leadership, tone: favourable, says: having people on one's staff, for: good_staff}
    source: phaladeepika 8.7
    tier: classical
  phaladeepika.8.moon_in_12:
    statement: The Moon in the 12th is said to bring dislike from others, sorrow, slights and low energy for work.
    when: Moon in 12
    effects:
      - {about: personality.friends, tone: unfavourable, says: unpopularity, against: popularity}
      - {about: health.mind, tone: unfavourable, says: spells of sadness, against: good_spirits}
      - {about: litigation.scandal, tone: unfavourable, says: slights from others, against: recognition}
      - {about: personality.temperament, tone: unfavourable, says: a strong pull towards idleness, against: diligence}
    source: phaladeepika 8.7
    tier: classical
  phaladeepika.8.mars_in_1:
    statement: Mars in the lagna gives a body marked by wounds and a harsh, daring nature.
    when: Mars in 1
    effects:
      - {about: health.injury, tone: unfavourable, says: wounds or scars, for: scars, against: safety}
      - {about: personality.temperament, tone: unfavourable, says: a harsh streak, against: kindness}
      - {about: personality.courage, tone: mixed, says: reckless daring, for: risk_taking}
    source: phaladeepika 8.8
    tier: classical
  phaladeepika.8.mars_in_2:
    statement: Mars in the 2nd is said to leave a person short of learning and money, and dependent on poor company.
    when: Mars in 2
    effects:
      - {about: education.obstacles, tone: unfavourable, says: gaps in learning, against: education}
      - {about: wealth.hardship, tone: unfavourable, says: slender means, against: [enough_money, wealth]}
      - {about: personality.friends, tone: unfavourable, says: reliance on unsuitable people, against: good_company}
    source: phaladeepika 8.8
    tier: classical
  phaladeepika.8.mars_in_3:
    statement: Mars in the 3rd makes a person worthy, wealthy, happy and too brave to be cowed, but without younger siblings.
    when: Mars in 3
    effects:
      - {about: personality.conduct, tone: favourable, says: good qualities, for: good_character}
      - {about: wealth.savings, tone: favourable, says: wealth, for: wealth}
      - {about: personality.courage, tone: favourable, says: bravery that is hard to cow, for: courage}
      - {about: personality.happiness, tone: favourable, says: contentment, for: contentment}
      - {about: progeny.siblings, tone: unfavourable, says: a lack of younger siblings, never: empty}
    source: phaladeepika 8.8
    tier: classical
  phaladeepika.8.mars_in_4:
    statement: Mars in the 4th house is said to deprive a person of friends, a mother's company, land, ease, house and vehicles.
    when: Mars in 4
    effects:
      - {about: personality.friends, tone: unfavourable, says: few friends, against: friendship}
      - {about: progeny.mother, tone: unfavourable, says: little of a mother's company, against: mother_bond}
      - {about: property.land, tone: unfavourable, says: a lack of land, against: land}
      - {about: property.home, tone: unfavourable, says: little comfort of home, against: home_comfort}
      - {about: property.vehicles, tone: unfavourable, says: a lack of vehicles, against: vehicle}
      - {about: personality.happiness, tone: unfavourable, says: little ease, against: contentment}
    source: phaladeepika 8.8
    tier: classical
  phaladeepika.8.mars_in_5:
    statement: With Mars in the 5th, ease and children are wanting and reverses frequent. The person may carry tales and judge poorly.
    when: Mars in 5
    effects:
      - {about: progeny.children, tone: unfavourable, says: difficulty in having children, against: children}
      - {about: personality.happiness, tone: unfavourable, says: little ease, against: contentment}
      - {about: timing.fortune, tone: unfavourable, says: frequent reverses, against: steady_fortune}
      - {about: personality.speech, tone: unfavourable, says: a habit of carrying tales, never: accusation}
      - {about: education.intelligence, tone: unfavourable, says: limited judgement, never: insult}
    source: phaladeepika 8.9
    tier: classical
  phaladeepika.8.mars_in_6:
    statement: Mars in the 6th gives strong passions, wealth, fame, victory and a ruler's standing.
    when: Mars in 6
    effects:
      - {about: marriage.romance, tone: mixed, says: strong passions, for: romantic_nature}
      - {about: wealth.savings, tone: favourable, says: wealth, for: wealth}
      - {about: career.reputation, tone: favourable, says: fame, for: fame}
      - {about: litigation.victory, tone: favourable, says: victory over opponents, for: victory}
      - {about: career.leadership, tone: favourable, says: a governing position, for: authority}
    source: phaladeepika 8.9
    tier: classical
  phaladeepika.8.mars_in_7:
    statement: Mars in the 7th is linked with improper acts, illness and much time on the road.
    when: Mars in 7
    effects:
      - {about: personality.conduct, tone: unfavourable, says: ill-judged actions, against: judgement}
      - {about: health.illness, tone: unfavourable, says: spells of illness, against: [good_health, resistance]}
      - {about: travel.journeys, tone: mixed, says: much time on the road, for: [roving_life, travel]}
    source: phaladeepika 8.9
    tier: classical
  phaladeepika.8.mars_in_8:
    statement: Mars in the 8th is said to give a poor physique, little money and public blame.
    when: Mars in 8
    effects:
      - {about: health.vitality, tone: unfavourable, says: an indifferent physique, never: insult}
      - {about: wealth.hardship, tone: unfavourable, says: slender means, against: [enough_money, wealth]}
      - {about: litigation.scandal, tone: unfavourable, says: criticism from others, against: no_blame}
    source: phaladeepika 8.9
    tier: classical
  phaladeepika.8.mars_in_9:
    statement: Mars in the 9th makes a friend of the powerful who is nonetheless disliked, lacks a father's company and can do others harm.
    when: Mars in 9
    effects:
      - {about: career.government, tone: favourable, says: friendship with those in power, for: official_favour}
      - {about: personality.friends, tone: unfavourable, says: unpopularity, against: popularity}
      - {about: progeny.father, tone: unfavourable, says: little of a father's company, against: father_bond}
      - {about: personality.conduct, tone: unfavourable, says: a risk of hurting others, never: accusation}
    source: phaladeepika 8.10
    tier: classical
  phaladeepika.8.mars_in_10:
    statement: Mars in the 10th makes a stern but generous ruler, praised by leading people.
    when: Mars in 10
    effects:
      - {about: career.leadership, tone: favourable, says: a governing position, for: authority}
      - {about: personality.temperament, tone: unfavourable, says: a harsh streak, against: kindness}
      - {about: personality.conduct, tone: favourable, says: generosity, for: generosity}
      - {about: career.reputation, tone: favourable, says: praise from leading people, for: recognition}
    source: phaladeepika 8.10
    tier: classical
  phaladeepika.8.mars_in_11:
    statement: With Mars in the 11th a person is wealthy, happy, untroubled, brave and of good character.
    when: Mars in 11
    effects:
      - {about: wealth.savings, tone: favourable, says: wealth, for: wealth}
      - {about: personality.happiness, tone: favourable, says: happiness free of sorrow, for: [contentment, good_spirits]}
      - {about: personality.courage, tone: favourable, says: bravery, for: courage}
      - {about: personality.conduct, tone: favourable, says: good character, for: good_character}
    source: phaladeepika 8.10
    tier: classical
  phaladeepika.8.mars_in_12:
    statement: Mars in the 12th is said to affect the eyes, hinder marriage and incline a person to harshness and tale-bearing.
    when: Mars in 12
    effects:
      - {about: health.head, tone: unfavourable, says: trouble with the eyes, against: eyes}
      - {about: marriage.prospects, tone: unfavourable, says: difficulty in marrying, against: marrying}
      - {about: personality.temperament, tone: unfavourable, says: a harsh streak, against: kindness}
      - {about: personality.speech, tone: unfavourable, says: a habit of carrying tales, never: accusation}
    source: phaladeepika 8.10
    tier: classical
  phaladeepika.8.mercury_in_1:
    statement: Mercury in the lagna gives sweet, clever speech and a grasp of every branch of learning.
    when: Mercury in 1
    effects:
      - {about: personality.speech, tone: favourable, says: sweet and clever speech, for: [eloquence, kind_speech]}
      - {about: education.scholarship, tone: favourable, says: a grasp of many branches of learning, for: higher_learning}
    source: phaladeepika 8.11
    tier: classical
  phaladeepika.8.mercury_in_2:
    statement: Mercury in the 2nd makes a poet of clear speech who earns by intellect and eats well.
    when: Mercury in 2
    effects:
      - {about: wealth.source, tone: favourable, says: money earned by intellect, for: money_from_learning}
      - {about: education.letters, tone: favourable, says: a gift for poetry, for: writing}
      - {about: personality.speech, tone: favourable, says: faultless speech, for: eloquence}
      - {about: wealth.comforts, tone: favourable, says: good food, for: comforts}
    source: phaladeepika 8.11
    tier: classical
  phaladeepika.8.mercury_in_3:
    statement: Mercury in the 3rd gives courage and good siblings, along with toil and low spirits.
    when: Mercury in 3
    effects:
      - {about: personality.courage, tone: favourable, says: bravery, for: courage}
      - {about: progeny.siblings, tone: favourable, says: good brothers and sisters, for: sibling_bond}
      - {about: personality.happiness, tone: unfavourable, says: toil and low spirits, against: [contentment, good_spirits]}
    source: phaladeepika 8.11
    tier: classical
  phaladeepika.8.mercury_in_4:
    statement: With Mercury in the 4th a person is learned and agreeable in speech, and enjoys friends, fields, grain and money.
    when: Mercury in 4
    effects:
      - {about: education.scholarship, tone: favourable, says: learning, for: education}
      - {about: personality.speech, tone: favourable, says: "agreeable, flattering speech", for: kind_speech}
      - {about: personality.friends, tone: favourable, says: good friends, for: friendship}
      - {about: property.land, tone: favourable, says: productive land, for: [land, land_income]}
      - {about: wealth.savings, tone: favourable, says: money to enjoy, for: wealth}
    source: phaladeepika 8.11
    tier: classical
  phaladeepika.8.mercury_in_5:
    statement: Mercury in the 5th gives learning, happiness, prowess, many children and knowledge of mantras.
    when: Mercury in 5
    effects:
      - {about: education.learning, tone: favourable, says: a good education, for: education}
      - {about: personality.happiness, tone: favourable, says: contentment, for: contentment}
      - {about: personality.courage, tone: favourable, says: prowess, for: courage}
      - {about: progeny.children, tone: favourable, says: many children, for: [children, large_family]}
      - {about: spirituality.occult, tone: favourable, says: knowledge of mantras, for: mantra_skill}
    source: phaladeepika 8.12
    tier: classical
  phaladeepika.8.mercury_in_6:
    statement: Mercury in the 6th makes a person heated in disputes, blunt and inclined to idleness, yet able to break an opponent's strength.
    when: Mercury in 6
    effects:
      - {about: litigation.disputes, tone: unfavourable, says: heated arguments, against: [no_disputes, even_temper]}
      - {about: litigation.victory, tone: favourable, says: breaking the strength of rivals, for: victory}
      - {about: personality.speech, tone: unfavourable, says: harsh words, against: kind_speech}
      - {about: personality.temperament, tone: unfavourable, says: a pull towards idleness, against: diligence}
    source: phaladeepika 8.12
    tier: classical
  phaladeepika.8.mercury_in_7:
    statement: Mercury in the 7th house makes a wise, well-dressed and distinguished person who marries someone of means.
    when: Mercury in 7
    effects:
      - {about: education.intelligence, tone: favourable, says: wisdom, for: judgement}
      - {about: personality.appearance, tone: favourable, says: elegant dress, for: features}
      - {about: career.reputation, tone: favourable, says: distinction, for: recognition}
      - {about: marriage.gain, tone: favourable, says: a spouse with wealth, for: [spouse_means, money_through_spouse]}
    source: phaladeepika 8.12
    tier: classical
  phaladeepika.8.mercury_in_8:
    statement: Mercury in the 8th gives a famous name and makes the family's mainstay, a chief and a commander.
    when: Mercury in 8
    effects:
      - {about: career.reputation, tone: favourable, says: a well-known name, for: fame}
      - {about: progeny.relatives, tone: favourable, says: being the family's mainstay, for: family_duty}
      - {about: career.leadership, tone: favourable, says: a position of command, for: authority}
    source: phaladeepika 8.12
    tier: classical
  phaladeepika.8.mercury_in_9:
    statement: Mercury in the 9th brings learning, money, good conduct and piety, with skill and great eloquence.
    when: Mercury in 9
    effects:
      - {about: education.learning, tone: favourable, says: learning and skill, for: education}
      - {about: wealth.savings, tone: favourable, says: wealth, for: wealth}
      - {about: spirituality.dharma, tone: favourable, says: good conduct and piety, for: [dharma, faith]}
      - {about: personality.speech, tone: favourable, says: great eloquence, for: eloquence}
    source: phaladeepika 8.13
    tier: classical
  phaladeepika.8.mercury_in_10:
    statement: With Mercury in the 10th undertakings succeed, and the person has learning, strength, intelligence, happiness, good works and truthfulness.
    when: Mercury in 10
    effects:
      - {about: career.status, tone: favourable, says: success in undertakings, for: [career_success, plans_succeed]}
      - {about: education.learning, tone: favourable, says: sound learning, for: education}
      - {about: education.intelligence, tone: favourable, says: a good mind, for: intelligence}
      - {about: health.vitality, tone: favourable, says: strength, for: energy}
      - {about: personality.happiness, tone: favourable, says: contentment, for: contentment}
      - {about: spirituality.dharma, tone: favourable, says: good works and truthfulness, for: good_works}
    source: phaladeepika 8.13
    tier: classical
  phaladeepika.8.mercury_in_11:
    statement: Mercury in the 11th makes a person true to their word, very wealthy, happy and well served.
    when: Mercury in 11
    effects:
      - {about: personality.conduct, tone: favourable, says: keeping promises, for: honesty}
      - {about: wealth.savings, tone: favourable, says: ample wealth, for: wealth}
      - {about: personality.happiness, tone: favourable, says: contentment, for: contentment}
      - {about: career.leadership, tone: favourable, says: having people on one's staff, for: good_staff}
    source: phaladeepika 8.13
    tier: classical
  phaladeepika.8.mercury_in_12:
    statement: Mercury in the 12th is said to bring low spirits, little schooling and slights, with an unkind or idle streak.
    when: Mercury in 12
    effects:
      - {about: personality.happiness, tone: unfavourable, says: low spirits, against: good_spirits}
      - {about: education.obstacles, tone: unfavourable, says: gaps in learning, against: education}
      - {about: litigation.scandal, tone: unfavourable, says: slights from others, against: recognition}
      - {about: personality.temperament, tone: unfavourable, says: an unkind or idle streak, never: insult}
    source: phaladeepika 8.13
    tier: classical
  phaladeepika.8.jupiter_in_1:
    statement: Jupiter in the lagna gives good looks, good deeds, fearlessness and children.
    when: Jupiter in 1
    effects:
      - {about: personality.appearance, tone: favourable, says: a radiant presence, for: good_looks}
      - {about: spirituality.dharma, tone: favourable, says: good deeds, for: good_works}
      - {about: personality.courage, tone: favourable, says: fearlessness, for: courage}
      - {about: progeny.children, tone: favourable, says: having children, for: children}
    source: phaladeepika 8.14
    tier: classical
  phaladeepika.8.jupiter_in_2:
    statement: Jupiter in the 2nd makes an eloquent, learned and wealthy person with a pleasant face and a good table.
    when: Jupiter in 2
    effects:
      - {about: personality.speech, tone: favourable, says: eloquence, for: eloquence}
      - {about: education.scholarship, tone: favourable, says: learning, for: education}
      - {about: wealth.savings, tone: favourable, says: wealth, for: wealth}
      - {about: personality.appearance, tone: favourable, says: a pleasant face, for: good_looks}
      - {about: wealth.comforts, tone: favourable, says: good food, for: comforts}
    source: phaladeepika 8.14
    tier: classical
  phaladeepika.8.jupiter_in_3:
    statement: Jupiter in the 3rd gives a well-known sibling, but is said to bring disregard, stinginess and wrong-headed acts.
    when: Jupiter in 3
    effects:
      - {about: progeny.siblings, tone: favourable, says: a well-known brother or sister, for: sibling_fortunes}
      - {about: litigation.scandal, tone: unfavourable, says: being held in low regard, never: insult}
      - {about: personality.conduct, tone: unfavourable, says: tightness with money and ill-judged acts, never: accusation}
    source: phaladeepika 8.14
    tier: classical
  phaladeepika.8.jupiter_in_4:
    statement: Jupiter in the 4th surrounds a person with mother, friends, attendants, children and spouse, in comfort and plenty.
    when: Jupiter in 4
    effects:
      - {about: progeny.mother, tone: favourable, says: a mother's company, for: mother_bond}
      - {about: personality.friends, tone: favourable, says: good friends, for: friendship}
      - {about: progeny.children, tone: favourable, says: having children, for: children}
      - {about: marriage.harmony, tone: favourable, says: happiness with a spouse, for: married_happiness}
      - {about: wealth.comforts, tone: favourable, says: a well-staffed and well-stocked household, for: comforts}
    source: phaladeepika 8.14
    tier: classical
  phaladeepika.8.jupiter_in_5:
    statement: Jupiter in the 5th makes an intelligent adviser to the state, who has worries through children.
    when: Jupiter in 5
    effects:
      - {about: progeny.children_wellbeing, tone: unfavourable, says: worry through children, against: joy_from_children}
      - {about: career.government, tone: favourable, says: a post as adviser to those in power, for: [public_office, advising]}
      - {about: education.intelligence, tone: favourable, says: a fine mind, for: intelligence}
    source: phaladeepika 8.15
    tier: classical
  phaladeepika.8.jupiter_in_6:
    statement: With Jupiter in the 6th a person defeats enemies and is skilled in mantras and spells, but tends to idleness and meets with slights.
    when: Jupiter in 6
    effects:
      - {about: litigation.victory, tone: favourable, says: the defeat of enemies, for: victory}
      - {about: spirituality.occult, tone: favourable, says: skill in mantras, for: mantra_skill}
      - {about: personality.temperament, tone: unfavourable, says: a pull towards idleness, against: diligence}
      - {about: litigation.scandal, tone: unfavourable, says: slights from others, against: recognition}
    source: phaladeepika 8.15
    tier: classical
  phaladeepika.8.jupiter_in_7:
    statement: Jupiter in the 7th gives a good spouse, children and great charm, and makes a person more generous than their father.
    when: Jupiter in 7
    effects:
      - {about: marriage.spouse, tone: favourable, says: a good spouse, for: good_spouse}
      - {about: progeny.children, tone: favourable, says: having children, for: children}
      - {about: personality.appearance, tone: favourable, says: great charm, for: good_looks}
      - {about: personality.conduct, tone: favourable, says: generosity beyond the father's, for: generosity}
    source: phaladeepika 8.15
    tier: classical
  phaladeepika.8.jupiter_in_8:
    statement: Jupiter in the 8th is said to give humble circumstances, a living earned in service and some moral lapses.
    when: Jupiter in 8
    effects:
      - {about: wealth.hardship, tone: unfavourable, says: humble circumstances, against: enough_money}
      - {about: career.service, tone: mixed, says: a living earned by serving others, for: employment}
      - {about: personality.conduct, tone: unfavourable, says: moral lapses, never: accusation}
    source: phaladeepika 8.15
    tier: classical
  phaladeepika.8.jupiter_in_9:
    statement: Jupiter in the 9th makes a well-known minister with wealth and children, eager to do religious and charitable work.
    when: Jupiter in 9
    effects:
      - {about: career.reputation, tone: favourable, says: renown, for: fame}
      - {about: career.government, tone: favourable, says: a post as minister, for: public_office}
      - {about: wealth.savings, tone: favourable, says: wealth, for: wealth}
      - {about: progeny.children, tone: favourable, says: having children, for: children}
      - {about: spirituality.dharma, tone: favourable, says: eagerness for good works, for: good_works}
    source: phaladeepika 8.16
    tier: classical
  phaladeepika.8.jupiter_in_10:
    statement: Jupiter in the 10th house gives upright conduct, a good name, great wealth and the favour of the state.
    when: Jupiter in 10
    effects:
      - {about: personality.conduct, tone: favourable, says: upright conduct, for: good_character}
      - {about: career.reputation, tone: favourable, says: a good name, for: good_name}
      - {about: wealth.savings, tone: favourable, says: great wealth, for: [wealth, great_wealth]}
      - {about: career.government, tone: favourable, says: the favour of those in power, for: official_favour}
    source: phaladeepika 8.16
    tier: classical
  phaladeepika.8.jupiter_in_11:
    statement: Jupiter in the 11th makes a person rich and fearless, with vehicles to ride in and few children.
    when: Jupiter in 11
    effects:
      - {about: wealth.savings, tone: favourable, says: wealth, for: wealth}
      - {about: personality.courage, tone: favourable, says: fearlessness, for: courage}
      - {about: progeny.children, tone: mixed, says: a small family, against: large_family}
      - {about: property.vehicles, tone: favourable, says: the use of vehicles, for: vehicle}
    source: phaladeepika 8.16
    tier: classical
  phaladeepika.8.jupiter_in_12:
    statement: Jupiter in the 12th is linked with unpopularity, speech that draws reproach, a lack of children, idleness and work in others' service.
    when: Jupiter in 12
    effects:
      - {about: personality.friends, tone: unfavourable, says: unpopularity, against: popularity}
      - {about: personality.speech, tone: unfavourable, says: words that draw reproach, against: kind_speech}
      - {about: progeny.children, tone: unfavourable, says: difficulty in having children, against: children}
      - {about: personality.temperament, tone: unfavourable, says: a pull towards idleness, against: diligence}
      - {about: career.service, tone: mixed, says: working for others, for: employment}
    source: phaladeepika 8.16
    tier: classical
  phaladeepika.8.venus_in_1:
    statement: Venus in the lagna gives a fine body that pleases the eye, and a happy life.
    when: Venus in 1
    effects:
      - {about: personality.appearance, tone: favourable, says: an attractive figure, for: good_looks}
      - {about: personality.happiness, tone: favourable, says: a happy life, for: contentment}
    source: phaladeepika 8.17
    tier: classical
  phaladeepika.8.venus_in_2:
    statement: Venus in the 2nd house makes a poet with wealth of many kinds.
    when: Venus in 2
    effects:
      - {about: education.letters, tone: favourable, says: a gift for poetry, for: writing}
      - {about: wealth.savings, tone: favourable, says: wealth of many kinds, for: wealth}
    source: phaladeepika 8.17
    tier: classical
  phaladeepika.8.venus_in_3:
    statement: Venus in the 3rd is said to leave a person short of married happiness and wealth, close with money and not much liked.
    when: Venus in 3
    effects:
      - {about: marriage.harmony, tone: unfavourable, says: little happiness from a spouse, against: married_happiness}
      - {about: wealth.hardship, tone: unfavourable, says: slender means, against: [enough_money, wealth]}
      - {about: personality.conduct, tone: unfavourable, says: tightness with money, against: generosity}
      - {about: personality.friends, tone: unfavourable, says: unpopularity, against: popularity}
    source: phaladeepika 8.17
    tier: classical
  phaladeepika.8.venus_in_4:
    statement: Venus in the 4th brings good vehicles, a fine house, ornaments, clothes and scents.
    when: Venus in 4
    effects:
      - {about: property.vehicles, tone: favourable, says: good vehicles, for: vehicle}
      - {about: property.home, tone: favourable, says: a fine house, for: [fine_house, own_home]}
      - {about: property.valuables, tone: favourable, says: jewellery, for: valuables}
      - {about: wealth.comforts, tone: favourable, says: fine clothes and scents, for: comforts}
    source: phaladeepika 8.17
    tier: classical
  phaladeepika.8.venus_in_5:
    statement: With Venus in the 5th a person has unbroken wealth, a ruler's standing, a good mind and children.
    when: Venus in 5
    effects:
      - {about: wealth.savings, tone: favourable, says: unbroken wealth, for: [wealth, lasting_wealth]}
      - {about: career.leadership, tone: favourable, says: a governing position, for: authority}
      - {about: education.intelligence, tone: favourable, says: a good mind, for: intelligence}
      - {about: progeny.children, tone: favourable, says: having children, for: children}
    source: phaladeepika 8.18
    tier: classical
  phaladeepika.8.venus_in_6:
    statement: Venus in the 6th leaves a person without enemies but short of money, unsettled and compromised by love affairs.
    when: Venus in 6
    effects:
      - {about: litigation.enemies, tone: favourable, says: freedom from enemies, for: no_enemies}
      - {about: wealth.hardship, tone: unfavourable, says: slender means, against: [enough_money, wealth]}
      - {about: marriage.romance, tone: unfavourable, says: trouble through love affairs, against: love}
      - {about: health.mind, tone: unfavourable, says: an unsettled mind, against: peace_of_mind}
    source: phaladeepika 8.18
    tier: classical
  phaladeepika.8.venus_in_7:
    statement: Venus in the 7th gives a good spouse and riches, with a pull towards irregular attachments.
    when: Venus in 7
    effects:
      - {about: marriage.spouse, tone: favourable, says: a good spouse, for: good_spouse}
      - {about: wealth.savings, tone: favourable, says: riches, for: [wealth, great_wealth]}
      - {about: marriage.romance, tone: unfavourable, says: a pull towards irregular attachments, never: accusation}
    source: phaladeepika 8.18
    tier: classical
  phaladeepika.8.venus_in_8:
    statement: Venus in the 8th house makes a wealthy owner of land.
    when: Venus in 8
    effects:
      - {about: property.land, tone: favourable, says: owning land, for: land}
      - {about: wealth.savings, tone: favourable, says: wealth, for: wealth}
    source: phaladeepika 8.18
    tier: classical
  phaladeepika.8.venus_in_9:
    statement: Venus in the 9th gives spouse, friends and children, and good fortune that comes from the state.
    when: Venus in 9
    effects:
      - {about: marriage.prospects, tone: favourable, says: having a spouse, for: marrying, never: empty}
      - {about: personality.friends, tone: favourable, says: good friends, for: friendship}
      - {about: progeny.children, tone: favourable, says: having children, for: children}
      - {about: career.government, tone: favourable, says: good fortune through those in power, for: official_favour}
    source: phaladeepika 8.19
    tier: classical
  phaladeepika.8.venus_in_10:
    statement: Venus in the 10th makes a person of authority, with wide fame, friends and a pleasant livelihood.
    when: Venus in 10
    effects:
      - {about: career.reputation, tone: favourable, says: wide fame, for: fame}
      - {about: personality.friends, tone: favourable, says: good friends, for: friendship}
      - {about: career.status, tone: favourable, says: a pleasant livelihood, for: work_satisfaction}
      - {about: career.leadership, tone: favourable, says: authority, for: authority}
    source: phaladeepika 8.19
    tier: classical
  phaladeepika.8.venus_in_11:
    statement: Venus in the 11th brings riches and many comforts, and an attraction to partners outside marriage.
    when: Venus in 11
    effects:
      - {about: wealth.savings, tone: favourable, says: riches, for: [wealth, great_wealth]}
      - {about: wealth.comforts, tone: favourable, says: many comforts, for: comforts}
      - {about: marriage.romance, tone: unfavourable, says: attractions outside marriage, never: accusation}
    source: phaladeepika 8.19
    tier: classical
  phaladeepika.8.venus_in_12:
    statement: Venus in the 12th gives the pleasures of love, money and lustre.
    when: Venus in 12
    effects:
      - {about: marriage.romance, tone: favourable, says: pleasure in love, for: [love, intimacy]}
      - {about: wealth.savings, tone: favourable, says: wealth, for: wealth}
      - {about: personality.appearance, tone: favourable, says: a glowing presence, for: good_looks}
    source: phaladeepika 8.19
    tier: classical
  phaladeepika.8.saturn_dignified_in_1:
    statement: Saturn in the lagna, exalted or in its own sign, makes the equal of a ruler and the head of a region or town.
    when: Saturn in 1 and Saturn is dignified
    effects:
      - {about: career.status, tone: favourable, says: very high standing, for: high_rank}
      - {about: career.leadership, tone: favourable, says: a leading post in civic administration, for: authority}
    source: phaladeepika 8.20
    tier: classical
  phaladeepika.8.saturn_otherwise_in_1:
    statement: Saturn in the lagna, in a sign that is neither its own nor its exaltation, is said to give a hard childhood, want, and an untidy, sluggish way.
    when: Saturn in 1 and Saturn is not dignified
    effects:
      - {about: timing.life_stage, tone: unfavourable, says: a difficult childhood, against: early_life, until_age: 21}
      - {about: wealth.hardship, tone: unfavourable, says: lean times, against: enough_money}
      - {about: personality.appearance, tone: unfavourable, says: little care for appearance, for: features}
      - {about: personality.temperament, tone: unfavourable, says: sluggishness, against: diligence}
    source: phaladeepika 8.20
    tier: classical
  phaladeepika.8.saturn_in_2:
    statement: Saturn in the 2nd gives scant means and unfair ways at first. Later the person lives in another country, with vehicles, comforts and money.
    when: Saturn in 2
    effects:
      - {about: wealth.hardship, tone: unfavourable, says: slender means at first, against: enough_money, until_age: 35}
      - {about: personality.conduct, tone: unfavourable, says: a leaning to unfair means, never: accusation}
      - {about: travel.abroad, tone: mixed, says: living in another country later on, for: living_abroad, from_age: 35}
      - {about: timing.life_stage, tone: favourable, says: money and comforts in later life, for: [later_life, later_means]}
      - {about: property.vehicles, tone: favourable, says: vehicles in later life, for: vehicle, from_age: 45}
    source: phaladeepika 8.21
    tier: classical
  phaladeepika.8.saturn_in_3:
    statement: Saturn in the 3rd gives a broad mind, generosity and married happiness, though also sluggishness and agitation.
    when: Saturn in 3
    effects:
      - {about: education.intelligence, tone: favourable, says: a broad intellect, for: intelligence}
      - {about: personality.conduct, tone: favourable, says: generosity, for: generosity}
      - {about: marriage.harmony, tone: favourable, says: happiness with a spouse, for: married_happiness}
      - {about: personality.temperament, tone: unfavourable, says: sluggishness, against: diligence}
      - {about: health.mind, tone: unfavourable, says: an unsettled mind, against: peace_of_mind}
    source: phaladeepika 8.21
    tier: classical
  phaladeepika.8.saturn_in_4:
    statement: Saturn in the 4th is said to bring sorrow, a sickly childhood and separation from home, vehicles and mother.
    when: Saturn in 4
    effects:
      - {about: personality.happiness, tone: unfavourable, says: spells of unhappiness, against: contentment}
      - {about: property.home, tone: unfavourable, says: being without a settled home, against: own_home}
      - {about: property.vehicles, tone: unfavourable, says: a lack of vehicles, against: vehicle}
      - {about: progeny.mother, tone: unfavourable, says: time apart from the mother, against: mother_bond}
      - {about: health.illness, tone: unfavourable, says: ill health in childhood, against: good_health, until_age: 18}
    source: phaladeepika 8.22
    tier: classical
  phaladeepika.8.saturn_in_5:
    statement: With Saturn in the 5th a person is said to be unsettled and crafty, and short of knowledge, children, money and joy.
    when: Saturn in 5
    effects:
      - {about: health.mind, tone: unfavourable, says: a wandering mind, against: [peace_of_mind, concentration]}
      - {about: education.obstacles, tone: unfavourable, says: gaps in knowledge, against: education}
      - {about: progeny.children, tone: unfavourable, says: difficulty in having children, against: children}
      - {about: wealth.hardship, tone: unfavourable, says: slender means, against: [enough_money, wealth]}
      - {about: personality.happiness, tone: unfavourable, says: little joy, against: contentment}
      - {about: personality.conduct, tone: unfavourable, says: a crafty streak, never: accusation}
    source: phaladeepika 8.22
    tier: classical
  phaladeepika.8.saturn_in_6:
    statement: Saturn in the 6th house gives a large appetite, wealth, boldness and pride.
    when: Saturn in 6
    effects:
      - {about: health.digestion, tone: mixed, says: a large appetite, for: large_appetite}
      - {about: wealth.savings, tone: favourable, says: wealth, for: wealth}
      - {about: personality.temperament, tone: mixed, says: "a bold, proud manner", for: courage, against: modesty}
    source: phaladeepika 8.22
    tier: classical
  phaladeepika.8.saturn_in_7:
    statement: Saturn in the 7th is linked with attachment to an unsuitable spouse, little money, life on the road and agitation.
    when: Saturn in 7
    effects:
      - {about: marriage.spouse, tone: unfavourable, says: a difficult match, against: good_spouse}
      - {about: wealth.hardship, tone: unfavourable, says: slender means, against: [enough_money, wealth]}
      - {about: travel.journeys, tone: mixed, says: much time on the road, for: [roving_life, travel]}
      - {about: health.mind, tone: unfavourable, says: an unsettled mind, against: peace_of_mind}
    source: phaladeepika 8.22
    tier: classical
  phaladeepika.8.saturn_in_8:
    statement: Saturn in the 8th is said to bring want and hunger, an unkempt look, a grim cast of mind and slights from friends.
    when: Saturn in 8
    effects:
      - {about: wealth.hardship, tone: unfavourable, says: want and lean times, against: enough_money}
      - {about: personality.appearance, tone: unfavourable, says: little care for appearance, for: features}
      - {about: personality.temperament, tone: unfavourable, says: a grim cast of mind, never: insult}
      - {about: personality.friends, tone: unfavourable, says: slights from friends, against: friendship}
    source: phaladeepika 8.23
    tier: classical
  phaladeepika.8.saturn_in_9:
    statement: Saturn in the 9th is said to leave a person short of luck, money, children, a father's company and piety.
    when: Saturn in 9
    effects:
      - {about: timing.fortune, tone: unfavourable, says: little help from luck, against: luck}
      - {about: wealth.hardship, tone: unfavourable, says: slender means, against: [enough_money, wealth]}
      - {about: progeny.children, tone: unfavourable, says: difficulty in having children, against: children}
      - {about: progeny.father, tone: unfavourable, says: little of a father's company, against: father_bond}
      - {about: spirituality.dharma, tone: unfavourable, says: little regard for duty or piety, never: accusation}
    source: phaladeepika 8.24
    tier: classical
  phaladeepika.8.saturn_in_10:
    statement: Saturn in the 10th makes a minister or ruler who is rich, brave, famous and devoted to farming.
    when: Saturn in 10
    effects:
      - {about: career.leadership, tone: favourable, says: a post as a minister or leader, for: [authority, public_office]}
      - {about: wealth.savings, tone: favourable, says: wealth, for: wealth}
      - {about: career.agriculture, tone: favourable, says: a devotion to farming, for: farming}
      - {about: personality.courage, tone: favourable, says: bravery, for: courage}
      - {about: career.reputation, tone: favourable, says: fame, for: fame}
    source: phaladeepika 8.24
    tier: classical
  phaladeepika.8.saturn_in_11:
    statement: Saturn in the 11th gives lasting wealth and income, courage and freedom from illness.
    when: Saturn in 11
    effects:
      - {about: wealth.savings, tone: favourable, says: lasting wealth, for: [wealth, lasting_wealth]}
      - {about: wealth.income, tone: favourable, says: a steady income, for: [income, steady_income]}
      - {about: personality.courage, tone: favourable, says: bravery, for: courage}
      - {about: health.vitality, tone: favourable, says: freedom from illness, for: [good_health, resistance]}
    source: phaladeepika 8.24
    tier: classical
  phaladeepika.8.saturn_in_12:
    statement: Saturn in the 12th is linked with a lack of money, children and reserve, a weak limb, poor judgement and being driven off by enemies.
    when: Saturn in 12
    effects:
      - {about: wealth.hardship, tone: unfavourable, says: slender means, against: [enough_money, wealth]}
      - {about: progeny.children, tone: unfavourable, says: difficulty in having children, against: children}
      - {about: personality.conduct, tone: unfavourable, says: little sense of reserve, never: insult}
      - {about: health.joints, tone: unfavourable, says: weakness in a limb, against: joints}
      - {about: education.intelligence, tone: unfavourable, says: lapses of judgement, against: judgement}
      - {about: litigation.enemies, tone: unfavourable, says: being pushed out by rivals, against: [victory, no_enemies]}
    source: phaladeepika 8.24
    tier: classical
  phaladeepika.8.rahu_in_1:
    statement: Rahu in the lagna gives money and strength, with ailments of the upper body.
    when: Rahu in 1
    effects:
      - {about: wealth.savings, tone: favourable, says: wealth, for: wealth}
      - {about: health.vitality, tone: favourable, says: strength, for: energy}
      - {about: health.head, tone: unfavourable, says: ailments of the head and upper body, against: head}
    source: phaladeepika 8.25
    tier: classical
  phaladeepika.8.rahu_in_2:
    statement: Rahu in the 2nd gives guarded speech, mouth complaints and a temper, but also happiness and money from the state.
    when: Rahu in 2
    effects:
      - {about: personality.speech, tone: mixed, says: veiled speech, for: manner_of_speech}
      - {about: health.head, tone: unfavourable, says: ailments of the mouth, against: teeth}
      - {about: wealth.source, tone: favourable, says: money from those in power, for: state_income}
      - {about: personality.temperament, tone: unfavourable, says: a quick temper, against: even_temper}
      - {about: personality.happiness, tone: favourable, says: contentment, for: contentment}
    source: phaladeepika 8.25
    tier: classical
  phaladeepika.8.rahu_in_3:
    statement: Rahu in the 3rd makes a proud, firm-minded and wealthy person who is at odds with siblings.
    when: Rahu in 3
    effects:
      - {about: personality.temperament, tone: mixed, says: pride and a firm mind, for: steadiness, against: modesty}
      - {about: progeny.siblings, tone: unfavourable, says: friction with brothers and sisters, against: sibling_bond}
      - {about: wealth.savings, tone: favourable, says: wealth, for: wealth}
    source: phaladeepika 8.25
    tier: classical
  phaladeepika.8.rahu_in_4:
    statement: With Rahu in the 4th a person has friends but is happy only at times, and may act unwisely and cause distress.
    when: Rahu in 4
    effects:
      - {about: personality.friends, tone: favourable, says: having friends, for: friendship}
      - {about: personality.happiness, tone: mixed, says: happiness that comes and goes, mixed: contentment}
      - {about: education.intelligence, tone: unfavourable, says: lapses of judgement, against: judgement}
      - {about: personality.conduct, tone: unfavourable, says: causing others distress, never: accusation}
    source: phaladeepika 8.25
    tier: classical
  phaladeepika.8.rahu_in_5:
    statement: Rahu in the 5th is said to give a nasal voice, a lack of children, a hard heart and belly complaints.
    when: Rahu in 5
    effects:
      - {about: personality.speech, tone: mixed, says: a nasal voice, for: manner_of_speech}
      - {about: progeny.children, tone: unfavourable, says: difficulty in having children, against: children}
      - {about: personality.temperament, tone: unfavourable, says: a hard-hearted streak, never: insult}
      - {about: health.digestion, tone: unfavourable, says: abdominal complaints, against: digestion}
    source: phaladeepika 8.26
    tier: classical
  phaladeepika.8.rahu_in_6:
    statement: Rahu in the 6th house gives prosperity, along with trouble from enemies and a rectal complaint.
    when: Rahu in 6
    effects:
      - {about: wealth.savings, tone: favourable, says: prosperity, for: wealth}
      - {about: litigation.enemies, tone: unfavourable, says: trouble from enemies, against: no_enemies}
      - {about: health.digestion, tone: unfavourable, says: a complaint of the lower bowel, against: digestion}
    source: phaladeepika 8.26
    tier: classical
  phaladeepika.8.rahu_in_7:
    statement: Rahu in the 7th makes an independent person who loses money through liaisons and lacks vigour and judgement.
    when: Rahu in 7
    effects:
      - {about: wealth.losses, tone: unfavourable, says: money lost through love affairs, never: accusation}
      - {about: health.vitality, tone: unfavourable, says: low vigour, against: energy}
      - {about: personality.temperament, tone: mixed, says: an independent streak, for: disposition}
      - {about: education.intelligence, tone: unfavourable, says: limited judgement, never: insult}
    source: phaladeepika 8.26
    tier: classical
  phaladeepika.8.rahu_in_8:
    statement: Rahu in the 8th is linked with questionable acts, bodily weakness, ailments of the wind humour and few children.
    when: Rahu in 8
    effects:
      - {about: personality.conduct, tone: unfavourable, says: questionable acts, never: accusation}
      - {about: health.vitality, tone: unfavourable, says: bodily weakness, against: [constitution, energy]}
      - {about: health.joints, tone: unfavourable, says: vata complaints, against: joints}
      - {about: progeny.children, tone: mixed, says: a small family, against: large_family}
    source: phaladeepika 8.26
    tier: classical
  phaladeepika.8.rahu_in_9:
    statement: Rahu in the 9th makes the head of a group, town or village, contrary in speech and little given to piety.
    when: Rahu in 9
    effects:
      - {about: career.leadership, tone: favourable, says: heading a group or community, for: authority}
      - {about: personality.speech, tone: unfavourable, says: contrary words, against: kind_speech}
      - {about: spirituality.dharma, tone: unfavourable, says: little interest in good works, against: good_works}
    source: phaladeepika 8.27
    tier: classical
  phaladeepika.8.rahu_in_10:
    statement: Rahu in the 10th gives fame and fearlessness and few children. The person is busy with others' affairs and neglects good works.
    when: Rahu in 10
    effects:
      - {about: career.reputation, tone: favourable, says: fame, for: fame}
      - {about: personality.courage, tone: favourable, says: fearlessness, for: courage}
      - {about: progeny.children, tone: mixed, says: a small family, against: large_family}
      - {about: career.service, tone: mixed, says: being occupied with others' work, for: employment}
      - {about: spirituality.dharma, tone: unfavourable, says: neglect of good works, against: good_works}
    source: phaladeepika 8.27
    tier: classical
  phaladeepika.8.rahu_in_11:
    statement: Rahu in the 11th brings prosperity, not many children and an ear complaint.
    when: Rahu in 11
    effects:
      - {about: wealth.savings, tone: favourable, says: prosperity, for: wealth}
      - {about: progeny.children, tone: mixed, says: a small family, against: large_family}
      - {about: health.head, tone: unfavourable, says: trouble with the ears, against: ears}
    source: phaladeepika 8.27
    tier: classical
  phaladeepika.8.rahu_in_12:
    statement: Rahu in the 12th is said to give hidden misdeeds, heavy spending and ailments involving fluid.
    when: Rahu in 12
    effects:
      - {about: personality.conduct, tone: unfavourable, says: lapses kept out of sight, never: accusation}
      - {about: wealth.losses, tone: unfavourable, says: heavy spending, against: low_expenses}
      - {about: health.illness, tone: unfavourable, says: ailments involving fluid, never: antique}
    source: phaladeepika 8.27
    tier: classical
  phaladeepika.8.ketu_in_1:
    statement: Ketu in the lagna is linked with ingratitude and tale-bearing, unhappiness, loss of position, a frail body and poor company.
    when: Ketu in 1
    effects:
      - {about: personality.conduct, tone: unfavourable, says: ingratitude and tale-bearing, never: accusation}
      - {about: personality.happiness, tone: unfavourable, says: little ease, against: contentment}
      - {about: career.setbacks, tone: unfavourable, says: loss of position, against: job_security}
      - {about: health.vitality, tone: unfavourable, says: a frail body, against: constitution}
      - {about: personality.friends, tone: unfavourable, says: unsuitable company, against: good_company}
    source: phaladeepika 8.28
    tier: classical
  phaladeepika.8.ketu_in_2:
    statement: Ketu in the 2nd is said to leave a person short of learning and money, coarse in speech and dependent on others for food.
    when: Ketu in 2
    effects:
      - {about: education.obstacles, tone: unfavourable, says: gaps in learning, against: education}
      - {about: wealth.hardship, tone: unfavourable, says: slender means and reliance on others, against: enough_money}
      - {about: personality.speech, tone: unfavourable, says: coarse words, never: insult}
    source: phaladeepika 8.28
    tier: classical
  phaladeepika.8.ketu_in_3:
    statement: Ketu in the 3rd house gives strength, wealth, fame and the enjoyment of love and food.
    when: Ketu in 3
    effects:
      - {about: health.vitality, tone: favourable, says: strength, for: energy}
      - {about: wealth.savings, tone: favourable, says: wealth, for: wealth}
      - {about: career.reputation, tone: favourable, says: fame, for: fame}
      - {about: marriage.romance, tone: favourable, says: happiness in love, for: love}
      - {about: wealth.comforts, tone: favourable, says: good food, for: comforts}
    source: phaladeepika 8.29
    tier: classical
  phaladeepika.8.ketu_in_4:
    statement: Ketu in the 4th is said to cost a person land, vehicles, ease and their birthplace, so that they live in another's house.
    when: Ketu in 4
    effects:
      - {about: property.loss, tone: unfavourable, says: the loss of land and fields, against: keeping_property}
      - {about: property.vehicles, tone: unfavourable, says: the loss of vehicles, against: vehicle_ease}
      - {about: personality.happiness, tone: unfavourable, says: little ease, against: contentment}
      - {about: travel.relocation, tone: mixed, says: leaving the place of birth, for: [living_away, moving]}
      - {about: property.home, tone: unfavourable, says: living in another's house, against: own_home}
    source: phaladeepika 8.29
    tier: classical
  phaladeepika.8.ketu_in_5:
    statement: Ketu in the 5th is linked with stomach ailments, trouble ascribed to spirits, poor judgement and a mischievous nature.
    when: Ketu in 5
    effects:
      - {about: health.digestion, tone: unfavourable, says: stomach ailments, against: digestion}
      - {about: health.mind, tone: unfavourable, says: disturbances that tradition ascribes to spirits, never: antique}
      - {about: education.intelligence, tone: unfavourable, says: misguided thinking, never: insult}
      - {about: personality.temperament, tone: unfavourable, says: a mischievous streak, never: insult}
    source: phaladeepika 8.30
    tier: classical
  phaladeepika.8.ketu_in_6:
    statement: Ketu in the 6th gives generosity, fine qualities, firmness, fame and authority. Enemies are put down and wishes fulfilled.
    when: Ketu in 6
    effects:
      - {about: personality.conduct, tone: favourable, says: generosity and fine qualities, for: [good_character, generosity]}
      - {about: personality.temperament, tone: favourable, says: firmness, for: steadiness}
      - {about: career.reputation, tone: favourable, says: fame, for: fame}
      - {about: career.leadership, tone: favourable, says: authority, for: authority}
      - {about: litigation.victory, tone: favourable, says: the defeat of enemies, for: victory}
      - {about: timing.fortune, tone: favourable, says: wishes fulfilled, for: plans_succeed}
    source: phaladeepika 8.30
    tier: classical
  phaladeepika.8.ketu_in_7:
    statement: Ketu in the 7th is said to bring slights, irregular attachments, bowel complaints, separation from the spouse and loss of vigour.
    when: Ketu in 7
    effects:
      - {about: litigation.scandal, tone: unfavourable, says: slights from others, against: recognition}
      - {about: marriage.romance, tone: unfavourable, says: irregular attachments, never: accusation}
      - {about: health.digestion, tone: unfavourable, says: intestinal complaints, against: digestion}
      - {about: marriage.separation, tone: unfavourable, says: time apart from a spouse, against: living_together}
      - {about: health.reproductive, tone: unfavourable, says: reduced sexual vigour, never: insult}
    source: phaladeepika 8.31
    tier: classical
  phaladeepika.8.ketu_in_8:
    statement: Ketu in the 8th is linked with parting from loved ones, quarrels, wounds from weapons and opposition in every undertaking.
    when: Ketu in 8
    effects:
      - {about: personality.friends, tone: unfavourable, says: partings from those held dear, against: friendship}
      - {about: litigation.disputes, tone: unfavourable, says: quarrels, against: no_disputes}
      - {about: health.injury, tone: unfavourable, says: cuts and wounds, against: safety}
      - {about: career.setbacks, tone: unfavourable, says: opposition to undertakings, against: smooth_work}
    source: phaladeepika 8.31
    tier: classical
  phaladeepika.8.ketu_in_9:
    statement: Ketu in the 9th is said to give a leaning to wrong, want, a lack of luck and of a father's company, and a habit of faulting worthy people.
    when: Ketu in 9
    effects:
      - {about: spirituality.dharma, tone: unfavourable, says: a leaning to wrong courses, never: accusation}
      - {about: timing.fortune, tone: unfavourable, says: little help from luck, against: luck}
      - {about: progeny.father, tone: unfavourable, says: little of a father's company, against: father_bond}
      - {about: wealth.hardship, tone: unfavourable, says: lean times, against: enough_money}
      - {about: personality.conduct, tone: unfavourable, says: finding fault with worthy people, never: accusation}
    source: phaladeepika 8.32
    tier: classical
  phaladeepika.8.ketu_in_10:
    statement: Ketu in the 10th gives energy, valour and wide fame, but obstructs good works and inclines to blameworthy ones.
    when: Ketu in 10
    effects:
      - {about: personality.courage, tone: favourable, says: energy and valour, for: [courage, drive]}
      - {about: career.reputation, tone: favourable, says: wide fame, for: fame}
      - {about: spirituality.dharma, tone: unfavourable, says: obstacles to good works, against: good_works}
      - {about: personality.conduct, tone: unfavourable, says: acts that invite blame, never: accusation}
    source: phaladeepika 8.32
    tier: classical
  phaladeepika.8.ketu_in_11:
    statement: Ketu in the 11th brings savings, many good qualities, enjoyments, fine goods and success in every aim.
    when: Ketu in 11
    effects:
      - {about: wealth.savings, tone: favourable, says: accumulated wealth, for: [wealth, savings]}
      - {about: personality.conduct, tone: favourable, says: many good qualities, for: good_character}
      - {about: wealth.comforts, tone: favourable, says: good living, for: comforts}
      - {about: property.valuables, tone: favourable, says: fine goods and equipment, for: valuables}
      - {about: timing.fortune, tone: favourable, says: success in every aim, for: plans_succeed}
    source: phaladeepika 8.33
    tier: classical
  phaladeepika.8.ketu_in_12:
    statement: Ketu in the 12th is linked with hidden misdeeds, money wasted on unworthy things, contrary ways and eye complaints.
    when: Ketu in 12
    effects:
      - {about: personality.conduct, tone: unfavourable, says: hidden lapses and contrary ways, never: accusation}
      - {about: wealth.losses, tone: unfavourable, says: wasteful spending and loss, against: [keeping_money, low_expenses]}
      - {about: health.head, tone: unfavourable, says: trouble with the eyes, against: eyes}
    source: phaladeepika 8.33
    tier: classical
