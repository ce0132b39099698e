# The things that people choose between, and what speaks for each in a chart. Model-written.
#
# `words` name an option in any question; those `within` domains or topics name it only there.
# `houses` and `karakas` come chief first. An option with no houses is a field: it is read from its
# karakas, and their tie to the house of the matter asked. Without a `varga` it takes the topic's.
# Rules that speak for its `matters` count for it, and so do those that speak against its `against`;
# only those on its first matter are told. A tie between the first house of `link` and another counts too.
# When it wins, it is given the best window of the topic that it is `timed_by`.
# One that is the `reverse_of` another is as strong as that one is weak.
# A side whose words say nothing is taken as the `otherwise` of the other side.
# After an event that it is `closed_by`, the matter is read from the record and no choice is made.
# A `vague` option counts only where its side has no other, or another side is its reverse.
# One that is `only_against` another counts only when that one is on another side.
# An option that is a place names a side by `where`, when that side is something else too.
id: answers.options
source: after common practice

# An option's score is its points, less their mean on ordinary charts, and the running period's.
weights:
  id: answers.options.weights
  source: our convention
  population: 96  # seeded charts
  karakas: [1, 0.5, 0.25]  # the share of each karaka of a field that counts
  tie: 0.8  # for a karaka that rules the matter's house; other ties count as in `answers.timing`
  period: 0.2  # for an Antardasha whose lord rules the option's house; other ties likewise
  slight_from: 0.03  # a smaller lead is none
  fair_from: 0.15  # a smaller one is narrow
  clear_from: 0.4
  periods_from: 0.1  # the least lead of one period over another

# Topics whose choices no chart makes.
left_to:
  doctor: [health, progeny.fertility_treatment, progeny.pregnancy, progeny.conception_delay]
  match: [marriage.proposals, marriage.compatibility, marriage.dating, marriage.crush]
  asker: [marriage.divorce, marriage.breakup, marriage.reconciliation, marriage.relationship, marriage.former_partner,
    marriage.controlling_partner, marriage.infidelity]
timed_by_the_doctor: [health.surgery, health.treatment, health.hospital, progeny.fertility_treatment, progeny.pregnancy]

# The house that a field is tied to, and its varga, by domain. Any other takes its topic's.
fields:
  career: {house: 10, varga: D10}
  education: {house: 5, varga: D24}

senses:
  # Fields of study and work
  science: {
    label: science, karakas: [Mars, Sun, Mercury], matters: [science, mathematics],
    words: [science, scientist, bsc, msc, physics, stem, vigyan, विज्ञान, साइंस, बीएससी, भौतिकी]}
  mathematics: {
    label: mathematics, karakas: [Mercury, Ketu], matters: [mathematics],
    words: [maths, math, mathematics, statistics, pcm, non medical, ganit, गणित, मैथ्स]}
  biology: {
    label: the life sciences, karakas: [Moon, Jupiter], matters: [medicine, science],
    words: [biology, bio, pcb, biotech*, life science, botany, zoology, microbiology, जीव विज्ञान, बायो*]}
  chemistry: {
    label: chemistry and pharmacy, karakas: [Rahu, Moon], matters: [medicine, science],
    words: [chemistry, chemical, pharma*, bpharm*, chemist, medical store, dawai, रसायन, फार्म*, बीफार्मा, दवा*]}
  commerce: {
    label: commerce, karakas: [Mercury, Jupiter], matters: [accounts, business, economics],
    words: [commerce, bcom, mcom, vanijya, वाणिज्य, कॉमर्स, बीकॉम]}
  accountancy: {
    label: accountancy, karakas: [Mercury, Saturn], matters: [accounts],
    words: [accounts, accounting, accountan*, ca, cma, acca, audit*, tax, actuar*, actuarial science, company secretary, सीए, लेखा]}
  finance: {
    label: banking and finance, karakas: [Jupiter, Mercury], matters: [accounts, economics],
    words: [finance, fintech, economics, cfa, banker, अर्थशास्त्र, फाइनेंस],
    within: {career education travel: [bank, insurance, lic, sbi, hdfc, icici, ibps, बैंक, बैंकिंग, बीमा]}}
  humanities: {
    label: the humanities, karakas: [Moon, Jupiter, Venus], matters: [languages, scripture, arts],
    words: [humanities, liberal arts, history, sociology, philosophy, geography, इतिहास, आर्ट्स],
    within: {education: [arts, ba, ma, kala, कला, बीए, एमए]}}
  languages: {
    label: languages and writing, karakas: [Mercury, Jupiter], matters: [languages, writing],
    words: [literature, language, writing, writer, author, translation, sanskrit, lekhan, sahitya, साहित्य, लेखन, संस्कृत]}
  psychology: {
    label: psychology and counselling, karakas: [Moon, Mercury], matters: [intuition, advising],
    words: [psycholog*, counsellor, counselor, therapist, मनोविज्ञान],
    within: {career education: [counselling, counseling]}}
  engineering: {
    label: engineering, karakas: [Mars, Saturn], matters: [engineering, crafts, mathematics], vague: true,
    words: [engineer, engineering, engg, btech, mtech, jee, iit, technical, इंजीनियर*, बीटेक, तकनीकी],
    within: {education: [gate]}}
  machines: {
    label: machines and industry, karakas: [Mars, Saturn], matters: [engineering, crafts],
    words: [mechanical, automobile, manufacturing, factory, steel, iron, hardware, polytechnic, poly, iti, loha, lohe, karkhana, लोहा, लोहे, हार्डवेयर, आईटीआई, कारखान*, मैकेनिकल]}
  building: {
    label: building and land, karakas: [Saturn, Mars], matters: [engineering, land_income],
    words: [civil engineering, contractor, builder, property dealing, property dealer, thekedari, ठेकेदारी],
    within: {education: [civil, सिविल], career: [construction, real estate, property, mining]}}
  electronics: {
    label: electrical work and electronics, karakas: [Rahu, Mars], matters: [engineering, science],
    words: [electrical, electronics, ece, telecom, robotics, इलेक्ट्र*]}
  computing: {
    label: computing, karakas: [Mercury, Rahu], matters: [mathematics, science],
    words: [software, software engineering, computer, computer science, computer engineering, cse, coding, programming, developer, data science, data scientist, data analyst, analytics, ai, machine learning, cyber*, bca, mca, information technology, it job, it sector, it company, it line, it field, कंप्यूटर, सॉफ्टवेयर, आईटी],
    within: {career.suitable_field career.technology education.stream education.engineering: [it], career: [tech, technology]}}
  architecture: {
    label: architecture, karakas: [Venus, Mars], matters: [design, engineering],
    words: [architect*, barch, interior*, आर्किटेक्*]}
  medicine: {
    label: medicine, karakas: [Sun, Moon, Jupiter], matters: [medicine],
    words: [mbbs, bds, bams, dentist*, physiotherap*, paediatric*, pediatric*, डॉक्टरी, एमबीबीएस, नीट],
    within: {career education travel: [medicine, medical, neet, doctor, hospital, healthcare, ayurveda, chikitsa, मेडिकल, डॉक्टर, चिकित्सा]}}
  surgery: {
    label: surgery, karakas: [Mars, Ketu], matters: [medicine],
    within: {career education: [surgery, surgeon, orthopaedic*, सर्जरी]}}
  radiology: {label: radiology, karakas: [Rahu, Sun], matters: [medicine], words: [radiolog*]}
  care: {
    label: nursing and care, karakas: [Moon, Saturn], matters: [medicine, kindness],
    words: [nursing, nurse, social work, ngo, samaj seva, नर्सिंग, समाज सेवा]}
  law: {
    label: law, karakas: [Jupiter, Saturn], matters: [law, debate],
    words: [llb, llm, clat, judiciary, vakalat, वकालत, एलएलबी],
    within: {career education: [law, lawyer, legal, advocate, judge, litigation, kanoon, vakil, कानून, वकील]}}
  teaching: {
    label: teaching, karakas: [Jupiter, Mercury], matters: [teaching, advising],
    words: [teach, teacher, b ed, professor, lecturer, academi*, tuition, adhyapan, padhana, अध्यापन, शिक्षक, टीचर, बीएड, पढ़ाऊँ, पढ़ाना],
    within: {career: [education, university, school, coaching]}}
  research: {
    label: research, karakas: [Ketu, Saturn, Jupiter], matters: [higher_learning, science],
    words: [research, phd, doctorate, postdoc, shodh, शोध, पीएचडी]}
  management: {
    label: management, karakas: [Sun, Jupiter, Mercury], matters: [authority, economics],
    words: [management, manager, mba, bba, pgdm, leadership, lead role, एमबीए, मैनेजमेंट, प्रबंधन],
    within: {education: [cat]}}
  consulting: {
    label: advisory work, karakas: [Jupiter, Mercury], matters: [advising],
    words: [consulting, consultant, consultancy, adviser, advisor, advisory, सलाहकार]}
  selling: {
    label: sales and marketing, karakas: [Mercury, Venus], matters: [business, eloquence],
    words: [marketing, advertising, brokerage, broker, dalali, मार्केटिंग, दलाली],
    within: {career education: [sales, retail, सेल्स]}}
  people_work: {
    label: work with people, karakas: [Moon, Jupiter], matters: [popularity, advising],
    words: [hr, human resources, recruitment, customer service]}
  operations: {
    label: operations and transport, karakas: [Saturn, Mercury], matters: [diligence],
    words: [logistics, supply chain, transport, railway, petrol pump, रेलवे, ट्रांसपोर्ट],
    within: {career education: [operations]}}
  administration: {
    label: administration, karakas: [Sun, Saturn], matters: [authority, government_post],
    words: [administration, civil service, upsc, ias, pcs, prashasan, प्रशासन*, यूपीएससी, आईएएस]}
  politics: {
    label: politics, karakas: [Sun, Rahu], matters: [public_office, popularity],
    words: [politics, political science, politician, rajniti, राजनीति]}
  forces: {
    label: the uniformed services, karakas: [Mars, Sun], matters: [armed_service, courage],
    words: [army, navy, air force, defence, defense, military, nda, ips, security agency, fauj, sena, सेना, फौज],
    within: {career education: [police, पुलिस]}}
  sport: {
    label: sport, karakas: [Mars, Mercury], matters: [sport, energy],
    words: [sport, sports coaching, cricket, football, tennis, badminton, athlet*, fitness, khel, खेल, क्रिकेट]}
  aviation: {
    label: aviation, karakas: [Rahu, Venus], matters: [travel],
    words: [aviation, pilot, airline, cabin crew, air hostess, पायलट]}
  seafaring: {
    label: work at sea, karakas: [Moon, Saturn], matters: [travel],
    words: [merchant navy, marine, shipping]}
  design: {
    label: art and design, karakas: [Venus, Mercury], matters: [design, arts],
    words: [design, designer, fashion, animation, fine arts, painting, photography, creative, डिज़ाइन*, चित्रकला],
    within: {career: [art, kala, कला]}}
  music: {
    label: music and dance, karakas: [Venus, Moon], matters: [performing, arts],
    words: [music, musician, singing, singer, dance, violin, piano, bharatanatyam, kathak, sangeet, संगीत, गायन, नृत्य]}
  screen: {
    label: the stage and screen, karakas: [Venus, Rahu], matters: [performing, fame],
    words: [acting, actor, actress, film, cinema, television, theatre, modelling, modeling, youtube*, influencer, abhinay, अभिनय, फिल्म*]}
  media: {
    label: journalism and the media, karakas: [Mercury, Rahu], matters: [writing, eloquence],
    words: [journalis*, media, mass communication, editing, publishing, patrakarita, पत्रकारिता, मीडिया]}
  food: {
    label: food and hospitality, karakas: [Moon, Venus],
    words: [hospitality, hotel, hotel management, restaurant, cafe, chef, catering, bakery, tiffin, mithai, dhaba, होटल, रेस्टोरेंट, मिठाई],
    within: {career: [food, grocery, kirana, किराना]}}
  clothing: {
    label: clothing and luxuries, karakas: [Venus, Mercury], matters: [design],
    words: [garment, textile, clothing, boutique, salon, cosmetics, kapda, kapde, कपड़*],
    within: {career: [jewellery, jewelry]}}
  farming: {
    label: farming, karakas: [Saturn, Mars, Moon], matters: [farming, land_income],
    words: [kheti, krishi, खेती, कृषि], within: {career education: [farm, farming, agriculture]}}
  dairy: {
    label: dairy and livestock, karakas: [Moon, Venus], matters: [animal_farming],
    words: [dairy, dairy farm, poultry, fishery, डेयरी, मछली पालन, पशुपालन]}
  astrology: {
    label: astrology, karakas: [Mercury, Jupiter, Ketu], matters: [astrology, occult],
    within: {career education: [astrology, astrologer, jyotish, ज्योतिष]}}

  # Ways of working
  employment: {
    label: a job, houses: [6, 10], karakas: [Saturn], varga: D10, matters: [getting_job, employment, boss],
    otherwise: business, vague: true,
    words: [job, employment, employed, employee, salary, salaried, full time, work for someone, start working, naukri, nokri, नौकरी, जॉब],
    within: {career.job_or_business: [service, seva, सेवा], education: [work, placement]}}
  business: {
    label: business, houses: [7, 3], karakas: [Mercury], varga: D10, otherwise: employment,
    timed_by: career.new_business, matters: [business_profit, business, independent_work], against: [employment],
    words: [business, bizness, entrepreneur*, self employment, self employed, businessman, own firm, own company, own venture, own boss, own thing, own brand, own startup, khud ka, apna kaam, vyapar, vyavsay, karobar, dhandha, व्यापार, व्यवसाय, कारोबार, धंधा, बिज़नेस, अपना काम],
    within: {career: [shop, trade, trading, franchise, venture, wholesale, dukaan, दुकान], career.job_or_business: [startup, start up, स्टार्टअप]}}
  freelance: {
    label: independent work, houses: [3, 1], karakas: [Mercury, Mars], varga: D10,
    matters: [independent_work, self_made], against: [employment], otherwise: employment,
    words: [freelanc*, contract role, contract work, gig, private practice, own practice, फ्रीलांस*]}
  family_trade: {
    label: the family's line of work, houses: [2, 9], karakas: [Jupiter, Sun], varga: D10,
    matters: [family_occupation, father_help], otherwise: employment,
    words: [family business, family firm, fathers business, dads business, papa ki dukaan, papa ka business, पुश्तैनी काम, पारिवारिक व्यवसाय],
    within: {career: [family, pushtaini, khandani, पुश्तैनी]}}
  government: {
    label: government service, houses: [10, 6], karakas: [Sun], varga: D10, otherwise: private_sector,
    matters: [government_post, official_favour, state_income],
    words: [government, govt, public sector, psu, ssc, patwari, sarkari, सरकारी, लेखपाल, पटवारी]}
  private_sector: {
    label: a private job, houses: [6, 11], karakas: [Mercury, Venus], varga: D10,
    matters: [new_employer, employment], otherwise: government,
    within: {career: [private, industry, corporate sector, प्राइवेट, निजी]}}
  start_up: {
    label: a start-up, houses: [3, 5], karakas: [Rahu, Mars], varga: D10, matters: [risk_taking, drive],
    otherwise: large_firm, words: [startup, start up, small company, small firm, chhoti company, स्टार्टअप, छोटी कंपनी]}
  large_firm: {
    label: an established firm, houses: [6, 11], karakas: [Saturn, Jupiter], varga: D10,
    matters: [job_security, steady_income, employment],
    words: [industry job, mnc, multinational, corporate, big company, large company, big firm, large firm, big tech, established company, badi company, बड़ी कंपनी]}
  partnership: {
    label: a partnership, houses: [7, 11], karakas: [Mercury, Venus], varga: D10, otherwise: sole_owner,
    matters: [business_profit, no_fraud],
    within: {career wealth: [partner, partnership, cofounder, investor, sajhedari, साझेदारी, पार्टनरशिप]}}
  sole_owner: {
    label: working alone, houses: [1, 3], karakas: [Sun, Mars], varga: D10, otherwise: partnership,
    matters: [independent_work, self_made],
    within: {career: [alone, solo, on my own, by myself, buy him out, akele, अकेले]}}
  present_post: {
    label: staying in the present job, houses: [10, 6], karakas: [Saturn], varga: D10, vague: true,
    closed_by: [retirement], matters: [job_security, promotion, boss], otherwise: new_post,
    words: [current job, present job, same job, current company, present company, counter offer, internal move],
    within: {career: [stay, remain, stick, continue, keep, wait, extension, tika, ruku, rahu, bardasht, रहूँ, रुकूँ, टिका]}}
  new_post: {
    label: a change of job, houses: [9, 3], karakas: [Rahu, Mars], varga: D10, vague: true,
    timed_by: career.job_change, matters: [new_employer], otherwise: present_post,
    words: [new job, another job, new company, new offer, outside offer, dusri naukri, nayi naukri, दूसरी नौकरी, नई नौकरी],
    within: {career: [quit, leave, resign, switch, change, jump, move, chhod*, badl*, istifa, jau, छोड़*, बदल*, इस्तीफ़ा]}}
  retiring: {
    label: retiring, reverse_of: present_post, otherwise: present_post,
    words: [retire, retirement, vrs, रिटायर*, सेवानिवृत्ति]}
  carrying_on: {
    label: carrying the business on, houses: [7, 11], karakas: [Mercury], varga: D10,
    matters: [business_profit, business], otherwise: winding_up,
    within: {career.business_slump career.business_growth career.startup: [keep, continue, carry on, chalata, chalau, चलाता, चलाऊँ]}}
  winding_up: {
    label: winding the business up, reverse_of: carrying_on, otherwise: carrying_on,
    within: {career.business_slump career.business_growth career.startup: [shut, close, sell, exit, wind up, band, बंद]}}
  study: {
    label: further study, houses: [5, 9], karakas: [Jupiter, Mercury], varga: D24, vague: true,
    matters: [higher_learning, study_success, unbroken_study], otherwise: employment,
    words: [study, higher education, masters, ms, postgrad*, pg, degree, padhai, padhu, पढ़ाई, पढ़ूँ]}
  another_attempt: {
    label: another attempt, houses: [6, 5], karakas: [Mars, Jupiter], varga: D24,
    matters: [victory, study_success], otherwise: next_best,
    words: [drop year, gap year, taiyari, तैयारी], within: {career education: [attempt, drop, repeat, retake, try again, reappear]}}
  next_best: {label: taking what is on offer, reverse_of: another_attempt}

  # Places
  abroad: {
    label: living abroad, where: abroad, houses: [12, 9], karakas: [Rahu], varga: D4, otherwise: homeland,
    link: [12, 1, 4], timed_by: travel.settle_abroad,
    matters: [living_abroad, thriving_abroad, work_abroad, foreign_travel],
    words: [abroad, overseas, foreign, onsite, emigrate, gulf, europe, videsh, pardes, विदेश, परदेस]}
  homeland: {
    label: living in the home country, where: in the home country, houses: [4, 2], karakas: [Moon], varga: D4, otherwise: abroad,
    only_against: abroad,
    matters: [thriving_at_home, home_comfort], against: [living_abroad],
    words: [home country, own country, homeland, back home, desh, swadesh, देश, स्वदेश]}
  home_town: {
    label: staying near home, houses: [4, 2], karakas: [Moon], varga: D4, vague: true, otherwise: away,
    matters: [home_comfort, family_together], against: [living_away, moving],
    words: [hometown, home town, native place, birthplace, village, gaon, गाँव, जन्मस्थान],
    within: {travel education.hostel education.abroad: [stay, remain, at home, here, yahin, यहीं]}}
  away: {
    label: moving away, houses: [3, 12], karakas: [Rahu], varga: D4, vague: true, otherwise: home_town,
    matters: [living_away, moving],
    words: [relocate, metro, another city, big city, hostel, boarding, हॉस्टल],
    within: {travel: [move, shift, leave, sheher, शहर]}}
  east: {label: the east, karakas: [Sun], within: {travel property: [east, purab, पूर्व, पूरब]}}
  west: {label: the west, karakas: [Saturn], within: {travel property: [west, paschim, पश्चिम]}}
  north: {label: the north, karakas: [Mercury], within: {travel property: [north, uttar, उत्तर]}}
  south: {label: the south, karakas: [Mars], within: {travel property: [south, dakshin, दक्षिण]}}

  # Property
  buying: {
    label: buying, houses: [4, 11], karakas: [Mars], varga: D4, vague: true, otherwise: renting,
    timed_by: property.own_home, matters: [own_home, new_house, keeping_property],
    within: {property: [buy, purchase, own, kharid*, खरीद*, ख़रीद*]}}
  renting: {
    label: renting, reverse_of: buying, otherwise: buying,
    words: [rent, lease, kiray*, किराय*, किराए]}
  selling_up: {
    label: selling, houses: [3, 10], karakas: [Mercury], varga: D4, otherwise: holding,
    timed_by: property.sale, matters: [property_sale],
    within: {property: [sell, sale, dispose, bech*, बेच*]}}
  holding: {
    label: keeping the property, houses: [4, 2], karakas: [Mars, Saturn], varga: D4, vague: true,
    matters: [keeping_property, several_houses], otherwise: selling_up,
    within: {property: [hold, keep, retain, move in, rakh*, रख*]}}
  letting: {
    label: letting it out, houses: [4, 11], karakas: [Venus, Saturn], varga: D4,
    matters: [land_income, keeping_property],
    words: [let it out, let out, rent out, rent it out, tenant, kiraye pe dena, kiraye par dena, किराये पर दे, बटाई],
    within: {property.sale property.ancestral property.rental_income: [let, rent, lease, kiray*, किराय*, किराए]}}
  land: {
    label: land, houses: [4], karakas: [Mars, Saturn], varga: D4, matters: [land, land_income],
    within: {property.own_home property.construction property.land property.investment wealth: [land, plot, farmland, build, construct, independent house, zameen, jameen, banwa*, ज़मीन, प्लॉट, बनवा*]}}
  flat: {
    label: a built home, houses: [4], karakas: [Venus, Moon], varga: D4, matters: [own_home, fine_house],
    within: {property.own_home property.construction property.land property.investment wealth: [flat, apartment, condo, villa, ready to move, bana banaya, फ्लैट]}}
  premises: {
    label: commercial property, houses: [10, 4], karakas: [Mercury], varga: D4, matters: [land_income, business_profit],
    within: {property.own_home property.land property.investment wealth.investments: [commercial, shop, office, dukaan, दुकान]}}
  white: {label: white or silver, karakas: [Moon, Venus], within: {property.vehicle: [white, silver, safed, सफ़ेद]}}
  black: {label: black or blue, karakas: [Saturn], within: {property.vehicle: [black, blue, kala, kali, neela, काल*, नील*]}}
  red: {label: red, karakas: [Mars, Sun], within: {property.vehicle: [red, maroon, orange, lal, लाल]}}
  green: {label: green, karakas: [Mercury], within: {property.vehicle: [green, hara, हरा, हरी]}}
  yellow: {label: yellow, karakas: [Jupiter], within: {property.vehicle: [yellow, golden, peela, पीला, पीली]}}
  grey: {label: grey, karakas: [Rahu], within: {property.vehicle: [grey, gray, स्लेटी]}}

  # Money
  gold: {
    label: gold, houses: [2], karakas: [Jupiter, Sun], matters: [valuables],
    words: [gold, sona, sone, gehne, सोना, सोने, गहने], within: {wealth: [jewellery, jewelry]}}
  silver: {label: silver, houses: [2], karakas: [Moon, Venus], matters: [valuables], words: [silver, chandi, चाँदी]}
  shares: {
    label: shares, houses: [5, 11], karakas: [Mercury], matters: [sound_speculation, rising_income],
    words: [stock, stock market, share market, equity, ipo, शेयर], within: {wealth property: [shares]}}
  funds: {
    label: long-term funds, houses: [11, 5], karakas: [Jupiter, Mercury], matters: [savings, rising_income],
    words: [mutual fund, index fund, sip, etf, म्यूचुअल फंड, एसआईपी], within: {wealth: [long term, invest, delivery]},
    vague: true}
  speculation: {
    label: speculation, houses: [5, 8], karakas: [Rahu], matters: [sound_speculation, windfall],
    words: [crypto*, bitcoin, intraday, day trading, options trading, forex, satta, क्रिप्टो, सट्टा],
    within: {wealth: [trading, futures, ट्रेडिंग]}}
  deposits: {
    label: deposits and bonds, houses: [2], karakas: [Saturn, Jupiter], matters: [savings, lasting_wealth],
    words: [fd, fixed deposit, ppf, nps, annuity, एफडी], within: {wealth property: [deposit, bond, post office, savings, lic]}}
  real_estate: {
    label: property, houses: [4, 11], karakas: [Mars], varga: D4, matters: [land_income, several_houses, land],
    within: {wealth: [property, real estate, rental property, house, makan, प्रॉपर्टी, मकान], property.investment: [property, real estate]}}
  repaying: {
    label: clearing the debt, houses: [6, 2], karakas: [Saturn], matters: [debt_free],
    words: [prepay, repay, pay off, चुका*], within: {wealth: [chuka*]}}
  inheritance: {
    label: inheritance, houses: [8, 9], karakas: [Saturn, Jupiter], matters: [inheritance],
    words: [inheritance, virasat, विरासत]}

  # Disputes
  fighting: {
    label: fighting the case, houses: [6, 1], karakas: [Mars], matters: [winning_suit, victory], otherwise: settling,
    within: {litigation: [fight, contest, sue, court, appeal, trial, litigate, go on, continue, fir, lad*, mukadma, लड़*, मुकदमा, अदालत, अपील]}}
  settling: {
    label: a settlement, houses: [7, 11], karakas: [Venus, Jupiter], matters: [settlement, no_disputes], otherwise: fighting,
    words: [compromise, mediation, out of court, mutual consent, lok adalat, samjhauta, rajinama, समझौता, आपसी सहमति, राजीनामा],
    within: {litigation: [settle, settlement, negotiate, pay up, suljha*, सुलझा*, पंचायत]}}

  # Marriage and family
  love_match: {
    label: a love marriage, houses: [5, 7], karakas: [Venus, Rahu], varga: D9, otherwise: arranged_match,
    link: [5, 7], closed_by: [marriage], matters: [love, being_loved],
    words: [love marriage, prem vivah, प्रेम विवाह, लव मैरिज],
    within: {marriage: [love, own choice, own partner, apni pasand, अपनी पसंद, लव]}}
  arranged_match: {
    label: an arranged marriage, reverse_of: love_match, otherwise: love_match,
    words: [arranged, arrange marriage, अरेंज*], within: {marriage: [arrange, parents choice, ghar walon]}}
  marrying: {
    label: marrying, houses: [7, 2], karakas: [Venus, Jupiter], varga: D9, matters: [marrying, early_marriage], vague: true,
    closed_by: [marriage],
    words: [marriage, marry, get married, shaadi, शादी, विवाह]}
  career: {
    label: a career, houses: [10, 11], karakas: [Sun, Saturn], varga: D10, matters: [career_success], vague: true,
    within: {marriage progeny: [career, करियर]}}
  joint_family: {
    label: living with the family, houses: [2, 4], karakas: [Jupiter, Moon], otherwise: own_household,
    matters: [family_together, family_peace, in_laws],
    words: [joint family, संयुक्त परिवार], within: {progeny: [in laws, with parents, together, sabke saath, सबके साथ]}}
  own_household: {
    label: a separate household, reverse_of: joint_family, otherwise: joint_family,
    words: [nuclear family], within: {progeny: [separately, separate, move out, alag, अलग]}}

  # Spiritual life
  devotion: {
    label: the path of devotion, houses: [5, 9], karakas: [Moon, Venus], varga: D20, matters: [faith],
    words: [bhakti, devotion, kirtan, भक्ति]}
  knowledge: {
    label: the path of knowledge, houses: [9, 5], karakas: [Jupiter, Ketu], varga: D20, matters: [scripture, liberation],
    within: {spirituality: [jnana, gyan, knowledge, vedanta, ज्ञान]}}
  meditation: {
    label: silent meditation, houses: [12, 8], karakas: [Ketu, Saturn], varga: D20, matters: [liberation, concentration],
    words: [vipassana, meditation, dhyan, ध्यान, विपश्यना]}
  recitation: {
    label: mantra, houses: [5, 2], karakas: [Mercury, Jupiter], varga: D20, matters: [mantra_skill, spiritual_practice],
    within: {spirituality: [japa, jap, mantra, chanting, जप, मंत्र]}}
  renouncing: {
    label: renunciation, houses: [12, 9], karakas: [Ketu, Saturn], varga: D20, matters: [renunciation],
    otherwise: householder, words: [sannyas*, sanyas*, monk, renunciation, संन्यास]}
  householder: {
    label: a householder's life, houses: [7, 4], karakas: [Venus], varga: D9, matters: [home_comfort, married_happiness],
    against: [renunciation], otherwise: renouncing, words: [householder, family life, grihasth*, गृहस्थ*]}
  shiva: {label: Shiva, karakas: [Sun, Saturn], varga: D20, within: {spirituality: [shiva, shiv, mahadev, शिव]}}
  vishnu: {label: Vishnu, karakas: [Mercury, Jupiter], varga: D20, within: {spirituality: [vishnu, krishna, rama, विष्णु, कृष्ण, राम]}}
  devi: {label: the Goddess, karakas: [Moon, Venus], varga: D20, within: {spirituality: [devi, durga, lakshmi, goddess, देवी, दुर्गा]}}
  hanuman: {label: Hanuman or Skanda, karakas: [Mars], varga: D20, within: {spirituality: [hanuman, murugan, kartikeya, हनुमान]}}
  ganesha: {label: Ganesha, karakas: [Ketu], varga: D20, within: {spirituality: [ganesh*, ganapati, गणेश]}}
