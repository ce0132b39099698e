# Questions that teach the parser. Model-written and model-labelled.
format: 1
en: |
  muhurta:wedding +when | Give me good wedding dates <in November 2027>.
  muhurta:wedding +when | marriage muhurat <between Jan 15 and March 10>
  muhurta:wedding +whether | Is <14 February 2027> auspicious for my wedding?
  muhurta:wedding +when @child | {Our daughter's alliance is fixed.} {The groom gets leave only <in the last two weeks of May>.} Please suggest a muhurtham in Chennai.
  muhurta:wedding +when | {We got engaged last month.} Which day should we get married?
  muhurta:wedding +whether | {The hall is available <on 6 December>.} Is that date okay for the marriage?
  muhurta:wedding +when | any weekend vivah muhurta <next winter> in Toronto
  muhurta:wedding +when | What time should the pheras be <on 22 April>?
  muhurta:wedding +when @sibling | Need a subha muhurtham for my brother's kalyanam <in Thai month>
  muhurta:wedding +when | best day for our court marriage <next month>
  muhurta:wedding +when | {We are doing ROM in Singapore.} Can pick an auspicious date <before June>?
  muhurta:wedding +when | Which of <3 May> and <9 May> is the better wedding muhurta?
  muhurta:wedding +whether @child | {The priest has given <19 Nov, 4:30 am> for my son's wedding.} Could you double check it?
  muhurta:wedding +when | wedding dates
  muhurta:wedding +when | {divorce: I am divorced} {and marrying again quietly.} Find a good day <in the next three months>.
  muhurta:wedding +when @other | Auspicious lagna for my niece's wedding at Udupi <in February>
  muhurta:wedding +whether | can we marry <on Akshaya Tritiya>
  muhurta:wedding +when | Which dates should we avoid for the wedding <in 2028>?
  muhurta:engagement +when | Good date for my engagement <in March>?
  muhurta:engagement +whether | is <next Sunday> fine for the ring ceremony
  muhurta:engagement +when @child | {Both families have agreed.} When can we hold my son's nichayathartham?
  muhurta:engagement +when | roka date <before Holi> pls
  muhurta:engagement +when @sibling | {My sister's fiance flies back on the 28th.} Pick a betrothal day <between 10 and 25 January>.
  muhurta:engagement +whether | {We've booked a restaurant in Pune <for 8 August>.} Is the day good to get engaged?
  muhurta:engagement +when | Auspicious hour to exchange rings <on Saturday>
  muhurta:engagement +when @child | muhurta for daughter's sagai and tilak in Jaipur
  muhurta:housewarming +when | Griha pravesh dates <in April>
  muhurta:housewarming +when | {home_purchase: We bought a flat in Whitefield.} When should we do the housewarming?
  muhurta:housewarming +whether | Can we move into the new house <on 2 March>?
  muhurta:housewarming +when | {Our lease ends on the 30th.} Good day to shift to the rented flat <this month>?
  muhurta:housewarming +when | what time to boil milk in the new home <on Thursday>
  muhurta:housewarming +when | gruhapravesam muhurtham <after Ugadi>, Hyderabad
  muhurta:housewarming +when | {Just collected keys to our HDB.} Which day good to move in?
  muhurta:housewarming +when @father | {Dad's house in Mangalore is finished.} Find him a day to enter it <before the rains>.
  muhurta:housewarming +whether | is it ok to do house warming <during Pitru Paksha>
  muhurta:housewarming +when | We close on our home in Dallas soon, need a move-in muhurat <June 5 to June 30>
  muhurta:foundation +when | When should we do bhoomi puja?
  muhurta:foundation +when | {The plan is sanctioned.} {The contractor is ready <from February>.} Give a date for laying the foundation.
  muhurta:foundation +whether | <18 October> for groundbreaking, good?
  muhurta:foundation +when | auspicious day to start construction on my plot in Salem
  muhurta:foundation +when | Shilanyas muhurta for our factory building <within 60 days>
  muhurta:foundation +whether | {The JCB is coming <on Monday morning>.} Is it a good time to begin digging for the house?
  muhurta:foundation +when @sibling | date for my brother to lay the first brick of his house
  muhurta:journey +when | Good day to travel <next week>?
  muhurta:journey +whether | {My flight to Frankfurt is <on 12 Jan at 2 am>.} Is that an auspicious departure?
  muhurta:journey +when | {My visa has come.} On which date should I leave for Canada <in August>?
  muhurta:journey +when | what time should i leave home <tomorrow> for the trip
  muhurta:journey +when @child | {My son joins his university in September.} Pick a day for him to fly out of Mumbai.
  muhurta:journey +whether | Is <Tuesday> alright for going north?
  muhurta:journey +when | yatra muhurta for Badrinath <in May or June>
  muhurta:journey +when @mother | Best date for Amma to set out for Kashi
  muhurta:journey +whether | {We're driving to Goa.} Okay to start <on amavasya>?
  muhurta:vehicle +when | Auspicious day to buy a car <this month>
  muhurta:vehicle +when | {The dealer says my Creta has arrived.} When do I take delivery?
  muhurta:vehicle +whether | can i buy a bike <on saturday>
  muhurta:vehicle +when | vahan muhurat <Navratri 2027>
  muhurta:vehicle +when @spouse | Which day <next week> should my wife bring home her scooter?
  muhurta:vehicle +whether | {business_start: I run a transport firm.} Is <27 March> good for getting the new truck?
  muhurta:vehicle +when | good time <today> to drive the new car out of the showroom in Kochi
  muhurta:vehicle +when | Date for buying a tractor <before sowing season>?
  muhurta:purchase +when | Good date for property registration <in January>
  muhurta:purchase +when | when to buy gold <this week>
  muhurta:purchase +whether | {The seller wants to sign the sale deed <on the 17th>.} Is it a good day?
  muhurta:purchase +when | {We have finalised a 3BHK.} Which day shall we pay the token advance?
  muhurta:purchase +when | Pick a day to start my SIP.
  muhurta:purchase +when | best hour for buying jewellery <on Dhanteras> in Ahmedabad
  muhurta:purchase +whether | Is <tomorrow> auspicious for signing the contract?
  muhurta:purchase +when @father | My father needs a muhurta to register farmland <before 31 March>.
  muhurta:purchase +when | {The bank has approved it.} auspicious date to sign the home loan papers
  muhurta:purchase +whether | ok to book a plot <on Pushya nakshatra day>?
  muhurta:purchase +when | Which day to exercise the OTP for our condo, <by 20 Feb> latest
  muhurta:business +when | Muhurat for opening my shop
  muhurta:business +when | {The interiors will be done by mid April.} Suggest an inauguration date for my dental clinic <in late April or May>.
  muhurta:business +whether | Is <1 July> a good day to launch my startup?
  muhurta:business +when | best date to incorporate the company <this quarter>
  muhurta:business +when | {job_loss: After being laid off} {I've decided on a cloud kitchen.} What day should I start it?
  muhurta:business +when @spouse | opening date for my husband's showroom in Surat <around Diwali>
  muhurta:business +whether | {We plan to go live with the online store <Friday 11 am>.} Good time?
  muhurta:business +when | Which day to reopen for business <after Chinese New Year>?
  muhurta:business +when | auspicious time to open new account books
  muhurta:business +when | {business_start: We have one branch already.} Ribbon cutting for the second, any day <from 5 to 20 September>.
  muhurta:job +when | Which day should I join my new job?
  muhurta:job +whether | {HR has given <Monday 4 January> as my joining date.} Is it auspicious?
  muhurta:job +when | {They let me choose the slot.} Best day for my interview <next week>?
  muhurta:job +when | {promotion: I've been promoted to branch manager.} Good time to take charge <on the 1st>?
  muhurta:job +when @child | joining muhurat for my daughter, Infosys Mysore, <first half of July>
  muhurta:job +whether | is <ashtami> bad for starting work at a new office
  muhurta:job +when | Pick me a date to report at the new posting in Shillong.
  muhurta:job +when | lucky day to send in my job application <this week>
  muhurta:naming +when @child | {child: Our baby was born on 20 December.} When should the naming ceremony be?
  muhurta:naming +when @child | namakaranam date for my son <in January>
  muhurta:naming +whether @child | Is <the 11th> good for naming our daughter?
  muhurta:naming +when @other | {My sister had twins.} Good day for their barsa in Nagpur?
  muhurta:naming +when @child | {We missed the twelfth day.} Next suitable date for baby's naamkaran
  muhurta:naming +when @child | What hour <on Sunday> for the cradle and name-giving function of my child?
  muhurta:first_feeding +when @child | Annaprashan muhurat for my daughter
  muhurta:first_feeding +when @child | {He completes six months in March.} Date for my son's first rice feeding?
  muhurta:first_feeding +whether @child | {We're going to Guruvayur <on 9 April>.} Is it fine for our baby's choroonu?
  muhurta:first_feeding +when @other | mukhe bhaat date for my grandson <in Boishakh>, Kolkata
  muhurta:first_feeding +when @child | good day to start my baby on solids <next month>
  muhurta:tonsure +when @child | Mundan dates for my son <in 2027>
  muhurta:tonsure +when @child | {We have a vow at Tirupati.} Which day <in May> for our daughter's tonsure?
  muhurta:tonsure +whether @child | Is <Wednesday the 24th> okay for baby's first haircut?
  muhurta:tonsure +when @child | {My boy turns three in August.} Chudakarana muhurta <before that>, please.
  muhurta:tonsure +when @other | when to shave my nephew's head for mottai
  muhurta:schooling +when @child | Good date for my daughter's vidyarambham
  muhurta:schooling +when @child | {Playschool opens in June.} Which day should my son start?
  muhurta:schooling +whether @child | Can we do our kid's aksharabhyasam <on Vasant Panchami> at Basara?
  muhurta:schooling +when | auspicious day to begin my coaching classes <this month>
  muhurta:schooling +when @child | {child: I have a four year old.} Muhurta for her first writing lesson <around Vijayadashami>?
  muhurta:schooling +whether | Is <Thursday> good to start my new course?
  muhurta:medical +when | Good date for my gall bladder surgery <in February>
  muhurta:medical +when @spouse | {My wife's doctor has given a window <from 8 to 14 March> for the caesarean.} Which day and time is best?
  muhurta:medical +whether @father | {Dad's bypass is fixed <for 21 January>.} Is the day favourable?
  muhurta:medical +when | pick a day for embryo transfer <next month>
  muhurta:medical +when @mother | Which day <next week> for my mother's cataract operation in Madurai?
  muhurta:medical +whether | is <full moon day> ok for a tooth extraction
  muhurta:medical +when | {illness: I've been diagnosed with a thyroid problem.} Auspicious day to begin the treatment?
  muhurta:medical +when | c section muhurat <between 2 and 9 July>
  muhurta:medical +whether !fear | {I'm terrified of the operation.} {It is <on Friday at 9>.} Is that a good muhurta?
  muhurta:undertaking +when | Good day to file my court case?
  muhurta:undertaking +when | auspicious date to submit my visa application <this month>
  muhurta:undertaking +when @child | Upanayanam dates for my son <in Uttarayana>
  muhurta:undertaking +when | {I have something important to begin.} Which is the best day <in the next fortnight>?
  muhurta:undertaking +whether | Is <10 March> a good day to release my book?
  muhurta:undertaking +when | Find a date for Satyanarayan puja at home
  muhurta:undertaking +when @spouse | {My wife is in her seventh month.} Seemantham date <in April>?
  muhurta:undertaking +when | best time <tomorrow> to file my nomination papers
  muhurta:undertaking +when @child | ear piercing muhurta for my daughter
  muhurta:undertaking +whether | {We want to meet the girl's family <this Saturday>.} Is it an auspicious day for that?
  muhurta:undertaking +when | Which day should I hand in my resignation?
  muhurta:undertaking +when | day to drill a borewell on the farm <before summer>
  muhurta:undertaking +when | list the auspicious days <in June>
  muhurta:almanac | What is <today's> tithi?
  muhurta:almanac | rahu kalam <today> bangalore
  muhurta:almanac +when | When is the next Ekadashi?
  muhurta:almanac | Panchang for <15 August 2027>
  muhurta:almanac | Which nakshatra is running <right now>?
  muhurta:almanac | {I have to step out in the afternoon.} What are yamagandam and gulika kalam <today>?
  muhurta:almanac +when | amavasya date <this month>
  muhurta:almanac +whether | Is it purnima <tomorrow>?
  muhurta:almanac | abhijit muhurat <on Friday> in London
  muhurta:almanac | {I keep the fast.} List the pradosham days <in March>.
  muhurta:almanac | sunrise and sunset <today> for Varanasi panchang
  muhurta:almanac +when | What time does ashtami end <tonight>?
  muhurta:almanac | <todays> choghadiya
  muhurta:almanac | Which hora is it <now>?
  muhurta:almanac +when | {move_abroad: I live in Sydney.} When is Sankashti Chaturthi here?
  muhurta:almanac +whether | Are we in shukla paksha <this week>?
  muhurta:almanac | nalla neram <today>
  muhurta:almanac +when | When does panchak start <in February>?
  muhurta:almanac +when | next Pushya nakshatra day
  muhurta:almanac | Yoga and karana for <the day after tomorrow>, Delhi
  bazi muhurta:wedding +when | Pick a wedding date <in October> using my BaZi.
  bazi muhurta:business +when | {My shop at Jurong is ready.} Chinese almanac good day for opening?
  muhurta:housewarming +when + muhurta:vehicle +when | Give me a griha pravesh date <in May> || and a day to buy a car too.
  muhurta:business +when + life career.business_growth.whether | Which day should I open the salon, || and will it do well?
  life marriage.getting_married.when + muhurta:almanac | When will I marry? || Also what's rahu kalam <today>?
  life property.own_home.when | When will I buy a house?
  life marriage.getting_married.whether | Is <this year> a good one to marry?
  life marriage.getting_married.when | What is the most likely date of my marriage?
  life marriage.engagement.when | {We have been seeing each other for four years.} When will I get engaged?
  life property.vehicle.when | when will i be able to afford a car
  life property.vehicle.whether | Is there a vehicle in my stars <in 2027>?
  life property.construction.when | {The plot has been lying vacant since 2018.} When will my house get built?
  life property.possession.when | {The builder keeps postponing.} When will we finally move into our flat?
  life career.new_business.whether | Is this a good phase of life to start a business?
  life career.new_business.when | In which dasha should I go into business?
  life career.job_offer.when | {I cleared all the rounds.} When will my joining letter come?
  life career.job_offer.whether | {My interview is <on Monday>.} Will I be selected?
  life health.surgery.whether | {The operation is <on 12 March>.} Will it go well?
  life progeny.fertility_treatment.whether | Will IVF succeed for me <this year>?
  life travel.foreign_trip.when | When will I travel abroad?
  life travel.journey.whether | {We leave for Ladakh soon.} Will the trip be safe?
  life wealth.gold.whether | Is gold a lucky investment for me?
  life property.land.whether | Is <2028> favourable for buying land?
  life marriage.married_life.whether | {The wedding is fixed for 6 December.} Will we be happy together?
  life education.schooling.whether @child | {My son starts school in June.} Will he settle in?
  life career.business_slump.why | {business_start: I opened my shop on a good muhurat in 2024,} so why is it not running?
  life property.home_comfort.why | {move: We did griha pravesh and moved in last April.} Why is there no peace in this house?
  life career.job_change.when | Best period to change my job?
  life remedies.fasting.what | Which day of the week should I fast?
  life marriage.getting_married.when @child | When will we see our daughter's wedding?
  chart:panchanga | What was the tithi on the day I was born?
  chart:transit | How is <tomorrow> for me?
  lookup:term | What is Rahu kalam?
  lookup:term | what does abhijit muhurta mean
  lookup:text | Which nakshatras do the texts recommend for weddings?
  muhurta:wedding +when | {My grandmother is unwell and wants to see it done.} What is the earliest muhurta for my wedding?
  muhurta:wedding +when | We want to tie the knot in Udaipur <sometime between October and December>. Options?
  muhurta:wedding +whether | <27/11/2027> marriage ok?
  muhurta:wedding +when @child | Respected sir, kindly fix the sumuhurtham for my elder son at Vijayawada <in Magha masam>.
  muhurta:wedding +whether | {My mother says Venus is combust then.} Can the wedding still be <on 15 August>?
  muhurta:wedding +when | daytime wedding slots only, <March 2028>, Leicester
  muhurta:wedding +when | {marriage: We had a civil marriage in the US last year.} Now need a date for the Hindu ceremony in Delhi <over Christmas>.
  muhurta:wedding +when | what time to tie the thali <on June 7th>
  muhurta:engagement +when | When is it auspicious to formalise our engagement <in the coming six weeks>?
  muhurta:engagement +whether @child | {The boy's side proposes <Ram Navami>.} Shall we keep our daughter's engagement that day?
  muhurta:engagement +when | sakharpuda muhurta <april> nashik
  muhurta:engagement +whether @other | My friend's betrothal is <on 30 Jan>, is it a clean day?
  muhurta:housewarming +when | {The renovation is over.} Is there a nice day <before Pongal> to move back in?
  muhurta:housewarming +whether | {The movers can only come <on Saturday 13th>.} Any problem with that day for entering the flat?
  muhurta:housewarming +when @child | My son has bought a townhouse in Melbourne. Housewarming dates for him <in July>?
  muhurta:housewarming +when | early morning grihapravesh lagna <on 10 Feb>
  muhurta:housewarming +when | When is it auspicious to first sleep in our new home?
  muhurta:foundation +when | {home_purchase: We bought a site in Mysuru.} Guddali pooja date <in Shravana>?
  muhurta:foundation +when | What hour <on 5 April> should the foundation stone go in?
  muhurta:foundation +whether | Can building work commence <during Aadi>?
  muhurta:foundation +when | {Our trust is putting up a school.} Need three possible days for the sod turning <in November>.
  muhurta:foundation +when | bhumi pujan dates <2027>
  muhurta:journey +when | {I have to go to Singapore for a tender.} Should I fly <on the 3rd> or <the 4th>?
  muhurta:journey +when | auspicious time to start for Sabarimala
  muhurta:journey +whether @spouse | Is <tonight> a good time for my husband to begin his voyage?
  muhurta:journey +when | {About to book tickets for our move to Auckland.} Which departure dates <in October> are favourable?
  muhurta:journey +whether | any disha shool if I head west <on Sunday>
  muhurta:vehicle +when | When should I pick up my new EV? {It's ready <from the 18th>.}
  muhurta:vehicle +whether @child | Is <Vishu day> good for my son to get his first motorcycle?
  muhurta:vehicle +when | car delivery muhurat
  muhurta:vehicle +when | {It's a second hand Swift.} Still I'd like a good day to bring it home <next week>.
  muhurta:vehicle +whether | {Dealer says can collect car <on 8 Feb>.} That day good or not?
  muhurta:purchase +when | On which day should I transfer the money for the land?
  muhurta:purchase +when | {I'm putting ten lakh in mutual funds.} Auspicious date for the investment <in April>?
  muhurta:purchase +whether | {Sub-registrar slot is <Wednesday 2:30 pm>, Coimbatore.} Is that time fine for registering the flat?
  muhurta:purchase +when | good day to shop for the wedding gold <before Feb 10>
  muhurta:purchase +when | Date to sign the lease for my office?
  muhurta:business +when | {I have quit to go independent.} Elect a time to open my law practice <in the first week of June>.
  muhurta:business +whether @child | My daughter wants to open her bakery <on her birthday, 9 September>. Auspicious?
  muhurta:business +when | when do we do the first sale at the new outlet, <Monday> what time
  muhurta:business +when | Launch muhurta for our app, San Jose time, <next 30 days>
  muhurta:business +whether | Is <Gudi Padwa> suitable for starting the partnership firm?
  muhurta:job +when | {job_loss: I was out of work for a year} {and finally have an offer.} I'd like to start on an auspicious day <in February>.
  muhurta:job +when | date of joining - <15th> or <18th>?
  muhurta:job +whether @sibling | Is <tomorrow 10 am> a good hour for my sister's interview?
  muhurta:job +when | At what time should I first sit in my new cabin <on Thursday>?
  muhurta:job +when | {I've been elected society chairman.} Good day to assume office?
  muhurta:naming +when @child | when do we name the baby, any good day <in the next two weeks>
  muhurta:naming +whether @child | {Relatives can come only <on 26 January>.} Will that do for our son's namakarana?
  muhurta:naming +when @other | Barasala muhurtham for my granddaughter in Guntur
  muhurta:naming +when @child | {child: We adopted a little girl.} We'd like an auspicious date to give her her name.
  muhurta:first_feeding +when @child | {The paediatrician says we can begin cereals.} Which day <this month> for our son's annaprasana?
  muhurta:first_feeding +whether @child | first rice ceremony <on 2 May>, is it good for my daughter
  muhurta:first_feeding +when @child | Time <on Friday> for baby's first morsel, we're in Edison NJ
  muhurta:first_feeding +when @other | annaprashanam for my niece <between 1 and 20 August>
  muhurta:tonsure +when @child | {We are in India only <from 5 to 28 July>.} Fit our twins' mundan into that.
  muhurta:tonsure +whether @child | can we do head shaving for our baby <in Margazhi>
  muhurta:tonsure +when @child | javal ceremony date for son
  muhurta:tonsure +when @other | Which morning <next month> is good for my grandson's first hair offering at Palani?
  muhurta:schooling +when @child | ezhuthiniruthu date for my son, Thrissur
  muhurta:schooling +whether @child | {Term begins <on 5 April>.} Is that an auspicious first day of school for my daughter?
  muhurta:schooling +when | I want to begin learning Sanskrit. Pick a day <after Guru Purnima>.
  muhurta:schooling +when @child | Hate khori muhurta for our boy <in February>
  muhurta:medical +when | {The surgeon operates on Tuesdays and Fridays.} Which of those <in March> is best for my knee replacement?
  muhurta:medical +when @child | Safe muhurta for my son's tonsil operation <during the summer holidays>
  muhurta:medical +whether | Is <6 April> an auspicious day for IUI?
  muhurta:medical +when @mother | good day for mum to start chemo <next week>
  muhurta:medical +when | {I'm 36 weeks and it will be a planned delivery.} Please choose the date and time, Apollo Chennai.
  muhurta:undertaking +when | Good time to send my manuscript to the publisher <this month>?
  muhurta:undertaking +when @father | {Appa turns sixty.} Date for his shashtiabdapoorthi <in May>?
  muhurta:undertaking +whether | Is <next Thursday> good for taking mantra diksha?
  muhurta:undertaking +when | muhurat shot for our film <in January>, Mumbai
  muhurta:undertaking +when | {I need to ask my uncle for a big favour.} Which day is best to go?
  muhurta:undertaking +when | Auspicious day to install the idol in our puja room
  muhurta:almanac | Give me the five limbs of the day for <3 March>.
  muhurta:almanac +whether | {Amma is asking.} Is <today> Krittika?
  muhurta:almanac | durmuhurtham and varjyam <today> vizag
  muhurta:almanac +when | On what date does the next new moon tithi fall?
  muhurta:almanac | what tithi was it <yesterday>
  muhurta:almanac +whether | {About to make a call.} Is rahukalam going on <now>?
  life career.startup.when | When will my startup take off?
  life property.sale.when | What is a good period for selling my house?
  life education.admission.when @child | When will my daughter get a college seat?
  life health.surgery.when | {The doctors keep deferring it.} When am I likely to have the operation?
  muhurta:wedding +when | {The caterer needs an answer.} Shortlist five marriage dates <after Makar Sankranti>.
  muhurta:engagement +when | {We'll do it at home in Croydon.} An evening for our engagement <in early May>?
  muhurta:foundation +whether @father | Is <the 12th at 7 am> right for my father to break ground?
  muhurta:journey +when | date to start my road trip, <first ten days of April>
  muhurta:vehicle +when | {promotion: I got promoted} {and am treating myself to a Royal Enfield.} Which day?
  muhurta:job +whether | {The campus drive is <on 19 August>.} Is that date auspicious for an interview?
  muhurta:naming +whether @child | baby naming <this Saturday> ok?
  muhurta:schooling +when @other | Which day should my granddaughter first go to nursery <in April>?
  muhurta:medical +when | lasik date <in June>, pick a good one
  muhurta:first_feeding +when @child | {My in-laws land on the 3rd.} Choroonu for our daughter <that week>, which day?
  muhurta:almanac | star and tithi <on 1 May> for Kuala Lumpur
  life education.degree.when | When will my graduation day finally come?
  life wealth.investments.whether | Is <this year> a good time for me to invest?
hinglish: |
  muhurta:wedding +when | shaadi ka shubh muhurat batao <2027 me>
  muhurta:wedding +when @child | {Beti ka rishta pakka ho gaya hai.} <Devuthani ke baad> vivah ki tarikh nikal dijiye.
  muhurta:wedding +whether | Kya <25 november> shaadi ke liye theek hai?
  muhurta:wedding +when | <feb se april ke beech> lagan ki dates kya hain
  muhurta:wedding +when @sibling | {Bhai ko sirf <december me> chhutti milegi.} Patna me uski shaadi ka saaya batao
  muhurta:wedding +when | <7 May ko> phere kitne baje hone chahiye
  muhurta:wedding +whether | {Banquet <18 jan> ka mil raha hai.} Us din vivah kar sakte hain?
  muhurta:wedding +when | court marriage kis din karein <agle mahine>
  muhurta:wedding +when | {Dono ghar raazi hain.} shaadi ki date nikalni hai
  muhurta:wedding +when | vivah ke liye <11 feb> ya <16 feb> kaunsa muhurat accha hai
  muhurta:engagement +when | sagai ka muhurat <is mahine>
  muhurta:engagement +whether @child | {Ladke wale <ravivar ko> aa rahe hain.} Us din beti ka roka kar dein?
  muhurta:engagement +when | Ring ceremony kis din rakhein <navratri me>?
  muhurta:engagement +when @sibling | behen ki mangni ke liye accha din, Ludhiana
  muhurta:engagement +whether | <3 march> ko tilak aur sagai shubh rahegi kya
  muhurta:housewarming +when | grah pravesh kab karein
  muhurta:housewarming +when | {home_purchase: Humne Indore me flat liya hai.} <15 april se 15 may tak> pravesh ka muhurat dekhiye
  muhurta:housewarming +whether | kya <kal> naye ghar me shift ho sakte hain
  muhurta:housewarming +when | {Makaan malik ne khali karne bola hai.} Naye kiraye ke ghar me kis din jayein?
  muhurta:housewarming +whether | <Sawan me> griha pravesh karna theek hai?
  muhurta:housewarming +when | ghar ki vastu shanti aur pravesh ka time <guruvar ko>
  muhurta:foundation +when | neev khudai ka muhurat
  muhurta:foundation +when | {Naksha pass ho gaya.} Bhumi pujan <holi ke baad> kis din karein?
  muhurta:foundation +whether | <22 tarikh ko> makaan ka kaam shuru karwa du?
  muhurta:foundation +when @father | papa gaon me ghar banwa rahe hain, neev rakhne ka shubh din batao
  muhurta:journey +when | yatra ke liye <is hafte> kaunsa din shubh hai
  muhurta:journey +whether | {Ticket <shanivar> ki hai.} Us din purab jana theek hai?
  muhurta:journey +when @child | {Bete ka visa aa gaya.} Delhi se kis tarikh ko nikle <september me>?
  muhurta:journey +when | <kal> ghar se kitne baje niklu safar ke liye
  muhurta:journey +when | Vaishno Devi jane ka accha din <march me>
  muhurta:vehicle +when | nayi gaadi kis din lu
  muhurta:vehicle +whether | {Showroom wala <mangalvar ko> delivery de raha hai.} Le lu us din?
  muhurta:vehicle +when | bike kharidne ka muhurat <dussehra ke aas paas>
  muhurta:vehicle +when @sibling | bhai ko auto lena hai, <is mahine> ka shubh din?
  muhurta:vehicle +when | {Loan pass ho gaya.} Car ghar lane ka sahi samay <aaj>
  muhurta:purchase +when | registry ka muhurat nikalo <20 feb se pehle>
  muhurta:purchase +when | Sona kis din kharidna shubh hai <is mahine>?
  muhurta:purchase +whether | {Plot ka sauda ho gaya hai.} <Parso> bayana de du?
  muhurta:purchase +when | agreement sign karne ka accha time <somvar ko>
  muhurta:purchase +whether | kya <aaj> ka din FD karne ke liye shubh hai
  muhurta:purchase +when @mother | mummy ke naam flat book karna hai koi accha din
  muhurta:business +when | dukaan ke udghatan ka muhurat
  muhurta:business +when | {Maal aa chuka hai, board bhi lag gaya.} Showroom <agle 15 din me> kab kholein?
  muhurta:business +whether | <Basant Panchami ko> naya kaam shuru karna kaisa hai
  muhurta:business +when @spouse | wife ke parlour ki opening date batao Jaipur me
  muhurta:business +when | {business_start: Meri printing press hai.} Nayi unit chalu karne ka din <april me>
  muhurta:job +when | nayi naukri kis din join karu
  muhurta:job +whether | {Joining <2 tarikh> ki mili hai.} Din theek hai na?
  muhurta:job +when | interview ke liye <budhvar ko> kaunsa time shubh hai
  muhurta:job +when @spouse | {Pati ka transfer hua hai.} Charge lene ka muhurat <agle hafte>
  muhurta:naming +when @child | {child: Hamare ghar beta hua hai.} Naamkaran ka muhurat bataiye
  muhurta:naming +whether @child | <14 jan ko> bitiya ka naam rakhne ki rasam kar lein?
  muhurta:naming +when @other | pote ke namkaran ki tarikh <is mahine>
  muhurta:first_feeding +when @child | bete ka annaprashan kab karein
  muhurta:first_feeding +when @child | {Gudiya paanch mahine ki ho gayi.} Pehli baar kheer chatane ka din <feb me>?
  muhurta:first_feeding +whether @child | kya <purnima ko> bachche ka munh juthan kar sakte hain
  muhurta:tonsure +when @child | bachche ke mundan ka muhurat <chaitra me>
  muhurta:tonsure +when @child | {Kuldevi ke mandir jana hai.} Bete ke baal kis din utarwayein?
  muhurta:tonsure +whether @other | bhanje ka jadula <5 june ko> theek rahega?
  muhurta:schooling +when @child | beti ko school kis din se bhejein
  muhurta:schooling +when @child | {Beta teen saal ka hua.} Vidyarambh sanskar ka muhurat <april me>
  muhurta:schooling +whether | <kal se> nayi padhai shuru karna shubh hai?
  muhurta:medical +when | operation ke liye shubh din batao <agle mahine>
  muhurta:medical +when @spouse | {Doctor ne wife ki delivery <10 se 16 june> ke beech boli hai.} Cesarean ka best time?
  muhurta:medical +whether @mother | {Maa ki surgery <shukravar ko> rakhi hai.} Din sahi hai?
  muhurta:medical +when | IVF shuru karne ki acchi tarikh
  muhurta:medical +when | {illness: Mujhe hernia hai.} <Holi se pehle> kis din operation karau
  muhurta:undertaking +when | koi shubh kaam karna hai <is hafte> accha din batao
  muhurta:undertaking +when @child | bete ke janeu ka muhurat
  muhurta:undertaking +whether | {Form ki last date paas hai.} <Aaj> bharna shubh hai?
  muhurta:undertaking +when | ghar me havan kis din rakhein <kartik me>
  muhurta:undertaking +when @other | {Bahu ka saatva mahina hai.} God bharai ki date nikal do
  muhurta:undertaking +when | court me arzi dalne ka shubh din
  muhurta:almanac | <aaj> kaunsi tithi hai
  muhurta:almanac | <kal> ka panchang Mumbai
  muhurta:almanac +when | agli gyaras kab hai
  muhurta:almanac +when | {Bahar nikalna hai.} Rahu kaal <aaj> kab se kab tak hai?
  muhurta:almanac +whether | kya <aaj> bhadra hai
  muhurta:almanac | <abhi> kaunsa choghadiya chal raha hai
  muhurta:almanac +when | {Vrat rakhna hai.} <Is mahine> pooranmasi kis din padegi?
  muhurta:almanac | <26 january> ko nakshatra kya rahega
  muhurta:almanac +when | panchak kab khatam honge
  muhurta:almanac | <aaj> ka abhijit muhurt Lucknow me
  muhurta:vehicle +when + life wealth.debt.when | Gaadi lene ka din batao <march me> || aur mera loan kab utrega
  life property.own_home.when | mera ghar kab tak ban payega
  life marriage.getting_married.whether | kya <2027> shaadi ke liye accha saal hai
  life marriage.getting_married.when | {Sab puchte rehte hain.} Mere haath peele kab honge?
  life marriage.engagement.when @child | beti ki sagai kab tak ho jayegi
  life property.vehicle.when | gaadi ka yog kab banega
  life career.new_business.whether | Kya <abhi> mera samay business ke liye accha chal raha hai?
  life career.job_offer.whether | {<Kal> interview hai.} Nikal jayega?
  life health.surgery.whether @father | {Papa ka operation <20 ko> hai.} Safal rahega na?
  life travel.foreign_trip.when | videsh yatra kab hogi meri
  life property.construction.why | {Bhumi pujan to ho gaya tha,} phir makaan ka kaam kyu ruka hai
  life progeny.children.when | ghar me kilkari kab gunjegi
  life wealth.gold.whether | sona mujhe falta hai kya
  life spirituality.pilgrimage.when | Kedarnath ka bulawa kab aayega
  life marriage.quarrels.why | {marriage: Shaadi acche muhurat me hui thi,} fir bhi ladai kyu hoti hai
  chart:panchanga | mera janm kis tithi ko hua tha
  lookup:term | choghadiya kya hota hai
  muhurta:wedding +when | {Dadaji ki tabiyat theek nahi.} Sabse pehla vivah muhurat kaunsa hai?
  muhurta:wedding +whether @child | bete ki shaadi <basant panchami ko> rakh sakte hain kya
  muhurta:wedding +when | anand karaj ke liye <october> ka koi accha sunday, Amritsar
  muhurta:wedding +when @other | Bhanji ke byah ka lagan shodh dijiye <garmiyon me>
  muhurta:engagement +when | {Rishta final ho gaya.} Anguthi ki rasam <agle 20 din me> kab karein?
  muhurta:engagement +when @child | ladke ke sagan ki shubh ghadi <12 tarikh ko>
  muhurta:housewarming +when | {Possession mil gaya hai.} Kalash rakhne aur rehne jane ka din batao
  muhurta:housewarming +whether @sibling | didi <9 march ko> naye flat me ja rahi hain, din accha hai?
  muhurta:housewarming +when | house warming ki 2-3 dates do <june me> Pune
  muhurta:foundation +when | pehli eent kis din rakhein
  muhurta:foundation +whether | {Thekedar jaldi macha raha hai.} <Kharmas me> neev daal sakte hain?
  muhurta:foundation +when | godown banwana hai, shilanyas ka samay <akha teej ko>
  muhurta:journey +whether | <budhvar ko> safar pe nikalna shubh hai kya
  muhurta:journey +when | {Pehli baar videsh ja raha hu.} Flight kis date ki book karu <may me>?
  muhurta:journey +when @father | pitaji ke teerth pe nikalne ka muhurat
  muhurta:vehicle +whether | <shradh me> car le sakte hain kya
  muhurta:vehicle +when @child | {Beti college jane lagi hai.} Uski Activa kis shubh din uthayein?
  muhurta:purchase +when | dukaan ki likha padhi kis din karwau
  muhurta:purchase +when | {Demat khul gaya hai.} Pehla nivesh karne ka shubh din <is hafte>
  muhurta:purchase +whether | <guru pushya pe> zevar lena theek rahega?
  muhurta:business +when | naye office ki puja aur opening <10 se 20 april> Noida
  muhurta:business +whether | {Card chhap gaye hain <6 feb> ke.} Restaurant kholne ke liye din sahi hai na?
  muhurta:business +when | bahi khata shuru karne ka muhurat <diwali pe>
  muhurta:job +when @child | {Bete ki railway me lag gayi.} Duty kis din join kare?
  muhurta:job +whether | kya <shanivar ko> naya job start karna theek hai
  muhurta:job +when | {promotion: Mera promotion hua hai.} Nayi kursi pe kis muhurat me baithu?
  muhurta:naming +when @child | baby ka naam kis din rakhna shubh hoga
  muhurta:naming +when @other | {Bhabhi ko ladka hua hai.} Naamkaran <ravivar ko> kitne baje karein?
  muhurta:first_feeding +when @other | naati ke annaprashan ki date <holi ke baad>
  muhurta:first_feeding +when @child | {Doctor ne upar ka khana shuru karne bola.} Munne ko pehla ann kis din dein?
  muhurta:tonsure +whether @child | {Saas keh rahi hain <navratri me> karao.} Beti ka mundan tab theek hai?
  muhurta:tonsure +when @child | judwa bachchon ke mundan ki tarikh Vindhyachal me
  muhurta:schooling +when @child | bachche ki patti pujan kab karayein
  muhurta:schooling +when | {UPSC ki coaching leni hai.} Padhai shuru karne ka shubh din <july me>?
  muhurta:medical +whether | <amavasya ko> operation karana chahiye kya
  muhurta:medical +when @sibling | {Bhai ki naak ki surgery honi hai.} <Is mahine> ki acchi date?
  muhurta:undertaking +when | {Kuan khudwana hai.} Kaunsa din shubh rahega?
  muhurta:undertaking +whether | <kal> ladki dekhne jana shubh hai?
  muhurta:undertaking +when | mata ka jagran kis tarikh ko rakhein <april me>
  muhurta:undertaking +when @child | beti ke kaan chhidwane ka din
  muhurta:almanac +whether | {Baal katwane hain.} <Aaj> ekadashi to nahi?
  muhurta:almanac | <parso> suryoday aur tithi batao Bhopal ki
  muhurta:almanac +when | chauth kab ki hai <is baar>
  muhurta:almanac | krishna paksh chal raha hai ya shukla <abhi>
  life career.promotion.when | promotion ki shubh ghadi kab aayegi
  life property.possession.when | {Builder 3 saal se taal raha hai.} Flat ki chabi kab milegi?
  life travel.visa.whether | {<14 ko> embassy jana hai.} Visa lag jayega?
  muhurta:wedding +when | {Ladka fauj me hai.} <15 se 30 june> me hi shaadi ka din chahiye
  muhurta:engagement +whether | sagai <sawan ke somvar ko> chalegi?
  muhurta:housewarming +when | naye makaan me chulha kis din jalayein
  muhurta:foundation +when | {Plot ki boundary ho gayi.} Nirman shuru karne ki tithi Bareilly ke liye
  muhurta:journey +when | sasural jane ka shubh din <holi ke baad>
  muhurta:vehicle +when | e-rickshaw lene ka accha vaar aur tarikh
  muhurta:purchase +when | {Builder cheque maang raha hai.} Pehli kist kis din du?
  muhurta:business +when | online store live karne ka muhurat <agle somvar>
  muhurta:job +when | offer letter accept karke join karne ki shubh date <march me>
  muhurta:tonsure +when @child | {Babu 11 mahine ka hai.} Mundan <saal poora hone se pehle> kab karayein?
  muhurta:medical +when @father | papa ki angioplasty ke liye <is hafte> ka accha din
  muhurta:almanac | <aaj> ka disha shool aur rahukal
  life career.return_to_work.when | dobara office join karne ka yog kab hai
hi: |
  muhurta:wedding +when | <नवंबर-दिसंबर 2027 में> विवाह के शुभ मुहूर्त बताइए
  muhurta:wedding +when @child | {पुत्र का संबंध तय हो गया है।} <खरमास के बाद> लग्न निकाल दीजिए।
  muhurta:wedding +whether | क्या <१२ फरवरी> को शादी करना शुभ है?
  muhurta:wedding +when @sibling | {बारात बनारस जाएगी।} बहन के विवाह की तिथि <मई में> चाहिए
  muhurta:wedding +when | <4 दिसंबर की रात> फेरों का समय क्या रखें
  muhurta:wedding +whether @child | {पंडित जी ने <21 अप्रैल> बताई है।} बेटी के ब्याह के लिए यह ठीक है?
  muhurta:engagement +when | सगाई के लिए शुभ दिन <अगले महीने>
  muhurta:engagement +whether @child | {समधी जी <रविवार को> आना चाहते हैं।} उस दिन बेटे का तिलक कर लें?
  muhurta:engagement +when | वाग्दान का मुहूर्त कब है
  muhurta:housewarming +when | गृह प्रवेश का मुहूर्त <माघ में>
  muhurta:housewarming +when | {home_purchase: हमने जयपुर में मकान खरीदा है।} उसमें किस दिन रहने जाएँ?
  muhurta:housewarming +whether | क्या <अक्षय तृतीया पर> नए घर में प्रवेश कर सकते हैं
  muhurta:housewarming +when | {सरकारी क्वार्टर मिल गया है।} <10 से 25 तारीख के बीच> सामान ले जाने का शुभ दिन
  muhurta:foundation +when | भूमि पूजन कब करें?
  muhurta:foundation +when | {ईंट-सीमेंट आ चुका है।} नींव भरने का मुहूर्त <फाल्गुन में> बताइए
  muhurta:foundation +whether | <सोमवार को> शिलान्यास ठीक रहेगा?
  muhurta:journey +when | यात्रा के लिए <इस सप्ताह> कौन सा दिन अच्छा है
  muhurta:journey +whether | {<गुरुवार को> दक्षिण जाना है।} दिशाशूल तो नहीं?
  muhurta:journey +when @spouse | {पति को मस्कट जाना है।} उनके प्रस्थान का शुभ समय <जनवरी में>
  muhurta:vehicle +when | वाहन खरीदने का शुभ मुहूर्त
  muhurta:vehicle +whether | {ट्रैक्टर बुक कर दिया है।} <परसों> घर लाना शुभ है?
  muhurta:vehicle +when @child | बेटे की मोटरसाइकिल <नवरात्र में> किस दिन लें
  muhurta:purchase +when | ज़मीन की रजिस्ट्री किस दिन कराऊँ?
  muhurta:purchase +when | <धनतेरस पर> चाँदी खरीदने का समय, इंदौर
  muhurta:purchase +whether | {सौदा पक्का है।} क्या <कल> कागज़ों पर हस्ताक्षर करना शुभ रहेगा?
  muhurta:business +when | नई दुकान खोलने का मुहूर्त <मार्च में>
  muhurta:business +whether | {मशीनें लग गई हैं।} <15 तारीख को> कारखाना चालू कर दें?
  muhurta:business +when @sibling | भाई के दफ़्तर के शुभारंभ का दिन निकालिए
  muhurta:job +when | {नियुक्ति पत्र आ गया है।} कार्यभार किस दिन ग्रहण करूँ?
  muhurta:job +whether | क्या <अमावस्या को> नौकरी जॉइन कर सकते हैं
  muhurta:job +when | साक्षात्कार के लिए <अगले हफ़्ते> शुभ समय
  muhurta:naming +when @child | {child: हमें कन्या हुई है।} नामकरण संस्कार कब करें?
  muhurta:naming +whether @other | पोती का नामकरण <बुधवार को> ठीक है
  muhurta:first_feeding +when @child | पुत्र के अन्नप्राशन का मुहूर्त <अप्रैल में>
  muhurta:first_feeding +when @child | {बच्ची छह महीने की होने वाली है।} पहली बार अन्न किस दिन खिलाएँ?
  muhurta:tonsure +when @child | बेटे का मुंडन हरिद्वार में कराना है, तिथि बताइए
  muhurta:tonsure +whether @child | क्या <8 जून> बालक के चूड़ाकर्म के लिए शुभ है?
  muhurta:schooling +when @child | बिटिया के विद्यारंभ का शुभ दिन
  muhurta:schooling +whether @child | {दाखिला हो गया है।} <पहली जुलाई से> बच्चे को स्कूल भेजना शुभ है?
  muhurta:medical +when | {illness: मुझे पथरी है।} ऑपरेशन के लिए <फरवरी में> कौन सी तारीख अच्छी है?
  muhurta:medical +when @spouse | पत्नी के सिज़ेरियन का शुभ समय <3 से 9 मई के बीच>
  muhurta:medical +whether @father | पिताजी की आँख का ऑपरेशन <मंगलवार को> कराना ठीक है?
  muhurta:undertaking +when @child | पुत्र के यज्ञोपवीत का मुहूर्त
  muhurta:undertaking +when | {मन्नत पूरी हुई है।} भागवत कथा किस दिन से बैठाएँ?
  muhurta:undertaking +whether | क्या <आज> कोई नया कार्य आरंभ करना शुभ है
  muhurta:undertaking +when | बुआई शुरू करने का अच्छा दिन <आषाढ़ में>
  muhurta:almanac | <आज> का पंचांग
  muhurta:almanac +when | {मुझे व्रत रखना है।} प्रदोष कब पड़ेगा?
  muhurta:almanac | <कल> उज्जैन में राहुकाल का समय
  muhurta:almanac +whether | क्या <आज> चतुर्थी है
  muhurta:almanac +when | पूर्णिमा कितने बजे तक रहेगी?
  muhurta:almanac | <इस समय> कौन सा नक्षत्र चल रहा है
  life property.own_home.when | मैं अपना घर कब खरीद पाऊँगा?
  life marriage.getting_married.whether | क्या <यह साल> मेरे विवाह के लिए अनुकूल है?
  life marriage.getting_married.when @child | {बेटा तीस पार कर गया।} उसके सिर सेहरा कब बँधेगा?
  life property.vehicle.when | वाहन सुख कब मिलेगा
  life career.new_business.when | अपना व्यापार किस उम्र में शुरू होगा?
  life health.surgery.whether | {ऑपरेशन की तारीख मिल गई है।} सब ठीक रहेगा?
  life travel.journey.why | मेरी हर यात्रा में विघ्न क्यों आता है
  life career.first_job.when | {परीक्षा पास कर ली है।} पहली नियुक्ति कब मिलेगी?
  chart:panchanga | मेरे जन्म के दिन कौन सा वार और करण था
  muhurta:wedding +when | {हम मंदिर में सादा विवाह करना चाहते हैं।} <अगले दो महीनों में> कोई साया है?
  muhurta:wedding +whether @other | भतीजे का पाणिग्रहण <देवउठनी एकादशी को> हो सकता है?
  muhurta:engagement +when @sibling | {छोटे भाई की बात पक्की हुई है।} मँगनी की तारीख निकाल दें
  muhurta:engagement +whether | <होलाष्टक में> सगाई कर सकते हैं क्या
  muhurta:housewarming +when @child | बेटे के नए फ्लैट का गृहप्रवेश गुरुग्राम में कब रखें?
  muhurta:housewarming +whether | {पुताई पूरी हो गई।} <इस शुक्रवार> घर बदलना शुभ है?
  muhurta:foundation +when | मकान का काम लगाने की शुभ घड़ी <17 मई को>
  muhurta:foundation +when | {गाँव में मंदिर बनवा रहे हैं।} गृहारंभ मुहूर्त बताइए
  muhurta:journey +when | {रामेश्वरम जाना है।} घर से किस दिन निकलें <फरवरी में>?
  muhurta:journey +whether @child | बेटी का <कल सुबह> रवाना होना शुभ है?
  muhurta:vehicle +when | कार की डिलीवरी <सोमवार को> कितने बजे लूँ
  muhurta:vehicle +whether | क्या <पंचक में> स्कूटर खरीद सकते हैं?
  muhurta:purchase +when | {खेत का सौदा हुआ है।} बयाना देने का शुभ दिन <इस पखवाड़े>
  muhurta:purchase +when @spouse | पत्नी के लिए सोना खरीदने का मुहूर्त
  muhurta:business +when | {लाइसेंस मिल गया है।} मेडिकल स्टोर का श्रीगणेश किस दिन करूँ?
  muhurta:business +whether | <विजयादशमी पर> व्यापार आरंभ करना कैसा रहेगा
  muhurta:job +when @child | {पुत्री का बैंक में चयन हुआ है।} <5 से 15 मार्च के बीच> जॉइनिंग का दिन बताइए
  muhurta:naming +when @child | शिशु का नाम रखने की शुभ तिथि <इस माह>
  muhurta:naming +when @other | {नाती सवा महीने का हो गया।} नामकरण का मुहूर्त रायपुर के लिए
  muhurta:first_feeding +whether @other | क्या <रामनवमी को> पोते का अन्नप्राशन करा दें?
  muhurta:tonsure +when @child | {बच्चा तीसरे साल में लगा है।} मुंडन संस्कार <जेठ में> कब हो?
  muhurta:schooling +when @other | पोती का अक्षरारंभ किस दिन कराएँ
  muhurta:medical +when | इलाज शुरू करने के लिए शुभ दिन कौन सा है?
  muhurta:medical +whether @mother | {डॉक्टर ने <11 तारीख> दी है।} माँ की शल्यक्रिया के लिए मुहूर्त ठीक है?
  muhurta:undertaking +when | {प्रधानी का चुनाव लड़ रहा हूँ।} पर्चा किस दिन भरूँ?
  muhurta:undertaking +when @child | बेटी के गौने का मुहूर्त <अगहन में>
  muhurta:almanac | <आज> दिन का चौघड़िया बताइए
  muhurta:almanac +when | {तर्पण करना है।} अमावस कब की है?
  life marriage.engagement.when | मेरी सगाई कब तक होगी?
  life property.land.whether | क्या <आने वाले वर्षों में> भूमि खरीदने का योग है
  muhurta:wedding +when | विवाह मुहूर्त <2028>
  muhurta:housewarming +when | {छत पड़ चुकी है।} घर की प्रतिष्ठा और प्रवेश <वसंत में> किस दिन हो?
  muhurta:job +when | नया पद सँभालने की शुभ बेला <कल>
  muhurta:purchase +whether | क्या <पुष्य नक्षत्र के दिन> प्लॉट लेना शुभ है?
  muhurta:first_feeding +when @child | बेटी की खीर चटाई किस तारीख को रखें
  muhurta:schooling +when | {संगीत सीखना चाहती हूँ।} शिक्षा आरंभ करने का मुहूर्त बताइए
  muhurta:tonsure +when @other | नाती के बाल उतरवाने का दिन <बैसाख में>
  muhurta:almanac | <15 मार्च> को कौन सी तिथि और योग है?
