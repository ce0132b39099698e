# Phaladeepika 8: the nine grahas in the twelve houses. Model-written from the Sanskrit.
format: 1
rules:
  phaladeepika.8.sun_in_1:
    statement: The Sun in the lagna gives a lean build, thin hair and dry eyes. The person is proud, brave and quick to anger, but slow to set to work.
    when: Sun in 1
    effects:
      - {about: personality.appearance, tone: mixed, says: a lean build and thin hair}
      - {about: personality.temperament, tone: unfavourable, says: "a proud, impatient and fiery nature"}
      - {about: personality.courage, tone: favourable, says: bravery}
      - {about: health.head, tone: unfavourable, says: dryness of the eyes}
      - {about: personality.conduct, tone: unfavourable, says: slowness in getting to work}
    source: phaladeepika 8.1
    tier: classical
  phaladeepika.8.sun_in_cancer_lagna:
    statement: With Cancer rising and the Sun in it, tradition expects sores or swellings of the eye.
    when: Sun in 1 and Sun in Cancer
    effects:
      - {about: health.head, tone: unfavourable, says: sores or swellings of the eye}
    source: phaladeepika 8.1
    tier: classical
  phaladeepika.8.sun_in_aries_lagna:
    statement: The Sun in an Aries lagna is linked with clouded sight.
    when: Sun in 1 and Sun in Aries
    effects:
      - {about: health.head, tone: unfavourable, says: dimness of sight}
    source: phaladeepika 8.1
    tier: classical
  phaladeepika.8.sun_in_leo_lagna:
    statement: The Sun rising in Leo is said to weaken sight after dark.
    when: Sun in 1 and Sun in Leo
    effects:
      - {about: health.head, tone: unfavourable, says: poor night vision}
    source: phaladeepika 8.1
    tier: classical
  phaladeepika.8.sun_in_libra_lagna:
    statement: When the Sun occupies a Libra lagna, money is said to be short.
    when: Sun in 1 and Sun in Libra
    effects:
      - {about: wealth.hardship, tone: unfavourable, says: lean times}
    source: phaladeepika 8.1
    tier: classical
  phaladeepika.8.sun_in_2:
    statement: The Sun in the 2nd house is said to take away from learning, modesty and money, and to make speech falter.
    when: Sun in 2
    effects:
      - {about: education.obstacles, tone: unfavourable, says: gaps in learning}
      - {about: wealth.hardship, tone: unfavourable, says: little money in hand}
      - {about: personality.speech, tone: unfavourable, says: halting speech}
      - {about: personality.conduct, tone: unfavourable, says: a want of modesty}
    source: phaladeepika 8.2
    tier: classical
  phaladeepika.8.sun_in_3:
    statement: The Sun in the 3rd gives strength, valour, prosperity and a generous spirit, though it sets the person against their own people.
    when: Sun in 3
    effects:
      - {about: personality.courage, tone: favourable, says: strength and valour}
      - {about: wealth.savings, tone: favourable, says: prosperity}
      - {about: personality.conduct, tone: favourable, says: generosity}
      - {about: progeny.relatives, tone: unfavourable, says: friction with close kin}
    source: phaladeepika 8.2
    tier: classical
  phaladeepika.8.sun_in_4:
    statement: With the Sun in the 4th there is little comfort from kin, friends, land or house. The person serves the state and spends the father's wealth.
    when: Sun in 4
    effects:
      - {about: personality.happiness, tone: unfavourable, says: little ease}
      - {about: progeny.relatives, tone: unfavourable, says: little support from kin}
      - {about: personality.friends, tone: unfavourable, says: few friends}
      - {about: property.land, tone: unfavourable, says: a lack of land}
      - {about: property.home, tone: unfavourable, says: little comfort from a house}
      - {about: career.government, tone: mixed, says: service under the state}
      - {about: wealth.inheritance, tone: unfavourable, says: the spending of a father's wealth}
    source: phaladeepika 8.2
    tier: classical
  phaladeepika.8.sun_in_5:
    statement: The Sun in the 5th gives a good mind and a liking for roaming wild country, but little ease, money or offspring.
    when: Sun in 5
    effects:
      - {about: education.intelligence, tone: favourable, says: a good mind}
      - {about: travel.journeys, tone: mixed, says: wandering in wild country}
      - {about: personality.happiness, tone: unfavourable, says: little ease}
      - {about: wealth.hardship, tone: unfavourable, says: slender means}
      - {about: progeny.children, tone: unfavourable, says: difficulty in having children}
    source: phaladeepika 8.3
    tier: classical
  phaladeepika.8.sun_in_6:
    statement: The Sun in the 6th house makes a well-known ruler, with good qualities, wealth and victories.
    when: Sun in 6
    effects:
      - {about: career.reputation, tone: favourable, says: renown}
      - {about: career.leadership, tone: favourable, says: a ruling position}
      - {about: wealth.savings, tone: favourable, says: wealth}
      - {about: litigation.victory, tone: favourable, says: success over opponents}
      - {about: personality.conduct, tone: favourable, says: good qualities}
    source: phaladeepika 8.3
    tier: classical
  phaladeepika.8.sun_in_7:
    statement: The Sun in the 7th is said to bring conflict with the state, a poor physique, life on the road, slights and the lack of a spouse.
    when: Sun in 7
    effects:
      - {about: litigation.authority, tone: unfavourable, says: being at odds with those in power}
      - {about: health.vitality, tone: unfavourable, says: an indifferent physique}
      - {about: travel.journeys, tone: mixed, says: much time on the road}
      - {about: marriage.prospects, tone: unfavourable, says: difficulty in marrying}
      - {about: litigation.scandal, tone: unfavourable, says: slights from others}
    source: phaladeepika 8.3
    tier: classical
  phaladeepika.8.sun_in_8:
    statement: In the 8th house the Sun wears away money and friendships and weakens the sight.
    when: Sun in 8
    effects:
      - {about: wealth.losses, tone: unfavourable, says: loss of money}
      - {about: personality.friends, tone: unfavourable, says: the loss of friendships}
      - {about: health.head, tone: unfavourable, says: weak eyesight}
    source: phaladeepika 8.3
    tier: classical
  phaladeepika.8.sun_in_9:
    statement: The Sun in the 9th gives children, kin and reverence for gods and priests, but leaves the person with little of a father's company.
    when: Sun in 9
    effects:
      - {about: progeny.father, tone: unfavourable, says: little of a father's company}
      - {about: progeny.children, tone: favourable, says: having children}
      - {about: progeny.relatives, tone: favourable, says: the company of kin}
      - {about: spirituality.devotion, tone: favourable, says: reverence for gods and priests}
    source: phaladeepika 8.4
    tier: classical
  phaladeepika.8.sun_in_10:
    statement: The Sun in the 10th makes a ruler, blessed with children, vehicles, intelligence, wealth, strength and fame.
    when: Sun in 10
    effects:
      - {about: career.leadership, tone: favourable, says: a ruling position}
      - {about: career.reputation, tone: favourable, says: praise and fame}
      - {about: progeny.children, tone: favourable, says: having children}
      - {about: property.vehicles, tone: favourable, says: owning vehicles}
      - {about: education.intelligence, tone: favourable, says: a capable mind}
      - {about: wealth.savings, tone: favourable, says: prosperity}
      - {about: health.vitality, tone: favourable, says: strength}
    source: phaladeepika 8.4
    tier: classical
  phaladeepika.8.sun_in_11:
    statement: With the Sun in the 11th a person is very wealthy, free of sorrow and a leader of people.
    when: Sun in 11
    effects:
      - {about: wealth.savings, tone: favourable, says: ample wealth}
      - {about: health.mind, tone: favourable, says: freedom from sorrow}
      - {about: career.leadership, tone: favourable, says: authority over many}
    source: phaladeepika 8.4
    tier: classical
  phaladeepika.8.sun_in_12:
    statement: The Sun in the 12th is said to bring ill feeling with the father, weak eyes and a lack of money and children.
    when: Sun in 12
    effects:
      - {about: progeny.father, tone: unfavourable, says: friction with the father}
      - {about: health.head, tone: unfavourable, says: trouble with the eyes}
      - {about: wealth.hardship, tone: unfavourable, says: slender means}
      - {about: progeny.children, tone: unfavourable, says: difficulty in having children}
    source: phaladeepika 8.4
    tier: classical
  phaladeepika.8.waxing_moon_in_1:
    statement: A waxing Moon in the lagna gives a firm, strong body, fearlessness and prosperity.
    when: Moon in 1 and waxing
    effects:
      - {about: health.vitality, tone: favourable, says: "a firm, strong body"}
      - {about: personality.courage, tone: favourable, says: fearlessness}
      - {about: wealth.savings, tone: favourable, says: prosperity}
    source: phaladeepika 8.5
    tier: classical
  phaladeepika.8.waning_moon_in_1:
    statement: A waning Moon in the lagna reverses the waxing Moon's gifts, giving less strength, nerve and prosperity.
    when: Moon in 1 and waning
    effects:
      - {about: health.vitality, tone: unfavourable, says: a delicate constitution}
      - {about: personality.courage, tone: unfavourable, says: a tendency to fearfulness}
      - {about: wealth.hardship, tone: unfavourable, says: slender means}
    source: phaladeepika 8.5
    tier: classical
  phaladeepika.8.moon_in_2:
    statement: The Moon in the 2nd house makes a person rich, well read and able to enjoy the pleasures of the senses.
    when: Moon in 2
    effects:
      - {about: wealth.savings, tone: favourable, says: wealth}
      - {about: education.scholarship, tone: favourable, says: knowledge of learned texts}
      - {about: wealth.comforts, tone: favourable, says: the pleasures of the senses}
    source: phaladeepika 8.5
    tier: classical
  phaladeepika.8.moon_in_3:
    statement: The Moon in the 3rd gives siblings, strength and valour, together with a very tight hold on money.
    when: Moon in 3
    effects:
      - {about: progeny.siblings, tone: favourable, says: having brothers and sisters}
      - {about: personality.courage, tone: favourable, says: strength and valour}
      - {about: personality.conduct, tone: unfavourable, says: great reluctance to spend}
    source: phaladeepika 8.5
    tier: classical
  phaladeepika.8.moon_in_4:
    statement: With the Moon in the 4th a person is happy and open-handed, and enjoys comforts, friends, vehicles and a good name.
    when: Moon in 4
    effects:
      - {about: personality.happiness, tone: favourable, says: contentment}
      - {about: wealth.comforts, tone: favourable, says: good living}
      - {about: personality.conduct, tone: favourable, says: generosity}
      - {about: personality.friends, tone: favourable, says: good friends}
      - {about: property.vehicles, tone: favourable, says: owning vehicles}
      - {about: career.reputation, tone: favourable, says: a good name}
    source: phaladeepika 8.6
    tier: classical
  phaladeepika.8.moon_in_5:
    statement: The Moon in the 5th gives good children, a keen mind, a gentle gait and a minister's post.
    when: Moon in 5
    effects:
      - {about: progeny.children_wellbeing, tone: favourable, says: good children}
      - {about: education.intelligence, tone: favourable, says: a keen mind}
      - {about: personality.appearance, tone: favourable, says: a gentle way of moving}
      - {about: career.government, tone: favourable, says: a post as minister}
    source: phaladeepika 8.6
    tier: classical
  phaladeepika.8.moon_in_6:
    statement: The Moon in the 6th is linked with stomach complaints, poor judgement and being bested by others.
    when: Moon in 6
    effects:
      - {about: health.digestion, tone: unfavourable, says: stomach complaints}
      - {about: education.intelligence, tone: unfavourable, says: lapses of judgement}
      - {about: litigation.enemies, tone: unfavourable, says: being bested by others}
    source: phaladeepika 8.6
    tier: classical
  phaladeepika.8.moon_in_7:
    statement: The Moon in the 7th house makes a person pleasing to look at, very charming and loved by a fine partner.
    when: Moon in 7
    effects:
      - {about: personality.appearance, tone: favourable, says: pleasing looks and charm}
      - {about: marriage.romance, tone: favourable, says: the love of a fine partner}
    source: phaladeepika 8.6
    tier: classical
  phaladeepika.8.moon_in_8:
    statement: The Moon in the 8th house is said to make a person prone to illness.
    when: Moon in 8
    effects:
      - {about: health.illness, tone: unfavourable, says: a proneness to illness}
    source: phaladeepika 8.7
    tier: classical
  phaladeepika.8.moon_in_9:
    statement: The Moon in the 9th gives good fortune, a virtuous heart and children.
    when: Moon in 9
    effects:
      - {about: timing.fortune, tone: favourable, says: good fortune}
      - {about: spirituality.dharma, tone: favourable, says: a virtuous heart}
      - {about: progeny.children, tone: favourable, says: having children}
    source: phaladeepika 8.7
    tier: classical
  phaladeepika.8.moon_in_10:
    statement: With the Moon in the 10th a person wins through, completes what they begin and does good to good people.
    when: Moon in 10
    effects:
      - {about: litigation.victory, tone: favourable, says: coming out the winner}
      - {about: career.status, tone: favourable, says: success in undertakings}
      - {about: spirituality.dharma, tone: favourable, says: good deeds and kindness to the worthy}
    source: phaladeepika 8.7
    tier: classical
  phaladeepika.8.moon_in_11:
    statement: The Moon in the 11th makes a high-minded person with wealth, children and staff.
    when: Moon in 11
    effects:
      - {about: personality.temperament, tone: favourable, says: high-mindedness}
      - {about: wealth.savings, tone: favourable, says: wealth}
      - {about: progeny.children, tone: favourable, says: having children}
      - {about: career.leadership, tone: favourable, says: having people in service}
    source: phaladeepika 8.7
    tier: classical
  phaladeepika.8.moon_in_12:
    statement: The Moon in the 12th is said to bring dislike from others, sorrow, slights and low energy for work.
    when: Moon in 12
    effects:
      - {about: personality.friends, tone: unfavourable, says: unpopularity}
      - {about: health.mind, tone: unfavourable, says: spells of sadness}
      - {about: litigation.scandal, tone: unfavourable, says: slights from others}
      - {about: personality.temperament, tone: unfavourable, says: a strong pull towards idleness}
    source: phaladeepika 8.7
    tier: classical
  phaladeepika.8.mars_in_1:
    statement: Mars in the lagna gives a body marked by wounds and a harsh, daring nature.
    when: Mars in 1
    effects:
      - {about: health.injury, tone: unfavourable, says: wounds or scars}
      - {about: personality.temperament, tone: unfavourable, says: a harsh streak}
      - {about: personality.courage, tone: mixed, says: reckless daring}
    source: phaladeepika 8.8
    tier: classical
  phaladeepika.8.mars_in_2:
    statement: Mars in the 2nd is said to leave a person short of learning and money, and dependent on poor company.
    when: Mars in 2
    effects:
      - {about: education.obstacles, tone: unfavourable, says: gaps in learning}
      - {about: wealth.hardship, tone: unfavourable, says: slender means}
      - {about: personality.friends, tone: unfavourable, says: reliance on unsuitable people}
    source: phaladeepika 8.8
    tier: classical
  phaladeepika.8.mars_in_3:
    statement: Mars in the 3rd makes a person worthy, wealthy, happy and too brave to be cowed, but without younger siblings.
    when: Mars in 3
    effects:
      - {about: personality.conduct, tone: favourable, says: good qualities}
      - {about: wealth.savings, tone: favourable, says: wealth}
      - {about: personality.courage, tone: favourable, says: bravery that is hard to cow}
      - {about: personality.happiness, tone: favourable, says: contentment}
      - {about: progeny.siblings, tone: unfavourable, says: a lack of younger siblings}
    source: phaladeepika 8.8
    tier: classical
  phaladeepika.8.mars_in_4:
    statement: Mars in the 4th house is said to deprive a person of friends, a mother's company, land, ease, house and vehicles.
    when: Mars in 4
    effects:
      - {about: personality.friends, tone: unfavourable, says: few friends}
      - {about: progeny.mother, tone: unfavourable, says: little of a mother's company}
      - {about: property.land, tone: unfavourable, says: a lack of land}
      - {about: property.home, tone: unfavourable, says: little comfort of home}
      - {about: property.vehicles, tone: unfavourable, says: a lack of vehicles}
      - {about: personality.happiness, tone: unfavourable, says: little ease}
    source: phaladeepika 8.8
    tier: classical
  phaladeepika.8.mars_in_5:
    statement: With Mars in the 5th, ease and children are wanting and reverses frequent. The person may carry tales and judge poorly.
    when: Mars in 5
    effects:
      - {about: progeny.children, tone: unfavourable, says: difficulty in having children}
      - {about: personality.happiness, tone: unfavourable, says: little ease}
      - {about: timing.fortune, tone: unfavourable, says: frequent reverses}
      - {about: personality.speech, tone: unfavourable, says: a habit of carrying tales}
      - {about: education.intelligence, tone: unfavourable, says: limited judgement}
    source: phaladeepika 8.9
    tier: classical
  phaladeepika.8.mars_in_6:
    statement: Mars in the 6th gives strong passions, wealth, fame, victory and a ruler's standing.
    when: Mars in 6
    effects:
      - {about: marriage.romance, tone: mixed, says: strong passions}
      - {about: wealth.savings, tone: favourable, says: wealth}
      - {about: career.reputation, tone: favourable, says: fame}
      - {about: litigation.victory, tone: favourable, says: victory over opponents}
      - {about: career.leadership, tone: favourable, says: a ruling position}
    source: phaladeepika 8.9
    tier: classical
  phaladeepika.8.mars_in_7:
    statement: Mars in the 7th is linked with improper acts, illness and much time on the road.
    when: Mars in 7
    effects:
      - {about: personality.conduct, tone: unfavourable, says: ill-judged actions}
      - {about: health.illness, tone: unfavourable, says: spells of illness}
      - {about: travel.journeys, tone: mixed, says: much time on the road}
    source: phaladeepika 8.9
    tier: classical
  phaladeepika.8.mars_in_8:
    statement: Mars in the 8th is said to give a poor physique, little money and public blame.
    when: Mars in 8
    effects:
      - {about: health.vitality, tone: unfavourable, says: an indifferent physique}
      - {about: wealth.hardship, tone: unfavourable, says: slender means}
      - {about: litigation.scandal, tone: unfavourable, says: criticism from others}
    source: phaladeepika 8.9
    tier: classical
  phaladeepika.8.mars_in_9:
    statement: Mars in the 9th makes a friend of the powerful who is nonetheless disliked, lacks a father's company and can do others harm.
    when: Mars in 9
    effects:
      - {about: career.government, tone: favourable, says: friendship with those in power}
      - {about: personality.friends, tone: unfavourable, says: unpopularity}
      - {about: progeny.father, tone: unfavourable, says: little of a father's company}
      - {about: personality.conduct, tone: unfavourable, says: a risk of hurting others}
    source: phaladeepika 8.10
    tier: classical
  phaladeepika.8.mars_in_10:
    statement: Mars in the 10th makes a stern but generous ruler, praised by leading people.
    when: Mars in 10
    effects:
      - {about: career.leadership, tone: favourable, says: a ruling position}
      - {about: personality.temperament, tone: unfavourable, says: a harsh streak}
      - {about: personality.conduct, tone: favourable, says: generosity}
      - {about: career.reputation, tone: favourable, says: praise from leading people}
    source: phaladeepika 8.10
    tier: classical
  phaladeepika.8.mars_in_11:
    statement: With Mars in the 11th a person is wealthy, happy, untroubled, brave and of good character.
    when: Mars in 11
    effects:
      - {about: wealth.savings, tone: favourable, says: wealth}
      - {about: personality.happiness, tone: favourable, says: happiness free of sorrow}
      - {about: personality.courage, tone: favourable, says: bravery}
      - {about: personality.conduct, tone: favourable, says: good character}
    source: phaladeepika 8.10
    tier: classical
  phaladeepika.8.mars_in_12:
    statement: Mars in the 12th is said to affect the eyes, hinder marriage and incline a person to harshness and tale-bearing.
    when: Mars in 12
    effects:
      - {about: health.head, tone: unfavourable, says: trouble with the eyes}
      - {about: marriage.prospects, tone: unfavourable, says: difficulty in marrying}
      - {about: personality.temperament, tone: unfavourable, says: a harsh streak}
      - {about: personality.speech, tone: unfavourable, says: a habit of carrying tales}
    source: phaladeepika 8.10
    tier: classical
  phaladeepika.8.mercury_in_1:
    statement: Mercury in the lagna gives sweet, clever speech and a grasp of every branch of learning.
    when: Mercury in 1
    effects:
      - {about: personality.speech, tone: favourable, says: sweet and clever speech}
      - {about: education.scholarship, tone: favourable, says: a grasp of many branches of learning}
    source: phaladeepika 8.11
    tier: classical
  phaladeepika.8.mercury_in_2:
    statement: Mercury in the 2nd makes a poet of clear speech who earns by intellect and eats well.
    when: Mercury in 2
    effects:
      - {about: wealth.source, tone: favourable, says: money earned by intellect}
      - {about: education.letters, tone: favourable, says: a gift for poetry}
      - {about: personality.speech, tone: favourable, says: faultless speech}
      - {about: wealth.comforts, tone: favourable, says: good food}
    source: phaladeepika 8.11
    tier: classical
  phaladeepika.8.mercury_in_3:
    statement: Mercury in the 3rd gives courage and good siblings, along with toil and low spirits.
    when: Mercury in 3
    effects:
      - {about: personality.courage, tone: favourable, says: bravery}
      - {about: progeny.siblings, tone: favourable, says: good brothers and sisters}
      - {about: personality.happiness, tone: unfavourable, says: toil and low spirits}
    source: phaladeepika 8.11
    tier: classical
  phaladeepika.8.mercury_in_4:
    statement: With Mercury in the 4th a person is learned and agreeable in speech, and enjoys friends, fields, grain and money.
    when: Mercury in 4
    effects:
      - {about: education.scholarship, tone: favourable, says: learning}
      - {about: personality.speech, tone: favourable, says: "agreeable, flattering speech"}
      - {about: personality.friends, tone: favourable, says: good friends}
      - {about: property.land, tone: favourable, says: fields and their produce}
      - {about: wealth.savings, tone: favourable, says: money to enjoy}
    source: phaladeepika 8.11
    tier: classical
  phaladeepika.8.mercury_in_5:
    statement: Mercury in the 5th gives learning, happiness, prowess, many children and knowledge of mantras.
    when: Mercury in 5
    effects:
      - {about: education.learning, tone: favourable, says: a good education}
      - {about: personality.happiness, tone: favourable, says: contentment}
      - {about: personality.courage, tone: favourable, says: prowess}
      - {about: progeny.children, tone: favourable, says: many children}
      - {about: spirituality.occult, tone: favourable, says: knowledge of mantras}
    source: phaladeepika 8.12
    tier: classical
  phaladeepika.8.mercury_in_6:
    statement: Mercury in the 6th makes a person heated in disputes, blunt and inclined to idleness, yet able to break an opponent's strength.
    when: Mercury in 6
    effects:
      - {about: litigation.disputes, tone: unfavourable, says: heated arguments}
      - {about: litigation.victory, tone: favourable, says: breaking the strength of rivals}
      - {about: personality.speech, tone: unfavourable, says: harsh words}
      - {about: personality.temperament, tone: unfavourable, says: a pull towards idleness}
    source: phaladeepika 8.12
    tier: classical
  phaladeepika.8.mercury_in_7:
    statement: Mercury in the 7th house makes a wise, well-dressed and distinguished person who marries someone of means.
    when: Mercury in 7
    effects:
      - {about: education.intelligence, tone: favourable, says: wisdom}
      - {about: personality.appearance, tone: favourable, says: elegant dress}
      - {about: career.reputation, tone: favourable, says: distinction}
      - {about: marriage.gain, tone: favourable, says: a spouse with wealth}
    source: phaladeepika 8.12
    tier: classical
  phaladeepika.8.mercury_in_8:
    statement: Mercury in the 8th gives a famous name and makes the family's mainstay, a chief and a commander.
    when: Mercury in 8
    effects:
      - {about: career.reputation, tone: favourable, says: a well-known name}
      - {about: progeny.relatives, tone: favourable, says: being the family's mainstay}
      - {about: career.leadership, tone: favourable, says: a position of command}
    source: phaladeepika 8.12
    tier: classical
  phaladeepika.8.mercury_in_9:
    statement: Mercury in the 9th brings learning, money, good conduct and piety, with skill and great eloquence.
    when: Mercury in 9
    effects:
      - {about: education.learning, tone: favourable, says: learning and skill}
      - {about: wealth.savings, tone: favourable, says: wealth}
      - {about: spirituality.dharma, tone: favourable, says: good conduct and piety}
      - {about: personality.speech, tone: favourable, says: great eloquence}
    source: phaladeepika 8.13
    tier: classical
  phaladeepika.8.mercury_in_10:
    statement: With Mercury in the 10th undertakings succeed, and the person has learning, strength, intelligence, happiness, good works and truthfulness.
    when: Mercury in 10
    effects:
      - {about: career.status, tone: favourable, says: success in undertakings}
      - {about: education.learning, tone: favourable, says: sound learning}
      - {about: education.intelligence, tone: favourable, says: a good mind}
      - {about: health.vitality, tone: favourable, says: strength}
      - {about: personality.happiness, tone: favourable, says: contentment}
      - {about: spirituality.dharma, tone: favourable, says: good works and truthfulness}
    source: phaladeepika 8.13
    tier: classical
  phaladeepika.8.mercury_in_11:
    statement: Mercury in the 11th makes a person true to their word, very wealthy, happy and well served.
    when: Mercury in 11
    effects:
      - {about: personality.conduct, tone: favourable, says: keeping promises}
      - {about: wealth.savings, tone: favourable, says: ample wealth}
      - {about: personality.happiness, tone: favourable, says: contentment}
      - {about: career.leadership, tone: favourable, says: having people in service}
    source: phaladeepika 8.13
    tier: classical
  phaladeepika.8.mercury_in_12:
    statement: Mercury in the 12th is said to bring low spirits, little schooling and slights, with an unkind or idle streak.
    when: Mercury in 12
    effects:
      - {about: personality.happiness, tone: unfavourable, says: low spirits}
      - {about: education.obstacles, tone: unfavourable, says: gaps in learning}
      - {about: litigation.scandal, tone: unfavourable, says: slights from others}
      - {about: personality.temperament, tone: unfavourable, says: an unkind or idle streak}
    source: phaladeepika 8.13
    tier: classical
  phaladeepika.8.jupiter_in_1:
    statement: Jupiter in the lagna gives good looks, good deeds, fearlessness and children.
    when: Jupiter in 1
    effects:
      - {about: personality.appearance, tone: favourable, says: a radiant presence}
      - {about: spirituality.dharma, tone: favourable, says: good deeds}
      - {about: personality.courage, tone: favourable, says: fearlessness}
      - {about: progeny.children, tone: favourable, says: having children}
    source: phaladeepika 8.14
    tier: classical
  phaladeepika.8.jupiter_in_2:
    statement: Jupiter in the 2nd makes an eloquent, learned and wealthy person with a pleasant face and a good table.
    when: Jupiter in 2
    effects:
      - {about: personality.speech, tone: favourable, says: eloquence}
      - {about: education.scholarship, tone: favourable, says: learning}
      - {about: wealth.savings, tone: favourable, says: wealth}
      - {about: personality.appearance, tone: favourable, says: a pleasant face}
      - {about: wealth.comforts, tone: favourable, says: good food}
    source: phaladeepika 8.14
    tier: classical
  phaladeepika.8.jupiter_in_3:
    statement: Jupiter in the 3rd gives a well-known sibling, but is said to bring disregard, stinginess and wrong-headed acts.
    when: Jupiter in 3
    effects:
      - {about: progeny.siblings, tone: favourable, says: a well-known brother or sister}
      - {about: litigation.scandal, tone: unfavourable, says: being held in low regard}
      - {about: personality.conduct, tone: unfavourable, says: tightness with money and ill-judged acts}
    source: phaladeepika 8.14
    tier: classical
  phaladeepika.8.jupiter_in_4:
    statement: Jupiter in the 4th surrounds a person with mother, friends, attendants, children and spouse, in comfort and plenty.
    when: Jupiter in 4
    effects:
      - {about: progeny.mother, tone: favourable, says: a mother's company}
      - {about: personality.friends, tone: favourable, says: good friends}
      - {about: progeny.children, tone: favourable, says: having children}
      - {about: marriage.harmony, tone: favourable, says: happiness with a spouse}
      - {about: wealth.comforts, tone: favourable, says: attendants and a well-stocked household}
    source: phaladeepika 8.14
    tier: classical
  phaladeepika.8.jupiter_in_5:
    statement: Jupiter in the 5th makes an intelligent adviser to the state, who has worries through children.
    when: Jupiter in 5
    effects:
      - {about: progeny.children_wellbeing, tone: unfavourable, says: worry through children}
      - {about: career.government, tone: favourable, says: a post as adviser to those in power}
      - {about: education.intelligence, tone: favourable, says: a fine mind}
    source: phaladeepika 8.15
    tier: classical
  phaladeepika.8.jupiter_in_6:
    statement: With Jupiter in the 6th a person defeats enemies and is skilled in mantras and spells, but tends to idleness and meets with slights.
    when: Jupiter in 6
    effects:
      - {about: litigation.victory, tone: favourable, says: the defeat of enemies}
      - {about: spirituality.occult, tone: favourable, says: skill in mantras and spells}
      - {about: personality.temperament, tone: unfavourable, says: a pull towards idleness}
      - {about: litigation.scandal, tone: unfavourable, says: slights from others}
    source: phaladeepika 8.15
    tier: classical
  phaladeepika.8.jupiter_in_7:
    statement: Jupiter in the 7th gives a good spouse, children and great charm, and makes a person more generous than their father.
    when: Jupiter in 7
    effects:
      - {about: marriage.spouse, tone: favourable, says: a good spouse}
      - {about: progeny.children, tone: favourable, says: having children}
      - {about: personality.appearance, tone: favourable, says: great charm}
      - {about: personality.conduct, tone: favourable, says: generosity beyond the father's}
    source: phaladeepika 8.15
    tier: classical
  phaladeepika.8.jupiter_in_8:
    statement: Jupiter in the 8th is said to give humble circumstances, a living earned in service and some moral lapses.
    when: Jupiter in 8
    effects:
      - {about: wealth.hardship, tone: unfavourable, says: humble circumstances}
      - {about: career.service, tone: mixed, says: a living earned by serving others}
      - {about: personality.conduct, tone: unfavourable, says: moral lapses}
    source: phaladeepika 8.15
    tier: classical
  phaladeepika.8.jupiter_in_9:
    statement: Jupiter in the 9th makes a well-known minister with wealth and children, eager to do religious and charitable work.
    when: Jupiter in 9
    effects:
      - {about: career.reputation, tone: favourable, says: renown}
      - {about: career.government, tone: favourable, says: a post as minister}
      - {about: wealth.savings, tone: favourable, says: wealth}
      - {about: progeny.children, tone: favourable, says: having children}
      - {about: spirituality.dharma, tone: favourable, says: eagerness for good works}
    source: phaladeepika 8.16
    tier: classical
  phaladeepika.8.jupiter_in_10:
    statement: Jupiter in the 10th house gives upright conduct, a good name, great wealth and the favour of the state.
    when: Jupiter in 10
    effects:
      - {about: personality.conduct, tone: favourable, says: upright conduct}
      - {about: career.reputation, tone: favourable, says: a good name}
      - {about: wealth.savings, tone: favourable, says: great wealth}
      - {about: career.government, tone: favourable, says: the favour of those in power}
    source: phaladeepika 8.16
    tier: classical
  phaladeepika.8.jupiter_in_11:
    statement: Jupiter in the 11th makes a person rich and fearless, with vehicles to ride in and few children.
    when: Jupiter in 11
    effects:
      - {about: wealth.savings, tone: favourable, says: wealth}
      - {about: personality.courage, tone: favourable, says: fearlessness}
      - {about: progeny.children, tone: mixed, says: a small family}
      - {about: property.vehicles, tone: favourable, says: the use of vehicles}
    source: phaladeepika 8.16
    tier: classical
  phaladeepika.8.jupiter_in_12:
    statement: Jupiter in the 12th is linked with unpopularity, speech that draws reproach, a lack of children, idleness and work in others' service.
    when: Jupiter in 12
    effects:
      - {about: personality.friends, tone: unfavourable, says: unpopularity}
      - {about: personality.speech, tone: unfavourable, says: words that draw reproach}
      - {about: progeny.children, tone: unfavourable, says: difficulty in having children}
      - {about: personality.temperament, tone: unfavourable, says: a pull towards idleness}
      - {about: career.service, tone: mixed, says: working for others}
    source: phaladeepika 8.16
    tier: classical
  phaladeepika.8.venus_in_1:
    statement: Venus in the lagna gives a fine body that pleases the eye, and a happy life.
    when: Venus in 1
    effects:
      - {about: personality.appearance, tone: favourable, says: an attractive figure}
      - {about: personality.happiness, tone: favourable, says: a happy life}
    source: phaladeepika 8.17
    tier: classical
  phaladeepika.8.venus_in_2:
    statement: Venus in the 2nd house makes a poet with wealth of many kinds.
    when: Venus in 2
    effects:
      - {about: education.letters, tone: favourable, says: a gift for poetry}
      - {about: wealth.savings, tone: favourable, says: wealth of many kinds}
    source: phaladeepika 8.17
    tier: classical
  phaladeepika.8.venus_in_3:
    statement: Venus in the 3rd is said to leave a person short of married happiness and wealth, close with money and not much liked.
    when: Venus in 3
    effects:
      - {about: marriage.harmony, tone: unfavourable, says: little happiness from a spouse}
      - {about: wealth.hardship, tone: unfavourable, says: slender means}
      - {about: personality.conduct, tone: unfavourable, says: tightness with money}
      - {about: personality.friends, tone: unfavourable, says: unpopularity}
    source: phaladeepika 8.17
    tier: classical
  phaladeepika.8.venus_in_4:
    statement: Venus in the 4th brings good vehicles, a fine house, ornaments, clothes and scents.
    when: Venus in 4
    effects:
      - {about: property.vehicles, tone: favourable, says: good vehicles}
      - {about: property.home, tone: favourable, says: a fine house}
      - {about: property.valuables, tone: favourable, says: jewellery}
      - {about: wealth.comforts, tone: favourable, says: fine clothes and scents}
    source: phaladeepika 8.17
    tier: classical
  phaladeepika.8.venus_in_5:
    statement: With Venus in the 5th a person has unbroken wealth, a ruler's standing, a good mind and children.
    when: Venus in 5
    effects:
      - {about: wealth.savings, tone: favourable, says: unbroken wealth}
      - {about: career.leadership, tone: favourable, says: a ruling position}
      - {about: education.intelligence, tone: favourable, says: a good mind}
      - {about: progeny.children, tone: favourable, says: having children}
    source: phaladeepika 8.18
    tier: classical
  phaladeepika.8.venus_in_6:
    statement: Venus in the 6th leaves a person without enemies but short of money, unsettled and compromised by love affairs.
    when: Venus in 6
    effects:
      - {about: litigation.enemies, tone: favourable, says: freedom from enemies}
      - {about: wealth.hardship, tone: unfavourable, says: slender means}
      - {about: marriage.romance, tone: unfavourable, says: trouble through love affairs}
      - {about: health.mind, tone: unfavourable, says: an unsettled mind}
    source: phaladeepika 8.18
    tier: classical
  phaladeepika.8.venus_in_7:
    statement: Venus in the 7th gives a good spouse and riches, with a pull towards irregular attachments.
    when: Venus in 7
    effects:
      - {about: marriage.spouse, tone: favourable, says: a good spouse}
      - {about: wealth.savings, tone: favourable, says: riches}
      - {about: marriage.romance, tone: unfavourable, says: a pull towards irregular attachments}
    source: phaladeepika 8.18
    tier: classical
  phaladeepika.8.venus_in_8:
    statement: Venus in the 8th house makes a wealthy owner of land.
    when: Venus in 8
    effects:
      - {about: property.land, tone: favourable, says: owning land}
      - {about: wealth.savings, tone: favourable, says: wealth}
    source: phaladeepika 8.18
    tier: classical
  phaladeepika.8.venus_in_9:
    statement: Venus in the 9th gives spouse, friends and children, and good fortune that comes from the state.
    when: Venus in 9
    effects:
      - {about: marriage.prospects, tone: favourable, says: having a spouse}
      - {about: personality.friends, tone: favourable, says: good friends}
      - {about: progeny.children, tone: favourable, says: having children}
      - {about: career.government, tone: favourable, says: good fortune through those in power}
    source: phaladeepika 8.19
    tier: classical
  phaladeepika.8.venus_in_10:
    statement: Venus in the 10th makes a person of authority, with wide fame, friends and a pleasant livelihood.
    when: Venus in 10
    effects:
      - {about: career.reputation, tone: favourable, says: wide fame}
      - {about: personality.friends, tone: favourable, says: good friends}
      - {about: career.status, tone: favourable, says: a pleasant livelihood}
      - {about: career.leadership, tone: favourable, says: authority}
    source: phaladeepika 8.19
    tier: classical
  phaladeepika.8.venus_in_11:
    statement: Venus in the 11th brings riches and many comforts, and an attraction to partners outside marriage.
    when: Venus in 11
    effects:
      - {about: wealth.savings, tone: favourable, says: riches}
      - {about: wealth.comforts, tone: favourable, says: many comforts}
      - {about: marriage.romance, tone: unfavourable, says: attractions outside marriage}
    source: phaladeepika 8.19
    tier: classical
  phaladeepika.8.venus_in_12:
    statement: Venus in the 12th gives the pleasures of love, money and lustre.
    when: Venus in 12
    effects:
      - {about: marriage.romance, tone: favourable, says: pleasure in love}
      - {about: wealth.savings, tone: favourable, says: wealth}
      - {about: personality.appearance, tone: favourable, says: a glowing presence}
    source: phaladeepika 8.19
    tier: classical
  phaladeepika.8.saturn_dignified_in_1:
    statement: Saturn in the lagna, exalted or in its own sign, makes the equal of a ruler and the head of a region or town.
    when: Saturn in 1 and Saturn is dignified
    effects:
      - {about: career.status, tone: favourable, says: a standing like a ruler's}
      - {about: career.leadership, tone: favourable, says: charge of a region or town}
    source: phaladeepika 8.20
    tier: classical
  phaladeepika.8.saturn_otherwise_in_1:
    statement: Saturn in the lagna, in a sign that is neither its own nor its exaltation, is said to give a hard childhood, want, and an untidy, sluggish way.
    when: Saturn in 1 and Saturn is not dignified
    effects:
      - {about: timing.life_stage, tone: unfavourable, says: a difficult childhood}
      - {about: wealth.hardship, tone: unfavourable, says: lean times}
      - {about: personality.appearance, tone: unfavourable, says: little care for appearance}
      - {about: personality.temperament, tone: unfavourable, says: sluggishness}
    source: phaladeepika 8.20
    tier: classical
  phaladeepika.8.saturn_in_2:
    statement: Saturn in the 2nd gives scant means and unfair ways at first. Later the person lives in another country, with vehicles, comforts and money.
    when: Saturn in 2
    effects:
      - {about: wealth.hardship, tone: unfavourable, says: slender means at first}
      - {about: personality.conduct, tone: unfavourable, says: a leaning to unfair means}
      - {about: travel.abroad, tone: mixed, says: living in another country later on}
      - {about: timing.life_stage, tone: favourable, says: money and comforts in later life}
      - {about: property.vehicles, tone: favourable, says: vehicles in later life}
    source: phaladeepika 8.21
    tier: classical
  phaladeepika.8.saturn_in_3:
    statement: Saturn in the 3rd gives a broad mind, generosity and married happiness, though also sluggishness and agitation.
    when: Saturn in 3
    effects:
      - {about: education.intelligence, tone: favourable, says: a broad intellect}
      - {about: personality.conduct, tone: favourable, says: generosity}
      - {about: marriage.harmony, tone: favourable, says: happiness with a spouse}
      - {about: personality.temperament, tone: unfavourable, says: sluggishness}
      - {about: health.mind, tone: unfavourable, says: an unsettled mind}
    source: phaladeepika 8.21
    tier: classical
  phaladeepika.8.saturn_in_4:
    statement: Saturn in the 4th is said to bring sorrow, a sickly childhood and separation from home, vehicles and mother.
    when: Saturn in 4
    effects:
      - {about: personality.happiness, tone: unfavourable, says: spells of unhappiness}
      - {about: property.home, tone: unfavourable, says: being without a settled home}
      - {about: property.vehicles, tone: unfavourable, says: a lack of vehicles}
      - {about: progeny.mother, tone: unfavourable, says: time apart from the mother}
      - {about: health.illness, tone: unfavourable, says: ill health in childhood}
    source: phaladeepika 8.22
    tier: classical
  phaladeepika.8.saturn_in_5:
    statement: With Saturn in the 5th a person is said to be unsettled and crafty, and short of knowledge, children, money and joy.
    when: Saturn in 5
    effects:
      - {about: health.mind, tone: unfavourable, says: a wandering mind}
      - {about: education.obstacles, tone: unfavourable, says: gaps in knowledge}
      - {about: progeny.children, tone: unfavourable, says: difficulty in having children}
      - {about: wealth.hardship, tone: unfavourable, says: slender means}
      - {about: personality.happiness, tone: unfavourable, says: little joy}
      - {about: personality.conduct, tone: unfavourable, says: a crafty streak}
    source: phaladeepika 8.22
    tier: classical
  phaladeepika.8.saturn_in_6:
    statement: Saturn in the 6th house gives a large appetite, wealth, boldness and pride.
    when: Saturn in 6
    effects:
      - {about: health.digestion, tone: mixed, says: a large appetite}
      - {about: wealth.savings, tone: favourable, says: wealth}
      - {about: personality.temperament, tone: mixed, says: "a bold, proud manner"}
    source: phaladeepika 8.22
    tier: classical
  phaladeepika.8.saturn_in_7:
    statement: Saturn in the 7th is linked with attachment to an unsuitable spouse, little money, life on the road and agitation.
    when: Saturn in 7
    effects:
      - {about: marriage.spouse, tone: unfavourable, says: a difficult match}
      - {about: wealth.hardship, tone: unfavourable, says: slender means}
      - {about: travel.journeys, tone: mixed, says: much time on the road}
      - {about: health.mind, tone: unfavourable, says: an unsettled mind}
    source: phaladeepika 8.22
    tier: classical
  phaladeepika.8.saturn_in_8:
    statement: Saturn in the 8th is said to bring want and hunger, an unkempt look, a grim cast of mind and slights from friends.
    when: Saturn in 8
    effects:
      - {about: wealth.hardship, tone: unfavourable, says: want and lean times}
      - {about: personality.appearance, tone: unfavourable, says: little care for appearance}
      - {about: personality.temperament, tone: unfavourable, says: a grim cast of mind}
      - {about: personality.friends, tone: unfavourable, says: slights from friends}
    source: phaladeepika 8.23
    tier: classical
  phaladeepika.8.saturn_in_9:
    statement: Saturn in the 9th is said to leave a person short of luck, money, children, a father's company and piety.
    when: Saturn in 9
    effects:
      - {about: timing.fortune, tone: unfavourable, says: little help from luck}
      - {about: wealth.hardship, tone: unfavourable, says: slender means}
      - {about: progeny.children, tone: unfavourable, says: difficulty in having children}
      - {about: progeny.father, tone: unfavourable, says: little of a father's company}
      - {about: spirituality.dharma, tone: unfavourable, says: little regard for duty or piety}
    source: phaladeepika 8.24
    tier: classical
  phaladeepika.8.saturn_in_10:
    statement: Saturn in the 10th makes a minister or ruler who is rich, brave, famous and devoted to farming.
    when: Saturn in 10
    effects:
      - {about: career.leadership, tone: favourable, says: a post as minister or ruler}
      - {about: wealth.savings, tone: favourable, says: wealth}
      - {about: career.agriculture, tone: favourable, says: a devotion to farming}
      - {about: personality.courage, tone: favourable, says: bravery}
      - {about: career.reputation, tone: favourable, says: fame}
    source: phaladeepika 8.24
    tier: classical
  phaladeepika.8.saturn_in_11:
    statement: Saturn in the 11th gives lasting wealth and income, courage and freedom from illness.
    when: Saturn in 11
    effects:
      - {about: wealth.savings, tone: favourable, says: lasting wealth}
      - {about: wealth.income, tone: favourable, says: a steady income}
      - {about: personality.courage, tone: favourable, says: bravery}
      - {about: health.vitality, tone: favourable, says: freedom from illness}
    source: phaladeepika 8.24
    tier: classical
  phaladeepika.8.saturn_in_12:
    statement: Saturn in the 12th is linked with a lack of money, children and reserve, a weak limb, poor judgement and being driven off by enemies.
    when: Saturn in 12
    effects:
      - {about: wealth.hardship, tone: unfavourable, says: slender means}
      - {about: progeny.children, tone: unfavourable, says: difficulty in having children}
      - {about: personality.conduct, tone: unfavourable, says: little sense of reserve}
      - {about: health.joints, tone: unfavourable, says: weakness in a limb}
      - {about: education.intelligence, tone: unfavourable, says: lapses of judgement}
      - {about: litigation.enemies, tone: unfavourable, says: being pushed out by rivals}
    source: phaladeepika 8.24
    tier: classical
  phaladeepika.8.rahu_in_1:
    statement: Rahu in the lagna gives money and strength, with ailments of the upper body.
    when: Rahu in 1
    effects:
      - {about: wealth.savings, tone: favourable, says: wealth}
      - {about: health.vitality, tone: favourable, says: strength}
      - {about: health.head, tone: unfavourable, says: ailments of the head and upper body}
    source: phaladeepika 8.25
    tier: classical
  phaladeepika.8.rahu_in_2:
    statement: Rahu in the 2nd gives guarded speech, mouth complaints and a temper, but also happiness and money from the state.
    when: Rahu in 2
    effects:
      - {about: personality.speech, tone: mixed, says: veiled speech}
      - {about: health.head, tone: unfavourable, says: ailments of the mouth}
      - {about: wealth.source, tone: favourable, says: money from those in power}
      - {about: personality.temperament, tone: unfavourable, says: a quick temper}
      - {about: personality.happiness, tone: favourable, says: contentment}
    source: phaladeepika 8.25
    tier: classical
  phaladeepika.8.rahu_in_3:
    statement: Rahu in the 3rd makes a proud, firm-minded and wealthy person who is at odds with siblings.
    when: Rahu in 3
    effects:
      - {about: personality.temperament, tone: mixed, says: pride and a firm mind}
      - {about: progeny.siblings, tone: unfavourable, says: friction with brothers and sisters}
      - {about: wealth.savings, tone: favourable, says: wealth}
    source: phaladeepika 8.25
    tier: classical
  phaladeepika.8.rahu_in_4:
    statement: With Rahu in the 4th a person has friends but is happy only at times, and may act unwisely and cause distress.
    when: Rahu in 4
    effects:
      - {about: personality.friends, tone: favourable, says: having friends}
      - {about: personality.happiness, tone: mixed, says: happiness that comes and goes}
      - {about: education.intelligence, tone: unfavourable, says: lapses of judgement}
      - {about: personality.conduct, tone: unfavourable, says: causing others distress}
    source: phaladeepika 8.25
    tier: classical
  phaladeepika.8.rahu_in_5:
    statement: Rahu in the 5th is said to give a nasal voice, a lack of children, a hard heart and belly complaints.
    when: Rahu in 5
    effects:
      - {about: personality.speech, tone: mixed, says: a nasal voice}
      - {about: progeny.children, tone: unfavourable, says: difficulty in having children}
      - {about: personality.temperament, tone: unfavourable, says: a hard-hearted streak}
      - {about: health.digestion, tone: unfavourable, says: abdominal complaints}
    source: phaladeepika 8.26
    tier: classical
  phaladeepika.8.rahu_in_6:
    statement: Rahu in the 6th house gives prosperity, along with trouble from enemies and a rectal complaint.
    when: Rahu in 6
    effects:
      - {about: wealth.savings, tone: favourable, says: prosperity}
      - {about: litigation.enemies, tone: unfavourable, says: trouble from enemies}
      - {about: health.digestion, tone: unfavourable, says: a complaint of the lower bowel}
    source: phaladeepika 8.26
    tier: classical
  phaladeepika.8.rahu_in_7:
    statement: Rahu in the 7th makes an independent person who loses money through liaisons and lacks vigour and judgement.
    when: Rahu in 7
    effects:
      - {about: wealth.losses, tone: unfavourable, says: money lost through love affairs}
      - {about: health.vitality, tone: unfavourable, says: low vigour}
      - {about: personality.temperament, tone: mixed, says: an independent streak}
      - {about: education.intelligence, tone: unfavourable, says: limited judgement}
    source: phaladeepika 8.26
    tier: classical
  phaladeepika.8.rahu_in_8:
    statement: Rahu in the 8th is linked with questionable acts, bodily weakness, ailments of the wind humour and few children.
    when: Rahu in 8
    effects:
      - {about: personality.conduct, tone: unfavourable, says: questionable acts}
      - {about: health.vitality, tone: unfavourable, says: bodily weakness}
      - {about: health.joints, tone: unfavourable, says: complaints of the wind humour}
      - {about: progeny.children, tone: mixed, says: a small family}
    source: phaladeepika 8.26
    tier: classical
  phaladeepika.8.rahu_in_9:
    statement: Rahu in the 9th makes the head of a group, town or village, contrary in speech and little given to piety.
    when: Rahu in 9
    effects:
      - {about: career.leadership, tone: favourable, says: "heading a group, town or village"}
      - {about: personality.speech, tone: unfavourable, says: contrary words}
      - {about: spirituality.dharma, tone: unfavourable, says: little interest in good works}
    source: phaladeepika 8.27
    tier: classical
  phaladeepika.8.rahu_in_10:
    statement: Rahu in the 10th gives fame and fearlessness and few children. The person is busy with others' affairs and neglects good works.
    when: Rahu in 10
    effects:
      - {about: career.reputation, tone: favourable, says: fame}
      - {about: personality.courage, tone: favourable, says: fearlessness}
      - {about: progeny.children, tone: mixed, says: a small family}
      - {about: career.service, tone: mixed, says: being occupied with others' work}
      - {about: spirituality.dharma, tone: unfavourable, says: neglect of good works}
    source: phaladeepika 8.27
    tier: classical
  phaladeepika.8.rahu_in_11:
    statement: Rahu in the 11th brings prosperity, not many children and an ear complaint.
    when: Rahu in 11
    effects:
      - {about: wealth.savings, tone: favourable, says: prosperity}
      - {about: progeny.children, tone: mixed, says: a small family}
      - {about: health.head, tone: unfavourable, says: trouble with the ears}
    source: phaladeepika 8.27
    tier: classical
  phaladeepika.8.rahu_in_12:
    statement: Rahu in the 12th is said to give hidden misdeeds, heavy spending and ailments involving fluid.
    when: Rahu in 12
    effects:
      - {about: personality.conduct, tone: unfavourable, says: lapses kept out of sight}
      - {about: wealth.losses, tone: unfavourable, says: heavy spending}
      - {about: health.illness, tone: unfavourable, says: ailments involving fluid}
    source: phaladeepika 8.27
    tier: classical
  phaladeepika.8.ketu_in_1:
    statement: Ketu in the lagna is linked with ingratitude and tale-bearing, unhappiness, loss of position, a frail body and poor company.
    when: Ketu in 1
    effects:
      - {about: personality.conduct, tone: unfavourable, says: ingratitude and tale-bearing}
      - {about: personality.happiness, tone: unfavourable, says: little ease}
      - {about: career.setbacks, tone: unfavourable, says: loss of position}
      - {about: health.vitality, tone: unfavourable, says: a frail body}
      - {about: personality.friends, tone: unfavourable, says: unsuitable company}
    source: phaladeepika 8.28
    tier: classical
  phaladeepika.8.ketu_in_2:
    statement: Ketu in the 2nd is said to leave a person short of learning and money, coarse in speech and dependent on others for food.
    when: Ketu in 2
    effects:
      - {about: education.obstacles, tone: unfavourable, says: gaps in learning}
      - {about: wealth.hardship, tone: unfavourable, says: slender means and reliance on others}
      - {about: personality.speech, tone: unfavourable, says: coarse words}
    source: phaladeepika 8.28
    tier: classical
  phaladeepika.8.ketu_in_3:
    statement: Ketu in the 3rd house gives strength, wealth, fame and the enjoyment of love and food.
    when: Ketu in 3
    effects:
      - {about: health.vitality, tone: favourable, says: strength}
      - {about: wealth.savings, tone: favourable, says: wealth}
      - {about: career.reputation, tone: favourable, says: fame}
      - {about: marriage.romance, tone: favourable, says: happiness in love}
      - {about: wealth.comforts, tone: favourable, says: good food}
    source: phaladeepika 8.29
    tier: classical
  phaladeepika.8.ketu_in_4:
    statement: Ketu in the 4th is said to cost a person land, vehicles, ease and their birthplace, so that they live in another's house.
    when: Ketu in 4
    effects:
      - {about: property.loss, tone: unfavourable, says: the loss of land and fields}
      - {about: property.vehicles, tone: unfavourable, says: the loss of vehicles}
      - {about: personality.happiness, tone: unfavourable, says: little ease}
      - {about: travel.relocation, tone: mixed, says: leaving the place of birth}
      - {about: property.home, tone: unfavourable, says: living in another's house}
    source: phaladeepika 8.29
    tier: classical
  phaladeepika.8.ketu_in_5:
    statement: Ketu in the 5th is linked with stomach ailments, trouble ascribed to spirits, poor judgement and a mischievous nature.
    when: Ketu in 5
    effects:
      - {about: health.digestion, tone: unfavourable, says: stomach ailments}
      - {about: health.mind, tone: unfavourable, says: disturbances that tradition ascribes to spirits}
      - {about: education.intelligence, tone: unfavourable, says: misguided thinking}
      - {about: personality.temperament, tone: unfavourable, says: a mischievous streak}
    source: phaladeepika 8.30
    tier: classical
  phaladeepika.8.ketu_in_6:
    statement: Ketu in the 6th gives generosity, fine qualities, firmness, fame and authority. Enemies are put down and wishes fulfilled.
    when: Ketu in 6
    effects:
      - {about: personality.conduct, tone: favourable, says: generosity and fine qualities}
      - {about: personality.temperament, tone: favourable, says: firmness}
      - {about: career.reputation, tone: favourable, says: fame}
      - {about: career.leadership, tone: favourable, says: authority}
      - {about: litigation.victory, tone: favourable, says: the defeat of enemies}
      - {about: timing.fortune, tone: favourable, says: wishes fulfilled}
    source: phaladeepika 8.30
    tier: classical
  phaladeepika.8.ketu_in_7:
    statement: Ketu in the 7th is said to bring slights, irregular attachments, bowel complaints, separation from the spouse and loss of vigour.
    when: Ketu in 7
    effects:
      - {about: litigation.scandal, tone: unfavourable, says: slights from others}
      - {about: marriage.romance, tone: unfavourable, says: irregular attachments}
      - {about: health.digestion, tone: unfavourable, says: intestinal complaints}
      - {about: marriage.separation, tone: unfavourable, says: time apart from a spouse}
      - {about: health.reproductive, tone: unfavourable, says: reduced sexual vigour}
    source: phaladeepika 8.31
    tier: classical
  phaladeepika.8.ketu_in_8:
    statement: Ketu in the 8th is linked with parting from loved ones, quarrels, wounds from weapons and opposition in every undertaking.
    when: Ketu in 8
    effects:
      - {about: personality.friends, tone: unfavourable, says: partings from those held dear}
      - {about: litigation.disputes, tone: unfavourable, says: quarrels}
      - {about: health.injury, tone: unfavourable, says: cuts from weapons}
      - {about: career.setbacks, tone: unfavourable, says: opposition to undertakings}
    source: phaladeepika 8.31
    tier: classical
  phaladeepika.8.ketu_in_9:
    statement: Ketu in the 9th is said to give a leaning to wrong, want, a lack of luck and of a father's company, and a habit of faulting worthy people.
    when: Ketu in 9
    effects:
      - {about: spirituality.dharma, tone: unfavourable, says: a leaning to wrong courses}
      - {about: timing.fortune, tone: unfavourable, says: little help from luck}
      - {about: progeny.father, tone: unfavourable, says: little of a father's company}
      - {about: wealth.hardship, tone: unfavourable, says: lean times}
      - {about: personality.conduct, tone: unfavourable, says: finding fault with worthy people}
    source: phaladeepika 8.32
    tier: classical
  phaladeepika.8.ketu_in_10:
    statement: Ketu in the 10th gives energy, valour and wide fame, but obstructs good works and inclines to blameworthy ones.
    when: Ketu in 10
    effects:
      - {about: personality.courage, tone: favourable, says: energy and valour}
      - {about: career.reputation, tone: favourable, says: wide fame}
      - {about: spirituality.dharma, tone: unfavourable, says: obstacles to good works}
      - {about: personality.conduct, tone: unfavourable, says: acts that invite blame}
    source: phaladeepika 8.32
    tier: classical
  phaladeepika.8.ketu_in_11:
    statement: Ketu in the 11th brings savings, many good qualities, enjoyments, fine goods and success in every aim.
    when: Ketu in 11
    effects:
      - {about: wealth.savings, tone: favourable, says: accumulated wealth}
      - {about: personality.conduct, tone: favourable, says: many good qualities}
      - {about: wealth.comforts, tone: favourable, says: good living}
      - {about: property.valuables, tone: favourable, says: fine goods and equipment}
      - {about: timing.fortune, tone: favourable, says: success in every aim}
    source: phaladeepika 8.33
    tier: classical
  phaladeepika.8.ketu_in_12:
    statement: Ketu in the 12th is linked with hidden misdeeds, money wasted on unworthy things, contrary ways and eye complaints.
    when: Ketu in 12
    effects:
      - {about: personality.conduct, tone: unfavourable, says: hidden lapses and contrary ways}
      - {about: wealth.losses, tone: unfavourable, says: wasteful spending and loss}
      - {about: health.head, tone: unfavourable, says: trouble with the eyes}
    source: phaladeepika 8.33
    tier: classical
