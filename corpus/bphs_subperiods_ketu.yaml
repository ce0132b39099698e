# Model-written readings of BPHS 59: the nine sub-periods of Ketu's dasha.
# Listed houses and dignities are alternatives. Company, aspect or strength after them is mostly required too, unless an "or" joins it to the list.
format: 2
rules:
  bphs.59.ketu_ketu_good:
    statement: Ketu in a kendra, trikona or the 11th, with the lagna or 4th lord or linked with the 9th or 10th lord, brings money, livestock, family happiness and land in the Ketu-Ketu period.
    when: dasha is Ketu and antardasha is Ketu and Ketu in (kendra, trikona, 11) and (Ketu with lords(1, 4) or Ketu associated_with lords(9, 10))
    effects:
      - {about: wealth.income, tone: favourable, says: money and provisions, for: income}
      - {about: career.agriculture, tone: favourable, says: gaining livestock, never: antique}
      - {about: marriage.harmony, tone: favourable, says: happiness with spouse and children, for: [married_happiness, joy_from_children]}
      - {about: career.government, tone: favourable, says: official goodwill, for: official_favour}
      - {about: property.land, tone: favourable, says: gaining land, for: land}
    source: bphs 59.1-3
    tier: canonical
  bphs.59.ketu_ketu_afflicted:
    statement: Ketu with a debilitated or combust planet, or in the 8th or 12th, brings heart trouble, loss, family strain and restlessness in the Ketu-Ketu period.
    when: dasha is Ketu and antardasha is Ketu and (Ketu with (planets is (debilitated, combust)) or Ketu in (8, 12))
    effects:
      - {about: health.chest, tone: unfavourable, says: heart trouble, against: heart}
      - {about: litigation.scandal, tone: unfavourable, says: loss of respect, against: good_name}
      - {about: wealth.losses, tone: unfavourable, says: loss of money and goods, against: keeping_money}
      - {about: progeny.relatives, tone: unfavourable, says: strain on spouse and children, against: [spouse_fortunes, child_fortunes]}
      - {about: health.mind, tone: unfavourable, says: restlessness, against: [peace_of_mind, concentration]}
    source: bphs 59.3-4
    tier: canonical
  bphs.59.ketu_ketu_remedy:
    statement: Ketu in the 2nd or 7th, or linked with their lords, brings poor health and partings in the Ketu-Ketu period. Tradition gives the Durga and Mrityunjaya recitations.
    when: dasha is Ketu and antardasha is Ketu and (Ketu associated_with lords(2, 7) or Ketu in (2, 7))
    effects:
      - {about: health.illness, tone: unfavourable, says: poor health, against: good_health}
      - {about: progeny.relatives, tone: unfavourable, says: time apart from kin, against: family_together}
      - {about: remedies.mantra, tone: mixed, says: the traditional Durga and Mrityunjaya recitations, for: recitation, grahas: Ketu}
    source: bphs 59.5-6
    tier: canonical
  bphs.59.ketu_venus_good:
    statement: Venus with the 10th lord, and exalted, in its own sign or in a kendra, trikona or the 11th, brings official goodwill and good fortune in the Ketu-Venus period.
    when: dasha is Ketu and antardasha is Venus and (Venus is dignified or Venus in (kendra, trikona, 11)) and Venus with lord(10)
    effects:
      - {about: career.government, tone: favourable, says: official goodwill, for: official_favour}
      - {about: timing.fortune, tone: favourable, says: good fortune, for: luck}
      - {about: wealth.comforts, tone: favourable, says: fine clothes, for: comforts}
    source: bphs 59.7-8
    tier: canonical
  bphs.59.ketu_venus_with_lord9_10:
    statement: Venus with the 9th or 10th lord restores lost standing in the Ketu-Venus period, and brings a vehicle, pilgrimage and land.
    when: dasha is Ketu and antardasha is Venus and Venus with lords(9, 10)
    effects:
      - {about: career.status, tone: favourable, says: regaining lost position and wealth, for: [regaining_position, recovering_money]}
      - {about: property.vehicles, tone: favourable, says: a comfortable vehicle, for: [vehicle, vehicle_ease]}
      - {about: spirituality.pilgrimage, tone: favourable, says: visits to holy places, for: pilgrimage}
      - {about: property.land, tone: favourable, says: land with help from those in authority, for: land}
    source: bphs 59.8-10
    tier: canonical
  bphs.59.ketu_venus_good_from_lord:
    statement: Venus in a kendra, trikona, the 3rd or 11th from Ketu brings health, happy events, finery and vehicles in the Ketu-Venus period.
    when: dasha is Ketu and antardasha is Venus and Venus in (kendra, trikona, 3, 11) from dasha
    effects:
      - {about: health.vitality, tone: favourable, says: good health, for: good_health}
      - {about: property.home, tone: favourable, says: happy events at home, for: [home_comfort, family_celebration]}
      - {about: wealth.comforts, tone: favourable, says: good food and finery, for: comforts}
      - {about: property.vehicles, tone: favourable, says: gaining vehicles, for: vehicle}
    source: bphs 59.10-11
    tier: canonical
  bphs.59.ketu_venus_bad_from_lord:
    statement: Venus with a malefic in the 6th, 8th or 12th from Ketu brings sudden quarrels and harm to livestock and grain in the Ketu-Venus period.
    when: dasha is Ketu and antardasha is Venus and Venus in dusthana from dasha and Venus with malefics
    effects:
      - {about: litigation.disputes, tone: unfavourable, says: sudden quarrels, against: no_disputes}
      - {about: career.agriculture, tone: unfavourable, says: harm to livestock and grain, never: antique}
    source: bphs 59.12
    tier: canonical
  bphs.59.ketu_venus_remedy:
    statement: Venus ruling the 2nd or 7th brings sluggishness and worry in the Ketu-Venus period. Tradition gives Durga's mantra and the gift of a white cow or a buffalo.
    when: dasha is Ketu and antardasha is Venus and Venus rules (2, 7)
    effects:
      - {about: health.vitality, tone: unfavourable, says: sluggishness, against: energy}
      - {about: health.mind, tone: unfavourable, says: worry, against: peace_of_mind}
      - {about: remedies.mantra, tone: mixed, says: the traditional recitation to Durga, for: recitation, grahas: Venus}
      - {about: remedies.charity, tone: mixed, says: the traditional gift of a white cow or a buffalo, never: antique}
    source: bphs 59.15
    tier: canonical
  bphs.59.ketu_sun_good:
    statement: The Sun under benefic influence, and exalted, in its own sign or in a kendra, trikona or the 11th, brings money, official favour and happy events in the Ketu-Sun period.
    when: dasha is Ketu and antardasha is Sun and (Sun is dignified or Sun in (kendra, trikona, 11)) and Sun influenced_by benefics
    effects:
      - {about: wealth.income, tone: favourable, says: gains of money, for: income}
      - {about: career.government, tone: favourable, says: official favour, for: official_favour}
      - {about: timing.fortune, tone: favourable, says: happy events and wishes met, for: plans_succeed}
    source: bphs 59.16-17
    tier: canonical
  bphs.59.ketu_sun_afflicted:
    statement: The Sun with a malefic in the 8th or 12th brings time apart from parents, foreign travel, thieves, fines and fever in the Ketu-Sun period.
    when: dasha is Ketu and antardasha is Sun and Sun in (8, 12) and Sun with malefics
    effects:
      - {about: progeny.relatives, tone: unfavourable, says: time apart from parents, against: [family_together, father_bond, mother_bond]}
      - {about: travel.abroad, tone: mixed, says: going abroad, for: foreign_travel}
      - {about: litigation.theft, tone: unfavourable, says: trouble through theft, against: no_theft}
      - {about: health.injury, tone: unfavourable, says: risk from bites or poisons, never: antique}
      - {about: litigation.authority, tone: unfavourable, says: money lost in penalties, against: [no_official_trouble, no_penalty]}
      - {about: health.illness, tone: unfavourable, says: fever and excess heat, against: good_health}
    source: bphs 59.18-20
    tier: canonical
  bphs.59.ketu_sun_good_from_lord:
    statement: The Sun in a kendra, trikona, the 2nd or 11th from Ketu brings ease, money, a child, success and minor authority in the Ketu-Sun period.
    when: dasha is Ketu and antardasha is Sun and Sun in (kendra, trikona, 11, 2) from dasha
    effects:
      - {about: health.vitality, tone: favourable, says: bodily ease, for: good_health}
      - {about: wealth.income, tone: favourable, says: gains of money, for: income}
      - {about: progeny.children, tone: favourable, says: the arrival of a child, for: [children, childbirth]}
      - {about: timing.fortune, tone: favourable, says: success in every undertaking, for: plans_succeed}
      - {about: career.leadership, tone: favourable, says: charge of a small community, for: authority}
    source: bphs 59.20-21
    tier: canonical
  bphs.59.ketu_sun_bad_from_lord:
    statement: The Sun with a malefic in the 8th or 12th from Ketu brings short supplies, anxiety and loss in the Ketu-Sun period, which eases only at its end.
    when: dasha is Ketu and antardasha is Sun and Sun in (8, 12) from dasha and Sun with malefics
    effects:
      - {about: wealth.hardship, tone: unfavourable, says: interrupted supplies, against: enough_money}
      - {about: health.mind, tone: unfavourable, says: anxiety, against: peace_of_mind}
      - {about: wealth.losses, tone: unfavourable, says: loss of money and goods, against: keeping_money}
      - {about: timing.period, tone: mixed, says: a hard course with a comfortable close, for: better_later, mixed: good_period}
    source: bphs 59.22-23
    tier: canonical
  bphs.59.ketu_sun_remedy:
    statement: If the Sun rules the 2nd or 7th, tradition gives a pacifying rite and gifts of gold and a cow for the Ketu-Sun period.
    when: dasha is Ketu and antardasha is Sun and Sun rules (2, 7)
    effects:
      - {about: remedies.rites, tone: mixed, says: a traditional pacifying rite, for: rite, grahas: Sun}
      - {about: remedies.charity, tone: mixed, says: the traditional gift of gold, for: donation, grahas: Sun}
    source: bphs 59.23-24
    tier: canonical
  bphs.59.ketu_moon_good:
    statement: The Moon with a benefic, and exalted, in its own sign or in a kendra, trikona, the 2nd or 11th, brings official goodwill, property, profit and vehicles in the Ketu-Moon period.
    when: dasha is Ketu and antardasha is Moon and (Moon is dignified or Moon in (kendra, trikona, 11, 2)) and Moon with benefics
    effects:
      - {about: career.government, tone: favourable, says: official goodwill, for: official_favour}
      - {about: property.home, tone: favourable, says: gaining a house, for: own_home}
      - {about: property.land, tone: favourable, says: gaining land, for: land}
      - {about: career.business, tone: favourable, says: good returns on enterprise, for: business_profit}
      - {about: property.vehicles, tone: favourable, says: vehicles and finery, for: vehicle}
    source: bphs 59.25-27
    tier: canonical
  bphs.59.ketu_moon_afflicted:
    statement: A Moon that is waning, debilitated or in the 6th, 8th or 12th brings distress, obstacles, time apart from parents and poor returns in the Ketu-Moon period.
    when: dasha is Ketu and antardasha is Moon and (waning or Moon is debilitated or Moon in dusthana)
    effects:
      - {about: health.mind, tone: unfavourable, says: distress, against: peace_of_mind}
      - {about: career.setbacks, tone: unfavourable, says: obstacles in work, against: smooth_work}
      - {about: progeny.relatives, tone: unfavourable, says: time apart from parents, against: [family_together, father_bond, mother_bond]}
      - {about: health.vitality, tone: unfavourable, says: sluggishness, against: energy}
      - {about: career.business, tone: unfavourable, says: hard-won returns, against: business_profit}
    source: bphs 59.29-30
    tier: canonical
  bphs.59.ketu_moon_good_from_lord:
    statement: A strong Moon in a kendra, trikona or the 11th from Ketu brings farmland, reunions and success in the Ketu-Moon period, which ends with fear of officials and foreign travel.
    when: dasha is Ketu and antardasha is Moon and Moon in (kendra, trikona, 11) from dasha and Moon is strong
    effects:
      - {about: property.land, tone: favourable, says: gaining farmland, for: land}
      - {about: progeny.relatives, tone: favourable, says: reunion with dear ones, for: [family_reunion, family_together]}
      - {about: timing.fortune, tone: favourable, says: success in one's work, for: [plans_succeed, career_success]}
      - {about: health.vitality, tone: favourable, says: good health early in the period, for: good_health}
      - {about: litigation.authority, tone: unfavourable, says: fear of officials late in the period, against: no_official_trouble}
      - {about: travel.abroad, tone: mixed, says: distant and foreign travel late in the period, for: foreign_travel}
    source: bphs 59.31-33
    tier: canonical
  bphs.59.ketu_moon_bad_from_lord:
    statement: A weak Moon in the 6th, 8th or 12th from Ketu brings loss, agitation, enmity among kin and trouble for siblings in the Ketu-Moon period.
    when: dasha is Ketu and antardasha is Moon and Moon in dusthana from dasha and Moon is weak
    effects:
      - {about: wealth.losses, tone: unfavourable, says: loss of money and goods, against: keeping_money}
      - {about: health.mind, tone: unfavourable, says: agitation, against: peace_of_mind}
      - {about: progeny.relatives, tone: unfavourable, says: enmity among kin, against: relatives}
      - {about: progeny.siblings, tone: unfavourable, says: a trying time for brothers and sisters, against: sibling_fortunes}
    source: bphs 59.34-35
    tier: canonical
  bphs.59.ketu_moon_remedy:
    statement: When the Moon rules the 8th and joins the 2nd or 7th lord, tradition gives a rite to please the Moon for the Ketu-Moon period.
    when: dasha is Ketu and antardasha is Moon and Moon rules 8 and Moon with lords(2, 7)
    effects:
      - {about: remedies.rites, tone: mixed, says: the traditional rite to please the Moon, for: rite, grahas: Moon}
    source: bphs 59.35-36
    tier: canonical
  bphs.59.ketu_mars_good:
    statement: Mars under benefic influence, and in a kendra or trikona, exalted or in its own sign, brings land, money, a house with a garden and official favour in the Ketu-Mars period.
    when: dasha is Ketu and antardasha is Mars and (Mars in (kendra, trikona) or Mars is dignified) and Mars influenced_by benefics
    effects:
      - {about: property.land, tone: favourable, says: gaining land, for: land}
      - {about: wealth.income, tone: favourable, says: gains of money, for: income}
      - {about: property.home, tone: favourable, says: a house and garden, for: [fine_house, own_home]}
      - {about: career.government, tone: favourable, says: official favour, for: official_favour}
    source: bphs 59.37-39
    tier: canonical
  bphs.59.ketu_mars_good_from_lord:
    statement: Mars in a kendra, trikona, the 3rd or 11th from Ketu brings official goodwill, fame and joy from children and friends in the Ketu-Mars period.
    when: dasha is Ketu and antardasha is Mars and Mars in (kendra, trikona, 3, 11) from dasha
    effects:
      - {about: career.government, tone: favourable, says: official goodwill, for: official_favour}
      - {about: career.reputation, tone: favourable, says: fame, for: fame}
      - {about: progeny.children_wellbeing, tone: favourable, says: joy from children, for: joy_from_children}
      - {about: personality.friends, tone: favourable, says: joy from friends, for: friendship}
    source: bphs 59.40
    tier: canonical
  bphs.59.ketu_mars_bad_from_lord:
    statement: Mars in the 2nd, 8th or 12th from Ketu brings mishap abroad, urinary trouble, thieves, officials and quarrels in the Ketu-Mars period, with only a little comfort.
    when: dasha is Ketu and antardasha is Mars and Mars in (8, 12, 2) from dasha
    effects:
      - {about: travel.hardship, tone: unfavourable, says: mishap in a foreign land, against: [good_journeys, thriving_abroad]}
      - {about: health.reproductive, tone: unfavourable, says: urinary trouble, against: urinary_health}
      - {about: litigation.theft, tone: unfavourable, says: trouble through theft, against: no_theft}
      - {about: litigation.authority, tone: unfavourable, says: trouble from officials, against: no_official_trouble}
      - {about: litigation.disputes, tone: unfavourable, says: quarrels, against: no_disputes}
      - {about: travel.abroad, tone: unfavourable, says: mishaps in a foreign land, against: thriving_abroad}
    source: bphs 59.41-42
    tier: canonical
  bphs.59.ketu_mars_remedy:
    statement: Mars ruling the 2nd or 7th brings fever, trouble for the spouse and distress in the Ketu-Mars period. Tradition gives the gift of an ox.
    when: dasha is Ketu and antardasha is Mars and Mars rules (2, 7)
    effects:
      - {about: health.illness, tone: unfavourable, says: fever, against: good_health}
      - {about: marriage.spouse_wellbeing, tone: unfavourable, says: a trying time for the spouse, against: spouse_fortunes}
      - {about: health.mind, tone: unfavourable, says: distress, against: peace_of_mind}
      - {about: remedies.charity, tone: mixed, says: the traditional gift of an ox, never: antique}
    source: bphs 59.43-44
    tier: canonical
  bphs.59.ketu_rahu_good:
    statement: Rahu exalted or in its own sign (Taurus or Aquarius, by BPHS 47.35-36), or in a kendra, trikona, the 2nd, 3rd or 11th brings money, travel, a foreign patron and land in the Ketu-Rahu period, after a hard start.
    when: dasha is Ketu and antardasha is Rahu and (Rahu in (Taurus, Aquarius) or Rahu in (kendra, trikona, 11, 3, 2))
    effects:
      - {about: wealth.income, tone: favourable, says: gains of money, for: income}
      - {about: travel.journeys, tone: mixed, says: travelling about, for: travel}
      - {about: travel.abroad, tone: favourable, says: comfort through a foreign patron, for: thriving_abroad}
      - {about: property.land, tone: favourable, says: gaining land, for: land}
      - {about: timing.period, tone: mixed, says: "a hard start, then comfort", for: better_later, mixed: good_period}
    source: bphs 59.45-47
    tier: canonical
  bphs.59.ketu_rahu_afflicted:
    statement: Rahu in the 8th or 12th under malefic influence brings urinary trouble, weight loss, recurring fever, colic and sudden quarrels in the Ketu-Rahu period.
    when: dasha is Ketu and antardasha is Rahu and Rahu in (8, 12) and Rahu influenced_by malefics
    effects:
      - {about: health.reproductive, tone: unfavourable, says: urinary trouble, against: urinary_health}
      - {about: health.vitality, tone: unfavourable, says: loss of weight, against: stout}
      - {about: health.illness, tone: unfavourable, says: chills and recurring fever, against: [good_health, resistance]}
      - {about: health.digestion, tone: unfavourable, says: colic, against: digestion}
      - {about: litigation.disputes, tone: unfavourable, says: sudden quarrels, against: no_disputes}
    source: bphs 59.48-49
    tier: canonical
  bphs.59.ketu_rahu_remedy:
    statement: Rahu in the 2nd or 7th brings distress and anxiety in the Ketu-Rahu period. Tradition gives recitation to Durga.
    when: dasha is Ketu and antardasha is Rahu and Rahu in (2, 7)
    effects:
      - {about: health.mind, tone: unfavourable, says: distress and anxiety, against: peace_of_mind}
      - {about: remedies.mantra, tone: mixed, says: the traditional recitation to Durga, for: recitation, grahas: Rahu}
    source: bphs 59.50
    tier: canonical
  bphs.59.ketu_jupiter_good:
    statement: Jupiter with the lagna, 9th or 10th lord, and in a kendra, trikona or the 11th, exalted or in its own sign, brings wealth, official goodwill, a child, pilgrimage and victory in the Ketu-Jupiter period.
    when: dasha is Ketu and antardasha is Jupiter and (Jupiter in (kendra, trikona, 11) or Jupiter is dignified) and Jupiter with lords(1, 9, 10)
    effects:
      - {about: wealth.savings, tone: favourable, says: wealth and plenty, for: wealth}
      - {about: career.government, tone: favourable, says: official goodwill and a new patron, for: [patron, official_favour]}
      - {about: property.vehicles, tone: favourable, says: gaining vehicles, for: vehicle}
      - {about: progeny.children, tone: favourable, says: the arrival of a child, for: [children, childbirth]}
      - {about: spirituality.pilgrimage, tone: favourable, says: a pilgrimage, for: pilgrimage}
      - {about: litigation.victory, tone: favourable, says: victory, for: victory}
    source: bphs 59.51-54
    tier: canonical
  bphs.59.ketu_jupiter_bad_from_lord:
    statement: Jupiter in the 6th, 8th or 12th from Ketu, or debilitated, brings risk of theft and wounds, loss and time apart from family in the Ketu-Jupiter period, which starts well and ends in strain.
    when: dasha is Ketu and antardasha is Jupiter and (Jupiter in dusthana from dasha or Jupiter is debilitated)
    effects:
      - {about: litigation.theft, tone: unfavourable, says: a risk of theft, against: no_theft}
      - {about: health.injury, tone: unfavourable, says: a risk of wounds or bites, against: safety}
      - {about: wealth.losses, tone: unfavourable, says: loss of money and goods, against: keeping_money}
      - {about: marriage.separation, tone: unfavourable, says: time apart from spouse and children, against: living_together}
      - {about: timing.period, tone: mixed, says: a good start and a trying close, against: better_later, mixed: good_period}
    source: bphs 59.55-56
    tier: canonical
  bphs.59.ketu_jupiter_good_from_lord:
    statement: Jupiter with a benefic in a kendra, trikona, the 3rd or 11th from Ketu brings official goodwill, finery and distant travel in the Ketu-Jupiter period, with early ill health and a late move.
    when: dasha is Ketu and antardasha is Jupiter and Jupiter in (kendra, trikona, 3, 11) from dasha and Jupiter with benefics
    effects:
      - {about: career.government, tone: favourable, says: official goodwill, for: official_favour}
      - {about: travel.abroad, tone: favourable, says: a journey to a distant land, for: foreign_travel}
      - {about: progeny.relatives, tone: favourable, says: providing for kin, for: family_duty}
      - {about: health.illness, tone: unfavourable, says: bodily trouble early in the period, against: good_health}
      - {about: travel.relocation, tone: mixed, says: a move late in the period, for: moving}
      - {about: litigation.disputes, tone: unfavourable, says: a sudden quarrel late in the period, against: no_disputes}
    source: bphs 59.57-59
    tier: canonical
  bphs.59.ketu_jupiter_remedy:
    statement: With Jupiter ruling the 2nd or 7th, tradition gives Shiva's thousand names and the Mrityunjaya recitation for the Ketu-Jupiter period.
    when: dasha is Ketu and antardasha is Jupiter and Jupiter rules (2, 7)
    effects:
      - {about: remedies.mantra, tone: mixed, says: the traditional names of Shiva and the Mrityunjaya recitation, for: recitation, grahas: Jupiter}
    source: bphs 59.59-60
    tier: canonical
  bphs.59.ketu_saturn_in_8_12:
    statement: Saturn in the 8th or 12th makes the Ketu-Saturn period one of distress, money lost in official business, displacement and risky travel.
    when: dasha is Ketu and antardasha is Saturn and Saturn in (8, 12)
    effects:
      - {about: health.mind, tone: unfavourable, says: distress and lethargy, against: peace_of_mind}
      - {about: wealth.losses, tone: unfavourable, says: money lost in official business, against: keeping_money}
      - {about: career.setbacks, tone: unfavourable, says: loss of position, against: job_security}
      - {about: travel.hardship, tone: unfavourable, says: "time away from home, with a risk of theft on the road", against: [good_journeys, no_theft]}
      - {about: travel.relocation, tone: unfavourable, says: an unwelcome change of place, for: moving}
    source: bphs 59.61-63
    tier: canonical
  bphs.59.ketu_saturn_good:
    statement: Saturn under benefic influence, and in Pisces, Libra, its own sign, a benefic's navamsa, a kendra, trikona, the 3rd or 11th, brings success, a pleased employer and pleasant travel in the Ketu-Saturn period.
    when: dasha is Ketu and antardasha is Saturn and (Saturn in (Pisces, Libra) or Saturn is (own, moolatrikona) or Saturn in (kendra, trikona, 11, 3) or navamsa_lord(Saturn) is benefic) and Saturn influenced_by benefics
    effects:
      - {about: timing.fortune, tone: favourable, says: success in every undertaking, for: plans_succeed}
      - {about: career.service, tone: favourable, says: happiness with one's employer, for: boss}
      - {about: travel.journeys, tone: favourable, says: pleasant travel, for: [travel, good_journeys]}
      - {about: wealth.savings, tone: favourable, says: comfort and wealth in one's own town, for: wealth}
    source: bphs 59.63-65
    tier: canonical
  bphs.59.ketu_saturn_bad_from_lord:
    statement: Saturn with a malefic in the 6th, 8th or 12th from Ketu brings feverishness, distress, obstacles and loss of respect in the Ketu-Saturn period.
    when: dasha is Ketu and antardasha is Saturn and Saturn in dusthana from dasha and Saturn with malefics
    effects:
      - {about: health.illness, tone: unfavourable, says: feverishness and lethargy, against: good_health}
      - {about: health.mind, tone: unfavourable, says: distress, against: peace_of_mind}
      - {about: career.setbacks, tone: unfavourable, says: obstacles in work, against: smooth_work}
      - {about: litigation.scandal, tone: unfavourable, says: loss of respect, against: good_name}
    source: bphs 59.66-67
    tier: canonical
  bphs.59.ketu_saturn_remedy:
    statement: Where Saturn rules the 2nd or 7th, tradition gives a sesame fire offering and the gift of a black cow or a buffalo for the Ketu-Saturn period.
    when: dasha is Ketu and antardasha is Saturn and Saturn rules (2, 7)
    effects:
      - {about: remedies.rites, tone: mixed, says: the traditional fire offering of sesame, for: rite, grahas: Saturn}
      - {about: remedies.charity, tone: mixed, says: the traditional gift of a black cow or a buffalo, never: antique}
    source: bphs 59.67-68
    tier: canonical
  bphs.59.ketu_mercury_good:
    statement: Mercury in a kendra, trikona or the 11th, exalted or in its own sign brings office, charity, land, a child and marriage in the Ketu-Mercury period.
    when: dasha is Ketu and antardasha is Mercury and (Mercury in (kendra, trikona, 11) or Mercury is dignified)
    effects:
      - {about: career.status, tone: favourable, says: high office, for: [promotion, high_rank]}
      - {about: spirituality.dharma, tone: favourable, says: charity and good works, for: good_works}
      - {about: property.land, tone: favourable, says: gaining land, for: land}
      - {about: progeny.children, tone: favourable, says: the arrival of a child, for: [children, childbirth]}
      - {about: wealth.income, tone: favourable, says: money coming in, for: income}
      - {about: marriage.prospects, tone: favourable, says: a wedding, for: marrying}
    source: bphs 59.69-71
    tier: canonical
  bphs.59.ketu_mercury_with_lord9_10:
    statement: Mercury with the 9th or 10th lord raises fortune in the Ketu-Mercury period, and time passes in learned talk.
    when: dasha is Ketu and antardasha is Mercury and Mercury with lords(9, 10)
    effects:
      - {about: timing.fortune, tone: favourable, says: rising fortune, for: luck}
      - {about: personality.friends, tone: favourable, says: time spent in learned company, for: good_company}
    source: bphs 59.72
    tier: canonical
  bphs.59.ketu_mercury_afflicted:
    statement: Mercury in the 6th, 8th or 12th, joined or aspected by Saturn, Mars or Rahu, brings conflict with officials, lodging with others and loss in the Ketu-Mercury period, which is hardest at its end.
    when: dasha is Ketu and antardasha is Mercury and Mercury in dusthana and Mercury influenced_by (Saturn, Mars, Rahu)
    effects:
      - {about: litigation.authority, tone: unfavourable, says: conflict with officials, against: no_official_trouble}
      - {about: property.home, tone: unfavourable, says: living in another's house, against: own_home}
      - {about: wealth.losses, tone: unfavourable, says: "loss of money, vehicles and goods", against: keeping_money}
      - {about: timing.period, tone: mixed, says: "a good start and middle, and a trying close", against: better_later, mixed: good_period}
    source: bphs 59.73-75
    tier: canonical
  bphs.59.ketu_mercury_good_from_lord:
    statement: Mercury in a kendra, trikona or the 11th from Ketu brings health, large gains, thriving children and profit in the Ketu-Mercury period.
    when: dasha is Ketu and antardasha is Mercury and Mercury in (kendra, trikona, 11) from dasha
    effects:
      - {about: health.vitality, tone: favourable, says: good health, for: good_health}
      - {about: wealth.income, tone: favourable, says: large gains, for: income}
      - {about: progeny.children_wellbeing, tone: favourable, says: children who prosper, for: child_fortunes}
      - {about: career.business, tone: favourable, says: good returns on enterprise, for: business_profit}
    source: bphs 59.75-76
    tier: canonical
  bphs.59.ketu_mercury_bad_from_lord:
    statement: A weak Mercury in the 6th, 8th or 12th from Ketu opens the Ketu-Mercury period with family strain and fear of officials. A pilgrimage comes midway.
    when: dasha is Ketu and antardasha is Mercury and Mercury in dusthana from dasha and Mercury is weak
    effects:
      - {about: progeny.relatives, tone: unfavourable, says: early strain on spouse and children, against: [spouse_fortunes, child_fortunes]}
      - {about: litigation.authority, tone: unfavourable, says: fear of officials, against: no_official_trouble}
      - {about: spirituality.pilgrimage, tone: favourable, says: a pilgrimage in the middle of the period, for: pilgrimage}
    source: bphs 59.77-78
    tier: canonical
  bphs.59.ketu_mercury_remedy:
    statement: For the Ketu-Mercury period with Mercury ruling the 2nd or 7th, tradition gives Vishnu's thousand names.
    when: dasha is Ketu and antardasha is Mercury and Mercury rules (2, 7)
    effects:
      - {about: remedies.mantra, tone: mixed, says: the traditional thousand names of Vishnu, for: recitation, grahas: Mercury}
    source: bphs 59.78-79
    tier: canonical
