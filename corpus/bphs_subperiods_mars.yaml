# Model-written readings of BPHS 54: the nine sub-periods of Mars's dasha.
# Listed houses and dignities are alternatives. Company, aspect or strength after them is mostly required too, unless an "or" joins it to the list.
format: 2
rules:
  bphs.54.mars_mars_good:
    statement: Mars in a kendra, trikona, the 2nd, 3rd or 11th, joined by a benefic and the lagna lord, brings official favour, recovered standing and joy in children in the Mars-Mars period.
    when: dasha is Mars and antardasha is Mars and Mars in (kendra, trikona, 11, 3, 2) and Mars with benefics and Mars with lord(1)
    effects:
      - {about: career.government, tone: favourable, says: official favour, for: official_favour}
      - {about: career.status, tone: favourable, says: regaining lost position and wealth, for: [regaining_position, recovering_money]}
      - {about: progeny.children, tone: favourable, says: celebrations over a child, for: [joy_from_children, family_celebration]}
      - {about: wealth.savings, tone: favourable, says: prosperity, for: wealth}
    source: bphs 54.1-3
    tier: canonical
  bphs.54.mars_mars_dignified:
    statement: A strong Mars, exalted or in its own sign or navamsa, adds to houses, land and cattle in the Mars-Mars period.
    when: dasha is Mars and antardasha is Mars and (Mars is dignified or D9(Mars) is own) and Mars is strong
    effects:
      - {about: property.home, tone: favourable, says: a larger home, for: [fine_house, own_home, new_house]}
      - {about: property.land, tone: favourable, says: more land, for: land}
      - {about: career.agriculture, tone: favourable, says: gaining cattle, never: antique}
      - {about: career.government, tone: favourable, says: wishes met with help from those in authority, for: official_favour}
    source: bphs 54.3-4
    tier: canonical
  bphs.54.mars_mars_afflicted:
    statement: Mars in the 8th or 12th under malefic influence brings urinary trouble, wounds, thieves, official trouble and loss in the Mars-Mars period.
    when: dasha is Mars and antardasha is Mars and Mars in (8, 12) and Mars influenced_by malefics
    effects:
      - {about: health.reproductive, tone: unfavourable, says: urinary trouble, against: urinary_health}
      - {about: health.injury, tone: unfavourable, says: a risk of wounds or bites, against: safety}
      - {about: litigation.theft, tone: unfavourable, says: trouble through theft, against: no_theft}
      - {about: litigation.authority, tone: unfavourable, says: trouble from officials, against: no_official_trouble}
      - {about: wealth.losses, tone: unfavourable, says: loss of money and goods, against: keeping_money}
    source: bphs 54.5-6
    tier: canonical
  bphs.54.mars_mars_remedy:
    statement: Mars ruling the 2nd or 7th brings sluggishness and distress in the Mars-Mars period. Tradition gives the Rudra recitation and the gift of an ox.
    when: dasha is Mars and antardasha is Mars and Mars rules (2, 7)
    effects:
      - {about: health.vitality, tone: unfavourable, says: sluggishness, against: energy}
      - {about: health.mind, tone: unfavourable, says: distress, against: peace_of_mind}
      - {about: remedies.mantra, tone: mixed, says: the traditional Rudra recitation, for: recitation, grahas: Mars}
      - {about: remedies.charity, tone: mixed, says: the traditional gift of an ox, never: antique}
    source: bphs 54.6-7
    tier: canonical
  bphs.54.mars_rahu_good:
    statement: Rahu under benefic influence, exalted or in moolatrikona (Taurus or Gemini, by BPHS 47.35) or in a kendra, trikona or the 11th, brings honour, property, family, pilgrimage and foreign travel in the Mars-Rahu period.
    when: dasha is Mars and antardasha is Rahu and (Rahu in (Taurus, Gemini) or Rahu in (kendra, trikona, 11)) and Rahu influenced_by benefics
    effects:
      - {about: career.government, tone: favourable, says: official honour, for: [official_favour, recognition]}
      - {about: property.land, tone: favourable, says: gaining a house and land, for: [land, own_home]}
      - {about: marriage.prospects, tone: favourable, says: gaining a spouse, for: marrying}
      - {about: progeny.children, tone: favourable, says: the arrival of a child, for: [children, childbirth]}
      - {about: career.business, tone: favourable, says: good returns on enterprise, for: business_profit}
      - {about: spirituality.pilgrimage, tone: favourable, says: bathing in the Ganges, for: pilgrimage}
      - {about: travel.abroad, tone: mixed, says: going abroad, for: foreign_travel}
    source: bphs 54.9-11
    tier: canonical
  bphs.54.mars_rahu_afflicted:
    statement: Rahu in the 8th or 12th under malefic influence brings risk of theft, wounds, wind and bile disorders and restraint in the Mars-Rahu period.
    when: dasha is Mars and antardasha is Rahu and Rahu in (8, 12) and Rahu influenced_by malefics
    effects:
      - {about: litigation.theft, tone: unfavourable, says: a risk of theft, against: no_theft}
      - {about: health.injury, tone: unfavourable, says: a risk of wounds or bites, against: safety}
      - {about: health.illness, tone: unfavourable, says: vata and pitta complaints, against: good_health}
      - {about: litigation.confinement, tone: unfavourable, says: a risk of detention, against: liberty}
      - {about: career.agriculture, tone: unfavourable, says: loss of livestock, never: antique}
    source: bphs 54.11-12
    tier: canonical
  bphs.54.mars_rahu_in_2:
    statement: Rahu in the 2nd costs money and peace of mind in the Mars-Rahu period.
    when: dasha is Mars and antardasha is Rahu and Rahu in 2
    effects:
      - {about: wealth.losses, tone: unfavourable, says: loss of money, against: keeping_money}
      - {about: health.mind, tone: unfavourable, says: anxiety, against: peace_of_mind}
    source: bphs 54.13
    tier: canonical
  bphs.54.mars_rahu_remedy:
    statement: For the Mars-Rahu period with Rahu in the 2nd or 7th, tradition gives serpent worship, feeding priests and the Mrityunjaya recitation.
    when: dasha is Mars and antardasha is Rahu and Rahu in (2, 7)
    effects:
      - {about: remedies.worship, tone: mixed, says: the traditional worship of the serpents, for: worship, grahas: Rahu}
      - {about: remedies.charity, tone: mixed, says: the traditional feeding of priests, for: donation, grahas: Rahu}
      - {about: remedies.mantra, tone: mixed, says: the traditional Mrityunjaya recitation, for: recitation, grahas: Rahu}
    source: bphs 54.13-14
    tier: canonical
  bphs.54.mars_jupiter_good:
    statement: Jupiter in a kendra, trikona, the 2nd or 11th, or dignified in navamsa, brings a good name, honour, wealth and family in the Mars-Jupiter period.
    when: dasha is Mars and antardasha is Jupiter and (Jupiter in (kendra, trikona, 11, 2) or D9(Jupiter) is dignified)
    effects:
      - {about: career.reputation, tone: favourable, says: a good name and official honour, for: [good_name, recognition]}
      - {about: wealth.savings, tone: favourable, says: growing wealth, for: [wealth, savings]}
      - {about: marriage.prospects, tone: favourable, says: gaining a spouse, for: marrying}
      - {about: progeny.children, tone: favourable, says: the arrival of children, for: [children, childbirth]}
    source: bphs 54.15-16
    tier: canonical
  bphs.54.mars_jupiter_good_from_lord:
    statement: Jupiter in a kendra, trikona or the 11th from Mars, with the lord of the lagna, 4th, 9th or 10th and in a benefic's navamsa, brings property, health, fame and profit in the Mars-Jupiter period.
    when: dasha is Mars and antardasha is Jupiter and Jupiter in (kendra, trikona, 11) from dasha and Jupiter with lords(9, 10, 4, 1) and navamsa_lord(Jupiter) is benefic
    effects:
      - {about: property.land, tone: favourable, says: more houses and land, for: [land, own_home, several_houses]}
      - {about: health.vitality, tone: favourable, says: good health, for: good_health}
      - {about: career.reputation, tone: favourable, says: fame and honour, for: [fame, recognition]}
      - {about: career.business, tone: favourable, says: good returns on enterprise, for: business_profit}
      - {about: marriage.harmony, tone: favourable, says: happiness with spouse and children, for: [married_happiness, joy_from_children]}
    source: bphs 54.17-20
    tier: canonical
  bphs.54.mars_jupiter_afflicted:
    statement: Jupiter in the 6th, 8th or 12th, debilitated or combust, when also weak or under malefic influence, brings fear of thieves and officials, and bilious complaints, in the Mars-Jupiter period.
    when: dasha is Mars and antardasha is Jupiter and (Jupiter in dusthana or Jupiter is (debilitated, combust)) and (Jupiter influenced_by malefics or Jupiter is weak)
    effects:
      - {about: litigation.theft, tone: unfavourable, says: a risk of theft, against: no_theft}
      - {about: litigation.authority, tone: unfavourable, says: fear of officials, against: no_official_trouble}
      - {about: health.digestion, tone: unfavourable, says: bilious complaints, against: digestion}
    source: bphs 54.20-22
    tier: canonical
  bphs.54.mars_jupiter_remedy:
    statement: Jupiter ruling the 2nd or 7th brings fever in the Mars-Jupiter period. Tradition gives Shiva's thousand names.
    when: dasha is Mars and antardasha is Jupiter and Jupiter rules (2, 7)
    effects:
      - {about: health.illness, tone: unfavourable, says: fever, against: good_health}
      - {about: remedies.mantra, tone: mixed, says: the traditional thousand names of Shiva, for: recitation, grahas: Jupiter}
    source: bphs 54.22
    tier: canonical
  bphs.54.mars_saturn_good:
    statement: Saturn in its own sign, a kendra or trikona, or dignified in navamsa, and with the lagna lord or under benefic influence, brings office, fame, crops and descendants in the Mars-Saturn period.
    when: dasha is Mars and antardasha is Saturn and (Saturn is (own, moolatrikona) or Saturn in (kendra, trikona) or D9(Saturn) is dignified) and (Saturn with lord(1) or Saturn influenced_by benefics)
    effects:
      - {about: career.status, tone: favourable, says: the comforts of office, for: high_rank}
      - {about: career.reputation, tone: favourable, says: growing fame, for: fame}
      - {about: career.agriculture, tone: favourable, says: more grain and cattle, never: antique}
      - {about: progeny.children, tone: favourable, says: children and grandchildren, for: [children, grandchildren]}
    source: bphs 54.23-25
    tier: canonical
  bphs.54.mars_saturn_afflicted:
    statement: Saturn debilitated or in the 8th or 12th brings fear of foreign rulers, loss, restraint and illness in the Mars-Saturn period, with land lost at its end.
    when: dasha is Mars and antardasha is Saturn and (Saturn is debilitated or Saturn in (8, 12))
    effects:
      - {about: litigation.authority, tone: unfavourable, says: fear of foreign authorities, against: [no_official_trouble, thriving_abroad]}
      - {about: wealth.losses, tone: unfavourable, says: loss of money and goods, against: keeping_money}
      - {about: litigation.confinement, tone: unfavourable, says: a risk of detention, against: liberty}
      - {about: health.illness, tone: unfavourable, says: illness, against: good_health}
      - {about: property.loss, tone: unfavourable, says: loss of land late in the period, against: keeping_property}
    source: bphs 54.26-27
    tier: canonical
  bphs.54.mars_saturn_lord2_7:
    statement: Saturn ruling the 2nd or 7th and joined by a malefic brings loss on the road, official hostility, distress and ill feeling among kin in the Mars-Saturn period.
    when: dasha is Mars and antardasha is Saturn and Saturn rules (2, 7) and Saturn with malefics
    effects:
      - {about: travel.hardship, tone: unfavourable, says: money lost while travelling, against: good_journeys}
      - {about: litigation.authority, tone: unfavourable, says: official hostility or a penalty, against: [no_official_trouble, no_penalty]}
      - {about: health.mind, tone: unfavourable, says: distress, against: peace_of_mind}
      - {about: litigation.theft, tone: unfavourable, says: trouble through theft, against: no_theft}
      - {about: progeny.relatives, tone: unfavourable, says: ill feeling and strain in the family, against: family_peace}
      - {about: litigation.confinement, tone: unfavourable, says: fear of detention, against: liberty}
    source: bphs 54.27-30
    tier: canonical
  bphs.54.mars_saturn_kendra_from_lord:
    statement: Even in a kendra, trikona or the 11th from Mars, Saturn makes the Mars-Saturn period one of foreign travel, ill repute, land sold or lost, and defeat.
    when: dasha is Mars and antardasha is Saturn and Saturn in (kendra, trikona, 11) from dasha
    effects:
      - {about: travel.abroad, tone: mixed, says: a journey abroad, for: foreign_travel}
      - {about: litigation.scandal, tone: unfavourable, says: harm to one's name, against: good_name}
      - {about: property.loss, tone: unfavourable, says: land sold or lost, for: property_sale, against: keeping_property}
      - {about: career.setbacks, tone: unfavourable, says: loss of position, against: job_security}
      - {about: litigation.disputes, tone: unfavourable, says: defeat in a contest, against: [winning_suit, victory]}
      - {about: health.reproductive, tone: unfavourable, says: urinary trouble, against: urinary_health}
    source: bphs 54.30-32
    tier: canonical
  bphs.54.mars_saturn_remedy:
    statement: Saturn with a malefic in the 8th or 12th from Mars brings trouble from officials, thieves and hostile kin, and rheumatic pain, in the Mars-Saturn period. Tradition gives the Mrityunjaya recitation.
    when: dasha is Mars and antardasha is Saturn and Saturn in (8, 12) from dasha and Saturn with malefics
    effects:
      - {about: litigation.authority, tone: unfavourable, says: trouble from officials, against: no_official_trouble}
      - {about: litigation.theft, tone: unfavourable, says: trouble through theft, against: no_theft}
      - {about: health.joints, tone: unfavourable, says: rheumatic pain, against: joints}
      - {about: litigation.enemies, tone: unfavourable, says: fear of rivals and hostile kin, against: [no_enemies, relatives]}
      - {about: remedies.mantra, tone: mixed, says: the traditional Mrityunjaya recitation, for: recitation, grahas: Saturn}
    source: bphs 54.33-35
    tier: canonical
  bphs.54.mars_mercury_good:
    statement: Mercury in a kendra or trikona makes the Mars-Mercury period one of piety, fame, vehicles, state work and good harvests.
    when: dasha is Mars and antardasha is Mercury and Mercury in (kendra, trikona)
    effects:
      - {about: spirituality.dharma, tone: favourable, says: a mind set on right conduct, for: dharma}
      - {about: career.reputation, tone: favourable, says: wide fame, for: fame}
      - {about: property.vehicles, tone: favourable, says: vehicles, for: vehicle}
      - {about: career.government, tone: favourable, says: work for the state, for: government_post}
      - {about: career.agriculture, tone: favourable, says: success in farming, for: farming}
    source: bphs 54.36-38
    tier: canonical
  bphs.54.mars_mercury_afflicted:
    statement: Mercury debilitated, combust or in the 6th, 8th or 12th brings heart trouble, loss of respect, restraint and loss of money in the Mars-Mercury period.
    when: dasha is Mars and antardasha is Mercury and (Mercury is (debilitated, combust) or Mercury in dusthana)
    effects:
      - {about: health.chest, tone: unfavourable, says: heart trouble, against: heart}
      - {about: litigation.scandal, tone: unfavourable, says: loss of respect, against: good_name}
      - {about: litigation.confinement, tone: unfavourable, says: a risk of detention, against: liberty}
      - {about: wealth.losses, tone: unfavourable, says: loss of money, against: keeping_money}
    source: bphs 54.38-39
    tier: canonical
  bphs.54.mars_mercury_with_lord:
    statement: Mercury together with Mars multiplies enemies in the Mars-Mercury period, with foreign travel, ailments and quarrels.
    when: dasha is Mars and antardasha is Mercury and Mercury with Mars
    effects:
      - {about: litigation.enemies, tone: unfavourable, says: more rivals, against: no_enemies}
      - {about: travel.abroad, tone: mixed, says: going abroad, for: foreign_travel}
      - {about: health.illness, tone: unfavourable, says: assorted ailments, against: good_health}
      - {about: litigation.authority, tone: unfavourable, says: conflict with officials, against: no_official_trouble}
      - {about: litigation.disputes, tone: unfavourable, says: quarrels with one's own people, against: [no_disputes, relatives]}
    source: bphs 54.40-41
    tier: canonical
  bphs.54.mars_mercury_good_from_lord:
    statement: Mercury in a kendra or trikona from Mars, or exalted, brings wealth, honour, command and the pleasures of learning in the Mars-Mercury period.
    when: dasha is Mars and antardasha is Mercury and (Mercury in (kendra, trikona) from dasha or Mercury is exalted)
    effects:
      - {about: wealth.savings, tone: favourable, says: wealth of many kinds, for: wealth}
      - {about: career.government, tone: favourable, says: official honour, for: [official_favour, recognition]}
      - {about: career.leadership, tone: favourable, says: a position of command, for: authority}
      - {about: education.learning, tone: favourable, says: pleasure in learning, for: love_of_study}
      - {about: property.vehicles, tone: favourable, says: vehicles and finery, for: vehicle}
      - {about: progeny.relatives, tone: favourable, says: a thriving family, for: family_fortunes}
    source: bphs 54.41-44
    tier: canonical
  bphs.54.mars_mercury_bad_from_lord:
    statement: Mercury with a malefic in the 6th, 8th or 12th from Mars brings loss of respect, harsh words, robbery on the road and sudden quarrels in the Mars-Mercury period.
    when: dasha is Mars and antardasha is Mercury and Mercury in dusthana from dasha and Mercury with malefics
    effects:
      - {about: litigation.scandal, tone: unfavourable, says: loss of respect, against: good_name}
      - {about: personality.speech, tone: unfavourable, says: harsh thoughts and words, against: kind_speech}
      - {about: litigation.authority, tone: unfavourable, says: trouble from officials, against: no_official_trouble}
      - {about: travel.hardship, tone: unfavourable, says: a risk of robbery on the road, against: [good_journeys, no_theft]}
      - {about: litigation.disputes, tone: unfavourable, says: sudden quarrels, against: no_disputes}
    source: bphs 54.44-46
    tier: canonical
  bphs.54.mars_mercury_remedy:
    statement: Mercury ruling the 2nd or 7th brings a marked illness in the Mars-Mercury period. Tradition gives the gift of a horse and Vishnu's thousand names.
    when: dasha is Mars and antardasha is Mercury and Mercury rules (2, 7)
    effects:
      - {about: health.illness, tone: unfavourable, says: a marked spell of ill health, against: good_health}
      - {about: remedies.charity, tone: mixed, says: the traditional gift of a horse, never: antique}
      - {about: remedies.mantra, tone: mixed, says: the traditional thousand names of Vishnu, for: recitation, grahas: Mercury}
    source: bphs 54.46-47
    tier: canonical
  bphs.54.mars_ketu_good:
    statement: Ketu under benefic influence in a kendra, trikona, the 3rd or 11th brings official favour, money, land and a child in the Mars-Ketu period, after a slow start.
    when: dasha is Mars and antardasha is Ketu and Ketu in (kendra, trikona, 3, 11) and Ketu influenced_by benefics
    effects:
      - {about: career.government, tone: favourable, says: official favour, for: official_favour}
      - {about: wealth.income, tone: favourable, says: money coming in, for: income}
      - {about: property.land, tone: favourable, says: gaining land, for: land}
      - {about: progeny.children, tone: favourable, says: the arrival of a child, for: [children, childbirth]}
      - {about: career.agriculture, tone: favourable, says: gaining livestock, never: antique}
    source: bphs 54.48-50
    tier: canonical
  bphs.54.mars_ketu_bad_from_lord:
    statement: Ketu with a malefic in the 6th, 8th or 12th from Mars brings quarrels, toothache, thieves, fever, and bowel and skin trouble in the Mars-Ketu period.
    when: dasha is Mars and antardasha is Ketu and Ketu in dusthana from dasha and Ketu with malefics
    effects:
      - {about: litigation.disputes, tone: unfavourable, says: quarrels, against: no_disputes}
      - {about: health.head, tone: unfavourable, says: dental trouble, against: teeth}
      - {about: litigation.theft, tone: unfavourable, says: trouble through theft, against: no_theft}
      - {about: health.digestion, tone: unfavourable, says: fever with bowel trouble, against: digestion}
      - {about: health.skin, tone: unfavourable, says: skin complaints, against: skin}
      - {about: progeny.relatives, tone: unfavourable, says: strain on spouse and children, against: [spouse_fortunes, child_fortunes]}
    source: bphs 54.52-53
    tier: canonical
  bphs.54.mars_ketu_in_2_7:
    statement: Ketu in the 2nd or 7th brings illness, slights, distress and loss in the Mars-Ketu period.
    when: dasha is Mars and antardasha is Ketu and Ketu in (2, 7)
    effects:
      - {about: health.illness, tone: unfavourable, says: illness, against: good_health}
      - {about: litigation.scandal, tone: unfavourable, says: slights, against: recognition}
      - {about: health.mind, tone: unfavourable, says: distress, against: peace_of_mind}
      - {about: wealth.losses, tone: unfavourable, says: loss of money and goods, against: keeping_money}
    source: bphs 54.54
    tier: canonical
  bphs.54.mars_venus_good:
    statement: Venus in a kendra, trikona or the 11th, exalted or in its own sign brings office, comfort and vehicles in the Mars-Venus period.
    when: dasha is Mars and antardasha is Venus and (Venus in (kendra, trikona, 11) or Venus is dignified)
    effects:
      - {about: career.status, tone: favourable, says: high office, for: [promotion, high_rank]}
      - {about: personality.happiness, tone: favourable, says: great comfort, for: [contentment, comforts]}
      - {about: property.vehicles, tone: favourable, says: vehicles and finery, for: vehicle}
    source: bphs 54.55-56
    tier: canonical
  bphs.54.mars_venus_linked_lord1:
    statement: Venus linked with the lagna lord brings a growing family, wealth and rising fortune in the Mars-Venus period.
    when: dasha is Mars and antardasha is Venus and Venus associated_with lord(1)
    effects:
      - {about: progeny.children, tone: favourable, says: a growing family, for: [children, childbirth]}
      - {about: wealth.savings, tone: favourable, says: wealth, for: wealth}
      - {about: timing.fortune, tone: favourable, says: rising fortune, for: luck}
    source: bphs 54.56-57
    tier: canonical
  bphs.54.mars_venus_good_from_lord:
    statement: Venus in a kendra, trikona, the 2nd or 11th from Mars brings prosperity, a child and land in the Mars-Venus period, with music and dance at its end.
    when: dasha is Mars and antardasha is Venus and Venus in (kendra, trikona, 11, 2) from dasha
    effects:
      - {about: wealth.savings, tone: favourable, says: prosperity, for: wealth}
      - {about: progeny.children, tone: favourable, says: the arrival of a child, for: [children, childbirth]}
      - {about: career.service, tone: favourable, says: happiness with one's employer, for: boss}
      - {about: property.land, tone: favourable, says: land with help from those in authority, for: land}
      - {about: wealth.comforts, tone: favourable, says: song and dance late in the period, for: comforts}
    source: bphs 54.57-59
    tier: canonical
  bphs.54.mars_venus_with_lord10:
    statement: Venus with the 10th lord makes the Mars-Venus period one of pilgrimage and public works.
    when: dasha is Mars and antardasha is Venus and Venus with lord(10)
    effects:
      - {about: spirituality.pilgrimage, tone: favourable, says: bathing at holy places, for: pilgrimage}
      - {about: spirituality.dharma, tone: favourable, says: charity and works for the public good, for: good_works}
    source: bphs 54.60
    tier: canonical
  bphs.54.mars_venus_bad_from_lord:
    statement: Venus with a malefic in the 6th, 8th or 12th from Mars brings sorrow, ill health, loss and quarrels at home in the Mars-Venus period.
    when: dasha is Mars and antardasha is Venus and Venus in dusthana from dasha and Venus with malefics
    effects:
      - {about: health.illness, tone: unfavourable, says: bodily trouble, against: good_health}
      - {about: wealth.losses, tone: unfavourable, says: loss of money, against: keeping_money}
      - {about: litigation.authority, tone: unfavourable, says: fear of officials, against: no_official_trouble}
      - {about: litigation.theft, tone: unfavourable, says: a risk of theft, against: no_theft}
      - {about: progeny.relatives, tone: unfavourable, says: quarrels at home and strain on the family, against: family_peace}
    source: bphs 54.61-62
    tier: canonical
  bphs.54.mars_venus_remedy:
    statement: Venus ruling the 2nd or 7th troubles the body in the Mars-Venus period. Tradition gives the gift of a white cow or a buffalo.
    when: dasha is Mars and antardasha is Venus and Venus rules (2, 7)
    effects:
      - {about: health.illness, tone: unfavourable, says: bodily trouble, against: good_health}
      - {about: remedies.charity, tone: mixed, says: the traditional gift of a white cow or a buffalo, never: antique}
    source: bphs 54.63
    tier: canonical
  bphs.54.mars_sun_good:
    statement: The Sun dignified, or in a kendra or the 11th, and joined by the 9th or 10th lord brings a vehicle, fame, a child, health and profit in the Mars-Sun period.
    when: dasha is Mars and antardasha is Sun and (Sun is (dignified, moolatrikona) or Sun in (kendra, 11)) and Sun with lords(9, 10)
    effects:
      - {about: property.vehicles, tone: favourable, says: a vehicle, for: vehicle}
      - {about: career.reputation, tone: favourable, says: fame, for: fame}
      - {about: progeny.children, tone: favourable, says: the arrival of a child, for: [children, childbirth]}
      - {about: health.vitality, tone: favourable, says: good health, for: good_health}
      - {about: career.business, tone: favourable, says: good returns on enterprise, for: business_profit}
      - {about: travel.abroad, tone: favourable, says: meeting a dignitary abroad, for: foreign_ties}
    source: bphs 54.64-66
    tier: canonical
  bphs.54.mars_sun_bad_from_lord:
    statement: The Sun with a malefic in the 6th or 12th from Mars brings distress, failed work, headaches, fever and bowel trouble in the Mars-Sun period.
    when: dasha is Mars and antardasha is Sun and Sun in (6, 12) from dasha and Sun with malefics
    effects:
      - {about: health.mind, tone: unfavourable, says: distress, against: peace_of_mind}
      - {about: career.setbacks, tone: unfavourable, says: work that fails, against: career_success}
      - {about: health.head, tone: unfavourable, says: headaches, against: head}
      - {about: health.illness, tone: unfavourable, says: fever, against: good_health}
      - {about: health.digestion, tone: unfavourable, says: bowel trouble, against: digestion}
    source: bphs 54.67-68
    tier: canonical
  bphs.54.mars_sun_remedy:
    statement: The Sun ruling the 2nd or 7th brings risk of fever, bites and poison, and concern for children, in the Mars-Sun period. Tradition gives a pacifying rite.
    when: dasha is Mars and antardasha is Sun and Sun rules (2, 7)
    effects:
      - {about: health.illness, tone: unfavourable, says: fever, against: good_health}
      - {about: health.injury, tone: unfavourable, says: risk from bites or poisons, never: antique}
      - {about: progeny.children_wellbeing, tone: unfavourable, says: concern for children, against: joy_from_children}
      - {about: remedies.rites, tone: mixed, says: a traditional pacifying rite, for: rite, grahas: Sun}
    source: bphs 54.68-69
    tier: canonical
  bphs.54.mars_moon_good:
    statement: The Moon exalted, in its own sign or in a kendra, with the lord of the lagna, 4th, 9th or 10th, brings authority, good works, weddings and joy from parents in the Mars-Moon period.
    when: dasha is Mars and antardasha is Moon and (Moon is dignified or Moon in kendra) and Moon with lords(9, 4, 10, 1)
    effects:
      - {about: career.status, tone: favourable, says: wide authority, for: authority}
      - {about: spirituality.dharma, tone: favourable, says: endowing temples and public works, for: good_works}
      - {about: marriage.prospects, tone: favourable, says: wedding celebrations, for: [marrying, family_celebration]}
      - {about: progeny.mother, tone: favourable, says: happiness from the mother, for: mother_bond}
      - {about: progeny.father, tone: favourable, says: happiness from the father, for: father_bond}
      - {about: wealth.savings, tone: favourable, says: prosperity at home, for: wealth}
    source: bphs 54.70-73
    tier: canonical
  bphs.54.mars_moon_afflicted:
    statement: The Moon debilitated, in an enemy's sign, or in the 6th or 8th from the lagna or Mars brings loss of land and stock, and fear of thieves and strife, in the Mars-Moon period.
    when: dasha is Mars and antardasha is Moon and (Moon is (debilitated, inimical) or Moon in (6, 8) or Moon in (6, 8) from dasha)
    effects:
      - {about: property.loss, tone: unfavourable, says: loss of land, against: keeping_property}
      - {about: career.agriculture, tone: unfavourable, says: loss of livestock and grain, never: antique}
      - {about: litigation.theft, tone: unfavourable, says: a risk of theft, against: no_theft}
      - {about: litigation.disputes, tone: unfavourable, says: fear of conflict, against: no_disputes}
    source: bphs 54.74-75
    tier: canonical
  bphs.54.mars_moon_remedy:
    statement: The Moon ruling the 2nd or 7th brings sluggishness and low spirits in the Mars-Moon period. Tradition gives recitation to Durga and Lakshmi and the gift of a white cow or a buffalo.
    when: dasha is Mars and antardasha is Moon and Moon rules (2, 7)
    effects:
      - {about: health.vitality, tone: unfavourable, says: sluggishness, against: energy}
      - {about: health.mind, tone: unfavourable, says: low spirits, against: good_spirits}
      - {about: remedies.mantra, tone: mixed, says: the traditional recitation to Durga and Lakshmi, for: recitation, grahas: Moon}
      - {about: remedies.charity, tone: mixed, says: the traditional gift of a white cow or a buffalo, never: antique}
    source: bphs 54.75-76
    tier: canonical
