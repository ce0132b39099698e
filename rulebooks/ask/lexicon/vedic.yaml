# The words of Vedic astrology, its books, and the methods that Horalens lacks. Model-written.
# English comes before the bar, and Sanskrit, Hindi and regional names after it.
format: 1
id: lexicon.vedic
source: our convention
indic: name

kinds:
  # "The 7th house" and "its 7th lord" are put together by `counted` in senses.yaml.
  ordinal:
    1: prathama
    2: dvitiya
    3: tritiya
    4: chaturtha
    5: panchama
    6: shashtha, shashtam
    7: saptama
    8: ashtama
    9: navama
    10: dashama, dasham
    11: ekadasha
    12: dvadasha
  house:
    1: 1h, h1 | tanu bhava, lagna bhava
    2: 2h, h2 | dhana bhava, dhana sthana, kutumba sthana, kutumba bhava
    3: 3h, h3 | sahaja bhava, parakrama bhava, bhratri bhava
    4: 4h, h4 | sukha bhava, sukha sthana, matri bhava
    5: 5h, h5 | putra bhava, putra sthana, santana bhava, purva punya sthana
    6: 6h, h6 | shatru bhava, ripu bhava, roga bhava, roga sthana
    7: 7h, h7, descendant | kalatra bhava, kalatra sthana, jaya bhava, vivaha bhava
    8: 8h, h8 | randhra, randhra bhava, ayu bhava, ayush sthana
    9: 9h, h9 | bhagya bhava, bhagya sthana, dharma bhava
    10: 10h, h10, midheaven | karma bhava, karma sthana, rajya bhava
    11: 11h, h11 | labha bhava, labha sthana
    12: 12h, h12 | vyaya bhava, vyaya sthana
  lord:
    1: 1l, l1, chart ruler | lagnesha, lagnadhipati
    2: 2l, l2 | dvitiyesha, dhanesha, dhanadhipati
    3: 3l, l3 | tritiyesha, sahajesha, parakramesha
    4: 4l, l4 | chaturthesha, sukhesha, chaturthadhipati
    5: 5l, l5 | panchamesha, putresha, sutesha, panchamadhipati
    6: 6l, l6 | shashthesha, rogesha, shatresha
    7: 7l, l7 | saptamesha, kalatresha, daresha, saptamadhipati
    8: 8l, l8 | ashtamesha, randhresha, ashtamadhipati
    9: 9l, l9 | navamesha, bhagyesha, dharmesha, bhagyadhipati
    10: 10l, l10 | dashamesha, karmesha, rajyesha, karmadhipati, dashamadhipati
    11: 11l, l11 | ekadashesha, labhesha, ayesha, labhadhipati
    12: 12l, l12 | dvadashesha, vyayesha, vyayadhipati
  varga:
    D1: d1, d 1 | rashi chart, rashi chakra
    D2: d2, d 2 | hora chart, hora kundali
    D3: drekkana, d3, d 3, decanate | drekkana, dreshkana, drekkanam
    D4: chaturthamsa, d4, d 4 | chaturthamsa, turyamsa
    D7: saptamsa, d7, d 7 | saptamsa, saptamamsa
    D9: navamsa, d9, d 9 | navamsa, navamamsa, navmansh
    D10: dasamsa, d10, d 10 | dasamsa, dashamamsa, dashmansh
    D12: dwadasamsa, d12, d 12 | dwadasamsa
    D16: shodasamsa, d16, d 16 | shodasamsa, kalamsa
    D20: vimsamsa, d20, d 20 | vimsamsa
    D24: chaturvimsamsa, d24, d 24 | chaturvimsamsa, siddhamsa
    D27: bhamsa, d27, d 27 | bhamsha, saptavimsamsa, nakshatramsa
    D30: trimsamsa, d30, d 30 | trimsamsa
    D40: khavedamsa, d40, d 40 | khavedamsa
    D45: akshavedamsa, d45, d 45 | akshavedamsa
    D60: shashtiamsa, d60, d 60 | shashtiamsa, shashtyamsa, shashtamsa
  karaka:
    atma: atmakaraka, ak, soul planet | atma karaka
    amatya: amatyakaraka, amk | amatya karaka
    bhratri: bhratrikaraka | bhratri karaka, bhratru karaka
    matri: matrikaraka | matri karaka, matru karaka
    pitri: pitrikaraka | pitri karaka, pitru karaka
    putra: putrakaraka | putra karaka
    gnati: gnatikaraka | gnati karaka, jnati karaka, gyati karaka
    dara: darakaraka, dk | dara karaka
  state:
    retrograde: retrograde, retro, retrogression, retrograded, rx | vakri, vakra, vakragati
    combust: combust, combustion, combusted | asta, astangata, moudhya
    exalted: exalted, exaltation | uchcha, ucha, uccha, uchchastha
    debilitated: debilitated, debilitation, debility | neecha, neechastha
    own: own sign, own house | swakshetra, swakshetri, swagriha, swagrahi, swagrihi, swarashi
    moolatrikona: moolatrikona, moola trikona
    vargottama: vargottama, vargottami
    friendly: friendly sign, friend's sign, friend sign | mitra rashi, mitra kshetra
    inimical: enemy sign, enemy's sign, inimical sign | shatru rashi, shatru kshetra
    strong: strong, stronger, strongest, powerful | balavan, bali, mazboot, prabala
    weak: weak, weaker, weakest, feeble | nirbala, durbala, kamzor, balahina
    afflicted: afflicted, affliction | peedita
    benefic: benefic, benefic planet | shubha graha, saumya graha
    malefic: malefic, malefic planet, cruel planet | papa graha, papi graha, krura graha, ashubha graha
  stone:
    Sun: ruby | manikya, manik, manikkam
    Moon: pearl | moti
    Mars: coral, red coral | moonga, pavalam, pavizham
    Mercury: emerald | panna, marakata, maragatham
    Jupiter: yellow sapphire, topaz, yellow topaz | pukhraj, pokhraj, pushparaga, pushyaraga
    Venus: diamond, opal, white sapphire | heera, vairam
    Saturn: blue sapphire, sapphire | neelam, indranila, neelamani
    Rahu: hessonite | gomeda, gomedhaka
    Ketu: cat's eye, cat eye, catseye | lehsunia, lahsunia, lahsuniya, lehsuniya, vaidurya
  # By the names that the rulebook gives them.
  family:
    Raja: raja yoga, royal yoga | raja yoga, rajayogam
    Wealth: dhana yoga, wealth yoga, money yoga | dhana yoga
    Pancha Mahapurusha: mahapurusha yoga, pancha mahapurusha yoga, pancha mahapurusha, mahapurusha
    Nabhasa: nabhasa yoga, nabhasa
    Moon: lunar yoga, moon yoga | chandra yoga
    Sun: solar yoga, sun yoga | surya yoga
    Exchange: parivartana yoga, exchange yoga | parivartana yoga
    Renunciation: sannyasa yoga, renunciation yoga | sannyasa yoga, sanyasi yoga
    Want: poverty yoga | daridra dosha, daridrya yoga
  # A rulebook's yogas and doshas are found by its own names. These are their other names, and
  # those that need no "yoga" or "dosha" after them.
  yoga:
    mangal: >-
      manglik, mars dosha, mars dosh | manglik, mangli, mangala dosha, mangala ka dosha, kuja dosha, bhauma dosha,
      chevvai dosha, sevvai dosha, chovva dosha
    kala_sarpa: kaal sarp | kala sarpa
    pitri: pitra dosha, ancestral curse | pitra dosha, pitri dosha, pitru dosha, pitar dosha, pitri rina, pitru shapa
    guru_rahu: guru chandal, guru chandala, chandala yoga, chandala dosha
    gandamula: gandamula, ganda mula, mula dosha, satisa
    nakshatra_gandanta: gandanta
    lagna_gandanta: gandanta
    tithi_gandanta: gandanta
    grahana: grahana dosha, eclipse dosha | grahana dosha, grahana yoga
    shrapita: shrapita, shapita yoga, shapita dosha
    kemadruma: kemadruma
    papa_kartari: papa kartari
    shubha_kartari: shubha kartari
    gajakesari: gajakesari, gaja kesari, gaja kesari raja yoga
    budha_aditya: budhaditya, budha aditya yoga, budhaditya raja yoga, nipuna yoga
    neecha_bhanga: >-
      neecha bhanga, cancellation of debilitation, debilitation cancelled, cancelled debilitation, nbry
      | neecha bhanga, neecha bhanga raja yoga
    dharma_karmadhipati: dharma karmadhipati, dharma karma yoga
    harsha: viparita raja yoga, viparita yoga
    sarala: viparita raja yoga, viparita yoga
    vimala: viparita raja yoga, viparita yoga
    ruchaka: ruchaka, ruchaka mahapurusha yoga
    bhadra: bhadra yoga, bhadra mahapurusha yoga
    hamsa: hamsa yoga, hamsa mahapurusha yoga
    malavya: malavya, malavya mahapurusha yoga
    shasha: shasha yoga, sasa yoga, shasha mahapurusha yoga
    sunapha: sunapha
    anapha: anapha
    durudhara: durudhara, durdhura
    vosi: vosi yoga, vasi yoga
    adhi: adhi yoga, chandradhi yoga
    akhanda_samrajya: akhanda samrajya
  text:
    bphs: >-
      bphs | brihat parashara hora shastra, brihat parashara hora, brihat parashara, parashara hora shastra,
      parashara hora, hora shastra, parashara
    bhrigu_sutras: bhrigu sutra, bhrigu, brighu sutra, brighu, bhrugu sutra
    brihat_jataka: brihat jataka, brihaj jataka, bruhat jataka, varahamihira
    jaimini_sutras: jaimini sutra, jaimini upadesha sutra, upadesha sutra, jaimini
    muhurta_chintamani: muhurta chintamani
    phaladeepika: phaladeepika, phala deepika, mantreswara
    saravali: saravali, kalyana varma
  # Well-known books that the corpus does not draw on.
  other_text:
    jataka_parijata: jataka parijata
    uttara_kalamrita: uttara kalamrita, uttara kalamruta
    sarvartha_chintamani: sarvartha chintamani
    chamatkara_chintamani: chamatkara chintamani
    hora_sara: hora sara
    hora_ratna: hora ratna
    jataka_tattva: jataka tattva
    jataka_bharana: jataka bharana
    jataka_alankara: jataka alankara, jatakalankara
    laghu_parashari: laghu parashari, jataka chandrika
    manasagari: manasagari
    bhavartha_ratnakara: bhavartha ratnakara
    brihat_samhita: brihat samhita
    bhrigu_samhita: bhrigu samhita, brighu samhita
    ravana_samhita: ravana samhita
    garga_hora: garga hora, garga samhita
    yavana_jataka: yavana jataka
    prashna_marga: prashna marga
    tajika_neelakanthi: tajika neelakanthi, neelakanthi
    kalaprakashika: kalaprakashika
    deva_keralam: deva keralam, chandra kala nadi
    zi_ping_zhen_quan: zi ping zhen quan, ziping zhenquan, 子平真诠 |
    yuan_hai_zi_ping: yuan hai zi ping, yuanhai ziping, 渊海子平 |
    san_ming_tong_hui: san ming tong hui, sanming tonghui, 三命通会 |
    di_tian_sui: di tian sui, ditiansui, 滴天髓 |
    qiong_tong_bao_jian: qiong tong bao jian, qiongtong baojian, 穷通宝鉴 |
    tetrabiblos: tetrabiblos, ptolemy |
  dasha_system:
    vimshottari: vimshottari, vimshottari dasha, vimshottari mahadasha
    yogini: yogini, yogini dasha
    ashtottari: ashtottari, ashtottari dasha
    kalachakra: kalachakra, kalachakra dasha
    chara: chara dasha, jaimini dasha, jaimini chara dasha
  dasha_level:
    dasha: dasha, planetary period, period | dasha, dasa, dasai, dashai, dashaon, dashayen
    mahadasha: mahadasha, md, major period, main period | maha dasha
    antardasha: antardasha, ad, sub period, subperiod, sub dasha | antar dasha, antara, bhukti, bukthi, puthi, apahara
    pratyantardasha: pratyantardasha, pd, sub sub period | pratyantar dasha, pratyantara
    sookshma: sookshma dasha, sookshma
  term:
    astrology: astrology, astrological, astrologically, vedic | jyotisha, jothidam, jyothishyam
    chart: horoscope, birth chart, natal chart, chart | kundali, kundli, janma kundali, janam kundali, janma patri, janam patri, janam patrika, patrika, patri, teva, tewa, jataka, jathakam, jathagam
    lagna: ascendant, asc, rising sign, rising | lagna, lagan, laknam
    house: house of the chart, house | bhava, bhavon, sthana, ghar
    lord: lord, ruler, owner | swami, adhipati, malik
    sign: sign, zodiac sign, zodiac | rashi, rasi, rashiyon
    moon_sign: moon sign | janma rashi, janam rashi, chandra rashi, chandra lagna
    sun_sign: sun sign, star sign | surya rashi
    planet: planet | graha, grahon, graho, navagraha
    nakshatra: nakshatra, birth star, star, asterism, constellation, lunar mansion | nakshatra, natchathiram, janma nakshatra
    pada: pada, quarter | pada, charana
    varga: varga, divisional chart | varga, shodashavarga
    yoga: yoga, yogon
    dosha: dosha, doshon
    naga_dosha: naga dosha, sarpa dosha, rahu ketu dosha
    transit: transit, transiting | gochara, gocharam, peyarchi
    sade_sati: >-
      sade sati, seven and a half years of saturn, seven and a half year saturn, seven and half saturn, seven and a half saturn, 7.5 saturn, 7.5 shani, 7.5 sani
      | sade sati, sadhe sati, sade satti, sare sati, ezharai sani, ezharai, elarai sani, ezhara shani, elinati shani
    dhaiya: dhaiya | dhaiya, dhaiyya, dhayya, adhaiya, panoti, kantaka shani, kandaka shani, ashtama shani, ardhashtama shani
    saturn_return: saturn return |
    eclipse: eclipse, solar eclipse, lunar eclipse | grahana, surya grahana, chandra grahana
    aspect: aspect, aspecting, aspected | drishti, drishta
    conjunction: conjunct, conjunction, conjoined, conjoins | yuti
    exchange: exchange, mutual reception | parivartana
    kendra: kendra, angular house, quadrant | kendra
    trikona: trikona, trine | trikona
    dusthana: dusthana | dusthana, duhsthana, trika
    upachaya: upachaya
    maraka: maraka, marakesha
    badhaka: badhaka, badhakesha, badhakadhipati
    yogakaraka: yogakaraka, yoga karaka
    karaka: karaka, significator | karaka, chara karaka
    karakamsha: karakamsha, swamsha
    arudha: arudha, arudha pada, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, darapada, rajya pada
    arudha_lagna: arudha lagna, al | arudha lagna
    upapada: upapada, ul | upapada, upapada lagna
    hora_lagna: hora lagna
    ghati_lagna: ghati lagna, ghatika lagna
    pranapada: pranapada
    gulika: gulika, gulikan
    mandi: mandi, maandhi
    upagraha: upagraha, dhuma, vyatipata, parivesha, indrachapa, upaketu
    kp: kp, krishnamurti paddhati | krishnamurti paddhati
    sub_lord: sub lord, sublord, cuspal sub lord, cuspal sublord, csl |
    star_lord: nakshatra lord, star lord | nakshatra lord, nakshatra swami
    chalit: chalit, bhava chalita, chalita
    cusp: cusp |
    ayanamsa: ayanamsa, lahiri
    dispositor: dispositor |
    argala: argala
    shadbala: shadbala, shad bala
    digbala: digbala, directional strength | dig bala
    bhava_bala: bhava bala
    vimshopaka: vimshopaka, vimshopaka bala
    ashtakavarga: ashtakavarga, sav, bav | ashtaka varga, sarvashtakavarga, bhinnashtakavarga, ashtavarga
    bindu: bindu
    avastha: avastha
    planetary_war: planetary war | graha yuddha
    movable: movable sign, moveable sign, cardinal sign | chara rashi
    fixed: fixed sign | sthira rashi
    dual: dual sign, mutable sign | dvisvabhava, dvisvabhava rashi
    waxing: waxing, bright fortnight | shukla paksha
    waning: waning, dark fortnight | krishna paksha
    panchanga: panchanga, almanac | panchanga
    tithi: tithi, lunar day | tithi
    karana: karana |
    nitya_yoga: nitya yoga
    ekadashi: ekadashi, gyaras
    amavasya: amavasya, new moon | amavasya, amavas, amavasai
    purnima: purnima, full moon | purnima, pournami, poornamasi
    pitru_paksha: pitru paksha, pitri paksha, pitra paksha, shraddha paksha
    rahu_kala: rahu kalam, rahu kala
    yamaganda: yamaganda, yamagandam, emagandam
    gulika_kala: gulika kalam, gulika kala, kuligai
    abhijit: abhijit muhurta, abhijit
    choghadiya: choghadiya, chaughadia, choghadia
    hora: hora
    muhurta: muhurta | muhurta, muhurat, mahurat, muhurtham
    tara_bala: tara bala
    chandra_bala: chandra bala, chandrashtama, chandrashtamam, ashtama chandra
    panchaka: panchaka
    sankranti: sankranti | sankranti, sankramana
    adhika: adhika masa, adhik maas, extra lunar month | adhika masa, purushottama masa
    chaturmas: chaturmas | chaturmasa, chaturmasya
    kharmas: kharmas |
    holashtak: holashtak | holashtaka
    varshaphala: varshaphala, annual chart, solar return, annual lagna | varsha lagna, varsha pravesha, varsha phala, varsha kundali, tajika
    muntha: muntha
    year_lord: year lord, lord of the year, office bearer | varshesha, panchadhikari
    saham: saham
    mudda: mudda dasha
    tajika_yoga: ithasala, itthashala, isarapha, tripataki
    prashna: prashna, horary | prashna, prashna kundali, prasnam
    guna_milan: >-
      guna milan, horoscope matching, kundli matching, kundali matching
      | guna milan, kundali milan, ashtakoota, koota, guna
    porutham: porutham, dasa porutham, jathaka porutham
    nadi: nadi, nadi dosha, nadi koota
    bhakoot: bhakoot, bhakoot dosha, bhakoota, shadashtaka
    gana: gana dosha, gana koota, deva gana, manushya gana, rakshasa gana
    yoni: yoni koota, yoni dosha, yoni
    graha_maitri: graha maitri
    rajju: rajju, rajju dosha, rajju porutham
    vedha: vedha, vedha dosha
    varna: varna, varna koota
    vashya: vashya, vashya koota, vasya porutham
    tara_koota: tara koota, dina koota, dina porutham
    mahendra: mahendra, mahendra porutham
    stree_deergha: stree deergha, stree deergha porutham
    papasamyam: papasamya, papa samya
    dasha_sandhi: dasha sandhi, dasha chidra
    sandhi: sandhi, rashi sandhi, bhava sandhi
    panapara: panapara, succedent house | panapara
    apoklima: apoklima, cadent house | apoklima
    bhavat_bhavam: bhavat bhavam
    kendradhipati: kendradhipati, kendradhipati dosha
    functional_nature: functional benefic, functional malefic, functional nature |
    rashi_aspect: sign aspect, rashi aspect, jaimini aspect | rashi drishti
    ghati: ghati, ghatika
    vishti: vishti, vishti karana, bhadra karana, bhadra kala
    vara: vara
    paksha: paksha
    rectification: rectification, rectify, rectified, btr |
    birth_time: birth time, time of birth, birthtime, tob | janma samaya, janam samay, janam ka samay, janma ka samaya, janam time
    remedy: remedy | upaya, upaye, upayon, parihara, totka, totke
    gem: gemstone, gem, birthstone, lucky stone | ratna, ratan
    mantra: mantra
    rudraksha: rudraksha
    ishta_devata: ishta devata, ishta deva
  lacking:
    numerology: >-
      numerology, numerological, numerologist, life path number, destiny number, name number, angel number, lo shu
      | anka jyotisha, anka shastra, mulanka, bhagyanka
    palmistry: >-
      palmistry, palmist, palm reading, palm reader, my palm, palm line, hand reading, heart line, fate line
      | hasta rekha, haath ki rekha, haath ki lakeer, haath ki lakeeren, hatheli, samudrika
    face_reading: face reading, read my face, physiognomy, mian xiang, 面相 |
    tarot: tarot, oracle card, angel card, टैरो |
    vastu: vastu, vastu shastra, vastu dosha
    feng_shui: feng shui, fengshui, flying star, kua number, 风水, 風水, फेंगशुई, फेंग शुई |
    zi_wei: zi wei dou shu, zi wei, ziwei, ziwei doushu, zwds, purple star, 紫微斗数, 紫微斗數, 紫微 |
    qi_men: qi men dun jia, qi men, qimen, qimen dunjia, qmdj, 奇门遁甲, 奇門遁甲, 奇门 |
    i_ching: i ching, iching, yi jing, yijing, hexagram, 易经, 易經 |
    western: >-
      western astrology, western chart, western horoscope, western zodiac, tropical chart, tropical zodiac,
      tropical astrology, uranus, neptune, pluto, chiron, lilith, synastry, composite chart, secondary progression,
      progressed chart, progressed moon, progressed sun, solar arc, astrocartography, part of fortune, यूरेनस, नेपच्यून, प्लूटो |
    lal_kitab: lal kitab
    nadi_leaves: >-
      nadi astrology, nadi leaf, nadi leaves, nadi reading, palm leaf, palm leaves
      | nadi jyotisha, nadi jothidam, nadi shastra, bhrigu nandi nadi, olai chuvadi
    dreams: >-
      dream interpretation, dream reading, dream meaning, meaning of my dream, interpret my dream
      | swapna phala, swapna shastra, sapne ka matlab, sapne ka arth
    human_design: human design |
    other_varga: d5, d6, d8, d11, d81, d108, d144, d150 | panchamsa, ashtamsa, rudramsa, nadiamsa
    other_dasha: narayana dasha, shoola dasha, sudarshana dasha, drig dasha, sthira dasha, dwisaptati dasha, shodashottari
