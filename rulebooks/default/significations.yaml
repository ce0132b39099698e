# What each graha stands for, by subject. Model-written.
id: answers.significations
source: after common practice
tables:
  work:
    Sun: administration, public office or work that carries authority
    Moon: care, food, hospitality or work with the public
    Mars: engineering, land, the uniformed services or hands-on work
    Mercury: commerce, accounts, writing or software
    Jupiter: teaching, law, finance or advising
    Venus: design, the arts, media or comforts and luxuries
    Saturn: industry, operations, infrastructure or long service
    Rahu: new technology, foreign firms or unconventional fields
    Ketu: research, coding, healing or specialist work
  study:
    Sun: political science, administration or medicine
    Moon: psychology, nursing, biology or the humanities
    Mars: engineering, surgery or applied science
    Mercury: commerce, mathematics, computing or languages
    Jupiter: law, economics, philosophy or education
    Venus: design, the fine arts or media
    Saturn: history, civil engineering or slow and exact subjects
    Rahu: technology, chemistry or foreign subjects
    Ketu: research, programming or the classics
  partner:
    Sun: dignified, principled and used to leading
    Moon: caring and home-loving
    Mars: energetic, frank and quick to react
    Mercury: witty, clever and fond of talk
    Jupiter: well educated and generous
    Venus: charming, affectionate and fond of beauty
    Saturn: dutiful, steady and hard-working
    Rahu: unconventional, perhaps from another background
    Ketu: independent and spiritually inclined
  looks:
    Sun: an upright bearing and a sturdy frame
    Moon: a soft, rounded face and gentle eyes
    Mars: a lean, youthful and athletic build
    Mercury: a slim figure and a young, expressive face
    Jupiter: a full figure and a dignified air
    Venus: graceful features and a care for dress
    Saturn: a tall, spare frame and a mature look
    Rahu: striking, unusual looks
    Ketu: a slight build and a plain style
  age:
    Sun: a partner a little older, or senior in standing
    Moon: a partner of about your own age, or younger
    Mars: a partner close to your own age
    Mercury: a partner who is younger, or seems so
    Jupiter: a moderate, conventional gap in age
    Venus: a small gap in age
    Saturn: an older partner, or a wider gap than usual
    Rahu: a gap that departs from custom
    Ketu: a gap that matters little to either of you
  meeting:
    Sun: a meeting through work, officials or the father's circle
    Moon: a meeting through family or the mother's circle
    Mars: a meeting through siblings, sport or shared work
    Mercury: a meeting through study, friends or messages
    Jupiter: a meeting through elders, teachers or a ceremony
    Venus: a meeting at a celebration or through the arts
    Saturn: a meeting at work or through older people
    Rahu: a meeting online or far from home
    Ketu: a meeting by chance or on a journey
  nature:
    Sun: self-respect, directness and a wish to lead
    Moon: sympathy, imagination and changing moods
    Mars: drive, courage and quickness to act
    Mercury: curiosity, wit and adaptability
    Jupiter: optimism, principle and generosity
    Venus: charm, taste and a wish for harmony
    Saturn: patience, reserve and a sense of duty
    Rahu: ambition, restlessness and originality
    Ketu: detachment, intuition and privacy
  flaw:
    Sun: pride, and a dislike of being corrected
    Moon: moods that sway judgement
    Mars: haste and a short temper
    Mercury: overthinking, and scattered attention
    Jupiter: promising too much, and a habit of preaching
    Venus: a love of comfort, and a dislike of hard words
    Saturn: pessimism, delay and too much reserve
    Rahu: restlessness, and a taste for short cuts
    Ketu: withdrawing, and losing interest suddenly
  bond:
    Sun: a bond built on respect, in which pride is the thing to watch
    Moon: a close, caring bond, in which moods are the thing to watch
    Mars: a lively, protective bond, in which temper is the thing to watch
    Mercury: a friendly bond that lives on conversation
    Jupiter: a bond built on shared values and good counsel
    Venus: an affectionate bond that likes comfort and peace
    Saturn: a dutiful bond that warms slowly and lasts
    Rahu: an intense bond that does not follow custom
    Ketu: a quiet bond that needs room on both sides
  body:
    Sun: a warm (pitta) constitution that does best with regular hours
    Moon: a sensitive (kapha and vata) constitution that follows rest and mood
    Mars: a hot, active (pitta) constitution that needs an outlet
    Mercury: a mixed, highly strung constitution that needs quiet
    Jupiter: a solid (kapha) constitution that does best with moderation
    Venus: a soft (kapha and vata) constitution that does best with light habits
    Saturn: a dry, enduring (vata) constitution that needs warmth and routine
    Rahu: an irregular constitution that needs steady habits
    Ketu: a fine-tuned constitution that needs steady habits
  money:
    Sun: money through office, the state or the father
    Moon: money through the public, trade in daily goods or the mother
    Mars: money through land, technical skill or enterprise
    Mercury: money through trade, skill with figures or words
    Jupiter: money through knowledge, advice and patient saving
    Venus: money through the arts, comforts or a partner
    Saturn: money built slowly, by steady work
    Rahu: money that comes unevenly, by new or foreign channels
    Ketu: money through specialist skill, and little attachment to it
  home:
    Sun: a bright, imposing place, and the east
    Moon: a comfortable place near water, and the north-west
    Mars: a place with its own plot, and the south
    Mercury: a well-connected place near markets or schools, and the north
    Jupiter: a spacious place in a respected quarter, and the north-east
    Venus: a handsome, well-furnished place, and the south-east
    Saturn: an older, solidly built place, and the west
    Rahu: a modern or unusual place, and the south-west
    Ketu: a small, secluded place
  vehicle:
    Sun: a stately vehicle, in copper or deep red
    Moon: a comfortable family vehicle, in white or silver
    Mars: a powerful vehicle, in red
    Mercury: a compact, practical vehicle, in green
    Jupiter: a roomy vehicle, in cream or gold
    Venus: a stylish vehicle, in white or a bright shade
    Saturn: a durable or second-hand vehicle, in dark blue or black
    Rahu: an imported or novel vehicle, in grey
    Ketu: a plain, modest vehicle
  place:
    Sun: capitals and places to the east
    Moon: coasts and places to the north-west
    Mars: industrial or hot places, and the south
    Mercury: centres of trade and learning, and the north
    Jupiter: university or temple towns, and the north-east
    Venus: prosperous, cultured cities, and the south-east
    Saturn: cold or distant places, and the west
    Rahu: very foreign surroundings, and the south-west
    Ketu: quiet, remote places
  devotion:
    Sun: devotion to Shiva or Surya, and a disciplined practice
    Moon: devotion to Gauri or Krishna, and a practice of the heart
    Mars: devotion to Skanda or Hanuman, and an active practice
    Mercury: devotion to Vishnu, and a path of study
    Jupiter: devotion to the guru, and a path of scripture
    Venus: devotion to Lakshmi, and worship through music and beauty
    Saturn: a path of service and austerity
    Rahu: devotion to Durga, and a path outside custom
    Ketu: devotion to Ganesha, and a path of meditation
  deity:
    Sun: Shiva
    Moon: Gauri (Parvati)
    Mars: Skanda (Kartikeya)
    Mercury: Vishnu
    Jupiter: Shiva
    Venus: Lakshmi
    Saturn: Vishnu
    Rahu: Durga
    Ketu: Ganesha
  course:
    Sun: a course that turns on officials and authority
    Moon: a course that shifts, and is open to conciliation
    Mars: a sharply contested course
    Mercury: a course that turns on documents and negotiation
    Jupiter: a course that turns on good counsel and fair dealing
    Venus: a course that lends itself to compromise
    Saturn: a slow course, with adjournments
    Rahu: a course with unexpected turns
    Ketu: a course that may end abruptly
  lucky:
    Sun: Sunday, the number 1 and copper red
    Moon: Monday, the number 2 and white
    Mars: Tuesday, the number 9 and red
    Mercury: Wednesday, the number 5 and green
    Jupiter: Thursday, the number 3 and yellow
    Venus: Friday, the number 6 and white
    Saturn: Saturday, the number 8 and dark blue
    Rahu: Saturday, the number 4 and smoky grey
    Ketu: Tuesday, the number 7 and brown
  theme:
    Sun: standing, authority and the father
    Moon: home, feeling and the public
    Mars: effort, property and contest
    Mercury: learning, trade and communication
    Jupiter: growth, counsel and family
    Venus: relationships, comfort and the arts
    Saturn: work, duty and slow building
    Rahu: ambition, change and the unfamiliar
    Ketu: letting go, research and the inner life
  counsel:
    Sun: taking responsibility openly, without standing on pride
    Moon: keeping steady routines and not deciding in a low mood
    Mars: acting promptly, and cooling off before any confrontation
    Mercury: preparing well and putting things clearly
    Jupiter: seeking good advice and not overreaching
    Venus: tact, goodwill and moderation
    Saturn: patience, routine and finishing what you start
    Rahu: checking the facts and refusing short cuts
    Ketu: staying engaged when you would rather withdraw
  counsel.money:
    Sun: setting a clear target, and not spending for the sake of standing
    Moon: a fixed monthly plan that does not move with your mood
    Mars: avoiding hasty purchases and quick bets
    Mercury: keeping exact accounts and reading the terms
    Jupiter: taking sound advice, and not counting on gains in advance
    Venus: a firm limit on comforts and luxuries
    Saturn: small, regular sums kept up for years
    Rahu: refusing schemes that promise quick returns
    Ketu: keeping track of what you would rather ignore
  counsel.study:
    Sun: a clear goal, and asking for help without pride
    Moon: a settled place and hour for study
    Mars: short, hard sessions with exercise between them
    Mercury: notes, practice questions and explaining things aloud
    Jupiter: a good teacher and a firm grasp of the basics
    Venus: putting distractions out of reach
    Saturn: slow, regular revision, begun early
    Rahu: keeping to one method and refusing short cuts
    Ketu: covering the dull parts as well as those that absorb you
  counsel.bond:
    Sun: showing respect, and not needing the last word
    Moon: saying what you feel before it turns to hurt
    Mars: cooling off before any confrontation
    Mercury: talking things through, and listening as much
    Jupiter: generosity, and advice only when it is asked for
    Venus: small, regular acts of affection
    Saturn: being reliable, and giving trust time
    Rahu: openness, and not acting on suspicion
    Ketu: staying present when you would rather withdraw
  trade:
    Sun: government contracts, medicines or a firm under one's own name
    Moon: food, dairy, hospitality or everyday goods
    Mars: property, construction, machinery or fitness
    Mercury: trading, agency work, publishing or software
    Jupiter: consultancy, education or finance
    Venus: fashion, beauty, interiors or entertainment
    Saturn: manufacturing, raw materials, transport or repairs
    Rahu: online ventures, electronics or import and export
    Ketu: niche technical services, research or healing
  side:
    Sun: the side that leads and administers
    Moon: the side that deals with people and their care
    Mars: the side that is practical, technical and quick to act
    Mercury: the side that works with analysis, figures and words
    Jupiter: the side that teaches, advises and sets policy
    Venus: the side that calls for design, taste and diplomacy
    Saturn: the side that runs systems and rewards long, exact work
    Rahu: the side that is new, international or driven by technology
    Ketu: the side that is specialised and close to research
  art:
    Sun: the stage, directing or leading roles
    Moon: poetry, song and work that moves people
    Mars: dance, action, sculpture or bold design
    Mercury: writing, comedy, presenting or graphic work
    Jupiter: classical forms, serious writing or teaching an art
    Venus: music, acting, fashion or painting
    Saturn: architecture, documentary or exacting crafts
    Rahu: film, photography or digital media
    Ketu: abstract, devotional or experimental work
  weak_points:
    Sun: the heart, the eyes and the bones
    Moon: sleep, mood and the chest
    Mars: blood pressure, inflammation and small injuries
    Mercury: the skin and the nerves
    Jupiter: the liver, weight and sugar
    Venus: the kidneys, sugar and the hormones
    Saturn: the joints, the teeth and stiffness
    Rahu: allergies and irregular habits
    Ketu: infections and digestion
  speech:
    Sun: a firm, commanding way of speaking
    Moon: a gentle, feeling way of speaking
    Mars: blunt, forceful speech
    Mercury: quick, witty and fluent speech
    Jupiter: measured, well-informed speech
    Venus: pleasant, persuasive speech
    Saturn: slow, sparing and serious speech
    Rahu: bold, unconventional speech
    Ketu: few words, and pointed ones
  purpose:
    Sun: learning to lead without pride
    Moon: learning to care for others without being ruled by moods
    Mars: putting courage to work in protecting others
    Mercury: seeking knowledge and speaking truthfully
    Jupiter: learning, teaching and guiding others
    Venus: creating harmony, and keeping desire in its place
    Saturn: serving patiently and bearing responsibility
    Rahu: pursuing ambition by straight means
    Ketu: turning inward and letting go
  deity_mantra:
    Sun: “Om Namah Shivaya”
    Moon: “Om Gauryai Namah”
    Mars: “Om Sharavanabhavaya Namah”
    Mercury: “Om Namo Narayanaya”
    Jupiter: “Om Namah Shivaya”
    Venus: “Om Shri Mahalakshmyai Namah”
    Saturn: “Om Namo Narayanaya”
    Rahu: “Om Dum Durgayai Namah”
    Ketu: “Om Gam Ganapataye Namah”
  wearing:
    Sun: in gold or copper, on the ring finger, from a Sunday morning
    Moon: in silver, on the little finger, from a Monday morning
    Mars: in gold or copper, on the ring finger, from a Tuesday morning
    Mercury: in gold or silver, on the little finger, from a Wednesday morning
    Jupiter: in gold, on the index finger, from a Thursday morning
    Venus: in platinum or silver, on the middle or ring finger, from a Friday morning
    Saturn: in silver or steel, on the middle finger, from a Saturday, after a few days' trial
    Rahu: in silver, on the middle finger, from a Saturday evening
    Ketu: in silver, on the middle finger, from a Tuesday evening
  # What a graha brings to a house that it helps or troubles, by a topic's `effects`.
  helps.general:
    Sun: authority
    Moon: goodwill
    Mars: drive
    Mercury: skill and good sense
    Jupiter: protection and growth
    Venus: goodwill and ease
    Saturn: staying power
    Rahu: ambition
    Ketu: insight
  helps.bond:
    Sun: loyalty
    Moon: tenderness
    Mars: passion
    Mercury: friendship and easy talk
    Jupiter: protection and good sense
    Venus: affection
    Saturn: constancy
    Rahu: intensity
    Ketu: forbearance
  helps.body:
    Sun: vitality
    Moon: resilience
    Mars: stamina
    Mercury: adaptability
    Jupiter: protection
    Venus: powers of recovery
    Saturn: endurance
    Rahu: resistance
    Ketu: resistance
  helps.money:
    Sun: standing
    Moon: a ready flow of money
    Mars: enterprise
    Mercury: a head for money
    Jupiter: protection and growth
    Venus: comfort and gain
    Saturn: thrift
    Rahu: ambition
    Ketu: thrift
  helps.nature:
    Sun: self-respect
    Moon: sympathy
    Mars: courage
    Mercury: wit and good sense
    Jupiter: wisdom and hope
    Venus: charm and ease
    Saturn: patience
    Rahu: boldness
    Ketu: insight
  troubles.general:
    Sun: clashes with authority
    Moon: ups and downs
    Mars: haste and conflict
    Mercury: second thoughts
    Jupiter: overconfidence
    Venus: distraction
    Saturn: delay
    Rahu: confusion and sudden turns
    Ketu: breaks and loss of interest
  troubles.bond:
    Sun: clashes of pride
    Moon: changing moods
    Mars: heat and quarrels
    Mercury: misunderstandings
    Jupiter: preaching
    Venus: indulgence
    Saturn: coolness and reserve
    Rahu: restlessness and doubt
    Ketu: detachment
  troubles.body:
    Sun: excess heat
    Moon: uneven energy
    Mars: inflammation and strain
    Mercury: nervous strain
    Jupiter: excess
    Venus: excess
    Saturn: slow, lingering complaints
    Rahu: complaints that are hard to pin down
    Ketu: complaints that come and go
  troubles.money:
    Sun: overconfidence with money
    Moon: an uneven flow of money
    Mars: hasty spending
    Mercury: errors of judgement
    Jupiter: overconfidence
    Venus: spending on comforts
    Saturn: slow returns
    Rahu: risky choices and sudden swings
    Ketu: leaks and neglect
  troubles.nature:
    Sun: pride
    Moon: changing moods
    Mars: impatience
    Mercury: overthinking
    Jupiter: overconfidence
    Venus: love of ease
    Saturn: heaviness and self-doubt
    Rahu: restlessness
    Ketu: withdrawal
  helps.work:
    Sun: authority
    Moon: the goodwill of the people one works with
    Mars: the drive to push ahead
    Mercury: skill and a head for dealings
    Jupiter: the backing of seniors and room to grow
    Venus: goodwill and smooth dealings
    Saturn: the staying power that earns trust
    Rahu: ambition and an eye for openings
    Ketu: a specialist's focus
  troubles.work:
    Sun: clashes with those in charge
    Moon: ups and downs
    Mars: haste and open conflict
    Mercury: second thoughts
    Jupiter: overreach
    Venus: distraction
    Saturn: delay and heavy going
    Rahu: sudden turns and doubtful promises
    Ketu: breaks and spells of lost interest
  helps.study:
    Sun: the will to excel
    Moon: a receptive mind
    Mars: a competitive edge
    Mercury: a quick grasp
    Jupiter: good teachers and sound understanding
    Venus: ease and pleasure in learning
    Saturn: the stamina for long preparation
    Rahu: hunger to get ahead
    Ketu: sharp focus
  troubles.study:
    Sun: impatience with being taught
    Moon: uneven concentration
    Mars: haste and careless slips
    Mercury: second thoughts
    Jupiter: overconfidence
    Venus: distraction
    Saturn: slow progress and self-doubt
    Rahu: distraction and a taste for short cuts
    Ketu: gaps and spells of lost interest
  helps.dispute:
    Sun: standing with the authorities
    Moon: sympathy
    Mars: fighting spirit
    Mercury: a good grip on papers and argument
    Jupiter: protection and a fair hearing
    Venus: room for compromise
    Saturn: the patience to outlast the other side
    Rahu: resourcefulness
    Ketu: a cool head
  troubles.dispute:
    Sun: friction with officials
    Moon: wavering
    Mars: heated exchanges and rash steps
    Mercury: slips in the paperwork
    Jupiter: overconfidence
    Venus: giving way too soon
    Saturn: adjournments and delay
    Rahu: unexpected turns
    Ketu: lapses of attention at the wrong moment
  helps.match:
    Sun: a match of standing
    Moon: warmth and family goodwill
    Mars: initiative
    Mercury: easy introductions
    Jupiter: its blessing on the match
    Venus: attraction and affection
    Saturn: constancy
    Rahu: a match from a wider circle
    Ketu: forbearance
  troubles.match:
    Sun: high expectations on both sides
    Moon: changes of heart
    Mars: friction that can break off a match
    Mercury: second thoughts
    Jupiter: high expectations
    Venus: being hard to please
    Saturn: delay
    Rahu: prospects that promise much and then fall away
    Ketu: half-heartedness and sudden breaks
  helps.kin:
    Sun: loyalty
    Moon: tenderness
    Mars: protectiveness
    Mercury: easy talk
    Jupiter: goodwill and forbearance
    Venus: affection
    Saturn: a sense of duty
    Rahu: strong attachment
    Ketu: forbearance
  troubles.kin:
    Sun: clashes of pride
    Moon: changing moods
    Mars: sharp words and quarrels
    Mercury: misunderstandings
    Jupiter: preaching
    Venus: indulgence
    Saturn: coolness and old grievances
    Rahu: suspicion and misunderstanding
    Ketu: distance
  helps.children:
    Sun: vitality
    Moon: a nurturing influence
    Mars: vigour
    Mercury: a gentle support
    Jupiter: its blessing
    Venus: a fertile influence
    Saturn: patience
    Rahu: persistence
    Ketu: patience
  troubles.children:
    Sun: some delay
    Moon: uncertainty
    Mars: strain and impatience
    Mercury: uncertainty
    Jupiter: some delay
    Venus: uncertainty
    Saturn: delay
    Rahu: uncertainty and worry
    Ketu: stops and starts
  helps.property:
    Sun: help from officials
    Moon: comfort and a settled feeling
    Mars: the push to close a deal
    Mercury: a good head for terms
    Jupiter: protection and growth in value
    Venus: comfort and a good choice
    Saturn: patience for the right terms
    Rahu: an eye for openings
    Ketu: a cool head
  troubles.property:
    Sun: hitches with officials
    Moon: changes of mind
    Mars: disputes and hasty deals
    Mercury: slips in the paperwork
    Jupiter: overreach
    Venus: overspending
    Saturn: delay
    Rahu: unclear papers and doubtful promises
    Ketu: plans that break off
  helps.travel:
    Sun: official favour
    Moon: ease in new places
    Mars: the push to get moving
    Mercury: smooth paperwork
    Jupiter: protection and helpful people on the way
    Venus: comfort away from home
    Saturn: persistence with the process
    Rahu: a pull towards far places
    Ketu: readiness to let go
  troubles.travel:
    Sun: hitches with officials
    Moon: homesickness
    Mars: rushed plans
    Mercury: slips in the paperwork
    Jupiter: overconfidence
    Venus: overspending
    Saturn: long waits
    Rahu: sudden changes of plan
    Ketu: plans that break off
  helps.faith:
    Sun: conviction
    Moon: devotion
    Mars: ardour
    Mercury: a love of study
    Jupiter: wisdom and good guidance
    Venus: a devotional heart
    Saturn: discipline
    Rahu: a searching mind
    Ketu: detachment
  troubles.faith:
    Sun: pride of opinion
    Moon: changing moods
    Mars: impatience
    Mercury: doubt
    Jupiter: dogma
    Venus: love of ease
    Saturn: dry spells
    Rahu: doubt and restlessness
    Ketu: spells of indifference
  helps.temper:
    Sun: self-respect
    Moon: sympathy
    Mars: courage
    Mercury: the wit to see the funny side
    Jupiter: perspective and forgiveness
    Venus: a wish for peace
    Saturn: restraint
    Rahu: boldness
    Ketu: detachment
  troubles.temper:
    Sun: touchy pride
    Moon: changing moods
    Mars: a short fuse
    Mercury: a sharp tongue
    Jupiter: righteous indignation
    Venus: sulks
    Saturn: resentment that is bottled up until it bursts
    Rahu: sudden flare-ups
    Ketu: abrupt outbursts
  investment:
    Sun: government bonds and gold
    Moon: liquid savings and silver
    Mars: land and buildings
    Mercury: a spread of shares or funds, reviewed regularly
    Jupiter: gold, and long-term funds held with patience
    Venus: a good home, or shares in consumer businesses
    Saturn: deposits, pensions and other slow, steady holdings
    Rahu: new or foreign sectors, in small amounts only
    Ketu: simple, low-cost holdings that need little attention
  gift:
    Sun: leadership and integrity
    Moon: empathy and imagination
    Mars: courage and the drive to get things done
    Mercury: a quick mind and a way with words
    Jupiter: good judgement and a gift for guiding others
    Venus: charm and an eye for beauty
    Saturn: patience and reliability
    Rahu: originality and ambition
    Ketu: insight and depth of focus
  remedies.gems:
    {Sun: ruby, Moon: pearl, Mars: red coral, Mercury: emerald, Jupiter: yellow sapphire, Venus: diamond, Saturn: blue sapphire, Rahu: hessonite, Ketu: cat's eye}
  amulet:
    Sun: a one-faced or twelve-faced rudraksha, or the Surya yantra
    Moon: a two-faced rudraksha, or the Chandra yantra
    Mars: a three-faced rudraksha, or the Mangala yantra
    Mercury: a four-faced rudraksha, or the Budha yantra
    Jupiter: a five-faced rudraksha, or the Guru yantra
    Venus: a six-faced rudraksha, or the Shukra yantra
    Saturn: a seven-faced rudraksha, or the Shani yantra
    Rahu: an eight-faced rudraksha, or the Rahu yantra
    Ketu: a nine-faced rudraksha, or the Ketu yantra
  remedies.mantra:
    Sun: the mantra “Om Suryaya Namah”
    Moon: the mantra “Om Chandraya Namah”
    Mars: the mantra “Om Mangalaya Namah”
    Mercury: the mantra “Om Budhaya Namah”
    Jupiter: the mantra “Om Gurave Namah”
    Venus: the mantra “Om Shukraya Namah”
    Saturn: the mantra “Om Shanaishcharaya Namah”
    Rahu: the mantra “Om Rahave Namah”
    Ketu: the mantra “Om Ketave Namah”
  remedies.charity:
    Sun: giving wheat or jaggery on a Sunday
    Moon: giving rice or milk on a Monday
    Mars: giving red lentils on a Tuesday
    Mercury: giving green gram on a Wednesday
    Jupiter: giving turmeric, gram or books on a Thursday
    Venus: giving rice or white cloth on a Friday
    Saturn: giving sesame, oil or a meal to a labourer on a Saturday
    Rahu: giving black gram or a blanket on a Saturday
    Ketu: giving a blanket, or feeding a dog
  remedies.worship: &worship
    Sun: offering water at sunrise, with the Aditya Hridaya
    Moon: worship of Shiva on Mondays
    Mars: the Hanuman Chalisa on Tuesdays
    Mercury: the Vishnu Sahasranama on Wednesdays
    Jupiter: honouring teachers, and worship of Vishnu on Thursdays
    Venus: worship of Lakshmi on Fridays
    Saturn: an oil lamp and the Hanuman Chalisa on Saturdays
    Rahu: worship of Durga
    Ketu: worship of Ganesha
  remedies.rites: *worship
  fast:
    {Sun: a Sunday fast, Moon: a Monday fast, Mars: a Tuesday fast, Mercury: a Wednesday fast, Jupiter: a Thursday fast, Venus: a Friday fast, Saturn: a Saturday fast, Rahu: a Saturday fast, Ketu: a Tuesday fast}
  weekday:
    {Sun: Sunday, Moon: Monday, Mars: Tuesday, Mercury: Wednesday, Jupiter: Thursday, Venus: Friday, Saturn: Saturday, Rahu: Saturday, Ketu: Tuesday}

# Where two grahas describe a matter together, the fields in which both have a share.
blends:
  work:
    Sun Moon: public administration, hospital management or another post of trust with the public
    Sun Mars: the forces or police, surgery, or running engineering projects
    Sun Mercury: management, audit, taxation or the administrative services
    Sun Jupiter: the civil services, the law, policy or heading an institution
    Sun Venus: creative direction, brand management or public relations
    Sun Saturn: public-sector management, infrastructure or regulation
    Sun Rahu: leading a technology or multinational team, or politics
    Sun Ketu: medicine, government research or investigation
    Moon Mars: emergency care, the food business, or property and site work with the public
    Moon Mercury: marketing, client-facing finance, human resources or journalism
    Moon Jupiter: teaching, counselling, healthcare or advising families on money
    Moon Venus: hospitality, interiors, fashion or the arts
    Moon Saturn: healthcare operations, supply chains or social service
    Moon Rahu: mass media, travel, pharmaceuticals or consumer technology
    Moon Ketu: psychology, nursing or the healing arts
    Mars Mercury: software and engineering, technical sales or analytics
    Mars Jupiter: litigation, technical training or project management
    Mars Venus: architecture, product design, automobiles or property
    Mars Saturn: civil or mechanical engineering, construction or manufacturing
    Mars Rahu: electronics, aviation, defence technology or a technical start-up
    Mars Ketu: surgery, precision engineering or cyber-security
    Mercury Jupiter: finance, consulting, law or teaching
    Mercury Venus: advertising, design, media or trade in fine goods
    Mercury Saturn: accountancy, compliance, logistics or systems work
    Mercury Rahu: software, data, e-commerce or international trade
    Mercury Ketu: programming, analytics, audit or research
    Jupiter Venus: education, wealth management or advising creative businesses
    Jupiter Saturn: the law, banking or the running of large institutions
    Jupiter Rahu: international consulting, financial technology or online education
    Jupiter Ketu: research, university teaching, medicine or spiritual guidance
    Venus Saturn: architecture, textiles, industrial design or production
    Venus Rahu: film, digital media, fashion or advertising
    Venus Ketu: fine crafts, specialist design or wellness
    Saturn Rahu: heavy industry, energy, logistics or large technical systems
    Saturn Ketu: long-term research, quality control or technical maintenance
    Rahu Ketu: research in new technology
  study:
    Sun Moon: medicine, public health or public administration
    Sun Mars: medicine and surgery, physics or engineering
    Sun Mercury: commerce with management, or economics
    Sun Jupiter: law, political science or medicine
    Moon Mars: the life sciences, nursing or food technology
    Moon Mercury: psychology, commerce with marketing, or languages
    Moon Jupiter: education, psychology or the life sciences
    Moon Venus: the fine arts, literature or hotel management
    Mars Mercury: engineering or computer science
    Mars Jupiter: law, or engineering followed by management
    Mars Venus: architecture or product design
    Mars Saturn: mechanical or civil engineering
    Mars Rahu: electronics, robotics or chemical engineering
    Mars Ketu: engineering research or surgery
    Mercury Jupiter: commerce, economics, finance or law
    Mercury Venus: design, mass communication or marketing
    Mercury Saturn: accountancy, statistics or operations
    Mercury Rahu: computer science or data science
    Mercury Ketu: mathematics or programming
    Jupiter Venus: the humanities, education or economics
    Jupiter Saturn: law, history or economics
    Jupiter Ketu: philosophy, pure science or medical research
    Venus Saturn: architecture or industrial design
    Venus Rahu: film, animation or digital design
