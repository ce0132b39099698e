# Phaladeepika 9: the rising signs, and grahas by dignity and motion. Model-written from the Sanskrit.
format: 2
rules:
  phaladeepika.9.aries_rising:
    statement: Aries rising gives round eyes, weak knees and a scarred body. The person is fierce, restless, amorous and fond of travel, eats lightly, fears water and may bend the truth.
    when: Lagna in Aries
    effects:
      - {about: personality.appearance, tone: mixed, says: round eyes and some scars, for: features}
      - {about: health.joints, tone: unfavourable, says: weak knees, against: joints}
      - {about: personality.temperament, tone: mixed, says: "a fierce, restless nature", against: [steadiness, even_temper]}
      - {about: travel.journeys, tone: mixed, says: a love of moving about, for: [roving_life, travel]}
      - {about: marriage.romance, tone: mixed, says: strong passions, for: romantic_nature}
      - {about: personality.speech, tone: unfavourable, says: a tendency to bend the truth, never: accusation}
    source: phaladeepika 9.1
    tier: classical
  phaladeepika.9.taurus_rising:
    statement: Taurus rising gives a broad face and thighs and a patient, enduring, amorous nature. The person farms, owns cattle and is happy in middle and later life.
    when: Lagna in Taurus
    effects:
      - {about: personality.appearance, tone: mixed, says: a broad face and sturdy thighs, for: features}
      - {about: career.agriculture, tone: favourable, says: farming, for: farming}
      - {about: timing.life_stage, tone: favourable, says: happiness in middle and later life, for: [later_life, middle_life]}
      - {about: personality.temperament, tone: favourable, says: patience and endurance, for: [even_temper, diligence]}
      - {about: marriage.romance, tone: favourable, says: a fondness for love, for: romantic_nature}
    source: phaladeepika 9.2
    tier: classical
  phaladeepika.9.gemini_rising:
    statement: Gemini rising gives dark eyes, curly hair and a high nose. The person reads others' minds, loves song, dance and dalliance, and keeps to the house.
    when: Lagna in Gemini
    effects:
      - {about: personality.appearance, tone: mixed, says: "dark eyes, curly hair and a high nose", for: features}
      - {about: education.intelligence, tone: favourable, says: skill in reading people, for: intuition}
      - {about: career.arts, tone: favourable, says: a love of song and dance, for: performing}
      - {about: marriage.romance, tone: favourable, says: playfulness in love, for: romantic_nature}
      - {about: personality.temperament, tone: mixed, says: a liking for staying at home, for: disposition}
    source: phaladeepika 9.3
    tier: classical
  phaladeepika.9.cancer_rising:
    statement: Cancer rising makes a short, quick-moving and intelligent person, ruled by their partner, with friends, wealth, many houses and few children.
    when: Lagna in Cancer
    effects:
      - {about: personality.appearance, tone: mixed, says: "a short build, a full neck and a quick step", for: features, against: tall}
      - {about: marriage.harmony, tone: mixed, says: giving way to a partner, against: equal_partners}
      - {about: personality.friends, tone: favourable, says: good friends, for: friendship}
      - {about: property.home, tone: favourable, says: several houses, for: [own_home, several_houses]}
      - {about: wealth.savings, tone: favourable, says: wealth, for: wealth}
      - {about: education.intelligence, tone: favourable, says: a keen mind, for: intelligence}
      - {about: progeny.children, tone: mixed, says: a small family, against: large_family}
    source: phaladeepika 9.4
    tier: classical
  phaladeepika.9.leo_rising:
    statement: Leo rising gives tawny eyes and a broad face and jaw. The person is proud, valiant, firm of mind and easily angered, roams woods and hills and heeds their mother.
    when: Lagna in Leo
    effects:
      - {about: personality.appearance, tone: mixed, says: tawny eyes and a broad face, for: features}
      - {about: personality.courage, tone: favourable, says: valour, for: courage}
      - {about: personality.temperament, tone: mixed, says: "pride, firmness and a ready temper", for: steadiness, against: [even_temper, modesty]}
      - {about: travel.journeys, tone: mixed, says: trips to forests and hills, for: travel}
      - {about: progeny.mother, tone: favourable, says: devotion to the mother, for: [mother_bond, mother_care]}
    source: phaladeepika 9.5
    tier: classical
  phaladeepika.9.virgo_rising:
    statement: Virgo rising gives sloping shoulders and a shy glance. The person is truthful, kind in speech, amorous and learned, has few children and gains by others' money and houses.
    when: Lagna in Virgo
    effects:
      - {about: personality.appearance, tone: mixed, says: sloping shoulders and a shy glance, for: features}
      - {about: wealth.source, tone: favourable, says: the benefit of others' money and houses, for: money_source}
      - {about: personality.conduct, tone: favourable, says: truthfulness, for: honesty}
      - {about: personality.speech, tone: favourable, says: kind words, for: kind_speech}
      - {about: education.scholarship, tone: favourable, says: a grasp of learned texts, for: higher_learning}
      - {about: marriage.romance, tone: favourable, says: a fondness for love, for: romantic_nature}
      - {about: progeny.children, tone: mixed, says: a small family, against: large_family}
      - {about: wealth.windfall, tone: favourable, says: the benefit of other people's money, for: money_source}
    source: phaladeepika 9.6
    tier: classical
  phaladeepika.9.libra_rising:
    statement: Libra rising makes a tall, lean traveller, devout, steady, clever in trade and given to arbitrating, with few children.
    when: Lagna in Libra
    effects:
      - {about: personality.appearance, tone: mixed, says: "a tall, lean build", for: tall, against: stout}
      - {about: spirituality.devotion, tone: favourable, says: reverence for gods and holy people, for: faith}
      - {about: travel.journeys, tone: mixed, says: much travelling, for: [roving_life, travel]}
      - {about: career.business, tone: favourable, says: skill in buying and selling, for: business}
      - {about: personality.temperament, tone: favourable, says: steadiness and impartiality, for: steadiness}
      - {about: progeny.children, tone: mixed, says: a small family, against: large_family}
    source: phaladeepika 9.7
    tier: classical
  phaladeepika.9.scorpio_rising:
    statement: Scorpio rising gives large eyes and a broad chest, a sickly childhood and separation from father and teachers. The person acts harshly and stands high with the ruling house.
    when: Lagna in Scorpio
    effects:
      - {about: personality.appearance, tone: mixed, says: large eyes and a broad chest, for: features}
      - {about: health.illness, tone: unfavourable, says: ill health in childhood, against: good_health, until_age: 18}
      - {about: progeny.father, tone: unfavourable, says: little of a father's company, against: father_bond}
      - {about: spirituality.teacher, tone: unfavourable, says: a lack of mentors, against: guru}
      - {about: personality.conduct, tone: unfavourable, says: harshness in action, against: kindness}
      - {about: career.government, tone: favourable, says: prominence among those in power, for: official_favour}
    source: phaladeepika 9.8
    tier: classical
  phaladeepika.9.sagittarius_rising:
    statement: Sagittarius rising gives a long face and neck and large ears and nose. The person is industrious, eloquent, generous and strong, liked by rulers, defeats enemies and yields only to kindness.
    when: Lagna in Sagittarius
    effects:
      - {about: personality.appearance, tone: mixed, says: a long face and prominent ears and nose, for: features}
      - {about: personality.temperament, tone: favourable, says: "industry, and a nature won over by kindness", for: diligence}
      - {about: career.government, tone: favourable, says: the favour of those in power, for: official_favour}
      - {about: personality.speech, tone: favourable, says: confident speech, for: eloquence}
      - {about: personality.conduct, tone: favourable, says: generosity, for: generosity}
      - {about: litigation.victory, tone: favourable, says: the defeat of enemies, for: victory}
      - {about: health.vitality, tone: favourable, says: strength, for: energy}
    source: phaladeepika 9.9
    tier: classical
  phaladeepika.9.capricorn_rising:
    statement: Capricorn rising gives a lean lower body, spirit and good luck. The person takes advice, wanders, tends to idleness and outward piety, and suffers from the wind humour.
    when: Lagna in Capricorn
    effects:
      - {about: personality.appearance, tone: mixed, says: a lean lower body, against: stout}
      - {about: personality.courage, tone: favourable, says: spirit, for: courage}
      - {about: timing.fortune, tone: favourable, says: good luck, for: luck}
      - {about: travel.journeys, tone: mixed, says: much wandering, for: [roving_life, travel]}
      - {about: personality.temperament, tone: mixed, says: "readiness to take advice, with a pull towards idleness", for: flexibility, against: diligence}
      - {about: spirituality.dharma, tone: unfavourable, says: piety that is mostly for show, never: accusation}
      - {about: health.joints, tone: unfavourable, says: vata complaints, against: joints}
    source: phaladeepika 9.10
    tier: classical
  phaladeepika.9.aquarius_rising:
    statement: Aquarius rising gives a rounded body, stamina on the road and a love of scents and flowers. Means are small and rise and fall, and the person may be covetous and hide their faults.
    when: Lagna in Aquarius
    effects:
      - {about: personality.appearance, tone: mixed, says: a rounded build, for: stout}
      - {about: travel.journeys, tone: favourable, says: stamina for travel, for: good_journeys}
      - {about: wealth.savings, tone: mixed, says: modest means that rise and fall, against: [lasting_wealth, savings]}
      - {about: personality.conduct, tone: unfavourable, says: covetousness and hidden lapses, never: accusation}
      - {about: wealth.comforts, tone: favourable, says: a love of scents and flowers, for: disposition}
    source: phaladeepika 9.11
    tier: classical
  phaladeepika.9.pisces_rising:
    statement: Pisces rising gives a well-proportioned body and fine eyes. The person is learned, grateful, lucky and devoted to their spouse, gains from the produce of water and overcomes enemies.
    when: Lagna in Pisces
    effects:
      - {about: personality.appearance, tone: favourable, says: a well-proportioned body and fine eyes, for: [good_looks, features]}
      - {about: marriage.harmony, tone: favourable, says: devotion to a spouse, for: [marital_affection, constancy]}
      - {about: wealth.source, tone: favourable, says: money from marine goods, for: money_source}
      - {about: education.scholarship, tone: favourable, says: learning, for: education}
      - {about: personality.conduct, tone: favourable, says: gratitude, for: good_character}
      - {about: litigation.victory, tone: favourable, says: the defeat of enemies, for: victory}
      - {about: timing.fortune, tone: favourable, says: good luck, for: luck}
    source: phaladeepika 9.12
    tier: classical
  phaladeepika.9.exalted_planet:
    statement: A planet in its exaltation gives land and treasure, praise from rulers, and distinction in policy, valour and generosity.
    when: any planets is exalted
    effects:
      - {about: property.land, tone: favourable, says: command of land, for: land}
      - {about: wealth.savings, tone: favourable, says: great wealth, for: [wealth, great_wealth]}
      - {about: career.reputation, tone: favourable, says: fame and praise from those in power, for: [fame, recognition]}
      - {about: personality.conduct, tone: favourable, says: noble and generous qualities, for: [good_character, generosity]}
      - {about: personality.courage, tone: favourable, says: valour, for: courage}
    source: phaladeepika 9.14
    tier: classical
  phaladeepika.9.own_sign_period:
    statement: In its own period, a planet in its own sign brings a patron's support or authority, a settled home, a new house, fertile land, respect and the return of what was lost.
    when: dasha is own
    effects:
      - {about: career.leadership, tone: favourable, says: "authority, or a powerful patron", for: [authority, patron]}
      - {about: property.home, tone: favourable, says: a settled home or a new house, for: [home_comfort, own_home, new_house]}
      - {about: property.land, tone: favourable, says: fertile land, for: [land, land_income]}
      - {about: career.reputation, tone: favourable, says: public respect, for: recognition}
      - {about: property.valuables, tone: favourable, says: the recovery of lost things, for: recovering_valuables}
    source: phaladeepika 9.15
    tier: classical
  phaladeepika.9.friendly_sign_period:
    statement: A planet in a friend's sign, as its period runs, brings success through friends, new friendships, a good spouse and children, wealth and general goodwill.
    when: dasha is friendly
    effects:
      - {about: personality.friends, tone: favourable, says: new friendships and general goodwill, for: [friendship, popularity]}
      - {about: timing.fortune, tone: favourable, says: success through friends, for: plans_succeed}
      - {about: progeny.children, tone: favourable, says: good children, for: child_character}
      - {about: marriage.spouse, tone: favourable, says: a good spouse, for: good_spouse}
      - {about: wealth.savings, tone: favourable, says: money and plenty, for: wealth}
    source: phaladeepika 9.15-16
    tier: classical
  phaladeepika.9.enemy_sign_period:
    statement: The period of a planet in an enemy's sign is linked with reduced standing, dependence on others for board and lodging, want and trouble from enemies. Even a friend may turn.
    when: dasha is inimical
    effects:
      - {about: career.setbacks, tone: unfavourable, says: reduced standing, against: promotion}
      - {about: property.home, tone: unfavourable, says: living under another's roof, against: own_home}
      - {about: wealth.hardship, tone: unfavourable, says: want and dependence on others, against: enough_money}
      - {about: litigation.enemies, tone: unfavourable, says: trouble from rivals, against: no_enemies}
      - {about: personality.friends, tone: unfavourable, says: a friend turning hostile, against: friendship}
    source: phaladeepika 9.15, 17
    tier: classical
  phaladeepika.9.debilitated_period:
    statement: A debilitated planet, in its period, is said to bring a fall from one's occupation, low spirits, misconduct, debt, life in a poor region and fruitless journeys.
    when: dasha is debilitated
    effects:
      - {about: career.setbacks, tone: unfavourable, says: a fall from one's occupation, against: job_security}
      - {about: health.mind, tone: unfavourable, says: low spirits, against: good_spirits}
      - {about: personality.conduct, tone: unfavourable, says: lapses of conduct, never: accusation}
      - {about: wealth.debt, tone: unfavourable, says: running into debt, against: debt_free}
      - {about: travel.relocation, tone: unfavourable, says: living in an uncongenial place, against: home_comfort}
      - {about: travel.hardship, tone: unfavourable, says: fruitless journeys, against: good_journeys}
    source: phaladeepika 9.15, 18
    tier: classical
  phaladeepika.9.combust_period:
    statement: The period of a combust planet is linked with loss of money, pointless quarrels, slander and humiliation.
    when: dasha is combust
    effects:
      - {about: wealth.losses, tone: unfavourable, says: loss of money, against: keeping_money}
      - {about: litigation.disputes, tone: unfavourable, says: pointless quarrels, against: no_disputes}
      - {about: litigation.scandal, tone: unfavourable, says: blame and slights, against: [no_blame, recognition]}
    source: phaladeepika 9.15, 19
    tier: classical
  phaladeepika.9.neutral_sign_period:
    statement: A planet in a neutral sign brings nothing special in its period, and leaves joys and sorrows as they were.
    when: dasha is neutral
    effects:
      - {about: timing.period, tone: mixed, says: things carrying on much as before, mixed: good_period}
    source: phaladeepika 9.15, 19
    tier: classical
  phaladeepika.9.retrograde_as_exalted:
    statement: A retrograde planet gives the results of exaltation, even in an enemy's sign or its debilitation. Those results are wealth, land and honour.
    when: any star_planets is retrograde
    effects:
      - {about: wealth.savings, tone: favourable, says: wealth, for: wealth}
      - {about: property.land, tone: favourable, says: command of land, for: land}
      - {about: career.reputation, tone: favourable, says: honour from those in power, for: recognition}
    source: phaladeepika 9.14, 20
    tier: classical
    disagrees: [saravali.5.exalted_retrograde, saravali.5.retrograde_malefic]
  phaladeepika.9.vargottama_as_own:
    statement: A vargottama planet acts as if in its own sign, so its period brings authority, a settled home, land and respect.
    when: dasha is vargottama
    effects:
      - {about: career.leadership, tone: favourable, says: "authority, or a powerful patron", for: [authority, patron]}
      - {about: property.home, tone: favourable, says: a settled home, for: home_comfort}
      - {about: property.land, tone: favourable, says: fertile land, for: [land, land_income]}
      - {about: career.reputation, tone: favourable, says: public respect, for: recognition}
    source: phaladeepika 9.15, 20
    tier: classical
