# Questions that teach the parser. Model-written and model-labelled.
format: 1
en: |
  compare:options education.stream.what | [Science] or [commerce] after tenth?
  compare:options education.stream.what @child | {My daughter scored 91 in her boards.} Should she take [biology] or [maths]?
  compare:options education.stream.what | [arts] vs [commerce] vs [science] which suits my chart
  compare:options education.stream.what | {My father wants [law].} {I want [psychology].} Which should I take?
  compare:options education.stream.what @child | For my son, is [architecture] better than [civil engineering]?
  compare:options education.engineering.what | [CSE] or [mechanical], which branch
  compare:options education.engineering.what | {I got [electronics at NIT Trichy] and [chemical at IIT Guwahati].} Which seat do I accept?
  compare:options education.medicine.what | {graduation: I finished MBBS last year.} For PG, [surgery], [radiology] or [paediatrics]?
  compare:options education.medicine.what @child | {She missed the MBBS cutoff by a few marks.} [BDS] or [Ayurveda] for my daughter?
  compare:options education.postgraduate.what | Would an [MBA] or an [MTech] serve me better?
  compare:options education.stream.what | confused between [CA] and [CS]
  compare:options education.stream.what | One astrologer says [medicine], the other says [finance]. Who is right about what I should study?
  compare:options education.stream.what | Am I more of a [humanities] student or a [sciences] one?
  compare:options education.stream.what @sibling | my younger brother - [hotel management] or [BBA]?
  compare:options education.creative_studies.what | [Fashion design] versus [animation]: which course has more support in my horoscope?
  compare:options education.stream.what @child | {My boy just got his O level results.} [JC] or [poly] better for him ah?
  compare:options education.abroad.whether | Should I do my masters [in India] or [abroad]?
  compare:options education.abroad.what | {I have admits from [Germany] and [the US].} Where should I go to study?
  compare:options education.entrance_exam.whether | {My NEET rank is poor.} [Take a drop year] or [join BSc]?
  compare:options education.postgraduate.whether | {graduation: Just completed BCom.} Is it better to [study further] or [start working]?
  compare:options education.research.whether | [PhD] or [industry job]
  compare:options education.hostel.whether @child | Should we [send our son to boarding school] or [keep him at home]?
  compare:options education.changing_course.whether | {I hate my course and have four backlogs.} Do I [finish engineering] or [switch to design]?
  compare:options education.languages.whether | which will come easier to me, [German] or [Japanese]
  compare:options education.schooling.what @child | [CBSE] or [IB] for my kid?
  compare:options career.suitable_field.what | Which suits me more, [IT] or [banking]?
  compare:options career.suitable_field.what | [teaching] or [corporate]
  compare:options career.suitable_field.what | Sir kindly advise whether [sales], [HR] or [operations] is suitable for me.
  compare:options career.suitable_field.what | {Mercury is my tenth lord.} Does that point to [accounting] or to [journalism]?
  compare:options career.suitable_field.what | {I am good at both [music] and [coding].} {I can't keep doing both.} Which should be my career?
  compare:options career.suitable_field.what | Would I make a better [lawyer] or [doctor]?
  compare:options career.suitable_field.what | rank these for me: [marketing], [data science], [consulting]
  compare:options career.suitable_field.what @child | Is my son cut out for [the army] or [the merchant navy]?
  compare:options career.suitable_field.what | Is [real estate] a better line for me than [insurance]?
  compare:options career.suitable_field.what | I'm torn between [acting] and [direction].
  compare:options career.suitable_field.what @spouse | {My wife wants to work again.} [Counselling] or [school teaching] for her?
  compare:options career.government_job.whether | [Govt job] or [private job]?
  compare:options career.government_job.what | should i prepare for [SSC] or [bank PO] or [railways]
  compare:options career.civil_services.whether | {Three UPSC attempts are gone.} [One more attempt] or [take up a private job]?
  compare:options career.leadership.whether | {job_start: I'm a senior engineer with twelve years in.} Should I [move into management] or [stay technical]?
  compare:options career.job_or_business.what | [job] or [business]
  compare:options career.job_or_business.what | Does my horoscope favour [service] or [self-employment]?
  compare:options career.job_or_business.what | {job_start: I earn 30 LPA at an MNC} {but feel stuck.} Should I [continue in the job] or [start my own firm]?
  compare:options career.job_or_business.what | Am I meant to [work for someone] or [be my own boss]?
  compare:options career.job_or_business.what @spouse | {My husband was laid off in May.} Should he [look for another job] or [open a shop]?
  compare:options career.job_or_business.what | {One pandit told me [business] will ruin me,} {another said [a salaried job] will never satisfy me.} Which is it to be?
  compare:options career.job_or_business.what | [salary] v/s [own venture] what do my planets say
  compare:options career.job_or_business.what | Is [a job] or [business] better for me <in 2027>?
  compare:options career.family_business.whether | {Dad wants me in [the family textile business].} {I have [an offer from Deloitte].} What do I choose?
  compare:options career.freelancing.whether | [freelancing] or [full time]?
  compare:options career.partnership.whether | Should I run it [alone] or [with a partner]?
  compare:options career.new_business.what | [Restaurant] or [garments], which business will click for me?
  compare:options career.new_business.what | {retirement: I retired from the Air Force in 2025.} {I'm considering [a petrol pump], [a dairy farm] or [a security agency].} Pick one.
  compare:options career.business_slump.whether | {business_start: I opened a cafe in 2023} {and it's still losing money.} [Shut it down] or [keep going]?
  compare:options career.business_growth.what | expand through [exports] or [online retail]
  compare:options career.job_offer.whether | {I have two offers, [TCS] and [a fintech startup].} Which should I take?
  compare:options career.job_offer.whether | [Amazon] or [Microsoft]? {Have to reply by Monday.}
  compare:options career.job_offer.whether | {[The Bangalore offer] pays more.} {[The Kochi one] is near my parents.} Help me decide.
  compare:options career.job_offer.whether | which is better for me [startup] or [MNC]
  compare:options career.job_offer.whether | {I resigned and now my boss has matched the pay.} Accept [the counter offer] or [join the new company]?
  compare:options career.job_offer.whether @child | {My daughter has been selected by [SBI] as well as [Wipro].} Which should she join?
  compare:options career.job_change.whether | Should I [stay] or [quit]? {My manager is impossible.}
  compare:options career.job_change.whether | Am I better off [sticking with my present company] or [switching]?
  compare:options career.job_change.whether | [wait for the promotion here] or [jump] <this year>
  compare:options career.transfer.whether | {They're posting me to Assam.} Do I [accept the transfer] or [resign]?
  compare:options career.retirement.whether | {job_start: I have 26 years of service.} [VRS] or [work till sixty]?
  compare:options career.return_to_work.whether | {child: My baby is one now.} Should I [go back to office] or [stay home another year]?
  compare:options travel.settle_abroad.what | [Canada] or [Australia] for settling?
  compare:options travel.settle_abroad.what | Which country is luckiest for me out of [UK], [USA] and [New Zealand]?
  compare:options travel.settle_abroad.whether | Will I do better [in India] or [overseas]?
  compare:options travel.work_abroad.what | {A recruiter has openings in [Dubai] and [Singapore].} Which one should I go for?
  compare:options travel.work_abroad.what | [gulf] vs [europe] for work
  compare:options travel.return_home.whether | {move_abroad: We moved to New Jersey in 2014.} {The green card is nowhere in sight.} [Stay on in the US] or [go back to Hyderabad]?
  compare:options travel.moving_city.what | [Mumbai] or [Delhi], where will I prosper?
  compare:options travel.moving_city.what | is [pune] better for me or [chennai]
  compare:options travel.moving_city.what | {retirement: I have retired.} {My wife prefers [Mysore], I prefer [Coimbatore].} Where should we live?
  compare:options travel.moving_city.whether | Should I [remain in my hometown] or [move to a metro]?
  compare:options travel.moving_city.what | Is moving [north] or [south] better for me?
  compare:options travel.settle_abroad.what @child | [Ireland] or [Netherlands] for my son?
  compare:options property.own_home.whether | [Buy] or [rent]?
  compare:options property.own_home.whether | {We pay 45k in rent.} Is it wiser to [carry on renting] or [take a home loan and buy]?
  compare:options property.own_home.what | [flat] or [independent house], what does my 4th house say
  compare:options property.own_home.what | [BTO] or [resale] better for us?
  compare:options property.construction.whether | Should I [build on my plot] or [buy a ready apartment]?
  compare:options property.sale.whether | [Sell the flat] or [let it out]?
  compare:options property.sale.whether | {loss_of_mother: Mother passed away last year} {and her house is locked up.} Do we [sell it], [rent it] or [move in]?
  compare:options property.sale.whether | [hold] or [sell] my land <this year>
  compare:options property.renovation.whether | Is it better to [renovate the old house] or [buy a new one]?
  compare:options property.investment.what | [Commercial shop] versus [residential plot] as an investment for me
  compare:options property.vehicle.what | [white] or [black] car for me
  compare:options property.vehicle.what | {Budget is about 8 lakh.} Should I get [a new car] or [a used one]?
  compare:options wealth.investments.what | [Gold] or [shares]?
  compare:options wealth.investments.what | {I have 20 lakh from my PF.} [FD], [mutual funds] or [land]?
  compare:options wealth.investments.what | Which gives me more gain according to my chart, [property] or [the stock market]?
  compare:options wealth.investments.what | [crypto] vs [equity] for me
  compare:options wealth.investments.what @father | {Dad's gratuity has come.} Should he put it in [bonds] or [a second flat]?
  compare:options wealth.trading.what | Am I suited to [intraday trading] or [long term investing]?
  compare:options wealth.gold.what | [silver] or [gold] which metal is luckier to invest in
  compare:options wealth.debt.whether | {I got a bonus.} [Prepay the loan] or [invest it]?
  compare:options wealth.income_source.what | Will my wealth come more from [salary] or [inheritance]?
  compare:options wealth.loan_approval.whether | For the expansion should I [borrow from the bank] or [bring in an investor]?
  compare:options litigation.settlement.whether | [Settle] or [fight]?
  compare:options litigation.settlement.whether | {lawsuit: My cousins sued me over the farm in 2021.} {Now they're offering a third.} Should I [take the compromise] or [go on with the case]?
  compare:options litigation.settlement.whether | {My lawyer says [appeal].} {My family says [accept the order].} Which is wiser?
  compare:options litigation.money_suit.whether | {A client owes me 14 lakh.} [sue him] or [negotiate]
  compare:options litigation.counsel.whether | Should I [keep my present advocate] or [hire a new one]?
  compare:options marriage.love_marriage.whether | [Love] or [arranged]?
  compare:options marriage.love_marriage.whether | Will mine be a [love marriage] or an [arranged marriage]?
  compare:options marriage.love_marriage.whether @child | will my daughter [choose her own partner] or [go for an arranged match]
  compare:options marriage.love_marriage.whether | {Venus and Mars are together in my fifth.} Which would turn out happier for me, [arranged] or [love]?
  compare:options marriage.proposals.whether | {Two proposals have come, [a doctor from Madurai] and [an engineer in Texas].} Which should I say yes to?
  compare:options marriage.proposals.whether | [Rahul] or [Karan], whom should I marry?
  compare:options marriage.proposals.whether !pressure | {My parents are forcing me towards [their friend's son].} {I love [my colleague].} Whom do I choose?
  compare:options marriage.proposals.whether @child | For our son, [the Nagpur alliance] or [the Indore alliance]?
  compare:options marriage.relationship.whether | should i [go back to my ex] or [stay with my current bf]
  compare:options marriage.divorce.whether | {marriage: I've been married for 13 years} {and we barely speak.} [Stay in the marriage] or [leave]?
  compare:options marriage.divorce.whether | [Reconcile] or [file for divorce]? {We have lived apart since June.}
  compare:options marriage.former_partner.whether | Do I [wait for her] or [move on]?
  compare:options marriage.live_in.whether | [live in first] or [marry straight away]
  compare:options progeny.joint_family.whether | Is it better for us to [live with my in-laws] or [set up separately]?
  compare:options progeny.fertility_treatment.whether | {Two cycles have failed.} [Another IVF] or [adoption]?
  compare:options health.treatment.what | Will [ayurveda] or [allopathy] suit me better?
  compare:options health.surgery.whether | {illness: I have a slipped disc.} {One doctor advises [surgery], the other [physiotherapy].} Which does my chart lean to?
  compare:options remedies.gemstone.what | [Ruby] or [coral], which is the better stone for me?
  compare:options spirituality.meditation.what | is my path [bhakti] or [jnana]
  compare:options spirituality.renunciation.whether | [Householder's life] or [sannyasa]?
  compare:options | Should I go with [option A] or [option B]?
  bazi compare:options career.suitable_field.what | By BaZi, is [logistics] or [education] the better industry for me?
  bazi compare:options career.job_or_business.what | {I'm a weak Yi Wood day master.} [Employee] or [entrepreneur]?
  bazi compare:options travel.moving_city.what | [Shanghai] or [Melbourne] according to my four pillars
  compare:options career.job_or_business.what + life marriage.getting_married.when | [Job] or [startup] for me, || and when will I get married?
  compare:options travel.settle_abroad.what + life travel.visa.when | [Portugal] or [Spain] to settle in? || Also when would the visa come through?
  compare:periods marriage.getting_married.when | <2027> or <2029> for marriage?
  compare:periods marriage.getting_married.when | {His family wants <this winter>, mine wants <next summer>.} Which is the better time for us to marry?
  compare:periods marriage.getting_married.when | Is it better to marry <before 30> or <after 30>?
  compare:periods marriage.getting_married.when @child | For my daughter's marriage which year is stronger, <2027>, <2028> or <2029>?
  compare:periods marriage.getting_married.when | One astrologer said I'll marry <in 2027> and another said <in 2030>. Which is more likely?
  compare:periods marriage.engagement.when | get engaged <this year> or <next>
  compare:periods marriage.second_marriage.when | {divorce: I got divorced in 2023.} Remarry <now> or <after two years>?
  compare:periods marriage.commitment.when | Should I propose to her <in February> or wait <till summer>?
  compare:periods career.job_change.when | Switch jobs <now> or <after June>?
  compare:periods career.job_change.when | {My bonus is paid in March.} Is <April> or <September> better to resign?
  compare:periods career.job_change.when | <Q1> vs <Q3> for job hunting
  compare:periods career.job_change.when @spouse | Should my wife change her company <this year> or <in 2028>?
  compare:periods career.promotion.when | Is promotion more likely <in the April cycle> or <in the October cycle>?
  compare:periods career.general.what | Compare my career <in 2027> with <2028>.
  compare:periods career.general.what | Will work be better <next year> than <this year>?
  compare:periods career.general.what | which is better for my profession, <Jupiter dasha> or <Saturn dasha>
  compare:periods career.new_business.when | {I have the funds ready.} Start the business <right away> or <after sade sati>?
  compare:periods career.new_business.when | <first half of 2027> or <second half> to open my studio
  compare:periods career.startup.when | Raise our seed round <this spring> or <in the autumn>?
  compare:periods career.retirement.when | {job_start: I am a school principal.} Retire <at 55> or <at 60>?
  compare:periods career.return_to_work.when | {I have been on a break since 2024.} Rejoin work <in January> or <in July>?
  compare:periods career.civil_services.when | Which attempt is stronger for UPSC, <2027> or <2028>?
  compare:periods career.politics.when | contest <in 2027> or <2029>, which is my better election
  compare:periods career.business_growth.when | {business_start: We run two pharmacies.} Would you open the third <before Diwali> or <after>?
  compare:periods education.accountancy.when | CA final <May> attempt or <November>?
  compare:periods education.abroad.when | <Fall 2027> or <Spring 2028> intake for my MS abroad?
  compare:periods education.management.when | {job_start: I have three years of work experience.} MBA <now> or <two years later>
  compare:periods education.entrance_exam.when @child | {My son can write JEE <in January> and <in April>.} Which session favours him?
  compare:periods education.research.when | submit my thesis <in March> or <in August>
  compare:periods property.own_home.when | Buy a house <now> or <later>?
  compare:periods property.own_home.when | {Prices keep rising here.} Between <2027> and <2028>, when am I better placed to buy a flat?
  compare:periods property.sale.when | Will I get a better price for my plot <this year> or <next year>?
  compare:periods property.construction.when | start building <before the monsoon> or <after it>
  compare:periods property.vehicle.when | Car <this year> or put it off <to 2029>?
  compare:periods property.land.when @father | Should my father buy the farmland <now> or <after April>?
  compare:periods property.renovation.when | <Summer> versus <winter> for redoing the house, by my chart
  compare:periods progeny.children.when | {marriage: We married in 2025.} Plan a baby <in 2027> or <in 2028>?
  compare:periods progeny.second_child.when | {child: Our first is three.} Second child <next year> or <the year after>?
  compare:periods progeny.fertility_treatment.when | {The clinic can do the cycle <in March> or <in June>.} Which has better chances?
  compare:periods health.surgery.when | {The knee replacement is not urgent.} Better <this year> or <next>?
  compare:periods health.general.what @mother | Is <2027> or <2028> the harder year for my mother's health?
  compare:periods wealth.general.what | money wise <2026> vs <2027>
  compare:periods wealth.general.what | Will I be richer <in my forties> or <in my fifties>?
  compare:periods wealth.investments.when | {I have a lump sum lying idle.} Invest <this month> or wait <until May>?
  compare:periods wealth.loan_approval.when | apply for the loan <in feb> or <in may>
  compare:periods wealth.salary.when | Ask for a raise <now> or <at year end>?
  compare:periods travel.settle_abroad.when | Emigrate <in 2027> or <in 2030>?
  compare:periods travel.visa.when | {I was refused once.} Reapply for the visa <immediately> or <after six months>?
  compare:periods travel.return_home.when | {move_abroad: I've been in London since 2011.} Move back to India <next year> or <in five years>?
  compare:periods travel.moving_city.when | Shift to Bangalore <by March> or <after August>?
  compare:periods litigation.court_case.when | Is it better to file my suit <before Jupiter changes sign> or <after>?
  compare:periods litigation.settlement.when | {lawsuit: The case has run six years.} Open settlement talks <now> or <in 2028>?
  compare:periods spirituality.pilgrimage.when | Kailash yatra <2027> or <2028>
  compare:periods | Which is the better year for me, <2027> or <2028>?
  compare:periods | <2028> vs <2029> vs <2030>
  compare:periods +whether | Is <next year> going to be easier than <this one>?
  compare:periods | {Both felt awful.} Which was worse in my chart, <2020> or <2023>?
  compare:periods | Put <March> and <October> side by side for me.
  compare:periods | How does <Rahu dasha> compare with <Jupiter dasha> for me?
  bazi compare:periods career.new_business.when | By BaZi, is <2027> or <2028> better for starting a company?
  bazi compare:periods | <Goat year> or <Monkey year>, which one is better for me
  compare:periods property.own_home.when + life wealth.loan_approval.whether | Should I buy the flat <in 2027> or <2028>, || and will I get a loan?
  life marriage.getting_married.whether | Will I get married or not?
  life career.promotion.whether | Promotion <this year>, yes or no?
  life career.job_change.whether | Should I change my job or not
  life travel.visa.whether | {Interview is done.} Tell me whether or not the visa will be granted.
  life progeny.children.whether | do i have children in my fate or no
  life career.first_job.when | {graduation: I graduated in May.} When will I get a job or at least an internship?
  life wealth.windfall.whether | Any windfall or sudden gain coming my way?
  life health.accident.whether | Is there a risk of accident or injury <in 2027>?
  life travel.settle_abroad.whether | Can I settle in Canada or any other foreign country?
  life remedies.general.what | Suggest some mantra or puja or anything that helps.
  life property.own_home.whether | Will I ever own a house or flat of my own?
  life marriage.getting_married.whether | Will I be married <in a year or two>?
  life career.job_change.whether | Is a job change likely <in the next three or four months>?
  life litigation.enemies.whether | Is someone at work or in the family plotting against me?
  life marriage.delay.why | Is Saturn or Rahu behind the delay in my marriage?
  life health.sleep.why | {With or without tablets I lie awake.} Why can't I sleep?
  life career.return_to_work.when | {job_loss: I lost my job five or six months ago.} When will I get another?
  life career.new_business.whether | {I had to choose between a job and business, and I chose business.} Will my new venture work out?
  life education.medicine.whether | {It was medicine or law, and I've settled on medicine.} Will I get through the course?
  life wealth.debt.whether | Sooner or later, will I be free of debt?
  life marriage.spouse_nature.what | What sort of person will he or she be, the one I marry?
  life wealth.savings.why | Why does nothing stay, whether I earn more or less?
  life career.recognition.whether | Will I receive any award or honour for my work?
  life litigation.court_case.whether | {lawsuit: It's me vs my former employer in the labour court.} Will I win?
  life litigation.court_case.whether | will i win or lose the case
  life education.board_exams.whether @child | Will my son pass or fail in his boards?
  life wealth.general.what | How will my finances be <in 2027 and 2028>?
  life progeny.sibling_bond.why | Why is there always tension between me and my sister?
  life career.general.how | How can I do better in my career?
  life personality.confidence.why | Why do I keep comparing myself with my cousins and feeling small?
  life personality.decisions.why | {Tea or coffee, this job or that, I dither over everything.} Why am I so indecisive?
  life health.general.whether @father | Any illness or hospital stay ahead for my father?
  life career.suitable_field.what | Which is the best field for me?
  life marriage.getting_married.when | {Love or arranged, I don't mind.} Just tell me when I'll marry.
  chart:dosha +whether | Do I have mangal dosha or kaal sarp dosha or anything like that?
  chart:dosha +whether | am i manglik or not
  chart:graha +whether | Is my Saturn good or bad?
  chart:graha | Is my Venus in the 6th or the 7th?
  chart:graha +whether | Are any of my planets exalted or debilitated?
  chart:lagna | Is my ascendant Leo or Virgo?
  chart:moon_sign | {Two apps disagree.} Is my rashi Mithuna or Karka?
  chart:dasha | Am I in Rahu or Jupiter dasha <now>?
  chart:yoga +whether | Any raja yoga or dhana yoga in my chart?
  chart:sade_sati +whether | Is it sade sati or dhaiya that I'm going through?
  chart:strength | Which is stronger in my chart, Sun or Moon?
  birth_time:rectify | {The hospital slip says 4:10 and my mother says 4:45.} Which is right?
  lookup:term | What is the difference between lagna and rashi?
  lookup:term | mahadasha vs antardasha
  annual:year +whether | Is <2027> good or bad for me?
  match +whether | Do our charts match or not? {She is Anuradha nakshatra.}
  off | iPhone or Samsung, which is better?
  off | python vs java for beginners
  off | Should I have tea or coffee before a run?
  compare:options education.stream.what | [PCM] or [PCB]
  compare:options education.stream.what @child | {The school wants the form back by Friday.} {Her teachers suggest [economics] while she is keen on [literature].} Which way should my daughter go?
  compare:options education.stream.what | Between [biotechnology] and [pharmacy], where would I shine?
  compare:options education.stream.what | is it [physics] for me or [computer science]
  compare:options education.stream.what @other | My nephew can't decide, [aviation] / [marine engineering] / [agriculture]
  compare:options education.law.what | [Five-year law right after school] or [a degree first]?
  compare:options education.accountancy.whether | {I have failed CA inter three times.} Should I [persist with it] or [shift to ACCA]?
  compare:options education.management.what | MBA in [finance] or [marketing]?
  compare:options education.admission.what | {I have been accepted at [NUS], [Imperial] and [Georgia Tech].} Which is best for me?
  compare:options education.entrance_exam.whether | Do I stand a better chance in [GATE] or in [CAT]?
  compare:options education.creative_studies.what @child | Should our girl learn [Bharatanatyam] or [the violin]?
  compare:options education.resuming.whether | {child: I have two kids} {and never finished college.} [Distance degree] or [evening college]?
  compare:options career.suitable_field.what | Would [research] suit me more than [administration]?
  compare:options career.suitable_field.what | [creative work] as against [technical work], what does my D10 prefer
  compare:options career.suitable_field.what | I can go into either [hospitality] or [aviation]. Which has the stronger promise?
  compare:options career.suitable_field.what | [pilot] or [chef] lol
  compare:options career.suitable_field.what | Should I be [an astrologer] rather than [an accountant]?
  compare:options career.suitable_field.what | {My client is 24 with a strong Mars.} Weigh [police service] against [sports coaching].
  compare:options career.field_switch.whether | {job_start: I've been a nurse for nine years.} [Stay in nursing] or [retrain as a data analyst]?
  compare:options career.law.what | [litigation] or [judiciary] or [corporate law]
  compare:options career.medicine.what | As a doctor will I do better in [private practice] or [a government hospital]?
  compare:options career.technology.what | [product management] vs [software development], which way should I grow
  compare:options career.performing_arts.what | Is my luck in [films] or [television]?
  compare:options career.politics.whether | Should I contest [on a party ticket] or [as an independent]?
  compare:options career.job_or_business.what | {My heart says [business], my wife says [job].} What does the chart say?
  compare:options career.job_or_business.what @sibling | For my elder brother which is advisable, [employment] or [trade]?
  compare:options career.job_or_business.what | better to [stay employed] or [come out and do my own thing] ah
  compare:options career.new_business.what | [Manufacturing] or [trading] or [services]?
  compare:options career.new_business.what | Would [a franchise] work out better for me than [my own brand]?
  compare:options career.startup.whether | {business_start: I founded a SaaS company in 2021.} {A buyer has approached us.} [Sell] or [keep building]?
  compare:options career.partnership.whether | {My partner and I no longer trust each other.} Do I [buy him out] or [exit]?
  compare:options career.job_offer.whether | {One offer is [a remote role with a US firm].} {The other is [a PSU post in Ranchi].} Your pick?
  compare:options career.job_offer.whether | [DBS] or [Grab], which offer to sign
  compare:options career.job_offer.whether | Take [the contract role with higher pay] or [the permanent one]?
  compare:options career.job_offer.whether | {graduation: I passed out this summer} {and have been placed in both [Accenture] and [L&T].} Kindly guide which to join.
  compare:options career.job_change.whether | [internal move] vs [outside offer]
  compare:options career.boss.how | {My boss takes credit for my work.} Should I [confront him] or [keep quiet]?
  compare:options travel.settle_abroad.what | [Japan] versus [Korea], which would I be happier living in?
  compare:options travel.settle_abroad.what | Is [the US] a better bet than [Canada] for me <over the next five years>?
  compare:options travel.work_abroad.whether | {They've offered me [an onsite in Zurich] or [a lead role here].} Which do I accept?
  compare:options travel.moving_city.what | [Kolkata] / [Ahmedabad] which city
  compare:options travel.moving_city.what | {job_start: I work remotely,} {so I can live anywhere.} [Goa], [Dehradun] or [Pondicherry]?
  compare:options travel.citizenship.whether | [Take Singapore citizenship] or [keep my Indian passport]?
  compare:options travel.return_home.whether @father | Should my father [live with us in Seattle] or [return to Trichy]?
  compare:options property.own_home.what | {We have shortlisted [a villa in Sarjapur] and [an apartment in Hebbal].} Which one should we buy?
  compare:options property.own_home.what | [under construction] or [ready to move]
  compare:options property.own_home.whether | For someone with my chart, is [renting] smarter than [owning]?
  compare:options property.commercial.whether | Should I [lease] the office or [purchase] it?
  compare:options property.sale.whether | {move_abroad: I relocated to Berlin last year.} {My Pune flat is vacant.} [Find a tenant] or [dispose of it]?
  compare:options property.ancestral.whether | {The builder has proposed [joint development],} {my brother wants [an outright sale].} Which is good for the family land?
  compare:options property.land.what | [Agricultural land] or [a city plot]?
  compare:options wealth.investments.what | [PPF] vs [index funds]
  compare:options wealth.investments.what | {retirement: I retired in June.} Is my corpus safer in [an annuity] or [rental property]?
  compare:options wealth.investments.what | Where should my savings go: [bitcoin], [gold] or [fixed deposits]?
  compare:options wealth.trading.whether | {My portfolio is down forty percent.} [Book the loss] or [hold on]?
  compare:options wealth.side_income.what | For a second income, [tuitions] or [an online shop]?
  compare:options litigation.family_court.whether | [Mutual consent] or [contested divorce], which will go better for me?
  compare:options litigation.land_dispute.how | {The neighbour has encroached on four feet.} Should I [go to court] or [try mediation]?
  compare:options litigation.official_action.whether | {I got a GST demand.} [pay up] or [contest it]
  compare:options marriage.love_marriage.whether | [love marriage] vs [arrange marriage] in my kundli
  compare:options marriage.proposals.whether | {There are two men in my life.} {[Arjun] is steady and [Sam] is exciting.} Who is right for me?
  compare:options marriage.proposals.whether @sibling | Should my sister accept [the NRI groom] or [the local boy]?
  compare:options marriage.breakup.whether | {We've dated five years and he won't commit.} [Give it more time] or [end it]?
  compare:options marriage.getting_married.whether | [Marriage first] or [career first]?
  compare:options marriage.living_apart.whether | {marriage: My husband and I work in different cities.} Should I [quit and join him] or [keep my post]?
  compare:options progeny.second_child.whether | [Stop at one child] or [try for a second]?
  compare:options remedies.gemstone.what | {One jeweller says [diamond], another says [opal].} Which should I wear?
  compare:options remedies.puja.what | [Rudrabhishek] or [Navagraha homa], which would help me more?
  compare:options spirituality.meditation.what | [Vipassana] or [japa] for my temperament?
  bazi compare:options wealth.investments.what | {My useful god is Earth.} Then [property] or [tech stocks]?
  bazi compare:options education.stream.what @child | Based on Chinese astrology should my son study [accountancy] or [design]?
  compare:periods marriage.getting_married.when | Would marrying <at 27> be better than <at 31>?
  compare:periods marriage.getting_married.when @sibling | my sister's wedding: <late 2027> v <early 2028>
  compare:periods marriage.family_approval.when | {My parents don't know about him yet.} Tell them <now> or <after my exams in May>?
  compare:periods marriage.divorce.when | File for divorce <this year> or hold off <until 2028>?
  compare:periods career.job_change.when | Should I move <immediately>, or is it wiser to wait <six months>?
  compare:periods career.job_change.when | {Rahu bhukti is about to finish.} Change companies <before it ends> or <once Jupiter bhukti starts>?
  compare:periods career.first_job.when @child | Is my son likelier to get placed <by March> or <after July>?
  compare:periods career.field_switch.when | Which year supports a career change more, <2028> or <2031>?
  compare:periods career.transfer.when | request the transfer <this April> or <next April>
  compare:periods career.new_business.when | {My partner wants to begin <in February>.} {I would rather wait <till October>.} Who has the better timing for the business?
  compare:periods career.recognition.when | Will my film do more for my name if it comes out <in 2027> or <in 2028>?
  compare:periods education.postgraduate.when | Masters <straight after graduation> or <in 2030>
  compare:periods property.own_home.when | Rank <2027>, <2028> and <2029> for buying a home.
  compare:periods property.investment.when | Is <now> a better time than <next year> to put money in a second flat?
  compare:periods property.sale.when | {The market is flat.} Sell the shop <before March> or <towards December>?
  compare:periods progeny.children.when @spouse | Is my wife's chance of conceiving higher <in the first half of the year> or <the second>?
  compare:periods wealth.trading.when | Which is the safer month for me to trade, <January> or <February>?
  compare:periods wealth.debt.when | {I owe about 25 lakh.} Am I more likely to clear it <in 2028> or <in 2030>?
  compare:periods health.general.what | my health <last year> compared to <this year>
  compare:periods travel.residency.when | {My points drop when I turn 33.} Lodge the PR <this June> or <next January>?
  compare:periods travel.foreign_trip.when | Europe trip <this summer> or <next>?
  compare:periods | Which decade is kinder to me, <my thirties> or <my forties>?
  life career.job_offer.whether | {They said they'd call in a day or two.} Will I get the offer?
  life wealth.inheritance.whether | Will I get any land or money from my grandparents?
  life marriage.infidelity.whether | Is my husband cheating or am I imagining it?
  life education.abroad.whether | Is studying abroad on the cards or should I forget about it?
  life career.government_job.whether | Can I get into a bank, railways or any such government post?
  life health.weight.whether | Will I lose this weight or is it hopeless?
  compare:options career.suitable_field.what | {People tell me I should have gone into [advertising].} {I've always been drawn to [social work].} Which is really mine?
  compare:options education.stream.what | [statistics], [actuarial science]. which one
  compare:options career.job_offer.whether | Compare [the university post] with [the pharma job] for me.
  compare:options wealth.investments.what | Do I gain more from [equities] than from [land]?
  compare:options marriage.proposals.whether | Out of [the lawyer from Kochi], [the banker from Muscat] and [my classmate], who should I marry?
  compare:options travel.settle_abroad.what | {I got PR for both [Canada] and [Australia].} Where do I go?
  compare:periods career.new_business.when | Would you launch <in 2027>, or is <2028> safer for the venture?
  compare:periods wealth.salary.when | {I can negotiate only once.} Does <July> beat <January> for a pay rise?
  life career.leadership.whether | Could I become a director or VP one day?
hinglish: |
  compare:options education.stream.what | 10th ke baad [science] lu ya [commerce]
  compare:options education.stream.what @child | {Beta 11th me jayega.} Use [maths] dilayein ki [bio]?
  compare:options education.stream.what | {Papa [engineering] bol rahe hain,} {mera man [fine arts] me hai.} Kya karu?
  compare:options education.stream.what | [BCA] [BBA] [BCom] me se kaunsa sahi rahega
  compare:options education.stream.what @child | beti ke liye [doctor] banna accha hai ya [CA]
  compare:options education.stream.what @sibling | Chhoti behen [nursing] kare ya [pharmacy]?
  compare:options education.engineering.what | branch [civil] lu ki [electrical]
  compare:options education.postgraduate.what | {graduation: BA ho gaya hai.} Ab [LLB] ya [MA]?
  compare:options education.entrance_exam.whether | {JEE me rank nahi aayi.} [Drop lu] ya [private college join karu]?
  compare:options education.abroad.whether | MBBS [Russia se] karu ya [India me hi]
  compare:options education.postgraduate.whether | [aage padhu] ya [job pakad lu]
  compare:options education.hostel.whether @child | Bachche ko [Kota bheje] ya [yahin coaching karaye]?
  compare:options career.suitable_field.what | mere liye [IT] better hai ya [teaching]
  compare:options career.suitable_field.what | Pandit ji pranam, [vakalat] aur [patrakarita] me se kisme safalta milegi?
  compare:options career.suitable_field.what | {Ek jyotishi ne [police line] bataya, dusre ne [bank].} Kaunsi line pakdu?
  compare:options career.suitable_field.what | [youtube] vs [editing ki job] kisme future hai mera
  compare:options career.suitable_field.what @child | {Ladka state level khel chuka hai.} [Cricket] me rakhein ya [padhai] me?
  compare:options career.government_job.whether | [sarkari] ya [private] kya likha hai kismat me
  compare:options career.government_job.whether | {Char saal se taiyari kar raha hu.} [Taiyari jari rakhu] ya [koi private kaam dekh lu]?
  compare:options career.civil_services.what | [UPSC] du ya [state PCS]
  compare:options career.uniformed_service.what | [Army] ya [Navy] kisme selection ka zyada yog hai
  compare:options career.job_or_business.what | [naukri] ya [vyapar]?
  compare:options career.job_or_business.what | Mujhe [job] karni chahiye ki [apna kaam]
  compare:options career.job_or_business.what | {job_start: 8 saal se company me hu,} {salary badh nahi rahi.} [Yahi karta rahu] ya [dukaan khol lu]?
  compare:options career.job_or_business.what @spouse | mere pati ke liye [service] theek hai ya [business]
  compare:options career.job_or_business.what | {job_loss: Naukri chhoot gayi hai.} <2027 me> [dusri dhundhu] ya phir [startup karu]?
  compare:options career.family_business.whether | [papa ki dukaan sambhalu] ya [bahar job karu]
  compare:options career.partnership.whether | Kaam [akele] karu ya [partnership me]?
  compare:options career.new_business.what | [lohe ka kaam] ya [kapde ka], kaunsa falega
  compare:options career.new_business.what | {Teen idea hain: [medical store], [transport], [mithai ki dukaan].} Kisme haath dalu?
  compare:options career.business_slump.whether | {business_start: Meri factory hai,} {do saal se ghata hai.} [Band kar du] ya [chalata rahu]?
  compare:options career.job_offer.whether | {Do offer hain, ek [HDFC] ka aur ek [Paytm] ka.} Kaunsa lu?
  compare:options career.job_offer.whether | [Gurgaon wali job] sahi rahegi ya [Jaipur wali]
  compare:options career.job_change.whether | company me [tika rahu] ya [chhod du]
  compare:options career.job_change.whether | {Boss roz beizzat karta hai.} [Resign karu] ki [bardasht karu]?
  compare:options travel.moving_city.what | posting [Bhopal] mangu ya [Indore]
  compare:options career.farming.whether | [Gaon me kheti] ya [sheher me naukri], mere liye kya behtar hai?
  compare:options travel.settle_abroad.what | [canada] jau ya [UK]
  compare:options travel.settle_abroad.whether | Meri tarakki [desh me] hai ya [videsh me]?
  compare:options travel.work_abroad.what | {Agent [Saudi] aur [Poland] dono ka bol raha hai.} Kahan jana theek rahega?
  compare:options travel.return_home.whether | {move_abroad: Dus saal se Dubai me hu.} [Yahin rahu] ya [India laut jau]?
  compare:options travel.moving_city.what | [Noida], [Pune] ya [Bangalore] kaunsa sheher lucky hai
  compare:options travel.settle_abroad.what @child | bete ko [Australia] bhejein ya [Germany]
  compare:options property.own_home.whether | ghar [kharidu] ya [kiraye pe hi rahu]
  compare:options property.own_home.what | [Flat] lena accha rahega ya [plot]?
  compare:options property.construction.whether | {Zameen padi hai.} [Khud banwau] ya [bana banaya le lu]?
  compare:options property.sale.whether | Dukaan [bech du] ya [rent pe chadha du]?
  compare:options property.ancestral.whether | {loss_of_father: Pitaji guzar gaye,} {gaon ki zameen khali hai.} [Bechein] ki [rakhein]?
  compare:options property.vehicle.what | [bike] lu ya [car]
  compare:options wealth.investments.what | paisa [sone] me lagau ya [property] me
  compare:options wealth.investments.what | {10 lakh pade hain.} [SIP], [FD] ya [share market]?
  compare:options wealth.trading.what | [options trading] vs [delivery] mere liye kya sahi
  compare:options wealth.debt.how | karza utarne ke liye [gehne bechu] ya [plot]
  compare:options litigation.settlement.whether | [samjhauta karu] ya [case ladu]
  compare:options litigation.settlement.whether | {lawsuit: Padosi se mukadma chal raha hai.} {Vakil kehta hai [lado], ghar wale kehte hain [rajinama kar lo].} Kiski sunu?
  compare:options marriage.love_marriage.whether | meri [love] hogi ya [arrange]
  compare:options marriage.love_marriage.whether @sibling | Bhai ki shaadi [apni pasand se] hogi ya [ghar walon ki pasand se]?
  compare:options marriage.proposals.whether | {Do rishte aaye hain, ek [Kanpur wala teacher] aur ek [Delhi wala businessman].} Kisko haan karu?
  compare:options marriage.proposals.whether | [Neha] ya [Pooja] kisse shaadi karu
  compare:options marriage.divorce.whether | {marriage: Shaadi ko 6 saal hue,} {roz jhagda hota hai.} [Nibhau] ya [alag ho jau]?
  compare:options marriage.former_partner.whether | [uska wait karu] ya [aage badh jau]
  compare:options progeny.joint_family.whether | [Joint family me rahein] ya [alag ghar lein]?
  compare:options progeny.fertility_treatment.whether | [IVF karaye] ya [natural try karte rahe]
  compare:options health.treatment.what @mother | Mummy ke ghutno ke liye [operation] theek rahega ya [desi ilaaj]?
  compare:options remedies.gemstone.what | [panna] pehnu ya [pukhraj]
  bazi compare:options career.suitable_field.what | BaZi ke hisab se [finance] ya [media]?
  compare:options career.government_job.whether + life property.own_home.when | [Sarkari naukri] milegi ya [private], || aur ghar kab banega?
  compare:periods marriage.getting_married.when | shaadi <2027 me> karu ya <2028 me>
  compare:periods marriage.getting_married.when @child | {Ladke wale <is sardi me> chahte hain, hum <agle saal>.} Beti ki shaadi ke liye kya behtar hai?
  compare:periods marriage.getting_married.when | <28 se pehle> shaadi theek hai ya <28 ke baad>
  compare:periods career.job_change.when | Job <abhi> badlu ya <appraisal ke baad>?
  compare:periods career.job_change.when | {Do jagah baat chal rahi hai.} switch ke liye <march> better hai ki <july>
  compare:periods career.new_business.when | Dhandha <is saal> shuru karu ya <agle saal>
  compare:periods career.new_business.when | {Shani chal raha hai.} Kaam <abhi> kholu ya <dasha badalne ke baad>?
  compare:periods career.government_job.when | selection ka yog <2027> me zyada hai ya <2028> me
  compare:periods career.general.what | career ke liye <2027> aur <2029> compare karo
  compare:periods career.retirement.when @father | Papa VRS <is saal> lein ya <do saal baad>?
  compare:periods education.entrance_exam.when | {Taiyari adhuri hai.} CAT <is baar> du ya <agli baar>
  compare:periods education.abroad.when | bahar padhne <september> intake me jau ya <january> me
  compare:periods property.own_home.when | Makaan <abhi> lu ya <baad me>?
  compare:periods property.sale.when | {Grahak mil raha hai par rate kam hai.} Plot <ab> bechu ya <saal bhar ruk ke>?
  compare:periods property.construction.when | ghar ka kaam <holi se pehle> lagaye ya <barsaat ke baad>
  compare:periods property.vehicle.when | gaadi <2027> ya <2028>
  compare:periods progeny.children.when | {marriage: Hamari shaadi pichle saal hui.} Baby <is saal> plan karein ya <2029 me>?
  compare:periods health.surgery.when @mother | Maa ka operation <garmi me> karayein ya <sardi me>?
  compare:periods wealth.general.what | paise ke mamle me <ye saal> accha hai ya <agla>
  compare:periods wealth.investments.when | {Bonus aaya hai.} Invest <turant> karu ki <june ke baad>
  compare:periods travel.visa.when | visa file <feb me> lagau ya <may me>
  compare:periods travel.return_home.when | {move_abroad: Hum Toronto me hain.} Wapas <2028 me> aayein ya <2031 me>?
  compare:periods litigation.court_case.when | case <abhi> dalu ya <guru badalne ke baad>
  compare:periods | <2027> accha hai ya <2028> mere liye
  compare:periods +whether | Kya <agla saal> <is saal> se behtar hoga?
  compare:periods | <shukra ki dasha> aur <surya ki dasha> me kaunsi acchi jayegi
  compare:periods | {Kuch bada karna hai.} <April>, <August> ya <December>, kaunsa mahina sabse strong hai?
  bazi compare:periods wealth.general.what | bazi se dekho paisa <2027> me zyada hai ya <2028> me
  life marriage.getting_married.whether | meri shaadi hogi ya nahi
  life career.government_job.whether | Sarkari naukri milegi ki nahi?
  life travel.settle_abroad.whether | {Sab dost chale gaye.} Main videsh ja paunga ya nhi
  life wealth.money_lent.whether | paisa wapas milega ya doob gaya
  life career.new_business.whether | business karu ya na karu
  life progeny.children.whether | Haan ya na me batao, santan hogi?
  life remedies.livelihood.what | naukri ke liye koi upay ya totka batao
  life remedies.evil_eye.whether | Kya mujhpe kisi ki nazar ya tona hai?
  life career.promotion.when | {job_start: Teen ya char saal se isi post pe hu.} Promotion kab hoga?
  life property.own_home.when | apna ghar ya flat kab tak hoga
  life career.job_change.whether | <ek ya do mahine me> job change ho sakti hai kya
  life health.chronic.why | {Garmi ho ya sardi, bimar hi rehta hu.} Aisa kyu?
  life timing.bad_phase.why | Ye sab pareshani shani ki wajah se hai ya rahu ki?
  life career.business_growth.whether | {business_start: Naukri ya business me se maine business chuna.} Ab ye badhega kya?
  life marriage.former_partner.whether | mujhe ye janna hai ki wo lautega ki nahi
  life education.entrance_exam.whether @child | beti ka NEET niklega ya reh jayega
  life marriage.quarrels.why | Mere aur patni ke beech itna jhagda kyu hota hai?
  life wealth.hardship.when | Ya to EMI bharu ya ration lau, ye tangi kab khatam hogi?
  chart:dosha +whether | pitra dosh ya kaalsarp kuch hai kya meri kundli me
  chart:graha +whether | mera guru shubh hai ya ashubh
  chart:moon_sign | Meri rashi Tula hai ya Vrishchik?
  chart:sade_sati +whether | sade sati chal rahi hai ya khatam ho gayi
  chart:nakshatra | {Naani kuch aur batati hain.} Mera nakshatra Mool hai ya Jyeshtha?
  birth_time:rectify | janm 6:15 ka hai ya 6:50 ka, kaunsa sahi hai
  lookup:term | gochar aur dasha me kya fark hai
  annual:year +whether | <2028> mere liye accha hai ya bura
  off | jio accha hai ya airtel
  off | aaj rajma banau ya chole
  compare:options education.stream.what | [polytechnic] karu ya [12th]
  compare:options education.stream.what @child | {Beti ke 85% aaye hain.} {Wo [psychology] chahti hai aur hum [commerce].} Uske liye kya sahi hai?
  compare:options education.stream.what | [NEET] ki taiyari karu ki [JEE] ki
  compare:options education.stream.what | [history] aur [political science] me se kaunsa subject lu
  compare:options education.postgraduate.what | [MCA] vs [MBA] kya better rahega mere liye
  compare:options education.admission.what | {[DU] aur [BHU] dono me naam aa gaya.} Kahan admission lu?
  compare:options education.schooling.what @child | bachche ko [hindi medium] me dale ya [english medium] me
  compare:options career.suitable_field.what | Main [technical] line me accha karunga ya [management] me?
  compare:options career.suitable_field.what | [singing] ya [modelling], kisme naam hoga
  compare:options career.suitable_field.what @spouse | {Wife ghar baithe bore ho gayi hai.} Wo [tuition] padhaye ya [tiffin service] kare?
  compare:options career.suitable_field.what | kya [property dealing] mere liye [LIC agency] se behtar hai
  compare:options career.field_switch.whether | {job_start: Main 6 saal se BPO me hu.} [Isi me rahu] ya [coding seekh ke line badlu]?
  compare:options career.government_job.what | [Patwari], [railway] ya [teacher bharti], kis pe focus karu
  compare:options career.job_or_business.what | [job] vs [bizness] kya suit karega
  compare:options career.job_or_business.what @child | {Ek pandit ne bete ke liye [naukri] kaha, dusre ne [vyapar].} Sach kya hai?
  compare:options career.job_or_business.what | ya to [naukri karu] ya [kheti sambhalu], aap batao
  compare:options career.new_business.what | [wholesale] me fayda hoga ya [retail] me
  compare:options career.family_business.whether | {Bhaiyon se ban nahi rahi.} [Saath me kaam karu] ya [apna alag kar lu]?
  compare:options career.job_offer.whether | {Ek taraf [badi company kam salary] hai, dusri taraf [chhoti company double package].} Kya chunu?
  compare:options career.job_offer.whether | [Zomato] join karu ya [Flipkart]
  compare:options career.retirement.whether @mother | Mummy [retirement le lein] ya [extension]?
  compare:options travel.settle_abroad.what | [Italy] [Portugal] ya [New Zealand] kahan settle hona accha hai
  compare:options travel.moving_city.whether | {Maa baap akele hain.} [Mumbai me rahu] ya [Gorakhpur wapas jau]?
  compare:options travel.moving_city.what | kaam ke liye [Surat] jyada shubh hai ya [Rajkot]
  compare:options property.own_home.what | {[Dwarka wala flat] chhota hai, [Ghaziabad wala] door hai.} Kaunsa lein?
  compare:options property.renovation.whether | purana ghar [tudwa ke banaye] ya [marammat karaye]
  compare:options property.rental_income.whether | {Kirayedar tang karta hai.} [Usi ko rakhu] ya [naya dhundhu]?
  compare:options wealth.investments.what | [chandi] ya [bitcoin] kisme munafa hai mujhe
  compare:options wealth.investments.what @father | Papa PF ka paisa [post office] me rakhein ki [dukaan] kharidein?
  compare:options wealth.loan_approval.whether | [bank se loan lu] ya [rishtedar se udhaar]
  compare:options litigation.family_court.whether | {lawsuit: Patni ne maintenance ka case kiya hai.} [One time settlement karu] ya [ladta rahu]?
  compare:options litigation.fraud.how | {Partner paisa le ke bhaag gaya.} [FIR karu] ya [baat se suljhau]?
  compare:options marriage.love_marriage.whether | mere liye [prem vivah] sukhi rahega ya [arranged]
  compare:options marriage.proposals.whether !pressure | {Ghar wale [bua ke bataye ladke] ke liye dabav daal rahe hain,} {mujhe [Vikas] pasand hai.} Kise chunu?
  compare:options marriage.spouse_career.what | patni [job wali] milegi ya [gharelu]
  compare:options marriage.relationship.whether | [breakup kar lu] ya [ek mauka aur du]
  compare:options remedies.fasting.what | vrat [somvar] ka rakhu ya [guruvar] ka
  compare:periods marriage.getting_married.when | {Ek jyotishi ne <2027> bola, ek ne <2029>.} Shaadi kab ki zyada pakki hai?
  compare:periods marriage.engagement.when | sagai <abhi> kar lein ya <saal ke end me>
  compare:periods career.job_change.when | resign <diwali se pehle> du ya <naye saal me>
  compare:periods career.promotion.when @spouse | Pati ka promotion <is saal> hoga ya <agle saal>?
  compare:periods career.business_growth.when | {business_start: Mera mobile ka kaam hai.} Dusri branch <2027 me> kholu ki <2028 me>?
  compare:periods career.return_to_work.when | {child: Baby chhota hai.} Job <6 mahine baad> shuru karu ya <2 saal baad>?
  compare:periods education.accountancy.when | CS ka attempt <june> me du ya <december> me
  compare:periods property.land.when | zameen lene ke liye <ye saal> behtar hai ya <2030>
  compare:periods progeny.fertility_treatment.when | IVF ke liye <garmi> acchi rahegi ya <sardi>, kundli se
  compare:periods wealth.gold.when | sone me paisa <ab> dalu ya <teen mahine ruk kar>
  compare:periods travel.work_abroad.when | {Company dono option de rahi hai.} Onsite <april me> jau ya <october me>?
  compare:periods | <2021> zyada kharab tha ya <2024>
  life career.transfer.whether | transfer rukega ya nahi
  life wealth.pending_dues.when | {Chaar ya paanch party ne payment roka hai.} Kab tak aayega?
  life health.anxiety.why | Din ho ya raat ghabrahat kyu rehti hai
  life marriage.commitment.whether | wo serious hai ya bas timepass kar raha hai
  compare:options career.suitable_field.what | [hotel line] ke mukable [airline] kaisi rahegi mere liye
  compare:options education.stream.what | {Dost sab [commerce] le rahe hain,} {teacher [science] bol rahi hain.} Main kya lu?
  compare:options career.job_or_business.what | [naukri] behtar ya [khud ka startup], seedha bolo
  compare:options property.sale.whether | {Flat khali pada hai.} [bechna] faydemand hai ki [kiraye pe dena]
  compare:options travel.work_abroad.what @sibling | bhai ke liye [Qatar] ya [Malaysia]
  compare:options marriage.proposals.whether @child | {Bete ke liye [Meerut wali ladki] aur [Agra wali] dono pasand hain.} Kahan baat badhayein?
  compare:options wealth.investments.what | [mutual fund] aur [plot] me se kisme barkat hai
  compare:options litigation.settlement.whether | [lok adalat me niptau] ya [tarikh pe tarikh chalne du]
  compare:options career.job_change.whether | {Offer haath me hai.} [Jau] ya [ruku]?
  compare:periods property.own_home.when | {Rate badh rahe hain.} Ghar <turant> book karu ya <2029 tak> ruku?
  compare:periods career.general.what | naukri me <2028> <2027> se accha rahega kya
  compare:periods marriage.getting_married.when @sibling | didi ki shaadi ke liye <ye saal> ya <agla>
  compare:periods wealth.trading.when | trading <is mahine> shuru karu ki <april se>
  life remedies.amulet.what | koi rudraksh ya yantra batao mere liye
hi: |
  compare:options education.stream.what | मेरे लिए [विज्ञान] ठीक रहेगा या [कला]?
  compare:options education.stream.what @child | {बेटी दसवीं में है।} उसे [गणित] दिलाएँ या [जीव विज्ञान]?
  compare:options education.stream.what | [इंजीनियरिंग], [मेडिकल] और [कानून] में से कौन सी पढ़ाई चुनूँ
  compare:options education.stream.what | {माँ चाहती हैं [बीएड] करूँ,} {मेरा मन [एमबीए] का है।} कौन सा सही है?
  compare:options education.postgraduate.whether | {graduation: स्नातक पूरा हो गया है।} [आगे पढ़ूँ] कि [नौकरी करूँ]?
  compare:options education.abroad.whether @child | पुत्र की पढ़ाई [देश में] अच्छी रहेगी अथवा [विदेश में]?
  compare:options career.suitable_field.what | [अध्यापन] या [बैंकिंग], किसमें सफलता मिलेगी?
  compare:options career.suitable_field.what | {एक पंडित जी [राजनीति] बताते हैं, दूसरे [वकालत]।} मेरे लिए क्या उचित है?
  compare:options career.suitable_field.what @sibling | भाई [सेना] में जाए या [रेलवे] में
  compare:options career.government_job.whether | मेरे भाग्य में [सरकारी नौकरी] है या [प्राइवेट]?
  compare:options career.job_or_business.what | [नौकरी] करूँ या [व्यापार]
  compare:options career.job_or_business.what | {job_start: पंद्रह साल से नौकरी में हूँ।} अब [इसी में रहूँ] या [अपना काम शुरू करूँ]?
  compare:options career.job_or_business.what @child | बेटे के लिए [सेवा] बनाम [व्यवसाय], कुंडली क्या कहती है
  compare:options career.new_business.what | [डेयरी] खोलूँ या [हार्डवेयर की दुकान]?
  compare:options career.partnership.whether | काम [साझेदारी में] फलेगा या [अकेले]
  compare:options career.job_offer.whether | {दो जगह चयन हुआ है, [केंद्रीय विद्यालय] और [स्टेट बैंक]।} कहाँ जाऊँ?
  compare:options career.job_change.whether | {दफ़्तर का माहौल बहुत खराब है।} [टिका रहूँ] या [इस्तीफ़ा दे दूँ]?
  compare:options career.business_slump.whether | घाटे वाली दुकान [बंद कर दूँ] या [चलाता रहूँ]
  compare:options travel.settle_abroad.what | बसने के लिए [अमेरिका] अच्छा है या [कनाडा]?
  compare:options travel.moving_city.what | [लखनऊ] और [भोपाल] में कौन सा शहर मेरे लिए शुभ है
  compare:options travel.moving_city.whether | {retirement: मैं सेवानिवृत्त हो चुका हूँ।} [गाँव लौट जाऊँ] या [शहर में ही रहूँ]?
  compare:options travel.work_abroad.what @spouse | पति के काम के लिए [कुवैत] ठीक है कि [ओमान]?
  compare:options property.own_home.whether | मकान [खरीदूँ] या [किराये पर रहूँ]?
  compare:options property.own_home.what | [फ्लैट] लें या [ज़मीन लेकर बनवाएँ]
  compare:options property.sale.whether | {खेत से कोई आमदनी नहीं है।} [बेच दूँ] या [बटाई पर दे दूँ]?
  compare:options wealth.investments.what | पैसा [सोने] में लगाऊँ या [शेयर] में?
  compare:options wealth.investments.what | {बीमा की रकम मिली है।} [एफडी], [प्लॉट] या [म्यूचुअल फंड]?
  compare:options litigation.settlement.whether | [समझौता कर लूँ] या [मुकदमा लड़ूँ]?
  compare:options litigation.settlement.whether | {lawsuit: भाइयों से बँटवारे का केस चल रहा है।} [पंचायत में सुलझाना] बेहतर है या [अदालत में]?
  compare:options marriage.love_marriage.whether | मेरा [प्रेम विवाह] होगा या [अरेंज्ड]?
  compare:options marriage.proposals.whether @child | {बिटिया के लिए दो रिश्ते हैं, [पटना का इंजीनियर] और [राँची का डॉक्टर]।} किसे चुनें?
  compare:options marriage.proposals.whether | [अमित] या [सौरभ], किससे विवाह करूँ
  compare:options marriage.divorce.whether | {marriage: शादी को दस साल हुए,} {पति साथ नहीं देते।} [रिश्ता निभाऊँ] या [तलाक ले लूँ]?
  compare:options progeny.joint_family.whether | [सबके साथ रहें] या [अलग हो जाएँ], परिवार में हमारे लिए क्या ठीक है
  compare:options health.treatment.what | {illness: मुझे गठिया है।} [होम्योपैथी] लाभ देगी या [आयुर्वेद]?
  compare:options remedies.gemstone.what | [मोती] धारण करूँ या [माणिक]
  compare:options property.vehicle.what | गाड़ी [लाल] लूँ या [सफ़ेद]?
  compare:periods marriage.getting_married.when | विवाह के लिए <2027> अच्छा है या <2028>?
  compare:periods marriage.getting_married.when @child | {रिश्ता तय है।} बेटे की शादी <इस साल> करें या <अगले साल>?
  compare:periods career.job_change.when | नौकरी <अभी> बदलूँ या <जून के बाद>
  compare:periods career.new_business.when | {पूँजी तैयार है।} व्यापार <चैत्र में> शुरू करना ठीक है कि <कार्तिक में>?
  compare:periods career.promotion.when | पदोन्नति की संभावना <२०२७ में> अधिक है या <२०२८ में>
  compare:periods career.civil_services.when | {एक ही प्रयास बचा है।} यूपीएससी <इस वर्ष> दूँ या <अगले वर्ष>?
  compare:periods property.own_home.when | घर <अभी> खरीदें या <दो साल बाद>?
  compare:periods property.sale.when | ज़मीन <मार्च से पहले> बेचूँ या <उसके बाद>
  compare:periods progeny.children.when | संतान के लिए <2027>, <2028> और <2029> में कौन सा वर्ष श्रेष्ठ है?
  compare:periods health.surgery.when @father | {डॉक्टर ने समय हम पर छोड़ा है।} पिताजी का ऑपरेशन <इस साल> ठीक रहेगा या <अगले साल>?
  compare:periods wealth.general.what | धन के लिए <गुरु की दशा> बेहतर है या <शनि की दशा>
  compare:periods travel.work_abroad.when | काम के लिए विदेश <अभी> जाऊँ या <साढ़ेसाती के बाद>?
  compare:periods | <2027> और <2028> की तुलना कीजिए
  compare:periods +whether | {बीता साल बहुत भारी रहा।} क्या <आने वाला साल> <पिछले साल> से अच्छा होगा?
  life marriage.getting_married.whether | मेरा विवाह होगा या नहीं?
  life career.promotion.whether | {सूची आने वाली है।} प्रमोशन मिलेगा कि नहीं
  life litigation.court_case.whether | मुकदमे में जीत होगी या हार?
  life remedies.wellbeing.what | मन की शांति के लिए कोई मंत्र या पाठ बताइए
  life wealth.windfall.whether | क्या कोई गड़ा धन या अचानक लाभ मिलेगा?
  life health.recovery.when | {illness: दो या तीन महीने से बीमार हूँ।} कब ठीक होऊँगा?
  life property.land.whether | ज़मीन खरीदूँ या नहीं
  life progeny.conception_delay.why | संतान में देरी किसी ग्रह या दोष के कारण है क्या?
  life career.first_job.when | {छोटी हो या बड़ी, कोई भी चलेगी।} पहली नौकरी कब लगेगी?
  life travel.foreign_trip.whether | क्या <साल दो साल में> विदेश यात्रा होगी?
  chart:dosha +whether | मैं मांगलिक हूँ या नहीं
  chart:graha | मेरा शुक्र उच्च का है या नीच का?
  chart:lagna | मेरा लग्न मकर है या कुंभ
  chart:yoga +whether | कुंडली में कोई राजयोग या धनयोग है?
  lookup:term | राशि और नक्षत्र में क्या अंतर है?
  annual:year +whether | <यह वर्ष> शुभ रहेगा या अशुभ
  off | ट्रेन सस्ती पड़ेगी या बस?
  compare:options education.stream.what @child | बच्चे के लिए [वाणिज्य] बेहतर है या [कंप्यूटर]?
  compare:options education.stream.what | [संस्कृत] पढ़ूँ अथवा [अंग्रेज़ी साहित्य]
  compare:options education.entrance_exam.whether | {दो बार नीट में रह गया।} [फिर से तैयारी करूँ] या [बीफार्मा ले लूँ]?
  compare:options education.research.whether | [पीएचडी] करूँ या [नेट देकर पढ़ाऊँ]?
  compare:options education.admission.what @child | {बेटे को [रुड़की] और [पिलानी] दोनों में सीट मिली है।} कहाँ भेजें?
  compare:options career.suitable_field.what | [लेखन], [संगीत] या [अभिनय], मेरी प्रतिभा किसमें है?
  compare:options career.suitable_field.what | क्या [ठेकेदारी] मेरे लिए [दलाली] से अच्छी रहेगी
  compare:options career.government_job.what | [पुलिस भर्ती] की तैयारी करूँ कि [लेखपाल] की?
  compare:options career.job_or_business.what @spouse | {पति की कंपनी बंद हो गई।} वे [दूसरी नौकरी] देखें या [दुकान] करें?
  compare:options career.family_business.whether | [पुश्तैनी काम] में रहूँ या [कुछ नया] करूँ
  compare:options career.job_offer.whether | {एक प्रस्ताव [नोएडा की कंपनी] का है, दूसरा [घर के पास के स्कूल] का।} कौन सा स्वीकार करूँ?
  compare:options career.farming.what | [सब्ज़ी की खेती] में लाभ है या [मछली पालन] में?
  compare:options travel.settle_abroad.whether | मेरा भाग्योदय [जन्मस्थान पर] होगा या [परदेस में]?
  compare:options travel.moving_city.what | {तबादले में दो विकल्प हैं, [देहरादून] और [चंडीगढ़]।} किसे चुनूँ?
  compare:options property.commercial.whether | दुकान [किराये पर लूँ] या [खरीद लूँ]
  compare:options property.ancestral.whether | पैतृक हवेली [रखें] या [बेच दें]?
  compare:options wealth.investments.what | [ज़मीन] बनाम [सोना], मेरे लिए कौन सा निवेश शुभ है
  compare:options wealth.debt.whether | {कुछ रकम हाथ आई है।} पहले [कर्ज़ चुकाऊँ] या [व्यापार में लगाऊँ]?
  compare:options litigation.court_case.whether | {lawsuit: मैं निचली अदालत में केस हार गया।} [अपील करूँ] या [छोड़ दूँ]?
  compare:options marriage.love_marriage.whether @child | बेटी [अपनी पसंद से] शादी करेगी या [हमारी पसंद से]?
  compare:options marriage.reconciliation.whether | {छह महीने से मायके में हूँ।} [ससुराल लौट जाऊँ] या [यहीं रहूँ]?
  compare:options spirituality.deity.what | [शिव] की उपासना करूँ या [देवी] की
  compare:periods marriage.second_marriage.when | {loss_of_spouse: पत्नी का देहांत हो चुका है।} दूसरा विवाह <इसी वर्ष> करूँ या <कुछ साल बाद>?
  compare:periods career.retirement.when | सेवानिवृत्ति <58 पर> लूँ या <60 पर>
  compare:periods education.entrance_exam.when @child | बेटी की प्रवेश परीक्षा के लिए <2027> प्रबल है या <2028>?
  compare:periods property.construction.when | {पैसा अभी आधा ही है।} निर्माण <इस गर्मी में> शुरू करें या <अगले जाड़े में>?
  compare:periods wealth.loan_approval.when | ऋण <जनवरी में> लूँ या <जुलाई में>
  compare:periods | मेरे लिए <पहली छमाही> अच्छी है या <दूसरी छमाही>?
  life wealth.money_lent.whether | दिया हुआ उधार लौटेगा या नहीं?
  life litigation.enemies.whether | कोई अपना या पराया मेरा बुरा चाहता है क्या
  compare:options career.suitable_field.what | [चिकित्सा] की तुलना में [शोध] मेरे लिए कैसा रहेगा?
  compare:options career.job_or_business.what | {पिताजी [नौकरी] पर अड़े हैं,} {मुझे [कारोबार] भाता है।} किसमें भला है?
  compare:options education.stream.what @other | पोते को [आईटीआई] कराएँ या [बीएससी]
  compare:options travel.moving_city.what | [इंदौर], [नागपुर] या [सूरत], कहाँ बसूँ?
  compare:options wealth.gold.what | निवेश के लिए [सोना] अच्छा या [चाँदी]
  compare:options litigation.family_court.whether | {वकील दोनों रास्ते बता रहा है।} [आपसी सहमति] ठीक रहेगी या [मुकदमा]?
  compare:periods career.job_change.when | {नया प्रस्ताव खुला है।} नौकरी छोड़ने के लिए <फरवरी> बेहतर है या <अगस्त>?
  compare:periods property.vehicle.when | गाड़ी <इस साल> लूँ कि <अगले साल>
  compare:periods health.general.what | सेहत के लिहाज़ से <2028> और <2029> में कौन सा साल भारी है?
  compare:periods travel.return_home.when | {move_abroad: मैं बारह साल से विदेश में हूँ।} वतन <अभी> लौटूँ या <पाँच साल बाद>?
  life career.job_loss.whether | नौकरी बचेगी या जाएगी?
