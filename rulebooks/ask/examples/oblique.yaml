# Questions put indirectly, with little punctuation or by an astrologer for a client, and their near misses.
# Model-written and model-labelled.
format: 1
en: |
  follow:amend muhurta:housewarming | Muhurta for registration in March >> and for the housewarming?
  follow:amend muhurta:vehicle | Good day to move house in June >> and for buying a car
  follow:amend muhurta:engagement | Wedding dates in May >> and for the engagement that same month
  follow:amend +why | Job or business? >> why not the other one
  follow:amend +why | 2027 or 2029 for a house? >> why that year and not the other
  follow:amend life marriage.love_life.what | Career in 2028? >> romance for the same time
  follow:amend life health.general.what | How is money from March to August? >> health, same period
  follow:amend | How was work in 2023? >> and the year before
  follow:after | Will I marry in 2028? >> what about the year after
  lacking | {my solar arc and progressed Venus,} what do they show
  lookup:text | what is traditionally said about a debilitated planet that is vargottama
  lookup:term | explain like I am five what a yoga is
  lookup:term | list the 27 nakshatras in order
  lookup:term | sequence and lengths of the mahadashas in vimshottari
  bazi lookup:term | explain stems and branches in simple words
  horary:absent_person | {Tommy slipped his leash on Sunday and ran.} Where should we look for him
  muhurta:almanac +when | date of the next sankranti
  muhurta:almanac +when | when does kharmas end
  muhurta:almanac +when | when is adhik maas next
  muhurta:almanac | <today's> panchang for Mumbai
  muhurta:medical +when @spouse | {My wife is due on 9 May,} {the doctor suggests <1 to 5 May>.} Give a date and hour
  muhurta:medical +when | Best day for a C-section <next month>
  muhurta:housewarming +when | {Got possession on 3 Nov,} {painting ends in January.} Good day to shift <in February>
  birth_time:rectify +whether | {Graduated 2008,} {married May 2014,} {son born 2017.} Does my time agree with these
  birth_time:shift | {The hospital record shows 11:05 pm.} Recast and say what is different
  birth_time:shift | {Found my birth certificate, it has 6:14.} Redo the chart with that and tell me what changes
  match | {My mother is Rohini.} How do her stars go with mine
  match | {my daughter is Mesha rasi, Bharani,} {we clash a lot,} how does her chart sit with mine
  compare:periods career.transfer.when | apply for the transfer <before Diwali> or <after>
  compare:options marriage.love_marriage.whether | will I [meet her myself] or will [the family arrange it]
  chart:dasha +when | {Saturn mahadasha has been on since school.} When does it finally end
  chart:graha +whether | is there any planet in own sign
  chart:yoga +whether | any parivartana in this one
  chart:yoga +whether | is there any exchange between house lords
  chart:point | sublords for the 7th and 11th cusps
  chart:point | cuspal sub lords of 1, 5, 7
  chart:moon_sign | {The temple slip asks for rasi.} What do I fill in
  chart:nakshatra | {A form wants my star and pada.} What should I write
  chart:transit | <june>, how is that month overall
  chart:transit +whether | is <april> a good month for me in general
  annual:months | which months of <2028> need care
  annual:year | {promotion: Got promoted} {and shifted house this year.} What sort of year is <the next one>
  life health.recovery.whether @other | {Ah gong was in hospital last month.} How is his recovery
  life education.board_exams.what @child | {the twins write their finals <in April>,} how will they fare
  life career.general.what @father | Read the father's career from the native's chart. {9th lord is combust.}
  life marriage.getting_married.when @sibling | From this chart judge the elder co-born's marriage. {11th lord is in the 8th.}
  life timing.luck.when @sibling | When will life turn around for my sister
  life timing.luck.when @spouse | when will things look up for my boyfriend
  life timing.bad_phase.when @spouse | When does the bad run end for my husband? {We've been married ten years} {and I never saw him so low.}
  life travel.visa.whether @spouse | fiance's visa, will it come
  life wealth.inheritance.whether @spouse | Will my husband get his share from his father? {His sisters are objecting.}
  life travel.visa.whether @mother | Can my mum get a visa to stay with me
  life travel.settle_abroad.whether @father | {move_abroad: I settled in Canada last year.} Will my father be able to join me here
  life marriage.getting_married.whether @child | {Our first son married in 2021 and lives in Dubai.} For the younger one, will it be <2028>?
  bazi life property.own_home.when | Using four pillars, when do I buy a home
  bazi life career.job_change.whether | By Chinese astrology, is <2029> a good year to change jobs? {Been in banking 10 years.}
  life progeny.sibling_bond.whether | {My brother stopped speaking to me after my wedding.} Will we patch things up
  life progeny.reconciliation.whether | {I cut ties with my parents in 2019.} Will we ever make up
  life progeny.reconciliation.whether | {My mother and I have not talked for three years.} Will we patch up
  life wealth.great_wealth.whether | {I have a dhana yoga} {and Jupiter mahadasha now.} Will I be well off
  life marriage.getting_married.whether | {I have Ketu in the 7th,} {Venus antardasha running,} {they say it is bad.} Will I be a husband one day
  life progeny.children.whether | {Saturn sits in my 5th} {and Rahu dasha is on.} Will I become a mother
  life career.promotion.when | {Client is 44, Tula lagna, Sun in the 10th, in Venus-Rahu.} She asks when the next elevation comes.
  life marriage.getting_married.whether | {Native has Saturn aspecting the 7th, Venus combust.} The family wants to know if marriage happens <in 2028>.
  life progeny.children.when | {Lady in front of me, 5th lord in the 12th, Jupiter retro.} Timing of first issue?
  life travel.settle_abroad.whether | {Querent is 29, Rahu in the 9th, Moon dasha running.} His question is about settling overseas.
  life wealth.debt.when | {This gentleman has the 6th lord in the 2nd.} He would like to know when the debts clear.
  life health.general.what | {Mesha rasi, ashtama shani on.} How does her health hold <between March and August>
  life career.job_change.whether | {Running Guru-Sukra, amatyakaraka Mercury,} is a job switch indicated for the native
  life career.job_loss.whether | {I know about the sade sati already,} just tell me whether my job is safe
  life wealth.general.what | {Leave the dasha talk,} how will money be
  life marriage.getting_married.when | {An astrologer mentioned kaal sarp,} {never mind that,} I only want the marriage timing
  life career.business_slump.why | is ketu the one ruining my business
  life health.sleep.why | Could my Moon be why I never sleep
  life career.suitable_field.what | going by my 10th house what line should I be in
  life marriage.spouse_nature.what | from my darakaraka what sort of wife do i get
  life marriage.second_marriage.whether | {Work is good,} {health is good,} {no questions there.} Will I remarry {divorce: after my divorce in 2021}
  life career.return_to_work.when | {job_loss: sacked in 2024,} {sat at home since,} {wife is supporting,} when do i get back to work
  life wealth.savings.why | {salary is decent,} {nothing remains by month end,} why is that
  life progeny.sibling_bond.why | {me and my elder sister cant be in one room,} {we fight over everything,} whats the reason
  life progeny.father.how | {dad and I havent had a proper talk in years,} how to mend it
  life career.boss.how | {my manager nitpicks all day,} any way to cope
  life education.concentration.how | {i sit to study and end up on youtube,} any fix
  life property.sale.when | {shop has been on the market since last year,} will it go <by June>
  life property.rental_income.when | {upper floor vacant for months,} when does someone take it
  life education.admission.whether | {I am on the waitlist at NID,} does it come through
  life career.job_offer.whether | {cleared three rounds,} {recruiter is silent,} am i in
  life remedies.general.what | {nothing goes right at home,} give me something simple and cheap to do
  life remedies.nodes.what | {been told I have kaal sarp,} what is the cure
  life health.chronic.when | {this migraine keeps returning,} when does it stop
  life timing.bad_phase.when | {every single thing gets stuck at the last step,} {its been so for years,} when do good days come
  life marriage.getting_married.when | {parents are after me,} {job is settled,} when does the alliance get fixed
  life marriage.love_life.what | {29M, all my cousins have children by now.} Love life please
  bazi life marriage.love_life.when | bazi reading for romance pls, {36F never dated,} {my sisters all married}
  life spirituality.growth.whether @father | {my father has given up tv and only reads the gita now,} is he turning spiritual
  life personality.nature.what @child | {my 4 year old is shy and dreamy,} what is her real temperament
  life education.board_exams.whether @child | {My boy sitting O levels,} {tutor very ex.} Can he pass
  life education.studies.what @child | how will my girl do in school
  life education.entrance_exam.whether @child | {son is at a coaching hostel,} {we have borrowed for it,} will crack JEE <in 2027>?
  life health.immunity.why @child | why does my 2 yr old catch every cold
  life career.promotion.whether @spouse | husband's promotion, coming or not
  life career.transfer.when @spouse | wife transfer when
  bazi life wealth.general.what @spouse | can my bazi show my wife's money luck
  bazi life career.general.what @spouse | From my pillars how is my husband's career
  life wealth.general.what @spouse | how are my husband's finances going to be
  life career.job_offer.whether @other | {My brother wanted me to ask,} will his wife get the bank job
  life travel.visa.whether @other | will my sister's husband get his visa
  life health.general.what @other | my wife's father, how is his health
  life education.admission.whether @other | Will my brother's son get a seat
  life marriage.getting_married.when @other | when will my friend's daughter marry
  life progeny.children.when @sibling | {My sister has been married six years.} When will she have a baby?
  life progeny.children.when @child | when will my daughter have a child
  life progeny.conception_delay.why @sibling | why are my brother and his wife not having kids
  life litigation.land_dispute.whether @other | will my uncle's land dispute get resolved
  life litigation.land_dispute.whether | will my land dispute with my uncle get resolved
  life marriage.quarrels.when @sibling | {my sister and her husband fight daily,} when will they have peace
  life wealth.inheritance.whether @mother | Will my mother get her share from her brothers
  life property.own_home.when @child | {Our son is in Seattle.} When does he buy a place there?
  chart:graha | 5th lord, placement and strength
  chart:graha | placement of Venus
  chart:graha | 10th lord position and aspects on it
  chart:graha | dignity of Mars here
  chart:graha | {They blame Saturn for my marriage trouble.} {Keep the marriage aside,} is Saturn actually debilitated
  chart:varga | {We have covered the career already.} Bring up the dasamsa
  chart:varga | {She came about children.} Open the D7
  chart:varga | pull up the navamsa for this native
  chart:karaka | AK and AmK for this native
  chart:karaka | who is the DK here
  chart:point | {Client's issue is a job,} {I will judge it myself.} Only the 10th cusp sub lord please
  chart:point | Gulika falls in which house here
  chart:point | which bhava has Mandi
  chart:point | where does the arudha lagna fall in this chart
  chart:dasha | {We moved house <in 2011>.} Whose period was on then
  chart:dasha | which dasha was running <in 2018>, {that was the year I got married}
  chart:dasha | {My cousin did very well in her Jupiter period.} When does mine start
  chart:sade_sati +whether | {My husband's sade sati just finished.} Has mine begun
  chart:sade_sati +when | how much more of this seven and a half year thing
  chart:dosha +whether | {The boy's side backed out saying I am manglik.} Am I really
  chart:dosha +whether | {A match was refused over chevvai dosham.} Is it there in mine
  chart:nakshatra | {The priest asked for my star and I didn't know.} Which is it
  chart:transit | sani peyarchi <2027> which house for me
  chart:transit | rahu ketu peyarchi palan for me
  chart:yoga +whether | budhaditya yoga forming?
  chart:yoga +whether | hamsa yoga present or not
  bazi chart:luck +when | when does my next ten year pillar begin
  bazi lookup:term | whats a luck pillar
  lookup:term | whats an antardasha
  bazi lookup:term | what is a day master anyway
  bazi lookup:term | whats the useful god mean
  bazi lookup:term | what are ten gods
  lookup:term | {Everyone at home keeps saying dasha dasha,} {I just smile.} What is it really
  lookup:term | {My astrologer keeps mentioning ashtakavarga when we discuss my job.} What even is that
  lookup:term | {The marriage broker talks of bhakoot all the time.} What does the word mean
  lookup:term | {Saw the word vargottama on my printout.} Meaning?
  lookup:text +whether | Is there scriptural support for Kaal Sarp dosha
  lookup:text +whether | Does any classic say that manglik dosha fades with age
  lookup:text | what is the source for neecha bhanga, which verse
  lookup:text +whether | any textual authority for two mangliks cancelling out
  lookup:text | where is sade sati mentioned in the old books
  annual:year | {Job and marriage I will ask later,} first the whole picture of <2028>
  annual:year | {No specific topic,} {not career not love,} just how <next year> goes
  annual:year +whether | {This year was rubbish.} Is <the next> any better
  compare:options career.field_switch.whether | {12 yrs in sales, tired.} [stay in sales] / [move to product]
  compare:options education.stream.what | [bcom] / [bba]
  compare:options career.job_change.what | {I hold offers from [TCS] and [a small AI firm].} {My wife is due in May.} Which do I take
  compare:options litigation.settlement.whether | {My advocate wants to [compromise],} {my father wants to [go to trial].} Whose advice is right for me
  compare:options education.postgraduate.what | {Mum says [MBA],} {my professor says [PhD].} Who is right
  compare:options career.suitable_field.what | am i better suited to [banking] or [hospitality]
  bazi compare:options career.suitable_field.what | bazi wise should i be in [finance] or [logistics]
  compare:periods career.general.what | <Venus dasha> vs <Sun dasha>, which does more for the career
  compare:periods wealth.general.what | For money, is <Rahu's period> better than <Jupiter's>
  match +whether | {His star is Hastham.} Will it agree with mine
  match +whether | {She is Swati, Tula.} Do we suit
  match | {An app scored us 19 out of 36,} {my mother is upset.} {He's Magha, Simha.} Please verify
  match | {Shaadi.com shows 14 gunas.} Can you recheck
  bazi match +whether | {My colleague is a Rabbit, Yi wood.} Will we get on
  bazi match +whether | {New partner in the firm is a Dragon with Bing fire day master.} Can I work with her
  bazi match +whether | {bf is 1993 Rooster,} we compatible?
  muhurta:job +when | {I can choose my start date <between 5 and 25 February>.} {Been out of work long,} so want a lucky one
  muhurta:job +when | {The company has left the joining day to me.} Which should I take
  muhurta:medical +when @father | {Surgeon says dad's hernia can be fixed any day <in April>.} Which is the best by the stars
  muhurta:medical +when @spouse | {My wife's gall bladder operation is to be scheduled.} Suggest a safe day
  muhurta:wedding +when | {The roka was on 2 November,} {everyone has agreed,} need marriage dates <in June>
  muhurta:undertaking +when | good day to launch my podcast
  bazi muhurta:wedding +when | choose a solemnisation date <in Oct 2027> by bazi
  horary:outcome career.job_offer.whether | {Interview is over.} Forget my birth chart and use the chart of right now, do I get it
  horary:outcome property.sale.whether | Cast a chart for this moment: will the sale go through
  horary:outcome litigation.court_case.whether | going by the time of asking, do I win the case
  horary:outcome education.admission.whether @child | use the present moment's chart and say if my son gets the seat
  horary:absent_person +whether | {our dog ran off when the crackers started,} will he come home
  horary:absent_person +whether | {parrot flew out of the window this morning,} will it return
  horary:absent_person +whether | {kitten missing since last night,} is she ok, will she be back
  horary:absent_person +whether @other | {Our driver went to his village for a week and never came back,} {phone off.} Will he turn up
  horary:absent_person +whether @other | {The maid has vanished without a word.} Is she coming back
  horary:absent_person +when @father | {Dad went for his walk and has not returned.} Where is he
  horary:absent_person +when @child | {my son stormed out on Monday after a row,} {no contact,} when is he back
  horary:lost_thing | {Had my earrings on at my cousin's reception and can't find them now.} Where are they
  horary:lost_thing | {My mother gave me a watch and I have misplaced it.} Which direction do I look
  lacking | {Neptune is on my ascendant.} What does that do
  lacking | {Uranus opposes my natal Venus,} what to expect
  lacking | which corner for the aquarium to attract money, as per feng shui
  lacking | for career growth which way should my desk face in vastu
  lacking | {there is a fork at the end of my fate line,} meaning
  off | Tata Punch or Maruti Swift which has better resale
  off | iphone or samsung which camera is better
  off | Jupiter 125 vs Access 125 pickup
  off | python or java for a beginner project
  off | tea or coffee which has more caffeine
  off | window seat or aisle on a night flight
  off | which is bigger Saturn or Jupiter
  off | Should I use Zerodha or Groww, which has lower charges
  off | how to check my LIC policy status online
  off | how do I track my passport application
  off | {deleted my photos by mistake,} how to recover them
  off | {excel crashed,} can I get the unsaved sheet back
  off | {forgot my gmail password,} how to recover
  off | best season to visit Ladakh
  off | cheapest month to fly to London
  off | which asanas help with knee pain
  off | what documents are needed for a home loan
  off | how is gratuity calculated
  off | how to register a marriage in Delhi
  off | what is the fee for a US student visa
  off | {NullPointerException at line 40,} what does it mean
  off | what does error 403 mean
  off | what is the dose of paracetamol for a child
  off | write my resignation letter
  off | when is the NEET 2027 exam date
  off | what is the rent for a 2bhk in Whitefield
  off | how do I file for divorce, what is the procedure
  off | who will win the world cup
  off | ok thanks
  off | hmm ok nothing
  follow:amend @self | How will my wife's career go? >> and mine
  follow:amend @self | Is my son's health alright? >> what about my own
  follow:amend @self | When does my brother marry? >> and myself?
  follow:amend @spouse | When is a job change due? >> no no not me, I meant my husband
  follow:amend @child | Will I go abroad? >> sorry I was asking for my daughter
  follow:amend life wealth.general.what | How is work in 2029? >> and financially?
  follow:amend life health.general.what | How is money next year? >> ok and healthwise
  follow:amend life career.general.what | How is my health in 2027? >> careerwise?
  follow:amend life career.general.what | 2028 or 2029 for marriage? >> same years, for my job
  follow:amend life wealth.general.what | Teaching or law for me? >> which of them earns more
  follow:amend bazi | Will my shop do well? >> what does bazi say about the same
  follow:amend bazi | When will I marry? >> and what do the four pillars say on this
  follow:amend bazi | How is 2027? >> same in chinese astrology
  follow:after | How is income in 2027? >> and the year after that
  follow:after | How is this month? >> the one after?
  follow:amend compare:periods | Is 2027 good for a new job? >> or would <2028> be better than that
  follow:amend compare:periods | Should I marry in May? >> compared with <November>?
  follow:amend | How long does my lagna hold? >> and the navamsa lagna
  follow:amend | How sensitive is my chart to the time? >> what about the D10
  follow:amend | How is today for me? >> and <tomorrow>
  follow:amend | Match me with Riya, 2 May 1995 3pm Agra >> oops she was born at 3am, not pm
  follow:amend | Match with a boy born 9 June 1992 in Kochi >> his time is 7:20 in the evening
  follow:amend | Am I compatible with a Rohini girl? >> what if she is Mrigashira
  follow:amend +whether | Guna milan with this boy please >> with that score should we go ahead
  follow:more | Match our charts >> is nadi dosha there between us
  follow:more | Am I manglik? >> does it get cancelled in any way
  follow:more | Am I in sade sati? >> which phase
  follow:more | What is my nakshatra? >> who rules it
  follow:more | Do I have Gajakesari yoga? >> how strong is it
  follow:more | Where is my lost ring? >> indoors or outdoors
  follow:amend +when | Is 3 March good for buying a car? >> what time on that day
  follow:amend | Housewarming dates in April >> {none of those suit,} anything <in May>
  follow:amend +why | Will I get the job? >> {Another astrologer said otherwise.} What is your reasoning
  follow:amend +why | Will I marry late? >> on what basis do you say so
  follow:amend +when | Why is everything going wrong? >> how much longer must I bear it
  follow:amend life marriage.married_life.whether | Will mine be a love marriage? >> and does it last
hinglish: |
  follow:amend muhurta:engagement | may me vivah muhurat >> sagai ke liye bhi usi mahine me
  follow:amend | 2022 me sehat kyu kharab thi >> aur usse pichle saal
  follow:amend +why | shadi kab hogi >> itna time kyu lagega
  off | rohini se dwarka kitna door hai
  off | kundli se panipat ki bus kitne baje hai
  horary:absent_person +whether | {billi bhaag gayi,} {beti ro rahi hai,} milegi wapas
  compare:periods career.new_business.when | naya dhandha <march me> shuru karu ya <october me>
  chart:transit | rahu is samay kis bhav me chal raha hai mere
  chart:transit | guru abhi mere kis ghar se nikal raha hai
  life travel.visa.whether @spouse | wife ka visa lagega ya nahi
  life travel.visa.when @sibling | bhai ka visa kab lagega
  life career.job_offer.whether @spouse | mangetar ki naukri lagegi kya
  life travel.work_abroad.whether | {shadi ho gayi,} {emi chal rahi hai,} par sawal bas ye hai ki <2029 me> bahar job milegi kya
  life career.job_loss.whether | {kisi ne shani ki dhaiya batayi thi,} {wo pata hai,} bas ye batao job to nahi jayegi
  life timing.bad_phase.when | {har kaam bante bante bigad jata hai} {2 saal se yahi haal hai,} samay kab badlega
  life litigation.court_case.when | {lawsuit: case 4 saal se latka hai,} {vakil sirf tarikh leta hai,} kab khatam hoga
  life marriage.getting_married.when | {ghar wale tension me hain} {29 ka ho gaya hu} {naukri bhi theek hai,} shadi kab tay hogi
  life wealth.debt.when | {papa ki bimari me udhar liya,} {bhai kamata nahi,} ye bojh kab utrega mere upar se
  life progeny.sibling_bond.why | {badi behen se zara nahi patti,} {roz jhagda,} karan kya hai
  life progeny.mother.why | {maa se har baat pe bahas hoti hai,} aisa kyu
  life wealth.savings.why | {kamai theek hai} {par bachta kuch nahi,} aisa kyu
  life career.promotion.why | {mere baad aaye log manager ban gaye,} mai kyu peeche hu
  life remedies.general.what | {ghar me shanti nahi hai,} koi saral upay bata do
  life property.sale.when | {makan bechna hai,} kharidar kab milega
  life travel.visa.when | {biometric ho gaya,} visa kab tak aayega
  life career.job_change.when | {jatak ka kumbh lagna hai, guru me shani chal raha,} inki naukri kab badlegi
  life career.business_growth.when @spouse | mere inki dukan kab chalegi
  life career.promotion.when @spouse | hamare unka promotion kab hoga
  life health.general.what @spouse | mere mister ki tabiyat kaisi rahegi
  life career.first_job.when @child | {ladka btech karke ghar baitha hai,} uski naukri kab lagegi
  life marriage.getting_married.when @child | {hamari ladki 28 ki ho gayi,} uska rishta kab hoga
  life property.own_home.when @child | {bada ladka bangalore me hai} wahan uska flat kab hoga
  life education.entrance_exam.whether @child | {beti delhi me coaching kar rahi hai,} {humne loan leke bheja,} <2027 me> nikal legi
  life progeny.children.when @sibling | {bhaiya ki shadi ko 4 saal hue} unke baccha kab hoga
  life progeny.children.when @sibling | meri behen ko santan kab hogi
  life progeny.children.when @child | beti ki god kab bharegi
  life progeny.children.when | {shadi ko 3 saal ho gaye} hame baccha kab hoga
  life litigation.court_case.whether @other | chacha ji ka mukadma suljhega kya
  life property.sale.whether @other | mausi ki zameen bikegi kya
  life career.transfer.when @other | didi ke pati ka transfer kab hoga
  life health.recovery.whether @mother | mummy phir se chal payengi kya
  life property.own_home.when + life progeny.children.when | makan kab hoga || aur santan kab hogi
  life career.first_job.when + life wealth.debt.when | job kab lagegi || loan kab utrega
  life career.promotion.whether + life remedies.mantra.what | promotion hoga? || koi mantra bhi batao
  chart:overview | meri kundli dekh lo ek baar
  chart:overview | patrika dekh ke batao
  chart:yoga +whether | budhaditya yog banta hai
  chart:yoga +whether | raj yog ban raha h
  chart:yoga +whether | malavya yog hai?
  chart:dosha +whether | {rishta isliye toota ki mujhe manglik bataya,} kya sach me hu
  chart:dosha +whether | {ladki wale bol rahe mangal bhari hai,} sahi hai kya
  chart:dasha | <2012 me> kaun si dasha thi, {us saal naukri lagi thi}
  chart:dasha | <2019 me> kiski mahadasha chal rahi thi
  lookup:term | ye dasha vasha kya hoti hai
  lookup:term | gochar kise kehte hain
  lookup:term | ye navamsh navamsh kya hota hai bhai
  lookup:term | {sab sade sati se darate hain,} ye hoti kya hai
  lookup:text +whether | kya kisi granth me likha hai ki 28 ke baad mangal dosh nahi rehta
  annual:year | {naukri paisa baad me dekhenge,} pehle <2028> ka pura saal batao
  muhurta:almanac | <aaj> kya tithi hai
  muhurta:almanac | <aaj> kaun sa nakshatra h
  muhurta:engagement +whether @sibling | bhai ki sagai <10 feb ko> rakh le, din sahi hai?
  muhurta:engagement +when @child | beti ke roke ki tarikh nikal do
  muhurta:undertaking +when | insta page kis din shuru karu ki shubh ho
  horary:absent_person +when @child | {beta gusse me parso ghar chhod ke chala gaya,} kaha hoga kab aayega
  horary:absent_person +when @spouse | {pati 3 din se ghar nahi aaye phone band hai,} kab lautenge
  horary:absent_person +whether | {hamari gaay kal se nahi mili,} wapas aayegi
  horary:outcome career.job_offer.whether | is waqt ki kundli bana ke batao naukri milegi
  horary:outcome travel.visa.whether @child | abhi ka lagna dekh ke bolo bete ka visa lagega
  match +whether | {uska nakshatra pushya hai,} mere saath jamega
  match | {pandit ne 16 gun bataye,} {ladki ki rashi kanya hai,} dobara check karo
  off | aur bhai sab badhiya
  off | kya haal hai ji
  off | kuch nahi bas timepass
  off | pulsar lu ya apache mileage kiska zyada hai
  off | jio ya airtel kaunsa plan sasta hai
  off | pf ka paisa online kaise nikale
  off | bima claim ka form kaha milega
  off | pet kam karne ke liye kaunsa yog kare
  off | shadi ke card me kya likhe
  lacking | {hatheli me til hai} iska kya matlab
  lacking | {haath me jeevan rekha tooti hai,} kya hoga
  follow:amend @spouse | promotion kab hoga >> are mera nahi, pati ka puch rahi thi
  follow:amend @child | videsh yog hai kya >> nahi mere liye nahi bete ke liye
  follow:amend @self | biwi ki sehat kaisi rahegi >> aur meri
  follow:amend +when | itni pareshani kyu hai >> kab tak sehna padega
  follow:amend +when | sab kuch atka kyu hai >> aur kitne din aisa chalega
  follow:after | 2027 me kaam kaisa hai >> aur uske agle saal
  follow:more | manglik hu kya >> iska parihar hota hai meri kundli me
  follow:more | shani ki sade sati hai kya >> kaun sa phase hai
  follow:more | meri rashi kya hai >> iska swami kaun
  follow:amend +whether | is ladki se gun milao >> itne gun me shadi kar sakte hain
  follow:amend +when | 5 feb ko griha pravesh theek hai >> us din ka samay batao
  follow:amend | lagna kab tak nahi badalta >> aur navamsh ka
  follow:remedy | bete ki padhai kyu kharab hai >> uske liye kuch upay
hi: |
  follow:amend +why | घर 2027 में लूँ या 2028 में >> वही क्यों, दूसरा क्यों नहीं
  off | भूमि अधिग्रहण कानून क्या है
  off | प्रधानमंत्री को शपथ कौन दिलाता है
  compare:periods career.job_change.when | इस्तीफ़ा <दिवाली से पहले> दूँ या <बाद में>
  chart:dasha +when | {शनि की महादशा बरसों से चल रही है,} यह समाप्त कब होगी
  life career.job_loss.whether | {किसी ने राहु की दशा बताई थी,} {वह मालूम है,} केवल यह बताइए कि नौकरी पर आँच तो नहीं
  life wealth.savings.why | {आमदनी अच्छी है} {फिर भी हाथ खाली रहता है,} कारण क्या है
  life property.own_home.whether | {loss_of_mother: 2021 में माँ चली गईं,} {फिर बँटवारा हुआ।} अब <2029 में> मेरा मकान बन पाएगा क्या
  life marriage.getting_married.when | {जातिका का मीन लग्न है, सप्तमेश अस्त है।} इनका विवाह कब होगा
  life education.board_exams.what @child | बारहवीं में बिटिया के कितने अंक आएँगे
  life career.business_slump.why @spouse | पति की दुकान में घाटा क्यों हो रहा है
  life career.first_job.when @child | {लड़का पढ़ाई पूरी कर चुका,} उसकी नौकरी कब लगेगी
  life progeny.children.when @sibling | {दीदी के विवाह को छह साल हुए,} उन्हें संतान कब होगी
  life career.government_job.why | {हर परीक्षा में थोड़े से रह जाती हूँ,} ऐसा क्यों होता है
  bazi chart:animal | चीनी ज्योतिष के अनुसार मैं किस जानवर के वर्ष का हूँ
  match +whether | {लड़के का नक्षत्र चित्रा है,} मुझसे मेल खाएगा
  match +whether | {उसकी राशि मकर है,} हमारी निभेगी क्या
  lookup:term | गोचर का मतलब क्या होता है
  horary:absent_person +when @father | {पिताजी सुबह से लापता हैं,} कब लौटेंगे
  horary:outcome litigation.court_case.whether | इस समय की कुंडली से बताइए मुकदमा जीतूँगा या नहीं
  off | घुटनों के लिए कौन सा आसन अच्छा है
  off | मधुमेह में कौन सा योग और प्राणायाम करें
  off | विवाह प्रमाण पत्र कैसे बनवाएँ
  follow:after | 2028 में व्यापार कैसा रहेगा >> और उससे अगले वर्ष
  follow:amend | आज का दिन कैसा है >> और <कल> का
  follow:amend @self | पत्नी की नौकरी कब लगेगी >> और मेरी
  follow:more | क्या मंगल दोष है >> क्या वह भंग होता है
