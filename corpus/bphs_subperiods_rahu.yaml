# Model-written readings of BPHS 55: the nine sub-periods of Rahu's dasha.
# Listed houses and dignities are alternatives. Company, aspect or strength after them is mostly required too, unless an "or" joins it to the list.
format: 2
rules:
  bphs.55.rahu_rahu_good_signs:
    statement: Rahu in Cancer, Virgo, Scorpio or Sagittarius brings honour, vehicles, profit and a journey west in the Rahu-Rahu period.
    when: dasha is Rahu and antardasha is Rahu and Rahu in (Cancer, Scorpio, Virgo, Sagittarius)
    effects:
      - {about: career.government, tone: favourable, says: official honour, for: [official_favour, recognition]}
      - {about: property.vehicles, tone: favourable, says: vehicles and finery, for: vehicle}
      - {about: career.business, tone: favourable, says: good returns on enterprise, for: business_profit}
      - {about: travel.journeys, tone: favourable, says: a gainful journey west, for: [travel, good_journeys]}
    source: bphs 55.1-2
    tier: canonical
  bphs.55.rahu_rahu_upachaya:
    statement: Rahu in an upachaya, under benefic influence, with a yogakaraka, and in its exaltation navamsa (Taurus, by BPHS 47.35) brings office, zest and a growing family in the Rahu-Rahu period.
    when: dasha is Rahu and antardasha is Rahu and Rahu in upachaya and Rahu influenced_by benefics and Rahu with yogakarakas and D9(Rahu) in Taurus
    effects:
      - {about: career.status, tone: favourable, says: high office, for: [promotion, high_rank]}
      - {about: career.government, tone: favourable, says: official goodwill, for: official_favour}
      - {about: wealth.savings, tone: favourable, says: comfort and wealth, for: wealth}
      - {about: progeny.children, tone: favourable, says: a growing family, for: [children, childbirth]}
    source: bphs 55.3-4
    tier: canonical
  bphs.55.rahu_rahu_afflicted:
    statement: Rahu in the 8th or 12th under malefic influence brings thieves, wounds, hostile officials and family strain in the Rahu-Rahu period.
    when: dasha is Rahu and antardasha is Rahu and Rahu in (8, 12) and Rahu influenced_by malefics
    effects:
      - {about: litigation.theft, tone: unfavourable, says: trouble through theft, against: no_theft}
      - {about: health.injury, tone: unfavourable, says: a risk of wounds, against: safety}
      - {about: litigation.authority, tone: unfavourable, says: hostility from officials, against: no_official_trouble}
      - {about: progeny.relatives, tone: unfavourable, says: strain on spouse and children, against: [spouse_fortunes, child_fortunes]}
    source: bphs 55.5-6
    tier: canonical
  bphs.55.rahu_rahu_remedy:
    statement: Rahu in the 7th brings lingering ill health in the Rahu-Rahu period. Tradition gives a pacifying rite.
    when: dasha is Rahu and antardasha is Rahu and Rahu in 7
    effects:
      - {about: health.illness, tone: unfavourable, says: lingering ill health, against: [good_health, no_lasting_illness, recovery]}
      - {about: remedies.rites, tone: mixed, says: a traditional pacifying rite, for: rite, grahas: Rahu}
    source: bphs 55.7
    tier: canonical
  bphs.55.rahu_jupiter_good:
    statement: Jupiter in a kendra or trikona, or dignified by sign or navamsa, makes the Rahu-Jupiter period one of steady growth, with position, victory, vehicles, a journey west and back, and pilgrimage.
    when: dasha is Rahu and antardasha is Jupiter and (Jupiter in (kendra, trikona) or Jupiter is dignified or D9(Jupiter) is dignified)
    effects:
      - {about: career.status, tone: favourable, says: gaining a position, for: getting_job}
      - {about: litigation.victory, tone: favourable, says: the defeat of rivals, for: victory}
      - {about: property.vehicles, tone: favourable, says: vehicles and wealth, for: vehicle}
      - {about: travel.journeys, tone: favourable, says: a successful journey west and a return home, for: [travel, good_journeys, homecoming]}
      - {about: spirituality.pilgrimage, tone: favourable, says: pilgrimage and worship, for: pilgrimage}
      - {about: progeny.children, tone: favourable, says: celebrations over a child, for: [joy_from_children, family_celebration]}
    source: bphs 55.8-13
    tier: canonical
  bphs.55.rahu_jupiter_afflicted:
    statement: Jupiter with a malefic, and debilitated, combust, in an enemy's sign or in the 6th, 8th or 12th, brings loss, obstacles, family strain and heart trouble in the Rahu-Jupiter period.
    when: dasha is Rahu and antardasha is Jupiter and (Jupiter is (debilitated, combust, inimical) or Jupiter in dusthana) and Jupiter with malefics
    effects:
      - {about: wealth.losses, tone: unfavourable, says: loss of money, against: keeping_money}
      - {about: career.setbacks, tone: unfavourable, says: obstacles in work, against: smooth_work}
      - {about: litigation.scandal, tone: unfavourable, says: loss of respect, against: good_name}
      - {about: progeny.relatives, tone: unfavourable, says: strain on spouse and children, against: [spouse_fortunes, child_fortunes]}
      - {about: health.chest, tone: unfavourable, says: heart trouble, against: heart}
    source: bphs 55.13-15
    tier: canonical
  bphs.55.rahu_jupiter_good_from_lord:
    statement: A strong Jupiter in a kendra, trikona, the 2nd, 3rd or 11th from Rahu brings property and charity in the Rahu-Jupiter period, though official anger tells on health at its end.
    when: dasha is Rahu and antardasha is Jupiter and Jupiter in (kendra, trikona, 11, 2, 3) from dasha and Jupiter is strong
    effects:
      - {about: property.land, tone: favourable, says: more houses and land, for: [land, own_home, several_houses]}
      - {about: spirituality.dharma, tone: favourable, says: charity and prayer, for: good_works}
      - {about: litigation.authority, tone: unfavourable, says: official displeasure late in the period, against: no_official_trouble}
      - {about: health.illness, tone: unfavourable, says: poor health as the period closes, against: good_health}
    source: bphs 55.15-17
    tier: canonical
  bphs.55.rahu_jupiter_bad_from_lord:
    statement: Jupiter with a malefic in the 6th, 8th or 12th from Rahu costs money and health in the Rahu-Jupiter period.
    when: dasha is Rahu and antardasha is Jupiter and Jupiter in dusthana from dasha and Jupiter with malefics
    effects:
      - {about: wealth.losses, tone: unfavourable, says: loss of money, against: keeping_money}
      - {about: health.illness, tone: unfavourable, says: bodily trouble, against: good_health}
    source: bphs 55.18
    tier: canonical
  bphs.55.rahu_jupiter_remedy:
    statement: When Jupiter rules the 2nd or 7th, tradition gives the gift of a gold image and the worship of Shiva for the Rahu-Jupiter period.
    when: dasha is Rahu and antardasha is Jupiter and Jupiter rules (2, 7)
    effects:
      - {about: remedies.charity, tone: mixed, says: the traditional gift of a gold image, for: donation, grahas: Jupiter}
      - {about: remedies.worship, tone: mixed, says: the traditional worship of Shiva, for: worship, grahas: Jupiter}
    source: bphs 55.19
    tier: canonical
  bphs.55.rahu_saturn_good:
    statement: Saturn in a kendra, trikona, the 3rd or 11th, exalted or in moolatrikona brings state service, weddings and public works in the Rahu-Saturn period, though a journey west yields little.
    when: dasha is Rahu and antardasha is Saturn and (Saturn in (kendra, trikona, 3, 11) or Saturn is (exalted, moolatrikona))
    effects:
      - {about: career.government, tone: favourable, says: service that wins official goodwill, for: official_favour}
      - {about: marriage.prospects, tone: favourable, says: wedding celebrations, for: [marrying, family_celebration]}
      - {about: spirituality.dharma, tone: favourable, says: works for the public good, for: good_works}
      - {about: travel.journeys, tone: mixed, says: a journey west for little return, for: travel, against: good_journeys}
      - {about: wealth.losses, tone: unfavourable, says: money lost through a superior, against: keeping_money}
      - {about: career.service, tone: favourable, says: service that pleases those in charge, for: boss}
    source: bphs 55.21-24
    tier: canonical
  bphs.55.rahu_saturn_afflicted:
    statement: Saturn debilitated, in an enemy's sign, or in the 8th or 12th brings fear of enemies and officials, family strain and disputes with co-heirs in the Rahu-Saturn period, yet an unexpected ornament too.
    when: dasha is Rahu and antardasha is Saturn and (Saturn is (debilitated, inimical) or Saturn in (8, 12))
    effects:
      - {about: litigation.enemies, tone: unfavourable, says: fear of rivals, against: no_enemies}
      - {about: litigation.authority, tone: unfavourable, says: fear of officials, against: no_official_trouble}
      - {about: progeny.relatives, tone: unfavourable, says: distress in the family, against: [family_peace, family_fortunes]}
      - {about: litigation.disputes, tone: unfavourable, says: disputes with co-heirs and in dealings, against: [no_disputes, peace_with_heirs]}
      - {about: property.valuables, tone: favourable, says: an unexpected ornament, for: valuables}
      - {about: wealth.inheritance, tone: unfavourable, says: disputes with co-heirs, against: peace_with_heirs}
    source: bphs 55.25-26
    tier: canonical
  bphs.55.rahu_saturn_bad_from_lord:
    statement: Saturn with a malefic in the 6th, 8th or 12th from Rahu brings heart and stomach trouble, disputes, enemies and wandering abroad in the Rahu-Saturn period.
    when: dasha is Rahu and antardasha is Saturn and Saturn in dusthana from dasha and Saturn with malefics
    effects:
      - {about: health.chest, tone: unfavourable, says: heart trouble, against: heart}
      - {about: litigation.scandal, tone: unfavourable, says: loss of respect, against: good_name}
      - {about: litigation.disputes, tone: unfavourable, says: disputes, against: no_disputes}
      - {about: litigation.enemies, tone: unfavourable, says: pressure from rivals, against: no_enemies}
      - {about: travel.abroad, tone: unfavourable, says: wandering in other lands, for: foreign_travel}
      - {about: health.digestion, tone: unfavourable, says: abdominal trouble, against: digestion}
    source: bphs 55.27-28
    tier: canonical
  bphs.55.rahu_saturn_remedy:
    statement: If Saturn rules the 2nd or 7th, the traditional gift for the Rahu-Saturn period is a black cow or a buffalo.
    when: dasha is Rahu and antardasha is Saturn and Saturn rules (2, 7)
    effects:
      - {about: remedies.charity, tone: mixed, says: the traditional gift of a black cow or a buffalo, never: antique}
    source: bphs 55.29
    tier: canonical
  bphs.55.rahu_mercury_good:
    statement: Mercury in a kendra, the 5th or 9th, exalted, in its own sign or strong brings a rise, trading profit, learning, a vehicle and weddings in the Rahu-Mercury period.
    when: dasha is Rahu and antardasha is Mercury and (Mercury in (9, kendra, 5) or Mercury is (dignified, strong))
    effects:
      - {about: career.status, tone: favourable, says: a rise in rank, for: promotion}
      - {about: career.business, tone: favourable, says: money from trade, for: business_profit}
      - {about: education.learning, tone: favourable, says: fine learning, for: study_success}
      - {about: property.vehicles, tone: favourable, says: a good vehicle, for: vehicle}
      - {about: marriage.prospects, tone: favourable, says: wedding celebrations, for: [marrying, family_celebration]}
      - {about: career.reputation, tone: favourable, says: wide fame, for: fame}
    source: bphs 55.30-33
    tier: canonical
  bphs.55.rahu_mercury_good_from_lord:
    statement: Mercury in a kendra, the 3rd, 9th or 11th from Rahu brings health, zest, sacred lore, marriage and charity in the Rahu-Mercury period.
    when: dasha is Rahu and antardasha is Mercury and Mercury in (kendra, 11, 3, 9) from dasha
    effects:
      - {about: health.vitality, tone: favourable, says: health and zest, for: [good_health, energy]}
      - {about: timing.fortune, tone: favourable, says: wishes met, for: plans_succeed}
      - {about: spirituality.devotion, tone: favourable, says: listening to sacred lore, for: [faith, scripture]}
      - {about: marriage.prospects, tone: favourable, says: a wedding, for: marrying}
      - {about: spirituality.dharma, tone: favourable, says: charity and kindness, for: good_works}
    source: bphs 55.34-35
    tier: canonical
  bphs.55.rahu_mercury_afflicted:
    statement: Mercury in the 6th, 8th or 12th under Saturn's influence, or there from Rahu with a malefic, brings irreverence, poor judgement, quarrels, expense and official anger in the Rahu-Mercury period.
    when: dasha is Rahu and antardasha is Mercury and (Mercury in dusthana and Mercury influenced_by Saturn or Mercury in dusthana from dasha and Mercury with malefics)
    effects:
      - {about: spirituality.devotion, tone: unfavourable, says: a turn against religion, against: faith}
      - {about: personality.conduct, tone: unfavourable, says: lapses in candour and judgement, against: judgement}
      - {about: litigation.disputes, tone: unfavourable, says: sudden quarrels, against: no_disputes}
      - {about: wealth.losses, tone: unfavourable, says: expense, against: low_expenses}
      - {about: litigation.authority, tone: unfavourable, says: official displeasure, against: no_official_trouble}
      - {about: litigation.theft, tone: unfavourable, says: trouble through theft, against: no_theft}
    source: bphs 55.36-38
    tier: canonical
  bphs.55.rahu_mercury_remedy:
    statement: For the Rahu-Mercury period with Mercury ruling the 2nd or 7th, tradition gives Vishnu's thousand names.
    when: dasha is Rahu and antardasha is Mercury and Mercury rules (2, 7)
    effects:
      - {about: remedies.mantra, tone: mixed, says: the traditional thousand names of Vishnu, for: recitation, grahas: Mercury}
    source: bphs 55.39
    tier: canonical
  bphs.55.rahu_ketu_remedy:
    statement: Ketu ruling the 2nd or 7th through its sign Scorpio (BPHS 47.36) troubles the body in the Rahu-Ketu period. Tradition gives the gift of a goat.
    when: dasha is Rahu and antardasha is Ketu and (2 in Scorpio or 7 in Scorpio)
    effects:
      - {about: health.illness, tone: unfavourable, says: bodily trouble, against: good_health}
      - {about: remedies.charity, tone: mixed, says: the traditional gift of a goat, never: antique}
    source: bphs 55.45
    tier: canonical
  bphs.55.rahu_ketu_general:
    statement: Ketu's sub-period in Rahu's dasha brings wandering, fear of officials, fevers and loss of livestock.
    when: dasha is Rahu and antardasha is Ketu
    effects:
      - {about: travel.journeys, tone: unfavourable, says: restless wandering, for: travel}
      - {about: litigation.authority, tone: unfavourable, says: fear of officials, against: no_official_trouble}
      - {about: health.illness, tone: unfavourable, says: fevers and vata complaints, against: good_health}
      - {about: career.agriculture, tone: unfavourable, says: loss of livestock, never: antique}
    source: bphs 55.40
    tier: canonical
  bphs.55.rahu_ketu_with_lord8:
    statement: Ketu joined by the 8th lord brings sluggishness and distress in the Rahu-Ketu period.
    when: dasha is Rahu and antardasha is Ketu and Ketu with lord(8)
    effects:
      - {about: health.vitality, tone: unfavourable, says: sluggishness, against: energy}
      - {about: health.mind, tone: unfavourable, says: distress, against: peace_of_mind}
    source: bphs 55.41
    tier: canonical
  bphs.55.rahu_ketu_benefic_influence:
    statement: Benefic influence on Ketu gives bodily ease, money, honour and happy events in the Rahu-Ketu period.
    when: dasha is Rahu and antardasha is Ketu and Ketu influenced_by benefics
    effects:
      - {about: health.vitality, tone: favourable, says: bodily ease, for: good_health}
      - {about: wealth.income, tone: favourable, says: money coming in, for: income}
      - {about: career.government, tone: favourable, says: official honour, for: [official_favour, recognition]}
      - {about: property.home, tone: favourable, says: happy events at home, for: [home_comfort, family_celebration]}
    source: bphs 55.41
    tier: canonical
  bphs.55.rahu_ketu_linked_lord1:
    statement: Ketu linked with the lagna lord sees wishes met in the Rahu-Ketu period.
    when: dasha is Rahu and antardasha is Ketu and Ketu associated_with lord(1)
    effects:
      - {about: timing.fortune, tone: favourable, says: wishes met, for: plans_succeed}
    source: bphs 55.42
    tier: canonical
  bphs.55.rahu_ketu_kendra_trikona:
    statement: Ketu in a kendra or trikona brings livestock in the Rahu-Ketu period.
    when: dasha is Rahu and antardasha is Ketu and Ketu in (kendra, trikona)
    effects:
      - {about: career.agriculture, tone: favourable, says: gaining livestock, never: antique}
    source: bphs 55.43
    tier: canonical
  bphs.55.rahu_venus_good:
    statement: A strong Venus in a kendra, trikona or the 11th brings money through the learned, joy in children, honour and office in the Rahu-Venus period.
    when: dasha is Rahu and antardasha is Venus and Venus in (kendra, trikona, 11) and Venus is strong
    effects:
      - {about: wealth.source, tone: favourable, says: money through learned people, for: money_from_learning}
      - {about: progeny.children, tone: favourable, says: celebrations over a child, for: [joy_from_children, family_celebration]}
      - {about: career.reputation, tone: favourable, says: honour, for: recognition}
      - {about: career.status, tone: favourable, says: high office, for: [promotion, high_rank]}
    source: bphs 55.46-48
    tier: canonical
  bphs.55.rahu_venus_dignified:
    statement: Venus dignified by sign or navamsa brings a new house, good company, charity, vehicles, profit and marriage in the Rahu-Venus period.
    when: dasha is Rahu and antardasha is Venus and (Venus is dignified or D9(Venus) is dignified)
    effects:
      - {about: property.home, tone: favourable, says: building a new house, for: [own_home, new_house]}
      - {about: personality.friends, tone: favourable, says: good company, for: good_company}
      - {about: spirituality.dharma, tone: favourable, says: charity and feeding others, for: good_works}
      - {about: property.vehicles, tone: favourable, says: vehicles with help from those in authority, for: vehicle}
      - {about: career.business, tone: favourable, says: good returns on enterprise, for: business_profit}
      - {about: marriage.prospects, tone: favourable, says: a wedding, for: marrying}
    source: bphs 55.48-51
    tier: canonical
  bphs.55.rahu_venus_afflicted:
    statement: Venus with Saturn, Mars or Rahu, and in the 6th, 8th or 12th, debilitated or in an enemy's sign, brings illness, quarrels with co-heirs and family partings in the Rahu-Venus period.
    when: dasha is Rahu and antardasha is Venus and (Venus in dusthana or Venus is (debilitated, inimical)) and Venus with (Saturn, Mars, Rahu)
    effects:
      - {about: health.illness, tone: unfavourable, says: illness, against: good_health}
      - {about: litigation.disputes, tone: unfavourable, says: "sudden quarrels, with co-heirs among others", against: [no_disputes, peace_with_heirs]}
      - {about: progeny.relatives, tone: unfavourable, says: partings and strain in the family, against: [family_peace, family_together]}
      - {about: health.digestion, tone: unfavourable, says: colic, against: digestion}
      - {about: wealth.inheritance, tone: unfavourable, says: disputes with co-heirs, against: peace_with_heirs}
    source: bphs 55.51-54
    tier: canonical
  bphs.55.rahu_venus_good_from_lord:
    statement: Venus in a kendra, trikona or the 11th from Rahu fills the Rahu-Venus period with fine things, music and marks of rank.
    when: dasha is Rahu and antardasha is Venus and Venus in (kendra, trikona, 11) from dasha
    effects:
      - {about: wealth.comforts, tone: favourable, says: "perfumes, fine clothes and music", for: comforts}
      - {about: career.status, tone: favourable, says: marks of rank, for: high_rank}
      - {about: property.valuables, tone: favourable, says: ornaments and cherished things, for: valuables}
    source: bphs 55.54-56
    tier: canonical
  bphs.55.rahu_venus_bad_from_lord:
    statement: Venus with a malefic in the 6th, 8th or 12th from Rahu brings urinary and blood disorders, headaches, restraint and fines in the Rahu-Venus period.
    when: dasha is Rahu and antardasha is Venus and Venus in dusthana from dasha and Venus with malefics
    effects:
      - {about: health.reproductive, tone: unfavourable, says: urinary trouble, against: urinary_health}
      - {about: health.skin, tone: unfavourable, says: disorders of the blood, against: blood}
      - {about: health.head, tone: unfavourable, says: headaches, against: head}
      - {about: litigation.confinement, tone: unfavourable, says: a risk of detention, against: liberty}
      - {about: litigation.authority, tone: unfavourable, says: money lost in penalties, against: [no_official_trouble, no_penalty]}
      - {about: litigation.theft, tone: unfavourable, says: a risk of theft, against: no_theft}
    source: bphs 55.56-58
    tier: canonical
  bphs.55.rahu_venus_remedy:
    statement: Venus ruling the 2nd or 7th brings personal distress in the Rahu-Venus period. Tradition gives recitation to Durga and Lakshmi.
    when: dasha is Rahu and antardasha is Venus and Venus rules (2, 7)
    effects:
      - {about: health.mind, tone: unfavourable, says: distress and anxiety, against: peace_of_mind}
      - {about: remedies.mantra, tone: mixed, says: the traditional recitation to Durga and Lakshmi, for: recitation, grahas: Venus}
    source: bphs 55.58-59
    tier: canonical
  bphs.55.rahu_sun_good:
    statement: The Sun aspected by a benefic, and dignified by sign or navamsa or in a kendra, trikona or the 11th, brings official goodwill, plenty and minor authority in the Rahu-Sun period.
    when: dasha is Rahu and antardasha is Sun and (Sun is dignified or Sun in (kendra, trikona, 11) or D9(Sun) is dignified) and Sun aspected_by benefics
    effects:
      - {about: career.government, tone: favourable, says: official goodwill, for: official_favour}
      - {about: wealth.savings, tone: favourable, says: plenty, for: wealth}
      - {about: career.leadership, tone: favourable, says: charge of a small community, for: authority}
    source: bphs 55.60-62
    tier: canonical
  bphs.55.rahu_sun_with_lords:
    statement: The Sun with the lagna or 9th lord, and aspected by the 10th lord, brings patronage, fame, foreign travel and regional authority in the Rahu-Sun period.
    when: dasha is Rahu and antardasha is Sun and Sun with lords(9, 1) and Sun aspected_by lord(10)
    effects:
      - {about: career.government, tone: favourable, says: patronage from those in power, for: patron}
      - {about: career.reputation, tone: favourable, says: wide fame, for: fame}
      - {about: travel.abroad, tone: favourable, says: going abroad, for: foreign_travel}
      - {about: career.leadership, tone: favourable, says: authority over a wide area, for: authority}
      - {about: progeny.children_wellbeing, tone: favourable, says: children who prosper, for: child_fortunes}
    source: bphs 55.62-64
    tier: canonical
  bphs.55.rahu_sun_bad_from_lord:
    statement: The Sun in the 6th, 8th or 12th from Rahu, or debilitated, brings fever, bowel trouble, quarrels, travel and more enemies in the Rahu-Sun period.
    when: dasha is Rahu and antardasha is Sun and (Sun in dusthana from dasha or Sun is debilitated)
    effects:
      - {about: health.illness, tone: unfavourable, says: fever, against: good_health}
      - {about: health.digestion, tone: unfavourable, says: bowel trouble, against: digestion}
      - {about: litigation.disputes, tone: unfavourable, says: quarrels, against: no_disputes}
      - {about: litigation.authority, tone: unfavourable, says: conflict with those in power, against: no_official_trouble}
      - {about: travel.journeys, tone: mixed, says: a journey, for: travel}
      - {about: litigation.enemies, tone: unfavourable, says: more rivals, against: no_enemies}
    source: bphs 55.64-65
    tier: canonical
  bphs.55.rahu_sun_good_from_lord:
    statement: The Sun in a kendra, trikona, the 3rd or 11th from Rahu brings official honour abroad in the Rahu-Sun period.
    when: dasha is Rahu and antardasha is Sun and Sun in (kendra, trikona, 3, 11) from dasha
    effects:
      - {about: travel.abroad, tone: favourable, says: official honour in a foreign land, for: thriving_abroad}
      - {about: timing.fortune, tone: favourable, says: well-being, for: luck}
    source: bphs 55.66
    tier: canonical
  bphs.55.rahu_sun_remedy:
    statement: The Sun ruling the 2nd or 7th brings a marked illness in the Rahu-Sun period. Tradition gives salutations to the Sun and a pacifying rite.
    when: dasha is Rahu and antardasha is Sun and Sun rules (2, 7)
    effects:
      - {about: health.illness, tone: unfavourable, says: a marked spell of ill health, against: good_health}
      - {about: remedies.worship, tone: mixed, says: traditional salutations to the Sun, for: worship, grahas: Sun}
      - {about: remedies.rites, tone: mixed, says: a traditional pacifying rite, for: rite, grahas: Sun}
    source: bphs 55.67
    tier: canonical
  bphs.55.rahu_moon_full:
    statement: A full Moon gives the Rahu-Moon period its whole benefit, with official goodwill, vehicles and more property.
    when: dasha is Rahu and antardasha is Moon and tithi = 15
    effects:
      - {about: career.government, tone: favourable, says: official goodwill, for: official_favour}
      - {about: property.vehicles, tone: favourable, says: gaining vehicles, for: vehicle}
      - {about: property.land, tone: favourable, says: more houses and land, for: [land, own_home, several_houses]}
    source: bphs 55.70
    tier: canonical
  bphs.55.rahu_moon_good:
    statement: The Moon with a benefic, and exalted, in its own or a friend's sign, or in a kendra, trikona or the 11th, brings rank, money, health and friends in the Rahu-Moon period.
    when: dasha is Rahu and antardasha is Moon and (Moon is (dignified, friendly) or Moon in (kendra, trikona, 11)) and Moon with benefics
    effects:
      - {about: career.status, tone: favourable, says: high rank and honour, for: [promotion, high_rank]}
      - {about: wealth.income, tone: favourable, says: gains of money, for: income}
      - {about: health.vitality, tone: favourable, says: good health, for: good_health}
      - {about: personality.friends, tone: favourable, says: good friends, for: friendship}
      - {about: progeny.relatives, tone: favourable, says: a thriving family, for: family_fortunes}
    source: bphs 55.68-69
    tier: canonical
  bphs.55.rahu_moon_good_from_lord:
    statement: The Moon in a kendra, the 9th or 11th from Rahu brings prosperity, success and a good name in the Rahu-Moon period.
    when: dasha is Rahu and antardasha is Moon and Moon in (9, kendra, 11) from dasha
    effects:
      - {about: wealth.savings, tone: favourable, says: prosperity, for: wealth}
      - {about: timing.fortune, tone: favourable, says: success in every undertaking, for: plans_succeed}
      - {about: career.reputation, tone: favourable, says: a good name and honour, for: [good_name, recognition]}
      - {about: spirituality.devotion, tone: favourable, says: worship of the Goddess, for: [deity, faith]}
    source: bphs 55.71-72
    tier: canonical
  bphs.55.rahu_moon_bad_from_lord:
    statement: A weak Moon in the 6th, 8th or 12th from Rahu brings loss of property, thieves on the road and wounds in the Rahu-Moon period.
    when: dasha is Rahu and antardasha is Moon and Moon in dusthana from dasha and Moon is weak
    effects:
      - {about: property.loss, tone: unfavourable, says: "loss of house, land or money", against: keeping_property}
      - {about: travel.hardship, tone: unfavourable, says: a risk of theft on the road, against: [good_journeys, no_theft]}
      - {about: health.injury, tone: unfavourable, says: a risk of wounds, against: safety}
    source: bphs 55.73-74
    tier: canonical
  bphs.55.rahu_moon_remedy:
    statement: Where the Moon rules the 2nd or 7th, the traditional gift for the Rahu-Moon period is a white cow or a buffalo.
    when: dasha is Rahu and antardasha is Moon and Moon rules (2, 7)
    effects:
      - {about: remedies.charity, tone: mixed, says: the traditional gift of a white cow or a buffalo, never: antique}
    source: bphs 55.74-75
    tier: canonical
  bphs.55.rahu_mars_good:
    statement: Mars with a benefic in a kendra, trikona or the 11th, or exalted or in its own sign, restores lost standing and brings property and joy from children in the Rahu-Mars period.
    when: dasha is Rahu and antardasha is Mars and (Mars in (kendra, trikona, 11) and Mars with benefics or Mars is dignified)
    effects:
      - {about: career.status, tone: favourable, says: regaining lost position and wealth, for: [regaining_position, recovering_money]}
      - {about: property.home, tone: favourable, says: a larger home, for: [fine_house, own_home, new_house]}
      - {about: property.land, tone: favourable, says: more land, for: land}
      - {about: progeny.children_wellbeing, tone: favourable, says: joy from children, for: joy_from_children}
      - {about: wealth.comforts, tone: favourable, says: good food and finery, for: comforts}
    source: bphs 55.76-78
    tier: canonical
  bphs.55.rahu_mars_good_from_lord:
    statement: Mars in a kendra, trikona, the 3rd or 11th from Rahu brings a journey, an audience with the powerful, command and money through siblings in the Rahu-Mars period.
    when: dasha is Rahu and antardasha is Mars and Mars in (kendra, trikona, 3, 11) from dasha
    effects:
      - {about: travel.journeys, tone: favourable, says: a journey and a meeting with those in power, for: travel}
      - {about: progeny.children_wellbeing, tone: favourable, says: children who prosper, for: child_fortunes}
      - {about: career.leadership, tone: favourable, says: a position of command, for: authority}
      - {about: progeny.siblings, tone: favourable, says: money through brothers and sisters, for: sibling_help}
    source: bphs 55.78-80
    tier: canonical
  bphs.55.rahu_mars_bad_from_lord:
    statement: Mars with a malefic in the 6th, 8th or 12th from Rahu brings trouble for siblings, displacement, family conflict and risk of wounds in the Rahu-Mars period, which eases from its middle.
    when: dasha is Rahu and antardasha is Mars and Mars in dusthana from dasha and Mars with malefics
    effects:
      - {about: progeny.siblings, tone: unfavourable, says: a trying time for brothers and sisters, against: sibling_fortunes}
      - {about: career.setbacks, tone: unfavourable, says: loss of position, against: job_security}
      - {about: progeny.relatives, tone: unfavourable, says: conflict in the family, against: family_peace}
      - {about: health.injury, tone: unfavourable, says: a risk of wounds or bites, against: safety}
      - {about: litigation.theft, tone: unfavourable, says: a risk of theft, against: no_theft}
      - {about: timing.period, tone: mixed, says: "a hard start, then comfort", for: better_later, mixed: good_period}
      - {about: travel.relocation, tone: unfavourable, says: an unwelcome change of place, for: moving}
    source: bphs 55.80-82
    tier: canonical
  bphs.55.rahu_mars_remedy:
    statement: Mars ruling the 2nd or 7th brings lethargy and anxiety in the Rahu-Mars period. Tradition gives the gift of an ox and a cow.
    when: dasha is Rahu and antardasha is Mars and Mars rules (2, 7)
    effects:
      - {about: health.vitality, tone: unfavourable, says: lethargy, against: energy}
      - {about: health.mind, tone: unfavourable, says: anxiety, against: peace_of_mind}
      - {about: remedies.charity, tone: mixed, says: the traditional gift of an ox and a cow, never: antique}
    source: bphs 55.83
    tier: canonical
