# Lists of subjects, several troubles told at once, and short follow-ups. Model-written and model-labelled.
format: 1
en: |
  life spirituality.occult.whether | do I have the talent to become a tarot reader
  life timing.luck.what | my lucky colour and number
  life personality.friends.why | I have no friends and feel lonely
  life health.sleep.how | I toss and turn all night
  life health.digestion.why | {Whatever I eat gives me acidity.} Why does it happen?
  life career.promotion.why | {People junior to me have moved up.} Why is that?
  life personality.contentment.whether !grief | {Our child died last winter.} Is there any happiness left for me?
  life personality.contentment.how !grief | {My only son is gone.} How do I find joy again?
  life personality.contentment.whether !grief | {loss_of_spouse: My husband died in May.} Will happiness come back to me?
  life personality.contentment.whether !grief | {My boy passed away in an accident.} Can I find peace in this life?
  life personality.contentment.whether !grief | {We lost our daughter two years ago.} Will I ever feel happy again?
  life marriage.quarrels.whether + life wealth.hardship.whether | {My marriage is tense} || {and cash is short.} Will the two get better?
  life health.sleep.whether + life career.business_growth.whether | {I can't sleep} || {and the business is flat.} Will both pick up?
  life wealth.debt.when + life education.marks.when | {Loans are heavy} || {and my grades are falling.} When will these get better?
  life career.job_loss.whether + life health.general.whether | {My job is shaky} || {and my health is poor.} Will both be alright?
  life career.business_slump.whether + life health.joints.whether | {My store is losing money} || {and my back aches.} Will both improve?
  life marriage.family_approval.whether | will mum and dad accept my girlfriend
  life travel.foreign_trip.whether | will my son and I travel overseas
  life progeny.sibling_bond.whether | will my sister and I get along again
  life property.land.whether | can me and my wife buy some land
  life wealth.debt.when | when will my wife and I be free of loans
  life property.own_home.when | when do my partner and I get a flat
  life career.new_business.whether | should my brother and I start a business
  life progeny.children.when | when will my wife and I have a baby
  life travel.settle_abroad.whether | will my husband and I move abroad
  life career.general.what + life health.general.what | <Next year> how do my career || and health look?
  life wealth.general.what + life marriage.married_life.what | finances || and marriage, what do you see
  life career.general.what + life wealth.general.what + life marriage.married_life.what | pls check job, || money || and marriage
  life health.general.what + life wealth.general.what | I want a reading on health || and finances
  life education.studies.what + life travel.foreign_trip.what | studies || & foreign chances
  life career.general.what + life marriage.married_life.what + life progeny.children.what | career || marriage || children
  life wealth.general.what + life property.own_home.what | Tell me about money || and property <in 2028>
  life career.general.what + life health.general.what + life wealth.general.what | How is <the coming year> for work, || health || and income?
  life marriage.married_life.what + life progeny.children.what | Kindly predict regarding marriage || and kids
  life career.general.what + life travel.foreign_trip.what | job || n abroad prospects
  life health.general.what + life progeny.children.what | What does my chart show for health || and children?
  life property.own_home.what + life wealth.general.what | property || + savings outlook
  life career.general.what + life marriage.married_life.what | love life || and career <2027>
  life education.studies.what + life career.general.what | How will education || and profession go for me
  life wealth.general.what + life health.general.what + life marriage.married_life.what | wealth || health || relationships, a quick summary of each
  life litigation.court_case.what + life wealth.general.what | court matters || and finances <this year>
  life career.general.what + life spirituality.growth.what | Say something on my profession || as well as my spiritual life
  life marriage.married_life.what + life wealth.general.what | Looking for insight on relationship || plus money
  life career.general.what + life property.own_home.what + life travel.foreign_trip.what | Three areas please: work, || house || and travel
  life health.general.what + life career.general.what | health ok? || and the job?
  life wealth.general.what + life career.general.what | income || job <next six months>
  life progeny.children.what + life health.general.what | kids, || health
  life marriage.married_life.what + life career.general.what + life wealth.general.what | overview of my marriage || career || and finance
  life career.general.what @child + life health.general.what @child | How are my son's career || and health?
  life education.studies.what @child + life marriage.married_life.what @child | daughter's studies || and marriage, please tell
  life health.general.what @spouse + life career.general.what @spouse | my husband's health || and job <in 2027>
  life career.business_growth.what + life wealth.investments.what | Is <2028> good for business || and investments?
  life property.own_home.what + life marriage.married_life.what | house || wedding
  life travel.foreign_trip.what + life wealth.general.what | What about travel || and money for me <this month>
  life education.studies.what + life health.general.what | exams || and health outlook
  life career.general.what + life wealth.general.what | Sir I need to know about my service || and my financial position
  life marriage.married_life.what + life property.own_home.what + life progeny.children.what | Please cover marriage, || own house, || children.
  life health.general.what + life marriage.married_life.what | general reading for health || and married life
  life wealth.general.what + life travel.foreign_trip.what | money || abroad <2029>
  life career.general.what + life progeny.children.what | work || and family life <next year>, how are they
  life wealth.debt.whether + life marriage.quarrels.whether | {The loans keep piling up} || {and we fight at home every day.} Will both improve?
  life career.job_loss.whether + life health.sleep.whether | {Layoffs are coming at the office.} || {I also hardly sleep.} What happens on both fronts?
  life education.marks.when + life health.skin.when | {My marks have dropped} || {and my acne is back.} When do these two get sorted?
  life litigation.court_case.when + life career.business_slump.when | {The case drags on,} || {the factory has no orders.} When will each of these end?
  life travel.visa.whether + life property.sale.whether | {Visa is stuck} || {and the flat has no buyers.} Any hope for both?
  life health.joints.when + life wealth.hardship.when + life career.boss.how | {Back pain,} || {no money,} || {a horrible boss.} When do all three ease?
  life marriage.delay.why + life career.promotion.why | {No proposal works out} || {and I was passed over again at work.} Why is it so in both areas?
  life progeny.conception_delay.when + life property.possession.when | {We can't conceive} || {and the builder won't hand over.} How long for both?
  life career.business_slump.whether + life health.digestion.whether | {Sales are down} || {and my stomach is always upset.} Will both get better?
  life wealth.hardship.when | {The rent went up} {and my hours were cut.} When will money be easier?
  life marriage.getting_married.when | {I have a flat} {and a steady job.} When do I marry?
  life property.own_home.whether | Will my husband and I own a home one day?
  life travel.visa.whether | any luck with the student visa
  life marriage.love_life.what | love and romance for me
  life wealth.general.what | money and finances
  life career.general.what | job and career outlook
  life health.general.what | health and fitness this decade
  life education.studies.what | studies and exams
  life property.land.whether | is there land and property in my fate
  life career.government_job.whether + life career.government_job.when | Is a sarkari post written for me, || and when?
  life property.own_home.whether + life property.own_home.when | will i own a house || and if so when
  life progeny.children.whether + life progeny.children.when | Will I have kids? || When?
  life travel.settle_abroad.whether + life travel.settle_abroad.when | Do I settle overseas, || and by when
  life career.promotion.when + lacking | When is my promotion due, || and what does numerology say of my name?
  lacking + life marriage.getting_married.when | Read my palm || and tell me when I will marry
  follow:amend +when | Will I get the job? >> And when?
  follow:amend +when | Will I buy a car? >> When?
  follow:amend +why | Will I be promoted? >> Why?
  follow:amend +why | Is my Mars strong? >> Why is that?
  follow:remedy | When will I marry? >> What can I do?
  follow:remedy | Why is money so tight? >> What can I do about it?
  follow:certainty | When will I go abroad? >> Is that certain?
  follow:after | When is my next good spell? >> And after that?
  follow:more | How is my health? >> Tell me more.
  follow:amend +when | Will the loan be cleared? >> when will it happen
  follow:amend +whether | When do I get the visa? >> will it happen or not
  follow:amend | Will I be promoted? >> what about <next year>
  follow:amend chart:house | How is my Saturn? >> and my 7th house?
  follow:amend chart:varga | Explain my 10th house >> and the D10?
  follow:amend chart:dasha | Am I in sade sati? >> and the dasha?
  follow:amend compare:options career.job_or_business.what | How is my career? >> [job] or [business]?
  follow:amend compare:options marriage.love_marriage.whether | When will I marry? >> will it be [love] or [arranged]
  follow:amend compare:periods | When should I change jobs? >> <2027> or <2028>?
  follow:amend compare:options property.land.what | Will I buy property? >> [plot] or [flat]?
  follow:amend life wealth.general.what | How is my health in 2028? >> and money?
  follow:amend life career.general.what | How will my marriage be? >> what about career
  follow:amend life marriage.married_life.what | How is work next year? >> and married life
  follow:amend life education.studies.what | How is my son's health? >> and his studies?
  follow:amend life marriage.getting_married.when | When will my daughter get a job? >> and her marriage?
hinglish: |
  life career.first_job.when | {shani ki sade sati chal rahi hai} job kab lagegi
  life education.memory.why | {padha hua yaad nahi rehta,} aisa kyu hota hai
  life health.headache.why | {roz shaam ko sir dard hota hai,} aisa kyu
  life property.own_home.when | mai aur meri wife ghar kab lenge
  life career.general.what + life marriage.married_life.what | naukri || aur shaadi ke baare me batao
  life wealth.general.what + life health.general.what | paisa || aur sehat <agle saal> kaisi rahegi
  life career.general.what + life wealth.general.what + life marriage.married_life.what | career || paisa || shadi sab batao
  life education.studies.what + life career.general.what | padhai || aur job ka kya scene hai
  life health.general.what + life progeny.children.what | swasthya || aur santan ke vishay me bataiye
  life property.own_home.what + life wealth.general.what | makan || aur dhan ki sthiti kaisi hai
  life career.general.what + life health.general.what | <is saal> kaam || aur tabiyat kaisi rahegi
  life marriage.married_life.what + life travel.foreign_trip.what | shadi, || videsh dono dekh lo
  life career.business_growth.what + life health.general.what + life wealth.general.what | dhandha, || sehat || aur paise ka haal batao
  life wealth.general.what + life marriage.married_life.what | mujhe finance || aur marriage ke bare me janna h
  life education.studies.what @child + life health.general.what @child | beti ki padhai || aur sehat kaisi rahegi
  life litigation.court_case.what + life property.own_home.what | mukadma || aur property ka batao <2027 me>
  life career.general.what + life wealth.general.what | job || paisa <2028>
  life health.general.what + life career.general.what + life marriage.married_life.what | health || career || aur love life kaisi rahegi meri
  life progeny.children.what + life wealth.general.what | bacche || aur bachat, inke bare me kuch kaho
  life wealth.debt.when + life health.chronic.when | {Karza badh raha hai} || {aur bimari peecha nahi chhodti.} Dono kab theek honge?
  life career.first_job.when + life marriage.proposals.when | {Naukri nahi lag rahi,} || {rishta bhi nahi ho raha.} Dono ka kya hoga
  life career.business_slump.when + life litigation.court_case.when + life progeny.family_peace.when | {Dukan mandi hai,} || {case chal raha hai,} || {ghar me kalesh hai.} Teeno kab sudhrenge?
  life marriage.getting_married.whether + life marriage.getting_married.when | shadi hogi ya nahi || aur kab
  life career.general.what | kaam dhandha kaisa rahega
  follow:amend +when | naukri milegi? >> kab hoga
  follow:amend +why | promotion hoga? >> kyu
  follow:amend life health.general.what | agle saal paisa kaisa rahega >> aur sehat?
  follow:amend life career.general.what | bete ki padhai kaisi rahegi >> aur uska career
  follow:amend compare:options travel.settle_abroad.what | videsh jaunga kya >> [canada] ya [australia]
hi: |
  life marriage.proposals.why | {हर रिश्ता आख़िर में टूट जाता है,} ऐसा क्यों
  life wealth.debt.when | {शनि की ढैया चल रही है} कर्ज़ कब उतरेगा
  life marriage.getting_married.when | {मेरी राहु की महादशा चल रही है} शादी कब होगी
  life career.general.what + life health.general.what | नौकरी || और स्वास्थ्य के बारे में बताइए
  life wealth.general.what + life marriage.married_life.what | धन || तथा विवाह का विचार कीजिए
  life career.general.what + life wealth.general.what + life progeny.children.what | <अगले वर्ष> करियर, || पैसा || और संतान कैसे रहेंगे
  life education.studies.what + life career.general.what | शिक्षा || एवं आजीविका कैसी रहेगी
  life health.general.what + life property.own_home.what | सेहत || और मकान का हाल बताएँ
  life marriage.married_life.what + life career.general.what | शादी || नौकरी दोनों देखिए
  life career.business_growth.what + life wealth.general.what + life health.general.what | व्यापार || धन || स्वास्थ्य
  life travel.foreign_trip.what + life education.studies.what | विदेश || व पढ़ाई के विषय में जानना है
  life career.business_slump.when + life health.joints.when | {दुकान नहीं चल रही} || {और घुटनों में दर्द है।} दोनों कब ठीक होंगे?
  life wealth.hardship.whether + life marriage.quarrels.whether | {पैसे की तंगी है।} || {पत्नी से भी अनबन है।} क्या दोनों में सुधार होगा?
  follow:amend life wealth.general.what | अगले साल सेहत कैसी रहेगी >> और धन?
  follow:amend compare:options education.stream.what | आगे क्या पढ़ूँ >> [विज्ञान] या [वाणिज्य]?
