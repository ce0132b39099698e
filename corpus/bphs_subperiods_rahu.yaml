# Model-written readings of BPHS 55: the nine sub-periods of Rahu's dasha.
# Listed houses and dignities are alternatives. Company, aspect or strength after them is mostly required too, unless an "or" joins it to the list.
format: 1
rules:
  bphs.55.rahu_rahu_good_signs:
    statement: Rahu in Cancer, Virgo, Scorpio or Sagittarius brings honour, vehicles, profit and a journey west in the Rahu-Rahu period.
    when: dasha is Rahu and antardasha is Rahu and Rahu in (Cancer, Scorpio, Virgo, Sagittarius)
    effects:
      - {about: career.government, tone: favourable, says: official honour}
      - {about: property.vehicles, tone: favourable, says: vehicles and finery}
      - {about: career.business, tone: favourable, says: good returns on enterprise}
      - {about: travel.journeys, tone: favourable, says: a gainful journey west}
    source: bphs 55.1-2
    tier: canonical
  bphs.55.rahu_rahu_upachaya:
    statement: Rahu in an upachaya, under benefic influence, with a yogakaraka, and in its exaltation navamsa (Taurus, by BPHS 47.35) brings office, zest and a growing family in the Rahu-Rahu period.
    when: dasha is Rahu and antardasha is Rahu and Rahu in upachaya and Rahu influenced_by benefics and Rahu with yogakarakas and D9(Rahu) in Taurus
    effects:
      - {about: career.status, tone: favourable, says: high office}
      - {about: career.government, tone: favourable, says: official goodwill}
      - {about: wealth.savings, tone: favourable, says: comfort and wealth}
      - {about: progeny.children, tone: favourable, says: a growing family}
    source: bphs 55.3-4
    tier: canonical
  bphs.55.rahu_rahu_afflicted:
    statement: Rahu in the 8th or 12th under malefic influence brings thieves, wounds, hostile officials and family strain in the Rahu-Rahu period.
    when: dasha is Rahu and antardasha is Rahu and Rahu in (8, 12) and Rahu influenced_by malefics
    effects:
      - {about: litigation.theft, tone: unfavourable, says: trouble from thieves}
      - {about: health.injury, tone: unfavourable, says: a risk of wounds}
      - {about: litigation.authority, tone: unfavourable, says: hostility from officials}
      - {about: progeny.relatives, tone: unfavourable, says: strain on spouse and children}
    source: bphs 55.5-6
    tier: canonical
  bphs.55.rahu_rahu_remedy:
    statement: Rahu in the 7th brings lingering ill health in the Rahu-Rahu period. Tradition gives a pacifying rite.
    when: dasha is Rahu and antardasha is Rahu and Rahu in 7
    effects:
      - {about: health.illness, tone: unfavourable, says: lingering ill health}
      - {about: remedies.rites, tone: mixed, says: a traditional pacifying rite}
    source: bphs 55.7
    tier: canonical
  bphs.55.rahu_jupiter_good:
    statement: Jupiter in a kendra or trikona, or dignified by sign or navamsa, makes the Rahu-Jupiter period one of steady growth, with position, victory, vehicles, a journey west and back, and pilgrimage.
    when: dasha is Rahu and antardasha is Jupiter and (Jupiter in (kendra, trikona) or Jupiter is dignified or D9(Jupiter) is dignified)
    effects:
      - {about: career.status, tone: favourable, says: gaining a position}
      - {about: litigation.victory, tone: favourable, says: the defeat of rivals}
      - {about: property.vehicles, tone: favourable, says: vehicles and wealth}
      - {about: travel.journeys, tone: favourable, says: a successful journey west and a return home}
      - {about: spirituality.pilgrimage, tone: favourable, says: pilgrimage and worship}
      - {about: progeny.children, tone: favourable, says: celebrations over a child}
    source: bphs 55.8-13
    tier: canonical
  bphs.55.rahu_jupiter_afflicted:
    statement: Jupiter with a malefic, and debilitated, combust, in an enemy's sign or in the 6th, 8th or 12th, brings loss, obstacles, family strain and heart trouble in the Rahu-Jupiter period.
    when: dasha is Rahu and antardasha is Jupiter and (Jupiter is (debilitated, combust, inimical) or Jupiter in dusthana) and Jupiter with malefics
    effects:
      - {about: wealth.losses, tone: unfavourable, says: loss of money}
      - {about: career.setbacks, tone: unfavourable, says: obstacles in work}
      - {about: litigation.scandal, tone: unfavourable, says: loss of respect}
      - {about: progeny.relatives, tone: unfavourable, says: strain on spouse and children}
      - {about: health.chest, tone: unfavourable, says: heart trouble}
    source: bphs 55.13-15
    tier: canonical
  bphs.55.rahu_jupiter_good_from_lord:
    statement: A strong Jupiter in a kendra, trikona, the 2nd, 3rd or 11th from Rahu brings property and charity in the Rahu-Jupiter period, though official anger tells on health at its end.
    when: dasha is Rahu and antardasha is Jupiter and Jupiter in (kendra, trikona, 11, 2, 3) from dasha and Jupiter is strong
    effects:
      - {about: property.land, tone: favourable, says: more houses and land}
      - {about: spirituality.dharma, tone: favourable, says: charity and prayer}
      - {about: litigation.authority, tone: unfavourable, says: official displeasure at the end}
      - {about: health.illness, tone: unfavourable, says: two months of poor health at the end}
    source: bphs 55.15-17
    tier: canonical
  bphs.55.rahu_jupiter_bad_from_lord:
    statement: Jupiter with a malefic in the 6th, 8th or 12th from Rahu costs money and health in the Rahu-Jupiter period.
    when: dasha is Rahu and antardasha is Jupiter and Jupiter in dusthana from dasha and Jupiter with malefics
    effects:
      - {about: wealth.losses, tone: unfavourable, says: loss of money}
      - {about: health.illness, tone: unfavourable, says: bodily trouble}
    source: bphs 55.18
    tier: canonical
  bphs.55.rahu_jupiter_remedy:
    statement: When Jupiter rules the 2nd or 7th, tradition gives the gift of a gold image and the worship of Shiva for the Rahu-Jupiter period.
    when: dasha is Rahu and antardasha is Jupiter and Jupiter rules (2, 7)
    effects:
      - {about: remedies.charity, tone: mixed, says: the traditional gift of a gold image}
      - {about: remedies.worship, tone: mixed, says: the traditional worship of Shiva}
    source: bphs 55.19
    tier: canonical
  bphs.55.rahu_saturn_good:
    statement: Saturn in a kendra, trikona, the 3rd or 11th, exalted or in moolatrikona brings state service, weddings and public works in the Rahu-Saturn period, though a journey west yields little.
    when: dasha is Rahu and antardasha is Saturn and (Saturn in (kendra, trikona, 3, 11) or Saturn is (exalted, moolatrikona))
    effects:
      - {about: career.government, tone: favourable, says: service that wins official goodwill}
      - {about: marriage.prospects, tone: favourable, says: wedding celebrations}
      - {about: spirituality.dharma, tone: favourable, says: laying out gardens and tanks}
      - {about: travel.journeys, tone: mixed, says: a journey west for little return}
      - {about: wealth.losses, tone: unfavourable, says: money lost through a superior}
      - {about: career.service, tone: favourable, says: service that pleases those in charge}
    source: bphs 55.21-24
    tier: canonical
  bphs.55.rahu_saturn_afflicted:
    statement: Saturn debilitated, in an enemy's sign, or in the 8th or 12th brings fear of enemies and officials, family strain and disputes with co-heirs in the Rahu-Saturn period, yet an unexpected ornament too.
    when: dasha is Rahu and antardasha is Saturn and (Saturn is (debilitated, inimical) or Saturn in (8, 12))
    effects:
      - {about: litigation.enemies, tone: unfavourable, says: fear of rivals}
      - {about: litigation.authority, tone: unfavourable, says: fear of officials}
      - {about: progeny.relatives, tone: unfavourable, says: distress in the family}
      - {about: litigation.disputes, tone: unfavourable, says: disputes with co-heirs and in dealings}
      - {about: property.valuables, tone: favourable, says: an unexpected ornament}
      - {about: wealth.inheritance, tone: unfavourable, says: disputes with co-heirs}
    source: bphs 55.25-26
    tier: canonical
  bphs.55.rahu_saturn_bad_from_lord:
    statement: Saturn with a malefic in the 6th, 8th or 12th from Rahu brings heart and stomach trouble, disputes, enemies and wandering abroad in the Rahu-Saturn period.
    when: dasha is Rahu and antardasha is Saturn and Saturn in dusthana from dasha and Saturn with malefics
    effects:
      - {about: health.chest, tone: unfavourable, says: heart trouble}
      - {about: litigation.scandal, tone: unfavourable, says: loss of respect}
      - {about: litigation.disputes, tone: unfavourable, says: disputes}
      - {about: litigation.enemies, tone: unfavourable, says: pressure from rivals}
      - {about: travel.abroad, tone: unfavourable, says: wandering in other lands}
      - {about: health.digestion, tone: unfavourable, says: abdominal trouble}
    source: bphs 55.27-28
    tier: canonical
  bphs.55.rahu_saturn_remedy:
    statement: If Saturn rules the 2nd or 7th, the traditional gift for the Rahu-Saturn period is a black cow or a buffalo.
    when: dasha is Rahu and antardasha is Saturn and Saturn rules (2, 7)
    effects:
      - {about: remedies.charity, tone: mixed, says: the traditional gift of a black cow or a buffalo}
    source: bphs 55.29
    tier: canonical
  bphs.55.rahu_mercury_good:
    statement: Mercury in a kendra, the 5th or 9th, exalted, in its own sign or strong brings a rise, trading profit, learning, a vehicle and weddings in the Rahu-Mercury period.
    when: dasha is Rahu and antardasha is Mercury and (Mercury in (9, kendra, 5) or Mercury is (dignified, strong))
    effects:
      - {about: career.status, tone: favourable, says: a rise in rank}
      - {about: career.business, tone: favourable, says: money from trade}
      - {about: education.learning, tone: favourable, says: fine learning}
      - {about: property.vehicles, tone: favourable, says: a good vehicle}
      - {about: marriage.prospects, tone: favourable, says: wedding celebrations}
      - {about: career.reputation, tone: favourable, says: wide fame}
    source: bphs 55.30-33
    tier: canonical
  bphs.55.rahu_mercury_good_from_lord:
    statement: Mercury in a kendra, the 3rd, 9th or 11th from Rahu brings health, zest, sacred lore, marriage and charity in the Rahu-Mercury period.
    when: dasha is Rahu and antardasha is Mercury and Mercury in (kendra, 11, 3, 9) from dasha
    effects:
      - {about: health.vitality, tone: favourable, says: health and zest}
      - {about: timing.fortune, tone: favourable, says: wishes met}
      - {about: spirituality.devotion, tone: favourable, says: listening to sacred lore}
      - {about: marriage.prospects, tone: favourable, says: a wedding}
      - {about: spirituality.dharma, tone: favourable, says: charity and kindness}
    source: bphs 55.34-35
    tier: canonical
  bphs.55.rahu_mercury_afflicted:
    statement: Mercury in the 6th, 8th or 12th under Saturn's influence, or there from Rahu with a malefic, brings irreverence, poor judgement, quarrels, expense and official anger in the Rahu-Mercury period.
    when: dasha is Rahu and antardasha is Mercury and (Mercury in dusthana and Mercury influenced_by Saturn or Mercury in dusthana from dasha and Mercury with malefics)
    effects:
      - {about: spirituality.devotion, tone: unfavourable, says: a turn against religion}
      - {about: personality.conduct, tone: unfavourable, says: lapses in candour and judgement}
      - {about: litigation.disputes, tone: unfavourable, says: sudden quarrels}
      - {about: wealth.losses, tone: unfavourable, says: expense}
      - {about: litigation.authority, tone: unfavourable, says: official displeasure}
      - {about: litigation.theft, tone: unfavourable, says: trouble from thieves}
    source: bphs 55.36-38
    tier: canonical
  bphs.55.rahu_mercury_remedy:
    statement: For the Rahu-Mercury period with Mercury ruling the 2nd or 7th, tradition gives Vishnu's thousand names.
    when: dasha is Rahu and antardasha is Mercury and Mercury rules (2, 7)
    effects:
      - {about: remedies.mantra, tone: mixed, says: the traditional thousand names of Vishnu}
    source: bphs 55.39
    tier: canonical
  bphs.55.rahu_ketu_remedy:
    statement: Ketu ruling the 2nd or 7th through its sign Scorpio (BPHS 47.36) troubles the body in the Rahu-Ketu period. Tradition gives the gift of a goat.
    when: dasha is Rahu and antardasha is Ketu and (2 in Scorpio or 7 in Scorpio)
    effects:
      - {about: health.illness, tone: unfavourable, says: bodily trouble}
      - {about: remedies.charity, tone: mixed, says: the traditional gift of a goat}
    source: bphs 55.45
    tier: canonical
  bphs.55.rahu_ketu_general:
    statement: Ketu's sub-period in Rahu's dasha brings wandering, fear of officials, fevers and loss of livestock.
    when: dasha is Rahu and antardasha is Ketu
    effects:
      - {about: travel.journeys, tone: unfavourable, says: restless wandering}
      - {about: litigation.authority, tone: unfavourable, says: fear of officials}
      - {about: health.illness, tone: unfavourable, says: fevers and disorders of wind}
      - {about: career.agriculture, tone: unfavourable, says: loss of livestock}
    source: bphs 55.40
    tier: canonical
  bphs.55.rahu_ketu_with_lord8:
    statement: Ketu joined by the 8th lord brings sluggishness and distress in the Rahu-Ketu period.
    when: dasha is Rahu and antardasha is Ketu and Ketu with lord(8)
    effects:
      - {about: health.vitality, tone: unfavourable, says: sluggishness}
      - {about: health.mind, tone: unfavourable, says: distress}
    source: bphs 55.41
    tier: canonical
  bphs.55.rahu_ketu_benefic_influence:
    statement: Benefic influence on Ketu gives bodily ease, money, honour and happy events in the Rahu-Ketu period.
    when: dasha is Rahu and antardasha is Ketu and Ketu influenced_by benefics
    effects:
      - {about: health.vitality, tone: favourable, says: bodily ease}
      - {about: wealth.income, tone: favourable, says: money coming in}
      - {about: career.government, tone: favourable, says: official honour}
      - {about: property.home, tone: favourable, says: happy events at home}
    source: bphs 55.41
    tier: canonical
  bphs.55.rahu_ketu_linked_lord1:
    statement: Ketu linked with the lagna lord sees wishes met in the Rahu-Ketu period.
    when: dasha is Rahu and antardasha is Ketu and Ketu associated_with lord(1)
    effects:
      - {about: timing.fortune, tone: favourable, says: wishes met}
    source: bphs 55.42
    tier: canonical
  bphs.55.rahu_ketu_kendra_trikona:
    statement: Ketu in a kendra or trikona brings livestock in the Rahu-Ketu period.
    when: dasha is Rahu and antardasha is Ketu and Ketu in (kendra, trikona)
    effects:
      - {about: career.agriculture, tone: favourable, says: gaining livestock}
    source: bphs 55.43
    tier: canonical
  bphs.55.rahu_venus_good:
    statement: A strong Venus in a kendra, trikona or the 11th brings money through the learned, joy in children, honour and office in the Rahu-Venus period.
    when: dasha is Rahu and antardasha is Venus and Venus in (kendra, trikona, 11) and Venus is strong
    effects:
      - {about: wealth.source, tone: favourable, says: money through priests or scholars}
      - {about: progeny.children, tone: favourable, says: celebrations over a child}
      - {about: career.reputation, tone: favourable, says: honour}
      - {about: career.status, tone: favourable, says: high office}
    source: bphs 55.46-48
    tier: canonical
  bphs.55.rahu_venus_dignified:
    statement: Venus dignified by sign or navamsa brings a new house, good company, charity, vehicles, profit and marriage in the Rahu-Venus period.
    when: dasha is Rahu and antardasha is Venus and (Venus is dignified or D9(Venus) is dignified)
    effects:
      - {about: property.home, tone: favourable, says: building a new house}
      - {about: personality.friends, tone: favourable, says: good company}
      - {about: spirituality.dharma, tone: favourable, says: charity and feeding others}
      - {about: property.vehicles, tone: favourable, says: vehicles through high favour}
      - {about: career.business, tone: favourable, says: good returns on enterprise}
      - {about: marriage.prospects, tone: favourable, says: a wedding}
    source: bphs 55.48-51
    tier: canonical
  bphs.55.rahu_venus_afflicted:
    statement: Venus with Saturn, Mars or Rahu, and in the 6th, 8th or 12th, debilitated or in an enemy's sign, brings illness, quarrels with co-heirs and family partings in the Rahu-Venus period.
    when: dasha is Rahu and antardasha is Venus and (Venus in dusthana or Venus is (debilitated, inimical)) and Venus with (Saturn, Mars, Rahu)
    effects:
      - {about: health.illness, tone: unfavourable, says: illness}
      - {about: litigation.disputes, tone: unfavourable, says: "sudden quarrels, with co-heirs among others"}
      - {about: progeny.relatives, tone: unfavourable, says: partings and strain in the family}
      - {about: health.digestion, tone: unfavourable, says: colic}
      - {about: wealth.inheritance, tone: unfavourable, says: disputes with co-heirs}
    source: bphs 55.51-54
    tier: canonical
  bphs.55.rahu_venus_good_from_lord:
    statement: Venus in a kendra, trikona or the 11th from Rahu fills the Rahu-Venus period with fine things, music and marks of rank.
    when: dasha is Rahu and antardasha is Venus and Venus in (kendra, trikona, 11) from dasha
    effects:
      - {about: wealth.comforts, tone: favourable, says: "perfumes, fine clothes and music"}
      - {about: career.status, tone: favourable, says: marks of rank}
      - {about: property.valuables, tone: favourable, says: ornaments and cherished things}
    source: bphs 55.54-56
    tier: canonical
  bphs.55.rahu_venus_bad_from_lord:
    statement: Venus with a malefic in the 6th, 8th or 12th from Rahu brings urinary and blood disorders, headaches, restraint and fines in the Rahu-Venus period.
    when: dasha is Rahu and antardasha is Venus and Venus in dusthana from dasha and Venus with malefics
    effects:
      - {about: health.reproductive, tone: unfavourable, says: urinary trouble}
      - {about: health.skin, tone: unfavourable, says: disorders of the blood}
      - {about: health.head, tone: unfavourable, says: headaches}
      - {about: litigation.confinement, tone: unfavourable, says: a risk of detention}
      - {about: litigation.authority, tone: unfavourable, says: money lost in penalties}
      - {about: litigation.theft, tone: unfavourable, says: a risk of theft}
    source: bphs 55.56-58
    tier: canonical
  bphs.55.rahu_venus_remedy:
    statement: Venus ruling the 2nd or 7th brings personal distress in the Rahu-Venus period. Tradition gives recitation to Durga and Lakshmi.
    when: dasha is Rahu and antardasha is Venus and Venus rules (2, 7)
    effects:
      - {about: health.mind, tone: unfavourable, says: distress and anxiety}
      - {about: remedies.mantra, tone: mixed, says: the traditional recitation to Durga and Lakshmi}
    source: bphs 55.58-59
    tier: canonical
  bphs.55.rahu_sun_good:
    statement: The Sun aspected by a benefic, and dignified by sign or navamsa or in a kendra, trikona or the 11th, brings official goodwill, plenty and minor authority in the Rahu-Sun period.
    when: dasha is Rahu and antardasha is Sun and (Sun is dignified or Sun in (kendra, trikona, 11) or D9(Sun) is dignified) and Sun aspected_by benefics
    effects:
      - {about: career.government, tone: favourable, says: official goodwill}
      - {about: wealth.savings, tone: favourable, says: plenty}
      - {about: career.leadership, tone: favourable, says: charge of a small community}
    source: bphs 55.60-62
    tier: canonical
  bphs.55.rahu_sun_with_lords:
    statement: The Sun with the lagna or 9th lord, and aspected by the 10th lord, brings patronage, fame, foreign travel and regional authority in the Rahu-Sun period.
    when: dasha is Rahu and antardasha is Sun and Sun with lords(9, 1) and Sun aspected_by lord(10)
    effects:
      - {about: career.government, tone: favourable, says: patronage from those in power}
      - {about: career.reputation, tone: favourable, says: wide fame}
      - {about: travel.abroad, tone: favourable, says: going abroad}
      - {about: career.leadership, tone: favourable, says: authority over a region}
      - {about: progeny.children_wellbeing, tone: favourable, says: children who prosper}
    source: bphs 55.62-64
    tier: canonical
  bphs.55.rahu_sun_bad_from_lord:
    statement: The Sun in the 6th, 8th or 12th from Rahu, or debilitated, brings fever, bowel trouble, quarrels, travel and more enemies in the Rahu-Sun period.
    when: dasha is Rahu and antardasha is Sun and (Sun in dusthana from dasha or Sun is debilitated)
    effects:
      - {about: health.illness, tone: unfavourable, says: fever}
      - {about: health.digestion, tone: unfavourable, says: bowel trouble}
      - {about: litigation.disputes, tone: unfavourable, says: quarrels}
      - {about: litigation.authority, tone: unfavourable, says: conflict with those in power}
      - {about: travel.journeys, tone: mixed, says: a journey}
      - {about: litigation.enemies, tone: unfavourable, says: more rivals}
    source: bphs 55.64-65
    tier: canonical
  bphs.55.rahu_sun_good_from_lord:
    statement: The Sun in a kendra, trikona, the 3rd or 11th from Rahu brings official honour abroad in the Rahu-Sun period.
    when: dasha is Rahu and antardasha is Sun and Sun in (kendra, trikona, 3, 11) from dasha
    effects:
      - {about: travel.abroad, tone: favourable, says: official honour in a foreign land}
      - {about: timing.fortune, tone: favourable, says: well-being}
    source: bphs 55.66
    tier: canonical
  bphs.55.rahu_sun_remedy:
    statement: The Sun ruling the 2nd or 7th brings a marked illness in the Rahu-Sun period. Tradition gives salutations to the Sun and a pacifying rite.
    when: dasha is Rahu and antardasha is Sun and Sun rules (2, 7)
    effects:
      - {about: health.illness, tone: unfavourable, says: a marked spell of ill health}
      - {about: remedies.worship, tone: mixed, says: traditional salutations to the Sun}
      - {about: remedies.rites, tone: mixed, says: a traditional pacifying rite}
    source: bphs 55.67
    tier: canonical
  bphs.55.rahu_moon_full:
    statement: A full Moon gives the Rahu-Moon period its whole benefit, with official goodwill, vehicles and more property.
    when: dasha is Rahu and antardasha is Moon and tithi = 15
    effects:
      - {about: career.government, tone: favourable, says: official goodwill}
      - {about: property.vehicles, tone: favourable, says: gaining vehicles}
      - {about: property.land, tone: favourable, says: more houses and land}
    source: bphs 55.70
    tier: canonical
  bphs.55.rahu_moon_good:
    statement: The Moon with a benefic, and exalted, in its own or a friend's sign, or in a kendra, trikona or the 11th, brings rank, money, health and friends in the Rahu-Moon period.
    when: dasha is Rahu and antardasha is Moon and (Moon is (dignified, friendly) or Moon in (kendra, trikona, 11)) and Moon with benefics
    effects:
      - {about: career.status, tone: favourable, says: high rank and honour}
      - {about: wealth.income, tone: favourable, says: gains of money}
      - {about: health.vitality, tone: favourable, says: good health}
      - {about: personality.friends, tone: favourable, says: good friends}
      - {about: progeny.relatives, tone: favourable, says: a thriving family}
    source: bphs 55.68-69
    tier: canonical
  bphs.55.rahu_moon_good_from_lord:
    statement: The Moon in a kendra, the 9th or 11th from Rahu brings prosperity, success and a good name in the Rahu-Moon period.
    when: dasha is Rahu and antardasha is Moon and Moon in (9, kendra, 11) from dasha
    effects:
      - {about: wealth.savings, tone: favourable, says: prosperity}
      - {about: timing.fortune, tone: favourable, says: success in every undertaking}
      - {about: career.reputation, tone: favourable, says: a good name and honour}
      - {about: spirituality.devotion, tone: favourable, says: worship of the Goddess}
    source: bphs 55.71-72
    tier: canonical
  bphs.55.rahu_moon_bad_from_lord:
    statement: A weak Moon in the 6th, 8th or 12th from Rahu brings loss of property, thieves on the road and wounds in the Rahu-Moon period.
    when: dasha is Rahu and antardasha is Moon and Moon in dusthana from dasha and Moon is weak
    effects:
      - {about: property.loss, tone: unfavourable, says: "loss of house, land or money"}
      - {about: travel.hardship, tone: unfavourable, says: a risk of theft on the road}
      - {about: health.injury, tone: unfavourable, says: a risk of wounds}
    source: bphs 55.73-74
    tier: canonical
  bphs.55.rahu_moon_remedy:
    statement: Where the Moon rules the 2nd or 7th, the traditional gift for the Rahu-Moon period is a white cow or a buffalo.
    when: dasha is Rahu and antardasha is Moon and Moon rules (2, 7)
    effects:
      - {about: remedies.charity, tone: mixed, says: the traditional gift of a white cow or a buffalo}
    source: bphs 55.74-75
    tier: canonical
  bphs.55.rahu_mars_good:
    statement: Mars with a benefic in a kendra, trikona or the 11th, or exalted or in its own sign, restores lost standing and brings property and joy from children in the Rahu-Mars period.
    when: dasha is Rahu and antardasha is Mars and (Mars in (kendra, trikona, 11) and Mars with benefics or Mars is dignified)
    effects:
      - {about: career.status, tone: favourable, says: regaining lost position and wealth}
      - {about: property.home, tone: favourable, says: a larger home}
      - {about: property.land, tone: favourable, says: more land}
      - {about: progeny.children_wellbeing, tone: favourable, says: joy from children}
      - {about: wealth.comforts, tone: favourable, says: good food and finery}
    source: bphs 55.76-78
    tier: canonical
  bphs.55.rahu_mars_good_from_lord:
    statement: Mars in a kendra, trikona, the 3rd or 11th from Rahu brings a journey, an audience with the powerful, command and money through siblings in the Rahu-Mars period.
    when: dasha is Rahu and antardasha is Mars and Mars in (kendra, trikona, 3, 11) from dasha
    effects:
      - {about: travel.journeys, tone: favourable, says: a journey and a meeting with those in power}
      - {about: progeny.children_wellbeing, tone: favourable, says: children who prosper}
      - {about: career.leadership, tone: favourable, says: a position of command}
      - {about: progeny.siblings, tone: favourable, says: money through brothers and sisters}
    source: bphs 55.78-80
    tier: canonical
  bphs.55.rahu_mars_bad_from_lord:
    statement: Mars with a malefic in the 6th, 8th or 12th from Rahu brings trouble for siblings, displacement, family conflict and risk of wounds in the Rahu-Mars period, which eases from its middle.
    when: dasha is Rahu and antardasha is Mars and Mars in dusthana from dasha and Mars with malefics
    effects:
      - {about: progeny.siblings, tone: unfavourable, says: a trying time for brothers and sisters}
      - {about: career.setbacks, tone: unfavourable, says: loss of position}
      - {about: progeny.relatives, tone: unfavourable, says: conflict in the family}
      - {about: health.injury, tone: unfavourable, says: a risk of wounds or bites}
      - {about: litigation.theft, tone: unfavourable, says: a risk of theft}
      - {about: timing.period, tone: mixed, says: "a hard start, then comfort"}
      - {about: travel.relocation, tone: unfavourable, says: an unwelcome change of place}
    source: bphs 55.80-82
    tier: canonical
  bphs.55.rahu_mars_remedy:
    statement: Mars ruling the 2nd or 7th brings lethargy and anxiety in the Rahu-Mars period. Tradition gives the gift of an ox and a cow.
    when: dasha is Rahu and antardasha is Mars and Mars rules (2, 7)
    effects:
      - {about: health.vitality, tone: unfavourable, says: lethargy}
      - {about: health.mind, tone: unfavourable, says: anxiety}
      - {about: remedies.charity, tone: mixed, says: the traditional gift of an ox and a cow}
    source: bphs 55.83
    tier: canonical
