# The small words and the calendar that the grammars of a question use. Model-written.
# Sets are written as in lexicon/senses.yaml, whose sets the grammars also have.
format: 1
id: grammar.words
source: our convention

sets:
  # Time.
  or: or ya या athva athwa अथवा vs versus banam बनाम
  of: of {ka}
  se: se से
  ko: ko को pe par पर
  near: around about approx approximately roughly near nearer nearly towards lagbhag karib लगभग करीब
  nearby: aas paas aaspaas आस पास आसपास
  onward: onward onwards {time.ahead}
  through: to se से till until upto through thru {time.by}
  date_word: tarikh tareekh तारीख
  half_year: half chhamahi छमाही
  fiscal: financial fiscal vittiya वित्तीय fy
  calendar: calendar whole full entire academic pura pure poora पूरा पूरे
  final: "{time.last} final aakhri antim आखिरी अंतिम"
  that: that uske usse iske उसके उससे इसके
  any: every any each har koi accha solah हर कोई सोलह
  waiting: ruk रुक rukkar रुककर
  putting_off: wait waiting hold hang postpone defer delay ruk ruku rukun rukna rukein intezar रुक रुकूँ रुकूं रुकना रुकें इंतजार
  money: rs inr usd sgd earn earning salary pay paid rupees rupaye rupee dollars रुपये रुपए per sq sqft km
  turning: turn turning turns am im reach hit cross
  # "After I retire in May" is after May.
  milestone: >-
    i he she we my his her our the retire* graduat* exam exams contract bond loan course ends finishes wedding marriage
    khatam hone रिटायर होने खत्म लोन
  inside: me mein main में मे
  decade_of_life: twenties thirties forties fifties sixties seventies eighties 20s 30s 40s 50s 60s 70s 80s
  future: will shall wont gonna should can could
  past: >-
    {time.happened} had got lost left went came took began bought sold met quit broke fell became gave didnt couldnt back
    gaya gayi gaye gya gyi liya kiya diya aaya aayi mila mili huye hue गया गई गयी गए गये लिया किया दिया आया आई मिला मिली हुए
  perfect: been have has ive hes shes weve havent hasnt
  subject: i we he she they it got was were and just {person} {relative}
  part_of_day: "{time.morning} {time.noon} {time.afternoon} {time.evening} {time.night} {time.midnight}"
  and_a_quarter: sawa सवा
  and_a_half: sadhe sade saadhe साढे
  less_a_quarter: paune पौने
  fraction: "{and_a_quarter} {and_a_half} {less_a_quarter}"
  shift_later: >-
    {time.later} {time.after} {time.ahead} late forward add added adding plus more badha* बढा* jod* जोड* der देर younger chhota chhoti delayed
  shift_earlier: >-
    {time.earlier} {time.before} early back backward backwards behind minus less sooner subtract* knock reduc* ghata* घटा*
    peeche piche पीछे kam कम jaldi जल्दी older

  # Whose it is.
  my: my mine myself i im ive me mera meri mere mujhe mujhko main mai मेरा मेरी मेरे मुझे मैं
  he: >-
    he hes his him boy boys man guy groom bridegroom gentleman fiance boyfriend bf ladka ladke var abbayi लडका लडके वर
    {relative.husband} wala wale वाला वाले
  she: >-
    she shes her hers girl girls woman lady bride fiancee girlfriend gf ladki vadhu kanya ammayi लडकी वधू कन्या
    {relative.wife} wali वाली
  another: "{he} {she} {person} {relative} someone somebody person people their uska uski uske unka unki wo woh उसका उसकी उसके उनका उनकी वह वो"

  # What is said of a chart.
  stands: >-
    {be} has been also both all still actually apparently there located situated present my mera meri mere मेरा मेरी मेरे
    dono दोनों bhi भी hain हैं baitha baithe baithi बैठा बैठे sthit स्थित ho hokar होकर
  other_origin: >-
    {body} {term.moon_sign} {term.sign} {term.karakamsha} {term.arudha} {term.arudha_lagna} {term.upapada} {house}
  holds: has have holds contains with having
  with: with alongside {term.conjunction}
  together: together {term.conjunction} combination saath sath साथ
  moving: "{term.transit} into enter* move moves moving moved goes going passing crossing comes coming leaves leaving stay pravesh प्रवेश aayega aayenge jayega jayenge"
  supposing: if suppose supposing whether agar yadi अगर यदि
  not: not no never isnt dont doesnt nahi nahin nhi नहीं
  asking: is are am do does did have has was kya क्या
  what: kya क्या
  running: >-
    running started begun began entered undergoing ongoing current currently {time.now} chal chalu चल lagi लगी
    end ends ending finish finishes over khatam khatm samapt खत्म समाप्त utregi उतरेगी
  not_running: "{time.next} {time.last} {time.happened} start starts starting begin begins ended finished"
  having: have has got am im being having with
  is_there: hai hain hu hun hoon है हैं हूँ हूं
  turning_sky: >-
    {dasha_level} {dasha_system} {term.transit} {term.sade_sati} {term.dhaiya} {term.eclipse} {term.saturn_return} {bazi.luck_pillar}
  # What may stand before "yoga" without being its name.
  no_name: >-
    a an the any some this that these those which what whats my your his her their our other all no such same each every one
    good bad best worst great strong rare special major main big important powerful auspicious inauspicious negative positive
    serious hidden active present more many most of in for about and or is are there have has do does with to by from on
    me i it show list explain check tell find get form forms make makes cause causes remove called birth planetary real
    marriage wealth money job foreign travel government property child career business love divorce health education success
    settlement abroad nitya lucky particular specific kind type classical vedic
    koi kaun kaunsa kaunse konsa konse kon sa se kya ka ke ki me mein mera mere meri ye yeh wo aur bhi ek hai kitne sab sabhi
    shubh ashubh accha acche bura bure bada bhayankar zyada kab hamara videsh vivah shaadi naukri santan yatra prabal
    कब या हमारा कोई कौन सा से क्या का के की में मेरा मेरे मेरी यह ये और भी एक है कितने सभी शुभ अशुभ अच्छा अच्छे बडा विदेश विवाह शादी नौकरी संतान यात्रा प्रबल प्रमुख

  # Places.
  place_label: place pob birthplace city town sthan स्थान जन्मस्थान
  place_before: in at from near
  no_place: >-
    a an the my our his her their this that it is was are be and or of to for with on in at from by i we he she you me us
    not no do does can will would should how what which when who please pls plz kindly sir madam ji time date name known
    unknown match matching compatible compatibility check tell good ok okay well boy girl born birth place tob pob dob ist
    am pm hrs sunrise sunset dawn dusk home hospital office temple village exactly around about only but so as if
    ka ke ki ko se me mein hai hain tha thi hua hui aur ya kya kar karo batao btao dekho milao milan gun kundli wala wali wale
    north south east west central capital state thinks says mum ladka ladki ladke pata nahi samay ghar naye naya
    का के की को से में है हैं था थी हुआ हुई और या क्या मिलान कीजिए बताइए समय स्थान घर नए

  # How the asker stands to a matter.
  deciding: >-
    should shall advisable wise worth recommend* advise idea chahiye karu karun karoon lu lun loon du dun doon jau jaun
    kholu rakhu lagau bechu chhodu uchit sahi चाहिए करूँ करूं लूँ लूं दूँ दूं जाऊँ जाऊं खोलूँ रहूँ रखूँ लगाऊँ बेचूँ छोडूँ उचित सही
  stay_or_leave: >-
    end ending quit quitting leave leaving close closing shut exit dissolve resign stop drop abandon wind continue continuing stay stick
    chhod* chod* band tod* alag jaari jari छोड* बंद तोड* अलग जारी
  went_wrong: >-
    failed rejected refused denied stuck stalled struggling suffering losing lost fell bleeding unwell jobless unemployed retrenched
    laid fired sacked dragging drowning cheated overlooked sidelin* worsen* flunked
    atak* atka atki pareshan अटक* परेशान डूब* बेरोजगार berozgar
  trouble: >-
    loss losses debt problem problems trouble troubles delay delayed delays pain sick ill fights fighting quarrels trying waiting attempts
    failure failures rejection rejections nuksan nuksaan ghata ghaata dikkat takleef dard bimar kalesh jhagda jhagde ladai fail
    नुकसान घाटा घाटे दिक्कत तकलीफ दर्द बीमार क्लेश झगडा झगडे लडाई फेल

  # The sides of a choice.
  against: "{or} against than mukable मुकाबले tulna तुलना"
  or_else: ki कि
  both: and aur और ya with तथा एवं
  choosing: between both compare weigh rank offers admits choices options dono दोनों among se से kaun kaunsa कौन kisme
  # They open a choice, and what follows them is its first side.
  opens: >-
    should shall whether between either both compare weigh rank prefer prefers favour favours favor suggest suggests says said
    told wants want liye लिए hai है
  # They lead up to a side, and are no part of it.
  leads: >-
    there been accepted at from i we he she it they you me us is are am be do does did will would can could should shall to go for in on with of more better
    best good take choose pick opt study pursue accept try prepare meant get have so then now and but or just my our mine rather
    sir please kindly which what that as than {time.now} {person} {relative}
    kya mujhe main mai mera meri mere hum ham wo use ko to toh ab phir fir ke ki ka ya liye
    क्या मुझे मैं मेरा मेरी मेरे हम वह वे उसे को तो अब के की का या लिए
  # The first of them ends a side.
  closes: >-
    which what who whom where better best suit suits suitable according is are will would should please pls lol ah lah
    kaun kaunsa kaunsi konsa konsi kon kya kisme kisse kise kahan kis behtar accha acchi achha sahi theek thik shubh zyada jyada
    rahega rahegi hoga hogi hai hain dono mere liye kaisa kaisi chahiye
    कौन क्या किसमें किससे किसे कहाँ बेहतर अच्छा अच्छी सही ठीक शुभ उचित ज्यादा रहेगा रहेगी होगा होगी है हैं दोनों मेरे लिए कैसा कैसी चाहिए
  # They end a side that is no deed.
  light_verbs: >-
    lu lun le karu karun kare karein karna karni lena banna milegi milega pehnu bhejein bol chahti chahta chahte bataya batate
    ke ka ki se me mein ko for to in of and the a
    लूँ लूं लें करूँ करूं करें लेना मिलेगी मिलेगा चाहती चाहता चाहते बताते के का की से में को
  aside: for as by per
  wishing: >-
    want wants wanted say says said suggest suggests prefer prefers like likes love loves proposed told keen drawn insists
    offered kehta kehte kehti कहता कहते कहती chahti chahta chahte चाहती चाहता चाहते man मन

future_endings: ega, egi, enge, oga, ogi, onge, unga, ungi, ेगा, ेगी, ेंगे, ोगा, ोगी, ोंगे, एगा, एगी, एंगे, ूंगा, ूंगी, ूँगा, ूँगी, ऊँगा, ऊँगी, ऊंगा, ऊंगी

seasons:
  id: grammar.seasons
  source: our convention
  fixed:
    spring: [2, 15, 5, 15]
    summer: [4, 1, 8, 31]
    hot_season: [4, 1, 6, 30]
    monsoon: [6, 1, 9, 30]
    autumn: [9, 1, 11, 30]
    winter: [12, 1, 2, 28]
    christmas: [12, 25, 12, 25]
    makar_sankranti: [1, 14, 1, 15]
    chithirai: [4, 14, 5, 14]
    aadi: [7, 17, 8, 16]
    margazhi: [12, 16, 1, 13]
    thai: [1, 14, 2, 12]
    uttarayana: [1, 14, 7, 15]
  # The months are those of the North, which begin a fortnight before their new moon.
  lunar:
    ugadi: {month: 1, tithis: [1, 1]}
    ram_navami: {month: 1, tithis: [9, 9], hour: 12}
    akshaya_tritiya: {month: 2, tithis: [3, 3], hour: 11}
    guru_purnima: {month: 4, tithis: [15, 15], hour: 8}
    raksha_bandhan: {month: 5, tithis: [15, 15], hour: 9}
    ganesh_chaturthi: {month: 6, tithis: [4, 4], hour: 12}
    navratri: {month: 7, tithis: [1, 9]}
    dussehra: {month: 7, tithis: [10, 10], hour: 14}
    dhanteras: {month: 7, tithis: [28, 28], hour: 19}
    diwali: {month: 7, tithis: [30, 30], hour: 18}
    devuthani: {month: 8, tithis: [11, 11]}
    vasant_panchami: {month: 11, tithis: [5, 5], hour: 10}
    shivaratri: {month: 11, tithis: [29, 29], hour: 24}
    holi: {month: 12, tithis: [16, 16], hour: 18}
    chaitra: {month: 1, tithis: [-14, 15]}
    vaishakha: {month: 2, tithis: [-14, 15]}
    jyeshtha: {month: 3, tithis: [-14, 15]}
    ashadha: {month: 4, tithis: [-14, 15]}
    shravana: {month: 5, tithis: [-14, 15]}
    bhadrapada: {month: 6, tithis: [-14, 15]}
    kartika: {month: 8, tithis: [-14, 15]}
    margashirsha: {month: 9, tithis: [-14, 15]}
    pausha: {month: 10, tithis: [-14, 15]}
    magha: {month: 11, tithis: [-14, 15]}
    phalguna: {month: 12, tithis: [-14, 15]}
