# Questions that teach the parser whose matter it is.
# Model-written and model-labelled.
format: 1
en: |
  life career.job_change.when @spouse | My husband wants out of his company. When will he get a new job?
  life career.return_to_work.when @spouse | {My wife stopped working in 2021 for the baby.} {She's restless now.} When can she get back in?
  life career.job_loss.whether @spouse !fear | {There are layoffs at my husband's firm and I'm scared stiff.} Is he safe?
  life career.business_growth.whether @spouse | Will my wife's catering business grow <next year>?
  life career.transfer.when @spouse | hubby transfer when
  life career.government_job.whether @spouse | {My fiancé has written the SSC exam.} Will he be selected?
  life career.promotion.why @spouse | {My husband has been at the same grade for nine years.} Why do they keep overlooking him?
  life career.new_business.when @spouse | Is this a good time for my wife to open her clinic?
  life career.suitable_field.what @spouse | {The missus is fed up with teaching.} What else would suit her?
  life career.retirement.when @spouse | When should my husband retire? {He's 59 and tired.}
  life career.boss.how @spouse | {My partner comes home in tears over her manager.} How should she handle him?
  life career.partnership.whether @spouse | {My husband's college friend has offered him a stake in a resort.} Should he go in with him?
  life health.surgery.whether @spouse !fear | {My wife's hysterectomy is <on 20 January>} {and I am very frightened.} Will it go well?
  life health.addiction.when @spouse | When will my husband give up drinking?
  life health.spouse.whether @spouse | Is my wife's health going to be all right?
  life health.recovery.when @spouse | {My husband had a stroke in August.} {I've taken leave to nurse him.} When will he recover?
  life health.low_mood.why @spouse | {My wife hasn't smiled in months.} Why is she so down?
  life health.heart.whether @spouse | Any heart trouble indicated for my husband?
  life health.metabolism.how @spouse | wife's sugar is always 250+ how can she control it
  life health.spouse.how @spouse | How can my husband keep in better health?
  life education.research.when @spouse | {My wife is in the sixth year of her PhD.} When will she finish?
  life education.entrance_exam.whether @spouse | will my girlfriend clear neet pg <this year>
  life travel.visa.when @spouse | {move_abroad: I came to the UK in 2024.} {My wife's application has been pending since June.} When will she get her visa?
  life travel.work_abroad.whether @spouse | Is there a foreign job for my husband?
  life travel.return_home.when @spouse | {My husband has been in Bahrain for eleven years.} When will he come back to India for good?
  life litigation.court_case.whether @spouse | {A supplier has sued my husband.} Will he win?
  life litigation.custody.when @spouse !fear | {They arrested my husband on Tuesday, I'm terrified.} When will he get bail?
  life wealth.debt.when @spouse | {My husband borrowed heavily before we met.} When will he be clear of it?
  life wealth.inheritance.whether @spouse | Will my wife get a share of her father's estate?
  life wealth.trading.whether @spouse | {My hubby does F&O all day.} Will he ever make money from it?
  life wealth.salary.when @spouse | When is my better half getting a raise?
  life property.ancestral.when @spouse | When will my husband receive his part of the family land?
  life personality.temper.why @spouse | Why is my husband so short-tempered with everybody?
  life spirituality.renunciation.whether @spouse !fear | {My wife spends every weekend at the ashram and it scares me.} Will she take sannyas?
  life remedies.gemstone.what @spouse | Which stone should my husband wear?
  life timing.bad_phase.when @spouse | {Nothing has gone right for my fiancée since 2024.} When does her bad patch end?
  life career.permanent_post.whether @spouse | {My boyfriend of six years is on contract at ISRO.} Will they make him permanent?
  life health.sleep.why @spouse | {I sleep like a log but my wife paces till dawn.} why cant she sleep
  life career.business_slump.when @spouse | {job_start: I have my school job, so we eat.} {But my husband's workshop has had no orders.} When will it revive?
  life marriage.getting_married.when @child | When will my daughter get married?
  life marriage.delay.why @child !pressure | {My son is 35, well placed in Bangalore.} {Relatives keep asking and we can't bear it any more.} Why is his marriage not happening?
  life marriage.proposals.whether @child | {An alliance from Madurai has come for our girl.} Will it get fixed?
  life marriage.married_life.what @child | {My daughter's wedding is in February.} How will her married life be?
  life marriage.divorce.whether @child !fear | {Our son and his wife have stopped speaking. We fear the worst.} Will they divorce?
  life marriage.second_marriage.when @child | {My daughter was divorced in 2023.} When will she remarry?
  life marriage.spouse_nature.what @child | What kind of wife will my son get?
  life marriage.love_marriage.whether @child | Will my younger one go for a love marriage?
  life marriage.in_laws.when @child | {My daughter is ill-treated at her husband's place.} When will her in-laws soften towards her?
  life progeny.children.when @child | {My daughter has been married four years.} When will she conceive?
  life progeny.pregnancy.whether @child | {Our daughter is expecting, seventh month.} Will her delivery be smooth?
  life career.first_job.when @child | {Son finished engineering in 2025 and sits at home.} When will he get placed?
  life career.civil_services.whether @child | Can my daughter become an IAS officer?
  life career.suitable_field.what @child | {job_start: I'm a banker} {but my boy has no head for figures.} Which career is right for him?
  life career.sport.whether @child | {My 12 year old plays state level badminton.} Does she have a future in it?
  life career.family_business.whether @child | {business_start: I built this foundry over thirty years.} Will my son do well running it?
  life career.uniformed_service.whether @child | NDA for my son, possible?
  life career.return_to_work.when @child | {My eldest was laid off in Seattle in May.} When will he find work?
  life career.performing_arts.whether @child | {Our daughter has left for Mumbai to act, against our wishes.} Will she make it?
  life career.startup.whether @child | {My son has put his savings and mine into an app.} Will his startup succeed?
  life education.board_exams.what @child | How will my son do in his tenth boards <in March>?
  life education.entrance_exam.whether @child !pressure | {It is my daughter's third NEET attempt and the whole house is under unbearable strain.} Will she clear it?
  life education.concentration.how @child | {My kid can't sit with a book for five minutes.} How can he focus better?
  life education.stream.what @child | Which group should my daughter take in eleventh?
  life education.abroad.whether @child | Will our son go to the US for his masters <in fall 2027>?
  life education.schooling.whether @child | {My girl is in K2.} Can she get into a good primary school or not?
  life education.marks.why @child | {My boy has tuition for every subject, PSLE coming.} Why his marks still so low?
  life education.degree.when @child | {son has 7 arrears} when will he complete his degree
  life education.scholarship.whether @child | {I can't afford the fees on my pension.} Will my daughter win a scholarship?
  life education.hostel.whether @child | {We're thinking of a boarding school for our twins.} Will they adjust?
  life health.child.whether @child | Will my baby be healthy?
  life health.breathing.why @child | {My four-year-old is on the nebuliser every month.} Why does he wheeze so much?
  life health.surgery.whether @child !fear | {Our little one has a hole in the heart. We are petrified.} Will her operation be successful?
  life health.addiction.how @child | {I found ganja in my son's bag.} How can he be got off it?
  life health.anxiety.when @child | {My daughter has had panic attacks since college began.} When will she feel better?
  life health.child.when @child | when will my sons health improve
  life travel.residency.when @child | {My son went to Canada in 2021.} When will he get PR?
  life travel.visa.whether @child | {Daughter's F1 interview is <next week>.} Will she get it?
  life travel.return_home.whether @child | {Both my children live in Europe.} Will the elder one ever move back?
  life travel.settle_abroad.whether @child | Is my son going to settle in a foreign country?
  life litigation.criminal_case.whether @child !fear | {My son's name has been added to an FIR. I can't stop trembling.} Will he be cleared?
  life litigation.family_court.when @child | When will my daughter's maintenance case be over?
  life wealth.debt.how @child | {My son has run up 9 lakh on loan apps.} How will he get out of it?
  life wealth.general.what @child | How will my daughter be placed financially?
  life property.own_home.when @child | When will my son buy his own flat?
  life personality.confidence.how @child | {My daughter hides behind me when guests come.} How can she become more confident?
  life personality.strengths.what @child | What talents does my child have?
  life progeny.child_behaviour.why @child | Why has my teenager become so rude and defiant?
  life progeny.child_future.what @child | What does the future hold for my kids?
  life remedies.mantra.what @child | Which sloka should my son recite before exams?
  life remedies.marriage.what @child | Pariharam for my daughter's marriage please
  life timing.bad_phase.why @child | Why was <2025> so terrible for my son?
  life health.mother.what @mother | How will my mother's health be <in 2027>?
  life health.joints.when @mother | {Amma can hardly climb the steps.} When will her knee pain reduce?
  life health.surgery.whether @mother | mom's cataract op is <on the 9th>, will it be ok
  life health.recovery.whether @mother !fear | {My mother is in ICU with pneumonia.} {I'm so scared.} Will she pull through?
  life health.low_mood.how @mother | {loss_of_father: Since Dad died} {Mum just sits by the window.} How can she come out of it?
  life health.metabolism.whether @mother | Will my mother's thyroid come under control?
  life health.hospital.when @mother | {Maa was admitted ten days ago.} When will she be discharged?
  life health.chronic.why @mother | {It's been one ailment after another for my mother since 2019.} Why is she never free of illness?
  life health.sleep.how @mother | My mum is up all night. What would help her sleep?
  life health.mother.when @mother | When will Mummy keep better health?
  life travel.visa.whether @mother | {I want my mother here for my delivery.} Will she get the visitor visa?
  life travel.life_abroad.whether @mother | {We're bringing Amma to live with us in Dallas.} Will she be happy there?
  life wealth.pending_dues.when @mother | When will my mother's family pension start coming?
  life wealth.inheritance.whether @mother | {My mother's brothers are dividing the estate.} Will she be given anything?
  life litigation.land_dispute.whether @mother | {My mother has filed for her share of her parents' land.} Will she win?
  life property.sale.when @mother | When will Mom manage to sell her old flat?
  life career.retirement.what @mother | {My mother retires from the university in June.} How will retirement be for her?
  life career.new_business.whether @mother | {At 58 my mom wants to sell pickles online.} Will it work for her?
  life career.transfer.whether @mother | {Mother is a govt teacher 90km away.} Can she get a posting nearer home?
  life spirituality.pilgrimage.whether @mother | Will my mother be able to do her Kashi yatra?
  life remedies.wellbeing.what @mother | Any remedy my mother can do for her health?
  life marriage.second_marriage.whether @mother | {My mum has been alone for fifteen years.} Might she marry again?
  life personality.temper.why @mother | Why has my mother become so irritable with everyone lately?
  life wealth.money_lent.whether @mother | {Aai lent her savings to a neighbour.} Will she get it back?
  life health.father.what @father | Tell me about my dad's health.
  life health.heart.whether @father !fear | {Papa had chest pain last night, I'm panicking.} Is his heart going to be fine?
  life health.surgery.when @father | Is this a good period for my father's prostate surgery?
  life health.recovery.when @father | {Appa broke his hip in October.} {I flew down from Sydney.} When will he walk again?
  life health.addiction.whether @father | will my dad ever quit smoking
  life health.eyes.whether @father | {My father's vision is fading from glaucoma.} Can it be saved?
  life health.treatment.what @father | {Allopathy isn't helping Baba.} What line of treatment would suit him?
  life health.father.whether @father | Will my father stay well <through this winter>?
  life career.business_slump.when @father | {My father's textile shop has been in loss since covid.} When will it turn around?
  life career.promotion.whether @father | Will Dad get his last promotion <before he retires in 2028>?
  life career.politics.whether @father | {My father is contesting the municipal election.} Will he win?
  life career.return_to_work.whether @father | {Daddy lost his job at 54.} Will anyone hire him?
  life career.farming.whether @father | {My old man wants to try organic farming.} Will it pay him?
  life wealth.debt.when @father | When will my father's loans be over?
  life wealth.pending_dues.whether @father | {My father retired in 2024.} Will he get his gratuity <by March>?
  life wealth.old_age_funds.whether @father | Will Papa have enough money in his old age?
  life litigation.court_case.when @father | {My father has been going to court for 19 years.} When will he get a verdict?
  life litigation.official_action.whether @father | {There's a vigilance inquiry against my dad.} Will he come out clean?
  life litigation.fraud.whether @father | {Some caller emptied my father's account.} Will he recover the money?
  life property.construction.when @father | When will my father finish the house he is building in the village?
  life travel.foreign_trip.whether @father | {Nanna has never been on a plane.} Will my father travel abroad <next year>?
  life spirituality.guru.whether @father | Will my father find the guru he's looking for?
  life remedies.saturn.what @father | {My dad is in sade sati.} What remedy should he do?
  life progeny.parents_fortunes.what @father | How are things going to be for my father generally?
  life marriage.getting_married.when @sibling | When will my sister's marriage take place?
  life marriage.delay.why @sibling | {marriage: I'm married,} {but my elder brother is 38 and single.} Why is it so late for him?
  life marriage.divorce.whether @sibling | {Didi has come back home with her suitcases.} Is she heading for a divorce?
  life marriage.family_approval.whether @sibling | {My brother loves a Christian girl.} Will our parents accept his choice?
  life marriage.engagement.when @sibling | akka engagement when
  life marriage.breakup.how @sibling | {My kid sister got dumped and won't leave her room.} How can she get over him?
  life progeny.conception_delay.when @sibling | {My sister has been trying for six years.} When will she have a baby?
  life progeny.fertility_treatment.whether @sibling | Will my sister's IVF work this time?
  life career.first_job.when @sibling | {I've supported my younger brother since college.} When will he start earning?
  life career.government_job.whether @sibling | Does my brother have a government job in his fate?
  life career.new_business.whether @sibling | {Bhaiya wants to open a petrol pump.} Will it succeed?
  life career.job_offer.whether @sibling | {My sis interviewed at Google on Friday.} Will she get it?
  life career.job_loss.why @sibling | Why does my brother keep losing jobs?
  life career.content_creation.whether @sibling | {My twin has quit to be a vlogger.} Any chance she'll earn from it?
  life education.entrance_exam.whether @sibling | will my little bro crack jee <in april>
  life education.accountancy.when @sibling | When will my sister finally pass CA?
  life education.interruption.whether @sibling | {My younger brother has stopped attending college.} Will he drop out?
  life health.addiction.when @sibling !pressure | {My brother's gambling and drinking have pushed us all to the limit.} When will he stop?
  life health.recovery.whether @sibling | {My sister was diagnosed with lymphoma in July.} Will she be cured?
  life health.accident.whether @sibling !fear | {My brother rides like a maniac and I fear for him.} Is there an accident risk for him?
  life health.general.what @sibling | How is my elder sister's health <this year>?
  life travel.work_abroad.when @sibling | {Thambi has paid an agent for a Singapore job.} When will he go?
  life travel.visa.why @sibling | Why does my sister's visa keep getting refused?
  life litigation.custody.when @sibling | {My brother has been in remand since September.} When will he be released?
  life litigation.false_blame.whether @sibling | {My brother's wife has made false allegations against him.} Will he be proved innocent?
  life wealth.debt.whether @sibling | Will my brother manage to repay his creditors?
  life property.own_home.whether @sibling | {home_purchase: I bought mine years ago.} Will my sister also get a house?
  life progeny.sibling_fortunes.whether @sibling | Will my brothers do well in life?
  life remedies.livelihood.what @sibling | Suggest an upay for my brother's unemployment.
  life health.recovery.when @other | {My mother-in-law had a fall last month.} When will she be on her feet?
  life health.surgery.whether @other | Will my father-in-law's bypass go well?
  life health.general.what @other | how is my grandmother's health going to be
  life health.immunity.why @other | {My grandson is down with fever every other week.} Why is he so delicate?
  life health.low_mood.when @other | {My best friend has been depressed since her breakup.} When will she come out of it?
  life health.chronic.whether @other | {Our maid of twenty years has bad kidneys.} Will she get better?
  life health.addiction.whether @other | Will my sister's husband stop drinking?
  life health.joints.how @other | {Paati is 84 with terrible arthritis.} How can she get relief?
  life career.job_change.whether @other | {My son-in-law is unhappy at his bank.} Will he find something better?
  life career.transfer.when @other | When will my boss get transferred?
  life career.promotion.whether @other | Will my colleague Ravi be promoted <in this round>?
  life career.first_job.when @other | {Asking for my nephew, he's 24.} When will he get a job?
  life career.business_slump.why @other | Why is my uncle's factory doing so badly?
  life career.return_to_work.whether @other | {My daughter-in-law gave up her post after the baby.} Will she work again?
  life career.politics.whether @other | {My wife's brother has got a party ticket.} Will he be elected?
  life career.job_loss.whether @other | {My flatmate is on a PIP.} is he going to be fired
  life career.retirement.when @other | when is my manager going to retire
  life marriage.getting_married.when @other | When will my granddaughter be married?
  life marriage.proposals.when @other | {My niece lost her parents and I'm her guardian.} When will a good match come for her?
  life marriage.divorce.whether @other | {My friend's husband has moved out.} Will she end up divorced?
  life marriage.getting_married.whether @other | Will my husband's sister ever get married?
  life marriage.former_partner.whether @other | {asking for a friend, really.} will her ex come back to her
  life marriage.second_marriage.whether @other | {My cousin was widowed at 29.} Is remarriage there for her?
  life progeny.children.when @other | When will my daughter-in-law conceive?
  life progeny.pregnancy.whether @other | {My brother's wife is carrying twins.} Will her pregnancy be safe?
  life education.board_exams.whether @other | Will my grandson pass his twelfth?
  life education.admission.whether @other | {My sister's daughter has applied to NID.} Will she get in?
  life education.entrance_exam.whether @other | {job_start: I teach physics at a coaching centre.} Will my best student get into IIT?
  life education.abroad.when @other | When will my cousin leave for his studies in Ireland?
  life travel.visa.whether @other | Will my in-laws get their US visa?
  life travel.settle_abroad.whether @other | {My childhood friend is desperate to emigrate.} Will he manage it?
  life litigation.court_case.whether @other | {My mama is fighting a case against the electricity board.} Will he win it?
  life litigation.custody.whether @other | {Our driver has been picked up by police.} Will he get bail?
  life litigation.land_dispute.when @other | When will my father-in-law's property dispute end?
  life wealth.hardship.when @other | {My aunt is struggling on almost nothing.} When will her money situation improve?
  life wealth.loan_approval.whether @other | Will my business partner get his personal loan?
  life property.sale.whether @other | {My neighbour has been trying to sell for two years.} Will he find a buyer?
  life property.own_home.when @other | When will my brother-in-law get his own house?
  life personality.nature.what @other | What sort of temperament will my newborn granddaughter have?
  life spirituality.pilgrimage.whether @other | {My grandfather's last wish is Badrinath.} Will he make it there?
  life remedies.gemstone.what @other | Which gem would help my friend?
  life timing.luck.when @other | {My co-brother has had rotten luck for years.} When will it change for him?
  life career.promotion.when @spouse + life education.admission.whether @child | When will my wife be promoted || and will our daughter get into medical college?
  life health.father.whether @father + life health.mother.whether @mother | Will Dad keep well <in 2027>? || And will Mum?
  life career.first_job.when @child + life marriage.getting_married.when @child | {My son is 27.} When will he get a job || and when will he marry?
  life marriage.getting_married.when @sibling + life marriage.getting_married.when | When will my sister marry, || and when will I?
  life health.recovery.when @mother + life remedies.wellbeing.what @mother | {Mother has been bedridden since June.} When will she improve || and what remedy can be done for her?
  life travel.visa.whether @spouse + life career.job_offer.when @spouse | Will my husband's work permit come? || When will he get an offer there?
  life career.general.what @spouse | {This is my chart, but the question is about my husband.} How will his career be <over the next three years>?
  life marriage.getting_married.whether @child | {retirement: I retired last year} {loss_of_spouse: and my wife is no more.} {One duty remains, my youngest daughter.} Will she be married <by 2028>?
  life career.job_change.whether @child | {My husband says leave the boy alone, my mother says push him.} Will our son change his job?
  life health.anxiety.why @sibling | {My parents are fine and so is my wife.} {It's my brother I'm asking about.} Why is he so anxious?
  life education.postgraduate.whether @spouse | {My father has offered to pay} {and my wife is keen.} Will she get to do her MD?
  life wealth.salary.whether @child | Will he get a hike <in April>? {I mean my son.}
  life health.weight.how @spouse | How can she lose weight? {Asking about my wife.}
  life travel.citizenship.when @sibling | When will she get citizenship? {It's for my sister in Perth.}
  life health.digestion.why @father | Why does he have constant stomach trouble? {This is regarding my father, aged 72.}
  life career.promotion.whether @spouse | {My 7th lord is exalted in the 4th.} Does that give my wife a promotion?
  life education.studies.what @child | {Jupiter is in my 5th house.} How will my children's education be?
  life health.mother.whether @mother !fear | {Saturn is transiting my 4th and I'm worried sick.} Will it harm my mother's health?
  life wealth.major_loss.why @father | Why did my father lose everything <in 2008>?
  life health.general.what @spouse | How was <last year> for my husband's health?
  life career.teaching.whether @child | {My daughter cleared NET in June.} Will she become a professor?
  life career.colleagues.why @spouse | Why do my wife's coworkers gang up on her?
  life progeny.sibling_bond.whether @spouse | {My husband and his brother haven't talked since the partition.} Will he make up with him?
  life progeny.mother.why @spouse | Why does my wife get on so badly with her own mother?
  life personality.friends.why @child | {My son eats alone at recess.} Why has he no friends?
  life property.vehicle.when @child | Is this a good time for my son to buy a bike?
  life wealth.investments.when @mother | {Mum's FD has matured.} Is it a good time for her to invest?
  life health.hair.why @child | my daughter is only 19 why is her hair falling
  life spirituality.deity.what @spouse | Who is my wife's ishta devata?
  life marriage.quarrels.why @other | Why do my in-laws fight with each other all the time?
  life wealth.insurance_claim.when @father | {Dad's hospital claim was filed in Sept.} When will he get the money?
  life career.leadership.whether @sibling | Will my elder brother become the managing director?
  life litigation.settlement.whether @mother | {My mother is tired of the case with her tenant.} Can she settle it?
  life travel.moving_city.whether @child | {Our daughter hates Delhi.} Will she shift to another city <this year>?
  life marriage.getting_married.when | {My parents are worried sick and my mother has stopped going to functions.} When will I marry?
  life marriage.getting_married.whether | Will I get married before my younger sister does?
  life marriage.spouse_nature.what | What will my wife be like? {I'm still single.}
  life marriage.spouse_looks.whether | will my husband be handsome
  life marriage.spouse_career.whether | Will my future wife be a working woman?
  life marriage.spouse_background.what | What kind of family will my husband come from?
  life marriage.meeting_spouse.when | When will I meet my wife?
  life marriage.foreign_spouse.whether | {My sister married a German.} Will my spouse be from abroad too?
  life marriage.reconciliation.whether | {My wife left for her mother's in April.} Will she come back to me?
  life marriage.reconciliation.when | When will my husband return to me and the kids?
  life marriage.quarrels.why | Why do my husband and I argue over every little thing?
  life marriage.coldness.whether | Does my wife still love me?
  life marriage.coldness.how | {He's a good father and a good son.} How do I get my husband to notice me again?
  life marriage.infidelity.whether | Is my wife being faithful to me?
  life marriage.controlling_partner.why | Why does my husband control everything I do?
  life marriage.divorce.whether | {My wife's brother keeps instigating her.} Will she divorce me?
  life marriage.divorce.when | When will my husband agree to give me the divorce?
  life marriage.intimacy.how | How can my wife and I get the spark back?
  life marriage.shared_money.why | Why does money always come between my husband and me?
  life marriage.living_apart.when | {My wife works in Chennai and I in Dubai.} When will we be together?
  life marriage.married_life.whether | Will I be happy with my husband?
  life marriage.commitment.whether | Will my boyfriend marry me?
  life marriage.relationship.what | Where are my girlfriend and I headed?
  life marriage.breakup.whether !fear | {My girlfriend has gone quiet and I'm scared.} Is she going to leave me?
  life marriage.engagement.whether | {My fiancé's mother has started raising objections.} Will our engagement survive?
  life marriage.family_approval.whether | Will my father accept the man I love?
  life marriage.family_approval.how | how to convince my mom for my gf
  life marriage.mother_in_law.why | Why does my mother-in-law hate me?
  life marriage.in_laws.whether | Will my husband's family ever accept me?
  life marriage.in_laws.how | {My sister-in-law carries tales about me.} How do I live with her?
  life marriage.proposals.why | {My cousins all got fixed at the first meeting.} Why do I keep getting rejected?
  life marriage.second_marriage.whether | {divorce: I'm divorced} {and my daughter says I should find someone.} Will I?
  life marriage.former_partner.whether | Will my ex-husband try to come back into my life?
  life marriage.love_marriage.whether | {My brother had a love marriage and Dad didn't speak to him for a year.} Will mine be one too?
  life marriage.delay.whether | Is my mother's interference delaying my marriage?
  life marriage.outside_attraction.how | {I've developed feelings for my husband's friend.} How do I stop?
  life marriage.soulmate.whether | Were my wife and I together in a previous birth?
  life marriage.fortune_after_marriage.whether | Will my wife bring me luck?
  life progeny.children.when | When will I have a son or daughter?
  life progeny.children.when | When will my wife and I have a baby?
  life progeny.children.whether !pressure | {My mother-in-law is threatening to get him remarried, I'm under so much pressure.} Will I have a child?
  life progeny.second_child.whether | {My son keeps asking for a little sister.} Will I have another?
  life progeny.conception_delay.why | {My husband's reports are fine, my sister conceived in a month.} Why not me?
  life progeny.adoption.whether | {My husband has come round to the idea.} Will we adopt a daughter?
  life progeny.grandchildren.when | When will I become a grandmother?
  life progeny.old_age_support.whether | Will my son take care of me when I'm old?
  life progeny.child_bond.why | Why doesn't my daughter talk to me any more?
  life progeny.child_bond.how | How can I get closer to my teenage son?
  life progeny.child_bond.whether | Will I get happiness from my children?
  life progeny.mother.why | Why can my mother and I never get along?
  life progeny.mother.whether | {Mum has always favoured my brother.} Will she ever be proud of me?
  life progeny.father.how | How do I repair my relationship with my dad?
  life progeny.father.what | What does my chart say about my bond with my father?
  life progeny.sibling_bond.why | Why is my sister so jealous of me?
  life progeny.sibling_bond.whether | Will my brothers stand by me when I need them?
  life progeny.parent_care.whether | {My father has dementia.} Will I be able to look after him and keep my job?
  life progeny.parent_care.how | How do I manage caring for my bedridden mother?
  life progeny.reconciliation.when | {marriage: My parents cut me off when I married.} When will they speak to me again?
  life progeny.relatives.why | Why do my uncles and aunts always run me down?
  life progeny.joint_family.when | When can I move out from my in-laws' house?
  life progeny.family_duty.why | Why do I have to carry my brother, my sister and both parents?
  life progeny.stepfamily.whether | Will my husband's children from his first marriage accept me?
  life progeny.family_peace.how | {My wife and my mother are at war and I'm in the middle.} How do I get peace at home?
  life wealth.inheritance.whether | Will my father leave me anything?
  life wealth.inheritance.when | When will I get my grandmother's jewellery and deposits?
  life wealth.inheritance.why | Why did my mother cut me out of her will?
  life wealth.through_spouse.whether | Will I gain wealth through my wife?
  life wealth.money_lent.when | When will my brother return the 5 lakh I gave him?
  life wealth.money_lent.whether | {My son-in-law borrowed my retirement money.} Will I get it back?
  life wealth.lending.whether | Should I lend money to my sister's husband?
  life wealth.family_funds.whether | Will I be able to afford my daughter's wedding?
  life wealth.family_funds.how | {My son has got into Purdue.} How will I raise the fees?
  life wealth.debt.when | {I borrowed 18 lakh for my mother's treatment.} When will I be out of debt?
  life wealth.expenses.when | {Father's medicines, son's coaching, wife's brother's wedding.} When will my expenses come down?
  life wealth.independence.when | {I hate asking my husband for every rupee.} When will I have money of my own?
  life wealth.great_wealth.whether | Will I be richer than my father?
  life wealth.savings.why | {My wife earns the same and saves half.} Why can't I?
  life wealth.trading.whether | {My brother made a killing in small caps.} Will shares work for me?
  life wealth.loan_approval.whether | {My father is the co-applicant.} Will my education loan be sanctioned?
  life wealth.old_age_funds.whether | {I don't want to depend on my sons.} Will I have enough?
  life wealth.insurance_claim.whether | {I paid for Dad's surgery from my own policy.} Will I be reimbursed?
  life property.ancestral.whether | Will I get my grandfather's house?
  life property.own_home.whether | Can I buy a house for my parents <by 2029>?
  life property.own_home.when | {My wife nags me daily about rent.} When will I buy a flat?
  life property.sale.when | {My sister has finally signed the NOC.} When will I be able to sell?
  life property.land.whether | {My father-in-law recommends a plot near the airport.} Should I buy it?
  life property.vehicle.when | {My kids are embarrassed by the scooter.} When will I get a car?
  life property.losing_property.whether !fear | {My son wants the house put in his name and I am afraid.} Will I lose my home?
  life litigation.land_dispute.whether | Will I win the property case against my brother?
  life litigation.family_court.whether | Will I get custody of my son?
  life litigation.criminal_case.when | {lawsuit: My daughter-in-law has filed a harassment case against me.} When will I be free of it?
  life litigation.fraud.whether | Is my cousin cheating me in the accounts?
  life litigation.false_blame.why | Why does my husband's family blame me for everything that goes wrong?
  life litigation.enemies.whether | Is my brother-in-law plotting against me?
  life litigation.settlement.whether | Can I reach a settlement with my wife without a trial?
  life litigation.custody.whether !fear | {My wife's father is a police officer and has sworn to lock me up. I'm scared.} Will I be arrested?
  life career.family_business.whether | Should I join my father's business?
  life career.partnership.whether | Will a partnership with my brother be good for me?
  life career.partnership.how | {My wife and I run the studio together.} How do I keep the business partnership healthy?
  life career.boss.whether | Will my boss support me?
  life career.boss.why | why does my manager keep picking on me
  life career.colleagues.whether | Can I trust my teammates?
  life career.promotion.whether | {My wife got promoted last week and I'm happy for her.} Will I get mine <this year>?
  life career.government_job.whether | {My father and both brothers are in government service.} Is it there for me?
  life career.medicine.whether | {My mother dreams of seeing me as a doctor.} Will I become one?
  life career.return_to_work.when | {My son starts school in June.} When will I find work again?
  life career.job_change.whether | {My husband has been posted to Pune.} Will I find a new job there?
  life career.transfer.whether | {My mother is unwell and alone.} Will I get a transfer to my home town?
  life career.new_business.when | {My uncle is ready to fund me.} Is this a good time to start?
  life career.suitable_field.what | {Dad says law, Mum says teaching, my sister says anything that pays.} What am I cut out for?
  life career.first_job.when !pressure | {My father retires in March and then it's all on me. The pressure is killing me.} When will I get a job?
  life career.retirement.when | {My children tell me to stop working.} When should I?
  life career.performing_arts.whether | {My grandmother was a famous Carnatic singer.} Will I make a name in music?
  life career.job_loss.whether | {My friend in the same team was let go.} Will it happen to me too?
  life career.politics.whether | {My father-in-law was an MLA.} Do I have a future in politics?
  life career.business_growth.whether | {business_start: I registered my firm in my wife's name in 2023.} Will my business grow?
  life education.entrance_exam.whether | {My elder brother is at IIT Bombay.} Can I get in too?
  life education.abroad.whether | {My parents don't want to send a girl so far.} Will I get to study abroad?
  life education.marks.why | {My twin studies half as much and scores more.} Why are my marks poor?
  life education.resuming.whether | {My daughter has joined college} and I wonder, could I finish my own BA?
  life education.concentration.how | {My parents fight all evening.} How can I concentrate?
  life education.stream.what | mummy wants science papa wants commerce, what suits me
  life education.research.whether | {My husband is supportive and his mother will mind the baby.} Will I complete my PhD?
  life health.anxiety.how | {My son's exams are making me a nervous wreck.} How do I calm myself?
  life health.sleep.when | {My husband snores and the baby teethes.} When will I sleep well again?
  life health.metabolism.whether | {Both my parents have diabetes.} Will I get it?
  life health.joints.when | {Lifting my father-in-law every day has ruined my back.} When will my pain go?
  life health.surgery.whether | {I'm donating a kidney to my brother.} Will my operation go safely?
  life health.low_mood.when | {My daughter left for Canada and the house is empty.} When will I feel cheerful again?
  life health.general.what | {My wife insisted that I ask.} How is my health <next year>?
  life health.addiction.how | {My little girl asked me to stop smoking.} How do I quit?
  life health.energy.why | {My mother at 70 does more than me.} Why am I always exhausted?
  life health.hair.whether | {Dad was bald by 30.} Will I go the same way?
  life health.recovery.when | {My sister is typing this for me,} {illness: I had a spinal operation.} When will I recover?
  life travel.joining_spouse.when | {My husband is in Houston on H1B.} When will I join him?
  life travel.foreign_trip.when | When will I get to visit my son in London?
  life travel.visa.whether | {My daughter has sent the sponsorship letter.} Will I get the visa?
  life travel.settle_abroad.whether | {My sister has filed a petition for me.} Will I settle in America?
  life travel.return_home.whether | {My parents are getting old.} Should I move back?
  life travel.moving_city.when | {My wife hates this town.} When will I be able to relocate?
  life travel.residency.whether | {My wife is the main applicant.} Will I get PR <in 2027>?
  life personality.temper.how | {I slapped my son yesterday and hate myself.} How do I control my anger?
  life personality.nature.whether | Am I like my father by nature?
  life personality.pride.whether | {My sister calls me stubborn.} Am I?
  life personality.friends.why | Why do my friends always drift away from me?
  life personality.confidence.why | {My brother can charm a room.} Why am I so timid?
  life personality.speech.how | {My wife says I wound people without knowing.} How can I speak more gently?
  life spirituality.deity.what | {My mother is a Devi upasaka.} Which deity is mine?
  life spirituality.pilgrimage.when | When can I take my parents to Rameswaram?
  life spirituality.renunciation.whether | {My wife and children are provided for.} Can I leave for the ashram?
  life spirituality.past_life.what | What karmic debt do I owe my mother?
  life remedies.ancestors.how | How should I perform my grandfather's shraddha?
  life remedies.gemstone.whether | Can I wear my late father's ruby?
  life remedies.marriage.what | What remedy will make my husband loving towards me?
  life remedies.evil_eye.whether | Has my aunt put the evil eye on me?
  life remedies.fasting.whether | {My mother-in-law wants me to keep Thursdays.} Will that fast benefit me?
  life timing.luck.whether | {child: Our daughter was born in July.} Will she bring me luck?
  life timing.bad_phase.when | {Wife ill, son failed, brother not speaking to me.} When will my bad time end?
  life career.job_change.when @spouse | Namaste. {marriage: We got married in 2015} {move_abroad: and came to Ireland in 2019.} {I am doing fine at the hospital.} {My husband, though, has been stuck in a warehouse job far below his qualification.} When will he get something better?
  life education.admission.whether @child | Dear sir, {my only son is 17, studying in plus two.} {He is bright but careless. My wife and her father want him in a top college.} Kindly see whether he gets a seat <in July>.
  life health.low_mood.when @mother !grief | {My brother died in April and we are all broken.} {Mother has hardly eaten since.} When will she recover her spirits?
  life progeny.child_after_loss.when @sibling !grief | {My sister's baby was stillborn. I can't stop crying for her.} When will she have a child?
  life marriage.second_marriage.whether @child !grief | {Our son-in-law passed away at 34 and our hearts are shattered.} Will our daughter marry again?
  life career.first_job.when @sibling | {loss_of_father: Our father died in 2021} {and I've paid for my sister's nursing course since.} {She has just qualified.} When will she be employed?
  life wealth.hardship.when @father | {My dad won't take a rupee from me.} {He's quietly selling things.} When will his money troubles end?
  life career.freelancing.whether @spouse | {My wife has two design clients on the side.} Could she go fully independent?
  life wealth.crypto.whether @child | {my boy put his whole stipend in some coin} will he gain anything
  life property.possession.when @sibling | {My brother booked in Gurgaon in 2016.} When does he get his keys?
  life property.rental_income.when @mother | {Mum lives off the ground floor rent and it's empty.} When will she get a tenant?
  life spirituality.faith.whether @child | {Our son has declared himself an atheist.} Will he believe again?
  life personality.discipline.how @spouse | {My husband starts ten things and finishes none.} How can he become more steady?
  life marriage.infidelity.whether @sibling | Is my sister's husband cheating on her?
  life marriage.mother_in_law.whether @child | Will my daughter get along with her mother-in-law?
  life marriage.married_life.what @other | {My best friend got married last week.} How will it go for the two of them?
  life career.satisfaction.whether @child | {My daughter earns 40 lakh and is miserable.} Will she ever enjoy her work?
  life education.languages.whether @spouse | {Our PR depends on my wife's French score.} Will she get the hang of it?
  life health.reproductive.whether @child | {My girl is 16 and her cycles are very painful.} Will it settle?
  life health.old_age.what @father | {Dad turns 80 in May.} How will his remaining years be, health-wise?
  life litigation.money_suit.whether @spouse | {A client never paid my wife and she has gone to court.} Will she recover it?
  life travel.journey.whether @mother | {Amma is flying alone for the first time <on Sunday>.} Will her journey be safe?
  life wealth.loan_approval.when @sibling | my bro applied mudra loan when will he get
  life career.technology.whether @other | Is software a good line for my grandson?
  life career.recognition.when @father | {My father has painted for forty years, unknown.} When will he be recognised?
  life health.accident.why @child | Why does my son keep getting injured?
  life wealth.tax.when @other | {I handle my father-in-law's papers.} When will his refund come?
  life career.workload.when @spouse | {I barely see my wife, it's audit after audit.} When will her workload come down?
  life timing.luck.what @sibling | How is my younger sister's luck <in the coming year>?
  life remedies.donation.what @father | What should my father donate to ease his troubles?
  life progeny.second_child.whether @child | {My son and his wife have one girl.} Will he have a second?
  life career.promotion.when @other | my ex is in the same office, when is he getting promoted
  life career.promotion.when | {My husband's promotion came in June, my brother's in September.} {Even my son got a prize at school.} When is mine?
  life health.general.whether | {My mother is in hospital and I'm the one running around.} Will my own health hold up?
  life career.job_loss.whether !fear | {I've taken so much leave for my son's treatment that I'm afraid.} Will they let me go?
  life wealth.general.what | {My daughter's wedding is in November and my father needs a new hip.} How are my finances <in 2027>?
  life travel.work_abroad.whether | {My wife got her UK nursing offer.} Will I find work there as well?
  life education.degree.whether | {My husband failed the same course twice.} Will I finish it?
  life property.own_home.whether | Will I ever have a house like my sister's?
  life marriage.getting_married.when | My mother wants to know when I will get married.
  life career.first_job.when | my father is asking when will i get job
  life progeny.children.whether | My husband wants me to ask if we will have kids.
  life litigation.court_case.whether | {My father began this suit in 1998,} {lawsuit: now I am the plaintiff.} Will I win it?
  life personality.contentment.how | How do I stop comparing myself with my cousins?
  life health.low_mood.how !grief | {My brother was killed in an accident in May and I'm lost without him.} How do I go on?
  life career.business_slump.why | {My son has joined me at the shop and works hard.} Still, why are my sales falling?
  life wealth.pending_dues.when | When will my boss release my salary?
  life marriage.crush.whether | Does my sister's friend like me?
hinglish: |
  life career.promotion.when @spouse | Mere pati ka promotion kab hoga?
  life career.government_job.whether @spouse | {Wife 3 saal se REET ki taiyari kar rahi hai.} Uski naukri lagegi?
  life career.business_slump.when @spouse | {Inki dukaan 2 saal se mandi hai, mere husband ki.} Kab chalegi?
  life career.return_to_work.when @spouse !pressure | {Pati 7 mahine se ghar baithe hain,} {akele sab kheenchna ab bas se bahar hai.} Unhe kaam kab milega?
  life career.transfer.whether @spouse | biwi ka transfer hoga kya <is saal>
  life career.new_business.what @spouse | Meri patni ke liye kaunsa business theek rahega?
  life career.job_loss.whether @spouse !fear | {Mere mister ki company band hone ki khabar hai, darr lag raha.} Unki job bachegi?
  life career.job_offer.whether @spouse | {Mangetar ne Infosys me interview diya hai.} Uska ho jayega?
  life health.addiction.whether @spouse | Mera aadmi daru chhodega ya nahi
  life health.recovery.when @spouse | {Patni ko chikungunya hua tha September me.} Wo kab tak theek hogi?
  life health.spouse.whether @spouse | Pati ki sehat theek rahegi na?
  life health.surgery.whether @spouse | {Gharwali ka pitt ki thaili ka operation <agle hafte> hai.} Sab sahi hoga?
  life health.headache.why @spouse | wife ko roz sar dard kyu hota hai
  life travel.visa.when @spouse | {move_abroad: Main Canada me hu,} husband ka visa kab aayega?
  life travel.work_abroad.whether @spouse | Kya mere shauhar ko Gulf me naukri milegi?
  life litigation.court_case.when @spouse | {Pati pe unke partner ne case kiya hai.} Unka case kab niptega?
  life wealth.debt.when @spouse | Husband ka karza kab utrega?
  life wealth.inheritance.whether @spouse | Meri wife ko mayke se hissa milega?
  life education.postgraduate.whether @spouse | {Shaadi ke baad patni ki padhai ruk gayi thi.} Wo MSc kar payegi?
  life personality.temper.how @spouse | {Pati har kisi pe bhadak jaate hain.} Unka gussa kaise kam ho?
  life remedies.gemstone.what @spouse | patidev ko kaunsa ratna pehnana chahiye
  life property.land.when @spouse | Mere husband ke liye plot lene ka ye sahi time hai?
  life wealth.pending_dues.when @spouse | Unka ruka hua payment kab aayega? {Pati thekedar hain.}
  life marriage.getting_married.when @child | Beti ke haath peele kab honge?
  life marriage.delay.why @child | {Ladka 33 ka ho gaya hamara, accha kamata hai.} Uski shaadi me rukawat kyu hai?
  life marriage.proposals.whether @child | {Bitiya ke liye Jaipur se rishta aaya hai.} Baat pakki hogi?
  life marriage.married_life.whether @child | Meri beti sasural me khush rahegi?
  life marriage.divorce.whether @child !fear | {Bete aur bahu me roz ladai, hum dare hue hain.} Uska ghar to nahi tootega?
  life marriage.spouse_background.what @child | beti ko kaisa ghar parivar milega
  life marriage.intercaste.whether @child | {Beta dusri jaat ki ladki pasand karta hai.} Wo usi se shaadi karega kya?
  life progeny.children.when @child | {Beti ki shaadi ko 5 saal ho gaye.} Uski god kab bharegi?
  life career.first_job.when @child | bete ki naukri kab lagegi
  life career.government_job.whether @child | {retirement: Main railway se retired hu.} Kya mere ladke ko bhi sarkari naukri milegi?
  life career.suitable_field.what @child | {Beti 12th me hai, drawing acchi hai.} Uske liye kaunsi line sahi rahegi?
  life career.new_business.whether @child | {Chhota beta cafe kholna chahta hai.} Uska kaam chalega?
  life career.sport.whether @child | Mera beta cricketer ban sakta hai?
  life career.job_change.when @child | {Beti Pune me job karti hai, khush nahi hai.} Wo kab switch karegi?
  life education.entrance_exam.whether @child | {Beta Kota me hai 2 saal se.} Uska JEE <April me> niklega?
  life education.concentration.why @child | Bacche ka padhai me man kyu nahi lagta?
  life education.board_exams.what @child | gudiya ka 10th ka result kaisa aayega, meri beti hai
  life education.abroad.whether @child | Kya meri beti padhne videsh jayegi?
  life education.memory.how @child | {Mera ladka yaad karke bhool jata hai.} Uski yaaddasht kaise badhe?
  life education.admission.when @child | Bete ka admission kab hoga?
  life health.child.why @child | Mera baccha itna bimar kyu rehta hai?
  life health.skin.when @child | {Beti ke chehre pe safed daag aa gaye.} Kab theek honge?
  life health.addiction.when @child !grief | {Jawan beta nashe me doob gaya, dekh ke kaleja phat ta hai.} Wo kab chhodega?
  life health.recovery.whether @child !fear | {Bitiya 4 din se hospital me hai, bahut darr lag raha.} Theek ho jayegi na?
  life travel.visa.whether @child | {Bete ki file lagi hai Australia ki.} Uska visa lag jayega?
  life travel.return_home.when @child | {Beta 6 saal se America me hai.} Wo wapas India kab aayega?
  life litigation.custody.when @child | Mere bete ki zamanat kab hogi?
  life wealth.steady_income.when @child | {Bada ladka kabhi kamata hai kabhi nahi.} Uski aamdani kab bandhegi?
  life property.own_home.whether @child | Beti apna flat le payegi <2028 tak>?
  life progeny.child_behaviour.how @child | {Beta bahut ziddi ho gaya hai, ulta jawab deta hai.} Wo kaise sudhrega?
  life progeny.child_future.what @child | mere bacchon ka bhavishya kaisa hai
  life remedies.children.what @child | Bete ki padhai ke liye koi upay?
  life health.mother.what @mother | Mummy ki tabiyat <aane wale saal> kaisi rahegi?
  life health.joints.how @mother | {Maa ke ghutne jawab de gaye hain.} Unhe aaram kaise milega?
  life health.surgery.whether @mother !fear | {Mataji ka bypass hona hai, main ghabra raha hu.} Operation safal hoga?
  life health.recovery.when @mother | {Ammi ko falij hua tha June me.} Wo kab chalne lagengi?
  life health.anxiety.why @mother | meri mom har baat pe itni tension kyu leti hain
  life health.breathing.whether @mother | {Sardi aate hi maa ki saans phoolti hai.} Unka dama theek hoga?
  life wealth.pending_dues.when @mother | {loss_of_father: Papa ke jaane ke baad} mummy ki pension kab chalu hogi?
  life litigation.land_dispute.whether @mother | {Maa ne mama pe zameen ka case kiya hai.} Wo jeetengi?
  life travel.visa.when @mother | Mummy ka super visa kab tak aayega?
  life spirituality.pilgrimage.whether @mother | Kya meri maa Vaishno Devi ja payengi?
  life career.promotion.whether @mother | {Mummy anganwadi me hain.} Wo supervisor banengi?
  life remedies.mantra.what @mother | Maa ko kaunsa jaap karna chahiye?
  life property.sale.whether @mother | {Gaon wala ghar mummy ka hai.} Wo use bech payengi?
  life health.father.whether @father | papa ki health theek rahegi?
  life health.heart.how @father | {Pitaji ko do stent lag chuke.} Unke dil ka khayal kaise rakha jaye?
  life health.hospital.when @father !fear | {Papa ventilator se hate hain, hum sab sehme hue hain.} Unhe chhutti kab milegi?
  life health.metabolism.whether @father | Daddy ki sugar control me aayegi kya?
  life health.addiction.how @father | {Baap roz peeke aata hai.} Uski sharab kaise chhute?
  life career.business_growth.when @father | Papa ka karobar kab badhega?
  life career.retirement.what @father | {Pitaji March me retire ho rahe hain.} Unka retired jeevan kaisa rahega?
  life career.transfer.when @father | {papa bsf me hain} unki posting ghar ke paas kab hogi
  life career.politics.whether @father | Babuji pradhani ka chunav jeetenge?
  life wealth.debt.whether @father | {Meri padhai ke liye papa ne loan liya tha.} Wo chuka payenge?
  life wealth.money_lent.when @father | {Abbu ne dost ko 6 lakh diye the.} Unhe wapas kab milenge?
  life litigation.court_case.whether @father | Papa apna mukadma jeetenge ya nahi?
  life property.ancestral.when @father | Pitaji ko dada ki zameen me hissa kab milega?
  life timing.bad_phase.when @father | Mere father ka kharab time kab khatam hoga?
  life marriage.getting_married.when @sibling | didi ki shaadi kab hogi
  life marriage.proposals.why @sibling | {Meri behen sundar hai, padhi likhi hai.} Uske rishte kyu toot jaate hain?
  life marriage.reconciliation.whether @sibling | {Bhabhi ghar chhod ke chali gayi.} Bhaiya ka ghar dobara basega unke saath?
  life marriage.second_marriage.when @sibling | {Chhoti behen ka talaq ho gaya tha.} Uski dusri shaadi kab hogi?
  life progeny.children.whether @sibling | Mere bhai ko santan hogi?
  life career.first_job.when @sibling | {job_start: Main to job me hu,} {par chhota bhai khali baitha hai.} Uski kab lagegi?
  life career.uniformed_service.whether @sibling | bhai agniveer me select hoga kya
  life career.business_slump.why @sibling | Bade bhaiya ka dhandha kyu nahi chalta?
  life career.civil_services.whether @sibling | {Didi ka teesra attempt hai.} Unka UPSC <is baar> hoga?
  life education.board_exams.whether @sibling | Chhoti sister 12th pass kar legi?
  life education.medicine.whether @sibling | {Bhai Russia se MBBS kar raha hai.} Uski doctori ki padhai poori hogi?
  life health.recovery.when @sibling | {Bhai ka accident hua tha November me.} Wo kab tak theek hoga?
  life health.low_mood.why @sibling | Meri behen itni udaas kyu rehti hai?
  life travel.settle_abroad.whether @sibling | Veer ji, mere bade bhai, Canada me pakke ho jayenge?
  life litigation.criminal_case.whether @sibling !fear | {Bhai ko jhoothe case me fasa diya, ghar me dehshat hai.} Wo bari hoga?
  life wealth.debt.when @sibling | {Bhai satte me 15 lakh haar gaya.} Uska karz kab utrega?
  life property.own_home.when @sibling | Behen ka apna ghar kab banega?
  life remedies.marriage.what @sibling | behen ki shaadi ke liye upay batao
  life health.recovery.whether @other | {Saasu maa ko lakwa hua hai.} Wo theek hongi?
  life health.surgery.when @other | Sasur ji ke operation ke liye ye samay theek hai?
  life health.general.what @other | dadi ki tabiyat kaisi rahegi
  life health.weight.why @other | {Mera pota 5 saal ka hai.} Uska wajan kyu nahi badhta?
  life health.addiction.whether @other | Jija ji sharab chhodenge kya?
  life career.first_job.when @other | Devar ki naukri kab lagegi?
  life career.promotion.whether @other | {Damad ji bank me hain.} Unki tarakki hogi <is saal>?
  life career.transfer.whether @other | mere boss ka transfer hoga kya
  life career.new_business.whether @other | {Mera jigri dost gym khol raha hai.} Uska chalega?
  life career.government_job.whether @other | {Bahu B.Ed kar chuki hai.} Use sarkari naukri milegi?
  life marriage.getting_married.when @other | Nanad ki shaadi kab hogi?
  life marriage.delay.why @other | {Bhanji 30 ki ho gayi.} Uski shaadi kyu nahi ho rahi?
  life marriage.love_marriage.whether @other | meri saheli ki love marriage hogi?
  life marriage.getting_married.whether @other | Saale ka byah <is saal> ho jayega?
  life progeny.children.when @other | Bhabhi ko baccha kab hoga?
  life progeny.pregnancy.whether @other | {Bahu ka aathva mahina hai.} Delivery theek se hogi?
  life education.entrance_exam.whether @other | Bhatije ka NEET clear hoga?
  life education.studies.what @other | Meri poti padhai me kaisi rahegi?
  life travel.visa.whether @other | {Cousin ne UK ki file lagayi hai.} Uska visa aayega?
  life litigation.court_case.when @other | Chacha ji ka case kab khatam hoga?
  life wealth.hardship.when @other | {Mausi ke ghar bahut tangi hai.} Unke din kab phirenge?
  life property.sale.when @other | Mama ki zameen kab bikegi?
  life spirituality.renunciation.whether @other | {Mera roommate Vrindavan jaane ki baat karta hai.} Wo sadhu ban jayega kya?
  life career.first_job.when @child + life marriage.getting_married.when @child | Bete ki job kab lagegi || aur beti ki shaadi kab hogi?
  life health.mother.whether @mother + life career.job_change.when | Maa theek rahengi? || Aur meri job kab badlegi?
  life career.business_growth.whether @spouse + life remedies.livelihood.what @spouse | Pati ka vyapar badhega? || Unke liye koi upay bataiye.
  life marriage.getting_married.when @sibling + life travel.work_abroad.whether @sibling | {Bhai 29 ka hai.} Uski shaadi kab hogi || aur kya wo bahar naukri karega?
  life career.general.what @spouse | {Kundli meri hai par puchna patni ka hai.} Uska career kaisa rahega?
  life education.degree.whether @child | Uski degree poori hogi ya nahi? {Bete ki baat kar rahi hu.}
  life health.sleep.why @father | Unhe neend kyu nahi aati? {Mere papa, 68 saal.}
  life marriage.getting_married.whether @child | {Pati kehte hain jaldi kya hai, saas kehti hai der ho gayi.} Beti ki shaadi <2027 me> hogi?
  life health.father.whether @father | {Mere navam me Rahu hai.} Pitaji ki sehat pe asar padega kya?
  life career.job_loss.why @sibling | Bhai ki naukri <pichle saal> kyu gayi?
  life wealth.salary.when @child | beti ki salary kab badhegi
  life travel.foreign_trip.whether @spouse | {Office wale meri wife ko Japan bhejne ki soch rahe.} Wo jayegi?
  life personality.confidence.how @sibling | {Chhota bhai bahut dabbu hai.} Usme himmat kaise aaye?
  life wealth.investments.what @father | Papa ko retirement ka paisa kahan lagana chahiye?
  life litigation.false_blame.when @spouse | {Office me pati pe rishwat ka jhootha ilzaam laga.} Unka naam kab saaf hoga?
  life marriage.getting_married.when !pressure | {Mummy papa roz peeche pade rehte hain, tang aa gayi hu.} Meri shaadi kab hogi?
  life marriage.getting_married.when | {Didi ki ho gayi, bhaiya ki bhi.} meri kab
  life marriage.spouse_nature.what | Mera hone wala pati kaisa hoga?
  life marriage.spouse_looks.whether | biwi sundar milegi kya
  life marriage.spouse_career.what | Meri future wife kya kaam karti hogi?
  life marriage.spouse_background.whether | Kya mera sasural ameer hoga?
  life marriage.meeting_spouse.what | Mere pati mujhe kahan milenge?
  life marriage.reconciliation.when | {Patni rooth ke mayke baithi hai.} Mere paas kab lautegi?
  life marriage.quarrels.why | Pati se meri roz ladai kyu hoti hai?
  life marriage.coldness.why | Husband mujhse baat kyu nahi karte?
  life marriage.infidelity.whether | kya meri biwi mujhe dhokha de rahi hai
  life marriage.controlling_partner.how | {Pati mayke tak nahi jaane dete.} Main kya karu, kaise nibhau?
  life marriage.divorce.whether | Kya meri wife mujhe talaq degi?
  life marriage.living_apart.when | {Wo fauj me hain, main sasural me.} Hum saath kab rahenge?
  life marriage.commitment.whether | mera bf mujhse shaadi karega ya nahi
  life marriage.family_approval.when | Papa meri pasand ke liye kab haan bolenge?
  life marriage.mother_in_law.whether | Saas se meri kabhi banegi?
  life marriage.in_laws.why | Nanad aur jethani mujhse kyu jalti hain?
  life marriage.married_life.what | Patni ke saath meri zindagi kaisi kategi?
  life marriage.shared_money.how | {Pati meri poori salary le lete hain.} Paise ka jhagda kaise suljhau?
  life marriage.second_marriage.whether | {loss_of_spouse: Patni nahi rahi,} {maa kehti hai bacchon ke liye kar le.} Meri dusri shaadi hogi?
  life marriage.relationship.whether | gf ke saath mera rishta chalega?
  life progeny.children.when | Main papa kab banunga?
  life progeny.children.when | {Saas ko pote ki jaldi hai.} Mujhe baccha kab hoga?
  life progeny.second_child.when | {Beti ab 6 saal ki hai aur akeli padti hai.} Hamara dusra kab hoga?
  life progeny.fertility_treatment.whether | {Pati ka count kam hai.} Hamara IVF kamyab hoga?
  life progeny.grandchildren.when | Main dada kab banunga?
  life progeny.old_age_support.whether | Beta bahu budhape me meri seva karenge?
  life progeny.child_bond.why | Mera beta mujhse door kyu ho gaya?
  life progeny.mother.how | Maa se apna rishta kaise sudharu?
  life progeny.father.why | papa aur meri kyu nahi banti
  life progeny.sibling_bond.whether | Bhai mera saath dega ya nahi?
  life progeny.sibling_bond.why | Behen ne mujhse bolna kyu band kar diya?
  life progeny.parent_care.how | {Maa bistar pe hain aur main iklauta hu.} Unki dekhbhal kaise sambhalu?
  life progeny.reconciliation.whether | {marriage: Maine bhaag ke shaadi ki thi.} Mummy papa mujhe maaf karenge?
  life progeny.joint_family.whether | Kya mujhe saas sasur se alag ho jana chahiye?
  life progeny.relatives.how | Chacha tau ki rajneeti se kaise niptu?
  life progeny.family_duty.when | {Teen behno ki shaadi, bhai ki padhai, sab mere sar.} Mera bojh kab utrega?
  life progeny.stepfamily.how | Sauteli maa ke saath kaise rahu?
  life wealth.inheritance.whether | Papa ki property me mujhe hissa milega?
  life wealth.inheritance.whether | nana ki jaydad se mujhe kuch milega kya
  life wealth.money_lent.when | Jija ko diya hua paisa mujhe kab wapas milega?
  life wealth.family_funds.whether | Beti ki shaadi ke liye paise ka intezam kar paunga?
  life wealth.debt.when | {Behen ki shaadi me 10 lakh udhaar liya tha.} Main kab free hounga?
  life wealth.through_spouse.whether | Sasural se mujhe dhan milega?
  life wealth.lending.whether | Bhai ko udhaar du ya nahi?
  life wealth.independence.whether | {Pati kharche ka hisaab maangte hain.} Main khud kama ke azad ho paungi?
  life wealth.savings.how | {Biwi bacchon ki farmaish khatam nahi hoti.} Main paisa kaise jodu?
  life wealth.trading.whether | {Dost ne option trading se car le li.} Mujhe fayda hoga?
  life property.ancestral.whether | Dada ka makan mere naam hoga?
  life property.own_home.when | {Maa ka sapna hai apni chhat.} Main ghar kab bana paunga?
  life property.vehicle.whether | Papa ko car gift kar paunga <agle saal>?
  life property.sale.when | {Bete ki fees bharni hai.} Mera plot kab bikega?
  life litigation.land_dispute.whether | Tau ke ladko se zameen ka case main jeetunga?
  life litigation.family_court.whether | Pati se mujhe kharcha milega court se?
  life litigation.criminal_case.whether !fear | {lawsuit: Biwi ne mujh pe 498 laga diya,} {bahut dara hua hu.} Main bach jaunga?
  life litigation.enemies.whether | Kya mera padosi mere khilaf saazish kar raha hai?
  life litigation.fraud.whether | bhai mujhe dukaan ke hisaab me thag raha hai kya
  life career.family_business.whether | Papa ki dukaan pe baithna mere liye sahi rahega?
  life career.partnership.whether | Saale ke saath business karu to mujhe fayda hoga?
  life career.boss.how | Apne boss ko kaise khush rakhu?
  life career.government_job.whether | {Papa chahte hain main unki tarah daroga banu.} Meri sarkari naukri lagegi?
  life career.promotion.when | {Biwi mujhse zyada kamane lagi hai.} Mera promotion kab hoga?
  life career.return_to_work.whether | {Bacche bade ho gaye, pati ne haan kar di.} Mujhe phir se job milegi?
  life career.transfer.when | {Patni aur beti Lucknow me hain.} Mera tabadla wahan kab hoga?
  life career.first_job.when | {Ladki ke papa ne kaha pehle naukri lao.} Kab lagegi meri?
  life career.new_business.when | {Sasur ji paisa laga rahe hain.} Mere liye kaam shuru karne ka sahi time hai?
  life career.suitable_field.what | {bhai engineer behen doctor} main kya banu
  life career.colleagues.why | Saath kaam karne wale meri chugli kyu karte hain?
  life education.entrance_exam.whether | {Mummy ne gehne bech ke coaching karwayi.} Mera NEET niklega?
  life education.abroad.whether | {Mama Canada me hain aur bula rahe.} Main wahan padhne ja paunga?
  life education.resuming.whether | {Saas mana karti hain.} Kya main aage padh paungi?
  life education.marks.why | {Behen hamesha top karti hai.} Mere number kam kyu aate hain?
  life health.anxiety.when | {Bete ki chinta me mera BP badh gaya.} Meri ghabrahat kab jayegi?
  life health.joints.whether | {Mummy ko gathiya tha.} Mujhe bhi hoga kya?
  life health.energy.how | {Sasur ki seva me din raat ek ho gaya.} Apni thakan kaise door karu?
  life health.addiction.whether | {Biwi ne kasam di hai.} Main sharab chhod paunga?
  life health.surgery.whether | {Beta keh raha hai Delhi me karwao.} Mera operation theek hoga?
  life health.general.what | {beti ne bola puch lo} meri sehat kaisi rahegi
  life travel.joining_spouse.whether | Main apne husband ke paas Australia <June tak> pahunch jaungi?
  life travel.foreign_trip.whether | Bete ke paas America ghoomne ja paungi?
  life travel.visa.when | {Bhai ne sponsor kiya hai.} Mera visa kab lagega?
  life travel.return_home.when | {Maa akeli hai gaon me.} Main desh kab lautunga?
  life personality.temper.why | Main bacchon pe itna kyu chillati hu?
  life personality.flaws.what | {Patni kehti hai mujhme hi kami hai.} Kya kami hai?
  life personality.friends.whether | Mere dost mere sacche hain kya?
  life spirituality.pilgrimage.whether | Maa baap ko teerth karwa paunga?
  life spirituality.guru.whether | {Pati Radha Soami hain.} Mujhe apne guru milenge?
  life remedies.marriage.what | Pati ka pyar paane ka upay batao
  life remedies.ancestors.whether | Kya mujhe dadaji ka pind daan karna chahiye?
  life remedies.evil_eye.whether | Jethani ne mujh pe kuch karwaya hai kya?
  life remedies.gemstone.whether | {Mummy ka moti rakha hai.} Main pehen lu?
  life timing.luck.whether | Beti ke janam ke baad meri kismat badlegi?
  life career.first_job.when @child | Guruji pranam, {loss_of_spouse: mere pati 2020 me guzar gaye,} {maine silai karke bete ko padhaya.} {Ab wo 25 ka hai aur form bharta rehta hai.} Uski naukri kab tak lagegi?
  life health.recovery.when @father | {move_abroad: Main Dubai me rehta hu,} {papa gaon me hain, bhai dekhbhal karta hai.} {Papa ko kidney ki dikkat hai.} Wo kab theek honge?
  life marriage.second_marriage.whether @sibling !grief | {Jija ji ke jaane se hum sab toot gaye hain.} Didi ka ghar dobara basega?
  life progeny.child_after_loss.whether @child !grief | {Beti ka baccha pet me hi khatam ho gaya, ro ro ke bura haal hai mera.} Use phir santan hogi?
  life career.freelancing.whether @spouse | {Wife ghar se mehndi ka kaam karti hai.} Uska ye kaam badhega?
  life wealth.trading.whether @child | {ladka din bhar share market me laga rehta} use kuch fayda hoga bhi
  life marriage.mother_in_law.whether @sibling | Meri behen ki apni saas se banegi?
  life education.research.when @sibling | Didi ki PhD kab submit hogi?
  life property.vehicle.when @father | Papa nayi gaadi kab lenge?
  life spirituality.deity.what @mother | Meri mummy ke isht dev kaun hain?
  life wealth.inheritance.whether @mother | Nana ki zameen me maa ko hissa milega?
  life career.new_business.when @mother | {Mummy boutique kholna chahti hain.} Unke liye ye time sahi hai?
  life travel.residency.when @other | {Damad ji New Zealand me hain.} Unki PR kab hogi?
  life personality.nature.what @other | Hamari hone wali bahu ka swabhav kaisa hoga?
  life health.joints.when @other | nani ke pair ka dard kab jayega
  life litigation.custody.whether @other | {Dost ko police utha le gayi.} Uski bail hogi?
  life wealth.loan_approval.whether @spouse | Mere pati ka business loan pass hoga?
  life career.permanent_post.when @spouse | {Mere wo, matlab husband, contract pe hain.} Pakke kab honge?
  life education.accountancy.whether @child | {Bitiya CA inter de rahi hai <May me>.} nikal legi?
  life health.weight.how @child | {Beta 14 saal me 85 kilo ka hai.} Uska motapa kaise ghate?
  life career.boss.why @sibling | Bhai ka boss use kyu pareshan karta hai?
  life timing.bad_phase.why @spouse | Mere pati ke saath <2024 me> sab ulta kyu hua?
  life remedies.evil_eye.how @child | {Baccha raat bhar rota hai.} Uski nazar kaise utaru?
  life property.construction.when @other | Sasur ji ka makan kab poora hoga?
  life wealth.salary.whether @sibling | sis ko <april me> hike milega?
  life marriage.getting_married.when | Mummy puch rahi hain meri shaadi kab hogi
  life career.promotion.whether | {Pati ka to ho gaya promotion.} Mera bhi hoga <is saal>?
  life health.general.whether | {Papa ki bimari me bhaag daud kar raha hu.} Meri apni sehat to theek rahegi?
  life wealth.expenses.when | {Beti ka hostel, maa ki dawai, bhai ki EMI.} Mere kharche kab ghatenge?
  life travel.work_abroad.whether | {Chacha ka ladka Qatar chala gaya.} Main bhi ja paunga kaam ke liye?
  life career.job_offer.whether | {Jija ji ne apni company me refer kiya hai.} Mujhe offer milega?
  life property.losing_property.whether | Bhai mera makan hadap to nahi lega?
  life marriage.former_partner.whether | meri ex mere paas wapas aayegi?
  life health.low_mood.how !grief | {Jawan bete ko kho diya, jeene ka sahara chala gaya.} Khud ko kaise sambhalu?
  life education.hostel.whether | {Papa bahar bhejne se darte hain.} Main hostel me reh paungi?
  life wealth.pending_dues.when | Seth meri pagaar kab dega?
hi: |
  life career.promotion.when @spouse | मेरी पत्नी की पदोन्नति कब होगी?
  life career.return_to_work.when @spouse | {पति की नौकरी मार्च में छूट गई थी।} उन्हें दोबारा काम कब मिलेगा?
  life career.business_growth.whether @spouse | क्या मेरे पति का कारोबार <अगले साल> बढ़ेगा?
  life career.transfer.when @spouse | {श्रीमती जी दूसरे ज़िले में अध्यापिका हैं।} उनका तबादला कब होगा?
  life career.government_job.whether @spouse | मेरे मंगेतर की सरकारी नौकरी लगेगी क्या
  life health.spouse.whether @spouse | क्या मेरी धर्मपत्नी का स्वास्थ्य ठीक रहेगा?
  life health.addiction.how @spouse | {पति रोज़ पीकर आते हैं।} उनकी शराब कैसे छूटे?
  life health.surgery.whether @spouse !fear | {पत्नी की रसौली निकलनी है, मुझे बहुत डर लग रहा है।} उसका ऑपरेशन ठीक होगा?
  life health.heart.whether @spouse | मेरे पति को हृदय रोग का खतरा तो नहीं?
  life travel.work_abroad.when @spouse | पति विदेश में नौकरी पर कब जाएँगे?
  life litigation.custody.when @spouse | {मेरे पति दो महीने से जेल में हैं।} उनकी ज़मानत कब होगी?
  life wealth.debt.when @spouse | {इन्होंने दुकान के लिए कर्ज़ लिया था।} मेरे पति उससे कब मुक्त होंगे?
  life education.entrance_exam.whether @spouse | मेरी wife की NET परीक्षा निकलेगी?
  life remedies.saturn.what @spouse | {पति पर साढ़ेसाती है।} वे क्या उपाय करें?
  life property.ancestral.whether @spouse | क्या पत्नी को मायके की ज़मीन में हिस्सा मिलेगा?
  life marriage.getting_married.when @child | मेरी पुत्री का विवाह कब होगा?
  life marriage.delay.why @child !pressure | {बेटा छत्तीस का हो गया,} {समाज के ताने अब सहे नहीं जाते।} उसकी शादी क्यों नहीं हो रही?
  life marriage.spouse_nature.what @child | बिटिया को कैसा वर मिलेगा?
  life marriage.reconciliation.whether @child | {बेटी साल भर से मायके में है।} क्या उसका पति से मेल होगा?
  life marriage.engagement.when @child | लड़के की सगाई कब तक होगी हमारे
  life progeny.conception_delay.why @child | {बेटी के विवाह को सात वर्ष हो गए।} उसे संतान क्यों नहीं हो रही?
  life career.first_job.when @child | {पुत्र ने 2024 में बीटेक किया।} उसकी नौकरी कब लगेगी?
  life career.civil_services.whether @child | क्या मेरी बेटी कलेक्टर बनेगी?
  life career.family_business.whether @child | {business_start: मैंने चालीस साल पहले यह दुकान खोली थी।} क्या बेटा इसे चला पाएगा?
  life career.suitable_field.what @child | मेरे बच्चे के लिए कौन सा क्षेत्र अच्छा रहेगा?
  life education.board_exams.whether @child | {बेटे की बारहवीं की परीक्षा <फरवरी में> है।} वह अच्छे अंकों से पास होगा?
  life education.concentration.how @child | {बेटी दिन भर फ़ोन में लगी रहती है।} उसका मन पढ़ाई में कैसे लगे?
  life education.medicine.whether @child | क्या मेरा बेटा एमबीबीएस कर पाएगा?
  life education.stream.what @child | छोटी बेटी को दसवीं के बाद कौन सा विषय लेना चाहिए
  life health.child.when @child | मेरे बच्चे की सेहत कब सुधरेगी?
  life health.recovery.whether @child !fear | {बेटे को डेंगू हुआ है, मेरी जान सूख रही है।} वह ठीक हो जाएगा न?
  life health.eyes.whether @child | {बिटिया को छह साल में ही चश्मा लग गया।} उसकी आँखें सुधरेंगी?
  life travel.settle_abroad.whether @child | क्या मेरा पुत्र विदेश में बसेगा?
  life travel.visa.when @child | बेटी का वीज़ा कब आएगा
  life litigation.criminal_case.when @child | {बेटे पर मारपीट का केस है।} वह कब बरी होगा?
  life wealth.savings.why @child | {बेटा अच्छा कमाता है।} उसके पास पैसा क्यों नहीं टिकता?
  life progeny.child_behaviour.when @child | मेरा बेटा बुरी संगत से कब निकलेगा?
  life remedies.gemstone.what @child | बेटी को कौन सा रत्न पहनाएँ?
  life health.mother.what @mother | मेरी माताजी का स्वास्थ्य कैसा रहेगा?
  life health.joints.when @mother | {माँ की कमर में महीनों से दर्द है।} उन्हें आराम कब मिलेगा?
  life health.surgery.when @mother | क्या मम्मी के घुटने के ऑपरेशन के लिए यह समय ठीक है?
  life health.hospital.when @mother !fear | {अम्मा आईसीयू में हैं, दिल बैठा जा रहा है।} वे घर कब आएँगी?
  life health.low_mood.how @mother | {loss_of_father: पिताजी के जाने के बाद} {माँ गुमसुम रहती हैं।} वे इससे कैसे उबरें?
  life wealth.pending_dues.whether @mother | क्या माँ की रुकी हुई पेंशन मिलेगी?
  life spirituality.pilgrimage.when @mother | माँ की चारधाम यात्रा कब होगी?
  life litigation.court_case.whether @mother | {माताजी ने किरायेदार पर केस किया है।} वे जीतेंगी?
  life travel.foreign_trip.whether @mother | क्या मेरी माँ <इस साल> विदेश आ पाएँगी?
  life remedies.fasting.what @mother | मम्मी को कौन सा व्रत रखना चाहिए
  life health.father.when @father | पिताजी की तबीयत कब सुधरेगी?
  life health.recovery.whether @father | {पापा को अक्टूबर में लकवा हुआ।} क्या वे फिर बोल पाएँगे?
  life health.digestion.why @father | बाबूजी का पेट हमेशा खराब क्यों रहता है?
  life career.business_slump.when @father | {पिता की आढ़त घाटे में है।} उनका काम कब सँभलेगा?
  life career.promotion.whether @father | क्या पापा को <रिटायरमेंट से पहले 2027 में> प्रमोशन मिलेगा?
  life career.farming.whether @father | {पिताजी ने इस बार अनार का बाग लगाया है।} उन्हें खेती में लाभ होगा?
  life wealth.debt.how @father | मेरे पिता कर्ज़ से कैसे निकलेंगे?
  life litigation.land_dispute.when @father | {पिताजी और ताऊजी में खेत का झगड़ा है।} पिताजी को न्याय कब मिलेगा?
  life property.construction.whether @father | क्या पापा मकान पूरा बनवा पाएँगे?
  life litigation.official_action.whether @father !fear | {पिताजी को निलंबित कर दिया गया है, हम डरे हुए हैं।} वे जाँच में निर्दोष निकलेंगे?
  life marriage.getting_married.when @sibling | मेरी छोटी बहन की शादी कब होगी?
  life marriage.proposals.when @sibling | {भैया पैंतीस के हो गए।} उनके लिए रिश्ता कब आएगा?
  life marriage.in_laws.when @sibling | {दीदी को ससुराल में बहुत सताते हैं।} उनके ससुराल वाले कब सुधरेंगे?
  life progeny.children.when @sibling | बहन को संतान कब होगी
  life career.government_job.whether @sibling | {मेरा भाई पाँच साल से तैयारी कर रहा है।} उसका चयन होगा?
  life career.new_business.what @sibling | छोटे भाई को किस चीज़ का व्यापार करना चाहिए?
  life education.degree.when @sibling | मेरे अनुज की डिग्री कब पूरी होगी?
  life health.addiction.whether @sibling | क्या मेरा भाई नशा छोड़ देगा?
  life health.chronic.when @sibling | {बड़ी बहन बरसों से बीमार हैं।} उन्हें रोग से छुटकारा कब मिलेगा?
  life travel.visa.whether @sibling | भाई का वीज़ा <मार्च तक> लगेगा?
  life litigation.family_court.when @sibling | {बहन ने पति पर गुज़ारे का केस किया है।} उसका फैसला कब होगा?
  life wealth.hardship.when @sibling | मेरे भाई की आर्थिक तंगी कब दूर होगी?
  life health.general.what @other | मेरी सास का स्वास्थ्य <इस वर्ष> कैसा रहेगा?
  life health.recovery.when @other | {ससुर जी की कूल्हे की हड्डी टूट गई है।} वे कब ठीक होंगे?
  life health.breathing.whether @other | नानी की खाँसी ठीक होगी क्या
  life career.job_change.when @other | {दामाद अपनी नौकरी से परेशान हैं।} उन्हें नई नौकरी कब मिलेगी?
  life career.first_job.whether @other | क्या मेरे भतीजे को <2027 में> नौकरी मिलेगी?
  life career.transfer.when @other | हमारे साहब का तबादला कब होगा?
  life career.business_growth.whether @other | {मेरे मित्र ने होटल खोला है।} उसका काम बढ़ेगा?
  life marriage.getting_married.when @other | मेरी पोती का विवाह कब होगा?
  life marriage.delay.why @other | देवर की शादी में देर क्यों हो रही है?
  life marriage.divorce.whether @other | {मेरी सहेली पति से अलग रह रही है।} क्या उसका तलाक होगा?
  life progeny.children.when @other | बहू की गोद कब भरेगी?
  life education.entrance_exam.whether @other | {नाती नवोदय की परीक्षा दे रहा है।} वह निकाल लेगा?
  life travel.work_abroad.whether @other | क्या मेरे साले को विदेश में काम मिलेगा?
  life litigation.court_case.whether @other | मामाजी मुकदमा जीतेंगे या नहीं?
  life wealth.money_lent.whether @other | {बुआ ने किसी को दो लाख उधार दिए थे।} उन्हें वापस मिलेंगे?
  life property.own_home.when @other | ननद का अपना घर कब होगा?
  life career.first_job.when @child + life marriage.getting_married.when @child | बेटे की नौकरी कब लगेगी || और उसका विवाह कब होगा?
  life health.father.whether @father + life wealth.debt.when | क्या पिताजी स्वस्थ रहेंगे? || और मेरा कर्ज़ कब उतरेगा?
  life health.recovery.when @spouse + life remedies.wellbeing.what @spouse | {पत्नी छह महीने से बीमार है।} वह कब ठीक होगी || और उसके लिए क्या उपाय करें?
  life career.general.what @child | उसका करियर कैसा रहेगा? {मैं अपनी बेटी के बारे में पूछ रही हूँ।}
  life health.anxiety.why @spouse | {मेरी माँ और बच्चे सब ठीक हैं, बात पति की है।} उन्हें इतनी घबराहट क्यों होती है?
  life education.studies.what @child | {मेरे पंचम भाव में बुध है।} संतान की शिक्षा कैसी रहेगी?
  life wealth.major_loss.why @sibling | भाई को <2022 में> इतना घाटा क्यों हुआ?
  life personality.temper.why @father | पापा आजकल सब पर इतना गुस्सा क्यों करते हैं?
  life timing.luck.when @child | मेरे पुत्र का भाग्योदय कब होगा?
  life marriage.getting_married.when | {माता-पिता मेरे लिए बहुत चिंतित हैं।} मेरा विवाह कब होगा?
  life marriage.spouse_nature.what | मेरी होने वाली पत्नी का स्वभाव कैसा होगा?
  life marriage.spouse_career.whether | क्या मुझे सरकारी नौकरी वाला पति मिलेगा?
  life marriage.spouse_looks.what | मेरा भावी पति दिखने में कैसा होगा
  life marriage.reconciliation.whether | {पति छह महीने से अलग रह रहे हैं।} क्या वे मेरे पास लौटेंगे?
  life marriage.quarrels.how | पत्नी से मेरे झगड़े कैसे बंद हों?
  life marriage.coldness.whether | क्या मेरे पति मुझसे प्रेम करते हैं?
  life marriage.infidelity.whether | क्या मेरी पत्नी मेरे प्रति वफ़ादार है?
  life marriage.divorce.when | पति से मुझे तलाक कब मिलेगा?
  life marriage.family_approval.whether | क्या मेरी माँ मेरी पसंद की लड़की को अपनाएँगी?
  life marriage.mother_in_law.why | सास मुझे हर बात पर क्यों टोकती हैं?
  life marriage.in_laws.whether | क्या ससुराल में मुझे मान मिलेगा?
  life marriage.commitment.when | मेरा प्रेमी मुझसे शादी के लिए कब तैयार होगा?
  life marriage.delay.why | {छोटे भाई के दो बच्चे हो गए।} मेरी ही शादी क्यों रुकी है?
  life progeny.children.when | मुझे संतान सुख कब मिलेगा?
  life progeny.children.whether | {पति दूसरी शादी की बात करने लगे हैं।} क्या मैं माँ बनूँगी?
  life progeny.second_child.whether | {बेटा भाई-बहन माँगता है।} क्या हमें एक और बच्चा होगा?
  life progeny.grandchildren.whether | क्या मैं पोते का मुँह देख पाऊँगी?
  life progeny.old_age_support.whether | क्या मेरे बेटे बुढ़ापे में मेरा साथ देंगे?
  life progeny.child_bond.how | बेटी से मेरी दूरी कैसे मिटे?
  life progeny.mother.why | माँ मुझसे नाराज़ क्यों रहती हैं?
  life progeny.father.whether | क्या पिताजी से मेरे संबंध सुधरेंगे?
  life progeny.sibling_bond.why | बड़े भाई से मेरी अनबन क्यों रहती है?
  life progeny.parent_care.whether | क्या मैं माता-पिता की सेवा कर पाऊँगा?
  life progeny.reconciliation.when | मायके वालों से मेरी बोलचाल कब शुरू होगी?
  life progeny.family_peace.how | {माँ और पत्नी के बीच मैं पिस रहा हूँ।} घर में शांति कैसे लाऊँ?
  life progeny.relatives.whether | क्या मामा और मौसी मेरी मदद करेंगे?
  life wealth.inheritance.whether | क्या मुझे पिता की संपत्ति मिलेगी?
  life wealth.money_lent.when | साले को दिए रुपये मुझे कब वापस मिलेंगे?
  life wealth.family_funds.how | बेटे की पढ़ाई का खर्च मैं कैसे उठाऊँगा?
  life wealth.debt.when | {पिताजी के इलाज में मुझ पर कर्ज़ चढ़ गया।} कब उतरेगा?
  life wealth.through_spouse.whether | क्या पत्नी के भाग्य से मुझे धन मिलेगा?
  life wealth.great_wealth.whether | {मेरे चाचा करोड़पति हैं।} क्या मैं भी बनूँगा?
  life wealth.lending.whether | क्या मुझे मित्र के लोन की गारंटी लेनी चाहिए?
  life property.ancestral.when | दादाजी की ज़मीन मुझे कब मिलेगी?
  life property.own_home.whether | {भाई ने घर से निकाल दिया।} क्या मैं अपना मकान बना पाऊँगा?
  life property.vehicle.when | {बच्चे कार की ज़िद करते हैं।} मैं कब ले पाऊँगा?
  life litigation.land_dispute.whether | भाई के खिलाफ़ बँटवारे का मुकदमा मैं जीतूँगा?
  life litigation.family_court.whether | क्या बेटी की कस्टडी मुझे मिलेगी?
  life litigation.false_blame.when | {बहू ने मुझ पर झूठा आरोप लगाया है।} मेरा नाम कब साफ़ होगा?
  life litigation.enemies.how | चचेरे भाइयों की दुश्मनी से कैसे बचूँ?
  life career.family_business.whether | क्या मुझे पिताजी का व्यवसाय सँभालना चाहिए?
  life career.partnership.whether | बहनोई के साथ साझेदारी मेरे लिए ठीक रहेगी?
  life career.boss.whether | क्या मेरे अधिकारी मेरा साथ देंगे?
  life career.government_job.when | {बहन का चयन पिछले साल हो गया।} मेरा कब होगा?
  life career.return_to_work.whether | {पति और सास दोनों राज़ी हैं।} क्या मैं फिर नौकरी कर पाऊँगी?
  life career.transfer.whether | {पिताजी बीमार रहते हैं।} क्या मेरा तबादला घर के पास होगा?
  life career.uniformed_service.whether | {दादा और पिता दोनों फ़ौजी रहे।} क्या मैं सेना में जाऊँगा?
  life career.job_change.when | {पत्नी कहती है यह नौकरी छोड़ दो।} मेरे लिए बदलने का सही समय कब है?
  life education.entrance_exam.whether !pressure | {माँ-बाप की सारी उम्मीद मुझ पर है, बोझ सहा नहीं जाता।} मेरा चयन होगा?
  life education.stream.what | {भैया ने गणित लिया था।} मैं कौन सा विषय लूँ?
  life education.resuming.whether | {बेटी कहती है माँ तुम भी पढ़ो।} क्या मैं बीए कर पाऊँगी?
  life health.sleep.how | {बेटी की शादी की चिंता में जागती रहती हूँ।} मुझे नींद कैसे आए?
  life health.heart.whether | {पिता और चाचा दोनों दिल के मरीज़ थे।} क्या मुझे भी खतरा है?
  life health.recovery.when | {बहू मेरी बहुत सेवा कर रही है।} मैं कब ठीक होऊँगी?
  life health.low_mood.why | {पति अच्छे हैं, बच्चे लायक हैं।} फिर मेरा मन उदास क्यों रहता है?
  life travel.joining_spouse.when | मैं पति के पास लंदन कब जाऊँगी?
  life travel.foreign_trip.whether | {बेटी सिंगापुर बुला रही है।} क्या मेरा जाना होगा?
  life travel.moving_city.whether | {बेटा चाहता है हम उसके पास पुणे रहें।} क्या मुझे शहर छोड़ना पड़ेगा?
  life personality.temper.how | {पत्नी और बच्चे मुझसे डरते हैं।} अपना क्रोध कैसे घटाऊँ?
  life personality.nature.what | {माँ कहती हैं मैं नाना पर गया हूँ।} मेरा स्वभाव असल में कैसा है?
  life spirituality.deity.what | {पिताजी हनुमान भक्त हैं।} मुझे किसकी पूजा करनी चाहिए?
  life spirituality.pilgrimage.when | मैं माँ को गंगासागर कब ले जा पाऊँगा?
  life remedies.ancestors.how | {loss_of_father: पिताजी नहीं रहे।} मैं उनका श्राद्ध कैसे करूँ?
  life remedies.marriage.what | पति से अनबन दूर करने का उपाय बताइए
  life timing.bad_phase.when | {भाई ने धोखा दिया, बेटा सुनता नहीं।} मेरे बुरे दिन कब कटेंगे?
  life marriage.getting_married.when @child | महाराज जी प्रणाम। {retirement: मैं सेवानिवृत्त शिक्षक हूँ।} {दो बेटियों का विवाह कर चुका हूँ, सबसे छोटी अट्ठाईस की है और बैंक में है।} उसका विवाह कब तक होगा?
  life health.low_mood.when @father !grief | {loss_of_mother: माँ के जाने से हम सब टूट गए हैं।} {पिताजी किसी से बोलते नहीं।} वे कब सँभलेंगे?
  life career.new_business.whether @spouse | {पत्नी अचार-पापड़ का काम शुरू करना चाहती है।} उसे सफलता मिलेगी?
  life wealth.salary.when @spouse | मेरे पति की तनख्वाह कब बढ़ेगी
  life personality.confidence.how @child | {मेरी बच्ची कक्षा में बोलने से झिझकती है।} उसका आत्मविश्वास कैसे बढ़े?
  life property.own_home.when @child | बेटा अपना फ्लैट कब लेगा?
  life wealth.inheritance.whether @mother | क्या माँ को ननिहाल की संपत्ति मिलेगी?
  life career.retirement.when @mother | मेरी माँ को नौकरी से अवकाश कब लेना चाहिए?
  life travel.return_home.when @sibling | {भैया आठ साल से सऊदी में हैं।} वे घर कब लौटेंगे?
  life spirituality.renunciation.whether @sibling | क्या मेरा भाई साधु बन जाएगा?
  life health.skin.why @other | मेरी नातिन को बार-बार चकत्ते क्यों होते हैं?
  life career.politics.whether @other | {जेठ जी विधायक का चुनाव लड़ रहे हैं।} वे जीतेंगे?
  life education.scholarship.whether @other | {हमारी कामवाली की बेटी बहुत होशियार है।} उसे छात्रवृत्ति मिलेगी?
  life remedies.puja.what @father | पिताजी के लिए कौन सी पूजा करानी चाहिए?
  life marriage.getting_married.when | पिताजी जानना चाहते हैं कि मेरी शादी कब होगी।
  life career.promotion.when | {मेरे बाद भर्ती हुआ साला भी अफ़सर बन गया।} मेरी तरक्की कब होगी?
  life wealth.savings.whether | {तीन बेटियों का ब्याह सामने है।} क्या मैं कुछ जोड़ पाऊँगा?
  life travel.visa.whether | {पत्नी और बच्चों का वीज़ा आ गया।} मेरा आएगा?
  life health.surgery.whether | {बेटा डॉक्टर है और ऑपरेशन पर ज़ोर दे रहा है।} मेरा ऑपरेशन सफल रहेगा?
  life spirituality.past_life.what | बेटे से मेरा पिछले जन्म का क्या लेन-देन है?
