# Questions that teach the parser. Model-written and model-labelled.
format: 1
en: |
  follow:amend | How is my career in 2027? >> and <2028>?
  follow:amend | Will I get a job this year >> what about <next year>
  follow:amend | is march good for my finances >> <april>?
  follow:amend | Will my visa come by June? >> {The consulate says it may take longer.} <By October> then?
  follow:amend | How will my health be over the next year? >> Make that <the next five years>.
  follow:amend | can i buy a flat in 2027 >> {we wont have the down payment ready,} so check <2029> instead
  follow:amend | What does 2027 hold for me? >> Same for <2030> please
  follow:amend | Give me my year month by month >> now do <2028>
  follow:amend | Which dasha am I running? >> which one was it <in 2015>
  follow:amend | Where is Saturn transiting for me now >> and <in mid 2029>?
  follow:amend | Good dates for griha pravesh in February >> {Painting won't be over by then.} Try <April or May>.
  follow:amend | rahu kalam today >> <tomorrow>?
  follow:amend | Will I marry before 30? >> ok <before 33> at least?
  follow:amend | Why was 2020 so hard for me? >> and <2023>? {that was even worse}
  follow:amend | How is this week for me >> n <next week>
  follow:amend | Is there a chance of promotion in this appraisal cycle? >> {Our next cycle is <in September>.} How about that one?
  follow:amend | Will my business pick up in the first half of 2027? >> and <the second half>
  follow:amend | What is my luck pillar now? >> What about <when I am 55>?
  follow:amend | How is 2027 by BaZi? >> <2028> leh?
  follow:amend | Is 14 Feb good for the engagement? >> {hall is not free that day} <21st>?
  follow:amend | Will I go abroad in the next two years >> sorry I meant <next two months>
  follow:amend | How will my finances be during Rahu dasha? >> and <during Jupiter dasha>?
  follow:amend | any eclipse affecting me this year >> <the year after>?
  follow:amend | Will we have a baby in 2027? >> {We may put off trying because of my thesis.} How does <late 2028> look for it?
  follow:amend | how were my studies in 2018 >> and <between 2019 and 2021>
  follow:amend | Should I change my job now? >> What if I do it <after Diwali>?
  follow:amend | When can I sell my plot? >> only look <from July onwards>
  follow:amend | How is my married life going to be? >> Especially <in the first three years>.
  follow:amend | Will the court decide in my favour in January? >> {It got adjourned again.} {New date is <18 August>.} What then?
  follow:amend | Is trading good for me this month? >> <coming quarter>
  follow:amend | What was my varshaphal for 2024? >> and <the current one>?
  follow:amend | date to buy a car this month >> anything <during Navratri>?
  follow:amend | Can I clear my loan by 2028 >> <by 2030>??
  follow:amend | Will I recover by summer? >> and <by the end of the year>?
  follow:amend | how's money after 40 >> and <after 60>
  follow:amend | 2027 or 2028 for starting my firm? >> add <2029> to that
  follow:amend | Is this a good time to invest in land? >> {My FD matures <in November>,} how about then
  follow:amend | What tithi is it today? >> And <on the 26th>?
  follow:amend @spouse | When will I get a promotion? >> and my wife?
  follow:amend @spouse | How is my health next year? >> {marriage: My husband and I are both past fifty now.} What about his?
  follow:amend @spouse | will i get canada PR >> same for hubby
  follow:amend @spouse | Is a job change coming for me? >> {My fiancee is also fed up with her office.} For her?
  follow:amend @child | Will I settle abroad? >> What about my son?
  follow:amend @child | When will my niece get married? >> {child: I have a daughter of the same age.} And hers?
  follow:amend @child | is government job there for me >> {if not me} then atleast for my daughter?
  follow:amend @child | Will my wife's health improve? >> and the baby's
  follow:amend @mother | How is my father's health? >> and mother's?
  follow:amend @mother | Will my knee pain get better? >> {Amma has the same problem.} Will hers?
  follow:amend @mother | Will I go on a pilgrimage this year >> mum too?
  follow:amend @father | How is my mother's health this year? >> Dad?
  follow:amend @father | When will my debts end? >> {Appa also has a big loan on the shop.} What about his?
  follow:amend @father | will i win the case >> actually its my father's case not mine
  follow:amend @sibling | When will I marry? >> and my younger brother
  follow:amend @sibling | Will I clear NEET? >> {My twin sister is writing it too.} Will she?
  follow:amend @sibling | Can I own a house? >> Same question for my elder sister.
  follow:amend @sibling | when will my son get a job >> what abt my bro
  follow:amend @other | Will I get the visa? >> {My friend applied along with me.} Will he get it?
  follow:amend @other | How is my mother's health? >> And my mother-in-law's?
  follow:amend @other | When will my daughter marry? >> and my nephew
  follow:amend @self | Will my husband get a job abroad? >> and me?
  follow:amend @self | How is my father's health in 2027? >> What about my own?
  follow:amend @self | when will my sister get married >> no no I am asking for myself
  follow:amend @spouse | Will I change jobs in 2027? >> and my husband <in 2028>?
  follow:amend @child | Good date for me to travel in May >> {My son leaves separately.} One for him <in June>?
  follow:amend +when | Will I get married? >> when?
  follow:amend +when | Is foreign settlement in my chart? >> Around what age?
  follow:amend +when | will i own a house >> which year
  follow:amend +when | Can I get a government job? >> {I have only two attempts left.} By when?
  follow:amend +when | Why is my business so slow? >> How long will it go on like this?
  follow:amend +when | Am I in sade sati? >> till when
  follow:amend +when | Do I have a raja yoga? >> When does it start giving results?
  follow:amend +when | Will my friend return my money? >> how soon
  follow:amend +when | Why do we fight so much? >> {I am tired of it.} When will it stop?
  follow:amend +when | Which dasha is running? >> when does it end
  follow:amend +when | Will my lost chain be found? >> in how many days?
  follow:amend +when | Will my daughter conceive? >> Can you give a time frame?
  follow:amend +when | Which gemstone suits me? >> from when can I wear it
  follow:amend +why | When will I marry? >> why such a delay
  follow:amend +why | Will I get the promotion? >> why not?
  follow:amend +why | Will my money stay with me? >> {I earn quite well actually.} What is the reason for that?
  follow:amend +why | When will I have a child? >> Which planet is causing this?
  follow:amend +why | Will my visa be approved >> {Its been refused twice already.} what keeps blocking it
  follow:amend +why | How is my health? >> why is it like that
  follow:amend +why | When will the flat be handed over? >> what's holding it up?
  follow:amend +why | Will I clear CA final >> {I study ten hours daily,} then why does it keep going wrong
  follow:amend +why | How are things with my boss? >> But why me?
  follow:amend +why | Is my Venus strong? >> why is it weak
  follow:amend +how | Will I become rich? >> how?
  follow:amend +how | Why can't I concentrate? >> how do I get better at it
  follow:amend +how | Will my relationship with my mother-in-law improve? >> {We live in the same house.} How should I handle her?
  follow:amend +how | When will I get out of debt? >> What practical steps would get me there?
  follow:amend +how | Can I go into politics? >> how should i go about it
  follow:amend +how | Why am I so short tempered? >> {It is costing me friends.} How do I control it?
  follow:amend +whether | When will I get a house? >> will it happen at all
  follow:amend +whether | Why is my marriage delayed? >> {I am 37.} Is it even there in my fate?
  follow:amend +whether | when do i go abroad >> just tell me yes or no
  follow:amend +whether | When will the case end? >> And will it go my way?
  follow:amend +what | Will I do business? >> what kind?
  follow:amend +what | Will I study abroad? >> {I have not shortlisted anything yet.} Which direction or country?
  follow:amend +what | When can I buy a vehicle >> which colour
  follow:amend +what | Should I wear a gemstone? >> which one
  follow:amend | What does Saturn do in my chart? >> and Jupiter?
  follow:amend | Tell me about my Venus >> now mars
  follow:amend | is my mercury combust >> venus?
  follow:amend | Where is my 7th lord? >> And the 10th lord?
  follow:amend | How will Rahu dasha be for me? >> What about Saturn's?
  follow:amend | How is Jupiter's transit for me? >> same for rahu ketu
  follow:amend | What is the shadbala of my Sun? >> Moon's?
  follow:amend | How many bindus does Saturn have? >> and guru
  follow:amend | Which nakshatra is my Moon in? >> {My family priest always talks about the lagna star.} And that one?
  follow:amend | Can I wear blue sapphire? >> what about emerald
  follow:amend | Is ruby good for me? >> {My aunt left me a pearl ring.} And that?
  follow:amend | Which mantra for Mars? >> for Mercury?
  follow:amend | What does BPHS say about Sun in the 10th? >> and Moon there?
  follow:amend | What do the texts say of Ketu in the 12th? >> in the 8th?
  follow:amend | What does Saravali say on Gajakesari yoga? >> and Phaladeepika?
  follow:amend | Explain my 7th house >> 8th
  follow:amend | what's in my fifth house >> and the ninth?
  follow:amend | How strong is my 10th bhava >> do the 11th as well
  follow:amend | SAV points in my 2nd house? >> how about 12th
  follow:amend | What does the 6th house stand for? >> and the 3rd?
  follow:amend | Show my navamsa >> D10 also
  follow:amend | Read my dashamsha >> {We are planning a family,} so the saptamsa next
  follow:amend | Where is Venus in my chart? >> and in the D9?
  follow:amend | What's my lagna >> in navamsha?
  follow:amend | Explain my D7 >> what about d60
  follow:amend | Do I have Gajakesari yoga? >> and Budhaditya?
  follow:amend | Am I manglik? >> from the Moon also?
  follow:amend | Do I have kaal sarp dosha >> pitra?
  follow:amend | Who is my atmakaraka? >> and darakaraka
  follow:amend | Where is my arudha lagna? >> upapada?
  follow:amend | Who is the sub lord of my 7th cusp? >> of the 11th?
  follow:amend | Which is my strongest planet? >> and the weakest?
  follow:amend | What tithi was I born on? >> and karana
  follow:amend | What does combust mean? >> and retrograde?
  follow:amend | Explain my day pillar >> hour pillar how
  follow:amend | Do I have the peach blossom star? >> nobleman?
  follow:amend | Is Fire good for me in BaZi? >> then Water?
  follow:amend | Do I have Direct Wealth in my pillars? >> what about Seven Killings
  follow:amend | What if I was born 5 minutes later? >> and 10 minutes earlier?
  follow:amend | What changes if my time is 10:40? >> {My mother now says it was nearer eleven.} Try 10:55.
  follow:amend | How long does my lagna hold? >> and the navamsa lagna?
  follow:amend | Am I compatible with a Rohini girl? >> what about Hasta
  follow:amend | Match me with a boy born 3 May 1994, 6:10 am, Pune >> {Sorry, his mother has corrected the time.} Use 6:40 pm.
  follow:amend | Does a Leo moon suit me as a partner >> scorpio?
  follow:amend chart:house | Tell me about my Mars >> and the house it sits in?
  follow:amend chart:graha | Explain my 4th house >> where is its lord
  follow:amend chart:dasha +when | Is Jupiter good in my chart? >> when does its dasha come?
  follow:amend chart:transit | What does my natal Saturn mean? >> and where is it moving <now>?
  follow:amend chart:strength | Where is my Mercury? >> how much shadbala does it get
  follow:amend chart:yoga +whether | What is Hamsa yoga? >> do I have it?
  follow:amend chart:dosha +whether | What is kaal sarp dosha? >> {A pandit in Nashik mentioned it to my father.} Is it there in mine?
  follow:amend chart:karaka | What is an amatyakaraka? >> which is mine
  follow:amend chart:varga | What is the D24 used for? >> show me mine
  follow:amend chart:sade_sati +whether | What is sade sati? >> am i in it
  follow:amend lookup:text | What does my Moon in the 8th mean? >> What do the classics say about that?
  follow:amend lookup:term | Is any planet of mine vargottama? >> what does that word mean
  follow:amend annual:months | How will 2027 be for me? >> break it up by month
  follow:amend bazi chart:day_master | What is a day master? >> so what's mine
  follow:amend | Engineering or medicine for me? >> what about [law]?
  follow:amend | Canada or Australia? >> {My cousin keeps pushing [Germany].} Put that in too.
  follow:amend | Should I invest in gold or shares? >> and [real estate]
  follow:amend | Pune or Hyderabad for my job? >> {The Pune offer fell through.} Take [Chennai] in its place.
  follow:amend | MBA or MS? >> and if I pick [a PhD] instead?
  follow:amend | Should I sell the flat or keep it? >> or maybe [rent it out]?
  follow:amend | Wedding dates in November in Delhi >> {The venue has changed.} Same for Jaipur.
  follow:amend | Rahu kalam today in Chennai >> in singapore?
  follow:amend bazi | How is my career? >> and by BaZi?
  follow:amend bazi | When will I marry? >> what does the Chinese system say
  follow:amend bazi | How will 2027 be? >> {My wife's family only trusts Four Pillars.} Can you redo it that way?
  follow:amend bazi | will i be rich >> bazi version pls
  follow:amend bazi | What is my nature? >> Does Chinese astrology see it the same way?
  follow:amend bazi | Which field suits me? >> now from my four pillars
  follow:amend bazi | Job or business for me? >> can check using ba zi also?
  follow:amend bazi | How's my health next year >> in BaZi terms?
  follow:amend bazi | Read my chart >> and the Chinese one
  follow:amend life marriage.spouse_looks.what | When will I get married? >> how will she look
  follow:amend life marriage.spouse_career.what | What will my husband be like? >> What will he do for a living?
  follow:amend life marriage.meeting_spouse.what | When will I meet my life partner? >> where will we meet?
  follow:amend life marriage.spouse_background.whether | Who will I marry? >> will her family be well off
  follow:amend life marriage.age_gap.whether | Describe my future wife >> Will she be older than me?
  follow:amend life marriage.foreign_spouse.whether | When is my marriage? >> {I have been living in Dublin for six years.} Could he be a foreigner?
  follow:amend life marriage.married_life.whether | Will I marry in 2028? >> and will it be a happy one?
  follow:amend life marriage.family_approval.whether | Will I marry my boyfriend? >> {He is from another community.} Will my parents accept it?
  follow:amend life marriage.love_marriage.whether | when will i get married >> will it be a love one
  follow:amend life marriage.in_laws.what | What will my wife be like? >> and how will her parents treat me
  follow:amend life wealth.salary.whether | When will I change my job? >> Will it pay more?
  follow:amend life travel.work_abroad.whether | When is my next job coming? >> could it be overseas?
  follow:amend life career.boss.whether | Will I get the new job? >> {My present manager is a nightmare.} Will the one there be any better?
  follow:amend life career.transfer.whether | Will I be promoted this year? >> does it come with a transfer
  follow:amend life career.permanent_post.when | Will I get the contract post? >> and when would they confirm me in it?
  follow:amend life career.partnership.whether | Should I start a business? >> {A college friend wants in.} With a partner?
  follow:amend life career.business_growth.whether | When can I open my clinic? >> will it do well
  follow:amend life wealth.loan_approval.whether | When will I buy a house? >> Will the bank sanction a loan for it?
  follow:amend life education.scholarship.whether | Will I get into a US university? >> {We can't afford the full fees.} With funding?
  follow:amend life travel.residency.whether | Will I work abroad? >> and get PR there?
  follow:amend life travel.return_home.whether | Will I settle in the UK? >> would i ever come back
  follow:amend life progeny.second_child.whether | When will I have my first baby? >> and a second one?
  follow:amend life health.surgery.whether | When will my back pain go? >> {The ortho is undecided.} Will it need an operation?
  follow:amend life health.recovery.when | Will my surgery go well? >> how long to get back on my feet after it
  follow:amend life litigation.settlement.whether | Will I win the property case? >> Any chance it gets settled outside?
  follow:amend life marriage.second_marriage.whether | Will my divorce come through? >> and will I marry again afterwards?
  follow:amend life wealth.general.what | How is my career in 2027? >> and money?
  follow:amend life health.general.what | How are my finances next year? >> health?
  follow:amend life career.general.what | What does 2028 look like? >> for work specifically
  follow:amend life marriage.love_life.what | How will Venus dasha be? >> and on the love front in that period?
  follow:amend life property.vehicle.when | When will I buy a house? >> and a car?
  follow:amend life wealth.crypto.whether | Is share trading good for me? >> crypto?
  follow:amend life career.teaching.whether | Would banking suit me? >> what about teaching
  follow:amend muhurta:wedding +when | Will I marry in 2027? >> Give me some good dates for it.
  follow:amend muhurta:housewarming +when | When will I get possession of my flat? >> {Assuming we get the keys <in May>,} which day should we move in?
  follow:amend muhurta:engagement | Wedding muhurtas in December >> and for the ring ceremony?
  follow:amend horary:outcome | Will I get this job? >> check the same by prashna
  follow:amend compare:periods | When should I start my business? >> between <March> and <August> which one
  follow:after | When will I change jobs? >> and the window after that?
  follow:after | Which dasha am I in? >> what comes next
  follow:after | When is marriage likely? >> {I can't marry that soon, my course runs two more years.} Is there a later period?
  follow:after | when will i buy property >> if i miss that one?
  follow:after | How is my Saturn antardasha? >> then?
  follow:after | When does sade sati end? >> What happens once it's over?
  follow:after | Good dates for the wedding in April >> any later ones
  follow:after | When can I go abroad? >> next chance?
  follow:after | What is my current luck pillar? >> and the following one
  follow:after | How is 2027 for me? >> and beyond that
  follow:after | When will I conceive? >> {My husband will be on ship during those months.} When is the next opening?
  follow:after | When will my money troubles ease? >> afterwards?
  follow:after | When is the next ekadashi? >> the one after
  follow:after | When will I get a govt job >> suppose it doesnt happen then, when again
  follow:after | Where is Jupiter transiting now? >> where does it go from there
  follow:after | When is my promotion due? >> Is that the last such period or are there more later?
  follow:after | When will my daughter marry? >> {She refuses to think of it till her residency ends.} What is the second window?
  follow:after | how long will this bad phase last >> and then what
  follow:after | When is the next eclipse that touches my chart? >> and subsequent to that?
  follow:after | Best time to start my company? >> {I won't have the capital by then.} Something further out please.
  follow:after | Tell me about Ketu mahadasha >> what follows it
  follow:after | When can I sell the land? >> ok and later on?
  follow:after | Pick a day to register the car >> {I'm travelling on that date.} next one pls
  follow:after | When will my case be decided? >> and if it drags past that?
  follow:after | When will I clear the exam? >> thereafter
  follow:after | how is this month >> what about after it ends
  follow:sooner | When will I marry? >> nothing earlier?
  follow:sooner | When will I get a job? >> {My savings will run out long before that.} Isn't there anything sooner?
  follow:sooner | when can i buy a home >> thats too far. any chance before
  follow:sooner | When will my visa come? >> can it happen faster
  follow:sooner | When will we have a child? >> {I will be 41 by then.} Is there no window ahead of that?
  follow:sooner | Dates for griha pravesh >> {Our lease ends before those.} Anything closer?
  follow:sooner | When will I be debt free? >> So long? Not even a small chance before?
  follow:sooner | when is my promotion >> earliest possible?
  follow:sooner | When will my health improve? >> do I really have to wait that long
  follow:sooner | When will my son settle down? >> Could it be a bit earlier than that?
  follow:sooner | When do I get my PR >> {my work permit expires first} so need something before that
  follow:sooner | When will the plot sell? >> any nearer date
  follow:sooner | When does my luck turn? >> no relief until then??
  follow:sooner | Good day for the surgery >> {The surgeon does not want to wait.} Give me an earlier one.
  follow:sooner | When will I meet someone? >> wah so late, cannot be earlier ah
  follow:sooner | When will business recover? >> Is there a weaker but quicker window?
  follow:sooner | When will I get my dues? >> before that nothing?
  follow:sooner | When can I return to India? >> {My parents are getting old.} I was hoping for sooner.
  follow:sooner | when will i get transferred >> and prior to that
  follow:sooner | When will the divorce be final? >> what's the soonest it could be
  follow:certainty | When will I marry? >> are you sure?
  follow:certainty | Will I get the job? >> how certain is that
  follow:certainty | Will I go abroad? >> {Two other astrologers told me the opposite.} Can I rely on this?
  follow:certainty | will i be rich >> really?
  follow:certainty | When will I have a child? >> What are the odds, in percent?
  follow:certainty | Will I win the case? >> is it guaranteed
  follow:certainty | Am I manglik? >> 100%?
  follow:certainty | When will I buy a house? >> {I am about to pay a token on the strength of this.} How firm is that window?
  follow:certainty | Engineering or commerce? >> is it a clear win or a close call
  follow:certainty | Will my marriage last? >> Could you be wrong about that?
  follow:certainty | When does my Jupiter dasha begin? >> how exact is that date
  follow:certainty | Will I clear UPSC? >> definitely or just maybe
  follow:certainty | Is my father going to recover? >> {I don't want false hope.} How confident are you?
  follow:certainty | will my ex come back >> u sure abt this
  follow:certainty | Will I lose my job? >> Is that fixed or can it change?
  follow:certainty | What's my useful god? >> confirm or not
  follow:certainty | How is 2028 for me? >> how much should I trust that
  follow:certainty | Do our charts match? >> {Both families are waiting on this.} No doubt about it?
  follow:certainty | When will I get promoted? >> how strong is the indication
  follow:certainty | Will my ring be found? >> seriously? hard to believe
  follow:certainty | Will my startup succeed? >> Can I take that as final?
  follow:certainty | When will my sister marry? >> is that likely or only possible
  follow:remedy | Why is my marriage delayed? >> any remedy?
  follow:remedy | When will I get a job? >> Is there some puja to speed it up?
  follow:remedy | Am I in sade sati? >> what can I do to reduce the effect
  follow:remedy | Do I have kaal sarp dosha? >> parihara?
  follow:remedy | Is my Venus weak? >> which stone for it
  follow:remedy | Why do I keep falling ill? >> {I can't fast because of my sugar.} Any simple mantra for this?
  follow:remedy | Why does money not stay? >> upay pls
  follow:remedy | How will Rahu dasha be? >> How do I pacify it?
  follow:remedy | Will we have children? >> {We are ready to visit any temple.} Which deity should we pray to for this?
  follow:remedy | Why do my husband and I fight? >> is there anything I can chant or donate for that
  follow:remedy | Will I win the case? >> Suggest some remedial measures.
  follow:remedy | Why is my son not studying? >> {He won't do any puja himself.} Can I do one on his behalf?
  follow:remedy | Do we have nadi dosha? >> can it be fixed by some ritual
  follow:remedy | How is 2027 for me? >> remedies for the bad parts
  follow:remedy | Do I clash with Tai Sui this year? >> anything to wear or do to ward it off
  follow:remedy | why is my visa stuck >> any pariharam for the same
  follow:remedy | Am I manglik? >> {My mother is very worried about it.} What's the cure?
  follow:remedy | Why is business down? >> should I keep a fast or something
  follow:remedy | Why can't I sleep? >> Would a rudraksha help with it?
  follow:remedy | Which is my weakest planet? >> how to strengthen it
  follow:remedy | When will the bad time end? >> {I live abroad, no temple nearby.} Something I can do at home till then?
  follow:remedy | Will I get promoted? >> solution?
  follow:more | How is my career? >> tell me more
  follow:more | What does my Saturn mean? >> go on
  follow:more | When will I marry? >> How did you arrive at that?
  follow:more | Explain my navamsa >> {I am new to all this.} Can you say it in simpler words?
  follow:more | Which yogas do I have? >> anything else?
  follow:more | How will 2027 be? >> in detail please
  follow:more | Will I go abroad? >> which rules did you use
  follow:more | What is my day master? >> elaborate
  follow:more | Job or business? >> {I have to explain this to my client.} Show me the working.
  follow:more | what is my nature >> more
  follow:more | Do our horoscopes match? >> I didn't follow that, explain again
  follow:more | How is Rahu dasha for me? >> what does that mean in practice
  follow:more | Will I be wealthy? >> On what basis do you say so?
  follow:more | What does BPHS say about the 9th lord? >> continue
  follow:more | How's my health? >> is that all?
  follow:more | Read my chart >> {That was rather brief.} Could you go deeper?
  follow:more | When will I buy a house? >> source for that?
  follow:more | Which gem should I wear? >> pls expand on this
  follow:more | What is my life's purpose? >> Interesting. Keep going.
  follow:more | Is my birth time reliable? >> meaning?
  follow:more | Will my son do well? >> {I study jyotish myself,} so give me the technical details
  follow:more | Good dates for the naming ceremony >> walk me through the first one
  new life wealth.debt.when | When will I marry? >> And when will my loans be cleared?
  new life health.general.what | Will I get a promotion in 2027? >> Also, what does my chart say about my health in general?
  new life property.own_home.whether | How is my mother's health? >> will i own a house
  new life progeny.children.when | Explain my D10 >> When will I have kids?
  new life travel.settle_abroad.whether | Am I manglik? >> and can I settle abroad?
  new life career.suitable_field.what | When does sade sati end? >> which career suits me
  new life marriage.getting_married.when | What is my useful god? >> When will I get married according to my kundli?
  new life marriage.getting_married.when @child | Will I get my pension arrears? >> {My daughter turned 29 last week.} When will she marry?
  new life career.return_to_work.when | How is my father's health? >> {job_loss: I was laid off in October.} When will I be working again?
  new life litigation.court_case.whether | Which gemstone should I wear? >> {lawsuit: I have a case going on in the High Court.} Will I win it?
  new life health.sleep.why | Will I be rich? >> also why cant i sleep at night
  new life education.entrance_exam.whether @child | When will I retire? >> One more thing, will my son clear JEE <in 2028>?
  new life wealth.money_lent.whether | Good dates for a wedding in May >> {I gave 6 lakh to a colleague two years ago.} Will I get it back?
  new life spirituality.guru.when | How is my business in 2027? >> ok. when will i find my guru
  new life personality.strengths.what | Will my visa be approved? >> What are my talents?
  new life career.job_change.whether | Will my wife conceive this year? >> Different question: should I change my job?
  new life marriage.quarrels.why | What's my atmakaraka? >> {marriage: We have been married nine years.} Why do we argue over everything?
  new life health.joints.when @mother | When will I buy a car? >> and when will my mother's knee pain get better
  new life wealth.inheritance.whether | Will I pass my exams? >> Thanks. Will I inherit anything?
  new life career.government_job.whether | Tell me about my Venus >> govt job possible for me?
  new life remedies.gemstone.what | When will my brother marry? >> Which is my lucky stone?
  new life remedies.saturn.what | Will I study abroad? >> what are the remedies for my Shani
  new life remedies.livelihood.what | Do I have Gajakesari yoga? >> {business_start: I run a small bakery.} Suggest a remedy for more income.
  new life timing.bad_phase.why | Which field suits me? >> why did everything go wrong for me <in 2022>
  new life career.promotion.when @spouse | Is my Moon weak? >> When will my husband be promoted?
  new life marriage.second_marriage.whether | Can I buy land this year? >> {divorce: My divorce came through in 2024.} Is a second marriage in my chart?
  new life wealth.trading.whether | When will I have a child? >> btw is intraday trading ok for me
  new life travel.visa.when | What is a navamsa? >> And my US visa, when will it come?
  new life personality.temper.why | How is 2027? >> why do I get angry so fast
  new life property.sale.when | How is my son's education? >> {We have an old flat in Thane lying empty.} When will it sell?
  new life career.new_business.whether | Why is my marriage delayed? >> Leave that. Can I start a business <next year>?
  new life health.recovery.when @father | Will I get a hike? >> {Papa had a stroke in November.} When will he recover?
  new life spirituality.purpose.what | Rahu kalam today >> what is the purpose of my life
  new life marriage.former_partner.whether | Will I clear my backlog papers? >> also will my ex come back
  new life wealth.savings.why | Will I marry a foreigner? >> And why am I never able to save money?
  new life career.general.what | How is my wife's health in 2027? >> How will my career be <in 2029>?
  new life education.research.when | Do I have pitra dosha? >> {I am in the fifth year of my PhD.} When will I finish it?
  new life progeny.sibling_bond.why | When can I buy gold? >> why does my brother resent me
  new life career.first_job.when | Will I have a love marriage? >> {graduation: Finished BTech in June.} first job when
  new life wealth.lottery.whether | How is my health? >> Can I win a lottery?
  new life litigation.enemies.whether | What is my birth star? >> do i have hidden enemies
  new life travel.foreign_trip.whether | When will my case end? >> Next question. Any foreign trip for me <this year>?
  new life marriage.spouse_nature.what | When will I get a job? >> What will my future wife be like?
  new life career.retirement.when | Will my daughter go abroad? >> {job_start: I have been with the railways for 28 years.} When should I retire?
  new life health.anxiety.when !fear | Explain my 10th house >> {I get panic attacks and it frightens me.} When will my anxiety ease?
  new life progeny.adoption.whether | Is emerald good for me? >> and should we adopt a child
  new life timing.luck.when | Who is my darakaraka? >> when will my luck change
  new life career.job_loss.whether | When will my sister deliver? >> {There are layoffs going on in my company.} Is my job safe?
  new life wealth.great_wealth.whether | When will I marry? >> will i be rich
  new life marriage.getting_married.whether | Will I be rich? >> and will I ever get married
  new chart:lagna | When will I get a job? >> what's my ascendant
  new chart:moon_sign | Will I settle abroad? >> my rashi?
  new chart:nakshatra | How is my career? >> and what is my birth star
  new chart:dasha | Will I buy a house? >> Which mahadasha am I running?
  new chart:sade_sati +whether | Will my son get admission? >> Also am I under sade sati?
  new chart:yoga | When will my loan close? >> list my yogas
  new chart:dosha +whether | How is my health? >> {A priest scared my mother about it.} Do I have kaal sarp dosha?
  new chart:varga | Will I win the case? >> show my navamsa chart
  new chart:graha | When will I have a child? >> Where is Mercury in my chart?
  new chart:house | Good day to buy a bike >> Explain my 12th house.
  new chart:strength | Why do I fight with my wife? >> which planet is strongest in my horoscope
  new chart:overview | What is a yogakaraka? >> ok now read my whole chart
  new chart:karaka | Will I get a transfer? >> and who is my atmakaraka
  new chart:transit | Will I marry my girlfriend? >> How is Jupiter's transit for me <this year>?
  new chart:ashtakavarga | When will I be promoted? >> my sarvashtakavarga scores
  new chart:panchanga | Is business good for me? >> On which tithi was I born?
  new chart:eclipse +whether | Which stream for my son? >> {I read there is a solar eclipse <in August>.} Will it affect me?
  new chart:point | What does 2028 hold? >> where is Gulika in my chart
  new chart:houses | Can I wear coral? >> go through all twelve of my houses
  new bazi chart:day_master | When will I marry? >> What is my day master?
  new bazi chart:elements | Will I get the job? >> also which element am i missing
  new bazi chart:animal | Am I manglik? >> And what's my Chinese zodiac animal?
  new bazi chart:luck | Will my flat sell? >> Show my ten-year luck pillars
  new bazi life wealth.general.what | When will my son marry? >> What does BaZi say about my wealth?
  new bazi chart:clash +whether | How is my Venus? >> {My colleague says Ox people must be careful.} Do I offend Tai Sui <in 2027>?
  new annual:year | When will I marry? >> How will <2027> be for me overall?
  new annual:year | Explain my Saturn >> and my varshaphal for <this year>
  new annual:months | Do I have any dosha? >> month by month forecast for <2028>
  new muhurta:vehicle +when | How is my career? >> Also give me a good day to buy a car <in March>.
  new muhurta:almanac | Will I go abroad? >> whats <today's> tithi
  new muhurta:housewarming +when | Will my daughter clear NEET? >> {home_purchase: We bought a flat last month.} Griha pravesh dates <in February>?
  new muhurta:journey +whether | What is my lagna? >> Is <Friday> good for travelling?
  new horary:lost_thing | When will I get promoted? >> {I can't find my passport anywhere.} Where is it?
  new horary:absent_person +whether @other | How is 2027? >> {Our cat has been missing since Sunday.} Will she come home?
  new horary:outcome career.job_offer.whether | What's my moon sign? >> By prashna, will I get the Infosys offer?
  new compare:options career.job_or_business.what | When will I marry? >> and is [job] or [business] better for me
  new compare:options property.own_home.whether | How is my health? >> Should I [buy a flat] or [keep renting]?
  new compare:periods marriage.getting_married.when | Which gem suits me? >> <2027> or <2028> for my wedding?
  new match +whether | Will I get a raise? >> {There is a proposal from a Swati nakshatra girl.} Are we compatible?
  new match | When will I buy a house? >> Match my chart with a man born 9 July 1992 at 4:20 pm in Kochi
  new birth_time:rectify +whether | When will I have children? >> Also, is my birth time correct?
  new birth_time:shift | Will I be famous? >> what would change in my chart if I was born 15 minutes earlier
  new birth_time:stability | Good dates for mundan >> How sensitive is my chart to the birth time?
  new lookup:term | When will I get a job? >> what is ayanamsa
  new lookup:term | How is my marriage? >> and what is a kendra?
  new lookup:text | Will I go abroad? >> What does Phaladeepika say about Mars in the 3rd?
  new lacking | When will I marry? >> and what does my palm say
  new lacking | How is my career? >> what about numerology?
  new lacking | Will my ex return? >> pull a tarot card for it
  new lacking | When will I buy a house? >> {The one we liked faces south.} Is that okay by vastu?
  new lacking | What does Saturn do in my chart? >> and Pluto?
  new off | When will I marry? >> and what's the capital of Peru
  new off | How is 2027 for me? >> who will win the world cup
  new off | Tell me about my Mars >> how far is it from the earth
  new off | Will I get a job? >> write my resume
  new off | Will I go abroad? >> and how much is a flight to Toronto
  new off | What's my lagna? >> thanks
  new off | When will I be rich? >> ok bye
  new off | How is my health? >> also what is the dose of paracetamol
  new off | Explain my D9 >> how do I print this page
  new off | Is gold a good investment for me? >> what's the gold rate today
  new off | Which yogas do I have? >> and which yoga is best for belly fat
  new off | Will I clear the exam? >> tell me a joke
  new off | Good date for travel in June >> will it rain there
  new off | When will my loan end? >> {The rate is 9.1 percent.} Calculate my EMI.
  new off | Am I manglik? >> are you a real person
  new off | How is my Mercury? >> and why is it used in thermometers
  new off | When will I buy a car? >> which SUV has the best mileage
  new off | Will my son do well in school? >> also solve 3x + 7 = 22
  new off | Will I marry this year? >> hmm
  new off | How is my career? >> {I'm hungry now.} Any quick dinner recipe?
  follow:amend | Will I get a good rank this year? >> {I am thinking of taking a drop.} {Coaching says I need more time.} How would <the 2028 attempt> go?
  follow:amend @spouse | Should I start a business? >> {job_start: I have a safe bank job myself,} {so we thought of putting it in my wife's name.} Does it work for her?
  follow:amend +why | When will I marry? >> {We have seen more than thirty proposals.} {Everything goes fine and then they go silent.} Why does that happen?
  follow:amend life travel.joining_spouse.when | Will my husband get the Sydney job? >> {I would have to stay back at first.} When could I join him there?
  follow:after | When should I list the house? >> {The tenant has a lock-in over that whole stretch.} {I can't ask him to go.} What's the one after it?
  follow:sooner | When will I change jobs? >> {job_start: I have been in this team four years} {and every Monday is a struggle.} Please look again for anything closer.
  follow:sooner | When will my brother get bail? >> {His children keep asking for him.} No hope before that?
  follow:certainty | Will IVF work this year? >> {Each cycle costs us three lakh.} {This would be our last.} How far can we count on it?
  follow:remedy | Why do I get passed over at work? >> {I'm not very religious,} {but I'll try anything now.} What is usually prescribed for this?
  follow:more | Is Canada or Germany better? >> {My parents will want reasons.} Unpack that a little.
  new life career.field_switch.whether | When will I have a baby? >> {job_start: I have done software testing for eleven years.} {Lately I want to teach.} Can I change my profession?
  new life property.possession.when | How is my mother's health? >> {home_purchase: I booked a flat in Noida in 2019.} And when will the builder hand it over?
  new life health.recovery.when | Will my son go abroad? >> Also, {illness: I had dengue in October} {and still feel weak.} When will I be fully fit?
  new chart:graha +whether | When will I buy a car? >> {An app told me so, but I want to check.} Is my Jupiter exalted?
  new off | Will I get a promotion? >> {My laptop keeps freezing.} How do I fix that?
hinglish: |
  follow:amend | 2027 me career kaisa rahega >> aur <2028 me>?
  follow:amend | Is saal shaadi hogi kya? >> <agle saal>?
  follow:amend | kya march tak naukri lag jayegi >> {interview to april me hain} <june tak> dekho
  follow:amend | Mera ye mahina kaisa hai >> <agla> bhi bata do
  follow:amend | Abhi kaunsi dasha chal rahi hai? >> <2019 me> kaunsi thi
  follow:amend | feb me griha pravesh ka muhurat >> {tab tak kaam poora nahi hoga,} <Akshaya Tritiya ke aas paas> dekhiye
  follow:amend | aaj ka rahukaal >> <kal> ka?
  follow:amend | 30 se pehle ghar banega? >> chalo <35 tak>?
  follow:amend | 2021 itna kharab kyu gaya >> aur <pichla saal>
  follow:amend | Agle 6 mahine paisa kaisa rahega? >> <do saal> ka batao
  follow:amend | Kya abhi job badalna theek hai? >> {Bonus March me milta hai.} <Holi ke baad> karu to?
  follow:amend | 2027 ka varshphal batao >> ab <2029> ka
  follow:amend | shani dasha me sehat kaisi rahegi >> aur <budh ki dasha me>
  follow:amend | Kya 12 May sagai ke liye shubh hai? >> {Ladke wale us din nahi aa sakte.} <15 tarikh>?
  follow:amend | is saal case khatam hoga kya >> <2028 ke end tak> to ho jayega na
  follow:amend | guru ka gochar abhi kaisa hai >> <october ke baad>?
  follow:amend | Kya 2027 me baby hoga? >> galti se likh diya, <2028> puchna tha
  follow:amend | business is quarter kaisa chalega >> {hamara season <diwali pe> hota hai} tab ka bolo
  follow:amend | kya is attempt me CA nikal jayega >> <november wale me>?
  follow:amend | Budhape me sehat kaisi rahegi >> aur <50 se 60 ke beech>
  follow:amend | gaadi lene ka din batao is hafte >> <navratri me> koi?
  follow:amend @spouse | Meri naukri kab lagegi? >> aur meri wife ki?
  follow:amend @spouse | meri sehat kaisi rahegi >> {mere pati ko BP rehta hai} unki bhi batao
  follow:amend @spouse | kya mera transfer hoga >> mister ka?
  follow:amend @child | Kya main videsh jaunga? >> mera beta?
  follow:amend @child | bhatiji ki shaadi kab hogi >> {child: meri apni bhi ek beti hai 26 ki} uski?
  follow:amend @child | Mere liye sarkari naukri hai? >> bachche ke liye dekho yahi
  follow:amend @mother | Papa ki tabiyat kaisi rahegi? >> aur mummy ki
  follow:amend @mother | mera operation theek hoga na >> {maa ka bhi motiyabind ka hona hai} unka?
  follow:amend @father | Mera karza kab utrega? >> pitaji ka?
  follow:amend @father | kya main case jeetunga >> {case asal me papa ke naam pe hai} unke liye dekhiye
  follow:amend @sibling | meri shaadi kab hogi >> aur didi ki
  follow:amend @sibling | Kya mera visa lagega? >> {Chhote bhai ne bhi apply kiya hai.} Uska?
  follow:amend @sibling | mera ghar kab banega >> bhaiya ka bhi bata do
  follow:amend @other | Mera selection hoga? >> mere dost ka?
  follow:amend @other | maa ki sehat kaisi rahegi >> aur saasu maa ki
  follow:amend @self | Pati ka promotion kab hoga? >> aur mera?
  follow:amend @sibling | 2027 me meri job lagegi? >> behen ki <2028 me>?
  follow:amend +when | kya meri shaadi hogi >> kab
  follow:amend +when | Videsh yog hai kya? >> kis umar me
  follow:amend +when | Dhandha manda kyu hai? >> {Staff ki salary tak nahi nikal rahi.} Aisa kab tak chalega?
  follow:amend +when | sade sati chal rahi hai kya >> khatam kab hogi
  follow:amend +when | kya udhaar diya paisa milega >> kitne din me
  follow:amend +when | Santan sukh hai? >> kaunse saal tak
  follow:amend +when | mere chart me dhan yog hai? >> fal kab dega
  follow:amend +why | Shaadi kab hogi? >> itni der kyu
  follow:amend +why | promotion milega kya >> {mehnat to sabse zyada karta hu} phir kyu nahi
  follow:amend +why | Paisa tikega? >> iski wajah kya hai
  follow:amend +why | baby kab hoga >> {reports sab normal hain} kaunsa grah rok raha hai
  follow:amend +why | makaan kab bikega >> atak kyu raha hai
  follow:amend +why | Bhai se rishta kaisa rahega? >> aisa kyun
  follow:amend +how | Kya main ameer banunga? >> kaise?
  follow:amend +how | padhai me man kyu nahi lagta >> to sudharu kaise
  follow:amend +how | Boss se kyu nahi banti? >> {Job chhod nahi sakta.} Unko kaise handle karu?
  follow:amend +whether | sarkari naukri kab lagegi >> lagegi bhi ya nahi
  follow:amend +whether | Ghar kab hoga? >> {45 ka ho gaya hu.} Naseeb me hai bhi?
  follow:amend +what | kya mujhe business karna chahiye >> kis cheez ka
  follow:amend +what | Koi ratna pehnu kya? >> kaunsa
  follow:amend | Mera shani kaisa hai? >> aur mangal?
  follow:amend | guru kis ghar me hai >> shukra
  follow:amend | Saptamesh kahan baitha hai? >> lagnesh bhi batao
  follow:amend | rahu ki dasha kaisi jayegi >> ketu wali?
  follow:amend | Kya main neelam pehen sakta hu? >> {Ghar me ek pukhraj pada hai.} Wo?
  follow:amend | surya ka mantra batao >> chandra ka bhi
  follow:amend | Shani ka gochar mere liye kaisa hai >> rahu ka kya scene hai
  follow:amend | Mera 7th house samjhao >> ab 10th
  follow:amend | panchve bhav me kya hai >> aur aathve me
  follow:amend | navamsa dikhao >> D10 bhi
  follow:amend | Shukra kis rashi me hai? >> navmansh me?
  follow:amend | gajkesari yog hai kya >> aur neech bhang?
  follow:amend | Kaal sarp dosh hai? >> {Dadi pitra dosh bolti rehti hain.} Wo?
  follow:amend | mera atmakarak kaun hai >> amatyakarak?
  follow:amend | sabse balwan grah kaunsa hai >> aur sabse kamzor
  follow:amend | Parashar ne 7ve mangal pe kya likha hai? >> 8ve pe?
  follow:amend | vakri ka matlab kya hai >> aur ast ka
  follow:amend | agar janm 5 minute baad hota to >> 20 minute pehle?
  follow:amend | Ashwini nakshatra ki ladki se milan kaisa hai? >> {Ek aur rishta aaya hai, Pushya ka.} Usse?
  follow:amend chart:yoga +whether | Vipreet raj yog kya hota hai? >> mere me hai kya
  follow:amend chart:graha | mera dasva ghar kaisa hai >> uska swami kahan hai
  follow:amend chart:dasha +when | Mera shukra accha hai? >> iski dasha kab aayegi
  follow:amend lookup:text | mere 12ve ketu ka kya fal hai >> granthon me is par kya likha hai
  follow:amend annual:months | 2027 kaisa rahega >> mahine ke hisab se batao
  follow:amend | Science lu ya commerce? >> aur [arts]?
  follow:amend | dubai ya canada >> {mama [Australia] me hain} wo bhi jod lo
  follow:amend | sona lu ya zameen >> [FD] ka kya
  follow:amend | Delhi me shaadi ke muhurat batao >> {Shaadi ab nanihal se hogi.} Lucknow ke hisab se dekho
  follow:amend bazi | Mera career kaisa hai? >> aur bazi se?
  follow:amend bazi | shaadi kab hogi >> chinese astrology kya kehti hai isme
  follow:amend bazi | 2028 kaisa jayega >> yahi four pillars se dekho
  follow:amend bazi | dhan yog kaisa hai mera >> {Singapore wale boss BaZi maante hain,} us hisab se?
  follow:amend life marriage.spouse_nature.what | Meri shaadi kab hogi? >> uska swabhav kaisa hoga
  follow:amend life marriage.spouse_looks.what | patni kaisi milegi >> dikhne me?
  follow:amend life marriage.spouse_career.what | Pati kaisa milega? >> wo kaam kya karta hoga
  follow:amend life marriage.family_approval.whether | kya usse meri shaadi hogi >> {caste alag hai} ghar wale maanenge iske liye?
  follow:amend life marriage.married_life.whether | shaadi 2028 me hogi? >> aur nibhegi bhi?
  follow:amend life wealth.salary.whether | Nayi job kab milegi? >> usme package badhega?
  follow:amend life travel.moving_city.whether | job change kab hai >> uske liye sheher chhodna padega kya
  follow:amend life wealth.loan_approval.whether | Dukaan kab khol paunga? >> {Apni punji kam hai.} Uske liye loan mil jayega?
  follow:amend life travel.residency.whether | kya canada jaunga >> wahan PR bhi milegi?
  follow:amend life health.surgery.whether | Pathri ki takleef kab jayegi? >> isme operation to nahi hoga
  follow:amend life wealth.general.what | 2027 me naukri kaisi rahegi >> aur paisa?
  follow:amend life health.general.what | agla saal kaisa hai >> sehat ke mamle me?
  follow:amend life property.vehicle.when | Ghar kab lunga? >> aur gaadi
  follow:amend life litigation.settlement.whether | mukadma kab khatam hoga >> usme samjhauta ho sakta hai?
  follow:amend muhurta:business +when | Kya apna kaam shuru karu? >> to uska koi accha din nikal do
  follow:amend horary:outcome | ye deal hogi kya >> yahi prashna kundli se dekho
  follow:after | Promotion kab hoga? >> uske baad?
  follow:after | kaunsi dasha chal rahi hai >> phir kaunsi aayegi
  follow:after | Shaadi ka yog kab hai? >> {Tab to meri padhai chal rahi hogi.} Agla yog kab hai?
  follow:after | videsh kab jaunga >> wo mauka nikal gaya to
  follow:after | sade sati kab utregi >> fir aage kya
  follow:after | April me vivah muhurat batao >> iske aage ki dates
  follow:after | Ghar lene ka samay kab hai? >> {Itni jaldi paise nahi judenge.} Baad ka koi time?
  follow:after | agli purnima kab hai >> uske baad wali
  follow:after | bura waqt kab tak hai >> phir?
  follow:after | Santan yog kab banega? >> dusra window bhi hai kya baad me
  follow:after | 2027 kaisa rahega >> aur aage
  follow:after | naukri kab milegi >> tab bhi na mili to next chance kab
  follow:after | Rahu antardasha kaisi hai? >> ye khatam hone par kya hoga
  follow:after | bete ki shaadi kab hogi >> {wo abhi mana kar raha hai} iske baad kab banta hai
  follow:sooner | Shaadi kab hogi? >> usse pehle kuch nahi?
  follow:sooner | naukri kab lagegi >> {ghar ka kharcha nahi chal raha} thoda jaldi nahi ho sakta
  follow:sooner | karza kab utrega >> itna lamba? pehle koi chance
  follow:sooner | Visa kab aayega? >> jaldi se jaldi kab
  follow:sooner | baby kab hoga >> {umar nikli ja rahi hai} isse pehle ka koi yog dekhiye
  follow:sooner | Mundan ka muhurat batao >> koi paas ki date nahi hai?
  follow:sooner | plot kab bikega >> tab tak rukna hi padega kya
  follow:sooner | Accha time kab aayega? >> bahut door hai yaar, beech me kuch nahi?
  follow:sooner | transfer kab hoga >> {bachchon ka session shuru ho jayega} aur pehle?
  follow:sooner | Beti ka rishta kab hoga? >> iske pahle sambhav hai kya
  follow:sooner | case kab niptega >> koi najdeeki samay
  follow:certainty | Meri shaadi kab hogi? >> pakka?
  follow:certainty | kya job milegi >> kitne percent chance hai
  follow:certainty | Videsh jaunga? >> {Pichle pandit ne mana kiya tha.} Aap sure ho?
  follow:certainty | kya main manglik hu >> sach me?
  follow:certainty | case jeetunga kya >> guarantee hai iski
  follow:certainty | Ghar kab banega? >> {Isi bharose bayana de raha hu.} Ye baat kitni pakki hai?
  follow:certainty | naukri ya business >> isme koi shak to nahi
  follow:certainty | papa theek ho jayenge? >> jhoothi tasalli to nahi de rahe
  follow:certainty | Promotion kab hai? >> ye galat bhi ho sakta hai kya
  follow:certainty | 2027 kaisa hai >> is par bharosa kar lu?
  follow:certainty | wo wapas aayegi kya >> confirm hai na
  follow:certainty | selection hoga mera >> ye tay hai ya badal sakta hai
  follow:remedy | Shaadi me deri kyu hai? >> koi upay?
  follow:remedy | naukri kab lagegi >> iske liye kaunsi puja karau
  follow:remedy | Sade sati chal rahi hai? >> asar kam kaise kare
  follow:remedy | mangal dosh hai kya >> iska nivaran batao
  follow:remedy | Paisa kyu nahi rukta? >> {Mehenga ratna nahi le sakta.} Koi sasta totka?
  follow:remedy | mera chandra kamzor hai kya >> iske liye kya daan karu
  follow:remedy | Ghar me kalesh kyu hai? >> shanti ke liye kuch bataiye iska
  follow:remedy | beta padhta kyu nahi >> {wo khud kuch nahi karega} main koi vrat rakh lu uske liye
  follow:remedy | rahu dasha kaisi rahegi >> bachne ka koi mantra
  follow:remedy | Santan me rukawat kyu hai? >> iska koi tod hai
  follow:remedy | dukaan kyu nahi chal rahi >> samadhan bhi to bolo
  follow:remedy | visa kyu atka hai >> {Hanuman Chalisa roz padhta hu.} aur kya karu iske liye
  follow:more | Mera career kaisa hai? >> aur batao
  follow:more | shani ka kya asar hai >> thoda detail me
  follow:more | Shaadi kab hogi? >> ye kaise nikala aapne
  follow:more | navamsa samjhao >> {mujhe jyotish nahi aati} aasan bhasha me bolo
  follow:more | kaunse yog hain >> aur kuch?
  follow:more | 2027 kaisa rahega >> khul ke bataiye
  follow:more | Kundli milti hai? >> samajh nahi aaya
  follow:more | mera swabhav kaisa hai >> haan bolte jao
  follow:more | Dhan yog hai? >> {Main khud jyotish seekh raha hu.} Kis niyam se kaha?
  follow:more | ketu dasha kaisi hai >> matlab?
  follow:more | sehat kaisi rahegi >> bas itna hi?
  follow:more | Kaunsa ratna pehnu? >> isko aur samjhaiye
  new life wealth.debt.when | Shaadi kab hogi? >> aur mera karza kab utrega
  new life marriage.getting_married.when | naukri kab lagegi >> aur meri shaadi kab hogi?
  new life property.own_home.whether | Mera shani kaisa hai? >> kya mera apna ghar hoga
  new life progeny.children.when | promotion kab hoga >> {marriage: Shaadi ko teen saal ho gaye.} Santan kab hogi?
  new life travel.settle_abroad.whether | Manglik hu kya? >> accha ye batao videsh me bas paunga kya
  new life health.general.what @mother | Business kaisa chalega? >> ek aur sawal, meri maa ki sehat kaisi rahegi
  new life career.government_job.whether | kaunsa ratna pehnu >> sarkari naukri milegi mujhe?
  new life career.return_to_work.when | Beti ki shaadi kab hogi? >> {job_loss: Meri naukri July me chali gayi.} Dobara kaam kab milega?
  new life litigation.land_dispute.whether | 2027 kaisa rahega >> {lawsuit: Chacha se zameen ka case chal raha hai.} Faisla mere haq me hoga?
  new life education.board_exams.what @child | mera transfer hoga kya >> aur bete ka board result kaisa aayega
  new life wealth.money_lent.when | Sade sati kab khatam hogi? >> {Saale ko 3 lakh diye the.} Wapas kab milenge?
  new life personality.confidence.how | gaadi kab lunga >> apna confidence kaise badhau
  new life marriage.former_partner.whether | exam clear hoga? >> wo chhodo, meri ex wapas aayegi kya
  new life remedies.general.what | Bhai videsh jayega? >> meri kundli ke hisab se mujhe kaunse upay karne chahiye
  new life remedies.nodes.what | shaadi kab hogi >> aur rahu ke upay kya hain
  new life career.suitable_field.what | Kaal sarp dosh hai? >> mere liye kaunsi line sahi hai
  new life health.digestion.why | Paisa kab aayega? >> mera pet hamesha kharab kyu rehta hai
  new life career.business_slump.when | Maa ki tabiyat kaisi rahegi? >> {business_start: Meri kapde ki dukaan hai.} Mandi kab hategi?
  new life spirituality.deity.what | job change karu? >> mere isht dev kaun hain
  new life marriage.getting_married.when @sibling | mera lagna kya hai >> aur meri behen ki shaadi kab tak hogi
  new life wealth.trading.whether | Santan kab hogi? >> waise share market mere liye theek hai kya
  new life marriage.mother_in_law.why | dasha kaunsi hai >> meri saas mujhse chidti kyu hai
  new life timing.luck.when | Navamsa dikhao >> mera bhagyoday kab hoga
  new life career.promotion.whether @spouse | ghar kab banega >> {Pati bank me hain.} Kya unka promotion <is saal> hoga?
  new life travel.visa.whether | love marriage hogi? >> aur haan, mera UK ka visa lagega kya
  new life health.low_mood.when !grief | Paisa kaisa rahega? >> {loss_of_father: Papa ke jaane ke baad se toot gaya hu.} Ye udaasi kab jayegi?
  new life wealth.great_wealth.whether | sehat kaisi rahegi >> crorepati banunga kya
  new life career.job_change.when | Guru kahan baitha hai? >> meri job kab badlegi
  new chart:moon_sign | naukri kab lagegi >> meri rashi kya hai
  new chart:dasha | Ghar kab banega? >> aur abhi meri kaunsi mahadasha hai
  new chart:dosha +whether | videsh jaunga kya >> kya main manglik hu
  new chart:sade_sati +when | Beta pass hoga? >> meri sadhe sati kab shuru hogi
  new chart:yoga +whether | karza kab utrega >> aur meri kundli me raj yog hai kya
  new chart:nakshatra | Promotion milega? >> mera nakshatra?
  new chart:graha | shaadi ka muhurat batao >> mera budh kis bhav me hai
  new chart:overview | aaj ki tithi >> meri poori kundli padh do
  new chart:varga | Case jeetunga? >> mera D10 chart samjhao
  new chart:transit | kaunsa career sahi hai >> <aaj> mera din kaisa rahega
  new bazi chart:day_master | Shaadi kab hogi? >> bazi me mera day master kya hai
  new bazi chart:animal | mera shukra kaisa hai >> aur mera chinese animal kaunsa hai
  new annual:year | Manglik hu? >> mera <2028> kaisa jayega
  new annual:months | ratna batao >> <agle saal> ka mahinewar haal bhi chahiye
  new muhurta:naming +when @child | Meri job kab badlegi? >> {child: Pichle hafte beti hui hai.} Naamkaran kab rakhein?
  new muhurta:almanac | dhan yog hai kya >> aur <aaj> rahukaal kitne baje hai
  new muhurta:vehicle +when | sehat kaisi rahegi >> scooty lene ka shubh din batao
  new horary:lost_thing +whether | Shaadi kab hogi? >> {Kal se meri anguthi gum hai.} Milegi kya?
  new compare:options career.job_or_business.what | santan kab hogi >> aur main [naukri] karu ya [dhandha]
  new compare:periods property.own_home.when | Mera lagna kya hai? >> flat <abhi> lu ya <2028 me>
  new match +whether | paisa kab aayega >> {Ladki ki rashi Kark hai.} Hamari jodi jamegi?
  new birth_time:rectify +whether | career kaisa hai >> waise mera birth time sahi hai kya
  new lookup:term | Naukri kab milegi? >> ye ashtakvarg kya hota hai
  new lookup:text | mera ghar kab hoga >> Saravali me chandra mangal yuti par kya likha hai
  new lacking | Shaadi kab hogi? >> aur mera mulank kya kehta hai
  new lacking | sade sati hai kya >> lal kitab ka upay batao
  new lacking | Paisa kab aayega? >> {Raat sapne me saanp dikha.} Uska kya matlab hai?
  new off | shaadi kab hogi >> aur aaj match kaun jeeta
  new off | Mera mangal kaisa hai? >> mangalyaan kab launch hua tha
  new off | naukri kab lagegi >> ek leave application likh do
  new off | 2027 kaisa rahega >> theek hai dhanyavad
  new off | videsh jaunga kya >> passport kaise banta hai
  new off | Sona lena shubh hai? >> aur aaj sone ka bhav kya hai
  new off | meri rashi kya hai >> tumhara naam kya hai
  new off | Sehat kaisi rahegi? >> {Subah se sar dukh raha hai.} Kaunsi goli lu?
  new off | yatra ka muhurat batao >> aur train kitne baje hai
  new off | ghar kab banega >> cement ka rate kya chal raha hai
  new off | kundli padho >> accha ji
  follow:amend | Kya is saal flat le lu? >> {Builder bol raha hai naya tower baad me aayega.} <2029 me> lena kaisa rahega
  follow:amend | SSC is baar niklega? >> {Paper postpone ho gaya,} ab <september me> dekhiye
  follow:amend | pichle saal paisa kaisa tha >> {asli nuksan to pehle hua tha} <2020 se 2022> dekho
  follow:amend @child | Meri aankhon ki dikkat theek hogi? >> {Bitiya ko bhi chashma lag gaya hai.} Uski?
  follow:amend @spouse | kya mujhe apna kaam karna chahiye >> {biwi boutique kholna chahti hai} uske liye kaisa hai
  follow:amend @other | Kya mujhe loan milega? >> {Jijaji ne bhi file lagayi hai.} Unko?
  follow:amend +when | Kya wo maan jayenge? >> {Do saal se mana rahe hain.} aakhir kab
  follow:amend +how | bachat kyu nahi hoti >> {salary aate hi khatam ho jati hai} isko kaise roku
  follow:amend | mera mangal kaisa hai >> {pandit ji ketu ko zyada kharab bata rahe the} use dekho
  follow:amend | D9 me guru kahan hai >> {career ka puchna hai} to D10 me batao
  follow:amend bazi | Mere liye kaunsa kaam sahi hai? >> {Ek dost ne Four Pillars ka bataya tha.} Usse kya nikalta hai?
  follow:amend life career.colleagues.whether | Transfer hoga kya? >> {Yahan bahut politics hai.} Wahan ke log theek milenge?
  follow:amend life education.hostel.whether @child | Bete ko Kota me admission milega? >> {Kabhi ghar se door nahi raha.} Wahan reh payega?
  follow:after | dukaan kab kholu >> {un dino ghar me shaadi hai} uske baad kab
  follow:after | PR kab milegi >> {tab tak mere points poore nahi honge} next wala period?
  follow:after | Operation ke liye accha samay? >> {Doctor us mahine chhutti par hain.} Phir kab?
  follow:sooner | Gaadi kab le paunga? >> {Purani roz band pad jati hai.} Isse jaldi ka kuch dekho na
  follow:sooner | pati wapas kab aayenge >> {bachche roz puchte hain} pehle nahi aa sakte?
  follow:sooner | Payment kab aayegi? >> {Supplier sar pe khade hain.} us se pehle thodi bhi ummeed nahi?
  follow:certainty | Job change kar lu? >> {Resign karne ja raha hu.} ek baar confirm kar do
  follow:certainty | rishta accha hai kya >> {kal haan bolni hai} sau taka sahi hai na ye
  follow:remedy | Pati se doori kyu hai? >> {Unko in sab pe vishwas nahi.} Chupchap karne wala koi upay?
  follow:remedy | interview me fail kyu hota hu >> {agla somvar ko hai} koi dhaga ya mantra iske liye
  follow:more | Budh dasha kaisi hai? >> {Client samne baitha hai.} do char baatein aur bata do
  follow:more | kya zameen lena theek hai >> {papa ko samjhana padega} poora logic batao
  new life career.startup.whether | shaadi kab hogi >> {business_start: maine pichle saal ek app company shuru ki} kya mera startup chalega
  new life travel.return_home.when | Beti ka admission hoga? >> {move_abroad: Hum 2016 se Qatar me hain.} Aur main India kab lautunga?
  new life health.skin.when | naukri pakki hogi? >> {illness: mujhe 5 saal se psoriasis hai} ye skin ki bimari kab jayegi
  new life marriage.second_marriage.when | Paisa kab aayega? >> {divorce: Mera talaq ho chuka hai.} Dusri shaadi kab hogi?
  new life wealth.insurance_claim.when | mera lagna batao >> {godown me aag lag gayi thi} insurance claim kab milega
  new chart:strength | Videsh jaunga? >> {Log alag alag batate hain.} Mera sabse strong planet kaunsa hai?
  new muhurta:job +when | ghar kab banega >> {offer letter aa gaya hai} joining ka shubh din batao
  new horary:absent_person +when @sibling | 2027 kaisa hai >> {Bhai teen din se ghar nahi aaya.} Kab lautega?
  new off | Promotion hoga? >> {Phone garam ho raha hai.} Isko kaise theek karu?
  new lacking | career kaisa rahega >> {mera mobile number 7 pe khatam hota hai} kya ye number lucky hai
hi: |
  follow:amend | 2027 में मेरा करियर कैसा रहेगा? >> और <2028 में>?
  follow:amend | क्या इस साल विवाह होगा? >> <अगले वर्ष>?
  follow:amend | क्या जून तक नौकरी मिलेगी >> {भर्ती टल गई है।} <दिसंबर तक> देखिए
  follow:amend | यह महीना कैसा है? >> <अगला महीना> भी बताइए
  follow:amend | अभी कौन सी दशा है? >> <२०१८ में> कौन सी थी
  follow:amend | आज का राहुकाल >> और <परसों> का
  follow:amend | मार्च में गृह प्रवेश का मुहूर्त बताइए >> {तब बच्चों की परीक्षा है।} <वैशाख में> देखें
  follow:amend | क्या तीस की उम्र तक घर बनेगा? >> अच्छा <चालीस तक>?
  follow:amend | मेरा इस साल का वर्षफल >> अब <2030> का
  follow:amend | क्या अभी व्यापार शुरू करूँ? >> <दीपावली के बाद> करूँ तो?
  follow:amend | राहु की दशा में धन कैसा रहेगा >> और <गुरु की दशा में>
  follow:amend | क्या 9 फरवरी यात्रा के लिए ठीक है? >> {उस दिन टिकट नहीं मिली।} <11 को>?
  follow:amend @spouse | मेरा स्वास्थ्य कैसा रहेगा? >> और पत्नी का?
  follow:amend @spouse | मेरा तबादला कब होगा >> {पति भी शिक्षक हैं।} उनका?
  follow:amend @child | क्या मैं विदेश जाऊँगा? >> और मेरी बेटी?
  follow:amend @child | क्या मुझे सरकारी नौकरी मिलेगी >> यही बेटे के लिए देखिए
  follow:amend @mother | पिताजी की तबीयत कैसी रहेगी? >> माताजी की?
  follow:amend @father | मेरा कर्ज़ कब उतरेगा? >> {बाबूजी पर भी बैंक का कर्ज़ है।} उनका कब?
  follow:amend @sibling | मेरी शादी कब होगी? >> छोटी बहन की भी बता दीजिए
  follow:amend @sibling | मेरी नौकरी कब लगेगी >> और भाई की
  follow:amend @other | क्या मेरा चयन होगा? >> मेरी सहेली का?
  follow:amend @self | बेटे की सेहत कैसी रहेगी? >> और मेरी अपनी?
  follow:amend +when | क्या मेरा विवाह होगा? >> कब तक?
  follow:amend +when | क्या संतान योग है >> किस वर्ष
  follow:amend +when | घर में कलह क्यों रहती है? >> {अब सहा नहीं जाता।} यह कब थमेगी?
  follow:amend +when | क्या साढ़ेसाती चल रही है? >> कब उतरेगी
  follow:amend +why | पदोन्नति कब होगी? >> इतनी देर क्यों?
  follow:amend +why | क्या धन टिकेगा >> {कमाई तो ठीक है।} इसका कारण क्या है
  follow:amend +why | रिश्ता कब पक्का होगा? >> कौन सा ग्रह अड़चन डाल रहा है
  follow:amend +how | क्या मैं धनवान बनूँगा? >> किस तरह?
  follow:amend +how | मुझे गुस्सा क्यों आता है >> इसे काबू कैसे करूँ
  follow:amend +whether | मकान कब बनेगा? >> बनेगा भी या नहीं
  follow:amend +what | क्या व्यापार मेरे लिए ठीक है? >> किस चीज़ का?
  follow:amend | मेरा शनि कैसा है? >> और बृहस्पति?
  follow:amend | सूर्य किस भाव में है >> राहु
  follow:amend | दशमेश कहाँ है? >> भाग्येश भी बताइए
  follow:amend | क्या मैं मूंगा पहन सकता हूँ? >> {सुनार पन्ना सुझा रहा है।} वह?
  follow:amend | सप्तम भाव समझाइए >> अब पंचम
  follow:amend | मेरा नवांश दिखाइए >> दशमांश भी
  follow:amend | मंगल किस राशि में है? >> और नवमांश में?
  follow:amend | क्या गजकेसरी योग है >> और लक्ष्मी योग?
  follow:amend | शुक्र की महादशा कैसी रहेगी? >> सूर्य की?
  follow:amend | फलदीपिका में लग्न के गुरु का क्या फल है? >> और बृहत् जातक में?
  follow:amend | जन्म दस मिनट पहले होता तो? >> और आधा घंटा बाद?
  follow:amend | मघा नक्षत्र के वर से मिलान कैसा है? >> {दूसरा लड़का चित्रा का है।} उससे?
  follow:amend chart:dosha +whether | पितृ दोष क्या होता है? >> क्या यह मुझे है?
  follow:amend chart:graha | मेरा चौथा भाव कैसा है >> उसका स्वामी कहाँ बैठा है
  follow:amend annual:months | 2028 कैसा रहेगा? >> इसे महीनेवार बताइए
  follow:amend | विज्ञान लूँ या वाणिज्य? >> और [कला]?
  follow:amend | दिल्ली रहूँ या मुंबई जाऊँ >> {एक प्रस्ताव [पुणे] से भी है।} उसे भी देखिए
  follow:amend bazi | मेरा करियर कैसा रहेगा? >> और बाज़ी के अनुसार?
  follow:amend bazi | अगला साल कैसा है >> चीनी ज्योतिष से भी यही देखिए
  follow:amend life marriage.spouse_nature.what | मेरा विवाह कब होगा? >> उनका स्वभाव कैसा होगा?
  follow:amend life marriage.spouse_background.what | पत्नी कैसी मिलेगी >> उसका परिवार कैसा होगा
  follow:amend life wealth.salary.whether | नई नौकरी कब मिलेगी? >> {अभी बहुत कम मिलता है।} उसमें वेतन बढ़ेगा?
  follow:amend life education.scholarship.whether | क्या विदेश में पढ़ाई होगी? >> उसके लिए छात्रवृत्ति मिलेगी?
  follow:amend life health.general.what | 2027 में धन की स्थिति कैसी रहेगी >> और सेहत?
  follow:amend life progeny.second_child.when | पहली संतान कब होगी? >> और दूसरी?
  follow:amend muhurta:foundation +when | क्या इस साल मकान बनेगा? >> तो उसकी नींव का मुहूर्त निकालिए
  follow:after | पदोन्नति कब होगी? >> उसके बाद?
  follow:after | कौन सी महादशा चल रही है >> फिर कौन सी लगेगी
  follow:after | विवाह का योग कब है? >> {तब तक बड़ी बहन की शादी नहीं हुई होगी।} अगला योग बताइए
  follow:after | विदेश कब जाऊँगा >> वह समय चूक गया तो?
  follow:after | ढैया कब खत्म होगी? >> आगे क्या होगा
  follow:after | अगली अमावस्या कब है >> उसके बाद वाली
  follow:after | वाहन खरीदने का दिन बताइए >> {उस दिन शोरूम बंद है।} बाद की कोई तारीख?
  follow:after | यह कठिन समय कब तक है? >> और फिर?
  follow:after | ज़मीन कब बिकेगी >> इसके पश्चात कोई और अवसर है
  follow:sooner | शादी कब होगी? >> उससे पहले कोई योग नहीं?
  follow:sooner | नौकरी कब मिलेगी >> {घर में कमाने वाला कोई नहीं है।} कुछ जल्दी नहीं हो सकता?
  follow:sooner | कर्ज़ कब उतरेगा? >> इतना इंतज़ार? पहले कुछ नहीं
  follow:sooner | संतान कब होगी >> जल्दी से जल्दी कब संभव है
  follow:sooner | सगाई का मुहूर्त बताइए >> {लड़के को विदेश लौटना है।} कोई नज़दीक की तिथि?
  follow:sooner | मुकदमा कब खत्म होगा? >> इससे पूर्व कोई संभावना
  follow:sooner | अच्छे दिन कब आएँगे >> यह तो बहुत दूर है, बीच में कुछ नहीं?
  follow:certainty | विवाह कब होगा? >> क्या यह पक्का है?
  follow:certainty | क्या नौकरी मिलेगी >> कितनी संभावना है
  follow:certainty | क्या मैं मांगलिक हूँ? >> {गाँव के पंडित जी कुछ और कहते हैं।} आप निश्चित हैं?
  follow:certainty | क्या मुकदमा जीतूँगा >> सच में?
  follow:certainty | घर कब बनेगा? >> इस पर कितना भरोसा करूँ
  follow:certainty | माँ ठीक हो जाएँगी? >> इसमें कोई संदेह तो नहीं
  follow:certainty | व्यापार चलेगा? >> {सारी जमा पूँजी लगा रहा हूँ।} यह बात गलत तो नहीं निकलेगी?
  follow:remedy | विवाह में देरी क्यों है? >> कोई उपाय बताइए
  follow:remedy | क्या कालसर्प दोष है >> इसकी शांति कैसे होगी
  follow:remedy | नौकरी कब लगेगी? >> इसके लिए कौन सा मंत्र जपूँ
  follow:remedy | मेरा गुरु कमज़ोर है क्या >> {मैं गुरुवार का व्रत पहले से रखती हूँ।} और क्या करूँ इसके लिए?
  follow:remedy | व्यापार में घाटा क्यों है? >> निवारण?
  follow:remedy | साढ़ेसाती कैसी रहेगी >> इसमें क्या दान करना चाहिए
  follow:remedy | बेटी बीमार क्यों रहती है? >> उसके लिए कोई पूजा करवा लें?
  follow:remedy | नींद क्यों नहीं आती >> {खर्चीला कुछ नहीं कर सकता।} इसका कोई सरल टोटका
  follow:more | मेरा करियर कैसा रहेगा? >> विस्तार से बताइए
  follow:more | शनि का क्या फल है >> और बताइए
  follow:more | विवाह कब होगा? >> यह किस आधार पर कहा?
  follow:more | नवांश समझाइए >> {मुझे ये शब्द नहीं आते।} सरल भाषा में कहिए
  follow:more | कौन से योग हैं >> इसके अलावा कुछ?
  follow:more | अगला वर्ष कैसा है? >> समझ नहीं आया, फिर से समझाइए
  follow:more | मेरा स्वभाव कैसा है >> जी, कहते रहिए
  new life wealth.debt.when | विवाह कब होगा? >> और मेरा कर्ज़ कब उतरेगा?
  new life marriage.getting_married.when | नौकरी कब लगेगी >> मेरी शादी कब होगी
  new life property.own_home.whether | मेरा शुक्र कैसा है? >> क्या मेरा अपना मकान होगा?
  new life progeny.children.when | क्या तबादला होगा? >> {marriage: विवाह को पाँच वर्ष हो गए।} संतान कब होगी?
  new life health.general.what @father | व्यापार कैसा चलेगा >> एक और प्रश्न, मेरे पिताजी का स्वास्थ्य कैसा रहेगा?
  new life career.government_job.whether @child | साढ़ेसाती कब उतरेगी? >> {बेटा तीन साल से तैयारी कर रहा है।} क्या उसे सरकारी नौकरी मिलेगी?
  new life travel.work_abroad.whether | क्या मैं मांगलिक हूँ >> और क्या मुझे विदेश में काम मिलेगा
  new life litigation.court_case.when | कौन सा रत्न पहनूँ? >> {lawsuit: मेरा मुकदमा आठ साल से चल रहा है।} फैसला कब आएगा?
  new life spirituality.pilgrimage.when | धन कब आएगा >> अच्छा, मेरी चारधाम यात्रा कब होगी
  new life career.suitable_field.what | मेरी राशि क्या है? >> मेरे लिए कौन सा क्षेत्र ठीक है
  new life wealth.expenses.why | बेटी का विवाह कब होगा? >> और मेरे खर्चे इतने क्यों बढ़ रहे हैं
  new life remedies.mantra.what | भाई की नौकरी कब लगेगी >> मुझे रोज़ कौन सा मंत्र जपना चाहिए?
  new life health.sleep.why | 2027 कैसा रहेगा? >> मुझे नींद क्यों नहीं आती
  new life wealth.pending_dues.when | पोता कब होगा >> {retirement: मैं मार्च में रिटायर हुआ।} मेरा रुका हुआ भुगतान कब मिलेगा?
  new life education.degree.whether | प्रेम विवाह होगा? >> वह छोड़िए, क्या मेरी डिग्री पूरी होगी
  new life career.promotion.when | दशा कौन सी है >> मेरा प्रमोशन कब होगा
  new chart:lagna | नौकरी कब मिलेगी? >> मेरा लग्न क्या है
  new chart:dasha | घर कब बनेगा >> और अभी मेरी कौन सी दशा चल रही है?
  new chart:dosha +whether | सेहत कैसी रहेगी? >> क्या मुझे कालसर्प दोष है
  new chart:yoga | मुकदमा जीतूँगा? >> मेरी कुंडली के योग बताइए
  new chart:nakshatra | विदेश जाऊँगा क्या >> मेरा जन्म नक्षत्र?
  new chart:house | आज की तिथि >> मेरा नवम भाव समझाइए
  new bazi chart:elements | शादी कब होगी? >> बाज़ी में मेरा शुभ तत्व कौन सा है
  new annual:year | मेरा मंगल कैसा है >> और मेरा <नया साल> कैसा बीतेगा?
  new muhurta:tonsure +when @child | धन योग है? >> {पुत्र एक वर्ष का हो गया।} मुंडन का मुहूर्त बताइए
  new muhurta:almanac +when | करियर कैसा है >> अगली एकादशी कब है
  new horary:lost_thing | विवाह कब होगा? >> {अलमारी की चाबी खो गई है।} कहाँ मिलेगी?
  new compare:options property.sale.whether | सेहत कैसी रहेगी >> पुराना मकान [बेच दूँ] या [किराये पर दूँ]?
  new match +whether | पदोन्नति होगी? >> क्या रेवती नक्षत्र की कन्या से मेरे गुण मिलेंगे
  new birth_time:rectify +whether | संतान कब होगी >> वैसे क्या मेरा जन्म समय सही है?
  new lookup:term | कर्ज़ कब उतरेगा? >> त्रिकोण भाव किसे कहते हैं
  new lacking | नौकरी कब लगेगी >> और मेरी हस्तरेखा क्या कहती है
  new lacking | घर कब बनेगा? >> वास्तु से रसोई किस दिशा में हो
  new off | मेरा शनि कैसा है? >> शनि के कितने चंद्रमा हैं
  new off | विवाह कब होगा >> बहुत धन्यवाद
  new off | अगला साल कैसा है? >> और चुनाव कौन जीतेगा
  new off | सेहत कैसी रहेगी >> खिचड़ी कैसे बनाते हैं
  new off | नौकरी कब मिलेगी? >> {फ़ॉर्म भरना है।} आधार में पता कैसे बदलें?
  new off | मेरी राशि क्या है >> कोई गाना सुनाओ
  follow:amend | क्या इस वर्ष फसल से लाभ होगा? >> {इस बार तो बुआई देर से हुई।} <अगले साल> का बताइए
  follow:amend | क्या अप्रैल में विवाह ठीक है? >> {वर पक्ष सर्दियों में चाहता है।} <नवंबर में>?
  follow:amend @mother | मेरे जोड़ों का दर्द कब जाएगा >> {अम्मा भी चल नहीं पातीं।} उनका?
  follow:amend @child | क्या मैं राजनीति में सफल होऊँगा? >> {मेरी तो उम्र हो चली।} मेरा पुत्र?
  follow:amend @spouse | मेरी नौकरी पक्की होगी? >> {पत्नी भी संविदा पर है।} उसकी?
  follow:amend +why | मकान कब पूरा होगा? >> {तीन बार काम रुक चुका है।} ऐसा क्यों हो रहा है
  follow:amend +when | क्या पुश्तैनी ज़मीन मिलेगी >> {बँटवारे की बात चल रही है।} कितना समय लगेगा
  follow:amend +how | भाई से क्यों नहीं बनती? >> {मैं झगड़ा नहीं चाहता।} बात कैसे सँभालूँ?
  follow:amend | मेरा चंद्रमा कैसा है >> {सुना है बुध भी साथ बैठा है।} वह कैसा है
  follow:amend life marriage.in_laws.what | मेरी शादी कब होगी? >> {मैं छोटे परिवार में पली हूँ।} वहाँ ससुराल वाले कैसे होंगे?
  follow:amend life career.transfer.whether | पदोन्नति कब होगी >> {माता-पिता यहीं रहते हैं।} उसके साथ तबादला तो नहीं होगा?
  follow:after | तीर्थ यात्रा कब होगी? >> {उन दिनों छुट्टी नहीं मिलेगी।} फिर कब बनेगा
  follow:after | सरकारी नौकरी का योग कब है >> {तब कोई भर्ती ही नहीं है।} उससे अगला समय?
  follow:sooner | पेंशन कब चालू होगी? >> {दवा का खर्च भारी पड़ रहा है।} थोड़ा पहले नहीं?
  follow:sooner | पोते का मुँह कब देखूँगी >> {मैं पचहत्तर की हो गई।} और जल्दी कोई आशा नहीं?
  follow:certainty | क्या बेटी का रिश्ता होगा? >> {पहले भी दो बार ऐसा सुना था।} इस बार निश्चित मानूँ?
  follow:certainty | विदेश जाना होगा? >> {एजेंट पैसे माँग रहा है।} यह कितना तय है
  follow:remedy | शत्रु क्यों परेशान करते हैं >> {मैं हनुमान जी को मानता हूँ।} इससे बचाव का कोई पाठ?
  follow:more | राहु की दशा कैसी है? >> {मैं ज्योतिष का विद्यार्थी हूँ।} इसका शास्त्रीय आधार भी दीजिए
  follow:more | धन की स्थिति कैसी रहेगी >> {बात अधूरी सी लगी।} थोड़ा खोलकर कहिए
  new life career.business_growth.whether | बेटे की शादी कब होगी? >> {business_start: मेरी किराने की दुकान है।} क्या मेरा व्यापार बढ़ेगा?
  new life progeny.child_behaviour.why @child | मकान कब बनेगा >> {बेटा सोलह साल का है।} वह इतनी ज़िद क्यों करता है?
  new life property.ancestral.whether | मेरी दशा कौन सी है? >> {loss_of_father: पिताजी पिछले साल नहीं रहे।} क्या मुझे पैतृक मकान में हिस्सा मिलेगा?
  new muhurta:business +when | सेहत कैसी रहेगी >> {दुकान तैयार है।} और उद्घाटन का मुहूर्त कब है?
  new off | धन कब आएगा? >> {बिजली का बिल बहुत आया है।} शिकायत कहाँ करूँ?
