# Questions that teach the parser. Model-written and model-labelled.
format: 1
en: |
  birth_time:shift | What if I was born 5 minutes later?
  birth_time:shift +whether | Would my lagna change if I was born ten minutes earlier
  birth_time:shift | {The certificate says 10:30.} What changes if it was really 10:40?
  birth_time:shift | try 6:52 am instead
  birth_time:shift | Move my birth time back by half an hour and tell me what's different
  birth_time:shift +whether | {The nurse may have written it down late.} If it was 3 mins before, is the navamsa the same?
  birth_time:shift | +15 min, what happens to the chart
  birth_time:shift | Suppose I arrived at quarter past four. What would my ascendant be?
  birth_time:shift | How far do my dasha dates move if the time is 2 minutes later?
  birth_time:shift +whether | {I think daylight saving was on that summer.} Does an hour earlier give a different chart?
  birth_time:shift | {My twin came out seven minutes after me.} What does the chart look like seven minutes on?
  birth_time:shift +whether | would i still be manglik if born 20 mins later
  birth_time:shift | What if it was 9 pm and not 9 am?
  birth_time:shift +whether | Is my nakshatra the same at 23:55?
  birth_time:shift | {Client now says her mother remembers 14:10.} Show the differences at that time.
  birth_time:shift | shift tob by 90 seconds
  birth_time:shift +whether | If my birth was 12 minutes earlier does the marriage prediction still stand?
  birth_time:shift | Had I been born two hours later, which yogas would I lose
  birth_time:shift @child | {child: My son's discharge card has 5:05 but my husband noted 5:12.} What changes for him at 5:12?
  birth_time:shift | Sir if birth time is taken as 7.45 instead of 7.30 what difference will come
  birth_time:shift +whether | Does the D10 lagna flip with four minutes added?
  birth_time:shift | wat if i was born just after midnight, like 00:05
  birth_time:shift | {The hospital clock was apparently running fast.} Take off eight minutes and compare.
  birth_time:shift +whether | Would my Moon be in another sign had I come at noon?
  birth_time:shift | What would be different five minutes earlier and five minutes later?
  birth_time:shift | {Another astrologer corrected my time to 18:22.} What does that alter?
  birth_time:shift +whether | one minute later, any change in my sub lords?
  birth_time:shift | Redo my career reading as if I was born at 3:15 in the afternoon
  birth_time:shift | Imagine the delivery had been delayed by forty-five minutes. Which houses would my planets be in?
  birth_time:shift +whether | {Dad says it was nearer half past six.} Would that make me Virgo rising?
  birth_time:shift @spouse | What happens to my wife's chart if her time is 25 minutes earlier
  birth_time:shift | born a bit later, say quarter of an hour, then what
  birth_time:shift | How does the chart at 11:20 differ from the chart at 11:35?
  birth_time:shift +whether | {I rounded it off to 8 when I entered it.} Does 7:56 change anything?
  birth_time:shift | Which dasha would I be running if I'd been born an hour later
  birth_time:shift | nudge the birth time forward 6 min
  birth_time:shift +whether | {It was a caesarean and they had planned it for earlier.} Would my chart have been very different at 9:00?
  birth_time:shift | And supposing the true time is twenty to two, what do I get?
  birth_time:shift +whether | Does the guna score hold if my birth is 30 minutes earlier than recorded?
  birth_time:shift | {Grandfather's diary has it ten minutes sooner than the municipal record.} What would his version give?
  birth_time:stability | How sensitive is my chart to the birth time?
  birth_time:stability | How long does my lagna hold
  birth_time:stability +whether | {My birth time is only approximate.} Can I still trust this reading?
  birth_time:stability +whether | is my ascendant on the edge of a sign
  birth_time:stability | How many minutes of error can my navamsa take?
  birth_time:stability | {The time could be off by a few minutes either way.} Which conclusions are safe?
  birth_time:stability +when | At what time does my rising sign change?
  birth_time:stability +whether | Does the exact minute matter in my case
  birth_time:stability | Between which clock times do I keep the same nakshatra pada?
  birth_time:stability +whether | {Nobody at home had a watch in those days.} Is my Moon sign certain regardless?
  birth_time:stability | Which of my divisional charts are reliable given the time
  birth_time:stability | birth time sensitivity
  birth_time:stability | {Before I tell the client anything,} how robust is the marriage verdict to an error in the time?
  birth_time:stability | What's the first thing that would flip if my time were wrong?
  birth_time:stability +whether | Is my D60 usable {with a time rounded to five minutes}?
  birth_time:stability | how much leeway do i have on my time of birth
  birth_time:stability +whether | {My lagna is at 29 degrees.} Could a small mistake in time tip it over?
  birth_time:stability | How accurate must the birth time be for my dasha dates to hold?
  birth_time:stability @child | {child: We noted our baby's time from the wall clock.} How much margin does her lagna have?
  birth_time:stability +whether | Is this a borderline chart timewise?
  birth_time:stability | {I only know it was in the morning.} What parts of my horoscope don't depend on the hour?
  birth_time:stability | How much earlier could I have been born and still be Leo ascendant
  birth_time:stability +whether | Do my yogas survive a slightly wrong birth time?
  birth_time:stability | Show the window in which nothing in my chart changes
  birth_time:stability +whether | {All my cousins' times end in 00 or 30, so I doubt mine is exact.} Is that a problem for this chart?
  birth_time:stability | sir how much time difference is tolerable for my jathakam
  birth_time:stability | How close am I to the next navamsa lagna in minutes?
  birth_time:stability +whether | Is my manglik status sensitive to the time of birth
  birth_time:stability | {The record says about 2 am, give or take ten minutes.} How stable is everything over that range?
  birth_time:stability +why | Why does my career result depend so much on the birth minute?
  birth_time:stability | how fragile is my kundli
  birth_time:stability +whether | {I use KP.} Are the cuspal sub lords steady around this time?
  birth_time:stability | For how long before and after my birth was the same sign rising?
  birth_time:stability +whether @father | {Appa's time is a guess.} Does his chart hold up anyway?
  birth_time:stability | Which readings should I take with a pinch of salt because of the birth time
  birth_time:stability | {Two apps give me two different ascendants for the same details.} How near the boundary was I born?
  birth_time:rectify +whether | Is my birth time correct?
  birth_time:rectify | Please rectify my time of birth
  birth_time:rectify | {Mother says 4:10 and the certificate says 4:45.} Which one is right?
  birth_time:rectify | {I don't know what time I was born.} Can you find it?
  birth_time:rectify | {marriage: I married in February 2014,} {child: my daughter was born in June 2017} {loss_of_father: and my father died in 2021.} Work out my exact birth time from these.
  birth_time:rectify | BTR
  birth_time:rectify +whether | {None of the predictions ever fit me.} Could my recorded time be wrong?
  birth_time:rectify | Was I born at 6 am or 6 pm? {The old horoscope just says 6.}
  birth_time:rectify | {It was sometime between 2 and 4 in the afternoon.} Narrow it down.
  birth_time:rectify +how | How can I find out my real birth time?
  birth_time:rectify +whether | {job_start: I got my first job in July 2009} {move_abroad: and moved to the US in 2013.} Does 11:25 agree with those events?
  birth_time:rectify | which fits my life better, 7:05 or 7:20
  birth_time:rectify | {I was adopted and there's no record of the hour.} Estimate it from my life history.
  birth_time:rectify +whether | Can you verify the tob against my past
  birth_time:rectify | {I feel much more like a Scorpio rising than a Libra rising.} Check whether my time needs correcting.
  birth_time:rectify @child | {child: We have two different times for our son, 1:50 and 2:15.} Which should we go by?
  birth_time:rectify | What events do you need from me to fix my birth time?
  birth_time:rectify | {divorce: Divorced 2018,} {job_loss: sacked March 2020,} {home_purchase: bought a flat in 2023.} what time was i born
  birth_time:rectify | Kindly do janma samaya shuddhi for my horoscope
  birth_time:rectify | {Grandma only remembers that the cows were coming home.} Can you pin down the time?
  birth_time:rectify +whether | {An astrologer changed my time by 14 minutes.} Was he right to?
  birth_time:rectify | Find the most likely birth minute within half an hour of the given one
  birth_time:rectify | {illness: I had major surgery in November 2011} {promotion: and was made director in 2019.} Use that to fine tune my time.
  birth_time:rectify @spouse | {My husband has no idea of his birth time.} Can it be worked out?
  birth_time:rectify | Three candidates, 05:30, 05:48 and 06:10. Pick the best one.
  birth_time:rectify +whether | is 10.15 really my time of birth
  birth_time:rectify | {The lagna changes right around my birth.} Decide from my life events which side I was born on.
  birth_time:rectify | {graduation: Graduated May 2005} {business_start: and started my firm in Jan 2012.} {Time on record is 21:00 but it looks rounded.} Please correct it.
  birth_time:rectify | help me recover my lost birth time
  birth_time:rectify +whether | {marriage: The chart says marriage at 25 but I married at 34.} Is the time off?
  birth_time:rectify | Rectify this native by the dated events on file
  birth_time:rectify | {Born at home in a village, before sunrise is all they say.} What's the probable time?
  birth_time:rectify +whether !grief | {loss_of_mother: I lost my mother in April and still can't take it in. She was the only one who knew when I was born.} Is there a way to find the time?
  birth_time:rectify | before or after midnight? {my family cant agree on when i was born}
  birth_time:rectify | By how many minutes should my birth time be corrected?
  birth_time:stability + birth_time:rectify | How sensitive is my lagna to the time, || and can you find the right time for me?
  birth_time:shift + life marriage.getting_married.when | What changes if I was born at 8:20? || Also when will I marry?
  birth_time:rectify +whether + chart:dasha | Is my recorded time right || and which dasha am I in
  life career.job_change.when | {I was born at 10:40 am in Pune.} When will I change my job?
  life marriage.getting_married.when | {Birth time 5:15 pm, it is accurate, from the hospital record.} Marriage when?
  life wealth.general.what | {My time may be five minutes off but never mind that.} How are my finances?
  chart:lagna | {DOB 3 June 1994, 11:05 at night, Kochi.} What's my lagna?
  muhurta:medical +when | What is the best time for my baby to be born? {The C-section is <next week>.}
  muhurta:medical | {The doctor can do the delivery at 9:30 or 11 <on the 14th>.} Which birth time is better for the child?
  life progeny.children.when | What's the right time for us to have a baby?
  life career.new_business.whether | Is this the right time for me to start a business
  chart:panchanga +whether | Was I born in the daytime or at night by the Hindu reckoning, and on which vara?
  lookup:term +how | How do astrologers rectify a birth time in general?
  lookup:text | What moment do the shastras count as the time of birth?
  life marriage.married_life.what | What if I marry five years later, how will married life be?
  chart:dasha | {My time was rectified last year to 4:32.} Tell me my current dasha.
  life progeny.sibling_bond.why | {My twin was born four minutes after me.} Why do we fight so much?
  muhurta:journey +whether | Is it okay if I leave 30 minutes later <tomorrow>?
  off | How do I correct the date of birth on my Aadhaar card
  off | my laptop clock is 5 minutes slow how to fix
  birth_time:shift | knock 40 mins off and see
  birth_time:shift +whether | Is Mars still in my 7th with a 17:35 birth?
  birth_time:shift | If they recorded the cord cutting and I actually breathed a minute sooner, what differs?
  birth_time:shift | same date same place but 2 in the afternoon
  birth_time:shift +whether | Would the promotion window move if I'm really a 6:18 baby
  birth_time:shift | {My aunt, who was in the room, swears it was ten past.} What would 3:10 do to the chart?
  birth_time:shift | Test my horoscope with the clock thirty seconds ahead
  birth_time:shift +whether | three hrs earlier and would i have a different rasi
  birth_time:shift | What do I gain or lose by being born twenty five minutes after the stated time?
  birth_time:stability +whether | Would a few minutes here or there make any difference for me?
  birth_time:stability | When did my lagna begin rising and when did it end
  birth_time:stability | How sure can you be of all this if my tob is shaky
  birth_time:stability +whether | am i a cusp ascendant
  birth_time:stability | How many days do my dashas slip for each minute of error?
  birth_time:stability | safe range for my birth time
  birth_time:stability +whether | Is my atmakaraka the same all through that morning?
  birth_time:stability +whether | Do I need a precise time for this chart, or will a rough one do
  birth_time:stability | What's the smallest change in time that alters my D10?
  birth_time:rectify | Guess my birth time
  birth_time:rectify +whether | Do I have the wrong ascendant because of a wrong time? Check against my life.
  birth_time:rectify | Is it the hospital's 13:05 or the family's 12:40 that I should use?
  birth_time:rectify | correct time of birth nikalna, can u do it from events
  birth_time:rectify | {retirement: Retired in 2020,} {loss_of_spouse: widowed in 2023.} What birth time do those point to?
  birth_time:rectify | Rank the possible times between 8 and 9 for me
  birth_time:rectify +whether @mother | Can my mother's time of birth be confirmed from her marriage and children's dates?
  birth_time:rectify | unknown tob, need to find
  birth_time:rectify +whether | Should I trust the time on my birth certificate?
hinglish: |
  birth_time:shift | agar mera janm 5 minute baad hua hota to kya badalta
  birth_time:shift +whether | 10 min pehle ka time lu to lagna badlega kya
  birth_time:shift | {Mummy kehti hain sawa chaar baje hua tha.} Us time se kundli me kya fark aayega?
  birth_time:shift | time 8:45 karke dekho
  birth_time:shift +whether | aadha ghanta aage karne par bhi manglik rahunga?
  birth_time:shift | {Hospital ki parchi me 2:20 likha hai, maine 2:30 dala tha.} 2:20 pe kya alag hoga
  birth_time:shift | janm samay do minute peeche karo to dasha kitni khisakti hai
  birth_time:shift | maan lo main subah nahi shaam ke 7 baje paida hui, tab?
  birth_time:shift +whether | ek ghanta late birth ho to nakshatra wahi rahega kya
  birth_time:shift @child | {child: Bete ka time shayad 6 minute zyada likh diya.} 6 minute kam karne se uski kundli me kya badlega
  birth_time:shift | paune gyarah baje ka janm maane to navmansh kya banega
  birth_time:shift | {Judwa bhai mujhse 3 minute chhota hai.} Teen minute baad ka chart kitna alag hai?
  birth_time:shift +whether | birth time 15 min idhar karne se shaadi wala result palat jayega kya
  birth_time:shift | dedh ghante pehle paida hota to kaunsa lagna hota
  birth_time:shift | {Ek jyotishi ne samay 12:08 kar diya hai.} Usse kya kya change hota hai
  birth_time:shift | tob me 20 min jod ke batao
  birth_time:shift +whether | {Ghadi thodi tez thi shayad.} Saat minute ghata dein to rajyog bacha rahega?
  birth_time:shift | raat 11:50 ki jagah 12:10 ho to kya hoga meri patri ka
  birth_time:stability | mera lagna kitni der tak same rehta hai
  birth_time:stability +whether | {Janm samay andaze se likha hai.} Kya phir bhi ye reading bharose layak hai?
  birth_time:stability | time me kitni galti chal jayegi meri kundli me
  birth_time:stability +whether | mera lagna border pe to nahi hai
  birth_time:stability | {Do chaar minute upar neeche ho sakta hai.} Kaun si baatein pakki rahengi
  birth_time:stability | navmansh lagna kitne minute me badal jata hai mera
  birth_time:stability +whether | exact time se fark padta hai kya mere case me
  birth_time:stability +when | kitne baje ke baad mera lagna agli rashi me chala jata
  birth_time:stability | {Gaon me janm hua tha, ghadi nahi thi.} Kundli ka kaun sa hissa time pe depend nahi karta?
  birth_time:stability | meri patri birth time ko leke kitni sensitive hai
  birth_time:stability +whether | {Time pakka nahi hai,} rashi to pakki hai na meri
  birth_time:stability @child | beti ke janm samay me kitne minute ki gunjaish hai
  birth_time:stability +whether | samay thoda galat ho to bhi dasha ki dates tikengi?
  birth_time:stability | {Client ka time round figure me hai.} Kaun se varga chart pe bharosa karu
  birth_time:stability | kis time se kis time tak meri kundli ek jaisi banti hai
  birth_time:stability +whether | naukri wala nateeja time ki chhoti galti jhel lega kya
  birth_time:rectify +whether | kya mera janm samay sahi hai
  birth_time:rectify | {Mujhe apna birth time nahi pata.} Nikal sakte ho?
  birth_time:rectify | {Papa 3 baje bolte hain, mummy saadhe teen.} Kaun sa sahi hai?
  birth_time:rectify | {marriage: Shaadi Nov 2015 me hui,} {child: beta 2018 me hua,} {job_start: naukri 2012 me lagi thi.} Inse sahi time nikalo
  birth_time:rectify | birth time rectification karna hai
  birth_time:rectify +whether | {Kundli ki koi baat mujhpe nahi milti.} Kahin time galat to nahi?
  birth_time:rectify | {Bas itna pata hai ki bhor ka waqt tha.} Exact samay bataiye
  birth_time:rectify | 9:10 aur 9:40 me se meri life se kaunsa time match karta hai
  birth_time:rectify +how | apna asli janam time kaise pata karu
  birth_time:rectify @spouse | {Patni ki patri kho gayi, samay kisi ko yaad nahi.} Unka time dhundh dijiye
  birth_time:rectify | {loss_of_father: Pitaji 2016 me guzre} {home_purchase: aur 2020 me ghar liya.} Ghatnao se janm samay shodhan kar do
  birth_time:rectify | main din ke 12 baje hua tha ya raat ke, pata lagao
  birth_time:rectify +whether | {move_abroad: 2019 me Canada aaya tha.} Is hisab se 5:25 ka time theek baithta hai?
  birth_time:rectify | mera time sudhar do guruji
  birth_time:rectify | {Do kundliyan bani hui hain alag alag time ki.} Asli wali kaun si hai
  birth_time:rectify | dopahar 1 se 3 ke beech ka janm hai, sahi minute khojo
  birth_time:rectify +whether | tob verify ho sakta hai kya past events se
  birth_time:shift + birth_time:stability | 5 min baad ka chart kya hoga || aur lagna kitni der tikta hai
  life career.government_job.when | {Janm subah 6:20 ka hai, Patna.} Sarkari naukri kab lagegi?
  life marriage.delay.why | {Time bilkul sahi hai, hospital ka hai.} Shaadi me der kyu ho rahi hai
  muhurta:medical +when | {Operation se delivery honi hai <March me>.} Bachche ke janm ke liye sabse shubh samay kya rahega?
  life timing.bad_phase.when | mera sahi time kab aayega
  life timing.bad_phase.when | time kharab chal raha hai kab sudhrega
  chart:moon_sign | {raat 2 baje paida hua tha} rashi kya hui meri
  life property.own_home.when | ghar lene ka sahi samay kaun sa hai mere liye
  off | birth certificate me time kaise change karwaye
  birth_time:shift | dhai baje ka time daal ke dekho kya aata hai
  birth_time:shift +whether | 4 minute late hone se D9 badalta hai kya mera
  birth_time:shift | thoda pehle, yahi koi 25 minute, paida hoti to?
  birth_time:shift +whether | 6:05 lene par bhi shani dasve me hi rahega?
  birth_time:shift | pachaas second ka fark dal ke sublord batao
  birth_time:stability +whether | thoda bahut time idhar udhar ho to chalega na meri kundli me
  birth_time:stability | lagna badalne me kitne minute bache the mere janm pe
  birth_time:stability | mere liye time kitna accurate hona zaruri hai
  birth_time:stability +whether | mera nakshatra charan time ke hisab se pakka hai?
  birth_time:stability | kaun se predictions birth time pe sabse zyada tike hain mere
  birth_time:rectify | sahi lagna kaunsa hai mera, ghatnao se tay karo
  birth_time:rectify +whether | certificate wala time maanu ya nahi
  birth_time:rectify | janam ka waqt khoj do
  birth_time:rectify @sibling | chhote bhai ka birth time rectify karna hai
  birth_time:rectify | kitne minute ka correction lagega mere time me
hi: |
  birth_time:shift | अगर मेरा जन्म दस मिनट बाद हुआ होता तो क्या बदलता?
  birth_time:shift +whether | पाँच मिनट पहले का समय लें तो क्या लग्न बदल जाएगा
  birth_time:shift | {दादी के अनुसार जन्म साढ़े छह बजे का है।} उस समय से कुंडली में क्या अंतर आएगा?
  birth_time:shift | जन्म समय 4:35 मानकर देखिए
  birth_time:shift +whether | आधा घंटा आगे करने पर नक्षत्र वही रहेगा?
  birth_time:shift | {अस्पताल की घड़ी शायद पीछे थी।} समय में १२ मिनट जोड़ने से दशाएँ कितनी खिसकेंगी
  birth_time:shift | सुबह की जगह रात के आठ बजे का जन्म हो तो कुंडली कैसी बनेगी
  birth_time:shift @child | बेटी का समय तीन मिनट घटा दें तो उसके नवांश में क्या बदलेगा
  birth_time:shift +whether | {पुरानी पत्री में पौने दो लिखा है।} उस समय पर भी मैं मांगलिक रहूँगी क्या?
  birth_time:shift | एक घंटा पहले पैदा होता तो ग्रह किन भावों में होते
  birth_time:shift | birth time दो मिनट बढ़ाकर फर्क बताओ
  birth_time:shift +whether | सवा नौ का जन्म मानें तो क्या विवाह का फलादेश बदलता है
  birth_time:stability | मेरा लग्न कितने मिनट तक नहीं बदलता?
  birth_time:stability +whether | {जन्म समय अनुमान से बताया है।} क्या फिर भी फलादेश पर भरोसा कर सकते हैं?
  birth_time:stability | मेरी कुंडली जन्म समय के प्रति कितनी संवेदनशील है
  birth_time:stability +whether | क्या मेरा जन्म लग्न संधि के पास हुआ है
  birth_time:stability | {समय में थोड़ी भूल हो सकती है।} कौन से निष्कर्ष फिर भी टिके रहेंगे?
  birth_time:stability | नवांश के लिए मेरे समय में कितनी गुंजाइश है
  birth_time:stability +whether | समय थोड़ा इधर उधर होने से मेरी राशि पर फर्क पड़ता है क्या
  birth_time:stability | कितने बजे से कितने बजे तक मेरा यही लग्न रहता है
  birth_time:stability @child | {child: बेटे का समय नर्स ने अंदाज़े से बताया था।} उसकी कुंडली कितनी पक्की है?
  birth_time:stability | समय गलत निकला तो सबसे पहले कौन सी बात बदलेगी
  birth_time:stability +whether | {यजमान को मिनट याद नहीं।} क्या इस कुंडली का दशमांश विश्वसनीय है
  birth_time:rectify +whether | क्या मेरा जन्म समय सही है?
  birth_time:rectify | {मुझे अपने जन्म का समय मालूम नहीं।} कृपया पता लगाइए
  birth_time:rectify | {माँ पाँच बजे बताती हैं और प्रमाणपत्र में 5:40 है।} सही कौन सा है?
  birth_time:rectify | {marriage: विवाह मई 2010 में हुआ,} {child: पहली संतान 2013 में।} इन घटनाओं से जन्म समय शुद्ध कीजिए
  birth_time:rectify | जन्म समय संशोधन करवाना है
  birth_time:rectify +whether | {कोई भी भविष्यवाणी मुझ पर सही नहीं बैठती।} कहीं समय गलत तो नहीं लिखा?
  birth_time:rectify | {इतना ही पता है कि सूरज डूबने वाला था।} ठीक समय निकाल दीजिए
  birth_time:rectify +how | अपना असली जन्म समय कैसे जानूँ
  birth_time:rectify @spouse | पति के दो समय मिले हैं, 10:15 और 11:00, किसे सही मानें
  birth_time:rectify | {job_loss: 2020 में नौकरी छूटी} {business_start: और 2022 में अपना काम शुरू किया।} इससे मेरा इष्टकाल ठीक कर दें
  birth_time:rectify | रात दो से चार के बीच मेरा जन्म किस समय हुआ होगा
  birth_time:rectify +whether | मेरे जीवन की घटनाएँ दर्ज समय से मेल खाती हैं या नहीं
  life education.entrance_exam.whether | {मेरा जन्म सुबह 7:10 पर जयपुर में हुआ।} क्या प्रवेश परीक्षा निकलेगी?
  muhurta:medical +when | {डॉक्टर ने सिज़ेरियन बताया है।} बच्चे के जन्म का शुभ समय निकाल दीजिए
  life timing.luck.when | मेरा अच्छा समय कब शुरू होगा
  chart:nakshatra | {जन्म समय दोपहर 1:25 है।} नक्षत्र कौन सा पड़ा?
  life progeny.second_child.when | दूसरे बच्चे के लिए सही समय कब है
  off | अभी लंदन में कितने बजे हैं
  birth_time:shift | ढाई मिनट देर से जन्म होने पर क्या अंतर पड़ता
  birth_time:shift +whether | ११:२० रखने पर भी गजकेसरी बना रहेगा क्या
  birth_time:shift | समय बीस मिनट पीछे खिसकाइए और बदलाव बताइए
  birth_time:stability +whether | क्या मेरी कुंडली के लिए मिनट तक सही समय ज़रूरी है
  birth_time:stability | जन्म समय की कितनी त्रुटि तक मेरी दशाएँ ठीक रहेंगी
  birth_time:stability +when | मेरे जन्म के कितनी देर बाद लग्न बदल गया था
  birth_time:rectify | मेरा जन्म आधी रात से पहले हुआ या बाद में, जाँच कीजिए
  birth_time:rectify @child | बेटे के जन्म का सही समय खोजना है
  birth_time:rectify | लग्न शुद्धि कर दीजिए मेरी पत्री की
