# Model-written readings of BPHS 60: the nine sub-periods of Venus's dasha.
# Listed houses and dignities are alternatives. Company, aspect or strength after them is mostly required too, unless an "or" joins it to the list.
format: 1
rules:
  bphs.60.venus_venus_good:
    statement: A strong Venus in a kendra, trikona or the 11th brings money through the learned, joy in children, honour and office in the Venus-Venus period.
    when: dasha is Venus and antardasha is Venus and Venus in (kendra, trikona, 11) and Venus is strong
    effects:
      - {about: wealth.source, tone: favourable, says: money through priests or scholars}
      - {about: progeny.children, tone: favourable, says: celebrations over a child}
      - {about: career.reputation, tone: favourable, says: honour}
      - {about: career.status, tone: favourable, says: high office}
    source: bphs 60.1-3
    tier: canonical
  bphs.60.venus_venus_dignified:
    statement: Venus dignified by sign or navamsa brings a new house, a thriving family, charity, vehicles, profit and a journey west in the Venus-Venus period.
    when: dasha is Venus and antardasha is Venus and (Venus is dignified or D9(Venus) is dignified)
    effects:
      - {about: property.home, tone: favourable, says: building a new house}
      - {about: progeny.relatives, tone: favourable, says: a thriving family}
      - {about: spirituality.dharma, tone: favourable, says: charity and feeding others}
      - {about: property.vehicles, tone: favourable, says: vehicles through high favour}
      - {about: career.business, tone: favourable, says: good returns on enterprise}
      - {about: travel.journeys, tone: favourable, says: a gainful journey west}
    source: bphs 60.3-6
    tier: canonical
  bphs.60.venus_venus_afflicted:
    statement: Venus in the 6th, 8th or 12th under malefic influence brings risk of theft and wounds, hostile officials and family strain in the Venus-Venus period.
    when: dasha is Venus and antardasha is Venus and Venus in dusthana and Venus influenced_by malefics
    effects:
      - {about: litigation.theft, tone: unfavourable, says: a risk of theft}
      - {about: health.injury, tone: unfavourable, says: a risk of wounds}
      - {about: litigation.authority, tone: unfavourable, says: hostility in official circles}
      - {about: progeny.relatives, tone: unfavourable, says: strain on spouse and children}
    source: bphs 60.9-10
    tier: canonical
  bphs.60.venus_venus_remedy:
    statement: When Venus rules the 2nd or 7th, tradition gives recitation to Durga and the gift of a cow for the Venus-Venus period.
    when: dasha is Venus and antardasha is Venus and Venus rules (2, 7)
    effects:
      - {about: remedies.mantra, tone: mixed, says: the traditional recitation to Durga}
      - {about: remedies.charity, tone: mixed, says: the traditional gift of a cow}
    source: bphs 60.11
    tier: canonical
  bphs.60.venus_sun_good:
    statement: The Sun exalted, in its own or a friend's sign, in a kendra or trikona, or in a kendra, trikona, the 2nd or 11th from Venus brings money, office, a good name and family happiness in the Venus-Sun period.
    when: dasha is Venus and antardasha is Sun and (Sun is (dignified, friendly) or Sun in (kendra, trikona) or Sun in (kendra, trikona, 11, 2) from dasha)
    effects:
      - {about: wealth.income, tone: favourable, says: gains of money}
      - {about: career.status, tone: favourable, says: office and a pleased employer}
      - {about: progeny.relatives, tone: favourable, says: happiness from parents and reunion with kin}
      - {about: progeny.siblings, tone: favourable, says: gain in brothers and sisters}
      - {about: career.reputation, tone: favourable, says: a good name}
      - {about: progeny.children, tone: favourable, says: the arrival of a child}
      - {about: career.service, tone: favourable, says: happiness with one's employer}
    source: bphs 60.13-15
    tier: canonical
  bphs.60.venus_sun_afflicted:
    statement: The Sun in the 8th or 12th, in an enemy's sign or debilitated brings feverishness, harsh words, trouble for the father, official conflict and loss of property in the Venus-Sun period.
    when: dasha is Venus and antardasha is Sun and (Sun in (8, 12) or Sun is (inimical, debilitated))
    effects:
      - {about: health.illness, tone: unfavourable, says: feverishness and assorted ailments}
      - {about: personality.speech, tone: unfavourable, says: harsh words}
      - {about: progeny.father, tone: unfavourable, says: a trying time for the father}
      - {about: litigation.authority, tone: unfavourable, says: conflict with officials}
      - {about: health.injury, tone: unfavourable, says: a risk of wounds or bites}
      - {about: property.loss, tone: unfavourable, says: loss of house or land}
    source: bphs 60.16-18
    tier: canonical
  bphs.60.venus_sun_remedy:
    statement: The Sun ruling the 7th brings affliction in the Venus-Sun period. Tradition gives a rite to please the Sun.
    when: dasha is Venus and antardasha is Sun and Sun rules 7
    effects:
      - {about: timing.period, tone: unfavourable, says: a spell of affliction}
      - {about: remedies.rites, tone: mixed, says: the traditional rite to please the Sun}
    source: bphs 60.19
    tier: canonical
  bphs.60.venus_moon_good:
    statement: A full Moon with a benefic and the 9th or 10th lord, in a kendra, trikona or the 11th, exalted or in its own sign, brings vehicles, wealth, pilgrimage, music and profit in the Venus-Moon period.
    when: dasha is Venus and antardasha is Moon and (Moon in (kendra, trikona, 11) or Moon is dignified) and Moon with lords(9, 10) and Moon with benefics and tithi = 15
    effects:
      - {about: property.vehicles, tone: favourable, says: gaining vehicles}
      - {about: wealth.savings, tone: favourable, says: great wealth through high favour}
      - {about: spirituality.pilgrimage, tone: favourable, says: bathing in a great river}
      - {about: wealth.comforts, tone: favourable, says: occasions of song and music}
      - {about: career.business, tone: favourable, says: good returns on enterprise}
    source: bphs 60.20-24
    tier: canonical
  bphs.60.venus_moon_afflicted:
    statement: The Moon debilitated, combust, or in the 6th, 8th or 12th from the lagna or Venus brings loss, fatigue, official conflict, foreign travel and pilgrimage in the Venus-Moon period.
    when: dasha is Venus and antardasha is Moon and (Moon is (debilitated, combust) or Moon in dusthana or Moon in dusthana from dasha)
    effects:
      - {about: wealth.losses, tone: unfavourable, says: loss of money}
      - {about: health.vitality, tone: unfavourable, says: fatigue}
      - {about: health.mind, tone: unfavourable, says: distress}
      - {about: litigation.authority, tone: unfavourable, says: conflict with officials}
      - {about: travel.abroad, tone: mixed, says: going abroad}
      - {about: spirituality.pilgrimage, tone: favourable, says: a pilgrimage}
      - {about: progeny.relatives, tone: unfavourable, says: family strain and partings}
    source: bphs 60.24-27
    tier: canonical
  bphs.60.venus_moon_good_from_lord:
    statement: The Moon in a kendra, trikona, the 3rd or 11th from Venus brings local authority, fame, vehicles and public works in the Venus-Moon period, though it ends with some strain.
    when: dasha is Venus and antardasha is Moon and Moon in (kendra, trikona, 11, 3) from dasha
    effects:
      - {about: career.leadership, tone: favourable, says: charge of a town or region}
      - {about: career.reputation, tone: favourable, says: fame}
      - {about: property.vehicles, tone: favourable, says: vehicles and finery}
      - {about: spirituality.dharma, tone: favourable, says: "providing wells, gardens and tanks"}
      - {about: wealth.savings, tone: favourable, says: growing savings}
      - {about: timing.period, tone: mixed, says: an easy start and a trying close}
    source: bphs 60.27-29
    tier: canonical
  bphs.60.venus_mars_good:
    statement: A strong Mars with the lagna, 9th or 10th lord, and in a kendra, trikona or the 11th, exalted or in its own sign, brings rank, wealth, ornaments and land in the Venus-Mars period.
    when: dasha is Venus and antardasha is Mars and (Mars in (kendra, trikona, 11) or Mars is dignified) and Mars is strong and Mars with lords(1, 9, 10)
    effects:
      - {about: career.status, tone: favourable, says: a rise in rank and fortune}
      - {about: property.valuables, tone: favourable, says: clothes and ornaments}
      - {about: property.land, tone: favourable, says: gaining land}
    source: bphs 60.30-32
    tier: canonical
  bphs.60.venus_mars_afflicted:
    statement: Mars in the 8th or 12th from the lagna or Venus brings fevers, worry for parents, displacement, quarrels, expense and loss of land in the Venus-Mars period.
    when: dasha is Venus and antardasha is Mars and (Mars in (8, 12) or Mars in (8, 12) from dasha)
    effects:
      - {about: health.illness, tone: unfavourable, says: chills and fevers}
      - {about: progeny.relatives, tone: unfavourable, says: worry over parents}
      - {about: career.setbacks, tone: unfavourable, says: loss of position}
      - {about: litigation.disputes, tone: unfavourable, says: quarrels}
      - {about: litigation.authority, tone: unfavourable, says: conflict with officials}
      - {about: wealth.losses, tone: unfavourable, says: heavy spending and poor returns}
      - {about: property.loss, tone: unfavourable, says: loss of land}
      - {about: travel.relocation, tone: unfavourable, says: an unwelcome change of place}
    source: bphs 60.32-35
    tier: canonical
  bphs.60.venus_mars_lord2_7:
    statement: Mars ruling the 2nd or 7th troubles the body in the Venus-Mars period.
    when: dasha is Venus and antardasha is Mars and Mars rules (2, 7)
    effects:
      - {about: health.illness, tone: unfavourable, says: bodily trouble}
    source: bphs 60.35
    tier: canonical
  bphs.60.venus_rahu_good:
    statement: Rahu aspected by a benefic and with a yogakaraka, in a kendra, trikona or the 11th or exalted in Taurus (BPHS 47.35), brings comfort, money, a house full of dear ones and successful travel in the Venus-Rahu period.
    when: dasha is Venus and antardasha is Rahu and (Rahu in (kendra, trikona, 11) or Rahu in Taurus) and Rahu aspected_by benefics and Rahu with yogakarakas
    effects:
      - {about: wealth.income, tone: favourable, says: gains of money}
      - {about: progeny.relatives, tone: favourable, says: a house full of dear ones}
      - {about: travel.journeys, tone: favourable, says: a journey that achieves its aim}
      - {about: property.land, tone: favourable, says: land and livestock}
    source: bphs 60.36-38
    tier: canonical
  bphs.60.venus_rahu_upachaya:
    statement: Rahu in an upachaya makes the Venus-Rahu period comfortable, with victory and official goodwill, though fever and indigestion come at its end.
    when: dasha is Venus and antardasha is Rahu and Rahu in upachaya
    effects:
      - {about: litigation.victory, tone: favourable, says: the defeat of rivals}
      - {about: personality.courage, tone: favourable, says: great zest}
      - {about: career.government, tone: favourable, says: official goodwill}
      - {about: health.digestion, tone: unfavourable, says: fever and indigestion at the end}
    source: bphs 60.38-39
    tier: canonical
  bphs.60.venus_rahu_bad_from_lord:
    statement: Rahu with a malefic in the 8th or 12th from Venus brings unwelcome events that touch the parents, and widespread ill will, in the Venus-Rahu period.
    when: dasha is Venus and antardasha is Rahu and Rahu in (8, 12) from dasha and Rahu with malefics
    effects:
      - {about: progeny.relatives, tone: unfavourable, says: unwelcome events that touch the parents}
      - {about: litigation.enemies, tone: unfavourable, says: ill will from many sides}
    source: bphs 60.42-43
    tier: canonical
  bphs.60.venus_rahu_remedy:
    statement: Rahu in the 2nd or 7th brings lethargy in the Venus-Rahu period. Tradition gives the Mrityunjaya recitation.
    when: dasha is Venus and antardasha is Rahu and Rahu in (2, 7)
    effects:
      - {about: health.vitality, tone: unfavourable, says: lethargy}
      - {about: remedies.mantra, tone: mixed, says: the traditional Mrityunjaya recitation}
    source: bphs 60.44
    tier: canonical
  bphs.60.venus_jupiter_good:
    statement: Jupiter exalted, in its own sign, or in a kendra, the 5th or 9th restores lost wealth and brings honour, vehicles, study and family joy in the Venus-Jupiter period.
    when: dasha is Venus and antardasha is Jupiter and (Jupiter is dignified or Jupiter in (kendra, 9, 5))
    effects:
      - {about: wealth.income, tone: favourable, says: the recovery of lost wealth}
      - {about: career.reputation, tone: favourable, says: official honour and fame}
      - {about: property.vehicles, tone: favourable, says: conveyances}
      - {about: education.scholarship, tone: favourable, says: hard study in learned company}
      - {about: progeny.children, tone: favourable, says: celebrations over a child}
      - {about: progeny.relatives, tone: favourable, says: happiness from parents and kin}
    source: bphs 60.45-48
    tier: canonical
  bphs.60.venus_jupiter_bad_from_lord:
    statement: Jupiter with a malefic in the 6th or 12th from Venus brings trouble from officials and thieves, ailments, quarrels and time away from home in the Venus-Jupiter period.
    when: dasha is Venus and antardasha is Jupiter and Jupiter in (6, 12) from dasha and Jupiter with malefics
    effects:
      - {about: litigation.authority, tone: unfavourable, says: trouble from officials}
      - {about: litigation.theft, tone: unfavourable, says: trouble from thieves}
      - {about: health.illness, tone: unfavourable, says: assorted ailments}
      - {about: litigation.disputes, tone: unfavourable, says: distressing quarrels}
      - {about: career.setbacks, tone: unfavourable, says: loss of position}
      - {about: travel.relocation, tone: unfavourable, says: an unwelcome change of place}
    source: bphs 60.49-50
    tier: canonical
  bphs.60.venus_jupiter_remedy:
    statement: Jupiter ruling the 2nd or 7th troubles the body in the Venus-Jupiter period. Tradition gives the great Mrityunjaya recitation.
    when: dasha is Venus and antardasha is Jupiter and Jupiter rules (2, 7)
    effects:
      - {about: health.illness, tone: unfavourable, says: bodily trouble}
      - {about: remedies.mantra, tone: mixed, says: the traditional Mrityunjaya recitation}
    source: bphs 60.51
    tier: canonical
  bphs.60.venus_saturn_good:
    statement: Saturn dignified by sign or navamsa, or in a kendra or trikona, brings reunions, honour, a child, pilgrimage and a post in the Venus-Saturn period.
    when: dasha is Venus and antardasha is Saturn and (Saturn is dignified or Saturn in (kendra, trikona) or D9(Saturn) is dignified)
    effects:
      - {about: progeny.relatives, tone: favourable, says: reunion with dear ones}
      - {about: career.government, tone: favourable, says: honour in official circles}
      - {about: progeny.children, tone: favourable, says: the birth of a child}
      - {about: spirituality.pilgrimage, tone: favourable, says: a pilgrimage}
      - {about: spirituality.dharma, tone: favourable, says: charity}
      - {about: career.status, tone: favourable, says: a post granted by one's employer}
    source: bphs 60.52-54
    tier: canonical
  bphs.60.venus_saturn_fallen:
    statement: A debilitated Saturn brings lethargy and spending beyond income in the Venus-Saturn period.
    when: dasha is Venus and antardasha is Saturn and Saturn is debilitated
    effects:
      - {about: health.vitality, tone: unfavourable, says: lethargy}
      - {about: wealth.losses, tone: unfavourable, says: spending that outruns income}
    source: bphs 60.54-55
    tier: canonical
  bphs.60.venus_saturn_afflicted:
    statement: Saturn in the 8th or 12th from the lagna or Venus brings family troubles, wandering abroad and fruitless work in the Venus-Saturn period.
    when: dasha is Venus and antardasha is Saturn and (Saturn in (8, 12) or Saturn in (8, 12) from dasha)
    effects:
      - {about: progeny.relatives, tone: unfavourable, says: "troubles for parents, spouse and children"}
      - {about: travel.abroad, tone: unfavourable, says: wandering in foreign lands}
      - {about: career.business, tone: unfavourable, says: little return on enterprise}
      - {about: career.agriculture, tone: unfavourable, says: loss of cattle}
    source: bphs 60.55-57
    tier: canonical
  bphs.60.venus_saturn_remedy:
    statement: Saturn ruling the 2nd or 7th troubles the body in the Venus-Saturn period. Tradition gives a sesame fire offering and the Mrityunjaya or Chandi recitation.
    when: dasha is Venus and antardasha is Saturn and Saturn rules (2, 7)
    effects:
      - {about: health.illness, tone: unfavourable, says: bodily trouble}
      - {about: remedies.rites, tone: mixed, says: the traditional fire offering of sesame}
      - {about: remedies.mantra, tone: mixed, says: the traditional Mrityunjaya or Chandi recitation}
    source: bphs 60.57-59
    tier: canonical
  bphs.60.venus_mercury_good:
    statement: Mercury in a kendra, trikona or the 11th, exalted or in its own sign brings official goodwill, a child, honest earnings and a house full of dear ones in the Venus-Mercury period.
    when: dasha is Venus and antardasha is Mercury and (Mercury in (kendra, trikona, 11) or Mercury is dignified)
    effects:
      - {about: career.government, tone: favourable, says: official goodwill}
      - {about: progeny.children, tone: favourable, says: the arrival of a child}
      - {about: wealth.income, tone: favourable, says: money honestly earned}
      - {about: spirituality.devotion, tone: favourable, says: listening to sacred lore}
      - {about: progeny.relatives, tone: favourable, says: a house full of dear ones}
      - {about: career.service, tone: favourable, says: happiness with one's employer}
    source: bphs 60.60-62
    tier: canonical
  bphs.60.venus_mercury_bad_from_lord:
    statement: A weak Mercury under malefic influence in the 6th, 8th or 12th from Venus brings lodging with others, an unsettled mind and trading losses in the Venus-Mercury period, which ends with fevers.
    when: dasha is Venus and antardasha is Mercury and Mercury in dusthana from dasha and Mercury is weak and Mercury influenced_by malefics
    effects:
      - {about: property.home, tone: unfavourable, says: living in another's house}
      - {about: health.mind, tone: unfavourable, says: an unsettled mind}
      - {about: career.business, tone: unfavourable, says: losses in trade}
      - {about: health.illness, tone: unfavourable, says: chills and fever at the end}
    source: bphs 60.63-65
    tier: canonical
  bphs.60.venus_mercury_remedy:
    statement: Mercury ruling the 7th troubles the body in the Venus-Mercury period. Tradition gives Vishnu's thousand names.
    when: dasha is Venus and antardasha is Mercury and Mercury rules 7
    effects:
      - {about: health.illness, tone: unfavourable, says: bodily trouble}
      - {about: remedies.mantra, tone: mixed, says: the traditional thousand names of Vishnu}
    source: bphs 60.66
    tier: canonical
  bphs.60.venus_ketu_remedy:
    statement: Ketu ruling the 2nd or 7th through its sign Scorpio (BPHS 47.36) troubles the body in the Venus-Ketu period. Tradition gives the Mrityunjaya recitation, the gift of a goat and a rite to please Venus.
    when: dasha is Venus and antardasha is Ketu and (2 in Scorpio or 7 in Scorpio)
    effects:
      - {about: health.illness, tone: unfavourable, says: bodily trouble}
      - {about: remedies.mantra, tone: mixed, says: the traditional Mrityunjaya recitation}
      - {about: remedies.charity, tone: mixed, says: the traditional gift of a goat}
      - {about: remedies.rites, tone: mixed, says: the traditional rite to please Venus}
    source: bphs 60.73-74
    tier: canonical
  bphs.60.venus_ketu_bad_from_lord:
    statement: Ketu with a malefic in the 8th or 12th from Venus brings thieves, wounds, headaches, urinary trouble, expense and family conflict in the Venus-Ketu period.
    when: dasha is Venus and antardasha is Ketu and Ketu in (8, 12) from dasha and Ketu with malefics
    effects:
      - {about: litigation.theft, tone: unfavourable, says: trouble from thieves}
      - {about: health.injury, tone: unfavourable, says: a risk of wounds or bites}
      - {about: health.head, tone: unfavourable, says: headaches}
      - {about: health.reproductive, tone: unfavourable, says: urinary trouble}
      - {about: wealth.losses, tone: unfavourable, says: spending in many directions}
      - {about: marriage.harmony, tone: unfavourable, says: conflict with spouse and children}
      - {about: career.setbacks, tone: unfavourable, says: work that fails}
    source: bphs 60.70-72
    tier: canonical
