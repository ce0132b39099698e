# The readings are model-written. docs/yogas.md lists the choices made where a verse is open.
rules:
  ruchaka:
    name: Ruchaka yoga
    family: Pancha Mahapurusha
    statement: Mars in a kendra, in its own or exaltation sign, makes a bold commander.
    when: Mars in kendra and Mars is dignified
    effects:
      - {about: personality.courage, tone: favourable, says: daring that wins its rewards, for: courage}
      - {about: career.forces, tone: favourable, says: command of others, for: authority}
      - {about: litigation.victory, tone: favourable, says: the defeat of rivals, for: victory}
    source: phaladeepika 6.1-2
    tier: classical
  bhadra:
    name: Bhadra yoga
    family: Pancha Mahapurusha
    statement: Mercury in a kendra, in its own or exaltation sign, gives a keen mind and a voice in council.
    when: Mercury in kendra and Mercury is dignified
    effects:
      - {about: education.intelligence, tone: favourable, says: a keen mind that the learned praise, for: intelligence}
      - {about: wealth.savings, tone: favourable, says: ample means, for: wealth}
    source: phaladeepika 6.1-2
    tier: classical
  hamsa:
    name: Hamsa yoga
    family: Pancha Mahapurusha
    statement: Jupiter in a kendra, in its own or exaltation sign, makes an upright person whom good people praise.
    when: Jupiter in kendra and Jupiter is dignified
    effects:
      - {about: spirituality.dharma, tone: favourable, says: an upright life, for: dharma}
      - {about: career.reputation, tone: favourable, says: the praise of good people, for: recognition}
    source: phaladeepika 6.1, 3
    tier: classical
  malavya:
    name: Malavya yoga
    family: Pancha Mahapurusha
    statement: Venus in a kendra, in its own or exaltation sign, gives comfort, means and a happy family.
    when: Venus in kendra and Venus is dignified
    effects:
      - {about: wealth.comforts, tone: favourable, says: a life of comfort, for: comforts}
      - {about: property.vehicles, tone: favourable, says: good vehicles, for: vehicle}
      - {about: marriage.harmony, tone: favourable, says: good fortune in spouse and children, for: [married_happiness, joy_from_children]}
    source: phaladeepika 6.1, 3
    tier: classical
  shasha:
    name: Shasha yoga
    family: Pancha Mahapurusha
    statement: Saturn in a kendra, in its own or exaltation sign, makes a local leader, well served if not always scrupulous.
    when: Saturn in kendra and Saturn is dignified
    effects:
      - {about: career.leadership, tone: favourable, says: "headship of a community, with able staff", for: [authority, good_staff]}
      - {about: personality.conduct, tone: mixed, says: a loose way with scruples, never: accusation}
    source: phaladeepika 6.1, 4
    tier: classical
  rajju:
    name: Rajju yoga
    family: Nabhasa
    statement: All seven planets in movable signs make a wanderer who does well abroad.
    when: all planets in movable
    effects:
      - {about: travel.abroad, tone: favourable, says: doing well in other lands, for: thriving_abroad}
      - {about: travel.journeys, tone: mixed, says: a love of roaming, for: [roving_life, travel]}
    source: bphs 35.7, 18
    tier: canonical
    cancellations:
      mixed: &mixed
        statement: The planets also form one of the shaped nabhasa yogas, or Gola.
        when: count(signs(planets)) = 1 or count(signs(planets)) = 4 or count(signs(planets)) = 2 and all planets in kendra
        source: brihat_jataka 12.3, 12
  musala:
    name: Musala yoga
    family: Nabhasa
    statement: All seven planets in fixed signs give a steady mind, honour and means.
    when: all planets in fixed
    effects:
      - {about: personality.temperament, tone: favourable, says: a steady mind, for: [steadiness, concentration]}
      - {about: career.reputation, tone: favourable, says: honour and a known name, for: [fame, recognition]}
    source: bphs 35.7, 19
    tier: canonical
    cancellations:
      mixed: *mixed
  nala:
    name: Nala yoga
    family: Nabhasa
    statement: All seven planets in dual signs make a skilful saver who is good to kin.
    when: all planets in dual
    effects:
      - {about: wealth.savings, tone: favourable, says: a gift for building up money, for: savings}
      - {about: progeny.relatives, tone: favourable, says: goodwill towards kin, for: relatives}
    source: bphs 35.7, 20
    tier: canonical
    cancellations:
      mixed: *mixed
  mala:
    name: Mala yoga
    family: Nabhasa
    statement: Benefics in three of the kendras give steady comfort.
    when: count(kendra has benefics) >= 3
    effects:
      - {about: wealth.comforts, tone: favourable, says: "steady comfort, with good food and clothes", for: comforts}
      - {about: property.vehicles, tone: favourable, says: the use of vehicles, for: vehicle}
    source: bphs 35.8, 21
    tier: canonical
  sarpa:
    name: Sarpa yoga
    family: Nabhasa
    statement: Malefic planets in three of the kendras make for a hard and dependent life.
    when: count(kendra has malefics except nodes) >= 3
    effects:
      - {about: wealth.hardship, tone: unfavourable, says: lean times and reliance on others, against: enough_money}
    source: bphs 35.8, 22
    tier: canonical
  gada:
    name: Gada yoga
    family: Nabhasa
    statement: All seven planets in two neighbouring kendras make a tireless earner, versed in learning and song.
    when: count(signs(planets)) = 2 and any(h in kendra, all planets in (1, 4) from h)
    effects:
      - {about: wealth.savings, tone: favourable, says: wealth from constant effort, for: [wealth, self_made]}
      - {about: career.arts, tone: favourable, says: skill in song, for: performing}
    source: bphs 35.9, 23
    tier: canonical
  shakata:
    name: Shakata yoga
    family: Nabhasa
    statement: All seven planets in the 1st and 7th give a living by haulage, with little to spare.
    when: all planets in (1, 7) and count(signs(planets)) = 2
    effects:
      - {about: career.profession, tone: mixed, says: a living from carts and transport, for: line_of_work}
      - {about: wealth.hardship, tone: unfavourable, says: little to spare, against: [enough_money, savings]}
    source: bphs 35.9, 24
    tier: canonical
  vihaga:
    name: Vihaga yoga
    family: Nabhasa
    statement: All seven planets in the 4th and 10th make a roving, quarrelsome go-between.
    when: all planets in (4, 10) and count(signs(planets)) = 2
    effects:
      - {about: travel.journeys, tone: mixed, says: "a roving life, carrying messages", never: antique}
      - {about: litigation.disputes, tone: unfavourable, says: a taste for quarrels, against: [no_disputes, even_temper]}
    source: bphs 35.9, 25
    tier: canonical
  shringataka:
    name: Shringataka yoga
    family: Nabhasa
    statement: All seven planets in the 1st, 5th and 9th make a prosperous fighter.
    when: all planets in trikona and count(signs(planets)) = 3
    effects:
      - {about: wealth.savings, tone: favourable, says: prosperity, for: wealth}
      - {about: personality.courage, tone: mixed, says: a readiness for a fight, for: courage}
    source: bphs 35.10, 26
    tier: canonical
  hala:
    name: Hala yoga
    family: Nabhasa
    statement: All seven planets in three houses in trine, the lagna not among them, give a toiling life on the land.
    when: count(signs(planets)) = 3 and any(h in (2, 3, 4), all planets in trikona from h)
    effects:
      - {about: career.agriculture, tone: mixed, says: work on the land, for: farming}
      - {about: wealth.hardship, tone: unfavourable, says: toil for small returns, against: [enough_money, effort_rewarded]}
    source: bphs 35.10, 27
    tier: canonical
  vajra:
    name: Vajra yoga
    family: Nabhasa
    statement: Benefics in the 1st and 7th, with malefics in the 4th and 10th, make youth and old age the happy times.
    when: all benefics in (1, 7) and all malefics except nodes in (4, 10) and all kendra has planets
    effects:
      - {about: timing.life_stage, tone: mixed, says: happiness early and late in life, for: later_life}
      - {about: personality.courage, tone: favourable, says: bravery, for: courage}
    source: bphs 35.11, 28
    tier: canonical
  yava:
    name: Yava yoga
    family: Nabhasa
    statement: Malefics in the 1st and 7th, with benefics in the 4th and 10th, make middle life the happy time.
    when: all benefics in (4, 10) and all malefics except nodes in (1, 7) and all kendra has planets
    effects:
      - {about: timing.life_stage, tone: favourable, says: happiness and means in middle life, for: middle_life, until_age: 60}
      - {about: spirituality.dharma, tone: favourable, says: "giving, and keeping to vows", for: [good_works, vows]}
    source: bphs 35.11, 29
    tier: canonical
  kamala:
    name: Kamala yoga
    family: Nabhasa
    statement: All seven planets spread over the four kendras give wide fame and high rank.
    when: all planets in kendra and count(signs(planets)) = 4
    effects:
      - {about: career.reputation, tone: favourable, says: wide fame, for: fame}
      - {about: career.status, tone: favourable, says: high rank, for: high_rank}
    source: bphs 35.12, 30
    tier: canonical
  vapi:
    name: Vapi yoga
    family: Nabhasa
    statement: All seven planets spread over the four panapharas, or the four apoklimas, make a saver with modest, lasting comfort.
    when: count(signs(planets)) = 4 and (all planets in panaphara or all planets in apoklima)
    effects:
      - {about: wealth.savings, tone: mixed, says: money laid by and seldom given, for: savings}
      - {about: personality.happiness, tone: favourable, says: "modest, lasting comfort", for: contentment}
    source: brihat_jataka 12.5, 14
    tier: classical
  yupa:
    name: Yupa yoga
    family: Nabhasa
    statement: All seven planets filling the 1st to the 4th incline to rites, vows and self-knowledge.
    when: all planets in 1 to 4 and count(signs(planets)) = 4
    effects:
      - {about: spirituality.devotion, tone: favourable, says: devotion to rites and vows, for: [spiritual_practice, vows]}
      - {about: spirituality.liberation, tone: favourable, says: self-knowledge, for: liberation}
    source: bphs 35.13, 32
    tier: canonical
  shara:
    name: Shara yoga
    family: Nabhasa
    statement: All seven planets filling the 4th to the 7th give a living by weapons, hunting or guarding.
    when: all planets in 4 to 7 and count(signs(planets)) = 4
    effects:
      - {about: career.forces, tone: mixed, says: work with weapons or as a guard, for: armed_service}
    source: bphs 35.13, 33
    tier: canonical
  shakti:
    name: Shakti yoga
    family: Nabhasa
    statement: All seven planets filling the 7th to the 10th give slender means and a head for contests.
    when: all planets in 7 to 10 and count(signs(planets)) = 4
    effects:
      - {about: wealth.hardship, tone: unfavourable, says: slender means, against: [enough_money, wealth]}
      - {about: career.forces, tone: favourable, says: a head for contests, for: sport}
    source: bphs 35.13, 34
    tier: canonical
  danda:
    name: Danda yoga
    family: Nabhasa
    statement: All seven planets filling the 10th to the 1st give a life of service, apart from one's people.
    when: all planets in 10 to 1 and count(signs(planets)) = 4
    effects:
      - {about: career.service, tone: unfavourable, says: lowly work for others, never: insult}
      - {about: progeny.relatives, tone: unfavourable, says: distance from one's own people, against: family_together}
    source: bphs 35.13, 35
    tier: canonical
  nauka:
    name: Nauka yoga
    family: Nabhasa
    statement: The seven planets filling the 1st to the 7th give a living from water, and a known name.
    when: all planets in 1 to 7 and count(signs(planets)) = 7
    effects:
      - {about: wealth.source, tone: favourable, says: earnings connected with water, for: money_source}
      - {about: personality.conduct, tone: mixed, says: a tight hold on money, against: generosity}
    source: bphs 35.14, 36
    tier: canonical
  kuta:
    name: Kuta yoga
    family: Nabhasa
    statement: The seven planets filling the 4th to the 10th give a hard life in hills or forts, guarding others.
    when: all planets in 4 to 10 and count(signs(planets)) = 7
    effects:
      - {about: career.forces, tone: mixed, says: work as a keeper or guard, for: armed_service}
      - {about: wealth.hardship, tone: unfavourable, says: few possessions, against: [enough_money, wealth]}
    source: bphs 35.14, 37
    tier: canonical
  chhatra:
    name: Chhatra yoga
    family: Nabhasa
    statement: The seven planets filling the 7th to the 1st make a kind protector of kin, happy early and late.
    when: all planets in 7 to 1 and count(signs(planets)) = 7
    effects:
      - {about: progeny.relatives, tone: favourable, says: being the support of one's people, for: family_duty}
      - {about: timing.life_stage, tone: favourable, says: happiness early and late in life, for: later_life}
    source: bphs 35.14, 38
    tier: canonical
  chapa:
    name: Chapa yoga
    family: Nabhasa
    statement: The seven planets filling the 10th to the 4th make a brave person, happiest early and late.
    when: all planets in 10 to 4 and count(signs(planets)) = 7
    effects:
      - {about: personality.courage, tone: favourable, says: bravery, for: courage}
      - {about: timing.life_stage, tone: mixed, says: happiness early and late in life, for: later_life}
    source: brihat_jataka 12.8, 16
    tier: classical
  ardha_chandra:
    name: Ardha Chandra yoga
    family: Nabhasa
    statement: The seven planets filling seven houses in a row, starting outside a kendra, make a handsome, favoured leader.
    when: count(signs(planets)) = 7 and any(h in (panaphara, apoklima), all planets in 1 to 7 from h)
    effects:
      - {about: personality.appearance, tone: favourable, says: good looks, for: good_looks}
      - {about: career.leadership, tone: favourable, says: a leading place, for: authority}
    source: brihat_jataka 12.8, 17
    tier: classical
  chakra:
    name: Chakra yoga
    family: Nabhasa
    statement: The seven planets filling the six odd houses make a ruler to whom others bow.
    when: all planets in (1, 3, 5, 7, 9, 11) and count(signs(planets)) = 6
    effects:
      - {about: career.leadership, tone: favourable, says: authority over other leaders, for: authority}
    source: bphs 35.15, 41
    tier: canonical
  samudra:
    name: Samudra yoga
    family: Nabhasa
    statement: The seven planets filling the six even houses give lasting wealth and popularity.
    when: all planets in (2, 4, 6, 8, 10, 12) and count(signs(planets)) = 6
    effects:
      - {about: wealth.savings, tone: favourable, says: lasting wealth, for: [wealth, lasting_wealth]}
      - {about: personality.friends, tone: favourable, says: popularity, for: popularity}
    source: bphs 35.15, 42
    tier: canonical
  vina:
    name: Vina yoga
    family: Nabhasa
    statement: The seven planets in seven signs give a love of music and dance, and the means to enjoy them.
    when: count(signs(planets)) = 7
    effects:
      - {about: career.arts, tone: favourable, says: "a love of song, dance and instruments", for: performing}
      - {about: wealth.savings, tone: favourable, says: comfortable means, for: wealth}
    source: bphs 35.17, 43
    tier: canonical
    cancellations:
      other_nabhasa: &other_nabhasa
        statement: Another nabhasa yoga is present, and takes its place.
        when: all planets in kendra from Sun or count(kendra has benefics) >= 3 or count(kendra has malefics except nodes) >= 3 or count(signs(planets)) = 3 and all planets in trikona from Sun or count(signs(planets)) = 4 and any(h in kendra, all planets in 1 to 4 from h) or count(signs(planets)) = 6 and (all planets in odd or all planets in even) or count(signs(planets)) = 7 and any(g in planets, all planets in 1 to 7 from g)
        source: bphs 35.17
  dama:
    name: Dama yoga
    family: Nabhasa
    statement: The seven planets in six signs make a helpful, well-known person of honest means.
    when: count(signs(planets)) = 6
    effects:
      - {about: personality.conduct, tone: favourable, says: helpfulness, for: [generosity, kindness]}
      - {about: wealth.savings, tone: favourable, says: wealth fairly earned, for: wealth}
    source: bphs 35.17, 44
    tier: canonical
    cancellations:
      other_nabhasa: *other_nabhasa
  pasha:
    name: Pasha yoga
    family: Nabhasa
    statement: The seven planets in five signs make an able, talkative person with many ties.
    when: count(signs(planets)) = 5
    effects:
      - {about: career.profession, tone: favourable, says: "ability at work, with many helpers", for: [career_success, good_staff]}
      - {about: personality.speech, tone: mixed, says: a great deal of talk, for: talkative}
    source: bphs 35.17, 45
    tier: canonical
    cancellations:
      other_nabhasa: *other_nabhasa
  kedara:
    name: Kedara yoga
    family: Nabhasa
    statement: The seven planets in four signs make a truthful cultivator who is of use to many.
    when: count(signs(planets)) = 4
    effects:
      - {about: career.agriculture, tone: favourable, says: gain from the land, for: [farming, land_income]}
      - {about: personality.conduct, tone: favourable, says: truthfulness and usefulness to many, for: [honesty, generosity]}
    source: bphs 35.16, 46
    tier: canonical
    cancellations:
      other_nabhasa: *other_nabhasa
  shula:
    name: Shula yoga
    family: Nabhasa
    statement: The seven planets in three signs make a sharp, brave fighter of small means.
    when: count(signs(planets)) = 3
    effects:
      - {about: personality.courage, tone: mixed, says: "a sharp, fighting spirit", for: courage}
      - {about: wealth.hardship, tone: unfavourable, says: small means, against: [enough_money, wealth]}
    source: bphs 35.16, 47
    tier: canonical
    cancellations:
      other_nabhasa: *other_nabhasa
  yuga:
    name: Yuga yoga
    family: Nabhasa
    statement: The seven planets in two signs make a dissenter of small means.
    when: count(signs(planets)) = 2
    effects:
      - {about: spirituality.devotion, tone: mixed, says: unorthodox views, for: unorthodox_faith}
      - {about: wealth.hardship, tone: unfavourable, says: small means, against: [enough_money, wealth]}
    source: bphs 35.16, 48
    tier: canonical
    cancellations:
      other_nabhasa: *other_nabhasa
  gola:
    name: Gola yoga
    family: Nabhasa
    statement: The seven planets in one sign give strength, but little money or schooling.
    when: count(signs(planets)) = 1
    effects:
      - {about: wealth.hardship, tone: unfavourable, says: small means, against: [enough_money, wealth]}
      - {about: education.obstacles, tone: unfavourable, says: little schooling, against: [unbroken_study, education]}
    source: bphs 35.16, 49
    tier: canonical
  sunapha:
    name: Sunapha yoga
    family: Moon
    statement: A planet other than the Sun in the 2nd from the Moon, with none in the 12th, gives self-made wealth.
    when: any star_planets in 2 from Moon and no star_planets in 12 from Moon
    effects:
      - {about: wealth.income, tone: favourable, says: wealth earned by one's own effort, for: [self_made, wealth]}
      - {about: education.intelligence, tone: favourable, says: a good mind, for: intelligence}
    source: bphs 37.7-8
    tier: canonical
  anapha:
    name: Anapha yoga
    family: Moon
    statement: A planet other than the Sun in the 12th from the Moon, with none in the 2nd, gives health, character and a good name.
    when: any star_planets in 12 from Moon and no star_planets in 2 from Moon
    effects:
      - {about: health.vitality, tone: favourable, says: a sound body, for: constitution}
      - {about: career.reputation, tone: favourable, says: a good name, for: good_name}
    source: bphs 37.7, 9
    tier: canonical
  durudhara:
    name: Durudhara yoga
    family: Moon
    statement: Planets other than the Sun on both sides of the Moon give comfort, means and an open hand.
    when: all (2, 12) from Moon has star_planets
    effects:
      - {about: wealth.comforts, tone: favourable, says: comforts enjoyed as they come, for: comforts}
      - {about: personality.conduct, tone: favourable, says: generosity, for: generosity}
    source: bphs 37.7, 10
    tier: canonical
  adhi:
    name: Adhi yoga
    family: Moon
    statement: Mercury, Jupiter and Venus in the 6th, 7th and 8th from the Moon make a ruler, minister or commander.
    when: all (Mercury, Jupiter, Venus) in (6, 7, 8) from Moon
    effects:
      - {about: career.leadership, tone: favourable, says: "high office, according to their strength", for: [authority, high_rank]}
    source: bphs 37.5
    tier: canonical
  vasumati:
    name: Vasumati yoga
    family: Moon
    statement: Mercury, Jupiter and Venus all in upachayas, from the lagna or the Moon, give great wealth.
    when: any(x in (Lagna, Moon), all (Mercury, Jupiter, Venus) in upachaya from x)
    effects:
      - {about: wealth.savings, tone: favourable, says: plentiful wealth, for: [wealth, great_wealth]}
    source: brihat_jataka 13.9
    tier: classical
  adhama:
    name: Adhama yoga
    family: Moon
    statement: The Moon in a kendra from the Sun gives the least of its three measures of wealth, wit and skill.
    when: Moon in kendra from Sun
    effects:
      - {about: wealth.savings, tone: unfavourable, says: a modest measure of wealth, against: great_wealth, mixed: wealth}
      - {about: education.intelligence, tone: unfavourable, says: a modest measure of wit and skill, never: insult}
    source: bphs 37.1
    tier: canonical
  sama:
    name: Sama yoga
    family: Moon
    statement: The Moon in a panaphara from the Sun gives the middle measure of wealth, wit and skill.
    when: Moon in panaphara from Sun
    effects:
      - {about: wealth.savings, tone: mixed, says: a middling measure of wealth, mixed: wealth}
      - {about: education.intelligence, tone: mixed, says: a middling measure of wit and skill, mixed: intelligence}
    source: bphs 37.1
    tier: canonical
  varishtha:
    name: Varishtha yoga
    family: Moon
    statement: The Moon in an apoklima from the Sun gives the fullest measure of wealth, wit and skill.
    when: Moon in apoklima from Sun
    effects:
      - {about: wealth.savings, tone: favourable, says: a full measure of wealth, for: wealth}
      - {about: education.intelligence, tone: favourable, says: a full measure of wit and skill, for: intelligence}
    source: bphs 37.1
    tier: canonical
  chandra_dhana:
    name: Chandra Dhana yoga
    family: Moon
    statement: The Moon in its own or a great friend's navamsa, seen by Jupiter by day or by Venus by night, gives wealth and ease.
    when: (D9(Moon) is own or navamsa_lord(Moon) friend_of Moon and navamsa_lord(Moon) in (2, 3, 4, 10, 11, 12) from Moon) and (Moon aspected_by Jupiter and day_birth or Moon aspected_by Venus and night_birth)
    effects:
      - {about: wealth.savings, tone: favourable, says: wealth and ease, for: wealth}
    source: bphs 37.2-3
    tier: canonical
  kesari:
    name: Kesari yoga
    family: Moon
    statement: The Moon in a kendra from Jupiter gives a sharp mind, a bold tongue and mastery over rivals.
    when: Moon in kendra from Jupiter
    effects:
      - {about: personality.speech, tone: favourable, says: confident speech in public, for: [public_speaking, eloquence]}
      - {about: litigation.victory, tone: favourable, says: mastery over rivals, for: victory}
      - {about: career.reputation, tone: favourable, says: renown, for: fame}
    source: phaladeepika 6.14, 16
    tier: classical
  gajakesari:
    name: Gajakesari yoga
    family: Moon
    statement: Jupiter in a kendra from the lagna or Moon, joined or seen by a benefic, and not debilitated, combust or in an enemy's sign, gives brilliance and favour.
    when: Jupiter in kendra from (Lagna, Moon) and Jupiter influenced_by benefics and Jupiter is not (debilitated, combust, inimical)
    effects:
      - {about: education.intelligence, tone: favourable, says: a brilliant mind, for: intelligence}
      - {about: wealth.savings, tone: favourable, says: wealth, for: wealth}
      - {about: career.government, tone: favourable, says: the favour of those in power, for: official_favour}
    source: bphs 36.3-4
    tier: canonical
  gauri:
    name: Gauri yoga
    family: Moon
    statement: The Moon in its own or exaltation sign, in a kendra or trikona and seen by Jupiter, gives beauty and a respected family.
    when: Moon is dignified and Moon in (kendra, trikona) and Moon aspected_by Jupiter
    effects:
      - {about: personality.appearance, tone: favourable, says: beauty, for: good_looks}
      - {about: progeny.children_wellbeing, tone: favourable, says: children of good character, for: child_character}
    source: phaladeepika 6.21, 25
    tier: classical
  pushkala:
    name: Pushkala yoga
    family: Moon
    statement: The lords of the Moon's sign and the lagna together in a kendra, in a great friend's sign, while a strong planet sees the lagna, give wealth and honour.
    when: dispositor(Moon) with lord(1) and lord(1) in kendra and dispositor(lord(1)) friend_of dispositor(Moon) and dispositor(lord(1)) in (2, 3, 4, 10, 11, 12) from lord(1) and Lagna aspected_by (planets is strong)
    effects:
      - {about: career.reputation, tone: favourable, says: honour from the great, for: recognition}
      - {about: wealth.comforts, tone: favourable, says: fine clothes and ornaments, for: comforts}
    source: phaladeepika 6.19-20
    tier: classical
  purna_chandra:
    name: Purna Chandra Raja yoga
    family: Moon
    statement: A full Moon in the 4th, 7th or 10th gives rank and its trappings.
    when: tithi = 15 and Moon in (4, 7, 10)
    effects:
      - {about: career.status, tone: favourable, says: high rank, for: high_rank}
    source: phaladeepika 7.7
    tier: classical
  vesi:
    name: Vesi yoga
    family: Sun
    statement: A planet other than the Moon in the 2nd from the Sun, with none in the 12th, makes a truthful, easy-going person, content with little.
    when: any star_planets in 2 from Sun and no star_planets in 12 from Sun
    effects:
      - {about: personality.conduct, tone: favourable, says: truthfulness and an even outlook, for: [honesty, even_temper]}
      - {about: personality.happiness, tone: mixed, says: contentment on small means, for: contentment}
    source: bphs 38.1-2
    tier: canonical
    cancellations:
      malefic: &malefic
        statement: Only Mars or Saturn forms it, which reverses the result.
        when: no (Mercury, Jupiter, Venus) in (2, 12) from Sun
        source: bphs 38.4
  vosi:
    name: Vosi yoga
    family: Sun
    statement: A planet other than the Moon in the 12th from the Sun, with none in the 2nd, gives skill, learning and an open hand.
    when: any star_planets in 12 from Sun and no star_planets in 2 from Sun
    effects:
      - {about: education.learning, tone: favourable, says: skill and learning, for: education}
      - {about: personality.conduct, tone: favourable, says: generosity, for: generosity}
    source: bphs 38.1, 3
    tier: canonical
    cancellations:
      malefic: *malefic
  ubhayachari:
    name: Ubhayachari yoga
    family: Sun
    statement: Planets other than the Moon on both sides of the Sun give rank and ease.
    when: all (2, 12) from Sun has star_planets
    effects:
      - {about: career.status, tone: favourable, says: high standing, for: high_rank}
      - {about: personality.happiness, tone: favourable, says: ease, for: contentment}
    source: bphs 38.1, 3
    tier: canonical
    cancellations:
      malefic: *malefic
  papa_vesi:
    name: Papa Vesi yoga
    family: Sun
    statement: Mars or Saturn alone in the 2nd from the Sun inclines to unfair criticism and poor company.
    when: any (Mars, Saturn) in 2 from Sun and no (Mercury, Jupiter, Venus) in 2 from Sun and no star_planets in 12 from Sun
    effects:
      - {about: personality.speech, tone: unfavourable, says: a habit of unfair criticism, against: kind_speech}
      - {about: personality.friends, tone: unfavourable, says: poor company, against: good_company}
    source: phaladeepika 6.8, 10
    tier: classical
  papa_vosi:
    name: Papa Vosi yoga
    family: Sun
    statement: Mars or Saturn alone in the 12th from the Sun inclines to guile and fault-finding.
    when: any (Mars, Saturn) in 12 from Sun and no (Mercury, Jupiter, Venus) in 12 from Sun and no star_planets in 2 from Sun
    effects:
      - {about: personality.conduct, tone: unfavourable, says: guile and fault-finding, never: accusation}
    source: phaladeepika 6.8, 10
    tier: classical
  papa_ubhayachari:
    name: Papa Ubhayachari yoga
    family: Sun
    statement: Mars and Saturn alone on either side of the Sun bring a poor name and a troubled mind.
    when: all (2, 12) from Sun has (Mars, Saturn) and no (Mercury, Jupiter, Venus) in (2, 12) from Sun
    effects:
      - {about: litigation.scandal, tone: unfavourable, says: a poor name, against: good_name}
      - {about: health.mind, tone: unfavourable, says: a troubled mind, against: peace_of_mind}
    source: phaladeepika 6.8, 10
    tier: classical
  budha_aditya:
    name: Budha-Aditya yoga
    family: Sun
    statement: The Sun with Mercury gives skill, intelligence and a good name.
    when: Sun with Mercury
    effects:
      - {about: education.intelligence, tone: favourable, says: skill and intelligence, for: intelligence}
      - {about: career.reputation, tone: favourable, says: a good name, for: good_name}
    source: brihat_jataka 14.1
    tier: classical
  chandra_mangala:
    name: Chandra-Mangala yoga
    family: Fortune
    statement: The Moon with Mars makes a dealer in goods, and is hard on the mother.
    when: Moon with Mars
    effects:
      - {about: career.business, tone: mixed, says: a living by dealing in goods, for: business}
      - {about: progeny.mother, tone: unfavourable, says: strain with the mother, against: mother_bond}
    source: brihat_jataka 14.2
    tier: classical
  shubha:
    name: Shubha yoga
    family: Fortune
    statement: A benefic in the lagna, or benefics on both sides of it, give eloquence, looks and character.
    when: Lagna has benefics or Lagna hemmed_by benefics
    effects:
      - {about: personality.speech, tone: favourable, says: eloquence, for: eloquence}
      - {about: personality.appearance, tone: favourable, says: good looks, for: good_looks}
    source: bphs 36.1-2
    tier: canonical
  ashubha:
    name: Ashubha yoga
    family: Fortune
    statement: A malefic in the lagna, or malefics on both sides of it, incline to strong appetites and to living on others' means.
    when: Lagna has malefics or Lagna hemmed_by malefics
    effects:
      - {about: personality.conduct, tone: unfavourable, says: strong appetites and a want of scruple, never: accusation}
    source: bphs 36.1-2
    tier: canonical
  shubha_kartari:
    name: Shubha Kartari yoga
    family: Fortune
    statement: Benefics on both sides of the lagna give wealth, and freedom from fear, illness and enemies.
    when: Lagna hemmed_by benefics
    effects:
      - {about: health.vitality, tone: favourable, says: freedom from illness, for: [good_health, resistance]}
      - {about: wealth.savings, tone: favourable, says: wealth, for: wealth}
    source: phaladeepika 6.8, 11
    tier: classical
  sushubha:
    name: Sushubha yoga
    family: Fortune
    statement: Benefics in the 2nd, unseen by malefics, give self-made wealth and a good mind, as Sunapha does.
    when: 2 has benefics and 2 not aspected_by malefics
    effects:
      - {about: wealth.income, tone: favourable, says: wealth earned by one's own effort, for: [self_made, wealth]}
    source: phaladeepika 6.6, 8, 13
    tier: classical
  amala:
    name: Amala yoga
    family: Fortune
    statement: Benefics alone in the 10th from the lagna or Moon give a spotless, lasting name.
    when: any(x in (Lagna, Moon), 10 from x has benefics and not 10 from x has malefics)
    effects:
      - {about: career.reputation, tone: favourable, says: a lasting good name, for: good_name}
      - {about: spirituality.dharma, tone: favourable, says: generosity and service to others, for: good_works}
    source: bphs 36.5-6
    tier: canonical
  parvata:
    name: Parvata yoga
    family: Fortune
    statement: Benefics in the kendras, with the 7th and 8th empty or holding only benefics, make a fortunate, eloquent civic leader.
    when: count(benefics in kendra) >= 2 and no malefics in (7, 8)
    effects:
      - {about: timing.fortune, tone: favourable, says: good fortune, for: luck}
      - {about: career.leadership, tone: favourable, says: leadership of a town, for: [authority, public_office]}
    source: bphs 36.7-8
    tier: canonical
  parvata_dispositor:
    name: Parvata yoga (by dispositor)
    family: Fortune
    statement: The dispositor of the lagna lord in its own or exaltation sign, in a kendra or trikona, gives lasting means and works.
    when: dispositor(lord(1)) is dignified and dispositor(lord(1)) in (kendra, trikona)
    effects:
      - {about: wealth.savings, tone: favourable, says: lasting means and comfort, for: [wealth, lasting_wealth]}
    source: phaladeepika 6.35-36
    tier: classical
  kahala:
    name: Kahala yoga
    family: Fortune
    statement: The 4th lord in a kendra from Jupiter with a strong lagna lord, or dignified and joined by the 10th lord, makes a daring chief.
    when: lord(4) is not Jupiter and lord(4) in kendra from Jupiter and lord(1) is strong or lord(4) is dignified and lord(4) with lord(10)
    effects:
      - {about: personality.courage, tone: favourable, says: vigour and daring, for: [courage, drive, energy]}
      - {about: career.leadership, tone: favourable, says: command of a small domain, for: authority}
    source: bphs 36.9-10
    tier: canonical
  kahala_dispositor:
    name: Kahala yoga (by dispositor)
    family: Fortune
    statement: The dispositor of the lagna lord's dispositor in its own or exaltation sign, in a kendra or trikona, makes a rising, well-meaning person.
    when: dispositor(dispositor(lord(1))) is dignified and dispositor(dispositor(lord(1))) in (kendra, trikona)
    effects:
      - {about: career.status, tone: favourable, says: a steady rise and others' respect, for: promotion}
    source: phaladeepika 6.35-36
    tier: classical
  chamara:
    name: Chamara yoga
    family: Fortune
    statement: An exalted lagna lord in a kendra seen by Jupiter, or two benefics in the 1st, 7th, 9th or 10th, make an honoured scholar.
    when: lord(1) is exalted and lord(1) in kendra and lord(1) aspected_by Jupiter or any(h in (1, 7, 9, 10), count(benefics in h) >= 2)
    effects:
      - {about: education.scholarship, tone: favourable, says: learning and eloquence, for: [education, eloquence]}
      - {about: career.government, tone: favourable, says: honour from those in power, for: [official_favour, recognition]}
    source: bphs 36.11-12
    tier: canonical
  shankha:
    name: Shankha yoga
    family: Fortune
    statement: The 5th and 6th lords in mutual kendras with a strong lagna lord, or the lagna and 10th lords in movable signs with a strong 9th lord, give a kind, prosperous life.
    when: lord(5) is not lord(6) and lord(5) in kendra from lord(6) and lord(1) is strong or all lords(1, 10) in movable and lord(9) is strong
    effects:
      - {about: spirituality.dharma, tone: favourable, says: kindness and good works, for: good_works}
      - {about: wealth.savings, tone: favourable, says: prosperity with a family, for: wealth}
    source: bphs 36.13-14
    tier: canonical
  bheri:
    name: Bheri yoga
    family: Fortune
    statement: With a strong 9th lord, planets in the 12th, 1st, 2nd and 7th, or Venus, Jupiter and the lagna lord in kendras, give rank, fame and comfort.
    when: (all (1, 2, 7, 12) has planets or all (Venus, Jupiter, lord(1)) in kendra) and lord(9) is strong
    effects:
      - {about: career.status, tone: favourable, says: rank and fame, for: [high_rank, fame]}
      - {about: wealth.comforts, tone: favourable, says: a comfortable family life, for: comforts}
    source: bphs 36.15-16
    tier: canonical
  mridanga:
    name: Mridanga yoga
    family: Fortune
    statement: Planets in their own or exaltation signs in kendras and trikonas, with a strong lagna lord, give rank and happiness.
    when: count(g in planets, g in (kendra, trikona) and g is dignified) >= 2 and lord(1) is strong
    effects:
      - {about: career.status, tone: favourable, says: high rank, for: high_rank}
      - {about: personality.happiness, tone: favourable, says: happiness, for: contentment}
    source: bphs 36.17
    tier: canonical
  shrinatha:
    name: Shrinatha yoga
    family: Fortune
    statement: The 7th lord exalted in the 10th, with the 10th lord joined by the 9th lord, gives splendid rank.
    when: lord(7) in 10 and lord(7) is exalted and lord(10) with lord(9)
    effects:
      - {about: career.status, tone: favourable, says: splendid rank, for: high_rank}
    source: bphs 36.18
    tier: canonical
  shrinatha_venus:
    name: Shrinatha yoga (by Venus and Mercury)
    family: Fortune
    statement: Venus, Mercury and the 9th lord in kendras or trikonas, in their own, exaltation or friends' signs, make a prosperous, graceful devotee of Vishnu.
    when: all(g in (Venus, Mercury, lord(9)), g in (kendra, trikona) and g is (dignified, friendly))
    effects:
      - {about: spirituality.devotion, tone: favourable, says: devotion to Vishnu, for: [deity, faith]}
      - {about: personality.speech, tone: favourable, says: graceful speech, for: [eloquence, kind_speech]}
    source: phaladeepika 6.28, 30
    tier: classical
  shrikantha:
    name: Shrikantha yoga
    family: Fortune
    statement: The lagna lord, Sun and Moon in kendras or trikonas, in their own, exaltation or friends' signs, make a disciplined devotee of Shiva.
    when: all(g in (lord(1), Sun, Moon), g in (kendra, trikona) and g is (dignified, friendly))
    effects:
      - {about: spirituality.devotion, tone: favourable, says: disciplined devotion to Shiva, for: [spiritual_practice, deity, faith]}
    source: phaladeepika 6.28-29
    tier: classical
  virinchi:
    name: Virinchi yoga
    family: Fortune
    statement: Jupiter, Saturn and the 5th lord in kendras or trikonas, in their own, exaltation or friends' signs, make a sacred scholar with noted pupils.
    when: all(g in (Jupiter, Saturn, lord(5)), g in (kendra, trikona) and g is (dignified, friendly))
    effects:
      - {about: spirituality.liberation, tone: favourable, says: devotion to the highest knowledge, for: liberation}
      - {about: career.advisory, tone: favourable, says: pupils who make a name, for: [teaching, spiritual_guiding]}
    source: phaladeepika 6.28, 31
    tier: classical
  sharada:
    name: Sharada yoga
    family: Fortune
    statement: The 10th lord in the 5th, Mercury in a kendra and a strong Sun in Leo, with Jupiter or Mercury in trine to the Moon and Mars in the 11th, make a favoured scholar.
    when: lord(10) in 5 and Mercury in kendra and Sun is own and any (Jupiter, Mercury) in trikona from Moon and Mars in 11 and Sun is strong
    effects:
      - {about: education.scholarship, tone: favourable, says: learning, for: education}
      - {about: career.government, tone: favourable, says: the favour of those in power, for: official_favour}
    source: bphs 36.19-20
    tier: canonical
  matsya:
    name: Matsya yoga
    family: Fortune
    statement: Benefics in the 1st and 9th, both kinds in the 5th and malefics in the 4th and 8th make a compassionate knower of times.
    when: all (1, 5, 9) has benefics and all (4, 5, 8) has malefics
    effects:
      - {about: spirituality.occult, tone: favourable, says: a knowledge of times and seasons, for: astrology}
      - {about: personality.temperament, tone: favourable, says: compassion, for: kindness}
    source: bphs 36.21-22
    tier: canonical
  kurma:
    name: Kurma yoga
    family: Fortune
    statement: Benefics well seated in the 5th, 6th and 7th, with the malefic planets in the 1st, 3rd and 11th and at least two of them dignified, make a steadfast, helpful leader.
    when: all(g in (Mercury, Jupiter, Venus), g in (5, 6, 7) and (g is (dignified, friendly) or D9(g) is (dignified, friendly))) and all (Sun, Mars, Saturn) in (1, 3, 11) and count(g in (Sun, Mars, Saturn), g in (1, 3, 11) and g is dignified) >= 2
    effects:
      - {about: career.leadership, tone: favourable, says: steadfast leadership, for: authority}
      - {about: spirituality.dharma, tone: favourable, says: virtue and helpfulness, for: [dharma, good_works]}
    source: bphs 36.23-24
    tier: canonical
  khadga:
    name: Khadga yoga
    family: Fortune
    statement: The 2nd and 9th lords in each other's houses, with the lagna lord in a kendra or trikona, give wealth, luck and learning.
    when: lord(9) in 2 and lord(2) in 9 and lord(1) in (kendra, trikona)
    effects:
      - {about: wealth.savings, tone: favourable, says: wealth and good fortune, for: wealth}
      - {about: education.scholarship, tone: favourable, says: a command of learned subjects, for: higher_learning}
    source: bphs 36.25-26
    tier: canonical
  lakshmi:
    name: Lakshmi yoga
    family: Fortune
    statement: The 9th lord in a kendra in its own or exaltation sign, with a strong lagna lord, gives wealth, virtue and fame.
    when: lord(9) in kendra and lord(9) is dignified and lord(1) is strong
    effects:
      - {about: wealth.savings, tone: favourable, says: abundant wealth, for: [wealth, great_wealth]}
      - {about: career.reputation, tone: favourable, says: fame, for: fame}
    source: bphs 36.27-28
    tier: canonical
  lakshmi_venus:
    name: Lakshmi yoga (by Venus)
    family: Fortune
    statement: Venus and the 9th lord both in their own or exaltation signs, in kendras or trikonas, give wealth and a good spouse.
    when: all(g in (Venus, lord(9)), g in (kendra, trikona) and g is dignified)
    effects:
      - {about: wealth.comforts, tone: favourable, says: wealth and fine conveyances, for: comforts, never: antique}
      - {about: marriage.spouse, tone: favourable, says: a spouse of good character, for: spouse_character}
    source: phaladeepika 6.21, 24
    tier: classical
  kusuma:
    name: Kusuma yoga
    family: Fortune
    statement: With a fixed lagna, Venus in a kendra, the Moon in a trikona with a benefic and Saturn in the 10th make a generous head of the family.
    when: Lagna in fixed and Venus in kendra and Moon in trikona and Moon with benefics and Saturn in 10
    effects:
      - {about: career.status, tone: favourable, says: first place among one's people, for: high_rank}
      - {about: personality.conduct, tone: favourable, says: generosity, for: generosity}
    source: bphs 36.29-30
    tier: canonical
  kalanidhi:
    name: Kalanidhi yoga
    family: Fortune
    statement: Jupiter in the 2nd or 5th, joined or seen by Mercury and Venus or in a sign of theirs, gives learning, means and honour.
    when: Jupiter in (2, 5) and (Jupiter influenced_by Mercury and Jupiter influenced_by Venus or Jupiter in owned_by(Mercury, Venus))
    effects:
      - {about: education.learning, tone: favourable, says: learning, for: education}
      - {about: career.government, tone: favourable, says: honour from those in power, for: [official_favour, recognition]}
    source: bphs 36.31-32
    tier: canonical
  kalpadruma:
    name: Kalpadruma yoga
    family: Fortune
    statement: The lagna lord, its dispositor, that one's dispositor and the last one's navamsa lord, all in kendras or trikonas or exalted, give every kind of power.
    when: all(g in (lord(1), dispositor(lord(1)), dispositor(dispositor(lord(1))), navamsa_lord(dispositor(dispositor(lord(1))))), g in (kendra, trikona) or g is exalted)
    effects:
      - {about: career.leadership, tone: favourable, says: power used with kindness, for: authority}
      - {about: wealth.savings, tone: favourable, says: plenty, for: wealth}
    source: bphs 36.33-34
    tier: canonical
  hari:
    name: Hari yoga
    family: Fortune
    statement: Benefics in the 2nd, 8th and 12th from the 2nd lord give happiness, learning and means.
    when: all (2, 8, 12) from lord(2) has benefics
    effects:
      - {about: personality.happiness, tone: favourable, says: happiness, for: contentment}
      - {about: education.learning, tone: favourable, says: learning, for: education}
      - {about: wealth.savings, tone: favourable, says: wealth, for: wealth}
    source: bphs 36.35-36
    tier: canonical
  hara:
    name: Hara yoga
    family: Fortune
    statement: Benefics in the 4th, 8th and 9th from the 7th lord give happiness, learning and means.
    when: all (4, 8, 9) from lord(7) has benefics
    effects:
      - {about: personality.happiness, tone: favourable, says: happiness, for: contentment}
      - {about: education.learning, tone: favourable, says: learning, for: education}
      - {about: wealth.savings, tone: favourable, says: wealth, for: wealth}
    source: bphs 36.35-36
    tier: canonical
  brahma:
    name: Brahma yoga
    family: Fortune
    statement: Benefics in the 4th, 10th and 11th from the lagna lord give happiness, learning and means.
    when: all (4, 10, 11) from lord(1) has benefics
    effects:
      - {about: personality.happiness, tone: favourable, says: happiness, for: contentment}
      - {about: education.learning, tone: favourable, says: learning, for: education}
      - {about: wealth.savings, tone: favourable, says: wealth, for: wealth}
    source: bphs 36.36
    tier: canonical
  lagnadhi:
    name: Lagnadhi yoga
    family: Fortune
    statement: Mercury, Jupiter and Venus in the 7th and 8th, untouched by malefics, make a noble and learned person.
    when: all(g in (Mercury, Jupiter, Venus), g in (7, 8) and g not influenced_by malefics)
    effects:
      - {about: education.scholarship, tone: favourable, says: a command of learned subjects, for: higher_learning}
      - {about: personality.temperament, tone: favourable, says: a noble nature, for: good_nature}
    source: bphs 36.37
    tier: canonical
  gopura:
    name: Gopura yoga
    family: Fortune
    statement: The lagna lord dignified in four or more of the ten vargas gives wealth and stores, and with more of them rank.
    when: good_vargas(lord(1)) >= 4
    effects:
      - {about: wealth.savings, tone: favourable, says: wealth and full stores, for: [wealth, savings]}
    source: bphs 36.38-39
    tier: canonical
  mahabhagya:
    name: Mahabhagya yoga
    family: Fortune
    statement: The lagna, Sun and Moon in odd signs for a man born by day, or in even signs for a woman born by night, give great good fortune.
    when: all (Lagna, Sun, Moon) in odd and male and day_birth or all (Lagna, Sun, Moon) in even and female and night_birth
    effects:
      - {about: timing.fortune, tone: favourable, says: great good fortune, for: luck}
      - {about: personality.friends, tone: favourable, says: being widely liked, for: popularity}
    source: phaladeepika 6.14-15
    tier: classical
  saraswati:
    name: Saraswati yoga
    family: Fortune
    statement: Mercury, Jupiter and Venus in kendras, trikonas or the 2nd, with a strong Jupiter in its own, exaltation or a friend's sign, give mastery of letters.
    when: all (Mercury, Jupiter, Venus) in (kendra, trikona, 2) and Jupiter is (dignified, friendly) and Jupiter is strong
    effects:
      - {about: education.letters, tone: favourable, says: "mastery of poetry, drama and prose", for: [writing, languages]}
      - {about: education.sciences, tone: favourable, says: skill in calculation, for: [mathematics, accounts]}
    source: phaladeepika 6.26-27
    tier: classical
  shubha_mala:
    name: Shubha Mala yoga
    family: Fortune
    statement: All the benefics in a row through the 5th, 6th and 7th give authority and a loving family.
    when: all benefics in (5, 6, 7) and all (5, 6, 7) has benefics
    effects:
      - {about: career.leadership, tone: favourable, says: authority over people, for: authority}
      - {about: progeny.relatives, tone: favourable, says: the affection of kin, for: relatives}
    source: phaladeepika 6.21-22
    tier: classical
  ashubha_mala:
    name: Ashubha Mala yoga
    family: Fortune
    statement: All the benefics spread through the 6th, 8th and 12th make for quarrels and wrong turnings.
    when: all benefics in dusthana and all dusthana has benefics
    effects:
      - {about: litigation.disputes, tone: unfavourable, says: quarrels and blame, against: no_disputes}
      - {about: personality.happiness, tone: unfavourable, says: discontent, against: contentment}
    source: phaladeepika 6.21, 23
    tier: classical
  karaka:
    name: Karaka yoga
    family: Fortune
    statement: Two or more planets in kendras, in their own or exaltation signs, work for one another and bring a leading place.
    when: count(g in planets, g in kendra and g is dignified) >= 2
    effects:
      - {about: career.status, tone: favourable, says: a rise to a leading place, for: promotion}
    source: saravali 6.1, 5
    tier: classical
  maha_parivartana:
    name: Maha Parivartana yoga
    family: Exchange
    statement: An exchange between the lords of two houses other than the 3rd, 6th, 8th and 12th gives wealth and official honour.
    when: any(g in planets, g not in (3, dusthana) and g exchanges (planets not in (3, dusthana)))
    effects:
      - {about: wealth.savings, tone: favourable, says: wealth and fine things, for: wealth}
      - {about: career.government, tone: favourable, says: honour from those in power, for: [official_favour, recognition]}
    source: phaladeepika 6.32, 34
    tier: classical
  khala_parivartana:
    name: Khala Parivartana yoga
    family: Exchange
    statement: An exchange between the 3rd lord and the lord of a good house gives fortunes that rise and fall.
    when: lord(3) not in dusthana and lord(3) exchanges occupants(3)
    effects:
      - {about: timing.fortune, tone: mixed, says: fortunes that rise and fall, against: steady_fortune}
    source: phaladeepika 6.32-33
    tier: classical
  dainya_parivartana:
    name: Dainya Parivartana yoga
    family: Exchange
    statement: An exchange that involves the 6th, 8th or 12th house brings rivals and broken undertakings.
    when: any (planets in dusthana) exchanges planets
    effects:
      - {about: career.setbacks, tone: unfavourable, says: undertakings that break off, against: [smooth_work, plans_succeed]}
      - {about: litigation.enemies, tone: unfavourable, says: trouble from rivals, against: no_enemies}
    source: phaladeepika 6.32-33
    tier: classical
  chamara_bhava:
    name: Chamara yoga (of the 1st house)
    family: Houses
    statement: A benefic in or seeing the 1st, whose lord is dignified, bright and outside the dusthanas, gives a life that waxes like the Moon.
    when: lord(1) is dignified and lord(1) not in dusthana and lord(1) is not combust and 1 influenced_by benefics
    effects:
      - {about: timing.fortune, tone: favourable, says: fortunes that grow steadily, for: [luck, steady_fortune]}
      - {about: career.leadership, tone: favourable, says: a name as a leader, for: authority}
    source: phaladeepika 6.44, 45
    tier: classical
  dhenu:
    name: Dhenu yoga
    family: Houses
    statement: A benefic in or seeing the 2nd, whose lord is dignified, bright and outside the dusthanas, gives plenty of food, money and learning.
    when: lord(2) is dignified and lord(2) not in dusthana and lord(2) is not combust and 2 influenced_by benefics
    effects:
      - {about: wealth.savings, tone: favourable, says: "gold, grain and a thriving household", for: wealth}
      - {about: education.learning, tone: favourable, says: broad learning, for: education}
    source: phaladeepika 6.44, 46
    tier: classical
  shaurya:
    name: Shaurya yoga
    family: Houses
    statement: A benefic in or seeing the 3rd, whose lord is dignified, bright and outside the dusthanas, gives valour and admiring siblings.
    when: lord(3) is dignified and lord(3) not in dusthana and lord(3) is not combust and 3 influenced_by benefics
    effects:
      - {about: personality.courage, tone: favourable, says: valour, for: courage}
      - {about: progeny.siblings, tone: favourable, says: younger siblings who do well, for: sibling_fortunes}
    source: phaladeepika 6.44, 47
    tier: classical
  jaladhi:
    name: Jaladhi yoga
    family: Houses
    statement: A benefic in or seeing the 4th, whose lord is dignified, bright and outside the dusthanas, gives a fine, full house and lasting comfort.
    when: lord(4) is dignified and lord(4) not in dusthana and lord(4) is not combust and 4 influenced_by benefics
    effects:
      - {about: property.home, tone: favourable, says: a fine house full of kin, for: [home_comfort, fine_house, own_home]}
      - {about: property.vehicles, tone: favourable, says: good conveyances, for: vehicle, never: antique}
    source: phaladeepika 6.44, 48
    tier: classical
  chhatra_bhava:
    name: Chhatra yoga (of the 5th house)
    family: Houses
    statement: A benefic in or seeing the 5th, whose lord is dignified, bright and outside the dusthanas, gives a sharp mind, children and a counsellor's place.
    when: lord(5) is dignified and lord(5) not in dusthana and lord(5) is not combust and 5 influenced_by benefics
    effects:
      - {about: education.intelligence, tone: favourable, says: a sharp mind, for: intelligence}
      - {about: progeny.children, tone: favourable, says: a happy family with children, for: [children, joy_from_children]}
      - {about: career.advisory, tone: favourable, says: a counsellor's place, for: advising}
    source: phaladeepika 6.44, 49
    tier: classical
  astra:
    name: Astra yoga
    family: Houses
    statement: A benefic in or seeing the 6th, whose lord is dignified, bright and outside the dusthanas, gives a hard, proud fighter who subdues strong enemies.
    when: lord(6) is dignified and lord(6) not in dusthana and lord(6) is not combust and 6 influenced_by benefics
    effects:
      - {about: litigation.victory, tone: favourable, says: mastery over strong opponents, for: victory}
      - {about: litigation.disputes, tone: unfavourable, says: a habit of dispute, against: [no_disputes, even_temper]}
    source: phaladeepika 6.44, 50
    tier: classical
  kama:
    name: Kama yoga
    family: Houses
    statement: A benefic in or seeing the 7th, whose lord is dignified, bright and outside the dusthanas, gives faithfulness and a good spouse.
    when: lord(7) is dignified and lord(7) not in dusthana and lord(7) is not combust and 7 influenced_by benefics
    effects:
      - {about: marriage.harmony, tone: favourable, says: a faithful marriage to a good spouse, for: [married_happiness, lasting_marriage, constancy]}
    source: phaladeepika 6.44, 51
    tier: classical
  asura:
    name: Asura yoga
    family: Houses
    statement: A benefic in or seeing the 8th, whose lord is dignified, bright and outside the dusthanas, gives a self-seeking obstinacy that makes its own troubles.
    when: lord(8) is dignified and lord(8) not in dusthana and lord(8) is not combust and 8 influenced_by benefics
    effects:
      - {about: personality.conduct, tone: unfavourable, says: obstinacy that makes its own troubles, against: flexibility}
    source: phaladeepika 6.44, 52
    tier: classical
  bhagya:
    name: Bhagya yoga
    family: Houses
    statement: A benefic in or seeing the 9th, whose lord is dignified, bright and outside the dusthanas, gives lasting fortune and a dutiful life.
    when: lord(9) is dignified and lord(9) not in dusthana and lord(9) is not combust and 9 influenced_by benefics
    effects:
      - {about: timing.fortune, tone: favourable, says: lasting good fortune, for: [luck, steady_fortune]}
      - {about: spirituality.dharma, tone: favourable, says: a dutiful life, for: dharma}
    source: phaladeepika 6.44, 53
    tier: classical
  khyati:
    name: Khyati yoga
    family: Houses
    statement: A benefic in or seeing the 10th, whose lord is dignified, bright and outside the dusthanas, gives work that all approve, and wide fame.
    when: lord(10) is dignified and lord(10) not in dusthana and lord(10) is not combust and 10 influenced_by benefics
    effects:
      - {about: career.reputation, tone: favourable, says: wide fame for good work, for: [fame, recognition]}
    source: phaladeepika 6.44, 54
    tier: classical
  parijata:
    name: Parijata yoga
    family: Houses
    statement: A benefic in or seeing the 11th, whose lord is dignified, bright and outside the dusthanas, gives gathered wealth and frequent celebrations.
    when: lord(11) is dignified and lord(11) not in dusthana and lord(11) is not combust and 11 influenced_by benefics
    effects:
      - {about: wealth.income, tone: favourable, says: gains that build up, for: [income, rising_income]}
      - {about: progeny.relatives, tone: favourable, says: a good household, for: [family_fortunes, family_peace]}
    source: phaladeepika 6.44, 55
    tier: classical
  musala_bhava:
    name: Musala yoga (of the 12th house)
    family: Houses
    statement: A benefic in or seeing the 12th, whose lord is dignified, bright and outside the dusthanas, gives money that is hard won and properly spent.
    when: lord(12) is dignified and lord(12) not in dusthana and lord(12) is not combust and 12 influenced_by benefics
    effects:
      - {about: wealth.losses, tone: mixed, says: "money that is hard won and soon, if properly, spent", for: worthy_spending, against: savings}
    source: phaladeepika 6.44, 56
    tier: classical
  ava:
    name: Ava yoga
    family: Houses
    statement: The lord of the 1st in a dusthana gives obscurity and an unsettled position.
    when: lord(1) in dusthana
    effects:
      - {about: career.reputation, tone: unfavourable, says: little recognition and an unsettled position, against: [recognition, job_security]}
    source: phaladeepika 6.57, 58
    tier: classical
  nihsva:
    name: Nihsva yoga
    family: Houses
    statement: The lord of the 2nd in a dusthana gives a household that struggles to keep its money.
    when: lord(2) in dusthana
    effects:
      - {about: wealth.losses, tone: unfavourable, says: money lost to others, against: keeping_money}
      - {about: personality.speech, tone: unfavourable, says: ungracious speech, against: kind_speech}
    source: phaladeepika 6.57, 59
    tier: classical
  mriti:
    name: Mriti yoga
    family: Houses
    statement: The lord of the 3rd in a dusthana gives little help from siblings, and effort spent on the wrong things.
    when: lord(3) in dusthana
    effects:
      - {about: progeny.siblings, tone: unfavourable, says: little help from siblings, against: sibling_help}
      - {about: career.setbacks, tone: unfavourable, says: effort spent on the wrong things, against: effort_rewarded}
    source: phaladeepika 6.57, 60
    tier: classical
  kuhu:
    name: Kuhu yoga
    family: Houses
    statement: The lord of the 4th in a dusthana gives little settled comfort at home.
    when: lord(4) in dusthana
    effects:
      - {about: property.home, tone: unfavourable, says: a want of settled comfort at home, against: home_comfort}
    source: phaladeepika 6.57, 61
    tier: classical
  pamara:
    name: Pamara yoga
    family: Houses
    statement: The lord of the 5th in a dusthana gives poor judgement and difficulty in having children.
    when: lord(5) in dusthana
    effects:
      - {about: education.intelligence, tone: unfavourable, says: lapses of judgement, against: judgement}
      - {about: progeny.children, tone: unfavourable, says: difficulty in having children, against: children}
    source: phaladeepika 6.57, 62
    tier: classical
  harsha:
    name: Harsha yoga
    family: Houses
    statement: The lord of the 6th in a dusthana gives a sturdy body, happiness and the defeat of enemies.
    when: lord(6) in dusthana
    effects:
      - {about: litigation.victory, tone: favourable, says: the defeat of enemies, for: victory}
      - {about: health.vitality, tone: favourable, says: a sturdy body, for: constitution}
    source: phaladeepika 6.57, 63
    tier: classical
  dushkriti:
    name: Dushkriti yoga
    family: Houses
    statement: The lord of the 7th in a dusthana gives time apart from the spouse, and much travel.
    when: lord(7) in dusthana
    effects:
      - {about: marriage.separation, tone: unfavourable, says: time apart from the spouse, against: living_together}
      - {about: travel.journeys, tone: mixed, says: a life on the road, for: [roving_life, travel]}
    source: phaladeepika 6.57, 64
    tier: classical
  sarala:
    name: Sarala yoga
    family: Houses
    statement: The lord of the 8th in a dusthana gives a firm, fearless mind and successful undertakings.
    when: lord(8) in dusthana
    effects:
      - {about: personality.courage, tone: favourable, says: a firm and fearless mind, for: [courage, steadiness]}
      - {about: timing.fortune, tone: favourable, says: undertakings that succeed, for: plans_succeed}
    source: phaladeepika 6.57, 65
    tier: classical
  nirbhagya:
    name: Nirbhagya yoga
    family: Houses
    statement: The lord of the 9th in a dusthana gives loss of what the father gathered, and little regard for teachers.
    when: lord(9) in dusthana
    effects:
      - {about: wealth.inheritance, tone: unfavourable, says: loss of inherited land or houses, against: inheritance}
      - {about: spirituality.teacher, tone: unfavourable, says: friction with teachers, against: guru}
    source: phaladeepika 6.57, 66
    tier: classical
  duryoga:
    name: Duryoga
    family: Houses
    statement: The lord of the 10th in a dusthana gives hard work for little result, far from home.
    when: lord(10) in dusthana
    effects:
      - {about: career.setbacks, tone: unfavourable, says: hard work for little result, against: [effort_rewarded, light_workload]}
      - {about: travel.relocation, tone: mixed, says: living away from home, for: living_away}
    source: phaladeepika 6.57, 67
    tier: classical
  daridra:
    name: Daridra yoga
    family: Houses
    statement: The lord of the 11th in a dusthana gives debt and work under others.
    when: lord(11) in dusthana
    effects:
      - {about: wealth.debt, tone: unfavourable, says: debt, against: debt_free}
      - {about: career.service, tone: mixed, says: work under others, for: employment}
    source: phaladeepika 6.57, 68
    tier: classical
  vimala:
    name: Vimala yoga
    family: Houses
    statement: The lord of the 12th in a dusthana gives small outgoings, growing savings and independence.
    when: lord(12) in dusthana
    effects:
      - {about: wealth.savings, tone: favourable, says: small outgoings and growing savings, for: [savings, low_expenses]}
      - {about: career.profession, tone: favourable, says: "an independent, respected living", for: independent_work}
    source: phaladeepika 6.57, 69
    tier: classical
  kendra_trikona:
    name: Kendra-Trikona Raja yoga
    family: Raja
    statement: The lord of a kendra and the lord of the 5th or 9th, joined, in exchange or in mutual aspect, give rank or fame.
    when: any lords(kendra) associated_with lords(5, 9)
    effects:
      - {about: career.status, tone: favourable, says: rank or renown, for: high_rank}
    source: bphs 34.11-12
    tier: canonical
    cancellations:
      sun_fallen: &sun_fallen
        statement: The Sun is in the tenth degree of Libra, its deepest fall.
        when: Sun in Libra and degree(Sun) >= 9 and degree(Sun) < 10
        source: saravali 38.15-17
      five_fallen: &five_fallen
        statement: Five planets are debilitated, or five are combust.
        when: count(planets is debilitated) >= 5 or count(planets is combust) >= 5
        source: saravali 38.10
      also_evil_lords:
        statement: In each such pair, both planets also rule the 3rd, 6th, 8th or 11th.
        when: no(g in lords(kendra), any(h in lords(5, 9), g associated_with h and not all (g, h) rules (3, 6, 8, 11)))
        source: bphs 34.15
  yogakaraka:
    name: Yogakaraka yoga
    family: Raja
    statement: One planet that rules both a kendra and a trikona, and stands in one of them, is a special giver of success.
    when: any yogakarakas in (kendra, trikona)
    effects:
      - {about: career.status, tone: favourable, says: a marked rise in standing, for: promotion}
    source: bphs 34.13
    tier: canonical
    cancellations:
      sun_fallen: *sun_fallen
      five_fallen: *five_fallen
  node_raja:
    name: Raja yoga of the nodes
    family: Raja
    statement: Rahu or Ketu in a kendra with a trikona lord, or in a trikona with a kendra lord, joined or aspecting, gives success.
    when: any(g in nodes, g in kendra and g influenced_by lords(5, 9) or g in (5, 9) and g influenced_by lords(kendra))
    effects:
      - {about: career.status, tone: favourable, says: a rise in standing, for: promotion}
    source: bphs 34.17
    tier: canonical
    cancellations:
      sun_fallen: *sun_fallen
      five_fallen: *five_fallen
  dharma_karmadhipati:
    name: Dharma-Karmadhipati yoga
    family: Raja
    statement: The 9th and 10th lords together in a good house give high and honoured office.
    when: lord(9) with lord(10) and lord(9) not in dusthana
    effects:
      - {about: career.status, tone: favourable, says: high and honoured office, for: high_rank}
    source: phaladeepika 6.37-38
    tier: classical
    cancellations:
      sun_fallen: *sun_fallen
      five_fallen: *five_fallen
  maharaja:
    name: Maharaja yoga
    family: Raja
    statement: The lagna lord in the 5th and the 5th lord in the lagna give fame and happiness.
    when: lord(1) in 5 and lord(5) in 1
    effects:
      - {about: career.reputation, tone: favourable, says: fame, for: fame}
      - {about: personality.happiness, tone: favourable, says: happiness, for: contentment}
    source: bphs 39.6-7
    tier: canonical
    cancellations:
      sun_fallen: *sun_fallen
      five_fallen: *five_fallen
  mantri_raja:
    name: Raja yoga of the 5th and 9th lords
    family: Raja
    statement: The 5th and 9th lords together or seeing each other give a share in power.
    when: lord(5) with lord(9) or lord(5) aspects lord(9) and lord(9) aspects lord(5)
    effects:
      - {about: career.leadership, tone: favourable, says: a share in power, for: [authority, public_office]}
    source: bphs 39.33-34
    tier: canonical
    cancellations:
      sun_fallen: *sun_fallen
      five_fallen: *five_fallen
  sukha_karma:
    name: Raja yoga of the 4th and 10th lords
    family: Raja
    statement: The 4th and 10th lords in each other's houses, seen by the 5th and 9th lords, give a share in power.
    when: lord(4) in 10 and lord(10) in 4 and all lords(5, 9) aspects (4, 10)
    effects:
      - {about: career.leadership, tone: favourable, says: a share in power, for: [authority, public_office]}
    source: bphs 39.35
    tier: canonical
    cancellations:
      sun_fallen: *sun_fallen
      five_fallen: *five_fallen
  dusthana_neecha:
    name: Raja yoga of debilitated planets in the 3rd, 6th and 8th
    family: Raja
    statement: Two or more debilitated planets in the 3rd, 6th or 8th give power when a dignified lagna lord sees the lagna.
    when: count((planets is debilitated) in (3, 6, 8)) >= 2 and lord(1) is dignified and lord(1) aspects Lagna
    effects:
      - {about: career.leadership, tone: favourable, says: power, for: authority}
    source: bphs 39.19
    tier: canonical
    cancellations:
      sun_fallen: *sun_fallen
      five_fallen: *five_fallen
  karmesha_raja:
    name: Raja yoga of the 10th lord
    family: Raja
    statement: The 10th lord in its own or exaltation sign, seeing the lagna, gives power.
    when: lord(10) is dignified and lord(10) aspects Lagna
    effects:
      - {about: career.leadership, tone: favourable, says: power, for: authority}
    source: bphs 39.21
    tier: canonical
    cancellations:
      sun_fallen: *sun_fallen
      five_fallen: *five_fallen
  pada_raja:
    name: Raja yoga of the padas
    family: Raja
    statement: The arudha lagna and the arudha of the 7th in mutual kendras or trikonas, or the 3rd and 11th from each other, give rank.
    when: arudha(7) in (kendra, trikona, 3, 11) from arudha_lagna
    effects:
      - {about: career.status, tone: favourable, says: rank, for: high_rank}
    source: bphs 39.23
    tier: canonical
    cancellations:
      sun_fallen: *sun_fallen
      five_fallen: *five_fallen
  chandra_shukra:
    name: Raja yoga of the Moon and Venus
    family: Raja
    statement: The Moon and Venus in the 3rd and 11th from each other, or seeing each other, give rank.
    when: Venus in (3, 7, 11) from Moon
    effects:
      - {about: career.status, tone: favourable, says: rank, for: high_rank}
    source: bphs 39.41
    tier: canonical
    cancellations:
      sun_fallen: *sun_fallen
      five_fallen: *five_fallen
  vargottama_raja:
    name: Vargottama Raja yoga
    family: Raja
    statement: A vargottama lagna or Moon, seen by four or more planets other than the Moon, gives high rank.
    when: Lagna is vargottama and count(planets except Moon aspects Lagna) >= 4 or Moon is vargottama and count(planets aspects Moon) >= 4
    effects:
      - {about: career.status, tone: favourable, says: high rank, for: high_rank}
    source: brihat_jataka 11.3
    tier: classical
    cancellations:
      sun_fallen: *sun_fallen
      five_fallen: *five_fallen
  uccha_raja:
    name: Uccha Raja yoga
    family: Raja
    statement: Four or more planets exalted or in moolatrikona give high rank, whatever one's beginnings.
    when: count(planets is (exalted, moolatrikona)) >= 4
    effects:
      - {about: career.status, tone: favourable, says: "high rank, whatever one's beginnings", for: high_rank}
    source: bphs 39.45
    tier: canonical
    cancellations:
      sun_fallen: *sun_fallen
      five_fallen: *five_fallen
  shubha_kendra:
    name: Raja yoga of benefics in kendras
    family: Raja
    statement: All the benefics in kendras, with the malefic planets in the 3rd, 6th and 11th, give high rank, whatever one's beginnings.
    when: all benefics in kendra and all malefics except nodes in (3, 6, 11)
    effects:
      - {about: career.status, tone: favourable, says: "high rank, whatever one's beginnings", for: high_rank}
    source: bphs 39.48
    tier: canonical
    cancellations:
      sun_fallen: *sun_fallen
      five_fallen: *five_fallen
  neecha_bhanga:
    name: Neecha Bhanga Raja yoga
    family: Raja
    statement: A debility turns to power when the sign's lord, or the lord of the planet's exaltation sign, is in a kendra from the lagna or Moon, or the sign's lord sees the planet. Mercury rules its own exaltation sign, and by our convention counts as that lord for itself.
    when: any(g in planets is debilitated, any(h in (dispositor(g), lord(exaltation(g))), h in kendra or h is not Moon and h in kendra from Moon) or g aspected_by dispositor(g))
    effects:
      - {about: career.status, tone: favourable, says: a weakness turned into high standing, for: promotion}
    source: phaladeepika 7.26-30
    tier: classical
    cancellations:
      sun_fallen: *sun_fallen
      five_fallen: *five_fallen
  vakra_raja:
    name: Vakra Raja yoga
    family: Raja
    statement: A bright retrograde planet in a good house gives high standing, even when debilitated.
    when: any(g in star_planets, g is retrograde and g is not combust and g not in dusthana)
    effects:
      - {about: career.status, tone: favourable, says: high standing, for: high_rank}
    source: phaladeepika 7.3
    tier: classical
    cancellations:
      sun_fallen: *sun_fallen
      five_fallen: *five_fallen
  digbala_raja:
    name: Digbala Raja yoga
    family: Raja
    statement: Four or more planets, Saturn apart, in the houses of their directional strength give rank, whatever one's beginnings.
    when: count(g in planets, g is (Mercury, Jupiter) and g in 1 or g is (Moon, Venus) and g in 4 or g is (Sun, Mars) and g in 10) >= 4
    effects:
      - {about: career.status, tone: favourable, says: "rank, whatever one's beginnings", for: high_rank}
    source: phaladeepika 7.4
    tier: classical
    cancellations:
      sun_fallen: *sun_fallen
      five_fallen: *five_fallen
  akhanda_samrajya:
    name: Akhanda Samrajya yoga
    family: Raja
    statement: The 2nd, 9th or 11th lord in a kendra from the Moon, when Jupiter rules the 2nd, 5th or 11th, gives wide authority.
    when: Jupiter rules (2, 5, 11) and any lords(2, 9, 11) except Moon in kendra from Moon
    effects:
      - {about: career.leadership, tone: favourable, says: wide authority, for: authority}
    source: phaladeepika 7.25
    tier: classical
    cancellations:
      sun_fallen: *sun_fallen
      five_fallen: *five_fallen
  pradhana:
    name: Pradhana yoga
    family: Office
    statement: The 10th lord joined or seen by the amatyakaraka and by its dispositor gives a chief place in government.
    when: lord(10) influenced_by amatyakaraka and lord(10) influenced_by dispositor(amatyakaraka)
    effects:
      - {about: career.government, tone: favourable, says: a chief place in government, for: [government_post, public_office, high_rank]}
    source: bphs 40.1
    tier: canonical
  amatya:
    name: Amatya yoga
    family: Office
    statement: The amatyakaraka in the 1st, 5th or 9th makes a noted minister.
    when: amatyakaraka in trikona
    effects:
      - {about: career.advisory, tone: favourable, says: a noted place as a counsellor, for: advising}
    source: bphs 40.5
    tier: canonical
  raja_kripa:
    name: Raja Kripa yoga
    family: Office
    statement: The amatyakaraka in a kendra or trikona from the atmakaraka brings the patronage of the powerful.
    when: amatyakaraka in (kendra, trikona) from atmakaraka
    effects:
      - {about: career.government, tone: favourable, says: the patronage of the powerful, for: patron}
    source: bphs 40.6
    tier: canonical
  senadhisha:
    name: Senadhisha yoga
    family: Office
    statement: Malefics in the 3rd and 6th from the lagna, the arudha lagna or the atmakaraka make a commander.
    when: any(x in (Lagna, arudha_lagna, atmakaraka), all (3, 6) from x has malefics)
    effects:
      - {about: career.forces, tone: favourable, says: command of forces, for: [armed_service, authority]}
    source: bphs 40.7
    tier: canonical
  raja_sambandha:
    name: Raja Sambandha yoga
    family: Office
    statement: The lagna lord in the 10th and the 10th lord in the lagna give close ties with government.
    when: lord(1) in 10 and lord(10) in 1
    effects:
      - {about: career.government, tone: favourable, says: close ties with government, for: official_favour}
    source: bphs 40.13
    tier: canonical
  raja_chihna:
    name: Raja Chihna yoga
    family: Office
    statement: Venus and the Moon in the 4th from the atmakaraka give the marks of office.
    when: all (Venus, Moon) in 4 from atmakaraka
    effects:
      - {about: career.status, tone: favourable, says: the marks of office, for: high_rank}
    source: bphs 40.14
    tier: canonical
  putra_labha_dhana:
    name: Dhana yoga of the 5th and 11th
    family: Wealth
    statement: The 5th lord in the 5th gives great wealth when certain planets hold the 11th, which differ with that lord.
    when: lord(5) in 5 and (lord(5) is Venus and Mars in 11 or lord(5) is Mercury and all (Moon, Mars, Jupiter) in 11 or lord(5) is Sun and all (Saturn, Moon, Jupiter) in 11 or lord(5) is Saturn and all luminaries in 11 or lord(5) is Jupiter and Mercury in 11 or lord(5) is Mars and Venus in 11 or lord(5) is Moon and Saturn in 11)
    effects:
      - {about: wealth.savings, tone: favourable, says: great wealth, for: [wealth, great_wealth]}
    source: bphs 41.2-8
    tier: canonical
  lagna_dhana:
    name: Dhana yoga of the lagna
    family: Wealth
    statement: The lagna lord in the lagna gives wealth when joined or seen by certain planets, which differ with that lord.
    when: lord(1) in 1 and (lord(1) is (Sun, Saturn) and all(g in (Mars, Jupiter), Lagna influenced_by g) or lord(1) is Moon and all(g in (Mercury, Jupiter), Lagna influenced_by g) or lord(1) is Mars and all(g in (Mercury, Venus, Saturn), Lagna influenced_by g) or lord(1) is Mercury and all(g in (Saturn, Jupiter), Lagna influenced_by g) or lord(1) is Jupiter and all(g in (Mercury, Mars), Lagna influenced_by g) or lord(1) is Venus and all(g in (Saturn, Mercury), Lagna influenced_by g))
    effects:
      - {about: wealth.savings, tone: favourable, says: wealth, for: wealth}
    source: bphs 41.9-15
    tier: canonical
  uccha_dhana:
    name: Dhana yoga of the 2nd house
    family: Wealth
    statement: The Moon, Mercury, Jupiter or Venus exalted in the 2nd gives riches.
    when: any(g in (Moon, Mercury, Jupiter, Venus), g in 2 and g is exalted)
    effects:
      - {about: wealth.savings, tone: favourable, says: riches, for: [wealth, great_wealth]}
    source: bphs 39.18
    tier: canonical
  pravrajya:
    name: Pravrajya yoga
    family: Renunciation
    statement: Four or more strong planets in one sign incline to leave home for a religious order.
    when: any(h in signs(planets), count(planets in h) >= 4 and count(g in planets, g in h and g is strong) >= 4)
    effects:
      - {about: spirituality.renunciation, tone: mixed, says: a pull towards the life of an order, for: renunciation}
    source: bphs 79.1-3
    tier: canonical
    cancellations:
      combust:
        statement: Every planet that forms it, the Sun apart, is combust, which leaves devotion without vows.
        when: no(g in planets except Sun, count(planets with g) >= 3 and g is not combust)
        source: bphs 79.4
  janmesha_pravrajya:
    name: Pravrajya yoga of the Moon's lord
    family: Renunciation
    statement: The lord of the Moon's sign seeing Saturn while no other planet sees it, or weak and seen by Saturn alone, inclines to renunciation.
    when: dispositor(Moon) not aspected_by planets except Saturn and (dispositor(Moon) aspects Saturn or dispositor(Moon) aspected_by Saturn and dispositor(Moon) is weak)
    effects:
      - {about: spirituality.renunciation, tone: mixed, says: a pull towards renunciation, for: renunciation}
    source: bphs 79.6-7
    tier: canonical
  shani_pravrajya:
    name: Pravrajya yoga of Saturn
    family: Renunciation
    statement: The Moon in a drekkana of Saturn and a navamsa of Saturn or Mars, seen by Saturn, inclines to an austere order.
    when: lord(D3(Moon)) is Saturn and navamsa_lord(Moon) is (Saturn, Mars) and Moon aspected_by Saturn
    effects:
      - {about: spirituality.renunciation, tone: mixed, says: a pull towards an austere life, for: [renunciation, vows]}
    source: bphs 79.8
    tier: canonical
  tirthakrit:
    name: Tirthakrit yoga
    family: Renunciation
    statement: Jupiter in the 9th, with Saturn seeing it, the Moon and the lagna, makes the founder of a teaching when a raja yoga is present too.
    when: Jupiter in 9 and all (Lagna, Moon, Jupiter) aspected_by Saturn and any lords(kendra) associated_with lords(5, 9)
    effects:
      - {about: spirituality.teacher, tone: favourable, says: founding a teaching of one's own, for: spiritual_guiding}
    source: bphs 79.14
    tier: canonical
