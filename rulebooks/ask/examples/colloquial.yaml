# Colloquial and elliptical questions, many with misleading background. Model-written and model-labelled.
format: 1
en: |
  chart:overview | gist of this horoscope pls, {got two minutes}
  chart:overview | {New client just walked in.} Headlines?
  chart:overview | what jumps out at you here
  chart:overview | {Not asking about marriage or job today,} just walk me through the whole thing
  chart:overview | tldr of my kundli
  chart:graha | {divorce: Divorce came through in May.} Anyway where's my Venus sitting
  chart:graha | 9th lord, condition?
  chart:graha +whether | anything burnt by the sun here
  chart:graha | who's keeping Mars company
  chart:graha +whether | {The book says a retrograde Jupiter is odd.} Is mine going backwards
  chart:graha | {My old astrologer kept muttering about Ketu.} What's it up to in mine
  chart:house | anybody home in the 5th
  chart:house | {I sell houses for a living lol.} who aspects my 4th
  chart:house | 11th bhava, occupants and aspects
  chart:houses | run down the bhavas one to twelve
  chart:houses | one line per house will do
  chart:varga | pull up the dasamsa
  chart:varga | {child: Kids are grown up now,} just curious how the D7 looks
  chart:varga | where does the moon land in navamsa
  chart:yoga +whether | do any two planets swap signs here
  chart:yoga +whether | got a parivartana or not
  chart:yoga | any fancy combos worth bragging about
  chart:yoga +whether | {Going by Phaladeepika,} does this native qualify for Malavya
  chart:yoga +whether | {An app told me neecha bhanga.} You seeing it too?
  chart:dosha +whether | {His family backed out citing chevvai.} Have I really got it
  chart:dosha +whether | all planets hemmed between the nodes in mine?
  chart:dosha | red flags, dosha wise
  chart:dasha +when | {Been stuck in Saturn's period since school.} When do I get out of it
  chart:dasha | whose bhukti am I on
  chart:dasha | sub periods <from 2028 to 2031>, dates only
  chart:dasha | {illness: Had a bypass.} Which dasha was on <in March 2021>
  chart:dasha | who takes over from Venus
  chart:transit +whether | {Spilt coffee, missed the bus, fought with the wife.} chandrashtamam <today>?
  chart:transit | where's Guru wandering from my moon these days
  chart:transit | <this week> gonna be ok?
  chart:transit +when | Rahu shifts house for me when
  chart:sade_sati +whether | {job_loss: Got sacked back then.} Was the seven and a half on <in 2017>
  chart:sade_sati +when | how much ezharai left
  chart:sade_sati | which leg of the Saturn thing am I in, first middle or last
  chart:eclipse +whether | do <2028's> eclipses touch anything of mine
  chart:eclipse +whether | {Mum says stay indoors.} This grahan hitting my star?
  chart:lagna | what's rising
  chart:lagna | {The priest asked and I blanked.} My lagnam?
  chart:moon_sign | {Newspaper says Leo, granny says Kanni.} Which rasi am I actually
  chart:nakshatra | {At the temple counter, need it for archanai.} my star quick
  chart:nakshatra | star and quarter
  chart:karaka | per Jaimini who's the AK for this native
  chart:karaka | {Rao's book uses seven karakas.} Who gets darakaraka here
  chart:strength | who's the boss planet here and who's the weakling
  chart:strength | rank them by rupas
  chart:ashtakavarga | how many points has my 10th got
  chart:ashtakavarga | SAV totals, signwise
  chart:panchanga | which karana was running at the time I was born
  chart:panchanga | was the moon waxing when I arrived, what tithi
  chart:panchanga | nitya yoga at birth time?
  chart:point | 7th cusp sublord?
  chart:point | CSL of 5 and 11 pls
  chart:point | {JHora puts A7 in Thula.} Where do you have it
  chart:point | Mandi falls where
  chart:point +whether | anybody change house in chalit
  lookup:term | parivartana meaning
  lookup:term | {Client asked me and I fumbled.} What's a cuspal sub lord, simply put
  lookup:term | A10 stands for what
  lookup:term | chandrashtama, what even is that
  lookup:term | rajju, in plain words?
  lookup:term | {Nothing to do with my chart,} how does one work out an amatyakaraka
  lookup:text | Parashara's take on 9th lord in the 6th
  lookup:text | {Teaching a class tomorrow.} Any verse on Moon with Ketu
  lookup:text | what do the old books reckon about Venus in Virgo
  lookup:text | Saravali on exalted Mars, anything?
  birth_time:shift | {Aunt dug out an old diary, it has 4:18.} Redo it with that, what's different
  birth_time:shift | knock ten mins off and see
  birth_time:shift | {Certificate turned up and it reads 6:05 pm.} Does that change stuff
  birth_time:shift | say the nurse's watch was 7 min fast
  birth_time:stability | how much wiggle room before the lagna flips
  birth_time:stability | {Time's rounded to the half hour.} What can I still trust
  birth_time:stability | am I on a knife edge timewise
  birth_time:rectify | {graduation: Graduated 2008,} {marriage: wed 2014,} {child: son 2017.} Does the clock time square with all that
  birth_time:rectify | {Dad says before dawn, mum says after the milkman.} Pin it down
  birth_time:rectify | {None of the readings ever fit.} Time's off, isn't it
  match | {Aunty's found someone,} 9 Aug 1994 7:20 am Salem. We any good together
  match | a Revati guy, ok for me?
  match | she's Makara rasi Sravanam. do we tally
  match | rajju clash with a Swati girl?
  match | {Met on an app, he's 3 Feb 1991, Pune, noonish.} points out of 36?
  muhurta:vehicle | {Car's ready at the showroom.} Which day do I bring it home
  muhurta:housewarming | {home_purchase: Got the keys finally.} milk boiling date <in April>?
  muhurta:job | {They've left the start date to me.} Pick one <next month>
  muhurta:medical | {Doc says any day that week is fine for the knee op.} Best one <in March>?
  muhurta:wedding | {Hall guy is chasing us.} dates <nov dec 2027>
  muhurta:business | shutters up on which day for the new shop
  muhurta:tonsure @child | kiddo's first head shave, gimme a date
  muhurta:purchase | nice day to sign the sale deed?
  muhurta:almanac | rahu kalam over yet <today>
  muhurta:journey | {Tickets not booked.} good day to set off for Kashi
  horary:lost_thing | {Earring was on the sink an hour ago.} Where's it gone
  horary:lost_thing | {Flying Friday and} passport's vanished. in the house or not
  horary:absent_person | {Cat slipped out last night.} She coming back?
  horary:absent_person @sibling | {My bro stormed off and his phone's dead.} Which way did he go
  horary:outcome career.job_offer.whether | forget my birth chart, go by this minute: offer coming?
  horary:outcome property.sale.whether | quick prashna, buyer gonna close?
  annual:year | {This one was a write-off.} How's <the coming year> shaping
  annual:year | <2028>, thumbs up or down overall
  annual:year | {move: Shifted flats,} {job_start: started a new job,} {phew.} What's <next year> got in store
  annual:year | birthday to birthday outlook pls
  annual:months | best and worst months of <2027>
  annual:months | chop <next year> up monthwise
  compare:options wealth.investments.what | {Some money's come free.} Can't pick between [gold] and [index funds]
  compare:options career.suitable_field.what @spouse | Is hubby better off [consulting] than [staying in the plant]
  compare:options career.job_change.whether | {Ten years at the bank.} [Stay put]? [Jump to the fintech]?
  compare:options travel.moving_city.what | [Pune], [Hyderabad]. Pick.
  compare:options education.stream.what @child | {My girl likes both.} [Design] over [law] for her?
  compare:options property.own_home.what | in two minds, [keep renting] versus [taking the plunge on a flat]
  compare:options career.job_or_business.what | heart says [bakery], head says [salary]
  compare:periods wealth.general.what | money in <2027-28> against <2030-31>
  compare:periods property.sale.when | offload the plot <in 2027> or sit on it <till 2030>
  compare:periods marriage.getting_married.when | does <2029> beat <2028> for tying the knot
  compare:periods career.job_change.when | put in papers <before Diwali> or <after>
  bazi chart:elements | what am I short of, five elements wise
  bazi chart:day_master | my DM strong anot
  bazi chart:clash +whether | {Auntie say must go temple.} I fan tai sui <next year> meh
hinglish: |
  chart:overview | {client baitha hai,} do line me nichod batao
  chart:overview | zara teva dekh lo mota mota
  chart:overview | patri me kya kya likha hai
  chart:graha | {job_loss: naukri to gayi,} khair ye batao shani baitha kidhar hai
  chart:graha | lagnesh ka kya haal
  chart:graha +whether | budh jala hua to nahi mera
  chart:house | barvan ghar khali hai kya
  chart:house | {makaan ka nahi puch raha,} chauthe me kaun kaun pada hai
  chart:houses | saare khane ek ek karke
  chart:varga | navmansh kholo zara
  chart:yoga +whether | koi do grah ghar badal ke baithe hain kya
  chart:yoga | koi tagda yog bana ki nahi
  chart:dosha +whether | {rishta isi baat pe toota,} sach me mangal hai mujhe?
  chart:dasha +when | {bachpan se ketu hi chal raha,} ye dasha peecha kab chhodegi
  chart:dasha | abhi kiska antar hai
  chart:transit +whether | {gaadi puncture, mood kharab,} <aaj> chandrama aathva hai kya
  chart:transit | <ye hafta> kaisa katega
  chart:sade_sati +when | {loan bhi chal raha hai,} dhaiya kitni bachi
  chart:eclipse +whether | ye wala grahan mujhpe bhari to nahi
  chart:lagna | lagan kya nikla
  chart:moon_sign | {naam se to tula aati hai,} asli rashi bolo
  chart:nakshatra | {sankalp ke liye pandit puch rahe,} nakshatra kya bolu
  chart:karaka | jaimini ke hisab se iska atmakarak kaun hua
  chart:strength | sabse dumdar grah kaun
  chart:ashtakavarga | gyarve me kitne bindu aaye
  chart:panchanga | paida hua us time tithi karan kya the
  chart:point | {dusre software me A10 kark dikha raha,} aapka kya aata hai
  lookup:term | ye chandrashtam kis bala ka naam hai
  lookup:term | {bas knowledge ke liye,} upapad nikalte kaise hain
  lookup:text | granth kya bolte hain chhathe shukra pe
  birth_time:shift | {nani ki diary me 5:35 mila,} usse laga ke dekho kya hilta hai
  birth_time:shift | das minute aage khiska do to
  birth_time:stability | {time andaze ka hai,} kitna upar neeche chal jayega
  birth_time:rectify | {marriage: shaadi 2012,} {child: beta 2015,} {loss_of_father: papa 2020 me gaye.} time baith raha hai inse?
  match | {mausi ne ladki batayi hai} 12 june 1996 subah 8 baje kanpur. teva milao mere se
  match | mool nakshatra wali se jamegi meri?
  match @child | gudiya ke liye ladka dekha hai 5 may 1995 indore, gun kitne bante
  muhurta:vehicle | {scooty book ho gayi,} uthau kis din
  muhurta:business | dukan ka feeta kab kaatein, din nikal do
  muhurta:housewarming | {putai ho chuki,} naye ghar me ghusne ka din <holi ke baad>
  muhurta:engagement | roke ki tareekh nikalo <feb me>
  muhurta:almanac | gyaras kab ki pad rahi
  horary:lost_thing | {shaadi me gaye the,} jhumka nahi mil raha, milega?
  horary:absent_person | {bhains subah se khoonte pe nahi,} kis taraf gayi
  horary:outcome wealth.money_lent.whether | abhi ki ghadi se dekho, udhaar lautayega wo?
  annual:year | {ye saal to nichod gaya,} <28> kaisa rahega
  annual:year | <agla saal> kul mila ke theek?
  annual:months | <2027> me kaun kaun se mahine sambhal ke
  compare:options career.job_or_business.what | {papa bolte} [dukan sambhal], {dil bolta} [naukri]. kiski sunu
  compare:options wealth.investments.what | [plot] ke mukable [sona] kaisa mere liye
  compare:options education.stream.what @child | munna ke liye [commerce] aur [science] me atke hain
  compare:periods property.sale.when | zameen <2027 me> nikal du ki <2029 tak> ruku
  compare:periods career.transfer.when | transfer ki arzi <diwali se pehle> ya <baad me>
hi: |
  chart:overview | {यजमान सामने बैठे हैं,} पत्री का निचोड़ बता दीजिए
  chart:overview | मोटा-मोटी क्या दिखता है टेवे में
  chart:graha | {मुकदमे की बात बाद में,} पहले बताइए मंगल पड़ा कहाँ है
  chart:graha | भाग्येश का क्या हाल है
  chart:house | बारवें में कोई बैठा है?
  chart:varga | ज़रा दशमांश तो खोलिए
  chart:yoga +whether | पाराशरी मत से इस जातक के यहाँ कोई राजयोग बनता है?
  chart:dosha +whether | {लड़के वाले अड़े हैं,} सच में मंगली हूँ क्या
  chart:dasha +when | {नौकरी लगी तब से शनि की दशा ही है,} उतरेगी कब
  chart:dasha | <2028 से 2031 तक> किस-किस का अंतर आएगा
  chart:transit +whether | {सुबह से मन उचटा है,} <आज> चंद्रमा आठवाँ तो नहीं
  chart:sade_sati +whether | {illness: तब बहुत बीमार रहा।} <2016 में> साढ़ेसाती थी क्या
  chart:nakshatra | {पूजा में पूछेंगे,} मेरा नक्षत्र-चरण?
  chart:karaka | जैमिनी मत से इस कुंडली में दाराकारक कौन ठहरा
  chart:strength | किस ग्रह में सबसे ज़्यादा दम है
  chart:panchanga | जन्म के वक़्त तिथि और वार क्या पड़ा था
  chart:panchanga | जिस समय मैं पैदा हुई तब करण कौन सा चल रहा था
  chart:point | दसवें भाव का उप स्वामी?
  lookup:term | ये अमात्यकारक होता क्या है भला
  lookup:term | {अपनी नहीं पूछ रहा,} रज्जु किसे कहते हैं
  lookup:text | नीच के गुरु पर पुराने ग्रंथ क्या बोलते हैं
  birth_time:shift | {पुरानी पर्ची में 3:50 लिखा निकला,} उससे बनाइए तो क्या बदलेगा
  birth_time:stability | {घड़ी तो थी नहीं घर में,} कितनी चूक तक लग्न वही रहेगा
  birth_time:rectify | {job_start: 2010 में नौकरी,} {marriage: 2015 में ब्याह।} लिखा हुआ समय इनसे मेल खाता है?
  match | रोहिणी वाली कन्या मेरे लिए जमेगी?
  match | {चाची रिश्ता लाई हैं,} लड़का हस्त नक्षत्र का है, मुझसे पत्री मिलेगी?
  muhurta:foundation | {ईंट-बजरी आ गई,} नींव किस दिन खुदवाएँ
  muhurta:naming @child | मुन्ने का नाम किस दिन धरें
  muhurta:job | {बहाली का आदेश आ गया,} कार्यभार किस दिन सँभालूँ
  horary:lost_thing | {अलमारी छान मारी,} कंगन कहाँ गया
  horary:absent_person @father | {बाबूजी मंडी गए थे, लौटे नहीं।} कुशल से तो हैं
  horary:outcome litigation.court_case.whether | इसी घड़ी का लग्न लगाइए, फ़ैसला हक़ में आएगा?
  annual:year | {बीता साल तो जैसे-तैसे कटा,} <आने वाला साल> कैसा है
  annual:months | <अगले साल> के कौन से महीने भारी हैं
  compare:options career.farming.whether | [खेती] और [शहर की नौकरी] के बीच फँसा हूँ
  compare:options property.investment.what | [दुकान] के मुकाबले [प्लॉट] कैसा रहेगा
  compare:periods property.construction.when | मकान का काम <बरसात से पहले> छेड़ूँ या <बाद में>
