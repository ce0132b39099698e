# Questions on life that teach the parser what is told and what is asked.
# Model-written and model-labelled.
format: 1
en: |
  life career.return_to_work.whether | {job_loss: My whole team was let go in March 2024} {and I get by on small design gigs from Upwork.} Is a salaried position coming <before Diwali>?
  life career.return_to_work.when | {job_loss: got laid off 14 months back.} {savings almost over, driving uber at night.} when do i get a proper job again
  life wealth.debt.how !pressure | {job_loss: I was terminated in June} {and the card companies ring ten times a day, I can't take it.} How do I get out of these dues?
  life marriage.engagement.whether !fear | {job_loss: Lost my job two weeks after the roka.} {I am terrified her side will back out.} Will the engagement hold?
  life career.new_business.when | {job_loss: Kena retrenched last Nov,} {got some payout.} Is this a good time to open my own cafe?
  life education.management.whether | {job_loss: Since the company made me redundant} {I have been at home.} Would an MBA work out for me?
  life health.sleep.when | {job_loss: They fired me in 2025} {and I lie awake till four ever since.} When will I sleep normally?
  life travel.work_abroad.whether | Any chance of a Gulf posting <in 2027>? {job_loss: The plant in Pune shut and I am jobless since April 2026.}
  life property.losing_property.whether !fear | {job_loss: No job since the January layoffs,} {three EMIs missed, really scared.} Will the bank take the flat?
  life wealth.pending_dues.when | {job_loss: I was asked to resign in Sept 2025.} {Gratuity and two months' pay still not released.} When will they pay up?
  life career.job_loss.why | {job_loss: I have been sacked from three companies} {though my reviews were good.} Why does it keep happening to me?
  life spirituality.purpose.what | {job_loss: At 47 I was shown the door after 22 years with one bank.} {It has made me think.} What am I really here to do?
  life timing.bad_phase.when | {job_loss: Job went in 2023,} {divorce: marriage ended in 2024,} {loss_of_father: Appa died in 2025.} When does this stop?
  life career.job_loss.whether !fear | {Half my floor was laid off on Friday.} {I have not been touched so far but I'm sick with worry.} Am I next?
  life career.promotion.when | {I did not lose my job in the merger, thankfully.} When is the next step up?
  life wealth.savings.how | {My husband lost his job in May,} {so we live on one income.} How can I still put something aside?
  life career.job_change.whether | {My contract will end in August 2027.} Will I have another offer <by then>?
  life career.suitable_field.what | {job_start: I've been an accountant for eleven years} {and I'm bored out of my mind.} Which career actually suits me?
  life marriage.getting_married.when | {job_start: Joined Infosys in July 2021,} {salary is decent, all settled on that side.} When is marriage?
  life property.own_home.when | {job_start: I work as a staff nurse in a government hospital} {and stay in quarters.} By when can I have a house of my own?
  life career.permanent_post.when | {job_start: started at the bank on 3 Feb 2026} {still on probation} when will they confirm me
  life career.content_creation.whether | {job_start: I teach maths at a school} {but my cooking reels are picking up.} Could YouTube become my living?
  life education.research.whether | {job_start: I am a software tester in Chennai,} {aged 34.} Is a PhD on the cards for me?
  life wealth.salary.whether | {job_start: Got my first job last August.} Will there be a hike <in April>?
  life health.weight.how | {job_start: I do night shifts at a call centre} {and have put on 18 kilos.} How do I bring it down?
  life career.civil_services.whether | {job_start: Presently serving as a clerk in Railways since 2019.} {Two attempts gone.} Kindly tell whether I shall clear UPSC <in 2028>.
  life travel.residency.when | {job_start: I'm employed with a logistics firm in Toronto,} {profile has been in the pool since Jan 2025.} PR when?
  life personality.speech.how | {job_start: I took up a sales job three months ago} {and I freeze in front of customers.} How can I speak better?
  life spirituality.occult.whether | {job_start: By profession I am a civil engineer with the PWD.} Do I have it in me to learn jyotish?
  life career.boss.how | {job_start: I began a new role in October} {and my manager already dislikes me.} How should I handle her?
  life career.first_job.when !pressure | {I have never had a job.} {I'm 27 and the taunts at home are unbearable.} When will I start earning?
  life career.colleagues.whether | {I will be joining Deloitte next month.} Will I get along with the team there?
  life career.first_job.whether | {All my batchmates got placed in September.} Will I get something <before graduation in June 2027>?
  life property.vehicle.when | {promotion: I was made senior manager in April} {and feel like treating myself.} Is it a good time to buy a car?
  life career.workload.when !pressure | {promotion: Ever since my promotion in 2025} {I'm doing 14 hour days and I am at breaking point.} When will the load ease?
  life career.promotion.when | {promotion: Last promoted in 2018.} {Nothing after that.} Next one when?
  life career.colleagues.how | {promotion: I got promoted over two older men} {and they've stopped cooperating.} How do I manage them?
  life wealth.salary.when | {promotion: They gave me the AVP title in January} {with not one rupee more.} When will the pay catch up?
  life career.transfer.whether | {promotion: I became Scale III officer last year} {and was sent to a village branch.} Can I get posted back to Hyderabad <by June>?
  life marriage.coldness.why | {promotion: I made partner at my firm in 2024.} {At home we hardly speak.} Why has my husband grown so distant from me?
  life wealth.investments.what | {promotion: just got promoted,} {have 40k spare each month.} what kind of investment suits my chart
  life personality.confidence.how | {promotion: I was elevated to head of department in July} {and feel like a fraud in every meeting.} How do I build confidence?
  life career.leadership.whether | {promotion: I moved up to director at 38.} Do I reach CEO level <before 50>?
  life health.anxiety.when | {promotion: My promotion came through in March,} {yet I've been jittery all the time since.} When will my mind settle?
  life remedies.evil_eye.whether | {promotion: The week I was promoted} {my bike skidded and my phone got stolen.} Is it someone's drishti?
  life education.resuming.whether | {promotion: I rose from peon to clerk in 2020.} {Had left school after tenth.} Can I take up studies again at this age?
  life career.promotion.why | {My junior was promoted in April} {and I was passed over again.} Why does it never come to me?
  life career.job_change.when | {The promotion they promised never happened.} Is now the right time to look outside?
  life travel.moving_city.whether | {If I get promoted I'd have to relocate.} Does my chart show a move to Mumbai?
  life career.partnership.whether | {business_start: I opened a tile showroom with a friend in 2021.} {We have lost money three years running and he hides the books.} Should I end the partnership?
  life career.return_to_work.whether | {business_start: I started a cloud kitchen in 2023} {and it barely breaks even.} If I go back to employment will anyone hire me?
  life wealth.loan_approval.whether | {business_start: We set up our packaging unit last February.} {File is with SBI for 80 lakhs.} Will it be sanctioned <by March>?
  life marriage.getting_married.whether | {business_start: I've run my own boutique since I was 24} {and never had time for anything else.} Is marriage still possible <after 40>?
  life career.business_growth.when | {business_start: launched my agency in jan 2025,} {4 clients so far.} good time to expand?
  life litigation.official_action.whether !fear | {business_start: I have a scrap trading business.} {A GST notice came on 12 November and I am panicking.} Will there be a penalty?
  life property.commercial.when | {business_start: My clinic has been running from rented rooms since I founded it in 2016.} When can I own the premises?
  life health.digestion.why | {business_start: From the day I started my transport company} {I've had acidity that no tablet touches.} What's the reason for this stomach trouble?
  life wealth.pending_dues.whether | {business_start: I began contracting on my own in 2019.} {The municipality owes me 62 lakh.} Will the bills be cleared <this financial year>?
  life career.startup.whether | {business_start: Co-founded a fintech eighteen months ago,} {runway ends soon.} Will we raise our round <in the next four months>?
  life remedies.livelihood.what | {business_start: I opened a medical shop on Ugadi 2024} {but footfall is poor.} Any pariharam to improve sales?
  life career.politics.whether | {business_start: I built up a rice mill from nothing} {and people in the taluk know me.} Can I win if I stand for election?
  life wealth.foreign_income.whether | {business_start: Started my handicraft firm in 2022, domestic only.} Will I earn from overseas buyers?
  life career.new_business.whether | {I have never done business,} {my cousin opened a gym last year and is minting money.} Would a venture of my own succeed?
  life wealth.loan_approval.when | {I plan to open a bakery next winter.} When will the bank agree to fund it?
  life wealth.old_age_funds.whether !fear | {retirement: I retired in 2022 with no pension} {and it frightens me how fast the corpus is shrinking.} Will my money last?
  life spirituality.pilgrimage.when | {retirement: Having superannuated from BHEL last June} {I am free at last.} When shall I be able to do the Char Dham?
  life career.freelancing.whether | {retirement: Took VRS at 54.} {Sitting idle is not for me.} Will consultancy work come my way?
  life wealth.pending_dues.when | {retirement: I retired as headmistress on 31 March 2025.} {The pension papers are still going from table to table.} When will I get my arrears?
  life health.old_age.what | {retirement: I am a retired colonel,} {71, walk five km daily.} What do the later years look like for my health?
  life travel.foreign_trip.whether | {retirement: Now that I've retired} {my daughter keeps calling us to Seattle.} Will I make that trip <next summer>?
  life career.farming.whether | {retirement: hung up my boots in 2024} {have 6 acres lying unused} will farming pay for me
  life marriage.quarrels.why | {retirement: Since my retirement} {marriage: my wife and I bicker from morning to night.} Why is this happening after so many calm years?
  life spirituality.service.what | {retirement: My service ended on turning sixty, in 2021.} What sort of seva would suit me?
  life property.sale.when | {retirement: I stopped working for good two years ago} {and the Bombay flat is too costly to keep.} Is this the right time to sell?
  life career.writing_and_design.whether | {retirement: Retired bank officer here.} {Have half a novel in the drawer.} Any success as an author?
  life health.low_mood.how | {retirement: I was pensioned off in January} {and the days feel pointless.} How do I lift myself out of this?
  life progeny.old_age_support.whether | {retirement: I have been retired for nine years.} {child: I have two sons,} {both overseas.} Will they look after me?
  life wealth.old_age_funds.what | How will my finances be <after I retire in May 2027>?
  life career.teaching.whether | {I am due to retire shortly.} Can I get a teaching post <after my retirement in December 2028>?
  life property.construction.whether | Will I finish building the house <before I retire in 2030>?
  life career.retirement.when | {My elder brother retired at 50 and loves it.} {I'm not retired yet.} When could I afford to stop?
  life progeny.conception_delay.when !pressure | {marriage: We married in November 2019.} {Every function someone asks for good news and I can't face them any more.} When will I conceive?
  life career.return_to_work.when | {marriage: I got married in 2020} {and gave up work to run the house.} When can I restart my career?
  life travel.joining_spouse.when | {marriage: Our wedding was on 8 Dec 2025,} {he flew back to Melbourne a fortnight later.} When will I be able to join him?
  life property.own_home.whether | {marriage: My wife and I have rented for twelve years.} Do you see our own place <by 2029>?
  life marriage.mother_in_law.how | {marriage: newly married, 5 months.} {his mother checks even my cupboard.} how to deal with her
  life education.accountancy.whether | {marriage: I am a married woman of 31} {with one group of CA final left.} Will I pass <in the May attempt>?
  life marriage.divorce.whether !fear | {marriage: We've been married nine years.} {Last week he used the word lawyer and I haven't stopped shaking.} Is it going to end in divorce?
  life wealth.debt.when | {marriage: My wedding last February cost 28 lakhs,} {most of it borrowed.} When will I be free of these loans?
  life career.government_job.whether | {marriage: I was married off at 19.} {Now 29, preparing secretly for TNPSC.} Is govt job there for me?
  life marriage.outside_attraction.why | {marriage: I'm happily married, or thought so,} {but there's a man at work.} Why am I so drawn to him?
  life spirituality.renunciation.whether | {marriage: Though I have a wife,} {my mind goes only to the ashram.} Is sannyasa written for me?
  life marriage.married_life.what | {marriage: We tied the knot last month!} What will <the next three years> be like for us?
  life marriage.getting_married.when | {I am not married.} {My younger sister got married in 2024.} When is my turn?
  life marriage.married_life.whether | {My wedding is fixed for 14 February 2027.} Will I be happy with him?
  life career.job_change.when | {I'm getting married in April.} Is it a good time to switch companies?
  life marriage.proposals.why | {I nearly got married in 2022, it was called off a week before.} Why does every alliance fall through?
  life marriage.second_marriage.when | {divorce: My divorce was finalised in October 2023.} {I'm 36.} When will I marry again?
  life wealth.independence.when | {divorce: I came out of my divorce with nothing} {and depend on my brother for rent.} When will I stand on my own feet financially?
  life career.field_switch.whether | {divorce: Divorced last year,} {want a clean slate.} Would moving from HR to counselling work?
  life progeny.child_bond.how !grief | {divorce: We divorced in 2021} {and my boy won't even take my calls. It breaks my heart.} How do I win him back?
  life travel.settle_abroad.whether | {divorce: I am a divorcee, 41,} {nothing holds me here.} Can I settle overseas?
  life litigation.family_court.when | {divorce: Got the decree in March} {but he has not paid a paisa of maintenance.} When will the court enforce it?
  life property.own_home.when | {divorce: my ex wife kept the house when we divorced.} when will i own one again
  life marriage.dating.how | {divorce: Two years since my marriage was legally dissolved} {and the apps exhaust me.} How do I go about meeting someone decent?
  life health.addiction.how | {divorce: After my divorce in 2020} {I began drinking every night.} How can I stop?
  life progeny.adoption.whether | {divorce: I'm divorced} {and don't intend to remarry.} Will I be able to adopt?
  life marriage.reconciliation.whether | {divorce: We signed the mutual divorce in 2025,} {yet lately she has been messaging.} Could we get back together?
  life marriage.divorce.why | {divorce: Both my marriages ended in divorce, 2014 and 2022.} What in my chart causes this?
  life personality.confidence.when | {divorce: The divorce at 29 flattened me.} When will I feel sure of myself again?
  life marriage.getting_married.whether !fear | {My parents divorced when I was ten} {and the whole idea scares me.} Will I ever marry?
  life marriage.reconciliation.when | {We are not divorced, only living separately since Holi.} When will he come home?
  life marriage.quarrels.how | {I don't want a divorce.} I just want to know how to stop the fighting.
  life progeny.second_child.when | {child: Our daughter was born in June 2021.} When is a second baby likely?
  life career.return_to_work.when | {child: I had twins in 2024} {and have been home since.} Is this a good time to rejoin the workforce?
  life wealth.family_funds.whether !pressure | {child: I have three girls,} {and the thought of fees and weddings is crushing me.} Will I manage to pay for it all?
  life health.energy.when | {child: Delivered my baby eight months ago} {and still drag myself through the day.} When will my strength return?
  life marriage.intimacy.why | {child: since our son arrived in 2023} {we are like roommates.} why has the physical side died
  life education.postgraduate.whether | {child: I'm a mother of two,} {38.} Can I complete a master's <by 2030>?
  life property.own_home.when | {child: I became a father last week} {and this one-bedroom won't do.} When can we buy something bigger?
  life travel.return_home.when | {child: Both our kids were born here in Texas.} {We want them to know their grandparents.} Is it a good time to move back to India?
  life marriage.second_marriage.whether | {child: I have a nine year old son} {divorce: and am divorced.} Will anyone marry me?
  life career.promotion.whether | {child: Gave birth in March,} {back at my desk since September.} Do I still get the promotion <this cycle, by April>?
  life health.sleep.how | {child: We have a toddler} {who sleeps fine now, but I don't.} How can I get my sleep back?
  life wealth.investments.when | {child: Blessed with a baby boy on 2 October.} Is it a good time to begin a long term SIP?
  life spirituality.meditation.how | {child: With four children} {I get no quiet.} How do I keep up a daily practice?
  life progeny.children.whether | {We have no children.} {My sister-in-law just had her third.} Is there a child in my chart?
  life progeny.pregnancy.whether !fear | {My baby is due in April} {and I keep imagining the worst.} Will the remaining months go safely?
  life progeny.child_after_loss.when !grief | {I miscarried at five months in July.} {I still cry every day.} When will I hold a baby of my own?
  life career.first_job.when | {graduation: Finished my B.Tech in May 2025,} {300 applications, nothing.} When will I be placed?
  life education.abroad.whether | {graduation: I graduated in commerce last year} {and help at my uncle's shop.} Will I get to do a master's in Germany <in 2027>?
  life marriage.getting_married.when | {graduation: I completed my MBBS in 2022} {and now the family has started looking.} What is the likely time of marriage?
  life career.performing_arts.whether | {graduation: I hold a law degree} {that I never wanted.} Can I make it as a playback singer?
  life wealth.debt.when | {graduation: Passed out of a private college in 2020} {with a 19 lakh education loan.} By when will it be cleared?
  life career.teaching.when | {graduation: My PhD was awarded in August 2024.} {Only guest lectures so far.} When do I get a faculty position?
  life career.uniformed_service.whether | {graduation: done with BSc this june} {running 5km daily} army officer possible?
  life career.suitable_field.what | {graduation: I got my degree in biotechnology} {only because my marks allowed it.} What line should I really be in?
  life career.family_business.whether | {graduation: Just graduated from NUS.} {Pa wants me at the hardware shop.} Will I do well if I take over?
  life travel.visa.whether | {graduation: I earned my MS in December 2025} {and OPT is running out.} Will my H1B get picked <in March>?
  life career.startup.when | {graduation: Convocation was last month, I'm finally an MBA.} Is this the time to launch my app?
  life personality.discipline.why | {graduation: I topped my university when I graduated in 2017} {and have finished nothing since.} Why can't I stick to things?
  life education.entrance_exam.whether | {graduation: Having completed BE in 2023} {I am at a coaching centre.} Will I crack GATE <this February>?
  life education.degree.when | {I never graduated, four backlogs remain from 2021.} When will I get the degree?
  life career.job_offer.whether | {I graduate next May.} {Interviewed with Zoho on Monday.} Will they make an offer?
  life education.interruption.why | {My twin finished her degree on time} {while I dropped out twice.} Why do my studies keep breaking?
  life wealth.debt.when | {home_purchase: We bought our flat in 2021} {on a twenty year loan.} Can you tell when I'll close it?
  life property.renovation.when | {home_purchase: Bought an old bungalow last monsoon.} Is this a good time to redo it?
  life property.home_comfort.why | {home_purchase: Ever since we purchased this house in 2023} {nobody feels at ease in it.} Why is there no peace in this place?
  life career.job_change.whether !fear | {home_purchase: I just bought a condo} {so I'm nervous about any risk.} Should I still take the jump to another company?
  life property.rental_income.when | {home_purchase: I registered a 2BHK in my name in March,} {lying vacant.} when will i find a tenant
  life marriage.getting_married.when | {home_purchase: Own house is done, purchased at 28.} {Car also.} Only wife is missing sir, when?
  life property.possession.when | {home_purchase: We paid in full for our apartment in Noida in 2017.} {The builder keeps giving dates.} When do we get the keys?
  life wealth.savings.when | {home_purchase: Buying our HDB last year wiped us out.} When will the savings build up again?
  life litigation.land_dispute.whether | {home_purchase: I purchased a house in 2019} {and now the seller's nephew claims a share.} Will the title stay with me?
  life property.investment.whether | {home_purchase: I already own the home I live in, bought 2015.} Would a second property as investment pay?
  life property.sale.whether | {home_purchase: We bought the villa at the peak in 2022} {and regret it.} Will it sell <within a year>?
  life career.transfer.whether !fear | {home_purchase: Barely six months since I bought a home in Kochi} {and there are transfer rumours, I dread it.} Will I be shifted?
  life property.vehicle.when | {home_purchase: Closed on our first home in August.} When does a new car come?
  life property.own_home.when | {All my friends have bought flats.} {I haven't bought anything.} When will I?
  life wealth.loan_approval.whether | {We are about to buy a row house, token goes next week.} Will the home loan be approved?
  life personality.friends.how | {move: I moved to Bangalore in 2024} {and still eat every meal alone.} How do I make friends?
  life career.business_growth.whether | {move: We shifted from Indore to Surat last year} {business_start: and I opened a saree outlet here.} Will it grow?
  life health.breathing.why | {move: Since relocating to Delhi in November 2022} {I wheeze all winter.} Why is my chest so weak?
  life marriage.long_distance.whether | {move: I relocated to Gurgaon in June,} {she stayed in Kolkata.} Will we survive the distance?
  life career.job_offer.when | {move: came to mumbai from patna 8 months ago} {sleeping on a friends floor} when will some interview click
  life progeny.mother.how | {move: We moved out of my parents' place in January} {and Amma has been cold to me since.} How can I mend things with her?
  life property.own_home.when | {move: We changed house again last month, the seventh time.} When will we have one that's ours?
  life wealth.expenses.why | {move: After we moved to the new neighbourhood in 2025} {money just evaporates.} Why so much outflow?
  life travel.moving_city.whether | {move: I left my hometown for Pune at 22.} Is there another change of city <in the next five years>?
  life marriage.meeting_spouse.when | {move: New in Hyderabad, shifted here in Sept.} When will I meet the person I'll marry?
  life timing.luck.when | {move: We resettled in Coimbatore three years back} {hoping for a fresh start.} When will luck turn?
  life career.satisfaction.whether | {move: I moved back to my native village in 2021} {job_start: and work remotely for an insurer.} Will I ever enjoy what I do?
  life spirituality.guru.when | {move: I shifted to Rishikesh in April.} When will I find my teacher?
  life property.renting.when | {The landlord wants us out} {but we haven't moved yet.} When will we find another place to rent?
  life career.promotion.whether | {My boss moved to the Chennai office in July} {so her chair is empty.} Will I get it?
  life travel.citizenship.when | {move_abroad: I migrated to Australia in 2018.} When will I get the passport?
  life marriage.getting_married.when | {move_abroad: Living in Dublin since September 2022,} {parents are searching back home.} When will my marriage happen?
  life travel.return_home.whether | {move_abroad: We emigrated to Canada in 2016} {and the winters get longer every year.} Will I end up back in India?
  life career.return_to_work.when | {move_abroad: I followed my husband to Germany three years ago} {and left a good banking career behind.} When will I work again?
  life health.low_mood.when | {move_abroad: Moved to the UK last autumn} {and I feel grey inside.} When will this heaviness lift?
  life property.land.when | {move_abroad: I have been in Dubai from 2012 onwards.} Is it a good time to buy a plot in Kerala?
  life wealth.savings.why | {move_abroad: came to singapore in 2019} {earning triple,} still nothing in the bank, why
  life career.new_business.whether | {move_abroad: I settled in New Jersey fifteen years ago.} Would an Indian grocery of my own do well?
  life progeny.parent_care.how !pressure | {move_abroad: I went to the US in 2014} {and the guilt over my ageing parents is eating me.} How do I do right by them?
  life education.degree.whether | {move_abroad: I flew to Poland for studies in 2024} {and have failed two modules.} Will I finish the course <by July>?
  life marriage.foreign_spouse.whether | {move_abroad: Since I shifted to Tokyo} {I meet hardly any Indians.} Might I marry a foreigner?
  life career.job_loss.whether !fear | {move_abroad: We relocated to Qatar in 2023} {and my stay hangs on my employer, which keeps me up at night.} Is my job safe <through 2027>?
  life spirituality.faith.why | {move_abroad: After leaving India for Norway at 25} {I slowly stopped praying.} Why did I lose my faith?
  life travel.settle_abroad.whether | {I have never been outside India.} {My brother moved to Canada in 2020.} Is foreign settlement there for me also?
  life travel.life_abroad.what | {We leave for Auckland in March.} What will life be like for me there?
  life health.surgery.whether | {My right knee has hurt for three years, stairs are impossible.} {The doctor advises replacement.} Will the operation go well?
  life career.return_to_work.when | {illness: I was diagnosed with breast cancer in 2024} {and finished chemo in June.} When can I get back to working?
  life wealth.insurance_claim.whether | {illness: Had a bypass in August,} {bill was 9 lakh.} Will the insurer reimburse it?
  life marriage.getting_married.whether | {illness: I've had epilepsy since I was 16.} Will I get a life partner?
  life health.recovery.when | {illness: dengue put me in hospital in october} {still weak} when full recovery
  life progeny.children.whether | {illness: I was found to have PCOS and thyroid in 2021.} Will I become a mother?
  life education.degree.whether | {illness: TB cost me the whole of last year.} Can I still complete my BCom <in 2027>?
  life travel.foreign_trip.when | {illness: I suffered a mild stroke in 2025} {and am much better.} Is it a good time for me to go on that Europe tour?
  life health.metabolism.how | {illness: I am diabetic since 2015.} {Sweets are my weakness.} How do I keep the sugar in check?
  life wealth.hardship.when !pressure | {illness: My kidney disease was detected two years ago} {and dialysis has emptied every account. We are desperate.} When will the money trouble end?
  life career.sport.whether | {illness: I tore my ACL and was operated on in Feb 2026.} Do I still have a future in football?
  life spirituality.past_life.what | {illness: I've lived with lupus for twenty years.} What karma am I working off?
  life health.treatment.what | {illness: Psoriasis was diagnosed in 2018,} {tried three skin specialists.} Which kind of treatment would suit me?
  life health.heart.whether !fear | {My father had a heart attack at 52.} {I turn 52 in March and I'm frightened.} Is my heart at risk?
  life health.anxiety.how !fear | {All my tests came back normal, I have no disease,} {but I keep fearing cancer.} How do I quiet this worry?
  life career.workload.how | {I'm not ill, just stretched between three projects.} How do I cope with so much work?
  life litigation.land_dispute.when | {lawsuit: My uncle filed a partition suit against me in 2013.} When will it be decided?
  life travel.visa.whether | {lawsuit: There is a 498A case on me since 2022.} Will I get my US visa in spite of it?
  life litigation.custody.whether !fear | {lawsuit: I was chargesheeted in a cheque matter last year.} {I'm so afraid, I have small kids.} Will I have to go to jail?
  life career.government_job.whether | {lawsuit: A case was registered against me after a college fight in 2021, trial is going on.} Can I still get into state service?
  life litigation.settlement.whether | {lawsuit: I sued my former employer in March 2025.} {Their counsel has hinted at talks.} Will it be settled out of court?
  life health.sleep.how | {lawsuit: Ever since the bank took me to court} {I wake at three every night.} How to get proper rest?
  life litigation.court_case.whether | {lawsuit: We have been in litigation with the builder for six years,} {final hearing is <on 18 March 2027>.} Do we win?
  life marriage.second_marriage.when | {lawsuit: My contested case has been in the family court since 2020.} When will I be able to remarry?
  life litigation.counsel.whether | {lawsuit: filed my case in 2019} {only adjournments, fees every time} should i change the advocate
  life property.sale.when | {lawsuit: I fought a case against my tenant and won in July.} Is this a good time to sell that building?
  life wealth.money_lent.whether | {Gave 12 lakh to a friend in 2020,} {lawsuit: took him to court in 2023.} Will I ever see that money?
  life career.promotion.whether | {lawsuit: I have a writ pending against my own department.} Will they promote me <in 2027> all the same?
  life remedies.puja.what | {lawsuit: I've been dragged into a defamation suit by a neighbour.} Which homam should I get done?
  life litigation.court_case.whether !fear | {No case has been filed so far,} {but my ex-partner keeps threatening and it scares me.} Will I be taken to court?
  life wealth.lending.whether | {My friend is fighting a court case} {and wants me to stand guarantor for his loan.} Is it safe for me?
  life marriage.second_marriage.whether | {loss_of_spouse: My husband passed away in May 2021.} {I am 39.} Is there another marriage for me?
  life career.first_job.when !pressure | {loss_of_spouse: I was widowed in February} {and have never worked. I must earn, there is no one else.} When will I find a job?
  life health.low_mood.when !grief | {loss_of_spouse: I lost my wife of 41 years last Pongal.} {The house is unbearably silent.} When will this sorrow ease?
  life wealth.insurance_claim.when | {loss_of_spouse: My husband died in a road accident in 2025.} {LIC keeps asking for more papers.} When will the claim be paid?
  life marriage.in_laws.how | {loss_of_spouse: After my husband's death} {his people treat me like a guest who has overstayed.} How should I deal with them?
  life travel.settle_abroad.whether | {loss_of_spouse: I am a widower, 68.} {My son wants me in Sydney for good.} Will I settle there?
  life career.family_business.whether | {loss_of_spouse: Hubby expired in 2023} {leaving a printing press I know nothing about.} Can I run it successfully?
  life spirituality.growth.how !grief | {loss_of_spouse: Cancer took my wife two years ago} {and I miss her every hour.} How can I turn this pain towards God?
  life property.sale.when | {loss_of_spouse: Since my wife's passing in 2020} {the house is too large.} Would this be a good time to sell?
  life wealth.old_age_funds.whether | {loss_of_spouse: im a widow with only family pension} will it be enough till the end
  life progeny.upbringing.how | {loss_of_spouse: My wife died in childbirth in 2019,} {child: I'm raising our girl alone.} How should I bring her up?
  life marriage.love_life.whether | {loss_of_spouse: Seven years since I buried my husband.} Is it foolish to ask if love will come again?
  life remedies.ancestors.how !grief | {loss_of_spouse: My husband left this world on 9 September} {and I can't bear that I wasn't beside him.} How should the yearly rites be done?
  life marriage.getting_married.when | {My widowed mother lives with me.} {Her one wish is to see me settled.} When will I marry?
  life health.anxiety.how !fear | {My neighbour lost her husband suddenly} {and now I panic whenever mine is late.} How do I get over this fear?
  life wealth.inheritance.when | {loss_of_father: Dad died in 2022 without a will.} When will I get my share?
  life career.government_job.whether | {loss_of_father: My father expired while in service last March.} Will I be given the compassionate appointment?
  life education.resuming.whether | {loss_of_father: I lost my father at 17} {and had to leave college.} Can I go back and study now?
  life progeny.family_duty.when !pressure | {loss_of_father: Since Papa passed in 2020} {everyone leans on me and I am worn to the bone.} When will this burden lighten?
  life health.low_mood.how !grief | {loss_of_father: We cremated my father three weeks ago.} {I keep dialling his number.} How do I get through this?
  life marriage.getting_married.when | {loss_of_father: Father is no more, he left us in Jan 2026,} {so talks were paused for a year.} When will my wedding take place?
  life career.business_slump.why | {loss_of_father: After my father's demise in 2023} {the old customers drifted off.} Why is the shop sinking?
  life remedies.ancestors.whether | {loss_of_father: My late father, who died in 2018,} {keeps coming in my dreams.} Should I do pind daan at Gaya?
  life wealth.debt.how | {loss_of_father: dad passed last yr} {and we found he owed 35 lakh.} how will i clear it
  life progeny.sibling_bond.whether | {loss_of_father: Baba died during covid} {and my brother and I haven't spoken since the shraddha.} Will we be close again?
  life travel.return_home.when | {loss_of_father: I lost Dad in August,} {Mum is alone in Nagpur.} Is it the right time for me to leave London and go back?
  life property.ancestral.whether | {loss_of_father: My father's death was in 2015} {and the village land is still in my grandfather's name.} Will it come to me?
  life personality.temper.why | {loss_of_father: My father died when I was six.} {People say I was a gentle child.} Why am I so angry all the time?
  life career.job_change.when | {My father is alive and well, touch wood,} {and says stay put.} When is a job change indicated?
  life wealth.inheritance.whether | {My wife's father died in June.} {There's talk of a will.} Is any legacy shown in my chart?
  life health.sleep.when !grief | {loss_of_mother: Mummy passed away on 4 November.} {I can't stop seeing the ICU when I shut my eyes.} When will I be able to sleep?
  life progeny.father.how | {loss_of_mother: Since my mother died in 2021} {my father and I have nothing to say to each other.} How can I reach him?
  life wealth.inheritance.whether | {loss_of_mother: Amma expired last year.} {My sisters have taken the locker key.} Will I get any of her gold?
  life career.medicine.whether | {loss_of_mother: I lost my mum to a wrong diagnosis when I was 14.} Am I meant to be a doctor?
  life progeny.stepfamily.how | {loss_of_mother: My mother passed in 2019} {and Dad remarried.} How do I live with my stepmother?
  life spirituality.faith.whether !grief | {loss_of_mother: God took my mother in April in spite of all my prayers.} {I am shattered.} Will my faith ever come back?
  life travel.work_abroad.when | {I stayed back for years to nurse Maa.} {loss_of_mother: She died this July.} When can I take up work overseas?
  life marriage.proposals.when | {loss_of_mother: my mother is no more since 2017} {so nobody is looking for me.} when will a good alliance come
  life remedies.donation.what | {loss_of_mother: It is one year since my mother's death.} What should I give in charity?
  life education.concentration.how | {loss_of_mother: Mom died in the middle of my second year} {and I read the same page ten times.} How do I focus again?
  life progeny.children.when | {loss_of_mother: I lost my mother in 2024,} {she so wanted a grandchild.} When will I have a baby?
  life property.sale.whether | {loss_of_mother: After Aai's passing two years ago} {her Dadar flat came to me.} Should I sell it?
  life timing.bad_phase.why !grief | {loss_of_mother: My mother died that February,} {then the dog, then my closest friend. I've never recovered.} Why was <2021> so cruel?
  life career.promotion.when | {My grandmother died in May} {and my mother has come to stay.} Anyway, my question is when I'll be promoted.
  life travel.moving_city.whether !fear | {I dread losing my mother while I'm far away.} Will I have to leave this city?
  life timing.bad_phase.why | what on earth was going on <in 2022>, why did it all fall apart
  life health.general.what | How was <2019> for my health?
  life career.general.what | Looking back, what does the chart say about my work life <between 2015 and 2018>?
  life wealth.major_loss.why | Why did I lose so much money <in March 2020>?
  life marriage.getting_married.whether | Was there a marriage yoga <in 2021> that I missed?
  life marriage.quarrels.why | {Things are calm now.} But why did we fight so badly <last year>?
  life education.marks.why | {I was a topper till tenth.} Why did my marks crash <in 2016 and 2017>?
  life health.accident.whether | {Just testing you.} Does my chart show an accident <around age 23>?
  life career.job_loss.why | Why did I lose my job <last August>?
  life travel.foreign_trip.whether | did i have foreign travel indicated <during 2018>
  life wealth.general.what | How were my finances <over the past three years>, according to the chart?
  life marriage.breakup.why !grief | {It still hurts like it was yesterday.} Why did she leave me <in June>?
  life career.business_slump.why | What made sales collapse <from October 2024 to March 2025>?
  life health.low_mood.why | Why was I so depressed <in my early twenties>?
  life timing.luck.what | How was my luck <last month>?
  life progeny.children.whether | {We chose to wait back then.} Were <2020 to 2022> good years for childbirth?
  life property.own_home.whether | Was <2023> a favourable year for me to have bought a house?
  life litigation.false_blame.why | Why was I wrongly accused <back in September>?
  life career.promotion.why | Why didn't the promotion come <in April 2026>? {Two astrologers had promised it.}
  life spirituality.growth.what | {Something shifted in me then.} What was happening spiritually <around 2012>?
  life career.promotion.whether | {I was passed over in 2024 and again in 2025.} What about <2027>, do I get it?
  life marriage.getting_married.whether | {I'm 33, born March 1993.} Will I be married <before 35>?
  life travel.visa.whether | {Refused in May, reapplied in October.} Will it be stamped <by February>?
  life travel.visa.when | {We applied in June.} When will the visa come?
  life career.job_offer.whether | {I interviewed in November} {and they said they'd revert <in January>.} Will it be a yes?
  life progeny.fertility_treatment.whether | {IVF failed in 2024 and in Feb 2026.} {The next transfer is <in March>.} Will it work?
  life education.entrance_exam.whether | {Missed the cutoff by 4 marks in May.} Will I clear NEET <next May>?
  life wealth.money_lent.whether | {He borrowed it in April and swore he'd return it by August.} Will I get it <before July>?
  life property.sale.whether | {On the market since January 2025.} Any buyer <in the coming three months>?
  life wealth.general.what | {My twenties were a financial mess.} How does money look <after 40>?
  life health.general.what | {2025 was one fever after another.} How is my health <in 2027>?
  life career.general.what | {From 2019 to 2023 I just drifted.} Tell me about my career <from 2027 to 2030>.
  life litigation.court_case.whether | {Arguments closed in September.} Will the judgment be in my favour <in April>?
  life career.transfer.whether | {I put in my request in July} transfer likely <in june>?
  life marriage.engagement.whether | {We met in December 2024.} Will we be engaged <by this time next year>?
  life wealth.salary.whether | {Got 3 percent last March, an insult.} Will it be better <this March>?
  life education.admission.whether | {Forms went in October.} Will I have a seat <for the August intake>?
  life property.construction.whether | {Foundation was laid in Feb,} {work stopped in the rains.} Can it be completed <by Navratri>?
  life health.recovery.whether | {illness: Fractured my hip in September.} Will I be walking unaided <by Holi>?
  life career.government_job.whether | {Been writing exams since age 21.} {Age limit is 32.} Will I be selected <before I turn 32>?
  life wealth.trading.what | {Blew up my account in Jan 2022.} How is <the first half of 2027> for my trading?
  life marriage.love_life.what | {Single since 2020.} What's ahead in love <over the next 18 months>?
  life travel.return_home.whether | Will I be back in India for good <once my contract ends in September 2028>?
  life career.job_change.whether | {I've a bond till then.} Can I switch <after August 2027>?
  life health.old_age.what | {I'm 58 now.} How will I keep <in my seventies>?
  life progeny.children.whether | {My cousin had hers at 42.} Can I have a baby <before 38>?
  life wealth.great_wealth.when | {Jupiter and Venus sit together in my 2nd house,} so when does the money come?
  life marriage.delay.whether | {I have Saturn in the 7th} {and everyone says that's bad.} Does it mean late marriage?
  life career.suitable_field.what | {Virgo lagna, Mercury exalted, 10th lord in the first.} Which profession?
  life progeny.children.whether !fear | {An astrologer said Rahu in my 5th denies children} {and I've been terrified since.} Will I have any?
  life career.promotion.whether | {I'm running Sun antardasha in Jupiter mahadasha.} Promotion <this year>?
  life property.own_home.when | {My sade sati started in 2025.} When can I buy a house?
  life travel.settle_abroad.whether | {Moon in 12th, Rahu in 9th.} foreign settlement yes or no
  life marriage.married_life.what | {I am manglik, Mars in the 8th.} How will my married life be?
  life wealth.hardship.why | {I supposedly have Gajakesari and two raja yogas.} So why am I always broke?
  life health.skin.why | Is my afflicted Mercury the reason for this eczema?
  life career.government_job.whether | {Sun is exalted in my 10th and vargottama.} Is a sarkari job certain?
  life education.postgraduate.whether | {Mine is Rohini nakshatram, Rishaba rasi.} Will I get to do higher studies?
  life spirituality.moksha.whether | {Ketu is in the 12th from my karakamsa.} Will I attain liberation in this birth?
  life career.business_slump.when | {They tell me I have kaal sarp dosh.} When will my business pick up?
  life marriage.getting_married.when | {My D9 lagna is Libra and the 7th lord is retrograde,} {Venus dasha begins in 2028.} When is the wedding?
  life health.anxiety.why | {Moon is with Ketu in Scorpio.} Is that why I worry so much?
  life litigation.court_case.whether | {My 6th lord is strong with 34 bindus in that house.} Shall I defeat the other party?
  life wealth.lottery.whether | {8th lord in the 11th, read online it gives sudden gains.} Can I strike Toto?
  life career.job_loss.whether !fear | {Saturn is about to transit my 10th} {and I'm really anxious.} Could I be fired <in 2027>?
  life personality.temper.how | {Mars in lagna, Aries moon, you can imagine.} How do I control my temper?
  life career.technology.whether | {Ashtama shani is going on.} Is IT a good field for me?
  life wealth.debt.why | Is Rahu behind all my loans?
  life remedies.gemstone.whether | {Saturn is yogakaraka for my Taurus ascendant.} Can I wear blue sapphire?
  life marriage.spouse_nature.what | {Darakaraka is Saturn, upapada in Capricorn.} What sort of person will I marry?
  life career.recognition.when | {Leo rising with the Sun in it,} {yet nobody knows my name.} When does recognition come?
  life career.field_switch.when | {job_start: Ten years in pharma sales,} {all targets met.} Is this a good time to move into data analytics?
  life wealth.gold.when | {Got my bonus.} Good time for me to put it in gold?
  life progeny.children.when | {marriage: Two years married,} {careers steady.} Is this a good time to try for a baby?
  life health.surgery.when | {The hernia isn't urgent, the surgeon says.} Is this a good period to get it operated?
  life wealth.crypto.when | {everyone in office is talking bitcoin} is it a good time for me to enter
  life marriage.family_approval.when | {We've been together four years, secretly.} Is now a good time to tell my parents about her?
  life education.resuming.when | {The kids are finally in school all day.} Would this be a good time to go back to university?
  life litigation.settlement.when | {Both sides are tired.} Is the time right to offer a compromise?
  life travel.moving_city.when | {Rent in Bombay is killing us.} Is this a good time to shift to Ahmedabad?
  life career.retirement.when | {Knees are going and the new boss is 31.} Is it time to retire?
  life wealth.loan_approval.when | {Rates have dropped.} Is this a favourable time to apply for a loan?
  life marriage.proposals.when | {Just turned 26.} Is it the right time to start seeing alliances?
  life timing.new_start.when | {I've been sitting on a plan for two years.} Is this a good time to start something new?
  life spirituality.pilgrimage.when | Is this a good phase to undertake Kailash? {My doctor has cleared me.}
  life property.investment.when | {The stock market makes me giddy.} Is it a good time to put money in real estate instead?
  life wealth.salary.when | {I just landed our biggest client.} Good time to ask for a raise?
  life marriage.crush.when | {We sit in the same lab and she laughs at my jokes.} is it the right time to tell her
  life remedies.gemstone.what | {Business is slow, marriage is rocky, back hurts.} Just tell me which stone to wear.
  life remedies.gemstone.whether | {A jeweller sold me a pukhraj in 2024 for my career} {and I've had headaches since.} Should I keep wearing it?
  life remedies.gemstone.how | {I've inherited my grandmother's emerald.} Which finger and metal, how do I wear it?
  life spirituality.deity.what | {My family worships Murugan, my wife's people Krishna.} Who is my ishta devata?
  life spirituality.deity.what | {Venus is my atmakaraka.} {I've tried many temples.} Which form of God should I pray to?
  life remedies.mantra.what | {Exams in March and I can't sit still.} Which mantra should I chant?
  life remedies.saturn.what !fear | {Sade sati's peak is starting and I'm dreading it.} What can I do to appease Shani?
  life remedies.marriage.what !pressure | {Thirty-four proposals have come to nothing} {and my parents are on my neck daily.} Give me some remedy to get married.
  life remedies.nodes.what | {Rahu dasha since 2019, confusion in everything.} Remedies for Rahu please
  life remedies.fasting.what | {My mother kept Mondays all her life.} Which day should I fast?
  life remedies.amulet.what | {I drive a lot for work.} Which rudraksha is right for me?
  life remedies.weak_planet.how | {Sun is debilitated and I get no respect anywhere.} How do I strengthen it?
  life remedies.wellbeing.what | {Office politics, EMIs, in-laws, my head is never quiet.} Is there an upaya for peace of mind?
  life remedies.children.what | {All reports are normal for both of us.} What parihara will bring a child?
  life remedies.general.why | {I did the Rahu puja at Kalahasti in 2023, wore the gomed, fed the dogs.} Why has no remedy worked?
  life remedies.puja.whether | {A priest is quoting 51,000 for navagraha shanti for my job.} Do I really need that puja?
  life remedies.evil_eye.how !fear | {We found lemons and chillies at our gate twice} {and I'm scared.} How do I protect myself?
  life remedies.livelihood.what | {My wife says I should see a financial planner.} I'd rather have a remedy for money, what do you suggest?
  life wealth.debt.whether !fear | {So far I owe nobody,} {but I watched loans destroy my father and I'm petrified.} Will I ever fall into debt?
  life litigation.custody.whether !fear | {Someone read my chart and said bandhana yoga.} {I can't eat for fear.} Is prison really in my fate?
  life health.chronic.whether !fear | {Both my parents are diabetic and on ten pills a day.} {It terrifies me.} Will I get some lifelong illness too?
  life marriage.infidelity.whether !fear | {He's changed his phone password and joined a gym.} {I feel sick thinking about it.} Is he cheating on me?
  life wealth.major_loss.whether !fear | {Everything we have is in one cooperative bank} {and I'm very worried by the news.} Is a big loss coming for me?
  life health.accident.whether !fear | {I dreamt twice of a crash and now I'm scared to ride.} Any danger on the road <in the next few months>?
  life marriage.staying_single.whether !fear | {Every friend has a kid by now.} {My worst fear is growing old alone.} Will I remain unmarried?
  life litigation.fraud.whether | {A college friend wants 20 lakh for his resort project, guaranteed returns.} Am I going to be cheated?
  life health.hospital.whether !fear | {12th lord dasha is beginning, I'm a bit frightened.} Will I be hospitalised?
  life career.job_loss.when !fear | {AI is doing half my work already, honestly I'm scared.} Which period is the risky one for my job?
  life litigation.criminal_case.whether !fear | {I only signed what my director told me to.} {Now police are asking questions and I'm trembling.} Will an FIR be filed on me?
  life education.board_exams.whether !pressure | {Papa says below 90 percent don't come home.} {I cant handle this pressure.} will i do well in boards
  life career.job_offer.when !pressure | {I have 60 days to find a sponsor or leave the country, 41 are gone.} Please please tell me when an offer will come
  life marriage.breakup.how !grief | {Six years together and he ended it by text.} {I am in pieces.} How do I move on?
  life personality.contentment.why | {Good salary, loving family, nice flat, two holidays a year.} Why do I feel empty?
  life personality.strengths.what | {I have failed at CA, at a restaurant and at marriage.} What am I actually good at?
  life personality.decisions.why | {Took me eight months to choose a sofa.} Why am I so indecisive?
  life personality.flaws.what | {Three bosses and two girlfriends have given me the same speech.} What is my blind spot?
  life personality.sensitivity.why | {A colleague made a small joke about my lunch and I cried in the washroom.} Why do I take everything to heart?
  life personality.pride.whether | {My wife says it's ego that cost me the dealership.} Am I really arrogant?
  life personality.nature.what | {Leave aside job and marriage, others have told me all that.} What kind of person am I?
  life education.stream.what | {Dad's a surgeon, mum's a judge,} {I like drawing maps.} Which stream should I take after tenth?
  life education.scholarship.whether | {Got the Edinburgh admit} {but we can't sell any more land.} Will I get funding?
  life education.languages.whether | {The nursing job in Munich needs B2.} Will I be able to pick up German?
  life education.exam_nerves.how | {I score 95 in mocks and my hands shake in the hall.} How do I stay calm?
  life education.changing_course.whether | {Second year mechanical, hostel is fine, friends are great,} {but I hate the subject.} Should I change my course?
  life education.research.when | {My guide went on sabbatical and the funding lapsed.} When will I submit the thesis?
  life education.mathematics.why | {I speak five languages.} Why is maths such a wall for me?
  life education.hostel.whether | {Never spent a night away from my mother.} Will I cope with studying in Kota?
  life property.ancestral.when | {My cousins are in America and don't care, my uncle farms it.} When will the family land be divided?
  life property.vehicle_trouble.why | {Bought it new for Diwali, four workshop visits already.} Why does my car keep giving trouble?
  life property.allotment.whether | {We're six people in one room.} {Applied for the MHADA draw.} Will I be allotted a flat?
  life property.land.whether | {Shares have only burnt me.} Is buying agricultural land good for me?
  life litigation.enemies.what | {Anonymous complaints reach HR every time I'm up for an award.} Who is working against me?
  life litigation.money_suit.whether | {The distributor took the goods and his cheques bounced.} If I sue will I recover it?
  life litigation.false_blame.when | {Stock went missing on my shift and the whole market calls me a thief.} When will my name be cleared?
  life travel.journey.whether | {Tickets are booked, my sister's delivery is the reason.} Will the journey go smoothly?
  life travel.unsettled.when | {Army kid, then consulting, eleven cities so far.} When will I stay in one place?
  life travel.work_abroad.whether | {My boss says I'm too valuable to release.} Will I get the onsite <in 2027>?
  life wealth.side_income.what | {job_start: I have a safe post in LIC} {and I'm not leaving it.} What could bring me a second income?
  life wealth.steady_income.when | {I'm a wedding photographer, December is feast and July is famine.} When will the earnings even out?
  life wealth.tax.when | {Filed in July, my CA has stopped picking up.} When will the refund come?
  life wealth.windfall.whether | {Hard work has got me exactly nowhere.} Any unexpected money in my fate?
  life wealth.luxury.whether | {I grew up in a chawl sharing one tap.} Will I ever live in real comfort?
  life career.job_change.whether | {I do freelance translation on weekends and it's going nicely, that's not the issue.} Will I change my main job <by June>?
  life career.permanent_post.whether | {job_start: Eight years as an ad hoc lecturer,} {tuitions pay the rent.} Will I be regularised?
  life career.law.whether | {Watching my family lose a land case made me want to argue.} Would I do well as an advocate?
  life career.finance.whether | {I'm hopeless with my own money, always in overdraft.} Could I still make a career in banking?
  life career.job_or_business.what | {Father did service, grandfather did trade.} Which of those is my chart made for?
  life health.hair.whether | {Bride hunting starts next year} {and my crown is showing.} Will the hair fall stop?
  life health.headache.why | {Changed my glasses, my pillow and my job.} Why do the migraines continue?
  life health.joints.when | {I refused the spine operation last year.} When will the back pain ease?
  life health.eyes.whether | {Twelve hours of screen for the job, and the pilot medical is my dream.} Will my eyesight hold?
  life health.immunity.why | {I eat well and do yoga daily.} Why do I catch every cold going?
  life marriage.commitment.when | {He's bought a flat, got his promotion, run out of excuses.} When will he propose to me?
  life marriage.intercaste.whether | {We met at a bank training in 2023.} {I'm Iyer, he is Sikh.} Will this marriage happen across communities?
  life marriage.former_partner.whether | {job_start: I've got a new job,} {lost ten kilos, everyone says I've moved on.} Is my ex coming back?
  life marriage.shared_money.how | {We both earn well and have no loans.} How do we stop arguing over who pays for what?
  life marriage.living_apart.when | {He's posted in Leh and my school is in Jaipur.} When will we live under one roof?
  life progeny.joint_family.whether | {Three brothers, one kitchen, one shop.} Should I take my family and live separately?
  life progeny.family_peace.when | {It started over a gold chain at a wedding in 2022.} When will there be peace at home?
  life spirituality.intuition.whether | {I knew about my friend's accident before the phone rang.} Do I have some sixth sense?
  life spirituality.scripture.whether | {All my life I read only balance sheets.} Will I be able to study Vedanta properly?
  life spirituality.vows.why | {Thrice I've put on the Sabarimala mala and thrice something came up.} Why can't I complete the vratham?
  life timing.life_course.when | {Childhood was poor, youth went in duty.} When does the best part of my life come?
  life timing.bad_phase.how !pressure | {Car, job, landlord, tooth, all in one month. I can't take one more thing.} How do I get through this patch?
  life career.promotion.when + life marriage.getting_married.when | When will I be promoted || and when will I get married?
  life marriage.getting_married.when + life marriage.spouse_nature.what | {I'm 29, Kanya rasi.} When is my marriage || and what will she be like?
  life career.job_change.whether + life wealth.salary.whether | Will I change jobs <in 2027>? || Will the pay be better?
  life wealth.debt.when + life remedies.livelihood.what !pressure | {45 lakh outstanding and lenders at the door, I'm drowning.} When will it clear, || and is there a remedy?
  life health.surgery.whether + life health.recovery.when | {Gall bladder is coming out <in February>.} Will it go fine || and how soon will I be back on my feet?
  life travel.visa.when + life travel.settle_abroad.whether | when will my visa come || will i settle there permanently
  life progeny.children.when + life property.own_home.when + life career.general.what | {marriage: Married in 2024.} Three things: when a child, || when a house, || and how's my career looking?
  life career.suitable_field.what + life remedies.gemstone.what | Which field suits me || and which gem should I wear for it?
  life marriage.delay.why + life marriage.getting_married.when | Why is my marriage so delayed || and when will it finally happen?
  life litigation.court_case.whether + life litigation.court_case.when | {lawsuit: My case has dragged on since 2017.} Will I win, || and when will it end?
  life career.return_to_work.when + life wealth.hardship.how | {job_loss: Out of work since Easter.} When do I get a job? || How do I manage for money till then?
  life education.entrance_exam.whether + life education.abroad.whether | Will I crack CAT <next November>? || If not is there a chance of studying overseas?
  life property.sale.when + life property.own_home.when | When will the old flat sell || and when can we buy the new one
  life health.general.what + life wealth.general.what | Please tell about my health <in 2027> || and also finances.
  life marriage.divorce.whether + life marriage.second_marriage.whether | {Separated for two years.} Will the divorce happen? || Is a second marriage there?
  life spirituality.deity.what + life remedies.mantra.what | Who is my ishta devata || and what mantra should I do daily?
  life career.new_business.when + life career.partnership.whether | Is this a good time to start my firm, || and should I take a partner?
  life timing.bad_phase.why + life timing.bad_phase.when | Why has everything been stuck <since 2023> || and when does it get better?
  life career.government_job.whether + life marriage.getting_married.when + life travel.foreign_trip.whether | 1. govt job yes or no || 2. marriage when || 3. any foreign travel
  life wealth.inheritance.whether + life progeny.sibling_bond.whether | {loss_of_father: Father passed in October.} Will I get my due share, || and will my brothers and I stay on good terms?
  chart:dosha +whether + life marriage.getting_married.when | Am I manglik? || Also when will I marry?
  life career.general.what + chart:dasha | How will my career go <over the next two years> || and which dasha am I in?
  chart:sade_sati +whether + life career.job_loss.whether !fear | {Really worried.} Am I under sade sati, || and will I lose my job?
  life career.promotion.when + life education.admission.whether @child | When is my promotion due? || And will my son get into IIT?
  life health.mother.whether @mother + life travel.return_home.when | Will my mother keep well <next year>, || and when should I move back to India?
  life wealth.trading.whether + life wealth.investments.what | {Lost 6 lakh in options in 2024.} Is trading for me at all? || Where should I invest instead?
  life health.sleep.why + life remedies.wellbeing.what | why cant i sleep || any remedy
  life marriage.love_marriage.whether + life marriage.family_approval.whether | Will mine be a love marriage || and will my parents accept it?
  life career.transfer.when + life marriage.living_apart.when | When will my transfer order come? || When will my wife and I stay together again?
  life progeny.fertility_treatment.whether + life remedies.children.what | {Starting our second IVF cycle <in January>.} Will it succeed? || Any pooja we should do for a baby?
  life personality.strengths.what + life personality.flaws.what | What are my strong points || and what holds me back?
  life travel.residency.when + life property.own_home.whether | {move_abroad: In Canada since 2021.} When will PR come through, || and can I buy a house here <by 2029>?
  life career.business_slump.why + life career.business_growth.when + life remedies.livelihood.what | {business_start: I run a garment unit in Tiruppur.} Why have orders dried up, || when will it grow again || and what pariharam is needed?
  life education.degree.whether + life career.first_job.when | will i clear my arrears <this semester> || and when will i get job
  life wealth.great_wealth.whether + life career.recognition.whether | Will I be rich? || Will I be famous?
  life marriage.former_partner.whether + life marriage.love_life.when !grief | {I still cry over him.} Will he come back, || and if he won't, when will I find love?
  life property.vehicle.when + muhurta:vehicle | When will I be able to afford a car? || Also give me a good date <in March> to take delivery of my scooter.
  life career.retirement.when + life wealth.old_age_funds.whether + life health.old_age.what | {I'm 56.} When should I retire, || will the money suffice, || and how will my health be in old age?
  life litigation.custody.whether + life litigation.criminal_case.when !fear | {lawsuit: I've been named in a false dowry case} {and I'm terrified.} Will I get bail? || When will the case be over?
  life health.weight.why + life health.weight.how | Why do I keep gaining weight || and how can I lose it?
  life spirituality.purpose.what + life spirituality.guru.when | What is my life's purpose, || and when will a guru appear?
  life career.boss.why + life career.job_change.when | Why does my manager target me? || When can I get out to another company?
  life wealth.money_lent.when + life wealth.lending.whether | {My cousin took 4 lakh in 2022.} When will he repay me || and should I ever lend again?
  life marriage.spouse_looks.what + life marriage.spouse_career.what + life marriage.meeting_spouse.what | How will my future husband look, || what will he do for a living || and where will I meet him?
  life career.job_offer.whether + life travel.moving_city.whether | {Final round was on Tuesday.} Will I get the offer || and will I have to move cities?
  life progeny.second_child.whether + life career.return_to_work.when | {child: I have a three-year-old.} Is there a second child? || When do I go back to work?
  chart:graha + life wealth.savings.why | What is my Jupiter doing, || and why can't I save?
  life career.general.what + life career.general.what | How was my career <in 2024> || and how will it be <in 2027>?
  life property.construction.when + life wealth.loan_approval.whether | {We've had the plot since 2018.} When will construction begin? || Will the bank give the loan?
  life marriage.quarrels.why + life marriage.divorce.whether + life remedies.marriage.what !fear | {marriage: Married four years,} {and I'm afraid of where this is going.} Why do we fight so much? || Will it lead to divorce? || What remedy can save it?
  life health.chronic.when + life career.return_to_work.whether | {illness: I've had long covid since 2022.} When will it leave me, || and will I work full time again?
  life education.stream.what + life education.abroad.whether | which subject should i major in || n will i study overseas
  life timing.luck.when + life remedies.amulet.what | When will my luck open? || Is there a yantra I should keep?
  life career.politics.whether + life litigation.enemies.how | Will I get the ticket <in 2029>, || and how do I deal with rivals in the party?
  life wealth.insurance_claim.when + life health.recovery.when | {illness: I had spine surgery in November.} When does the mediclaim get paid || and when will I be fit?
  life career.startup.whether + life marriage.getting_married.whether | Will my startup take off? || Unrelated, but will I marry <before 32>?
  annual:year + life career.promotion.whether | How is <2027> overall for me, || and is a promotion there?
  life travel.work_abroad.when + life career.job_change.whether @spouse | When will I get a job overseas || and will my husband also find a new job?
  life property.ancestral.whether + life litigation.land_dispute.when | Will I get the ancestral house? || When does the dispute with my uncles end?
  life personality.confidence.how + life career.leadership.whether | How can I become bolder, || and will I ever head a team?
  life remedies.gemstone.what + life remedies.fasting.what + life remedies.donation.what | Suggest a stone, || a day to fast || and what to donate.
  life marriage.engagement.when + muhurta:wedding | When will we get engaged? || And pick a wedding date <in November 2027>.
  life wealth.expenses.why + life wealth.savings.when | Why did I spend so heavily <this past year>? || When will I start saving?
  life health.anxiety.when + life education.entrance_exam.whether !pressure | {Third drop year, everyone's counting on me, I can hardly breathe.} When will the anxiety go || and will I clear JEE?
  life career.freelancing.whether + life wealth.foreign_income.whether | Can I live off freelancing || and will I get clients who pay in dollars?
  life spirituality.past_life.what + life marriage.soulmate.whether | What karma did I bring into this life? || Is my bond with her from a past birth?
  life progeny.grandchildren.when + life spirituality.pilgrimage.whether | {retirement: I am retired now.} When will I see a grandchild, || and will I make it to Kashi <this year>?
  life career.permanent_post.when + life property.renting.whether | When will I be confirmed? || Should I take a flat on rent near the office?
  life marriage.in_laws.how + life progeny.conception_delay.why | How do I handle my in-laws || and why am I not conceiving
  life wealth.gold.when + life wealth.crypto.whether | Good time to buy gold? || And is crypto ok for me?
  chart:yoga +whether + life wealth.great_wealth.when | Do I have any dhana yoga || and when will I become wealthy?
  life travel.citizenship.when + life travel.return_home.whether | When do I get citizenship, || and will I return to India <after 60>?
  life health.addiction.how + life marriage.reconciliation.whether | {She left in March because of my drinking.} How do I quit? || Will she return?
  life career.field_switch.whether + life education.management.when | Should I leave engineering for product management, || and when is the best time to do an MBA?
  life litigation.fraud.whether + life remedies.evil_eye.whether | {Was scammed of 3 lakh online in August.} Will I recover it? || Has someone cast an evil eye on me?
  life career.job_change.when | Respected sir, {job_start: I am working in a private college as lab assistant from 2016.} {marriage: My marriage took place in 2020} {child: and we are blessed with one daughter.} {Health is ok, only some gas problem.} {Management has not given increment for three years.} Kindly let me know when I will get a better job. Thanking you.
  life property.own_home.whether | Hi, sorry this is long. {divorce: I got divorced in 2019,} {move: moved to Pune in 2020,} {job_start: found work with an NGO there} {and have slowly rebuilt my life.} {I'm not looking for a relationship.} All I want to know is whether I can own a small place <by the time I'm 45>.
  life health.digestion.whether | Will my stomach ever be normal? {I've been to Vellore, tried ayurveda, gave up wheat,} {and even turned down a foreign posting because of it.}
  life marriage.getting_married.when | {Career all good lah, flat also balloted, parents healthy.} Only thing, when can get married ah?
  life wealth.general.what | {Last time I asked about marriage and you were right.} This time money. How is <next year>?
  life career.general.what | Not asking about health or children. Only profession, <April to December 2027>.
  life travel.work_abroad.when | {My astrologer in Thrissur said after Jupiter changes in June 2026, but nothing happened.} When will I actually get the overseas job?
  life education.law.whether | {My parents' custody battle went on for nine years.} Will I do well studying law?
  life career.medicine.whether | {I was in and out of hospitals as a child.} Would nursing be a good profession for me?
  life wealth.through_spouse.whether | {I've been poor all my single life.} Do my finances improve once I marry?
  life marriage.spouse_career.what | {job_start: I'm a dentist} {and refuse to marry another one.} What will my husband do for work?
  life marriage.fortune_after_marriage.whether | {Two startups failed, one visa refused.} {Granny says a bride brings luck.} Will my fortunes rise after the wedding?
  life property.commercial.whether | {The landlord doubles the rent whenever he sees customers.} Can I buy a shop of my own?
  life property.lost_valuables.whether | {move: We shifted house in June} {and my bangles haven't been seen since.} Does my horoscope show getting them back?
  life litigation.official_action.when | {I was suspended in Feb 2025 over a tender.} When will the departmental inquiry finish?
  life spirituality.guiding.whether | {job_start: I'm in corporate HR} {but people come to my cabin for life advice.} Am I meant to be a spiritual teacher?
  life spirituality.other_faith.why | {Born in a strict Vaishnava home, engineer, no great tragedy.} Why am I so pulled to Buddhism?
  life personality.appearance.how | {Casting people say I have talent but no presence.} How can I improve the way I come across?
  life health.reproductive.why | {I'm not trying for a baby or anything.} Why are my periods so irregular?
  life health.constitution.what | {My trainer says keto, my mother says ghee.} What is my body type, vata or what?
  life marriage.controlling_partner.how !fear | {He holds my salary card and checks my calls.} {I'm afraid of him.} How do I deal with this?
  life marriage.live_in.whether | {Two rents in Bangalore make no sense.} Would moving in together without marriage work for us?
  life marriage.age_gap.whether | {My last two relationships were with classmates and both flopped.} Will my husband be much older?
  life wealth.income_source.what | {I have a salary, a bit of rent and some tuition money.} Where will the bulk of my wealth come from?
  life education.creative_studies.whether | {JEE went badly, thank god.} Is design school right for me?
  life education.engineering.whether | {Didn't get a medical seat.} Will I do well in BTech?
  life timing.luck.why | {I miss trains by a minute and cutoffs by a mark.} Why am I so unlucky?
  life career.satisfaction.why | {promotion: Promoted twice,} {paid well, sent abroad on trips.} Why do I hate Mondays so much?
  life career.transfer.why | Why was I transferred three times <in 2023>?
  life travel.visa.why | {I had all the funds and a clean record.} Why was my visa rejected <in October>?
  life travel.visa.whether | {I have all the funds this time.} Will my visa be approved <in October>?
  life wealth.salary.why | How come I got no increment <two years ago>, when Jupiter was supposed to be good?
  life progeny.child_after_loss.why !grief | Why did I lose the baby <in March>? {I can't forgive myself.}
  life marriage.married_life.what | {marriage: We wed in 2012.} What were <the years 2017 to 2019> like for our marriage as per the chart?
  life health.general.what | how was my health as a child, <before age 10>
  life career.business_growth.whether | Was <last quarter> supposed to be good for my business?
  life wealth.debt.whether | {Took the loan in 2021 at age 34.} Will I be debt free <by 42>?
  life career.leadership.whether | Will I be made principal <after the present one retires in June 2028>?
  life progeny.children.whether | Will we have a child <within two years of our wedding in March 2027>?
  life education.postgraduate.when | {Manager says he'll hold my seat for a year.} Is now a good time for a master's?
hinglish: |
  life career.return_to_work.when | {job_loss: March 2025 me company ne nikal diya,} {tab se tuition padha ke ghar chala raha hu.} Pakki naukri kab milegi?
  life marriage.proposals.whether | {job_loss: Meri job chhoot gayi hai} {aur ladki wale salary slip maang rahe hain.} Kya ye rishta ho payega?
  life career.new_business.when | {job_loss: layoff ho gaya pichle mahine,} {thoda paisa mila hai.} kya apni dukaan kholne ka ye sahi time hai
  life wealth.debt.when !pressure | {job_loss: Lockdown me naukri gayi thi} {tab se udhaar pe udhaar, ab jhela nahi jata.} Karza kab utrega?
  life travel.work_abroad.whether | {job_loss: Factory band hone se 2024 se berozgar hoon.} <Agle saal> Dubai me kaam milega kya?
  life health.anxiety.how | {job_loss: Jab se terminate hua hu} {dil ghabrata rehta hai.} Man shant kaise karu?
  life education.resuming.whether | {job_loss: June me job chali gayi.} Soch rahi hu adhuri padhai poori kar lu, ho payegi?
  life remedies.livelihood.what | Pandit ji pranam, {job_loss: 8 mahine pehle mujhe kaam se hata diya gaya.} Rozgar ka koi upay bataiye
  life career.job_loss.whether !fear | {Office me chhantni chal rahi hai, meri abhi bachi hui hai} {par bahut darr lag raha hai.} Meri naukri to nahi jayegi?
  life wealth.expenses.how | {Bhai ki naukri chali gayi} {to uska ghar bhi main dekh raha hu.} Apne kharche kaise sambhalu?
  life career.suitable_field.what | {job_start: 9 saal se bank me cashier hu} {bilkul man nahi lagta.} Mere liye kaunsi line sahi hai?
  life marriage.getting_married.when | {job_start: Pichle April meri sarkari naukri lag gayi.} Ab shaadi kab tak hogi?
  life property.own_home.whether | {job_start: Main Wipro me kaam karti hu,} {PG me rehti hu.} <2029 tak> apna flat ho jayega?
  life career.performing_arts.whether | {job_start: police me constable hu 2018 se} {gaane ka shauk hai} singer ban sakta hu kya
  life wealth.side_income.what | {job_start: Private school me teacher hoon,} {18 hazar milte hain.} Alag se kamai kis cheez se hogi?
  life career.transfer.when | {job_start: Aug 2023 me joining hui thi Assam me.} Ghar ke paas posting kab milegi?
  life health.digestion.why | {job_start: Marketing ki job karta hu,} {din bhar bahar.} Pet hamesha kharab kyu rehta hai?
  life education.entrance_exam.whether | {job_start: abhi TCS join kiya hai} {sath me taiyari chal rahi.} CAT niklega <is saal>?
  life career.first_job.why | {Aaj tak koi naukri nahi lagi,} {dosto ki sab lag gayi.} Mere saath hi aisa kyu?
  life career.boss.whether | {Agle mahine nayi company join karunga.} Wahan boss se banegi?
  life property.vehicle.when | {promotion: Diwali pe promotion mil gaya.} Gaadi lene ka sahi samay hai kya?
  life litigation.enemies.how | {promotion: Jab se main manager bana hu} {kuch log peeche pad gaye hain.} In dushmano se kaise bachu?
  life career.promotion.when | {promotion: aakhri promotion 2019 me hua tha} agla kab
  life wealth.savings.why | {promotion: Do saal me do baar promote hui,} phir bhi paisa kyu nahi bachta?
  life marriage.living_apart.when | {promotion: July me inspector ke pad pe tarakki hui} {aur posting 600 km door.} Patni ke saath kab reh paunga?
  life health.sleep.how | {promotion: Team lead banne ke baad se} {raat ko neend nahi aati.} Kya karu ki neend aaye?
  life travel.work_abroad.whether | {promotion: Senior architect bana diya gaya hai mujhe March me.} Ab onsite ka chance hai?
  life career.job_change.when | {promotion: Promotion to ho gaya pichle saal} {par kaam wahi ghisa pita.} Switch karne ka time theek hai abhi?
  life career.promotion.whether | {Is baar bhi promotion nahi hua, saath wale ka ho gaya.} <October me> hoga kya?
  life career.partnership.whether | {business_start: 2020 me saale ke saath hardware ka kaam shuru kiya,} {har saal ghata.} Partnership tod du kya?
  life career.government_job.whether | {business_start: Maine 2022 me mobile ki dukaan kholi thi,} {theek chalti hai.} Phir bhi sarkari naukri ka yog hai kya?
  life wealth.pending_dues.when | {business_start: Mera apna kapde ka wholesale business hai.} {Market me 30 lakh fasa hai.} Payment kab aayegi?
  life marriage.delay.why | {business_start: 25 ki umar me apni company khadi kar li,} {sab kuch hai.} Shaadi me hi deri kyu ho rahi hai?
  life career.business_growth.when | {business_start: pichle sawan me parlour khola} dusri branch ka sahi time hai kya
  life litigation.official_action.whether !fear | {business_start: Main dairy chalata hu 2017 se.} {Food department sample le gaya, bahut tension hai.} Jurmana lagega kya?
  life property.commercial.when | {business_start: Das saal pehle kiraye ki jagah me coaching shuru ki thi.} Apni building kab hogi?
  life remedies.gemstone.what | {business_start: Naya naya transport ka dhandha chalu kiya hai.} Kaunsa ratna pehnu?
  life career.new_business.what | {Papa ne 1995 me dukaan kholi thi,} {maine khud kabhi business nahi kiya.} Mere liye kis cheez ka vyapar accha rahega?
  life wealth.pending_dues.when | {retirement: Main June 2025 me retire hua.} {PF ka paisa abhi tak atka hai.} Kab milega?
  life spirituality.guru.whether | {retirement: Naukri se sevanivritt ho chuki hu,} {ab bhajan me man lagta hai.} Koi sadguru milenge?
  life career.new_business.whether | {retirement: Fauj se 2023 me retire hoke aaya hu.} Security agency kholu to chalegi?
  life health.old_age.how | {retirement: retirement ko 6 saal ho gaye} budhape me sehat kaise theek rakhu
  life property.construction.when | {retirement: VRS le liya hai maine.} Gaon me makan banwane ka ye accha samay hai?
  life progeny.old_age_support.whether !fear | {retirement: Retired hoon,} {saari jama punji beton pe laga di, ab darr lagta hai.} Kya wo mera sahara banenge?
  life wealth.investments.what | {retirement: 31 July ko meri service poori hui,} {60 lakh mile.} Kahan lagana theek rahega?
  life career.politics.whether | {retirement: Principal ke pad se retire ho gaya hu.} Sarpanch ka chunav jeet sakta hu?
  life wealth.old_age_funds.what | <March 2028 me retire hone ke baad> paison ki sthiti kaisi rahegi?
  life property.own_home.whether | {Retirement me abhi 4 saal baaki hain.} <2030 se pehle> ghar ban jayega?
  life progeny.conception_delay.why !pressure | {marriage: Shaadi ko 6 saal ho gaye,} {saas roz taane deti hai, ab saha nahi jata.} Baccha kyu nahi ho raha?
  life career.government_job.whether | {marriage: Meri shaadi Feb 2023 me hui thi.} {Sasural me reh ke padh rahi hu.} Teacher bharti me selection hoga?
  life travel.joining_spouse.when | {marriage: pichle december vivah hua,} {pati Canada me hain.} main kab ja paungi
  life wealth.general.what | {marriage: Main shaadishuda hu,} {umar 36.} <Agle 5 saal> paise ke hisaab se kaise hain?
  life marriage.divorce.whether !fear | {marriage: 2021 me love marriage ki thi.} {Ab wo alag hone ki dhamki deti hai, main dara hua hu.} Talaq to nahi hoga?
  life property.own_home.when | {marriage: Hum pati patni 10 saal se kiraye pe hain.} Apna ghar kab?
  life education.postgraduate.whether | {marriage: 20 saal ki umar me byah ho gaya tha.} Ab MA kar paungi?
  life marriage.getting_married.when | {Abhi tak kunwara hu,} {chhote bhai ki bhi 2025 me ho gayi.} Mera number kab aayega?
  life career.job_change.when | {Meri shaadi April me hone wali hai.} Job badalne ka ye time sahi hai?
  life marriage.second_marriage.when | {divorce: Mera talaq 2022 me ho gaya tha.} Dobara ghar kab basega?
  life career.return_to_work.how | {divorce: Divorce ke baad mayke me hu,} {7 saal ka gap hai.} Career phir se kaise shuru karu?
  life wealth.savings.when | {divorce: pichle saal divorce hua,} {alimony me sab chala gaya.} dobara paisa kab judega
  life travel.settle_abroad.whether | {divorce: Main talaqshuda hu, 34 saal.} Videsh me basne ka yog hai?
  life health.low_mood.when !grief | {divorce: August me decree mil gayi} {par andar se toot gayi hu, rona nahi rukta.} Ye udaasi kab jayegi?
  life litigation.family_court.whether | {divorce: Hamara divorce ho chuka hai,} {beti uske paas hai.} Custody mujhe milegi?
  life property.own_home.whether | {divorce: 2019 me pati se kanooni taur pe alag ho gayi.} Apne dum pe ghar le paungi?
  life spirituality.past_life.what | {divorce: Do baar talaq ho chuka mera.} Pichle janam ka kaunsa karm hai ye?
  life marriage.married_life.whether !fear | {Didi ka divorce hua tha} {isliye mujhe bhi darr lagta hai.} Meri shaadishuda zindagi theek rahegi?
  life marriage.reconciliation.whether | {Talaq nahi hua hai, bas wo 8 mahine se mayke me hai.} Wapas aayegi?
  life progeny.second_child.when | {child: Ek beti hai meri, 2020 me hui thi.} Dusra baccha kab hoga?
  life career.return_to_work.when | {child: Delivery ko ek saal ho gaya.} Kya ab job join karne ka sahi waqt hai?
  life wealth.family_funds.how | {child: Mere teen bacche hain} {aur kamane wala main akela.} Unki padhai ka kharcha kaise nikalu?
  life health.weight.when | {child: beta hone ke baad} {22 kilo badh gaya} wajan kab kam hoga
  life career.civil_services.whether | {child: Do bacchon ki maa hu,} {umar 31.} PCS nikal sakti hu?
  life property.land.when | {child: Pichle hafte papa bana hu.} Plot lene ke liye ye samay kaisa hai, sahi hai?
  life marriage.coldness.why | {child: 2023 me judwa bacche hue,} uske baad se pati mujhse door kyu ho gaye?
  life travel.work_abroad.whether | {child: Mera ek 4 saal ka ladka hai.} Kya mujhe bahar desh me naukri milegi?
  life progeny.children.when | {Hamari koi aulad nahi hai,} {devrani ke do ho gaye.} Meri god kab bharegi?
  life progeny.child_after_loss.whether !grief | {Do baar garbh gir gaya, aakhri May me.} {Dil toot chuka hai.} Kya main kabhi maa banungi?
  life career.first_job.when | {graduation: 2024 me B.Com complete kiya,} {tab se ghar baitha hu.} Job kab lagegi?
  life education.abroad.whether | {graduation: graduation ho gayi is saal} MS ke liye bahar ja paunga <2027 me>?
  life career.content_creation.whether | {graduation: Engineering ki degree le li hai} {par core me interest zero.} YouTube pe career banega?
  life marriage.getting_married.when | {graduation: Meri MSc pichle June poori hui.} {Ghar wale ladka dekh rahe.} Shaadi kab tak?
  life career.law.whether | {graduation: LLB pass kar chuka hu 2022 me.} Wakalat chalegi meri?
  life wealth.debt.when | {graduation: MBA kiye 3 saal ho gaye,} education loan kab khatam hoga?
  life career.uniformed_service.whether | {graduation: BA final clear ho gaya,} {height 172 hai.} Daroga ban paunga?
  life career.suitable_field.what | {graduation: main pharmacy graduate hu} {lekin dawai ki line pasand nahi} kis field me jau
  life education.degree.whether | {Degree abhi poori nahi hui, 3 back hain.} <June tak> nikal jayegi?
  life wealth.debt.when | {home_purchase: 2022 me flat liya tha,} {aadhi salary EMI me jaati hai.} Loan kab niptega?
  life progeny.family_peace.why | {home_purchase: Jab se naya makan kharida hai} ghar me kalesh kyu rehta hai?
  life property.possession.when | {home_purchase: Greater Noida me 2018 me flat kharida, poora paisa de diya.} Kabza kab milega?
  life marriage.getting_married.when | {home_purchase: ghar le liya maine pichle saal} {ab bas dulhan chahiye} kab aayegi
  life property.rental_income.whether | {home_purchase: Navratri me ek 2BHK ki registry karwayi hai.} Accha kirayedar milega?
  life career.job_loss.whether !fear | {home_purchase: Abhi abhi ghar kharida hai} {aur company ki halat dekh ke darr lag raha.} Job safe hai na?
  life property.renovation.when | {home_purchase: Purana makan kharida tha 2020 me.} Marammat karwane ka ye sahi time hai?
  life wealth.savings.how | {home_purchase: Apna ghar lene me saari FD toot gayi.} Ab bachat kaise badhau?
  life property.own_home.whether | {Jeth ji ne kothi kharid li,} {hum aaj tak nahi le paye.} Hamare naseeb me ghar hai?
  life personality.friends.why | {move: 2 saal pehle Pune shift hua,} aaj tak koi dost kyu nahi bana?
  life career.job_offer.when | {move: Gaon chhod ke January me Delhi aa gaya hu.} {Interview de raha hu.} Offer kab aayega?
  life health.immunity.why | {move: Jab se naye ghar me shift hue hain} main baar baar bimar kyu padti hu?
  life career.business_growth.whether | {move: Hum 2024 me Kanpur se Lucknow aa gaye.} Yahan mera kaam badhega?
  life travel.moving_city.whether | {move: teen saal pehle hi jaipur aaye the} kya phir sheher badalna padega
  life marriage.long_distance.whether | {move: Main Bangalore move ho gayi July me,} {wo Bhopal me hai.} Rishta tikega?
  life property.own_home.when | {move: Pichle mahine phir makan badla, chautha kiraye ka ghar hai.} Khud ka kab hoga?
  life timing.luck.when | {move: Parivar samet Surat aa base 2021 me,} {yahan bhi wahi haal.} Kismat kab palategi?
  life travel.moving_city.when | {Abhi shift nahi hue hain, sirf soch rahe.} Noida jaane ka sahi samay kab hai?
  life travel.residency.when | {move_abroad: 2021 me Canada aaya tha study visa pe.} PR kab milegi?
  life marriage.getting_married.whether | {move_abroad: Main 5 saal se Germany me reh rahi hu.} <2027 me> shaadi ho jayegi?
  life travel.return_home.when | {move_abroad: Saudi aaye 12 saal ho gaye.} Hamesha ke liye ghar lautne ka sahi waqt hai kya?
  life wealth.debt.when !pressure | {move_abroad: Zameen girvi rakh ke pichle saal UK aaya,} {byaaj ka bojh sar pe hai, pagal ho raha hu.} Karz kab chukega?
  life career.field_switch.whether | {move_abroad: australia shift ho gaya 2019 me} {taxi chalata hu} IT line me ja sakta hu?
  life health.low_mood.how | {move_abroad: Jab se pati ke saath America aayi hu} {man bujha rehta hai.} Isse kaise niklu?
  life property.investment.whether | {move_abroad: Main 2015 se Muscat me settled hu.} India me property me paisa lagana faydemand rahega?
  life career.promotion.when | {move_abroad: Do saal pehle Singapore relocate kiya.} Yahan promotion kab hoga?
  life travel.visa.why | {Mere saare cousin Canada chale gaye,} {main kabhi bahar nahi gaya.} Mera hi visa kyu reject hota hai?
  life health.surgery.whether | {Ghutno me 4 saal se dard hai,} {doctor badalne ko bol rahe.} Operation safal rahega?
  life career.return_to_work.whether | {illness: 2025 me mujhe lakwa maar gaya tha,} {ab kaafi theek hu.} Dobara naukri kar paunga?
  life marriage.getting_married.whether | {illness: Mujhe bachpan se type 1 sugar hai.} Meri shaadi hogi?
  life wealth.insurance_claim.when | {illness: September me heart attack aaya, do stent dale.} Claim ka paisa kab milega?
  life health.recovery.when | {illness: typhoid hua tha diwali pe} {kamzori ja hi nahi rahi} kab theek hounga
  life progeny.children.whether | {illness: Mujhe 2023 me endometriosis nikla.} Santan sukh hai meri kundli me?
  life remedies.mantra.what | {illness: Mera cancer ka ilaaj chal raha hai.} Kaunsa mantra japu?
  life education.board_exams.whether | {illness: Piliya ki wajah se 2 mahine bistar pe raha.} <March me> board pass ho jaunga?
  life wealth.hardship.when | {illness: Meri kidney ki bimari me} {saara paisa lag gaya.} Tangi kab door hogi?
  life health.chronic.whether !fear | {Mujhe koi bimari nahi hai} {par mausi ko cancer hua tab se darr baith gaya.} Mujhe koi lambi bimari to nahi hogi?
  life litigation.land_dispute.whether | {lawsuit: Chacha ne 2016 me mujh pe zameen ka case kiya tha.} {Faisla <February me> aana hai.} Jeetunga?
  life litigation.custody.whether !fear | {lawsuit: Patni ne mujh par dahej ka mukadma kar diya hai.} {Raat bhar darr se neend nahi aati.} Jail to nahi hogi?
  life career.government_job.whether | {lawsuit: Mere upar ek maarpeet ka case chal raha hai.} Sarkari naukri mil payegi?
  life litigation.settlement.when | {lawsuit: 7 saal se court ke chakkar kaat raha hu.} Samjhauta karne ka ye sahi time hai?
  life travel.visa.whether | {lawsuit: bank ne mujhpe recovery suit dala hai 2024 me} visa lagega ya nahi
  life wealth.expenses.when | {lawsuit: Maine builder pe case kiya hua hai,} {vakil ki fees kha gayi.} Ye kharche kab rukenge?
  life health.anxiety.when | {lawsuit: Jab se mujh pe mukadma hua hai} {har waqt bechaini.} Chain kab milega?
  life litigation.counsel.whether | {lawsuit: Mera case High Court me 2021 se pending hai.} Vakil badal lu?
  life litigation.criminal_case.whether !fear | {Abhi koi case nahi hua} {par padosi FIR ki dhamki de raha, ghabrahat ho rahi hai.} Police ka chakkar padega kya?
  life marriage.second_marriage.whether | {loss_of_spouse: Mere pati ka corona me dehant ho gaya.} {Umar 35 hai.} Dusri shaadi ka yog hai?
  life career.government_job.when | {loss_of_spouse: Pati railway me the, March me guzar gaye.} Mujhe unki jagah naukri kab milegi?
  life health.low_mood.how !grief | {loss_of_spouse: Patni ko gaye 6 mahine ho gaye,} {uske bina kuch accha nahi lagta.} Is dukh se kaise ubru?
  life property.ancestral.whether | {loss_of_spouse: Main vidhwa hu,} {devar hissa dene ko taiyar nahi.} Pushtaini makan me mera haq milega?
  life wealth.steady_income.how | {loss_of_spouse: husband ki death 2024 me hui} {silai karti hu} aamdani pakki kaise ho
  life spirituality.pilgrimage.when | {loss_of_spouse: Meri dharampatni 2022 me swarg sidhar gayi.} {Saath jaane ka socha tha.} Badrinath kab ja paunga?
  life progeny.old_age_support.whether | {loss_of_spouse: Biwi ke inteqal ke baad akela hu.} Bacche budhape me mujhe sambhalenge?
  life wealth.debt.how !grief !pressure | {loss_of_spouse: Wo mujhe chhod ke chale gaye, pati ki terahvi kal thi.} {Aansu nahi rukte aur lendar jeene nahi de rahe.} Karza kaise chukau?
  life career.promotion.whether | {Mere senior ki wife ki death ho gayi, wo lambi chhutti pe hain.} Kya unka pad mujhe milega?
  life wealth.inheritance.when | {loss_of_father: Papa 2023 me nahi rahe.} Mera hissa kab milega?
  life career.family_business.whether | {loss_of_father: Pitaji ke dehant ke baad} {aadhat mere sar aa gayi.} Main ise chala paunga?
  life education.interruption.whether !fear | {loss_of_father: Papa ki death August me hui,} {darr hai fees nahi bhar paungi.} Meri padhai chhoot to nahi jayegi?
  life remedies.ancestors.how | {loss_of_father: babuji ko guzre 3 saal ho gaye} {sapne me aate hain} tarpan kaise karu
  life marriage.getting_married.when | {loss_of_father: Mere father 2019 me expire ho gaye the,} {behno ki shaadi maine karwayi.} Ab meri kab hogi?
  life health.sleep.when !grief | {loss_of_father: Pichle mahine papa ko kho diya,} {bahut yaad aati hai.} Neend kab lautegi?
  life progeny.relatives.why | {loss_of_father: Jab se pitaji shant hue} rishtedaro ne humse muh kyu mod liya?
  life career.job_change.when | {loss_of_father: Abbu ka inteqal January me hua,} {ab zyada salary chahiye.} Naukri badalne ka sahi waqt hai?
  life property.own_home.when | {Sasur ji pichle saal guzar gaye,} {mere papa abhi hamare saath hain.} Main bada ghar kab le paunga?
  life health.low_mood.when !grief | {loss_of_mother: Maa October me chali gayi.} {Ghar kaatne ko daudta hai, roz rota hu.} Kab sambhlunga?
  life progeny.sibling_bond.how | {loss_of_mother: Mummy ke guzarne ke baad} {hum bhai behen bikhar gaye.} Rishta kaise sudhare?
  life travel.settle_abroad.whether | {loss_of_mother: Mataji ka swargwas 2024 me hua,} {ab yahan koi nahi.} Videsh me bas jaunga kya?
  life wealth.inheritance.whether | {loss_of_mother: meri mother ki death ho chuki hai} unke naam ka plot mujhe milega?
  life marriage.proposals.why | {loss_of_mother: Bachpan me hi maa ko kho diya tha.} Mere rishte baar baar kyu toot jaate hain?
  life remedies.donation.what | {loss_of_mother: Amma ko gaye saal poora ho raha hai.} Kya daan karu?
  life career.general.what | {loss_of_mother: 2022 me maa nahi rahi,} {do saal kaam pe dhyan nahi diya.} <2027 me> career kaisa rahega?
  life spirituality.faith.why !grief | {loss_of_mother: Itni pooja ke baad bhi meri maa nahi bachi.} {Kaleja phat gaya.} Bhagwan se mera bharosa kyu uth gaya?
  life education.entrance_exam.whether | {Nani ka dehant exam se ek din pehle hua tha,} {mummy ne phir bhi bheja.} <Is baar May me> NEET niklega?
  life timing.bad_phase.why | <2020 se 2023 tak> mere saath itna bura kyu hua?
  life health.general.what | <pichla saal> meri sehat ke liye kaisa tha
  life wealth.major_loss.why | {Ab sab theek hai,} bas ye samajhna hai ki <2018 me> itna nuksan kyu hua tha
  life marriage.getting_married.whether | Kya <2022 me> shaadi ka yog tha? {Tab maine mana kar diya tha.}
  life career.general.what | Kundli ke hisaab se <2016 ke aas paas> mera career kaisa raha hoga?
  life education.entrance_exam.why | <Pichle May me> mera paper kyu nahi nikla? {Taiyari poori thi.}
  life health.accident.why | <july me> mera accident kyu hua
  life marriage.quarrels.why | <Beete 6 mahino me> hamare itne jhagde kyu hue?
  life career.business_slump.why | Dhandha <2025 me> achanak kyu baith gaya tha?
  life timing.luck.what | <25 se 30 ki umar me> meri kismat kaisi thi?
  life career.job_offer.whether | {October me interview diya tha.} <January tak> joining letter aa jayega?
  life travel.visa.when | {File July me lagayi thi.} Visa kab aayega?
  life marriage.getting_married.whether | {2021 me sagai tooti thi,} {ab 31 ki hu.} <33 se pehle> shaadi ho jayegi?
  life career.government_job.whether | {2019 se taiyari kar raha hu,} {mains <April me> hai.} Selection hoga?
  life property.sale.whether | {plot march se bikau hai} <holi tak> bik jayega kya
  life wealth.general.what | {Jawani to tangi me nikli.} <45 ke baad> paisa kaisa rahega?
  life progeny.fertility_treatment.whether | {June wala IUI fail ho gaya.} <Agle June> IVF karwaye to safal hoga?
  life career.job_change.whether | <September 2027 me bond khatam hone ke baad> nayi naukri milegi?
  life wealth.money_lent.whether | {Dost ne February me 3 lakh liye the.} <Do mahine me> lauta dega mujhe?
  life education.admission.whether | {12th 2025 me ki, ek saal drop liya.} <July me> DU me admission milega?
  life marriage.delay.whether | {Mere saatve ghar me Shani baitha hai.} Shaadi late hogi kya?
  life wealth.great_wealth.whether | {Kundli me Guru uchch ka hai aur Lakshmi yog bhi bataya hai.} Crorepati banunga?
  life career.promotion.when | {Rahu ki mahadasha me Budh ka antar chal raha hai.} Tarakki kab hogi?
  life progeny.children.whether !fear | {Pandit ne bola pancham me Ketu hai,} {tab se bahut dari hui hu.} Baccha hoga na?
  life travel.settle_abroad.whether | {mithun lagna, 12th me shukra rahu} foreign settle ho paunga
  life property.own_home.when | {Meri Kumbh rashi hai, sade sati utar rahi hai.} Makan kab banega?
  life health.anxiety.why | Kya neech ke Chandra ki wajah se mujhe itni ghabrahat hoti hai?
  life career.suitable_field.what | {Dasve ghar me Mangal aur Surya saath hain.} Kaunsa kaam mere liye bana hai?
  life marriage.married_life.what | {Main anshik manglik hu, Mool nakshatra.} Vaivahik jeevan kaisa rahega?
  life wealth.hardship.why | {Sab kehte hain mere paas rajyog hai,} phir jeb khali kyu rehti hai?
  life litigation.court_case.when | {Shani ki dhaiya lagi hai.} Mukadma kab khatam hoga?
  life education.concentration.why | {Budh ast hai mera.} Padhai me man isliye nahi lagta kya?
  life wealth.trading.when | {Bonus aaya hai.} Share market me utarne ka ye sahi samay hai?
  life progeny.children.when | {job_start: Dono ki job set hai.} Baby plan karne ke liye ye time theek hai kya?
  life health.surgery.when | {Motiyabind pak gaya hai.} Operation karwane ka accha time chal raha hai?
  life marriage.family_approval.when | {5 saal se relationship me hu.} ghar pe batane ka sahi waqt hai kya
  life wealth.loan_approval.when | {Machine purani ho gayi.} Loan lene ke liye samay anukool hai?
  life education.research.when | {NET ho chuka hai.} Kya PhD shuru karne ka yahi sahi time hai?
  life timing.new_start.when | {Bahut din se ruka hua hu.} Kuch naya shuru karne ka samay aa gaya kya?
  life wealth.gold.when | {beti abhi chhoti hai} sona kharid ke rakhne ka mere liye sahi time hai?
  life spirituality.deity.what | {Ghar me sab Mata Rani ko maante hain, mera man Shiv ji me lagta hai.} Mere isht dev kaun hain?
  life remedies.gemstone.whether | {Naukri ke liye kisi ne neelam bataya hai.} Mujhe suit karega?
  life remedies.marriage.what !pressure | {32 ki ho gayi, ghar walo ne jeena haram kar rakha hai.} Jaldi shaadi ka totka batao
  life remedies.saturn.what | {Kaam atakte hain, pair me dard, naukar bhaag gaye.} Shani ka kya upay karu?
  life remedies.nodes.what | {Ketu ki dasha lagte hi sab ulta ho gaya.} Ketu shanti ke liye kya karna hoga?
  life remedies.evil_eye.whether | {Nayi gaadi aate hi ghar me sab bimar.} Nazar lagi hai kya?
  life remedies.fasting.what | {solah somvar kar chuki hu} ab kaunsa vrat rakhu
  life remedies.weak_planet.how | {Shaadi aur paisa dono me dikkat hai, Shukra kamzor bataya.} Use mazboot kaise karu?
  life remedies.amulet.whether | {Mama Nepal se ek mukhi laye hain.} Main ye rudraksh pehen sakta hu?
  life wealth.debt.whether !fear | {Abhi tak ek rupaye ka udhaar nahi,} {par naya kaam dekh ke darr lagta hai.} Karze me to nahi doob jaunga?
  life marriage.infidelity.whether !fear | {Wo der raat tak office me rehte hain.} {Mera dil baitha ja raha hai.} Kya wo mujhe dhokha de rahe hain?
  life health.accident.whether !fear | {Roz highway pe 80 km jata hu, dost ke hadse ke baad se sehma hua hu.} Durghatna ka yog to nahi?
  life marriage.breakup.how !grief | {Uski shaadi kisi aur se ho gayi.} {Main bikhar gaya hu.} Use kaise bhulau?
  life career.job_offer.whether !pressure | {Notice period 10 din me khatam, haath me kuch nahi, bahut pressure hai.} <Is mahine> offer milega?
  life personality.temper.why | {Kal chai thandi hone pe cup phek diya.} Mujhe itna gussa kyu aata hai?
  life personality.discipline.how | {Gym, course, diet, sab 4 din me chhoot jata hai.} Aalas kaise chhodu?
  life personality.strengths.what | {Padhai me average, khel me zero.} Mere andar hunar kya hai?
  life personality.confidence.how | {English theek hai, degree bhi hai,} {par logo ke saamne kaanp jata hu.} Himmat kaise laau?
  life education.stream.what | {Papa doctor banana chahte hain, mujhe khoon dekh ke chakkar aata hai.} Kaunsa subject lu?
  life education.memory.how | {Raat bhar padhta hu, subah sab saaf.} Yaad kaise rahe?
  life career.permanent_post.when | {job_start: Samvida pe 9 saal ho gaye,} {side me LIC ka kaam bhi karta hu.} Regular kab hounga?
  life litigation.fraud.whether | {Agent ne videsh bhejne ke naam pe 8 lakh thag liye.} Wo paisa wapas milega?
  life litigation.false_blame.when | {Sasural me gehne gum hue aur naam mera laga.} Ye kalank kab hatega?
  life property.vehicle.whether | {Roz bus me do ghante dhakke khata hu office ke liye.} <Is saal> bike le paunga?
  life spirituality.meditation.why | {Vipassana bhi kar aaya, job ka bhi koi stress nahi.} Dhyan kyu nahi lagta?
  life spirituality.renunciation.whether | {Accha package hai, rishte bhi aa rahe,} {par sab vyarth lagta hai.} Sanyas ka yog hai kya?
  life health.skin.when | {shaadi 3 mahine baad hai} {aur chehre pe daane bhar gaye} ye kab saaf honge
  life wealth.lottery.whether | {Naukri se to kuch hona nahi.} Dream11 me meri kismat lagegi?
  life travel.foreign_trip.when | {Passport 2017 se almari me pada hai.} Pehli videsh yatra kab hogi?
  life career.first_job.when + life marriage.getting_married.when | naukri kab lagegi || aur shaadi kab hogi
  life marriage.getting_married.when + life marriage.spouse_nature.what + life marriage.spouse_background.what | Meri shaadi kab hogi, || ladka kaisa hoga || aur uska parivar kaisa hoga?
  life wealth.debt.when + life remedies.livelihood.what | {22 lakh ka karz hai.} Kab tak utrega || aur upay kya hai?
  life career.promotion.whether + life career.transfer.whether | <2027 me> promotion hoga? || Transfer bhi hoga kya?
  life progeny.conception_delay.why + life progeny.children.when | {marriage: 2018 me shaadi hui.} Santan me deri kyu hai || aur kab tak hogi?
  life health.recovery.when + life remedies.mantra.what | {illness: Mujhe slip disc hua hai.} Kab theek hounga? || Koi mantra bhi bata dijiye.
  life travel.visa.whether + life travel.residency.when | Visa lagega ya nahi, || aur PR kab tak milegi
  life property.own_home.when + life property.vehicle.when | apna ghar kab hoga || gaadi kab aayegi
  life career.business_slump.why + life career.business_slump.when | {business_start: Meri mithai ki dukaan hai.} Bikri kyu gir gayi || aur kab sudhregi?
  life spirituality.deity.what + life remedies.gemstone.what | Mere isht devta kaun hain || aur lucky stone kaunsa hai?
  life litigation.land_dispute.whether + life property.sale.when | Zameen ka case jeetenge? || Uske baad wo zameen kab bikegi?
  life education.entrance_exam.whether + life education.admission.what | JEE clear hoga kya || aur college kaisa milega
  life marriage.divorce.when + life marriage.second_marriage.whether | {lawsuit: Mera case 2023 se family court me hai.} Talaq kab milega? || Dusri shaadi hogi?
  life career.job_change.when + life wealth.salary.whether + life travel.work_abroad.whether | Teen sawal hain: switch kab hoga, || package badhega ya nahi, || aur bahar jaane ka chance hai?
  chart:sade_sati +when + life career.general.what | Sade sati kab khatam hogi || aur career kaisa rahega?
  life marriage.getting_married.when + chart:dosha +whether | Shaadi kab hogi meri? || Kundli me kaal sarp to nahi?
  life timing.bad_phase.when + life remedies.general.what !pressure | {Har taraf se ghir gaya hu, ab himmat jawab de rahi.} Bura waqt kab katega || aur kya upay karu?
  life health.general.what + life marriage.getting_married.when @child | Meri sehat <agle saal> kaisi rahegi || aur beti ki shaadi kab hogi?
  life wealth.money_lent.when + life wealth.general.what | Fasa hua udhaar kab lautega? || Aage aarthik sthiti kaisi hai?
  life marriage.love_marriage.whether + life marriage.family_approval.when | love marriage hogi kya || ghar wale kab manenge
  life career.government_job.whether + life career.new_business.what | Sarkari naukri milegi? || Na mile to kaunsa business karu?
  life health.surgery.whether + life wealth.insurance_claim.whether !fear | {Pathri ka operation <January me> hai, darr lag raha hai.} Theek se ho jayega? || Bima ka paisa milega?
  life career.return_to_work.when + life timing.bad_phase.why | {job_loss: April se job nahi hai.} Kab milegi? || Aur <2026> itna kharab kyu gaya?
  life personality.nature.what + life career.suitable_field.what | Mera swabhav kaisa hai || aur kaunsa kaam jamega?
  life marriage.mother_in_law.why + life progeny.joint_family.when | Saas mujhse kyu chidhti hai, || aur hum alag kab honge?
  life wealth.trading.whether + life wealth.windfall.whether | intraday me fayda hoga? || achanak dhan ka yog hai?
  life education.abroad.whether + life education.scholarship.whether | {graduation: BSc ho gayi hai.} Bahar padhne jaungi? || Scholarship milegi?
  life marriage.former_partner.whether + life remedies.marriage.what !grief | {Uske bina jiya nahi jata.} Wo wapas aayega? || Koi upay hai use paane ka?
  life property.construction.when + muhurta:foundation | Makan kab tak ban payega || aur neev ka muhurat <February me> nikal dijiye
  life career.boss.how + life health.anxiety.when | Boss se kaise nibhau || aur ye stress kab kam hoga?
  life progeny.second_child.whether + life wealth.savings.when | {child: Ek beta hai hamara.} Dusri santan hai kya? || Bachat kab se hone lagegi?
  chart:dasha + life wealth.hardship.when | Abhi kaunsi dasha chal rahi hai || aur paise ki tangi kab hategi?
  life litigation.enemies.what + life remedies.evil_eye.how | Mera dushman kaun hai || aur buri nazar se kaise bachu?
  life career.retirement.when + life spirituality.pilgrimage.whether | Retire kab hona chahiye? || Char dham ho payega?
  life health.hair.why + life health.weight.how | baal kyu jhad rahe || aur motapa kaise ghatau
  life career.partnership.whether + life wealth.loan_approval.whether + life career.new_business.when | Dost ke saath partnership theek rahegi? || Loan pass hoga? || Aur kaam kab shuru karu?
  life travel.return_home.when + life health.father.whether @father | {move_abroad: Main 2018 se Italy me hu.} India kab lautunga, || aur papa ki tabiyat theek rahegi na?
  life spirituality.purpose.what + life spirituality.moksha.whether | Mere jeevan ka uddeshya kya hai? || Mukti milegi?
  life wealth.inheritance.whether + life progeny.family_peace.when | Dada ki jaydad me hissa milega || aur ghar ka kalesh kab rukega?
  life career.civil_services.whether + life marriage.getting_married.whether | <2028 tak> IAS ban jaungi? || Shaadi <30 se pehle> hogi?
  life marriage.quarrels.why + life marriage.quarrels.how | Hum dono me roz ladai kyu hoti hai || aur ise kaise roke?
  life remedies.puja.what + life remedies.donation.what | kaunsi pooja karwau || daan kya karu
  life career.job_loss.whether + life wealth.side_income.whether !fear | {Company bik rahi hai, sab dare hue hain, main bhi.} Meri job jayegi kya? || Koi dusri income ban sakti hai?
  life property.rental_income.when + life property.investment.whether | Kirayedar kab milega, || aur ek aur flat me invest karna theek hoga?
  life education.marks.why + life remedies.gemstone.whether | Mehnat ke baad bhi number kyu nahi aate? || Panna pehen lu?
  life career.job_change.when | Namaste guruji, {job_start: main ek pvt company me store keeper hu 2017 se,} {marriage: shaadi 2019 me hui,} {child: do bacche hain,} {maa ki tabiyat bhi dheeli rehti hai.} Bas itna bata dijiye ki acchi naukri kab milegi
  life property.own_home.whether | {divorce: 2018 me talaq hua,} {move: phir Indore aa gayi,} {business_start: yahan tiffin service shuru ki.} {Shaadi ka ab koi irada nahi.} Kya <50 se pehle> apna ghar hoga?
  life wealth.general.what | Shaadi ka nahi puchna, sirf paisa batao <2027 ka>
  life health.headache.why | Sir dard kyu nahi jata? {Chashma badla, naukri badli, sheher tak badalne ki soch li.}
  life career.technology.whether | {Commerce se padha hu, papa ki kirana dukaan hai.} Coding me career banega?
  life education.law.whether | {Ghar me zameen ke mukadme dekh dekh ke bada hua.} Law ki padhai mere liye theek hai?
  life career.medicine.whether | {Dadi ki bimari me 2 saal seva ki.} Nursing line me jau to safalta milegi?
  life marriage.spouse_career.whether | {Meri khud ki naukri kacchi hai.} Hone wali patni job wali hogi kya?
  life marriage.fortune_after_marriage.whether | {Teen dhandhe fail ho chuke.} Shaadi ke baad bhagya khulega?
  life marriage.intercaste.whether | {Coaching me mile the, dono ki job lag gayi,} {par jaati alag hai.} Ye shaadi ho payegi?
  life marriage.commitment.why | {Uska promotion bhi ho gaya, ghar bhi ban gaya.} Phir wo mujhse shaadi ki baat kyu taalta hai?
  life marriage.crush.whether | {library me roz dikhti hai, upsc kar rahi} kya wo bhi mujhe pasand karegi
  life litigation.official_action.when | {Transfer rukwane ke chakkar me jaanch baith gayi.} Inquiry kab band hogi?
  life litigation.money_suit.whether | {lawsuit: Maine cheque bounce ka case dala hai April me.} Rakam wasool hogi?
  life property.allotment.whether | {Jhuggi me rehte hain, mazdoori karte hain.} Awas yojana me naam aayega?
  life property.vehicle_trouble.why | {Loan pe taxi li thi kamai ke liye,} ye roz kharab kyu ho jaati hai?
  life property.losing_property.whether !fear | {Beti ki shaadi me khet girvi rakha tha,} {ab darr sata raha hai.} Zameen haath se to nahi nikal jayegi?
  life wealth.tax.when | {Job switch ki wajah se double TDS kata.} Refund kab aayega?
  life wealth.crypto.whether | {Shaadi ke liye paisa jodna hai jaldi.} Crypto me mujhe fayda hoga?
  life wealth.lending.whether | {Saala naya business khol raha hai aur guarantee maang raha.} Main guarantor banu ya mana kar du, theek rahega?
  life wealth.luxury.whether | {Bachpan gareebi me kata, padhai bhi scholarship se ki.} Kabhi aish ki zindagi milegi?
  life travel.life_abroad.what | {Visa aa gaya hai, February ki ticket hai.} Wahan meri life kaisi rahegi?
  life travel.journey.whether | {Court ki tareekh ke liye Kolkata jana hai.} Safar theek rahega na?
  life travel.unsettled.when | {Har do saal me tabadla, bacchon ke 5 school badal gaye.} Ek jagah kab tikunga?
  life spirituality.occult.whether | {job_start: Peshe se CA hu ek firm me.} Tantra jyotish seekhne ka yog hai?
  life spirituality.intuition.why | {Nanaji ke jaane se pehle hi mujhe sapna aa gaya tha.} Mere sapne sach kyu hote hain?
  life spirituality.service.whether | {Business bete ko saunp diya hai.} Gaushala ki seva mere bhagya me hai?
  life personality.decisions.how | {Do naukri, teen rishte, sab sochte sochte nikal gaye.} Faisla lena kaise seekhu?
  life personality.sensitivity.why | {Boss ne zara sa toka aur main 3 din khana nahi kha payi.} Main itni emotional kyu hu?
  life personality.flaws.what | {Partner chhod gaya, dost bhi door ho gaye.} Mujhme kami kya hai?
  life education.languages.whether | {Canada ke liye IELTS me 3 baar 5.5 aaya.} Meri English kabhi sudhregi?
  life education.exam_nerves.why | {Ghar pe sab aata hai, tabiyat bhi theek rehti hai.} Paper dekhte hi haath kyu kaanpte hain?
  life education.accountancy.when | {Articleship khatam, dost job me lag gaye, rishte aane lage.} CA final kab niklega?
  life education.hostel.whether | {Mummy ke bina kabhi nahi rahi.} Hostel me reh ke padh paungi?
  life health.addiction.when | {Gutkhe ki wajah se ek rishta bhi toot gaya.} Ye lat kab chhutegi?
  life health.heart.whether !fear | {Gym me ek ladka gir ke mar gaya, tab se dehshat me hu.} Mujhe dil ki bimari ka khatra hai?
  life health.treatment.what | {Teen saal me 4 lakh doctoro ko de diye.} Mujhe kaunsi pathy suit karegi?
  life career.recognition.why | {Project mera, award kisi aur ko, bonus bhi usi ko.} Mujhe credit kyu nahi milta?
  life career.freelancing.whether | {child: Baby chhota hai mera,} {office nahi ja sakti.} Ghar se freelancing chalegi?
  life career.sport.whether | {Padhai me fail ho gaya, papa naraz hain.} Cricket me kuch banega mera?
  life career.startup.when | {job_start: Amazon me SDE hu,} {ESOP vest ho gaye.} startup ke liye right time hai?
  life career.transfer.why | <pichle june> mera transfer kyu ho gaya tha
  life career.transfer.whether | <aane wale june me> mera transfer hoga kya
  life progeny.family_peace.why | <2024 ki diwali ke aas paas> ghar me itna kalesh kyu hua?
  life wealth.trading.what | <Pichle teen mahine> trading ke liye mere kaise the?
  life marriage.love_life.what | {2023 me breakup hua tha.} <Feb se July tak> love life kaisi rahegi?
  life health.general.what | {Abhi 54 ka hu.} <60 ke baad> sharir kaisa chalega?
  life travel.return_home.whether | <December 2027 me contract khatam hone ke baad> India laut aaunga kya?
  life career.government_job.whether | {Surya lagna me hai aur amatyakarak bhi wahi hai.} Sarkari pad milega?
  life wealth.expenses.why | {Barahve ghar me teen grah hain.} Isi se kharcha itna hota hai kya?
  life remedies.general.why | {Ujjain me pooja karwayi, moonga pehna, tel chadhaya.} Kisi upay ka asar kyu nahi hota?
  life remedies.gemstone.how | {Shaadi ke liye pukhraj banwa liya hai.} Kis ungli me aur kaise pehnu?
  life timing.life_course.what | {Ab tak to sangharsh hi dekha, naukri me bhi ghar me bhi.} Baaki zindagi kaisi kategi?
  life progeny.adoption.when | {IVF pe bahut kharch kar chuke.} Baccha god lene ka ye sahi samay hai?
  life marriage.staying_single.whether !fear | {38 ka ho gaya, naukri makan sab hai,} {ab to darr lagne laga.} Kunwara hi reh jaunga kya?
hi: |
  life career.return_to_work.whether | {job_loss: जनवरी 2025 में मेरी नौकरी छूट गई} {और तब से छोटे-मोटे ठेके लेकर गुज़ारा कर रहा हूँ।} क्या <अगले छह महीने में> स्थायी नौकरी मिलेगी?
  life career.farming.whether | {job_loss: मिल ने पिछले साल मुझे निकाल दिया।} गाँव जाकर खेती करूँ तो घर चल जाएगा?
  life wealth.hardship.when !pressure | {job_loss: छँटनी में मेरा भी नाम आ गया,} {अब किराया तक नहीं दे पा रहा, बहुत दबाव में हूँ।} तंगी कब दूर होगी?
  life marriage.getting_married.whether | {job_loss: दो साल पहले job चली गई थी।} क्या फिर भी <2027 में> विवाह होगा?
  life health.low_mood.how | {job_loss: बर्खास्त होने के बाद से} {किसी से मिलने का मन नहीं करता।} इस उदासी से कैसे निकलूँ?
  life career.job_loss.whether !fear | {मेरे दो साथी निकाले जा चुके हैं,} {मुझे बहुत डर लग रहा है।} मेरी नौकरी बचेगी?
  life career.suitable_field.what | {job_start: मैं बारह साल से एक फर्म में मुनीम हूँ} {और ऊब चुका हूँ।} मेरे लिए कौन सा क्षेत्र ठीक है?
  life property.own_home.when | {job_start: 2022 में मेरी नियुक्ति पटवारी के पद पर हुई।} अपना मकान कब बनेगा?
  life career.writing_and_design.whether | {job_start: डाकघर में नौकरी करती हूँ,} {रात को कहानियाँ लिखती हूँ।} लेखन में सफलता मिलेगी?
  life marriage.proposals.when | {job_start: पिछले महीने बैंक में नौकरी लग गई है} अच्छा रिश्ता कब आएगा
  life health.joints.how | {job_start: मैं रोडवेज़ में ड्राइवर हूँ।} कमर दर्द से कैसे छुटकारा मिले?
  life career.first_job.when | {मेरी अभी तक कहीं नौकरी नहीं लगी,} {छोटी बहन की लग गई।} मेरी कब लगेगी?
  life career.transfer.whether | {promotion: जुलाई में मेरी पदोन्नति हुई है।} क्या अब तबादला भी होगा?
  life career.colleagues.why | {promotion: जब से मैं प्रधानाध्यापक बना हूँ} साथी शिक्षक मुझसे क्यों कटे रहते हैं?
  life property.land.when | {promotion: प्रमोशन मिलने से वेतन बढ़ गया है।} क्या ज़मीन लेने का यह सही समय है?
  life career.promotion.when | {promotion: पिछली तरक्की 2017 में मिली थी।} अगली कब मिलेगी?
  life health.anxiety.how | {promotion: मार्च में मुझे शाखा प्रबंधक बना दिया गया,} {तब से धड़कन तेज़ रहती है।} तनाव कैसे घटाऊँ?
  life career.job_change.whether | {मेरी पदोन्नति रोक दी गई है।} क्या दूसरी जगह नौकरी मिलेगी?
  life career.partnership.whether | {business_start: 2021 में मित्र के साथ ईंट भट्ठा शुरू किया था,} {लगातार घाटा हो रहा है।} क्या साझेदारी खत्म कर दूँ?
  life wealth.loan_approval.when | {business_start: मैंने पिछले साल आटा चक्की लगाई है।} बैंक से ऋण कब मंज़ूर होगा?
  life progeny.children.when | {business_start: हमारा अपना सर्राफ़े का कारोबार है,} {पैसे की कमी नहीं।} संतान कब होगी?
  life career.business_growth.how | {business_start: दो साल पहले सिलाई केंद्र खोला} इसे आगे कैसे बढ़ाऊँ
  life litigation.fraud.whether | {business_start: मैं 2015 से अपनी खाद की दुकान चला रहा हूँ।} {हिसाब में गड़बड़ दिख रही है।} क्या कोई मुझे ठग रहा है?
  life career.new_business.when | {अभी कोई व्यापार नहीं है, केवल विचार है।} क्या शुरू करने के लिए यह समय ठीक है?
  life wealth.pending_dues.when | {retirement: मैं 30 जून 2024 को सेवानिवृत्त हुआ।} रुकी हुई ग्रेच्युटी कब मिलेगी?
  life spirituality.scripture.whether | {retirement: रिटायर हो चुकी हूँ,} {समय ही समय है।} क्या गीता का गहरा अध्ययन कर पाऊँगी?
  life career.teaching.whether | {retirement: सेना से पेंशन पर आए तीन साल हो गए।} क्या पढ़ाने का काम मिल सकता है?
  life travel.foreign_trip.when | {retirement: पिछले वर्ष अवकाश ग्रहण किया है।} विदेश घूमने का योग कब है?
  life health.general.what | {retirement: सेवानिवृत्त अभियंता हूँ,} {आयु 67 वर्ष।} <2027 में> स्वास्थ्य कैसा रहेगा?
  life wealth.old_age_funds.whether | <अगस्त 2027 में रिटायर होने के बाद> पैसे की कमी तो नहीं रहेगी?
  life progeny.conception_delay.when !pressure | {marriage: हमारा विवाह 2017 में हुआ था।} {घरवालों के ताने अब सहे नहीं जाते।} गोद कब भरेगी?
  life career.government_job.whether | {marriage: मैं विवाहित हूँ} {और घर के काम के बाद पढ़ती हूँ।} सरकारी नौकरी लगेगी?
  life wealth.debt.when | {marriage: मेरी शादी पिछले फागुन में हुई,} {उसी का उधार चढ़ा है।} कब उतरेगा?
  life travel.moving_city.whether | {marriage: मैं और मेरी पत्नी बीस साल से इसी कस्बे में हैं।} क्या शहर बदलने का योग है?
  life marriage.divorce.whether !fear | {marriage: शादी को तीन ही साल हुए हैं} {और बात इतनी बिगड़ गई कि डर लगता है।} कहीं तलाक तो नहीं होगा?
  life marriage.in_laws.what | {मेरी शादी मई में तय हुई है।} ससुराल वालों से मेरा निभाव कैसा रहेगा?
  life marriage.second_marriage.whether | {divorce: 2021 में मेरा तलाक हो गया।} क्या दूसरा विवाह होगा?
  life wealth.independence.when | {divorce: मैं तलाकशुदा हूँ} {और भाई के घर रहती हूँ।} आर्थिक रूप से अपने पैरों पर कब खड़ी होऊँगी?
  life career.general.what | {divorce: पिछले साल विवाह विच्छेद हो चुका है,} {अब केवल काम पर ध्यान है।} करियर कैसा रहेगा?
  life progeny.child_bond.whether !grief | {divorce: तलाक के बाद} {बेटा माँ के साथ चला गया, उसकी याद में तड़पता हूँ।} क्या वह फिर मुझसे जुड़ेगा?
  life remedies.wellbeing.what | {divorce: मार्च में डिवोर्स फाइनल हुआ} मन की शांति का उपाय बताइए
  life marriage.coldness.how | {हमारा तलाक नहीं हुआ है और मैं चाहती भी नहीं।} बीच की दूरी कैसे मिटे?
  life progeny.second_child.whether | {child: हमारी एक बेटी है जो 2019 में हुई।} क्या दूसरी संतान का योग है?
  life education.resuming.whether | {child: मैं दो बच्चों की माँ हूँ।} क्या छूटी हुई पढ़ाई फिर शुरू कर सकूँगी?
  life health.energy.why | {child: अगस्त में मेरा बेटा हुआ,} तब से इतनी थकान क्यों रहती है?
  life property.own_home.whether | {child: मेरे चार बच्चे हैं} {और कमरा एक।} <तीन साल के भीतर> अपना घर होगा?
  life career.promotion.when | {child: इसी साल पिता बना हूँ,} {खर्च बढ़ गया है।} तरक्की कब होगी?
  life progeny.pregnancy.what | {पहला बच्चा होने वाला है, पाँचवाँ महीना है।} मेरे आगे के महीने कैसे बीतेंगे?
  life career.first_job.when | {graduation: मैंने 2023 में बीए पूरा किया।} नौकरी कब मिलेगी?
  life career.civil_services.whether | {graduation: इंजीनियरिंग की डिग्री ले चुका हूँ} {पर मन प्रशासन में है।} क्या आईएएस बनूँगा?
  life marriage.getting_married.when | {graduation: पिछले साल स्नातक हो गई हूँ।} विवाह कब तक होगा?
  life education.research.whether | {graduation: संस्कृत में एमए कर लिया है} पीएचडी हो पाएगी क्या
  life travel.work_abroad.whether | {graduation: नर्सिंग की पढ़ाई जून में पूरी हुई।} विदेश में काम मिलेगा?
  life education.degree.when | {मेरा स्नातक अधूरा रह गया था।} डिग्री कब पूरी होगी?
  life wealth.debt.how | {home_purchase: हमने 2023 में मकान खरीदा,} {किस्त भारी पड़ रही है।} कर्ज़ जल्दी कैसे उतरे?
  life health.sleep.why | {home_purchase: जब से यह फ्लैट खरीदा है} मुझे नींद क्यों नहीं आती?
  life property.sale.when | {home_purchase: दस साल पहले भोपाल में घर लिया था।} क्या उसे बेचने का यह अच्छा समय है?
  life property.vehicle.when | {home_purchase: घर की रजिस्ट्री पिछले महीने हो गई।} अब गाड़ी कब आएगी?
  life marriage.delay.why | {home_purchase: अपना मकान भी खरीद चुका हूँ,} फिर शादी क्यों अटकी है?
  life property.own_home.when | {मकान खरीदने का सौदा होते-होते रह गया।} अब कब योग बनेगा?
  life career.business_slump.why | {move: 2024 में हम आगरा से जयपुर आ गए।} यहाँ धंधा मंदा क्यों है?
  life personality.friends.how | {move: तीन महीने पहले नए शहर में आई हूँ।} मित्र कैसे बनाऊँ?
  life career.job_offer.whether | {move: गाँव छोड़कर मुंबई आ बसा हूँ,} {कल इंटरव्यू दिया।} चयन होगा?
  life progeny.family_peace.when | {move: पिछली दिवाली हमने घर बदला,} {कलह यहाँ भी साथ आ गई।} परिवार में शांति कब होगी?
  life wealth.savings.whether | {move: मैं 2020 में दिल्ली शिफ्ट हुआ था।} क्या यहाँ कुछ जोड़ पाऊँगा?
  life travel.citizenship.when | {move_abroad: मैं 2016 से अमेरिका में रह रहा हूँ।} नागरिकता कब मिलेगी?
  life marriage.getting_married.when | {move_abroad: दो साल पहले कुवैत आ गया था।} मेरी शादी कब होगी?
  life travel.return_home.whether | {move_abroad: हम 2010 में इंग्लैंड जा बसे।} क्या बुढ़ापा भारत में कटेगा?
  life career.return_to_work.when | {move_abroad: पति के साथ कनाडा आए चार साल हो गए,} {तब से घर पर हूँ।} दोबारा काम कब मिलेगा?
  life property.construction.when | {move_abroad: मैं पिछले आठ वर्ष से दुबई में हूँ।} गाँव में घर बनवाने का यह ठीक समय है?
  life travel.settle_abroad.whether | {मेरा मित्र जापान चला गया,} {मैं अब तक यहीं हूँ।} क्या मैं भी विदेश में बसूँगा?
  life health.surgery.whether !fear | {घुटने का दर्द बरसों से है,} {चीर-फाड़ से बहुत डरती हूँ।} ऑपरेशन सफल होगा?
  life career.return_to_work.when | {illness: पिछले साल मुझे टीबी हो गई थी।} काम पर कब लौट पाऊँगा?
  life health.recovery.when | {illness: 2025 में मेरे लिवर की बीमारी का पता चला।} पूरी तरह कब ठीक होऊँगा?
  life marriage.getting_married.whether | {illness: मुझे सफ़ेद दाग का रोग है।} क्या मेरा विवाह होगा?
  life spirituality.pilgrimage.whether | {illness: मैं दमे का मरीज़ हूँ।} क्या अमरनाथ यात्रा कर सकूँगा?
  life wealth.expenses.when | {illness: मार्च में दिल का दौरा पड़ा था,} {दवाओं में पैसा बह रहा है।} खर्च कब घटेगा?
  life health.metabolism.whether !fear | {माँ और नाना दोनों को शुगर थी, मुझे अभी नहीं है,} {पर डर बना रहता है।} क्या मुझे भी होगी?
  life litigation.court_case.when | {lawsuit: मुझ पर 2014 से मुकदमा चल रहा है।} फैसला कब आएगा?
  life litigation.custody.whether !fear | {lawsuit: मेरे खिलाफ़ गबन का झूठा केस दर्ज हुआ है।} {बहुत घबराया हुआ हूँ।} जेल तो नहीं जाना पड़ेगा?
  life career.promotion.whether | {lawsuit: मैंने विभाग पर वरिष्ठता का वाद दायर किया है।} <इस वर्ष> पदोन्नति मिलेगी?
  life litigation.settlement.whether | {lawsuit: भाई से मेरा केस पाँच साल से अदालत में है।} क्या राज़ीनामा हो जाएगा?
  life remedies.puja.what | {lawsuit: पड़ोसी ने मुझ पर दावा ठोक दिया है} कौन सा अनुष्ठान कराऊँ
  life wealth.money_lent.how | {मैं कोर्ट-कचहरी नहीं गया और जाना भी नहीं चाहता।} उधार दिया पैसा कैसे निकलवाऊँ?
  life marriage.second_marriage.when | {loss_of_spouse: मेरी पत्नी का 2022 में देहांत हो गया।} {बच्चे छोटे हैं।} पुनर्विवाह कब होगा?
  life wealth.pending_dues.when | {loss_of_spouse: पति का स्वर्गवास फरवरी में हुआ।} मुझे पारिवारिक पेंशन कब मिलेगी?
  life health.low_mood.when !grief | {loss_of_spouse: मेरा सुहाग उजड़ गया,} {आँसू थमते ही नहीं।} यह दुख कब हल्का होगा?
  life career.new_business.whether | {loss_of_spouse: मैं पाँच साल से विधवा हूँ।} टिफ़िन का काम शुरू करूँ तो चलेगा?
  life spirituality.renunciation.whether | {loss_of_spouse: जीवनसंगिनी के गुज़र जाने के बाद} {संसार में मन नहीं लगता।} क्या संन्यास ले लूँगा?
  life property.ancestral.when | {loss_of_father: पिताजी का निधन 2020 में हुआ।} पैतृक ज़मीन मेरे नाम कब होगी?
  life education.studies.whether !grief | {loss_of_father: पापा पिछले महीने हमें छोड़ गए,} {मैं पूरी तरह टूट गई हूँ।} क्या पढ़ाई जारी रख पाऊँगी?
  life progeny.family_duty.when | {loss_of_father: सोलह की उम्र में सिर से पिता का साया उठ गया।} ज़िम्मेदारियों का बोझ कब हल्का होगा?
  life remedies.ancestors.whether | {loss_of_father: बाबूजी को गुज़रे चार वर्ष हुए,} {तब से काम अटकते हैं।} क्या त्रिपिंडी श्राद्ध कराना चाहिए?
  life career.job_change.whether | {loss_of_father: मेरे पिता अब नहीं रहे।} क्या अपने शहर में दूसरी नौकरी मिल जाएगी?
  life career.family_business.whether | {दादाजी का देहांत हो चुका है, पिताजी अभी गद्दी पर बैठते हैं।} क्या मैं पुश्तैनी व्यापार सँभाल पाऊँगा?
  life health.anxiety.how !grief | {loss_of_mother: माँ का देहांत सावन में हुआ।} {उनके बिना दिल रोता रहता है।} घबराहट से कैसे निकलूँ?
  life marriage.getting_married.when | {loss_of_mother: मेरी माताजी 2021 में चल बसीं,} {घर सँभालने वाला कोई नहीं।} मेरा विवाह कब होगा?
  life wealth.inheritance.whether | {loss_of_mother: अम्मा के गुज़रने के बाद} {वसीयत मिली है।} क्या मुझे हिस्सा मिलेगा?
  life progeny.father.why | {loss_of_mother: जब से मम्मी नहीं रहीं} पापा मुझसे नाराज़ क्यों रहते हैं?
  life spirituality.deity.what | {loss_of_mother: माँ पिछले साल परलोक सिधार गईं,} {पूजा वही करती थीं।} मैं किस देवता की उपासना करूँ?
  life career.return_to_work.whether | {सास का निधन हो गया, उनकी सेवा के लिए मैंने काम छोड़ा था।} क्या फिर नौकरी मिलेगी?
  life timing.bad_phase.why | <2021 में> मेरे साथ सब कुछ उल्टा क्यों हुआ?
  life wealth.general.what | <पिछले दो साल> धन के लिए कैसे थे?
  life health.general.why | <बीते अप्रैल में> मेरी तबीयत इतनी क्यों बिगड़ी थी?
  life career.promotion.whether | क्या <2024 में> मेरी तरक्की का योग था?
  life marriage.engagement.why | मेरी सगाई <नवंबर में> क्यों टूटी?
  life education.studies.what | <2010 से 2014 के बीच> मेरी पढ़ाई का समय कैसा था?
  life career.government_job.whether | {परीक्षा सितंबर में दी थी,} {परिणाम <मार्च में> आएगा।} चयन होगा?
  life marriage.getting_married.whether | {मेरा जन्म 1996 का है, तीस पूरे हो गए।} <बत्तीस की उम्र तक> शादी हो जाएगी?
  life travel.visa.whether | {अगस्त में आवेदन किया था।} <अप्रैल से पहले> वीज़ा मिलेगा?
  life career.business_growth.what | {2024 और 2025 दोनों खराब गए।} <2027 में> व्यापार कैसा चलेगा?
  life property.construction.whether | <जून 2028 में लोन खत्म होने के बाद> दूसरी मंज़िल बना पाऊँगा?
  life marriage.delay.whether | {मेरे सप्तम भाव में राहु है और शुक्र अस्त है।} क्या विवाह देर से होगा?
  life wealth.great_wealth.when | {कुंडली में गजकेसरी योग बताया गया है।} धनवान कब बनूँगा?
  life career.job_change.when | {शनि की महादशा में शुक्र की अंतर्दशा चल रही है।} नौकरी कब बदलेगी?
  life education.medicine.whether | {मेरा वृश्चिक लग्न है, सूर्य दशम में है।} क्या डॉक्टरी की पढ़ाई कर पाऊँगी?
  life health.joints.why | क्या मेरे जोड़ों के दर्द का कारण शनि है?
  life progeny.children.whether !fear | {पंचमेश नीच का है, यह सुनकर डर गई हूँ।} संतान होगी न?
  life property.own_home.whether | {मीन राशि है, साढ़ेसाती चल रही है।} <2028 तक> घर ले पाऊँगा?
  life wealth.investments.when | {एफडी पूरी हुई है।} क्या म्यूचुअल फंड में लगाने का यह अच्छा समय है?
  life career.field_switch.when | {वकालत में मन नहीं लगता।} क्या पेशा बदलने का यह सही वक्त है?
  life marriage.proposals.when | {उम्र पच्चीस हो गई।} रिश्ते देखना शुरू करने का समय ठीक है क्या?
  life litigation.money_suit.when | {ठेकेदार पैसा दबाकर बैठा है।} क्या दावा करने के लिए यह समय अनुकूल है?
  life remedies.gemstone.what | {नौकरी और सेहत दोनों ढीली हैं।} मुझे कौन सा रत्न धारण करना चाहिए?
  life spirituality.deity.what | {कुलदेवी का पता किसी को नहीं।} मेरे इष्ट देव कौन हैं?
  life remedies.saturn.how | {ढैया में दो बार चोट लग चुकी है।} शनिदेव को कैसे प्रसन्न करूँ?
  life remedies.children.what | {सारे इलाज करा लिए।} संतान प्राप्ति का उपाय बताइए।
  life remedies.mantra.how | {गुरुजी ने रोग के लिए महामृत्युंजय बताया है।} जप किस विधि से करूँ?
  life wealth.major_loss.whether !fear | {सारी पूँजी एक ही सौदे में लगा दी है, कलेजा काँप रहा है।} कहीं डूब तो नहीं जाएगी?
  life education.entrance_exam.whether !pressure | {यह आखिरी मौका है, पिताजी ने खेत बेचकर पढ़ाया है, बहुत दबाव है।} परीक्षा निकलेगी?
  life personality.speech.why | {मन में किसी का बुरा नहीं, फिर भी नौकरी और रिश्ते बिगड़ गए।} मेरी बोली इतनी कड़वी क्यों है?
  life personality.contentment.how | {धन, मकान, परिवार सब है।} संतोष कैसे मिले?
  life litigation.enemies.when | {खेत की मेड़ से बात शुरू हुई थी, अब आधा गाँव खिलाफ़ है।} शत्रु कब शांत होंगे?
  life career.first_job.when + life marriage.getting_married.when | मेरी नौकरी कब लगेगी || और विवाह कब होगा?
  life wealth.debt.when + life remedies.livelihood.what | कर्ज़ से मुक्ति कब मिलेगी? || धन के लिए कोई उपाय भी बताइए।
  life marriage.getting_married.when + life marriage.spouse_looks.what | शादी कब होगी || और पत्नी दिखने में कैसी होगी
  life health.general.what + life career.general.what + life wealth.general.what | <2027 में> स्वास्थ्य कैसा रहेगा, || नौकरी कैसी चलेगी || और धन की स्थिति क्या होगी?
  life progeny.children.when + life remedies.children.what | {marriage: विवाह को पाँच वर्ष हो गए।} संतान कब होगी || और इसके लिए क्या उपाय करें?
  life litigation.court_case.whether + life litigation.court_case.when | मुकदमे में जीत होगी या नहीं, || और यह कब तक चलेगा?
  life spirituality.deity.what + life remedies.fasting.what | मेरे इष्ट कौन हैं || और मुझे कौन सा व्रत करना चाहिए?
  life career.promotion.when + life career.transfer.whether | पदोन्नति कब होगी? || क्या गृह ज़िले में तबादला मिलेगा?
  life property.land.whether + life property.construction.when | क्या प्लॉट खरीद पाऊँगा || और उस पर मकान कब बनेगा?
  life travel.work_abroad.whether + life travel.settle_abroad.whether | विदेश में नौकरी मिलेगी? || वहीं बस जाऊँगा क्या?
  chart:dosha +whether + life marriage.delay.why | क्या मैं मांगलिक हूँ? || शादी में देर क्यों हो रही है?
  life timing.bad_phase.why + life timing.luck.when | <पिछले तीन साल> इतने कठिन क्यों रहे || और भाग्योदय कब होगा?
  life education.board_exams.what + life education.stream.what | बोर्ड का परिणाम कैसा रहेगा || और आगे कौन सा विषय लूँ?
  life health.chronic.when + life health.treatment.what | {illness: मुझे आठ साल से गठिया है।} यह कब ठीक होगा || और कौन सी चिकित्सा लाभ देगी?
  life career.business_slump.when + life remedies.gemstone.what | व्यापार की मंदी कब हटेगी? || कौन सा नग पहनूँ?
  life wealth.general.what + life career.first_job.when @child | मेरी आर्थिक स्थिति कैसी रहेगी || और बेटे की नौकरी कब लगेगी?
  life marriage.reconciliation.whether + life litigation.family_court.when | क्या पत्नी लौट आएगी? || भरण-पोषण का केस कब निपटेगा?
  life career.government_job.whether + life career.government_job.what | सरकारी नौकरी का योग है? || किस विभाग में?
  chart:dasha + life career.job_change.whether | मेरी कौन सी दशा चल रही है || और क्या <अगले साल> नौकरी बदलेगी?
  life health.sleep.why + life remedies.mantra.what | नींद क्यों नहीं आती || कौन सा मंत्र पढ़ूँ
  life wealth.inheritance.when + life progeny.sibling_bond.how | संपत्ति में हिस्सा कब मिलेगा || और भाइयों से संबंध कैसे सुधरें?
  life career.job_loss.whether + life wealth.debt.whether !fear | {मन बहुत डरा हुआ है।} नौकरी तो नहीं जाएगी? || कर्ज़ तो नहीं चढ़ेगा?
  life personality.nature.what + life personality.strengths.what | मेरा स्वभाव बताइए || और मेरी खूबियाँ भी।
  life spirituality.guru.when + life spirituality.pilgrimage.whether | गुरु कब मिलेंगे? || क्या कैलाश दर्शन होंगे?
  life career.new_business.when + life career.new_business.what + life wealth.loan_approval.whether | क्या काम शुरू करने का यह सही समय है, || किस चीज़ का करूँ, || और लोन मिलेगा?
  life property.vehicle.when + life travel.foreign_trip.whether | कार कब खरीदूँगा || और विदेश यात्रा होगी क्या?
  life marriage.love_marriage.whether + life marriage.married_life.what | क्या मेरा प्रेम विवाह होगा? || दांपत्य जीवन कैसा रहेगा?
  life health.surgery.when + muhurta:medical | क्या ऑपरेशन के लिए यह दौर ठीक है? || <फरवरी में> कोई शुभ तारीख भी बताइए।
  life litigation.false_blame.when + life remedies.puja.what | झूठे आरोप से कब छूटूँगा || और कौन सी पूजा कराऊँ?
  life wealth.salary.when + life property.own_home.whether | वेतन कब बढ़ेगा, || और क्या <चालीस से पहले> अपना घर होगा?
  life career.promotion.when | आदरणीय पंडित जी, सादर प्रणाम। {job_start: मैं 2009 से सिंचाई विभाग में लिपिक हूँ।} {marriage: विवाह 2012 में हुआ,} {child: एक पुत्र और एक पुत्री है।} {स्वास्थ्य ठीक है।} कृपया बताएँ कि पदोन्नति कब होगी।
  life wealth.savings.when | {loss_of_father: 2019 में पिताजी चल बसे,} {illness: 2021 में मुझे कोरोना से निमोनिया हुआ,} {job_loss: फिर नौकरी भी गई।} {अब हालात सँभले हैं।} पैसा कब से जुड़ने लगेगा?
  life health.general.what | नौकरी के बारे में नहीं पूछना, केवल सेहत बताइए <अगले दो वर्ष की>
  life health.skin.whether | क्या यह खुजली कभी जाएगी? {इसके कारण दुकान पर बैठना और शादी-ब्याह में जाना छूट गया।}
  life career.law.whether | {दादा के ज़माने से घर में मुकदमे देखे हैं।} क्या मैं सफल वकील बनूँगा?
  life career.politics.whether | {business_start: मेरा ठेकेदारी का अपना काम है,} {इलाके में पहचान है।} क्या राजनीति में सफलता मिलेगी?
  life career.permanent_post.whether | {job_start: सात साल से शिक्षामित्र हूँ,} {साथ में खेती भी है।} क्या पद स्थायी होगा?
  life career.boss.why | {काम समय पर करता हूँ, छुट्टी नहीं लेता।} अफ़सर मुझसे नाराज़ क्यों रहते हैं?
  life career.performing_arts.whether | {घरवाले बीएड कराना चाहते हैं।} क्या गायन में मेरा भविष्य है?
  life career.retirement.when | {शुगर बढ़ी रहती है और रोज़ का सफ़र लंबा है।} क्या वीआरएस लेने का यह सही समय है?
  life education.concentration.how | {घर में शादी का माहौल है और मोबाइल की आदत भी।} पढ़ाई में मन कैसे लगाऊँ?
  life education.scholarship.whether | {पिताजी मज़दूर हैं, कर्ज़ भी है।} मुझे छात्रवृत्ति मिलेगी?
  life education.abroad.whether | {द्वादश भाव में गुरु है।} क्या विदेश में पढ़ाई होगी?
  life education.mathematics.why | {हिंदी और इतिहास में पूरे अंक आते हैं।} गणित में ही क्यों अटकता हूँ?
  life health.weight.how | {रिश्ते वाले देखकर मना कर जाते हैं।} मोटापा कैसे कम हो?
  life health.addiction.how | {शराब में ज़मीन बिक गई, पत्नी रूठ गई।} यह लत कैसे छोड़ूँ?
  life health.accident.whether !fear | {अष्टम में मंगल सुनकर गाड़ी चलाते डर लगता है।} दुर्घटना का योग तो नहीं?
  life health.eyes.whether | {कढ़ाई का काम ही रोज़ी है।} मेरी आँखें साथ देंगी?
  life litigation.land_dispute.when | {मैं नौकरी पर बाहर था, पीछे से पट्टीदारों ने कब्ज़ा कर लिया।} ज़मीन का झगड़ा कब सुलझेगा?
  life litigation.official_action.whether !fear | {आयकर का नोटिस आया है, हाथ-पाँव फूल गए हैं।} कोई कार्रवाई तो नहीं होगी?
  life litigation.counsel.whether | {lawsuit: मेरे मुकदमे को नौ साल हो गए।} क्या वकील बदलना ठीक रहेगा?
  life marriage.family_approval.whether | {हम दोनों एक ही दफ़्तर में हैं और अच्छा कमाते हैं।} क्या घरवाले इस रिश्ते को मानेंगे?
  life marriage.infidelity.whether !fear | {पति महीने में बीस दिन दौरे पर रहते हैं।} {मन में डर बैठ गया है।} क्या वे मुझसे बेवफ़ाई कर रहे हैं?
  life marriage.former_partner.whether !grief | {उसे गए साल भर हो गया, आज भी रोती हूँ।} क्या वह लौटेगा?
  life marriage.spouse_nature.what | {सप्तमेश बुध है और नवांश में उच्च का है।} जीवनसाथी का स्वभाव कैसा होगा?
  life marriage.mother_in_law.how | {नौकरी और रसोई दोनों सँभालती हूँ, फिर भी शिकायत।} सास से कैसे निभाऊँ?
  life personality.temper.how | {गुस्से में दो बार इस्तीफ़ा लिख चुका हूँ।} क्रोध पर काबू कैसे पाऊँ?
  life personality.confidence.why | {लिखित परीक्षा हर बार निकलती है।} सामने बोलने में आत्मविश्वास क्यों नहीं रहता?
  life personality.discipline.how | {व्यापार की दस योजनाएँ कॉपी में पड़ी हैं।} टालने की आदत कैसे छूटे?
  life progeny.fertility_treatment.whether | {2025 में एक बार आईवीएफ असफल रहा।} <अप्रैल में> दोबारा कराएँ तो सफल होगा?
  life progeny.child_after_loss.when !grief | {हमारा बच्चा जन्म के दो दिन बाद नहीं रहा।} {वह घाव भरता नहीं।} फिर संतान कब होगी?
  life progeny.joint_family.whether | {दुकान साझी है, चूल्हा भी साझा।} क्या हमें अलग हो जाना चाहिए?
  life property.rental_income.when | {बेटा विदेश चला गया तो ऊपर की मंज़िल खाली है।} किरायेदार कब मिलेगा?
  life property.possession.when | {home_purchase: 2019 में फ्लैट खरीदा था,} {किराया और किस्त दोनों भर रहा हूँ।} कब्ज़ा कब मिलेगा?
  life property.renovation.when | {छत टपकती है और अगले साल घर में शादी है।} मरम्मत के लिए यह समय ठीक है?
  life remedies.gemstone.whether | {मेरा मेष लग्न है।} {मुकदमे के लिए किसी ने मूँगा बताया।} क्या पहन सकता हूँ?
  life remedies.marriage.what !pressure | {छोटी बहनों की शादी मेरे कारण रुकी है, बहुत दबाव है।} शीघ्र विवाह का उपाय बताइए।
  life remedies.nodes.what | {कालसर्प बताया गया है और सपने में साँप दिखते हैं।} राहु केतु का क्या उपाय करूँ?
  life remedies.evil_eye.how | {दुकान चलते ही पड़ोसी जलने लगे।} नज़र से बचाव कैसे हो?
  life spirituality.meditation.how | {दिन भर ग्राहकों की किचकिच रहती है।} ध्यान में मन कैसे टिके?
  life spirituality.past_life.what | {हर अपने से धोखा मिला, धन में भी और प्रेम में भी।} पिछले जन्म का कौन सा कर्म है?
  life spirituality.moksha.whether | {सब बच्चों के घर बस गए, कोई इच्छा शेष नहीं।} क्या मोक्ष मिलेगा?
  life timing.bad_phase.when !pressure | {पहले चोरी, फिर बीमारी, अब नोटिस। और सहन नहीं होता।} यह बुरा समय कब खत्म होगा?
  life timing.new_start.when | {दो साल घर बैठे बीत गए।} क्या नई शुरुआत के लिए यह समय शुभ है?
  life travel.residency.when | {move_abroad: 2022 में पढ़ने ऑस्ट्रेलिया आया था।} पीआर कब मिलेगी?
  life travel.joining_spouse.when | {marriage: मेरी शादी जनवरी में हुई,} {वे जर्मनी में हैं।} मैं उनके पास कब जा पाऊँगी?
  life wealth.lottery.whether | {मेहनत से तो बस दाल-रोटी निकलती है।} लॉटरी का योग है क्या
  life wealth.insurance_claim.when | {बाढ़ में गोदाम डूब गया था।} बीमे की रकम कब मिलेगी?
  life wealth.side_income.whether | {नौकरी ठीक है, छोड़नी नहीं।} क्या आय का दूसरा स्रोत बनेगा?
  life wealth.expenses.why | <पिछले महीने> अचानक इतना खर्च क्यों हुआ?
  life career.job_loss.why | मेरी नौकरी <मई 2023 में> क्यों गई?
  life career.job_offer.whether | {दिसंबर में साक्षात्कार हुआ है।} <मई तक> नियुक्ति पत्र आ जाएगा?
  life wealth.general.what | {अभी उम्र 38 है।} <पचास के बाद> आर्थिक स्थिति कैसी होगी?
  life marriage.married_life.what | हमारे दांपत्य के लिए <2020 का साल> कैसा था?
