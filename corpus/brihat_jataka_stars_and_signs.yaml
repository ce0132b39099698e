# Brihat Jataka 16 to 18: the birth star, and the seven planets in the signs. Model-written from the Sanskrit.
format: 2
rules:
  brihat_jataka.16.ashwini:
    statement: One born with the Moon in Ashwini is good-looking, fond of ornament, well liked, capable and intelligent.
    when: Moon in Ashwini
    effects:
      - {about: personality.appearance, tone: favourable, says: good looks and a love of ornament, for: good_looks}
      - {about: personality.friends, tone: favourable, says: being well liked, for: popularity}
      - {about: education.intelligence, tone: favourable, says: a capable mind, for: intelligence}
    source: brihat_jataka 16.1
    tier: classical
  brihat_jataka.16.bharani:
    statement: The Moon in Bharani gives resolve, truthfulness, health, ability and happiness.
    when: Moon in Bharani
    effects:
      - {about: personality.temperament, tone: favourable, says: firm resolve and ability, for: [diligence, steadiness]}
      - {about: personality.conduct, tone: favourable, says: truthfulness, for: honesty}
      - {about: health.vitality, tone: favourable, says: freedom from illness, for: [good_health, resistance]}
      - {about: personality.happiness, tone: favourable, says: a happy life, for: contentment}
    source: brihat_jataka 16.1
    tier: classical
  brihat_jataka.16.krittika:
    statement: The Moon in Krittika gives a large appetite, a brilliant presence and fame, with an eye for other people's partners.
    when: Moon in Krittika
    effects:
      - {about: health.digestion, tone: mixed, says: a large appetite, for: large_appetite}
      - {about: personality.appearance, tone: favourable, says: a brilliant presence, for: good_looks}
      - {about: career.reputation, tone: favourable, says: being widely known, for: fame}
      - {about: marriage.romance, tone: unfavourable, says: attraction to people already attached, never: accusation}
    source: brihat_jataka 16.2
    tier: classical
  brihat_jataka.16.rohini:
    statement: Birth under Rohini makes a person truthful, clean-living, pleasant of speech, steady and handsome.
    when: Moon in Rohini
    effects:
      - {about: personality.conduct, tone: favourable, says: honesty and clean living, for: [honesty, self_control]}
      - {about: personality.speech, tone: favourable, says: pleasant speech, for: kind_speech}
      - {about: personality.temperament, tone: favourable, says: a steady mind, for: [steadiness, concentration]}
      - {about: personality.appearance, tone: favourable, says: good looks, for: good_looks}
    source: brihat_jataka 16.2
    tier: classical
  brihat_jataka.16.mrigashira:
    statement: With the Moon in Mrigashira one is restless and timid, yet clever, energetic, rich and fond of pleasure.
    when: Moon in Mrigashira
    effects:
      - {about: personality.temperament, tone: mixed, says: "a restless, eager and somewhat timid nature", against: [steadiness, courage]}
      - {about: education.intelligence, tone: favourable, says: cleverness, for: intelligence}
      - {about: wealth.savings, tone: favourable, says: wealth, for: wealth}
      - {about: wealth.comforts, tone: favourable, says: enjoyment of good things, for: comforts}
    source: brihat_jataka 16.3
    tier: classical
  brihat_jataka.16.ardra:
    statement: The Moon in Ardra is said to give guile, pride, ingratitude and a readiness to hurt.
    when: Moon in Ardra
    effects:
      - {about: personality.temperament, tone: unfavourable, says: pride and a harsh edge, against: [kindness, modesty]}
      - {about: personality.conduct, tone: unfavourable, says: a tendency to guile and to forget kindness, never: accusation}
    source: brihat_jataka 16.3
    tier: classical
  brihat_jataka.16.punarvasu:
    statement: Birth under Punarvasu gives self-control, good character and contentment with little, but slow wits, thirst and ailments.
    when: Moon in Punarvasu
    effects:
      - {about: personality.conduct, tone: favourable, says: self-control and good character, for: [good_character, self_control]}
      - {about: personality.happiness, tone: favourable, says: contentment with little, for: contentment}
      - {about: education.intelligence, tone: unfavourable, says: a mind that takes its time, against: intelligence}
      - {about: health.illness, tone: unfavourable, says: proneness to ailments and thirst, against: [good_health, resistance]}
    source: brihat_jataka 16.4
    tier: classical
  brihat_jataka.16.pushya:
    statement: The Moon in Pushya makes a person calm, well liked, learned, wealthy and dutiful.
    when: Moon in Pushya
    effects:
      - {about: personality.temperament, tone: favourable, says: a calm spirit, for: even_temper}
      - {about: education.scholarship, tone: favourable, says: real learning, for: education}
      - {about: wealth.savings, tone: favourable, says: wealth, for: wealth}
      - {about: spirituality.dharma, tone: favourable, says: a life guided by duty, for: dharma}
    source: brihat_jataka 16.5
    tier: classical
  brihat_jataka.16.ashlesha:
    statement: The Moon in Ashlesha is said to give cunning, ingratitude and an appetite for anything.
    when: Moon in Ashlesha
    effects:
      - {about: personality.conduct, tone: unfavourable, says: a tendency to cunning and to forget kindness, never: accusation}
      - {about: health.digestion, tone: mixed, says: undiscriminating eating, against: self_control}
    source: brihat_jataka 16.5
    tier: classical
  brihat_jataka.16.magha:
    statement: One born under Magha has many helpers and much money, enjoys life, honours gods and ancestors, and works hard.
    when: Moon in Magha
    effects:
      - {about: wealth.savings, tone: favourable, says: ample wealth, for: wealth}
      - {about: wealth.comforts, tone: favourable, says: good living with plenty of help, for: comforts}
      - {about: spirituality.devotion, tone: favourable, says: reverence for gods and ancestors, for: [faith, ancestors]}
      - {about: personality.courage, tone: favourable, says: great enterprise, for: drive}
    source: brihat_jataka 16.6
    tier: classical
  brihat_jataka.16.purva_phalguni:
    statement: The Moon in Purva Phalguni gives kind speech, generosity, a bright presence, travel and service to the state.
    when: Moon in Purva_Phalguni
    effects:
      - {about: personality.speech, tone: favourable, says: kind speech, for: kind_speech}
      - {about: personality.conduct, tone: favourable, says: generosity, for: generosity}
      - {about: personality.appearance, tone: favourable, says: a bright presence, for: good_looks}
      - {about: travel.journeys, tone: mixed, says: much moving about, for: [roving_life, travel]}
      - {about: career.government, tone: favourable, says: service to the state, for: government_post}
      - {about: career.service, tone: favourable, says: employment under those in power, for: [employment, government_post]}
    source: brihat_jataka 16.6
    tier: classical
  brihat_jataka.16.uttara_phalguni:
    statement: With the Moon in Uttara Phalguni one is well liked, earns by learning, and lives in comfort and happiness.
    when: Moon in Uttara_Phalguni
    effects:
      - {about: personality.friends, tone: favourable, says: being well liked, for: popularity}
      - {about: wealth.source, tone: favourable, says: money earned by learning, for: money_from_learning}
      - {about: education.learning, tone: favourable, says: learning that pays, for: [education, money_from_learning]}
      - {about: personality.happiness, tone: favourable, says: a comfortable and happy life, for: [contentment, comforts]}
    source: brihat_jataka 16.7
    tier: classical
  brihat_jataka.16.hasta:
    statement: Birth under Hasta gives energy and audacity, with a liking for drink and a tendency to take what is another's.
    when: Moon in Hasta
    effects:
      - {about: personality.courage, tone: favourable, says: energy and audacity, for: [courage, drive]}
      - {about: personality.conduct, tone: unfavourable, says: a liking for drink and a loose regard for others' property, never: accusation}
    source: brihat_jataka 16.7
    tier: classical
  brihat_jataka.16.chitra:
    statement: The Moon in Chitra gives fine eyes and limbs and a taste for colourful clothes and garlands.
    when: Moon in Chitra
    effects:
      - {about: personality.appearance, tone: favourable, says: "fine eyes, a good figure and colourful dress", for: [good_looks, features]}
    source: brihat_jataka 16.8
    tier: classical
  brihat_jataka.16.swati:
    statement: One born under Swati is a self-controlled trader, compassionate, soft-spoken and dutiful.
    when: Moon in Swati
    effects:
      - {about: career.business, tone: favourable, says: a bent for trade, for: business}
      - {about: personality.temperament, tone: favourable, says: self-control and compassion, for: [kindness, self_control]}
      - {about: personality.speech, tone: favourable, says: kind speech, for: kind_speech}
      - {about: spirituality.dharma, tone: favourable, says: a dutiful life, for: dharma}
    source: brihat_jataka 16.8
    tier: classical
  brihat_jataka.16.vishakha:
    statement: The Moon in Vishakha gives a bright presence and a ready tongue, along with envy, greed and quarrels.
    when: Moon in Vishakha
    effects:
      - {about: personality.temperament, tone: unfavourable, says: a tendency to envy and to want more, never: insult}
      - {about: personality.appearance, tone: favourable, says: a bright presence, for: good_looks}
      - {about: personality.speech, tone: favourable, says: skill with words, for: eloquence}
      - {about: litigation.disputes, tone: unfavourable, says: a readiness to quarrel, against: [no_disputes, even_temper]}
    source: brihat_jataka 16.9
    tier: classical
  brihat_jataka.16.anuradha:
    statement: With the Moon in Anuradha one is rich, lives abroad, travels about and feels hunger keenly.
    when: Moon in Anuradha
    effects:
      - {about: wealth.savings, tone: favourable, says: riches, for: [wealth, great_wealth]}
      - {about: travel.abroad, tone: mixed, says: living in a foreign land, for: living_abroad}
      - {about: travel.journeys, tone: mixed, says: frequent travel, for: [roving_life, travel]}
      - {about: health.digestion, tone: mixed, says: a keen appetite, for: large_appetite}
    source: brihat_jataka 16.9
    tier: classical
  brihat_jataka.16.jyeshtha:
    statement: Birth under Jyeshtha gives contentment and virtue, but few friends and a hot temper.
    when: Moon in Jyeshtha
    effects:
      - {about: personality.friends, tone: unfavourable, says: a small circle of friends, against: friendship}
      - {about: personality.happiness, tone: favourable, says: contentment, for: contentment}
      - {about: spirituality.dharma, tone: favourable, says: good works, for: good_works}
      - {about: personality.temperament, tone: unfavourable, says: a quick temper, against: even_temper}
    source: brihat_jataka 16.10
    tier: classical
  brihat_jataka.16.mula:
    statement: The Moon in Mula makes a person proud, wealthy, happy, gentle and steady, with a taste for pleasure.
    when: Moon in Mula
    effects:
      - {about: wealth.savings, tone: favourable, says: wealth, for: wealth}
      - {about: personality.happiness, tone: favourable, says: a happy life with its pleasures, for: contentment}
      - {about: personality.temperament, tone: favourable, says: "a proud, steady and harmless nature", for: steadiness, against: modesty}
    source: brihat_jataka 16.10
    tier: classical
  brihat_jataka.16.purva_ashadha:
    statement: The Moon in Purva Ashadha gives a beloved, cheering spouse, pride and firm friendships.
    when: Moon in Purva_Ashadha
    effects:
      - {about: marriage.harmony, tone: favourable, says: a loved spouse who brings joy, for: [married_happiness, marital_affection]}
      - {about: personality.temperament, tone: mixed, says: pride, against: modesty}
      - {about: personality.friends, tone: favourable, says: lasting friendships, for: friendship}
    source: brihat_jataka 16.11
    tier: classical
  brihat_jataka.16.uttara_ashadha:
    statement: One born under Uttara Ashadha is modest, righteous, grateful and well liked, with many friends.
    when: Moon in Uttara_Ashadha
    effects:
      - {about: personality.conduct, tone: favourable, says: modesty and gratitude, for: modesty}
      - {about: spirituality.dharma, tone: favourable, says: an upright life, for: dharma}
      - {about: personality.friends, tone: favourable, says: many friends, for: friendship}
    source: brihat_jataka 16.11
    tier: classical
  brihat_jataka.16.shravana:
    statement: The Moon in Shravana gives prosperity, learning, a generous spouse and fame.
    when: Moon in Shravana
    effects:
      - {about: wealth.savings, tone: favourable, says: prosperity, for: wealth}
      - {about: education.learning, tone: favourable, says: wide learning, for: education}
      - {about: marriage.spouse, tone: favourable, says: a generous spouse, for: spouse_character}
      - {about: career.reputation, tone: favourable, says: fame, for: fame}
    source: brihat_jataka 16.12
    tier: classical
  brihat_jataka.16.dhanishta:
    statement: Birth under Dhanishta makes a person generous, rich, brave and fond of song, and keen on money.
    when: Moon in Dhanishta
    effects:
      - {about: personality.conduct, tone: mixed, says: generosity alongside a keenness for money, mixed: generosity}
      - {about: wealth.savings, tone: favourable, says: riches, for: [wealth, great_wealth]}
      - {about: personality.courage, tone: favourable, says: bravery, for: courage}
      - {about: career.arts, tone: favourable, says: a love of music, for: performing}
    source: brihat_jataka 16.12
    tier: classical
  brihat_jataka.16.shatabhisha:
    statement: With the Moon in Shatabhisha one speaks plainly, acts daringly, beats opponents and is hard to win over, but is prone to bad habits.
    when: Moon in Shatabhisha
    effects:
      - {about: personality.speech, tone: mixed, says: plain speaking, for: manner_of_speech}
      - {about: litigation.victory, tone: favourable, says: getting the better of opponents, for: victory}
      - {about: personality.courage, tone: mixed, says: a daring and unyielding spirit, for: courage, against: flexibility}
      - {about: personality.conduct, tone: unfavourable, says: habits that bring trouble, against: self_control}
    source: brihat_jataka 16.13
    tier: classical
  brihat_jataka.16.purva_bhadrapada:
    statement: The Moon in Purva Bhadrapada gives cleverness and money, a reluctance to give, and a tendency to be ruled by a partner.
    when: Moon in Purva_Bhadrapada
    effects:
      - {about: education.intelligence, tone: favourable, says: cleverness, for: intelligence}
      - {about: wealth.savings, tone: favourable, says: having money, for: wealth}
      - {about: personality.conduct, tone: unfavourable, says: a reluctance to give, against: generosity}
      - {about: marriage.harmony, tone: mixed, says: a partner who has the upper hand, against: equal_partners}
    source: brihat_jataka 16.13
    tier: classical
  brihat_jataka.16.uttara_bhadrapada:
    statement: One born under Uttara Bhadrapada speaks well, is happy and righteous, has children and overcomes enemies.
    when: Moon in Uttara_Bhadrapada
    effects:
      - {about: personality.speech, tone: favourable, says: a gift for speaking, for: eloquence}
      - {about: personality.happiness, tone: favourable, says: happiness, for: contentment}
      - {about: progeny.children, tone: favourable, says: having children, for: children}
      - {about: litigation.victory, tone: favourable, says: victory over opponents, for: victory}
      - {about: spirituality.dharma, tone: favourable, says: an upright life, for: dharma}
    source: brihat_jataka 16.14
    tier: classical
  brihat_jataka.16.revati:
    statement: The Moon in Revati gives a well-formed body, charm, courage, purity and wealth.
    when: Moon in Revati
    effects:
      - {about: personality.appearance, tone: favourable, says: a well-formed body and charm, for: good_looks}
      - {about: personality.courage, tone: favourable, says: courage, for: courage}
      - {about: personality.conduct, tone: favourable, says: clean living, for: self_control}
      - {about: wealth.savings, tone: favourable, says: wealth, for: wealth}
    source: brihat_jataka 16.14
    tier: classical
  brihat_jataka.17.moon_aries:
    statement: The Moon in Aries makes a brave, proud, restless traveller, soon appeased and attractive in love. Money is unsteady, the knees are weak and the head may bear a scar.
    when: Moon in Aries
    effects:
      - {about: personality.temperament, tone: mixed, says: "a proud, restless nature that is soon appeased", against: [steadiness, modesty]}
      - {about: personality.courage, tone: favourable, says: bravery, for: courage}
      - {about: travel.journeys, tone: mixed, says: much travelling, for: [roving_life, travel]}
      - {about: wealth.savings, tone: unfavourable, says: money that comes and goes, against: [lasting_wealth, savings]}
      - {about: health.joints, tone: unfavourable, says: weak knees, against: joints}
      - {about: health.injury, tone: unfavourable, says: a scar on the head, for: scars}
      - {about: marriage.romance, tone: favourable, says: passion and appeal, for: [romantic_nature, being_loved]}
    source: brihat_jataka 17.1
    tier: classical
  brihat_jataka.17.moon_taurus:
    statement: With the Moon in Taurus one is attractive, generous, patient and commanding, with firm friends, strong digestion and a tendency to phlegm. The middle and end of life are happy.
    when: Moon in Taurus
    effects:
      - {about: personality.appearance, tone: favourable, says: good looks and a graceful walk, for: good_looks}
      - {about: personality.temperament, tone: favourable, says: "patience, endurance and generosity", for: [even_temper, diligence, generosity]}
      - {about: career.leadership, tone: favourable, says: a position of command, for: authority}
      - {about: personality.friends, tone: favourable, says: steady friends, for: friendship}
      - {about: health.digestion, tone: favourable, says: strong digestion, for: digestion}
      - {about: health.chest, tone: unfavourable, says: a tendency to phlegm, against: breathing}
      - {about: timing.life_stage, tone: favourable, says: happiness in middle and later life, for: [later_life, middle_life]}
    source: brihat_jataka 17.2
    tier: classical
  brihat_jataka.17.moon_gemini:
    statement: The Moon in Gemini makes a sharp-witted, learned and pleasant-spoken envoy, amorous, good-looking and fond of song and dance.
    when: Moon in Gemini
    effects:
      - {about: education.intelligence, tone: favourable, says: sharp wits and a feel for humour and hints, for: [intelligence, intuition]}
      - {about: education.scholarship, tone: favourable, says: knowledge of the sciences and texts, for: [higher_learning, science]}
      - {about: career.profession, tone: favourable, says: work as a representative or go-between, for: line_of_work}
      - {about: personality.speech, tone: favourable, says: pleasant speech, for: kind_speech}
      - {about: career.arts, tone: favourable, says: a love of song and skill in dance, for: performing}
      - {about: marriage.romance, tone: mixed, says: a strongly amorous nature, for: romantic_nature}
    source: brihat_jataka 17.3
    tier: classical
  brihat_jataka.17.moon_cancer:
    statement: The Moon in Cancer gives good friends, knowledge of astrology, many houses and a love of water and gardens. Wealth waxes and wanes, and a partner holds sway.
    when: Moon in Cancer
    effects:
      - {about: personality.friends, tone: favourable, says: good and cherished friends, for: friendship}
      - {about: spirituality.occult, tone: favourable, says: knowledge of astrology, for: astrology}
      - {about: property.home, tone: favourable, says: several homes, for: [own_home, several_houses]}
      - {about: wealth.savings, tone: mixed, says: wealth that waxes and wanes, against: [lasting_wealth, savings]}
      - {about: marriage.harmony, tone: mixed, says: a partner who has the upper hand, against: equal_partners}
    source: brihat_jataka 17.4
    tier: classical
  brihat_jataka.17.moon_leo:
    statement: One with the Moon in Leo is fierce, proud, brave, generous and firm, heeds the mother and has few children. The stomach, teeth and mind can give trouble.
    when: Moon in Leo
    effects:
      - {about: personality.temperament, tone: mixed, says: "a proud, firm nature with lasting anger", for: steadiness, against: [even_temper, modesty]}
      - {about: personality.courage, tone: favourable, says: valour, for: courage}
      - {about: progeny.children, tone: unfavourable, says: few children, against: large_family}
      - {about: progeny.mother, tone: favourable, says: devotion to the mother, for: [mother_bond, mother_care]}
      - {about: health.digestion, tone: unfavourable, says: stomach trouble, against: digestion}
      - {about: health.head, tone: unfavourable, says: trouble with the teeth, against: teeth}
      - {about: health.mind, tone: unfavourable, says: mental strain, against: peace_of_mind}
    source: brihat_jataka 17.5
    tier: classical
  brihat_jataka.17.moon_virgo:
    statement: The Moon in Virgo makes a gentle, truthful, intelligent person, skilled in arts and texts, who goes abroad, has the use of others' houses and money, and has few children.
    when: Moon in Virgo
    effects:
      - {about: personality.conduct, tone: favourable, says: gentleness and truthfulness, for: [honesty, kindness]}
      - {about: career.arts, tone: favourable, says: skill in the arts, for: arts}
      - {about: education.scholarship, tone: favourable, says: a good grasp of learned texts, for: higher_learning}
      - {about: spirituality.dharma, tone: favourable, says: an upright life, for: dharma}
      - {about: wealth.source, tone: favourable, says: the use of others' houses and money, for: money_source}
      - {about: travel.abroad, tone: mixed, says: going to foreign lands, for: foreign_travel}
      - {about: progeny.children, tone: unfavourable, says: few children, against: large_family}
    source: brihat_jataka 17.6
    tier: classical
  brihat_jataka.17.moon_libra:
    statement: With the Moon in Libra one is devout, wise, well off, much travelled and good at buying and selling, but prone to illness, and let down by the relatives one helps.
    when: Moon in Libra
    effects:
      - {about: spirituality.devotion, tone: favourable, says: reverence for gods and holy people, for: faith}
      - {about: education.intelligence, tone: favourable, says: wisdom, for: judgement}
      - {about: travel.journeys, tone: mixed, says: much travelling, for: [roving_life, travel]}
      - {about: wealth.savings, tone: favourable, says: being well off, for: wealth}
      - {about: career.business, tone: favourable, says: skill in buying and selling, for: business}
      - {about: health.illness, tone: unfavourable, says: proneness to illness, against: [good_health, resistance]}
      - {about: progeny.relatives, tone: unfavourable, says: little thanks from relatives who were helped, against: relatives}
    source: brihat_jataka 17.7
    tier: classical
  brihat_jataka.17.moon_scorpio:
    statement: The Moon in Scorpio brings illness in childhood and separation from father and teachers, honour from ruling circles, and a harsh, secretive streak.
    when: Moon in Scorpio
    effects:
      - {about: timing.life_stage, tone: unfavourable, says: illness in childhood, against: early_life, until_age: 21}
      - {about: progeny.father, tone: unfavourable, says: time apart from the father, against: father_bond}
      - {about: spirituality.teacher, tone: unfavourable, says: separation from teachers, against: guru}
      - {about: career.government, tone: favourable, says: honour from those in power, for: [official_favour, recognition]}
      - {about: personality.conduct, tone: unfavourable, says: a harsh streak and hidden faults, never: accusation}
    source: brihat_jataka 17.8
    tier: classical
  brihat_jataka.17.moon_sagittarius:
    statement: The Moon in Sagittarius gives paternal wealth, generosity, strength, and gifts for poetry, speech and crafts. One knows dharma, is at odds with relatives, and yields only to kindness.
    when: Moon in Sagittarius
    effects:
      - {about: wealth.inheritance, tone: favourable, says: wealth from the father, for: inheritance}
      - {about: education.letters, tone: favourable, says: a gift for poetry and speaking, for: [writing, languages]}
      - {about: career.technical, tone: favourable, says: skill in crafts, for: crafts}
      - {about: spirituality.dharma, tone: favourable, says: a knowledge of what is right, for: dharma}
      - {about: progeny.relatives, tone: unfavourable, says: friction with relatives, against: relatives}
      - {about: personality.temperament, tone: mixed, says: a bold nature that yields to kindness and never to force, for: [courage, disposition]}
    source: brihat_jataka 17.9
    tier: classical
  brihat_jataka.17.moon_capricorn:
    statement: One with the Moon in Capricorn dotes on spouse and children, makes a show of piety, travels, writes poetry and is fortunate, though idle and acquisitive.
    when: Moon in Capricorn
    effects:
      - {about: marriage.harmony, tone: favourable, says: constant affection for the spouse, for: [marital_affection, constancy]}
      - {about: progeny.children_wellbeing, tone: favourable, says: cherished children, for: child_bond}
      - {about: timing.fortune, tone: favourable, says: good fortune, for: luck}
      - {about: travel.journeys, tone: mixed, says: much travelling, for: [roving_life, travel]}
      - {about: education.letters, tone: favourable, says: writing poetry, for: writing}
      - {about: personality.conduct, tone: unfavourable, says: "spells of idleness, acquisitiveness and piety for show", never: accusation}
    source: brihat_jataka 17.10
    tier: classical
  brihat_jataka.17.moon_aquarius:
    statement: The Moon in Aquarius gives a tall frame, fortunes that fall and rise, fondness for friends and stamina on the road, with a hankering after what belongs to others.
    when: Moon in Aquarius
    effects:
      - {about: personality.appearance, tone: mixed, says: "a tall, rugged frame", for: [features, tall]}
      - {about: timing.fortune, tone: mixed, says: fortunes that fall and rise, against: steady_fortune}
      - {about: personality.friends, tone: favourable, says: fondness for friends, for: friendship}
      - {about: travel.journeys, tone: favourable, says: stamina for long journeys, for: good_journeys}
      - {about: personality.conduct, tone: unfavourable, says: a hankering after others' partners or money, never: accusation}
    source: brihat_jataka 17.11
    tier: classical
  brihat_jataka.17.moon_pisces:
    statement: With the Moon in Pisces one is handsome and learned, devoted to the spouse and victorious over rivals, and enjoys wealth from water, from others and from treasure.
    when: Moon in Pisces
    effects:
      - {about: wealth.source, tone: favourable, says: wealth from the produce of water and from others, never: antique}
      - {about: marriage.harmony, tone: favourable, says: devotion to the spouse, for: [marital_affection, constancy]}
      - {about: personality.appearance, tone: favourable, says: a well-proportioned body and fine eyes, for: [good_looks, features]}
      - {about: litigation.victory, tone: favourable, says: getting the better of rivals, for: victory}
      - {about: wealth.windfall, tone: favourable, says: the enjoyment of found wealth, for: windfall}
      - {about: education.scholarship, tone: favourable, says: learning, for: education}
    source: brihat_jataka 17.12
    tier: classical
  brihat_jataka.18.sun_aries:
    statement: The Sun in Aries, away from its degree of exaltation, makes a well-known, clever traveller who bears arms and has little money.
    when: Sun in Aries and Sun is not deeply_exalted
    effects:
      - {about: career.reputation, tone: favourable, says: being well known, for: fame}
      - {about: education.intelligence, tone: favourable, says: cleverness, for: intelligence}
      - {about: travel.journeys, tone: mixed, says: much travelling, for: [roving_life, travel]}
      - {about: wealth.hardship, tone: unfavourable, says: modest means, against: wealth}
      - {about: career.forces, tone: mixed, says: service in the forces, for: armed_service}
    source: brihat_jataka 18.1
    tier: classical
  brihat_jataka.18.sun_taurus:
    statement: The Sun in Taurus gives a living from trade in cloth and perfumes, and an aversion to romantic partners.
    when: Sun in Taurus
    effects:
      - {about: career.business, tone: favourable, says: trade in textiles and perfumes, for: business}
      - {about: marriage.romance, tone: unfavourable, says: coolness towards partners, against: [marital_affection, love]}
    source: brihat_jataka 18.1
    tier: classical
  brihat_jataka.18.sun_gemini:
    statement: With the Sun in Gemini one has learning, astrology and money.
    when: Sun in Gemini
    effects:
      - {about: education.learning, tone: favourable, says: a good education, for: education}
      - {about: spirituality.occult, tone: favourable, says: knowledge of astrology, for: astrology}
      - {about: wealth.savings, tone: favourable, says: wealth, for: wealth}
    source: brihat_jataka 18.2
    tier: classical
  brihat_jataka.18.sun_cancer:
    statement: The Sun in Cancer makes a sharp-tempered person of small means, who does others' work and is wearied by toil and travel.
    when: Sun in Cancer
    effects:
      - {about: personality.temperament, tone: unfavourable, says: a sharp temper, against: even_temper}
      - {about: wealth.hardship, tone: unfavourable, says: slender means, against: [enough_money, wealth]}
      - {about: career.service, tone: mixed, says: doing others' work, for: employment}
      - {about: travel.hardship, tone: unfavourable, says: tiring journeys, against: good_journeys}
    source: brihat_jataka 18.2
    tier: classical
  brihat_jataka.18.sun_leo:
    statement: The Sun in Leo gives vigour and a love of forests, hills and herds, but little learning.
    when: Sun in Leo
    effects:
      - {about: health.vitality, tone: favourable, says: vigour, for: energy}
      - {about: career.agriculture, tone: favourable, says: a liking for herds and wild country, never: antique}
      - {about: education.learning, tone: unfavourable, says: little book learning, against: education}
    source: brihat_jataka 18.2
    tier: classical
  brihat_jataka.18.sun_virgo:
    statement: One with the Sun in Virgo knows writing, drawing, poetry and mathematics.
    when: Sun in Virgo
    effects:
      - {about: education.letters, tone: favourable, says: skill in writing and poetry, for: [writing, languages]}
      - {about: education.sciences, tone: favourable, says: a grasp of mathematics, for: mathematics}
      - {about: career.arts, tone: favourable, says: skill with the pen, for: writing}
    source: brihat_jataka 18.2
    tier: classical
  brihat_jataka.18.sun_libra:
    statement: The Sun in Libra makes a seller of liquor or a goldsmith, often on the road and given to lowly work.
    when: Sun in Libra
    effects:
      - {about: career.business, tone: mixed, says: trade in liquor, never: antique}
      - {about: career.technical, tone: favourable, says: work in gold, for: [crafts, design]}
      - {about: travel.journeys, tone: mixed, says: much time on the road, for: [roving_life, travel]}
      - {about: career.status, tone: unfavourable, says: humble work, never: insult}
    source: brihat_jataka 18.3
    tier: classical
  brihat_jataka.18.sun_scorpio:
    statement: With the Sun in Scorpio one is harsh, daring and expert with weapons.
    when: Sun in Scorpio
    effects:
      - {about: personality.temperament, tone: unfavourable, says: a harsh streak, against: kindness}
      - {about: personality.courage, tone: mixed, says: daring that can be rash, for: risk_taking}
      - {about: career.forces, tone: favourable, says: mastery of weapons, for: armed_service}
    source: brihat_jataka 18.3
    tier: classical
  brihat_jataka.18.sun_sagittarius:
    statement: The Sun in Sagittarius makes a rich, sharp-tempered physician or artisan whom good people respect.
    when: Sun in Sagittarius
    effects:
      - {about: career.reputation, tone: favourable, says: the respect of good people, for: recognition}
      - {about: wealth.savings, tone: favourable, says: wealth, for: wealth}
      - {about: career.medicine, tone: favourable, says: work as a healer, for: medicine}
      - {about: career.technical, tone: favourable, says: skill in a craft, for: crafts}
      - {about: personality.temperament, tone: mixed, says: a sharp manner, against: kindness}
    source: brihat_jataka 18.3
    tier: classical
  brihat_jataka.18.sun_capricorn:
    statement: The Sun in Capricorn is said to give little learning, poor trading, small means and reliance on others' good fortune.
    when: Sun in Capricorn
    effects:
      - {about: education.learning, tone: unfavourable, says: little schooling, against: [education, unbroken_study]}
      - {about: career.business, tone: unfavourable, says: poor returns from trade, against: business_profit}
      - {about: wealth.hardship, tone: unfavourable, says: small means and reliance on others, against: enough_money}
    source: brihat_jataka 18.3
    tier: classical
  brihat_jataka.18.sun_aquarius:
    statement: The Sun in Aquarius is said to bring low standing and a want of children, luck and money.
    when: Sun in Aquarius
    effects:
      - {about: career.status, tone: unfavourable, says: modest standing, against: high_rank}
      - {about: progeny.children, tone: unfavourable, says: difficulty over having children, against: children}
      - {about: timing.fortune, tone: unfavourable, says: little help from luck, against: luck}
      - {about: wealth.hardship, tone: unfavourable, says: slender means, against: [enough_money, wealth]}
    source: brihat_jataka 18.4
    tier: classical
  brihat_jataka.18.sun_pisces:
    statement: With the Sun in Pisces one prospers by trading in the produce of water and is esteemed by women.
    when: Sun in Pisces
    effects:
      - {about: career.business, tone: favourable, says: prosperity from trade in marine goods, for: [business, business_profit]}
      - {about: marriage.romance, tone: favourable, says: being admired, for: being_loved}
    source: brihat_jataka 18.4
    tier: classical
  brihat_jataka.18.mars_own:
    statement: Mars in Aries or Scorpio makes a well-off commander or merchant who travels and is honoured by the state. The body bears wounds, and there is a thieving streak.
    when: Mars in (Aries, Scorpio)
    effects:
      - {about: career.government, tone: favourable, says: honour from those in power, for: [official_favour, recognition]}
      - {about: travel.journeys, tone: mixed, says: much travelling, for: [roving_life, travel]}
      - {about: career.forces, tone: favourable, says: military command, for: [armed_service, authority]}
      - {about: career.business, tone: favourable, says: a merchant's calling, for: business}
      - {about: wealth.savings, tone: favourable, says: wealth, for: wealth}
      - {about: health.injury, tone: unfavourable, says: wounds or scars, for: scars, against: safety}
      - {about: personality.conduct, tone: unfavourable, says: a loose regard for others' property, never: accusation}
    source: brihat_jataka 18.5
    tier: classical
  brihat_jataka.18.mars_venus_signs:
    statement: Mars in Taurus or Libra makes a well-dressed but timid and artful person, ruled by a partner, difficult with friends and drawn to others' spouses.
    when: Mars in (Taurus, Libra)
    effects:
      - {about: marriage.harmony, tone: mixed, says: a partner who has the upper hand, against: equal_partners}
      - {about: personality.friends, tone: unfavourable, says: uneven dealings with friends, against: friendship}
      - {about: marriage.romance, tone: unfavourable, says: attraction to people already attached, never: accusation}
      - {about: personality.appearance, tone: favourable, says: smart dress, for: features}
      - {about: personality.courage, tone: unfavourable, says: timidity, against: courage}
    source: brihat_jataka 18.5
    tier: classical
  brihat_jataka.18.mars_mercury_signs:
    statement: With Mars in Gemini or Virgo one has children and is grateful, fearless and skilled in music and combat, but impatient, close with money and short of friends.
    when: Mars in (Gemini, Virgo)
    effects:
      - {about: progeny.children, tone: favourable, says: having children, for: children}
      - {about: personality.friends, tone: unfavourable, says: few friends, against: friendship}
      - {about: career.arts, tone: favourable, says: skill in music, for: performing}
      - {about: career.forces, tone: favourable, says: skill in combat, for: [sport, armed_service]}
      - {about: personality.temperament, tone: mixed, says: "a fearless, impatient and thrifty nature", for: courage, against: even_temper}
    source: brihat_jataka 18.6
    tier: classical
  brihat_jataka.18.mars_cancer:
    statement: Mars in Cancer gives wisdom and wealth earned by water transport, with some bodily weakness and an unkind streak.
    when: Mars in Cancer
    effects:
      - {about: wealth.savings, tone: favourable, says: wealth, for: wealth}
      - {about: wealth.source, tone: favourable, says: earnings from shipping or voyages, for: money_source}
      - {about: education.intelligence, tone: favourable, says: good sense, for: judgement}
      - {about: health.vitality, tone: unfavourable, says: some bodily weakness, against: constitution}
      - {about: personality.conduct, tone: unfavourable, says: an unkind streak, never: insult}
    source: brihat_jataka 18.6
    tier: classical
  brihat_jataka.18.mars_leo:
    statement: Mars in Leo gives small means, endurance, wandering in forests and little family of one's own.
    when: Mars in Leo
    effects:
      - {about: wealth.hardship, tone: unfavourable, says: slender means, against: [enough_money, wealth]}
      - {about: personality.temperament, tone: favourable, says: endurance in hardship, for: diligence}
      - {about: travel.journeys, tone: mixed, says: roaming in wild country, never: antique}
      - {about: progeny.children, tone: unfavourable, says: few children, against: large_family}
    source: brihat_jataka 18.7
    tier: classical
  brihat_jataka.18.mars_jupiter_signs:
    statement: Mars in Sagittarius or Pisces makes a famous and fearless minister, with many enemies and few children.
    when: Mars in (Sagittarius, Pisces)
    effects:
      - {about: litigation.enemies, tone: unfavourable, says: many opponents, against: no_enemies}
      - {about: career.government, tone: favourable, says: a post as adviser to those in power, for: [public_office, advising]}
      - {about: career.reputation, tone: favourable, says: fame, for: fame}
      - {about: personality.courage, tone: favourable, says: fearlessness, for: courage}
      - {about: progeny.children, tone: unfavourable, says: few children, against: large_family}
    source: brihat_jataka 18.7
    tier: classical
  brihat_jataka.18.mars_aquarius:
    statement: Mars in Aquarius is said to bring sorrow, want and wandering, with a sharp temper and a habit of untruth.
    when: Mars in Aquarius
    effects:
      - {about: health.mind, tone: unfavourable, says: spells of sorrow, against: good_spirits}
      - {about: wealth.hardship, tone: unfavourable, says: slender means, against: [enough_money, wealth]}
      - {about: travel.journeys, tone: mixed, says: a wandering life, for: [roving_life, travel]}
      - {about: personality.conduct, tone: unfavourable, says: sharpness and carelessness with the truth, never: accusation}
    source: brihat_jataka 18.7
    tier: classical
  brihat_jataka.18.mars_capricorn:
    statement: With Mars in Capricorn one has much wealth and many children, and is a ruler or a ruler's equal.
    when: Mars in Capricorn
    effects:
      - {about: wealth.savings, tone: favourable, says: abundant wealth, for: [wealth, great_wealth]}
      - {about: progeny.children, tone: favourable, says: many children, for: [children, large_family]}
      - {about: career.leadership, tone: favourable, says: high authority, for: authority}
    source: brihat_jataka 18.7
    tier: classical
  brihat_jataka.18.mercury_mars_signs:
    statement: Mercury in Aries or Scorpio is said to incline to gambling, debt, drink, unbelief and dishonesty, with small means and a difficult spouse.
    when: Mercury in (Aries, Scorpio)
    effects:
      - {about: wealth.debt, tone: unfavourable, says: a tendency to run up debts, against: debt_free}
      - {about: personality.conduct, tone: unfavourable, says: "a pull towards gambling, drink and sharp practice", never: accusation}
      - {about: spirituality.devotion, tone: unfavourable, says: little religious faith, against: faith}
      - {about: wealth.hardship, tone: unfavourable, says: slender means, against: [enough_money, wealth]}
      - {about: marriage.spouse, tone: unfavourable, says: a difficult spouse, against: spouse_character}
    source: brihat_jataka 18.8
    tier: classical
  brihat_jataka.18.mercury_venus_signs:
    statement: Mercury in Taurus or Libra makes a generous teacher with a large family, keen to earn and devoted to elders.
    when: Mercury in (Taurus, Libra)
    effects:
      - {about: career.advisory, tone: favourable, says: work as a teacher, for: teaching}
      - {about: progeny.children, tone: favourable, says: many children, for: [children, large_family]}
      - {about: personality.temperament, tone: mixed, says: a keenness to earn, for: disposition}
      - {about: personality.conduct, tone: favourable, says: generosity, for: generosity}
      - {about: spirituality.teacher, tone: favourable, says: devotion to teachers, for: guru}
    source: brihat_jataka 18.8
    tier: classical
  brihat_jataka.18.mercury_gemini:
    statement: With Mercury in Gemini one is versed in sciences and arts, pleasant if boastful in speech, and fond of comfort.
    when: Mercury in Gemini
    effects:
      - {about: education.scholarship, tone: favourable, says: mastery of learned subjects, for: higher_learning}
      - {about: career.arts, tone: favourable, says: accomplishment in the arts, for: arts}
      - {about: personality.speech, tone: mixed, says: pleasant but boastful talk, for: manner_of_speech}
      - {about: wealth.comforts, tone: favourable, says: a love of comfort, for: comforts}
    source: brihat_jataka 18.9
    tier: classical
  brihat_jataka.18.mercury_cancer:
    statement: Mercury in Cancer brings money earned from water, and enmity with one's own people.
    when: Mercury in Cancer
    effects:
      - {about: wealth.source, tone: favourable, says: earnings connected with water, for: money_source}
      - {about: progeny.relatives, tone: unfavourable, says: conflict with one's own people, against: relatives}
    source: brihat_jataka 18.9
    tier: classical
  brihat_jataka.18.mercury_leo:
    statement: Mercury in Leo is said to give wandering and unreturned desire, a want of money, ease, children and learning, and slights from one's own people.
    when: Mercury in Leo
    effects:
      - {about: marriage.romance, tone: unfavourable, says: desire that is not returned, against: [being_loved, love]}
      - {about: wealth.hardship, tone: unfavourable, says: slender means, against: [enough_money, wealth]}
      - {about: progeny.children, tone: unfavourable, says: difficulty over having children, against: children}
      - {about: travel.journeys, tone: mixed, says: a wandering life, for: [roving_life, travel]}
      - {about: education.learning, tone: unfavourable, says: little schooling, against: [education, unbroken_study]}
      - {about: progeny.relatives, tone: unfavourable, says: slights from one's own people, against: relatives}
    source: brihat_jataka 18.10
    tier: classical
  brihat_jataka.18.mercury_virgo:
    statement: Mercury in Virgo makes a person generous, learned, happy, forbearing, resourceful and fearless.
    when: Mercury in Virgo
    effects:
      - {about: personality.conduct, tone: favourable, says: generosity and forbearance, for: [generosity, even_temper]}
      - {about: education.scholarship, tone: favourable, says: learning, for: education}
      - {about: education.intelligence, tone: favourable, says: resourceful reasoning, for: [intelligence, judgement]}
      - {about: personality.happiness, tone: favourable, says: happiness, for: contentment}
      - {about: personality.courage, tone: favourable, says: freedom from fear, for: courage}
    source: brihat_jataka 18.10
    tier: classical
  brihat_jataka.18.mercury_saturn_signs:
    statement: With Mercury in Capricorn or Aquarius one works for others, has a mind for crafts, and knows want, debt and drudgery.
    when: Mercury in (Capricorn, Aquarius)
    effects:
      - {about: career.service, tone: mixed, says: hard work in others' employ, for: manual_work}
      - {about: career.technical, tone: favourable, says: a mind for crafts, for: crafts}
      - {about: wealth.hardship, tone: unfavourable, says: slender means, against: [enough_money, wealth]}
      - {about: wealth.debt, tone: unfavourable, says: debts, against: debt_free}
    source: brihat_jataka 18.11
    tier: classical
  brihat_jataka.18.mercury_sagittarius:
    statement: Mercury in Sagittarius makes a scholar whose word is trusted and whom the state honours.
    when: Mercury in Sagittarius
    effects:
      - {about: career.government, tone: favourable, says: honour from those in power, for: [official_favour, recognition]}
      - {about: education.scholarship, tone: favourable, says: scholarship, for: higher_learning}
      - {about: personality.speech, tone: favourable, says: a word that carries authority, for: eloquence}
    source: brihat_jataka 18.11
    tier: classical
  brihat_jataka.18.mercury_pisces:
    statement: Mercury in Pisces gives a way of winning over those who serve, and skill in a humble craft.
    when: Mercury in Pisces
    effects:
      - {about: career.leadership, tone: favourable, says: winning over subordinates, for: good_staff}
      - {about: career.technical, tone: mixed, says: skill in a practical craft, for: crafts}
    source: brihat_jataka 18.11
    tier: classical
  brihat_jataka.18.jupiter_mars_signs:
    statement: Jupiter in Aries or Scorpio makes a famous, generous and forgiving commander, with wealth, children and good staff.
    when: Jupiter in (Aries, Scorpio)
    effects:
      - {about: career.forces, tone: favourable, says: military command, for: [armed_service, authority]}
      - {about: wealth.savings, tone: favourable, says: much wealth, for: [wealth, great_wealth]}
      - {about: progeny.children, tone: favourable, says: many children, for: [children, large_family]}
      - {about: personality.conduct, tone: favourable, says: generosity and forbearance, for: [generosity, even_temper]}
      - {about: career.reputation, tone: favourable, says: fame, for: fame}
    source: brihat_jataka 18.12
    tier: classical
  brihat_jataka.18.jupiter_venus_signs:
    statement: With Jupiter in Taurus or Libra one is healthy, generous and loved, and has money, friends and children.
    when: Jupiter in (Taurus, Libra)
    effects:
      - {about: health.vitality, tone: favourable, says: a sound body, for: constitution}
      - {about: wealth.savings, tone: favourable, says: wealth, for: wealth}
      - {about: personality.friends, tone: favourable, says: friends and affection, for: friendship}
      - {about: progeny.children, tone: favourable, says: having children, for: children}
      - {about: personality.conduct, tone: favourable, says: generosity, for: generosity}
    source: brihat_jataka 18.12
    tier: classical
  brihat_jataka.18.jupiter_mercury_signs:
    statement: Jupiter in Gemini or Virgo gives many possessions, children and friends, a counsellor's office and happiness.
    when: Jupiter in (Gemini, Virgo)
    effects:
      - {about: property.valuables, tone: favourable, says: many possessions, for: valuables}
      - {about: progeny.children, tone: favourable, says: many children, for: [children, large_family]}
      - {about: personality.friends, tone: favourable, says: many friends, for: friendship}
      - {about: career.advisory, tone: favourable, says: office as a counsellor, for: advising}
      - {about: personality.happiness, tone: favourable, says: happiness, for: contentment}
    source: brihat_jataka 18.12
    tier: classical
  brihat_jataka.18.jupiter_cancer:
    statement: Jupiter in Cancer gives jewels, children, a spouse, wealth, wisdom and happiness.
    when: Jupiter in Cancer
    effects:
      - {about: property.valuables, tone: favourable, says: jewels, for: valuables}
      - {about: progeny.children, tone: favourable, says: having children, for: children}
      - {about: marriage.prospects, tone: favourable, says: married life, for: marrying, never: empty}
      - {about: wealth.savings, tone: favourable, says: affluence, for: [wealth, great_wealth]}
      - {about: education.intelligence, tone: favourable, says: wisdom, for: judgement}
      - {about: personality.happiness, tone: favourable, says: happiness, for: contentment}
    source: brihat_jataka 18.13
    tier: classical
  brihat_jataka.18.jupiter_leo:
    statement: Jupiter in Leo makes a leader of forces, who also has the wealth, family and wisdom that it gives in Cancer.
    when: Jupiter in Leo
    effects:
      - {about: career.forces, tone: favourable, says: command of forces, for: [armed_service, authority]}
      - {about: wealth.savings, tone: favourable, says: affluence, for: [wealth, great_wealth]}
      - {about: progeny.children, tone: favourable, says: having children, for: children}
      - {about: marriage.prospects, tone: favourable, says: married life, for: marrying, never: empty}
      - {about: education.intelligence, tone: favourable, says: wisdom, for: judgement}
    source: brihat_jataka 18.13
    tier: classical
  brihat_jataka.18.jupiter_own:
    statement: With Jupiter in Sagittarius or Pisces one is a governor, a minister, a general or a person of wealth.
    when: Jupiter in (Sagittarius, Pisces)
    effects:
      - {about: career.leadership, tone: favourable, says: a senior civil or military command, for: authority}
      - {about: career.government, tone: favourable, says: office as a minister, for: public_office}
      - {about: wealth.savings, tone: favourable, says: wealth, for: wealth}
    source: brihat_jataka 18.13
    tier: classical
  brihat_jataka.18.jupiter_aquarius:
    statement: Jupiter in Aquarius is said to act as it does in Cancer, giving jewels, family, wealth and wisdom.
    when: Jupiter in Aquarius
    effects:
      - {about: property.valuables, tone: favourable, says: jewels, for: valuables}
      - {about: progeny.children, tone: favourable, says: having children, for: children}
      - {about: marriage.prospects, tone: favourable, says: married life, for: marrying, never: empty}
      - {about: wealth.savings, tone: favourable, says: affluence, for: [wealth, great_wealth]}
      - {about: education.intelligence, tone: favourable, says: wisdom, for: judgement}
    source: brihat_jataka 18.13
    tier: classical
  brihat_jataka.18.jupiter_capricorn:
    statement: Jupiter in Capricorn is said to give low standing, little money and little happiness.
    when: Jupiter in Capricorn
    effects:
      - {about: career.status, tone: unfavourable, says: modest standing, against: high_rank}
      - {about: wealth.hardship, tone: unfavourable, says: small means, against: [enough_money, wealth]}
      - {about: personality.happiness, tone: unfavourable, says: contentment that is hard to find, against: contentment}
    source: brihat_jataka 18.13
    tier: classical
  brihat_jataka.18.venus_mars_signs:
    statement: Venus in Aries or Scorpio draws one to others' partners, and disputes on that account cost money and the family's good name.
    when: Venus in (Aries, Scorpio)
    effects:
      - {about: marriage.romance, tone: unfavourable, says: attraction to people already attached, never: accusation}
      - {about: wealth.losses, tone: unfavourable, says: money lost over love affairs, never: accusation}
      - {about: litigation.disputes, tone: unfavourable, says: disputes arising from affairs, never: accusation}
      - {about: litigation.scandal, tone: unfavourable, says: discredit to the family, never: insult}
    source: brihat_jataka 18.14
    tier: classical
  brihat_jataka.18.venus_own:
    statement: With Venus in Taurus or Libra one earns by one's own strength and wit, is honoured by the state, leads one's people, and is famous and fearless.
    when: Venus in (Taurus, Libra)
    effects:
      - {about: wealth.source, tone: favourable, says: wealth from one's own strength and wit, for: self_made}
      - {about: career.government, tone: favourable, says: honour from those in power, for: [official_favour, recognition]}
      - {about: progeny.relatives, tone: favourable, says: a leading place among kin, for: family_duty}
      - {about: career.reputation, tone: favourable, says: fame, for: fame}
      - {about: personality.courage, tone: favourable, says: fearlessness, for: courage}
    source: brihat_jataka 18.14
    tier: classical
  brihat_jataka.18.venus_gemini:
    statement: Venus in Gemini gives work for the state, wealth and knowledge of the arts.
    when: Venus in Gemini
    effects:
      - {about: career.government, tone: favourable, says: work for the state, for: government_post}
      - {about: wealth.savings, tone: favourable, says: wealth, for: wealth}
      - {about: career.arts, tone: favourable, says: knowledge of the arts, for: arts}
    source: brihat_jataka 18.15
    tier: classical
  brihat_jataka.18.venus_virgo:
    statement: Venus in Virgo is said to lead to very lowly work.
    when: Venus in Virgo
    effects:
      - {about: career.status, tone: unfavourable, says: work of low standing, never: insult}
    source: brihat_jataka 18.15
    tier: classical
  brihat_jataka.18.venus_saturn_signs:
    statement: Venus in Capricorn or Aquarius makes a well-liked person who is ruled by a partner and drawn to unsuitable ones.
    when: Venus in (Capricorn, Aquarius)
    effects:
      - {about: personality.friends, tone: favourable, says: being well liked, for: popularity}
      - {about: marriage.harmony, tone: mixed, says: a partner who has the upper hand, against: equal_partners}
      - {about: marriage.romance, tone: unfavourable, says: attachment to an unsuitable partner, never: accusation}
    source: brihat_jataka 18.15
    tier: classical
  brihat_jataka.18.venus_cancer:
    statement: Venus in Cancer gives two marriages, a need to ask for help, timidity, and strong passion and grief.
    when: Venus in Cancer
    effects:
      - {about: marriage.remarriage, tone: mixed, says: two marriages, for: second_marriage}
      - {about: wealth.hardship, tone: unfavourable, says: having to ask for help, against: enough_money}
      - {about: personality.courage, tone: unfavourable, says: timidity, against: courage}
      - {about: health.mind, tone: unfavourable, says: intense feeling and sorrow, against: good_spirits}
    source: brihat_jataka 18.16
    tier: classical
  brihat_jataka.18.venus_leo:
    statement: With Venus in Leo one gains money through a woman and has an excellent spouse, but few children.
    when: Venus in Leo
    effects:
      - {about: marriage.gain, tone: favourable, says: money through a partner, for: money_through_spouse}
      - {about: marriage.spouse, tone: favourable, says: an excellent spouse, for: good_spouse}
      - {about: progeny.children, tone: unfavourable, says: few children, against: large_family}
    source: brihat_jataka 18.16
    tier: classical
  brihat_jataka.18.venus_sagittarius:
    statement: Venus in Sagittarius makes a person well off and respected for good qualities.
    when: Venus in Sagittarius
    effects:
      - {about: career.reputation, tone: favourable, says: respect earned by merit, for: recognition}
      - {about: wealth.savings, tone: favourable, says: being well off, for: wealth}
    source: brihat_jataka 18.16
    tier: classical
  brihat_jataka.18.venus_pisces:
    statement: Venus in Pisces gives learning, riches, honour from the state and great charm.
    when: Venus in Pisces
    effects:
      - {about: education.scholarship, tone: favourable, says: learning, for: education}
      - {about: wealth.savings, tone: favourable, says: riches, for: [wealth, great_wealth]}
      - {about: career.government, tone: favourable, says: honour from those in power, for: [official_favour, recognition]}
      - {about: personality.friends, tone: favourable, says: great popularity, for: popularity}
    source: brihat_jataka 18.16
    tier: classical
  brihat_jataka.18.saturn_aries:
    statement: Saturn in Aries is said to give poor judgement, wandering, guile and a lack of friends.
    when: Saturn in Aries
    effects:
      - {about: education.intelligence, tone: unfavourable, says: lapses of judgement, against: judgement}
      - {about: travel.journeys, tone: mixed, says: a wandering life, for: [roving_life, travel]}
      - {about: personality.conduct, tone: unfavourable, says: a tendency to guile, never: accusation}
      - {about: personality.friends, tone: unfavourable, says: few friends, against: friendship}
    source: brihat_jataka 18.17
    tier: classical
  brihat_jataka.18.saturn_scorpio:
    statement: Saturn in Scorpio is said to bring a risk of confinement, and a fickle, unsparing nature.
    when: Saturn in Scorpio
    effects:
      - {about: litigation.confinement, tone: unfavourable, says: a risk of being confined, against: liberty}
      - {about: personality.temperament, tone: unfavourable, says: a restless and unsparing nature, against: [steadiness, kindness]}
    source: brihat_jataka 18.17
    tier: classical
  brihat_jataka.18.saturn_mercury_signs:
    statement: Saturn in Gemini or Virgo makes a chief or a head of guards, who slips in writing and is short of ease, money and children.
    when: Saturn in (Gemini, Virgo)
    effects:
      - {about: career.forces, tone: favourable, says: charge of guards, for: armed_service}
      - {about: career.leadership, tone: favourable, says: a chief's position, for: authority}
      - {about: education.letters, tone: unfavourable, says: slips in writing, against: writing}
      - {about: wealth.hardship, tone: unfavourable, says: slender means, against: [enough_money, wealth]}
      - {about: progeny.children, tone: unfavourable, says: difficulty over having children, against: children}
    source: brihat_jataka 18.17
    tier: classical
  brihat_jataka.18.saturn_taurus:
    statement: With Saturn in Taurus one has modest wealth, several marriages and a liking for forbidden partners.
    when: Saturn in Taurus
    effects:
      - {about: marriage.romance, tone: unfavourable, says: attraction to unsuitable partners, never: accusation}
      - {about: wealth.savings, tone: unfavourable, says: only modest wealth, against: great_wealth, mixed: wealth}
      - {about: marriage.remarriage, tone: mixed, says: more than one marriage, for: second_marriage}
    source: brihat_jataka 18.18
    tier: classical
  brihat_jataka.18.saturn_libra:
    statement: Saturn in Libra gives fame, wealth and the respect of a guild, town, army or village.
    when: Saturn in Libra
    effects:
      - {about: career.reputation, tone: favourable, says: fame and the respect of a community, for: [fame, recognition]}
      - {about: wealth.savings, tone: favourable, says: wealth, for: wealth}
    source: brihat_jataka 18.18
    tier: classical
  brihat_jataka.18.saturn_cancer:
    statement: Saturn in Cancer is said to give small means, bad teeth, little learning, and a want of children.
    when: Saturn in Cancer
    effects:
      - {about: wealth.hardship, tone: unfavourable, says: slender means, against: [enough_money, wealth]}
      - {about: health.head, tone: unfavourable, says: trouble with the teeth, against: teeth}
      - {about: progeny.children, tone: unfavourable, says: difficulty over having children, against: children}
      - {about: education.learning, tone: unfavourable, says: little schooling, against: [education, unbroken_study]}
    source: brihat_jataka 18.18
    tier: classical
  brihat_jataka.18.saturn_leo:
    statement: Saturn in Leo is said to give rough conduct, drudgery and a want of ease and children.
    when: Saturn in Leo
    effects:
      - {about: personality.conduct, tone: unfavourable, says: rough ways, never: insult}
      - {about: personality.happiness, tone: unfavourable, says: little ease, against: contentment}
      - {about: progeny.children, tone: unfavourable, says: difficulty over having children, against: children}
      - {about: career.service, tone: unfavourable, says: hard work for little reward, against: [light_workload, effort_rewarded]}
    source: brihat_jataka 18.18
    tier: classical
  brihat_jataka.18.saturn_jupiter_signs:
    statement: With Saturn in Sagittarius or Pisces one is trusted at court or leads a town, army or village, and has good children, a good spouse and wealth.
    when: Saturn in (Sagittarius, Pisces)
    effects:
      - {about: career.government, tone: favourable, says: the trust of those in power, for: official_favour}
      - {about: career.leadership, tone: favourable, says: leadership of a community or force, for: authority}
      - {about: progeny.children_wellbeing, tone: favourable, says: good children, for: child_character}
      - {about: marriage.spouse, tone: favourable, says: a good spouse, for: good_spouse}
      - {about: wealth.savings, tone: favourable, says: sound wealth, for: wealth}
    source: brihat_jataka 18.19
    tier: classical
  brihat_jataka.18.saturn_own:
    statement: Saturn in Capricorn or Aquarius makes the head of a town, army or village, with lasting wealth and the use of others' money, but weak sight and little care for appearance.
    when: Saturn in (Capricorn, Aquarius)
    effects:
      - {about: career.leadership, tone: favourable, says: leadership of a community or force, for: authority}
      - {about: wealth.savings, tone: favourable, says: lasting wealth, for: [wealth, lasting_wealth]}
      - {about: wealth.source, tone: mixed, says: the use of others' money, for: money_source}
      - {about: health.head, tone: unfavourable, says: weak eyesight, against: eyes}
      - {about: personality.appearance, tone: unfavourable, says: little care for appearance, for: features}
    source: brihat_jataka 18.19
    tier: classical
