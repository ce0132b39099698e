# Model-written readings of BPHS 52: the nine sub-periods of the Sun's dasha.
# Listed houses and dignities are alternatives. Company, aspect or strength after them is mostly required too, unless an "or" joins it to the list.
format: 2
rules:
  bphs.52.sun_sun_good:
    statement: The Sun exalted, in its own sign, or in a kendra, trikona or the 11th brings money and plenty in its own sub-period of its dasha.
    when: dasha is Sun and antardasha is Sun and (Sun is dignified or Sun in (kendra, trikona, 11))
    effects:
      - {about: wealth.income, tone: favourable, says: gains of money and provisions, for: income}
    source: bphs 52.1
    tier: canonical
  bphs.52.sun_sun_fallen:
    statement: A debilitated Sun reverses the gains expected of its own sub-period in its dasha.
    when: dasha is Sun and antardasha is Sun and Sun is debilitated
    effects:
      - {about: wealth.losses, tone: unfavourable, says: loss of money and provisions, against: keeping_money}
    source: bphs 52.1-2
    tier: canonical
  bphs.52.sun_sun_remedy:
    statement: For the Sun-Sun period, when the Sun rules the 2nd or 7th, tradition gives the Mrityunjaya recitation and a rite to please the Sun.
    when: dasha is Sun and antardasha is Sun and Sun rules (2, 7)
    effects:
      - {about: remedies.mantra, tone: mixed, says: the traditional Mrityunjaya recitation, for: recitation, grahas: Sun}
      - {about: remedies.rites, tone: mixed, says: the traditional rite to please the Sun, for: rite, grahas: Sun}
    source: bphs 52.2-3
    tier: canonical
  bphs.52.sun_moon_good:
    statement: The Moon in a kendra or trikona makes the Sun-Moon period one of marriage, plenty, and growth in houses, land and vehicles.
    when: dasha is Sun and antardasha is Moon and Moon in (kendra, trikona)
    effects:
      - {about: marriage.prospects, tone: favourable, says: a wedding, for: marrying}
      - {about: wealth.savings, tone: favourable, says: prosperity, for: wealth}
      - {about: property.home, tone: favourable, says: a larger home, for: [fine_house, own_home, new_house]}
      - {about: property.land, tone: favourable, says: more land, for: land}
      - {about: property.vehicles, tone: favourable, says: gaining vehicles, for: vehicle}
    source: bphs 52.4-5
    tier: canonical
  bphs.52.sun_moon_dignified:
    statement: With the Moon exalted or in its own sign, the Sun-Moon period brings married happiness, money, a child and high favour.
    when: dasha is Sun and antardasha is Moon and Moon is dignified
    effects:
      - {about: marriage.harmony, tone: favourable, says: happiness with the spouse, for: married_happiness}
      - {about: wealth.income, tone: favourable, says: money coming in, for: income}
      - {about: progeny.children, tone: favourable, says: the joy of a child, for: [children, childbirth]}
      - {about: career.government, tone: favourable, says: wishes met with help from those in authority, for: official_favour}
    source: bphs 52.5-6
    tier: canonical
  bphs.52.sun_moon_afflicted:
    statement: A Moon that is waning or with a malefic brings family strain, disputes, friction with officials and losses in the Sun-Moon period.
    when: dasha is Sun and antardasha is Moon and (waning or Moon with malefics)
    effects:
      - {about: progeny.relatives, tone: unfavourable, says: strain on spouse and children, against: [spouse_fortunes, child_fortunes]}
      - {about: litigation.disputes, tone: unfavourable, says: disagreements, against: no_disputes}
      - {about: litigation.authority, tone: unfavourable, says: friction with officials, against: no_official_trouble}
      - {about: wealth.losses, tone: unfavourable, says: loss of money and goods, against: keeping_money}
    source: bphs 52.7-8
    tier: canonical
  bphs.52.sun_moon_dusthana:
    statement: The Moon in the 6th, 8th or 12th makes the Sun-Moon period one of worry, illness, displacement and disputes with co-heirs.
    when: dasha is Sun and antardasha is Moon and Moon in dusthana
    effects:
      - {about: health.mind, tone: unfavourable, says: worry, against: peace_of_mind}
      - {about: litigation.confinement, tone: unfavourable, says: a risk of detention, against: liberty}
      - {about: career.setbacks, tone: unfavourable, says: loss of position, against: job_security}
      - {about: litigation.disputes, tone: unfavourable, says: disputes with co-heirs, against: [no_disputes, peace_with_heirs]}
      - {about: litigation.theft, tone: unfavourable, says: trouble through theft, against: no_theft}
      - {about: health.reproductive, tone: unfavourable, says: urinary trouble, against: urinary_health}
      - {about: travel.relocation, tone: unfavourable, says: an unwelcome change of place, for: moving}
      - {about: wealth.inheritance, tone: unfavourable, says: disputes with co-heirs, against: peace_with_heirs}
    source: bphs 52.8-10
    tier: canonical
  bphs.52.sun_moon_good_from_lord:
    statement: The Moon with a benefic in a kendra, the 9th or 11th from the Sun brings office, marriage, vehicles and a growing family in the Sun-Moon period.
    when: dasha is Sun and antardasha is Moon and Moon in (11, 9, kendra) from dasha and Moon with benefics
    effects:
      - {about: career.status, tone: favourable, says: office and a lasting position, for: [getting_job, job_security]}
      - {about: marriage.prospects, tone: favourable, says: a wedding, for: marrying}
      - {about: progeny.children, tone: favourable, says: children and grandchildren, for: [children, grandchildren]}
      - {about: property.vehicles, tone: favourable, says: a vehicle, for: vehicle}
      - {about: wealth.comforts, tone: favourable, says: finery and enjoyment, for: comforts}
    source: bphs 52.11-13
    tier: canonical
  bphs.52.sun_moon_bad_from_lord:
    statement: A weak Moon in the 6th, 8th or 12th from the Sun means irregular meals and moving from land to land in the Sun-Moon period.
    when: dasha is Sun and antardasha is Moon and Moon in dusthana from dasha and Moon is weak
    effects:
      - {about: travel.hardship, tone: unfavourable, says: "moving from place to place, with irregular meals", for: roving_life}
      - {about: travel.abroad, tone: mixed, says: going from one country to another, for: [foreign_travel, roving_life]}
    source: bphs 52.13-14
    tier: canonical
  bphs.52.sun_moon_remedy:
    statement: Where the Moon rules the 2nd or 7th, tradition marks the Sun-Moon period with a pacifying rite and the gift of a white cow or a buffalo.
    when: dasha is Sun and antardasha is Moon and Moon rules (2, 7)
    effects:
      - {about: remedies.charity, tone: mixed, says: the traditional gift of a white cow or a buffalo, never: antique}
      - {about: remedies.rites, tone: mixed, says: a traditional pacifying rite, for: rite, grahas: Moon}
    source: bphs 52.14
    tier: canonical
  bphs.52.sun_mars_good:
    statement: Mars exalted, in its own sign, or in a kendra, trikona or the 11th brings land, crops, a house and money in the Sun-Mars period.
    when: dasha is Sun and antardasha is Mars and (Mars is dignified or Mars in (kendra, trikona, 11))
    effects:
      - {about: property.land, tone: favourable, says: gaining land, for: land}
      - {about: career.agriculture, tone: favourable, says: profit from farming, for: farming}
      - {about: property.home, tone: favourable, says: gaining a house, for: own_home}
      - {about: wealth.savings, tone: favourable, says: growing wealth, for: [wealth, savings]}
    source: bphs 52.15-16
    tier: canonical
  bphs.52.sun_mars_with_lord1:
    statement: Mars joined by the lagna lord gives comfort and official goodwill in the Sun-Mars period.
    when: dasha is Sun and antardasha is Mars and Mars with lord(1)
    effects:
      - {about: personality.happiness, tone: favourable, says: comfort, for: contentment}
      - {about: career.government, tone: favourable, says: official goodwill, for: official_favour}
    source: bphs 52.17
    tier: canonical
  bphs.52.sun_mars_with_lord9_11:
    statement: Mars with the 9th or 11th lord makes the Sun-Mars period one of gain, command, victory and thriving siblings.
    when: dasha is Sun and antardasha is Mars and Mars with lords(9, 11)
    effects:
      - {about: wealth.income, tone: favourable, says: gains, for: income}
      - {about: career.leadership, tone: favourable, says: command over many, for: authority}
      - {about: litigation.victory, tone: favourable, says: the defeat of rivals, for: victory}
      - {about: personality.courage, tone: favourable, says: firmness of mind, for: [courage, steadiness]}
      - {about: progeny.siblings, tone: favourable, says: thriving brothers and sisters, for: sibling_fortunes}
    source: bphs 52.17-18
    tier: canonical
  bphs.52.sun_mars_bad_from_lord:
    statement: A weak Mars under malefic influence in the 8th or 12th from the Sun brings a harsh mood, restraint, sibling discord and failed work in the Sun-Mars period.
    when: dasha is Sun and antardasha is Mars and Mars in (8, 12) from dasha and Mars influenced_by malefics and Mars is weak
    effects:
      - {about: health.mind, tone: unfavourable, says: a harsh and troubled mood, against: peace_of_mind}
      - {about: litigation.confinement, tone: unfavourable, says: a risk of detention, against: liberty}
      - {about: progeny.siblings, tone: unfavourable, says: discord with brothers and sisters, against: sibling_bond}
      - {about: career.setbacks, tone: unfavourable, says: work coming to nothing, against: [career_success, effort_rewarded]}
    source: bphs 52.19-20
    tier: canonical
  bphs.52.sun_mars_weak:
    statement: With Mars debilitated or weak, money is lost through the state in the Sun-Mars period.
    when: dasha is Sun and antardasha is Mars and Mars is (debilitated, weak)
    effects:
      - {about: litigation.authority, tone: unfavourable, says: money lost to the authorities, against: [no_official_trouble, light_taxes]}
      - {about: wealth.losses, tone: unfavourable, says: loss of money, against: keeping_money}
    source: bphs 52.21
    tier: canonical
  bphs.52.sun_mars_remedy:
    statement: Mars ruling the 2nd or 7th brings sluggishness and worry in the Sun-Mars period. Tradition gives recitation, giving and the ritual release of a bull.
    when: dasha is Sun and antardasha is Mars and Mars rules (2, 7)
    effects:
      - {about: health.vitality, tone: unfavourable, says: sluggishness, against: energy}
      - {about: health.mind, tone: unfavourable, says: worry, against: peace_of_mind}
      - {about: remedies.mantra, tone: mixed, says: traditional sacred recitation, for: recitation, grahas: Mars}
      - {about: remedies.rites, tone: mixed, says: the traditional release of a bull, never: antique}
    source: bphs 52.21-22
    tier: canonical
  bphs.52.sun_rahu_kendra_trikona:
    statement: With Rahu in a kendra or trikona, the first two months of the Sun-Rahu period bring loss, fear of theft and injury, and family strain. Comfort follows.
    when: dasha is Sun and antardasha is Rahu and Rahu in (kendra, trikona)
    effects:
      - {about: wealth.losses, tone: unfavourable, says: losses early in the period, against: keeping_money}
      - {about: litigation.theft, tone: unfavourable, says: an early risk of theft, against: no_theft}
      - {about: health.injury, tone: unfavourable, says: an early risk of wounds, against: safety}
      - {about: timing.period, tone: mixed, says: "a hard opening, then comfort", for: better_later, mixed: good_period}
    source: bphs 52.23-24
    tier: canonical
  bphs.52.sun_rahu_with_benefic:
    statement: Rahu with a benefic and in a benefic's navamsa gives health, contentment and official goodwill in the Sun-Rahu period.
    when: dasha is Sun and antardasha is Rahu and Rahu with benefics and navamsa_lord(Rahu) is benefic
    effects:
      - {about: health.vitality, tone: favourable, says: good health, for: good_health}
      - {about: personality.happiness, tone: favourable, says: contentment, for: contentment}
      - {about: career.government, tone: favourable, says: official goodwill, for: official_favour}
    source: bphs 52.24-25
    tier: canonical
  bphs.52.sun_rahu_remedy:
    statement: Rahu in the 2nd or 7th with the lord of that house brings fear of snakes in the Sun-Rahu period. Tradition gives Durga's mantra and the gift of a goat and a black cow or a buffalo.
    when: dasha is Sun and antardasha is Rahu and Rahu in (2, 7) and Rahu with dispositor(Rahu)
    effects:
      - {about: health.injury, tone: unfavourable, says: a risk of bites, against: safety}
      - {about: remedies.mantra, tone: mixed, says: the traditional recitation to Durga, for: recitation, grahas: Rahu}
      - {about: remedies.charity, tone: mixed, says: the traditional gift of a goat and a black cow or a buffalo, never: antique}
    source: bphs 52.30-31
    tier: canonical
  bphs.52.sun_jupiter_good:
    statement: Jupiter in a kendra or trikona, exalted or in a friend's sign brings marriage, money, a child and high favour in the Sun-Jupiter period.
    when: dasha is Sun and antardasha is Jupiter and (Jupiter in (kendra, trikona) or Jupiter is (exalted, friendly))
    effects:
      - {about: marriage.prospects, tone: favourable, says: a wedding, for: marrying}
      - {about: wealth.income, tone: favourable, says: gains of money, for: income}
      - {about: progeny.children, tone: favourable, says: the arrival of a child, for: [children, childbirth]}
      - {about: career.government, tone: favourable, says: aims met with help from those in authority, for: official_favour}
      - {about: career.reputation, tone: favourable, says: respect from the learned, for: recognition}
    source: bphs 52.32-34
    tier: canonical
  bphs.52.sun_jupiter_lord9_10:
    statement: When Jupiter rules the 9th or 10th, the Sun-Jupiter period brings office, a conveyance and a higher position.
    when: dasha is Sun and antardasha is Jupiter and Jupiter rules (9, 10)
    effects:
      - {about: career.status, tone: favourable, says: office and promotion, for: [getting_job, promotion]}
      - {about: property.vehicles, tone: favourable, says: a fine vehicle, for: vehicle}
      - {about: personality.happiness, tone: favourable, says: great comfort, for: [contentment, comforts]}
    source: bphs 52.34-35
    tier: canonical
  bphs.52.sun_jupiter_remedy:
    statement: Jupiter in the 6th or 8th from the Sun, debilitated or with a malefic brings family strain, ill health, official anger and loss in the Sun-Jupiter period. Tradition gives gifts of gold and a tawny cow, and the mantra of one's chosen deity.
    when: dasha is Sun and antardasha is Jupiter and (Jupiter in (6, 8) from dasha or Jupiter is debilitated or Jupiter with malefics)
    effects:
      - {about: progeny.relatives, tone: unfavourable, says: strain on spouse and children, against: [spouse_fortunes, child_fortunes]}
      - {about: health.illness, tone: unfavourable, says: bodily trouble, against: good_health}
      - {about: litigation.authority, tone: unfavourable, says: official displeasure, against: no_official_trouble}
      - {about: wealth.losses, tone: unfavourable, says: loss through wrongdoing, never: accusation}
      - {about: remedies.charity, tone: mixed, says: the traditional gift of gold, for: donation, grahas: Jupiter}
      - {about: remedies.mantra, tone: mixed, says: the traditional recitation to a chosen deity, for: recitation, grahas: Jupiter}
    source: bphs 52.37-39
    tier: canonical
  bphs.52.sun_saturn_good:
    statement: Saturn in a kendra or trikona makes the Sun-Saturn period one of victory, comfort, small gains and weddings at home.
    when: dasha is Sun and antardasha is Saturn and Saturn in (kendra, trikona)
    effects:
      - {about: litigation.victory, tone: favourable, says: the defeat of rivals, for: victory}
      - {about: personality.happiness, tone: favourable, says: great comfort, for: [contentment, comforts]}
      - {about: wealth.income, tone: favourable, says: modest gains, for: income}
      - {about: marriage.prospects, tone: favourable, says: a wedding or other happy event, for: [marrying, family_celebration]}
    source: bphs 52.40-41
    tier: canonical
  bphs.52.sun_saturn_dignified:
    statement: Saturn exalted or in its own sign and joined by a friend brings weddings, official honour and money in the Sun-Saturn period.
    when: dasha is Sun and antardasha is Saturn and Saturn is dignified and any(g in planets, g with Saturn and g friend_of Saturn)
    effects:
      - {about: marriage.prospects, tone: favourable, says: wedding celebrations, for: [marrying, family_celebration]}
      - {about: career.reputation, tone: favourable, says: official honour and fame, for: [fame, recognition]}
      - {about: wealth.income, tone: favourable, says: money and fine clothes, for: income}
    source: bphs 52.41-42
    tier: canonical
  bphs.52.sun_saturn_bad_from_lord:
    statement: Saturn with a malefic in the 8th or 12th from the Sun brings pains, fever, restraint, failed work, sudden quarrels and disputes with co-heirs in the Sun-Saturn period.
    when: dasha is Sun and antardasha is Saturn and Saturn in (8, 12) from dasha and Saturn with malefics
    effects:
      - {about: health.joints, tone: unfavourable, says: rheumatic pain, against: joints}
      - {about: health.digestion, tone: unfavourable, says: colic and bowel trouble, against: digestion}
      - {about: health.illness, tone: unfavourable, says: fever, against: good_health}
      - {about: litigation.confinement, tone: unfavourable, says: a risk of detention, against: liberty}
      - {about: career.setbacks, tone: unfavourable, says: work that fails, against: career_success}
      - {about: wealth.losses, tone: unfavourable, says: loss of money, against: keeping_money}
      - {about: litigation.disputes, tone: unfavourable, says: "sudden quarrels, with co-heirs among others", against: [no_disputes, peace_with_heirs]}
      - {about: wealth.inheritance, tone: unfavourable, says: disputes with co-heirs, against: peace_with_heirs}
    source: bphs 52.43-44
    tier: canonical
  bphs.52.sun_saturn_remedy:
    statement: If Saturn rules the 2nd or 7th, tradition meets the Sun-Saturn period with the Mrityunjaya recitation and gifts of a black cow, a buffalo and a goat.
    when: dasha is Sun and antardasha is Saturn and Saturn rules (2, 7)
    effects:
      - {about: remedies.mantra, tone: mixed, says: the traditional Mrityunjaya recitation, for: recitation, grahas: Saturn}
      - {about: remedies.charity, tone: mixed, says: "the traditional gift of a black cow, a buffalo and a goat", never: antique}
    source: bphs 52.46-47
    tier: canonical
  bphs.52.sun_mercury_with_lord9_11:
    statement: Mercury joined by the 9th or 11th lord increases gains in the Sun-Mercury period.
    when: dasha is Sun and antardasha is Mercury and Mercury with lords(9, 11)
    effects:
      - {about: wealth.income, tone: favourable, says: growing gains, for: [income, rising_income]}
    source: bphs 52.50
    tier: canonical
  bphs.52.sun_mercury_in_5_9_10:
    statement: Mercury in the 5th, 9th or 10th brings honour, piety, wealth, marriage and a child in the Sun-Mercury period.
    when: dasha is Sun and antardasha is Mercury and Mercury in (5, 9, 10)
    effects:
      - {about: career.reputation, tone: favourable, says: honour, for: recognition}
      - {about: spirituality.dharma, tone: favourable, says: a mind set on good works, for: good_works}
      - {about: wealth.savings, tone: favourable, says: wealth, for: wealth}
      - {about: marriage.prospects, tone: favourable, says: a wedding, for: marrying}
      - {about: progeny.children, tone: favourable, says: the birth of a child, for: [children, childbirth]}
    source: bphs 52.51-52
    tier: canonical
  bphs.52.sun_mercury_fallen:
    statement: Mercury debilitated, or in the 6th, 8th or 12th from the Sun, brings ill health, worry and family strain in the Sun-Mercury period, which ends with fear of officials and much coming and going.
    when: dasha is Sun and antardasha is Mercury and (Mercury is debilitated or Mercury in dusthana from dasha)
    effects:
      - {about: health.illness, tone: unfavourable, says: bodily trouble, against: good_health}
      - {about: health.mind, tone: unfavourable, says: worry, against: peace_of_mind}
      - {about: progeny.relatives, tone: unfavourable, says: strain on spouse and children, against: [spouse_fortunes, child_fortunes]}
      - {about: litigation.authority, tone: unfavourable, says: fear of officials late in the period, against: no_official_trouble}
      - {about: travel.journeys, tone: mixed, says: much coming and going, for: travel}
    source: bphs 52.54-56
    tier: canonical
  bphs.52.sun_mercury_remedy:
    statement: Mercury ruling the 2nd or 7th brings sluggishness and fever in the Sun-Mercury period. Tradition gives Vishnu's thousand names and gifts of food and a silver image.
    when: dasha is Sun and antardasha is Mercury and Mercury rules (2, 7)
    effects:
      - {about: health.illness, tone: unfavourable, says: sluggishness and fever, against: good_health}
      - {about: remedies.mantra, tone: mixed, says: the traditional thousand names of Vishnu, for: recitation, grahas: Mercury}
      - {about: remedies.charity, tone: mixed, says: the traditional gift of food and a silver image, for: donation, grahas: Mercury}
    source: bphs 52.56-57
    tier: canonical
  bphs.52.sun_ketu_remedy:
    statement: When Ketu rules the 2nd or 7th through its sign Scorpio (BPHS 47.36), tradition gives recitation to Durga and the gift of a goat for the Sun-Ketu period.
    when: dasha is Sun and antardasha is Ketu and (2 in Scorpio or 7 in Scorpio)
    effects:
      - {about: remedies.mantra, tone: mixed, says: the traditional recitation to Durga, for: recitation, grahas: Ketu}
      - {about: remedies.charity, tone: mixed, says: the traditional gift of a goat, never: antique}
    source: bphs 52.64
    tier: canonical
  bphs.52.sun_ketu_general:
    statement: Ketu's sub-period in the Sun's dasha brings bodily trouble, distress, expense, official anger and trouble from one's own people.
    when: dasha is Sun and antardasha is Ketu
    effects:
      - {about: health.illness, tone: unfavourable, says: bodily trouble, against: good_health}
      - {about: health.mind, tone: unfavourable, says: distress, against: peace_of_mind}
      - {about: wealth.losses, tone: unfavourable, says: expense, against: low_expenses}
      - {about: litigation.authority, tone: unfavourable, says: official displeasure, against: no_official_trouble}
      - {about: progeny.relatives, tone: unfavourable, says: trouble from kin, against: relatives}
    source: bphs 52.58
    tier: canonical
  bphs.52.sun_ketu_with_lord1:
    statement: Ketu joined by the lagna lord opens the Sun-Ketu period with comfort and money, though its middle is troubled.
    when: dasha is Sun and antardasha is Ketu and Ketu with lord(1)
    effects:
      - {about: wealth.income, tone: favourable, says: money early in the period, for: income}
      - {about: timing.period, tone: mixed, says: an easy start and a troubled middle, against: better_later, mixed: good_period}
    source: bphs 52.59
    tier: canonical
  bphs.52.sun_ketu_bad_from_lord:
    statement: Ketu with a malefic in the 8th or 12th from the Sun brings dental and urinary trouble, displacement, foreign travel and enemies in the Sun-Ketu period.
    when: dasha is Sun and antardasha is Ketu and Ketu in (8, 12) from dasha and Ketu with malefics
    effects:
      - {about: health.head, tone: unfavourable, says: trouble with cheeks and teeth, against: teeth}
      - {about: health.reproductive, tone: unfavourable, says: urinary trouble, against: urinary_health}
      - {about: career.setbacks, tone: unfavourable, says: loss of position, against: job_security}
      - {about: travel.abroad, tone: mixed, says: going abroad, for: foreign_travel}
      - {about: litigation.enemies, tone: unfavourable, says: pressure from rivals, against: no_enemies}
      - {about: travel.relocation, tone: unfavourable, says: an unwelcome change of place, for: moving}
    source: bphs 52.60-61
    tier: canonical
  bphs.52.sun_ketu_upachaya:
    statement: Ketu in an upachaya with a yogakaraka, and in a benefic's navamsa, makes the Sun-Ketu period one of good deeds rewarded, family happiness and fame.
    when: dasha is Sun and antardasha is Ketu and Ketu in upachaya and Ketu with yogakarakas and navamsa_lord(Ketu) is benefic
    effects:
      - {about: timing.fortune, tone: favourable, says: good deeds bearing fruit, for: luck}
      - {about: marriage.harmony, tone: favourable, says: happiness with spouse and children, for: [married_happiness, joy_from_children]}
      - {about: career.reputation, tone: favourable, says: growing fame, for: fame}
    source: bphs 52.62-63
    tier: canonical
  bphs.52.sun_venus_good:
    statement: Venus in a kendra or trikona, exalted, or in its own or a friend's sign brings love, travel, office, gems and vehicles in the Sun-Venus period.
    when: dasha is Sun and antardasha is Venus and (Venus in (kendra, trikona) or Venus is (dignified, friendly))
    effects:
      - {about: marriage.romance, tone: favourable, says: happiness with a desired partner, for: love}
      - {about: travel.journeys, tone: mixed, says: a journey to another town, for: travel}
      - {about: career.status, tone: favourable, says: office and its trappings, for: [getting_job, high_rank]}
      - {about: property.valuables, tone: favourable, says: "coral, pearls and fine clothes", for: valuables}
      - {about: wealth.savings, tone: favourable, says: plenty, for: wealth}
      - {about: property.vehicles, tone: favourable, says: gaining vehicles, for: vehicle}
      - {about: career.reputation, tone: favourable, says: fame, for: fame}
    source: bphs 52.65-68
    tier: canonical
  bphs.52.sun_venus_bad_from_lord:
    statement: A weak Venus in the 6th, 8th or 12th from the Sun brings official anger, distress and loss in the Sun-Venus period, which gains midway but ends in lost standing.
    when: dasha is Sun and antardasha is Venus and Venus in dusthana from dasha and Venus is weak
    effects:
      - {about: litigation.authority, tone: unfavourable, says: official displeasure, against: no_official_trouble}
      - {about: health.mind, tone: unfavourable, says: distress, against: peace_of_mind}
      - {about: wealth.losses, tone: unfavourable, says: loss of money, against: keeping_money}
      - {about: career.setbacks, tone: unfavourable, says: loss of name or position late in the period, against: job_security}
      - {about: progeny.relatives, tone: unfavourable, says: ill feeling among kin, against: relatives}
    source: bphs 52.69-71
    tier: canonical
  bphs.52.sun_venus_lord7:
    statement: Venus ruling the 7th brings sluggishness and concern about illness in the Sun-Venus period.
    when: dasha is Sun and antardasha is Venus and Venus rules 7
    effects:
      - {about: health.vitality, tone: unfavourable, says: sluggishness, against: energy}
      - {about: health.illness, tone: unfavourable, says: concern about health, against: good_health}
    source: bphs 52.71
    tier: canonical
  bphs.52.sun_venus_remedy:
    statement: For the Sun-Venus period with Venus in the 8th or 12th, tradition gives the Mrityunjaya and Rudra recitations and the gift of a white cow or a buffalo.
    when: dasha is Sun and antardasha is Venus and Venus in (8, 12)
    effects:
      - {about: remedies.mantra, tone: mixed, says: the traditional Mrityunjaya and Rudra recitations, for: recitation, grahas: Venus}
      - {about: remedies.charity, tone: mixed, says: the traditional gift of a white cow or a buffalo, never: antique}
    source: bphs 52.72-73
    tier: canonical
