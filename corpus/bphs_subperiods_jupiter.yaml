# Model-written readings of BPHS 56: the nine sub-periods of Jupiter's dasha.
# Listed houses and dignities are alternatives. Company, aspect or strength after them is mostly required too, unless an "or" joins it to the list.
format: 1
rules:
  bphs.56.jupiter_jupiter_good:
    statement: Jupiter exalted, in its own sign, or in a kendra or trikona brings authority, wealth, vehicles, a new house and family in the Jupiter-Jupiter period.
    when: dasha is Jupiter and antardasha is Jupiter and (Jupiter is dignified or Jupiter in (kendra, trikona))
    effects:
      - {about: career.leadership, tone: favourable, says: wide authority}
      - {about: career.government, tone: favourable, says: honour from those in power}
      - {about: wealth.savings, tone: favourable, says: great wealth}
      - {about: property.vehicles, tone: favourable, says: vehicles and finery}
      - {about: property.home, tone: favourable, says: building a fine new house}
      - {about: marriage.prospects, tone: favourable, says: gaining a spouse}
      - {about: progeny.children, tone: favourable, says: the arrival of children}
    source: bphs 56.1-4
    tier: canonical
  bphs.56.jupiter_jupiter_afflicted:
    statement: Jupiter debilitated by sign or navamsa, or in the 6th, 8th or 12th, brings poor company, sorrow, disputes with co-heirs, family partings and loss in the Jupiter-Jupiter period.
    when: dasha is Jupiter and antardasha is Jupiter and (Jupiter is debilitated or D9(Jupiter) is debilitated or Jupiter in dusthana)
    effects:
      - {about: personality.friends, tone: unfavourable, says: unhelpful company}
      - {about: health.mind, tone: unfavourable, says: sorrow}
      - {about: litigation.disputes, tone: unfavourable, says: disputes with co-heirs}
      - {about: marriage.separation, tone: unfavourable, says: time apart from spouse and children}
      - {about: wealth.losses, tone: unfavourable, says: loss of money and stores}
      - {about: wealth.inheritance, tone: unfavourable, says: disputes with co-heirs}
    source: bphs 56.4-6
    tier: canonical
  bphs.56.jupiter_jupiter_remedy:
    statement: Jupiter ruling the 7th brings affliction in the Jupiter-Jupiter period. Tradition gives Shiva's thousand names, the Rudra recitation and the gift of a cow.
    when: dasha is Jupiter and antardasha is Jupiter and Jupiter rules 7
    effects:
      - {about: timing.period, tone: unfavourable, says: a spell of affliction}
      - {about: remedies.mantra, tone: mixed, says: the traditional names of Shiva and the Rudra recitation}
      - {about: remedies.charity, tone: mixed, says: the traditional gift of a cow}
    source: bphs 56.6-7
    tier: canonical
  bphs.56.jupiter_saturn_good:
    statement: A strong Saturn, exalted, in its own or a friend's sign, or in a kendra, trikona or the 11th, brings office, money, a spouse, land, vehicles and a journey west in the Jupiter-Saturn period.
    when: dasha is Jupiter and antardasha is Saturn and (Saturn is (dignified, friendly) or Saturn in (kendra, trikona, 11)) and Saturn is strong
    effects:
      - {about: career.status, tone: favourable, says: high office}
      - {about: wealth.income, tone: favourable, says: gains of money}
      - {about: marriage.prospects, tone: favourable, says: gaining a spouse}
      - {about: property.land, tone: favourable, says: gaining land}
      - {about: property.vehicles, tone: favourable, says: several vehicles}
      - {about: travel.journeys, tone: favourable, says: a journey west to meet those in power}
    source: bphs 56.8-12
    tier: canonical
  bphs.56.jupiter_saturn_afflicted:
    statement: Saturn in the 6th, 8th or 12th, debilitated, combust or in an enemy's sign brings loss, fever, worry, wounds and family strain in the Jupiter-Saturn period.
    when: dasha is Jupiter and antardasha is Saturn and (Saturn in dusthana or Saturn is (debilitated, combust, inimical))
    effects:
      - {about: wealth.losses, tone: unfavourable, says: loss of money and cattle}
      - {about: health.illness, tone: unfavourable, says: fever}
      - {about: health.mind, tone: unfavourable, says: worry}
      - {about: health.injury, tone: unfavourable, says: a risk of wounds}
      - {about: progeny.relatives, tone: unfavourable, says: family strain and ill feeling}
    source: bphs 56.12-14
    tier: canonical
  bphs.56.jupiter_saturn_good_from_lord:
    statement: Saturn in a kendra, trikona, the 2nd or 11th from Jupiter brings land, money, a child and cattle in the Jupiter-Saturn period.
    when: dasha is Jupiter and antardasha is Saturn and Saturn in (kendra, trikona, 11, 2) from dasha
    effects:
      - {about: property.land, tone: favourable, says: gaining land}
      - {about: wealth.income, tone: favourable, says: gains of money}
      - {about: progeny.children, tone: favourable, says: the joy of a child}
      - {about: career.agriculture, tone: favourable, says: gaining cattle}
    source: bphs 56.15-16
    tier: canonical
  bphs.56.jupiter_saturn_bad_from_lord:
    statement: Saturn with a malefic in the 6th, 8th or 12th from Jupiter brings loss, discord, a break in work and ill health in the Jupiter-Saturn period.
    when: dasha is Jupiter and antardasha is Saturn and Saturn in dusthana from dasha and Saturn with malefics
    effects:
      - {about: wealth.losses, tone: unfavourable, says: loss of money and stores}
      - {about: litigation.disputes, tone: unfavourable, says: discord with kin and friends}
      - {about: career.setbacks, tone: unfavourable, says: a break in work}
      - {about: health.illness, tone: unfavourable, says: bodily trouble}
    source: bphs 56.16-17
    tier: canonical
  bphs.56.jupiter_saturn_remedy:
    statement: With Saturn ruling the 2nd or 7th, tradition gives Vishnu's thousand names and the gift of a black cow or a buffalo for the Jupiter-Saturn period.
    when: dasha is Jupiter and antardasha is Saturn and Saturn rules (2, 7)
    effects:
      - {about: remedies.mantra, tone: mixed, says: the traditional thousand names of Vishnu}
      - {about: remedies.charity, tone: mixed, says: the traditional gift of a black cow or a buffalo}
    source: bphs 56.18-19
    tier: canonical
  bphs.56.jupiter_mercury_good:
    statement: Mercury in a kendra, trikona or the 11th, exalted, in its own sign or with Jupiter brings money, ease, office and vehicles in the Jupiter-Mercury period.
    when: dasha is Jupiter and antardasha is Mercury and (Mercury in (kendra, trikona, 11) or Mercury is dignified or Mercury with Jupiter)
    effects:
      - {about: wealth.income, tone: favourable, says: gains of money}
      - {about: health.vitality, tone: favourable, says: bodily ease}
      - {about: career.status, tone: favourable, says: high office}
      - {about: career.government, tone: favourable, says: wishes met through high favour}
      - {about: property.vehicles, tone: favourable, says: vehicles and livestock}
    source: bphs 56.20-22
    tier: canonical
  bphs.56.jupiter_mercury_mars_aspect:
    statement: Mars's aspect on Mercury brings more enemies, poor returns, fever and bowel trouble in the Jupiter-Mercury period.
    when: dasha is Jupiter and antardasha is Mercury and Mercury aspected_by Mars
    effects:
      - {about: litigation.enemies, tone: unfavourable, says: more rivals}
      - {about: career.business, tone: unfavourable, says: poor returns on enterprise}
      - {about: health.illness, tone: unfavourable, says: fever}
      - {about: health.digestion, tone: unfavourable, says: bowel trouble}
    source: bphs 56.22-23
    tier: canonical
  bphs.56.jupiter_mercury_good_from_lord:
    statement: Mercury in a kendra or trikona from Jupiter, or exalted, brings gain in one's own country and joy from parents in the Jupiter-Mercury period.
    when: dasha is Jupiter and antardasha is Mercury and (Mercury in (kendra, trikona) from dasha or Mercury is exalted)
    effects:
      - {about: wealth.income, tone: favourable, says: gains in the home country}
      - {about: progeny.father, tone: favourable, says: happiness from the father}
      - {about: progeny.mother, tone: favourable, says: happiness from the mother}
      - {about: property.vehicles, tone: favourable, says: vehicles through powerful friends}
    source: bphs 56.23-24
    tier: canonical
  bphs.56.jupiter_mercury_bad_from_lord:
    statement: Mercury with a malefic in the 6th, 8th or 12th from Jupiter, with no benefic aspect, brings loss, wandering abroad, thieves on the road, wounds and eye trouble in the Jupiter-Mercury period.
    when: dasha is Jupiter and antardasha is Mercury and Mercury in dusthana from dasha and Mercury with malefics and Mercury not aspected_by benefics
    effects:
      - {about: wealth.losses, tone: unfavourable, says: loss of money and stores}
      - {about: travel.abroad, tone: unfavourable, says: wandering in foreign lands}
      - {about: travel.hardship, tone: unfavourable, says: a risk of theft on the road}
      - {about: health.injury, tone: unfavourable, says: wounds or burns}
      - {about: health.head, tone: unfavourable, says: eye trouble}
    source: bphs 56.25-26
    tier: canonical
  bphs.56.jupiter_mercury_dusthana:
    statement: Mercury with a malefic in the 6th, 8th or 12th brings sudden quarrels, harsh words at home and losses in dealings in the Jupiter-Mercury period.
    when: dasha is Jupiter and antardasha is Mercury and Mercury in dusthana and Mercury with malefics
    effects:
      - {about: litigation.disputes, tone: unfavourable, says: sudden quarrels}
      - {about: progeny.relatives, tone: unfavourable, says: harsh words at home}
      - {about: wealth.losses, tone: unfavourable, says: losses in livestock and dealings}
      - {about: litigation.enemies, tone: unfavourable, says: strife with rivals}
    source: bphs 56.27-28
    tier: canonical
  bphs.56.jupiter_mercury_remedy:
    statement: When Mercury rules the 2nd or 7th, tradition gives Vishnu's thousand names for the Jupiter-Mercury period.
    when: dasha is Jupiter and antardasha is Mercury and Mercury rules (2, 7)
    effects:
      - {about: remedies.mantra, tone: mixed, says: the traditional thousand names of Vishnu}
    source: bphs 56.30-31
    tier: canonical
  bphs.56.jupiter_ketu_remedy:
    statement: Ketu ruling the 2nd or 7th through its sign Scorpio (BPHS 47.36) troubles the body in the Jupiter-Ketu period. Tradition gives the gift of a goat, the Mrityunjaya recitation and a pacifying rite.
    when: dasha is Jupiter and antardasha is Ketu and (2 in Scorpio or 7 in Scorpio)
    effects:
      - {about: health.illness, tone: unfavourable, says: bodily trouble}
      - {about: remedies.charity, tone: mixed, says: the traditional gift of a goat}
      - {about: remedies.mantra, tone: mixed, says: the traditional Mrityunjaya recitation}
      - {about: remedies.rites, tone: mixed, says: a traditional pacifying rite}
    source: bphs 56.37-38
    tier: canonical
  bphs.56.jupiter_ketu_with_benefic:
    statement: Ketu with a benefic gives only slight comfort and money in the Jupiter-Ketu period, with poor food, meals at others' tables and doubtful earnings.
    when: dasha is Jupiter and antardasha is Ketu and Ketu with benefics
    effects:
      - {about: wealth.income, tone: mixed, says: slight gains}
      - {about: wealth.comforts, tone: unfavourable, says: "poor food, or living at others' tables"}
      - {about: wealth.source, tone: unfavourable, says: money from questionable sources}
    source: bphs 56.32-33
    tier: canonical
  bphs.56.jupiter_ketu_bad_from_lord:
    statement: Ketu with a malefic in the 6th, 8th or 12th from Jupiter brings official anger, loss, restraint, illness and discord with father and siblings in the Jupiter-Ketu period.
    when: dasha is Jupiter and antardasha is Ketu and Ketu in dusthana from dasha and Ketu with malefics
    effects:
      - {about: litigation.authority, tone: unfavourable, says: official displeasure}
      - {about: wealth.losses, tone: unfavourable, says: loss of money}
      - {about: litigation.confinement, tone: unfavourable, says: a risk of detention}
      - {about: health.illness, tone: unfavourable, says: illness and low strength}
      - {about: progeny.father, tone: unfavourable, says: discord with the father}
      - {about: progeny.siblings, tone: unfavourable, says: discord with brothers and sisters}
    source: bphs 56.33-34
    tier: canonical
  bphs.56.jupiter_ketu_good_from_lord:
    statement: Ketu in the 4th, 5th, 9th or 10th from Jupiter brings vehicles, high favour, profit and gains from a foreign patron in the Jupiter-Ketu period.
    when: dasha is Jupiter and antardasha is Ketu and Ketu in (5, 9, 4, 10) from dasha
    effects:
      - {about: property.vehicles, tone: favourable, says: conveyances}
      - {about: career.government, tone: favourable, says: aims met through high favour}
      - {about: career.business, tone: favourable, says: good returns on enterprise}
      - {about: travel.abroad, tone: favourable, says: gains through a foreign patron}
    source: bphs 56.35-37
    tier: canonical
  bphs.56.jupiter_venus_good:
    statement: Venus with a benefic, and joined by the lord of the 9th or a kendra, in the 5th or 11th, or in its own sign, brings vehicles, gain, a profitable journey east and good works in the Jupiter-Venus period.
    when: dasha is Jupiter and antardasha is Venus and (Venus with lords(9, 1, 4, 7, 10) or Venus in (11, 5) or Venus is own) and Venus with benefics
    effects:
      - {about: property.vehicles, tone: favourable, says: conveyances}
      - {about: wealth.income, tone: favourable, says: large gains through high favour}
      - {about: travel.journeys, tone: favourable, says: a profitable journey east}
      - {about: progeny.relatives, tone: favourable, says: happiness for the parents}
      - {about: spirituality.devotion, tone: favourable, says: devotion to gods and teachers}
      - {about: spirituality.dharma, tone: favourable, says: feeding others and public works}
    source: bphs 56.39-42
    tier: canonical
  bphs.56.jupiter_venus_afflicted:
    statement: Venus debilitated, or in the 6th, 8th or 12th from the lagna or Jupiter, brings quarrels and family strain in the Jupiter-Venus period.
    when: dasha is Jupiter and antardasha is Venus and (Venus in dusthana or Venus in dusthana from dasha or Venus is debilitated)
    effects:
      - {about: litigation.disputes, tone: unfavourable, says: quarrels}
      - {about: progeny.relatives, tone: unfavourable, says: discord with kin and strain on spouse and children}
    source: bphs 56.43
    tier: canonical
  bphs.56.jupiter_venus_with_malefics:
    statement: Venus with Saturn, Mars or Rahu brings fear of officials, loss, and quarrels with in-laws and siblings in the Jupiter-Venus period.
    when: dasha is Jupiter and antardasha is Venus and Venus with (Saturn, Mars, Rahu)
    effects:
      - {about: litigation.authority, tone: unfavourable, says: fear of officials}
      - {about: litigation.disputes, tone: unfavourable, says: quarrels}
      - {about: progeny.relatives, tone: unfavourable, says: quarrels with a father-in-law}
      - {about: progeny.siblings, tone: unfavourable, says: a dispute with a brother or sister}
      - {about: wealth.losses, tone: unfavourable, says: loss of money and stores}
    source: bphs 56.44-45
    tier: canonical
  bphs.56.jupiter_venus_good_from_lord:
    statement: Venus in a kendra, the 2nd or 9th from Jupiter brings money, a vehicle, a child, music and learned company in the Jupiter-Venus period.
    when: dasha is Jupiter and antardasha is Venus and Venus in (kendra, 2, 9) from dasha
    effects:
      - {about: wealth.income, tone: favourable, says: gains of money}
      - {about: property.vehicles, tone: favourable, says: a vehicle}
      - {about: progeny.children, tone: favourable, says: the arrival of a child}
      - {about: wealth.comforts, tone: favourable, says: occasions of song and music}
      - {about: personality.friends, tone: favourable, says: the company of the learned}
    source: bphs 56.45-48
    tier: canonical
  bphs.56.jupiter_venus_remedy:
    statement: Venus ruling the 2nd or 7th costs money in the Jupiter-Venus period. Tradition gives a pacifying rite and the gift of a white cow or a buffalo.
    when: dasha is Jupiter and antardasha is Venus and Venus rules (2, 7)
    effects:
      - {about: wealth.losses, tone: unfavourable, says: loss of money}
      - {about: remedies.rites, tone: mixed, says: a traditional pacifying rite}
      - {about: remedies.charity, tone: mixed, says: the traditional gift of a white cow or a buffalo}
    source: bphs 56.48-50
    tier: canonical
  bphs.56.jupiter_sun_good:
    statement: A strong Sun, exalted, in its own sign, or in a kendra, trikona, the 2nd, 3rd or 11th from the lagna or Jupiter, brings money, honour, vehicles and a child in the Jupiter-Sun period.
    when: dasha is Jupiter and antardasha is Sun and (Sun is dignified or Sun in (kendra, trikona, 3, 11, 2) or Sun in (kendra, trikona, 3, 11, 2) from dasha) and Sun is strong
    effects:
      - {about: wealth.income, tone: favourable, says: gains of money}
      - {about: career.government, tone: favourable, says: official honour}
      - {about: property.vehicles, tone: favourable, says: vehicles and finery}
      - {about: progeny.children, tone: favourable, says: the birth of a child}
      - {about: timing.fortune, tone: favourable, says: success through friends and patrons}
    source: bphs 56.51-53
    tier: canonical
  bphs.56.jupiter_sun_afflicted:
    statement: The Sun in the 8th or 12th from the lagna or Jupiter brings headaches, fever, lapses, unpopularity and sudden quarrels in the Jupiter-Sun period.
    when: dasha is Jupiter and antardasha is Sun and (Sun in (8, 12) or Sun in (8, 12) from dasha)
    effects:
      - {about: health.head, tone: unfavourable, says: headaches}
      - {about: health.illness, tone: unfavourable, says: fever}
      - {about: spirituality.dharma, tone: unfavourable, says: neglect of good works}
      - {about: personality.friends, tone: unfavourable, says: ill will from others}
      - {about: progeny.relatives, tone: unfavourable, says: time apart from kin}
      - {about: litigation.disputes, tone: unfavourable, says: sudden quarrels}
    source: bphs 56.54-56
    tier: canonical
  bphs.56.jupiter_sun_remedy:
    statement: The Sun ruling the 2nd or 7th troubles the body in the Jupiter-Sun period. Tradition gives the Aditya Hridaya hymn.
    when: dasha is Jupiter and antardasha is Sun and Sun rules (2, 7)
    effects:
      - {about: health.illness, tone: unfavourable, says: bodily trouble}
      - {about: remedies.mantra, tone: mixed, says: the traditional Aditya Hridaya hymn}
    source: bphs 56.56-57
    tier: canonical
  bphs.56.jupiter_moon_good:
    statement: A strong full Moon in a kendra, trikona or the 11th, exalted or in its own sign brings honour, family happiness, descendants and charity in the Jupiter-Moon period.
    when: dasha is Jupiter and antardasha is Moon and (Moon in (kendra, trikona, 11) or Moon is dignified) and tithi = 15 and Moon is strong
    effects:
      - {about: career.government, tone: favourable, says: official honour and favour}
      - {about: marriage.harmony, tone: favourable, says: happiness with spouse and children}
      - {about: progeny.children, tone: favourable, says: children and grandchildren}
      - {about: wealth.income, tone: favourable, says: money coming in}
      - {about: spirituality.dharma, tone: favourable, says: charity and good works}
    source: bphs 56.58-61
    tier: canonical
  bphs.56.jupiter_moon_afflicted:
    statement: The Moon in the 6th, 8th or 12th, with a malefic, or weak in those places from Jupiter brings loss, displacement abroad, disputes with co-heirs and trouble for the mother in the Jupiter-Moon period.
    when: dasha is Jupiter and antardasha is Moon and (Moon in dusthana or Moon with malefics or Moon in dusthana from dasha and Moon is weak)
    effects:
      - {about: wealth.losses, tone: unfavourable, says: loss of money and respect}
      - {about: travel.abroad, tone: unfavourable, says: displacement to a foreign land}
      - {about: litigation.authority, tone: unfavourable, says: trouble from officials}
      - {about: litigation.theft, tone: unfavourable, says: trouble from thieves}
      - {about: litigation.disputes, tone: unfavourable, says: disputes with co-heirs}
      - {about: progeny.mother, tone: unfavourable, says: a trying time for the mother}
      - {about: wealth.inheritance, tone: unfavourable, says: disputes with co-heirs}
    source: bphs 56.61-63
    tier: canonical
  bphs.56.jupiter_moon_remedy:
    statement: The Moon ruling the 2nd or 6th troubles the body in the Jupiter-Moon period. Tradition gives a reading of the Durga scripture.
    when: dasha is Jupiter and antardasha is Moon and Moon rules (2, 6)
    effects:
      - {about: health.illness, tone: unfavourable, says: bodily trouble}
      - {about: remedies.mantra, tone: mixed, says: the traditional reading of the Durga scripture}
    source: bphs 56.64
    tier: canonical
  bphs.56.jupiter_mars_good:
    statement: Mars in a kendra or trikona, or dignified by sign or navamsa, brings study, marriage, land and success in the Jupiter-Mars period.
    when: dasha is Jupiter and antardasha is Mars and (Mars in (kendra, trikona) or Mars is dignified or D9(Mars) is dignified)
    effects:
      - {about: education.learning, tone: favourable, says: progress in study}
      - {about: marriage.prospects, tone: favourable, says: a wedding}
      - {about: property.land, tone: favourable, says: gaining land}
      - {about: timing.fortune, tone: favourable, says: success in every undertaking}
    source: bphs 56.65-66
    tier: canonical
  bphs.56.jupiter_mars_good_from_lord:
    statement: Mars under benefic influence in a kendra, trikona, the 2nd or 11th from Jupiter brings wealth, official goodwill, married happiness, a child and pilgrimage in the Jupiter-Mars period.
    when: dasha is Jupiter and antardasha is Mars and Mars in (kendra, trikona, 11, 2) from dasha and Mars influenced_by benefics
    effects:
      - {about: wealth.savings, tone: favourable, says: wealth and plenty}
      - {about: career.government, tone: favourable, says: official goodwill}
      - {about: marriage.harmony, tone: favourable, says: happiness with the spouse}
      - {about: progeny.children, tone: favourable, says: the arrival of a child}
      - {about: spirituality.pilgrimage, tone: favourable, says: a pilgrimage}
    source: bphs 56.67-68
    tier: canonical
  bphs.56.jupiter_mars_bad_from_lord:
    statement: Mars in the 8th or 12th from Jupiter, debilitated or under malefic influence brings loss, ailments and eye trouble in the Jupiter-Mars period, whose second half is much happier.
    when: dasha is Jupiter and antardasha is Mars and (Mars in (8, 12) from dasha or Mars is debilitated or Mars influenced_by malefics)
    effects:
      - {about: property.loss, tone: unfavourable, says: "loss of house, money or stores"}
      - {about: health.illness, tone: unfavourable, says: assorted ailments}
      - {about: health.head, tone: unfavourable, says: eye trouble}
      - {about: timing.period, tone: mixed, says: a hard first half and a happy second}
    source: bphs 56.69-70
    tier: canonical
  bphs.56.jupiter_mars_remedy:
    statement: Mars ruling the 2nd or 7th brings sluggishness and worry in the Jupiter-Mars period. Tradition gives the gift of a bull.
    when: dasha is Jupiter and antardasha is Mars and Mars rules (2, 7)
    effects:
      - {about: health.vitality, tone: unfavourable, says: sluggishness}
      - {about: health.mind, tone: unfavourable, says: worry}
      - {about: remedies.charity, tone: mixed, says: the traditional gift of a bull}
    source: bphs 56.71
    tier: canonical
  bphs.56.jupiter_rahu_good:
    statement: Rahu exalted or in moolatrikona (Taurus or Gemini, by BPHS 47.35), in a kendra or the 9th, with a kendra lord or under benefic influence brings early gains, command, a foreign patron and distant travel in the Jupiter-Rahu period.
    when: dasha is Jupiter and antardasha is Rahu and (Rahu in (Taurus, Gemini) or Rahu in (kendra, 9) or Rahu with lords(1, 4, 7, 10) or Rahu influenced_by benefics)
    effects:
      - {about: wealth.income, tone: favourable, says: gains in the first five months}
      - {about: career.leadership, tone: favourable, says: command over many}
      - {about: travel.abroad, tone: favourable, says: meeting a foreign ruler}
      - {about: travel.journeys, tone: favourable, says: distant journeys}
      - {about: spirituality.pilgrimage, tone: favourable, says: bathing at a holy place}
    source: bphs 56.72-75
    tier: canonical
  bphs.56.jupiter_rahu_bad_from_lord:
    statement: Rahu with a malefic in the 8th or 12th from Jupiter brings risk of theft and wounds, official friction, disputes with siblings and co-heirs and bad dreams in the Jupiter-Rahu period.
    when: dasha is Jupiter and antardasha is Rahu and Rahu in (8, 12) from dasha and Rahu with malefics
    effects:
      - {about: litigation.theft, tone: unfavourable, says: a risk of theft}
      - {about: health.injury, tone: unfavourable, says: a risk of wounds or bites}
      - {about: litigation.authority, tone: unfavourable, says: friction with officials}
      - {about: progeny.siblings, tone: unfavourable, says: conflict with a brother or sister}
      - {about: litigation.disputes, tone: unfavourable, says: "sudden quarrels, with co-heirs among others"}
      - {about: health.sleep, tone: unfavourable, says: bad dreams}
      - {about: wealth.inheritance, tone: unfavourable, says: disputes with co-heirs}
    source: bphs 56.76-78
    tier: canonical
  bphs.56.jupiter_rahu_remedy:
    statement: Rahu in the 2nd or 7th troubles the body in the Jupiter-Rahu period. Tradition gives the Mrityunjaya recitation and the gift of a goat.
    when: dasha is Jupiter and antardasha is Rahu and Rahu in (2, 7)
    effects:
      - {about: health.illness, tone: unfavourable, says: bodily trouble}
      - {about: remedies.mantra, tone: mixed, says: the traditional Mrityunjaya recitation}
      - {about: remedies.charity, tone: mixed, says: the traditional gift of a goat}
    source: bphs 56.79-80
    tier: canonical
