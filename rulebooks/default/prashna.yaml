# Rules for the chart of the moment of asking, model-written from the Sanskrit. No birth chart is
# read with them. docs/prashna.md explains the keys, and how the verses were read.

# Both texts count seven grahas.
nodes: {id: prashna.nodes, source: our convention, malefic: false}

# The weights of the rules that hold are added, for and against.
weighing: {id: prashna.weighing, source: our convention, horizon_minutes: 120}

# A topic belongs to the first matter that lists it. A matter's `house` is used if the question
# has no topic, or if it is `for_all_topics`. The houses follow Daivajna Vallabha 2.4-16.
matters:
  lost_thing: {label: a lost thing, house: 2, topics: [property.lost_valuables], timing: days, favourable_from: 2.5, difficult_from: -1.5}
  absent_person: {label: someone who is away, house: 7, timing: return, favourable_from: 2, difficult_from: -2}
  custody: {label: release from detention, house: 1, topics: [litigation.custody]}
  peace:
    label: making peace
    house: 7
    topics: [litigation.settlement, marriage.reconciliation, marriage.former_partner, progeny.reconciliation]
    difficult_from: -3
  rival: {label: a rival, house: 6, for_all_topics: true, topics: [litigation.enemies], timing: none}
  contest: {label: a case or a contest, house: 6, for_all_topics: true, topics: [litigation.*], timing: months}
  illness: {label: recovery from illness, house: 1, topics: [health.*], timing: none}
  conception:
    label: conceiving a child
    house: 5
    topics: [progeny.children, progeny.conception_delay, progeny.second_child, progeny.child_after_loss]
    timing: none
  marriage:
    label: a marriage
    house: 7
    topics: [marriage.getting_married, marriage.delay, marriage.proposals, marriage.love_marriage, marriage.intercaste,
      marriage.engagement, marriage.second_marriage, marriage.son_or_daughter, marriage.commitment]
    timing: months
  home:
    label: peace at home
    house: 4
    topics: [marriage.married_life, marriage.quarrels, marriage.in_laws, marriage.mother_in_law, progeny.family_peace,
      progeny.joint_family, progeny.relatives, property.home_comfort]
    difficult_from: -3
  journey:
    label: a journey
    house: 9
    topics: [travel.journey, travel.foreign_trip, spirituality.pilgrimage, timing.journey_date]
  move: {label: a move to another place, house: 12, topics: [travel.*, career.transfer, education.abroad], timing: months}
  service: {label: dealings with an employer or staff, house: 10, topics: [career.boss, career.colleagues]}
  gain:
    label: money or a gain
    house: 11
    topics: [wealth.*, property.*, career.*business*, career.startup, career.freelancing, career.partnership, education.scholarship]
  position: {label: a post, house: 10, for_all_topics: true, topics: [career.*]}
  learning: {label: success in study, house: 5, for_all_topics: true, topics: [education.*]}
  undertaking: {label: the matter asked, house: 1, topics: ["*"]}

# For the Prashna page and command. A topic with less than `least_share` of the router's belief is
# not taken. A question on one of `coming_topics` that names a relative, with a word of `coming`, is
# about someone who is away.
hearing:
  least_share: 0.25
  coming_topics: [travel.*, marriage.reconciliation, marriage.living_apart, progeny.reconciliation, property.own_home]
  coming: [return, come back, come home, get back, get home, be back, be home, reach home, arrive,
    wapas, laut*, ghar aayega, ghar aayegi, ghar aayenge, kab aayega, kab aayegi, kab aayenge,
    वापस, लौट*, घर आएगा, घर आएगी, घर आएँगे, कब आएगा, कब आएगी, कब आएँगे]

# A yes or a no on these would accuse someone, or stand in for a doctor's word or a person's choice.
unjudged: [marriage.infidelity, marriage.controlling_partner, marriage.divorce, health.surgery, health.accident,
  progeny.pregnancy, progeny.fertility_treatment, remedies.evil_eye]

ripening: {id: prashna.ripening, source: daivajna_vallabha 14.28}
# That verse counts signs, and names no unit. A matter's `timing` may name one.
units: {id: prashna.units, source: our convention, by_lagna: {movable: days, dual: weeks, fixed: months}}
homecoming: {id: prashna.homecoming, source: shatpanchashika 5.5, days_a_house: 12}

# Of several grahas in the kendras the strongest by shadbala is taken, which is our convention.
direction: {id: prashna.direction, source: shatpanchashika 6.4, distance_with: lost.carried_off}
graha_directions:
  id: prashna.graha_directions
  source: brihat_jataka 2.5
  grahas: {Sun: east, Venus: south-east, Mars: south, Saturn: west, Moon: north-west, Mercury: north, Jupiter: north-east}
# Aries and its trines, then Taurus, Gemini and Cancer with theirs.
sign_directions: {id: prashna.sign_directions, source: daivajna_vallabha 15.35, trines: [east, south, west, north]}

rules:
  # The house of the matter.
  house.lord_attends:
    statement: A house prospers when its own lord occupies or aspects it.
    source: shatpanchashika 1.3
    when: matter influenced_by lord(matter)
    says: the matter prospering
    points: 2
  house.benefic_attends:
    statement: A house prospers when benefics occupy or aspect it.
    source: shatpanchashika 1.3
    when: matter influenced_by (benefics except lord(matter))
    says: help for the matter
    points: 1.5
  house.malefic_attends:
    statement: A house suffers when malefics, its own lord apart, occupy or aspect it.
    source: shatpanchashika 1.3
    when: matter influenced_by (malefics except lord(matter))
    says: a setback in the matter
    points: -2
  house.benefics_around:
    statement: Benefics in the 2nd, 4th, 7th, 10th or 12th from a house make it prosper.
    source: daivajna_vallabha 2.2
    when: count(benefics in (2, 4, 7, 10, 12) from matter) >= 2
    says: support from those around
    points: 0.5
  house.malefics_around:
    statement: Malefics in the 2nd, 4th, 7th, 10th or 12th from a house make it suffer.
    source: daivajna_vallabha 2.2
    when: count(malefics in (2, 4, 7, 10, 12) from matter) >= 2
    says: pressure from outside
    points: -0.5

  # The states by which a house is judged (1.2). Taking them of its lord is our convention.
  lord.blazing:
    statement: An exalted graha is blazing, and gives the best success.
    source: daivajna_vallabha 1.4, 7
    when: lord(matter) is exalted
    says: full success
    points: 2
  lord.wretched:
    statement: A debilitated graha is wretched, and brings distress.
    source: daivajna_vallabha 1.4, 7
    when: lord(matter) is debilitated
    says: disappointment
    points: -2
  lord.at_home:
    statement: A graha in its own sign is at ease, and gives what is in the mind, with fortune, name and comfort.
    source: daivajna_vallabha 1.4, 7
    when: lord(matter) is own and lord(matter) is not exalted
    says: getting what you have in mind
    points: 1.5
  lord.glad:
    statement: A graha in a friend's sign is glad, and gives joy and the wished result.
    source: daivajna_vallabha 1.4, 7
    when: lord(matter) is friendly
    says: the result that you wish for
    points: 1
  lord.asleep:
    statement: A graha in an enemy's sign is asleep, and brings reverses.
    source: daivajna_vallabha 1.4, 7
    when: lord(matter) is inimical
    says: a reverse
    points: -1
  lord.oppressed:
    statement: A graha beaten in a planetary war is oppressed, and brings trouble from opponents.
    source: daivajna_vallabha 1.5, 7
    when: lord(matter) is defeated
    says: trouble made by others
    points: -1.5
  lord.robbed:
    statement: A combust graha is robbed, and brings loss of means.
    source: daivajna_vallabha 1.5, 7
    when: lord(matter) is combust
    says: some loss
    points: -1.5

  # Any question.
  any.success:
    statement: The work succeeds when a head-rising sign ascends with a benefic in it, or in a benefic's division.
    source: shatpanchashika 1.4
    when: Lagna in head_rising and (Lagna has benefics or navamsa_lord(Lagna) is benefic)
    says: success
    points: 1.5
  any.failure:
    statement: The work fails when a back-rising sign ascends with a malefic in it, or in a malefic's division.
    source: shatpanchashika 1.4
    when: Lagna in back_rising and (Lagna has malefics or navamsa_lord(Lagna) is malefic)
    says: the effort falling short
    points: -1.5
  any.with_effort:
    statement: When the rising sign is of one kind and its division of the other, the work succeeds with difficulty.
    source: shatpanchashika 1.4
    when: Lagna in head_rising and navamsa_lord(Lagna) is malefic and no benefics in 1 or Lagna in back_rising and navamsa_lord(Lagna) is benefic and no malefics in 1
    says: success only after effort
  any.all_aims:
    statement: With benefics in kendras or trikonas, and the kendras and the 8th free of malefics, every aim is met.
    source: shatpanchashika 4.1
    when: any benefics in (kendra, trikona) and no malefics in (kendra, 8)
    says: success in what you aim at
    points: 1.5
  any.no_aims:
    statement: With malefics in kendras or trikonas, and no benefic in the kendras or the 8th, aims are not met.
    source: shatpanchashika 4.1
    when: any malefics in (kendra, trikona) and no benefics in (kendra, 8)
    says: the aim being missed
    points: -1.5
  any.kendra_lord:
    statement: It goes well when a kendra's lord is in the lagna, or its friend in a kendra, and the malefics avoid the kendras, the 8th and the 12th.
    source: daivajna_vallabha 2.22
    when: no malefics in (kendra, 8, 12) and any(g in lords(kendra), g in 1 or any(f in planets, f friend_of g and f in kendra))
    says: a good outcome
    points: 0.5
  any.human_lagna_seen:
    statement: A human sign rising under a benefic's aspect, with benefics in kendras and malefics in the 3rd, 6th or 11th, promises good, gain and money.
    source: daivajna_vallabha 2.23
    when: Lagna in human and Lagna aspected_by benefics and any benefics in kendra and any malefics in (3, 6, 11)
    says: good and gain
    points: 1
  any.human_lagna_held:
    statement: Gemini, Virgo, Libra and Aquarius, the human signs, promise good when they rise with benefics.
    source: daivajna_vallabha 2.24
    when: Lagna in human and Lagna has benefics
    says: a good outcome
    points: 0.5
  any.malefics_last:
    statement: Malefics in the 11th or 12th are not good.
    source: daivajna_vallabha 2.24
    when: any malefics in (11, 12)
    says: a poorer result than hoped
    points: -0.5
  any.dark_moon_rising:
    statement: A malefic Moon in the lagna gives no good.
    source: daivajna_vallabha 2.24
    when: Moon in 1 and Moon is malefic
    says: a weak start
    points: -1
  any.moon_above:
    statement: The Moon in the 10th is good.
    source: shatpanchashika 4.3
    when: Moon in 10
    says: a good outcome
    points: 1
  any.both_seen_well:
    statement: It goes well when benefics aspect both the lagna and the Moon.
    source: daivajna_vallabha 2.26
    when: Lagna aspected_by benefics and Moon aspected_by benefics
    says: a good outcome
    points: 1
  any.both_seen_ill:
    statement: It goes badly when malefics aspect both the lagna and the Moon.
    source: daivajna_vallabha 2.26
    when: Lagna aspected_by malefics and Moon aspected_by malefics
    says: a poor outcome
    points: -1

  # Gain and position.
  gain.benefics:
    statement: Benefics in the 3rd, 5th, 7th or 11th give gain.
    source: daivajna_vallabha 3.1
    matters: [gain]
    when: any benefics in (3, 5, 7, 11)
    says: gain
    points: 1
  gain.malefics:
    statement: Malefics in the 3rd, 5th, 7th or 11th give what is not wanted.
    source: daivajna_vallabha 3.1
    matters: [gain]
    when: any malefics in (3, 5, 7, 11)
    says: an unwelcome result
    points: -1
  gain.honour:
    statement: Benefics in the lagna, 2nd or 5th give honour and money.
    source: daivajna_vallabha 3.1
    matters: [gain, position]
    when: any benefics in (1, 2, 5)
    says: honour and money
    points: 1
  gain.through_a_woman:
    statement: The Moon in the 2nd, 3rd, 6th, 7th, 10th or 11th, aspected by Jupiter, gives a good result brought about by a woman.
    source: shatpanchashika 4.4
    matters: [gain]
    when: Moon in (2, 3, 6, 7, 10, 11) and Moon aspected_by Jupiter
    says: good that comes through a woman
    points: 1
  gain.work_spoilt:
    statement: Malefics in the lagna, 3rd, 5th, 8th or 9th bring fear, and loss of the work and of money.
    source: shatpanchashika 4.4
    matters: [gain, position]
    when: any malefics in (1, 3, 5, 8, 9)
    says: worry over the work and the money
    points: -1
  gain.work_helped:
    statement: Benefics in the lagna, 3rd, 5th, 8th or 9th do good.
    source: shatpanchashika 4.4
    matters: [gain, position]
    when: any benefics in (1, 3, 5, 8, 9)
    says: the work going well
    points: 0.5
  gain.quick:
    statement: Benefics in kendras or trikonas, with the malefics in the 3rd, 6th or 11th, give gain soon.
    source: daivajna_vallabha 3.3
    matters: [gain]
    when: any benefics in (kendra, trikona) and all malefics in (3, 6, 11)
    says: a quick gain
    points: 1
  gain.denied:
    statement: Malefics in kendras or trikonas, with the benefics in the 3rd, 6th or 11th, give no gain.
    source: daivajna_vallabha 3.3
    matters: [gain]
    when: any malefics in (kendra, trikona) and all benefics in (3, 6, 11)
    says: no gain
    points: -1.5
  gain.at_once:
    statement: The Moon in the 4th or 7th, with a benefic in the lagna or the Sun in the 10th, brings money at once.
    source: daivajna_vallabha 3.4
    matters: [gain]
    when: Moon in (4, 7) and (Lagna has benefics or Sun in 10)
    says: money coming at once
    points: 1.5
  gain.money_houses:
    statement: Benefics in the 2nd and the 11th bring the asker money.
    source: daivajna_vallabha 14.4
    matters: [gain]
    when: 2 has benefics and 11 has benefics
    says: money coming in
    points: 1.5
  position.benefics:
    statement: Benefics in the 7th or 10th give a position.
    source: shatpanchashika 4.3
    matters: [position]
    when: any benefics in (7, 10)
    says: gaining a position
    points: 1.5
  position.fixed:
    statement: With a fixed sign rising, a position is obtained.
    source: daivajna_vallabha 3.5
    matters: [position]
    when: Lagna in fixed
    says: a settled post
    points: 1
  position.movable:
    statement: With a movable sign rising, a position is not obtained.
    source: daivajna_vallabha 3.5
    matters: [position]
    when: Lagna in movable
    says: the post not being secured
    points: -1
  position.work_undone:
    statement: Malefics in the 10th, with no benefic's aspect, undo the work.
    source: daivajna_vallabha 14.6
    matters: [position, service]
    when: 10 has malefics and 10 not aspected_by benefics
    says: hindrance in the work
    points: -1.5
  service.content:
    statement: Benefics in the 2nd, 7th or 8th, with malefics in the 3rd or 6th, are good for servant and master.
    source: daivajna_vallabha 14.2
    matters: [service]
    when: any benefics in (2, 7, 8) and any malefics in (3, 6)
    says: good terms at work
    points: 2
  service.at_odds:
    statement: Malefics in the 2nd, 7th or 8th, with benefics in the 3rd or 6th, mean absence and quarrels between servant and master.
    source: daivajna_vallabha 14.2
    matters: [service]
    when: any malefics in (2, 7, 8) and any benefics in (3, 6)
    says: friction and distance at work
    points: -2

  # The home, and making peace.
  home.comfort:
    statement: Benefics in the 4th and the 10th give comfort and plenty.
    source: daivajna_vallabha 14.4
    matters: [home]
    when: 4 has benefics and 10 has benefics
    says: comfort and plenty
    points: 2
  home.discomfort:
    statement: Malefics in the 4th and the 10th take comfort and plenty away.
    source: daivajna_vallabha 14.4
    matters: [home]
    when: 4 has malefics and 10 has malefics
    says: a loss of comfort
    points: -1.5
  home.strain:
    statement: Malefics in the lagna, with no benefic's aspect, bring the asker bodily pain and quarrels.
    source: daivajna_vallabha 14.5-6
    matters: [home, peace, illness]
    when: Lagna has malefics and Lagna not aspected_by benefics
    says: bodily strain and quarrels
    points: -1
  home.divided:
    statement: Malefics in the 4th, with no benefic's aspect, spoil comfort, divide the household and set kin at odds.
    source: daivajna_vallabha 14.5-6
    matters: [home, peace]
    when: 4 has malefics and 4 not aspected_by benefics
    says: discord at home and among kin
    points: -1
  home.moon_troubled:
    statement: The Moon joined or aspected by malefics, or malefics in the 4th or 7th, means a dispute with women.
    source: daivajna_vallabha 14.7
    matters: [home]
    when: Moon influenced_by malefics or any malefics in (4, 7)
    says: differences with the women of the family
    points: -0.5
  peace.treaty:
    statement: Benefics in a rising human sign, and in the 11th or 12th, bring a treaty soon.
    source: shatpanchashika 3.3
    matters: [peace]
    when: Lagna in human and Lagna has benefics and any benefics in (11, 12)
    says: an early settlement
    points: 2
  peace.hostility:
    statement: Malefics in dual signs mean hostility.
    source: shatpanchashika 3.3
    matters: [peace]
    when: count(malefics in dual) >= 2
    says: continued opposition
    points: -1
  peace.goodwill:
    statement: Benefics in kendras and in human signs, aspected by benefics, make friendship.
    source: shatpanchashika 3.4
    matters: [peace]
    when: any(g in benefics, g in kendra and g in human and g aspected_by benefics)
    says: goodwill between the two sides
    points: 2
  peace.ill_will:
    statement: Malefics in kendras and in human signs, aspected by malefics, make enmity.
    source: shatpanchashika 3.4
    matters: [peace]
    when: any(g in malefics, g in kendra and g in human and g aspected_by malefics)
    says: ill will between the two sides
    points: -1.5

  # Going and coming.
  going.fixed:
    statement: With a fixed sign rising there is neither going nor coming.
    source: daivajna_vallabha 4.1
    matters: [journey, move, absent_person]
    when: Lagna in fixed
    says: no movement for now
    points: -1.5
  going.movable:
    statement: With a movable sign rising, going and coming are certain.
    source: daivajna_vallabha 4.1
    matters: [journey, move, absent_person]
    when: Lagna in movable
    says: movement
    points: 1.5
  going.dual:
    statement: With a dual sign rising, the result for going and coming is mixed.
    source: shatpanchashika 2.2
    matters: [journey, move, absent_person]
    when: Lagna in dual
    says: stops and starts
  going.soon:
    statement: Even one of the Sun, Mercury, Jupiter, Venus and Saturn in a movable lagna brings the wished journey soon.
    source: daivajna_vallabha 4.2
    matters: [journey, move]
    when: Lagna in movable and any(g in (Sun, Mercury, Jupiter, Venus, Saturn), g in 1 and g is not retrograde)
    says: an early departure
    points: 1.5
  going.called_off:
    statement: If the graha in a movable lagna that would bring the journey is retrograde, there is none.
    source: daivajna_vallabha 4.2
    matters: [journey, move]
    when: Lagna in movable and any(g in (Mercury, Jupiter, Venus, Saturn), g in 1 and g is retrograde)
    says: the departure being put off
    points: -2
  going.turning_back:
    statement: One of the Sun, Mercury, Jupiter and Venus in a fixed lagna turns the traveller back.
    source: daivajna_vallabha 4.3
    matters: [journey, move]
    when: Lagna in fixed and any (Sun, Mercury, Jupiter, Venus) in 1
    says: turning back on the way
    points: -1
  going.from_the_11th:
    statement: The Sun, Mercury, Jupiter or Venus in the 11th means that the asker goes soon.
    source: daivajna_vallabha 4.4
    matters: [journey, move]
    when: any (Sun, Mercury, Jupiter, Venus) in 11
    says: setting out soon
    points: 1
  going.from_the_12th:
    statement: The Sun, Mercury, Jupiter or Venus in the 12th means turning back from the road.
    source: daivajna_vallabha 4.4
    matters: [journey, move]
    when: any (Sun, Mercury, Jupiter, Venus) in 12
    says: turning back on the way
    points: -1
  going.held_fast:
    statement: A fixed lagna aspected by Jupiter and Saturn allows neither going nor coming.
    source: shatpanchashika 2.10
    matters: [journey, move]
    when: Lagna in fixed and Lagna aspected_by Jupiter and Lagna aspected_by Saturn
    says: staying where you are
    points: -1
  going.flanked:
    statement: With Mercury, Jupiter and Venus in the 2nd and 12th from the lagna or the Moon, there is no talk of going or coming.
    source: daivajna_vallabha 4.7
    matters: [journey, move, absent_person]
    when: all (Mercury, Jupiter, Venus) in (2, 12) or all (Mercury, Jupiter, Venus) in (2, 12) from Moon
    says: no going or coming at present
    points: -1.5
  going.well:
    statement: A benefic in a movable lagna does good to those who set out.
    source: shatpanchashika 2.5
    matters: [journey, move]
    when: Lagna in movable and Lagna has benefics
    says: good from going
    points: 1
  going.badly:
    statement: Malefics in a movable lagna do harm to those who set out.
    source: shatpanchashika 2.5
    matters: [journey, move]
    when: Lagna in movable and Lagna has malefics
    says: little good from going
    points: -1
  going.blocked:
    statement: Malefics in the 7th, with no benefic's aspect, obstruct the going.
    source: daivajna_vallabha 14.6
    matters: [journey, move]
    when: 7 has malefics and 7 not aspected_by benefics
    says: an obstacle to leaving
    points: -1
  going.clear_road:
    statement: With benefics in the house of the road, which is the 7th, the traveller's way is free of trouble.
    source: daivajna_vallabha 6.10
    matters: [journey, absent_person]
    when: 7 has benefics
    says: an untroubled road
    points: 1
  going.hard_road:
    statement: With malefics in the lagna the traveller meets fear, illness and hardship.
    source: daivajna_vallabha 6.10
    matters: [journey, absent_person]
    when: Lagna has malefics
    says: a tiring, anxious road
    points: -1

  # What a journey brings.
  journey.health:
    statement: Benefics in the lagna, the Moon apart, give the traveller health, money and comfort.
    source: daivajna_vallabha 15.3, 6
    matters: [journey]
    when: Lagna has (benefics except Moon)
    says: health and ease on the way
    points: 0.5
  journey.funds_grow:
    statement: Benefics in the 2nd add to the traveller's funds.
    source: daivajna_vallabha 15.3
    matters: [journey]
    when: 2 has benefics
    says: money gained by going
    points: 0.5
  journey.transport:
    statement: Benefics in the 4th add to vehicles and friends.
    source: daivajna_vallabha 15.4
    matters: [journey]
    when: 4 has benefics
    says: good transport and company
    points: 0.5
  journey.counsel:
    statement: Benefics in the 5th give strength of counsel.
    source: daivajna_vallabha 15.4
    matters: [journey]
    when: 5 has benefics
    says: sound plans
    points: 0.5
  journey.name:
    statement: Benefics in the 9th give a good name and prosperity.
    source: daivajna_vallabha 15.5
    matters: [journey]
    when: 9 has benefics
    says: credit and prosperity
    points: 0.5
  journey.purpose:
    statement: Benefics in the 10th give success in the task.
    source: daivajna_vallabha 15.5
    matters: [journey]
    when: 10 has benefics
    says: the purpose being achieved
    points: 0.5
  journey.profit:
    statement: Benefics in the 11th give gain.
    source: daivajna_vallabha 15.5
    matters: [journey]
    when: 11 has benefics
    says: profit from the trip
    points: 0.5
  journey.funds_shrink:
    statement: Malefics in the 2nd drain the traveller's funds.
    source: daivajna_vallabha 15.6
    matters: [journey]
    when: 2 has malefics
    says: heavy expense
    points: -0.5
  journey.renown:
    statement: Malefics in the 3rd give bright renown.
    source: daivajna_vallabha 15.6
    matters: [journey]
    when: 3 has malefics
    says: making a name
    points: 0.5
  journey.stranded:
    statement: Malefics in the 4th part the traveller from vehicles and friends.
    source: daivajna_vallabha 15.7
    matters: [journey]
    when: 4 has malefics
    says: being parted from transport or companions
    points: -0.5
  journey.plans_leak:
    statement: Malefics in the 5th let counsel leak.
    source: daivajna_vallabha 15.7
    matters: [journey]
    when: 5 has malefics
    says: plans getting out
    points: -0.5
  journey.loss_behind:
    statement: Malefics in the 7th, and Venus too, bring loss in one's own land.
    source: daivajna_vallabha 15.7
    matters: [journey]
    when: 7 has (malefics, Venus)
    says: a loss at home while away
    points: -0.5
  journey.saturn_above:
    statement: Saturn in the 10th gives defeat.
    source: daivajna_vallabha 15.8
    matters: [journey, contest]
    when: Saturn in 10
    says: a reverse
    points: -0.5
  journey.fire_above:
    statement: The Sun and Mars in the 10th give victory.
    source: daivajna_vallabha 15.8
    matters: [journey, contest]
    when: any (Sun, Mars) in 10
    says: getting your way
    points: 0.5
  journey.malefics_gain:
    statement: Malefics in the 11th give victory.
    source: daivajna_vallabha 15.9
    matters: [journey, contest]
    when: 11 has malefics
    says: getting your way
    points: 0.5
  journey.retrograde:
    statement: A retrograde graha in a kendra is not good for setting out.
    source: daivajna_vallabha 15.10
    matters: [journey]
    when: any(g in star_planets, g in kendra and g is retrograde)
    says: a poor time to set out
    points: -0.5
  journey.sun_navamsa:
    statement: With the Sun's navamsa rising, a vehicle is lost.
    source: daivajna_vallabha 15.19
    matters: [journey]
    when: navamsa_lord(Lagna) is Sun
    says: trouble with a vehicle
    points: -0.5
  journey.moon_navamsa:
    statement: With the Moon's navamsa rising, the way home is hard and one's force is softened.
    source: daivajna_vallabha 15.19
    matters: [journey]
    when: navamsa_lord(Lagna) is Moon
    says: a laborious way home
    points: -0.5
  journey.mars_navamsa:
    statement: With the navamsa of Mars rising, fire is to be feared.
    source: daivajna_vallabha 15.20
    matters: [journey]
    when: navamsa_lord(Lagna) is Mars
    says: a need for care with fire
    points: -0.5
  journey.mercury_navamsa:
    statement: With Mercury's navamsa rising, friends are gained.
    source: daivajna_vallabha 15.20
    matters: [journey]
    when: navamsa_lord(Lagna) is Mercury
    says: new friends
    points: 0.5
  journey.jupiter_navamsa:
    statement: With Jupiter's navamsa rising, money comes.
    source: daivajna_vallabha 15.20
    matters: [journey]
    when: navamsa_lord(Lagna) is Jupiter
    says: money coming in
    points: 0.5
  journey.venus_navamsa:
    statement: With the navamsa of Venus rising, pleasures increase.
    source: daivajna_vallabha 15.20
    matters: [journey]
    when: navamsa_lord(Lagna) is Venus
    says: enjoyment
    points: 0.5
  journey.saturn_navamsa:
    statement: With Saturn's navamsa rising, attendants are lost.
    source: daivajna_vallabha 15.20
    matters: [journey]
    when: navamsa_lord(Lagna) is Saturn
    says: being left short of help
    points: -0.5
  journey.ill_lagna:
    statement: Going is not good with Taurus, Cancer, Scorpio or Pisces rising, however well they suit otherwise.
    source: daivajna_vallabha 15.28
    matters: [journey]
    when: Lagna in (Taurus, Cancer, Scorpio, Pisces)
    says: a poor time to set out
    points: -1
  journey.winding:
    statement: With Pisces rising, or its navamsa in another sign, the way is crooked.
    source: daivajna_vallabha 15.29
    matters: [journey]
    when: Lagna in Pisces or D9(Lagna) in Pisces
    says: a roundabout route
    points: -0.5

  # Someone who is away.
  absent.returns:
    statement: Grahas in the 2nd, 3rd or 5th bring back one who has gone far.
    source: shatpanchashika 5.1
    matters: [absent_person]
    when: count(planets in (2, 3, 5)) >= 2
    says: a return
    points: 1
  absent.returns_quickly:
    statement: Jupiter and Venus in the 2nd, 3rd or 5th bring the traveller back quickly.
    source: shatpanchashika 5.1
    matters: [absent_person]
    when: all (Jupiter, Venus) in (2, 3, 5)
    says: a quick return
    points: 1.5
  absent.jupiter_in_kendra:
    statement: With a graha in the 6th or 7th and Jupiter in a kendra, the absent one comes.
    source: shatpanchashika 5.2
    matters: [absent_person]
    when: Jupiter in kendra and any planets in (6, 7)
    says: a return
    points: 1.5
  absent.in_trikona:
    statement: With Mercury or Venus in the 5th or 9th, the absent one comes.
    source: shatpanchashika 5.2
    matters: [absent_person]
    when: any (Mercury, Venus) in (5, 9)
    says: a return
    points: 1
  absent.in_comfort:
    statement: With the Moon in the 8th and no malefic in a kendra, the traveller comes home in comfort.
    source: shatpanchashika 5.3
    matters: [absent_person]
    when: Moon in 8 and no malefics in kendra
    says: an easy homecoming
    points: 1.5
  absent.with_gain:
    statement: With the Moon in the 8th, and benefics but no malefic in the kendras, the traveller comes home with gain.
    source: daivajna_vallabha 6.3
    matters: [absent_person]
    when: Moon in 8 and no malefics in kendra and any benefics in kendra
    says: coming home the better off
    points: 0.5
  absent.at_the_door:
    statement: Jupiter and Venus in the 4th surely bring the traveller into the house.
    source: daivajna_vallabha 6.5
    matters: [absent_person]
    when: all (Jupiter, Venus) in 4
    says: a homecoming
    points: 2
  absent.surely:
    statement: With the malefics in the 3rd, 6th or 11th and benefics in kendras or trikonas, one who is far off surely comes.
    source: daivajna_vallabha 6.6
    matters: [absent_person]
    when: all malefics in (3, 6, 11) and any benefics in (kendra, trikona)
    says: a sure return
    points: 1.5
  absent.home:
    statement: With a graha in the 4th, the traveller has entered the house.
    source: shatpanchashika 1.2
    matters: [absent_person]
    when: 4 has planets
    says: their reaching home
    points: 0.5
  absent.not_yet:
    statement: If Jupiter or Saturn aspects a fixed lagna, no arrival is to be foretold.
    source: daivajna_vallabha 4.5
    matters: [absent_person]
    when: Lagna in fixed and Lagna aspected_by (Jupiter, Saturn)
    says: no arrival yet
    points: -1
  absent.held:
    statement: Saturn in the 4th, 5th, 8th or 9th, in a malefic's sign and aspected by malefics, shows the traveller detained.
    source: daivajna_vallabha 6.7
    matters: [absent_person]
    when: Saturn in (4, 5, 8, 9) and Saturn in owned_by(Sun, Mars, Saturn) and Saturn aspected_by malefics
    says: their being held up
    points: -1.5
  absent.unwell:
    statement: Saturn in the 9th, joined and aspected by malefics and untouched by benefics, shows one who is ill in another land.
    source: daivajna_vallabha 8.5
    matters: [absent_person]
    when: Saturn in 9 and Saturn with malefics and Saturn aspected_by malefics and Saturn not influenced_by benefics
    says: their being unwell where they are
    points: -1.5
  custody.stays:
    statement: With a benefic in a fixed lagna, confinement lasts.
    source: daivajna_vallabha 6.8
    matters: [custody]
    when: Lagna in fixed and Lagna has benefics
    says: no early release
    points: -2
  custody.freed:
    statement: With a malefic in a movable lagna, release is quick.
    source: daivajna_vallabha 6.8
    matters: [custody]
    when: Lagna in movable and Lagna has malefics
    says: a quick release
    points: 2
  custody.in_time:
    statement: With a dual sign rising, release comes in course of time.
    source: daivajna_vallabha 6.8
    matters: [custody]
    when: Lagna in dual
    says: release in due course
    points: 0.5

  # A lost thing.
  lost.full_moon:
    statement: A full Moon in the lagna, aspected by Jupiter or Venus, quickly brings back what is lost.
    source: shatpanchashika 1.5
    matters: [lost_thing]
    when: Moon in 1 and separation(Sun, Moon) >= 120 and Moon aspected_by (Jupiter, Venus)
    says: a quick recovery
    points: 2
  lost.strong_in_11th:
    statement: A strong benefic in the 11th quickly brings back what is lost.
    source: shatpanchashika 1.5
    matters: [lost_thing]
    when: 11 has (benefics is strong)
    says: a quick recovery
    points: 2
  lost.head_rising:
    statement: A full Moon or a benefic in a head-rising lagna that benefics aspect soon brings back what is lost.
    source: shatpanchashika 6.3
    matters: [lost_thing]
    when: Lagna in head_rising and Lagna aspected_by benefics and (Lagna has (benefics except Moon) or Moon in 1 and separation(Sun, Moon) >= 120)
    says: a quick recovery
    points: 2
  lost.benefic_rising:
    statement: With Venus in the 2nd and Jupiter in the 12th, or a benefic in the lagna, what was taken is recovered.
    source: daivajna_vallabha 9.10
    matters: [lost_thing]
    when: Venus in 2 and Jupiter in 12 or Lagna has benefics
    says: getting it back
    points: 1
  lost.rising_or_setting:
    statement: With a full Moon, Mercury, Jupiter or Venus in the lagna, or a benefic in the 7th, what was taken is recovered.
    source: daivajna_vallabha 9.14
    matters: [lost_thing]
    when: Moon in 1 and separation(Sun, Moon) >= 120 or any (Mercury, Jupiter, Venus) in 1 or 7 has benefics
    says: getting it back
    points: 1
    yields_to: [lost.benefic_rising]
  lost.near_the_lagna:
    statement: With a benefic in the 2nd, 3rd or 4th, or benefics in the 4th, 7th or 10th, stolen goods are surely recovered.
    source: daivajna_vallabha 9.12
    matters: [lost_thing]
    when: any benefics in (2, 3, 4) or count(benefics in (4, 7, 10)) >= 2
    says: getting it back
    points: 1
  lost.after_the_4th:
    statement: A benefic in the 2nd or 3rd from the lagna or from the 4th house restores lost wealth.
    source: daivajna_vallabha 9.15
    matters: [lost_thing]
    when: any benefics in (2, 3, 5, 6)
    says: its being found
    points: 1
    yields_to: [lost.near_the_lagna]
  lost.benefics_placed:
    statement: With the benefics in kendras or upachayas, it is recovered.
    source: daivajna_vallabha 9.13
    matters: [lost_thing]
    when: all benefics in (kendra, upachaya)
    says: getting it back
    points: 1
  lost.for_good:
    statement: When a malefic aspects a malefic's sign rising, what is lost stays lost.
    source: daivajna_vallabha 9.16
    matters: [lost_thing]
    when: Lagna in owned_by(Sun, Mars, Saturn) and Lagna aspected_by malefics
    says: its staying lost
    points: -2.5
  lost.restored:
    statement: When benefics aspect a benefic's sign rising, what is lost may be expected back.
    source: daivajna_vallabha 9.16
    matters: [lost_thing]
    when: Lagna in owned_by(Moon, Mercury, Jupiter, Venus) and Lagna aspected_by benefics
    says: its being found
    points: 1.5
  lost.no_loss:
    statement: With a fixed sign rising, wealth is not lost.
    source: daivajna_vallabha 14.12
    matters: [lost_thing]
    when: Lagna in fixed
    says: no real loss
    points: 1
  lost.real_loss:
    statement: With a movable sign rising, wealth is lost.
    source: daivajna_vallabha 14.12
    matters: [lost_thing]
    when: Lagna in movable
    says: a real loss
    points: -1.5
  lost.still_there:
    statement: With a fixed sign or navamsa rising, or a vargottama lagna, the thing is in the same place, in the hands of one's own people.
    source: shatpanchashika 6.1
    matters: [lost_thing]
    when: Lagna in fixed or D9(Lagna) in fixed or Lagna is vargottama
    says: its being still on the premises
    tells: place
  lost.carried_off:
    statement: With a movable sign rising, the thing has been moved away by outsiders.
    source: daivajna_vallabha 9.1-2
    matters: [lost_thing]
    when: Lagna in movable
    says: its having gone elsewhere
    tells: place
    yields_to: [lost.still_there]
  lost.next_door:
    statement: With a dual sign rising, the thing has left the house, and is with people who live near.
    source: daivajna_vallabha 9.2-3
    matters: [lost_thing]
    when: Lagna in dual
    says: its being outside the house, in the neighbourhood
    tells: place
    yields_to: [lost.still_there]
  lost.by_the_door:
    statement: With the first drekkana rising, the thing is by the door.
    source: shatpanchashika 6.2
    matters: [lost_thing]
    when: degree(Lagna) < 10
    says: a spot near the entrance
    tells: place
    yields_to: [lost.carried_off, lost.next_door]
  lost.in_the_middle:
    statement: With the second drekkana rising, the thing is in the middle of the house.
    source: shatpanchashika 6.2
    matters: [lost_thing]
    when: degree(Lagna) >= 10 and degree(Lagna) < 20
    says: the middle of the house
    tells: place
    yields_to: [lost.carried_off, lost.next_door]
  lost.at_the_back:
    statement: With the third drekkana rising, the thing is at the far end of the house.
    source: shatpanchashika 6.2
    matters: [lost_thing]
    when: degree(Lagna) >= 20
    says: the back of the house
    tells: place
    yields_to: [lost.carried_off, lost.next_door]
  lost.taken:
    statement: With the first drekkana rising, the thing was taken.
    source: daivajna_vallabha 9.8
    matters: [lost_thing]
    when: degree(Lagna) < 10
    says: its having been picked up by someone, as that is the first drekkana
    tells: manner
  lost.dropped:
    statement: With the second drekkana rising, the thing fell.
    source: daivajna_vallabha 9.8
    matters: [lost_thing]
    when: degree(Lagna) >= 10 and degree(Lagna) < 20
    says: its having been dropped, as that is the second drekkana
    tells: manner
  lost.forgotten:
    statement: With the third drekkana rising, the thing was forgotten.
    source: daivajna_vallabha 9.8
    matters: [lost_thing]
    when: degree(Lagna) >= 20
    says: its having been put down and forgotten, as that is the third drekkana
    tells: manner

  # Illness.
  illness.eases:
    statement: Benefics in the lagna, 5th, 7th or 8th that benefics aspect, with the Moon in an upachaya, are good for the sick.
    source: shatpanchashika 4.5
    matters: [illness]
    when: Moon in upachaya and any(g in benefics, g in (1, 5, 7, 8) and g aspected_by benefics)
    says: improvement
    points: 2
  illness.mends:
    statement: With the Moon in an upachaya and benefics in kendras, trikonas or the 8th, or with the lagna aspected by a benefic, a patient even in another land is well.
    source: daivajna_vallabha 8.6
    matters: [illness]
    when: Moon in upachaya and any benefics in (kendra, trikona, 8) or Lagna aspected_by benefics
    says: a return to health
    points: 1
  illness.full_moon:
    statement: A full Moon in the lagna, aspected by Jupiter, frees the patient of illness.
    source: daivajna_vallabha 8.7
    matters: [illness]
    when: Moon in 1 and separation(Sun, Moon) >= 120 and Moon aspected_by Jupiter
    says: a return to health
    points: 2
  illness.two_teachers:
    statement: Jupiter and Venus in kendras free the patient of illness.
    source: daivajna_vallabha 8.7
    matters: [illness]
    when: all (Jupiter, Venus) in kendra
    says: a return to health
    points: 2
  illness.stubborn:
    statement: If a malefic aspects the Moon or Mercury in the lagna, the illness is a hard one.
    source: daivajna_vallabha 8.3
    matters: [illness]
    when: any(g in (Moon, Mercury), g in 1 and g aspected_by malefics)
    says: a troublesome complaint
    points: -1.5
  illness.lingers:
    statement: With a fixed sign rising, illness does not abate.
    source: shatpanchashika 2.1
    matters: [illness]
    when: Lagna in fixed
    says: a complaint that is slow to shift
    points: -1
  illness.shifts:
    statement: With a movable sign rising, illness abates.
    source: shatpanchashika 2.1-2
    matters: [illness]
    when: Lagna in movable
    says: the complaint easing
    points: 1

  # Marriage and conception.
  marriage.moon_seen:
    statement: The Moon in the 3rd, 5th, 6th, 7th or 11th, aspected by the Sun, Mercury and Jupiter, brings about a marriage.
    source: shatpanchashika 7.2
    matters: [marriage]
    when: Moon in (3, 5, 6, 7, 11) and all (Sun, Mercury, Jupiter) aspects Moon
    says: a wedding
    points: 2
  marriage.benefics_placed:
    statement: Benefics in kendras or trikonas bring about a marriage.
    source: shatpanchashika 7.2
    matters: [marriage]
    when: count(benefics in (kendra, trikona)) >= 2
    says: a wedding
    points: 1.5
  marriage.good_match:
    statement: If a combination for marriage holds and a benefic is in the 7th, the partner is a good one.
    source: daivajna_vallabha 12.1-2
    matters: [marriage]
    when: 7 has benefics and (count(benefics in (kendra, trikona)) >= 2 or Moon in (3, 5, 6, 7, 11) and all (Sun, Mercury, Jupiter) aspects Moon)
    says: a good partner
    points: 1
  marriage.saturn_even:
    statement: With Saturn in an even house, the suitor surely wins the bride.
    source: daivajna_vallabha 12.3
    matters: [marriage]
    when: Saturn in (2, 4, 6, 8, 10, 12)
    says: the match being made, as that is an even house
    points: 1
  marriage.saturn_odd:
    statement: With Saturn in an odd house, the suitor does not win the bride.
    source: daivajna_vallabha 12.3
    matters: [marriage]
    when: Saturn in (1, 3, 5, 7, 9, 11)
    says: the match not being made, as that is an odd house
    points: -1
  marriage.jupiter_sees:
    statement: The Moon in the 2nd, the 7th or an upachaya, aspected by Jupiter, wins a bride.
    source: daivajna_vallabha 12.4
    matters: [marriage]
    when: Moon in (2, 7, upachaya) and Moon aspected_by Jupiter
    says: finding a partner
    points: 1.5
  marriage.falls_through:
    statement: The Moon in the 2nd, the 7th or an upachaya, joined or aspected by malefics, undoes that gain.
    source: daivajna_vallabha 12.4
    matters: [marriage]
    when: Moon in (2, 7, upachaya) and Moon influenced_by malefics
    says: a match falling through
    points: -1
    yields_to: [marriage.moon_seen]
  marriage.soon:
    statement: The Moon in the 3rd, 5th, 6th, 7th or 11th, aspected by the Sun, Mercury and Jupiter and by no other, gives marriage soon.
    source: daivajna_vallabha 12.11
    matters: [marriage]
    when: Moon in (3, 5, 6, 7, 11) and all (Sun, Mercury, Jupiter) aspects Moon and Moon not aspected_by (Mars, Venus, Saturn)
    says: an early wedding
    points: 1
  marriage.late:
    statement: The Moon in the 3rd, 5th, 6th, 7th or 11th, aspected by other malefics than the Sun, gives marriage late and with obstacles.
    source: daivajna_vallabha 12.11
    matters: [marriage]
    when: Moon in (3, 5, 6, 7, 11) and Moon aspected_by (malefics except (Sun, Mercury))
    says: delay and obstacles
    points: -0.5
  marriage.venus_sees:
    statement: A strong Venus aspecting the Moon in the lagna soon gives a wife, if no malefic aspects it. The verse adds Mercury, which Venus can never face.
    source: daivajna_vallabha 12.12
    matters: [marriage]
    when: Venus is strong and Moon in 1 and Moon aspected_by Venus and Moon not aspected_by malefics
    says: finding a partner soon
    points: 2
  marriage.venus_crossed:
    statement: If a malefic joins a strong Venus in aspecting the Moon in the lagna, no wife is gained.
    source: daivajna_vallabha 12.12
    matters: [marriage]
    when: Venus is strong and Moon in 1 and Moon aspected_by Venus and Moon aspected_by malefics
    says: a promising match coming to nothing
    points: -1
  conception.fixed:
    statement: A fixed lagna, occupied and aspected by benefics, shows that a child is conceived.
    source: daivajna_vallabha 13.1
    matters: [conception]
    when: Lagna in fixed and Lagna has benefics and Lagna aspected_by benefics
    says: conception
    points: 2
  conception.fifth_and_11th:
    statement: Benefics in the 5th and the 11th show that a child is conceived.
    source: daivajna_vallabha 13.5
    matters: [conception]
    when: 5 has benefics and 11 has benefics
    says: conception
    points: 2

  # An opponent's approach. What keeps him off is favourable.
  rival.turns_back:
    statement: Malefics in the 5th or 6th turn the enemy back on the road.
    source: shatpanchashika 2.3
    matters: [rival]
    when: any malefics in (5, 6)
    says: the opponent turning back
    points: 1
  rival.broken:
    statement: With malefics in the 4th, even an enemy who has arrived goes back broken.
    source: shatpanchashika 2.3
    matters: [rival]
    when: 4 has malefics
    says: the opponent withdrawing, beaten
    points: 1
  rival.watery_4th:
    statement: Cancer, Scorpio or Pisces in the 4th, aspected by benefics, means the enemy's defeat.
    source: daivajna_vallabha 5.2
    matters: [rival]
    when: 4 in (Cancer, Scorpio, Pisces) and 4 aspected_by benefics
    says: the opponent's defeat
    points: 1
  rival.leaves:
    statement: Aries, Taurus, Leo or Sagittarius in the lagna or the 4th, with or without a graha, sends the enemy back.
    source: shatpanchashika 2.12
    matters: [rival]
    when: Lagna in (Aries, Taurus, Leo, Sagittarius) or 4 in (Aries, Taurus, Leo, Sagittarius)
    says: the opponent not staying
    points: 0.5
  rival.comes:
    statement: With the Moon in a fixed sign, and a movable sign or navamsa rising, the enemy comes.
    source: daivajna_vallabha 5.4
    matters: [rival]
    when: Moon in fixed and (Lagna in movable or D9(Lagna) in movable)
    says: the opponent making a move
    points: -1.5
  rival.goes:
    statement: With the Moon in a movable sign, and a fixed sign or navamsa rising, the enemy goes off.
    source: daivajna_vallabha 5.4
    matters: [rival]
    when: Moon in movable and (Lagna in fixed or D9(Lagna) in fixed)
    says: the opponent keeping away
    points: 1
  rival.retreats:
    statement: With a fixed sign rising and the Moon in a dual one, the enemy goes back however far he has come.
    source: shatpanchashika 2.7
    matters: [rival]
    when: Lagna in fixed and Moon in dual
    says: the opponent giving up
    points: 1
  rival.half_way:
    statement: With a dual sign rising and the Moon in a movable one, the enemy comes half way and goes back.
    source: shatpanchashika 2.8
    matters: [rival]
    when: Lagna in dual and Moon in movable
    says: the opponent stopping half way
    points: 1
  rival.two_fronts:
    statement: With a movable sign rising and the Moon in a dual one, the enemy comes with two forces.
    source: daivajna_vallabha 5.7
    matters: [rival]
    when: Lagna in movable and Moon in dual
    says: opposition on two fronts
    points: -1.5
  rival.two_fronts_fail:
    statement: If malefics aspect that movable lagna and the Moon in its dual sign, the enemy who comes is defeated.
    source: daivajna_vallabha 5.7
    matters: [rival]
    when: Lagna in movable and Moon in dual and Lagna aspected_by malefics and Moon aspected_by malefics
    says: the opponent's move failing
    points: 1.5
  rival.standstill:
    statement: With a fixed lagna aspected by Jupiter and Saturn, the enemy neither goes nor comes.
    source: daivajna_vallabha 5.6
    matters: [rival]
    when: Lagna in fixed and Lagna aspected_by Jupiter and Lagna aspected_by Saturn
    says: the opponent making no move
    points: 1
  rival.encounter:
    statement: Malefics in the 3rd, 5th or 6th bring a meeting with the enemy.
    source: shatpanchashika 2.10
    matters: [rival]
    when: any malefics in (3, 5, 6)
    says: a confrontation
    points: -1.5
  rival.luminaries_below:
    statement: With the Sun and the Moon in the 4th, the hostile force does not come.
    source: shatpanchashika 2.11
    matters: [rival]
    when: all luminaries in 4
    says: the opponent keeping away
    points: 1.5
  rival.benefics_below:
    statement: With Mercury, Jupiter and Venus in the 4th, the hostile force comes quickly.
    source: shatpanchashika 2.11
    matters: [rival]
    when: all (Mercury, Jupiter, Venus) in 4
    says: an early move by the opponent
    points: -1.5
  rival.stays_put:
    statement: With the Sun or Jupiter in a fixed lagna, the enemy stays in his own place.
    source: daivajna_vallabha 5.10
    matters: [rival]
    when: Lagna in fixed and any (Sun, Jupiter) in 1
    says: the opponent staying put
    points: 1
  rival.on_the_way:
    statement: With the Sun or Jupiter in a movable lagna, the enemy arrives before long.
    source: daivajna_vallabha 5.10
    matters: [rival]
    when: Lagna in movable and any (Sun, Jupiter) in 1
    says: an early move by the opponent
    points: -1.5
  rival.force_arrives:
    statement: With Jupiter and Venus in the 2nd or 3rd, the army comes soon.
    source: shatpanchashika 3.5
    matters: [rival]
    when: all (Jupiter, Venus) in (2, 3)
    says: an early move by the opponent
    points: -1.5

  # A contest.
  contest.unbeaten:
    statement: With a fixed sign rising there is no defeat.
    source: daivajna_vallabha 14.12
    matters: [contest]
    when: Lagna in fixed
    says: holding your ground
    points: 1
  contest.beaten:
    statement: With a movable sign rising there is defeat.
    source: daivajna_vallabha 14.12
    matters: [contest]
    when: Lagna in movable
    says: losing ground
    points: -1
  contest.foes_worn:
    statement: Benefics in the 6th destroy enemies, and malefics there wear them away.
    source: daivajna_vallabha 15.4, 7
    matters: [contest, rival]
    when: 6 has (benefics, malefics)
    says: the other side weakening
    points: 1
  contest.all_aims:
    statement: A head-rising lagna in a benefic's division, joined or aspected by strong and friendly benefics, gives success in every aim.
    source: daivajna_vallabha 7.29
    matters: [contest, journey]
    when: Lagna in head_rising and navamsa_lord(Lagna) is benefic and Lagna influenced_by those(g in benefics, g is strong and g friend_of lord(1))
    says: success
    points: 1.5
  contest.sun_checked:
    statement: If Saturn in a kendra aspects the Sun in a kendra, there is defeat.
    source: daivajna_vallabha 7.9
    matters: [contest]
    when: Sun in kendra and Saturn in kendra and Sun aspected_by Saturn
    says: defeat
    points: -1.5
  contest.luminaries_checked:
    statement: With one luminary in the lagna and the other in the 8th, under the aspect of Mars and Saturn, the asker is defeated.
    source: daivajna_vallabha 7.10
    matters: [contest]
    when: "(Sun in 1 and Moon in 8 or Sun in 8 and Moon in 1) and any(g in luminaries, g aspected_by Mars and g aspected_by Saturn)"
    says: defeat
    points: -2
  contest.malefics_lead:
    statement: Mars and Saturn in the lagna, Jupiter in the 5th, the Sun in the 10th, and Mercury and Venus in the 10th or 11th give sure victory.
    source: daivajna_vallabha 7.12
    matters: [contest]
    when: all (Mars, Saturn) in 1 and Jupiter in 5 and Sun in 10 and all (Mercury, Venus) in (10, 11)
    says: victory
    points: 3
  contest.three_posts:
    statement: Jupiter in the lagna, the Sun in the 6th and the Moon in the 10th give victory.
    source: daivajna_vallabha 7.13
    matters: [contest]
    when: Jupiter in 1 and Sun in 6 and Moon in 10
    says: victory
    points: 3
  contest.malefics_in_3rd:
    statement: The Sun, Mars and Saturn in the 3rd, with benefics in the lagna, give the asker a clear victory.
    source: daivajna_vallabha 7.16
    matters: [contest]
    when: all (Sun, Mars, Saturn) in 3 and Lagna has benefics
    says: a clear victory
    points: 3
  contest.jupiter_leads:
    statement: Jupiter in the lagna, with malefics in the 10th or 11th, gives victory.
    source: daivajna_vallabha 7.16
    matters: [contest]
    when: Jupiter in 1 and any malefics in (10, 11)
    says: victory
    points: 2
  contest.full_array:
    statement: Mars and Saturn in the 6th, the Moon and Jupiter in the lagna, Mercury and Venus in the 11th and the Sun in the 10th give victory.
    source: daivajna_vallabha 7.17
    matters: [contest]
    when: all (Mars, Saturn) in 6 and all (Moon, Jupiter) in 1 and all (Mercury, Venus) in 11 and Sun in 10
    says: victory
    points: 3
  contest.trines_held:
    statement: Saturn in the 9th, the Moon in the 5th and Mars in the lagna give defeat.
    source: daivajna_vallabha 7.18
    matters: [contest]
    when: Saturn in 9 and Moon in 5 and Mars in 1
    says: defeat
    points: -2
  contest.moon_with_mars:
    statement: Mars with the Moon in the lagna, aspected by Saturn, gives defeat.
    source: daivajna_vallabha 7.22
    matters: [contest]
    when: all (Moon, Mars) in 1 and Mars aspected_by Saturn
    says: defeat
    points: -2
  contest.own_side_splits:
    statement: The Moon and Mars in the 7th, with the Sun and Mercury in the lagna, split one's own forces.
    source: daivajna_vallabha 7.25
    matters: [contest]
    when: all (Moon, Mars) in 7 and all (Sun, Mercury) in 1
    says: a split on your own side
    points: -2
  contest.hard_fought:
    statement: A malefic in the lagna, joined or aspected by strong malefics, means a great battle.
    source: daivajna_vallabha 7.7
    matters: [contest]
    when: any(g in malefics, g in 1 and g influenced_by (malefics is strong))
    says: a hard fight
    tells: manner
    yields_to: [contest.lightly_fought]
  contest.lightly_fought:
    statement: A malefic in the lagna, aspected by benefics, means a small battle.
    source: daivajna_vallabha 7.7
    matters: [contest]
    when: Lagna has malefics and Lagna aspected_by benefics
    says: no more than a skirmish
    tells: manner

  # The texts tell the town's holder from the one who marches on it. A question seldom says which
  # the asker is.
  sides.defender_wins:
    statement: Benefics in the lagna, 7th or 10th give victory to the town's ruler.
    source: shatpanchashika 3.1
    matters: [contest]
    when: any benefics in (1, 7, 10)
    says: an edge for the side that defends
    tells: sides
  sides.ninth_weak:
    statement: Mars and Saturn in the 9th give the town's ruler a heavy defeat.
    source: shatpanchashika 3.1
    matters: [contest]
    when: all (Mars, Saturn) in 9
    says: a reverse for the side that defends
    tells: sides
  sides.ninth_strong:
    statement: Mercury, Jupiter and Venus in the 9th give the town's ruler victory.
    source: shatpanchashika 3.1
    matters: [contest]
    when: all (Mercury, Jupiter, Venus) in 9
    says: an edge for the side that defends
    tells: sides
  sides.defender_half:
    statement: The six houses from the 3rd are the townsmen's, and the half that benefics hold wins.
    source: daivajna_vallabha 7.2
    matters: [contest]
    when: any benefics in 3 to 8 and no malefics in 3 to 8
    says: an edge for the side that defends
    tells: sides
  sides.attacker_half:
    statement: The six houses from the 9th are the attacker's, and the half that benefics hold wins.
    source: daivajna_vallabha 7.2
    matters: [contest]
    when: any benefics in 9 to 2 and no malefics in 9 to 2
    says: an edge for the side that began it
    tells: sides
  sides.attacker_pressing:
    statement: Malefics in the 10th, 11th or 12th suit the attacker, and are bad for the town.
    source: daivajna_vallabha 7.3
    matters: [contest]
    when: count(malefics in (10, 11, 12)) >= 2
    says: an edge for the side that began it
    tells: sides
