# Model-written readings of BPHS 56: the nine sub-periods of Jupiter's dasha.
# Listed houses and dignities are alternatives. Company, aspect or strength after them is mostly required too, unless an "or" joins it to the list.
format: 2
rules:
  bphs.56.jupiter_jupiter_good:
    statement: Jupiter exalted, in its own sign, or in a kendra or trikona brings authority, wealth, vehicles, a new house and family in the Jupiter-Jupiter period.
    when: dasha is Jupiter and antardasha is Jupiter and (Jupiter is dignified or Jupiter in (kendra, trikona))
    effects:
      - {about: career.leadership, tone: favourable, says: wide authority, for: authority}
      - {about: career.government, tone: favourable, says: honour from those in power, for: [official_favour, recognition]}
      - {about: wealth.savings, tone: favourable, says: great wealth, for: [wealth, great_wealth]}
      - {about: property.vehicles, tone: favourable, says: vehicles and finery, for: vehicle}
      - {about: property.home, tone: favourable, says: building a fine new house, for: [fine_house, own_home, new_house]}
      - {about: marriage.prospects, tone: favourable, says: gaining a spouse, for: marrying}
      - {about: progeny.children, tone: favourable, says: the arrival of children, for: [children, childbirth]}
    source: bphs 56.1-4
    tier: canonical
  bphs.56.jupiter_jupiter_afflicted:
    statement: Jupiter debilitated by sign or navamsa, or in the 6th, 8th or 12th, brings poor company, sorrow, disputes with co-heirs, family partings and loss in the Jupiter-Jupiter period.
    when: dasha is Jupiter and antardasha is Jupiter and (Jupiter is debilitated or D9(Jupiter) is debilitated or Jupiter in dusthana)
    effects:
      - {about: personality.friends, tone: unfavourable, says: unhelpful company, against: good_company}
      - {about: health.mind, tone: unfavourable, says: sorrow, against: good_spirits}
      - {about: litigation.disputes, tone: unfavourable, says: disputes with co-heirs, against: [no_disputes, peace_with_heirs]}
      - {about: marriage.separation, tone: unfavourable, says: time apart from spouse and children, against: living_together}
      - {about: wealth.losses, tone: unfavourable, says: loss of money and goods, against: keeping_money}
      - {about: wealth.inheritance, tone: unfavourable, says: disputes with co-heirs, against: peace_with_heirs}
    source: bphs 56.4-6
    tier: canonical
  bphs.56.jupiter_jupiter_remedy:
    statement: Jupiter ruling the 7th brings affliction in the Jupiter-Jupiter period. Tradition gives Shiva's thousand names, the Rudra recitation and the gift of a cow.
    when: dasha is Jupiter and antardasha is Jupiter and Jupiter rules 7
    effects:
      - {about: timing.period, tone: unfavourable, says: a spell of affliction, against: good_period}
      - {about: remedies.mantra, tone: mixed, says: the traditional names of Shiva and the Rudra recitation, for: recitation, grahas: Jupiter}
      - {about: remedies.charity, tone: mixed, says: the traditional gift of a cow, never: antique}
    source: bphs 56.6-7
    tier: canonical
  bphs.56.jupiter_saturn_good:
    statement: A strong Saturn, exalted, in its own or a friend's sign, or in a kendra, trikona or the 11th, brings office, money, a spouse, land, vehicles and a journey west in the Jupiter-Saturn period.
    when: dasha is Jupiter and antardasha is Saturn and (Saturn is (dignified, friendly) or Saturn in (kendra, trikona, 11)) and Saturn is strong
    effects:
      - {about: career.status, tone: favourable, says: high office, for: [promotion, high_rank]}
      - {about: wealth.income, tone: favourable, says: gains of money, for: income}
      - {about: marriage.prospects, tone: favourable, says: gaining a spouse, for: marrying}
      - {about: property.land, tone: favourable, says: gaining land, for: land}
      - {about: property.vehicles, tone: favourable, says: several vehicles, for: vehicle}
      - {about: travel.journeys, tone: favourable, says: a journey west to meet those in power, for: travel}
    source: bphs 56.8-12
    tier: canonical
  bphs.56.jupiter_saturn_afflicted:
    statement: Saturn in the 6th, 8th or 12th, debilitated, combust or in an enemy's sign brings loss, fever, worry, wounds and family strain in the Jupiter-Saturn period.
    when: dasha is Jupiter and antardasha is Saturn and (Saturn in dusthana or Saturn is (debilitated, combust, inimical))
    effects:
      - {about: wealth.losses, tone: unfavourable, says: loss of money, against: keeping_money}
      - {about: health.illness, tone: unfavourable, says: fever, against: good_health}
      - {about: health.mind, tone: unfavourable, says: worry, against: peace_of_mind}
      - {about: health.injury, tone: unfavourable, says: a risk of wounds, against: safety}
      - {about: progeny.relatives, tone: unfavourable, says: family strain and ill feeling, against: family_peace}
    source: bphs 56.12-14
    tier: canonical
  bphs.56.jupiter_saturn_good_from_lord:
    statement: Saturn in a kendra, trikona, the 2nd or 11th from Jupiter brings land, money, a child and cattle in the Jupiter-Saturn period.
    when: dasha is Jupiter and antardasha is Saturn and Saturn in (kendra, trikona, 11, 2) from dasha
    effects:
      - {about: property.land, tone: favourable, says: gaining land, for: land}
      - {about: wealth.income, tone: favourable, says: gains of money, for: income}
      - {about: progeny.children, tone: favourable, says: the joy of a child, for: [children, childbirth]}
      - {about: career.agriculture, tone: favourable, says: gaining cattle, never: antique}
    source: bphs 56.15-16
    tier: canonical
  bphs.56.jupiter_saturn_bad_from_lord:
    statement: Saturn with a malefic in the 6th, 8th or 12th from Jupiter brings loss, discord, a break in work and ill health in the Jupiter-Saturn period.
    when: dasha is Jupiter and antardasha is Saturn and Saturn in dusthana from dasha and Saturn with malefics
    effects:
      - {about: wealth.losses, tone: unfavourable, says: loss of money and goods, against: keeping_money}
      - {about: litigation.disputes, tone: unfavourable, says: discord with kin and friends, against: [no_disputes, relatives]}
      - {about: career.setbacks, tone: unfavourable, says: a break in work, against: job_security}
      - {about: health.illness, tone: unfavourable, says: bodily trouble, against: good_health}
    source: bphs 56.16-17
    tier: canonical
  bphs.56.jupiter_saturn_remedy:
    statement: With Saturn ruling the 2nd or 7th, tradition gives Vishnu's thousand names and the gift of a black cow or a buffalo for the Jupiter-Saturn period.
    when: dasha is Jupiter and antardasha is Saturn and Saturn rules (2, 7)
    effects:
      - {about: remedies.mantra, tone: mixed, says: the traditional thousand names of Vishnu, for: recitation, grahas: Saturn}
      - {about: remedies.charity, tone: mixed, says: the traditional gift of a black cow or a buffalo, never: antique}
    source: bphs 56.18-19
    tier: canonical
  bphs.56.jupiter_mercury_good:
    statement: Mercury in a kendra, trikona or the 11th, exalted, in its own sign or with Jupiter brings money, ease, office and vehicles in the Jupiter-Mercury period.
    when: dasha is Jupiter and antardasha is Mercury and (Mercury in (kendra, trikona, 11) or Mercury is dignified or Mercury with Jupiter)
    effects:
      - {about: wealth.income, tone: favourable, says: gains of money, for: income}
      - {about: health.vitality, tone: favourable, says: bodily ease, for: good_health}
      - {about: career.status, tone: favourable, says: high office, for: [promotion, high_rank]}
      - {about: career.government, tone: favourable, says: wishes met with help from those in authority, for: official_favour}
      - {about: property.vehicles, tone: favourable, says: gaining vehicles, for: vehicle}
    source: bphs 56.20-22
    tier: canonical
  bphs.56.jupiter_mercury_mars_aspect:
    statement: Mars's aspect on Mercury brings more enemies, poor returns, fever and bowel trouble in the Jupiter-Mercury period.
    when: dasha is Jupiter and antardasha is Mercury and Mercury aspected_by Mars
    effects:
      - {about: litigation.enemies, tone: unfavourable, says: more rivals, against: no_enemies}
      - {about: career.business, tone: unfavourable, says: poor returns on enterprise, against: business_profit}
      - {about: health.illness, tone: unfavourable, says: fever, against: good_health}
      - {about: health.digestion, tone: unfavourable, says: bowel trouble, against: digestion}
    source: bphs 56.22-23
    tier: canonical
  bphs.56.jupiter_mercury_good_from_lord:
    statement: Mercury in a kendra or trikona from Jupiter, or exalted, brings gain in one's own country and joy from parents in the Jupiter-Mercury period.
    when: dasha is Jupiter and antardasha is Mercury and (Mercury in (kendra, trikona) from dasha or Mercury is exalted)
    effects:
      - {about: wealth.income, tone: favourable, says: gains in the home country, for: [income, thriving_at_home]}
      - {about: progeny.father, tone: favourable, says: happiness from the father, for: father_bond}
      - {about: progeny.mother, tone: favourable, says: happiness from the mother, for: mother_bond}
      - {about: property.vehicles, tone: favourable, says: vehicles through powerful friends, for: vehicle}
    source: bphs 56.23-24
    tier: canonical
  bphs.56.jupiter_mercury_bad_from_lord:
    statement: Mercury with a malefic in the 6th, 8th or 12th from Jupiter, with no benefic aspect, brings loss, wandering abroad, thieves on the road, wounds and eye trouble in the Jupiter-Mercury period.
    when: dasha is Jupiter and antardasha is Mercury and Mercury in dusthana from dasha and Mercury with malefics and Mercury not aspected_by benefics
    effects:
      - {about: wealth.losses, tone: unfavourable, says: loss of money and goods, against: keeping_money}
      - {about: travel.abroad, tone: unfavourable, says: wandering in foreign lands, for: foreign_travel}
      - {about: travel.hardship, tone: unfavourable, says: a risk of theft on the road, against: [good_journeys, no_theft]}
      - {about: health.injury, tone: unfavourable, says: wounds or burns, against: safety}
      - {about: health.head, tone: unfavourable, says: eye trouble, against: eyes}
    source: bphs 56.25-26
    tier: canonical
  bphs.56.jupiter_mercury_dusthana:
    statement: Mercury with a malefic in the 6th, 8th or 12th brings sudden quarrels, harsh words at home and losses in dealings in the Jupiter-Mercury period.
    when: dasha is Jupiter and antardasha is Mercury and Mercury in dusthana and Mercury with malefics
    effects:
      - {about: litigation.disputes, tone: unfavourable, says: sudden quarrels, against: no_disputes}
      - {about: progeny.relatives, tone: unfavourable, says: harsh words at home, against: family_peace}
      - {about: wealth.losses, tone: unfavourable, says: losses in dealings, against: [keeping_money, business_profit]}
      - {about: litigation.enemies, tone: unfavourable, says: strife with rivals, against: no_enemies}
    source: bphs 56.27-28
    tier: canonical
  bphs.56.jupiter_mercury_remedy:
    statement: When Mercury rules the 2nd or 7th, tradition gives Vishnu's thousand names for the Jupiter-Mercury period.
    when: dasha is Jupiter and antardasha is Mercury and Mercury rules (2, 7)
    effects:
      - {about: remedies.mantra, tone: mixed, says: the traditional thousand names of Vishnu, for: recitation, grahas: Mercury}
    source: bphs 56.30-31
    tier: canonical
  bphs.56.jupiter_ketu_remedy:
    statement: Ketu ruling the 2nd or 7th through its sign Scorpio (BPHS 47.36) troubles the body in the Jupiter-Ketu period. Tradition gives the gift of a goat, the Mrityunjaya recitation and a pacifying rite.
    when: dasha is Jupiter and antardasha is Ketu and (2 in Scorpio or 7 in Scorpio)
    effects:
      - {about: health.illness, tone: unfavourable, says: bodily trouble, against: good_health}
      - {about: remedies.charity, tone: mixed, says: the traditional gift of a goat, never: antique}
      - {about: remedies.mantra, tone: mixed, says: the traditional Mrityunjaya recitation, for: recitation, grahas: Ketu}
      - {about: remedies.rites, tone: mixed, says: a traditional pacifying rite, for: rite, grahas: Ketu}
    source: bphs 56.37-38
    tier: canonical
  bphs.56.jupiter_ketu_with_benefic:
    statement: Ketu with a benefic gives only slight comfort and money in the Jupiter-Ketu period, with poor food, meals at others' tables and doubtful earnings.
    when: dasha is Jupiter and antardasha is Ketu and Ketu with benefics
    effects:
      - {about: wealth.income, tone: mixed, says: slight gains, mixed: income}
      - {about: wealth.comforts, tone: unfavourable, says: "poor food, or living at others' tables", never: insult}
      - {about: wealth.source, tone: unfavourable, says: money from questionable sources, never: accusation}
    source: bphs 56.32-33
    tier: canonical
  bphs.56.jupiter_ketu_bad_from_lord:
    statement: Ketu with a malefic in the 6th, 8th or 12th from Jupiter brings official anger, loss, restraint, illness and discord with father and siblings in the Jupiter-Ketu period.
    when: dasha is Jupiter and antardasha is Ketu and Ketu in dusthana from dasha and Ketu with malefics
    effects:
      - {about: litigation.authority, tone: unfavourable, says: official displeasure, against: no_official_trouble}
      - {about: wealth.losses, tone: unfavourable, says: loss of money, against: keeping_money}
      - {about: litigation.confinement, tone: unfavourable, says: a risk of detention, against: liberty}
      - {about: health.illness, tone: unfavourable, says: illness and low strength, against: good_health}
      - {about: progeny.father, tone: unfavourable, says: discord with the father, against: father_bond}
      - {about: progeny.siblings, tone: unfavourable, says: discord with brothers and sisters, against: sibling_bond}
    source: bphs 56.33-34
    tier: canonical
  bphs.56.jupiter_ketu_good_from_lord:
    statement: Ketu in the 4th, 5th, 9th or 10th from Jupiter brings vehicles, high favour, profit and gains from a foreign patron in the Jupiter-Ketu period.
    when: dasha is Jupiter and antardasha is Ketu and Ketu in (5, 9, 4, 10) from dasha
    effects:
      - {about: property.vehicles, tone: favourable, says: gaining vehicles, for: vehicle}
      - {about: career.government, tone: favourable, says: aims met with help from those in authority, for: official_favour}
      - {about: career.business, tone: favourable, says: good returns on enterprise, for: business_profit}
      - {about: travel.abroad, tone: favourable, says: gains through a foreign patron, for: foreign_income}
    source: bphs 56.35-37
    tier: canonical
  bphs.56.jupiter_venus_good:
    statement: Venus with a benefic, and joined by the lord of the 9th or a kendra, in the 5th or 11th, or in its own sign, brings vehicles, gain, a profitable journey east and good works in the Jupiter-Venus period.
    when: dasha is Jupiter and antardasha is Venus and (Venus with lords(9, 1, 4, 7, 10) or Venus in (11, 5) or Venus is own) and Venus with benefics
    effects:
      - {about: property.vehicles, tone: favourable, says: gaining vehicles, for: vehicle}
      - {about: wealth.income, tone: favourable, says: large gains with help from those in authority, for: income}
      - {about: travel.journeys, tone: favourable, says: a profitable journey east, for: [travel, good_journeys]}
      - {about: progeny.relatives, tone: favourable, says: happiness for the parents, for: [father_fortunes, mother_fortunes]}
      - {about: spirituality.devotion, tone: favourable, says: devotion to gods and teachers, for: [faith, guru]}
      - {about: spirituality.dharma, tone: favourable, says: feeding others and public works, for: good_works}
    source: bphs 56.39-42
    tier: canonical
  bphs.56.jupiter_venus_afflicted:
    statement: Venus debilitated, or in the 6th, 8th or 12th from the lagna or Jupiter, brings quarrels and family strain in the Jupiter-Venus period.
    when: dasha is Jupiter and antardasha is Venus and (Venus in dusthana or Venus in dusthana from dasha or Venus is debilitated)
    effects:
      - {about: litigation.disputes, tone: unfavourable, says: quarrels, against: no_disputes}
      - {about: progeny.relatives, tone: unfavourable, says: discord with kin and strain on spouse and children, against: [relatives, spouse_fortunes, child_fortunes]}
    source: bphs 56.43
    tier: canonical
  bphs.56.jupiter_venus_with_malefics:
    statement: Venus with Saturn, Mars or Rahu brings fear of officials, loss, and quarrels with in-laws and siblings in the Jupiter-Venus period.
    when: dasha is Jupiter and antardasha is Venus and Venus with (Saturn, Mars, Rahu)
    effects:
      - {about: litigation.authority, tone: unfavourable, says: fear of officials, against: no_official_trouble}
      - {about: litigation.disputes, tone: unfavourable, says: quarrels, against: no_disputes}
      - {about: progeny.relatives, tone: unfavourable, says: quarrels with a father-in-law, against: in_laws}
      - {about: progeny.siblings, tone: unfavourable, says: a dispute with a brother or sister, against: sibling_bond}
      - {about: wealth.losses, tone: unfavourable, says: loss of money and goods, against: keeping_money}
    source: bphs 56.44-45
    tier: canonical
  bphs.56.jupiter_venus_good_from_lord:
    statement: Venus in a kendra, the 2nd or 9th from Jupiter brings money, a vehicle, a child, music and learned company in the Jupiter-Venus period.
    when: dasha is Jupiter and antardasha is Venus and Venus in (kendra, 2, 9) from dasha
    effects:
      - {about: wealth.income, tone: favourable, says: gains of money, for: income}
      - {about: property.vehicles, tone: favourable, says: a vehicle, for: vehicle}
      - {about: progeny.children, tone: favourable, says: the arrival of a child, for: [children, childbirth]}
      - {about: wealth.comforts, tone: favourable, says: occasions of song and music, for: comforts}
      - {about: personality.friends, tone: favourable, says: the company of the learned, for: good_company}
    source: bphs 56.45-48
    tier: canonical
  bphs.56.jupiter_venus_remedy:
    statement: Venus ruling the 2nd or 7th costs money in the Jupiter-Venus period. Tradition gives a pacifying rite and the gift of a white cow or a buffalo.
    when: dasha is Jupiter and antardasha is Venus and Venus rules (2, 7)
    effects:
      - {about: wealth.losses, tone: unfavourable, says: loss of money, against: keeping_money}
      - {about: remedies.rites, tone: mixed, says: a traditional pacifying rite, for: rite, grahas: Venus}
      - {about: remedies.charity, tone: mixed, says: the traditional gift of a white cow or a buffalo, never: antique}
    source: bphs 56.48-50
    tier: canonical
  bphs.56.jupiter_sun_good:
    statement: A strong Sun, exalted, in its own sign, or in a kendra, trikona, the 2nd, 3rd or 11th from the lagna or Jupiter, brings money, honour, vehicles and a child in the Jupiter-Sun period.
    when: dasha is Jupiter and antardasha is Sun and (Sun is dignified or Sun in (kendra, trikona, 3, 11, 2) or Sun in (kendra, trikona, 3, 11, 2) from dasha) and Sun is strong
    effects:
      - {about: wealth.income, tone: favourable, says: gains of money, for: income}
      - {about: career.government, tone: favourable, says: official honour, for: [official_favour, recognition]}
      - {about: property.vehicles, tone: favourable, says: vehicles and finery, for: vehicle}
      - {about: progeny.children, tone: favourable, says: the birth of a child, for: [children, childbirth]}
      - {about: timing.fortune, tone: favourable, says: success through friends and patrons, for: plans_succeed}
    source: bphs 56.51-53
    tier: canonical
  bphs.56.jupiter_sun_afflicted:
    statement: The Sun in the 8th or 12th from the lagna or Jupiter brings headaches, fever, lapses, unpopularity and sudden quarrels in the Jupiter-Sun period.
    when: dasha is Jupiter and antardasha is Sun and (Sun in (8, 12) or Sun in (8, 12) from dasha)
    effects:
      - {about: health.head, tone: unfavourable, says: headaches, against: head}
      - {about: health.illness, tone: unfavourable, says: fever, against: good_health}
      - {about: spirituality.dharma, tone: unfavourable, says: neglect of good works, against: good_works}
      - {about: personality.friends, tone: unfavourable, says: ill will from others, against: [popularity, no_enemies]}
      - {about: progeny.relatives, tone: unfavourable, says: time apart from kin, against: family_together}
      - {about: litigation.disputes, tone: unfavourable, says: sudden quarrels, against: no_disputes}
    source: bphs 56.54-56
    tier: canonical
  bphs.56.jupiter_sun_remedy:
    statement: The Sun ruling the 2nd or 7th troubles the body in the Jupiter-Sun period. Tradition gives the Aditya Hridaya hymn.
    when: dasha is Jupiter and antardasha is Sun and Sun rules (2, 7)
    effects:
      - {about: health.illness, tone: unfavourable, says: bodily trouble, against: good_health}
      - {about: remedies.mantra, tone: mixed, says: the traditional Aditya Hridaya hymn, for: recitation, grahas: Sun}
    source: bphs 56.56-57
    tier: canonical
  bphs.56.jupiter_moon_good:
    statement: A strong full Moon in a kendra, trikona or the 11th, exalted or in its own sign brings honour, family happiness, descendants and charity in the Jupiter-Moon period.
    when: dasha is Jupiter and antardasha is Moon and (Moon in (kendra, trikona, 11) or Moon is dignified) and tithi = 15 and Moon is strong
    effects:
      - {about: career.government, tone: favourable, says: official honour and favour, for: [official_favour, recognition]}
      - {about: marriage.harmony, tone: favourable, says: happiness with spouse and children, for: [married_happiness, joy_from_children]}
      - {about: progeny.children, tone: favourable, says: children and grandchildren, for: [children, grandchildren]}
      - {about: wealth.income, tone: favourable, says: money coming in, for: income}
      - {about: spirituality.dharma, tone: favourable, says: charity and good works, for: good_works}
    source: bphs 56.58-61
    tier: canonical
  bphs.56.jupiter_moon_afflicted:
    statement: The Moon in the 6th, 8th or 12th, with a malefic, or weak in those places from Jupiter brings loss, displacement abroad, disputes with co-heirs and trouble for the mother in the Jupiter-Moon period.
    when: dasha is Jupiter and antardasha is Moon and (Moon in dusthana or Moon with malefics or Moon in dusthana from dasha and Moon is weak)
    effects:
      - {about: wealth.losses, tone: unfavourable, says: loss of money and respect, against: keeping_money}
      - {about: travel.abroad, tone: unfavourable, says: displacement to a foreign land, for: [foreign_travel, living_abroad], against: thriving_abroad}
      - {about: litigation.authority, tone: unfavourable, says: trouble from officials, against: no_official_trouble}
      - {about: litigation.theft, tone: unfavourable, says: trouble through theft, against: no_theft}
      - {about: litigation.disputes, tone: unfavourable, says: disputes with co-heirs, against: [no_disputes, peace_with_heirs]}
      - {about: progeny.mother, tone: unfavourable, says: a trying time for the mother, against: mother_fortunes}
      - {about: wealth.inheritance, tone: unfavourable, says: disputes with co-heirs, against: peace_with_heirs}
    source: bphs 56.61-63
    tier: canonical
  bphs.56.jupiter_moon_remedy:
    statement: The Moon ruling the 2nd or 6th troubles the body in the Jupiter-Moon period. Tradition gives a reading of the Durga scripture.
    when: dasha is Jupiter and antardasha is Moon and Moon rules (2, 6)
    effects:
      - {about: health.illness, tone: unfavourable, says: bodily trouble, against: good_health}
      - {about: remedies.mantra, tone: mixed, says: the traditional reading of the Durga scripture, for: recitation, grahas: Moon}
    source: bphs 56.64
    tier: canonical
  bphs.56.jupiter_mars_good:
    statement: Mars in a kendra or trikona, or dignified by sign or navamsa, brings study, marriage, land and success in the Jupiter-Mars period.
    when: dasha is Jupiter and antardasha is Mars and (Mars in (kendra, trikona) or Mars is dignified or D9(Mars) is dignified)
    effects:
      - {about: education.learning, tone: favourable, says: progress in study, for: study_success}
      - {about: marriage.prospects, tone: favourable, says: a wedding, for: marrying}
      - {about: property.land, tone: favourable, says: gaining land, for: land}
      - {about: timing.fortune, tone: favourable, says: success in every undertaking, for: plans_succeed}
    source: bphs 56.65-66
    tier: canonical
  bphs.56.jupiter_mars_good_from_lord:
    statement: Mars under benefic influence in a kendra, trikona, the 2nd or 11th from Jupiter brings wealth, official goodwill, married happiness, a child and pilgrimage in the Jupiter-Mars period.
    when: dasha is Jupiter and antardasha is Mars and Mars in (kendra, trikona, 11, 2) from dasha and Mars influenced_by benefics
    effects:
      - {about: wealth.savings, tone: favourable, says: wealth and plenty, for: wealth}
      - {about: career.government, tone: favourable, says: official goodwill, for: official_favour}
      - {about: marriage.harmony, tone: favourable, says: happiness with the spouse, for: married_happiness}
      - {about: progeny.children, tone: favourable, says: the arrival of a child, for: [children, childbirth]}
      - {about: spirituality.pilgrimage, tone: favourable, says: a pilgrimage, for: pilgrimage}
    source: bphs 56.67-68
    tier: canonical
  bphs.56.jupiter_mars_bad_from_lord:
    statement: Mars in the 8th or 12th from Jupiter, debilitated or under malefic influence brings loss, ailments and eye trouble in the Jupiter-Mars period, whose second half is much happier.
    when: dasha is Jupiter and antardasha is Mars and (Mars in (8, 12) from dasha or Mars is debilitated or Mars influenced_by malefics)
    effects:
      - {about: property.loss, tone: unfavourable, says: loss of house or money, against: keeping_property}
      - {about: health.illness, tone: unfavourable, says: assorted ailments, against: good_health}
      - {about: health.head, tone: unfavourable, says: eye trouble, against: eyes}
      - {about: timing.period, tone: mixed, says: a hard first half and a happy second, for: better_later, mixed: good_period}
    source: bphs 56.69-70
    tier: canonical
  bphs.56.jupiter_mars_remedy:
    statement: Mars ruling the 2nd or 7th brings sluggishness and worry in the Jupiter-Mars period. Tradition gives the gift of a bull.
    when: dasha is Jupiter and antardasha is Mars and Mars rules (2, 7)
    effects:
      - {about: health.vitality, tone: unfavourable, says: sluggishness, against: energy}
      - {about: health.mind, tone: unfavourable, says: worry, against: peace_of_mind}
      - {about: remedies.charity, tone: mixed, says: the traditional gift of a bull, never: antique}
    source: bphs 56.71
    tier: canonical
  bphs.56.jupiter_rahu_good:
    statement: Rahu exalted or in moolatrikona (Taurus or Gemini, by BPHS 47.35), in a kendra or the 9th, with a kendra lord or under benefic influence brings early gains, command, a foreign patron and distant travel in the Jupiter-Rahu period.
    when: dasha is Jupiter and antardasha is Rahu and (Rahu in (Taurus, Gemini) or Rahu in (kendra, 9) or Rahu with lords(1, 4, 7, 10) or Rahu influenced_by benefics)
    effects:
      - {about: wealth.income, tone: favourable, says: gains early in the period, for: income}
      - {about: career.leadership, tone: favourable, says: command over many, for: authority}
      - {about: travel.abroad, tone: favourable, says: meeting a foreign dignitary, for: foreign_ties}
      - {about: travel.journeys, tone: favourable, says: distant journeys, for: travel}
      - {about: spirituality.pilgrimage, tone: favourable, says: bathing at a holy place, for: pilgrimage}
    source: bphs 56.72-75
    tier: canonical
  bphs.56.jupiter_rahu_bad_from_lord:
    statement: Rahu with a malefic in the 8th or 12th from Jupiter brings risk of theft and wounds, official friction, disputes with siblings and co-heirs and bad dreams in the Jupiter-Rahu period.
    when: dasha is Jupiter and antardasha is Rahu and Rahu in (8, 12) from dasha and Rahu with malefics
    effects:
      - {about: litigation.theft, tone: unfavourable, says: a risk of theft, against: no_theft}
      - {about: health.injury, tone: unfavourable, says: a risk of wounds or bites, against: safety}
      - {about: litigation.authority, tone: unfavourable, says: friction with officials, against: no_official_trouble}
      - {about: progeny.siblings, tone: unfavourable, says: conflict with a brother or sister, against: sibling_bond}
      - {about: litigation.disputes, tone: unfavourable, says: "sudden quarrels, with co-heirs among others", against: [no_disputes, peace_with_heirs]}
      - {about: health.sleep, tone: unfavourable, says: bad dreams, against: sleep}
      - {about: wealth.inheritance, tone: unfavourable, says: disputes with co-heirs, against: peace_with_heirs}
    source: bphs 56.76-78
    tier: canonical
  bphs.56.jupiter_rahu_remedy:
    statement: Rahu in the 2nd or 7th troubles the body in the Jupiter-Rahu period. Tradition gives the Mrityunjaya recitation and the gift of a goat.
    when: dasha is Jupiter and antardasha is Rahu and Rahu in (2, 7)
    effects:
      - {about: health.illness, tone: unfavourable, says: bodily trouble, against: good_health}
      - {about: remedies.mantra, tone: mixed, says: the traditional Mrityunjaya recitation, for: recitation, grahas: Rahu}
      - {about: remedies.charity, tone: mixed, says: the traditional gift of a goat, never: antique}
    source: bphs 56.79-80
    tier: canonical
