# Questions that teach the parser. Model-written and model-labelled.
format: 1
en: |
  annual:year | How will <2027> be for me?
  annual:year | <2028> predictions
  annual:year | What does <the coming year> hold?
  annual:year | {Last year was a nightmare.} What can I expect from <this one>?
  annual:year +whether | Is <2029> going to be a good year?
  annual:year | my yearly horoscope pls
  annual:year | Give me an overall picture of <the next twelve months>.
  annual:year | {I turn 40 in March.} How is <the year from that birthday>?
  annual:year | What's in store <between this birthday and the next>?
  annual:year | How will <my 33rd year> go?
  annual:year | Read my varshaphal for <2027>.
  annual:year | Where is my muntha <this year>?
  annual:year | Who is my year lord for <2028>?
  annual:year | Cast the Tajika annual chart for <age 45>
  annual:year | what is my varsha lagna <this year>
  annual:year | Show the mudda dasha for <my current year>.
  annual:year | {My muntha has gone to the eighth, I'm told.} What kind of year does that make it?
  annual:year +when | When exactly is my varsha pravesh <in 2027>?
  annual:year | Which sahams are active in my annual chart?
  annual:year +whether | Is there an ithasala in my varshaphala <this year>?
  annual:year | Vedic solar return reading for <2027>
  annual:year +whether | Is my varshesha strong <this year>?
  annual:year | {Happy new year, guruji.} Please tell me how <the year ahead> looks.
  annual:year | main themes of <2030> for me
  annual:year | What should I watch out for <in 2027>?
  annual:year | Looking back, what did my chart show for <2019> as a whole?
  annual:year | {job_loss: I lost my job,} {divorce: got divorced} {and fell out with my brother, all in one year.} How is <2027> overall?
  annual:year | {It's my birthday today!} What's <my year> going to be like?
  annual:year @child | How is <2027> for my son in general?
  annual:year @spouse | {My wife turns 50 soon.} What sort of year will she have <in 2028>?
  annual:year @mother | annual forecast for my mother
  annual:year +whether !fear | {Someone told me <2028> is dangerous for me and I can't stop thinking about it.} Is the year really that bad?
  annual:year | Sum up <next year> in a few lines, all areas.
  annual:year | puthandu palan for me <this Tamil year>
  annual:year | How's <FY 2027-28> for me on the whole?
  annual:year | {A client is coming for her birthday consultation.} Prepare the annual reading.
  annual:year | How is <the rest of this year>?
  annual:year +how | How do I make the most of <2027>?
  annual:year | <2027> how ah, overall
  annual:year | {move_abroad: I moved to Dubai in November.} I'd like a general outlook for <the year to come>.
  annual:year | highs and lows of <2031>
  annual:year +whether | Will <the new year> be lucky for me?
  annual:year | {retirement: I have just retired.} No particular worry, only tell me about <the year I am 61>.
  annual:year | year ahead report
  annual:year | Anything big happening for me <in 2029>?
  annual:year | What do the five office bearers of my varsha kundali say?
  annual:year | {Saturn changes sign and my dasha changes too.} Put it together for <2027>.
  annual:year | Ugadi to Ugadi, how is <this samvatsara> for me
  annual:months | Give me <2027> month by month.
  annual:months | monthly breakdown for <next year>
  annual:months | Which months of <2028> are good and which are bad?
  annual:months | {I like to plan ahead.} Go through each of <the next 12 months> for me.
  annual:months +when | What are my best months <this year>?
  annual:months +when | In which months should I be careful <in 2027>?
  annual:months | <Jan to Dec 2027>, one line for every month
  annual:months | Split my varshaphal into months.
  annual:months | {My birthday is on 9 June.} Monthwise forecast <from then till the next one> please.
  annual:months | A calendar of my ups and downs for <2029>
  annual:months @child | {My daughter has a packed year.} Can I have her <2027> monthwise?
  annual:months | how does <the year> unfold quarter by quarter
  annual:months | masa phala for all twelve months
  annual:months +when | {illness: I was ill for most of last year.} Which is the toughest month of <the coming year> overall?
  annual:months | Rate every month of <2027> for me
  annual:months | {Don't give me one paragraph for the whole year.} I want it per month.
  annual:months | Take me through <2028> a month at a time
  annual:months @spouse | month wise predictions for my husband <this year>
  bazi annual:year | How is my <2027> by BaZi?
  bazi annual:year | What does <the Fire Goat year> bring for me?
  bazi annual:year | {I'm a Rabbit.} How's my luck <in the Year of the Monkey>?
  bazi annual:year | read the annual pillar of <2028> against my chart
  bazi annual:year +whether | {Last year damn suay.} <After Li Chun> will my year be good?
  bazi annual:months | BaZi monthly luck for <2027>
  bazi annual:months +when | Which months favour me <this year> in Chinese astrology?
  annual:year + life marriage.getting_married.whether | How is <2027> overall || and will I marry in it?
  annual:year + life remedies.general.what | Tell me my varshaphal for <this year>. || What remedies should I do?
  life career.general.what | How will <2027> be for my career?
  life wealth.general.what | money outlook <next year>
  life health.general.what | {I turn 60 in May.} How is my health <in the year after that>?
  life marriage.love_life.what | What does <2028> hold for my love life?
  life marriage.getting_married.whether | Is <2027> the year I get married?
  life education.studies.what @child | How is <this academic year> for my son's studies?
  life career.business_growth.what | {business_start: I own a hardware store.} Business forecast for <2027> please.
  life timing.bad_phase.why | Why was <2024> such a terrible year?
  life timing.luck.when | In which year will my luck finally turn?
  life career.promotion.when | Which month of <2027> is my promotion likely in?
  life property.own_home.whether | {My muntha is in the fourth.} Will I buy a house <this year>?
  life wealth.salary.whether | Will my annual increment be good?
  life timing.life_course.when | Which are the best years of my life?
  life travel.foreign_trip.whether | any overseas travel <before my next birthday>
  bazi life wealth.general.what | How is my wealth luck <in the Goat year>?
  chart:transit | How is <this month> for me?
  chart:transit | what does <this week> look like
  chart:transit | Where will Saturn be transiting for me <in 2027>?
  chart:transit | {Jupiter moves in June.} What does that transit do for me?
  chart:transit | my horoscope for <today>
  chart:dasha | Which antardashas run <during 2028>?
  lookup:term | What is a muntha?
  lookup:term | what does varshaphal mean
  annual:year | I want to know about <2032>, everything in general.
  annual:year | {I was born on 29 February.} Work out my birthday year for <2027>.
  annual:year | what kind of yr is <2027> gonna be
  annual:year @sibling | {My brother has had a rough time.} How does <his next year> look, broadly?
  annual:year | Which house does the annual chart stress <at age 28>?
  annual:year +whether | {child: We had our second baby in October.} Will <2027> be a calm year?
  annual:year | Do the tripataki chakra and the rest of my varshaphal.
  annual:year | Outlook for <2027 and 2028>, year by year
  annual:year | {graduation: I finished college this month.} What's the big picture for <the next one year>?
  annual:year | Describe <last year> from my chart so I can check it.
  annual:year | varsha phalam <2027-28>
  annual:year +whether | Is <the year starting on my 52nd birthday> a favourable one?
  annual:year | {Jupiter is my varsha lord, I believe.} How will the year turn out under him?
  annual:year | new year reading
  annual:months | Could you chart <the coming year> by month, marking the strong ones?
  annual:months | {I run my life on a planner.} Twelve short forecasts for <2028>, please.
  annual:months +when | when <in 2027> are the easy stretches and when the rough ones
  annual:months | every month <till next December>, how is it
  annual:months @mother | Monthly outlook across <2027> for Amma
  annual:months | {The yearly summary was too vague for my client.} Lay out the mudda periods month after month.
  life career.job_loss.whether | {Restructuring is expected.} Will I get through <2027> without losing my job?
  life litigation.court_case.what | What does <the new year> bring in my court case?
  chart:transit | How will <February> go?
  annual:year | {I'm not asking about any one thing.} {I just like to know what's coming.} How does <2028> shape up?
  annual:year | {My annual chart has Saturn in the lagna, my guru says.} Read <the year> for me.
  annual:year @child | {My son turns ten on Sunday.} His birthday year reading, please.
  annual:year +whether | {business_start: I started a firm last year} {and it took everything out of me.} In general, is <2027> gentler?
  annual:year | {I'll be in Boston on my birthday.} Cast my varshaphal for <2028>.
  annual:year | {We do this every January.} The usual forecast for <the year>, please.
  annual:year | panchavargiya bala of the planets in my annual chart
  annual:year | Tell me what <age 70> is like for me.
  annual:months | {I have leave to plan.} Show <2027> with each month graded.
  annual:months +when | {Things come in waves for me.} Which months <next year> are the low ones?
  bazi annual:year | {CNY is around the corner.} What's my overall outlook for <the new lunar year>?
  life career.general.what | {My varshaphal looked mixed.} How is work going to be <this year>?
  chart:transit | {I have a lot on.} How are <the next ten days>?
hinglish: |
  annual:year | <2027> mere liye kaisa rahega
  annual:year | <naya saal> kya lekar aa raha hai mere liye
  annual:year | {Pichla saal bahut rulaya.} <Ye saal> kaisa jayega?
  annual:year +whether | kya <2028> accha rahega
  annual:year | mera varshphal nikaliye
  annual:year | <is saal> muntha kis bhav me hai
  annual:year | Varshesh kaun hai mera <2027 me>?
  annual:year | {Kal mera janamdin hai.} <Agle janamdin tak> ka haal batao
  annual:year | <35va saal> kaisa beetega
  annual:year | saal bhar ka rashifal meri kundli se
  annual:year | <2029> ki varsh kundli banao aur samjhao
  annual:year | Pandit ji pranam, <aane wale 12 mahine> kul milakar kaise hain?
  annual:year @child | {Beta 21 ka ho raha hai.} Uska <ye saal> kaisa hai?
  annual:year @father | papa ke liye <2027> overall kaisa hai
  annual:year | <2027 me> kin baaton ka dhyan rakhu
  annual:year | {marriage: Abhi abhi shaadi hui hai.} Waise general me <agla saal> kaisa hai mera?
  annual:year | mudda dasha kya chal rahi hai varshphal me
  annual:year +when | mera varsh pravesh kab hoga <is baar>
  annual:year | <2022> ka saal kundli me kaisa dikhta hai
  annual:year +whether | {Log keh rahe hain <2030> bhaari hai.} Sach me poora saal kharab hai kya?
  annual:year | <diwali se diwali tak> ka saal kaisa rahega
  annual:year | yearly prediction chahiye <2028> ki
  annual:year | {Koi khaas sawal nahi hai.} Bas <is varsh> ka nichod bata do
  annual:year | tajik paddhati se <mera saal> dekho
  annual:year | <bacha hua saal> kaisa niklega
  annual:year | {job_start: Nayi naukri lagi hai,} {move: sheher bhi badla hai.} <2027> me sab milake kya hoga?
  annual:year +whether | punya saham accha hai kya <is saal> ki kundli me
  annual:year @spouse | meri patni ka varshik fal batao
  annual:months | <2027> ka har mahine ka haal batao
  annual:months | month wise batao <agla saal>
  annual:months +when | <Is saal> kaunse mahine acche hain mere liye?
  annual:months +when | {Pehle se taiyar rehna chahta hu.} <2028> ke kaunse mahine bhaari hain?
  annual:months | <january se december> ek ek mahina samjhao
  annual:months | baarah mahino ka masik fal do
  annual:months | {Birthday August me aata hai.} <Tab se saal bhar> ka mahine dar mahine chahiye
  annual:months @sibling | bhai ka <2027> mahino me tod ke batao
  annual:months +when | <naye saal> ka sabse best mahina kaunsa hai mera
  annual:months | {Diary me likhna hai.} Varshphal mahinewar bata dijiye
  bazi annual:year | chinese astrology se <2027> kaisa hai mera
  bazi annual:months | bazi me <is saal> ke mahine kaise hain ek ek karke
  annual:year + chart:sade_sati +when | <2028> kaisa rahega || aur sade sati kab utregi
  life career.general.what | <2027 me> naukri ka kya haal rahega
  life wealth.general.what | {Kharche bahut hain.} <Naye saal me> paisa kaisa rahega?
  life marriage.married_life.what | <agla saal> grihasthi ke liye kaisa hai
  life health.general.what @mother | maa ki sehat ke liye <2028> kaisa hai
  life progeny.children.whether | kya <is saal> khushkhabri milegi baby ki
  life timing.bad_phase.why | <pichle saal> sab ulta kyu hua
  life career.job_change.when | <2027> ke kis mahine me job badlegi
  chart:transit | <ye hafta> kaisa jayega
  chart:transit | <is mahine> gochar kya keh raha hai
  chart:transit | <2027 me> rahu ketu kahan rahenge mere liye
  lookup:term | varshesh kise kehte hain
  annual:year | <2031> ke bare me sab kuch batao mota mota
  annual:year | {30 ka hone wala hu.} <Tisva saal> kya rang dikhayega?
  annual:year +whether | <agla baras> sukh shanti se katega kya
  annual:year | {loss_of_mother: Is saal maa chali gayi.} <Aage ka saal> kaisa hoga mere liye?
  annual:year | muntha aur varsh lagnesh dekh ke <saal> ka fal bolo
  annual:year | birthday to birthday prediction do
  annual:months | <2029> me kaunsa mahina kaisa, list bana do
  annual:months | {Saal ka to sun liya tha.} Mujhe <2027> ka monthly chahiye
  life education.entrance_exam.whether | <2027> mere exam ke liye lucky hai kya
  annual:year | {Har saal varshphal banwata hu.} <Is baar> ka bhi bana dijiye
  annual:year | {Dasha badal rahi hai.} <2028> kul mila ke kaisa baithega?
  annual:year +whether | {illness: Pichle saal bahut bimar raha.} Kya <2027> har tarah se theek jayega?
  annual:year @child | {Beti ka birthday aa raha hai.} Uska varshphal dekhiye
  annual:year | <60 ki umar wala saal> kaisa hai
  annual:months | {Client ko print dena hai.} <2027> ke sab mahino ka fal chahiye
  annual:months +when | {Risk nahi lena.} <agle saal> kin mahino me shant baithu
  life wealth.savings.whether | <is saal> kuch bachat ho payegi
  chart:transit | <kal> ka din kaisa hai mera
hi: |
  annual:year | मेरा <2027> कैसा रहेगा?
  annual:year | <इस वर्ष> का वर्षफल बताइए
  annual:year | {बीता साल कष्ट में गया।} <आने वाला साल> कैसा होगा?
  annual:year +whether | क्या <२०२८> मेरे लिए शुभ है
  annual:year | मेरी मुंथा <इस साल> कहाँ है?
  annual:year | <2029> का वर्षेश कौन है
  annual:year | {अगले महीने मेरा जन्मदिन है।} <उसके बाद का एक साल> कैसा बीतेगा?
  annual:year | <पचासवाँ वर्ष> कैसा जाएगा
  annual:year | वार्षिक भविष्यफल
  annual:year | <नव संवत्सर> मेरे लिए क्या लाएगा?
  annual:year | मेरी वर्ष कुंडली का लग्न और मुद्दा दशा बताइए
  annual:year @child | {बिटिया अठारह की हुई।} उसका <यह साल> कुल मिलाकर कैसा है?
  annual:year | <2027 में> क्या सावधानी रखूँ
  annual:year | {retirement: मैं रिटायर हो गया हूँ।} <अगले बारह महीनों> का सार बताइए
  annual:year @spouse | पतिदेव का <अगला वर्ष> कैसा रहेगा
  annual:year | ताजिक के अनुसार <2030> का फल
  annual:year +whether | {कहते हैं आठवीं मुंथा बुरी होती है।} क्या मेरा <यह वर्ष> कठिन है?
  annual:months | <2027> का महीनेवार फल बताइए
  annual:months +when | <इस साल> कौन से महीने अच्छे रहेंगे?
  annual:months | {मुझे पूरे साल की योजना बनानी है।} हर महीने का हाल अलग-अलग लिखिए
  annual:months | <चैत्र से फाल्गुन तक> मासिक फलादेश
  annual:months +when | <अगले वर्ष> किन महीनों में सँभलकर रहूँ
  annual:months @father | पिताजी के <2028> के बारहों महीने बताइए
  bazi annual:year | चीनी ज्योतिष के अनुसार मेरा <2027> कैसा है?
  life career.business_growth.what | <2027 में> व्यापार कैसा चलेगा?
  life health.general.what | <नए साल में> स्वास्थ्य कैसा रहेगा
  life marriage.getting_married.whether @child | {उम्र हो रही है।} क्या <इस वर्ष> बेटी के हाथ पीले होंगे?
  life wealth.debt.whether | क्या <अगले साल> कर्ज़ से मुक्ति मिलेगी
  life timing.luck.when | मेरा भाग्योदय किस वर्ष होगा?
  chart:transit | <इस साल> गुरु का गोचर मेरे किस भाव में है?
  lookup:term | मुद्दा दशा क्या होती है
  annual:year | <2031> में मेरे साथ मुख्य रूप से क्या होगा?
  annual:year +when | मेरा वर्ष प्रवेश किस दिन और कितने बजे है
  annual:year | {home_purchase: हमने नया घर लिया है।} अब <पूरा साल> कैसा गुज़रेगा?
  annual:year | <पिछला वर्ष> कुंडली के हिसाब से कैसा था
  annual:year @mother | माताजी का सालाना फलादेश बताइए
  annual:months | <आने वाले साल> को माह दर माह समझाइए
  annual:months +when | {साल भर दौड़भाग रहेगी।} <2028> का सबसे शुभ महीना कौन सा है?
  annual:year | {आज मेरा जन्मदिन है।} आशीर्वाद दीजिए और <यह वर्ष> बताइए
  annual:year +whether | {दो साल से उथल-पुथल है।} क्या <2029> में साल भर चैन रहेगा?
  annual:year | {यजमान प्रतीक्षा में हैं।} <चालू वर्ष> का वर्षपत्र बनाइए
  annual:months | {पंचांग में तो सबका एक सा लिखा है।} मेरे <इस साल> के हर माह का फल चाहिए
  chart:transit | <यह सप्ताह> कैसा बीतेगा?
