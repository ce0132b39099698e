# Model-written readings of Phaladeepika 19: each graha's Mahadasha.
# A good place is any but the 6th, 8th and 12th (Phaladeepika 1.17).
format: 1
rules:
  phaladeepika.19.sun:
    statement: An ill-placed Sun, here one in the 6th, 8th or 12th, gives a dasha of quarrels, the sudden anger of rulers, illness among one's people and wandering.
    when: dasha is Sun and Sun in dusthana
    effects:
      - {about: litigation.authority, tone: unfavourable, says: sudden official displeasure}
      - {about: litigation.disputes, tone: unfavourable, says: quarrels}
      - {about: progeny.relatives, tone: unfavourable, says: illness in the family}
    source: phaladeepika 19.5-6
    tier: classical
  phaladeepika.19.moon:
    statement: In the measure of its strength, the Moon's dasha brings a calm mind, a spouse and children, land, and prosperity through rulers.
    when: dasha is Moon
    effects:
      - {about: marriage.prospects, tone: favourable, says: gaining a spouse}
      - {about: property.land, tone: favourable, says: a gain of land}
      - {about: career.government, tone: favourable, says: prosperity through those in power}
      - {about: health.mind, tone: favourable, says: a calm mind}
    source: phaladeepika 19.7-8, 19
    tier: classical
  phaladeepika.19.mars:
    statement: The dasha of Mars brings land, and money through rulers, contests and medicines, with enmity among siblings and disorders of blood and bile.
    when: dasha is Mars
    effects:
      - {about: property.land, tone: favourable, says: acquiring land}
      - {about: career.medicine, tone: favourable, says: earnings from medicines}
      - {about: progeny.siblings, tone: unfavourable, says: enmity with siblings}
      - {about: health.skin, tone: unfavourable, says: disorders of the blood}
    source: phaladeepika 19.9, 20
    tier: classical
  phaladeepika.19.mercury:
    statement: Mercury's dasha brings the praise of scholars, a teacher's favour, land and horses, and well-being for spouse and children.
    when: dasha is Mercury
    effects:
      - {about: career.reputation, tone: favourable, says: the praise of scholars}
      - {about: spirituality.teacher, tone: favourable, says: a teacher's favour}
      - {about: property.land, tone: favourable, says: gains in land}
      - {about: marriage.spouse_wellbeing, tone: favourable, says: well-being for the spouse}
    source: phaladeepika 19.10, 24
    tier: classical
  phaladeepika.19.jupiter:
    statement: Jupiter's dasha brings good works, children, honour from rulers, vehicles, and union with spouse and friends.
    when: dasha is Jupiter
    effects:
      - {about: progeny.children, tone: favourable, says: the coming of children}
      - {about: career.government, tone: favourable, says: honour from those in power}
      - {about: property.vehicles, tone: favourable, says: acquiring vehicles}
      - {about: marriage.harmony, tone: favourable, says: togetherness with the spouse}
    source: phaladeepika 19.11
    tier: classical
  phaladeepika.19.venus:
    statement: The dasha of Venus brings good vehicles, jewels and treasure, the joys of love, weddings, voyages, and money from trade.
    when: dasha is Venus
    effects:
      - {about: wealth.windfall, tone: favourable, says: coming by treasure}
      - {about: property.vehicles, tone: favourable, says: good vehicles}
      - {about: marriage.romance, tone: favourable, says: the joys of love}
      - {about: marriage.prospects, tone: favourable, says: a wedding or other happy rite}
      - {about: travel.journeys, tone: favourable, says: travel by water}
      - {about: career.business, tone: favourable, says: money from trade}
    source: phaladeepika 19.12, 26
    tier: classical
  phaladeepika.19.saturn:
    statement: Saturn's dasha brings rheumatic and limb pains, illness for spouse and children, a sudden move away from home, and loss of land and money.
    when: dasha is Saturn
    effects:
      - {about: travel.relocation, tone: unfavourable, says: a sudden move away from home}
      - {about: property.loss, tone: unfavourable, says: a loss of land}
      - {about: health.joints, tone: unfavourable, says: pains in the limbs}
      - {about: marriage.spouse_wellbeing, tone: unfavourable, says: ill health for the spouse}
    source: phaladeepika 19.13, 23
    tier: classical
  phaladeepika.19.rahu:
    statement: Unless it is with a benefic in a good house, Rahu's dasha brings fear of rulers and thieves, blame, displacement, and loss of office.
    when: dasha is Rahu and not (Rahu with benefics and Rahu not in dusthana)
    effects:
      - {about: career.setbacks, tone: unfavourable, says: "loss of office, and work undone"}
      - {about: travel.relocation, tone: unfavourable, says: an unwanted change of place}
      - {about: litigation.scandal, tone: unfavourable, says: blame}
      - {about: litigation.authority, tone: unfavourable, says: fear of officials}
      - {about: litigation.theft, tone: unfavourable, says: fear of thieves}
    source: phaladeepika 19.14-15
    tier: classical
  phaladeepika.19.rahu_with_benefic:
    statement: With a benefic in a good house, here any but the 6th, 8th and 12th, Rahu gives a dasha of success, a happy home, steady savings and renown.
    when: dasha is Rahu and Rahu with benefics and Rahu not in dusthana
    effects:
      - {about: timing.fortune, tone: favourable, says: success in what one sets out to do}
      - {about: property.home, tone: favourable, says: "a happy, settled home"}
      - {about: wealth.savings, tone: favourable, says: steady savings}
      - {about: timing.period, tone: favourable, says: a fortunate period}
    source: phaladeepika 19.15
    tier: classical
  phaladeepika.19.rahu_in_favoured_sign:
    statement: Rahu in Virgo, Scorpio or Pisces gives a dasha of comfort, authority over a region and conveyances, which are lost as it ends.
    when: dasha is Rahu and Rahu in (Virgo, Scorpio, Pisces)
    effects:
      - {about: career.leadership, tone: mixed, says: authority that lasts as long as the period}
      - {about: property.vehicles, tone: mixed, says: "vehicles, for the length of the period"}
    source: phaladeepika 19.16
    tier: classical
  phaladeepika.19.ketu:
    statement: Ketu's dasha brings trouble from enemies, thieves and rulers, false blame, and a departure from one's own country.
    when: dasha is Ketu
    effects:
      - {about: travel.abroad, tone: mixed, says: leaving one's own country}
      - {about: litigation.scandal, tone: unfavourable, says: false blame}
      - {about: litigation.theft, tone: unfavourable, says: trouble from thieves}
      - {about: litigation.authority, tone: unfavourable, says: trouble from officials}
    source: phaladeepika 19.17
    tier: classical
