# Phaladeepika 9: the rising signs, and grahas by dignity and motion. Model-written from the Sanskrit.
format: 1
rules:
  phaladeepika.9.aries_rising:
    statement: Aries rising gives round eyes, weak knees and a scarred body. The person is fierce, restless, amorous and fond of travel, eats lightly, fears water and may bend the truth.
    when: Lagna in Aries
    effects:
      - {about: personality.appearance, tone: mixed, says: round eyes and some scars}
      - {about: health.joints, tone: unfavourable, says: weak knees}
      - {about: personality.temperament, tone: mixed, says: "a fierce, restless nature"}
      - {about: travel.journeys, tone: mixed, says: a love of moving about}
      - {about: marriage.romance, tone: mixed, says: strong passions}
      - {about: personality.speech, tone: unfavourable, says: a tendency to bend the truth}
    source: phaladeepika 9.1
    tier: classical
  phaladeepika.9.taurus_rising:
    statement: Taurus rising gives a broad face and thighs and a patient, enduring, amorous nature. The person farms, owns cattle and is happy in middle and later life.
    when: Lagna in Taurus
    effects:
      - {about: personality.appearance, tone: mixed, says: a broad face and sturdy thighs}
      - {about: career.agriculture, tone: favourable, says: farming and cattle}
      - {about: timing.life_stage, tone: favourable, says: happiness in middle and later life}
      - {about: personality.temperament, tone: favourable, says: patience and endurance}
      - {about: marriage.romance, tone: favourable, says: a fondness for love}
    source: phaladeepika 9.2
    tier: classical
  phaladeepika.9.gemini_rising:
    statement: Gemini rising gives dark eyes, curly hair and a high nose. The person reads others' minds, loves song, dance and dalliance, and keeps to the house.
    when: Lagna in Gemini
    effects:
      - {about: personality.appearance, tone: mixed, says: "dark eyes, curly hair and a high nose"}
      - {about: education.intelligence, tone: favourable, says: skill in reading people}
      - {about: career.arts, tone: favourable, says: a love of song and dance}
      - {about: marriage.romance, tone: favourable, says: playfulness in love}
      - {about: personality.temperament, tone: mixed, says: a liking for staying at home}
    source: phaladeepika 9.3
    tier: classical
  phaladeepika.9.cancer_rising:
    statement: Cancer rising makes a short, quick-moving and intelligent person, ruled by their partner, with friends, wealth, many houses and few children.
    when: Lagna in Cancer
    effects:
      - {about: personality.appearance, tone: mixed, says: "a short build, a full neck and a quick step"}
      - {about: marriage.harmony, tone: mixed, says: giving way to a partner}
      - {about: personality.friends, tone: favourable, says: good friends}
      - {about: property.home, tone: favourable, says: several houses}
      - {about: wealth.savings, tone: favourable, says: wealth}
      - {about: education.intelligence, tone: favourable, says: a keen mind}
      - {about: progeny.children, tone: mixed, says: a small family}
    source: phaladeepika 9.4
    tier: classical
  phaladeepika.9.leo_rising:
    statement: Leo rising gives tawny eyes and a broad face and jaw. The person is proud, valiant, firm of mind and easily angered, roams woods and hills and heeds their mother.
    when: Lagna in Leo
    effects:
      - {about: personality.appearance, tone: mixed, says: tawny eyes and a broad face}
      - {about: personality.courage, tone: favourable, says: valour}
      - {about: personality.temperament, tone: mixed, says: "pride, firmness and a ready temper"}
      - {about: travel.journeys, tone: mixed, says: trips to forests and hills}
      - {about: progeny.mother, tone: favourable, says: devotion to the mother}
    source: phaladeepika 9.5
    tier: classical
  phaladeepika.9.virgo_rising:
    statement: Virgo rising gives sloping shoulders and a shy glance. The person is truthful, kind in speech, amorous and learned, has few children and gains by others' money and houses.
    when: Lagna in Virgo
    effects:
      - {about: personality.appearance, tone: mixed, says: sloping shoulders and a shy glance}
      - {about: wealth.source, tone: favourable, says: the benefit of others' money and houses}
      - {about: personality.conduct, tone: favourable, says: truthfulness}
      - {about: personality.speech, tone: favourable, says: kind words}
      - {about: education.scholarship, tone: favourable, says: a grasp of learned texts}
      - {about: marriage.romance, tone: favourable, says: a fondness for love}
      - {about: progeny.children, tone: mixed, says: a small family}
      - {about: wealth.windfall, tone: favourable, says: the benefit of other people's money}
    source: phaladeepika 9.6
    tier: classical
  phaladeepika.9.libra_rising:
    statement: Libra rising makes a tall, lean traveller, devout, steady, clever in trade and given to arbitrating, with few children.
    when: Lagna in Libra
    effects:
      - {about: personality.appearance, tone: mixed, says: "a tall, lean build"}
      - {about: spirituality.devotion, tone: favourable, says: reverence for gods and priests}
      - {about: travel.journeys, tone: mixed, says: much travelling}
      - {about: career.business, tone: favourable, says: skill in buying and selling}
      - {about: personality.temperament, tone: favourable, says: steadiness and impartiality}
      - {about: progeny.children, tone: mixed, says: a small family}
    source: phaladeepika 9.7
    tier: classical
  phaladeepika.9.scorpio_rising:
    statement: Scorpio rising gives large eyes and a broad chest, a sickly childhood and separation from father and teachers. The person acts harshly and stands high with the ruling house.
    when: Lagna in Scorpio
    effects:
      - {about: personality.appearance, tone: mixed, says: large eyes and a broad chest}
      - {about: health.illness, tone: unfavourable, says: ill health in childhood}
      - {about: progeny.father, tone: unfavourable, says: little of a father's company}
      - {about: spirituality.teacher, tone: unfavourable, says: a lack of mentors}
      - {about: personality.conduct, tone: unfavourable, says: harshness in action}
      - {about: career.government, tone: favourable, says: prominence among those in power}
    source: phaladeepika 9.8
    tier: classical
  phaladeepika.9.sagittarius_rising:
    statement: Sagittarius rising gives a long face and neck and large ears and nose. The person is industrious, eloquent, generous and strong, liked by rulers, defeats enemies and yields only to kindness.
    when: Lagna in Sagittarius
    effects:
      - {about: personality.appearance, tone: mixed, says: a long face and prominent ears and nose}
      - {about: personality.temperament, tone: favourable, says: "industry, and a nature won over by kindness"}
      - {about: career.government, tone: favourable, says: the favour of those in power}
      - {about: personality.speech, tone: favourable, says: confident speech}
      - {about: personality.conduct, tone: favourable, says: generosity}
      - {about: litigation.victory, tone: favourable, says: the defeat of enemies}
      - {about: health.vitality, tone: favourable, says: strength}
    source: phaladeepika 9.9
    tier: classical
  phaladeepika.9.capricorn_rising:
    statement: Capricorn rising gives a lean lower body, spirit and good luck. The person takes advice, wanders, tends to idleness and outward piety, and suffers from the wind humour.
    when: Lagna in Capricorn
    effects:
      - {about: personality.appearance, tone: mixed, says: a lean lower body}
      - {about: personality.courage, tone: favourable, says: spirit}
      - {about: timing.fortune, tone: favourable, says: good luck}
      - {about: travel.journeys, tone: mixed, says: much wandering}
      - {about: personality.temperament, tone: mixed, says: "readiness to take advice, with a pull towards idleness"}
      - {about: spirituality.dharma, tone: unfavourable, says: piety that is mostly for show}
      - {about: health.joints, tone: unfavourable, says: complaints of the wind humour}
    source: phaladeepika 9.10
    tier: classical
  phaladeepika.9.aquarius_rising:
    statement: Aquarius rising gives a rounded body, stamina on the road and a love of scents and flowers. Means are small and rise and fall, and the person may be covetous and hide their faults.
    when: Lagna in Aquarius
    effects:
      - {about: personality.appearance, tone: mixed, says: a rounded build}
      - {about: travel.journeys, tone: favourable, says: stamina for travel}
      - {about: wealth.savings, tone: mixed, says: modest means that rise and fall}
      - {about: personality.conduct, tone: unfavourable, says: covetousness and hidden lapses}
      - {about: wealth.comforts, tone: favourable, says: a love of scents and flowers}
    source: phaladeepika 9.11
    tier: classical
  phaladeepika.9.pisces_rising:
    statement: Pisces rising gives a well-proportioned body and fine eyes. The person is learned, grateful, lucky and devoted to their spouse, gains from the produce of water and overcomes enemies.
    when: Lagna in Pisces
    effects:
      - {about: personality.appearance, tone: favourable, says: a well-proportioned body and fine eyes}
      - {about: marriage.harmony, tone: favourable, says: devotion to a spouse}
      - {about: wealth.source, tone: favourable, says: money from the produce of water}
      - {about: education.scholarship, tone: favourable, says: learning}
      - {about: personality.conduct, tone: favourable, says: gratitude}
      - {about: litigation.victory, tone: favourable, says: the defeat of enemies}
      - {about: timing.fortune, tone: favourable, says: good luck}
    source: phaladeepika 9.12
    tier: classical
  phaladeepika.9.exalted_planet:
    statement: A planet in its exaltation gives land and treasure, praise from rulers, and distinction in policy, valour and generosity.
    when: any planets is exalted
    effects:
      - {about: property.land, tone: favourable, says: command of land}
      - {about: wealth.savings, tone: favourable, says: great wealth}
      - {about: career.reputation, tone: favourable, says: fame and praise from those in power}
      - {about: personality.conduct, tone: favourable, says: noble and generous qualities}
      - {about: personality.courage, tone: favourable, says: valour}
    source: phaladeepika 9.14
    tier: classical
  phaladeepika.9.own_sign_period:
    statement: In its own period, a planet in its own sign brings a patron's support or authority, a settled home, a new house, fertile land, respect and the return of what was lost.
    when: dasha is own
    effects:
      - {about: career.leadership, tone: favourable, says: "authority, or a powerful patron"}
      - {about: property.home, tone: favourable, says: a settled home or a new house}
      - {about: property.land, tone: favourable, says: fertile land}
      - {about: career.reputation, tone: favourable, says: public respect}
      - {about: property.valuables, tone: favourable, says: the recovery of lost things}
    source: phaladeepika 9.15
    tier: classical
  phaladeepika.9.friendly_sign_period:
    statement: A planet in a friend's sign, as its period runs, brings success through friends, new friendships, a good spouse and children, wealth and general goodwill.
    when: dasha is friendly
    effects:
      - {about: personality.friends, tone: favourable, says: new friendships and general goodwill}
      - {about: timing.fortune, tone: favourable, says: success through friends}
      - {about: progeny.children, tone: favourable, says: good children}
      - {about: marriage.spouse, tone: favourable, says: a good spouse}
      - {about: wealth.savings, tone: favourable, says: money and plenty}
    source: phaladeepika 9.15-16
    tier: classical
  phaladeepika.9.enemy_sign_period:
    statement: The period of a planet in an enemy's sign is linked with reduced standing, dependence on others for board and lodging, want and trouble from enemies. Even a friend may turn.
    when: dasha is inimical
    effects:
      - {about: career.setbacks, tone: unfavourable, says: reduced standing}
      - {about: property.home, tone: unfavourable, says: living under another's roof}
      - {about: wealth.hardship, tone: unfavourable, says: want and dependence on others}
      - {about: litigation.enemies, tone: unfavourable, says: trouble from rivals}
      - {about: personality.friends, tone: unfavourable, says: a friend turning hostile}
    source: phaladeepika 9.15, 17
    tier: classical
  phaladeepika.9.debilitated_period:
    statement: A debilitated planet, in its period, is said to bring a fall from one's occupation, low spirits, misconduct, debt, life in a poor region and fruitless journeys.
    when: dasha is debilitated
    effects:
      - {about: career.setbacks, tone: unfavourable, says: a fall from one's occupation}
      - {about: health.mind, tone: unfavourable, says: low spirits}
      - {about: personality.conduct, tone: unfavourable, says: lapses of conduct}
      - {about: wealth.debt, tone: unfavourable, says: running into debt}
      - {about: travel.relocation, tone: unfavourable, says: living in an uncongenial place}
      - {about: travel.hardship, tone: unfavourable, says: fruitless journeys}
    source: phaladeepika 9.15, 18
    tier: classical
  phaladeepika.9.combust_period:
    statement: The period of a combust planet is linked with loss of money, pointless quarrels, slander and humiliation.
    when: dasha is combust
    effects:
      - {about: wealth.losses, tone: unfavourable, says: loss of money}
      - {about: litigation.disputes, tone: unfavourable, says: pointless quarrels}
      - {about: litigation.scandal, tone: unfavourable, says: blame and slights}
    source: phaladeepika 9.15, 19
    tier: classical
  phaladeepika.9.neutral_sign_period:
    statement: A planet in a neutral sign brings nothing special in its period, and leaves joys and sorrows as they were.
    when: dasha is neutral
    effects:
      - {about: timing.period, tone: mixed, says: things carrying on much as before}
    source: phaladeepika 9.15, 19
    tier: classical
  phaladeepika.9.retrograde_as_exalted:
    statement: A retrograde planet gives the results of exaltation, even in an enemy's sign or its debilitation. Those results are wealth, land and honour.
    when: any star_planets is retrograde
    effects:
      - {about: wealth.savings, tone: favourable, says: wealth}
      - {about: property.land, tone: favourable, says: command of land}
      - {about: career.reputation, tone: favourable, says: honour from those in power}
    source: phaladeepika 9.14, 20
    tier: classical
    disagrees: [saravali.5.exalted_retrograde, saravali.5.retrograde_malefic]
  phaladeepika.9.vargottama_as_own:
    statement: A vargottama planet acts as if in its own sign, so its period brings authority, a settled home, land and respect.
    when: dasha is vargottama
    effects:
      - {about: career.leadership, tone: favourable, says: "authority, or a powerful patron"}
      - {about: property.home, tone: favourable, says: a settled home}
      - {about: property.land, tone: favourable, says: fertile land}
      - {about: career.reputation, tone: favourable, says: public respect}
    source: phaladeepika 9.15, 20
    tier: classical
