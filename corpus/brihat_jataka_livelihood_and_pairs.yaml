# Brihat Jataka 10 and 14: livelihood, and two planets in one sign. Model-written from the Sanskrit.
format: 2
rules:
  brihat_jataka.10.sun_tenth:
    statement: The Sun in the 10th from the lagna or the Moon brings money by way of the father.
    when: Sun in 10 from (Lagna, Moon)
    effects:
      - {about: wealth.source, tone: favourable, says: money that comes from the father, for: father_help}
      - {about: progeny.father, tone: favourable, says: material help from the father, for: father_help}
      - {about: wealth.inheritance, tone: favourable, says: wealth that comes from the father, for: inheritance}
    source: brihat_jataka 10.1
    tier: classical
  brihat_jataka.10.moon_tenth:
    statement: With the Moon in the 10th house, money is said to come from the mother.
    when: Moon in 10
    effects:
      - {about: wealth.source, tone: favourable, says: money that comes from the mother, for: mother_help}
      - {about: progeny.mother, tone: favourable, says: material help from the mother, for: mother_help}
    source: brihat_jataka 10.1
    tier: classical
  brihat_jataka.10.mars_tenth:
    statement: Mars in the 10th from the lagna or the Moon makes opponents a source of money.
    when: Mars in 10 from (Lagna, Moon)
    effects:
      - {about: wealth.source, tone: favourable, says: money gained from rivals, for: money_from_rivals}
      - {about: litigation.enemies, tone: favourable, says: gain at the hands of opponents, for: [victory, money_from_rivals]}
    source: brihat_jataka 10.1
    tier: classical
  brihat_jataka.10.mercury_tenth:
    statement: When Mercury is 10th from the lagna or the Moon, money comes through friends.
    when: Mercury in 10 from (Lagna, Moon)
    effects:
      - {about: wealth.source, tone: favourable, says: money that comes through friends, for: money_from_friends}
      - {about: personality.friends, tone: favourable, says: friends who bring gain, for: [friendship, money_from_friends]}
    source: brihat_jataka 10.1
    tier: classical
  brihat_jataka.10.jupiter_tenth:
    statement: Jupiter in the 10th from the lagna or the Moon gives money from a sibling.
    when: Jupiter in 10 from (Lagna, Moon)
    effects:
      - {about: wealth.source, tone: favourable, says: money that comes from a sibling, for: [money_from_kin, sibling_help]}
      - {about: progeny.siblings, tone: favourable, says: material help from siblings, for: sibling_help}
    source: brihat_jataka 10.1
    tier: classical
  brihat_jataka.10.venus_tenth:
    statement: Venus in the 10th from the lagna or the Moon brings money through the spouse or through women.
    when: Venus in 10 from (Lagna, Moon)
    effects:
      - {about: wealth.source, tone: favourable, says: money through a spouse, for: money_through_spouse}
      - {about: marriage.gain, tone: favourable, says: gain by way of the spouse, for: money_through_spouse}
    source: brihat_jataka 10.1
    tier: classical
  brihat_jataka.10.saturn_tenth:
    statement: With Saturn 10th from the lagna or the Moon, money comes through hired workers.
    when: Saturn in 10 from (Lagna, Moon)
    effects:
      - {about: wealth.source, tone: favourable, says: money made through employees, for: money_source}
    source: brihat_jataka 10.1
    tier: classical
  brihat_jataka.10.work_sun_navamsa:
    statement: If the lord of the 10th from the lagna, Moon or Sun is in the Sun's navamsa, the living comes from grasses, gold, wool or medicines.
    when: any(x in (Lagna, Moon, Sun), navamsa_lord(lord(10 from x)) is Sun)
    effects:
      - {about: career.medicine, tone: favourable, says: a living from medicines, for: medicine}
      - {about: career.profession, tone: favourable, says: "work with gold, wool or plant fibre", never: antique}
    source: brihat_jataka 10.1-2
    tier: classical
  brihat_jataka.10.work_moon_navamsa:
    statement: The lord of the 10th from the lagna, Moon or Sun in the Moon's navamsa gives a living from farming, the produce of water, or the support of women.
    when: any(x in (Lagna, Moon, Sun), navamsa_lord(lord(10 from x)) is Moon)
    effects:
      - {about: career.agriculture, tone: favourable, says: a living from farming or fisheries, for: farming}
      - {about: wealth.source, tone: favourable, says: earnings through the support of women, never: antique}
    source: brihat_jataka 10.1-2
    tier: classical
  brihat_jataka.10.work_mars_navamsa:
    statement: When the lord of the 10th from the lagna, Moon or Sun is in a navamsa of Mars, one earns by metals, fire, weapons or daring.
    when: any(x in (Lagna, Moon, Sun), navamsa_lord(lord(10 from x)) is Mars)
    effects:
      - {about: career.technical, tone: favourable, says: work with metals or fire, for: engineering}
      - {about: career.forces, tone: favourable, says: a living in the forces or by daring, for: armed_service}
    source: brihat_jataka 10.1-2
    tier: classical
  brihat_jataka.10.work_mercury_navamsa:
    statement: The lord of the 10th from the lagna, Moon or Sun in a navamsa of Mercury points to writing, calculation, poetry or a craft as the livelihood.
    when: any(x in (Lagna, Moon, Sun), navamsa_lord(lord(10 from x)) is Mercury)
    effects:
      - {about: career.arts, tone: favourable, says: a living from writing or poetry, for: writing}
      - {about: career.technical, tone: favourable, says: work in calculation or a craft, for: [accounts, crafts]}
    source: brihat_jataka 10.1-2
    tier: classical
  brihat_jataka.10.work_jupiter_navamsa:
    statement: With the lord of the 10th from the lagna, Moon or Sun in a navamsa of Jupiter, the living comes through priests, the learned, mines or religious works.
    when: any(x in (Lagna, Moon, Sun), navamsa_lord(lord(10 from x)) is Jupiter)
    effects:
      - {about: career.advisory, tone: favourable, says: a living among priests and scholars or from religious works, for: priestly_work}
      - {about: wealth.source, tone: favourable, says: income from mines, for: money_source}
    source: brihat_jataka 10.1,3
    tier: classical
  brihat_jataka.10.work_venus_navamsa:
    statement: If the lord of the 10th from the lagna, Moon or Sun is in a navamsa of Venus, one earns from gems, silver, cows or buffaloes.
    when: any(x in (Lagna, Moon, Sun), navamsa_lord(lord(10 from x)) is Venus)
    effects:
      - {about: career.profession, tone: favourable, says: work with gems or silver, for: [line_of_work, design]}
      - {about: career.agriculture, tone: favourable, says: a living from dairy farming, for: animal_farming}
    source: brihat_jataka 10.1,3
    tier: classical
  brihat_jataka.10.work_saturn_navamsa:
    statement: The lord of the 10th from the lagna, Moon or Sun in a navamsa of Saturn gives a living by toil, slaughter, carrying loads or humble crafts.
    when: any(x in (Lagna, Moon, Sun), navamsa_lord(lord(10 from x)) is Saturn)
    effects:
      - {about: career.profession, tone: mixed, says: a living by hard physical work, for: manual_work}
      - {about: career.technical, tone: mixed, says: work in a practical craft, for: crafts}
    source: brihat_jataka 10.1,3
    tier: classical
  brihat_jataka.10.self_made:
    statement: A Sun that is exalted and strong gives wealth won by one's own prowess.
    when: Sun is exalted and Sun is strong
    effects:
      - {about: wealth.source, tone: favourable, says: wealth won by one's own efforts, for: self_made}
    source: brihat_jataka 10.4
    tier: classical
  brihat_jataka.10.many_sources:
    statement: Strong benefics in the 11th, the lagna and the 2nd bring money in many ways.
    when: all (1, 2, 11) has (benefics is strong)
    effects:
      - {about: wealth.income, tone: favourable, says: earnings from many sources, for: [many_incomes, income]}
    source: brihat_jataka 10.4
    tier: classical
  brihat_jataka.14.sun_moon:
    statement: The Sun and Moon in one sign make a worker in machines and stone.
    when: Sun with Moon
    effects:
      - {about: career.technical, tone: favourable, says: work with machines or stone, for: engineering}
    source: brihat_jataka 14.1
    tier: classical
  brihat_jataka.14.sun_mars:
    statement: The Sun joined by Mars is said to incline a person to wrongdoing.
    when: Sun with Mars
    effects:
      - {about: personality.conduct, tone: unfavourable, says: a pull towards wrong courses, never: accusation}
    source: brihat_jataka 14.1
    tier: classical
  brihat_jataka.14.sun_mercury:
    statement: The Sun with Mercury gives skill, intelligence, a good name and happiness.
    when: Sun with Mercury
    effects:
      - {about: education.intelligence, tone: favourable, says: a skilful and clever mind, for: intelligence}
      - {about: career.reputation, tone: favourable, says: a good name, for: good_name}
      - {about: personality.happiness, tone: favourable, says: a contented life, for: contentment}
    source: brihat_jataka 14.1
    tier: classical
  brihat_jataka.14.sun_jupiter:
    statement: One born with the Sun and Jupiter together is severe, and busy with other people's work.
    when: Sun with Jupiter
    effects:
      - {about: personality.temperament, tone: unfavourable, says: a severe streak, against: kindness}
      - {about: career.service, tone: mixed, says: devotion to other people's work, for: employment}
    source: brihat_jataka 14.1
    tier: classical
  brihat_jataka.14.sun_venus:
    statement: The Sun with Venus brings money from the stage or from weapons.
    when: Sun with Venus
    effects:
      - {about: career.arts, tone: favourable, says: earnings from the stage, for: performing}
      - {about: career.forces, tone: favourable, says: earnings from service under arms, for: armed_service}
    source: brihat_jataka 14.1
    tier: classical
  brihat_jataka.14.sun_saturn:
    statement: The Sun and Saturn together give skill with metals or with wares of various kinds.
    when: Sun with Saturn
    effects:
      - {about: career.technical, tone: favourable, says: skill with metals or in making wares, for: [crafts, engineering]}
    source: brihat_jataka 14.1
    tier: classical
  brihat_jataka.14.moon_mars:
    statement: The Moon with Mars makes a dealer in such things as imitation goods, liquor and pots, and is hard on the mother.
    when: Moon with Mars
    effects:
      - {about: career.business, tone: mixed, says: "trade in drink, pottery or imitation goods", never: antique}
      - {about: progeny.mother, tone: unfavourable, says: difficulty for the mother, against: mother_fortunes}
    source: brihat_jataka 14.2
    tier: classical
  brihat_jataka.14.moon_mercury:
    statement: The Moon with Mercury gives courteous speech, a good head for affairs, charm and renown.
    when: Moon with Mercury
    effects:
      - {about: personality.speech, tone: favourable, says: courteous speech, for: kind_speech}
      - {about: education.intelligence, tone: favourable, says: a good head for affairs, for: [judgement, economics]}
      - {about: timing.fortune, tone: favourable, says: good fortune, for: luck}
      - {about: career.reputation, tone: favourable, says: renown, for: fame}
    source: brihat_jataka 14.2
    tier: classical
  brihat_jataka.14.moon_jupiter:
    statement: The Moon and Jupiter together make a bold, rich head of the family, though one whose mind is changeable.
    when: Moon with Jupiter
    effects:
      - {about: personality.courage, tone: favourable, says: boldness, for: courage}
      - {about: progeny.relatives, tone: favourable, says: a leading place in the family, for: family_duty}
      - {about: personality.temperament, tone: unfavourable, says: a changeable mind, against: [steadiness, concentration]}
      - {about: wealth.savings, tone: favourable, says: great wealth, for: [wealth, great_wealth]}
    source: brihat_jataka 14.2
    tier: classical
  brihat_jataka.14.moon_venus:
    statement: The Moon with Venus gives skill in making and handling cloth.
    when: Moon with Venus
    effects:
      - {about: career.technical, tone: favourable, says: skill in work with textiles, for: crafts}
    source: brihat_jataka 14.2
    tier: classical
  brihat_jataka.14.mars_mercury:
    statement: Mars with Mercury makes a wrestler, or a trader in roots, oils and imitation goods.
    when: Mars with Mercury
    effects:
      - {about: career.business, tone: mixed, says: "trade in plant produce, oils or imitation goods", never: antique}
      - {about: career.forces, tone: favourable, says: skill in wrestling, for: sport}
    source: brihat_jataka 14.3
    tier: classical
  brihat_jataka.14.mars_jupiter:
    statement: Mars and Jupiter together make the head of a town, a ruler, or a priest who has come into money.
    when: Mars with Jupiter
    effects:
      - {about: career.leadership, tone: favourable, says: charge of a town or a larger body, for: authority}
      - {about: career.advisory, tone: favourable, says: a prosperous priestly calling, for: priestly_work}
    source: brihat_jataka 14.3
    tier: classical
  brihat_jataka.14.mars_venus:
    statement: Mars with Venus makes a keeper of cattle or a wrestler, capable, but drawn to gambling and to other people's partners.
    when: Mars with Venus
    effects:
      - {about: career.agriculture, tone: favourable, says: keeping cattle, never: antique}
      - {about: career.forces, tone: favourable, says: skill in wrestling, for: sport}
      - {about: marriage.romance, tone: unfavourable, says: attraction to people already attached, never: accusation}
      - {about: personality.conduct, tone: unfavourable, says: a taste for gambling, against: [self_control, sound_speculation]}
    source: brihat_jataka 14.3
    tier: classical
  brihat_jataka.14.mars_saturn:
    statement: Mars joined to Saturn is said to bring sorrow, broken promises and censure.
    when: Mars with Saturn
    effects:
      - {about: health.mind, tone: unfavourable, says: spells of sorrow, against: good_spirits}
      - {about: personality.conduct, tone: unfavourable, says: difficulty in keeping promises, against: steadiness}
      - {about: litigation.scandal, tone: unfavourable, says: blame from others, against: no_blame}
    source: brihat_jataka 14.3
    tier: classical
  brihat_jataka.14.mercury_jupiter:
    statement: Mercury with Jupiter makes a stage performer who loves song and knows dance.
    when: Mercury with Jupiter
    effects:
      - {about: career.arts, tone: favourable, says: "a gift for the stage, song and dance", for: performing}
    source: brihat_jataka 14.4
    tier: classical
  brihat_jataka.14.mercury_venus:
    statement: Mercury and Venus together give eloquence and command of land and of groups.
    when: Mercury with Venus
    effects:
      - {about: personality.speech, tone: favourable, says: eloquence, for: eloquence}
      - {about: property.land, tone: favourable, says: control of land, for: land}
      - {about: career.leadership, tone: favourable, says: leadership of a group, for: authority}
    source: brihat_jataka 14.4
    tier: classical
  brihat_jataka.14.mercury_saturn:
    statement: Mercury with Saturn makes a person good at artifice and apt to overstep the rules.
    when: Mercury with Saturn
    effects:
      - {about: personality.conduct, tone: unfavourable, says: a knack for artifice and for bending rules, never: accusation}
    source: brihat_jataka 14.4
    tier: classical
  brihat_jataka.14.jupiter_venus:
    statement: Jupiter with Venus gives sound learning, wealth, a spouse and many virtues.
    when: Jupiter with Venus
    effects:
      - {about: education.learning, tone: favourable, says: sound learning, for: education}
      - {about: wealth.savings, tone: favourable, says: wealth, for: wealth}
      - {about: marriage.prospects, tone: favourable, says: married life, for: marrying, never: empty}
      - {about: personality.conduct, tone: favourable, says: many good qualities, for: good_character}
    source: brihat_jataka 14.4
    tier: classical
  brihat_jataka.14.jupiter_saturn:
    statement: Jupiter and Saturn in one sign make a barber, a potter or a cook.
    when: Jupiter with Saturn
    effects:
      - {about: career.profession, tone: mixed, says: "a hands-on trade such as hairdressing, pottery or cooking", never: insult}
    source: brihat_jataka 14.4
    tier: classical
  brihat_jataka.14.venus_saturn:
    statement: Venus with Saturn gives weak sight, wealth that grows with a young woman's support, and skill in writing, books and painting.
    when: Venus with Saturn
    effects:
      - {about: health.head, tone: unfavourable, says: weak eyesight, against: eyes}
      - {about: wealth.source, tone: favourable, says: wealth that grows through a woman's support, never: antique}
      - {about: career.arts, tone: favourable, says: "skill in writing, books and painting", for: [writing, design]}
    source: brihat_jataka 14.5
    tier: classical
