# Model-written readings of BPHS 47 and 48: the major period of each graha and of each house lord.
# Listed houses and dignities are alternatives. Company, aspect or strength after them is mostly required too, unless an "or" joins it to the list.
format: 2
rules:
  bphs.47.results_early:
    statement: A dasha lord in the first third of its sign, or retrograde in the last third, gives its results as the period opens.
    when: degree(dasha) < 10 and dasha is not retrograde or degree(dasha) >= 20 and dasha is retrograde
    effects:
      - {about: timing.period, tone: mixed, says: results that come early in the period, for: period_results}
    source: bphs 47.3-4
    tier: canonical
  bphs.47.results_midway:
    statement: A dasha lord in the middle third of its sign gives its results in the middle of the period.
    when: degree(dasha) >= 10 and degree(dasha) < 20
    effects:
      - {about: timing.period, tone: mixed, says: results that come midway through the period, for: period_results}
    source: bphs 47.3-4
    tier: canonical
  bphs.47.results_late:
    statement: A dasha lord in the last third of its sign, or retrograde in the first third, holds its results until the close of the period.
    when: degree(dasha) >= 20 and dasha is not retrograde or degree(dasha) < 10 and dasha is retrograde
    effects:
      - {about: timing.period, tone: mixed, says: results that come late in the period, for: period_results}
    source: bphs 47.3-4
    tier: canonical
  bphs.47.lord_ill_placed:
    statement: The dasha of a graha in the 6th, 8th or 12th, or debilitated, combust or in an enemy's sign, is counted a hard one.
    when: dasha in dusthana or dasha is (debilitated, combust, inimical)
    effects:
      - {about: timing.period, tone: unfavourable, says: a demanding period, against: good_period}
    source: bphs 47.6
    tier: canonical
  bphs.47.sun_with_lord5:
    statement: A strong Sun joined by the 5th lord brings a child in its dasha.
    when: dasha is Sun and Sun is strong and Sun with lord(5)
    effects:
      - {about: progeny.children, tone: favourable, says: the arrival of a child, for: [children, childbirth]}
    source: bphs 47.8-9, 11
    tier: canonical
  bphs.47.sun_linked_lord2:
    statement: When a strong Sun is linked with the 2nd lord, its dasha brings wealth on a grand scale.
    when: dasha is Sun and Sun is strong and Sun associated_with lord(2)
    effects:
      - {about: wealth.savings, tone: favourable, says: wealth on a grand scale, for: [wealth, great_wealth]}
    source: bphs 47.8, 10-11
    tier: canonical
  bphs.47.sun_linked_lord4:
    statement: When a strong Sun is linked with the 4th lord, several vehicles come in its dasha.
    when: dasha is Sun and Sun is strong and Sun associated_with lord(4)
    effects:
      - {about: property.vehicles, tone: favourable, says: gaining several vehicles, for: vehicle}
    source: bphs 47.8, 10-11
    tier: canonical
  bphs.47.sun_strong:
    statement: The dasha of a strong Sun brings the goodwill of rulers, wealth, command, clothes and vehicles.
    when: dasha is Sun and Sun is strong
    effects:
      - {about: career.government, tone: favourable, says: the goodwill of those in power, for: official_favour}
      - {about: wealth.savings, tone: favourable, says: ample wealth, for: wealth}
      - {about: career.leadership, tone: favourable, says: a position of command, for: authority}
      - {about: property.vehicles, tone: favourable, says: new vehicles, for: vehicle}
      - {about: personality.happiness, tone: favourable, says: contentment, for: contentment}
    source: bphs 47.11
    tier: canonical
  bphs.47.sun_afflicted:
    statement: A Sun that is debilitated, weak, in the 6th, 8th or 12th, or joined by a malefic or a lord of those houses gives a dasha of losses, official displeasure, absence from home, fever and discord.
    when: dasha is Sun and (Sun is (debilitated, weak) or Sun in dusthana or Sun with malefics or Sun with lords(6, 8, 12))
    effects:
      - {about: wealth.losses, tone: unfavourable, says: loss of money and goods, against: keeping_money}
      - {about: litigation.authority, tone: unfavourable, says: official displeasure or a penalty, against: [no_official_trouble, no_penalty]}
      - {about: travel.relocation, tone: unfavourable, says: time spent away from home, for: living_away}
      - {about: health.illness, tone: unfavourable, says: fevers, against: [good_health, resistance]}
      - {about: litigation.scandal, tone: unfavourable, says: a dented name, against: good_name}
      - {about: litigation.disputes, tone: unfavourable, says: discord with kin and friends, against: [no_disputes, relatives]}
      - {about: progeny.father, tone: unfavourable, says: distress on the father's side, against: father_fortunes}
    source: bphs 47.12-15
    tier: canonical
  bphs.47.sun_benefic_aspect:
    statement: A benefic's aspect on a Sun that is debilitated, weak, in a dusthana, or with a malefic or a dusthana lord gives spells of comfort in the middle of its hard dasha.
    when: dasha is Sun and (Sun is (debilitated, weak) or Sun in dusthana or Sun with malefics or Sun with lords(6, 8, 12)) and Sun aspected_by benefics
    effects:
      - {about: timing.period, tone: favourable, says: spells of comfort midway through the period, for: good_period}
    source: bphs 47.12, 15
    tier: canonical
  bphs.47.sun_malefic_aspect:
    statement: A malefic's aspect on a Sun that is debilitated, weak, in a dusthana, or with a malefic or a dusthana lord confirms the adverse results of its dasha.
    when: dasha is Sun and (Sun is (debilitated, weak) or Sun in dusthana or Sun with malefics or Sun with lords(6, 8, 12)) and Sun aspected_by malefics
    effects:
      - {about: timing.period, tone: unfavourable, says: adverse turns during the period, against: good_period}
    source: bphs 47.12, 15
    tier: canonical
  bphs.47.moon_dignified_in_2:
    statement: An exalted or own-sign Moon in the 2nd gives a dasha of many gains, treasure, rising fortune, official honour and learning.
    when: dasha is Moon and Moon in 2 and Moon is dignified
    effects:
      - {about: wealth.income, tone: favourable, says: gains of many kinds, for: [income, many_incomes]}
      - {about: timing.fortune, tone: favourable, says: rising fortune, for: luck}
      - {about: career.government, tone: favourable, says: honour from those in power, for: [official_favour, recognition]}
      - {about: education.learning, tone: favourable, says: progress in learning, for: study_success}
      - {about: wealth.windfall, tone: favourable, says: an unexpected find or gain, for: windfall}
    source: bphs 47.21-22
    tier: canonical
  bphs.47.moon_fallen_or_waning:
    statement: A debilitated or waning Moon costs money in its dasha.
    when: dasha is Moon and (Moon is debilitated or waning)
    effects:
      - {about: wealth.losses, tone: unfavourable, says: loss of money, against: keeping_money}
    source: bphs 47.23
    tier: canonical
  bphs.47.moon_strong_in_3:
    statement: A strong Moon in the 3rd gives comfort and money now and then in its dasha.
    when: dasha is Moon and Moon in 3 and Moon is strong
    effects:
      - {about: personality.happiness, tone: mixed, says: comfort from time to time, mixed: contentment}
      - {about: wealth.income, tone: mixed, says: occasional gains, against: steady_income, mixed: income}
    source: bphs 47.23
    tier: canonical
  bphs.47.moon_weak_with_malefic:
    statement: A weak Moon joined by a malefic gives a dasha of sluggishness, worry, trouble with staff and loss of money.
    when: dasha is Moon and Moon is weak and Moon with malefics
    effects:
      - {about: health.vitality, tone: unfavourable, says: sluggishness, against: energy}
      - {about: health.mind, tone: unfavourable, says: worry, against: peace_of_mind}
      - {about: wealth.losses, tone: unfavourable, says: loss of money, against: keeping_money}
      - {about: career.leadership, tone: unfavourable, says: trouble with those one employs, against: good_staff}
    source: bphs 47.24
    tier: canonical
  bphs.47.moon_weak_in_dusthana:
    statement: A weak Moon with a malefic in the 6th, 8th or 12th brings official hostility, sorrow, losses and trouble for the mother in its dasha.
    when: dasha is Moon and Moon in dusthana and Moon is weak and Moon with malefics
    effects:
      - {about: litigation.authority, tone: unfavourable, says: hostility from those in power, against: no_official_trouble}
      - {about: health.mind, tone: unfavourable, says: low spirits, against: good_spirits}
      - {about: wealth.losses, tone: unfavourable, says: loss of money and goods, against: keeping_money}
      - {about: progeny.mother, tone: unfavourable, says: a trying time for the mother, against: mother_fortunes}
      - {about: health.vitality, tone: unfavourable, says: sluggishness, against: energy}
    source: bphs 47.25-26
    tier: canonical
  bphs.47.moon_strong_in_dusthana:
    statement: A Moon that is strong though in a difficult house gives a dasha of occasional gain, comfort and sluggishness. Tradition says that a pacifying rite improves it.
    when: dasha is Moon and Moon in dusthana and Moon is strong
    effects:
      - {about: wealth.income, tone: mixed, says: gains now and then, against: steady_income, mixed: income}
      - {about: health.vitality, tone: unfavourable, says: spells of sluggishness, against: energy}
      - {about: remedies.rites, tone: mixed, says: the traditional pacifying rite for the Moon, for: rite, grahas: Moon}
    source: bphs 47.26
    tier: canonical
  bphs.47.mars_well_placed:
    statement: Mars dignified or in a kendra, trikona, the 2nd or 11th, when strong, aspected by a benefic and in a benefic's navamsa, gives a dasha of office, land, wealth and a place abroad.
    when: dasha is Mars and (Mars is (dignified, moolatrikona) or Mars in (kendra, trikona, 11, 2)) and Mars is strong and Mars aspected_by benefics and navamsa_lord(Mars) is benefic
    effects:
      - {about: career.status, tone: favourable, says: high office, for: [promotion, high_rank]}
      - {about: property.land, tone: favourable, says: gaining land, for: land}
      - {about: wealth.income, tone: favourable, says: gains of money, for: income}
      - {about: property.vehicles, tone: favourable, says: vehicles and finery, for: vehicle}
      - {about: travel.abroad, tone: favourable, says: a position abroad, for: [work_abroad, thriving_abroad]}
      - {about: progeny.siblings, tone: favourable, says: happiness for brothers and sisters, for: sibling_fortunes}
    source: bphs 47.28-30
    tier: canonical
  bphs.47.mars_strong_kendra_or_3:
    statement: A strong Mars in a kendra or the 3rd brings earnings through boldness, victory and official honour. Its dasha opens happily and ends with strain.
    when: dasha is Mars and Mars in (kendra, 3) and Mars is strong
    effects:
      - {about: wealth.source, tone: favourable, says: money won by boldness, for: self_made}
      - {about: litigation.victory, tone: favourable, says: victory over opponents, for: victory}
      - {about: career.government, tone: favourable, says: honour from those in power, for: [official_favour, recognition]}
      - {about: progeny.relatives, tone: favourable, says: a thriving family, for: family_fortunes}
      - {about: timing.period, tone: mixed, says: a happy start and a harder close, against: better_later, mixed: good_period}
    source: bphs 47.31-32
    tier: canonical
  bphs.47.mars_afflicted:
    statement: A weak Mars, debilitated or in a difficult house and joined or aspected by a malefic, gives a dasha that disappoints.
    when: dasha is Mars and (Mars is debilitated or Mars in dusthana) and Mars is weak and Mars influenced_by malefics
    effects:
      - {about: timing.period, tone: unfavourable, says: a period that falls short of hopes, against: good_period}
    source: bphs 47.33
    tier: canonical
  bphs.47.rahu_dignified:
    statement: Rahu in Taurus, Gemini or Aquarius, its signs of dignity, gives a dasha of wealth, vehicles, children, a new house and honour abroad.
    when: dasha is Rahu and Rahu in (Taurus, Gemini, Aquarius)
    effects:
      - {about: wealth.savings, tone: favourable, says: prosperity, for: wealth}
      - {about: property.vehicles, tone: favourable, says: a vehicle, for: vehicle}
      - {about: progeny.children, tone: favourable, says: the birth of a child, for: [children, childbirth]}
      - {about: property.home, tone: favourable, says: building a new house, for: [own_home, new_house]}
      - {about: spirituality.dharma, tone: favourable, says: a turn towards religion, for: faith}
      - {about: travel.abroad, tone: favourable, says: honour from a foreign state, for: thriving_abroad}
    source: bphs 47.35-38
    tier: canonical
  bphs.47.rahu_well_supported:
    statement: Rahu under benefic influence and with a yogakaraka, in a kendra, trikona, the 3rd, 11th or a benefic's sign, brings prosperity through high favour and honour from a foreign ruler in its dasha.
    when: dasha is Rahu and Rahu influenced_by benefics and Rahu with yogakarakas and (Rahu in (kendra, trikona, 11, 3) or Rahu in owned_by(benefics))
    effects:
      - {about: career.government, tone: favourable, says: prosperity with help from those in authority, for: official_favour}
      - {about: travel.abroad, tone: favourable, says: honour from a foreign authority, for: thriving_abroad}
      - {about: property.home, tone: favourable, says: happy events at home, for: [home_comfort, family_celebration]}
    source: bphs 47.38-40
    tier: canonical
  bphs.47.rahu_in_8_or_12:
    statement: The dasha of Rahu in the 8th or 12th is a hard one.
    when: dasha is Rahu and Rahu in (8, 12)
    effects:
      - {about: timing.period, tone: unfavourable, says: a demanding period, against: good_period}
    source: bphs 47.40
    tier: canonical
  bphs.47.rahu_afflicted:
    statement: Rahu linked with a malefic, joined by a lord of the 2nd or 7th, or debilitated in Scorpio brings loss of position and distress. Its dasha eases in the middle, with gains in one's own country.
    when: dasha is Rahu and (Rahu associated_with malefics or Rahu with lords(2, 7) or Rahu in Scorpio)
    effects:
      - {about: career.setbacks, tone: unfavourable, says: loss of position, against: job_security}
      - {about: health.mind, tone: unfavourable, says: distress, against: peace_of_mind}
      - {about: health.illness, tone: unfavourable, says: poor health early in the period, against: good_health}
      - {about: wealth.losses, tone: unfavourable, says: losses early in the period, against: keeping_money}
      - {about: wealth.income, tone: favourable, says: gains in the home country in the middle of the period, for: [income, thriving_at_home]}
    source: bphs 47.35, 41-43
    tier: canonical
  bphs.47.jupiter_well_placed:
    statement: Jupiter dignified by sign or navamsa, or in a kendra, trikona or the 11th, gives a dasha of office, honour, vehicles, worship, sacred study and family happiness.
    when: dasha is Jupiter and (Jupiter is (dignified, moolatrikona) or Jupiter in (kendra, trikona, 11) or D9(Jupiter) is dignified)
    effects:
      - {about: career.status, tone: favourable, says: high office, for: [promotion, high_rank]}
      - {about: career.government, tone: favourable, says: honour and favour from those in power, for: [official_favour, recognition]}
      - {about: property.vehicles, tone: favourable, says: vehicles, for: vehicle}
      - {about: spirituality.devotion, tone: favourable, says: worship and completed rites, for: spiritual_practice}
      - {about: education.scholarship, tone: favourable, says: the study of Vedanta, for: scripture}
      - {about: marriage.harmony, tone: favourable, says: happiness with spouse and children, for: [married_happiness, joy_from_children]}
      - {about: progeny.children, tone: favourable, says: the arrival of children, for: [children, childbirth]}
    source: bphs 47.45-49
    tier: canonical
  bphs.47.jupiter_afflicted:
    statement: Jupiter debilitated, combust, with a malefic or in the 8th or 12th opens its dasha with displacement, worry and loss. Pilgrimage comes too, and comfort and honour follow later.
    when: dasha is Jupiter and (Jupiter is (debilitated, combust) or Jupiter with malefics or Jupiter in (8, 12))
    effects:
      - {about: career.setbacks, tone: unfavourable, says: loss of position, against: job_security}
      - {about: health.mind, tone: unfavourable, says: worry, against: peace_of_mind}
      - {about: progeny.children_wellbeing, tone: unfavourable, says: concern for children, against: joy_from_children}
      - {about: wealth.losses, tone: unfavourable, says: loss of money, against: keeping_money}
      - {about: spirituality.pilgrimage, tone: favourable, says: a pilgrimage, for: pilgrimage}
      - {about: timing.period, tone: mixed, says: "a hard start, then comfort and honour", for: better_later, mixed: good_period}
      - {about: travel.relocation, tone: unfavourable, says: an unwelcome change of place, for: moving}
    source: bphs 47.49-51
    tier: canonical
  bphs.47.saturn_well_placed:
    statement: Saturn dignified by sign or navamsa, in a friend's sign, or in the 3rd, 9th or 11th gives a dasha of honour, wealth, learned debate, office and family growth.
    when: dasha is Saturn and (Saturn is (dignified, moolatrikona, friendly) or D9(Saturn) is dignified or Saturn in (9, 3, 11))
    effects:
      - {about: career.reputation, tone: favourable, says: honour and a good name, for: [good_name, recognition]}
      - {about: wealth.income, tone: favourable, says: gains of money, for: income}
      - {about: education.letters, tone: favourable, says: pleasure in learning and debate, for: [debate, love_of_study]}
      - {about: property.vehicles, tone: favourable, says: vehicles with help from those in authority, for: vehicle}
      - {about: career.status, tone: favourable, says: high office, for: [promotion, high_rank]}
      - {about: marriage.prospects, tone: favourable, says: gaining a spouse, for: marrying}
      - {about: progeny.children, tone: favourable, says: the arrival of children, for: [children, childbirth]}
    source: bphs 47.53-56
    tier: canonical
  bphs.47.saturn_afflicted:
    statement: Saturn in the 6th, 8th or 12th, debilitated or combust gives a dasha with risk of injury, displacement, family strain and trouble with the authorities.
    when: dasha is Saturn and (Saturn in dusthana or Saturn is (debilitated, combust))
    effects:
      - {about: health.injury, tone: unfavourable, says: a risk of poisoning or cuts, against: safety}
      - {about: career.setbacks, tone: unfavourable, says: loss of position, against: job_security}
      - {about: progeny.relatives, tone: unfavourable, says: time apart from parents and strain on the family, against: [family_together, father_bond, mother_bond]}
      - {about: litigation.authority, tone: unfavourable, says: friction with officials, against: no_official_trouble}
      - {about: litigation.confinement, tone: unfavourable, says: a risk of detention, against: liberty}
      - {about: travel.relocation, tone: unfavourable, says: an unwelcome change of place, for: moving}
    source: bphs 47.57-58
    tier: canonical
  bphs.47.saturn_supported:
    statement: Saturn under benefic influence and with a yogakaraka, in a kendra, trikona, the 11th, Sagittarius or Pisces, brings office, zest and vehicles in its dasha.
    when: dasha is Saturn and Saturn influenced_by benefics and Saturn with yogakarakas and (Saturn in (kendra, trikona, 11) or Saturn in (Pisces, Sagittarius))
    effects:
      - {about: career.status, tone: favourable, says: high office, for: [promotion, high_rank]}
      - {about: personality.courage, tone: favourable, says: great zest, for: drive}
      - {about: property.vehicles, tone: favourable, says: vehicles and fine clothes, for: vehicle}
    source: bphs 47.59-60
    tier: canonical
  bphs.47.mercury_well_placed:
    statement: Mercury exalted, in its own or a friend's sign, or in a kendra, trikona or the 11th gives a dasha of wealth, good name, knowledge, health and profit in trade.
    when: dasha is Mercury and (Mercury is (dignified, friendly) or Mercury in (kendra, trikona, 11))
    effects:
      - {about: wealth.savings, tone: favourable, says: growing wealth, for: [wealth, savings]}
      - {about: career.reputation, tone: favourable, says: a good name, for: good_name}
      - {about: education.learning, tone: favourable, says: growing knowledge, for: study_success}
      - {about: career.government, tone: favourable, says: official goodwill, for: official_favour}
      - {about: marriage.harmony, tone: favourable, says: happiness with spouse and children, for: [married_happiness, joy_from_children]}
      - {about: health.vitality, tone: favourable, says: good health, for: good_health}
      - {about: career.business, tone: favourable, says: profit from trade, for: business_profit}
    source: bphs 47.62-64
    tier: canonical
  bphs.47.mercury_malefic_influence:
    statement: Mercury joined or aspected by a malefic brings official hostility, worry, quarrels, foreign travel, service under others and urinary trouble in its dasha.
    when: dasha is Mercury and Mercury influenced_by malefics
    effects:
      - {about: litigation.authority, tone: unfavourable, says: hostility from those in power, against: no_official_trouble}
      - {about: health.mind, tone: unfavourable, says: worry, against: peace_of_mind}
      - {about: litigation.disputes, tone: unfavourable, says: "quarrels, with kin among others", against: [no_disputes, relatives]}
      - {about: travel.abroad, tone: mixed, says: going abroad, for: foreign_travel}
      - {about: career.service, tone: unfavourable, says: working under others' direction, for: employment}
      - {about: health.reproductive, tone: unfavourable, says: urinary trouble, against: urinary_health}
    source: bphs 47.66-67
    tier: canonical
  bphs.47.mercury_in_dusthana:
    statement: Mercury in the 6th, 8th or 12th gives a dasha of lost gains, rheumatic pain and pallor, with risk from officials, thieves and fire, and loss of farmland.
    when: dasha is Mercury and Mercury in dusthana
    effects:
      - {about: wealth.losses, tone: unfavourable, says: loss of gains and comforts, against: keeping_money}
      - {about: health.joints, tone: unfavourable, says: rheumatic pain, against: joints}
      - {about: health.skin, tone: unfavourable, says: pallor or jaundice, against: blood}
      - {about: litigation.authority, tone: unfavourable, says: fear of officials, against: no_official_trouble}
      - {about: litigation.theft, tone: unfavourable, says: a risk of theft, against: no_theft}
      - {about: property.loss, tone: unfavourable, says: loss of crops or land, against: keeping_property}
    source: bphs 47.67-68
    tier: canonical
  bphs.47.ketu_well_placed:
    statement: Ketu aspected by a benefic in a kendra, trikona, the 11th or a benefic's sign, or exalted in Scorpio, gives a dasha of official goodwill, local authority, a child and happy foreign travel.
    when: dasha is Ketu and ((Ketu in (kendra, trikona, 11) or Ketu in owned_by(benefics)) and Ketu aspected_by benefics or Ketu in Scorpio)
    effects:
      - {about: career.government, tone: favourable, says: official goodwill, for: official_favour}
      - {about: career.leadership, tone: favourable, says: a position of local authority, for: authority}
      - {about: property.vehicles, tone: favourable, says: a vehicle, for: vehicle}
      - {about: progeny.children, tone: favourable, says: the birth of a child, for: [children, childbirth]}
      - {about: travel.abroad, tone: favourable, says: a happy journey to another country, for: [foreign_travel, good_journeys]}
    source: bphs 47.35, 72-74
    tier: canonical
  bphs.47.ketu_in_3_6_11:
    statement: Ketu in the 3rd, 6th or 11th gives a comfortable dasha with authority and vehicles. It opens with a rise, is anxious midway and ends in distant travel.
    when: dasha is Ketu and Ketu in (3, 6, 11)
    effects:
      - {about: career.status, tone: favourable, says: a rise early in the period, for: promotion}
      - {about: property.vehicles, tone: favourable, says: vehicles, for: vehicle}
      - {about: health.mind, tone: unfavourable, says: anxiety in the middle of the period, against: peace_of_mind}
      - {about: travel.journeys, tone: mixed, says: distant travel late in the period, for: travel}
    source: bphs 47.74-76
    tier: canonical
  bphs.47.ketu_afflicted:
    statement: Ketu in the 2nd, 8th or 12th under malefic influence brings restraint, displacement, worry and illness in its dasha.
    when: dasha is Ketu and Ketu in (2, 8, 12) and Ketu influenced_by malefics
    effects:
      - {about: litigation.confinement, tone: unfavourable, says: a risk of detention, against: liberty}
      - {about: career.setbacks, tone: unfavourable, says: loss of position, against: job_security}
      - {about: health.mind, tone: unfavourable, says: worry, against: peace_of_mind}
      - {about: health.illness, tone: unfavourable, says: assorted ailments, against: good_health}
      - {about: travel.relocation, tone: unfavourable, says: an unwelcome change of place, for: moving}
    source: bphs 47.76-77
    tier: canonical
  bphs.47.venus_well_placed:
    statement: Venus exalted, in its own sign or in a kendra gives a dasha of high office, vehicles, finery, good food and music at home.
    when: dasha is Venus and (Venus is dignified or Venus in kendra)
    effects:
      - {about: career.status, tone: favourable, says: installation in high office, for: [promotion, high_rank]}
      - {about: property.vehicles, tone: favourable, says: vehicles, for: vehicle}
      - {about: wealth.comforts, tone: favourable, says: "finery, good food and music", for: comforts}
      - {about: career.government, tone: favourable, says: honour from those in power, for: [official_favour, recognition]}
      - {about: wealth.savings, tone: favourable, says: prosperity at home, for: wealth}
    source: bphs 47.79-81
    tier: canonical
  bphs.47.venus_own_in_trikona:
    statement: Venus in its own sign in a trikona brings office, property, weddings, command and the recovery of lost wealth in its dasha.
    when: dasha is Venus and Venus in trikona and Venus is own
    effects:
      - {about: career.leadership, tone: favourable, says: office and command, for: authority}
      - {about: property.home, tone: favourable, says: houses and wealth, for: [own_home, several_houses]}
      - {about: marriage.prospects, tone: favourable, says: wedding celebrations, for: [marrying, family_celebration]}
      - {about: progeny.children_wellbeing, tone: favourable, says: children who prosper, for: child_fortunes}
      - {about: wealth.income, tone: favourable, says: the recovery of lost wealth, for: recovering_money}
    source: bphs 47.81-83
    tier: canonical
  bphs.47.venus_afflicted:
    statement: Venus in the 6th, 8th or 12th, or debilitated, gives a dasha of ill feeling among kin, strain on spouse and children, and fruitless work.
    when: dasha is Venus and (Venus in dusthana or Venus is debilitated)
    effects:
      - {about: progeny.relatives, tone: unfavourable, says: ill feeling and partings among kin, against: [relatives, family_together]}
      - {about: marriage.spouse_wellbeing, tone: unfavourable, says: a trying time for the spouse, against: spouse_fortunes}
      - {about: progeny.children_wellbeing, tone: unfavourable, says: concern for children, against: joy_from_children}
      - {about: career.business, tone: unfavourable, says: little return on enterprise, against: business_profit}
      - {about: career.agriculture, tone: unfavourable, says: loss of livestock, never: antique}
    source: bphs 47.83-85
    tier: canonical
  bphs.47.venus_lord_9_or_10:
    statement: Venus ruling the 9th or 10th and placed in the lagna or 4th gives a dasha of local authority, public works, fame and family prosperity.
    when: dasha is Venus and Venus rules (9, 10) and Venus in (1, 4)
    effects:
      - {about: career.leadership, tone: favourable, says: a position of local authority, for: authority}
      - {about: spirituality.dharma, tone: favourable, says: "endowing temples, water works and meals", for: good_works}
      - {about: career.reputation, tone: favourable, says: fame, for: fame}
      - {about: wealth.savings, tone: favourable, says: prosperity with spouse and children, for: [wealth, family_fortunes, married_happiness]}
      - {about: personality.happiness, tone: favourable, says: great contentment, for: contentment}
    source: bphs 47.85-87
    tier: canonical
  bphs.47.venus_remedy:
    statement: Venus ruling the 2nd or 7th strains the body in its dasha. Tradition gives the Rudra or Tryambaka recitation and the gift of a white cow or a buffalo.
    when: dasha is Venus and Venus rules (2, 7)
    effects:
      - {about: health.illness, tone: unfavourable, says: bodily strain, against: good_health}
      - {about: remedies.mantra, tone: mixed, says: the traditional Rudra or Tryambaka recitation, for: recitation, grahas: Venus}
      - {about: remedies.charity, tone: mixed, says: the traditional gift of a white cow or a buffalo, never: antique}
    source: bphs 47.88-89
    tier: canonical
  bphs.48.lord1:
    statement: The lagna lord's dasha brings a good name and bodily comfort.
    when: dasha is lord(1)
    effects:
      - {about: career.reputation, tone: favourable, says: a good name, for: good_name}
      - {about: health.vitality, tone: favourable, says: bodily well-being, for: [constitution, good_health]}
    source: bphs 48.2
    tier: canonical
  bphs.48.lord2:
    statement: The 2nd lord's dasha can be a troubled one.
    when: dasha is lord(2)
    effects:
      - {about: timing.period, tone: unfavourable, says: a period with its share of troubles, against: good_period}
    source: bphs 48.2
    tier: canonical
  bphs.48.lord3:
    statement: The 3rd lord's dasha is held to give adverse results.
    when: dasha is lord(3)
    effects:
      - {about: timing.period, tone: unfavourable, says: an uphill period, against: good_period}
    source: bphs 48.3
    tier: canonical
  bphs.48.lord4:
    statement: The 4th lord's dasha brings the comfort of house and land.
    when: dasha is lord(4)
    effects:
      - {about: property.home, tone: favourable, says: comfort at home, for: home_comfort}
      - {about: property.land, tone: favourable, says: enjoyment of land, for: [land, land_income]}
    source: bphs 48.3
    tier: canonical
  bphs.48.lord5:
    statement: Learning and joy from children come in the 5th lord's dasha.
    when: dasha is lord(5)
    effects:
      - {about: education.learning, tone: favourable, says: gains in learning, for: study_success}
      - {about: progeny.children_wellbeing, tone: favourable, says: joy from children, for: joy_from_children}
    source: bphs 48.4
    tier: canonical
  bphs.48.lord6:
    statement: The 6th lord's dasha brings bodily trouble and concern about enemies.
    when: dasha is lord(6)
    effects:
      - {about: health.illness, tone: unfavourable, says: bodily trouble, against: good_health}
      - {about: litigation.enemies, tone: unfavourable, says: concern about rivals, against: no_enemies}
    source: bphs 48.4
    tier: canonical
  bphs.48.lord7:
    statement: The 7th lord's dasha is a trying time for the spouse.
    when: dasha is lord(7)
    effects:
      - {about: marriage.spouse_wellbeing, tone: unfavourable, says: a trying time for the spouse, against: spouse_fortunes}
    source: bphs 48.5
    tier: canonical
  bphs.48.lord8:
    statement: Money is lost in the 8th lord's dasha.
    when: dasha is lord(8)
    effects:
      - {about: wealth.losses, tone: unfavourable, says: loss of money, against: keeping_money}
    source: bphs 48.5
    tier: canonical
  bphs.48.lord9:
    statement: The 9th lord's dasha brings plentiful gain, fame and happiness.
    when: dasha is lord(9)
    effects:
      - {about: wealth.income, tone: favourable, says: plentiful gains, for: income}
      - {about: career.reputation, tone: favourable, says: fame, for: fame}
      - {about: personality.happiness, tone: favourable, says: happiness, for: contentment}
    source: bphs 48.6
    tier: canonical
  bphs.48.lord10:
    statement: The 10th lord's dasha brings honour in the councils of the state.
    when: dasha is lord(10)
    effects:
      - {about: career.government, tone: favourable, says: honour in official circles, for: [official_favour, recognition]}
      - {about: career.reputation, tone: favourable, says: public recognition, for: recognition}
    source: bphs 48.6
    tier: canonical
  bphs.48.lord11:
    statement: In the 11th lord's dasha gains meet obstacles and illness is a concern.
    when: dasha is lord(11)
    effects:
      - {about: wealth.income, tone: unfavourable, says: obstacles to gain, against: income}
      - {about: health.illness, tone: unfavourable, says: concern about health, against: good_health}
    source: bphs 48.7
    tier: canonical
  bphs.48.lord12:
    statement: The 12th lord's dasha brings many difficulties.
    when: dasha is lord(12)
    effects:
      - {about: timing.period, tone: unfavourable, says: a period of many difficulties, against: good_period}
    source: bphs 48.7
    tier: canonical
  bphs.48.lord10_with_lord5:
    statement: The 10th lord gives a good dasha when the 5th lord joins it.
    when: dasha is lord(10) and dasha with lord(5)
    effects:
      - {about: timing.period, tone: favourable, says: a good period, for: good_period}
    source: bphs 48.9
    tier: canonical
  bphs.48.lord10_with_lord9:
    statement: The 10th lord gives an excellent dasha when the 9th lord joins it.
    when: dasha is lord(10) and dasha with lord(9)
    effects:
      - {about: timing.period, tone: favourable, says: an excellent period, for: good_period}
    source: bphs 48.9
    tier: canonical
  bphs.48.with_lord5:
    statement: Any graha that stands with the 5th lord gives a good dasha.
    when: dasha with lord(5)
    effects:
      - {about: timing.period, tone: favourable, says: a favourable period, for: good_period}
    source: bphs 48.10
    tier: canonical
  bphs.48.with_lord9:
    statement: Any graha that stands with the 9th lord gives a dasha of the best kind.
    when: dasha with lord(9)
    effects:
      - {about: timing.period, tone: favourable, says: a very favourable period, for: good_period}
    source: bphs 48.10
    tier: canonical
  bphs.48.lord9_with_lord4:
    statement: The 9th lord's dasha goes well when it is joined by the 4th lord.
    when: dasha is lord(9) and dasha with lord(4)
    effects:
      - {about: timing.period, tone: favourable, says: a period that goes well, for: good_period}
    source: bphs 48.11
    tier: canonical
  bphs.48.lord10_in_5:
    statement: The 10th lord placed in the 5th gives a good dasha.
    when: dasha is lord(10) and dasha in 5
    effects:
      - {about: timing.period, tone: favourable, says: a good period, for: good_period}
    source: bphs 48.11-12
    tier: canonical
  bphs.48.trikona_lord_in_kendra:
    statement: The lord of a trikona placed in a kendra gives a good dasha.
    when: dasha rules trikona and dasha in kendra
    effects:
      - {about: timing.period, tone: favourable, says: a supportive period, for: good_period}
    source: bphs 48.12-13
    tier: canonical
  bphs.48.kendra_lord_in_trikona:
    statement: The lord of a kendra placed in a trikona gives a good dasha.
    when: dasha rules kendra and dasha in trikona
    effects:
      - {about: timing.period, tone: favourable, says: a fortunate period, for: good_period}
    source: bphs 48.12-13
    tier: canonical
  bphs.48.dusthana_lord_redeemed:
    statement: Even a lord of the 6th, 8th or 12th gives a good dasha when a trikona lord joins it.
    when: dasha rules dusthana and dasha with lords(1, 5, 9)
    effects:
      - {about: timing.period, tone: favourable, says: a better period than its lord suggests, for: good_period}
    source: bphs 48.14
    tier: canonical
  bphs.48.touched_by_good_lord:
    statement: A graha joined or aspected by a trikona lord in a kendra, or by a kendra lord in a trikona, gives a good dasha.
    when: dasha influenced_by those(g in planets, g rules trikona and g in kendra or g rules kendra and g in trikona)
    effects:
      - {about: timing.period, tone: favourable, says: a well-supported period, for: good_period}
    source: bphs 48.15-16
    tier: canonical
  bphs.48.exchange_1_9:
    statement: When the lords of the lagna and 9th change places, the dasha of either brings happiness and virtue.
    when: lord(1) in 9 and lord(9) in 1 and dasha is lords(1, 9)
    effects:
      - {about: personality.happiness, tone: favourable, says: happiness, for: contentment}
      - {about: spirituality.dharma, tone: favourable, says: growth in virtue, for: dharma}
    source: bphs 48.16-17
    tier: canonical
  bphs.48.exchange_1_10:
    statement: When the lords of the lagna and 10th change places, the dasha of either brings high office.
    when: lord(1) in 10 and lord(10) in 1 and dasha is lords(1, 10)
    effects:
      - {about: career.status, tone: favourable, says: high office, for: [promotion, high_rank]}
    source: bphs 48.17-18
    tier: canonical
  bphs.48.in_3_6_11:
    statement: Even a benefic gives an adverse dasha when it is in the 3rd, 6th or 11th, or with a lord of those houses.
    when: dasha in (3, 6, 11) or dasha with lords(3, 6, 11)
    effects:
      - {about: timing.period, tone: unfavourable, says: an uphill period, against: good_period}
    source: bphs 48.18-19
    tier: canonical
  bphs.48.in_2_7_8:
    statement: A graha in the 2nd, 7th or 8th, or with a lord of the 2nd or 7th, gives unwelcome results in its dasha.
    when: dasha in (2, 7, 8) or dasha with lords(2, 7)
    effects:
      - {about: timing.period, tone: unfavourable, says: a period of unwelcome turns, against: good_period}
    source: bphs 48.19-20
    tier: canonical
