# Model-written readings of Phaladeepika 19: each graha's Mahadasha.
# A good place is any but the 6th, 8th and 12th (Phaladeepika 1.17).
format: 2
rules:
  phaladeepika.19.sun:
    statement: An ill-placed Sun, here one in the 6th, 8th or 12th, gives a dasha of quarrels, the sudden anger of rulers, illness among one's people and wandering.
    when: dasha is Sun and Sun in dusthana
    effects:
      - {about: litigation.authority, tone: unfavourable, says: sudden official displeasure, against: no_official_trouble}
      - {about: litigation.disputes, tone: unfavourable, says: quarrels, against: no_disputes}
      - {about: progeny.relatives, tone: unfavourable, says: illness in the family, against: family_fortunes}
    source: phaladeepika 19.5-6
    tier: classical
  phaladeepika.19.moon:
    statement: In the measure of its strength, the Moon's dasha brings a calm mind, a spouse and children, land, and prosperity through rulers.
    when: dasha is Moon
    effects:
      - {about: marriage.prospects, tone: favourable, says: gaining a spouse, for: marrying}
      - {about: property.land, tone: favourable, says: a gain of land, for: land}
      - {about: career.government, tone: favourable, says: prosperity through those in power, for: official_favour}
      - {about: health.mind, tone: favourable, says: a calm mind, for: peace_of_mind}
    source: phaladeepika 19.7-8, 19
    tier: classical
  phaladeepika.19.mars:
    statement: The dasha of Mars brings land, and money through rulers, contests and medicines, with enmity among siblings and disorders of blood and bile.
    when: dasha is Mars
    effects:
      - {about: property.land, tone: favourable, says: acquiring land, for: land}
      - {about: career.medicine, tone: favourable, says: earnings from medicines, for: medicine}
      - {about: progeny.siblings, tone: unfavourable, says: enmity with siblings, against: sibling_bond}
      - {about: health.skin, tone: unfavourable, says: disorders of the blood, against: blood}
    source: phaladeepika 19.9, 20
    tier: classical
  phaladeepika.19.mercury:
    statement: Mercury's dasha brings the praise of scholars, a teacher's favour, land and horses, and well-being for spouse and children.
    when: dasha is Mercury
    effects:
      - {about: career.reputation, tone: favourable, says: the praise of scholars, for: recognition}
      - {about: spirituality.teacher, tone: favourable, says: a teacher's favour, for: guru}
      - {about: property.land, tone: favourable, says: gains in land, for: land}
      - {about: marriage.spouse_wellbeing, tone: favourable, says: well-being for the spouse, for: [spouse_fortunes, spouse_health]}
    source: phaladeepika 19.10, 24
    tier: classical
  phaladeepika.19.jupiter:
    statement: Jupiter's dasha brings good works, children, honour from rulers, vehicles, and union with spouse and friends.
    when: dasha is Jupiter
    effects:
      - {about: progeny.children, tone: favourable, says: the coming of children, for: [children, childbirth]}
      - {about: career.government, tone: favourable, says: honour from those in power, for: [official_favour, recognition]}
      - {about: property.vehicles, tone: favourable, says: acquiring vehicles, for: vehicle}
      - {about: marriage.harmony, tone: favourable, says: togetherness with the spouse, for: [marital_affection, living_together]}
    source: phaladeepika 19.11
    tier: classical
  phaladeepika.19.venus:
    statement: The dasha of Venus brings good vehicles, jewels and treasure, the joys of love, weddings, voyages, and money from trade.
    when: dasha is Venus
    effects:
      - {about: wealth.windfall, tone: favourable, says: an unexpected find or gain, for: windfall}
      - {about: property.vehicles, tone: favourable, says: good vehicles, for: vehicle}
      - {about: marriage.romance, tone: favourable, says: the joys of love, for: [love, intimacy]}
      - {about: marriage.prospects, tone: favourable, says: a wedding or other happy rite, for: [marrying, family_celebration]}
      - {about: travel.journeys, tone: favourable, says: travel by water, for: travel}
      - {about: career.business, tone: favourable, says: money from trade, for: business_profit}
    source: phaladeepika 19.12, 26
    tier: classical
  phaladeepika.19.saturn:
    statement: Saturn's dasha brings rheumatic and limb pains, illness for spouse and children, a sudden move away from home, and loss of land and money.
    when: dasha is Saturn
    effects:
      - {about: travel.relocation, tone: unfavourable, says: a sudden move away from home, for: moving}
      - {about: property.loss, tone: unfavourable, says: a loss of land, against: keeping_property}
      - {about: health.joints, tone: unfavourable, says: pains in the limbs, against: joints}
      - {about: marriage.spouse_wellbeing, tone: unfavourable, says: ill health for the spouse, against: spouse_health}
    source: phaladeepika 19.13, 23
    tier: classical
  phaladeepika.19.rahu:
    statement: Unless it is with a benefic in a good house, Rahu's dasha brings fear of rulers and thieves, blame, displacement, and loss of office.
    when: dasha is Rahu and not (Rahu with benefics and Rahu not in dusthana)
    effects:
      - {about: career.setbacks, tone: unfavourable, says: "loss of office, and work undone", against: [job_security, smooth_work]}
      - {about: travel.relocation, tone: unfavourable, says: an unwanted change of place, for: moving}
      - {about: litigation.scandal, tone: unfavourable, says: blame, against: no_blame}
      - {about: litigation.authority, tone: unfavourable, says: fear of officials, against: no_official_trouble}
      - {about: litigation.theft, tone: unfavourable, says: fear of theft, against: no_theft}
    source: phaladeepika 19.14-15
    tier: classical
  phaladeepika.19.rahu_with_benefic:
    statement: With a benefic in a good house, here any but the 6th, 8th and 12th, Rahu gives a dasha of success, a happy home, steady savings and renown.
    when: dasha is Rahu and Rahu with benefics and Rahu not in dusthana
    effects:
      - {about: timing.fortune, tone: favourable, says: success in what one sets out to do, for: plans_succeed}
      - {about: property.home, tone: favourable, says: "a happy, settled home", for: [home_comfort, family_peace]}
      - {about: wealth.savings, tone: favourable, says: steady savings, for: [savings, lasting_wealth]}
      - {about: timing.period, tone: favourable, says: a fortunate period, for: good_period}
    source: phaladeepika 19.15
    tier: classical
  phaladeepika.19.rahu_in_favoured_sign:
    statement: Rahu in Virgo, Scorpio or Pisces gives a dasha of comfort, authority over a region and conveyances, which are lost as it ends.
    when: dasha is Rahu and Rahu in (Virgo, Scorpio, Pisces)
    effects:
      - {about: career.leadership, tone: mixed, says: authority that lasts as long as the period, for: authority}
      - {about: property.vehicles, tone: mixed, says: "vehicles, for the length of the period", for: vehicle}
    source: phaladeepika 19.16
    tier: classical
  phaladeepika.19.ketu:
    statement: Ketu's dasha brings trouble from enemies, thieves and rulers, false blame, and a departure from one's own country.
    when: dasha is Ketu
    effects:
      - {about: travel.abroad, tone: mixed, says: leaving one's own country, for: living_abroad}
      - {about: litigation.scandal, tone: unfavourable, says: false blame, against: no_blame}
      - {about: litigation.theft, tone: unfavourable, says: trouble through theft, against: no_theft}
      - {about: litigation.authority, tone: unfavourable, says: trouble from officials, against: no_official_trouble}
    source: phaladeepika 19.17
    tier: classical
