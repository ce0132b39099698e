# Model-written readings of the Saravali on work, income, fortune and living abroad.
# Where a verse counts from the stronger of the lagna and the Moon, the lagna's strength is taken
# as its lord's. The "division" in the 10th house (33.66-80) is taken as its sign.
format: 2
rules:
  saravali.15.sun_mercury:
    statement: The Sun with Mercury makes a well-spoken person who works in service and is dear to rulers, though their money is unsteady.
    when: Sun with Mercury
    effects:
      - {about: career.service, tone: favourable, says: a living in service, for: employment}
      - {about: career.government, tone: favourable, says: the goodwill of those in power, for: official_favour}
      - {about: wealth.savings, tone: mixed, says: money that comes and goes, against: [lasting_wealth, savings]}
    source: saravali 15.4
    tier: classical
  saravali.15.sun_jupiter:
    statement: The Sun with Jupiter makes a ruler's minister or a recognised teacher, who gains through friends.
    when: Sun with Jupiter
    effects:
      - {about: career.government, tone: favourable, says: a post as an adviser to the state, for: [government_post, advising]}
      - {about: career.advisory, tone: favourable, says: recognition as a teacher, for: teaching}
    source: saravali 15.5
    tier: classical
  saravali.15.sun_venus:
    statement: The Sun with Venus gives a knowledge of weapons and of the stage, and kin and wealth by way of a partner.
    when: Sun with Venus
    effects:
      - {about: marriage.gain, tone: favourable, says: connections and wealth through a partner, for: money_through_spouse}
      - {about: career.arts, tone: favourable, says: a knowledge of the stage, for: performing}
    source: saravali 15.6
    tier: classical
  saravali.15.mars_mercury:
    statement: Mars with Mercury makes a builder or a worker in gold and iron, skilled in preparing medicines.
    when: Mars with Mercury
    effects:
      - {about: career.medicine, tone: favourable, says: skill in preparing medicines, for: medicine}
      - {about: career.technical, tone: favourable, says: building and metalwork, for: engineering}
    source: saravali 15.13
    tier: classical
  saravali.15.mars_venus:
    statement: Mars with Venus makes the head of a group, good at mathematics and drawn to gambling.
    when: Mars with Venus
    effects:
      - {about: education.sciences, tone: favourable, says: a head for mathematics, for: mathematics}
      - {about: career.leadership, tone: favourable, says: heading a group, for: authority}
      - {about: personality.conduct, tone: unfavourable, says: a weakness for gambling, against: [self_control, sound_speculation]}
    source: saravali 15.15
    tier: classical
  saravali.15.mercury_saturn:
    statement: Mercury with Saturn makes a clever, well-spoken poet who is always on the move and in debt.
    when: Mercury with Saturn
    effects:
      - {about: wealth.debt, tone: unfavourable, says: being in debt, against: debt_free}
      - {about: travel.journeys, tone: mixed, says: being often on the move, for: [roving_life, travel]}
      - {about: education.letters, tone: favourable, says: a gift for verse, for: writing}
    source: saravali 15.19
    tier: classical
  saravali.22.sun_libra:
    statement: The Sun in Libra brings a craving for foreign roads, a living from gold and metal goods or others' work, losses and slights from rulers.
    when: Sun in Libra
    effects:
      - {about: travel.abroad, tone: mixed, says: a craving for foreign travel, for: [foreign_travel, foreign_ties]}
      - {about: career.business, tone: mixed, says: dealing in gold and metals, for: business}
      - {about: career.service, tone: mixed, says: doing other people's work, for: employment}
      - {about: litigation.authority, tone: unfavourable, says: slights from those in power, against: no_official_trouble}
    source: saravali 22.44-45
    tier: classical
  saravali.25.mars_gemini:
    statement: Mars in Gemini makes a person widely read, skilled in many crafts, and fond of going abroad often.
    when: Mars in Gemini
    effects:
      - {about: travel.abroad, tone: favourable, says: frequent journeys abroad, for: foreign_travel}
      - {about: career.technical, tone: favourable, says: skill in many crafts, for: crafts}
    source: saravali 25.5-6
    tier: classical
  saravali.26.mercury_cancer:
    statement: Mercury in Cancer makes a wise, restless person, attached to foreign lands and apt to dispute with their own kin.
    when: Mercury in Cancer
    effects:
      - {about: travel.abroad, tone: mixed, says: an attachment to foreign lands, for: foreign_ties}
      - {about: litigation.disputes, tone: unfavourable, says: disputes with relatives, against: [no_disputes, relatives]}
    source: saravali 26.7-8
    tier: classical
  saravali.26.mercury_leo:
    statement: With Mercury in Leo a person is well known and has money, but is short of learning and memory, and works at others' bidding.
    when: Mercury in Leo
    effects:
      - {about: education.obstacles, tone: unfavourable, says: a weak memory for study, against: memory}
      - {about: career.service, tone: mixed, says: working under direction, for: employment}
    source: saravali 26.9-10
    tier: classical
  saravali.26.mercury_libra:
    statement: Mercury in Libra makes a clever talker, fond of debate and of trading in goods from many quarters.
    when: Mercury in Libra
    effects:
      - {about: career.business, tone: favourable, says: trade in goods from many places, for: business}
      - {about: education.letters, tone: favourable, says: a liking for debate, for: debate}
    source: saravali 26.13-14
    tier: classical
  saravali.26.mercury_pisces:
    statement: Mercury in Pisces takes a person to another country, and gives a good spouse but little money of their own.
    when: Mercury in Pisces
    effects:
      - {about: travel.abroad, tone: mixed, says: going to another country, for: [foreign_travel, living_abroad]}
      - {about: marriage.spouse, tone: favourable, says: a good spouse, for: good_spouse}
    source: saravali 26.23-24
    tier: classical
  saravali.27.jupiter_taurus:
    statement: Jupiter in Taurus makes a courteous person, versed in policy, and a physician whose skill comes from practice.
    when: Jupiter in Taurus
    effects:
      - {about: career.medicine, tone: favourable, says: skill as a physician, for: medicine}
    source: saravali 27.4
    tier: classical
  saravali.27.jupiter_libra:
    statement: Jupiter in Libra makes a learned and wealthy person, who travels in foreign lands and is a leader among merchants.
    when: Jupiter in Libra
    effects:
      - {about: travel.abroad, tone: favourable, says: travels in foreign lands, for: foreign_travel}
      - {about: career.business, tone: favourable, says: a leading place among traders, for: [business, business_profit]}
    source: saravali 27.13-14
    tier: classical
  saravali.27.jupiter_capricorn:
    statement: Jupiter in Capricorn means hard toil in others' service, and a life often spent away from home.
    when: Jupiter in Capricorn
    effects:
      - {about: career.service, tone: unfavourable, says: hard toil for others, against: light_workload}
      - {about: travel.relocation, tone: mixed, says: much time away from home, for: living_away}
    source: saravali 27.19-20
    tier: classical
  saravali.28.venus_libra:
    statement: Venus in Libra gives wealth won by effort, and a love of foreign lands.
    when: Venus in Libra
    effects:
      - {about: travel.abroad, tone: favourable, says: a love of foreign lands, for: foreign_ties}
      - {about: wealth.income, tone: favourable, says: wealth won by effort, for: [self_made, wealth]}
    source: saravali 28.13-14
    tier: classical
  saravali.29.saturn_taurus:
    statement: With Saturn in Taurus, a person has little money, and serves others in many kinds of task.
    when: Saturn in Taurus
    effects:
      - {about: career.service, tone: mixed, says: varied work in others' service, for: employment}
    source: saravali 29.3-4
    tier: classical
  saravali.29.saturn_gemini:
    statement: Saturn in Gemini brings toil, and distress from many debts and from restraint.
    when: Saturn in Gemini
    effects:
      - {about: wealth.debt, tone: unfavourable, says: the strain of many debts, against: debt_free}
      - {about: litigation.confinement, tone: unfavourable, says: a spell of restraint, against: liberty}
    source: saravali 29.5-6
    tier: classical
  saravali.29.saturn_leo:
    statement: Saturn in Leo makes a keen reader and writer who lives on wages, is parted from the spouse, and is worn by loads and long roads.
    when: Saturn in Leo
    effects:
      - {about: career.service, tone: mixed, says: living on a wage, for: employment}
      - {about: marriage.separation, tone: unfavourable, says: living apart from the spouse, against: living_together}
      - {about: travel.hardship, tone: unfavourable, says: wearying journeys, against: good_journeys}
    source: saravali 29.9-10
    tier: classical
  saravali.29.saturn_libra:
    statement: Saturn in Libra brings honour and money through travels abroad, and seniority in assemblies with age.
    when: Saturn in Libra
    effects:
      - {about: travel.abroad, tone: favourable, says: honour and money gained abroad, for: [work_abroad, thriving_abroad, foreign_income]}
      - {about: career.status, tone: favourable, says: seniority that comes with age, for: promotion, from_age: 45}
    source: saravali 29.13-14
    tier: classical
  saravali.29.saturn_sagittarius:
    statement: Saturn in Sagittarius gives a mind suited to law and learning, and wealth and honour late in life.
    when: Saturn in Sagittarius
    effects:
      - {about: career.advisory, tone: favourable, says: a mind suited to legal affairs, for: law}
      - {about: education.scholarship, tone: favourable, says: a bent for learned study, for: [higher_learning, love_of_study]}
      - {about: timing.life_stage, tone: favourable, says: prosperity in later life, for: [later_life, later_means]}
    source: saravali 29.17-18
    tier: classical
  saravali.29.saturn_capricorn:
    statement: Saturn in Capricorn makes a respected master of many crafts, who controls others' fields and often lives away from home.
    when: Saturn in Capricorn
    effects:
      - {about: travel.relocation, tone: mixed, says: often living away from home, for: living_away}
      - {about: property.land, tone: favourable, says: charge of land that was another's, for: land}
    source: saravali 29.19-20
    tier: classical
  saravali.32.fortune_at_home:
    statement: Fortune comes in one's own country when the 9th house is occupied or aspected by its lord. It is counted from the stronger of the lagna and the Moon. The lagna's strength is taken as its lord's.
    when: (strength(lord(1)) >= strength(Moon) and 9 influenced_by lord(9)) or (strength(Moon) > strength(lord(1)) and 9 from Moon influenced_by lord(9 from Moon))
    effects:
      - {about: travel.abroad, tone: mixed, says: fortune that bears fruit at home, for: thriving_at_home}
      - {about: timing.fortune, tone: favourable, says: good fortune in one's own country, for: [luck, thriving_at_home]}
    source: saravali 32.2, 4
    tier: classical
  saravali.32.fortune_abroad:
    statement: Fortune comes in a foreign land when the 9th house is occupied or aspected by other planets, and not by its lord. It is counted from the stronger of the lagna and the Moon. The lagna's strength is taken as its lord's.
    when: (strength(lord(1)) >= strength(Moon) and 9 influenced_by planets and 9 not influenced_by lord(9)) or (strength(Moon) > strength(lord(1)) and 9 from Moon influenced_by planets and 9 from Moon not influenced_by lord(9 from Moon))
    effects:
      - {about: travel.abroad, tone: favourable, says: fortune that bears fruit in a foreign land, for: [living_abroad, thriving_abroad]}
    source: saravali 32.2, 4
    tier: classical
  saravali.33.sun_10_from_moon:
    statement: The Sun in the 10th from the Moon brings undertakings to success, with wealth and a ruler's rank.
    when: Sun in 10 from Moon
    effects:
      - {about: career.status, tone: favourable, says: "success in undertakings, and high rank", for: [high_rank, career_success, plans_succeed]}
    source: saravali 33.8
    tier: classical
  saravali.33.mars_10_from_moon:
    statement: Mars in the 10th from the Moon makes a person given to daring ventures, who lives in border country.
    when: Mars in 10 from Moon
    effects:
      - {about: travel.relocation, tone: mixed, says: living in an outlying region, for: living_away}
      - {about: personality.courage, tone: mixed, says: a taste for daring ventures, for: risk_taking}
    source: saravali 33.7, 9
    tier: classical
  saravali.33.mercury_10_from_moon:
    statement: Mercury in the 10th from the Moon makes a learned, well-known person of many skills, who leads under a ruler.
    when: Mercury in 10 from Moon
    effects:
      - {about: career.government, tone: favourable, says: a leading post under the state, for: [government_post, high_rank]}
      - {about: education.scholarship, tone: favourable, says: broad learning, for: education}
    source: saravali 33.7, 10
    tier: classical
  saravali.33.jupiter_10_from_moon:
    statement: Jupiter in the 10th from the Moon makes a prosperous and upright minister of state, who achieves their aims.
    when: Jupiter in 10 from Moon
    effects:
      - {about: career.government, tone: favourable, says: a post as a minister or adviser, for: [public_office, advising]}
      - {about: career.status, tone: favourable, says: aims that are achieved, for: [career_success, plans_succeed]}
    source: saravali 33.7, 11
    tier: classical
  saravali.33.venus_10_from_moon:
    statement: Venus in the 10th from the Moon gives charm, wealth, undertakings that succeed and honour from rulers.
    when: Venus in 10 from Moon
    effects:
      - {about: career.government, tone: favourable, says: honour from the state, for: [official_favour, recognition]}
      - {about: career.status, tone: favourable, says: undertakings that succeed, for: [career_success, plans_succeed]}
    source: saravali 33.12
    tier: classical
  saravali.33.saturn_10_from_moon:
    statement: Saturn in the 10th from the Moon brings want, poor health and constant anxiety over work.
    when: Saturn in 10 from Moon
    effects:
      - {about: career.setbacks, tone: unfavourable, says: constant anxiety over work, against: [work_satisfaction, light_workload]}
    source: saravali 33.7, 13
    tier: classical
  saravali.33.malefic_in_10_aspected:
    statement: A malefic planet in the 10th from the Moon, aspected by a benefic, makes a physician, a priest or a reckoner.
    when: any(g in malefics except nodes, g in 10 from Moon and g aspected_by benefics)
    effects:
      - {about: career.medicine, tone: favourable, says: work as a physician, for: medicine}
      - {about: career.advisory, tone: favourable, says: work as a priest, for: priestly_work}
      - {about: career.technical, tone: favourable, says: work with calculation, for: accounts}
    source: saravali 33.7, 62
    tier: classical
  saravali.33.aries_in_10:
    statement: With Aries as the 10th from the stronger of the lagna and the Moon, the living is from gardens, farming, service, trade in liquids or work as an envoy. The lagna's strength is taken as its lord's.
    when: (strength(lord(1)) >= strength(Moon) and 10 in Aries) or (strength(Moon) > strength(lord(1)) and 10 from Moon in Aries)
    effects:
      - {about: career.service, tone: mixed, says: a living in service or as a representative, for: employment}
      - {about: career.agriculture, tone: mixed, says: gardens and farming, for: farming}
    source: saravali 33.65-66
    tier: classical
  saravali.33.taurus_in_10:
    statement: Carts, livestock, birds and the storing of grain give the living when Taurus is the 10th from the stronger of the lagna and the Moon. The lagna's strength is taken as its lord's.
    when: (strength(lord(1)) >= strength(Moon) and 10 in Taurus) or (strength(Moon) > strength(lord(1)) and 10 from Moon in Taurus)
    effects:
      - {about: career.agriculture, tone: mixed, says: a living from livestock, for: animal_farming}
      - {about: career.business, tone: mixed, says: work in haulage and storage, for: line_of_work}
    source: saravali 33.65, 67
    tier: classical
  saravali.33.gemini_in_10:
    statement: Gemini as the 10th from the stronger of the lagna and the Moon gives a living by sea trade, pearls and coral, or by writing and accounts. The lagna's strength is taken as its lord's.
    when: (strength(lord(1)) >= strength(Moon) and 10 in Gemini) or (strength(Moon) > strength(lord(1)) and 10 from Moon in Gemini)
    effects:
      - {about: career.business, tone: favourable, says: trade by sea, for: business}
      - {about: career.technical, tone: favourable, says: a living by figures and accounts, for: accounts}
    source: saravali 33.65, 68
    tier: classical
  saravali.33.leo_in_10:
    statement: Leo as the 10th from the stronger of the lagna and the Moon points to work in gems, stone, gold and silver, or to cattle and the grain trade. The lagna's strength is taken as its lord's.
    when: (strength(lord(1)) >= strength(Moon) and 10 in Leo) or (strength(Moon) > strength(lord(1)) and 10 from Moon in Leo)
    effects:
      - {about: career.technical, tone: mixed, says: work in gems and precious metals, for: [crafts, design]}
      - {about: career.business, tone: mixed, says: the grain trade, never: antique}
    source: saravali 33.65, 70
    tier: classical
  saravali.33.virgo_in_10:
    statement: Wealth comes from carts, jewellery, the sale of perfumes, music, crafts or writing when Virgo is the 10th from the stronger of the lagna and the Moon. The lagna's strength is taken as its lord's.
    when: (strength(lord(1)) >= strength(Moon) and 10 in Virgo) or (strength(Moon) > strength(lord(1)) and 10 from Moon in Virgo)
    effects:
      - {about: career.business, tone: favourable, says: "dealing in gold, gems or perfumes", for: business}
      - {about: career.arts, tone: favourable, says: "a living from music, crafts or writing", for: [performing, writing]}
    source: saravali 33.65, 71
    tier: classical
  saravali.33.libra_in_10:
    statement: Libra as the 10th from the stronger of the lagna and the Moon makes a trader, with a shop, many kinds of goods, and dealings in gold and grain. The lagna's strength is taken as its lord's.
    when: (strength(lord(1)) >= strength(Moon) and 10 in Libra) or (strength(Moon) > strength(lord(1)) and 10 from Moon in Libra)
    effects:
      - {about: career.business, tone: favourable, says: a living by trade and shopkeeping, for: business}
    source: saravali 33.65, 72-74
    tier: classical
  saravali.33.scorpio_in_10:
    statement: Scorpio as the 10th from the stronger of the lagna and the Moon makes a servant of the state, a healer, an ironworker or a farmer. The lagna's strength is taken as its lord's.
    when: (strength(lord(1)) >= strength(Moon) and 10 in Scorpio) or (strength(Moon) > strength(lord(1)) and 10 from Moon in Scorpio)
    effects:
      - {about: career.government, tone: favourable, says: employment by the state, for: government_post}
      - {about: career.medicine, tone: favourable, says: treating the sick, for: medicine}
      - {about: career.technical, tone: mixed, says: work in iron, for: [crafts, engineering]}
    source: saravali 33.65, 75-76
    tier: classical
  saravali.33.sagittarius_in_10:
    statement: With Sagittarius as the 10th from the stronger of the lagna and the Moon, a person lives as a minister or a fort's keeper, or by machines, mathematics or healing. The lagna's strength is taken as its lord's.
    when: (strength(lord(1)) >= strength(Moon) and 10 in Sagittarius) or (strength(Moon) > strength(lord(1)) and 10 from Moon in Sagittarius)
    effects:
      - {about: career.government, tone: favourable, says: office under the state, for: government_post}
      - {about: career.medicine, tone: favourable, says: a living by healing, for: medicine}
      - {about: career.technical, tone: favourable, says: a living by machines and mathematics, for: [engineering, mathematics]}
    source: saravali 33.65, 77
    tier: classical
  saravali.33.capricorn_in_10:
    statement: Capricorn as the 10th from the stronger of the lagna and the Moon brings great wealth from waterborne goods, and work with gardens or elixirs. The lagna's strength is taken as its lord's.
    when: (strength(lord(1)) >= strength(Moon) and 10 in Capricorn) or (strength(Moon) > strength(lord(1)) and 10 from Moon in Capricorn)
    effects:
      - {about: career.business, tone: favourable, says: wealth from goods that are shipped, for: [business, business_profit]}
      - {about: career.medicine, tone: mixed, says: work with tonics and medicines, for: medicine}
    source: saravali 33.65, 78
    tier: classical
  saravali.34.sun_aspects_lagna:
    statement: The Sun's aspect on the lagna makes a bold person who serves the ruler, and has wealth from the father's side.
    when: 1 aspected_by Sun
    effects:
      - {about: wealth.inheritance, tone: favourable, says: wealth from the father's side, for: inheritance}
      - {about: career.government, tone: favourable, says: serving the state, for: government_post}
    source: saravali 34.1
    tier: classical
  saravali.34.moon_aspects_lagna:
    statement: The Moon's aspect on the lagna makes a gracious person with a full purse, who deals in goods from the water.
    when: 1 aspected_by Moon
    effects:
      - {about: career.business, tone: favourable, says: dealing in marine goods, for: business}
      - {about: wealth.savings, tone: favourable, says: a full purse, for: wealth}
    source: saravali 34.2
    tier: classical
  saravali.34.saturn_aspects_lagna:
    statement: Saturn's aspect on the lagna wears a person down with burdens, long roads and ailments, and gives an older partner.
    when: 1 aspected_by Saturn
    effects:
      - {about: travel.hardship, tone: unfavourable, says: the fatigue of long journeys, against: good_journeys}
      - {about: marriage.spouse, tone: mixed, says: an older partner, for: older_spouse}
    source: saravali 34.7
    tier: classical
  saravali.34.mars_in_6_saturn:
    statement: Mars in the 6th makes enemies when Saturn aspects it. A benefic's company or aspect takes away most of the danger.
    when: Mars in 6 and Mars aspected_by Saturn and Mars not influenced_by benefics
    effects:
      - {about: litigation.enemies, tone: unfavourable, says: active enemies, against: no_enemies}
    source: saravali 34.43
    tier: classical
  saravali.34.mars_in_7:
    statement: Mars in the house of the spouse keeps a person apart from their partner.
    when: Mars in 7
    effects:
      - {about: marriage.separation, tone: unfavourable, says: long spells apart from the spouse, against: living_together}
    source: saravali 34.50
    tier: classical
  saravali.34.mercury_venus_in_7:
    statement: Mercury and Venus together in the 7th hold back marriage. A benefic's aspect gives a partner in maturer years.
    when: all (Mercury, Venus) in 7
    effects:
      - {about: marriage.prospects, tone: unfavourable, says: a marriage that is held back, against: [marrying, early_marriage]}
    source: saravali 34.56
    tier: classical
  saravali.34.sun_on_11:
    statement: When the Sun occupies or aspects the 11th, money comes from the ruler, and from contests and livestock.
    when: 11 influenced_by Sun
    effects:
      - {about: career.government, tone: favourable, says: income from the state, for: state_income}
      - {about: wealth.source, tone: favourable, says: money from the state, for: state_income}
    source: saravali 34.58
    tier: classical
  saravali.34.mars_on_11:
    statement: Mars in or aspecting the 11th brings gold and gems, earned by bold ventures, journeys, fire and weapons.
    when: 11 influenced_by Mars
    effects:
      - {about: wealth.source, tone: favourable, says: earnings from bold ventures and journeys, for: money_source}
      - {about: property.valuables, tone: favourable, says: gold and gems, for: valuables}
    source: saravali 34.58, 60
    tier: classical
  saravali.34.mercury_on_11:
    statement: Gains come by crafts, writing, poetry and ingenuity when Mercury occupies or aspects the 11th.
    when: 11 influenced_by Mercury
    effects:
      - {about: wealth.source, tone: favourable, says: earnings from crafts and writing, for: [money_source, writing, crafts]}
      - {about: career.arts, tone: favourable, says: paid work in writing, for: writing}
    source: saravali 34.61
    tier: classical
  saravali.34.saturn_on_11:
    statement: Saturn in or aspecting the 11th brings money through towns and their guilds, work on fixed property, and iron.
    when: 11 influenced_by Saturn
    effects:
      - {about: wealth.source, tone: favourable, says: "earnings from civic bodies, fixed property and iron", for: [money_source, land_income]}
    source: saravali 34.58, 64
    tier: classical
  saravali.44.mars_exalted:
    statement: An exalted Mars makes a proud, forceful person who likes to live away from home.
    when: Mars is exalted
    effects:
      - {about: travel.relocation, tone: mixed, says: a liking for life away from home, for: living_away}
    source: saravali 44.2
    tier: classical
  saravali.44.saturn_exalted:
    statement: An exalted Saturn brings an appointment from the ruler, and the headship of a village or town.
    when: Saturn is exalted
    effects:
      - {about: career.government, tone: favourable, says: an appointment from the state, for: [government_post, getting_job]}
      - {about: career.leadership, tone: favourable, says: heading a town or district, for: [authority, public_office]}
    source: saravali 44.4
    tier: classical
  saravali.44.mars_inimical:
    statement: Mars in an enemy's sign brings restraint, and reverses at the hands of opponents.
    when: Mars is inimical
    effects:
      - {about: litigation.disputes, tone: unfavourable, says: reverses at the hands of opponents, against: victory}
      - {about: litigation.confinement, tone: unfavourable, says: a risk of restraint, against: liberty}
    source: saravali 44.19-20
    tier: classical
  saravali.44.mercury_inimical:
    statement: Mercury in an enemy's sign leaves a person short of knowledge, with many cares.
    when: Mercury is inimical
    effects:
      - {about: education.obstacles, tone: unfavourable, says: difficulty in gaining knowledge, against: study_success}
    source: saravali 44.20
    tier: classical
  saravali.44.venus_inimical:
    statement: Venus in an enemy's sign makes a wage earner, whose affairs are poorly ordered.
    when: Venus is inimical
    effects:
      - {about: career.service, tone: mixed, says: working for a wage, for: employment}
    source: saravali 44.21
    tier: classical
  saravali.47.aries_rising:
    statement: With Aries rising, a person is quick to anger and fond of going abroad.
    when: Lagna in Aries
    effects:
      - {about: travel.abroad, tone: mixed, says: a fondness for going abroad, for: [foreign_travel, foreign_ties]}
    source: saravali 47.3
    tier: classical
  saravali.47.cancer_rising:
    statement: With Cancer rising, a person has many homes in turn, goes to foreign lands, and comes to share in others' wealth.
    when: Lagna in Cancer
    effects:
      - {about: travel.abroad, tone: mixed, says: going to foreign lands, for: foreign_travel}
      - {about: travel.relocation, tone: mixed, says: many changes of home, for: [moving, roving_life]}
      - {about: wealth.windfall, tone: favourable, says: a share in other people's wealth, for: money_source}
    source: saravali 47.14, 16-17
    tier: classical
