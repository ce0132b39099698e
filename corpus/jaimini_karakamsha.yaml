# Jaimini Sutras 1.2: the karakamsha, read in the navamsa with sign aspects. Model-written from the Sanskrit.
format: 2
rules:
  jaimini_sutras.1.2.aries:
    statement: With the atmakaraka in the navamsa of Aries, rats and cats are said to be a nuisance.
    when: karakamsha in Aries
    effects:
      - {about: property.home, tone: unfavourable, says: a nuisance from rats and cats, never: antique}
    source: jaimini_sutras 1.2.1-2
    tier: canonical
  jaimini_sutras.1.2.taurus:
    statement: The atmakaraka in the navamsa of Taurus brings four-footed animals into one's life.
    when: karakamsha in Taurus
    effects:
      - {about: career.agriculture, tone: mixed, says: dealings with livestock, for: animal_farming}
    source: jaimini_sutras 1.2.1,3
    tier: canonical
  jaimini_sutras.1.2.gemini:
    statement: A Gemini karakamsha is said to give itching and stoutness.
    when: karakamsha in Gemini
    effects:
      - {about: health.skin, tone: unfavourable, says: itching of the skin, against: skin}
      - {about: personality.appearance, tone: mixed, says: a tendency to put on weight, for: stout}
    source: jaimini_sutras 1.2.1,4
    tier: canonical
  jaimini_sutras.1.2.cancer:
    statement: A Cancer karakamsha is said to bring trouble from water and from skin disease.
    when: karakamsha in Cancer
    effects:
      - {about: health.injury, tone: unfavourable, says: a need for care around water, against: safety}
      - {about: health.skin, tone: unfavourable, says: skin complaints, against: skin}
    source: jaimini_sutras 1.2.1,5
    tier: canonical
  jaimini_sutras.1.2.leo:
    statement: With the karakamsha in Leo, trouble is said to come from beasts of prey.
    when: karakamsha in Leo
    effects:
      - {about: health.injury, tone: unfavourable, says: a need for care around animals, against: safety}
    source: jaimini_sutras 1.2.1,6
    tier: canonical
  jaimini_sutras.1.2.virgo:
    statement: A Virgo karakamsha gives itching and stoutness, as Gemini does, and trouble from sparks of fire.
    when: karakamsha in Virgo
    effects:
      - {about: health.skin, tone: unfavourable, says: itching of the skin, against: skin}
      - {about: personality.appearance, tone: mixed, says: a tendency to put on weight, for: stout}
      - {about: health.injury, tone: unfavourable, says: a need for care around fire, against: safety}
    source: jaimini_sutras 1.2.1,4,7
    tier: canonical
  jaimini_sutras.1.2.libra:
    statement: The atmakaraka in the navamsa of Libra makes a trader.
    when: karakamsha in Libra
    effects:
      - {about: career.business, tone: favourable, says: a life in trade, for: business}
    source: jaimini_sutras 1.2.1,8
    tier: canonical
  jaimini_sutras.1.2.scorpio:
    statement: A Scorpio karakamsha is said to bring trouble from water and reptiles, and a want of mother's milk.
    when: karakamsha in Scorpio
    effects:
      - {about: health.injury, tone: unfavourable, says: a need for care around water and reptiles, never: antique}
      - {about: progeny.mother, tone: unfavourable, says: a shortage of mother's milk in infancy, never: antique}
    source: jaimini_sutras 1.2.1,9
    tier: canonical
  jaimini_sutras.1.2.sagittarius:
    statement: With the karakamsha in Sagittarius, falls from vehicles and from heights are said to occur.
    when: karakamsha in Sagittarius
    effects:
      - {about: health.injury, tone: unfavourable, says: a risk of falls from a height, against: safety}
      - {about: property.vehicles, tone: unfavourable, says: a risk of falling from a vehicle, against: vehicle_ease}
    source: jaimini_sutras 1.2.1,10
    tier: canonical
  jaimini_sutras.1.2.capricorn:
    statement: A Capricorn karakamsha is said to bring trouble from water creatures and birds, itching and bad swellings.
    when: karakamsha in Capricorn
    effects:
      - {about: health.injury, tone: unfavourable, says: trouble from water creatures and birds, never: antique}
      - {about: health.skin, tone: unfavourable, says: itching and swellings, against: skin}
    source: jaimini_sutras 1.2.1,11
    tier: canonical
    disagrees: [bphs.33.capricorn_gains]
  jaimini_sutras.1.2.aquarius:
    statement: The atmakaraka in the navamsa of Aquarius makes a builder of ponds and similar works.
    when: karakamsha in Aquarius
    effects:
      - {about: spirituality.dharma, tone: favourable, says: works for the public good, for: good_works}
    source: jaimini_sutras 1.2.1,12
    tier: canonical
  jaimini_sutras.1.2.pisces:
    statement: A Pisces karakamsha gives constancy in dharma, and liberation.
    when: karakamsha in Pisces
    effects:
      - {about: spirituality.dharma, tone: favourable, says: constancy in virtue, for: dharma}
      - {about: spirituality.liberation, tone: favourable, says: spiritual freedom, for: liberation}
    source: jaimini_sutras 1.2.1,13
    tier: canonical
  jaimini_sutras.1.2.sun_in:
    statement: The Sun in the karakamsha makes a person devoted to affairs of state.
    when: D9(Sun) in karakamsha
    effects:
      - {about: career.government, tone: favourable, says: work in affairs of state, for: [government_post, public_office]}
    source: jaimini_sutras 1.2.1,14
    tier: canonical
  jaimini_sutras.1.2.full_moon_venus_in:
    statement: The full Moon and Venus in the karakamsha give enjoyments and a living from learning.
    when: D9(Moon) in karakamsha and tithi = 15 and D9(Venus) in karakamsha
    effects:
      - {about: wealth.comforts, tone: favourable, says: a life of enjoyment, for: comforts}
      - {about: career.advisory, tone: favourable, says: a living from learning, for: teaching}
    source: jaimini_sutras 1.2.1,14-15
    tier: canonical
  jaimini_sutras.1.2.mars_in:
    statement: Mars in the karakamsha makes a metallurgist, a spearman or one who lives by fire.
    when: D9(Mars) in karakamsha
    effects:
      - {about: career.technical, tone: favourable, says: work with metals or fire, for: engineering}
      - {about: career.forces, tone: favourable, says: service in the forces, for: armed_service}
    source: jaimini_sutras 1.2.1,14,16
    tier: canonical
  jaimini_sutras.1.2.mercury_in:
    statement: Mercury in the karakamsha makes merchants, weavers, artisans and experts in legal dealings.
    when: D9(Mercury) in karakamsha
    effects:
      - {about: career.business, tone: favourable, says: a merchant's calling, for: business}
      - {about: career.technical, tone: favourable, says: weaving or another craft, never: antique}
      - {about: career.advisory, tone: favourable, says: expertise in law and dealings, for: law}
    source: jaimini_sutras 1.2.1,14,17
    tier: canonical
  jaimini_sutras.1.2.jupiter_in:
    statement: With Jupiter in the karakamsha one is devoted to rites and to knowledge, and knows the Vedas.
    when: D9(Jupiter) in karakamsha
    effects:
      - {about: spirituality.devotion, tone: favourable, says: dedication to religious practice and wisdom, for: [faith, spiritual_practice]}
      - {about: education.scholarship, tone: favourable, says: knowledge of scripture, for: scripture}
    source: jaimini_sutras 1.2.1,14,18
    tier: canonical
  jaimini_sutras.1.2.venus_in:
    statement: Venus in the karakamsha makes a state official of an amorous nature.
    when: D9(Venus) in karakamsha
    effects:
      - {about: career.government, tone: favourable, says: a post under the state, for: government_post}
      - {about: marriage.romance, tone: mixed, says: a passionate nature, for: romantic_nature}
    source: jaimini_sutras 1.2.1,14,19
    tier: canonical
  jaimini_sutras.1.2.saturn_in:
    statement: With Saturn in the karakamsha one lives by a well-known line of work.
    when: D9(Saturn) in karakamsha
    effects:
      - {about: career.profession, tone: favourable, says: a living from a well-known line of work, never: empty}
    source: jaimini_sutras 1.2.1,14,20
    tier: canonical
  jaimini_sutras.1.2.rahu_in:
    statement: Rahu in the karakamsha makes archers, healers of poison and makers of metal machines, and also thieves.
    when: D9(Rahu) in karakamsha
    effects:
      - {about: career.forces, tone: favourable, says: skill with weapons, for: armed_service}
      - {about: career.medicine, tone: favourable, says: treating poisons, never: antique}
      - {about: career.technical, tone: favourable, says: work with metal machinery, for: engineering}
      - {about: personality.conduct, tone: unfavourable, says: a temptation to dishonest gain, never: accusation}
    source: jaimini_sutras 1.2.1,14,21
    tier: canonical
  jaimini_sutras.1.2.ketu_in:
    statement: Ketu in the karakamsha makes dealers in elephants, and also thieves.
    when: D9(Ketu) in karakamsha
    effects:
      - {about: career.business, tone: favourable, says: trade in large animals, never: antique}
      - {about: personality.conduct, tone: unfavourable, says: a temptation to dishonest gain, never: accusation}
    source: jaimini_sutras 1.2.1,14,22
    tier: canonical
  jaimini_sutras.1.2.sun_rahu_benefics_only:
    statement: The Sun and Rahu in the karakamsha, touched by benefics alone, make a healer of poisons.
    when: all D9(Sun, Rahu) in karakamsha and D9(karakamsha) sign_aspected_by benefics and D9(karakamsha) not sign_aspected_by malefics and no D9(malefics except (Sun, Rahu)) in karakamsha
    effects:
      - {about: career.medicine, tone: favourable, says: skill in treating poisons, never: antique}
    source: jaimini_sutras 1.2.14,23,25
    tier: canonical
  jaimini_sutras.1.2.sun_rahu_mars_only:
    statement: The Sun and Rahu in the karakamsha, aspected by Mars alone, are said to make one the cause of a house fire.
    when: all D9(Sun, Rahu) in karakamsha and D9(karakamsha) sign_aspected_by Mars and D9(karakamsha) not sign_aspected_by grahas except Mars
    effects:
      - {about: property.loss, tone: unfavourable, says: a risk of causing a fire in a house, never: accusation}
    source: jaimini_sutras 1.2.14,23,26
    tier: canonical
  jaimini_sutras.1.2.ketu_malefic_aspect:
    statement: Ketu in the karakamsha, aspected by a malefic, is said to bring injury or disease of the ear.
    when: D9(Ketu) in karakamsha and D9(karakamsha) sign_aspected_by malefics except nodes
    effects:
      - {about: health.head, tone: unfavourable, says: ear trouble or an injury to the ear, against: ears}
    source: jaimini_sutras 1.2.1,32
    tier: canonical
  jaimini_sutras.1.2.ketu_saturn_aspect:
    statement: Ketu in the karakamsha under Saturn's aspect makes an ascetic or a servant.
    when: D9(Ketu) in karakamsha and D9(karakamsha) sign_aspected_by Saturn
    effects:
      - {about: spirituality.renunciation, tone: mixed, says: an austere life, for: [renunciation, vows]}
      - {about: career.service, tone: mixed, says: working under others' direction, for: employment}
    source: jaimini_sutras 1.2.32,36
    tier: canonical
  jaimini_sutras.1.2.ketu_saturn_only:
    statement: If Saturn alone aspects Ketu in the karakamsha, renunciation is only an appearance.
    when: D9(Ketu) in karakamsha and D9(karakamsha) sign_aspected_by Saturn and D9(karakamsha) not sign_aspected_by planets except Saturn
    effects:
      - {about: spirituality.renunciation, tone: unfavourable, says: renunciation in outward form only, never: accusation}
    source: jaimini_sutras 1.2.32,37
    tier: canonical
  jaimini_sutras.1.2.sun_venus_aspect:
    statement: The karakamsha aspected by the Sun and Venus makes a servant of the state.
    when: D9(karakamsha) sign_aspected_by Sun and D9(karakamsha) sign_aspected_by Venus
    effects:
      - {about: career.government, tone: mixed, says: employment in the state's service, for: government_post}
    source: jaimini_sutras 1.2.1,38
    tier: canonical
  jaimini_sutras.1.2.mercury_tenth:
    statement: Mercury in or aspecting the 10th from the karakamsha acts like Saturn in it, and gives a living from well-known work.
    when: D9(Mercury) in 10 from karakamsha or D9(10 from karakamsha) sign_aspected_by Mercury
    effects:
      - {about: career.profession, tone: favourable, says: a living from a well-known line of work, never: empty}
    source: jaimini_sutras 1.2.1,20,39
    tier: canonical
  jaimini_sutras.1.2.benefic_aspects_tenth:
    statement: A benefic's aspect on the 10th from the karakamsha makes a steady person, fit to arbitrate.
    when: D9(10 from karakamsha) sign_aspected_by benefics
    effects:
      - {about: career.advisory, tone: favourable, says: the steadiness to act as an arbiter, for: law}
    source: jaimini_sutras 1.2.39-40
    tier: canonical
  jaimini_sutras.1.2.sun_tenth_jupiter:
    statement: The Sun in the 10th from the karakamsha, aspected by Jupiter alone, makes a keeper of cattle.
    when: D9(Sun) in 10 from karakamsha and D9(10 from karakamsha) sign_aspected_by Jupiter and D9(10 from karakamsha) not sign_aspected_by grahas except Jupiter
    effects:
      - {about: career.agriculture, tone: favourable, says: keeping cattle, never: antique}
    source: jaimini_sutras 1.2.39,41
    tier: canonical
  jaimini_sutras.1.2.mansion:
    statement: When the Moon and Venus occupy or aspect the 4th from the karakamsha, one has a mansion.
    when: all(g in (Moon, Venus), D9(g) in 4 from karakamsha or D9(4 from karakamsha) sign_aspected_by g)
    effects:
      - {about: property.home, tone: favourable, says: "a large, fine house", for: [fine_house, own_home]}
    source: jaimini_sutras 1.2.1,42
    tier: canonical
  jaimini_sutras.1.2.mansion_exalted:
    statement: An exalted planet in the 4th from the karakamsha also gives a mansion.
    when: any(g in planets, D9(g) in 4 from karakamsha and D9(g) is exalted)
    effects:
      - {about: property.home, tone: favourable, says: a grand house, for: [fine_house, own_home]}
    source: jaimini_sutras 1.2.42-43
    tier: canonical
  jaimini_sutras.1.2.stone_house:
    statement: Rahu and Saturn in the 4th from the karakamsha give a house of stone.
    when: all D9(Rahu, Saturn) in 4 from karakamsha
    effects:
      - {about: property.home, tone: favourable, says: a house built of stone, for: kind_of_house}
    source: jaimini_sutras 1.2.42,44
    tier: canonical
  jaimini_sutras.1.2.brick_house:
    statement: Mars and Ketu in the 4th from the karakamsha give a house of brick.
    when: all D9(Mars, Ketu) in 4 from karakamsha
    effects:
      - {about: property.home, tone: favourable, says: a house built of brick, for: kind_of_house}
    source: jaimini_sutras 1.2.42,45
    tier: canonical
  jaimini_sutras.1.2.wooden_house:
    statement: With Jupiter in the 4th from the karakamsha, the house is of wood.
    when: D9(Jupiter) in 4 from karakamsha
    effects:
      - {about: property.home, tone: favourable, says: a house built of timber, for: kind_of_house}
    source: jaimini_sutras 1.2.42,46
    tier: canonical
  jaimini_sutras.1.2.thatched_house:
    statement: The Sun in the 4th from the karakamsha gives a house of thatch.
    when: D9(Sun) in 4 from karakamsha
    effects:
      - {about: property.home, tone: mixed, says: "a simple, lightly built house", for: kind_of_house}
    source: jaimini_sutras 1.2.42,47
    tier: canonical
  jaimini_sutras.1.2.benefic_ninth:
    statement: A benefic in or aspecting the 9th from the karakamsha makes a person constant in dharma, truthful and devoted to teachers.
    when: D9(9 from karakamsha) has benefics or D9(9 from karakamsha) sign_aspected_by benefics
    effects:
      - {about: spirituality.dharma, tone: favourable, says: constancy in virtue, for: dharma}
      - {about: personality.conduct, tone: favourable, says: truthfulness, for: honesty}
      - {about: spirituality.teacher, tone: favourable, says: devotion to teachers, for: guru}
    source: jaimini_sutras 1.2.1,48
    tier: canonical
  jaimini_sutras.1.2.malefic_ninth:
    statement: Malefics in or aspecting the 9th from the karakamsha work against dharma, truthfulness and devotion to teachers.
    when: D9(9 from karakamsha) has malefics or D9(9 from karakamsha) sign_aspected_by malefics
    effects:
      - {about: spirituality.dharma, tone: unfavourable, says: wavering in duty, against: dharma}
      - {about: personality.conduct, tone: unfavourable, says: lapses from the truth, never: accusation}
      - {about: spirituality.teacher, tone: unfavourable, says: little regard for teachers, against: guru}
    source: jaimini_sutras 1.2.48-49
    tier: canonical
  jaimini_sutras.1.2.saturn_rahu_ninth:
    statement: Saturn and Rahu occupying or aspecting the 9th from the karakamsha turn a person against a teacher.
    when: all(g in (Saturn, Rahu), D9(g) in 9 from karakamsha or D9(9 from karakamsha) sign_aspected_by g)
    effects:
      - {about: spirituality.teacher, tone: unfavourable, says: turning against a teacher, against: guru}
    source: jaimini_sutras 1.2.48,50
    tier: canonical
  jaimini_sutras.1.2.spouse_moon_jupiter:
    statement: The Moon and Jupiter in the 7th from the karakamsha give a beautiful spouse.
    when: all D9(Moon, Jupiter) in 7 from karakamsha
    effects:
      - {about: marriage.spouse, tone: favourable, says: a beautiful spouse, for: spouse_looks}
    source: jaimini_sutras 1.2.1,57
    tier: canonical
  jaimini_sutras.1.2.spouse_rahu:
    statement: Rahu in the 7th from the karakamsha gives a spouse who was widowed before the marriage.
    when: D9(Rahu) in 7 from karakamsha
    effects:
      - {about: marriage.spouse, tone: mixed, says: a spouse who was widowed earlier, never: lifespan}
    source: jaimini_sutras 1.2.57-58
    tier: canonical
  jaimini_sutras.1.2.spouse_saturn:
    statement: With Saturn in the 7th from the karakamsha, the spouse is older, in poor health or austere.
    when: D9(Saturn) in 7 from karakamsha
    effects:
      - {about: marriage.spouse, tone: mixed, says: an older or austere spouse, for: older_spouse}
      - {about: marriage.spouse_wellbeing, tone: unfavourable, says: a spouse whose health may need care, against: spouse_health}
    source: jaimini_sutras 1.2.57,59
    tier: canonical
  jaimini_sutras.1.2.spouse_sun:
    statement: The Sun in the 7th from the karakamsha gives a spouse who is sheltered within the family.
    when: D9(Sun) in 7 from karakamsha
    effects:
      - {about: marriage.spouse, tone: mixed, says: a spouse sheltered within the family, against: independent_spouse}
    source: jaimini_sutras 1.2.57,61
    tier: canonical
  jaimini_sutras.1.2.spouse_mercury:
    statement: Mercury in the 7th from the karakamsha gives a spouse accomplished in the arts.
    when: D9(Mercury) in 7 from karakamsha
    effects:
      - {about: marriage.spouse, tone: favourable, says: a spouse accomplished in the arts, for: spouse_talents}
    source: jaimini_sutras 1.2.57,62
    tier: canonical
  jaimini_sutras.1.2.malefic_third:
    statement: A malefic in the 3rd from the karakamsha makes a person brave.
    when: D9(3 from karakamsha) has malefics
    effects:
      - {about: personality.courage, tone: favourable, says: bravery, for: courage}
    source: jaimini_sutras 1.2.1,64
    tier: canonical
  jaimini_sutras.1.2.benefic_third:
    statement: A benefic in the 3rd from the karakamsha makes a person timid.
    when: D9(3 from karakamsha) has benefics
    effects:
      - {about: personality.courage, tone: unfavourable, says: timidity, against: courage}
    source: jaimini_sutras 1.2.64-65
    tier: canonical
  jaimini_sutras.1.2.farmer:
    statement: Malefics in the 3rd and the 6th from the karakamsha make a farmer.
    when: D9(3 from karakamsha) has malefics and D9(6 from karakamsha) has malefics
    effects:
      - {about: career.agriculture, tone: favourable, says: a life in farming, for: farming}
    source: jaimini_sutras 1.2.1,66
    tier: canonical
  jaimini_sutras.1.2.farmer_jupiter:
    statement: With malefics in the 3rd and 6th from the karakamsha, Jupiter in the 9th makes farming all the more marked.
    when: D9(3 from karakamsha) has malefics and D9(6 from karakamsha) has malefics and D9(Jupiter) in 9 from karakamsha
    effects:
      - {about: career.agriculture, tone: favourable, says: a marked calling to farming, for: farming}
    source: jaimini_sutras 1.2.66-67
    tier: canonical
  jaimini_sutras.1.2.benefic_twelfth:
    statement: A benefic in the 12th from the karakamsha is said to lead to a blessed world.
    when: D9(12 from karakamsha) has benefics
    effects:
      - {about: spirituality.liberation, tone: favourable, says: a blessed spiritual destiny, for: liberation}
    source: jaimini_sutras 1.2.1,68
    tier: canonical
  jaimini_sutras.1.2.ketu_twelfth:
    statement: Ketu in the 12th from the karakamsha gives liberation.
    when: D9(Ketu) in 12 from karakamsha
    effects:
      - {about: spirituality.liberation, tone: favourable, says: final spiritual freedom, for: liberation}
    source: jaimini_sutras 1.2.68-69
    tier: canonical
    cancellations:
      malefic:
        statement: A malefic is with Ketu there.
        when: D9(Ketu) with malefics
        source: jaimini_sutras 1.2.71
    disagrees: [bphs.33.ketu_twelfth_alone]
  jaimini_sutras.1.2.shiva:
    statement: The Sun and Ketu in the 12th from the karakamsha give devotion to Shiva.
    when: all D9(Sun, Ketu) in 12 from karakamsha
    effects:
      - {about: spirituality.devotion, tone: favourable, says: devotion to Shiva, for: [deity, faith]}
    source: jaimini_sutras 1.2.68,72
    tier: canonical
  jaimini_sutras.1.2.vishnu:
    statement: Mercury and Saturn in the 12th from the karakamsha turn devotion towards Vishnu.
    when: all D9(Mercury, Saturn) in 12 from karakamsha
    effects:
      - {about: spirituality.devotion, tone: favourable, says: devotion to Vishnu, for: [deity, faith]}
    source: jaimini_sutras 1.2.68,72,76
    tier: canonical
  jaimini_sutras.1.2.samba_shiva:
    statement: With Jupiter in the 12th from the karakamsha, one worships Shiva together with the Goddess.
    when: D9(Jupiter) in 12 from karakamsha
    effects:
      - {about: spirituality.devotion, tone: favourable, says: devotion to Shiva with the Goddess, for: [deity, faith]}
    source: jaimini_sutras 1.2.68,72,77
    tier: canonical
  jaimini_sutras.1.2.durga:
    statement: Rahu in the 12th from the karakamsha gives devotion to Durga and the fierce forms of the Goddess.
    when: D9(Rahu) in 12 from karakamsha
    effects:
      - {about: spirituality.devotion, tone: favourable, says: devotion to Durga and fierce deities, for: [deity, faith]}
    source: jaimini_sutras 1.2.68,72,78
    tier: canonical
  jaimini_sutras.1.2.ganesha:
    statement: Ketu in the 12th from the karakamsha gives devotion to Ganesha and Skanda.
    when: D9(Ketu) in 12 from karakamsha
    effects:
      - {about: spirituality.devotion, tone: favourable, says: devotion to Ganesha and Skanda, for: [deity, faith]}
    source: jaimini_sutras 1.2.68,72,79
    tier: canonical
  jaimini_sutras.1.2.minor_deities_saturn:
    statement: Saturn in a malefic's sign in the 12th from the karakamsha draws one to minor deities.
    when: D9(Saturn) in 12 from karakamsha and D9(Saturn) in owned_by(Sun, Mars, Saturn)
    effects:
      - {about: spirituality.devotion, tone: mixed, says: worship of minor deities, never: antique}
    source: jaimini_sutras 1.2.68,72,80
    tier: canonical
  jaimini_sutras.1.2.minor_deities_venus:
    statement: Venus in the 12th from the karakamsha, in a malefic's sign, likewise gives worship of minor deities.
    when: D9(Venus) in 12 from karakamsha and D9(Venus) in owned_by(Sun, Mars, Saturn)
    effects:
      - {about: spirituality.devotion, tone: mixed, says: attachment to minor deities, never: antique}
    source: jaimini_sutras 1.2.68,72,80-81
    tier: canonical
  jaimini_sutras.1.2.mantra:
    statement: Two malefics in trines from the karakamsha make an adept of mantra.
    when: count(D9(malefics) in trikona from karakamsha) >= 2
    effects:
      - {about: spirituality.occult, tone: favourable, says: skill in mantra, for: mantra_skill}
    source: jaimini_sutras 1.2.1,83
    tier: canonical
  jaimini_sutras.1.2.mantra_subduing:
    statement: If two malefics in trines from the karakamsha receive a malefic's aspect, mantra is used to subdue.
    when: count(D9(malefics) in trikona from karakamsha) >= 2 and any(g in malefics, D9(g) in trikona from karakamsha and D9(g) sign_aspected_by malefics)
    effects:
      - {about: spirituality.occult, tone: mixed, says: mantra used to restrain or subdue, never: accusation}
    source: jaimini_sutras 1.2.83-84
    tier: canonical
  jaimini_sutras.1.2.mantra_helping:
    statement: If two malefics in trines from the karakamsha receive a benefic's aspect, mantra is used to help others.
    when: count(D9(malefics) in trikona from karakamsha) >= 2 and any(g in malefics, D9(g) in trikona from karakamsha and D9(g) sign_aspected_by benefics)
    effects:
      - {about: spirituality.occult, tone: favourable, says: mantra used for others' good, for: mantra_skill}
    source: jaimini_sutras 1.2.83,85
    tier: canonical
  jaimini_sutras.1.2.alchemist:
    statement: The Moon in the karakamsha, aspected by Venus, makes an alchemist.
    when: D9(Moon) in karakamsha and D9(Moon) sign_aspected_by Venus
    effects:
      - {about: career.technical, tone: favourable, says: work in chemistry, for: science}
    source: jaimini_sutras 1.2.1,86
    tier: canonical
  jaimini_sutras.1.2.physician:
    statement: The Moon in the karakamsha, aspected by Mercury, makes a physician.
    when: D9(Moon) in karakamsha and D9(Moon) sign_aspected_by Mercury
    effects:
      - {about: career.medicine, tone: favourable, says: work as a physician, for: medicine}
    source: jaimini_sutras 1.2.86-87
    tier: canonical
  jaimini_sutras.1.2.moon_fourth_venus:
    statement: The Moon in the 4th from the karakamsha under Venus's aspect is said to give white patches on the skin.
    when: D9(Moon) in 4 from karakamsha and D9(Moon) sign_aspected_by Venus
    effects:
      - {about: health.skin, tone: unfavourable, says: pale patches on the skin, against: skin}
    source: jaimini_sutras 1.2.1,88
    tier: canonical
  jaimini_sutras.1.2.moon_fourth_mars:
    statement: The Moon in the 4th from the karakamsha under the aspect of Mars is said to give a major illness.
    when: D9(Moon) in 4 from karakamsha and D9(Moon) sign_aspected_by Mars
    effects:
      - {about: health.illness, tone: unfavourable, says: a risk of significant illness, against: good_health, never: alarming}
    source: jaimini_sutras 1.2.88-89
    tier: canonical
  jaimini_sutras.1.2.moon_fourth_ketu:
    statement: Ketu's aspect on the Moon in the 4th from the karakamsha is said to give a darkening disease of the skin.
    when: D9(Moon) in 4 from karakamsha and D9(Moon) sign_aspected_by Ketu
    effects:
      - {about: health.skin, tone: unfavourable, says: a skin complaint with dark patches, against: skin}
    source: jaimini_sutras 1.2.88,90
    tier: canonical
  jaimini_sutras.1.2.consumption:
    statement: Mars and Rahu in the 4th or 5th from the karakamsha are said to weaken the lungs.
    when: any(x in (4 from karakamsha, 5 from karakamsha), all D9(Mars, Rahu) in x)
    effects:
      - {about: health.chest, tone: unfavourable, says: a proneness to lung complaints, against: breathing}
    source: jaimini_sutras 1.2.88,91
    tier: canonical
  jaimini_sutras.1.2.boils:
    statement: Mars in the 4th or 5th from the karakamsha is said to give boils and the like.
    when: D9(Mars) in (4, 5) from karakamsha
    effects:
      - {about: health.skin, tone: unfavourable, says: boils and similar eruptions, against: skin}
    source: jaimini_sutras 1.2.88,91,93
    tier: canonical
  jaimini_sutras.1.2.dysentery:
    statement: Ketu in the 4th or 5th from the karakamsha is said to give bowel disorders or a watery disease.
    when: D9(Ketu) in (4, 5) from karakamsha
    effects:
      - {about: health.digestion, tone: unfavourable, says: bowel trouble, against: digestion}
      - {about: health.illness, tone: unfavourable, says: complaints involving fluid, never: antique}
    source: jaimini_sutras 1.2.88,91,94
    tier: canonical
  jaimini_sutras.1.2.archer:
    statement: Saturn in the 4th or 5th from the karakamsha makes an archer.
    when: D9(Saturn) in (4, 5) from karakamsha
    effects:
      - {about: career.forces, tone: favourable, says: skill in archery, never: antique}
    source: jaimini_sutras 1.2.88,91,96
    tier: canonical
  jaimini_sutras.1.2.clockmaker:
    statement: Ketu in the 4th or 5th from the karakamsha makes a maker of clocks.
    when: D9(Ketu) in (4, 5) from karakamsha
    effects:
      - {about: career.technical, tone: favourable, says: work with precision instruments, for: crafts}
    source: jaimini_sutras 1.2.88,91,96-97
    tier: canonical
  jaimini_sutras.1.2.ascetic:
    statement: Mercury in the 4th or 5th from the karakamsha makes an ascetic of the highest order, or one who carries a staff.
    when: D9(Mercury) in (4, 5) from karakamsha
    effects:
      - {about: spirituality.renunciation, tone: favourable, says: a calling to the ascetic life, for: renunciation}
    source: jaimini_sutras 1.2.88,91,96,98
    tier: canonical
  jaimini_sutras.1.2.machinist:
    statement: With Rahu in the 4th or 5th from the karakamsha, one works with metal machines.
    when: D9(Rahu) in (4, 5) from karakamsha
    effects:
      - {about: career.technical, tone: favourable, says: work with metal machinery, for: engineering}
    source: jaimini_sutras 1.2.88,91,96,99
    tier: canonical
  jaimini_sutras.1.2.swordsman:
    statement: The Sun in the 4th or 5th from the karakamsha makes a wielder of the sword.
    when: D9(Sun) in (4, 5) from karakamsha
    effects:
      - {about: career.forces, tone: favourable, says: skill with the sword, never: antique}
    source: jaimini_sutras 1.2.88,91,96,100
    tier: canonical
  jaimini_sutras.1.2.spearman:
    statement: Mars in the 4th or 5th from the karakamsha makes a wielder of the spear.
    when: D9(Mars) in (4, 5) from karakamsha
    effects:
      - {about: career.forces, tone: favourable, says: skill with the spear, never: antique}
    source: jaimini_sutras 1.2.88,91,96,101
    tier: canonical
  jaimini_sutras.1.2.author:
    statement: The Moon and Jupiter in the karakamsha or the 5th from it make an author.
    when: all D9(Moon, Jupiter) in (1, 5) from karakamsha
    effects:
      - {about: career.arts, tone: favourable, says: writing books, for: writing}
      - {about: education.letters, tone: favourable, says: a gift for authorship, for: writing}
    source: jaimini_sutras 1.2.1,102
    tier: canonical
  jaimini_sutras.1.2.poet:
    statement: Venus in the karakamsha or the 5th from it makes an eloquent poet and a judge of poetry.
    when: D9(Venus) in (1, 5) from karakamsha
    effects:
      - {about: education.letters, tone: favourable, says: a gift for poetry, for: writing}
      - {about: personality.speech, tone: favourable, says: eloquence, for: eloquence}
    source: jaimini_sutras 1.2.102,105
    tier: canonical
  jaimini_sutras.1.2.polymath:
    statement: Jupiter in the karakamsha or the 5th from it makes a bookish polymath, strong in grammar, Veda and Vedanta, but no orator.
    when: D9(Jupiter) in (1, 5) from karakamsha
    effects:
      - {about: education.scholarship, tone: favourable, says: "wide learning, above all in scripture and philosophy", for: [higher_learning, scripture]}
      - {about: education.letters, tone: favourable, says: mastery of grammar, for: languages}
      - {about: personality.speech, tone: unfavourable, says: little flair for public speaking, against: public_speaking}
    source: jaimini_sutras 1.2.102,106-108
    tier: canonical
  jaimini_sutras.1.2.tongue_tied:
    statement: Saturn in the karakamsha or the 5th from it leaves a person at a loss before an assembly.
    when: D9(Saturn) in (1, 5) from karakamsha
    effects:
      - {about: personality.speech, tone: unfavourable, says: awkwardness before an audience, against: public_speaking}
    source: jaimini_sutras 1.2.102,109
    tier: canonical
  jaimini_sutras.1.2.exegete:
    statement: Mercury in the karakamsha or the 5th from it makes a scholar of Mimamsa, the interpretation of texts.
    when: D9(Mercury) in (1, 5) from karakamsha
    effects:
      - {about: education.scholarship, tone: favourable, says: skill in interpreting texts, for: [higher_learning, scripture]}
    source: jaimini_sutras 1.2.102,110
    tier: canonical
  jaimini_sutras.1.2.logician:
    statement: Mars in the karakamsha or the 5th from it makes a logician.
    when: D9(Mars) in (1, 5) from karakamsha
    effects:
      - {about: education.sciences, tone: favourable, says: skill in logic, for: science}
    source: jaimini_sutras 1.2.102,111
    tier: canonical
  jaimini_sutras.1.2.singer:
    statement: With the Moon in the karakamsha or the 5th from it, one knows Sankhya, Yoga and literature, and sings.
    when: D9(Moon) in (1, 5) from karakamsha
    effects:
      - {about: education.scholarship, tone: favourable, says: knowledge of Sankhya and Yoga, for: scripture}
      - {about: education.letters, tone: favourable, says: knowledge of literature, for: languages}
      - {about: career.arts, tone: favourable, says: singing, for: performing}
    source: jaimini_sutras 1.2.102,112
    tier: canonical
  jaimini_sutras.1.2.vedantin:
    statement: The Sun in the karakamsha or the 5th from it gives knowledge of Vedanta and of music.
    when: D9(Sun) in (1, 5) from karakamsha
    effects:
      - {about: education.scholarship, tone: favourable, says: knowledge of Vedanta, for: scripture}
      - {about: career.arts, tone: favourable, says: knowledge of music, for: performing}
    source: jaimini_sutras 1.2.102,113
    tier: canonical
  jaimini_sutras.1.2.mathematician:
    statement: Ketu in the karakamsha or the 5th from it makes a mathematician.
    when: D9(Ketu) in (1, 5) from karakamsha
    effects:
      - {about: education.sciences, tone: favourable, says: skill in mathematics, for: mathematics}
    source: jaimini_sutras 1.2.102,114
    tier: canonical
  jaimini_sutras.1.2.halting_speech:
    statement: Ketu in the 2nd from the karakamsha, aspected by a malefic, gives halting speech.
    when: D9(Ketu) in 2 from karakamsha and D9(Ketu) sign_aspected_by malefics except nodes
    effects:
      - {about: personality.speech, tone: unfavourable, says: hesitant speech, against: eloquence}
    source: jaimini_sutras 1.2.1,118
    tier: canonical
