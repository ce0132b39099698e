# Model-written readings of BPHS 53: the nine sub-periods of the Moon's dasha.
# Listed houses and dignities are alternatives. Company, aspect or strength after them is mostly required too, unless an "or" joins it to the list.
format: 1
rules:
  bphs.53.moon_moon_full:
    statement: A full Moon has its whole strength, and brings command and great comfort in the Moon-Moon period.
    when: dasha is Moon and antardasha is Moon and tithi = 15
    effects:
      - {about: career.leadership, tone: favourable, says: a position of command}
      - {about: personality.happiness, tone: favourable, says: great comfort}
    source: bphs 53.3
    tier: canonical
  bphs.53.moon_moon_good:
    statement: The Moon exalted, in its own sign, in a trikona or the 11th, and joined by the 9th or 10th lord, brings vehicles, devotion, office and fame in the Moon-Moon period.
    when: dasha is Moon and antardasha is Moon and (Moon is dignified or Moon in (trikona, 11)) and Moon with lords(9, 10)
    effects:
      - {about: property.vehicles, tone: favourable, says: vehicles and fine clothes}
      - {about: spirituality.devotion, tone: favourable, says: devotion to gods and teachers}
      - {about: career.status, tone: favourable, says: high office}
      - {about: career.reputation, tone: favourable, says: growing fame}
    source: bphs 53.1-2
    tier: canonical
  bphs.53.moon_moon_afflicted:
    statement: The Moon with a malefic, debilitated, or in the 6th or 12th brings loss, displacement, lethargy, official friction and trouble for the mother in the Moon-Moon period.
    when: dasha is Moon and antardasha is Moon and (Moon with malefics or Moon is debilitated or Moon in (6, 12))
    effects:
      - {about: wealth.losses, tone: unfavourable, says: loss of money}
      - {about: career.setbacks, tone: unfavourable, says: loss of position}
      - {about: health.vitality, tone: unfavourable, says: lethargy}
      - {about: health.mind, tone: unfavourable, says: low spirits}
      - {about: litigation.authority, tone: unfavourable, says: friction with officials}
      - {about: progeny.mother, tone: unfavourable, says: a trying time for the mother}
      - {about: litigation.confinement, tone: unfavourable, says: a risk of detention}
      - {about: travel.relocation, tone: unfavourable, says: an unwelcome change of place}
    source: bphs 53.3-5
    tier: canonical
  bphs.53.moon_moon_remedy:
    statement: The Moon ruling the 2nd or 7th and joined by the 8th or 12th lord brings sluggishness and a reverse in the Moon-Moon period. Tradition gives the gift of a white cow or a buffalo.
    when: dasha is Moon and antardasha is Moon and Moon rules (2, 7) and Moon with lords(8, 12)
    effects:
      - {about: health.vitality, tone: unfavourable, says: sluggishness}
      - {about: career.setbacks, tone: unfavourable, says: a marked reverse}
      - {about: remedies.charity, tone: mixed, says: the traditional gift of a white cow or a buffalo}
    source: bphs 53.5-6
    tier: canonical
  bphs.53.moon_mars_good:
    statement: Mars in a kendra or trikona makes the Moon-Mars period one of honour, success through effort, more property and a win in legal dealings.
    when: dasha is Moon and antardasha is Mars and Mars in (kendra, trikona)
    effects:
      - {about: career.government, tone: favourable, says: honour from those in power}
      - {about: timing.fortune, tone: favourable, says: success through effort}
      - {about: property.home, tone: favourable, says: a larger home}
      - {about: property.land, tone: favourable, says: more land}
      - {about: litigation.victory, tone: favourable, says: winning a suit or dealing}
    source: bphs 53.7-8
    tier: canonical
  bphs.53.moon_mars_dignified:
    statement: With Mars exalted or in its own sign, work pays and comfort is great in the Moon-Mars period.
    when: dasha is Moon and antardasha is Mars and Mars is dignified
    effects:
      - {about: timing.fortune, tone: favourable, says: undertakings that pay}
      - {about: personality.happiness, tone: favourable, says: great comfort}
    source: bphs 53.9
    tier: canonical
  bphs.53.moon_mars_afflicted:
    statement: Mars in the 8th or 12th, or with a malefic, brings ill health, loss of property, reverses in dealings and harsh words in the Moon-Mars period.
    when: dasha is Moon and antardasha is Mars and (Mars in (8, 12) or Mars with malefics)
    effects:
      - {about: health.illness, tone: unfavourable, says: bodily trouble}
      - {about: property.loss, tone: unfavourable, says: loss of house or land}
      - {about: litigation.disputes, tone: unfavourable, says: a reverse in a suit or dealing}
      - {about: litigation.authority, tone: unfavourable, says: friction with those in power}
      - {about: progeny.relatives, tone: unfavourable, says: time apart from kin}
      - {about: personality.speech, tone: unfavourable, says: sharp words}
    source: bphs 53.9-11
    tier: canonical
  bphs.53.moon_rahu_kendra_trikona:
    statement: Rahu in a kendra or trikona gives little at the start of the Moon-Rahu period, with trouble from enemies, thieves and officials, and loss of friends and respect.
    when: dasha is Moon and antardasha is Rahu and Rahu in (kendra, trikona)
    effects:
      - {about: litigation.enemies, tone: unfavourable, says: pressure from rivals}
      - {about: litigation.theft, tone: unfavourable, says: a risk of theft}
      - {about: litigation.authority, tone: unfavourable, says: fear of officials}
      - {about: personality.friends, tone: unfavourable, says: losing friends}
      - {about: litigation.scandal, tone: unfavourable, says: loss of respect}
      - {about: health.mind, tone: unfavourable, says: distress}
    source: bphs 53.13-14
    tier: canonical
  bphs.53.moon_rahu_supported:
    statement: Rahu under benefic influence or in an upachaya, and linked with a yogakaraka, brings success, vehicles and a patron in the west or south-west in the Moon-Rahu period.
    when: dasha is Moon and antardasha is Rahu and (Rahu influenced_by benefics or Rahu in upachaya) and Rahu associated_with yogakarakas
    effects:
      - {about: timing.fortune, tone: favourable, says: success in every undertaking}
      - {about: career.government, tone: favourable, says: meeting a patron in the west or south-west}
      - {about: property.vehicles, tone: favourable, says: vehicles and clothes}
    source: bphs 53.15-16
    tier: canonical
  bphs.53.moon_rahu_good_from_lord:
    statement: Rahu in a kendra, trikona, the 3rd or 11th from the Moon makes the Moon-Rahu period one of pilgrimage and helping others.
    when: dasha is Moon and antardasha is Rahu and Rahu in (kendra, trikona, 3, 11) from dasha
    effects:
      - {about: spirituality.pilgrimage, tone: favourable, says: visits to holy places}
      - {about: spirituality.dharma, tone: favourable, says: good works for others}
    source: bphs 53.19-20
    tier: canonical
  bphs.53.moon_rahu_remedy:
    statement: Rahu in the 2nd or 7th troubles the body in the Moon-Rahu period. Tradition gives the Rudra recitation and the gift of a goat.
    when: dasha is Moon and antardasha is Rahu and Rahu in (2, 7)
    effects:
      - {about: health.illness, tone: unfavourable, says: bodily trouble}
      - {about: remedies.mantra, tone: mixed, says: the traditional Rudra recitation}
      - {about: remedies.charity, tone: mixed, says: the traditional gift of a goat}
    source: bphs 53.20-21
    tier: canonical
  bphs.53.moon_jupiter_good:
    statement: Jupiter in a kendra, trikona or the 11th, exalted or in its own sign brings office, money, land and a conception in the Moon-Jupiter period.
    when: dasha is Moon and antardasha is Jupiter and (Jupiter in (kendra, trikona, 11) or Jupiter is dignified)
    effects:
      - {about: career.status, tone: favourable, says: high office}
      - {about: career.government, tone: favourable, says: favour and support from those in power}
      - {about: wealth.income, tone: favourable, says: money coming in}
      - {about: progeny.children, tone: favourable, says: a conception}
      - {about: property.land, tone: favourable, says: land}
      - {about: property.vehicles, tone: favourable, says: vehicles}
    source: bphs 53.22-25
    tier: canonical
  bphs.53.moon_jupiter_afflicted:
    statement: Jupiter with a malefic, and in the 6th, 8th or 12th, debilitated or combust, brings displacement, sorrow, sudden quarrels and loss of property in the Moon-Jupiter period.
    when: dasha is Moon and antardasha is Jupiter and (Jupiter in dusthana or Jupiter is (debilitated, combust)) and Jupiter with malefics
    effects:
      - {about: career.setbacks, tone: unfavourable, says: loss of position}
      - {about: health.mind, tone: unfavourable, says: low spirits}
      - {about: litigation.disputes, tone: unfavourable, says: sudden quarrels}
      - {about: property.loss, tone: unfavourable, says: loss of house or land}
      - {about: property.vehicles, tone: unfavourable, says: loss of a vehicle}
      - {about: travel.relocation, tone: unfavourable, says: an unwelcome change of place}
    source: bphs 53.25-27
    tier: canonical
  bphs.53.moon_jupiter_good_from_lord:
    statement: Jupiter in a kendra, trikona, the 3rd or 11th from the Moon brings comforts, happy siblings, courage, marriage and wealth in the Moon-Jupiter period.
    when: dasha is Moon and antardasha is Jupiter and Jupiter in (kendra, trikona, 3, 11) from dasha
    effects:
      - {about: wealth.comforts, tone: favourable, says: good food and clothes}
      - {about: progeny.siblings, tone: favourable, says: happiness with brothers and sisters}
      - {about: personality.courage, tone: favourable, says: steadiness and daring}
      - {about: marriage.prospects, tone: favourable, says: a wedding}
      - {about: wealth.savings, tone: favourable, says: wealth and standing}
    source: bphs 53.27-29
    tier: canonical
  bphs.53.moon_jupiter_bad_from_lord:
    statement: A weak Jupiter in the 6th, 8th or 12th from the Moon brings poor food and foreign travel in the Moon-Jupiter period, which starts well and ends in strain.
    when: dasha is Moon and antardasha is Jupiter and Jupiter in dusthana from dasha and Jupiter is weak
    effects:
      - {about: wealth.comforts, tone: unfavourable, says: poor food}
      - {about: travel.abroad, tone: mixed, says: going abroad}
      - {about: timing.period, tone: mixed, says: a good start and a trying close}
    source: bphs 53.29-30
    tier: canonical
  bphs.53.moon_jupiter_remedy:
    statement: When Jupiter rules the 2nd or 7th, tradition gives Shiva's thousand names and a gift of gold for the Moon-Jupiter period.
    when: dasha is Moon and antardasha is Jupiter and Jupiter rules (2, 7)
    effects:
      - {about: remedies.mantra, tone: mixed, says: the traditional thousand names of Shiva}
      - {about: remedies.charity, tone: mixed, says: the traditional gift of gold}
    source: bphs 53.31
    tier: canonical
  bphs.53.moon_saturn_good:
    statement: Saturn in a kendra or trikona, in its own sign, dignified in navamsa, under benefic influence or strong in the 11th brings friends, profit, property and a child in the Moon-Saturn period.
    when: dasha is Moon and antardasha is Saturn and (Saturn in (kendra, trikona) or Saturn is own or D9(Saturn) is dignified or Saturn influenced_by benefics or Saturn in 11 and Saturn is strong)
    effects:
      - {about: personality.friends, tone: favourable, says: friends and means through a patron}
      - {about: career.business, tone: favourable, says: good returns on enterprise}
      - {about: property.land, tone: favourable, says: more land}
      - {about: progeny.children, tone: favourable, says: the arrival of a child}
      - {about: career.government, tone: favourable, says: official favour}
    source: bphs 53.32-34
    tier: canonical
  bphs.53.moon_saturn_afflicted:
    statement: Saturn in the 2nd, 6th, 8th or 12th, or debilitated, opens the Moon-Saturn period with a pilgrimage, and brings harassment and risk of injury.
    when: dasha is Moon and antardasha is Saturn and (Saturn in (dusthana, 2) or Saturn is debilitated)
    effects:
      - {about: spirituality.pilgrimage, tone: favourable, says: bathing at a holy place early on}
      - {about: litigation.enemies, tone: unfavourable, says: harassment from many people}
      - {about: health.injury, tone: unfavourable, says: risk from sharp things}
    source: bphs 53.35-36
    tier: canonical
  bphs.53.moon_saturn_good_from_lord:
    statement: Saturn in a kendra or trikona from the Moon gives some comfort and money in the Moon-Saturn period, along with family disagreement.
    when: dasha is Moon and antardasha is Saturn and Saturn in (kendra, trikona) from dasha
    effects:
      - {about: wealth.income, tone: favourable, says: some gain of money}
      - {about: marriage.harmony, tone: unfavourable, says: disagreement with the spouse}
      - {about: progeny.children_wellbeing, tone: unfavourable, says: disagreement with children}
    source: bphs 53.36-37
    tier: canonical
  bphs.53.moon_saturn_remedy:
    statement: Saturn in the 2nd, 7th or 8th troubles the body in the Moon-Saturn period. Tradition gives the Mrityunjaya recitation and the gift of a black cow or a buffalo.
    when: dasha is Moon and antardasha is Saturn and Saturn in (2, 7, 8)
    effects:
      - {about: health.illness, tone: unfavourable, says: bodily trouble}
      - {about: remedies.mantra, tone: mixed, says: the traditional Mrityunjaya recitation}
      - {about: remedies.charity, tone: mixed, says: the traditional gift of a black cow or a buffalo}
    source: bphs 53.37-38
    tier: canonical
  bphs.53.moon_mercury_good:
    statement: A strong Mercury in a kendra, trikona or the 11th, exalted, or in its own sign or navamsa brings money, learning, children and profit from trade in the Moon-Mercury period.
    when: dasha is Moon and antardasha is Mercury and (Mercury in (kendra, trikona, 11) or Mercury is dignified or D9(Mercury) is own) and Mercury is strong
    effects:
      - {about: wealth.income, tone: favourable, says: money coming in}
      - {about: education.learning, tone: favourable, says: growing knowledge and good company}
      - {about: progeny.children, tone: favourable, says: the arrival of children}
      - {about: career.business, tone: favourable, says: profit from trade}
      - {about: property.vehicles, tone: favourable, says: vehicles and ornaments}
      - {about: career.government, tone: favourable, says: official honour}
    source: bphs 53.39-41
    tier: canonical
  bphs.53.moon_mercury_good_from_lord:
    statement: Mercury in a kendra, trikona, the 2nd or 11th from the Moon brings marriage, good works, learned company, gems and health in the Moon-Mercury period.
    when: dasha is Moon and antardasha is Mercury and Mercury in (kendra, trikona, 11, 2) from dasha
    effects:
      - {about: marriage.prospects, tone: favourable, says: a wedding}
      - {about: spirituality.dharma, tone: favourable, says: rites and charity}
      - {about: personality.friends, tone: favourable, says: the company of the learned}
      - {about: property.valuables, tone: favourable, says: "pearls, gems and coral"}
      - {about: property.vehicles, tone: favourable, says: vehicles}
      - {about: health.vitality, tone: favourable, says: good health}
    source: bphs 53.42-44
    tier: canonical
  bphs.53.moon_mercury_bad_from_lord:
    statement: Mercury in the 6th, 8th or 12th from the Moon, or debilitated, brings ill health, loss of farmland, restraint and family strain in the Moon-Mercury period.
    when: dasha is Moon and antardasha is Mercury and (Mercury in dusthana from dasha or Mercury is debilitated)
    effects:
      - {about: health.illness, tone: unfavourable, says: bodily trouble}
      - {about: property.loss, tone: unfavourable, says: "loss of crops, cattle or land"}
      - {about: litigation.confinement, tone: unfavourable, says: a risk of detention}
      - {about: progeny.relatives, tone: unfavourable, says: strain on spouse and children}
    source: bphs 53.44-45
    tier: canonical
  bphs.53.moon_mercury_remedy:
    statement: Mercury ruling the 2nd or 7th brings fever in the Moon-Mercury period. Tradition gives the gift of a goat and Vishnu's thousand names.
    when: dasha is Moon and antardasha is Mercury and Mercury rules (2, 7)
    effects:
      - {about: health.illness, tone: unfavourable, says: fever}
      - {about: remedies.charity, tone: mixed, says: the traditional gift of a goat}
      - {about: remedies.mantra, tone: mixed, says: the traditional thousand names of Vishnu}
    source: bphs 53.46
    tier: canonical
  bphs.53.moon_ketu_bad_from_lord:
    statement: Ketu under malefic influence in the 8th or 12th from the Moon lets enemies spoil one's work and brings sudden quarrels in the Moon-Ketu period.
    when: dasha is Moon and antardasha is Ketu and Ketu influenced_by malefics and Ketu in (8, 12) from dasha
    effects:
      - {about: litigation.enemies, tone: unfavourable, says: work spoilt by rivals}
      - {about: litigation.disputes, tone: unfavourable, says: sudden quarrels}
    source: bphs 53.50-51
    tier: canonical
  bphs.53.moon_ketu_remedy:
    statement: Ketu in the 2nd or 7th brings poor health and anxiety in the Moon-Ketu period. Tradition gives the Mrityunjaya recitation.
    when: dasha is Moon and antardasha is Ketu and Ketu in (2, 7)
    effects:
      - {about: health.illness, tone: unfavourable, says: poor health}
      - {about: health.mind, tone: unfavourable, says: anxiety}
      - {about: remedies.mantra, tone: mixed, says: the traditional Mrityunjaya recitation}
    source: bphs 53.51-52
    tier: canonical
  bphs.53.moon_venus_good:
    statement: Venus in a kendra, trikona or the 11th, exalted or in its own sign brings office, vehicles, a growing family and a new house in the Moon-Venus period.
    when: dasha is Moon and antardasha is Venus and (Venus in (kendra, trikona, 11) or Venus is dignified)
    effects:
      - {about: career.status, tone: favourable, says: high office}
      - {about: property.vehicles, tone: favourable, says: vehicles through high favour}
      - {about: progeny.children, tone: favourable, says: a growing family}
      - {about: property.home, tone: favourable, says: building a new house}
      - {about: wealth.comforts, tone: favourable, says: good food and perfumes}
      - {about: health.vitality, tone: favourable, says: good health}
    source: bphs 53.53-55
    tier: canonical
  bphs.53.moon_venus_with_lord:
    statement: Venus together with the Moon gives bodily ease, a good name and more property in the Moon-Venus period.
    when: dasha is Moon and antardasha is Venus and Venus with Moon
    effects:
      - {about: health.vitality, tone: favourable, says: bodily ease}
      - {about: career.reputation, tone: favourable, says: a good name}
      - {about: property.home, tone: favourable, says: a larger home}
      - {about: property.land, tone: favourable, says: more land}
    source: bphs 53.56
    tier: canonical
  bphs.53.moon_venus_afflicted:
    statement: Venus debilitated or combust and under malefic influence brings loss of land and livestock, and conflict with officials, in the Moon-Venus period.
    when: dasha is Moon and antardasha is Venus and Venus is (debilitated, combust) and Venus influenced_by malefics
    effects:
      - {about: property.loss, tone: unfavourable, says: loss of land}
      - {about: career.agriculture, tone: unfavourable, says: loss of livestock}
      - {about: litigation.authority, tone: unfavourable, says: conflict with officials}
    source: bphs 53.57-58
    tier: canonical
  bphs.53.moon_venus_dignified_in_2:
    statement: Venus exalted or in its own sign in the 2nd brings treasure, land and a child in the Moon-Venus period.
    when: dasha is Moon and antardasha is Venus and Venus in 2 and Venus is dignified
    effects:
      - {about: wealth.windfall, tone: favourable, says: finding treasure}
      - {about: property.land, tone: favourable, says: gaining land}
      - {about: progeny.children, tone: favourable, says: the birth of a child}
    source: bphs 53.58-59
    tier: canonical
  bphs.53.moon_venus_with_lord9_11:
    statement: Venus with the 9th or 11th lord raises fortune in the Moon-Venus period, with high favour, devotion and jewels.
    when: dasha is Moon and antardasha is Venus and Venus with lords(9, 11)
    effects:
      - {about: timing.fortune, tone: favourable, says: rising fortune}
      - {about: career.government, tone: favourable, says: wishes met through high favour}
      - {about: spirituality.devotion, tone: favourable, says: devotion}
      - {about: property.valuables, tone: favourable, says: pearls and coral}
    source: bphs 53.59-60
    tier: canonical
  bphs.53.moon_venus_good_from_lord:
    statement: Venus in a kendra, trikona or the 11th from the Moon adds to houses, land and money in the Moon-Venus period.
    when: dasha is Moon and antardasha is Venus and Venus in (kendra, trikona, 11) from dasha
    effects:
      - {about: property.home, tone: favourable, says: a larger home}
      - {about: property.land, tone: favourable, says: more land}
      - {about: wealth.income, tone: favourable, says: gains of money}
    source: bphs 53.61
    tier: canonical
  bphs.53.moon_venus_bad_from_lord:
    statement: Venus with a malefic in the 6th, 8th or 12th from the Moon brings an unhappy stay abroad and trouble from thieves in the Moon-Venus period.
    when: dasha is Moon and antardasha is Venus and Venus in dusthana from dasha and Venus with malefics
    effects:
      - {about: travel.abroad, tone: unfavourable, says: a hard stay abroad}
      - {about: litigation.theft, tone: unfavourable, says: trouble from thieves}
    source: bphs 53.62
    tier: canonical
  bphs.53.moon_venus_remedy:
    statement: With Venus as lord of the 2nd or 7th, tradition gives the Rudra recitation and gifts of a white cow and silver for the Moon-Venus period.
    when: dasha is Moon and antardasha is Venus and Venus rules (2, 7)
    effects:
      - {about: remedies.mantra, tone: mixed, says: the traditional Rudra recitation}
      - {about: remedies.charity, tone: mixed, says: the traditional gift of a white cow and silver}
    source: bphs 53.63-64
    tier: canonical
  bphs.53.moon_sun_good:
    statement: The Sun exalted, in its own sign, or in a kendra, trikona, the 2nd, 3rd or 11th restores lost standing and brings land and a child in the Moon-Sun period, which ends with lethargy and fever.
    when: dasha is Moon and antardasha is Sun and (Sun is dignified or Sun in (kendra, trikona, 11, 2, 3))
    effects:
      - {about: career.status, tone: favourable, says: regaining lost position and wealth}
      - {about: property.land, tone: favourable, says: land through friends and rulers}
      - {about: progeny.children, tone: favourable, says: a conception that bears fruit}
      - {about: health.illness, tone: unfavourable, says: lethargy and fever at the end}
    source: bphs 53.65-67
    tier: canonical
  bphs.53.moon_sun_bad_from_lord:
    statement: The Sun with a malefic in the 8th or 12th from the Moon brings fear of officials and thieves, fever and a hard journey abroad in the Moon-Sun period.
    when: dasha is Moon and antardasha is Sun and Sun in (8, 12) from dasha and Sun with malefics
    effects:
      - {about: litigation.authority, tone: unfavourable, says: fear of officials}
      - {about: litigation.theft, tone: unfavourable, says: a risk of theft}
      - {about: health.illness, tone: unfavourable, says: fever}
      - {about: travel.hardship, tone: unfavourable, says: hardship on going abroad}
      - {about: travel.abroad, tone: unfavourable, says: trouble on going abroad}
    source: bphs 53.68-69
    tier: canonical
  bphs.53.moon_sun_remedy:
    statement: The Sun ruling the 2nd or 7th brings fever in the Moon-Sun period. Tradition gives the worship of Shiva.
    when: dasha is Moon and antardasha is Sun and Sun rules (2, 7)
    effects:
      - {about: health.illness, tone: unfavourable, says: fever}
      - {about: remedies.worship, tone: mixed, says: the traditional worship of Shiva}
    source: bphs 53.69-70
    tier: canonical
