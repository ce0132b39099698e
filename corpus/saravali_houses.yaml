# Saravali 30: the seven planets in the twelve houses. Model-written from the Sanskrit.
format: 1
rules:
  saravali.30.sun_in_1:
    statement: The Sun in the lagna makes a tall, proud and brave person with thin hair and dry eyes, slow to start work and quick to anger.
    when: Sun in 1
    effects:
      - {about: personality.appearance, tone: mixed, says: a tall frame and thin hair}
      - {about: personality.temperament, tone: unfavourable, says: "pride, impatience and a hot temper"}
      - {about: personality.courage, tone: favourable, says: bravery}
      - {about: health.head, tone: unfavourable, says: dry eyes}
      - {about: personality.conduct, tone: unfavourable, says: slowness in getting to work}
    source: saravali 30.2
    tier: classical
  saravali.30.sun_in_1_cancer:
    statement: The Sun rising in Cancer is said to give swellings of the eyes.
    when: Sun in 1 and Sun in Cancer
    effects:
      - {about: health.head, tone: unfavourable, says: sore or swollen eyes}
    source: saravali 30.2
    tier: classical
  saravali.30.sun_in_1_aries:
    statement: The Sun rising in Aries is said to cloud the sight.
    when: Sun in 1 and Sun in Aries
    effects:
      - {about: health.head, tone: unfavourable, says: clouded eyesight}
    source: saravali 30.2
    tier: classical
  saravali.30.sun_in_1_leo:
    statement: With the Sun rising in Leo, one is said to see poorly at night.
    when: Sun in 1 and Sun in Leo
    effects:
      - {about: health.head, tone: unfavourable, says: poor night vision}
    source: saravali 30.2
    tier: classical
  saravali.30.sun_in_1_libra:
    statement: The Sun rising in Libra is said to bring poverty.
    when: Sun in 1 and Sun in Libra
    effects:
      - {about: wealth.hardship, tone: unfavourable, says: times of want}
    source: saravali 30.2
    tier: classical
  saravali.30.sun_in_2:
    statement: The Sun in the 2nd gives servants and livestock, but ailments of the mouth, and wealth lost to the state or to thieves.
    when: Sun in 2
    effects:
      - {about: career.agriculture, tone: favourable, says: keeping livestock}
      - {about: health.head, tone: unfavourable, says: ailments of the mouth}
      - {about: wealth.losses, tone: unfavourable, says: loss of wealth and comfort}
      - {about: litigation.authority, tone: unfavourable, says: money taken by the authorities}
      - {about: litigation.theft, tone: unfavourable, says: loss through theft}
    source: saravali 30.3
    tier: classical
  saravali.30.sun_in_3:
    statement: With the Sun in the 3rd one is valiant, strong, wise and well regarded, and defeats ill-wishers.
    when: Sun in 3
    effects:
      - {about: personality.courage, tone: favourable, says: valour}
      - {about: health.vitality, tone: favourable, says: strength}
      - {about: career.reputation, tone: favourable, says: public regard}
      - {about: education.intelligence, tone: favourable, says: wisdom}
      - {about: litigation.victory, tone: favourable, says: victory over ill-wishers}
    source: saravali 30.4
    tier: classical
  saravali.30.sun_in_4:
    statement: The Sun in the 4th leaves one short of vehicles and kin and troubled at heart, spending the father's house and money and serving a poor master.
    when: Sun in 4
    effects:
      - {about: property.vehicles, tone: unfavourable, says: a lack of vehicles}
      - {about: progeny.relatives, tone: unfavourable, says: little support from kin}
      - {about: health.mind, tone: unfavourable, says: a troubled heart}
      - {about: property.loss, tone: unfavourable, says: loss of the father's house}
      - {about: wealth.inheritance, tone: unfavourable, says: an inheritance that is run down}
      - {about: career.service, tone: unfavourable, says: service under a poor master}
    source: saravali 30.5
    tier: classical
  saravali.30.sun_in_5:
    statement: The Sun in the 5th gives intelligence and restlessness, a life among fields, hills and forts, and a want of ease, children and money.
    when: Sun in 5
    effects:
      - {about: education.intelligence, tone: favourable, says: a good mind}
      - {about: personality.temperament, tone: unfavourable, says: restlessness}
      - {about: progeny.children, tone: unfavourable, says: difficulty over having children}
      - {about: wealth.hardship, tone: unfavourable, says: slender means}
      - {about: career.agriculture, tone: mixed, says: work on the land or in hill country}
      - {about: personality.happiness, tone: unfavourable, says: little ease}
    source: saravali 30.6
    tier: classical
  saravali.30.sun_in_6:
    statement: The Sun in the 6th gives strong desire, digestion and body, prosperity and a name for merit. One becomes a ruler or a commander.
    when: Sun in 6
    effects:
      - {about: health.digestion, tone: favourable, says: strong digestion}
      - {about: health.vitality, tone: favourable, says: strength}
      - {about: wealth.savings, tone: favourable, says: prosperity}
      - {about: career.reputation, tone: favourable, says: a name for merit}
      - {about: career.leadership, tone: favourable, says: rule or command}
      - {about: marriage.romance, tone: mixed, says: strong passions}
    source: saravali 30.7
    tier: classical
  saravali.30.sun_in_7:
    statement: The Sun in the 7th is said to bring want, slights and illness, distress from detention by the state, and hostility to partners.
    when: Sun in 7
    effects:
      - {about: wealth.hardship, tone: unfavourable, says: little prosperity}
      - {about: litigation.scandal, tone: unfavourable, says: being slighted}
      - {about: health.illness, tone: unfavourable, says: ill health}
      - {about: litigation.confinement, tone: unfavourable, says: a risk of detention by the authorities}
      - {about: marriage.harmony, tone: unfavourable, says: antagonism towards a partner}
    source: saravali 30.8
    tier: classical
  saravali.30.sun_in_8:
    statement: With the Sun in the 8th the eyes are weak, money and ease are short, and one grieves at parting from loved ones.
    when: Sun in 8
    effects:
      - {about: health.head, tone: unfavourable, says: weak eyes}
      - {about: wealth.hardship, tone: unfavourable, says: a shortage of money and ease}
      - {about: health.mind, tone: unfavourable, says: sorrow at being parted from loved ones}
    source: saravali 30.9
    tier: classical
  saravali.30.sun_in_9:
    statement: The Sun in the 9th gives wealth, children, friends and great devotion, but ill feeling towards father and spouse.
    when: Sun in 9
    effects:
      - {about: wealth.savings, tone: favourable, says: wealth}
      - {about: progeny.children, tone: favourable, says: having children}
      - {about: personality.friends, tone: favourable, says: friends}
      - {about: spirituality.devotion, tone: favourable, says: great devotion to worship}
      - {about: progeny.father, tone: unfavourable, says: friction with the father}
      - {about: marriage.harmony, tone: unfavourable, says: friction with the spouse}
    source: saravali 30.10
    tier: classical
  saravali.30.sun_in_10:
    statement: The Sun in the 10th makes a very intelligent, strong and admired person who succeeds in undertakings and has wealth, vehicles, kin and children.
    when: Sun in 10
    effects:
      - {about: education.intelligence, tone: favourable, says: a very able mind}
      - {about: wealth.savings, tone: favourable, says: great wealth}
      - {about: property.vehicles, tone: favourable, says: vehicles}
      - {about: progeny.children, tone: favourable, says: having children}
      - {about: career.status, tone: favourable, says: success in what is undertaken}
      - {about: personality.courage, tone: favourable, says: unassailable courage}
      - {about: career.reputation, tone: favourable, says: praise}
    source: saravali 30.11
    tier: classical
  saravali.30.sun_in_11:
    statement: With the Sun in the 11th one is strong, bent on saving and successful in work, but serves others and is not well liked.
    when: Sun in 11
    effects:
      - {about: wealth.savings, tone: favourable, says: a habit of building up savings}
      - {about: health.vitality, tone: favourable, says: strength}
      - {about: career.status, tone: favourable, says: work that succeeds}
      - {about: career.service, tone: mixed, says: working at others' bidding}
      - {about: personality.friends, tone: unfavourable, says: a lack of close friends}
    source: saravali 30.12
    tier: classical
  saravali.30.sun_in_12:
    statement: The Sun in the 12th is said to weaken the body and the eyes, lower one's standing, deny children and set one against the father.
    when: Sun in 12
    effects:
      - {about: health.vitality, tone: unfavourable, says: low strength}
      - {about: health.head, tone: unfavourable, says: eye trouble}
      - {about: career.setbacks, tone: unfavourable, says: a fall in standing}
      - {about: progeny.children, tone: unfavourable, says: difficulty over having children}
      - {about: progeny.father, tone: unfavourable, says: conflict with the father}
    source: saravali 30.13
    tier: classical
  saravali.30.moon_in_1_well:
    statement: The Moon rising in Aries, Taurus or Cancer makes one outstanding in courtesy, looks, wealth and enjoyment.
    when: Moon in 1 and Moon in (Aries, Taurus, Cancer)
    effects:
      - {about: personality.conduct, tone: favourable, says: courtesy}
      - {about: personality.appearance, tone: favourable, says: good looks}
      - {about: wealth.savings, tone: favourable, says: wealth}
      - {about: wealth.comforts, tone: favourable, says: good living}
    source: saravali 30.14
    tier: classical
    disagrees: [phaladeepika.8.waning_moon_in_1]
  saravali.30.moon_in_1_other:
    statement: The Moon rising in any sign but Aries, Taurus or Cancer is said to unsettle the mind and to weaken hearing and speech.
    when: Moon in 1 and Moon not in (Aries, Taurus, Cancer)
    effects:
      - {about: health.mind, tone: unfavourable, says: an unsettled mind}
      - {about: health.head, tone: unfavourable, says: trouble with hearing}
      - {about: personality.speech, tone: unfavourable, says: difficulty in speaking}
    source: saravali 30.14
    tier: classical
  saravali.30.moon_in_2:
    statement: The Moon in the 2nd gives comfort, friends and money.
    when: Moon in 2
    effects:
      - {about: personality.happiness, tone: favourable, says: comfort}
      - {about: personality.friends, tone: favourable, says: friends}
      - {about: wealth.savings, tone: favourable, says: wealth}
    source: saravali 30.15
    tier: classical
  saravali.30.full_moon_in_2:
    statement: A full Moon in the 2nd makes a very rich person of few words.
    when: Moon in 2 and tithi = 15
    effects:
      - {about: wealth.savings, tone: favourable, says: great wealth}
      - {about: personality.speech, tone: mixed, says: sparing speech}
    source: saravali 30.15
    tier: classical
  saravali.30.moon_in_3:
    statement: A strong Moon in the 3rd makes a cheerful, brave person on whom siblings rely, and who gathers learning, clothes and food.
    when: Moon in 3 and Moon is strong
    effects:
      - {about: progeny.siblings, tone: favourable, says: being a mainstay to siblings}
      - {about: personality.happiness, tone: favourable, says: cheerfulness}
      - {about: personality.courage, tone: favourable, says: bravery}
      - {about: education.learning, tone: favourable, says: a habit of gathering knowledge}
    source: saravali 30.16
    tier: classical
  saravali.30.moon_in_4:
    statement: With the Moon in the 4th one has kin, goods and vehicles, gives freely and loves travel by water.
    when: Moon in 4
    effects:
      - {about: progeny.relatives, tone: favourable, says: the company of kin}
      - {about: property.vehicles, tone: favourable, says: vehicles}
      - {about: property.valuables, tone: favourable, says: household goods}
      - {about: personality.conduct, tone: favourable, says: generosity}
      - {about: travel.journeys, tone: favourable, says: a love of travel by water}
    source: saravali 30.17
    tier: classical
  saravali.30.moon_in_5:
    statement: The Moon in the 5th gives many children, gentle friends and a keen mind.
    when: Moon in 5
    effects:
      - {about: progeny.children, tone: favourable, says: many children}
      - {about: personality.friends, tone: favourable, says: gentle friends}
      - {about: education.intelligence, tone: favourable, says: a keen mind}
    source: saravali 30.18
    tier: classical
  saravali.30.moon_in_6:
    statement: The Moon in the 6th gives many enemies, a sharp temper, weak digestion and stomach complaints.
    when: Moon in 6
    effects:
      - {about: litigation.enemies, tone: unfavourable, says: many opponents}
      - {about: personality.temperament, tone: unfavourable, says: a sharp temper and spells of lethargy}
      - {about: health.digestion, tone: unfavourable, says: weak digestion and stomach complaints}
    source: saravali 30.19
    tier: classical
  saravali.30.moon_in_7:
    statement: With a waxing Moon in the 7th one is gentle, happy, well built and amorous.
    when: Moon in 7 and waxing
    effects:
      - {about: personality.temperament, tone: favourable, says: a gentle nature}
      - {about: personality.happiness, tone: favourable, says: happiness}
      - {about: personality.appearance, tone: favourable, says: a fine body}
      - {about: marriage.romance, tone: favourable, says: an amorous nature}
    source: saravali 30.20
    tier: classical
  saravali.30.waning_moon_in_7:
    statement: A Moon of the dark fortnight in the 7th is said to bring low spirits and illness.
    when: Moon in 7 and waning
    effects:
      - {about: health.mind, tone: unfavourable, says: low spirits}
      - {about: health.illness, tone: unfavourable, says: ill health}
    source: saravali 30.20
    tier: classical
  saravali.30.moon_in_8:
    statement: The Moon in the 8th gives a great mind and a brilliant presence, in a body worn by illness.
    when: Moon in 8
    effects:
      - {about: education.intelligence, tone: favourable, says: a very able mind}
      - {about: personality.appearance, tone: favourable, says: a brilliant presence}
      - {about: health.illness, tone: unfavourable, says: wearing illness}
    source: saravali 30.21
    tier: classical
  saravali.30.moon_in_9:
    statement: The Moon in the 9th makes a person devoted to gods and ancestors and attractive in love, with happiness, wealth, intelligence and children.
    when: Moon in 9
    effects:
      - {about: spirituality.devotion, tone: favourable, says: devotion to gods and ancestors}
      - {about: personality.happiness, tone: favourable, says: happiness}
      - {about: wealth.savings, tone: favourable, says: wealth}
      - {about: education.intelligence, tone: favourable, says: intelligence}
      - {about: progeny.children, tone: favourable, says: having children}
      - {about: marriage.romance, tone: favourable, says: being found attractive}
    source: saravali 30.22
    tier: classical
  saravali.30.moon_in_10:
    statement: With the Moon in the 10th one is undaunted, hard-working, successful, rich, strong and generous.
    when: Moon in 10
    effects:
      - {about: career.status, tone: favourable, says: diligence and success in undertakings}
      - {about: wealth.savings, tone: favourable, says: ample wealth}
      - {about: health.vitality, tone: favourable, says: great strength}
      - {about: personality.courage, tone: favourable, says: an undaunted spirit}
      - {about: personality.conduct, tone: favourable, says: integrity and generosity}
    source: saravali 30.23
    tier: classical
  saravali.30.moon_in_11:
    statement: The Moon in the 11th gives wealth, many children and good staff, and a spirited, brave and prominent character.
    when: Moon in 11
    effects:
      - {about: wealth.savings, tone: favourable, says: wealth}
      - {about: progeny.children, tone: favourable, says: many children}
      - {about: personality.courage, tone: favourable, says: spirit and bravery}
      - {about: career.reputation, tone: favourable, says: prominence}
    source: saravali 30.24
    tier: classical
  saravali.30.moon_in_12:
    statement: The Moon in the 12th is said to bring unpopularity, eye trouble, idleness and frequent slights.
    when: Moon in 12
    effects:
      - {about: personality.friends, tone: unfavourable, says: unpopularity}
      - {about: health.head, tone: unfavourable, says: eye trouble}
      - {about: personality.temperament, tone: unfavourable, says: lethargy}
      - {about: litigation.scandal, tone: unfavourable, says: frequent slights}
    source: saravali 30.25
    tier: classical
  saravali.30.mars_in_1:
    statement: Mars in the lagna makes a harsh, stubborn, restless and daring person, with a fine body that bears wounds.
    when: Mars in 1
    effects:
      - {about: personality.temperament, tone: unfavourable, says: "a harsh, stubborn and restless streak"}
      - {about: personality.courage, tone: favourable, says: daring and self-respect}
      - {about: health.injury, tone: unfavourable, says: wounds or scars}
      - {about: personality.appearance, tone: favourable, says: a fine body}
    source: saravali 30.26
    tier: classical
    disagrees: [bphs.12.malefic_in_1]
  saravali.30.mars_in_2:
    statement: Mars in the 2nd is said to give little money, poor food, bad company and little learning.
    when: Mars in 2
    effects:
      - {about: wealth.hardship, tone: unfavourable, says: slender means and plain fare}
      - {about: personality.friends, tone: unfavourable, says: reliance on poor company}
      - {about: education.learning, tone: unfavourable, says: little schooling}
    source: saravali 30.27
    tier: classical
  saravali.30.mars_in_3:
    statement: With Mars in the 3rd one is brave, unassailable, cheerful, gifted and famous, but parted from siblings.
    when: Mars in 3
    effects:
      - {about: personality.courage, tone: favourable, says: unassailable courage}
      - {about: progeny.siblings, tone: unfavourable, says: distance from siblings}
      - {about: personality.happiness, tone: favourable, says: cheerfulness}
      - {about: career.reputation, tone: favourable, says: fame for many good qualities}
    source: saravali 30.28
    tier: classical
  saravali.30.mars_in_4:
    statement: Mars in the 4th leaves one short of kin, goods and vehicles, sorrowful, and living in another's house.
    when: Mars in 4
    effects:
      - {about: progeny.relatives, tone: unfavourable, says: little support from kin}
      - {about: property.vehicles, tone: unfavourable, says: a lack of vehicles}
      - {about: health.mind, tone: unfavourable, says: heavy cares}
      - {about: property.home, tone: unfavourable, says: living in another's house}
    source: saravali 30.29
    tier: classical
  saravali.30.mars_in_5:
    statement: Mars in the 5th is said to give a wavering mind, a habit of tale-bearing and many reverses.
    when: Mars in 5
    effects:
      - {about: personality.temperament, tone: unfavourable, says: a wavering mind}
      - {about: personality.conduct, tone: unfavourable, says: a tendency to carry tales}
      - {about: timing.fortune, tone: unfavourable, says: frequent reverses}
    source: saravali 30.30
    tier: classical
  saravali.30.mars_in_6:
    statement: Mars in the 6th makes a strong, well-built leader, with keen desire and digestion, who prevails over relatives.
    when: Mars in 6
    effects:
      - {about: health.digestion, tone: favourable, says: strong digestion}
      - {about: health.vitality, tone: favourable, says: "a strong, well-built body"}
      - {about: litigation.victory, tone: favourable, says: prevailing over rivals among kin}
      - {about: career.leadership, tone: favourable, says: a leading position}
      - {about: marriage.romance, tone: mixed, says: strong passions}
    source: saravali 30.31
    tier: classical
  saravali.30.mars_in_7:
    statement: Mars in the 7th is said to bring illness, wrong courses, sorrow and want, and a lean body.
    when: Mars in 7
    effects:
      - {about: health.illness, tone: unfavourable, says: ill health}
      - {about: personality.conduct, tone: unfavourable, says: a pull towards wrong courses}
      - {about: health.mind, tone: unfavourable, says: sorrow}
      - {about: wealth.hardship, tone: unfavourable, says: little prosperity}
    source: saravali 30.32
    tier: classical
  saravali.30.mars_in_8:
    statement: With Mars in the 8th one is said to be often ill, to do lowly work and to know grief.
    when: Mars in 8
    effects:
      - {about: health.illness, tone: unfavourable, says: frequent illness}
      - {about: career.status, tone: unfavourable, says: work of low standing}
      - {about: health.mind, tone: unfavourable, says: grief}
    source: saravali 30.33
    tier: classical
  saravali.30.mars_in_9:
    statement: Mars in the 9th brings honour from the state, but unskilful work, unpopularity and little regard for dharma.
    when: Mars in 9
    effects:
      - {about: career.government, tone: favourable, says: honour from those in power}
      - {about: career.setbacks, tone: unfavourable, says: work that is poorly handled}
      - {about: personality.friends, tone: unfavourable, says: unpopularity}
      - {about: spirituality.dharma, tone: unfavourable, says: little regard for duty or for living things}
    source: saravali 30.34
    tier: classical
  saravali.30.mars_in_10:
    statement: Mars in the 10th makes an industrious, brave and forceful person who serves the eminent and has children and happiness.
    when: Mars in 10
    effects:
      - {about: career.status, tone: favourable, says: energy and force at work}
      - {about: personality.courage, tone: favourable, says: bravery}
      - {about: career.service, tone: favourable, says: service to eminent people}
      - {about: progeny.children, tone: favourable, says: having children}
      - {about: personality.happiness, tone: favourable, says: happiness}
    source: saravali 30.35
    tier: classical
  saravali.30.mars_in_11:
    statement: With Mars in the 11th one is brave and free of sorrow, with money, grain and children.
    when: Mars in 11
    effects:
      - {about: wealth.savings, tone: favourable, says: wealth and full stores}
      - {about: personality.courage, tone: favourable, says: bravery}
      - {about: progeny.children, tone: favourable, says: having children}
      - {about: personality.happiness, tone: favourable, says: freedom from sorrow}
    source: saravali 30.36
    tier: classical
  saravali.30.mars_in_12:
    statement: Mars in the 12th is said to bring eye trouble, a fierce and tale-bearing nature, humiliation and confinement.
    when: Mars in 12
    effects:
      - {about: health.head, tone: unfavourable, says: eye trouble}
      - {about: personality.temperament, tone: unfavourable, says: a fierce temper}
      - {about: personality.conduct, tone: unfavourable, says: a tendency to inform on others}
      - {about: litigation.scandal, tone: unfavourable, says: loss of face}
      - {about: litigation.confinement, tone: unfavourable, says: a risk of being confined}
    source: saravali 30.37
    tier: classical
  saravali.30.mercury_in_1:
    statement: Mercury in the lagna gives a sound body and mind, knowledge of arts, poetry and mathematics, and sweet, clever speech.
    when: Mercury in 1
    effects:
      - {about: health.vitality, tone: favourable, says: a sound body}
      - {about: education.intelligence, tone: favourable, says: a clear mind}
      - {about: education.letters, tone: favourable, says: knowledge of poetry}
      - {about: education.sciences, tone: favourable, says: a grasp of mathematics}
      - {about: personality.speech, tone: favourable, says: sweet and clever speech}
    source: saravali 30.38
    tier: classical
  saravali.30.mercury_in_2:
    statement: With Mercury in the 2nd one earns by intellect, eats well, speaks finely and behaves prudently.
    when: Mercury in 2
    effects:
      - {about: wealth.source, tone: favourable, says: wealth earned by intellect}
      - {about: wealth.comforts, tone: favourable, says: good food and drink}
      - {about: personality.speech, tone: favourable, says: fine speech}
      - {about: personality.conduct, tone: favourable, says: prudent conduct}
    source: saravali 30.39
    tier: classical
  saravali.30.mercury_in_3:
    statement: Mercury in the 3rd makes a skilful, artful and unsettled person who has siblings, toils hard and feels downcast.
    when: Mercury in 3
    effects:
      - {about: personality.temperament, tone: mixed, says: a habit of constant toil}
      - {about: health.mind, tone: unfavourable, says: low spirits}
      - {about: education.intelligence, tone: favourable, says: skill}
      - {about: progeny.siblings, tone: favourable, says: having siblings}
      - {about: personality.conduct, tone: unfavourable, says: a knack for artifice}
    source: saravali 30.40
    tier: classical
  saravali.30.mercury_in_4:
    statement: Mercury in the 4th makes a fortunate scholar, with vehicles, good belongings and good relatives.
    when: Mercury in 4
    effects:
      - {about: education.scholarship, tone: favourable, says: scholarship}
      - {about: property.vehicles, tone: favourable, says: vehicles}
      - {about: property.valuables, tone: favourable, says: good household goods}
      - {about: progeny.relatives, tone: favourable, says: good relatives}
    source: saravali 30.41
    tier: classical
  saravali.30.mercury_in_5:
    statement: Mercury in the 5th gives skill in mantras and spells, many children, learning, influence and joy.
    when: Mercury in 5
    effects:
      - {about: spirituality.occult, tone: favourable, says: skill in mantra and ritual}
      - {about: progeny.children, tone: favourable, says: many children}
      - {about: education.learning, tone: favourable, says: learning}
      - {about: personality.happiness, tone: favourable, says: joy}
    source: saravali 30.42
    tier: classical
  saravali.30.mercury_in_6:
    statement: With Mercury in the 6th one is said to lose debates and quarrels, and to be unwell, idle and slighted, slow to anger but harsh in speech.
    when: Mercury in 6
    effects:
      - {about: litigation.disputes, tone: unfavourable, says: being bested in arguments and disputes}
      - {about: health.illness, tone: unfavourable, says: ill health}
      - {about: personality.temperament, tone: mixed, says: idleness and little anger}
      - {about: personality.speech, tone: unfavourable, says: harsh words}
      - {about: litigation.scandal, tone: unfavourable, says: being slighted}
    source: saravali 30.43
    tier: classical
    disagrees: [phaladeepika.8.mercury_in_6]
  saravali.30.mercury_in_7:
    statement: Mercury in the 7th gives eminence, and a wise, well-dressed and wealthy spouse who is given to quarrels.
    when: Mercury in 7
    effects:
      - {about: marriage.spouse, tone: favourable, says: a wise and well-dressed spouse}
      - {about: marriage.gain, tone: favourable, says: a wealthy spouse}
      - {about: marriage.harmony, tone: unfavourable, says: quarrels with the spouse}
      - {about: career.status, tone: favourable, says: eminence}
    source: saravali 30.44
    tier: classical
  saravali.30.mercury_in_8:
    statement: Mercury in the 8th makes a renowned mainstay of the family, a ruler's equal or a commander.
    when: Mercury in 8
    effects:
      - {about: career.reputation, tone: favourable, says: a renowned name}
      - {about: progeny.relatives, tone: favourable, says: being the mainstay of the family}
      - {about: career.leadership, tone: favourable, says: high authority or command}
    source: saravali 30.45
    tier: classical
  saravali.30.mercury_in_9:
    statement: With Mercury in the 9th one is very rich and learned, well conducted, eloquent and righteous.
    when: Mercury in 9
    effects:
      - {about: wealth.savings, tone: favourable, says: great wealth}
      - {about: education.learning, tone: favourable, says: great learning}
      - {about: personality.speech, tone: favourable, says: mastery of speech}
      - {about: spirituality.dharma, tone: favourable, says: a righteous life}
    source: saravali 30.46
    tier: classical
  saravali.30.mercury_in_10:
    statement: Mercury in the 10th gives excellence in thought and action, enterprise, steadiness and many ornaments.
    when: Mercury in 10
    effects:
      - {about: education.intelligence, tone: favourable, says: an excellent mind}
      - {about: career.status, tone: favourable, says: expert and enterprising work}
      - {about: personality.temperament, tone: favourable, says: steadiness}
      - {about: property.valuables, tone: favourable, says: ornaments}
    source: saravali 30.47
    tier: classical
  saravali.30.mercury_in_11:
    statement: Mercury in the 11th makes a rich, wise, happy and famous person with loyal staff and many pleasures.
    when: Mercury in 11
    effects:
      - {about: wealth.savings, tone: favourable, says: wealth}
      - {about: education.intelligence, tone: favourable, says: wisdom}
      - {about: wealth.comforts, tone: favourable, says: abundant enjoyments}
      - {about: career.reputation, tone: favourable, says: fame}
      - {about: personality.happiness, tone: favourable, says: happiness}
    source: saravali 30.48
    tier: classical
  saravali.30.mercury_in_12:
    statement: With Mercury in the 12th one is wise and eloquent and one's words are heeded, but one is idle, slighted, downcast and unkind.
    when: Mercury in 12
    effects:
      - {about: education.intelligence, tone: favourable, says: wisdom}
      - {about: personality.speech, tone: favourable, says: eloquence that is heeded}
      - {about: personality.temperament, tone: unfavourable, says: idleness and an unkind streak}
      - {about: litigation.scandal, tone: unfavourable, says: being slighted}
      - {about: health.mind, tone: unfavourable, says: low spirits}
    source: saravali 30.49
    tier: classical
    disagrees: [phaladeepika.8.mercury_in_12]
  saravali.30.jupiter_in_1:
    statement: Jupiter in the lagna gives a fine, vigorous body and a wise, steady, noble nature that looks before it acts.
    when: Jupiter in 1
    effects:
      - {about: personality.appearance, tone: favourable, says: a fine body}
      - {about: health.vitality, tone: favourable, says: vigour}
      - {about: education.intelligence, tone: favourable, says: wisdom and forethought}
      - {about: personality.temperament, tone: favourable, says: a steady and noble nature}
    source: saravali 30.50
    tier: classical
  saravali.30.jupiter_in_2:
    statement: With Jupiter in the 2nd one is rich, well fed, eloquent, handsome and generous.
    when: Jupiter in 2
    effects:
      - {about: wealth.savings, tone: favourable, says: wealth}
      - {about: wealth.comforts, tone: favourable, says: good food}
      - {about: personality.speech, tone: favourable, says: eloquence}
      - {about: personality.appearance, tone: favourable, says: a handsome face and figure}
      - {about: personality.conduct, tone: favourable, says: generosity}
    source: saravali 30.51
    tier: classical
  saravali.30.jupiter_in_3:
    statement: Jupiter in the 3rd is said to bring slights, defeats, miserliness, weak digestion and a partner's rule.
    when: Jupiter in 3
    effects:
      - {about: litigation.scandal, tone: unfavourable, says: being slighted}
      - {about: litigation.disputes, tone: unfavourable, says: often coming off worse}
      - {about: personality.conduct, tone: unfavourable, says: closeness with money and lapses of conduct}
      - {about: health.digestion, tone: unfavourable, says: weak digestion}
      - {about: marriage.harmony, tone: mixed, says: a partner who has the upper hand}
    source: saravali 30.52
    tier: classical
  saravali.30.jupiter_in_4:
    statement: Jupiter in the 4th gives kin, goods, vehicles, happiness, intelligence and wealth, and dismays one's enemies.
    when: Jupiter in 4
    effects:
      - {about: progeny.relatives, tone: favourable, says: the company of kin}
      - {about: property.vehicles, tone: favourable, says: vehicles}
      - {about: personality.happiness, tone: favourable, says: happiness}
      - {about: education.intelligence, tone: favourable, says: intelligence}
      - {about: wealth.savings, tone: favourable, says: wealth and its pleasures}
      - {about: litigation.victory, tone: favourable, says: discomfiting opponents}
    source: saravali 30.53
    tier: classical
  saravali.30.jupiter_in_5:
    statement: With Jupiter in the 5th one is rich in happiness, children and friends, and is wise, steadfast and prosperous.
    when: Jupiter in 5
    effects:
      - {about: progeny.children, tone: favourable, says: a wealth of children}
      - {about: progeny.children_wellbeing, tone: favourable, says: happiness with children}
      - {about: personality.friends, tone: favourable, says: many friends}
      - {about: education.intelligence, tone: favourable, says: wisdom}
      - {about: wealth.savings, tone: favourable, says: prosperity}
      - {about: personality.happiness, tone: favourable, says: happiness everywhere}
    source: saravali 30.54
    tier: classical
    disagrees: [phaladeepika.8.jupiter_in_5]
  saravali.30.jupiter_in_6:
    statement: Jupiter in the 6th gives fame and victory over enemies, but weak digestion, low vigour and idleness.
    when: Jupiter in 6
    effects:
      - {about: health.digestion, tone: unfavourable, says: weak digestion}
      - {about: health.reproductive, tone: unfavourable, says: low sexual vigour}
      - {about: health.vitality, tone: unfavourable, says: weakness and lethargy}
      - {about: litigation.victory, tone: favourable, says: overcoming enemies}
      - {about: career.reputation, tone: favourable, says: wide fame}
    source: saravali 30.55
    tier: classical
  saravali.30.jupiter_in_7:
    statement: Jupiter in the 7th makes a charming, wise and famous speaker and poet, who rises above the father.
    when: Jupiter in 7
    effects:
      - {about: personality.appearance, tone: favourable, says: charm}
      - {about: career.status, tone: favourable, says: rising higher than the father}
      - {about: education.letters, tone: favourable, says: a gift for oratory and poetry}
      - {about: education.intelligence, tone: favourable, says: wisdom}
      - {about: career.reputation, tone: favourable, says: wide fame}
    source: saravali 30.56
    tier: classical
  saravali.30.jupiter_in_8:
    statement: With Jupiter in the 8th one is said to work for hire or at the bidding of kin, and to be slighted and downcast.
    when: Jupiter in 8
    effects:
      - {about: career.service, tone: unfavourable, says: working at others' bidding}
      - {about: litigation.scandal, tone: unfavourable, says: being slighted}
      - {about: health.mind, tone: unfavourable, says: low spirits}
    source: saravali 30.57
    tier: classical
  saravali.30.jupiter_in_9:
    statement: Jupiter in the 9th makes a learned and fortunate minister or leader, devoted to gods and ancestors.
    when: Jupiter in 9
    effects:
      - {about: spirituality.devotion, tone: favourable, says: devotion to gods and ancestors}
      - {about: education.scholarship, tone: favourable, says: learning}
      - {about: career.government, tone: favourable, says: office as a minister}
      - {about: career.leadership, tone: favourable, says: a leading position}
    source: saravali 30.58
    tier: classical
  saravali.30.jupiter_in_10:
    statement: Jupiter in the 10th gives success, respect and resourcefulness, with happiness, wealth, vehicles and fame.
    when: Jupiter in 10
    effects:
      - {about: career.status, tone: favourable, says: success in undertakings}
      - {about: career.reputation, tone: favourable, says: respect and fame}
      - {about: wealth.savings, tone: favourable, says: wealth}
      - {about: property.vehicles, tone: favourable, says: vehicles}
      - {about: personality.happiness, tone: favourable, says: happiness}
    source: saravali 30.59
    tier: classical
  saravali.30.jupiter_in_11:
    statement: With Jupiter in the 11th one is good and has countless sources of income and many vehicles, but no great learning and not many children.
    when: Jupiter in 11
    effects:
      - {about: wealth.income, tone: favourable, says: many sources of income}
      - {about: property.vehicles, tone: favourable, says: several vehicles}
      - {about: personality.conduct, tone: favourable, says: goodness}
      - {about: education.learning, tone: mixed, says: only moderate learning}
      - {about: progeny.children, tone: unfavourable, says: few children}
    source: saravali 30.60
    tier: classical
  saravali.30.jupiter_in_12:
    statement: Jupiter in the 12th is said to make one idle, unpopular and always in others' service.
    when: Jupiter in 12
    effects:
      - {about: personality.temperament, tone: unfavourable, says: idleness}
      - {about: personality.friends, tone: unfavourable, says: unpopularity}
      - {about: career.service, tone: mixed, says: a life spent in service}
    source: saravali 30.61
    tier: classical
  saravali.30.venus_in_1:
    statement: Venus in the lagna gives lovely eyes, face and body, happiness and appeal in love, with some timidity.
    when: Venus in 1
    effects:
      - {about: personality.appearance, tone: favourable, says: lovely eyes and features}
      - {about: personality.happiness, tone: favourable, says: happiness}
      - {about: personality.courage, tone: unfavourable, says: timidity}
      - {about: marriage.romance, tone: favourable, says: being found attractive}
    source: saravali 30.62
    tier: classical
  saravali.30.venus_in_2:
    statement: With Venus in the 2nd one has plenty to eat and drink, fine pleasures, good speech and much money.
    when: Venus in 2
    effects:
      - {about: wealth.comforts, tone: favourable, says: plentiful food and fine pleasures}
      - {about: personality.speech, tone: favourable, says: pleasing speech}
      - {about: wealth.savings, tone: favourable, says: much wealth}
    source: saravali 30.63
    tier: classical
  saravali.30.venus_in_3:
    statement: Venus in the 3rd gives comfort and money, but a miserly, unenterprising nature that a partner rules.
    when: Venus in 3
    effects:
      - {about: wealth.savings, tone: favourable, says: wealth}
      - {about: personality.happiness, tone: favourable, says: comfort}
      - {about: marriage.harmony, tone: mixed, says: a partner who has the upper hand}
      - {about: personality.conduct, tone: unfavourable, says: closeness with money}
      - {about: personality.courage, tone: unfavourable, says: little drive}
    source: saravali 30.64
    tier: classical
    disagrees: [phaladeepika.8.venus_in_3]
  saravali.30.venus_in_4:
    statement: Venus in the 4th makes a graceful, attractive person, happy in kin and friends and rich in vehicles and goods.
    when: Venus in 4
    effects:
      - {about: progeny.relatives, tone: favourable, says: happiness among kin}
      - {about: personality.friends, tone: favourable, says: friends}
      - {about: personality.appearance, tone: favourable, says: grace and good looks}
      - {about: property.vehicles, tone: favourable, says: plenty of vehicles}
      - {about: property.valuables, tone: favourable, says: household goods}
    source: saravali 30.65
    tier: classical
  saravali.30.venus_in_5:
    statement: With Venus in the 5th one is a very rich minister or commander, amorous, and well supplied with happiness, children and friends.
    when: Venus in 5
    effects:
      - {about: progeny.children, tone: favourable, says: having children}
      - {about: personality.friends, tone: favourable, says: many friends}
      - {about: marriage.romance, tone: favourable, says: a love of romance}
      - {about: wealth.savings, tone: favourable, says: great wealth}
      - {about: career.government, tone: favourable, says: office as a minister or commander}
    source: saravali 30.66
    tier: classical
  saravali.30.venus_in_6:
    statement: Venus in the 6th is said to bring disfavour in love, many enemies, want and agitation.
    when: Venus in 6
    effects:
      - {about: marriage.romance, tone: unfavourable, says: little favour in love}
      - {about: litigation.enemies, tone: unfavourable, says: many opponents}
      - {about: wealth.hardship, tone: unfavourable, says: little wealth}
      - {about: health.mind, tone: unfavourable, says: agitation}
    source: saravali 30.67
    tier: classical
    disagrees: [phaladeepika.8.venus_in_6]
  saravali.30.venus_in_7:
    statement: Venus in the 7th gives happiness with a very beautiful spouse, freedom from quarrels and good fortune.
    when: Venus in 7
    effects:
      - {about: marriage.spouse, tone: favourable, says: a very attractive spouse}
      - {about: marriage.harmony, tone: favourable, says: married happiness free of quarrels}
      - {about: timing.fortune, tone: favourable, says: good fortune}
    source: saravali 30.68
    tier: classical
  saravali.30.venus_in_8:
    statement: With Venus in the 8th one is rich, a ruler's equal, and exceptionally happy and content.
    when: Venus in 8
    effects:
      - {about: personality.happiness, tone: favourable, says: rare contentment}
      - {about: wealth.savings, tone: favourable, says: ample wealth}
      - {about: career.status, tone: favourable, says: very high standing}
    source: saravali 30.69
    tier: classical
  saravali.30.venus_in_9:
    statement: Venus in the 9th gives wealth, happiness with a spouse, friends, and attachment to gods, guests and teachers.
    when: Venus in 9
    effects:
      - {about: wealth.savings, tone: favourable, says: wealth}
      - {about: marriage.harmony, tone: favourable, says: happiness with a spouse}
      - {about: personality.friends, tone: favourable, says: friends}
      - {about: spirituality.devotion, tone: favourable, says: devotion to the gods}
      - {about: spirituality.teacher, tone: favourable, says: attachment to teachers}
    source: saravali 30.70
    tier: classical
  saravali.30.venus_in_10:
    statement: Venus in the 10th makes a very intelligent and famous person, who wins comfort, money and renown by effort and in disputes.
    when: Venus in 10
    effects:
      - {about: litigation.victory, tone: favourable, says: gains won in disputes}
      - {about: wealth.source, tone: favourable, says: money won by effort}
      - {about: career.reputation, tone: favourable, says: renown}
      - {about: education.intelligence, tone: favourable, says: a very able mind}
    source: saravali 30.71
    tier: classical
  saravali.30.venus_in_11:
    statement: With Venus in the 11th one has a large income, suitable staff and no sorrows.
    when: Venus in 11
    effects:
      - {about: wealth.income, tone: favourable, says: a large income}
      - {about: wealth.comforts, tone: favourable, says: good help}
      - {about: personality.happiness, tone: favourable, says: freedom from sorrow}
    source: saravali 30.72
    tier: classical
  saravali.30.venus_in_12:
    statement: Venus in the 12th makes an idle, comfortable, stout person who eats well, is skilled in love and is ruled by a partner.
    when: Venus in 12
    effects:
      - {about: personality.temperament, tone: unfavourable, says: idleness}
      - {about: wealth.comforts, tone: favourable, says: ease and fine food}
      - {about: personality.appearance, tone: mixed, says: a full figure}
      - {about: marriage.romance, tone: favourable, says: skill in the arts of love}
      - {about: marriage.harmony, tone: mixed, says: a partner who has the upper hand}
    source: saravali 30.73
    tier: classical
  saravali.30.saturn_in_1_dignified:
    statement: Saturn rising in its own or exaltation sign makes the head of a region or city, a ruler's equal.
    when: Saturn in 1 and Saturn is dignified
    effects:
      - {about: career.leadership, tone: favourable, says: charge of a region or city}
      - {about: career.status, tone: favourable, says: very high standing}
    source: saravali 30.74
    tier: classical
  saravali.30.saturn_in_1_other:
    statement: Saturn rising in a sign that is neither its own nor its exaltation brings sorrow and illness in childhood, want and idleness.
    when: Saturn in 1 and Saturn is not dignified
    effects:
      - {about: timing.life_stage, tone: unfavourable, says: a childhood with sorrow and illness}
      - {about: wealth.hardship, tone: unfavourable, says: times of want}
      - {about: personality.temperament, tone: unfavourable, says: idleness and self-neglect}
    source: saravali 30.74
    tier: classical
  saravali.30.saturn_in_2:
    statement: With Saturn in the 2nd one enjoys money and acts justly but has few people about. Later one goes abroad, and has company, vehicles and pleasures.
    when: Saturn in 2
    effects:
      - {about: wealth.savings, tone: favourable, says: the enjoyment of wealth}
      - {about: personality.conduct, tone: favourable, says: just dealing}
      - {about: travel.abroad, tone: favourable, says: going abroad later in life}
      - {about: property.vehicles, tone: favourable, says: vehicles in later years}
      - {about: timing.life_stage, tone: favourable, says: more company and comfort later on}
    source: saravali 30.75
    tier: classical
    disagrees: [phaladeepika.8.saturn_in_2, bphs.13.malefic_in_2]
  saravali.30.saturn_in_3:
    statement: Saturn in the 3rd makes a brave, charitable person of broad intelligence, whose attendants are idle.
    when: Saturn in 3
    effects:
      - {about: personality.courage, tone: favourable, says: bravery}
      - {about: spirituality.dharma, tone: favourable, says: a love of giving}
      - {about: education.intelligence, tone: favourable, says: a broad mind}
    source: saravali 30.76
    tier: classical
  saravali.30.saturn_in_4:
    statement: Saturn in the 4th is said to give a troubled heart, a sickly childhood, and a want of kin, vehicles, money and ease.
    when: Saturn in 4
    effects:
      - {about: health.mind, tone: unfavourable, says: a troubled heart}
      - {about: progeny.relatives, tone: unfavourable, says: little support from kin}
      - {about: property.vehicles, tone: unfavourable, says: a lack of vehicles}
      - {about: wealth.hardship, tone: unfavourable, says: slender means}
      - {about: timing.life_stage, tone: unfavourable, says: illness in childhood}
    source: saravali 30.77
    tier: classical
  saravali.30.saturn_in_5:
    statement: With Saturn in the 5th one is said to lack ease, children, friends and judgement, and to be troubled in mind.
    when: Saturn in 5
    effects:
      - {about: progeny.children, tone: unfavourable, says: difficulty over having children}
      - {about: personality.friends, tone: unfavourable, says: few friends}
      - {about: education.intelligence, tone: unfavourable, says: clouded judgement}
      - {about: health.mind, tone: unfavourable, says: a troubled and downcast mind}
    source: saravali 30.78
    tier: classical
  saravali.30.saturn_in_6:
    statement: Saturn in the 6th gives strong desire, a fine body, courage and a large appetite, with an uneven temper.
    when: Saturn in 6
    effects:
      - {about: marriage.romance, tone: mixed, says: strong passions}
      - {about: personality.appearance, tone: favourable, says: a fine body}
      - {about: personality.courage, tone: favourable, says: bravery}
      - {about: health.digestion, tone: mixed, says: a large appetite}
      - {about: personality.temperament, tone: unfavourable, says: an uneven temper}
    source: saravali 30.79
    tier: classical
  saravali.30.saturn_in_7:
    statement: Saturn in the 7th is said to bring lasting poor health, want, shabby dress and much lowly work.
    when: Saturn in 7
    effects:
      - {about: health.illness, tone: unfavourable, says: persistent ill health}
      - {about: wealth.hardship, tone: unfavourable, says: slender means}
      - {about: personality.appearance, tone: unfavourable, says: little care for dress}
      - {about: career.status, tone: unfavourable, says: much work of low standing}
    source: saravali 30.80
    tier: classical
  saravali.30.saturn_in_8:
    statement: With Saturn in the 8th one is said to suffer from skin disease and fistula, and to undertake little.
    when: Saturn in 8
    effects:
      - {about: health.skin, tone: unfavourable, says: skin complaints}
      - {about: health.digestion, tone: unfavourable, says: complaints of the lower bowel}
      - {about: personality.courage, tone: unfavourable, says: difficulty in getting things started}
    source: saravali 30.81
    tier: classical
  saravali.30.saturn_in_9:
    statement: Saturn in the 9th is said to give little piety, money or ease, a want of siblings and children, and a way of hurting others.
    when: Saturn in 9
    effects:
      - {about: spirituality.dharma, tone: unfavourable, says: little regard for duty}
      - {about: wealth.hardship, tone: unfavourable, says: small means}
      - {about: progeny.siblings, tone: unfavourable, says: a lack of siblings}
      - {about: progeny.children, tone: unfavourable, says: difficulty over having children}
      - {about: personality.happiness, tone: unfavourable, says: little ease}
    source: saravali 30.82
    tier: classical
  saravali.30.saturn_in_10:
    statement: Saturn in the 10th makes a rich, wise and brave minister or commander, who leads a group, town or village.
    when: Saturn in 10
    effects:
      - {about: wealth.savings, tone: favourable, says: wealth}
      - {about: education.intelligence, tone: favourable, says: wisdom}
      - {about: personality.courage, tone: favourable, says: bravery}
      - {about: career.government, tone: favourable, says: office as a minister or commander}
      - {about: career.leadership, tone: favourable, says: leadership of a group or town}
    source: saravali 30.83
    tier: classical
  saravali.30.saturn_in_11:
    statement: With Saturn in the 11th one has lasting wealth, courage and health, and lives by a craft.
    when: Saturn in 11
    effects:
      - {about: wealth.savings, tone: favourable, says: lasting wealth}
      - {about: personality.courage, tone: favourable, says: bravery}
      - {about: career.technical, tone: favourable, says: a living from a craft}
      - {about: health.vitality, tone: favourable, says: freedom from illness}
    source: saravali 30.84
    tier: classical
  saravali.30.saturn_in_12:
    statement: Saturn in the 12th is said to bring heavy spending, slights and eye trouble, with a talkative and unsparing manner.
    when: Saturn in 12
    effects:
      - {about: wealth.losses, tone: unfavourable, says: heavy spending}
      - {about: litigation.scandal, tone: unfavourable, says: being slighted}
      - {about: health.head, tone: unfavourable, says: eye trouble}
      - {about: personality.speech, tone: unfavourable, says: talking too freely}
      - {about: personality.conduct, tone: unfavourable, says: an unsparing manner}
    source: saravali 30.85
    tier: classical
