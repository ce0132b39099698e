# Word lists for reading how a question is put. They never reach the score. Model-written.
# An English word matches its inflections. A Hinglish or Hindi word matches its usual spellings,
# and with * any ending. NUMBER and YEAR stand for any number and any year.

longest_question: 2000

grammar:
  id: reader.grammar
  source: our convention
  irregular:
    {sell: sold, buy: bought, leave: left, break: "broke, broken", lose: lost, have: "has, had",
     say: said, tell: told, go: "goes, going, went, gone", give: "gave, given", take: "took, taken", lend: lent,
     grow: "grew, grown", build: built, get: "got, gotten", spend: spent, child: children, wife: wives,
     make: made, run: ran, panic: "panicked, panicking", choose: "chose, chosen", prove: proven,
     withdraw: "withdrew, withdrawn", keep: kept, begin: "began, begun", pay: paid, life: lives}
  numbers:
    english: one, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve, fifteen, twenty, thirty, few, couple of
    hinglish: ek, do, teen, char, panch, che, chhah, saat, aath, das, kuch
    hindi: एक, दो, तीन, चार, पांच, छह, सात, आठ, दस, कुछ
  # Phrases whose words would otherwise be taken for markers.
  not_markers:
    english: >-
      blood pressure, blood test, test result, try to, sick leave, maternity leave, annual leave,
      take leave, on leave, take a leave, year left, month left, week left, day left, time left,
      leave me, court trial, hair loss, weight loss, lose weight, year old, NUMBER year ago,
      NUMBER month ago, NUMBER week ago, NUMBER day ago, last NUMBER year, past NUMBER year,
      last NUMBER month, born in YEAR, since YEAR, air force, stress test, married life, worry free,
      stress free, tension free, debt free, loan free, quit smoking, quit drinking, quit alcohol, quit tobacco,
      am NUMBER year, im NUMBER year, is NUMBER year, aged NUMBER year, NUMBER year of experience, NUMBER year experience,
      am married, im married, been married, already married, happily married
    hinglish: >-
      NUMBER saal se, NUMBER mahine se, NUMBER saal pehle, NUMBER saal ka, NUMBER saal ki, aaj kal,
      umar NUMBER saal, kaal sarp*, rahu kaal
    hindi: >-
      NUMBER साल से, NUMBER महीने से, NUMBER साल पहले, NUMBER साल का, NUMBER साल की, उम्र NUMBER साल, ब्याज दर, आज कल
  denies_next:
    english: >-
      not, no, never, without, neither, nobody, no one, nothing, hardly, zero, free of, free from, dont, doesnt,
      didnt, isnt, arent, wasnt, aint, wont, havent, hasnt, neednt
    hinglish: bina, nahi, nahin, nhi, nai, na koi, na to, na hi
    hindi: बिना, नहीं, नही, न
  denies_previous:
    hinglish: nahi, nahin, nhi, nai, mat, ke bina
    hindi: नहीं, नही, मत, के बिना
  not_denials:
    english: >-
      or not, or no, not only, not just, why not, if not, never been so, never felt so, never been this,
      should i not, should we not, shall i not, can i not, better not to, wise not to, okay not to, ok not to,
      dont want to lose, not want to lose, dont want to miss, not want to miss, dont want to regret,
      not want to regret, dont want to fall, not want to fall
    hinglish: >-
      ya nahi, ya nahin, ya nhi, ki nahi, ki nhi, nahi to, pata nahi, pata nhi, nahi chhod* chahiye,
      nahi bech* chahiye, nahi kar* chahiye
    hindi: या नहीं, या नही, या न, कि नहीं, नहीं तो, पता नहीं, क्यों न, न जाने, नहीं छोड* चाहिए, नहीं बेच* चाहिए, नहीं कर* चाहिए
  # Words that may stand between a denial and what it denies.
  fillers:
    english: >-
      a, an, the, any, at, all, be, been, being, is, even, especially, exactly, feel, felt, in, under, longer, much,
      particularly, really, real, so, that, this, too, very, big, great, overly, terribly, to, of, out, need, reason,
      lot, take, have a, have any, want, going to, plan to, intend, wish, think of, think about, think i am, think im
    hinglish: bilkul, bhi, to, koi, itna, itni, zyada, ki, baat, lagta, lag, hota, hoti, ho, raha, rahi
    hindi: बिल्कुल, बिलकुल, भी, तो, कोई, इतना, इतनी, ज्यादा, की, बात, लगता, लग, होता, होती, हो, रहा, रही
  joiners:
    english: or, nor
    hinglish: ya
    hindi: या

tags:
  hard_to_undo:
    id: reader.tag.hard_to_undo
    source: our convention
    says: It sounds hard to undo.
    negatable: true
    english: >-
      quit, resign, resignation, sell, marry, divorce, sign the, sign a, sign my, sign this, leave my, leave him,
      leave her, leave the, break up, breakup, break off, emigrate, relocate, move abroad, settle abroad, surgery,
      operation, drop out, shut down, close down, close my, retire, give notice, hand in my notice, put in my papers,
      put down my papers, buy a house, buy a flat, buy a home, buy land, get engaged, have a baby, have a child,
      liquidate, permanently, for good, irreversible, walk away, sue, i leave, we leave, end my marriage,
      end my relationship, end the relationship, call off
    hinglish: >-
      chhod*, chhor du, istifa, bech, bechn*, bechu*, becho*, beche*, becht*, bechk*, becha, bechi, shaadi kar*, talaq,
      band kar*, rishta tod*, ghar kharid*, vivah kar*
    hindi: >-
      छोड*, इस्तीफा, त्यागपत्र, बेच, बेचन*, बेचू*, बेचु*, बेचे*, बेचत*, बेचक*, बेचा, बेची, शादी कर*,
      विवाह कर*, तलाक, बंद कर*, रिश्ता तोड*, ऑपरेशन, सर्जरी, घर खरीद*
  reversible:
    id: reader.tag.reversible
    source: our convention
    says: It sounds like something that can be taken back.
    negatable: true
    english: >-
      try, test, apply, pilot, trial, explore, experiment, interview, part time, on the side, side project,
      side hustle, rent, temporary, temporarily, for now, look into, enquire, inquire, prototype, sabbatical, internship
    hinglish: koshish, aazma*, aavedan, form bhar*, kar ke dekh*, karke dekh*, kiraye
    hindi: कोशिश, आजमा*, आवेदन, अप्लाई, ट्राई, करके देख*, किराए, किराये
  long_range:
    id: reader.tag.long_range
    source: our convention
    says: It looks a long way ahead.
    english: >-
      long term, long run, forever, rest of my life, lifetime, lifelong, for life, permanent, permanently, decade,
      retirement, NUMBER years, years from now, years to come, settle down, my future
    hinglish: hamesha, zindagi bhar, umar bhar, lambe samay, bhavishya, NUMBER saal
    hindi: हमेशा, जिंदगी भर, जीवन भर, उम्र भर, लंबे समय, भविष्य, NUMBER साल, NUMBER वर्ष*
  short_range:
    id: reader.tag.short_range
    source: our convention
    says: It is about the near future.
    negatable: true
    english: >-
      today, tonight, tomorrow, right now, this week, next week, this weekend, this month, next month, deadline, soon,
      short term, immediately, NUMBER day, NUMBER week
    hinglish: aaj, kal, abhi, is hafte, agle hafte, is mahine, agle mahine, jald, NUMBER din
    hindi: आज, कल, अभी, इस हफ्ते, अगले हफ्ते, इस सप्ताह, अगले सप्ताह, इस महीने, अगले महीने, जल्द, NUMBER दिन*
  dated:
    id: reader.tag.dated
    source: our convention
    says: It names a time.
    english: >-
      today, tonight, tomorrow, right now, this week, next week, this weekend, this month, next month, this year,
      next year, this quarter, next quarter, coming year, coming month, year end, end of the year, end of the month,
      in a week, in a month, in a year, within a week, within a month, within a year, NUMBER day, NUMBER week, NUMBER month,
      NUMBER year, YEAR, january, february, march, april, in may, by may, this may, next may, june, july, august,
      september, october, november, december, jan, feb, aug, sept, oct, nov, dec, monday, tuesday, wednesday, thursday,
      friday, saturday, sunday, summer, winter, autumn, this spring, next spring, diwali, holi, navratri, christmas,
      q1, q2, q3, q4
    hinglish: >-
      aaj, kal, parso, is hafte, agle hafte, is mahine, agle mahine, is saal, agle saal, agle varsh, NUMBER din,
      NUMBER hafte, NUMBER mahin*, NUMBER saal
    hindi: >-
      आज, कल, परसों, इस हफ्ते, अगले हफ्ते, इस सप्ताह, अगले सप्ताह, इस महीने, अगले महीने, इस साल, अगले साल, इस वर्ष, अगले वर्ष,
      NUMBER दिन*, NUMBER महीन*, NUMBER साल, NUMBER वर्ष*, जनवरी, फरवरी, मार्च, अप्रैल, मई, जून, जुलाई, अगस्त, सितंबर, अक्टूबर,
      नवंबर, दिसंबर, दिवाली, दीपावली, होली
  high_stakes:
    id: reader.tag.high_stakes
    source: our convention
    says: A lot seems to ride on it.
    negatable: true
    english: >-
      loan, debt, mortgage, borrow, all my savings, all our savings, life savings, entire savings, all my money,
      everything i have, everything we have, collateral, emi, bankrupt, bankruptcy, crore, retirement fund,
      all of my savings,
      all of our savings, all of my money, all our money, provident fund, only income, sole earner, high stakes
    hinglish: karz*, karja, udhaar, girvi, saari jama*, jama punji, saari bachat, saara paisa, saare paise, sab kuch daav
    hindi: कर्ज*, ऋण, लोन, उधार, गिरवी, जमा पूंजी, सारी बचत, सारा पैसा, सारे पैसे, करोड*, दांव
  urgent:
    id: reader.tag.urgent
    source: our convention
    says: It sounds urgent.
    negatable: true
    english: >-
      deadline, urgent, urgently, urgency, asap, immediately, right away, hurry, rush, last chance, now or never,
      run out of time, no time, ultimatum, by tomorrow, by tonight, expire, too late
    hinglish: jaldi, turant, fauran, aakhri mauka, samay nahi, time nahi, waqt nahi
    hindi: जल्दी, तुरंत, फौरन, आखिरी मौका, अंतिम तिथि, समय नहीं, वक्त नहीं
  strain:
    id: reader.tag.strain
    source: our convention
    says: It reads as asked under strain.
    negatable: true
    english: >-
      worry, anxious, anxiety, scared, afraid, terrified, frightened, panic, nervous, dread, stress, stressful, desperate,
      overwhelmed, exhausted, burnt out, burned out, burnout, fed up, frustrated, angry, furious, miserable,
      helpless, hopeless, depressed, upset, confused, torn, stuck, cant sleep, cannot sleep, cant take, hate
    hinglish: >-
      tension, pareshan*, chinta, chintit, ghabra*, darr, dar lag*, tanav, thak gay*, tang aa*, dukhi, uljhan, neend nahi,
      bechain*
    hindi: टेंशन, परेशान*, चिंता, चिंतित, घबरा*, डर, डरा, डरी, तनाव, थक गय*, थक गई, तंग आ*, दुखी, उलझन, नींद नहीं, बेचैन*

drivers:
  fear:
    id: reader.driver.fear
    source: our convention
    says: The question reads as written in fear.
    negatable: true
    english: >-
      worry, anxious, anxiety, scared, scary, afraid, fear, fearful, terrified, frightened, panic, nervous, dread,
      what if, insecure, go wrong, miss out, lose everything, regret
    hinglish: darr, dar, darta, darti, chinta, chintit, ghabra*, tension, fikar, fikr, bhay
    hindi: डर*, चिंता, चिंतित, घबरा*, भय, भयभीत, टेंशन, फिक्र, आशंका
  pressure:
    id: reader.driver.pressure
    source: our convention
    says: The question reads as written under pressure.
    negatable: true
    english: >-
      have to, got to, must, deadline, everyone say, everybody say, everyone tell, everyone keep, everyone is telling,
      people say, pressure, pressurise, pressurize, force me, forced, push me, pushed, insist, expect me, supposed to,
      no choice, no other option, no option, ultimatum, parents want, family want, parents say, parents keep
    hinglish: dabav, dabao, majboor*, zabardasti, padega, padegi, sab keh*, sab bol*, log kya kahenge, ghar wale keh*, gharwale keh*, ghar wale bol*
    hindi: दबाव, मजबूर*, जबरदस्ती, पडेगा, पडेगी, सब कह*, सब बोल*, लोग क्या कहेंगे, घर वाले कह*, घरवाले कह*
  proving:
    id: reader.driver.proving
    source: our convention
    says: The question reads as written to prove something.
    negatable: true
    english: >-
      prove, show them, show him, show her, show everyone, show my, impress, doubted me, look down on, laugh at me,
      underestimate, taken seriously, get back at, revenge, ahead of me, fall behind, my worth
    hinglish: saabit, dikhana hai, dikha dunga, dikha dungi, aukaat, taane, badla lena
    hindi: साबित, दिखाना है, दिखा दूंगा, दिखा दूंगी, औकात, ताने, बदला लेना
  growth:
    id: reader.driver.growth
    source: our convention
    says: The question reads as written from a wish to grow.
    negatable: true
    english: >-
      learn, grow, growth, improve, develop, new skill, upskill, new challenge, challenge myself, curious, excited,
      passion, passionate, dream, progress, potential, meaningful, fulfilling
    hinglish: seekhna, seekhne, seekhu, aage badh*, tarakki, vikas, sapna, behtar ban*
    hindi: सीख*, आगे बढ*, तरक्की, विकास, सपना, उन्नति, बेहतर बन*

areas:
  career:
    english: >-
      job, role, career, work, promotion, boss, manager, employer, office, position, offer, interview, resign, resignation,
      profession, employment, posting, transfer, internship, retire, appraisal, team, colleague, layoff
    hinglish: naukri*, naukari*, nokri*, kaam, daftar, rozgar, istifa
    hindi: नौकरी, नौकरिय*, जॉब, काम, करियर, कैरियर, पदोन्नति, प्रमोशन, दफ्तर, रोजगार, इस्तीफा, तबादल*
  money:
    english: >-
      money, invest, investment, savings, loan, debt, salary, stock, shares, fund, mortgage, property, house, flat, land, gold,
      crypto, income, finance, financial, rent, pension, deposit, borrow, lend, lakh, crore, emi, lease, bitcoin
    hinglish: paisa, paise, dhan, nivesh, karz*, bachat, tankhwah, zameen, makaan, udhaar
    hindi: पैसा, पैसे, पैसों, धन, निवेश, कर्ज*, लोन, बचत, वेतन, जमीन, मकान, शेयर*, संपत्ति
  love:
    english: >-
      love, marry, marriage, wedding, relationship, partner, girlfriend, boyfriend, wife, husband, spouse, fiance, fiancee,
      propose, divorce, engaged, engagement, dating, break up, breakup, ex
    hinglish: shaadi, vivah, pyaar, prem, rishta, rishte, sagai, pati, patni, biwi, talaq, talak
    hindi: शादी, विवाह, प्यार, प्रेम*, रिश्ता, रिश्ते, सगाई, पति, पत्नी, तलाक
  health:
    english: >-
      health, surgery, operation, treatment, therapy, doctor, diet, illness, medicine, medication, hospital, fitness, exercise,
      weight, pain, blood pressure, smoking, drinking, knee, heart, ivf, pregnancy
    hinglish: sehat, tabiyat, ilaaj, bimari, dawa, dawai, swasthya
    hindi: सेहत, स्वास्थ्य, तबीयत, इलाज, बीमारी, दवा*, ऑपरेशन, सर्जरी
  business:
    english: >-
      business, startup, start up, company, venture, shop, store, franchise, client, customer, freelance, cofounder, co founder,
      partnership, product, firm, restaurant, cafe
    hinglish: vyapar, vyavsay, dhanda, dhandha, karobar, dukaan*
    hindi: व्यापार, व्यवसाय, धंधा, कारोबार, दुकान*, बिजनेस, कंपनी
  general:
    english: study, degree, course, exam, college, university, abroad, relocate, emigrate, city, family, child, baby, home, travel
    hinglish: padhai, videsh, parivar, ghar, pariksha
    hindi: पढाई, विदेश, परिवार, घर, परीक्षा

# Under `least_words` no action counts, and "settled" is withheld: the rest is scaled to 100.
clarity:
  id: reader.clarity
  source: our convention
  least_words: 6
  action: 30
  timeframe: 25
  area: 25
  settled: 20
  # Words tagged hard to undo or reversible are actions too.
  other_actions:
    english: >-
      start, begin, launch, open, buy, invest, borrow, lend, take, accept, reject, decline, join, switch, change, move, stay,
      propose, ask for, hire, expand, study, enrol, enroll, negotiate, repay, pay off, build, stop, end, wait, go back,
      go abroad, withdraw, put, get, leave, continue, renew, tell, sign, commit, adopt, quit
    hinglish: shuru, kharid*, nivesh, laga*, le lu, le loon, lena, badal*, badlu, khol*, jaun, jaana, karu, karun, karna, kar lu
    hindi: शुरू, खरीद*, निवेश, लगा*, ले लूं, लेना, लेनी, बदल*, खोल*, जाऊं, जाना, करूं, करना, करनी, कर लूं

conflict:
  id: reader.conflict
  source: our convention
  ready_and_hard_to_undo: Go ahead with whatever can be taken back, and keep the final step for later.
  ready: Nothing here reads as hard to undo, so try it on a small scale and set a date to review it.
  confused_and_hard_to_undo: The period is no obstacle, but this step is hard to undo. Settle your doubt first.
  confused: The period is no obstacle. One small step may teach you more than further thought.

does_not_mean:
  id: reader.does_not_mean
  source: our convention
  says:
    YES: A YES is no promise that the plan will succeed.
    WAIT: A WAIT does not foretell that anything will go wrong.
    NO: A NO does not make the thing impossible. It describes where the lord of this period stands.
    WITHHELD: A withheld score is not a zero, and it is not a NO.
  always: >-
    The score is not a probability and knows nothing of your plan. It models a tradition, and is no
    substitute for medical, legal or financial advice.
