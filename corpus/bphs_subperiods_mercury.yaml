# Model-written readings of BPHS 58: the nine sub-periods of Mercury's dasha.
# Listed houses and dignities are alternatives. Company, aspect or strength after them is mostly required too, unless an "or" joins it to the list.
format: 2
rules:
  bphs.58.mercury_mercury_good:
    statement: Mercury exalted or otherwise dignified brings jewels, eminence in learning, fame, a new patron and family happiness in the Mercury-Mercury period.
    when: dasha is Mercury and antardasha is Mercury and Mercury is (dignified, moolatrikona)
    effects:
      - {about: property.valuables, tone: favourable, says: pearls and coral, for: valuables}
      - {about: education.scholarship, tone: favourable, says: eminence in learning, for: [higher_learning, study_success]}
      - {about: career.reputation, tone: favourable, says: fame, for: fame}
      - {about: career.service, tone: favourable, says: meeting a new patron, for: [new_employer, patron]}
      - {about: progeny.relatives, tone: favourable, says: "happiness with parents, spouse and children", for: [family_peace, father_bond, mother_bond, married_happiness, joy_from_children]}
    source: bphs 58.1-2
    tier: canonical
  bphs.58.mercury_mercury_afflicted:
    statement: Mercury under malefic influence, and debilitated, combust or in the 6th, 8th or 12th, brings loss, conflict with kin, colic and harassing official business in the Mercury-Mercury period.
    when: dasha is Mercury and antardasha is Mercury and (Mercury is (debilitated, combust) or Mercury in dusthana) and Mercury influenced_by malefics
    effects:
      - {about: wealth.losses, tone: unfavourable, says: loss of money and goods, against: keeping_money}
      - {about: progeny.relatives, tone: unfavourable, says: conflict with kin, against: relatives}
      - {about: health.digestion, tone: unfavourable, says: colic, against: digestion}
      - {about: career.government, tone: unfavourable, says: harassing official business, against: [official_favour, light_workload]}
    source: bphs 58.2-4
    tier: canonical
  bphs.58.mercury_mercury_remedy:
    statement: Mercury ruling the 2nd or 7th brings trouble for the spouse and rheumatic pain in the Mercury-Mercury period. Tradition gives Vishnu's thousand names.
    when: dasha is Mercury and antardasha is Mercury and Mercury rules (2, 7)
    effects:
      - {about: marriage.spouse_wellbeing, tone: unfavourable, says: a trying time for the spouse, against: spouse_fortunes}
      - {about: health.joints, tone: unfavourable, says: rheumatic pain, against: joints}
      - {about: remedies.mantra, tone: mixed, says: the traditional thousand names of Vishnu, for: recitation, grahas: Mercury}
    source: bphs 58.4-5
    tier: canonical
  bphs.58.mercury_ketu_remedy:
    statement: Ketu ruling the 2nd or 7th through its sign Scorpio (BPHS 47.36) brings sluggishness in the Mercury-Ketu period. Tradition gives the gift of a goat.
    when: dasha is Mercury and antardasha is Ketu and (2 in Scorpio or 7 in Scorpio)
    effects:
      - {about: health.vitality, tone: unfavourable, says: sluggishness, against: energy}
      - {about: remedies.charity, tone: mixed, says: the traditional gift of a goat, never: antique}
    source: bphs 58.12
    tier: canonical
  bphs.58.mercury_ketu_good:
    statement: Ketu in a kendra or trikona, or a kendra or the 11th from Mercury, under benefic influence and with the lagna lord or linked with a yogakaraka, brings ease, affectionate kin, earnings from travel and a name for learning in the Mercury-Ketu period.
    when: dasha is Mercury and antardasha is Ketu and (Ketu in (kendra, trikona) or Ketu in (kendra, 11) from dasha) and Ketu influenced_by benefics and (Ketu with lord(1) or Ketu associated_with yogakarakas)
    effects:
      - {about: health.vitality, tone: favourable, says: bodily ease, for: good_health}
      - {about: wealth.income, tone: mixed, says: modest money, mixed: income}
      - {about: progeny.relatives, tone: favourable, says: affection from kin, for: relatives}
      - {about: travel.journeys, tone: favourable, says: earnings through travel, for: [travel, good_journeys]}
      - {about: education.learning, tone: favourable, says: a name for learning, for: study_success}
    source: bphs 58.6-9
    tier: canonical
  bphs.58.mercury_ketu_bad_from_lord:
    statement: Ketu with a malefic in the 8th or 12th from Mercury brings risk of a fall from a vehicle, concern for children, thieves, quarrels and sorrow in the Mercury-Ketu period.
    when: dasha is Mercury and antardasha is Ketu and Ketu in (8, 12) from dasha and Ketu with malefics
    effects:
      - {about: health.injury, tone: unfavourable, says: risk of stings or a fall from a vehicle, against: [safety, vehicle_ease]}
      - {about: progeny.children_wellbeing, tone: unfavourable, says: concern for children, against: joy_from_children}
      - {about: litigation.theft, tone: unfavourable, says: a risk of theft, against: no_theft}
      - {about: litigation.authority, tone: unfavourable, says: fear of officials, against: no_official_trouble}
      - {about: litigation.disputes, tone: unfavourable, says: quarrels in poor company, against: no_disputes}
      - {about: health.mind, tone: unfavourable, says: sorrow, against: good_spirits}
    source: bphs 58.9-11
    tier: canonical
  bphs.58.mercury_venus_good:
    statement: Venus in a kendra, trikona or the 11th makes the Mercury-Venus period one of good works, helpful patrons and land.
    when: dasha is Mercury and antardasha is Venus and Venus in (kendra, trikona, 11)
    effects:
      - {about: spirituality.dharma, tone: favourable, says: good works, for: good_works}
      - {about: personality.friends, tone: favourable, says: wishes met through friends and patrons, for: friendship}
      - {about: property.land, tone: favourable, says: gaining land, for: land}
    source: bphs 58.13-14
    tier: canonical
  bphs.58.mercury_venus_good_from_lord:
    statement: Venus in a kendra, trikona or the 11th from Mercury brings prosperity, public works and profit in the Mercury-Venus period.
    when: dasha is Mercury and antardasha is Venus and Venus in (kendra, trikona, 11) from dasha
    effects:
      - {about: wealth.savings, tone: favourable, says: prosperity, for: wealth}
      - {about: spirituality.dharma, tone: favourable, says: charity and works for the public good, for: good_works}
      - {about: career.business, tone: favourable, says: good returns on enterprise, for: business_profit}
    source: bphs 58.14-16
    tier: canonical
  bphs.58.mercury_venus_bad_from_lord:
    statement: A weak Venus in the 6th, 8th or 12th from Mercury brings heart trouble, loss of respect, fever and partings in the Mercury-Venus period.
    when: dasha is Mercury and antardasha is Venus and Venus in dusthana from dasha and Venus is weak
    effects:
      - {about: health.chest, tone: unfavourable, says: heart trouble, against: heart}
      - {about: litigation.scandal, tone: unfavourable, says: loss of respect, against: good_name}
      - {about: health.digestion, tone: unfavourable, says: fever with bowel trouble, against: digestion}
      - {about: progeny.relatives, tone: unfavourable, says: time apart from kin, against: family_together}
      - {about: health.mind, tone: unfavourable, says: distress, against: peace_of_mind}
    source: bphs 58.16-18
    tier: canonical
  bphs.58.mercury_venus_remedy:
    statement: If Venus rules the 2nd or 7th, tradition gives recitation to Durga for the Mercury-Venus period.
    when: dasha is Mercury and antardasha is Venus and Venus rules (2, 7)
    effects:
      - {about: remedies.mantra, tone: mixed, says: the traditional recitation to Durga, for: recitation, grahas: Venus}
    source: bphs 58.18-19
    tier: canonical
  bphs.58.mercury_sun_good:
    statement: The Sun dignified by sign or navamsa, or in a kendra, trikona, the 2nd or 11th, brings official favour and helpful friends in the Mercury-Sun period.
    when: dasha is Mercury and antardasha is Sun and (Sun is dignified or Sun in (kendra, trikona, 2, 11) or D9(Sun) is dignified)
    effects:
      - {about: career.government, tone: favourable, says: good fortune through official favour, for: official_favour}
      - {about: personality.friends, tone: favourable, says: happiness through friends and patrons, for: friendship}
    source: bphs 58.20-21
    tier: canonical
  bphs.58.mercury_sun_mars_aspect:
    statement: Mars's aspect on the Sun brings land as the Mercury-Sun period opens.
    when: dasha is Mercury and antardasha is Sun and Sun aspected_by Mars
    effects:
      - {about: property.land, tone: favourable, says: gaining land early in the period, for: land}
    source: bphs 58.21
    tier: canonical
  bphs.58.mercury_sun_lord1_aspect:
    statement: The lagna lord's aspect on the Sun brings comfort, money and land in the Mercury-Sun period.
    when: dasha is Mercury and antardasha is Sun and Sun aspected_by lord(1)
    effects:
      - {about: wealth.income, tone: favourable, says: money coming in, for: income}
      - {about: property.land, tone: favourable, says: gaining land, for: land}
      - {about: wealth.comforts, tone: favourable, says: good food and clothes, for: comforts}
    source: bphs 58.22
    tier: canonical
  bphs.58.mercury_sun_afflicted:
    statement: The Sun in the 8th or 12th, with Saturn, Mars or Rahu, or weak in a difficult house from Mercury brings thieves, injury, excess bile, headaches and partings in the Mercury-Sun period.
    when: dasha is Mercury and antardasha is Sun and (Sun in (8, 12) or Sun with (Saturn, Mars, Rahu) or Sun in dusthana from dasha and Sun is weak)
    effects:
      - {about: litigation.theft, tone: unfavourable, says: trouble through theft, against: no_theft}
      - {about: health.injury, tone: unfavourable, says: a risk of cuts, against: safety}
      - {about: health.digestion, tone: unfavourable, says: excess bile, against: digestion}
      - {about: health.head, tone: unfavourable, says: headaches, against: head}
      - {about: health.mind, tone: unfavourable, says: distress, against: peace_of_mind}
      - {about: progeny.relatives, tone: unfavourable, says: time apart from dear ones, against: family_together}
    source: bphs 58.23-24
    tier: canonical
  bphs.58.mercury_sun_remedy:
    statement: With the Sun as lord of the 2nd or 7th, tradition gives a pacifying rite for the Mercury-Sun period.
    when: dasha is Mercury and antardasha is Sun and Sun rules (2, 7)
    effects:
      - {about: remedies.rites, tone: mixed, says: a traditional pacifying rite, for: rite, grahas: Sun}
    source: bphs 58.25
    tier: canonical
  bphs.58.mercury_moon_good:
    statement: The Moon aspected by Jupiter, and in a kendra or trikona, exalted or in its own sign, brings a spouse, a child, a new house, music, study and a journey south in the Mercury-Moon period.
    when: dasha is Mercury and antardasha is Moon and (Moon in (kendra, trikona) or Moon is dignified) and Moon aspected_by Jupiter
    effects:
      - {about: marriage.prospects, tone: favourable, says: gaining a spouse, for: marrying}
      - {about: progeny.children, tone: favourable, says: the arrival of a child, for: [children, childbirth]}
      - {about: property.home, tone: favourable, says: a new house, for: [own_home, new_house]}
      - {about: property.vehicles, tone: favourable, says: vehicles and finery, for: vehicle}
      - {about: education.scholarship, tone: favourable, says: hard study of learned works, for: [higher_learning, love_of_study]}
      - {about: travel.journeys, tone: mixed, says: a journey south, for: travel}
      - {about: property.valuables, tone: favourable, says: "pearls, gems and cloth from overseas", for: valuables}
    source: bphs 58.26-30
    tier: canonical
  bphs.58.mercury_moon_fallen:
    statement: The Moon debilitated or in an enemy's sign troubles the body in the Mercury-Moon period.
    when: dasha is Mercury and antardasha is Moon and Moon is (debilitated, inimical)
    effects:
      - {about: health.illness, tone: unfavourable, says: bodily trouble, against: good_health}
    source: bphs 58.30
    tier: canonical
  bphs.58.mercury_moon_good_from_lord:
    statement: The Moon in a kendra, trikona, the 3rd or 11th from Mercury opens the Mercury-Moon period with pilgrimage, and brings resolve and money from abroad.
    when: dasha is Mercury and antardasha is Moon and Moon in (kendra, trikona, 3, 11) from dasha
    effects:
      - {about: spirituality.pilgrimage, tone: favourable, says: visits to holy places early in the period, for: pilgrimage}
      - {about: personality.courage, tone: favourable, says: resolve and zest, for: [drive, steadiness]}
      - {about: travel.abroad, tone: favourable, says: money from a foreign land, for: foreign_income}
    source: bphs 58.31-32
    tier: canonical
  bphs.58.mercury_moon_bad_from_lord:
    statement: The Moon with a malefic in the 6th, 8th or 12th from Mercury brings fear of thieves, fire and officials, and losses in money and farming, in the Mercury-Moon period.
    when: dasha is Mercury and antardasha is Moon and Moon in dusthana from dasha and Moon with malefics
    effects:
      - {about: litigation.theft, tone: unfavourable, says: a risk of theft, against: no_theft}
      - {about: litigation.authority, tone: unfavourable, says: fear of officials, against: no_official_trouble}
      - {about: wealth.losses, tone: unfavourable, says: loss of money, against: keeping_money}
      - {about: career.agriculture, tone: unfavourable, says: losses in farming, against: farming}
    source: bphs 58.32-33
    tier: canonical
  bphs.58.mercury_moon_remedy:
    statement: The Moon ruling the 2nd or 7th troubles the body in the Mercury-Moon period. Tradition gives Durga's mantra and a gift of clothes.
    when: dasha is Mercury and antardasha is Moon and Moon rules (2, 7)
    effects:
      - {about: health.illness, tone: unfavourable, says: bodily trouble, against: good_health}
      - {about: remedies.mantra, tone: mixed, says: the traditional recitation to Durga, for: recitation, grahas: Moon}
      - {about: remedies.charity, tone: mixed, says: the traditional gift of clothes, for: donation, grahas: Moon}
    source: bphs 58.34-35
    tier: canonical
  bphs.58.mercury_mars_good:
    statement: Mars in a kendra or trikona, exalted, in its own sign or with the lagna lord brings official favour, recovered standing, a child and property in the Mercury-Mars period.
    when: dasha is Mercury and antardasha is Mars and (Mars in (kendra, trikona) or Mars is dignified or Mars with lord(1))
    effects:
      - {about: career.government, tone: favourable, says: official favour, for: official_favour}
      - {about: career.status, tone: favourable, says: regaining lost position and wealth, for: [regaining_position, recovering_money]}
      - {about: progeny.children, tone: favourable, says: celebrations over a child, for: [joy_from_children, family_celebration]}
      - {about: property.land, tone: favourable, says: gaining a house and land, for: [land, own_home]}
      - {about: property.vehicles, tone: favourable, says: vehicles, for: vehicle}
      - {about: marriage.harmony, tone: favourable, says: happiness with the spouse, for: married_happiness}
    source: bphs 58.36-39
    tier: canonical
  bphs.58.mercury_mars_afflicted:
    statement: Mars debilitated, in the 8th or 12th or under malefic influence brings ill health, distress, a break in work and risk of wounds in the Mercury-Mars period.
    when: dasha is Mercury and antardasha is Mars and (Mars is debilitated or Mars in (8, 12) or Mars influenced_by malefics)
    effects:
      - {about: health.illness, tone: unfavourable, says: fever and bodily trouble, against: good_health}
      - {about: health.mind, tone: unfavourable, says: distress, against: peace_of_mind}
      - {about: career.setbacks, tone: unfavourable, says: a break in work early in the period, against: job_security}
      - {about: career.agriculture, tone: unfavourable, says: loss of grain, never: antique}
      - {about: health.injury, tone: unfavourable, says: a risk of cuts or swellings, against: safety}
    source: bphs 58.39-41
    tier: canonical
  bphs.58.mercury_mars_good_from_lord:
    statement: Mars aspected by a benefic in a kendra, trikona or the 11th from Mercury brings money, ease, a child, fame and affectionate siblings in the Mercury-Mars period.
    when: dasha is Mercury and antardasha is Mars and Mars in (kendra, trikona, 11) from dasha and Mars aspected_by benefics
    effects:
      - {about: wealth.income, tone: favourable, says: gains of money, for: income}
      - {about: health.vitality, tone: favourable, says: bodily ease, for: good_health}
      - {about: progeny.children, tone: favourable, says: the arrival of a child, for: [children, childbirth]}
      - {about: career.reputation, tone: favourable, says: growing fame, for: fame}
      - {about: progeny.siblings, tone: favourable, says: affection among brothers and sisters, for: sibling_bond}
    source: bphs 58.41-42
    tier: canonical
  bphs.58.mercury_mars_bad_from_lord:
    statement: Mars with a malefic in the 8th or 12th from Mercury makes the Mercury-Mars period hard at both ends, with worry over siblings, officials and position, though its middle brings money.
    when: dasha is Mercury and antardasha is Mars and Mars in (8, 12) from dasha and Mars with malefics
    effects:
      - {about: progeny.siblings, tone: unfavourable, says: worry over brothers and sisters, against: sibling_fortunes}
      - {about: litigation.authority, tone: unfavourable, says: fear of officials, against: no_official_trouble}
      - {about: litigation.theft, tone: unfavourable, says: a risk of theft, against: no_theft}
      - {about: litigation.disputes, tone: unfavourable, says: conflict with children and friends, against: [no_disputes, child_bond]}
      - {about: career.setbacks, tone: unfavourable, says: loss of position, against: job_security}
      - {about: wealth.income, tone: favourable, says: comfort and money in the middle of the period, for: income}
    source: bphs 58.43-45
    tier: canonical
  bphs.58.mercury_mars_remedy:
    statement: Where Mars rules the 2nd or 7th, tradition gives the gift of a cow and the Mrityunjaya recitation for the Mercury-Mars period.
    when: dasha is Mercury and antardasha is Mars and Mars rules (2, 7)
    effects:
      - {about: remedies.charity, tone: mixed, says: the traditional gift of a cow, never: antique}
      - {about: remedies.mantra, tone: mixed, says: the traditional Mrityunjaya recitation, for: recitation, grahas: Mars}
    source: bphs 58.45-46
    tier: canonical
  bphs.58.mercury_rahu_good:
    statement: Rahu in a kendra, trikona or the 11th, or in Taurus, Cancer, Virgo or Aquarius, brings honour, money and pilgrimage in the Mercury-Rahu period, after some early ill health.
    when: dasha is Mercury and antardasha is Rahu and (Rahu in (kendra, trikona, 11) or Rahu in (Cancer, Aquarius, Virgo, Taurus))
    effects:
      - {about: career.reputation, tone: favourable, says: official honour and fame, for: [fame, recognition]}
      - {about: wealth.income, tone: favourable, says: money, for: income}
      - {about: spirituality.pilgrimage, tone: favourable, says: visits to holy places, for: pilgrimage}
      - {about: spirituality.dharma, tone: favourable, says: rites and public works, for: good_works}
      - {about: health.illness, tone: unfavourable, says: bodily trouble early in the period, against: good_health}
    source: bphs 58.47-49
    tier: canonical
  bphs.58.mercury_rahu_in_8_12:
    statement: Rahu in the 8th or 12th brings loss of money, fever and indigestion in the Mercury-Rahu period.
    when: dasha is Mercury and antardasha is Rahu and Rahu in (8, 12)
    effects:
      - {about: wealth.losses, tone: unfavourable, says: loss of money, against: keeping_money}
      - {about: health.illness, tone: unfavourable, says: fever, against: good_health}
      - {about: health.digestion, tone: unfavourable, says: indigestion, against: digestion}
    source: bphs 58.50
    tier: canonical
  bphs.58.mercury_rahu_upachaya:
    statement: Rahu with a benefic in an upachaya brings welcome talks with the powerful and a new patron in the Mercury-Rahu period.
    when: dasha is Mercury and antardasha is Rahu and Rahu in upachaya and Rahu with benefics
    effects:
      - {about: career.government, tone: favourable, says: welcome talks with those in power, for: official_favour}
      - {about: career.service, tone: favourable, says: meeting a new patron, for: [new_employer, patron]}
    source: bphs 58.51
    tier: canonical
  bphs.58.mercury_rahu_bad_from_lord:
    statement: Rahu with a malefic in the 8th or 12th from Mercury brings harsh official duties, displacement, restraint, heart trouble and loss in the Mercury-Rahu period.
    when: dasha is Mercury and antardasha is Rahu and Rahu in (8, 12) from dasha and Rahu with malefics
    effects:
      - {about: career.government, tone: unfavourable, says: harsh official business, against: [official_favour, light_workload]}
      - {about: career.setbacks, tone: unfavourable, says: loss of position, against: job_security}
      - {about: litigation.confinement, tone: unfavourable, says: a risk of detention, against: liberty}
      - {about: health.chest, tone: unfavourable, says: heart trouble, against: heart}
      - {about: litigation.scandal, tone: unfavourable, says: loss of respect, against: good_name}
      - {about: wealth.losses, tone: unfavourable, says: loss of money, against: keeping_money}
      - {about: travel.relocation, tone: unfavourable, says: an unwelcome change of place, for: moving}
    source: bphs 58.52-53
    tier: canonical
  bphs.58.mercury_rahu_remedy:
    statement: For the Mercury-Rahu period with Rahu in the 2nd or 7th, tradition gives recitation to Durga and Lakshmi and the gift of a white cow or a buffalo.
    when: dasha is Mercury and antardasha is Rahu and Rahu in (2, 7)
    effects:
      - {about: remedies.mantra, tone: mixed, says: the traditional recitation to Durga and Lakshmi, for: recitation, grahas: Rahu}
      - {about: remedies.charity, tone: mixed, says: the traditional gift of a white cow or a buffalo, never: antique}
    source: bphs 58.54-55
    tier: canonical
  bphs.58.mercury_jupiter_good:
    statement: Jupiter in a kendra, trikona, the 2nd or 11th, exalted or in its own sign brings ease, money, official goodwill, weddings and devotion in the Mercury-Jupiter period.
    when: dasha is Mercury and antardasha is Jupiter and (Jupiter in (kendra, trikona, 11, 2) or Jupiter is dignified)
    effects:
      - {about: health.vitality, tone: favourable, says: bodily ease, for: good_health}
      - {about: wealth.income, tone: favourable, says: gains of money, for: income}
      - {about: career.government, tone: favourable, says: official goodwill, for: official_favour}
      - {about: marriage.prospects, tone: favourable, says: wedding celebrations, for: [marrying, family_celebration]}
      - {about: spirituality.devotion, tone: favourable, says: devotion to gods and teachers, for: [faith, guru]}
      - {about: spirituality.dharma, tone: favourable, says: charity and rites, for: good_works}
    source: bphs 58.56-59
    tier: canonical
  bphs.58.mercury_jupiter_afflicted:
    statement: Jupiter debilitated, combust, in the 6th, 8th or 12th, or joined or aspected by Saturn or Mars brings quarrels, penalties, fever and loss of farmland in the Mercury-Jupiter period.
    when: dasha is Mercury and antardasha is Jupiter and (Jupiter is (debilitated, combust) or Jupiter in dusthana or Jupiter influenced_by (Saturn, Mars))
    effects:
      - {about: litigation.disputes, tone: unfavourable, says: quarrels, against: no_disputes}
      - {about: litigation.authority, tone: unfavourable, says: conflict with officials or a penalty, against: [no_official_trouble, no_penalty]}
      - {about: litigation.scandal, tone: unfavourable, says: loss of respect, against: good_name}
      - {about: wealth.losses, tone: unfavourable, says: loss of money, against: keeping_money}
      - {about: health.illness, tone: unfavourable, says: fever, against: good_health}
      - {about: property.loss, tone: unfavourable, says: loss of crops or land, against: keeping_property}
    source: bphs 58.59-61
    tier: canonical
  bphs.58.mercury_jupiter_good_from_lord:
    statement: A strong Jupiter in a kendra, trikona or the 11th from Mercury brings joy in kin and children, wealth and fame in the Mercury-Jupiter period.
    when: dasha is Mercury and antardasha is Jupiter and Jupiter in (kendra, trikona, 11) from dasha and Jupiter is strong
    effects:
      - {about: progeny.relatives, tone: favourable, says: joy in kin and children, for: [relatives, joy_from_children]}
      - {about: wealth.savings, tone: favourable, says: wealth, for: wealth}
      - {about: career.agriculture, tone: favourable, says: more livestock, never: antique}
      - {about: career.reputation, tone: favourable, says: growing fame, for: fame}
      - {about: spirituality.dharma, tone: favourable, says: feeding others, for: good_works}
    source: bphs 58.62-63
    tier: canonical
  bphs.58.mercury_jupiter_bad_from_lord:
    statement: A weak Jupiter in the 6th, 8th or 12th from Mercury brings ill health, discord with spouse and kin, official anger and loss in the Mercury-Jupiter period.
    when: dasha is Mercury and antardasha is Jupiter and Jupiter in dusthana from dasha and Jupiter is weak
    effects:
      - {about: health.illness, tone: unfavourable, says: feverishness and bodily trouble, against: good_health}
      - {about: marriage.harmony, tone: unfavourable, says: discord with the spouse and kin, against: marital_peace}
      - {about: litigation.authority, tone: unfavourable, says: official displeasure, against: no_official_trouble}
      - {about: wealth.losses, tone: unfavourable, says: loss of money, against: keeping_money}
      - {about: litigation.disputes, tone: unfavourable, says: sudden quarrels, against: no_disputes}
    source: bphs 58.63-65
    tier: canonical
  bphs.58.mercury_jupiter_remedy:
    statement: Jupiter in the 2nd or 7th troubles the body in the Mercury-Jupiter period. Tradition gives Shiva's thousand names and gifts of a cow, land and gold.
    when: dasha is Mercury and antardasha is Jupiter and Jupiter in (2, 7)
    effects:
      - {about: health.illness, tone: unfavourable, says: bodily trouble, against: good_health}
      - {about: remedies.mantra, tone: mixed, says: the traditional thousand names of Shiva, for: recitation, grahas: Jupiter}
      - {about: remedies.charity, tone: mixed, says: the traditional gift of gold, for: donation, grahas: Jupiter}
    source: bphs 58.65-66
    tier: canonical
  bphs.58.mercury_saturn_good:
    statement: Saturn exalted, in its own sign, or in a kendra, trikona or the 11th brings well-being at home, office, zest and a stay at a holy place in the Mercury-Saturn period.
    when: dasha is Mercury and antardasha is Saturn and (Saturn is dignified or Saturn in (kendra, trikona, 11))
    effects:
      - {about: property.home, tone: favourable, says: well-being at home, for: home_comfort}
      - {about: career.status, tone: favourable, says: high office, for: [promotion, high_rank]}
      - {about: career.agriculture, tone: favourable, says: plenty of cattle, never: antique}
      - {about: spirituality.pilgrimage, tone: favourable, says: a stay at a holy place, for: pilgrimage}
    source: bphs 58.67-69
    tier: canonical
  bphs.58.mercury_saturn_afflicted:
    statement: Saturn in the 8th or 12th from the lagna or Mercury brings enemies, family strain, muddled judgement, failed work, foreign travel and bad dreams in the Mercury-Saturn period.
    when: dasha is Mercury and antardasha is Saturn and (Saturn in (8, 12) or Saturn in (8, 12) from dasha)
    effects:
      - {about: litigation.enemies, tone: unfavourable, says: much trouble from rivals, against: no_enemies}
      - {about: progeny.relatives, tone: unfavourable, says: strain on spouse and children, against: [spouse_fortunes, child_fortunes]}
      - {about: health.mind, tone: unfavourable, says: worry and muddled judgement, against: [peace_of_mind, judgement]}
      - {about: career.setbacks, tone: unfavourable, says: work coming to nothing, against: [career_success, effort_rewarded]}
      - {about: travel.abroad, tone: mixed, says: going abroad, for: foreign_travel}
      - {about: health.sleep, tone: unfavourable, says: bad dreams, against: sleep}
    source: bphs 58.69-71
    tier: canonical
  bphs.58.mercury_saturn_remedy:
    statement: When Saturn rules the 2nd or 7th, tradition gives the Mrityunjaya recitation and the gift of a black cow or a buffalo for the Mercury-Saturn period.
    when: dasha is Mercury and antardasha is Saturn and Saturn rules (2, 7)
    effects:
      - {about: remedies.mantra, tone: mixed, says: the traditional Mrityunjaya recitation, for: recitation, grahas: Saturn}
      - {about: remedies.charity, tone: mixed, says: the traditional gift of a black cow or a buffalo, never: antique}
    source: bphs 58.71-72
    tier: canonical
