# What the words of the art mean, by the lexicon's ids. Model-written.
# An answer adds lords, dignities, periods, yogas, kootas and BaZi's stars from the other subjects.
id: glossary
source: after common practice

# Each completes "... stands for".
grahas:
  Sun: the soul, vitality, the father, authority and government
  Moon: the mind and feelings, the mother, comfort and the public
  Mars: courage, energy, younger siblings, land and conflict
  Mercury: intellect, speech, trade, calculation and friends
  Jupiter: wisdom, teachers, children, wealth and faith
  Venus: love, marriage, the arts, vehicles and pleasures
  Saturn: time, labour, discipline, delay and endurance
  Rahu: ambition, the foreign and the unconventional
  Ketu: detachment, insight and liberation
houses:
  1: the self, the body, temperament and the course of life as a whole
  2: savings, the family, speech and food
  3: courage, effort, younger siblings, communication and short journeys
  4: the mother, home, land, vehicles, schooling and peace of mind
  5: children, intelligence, romance, mantra and past merit
  6: illness, debt, rivals, disputes and daily service
  7: the spouse, marriage, partners and trade
  8: longevity, sudden change, inheritance, research and hidden things
  9: fortune, dharma, the father, teachers and long journeys
  10: career, rank, public life and one's deeds
  11: income, gains, friends, elder siblings and wishes fulfilled
  12: expense, foreign lands, seclusion, sleep and liberation
signs:
  Aries: initiative, courage and haste
  Taurus: steadiness, comfort and possessions
  Gemini: curiosity, speech and versatility
  Cancer: feeling, care and the home
  Leo: dignity, command and generosity
  Virgo: analysis, skill and service
  Libra: balance, partnership and trade
  Scorpio: intensity, secrecy and resilience
  Sagittarius: principle, learning and aspiration
  Capricorn: duty, patience and practical ambition
  Aquarius: community, ideas and perseverance
  Pisces: compassion, imagination and faith

gems: {Sun: ruby, Moon: pearl, Mars: red coral, Mercury: emerald, Jupiter: yellow sapphire,
  Venus: diamond, Saturn: blue sapphire, Rahu: hessonite, Ketu: cat's eye}

symbols: {Ashwini: a horse's head, Bharani: the womb, Krittika: a razor, Rohini: a cart,
  Mrigashira: a deer's head, Ardra: a teardrop, Punarvasu: a quiver, Pushya: a cow's udder,
  Ashlesha: a coiled serpent, Magha: a throne, Purva Phalguni: the front legs of a couch,
  Uttara Phalguni: the back legs of a couch, Hasta: a hand, Chitra: a bright jewel,
  Swati: a young shoot in the wind, Vishakha: a decorated gateway, Anuradha: a lotus,
  Jyeshtha: an earring, Mula: a bunch of roots, Purva Ashadha: a winnowing fan,
  Uttara Ashadha: an elephant's tusk, Shravana: an ear, Dhanishta: a drum, Shatabhisha: a circle,
  Purva Bhadrapada: the front legs of a cot, Uttara Bhadrapada: the back legs of a cot, Revati: a fish}

states:
  retrograde: A planet is retrograde (vakri, marked R) when, seen from the Earth, it moves backward through the zodiac. It is then near and bright, and the texts count it strong, though its results come less directly. The Sun and Moon never turn back.
  combust: A planet is combust (asta) when it is so near the Sun that it cannot be seen. It is then held to lose much of its power to give results.
  exalted: A graha is exalted (uchcha) in the one sign where it gives its results most fully.
  debilitated: A graha is debilitated (neecha) in the sign opposite its exaltation, where it is least able to give its results. Certain placements cancel that, which is called neecha bhanga.
  own: A graha is in its own sign (swakshetra) when it stands in a sign that it rules. It is at ease there, and protects that house.
  moolatrikona: The moolatrikona is a graha's favourite stretch of the zodiac, nearly always within one of its own signs. It ranks below exaltation and above the rest of its own signs.
  vargottama: A graha or the lagna is vargottama when it has the same sign in the birth chart and the navamsa. That makes its results firmer and more consistent.
  friendly: A graha is in a friend's sign when the sign's lord is its friend, by nature and by their places in the chart taken together. It does fairly well there.
  inimical: A graha is in an enemy's sign when the sign's lord is its enemy, by nature and by their places in the chart taken together. It works there with more effort.
  strong: A graha is strong when it can give the results that it stands for. Horalens calls it so when its shadbala reaches the minimum set for it.
  weak: A graha is weak when it has little power to give its results. Horalens calls it so when its shadbala is below the minimum set for it.
  afflicted: A graha or a house is called afflicted when malefics join it, aspect it or hem it in, with no benefic to relieve it.
  benefic: The natural benefics (shubha grahas) are Jupiter, Venus, the waxing Moon, and Mercury when it keeps no malefic company. They ease what they join or aspect.
  malefic: The natural malefics (papa grahas) are Saturn, Mars, the Sun, Rahu, Ketu, the waning Moon, and Mercury in malefic company. They bring effort and friction, and do well in the 3rd, 6th, 10th and 11th houses.

karakas:
  atma: The atmakaraka is the graha that has gone furthest through its sign. In Jaimini's system it stands for the self and the chief lesson of the life.
  amatya: The amatyakaraka is the graha with the second highest degree in its sign. It stands for career and counsellors.
  bhratri: The bhratrikaraka is the graha with the third highest degree in its sign. It stands for siblings and teachers.
  matri: The matrikaraka is the graha with the fourth highest degree in its sign. It stands for the mother and the home.
  pitri: The pitrikaraka stands for the father. It is the graha with the fifth highest degree, and is counted only in the scheme of eight karakas.
  putra: The putrakaraka is the graha with the third lowest degree among the karakas. It stands for children and pupils.
  gnati: The gnatikaraka is the graha with the second lowest degree among the karakas. It stands for kin, rivals and obstacles.
  dara: The darakaraka is the graha with the lowest degree in its sign. It stands for the spouse.

families:
  Raja: A raja yoga is a combination for rank and success. The chief kind is a link between the lord of a kendra and the lord of a trikona, and it gives its results in their dashas.
  Wealth: A dhana yoga is a combination for wealth. It is typically a link among the lords of the 2nd and 11th houses and those of the 1st, 5th and 9th.
  Pancha Mahapurusha: The five Mahapurusha yogas arise when Mars, Mercury, Jupiter, Venus or Saturn is in a kendra in its own or exaltation sign. They are, in that order, Ruchaka, Bhadra, Hamsa, Malavya and Shasha.
  Nabhasa: The 32 Nabhasa yogas are read from the pattern that the seven planets make across the chart. They describe the whole life, and do not wait for a dasha.
  Moon: The lunar yogas are read from the planets beside the Moon or in set places from it. Sunapha, Anapha, Durudhara and Adhi are the best known.
  Sun: The solar yogas are read from planets other than the Moon in the signs beside the Sun. Vesi has one in the 2nd from it, Vosi one in the 12th, and Ubhayachari both.
  Exchange: A parivartana yoga arises when two grahas stand in each other's signs, which binds their houses together. It is Maha between good houses, Khala with the 3rd, and Dainya with the 6th, 8th or 12th.
  Renunciation: The sannyasa (pravrajya) yogas are combinations for leaving worldly life. The best known is four or more strong planets in one sign.
  Want: The daridra yogas are combinations for lean means, mostly links between the lords of the 1st, 2nd or 11th and the 6th, 8th or 12th. They are weighed against the chart's yogas for wealth.

# How a yoga or dosha is formed, where its own statement tells an effect that is never said.
formed:
  shasha: Saturn is in a kendra, in its own or exaltation sign.
  vihaga: All seven planets are in the 4th and 10th houses.
  danda: All seven planets fill the houses from the 10th to the 1st.
  adhama: The Moon is in a kendra from the Sun.
  papa_vosi: Mars or Saturn is alone in the 12th from the Sun.
  ashubha: A malefic is in the lagna, or malefics are on both sides of it.
  lakshmi_venus: Venus and the 9th lord are both in their own or exaltation signs, in kendras or trikonas.
  jaladhi: A benefic is in or aspects the 4th house, whose lord is dignified, bright and outside the dusthanas.
  krishna_chaturdashi: The birth is on the 14th of the dark fortnight, after its first sixth.
  tithi_gandanta: The birth is within about two ghatikas of the end of the 5th, 10th or 15th of a fortnight.
  nakshatra_gandanta: The birth is within about two ghatikas of the Moon's passing from a watery sign to a fiery one.
  lagna_gandanta: The birth is within about half a ghatika of the lagna's passing from a watery sign to a fiery one.

texts:
  bphs: The Brihat Parashara Hora Shastra (BPHS), ascribed to the sage Parashara, is the main source for houses, vargas, yogas and dashas.
  bhrigu_sutras: The Bhrigu Sutras, ascribed to the sage Bhrigu, give the results of each graha in each house.
  brihat_jataka: The Brihat Jataka is Varahamihira's concise treatise on birth charts, from the sixth century.
  jaimini_sutras: The Jaimini Sutras set out a system of their own, with movable karakas, arudhas, aspects between signs and dashas of signs.
  muhurta_chintamani: The Muhurta Chintamani, written by Rama Daivajna in 1600, is the standard North Indian work on choosing times and matching for marriage.
  phaladeepika: The Phaladeepika is Mantreswara's handbook of results, from South India, much used for houses, yogas and transits.
  saravali: The Saravali is Kalyana Varma's large early work on the grahas in signs, houses and combinations.

# The titles of books that the corpus has no rules from.
other_texts: {jataka_parijata: Jataka Parijata, uttara_kalamrita: Uttara Kalamrita,
  sarvartha_chintamani: Sarvartha Chintamani, chamatkara_chintamani: Chamatkara Chintamani,
  hora_sara: Hora Sara, hora_ratna: Hora Ratna, jataka_tattva: Jataka Tattva,
  jataka_bharana: Jataka Bharana, jataka_alankara: Jataka Alankara, laghu_parashari: Laghu Parashari,
  manasagari: Manasagari, bhavartha_ratnakara: Bhavartha Ratnakara, brihat_samhita: Brihat Samhita,
  bhrigu_samhita: Bhrigu Samhita, ravana_samhita: Ravana Samhita, garga_hora: Garga Hora,
  yavana_jataka: Yavana Jataka, prashna_marga: Prashna Marga, tajika_neelakanthi: Tajika Neelakanthi,
  kalaprakashika: Kalaprakashika, deva_keralam: Deva Keralam, tetrabiblos: Tetrabiblos,
  zi_ping_zhen_quan: Zi Ping Zhen Quan, yuan_hai_zi_ping: Yuan Hai Zi Ping,
  san_ming_tong_hui: San Ming Tong Hui, di_tian_sui: Di Tian Sui, qiong_tong_bao_jian: Qiong Tong Bao Jian}

terms:
  # The chart
  astrology: Jyotisha, or Vedic astrology, reads a life from where the nine grahas stood at birth, in a zodiac fixed to the stars. It times events by dashas and transits.
  chart: A birth chart (kundali) is a map of the sky for the moment and place of birth. It shows the rising sign, and the sign and house of each of the nine grahas.
  lagna: The lagna, or ascendant, is the sign rising in the east at birth. It is the 1st house, from which all the others are counted, and it changes about every two hours.
  house: A house (bhava) is one of twelve areas of life, counted from the lagna. The signs are the same for everyone, but which house a sign becomes depends on the lagna.
  lord: The lord of a house is the graha that rules the sign in it. It carries that house's affairs to wherever it stands.
  sign: A sign (rashi) is one of the twelve equal parts of the zodiac, each of 30 degrees. In everyday Indian usage, a person's rashi is the sign of their Moon.
  moon_sign: The Moon sign (janma rashi) is the sign that the Moon was in at birth; it changes about every two and a quarter days. It stands for the mind, and transits are counted from it.
  sun_sign: The Sun sign is the sign that the Sun was in at birth. The Vedic zodiac lies about 24 degrees from the Western one, so it is often the sign before the one in newspaper columns.
  planet: The nine grahas are the Sun, Moon, Mars, Mercury, Jupiter, Venus and Saturn, with the Moon's two nodes, Rahu and Ketu.
  nakshatra: A nakshatra is one of 27 equal parts of the zodiac, each of 13°20′. The one that holds the Moon at birth is the birth star, which starts the dashas and is used in matching.
  pada: A pada is a quarter of a nakshatra, 3°20′ wide. Each of the 108 padas is one navamsa.
  varga: A varga, or divisional chart, is made by cutting each sign into parts and giving each part a sign. Each of the sixteen is read for one side of life, as the navamsa is for marriage.
  yoga: A yoga is a named combination of grahas, signs and houses that has a stated result. It shows most in the dashas of the grahas that form it.
  dosha: A dosha is a combination that is counted a flaw in a chart or a match. Most have cancellations, and none is judged apart from the rest of the chart.
  naga_dosha: Naga or sarpa dosha is a name in regional practice for Rahu or Ketu in certain houses, most often the 1st, 2nd, 5th, 7th or 8th. It is linked with delay in marriage or children, and its definition varies from place to place.
  aspect: An aspect (drishti) is a graha's influence on a house where it does not stand.
  rashi_aspect: In Jaimini's aspects, signs see one another. A movable sign aspects the fixed signs but for the one beside it, a fixed sign the movable ones but for the one beside it, and the dual signs aspect each other.
  conjunction: A conjunction (yuti) is two or more grahas in one sign. Their natures and houses blend, the more so the closer they are.
  exchange: An exchange (parivartana) is two grahas each standing in a sign of the other. It ties their two houses closely together.
  dispositor: A graha's dispositor is the lord of the sign that it stands in. A well-placed dispositor supports it.
  kendra: The kendras are the 1st, 4th, 7th and 10th houses, the pillars of a chart. Grahas there act most strongly.
  trikona: The trikonas, or trines, are the 1st, 5th and 9th houses. They are the houses of merit and fortune, and their lords do good.
  dusthana: The dusthanas, or "hard places", are the 6th, 8th and 12th houses. They are called so because they stand for illness and conflict, upheaval, and loss.
  upachaya: The upachayas, or houses of growth, are the 3rd, 6th, 10th and 11th. Their affairs improve with time and effort, and malefics do well there.
  panapara: The panaparas are the 2nd, 5th, 8th and 11th houses, which follow the kendras. Grahas there have middling strength.
  apoklima: The apoklimas are the 3rd, 6th, 9th and 12th houses, which come before the kendras. Grahas there have the least strength by position.
  bhavat_bhavam: Bhavat bhavam, "the house from the house", reads a matter also from the house as far from its own as that is from the lagna. So the 9th, being 5th from the 5th, also bears on children.
  maraka: The marakas are the lords of the 2nd and 7th houses, and grahas closely tied to them. Tradition asks for care of health in their periods; Horalens does not judge the length of a life.
  badhaka: The badhaka, or obstructing house, is the 11th for a movable lagna, the 9th for a fixed one and the 7th for a dual one. Its lord is held to bring hindrances whose cause is hard to see.
  yogakaraka: A yogakaraka is a graha that rules both a kendra and a trikona other than the lagna, and so is the most helpful in the chart. It is Saturn for Taurus and Libra, Mars for Cancer and Leo, and Venus for Capricorn and Aquarius.
  functional_nature: A graha's functional nature comes from the houses that it rules for a given lagna. Lords of the trikonas do good and lords of the 3rd, 6th and 11th give trouble, whatever their natural character.
  kendradhipati: Kendradhipati dosha is the rule that a natural benefic loses its power for good by ruling kendras. It is said chiefly of Jupiter and Mercury for the dual lagnas.
  karaka: A karaka is the graha that stands for a matter, as the Sun does for the father, the Moon for the mother, Jupiter for children and Venus for the spouse. Jaimini's chara karakas are chosen instead by degrees, and differ from chart to chart.
  karakamsha: The karakamsha is the sign that the atmakaraka has in the navamsa. Jaimini reads talents, calling and devotion from it.
  movable: The movable (chara) signs are Aries, Cancer, Libra and Capricorn. They stand for change and initiative.
  fixed: The fixed (sthira) signs are Taurus, Leo, Scorpio and Aquarius. They stand for steadiness and persistence.
  dual: The dual (dvisvabhava) signs are Gemini, Virgo, Sagittarius and Pisces. They stand for adaptability.
  sandhi: A sandhi is the junction of two signs or houses. A graha in the very first or last degree is held to be weak and unsettled.
  cusp: A cusp is the exact degree that marks a house, in systems that do not use whole signs. In popular use it means being born near the change from one sign to the next.
  chalit: The bhava chalit chart draws the houses round the exact degree of the lagna, so a graha near the edge of its sign may fall in the neighbouring house. It is used to check which house a graha gives results for; the signs do not change.
  ayanamsa: The ayanamsa is the gap between the zodiac of the seasons and the zodiac of the stars, at present about 24 degrees. It is subtracted to get Vedic positions; Lahiri's value is the Indian standard.
  argala: Argala is the intervention of grahas in the 2nd, 4th or 11th from a house in that house's affairs. Grahas in the 12th, 10th and 3rd from it, in that order, obstruct it.
  planetary_war: A planetary war (graha yuddha) is two of Mars, Mercury, Jupiter, Venus and Saturn within one degree of each other. The loser is weakened.
  avastha: An avastha is a graha's state, which shows how much of its result it can give. The five by degree run from infant to spent, the three by dignity are waking, dreaming and sleeping, and other sets describe its mood.
  waxing: The Moon waxes in the bright fortnight (shukla paksha), from new to full. It is then a benefic, and gains in strength.
  waning: The Moon wanes in the dark fortnight (krishna paksha), from full to new. It loses strength as it goes, and is counted a mild malefic.

  # Points
  arudha: An arudha is a house's image, or how its affairs appear to others. Count from the house to its lord, and as far again from the lord; if that lands on the house itself or its 7th, take the 10th from there.
  arudha_lagna: The arudha lagna is the image of the 1st house, and shows how the world sees a person. Count from the lagna to its lord, and as far again from the lord; if that lands on the 1st or 7th house, take the 10th from there.
  upapada: The upapada is the arudha of the 12th house. It is read for the marriage and the spouse, and the 2nd from it for how the marriage lasts.
  hora_lagna: The hora lagna is a point that starts from the Sun at sunrise and moves one sign an hour. It is read for wealth.
  ghati_lagna: The ghati lagna is a point that starts from the Sun at sunrise and moves one sign every 24 minutes. It is read for power and rank.
  pranapada: The pranapada is a fast-moving point worked out from the time since sunrise and the Sun's place. It is used mainly to check a birth time.
  gulika: Gulika is the degree that rises during Saturn's eighth part of the day or night, and is read as a malefic point. Many texts use Mandi as another name for it; some take the two from different moments of that part.
  mandi: Mandi, the "son of Saturn", is a malefic point much used in Kerala. Many texts treat it as Gulika itself, and others set it a little apart.
  upagraha: The upagrahas are calculated points that are read like minor malefics. Dhuma, Vyatipata, Parivesha, Indrachapa and Upaketu come from the Sun's longitude; Gulika and its kin from parts of the day.
  kp: KP, or Krishnamurti Paddhati, is a twentieth-century system that uses Placidus houses and cuts each nakshatra into nine unequal subs. It judges a matter by the sub lord of the house's cusp.
  sub_lord: In KP each nakshatra is cut into nine parts in the proportions of the Vimshottari dashas. The graha that rules the part holding a planet or a cusp is its sub lord.
  star_lord: The star lord of a graha is the ruler of the nakshatra that it stands in. The Moon's star lord gives the first dasha of a life.

  # Strength
  shadbala: "Shadbala is a planet's sixfold strength: by position, direction, time, motion, nature and aspect. The six are added up in rupas, and compared with a minimum for each planet."
  digbala: Digbala is strength by direction. Jupiter and Mercury have it in the 1st house, the Moon and Venus in the 4th, Saturn in the 7th, and the Sun and Mars in the 10th.
  bhava_bala: Bhava bala is the strength of a house. It adds the strength of its lord, its own strength by direction, and the aspects on it.
  vimshopaka: Vimshopaka is a planet's score out of 20 for its dignity across the divisional charts.
  ashtakavarga: Ashtakavarga scores each sign by the points (bindus) that the seven planets and the lagna give it. The twelve signs share 337 points, so a house with more than 28 is above average, and transits through it go better.
  bindu: A bindu is one favourable point in the ashtakavarga. A sign can have from 0 to 8 in one planet's table, and 5 or more is good.

  # Time
  dasha: A dasha is a stretch of life ruled by one graha, in which that graha gives the results that it promises in the birth chart. The usual system, Vimshottari, starts from the Moon's nakshatra, and divides each main period into sub-periods.
  mahadasha: A mahadasha is a main period, of 6 to 20 years in the Vimshottari system. Its lord sets the theme of those years.
  antardasha: An antardasha (bhukti) is one of the nine sub-periods of a mahadasha, lasting from a few months to about three years. It shows which part of the main period's promise comes forward.
  pratyantardasha: A pratyantardasha is one of the nine parts of an antardasha, lasting from days to some months. It narrows the timing of an event.
  sookshma: A sookshma dasha is the fourth level of period, lasting from hours to weeks. It needs a very exact birth time.
  dasha_sandhi: Dasha sandhi, or dasha chidra, is the junction of two mahadashas, and above all the last sub-period of the one that is ending. It is thought an unsettled time, better for finishing things than for beginning them.
  vimshottari: Vimshottari is the main dasha system, a cycle of the nine grahas that begins with the lord of the birth star.
  yogini: Yogini dasha is a cycle of 36 years, in eight periods of one to eight years, which starts from the birth star. It is often used to confirm Vimshottari.
  ashtottari: Ashtottari dasha is a cycle of 108 years among eight grahas, without Ketu. The texts prescribe it for certain charts only.
  kalachakra: Kalachakra dasha is a system of periods of signs, set by the Moon's pada. It is very sensitive to the birth time.
  chara: Chara dasha is Jaimini's system of periods of signs, starting from the lagna. Each lasts as many years as its lord is signs away from it.
  transit: A transit (gochara) is where a graha is in the sky at a given time, read against the birth chart and chiefly from the Moon sign. The slow grahas, Saturn, Jupiter, Rahu and Ketu, matter most.
  sade_sati: Sade Sati is the seven and a half years or so in which Saturn passes through the sign before the Moon's, the Moon's own and the one after. It comes about every thirty years, and is read as a time of duty and pressure whose weight depends on the rest of the chart.
  dhaiya: Dhaiya is the two and a half years of Saturn's transit of the 4th sign from the Moon (kantaka or ardhashtama Shani) or the 8th (ashtama Shani). It is read as a shorter spell of strain than Sade Sati.
  saturn_return: A Saturn return is Saturn's coming back to its place at birth, at about 29, 59 and 88. It is read as a time of taking stock and of new responsibility.
  eclipse: An eclipse (grahana) comes when a new or full Moon falls near Rahu or Ketu. Tradition avoids beginnings then, and notes one that falls on a person's Moon or lagna.
  varshaphala: Varshaphala is the Tajika chart for the moment each year when the Sun returns to its place at birth. It is read for that year alone, beneath the birth chart.
  muntha: The muntha is a point of the annual chart that starts in the birth lagna and moves on one sign a year. It is best in the 9th, 10th or 11th house, and hardest in the 4th, 6th, 7th, 8th or 12th.
  year_lord: The year lord (varshesha) is the graha that governs an annual chart. It is the strongest of five office-bearers that aspects the year's lagna.
  saham: A saham is a point of the annual chart for one matter, such as fortune or marriage. It is found by adding the arc between two grahas to a third point, usually the lagna.
  mudda: Mudda dasha is the Vimshottari cycle compressed into one year. It times events within an annual chart.
  tajika_yoga: The Tajika yogas, such as ithasala and isarapha, judge whether two grahas of an annual chart are closing on an aspect or leaving it. Horalens does not compute them.
  prashna: Prashna, or horary astrology, answers a question from the chart of the moment when it is asked. It needs no birth details.
  rectification: Rectification is narrowing down an uncertain birth time by testing candidate times against dated events of the life.
  birth_time: The birth time fixes the lagna, the houses and the divisional charts. The lagna changes about every two hours, and the navamsa lagna about every thirteen minutes.

  # The almanac
  panchanga: "The panchanga is the almanac of a day's five limbs: the weekday, tithi, nakshatra, yoga and karana."
  tithi: A tithi is a lunar day, the time that the Moon takes to gain 12 degrees on the Sun. There are thirty in a month, fifteen in each fortnight.
  karana: A karana is half a tithi. There are eleven, of which seven repeat through the month and four come once, around the new Moon.
  vishti: Vishti, also called Bhadra, is the seventh of the repeating karanas, and comes eight times in a lunar month. Auspicious work is not begun in it.
  nitya_yoga: The nitya yoga is one of 27 divisions of the sum of the Sun's and the Moon's longitudes. Some, such as Vyatipata and Vaidhriti, are avoided for beginnings.
  vara: The vara is the weekday, counted from sunrise to sunrise. Each is ruled by the graha that it is named after.
  paksha: A paksha is a lunar fortnight. Shukla paksha runs from the new Moon to the full, and krishna paksha back again.
  ghati: A ghati is 24 minutes, a sixtieth of a day. It has sixty palas, and two ghatis make a muhurta.
  ekadashi: Ekadashi is the eleventh tithi of each fortnight, kept as a fast in honour of Vishnu.
  amavasya: Amavasya is the tithi that ends at the new Moon. It is kept for rites to the ancestors, and is avoided for beginnings.
  purnima: Purnima is the tithi that ends at the full Moon, when the Moon is at its strongest.
  pitru_paksha: Pitru Paksha is the dark fortnight in September or October that is given to rites for the ancestors. Weddings and new ventures are not begun in it.
  rahu_kala: Rahu kalam is an eighth of the daytime, about ninety minutes, in which new work is not begun. Which eighth it is depends on the weekday, and its clock time on the local sunrise and sunset.
  yamaganda: Yamaganda is an eighth of the daytime, set by the weekday, that is avoided for beginnings and journeys, chiefly in South India.
  gulika_kala: Gulika kalam is Saturn's eighth of the daytime. What is done in it is said to recur, so it is avoided for anything that one would not want repeated.
  abhijit: Abhijit muhurta is the eighth of the day's fifteen muhurtas, about 48 minutes around local noon. It is good for most beginnings, though many avoid it on Wednesdays.
  choghadiya: Choghadiya cuts the day and the night into eight parts each, of about ninety minutes. Amrit, Shubh and Labh are good, Char (or Chal) is fair, and Udveg, Rog and Kaal are avoided.
  hora: A hora is a planetary hour; the first after sunrise belongs to the lord of the weekday. The word also names the D2 chart, and natal astrology as a whole.
  muhurta: Muhurta is the choosing of a good time to begin something, by the almanac and the chart of that moment. As a unit, one muhurta is 48 minutes.
  tara_bala: Tara bala rates a day by counting from the birth star to the day's nakshatra, in rounds of nine. The 3rd, 5th and 7th are avoided.
  chandra_bala: Chandra bala rates a day by the Moon's sign counted from the birth Moon's. The 1st, 3rd, 6th, 7th, 10th and 11th are good, and the 8th (chandrashtama) is avoided most.
  sankranti: A sankranti is the Sun's entry into a sign. The hours around it are kept for bathing and gifts, and are avoided for beginnings.
  adhika: An adhika masa is an extra lunar month, in which the Sun enters no new sign. It comes about every three years, and weddings and new ventures are not begun in it.
  chaturmas: Chaturmas is the four months from Ashadha's bright Ekadashi to Kartika's, in which northern custom holds no weddings.
  kharmas: Kharmas is the Sun's month in Sagittarius, and again in Pisces. Custom holds no weddings or house-warmings then.
  holashtak: Holashtak is the eight days before Holi, which parts of the north avoid for weddings and other happy rites.
  panchaka: Panchaka is the five days or so of each month in which the Moon passes through Aquarius and Pisces. Custom avoids roofing a house, storing fuel and travelling south then.

  # Matching
  guna_milan: "Guna milan, or ashtakoota, compares two people's Moons on eight counts: Varna, Vashya, Tara, Yoni, Graha Maitri, Gana, Bhakoot and Nadi."
  varna: Varna koota compares the classes that the two Moon signs are given by their elements. It has nothing to do with caste by birth.
  vashya: Vashya koota compares the two Moon signs by kind, such as human, four-footed or water-dwelling.
  tara_koota: Tara koota counts from each birth star to the other in rounds of nine; the 3rd, 5th and 7th lose points.
  yoni: Yoni koota gives each birth star one of fourteen animals, and compares the two.
  graha_maitri: Graha Maitri koota measures the friendship between the lords of the two Moon signs.
  gana: Gana sorts the birth stars into Deva, Manushya and Rakshasa. They are names for temperaments (gentle, worldly and wilful), and no judgement of character.
  bhakoot: Bhakoot koota counts between the two Moon signs. A 2/12, 5/9 or 6/8 pair scores nothing and is Bhakoot dosha, which is cancelled when the two lords are the same or are friends.
  nadi: Nadi sorts the birth stars into Adi, Madhya and Antya. Two people of one nadi score nothing and have Nadi dosha, which is cancelled if they share a sign but not a star, or a star but not a pada.
  porutham: The poruthams are the ten agreements of South Indian matching, counted from the bride's star and sign. Each passes or fails, and rajju and vedha weigh most.
  rajju: Rajju sorts the birth stars into five groups, named for the foot, waist, navel, neck and head. South Indian matching wants the two stars in different groups, and calls it rajju dosha when they are in the same one.
  vedha: Vedha means obstruction. In matching, certain pairs of birth stars obstruct each other; in transits, a graha in a set house blocks another's good result.
  mahendra: Mahendra porutham is met when the groom's star is the 4th, 7th, 10th, 13th, 16th, 19th, 22nd or 25th from the bride's. It is read for children and prosperity.
  stree_deergha: Stree deergha porutham asks that the groom's star be far on from the bride's, by most accounts more than thirteen stars. It is read for her well-being.
  papasamyam: Papasamyam, used most in Kerala, counts the malefics in the 1st, 2nd, 4th, 7th, 8th and 12th houses from the lagna, the Moon and Venus in both charts. The two totals should be about equal.

  # Remedies
  remedy: A remedy (upaya) is a practice meant to ease a graha's hard results, such as recitation, giving, fasting or worship. It is a matter of tradition and faith.
  gem: A gem is worn to strengthen its graha, so tradition gives one only for a graha that does good for the lagna.
  mantra: A mantra is a sacred formula that is repeated a set number of times. Each graha has its own, and it is the gentlest of the remedies.
  rudraksha: A rudraksha is a seed that is sacred to Shiva and worn as a bead. Popular practice links the number of its faces with a graha.
  ishta_devata: The ishta devata is a person's chosen deity. Jaimini's tradition finds it from the 12th sign from the karakamsha.

  # BaZi
  bazi: BaZi, or Four Pillars, is the Chinese reading of a birth's year, month, day and hour, each written as a stem and a branch. It weighs the five elements round the day's stem, and uses no planets.
  pillar: A pillar is a heavenly stem over an earthly branch, one of sixty pairs. A chart has one each for the year, month, day and hour.
  year_pillar: The year pillar is the stem and branch of the birth year, which begins at Lichun, about 4 February. It stands for ancestry and early life, and gives the zodiac animal.
  month_pillar: The month pillar is the stem and branch of the solar month of birth. Its branch is the season, which weighs most in the day master's strength; it stands for parents and working life.
  day_pillar: The day pillar is the stem and branch of the day of birth. Its stem is the day master, and its branch is the spouse palace.
  hour_pillar: The hour pillar is the stem and branch of the two-hour period of birth. It stands for children and the later years.
  day_master: The day master is the stem of the day of birth, and stands for the person. It is strong when the season and the other characters support it, and weak when they do not; neither is better, but each needs different elements.
  stem: "The ten heavenly stems are the five elements in their yang and yin forms: Jia and Yi (wood), Bing and Ding (fire), Wu and Ji (earth), Geng and Xin (metal), and Ren and Gui (water)."
  branch: The twelve earthly branches, from Zi to Hai, mark the months and the two-hour periods, and carry the zodiac animals. Each holds one to three hidden stems.
  hidden_stem: The hidden stems are the one to three stems held within a branch. They give roots to the visible stems, and stand for what is there but not on show.
  structure: A chart's structure (ge ju) is its leading theme, named after the god that the month branch gives. A day master with almost no support may instead be read as following the strongest element.
  elements: The five elements are wood, fire, earth, metal and water. Each feeds the next in that order, and controls the one after that.
  yin_yang: Yang is the active, outward side of things, and yin the receptive, inward side. Every stem and branch is one or the other.
  useful_god: The useful god (yong shen) is the element that a chart most needs for balance; it is no deity. A weak day master needs what feeds or joins it, and a strong one what drains or controls it.
  unfavourable_god: The unfavourable or taboo god (ji shen) is the element that worsens a chart's imbalance. Years that bring it are read as harder.
  ten_gods: "The ten gods are the ten relations that a stem can have to the day master. They make five pairs: companions share its element, output is what it produces, wealth what it controls, officers what controls it, and resource what feeds it."
  friend: The Friend (bi jian) is a stem of the day master's own element and polarity.
  rob_wealth: Rob Wealth (jie cai) is a stem of the day master's element and the opposite polarity.
  eating_god: The Eating God (shi shen) is the element that the day master produces, in the same polarity.
  hurting_officer: The Hurting Officer (shang guan) is the element that the day master produces, in the opposite polarity.
  direct_wealth: Direct Wealth (zheng cai) is the element that the day master controls, in the opposite polarity.
  indirect_wealth: Indirect Wealth (pian cai) is the element that the day master controls, in the same polarity.
  direct_officer: The Direct Officer (zheng guan) is the element that controls the day master, in the opposite polarity.
  seven_killings: Seven Killings (qi sha) is the element that controls the day master, in the same polarity.
  direct_resource: Direct Resource (zheng yin) is the element that feeds the day master, in the opposite polarity.
  indirect_resource: Indirect Resource (pian yin) is the element that feeds the day master, in the same polarity.
  wealth_star: The wealth star is the element that the day master controls. It stands for money, and in a man's chart for the wife.
  spouse_star: The spouse star is Direct Wealth in a man's chart, and the Direct Officer in a woman's. Years that bring it are read for marriage.
  luck_pillar: A luck pillar (da yun) governs ten years of life, as a dasha does in Vedic astrology, but comes from the month pillar and not from a graha. The pillars run forward or backward by the sex and the year of birth.
  annual_pillar: The annual pillar (liu nian) is the stem and branch of a year, from one Lichun to the next. It is read together with the running luck pillar.
  clash: "The six clashes are between opposite branches: Zi and Wu, Chou and Wei, Yin and Shen, Mao and You, Chen and Xu, and Si and Hai. A clash stands for movement and upheaval."
  combination: "A combination is a bond between branches. The six pairs are Zi-Chou, Yin-Hai, Mao-Xu, Chen-You, Si-Shen and Wu-Wei; three branches of a trine or of one season join to strengthen an element."
  stem_combination: The five stem combinations are Jia with Ji, Yi with Geng, Bing with Xin, Ding with Ren, and Wu with Gui. They stand for attraction, and change their element only when the season supports it.
  punishment: The punishments are among Yin, Si and Shen; among Chou, Xu and Wei; and between Zi and Mao. Chen, Wu, You and Hai each punish themselves when doubled. They stand for friction that builds slowly.
  harm: The six harms are Zi-Wei, Chou-Wu, Yin-Si, Mao-Chen, Shen-Hai and You-Xu. They are milder than clashes, and stand for misunderstanding.
  tai_sui: Tai Sui, the Grand Duke, is the branch that rules a year. One is said to offend it when that branch repeats, clashes with, punishes, harms or breaks the branch of one's birth year, which custom takes as a year for care.
  stars: The symbolic stars (shen sha) are markers found by table from a chart's stems and branches, such as the Nobleman and the Peach Blossom. They add detail, and weigh less than the balance of the elements.
  void: The void branches (kong wang) are the two left out of the day pillar's run of ten. What they stand for in a chart is held to be less solid.
  na_yin: Na yin gives each two neighbouring pillars of the sixty an element with an image, such as Sea Metal or Furnace Fire. It belongs to an older way of reading.
  life_stage: The twelve life stages describe a stem's vigour in each branch, from birth through its peak to decline and renewal.
  tai_yuan: The conception pillar (tai yuan) is the month pillar with its stem moved on by one and its branch by three. It is read as a supplement to the four.
  ming_gong: The life palace (ming gong) is a further pillar, worked out from the month and hour of birth. It is read for a person's inner bent.
  solar_term: The 24 solar terms cut the Sun's yearly path into steps of 15 degrees. Twelve of them begin the BaZi months, and Lichun, about 4 February, begins the year.
  animal: The zodiac animal is that of the birth year's branch, in the order Rat, Ox, Tiger, Rabbit, Dragon, Snake, Horse, Goat, Monkey, Rooster, Dog and Pig. In BaZi the year turns at Lichun, about 4 February.
