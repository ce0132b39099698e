# Saravali 30: the seven planets in the twelve houses. Model-written from the Sanskrit.
format: 2
rules:
  saravali.30.sun_in_1:
    statement: The Sun in the lagna makes a tall, proud and brave person with thin hair and dry eyes, slow to start work and quick to anger.
    when: Sun in 1
    effects:
      - {about: personality.appearance, tone: mixed, says: a tall frame and thin hair, for: tall, against: hair}
      - {about: personality.temperament, tone: unfavourable, says: "pride, impatience and a hot temper", against: [even_temper, modesty]}
      - {about: personality.courage, tone: favourable, says: bravery, for: courage}
      - {about: health.head, tone: unfavourable, says: dry eyes, against: eyes}
      - {about: personality.conduct, tone: unfavourable, says: slowness in getting to work, against: [diligence, drive]}
    source: saravali 30.2
    tier: classical
  saravali.30.sun_in_1_cancer:
    statement: The Sun rising in Cancer is said to give swellings of the eyes.
    when: Sun in 1 and Sun in Cancer
    effects:
      - {about: health.head, tone: unfavourable, says: sore or swollen eyes, against: eyes}
    source: saravali 30.2
    tier: classical
  saravali.30.sun_in_1_aries:
    statement: The Sun rising in Aries is said to cloud the sight.
    when: Sun in 1 and Sun in Aries
    effects:
      - {about: health.head, tone: unfavourable, says: clouded eyesight, against: eyes}
    source: saravali 30.2
    tier: classical
  saravali.30.sun_in_1_leo:
    statement: With the Sun rising in Leo, one is said to see poorly at night.
    when: Sun in 1 and Sun in Leo
    effects:
      - {about: health.head, tone: unfavourable, says: poor night vision, against: eyes}
    source: saravali 30.2
    tier: classical
  saravali.30.sun_in_1_libra:
    statement: The Sun rising in Libra is said to bring poverty.
    when: Sun in 1 and Sun in Libra
    effects:
      - {about: wealth.hardship, tone: unfavourable, says: times of want, against: enough_money}
    source: saravali 30.2
    tier: classical
  saravali.30.sun_in_2:
    statement: The Sun in the 2nd gives servants and livestock, but ailments of the mouth, and wealth lost to the state or to thieves.
    when: Sun in 2
    effects:
      - {about: career.agriculture, tone: favourable, says: keeping livestock, for: animal_farming}
      - {about: health.head, tone: unfavourable, says: ailments of the mouth, against: teeth}
      - {about: wealth.losses, tone: unfavourable, says: loss of wealth and comfort, against: keeping_money}
      - {about: litigation.authority, tone: unfavourable, says: money taken by the authorities, against: [no_official_trouble, no_penalty, light_taxes]}
      - {about: litigation.theft, tone: unfavourable, says: loss through theft, against: no_theft}
    source: saravali 30.3
    tier: classical
  saravali.30.sun_in_3:
    statement: With the Sun in the 3rd one is valiant, strong, wise and well regarded, and defeats ill-wishers.
    when: Sun in 3
    effects:
      - {about: personality.courage, tone: favourable, says: valour, for: courage}
      - {about: health.vitality, tone: favourable, says: strength, for: energy}
      - {about: career.reputation, tone: favourable, says: public regard, for: recognition}
      - {about: education.intelligence, tone: favourable, says: wisdom, for: judgement}
      - {about: litigation.victory, tone: favourable, says: victory over ill-wishers, for: victory}
    source: saravali 30.4
    tier: classical
  saravali.30.sun_in_4:
    statement: The Sun in the 4th leaves one short of vehicles and kin and troubled at heart, spending the father's house and money and serving a poor master.
    when: Sun in 4
    effects:
      - {about: property.vehicles, tone: unfavourable, says: a lack of vehicles, against: vehicle}
      - {about: progeny.relatives, tone: unfavourable, says: little support from kin, against: relatives}
      - {about: health.mind, tone: unfavourable, says: a troubled heart, against: [peace_of_mind, good_spirits]}
      - {about: property.loss, tone: unfavourable, says: loss of the father's house, against: [keeping_property, inheritance]}
      - {about: wealth.inheritance, tone: unfavourable, says: an inheritance that is run down, against: inheritance}
      - {about: career.service, tone: unfavourable, says: working for a difficult employer, against: boss}
    source: saravali 30.5
    tier: classical
  saravali.30.sun_in_5:
    statement: The Sun in the 5th gives intelligence and restlessness, a life among fields, hills and forts, and a want of ease, children and money.
    when: Sun in 5
    effects:
      - {about: education.intelligence, tone: favourable, says: a good mind, for: intelligence}
      - {about: personality.temperament, tone: unfavourable, says: restlessness, against: [steadiness, concentration]}
      - {about: progeny.children, tone: unfavourable, says: difficulty over having children, against: children}
      - {about: wealth.hardship, tone: unfavourable, says: slender means, against: [enough_money, wealth]}
      - {about: career.agriculture, tone: mixed, says: work on the land or in hill country, for: farming}
      - {about: personality.happiness, tone: unfavourable, says: little ease, against: contentment}
    source: saravali 30.6
    tier: classical
  saravali.30.sun_in_6:
    statement: The Sun in the 6th gives strong desire, digestion and body, prosperity and a name for merit. One becomes a ruler or a commander.
    when: Sun in 6
    effects:
      - {about: health.digestion, tone: favourable, says: strong digestion, for: digestion}
      - {about: health.vitality, tone: favourable, says: strength, for: energy}
      - {about: wealth.savings, tone: favourable, says: prosperity, for: wealth}
      - {about: career.reputation, tone: favourable, says: a name for merit, for: [good_name, recognition]}
      - {about: career.leadership, tone: favourable, says: authority or command, for: authority}
      - {about: marriage.romance, tone: mixed, says: strong passions, for: romantic_nature}
    source: saravali 30.7
    tier: classical
  saravali.30.sun_in_7:
    statement: The Sun in the 7th is said to bring want, slights and illness, distress from detention by the state, and hostility to partners.
    when: Sun in 7
    effects:
      - {about: wealth.hardship, tone: unfavourable, says: little prosperity, against: wealth}
      - {about: litigation.scandal, tone: unfavourable, says: being slighted, against: recognition}
      - {about: health.illness, tone: unfavourable, says: ill health, against: good_health}
      - {about: litigation.confinement, tone: unfavourable, says: a risk of detention by the authorities, against: liberty}
      - {about: marriage.harmony, tone: unfavourable, says: antagonism towards a partner, against: marital_peace}
    source: saravali 30.8
    tier: classical
  saravali.30.sun_in_8:
    statement: With the Sun in the 8th the eyes are weak, money and ease are short, and one grieves at parting from loved ones.
    when: Sun in 8
    effects:
      - {about: health.head, tone: unfavourable, says: weak eyes, against: eyes}
      - {about: wealth.hardship, tone: unfavourable, says: a shortage of money and ease, against: enough_money}
      - {about: health.mind, tone: unfavourable, says: sorrow at being parted from loved ones, against: good_spirits}
    source: saravali 30.9
    tier: classical
  saravali.30.sun_in_9:
    statement: The Sun in the 9th gives wealth, children, friends and great devotion, but ill feeling towards father and spouse.
    when: Sun in 9
    effects:
      - {about: wealth.savings, tone: favourable, says: wealth, for: wealth}
      - {about: progeny.children, tone: favourable, says: having children, for: children}
      - {about: personality.friends, tone: favourable, says: friends, for: friendship}
      - {about: spirituality.devotion, tone: favourable, says: great devotion to worship, for: [faith, spiritual_practice]}
      - {about: progeny.father, tone: unfavourable, says: friction with the father, against: father_bond}
      - {about: marriage.harmony, tone: unfavourable, says: friction with the spouse, against: marital_peace}
    source: saravali 30.10
    tier: classical
  saravali.30.sun_in_10:
    statement: The Sun in the 10th makes a very intelligent, strong and admired person who succeeds in undertakings and has wealth, vehicles, kin and children.
    when: Sun in 10
    effects:
      - {about: education.intelligence, tone: favourable, says: a very able mind, for: intelligence}
      - {about: wealth.savings, tone: favourable, says: great wealth, for: [wealth, great_wealth]}
      - {about: property.vehicles, tone: favourable, says: vehicles, for: vehicle}
      - {about: progeny.children, tone: favourable, says: having children, for: children}
      - {about: career.status, tone: favourable, says: success in what is undertaken, for: [career_success, plans_succeed]}
      - {about: personality.courage, tone: favourable, says: unassailable courage, for: courage}
      - {about: career.reputation, tone: favourable, says: praise, for: recognition}
    source: saravali 30.11
    tier: classical
  saravali.30.sun_in_11:
    statement: With the Sun in the 11th one is strong, bent on saving and successful in work, but serves others and is not well liked.
    when: Sun in 11
    effects:
      - {about: wealth.savings, tone: favourable, says: a habit of building up savings, for: savings}
      - {about: health.vitality, tone: favourable, says: strength, for: energy}
      - {about: career.status, tone: favourable, says: work that succeeds, for: career_success}
      - {about: career.service, tone: mixed, says: working under others' direction, for: employment}
      - {about: personality.friends, tone: unfavourable, says: a lack of close friends, against: friendship}
    source: saravali 30.12
    tier: classical
  saravali.30.sun_in_12:
    statement: The Sun in the 12th is said to weaken the body and the eyes, lower one's standing, deny children and set one against the father.
    when: Sun in 12
    effects:
      - {about: health.vitality, tone: unfavourable, says: low strength, against: energy}
      - {about: health.head, tone: unfavourable, says: eye trouble, against: eyes}
      - {about: career.setbacks, tone: unfavourable, says: a fall in standing, against: promotion}
      - {about: progeny.children, tone: unfavourable, says: difficulty over having children, against: children}
      - {about: progeny.father, tone: unfavourable, says: conflict with the father, against: father_bond}
    source: saravali 30.13
    tier: classical
  saravali.30.moon_in_1_well:
    statement: The Moon rising in Aries, Taurus or Cancer makes one outstanding in courtesy, looks, wealth and enjoyment.
    when: Moon in 1 and Moon in (Aries, Taurus, Cancer)
    effects:
      - {about: personality.conduct, tone: favourable, says: courtesy, for: [good_character, kindness]}
      - {about: personality.appearance, tone: favourable, says: good looks, for: good_looks}
      - {about: wealth.savings, tone: favourable, says: wealth, for: wealth}
      - {about: wealth.comforts, tone: favourable, says: good living, for: comforts}
    source: saravali 30.14
    tier: classical
    disagrees: [phaladeepika.8.waning_moon_in_1]
  saravali.30.moon_in_1_other:
    statement: The Moon rising in any sign but Aries, Taurus or Cancer is said to unsettle the mind and to weaken hearing and speech.
    when: Moon in 1 and Moon not in (Aries, Taurus, Cancer)
    effects:
      - {about: health.mind, tone: unfavourable, says: an unsettled mind, against: peace_of_mind}
      - {about: health.head, tone: unfavourable, says: trouble with hearing, against: ears}
      - {about: personality.speech, tone: unfavourable, says: difficulty in speaking, against: eloquence}
    source: saravali 30.14
    tier: classical
  saravali.30.moon_in_2:
    statement: The Moon in the 2nd gives comfort, friends and money.
    when: Moon in 2
    effects:
      - {about: personality.happiness, tone: favourable, says: comfort, for: contentment}
      - {about: personality.friends, tone: favourable, says: friends, for: friendship}
      - {about: wealth.savings, tone: favourable, says: wealth, for: wealth}
    source: saravali 30.15
    tier: classical
  saravali.30.full_moon_in_2:
    statement: A full Moon in the 2nd makes a very rich person of few words.
    when: Moon in 2 and tithi = 15
    effects:
      - {about: wealth.savings, tone: favourable, says: great wealth, for: [wealth, great_wealth]}
      - {about: personality.speech, tone: mixed, says: sparing speech, against: talkative}
    source: saravali 30.15
    tier: classical
  saravali.30.moon_in_3:
    statement: A strong Moon in the 3rd makes a cheerful, brave person on whom siblings rely, and who gathers learning, clothes and food.
    when: Moon in 3 and Moon is strong
    effects:
      - {about: progeny.siblings, tone: favourable, says: being a mainstay to siblings, for: [sibling_bond, family_duty]}
      - {about: personality.happiness, tone: favourable, says: cheerfulness, for: [contentment, good_spirits]}
      - {about: personality.courage, tone: favourable, says: bravery, for: courage}
      - {about: education.learning, tone: favourable, says: a habit of gathering knowledge, for: love_of_study}
    source: saravali 30.16
    tier: classical
  saravali.30.moon_in_4:
    statement: With the Moon in the 4th one has kin, goods and vehicles, gives freely and loves travel by water.
    when: Moon in 4
    effects:
      - {about: progeny.relatives, tone: favourable, says: the company of kin, for: [family_together, relatives]}
      - {about: property.vehicles, tone: favourable, says: vehicles, for: vehicle}
      - {about: property.valuables, tone: favourable, says: household goods, for: valuables}
      - {about: personality.conduct, tone: favourable, says: generosity, for: generosity}
      - {about: travel.journeys, tone: favourable, says: a love of travel by water, for: travel}
    source: saravali 30.17
    tier: classical
  saravali.30.moon_in_5:
    statement: The Moon in the 5th gives many children, gentle friends and a keen mind.
    when: Moon in 5
    effects:
      - {about: progeny.children, tone: favourable, says: many children, for: [children, large_family]}
      - {about: personality.friends, tone: favourable, says: gentle friends, for: friendship}
      - {about: education.intelligence, tone: favourable, says: a keen mind, for: intelligence}
    source: saravali 30.18
    tier: classical
  saravali.30.moon_in_6:
    statement: The Moon in the 6th gives many enemies, a sharp temper, weak digestion and stomach complaints.
    when: Moon in 6
    effects:
      - {about: litigation.enemies, tone: unfavourable, says: many opponents, against: no_enemies}
      - {about: personality.temperament, tone: unfavourable, says: a sharp temper and spells of lethargy, against: [even_temper, diligence]}
      - {about: health.digestion, tone: unfavourable, says: weak digestion and stomach complaints, against: digestion}
    source: saravali 30.19
    tier: classical
  saravali.30.moon_in_7:
    statement: With a waxing Moon in the 7th one is gentle, happy, well built and amorous.
    when: Moon in 7 and waxing
    effects:
      - {about: personality.temperament, tone: favourable, says: a gentle nature, for: [even_temper, kindness]}
      - {about: personality.happiness, tone: favourable, says: happiness, for: contentment}
      - {about: personality.appearance, tone: favourable, says: a fine body, for: good_looks}
      - {about: marriage.romance, tone: favourable, says: an amorous nature, for: romantic_nature}
    source: saravali 30.20
    tier: classical
  saravali.30.waning_moon_in_7:
    statement: A Moon of the dark fortnight in the 7th is said to bring low spirits and illness.
    when: Moon in 7 and waning
    effects:
      - {about: health.mind, tone: unfavourable, says: low spirits, against: good_spirits}
      - {about: health.illness, tone: unfavourable, says: ill health, against: good_health}
    source: saravali 30.20
    tier: classical
  saravali.30.moon_in_8:
    statement: The Moon in the 8th gives a great mind and a brilliant presence, in a body worn by illness.
    when: Moon in 8
    effects:
      - {about: education.intelligence, tone: favourable, says: a very able mind, for: intelligence}
      - {about: personality.appearance, tone: favourable, says: a brilliant presence, for: good_looks}
      - {about: health.illness, tone: unfavourable, says: wearing illness, against: [good_health, no_lasting_illness]}
    source: saravali 30.21
    tier: classical
  saravali.30.moon_in_9:
    statement: The Moon in the 9th makes a person devoted to gods and ancestors and attractive in love, with happiness, wealth, intelligence and children.
    when: Moon in 9
    effects:
      - {about: spirituality.devotion, tone: favourable, says: devotion to gods and ancestors, for: [faith, ancestors]}
      - {about: personality.happiness, tone: favourable, says: happiness, for: contentment}
      - {about: wealth.savings, tone: favourable, says: wealth, for: wealth}
      - {about: education.intelligence, tone: favourable, says: intelligence, for: intelligence}
      - {about: progeny.children, tone: favourable, says: having children, for: children}
      - {about: marriage.romance, tone: favourable, says: being found attractive, for: being_loved}
    source: saravali 30.22
    tier: classical
  saravali.30.moon_in_10:
    statement: With the Moon in the 10th one is undaunted, hard-working, successful, rich, strong and generous.
    when: Moon in 10
    effects:
      - {about: career.status, tone: favourable, says: diligence and success in undertakings, for: [career_success, plans_succeed]}
      - {about: wealth.savings, tone: favourable, says: ample wealth, for: wealth}
      - {about: health.vitality, tone: favourable, says: great strength, for: energy}
      - {about: personality.courage, tone: favourable, says: an undaunted spirit, for: courage}
      - {about: personality.conduct, tone: favourable, says: integrity and generosity, for: [honesty, generosity]}
    source: saravali 30.23
    tier: classical
  saravali.30.moon_in_11:
    statement: The Moon in the 11th gives wealth, many children and good staff, and a spirited, brave and prominent character.
    when: Moon in 11
    effects:
      - {about: wealth.savings, tone: favourable, says: wealth, for: wealth}
      - {about: progeny.children, tone: favourable, says: many children, for: [children, large_family]}
      - {about: personality.courage, tone: favourable, says: spirit and bravery, for: courage}
      - {about: career.reputation, tone: favourable, says: prominence, for: fame}
    source: saravali 30.24
    tier: classical
  saravali.30.moon_in_12:
    statement: The Moon in the 12th is said to bring unpopularity, eye trouble, idleness and frequent slights.
    when: Moon in 12
    effects:
      - {about: personality.friends, tone: unfavourable, says: unpopularity, against: popularity}
      - {about: health.head, tone: unfavourable, says: eye trouble, against: eyes}
      - {about: personality.temperament, tone: unfavourable, says: lethargy, against: diligence}
      - {about: litigation.scandal, tone: unfavourable, says: frequent slights, against: recognition}
    source: saravali 30.25
    tier: classical
  saravali.30.mars_in_1:
    statement: Mars in the lagna makes a harsh, stubborn, restless and daring person, with a fine body that bears wounds.
    when: Mars in 1
    effects:
      - {about: personality.temperament, tone: unfavourable, says: "a harsh, stubborn and restless streak", against: [steadiness, kindness, flexibility]}
      - {about: personality.courage, tone: favourable, says: daring and self-respect, for: courage}
      - {about: health.injury, tone: unfavourable, says: wounds or scars, for: scars, against: safety}
      - {about: personality.appearance, tone: favourable, says: a fine body, for: good_looks}
    source: saravali 30.26
    tier: classical
    disagrees: [bphs.12.malefic_in_1]
  saravali.30.mars_in_2:
    statement: Mars in the 2nd is said to give little money, poor food, bad company and little learning.
    when: Mars in 2
    effects:
      - {about: wealth.hardship, tone: unfavourable, says: slender means and plain fare, against: enough_money}
      - {about: personality.friends, tone: unfavourable, says: reliance on poor company, against: good_company}
      - {about: education.learning, tone: unfavourable, says: little schooling, against: [education, unbroken_study]}
    source: saravali 30.27
    tier: classical
  saravali.30.mars_in_3:
    statement: With Mars in the 3rd one is brave, unassailable, cheerful, gifted and famous, but parted from siblings.
    when: Mars in 3
    effects:
      - {about: personality.courage, tone: favourable, says: unassailable courage, for: courage}
      - {about: progeny.siblings, tone: unfavourable, says: distance from siblings, against: sibling_bond}
      - {about: personality.happiness, tone: favourable, says: cheerfulness, for: [contentment, good_spirits]}
      - {about: career.reputation, tone: favourable, says: fame for many good qualities, for: fame}
    source: saravali 30.28
    tier: classical
  saravali.30.mars_in_4:
    statement: Mars in the 4th leaves one short of kin, goods and vehicles, sorrowful, and living in another's house.
    when: Mars in 4
    effects:
      - {about: progeny.relatives, tone: unfavourable, says: little support from kin, against: relatives}
      - {about: property.vehicles, tone: unfavourable, says: a lack of vehicles, against: vehicle}
      - {about: health.mind, tone: unfavourable, says: heavy cares, against: peace_of_mind}
      - {about: property.home, tone: unfavourable, says: living in another's house, against: own_home}
    source: saravali 30.29
    tier: classical
  saravali.30.mars_in_5:
    statement: Mars in the 5th is said to give a wavering mind, a habit of tale-bearing and many reverses.
    when: Mars in 5
    effects:
      - {about: personality.temperament, tone: unfavourable, says: a wavering mind, against: [steadiness, concentration]}
      - {about: personality.conduct, tone: unfavourable, says: a tendency to carry tales, never: accusation}
      - {about: timing.fortune, tone: unfavourable, says: frequent reverses, against: steady_fortune}
    source: saravali 30.30
    tier: classical
  saravali.30.mars_in_6:
    statement: Mars in the 6th makes a strong, well-built leader, with keen desire and digestion, who prevails over relatives.
    when: Mars in 6
    effects:
      - {about: health.digestion, tone: favourable, says: strong digestion, for: digestion}
      - {about: health.vitality, tone: favourable, says: "a strong, well-built body", for: [constitution, energy]}
      - {about: litigation.victory, tone: favourable, says: prevailing over rivals among kin, for: victory}
      - {about: career.leadership, tone: favourable, says: a leading position, for: authority}
      - {about: marriage.romance, tone: mixed, says: strong passions, for: romantic_nature}
    source: saravali 30.31
    tier: classical
  saravali.30.mars_in_7:
    statement: Mars in the 7th is said to bring illness, wrong courses, sorrow and want, and a lean body.
    when: Mars in 7
    effects:
      - {about: health.illness, tone: unfavourable, says: ill health, against: good_health}
      - {about: personality.conduct, tone: unfavourable, says: a pull towards wrong courses, never: accusation}
      - {about: health.mind, tone: unfavourable, says: sorrow, against: good_spirits}
      - {about: wealth.hardship, tone: unfavourable, says: little prosperity, against: wealth}
    source: saravali 30.32
    tier: classical
  saravali.30.mars_in_8:
    statement: With Mars in the 8th one is said to be often ill, to do lowly work and to know grief.
    when: Mars in 8
    effects:
      - {about: health.illness, tone: unfavourable, says: frequent illness, against: [good_health, resistance]}
      - {about: career.status, tone: unfavourable, says: work of low standing, never: insult}
      - {about: health.mind, tone: unfavourable, says: grief, against: good_spirits}
    source: saravali 30.33
    tier: classical
  saravali.30.mars_in_9:
    statement: Mars in the 9th brings honour from the state, but unskilful work, unpopularity and little regard for dharma.
    when: Mars in 9
    effects:
      - {about: career.government, tone: favourable, says: honour from those in power, for: [official_favour, recognition]}
      - {about: career.setbacks, tone: unfavourable, says: work that is poorly handled, never: insult}
      - {about: personality.friends, tone: unfavourable, says: unpopularity, against: popularity}
      - {about: spirituality.dharma, tone: unfavourable, says: little regard for duty or for living things, never: accusation}
    source: saravali 30.34
    tier: classical
  saravali.30.mars_in_10:
    statement: Mars in the 10th makes an industrious, brave and forceful person who serves the eminent and has children and happiness.
    when: Mars in 10
    effects:
      - {about: career.status, tone: favourable, says: energy and force at work, for: career_success}
      - {about: personality.courage, tone: favourable, says: bravery, for: courage}
      - {about: career.service, tone: favourable, says: service to eminent people, for: employment}
      - {about: progeny.children, tone: favourable, says: having children, for: children}
      - {about: personality.happiness, tone: favourable, says: happiness, for: contentment}
    source: saravali 30.35
    tier: classical
  saravali.30.mars_in_11:
    statement: With Mars in the 11th one is brave and free of sorrow, with money, grain and children.
    when: Mars in 11
    effects:
      - {about: wealth.savings, tone: favourable, says: wealth and full stores, for: [wealth, savings]}
      - {about: personality.courage, tone: favourable, says: bravery, for: courage}
      - {about: progeny.children, tone: favourable, says: having children, for: children}
      - {about: personality.happiness, tone: favourable, says: freedom from sorrow, for: [contentment, good_spirits]}
    source: saravali 30.36
    tier: classical
  saravali.30.mars_in_12:
    statement: Mars in the 12th is said to bring eye trouble, a fierce and tale-bearing nature, humiliation and confinement.
    when: Mars in 12
    effects:
      - {about: health.head, tone: unfavourable, says: eye trouble, against: eyes}
      - {about: personality.temperament, tone: unfavourable, says: a fierce temper, against: even_temper}
      - {about: personality.conduct, tone: unfavourable, says: a tendency to inform on others, never: accusation}
      - {about: litigation.scandal, tone: unfavourable, says: loss of face, against: good_name}
      - {about: litigation.confinement, tone: unfavourable, says: a risk of being confined, against: liberty}
    source: saravali 30.37
    tier: classical
  saravali.30.mercury_in_1:
    statement: Mercury in the lagna gives a sound body and mind, knowledge of arts, poetry and mathematics, and sweet, clever speech.
    when: Mercury in 1
    effects:
      - {about: health.vitality, tone: favourable, says: a sound body, for: constitution}
      - {about: education.intelligence, tone: favourable, says: a clear mind, for: [intelligence, concentration, judgement]}
      - {about: education.letters, tone: favourable, says: knowledge of poetry, for: languages}
      - {about: education.sciences, tone: favourable, says: a grasp of mathematics, for: mathematics}
      - {about: personality.speech, tone: favourable, says: sweet and clever speech, for: [eloquence, kind_speech]}
    source: saravali 30.38
    tier: classical
  saravali.30.mercury_in_2:
    statement: With Mercury in the 2nd one earns by intellect, eats well, speaks finely and behaves prudently.
    when: Mercury in 2
    effects:
      - {about: wealth.source, tone: favourable, says: wealth earned by intellect, for: money_from_learning}
      - {about: wealth.comforts, tone: favourable, says: good food and drink, for: comforts}
      - {about: personality.speech, tone: favourable, says: fine speech, for: eloquence}
      - {about: personality.conduct, tone: favourable, says: prudent conduct, for: [good_character, judgement]}
    source: saravali 30.39
    tier: classical
  saravali.30.mercury_in_3:
    statement: Mercury in the 3rd makes a skilful, artful and unsettled person who has siblings, toils hard and feels downcast.
    when: Mercury in 3
    effects:
      - {about: personality.temperament, tone: mixed, says: a habit of constant toil, for: diligence}
      - {about: health.mind, tone: unfavourable, says: low spirits, against: good_spirits}
      - {about: education.intelligence, tone: favourable, says: skill, never: empty}
      - {about: progeny.siblings, tone: favourable, says: having siblings, never: empty}
      - {about: personality.conduct, tone: unfavourable, says: a knack for artifice, never: accusation}
    source: saravali 30.40
    tier: classical
  saravali.30.mercury_in_4:
    statement: Mercury in the 4th makes a fortunate scholar, with vehicles, good belongings and good relatives.
    when: Mercury in 4
    effects:
      - {about: education.scholarship, tone: favourable, says: scholarship, for: higher_learning}
      - {about: property.vehicles, tone: favourable, says: vehicles, for: vehicle}
      - {about: property.valuables, tone: favourable, says: good household goods, for: valuables}
      - {about: progeny.relatives, tone: favourable, says: good relatives, for: relatives}
    source: saravali 30.41
    tier: classical
  saravali.30.mercury_in_5:
    statement: Mercury in the 5th gives skill in mantras and spells, many children, learning, influence and joy.
    when: Mercury in 5
    effects:
      - {about: spirituality.occult, tone: favourable, says: skill in mantra and ritual, for: mantra_skill}
      - {about: progeny.children, tone: favourable, says: many children, for: [children, large_family]}
      - {about: education.learning, tone: favourable, says: learning, for: education}
      - {about: personality.happiness, tone: favourable, says: joy, for: contentment}
    source: saravali 30.42
    tier: classical
  saravali.30.mercury_in_6:
    statement: With Mercury in the 6th one is said to lose debates and quarrels, and to be unwell, idle and slighted, slow to anger but harsh in speech.
    when: Mercury in 6
    effects:
      - {about: litigation.disputes, tone: unfavourable, says: being bested in arguments and disputes, against: winning_suit}
      - {about: health.illness, tone: unfavourable, says: ill health, against: good_health}
      - {about: personality.temperament, tone: mixed, says: idleness and little anger, against: diligence}
      - {about: personality.speech, tone: unfavourable, says: harsh words, against: kind_speech}
      - {about: litigation.scandal, tone: unfavourable, says: being slighted, against: recognition}
    source: saravali 30.43
    tier: classical
    disagrees: [phaladeepika.8.mercury_in_6]
  saravali.30.mercury_in_7:
    statement: Mercury in the 7th gives eminence, and a wise, well-dressed and wealthy spouse who is given to quarrels.
    when: Mercury in 7
    effects:
      - {about: marriage.spouse, tone: favourable, says: a wise and well-dressed spouse, for: [spouse_looks, spouse_character, spouse_talents]}
      - {about: marriage.gain, tone: favourable, says: a wealthy spouse, for: [spouse_means, money_through_spouse]}
      - {about: marriage.harmony, tone: unfavourable, says: quarrels with the spouse, against: marital_peace}
      - {about: career.status, tone: favourable, says: eminence, for: high_rank}
    source: saravali 30.44
    tier: classical
  saravali.30.mercury_in_8:
    statement: Mercury in the 8th makes a renowned mainstay of the family, a ruler's equal or a commander.
    when: Mercury in 8
    effects:
      - {about: career.reputation, tone: favourable, says: a renowned name, for: fame}
      - {about: progeny.relatives, tone: favourable, says: being the mainstay of the family, for: family_duty}
      - {about: career.leadership, tone: favourable, says: high authority or command, for: authority}
    source: saravali 30.45
    tier: classical
  saravali.30.mercury_in_9:
    statement: With Mercury in the 9th one is very rich and learned, well conducted, eloquent and righteous.
    when: Mercury in 9
    effects:
      - {about: wealth.savings, tone: favourable, says: great wealth, for: [wealth, great_wealth]}
      - {about: education.learning, tone: favourable, says: great learning, for: education}
      - {about: personality.speech, tone: favourable, says: mastery of speech, for: eloquence}
      - {about: spirituality.dharma, tone: favourable, says: a righteous life, for: dharma}
    source: saravali 30.46
    tier: classical
  saravali.30.mercury_in_10:
    statement: Mercury in the 10th gives excellence in thought and action, enterprise, steadiness and many ornaments.
    when: Mercury in 10
    effects:
      - {about: education.intelligence, tone: favourable, says: an excellent mind, for: intelligence}
      - {about: career.status, tone: favourable, says: expert and enterprising work, for: career_success}
      - {about: personality.temperament, tone: favourable, says: steadiness, for: steadiness}
      - {about: property.valuables, tone: favourable, says: ornaments, for: valuables}
    source: saravali 30.47
    tier: classical
  saravali.30.mercury_in_11:
    statement: Mercury in the 11th makes a rich, wise, happy and famous person with loyal staff and many pleasures.
    when: Mercury in 11
    effects:
      - {about: wealth.savings, tone: favourable, says: wealth, for: wealth}
      - {about: education.intelligence, tone: favourable, says: wisdom, for: judgement}
      - {about: wealth.comforts, tone: favourable, says: abundant enjoyments, for: comforts}
      - {about: career.reputation, tone: favourable, says: fame, for: fame}
      - {about: personality.happiness, tone: favourable, says: happiness, for: contentment}
    source: saravali 30.48
    tier: classical
  saravali.30.mercury_in_12:
    statement: With Mercury in the 12th one is wise and eloquent and one's words are heeded, but one is idle, slighted, downcast and unkind.
    when: Mercury in 12
    effects:
      - {about: education.intelligence, tone: favourable, says: wisdom, for: judgement}
      - {about: personality.speech, tone: favourable, says: eloquence that is heeded, for: eloquence}
      - {about: personality.temperament, tone: unfavourable, says: idleness and an unkind streak, never: insult}
      - {about: litigation.scandal, tone: unfavourable, says: being slighted, against: recognition}
      - {about: health.mind, tone: unfavourable, says: low spirits, against: good_spirits}
    source: saravali 30.49
    tier: classical
    disagrees: [phaladeepika.8.mercury_in_12]
  saravali.30.jupiter_in_1:
    statement: Jupiter in the lagna gives a fine, vigorous body and a wise, steady, noble nature that looks before it acts.
    when: Jupiter in 1
    effects:
      - {about: personality.appearance, tone: favourable, says: a fine body, for: good_looks}
      - {about: health.vitality, tone: favourable, says: vigour, for: energy}
      - {about: education.intelligence, tone: favourable, says: wisdom and forethought, for: judgement}
      - {about: personality.temperament, tone: favourable, says: a steady and noble nature, for: [good_nature, steadiness]}
    source: saravali 30.50
    tier: classical
  saravali.30.jupiter_in_2:
    statement: With Jupiter in the 2nd one is rich, well fed, eloquent, handsome and generous.
    when: Jupiter in 2
    effects:
      - {about: wealth.savings, tone: favourable, says: wealth, for: wealth}
      - {about: wealth.comforts, tone: favourable, says: good food, for: comforts}
      - {about: personality.speech, tone: favourable, says: eloquence, for: eloquence}
      - {about: personality.appearance, tone: favourable, says: a handsome face and figure, for: good_looks}
      - {about: personality.conduct, tone: favourable, says: generosity, for: generosity}
    source: saravali 30.51
    tier: classical
  saravali.30.jupiter_in_3:
    statement: Jupiter in the 3rd is said to bring slights, defeats, miserliness, weak digestion and a partner's rule.
    when: Jupiter in 3
    effects:
      - {about: litigation.scandal, tone: unfavourable, says: being slighted, against: recognition}
      - {about: litigation.disputes, tone: unfavourable, says: often coming off worse, against: victory}
      - {about: personality.conduct, tone: unfavourable, says: closeness with money and lapses of conduct, never: accusation}
      - {about: health.digestion, tone: unfavourable, says: weak digestion, against: digestion}
      - {about: marriage.harmony, tone: mixed, says: a partner who has the upper hand, against: equal_partners}
    source: saravali 30.52
    tier: classical
  saravali.30.jupiter_in_4:
    statement: Jupiter in the 4th gives kin, goods, vehicles, happiness, intelligence and wealth, and dismays one's enemies.
    when: Jupiter in 4
    effects:
      - {about: progeny.relatives, tone: favourable, says: the company of kin, for: [family_together, relatives]}
      - {about: property.vehicles, tone: favourable, says: vehicles, for: vehicle}
      - {about: personality.happiness, tone: favourable, says: happiness, for: contentment}
      - {about: education.intelligence, tone: favourable, says: intelligence, for: intelligence}
      - {about: wealth.savings, tone: favourable, says: wealth and its pleasures, for: wealth}
      - {about: litigation.victory, tone: favourable, says: discomfiting opponents, for: victory}
    source: saravali 30.53
    tier: classical
  saravali.30.jupiter_in_5:
    statement: With Jupiter in the 5th one is rich in happiness, children and friends, and is wise, steadfast and prosperous.
    when: Jupiter in 5
    effects:
      - {about: progeny.children, tone: favourable, says: a wealth of children, for: [children, large_family]}
      - {about: progeny.children_wellbeing, tone: favourable, says: happiness with children, for: [child_bond, joy_from_children]}
      - {about: personality.friends, tone: favourable, says: many friends, for: friendship}
      - {about: education.intelligence, tone: favourable, says: wisdom, for: judgement}
      - {about: wealth.savings, tone: favourable, says: prosperity, for: wealth}
      - {about: personality.happiness, tone: favourable, says: happiness everywhere, for: contentment}
    source: saravali 30.54
    tier: classical
    disagrees: [phaladeepika.8.jupiter_in_5]
  saravali.30.jupiter_in_6:
    statement: Jupiter in the 6th gives fame and victory over enemies, but weak digestion, low vigour and idleness.
    when: Jupiter in 6
    effects:
      - {about: health.digestion, tone: unfavourable, says: weak digestion, against: digestion}
      - {about: health.reproductive, tone: unfavourable, says: low sexual vigour, never: insult}
      - {about: health.vitality, tone: unfavourable, says: weakness and lethargy, against: energy}
      - {about: litigation.victory, tone: favourable, says: overcoming enemies, for: victory}
      - {about: career.reputation, tone: favourable, says: wide fame, for: fame}
    source: saravali 30.55
    tier: classical
  saravali.30.jupiter_in_7:
    statement: Jupiter in the 7th makes a charming, wise and famous speaker and poet, who rises above the father.
    when: Jupiter in 7
    effects:
      - {about: personality.appearance, tone: favourable, says: charm, for: good_looks}
      - {about: career.status, tone: favourable, says: rising higher than the father, for: career_success}
      - {about: education.letters, tone: favourable, says: a gift for oratory and poetry, for: [languages, debate, public_speaking]}
      - {about: education.intelligence, tone: favourable, says: wisdom, for: judgement}
      - {about: career.reputation, tone: favourable, says: wide fame, for: fame}
    source: saravali 30.56
    tier: classical
  saravali.30.jupiter_in_8:
    statement: With Jupiter in the 8th one is said to work for hire or at the bidding of kin, and to be slighted and downcast.
    when: Jupiter in 8
    effects:
      - {about: career.service, tone: unfavourable, says: working under others' direction, for: employment}
      - {about: litigation.scandal, tone: unfavourable, says: being slighted, against: recognition}
      - {about: health.mind, tone: unfavourable, says: low spirits, against: good_spirits}
    source: saravali 30.57
    tier: classical
  saravali.30.jupiter_in_9:
    statement: Jupiter in the 9th makes a learned and fortunate minister or leader, devoted to gods and ancestors.
    when: Jupiter in 9
    effects:
      - {about: spirituality.devotion, tone: favourable, says: devotion to gods and ancestors, for: [faith, ancestors]}
      - {about: education.scholarship, tone: favourable, says: learning, for: education}
      - {about: career.government, tone: favourable, says: office as a minister, for: public_office}
      - {about: career.leadership, tone: favourable, says: a leading position, for: authority}
    source: saravali 30.58
    tier: classical
  saravali.30.jupiter_in_10:
    statement: Jupiter in the 10th gives success, respect and resourcefulness, with happiness, wealth, vehicles and fame.
    when: Jupiter in 10
    effects:
      - {about: career.status, tone: favourable, says: success in undertakings, for: [career_success, plans_succeed]}
      - {about: career.reputation, tone: favourable, says: respect and fame, for: [fame, recognition]}
      - {about: wealth.savings, tone: favourable, says: wealth, for: wealth}
      - {about: property.vehicles, tone: favourable, says: vehicles, for: vehicle}
      - {about: personality.happiness, tone: favourable, says: happiness, for: contentment}
    source: saravali 30.59
    tier: classical
  saravali.30.jupiter_in_11:
    statement: With Jupiter in the 11th one is good and has countless sources of income and many vehicles, but no great learning and not many children.
    when: Jupiter in 11
    effects:
      - {about: wealth.income, tone: favourable, says: many sources of income, for: [many_incomes, income]}
      - {about: property.vehicles, tone: favourable, says: several vehicles, for: vehicle}
      - {about: personality.conduct, tone: favourable, says: goodness, for: good_character}
      - {about: education.learning, tone: mixed, says: only moderate learning, mixed: education}
      - {about: progeny.children, tone: unfavourable, says: few children, against: large_family}
    source: saravali 30.60
    tier: classical
  saravali.30.jupiter_in_12:
    statement: Jupiter in the 12th is said to make one idle, unpopular and always in others' service.
    when: Jupiter in 12
    effects:
      - {about: personality.temperament, tone: unfavourable, says: idleness, against: diligence}
      - {about: personality.friends, tone: unfavourable, says: unpopularity, against: popularity}
      - {about: career.service, tone: mixed, says: a life spent in service, for: employment}
    source: saravali 30.61
    tier: classical
  saravali.30.venus_in_1:
    statement: Venus in the lagna gives lovely eyes, face and body, happiness and appeal in love, with some timidity.
    when: Venus in 1
    effects:
      - {about: personality.appearance, tone: favourable, says: lovely eyes and features, for: [good_looks, features]}
      - {about: personality.happiness, tone: favourable, says: happiness, for: contentment}
      - {about: personality.courage, tone: unfavourable, says: timidity, against: courage}
      - {about: marriage.romance, tone: favourable, says: being found attractive, for: being_loved}
    source: saravali 30.62
    tier: classical
  saravali.30.venus_in_2:
    statement: With Venus in the 2nd one has plenty to eat and drink, fine pleasures, good speech and much money.
    when: Venus in 2
    effects:
      - {about: wealth.comforts, tone: favourable, says: plentiful food and fine pleasures, for: comforts}
      - {about: personality.speech, tone: favourable, says: pleasing speech, for: kind_speech}
      - {about: wealth.savings, tone: favourable, says: much wealth, for: [wealth, great_wealth]}
    source: saravali 30.63
    tier: classical
  saravali.30.venus_in_3:
    statement: Venus in the 3rd gives comfort and money, but a miserly, unenterprising nature that a partner rules.
    when: Venus in 3
    effects:
      - {about: wealth.savings, tone: favourable, says: wealth, for: wealth}
      - {about: personality.happiness, tone: favourable, says: comfort, for: contentment}
      - {about: marriage.harmony, tone: mixed, says: a partner who has the upper hand, against: equal_partners}
      - {about: personality.conduct, tone: unfavourable, says: closeness with money, against: generosity}
      - {about: personality.courage, tone: unfavourable, says: little drive, against: drive}
    source: saravali 30.64
    tier: classical
    disagrees: [phaladeepika.8.venus_in_3]
  saravali.30.venus_in_4:
    statement: Venus in the 4th makes a graceful, attractive person, happy in kin and friends and rich in vehicles and goods.
    when: Venus in 4
    effects:
      - {about: progeny.relatives, tone: favourable, says: happiness among kin, for: relatives}
      - {about: personality.friends, tone: favourable, says: friends, for: friendship}
      - {about: personality.appearance, tone: favourable, says: grace and good looks, for: good_looks}
      - {about: property.vehicles, tone: favourable, says: plenty of vehicles, for: vehicle}
      - {about: property.valuables, tone: favourable, says: household goods, for: valuables}
    source: saravali 30.65
    tier: classical
  saravali.30.venus_in_5:
    statement: With Venus in the 5th one is a very rich minister or commander, amorous, and well supplied with happiness, children and friends.
    when: Venus in 5
    effects:
      - {about: progeny.children, tone: favourable, says: having children, for: children}
      - {about: personality.friends, tone: favourable, says: many friends, for: friendship}
      - {about: marriage.romance, tone: favourable, says: a love of romance, for: romantic_nature}
      - {about: wealth.savings, tone: favourable, says: great wealth, for: [wealth, great_wealth]}
      - {about: career.government, tone: favourable, says: office as a minister or commander, for: public_office}
    source: saravali 30.66
    tier: classical
  saravali.30.venus_in_6:
    statement: Venus in the 6th is said to bring disfavour in love, many enemies, want and agitation.
    when: Venus in 6
    effects:
      - {about: marriage.romance, tone: unfavourable, says: little favour in love, against: [being_loved, love]}
      - {about: litigation.enemies, tone: unfavourable, says: many opponents, against: no_enemies}
      - {about: wealth.hardship, tone: unfavourable, says: little wealth, against: wealth}
      - {about: health.mind, tone: unfavourable, says: agitation, against: peace_of_mind}
    source: saravali 30.67
    tier: classical
    disagrees: [phaladeepika.8.venus_in_6]
  saravali.30.venus_in_7:
    statement: Venus in the 7th gives happiness with a very beautiful spouse, freedom from quarrels and good fortune.
    when: Venus in 7
    effects:
      - {about: marriage.spouse, tone: favourable, says: a very attractive spouse, for: spouse_looks}
      - {about: marriage.harmony, tone: favourable, says: married happiness free of quarrels, for: [married_happiness, marital_peace]}
      - {about: timing.fortune, tone: favourable, says: good fortune, for: luck}
    source: saravali 30.68
    tier: classical
  saravali.30.venus_in_8:
    statement: With Venus in the 8th one is rich, a ruler's equal, and exceptionally happy and content.
    when: Venus in 8
    effects:
      - {about: personality.happiness, tone: favourable, says: rare contentment, for: contentment}
      - {about: wealth.savings, tone: favourable, says: ample wealth, for: wealth}
      - {about: career.status, tone: favourable, says: very high standing, for: high_rank}
    source: saravali 30.69
    tier: classical
  saravali.30.venus_in_9:
    statement: Venus in the 9th gives wealth, happiness with a spouse, friends, and attachment to gods, guests and teachers.
    when: Venus in 9
    effects:
      - {about: wealth.savings, tone: favourable, says: wealth, for: wealth}
      - {about: marriage.harmony, tone: favourable, says: happiness with a spouse, for: married_happiness}
      - {about: personality.friends, tone: favourable, says: friends, for: friendship}
      - {about: spirituality.devotion, tone: favourable, says: devotion to the gods, for: faith}
      - {about: spirituality.teacher, tone: favourable, says: attachment to teachers, for: guru}
    source: saravali 30.70
    tier: classical
  saravali.30.venus_in_10:
    statement: Venus in the 10th makes a very intelligent and famous person, who wins comfort, money and renown by effort and in disputes.
    when: Venus in 10
    effects:
      - {about: litigation.victory, tone: favourable, says: gains won in disputes, for: [victory, winning_suit]}
      - {about: wealth.source, tone: favourable, says: money won by effort, for: self_made}
      - {about: career.reputation, tone: favourable, says: renown, for: fame}
      - {about: education.intelligence, tone: favourable, says: a very able mind, for: intelligence}
    source: saravali 30.71
    tier: classical
  saravali.30.venus_in_11:
    statement: With Venus in the 11th one has a large income, suitable staff and no sorrows.
    when: Venus in 11
    effects:
      - {about: wealth.income, tone: favourable, says: a large income, for: income}
      - {about: wealth.comforts, tone: favourable, says: good help, for: comforts}
      - {about: personality.happiness, tone: favourable, says: freedom from sorrow, for: [contentment, good_spirits]}
    source: saravali 30.72
    tier: classical
  saravali.30.venus_in_12:
    statement: Venus in the 12th makes an idle, comfortable, stout person who eats well, is skilled in love and is ruled by a partner.
    when: Venus in 12
    effects:
      - {about: personality.temperament, tone: unfavourable, says: idleness, against: diligence}
      - {about: wealth.comforts, tone: favourable, says: ease and fine food, for: comforts}
      - {about: personality.appearance, tone: mixed, says: a full figure, for: stout}
      - {about: marriage.romance, tone: favourable, says: skill in love, for: intimacy}
      - {about: marriage.harmony, tone: mixed, says: a partner who has the upper hand, against: equal_partners}
    source: saravali 30.73
    tier: classical
  saravali.30.saturn_in_1_dignified:
    statement: Saturn rising in its own or exaltation sign makes the head of a region or city, a ruler's equal.
    when: Saturn in 1 and Saturn is dignified
    effects:
      - {about: career.leadership, tone: favourable, says: a senior post in civic administration, for: authority}
      - {about: career.status, tone: favourable, says: very high standing, for: high_rank}
    source: saravali 30.74
    tier: classical
  saravali.30.saturn_in_1_other:
    statement: Saturn rising in a sign that is neither its own nor its exaltation brings sorrow and illness in childhood, want and idleness.
    when: Saturn in 1 and Saturn is not dignified
    effects:
      - {about: timing.life_stage, tone: unfavourable, says: a childhood with sorrow and illness, against: early_life, until_age: 21}
      - {about: wealth.hardship, tone: unfavourable, says: times of want, against: enough_money}
      - {about: personality.temperament, tone: unfavourable, says: idleness and self-neglect, never: insult}
    source: saravali 30.74
    tier: classical
  saravali.30.saturn_in_2:
    statement: With Saturn in the 2nd one enjoys money and acts justly but has few people about. Later one goes abroad, and has company, vehicles and pleasures.
    when: Saturn in 2
    effects:
      - {about: wealth.savings, tone: favourable, says: the enjoyment of wealth, for: wealth}
      - {about: personality.conduct, tone: favourable, says: just dealing, for: honesty}
      - {about: travel.abroad, tone: favourable, says: going abroad later in life, for: foreign_travel, from_age: 35}
      - {about: property.vehicles, tone: favourable, says: vehicles in later years, for: vehicle, from_age: 45}
      - {about: timing.life_stage, tone: favourable, says: more company and comfort later on, for: later_life}
    source: saravali 30.75
    tier: classical
    disagrees: [phaladeepika.8.saturn_in_2, bphs.13.malefic_in_2]
  saravali.30.saturn_in_3:
    statement: Saturn in the 3rd makes a brave, charitable person of broad intelligence, whose attendants are idle.
    when: Saturn in 3
    effects:
      - {about: personality.courage, tone: favourable, says: bravery, for: courage}
      - {about: spirituality.dharma, tone: favourable, says: a love of giving, for: good_works}
      - {about: education.intelligence, tone: favourable, says: a broad mind, for: intelligence}
    source: saravali 30.76
    tier: classical
  saravali.30.saturn_in_4:
    statement: Saturn in the 4th is said to give a troubled heart, a sickly childhood, and a want of kin, vehicles, money and ease.
    when: Saturn in 4
    effects:
      - {about: health.mind, tone: unfavourable, says: a troubled heart, against: [peace_of_mind, good_spirits]}
      - {about: progeny.relatives, tone: unfavourable, says: little support from kin, against: relatives}
      - {about: property.vehicles, tone: unfavourable, says: a lack of vehicles, against: vehicle}
      - {about: wealth.hardship, tone: unfavourable, says: slender means, against: [enough_money, wealth]}
      - {about: timing.life_stage, tone: unfavourable, says: illness in childhood, against: early_life, until_age: 21}
    source: saravali 30.77
    tier: classical
  saravali.30.saturn_in_5:
    statement: With Saturn in the 5th one is said to lack ease, children, friends and judgement, and to be troubled in mind.
    when: Saturn in 5
    effects:
      - {about: progeny.children, tone: unfavourable, says: difficulty over having children, against: children}
      - {about: personality.friends, tone: unfavourable, says: few friends, against: friendship}
      - {about: education.intelligence, tone: unfavourable, says: clouded judgement, against: judgement}
      - {about: health.mind, tone: unfavourable, says: a troubled and downcast mind, against: [peace_of_mind, good_spirits]}
    source: saravali 30.78
    tier: classical
  saravali.30.saturn_in_6:
    statement: Saturn in the 6th gives strong desire, a fine body, courage and a large appetite, with an uneven temper.
    when: Saturn in 6
    effects:
      - {about: marriage.romance, tone: mixed, says: strong passions, for: romantic_nature}
      - {about: personality.appearance, tone: favourable, says: a fine body, for: good_looks}
      - {about: personality.courage, tone: favourable, says: bravery, for: courage}
      - {about: health.digestion, tone: mixed, says: a large appetite, for: large_appetite}
      - {about: personality.temperament, tone: unfavourable, says: an uneven temper, against: even_temper}
    source: saravali 30.79
    tier: classical
  saravali.30.saturn_in_7:
    statement: Saturn in the 7th is said to bring lasting poor health, want, shabby dress and much lowly work.
    when: Saturn in 7
    effects:
      - {about: health.illness, tone: unfavourable, says: persistent ill health, against: [good_health, no_lasting_illness, recovery]}
      - {about: wealth.hardship, tone: unfavourable, says: slender means, against: [enough_money, wealth]}
      - {about: personality.appearance, tone: unfavourable, says: little care for dress, for: features}
      - {about: career.status, tone: unfavourable, says: much work of low standing, never: insult}
    source: saravali 30.80
    tier: classical
  saravali.30.saturn_in_8:
    statement: With Saturn in the 8th one is said to suffer from skin disease and fistula, and to undertake little.
    when: Saturn in 8
    effects:
      - {about: health.skin, tone: unfavourable, says: skin complaints, against: skin}
      - {about: health.digestion, tone: unfavourable, says: complaints of the lower bowel, against: digestion}
      - {about: personality.courage, tone: unfavourable, says: difficulty in getting things started, against: drive}
    source: saravali 30.81
    tier: classical
  saravali.30.saturn_in_9:
    statement: Saturn in the 9th is said to give little piety, money or ease, a want of siblings and children, and a way of hurting others.
    when: Saturn in 9
    effects:
      - {about: spirituality.dharma, tone: unfavourable, says: little regard for duty, never: accusation}
      - {about: wealth.hardship, tone: unfavourable, says: small means, against: [enough_money, wealth]}
      - {about: progeny.siblings, tone: unfavourable, says: a lack of siblings, never: empty}
      - {about: progeny.children, tone: unfavourable, says: difficulty over having children, against: children}
      - {about: personality.happiness, tone: unfavourable, says: little ease, against: contentment}
    source: saravali 30.82
    tier: classical
  saravali.30.saturn_in_10:
    statement: Saturn in the 10th makes a rich, wise and brave minister or commander, who leads a group, town or village.
    when: Saturn in 10
    effects:
      - {about: wealth.savings, tone: favourable, says: wealth, for: wealth}
      - {about: education.intelligence, tone: favourable, says: wisdom, for: judgement}
      - {about: personality.courage, tone: favourable, says: bravery, for: courage}
      - {about: career.government, tone: favourable, says: office as a minister or commander, for: public_office}
      - {about: career.leadership, tone: favourable, says: leadership of a group or town, for: authority}
    source: saravali 30.83
    tier: classical
  saravali.30.saturn_in_11:
    statement: With Saturn in the 11th one has lasting wealth, courage and health, and lives by a craft.
    when: Saturn in 11
    effects:
      - {about: wealth.savings, tone: favourable, says: lasting wealth, for: [wealth, lasting_wealth]}
      - {about: personality.courage, tone: favourable, says: bravery, for: courage}
      - {about: career.technical, tone: favourable, says: a living from a craft, for: crafts}
      - {about: health.vitality, tone: favourable, says: freedom from illness, for: [good_health, resistance]}
    source: saravali 30.84
    tier: classical
  saravali.30.saturn_in_12:
    statement: Saturn in the 12th is said to bring heavy spending, slights and eye trouble, with a talkative and unsparing manner.
    when: Saturn in 12
    effects:
      - {about: wealth.losses, tone: unfavourable, says: heavy spending, against: low_expenses}
      - {about: litigation.scandal, tone: unfavourable, says: being slighted, against: recognition}
      - {about: health.head, tone: unfavourable, says: eye trouble, against: eyes}
      - {about: personality.speech, tone: unfavourable, says: talking too freely, for: talkative}
      - {about: personality.conduct, tone: unfavourable, says: an unsparing manner, against: kindness}
    source: saravali 30.85
    tier: classical
