# Model-written readings of BPHS 53: the nine sub-periods of the Moon's dasha.
# Listed houses and dignities are alternatives. Company, aspect or strength after them is mostly required too, unless an "or" joins it to the list.
format: 2
rules:
  bphs.53.moon_moon_full:
    statement: A full Moon has its whole strength, and brings command and great comfort in the Moon-Moon period.
    when: dasha is Moon and antardasha is Moon and tithi = 15
    effects:
      - {about: career.leadership, tone: favourable, says: a position of command, for: authority}
      - {about: personality.happiness, tone: favourable, says: great comfort, for: [contentment, comforts]}
    source: bphs 53.3
    tier: canonical
  bphs.53.moon_moon_good:
    statement: The Moon exalted, in its own sign, in a trikona or the 11th, and joined by the 9th or 10th lord, brings vehicles, devotion, office and fame in the Moon-Moon period.
    when: dasha is Moon and antardasha is Moon and (Moon is dignified or Moon in (trikona, 11)) and Moon with lords(9, 10)
    effects:
      - {about: property.vehicles, tone: favourable, says: vehicles and fine clothes, for: vehicle}
      - {about: spirituality.devotion, tone: favourable, says: devotion to gods and teachers, for: [faith, guru]}
      - {about: career.status, tone: favourable, says: high office, for: [promotion, high_rank]}
      - {about: career.reputation, tone: favourable, says: growing fame, for: fame}
    source: bphs 53.1-2
    tier: canonical
  bphs.53.moon_moon_afflicted:
    statement: The Moon with a malefic, debilitated, or in the 6th or 12th brings loss, displacement, lethargy, official friction and trouble for the mother in the Moon-Moon period.
    when: dasha is Moon and antardasha is Moon and (Moon with malefics or Moon is debilitated or Moon in (6, 12))
    effects:
      - {about: wealth.losses, tone: unfavourable, says: loss of money, against: keeping_money}
      - {about: career.setbacks, tone: unfavourable, says: loss of position, against: job_security}
      - {about: health.vitality, tone: unfavourable, says: lethargy, against: energy}
      - {about: health.mind, tone: unfavourable, says: low spirits, against: good_spirits}
      - {about: litigation.authority, tone: unfavourable, says: friction with officials, against: no_official_trouble}
      - {about: progeny.mother, tone: unfavourable, says: a trying time for the mother, against: mother_fortunes}
      - {about: litigation.confinement, tone: unfavourable, says: a risk of detention, against: liberty}
      - {about: travel.relocation, tone: unfavourable, says: an unwelcome change of place, for: moving}
    source: bphs 53.3-5
    tier: canonical
  bphs.53.moon_moon_remedy:
    statement: The Moon ruling the 2nd or 7th and joined by the 8th or 12th lord brings sluggishness and a reverse in the Moon-Moon period. Tradition gives the gift of a white cow or a buffalo.
    when: dasha is Moon and antardasha is Moon and Moon rules (2, 7) and Moon with lords(8, 12)
    effects:
      - {about: health.vitality, tone: unfavourable, says: sluggishness, against: energy}
      - {about: career.setbacks, tone: unfavourable, says: a marked reverse, against: career_success}
      - {about: remedies.charity, tone: mixed, says: the traditional gift of a white cow or a buffalo, never: antique}
    source: bphs 53.5-6
    tier: canonical
  bphs.53.moon_mars_good:
    statement: Mars in a kendra or trikona makes the Moon-Mars period one of honour, success through effort, more property and a win in legal dealings.
    when: dasha is Moon and antardasha is Mars and Mars in (kendra, trikona)
    effects:
      - {about: career.government, tone: favourable, says: honour from those in power, for: [official_favour, recognition]}
      - {about: timing.fortune, tone: favourable, says: success through effort, for: [plans_succeed, effort_rewarded]}
      - {about: property.home, tone: favourable, says: a larger home, for: [fine_house, own_home, new_house]}
      - {about: property.land, tone: favourable, says: more land, for: land}
      - {about: litigation.victory, tone: favourable, says: winning a suit or dealing, for: winning_suit}
    source: bphs 53.7-8
    tier: canonical
  bphs.53.moon_mars_dignified:
    statement: With Mars exalted or in its own sign, work pays and comfort is great in the Moon-Mars period.
    when: dasha is Moon and antardasha is Mars and Mars is dignified
    effects:
      - {about: timing.fortune, tone: favourable, says: undertakings that pay, for: [plans_succeed, effort_rewarded]}
      - {about: personality.happiness, tone: favourable, says: great comfort, for: [contentment, comforts]}
    source: bphs 53.9
    tier: canonical
  bphs.53.moon_mars_afflicted:
    statement: Mars in the 8th or 12th, or with a malefic, brings ill health, loss of property, reverses in dealings and harsh words in the Moon-Mars period.
    when: dasha is Moon and antardasha is Mars and (Mars in (8, 12) or Mars with malefics)
    effects:
      - {about: health.illness, tone: unfavourable, says: bodily trouble, against: good_health}
      - {about: property.loss, tone: unfavourable, says: loss of house or land, against: keeping_property}
      - {about: litigation.disputes, tone: unfavourable, says: a reverse in a suit or dealing, against: winning_suit}
      - {about: litigation.authority, tone: unfavourable, says: friction with those in power, against: no_official_trouble}
      - {about: progeny.relatives, tone: unfavourable, says: time apart from kin, against: family_together}
      - {about: personality.speech, tone: unfavourable, says: sharp words, against: kind_speech}
    source: bphs 53.9-11
    tier: canonical
  bphs.53.moon_rahu_kendra_trikona:
    statement: Rahu in a kendra or trikona gives little at the start of the Moon-Rahu period, with trouble from enemies, thieves and officials, and loss of friends and respect.
    when: dasha is Moon and antardasha is Rahu and Rahu in (kendra, trikona)
    effects:
      - {about: litigation.enemies, tone: unfavourable, says: pressure from rivals, against: no_enemies}
      - {about: litigation.theft, tone: unfavourable, says: a risk of theft, against: no_theft}
      - {about: litigation.authority, tone: unfavourable, says: fear of officials, against: no_official_trouble}
      - {about: personality.friends, tone: unfavourable, says: losing friends, against: friendship}
      - {about: litigation.scandal, tone: unfavourable, says: loss of respect, against: good_name}
      - {about: health.mind, tone: unfavourable, says: distress, against: peace_of_mind}
    source: bphs 53.13-14
    tier: canonical
  bphs.53.moon_rahu_supported:
    statement: Rahu under benefic influence or in an upachaya, and linked with a yogakaraka, brings success, vehicles and a patron in the west or south-west in the Moon-Rahu period.
    when: dasha is Moon and antardasha is Rahu and (Rahu influenced_by benefics or Rahu in upachaya) and Rahu associated_with yogakarakas
    effects:
      - {about: timing.fortune, tone: favourable, says: success in every undertaking, for: plans_succeed}
      - {about: career.government, tone: favourable, says: meeting a patron, for: patron}
      - {about: property.vehicles, tone: favourable, says: vehicles and clothes, for: vehicle}
    source: bphs 53.15-16
    tier: canonical
  bphs.53.moon_rahu_good_from_lord:
    statement: Rahu in a kendra, trikona, the 3rd or 11th from the Moon makes the Moon-Rahu period one of pilgrimage and helping others.
    when: dasha is Moon and antardasha is Rahu and Rahu in (kendra, trikona, 3, 11) from dasha
    effects:
      - {about: spirituality.pilgrimage, tone: favourable, says: visits to holy places, for: pilgrimage}
      - {about: spirituality.dharma, tone: favourable, says: good works for others, for: good_works}
    source: bphs 53.19-20
    tier: canonical
  bphs.53.moon_rahu_remedy:
    statement: Rahu in the 2nd or 7th troubles the body in the Moon-Rahu period. Tradition gives the Rudra recitation and the gift of a goat.
    when: dasha is Moon and antardasha is Rahu and Rahu in (2, 7)
    effects:
      - {about: health.illness, tone: unfavourable, says: bodily trouble, against: good_health}
      - {about: remedies.mantra, tone: mixed, says: the traditional Rudra recitation, for: recitation, grahas: Rahu}
      - {about: remedies.charity, tone: mixed, says: the traditional gift of a goat, never: antique}
    source: bphs 53.20-21
    tier: canonical
  bphs.53.moon_jupiter_good:
    statement: Jupiter in a kendra, trikona or the 11th, exalted or in its own sign brings office, money, land and a conception in the Moon-Jupiter period.
    when: dasha is Moon and antardasha is Jupiter and (Jupiter in (kendra, trikona, 11) or Jupiter is dignified)
    effects:
      - {about: career.status, tone: favourable, says: high office, for: [promotion, high_rank]}
      - {about: career.government, tone: favourable, says: favour and support from those in power, for: official_favour}
      - {about: wealth.income, tone: favourable, says: money coming in, for: income}
      - {about: progeny.children, tone: favourable, says: a conception, for: [children, childbirth]}
      - {about: property.land, tone: favourable, says: land, for: land}
      - {about: property.vehicles, tone: favourable, says: vehicles, for: vehicle}
    source: bphs 53.22-25
    tier: canonical
  bphs.53.moon_jupiter_afflicted:
    statement: Jupiter with a malefic, and in the 6th, 8th or 12th, debilitated or combust, brings displacement, sorrow, sudden quarrels and loss of property in the Moon-Jupiter period.
    when: dasha is Moon and antardasha is Jupiter and (Jupiter in dusthana or Jupiter is (debilitated, combust)) and Jupiter with malefics
    effects:
      - {about: career.setbacks, tone: unfavourable, says: loss of position, against: job_security}
      - {about: health.mind, tone: unfavourable, says: low spirits, against: good_spirits}
      - {about: litigation.disputes, tone: unfavourable, says: sudden quarrels, against: no_disputes}
      - {about: property.loss, tone: unfavourable, says: loss of house or land, against: keeping_property}
      - {about: property.vehicles, tone: unfavourable, says: loss of a vehicle, against: vehicle_ease}
      - {about: travel.relocation, tone: unfavourable, says: an unwelcome change of place, for: moving}
    source: bphs 53.25-27
    tier: canonical
  bphs.53.moon_jupiter_good_from_lord:
    statement: Jupiter in a kendra, trikona, the 3rd or 11th from the Moon brings comforts, happy siblings, courage, marriage and wealth in the Moon-Jupiter period.
    when: dasha is Moon and antardasha is Jupiter and Jupiter in (kendra, trikona, 3, 11) from dasha
    effects:
      - {about: wealth.comforts, tone: favourable, says: good food and clothes, for: comforts}
      - {about: progeny.siblings, tone: favourable, says: happiness with brothers and sisters, for: sibling_bond}
      - {about: personality.courage, tone: favourable, says: steadiness and daring, for: [courage, steadiness]}
      - {about: marriage.prospects, tone: favourable, says: a wedding, for: marrying}
      - {about: wealth.savings, tone: favourable, says: wealth and standing, for: wealth}
    source: bphs 53.27-29
    tier: canonical
  bphs.53.moon_jupiter_bad_from_lord:
    statement: A weak Jupiter in the 6th, 8th or 12th from the Moon brings poor food and foreign travel in the Moon-Jupiter period, which starts well and ends in strain.
    when: dasha is Moon and antardasha is Jupiter and Jupiter in dusthana from dasha and Jupiter is weak
    effects:
      - {about: wealth.comforts, tone: unfavourable, says: poor food, against: comforts}
      - {about: travel.abroad, tone: mixed, says: going abroad, for: foreign_travel}
      - {about: timing.period, tone: mixed, says: a good start and a trying close, against: better_later, mixed: good_period}
    source: bphs 53.29-30
    tier: canonical
  bphs.53.moon_jupiter_remedy:
    statement: When Jupiter rules the 2nd or 7th, tradition gives Shiva's thousand names and a gift of gold for the Moon-Jupiter period.
    when: dasha is Moon and antardasha is Jupiter and Jupiter rules (2, 7)
    effects:
      - {about: remedies.mantra, tone: mixed, says: the traditional thousand names of Shiva, for: recitation, grahas: Jupiter}
      - {about: remedies.charity, tone: mixed, says: the traditional gift of gold, for: donation, grahas: Jupiter}
    source: bphs 53.31
    tier: canonical
  bphs.53.moon_saturn_good:
    statement: Saturn in a kendra or trikona, in its own sign, dignified in navamsa, under benefic influence or strong in the 11th brings friends, profit, property and a child in the Moon-Saturn period.
    when: dasha is Moon and antardasha is Saturn and (Saturn in (kendra, trikona) or Saturn is own or D9(Saturn) is dignified or Saturn influenced_by benefics or Saturn in 11 and Saturn is strong)
    effects:
      - {about: personality.friends, tone: favourable, says: friends and means through a patron, for: [friendship, patron]}
      - {about: career.business, tone: favourable, says: good returns on enterprise, for: business_profit}
      - {about: property.land, tone: favourable, says: more land, for: land}
      - {about: progeny.children, tone: favourable, says: the arrival of a child, for: [children, childbirth]}
      - {about: career.government, tone: favourable, says: official favour, for: official_favour}
    source: bphs 53.32-34
    tier: canonical
  bphs.53.moon_saturn_afflicted:
    statement: Saturn in the 2nd, 6th, 8th or 12th, or debilitated, opens the Moon-Saturn period with a pilgrimage, and brings harassment and risk of injury.
    when: dasha is Moon and antardasha is Saturn and (Saturn in (dusthana, 2) or Saturn is debilitated)
    effects:
      - {about: spirituality.pilgrimage, tone: favourable, says: bathing at a holy place early in the period, for: pilgrimage}
      - {about: litigation.enemies, tone: unfavourable, says: harassment from many people, against: no_enemies}
      - {about: health.injury, tone: unfavourable, says: a risk of cuts, against: safety}
    source: bphs 53.35-36
    tier: canonical
  bphs.53.moon_saturn_good_from_lord:
    statement: Saturn in a kendra or trikona from the Moon gives some comfort and money in the Moon-Saturn period, along with family disagreement.
    when: dasha is Moon and antardasha is Saturn and Saturn in (kendra, trikona) from dasha
    effects:
      - {about: wealth.income, tone: favourable, says: some gain of money, for: income}
      - {about: marriage.harmony, tone: unfavourable, says: disagreement with the spouse, against: marital_peace}
      - {about: progeny.children_wellbeing, tone: unfavourable, says: disagreement with children, against: child_bond}
    source: bphs 53.36-37
    tier: canonical
  bphs.53.moon_saturn_remedy:
    statement: Saturn in the 2nd, 7th or 8th troubles the body in the Moon-Saturn period. Tradition gives the Mrityunjaya recitation and the gift of a black cow or a buffalo.
    when: dasha is Moon and antardasha is Saturn and Saturn in (2, 7, 8)
    effects:
      - {about: health.illness, tone: unfavourable, says: bodily trouble, against: good_health}
      - {about: remedies.mantra, tone: mixed, says: the traditional Mrityunjaya recitation, for: recitation, grahas: Saturn}
      - {about: remedies.charity, tone: mixed, says: the traditional gift of a black cow or a buffalo, never: antique}
    source: bphs 53.37-38
    tier: canonical
  bphs.53.moon_mercury_good:
    statement: A strong Mercury in a kendra, trikona or the 11th, exalted, or in its own sign or navamsa brings money, learning, children and profit from trade in the Moon-Mercury period.
    when: dasha is Moon and antardasha is Mercury and (Mercury in (kendra, trikona, 11) or Mercury is dignified or D9(Mercury) is own) and Mercury is strong
    effects:
      - {about: wealth.income, tone: favourable, says: money coming in, for: income}
      - {about: education.learning, tone: favourable, says: growing knowledge and good company, for: study_success}
      - {about: progeny.children, tone: favourable, says: the arrival of children, for: [children, childbirth]}
      - {about: career.business, tone: favourable, says: profit from trade, for: business_profit}
      - {about: property.vehicles, tone: favourable, says: vehicles and ornaments, for: vehicle}
      - {about: career.government, tone: favourable, says: official honour, for: [official_favour, recognition]}
    source: bphs 53.39-41
    tier: canonical
  bphs.53.moon_mercury_good_from_lord:
    statement: Mercury in a kendra, trikona, the 2nd or 11th from the Moon brings marriage, good works, learned company, gems and health in the Moon-Mercury period.
    when: dasha is Moon and antardasha is Mercury and Mercury in (kendra, trikona, 11, 2) from dasha
    effects:
      - {about: marriage.prospects, tone: favourable, says: a wedding, for: marrying}
      - {about: spirituality.dharma, tone: favourable, says: rites and charity, for: good_works}
      - {about: personality.friends, tone: favourable, says: the company of the learned, for: good_company}
      - {about: property.valuables, tone: favourable, says: "pearls, gems and coral", for: valuables}
      - {about: property.vehicles, tone: favourable, says: vehicles, for: vehicle}
      - {about: health.vitality, tone: favourable, says: good health, for: good_health}
    source: bphs 53.42-44
    tier: canonical
  bphs.53.moon_mercury_bad_from_lord:
    statement: Mercury in the 6th, 8th or 12th from the Moon, or debilitated, brings ill health, loss of farmland, restraint and family strain in the Moon-Mercury period.
    when: dasha is Moon and antardasha is Mercury and (Mercury in dusthana from dasha or Mercury is debilitated)
    effects:
      - {about: health.illness, tone: unfavourable, says: bodily trouble, against: good_health}
      - {about: property.loss, tone: unfavourable, says: loss of crops or land, against: keeping_property}
      - {about: litigation.confinement, tone: unfavourable, says: a risk of detention, against: liberty}
      - {about: progeny.relatives, tone: unfavourable, says: strain on spouse and children, against: [spouse_fortunes, child_fortunes]}
    source: bphs 53.44-45
    tier: canonical
  bphs.53.moon_mercury_remedy:
    statement: Mercury ruling the 2nd or 7th brings fever in the Moon-Mercury period. Tradition gives the gift of a goat and Vishnu's thousand names.
    when: dasha is Moon and antardasha is Mercury and Mercury rules (2, 7)
    effects:
      - {about: health.illness, tone: unfavourable, says: fever, against: good_health}
      - {about: remedies.charity, tone: mixed, says: the traditional gift of a goat, never: antique}
      - {about: remedies.mantra, tone: mixed, says: the traditional thousand names of Vishnu, for: recitation, grahas: Mercury}
    source: bphs 53.46
    tier: canonical
  bphs.53.moon_ketu_bad_from_lord:
    statement: Ketu under malefic influence in the 8th or 12th from the Moon lets enemies spoil one's work and brings sudden quarrels in the Moon-Ketu period.
    when: dasha is Moon and antardasha is Ketu and Ketu influenced_by malefics and Ketu in (8, 12) from dasha
    effects:
      - {about: litigation.enemies, tone: unfavourable, says: work spoilt by rivals, against: [no_enemies, smooth_work]}
      - {about: litigation.disputes, tone: unfavourable, says: sudden quarrels, against: no_disputes}
    source: bphs 53.50-51
    tier: canonical
  bphs.53.moon_ketu_remedy:
    statement: Ketu in the 2nd or 7th brings poor health and anxiety in the Moon-Ketu period. Tradition gives the Mrityunjaya recitation.
    when: dasha is Moon and antardasha is Ketu and Ketu in (2, 7)
    effects:
      - {about: health.illness, tone: unfavourable, says: poor health, against: good_health}
      - {about: health.mind, tone: unfavourable, says: anxiety, against: peace_of_mind}
      - {about: remedies.mantra, tone: mixed, says: the traditional Mrityunjaya recitation, for: recitation, grahas: Ketu}
    source: bphs 53.51-52
    tier: canonical
  bphs.53.moon_venus_good:
    statement: Venus in a kendra, trikona or the 11th, exalted or in its own sign brings office, vehicles, a growing family and a new house in the Moon-Venus period.
    when: dasha is Moon and antardasha is Venus and (Venus in (kendra, trikona, 11) or Venus is dignified)
    effects:
      - {about: career.status, tone: favourable, says: high office, for: [promotion, high_rank]}
      - {about: property.vehicles, tone: favourable, says: vehicles with help from those in authority, for: vehicle}
      - {about: progeny.children, tone: favourable, says: a growing family, for: [children, childbirth]}
      - {about: property.home, tone: favourable, says: building a new house, for: [own_home, new_house]}
      - {about: wealth.comforts, tone: favourable, says: good food and perfumes, for: comforts}
      - {about: health.vitality, tone: favourable, says: good health, for: good_health}
    source: bphs 53.53-55
    tier: canonical
  bphs.53.moon_venus_with_lord:
    statement: Venus together with the Moon gives bodily ease, a good name and more property in the Moon-Venus period.
    when: dasha is Moon and antardasha is Venus and Venus with Moon
    effects:
      - {about: health.vitality, tone: favourable, says: bodily ease, for: good_health}
      - {about: career.reputation, tone: favourable, says: a good name, for: good_name}
      - {about: property.home, tone: favourable, says: a larger home, for: [fine_house, own_home, new_house]}
      - {about: property.land, tone: favourable, says: more land, for: land}
    source: bphs 53.56
    tier: canonical
  bphs.53.moon_venus_afflicted:
    statement: Venus debilitated or combust and under malefic influence brings loss of land and livestock, and conflict with officials, in the Moon-Venus period.
    when: dasha is Moon and antardasha is Venus and Venus is (debilitated, combust) and Venus influenced_by malefics
    effects:
      - {about: property.loss, tone: unfavourable, says: loss of land, against: keeping_property}
      - {about: career.agriculture, tone: unfavourable, says: loss of livestock, never: antique}
      - {about: litigation.authority, tone: unfavourable, says: conflict with officials, against: no_official_trouble}
    source: bphs 53.57-58
    tier: canonical
  bphs.53.moon_venus_dignified_in_2:
    statement: Venus exalted or in its own sign in the 2nd brings treasure, land and a child in the Moon-Venus period.
    when: dasha is Moon and antardasha is Venus and Venus in 2 and Venus is dignified
    effects:
      - {about: wealth.windfall, tone: favourable, says: an unexpected find or gain, for: windfall}
      - {about: property.land, tone: favourable, says: gaining land, for: land}
      - {about: progeny.children, tone: favourable, says: the birth of a child, for: [children, childbirth]}
    source: bphs 53.58-59
    tier: canonical
  bphs.53.moon_venus_with_lord9_11:
    statement: Venus with the 9th or 11th lord raises fortune in the Moon-Venus period, with high favour, devotion and jewels.
    when: dasha is Moon and antardasha is Venus and Venus with lords(9, 11)
    effects:
      - {about: timing.fortune, tone: favourable, says: rising fortune, for: luck}
      - {about: career.government, tone: favourable, says: wishes met with help from those in authority, for: official_favour}
      - {about: spirituality.devotion, tone: favourable, says: devotion, for: faith}
      - {about: property.valuables, tone: favourable, says: pearls and coral, for: valuables}
    source: bphs 53.59-60
    tier: canonical
  bphs.53.moon_venus_good_from_lord:
    statement: Venus in a kendra, trikona or the 11th from the Moon adds to houses, land and money in the Moon-Venus period.
    when: dasha is Moon and antardasha is Venus and Venus in (kendra, trikona, 11) from dasha
    effects:
      - {about: property.home, tone: favourable, says: a larger home, for: [fine_house, own_home, new_house]}
      - {about: property.land, tone: favourable, says: more land, for: land}
      - {about: wealth.income, tone: favourable, says: gains of money, for: income}
    source: bphs 53.61
    tier: canonical
  bphs.53.moon_venus_bad_from_lord:
    statement: Venus with a malefic in the 6th, 8th or 12th from the Moon brings an unhappy stay abroad and trouble from thieves in the Moon-Venus period.
    when: dasha is Moon and antardasha is Venus and Venus in dusthana from dasha and Venus with malefics
    effects:
      - {about: travel.abroad, tone: unfavourable, says: a hard stay abroad, for: foreign_travel, against: thriving_abroad}
      - {about: litigation.theft, tone: unfavourable, says: trouble through theft, against: no_theft}
    source: bphs 53.62
    tier: canonical
  bphs.53.moon_venus_remedy:
    statement: With Venus as lord of the 2nd or 7th, tradition gives the Rudra recitation and gifts of a white cow and silver for the Moon-Venus period.
    when: dasha is Moon and antardasha is Venus and Venus rules (2, 7)
    effects:
      - {about: remedies.mantra, tone: mixed, says: the traditional Rudra recitation, for: recitation, grahas: Venus}
      - {about: remedies.charity, tone: mixed, says: the traditional gift of silver, for: donation, grahas: Venus}
    source: bphs 53.63-64
    tier: canonical
  bphs.53.moon_sun_good:
    statement: The Sun exalted, in its own sign, or in a kendra, trikona, the 2nd, 3rd or 11th restores lost standing and brings land and a child in the Moon-Sun period, which ends with lethargy and fever.
    when: dasha is Moon and antardasha is Sun and (Sun is dignified or Sun in (kendra, trikona, 11, 2, 3))
    effects:
      - {about: career.status, tone: favourable, says: regaining lost position and wealth, for: [regaining_position, recovering_money]}
      - {about: property.land, tone: favourable, says: land through friends and those in authority, for: land}
      - {about: progeny.children, tone: favourable, says: a conception that bears fruit, for: [children, childbirth]}
      - {about: health.illness, tone: unfavourable, says: lethargy and fever late in the period, against: good_health}
    source: bphs 53.65-67
    tier: canonical
  bphs.53.moon_sun_bad_from_lord:
    statement: The Sun with a malefic in the 8th or 12th from the Moon brings fear of officials and thieves, fever and a hard journey abroad in the Moon-Sun period.
    when: dasha is Moon and antardasha is Sun and Sun in (8, 12) from dasha and Sun with malefics
    effects:
      - {about: litigation.authority, tone: unfavourable, says: fear of officials, against: no_official_trouble}
      - {about: litigation.theft, tone: unfavourable, says: a risk of theft, against: no_theft}
      - {about: health.illness, tone: unfavourable, says: fever, against: good_health}
      - {about: travel.hardship, tone: unfavourable, says: hardship on going abroad, against: [good_journeys, thriving_abroad]}
      - {about: travel.abroad, tone: unfavourable, says: trouble on going abroad, for: foreign_travel, against: thriving_abroad}
    source: bphs 53.68-69
    tier: canonical
  bphs.53.moon_sun_remedy:
    statement: The Sun ruling the 2nd or 7th brings fever in the Moon-Sun period. Tradition gives the worship of Shiva.
    when: dasha is Moon and antardasha is Sun and Sun rules (2, 7)
    effects:
      - {about: health.illness, tone: unfavourable, says: fever, against: good_health}
      - {about: remedies.worship, tone: mixed, says: the traditional worship of Shiva, for: worship, grahas: Sun}
    source: bphs 53.69-70
    tier: canonical
