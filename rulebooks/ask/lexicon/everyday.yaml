# People, numbers and times. Model-written.
# English comes before the bar, and Hinglish and Hindi after it, each in its own script.
format: 1
id: lexicon.everyday
source: our convention
indic: hindi

kinds:
  person:
    spouse: spouse, life partner, better half | jeevansathi, jeevan sathi, humsafar, जीवनसाथी, जीवन साथी, हमसफर
    child: >-
      child, children, kid, baby, toddler, twins, my boy, our boy, my girl, our girl, little one, kiddo, kiddie, teenager, firstborn, first born, newborn
      | bachcha, baccha, bacha, bachche, bacche, bache, bachcho, bachchon, baccho, bacchon, bacho, santan, aulad, munna, judwa bachche, जुडवा बच्चे, मुन्ना, बच्चा, बच्चे, बच्चों, संतान, औलाद
    mother: mother, mom, mum, mummy, mommy, mumma, momma | maa, maaji, अम्मी, माताश्री, mata, mataji, ammi, amma, माँ, माता, माताजी, मम्मी, अम्मा
    father: father, dad, daddy | pita, pitaji, papa, baap, abbu, bauji, babuji, appa, abba, pappa, pitashri, अब्बू, अब्बा, बाऊजी, पिता, पिताजी, पापा, बाप, बाबूजी
    sibling: sibling, co born, coborn, kor kor, jie jie, brothers and sisters | bhai behen, bhai bahan, भाई बहन
    other: >-
      relative, neighbour, neighbor, colleague, coworker, business partner, brother in law, sister in law, in laws, inlaws, ex,
      ex husband, ex wife, ex boyfriend, ex girlfriend
      | rishtedar, padosi, bhabhi, jija, jijaji, jiju, jeth, devar, nanad, jethani, devrani, mera saala, mere saale, meri saali, nandoi, behnoi, samdhi, samdhan, साला, साली, जीजाजी, जीजू, बहनोई, नंदोई, समधी, समधन, रिश्तेदार, पडोसी, भाभी, जीजा, देवर, ननद, जेठानी, देवरानी
  relative:
    husband: husband, hubby | pati, gharwala, mere mister, घरवाला, हसबैंड, patidev, shauhar, पति, पतिदेव, शौहर
    wife: wife, wives, wifey, missus, my mrs, the mrs | patni, meri mrs, shrimati ji, begum, श्रीमती जी, बेगम, मिसेज, biwi, gharwali, dharmpatni, पत्नी, बीवी, घरवाली, धर्मपत्नी, वाइफ
    partner: >-
      partner, boyfriend, girlfriend, boy friend, girl friend, my girl friend, my boy friend, bf, gf, fiance, fiancee, lover
      | mangetar, premi, premika, मंगेतर, प्रेमी, प्रेमिका, पार्टनर, बॉयफ्रेंड, गर्लफ्रेंड
    son: son | mera ladka, hamara ladka, मेरा लडका, हमारा लडका, beta, bete, beton, putra, बेटा, बेटे, बेटों, पुत्र
    daughter: daughter | gudiya, meri ladki, hamari ladki, गुडिया, मेरी लडकी, हमारी लडकी, beti, betiyan, betiyon, bitiya, putri, बेटी, बेटियाँ, बेटियों, बिटिया, पुत्री
    brother: brother, my bro | bhai, bhaiya, bhaiyo, bhaiyon, भाई, भैया, भाइयों
    sister: sister, sis | behen, bahan, behan, bahen, behn, behno, bahno, बहन, बहिन, बहनों
    elder_sibling: >-
      elder brother, elder sister, older brother, older sister, big brother, big sister, eldest brother, eldest sister, elder sibling, older sibling,
      elder co born, elder coborn, big bro, big sis
      | bada bhai, bade bhai, bade bhaiya, badi behen, badi bahan, badi behan, didi, बडा भाई, बडे भाई, बडे भैया, बडी बहन, दीदी
    younger_sibling: >-
      younger brother, younger sister, little brother, little sister, kid brother, kid sister, youngest brother, youngest sister, younger sibling,
      younger co born, younger coborn, baby brother, baby sister, lil bro, lil sis, little bro, thambi, thangachi
      | chota bhai, chote bhai, choti behen, choti bahan, choti behan, छोटा भाई, छोटे भाई, छोटी बहन
    parents: parents, parent, mom and dad, mother and father | maa baap, mata pita, mummy papa, माँ बाप, माता पिता, मम्मी पापा
    grandchild: >-
      grandchild, grandchildren, grandson, granddaughter, grand son, grand daughter, grandkid
      | pota, pote, poti, naati, natin, पोता, पोते, पोती, नाती, नातिन
    grandparent: >-
      grandparent, grandfather, grandmother, grand father, grand mother, grandpa, grandma, granny, ah ma, ah gong, paati, thatha
      | dada, dadi, dadaji, dadiji, nana, nani, nanaji, दादा, दादी, दादाजी, नाना, नानी, नानाजी
    father_in_law: father in law, fil | sasur, sasurji, ससुर, ससुरजी
    mother_in_law: mother in law, mil | saas, sasu, sasu maa, सास, सासू, सासू माँ
    child_in_law: son in law, daughter in law | bahu, damad, jamai, बहू, दामाद, जमाई
    uncle_or_aunt: >-
      uncle, aunt, aunty, auntie
      | chacha, chachi, chachaji, mama, mami, mamaji, bua, mausi, mausa, tau, taya, fufa, चाचा, चाची, मामा, मामी, बुआ, मौसी, मौसा, ताऊ, फूफा
    nephew_or_niece: >-
      nephew, niece | bhatija, bhatije, bhatiji, bhanja, bhanje, bhanji, भतीजा, भतीजे, भतीजी, भांजा, भांजे, भांजी
    cousin: cousin, cousin brother, cousin sister | chachera bhai, chachere bhai, chacheri behen, चचेरा भाई, चचेरे भाई, चचेरी बहन
    friend: friend, buddy, bestie, bff | dost, dosto, doston, saheli, mitra, दोस्त, दोस्तों, सहेली, मित्र
    employer: boss, employer, manager | बॉस, मैनेजर
  ordinal:
    1: first, ist | pehla, pehle, pehli, pahla, pahle, pahli, पहला, पहले, पहली
    2: second | dusra, dusre, dusri, दूसरा, दूसरे, दूसरी
    3: third | teesra, teesre, teesri, तीसरा, तीसरे, तीसरी
    4: fourth | chautha, chauthe, chauthi, chothe, chotha, चौथा, चौथे, चौथी
    5: fifth | panchva, panchve, panchven, panchvan, panchvi, पांचवां, पांचवा, पांचवें, पांचवे, पांचवीं
    6: sixth | chhatha, chhathe, chhate, chhathve, chhathva, chhathvan, छठवां, छठा, छठे, छठवें, छठी
    7: seventh | satva, satve, satven, satvan, satvi, सातवां, सातवा, सातवें, सातवे, सातवीं
    8: eighth, eigth | athva, athve, athven, athvan, athvi, आठवां, आठवा, आठवें, आठवे, आठवीं
    9: ninth, nineth | nauva, nauve, nauven, nauvan, nauvi, nave, नौवां, नौवा, नौवें, नौवे, नवें, नौवीं
    10: tenth | dasva, dasve, dasven, dasvan, dasvi, दसवां, दसवा, दसवें, दसवे, दसवीं
    11: eleventh | gyarahva, gyarahve, gyarahven, gyarve, gyarhve, gyarva, gyarvan, gyarven, gyarahvan, gyarahvi, ग्यारवें, ग्यारहवीं, ग्यारहवां, ग्यारहवा, ग्यारहवें, ग्यारहवे
    12: twelfth, twelth | barahva, barahve, barahven, barve, barhve, barva, barvan, barven, barhva, barhvan, barahvan, बारवां, बारवें, barahvi, बारहवां, बारहवा, बारहवें, बारहवे, बारहवीं
  number:
    0.5: half, half a, half an | aadha, aadhe, आधा, आधे
    1: one, a, an | ek, एक
    1.5: one and a half | dedh, डेढ
    2: two, couple, couple of, a couple of | do, दो
    2.5: two and a half | dhai, ढाई
    3: three, few, a few | teen, kuch, तीन, कुछ
    4: four | char, चार
    5: five | panch, पांच
    6: six | chhe, chhah, chheh, छह, छः, छे
    7: seven | saat, सात
    8: eight | aath, आठ
    9: nine | nau, नौ
    10: ten | das, दस
    11: eleven | gyarah, ग्यारह
    12: twelve | barah, बारह
    13: thirteen | terah, तेरह
    14: fourteen | chaudah, चौदह
    15: fifteen | pandrah, pandra, पंद्रह
    16: sixteen | solah, सोलह
    17: seventeen | satrah, सत्रह
    18: eighteen | atharah, अठारह
    19: nineteen | unnees, उन्नीस
    20: twenty | bees, बीस
    21: twenty one | ikkees, इक्कीस
    22: twenty two | baees, बाईस
    23: twenty three | teis, तेईस
    24: twenty four | chaubees, चौबीस
    25: twenty five | pachees, पच्चीस
    26: twenty six | chhabbees, छब्बीस
    27: twenty seven | sattaees, सत्ताईस
    28: twenty eight | atthaees, अट्ठाईस
    29: twenty nine | untees, उनतीस
    30: thirty | tees, तीस
    31: thirty one | iktees, इकतीस
    32: thirty two | battees, बत्तीस
    35: thirty five | paintees, पैंतीस
    40: forty | chalees, चालीस
    45: forty five | paintalees, पैंतालीस
    50: fifty | pachas, पचास
    60: sixty | साठ
    90: ninety | nabbe, नब्बे
  month:
    1: january, jan | janvari, जनवरी
    2: february, feb | farvari, फरवरी
    3: march, mar | मार्च
    4: april, apr | अप्रैल
    5: may | मई
    6: june, jun | जून
    7: july, jul | जुलाई
    8: august, aug | agast, अगस्त
    9: september, sep, sept | sitambar, सितम्बर, सितंबर
    10: october, oct | अक्टूबर, अक्तूबर
    11: november, nov | navambar, नवम्बर, नवंबर
    12: december, dec | disambar, दिसम्बर, दिसंबर
  # Numbered from Monday, as Python's dates are.
  weekday:
    0: monday | somvar, सोमवार
    1: tuesday | mangalvar, मंगलवार
    2: wednesday | budhvar, बुधवार
    3: thursday | guruvar, brihaspativar, veervar, गुरुवार, बृहस्पतिवार, वीरवार
    4: friday | shukravar, शुक्रवार
    5: saturday | shanivar, शनिवार
    6: sunday | ravivar, itvar, रविवार, इतवार
  unit:
    decade: decade | dashak, दशक
    year: year, yr, yrs | saal, varsh, baras, saalo, saalon, barso, varshon, साल, वर्ष, बरस, सालों, वर्षों
    quarter: quarter | timahi, तिमाही
    month: month, mth, mnth | mahina, mahine, mahino, mahinon, maah, महीना, महीने, महीनों, माह
    fortnight: fortnight | pakhwada, pakhwade, पखवाडा, पखवाडे
    week: week, wk, wks | hafta, hafte, hafton, saptah, हफ्ता, हफ्ते, हफ्तों, सप्ताह
    day: day | din, dino, dinon, दिन, दिनों
    hour: hour, hr, hrs | ghanta, ghante, ghanton, घंटा, घंटे, घंटों
    minute: minute, min | minat, मिनट
    second: second, sec | सेकंड, सेकेंड
  time:
    next: next, nxt, coming, upcoming, following | agla, agle, agli, aane wala, aane wale, aane wali, aagami, अगला, अगले, अगली, आने वाला, आने वाले, आने वाली, आगामी
    new: new | naya, naye, नया, नए, नये
    this: this, current, present, ongoing, running | is, isi, ye, yeh, vartman, चालू, इस, इसी, यह, ये, वर्तमान
    last: last, previous, past | pichla, pichle, pichli, beete, पिछला, पिछले, पिछली, बीते
    now: now, right now, right away, immediately, currently, at present, nowadays, these days | ab, abhi, aajkal, aaj kal, filhal, turant, is samay, in dino, तुरंत, इस समय, इन दिनों, अब, अभी, आजकल, आज कल, फिलहाल
    today: today, tonight | aaj, आज
    tomorrow: tomorrow, tmrw, tmr, tomorow, tommorow |
    day_after_tomorrow: day after tomorrow |
    yesterday: yesterday |
    # Tomorrow and the day after, unless the sentence is in the past.
    kal: "| kal, कल"
    parso: "| parso, parson, परसों"
    weekend: weekend |
    ahead: ahead | aage, आगे
    ago: ago |
    in: in, during |
    within: within |
    inside: "| me, mein, andar, bheetar, में, अंदर, भीतर"
    by: by, till, until, upto, up to |
    before: before, prior to |
    after: after |
    up_to: "| tak, तक"
    earlier: earlier | pehle, pahle, पहले
    later: later | baad, बाद
    from: from |
    between: between | beech, बीच
    to: to | se, से
    since: since |
    birthday: birthday, bday | janamdin, janmdin, janam din, जन्मदिन
    born: born, dob, date of birth | paida, janm, janam, janma, janmi, पैदा, जन्म, जन्मा, जन्मी
    start: start, beginning, early | shuru, shuruat, शुरू, शुरुआत
    middle: mid, middle | madhya, मध्य
    end: end, late | ant, aakhir, अंत, आखिर
    rest: rest, remainder | baaki, बाकी
    age: age, aged | umar, umr, umra, उम्र, आयु
    happened: was, were, did, happened | tha, thi, hua, hui, था, थी, थे, हुआ, हुई
    oclock: o'clock | baje, bje, बजे
    morning: morning | subah, savere, tadke, bhor, subha, भोर, तडके, सुबह, सवेरे, प्रातः
    noon: noon, midday |
    afternoon: afternoon | dopahar, दोपहर
    evening: evening | shaam, sham, sayam, शाम, सायं, सायंकाल
    night: night | raat, ratri, रात, रात्रि
    midnight: midnight | aadhi raat, आधी रात
  # What comes round each year. rulebooks/ask/grammar.yaml has the dates.
  season:
    spring: spring | basant, vasant, वसंत, बसंत
    summer: summer |
    hot_season: "| garmi, garmiyon, गर्मी, गर्मियों"
    monsoon: monsoon, rains, rainy season | barsaat, बरसात, मानसून
    autumn: autumn, fall |
    winter: winter | sardi, sardiyon, सर्दी, सर्दियों, जाडे
    christmas: christmas, xmas | क्रिसमस
    makar_sankranti: pongal | makar sankranti, मकर संक्रांति
    chinese_new_year: chinese new year, lunar new year, cny |
    ugadi: ugadi | gudi padwa, गुडी पडवा
    ram_navami: "| ram navami, ramnavami, रामनवमी, राम नवमी"
    akshaya_tritiya: "| akshaya tritiya, akshay tritiya, akha teej, अक्षय तृतीया, आखा तीज"
    guru_purnima: "| guru purnima, गुरु पूर्णिमा"
    raksha_bandhan: "| raksha bandhan, rakshabandhan, रक्षाबंधन, रक्षा बंधन"
    ganesh_chaturthi: "| ganesh chaturthi, गणेश चतुर्थी"
    navratri: "| navratri, navaratri, navratra, navratre, नवरात्रि, नवरात्र"
    dussehra: "| dussehra, dasara, dashehra, vijayadashami, दशहरा, दशहरे, विजयादशमी"
    dhanteras: "| dhanteras, धनतेरस"
    diwali: "| diwali, deepavali, दिवाली, दीवाली, दीपावली"
    devuthani: "| devuthani, devuthani ekadashi, देवउठनी, देवउठनी एकादशी"
    vasant_panchami: "| vasant panchami, basant panchami, वसंत पंचमी, बसंत पंचमी"
    shivaratri: "| shivratri, shivaratri, mahashivratri, शिवरात्रि, महाशिवरात्रि"
    holi: "| holi, होली"
    chaitra: "| chaitra, चैत्र"
    vaishakha: "| vaishakh, baisakh, vaishakha, वैशाख, बैसाख"
    jyeshtha: "| jeth, जेठ"
    ashadha: "| ashadh, आषाढ"
    shravana: "| sawan, सावन"
    bhadrapada: "| bhado, bhadon, भादों"
    kartika: "| kartik, कार्तिक"
    margashirsha: "| agahan, margashirsha, अगहन, मार्गशीर्ष"
    pausha: "| paush, पौष"
    magha: "| magh, माघ"
    phalguna: "| phalgun, phagun, फाल्गुन, फागुन"
    chithirai: "| chithirai month, chithirai masam"
    aadi: "| aadi month, aadi masam"
    margazhi: "| margazhi"
    thai: "| thai month, thai masam"
    uttarayana: "| uttarayan, uttarayana, उत्तरायण"
