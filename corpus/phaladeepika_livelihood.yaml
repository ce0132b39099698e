# Phaladeepika 5: livelihood. The lagna's strength is its lord's (4.6). Model-written from the Sanskrit.
format: 2
rules:
  phaladeepika.5.sun_in_10:
    statement: The Sun in the 10th from the lagna or the Moon, whichever is stronger, brings money through the father. The lagna's strength is taken as its lord's.
    when: (strength(lord(1)) >= strength(Moon) and Sun in 10) or (strength(Moon) > strength(lord(1)) and Sun in 10 from Moon)
    effects:
      - {about: wealth.source, tone: favourable, says: money through the father, for: father_help}
      - {about: progeny.father, tone: favourable, says: help from the father, for: father_help}
    source: phaladeepika 5.1
    tier: classical
  phaladeepika.5.moon_in_10:
    statement: When the lagna is stronger than the Moon, and the Moon stands in the 10th, money comes through the mother. The lagna's strength is taken as its lord's.
    when: strength(lord(1)) >= strength(Moon) and Moon in 10
    effects:
      - {about: wealth.source, tone: favourable, says: money through the mother, for: mother_help}
      - {about: progeny.mother, tone: favourable, says: help from the mother, for: mother_help}
    source: phaladeepika 5.1
    tier: classical
  phaladeepika.5.mars_in_10:
    statement: With Mars in the 10th from the stronger of lagna and Moon, money is won from enemies. The lagna's strength is taken as its lord's.
    when: (strength(lord(1)) >= strength(Moon) and Mars in 10) or (strength(Moon) > strength(lord(1)) and Mars in 10 from Moon)
    effects:
      - {about: wealth.source, tone: favourable, says: money won from rivals, for: money_from_rivals}
    source: phaladeepika 5.1
    tier: classical
  phaladeepika.5.mercury_in_10:
    statement: Friends are the source of money when Mercury is in the 10th from the stronger of lagna and Moon. The lagna's strength is taken as its lord's.
    when: (strength(lord(1)) >= strength(Moon) and Mercury in 10) or (strength(Moon) > strength(lord(1)) and Mercury in 10 from Moon)
    effects:
      - {about: wealth.source, tone: favourable, says: money through friends, for: money_from_friends}
    source: phaladeepika 5.1
    tier: classical
  phaladeepika.5.jupiter_in_10:
    statement: Jupiter in the 10th from the stronger of lagna and Moon brings money through siblings. The lagna's strength is taken as its lord's.
    when: (strength(lord(1)) >= strength(Moon) and Jupiter in 10) or (strength(Moon) > strength(lord(1)) and Jupiter in 10 from Moon)
    effects:
      - {about: wealth.source, tone: favourable, says: money through brothers and sisters, for: [money_from_kin, sibling_help]}
      - {about: progeny.siblings, tone: favourable, says: help from siblings, for: sibling_help}
    source: phaladeepika 5.1
    tier: classical
  phaladeepika.5.venus_in_10:
    statement: With Venus in the 10th from the lagna or the Moon, whichever is stronger, wealth comes through a spouse. The lagna's strength is taken as its lord's.
    when: (strength(lord(1)) >= strength(Moon) and Venus in 10) or (strength(Moon) > strength(lord(1)) and Venus in 10 from Moon)
    effects:
      - {about: marriage.gain, tone: favourable, says: wealth through a spouse, for: money_through_spouse}
      - {about: wealth.source, tone: favourable, says: money through a partner, for: money_through_spouse}
    source: phaladeepika 5.1
    tier: classical
  phaladeepika.5.saturn_in_10:
    statement: Saturn in the 10th from the stronger of lagna and Moon brings money through employees. The lagna's strength is taken as its lord's.
    when: (strength(lord(1)) >= strength(Moon) and Saturn in 10) or (strength(Moon) > strength(lord(1)) and Saturn in 10 from Moon)
    effects:
      - {about: wealth.source, tone: favourable, says: money through employees, for: money_source}
    source: phaladeepika 5.1
    tier: classical
  phaladeepika.5.sun_navamsa:
    statement: Count the 10th from the strongest of lagna, Sun and Moon. If its lord is in the Sun's navamsa, the living comes from fruit trees, mantras, gambling or guile, wool, medicines, metalwork or the state. The lagna's strength is taken as its lord's.
    when: (strength(lord(1)) >= strength(Sun) and strength(lord(1)) >= strength(Moon) and navamsa_lord(lord(10)) is Sun) or (strength(Sun) > strength(lord(1)) and strength(Sun) >= strength(Moon) and navamsa_lord(lord(10 from Sun)) is Sun) or (strength(Moon) > strength(lord(1)) and strength(Moon) > strength(Sun) and navamsa_lord(lord(10 from Moon)) is Sun)
    effects:
      - {about: career.government, tone: favourable, says: a living through those in power, for: state_income}
      - {about: career.medicine, tone: favourable, says: dealing in medicines, for: medicine}
      - {about: career.technical, tone: favourable, says: work with metals, for: engineering}
      - {about: career.agriculture, tone: favourable, says: fruit trees or wool, never: antique}
      - {about: spirituality.occult, tone: favourable, says: a living from reciting mantras, for: mantra_skill}
      - {about: wealth.source, tone: mixed, says: gains from gambling or sharp practice, never: accusation}
    source: phaladeepika 5.1-2
    tier: classical
  phaladeepika.5.moon_navamsa:
    statement: When the 10th lord from the strongest of lagna, Sun and Moon is in the Moon's navamsa, the living comes from trade in water products or cloth, farming and cattle, pilgrimage or women's patronage. The lagna's strength is taken as its lord's.
    when: (strength(lord(1)) >= strength(Sun) and strength(lord(1)) >= strength(Moon) and navamsa_lord(lord(10)) is Moon) or (strength(Sun) > strength(lord(1)) and strength(Sun) >= strength(Moon) and navamsa_lord(lord(10 from Sun)) is Moon) or (strength(Moon) > strength(lord(1)) and strength(Moon) > strength(Sun) and navamsa_lord(lord(10 from Moon)) is Moon)
    effects:
      - {about: career.business, tone: favourable, says: trade in textiles or marine goods, for: business}
      - {about: career.agriculture, tone: favourable, says: farming and dairy work, for: [farming, animal_farming]}
      - {about: spirituality.pilgrimage, tone: favourable, says: a living connected with pilgrimage, for: line_of_work}
      - {about: wealth.source, tone: favourable, says: the patronage of women, never: antique}
    source: phaladeepika 5.1, 3
    tier: classical
  phaladeepika.5.mars_navamsa:
    statement: If the 10th lord from the strongest of lagna, Sun and Moon is in a navamsa of Mars, the living comes from metals and gold, fighting, kitchens, land, foreigners, or informing and theft. The lagna's strength is taken as its lord's.
    when: (strength(lord(1)) >= strength(Sun) and strength(lord(1)) >= strength(Moon) and navamsa_lord(lord(10)) is Mars) or (strength(Sun) > strength(lord(1)) and strength(Sun) >= strength(Moon) and navamsa_lord(lord(10 from Sun)) is Mars) or (strength(Moon) > strength(lord(1)) and strength(Moon) > strength(Sun) and navamsa_lord(lord(10 from Moon)) is Mars)
    effects:
      - {about: career.technical, tone: favourable, says: work with metals and gold, for: crafts}
      - {about: career.forces, tone: favourable, says: "service in the forces, or other daring work", for: armed_service}
      - {about: career.profession, tone: favourable, says: "cooking, or gathering intelligence", never: insult}
      - {about: wealth.source, tone: favourable, says: a living from land, for: [land_income, farming]}
      - {about: travel.abroad, tone: mixed, says: work under foreigners, for: work_abroad}
      - {about: personality.conduct, tone: unfavourable, says: a temptation to earn at others' cost, never: accusation}
    source: phaladeepika 5.1, 4
    tier: classical
  phaladeepika.5.mercury_navamsa:
    statement: The 10th lord from the strongest of lagna, Sun and Moon, in a navamsa of Mercury, gives a living from poetry, scripture, clerical writing, astrology, recitation for others or priestly work. The lagna's strength is taken as its lord's.
    when: (strength(lord(1)) >= strength(Sun) and strength(lord(1)) >= strength(Moon) and navamsa_lord(lord(10)) is Mercury) or (strength(Sun) > strength(lord(1)) and strength(Sun) >= strength(Moon) and navamsa_lord(lord(10 from Sun)) is Mercury) or (strength(Moon) > strength(lord(1)) and strength(Moon) > strength(Sun) and navamsa_lord(lord(10 from Moon)) is Mercury)
    effects:
      - {about: career.arts, tone: favourable, says: a living from poetry and writing, for: writing}
      - {about: career.profession, tone: favourable, says: clerical work, for: clerical_work}
      - {about: spirituality.occult, tone: favourable, says: a living from astrology, for: astrology}
      - {about: career.advisory, tone: favourable, says: priestly work and recitation for others, for: priestly_work}
    source: phaladeepika 5.1, 5
    tier: classical
  phaladeepika.5.jupiter_navamsa:
    statement: With the 10th lord from the strongest of lagna, Sun and Moon in a navamsa of Jupiter, the living comes from priests and temples, the ruler's favour, teaching scripture and ethics, or lending at interest. The lagna's strength is taken as its lord's.
    when: (strength(lord(1)) >= strength(Sun) and strength(lord(1)) >= strength(Moon) and navamsa_lord(lord(10)) is Jupiter) or (strength(Sun) > strength(lord(1)) and strength(Sun) >= strength(Moon) and navamsa_lord(lord(10 from Sun)) is Jupiter) or (strength(Moon) > strength(lord(1)) and strength(Moon) > strength(Sun) and navamsa_lord(lord(10 from Moon)) is Jupiter)
    effects:
      - {about: career.advisory, tone: favourable, says: "teaching scripture, ethics or law", for: [teaching, spiritual_guiding]}
      - {about: career.government, tone: favourable, says: the favour of those in power, for: official_favour}
      - {about: career.profession, tone: favourable, says: work for religious bodies, for: priestly_work}
      - {about: wealth.debt, tone: favourable, says: income from lending, for: [lending, accounts]}
    source: phaladeepika 5.1, 6
    tier: classical
  phaladeepika.5.venus_navamsa:
    statement: When the 10th lord from the strongest of lagna, Sun and Moon is in a navamsa of Venus, the living comes from women's patronage, livestock, music and dance, silver, scents, dairy, ornaments, silks, counsel or poetry. The lagna's strength is taken as its lord's.
    when: (strength(lord(1)) >= strength(Sun) and strength(lord(1)) >= strength(Moon) and navamsa_lord(lord(10)) is Venus) or (strength(Sun) > strength(lord(1)) and strength(Sun) >= strength(Moon) and navamsa_lord(lord(10 from Sun)) is Venus) or (strength(Moon) > strength(lord(1)) and strength(Moon) > strength(Sun) and navamsa_lord(lord(10 from Moon)) is Venus)
    effects:
      - {about: career.arts, tone: favourable, says: "music, dance or poetry", for: performing}
      - {about: career.business, tone: favourable, says: "trade in silver, perfumes, jewellery or fine textiles", for: business}
      - {about: career.agriculture, tone: favourable, says: livestock and dairy, for: animal_farming}
      - {about: career.advisory, tone: favourable, says: work as a counsellor, for: advising}
      - {about: wealth.source, tone: favourable, says: the patronage of women, never: antique}
    source: phaladeepika 5.1, 7
    tier: classical
  phaladeepika.5.saturn_navamsa:
    statement: If the 10th lord from the strongest of lagna, Sun and Moon is in a navamsa of Saturn, the living comes from roots, fruit and coarse grain, labour and load-bearing, servants, crafts and woodwork, or ill-regarded trades. The lagna's strength is taken as its lord's.
    when: (strength(lord(1)) >= strength(Sun) and strength(lord(1)) >= strength(Moon) and navamsa_lord(lord(10)) is Saturn) or (strength(Sun) > strength(lord(1)) and strength(Sun) >= strength(Moon) and navamsa_lord(lord(10 from Sun)) is Saturn) or (strength(Moon) > strength(lord(1)) and strength(Moon) > strength(Sun) and navamsa_lord(lord(10 from Moon)) is Saturn)
    effects:
      - {about: career.service, tone: mixed, says: hard physical work, for: manual_work}
      - {about: career.agriculture, tone: favourable, says: "roots, fruit and coarse grain", never: antique}
      - {about: career.technical, tone: favourable, says: crafts and woodwork, for: crafts}
      - {about: career.profession, tone: mixed, says: work that others look down on, never: insult}
    source: phaladeepika 5.1, 8
    tier: classical
  phaladeepika.5.navamsa_lord_strong:
    statement: Find the 10th lord from the strongest of lagna, Sun and Moon. If the lord of its navamsa is strong, the living comes without effort. The lagna's strength is taken as its lord's.
    when: (strength(lord(1)) >= strength(Sun) and strength(lord(1)) >= strength(Moon) and navamsa_lord(lord(10)) is strong) or (strength(Sun) > strength(lord(1)) and strength(Sun) >= strength(Moon) and navamsa_lord(lord(10 from Sun)) is strong) or (strength(Moon) > strength(lord(1)) and strength(Moon) > strength(Sun) and navamsa_lord(lord(10 from Moon)) is strong)
    effects:
      - {about: wealth.income, tone: favourable, says: earnings that come easily, for: income}
    source: phaladeepika 5.1, 9
    tier: classical
  phaladeepika.5.navamsa_lord_weak:
    statement: Earnings are small when a weak planet rules the navamsa of the 10th lord, counted from the strongest of lagna, Sun and Moon. The lagna's strength is taken as its lord's.
    when: (strength(lord(1)) >= strength(Sun) and strength(lord(1)) >= strength(Moon) and navamsa_lord(lord(10)) is weak) or (strength(Sun) > strength(lord(1)) and strength(Sun) >= strength(Moon) and navamsa_lord(lord(10 from Sun)) is weak) or (strength(Moon) > strength(lord(1)) and strength(Moon) > strength(Sun) and navamsa_lord(lord(10 from Moon)) is weak)
    effects:
      - {about: wealth.income, tone: unfavourable, says: modest returns from work, against: [income, effort_rewarded]}
    source: phaladeepika 5.1, 9
    tier: classical
