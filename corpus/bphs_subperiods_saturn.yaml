# Model-written readings of BPHS 57: the nine sub-periods of Saturn's dasha.
# Listed houses and dignities are alternatives. Company, aspect or strength after them is mostly required too, unless an "or" joins it to the list.
format: 2
rules:
  bphs.57.saturn_saturn_good:
    statement: Saturn dignified, or in a kendra, trikona or the 11th, brings office, a growing family, vehicles, command and land in the Saturn-Saturn period.
    when: dasha is Saturn and antardasha is Saturn and (Saturn is (dignified, moolatrikona) or Saturn in (kendra, trikona, 11))
    effects:
      - {about: career.status, tone: favourable, says: high office, for: [promotion, high_rank]}
      - {about: progeny.children, tone: favourable, says: a growing family, for: [children, childbirth]}
      - {about: property.vehicles, tone: favourable, says: several vehicles, for: vehicle}
      - {about: career.leadership, tone: favourable, says: command granted by those in authority, for: authority}
      - {about: property.land, tone: favourable, says: gaining land, for: land}
    source: bphs 57.1-3
    tier: canonical
  bphs.57.saturn_saturn_afflicted:
    statement: Saturn in the 8th or 12th, debilitated or with a malefic opens the Saturn-Saturn period with fear of officials, injury and stomach trouble. One may leave the country midway, and it ends well.
    when: dasha is Saturn and antardasha is Saturn and (Saturn in (8, 12) or Saturn is debilitated or Saturn with malefics)
    effects:
      - {about: litigation.authority, tone: unfavourable, says: fear of officials early in the period, against: no_official_trouble}
      - {about: health.injury, tone: unfavourable, says: a risk of poisoning or cuts, against: safety}
      - {about: health.digestion, tone: unfavourable, says: abdominal and bowel trouble, against: digestion}
      - {about: litigation.theft, tone: unfavourable, says: a risk of theft in the middle of the period, against: no_theft}
      - {about: travel.relocation, tone: mixed, says: leaving one's country, for: [living_abroad, foreign_travel, moving]}
      - {about: timing.period, tone: mixed, says: a hard start and a good close, for: better_later, mixed: good_period}
    source: bphs 57.4-6
    tier: canonical
  bphs.57.saturn_saturn_remedy:
    statement: When Saturn rules the 2nd or 7th, tradition gives the Mrityunjaya recitation for the Saturn-Saturn period.
    when: dasha is Saturn and antardasha is Saturn and Saturn rules (2, 7)
    effects:
      - {about: remedies.mantra, tone: mixed, says: the traditional Mrityunjaya recitation, for: recitation, grahas: Saturn}
    source: bphs 57.6-7
    tier: canonical
  bphs.57.saturn_mercury_good:
    statement: Mercury in a kendra or trikona makes the Saturn-Mercury period one of honour, learning, vehicles, health, pilgrimage and profit from trade.
    when: dasha is Saturn and antardasha is Mercury and Mercury in (kendra, trikona)
    effects:
      - {about: career.reputation, tone: favourable, says: honour and fame, for: [fame, recognition]}
      - {about: education.learning, tone: favourable, says: gains in learning, for: study_success}
      - {about: property.vehicles, tone: favourable, says: vehicles, for: vehicle}
      - {about: health.vitality, tone: favourable, says: bodily ease and zest, for: [good_health, energy]}
      - {about: spirituality.pilgrimage, tone: favourable, says: a pilgrimage, for: pilgrimage}
      - {about: career.business, tone: favourable, says: profit from trade, for: business_profit}
    source: bphs 57.8-11
    tier: canonical
  bphs.57.saturn_mercury_afflicted:
    statement: Mercury with the Sun, Mars or Rahu, and debilitated, combust or in the 6th, 8th or 12th from the lagna or Saturn, gives office and money as the Saturn-Mercury period opens, then illness and failed work.
    when: dasha is Saturn and antardasha is Mercury and (Mercury in dusthana or Mercury is (debilitated, combust) or Mercury in dusthana from dasha) and Mercury with (Sun, Mars, Rahu)
    effects:
      - {about: career.status, tone: favourable, says: office and money early in the period, for: getting_job}
      - {about: health.illness, tone: unfavourable, says: illness from the middle of the period, against: good_health}
      - {about: career.setbacks, tone: unfavourable, says: work that later fails, against: career_success}
      - {about: health.mind, tone: unfavourable, says: agitation, against: peace_of_mind}
    source: bphs 57.12-14
    tier: canonical
  bphs.57.saturn_mercury_remedy:
    statement: Mercury ruling the 2nd or 7th troubles the body in the Saturn-Mercury period. Tradition gives Vishnu's thousand names and gifts of food.
    when: dasha is Saturn and antardasha is Mercury and Mercury rules (2, 7)
    effects:
      - {about: health.illness, tone: unfavourable, says: bodily trouble, against: good_health}
      - {about: remedies.mantra, tone: mixed, says: the traditional thousand names of Vishnu, for: recitation, grahas: Mercury}
      - {about: remedies.charity, tone: mixed, says: the traditional gift of food, for: donation, grahas: Mercury}
    source: bphs 57.14-15
    tier: canonical
  bphs.57.saturn_ketu_even_well_placed:
    statement: Even under benefic influence, exalted in Scorpio (BPHS 47.35), in a benefic's sign, with a yogakaraka or in a kendra or trikona, Ketu brings displacement, want and foreign travel in the Saturn-Ketu period.
    when: dasha is Saturn and antardasha is Ketu and (Ketu influenced_by benefics or Ketu in Scorpio or Ketu in owned_by(benefics) or Ketu with yogakarakas or Ketu in (kendra, trikona))
    effects:
      - {about: career.setbacks, tone: unfavourable, says: loss of position, against: job_security}
      - {about: wealth.hardship, tone: unfavourable, says: lean times, against: enough_money}
      - {about: health.mind, tone: unfavourable, says: anxiety, against: peace_of_mind}
      - {about: career.service, tone: unfavourable, says: trouble with one's employer, against: boss}
      - {about: travel.abroad, tone: mixed, says: going abroad, for: foreign_travel}
      - {about: travel.relocation, tone: unfavourable, says: an unwelcome change of place, for: moving}
    source: bphs 57.16-18
    tier: canonical
  bphs.57.saturn_ketu_with_lord1:
    statement: Ketu joined by the lagna lord opens the Saturn-Ketu period with comfort and money, and brings visits to holy rivers and shrines.
    when: dasha is Saturn and antardasha is Ketu and Ketu with lord(1)
    effects:
      - {about: wealth.income, tone: favourable, says: money early in the period, for: income}
      - {about: spirituality.pilgrimage, tone: favourable, says: visits to holy rivers and shrines, for: pilgrimage}
    source: bphs 57.18-19
    tier: canonical
  bphs.57.saturn_ketu_good_from_lord:
    statement: Ketu in a kendra, trikona, the 3rd or 11th from Saturn gives capability, a righteous mind and access to the powerful in the Saturn-Ketu period.
    when: dasha is Saturn and antardasha is Ketu and Ketu in (kendra, trikona, 3, 11) from dasha
    effects:
      - {about: spirituality.dharma, tone: favourable, says: a mind set on right conduct, for: dharma}
      - {about: personality.happiness, tone: favourable, says: comfort, for: contentment}
      - {about: career.government, tone: favourable, says: meeting those in power, for: official_favour}
    source: bphs 57.19-20
    tier: canonical
  bphs.57.saturn_ketu_afflicted:
    statement: Ketu in the 8th or 12th from the lagna or Saturn brings chills, bowel trouble, wounds, thieves and time apart from family in the Saturn-Ketu period.
    when: dasha is Saturn and antardasha is Ketu and (Ketu in (8, 12) or Ketu in (8, 12) from dasha)
    effects:
      - {about: health.illness, tone: unfavourable, says: fever with chills, against: good_health}
      - {about: health.digestion, tone: unfavourable, says: poor food and bowel trouble, against: digestion}
      - {about: health.injury, tone: unfavourable, says: a risk of wounds, against: safety}
      - {about: litigation.theft, tone: unfavourable, says: trouble through theft, against: no_theft}
      - {about: marriage.separation, tone: unfavourable, says: time apart from spouse and children, against: living_together}
    source: bphs 57.20-22
    tier: canonical
  bphs.57.saturn_ketu_remedy:
    statement: Ketu in the 2nd or 7th troubles the body in the Saturn-Ketu period. Tradition gives the gift of a goat.
    when: dasha is Saturn and antardasha is Ketu and Ketu in (2, 7)
    effects:
      - {about: health.illness, tone: unfavourable, says: bodily trouble, against: good_health}
      - {about: remedies.charity, tone: mixed, says: the traditional gift of a goat, never: antique}
    source: bphs 57.22-23
    tier: canonical
  bphs.57.saturn_venus_good:
    statement: Venus exalted or in its own sign, or with a benefic in a kendra, trikona or the 11th, brings a spouse, children, money, health and office in the Saturn-Venus period.
    when: dasha is Saturn and antardasha is Venus and (Venus is dignified or Venus in (kendra, trikona, 11) and Venus with benefics)
    effects:
      - {about: marriage.prospects, tone: favourable, says: gaining a spouse, for: marrying}
      - {about: progeny.children, tone: favourable, says: the arrival of children, for: [children, childbirth]}
      - {about: wealth.income, tone: favourable, says: gains of money, for: income}
      - {about: health.vitality, tone: favourable, says: good health, for: good_health}
      - {about: career.status, tone: favourable, says: office and honour, for: [getting_job, high_rank]}
      - {about: property.valuables, tone: favourable, says: fine cloth from overseas, for: valuables}
    source: bphs 57.24-27
    tier: canonical
  bphs.57.saturn_venus_afflicted:
    statement: Venus in an enemy's sign, debilitated, combust or in the 6th, 8th or 12th brings distress, loss of position and strife in the Saturn-Venus period.
    when: dasha is Saturn and antardasha is Venus and (Venus is (inimical, debilitated, combust) or Venus in dusthana)
    effects:
      - {about: health.mind, tone: unfavourable, says: distress, against: peace_of_mind}
      - {about: career.setbacks, tone: unfavourable, says: loss of position, against: job_security}
      - {about: progeny.relatives, tone: unfavourable, says: trouble for the spouse and kin, against: spouse_fortunes}
      - {about: litigation.disputes, tone: unfavourable, says: strife with others, against: no_disputes}
    source: bphs 57.28-29
    tier: canonical
  bphs.57.saturn_venus_good_from_lord:
    statement: Venus in a kendra, the 9th or 11th from Saturn brings official goodwill, charity, pilgrimage, writing and family happiness in the Saturn-Venus period.
    when: dasha is Saturn and antardasha is Venus and Venus in (9, kendra, 11) from dasha
    effects:
      - {about: career.government, tone: favourable, says: official goodwill, for: official_favour}
      - {about: spirituality.dharma, tone: favourable, says: charity and kindness, for: good_works}
      - {about: spirituality.pilgrimage, tone: favourable, says: a pilgrimage, for: pilgrimage}
      - {about: education.letters, tone: favourable, says: composing poetry and learned works, for: writing}
      - {about: education.scholarship, tone: favourable, says: the study of Vedanta, for: scripture}
      - {about: marriage.harmony, tone: favourable, says: happiness with spouse and children, for: [married_happiness, joy_from_children]}
    source: bphs 57.30-32
    tier: canonical
  bphs.57.saturn_venus_bad_from_lord:
    statement: Venus in the 6th, 8th or 12th from Saturn brings eye, tooth and heart trouble, risk of a fall, hostile officials and sibling conflict in the Saturn-Venus period.
    when: dasha is Saturn and antardasha is Venus and Venus in dusthana from dasha
    effects:
      - {about: health.head, tone: unfavourable, says: eye trouble and toothache, against: [teeth, eyes]}
      - {about: health.illness, tone: unfavourable, says: fever, against: good_health}
      - {about: health.chest, tone: unfavourable, says: pain about the heart, against: heart}
      - {about: health.injury, tone: unfavourable, says: risk from water or a fall, against: safety}
      - {about: litigation.authority, tone: unfavourable, says: hostility in official circles, against: no_official_trouble}
      - {about: progeny.siblings, tone: unfavourable, says: conflict with a brother or sister, against: sibling_bond}
    source: bphs 57.32-34
    tier: canonical
  bphs.57.saturn_venus_remedy:
    statement: Venus ruling the 2nd or 7th brings personal distress in the Saturn-Venus period. Tradition gives Durga's mantra and the gift of a white cow or a buffalo.
    when: dasha is Saturn and antardasha is Venus and Venus rules (2, 7)
    effects:
      - {about: health.mind, tone: unfavourable, says: personal distress, against: peace_of_mind}
      - {about: remedies.mantra, tone: mixed, says: the traditional recitation to Durga, for: recitation, grahas: Venus}
      - {about: remedies.charity, tone: mixed, says: the traditional gift of a white cow or a buffalo, never: antique}
    source: bphs 57.35-36
    tier: canonical
  bphs.57.saturn_sun_good:
    statement: The Sun exalted, in its own sign, with the 9th lord, in a kendra, trikona or the 11th, or under benefic influence brings a pleased employer, joy from children and a well-stocked home in the Saturn-Sun period.
    when: dasha is Saturn and antardasha is Sun and (Sun is dignified or Sun with lord(9) or Sun in (kendra, trikona, 11) or Sun influenced_by benefics)
    effects:
      - {about: career.service, tone: favourable, says: happiness with one's employer, for: boss}
      - {about: property.home, tone: favourable, says: well-being at home, for: home_comfort}
      - {about: progeny.children_wellbeing, tone: favourable, says: joy from children, for: joy_from_children}
      - {about: property.vehicles, tone: favourable, says: gaining vehicles, for: vehicle}
    source: bphs 57.37-39
    tier: canonical
  bphs.57.saturn_sun_afflicted:
    statement: The Sun in the 8th or 12th from the lagna or Saturn brings heart trouble, loss of respect and work, fever and partings in the Saturn-Sun period.
    when: dasha is Saturn and antardasha is Sun and (Sun in (8, 12) or Sun in (8, 12) from dasha)
    effects:
      - {about: health.chest, tone: unfavourable, says: heart trouble, against: heart}
      - {about: litigation.scandal, tone: unfavourable, says: loss of respect, against: good_name}
      - {about: career.setbacks, tone: unfavourable, says: loss of position or work, against: job_security}
      - {about: health.illness, tone: unfavourable, says: fever, against: good_health}
      - {about: health.mind, tone: unfavourable, says: agitation, against: peace_of_mind}
      - {about: progeny.relatives, tone: unfavourable, says: time apart from dear ones, against: family_together}
    source: bphs 57.39-41
    tier: canonical
  bphs.57.saturn_sun_remedy:
    statement: The Sun ruling the 2nd or 7th troubles the body in the Saturn-Sun period. Tradition gives the worship of the Sun.
    when: dasha is Saturn and antardasha is Sun and Sun rules (2, 7)
    effects:
      - {about: health.illness, tone: unfavourable, says: bodily trouble, against: good_health}
      - {about: remedies.worship, tone: mixed, says: the traditional worship of the Sun, for: worship, grahas: Sun}
    source: bphs 57.42
    tier: canonical
  bphs.57.saturn_moon_good:
    statement: A full Moon aspected by Jupiter or joined by a benefic, when exalted, in its own sign or in a kendra, trikona or the 11th, brings official goodwill, vehicles and family happiness in the Saturn-Moon period. The verse lists aspect and company together, but a full Moon cannot have both.
    when: dasha is Saturn and antardasha is Moon and (Moon is dignified or Moon in (kendra, trikona, 11)) and tithi = 15 and (Moon aspected_by Jupiter or Moon with benefics)
    effects:
      - {about: career.government, tone: favourable, says: official goodwill, for: official_favour}
      - {about: property.vehicles, tone: favourable, says: vehicles and finery, for: vehicle}
      - {about: timing.fortune, tone: favourable, says: good fortune, for: luck}
      - {about: progeny.relatives, tone: favourable, says: happiness in both parents' families, for: [relatives, father_fortunes, mother_fortunes]}
    source: bphs 57.43-45
    tier: canonical
  bphs.57.saturn_moon_afflicted:
    statement: A Moon that is waning, debilitated, under malefic influence or in a malefic's sign or navamsa brings official anger, expense, poor returns and concern for children in the Saturn-Moon period, after an easy start.
    when: dasha is Saturn and antardasha is Moon and (waning or Moon influenced_by malefics or Moon is debilitated or navamsa_lord(Moon) is malefic or dispositor(Moon) is malefic)
    effects:
      - {about: litigation.authority, tone: unfavourable, says: official displeasure, against: no_official_trouble}
      - {about: wealth.losses, tone: unfavourable, says: spending in many directions, against: low_expenses}
      - {about: progeny.relatives, tone: unfavourable, says: time apart from parents, against: [family_together, father_bond, mother_bond]}
      - {about: progeny.children_wellbeing, tone: unfavourable, says: concern for children's health, against: child_health}
      - {about: career.business, tone: unfavourable, says: poor returns on enterprise, against: business_profit}
      - {about: health.illness, tone: unfavourable, says: irregular meals and a need for medicine, against: good_health}
    source: bphs 57.46-49
    tier: canonical
  bphs.57.saturn_moon_good_from_lord:
    statement: The Moon in a kendra, trikona or the 11th from Saturn brings vehicles, money and happiness with parents, siblings and spouse in the Saturn-Moon period.
    when: dasha is Saturn and antardasha is Moon and Moon in (kendra, trikona, 11) from dasha
    effects:
      - {about: property.vehicles, tone: favourable, says: vehicles, for: vehicle}
      - {about: progeny.siblings, tone: favourable, says: thriving brothers and sisters, for: sibling_fortunes}
      - {about: progeny.mother, tone: favourable, says: happiness from the mother, for: mother_bond}
      - {about: progeny.father, tone: favourable, says: happiness from the father, for: father_bond}
      - {about: marriage.harmony, tone: favourable, says: happiness with the spouse, for: married_happiness}
      - {about: wealth.income, tone: favourable, says: money coming in, for: income}
    source: bphs 57.49-51
    tier: canonical
  bphs.57.saturn_moon_bad_from_lord:
    statement: A weak Moon in the 8th or 12th from Saturn brings illness, lethargy, displacement and more enemies in the Saturn-Moon period.
    when: dasha is Saturn and antardasha is Moon and Moon in (8, 12) from dasha and Moon is weak
    effects:
      - {about: health.illness, tone: unfavourable, says: illness and lethargy, against: good_health}
      - {about: career.setbacks, tone: unfavourable, says: loss of position, against: job_security}
      - {about: litigation.enemies, tone: unfavourable, says: more rivals, against: no_enemies}
      - {about: progeny.relatives, tone: unfavourable, says: ill feeling among kin, against: relatives}
      - {about: travel.relocation, tone: unfavourable, says: an unwelcome change of place, for: moving}
    source: bphs 57.51-52
    tier: canonical
  bphs.57.saturn_moon_remedy:
    statement: The Moon ruling the 2nd or 7th brings lethargy in the Saturn-Moon period. Tradition gives a sesame fire offering and gifts of jaggery, ghee, curd rice and a white cow or a buffalo.
    when: dasha is Saturn and antardasha is Moon and Moon rules (2, 7)
    effects:
      - {about: health.vitality, tone: unfavourable, says: lethargy, against: energy}
      - {about: remedies.rites, tone: mixed, says: the traditional fire offering of sesame, for: rite, grahas: Moon}
      - {about: remedies.charity, tone: mixed, says: the traditional gift of food, for: donation, grahas: Moon}
    source: bphs 57.53-54
    tier: canonical
  bphs.57.saturn_mars_good:
    statement: Mars in a kendra, trikona or the 11th, exalted or in its own sign, and joined by Saturn or the lagna lord, brings money, command, crops and a new house in the Saturn-Mars period.
    when: dasha is Saturn and antardasha is Mars and (Mars in (kendra, trikona, 11) or Mars is dignified) and Mars with (Saturn, lord(1))
    effects:
      - {about: wealth.income, tone: favourable, says: money early in the period, for: income}
      - {about: career.leadership, tone: favourable, says: command and official goodwill, for: authority}
      - {about: property.vehicles, tone: favourable, says: vehicles and finery, for: vehicle}
      - {about: career.agriculture, tone: favourable, says: crops and cattle, never: antique}
      - {about: property.home, tone: favourable, says: building a new house, for: [own_home, new_house]}
      - {about: progeny.siblings, tone: favourable, says: happiness for brothers and sisters, for: sibling_fortunes}
    source: bphs 57.55-57
    tier: canonical
  bphs.57.saturn_mars_afflicted:
    statement: Mars debilitated, combust, in the 8th or 12th or under malefic influence brings loss, wounds, trouble for father and siblings, disputes with co-heirs and foreign travel in the Saturn-Mars period.
    when: dasha is Saturn and antardasha is Mars and (Mars is (debilitated, combust) or Mars in (8, 12) or Mars influenced_by malefics)
    effects:
      - {about: wealth.losses, tone: unfavourable, says: loss and scattered spending, against: [keeping_money, low_expenses]}
      - {about: health.injury, tone: unfavourable, says: a risk of wounds or bites, against: safety}
      - {about: litigation.theft, tone: unfavourable, says: trouble through theft, against: no_theft}
      - {about: progeny.siblings, tone: unfavourable, says: a trying time for brothers and sisters, against: sibling_fortunes}
      - {about: progeny.father, tone: unfavourable, says: a trying time for the father, against: father_fortunes}
      - {about: litigation.disputes, tone: unfavourable, says: disputes with co-heirs, against: [no_disputes, peace_with_heirs]}
      - {about: travel.abroad, tone: mixed, says: going abroad, for: foreign_travel}
      - {about: wealth.inheritance, tone: unfavourable, says: disputes with co-heirs, against: peace_with_heirs}
    source: bphs 57.58-60
    tier: canonical
  bphs.57.saturn_mars_remedy:
    statement: Mars ruling the 7th or 8th, or placed in the 2nd, brings difficulties and defeat in the Saturn-Mars period. Tradition gives a pacifying fire offering and the gift of a bull.
    when: dasha is Saturn and antardasha is Mars and (Mars rules (7, 8) or Mars in 2)
    effects:
      - {about: timing.period, tone: unfavourable, says: assorted difficulties and reverses, against: good_period}
      - {about: remedies.rites, tone: mixed, says: the traditional pacifying fire offering, for: rite, grahas: Mars}
      - {about: remedies.charity, tone: mixed, says: the traditional gift of a bull, never: antique}
    source: bphs 57.61-62
    tier: canonical
  bphs.57.saturn_rahu_good:
    statement: Rahu with the lagna lord or a yogakaraka, and exalted or in its own sign (Taurus or Aquarius, by BPHS 47.35-36), in a kendra or in the 11th from Saturn, opens the Saturn-Rahu period with money, property and pilgrimage. Its middle is less easy.
    when: dasha is Saturn and antardasha is Rahu and Rahu with (lord(1), yogakarakas) and (Rahu in (Taurus, Aquarius) or Rahu in kendra or Rahu in 11 from dasha)
    effects:
      - {about: wealth.income, tone: favourable, says: money early in the period, for: income}
      - {about: property.land, tone: favourable, says: houses and land, for: [land, own_home, several_houses]}
      - {about: spirituality.pilgrimage, tone: favourable, says: devotion and pilgrimage, for: pilgrimage}
      - {about: litigation.authority, tone: unfavourable, says: fear of officials in the middle of the period, against: no_official_trouble}
      - {about: litigation.disputes, tone: unfavourable, says: conflict with children and friends in the middle of the period, against: [no_disputes, child_bond]}
    source: bphs 57.65-67
    tier: canonical
  bphs.57.saturn_rahu_general:
    statement: Rahu's sub-period in Saturn's dasha brings quarrels, distress, ill health, expense, foreign travel and loss of property.
    when: dasha is Saturn and antardasha is Rahu
    effects:
      - {about: litigation.disputes, tone: unfavourable, says: "quarrels, with one's own people among others", against: [no_disputes, relatives]}
      - {about: health.mind, tone: unfavourable, says: distress, against: peace_of_mind}
      - {about: health.illness, tone: unfavourable, says: bodily trouble, against: good_health}
      - {about: wealth.losses, tone: unfavourable, says: expense, against: low_expenses}
      - {about: litigation.authority, tone: unfavourable, says: fear of officials, against: no_official_trouble}
      - {about: travel.abroad, tone: mixed, says: going abroad, for: foreign_travel}
      - {about: property.loss, tone: unfavourable, says: loss of house or land, against: keeping_property}
    source: bphs 57.63-64
    tier: canonical
  bphs.57.saturn_rahu_good_signs:
    statement: Rahu in Aries, Taurus, Cancer, Leo, Virgo, Sagittarius or Pisces brings great wealth, honour and finery in the Saturn-Rahu period.
    when: dasha is Saturn and antardasha is Rahu and Rahu in (Aries, Virgo, Cancer, Taurus, Pisces, Sagittarius, Leo)
    effects:
      - {about: wealth.savings, tone: favourable, says: wealth on a grand scale, for: [wealth, great_wealth]}
      - {about: career.government, tone: favourable, says: official honour, for: [official_favour, recognition]}
      - {about: wealth.comforts, tone: favourable, says: ornaments and soft clothes, for: comforts}
    source: bphs 57.68-69
    tier: canonical
  bphs.57.saturn_rahu_remedy:
    statement: Rahu with the 2nd or 7th lord troubles the body in the Saturn-Rahu period. Tradition gives the Mrityunjaya recitation and gifts of a goat and a bull.
    when: dasha is Saturn and antardasha is Rahu and Rahu with lords(2, 7)
    effects:
      - {about: health.illness, tone: unfavourable, says: bodily trouble, against: good_health}
      - {about: remedies.mantra, tone: mixed, says: the traditional Mrityunjaya recitation, for: recitation, grahas: Rahu}
      - {about: remedies.charity, tone: mixed, says: the traditional gift of a goat and a bull, never: antique}
    source: bphs 57.69-70
    tier: canonical
  bphs.57.saturn_jupiter_good:
    statement: Jupiter in a kendra, trikona or the 11th, with the lagna lord, exalted or in its own sign brings success, wealth, honour, devotion and family in the Saturn-Jupiter period.
    when: dasha is Saturn and antardasha is Jupiter and (Jupiter in (kendra, trikona, 11) or Jupiter with lord(1) or Jupiter is dignified)
    effects:
      - {about: timing.fortune, tone: favourable, says: success in every undertaking, for: plans_succeed}
      - {about: property.vehicles, tone: favourable, says: money and vehicles with help from those in authority, for: vehicle}
      - {about: career.reputation, tone: favourable, says: honour, for: recognition}
      - {about: spirituality.devotion, tone: favourable, says: devotion to gods and teachers, for: [faith, guru]}
      - {about: marriage.prospects, tone: favourable, says: gaining a spouse, for: marrying}
      - {about: progeny.children, tone: favourable, says: children who bring joy, for: joy_from_children}
    source: bphs 57.71-74
    tier: canonical
  bphs.57.saturn_jupiter_afflicted:
    statement: Jupiter in the 6th, 8th or 12th, debilitated or with a malefic brings loss, hostile officials, failed work, foreign travel and skin trouble in the Saturn-Jupiter period.
    when: dasha is Saturn and antardasha is Jupiter and (Jupiter in dusthana or Jupiter is debilitated or Jupiter with malefics)
    effects:
      - {about: wealth.losses, tone: unfavourable, says: loss of money and goods, against: keeping_money}
      - {about: litigation.authority, tone: unfavourable, says: hostility in official circles, against: no_official_trouble}
      - {about: career.setbacks, tone: unfavourable, says: work that fails, against: career_success}
      - {about: travel.abroad, tone: mixed, says: going abroad, for: foreign_travel}
      - {about: health.skin, tone: unfavourable, says: skin complaints, against: skin}
    source: bphs 57.74-76
    tier: canonical
  bphs.57.saturn_jupiter_good_from_lord:
    statement: Jupiter in a kendra, trikona, the 2nd or 11th from Saturn brings wealth, married happiness, charity, fame and sacred study in the Saturn-Jupiter period.
    when: dasha is Saturn and antardasha is Jupiter and Jupiter in (kendra, trikona, 2, 11) from dasha
    effects:
      - {about: wealth.savings, tone: favourable, says: wealth and standing, for: wealth}
      - {about: marriage.harmony, tone: favourable, says: good fortune in marriage, for: married_happiness}
      - {about: spirituality.dharma, tone: favourable, says: charity and completed rites, for: good_works}
      - {about: career.reputation, tone: favourable, says: wide fame, for: fame}
      - {about: education.scholarship, tone: favourable, says: the study of Vedanta, for: scripture}
    source: bphs 57.76-78
    tier: canonical
  bphs.57.saturn_jupiter_bad_from_lord:
    statement: A weak Jupiter in the 6th, 8th or 12th from Saturn brings quarrels, loss of post, fines, restraint and family strain in the Saturn-Jupiter period.
    when: dasha is Saturn and antardasha is Jupiter and Jupiter in dusthana from dasha and Jupiter is weak
    effects:
      - {about: litigation.disputes, tone: unfavourable, says: quarrels, against: no_disputes}
      - {about: career.setbacks, tone: unfavourable, says: loss of post or work, against: job_security}
      - {about: litigation.authority, tone: unfavourable, says: money lost in penalties, against: [no_official_trouble, no_penalty]}
      - {about: litigation.confinement, tone: unfavourable, says: a risk of detention, against: liberty}
      - {about: progeny.relatives, tone: unfavourable, says: ill feeling and strain in the family, against: family_peace}
    source: bphs 57.79-80
    tier: canonical
  bphs.57.saturn_jupiter_remedy:
    statement: Jupiter ruling the 2nd or 7th troubles body and mind in the Saturn-Jupiter period. Tradition gives Shiva's thousand names and a gift of gold.
    when: dasha is Saturn and antardasha is Jupiter and Jupiter rules (2, 7)
    effects:
      - {about: health.illness, tone: unfavourable, says: bodily trouble, against: good_health}
      - {about: health.mind, tone: unfavourable, says: worry, against: peace_of_mind}
      - {about: remedies.mantra, tone: mixed, says: the traditional thousand names of Shiva, for: recitation, grahas: Jupiter}
      - {about: remedies.charity, tone: mixed, says: the traditional gift of gold, for: donation, grahas: Jupiter}
    source: bphs 57.81-82
    tier: canonical
