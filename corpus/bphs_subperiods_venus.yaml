# Model-written readings of BPHS 60: the nine sub-periods of Venus's dasha.
# Listed houses and dignities are alternatives. Company, aspect or strength after them is mostly required too, unless an "or" joins it to the list.
format: 2
rules:
  bphs.60.venus_venus_good:
    statement: A strong Venus in a kendra, trikona or the 11th brings money through the learned, joy in children, honour and office in the Venus-Venus period.
    when: dasha is Venus and antardasha is Venus and Venus in (kendra, trikona, 11) and Venus is strong
    effects:
      - {about: wealth.source, tone: favourable, says: money through learned people, for: money_from_learning}
      - {about: progeny.children, tone: favourable, says: celebrations over a child, for: [joy_from_children, family_celebration]}
      - {about: career.reputation, tone: favourable, says: honour, for: recognition}
      - {about: career.status, tone: favourable, says: high office, for: [promotion, high_rank]}
    source: bphs 60.1-3
    tier: canonical
  bphs.60.venus_venus_dignified:
    statement: Venus dignified by sign or navamsa brings a new house, a thriving family, charity, vehicles, profit and a journey west in the Venus-Venus period.
    when: dasha is Venus and antardasha is Venus and (Venus is dignified or D9(Venus) is dignified)
    effects:
      - {about: property.home, tone: favourable, says: building a new house, for: [own_home, new_house]}
      - {about: progeny.relatives, tone: favourable, says: a thriving family, for: family_fortunes}
      - {about: spirituality.dharma, tone: favourable, says: charity and feeding others, for: good_works}
      - {about: property.vehicles, tone: favourable, says: vehicles with help from those in authority, for: vehicle}
      - {about: career.business, tone: favourable, says: good returns on enterprise, for: business_profit}
      - {about: travel.journeys, tone: favourable, says: a gainful journey west, for: [travel, good_journeys]}
    source: bphs 60.3-6
    tier: canonical
  bphs.60.venus_venus_afflicted:
    statement: Venus in the 6th, 8th or 12th under malefic influence brings risk of theft and wounds, hostile officials and family strain in the Venus-Venus period.
    when: dasha is Venus and antardasha is Venus and Venus in dusthana and Venus influenced_by malefics
    effects:
      - {about: litigation.theft, tone: unfavourable, says: a risk of theft, against: no_theft}
      - {about: health.injury, tone: unfavourable, says: a risk of wounds, against: safety}
      - {about: litigation.authority, tone: unfavourable, says: hostility in official circles, against: no_official_trouble}
      - {about: progeny.relatives, tone: unfavourable, says: strain on spouse and children, against: [spouse_fortunes, child_fortunes]}
    source: bphs 60.9-10
    tier: canonical
  bphs.60.venus_venus_remedy:
    statement: When Venus rules the 2nd or 7th, tradition gives recitation to Durga and the gift of a cow for the Venus-Venus period.
    when: dasha is Venus and antardasha is Venus and Venus rules (2, 7)
    effects:
      - {about: remedies.mantra, tone: mixed, says: the traditional recitation to Durga, for: recitation, grahas: Venus}
      - {about: remedies.charity, tone: mixed, says: the traditional gift of a cow, never: antique}
    source: bphs 60.11
    tier: canonical
  bphs.60.venus_sun_good:
    statement: The Sun exalted, in its own or a friend's sign, in a kendra or trikona, or in a kendra, trikona, the 2nd or 11th from Venus brings money, office, a good name and family happiness in the Venus-Sun period.
    when: dasha is Venus and antardasha is Sun and (Sun is (dignified, friendly) or Sun in (kendra, trikona) or Sun in (kendra, trikona, 11, 2) from dasha)
    effects:
      - {about: wealth.income, tone: favourable, says: gains of money, for: income}
      - {about: career.status, tone: favourable, says: office and a pleased employer, for: [getting_job, boss]}
      - {about: progeny.relatives, tone: favourable, says: happiness from parents and reunion with kin, for: [relatives, father_bond, mother_bond, family_reunion, family_together]}
      - {about: progeny.siblings, tone: favourable, says: gain in brothers and sisters, never: empty}
      - {about: career.reputation, tone: favourable, says: a good name, for: good_name}
      - {about: progeny.children, tone: favourable, says: the arrival of a child, for: [children, childbirth]}
      - {about: career.service, tone: favourable, says: happiness with one's employer, for: boss}
    source: bphs 60.13-15
    tier: canonical
  bphs.60.venus_sun_afflicted:
    statement: The Sun in the 8th or 12th, in an enemy's sign or debilitated brings feverishness, harsh words, trouble for the father, official conflict and loss of property in the Venus-Sun period.
    when: dasha is Venus and antardasha is Sun and (Sun in (8, 12) or Sun is (inimical, debilitated))
    effects:
      - {about: health.illness, tone: unfavourable, says: feverishness and assorted ailments, against: good_health}
      - {about: personality.speech, tone: unfavourable, says: harsh words, against: kind_speech}
      - {about: progeny.father, tone: unfavourable, says: a trying time for the father, against: father_fortunes}
      - {about: litigation.authority, tone: unfavourable, says: conflict with officials, against: no_official_trouble}
      - {about: health.injury, tone: unfavourable, says: a risk of wounds or bites, against: safety}
      - {about: property.loss, tone: unfavourable, says: loss of house or land, against: keeping_property}
    source: bphs 60.16-18
    tier: canonical
  bphs.60.venus_sun_remedy:
    statement: The Sun ruling the 7th brings affliction in the Venus-Sun period. Tradition gives a rite to please the Sun.
    when: dasha is Venus and antardasha is Sun and Sun rules 7
    effects:
      - {about: timing.period, tone: unfavourable, says: a spell of affliction, against: good_period}
      - {about: remedies.rites, tone: mixed, says: the traditional rite to please the Sun, for: rite, grahas: Sun}
    source: bphs 60.19
    tier: canonical
  bphs.60.venus_moon_good:
    statement: A full Moon with a benefic and the 9th or 10th lord, in a kendra, trikona or the 11th, exalted or in its own sign, brings vehicles, wealth, pilgrimage, music and profit in the Venus-Moon period.
    when: dasha is Venus and antardasha is Moon and (Moon in (kendra, trikona, 11) or Moon is dignified) and Moon with lords(9, 10) and Moon with benefics and tithi = 15
    effects:
      - {about: property.vehicles, tone: favourable, says: gaining vehicles, for: vehicle}
      - {about: wealth.savings, tone: favourable, says: great wealth with help from those in authority, for: [wealth, great_wealth]}
      - {about: spirituality.pilgrimage, tone: favourable, says: bathing in a great river, for: pilgrimage}
      - {about: wealth.comforts, tone: favourable, says: occasions of song and music, for: comforts}
      - {about: career.business, tone: favourable, says: good returns on enterprise, for: business_profit}
    source: bphs 60.20-24
    tier: canonical
  bphs.60.venus_moon_afflicted:
    statement: The Moon debilitated, combust, or in the 6th, 8th or 12th from the lagna or Venus brings loss, fatigue, official conflict, foreign travel and pilgrimage in the Venus-Moon period.
    when: dasha is Venus and antardasha is Moon and (Moon is (debilitated, combust) or Moon in dusthana or Moon in dusthana from dasha)
    effects:
      - {about: wealth.losses, tone: unfavourable, says: loss of money, against: keeping_money}
      - {about: health.vitality, tone: unfavourable, says: fatigue, against: energy}
      - {about: health.mind, tone: unfavourable, says: distress, against: peace_of_mind}
      - {about: litigation.authority, tone: unfavourable, says: conflict with officials, against: no_official_trouble}
      - {about: travel.abroad, tone: mixed, says: going abroad, for: foreign_travel}
      - {about: spirituality.pilgrimage, tone: favourable, says: a pilgrimage, for: pilgrimage}
      - {about: progeny.relatives, tone: unfavourable, says: family strain and partings, against: [family_peace, family_together]}
    source: bphs 60.24-27
    tier: canonical
  bphs.60.venus_moon_good_from_lord:
    statement: The Moon in a kendra, trikona, the 3rd or 11th from Venus brings local authority, fame, vehicles and public works in the Venus-Moon period, though it ends with some strain.
    when: dasha is Venus and antardasha is Moon and Moon in (kendra, trikona, 11, 3) from dasha
    effects:
      - {about: career.leadership, tone: favourable, says: a position of local authority, for: authority}
      - {about: career.reputation, tone: favourable, says: fame, for: fame}
      - {about: property.vehicles, tone: favourable, says: vehicles and finery, for: vehicle}
      - {about: spirituality.dharma, tone: favourable, says: providing public amenities, for: good_works}
      - {about: wealth.savings, tone: favourable, says: growing savings, for: savings}
      - {about: timing.period, tone: mixed, says: an easy start and a trying close, against: better_later, mixed: good_period}
    source: bphs 60.27-29
    tier: canonical
  bphs.60.venus_mars_good:
    statement: A strong Mars with the lagna, 9th or 10th lord, and in a kendra, trikona or the 11th, exalted or in its own sign, brings rank, wealth, ornaments and land in the Venus-Mars period.
    when: dasha is Venus and antardasha is Mars and (Mars in (kendra, trikona, 11) or Mars is dignified) and Mars is strong and Mars with lords(1, 9, 10)
    effects:
      - {about: career.status, tone: favourable, says: a rise in rank and fortune, for: promotion}
      - {about: property.valuables, tone: favourable, says: clothes and ornaments, for: valuables}
      - {about: property.land, tone: favourable, says: gaining land, for: land}
    source: bphs 60.30-32
    tier: canonical
  bphs.60.venus_mars_afflicted:
    statement: Mars in the 8th or 12th from the lagna or Venus brings fevers, worry for parents, displacement, quarrels, expense and loss of land in the Venus-Mars period.
    when: dasha is Venus and antardasha is Mars and (Mars in (8, 12) or Mars in (8, 12) from dasha)
    effects:
      - {about: health.illness, tone: unfavourable, says: chills and fevers, against: good_health}
      - {about: progeny.relatives, tone: unfavourable, says: worry over parents, against: [father_fortunes, mother_fortunes]}
      - {about: career.setbacks, tone: unfavourable, says: loss of position, against: job_security}
      - {about: litigation.disputes, tone: unfavourable, says: quarrels, against: no_disputes}
      - {about: litigation.authority, tone: unfavourable, says: conflict with officials, against: no_official_trouble}
      - {about: wealth.losses, tone: unfavourable, says: heavy spending and poor returns, against: low_expenses}
      - {about: property.loss, tone: unfavourable, says: loss of land, against: keeping_property}
      - {about: travel.relocation, tone: unfavourable, says: an unwelcome change of place, for: moving}
    source: bphs 60.32-35
    tier: canonical
  bphs.60.venus_mars_lord2_7:
    statement: Mars ruling the 2nd or 7th troubles the body in the Venus-Mars period.
    when: dasha is Venus and antardasha is Mars and Mars rules (2, 7)
    effects:
      - {about: health.illness, tone: unfavourable, says: bodily trouble, against: good_health}
    source: bphs 60.35
    tier: canonical
  bphs.60.venus_rahu_good:
    statement: Rahu aspected by a benefic and with a yogakaraka, in a kendra, trikona or the 11th or exalted in Taurus (BPHS 47.35), brings comfort, money, a house full of dear ones and successful travel in the Venus-Rahu period.
    when: dasha is Venus and antardasha is Rahu and (Rahu in (kendra, trikona, 11) or Rahu in Taurus) and Rahu aspected_by benefics and Rahu with yogakarakas
    effects:
      - {about: wealth.income, tone: favourable, says: gains of money, for: income}
      - {about: progeny.relatives, tone: favourable, says: a house full of dear ones, for: [family_together, family_peace]}
      - {about: travel.journeys, tone: favourable, says: a journey that achieves its aim, for: [travel, good_journeys]}
      - {about: property.land, tone: favourable, says: gaining land, for: land}
    source: bphs 60.36-38
    tier: canonical
  bphs.60.venus_rahu_upachaya:
    statement: Rahu in an upachaya makes the Venus-Rahu period comfortable, with victory and official goodwill, though fever and indigestion come at its end.
    when: dasha is Venus and antardasha is Rahu and Rahu in upachaya
    effects:
      - {about: litigation.victory, tone: favourable, says: the defeat of rivals, for: victory}
      - {about: personality.courage, tone: favourable, says: great zest, for: drive}
      - {about: career.government, tone: favourable, says: official goodwill, for: official_favour}
      - {about: health.digestion, tone: unfavourable, says: fever and indigestion late in the period, against: digestion}
    source: bphs 60.38-39
    tier: canonical
  bphs.60.venus_rahu_bad_from_lord:
    statement: Rahu with a malefic in the 8th or 12th from Venus brings unwelcome events that touch the parents, and widespread ill will, in the Venus-Rahu period.
    when: dasha is Venus and antardasha is Rahu and Rahu in (8, 12) from dasha and Rahu with malefics
    effects:
      - {about: progeny.relatives, tone: unfavourable, says: unwelcome events that touch the parents, against: [father_fortunes, mother_fortunes]}
      - {about: litigation.enemies, tone: unfavourable, says: ill will from many sides, against: no_enemies}
    source: bphs 60.42-43
    tier: canonical
  bphs.60.venus_rahu_remedy:
    statement: Rahu in the 2nd or 7th brings lethargy in the Venus-Rahu period. Tradition gives the Mrityunjaya recitation.
    when: dasha is Venus and antardasha is Rahu and Rahu in (2, 7)
    effects:
      - {about: health.vitality, tone: unfavourable, says: lethargy, against: energy}
      - {about: remedies.mantra, tone: mixed, says: the traditional Mrityunjaya recitation, for: recitation, grahas: Rahu}
    source: bphs 60.44
    tier: canonical
  bphs.60.venus_jupiter_good:
    statement: Jupiter exalted, in its own sign, or in a kendra, the 5th or 9th restores lost wealth and brings honour, vehicles, study and family joy in the Venus-Jupiter period.
    when: dasha is Venus and antardasha is Jupiter and (Jupiter is dignified or Jupiter in (kendra, 9, 5))
    effects:
      - {about: wealth.income, tone: favourable, says: the recovery of lost wealth, for: recovering_money}
      - {about: career.reputation, tone: favourable, says: official honour and fame, for: [fame, recognition]}
      - {about: property.vehicles, tone: favourable, says: gaining vehicles, for: vehicle}
      - {about: education.scholarship, tone: favourable, says: hard study in learned company, for: [higher_learning, love_of_study]}
      - {about: progeny.children, tone: favourable, says: celebrations over a child, for: [joy_from_children, family_celebration]}
      - {about: progeny.relatives, tone: favourable, says: happiness from parents and kin, for: [relatives, father_bond, mother_bond]}
    source: bphs 60.45-48
    tier: canonical
  bphs.60.venus_jupiter_bad_from_lord:
    statement: Jupiter with a malefic in the 6th or 12th from Venus brings trouble from officials and thieves, ailments, quarrels and time away from home in the Venus-Jupiter period.
    when: dasha is Venus and antardasha is Jupiter and Jupiter in (6, 12) from dasha and Jupiter with malefics
    effects:
      - {about: litigation.authority, tone: unfavourable, says: trouble from officials, against: no_official_trouble}
      - {about: litigation.theft, tone: unfavourable, says: trouble through theft, against: no_theft}
      - {about: health.illness, tone: unfavourable, says: assorted ailments, against: good_health}
      - {about: litigation.disputes, tone: unfavourable, says: distressing quarrels, against: no_disputes}
      - {about: career.setbacks, tone: unfavourable, says: loss of position, against: job_security}
      - {about: travel.relocation, tone: unfavourable, says: an unwelcome change of place, for: moving}
    source: bphs 60.49-50
    tier: canonical
  bphs.60.venus_jupiter_remedy:
    statement: Jupiter ruling the 2nd or 7th troubles the body in the Venus-Jupiter period. Tradition gives the great Mrityunjaya recitation.
    when: dasha is Venus and antardasha is Jupiter and Jupiter rules (2, 7)
    effects:
      - {about: health.illness, tone: unfavourable, says: bodily trouble, against: good_health}
      - {about: remedies.mantra, tone: mixed, says: the traditional Mrityunjaya recitation, for: recitation, grahas: Jupiter}
    source: bphs 60.51
    tier: canonical
  bphs.60.venus_saturn_good:
    statement: Saturn dignified by sign or navamsa, or in a kendra or trikona, brings reunions, honour, a child, pilgrimage and a post in the Venus-Saturn period.
    when: dasha is Venus and antardasha is Saturn and (Saturn is dignified or Saturn in (kendra, trikona) or D9(Saturn) is dignified)
    effects:
      - {about: progeny.relatives, tone: favourable, says: reunion with dear ones, for: [family_reunion, family_together]}
      - {about: career.government, tone: favourable, says: honour in official circles, for: [official_favour, recognition]}
      - {about: progeny.children, tone: favourable, says: the birth of a child, for: [children, childbirth]}
      - {about: spirituality.pilgrimage, tone: favourable, says: a pilgrimage, for: pilgrimage}
      - {about: spirituality.dharma, tone: favourable, says: charity, for: good_works}
      - {about: career.status, tone: favourable, says: a post granted by one's employer, for: getting_job}
    source: bphs 60.52-54
    tier: canonical
  bphs.60.venus_saturn_fallen:
    statement: A debilitated Saturn brings lethargy and spending beyond income in the Venus-Saturn period.
    when: dasha is Venus and antardasha is Saturn and Saturn is debilitated
    effects:
      - {about: health.vitality, tone: unfavourable, says: lethargy, against: energy}
      - {about: wealth.losses, tone: unfavourable, says: spending that outruns income, against: [low_expenses, savings]}
    source: bphs 60.54-55
    tier: canonical
  bphs.60.venus_saturn_afflicted:
    statement: Saturn in the 8th or 12th from the lagna or Venus brings family troubles, wandering abroad and fruitless work in the Venus-Saturn period.
    when: dasha is Venus and antardasha is Saturn and (Saturn in (8, 12) or Saturn in (8, 12) from dasha)
    effects:
      - {about: progeny.relatives, tone: unfavourable, says: "troubles for parents, spouse and children", against: [spouse_fortunes, child_fortunes, father_fortunes, mother_fortunes]}
      - {about: travel.abroad, tone: unfavourable, says: wandering in foreign lands, for: foreign_travel}
      - {about: career.business, tone: unfavourable, says: little return on enterprise, against: business_profit}
      - {about: career.agriculture, tone: unfavourable, says: loss of cattle, never: antique}
    source: bphs 60.55-57
    tier: canonical
  bphs.60.venus_saturn_remedy:
    statement: Saturn ruling the 2nd or 7th troubles the body in the Venus-Saturn period. Tradition gives a sesame fire offering and the Mrityunjaya or Chandi recitation.
    when: dasha is Venus and antardasha is Saturn and Saturn rules (2, 7)
    effects:
      - {about: health.illness, tone: unfavourable, says: bodily trouble, against: good_health}
      - {about: remedies.rites, tone: mixed, says: the traditional fire offering of sesame, for: rite, grahas: Saturn}
      - {about: remedies.mantra, tone: mixed, says: the traditional Mrityunjaya or Chandi recitation, for: recitation, grahas: Saturn}
    source: bphs 60.57-59
    tier: canonical
  bphs.60.venus_mercury_good:
    statement: Mercury in a kendra, trikona or the 11th, exalted or in its own sign brings official goodwill, a child, honest earnings and a house full of dear ones in the Venus-Mercury period.
    when: dasha is Venus and antardasha is Mercury and (Mercury in (kendra, trikona, 11) or Mercury is dignified)
    effects:
      - {about: career.government, tone: favourable, says: official goodwill, for: official_favour}
      - {about: progeny.children, tone: favourable, says: the arrival of a child, for: [children, childbirth]}
      - {about: wealth.income, tone: favourable, says: money honestly earned, for: income}
      - {about: spirituality.devotion, tone: favourable, says: listening to sacred lore, for: [faith, scripture]}
      - {about: progeny.relatives, tone: favourable, says: a house full of dear ones, for: [family_together, family_peace]}
      - {about: career.service, tone: favourable, says: happiness with one's employer, for: boss}
    source: bphs 60.60-62
    tier: canonical
  bphs.60.venus_mercury_bad_from_lord:
    statement: A weak Mercury under malefic influence in the 6th, 8th or 12th from Venus brings lodging with others, an unsettled mind and trading losses in the Venus-Mercury period, which ends with fevers.
    when: dasha is Venus and antardasha is Mercury and Mercury in dusthana from dasha and Mercury is weak and Mercury influenced_by malefics
    effects:
      - {about: property.home, tone: unfavourable, says: living in another's house, against: own_home}
      - {about: health.mind, tone: unfavourable, says: an unsettled mind, against: peace_of_mind}
      - {about: career.business, tone: unfavourable, says: losses in trade, against: business_profit}
      - {about: health.illness, tone: unfavourable, says: chills and fever late in the period, against: good_health}
    source: bphs 60.63-65
    tier: canonical
  bphs.60.venus_mercury_remedy:
    statement: Mercury ruling the 7th troubles the body in the Venus-Mercury period. Tradition gives Vishnu's thousand names.
    when: dasha is Venus and antardasha is Mercury and Mercury rules 7
    effects:
      - {about: health.illness, tone: unfavourable, says: bodily trouble, against: good_health}
      - {about: remedies.mantra, tone: mixed, says: the traditional thousand names of Vishnu, for: recitation, grahas: Mercury}
    source: bphs 60.66
    tier: canonical
  bphs.60.venus_ketu_remedy:
    statement: Ketu ruling the 2nd or 7th through its sign Scorpio (BPHS 47.36) troubles the body in the Venus-Ketu period. Tradition gives the Mrityunjaya recitation, the gift of a goat and a rite to please Venus.
    when: dasha is Venus and antardasha is Ketu and (2 in Scorpio or 7 in Scorpio)
    effects:
      - {about: health.illness, tone: unfavourable, says: bodily trouble, against: good_health}
      - {about: remedies.mantra, tone: mixed, says: the traditional Mrityunjaya recitation, for: recitation, grahas: Ketu}
      - {about: remedies.charity, tone: mixed, says: the traditional gift of a goat, never: antique}
      - {about: remedies.rites, tone: mixed, says: the traditional rite to please Venus, for: rite, grahas: Ketu}
    source: bphs 60.73-74
    tier: canonical
  bphs.60.venus_ketu_bad_from_lord:
    statement: Ketu with a malefic in the 8th or 12th from Venus brings thieves, wounds, headaches, urinary trouble, expense and family conflict in the Venus-Ketu period.
    when: dasha is Venus and antardasha is Ketu and Ketu in (8, 12) from dasha and Ketu with malefics
    effects:
      - {about: litigation.theft, tone: unfavourable, says: trouble through theft, against: no_theft}
      - {about: health.injury, tone: unfavourable, says: a risk of wounds or bites, against: safety}
      - {about: health.head, tone: unfavourable, says: headaches, against: head}
      - {about: health.reproductive, tone: unfavourable, says: urinary trouble, against: urinary_health}
      - {about: wealth.losses, tone: unfavourable, says: spending in many directions, against: low_expenses}
      - {about: marriage.harmony, tone: unfavourable, says: conflict with spouse and children, against: [marital_peace, child_bond]}
      - {about: career.setbacks, tone: unfavourable, says: work that fails, against: career_success}
    source: bphs 60.70-72
    tier: canonical
