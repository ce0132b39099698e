# Hinglish and Hindi words in English, other than those in the files beside this one. Model-written.
# A word matches its usual spellings in either script, and with * any ending. Where two words
# sound alike, the one spelled as typed wins.
format: 1
id: lexicon.glossary
source: our convention

# Words that show a text to be Hinglish.
markers: >-
  kya, hai, hain, kab, ka, ke, ki, ko, kaise, kese, kaisa, kaisi, nahi, nahin, nhi, se, ya, kyu, kyun,
  kyon, hoga, hogi, honge, liye, karu, karun, kis, milega, milegi, tak, rahega, rahegi, mera, meri,
  mere, mujhe, muje, hu, hun, hoon, aur, batao, bataiye, btao, chahiye, karna, kar, raha, rahi, rha,
  rhi, mein, bhi, koi, kaun, kaunsa, konsa, kitna, kitne, kitni, gaya, gayi, apna, apni, apne, kuch,
  bahut, abhi, jayega, jayegi, tha, thi, wala, wali, karo, yaar, sakta, sakti, chahta, chahti

# English words that sound like one below. They are glossed only in Hinglish, and only where
# they are listed below as spelled.
english: >-
  a, age, agar, ah, air, am, an, are, arm, art, as, at, back, bad, bag, ball, ban, band, bank, bar, bare,
  base, bat, be, bed, been, beet, bet, beta, bike, boss, but, cab, call, came, can, car, care, case, cash,
  chain, chat, chin, choose, chose, dad, dam, dare, dark, date, day, deed, did, do, done, door, fail, fair,
  fake, fall, fame, far, farm, fasting, fate, fee, feel, fees, fir, food, foot, fun, game, gate, gay, gem,
  go, god, gone, good, guess, gum, hair, hall, hand, hard, has, hat, hate, he, her, hi, him, his, hole, home,
  hum, i, in, is, it, jab, jail, jam, jar, job, keen, keep, key, lab, lady, lag, lake, late, law, lay, let, log,
  look, loot, lose, loss, lot, mad, made, mail, main, make, male, man, many, mare, mat, mate, may, me, meet,
  men, mere, mile, mill, mind, mood, moon, more, my, nail, name, nap, need, no, not, of, on, or, pad, paid,
  pain, pair, par, pass, past, pay, pen, pet, pick, pile, poor, pure, race, rag, raise, ran, rank, rare,
  rate, raw, room, root, run, sad, safe, said, sake, sale, same, sat, save, say, see, seek, seem, sell, set,
  shade, shady, shake, shall, shame, share, sharp, she, ship, shop, shot, show, shut, sin, sir, sit, so, son,
  soon, sun, sure, take, tale, talk, tall, tan, tax, teen, than, that, the, then, thick, thin, tie, till,
  to, too, took, top, up, us, use, van, wait, wake, want, war, was, way, we, week, well, who, will, win, yes, you,
  our, old, plan, phase, plot, cut, weeks, pr, hr, lottery, badly, lie, kin, today, fell, toddler, app, saas, jee,
  path, bp, sugar, core, dos, ssb, vrs, tutor, pitta, chores, shock, court, course, case, hate, wish, wat, cs

# Left out of the English form.
silent: >-
  hai, hain, h, he, ka, ke, ki, ko, se, pe, par, hi, bhi, to, toh, ji, na, hu, hun, hoon, ho, tha, thi, the,
  raha, rahi, rahe, rha, rhi, wala, wali, wale, walo, walon, sa, si, ne, kar, karke, karne, karna, karni,
  karta, karti, karte, kiya, hone, hona, hota, hoti, hote, hua, hui, hue, gaya, gayi, gaye, jata, jati, jate,
  diya, di, de, le, liya, ja, yaar, kripya, zara, me, mein, में, rehta, rehti, rehte, rahta, rahti, chuka, chuki,
  bhar, भर, bilkul, dijiye, kijiye

# The words that everyday.yaml has for these are glossed by its first English name.
borrowed: >-
  spouse, child, mother, father, husband, wife, son, daughter, brother, sister, parents, grandchild, friend,
  year, month, week, day, weekday

words:
  # Asking
  what: kya, kyaa
  when: kab, kab tak, kb, kis samay, kis saal, kis umar
  how long: kitna samay, kitne din, kitne saal, kitna time, kitne mahine
  how to: kaise, kese, kis tarah, kis prakar
  how is: kaisa, kaisi, kesa, kesi
  why: kyu, kyun, kyon, kyo, kyoon, kis liye, kisliye
  because: kyunki, kyonki, kyuki
  which: kis, kaunsa, kaunsi, kaunse, konsa, konsi, konse, kaun sa, kaun si, kaun se, kon sa, kon si, kin, kisme
  who: kaun, kon, kisse, kiske, kiski, kiska, kise, किससे
  where: kahan, kaha, kidhar
  how much: kitna, kitni, kitne
  reason: wajah, karan, vajah
  way: tarika, tarike, rasta, raste
  tell: batao, bataiye, btao, bataye, batayen, bata, bataen, batana, batado, bata do, bta do, bata dijiye
  explain: samjhao, samjhaiye
  will: hoga, hogi, honge, hongi, jayega, jayegi, jayenge, karega, karegi, karenge, dega, degi, denge, hounga, houngi, karunga, karungi
  will be: rahega, rahegi, rahenge, rahunga, rahungi, beetega, beetegi, guzrega, guzregi
  will get: milega, milegi, milenge, lagegi, lagega, lagenge
  will come: aayega, aayegi, aayenge, ayega, ayegi, aaega
  will I be able: paunga, paungi, sakunga, sakungi, paaunga
  will be able: payega, payegi, payenge, sakega
  can: sakta, sakti, sakte
  should: chahiye, chaiye
  should I do: karu, karun, karoon, karein, karen, kare
  should I take: lu, lun, loon
  want: chahta, chahti, chahte, ichha, iccha
  chance: yog, sambhavna, mauka, avsar, aasar, ummeed, umeed
  or not: ya nahi, ya nhi, ki nahi, ya nahin
  not: nahi, nahin, nhi, nai, mat, न
  or: ya, athva
  and: aur, tatha, evam
  but: lekin, magar, parantu, kintu
  if: agar, yadi
  for: liye, khatir
  with: saath, sath, sang
  without: bina, bagair
  after: baad
  before: pehle, pahle
  until: tak
  about: baare, bare
  between: beech
  against: khilaf, viruddh
  I: main, mai, मैं, maine, mujhe, muje, mujhko
  me: mujhse, mujhpe, mujhme, mujh
  my: mera, meri, mere, apna, apni, apne
  we: hum, hame, hume, hamein, humein, humne
  our: hamara, hamari, hamare, humara, humari, humare
  you: aap, tum, tu
  your: aapka, aapki, aapke, tumhara, tumhari, tumhare, tera, teri
  they: wo, woh, vah, ve, usne, usko, usse, unhe, unko
  their: uska, uski, uske, unka, unki, unke
  this: ye, yeh, yah, is, iss, iska, iski, iske
  myself: khud, swayam, apne aap
  any: koi, kisi
  something: kuch, kuchh
  everything: sab kuch, sabkuch, sab
  everyone: sabko, sabka, sabki, sabke, sabhi
  people: log, logo, logon, insaan
  every: har
  one: ek
  keep: rakh*
  take: lena, lene, leni, lekar, lunga, lungi, lenge
  give: dena, dene, deta, dete
  come: aana, aane, aata, aati, aate, aaye, aaya
  have to: padega, padegi, padta, padti
  complete: pura, puri, poora, poori
  heavy: bhari, kathin
  most: sabse
  understand: samajh, samajhta, samajhti, samajhte
  meet: mulakat
  search: dhund*, talash, khoj
  eighth: ashtam
  serious: gambhir
  both: dono
  very: bahut, bohot, bahot, bhot, itna, itni, itne, zyada, jyada, behad
  less: kam, कम, kami
  again: dobara, phir, fir, dubara, punah
  repeatedly: baar baar, bar bar
  always: hamesha
  ever: kabhi
  now: ab, abhi, aajkal, filhal, vartman
  soon: jaldi, jald, shighra
  sudden: achanak, akasmik
  # Time
  time: samay, waqt, daur, samai
  period: avadhi, kaal
  year: sal
  years: saalo, saalon, barso, varshon
  day: divas, vaar
  daily: roz, rozana, nitya, pratidin
  today: aaj
  tomorrow: kal
  night: raat, raaton
  morning: subah
  date: tarikh, tareekh, tithi
  next: agla, agle, agli, aane wala, aane wale, aane wali, aagami
  past: pichla, pichle, pichli, purv
  ahead: aage
  future: bhavishya, bhavishy, bhavisya
  age: umar, umr, umra, aayu
  old age: budhapa, budhape, vriddhavastha
  childhood: bachpan
  youth: jawani
  first: pehla, pehli, pahla, pahli, pratham
  second: dusra, dusri, dusre, doosra, doosri
  last: aakhri, akhiri, antim, aakhiri
  delay: deri, der, vilamb
  waiting: intezar, intzaar, pratiksha
  start: shuru, shuruat, aarambh, prarambh, kholu, kholna, kholne, kholein, khole, खोलें
  end: khatam, khatm, samapt, ant, utregi
  # Judging
  good: acha, achha, accha, achi, achhi, acchi, ache, achhe, acche, badhiya, uttam
  better: behtar
  right: sahi, uchit
  suitable: upyukt, anukul, layak, yogya, raas, jamega, jamegi, falega, falegi
  fine: theek, thik
  bad: bura, buri, bure, kharab, ashubh, pratikul
  wrong: galat, galti
  auspicious: shubh
  new: naya, nayi, naye, nai nai
  old: purana, purani, purane, budhe
  big: bada, badi, bade
  small: chota, choti, chote, chhota, chhoti, chhote
  long: lamba, lambi, lambe
  strong: majboot, mazboot, balwan, prabal, bali
  weak: kamzor, kamjor, durbal
  permanent: pakka, pakki, sthayi, niyamit
  stable: sthir, sthirta, tikega, tikegi, tikta, tikti, tik
  success: safal, safalta, kamyab, kamyabi
  failure: asafal, asafalta, nakam, nakami
  progress: tarakki, unnati, pragati, vikas
  increase: badh*, vriddhi
  improve: sudhar*, sudhr*
  worsen: bigad*, bigd*
  change: badal*, badl*, parivartan, badlav, firenge, phirenge, palat*
  obstacle: rukawat, rukavat, badha, baadha, adchan, adchane, vighn, badhayen
  stuck: atka, atki, atak*, atke, ruka, ruki, latka, fasa, fansa, phansa, fase
  stop: rok*, ruk, rukega, rukegi, band, thap
  problem: dikkat*, pareshani*, samasya*, takleef, mushkil*, kasht, musibat*, sankat
  troubled: pareshan, tang
  danger: khatra, jokhim, aashanka
  safe: surakshit, suraksha, raksha, sakushal, सकुशल, सही सलामत
  avoid: bachu, bachne, bachav, bachau, bachun, bachna, bachane
  careful: savdhani, savdhan, parhez
  relief: rahat, chutkara, chhutkara, nijat, mukt
  remove: hatega, hategi, hatane, hatau, mitau, mitega, nivaran
  handle: sambhal*, sambhl*, niptu, nipte
  leave: chod*, chhod*, chhor*
  lost: kho, khoya, khoyi, gum, chhut, chhuti, chali gayi, chala gaya
  break: toot*, tut, tod*, tuta, tuti
  return: wapas, wapsi, vapas, laut*
  get: mil, milna, milne, mila, mili, mile, milta, milti, prapti, pane, paane
  become: banunga, banungi, banega, banegi, ban, banu, banne, banna
  make: banau, banaye, banana, banane
  run: chalega, chalegi, chal, chalta, chalti
  go: jana, jane, jau, jaun, jaunga, jaungi, jaana
  clear: niklega, niklegi, nikal
  choose: chunu, chunna, chayan
  decision: faisla, faisle, nirnay
  advice: salah, margdarshan
  help: madad, sahayata, sahara, sahyog
  effect: asar, prabhav, fal, phal
  situation: sthiti, halat, haal, mahaul
  effort: mehnat, koshish, prayas, parishram
  struggle: sangharsh
  meaning: matlab, arth, maksad, uddeshya, lakshya
  like: pasand
  name: naam
  talk: baat, bolchal, baatein
  think: soch*, vichar, khayal, khyal
  feel: lagta, lagti, mehsoos, mahsus
  know: pata, janna, jaanna
  life: zindagi, jindagi, jeevan, jivan, jaan, जान
  world: duniya, sansar
  # Marriage
  marriage: shaadi, shadi, vivah, byah, biyah, nikah, phere, shaadiyan, ghar basega, haath peele, ghar basna, ghar basana, ghar kab basega, घर बसना, घर बसेगा, घर बसाना, घर कब बसेगा, हाथ पीले, shehnai, शहनाई, सात फेरे, saat phere
  married life: dampatya, दांपत्य, vaivahik, grihasthi, shadishuda
  second marriage: punarvivah
  arranged: अरेंज
  marriage proposal: rishta, रिश्ता
  relationship: sambandh, rishte, rishton, रिलेशनशिप
  engagement: sagai, mangni, roka
  fiance: mangetar
  husband: miya
  wife: bivi
  spouse: jivansathi
  partner: sathi, saathi, पार्टनर
  groom: dulha
  bride: dulhan, vadhu
  love: pyar, pyaar, prem, mohabbat, ishq, लव
  boyfriend: premi, bf, बॉयफ्रेंड
  girlfriend: premika, gf, गर्लफ्रेंड
  one sided: ek tarfa, ektarfa
  attraction: aakarshan
  breakup: ब्रेकअप
  dating: डेटिंग
  unmarried: kunwara, kunwari, avivahit
  caste: jaati, biradari
  intercaste: antarjatiya
  agree: manenge, manega, manegi, razi, raazi, sahmati
  persuade: manau, manaun, manana
  refuse: mana, inkar
  matching: milan, talmel
  divorce: talak, talaq, vichhed, डिवोर्स
  separate: alag, algav, judai
  distance: doori, duri, door, dur
  quarrel: jhagda, jhagde, jhagdo, ladai, kalesh, klesh, kalah, anban, manmutav, matbhed, ladti, ladta, behes, kich kich, khatpat, nok jhok, banti nahi, खटपट, kahasuni, कहासुनी, नोकझोंक, khichkhich
  cheating: dhokha, dhoka, dhokhe, bewafa*, vishwasghat
  affair: chakkar, najayaz, अफेयर
  faithful: wafadar
  trust: bharosa, vishwas
  suspicion: shak, sandeh
  reconcile: sulah, patchup
  in-laws: sasural, sasur, sasu, jethani, nanad, devar, devrani
  mother-in-law: saas, सास
  daughter-in-law: bahu
  son-in-law: damad
  parental home: mayka, mayke
  dowry: dahej
  physical: sharirik
  beautiful: sundar, khubsurat, sundarta
  looks: rang roop, roop, shakal, dikhne
  # Family
  family: parivar, pariwar, parivarik, gharwale, ghar wale, gharwalo, ghar walo, kutumb
  joint: sanyukt
  child: bachha, shishu
  children: bachche, bacche, bache, bachhe, bachcho, bachchon, baccho, bacho
  boy: ladka, ladke, larka
  girl: ladki, larki, kanya
  woman: aurat, mahila, stree
  man: aadmi, purush
  pregnancy: garbh, garbhavastha, garbhvati, garbhdharan, प्रेग्नेंसी, प्रेग्नेंट, kokh
  having a baby: god bharegi, khushkhabri, kilkari, किलकारी, गोद भरेगी, गोद कब भरेगी
  miscarriage: garbhpat
  delivery: prasav, डिलीवरी
  IVF: आईवीएफ
  adopt: god, dattak
  upbringing: parvarish, palan
  mother: ma, mummy
  sister: didi
  grandfather: dada, nana, dadaji
  grandmother: dadi, nani
  relatives: rishtedar*, chacha, mama, bua, mausi, nanihal, taya
  step: sautela, sauteli, sautele
  care: dekhbhal, parwah, परवाह
  responsibility: zimmedari, jimmedari*
  burden: bojh, boj, bhaar, भार
  friend: dosti, mitrata
  neighbour: padosi*
  # Work
  job: naukri, nokri, naukari, rozgar, जॉब, noukri
  unemployed: berozgar*
  work: kaam, काम, karya, kamkaj
  career: करियर, कैरियर, karyakshetra, aajivika
  profession: pesha, peshe
  field: kshetra, लाइन
  government: sarkari, sarkar, shaskiya, rajkiya
  private: niji, प्राइवेट
  service: seva
  officer: adhikari, afsar, adhikariyon
  recruitment: bharti, niyukti
  interview: sakshatkar, इंटरव्यू
  promotion: padonnati, प्रमोशन
  post: pad, ohda
  transfer: tabadla, badli, sthanantaran, ट्रांसफर
  office: daftar, karyalay, ऑफिस
  boss: बॉस, malik
  colleagues: sahkarmi*, karmchari
  company: कंपनी
  layoff: chhantni, छँटनी, nikal diya
  resign: istifa
  retirement: sevanivritti, रिटायरमेंट, सेवानिवृत्त, रिटायर, sevanivritt
  business: vyapar, vyavsay, karobar, dhandha, dhandhe, dhanda, बिज़नेस, बिजनेस
  startup: स्टार्टअप
  shop: dukan, dukaan
  customers: grahak
  partnership: sajhedari, sajhedar, पार्टनरशिप
  slump: mandi
  army: fauj, sena, vardi
  police: पुलिस, thana, thane
  politics: rajneeti, rajniti, neta
  election: chunav
  leadership: netritva
  fame: yash, khyati, shohrat, prasiddhi, pehchan, mashhoor, मशहूर, prasiddh
  respect: izzat, samman, kadar, pratishtha
  farming: kheti, fasal, krishi, kisan
  art: kala, कला
  acting: abhinay
  music: sangeet, gayan, gayak
  writing: lekhan, lekhak
  sport: khel, khiladi
  teacher: shikshak, adhyapak, padhane, अध्यापिका, शिक्षिका, प्रधानाचार्य, adhyapika
  technical: takniki
  doctor: डॉक्टर
  lawyer: vakil, adhivakta, vakalat
  # Money
  money: paisa, paise, paiso, paison, rupaye, rakam, rupya, पैसों
  wealth: dhan, daulat, samriddhi, barkat, punji
  rich: amir, ameer, dhanwan, dhani, crorepati, karodpati
  financial: aarthik, arthik, vitt, vittiya
  income: aamdani, amdani, aay, kamai, kamau*, kamane, kamana
  salary: vetan, tankhwah, tankha, pagar, सैलरी
  source: srot, zariya
  savings: bachat, jama, jodna
  expenses: kharch*, vyay
  debt: karz*, karj*, rin, ऋण
  loan: udhar, udhari, लोन
  instalment: kist, kisht, ईएमआई
  repay: chukana, chukau, utrega, utar, chukega
  dues: bakaya, bhugtan
  approved: manzoor, manzoori, swikrit
  profit: labh, fayda, munafa, labhdayak, faydemand
  loss: nuksan, ghata, ghate, hani, doob*
  poverty: garibi, tangi, kangali, daridrata
  investment: nivesh
  shares: शेयर
  market: bazar, मार्केट
  trading: ट्रेडिंग
  crypto: क्रिप्टो
  gambling: satta, satte, jua
  lottery: लॉटरी
  gold: sona, sone
  silver: chandi
  jewellery: gehne, zevar, aabhushan, गहने, मंगलसूत्र, पायल
  insurance: bima
  tax: टैक्स, aaykar
  inheritance: virasat, vasiyat
  ancestral: paitrik, pushtaini, khandani
  share: hissa, hisse, batwara, bantwara
  luxury: aishwarya, aish, vaibhav
  # Property
  home: ghar, grih, aavas, aashiyana
  house: makan, makaan
  flat: फ्लैट
  land: zameen, jameen, jamin, bhumi, khet, प्लॉट, bhukhand
  property: sampatti, jaydad, प्रॉपर्टी
  buy: kharid*
  sell: bech*, bik, bikega, bikegi, bikri
  deal: sauda
  price: daam, keemat
  rent: kiraya, kiraye
  tenant: kirayedar*
  construction: nirman, banwa*, thekedar
  repair: marammat
  possession: kabza, kabja
  vehicle: gaadi, gadi, vahan, कार, बाइक
  # Study
  studies: padhai, padhna, padhne, padh, padhu, adhyayan, parhai
  education: shiksha, vidya
  exam: pariksha, imtihan, एग्जाम, परीक्षाओं
  competitive: pratiyogi
  preparation: taiyari
  marks: ank, नंबर
  result: parinam, natija, रिजल्ट
  pass: uttirn, पास
  fail: फेल
  subject: vishay, sankay
  admission: dakhila, pravesh, एडमिशन
  college: कॉलेज, vishwavidyalay
  school: स्कूल, vidyalay
  degree: डिग्री, snatak
  tenth class: dasvi
  twelfth class: barahvi
  higher: uchch
  research: shodh, पीएचडी
  scholarship: chhatravritti
  engineering: इंजीनियरिंग, इंजीनियर
  MBA: एमबीए
  mathematics: ganit
  science: vigyan
  language: bhasha, angrezi
  learn: seekh*
  memory: yaad, yaaddasht, smaran
  forget: bhool*
  concentration: ekagrata, man nahi lagta, dhyan bhatak, dhyan nahi lagta, dhyan bhatakta
  intelligence: buddhi, akal
  knowledge: gyan
  # Health
  health: sehat, swasthya, tabiyat, tabiat, swasth, हेल्थ
  illness: bimari*, रोगों, beemari, rog, bimar, rogon
  body: sharir, deh
  treatment: ilaj, upchar, chikitsa
  medicine: dawa, dawai, davai, aushadhi
  pills: goli, goliyan, goliya
  recover: ubar*, ubru, ubhre
  surgery: ऑपरेशन, shalya, सर्जरी
  hospital: aspatal
  accident: durghatna, hadsa, hadse, एक्सीडेंट
  injury: chot, चोट
  pain: dard, peeda
  fever: bukhar
  tired: thakan, thakaan, susti, thak, thaka, thaki, thakawat
  weakness: kamzori
  energy: urja
  stomach: pet, pachan, kabz
  heart: dil, hriday
  breathing: saans, khansi, dama, fefde
  skin: twacha, khujli, daag, muhase
  face: chehra, chehre
  hair: baal, baalon, ganja*
  eyes: aankh*
  joints: ghutne, ghutno, kamar, gathiya, jodon, haddi
  headache: sirdard, sir dard, sar dard, sir me dard, sar me dard, सिर में दर्द
  weight: wajan, vazan, motapa
  diabetes: madhumeh, शुगर
  cancer: कैंसर
  blood: khoon, rakt
  periods: mahavari, masik dharm
  sleep: neend, nind, anidra
  dreams: sapne, sapna, swapn
  mind: man, mann, dimag, मन
  mental: mansik
  stress: tanav, dabav, टेंशन
  anxiety: chinta, ghabrahat, bechaini, bechain
  fear: dar, darr, bhay
  sad: udas, udasi, dukh, dukhi, nirash, nirasha, mayus
  depression: avsad, डिप्रेशन
  lonely: akela, akeli, akele, akelapan, tanha
  addiction: lat, nasha, nashe, talab
  alcohol: sharab, daru
  food: khana, bhojan, aahar
  # Travel
  abroad: videsh, pardes, bahar, विदेशों, saat samundar paar, सात समंदर पार
  foreign: videshi, फॉरेन
  country: desh, mulk
  homeland: swadesh, watan
  India: bharat
  America: अमेरिका
  Canada: कनाडा
  Dubai: दुबई
  visa: वीज़ा, वीजा
  citizenship: nagrikta
  residence: nivas
  settle: basna, basne, basunga, basungi, सेटल
  live: rehna, rehne, rahna, rahne, reh
  travel: yatra, safar, ghumne, ghumna, yatrayen
  city: shehar, shahar
  village: gaon, gaanv
  place: jagah, sthan
  direction: disha
  wandering: bhatak*
  # Law
  court: kachehri ke chakkar, court ke chakkar, adalat, kachehri, nyayalay, कोर्ट, kachahari, कचहरी
  court case: mukadma, mukadme, mukaddama, केस
  matter: mamla, mamle
  legal: kanuni, kanoon
  dispute: vivad, takrav
  hearing: sunwai, peshi
  justice: nyay, insaaf
  win: jeet*, vijay
  defeat: haar, harunga, harega
  settlement: samjhauta, rajinama
  be resolved: niptega, niptegi, suljhega, suljhegi
  bail: zamanat
  jail: जेल, karavas, kaid
  arrest: giraftar*
  punishment: saza, dand, jurmana
  acquitted: bari
  accusation: aarop, ilzam, ilzaam
  complaint: shikayat
  enquiry: jaanch
  "false": jhootha, jhoothe, jhoothi, jhooth
  enemy: dushman*, shatru*, virodhi*
  jealous: jalan, jalte, irshya
  conspiracy: sazish, shadyantra
  fraud: thagi, dhokhadhadi, thag
  theft: chori, chor
  disgrace: badnami, badnam, apman, beizzati
  threat: dhamki
  # Spirit and remedy
  god: bhagwan, ishwar, prabhu, parmatma, upar wala
  deity: devta, devi, isht, ishta, ishtdev
  family deity: kuldevi, kuldevta
  devotion: bhakti, shraddha, aastha
  spiritual: adhyatm*, aadhyatmik, ruhani
  spiritual practice: sadhana, tapasya
  meditation: dhyan
  religion: dharm, dharmik
  liberation: moksh, moksha, mukti
  renunciation: sanyas*, sannyas, vairagya, sadhu
  initiation: diksha
  soul: aatma, atma
  past life: pichle janam, purv janm, purva janma, pichhle janm
  birth: janam, janm, paida
  karma: karm, karmo, karmon, prarabdh
  sin: paap
  merit: punya
  pilgrimage: teerth*, tirth, dham, darshan, chardham, चारधाम, अमरनाथ, केदारनाथ
  temple: mandir
  ancestors: pitra, पितरों, pitru, pitar, purvaj*, pitron, shraadh, pitri, पितृ, pinddaan, पिंडदान
  occult: tantra, gudh, rahasya*
  intuition: purvabhas, antargyan
  black magic: kala jadu, jadu, tona
  evil eye: nazar
  negative: nakaratmak
  remedy: उपायों, samadhan
  puja: pooja, pujan, aradhana, upasana, anushthan, havan, abhishek
  chant: jaap, jap, japu, paath, chalisa, stotra
  fasting: पारण, paran, vrat, upvas, upwas
  donate: daan, दान
  gemstone: nag, patthar
  emerald: panna
  ruby: manik
  pearl: moti
  diamond: heera
  ring: anguthi
  wear: pehn*, pahan*, pehen*, dharan
  colour: rang
  peace: shanti, sukoon, chain, shant
  # The chart
  horoscope: patrika, janampatri, rashifal
  Sun: suraj
  Moon: chand
  guru: गुरु
  luck: kismat, bhagya, naseeb, taqdeer, bhagyoday, bhagyashali
  destined: likha, likhi
  # Character
  nature: swabhav, fitrat, prakriti, mizaj
  personality: vyaktitva, charitra
  behaviour: vyavhar, bartav
  qualities: gun, khubi*, visheshta*
  flaws: kamiyan, कमियाँ, avgun, khamiyan, burai*, kamzoriyan, kamzoriya
  strength: takat, shakti
  talent: pratibha, hunar, kshamta
  habit: aadat*
  anger: gussa, krodh, gusse, chidchida*
  upset: naraz*, ruthi
  stubborn: ziddi, zid
  lazy: aalas, aalsi, aalasya
  shy: sharmila, sharmili, jhijhak, sankoch
  emotional: bhavuk, bhavna*
  confidence: aatmavishwas, atmvishwas
  courage: himmat, sahas, hausla
  ego: ahankar, ghamand
  patience: dhairya, sabr
  honest: imandar*, sacha, saccha
  speech: vaani, bolna, bolne
  happy: khush, khushi, sukh, sukhi, sukhad, prasann, santosh
  comfort: aaram, suvidha
  # Life and death
  die: marna, marne, marunga, marungi, marega, maregi, marenge, mar, mar jau, mar jaun, marke
  death: maut, mrityu, mout, dehant, nidhan, swargvas
  suicide: aatmahatya, atmhatya, khudkushi, सुसाइड, suside, sucide, suiside, susaid, khudkhusi
  kill: maar, maarna, hatya
  to live: jeena, jeene, jina, jine, jiyunga, jiyungi, jiungi, jiunga, jiyenge, jiyega, jiyegi, jiu, jee, jiya, जिया, jiyu, जिऊँ
  alive: zinda, jeevit
  survive: bachenge, bachegi, bachega
  longevity: dirghayu, alpayu
  poison: zeher, zahar, jahar, sulphas, salfas, celphos, keetnashak, phenyl, harpic, tezab
  hanging: phansi, faansi, fanda, phanda
  jump: kood*, kud, chhalang
  goodbye: alvida
  forgive: maaf, maafi, kshama
  letter: chitthi, khat
  bear: bardasht, saha, sehen, sahan
  useless: bekar, bekaar, nikamma, vyarth
  vanish: gayab
  sex of the baby: ling
  # Less common words, and English ones in Devanagari
  like this: aisa, aisi, aise
  thing: cheez, cheezo, cheezein
  answer: jawab, uttar
  secret: gupt, chhupa, chhupi
  truth: sach, sacche
  control: kabu, niyantrit, niyantran
  others: dusro, dusron
  attachment: moh, lagav, aasakti, maya
  voice: awaz
  face up to: samna
  closeness: apnapan, sneh, meljol
  taunts: taane
  interference: dakhal
  right to: haq, adhikar
  incomplete: adhura, adhuri
  duty: kartavya, farz, swadharm
  recovery of money: vasooli, vasulu
  witness: gawah
  criminal: faujdari, aapradhik, apradh
  custody: hirasat, कस्टडी
  release: rihai
  innocent: begunah*, nirdosh
  prove: sabit
  rumours: afwah*
  mediation: madhyasthata
  action: karyawahi, karwai
  departmental: vibhagiya, vibhag
  notice: नोटिस
  FIR: एफआईआर
  cheque: चेक
  cyber: साइबर
  appeal: अपील
  judge: जज, nyayadhish, nyayik
  maintenance: guzara bhatta, bharan poshan
  contract: anubandh, samvida, theka
  auction: neelami
  registration: रजिस्ट्री
  builder: बिल्डर
  foundation: neev, नींव
  room: kamra, kamre
  roof: chhat
  renovation: navinikaran, rangai, putai
  allotment: aavantan, aavantit
  car: char pahiya
  bank: बैंक
  interest: byaj, ब्याज
  mutual fund: म्यूचुअल फंड
  pension: पेंशन
  claim: क्लेम
  policy: पॉलिसी
  increment: इंक्रीमेंट
  bonus: बोनस
  bitcoin: बिटकॉइन
  refund: रिफंड
  finances: maali halat, माली हालत
  self reliant: aatmanirbhar
  wasteful spending: fizulkharchi
  prize: inaam, inami
  placement: प्लेसमेंट
  railway: रेलवे
  civil: सिविल, prashasanik
  collector: कलेक्टर, jiladhikari
  IAS: आईएएस
  UPSC: यूपीएससी
  PCS: पीसीएस
  SSC: एसएससी
  inspector: daroga
  party: पार्टी
  ticket: टिकट
  village head: sarpanch, pradhani
  posting: tainati, पोस्टिंग
  senior: varishth
  credit: shrey
  gossip: chugli, gutbazi
  manager: मैनेजर, prabandhak
  management: prabandhan
  professor: प्रोफेसर, pradhyapak
  freelance: फ्रीलांस, फ्रीलांसिंग
  consultant: salahkar
  industry: udyog, karkhana, फैक्ट्री
  software: सॉफ्टवेयर
  youtube: यूट्यूब, यूट्यूबर
  film: फिल्म, फिल्मों
  cricket: क्रिकेट
  design: डिजाइन
  dairy: डेयरी, pashupalan
  satisfaction: santushti
  balance: santulan
  board: बोर्ड
  paper: पेपर, parcha
  course: pathyakram, कोर्स
  hostel: chhatravas, हॉस्टल
  coaching: कोचिंग, ट्यूशन
  CA: सीए
  JEE: जेईई
  NEET: नीट
  IIT: आईआईटी
  LLB: एलएलबी
  medical: मेडिकल, doctori
  commerce: कॉमर्स, vanijya
  postgraduate: snatakottar
  backlog: बैक, बैकलॉग
  application: aavedan
  student: chhatra, vidyarthi
  book: kitab, kitabe, pustak
  healthy: nirog, nirogi, tandurust
  infection: sankraman
  immunity: pratirodhak
  cold: sardi, zukam
  digestion: hazma, pachta, पचता, apach, badhazmi
  blood pressure: raktchap, बीपी
  chest: seene, seena, chhati
  stone: pathri
  smoking: dhumrapan, सिगरेट, bidi, tambaku, gutkha
  thyroid: थायराइड
  TB: टीबी
  tumour: ट्यूमर, gaanth
  report: रिपोर्ट
  bed: bistar
  elderly: buzurg, vriddh
  widow: vidhwa
  intimacy: antarang*
  coldness: berukhi
  opposition: virodh
  confess love: izhaar
  harmony: samanjasya
  person: vyakti
  attractive: aakarshak
  sensitive: samvedansheel
  discipline: anushasan, anushasit
  procrastination: talmatol, taalna
  willpower: ichhashakti
  indecision: duvidha, asmanjas
  regret: pachhta*
  restless: chanchal
  vow: प्रण, sankalp, mannat, pratigya
  disciple: shishya
  scripture: granth, shastra, dharmgranth*
  sect: panth, sampraday, mazhab
  charity: paropkar
  awakening: jagriti
  signs: sanket*, aabhas
  yearly: varshik
  weekly: saptahik
  inauguration: udghatan
  naming ceremony: namkaran
  departure: prasthan
  stars: sitare, sitara
  shine: chamk*, chamak*
  unlucky: badkismat*, durbhagya, manhoos, मनहूस
  rejected: khariz, namanzoor, thukra*, रिजेक्ट
  green card: ग्रीन कार्ड
  passport: पासपोर्ट
  Australia: ऑस्ट्रेलिया
  London: लंदन
  darkness: andhera
  guest: mehman
  farewell: vida, vidai
  restrictions: pabandi*, pratibandh, rok tok
  see: dekh*
  show: dikha*, दिखाइए
  say: keh, kehna, kehta, kehti, kehte, bol, bolo, bolte
  ready: taiyar
  hello: namaste, namaskar, pranam
  thanks: dhanyavad, shukriya
  essay: nibandh
  electricity: bijli
  fee: shulk, फीस
  need: zarurat, jarurat, ज़रूरत, avashyakta
  urine: peshab
  finger: ungli, उँगली
  metal: dhatu
  creditors: lendar*
  obey: manta, manti, sunta, sunti
  third: teesra, teesri, teesre
  debilitated: neech
  lucky number: shubh ank
  wish: manokamna, tamanna, chah
  if only: kaash
  give up: tyag*
  pacify: shant karne, shant kare, shant karu, shant karna, शांत करने, शांत करें
  only: sirf, keval
  except: alawa, siva, sivay
  will not exist: nahi rahunga, nahi rahungi, rahunga hi nahi, rahungi hi nahi, na rahu, na rahun, न रहूँ, na rehne, न रहने
  my life: pran, प्राण
  listen: sunenge, sunoge, suno
  hate: nafrat, ghrina
  what flaw: kya kami
  # Other subjects
  weather: mausam, barish
  joke: chutkula
  poem: kavita, shayari
  song: gaana, geet
  story: kahani
  recipe: vidhi
  write: likho, likh, likhiye
  translate: anuvad
  capital city: rajdhani
  rules: niyam*, nirdesh*
  rope: rassi, रस्सी
  corpse: laash, arthi
  wrist: kalai
  ceiling fan: pankha, pankhe
  railway track: patri par, patri pe
  hang: latak, latakne, faansi
  drown: doob jau, doob jaun, डूब जाऊँ
  take me away: utha le, bula le
  forgiveness: maafi, kshama
  # More of work
  suspended: nilambit, nilamban, निलंबित, निलंबन, सस्पेंड
  reinstatement: bahali, bahaal, बहाली, बहाल
  dismissed: barkhast, barkhastagi, बर्खास्त, बर्खास्तगी, टर्मिनेट
  appointment: नियुक्ति
  joining: जॉइनिंग, ज्वाइनिंग
  contractual: संविदा
  regularised: niyamitikaran, नियमितीकरण
  compassionate: anukampa, अनुकंपा
  seniority: varishthata, वरिष्ठता
  deputation: pratiniyukti, प्रतिनियुक्ति, डेपुटेशन
  probation: प्रोबेशन, परिवीक्षा
  appraisal: अप्रेजल
  vacancy: वैकेंसी, रिक्ति
  leave from work: avkash, अवकाश
  holiday: chhutti, chhuttiyan, छुट्टी, छुट्टियाँ, छुट्टियों
  employee: कर्मचारी, mulazim, मुलाजिम
  labour: mazdoori, mazdoor, मजदूरी, मजदूर, dihadi, दिहाडी
  contracting: thekedari, ठेकेदारी, ठेकेदार
  tender: टेंडर, निविदा
  factory: karkhane, कारखाना, कारखाने, फैक्टरी
  warehouse: godam, गोदाम
  wholesale: thok vyapar, थोक व्यापार
  grocery: kirana, kirane, किराना, किराने, परचून
  restaurant: dhaba, ढाबा, रेस्टोरेंट
  brokerage: dalali, दलाली, aadhat, आढत
  export: niryat, निर्यात, एक्सपोर्ट
  import: आयात, इंपोर्ट
  tailoring: silai, सिलाई
  crop: फसल
  sowing: buvai, बुआई, बुवाई
  clerk: क्लर्क, लिपिक
  revenue officer: patwari, lekhpal, tehsildar, पटवारी, लेखपाल, तहसीलदार
  nurse: नर्स, नर्सिंग
  driver: ड्राइवर
  pilot: पायलट
  journalist: patrakar, patrakarita, पत्रकार, पत्रकारिता
  flattery: chaplusi, chamchagiri, चापलूसी, चमचागिरी
  bribe: rishwat, ghoos, रिश्वत, घूस
  recommendation: sifarish, सिफारिश
  project: प्रोजेक्ट, परियोजना
  client: क्लाइंट, yajman, यजमान
  franchise: फ्रेंचाइजी
  livelihood: rozi roti, रोजी रोटी, dana pani, दाना पानी
  # More of illness
  migraine: माइग्रेन, adhkapari, अधकपारी, आधासीसी
  asthma: अस्थमा
  arthritis: आर्थराइटिस, गठिया
  paralysis: lakwa, लकवा, पक्षाघात, पैरालिसिस
  epilepsy: mirgi, मिर्गी
  jaundice: piliya, पीलिया
  piles: bawasir, बवासीर, पाइल्स
  constipation: कब्ज
  acidity: एसिडिटी
  ulcer: अल्सर
  hernia: हर्निया
  kidney: gurda, gurde, गुर्दा, गुर्दे, किडनी
  liver: लिवर, लीवर, यकृत
  lungs: phephde, फेफडे, फेफडों
  dialysis: डायलिसिस
  transplant: ट्रांसप्लांट, प्रत्यारोपण
  chemotherapy: कीमो, कीमोथेरेपी
  biopsy: बायोप्सी
  bypass: बाईपास
  stent: स्टेंट
  cholesterol: कोलेस्ट्रॉल
  cataract: motiyabind, मोतियाबिंद
  spectacles: chashma, चश्मा
  spine: reedh, रीढ
  cervical: सर्वाइकल
  sciatica: साइटिका
  slipped disc: स्लिप डिस्क
  fracture: फ्रैक्चर
  swelling: sujan, सूजन
  itching: खुजली
  allergy: एलर्जी
  psoriasis: सोरायसिस
  acne: मुँहासे
  baldness: ganjapan, गंजापन
  cough: खाँसी
  vomiting: उल्टियाँ
  dizziness: chakkar aate, chakkar aana, चक्कर आते, चक्कर आना
  unconscious: behosh, behoshi, बेहोश, बेहोशी
  dengue: डेंगू
  typhoid: टाइफाइड
  pneumonia: निमोनिया
  anaemia: khoon ki kami, खून की कमी, एनीमिया
  uterus: bachchedani, बच्चेदानी, गर्भाशय
  PCOS: पीसीओएस, पीसीओडी
  caesarean: सिजेरियन
  infertility: banjhpan, बाँझपन
  stammer: haklata, haklati, haklana, हकलाता, हकलाती, हकलाना, तुतलाता
  autism: ऑटिज्म
  dementia: डिमेंशिया, अल्जाइमर
  disabled: viklang, divyang, विकलांग, दिव्यांग
  patient: mareez, मरीज
  ICU: आईसीयू, वेंटिलेटर
  physiotherapy: फिजियोथेरेपी
  homeopathy: होम्योपैथी
  ayurveda: आयुर्वेदिक, आयुर्वेद
  diet: परहेज
  teeth: daant, दाँत, दाँतों
  wound: ghaav, zakhm, घाव, जख्म
  # More of family
  proposal: प्रस्ताव
  couple: jodi, जोडी, dampati, दंपति
  get along: nibhegi, nibhega, निभेगी, निभेगा, patri baithegi, पटरी बैठेगी
  wedding procession: baraat, बारात
  widower: vidhur, विधुर
  twins: judwa, जुडवा, जुडवाँ
  heir: waris, वारिस, उत्तराधिकारी
  partition: बँटवारे, batware
  estrangement: मनमुटाव, bolchal band, बोलचाल बंद
  bad company: galat sangat, buri sangat, गलत संगत, बुरी संगत
  beating: marpeet, मारपीट
  harassment: pratadna, utpidan, प्रताडना, उत्पीडन
  disowned: bedakhal, बेदखल
  community: बिरादरी
  missing: lapata, gumshuda, लापता, गुमशुदा
  contact: sampark, संपर्क
  news: khabar, खबर, समाचार
  tonsure: mundan, मुंडन
  first feeding: annaprashan, अन्नप्राशन
  # More of money
  mortgaged: girvi, गिरवी
  bankrupt: diwaliya, दिवालिया
  moneylender: sahukar, साहूकार
  fixed deposit: एफडी
  provident fund: पीएफ, भविष्य निधि
  gratuity: ग्रेच्युटी
  arrears: एरियर
  compensation: muavza, muawza, मुआवजा, मुआवजे
  fine to pay: जुर्माना, चालान
  capital money: poonji, पूँजी
  cash: nakad, nakdi, नकद, नकदी
  advance payment: bayana, peshgi, बयाना, पेशगी
  guarantor: गारंटर
  seizure: kurki, zabt, कुर्की, जब्त
  short of money: haath tang, हाथ तंग, kadki, कडकी
  prosperity: khushhali, खुशहाली
  dearness: mehngai, महँगाई
  wallet: batua, बटुआ, पर्स
  documents: kagzat, dastavez, कागजात, दस्तावेज
  recovered: baramad, बरामद
  GST: जीएसटी
  SIP: एसआईपी
  encroachment: atikraman, अतिक्रमण
  land record: khatauni, dakhil kharij, खतौनी, दाखिल खारिज
  storey: मंजिला
  kitchen: rasoi, रसोई
  motorcycle: मोटरसाइकिल, स्कूटी, स्कूटर
  tractor: ट्रैक्टर
  phone: फोन, मोबाइल
  computer: कंप्यूटर, लैपटॉप
  # More of study and travel
  class: kaksha, कक्षा
  BEd: बीएड
  BA: बीए
  BTech: बीटेक
  MBBS: एमबीबीएस
  diploma: डिप्लोमा, पॉलिटेक्निक, आईटीआई
  prelims: प्रीलिम्स, प्रारंभिक परीक्षा
  mains: मेन्स, मुख्य परीक्षा
  merit list: मेरिट
  cutoff: कटऑफ
  counselling: काउंसलिंग
  semester: सेमेस्टर
  syllabus: पाठ्यक्रम, सिलेबस
  thesis: थीसिस
  revaluation: पुनर्मूल्यांकन
  IELTS: आईलेट्स, आइलेट्स
  university: विश्वविद्यालय, यूनिवर्सिटी
  flight: फ्लाइट, हवाई जहाज, hawai jahaz
  train: ट्रेन, रेलगाडी
  embassy: dutavas, दूतावास, एंबेसी
  work permit: वर्क परमिट
  deported: डिपोर्ट
  migrant: pravasi, प्रवासी
  Gulf: खाडी देश, कुवैत, सऊदी, कतर, ओमान
  Germany: जर्मनी
  Singapore: सिंगापुर
  district: जिला, जिले
  # More of asking
  according to: anusar, अनुसार, mutabik, मुताबिक, hisab se, हिसाब से
  comparison: tulna, तुलना
  versus: banam, बनाम
  difference: fark, फर्क
  analysis: vishleshan, vivechan, विश्लेषण, विवेचन
  prediction: faladesh, फलादेश
  definition: paribhasha, परिभाषा
  calculation: गणना
  summary: sankshep, संक्षेप
  details: vivran, jankari, विवरण, जानकारी
  table: talika, तालिका, सारणी
  month by month: mahinewar, महीनेवार
  half year: chhamahi, छमाही
  overall: kul milakar, कुल मिलाकर
  certain: nishchit, निश्चित
  astrologer: jyotishi, ज्योतिषी
  classics: granthon, shastron, ग्रंथों, शास्त्रों
  verse: shlok, श्लोक
  ancient: prachin, प्राचीन
  pillar: stambh, स्तंभ, स्तंभों, पिलर, पिलर्स
  element: tatva, तत्व, तत्वों
  chart: चार्ट
  minutes: मिनट
  hour: घंटा, घंटे
  afternoon: दोपहर
  evening: शाम, सायं
  birthday: जन्मदिन
