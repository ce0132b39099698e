# The fine matters that an effect can speak `for` or `against`. Model-written; the ages and events
# are our convention. Each meaning says what "for" is. docs/conditions.md explains the keys.
# The first fine matter under an `about` is its general one, which an untagged effect is taken to be on.
format: 1
groups:
  - about: marriage.prospects
    closed_by: [marriage]
    ages: &wedded [18, 120]
    matters:
      marrying: marriage coming about
  - about: marriage.prospects
    closed_by: [marriage, divorce, loss_of_spouse]
    adult: true
    describes: true
    matters:
      early_marriage: marrying early, and not late
      marriage_age: marrying at a stated age
  - about: marriage.spouse
    whom: spouse
    closed_by: &parted [divorce, loss_of_spouse]
    ages: *wedded
    matters:
      good_spouse: a good match, with no word on how
      spouse_character: a spouse of good character and easy ways
      spouse_looks: a good-looking spouse
      spouse_talents: an able or accomplished spouse
      spouse_means: a spouse from a family of means or standing
      spouse_thrift: a spouse who is careful with money
  - about: marriage.spouse
    whom: spouse
    closed_by: *parted
    ages: *wedded
    describes: true
    matters:
      older_spouse: a spouse who is older, and not younger
      independent_spouse: a spouse with a will of their own
      stout_spouse: a spouse of full build
  - about: marriage.harmony
    closed_by: *parted
    ages: *wedded
    matters:
      married_happiness: happiness in marriage
      marital_peace: freedom from quarrels with the spouse
      marital_affection: warmth between the partners
      equal_partners: a say of one's own in the marriage
      in_laws: good relations with the spouse's family
  - about: marriage.separation
    closed_by: *parted
    ages: *wedded
    matters:
      living_together: the partners being together, and not apart
      lasting_marriage: a marriage that holds
  - about: marriage.remarriage
    adult: true
    describes: true
    matters:
      second_marriage: marrying more than once
  - about: marriage.romance
    adult: true
    matters:
      love: happiness in love
      being_loved: attracting love, and having it returned
      intimacy: physical closeness with a partner
      constancy: steadiness in one's own attachments
  - about: marriage.romance
    adult: true
    describes: true
    matters:
      romantic_nature: a romantic or passionate nature
  - about: marriage.gain
    closed_by: *parted
    ages: *wedded
    matters:
      money_through_spouse: money by way of the spouse
      fortune_after_marriage: fortunes that rise with marriage
  - about: marriage.spouse_wellbeing
    whom: spouse
    closed_by: *parted
    ages: *wedded
    matters:
      spouse_fortunes: the spouse faring well
      spouse_health: the spouse's good health

  - about: career.status
    closed_by: &retired [retirement]
    ages: &working [16, 75]
    matters:
      career_success: success in work
      promotion: a rise in rank
      high_rank: holding a high position
      getting_job: gaining a post
      regaining_position: getting back a position that was lost
      work_satisfaction: work that is pleasant and worth doing
  - about: career.setbacks
    closed_by: *retired
    ages: *working
    matters:
      smooth_work: work that is free of obstacles
      job_security: keeping one's post
      effort_rewarded: a fair return for one's effort
      light_workload: work without toil or strain
  - about: career.reputation
    matters:
      recognition: honour and respect
      fame: being widely known
  - about: career.government
    ages: &grown [16, 120]
    matters:
      official_favour: the goodwill of those in authority
      patron: the backing of someone powerful
      state_income: money from the state
  - about: career.government
    closed_by: *retired
    ages: *working
    matters:
      government_post: employment by the state
      public_office: political or ministerial office
  - about: career.leadership
    closed_by: *retired
    ages: *working
    matters:
      authority: leading others
      good_staff: able and willing staff
  - about: career.service
    closed_by: *retired
    ages: *working
    describes: true
    matters:
      employment: working for others, and not for oneself
  - about: career.service
    closed_by: *retired
    ages: *working
    matters:
      boss: good relations with an employer
      new_employer: finding a new employer or backer
  - about: career.business
    ages: *grown
    matters:
      business: an aptitude for trade and enterprise
      business_profit: profit in business
  - about: career.profession
    ages: *working
    describes: true
    matters:
      line_of_work: a particular occupation that no other matter covers
      independent_work: working on one's own account
      family_occupation: following the family's line of work
      clerical_work: office work with records and documents
      manual_work: physical work
  - about: career.arts
    matters:
      arts: a gift for the arts
      performing: a gift for music, dance or the stage
      writing: a gift for writing, or a living from it
      design: a gift for painting, design or fine craft
  - about: career.technical
    matters:
      crafts: skill in a craft or technical trade
      engineering: an aptitude for machines, metals and building
      accounts: an aptitude for figures, accounts and finance
  - about: career.advisory
    matters:
      advising: work as an adviser
      teaching: an aptitude for teaching
      law: an aptitude for law
      priestly_work: religious work
  - about: career.forces
    matters:
      armed_service: an aptitude for the forces or police
      sport: an aptitude for sport and contests
  - about: career.medicine
    matters:
      medicine: an aptitude for healing and medicines
  - about: career.agriculture
    ages: *grown
    matters:
      farming: doing well from the land
      animal_farming: a living from dairy or animal farming

  - about: wealth.savings
    matters:
      wealth: being well off
      great_wealth: being rich
      savings: money building up
      lasting_wealth: means that hold steady
  - about: wealth.income
    ages: *grown
    matters:
      income: gains of money
      steady_income: earnings that come without a break
      rising_income: earnings that grow
      many_incomes: more than one source of income
      recovering_money: getting back money that was lost or owed
  - about: wealth.source
    ages: *grown
    describes: true
    matters:
      money_source: a particular source of money that no other matter covers
      self_made: wealth by one's own effort
      money_from_learning: money by knowledge or speech
      money_from_kin: money by way of siblings or relatives
      money_from_friends: money by way of friends
      money_from_rivals: money won from opponents
  - about: wealth.losses
    ages: *grown
    matters:
      keeping_money: freedom from losses
      low_expenses: spending that stays in hand
      light_taxes: little lost to taxes and the state's demands
      sound_speculation: safety in bets and risky ventures
  - about: wealth.losses
    ages: *grown
    describes: true
    matters:
      worthy_spending: spending on good causes
  - about: wealth.debt
    ages: *grown
    matters:
      debt_free: freedom from debt
      lending: gain from lending
  - about: wealth.inheritance
    matters:
      inheritance: receiving and keeping family wealth
      peace_with_heirs: freedom from disputes over an estate
  - about: wealth.windfall
    matters:
      windfall: sudden or unearned gain
  - about: wealth.hardship
    matters:
      enough_money: freedom from want
  - about: wealth.comforts
    matters:
      comforts: comfort and good living

  - about: health.vitality
    matters:
      constitution: a sound body
      energy: strength and stamina
  - about: health.illness
    matters:
      good_health: freedom from illness
      resistance: resistance to fevers and recurring illness
      no_lasting_illness: freedom from long-standing complaints
  - about: health.recovery
    matters:
      recovery: relief from illness
  - about: health.injury
    matters:
      safety: freedom from accidents and injury
  - about: health.injury
    describes: true
    matters:
      scars: a mark or scar on the body
  - about: health.mind
    matters:
      peace_of_mind: freedom from worry and agitation
      good_spirits: freedom from sadness
  - about: health.digestion
    matters:
      digestion: a sound stomach and bowel
  - about: health.digestion
    describes: true
    matters:
      large_appetite: a large appetite
  - about: health.head
    matters:
      head: freedom from headaches and ailments of the head
      eyes: sound eyes
      ears: sound ears and hearing
      teeth: sound teeth and mouth
      hair: hair that keeps its thickness and colour
  - about: health.skin
    matters:
      skin: healthy skin
      blood: freedom from complaints of the blood
  - about: health.chest
    matters:
      breathing: a clear chest and lungs
      heart: a sound heart
  - about: health.joints
    matters:
      joints: ease in the limbs, joints and nerves
  - about: health.reproductive
    adult: true
    matters:
      reproductive_health: reproductive and sexual health
      urinary_health: freedom from urinary complaints
  - about: health.sleep
    matters:
      sleep: restful sleep

  - about: timing.period
    matters:
      good_period: a dasha or sub-period that goes well
  - about: timing.period
    describes: true
    matters:
      better_later: a period that is better late than early
      period_results: results that come in a stated part of the period
  - about: timing.transit
    matters:
      good_transit: a transit that goes well
  - about: timing.life_stage
    matters:
      life_course: fortunes that improve as life goes on
      early_life: a good childhood and youth
      middle_life: good middle years
      later_life: good later years
      later_means: money in later life
  - about: timing.fortune
    matters:
      luck: good fortune
      steady_fortune: fortunes that hold without reverses
      plans_succeed: undertakings coming off
      helpful_graha: the effect's grahas being a help to this lagna

  - about: education.learning
    matters:
      education: being well educated
      study_success: doing well in studies
      love_of_study: application to study, and pleasure in it
  - about: education.obstacles
    proved_by: [graduation]
    matters:
      unbroken_study: studies carried through without a break
  - about: education.intelligence
    matters:
      intelligence: a quick and able mind
      judgement: good sense in deciding
      memory: a good memory
      concentration: a mind that stays on its task
      intuition: foresight, and a feel for what is unsaid
  - about: education.scholarship
    matters:
      higher_learning: deep or advanced learning
      scripture: knowledge of scripture and philosophy
      economics: an aptitude for economics and management
  - about: education.letters
    matters:
      languages: a gift for language and literature
      debate: a gift for argument
  - about: education.sciences
    matters:
      mathematics: an aptitude for mathematics
      science: an aptitude for logic and the sciences

  - about: progeny.children
    proved_by: [child]
    ages: &fertile [18, 49]
    matters:
      children: having children
  - about: progeny.children
    closed_by: [child]
    ages: *fertile
    matters:
      timely_child: a first child without a long wait
  - about: progeny.children
    adult: true
    ages: *fertile
    matters:
      childbirth: a conception or birth at a stated time
  - about: progeny.children
    ages: *fertile
    describes: true
    matters:
      large_family: several children, and not few
  - about: progeny.children
    ages: [40, 120]
    matters:
      grandchildren: having grandchildren
  - about: progeny.children_wellbeing
    whom: child
    ages: *wedded
    matters:
      joy_from_children: happiness from one's children
      child_bond: good relations with one's children
      child_fortunes: children doing well in life
      child_character: children of good character
      child_health: children's good health
  - about: progeny.adoption
    adult: true
    describes: true
    matters:
      adoption: a child by adoption
  - about: progeny.mother
    whom: mother
    closed_by: [loss_of_mother]
    matters:
      mother_bond: a warm bond with the mother
      mother_health: the mother's good health
      mother_fortunes: the mother faring well
      mother_help: material help from the mother
      mother_care: looking after the mother
  - about: progeny.father
    whom: father
    closed_by: [loss_of_father]
    matters:
      father_bond: a warm bond with the father
      father_health: the father's good health
      father_fortunes: the father faring well
      father_help: material help from the father
      father_care: looking after the father
  - about: progeny.siblings
    whom: sibling
    matters:
      sibling_bond: good relations with brothers and sisters
      sibling_help: help from brothers and sisters
      sibling_fortunes: brothers and sisters faring well
      sibling_health: the good health of brothers and sisters
  - about: progeny.siblings
    whom: sibling
    describes: true
    matters:
      many_siblings: having many brothers and sisters
  - about: progeny.relatives
    matters:
      relatives: good relations with kin
      family_peace: peace in the household
      family_fortunes: the family faring well
      family_together: being with one's family, and not apart
      family_reunion: a reunion with those one has been parted from
      family_celebration: a wedding or other happy event in the family
  - about: progeny.relatives
    ages: *grown
    describes: true
    matters:
      family_duty: being the one whom the family leans on

  - about: spirituality.devotion
    matters:
      faith: faith and devotion
      spiritual_practice: regular worship or practice
  - about: spirituality.devotion
    describes: true
    matters:
      deity: devotion to a particular deity
      unorthodox_faith: beliefs apart from one's tradition
  - about: spirituality.dharma
    matters:
      dharma: a life of principle and duty
      good_works: charity and service
      vows: keeping vows and observances
  - about: spirituality.renunciation
    describes: true
    matters:
      renunciation: a pull away from worldly life
  - about: spirituality.liberation
    matters:
      liberation: self-knowledge and moksha
  - about: spirituality.pilgrimage
    matters:
      pilgrimage: visiting holy places
  - about: spirituality.teacher
    matters:
      guru: a good bond with a teacher
      spiritual_guiding: guiding others in spiritual life
      ancestors: being at peace with one's forebears
  - about: spirituality.occult
    matters:
      occult: an aptitude for hidden knowledge
      astrology: an aptitude for astrology
      mantra_skill: an aptitude for mantra

  - about: personality.temperament
    matters:
      good_nature: a fine disposition
      even_temper: calm and patience
      steadiness: a steady, firm mind
      modesty: freedom from pride
      flexibility: freedom from obstinacy
      diligence: industry and perseverance
      kindness: gentleness and compassion
  - about: personality.temperament
    describes: true
    matters:
      disposition: a trait that no other matter covers
  - about: personality.appearance
    matters:
      good_looks: good looks and presence
  - about: personality.appearance
    describes: true
    matters:
      features: particular features or dress
      tall: a tall build, and not a short one
      stout: a full build, and not a lean one
  - about: personality.courage
    matters:
      courage: courage and confidence
      drive: energy to begin things
  - about: personality.courage
    describes: true
    matters:
      risk_taking: a taste for risk
  - about: personality.speech
    matters:
      eloquence: speaking well
      kind_speech: pleasant speech
      public_speaking: ease before an audience
  - about: personality.speech
    describes: true
    matters:
      talkative: talking much, and not little
      manner_of_speech: a particular way of speaking
  - about: personality.conduct
    matters:
      good_character: good character
      honesty: truthfulness and fair dealing
      generosity: an open hand
      self_control: command of one's habits and appetites
  - about: personality.friends
    matters:
      friendship: good and lasting friends
      popularity: being liked
      good_company: keeping good company
  - about: personality.happiness
    matters:
      contentment: happiness and ease

  - about: property.home
    matters:
      home_comfort: comfort and happiness at home
      fine_house: a large or handsome house
  - about: property.home
    proved_by: [home_purchase]
    ages: *grown
    matters:
      own_home: a house of one's own
  - about: property.home
    ages: *grown
    matters:
      new_house: building a house, or moving to a new one
      several_houses: more than one property
      house_repair: a house in good repair
  - about: property.home
    describes: true
    matters:
      kind_of_house: a house of a particular make
  - about: property.land
    ages: *grown
    matters:
      land: gaining and owning land
      land_income: a return from land or property
  - about: property.vehicles
    ages: *grown
    matters:
      vehicle: gaining and owning a vehicle
      vehicle_ease: freedom from trouble with vehicles
  - about: property.valuables
    matters:
      valuables: gold, jewels and fine goods
      recovering_valuables: getting back what was lost
  - about: property.loss
    ages: *grown
    matters:
      keeping_property: keeping one's house and land
  - about: property.loss
    ages: *grown
    describes: true
    matters:
      property_sale: selling a house or land

  - about: travel.abroad
    describes: true
    matters:
      foreign_travel: going abroad
      foreign_ties: a liking for foreign lands and people
  - about: travel.abroad
    proved_by: [move_abroad]
    describes: true
    matters:
      living_abroad: living in another country, and not one's own
  - about: travel.abroad
    matters:
      thriving_abroad: doing well in another country
      thriving_at_home: doing well in one's own country
  - about: travel.abroad
    ages: *working
    matters:
      work_abroad: work or position abroad, or with foreigners
      foreign_income: money from abroad
  - about: travel.journeys
    describes: true
    matters:
      travel: travelling
      roving_life: a life on the move, and not in one place
      homecoming: returning home
  - about: travel.hardship
    matters:
      good_journeys: journeys that go well
  - about: travel.relocation
    describes: true
    matters:
      moving: a change of place
      living_away: living away from the place of birth

  - about: litigation.enemies
    matters:
      no_enemies: freedom from rivals and ill will
  - about: litigation.disputes
    matters:
      no_disputes: freedom from quarrels and disputes
      settlement: a dispute coming to an end
  - about: litigation.victory
    matters:
      victory: prevailing over opponents
      winning_suit: winning a suit or dispute
  - about: litigation.authority
    ages: *grown
    matters:
      no_official_trouble: freedom from official displeasure
      no_penalty: freedom from fines and penalties
  - about: litigation.theft
    matters:
      no_theft: safety from theft
      no_fraud: safety from being cheated
  - about: litigation.confinement
    adult: true
    matters:
      liberty: freedom from detention and restraint
  - about: litigation.scandal
    matters:
      good_name: keeping a good name
      no_blame: freedom from blame and slander

  - about: remedies.mantra
    describes: true
    matters:
      recitation: a mantra or hymn as a remedy
  - about: remedies.charity
    describes: true
    matters:
      donation: a gift as a remedy
  - about: remedies.worship
    describes: true
    matters:
      worship: worship as a remedy
  - about: remedies.gems
    describes: true
    matters:
      gemstone: a graha's own gem
      worn_metal: a metal that is worn for a graha
  - about: remedies.rites
    describes: true
    matters:
      rite: an offering or ceremony as a remedy
      ancestral_rite: a rite for the ancestors
  - about: remedies.rites
    adult: true
    describes: true
    matters:
      remedy_for_children: a remedy for the sake of having children
