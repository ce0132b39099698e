# Judging a house, and the 1st to 6th houses, from BPHS 11 to 17. The readings are model-written.
format: 2
rules:
  bphs.11.house1_supported:
    statement: The lagna shows the body, looks and happiness, and these do well when a benefic or its own lord occupies or aspects it.
    when: 1 influenced_by (benefics, lord(1))
    effects:
      - {about: health.vitality, tone: favourable, says: a sound body, for: constitution}
      - {about: personality.appearance, tone: favourable, says: pleasing looks, for: good_looks}
      - {about: personality.happiness, tone: favourable, says: ease in life, for: contentment}
    source: bphs 11.2, 14-15
    tier: canonical
  bphs.11.house2_supported:
    statement: Money, family, metals and gems belong to the 2nd house, which prospers when occupied or aspected by a benefic or by its lord.
    when: 2 influenced_by (benefics, lord(2))
    effects:
      - {about: wealth.savings, tone: favourable, says: money and provisions in store, for: savings}
      - {about: progeny.relatives, tone: favourable, says: a thriving household, for: family_fortunes}
      - {about: property.valuables, tone: favourable, says: precious metals and gems, for: valuables}
    source: bphs 11.3, 14-15
    tier: canonical
  bphs.11.house3_supported:
    statement: "A benefic or the 3rd lord in or aspecting the 3rd house favours what it stands for: valour, siblings and setting out on journeys."
    when: 3 influenced_by (benefics, lord(3))
    effects:
      - {about: personality.courage, tone: favourable, says: valour, for: courage}
      - {about: progeny.siblings, tone: favourable, says: comfort from siblings, for: sibling_bond}
      - {about: travel.journeys, tone: favourable, says: journeys that go well, for: good_journeys}
    source: bphs 11.4, 14-15
    tier: canonical
  bphs.11.house4_supported:
    statement: Vehicles, kin, the mother, fields and the home are read from the 4th house, and give happiness when a benefic or its lord joins or aspects it.
    when: 4 influenced_by (benefics, lord(4))
    effects:
      - {about: property.vehicles, tone: favourable, says: the comfort of vehicles, for: [vehicle, vehicle_ease]}
      - {about: progeny.relatives, tone: favourable, says: good ties with kin, for: relatives}
      - {about: progeny.mother, tone: favourable, says: happiness from the mother, for: mother_bond}
      - {about: property.land, tone: favourable, says: the benefit of land, for: [land, land_income]}
      - {about: property.home, tone: favourable, says: a comfortable home, for: home_comfort}
    source: bphs 11.5, 14-15
    tier: canonical
  bphs.11.house5_supported:
    statement: "When the 5th house holds or is aspected by a benefic or its lord, its matters flourish: mantras and yantras, learning, intellect and children."
    when: 5 influenced_by (benefics, lord(5))
    effects:
      - {about: spirituality.occult, tone: favourable, says: an aptitude for mantra and yantra, for: [mantra_skill, occult]}
      - {about: education.learning, tone: favourable, says: success in study, for: study_success}
      - {about: education.intelligence, tone: favourable, says: a well-ordered mind, for: [intelligence, concentration]}
      - {about: progeny.children, tone: favourable, says: good prospects of children, for: children}
    source: bphs 11.6, 14-15
    tier: canonical
  bphs.11.house7_supported:
    statement: The 7th house covers the spouse, travel by road and commerce. These go well if a benefic or the 7th lord occupies or aspects it.
    when: 7 influenced_by (benefics, lord(7))
    effects:
      - {about: marriage.harmony, tone: favourable, says: happiness from the spouse, for: married_happiness}
      - {about: travel.journeys, tone: favourable, says: smooth travel, for: good_journeys}
      - {about: career.business, tone: favourable, says: trade that goes well, for: business_profit}
    source: bphs 11.8, 14-15
    tier: canonical
  bphs.11.house8_supported:
    statement: Legacies are read from the 8th house, and do well when a benefic or the 8th lord occupies or aspects it.
    when: 8 influenced_by (benefics, lord(8))
    effects:
      - {about: wealth.inheritance, tone: favourable, says: benefit from a legacy, for: inheritance}
    source: bphs 11.9, 14-15
    tier: canonical
  bphs.11.house8_lord_spoiled:
    statement: Legacies come to little when the 8th lord is combust or joined by the lord of the 6th or 12th, and does not aspect its house or stand in it.
    when: (lord(8) is combust or lord(8) with lords(6, 12)) and 8 not influenced_by lord(8)
    effects:
      - {about: wealth.inheritance, tone: unfavourable, says: little from a legacy, against: inheritance}
    source: bphs 11.9, 15-16
    tier: canonical
  bphs.11.house9_supported:
    statement: Fortune, dharma and pilgrimage thrive when their house, the 9th, is joined or aspected by a benefic or by its own lord.
    when: 9 influenced_by (benefics, lord(9))
    effects:
      - {about: timing.fortune, tone: favourable, says: good fortune, for: luck}
      - {about: spirituality.dharma, tone: favourable, says: a life of principle, for: dharma}
      - {about: spirituality.pilgrimage, tone: favourable, says: journeys to holy places, for: pilgrimage}
    source: bphs 11.10, 14-15
    tier: canonical
  bphs.11.house10_supported:
    statement: With a benefic or its lord in it or aspecting it, the 10th house does well by its matters, among them authority, livelihood, honour, the father, debts and stays away from home.
    when: 10 influenced_by (benefics, lord(10))
    effects:
      - {about: career.status, tone: favourable, says: position and a good livelihood, for: [getting_job, career_success]}
      - {about: career.reputation, tone: favourable, says: honour, for: recognition}
      - {about: progeny.father, tone: favourable, says: happiness from the father, for: father_bond}
      - {about: travel.abroad, tone: favourable, says: stays far from home that go well, for: [thriving_abroad, living_away]}
      - {about: wealth.debt, tone: favourable, says: a good outcome in matters of debt, for: debt_free}
    source: bphs 11.11, 14-15
    tier: canonical
  bphs.11.house11_supported:
    statement: The 11th house stands for income, goods of many kinds and the increase of livestock, and yields them when a benefic or its lord occupies or aspects it.
    when: 11 influenced_by (benefics, lord(11))
    effects:
      - {about: wealth.income, tone: favourable, says: a good income, for: income}
      - {about: property.valuables, tone: favourable, says: goods of many kinds, for: valuables}
      - {about: career.agriculture, tone: favourable, says: growing herds, never: antique}
    source: bphs 11.12, 14-15
    tier: canonical
  bphs.12.lord1_afflicted_in_dusthana:
    statement: The lagna lord with a malefic in the 6th, 8th or 12th house takes away bodily comfort.
    when: lord(1) in dusthana and lord(1) with malefics
    effects:
      - {about: health.vitality, tone: unfavourable, says: a want of bodily ease, against: constitution}
    source: bphs 12.1
    tier: canonical
  bphs.12.lord1_in_kendra_or_trikona:
    statement: The lagna lord in a kendra or trikona gives lasting bodily well-being.
    when: lord(1) in (kendra, trikona)
    effects:
      - {about: health.vitality, tone: favourable, says: lasting bodily well-being, for: [constitution, good_health, no_lasting_illness]}
    source: bphs 12.1
    tier: canonical
  bphs.12.lord1_without_dignity:
    statement: A lagna lord that is combust, debilitated or in an enemy's sign brings illness.
    when: lord(1) is (combust, debilitated, inimical)
    effects:
      - {about: health.illness, tone: unfavourable, says: a proneness to illness, against: [good_health, resistance]}
    source: bphs 12.2
    tier: canonical
  bphs.12.benefic_in_kendra_or_trikona:
    statement: A benefic in a kendra or trikona is held to drive away all illness.
    when: any benefics in (kendra, trikona)
    effects:
      - {about: health.recovery, tone: favourable, says: relief from illness, for: recovery}
    source: bphs 12.2
    tier: canonical
  bphs.12.lagna_or_moon_afflicted:
    statement: If malefics join or aspect the lagna or the Moon, and no benefic aspects it, bodily comfort is lacking.
    when: (1 influenced_by malefics and 1 not aspected_by benefics) or (Moon influenced_by malefics and Moon not aspected_by benefics)
    effects:
      - {about: health.vitality, tone: unfavourable, says: a want of bodily ease, against: constitution}
    source: bphs 12.3
    tier: canonical
  bphs.12.benefic_in_1:
    statement: A benefic in the lagna gives good looks.
    when: 1 has benefics
    effects:
      - {about: personality.appearance, tone: favourable, says: good looks, for: good_looks}
    source: bphs 12.4
    tier: canonical
  bphs.12.malefic_in_1:
    statement: A malefic in the lagna is said to give plain looks.
    when: 1 has malefics
    effects:
      - {about: personality.appearance, tone: unfavourable, says: plain looks, never: insult}
    source: bphs 12.4
    tier: canonical
  bphs.12.lagna_under_benefics:
    statement: When benefics occupy or aspect the lagna, the body is at ease.
    when: 1 influenced_by benefics
    effects:
      - {about: health.vitality, tone: favourable, says: bodily well-being, for: [constitution, good_health]}
    source: bphs 12.4
    tier: canonical
  bphs.12.benefic_lord1_well_placed:
    statement: Mercury, Jupiter or Venus as lagna lord in a kendra or trikona makes a person wealthy, intelligent and dear to those in power.
    when: lord(1) is (Mercury, Jupiter, Venus) and lord(1) in (kendra, trikona)
    effects:
      - {about: wealth.savings, tone: favourable, says: wealth, for: wealth}
      - {about: education.intelligence, tone: favourable, says: a good mind, for: intelligence}
      - {about: career.government, tone: favourable, says: the favour of those in power, for: official_favour}
    source: bphs 12.5
    tier: canonical
  bphs.12.lord1_movable_aspected:
    statement: The lagna lord in a movable sign, aspected by a benefic, gives fame, prosperity, great enjoyments and a comfortable body.
    when: lord(1) in movable and lord(1) aspected_by benefics
    effects:
      - {about: career.reputation, tone: favourable, says: fame, for: fame}
      - {about: wealth.savings, tone: favourable, says: prosperity, for: wealth}
      - {about: wealth.comforts, tone: favourable, says: abundant pleasures, for: comforts}
      - {about: health.vitality, tone: favourable, says: bodily well-being, for: [constitution, good_health]}
    source: bphs 12.6
    tier: canonical
  bphs.12.benefic_with_moon_in_kendra:
    statement: Mercury, Jupiter or Venus together with the Moon, in the lagna or another kendra, gives the marks of royalty.
    when: any(g in (Mercury, Jupiter, Venus), g with Moon and g in kendra)
    effects:
      - {about: personality.appearance, tone: favourable, says: a regal bearing, for: good_looks}
    source: bphs 12.7
    tier: canonical
  bphs.12.wound_on_head:
    statement: When the first third of a sign rises, the lagna stands for the head, and a malefic there marks a wound on it.
    when: degree(Lagna) < 10 and 1 has malefics
    effects:
      - {about: health.injury, tone: unfavourable, says: a wound or scar on the head, for: scars}
    source: bphs 12.12, 15
    tier: canonical
  bphs.12.wound_near_eye:
    statement: With the first drekkana rising, the houses on either side of the lagna are the eyes; a malefic in one shows a wound there.
    when: degree(Lagna) < 10 and any malefics in (2, 12)
    effects:
      - {about: health.injury, tone: unfavourable, says: a wound or scar about an eye, for: scars}
      - {about: health.head, tone: unfavourable, says: a sore spot near the eyes, against: eyes}
    source: bphs 12.12, 15
    tier: canonical
  bphs.12.wound_near_ear:
    statement: A malefic in the 3rd or 11th house, which are the ears when the first drekkana rises, shows a wound on that part.
    when: degree(Lagna) < 10 and any malefics in (3, 11)
    effects:
      - {about: health.injury, tone: unfavourable, says: a wound or scar about an ear, for: scars}
      - {about: health.head, tone: unfavourable, says: a sore spot near the ears, against: ears}
    source: bphs 12.12, 15
    tier: canonical
  bphs.12.wound_near_mouth:
    statement: For a lagna in its first ten degrees the 7th house is the mouth, which a malefic there marks with a wound.
    when: degree(Lagna) < 10 and 7 has malefics
    effects:
      - {about: health.injury, tone: unfavourable, says: a wound or scar about the mouth, for: scars}
      - {about: health.head, tone: unfavourable, says: a sore spot at the mouth, against: teeth}
    source: bphs 12.12, 15
    tier: canonical
  bphs.12.wound_on_neck:
    statement: When the middle third of a sign rises, the lagna stands for the neck, and a malefic in it shows a wound there.
    when: degree(Lagna) >= 10 and degree(Lagna) < 20 and 1 has malefics
    effects:
      - {about: health.injury, tone: unfavourable, says: a wound or scar on the neck, for: scars}
    source: bphs 12.13, 15
    tier: canonical
  bphs.12.wound_on_shoulder_or_arm:
    statement: With the middle drekkana rising, the 2nd and 12th houses are the shoulders and the 3rd and 11th the arms. A malefic in one marks a wound on that limb.
    when: degree(Lagna) >= 10 and degree(Lagna) < 20 and any malefics in (2, 3, 11, 12)
    effects:
      - {about: health.injury, tone: unfavourable, says: a wound or scar on a shoulder or arm, for: scars}
    source: bphs 12.13, 15
    tier: canonical
  bphs.12.wound_on_chest:
    statement: For a lagna in its middle ten degrees, the 4th and 10th houses are the sides and the 5th and 9th the region of the heart. A malefic there shows a wound on that part.
    when: degree(Lagna) >= 10 and degree(Lagna) < 20 and any malefics in (4, 5, 9, 10)
    effects:
      - {about: health.injury, tone: unfavourable, says: a wound or scar on the side or chest, for: scars}
    source: bphs 12.13, 15
    tier: canonical
  bphs.12.wound_on_belly:
    statement: A malefic in the 6th, 7th or 8th house, which are the belly and navel when the middle drekkana rises, leaves a wound there.
    when: degree(Lagna) >= 10 and degree(Lagna) < 20 and any malefics in (6, 7, 8)
    effects:
      - {about: health.injury, tone: unfavourable, says: a wound or scar on the abdomen, for: scars}
    source: bphs 12.13, 15
    tier: canonical
  bphs.12.wound_on_leg:
    statement: When the last drekkana rises, the 4th to 10th houses map the thighs, knees, shanks and feet, and a malefic among them shows a wound on that part.
    when: degree(Lagna) >= 20 and any malefics in (4 to 10)
    effects:
      - {about: health.injury, tone: unfavourable, says: a wound or scar on a leg or foot, for: scars}
    source: bphs 12.14-15
    tier: canonical
  bphs.12.mark_on_head:
    statement: A benefic in the lagna, when the first drekkana rises and the lagna is the head, gives a natural mark there.
    when: degree(Lagna) < 10 and 1 has benefics
    effects:
      - {about: personality.appearance, tone: mixed, says: a mole or birthmark on the head, for: features}
    source: bphs 12.12, 15
    tier: canonical
  bphs.13.lord2_well_placed:
    statement: The 2nd lord in the 2nd house, a kendra or a trikona makes wealth grow.
    when: lord(2) in (2, kendra, trikona)
    effects:
      - {about: wealth.savings, tone: favourable, says: growing wealth, for: [wealth, savings]}
    source: bphs 13.1-2
    tier: canonical
  bphs.13.lord2_in_dusthana:
    statement: The 2nd lord in the 6th, 8th or 12th house causes loss of wealth.
    when: lord(2) in dusthana
    effects:
      - {about: wealth.losses, tone: unfavourable, says: a drain on wealth, against: [keeping_money, savings]}
    source: bphs 13.1-2
    tier: canonical
  bphs.13.benefic_in_2:
    statement: A benefic in the 2nd house is a giver of wealth.
    when: 2 has benefics
    effects:
      - {about: wealth.savings, tone: favourable, says: wealth, for: wealth}
    source: bphs 13.2
    tier: canonical
  bphs.13.malefic_in_2:
    statement: A malefic in the 2nd house wears wealth away.
    when: 2 has malefics
    effects:
      - {about: wealth.losses, tone: unfavourable, says: wealth that is worn away, against: [keeping_money, savings]}
    source: bphs 13.2
    tier: canonical
  bphs.13.jupiter_as_lord2:
    statement: When Jupiter rules the 2nd house and either stands in it or is joined by Mars, a person is wealthy.
    when: lord(2) is Jupiter and (Jupiter in 2 or Jupiter with Mars)
    effects:
      - {about: wealth.savings, tone: favourable, says: wealth, for: wealth}
    source: bphs 13.3
    tier: canonical
  bphs.13.lords_2_11_linked:
    statement: Wealth comes if the 2nd lord is in the 11th house, or the 11th lord in the 2nd, or both stand in kendras or trikonas.
    when: lord(2) in 11 or lord(11) in 2 or all lords(2, 11) in (kendra, trikona)
    effects:
      - {about: wealth.savings, tone: favourable, says: wealth, for: wealth}
    source: bphs 13.4
    tier: canonical
  bphs.13.lord11_trine_lord2:
    statement: With the 2nd lord in a kendra and the 11th lord in a trine from it, joined or aspected by Jupiter or Venus, money is gained.
    when: lord(2) in kendra and lord(11) in trikona from lord(2) and lord(11) influenced_by (Jupiter, Venus)
    effects:
      - {about: wealth.income, tone: favourable, says: gains of money, for: income}
    source: bphs 13.5
    tier: canonical
  bphs.13.lords_2_11_in_6:
    statement: If the lords of the 2nd and 11th are both in the 6th house, while malefics occupy or aspect the 2nd and 11th, a person is without means.
    when: lord(2) in 6 and lord(11) in 6 and 2 influenced_by malefics and 11 influenced_by malefics
    effects:
      - {about: wealth.hardship, tone: unfavourable, says: a want of money, against: enough_money}
    source: bphs 13.6
    tier: canonical
  bphs.13.lords_2_11_combust:
    statement: The lords of the 2nd and 11th, both combust and joined by malefics, point to poverty from birth and living on charity.
    when: all lords(2, 11) is combust and all lords(2, 11) with malefics
    effects:
      - {about: wealth.hardship, tone: unfavourable, says: lean means from early life and reliance on others' help, against: enough_money}
    source: bphs 13.7
    tier: canonical
  bphs.13.loss_by_penalty:
    statement: When the 2nd and 11th lords are in the 6th, 8th or 12th, with Mars in the 11th and Rahu in the 2nd, wealth is lost to penalties from the state.
    when: all lords(2, 11) in dusthana and Mars in 11 and Rahu in 2
    effects:
      - {about: litigation.authority, tone: unfavourable, says: fines or penalties from the state, against: [no_official_trouble, no_penalty]}
      - {about: wealth.losses, tone: unfavourable, says: money lost to official penalties, against: [keeping_money, no_penalty]}
    source: bphs 13.8
    tier: canonical
  bphs.13.spending_on_dharma:
    statement: Jupiter in the 11th, Venus in the 2nd, a benefic with the 2nd lord and a benefic in the 12th direct money to religious and charitable work.
    when: Jupiter in 11 and Venus in 2 and lord(2) with benefics and 12 has benefics
    effects:
      - {about: spirituality.dharma, tone: favourable, says: support for good works, for: good_works}
      - {about: wealth.losses, tone: mixed, says: spending on worthy causes, for: worthy_spending}
    source: bphs 13.9
    tier: canonical
  bphs.13.lord2_dignified:
    statement: The 2nd lord in its own sign or exalted makes a well-known person who provides for people and helps others.
    when: lord(2) is (own, exalted)
    effects:
      - {about: spirituality.dharma, tone: favourable, says: providing for and helping others, for: good_works}
      - {about: career.reputation, tone: favourable, says: being well known, for: fame}
    source: bphs 13.10
    tier: canonical
  bphs.13.lord2_paravata:
    statement: If the 2nd lord reaches Paravata rank or higher (six good vargas of ten) and is with a benefic, every kind of wealth comes to the home without effort.
    when: good_vargas(lord(2)) >= 6 and lord(2) with benefics
    effects:
      - {about: wealth.savings, tone: favourable, says: prosperity of every kind, for: wealth}
      - {about: wealth.windfall, tone: favourable, says: wealth that comes without effort, for: windfall}
    source: bphs 13.11
    tier: canonical
  bphs.13.lord2_strong_eyes:
    statement: A strong 2nd lord, as ruler of the eyes, gives fine eyes.
    when: lord(2) is strong
    effects:
      - {about: personality.appearance, tone: favourable, says: beautiful eyes, for: [good_looks, features]}
      - {about: health.head, tone: favourable, says: good eyes, for: eyes}
    source: bphs 13.12
    tier: canonical
  bphs.13.lord2_in_dusthana_eyes:
    statement: The 2nd lord, ruler of the eyes, in the 6th, 8th or 12th house gives some weakness of the eyes.
    when: lord(2) in (6, 8, 12)
    effects:
      - {about: health.head, tone: unfavourable, says: weakness of the eyes, against: eyes}
    source: bphs 13.12
    tier: canonical
  bphs.13.house2_and_lord_afflicted:
    statement: Malefics both in the 2nd house and with its lord incline a person to tale-bearing and untruth, and bring vata complaints.
    when: lord(2) with malefics and 2 has malefics
    effects:
      - {about: personality.speech, tone: unfavourable, says: a habit of gossip and bending the truth, never: accusation}
      - {about: health.joints, tone: unfavourable, says: vata complaints of the joints and nerves, against: joints}
    source: bphs 13.13
    tier: canonical
  bphs.14.house3_under_benefics:
    statement: A benefic in or aspecting the 3rd house gives siblings and valour.
    when: 3 influenced_by benefics
    effects:
      - {about: progeny.siblings, tone: favourable, says: having siblings, never: empty}
      - {about: personality.courage, tone: favourable, says: valour, for: courage}
    source: bphs 14.1
    tier: canonical
  bphs.14.lord3_with_mars:
    statement: When the 3rd lord, together with Mars, aspects or occupies the 3rd house, there are siblings.
    when: lord(3) with Mars and (lord(3) aspects 3 or lord(3) in 3)
    effects:
      - {about: progeny.siblings, tone: favourable, says: having siblings, never: empty}
    source: bphs 14.2
    tier: canonical
  bphs.14.sibling_rulers_well_placed:
    statement: There is happiness from siblings when Mars, their significator, or the 3rd lord is in a kendra or trikona, or in its exaltation, own or a friend's sign.
    when: any(g in (Mars, lord(3)), g in (kendra, trikona) or g is (exalted, own, friendly))
    effects:
      - {about: progeny.siblings, tone: favourable, says: happiness from siblings, for: sibling_bond}
    source: bphs 14.6
    tier: canonical
  bphs.14.elder_and_younger_sibling:
    statement: Mercury in the 3rd house, the 3rd lord with the Moon, and Mars (the significator of siblings) with Saturn give an elder sister and a younger brother.
    when: Mercury in 3 and lord(3) with Moon and Mars with Saturn
    effects:
      - {about: progeny.siblings, tone: favourable, says: an elder and a younger sibling, never: empty}
    source: bphs 14.7-8
    tier: canonical
  bphs.14.youngest_sibling:
    statement: If Mars, the significator of siblings, is with Rahu and the 3rd lord is debilitated, there are three elder siblings and no younger ones.
    when: Mars with Rahu and lord(3) is debilitated
    effects:
      - {about: progeny.siblings, tone: mixed, says: elder siblings but no younger ones, never: empty}
    source: bphs 14.8-9
    tier: canonical
  bphs.14.twelve_siblings:
    statement: "The 3rd lord in a kendra, with Mars exalted in a trine from it and joined by Jupiter, gives many siblings: the text counts twelve."
    when: lord(3) in kendra and Mars in trikona from lord(3) and Mars with Jupiter and Mars is exalted
    effects:
      - {about: progeny.siblings, tone: favourable, says: a great many siblings, for: many_siblings}
    source: bphs 14.9-10
    tier: canonical
  bphs.14.seven_siblings:
    statement: Mars joined by the 12th lord or by Jupiter, with the Moon in the 3rd house, is said to give seven siblings.
    when: Mars with (lord(12), Jupiter) and Moon in 3
    effects:
      - {about: progeny.siblings, tone: favourable, says: many siblings, for: many_siblings}
    source: bphs 14.12
    tier: canonical
  bphs.15.full_comfort_of_home:
    statement: The 4th lord or the lagna lord in the 4th house, aspected by a benefic, gives the full comfort of a home.
    when: any(g in lords(1, 4), g in 4 and g aspected_by benefics)
    effects:
      - {about: property.home, tone: favourable, says: full comfort at home, for: home_comfort}
    source: bphs 15.2
    tier: canonical
  bphs.15.lord4_dignified:
    statement: The 4th lord in its own sign, its own navamsa or exaltation gives the enjoyment of land, vehicles, houses and music.
    when: lord(4) is (own, exalted) or D9(lord(4)) is own
    effects:
      - {about: property.land, tone: favourable, says: the benefit of land, for: [land, land_income]}
      - {about: property.vehicles, tone: favourable, says: the comfort of vehicles, for: [vehicle, vehicle_ease]}
      - {about: property.home, tone: favourable, says: a comfortable house, for: [home_comfort, fine_house, own_home]}
      - {about: wealth.comforts, tone: favourable, says: pleasure from musical instruments, for: comforts}
    source: bphs 15.3
    tier: canonical
  bphs.15.mansion:
    statement: When the 4th and 10th lords are together in a kendra or trikona, the home is a fine mansion with handsome walls.
    when: lord(4) with lord(10) and lord(4) in (kendra, trikona)
    effects:
      - {about: property.home, tone: favourable, says: a large and handsome house, for: [fine_house, own_home]}
    source: bphs 15.4
    tier: canonical
  bphs.15.honoured_by_kin:
    statement: A benefic 4th lord, joined or aspected by another benefic, with Mercury in the lagna, makes a person honoured by their kin.
    when: lord(4) is benefic and lord(4) influenced_by benefics and Mercury in 1
    effects:
      - {about: progeny.relatives, tone: favourable, says: the respect of one's kin, for: relatives}
    source: bphs 15.5
    tier: canonical
  bphs.15.happiness_from_mother:
    statement: With the 4th lord and Venus in kendras and Mercury exalted, happiness from the mother is complete.
    when: lord(4) in kendra and Venus in kendra and Mercury is exalted
    effects:
      - {about: progeny.mother, tone: favourable, says: full happiness with the mother, for: mother_bond}
    source: bphs 15.7
    tier: canonical
  bphs.15.cattle:
    statement: The Sun and Saturn in the 4th house, the Moon in the 9th and Mars in the 11th bring cows, buffaloes and other livestock.
    when: all (Sun, Saturn) in 4 and Moon in 9 and Mars in 11
    effects:
      - {about: career.agriculture, tone: favourable, says: the gain of livestock, never: antique}
    source: bphs 15.8
    tier: canonical
  bphs.15.vehicle_at_32:
    statement: The Sun in the 4th house, with the 4th lord exalted and joined by Venus, brings a vehicle in the 32nd year.
    when: Sun in 4 and lord(4) is exalted and lord(4) with Venus
    effects:
      - {about: property.vehicles, tone: favourable, says: a vehicle around the 32nd year, for: vehicle, from_age: 31, until_age: 34}
    source: bphs 15.11-12
    tier: canonical
  bphs.15.vehicle_at_42:
    statement: If the 4th lord is with the 10th lord and in its exaltation navamsa, a vehicle comes in the 42nd year.
    when: lord(4) with lord(10) and D9(lord(4)) is exalted
    effects:
      - {about: property.vehicles, tone: favourable, says: a vehicle around the 42nd year, for: vehicle, from_age: 41, until_age: 44}
    source: bphs 15.12-13
    tier: canonical
  bphs.15.vehicle_at_12:
    statement: An exchange between the lords of the 4th and 11th houses gives the use of a vehicle from the 12th year.
    when: lord(11) in 4 and lord(4) in 11
    effects:
      - {about: property.vehicles, tone: favourable, says: the use of a vehicle from an early age, for: vehicle, until_age: 21}
    source: bphs 15.13-14
    tier: canonical
  bphs.16.full_joy_of_children:
    statement: The lagna lord in the 5th house, with the 5th lord there too or in a kendra or trikona, gives full happiness from children.
    when: lord(1) in 5 and lord(5) in (kendra, trikona)
    effects:
      - {about: progeny.children, tone: favourable, says: having children, for: children}
      - {about: progeny.children_wellbeing, tone: favourable, says: full joy from children, for: joy_from_children}
    source: bphs 16.1-2
    tier: canonical
  bphs.16.lord5_in_dusthana:
    statement: The 5th lord in the 6th, 8th or 12th house is said to withhold children.
    when: lord(5) in dusthana
    effects:
      - {about: progeny.children, tone: unfavourable, says: difficulty in having children, against: children}
    source: bphs 16.2
    tier: canonical
  bphs.16.lord5_combust_or_weak:
    statement: A 5th lord that is combust, or is weak and beset by a malefic, stands in the way of having children.
    when: lord(5) is combust or (lord(5) with malefics and lord(5) is weak)
    effects:
      - {about: progeny.children, tone: unfavourable, says: difficulty in having children, against: children}
    source: bphs 16.3
    tier: canonical
  bphs.16.one_child_ketu_mercury:
    statement: With the 5th lord debilitated in the 6th, 8th or 12th, and Ketu and Mercury in the 5th, there is only one birth.
    when: lord(5) is debilitated and lord(5) in dusthana and all (Ketu, Mercury) in 5
    effects:
      - {about: progeny.children, tone: mixed, says: a single child, against: large_family}
    source: bphs 16.5
    tier: canonical
  bphs.16.one_child_saturn_mercury:
    statement: If a debilitated 5th lord does not aspect the 5th house, and Saturn and Mercury are in that house, the family stops at one child.
    when: lord(5) is debilitated and not lord(5) aspects 5 and all (Saturn, Mercury) in 5
    effects:
      - {about: progeny.children, tone: mixed, says: a single child, against: large_family}
    source: bphs 16.6
    tier: canonical
  bphs.16.child_after_difficulty:
    statement: The 9th lord in the lagna, a debilitated 5th lord, and Ketu and Mercury in the 5th give a child only after difficulty.
    when: lord(9) in 1 and lord(5) is debilitated and all (Ketu, Mercury) in 5
    effects:
      - {about: progeny.children, tone: mixed, says: a child after some difficulty, for: children, against: timely_child, until_age: 50}
    source: bphs 16.7
    tier: canonical
  bphs.16.raised_by_several:
    statement: When the Sun and Moon share both a sign and a navamsa, a person is brought up by three mothers or two fathers.
    when: Sun with Moon and D9(Sun) with D9(Moon)
    effects:
      - {about: progeny.mother, tone: mixed, says: an upbringing that may be shared among several mother figures, never: antique}
      - {about: progeny.father, tone: mixed, says: possibly a second father figure, never: accusation}
    source: bphs 16.10
    tier: canonical
  bphs.16.adopted_child:
    statement: Six grahas in the 5th house with its lord in the 12th, while the lagna lord and the Moon are strong, bring a child by adoption.
    when: count(occupants(5)) >= 6 and lord(5) in 12 and lord(1) is strong and Moon is strong
    effects:
      - {about: progeny.adoption, tone: favourable, says: a child by adoption, for: adoption}
    source: bphs 16.11
    tier: canonical
  bphs.16.many_children:
    statement: If Mercury, Jupiter and Venus, all strong, aspect the 5th house and its lord is strong too, there are many children.
    when: all (Mercury, Jupiter, Venus) aspects 5 and all (Mercury, Jupiter, Venus) is strong and lord(5) is strong
    effects:
      - {about: progeny.children, tone: favourable, says: many children, for: [children, large_family]}
    source: bphs 16.12
    tier: canonical
  bphs.16.fortunate_in_children:
    statement: The 5th lord exalted or in the 2nd, 5th or 9th house, and joined or aspected by Jupiter, makes a person fortunate in children.
    when: (lord(5) is exalted or lord(5) in (2, 5, 9)) and lord(5) influenced_by Jupiter
    effects:
      - {about: progeny.children, tone: favourable, says: good fortune in children, for: [children, joy_from_children]}
    source: bphs 16.16
    tier: canonical
  bphs.16.child_in_low_estate:
    statement: Three or four malefics and no benefic in the 5th house, with its lord debilitated, show a child who ends up in low circumstances.
    when: count(malefics in 5) >= 3 and no benefics in 5 and lord(5) is debilitated
    effects:
      - {about: progeny.children_wellbeing, tone: unfavourable, says: a child who struggles to find a good footing, against: child_fortunes}
    source: bphs 16.17
    tier: canonical
  bphs.16.child_at_32:
    statement: Jupiter in the 5th house and the 5th lord with Venus bring a child in the 32nd or 33rd year.
    when: Jupiter in 5 and lord(5) with Venus
    effects:
      - {about: progeny.children, tone: favourable, says: a child around the 32nd or 33rd year, for: [children, childbirth], from_age: 31, until_age: 34}
    source: bphs 16.18
    tier: canonical
  bphs.16.child_at_30_or_36:
    statement: When the 5th lord is in a kendra with Jupiter, the significator of children, a child is born in the 30th or 36th year.
    when: lord(5) in kendra and lord(5) with Jupiter
    effects:
      - {about: progeny.children, tone: favourable, says: a child around the 30th or 36th year, for: [children, childbirth], from_age: 29, until_age: 37}
    source: bphs 16.19
    tier: canonical
  bphs.16.child_at_40:
    statement: Jupiter in the 9th house, with Venus in the 9th from Jupiter in the lagna lord's company, gives a child at forty.
    when: Jupiter in 9 and Venus in 9 from Jupiter and Venus with lord(1)
    effects:
      - {about: progeny.children, tone: mixed, says: "a child late, around the 40th year", for: [children, childbirth], against: timely_child, from_age: 39, until_age: 42}
    source: bphs 16.20
    tier: canonical
  bphs.16.ten_children:
    statement: Malefics in the 4th and 6th, the 5th lord deeply exalted beside the lagna lord, and Jupiter with a benefic are said to give ten children.
    when: 4 has malefics and 6 has malefics and lord(5) is deeply_exalted and lord(5) with lord(1) and Jupiter with benefics
    effects:
      - {about: progeny.children, tone: favourable, says: a very large family, for: [children, large_family], never: antique}
    source: bphs 16.24-25
    tier: canonical
  bphs.16.nine_children:
    statement: With Jupiter deeply exalted, the 2nd lord joined by Rahu and the 9th lord in the 9th, the text counts nine children.
    when: Jupiter is deeply_exalted and lord(2) with Rahu and lord(9) in 9
    effects:
      - {about: progeny.children, tone: favourable, says: a very large family, for: [children, large_family], never: antique}
    source: bphs 16.25-26
    tier: canonical
  bphs.16.eight_children:
    statement: Jupiter in the 5th or 9th house, a strong 5th lord and the 2nd lord in the 10th are said to give eight children.
    when: Jupiter in (5, 9) and lord(5) is strong and lord(2) in 10
    effects:
      - {about: progeny.children, tone: favourable, says: many children, for: [children, large_family]}
    source: bphs 16.26-27
    tier: canonical
  bphs.16.seven_children:
    statement: Saturn in the 5th from the 5th house, with the 5th lord in the 5th, is said to give seven children, twins among them.
    when: Saturn in 9 and lord(5) in 5
    effects:
      - {about: progeny.children, tone: favourable, says: "many children, with a chance of twins", for: [children, large_family]}
    source: bphs 16.27-28
    tier: canonical
  bphs.16.six_born:
    statement: If the lords of the 2nd and 5th both stand in the 5th house, six children are said to be born.
    when: lord(2) in 5 and lord(5) in 5
    effects:
      - {about: progeny.children, tone: mixed, says: several births, for: [children, large_family]}
    source: bphs 16.28-29
    tier: canonical
  bphs.16.one_child_saturn_jupiter:
    statement: When Jupiter is 5th from Saturn or Saturn 5th from Jupiter, and a malefic is in the 5th house, there is one child.
    when: (Jupiter in 5 from Saturn or Saturn in 5 from Jupiter) and 5 has malefics
    effects:
      - {about: progeny.children, tone: mixed, says: a single child, against: large_family}
    source: bphs 16.29-30
    tier: canonical
  bphs.17.lord6_sores:
    statement: The 6th lord in its own house, the lagna or the 8th brings sores or wounds on the part of the body that the 6th sign rules.
    when: lord(6) in (1, 6, 8)
    effects:
      - {about: health.injury, tone: unfavourable, says: wounds or sores, against: safety}
    source: bphs 17.2
    tier: canonical
  bphs.17.sores_for_father:
    statement: If the lord of the father's house, the 9th, is in the 6th or 8th with the Sun, his significator, and with the 6th lord, the father suffers wounds or sores.
    when: lord(9) with Sun and lord(9) with lord(6) and lord(9) in (6, 8)
    effects:
      - {about: progeny.father, tone: unfavourable, says: wounds or sores for the father, against: father_health}
    source: bphs 17.3-4
    tier: canonical
  bphs.17.sores_for_mother:
    statement: The 4th lord in the 6th or 8th house, joined by both the Moon as the mother's significator and the 6th lord, shows wounds or sores for the mother.
    when: lord(4) with Moon and lord(4) with lord(6) and lord(4) in (6, 8)
    effects:
      - {about: progeny.mother, tone: unfavourable, says: wounds or sores for the mother, against: mother_health}
    source: bphs 17.3-4
    tier: canonical
  bphs.17.sores_for_spouse:
    statement: Wounds or sores are read for the spouse when the 7th lord, the significator Venus and the 6th lord meet in the 6th or 8th house.
    when: lord(7) with Venus and lord(7) with lord(6) and lord(7) in (6, 8)
    effects:
      - {about: marriage.spouse_wellbeing, tone: unfavourable, says: wounds or sores for the spouse, against: spouse_health}
    source: bphs 17.3-4
    tier: canonical
  bphs.17.sores_for_sibling:
    statement: A sibling is prone to wounds or sores if the 3rd lord stands in the 6th or 8th house with the significator Mars and the 6th lord.
    when: lord(3) with Mars and lord(3) with lord(6) and lord(3) in (6, 8)
    effects:
      - {about: progeny.siblings, tone: unfavourable, says: wounds or sores for a sibling, against: sibling_health}
    source: bphs 17.3-4
    tier: canonical
  bphs.17.sores_for_child:
    statement: When the 5th lord joins Jupiter, the significator of children, and the 6th lord in the 6th or 8th house, a child suffers wounds or sores.
    when: lord(5) with Jupiter and lord(5) with lord(6) and lord(5) in (6, 8)
    effects:
      - {about: progeny.children_wellbeing, tone: unfavourable, says: wounds or sores for a child, against: child_health}
    source: bphs 17.3-4
    tier: canonical
  bphs.17.mouth_ailment:
    statement: The lagna lord in a sign of Mars or Mercury, and aspected by Mercury, gives ailments of the mouth or face.
    when: lord(1) in owned_by(Mars, Mercury) and lord(1) aspected_by Mercury
    effects:
      - {about: health.head, tone: unfavourable, says: ailments of the mouth or face, against: teeth}
    source: bphs 17.6
    tier: canonical
  bphs.17.skin_lord1_afflicted:
    statement: Mars or Mercury as lagna lord, joined by the Moon along with Rahu and Saturn, points to skin disease.
    when: lord(1) is (Mars, Mercury) and all (Moon, Rahu, Saturn) with lord(1)
    effects:
      - {about: health.skin, tone: unfavourable, says: a stubborn skin complaint, against: skin}
    source: bphs 17.7
    tier: canonical
  bphs.17.skin_moon_rahu:
    statement: The Moon with Rahu in a lagna that the Moon does not rule points to a skin disease with white patches.
    when: Moon in 1 and lord(1) is not Moon and Moon with Rahu
    effects:
      - {about: health.skin, tone: unfavourable, says: pale patches on the skin, against: skin}
    source: bphs 17.8
    tier: canonical
  bphs.17.skin_moon_saturn:
    statement: In a lagna other than Cancer, the Moon joined by Saturn points to a skin disease with dark patches.
    when: Moon in 1 and lord(1) is not Moon and Moon with Saturn
    effects:
      - {about: health.skin, tone: unfavourable, says: dark patches on the skin, against: skin}
    source: bphs 17.8
    tier: canonical
  bphs.17.skin_moon_mars:
    statement: The Moon and Mars together in the lagna, unless it is the Moon's own sign, point to a red skin disease.
    when: Moon in 1 and lord(1) is not Moon and Moon with Mars
    effects:
      - {about: health.skin, tone: unfavourable, says: "a red, inflamed skin complaint", against: skin}
    source: bphs 17.8-9
    tier: canonical
  bphs.17.lords_6_8_with_sun:
    statement: The lords of the 6th and 8th in the lagna with the Sun bring fever and swellings.
    when: all lords(6, 8) in 1 and all lords(6, 8) with Sun
    effects:
      - {about: health.illness, tone: unfavourable, says: fevers with swellings, against: [good_health, resistance]}
    source: bphs 17.9-10
    tier: canonical
  bphs.17.lords_6_8_with_mars:
    statement: Mars joining the 6th and 8th lords in the lagna gives lumps or a wound from a blade.
    when: all lords(6, 8) in 1 and all lords(6, 8) with Mars
    effects:
      - {about: health.illness, tone: unfavourable, says: lumps or swollen glands, never: alarming}
      - {about: health.injury, tone: unfavourable, says: a risk of cuts, against: safety}
    source: bphs 17.9-10
    tier: canonical
  bphs.17.lords_6_8_with_mercury:
    statement: When Mercury is with the 6th and 8th lords in the lagna, the complaint is one of bile.
    when: all lords(6, 8) in 1 and all lords(6, 8) with Mercury
    effects:
      - {about: health.digestion, tone: unfavourable, says: bilious complaints, against: digestion}
    source: bphs 17.9-10
    tier: canonical
  bphs.17.lords_6_8_with_jupiter:
    statement: If it is Jupiter that joins the 6th and 8th lords in the lagna, there is freedom from disease.
    when: all lords(6, 8) in 1 and all lords(6, 8) with Jupiter
    effects:
      - {about: health.vitality, tone: favourable, says: freedom from disease, for: [good_health, resistance]}
    source: bphs 17.9-10
    tier: canonical
  bphs.17.lords_6_8_with_venus:
    statement: Venus with the 6th and 8th lords in the lagna shows illness that comes through a lover.
    when: all lords(6, 8) in 1 and all lords(6, 8) with Venus
    effects:
      - {about: health.reproductive, tone: unfavourable, says: ailments that come through intimacy, never: accusation}
    source: bphs 17.9-11
    tier: canonical
  bphs.17.lords_6_8_with_moon:
    statement: The Moon in the lagna with the 6th and 8th lords brings trouble from water and from phlegm.
    when: all lords(6, 8) in 1 and all lords(6, 8) with Moon
    effects:
      - {about: health.chest, tone: unfavourable, says: phlegm complaints, against: breathing}
      - {about: health.illness, tone: unfavourable, says: ailments connected with water, never: antique}
    source: bphs 17.9-12
    tier: canonical
  bphs.17.constant_illness:
    statement: A malefic in the 6th house, a malefic with its lord, and Saturn with Rahu make illness a constant companion.
    when: 6 has malefics and lord(6) with malefics and Saturn with Rahu
    effects:
      - {about: health.illness, tone: unfavourable, says: recurring ill health, against: [good_health, resistance, no_lasting_illness]}
    source: bphs 17.13-14
    tier: canonical
  bphs.17.childhood_fevers:
    statement: Mars in the 6th house with the 6th lord in the 8th brings fever in the 6th and 12th years.
    when: Mars in 6 and lord(6) in 8
    effects:
      - {about: health.illness, tone: unfavourable, says: fevers around the 6th and 12th years, against: resistance, until_age: 13}
    source: bphs 17.14-15
    tier: canonical
  bphs.17.skin_at_19_or_22:
    statement: Jupiter in the 6th house, with the Moon in a sign of Jupiter, points to skin disease in the 19th or 22nd year.
    when: Jupiter in 6 and Moon in owned_by(Jupiter)
    effects:
      - {about: health.skin, tone: unfavourable, says: a skin complaint around the 19th or 22nd year, against: skin, from_age: 18, until_age: 23}
    source: bphs 17.15-16
    tier: canonical
  bphs.17.abdominal_swelling:
    statement: An exchange between the 6th and 12th lords points to a swelling in the abdomen in the 29th or 30th year.
    when: lord(12) in 6 and lord(6) in 12
    effects:
      - {about: health.digestion, tone: unfavourable, says: abdominal trouble around the 29th or 30th year, against: digestion, from_age: 28, until_age: 31}
    source: bphs 17.17-18
    tier: canonical
  bphs.17.vata_at_59:
    statement: With the lagna lord in the lagna and Saturn joined by an enemy, vata disease troubles the 59th year.
    when: lord(1) in 1 and Saturn with (planets enemy_of Saturn)
    effects:
      - {about: health.joints, tone: unfavourable, says: vata complaints of the joints and nerves around the 59th year, against: joints, from_age: 58, until_age: 60}
    source: bphs 17.19-20
    tier: canonical
  bphs.17.animals_at_8:
    statement: The 8th lord in the 6th, the 12th lord in the lagna and the Moon with the 6th lord bring a risk from an animal in the 8th year.
    when: lord(8) in 6 and lord(12) in 1 and Moon with lord(6)
    effects:
      - {about: health.injury, tone: unfavourable, says: a risk from animals around the 8th year, never: alarming}
    source: bphs 17.20-21
    tier: canonical
  bphs.17.fire_in_infancy:
    statement: Rahu in the 6th or 8th house, with Saturn 8th from it, brings a risk from fire in the first two years and trouble from birds in the third.
    when: Rahu in (6, 8) and Saturn in 8 from Rahu
    effects:
      - {about: health.injury, tone: unfavourable, says: a risk from fire or birds in infancy, never: alarming}
    source: bphs 17.21-22
    tier: canonical
  bphs.17.water_in_childhood:
    statement: When the Sun is in the 6th or 8th house and the Moon is 12th from it, there is a risk from water in the 5th and 9th years.
    when: Sun in (6, 8) and Moon in 12 from Sun
    effects:
      - {about: health.injury, tone: unfavourable, says: a risk from water around the 5th and 9th years, never: alarming}
    source: bphs 17.23
    tier: canonical
  bphs.17.boils:
    statement: Saturn in the 8th house, with Mars 12th from it, brings boils and eruptions in the 10th and 30th years.
    when: Saturn in 8 and Mars in 12 from Saturn
    effects:
      - {about: health.skin, tone: unfavourable, says: boils or eruptions around the 10th and 30th years, against: skin, until_age: 31}
    source: bphs 17.24
    tier: canonical
  bphs.17.loss_through_enemies:
    statement: If the 6th and 11th lords exchange houses, enemies cause a loss of money in the 31st year.
    when: lord(11) in 6 and lord(6) in 11
    effects:
      - {about: litigation.enemies, tone: unfavourable, says: rivals who prove costly, against: no_enemies}
      - {about: wealth.losses, tone: unfavourable, says: money lost through opponents around the 31st year, against: keeping_money}
    source: bphs 17.26
    tier: canonical
  bphs.17.child_as_opponent:
    statement: The 5th lord in the 6th, the 6th lord with Jupiter and the 12th lord in the lagna turn a person's own child into an opponent.
    when: lord(5) in 6 and lord(6) with Jupiter and lord(12) in 1
    effects:
      - {about: progeny.children_wellbeing, tone: unfavourable, says: conflict with a child, against: child_bond}
      - {about: litigation.enemies, tone: unfavourable, says: opposition from within the family, against: [no_enemies, relatives]}
    source: bphs 17.27
    tier: canonical
  bphs.17.dogs:
    statement: With the lords of the lagna and the 6th both in the 6th house, there is a risk from dogs in the 10th and 19th years.
    when: lord(1) in 6 and lord(6) in 6
    effects:
      - {about: health.injury, tone: unfavourable, says: a risk from dogs around the 10th and 19th years, never: alarming}
    source: bphs 17.28
    tier: canonical
