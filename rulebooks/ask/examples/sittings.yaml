# Questions that teach the parser, as people talk in a sitting. Model-written and model-labelled.
format: 1
en: |
  life education.entrance_exam.whether | {took a drop for JEE, mocks stuck at 140} am i cracking it or nah
  follow:amend | took a drop for JEE, mocks stuck at 140 am i cracking it or nah >> will it happen in <the april attempt>
  follow:remedy | took a drop for JEE, mocks stuck at 140 am i cracking it or nah >> is there a mantra i can do before the paper
  compare:options education.stream.what | papa wants [btech], i want [bdes]. who wins acc to my chart
  follow:certainty | papa wants btech, i want bdes. who wins acc to my chart >> can i show this to him, like is it solid
  life education.concentration.why | is rahu the reason i cant put my phone down and study
  follow:amend +when | is rahu the reason i cant put my phone down and study >> when does it wear off
  life progeny.father.why | dad and i cant get thru one dinner without a shouting match, whats that about
  life education.accountancy.whether @sibling | {mom keeps comparing me with didi.} {she has CA inter <in may>,} will she clear both groups
  compare:options education.entrance_exam.whether | [one more drop] / [just take the VIT seat]
  life education.marks.why | {budh is combust apparently} is that y my marks suck
  muhurta:undertaking +when | which day shd i submit the bitsat form
  new chart:dasha | which day shd i submit the bitsat form >> wat md ad am i in rn
  life marriage.breakup.when @other | {my bestie got dumped by her bf} how long till she gets over it
  lookup:term | ppl on reddit keep saying AK and DK, wdym by that
  life career.farming.whether | {Two years the onion rate has crashed.} Is there any living left in this land for me
  follow:amend | Two years the onion rate has crashed. Is there any living left in this land for me >> what will be the position <after the kharif>
  compare:options career.farming.what | Neighbours have all gone for [pomegranate]. We always did [sugarcane]. Son says [polyhouse]. Tell what suits me
  life wealth.debt.why | Is it Shani who is not letting my Kisan card loan finish
  follow:remedy | Is it Shani who is not letting my Kisan card loan finish >> what should I donate for it
  muhurta:vehicle +when | Tractor is ready at the dealer, which day to bring it
  follow:amend +whether | Tractor is ready at the dealer, which day to bring it >> is <Saturday> ok
  horary:absent_person @other | {Our buffalo broke the rope last night.} Which side has she gone
  life litigation.land_dispute.whether | {My uncle's sons have pushed the bund four feet into my field.} Will I get my strip back
  follow:amend +when | My uncle's sons have pushed the bund four feet into my field. Will I get my strip back >> how many years will it take
  life career.uniformed_service.whether @child | {My wife cries daily, but the boy runs every morning for Agniveer.} Will they take him
  life health.joints.when @mother | {My sister took aai to Sangli for the knees.} When will the old lady walk properly
  new life wealth.insurance_claim.when | My sister took aai to Sangli for the knees. When will the old lady walk properly >> When is the crop bima money coming
  life property.construction.whether | {Guru period has started, the bhatji said.} So will we get a pucca roof now
  compare:periods property.sale.when | sell the roadside acre <now itself> or hold <till after Diwali>
  life travel.work_abroad.whether | {job_start: I am AC technician in Sharjah 9 years.} Company will keep me here more or not
  follow:amend | I am AC technician in Sharjah 9 years. Company will keep me here more or not >> how about <after this contract year>
  life wealth.pending_dues.when | {Arbab not paid four months.} {Somebody told Ketu is running.} When I get my money
  follow:sooner | Arbab not paid four months. Somebody told Ketu is running. When I get my money >> nothing is coming before that?
  compare:options travel.return_home.whether | Mrs says [come back for good], my mind says [pull three more years]
  life health.reproductive.whether @spouse | {Mrs is in Kollam with my mother.} {Scan showed fibroid.} She will be alright?
  follow:amend life health.surgery.whether | Mrs is in Kollam with my mother. Scan showed fibroid. She will be alright? >> operation will be needed?
  life wealth.money_lent.whether | {I gave my aliyan 5 lakh for his bakery.} Will I see that money again
  life education.medicine.whether @child | {Wife's dream is our mol should do BSc nursing.} She will get seat?
  muhurta:journey +when | going on leave <in March>, give one good day to book ticket
  new life property.construction.when | going on leave in March, give one good day to book ticket >> When will my house work in native get over
  life wealth.savings.why | whatever I send home is vanishing, is this because of 12th house Sukran
  compare:options travel.work_abroad.what | agent has [Poland] visa, cousin calling to [Qatar], which is my luck
  chart:sade_sati +whether | ezhara sani going on for me?
  follow:amend +when | ezhara sani going on for me? >> what is the finishing date
  life wealth.pending_dues.when | {retirement: I hung up my boots as a Colonel in 2021.} When may I expect my OROP arrears?
  follow:more | I hung up my boots as a Colonel in 2021. When may I expect my OROP arrears? >> Kindly walk me through your reasoning.
  compare:options travel.moving_city.what | The lady wife is set on [Dehradun]; I rather fancy [Mhow]. Where do we drop anchor?
  life health.heart.whether | {illness: Two stents went in last winter.} Is the Sun's sub-period likely to trouble the ticker again?
  follow:amend +when | Two stents went in last winter. Is the Sun's sub-period likely to trouble the ticker again? >> Which months call for care?
  life marriage.reconciliation.whether @child | {Our daughter has walked out on our son-in-law and is with us.} Will she go back to him?
  life progeny.child_bond.why | My son rings his mother daily and has not two words for me. Why so?
  life health.recovery.whether @other | {My old coursemate has had a stroke, his wife tells me.} Will the fellow be up and about again?
  new life spirituality.pilgrimage.whether | My old coursemate has had a stroke, his wife tells me. Will the fellow be up and about again? >> Shall I manage Kailash Mansarovar in this lifetime?
  muhurta:medical +when | The cataract chap offers any slot <in February>. Pick one for me.
  follow:amend | The cataract chap offers any slot in February. Pick one for me. >> Is there anything in <the first week of March>?
  life litigation.court_case.why | Would you put the endless adjournments in my tribunal matter down to Saturn?
  annual:year | Give me the broad sitrep for <my seventieth year>.
  compare:options wealth.investments.what | [Senior citizens' scheme], [mutual funds], [a shop to let out]. Rank them for me, please.
  follow:certainty | Senior citizens' scheme, mutual funds, a shop to let out. Rank them for me, please. >> Would you stake your reputation on it?
  bazi chart:elements | eh my bazi short of what ah
  follow:amend | eh my bazi short of what ah >> so what colour should I wear
  follow:amend | eh my bazi short of what ah >> then which direction is good
  life marriage.getting_married.when @child | {My girl 34 already, her father also never say anything.} When then she going to settle down
  life education.board_exams.whether @other | {My son's boy taking PSLE <this year>.} He can make it or not
  compare:options property.sale.whether | Hubby want to [sell the five-room and downgrade], I want to [stay put]. How ah
  bazi life wealth.lottery.whether | {Shifu say I got indirect wealth.} Toto can strike or not
  follow:amend +when | Shifu say I got indirect wealth. Toto can strike or not >> which month more heng
  life marriage.in_laws.why | Why my daughter-in-law always give me black face
  bazi life health.sleep.why | every night cannot sleep, is it my fire too strong
  muhurta:housewarming +when | Reno finishing soon, which day can shift in
  new bazi chart:clash +whether | Reno finishing soon, which day can shift in >> I got fan tai sui <this year> anot
  life career.job_loss.whether @spouse | {My brother kena retrenched, now my old man's company also cutting.} He will kena or not
  horary:lost_thing | Aiyo my jade bangle dunno put where, help me see
  compare:options career.retirement.whether | [take the re-employment], or better [stop work and jaga grandchildren]
  life career.startup.whether | {business_start: I run a seed-stage SaaS,} {five months of runway.} Do we close the round?
  follow:amend +when | I run a seed-stage SaaS, five months of runway. Do we close the round? >> which quarter looks strongest
  follow:sooner | I run a seed-stage SaaS, five months of runway. Do we close the round? >> we'd be out of cash by then, is there an earlier opening
  compare:options career.startup.whether | Acquihire on the table. Board says [take it], gut says [keep building].
  life career.partnership.why | Is Mars in my 7th why every cofounder thing blows up on me
  life career.partnership.whether | {My wife's brother wants in as COO.} Would I regret it
  life health.anxiety.when @spouse | {My partner's been carrying her mom's hospital stuff alone and is fried.} When does she get to breathe
  muhurta:business +when | We go live <next month>. What day do we hit the button?
  follow:amend | We go live next month. What day do we hit the button? >> what time of day is best
  life health.energy.why | running on fumes since ketu kicked in. connected?
  new life wealth.great_wealth.whether | running on fumes since ketu kicked in. connected? >> Do I ever make serious money
  compare:periods career.startup.when | raise <this spring> vs grind and raise <in the fall>
  life career.return_to_work.when @sibling | {Dad's on my case to hire my kid brother, who got laid off.} When does he land something on his own
  chart:overview | tldr my chart
  annual:months | break <2027> into good and bad months, im planning the roadmap
  life wealth.old_age_funds.whether | {loss_of_spouse: My husband left us last Aadi.} Will I have enough to manage without stretching my hand to anyone
  follow:amend | My husband left us last Aadi. Will I have enough to manage without stretching my hand to anyone >> will it be the same <after I turn seventy>
  compare:options travel.moving_city.what | Elder son is calling me to [New Jersey], daughter to [Coimbatore], my heart is in [this Mylapore house]
  life health.low_mood.why !grief | I cannot stop crying in the evenings. Is it the Chandra bhukti doing this
  follow:remedy | I cannot stop crying in the evenings. Is it the Chandra bhukti doing this >> which temple should I go to for this
  life progeny.conception_delay.when @child | {Sambandhi amma keeps taunting my daughter, six years and no visesham.} When will she conceive
  life wealth.inheritance.whether | {His brothers are sitting on my husband's share.} Will it come to me
  life health.recovery.when @sibling | {Anna fell in the bathroom, manni is managing alone.} When will he be on his feet
  muhurta:almanac +when | when is ammavasai <this month>
  new life spirituality.deity.what | when is ammavasai this month >> Which swami should I hold on to
  life wealth.pending_dues.why | Family pension file is not moving at all, is Sani blocking
  match @child | {One varan has come for my younger son, girl is Swathi.} Will it suit him
  follow:amend +whether | One varan has come for my younger son, girl is Swathi. Will it suit him >> is rajju ok
  follow:amend | One varan has come for my younger son, girl is Swathi. Will it suit him >> how many out of ten
  horary:lost_thing +whether | {Locker key is missing from the time of the ceremonies.} Will it turn up
  life education.concentration.how @child | {This is my son's chart, he is 9.} {His father loses patience.} How do we get him to sit with a book
  follow:amend +when | This is my son's chart, he is 9. His father loses patience. How do we get him to sit with a book >> at what age does it get better
  life health.breathing.whether @child | {My MIL blames the weak Moon.} Will my little one outgrow the wheezing
  follow:remedy | My MIL blames the weak Moon. Will my little one outgrow the wheezing >> can he wear something for it
  compare:options education.schooling.what @child | hubby is all for [CBSE], I keep leaning to [IB] for her
  life progeny.second_child.whether | {My daughter keeps begging for a baby brother.} Is there one more for us
  life career.sport.whether @child | {Coach told my husband the kid has real talent in badminton.} Can she go pro
  muhurta:tonsure +when | need a day to get baby's hair taken off at Tirupati
  follow:amend muhurta:first_feeding | need a day to get baby's hair taken off at Tirupati >> and for starting him on rice
  life career.return_to_work.when | {child: Been home with the twins four years,} {and now Mercury dasha is starting.} When do I get back to office
  new chart:nakshatra | Been home with the twins four years, and now Mercury dasha is starting. When do I get back to office >> whats my star and which quarter
  life marriage.mother_in_law.how | {Hubby's mum overrules everything I tell the kids.} How do I handle her
  compare:periods progeny.second_child.when | try for number two <right away>, or is <2029> kinder
  life personality.temper.why | I snap at the kids over nothing, is that my Mars
  lookup:term | gandmool means what exactly
  life travel.residency.when | {move_abroad: On H1B since 2014,} {EB2 India queue.} When do I finally get greened
  follow:amend | On H1B since 2014, EB2 India queue. When do I finally get greened >> any chance it comes <before 2030>
  compare:options travel.return_home.whether | We keep going in circles. [R2I while the kids are small]. [Stick it out in Dallas].
  life travel.visa.whether @mother | {My sister is taking amma for her B2 interview, second try.} Will they stamp her this time
  life progeny.parent_care.how | {Nanna is 81 and alone in Vizag, my brother does nothing.} How do I do right by him from here
  life career.job_loss.whether !fear | {Just got put on a PIP} {and ashtama shani is on.} Am I getting the axe
  follow:amend +when | Just got put on a PIP and ashtama shani is on. Am I getting the axe >> which months are the risky ones
  follow:remedy | Just got put on a PIP and ashtama shani is on. Am I getting the axe >> would a homam back home help
  life career.return_to_work.whether @spouse | {Wifey's EAD finally came and our son is in daycare.} Will she get placed
  muhurta:purchase +when | Lender lets us close any day <between the 10th and 25th>. Which one?
  new life health.metabolism.whether | Lender lets us close any day between the 10th and 25th. Which one? >> Am I headed for diabetes
  life property.rental_income.why | My Gachibowli flat has sat empty 8 months. 4th lord acting up?
  compare:options career.job_change.what | [Stay at Oracle for the GC], [jump to the startup], or [take the Toronto transfer]
  lookup:term | whats a vipreet raj yog in plain english
  follow:amend chart:yoga +whether | whats a vipreet raj yog in plain english >> do I have one
  lookup:term | neechbhang, quick refresher pls
  follow:amend chart:yoga +whether | neechbhang, quick refresher pls >> does mine qualify
  chart:graha | 10L in 8H, conj Ra. thoughts on mine?
  follow:amend life career.general.what | 10L in 8H, conj Ra. thoughts on mine? >> what does that do to my work life
  life marriage.delay.why | {Sa aspects both 7H and Ve in my D1.} Is that what's kept me single at 37
  follow:amend +when | Sa aspects both 7H and Ve in my D1. Is that what's kept me single at 37 >> when does the block lift
  life spirituality.occult.whether | {Ketu in 8th, Mercury AK.} Could I read charts for a living
  compare:periods career.job_change.when | Put in papers <during Ju-Me> or sit tight <till Ju-Ke>?
  life health.surgery.whether @father | {Mum is worried since my 9L is afflicted.} Will dad need the bypass after all
  new chart:ashtakavarga | Mum is worried since my 9L is afflicted. Will dad need the bypass after all >> SAV bindus per house pls
  life progeny.sibling_bond.why | {3L in 6H.} Is this why my sister and I are always at daggers drawn
  life marriage.getting_married.when @other | {My cousin's mother keeps pestering me since I know some jyotish.} When does the cousin get hitched
  horary:outcome property.renting.whether | cast for right now: do I get the flat I viewed today
  compare:options remedies.gemstone.what | one guy said [pukhraj], another swears by [panna], cant afford both
  life wealth.trading.why | blew up my F&O account twice, Rahu in 5th to blame?
  life travel.residency.when @child | {Our kaka is in Brampton, his mother doesn't sleep.} When will his papers get made
  follow:amend | Our kaka is in Brampton, his mother doesn't sleep. When will his papers get made >> is it possible <by Vaisakhi>
  life travel.foreign_trip.whether | {Son has sent super visa sponsorship.} Will I get to see Canada
  life health.addiction.whether @sibling | {Bhabhi has gone to her parents because veer ji drinks from morning.} Will he leave the bottle
  follow:remedy | Bhabhi has gone to her parents because veer ji drinks from morning. Will he leave the bottle >> can we keep some path for it
  compare:options property.ancestral.what | [Give the killas on theka], that is my thinking. Boys say [sell and finish].
  life career.business_slump.why | {business_start: I have the arhat shop in Khanna mandi.} Work is thanda since Rahu came, is he the culprit
  muhurta:wedding +when @child | Girl's Anand Karaj, both sides want a Sunday <in November>, tell which
  follow:amend muhurta:engagement | Girl's Anand Karaj, both sides want a Sunday in November, tell which >> when should we keep the roka
  life litigation.fraud.whether | {Agent ate 18 lakh in my nephew's name, it was my money.} Will I recover it
  new life health.joints.when | Agent ate 18 lakh in my nephew's name, it was my money. Will I recover it >> When will my cervical give relief
  life career.politics.whether | {They say my Surya is very tagda.} Can I win the sarpanchi
  life career.transfer.when @other | {My sister's husband is in PSPCL at the border.} When will he get posted near home
  compare:options property.vehicle.what | heart is on [Thar], family says [Innova]
  annual:year | overall how is <the coming year> going to treat me ji
  life career.teaching.when | {Cleared NET and SET, still guest lecturer in Barasat.} When will I get a proper post
  follow:amend | Cleared NET and SET, still guest lecturer in Barasat. When will I get a proper post >> is there hope <within this year>
  life education.research.why | Thesis is lying for seven years. Is my retrograde Brihaspati responsible
  follow:amend +how | Thesis is lying for seven years. Is my retrograde Brihaspati responsible >> what would get it moving
  compare:options career.suitable_field.what | Baba insists on [WBCS], I only ever wanted [theatre]
  life health.digestion.whether @father | {Ma says baba hardly eats now, always gas and ambol.} Will he get over it
  life marriage.family_approval.whether | {She is Marwari and my ma is dead against.} Will I get them to agree
  life career.promotion.when @spouse | {Her dada got it at thirty, so my fiancee feels low.} When will she become manager
  new life property.ancestral.what | Her dada got it at thirty, so my fiancee feels low. When will she become manager >> What will become of our old north Calcutta house
  life health.anxiety.why | palpitation and overthinking all night, Moon with Ketu is the cause na?
  compare:options travel.moving_city.whether | everyone has [left for Bangalore], should I also, or [remain in Kolkata]
  muhurta:undertaking +when | want to release my poetry book <during boimela>, suggest a day
  chart:moon_sign | amar rashi ta ki, just tell that
  follow:amend life personality.nature.what | amar rashi ta ki, just tell that >> what kind of person does that make me
  horary:absent_person +whether @other | {Our hulo cat has not come since Tuesday.} Will he come home
  life career.civil_services.whether | {Fourth MPSC attempt, missed mains by 3 marks.} Is a post written for me
  follow:amend | Fourth MPSC attempt, missed mains by 3 marks. Is a post written for me >> does it click in <the 2028 cycle>
  follow:certainty | Fourth MPSC attempt, missed mains by 3 marks. Is a post written for me >> should I really bank on that
  compare:options career.civil_services.whether | Age is running. [Keep at it in Pune], [go back to the dairy], [join mama's firm]. Be frank
  life marriage.proposals.why | every sthal says no after kande pohe, is my mangal scaring them
  follow:remedy | every sthal says no after kande pohe, is my mangal scaring them >> will kumbh vivah fix it
  life progeny.pregnancy.whether @sibling | {Tai is seven months along and bhauji is on ship.} Will it go smoothly for her
  life wealth.family_funds.how | {Baba has retired and my small sister's wedding is on my head.} How will I raise the amount
  life property.allotment.whether @father | {Aai made baba fill the MHADA form.} Will his number come
  new chart:transit | Aai made baba fill the MHADA form. Will his number come >> hows <this week> looking
  life personality.confidence.why | I go blank before any panel. Weak Ravi?
  muhurta:job +when | they said join the clerk post any day <before the 20th>, which is good
  compare:periods marriage.getting_married.when | lagna first <this year> or only <after 2029>, what's wiser
  life health.eyes.whether @other | {Aaji can barely see, kaka keeps postponing the doctor.} Will her sight improve
  chart:strength | which planet is the boss in my patrika
  life marriage.commitment.whether | {2 yrs in a situationship} is he ever gonna put a label on it
  follow:amend +when | 2 yrs in a situationship is he ever gonna put a label on it >> how much longer do i wait
  life marriage.love_life.why | is my venus why i only pull emotionally unavailable men
  follow:remedy | is my venus why i only pull emotionally unavailable men >> would an opal do anything
  compare:options marriage.relationship.what | [the sweet boring one my mom found] vs [the ex who just texted]
  match | hes 4 aug 96, 2ish pm, indore. do we vibe
  follow:amend +whether | hes 4 aug 96, 2ish pm, indore. do we vibe >> is there any nadi problem
  life personality.friends.why | {my bestie got engaged and her fiance hates me} why do i keep losing my people
  life marriage.second_marriage.whether @mother | {mumma's been alone since papa and she's met someone.} will she actually marry again
  new life career.content_creation.whether | mumma's been alone since papa and she's met someone. will she actually marry again >> will my reels ever blow up
  life health.skin.when | {cystic acne since rahu antar began} when does my face calm down
  compare:options property.renting.whether | lease is up. [renew solo], [move in w him], idk
  chart:lagna | whats my rising in the indian system
  life career.job_offer.whether @other | {my flatmate interviewed at my brother's company} is she getting it
  annual:year | vibe check on <2027>
  life career.business_growth.whether | {business_start: We have a saree wholesale in Surat.} Will turnover pick up
  follow:amend +when | We have a saree wholesale in Surat. Will turnover pick up >> which months are best
  life wealth.pending_dues.why | Parties are not clearing bills, 80 lakh in market. Is Budh spoiled
  compare:options career.family_business.whether | Motabhai wants to [keep everything joint], my wife says [take your share and separate]
  life career.family_business.whether @child | {My father built this and my son only talks of DJing.} Will he ever sit on the gaddi
  life litigation.official_action.whether !fear | {GST notice has come, and Shani is on my Moon.} Will I come out clean
  follow:amend life wealth.major_loss.whether | GST notice has come, and Shani is on my Moon. Will I come out clean >> will it cost me heavily
  muhurta:business +when | second showroom is ready, when to lift the shutter
  follow:sooner | second showroom is ready, when to lift the shutter >> rent is already running, is there a nearer date
  life progeny.children.when @other | {My son's wife has had two IUIs.} When will bahu give good news
  new life wealth.gold.whether | My son's wife has had two IUIs. When will bahu give good news >> Is silver lucky for me to hoard
  life wealth.lending.whether | {Sala wants me to sign as guarantor for his son.} Should I
  compare:periods career.business_growth.when | new looms, order <before Holi> or let it go <to next Diwali>
  muhurta:almanac | good choghadiya <today afternoon>?
  life health.metabolism.whether | sugar shot up the moment Guru dasha started, any link
  life progeny.fertility_treatment.whether | {marriage: Married 8 yrs,} {two failed transfers, low AMH.} Will the next one stick
  follow:amend | Married 8 yrs, two failed transfers, low AMH. Will the next one stick >> would <June> give better odds
  follow:remedy | Married 8 yrs, two failed transfers, low AMH. Will the next one stick >> is there a vrat for this
  life progeny.child_after_loss.why !grief | Was it Ketu in my 5th that made me lose the baby
  compare:options progeny.adoption.whether | Doctor is pushing [donor eggs]. DH would rather [register with CARA].
  life health.reproductive.whether @spouse | {His mother blames me but it's his count that is low.} Will he improve with treatment
  life marriage.in_laws.how | {My co-sister just had her second and the taunts have doubled.} How do I survive that house
  muhurta:medical +when | clinic can do the retrieval <on 12th, 13th or 14th>, which is luckiest
  new life career.workload.when | clinic can do the retrieval on 12th, 13th or 14th, which is luckiest >> When will office stop eating my weekends
  life health.weight.why | {illness: I have PCOD.} Is Jupiter on lagna why the kilos won't budge
  life marriage.divorce.whether @sibling | {Jiju has sent didi a notice.} Is her marriage really ending
  chart:house | hows my 5th looking
  follow:amend life progeny.children.what | hows my 5th looking >> so how many kids does that mean
  compare:options health.treatment.what | [continue at Nova] or give [the Kerala ayurveda place] a shot
  horary:outcome progeny.children.whether | {Beta test is on Friday.} Going only by the time I'm asking, is it positive
  life career.government_job.when | {Sir I am from Chhapra, giving Group D and SSC GD since 2020.} When sarkari will come
  follow:amend | Sir I am from Chhapra, giving Group D and SSC GD since 2020. When sarkari will come >> it will be done <till Chhath>?
  life education.entrance_exam.why | every time paper leak or one number short. kaal sarp is doing this?
  follow:remedy | every time paper leak or one number short. kaal sarp is doing this? >> what I have to offer for removing it
  compare:options career.first_job.whether | babuji telling [go Surat factory], I am thinking [one year more Patna coaching]
  life marriage.getting_married.when @sibling | {Mai is after me for chhotki.} When her hands will be yellow
  life health.breathing.whether @father | {Chacha phoned that babuji is coughing whole night.} He will be fine?
  life progeny.relatives.why | why my pattidar are jealous with me always
  new life property.own_home.whether | why my pattidar are jealous with me always >> I will make own house in life?
  life wealth.hardship.when | {Pandit told Shani mahadasha 19 years.} Pocket will remain empty till when
  muhurta:journey +whether | going Delhi <Thursday> by train, that day is fine to leave?
  follow:amend | going Delhi Thursday by train, that day is fine to leave? >> <one day after> is ok?
  horary:lost_thing +whether | marksheet file left in tempo, I will get?
  compare:options career.uniformed_service.what | [Bihar police] [CRPF] [RPF] in which my chance is more
  chart:dosha +whether | any dosh wosh in my kundli
  life career.medicine.whether | {job_start: I'm a staff nurse in Leeds.} Is nursing really my line for life
  follow:amend life career.promotion.when | I'm a staff nurse in Leeds. Is nursing really my line for life >> when would the band 6 come
  compare:options travel.settle_abroad.what | Half my ward has gone to [Australia]. Achayan is happy in [the UK]. Where would I do better
  life travel.joining_spouse.when @spouse | {My husband is stuck in Kottayam with our son.} When will he be able to join me
  follow:amend +why | My husband is stuck in Kottayam with our son. When will he be able to join me >> what is holding it up
  life health.sleep.why | Is it just night shifts or is my Moon wrecking my sleep
  life health.recovery.whether @other | {Hubby's mother has started chemo.} Will she respond well
  life wealth.expenses.when | {Both sets of parents and my brother's fees are on me.} When do I stop being the family ATM
  new life travel.citizenship.when | Both sets of parents and my brother's fees are on me. When do I stop being the family ATM >> When will I hold a British passport
  life career.boss.why | {Sun-Saturn opposition in my jathakam.} Is that why every ward manager picks on me
  muhurta:foundation +when | we're home <in August>, which day to lay the first stone
  compare:periods property.own_home.when | get on the ladder <now> or once rates drop <in 2028>
  lookup:term | what is this kandaka sani amma goes on about
  follow:amend chart:sade_sati +whether | what is this kandaka sani amma goes on about >> am I in it
  follow:more | what is this kandaka sani amma goes on about >> how did you work that out
  life marriage.second_marriage.whether | {divorce: Divorced at 41,} {child: one teenage daughter.} Is there another innings for me
  follow:amend life marriage.meeting_spouse.what | Divorced at 41, one teenage daughter. Is there another innings for me >> where would we run into each other
  life progeny.stepfamily.whether @child | {I'm seeing a widower with two boys.} Would my girl adjust with them
  life litigation.family_court.when | {Ex hasn't paid maintenance in a year, his mother hides the assets.} When do I get my order
  follow:sooner | Ex hasn't paid maintenance in a year, his mother hides the assets. When do I get my order >> is there no relief in between
  compare:options litigation.settlement.whether | Lawyer says [fight on], my brother says [take the lump sum and be done]
  life marriage.divorce.why | Looking back, was it the Venus-Rahu period that broke my marriage
  life health.anxiety.how @child | {Her dad cancels every weekend and now she has panic attacks.} How can she be helped
  new chart:yoga | Her dad cancels every weekend and now she has panic attacks. How can she be helped >> any jackpot combos in my chart
  life career.freelancing.whether | {With Mercury ruling my tenth,} could I go solo as an HR consultant
  muhurta:undertaking +when | Want to file for my maiden name back. Nice day for it?
  compare:options property.own_home.what | [Keep the Powai flat with its EMI] or [rent near mum]
  chart:dasha +when | when do i get out of this rahu thing
  follow:after | when do i get out of this rahu thing >> who takes over then
  annual:year | Just want to know if <next year> is gentler, all in all
  life career.transfer.whether | {job_start: Scale 3 in Canara Bank, rural branch.} Will I get Chennai in the general transfers
  follow:amend | Scale 3 in Canara Bank, rural branch. Will I get Chennai in the general transfers >> what are the chances <next April>
  compare:options career.retirement.whether | [VRS] is tempting but missus says [drag till sixty]
  life litigation.official_action.when | {Vigilance has raised an old NPA file. Rahu bhukti also running.} When will my name be cleared
  follow:remedy | Vigilance has raised an old NPA file. Rahu bhukti also running. When will my name be cleared >> any pariharam is there
  life education.abroad.whether @child | {My co-brother's son went to Purdue, now our fellow also wants MS.} Will he go
  follow:amend life education.scholarship.whether | My co-brother's son went to Purdue, now our fellow also wants MS. Will he go >> will he get some aid
  life health.old_age.what @father | {Appa is 88, stays with my thambi.} How will he keep going forward
  life progeny.sibling_bond.whether | {Akka stopped talking after amma's jewels were divided.} Will we patch up
  new muhurta:almanac | Akka stopped talking after amma's jewels were divided. Will we patch up >> nalla neram <tomorrow morning>
  life health.joints.why | sciatica from the time of Sani peyarchi, both are related ah
  muhurta:housewarming +when | which day to boil milk in the new flat, <Thai month> preferably
  compare:options property.investment.what | [plot in Guduvanchery] [2BHK in OMR] which will appreciate for me
  chart:transit | guru peyarchi palan for me
  life career.promotion.why | juniors have all become Chief Manager, is my neecha Suryan the villain
  life wealth.steady_income.when | {I drive for Uber, some days 400 only.} When will I get fixed earning
  follow:amend | I drive for Uber, some days 400 only. When will I get fixed earning >> will it be there <by Dasara>
  compare:options property.vehicle.whether | [own car on finance], [continue on owner's car], which is safe
  life property.vehicle_trouble.why | third dent in two months, Kuja is angry on me?
  follow:remedy | third dent in two months, Kuja is angry on me? >> should I tie something for that
  life education.admission.whether @child | {Wife put RTE application for our papa, she is five.} She will get the school?
  follow:amend | Wife put RTE application for our papa, she is five. She will get the school? >> it will come <before June>?
  life marriage.quarrels.why | whenever her mother visits me and wife fight, why
  life litigation.custody.when @sibling | {Amma is crying, police took my younger brother.} When he will come out
  new life wealth.money_lent.whether | Amma is crying, police took my younger brother. When he will come out >> Chit fund fellow will return my amount?
  life health.digestion.how | {Piles problem from Ketu time.} How to get relief
  muhurta:vehicle +when | which day to take the Ertiga from showroom
  compare:periods travel.moving_city.when | bring family to city <this June> or <next June>
  chart:transit | <today> my day is how
  life health.recovery.whether @other | {Father-in-law got dengue, wife has gone there.} He will pick up?
  bazi life career.job_change.whether | {Been in this stat board 7 years, damn sian.} Bazi say can jump or not
  follow:amend +when | Been in this stat board 7 years, damn sian. Bazi say can jump or not >> which month to throw letter
  follow:amend bazi chart:elements | Been in this stat board 7 years, damn sian. Bazi say can jump or not >> what industry suits then
  compare:options property.own_home.what | gf wants [resale near her mum], I want [wait for BTO]
  bazi life wealth.savings.why | money always leak, because of my rob wealth issit
  bazi match | she's 95 pig I'm 92 monkey, can or cannot
  follow:amend +whether | she's 95 pig I'm 92 monkey, can or cannot >> got any clash
  life health.recovery.when @other | {My mum very stressed, ah ma warded at TTSH.} When can she discharge
  life career.business_slump.whether @father | {My uncle pulled out of pa's hawker stall.} Can he tahan alone
  new life property.allotment.whether | My uncle pulled out of pa's hawker stall. Can he tahan alone >> Will I get a good queue number for the Tengah ballot
  muhurta:wedding +when | ROM which date swee, <second half of the year>
  bazi lookup:term | nobleman star is simi
  follow:amend bazi chart:stars +whether | nobleman star is simi >> I have or not
  compare:options career.job_or_business.what | [iron rice bowl] or [open bubble tea shop with my kaki]
  bazi life health.anxiety.why | {Just entered a seven killings decade.} That's why so kancheong these days?
  life education.medicine.when | {MBBS done, two NEET PG attempts.} When do I get a clinical seat
  follow:amend | MBBS done, two NEET PG attempts. When do I get a clinical seat >> does <the mop-up round in March> hold anything
  compare:options career.medicine.what | Rank gets me [patho in a govt college], [ortho at a deemed], or I bail and do [USMLE]
  life health.energy.why | post-duty I'm a corpse for two days, is my combust lagna lord behind it
  life marriage.commitment.whether | {My senior says he'll talk to his parents after his DM.} Is he stringing me along
  follow:certainty | My senior says he'll talk to his parents after his DM. Is he stringing me along >> you're not just being nice?
  life career.retirement.whether @mother | {Dad wants mom to shut her clinic.} Will she ever hang up the steth
  life travel.visa.when @spouse | {Fiance matched in Ohio, his brother's sponsoring.} When does his J1 come through
  new life wealth.debt.when | Fiance matched in Ohio, his brother's sponsoring. When does his J1 come through >> When is my education loan off my back
  life litigation.official_action.whether | {A patient's son complained to the council,} {right as Mars-Rahu opened.} Does it blow over
  follow:remedy | A patient's son complained to the council, right as Mars-Rahu opened. Does it blow over >> would Hanuman Chalisa help here
  muhurta:business +when | small evening OPD, when do I put up the board
  compare:periods marriage.getting_married.when | tie the knot <before 2028> / <after 2030>
  chart:karaka | who's my amk
  follow:amend life career.suitable_field.what | who's my amk >> what line of work does that point to
  life wealth.major_loss.when | {Lost 40L to a digital arrest call.} When will I recover from this
  follow:amend +why | Lost 40L to a digital arrest call. When will I recover from this >> why did it have to be me
  life litigation.fraud.whether | {Rahu was transiting my second house.} Will the cyber cell get any of it back
  follow:amend | Rahu was transiting my second house. Will the cyber cell get any of it back >> will anything come <in the next three months>
  compare:options property.sale.whether | My son says [dispose of the Nashik bungalow]; I'd sooner [mortgage it]
  life progeny.child_bond.how | {My daughter and her husband now treat me as senile.} How do I win back their respect
  life health.low_mood.when @spouse | {The Mrs hasn't been herself since, our son has noticed too.} When will she cheer up
  life career.job_change.whether @child | {His wife tells me he's being headhunted.} Will my boy move
  new life career.freelancing.whether | His wife tells me he's being headhunted. Will my boy move >> Could I pick up consultancy at 67
  life education.memory.why | I keep forgetting names. Is that Mercury's period or just age
  muhurta:purchase +when | opening a fresh FD, tell me a decent day
  horary:outcome litigation.fraud.whether | Never mind my birth details, ask the clock: will those crooks be caught
  compare:options litigation.counsel.what | [the young lady advocate] is keen, [old Mr Deshpande] is known to us, whom to brief
  annual:year | <the year after my next birthday>, good bad or middling
  follow:after | the year after my next birthday, good bad or middling >> what about the one following
  life career.sport.whether | {U19 state probable, left arm spin} do i make ranji
  follow:amend | U19 state probable, left arm spin do i make ranji >> can it happen <this season>
  life health.accident.why | hamstring, then shoulder, now ACL. mars doing this?
  follow:amend +when | hamstring, then shoulder, now ACL. mars doing this? >> which months do i need to be careful
  follow:remedy | hamstring, then shoulder, now ACL. mars doing this? >> is red coral ok for it
  compare:options career.sport.whether | coach says [give it 2 more yrs], mom says [railway quota job now]
  life wealth.debt.when @father | {Dad borrowed from chachu for my academy.} When will he be clear of it
  life education.board_exams.whether @sibling | {lil sis has her 12th and mom's freaking} she gonna do ok?
  new chart:house | lil sis has her 12th and mom's freaking she gonna do ok? >> whats sitting in my 3rd
  life career.recognition.why | selectors never notice me, sun in 12th thing?
  muhurta:journey +when | when should i leave for the bangalore camp
  compare:options travel.moving_city.what | [stay w mumbai and warm the bench], [play for nagaland]
  life career.job_offer.whether @other | {my coach's son tried for the NCA physio post} will he bag it
  chart:graha +whether | mars retro in mine?
  new off | mars retro in mine? >> whats the ranji score today
  life marriage.proposals.when @child | {We've been on Shaadi and Jeevansathi three years for our son, my husband has given up.} When will something click for him
  follow:amend life marriage.spouse_career.whether | We've been on Shaadi and Jeevansathi three years for our son, my husband has given up. When will something click for him >> will the girl be working
  follow:amend life marriage.meeting_spouse.what | We've been on Shaadi and Jeevansathi three years for our son, my husband has given up. When will something click for him >> from which side will the rishta come
  match @child | One girl has come, 2 Feb 1998, 6.10 am, Jaipur. See her with my son
  follow:amend +whether | One girl has come, 2 Feb 1998, 6.10 am, Jaipur. See her with my son >> is bhakoot clear
  life marriage.delay.why @child | Is his anshik manglik what is holding things up
  compare:options marriage.intercaste.whether @child | He likes [a Christian colleague], we have [an Agarwal girl] in mind. Where will he be happy
  life progeny.family_peace.how | {Father and son are not on speaking terms.} How do I keep this house together
  new life health.sleep.when | Father and son are not on speaking terms. How do I keep this house together >> When will I sleep through a night
  life health.reproductive.why | hot flushes and heavy bleeding, anything to do with Venus antar
  muhurta:engagement +when @child | if it's a yes, which day for the rings <in April>
  follow:sooner | if it's a yes, which day for the rings in April >> their NRI brother flies back soon, any date ahead of that
  compare:options wealth.family_funds.how | to pay for it, [break the PPF] or [gold loan]
  life property.own_home.whether @sibling | {My brother still lives in his wife's father's flat.} Will he get one of his own
  lookup:term | ashtakoot, what all comes in that
  life career.return_to_work.when | {job_loss: Got RIF'd from Amazon in October,} {60-day clock ticking.} When's the offer coming
  follow:amend | Got RIF'd from Amazon in October, 60-day clock ticking. When's the offer coming >> is it in hand <by Feb 15>
  follow:certainty | Got RIF'd from Amazon in October, 60-day clock ticking. When's the offer coming >> how confident are you on that
  compare:options travel.visa.whether | [day-1 CPT], [flip to H4], or [pack up for Hyderabad]
  life career.job_offer.why | Five final rounds, five ghostings. Saturn crossing my 10th?
  follow:remedy | Five final rounds, five ghostings. Saturn crossing my 10th? >> what should I be chanting
  life progeny.pregnancy.whether @spouse | {She's 30 weeks and her mom couldn't get a visa.} Will my wife sail through
  life marriage.in_laws.how | {FIL keeps telling my wife she married a dud.} How do I deal with him
  life health.heart.whether @father | {Mom let slip that he had an angio.} Is dad going to be okay
  new life property.losing_property.whether | Mom let slip that he had an angio. Is dad going to be okay >> Are we going to lose the townhouse
  life wealth.crypto.why | {Ketu in the 11th.} Is that why every coin I touch tanks
  muhurta:naming +when | baby's due in March, what day do we do the barasala
  compare:periods property.sale.when | list the house <in spring> or hang on <till 2028>
  chart:transit | where's sat rn from my moon
  annual:months | walk me thru <jan to dec>, one month at a time
  life spirituality.guru.when | {Done Vipassana, Isha, Art of Living, still restless.} When does my teacher turn up
  follow:amend +how | Done Vipassana, Isha, Art of Living, still restless. When does my teacher turn up >> how would I recognise him
  life spirituality.meditation.why | My sadhana went dry when Venus took over from Ketu. Related?
  compare:options spirituality.renunciation.whether | Part of me wants [the ashram at Tiruvannamalai], part wants [a normal householder life]
  lookup:term | what's karakamsa, never understood it
  follow:amend chart:karaka | what's karakamsa, never understood it >> where does it fall for me
  follow:amend life spirituality.deity.what | what's karakamsa, never understood it >> so whom should I worship
  life progeny.mother.why | Why does my mother take my spiritual life as a personal insult
  life spirituality.faith.whether @sibling | {Since dad passed my brother has thrown out all the idols.} Will he believe again
  new chart:point | Since dad passed my brother has thrown out all the idols. Will he believe again >> AL and UL pls
  life personality.friends.why | {Moon is alone, kemadruma.} Is that why nobody stays close
  muhurta:undertaking +when | starting a 48 day mandala, from which morning
  compare:options spirituality.pilgrimage.what | leave is enough for only one, [Kedarnath] [Kashi] [Sabarimala]
  life health.addiction.when @other | {My gurubhai's wife called, he's back on ganja.} When will he get clean
  chart:varga | d20 n d60 quick look
  life litigation.criminal_case.whether | {lawsuit: Wife filed 498A on me and my parents.} Will it get quashed
  follow:amend +when | Wife filed 498A on me and my parents. Will it get quashed >> which year does it end
  life litigation.false_blame.why | Is Venus with Rahu the reason I got framed
  compare:options litigation.settlement.whether | Her side wants 50 lakh. [Pay and get out]? [Contest till the end]?
  life health.anxiety.whether @mother | {Mummy was named too and papa says she doesn't eat.} Will she come out of this tension
  life progeny.child_bond.whether | {My son is 4 and her parents are poisoning him.} Will he stay attached to me
  life marriage.engagement.whether @sibling | {Because of my case my sister's in-laws-to-be are wavering.} Will her engagement hold
  follow:remedy | Because of my case my sister's in-laws-to-be are wavering. Will her engagement hold >> is there some puja she can sit for
  new life career.job_loss.whether | Because of my case my sister's in-laws-to-be are wavering. Will her engagement hold >> Is my job safe
  life health.addiction.how | {Drinking daily since Moon-Saturn began.} How do I stop
  muhurta:undertaking +when | lawyer asks which day to file in High Court
  follow:amend +whether | lawyer asks which day to file in High Court >> is <the 17th> any good
  horary:outcome litigation.custody.whether | {Anticipatory is listed tomorrow.} I pick number 108, granted or not
  compare:periods marriage.divorce.when | move for mutual <right now>, or let it cool <for a year>
  chart:house | 6th n 7th, how bad
  life career.new_business.whether | {I bake from home, everyone says open a shop.} Can I pull it off
  follow:amend +when | I bake from home, everyone says open a shop. Can I pull it off >> what would be the right year
  follow:amend life wealth.loan_approval.whether | I bake from home, everyone says open a shop. Can I pull it off >> will the bank fund it
  compare:options career.partnership.whether | Bestie wants to [go halves]. Hubby says [do it alone].
  life personality.confidence.why | I chicken out at the last minute every time, is it my debilitated Mars
  life career.partnership.whether | {My SIL has offered her garage if she gets a share.} Will I be able to work with her
  life education.entrance_exam.whether @child | {My elder one's writing CLAT, her dad's a lawyer so pressure.} Will she get an NLU
  life travel.work_abroad.whether @spouse | {His boss hinted at Singapore.} Is hubby getting sent
  follow:amend | His boss hinted at Singapore. Is hubby getting sent >> would that be <this year>
  new life remedies.evil_eye.whether | His boss hinted at Singapore. Is hubby getting sent >> Has someone put nazar on me
  life health.joints.whether | {Saturn in lagna,} so is this frozen shoulder here to stay
  muhurta:business +when | when do I switch on the new oven and take the first order
  compare:options career.new_business.what | [cloud kitchen], [tiny cafe], [just classes]
  horary:lost_thing | my solitaire slipped off somewhere between kitchen and car, where
  chart:yoga | any money yogs
  life career.promotion.when | {job_start: Havildar, 17 years service.} When will I pick up Naib Subedar
  follow:amend | Havildar, 17 years service. When will I pick up Naib Subedar >> is there chance in <the July board>
  compare:options career.retirement.whether | [take pension and go home] or [sign extension], family is divided
  life career.transfer.why | three field postings back to back, is it Rahu keeping me far
  follow:amend +when | three field postings back to back, is it Rahu keeping me far >> till when it will continue
  life career.uniformed_service.whether @child | {My CO sahab says your beta is officer material.} Will he clear NDA
  follow:amend @other | My CO sahab says your beta is officer material. Will he clear NDA >> my brother's son is also appearing, his result?
  life marriage.mother_in_law.whether @spouse | {My wife is in village with my mother, daily complaint.} Will she get along with her saas
  life progeny.sibling_bond.how | {Elder brother eats my salary and his wife abuses mine.} How should I deal with him
  new life property.land.whether | Elder brother eats my salary and his wife abuses mine. How should I deal with him >> Can I buy a plot in Jhunjhunu
  life health.eyes.whether | {Surya is weak they told.} Will my hearing get worse and spoil medical category
  muhurta:foundation +when | leave is <from 5 to 30 April>, which day to start digging
  compare:options career.field_switch.whether | after army, [bank guard] [ex-servicemen quota clerk] [own gas agency]
  horary:absent_person +whether @other | {My buddy went on leave and never reported.} Is he safe
  annual:year | full <2028> report in short
  life education.research.when | {5th yr PhD, two desk rejects} when do i get to defend
  follow:sooner | 5th yr PhD, two desk rejects when do i get to defend >> stipend ends in july, could it be quicker
  life career.boss.why | guide treats me like furniture. afflicted jupiter = bad guru?
  compare:options career.teaching.whether | [postdoc in Germany] is the dream, [pharma R&D in Hyd] pays, amma wants [lecturer near home]
  follow:amend +why | postdoc in Germany is the dream, pharma R&D in Hyd pays, amma wants lecturer near home >> what tips it that way
  life marriage.long_distance.whether | {bf moved to Zurich and his mom is lining up girls} do we survive
  life career.first_job.when @spouse | {my boyfriend's prof won't write him a reco} when does he get hired
  life health.metabolism.whether @mother | {appa says amma's HbA1c is 10} will she get it under control
  new life education.scholarship.whether | appa says amma's HbA1c is 10 will she get it under control >> will i get the humboldt
  life health.headache.why | cluster headaches since sun bhukti, coincidence?
  follow:remedy | cluster headaches since sun bhukti, coincidence? >> would giving water to the sun do anything
  muhurta:undertaking +when | least cursed day to hit submit on the paper
  compare:periods education.abroad.when | apply <this cycle> or polish and go <fall 2028>
  chart:dasha | current md/ad/pd w dates
  follow:amend life education.studies.what | current md/ad/pd w dates >> is that a good stretch for academics
  life career.politics.whether | {Twenty years I carried the party flag.} Will they give me the corporator ticket
  follow:amend life career.politics.whether | Twenty years I carried the party flag. Will they give me the corporator ticket >> and will the seat be won
  compare:options career.politics.whether | Other camp is calling. [Cross over], [stay loyal], or [stand as rebel]
  life litigation.enemies.why | my own karyakartas are stabbing me, is sixth lord dasha doing it
  follow:remedy | my own karyakartas are stabbing me, is sixth lord dasha doing it >> is Baglamukhi havan right for this
  life career.politics.whether @spouse | {If the ward goes ladies reserved, my father says field the Mrs.} Can she win
  life career.general.when @child | {Sahib's son is already MLA and mine roams on a Bullet.} When will he make something of himself
  life progeny.relatives.whether | {My nephew is canvassing for the other side.} Can I trust my own people
  new life wealth.tax.whether | My nephew is canvassing for the other side. Can I trust my own people >> Will income tax trouble me
  life health.heart.whether | {Sun is with Saturn.} Can my BP take a campaign
  muhurta:undertaking +when | nomination window is <3rd to 9th>, when do I go and file
  follow:amend | nomination window is 3rd to 9th, when do I go and file >> at what o'clock
  compare:periods career.politics.when | is my star higher in <2027> or should I save money for <2029>
  chart:yoga +whether | raj yog is there or people just flatter
  new lacking | raj yog is there or people just flatter >> should I add one more A in my name spelling
  life progeny.child_behaviour.why @child | {Chart is my daughter's, 15.} She slams doors and lies to her dad. Is it her Rahu period
  follow:amend +when | Chart is my daughter's, 15. She slams doors and lies to her dad. Is it her Rahu period >> when do we get our sweet girl back
  follow:remedy | Chart is my daughter's, 15. She slams doors and lies to her dad. Is it her Rahu period >> is there something I can do on her behalf
  life personality.friends.whether @child | {Her best friend's brother hangs around a lot.} Is she in bad company
  compare:options education.hostel.whether @child | Her grandfather says [pack her off to Welham], I want her [under my eye]
  life education.mathematics.how @child | {Her brother topped, and she fails algebra.} How can she catch up
  life progeny.child_bond.why | she tells her maasi everything and me nothing, where did I go wrong
  new life career.satisfaction.why | she tells her maasi everything and me nothing, where did I go wrong >> Why do I dread going to work
  life marriage.quarrels.why | My husband and I fight only about her. Is the nodal transit stirring it
  compare:options education.stream.what @child | school suggests [humanities], she says [NIFT prep], dad says [PCM or nothing]
  muhurta:medical +when @child | braces have to go on, which day is gentle
  chart:lagna @child | her asc?
  follow:amend life personality.strengths.what | her asc? >> what would she be good at with that
  horary:absent_person +when @child !fear | {She stormed out at four and her phone is off.} When will she be home
  life health.weight.whether @other | {My sister's girl has stopped eating to get thin.} Will she get back to a healthy weight
  life career.promotion.when | {job_start: Second engineer on tankers.} When do I get my chief's stripes
  follow:amend | Second engineer on tankers. When do I get my chief's stripes >> is it on the cards <next contract>
  follow:after | Second engineer on tankers. When do I get my chief's stripes >> if I miss that, when is the next shot
  compare:options career.field_switch.whether | Wife's ultimatum is a [shore job]. Money is in [sailing].
  life marriage.coldness.why | We're strangers every time I sign off. Ketu in the seventh?
  follow:remedy | We're strangers every time I sign off. Ketu in the seventh? >> what can the two of us do about it
  life progeny.child_behaviour.why @child | {My wife says he acts up only when I'm away.} Why is he biting other kids
  life health.surgery.whether @mother | {Sis says mai's gall bladder has to come out.} Will it go fine
  new life wealth.tax.whether | Sis says mai's gall bladder has to come out. Will it go fine >> Will my NRI tax notice get sorted
  life health.accident.whether | {Mars is over my ascendant.} Any danger on board
  muhurta:journey +when | crewing lets me fly <Monday to Thursday>, which day
  compare:periods property.own_home.when | book the Porvorim villa <this leave> or <in 2029>
  life wealth.debt.whether @sibling | {Dad covered for him twice.} Will my brother ever get out of his loans
  chart:point | where's mandi in mine
  follow:amend +whether | where's mandi in mine >> is that a bad spot
  life education.accountancy.when | {CA final, sixth attempt} when do i get the prefix
  follow:amend | CA final, sixth attempt when do i get the prefix >> is <november> the one
  follow:amend +why | CA final, sixth attempt when do i get the prefix >> what keeps going wrong
  compare:options education.changing_course.whether | [slog on], [switch to ACCA], [take the semi qualified job]. im tired
  life health.low_mood.why | dont feel like getting out of bed since shani antar, is it him
  follow:remedy | dont feel like getting out of bed since shani antar, is it him >> do i need to fast on saturdays
  life progeny.relatives.how | {bua asks papa my result before i even check} how do i deal w these ppl
  life career.promotion.whether @father | {mom says papa's last chance for DGM is now} is he getting it
  new life marriage.love_marriage.whether | mom says papa's last chance for DGM is now is he getting it >> any love marriage scene for me
  life wealth.independence.when | {2nd lord is in 12th} when do i stop taking pocket money
  muhurta:schooling +when | what day do i restart revision
  life education.abroad.whether @other | {my study buddy's uncle is in Dublin} will she go there for masters
  lookup:term | budhaditya, is that a big deal
  follow:amend chart:yoga +whether | budhaditya, is that a big deal >> have i got it
  compare:periods education.accountancy.when | sit <in may> half prepared or <in nov> properly
  bazi annual:year | <Goat year> for me how, smooth or jialat
  follow:amend annual:months | Goat year for me how, smooth or jialat >> which months must lie low
  follow:remedy | Goat year for me how, smooth or jialat >> need to go temple pai pai?
  bazi life health.joints.why | knee pain until cannot squat, because my wood weak is it
  life career.first_job.when @child | {Ah boy ORD already, his father nag every day.} When he will find work
  follow:amend life career.suitable_field.what | Ah boy ORD already, his father nag every day. When he will find work >> do what line good
  life marriage.in_laws.whether | {My girl's husband want me to stay with them.} I can get along with him meh
  compare:options wealth.investments.what | RM push me [endowment], my sister say [just top up CPF]
  new bazi chart:day_master | RM push me endowment, my sister say just top up CPF >> so I am what, yin metal ah
  life health.recovery.whether @sibling | {My niece say my da jie doing radiotherapy.} She will get well hor
  muhurta:business +when | after CNY which day open stall
  life wealth.inheritance.whether | {Mother's flat, my brother's wife eyeing.} I got share or not
  compare:options property.home_comfort.what | [Bedok low floor] near market, [Punggol] near grandson, which one more ong for me
  bazi chart:stars +whether | this age still got peach blossom meh
  new lacking | this age still got peach blossom meh >> my fish tank put which corner
  life career.business_slump.when | {business_start: Knitwear unit in Tiruppur,} {export orders nil.} When it will pick up saar
  follow:amend | Knitwear unit in Tiruppur, export orders nil. When it will pick up saar >> <after Pongal> any improvement is there
  follow:certainty | Knitwear unit in Tiruppur, export orders nil. When it will pick up saar >> I can keep the workers on that hope?
  compare:options career.business_growth.what | machan says [go domestic brand], auditor says [job work only]
  life wealth.debt.why | kandhu vatti is strangling me, Rahu dasai is the reason ah
  follow:remedy | kandhu vatti is strangling me, Rahu dasai is the reason ah >> Kalahasti going will help?
  life marriage.getting_married.when @child | {Periappa brought two jathagams for our ponnu.} When her kalyanam will happen
  match @child | boy is Rohini, Rishabam. see for her
  follow:amend +whether | boy is Rohini, Rishabam. see for her >> yoni and vedha are fine?
  follow:amend +whether | boy is Rohini, Rishabam. see for her >> can we proceed then
  life health.eyes.whether @mother | {Wife took amma to Aravind.} Her glaucoma will stay in control?
  new life property.sale.when | Wife took amma to Aravind. Her glaucoma will stay in control? >> Palladam land when I can sell
  life progeny.sibling_bond.why | thambi turned against me after his marriage, Sevvai in third is doing?
  muhurta:undertaking +when @child | grand function for daughter's ear piercing, give one day
  chart:dasha | what dasa bukthi now
  life career.field_switch.whether | {Twelve years in audit and I want to retrain as a therapist.} Mad idea?
  follow:amend +when | Twelve years in audit and I want to retrain as a therapist. Mad idea? >> what's the best window to jump
  follow:amend life wealth.steady_income.whether | Twelve years in audit and I want to retrain as a therapist. Mad idea? >> would it pay the bills
  life career.satisfaction.why | Is this itch just my Saturn return talking
  compare:options travel.moving_city.what | My other half is pining for [Leicester], I've always fancied [Lisbon]
  life career.new_business.whether @spouse | {His mate's talked him into a microbrewery.} Will my fella make a go of it
  life health.old_age.how @other | {Mum's run ragged with Nan's dementia.} How can Nan be kept comfortable
  life progeny.reconciliation.whether | {Dad's new wife has frozen me out.} Will I ever be let back in
  new chart:nakshatra | Dad's new wife has frozen me out. Will I ever be let back in >> which lunar mansion thingy am I
  follow:amend life personality.flaws.what | which lunar mansion thingy am I >> what's the downside of being one
  life health.digestion.why | IBS flares every time Mercury goes backwards, am I imagining it
  muhurta:job +when | when's a good morning to hand in my notice
  compare:periods progeny.children.when | baby <next year> and course later, or put it off <till 2030>
  horary:absent_person @other | our spaniel bolted at the fireworks, where do we look
  life marriage.divorce.whether @sibling | {My brother's sleeping on mum's sofa.} Is he headed for a split
  life travel.work_abroad.when | {I did housemaid work in Kuwait, came back.} When I can go again
  follow:amend | I did housemaid work in Kuwait, came back. When I can go again >> <before school reopening> it will be?
  compare:options travel.work_abroad.what | [Israel caretaker] is more money, [old madam] is calling back
  life litigation.fraud.why | two agents cheated me, is it my Rahu
  follow:amend +whether | two agents cheated me, is it my Rahu >> this one also will cheat?
  life education.degree.whether @child | {My mother is keeping my son, he bunks polytechnic.} He will complete?
  life career.return_to_work.whether @spouse | {Husband sits with his brothers playing cards.} He will go for any work?
  follow:remedy | Husband sits with his brothers playing cards. He will go for any work? >> any thread I can tie for him
  new life property.construction.whether | Husband sits with his brothers playing cards. He will go for any work? >> I will finish my half built house?
  life health.joints.when | {Back pain from Shani time.} When it goes
  muhurta:undertaking +when | passport renewal which day to give
  life wealth.lending.whether | {Sister is asking my chain to pledge for her daughter.} I should give?
  horary:outcome travel.visa.whether | see with this minute's time, stamping will come or not
  chart:sade_sati +whether | elinati shani is there for me?
  follow:amend +when | elinati shani is there for me? >> how many years balance
  chart:graha | client has Ju deb in 5H vargottama, how do u read it
  follow:amend life progeny.children.whether | client has Ju deb in 5H vargottama, how do u read it >> does that deny kids
  follow:amend +when | client has Ju deb in 5H vargottama, how do u read it >> which period would deliver
  lookup:text | what do the old books give for mars in 4th
  follow:amend chart:graha +whether | what do the old books give for mars in 4th >> is that where mine is
  life wealth.major_loss.why | native went bust in 2019, was it the 8L antar
  compare:options career.suitable_field.what | D10 hints [govt], D1 screams [trade]. which way should native go
  life career.job_loss.whether @spouse | {Native's mother is asking on behalf of the bahu.} Does the native's wife keep her job
  new chart:varga | Native's mother is asking on behalf of the bahu. Does the native's wife keep her job >> pull up d7
  follow:amend +whether | pull up d7 >> is the lagna lord ok there
  life health.chronic.whether | {6L 8L exchange.} lingering illness likely?
  life travel.settle_abroad.whether @sibling | {Father wants to know about the younger co-born.} Does he emigrate
  annual:year | running yr, bday to bday, gist
  follow:amend +whether | running yr, bday to bday, gist >> is muntha well placed
  compare:periods property.own_home.when | house more likely <in Ve-Mo> or <in Ve-Ma>
  life marriage.staying_single.whether | {I'm 44, looked after my parents all my life.} Am I going to end up alone
  follow:certainty | I'm 44, looked after my parents all my life. Am I going to end up alone >> is that final
  life progeny.family_duty.why | Is Saturn in the fourth why it all landed on me
  follow:amend +when | Is Saturn in the fourth why it all landed on me >> when do I get my own life
  compare:options progeny.parent_care.how | My brother in Sydney says [assisted living]. I can't bear it and want [a nurse at home].
  life health.recovery.when @father | {Mummy fusses over him all day since the hip.} When will he manage without the walker
  follow:amend | Mummy fusses over him all day since the hip. When will he manage without the walker >> could it be <by Easter>
  life progeny.sibling_bond.how | {My brother and his wife send advice and no money.} How do I stop resenting them
  new life progeny.adoption.whether | My brother and his wife send advice and no money. How do I stop resenting them >> Could I adopt as a single woman
  life health.energy.why | bone tired always, ferritin's fine, so is it the Ketu period
  muhurta:journey +when | first holiday in nine years, which day do I set off
  life education.admission.whether @other | {My goddaughter's mum is frantic.} Will the child get into Xavier's
  compare:options marriage.dating.whether | [give the apps a go] or [let my aunt fix me up with her widower]
  chart:eclipse +whether | that grahan <next month>, hitting me?
  follow:remedy | that grahan next month, hitting me? >> what do I give away that day
  life career.technology.whether | {tier 3 college, 400 leetcode done} is coding even for me
  follow:amend life career.first_job.when | tier 3 college, 400 leetcode done is coding even for me >> when does the offer land
  follow:sooner | tier 3 college, 400 leetcode done is coding even for me >> bruh thats too late, nothing b4?
  compare:options education.postgraduate.what | [GATE] [MS loan] [3.5 lpa infy], pick one
  life career.job_offer.why | onboarding delayed 11 months, retro saturn or just bad luck
  life career.job_loss.whether @father | {mom hid it but dad's plant is shutting} will he be out of work
  follow:amend life wealth.pending_dues.whether | mom hid it but dad's plant is shutting will he be out of work >> will the settlement money come atleast
  life marriage.former_partner.whether | {her brother made her block me} is she coming back
  new chart:houses | her brother made her block me is she coming back >> gimme all 12 houses speedrun
  life personality.discipline.why | cant stick to anything for a week, moon in gemini thing?
  follow:remedy | cant stick to anything for a week, moon in gemini thing? >> which rudraksh fixes that
  muhurta:job +when | recruiter gave slots <wed thu fri>, which do i grab
  life marriage.engagement.whether @sibling | {didi's guy's parents r being weird abt dowry} is her ring thing still on
  horary:lost_thing | airpods case vanished in hostel, whos got it
  annual:year +whether | is <2028> my comeback arc
  life property.ancestral.when | {loss_of_father: Deuta passed in 2023,} {the Jorhat tea land is still undivided.} When will I get my portion
  follow:amend life litigation.land_dispute.whether | Deuta passed in 2023, the Jorhat tea land is still undivided. When will I get my portion >> will it go to court
  follow:amend +how | Deuta passed in 2023, the Jorhat tea land is still undivided. When will I get my portion >> how can that be avoided
  life progeny.relatives.why | Khura's family has turned so bitter, is it pitru dosh
  compare:options career.farming.what | once it's mine, [replant tea] or [do a homestay] like my wife wants
  life health.low_mood.when @mother | {Since he went, ma only sits on the verandah, my sister says.} When will she come back to herself
  follow:remedy | Since he went, ma only sits on the verandah, my sister says. When will she come back to herself >> would a naam kirtan at home lift her
  life career.civil_services.whether @spouse | {My wife's father was ACS and she is writing APSC.} Will she be selected
  new life career.transfer.when | My wife's father was ACS and she is writing APSC. Will she be selected >> When will Oil India move me out of Duliajan
  life health.breathing.why | sinus all year round, watery Moon at fault?
  muhurta:undertaking +when | which day to call the surveyor and put boundary posts
  follow:amend +whether | which day to call the surveyor and put boundary posts >> is <Bihu week> alright
  compare:periods property.renovation.when | redo the roof <before the rains> or <in winter>
  life education.schooling.whether @child | {His cousins all go to Assam Valley.} Will our boy settle in a new school
  chart:transit | what's rahu up to for me these days
  life career.recognition.when | {Twenty years of Bharatanatyam, still afternoon slots.} When will I get my due
  follow:amend | Twenty years of Bharatanatyam, still afternoon slots. When will I get my due >> is <this Margazhi> any different
  life career.colleagues.why | My own students get poached. Would that be Rahu in the sixth
  compare:options career.teaching.whether | Knees say [only teach], heart says [keep performing]
  life career.performing_arts.whether @child | {My guru thinks my daughter has it.} Will she take up the stage
  follow:amend +when | My guru thinks my daughter has it. Will she take up the stage >> at what age would she shine
  muhurta:undertaking +when @child | her arangetram, hall is free <in July>, choose a day
  follow:amend | her arangetram, hall is free in July, choose a day >> is the evening good or the morning
  life marriage.controlling_partner.how | {Husband and his mother call it a hobby and hold the purse.} How do I stand up to him
  new life wealth.foreign_income.whether | Husband and his mother call it a hobby and hold the purse. How do I stand up to him >> Can I earn in dollars from online classes
  life health.joints.whether | {Sevvai bhukti starts soon.} Will the heel spur get worse
  life career.retirement.when @spouse | {Our son keeps telling him to slow down.} When will my husband call it a day
  lookup:term | someone said malavya, meaning?
  follow:amend chart:yoga +whether | someone said malavya, meaning? >> is it there for me
  new lookup:term | someone said malavya, meaning? >> and what is a bhukti actually
  life wealth.trading.whether | {Prop desk by day, options at night.} Do I have the chart to trade full time
  follow:amend +when | Prop desk by day, options at night. Do I have the chart to trade full time >> which stretch should I size down in
  life wealth.major_loss.why | Gave back a year's gains in a week. Was that Jupiter going into my eighth
  follow:remedy | Gave back a year's gains in a week. Was that Jupiter going into my eighth >> is yellow sapphire the fix
  compare:options wealth.investments.what | Dad's a [land] guy, wife's a [gold] person, I'm all [equities]. Who's right for my chart
  life wealth.money_lent.when | {My wife's jiju took 12L for his son's seat.} When do I see it
  life career.startup.whether @spouse | {My sister's backing my wife's skincare label.} Will it take off for her
  follow:amend | My sister's backing my wife's skincare label. Will it take off for her >> does it break even <by 2029>
  new life health.sleep.how | My sister's backing my wife's skincare label. Will it take off for her >> How do I fix my insomnia
  life marriage.shared_money.why | we bicker over every UPI alert, second house Mars?
  muhurta:purchase +when | new demat, when do I place the first buy
  life wealth.old_age_funds.whether @father | {Mom worries papa's corpus is thin.} Will it last him
  compare:periods career.retirement.when | FIRE <at 45> realistic, or more like <55>
  chart:ashtakavarga | 11H points vs 12H, whats the count
  annual:months | <FY28> monthwise pls
  life health.recovery.when | {illness: Finished six cycles for breast cancer.} When will I feel like myself
  follow:amend +whether !fear | Finished six cycles for breast cancer. When will I feel like myself >> will it come back
  follow:certainty | Finished six cycles for breast cancer. When will I feel like myself >> you would tell me if you saw something?
  life health.hair.whether | {Venus period is starting.} Will my hair grow back thick
  compare:options career.return_to_work.whether | Principal says [rejoin part time], the children say [rest a full year]
  life health.anxiety.whether @spouse | {He held it together for me and the kids, now he has panic spells.} Will he be all right
  life marriage.getting_married.whether @child | {My son put off his wedding because of me.} Will he go ahead with it
  follow:amend | My son put off his wedding because of me. Will he go ahead with it >> can it be <this winter>
  new life spirituality.purpose.what | My son put off his wedding because of me. Will he go ahead with it >> What was I kept alive to do
  life spirituality.past_life.whether | Is this some old karma coming through Ketu
  follow:remedy | Is this some old karma coming through Ketu >> whom should I feed or give to
  muhurta:medical +when | port removal, any day <next fortnight>, which
  life health.general.whether @sibling | {Our mother had it too.} Is my twin at risk
  compare:options spirituality.pilgrimage.what | I'd vowed [Shirdi], he has booked [Vaishno Devi], which first
  annual:year | just tell me <this year> as a whole is quiet
  life litigation.enemies.when | {Society secretary has made my life hell over parking.} When will he back off
  follow:remedy | Society secretary has made my life hell over parking. When will he back off >> is there a yantra for this
  life litigation.enemies.why | Why do I attract such people, Mars in the sixth?
  life property.rental_income.when | {Tenant's son threatens me, no rent since June.} When will they vacate
  follow:amend | Tenant's son threatens me, no rent since June. When will they vacate >> will I have the keys <by Ganpati>
  compare:options property.sale.whether | builder offers [cash buyout], others are going for [redevelopment]
  life travel.citizenship.when @child | {Son-in-law got his, my daughter's is pending in Auckland.} When will hers come
  life progeny.pregnancy.whether @other | {Son says our soon-bai has low placenta.} Will she carry safely
  follow:amend +when | Son says our soon-bai has low placenta. Will she carry safely >> which weeks need care
  new life travel.foreign_trip.when | Son says our soon-bai has low placenta. Will she carry safely >> When will I fly to New Zealand
  life health.metabolism.how | {Guru is in the sixth.} How to bring down my cholesterol
  muhurta:housewarming +when | going to the transit flat, which day to carry the gods over
  compare:periods health.surgery.when | hernia, get it done <before the monsoon> or <after Diwali>
  horary:lost_thing +whether | share certificate is not in the Godrej, will I trace it
  new muhurta:almanac +when | share certificate is not in the Godrej, will I trace it >> when is sankashti
hinglish: |
  life education.medicine.whether | {Kota me dusra saal hai, 540 pe atka hu} sarkari MBBS milegi kya
  follow:amend | Kota me dusra saal hai, 540 pe atka hu sarkari MBBS milegi kya >> kya ye <2028 me> ho payega
  follow:remedy | Kota me dusra saal hai, 540 pe atka hu sarkari MBBS milegi kya >> kaunsa mantra padhu iske liye
  compare:options education.medicine.what | [BDS le lu] ki [Russia nikal jau]
  life education.memory.why | ratta maarta hu subah tak saaf, budh kharab hai kya mera
  follow:amend +when | ratta maarta hu subah tak saaf, budh kharab hai kya mera >> kab tak aisa chalega
  life progeny.father.how | {papa ne mama se udhaar leke bheja hai} unse nazar kaise milau
  life health.low_mood.when @other | {roommate ke papa roz daantte hain, wo gumsum rehta hai} kab normal hoga wo
  life marriage.engagement.when @sibling | {mummy bol rahi thi didi ko dekhne wale aaye the} uska roka kab hoga
  new chart:strength | mummy bol rahi thi didi ko dekhne wale aaye the uska roka kab hoga >> mera sabse op planet kaunsa h
  life education.exam_nerves.why | OMR dekhte hi haath kaanpte hain, chandrama ka chakkar hai?
  compare:options education.hostel.whether | mummy bolti [ghar aake online padh], sir bolte [yahi ruk]
  muhurta:schooling +when | naya batch kis din se pakdu
  horary:lost_thing | admit card kahi rakh ke bhool gaya, kidhar hoga
  lookup:term | ye vakri wakri kya scene hota h
  life marriage.getting_married.when @child | {Bitiya 29 ki ho gayi, iske papa ko koi fikar nahi.} Iske haath peele kab honge
  follow:amend life marriage.spouse_background.what | Bitiya 29 ki ho gayi, iske papa ko koi fikar nahi. Iske haath peele kab honge >> ghar baar kaisa milega
  follow:amend | Bitiya 29 ki ho gayi, iske papa ko koi fikar nahi. Iske haath peele kab honge >> <is jaade me> baat ban jayegi kya
  life marriage.delay.why @child | kya mangal ki wajah se ladki ki baat bante bante tootti hai
  follow:remedy | kya mangal ki wajah se ladki ki baat bante bante tootti hai >> kya daan karwayein
  compare:options marriage.proposals.whether @child | bua [Kanpur wala bank ka ladka] bata rahi, mausi [Noida wala engineer]. beti ke liye kaun jamega
  life marriage.in_laws.why | bahu bete ko sikhati hai aur wo mujhse ladta hai, meri bahu se kyu nahi banti
  life health.metabolism.whether @spouse | {Devar ko bhi thi, ab inki sugar 300 aayi hai.} Inki kaabu me aayegi?
  new life spirituality.pilgrimage.when | Devar ko bhi thi, ab inki sugar 300 aayi hai. Inki kaabu me aayegi? >> Mera char dham ka bulawa kab aayega
  life health.joints.why | ghutne jawab de gaye, shani maharaj ki den hai kya
  muhurta:undertaking +when | ladke walo ko ghar bulana hai, <agle hafte> kaun din theek
  follow:amend +whether | ladke walo ko ghar bulana hai, agle hafte kaun din theek >> <mangalwar> chalega kya
  compare:periods property.renovation.when | ghar ki marammat <barsat se pehle> karwayein ki <diwali baad>
  chart:sade_sati +whether | mujhpe shani chadha hua hai kya
  life wealth.family_funds.whether | {Guru gyarahve me aaya hai bolte hain.} Beti ke byah ka kharcha hum utha payenge?
  life travel.residency.when | {move_abroad: Italy me 6 saal se dairy pe hu} mere papers kab banenge paaji
  follow:amend | Italy me 6 saal se dairy pe hu mere papers kab banenge paaji >> <agli garmi tak> ban jaan ge?
  follow:certainty | Italy me 6 saal se dairy pe hu mere papers kab banenge paaji >> bebe nu dass du fer, pakki gal hai?
  compare:options travel.settle_abroad.what | yaar kehnde [Portugal aaja], malik kehnda [ethe ruk], ghar wale [pind mud aa]
  life travel.visa.why | teen vaar refusal, rahu panga paa reha hai kya
  life health.heart.whether @father | {Veer ji ne dassya bapu nu saah chadhda hai.} Unka dil theek rahega?
  life property.ancestral.whether | {Taya ji ke munde ne bapu wali zameen dab li.} Mera hissa mujhe milega?
  life education.languages.whether @spouse | {Meri mangetar apni bhen ke saath IELTS kar rahi.} Uske band aa jayenge?
  follow:amend +when | Meri mangetar apni bhen ke saath IELTS kar rahi. Uske band aa jayenge? >> kis attempt me
  new life wealth.debt.when | Meri mangetar apni bhen ke saath IELTS kar rahi. Uske band aa jayenge? >> Aadhtiye ka karza kab lahega
  life health.accident.whether !fear | {Mangal athve me hai} trala chalana shuru karu to chot ka dar to nahi
  muhurta:journey +when | India gedi maarni hai <Lohri ke aas paas>, kis din ki ticket katau
  compare:periods marriage.getting_married.when | viah <isi saal> kara lu ki <2029 tak> ruk jau
  annual:year | <ye saal> kul mila ke kaisa langhega
  chart:overview | tewa dekho zara mera
  life career.job_change.when | {job_start: TCS me 5 saal se sad raha hu} switch kab lagega
  follow:amend +when | TCS me 5 saal se sad raha hu switch kab lagega >> kaunse mahine best hain
  follow:amend life wealth.salary.whether | TCS me 5 saal se sad raha hu switch kab lagega >> package dhang ka milega na
  compare:options career.job_change.what | ek taraf [Gurgaon wala fintech] dusri taraf [current me retention]. dimag ka dahi ho gaya
  life career.boss.why | manager credit kha jata hai har baar, surya down hai kya apna
  life marriage.family_approval.whether | {bandi ke papa fauji hain aur meri mummy caste pe adi hain} hamari baat manenge?
  life education.management.whether @spouse | {meri wali ne apne bhai ke kehne pe CAT diya hai} uska IIM hoga?
  new chart:varga | meri wali ne apne bhai ke kehne pe CAT diya hai uska IIM hoga? >> d9 d10 dono khol do
  life health.hair.why | 27 me takla ho raha hu, ye bhi rahu ka kiya dhara hai?
  follow:remedy | 27 me takla ho raha hu, ye bhi rahu ka kiya dhara hai? >> koi ring ving pehnu kya
  compare:options wealth.investments.what | bonus aaya h, [SIP me daalu] [loan prepay karu] [bitcoin uthau]
  muhurta:job +when | nayi company me pehla din kaunsa rakhu
  life career.retirement.when @father | {mummy chahti hain papa ab dukan chhod dein} wo kab aaram karenge
  lookup:term | gajkesari kis chidiya ka naam hai
  follow:amend chart:yoga +whether | gajkesari kis chidiya ka naam hai >> apne paas hai kya
  life travel.work_abroad.when | {Siwan se bani, welder hai hum} Saudi ke bulawa kab aai
  follow:sooner | Siwan se bani, welder hai hum Saudi ke bulawa kab aai >> etna din baith ke ka khayenge, pahile kuch nahi hai
  compare:options career.job_or_business.what | mehraru kehti hai [gaon me gumti khol lo], hamar man [bahar kamaye] ke ba
  life wealth.savings.why | kamate hain par barkat nahi, sanichar lagal ba ka
  follow:remedy | kamate hain par barkat nahi, sanichar lagal ba ka >> ka chadhawe ke padi
  life health.recovery.when @mother | {Bhauji batawli ki maai khatiya pakad leli.} U kab le uthihe
  life education.board_exams.whether @child | {Babua matric de raha hai, uske nana padhate hain.} Paas ho jayega na
  life progeny.joint_family.whether | {Bhaiya bhauji roj kich kich karte hain.} Hum chulha alag kar lein?
  new life property.allotment.whether | Bhaiya bhauji roj kich kich karte hain. Hum chulha alag kar lein? >> Awas yojana me hamar naam aayega?
  life litigation.criminal_case.when | {lawsuit: Mukhiya jhootha FIR kara diya,} {rahu ke dasa bhi hai.} Kab jaan chhutega
  follow:amend life litigation.custody.whether | Mukhiya jhootha FIR kara diya, rahu ke dasa bhi hai. Kab jaan chhutega >> andar to nahi jana padega
  muhurta:foundation +when | do kothri uthana hai, neev kahiya khodwayein
  horary:absent_person +when @sibling | {Chhota bhai Ludhiana bol ke nikla, das din se phone band.} Kab lautega
  compare:options career.farming.what | [makka] lagayein ki [mentha] is beri
  chart:moon_sign | hamar rasi kaun padta hai
  life marriage.coldness.why | {marriage: Shaadi ko 6 saal hue,} hubby bas phone me ghuse rehte hain, mera shukra kamzor hai isliye?
  follow:amend +when | Shaadi ko 6 saal hue, hubby bas phone me ghuse rehte hain, mera shukra kamzor hai isliye? >> pehle jaisa kab hoga sab
  follow:remedy | Shaadi ko 6 saal hue, hubby bas phone me ghuse rehte hain, mera shukra kamzor hai isliye? >> solah somvar rakhne se farak padega?
  life marriage.mother_in_law.why | nanad aati hai to saasu maa mujhse hi kyu chidh jati hain
  life marriage.getting_married.when @other | {Saas ko nanad ki hi chinta hai.} Uska ghar kab basega
  life career.business_slump.when @spouse | {Jeth ji ne hissa le liya tab se inki dukan baith gayi.} Inka kaam kab uthega
  compare:options career.freelancing.what | ghar se [tiffin] shuru karu ki [parlour], saheli [Meesho] bol rahi
  follow:amend +when | ghar se tiffin shuru karu ki parlour, saheli Meesho bol rahi >> shuru karne ka sahi time kya rahega
  new life progeny.second_child.when | ghar se tiffin shuru karu ki parlour, saheli Meesho bol rahi >> dusra baby kab hoga
  life health.headache.why | har amavas ko migraine, chandra grahan dosh se hota hai kya
  muhurta:purchase +when | kitty ke paiso se jhumke lene hain, kis din lu
  compare:options progeny.joint_family.whether | mera mann [alag flat] ka hai, ye bolte [mummy papa ke saath hi]
  chart:dosha +whether | mai mangli hu kya sach me
  follow:amend life marriage.married_life.what | mai mangli hu kya sach me >> to grihasthi pe kya asar padega
  life health.surgery.whether @father | {Bhai ka phone tha, papa ki pathri badi hai.} Unka operation karana padega?
  life career.business_growth.when | {business_start: Karol Bagh me mobile parts ki gaddi hai.} Kaam raftaar kab pakdega
  follow:amend | Karol Bagh me mobile parts ki gaddi hai. Kaam raftaar kab pakdega >> <tyohari season me> kuch dikhega?
  life wealth.pending_dues.why | udhari fasi padi hai market me, ketu ki antardasha ka khel hai kya
  follow:amend +whether | udhari fasi padi hai market me, ketu ki antardasha ka khel hai kya >> doobegi to nahi
  compare:options career.partnership.whether | [jija ke saath mil ke karu] ki [akele hi theek]
  life career.partnership.whether | {Saala apne bete ko meri firm me ghusana chahta hai.} Mujhe fayda hoga?
  life progeny.child_behaviour.when @child | {Uski maa ne sar chadha rakha hai, raat raat bhar gaadi ghumata hai.} Sahabzade kab sudhrenge
  new life litigation.money_suit.whether | Uski maa ne sar chadha rakha hai, raat raat bhar gaadi ghumata hai. Sahabzade kab sudhrenge >> Cheque bounce wala case jeetunga?
  muhurta:business +when | naye godown ka feeta kab katwau
  follow:amend | naye godown ka feeta kab katwau >> kitne baje ka rakhein
  life wealth.lottery.why | IPL satte me 12 peti gayi, panchve ka rahu le dooba kya
  compare:periods property.commercial.when | bagal wali dukan <abhi> utha lu ya <budget ke baad> dekhu
  life health.heart.whether @sibling | {Bhabhi bata rahi thi bhaisahab ka BP utarta hi nahi.} Unhe dil ki dikkat to nahi hogi
  annual:months | <agle saal> kaun mahina garam kaun thanda, list bana do
  chart:graha | apna budh kidhar baitha hai
  life career.performing_arts.when | {4 saal se Versova me audition de rela hu} break kab milega bhidu
  follow:amend | 4 saal se Versova me audition de rela hu break kab milega bhidu >> <30 ka hone se pehle> hoga kya
  compare:options career.performing_arts.what | [daily soap ka pakka paisa] hai, [OTT ka chhota role] hai, dates ek hi
  life career.recognition.why | shortlist hoke har baar kat jata hu, dasve ka shani waat laga raha kya
  follow:remedy | shortlist hoke har baar kat jata hu, dasve ka shani waat laga raha kya >> neelam daal lu kya iske liye
  life progeny.mother.how | {Aai ko mama ne bhadka diya, baat nahi karti.} Usko kaise manau
  life career.permanent_post.when @sibling | {Baba ke baad dada BEST me temporary laga.} Wo kayam kab hoga
  life property.possession.when @mother | {Aai ke naam ki kholi SRA me gayi, kaka peeche pada hai.} Usko chaabi kab milegi
  new life marriage.former_partner.whether | Aai ke naam ki kholi SRA me gayi, kaka peeche pada hai. Usko chaabi kab milegi >> ex wapas aayegi kya
  life health.addiction.why | sutta daaru chhoot ti nahi, shukra rahu saath hai isliye kya
  muhurta:vehicle +when | second hand Activa uthani hai, din bol
  compare:options travel.return_home.whether | [Mumbai me tika rahu] ki [Nagpur wapas], bas ek bol
  chart:dasha | abhi kiska raaj chal rela hai kundli me
  follow:amend life wealth.general.what | abhi kiska raaj chal rela hai kundli me >> isme paise ka kya haal rahega
  horary:outcome career.job_offer.whether | abhi ke time se dekh ke bol, aaj wale audition ka call aayega?
  life wealth.pending_dues.when | {retirement: Sinchai vibhag se pichhle June retire hua.} Gratuity aur GPF kab tak haath me aayega
  follow:amend +why | Sinchai vibhag se pichhle June retire hua. Gratuity aur GPF kab tak haath me aayega >> adchan kahan hai
  life health.reproductive.why | prostate ki takleef Shukra ki mahadasha lagte hi kyon ubhri
  compare:options wealth.old_age_funds.what | Beta kehta hai [share me lagao], shrimati ji [dakkhane] par adi hain
  life travel.return_home.whether @child | {Bahu ko Germany raas aa gaya hai.} Hamara ladka kabhi lautega bhi?
  follow:amend +when | Bahu ko Germany raas aa gaya hai. Hamara ladka kabhi lautega bhi? >> kis varsh tak sambhavna hai
  life progeny.old_age_support.whether | {Do bete hain, dono apni patniyon ke kahe me.} Budhape me mujhe koi poochhega?
  life personality.speech.whether +when @other | {Beti ka beta teen saal ka hai, abhi bolta nahi.} Wo kab bolega
  life health.joints.whether @spouse | {Saali ke ghutne badle gaye, ab dharampatni bhi langdati hain.} Inhe aaram milega?
  new life spirituality.guru.when | Saali ke ghutne badle gaye, ab dharampatni bhi langdati hain. Inhe aaram milega? >> Mujhe deeksha dene wale guru kab milenge
  muhurta:undertaking +when | vasiyat likhwani hai, koi achha sa din nikal dijiye
  compare:options travel.moving_city.what | baaki umar [Lucknow] me kaatun, [gaon] me, ya [Haridwar] me
  life spirituality.renunciation.why | sab se mann uchat gaya hai, Ketu ka prabhav samjhun?
  lookup:text | barahve ketu pe purane granth kya bolte hain
  follow:amend chart:graha | barahve ketu pe purane granth kya bolte hain >> aur mera kahan pada hai
  life career.teaching.when | {CTET nikal chuka, BPSC TRE ka wait hai} masterni kab banungi
  follow:amend life career.transfer.whether | CTET nikal chuka, BPSC TRE ka wait hai masterni kab banungi >> posting ghar ke paas hogi na
  compare:options marriage.getting_married.whether | abbu bolte [pehle nikah], mai bolti [pehle naukri]
  life marriage.engagement.why | do baar mangni tooti, log bolte hain saatve me shani hai, wahi wajah hai?
  follow:amend +whether | do baar mangni tooti, log bolte hain saatve me shani hai, wahi wajah hai? >> fir se to aisa nahi hoga
  match | khala ke bete se jodi kaisi rahegi, 9 march 1997 Gaya ki paidaish hai
  follow:amend | khala ke bete se jodi kaisi rahegi, 9 march 1997 Gaya ki paidaish hai >> kitne number aaye
  life travel.visa.when @sibling | {Ammi pareshan hain, bhaijaan ka iqama atka hai.} Unka kab lagega
  life spirituality.pilgrimage.whether @mother | {Mamu ne ammi ka Haj ka form bhara hai.} Wo ja payengi?
  new life health.energy.why | Mamu ne ammi ka Haj ka form bhara hai. Wo ja payengi? >> mai har waqt thaki thaki kyu rehti hu
  life litigation.false_blame.why | mohalle me mere bare me baatein ban rahi, rahu badnami karata hai kya mujhe
  compare:periods education.postgraduate.when | MA <isi session> kar lu ki <agle saal> pe taal du
  muhurta:undertaking +whether | <jumme ko> form bharna theek rahega?
  horary:lost_thing +whether | dadi ki di hui baali gir gayi kahin, milegi?
  life progeny.sibling_bond.why | aapi ki shaadi ke baad se wo mujhse khinchi khinchi kyu hai
  life career.uniformed_service.whether | {Rohtak te su, daud 5 minute me kaadh du} Delhi Police me lag jaunga ke
  follow:amend | Rohtak te su, daud 5 minute me kaadh du Delhi Police me lag jaunga ke >> <is bharti me> ho jyaga?
  compare:options travel.settle_abroad.whether | yaar [killa bech ke America] gaye, babu kahve [yahi bharti dekh]
  life personality.temper.why | baat baat pe haath uth jave se, mangal garam hai ke mera
  follow:remedy | baat baat pe haath uth jave se, mangal garam hai ke mera >> chandi ka kada daal lu?
  life career.sport.whether @sibling | {Bebe kushti kare se, tau mana kare.} Wa medal lyavegi?
  life marriage.getting_married.when @other | {Maa ne chacha ki chinta se, 38 ka ho liya.} Uska byah kad hoga
  life progeny.father.why | babu bade bhai ne sab de, mere te kyu chidhe
  new life property.vehicle.when | babu bade bhai ne sab de, mere te kyu chidhe >> Scorpio kad aavegi mere dhore
  life health.joints.when | {shin splint ho gya shani ki dhaiya me} kad theek hoga
  muhurta:undertaking +when | akhade me pehli baar kis din jau
  compare:periods marriage.getting_married.when | sagai <ibbe> kar lu ak <do saal baad>
  chart:strength | sabte maada grah kunsa se mera
  follow:amend life career.general.whether | sabte maada grah kunsa se mera >> naukri me adchan karega ke
  horary:lost_thing +whether | bullet chori ho gi mele te, paavegi?
  life marriage.love_marriage.whether | {college se saath hain, wo Jain mai Yadav} baat mandap tak pahuchegi?
  follow:amend +when | college se saath hain, wo Jain mai Yadav baat mandap tak pahuchegi? >> kis saal tak
  match | uski 21 july 99 hai subah 7 baje Kota, hum dono ka dekh do
  follow:amend +whether | uski 21 july 99 hai subah 7 baje Kota, hum dono ka dekh do >> gan to nahi takra raha
  follow:remedy | uski 21 july 99 hai subah 7 baje Kota, hum dono ka dekh do >> iska koi tod hota hai?
  compare:options marriage.family_approval.whether | [court me kar lein chupke se] ki [ghar walo ke maanne tak baithe rahein]
  life marriage.family_approval.why | papa itna kyu ade hain, mere nauve ghar ka shani hai kya
  life career.government_job.whether @spouse | {Uske bhai ne shart rakhi hai sarkari naukri ki.} Mere bf ka CGL niklega?
  life progeny.sibling_bond.whether | {bhaiya ne hi mummy ko chugli ki} kya mai usse kabhi pehle jaisi ho paungi
  new life career.first_job.when | bhaiya ne hi mummy ko chugli ki kya mai usse kabhi pehle jaisi ho paungi >> meri placement kab lagegi
  life health.anxiety.why | ghabrahat hoti rehti h, moon ketu sath h usse?
  compare:periods marriage.family_approval.when | ghar pe <holi me> bolu ki <rakhi tak> ruku
  muhurta:undertaking +when | use papa se milwane kis din lau
  life marriage.breakup.whether @other | {meri bestie ka banda uski cousin se chat karta h} unka toot jayega kya
  chart:graha | 7L kaha h mera
  life property.possession.when | {Noida Extension me 2016 me book kiya tha} chaabi kab milegi
  follow:amend | Noida Extension me 2016 me book kiya tha chaabi kab milegi >> <is saal ke andar> ummeed rakhu?
  follow:certainty | Noida Extension me 2016 me book kiya tha chaabi kab milegi >> kiraye wala ghar chhod du is bharose?
  compare:options litigation.money_suit.whether | [RERA se refund maangu] ki [flat ka hi wait karu]
  life wealth.expenses.why | EMI aur rent dono, upar se roz naya kharcha, vyayesh ki dasha hai isliye kya
  life career.transfer.whether @spouse | {Mrs KV me hain, unki principal khunnas rakhti hai.} Unki badli ruk jayegi?
  life health.immunity.why @child | {Dadi kehti hai nazar hai.} Chhotu ko har mahine tonsil kyu ho jata hai
  follow:amend +when | Dadi kehti hai nazar hai. Chhotu ko har mahine tonsil kyu ho jata hai >> kis umar tak rahega ye
  life wealth.lending.whether | {Sasur ji apne bete ke liye 5 lakh maang rahe.} De du?
  new life career.promotion.whether | Sasur ji apne bete ke liye 5 lakh maang rahe. De du? >> Is appraisal me AVP banunga?
  life property.own_home.why | chauthe me ketu hai, isi se makan ka sukh nahi mil raha?
  muhurta:housewarming +when | mil gaya to saaman kis din le jayein
  compare:options property.renting.whether | makan malik 15% badha raha, [de du] ya [shift ho jau]
  annual:year | <2028> me overall kuch rahat hai?
  new lacking | 2028 me overall kuch rahat hai? >> south facing flat vastu me chalega?
  life health.chronic.when | {illness: Teen saal se dialysis pe hu.} Is jhanjhat se kab chhutkara milega
  follow:amend life health.surgery.whether | Teen saal se dialysis pe hu. Is jhanjhat se kab chhutkara milega >> transplant ho payega kya
  life health.chronic.why | ye sab ashtamesh ki dasha ne diya hai kya
  follow:remedy | ye sab ashtamesh ki dasha ne diya hai kya >> mahamrityunjay kitne karwau
  life health.recovery.whether @sibling | {Meri chhoti behen kidney de rahi hai, jija dare hue hain.} Wo baad me theek rahegi na
  compare:options health.treatment.what | [PGI me number ka intezar] ya [Medanta me karza leke]
  muhurta:medical +when | doctor ne <April> bola hai, taareekh aap chun do
  follow:amend | doctor ne April bola hai, taareekh aap chun do >> subah ka kaunsa time lein
  life career.first_job.when @child | {Ghar meri patni akeli chala rahi hai, beta BCom kar chuka.} Wo kab kamane lagega
  new life wealth.insurance_claim.whether | Ghar meri patni akeli chala rahi hai, beta BCom kar chuka. Wo kab kamane lagega >> Ayushman wala claim paas hoga?
  life career.job_loss.whether | {Chhuttiyan khatam, upar se sadhesati.} Company nikaal to nahi degi
  compare:options career.retirement.whether | [VRS le lu] ki [ghisat ta rahu]
  life progeny.relatives.why | bimari me chacha mama sab mujhse kanni kyu kaat gaye
  chart:dasha +when | ye wali dasha kab tak ki hai
  follow:after | ye wali dasha kab tak ki hai >> fir kiski baari
  life career.content_creation.whether | {8k subs pe atka hu gaming channel} kabhi blow up hoga?
  follow:amend | 8k subs pe atka hu gaming channel kabhi blow up hoga? >> <6 mahine me> kuch hoga
  compare:options education.degree.whether | [drop out karke full time] ki [backlog nipta ke degree], ghar pe bawal hai
  life wealth.steady_income.why | kabhi 50k kabhi zero, rahu 11th me h isliye aisa h?
  life progeny.mother.why | {mausi ka ladka Google me h} mummy mujhe hi kyu sunati rehti h
  life career.startup.whether @sibling | {bhai ne papa ka PF laga diya app me} uska chalega?
  follow:amend +when | bhai ne papa ka PF laga diya app me uska chalega? >> funding kab tak uthegi
  new life marriage.crush.whether | bhai ne papa ka PF laga diya app me uska chalega? >> crush bhav degi kya
  life health.sleep.why | 4 baje tak neend ni aati 12th ka moon h kya reason
  follow:remedy | 4 baje tak neend ni aati 12th ka moon h kya reason >> moti pehen lu iske liye?
  muhurta:purchase +when | naya pc kis din order maru
  compare:options career.content_creation.whether | [gaming] [roast] [finance] kis niche me luck h
  lookup:term | combust mtlb
  follow:amend chart:graha +whether | combust mtlb >> mera koi h aisa?
  life wealth.lottery.whether @other | {dost apni dadi ki pension dream11 me lagata h} kabhi jeetega wo
  life marriage.infidelity.whether | {marriage: Pati aajkal phone ulta rakhte hain.} Koi aur hai kya unki zindagi me
  follow:certainty | Pati aajkal phone ulta rakhte hain. Koi aur hai kya unki zindagi me >> mera vaham to nahi
  follow:remedy | Pati aajkal phone ulta rakhte hain. Koi aur hai kya unki zindagi me >> kaunsa vrat unhe wapas layega
  life marriage.controlling_partner.why | paise paise ka hisaab lete hain, mere saatve ka surya aisa karata hai?
  compare:options marriage.divorce.whether | didi kehti [chhod de], maa kehti [bachon ka muh dekh ke reh]
  life wealth.independence.when | {Shukra ki dasha aane wali hai.} Apne pairo pe kab khadi houngi
  follow:amend +how | Shukra ki dasha aane wali hai. Apne pairo pe kab khadi houngi >> kis raaste se
  life education.marks.why @child | {Papa se darta hai bahut.} Bete ke number kyu girte ja rahe
  life health.breathing.whether +when @mother | {Bhai bhabhi dhyan nahi dete, maa ka dama badh gaya.} Unhe kab aaram aayega
  new life career.teaching.whether | Bhai bhabhi dhyan nahi dete, maa ka dama badh gaya. Unhe kab aaram aayega >> BEd kiya tha, school me lag sakti hu?
  life marriage.in_laws.whether | {Devrani saas ke kaan bharti hai.} Mujhe is ghar me izzat milegi?
  compare:periods travel.moving_city.when | maayke <abhi> chali jau ya <garmi ki chhuttiyon me>
  horary:absent_person +when @spouse | ye parso jhagad ke nikle the, kab ghar aayenge
  muhurta:almanac +when | <is baar> teej kab ki hai
  chart:varga | navansh me kya gadbad hai
  life career.business_growth.whether | {business_start: Chaar truck hain apne.} Das tak pahuchenge?
  follow:amend +when | Chaar truck hain apne. Das tak pahuchenge? >> kaunsa saal sabse tagda hai
  compare:options property.vehicle.what | [Tata] lu ki [Leyland], munshi [purani] bol raha
  life litigation.official_action.whether +why | RTO har hafte gaadi pakad leta hai, shani vakri hai isliye kya
  follow:remedy | RTO har hafte gaadi pakad leta hai, shani vakri hai isliye kya >> kale kutte ko roti daalu kya
  life career.colleagues.how | {Driver mere bhanje ke saath milke diesel churate hain.} Inse kaise niptu
  life education.abroad.whether @child | {Ladki London ki zid pe hai, dadi mana karti hai.} Ja payegi wo?
  life progeny.conception_delay.when @sibling | {Chhote ki shaadi ko saat saal ho gaye, maa mannatein maang rahi.} Uske aangan me kilkari kab goonjegi
  new life wealth.gold.whether | Chhote ki shaadi ko saat saal ho gaye, maa mannatein maang rahi. Uske aangan me kilkari kab goonjegi >> Sona lena mujhe phalta hai?
  life health.weight.how | {Guru lagna me hai,} tond kaise ghategi
  muhurta:vehicle +when | nayi gaadi pehle phere pe kis din bheju
  follow:amend +whether | nayi gaadi pehle phere pe kis din bheju >> <amavas> pad rahi hai, chalegi?
  compare:periods wealth.loan_approval.when | finance <March closing me> karau ki <nayi saal April me>
  horary:absent_person @other | khalasi maal samet gayab hai, kis disha me gaya
  annual:months | <poore saal> ka mahine dar mahine khaka de do
  life travel.joining_spouse.when | {marriage: Shaadi ke 20 din baad ye Melbourne chale gaye.} Mai kab jaungi inke paas
  follow:amend +why | Shaadi ke 20 din baad ye Melbourne chale gaye. Mai kab jaungi inke paas >> file kyu latki hai
  follow:sooner | Shaadi ke 20 din baad ye Melbourne chale gaye. Mai kab jaungi inke paas >> karwa chauth se pehle ka koi chance nahi?
  life marriage.living_apart.whether | ye doori ketu ne di hai kya
  life travel.residency.whether @spouse | {Inke dost ki to aa gayi.} Inki PR aayegi?
  compare:options career.return_to_work.whether | tab tak [job pakad lu] ki [PTE pe lagi rahu]
  life marriage.in_laws.how | {Sasur ji chahte hain mai unki behen ki seva karu.} Mana kaise karu bina bigade
  life wealth.debt.when @father | {Meri shaadi me daddy ne mama se karza liya.} Wo kab utaar payenge
  new life progeny.children.when | Meri shaadi me daddy ne mama se karza liya. Wo kab utaar payenge >> Mai maa kab banungi
  life health.skin.why | jhaaiyan aa gayi muh pe, shukra ast hone se?
  compare:options travel.life_abroad.what | ye [Melbourne] me hi rehna chahte, jeth [Perth] bula rahe, mere liye kya sahi
  muhurta:undertaking +when | medical aur biometrics ka slot kis din ka lu
  chart:nakshatra | mera nakshatar kehda hai
  follow:amend life personality.nature.what | mera nakshatar kehda hai >> aise log kaise hote hain, matlab mai
  new lookup:term | mera nakshatar kehda hai >> panchak kya hota hai
  life career.law.whether +when | {Tees Hazari me 6 saal se junior hu.} Apni practice kab jamegi
  follow:amend | Tees Hazari me 6 saal se junior hu. Apni practice kab jamegi >> <35 ki umar tak> jam jayegi?
  compare:options career.law.what | pitaji [judiciary] ke peeche pade hain, mujhe [firm] ka paisa dikhta hai
  life personality.speech.why | judge ke aage zubaan ladkhadati hai, doosre ghar ka shani?
  follow:remedy | judge ke aage zubaan ladkhadati hai, doosre ghar ka shani? >> panna chalega is me
  life property.ancestral.whether | {Bua ne dadaji ki haveli pe daava thok diya.} Hamare paas bachegi?
  life career.promotion.when @father | {Mummy roz poochti hain, papa ki DPC ruki hai.} Unka kab hoga
  life marriage.second_marriage.whether @sibling | {Jiju ke jaane ke baad didi hamare saath hai.} Uska ghar dobara basega?
  follow:amend life marriage.spouse_nature.what | Jiju ke jaane ke baad didi hamare saath hai. Uska ghar dobara basega? >> banda kaisa hoga
  new life wealth.great_wealth.whether | Jiju ke jaane ke baad didi hamare saath hai. Uska ghar dobara basega? >> Kabhi crorepati banunga?
  life marriage.delay.why | rishte aate hi nahi, guru ki nazar saatve pe nahi hai isliye?
  muhurta:business +when | chamber mil gaya, kursi pe kis din baithu
  compare:periods career.freelancing.whether | senior ko <is mahine> chhodu ya <July ke baad>
  chart:ashtakavarga | 10th me kitne bindu
  horary:outcome litigation.court_case.whether | is ghadi ki kundli laga ke batao kal stay milega
  life career.job_loss.when | {job_start: Bangalore me BPO me hu, process band ho raha.} Kab tak naukri bachi hai
  follow:amend life career.job_change.whether | Bangalore me BPO me hu, process band ho raha. Kab tak naukri bachi hai >> dusri turant mil jayegi na
  compare:options career.field_switch.whether | [data analytics ka course] karu, [cabin crew] try karu, ya [Shillong laut jau]
  life career.colleagues.why | team me sab mujhe target karte, chhathe ka chandra hai isliye?
  follow:amend +when | team me sab mujhe target karte, chhathe ka chandra hai isliye? >> ye kab band hoga
  life health.addiction.when @father | {Mom thak gayi hai dad ki peene se.} Wo kab chhodenge
  life education.degree.whether @sibling | {Bro ki fees mai bharti hu, uski gf ke chakkar me 4 back hain.} Wo pass out hoga?
  life marriage.live_in.whether | {Bf ki sister bhi saath rahegi.} Mai uske saath move in karu?
  new life travel.foreign_trip.when | Bf ki sister bhi saath rahegi. Mai uske saath move in karu? >> Pehli baar passport pe thappa kab lagega
  life wealth.savings.how | {Venus 12th me hai, shopping rukti nahi.} Paisa kaise jodu
  muhurta:job +when | resign ka mail kis din daalu
  compare:options property.renting.whether | [PG me hi rahu] ki [1RK le lu]
  chart:transit | <is week> ka kya scene
  follow:amend | is week ka kya scene >> <weekend> theek jayega?
  annual:year | <naya saal> apna hoga ki nahi
  life career.business_growth.whether | {business_start: Rajkot me brass parts nu karkhanu che.} Export ka kaam jamega?
  follow:amend | Rajkot me brass parts nu karkhanu che. Export ka kaam jamega? >> <labh pancham ke baad> order khulenge?
  follow:amend +how | Rajkot me brass parts nu karkhanu che. Export ka kaam jamega? >> kis tareeke se badhau
  compare:options career.family_business.whether | bapuji [bhagidari chalu rakho] bolte, ba bolti [chhuta ho jao]
  life wealth.pending_dues.why | ughrani aati nahi, budh vakri hai etle?
  life travel.visa.whether @child | {Mota bhai ne dikre ko motel ke liye bulaya hai.} Usko visa milega?
  follow:remedy | Mota bhai ne dikre ko motel ke liye bulaya hai. Usko visa milega? >> koi mannat rakhein uske liye
  life marriage.reconciliation.whether @sibling | {Banevi ne ben ko piyar bhej diya.} Uska ghar wapas judega?
  new life wealth.trading.whether | Banevi ne ben ko piyar bhej diya. Uska ghar wapas judega? >> IPO me mera naseeb hai?
  life health.digestion.why | acidity jaati nahi, surya mangal ki garmi hai kya
  muhurta:purchase +when | CNC machine ka advance kis din du
  follow:sooner | CNC machine ka advance kis din du >> bhav badh jayega, usse najdik ka din?
  life progeny.child_bond.why | dikri apni mummy se sab bolti, mujhse kyu katrati
  compare:periods property.commercial.when | GIDC ka plot <abhi> ki <2029 me>
  chart:yoga +whether | laxmi yog jaisa kuch che?
  life career.job_offer.whether | {Hitec City me interview diya tha miyan} call aata ki nai
  follow:amend +when | Hitec City me interview diya tha miyan call aata ki nai >> kitte din me aata
  follow:certainty | Hitec City me interview diya tha miyan call aata ki nai >> pakka bolre aap?
  compare:options travel.work_abroad.whether | mamu [Dammam aao] bolre, ammi [idharich raho] bolri
  life career.first_job.why | do saal se khali baitha, zuhal yaane shani ka asar hai kya
  life marriage.proposals.when @sibling | {Abba baji ke waste bahut pareshan.} Unka rishta kab tay hota
  follow:amend life marriage.foreign_spouse.whether | Abba baji ke waste bahut pareshan. Unka rishta kab tay hota >> bahar ka ladka milta kya
  life health.heart.whether @mother | {Khala bole ammi ko seene me dard tha.} Unko kuch bada to nai
  new life property.vehicle.whether | Khala bole ammi ko seene me dard tha. Unko kuch bada to nai >> Mai apni car le sakta kya
  life personality.friends.why | dostan sab kaam nikal ke gayab, gyarahve ka ketu bolke?
  follow:remedy | dostan sab kaam nikal ke gayab, gyarahve ka ketu bolke? >> aqeeq pehne to hota?
  muhurta:business +when | shawarma ka counter kaunse din chalu karu
  life wealth.lending.whether | {Behnoi mere naam pe loan uthana chahre.} Sign karu kya
  horary:lost_thing | bike ki RC kidhar rakh diya yaad nai, dekho zara
  chart:lagna | apna lagan kya nikla
  life progeny.child_future.what @child | {Ye meri 6 mahine ki beti ki kundli hai.} Iska aage ka kaisa hai
  follow:amend life education.studies.what | Ye meri 6 mahine ki beti ki kundli hai. Iska aage ka kaisa hai >> padhai me kaisi niklegi
  chart:dosha +whether @child | dadi bol rahi mool me hui hai, sach me?
  follow:remedy | dadi bol rahi mool me hui hai, sach me? >> sattaisa karana padega kya
  life health.sleep.why @child | raat bhar roti hai, iska chandrama kamzor hai kya
  follow:amend +when | raat bhar roti hai, iska chandrama kamzor hai kya >> kitne mahine aur
  muhurta:first_feeding +when @child | pehli baar kheer kis din chatayein
  follow:amend muhurta:tonsure | pehli baar kheer kis din chatayein >> aur baal kab utarwayein
  compare:options career.return_to_work.whether | maternity khatam ho rahi, [creche me daal ke join karu] ki [break le lu]
  life career.promotion.whether @spouse | {Sab kehte hain beti baap ka bhagya laati hai.} Iske papa ki tarakki hogi?
  life marriage.mother_in_law.how | {Mummy ji bachi ko shahad chatane pe adi rehti hain.} Unse kaise nibhau
  new life health.weight.when | Mummy ji bachi ko shahad chatane pe adi rehti hain. Unse kaise nibhau >> Mera wazan kab utrega
  life health.low_mood.why | delivery ke baad rona aata rehta hai, rahu me chandra chal raha isliye?
  compare:periods progeny.second_child.when | doosra <do saal me> kar lein ki <2031 ke baad>
  life progeny.fertility_treatment.whether @sibling | {Mummy ne bataya didi ka IVF chal raha.} Uska safal hoga?
  life career.transfer.when | {job_start: Railway me loco pilot hu, Bilaspur me.} Mutual kab lagega
  follow:amend +why | Railway me loco pilot hu, Bilaspur me. Mutual kab lagega >> file kaun dabaye baitha hai, kyu ruki hai
  follow:after | Railway me loco pilot hu, Bilaspur me. Mutual kab lagega >> ye wala nikal gaya to agla mauka
  life health.eyes.whether | {Surya barahve me hai.} Medical me aankh fail to nahi hogi
  compare:options property.own_home.what | [quarter me pade rahein] ki [Ranchi me duplex] utha lein, madam doosre pe adi hain
  life education.entrance_exam.whether @child | {Bitiya ko uske phupha ne Aakash me dalwaya.} Nikaal payegi?
  follow:amend | Bitiya ko uske phupha ne Aakash me dalwaya. Nikaal payegi? >> <drop leke 2028 me>?
  life progeny.parent_care.how | {Babuji bhaiya ke paas rehna nahi chahte.} Mai unhe kaise sambhalu
  new life wealth.side_income.whether | Babuji bhaiya ke paas rehna nahi chahte. Mai unhe kaise sambhalu >> Upar ki koi doosri kamai ban sakti hai?
  life litigation.official_action.whether | {Signal wali chargesheet mili hai, rahu bhi chal raha.} Increment to nahi katega
  muhurta:purchase +when | registry ke liye chhutti kis din ki lu
  life career.job_offer.whether @other | {Saali ka ladka mere yahan rehke ALP de raha.} Uska panel me aayega?
  compare:periods career.retirement.when | running duty <55 pe> chhod du ya <60 tak> kheenchu
  annual:year | <pichhla saal> sab milake kaisa tha mera
  chart:transit | guru badla hai, mere liye kya laya
  life marriage.second_marriage.when | {divorce: Talaq ko teen saal ho gaye.} Dobara ghar kab basega
  follow:amend life marriage.spouse_nature.what | Talaq ko teen saal ho gaye. Dobara ghar kab basega >> is baar insaan theek hoga
  follow:amend life marriage.age_gap.what | Talaq ko teen saal ho gaye. Dobara ghar kab basega >> umar me kitna farak rahega
  life marriage.divorce.why | pehli wali mangal ki wajah se tooti thi kya
  match | ek sajjan hain Tula rashi ke, mere saath nibhegi?
  follow:amend +whether | ek sajjan hain Tula rashi ke, mere saath nibhegi? >> mangal cancel ho raha hai kya
  compare:options marriage.second_marriage.whether | [office wale divorcee] ya [mausi ke bataye Dubai wale], samajh nahi aa raha
  life progeny.stepfamily.whether @child | {Unki bhi ek beti hai.} Mera beta wahan ghul mil payega?
  life progeny.father.whether | {Papa ne bhabhi ke kehne pe mujhse muh fer liya.} Wo mujhe apnayenge?
  new life litigation.family_court.when | Papa ne bhabhi ke kehne pe mujhse muh fer liya. Wo mujhe apnayenge? >> Mera streedhan ka case kab khatam hoga
  life personality.sensitivity.why | chhoti baat dil pe le leti hu, kark ka chandra hai isliye?
  muhurta:wedding +when | Arya Samaj me saade phere lene hain, din bata do
  follow:amend | Arya Samaj me saade phere lene hain, din bata do >> <kharmas ke baad> ka dekho
  life health.joints.when @mother | {Bhai ke ghar seedhiyan chadh chadh ke} mummy ki kamar kab theek hogi
  chart:point | upapad kaha pad raha mera
  life career.farming.whether | {Nashik me angoor ki baag hai, avkali ne maar diya.} Aage sheti parvadegi kya
  follow:amend | Nashik me angoor ki baag hai, avkali ne maar diya. Aage sheti parvadegi kya >> <pudhcha season> kaisa jayega
  compare:options career.farming.what | [baag tod ke dalimb] lagau ki [solar ko lease] de du
  life wealth.loan_approval.why | society karz pass nahi karti, sadesati ka tras hai kya
  follow:remedy | society karz pass nahi karti, sadesati ka tras hai kya >> Shingnapur jaake aau kya
  life marriage.getting_married.when @child | {Shetkari ko koi ladki nahi deta, bayko roti hai.} Porga kab bohle pe chadhega
  follow:amend +whether | Shetkari ko koi ladki nahi deta, bayko roti hai. Porga kab bohle pe chadhega >> hoga to sahi na
  life progeny.sibling_bond.whether | {Vahini ke kehne pe dada ne vihir ka pani roka.} Hamara jhagda mitega?
  new life health.heart.whether | Vahini ke kehne pe dada ne vihir ka pani roka. Hamara jhagda mitega? >> Mera BP dhoka dega kya
  life career.uniformed_service.whether @other | {Bahin ki mulgi police bharti kar rahi.} Uska hoga?
  muhurta:undertaking +when | chhatni kis din se shuru karu
  life litigation.land_dispute.when | {Mangal ki dasha lagi tab se} bandh ka vaad chalu hai, kab sampega
  horary:absent_person +whether @father | vadil wari me gaye the, dindi se bichhad gaye, mil jayenge?
  follow:amend | vadil wari me gaye the, dindi se bichhad gaye, mil jayenge? >> kis taraf dhundein
  compare:periods property.sale.when | do guntha <aata> bechu ki <ring road ke baad 2029 me>
  life education.abroad.whether | {Germany ka APS ho gaya} winter intake me nikal jaungi?
  follow:amend life education.scholarship.whether | Germany ka APS ho gaya winter intake me nikal jaungi? >> DAAD bhi lagega kya
  follow:amend +when | Germany ka APS ho gaya winter intake me nikal jaungi? >> mail kab tak aayega
  compare:options education.admission.what | [TUM] ka naam h, [Aachen] sasta h, bf [Berlin] me h
  life travel.visa.why | appointment hi ni mil raha, 12th lord so raha h kya mera
  life marriage.long_distance.whether | {uski mom ko mai pasand nahi} door reh ke hum tikenge?
  life wealth.loan_approval.whether @father | {papa mere liye dadi ka ghar girvi rakh rahe} unka loan pass hoga?
  new chart:karaka | papa mere liye dadi ka ghar girvi rakh rahe unka loan pass hoga? >> mera darakarak kon h
  follow:amend life marriage.spouse_nature.what | mera darakarak kon h >> to pati kis type ka hoga
  life health.anxiety.how | {chandra rahu grahan h} overthinking kaise roku
  follow:remedy | chandra rahu grahan h overthinking kaise roku >> kuch chant karne ko h?
  muhurta:journey +when | flight <sept end> me kis din ki lu
  life career.job_change.when @sibling | {bhabhi keh rahi bhaiya toxic office me h} unka switch kab
  compare:periods education.abroad.when | <isi saal> jau ya workex leke <2029>
  annual:year | <23rd yr> kaisa jaane wala h overall
  life wealth.old_age_funds.whether | {loss_of_spouse: Patni ko gaye do saal hue,} {pension hai nahi.} Jama poonji chal jayegi?
  follow:amend | Patni ko gaye do saal hue, pension hai nahi. Jama poonji chal jayegi? >> <assi ki umar tak> bhi?
  life health.low_mood.why | ghar kaatne ko daudta hai, shani chandra ka yog hai kya ye
  follow:remedy | ghar kaatne ko daudta hai, shani chandra ka yog hai kya ye >> kaunsa paath karu isme
  compare:options progeny.old_age_support.what | beti [apne paas] bula rahi, damad ka lihaz hai, sochta hu [vriddhashram] theek
  life marriage.in_laws.how | {Bahu bete ke saamne kuch aur, peeche kuch aur.} Mai uske saath kaise rahu
  life career.business_slump.when @child | {Bete ka gym ghate me hai, samdhi taana maarte hain.} Uska kab sambhlega
  follow:amend | Bete ka gym ghate me hai, samdhi taana maarte hain. Uska kab sambhlega >> <agle chhe mahine me> kuch?
  new life remedies.ancestors.whether | Bete ka gym ghate me hai, samdhi taana maarte hain. Uska kab sambhlega >> Gaya ji me pind daan karna chahiye mujhe?
  life health.surgery.whether @sibling | {Bhanje ne bataya jiji ka kulha toot gaya.} Is umar me operation jhel lengi?
  life health.eyes.whether | {Shukra ki antardasha me} motiyabind pak to nahi jayega
  muhurta:undertaking +when | unki saadiyan daan karni hain, kaun sa din rakhu
  horary:lost_thing | battisi kahin rakh di, subah se dhoondh raha hu
  lookup:term | marak dasha kise bolte hain
  follow:amend chart:dasha +whether | marak dasha kise bolte hain >> meri to nahi chal rahi
  life career.freelancing.whether | {Salt Lake me design ka kaam karti hu dada} khud ka studio chalega?
  follow:amend +when | Salt Lake me design ka kaam karti hu dada khud ka studio chalega? >> kaun sa time bhalo rahega
  follow:amend life wealth.foreign_income.whether | Salt Lake me design ka kaam karti hu dada khud ka studio chalega? >> bahar ke client milenge
  compare:options career.partnership.whether | [bandhobi ke saath] kholu ki [bor ke paise se akele]
  life career.colleagues.why | jahan jaati hu politics, ye mera ashlesha ka dosh hai kya
  life health.metabolism.whether @other | {Bor bolta hai shoshur moshai chhup ke mishti khate.} Unka sugar sambhlega?
  life education.board_exams.whether @child | {Chhele ka madhyamik hai, dida ne sar chadha diya.} Accha karega?
  follow:remedy | Chhele ka madhyamik hai, dida ne sar chadha diya. Accha karega? >> Saraswati kavach pehna du?
  new life property.renovation.whether | Chhele ka madhyamik hai, dida ne sar chadha diya. Accha karega? >> Purana bari theek karwa paungi?
  life marriage.quarrels.why | nanad ke divorce ko leke hum dono kyu ladte rehte
  life health.headache.how | {Mangal lagna me baitha hai,} matha byatha ka kya karu
  muhurta:business +whether | <poila boishakh> ko khata kholna theek hoga
  follow:amend +when | poila boishakh ko khata kholna theek hoga >> kitne baje baithu
  compare:periods career.job_or_business.whether | naukri <pujo se pehle> chhodu ki <pujo ke baad>
  chart:strength | kon sa graha ekdom bekar hai mera
  life career.government_job.whether | {Pahad se hu, UKSSSC teen baar de diya.} Lagegi bhi daju?
  follow:amend | Pahad se hu, UKSSSC teen baar de diya. Lagegi bhi daju? >> <overage hone se pehle> lag jayegi?
  compare:options career.job_or_business.what | [Dilli hotel line], [gaon me homestay], [taxi daal lu], kuch to batao
  life timing.bad_phase.why | sab kaam bante bante bigadte, devta ka dosh hai ya rahu ka
  follow:remedy | sab kaam bante bante bigadte, devta ka dosh hai ya rahu ka >> jagar lagwani padegi kya
  follow:amend +when | sab kaam bante bante bigadte, devta ka dosh hai ya rahu ka >> din kab firenge
  life health.breathing.whether @mother | {Baujyu ke baad ija akeli hai, chulhe ke dhuen se khansti hai.} Theek ho jayegi?
  life career.promotion.whether @sibling | {Bhula Kumaon Regiment me hai, bwari pooch rahi thi.} Use feeti lagegi?
  new life marriage.getting_married.when | Bhula Kumaon Regiment me hai, bwari pooch rahi thi. Use feeti lagegi? >> Mera byo kab hoga
  life property.ancestral.whether | {Kaka apne ladke ke naam khet chadhwa rahe.} Mera bachega?
  life wealth.hardship.why | jeb hamesha khali, daridra yog ki wajah se hai kya
  muhurta:vehicle +when | Bolero Haldwani se kis din laau
  horary:absent_person +whether @other | do bakriyan jungle se nahi lauti, zinda hongi?
  annual:months | <is saal> ke acche bure mahine chhaant do
  new off | is saal ke acche bure mahine chhaant do >> kal Almora me barf padegi kya
hi: |
  life career.farming.whether | {ओले से सरसों चौपट हो गई।} खेती से घर चल पाएगा कि नहीं
  follow:amend | ओले से सरसों चौपट हो गई। खेती से घर चल पाएगा कि नहीं >> <अगली रबी में> कुछ हाथ लगेगा क्या
  compare:options career.farming.what | [ट्यूबवेल गहरा कराऊँ] कि [चार भैंस बाँध लूँ], पैसा एक ही का है
  life wealth.debt.why | साहूकार का ब्याज उतरता ही नहीं, शनि की मार है क्या
  follow:remedy | साहूकार का ब्याज उतरता ही नहीं, शनि की मार है क्या >> किस चीज़ का दान करूँ
  life marriage.getting_married.when @child | {घरवाली दिन रात छोरे की रट लगाए है।} उसका घर कब बसेगा
  life litigation.land_dispute.whether | {ताऊ के लड़कों ने पटवारी से मिलकर रास्ता रोक दिया।} मेरी सुनवाई होगी?
  follow:amend +when | ताऊ के लड़कों ने पटवारी से मिलकर रास्ता रोक दिया। मेरी सुनवाई होगी? >> कितनी तारीखें और पड़ेंगी
  life marriage.in_laws.when @sibling | {जीजा और उसकी माँ बहन को तंग करते हैं।} उसे ससुराल में चैन कब मिलेगा
  new life wealth.pending_dues.when | जीजा और उसकी माँ बहन को तंग करते हैं। उसे ससुराल में चैन कब मिलेगा >> हाईवे में गई ज़मीन का मुआवज़ा कब आएगा
  muhurta:undertaking +when | बुवाई किस दिन से चालू करें
  horary:absent_person @other | गाय कल से खूँटे पर नहीं आई, किधर ढूँढें
  compare:periods property.vehicle.when | ट्रैक्टर <इसी फसल पर> उठा लूँ कि <साल भर बाद>
  life health.joints.when | {राहु लगा बताते हैं,} कमर की नस कब खुलेगी
  chart:dasha | आजकल कौन सा गिरह चल रहा है मुझ पर
  life career.government_job.whether | {loss_of_spouse: ये पिछले साल चल बसे।} इनकी जगह अनुकंपा वाली नौकरी मुझे मिलेगी?
  follow:amend | ये पिछले साल चल बसे। इनकी जगह अनुकंपा वाली नौकरी मुझे मिलेगी? >> क्या यह <होली तक> हो जाएगा
  follow:certainty | ये पिछले साल चल बसे। इनकी जगह अनुकंपा वाली नौकरी मुझे मिलेगी? >> इसी आस पर बैठी रहूँ न
  compare:options travel.moving_city.what | भाई कहता है [मायके आ जा], ससुर कहते हैं [यहीं रह]
  life health.sleep.why !grief | रात भर आँख नहीं लगती, इनका चेहरा घूमता है, क्या चंद्रमा बिगड़ा है
  life education.interruption.whether @child | {बाप के जाने के बाद बड़ा वाला स्कूल से कतराता है।} उसकी पढ़ाई छूट तो नहीं जाएगी
  follow:remedy | बाप के जाने के बाद बड़ा वाला स्कूल से कतराता है। उसकी पढ़ाई छूट तो नहीं जाएगी >> उसके गले में कुछ पहना दूँ क्या
  life wealth.inheritance.whether | {जेठ और देवर मकान आपस में बाँट रहे हैं।} मेरे हाथ कुछ आएगा?
  life health.eyes.whether @other | {ननद तो पूछती नहीं, सास को दिखना कम हो गया है।} उनकी नज़र लौटेगी?
  new life wealth.insurance_claim.when | ननद तो पूछती नहीं, सास को दिखना कम हो गया है। उनकी नज़र लौटेगी? >> एलआईसी का पैसा कब मिलेगा
  life timing.bad_phase.why | एक के बाद एक आफ़त, पितर नाराज़ हैं या साढ़ेसाती का किया है
  muhurta:business +when | सिलाई का काम किस दिन से बैठाऊँ
  compare:options marriage.second_marriage.whether | [दोबारा घर बसाऊँ] कि [बच्चों के सहारे काट लूँ]
  annual:year | <आने वाला साल> कुछ चैन से कटेगा?
  follow:amend annual:months | आने वाला साल कुछ चैन से कटेगा? >> कौन कौन से महीने भारी हैं
  life career.civil_services.whether | {मुखर्जी नगर में पाँचवाँ साल है, दो इंटरव्यू दे चुका।} लिस्ट में नाम आएगा?
  follow:amend +when | मुखर्जी नगर में पाँचवाँ साल है, दो इंटरव्यू दे चुका। लिस्ट में नाम आएगा? >> किस साल सबसे ज़्यादा ज़ोर है
  compare:options career.government_job.what | [लेखपाल की जॉइनिंग] हाथ में है और [पीसीएस मेन्स] सिर पर, किसे पकड़ूँ
  life personality.discipline.why | टाइम टेबल दो दिन नहीं चलता, लग्न का राहु आलसी बना रहा है क्या
  follow:amend +how | टाइम टेबल दो दिन नहीं चलता, लग्न का राहु आलसी बना रहा है क्या >> इससे निकलूँ कैसे
  life marriage.relationship.whether | {उसके पापा ने उसके लिए दरोगा ढूँढ लिया है।} हमारा साथ बचेगा?
  life health.recovery.when @father | {अम्मा ने छिपाया, बाबूजी को लकवे का झटका आया था।} वे कब तक सँभलेंगे
  life education.entrance_exam.whether @sibling | {छोटी को मामा ने सीयूईटी का फ़ॉर्म भरवाया है।} निकाल लेगी?
  new chart:yoga +whether | छोटी को मामा ने सीयूईटी का फ़ॉर्म भरवाया है। निकाल लेगी? >> कोई राजयोग वाजयोग है भी मेरे में
  life health.low_mood.when | {विष योग बताया गया है।} यह मन का बोझ कब उतरेगा
  compare:periods career.first_job.when | प्राइवेट <अभी> पकड़ लूँ कि <दिसंबर के बाद>
  muhurta:journey +when | इंटरव्यू के लिए प्रयागराज किस दिन निकलूँ
  lookup:term | ये नीचभंग किस बला का नाम है
  follow:amend chart:yoga +whether | ये नीचभंग किस बला का नाम है >> मेरे में बनता है क्या
  life progeny.family_duty.when | बहन की शादी, भाई की फ़ीस, सब मेरे सिर, यह बोझ कब हल्का होगा
  life progeny.children.when @other | {बेटे के ब्याह को पाँच बरस हुए।} बहू की गोद कब भरेगी
  follow:amend +why | बेटे के ब्याह को पाँच बरस हुए। बहू की गोद कब भरेगी >> रुकावट किस बात की है
  follow:remedy | बेटे के ब्याह को पाँच बरस हुए। बहू की गोद कब भरेगी >> हरिवंश पुराण बैठा दें क्या
  life progeny.grandchildren.when | {सब सहेलियाँ दादी बन गईं।} मैं पोते का मुँह कब देखूँगी
  life career.return_to_work.when @other | {बिटिया बता रही थी जमाई जी छह महीने से घर बैठे हैं।} उनका काम कब लगेगा
  life progeny.family_peace.why | घर में रोज़ बर्तन बजते हैं, चौथे घर का मंगल करवा रहा है क्या
  compare:options progeny.old_age_support.what | [बड़े के पास इंदौर] रहूँ, [छोटे के पास पुणे], या [अपने ही घर]
  new life remedies.fasting.what | बड़े के पास इंदौर रहूँ, छोटे के पास पुणे, या अपने ही घर >> मुझे कौन सा उपवास फलेगा
  muhurta:undertaking +when | सत्यनारायण की कथा किस रोज़ रखवाऊँ
  follow:amend +whether | सत्यनारायण की कथा किस रोज़ रखवाऊँ >> <पूनम को> ठीक पड़ेगी?
  life health.digestion.why | खाया पिया लगता नहीं, पेट फूला रहता है, गुरु खराब है क्या
  compare:options health.surgery.whether | डाक्टर कहे [घुटना बदलवा लो], पड़ोसन कहे [मालिश से काम चलाओ]
  muhurta:almanac +when | ग्यारस कब की पड़ रही है
  horary:lost_thing | पायल उतार के रखी थी, अब मिल नहीं रही, घर में है कि गई
  life health.addiction.whether @spouse | {बेटा समझा के हार गया, इनकी खैनी नहीं छूटती।} कभी छोड़ेंगे ये?
  life travel.work_abroad.whether | {job_start: मस्कट में शटरिंग का काम करत हईं।} एग्रीमेंट आगे बढ़ी कि ना
  follow:amend | मस्कट में शटरिंग का काम करत हईं। एग्रीमेंट आगे बढ़ी कि ना >> <ईद के बाद> का हाल रही
  compare:options travel.return_home.whether | [अउर दू साल खटीं] कि [घरे आके टेम्पो चलाईं]
  life wealth.savings.why | पइसा हाथ में टिकते नइखे, बारहवाँ के राहु खा जाता का
  life health.energy.why @spouse | {माई कहत रहे कि मेहरारू के चक्कर आवत बा।} ऊ एतना कमजोर काहे बाड़ी
  follow:amend +when | माई कहत रहे कि मेहरारू के चक्कर आवत बा। ऊ एतना कमजोर काहे बाड़ी >> कब ले ठीक होई
  life wealth.money_lent.whether | {साढ़ू के बेटी के बियाह में दू लाख देले रहनी।} हमार पइसा लउटी?
  life education.engineering.whether @child | {ओकर मामा पॉलिटेक्निक करावे के कहत बाड़न।} लइका से हो पाई?
  new life property.land.when | ओकर मामा पॉलिटेक्निक करावे के कहत बाड़न। लइका से हो पाई? >> रोड पर दू कट्ठा जमीन कब ले होई
  life health.skin.when | {बुध के दसा में} देह भर खजुली हो गइल, कब छूटी
  follow:remedy | बुध के दसा में देह भर खजुली हो गइल, कब छूटी >> कवनो जंतर बा एकर
  muhurta:housewarming +when | नयका घर में कवना दिने ढुकल जाव
  compare:periods property.construction.when | छत <फागुन में> ढलवाईं कि <बरसात बाद>
  chart:overview | तनी हमार टीपन बाँच दीं
  follow:more | तनी हमार टीपन बाँच दीं >> तनी फरिया के बताईं
  life career.business_slump.when | {business_start: सदर में किराने की दुकान है।} ब्लिंकिट ने ग्राहकी खा ली, रौनक कब लौटेगी
  follow:sooner | सदर में किराने की दुकान है। ब्लिंकिट ने ग्राहकी खा ली, रौनक कब लौटेगी >> तब तक तो ताला लग जाएगा, पहले कोई आस नहीं?
  compare:options career.new_business.what | लड़का [कैफ़े] बोल रहा है, साला [मेडिकल स्टोर], मेरा मन [हार्डवेयर] का
  life wealth.loan_approval.why | मुद्रा लोन की फ़ाइल तीन बार लौटी, छठे का केतु अड़ंगा डाल रहा है?
  follow:amend | मुद्रा लोन की फ़ाइल तीन बार लौटी, छठे का केतु अड़ंगा डाल रहा है? >> <मार्च के बाद> लगाऊँ तो
  life career.colleagues.whether | {मुनीम पिताजी के ज़माने का है।} मुझे धोखा तो नहीं दे रहा
  life education.accountancy.when @child | {भतीजा तो बन गया, हमारी गुड़िया फ़ाइनल में अटकी है।} वह सीए कब बनेगी
  life wealth.debt.when @sibling | {माँ से छिपाकर छोटे ने ऐप से कर्ज़ उठा लिया।} वह कब उबरेगा
  new chart:graha | माँ से छिपाकर छोटे ने ऐप से कर्ज़ उठा लिया। वह कब उबरेगा >> मेरा शुक्र किस खाने में बैठा है
  follow:amend life wealth.luxury.whether | मेरा शुक्र किस खाने में बैठा है >> तो ठाठ बाट मिलेगा कि नहीं
  life litigation.enemies.why | पड़ोसी दुकानदार हाथ धोकर पीछे पड़ा है, मंगल की अंतर्दशा से है क्या
  muhurta:purchase +when | बयाना किस दिन पकड़ाऊँ
  compare:options property.commercial.what | [किराये की में ही बैठा रहूँ] कि [कर्ज़ लेकर अपनी ले लूँ]
  annual:year | <इस दिवाली से अगली दिवाली तक> कुल जमा कैसा बीतेगा
  life progeny.father.why | पिताजी हर बात में छोटे का पक्ष लेते हैं, मुझसे ही खटपट क्यों
  life career.permanent_post.when | {job_start: नौ साल से संविदा पर एएनएम हूँ।} पक्की कब होऊँगी
  follow:amend | नौ साल से संविदा पर एएनएम हूँ। पक्की कब होऊँगी >> <चुनाव से पहले> उम्मीद रखूँ?
  follow:amend life wealth.salary.whether | नौ साल से संविदा पर एएनएम हूँ। पक्की कब होऊँगी >> तनख़्वाह भी बढ़ेगी न
  life career.transfer.why | हर साल दूर पटक देते हैं, दसवें का राहु भटका रहा है क्या
  compare:options marriage.divorce.whether | {marriage: पति पीकर हाथ उठाते हैं।} माँ कहती है [निभा ले], मन कहता है [अलग हो जा]
  life litigation.family_court.whether | {सास और पति बेटी को छीनने की धमकी देते हैं।} बच्ची मेरे पास रहेगी?
  life education.admission.whether @child | {नानी ने मुन्नी को नवोदय का पर्चा दिलवाया है।} उसका नंबर लगेगा?
  life health.surgery.whether @mother | {भाभी कह रही थी मम्मी की बच्चेदानी निकलवानी पड़ेगी।} उनका ऑपरेशन ठीक निपटेगा?
  follow:amend muhurta:medical +when | भाभी कह रही थी मम्मी की बच्चेदानी निकलवानी पड़ेगी। उनका ऑपरेशन ठीक निपटेगा? >> भर्ती किस दिन कराएँ
  new life property.own_home.whether | भाभी कह रही थी मम्मी की बच्चेदानी निकलवानी पड़ेगी। उनका ऑपरेशन ठीक निपटेगा? >> अपने नाम की छत नसीब होगी?
  life health.metabolism.whether | {गुरु नीच का है,} थायराइड उम्र भर रहेगा क्या
  compare:options education.resuming.whether | [जीएनएम कर लूँ] कि [जैसा चल रहा है चलने दूँ]
  muhurta:vehicle +whether | स्कूटी <कल> घर ले आऊँ, दिन ठीक है?
  chart:sade_sati +when | शनि महाराज कब उतरेंगे
  follow:remedy | शनि महाराज कब उतरेंगे >> तब तक तेल चढ़ाती रहूँ क्या
  life education.board_exams.whether | {यूपी बोर्ड इंटर है, फिजिक्स से डर लगता है।} फर्स्ट डिवीज़न बनेगी?
  follow:remedy | यूपी बोर्ड इंटर है, फिजिक्स से डर लगता है। फर्स्ट डिवीज़न बनेगी? >> पेपर वाले दिन क्या खाकर जाऊँ इसके लिए
  compare:options education.stream.what | पापा [बीएससी] करा रहे हैं, मुझे [नर्सिंग] जाना है
  life education.concentration.why | किताब खोलते ही नींद, पंचम का केतु है क्या वजह
  follow:amend +when | किताब खोलते ही नींद, पंचम का केतु है क्या वजह >> यह कब सुधरेगा
  life education.interruption.whether | {दादी मेरी शादी के लिए पापा के पीछे पड़ी हैं।} मेरी पढ़ाई रुकवा तो नहीं देंगे
  life career.first_job.when @sibling | {भैया आईटीआई करके बैठे हैं, पापा रोज़ सुनाते हैं।} उनका कहीं कब लगेगा
  life health.headache.why @mother | {नानी को भी था।} मम्मी का आधा सिर क्यों दुखता रहता है
  new life education.scholarship.when | नानी को भी था। मम्मी का आधा सिर क्यों दुखता रहता है >> मेरा वजीफ़ा कब आएगा
  life personality.confidence.why | क्लास में बोल नहीं पाती, सूर्य दबा हुआ है क्या
  compare:options education.hostel.whether | [बनारस में कमरा लेकर] पढ़ूँ कि [घर से अप डाउन]
  muhurta:schooling +when | कोचिंग किस दिन से जाना शुरू करूँ
  chart:moon_sign | मेरी असली वाली राशि कौन सी है
  follow:amend chart:sade_sati +whether | मेरी असली वाली राशि कौन सी है >> उस पर शनि तो नहीं लगा
  horary:lost_thing +whether | साइकिल स्कूल से उठ गई, मिलेगी?
  life wealth.pending_dues.when | {business_start: पीडब्ल्यूडी की ठेकेदारी है।} दो साल से अटका बिल कब पास होगा
  follow:amend | पीडब्ल्यूडी की ठेकेदारी है। दो साल से अटका बिल कब पास होगा >> <इकतीस मार्च से पहले> निकल जाएगा?
  follow:certainty | पीडब्ल्यूडी की ठेकेदारी है। दो साल से अटका बिल कब पास होगा >> लेबर को ज़बान दे दूँ फिर
  compare:options career.business_growth.what | [सड़क का टेंडर] डालूँ कि [नल जल वाला]
  life litigation.official_action.whether | {राहु में सूर्य चल रहा है और जाँच बैठ गई।} ब्लैकलिस्ट तो नहीं होऊँगा
  life career.partnership.whether | {बहनोई अपने भाई को भी हिस्सेदार बनाना चाहते हैं।} मैं हामी भरूँ?
  life career.politics.whether @spouse | {सीट महिला हो गई, चाचा श्रीमती को लड़ाने को कह रहे हैं।} प्रधानी निकाल लेंगी?
  life health.accident.whether @child | {उसके मामा ने बाइक दिला दी है।} लड़के को चोट चपेट का डर तो नहीं
  follow:amend +when | उसके मामा ने बाइक दिला दी है। लड़के को चोट चपेट का डर तो नहीं >> किन महीनों में बचाकर रखें
  new life property.commercial.whether | उसके मामा ने बाइक दिला दी है। लड़के को चोट चपेट का डर तो नहीं >> अपना मैरिज हॉल बना पाऊँगा?
  life health.heart.whether | सीने में जकड़न रहती है, चौथे के मंगल से तो नहीं
  compare:periods property.vehicle.when | जेसीबी <नवरात्र में> लूँ कि <अगले साल> तक टालूँ
  muhurta:foundation +when | पुलिया पर पहला फावड़ा किस दिन चलवाऊँ
  chart:strength | सबसे दमदार ग्रह कौन है अपना
  follow:remedy | सबसे दमदार ग्रह कौन है अपना >> उसका नग पहन लूँ क्या
  life progeny.conception_delay.when | {marriage: ब्याह को छह साल हो गए।} मेरी गोद कब हरी होगी
  follow:amend | ब्याह को छह साल हो गए। मेरी गोद कब हरी होगी >> क्या <सावन तक> खुशखबरी मिलेगी
  follow:remedy | ब्याह को छह साल हो गए। मेरी गोद कब हरी होगी >> संतान गोपाल का जाप ठीक रहेगा
  life progeny.conception_delay.why | सास कहती हैं नाग दोष है, उसी से नहीं ठहरता क्या
  compare:options progeny.fertility_treatment.whether | ये कहते हैं [टेस्ट ट्यूब करा लें], सास कहती हैं [जेठानी का बच्चा गोद ले लो]
  life marriage.married_life.whether !fear | {ननद इनकी दूसरी शादी की बात चला रही है।} मेरा घर बना रहेगा?
  life career.transfer.when @spouse | {ससुर जी ने विधायक से कहलवाया है।} इनकी बदली ज़िले में कब होगी
  life marriage.proposals.when @sibling | {पापा छोटी के लिए दर दर घूम रहे हैं।} उसकी बात कब पक्की होगी
  new life career.government_job.whether | पापा छोटी के लिए दर दर घूम रहे हैं। उसकी बात कब पक्की होगी >> आंगनबाड़ी में मेरा हो जाएगा?
  life health.reproductive.why | महीना आगे पीछे होता है, चंद्र मंगल साथ होने से?
  muhurta:medical +when | दूरबीन वाली जाँच किस दिन कराऊँ
  compare:periods progeny.fertility_treatment.when | इलाज <अभी> छेड़ें या <जाड़ों के बाद>
  lookup:term | पितृ दोष कहते किसे हैं
  follow:amend chart:dosha +whether | पितृ दोष कहते किसे हैं >> मुझे तो नहीं है
  life health.old_age.what @other | {मम्मी बता रही थीं नाना अब उठ नहीं पाते।} उनका आगे का समय कैसा कटेगा
  life spirituality.pilgrimage.whether | {retirement: प्रधानाध्यापक पद से निवृत्त हूँ।} नर्मदा परिक्रमा पूरी कर सकूँगा?
  follow:amend +when | प्रधानाध्यापक पद से निवृत्त हूँ। नर्मदा परिक्रमा पूरी कर सकूँगा? >> कौन सा वर्ष अनुकूल बैठेगा
  compare:options wealth.inheritance.how | संपत्ति [जीते जी बाँट दूँ] अथवा [वसीयत छोड़ जाऊँ]
  life progeny.child_bond.why | मँझला अपनी पत्नी के आते ही मुझसे विमुख क्यों हो गया
  life education.engineering.whether @other | {पुत्रवधू पौत्र को कोटा भेज रही है।} वह आईआईटी पहुँचेगा?
  follow:amend | पुत्रवधू पौत्र को कोटा भेज रही है। वह आईआईटी पहुँचेगा? >> क्या <पहले ही वर्ष में>
  life health.joints.whether @spouse | {बेटी अपनी माँ को दिल्ली दिखा लाई।} उनका गठिया शांत होगा?
  life health.sleep.why | तीन बजे आँख खुल जाती है, व्यय भाव के स्वामी की दशा का फल है क्या
  new life career.writing_and_design.whether | तीन बजे आँख खुल जाती है, व्यय भाव के स्वामी की दशा का फल है क्या >> मेरा कविता संग्रह छप पाएगा?
  life litigation.land_dispute.when | {गुरु अब छठे से निकल रहे हैं।} चकबंदी वाला मुकदमा कब निपटेगा
  muhurta:undertaking +when | नाती का जनेऊ किस दिन रखें
  compare:options spirituality.service.what | [गौशाला] में समय दूँ, [निःशुल्क पढ़ाऊँ], या [बस भजन करूँ]
  annual:year | <पचहत्तरवाँ साल> कैसा निकलेगा
  follow:amend life health.general.what | पचहत्तरवाँ साल कैसा निकलेगा >> शरीर साथ देगा उसमें
  chart:panchanga | मैं किस तिथि वार का जन्मा हूँ
  life wealth.hardship.when | {चार घरों में झाड़ू पोछा करती हूँ।} ये तंगी कब जाएगी बाबा
  follow:sooner | चार घरों में झाड़ू पोछा करती हूँ। ये तंगी कब जाएगी बाबा >> इतना लंबा? बीच में कुछ नहीं
  follow:remedy | चार घरों में झाड़ू पोछा करती हूँ। ये तंगी कब जाएगी बाबा >> बिना खर्चे का कुछ बता दो इसका
  life health.addiction.whether @spouse | {देवर ही पिलाता है मेरे आदमी को।} उसकी दारू छूटेगी?
  life career.finance.whether @child | {मैडम कहती हैं तेरी लड़की तेज़ है।} वो बैंक में लग पाएगी?
  compare:options travel.return_home.whether | [गाँव लौट जाएँ] कि [यहीं झुग्गी में पड़े रहें]
  life property.losing_property.whether | {बस्ती पर बुलडोज़र का नोटिस है, शनि भी चढ़ा है।} छत बचेगी?
  life wealth.money_lent.when | {बहन के आदमी ने मेरी कमेटी के पैसे लिए थे।} कब लौटाएगा मुझे
  new life property.allotment.whether | बहन के आदमी ने मेरी कमेटी के पैसे लिए थे। कब लौटाएगा मुझे >> सरकारी फ्लैट में मेरी पर्ची निकलेगी?
  life health.energy.why | हाथ पैर टूटते रहते हैं, कोई गिरह लगा है क्या राहु वाहु
  compare:options career.job_or_business.what | [सब्ज़ी का ठेला] लगाऊँ कि [अस्पताल में आया] बन जाऊँ
  horary:absent_person +whether @child | लड़का डाँट खाकर भाग गया, तीन दिन हुए, सही सलामत है?
  follow:amend +when | लड़का डाँट खाकर भाग गया, तीन दिन हुए, सही सलामत है? >> कब तक घर आ जाएगा
  muhurta:tonsure +when | छोटे के बाल किस दिन उतरवाऊँ
  chart:overview | पत्री में क्या लिखा है सब बता दो
  life marriage.getting_married.when | {34 का हो गया, साथ वालों के बच्चे स्कूल जाते हैं।} मेरे सिर सेहरा कब बँधेगा
  follow:amend | 34 का हो गया, साथ वालों के बच्चे स्कूल जाते हैं। मेरे सिर सेहरा कब बँधेगा >> <देवउठनी के बाद> कुछ बनेगा
  follow:amend life marriage.spouse_career.whether | 34 का हो गया, साथ वालों के बच्चे स्कूल जाते हैं। मेरे सिर सेहरा कब बँधेगा >> नौकरी वाली मिलेगी क्या
  match | बुआ एक लड़की बता रही हैं, मघा नक्षत्र की, मेरे साथ बैठेगी?
  follow:amend +whether | बुआ एक लड़की बता रही हैं, मघा नक्षत्र की, मेरे साथ बैठेगी? >> नाड़ी तो एक नहीं है
  compare:options marriage.proposals.whether | माँ को [सीकर वाली] जँची है, मुझे [जयपुर वाली]
  life marriage.proposals.why | देखने आते हैं फिर फ़ोन नहीं करते, शुक्र अस्त होने से?
  life marriage.quarrels.when @sibling | {भाई और भाभी में रोज़ ठनती है, माँ बीच में पिसती है।} उन दोनों की कब पटेगी
  life health.surgery.whether @father | {चाचा कह रहे हैं बाऊजी का हर्निया बढ़ गया।} चीरा लगवाना पड़ेगा?
  new life wealth.salary.when | चाचा कह रहे हैं बाऊजी का हर्निया बढ़ गया। चीरा लगवाना पड़ेगा? >> सेठ पगार कब बढ़ाएगा
  life health.hair.why | बाल अभी से सफ़ेद, लग्न पर शनि की नज़र से हैं क्या
  compare:periods property.construction.when | ऊपर का कमरा <इसी साल> चढ़ाऊँ या <2029 में>
  muhurta:engagement +when | बात बन जाए तो टीका किस दिन का रखें
  life progeny.joint_family.whether | {भाभी चाहती हैं मैं अलग रहूँ।} मुझे घर छोड़ना पड़ेगा?
  chart:dosha +whether | मंगली वंगली तो नहीं हूँ
  life career.performing_arts.whether | {जागरण में गाता हूँ।} कभी बड़ा मंच मिलेगा?
  follow:amend +when | जागरण में गाता हूँ। कभी बड़ा मंच मिलेगा? >> कौन से महीने ज़ोरदार हैं
  compare:options travel.moving_city.whether | उस्ताद कहते हैं [बंबई जा], घरवाली कहती है [यहीं बुकिंग पकड़]
  life health.breathing.why | गला बार बार बैठ जाता है, दूसरे घर का राहु है क्या
  follow:remedy | गला बार बार बैठ जाता है, दूसरे घर का राहु है क्या >> किस देवता को मनाऊँ इसके लिए
  life litigation.fraud.whether | {मेरे चेले ने अपने जीजा के चैनल पर मेरा भजन डाल दिया।} मुझे हक़ मिलेगा?
  life education.creative_studies.whether @child | {दादा की तरह बिटिया का भी सुर पक्का है।} वह संगीत सीख पाएगी?
  life wealth.pending_dues.when @mother | {पिताजी के बाद माँ की विधवा पेंशन बंद पड़ी है।} उनकी कब चालू होगी
  new life travel.foreign_trip.whether | पिताजी के बाद माँ की विधवा पेंशन बंद पड़ी है। उनकी कब चालू होगी >> विदेश में प्रोग्राम करने जाऊँगा कभी?
  life wealth.steady_income.when | {शुक्र की महादशा लग चुकी,} बँधी आमदनी कब होगी
  muhurta:undertaking +when | नया गाना किस दिन छोड़ूँ
  follow:amend +whether | नया गाना किस दिन छोड़ूँ >> <शिवरात्रि> कैसी रहेगी उसके लिए
  compare:options remedies.gemstone.what | एक ने [ओपल] कहा, दूसरे ने [पन्ना], किसकी मानूँ
  annual:months | <इस बरस> का हर महीने का हाल सुना दो
  new off | इस बरस का हर महीने का हाल सुना दो >> हारमोनियम ट्यून कैसे करते हैं
  life career.job_change.whether | {job_start: दवा कंपनी में एमआर हूँ, टारगेट ने जान ले ली।} कहीं और जुगाड़ बैठेगा?
  follow:amend | दवा कंपनी में एमआर हूँ, टारगेट ने जान ले ली। कहीं और जुगाड़ बैठेगा? >> <अप्रैल के आसपास> देखिए
  compare:options career.new_business.whether | ससुर जी [एजेंसी खुलवा रहे हैं], पर मन [नौकरी में ही] सुरक्षित लगता है
  life career.boss.why | एरिया मैनेजर खार खाए बैठा है, सूर्य शनि की युति का नतीजा है?
  follow:amend +how | एरिया मैनेजर खार खाए बैठा है, सूर्य शनि की युति का नतीजा है? >> उससे पार कैसे पाऊँ
  life progeny.pregnancy.whether @spouse | {सातवाँ महीना है, उसकी माँ आई हुई हैं।} जचगी ठीक से हो जाएगी?
  life marriage.in_laws.why | साला हर बात में मेरी पत्नी को भड़काता है, ससुराल से मेरी क्यों नहीं निभती
  life career.return_to_work.when @other | {जिगरी यार की छँटनी हो गई, उसकी बीवी का फ़ोन आया था।} उसे काम कब मिलेगा
  new life wealth.trading.whether | जिगरी यार की छँटनी हो गई, उसकी बीवी का फ़ोन आया था। उसे काम कब मिलेगा >> शेयर में हाथ आज़माऊँ?
  life health.accident.whether | {दिन भर बाइक पर रहता हूँ और मारकेश चल रहा है।} कोई खतरा तो नहीं
  follow:amend +when | दिन भर बाइक पर रहता हूँ और मारकेश चल रहा है। कोई खतरा तो नहीं >> कब तक सँभलकर रहना है
  muhurta:naming +when | बच्चे का नाम किस दिन धरें
  compare:periods career.job_change.when | इस्तीफ़ा <आज कल में> दूँ कि <जून निकाल के>
  chart:house | दसवें खाने में कौन कौन है
  horary:lost_thing | सैंपल वाला बैग कहीं छूट गया, कहाँ होगा
  life career.business_growth.when | {business_start: बनारसी साड़ी के चार करघे हैं।} काम कब चमकेगा
  follow:amend | बनारसी साड़ी के चार करघे हैं। काम कब चमकेगा >> <लगन के सीज़न में> उठेगा?
  follow:amend +how | बनारसी साड़ी के चार करघे हैं। काम कब चमकेगा >> किस जतन से
  compare:options career.family_business.whether | अब्बा [हथकरघे] पर अड़े हैं, मैं [पावरलूम] चाहता हूँ
  life wealth.pending_dues.why | गद्दीदार पैसा दबाए बैठा है, बुध की खराबी है?
  life education.resuming.whether @spouse | {बेगम की बहन ने बीए कर लिया तो इन्हें भी धुन है।} ये पढ़ाई पूरी कर लेंगी?
  life health.skin.when @child | {दादी झाड़ फूँक करा चुकीं।} बच्ची के सफ़ेद दाग कब जाएँगे
  follow:remedy | दादी झाड़ फूँक करा चुकीं। बच्ची के सफ़ेद दाग कब जाएँगे >> कोई ताबीज़ काम करेगा
  new life spirituality.pilgrimage.when | दादी झाड़ फूँक करा चुकीं। बच्ची के सफ़ेद दाग कब जाएँगे >> मेरा उमरा कब होगा
  life health.eyes.whether | {सूरज कमज़ोर बताया है,} नज़र जवाब तो नहीं दे देगी
  muhurta:business +when | ऑनलाइन बेचना किस दिन से चालू करूँ
  life progeny.sibling_bond.how | {बड़े भाई अपने साले की सुनते हैं।} मैं उनसे कैसे निबाहूँ
  compare:periods property.commercial.when | चौक में दुकान <इस साल> लूँ कि <दो साल ठहर के>
  chart:dasha | किसकी दशा भोग रहा हूँ
  follow:amend life wealth.general.what | किसकी दशा भोग रहा हूँ >> इसमें रुपये पैसे का क्या रहेगा
  life marriage.engagement.when @child | {म्हारी छोरी छब्बीस की होगी, दादोसा रोज़ पूछे।} सगपण कद होसी
  follow:amend | म्हारी छोरी छब्बीस की होगी, दादोसा रोज़ पूछे। सगपण कद होसी >> <आखातीज तक> हो जासी?
  match @child | नागौर को टाबर है, धनु राशि, छोरी सूँ मेल बैठे कोनी बैठे
  follow:amend | नागौर को टाबर है, धनु राशि, छोरी सूँ मेल बैठे कोनी बैठे >> कितरा गुण मिल्या
  follow:amend +whether | नागौर को टाबर है, धनु राशि, छोरी सूँ मेल बैठे कोनी बैठे >> भकूट तो ठीक है
  compare:options marriage.proposals.whether @child | काकोसा [आटा साटा] में करणो चावे, म्हे [बाहर पढ़्यो लिख्यो]
  life wealth.family_funds.how | {बहन के टाबरों का मायरो भी भरणो है।} मैं इतना रुपया कहाँ से लाऊँ
  life career.business_slump.why | मार्बल को काम ठंडो है, शनि री ढैया सूँ है कांई
  follow:remedy | मार्बल को काम ठंडो है, शनि री ढैया सूँ है कांई >> सालासर सवामणी बोल दूँ
  new life health.joints.when | मार्बल को काम ठंडो है, शनि री ढैया सूँ है कांई >> म्हारा गोडा कद ठीक होसी
  life travel.return_home.when @sibling | {भाई आसाम में है, माँ उडीके।} वो देस कद आसी
  muhurta:wedding +when @child | फेरों का सावा <सर्दी में> निकाल दो
  life litigation.enemies.whether | {छठे घर में राहु है।} कोई अपनो ही जड़ काट रह्यो है कांई
  horary:lost_thing +whether | ब्याव में रखड़ी गुम गी, लाधसी?
  annual:year | <नयो संवत> म्हारे किस्यो रहसी
  life career.teaching.when | {अतिथि शिक्षक हूँ, वर्ग दो पास है।} नियुक्ति पत्र कब हाथ आएगा
  follow:sooner | अतिथि शिक्षक हूँ, वर्ग दो पास है। नियुक्ति पत्र कब हाथ आएगा >> उम्र निकल रही है, और जल्दी का योग नहीं
  follow:certainty | अतिथि शिक्षक हूँ, वर्ग दो पास है। नियुक्ति पत्र कब हाथ आएगा >> लिखकर दे सकते हैं?
  life career.government_job.why | हर भर्ती कोर्ट में अटकती है, मेरा दशमेश वक्री है इसलिए?
  compare:options career.job_or_business.what | [कोचिंग खोल लूँ] कि [भर्ती की बाट जोहूँ]
  life marriage.commitment.whether | {मंगेतर के पिता नौकरी के बिना राज़ी नहीं।} वह मेरा इंतज़ार करेगी?
  life wealth.debt.when @father | {दादा के इलाज में पिताजी ने खेत गिरवी रखा।} वे कब छुड़ा पाएँगे
  follow:amend | दादा के इलाज में पिताजी ने खेत गिरवी रखा। वे कब छुड़ा पाएँगे >> <अगली फ़सल तक> हो पाएगा
  new chart:varga | दादा के इलाज में पिताजी ने खेत गिरवी रखा। वे कब छुड़ा पाएँगे >> ज़रा दसवाँ वाला वर्ग खोलिए
  life health.anxiety.why | धड़कन बढ़ी रहती है, आठवें चंद्रमा से है क्या
  follow:remedy | धड़कन बढ़ी रहती है, आठवें चंद्रमा से है क्या >> कौन सी धातु पहनूँ
  muhurta:job +when | आदेश आ जाए तो हाज़िरी किस दिन दूँ
  life progeny.second_child.whether @sibling | {दीदी की सास पीछे पड़ी है।} उनके दूसरा होगा?
  compare:periods marriage.getting_married.when | ब्याह <इसी गर्मी> निपटा लूँ या <2029 तक> खींचूँ
  life progeny.mother.why | माँ मामा की बातों में आकर मुझसे क्यों रूठी रहती हैं
  life health.recovery.when @spouse | {बेटा इन्हें एम्स ले गया था, टीबी निकली।} ये कब चंगे होंगे
  follow:amend life career.return_to_work.whether | बेटा इन्हें एम्स ले गया था, टीबी निकली। ये कब चंगे होंगे >> फिर काम पर जा पाएँगे
  follow:remedy | बेटा इन्हें एम्स ले गया था, टीबी निकली। ये कब चंगे होंगे >> इनके नाम से क्या दान निकालूँ
  life health.chronic.why @spouse | इनकी बीमारी मेरे मंगल की वजह से तो नहीं
  compare:options wealth.hardship.how | खर्चे के लिए [जेवर बेचूँ] कि [समूह से उठाऊँ]
  life marriage.in_laws.whether | {देवर अपनी बीवी के डर से झाँकता तक नहीं।} मुझे ससुराल से सहारा मिलेगा?
  life career.first_job.whether @child | {बाप की हालत देख लड़का अप्रेंटिस का फ़ॉर्म भर आया।} लग जाएगा?
  follow:amend +when | बाप की हालत देख लड़का अप्रेंटिस का फ़ॉर्म भर आया। लग जाएगा? >> किस महीने तक
  new life wealth.side_income.whether | बाप की हालत देख लड़का अप्रेंटिस का फ़ॉर्म भर आया। लग जाएगा? >> अचार पापड़ से मेरी कुछ कमाई होगी?
  life timing.bad_phase.when | {केतु जब से लगा है} घर में दवाई ही आ रही है, ये दिन कब फिरेंगे
  muhurta:undertaking +when | रुद्राभिषेक किस दिन बैठाऊँ
  follow:amend +whether | रुद्राभिषेक किस दिन बैठाऊँ >> <प्रदोष को> चलेगा
  compare:options health.treatment.what @spouse | इनके लिए [सरकारी दवा] चलने दें कि [प्राइवेट] दिखाएँ
  horary:outcome health.recovery.whether @spouse | अभी जो घड़ी है उसी से बताओ, इनकी रिपोर्ट साफ़ आएगी
  chart:sade_sati +whether | मुझ पर पनौती तो नहीं चल रही
  life career.startup.whether | {इंदौर में ड्रोन छिड़काव का स्टार्टअप डाला है।} चल निकलेगा?
  follow:amend life wealth.loan_approval.when | इंदौर में ड्रोन छिड़काव का स्टार्टअप डाला है। चल निकलेगा? >> सब्सिडी वाला लोन कब तक आएगा
  compare:options career.partnership.whether | निवेशक [चालीस टका माँग रहा है], पापा कहते हैं [अपने दम पर चलो]
  life career.partnership.why | पार्टनर से खटकने लगी, सातवें में गोचर का शनि है इसलिए?
  follow:amend +whether | पार्टनर से खटकने लगी, सातवें में गोचर का शनि है इसलिए? >> टूट तो नहीं जाएगी
  life marriage.family_approval.how | {मम्मी और बुआ को मेरी पसंद नहीं भाती।} उन्हें कैसे मनाऊँ
  life education.research.when @spouse | {मेरी होने वाली के गाइड रिटायर हो रहे हैं।} उसकी पीएचडी कब जमा होगी
  new chart:yoga | मेरी होने वाली के गाइड रिटायर हो रहे हैं। उसकी पीएचडी कब जमा होगी >> पैसे वाले कौन कौन से योग पड़े हैं
  follow:amend +when | पैसे वाले कौन कौन से योग पड़े हैं >> ये फल कब देंगे
  life personality.decisions.why | फ़ैसला लेकर पलट जाता हूँ, बुध राहु का असर है?
  muhurta:purchase +when | निवेशक के कागज़ पर दस्तखत किस दिन करूँ
  life litigation.court_case.whether @other | {पापा के दोस्त पर चेक का केस है।} वे बरी होंगे?
  compare:periods career.business_growth.when | दूसरे ज़िले में <खरीफ़ से> उतरूँ कि <अगले साल>
  annual:months | <2028> को महीनों में तोड़कर बताओ
  new lacking | 2028 को महीनों में तोड़कर बताओ >> कंपनी के नाम का मूलांक ठीक है?
  life travel.child_abroad.whether | {सबके बच्चे बाहर जा रहे हैं।} मेरे बच्चे भी मुझे छोड़कर परदेस बसेंगे?
  follow:amend +when | सबके बच्चे बाहर जा रहे हैं। मेरे बच्चे भी मुझे छोड़कर परदेस बसेंगे? >> किस उम्र में होगा ऐसा
  life travel.residency.when @child | {बहू का फ़ोन था कि वकील बदला है।} बेटे के कागज़ कब बनेंगे
  follow:amend +why | बहू का फ़ोन था कि वकील बदला है। बेटे के कागज़ कब बनेंगे >> इतनी देर किस कारण
  compare:options travel.settle_abroad.whether | वे कहते हैं [सब बेचकर आ जाओ], मेरा जी [यहीं] लगता है
  life health.sleep.why | सपनों में साँप आते हैं और नींद टूटती है, कालसर्प से है क्या
  follow:remedy | सपनों में साँप आते हैं और नींद टूटती है, कालसर्प से है क्या >> चाँदी का जोड़ा बहा दूँ
  life marriage.love_marriage.whether @other | {बेटी बता रही थी नातिन किसी गोरे को चाहती है।} वह उसी से करेगी?
  new life property.rental_income.whether | बेटी बता रही थी नातिन किसी गोरे को चाहती है। वह उसी से करेगी? >> ऊपर का हिस्सा किराये पर उठेगा?
  life progeny.relatives.why | देवरानी मेरे बेटे की तरक्की देख मुझसे क्यों जलती है
  life health.joints.how | {शनि की अंतर्दशा है,} एड़ी के दर्द का क्या करूँ
  muhurta:journey +when | बेटे के पास जाने का टिकट किस वार का कटवाऊँ
  lookup:term | दिशाशूल होता क्या है
  chart:nakshatra | किस नखत में जनम है मेरा
  follow:amend +whether | किस नखत में जनम है मेरा >> वो मूल वालों में तो नहीं आता
  life career.government_job.when | {दरभंगा से छी, बीपीएससी दे रहे हैं।} कुर्सी कहिया मिलेगा
  follow:amend | दरभंगा से छी, बीपीएससी दे रहे हैं। कुर्सी कहिया मिलेगा >> <बहत्तरवीं में, यानी अगले साल> हो जाएगा?
  follow:remedy | दरभंगा से छी, बीपीएससी दे रहे हैं। कुर्सी कहिया मिलेगा >> बाबाधाम जल चढ़ा आएँ इसके लिए
  compare:options travel.moving_city.what | [पटना में जमे रहें] कि [दिल्ली निकल जाएँ]
  life education.exam_nerves.why | हॉल में दिमाग सुन्न हो जाता है, ग्रहण योग के चलते?
  life property.construction.whether @father | {बाढ़ में घर बैठ गया, काका हाथ खींच लिए।} बाबूजी फिर से बना पाएँगे?
  life career.transfer.whether @other | {दीदी कह रही थी पाहुन का ऑर्डर निकलने वाला है।} उनकी बदली होगी?
  follow:amend +when | दीदी कह रही थी पाहुन का ऑर्डर निकलने वाला है। उनकी बदली होगी? >> कब तक में
  new life marriage.spouse_looks.what | दीदी कह रही थी पाहुन का ऑर्डर निकलने वाला है। उनकी बदली होगी? >> हमारी कनिया देखने में कैसी होगी
  life wealth.lending.whether | {ममेरा भाई अपनी माँ के नाम पर उधार माँग रहा है।} दे दें?
  life health.digestion.whether | {छठे में गुरु हैं,} पीलिया फिर तो नहीं पलटेगा
  muhurta:undertaking +when | फ़ारम कौन दिन भरें
  compare:periods career.first_job.when | ट्यूशन छोड़ नौकरी <अभी> खोजें कि <छठ के बाद>
  horary:absent_person +when @father | बाबूजी हाट गए थे, रात हो गई, कब लौटेंगे
  chart:graha +whether | हमारा सुरुज उच्च का है कि नहीं
