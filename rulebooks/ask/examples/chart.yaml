# Questions that teach the parser. Model-written and model-labelled.
format: 1
en: |
  chart:overview | Read my chart
  chart:overview | can u give a general reading of my kundli pls
  chart:overview | {I have never consulted an astrologer before.} What stands out in my horoscope?
  chart:overview | Summarise this nativity in a few lines
  chart:overview | Respected sir, kindly go through my jathagam and tell the main points
  chart:overview +whether | Overall is mine a good horoscope or an average one
  chart:overview | {Client is coming in ten minutes,} give me the highlights of the chart
  chart:overview | full birth chart analysis
  chart:overview | what r the plus and minus points in my janam patri
  chart:overview @child | {child: We had a baby girl last Tuesday.} Please give a first look at her horoscope.
  chart:overview | Where are all nine planets placed for me?
  chart:overview | Walk me through my rasi chart like I'm five, {I know nothing about this stuff}
  chart:overview | {My grandmother had my horoscope written on paper but it got lost in the floods.} Can you tell me what it says broadly
  chart:overview +whether | anything unusual in my chart?
  chart:overview | List my planetary positions with degrees
  chart:graha | What does my Saturn in the 7th mean?
  chart:graha | where is my jupiter
  chart:graha +whether | Is my Venus combust?
  chart:graha | {I have Mars and Rahu together in the 10th house.} What does that do?
  chart:graha | Tell me about my 7th lord
  chart:graha | {My 10th lord sits in the 12th,} how should I read that?
  chart:graha +whether | was mercury retrograde when i was born
  chart:graha | Sun Mercury conjunction in my chart effects
  chart:graha +whether | {An astrologer in Chennai said my Guru is neecham.} Is that correct?
  chart:graha | How is Shani placed in my kundali
  chart:graha | Which planets aspect my Moon?
  chart:graha +whether | Do I have any exalted planets
  chart:graha | which of my grahas are vakri
  chart:graha +whether | {I am Taurus rising.} Is Saturn a benefic for me?
  chart:graha | my ketu
  chart:graha | Explain the Rahu-Ketu axis in this chart
  chart:graha +when | {Jupiter is exalted in my 5th house but I have seen nothing from it so far.} When will it give results?
  chart:graha | What houses does Venus rule for me and where has it gone
  chart:graha +whether | Is the 9th lord well placed?
  chart:graha | {One app shows my Mars in Leo and another shows Virgo.} Which sign is it really in?
  chart:graha | At what degree is my Sun
  chart:graha +whether | does saturn aspect my venus
  chart:graha | Sir what is the effect of Sukran in 8th place in my jathakam
  chart:graha +why | Why is my Mercury shown as weak {when it is in its own sign}?
  chart:graha | {Got a stellium in Capricorn, four planets.} what's that about
  chart:graha +whether !fear | {I just found out my Moon is with Ketu and the things online are terrifying.} Is it really that bad in my case?
  chart:graha | Who is the dispositor of my Rahu?
  chart:graha | Which nakshatra is my Venus in
  chart:graha | lord of 2nd in 11th in my horoscope, meaning?
  chart:graha +whether | Is Jupiter a friend or an enemy of the sign it occupies in my chart?
  chart:graha | Which are my functional malefics?
  chart:graha | who's the yogakaraka in my chart
  chart:graha @spouse | {marriage: My husband and I were looking at his chart.} What does his retrograde Saturn signify?
  chart:graha +whether | {Mars and Venus are within one degree for me.} Is that a planetary war?
  chart:graha | Describe the condition of my Moon
  chart:graha | Give me the dignity, aspects and lordship of Budha here
  chart:graha +whether | Is my sun debilitated or not
  chart:graha | what does it mean that i have venus in scorpio
  chart:graha | Pandit ji pranam. {My Rahu is in the second house in Gemini.} Kindly explain its result.
  chart:graha +whether | Are Saturn and Moon together in my chart?
  chart:graha | Where's my ascendant lord sitting
  chart:graha | {job_start: I work in a bank} {and study jyotish on weekends.} I'd like to understand my 8th lord.
  chart:graha +whether | any combust planets in mine?
  chart:graha | What is the avastha of my Jupiter
  chart:graha +when | At what age does my Saturn mature and start delivering
  chart:graha | How do Jupiter and Venus opposite each other play out for me?
  chart:graha +whether @child | {child: This is my son's horoscope.} Is his Mercury afflicted?
  chart:graha | Which planet is my badhakesh
  chart:graha | satrun in my 4th hous good or bad
  chart:graha | {Native has the 6th lord in the lagna with Ketu.} Interpret.
  chart:graha +whether | Is Mars in its moolatrikona for me?
  chart:graha | What role does Chevvai play in my chart
  chart:graha +whether | {Everyone says 12th house Venus is secretly good.} Does that hold for mine?
  chart:graha | My 5th and 9th lords, where are they and how are they doing
  chart:graha +how | How does Saturn's third aspect change my Sun?
  chart:graha +whether | Is my Jupiter strong?
  chart:graha | {I read that a planet at 29 degrees loses its power, and my Mercury is at 29°40'.} What happens to it?
  chart:graha | what is my vedic sun sign
  chart:graha | Shukra Shani yuti in my ninth, please elaborate
  chart:graha +whether | Has any planet of mine got dig bala
  chart:graha | What is combustion and which of my planets suffer from it?
  chart:graha +when | when will my debilitated mars get activated
  chart:house | What's in my 7th house?
  chart:house | Analyse my tenth bhava
  chart:house | {My 5th house is empty.} What does that mean?
  chart:house +whether | is my 8th house afflicted
  chart:house | Which planets aspect the 4th house in my horoscope?
  chart:house | 12th house reading pls
  chart:house | What sign falls on my second house
  chart:house +whether | {A family friend who knows astrology frowned at my sixth house and wouldn't say more.} Is something wrong with it?
  chart:house | How is my labha sthana
  chart:house | Explain my kalatra bhava, occupants, lord and aspects
  chart:house +whether | Are there any planets in my 3rd?
  chart:house | {There are three planets crowding my 11th.} How does that house turn out?
  chart:house | tell me abt my 9th house
  chart:house +whether | Is the 2nd house hemmed in by malefics in my case?
  chart:house +when | When does my 10th house get activated?
  chart:house | What does the 8th house stand for in my chart
  chart:house | {I'm preparing notes for a client.} Need a judgement of her fourth bhava.
  chart:house +whether | Does my seventh get any benefic aspect
  chart:house | Sir how is my 5th place
  chart:house +why | Why is my 6th house rated so high?
  chart:house @mother | What is there in my mother's eighth house
  chart:house | {Aquarius is on my 7th and nothing is in it,} so how do I read that house?
  chart:house | Who occupies my house of gains?
  chart:house | bhagya bhava details
  chart:house +whether | is my dhana bhava strong enough
  chart:house | Look at the 4th and the 10th houses for me
  chart:house | {I keep hearing about the twelfth house on podcasts.} What's going on in mine?
  chart:house | Judge my 7th from the Moon as well as from the lagna
  chart:house | my h10?
  chart:house +whether | {Both Mars and Saturn look at my third house.} Does that spoil it?
  chart:house | Who is sitting in my first house
  chart:house | Please throw some light on the ashtama sthanam of this jathakam
  chart:house +whether !fear | {Someone told me my 8th house is very dangerous and I've been anxious since.} Is it?
  chart:house | what influences my eleventh house the most
  chart:house | {We covered the putra bhava in class today.} Show me how mine is judged.
  chart:house +whether | Is the 9th house good in my kundli
  chart:houses | Go through all twelve houses for me
  chart:houses | house by house reading
  chart:houses | Which of my houses are strongest and which are weakest?
  chart:houses | {I have a two hour sitting with this client tomorrow.} Give me a note on every bhava.
  chart:houses | List my house lords and where each one is placed
  chart:houses | which houses are empty in my chart
  chart:houses | Dwadasa bhava phalam for my horoscope please
  chart:houses | {I only ever get told about the 7th and 10th.} What about all the other houses?
  chart:houses | Rank my bhavas from best to worst
  chart:houses | explain houses 1 to 12 in my kundli
  chart:houses +whether | Are any of my houses badly afflicted?
  chart:houses | {I'm a beginner,} can you show which sign is in each of my houses
  chart:houses | bhava bala table
  chart:houses | One line on each house of mine, nothing long
  chart:varga | Explain my navamsa
  chart:varga | show d9
  chart:varga | What does my dasamsa look like?
  chart:varga +whether | Do I have any vargottama planets?
  chart:varga | {Venus is exalted in my rasi chart but falls in Virgo in the D9.} How do I read the navamsa then?
  chart:varga | What is my navamsa lagna
  chart:varga | Read my D7
  chart:varga | Where is Saturn in my D10?
  chart:varga | {I've heard that the D60 is the most important chart of all.} What is in mine?
  chart:varga | my hora chart
  chart:varga | Kindly interpret the amsa kattam of my horoscope
  chart:varga +whether | Is Jupiter better off in my navamsha than in the birth chart
  chart:varga | D-24 analysis
  chart:varga | Who is in the 7th house of my D9
  chart:varga | What does the drekkana say in my case?
  chart:varga | List all sixteen divisional charts for this birth
  chart:varga | {job_start: I'm a software tester} {and just learnt there is a separate chart for profession.} Can you open my D10 and explain it?
  chart:varga +whether | is my lagna vargottama
  chart:varga | Chaturthamsa placements please
  chart:varga | {Rahu is in the first house of my navamsa.} Meaning?
  chart:varga | Tell me about my trimsamsa
  chart:varga +when | From what age will my navamsa start to show its results?
  chart:varga @spouse | What does my wife's D9 show
  chart:varga | dwadashamsha of mine, what does it indicate
  chart:varga | Where does the D10 lagna lord go
  chart:varga +why | Why is my Moon in a different sign in the D9?
  chart:varga | {My guruji asked me to study my vimsamsa before initiation.} Please describe it.
  chart:varga | whats a navamsa and what does mine say
  chart:varga +whether | Any planets in pushkara navamsa for me?
  chart:varga | navmansh kundli reading
  chart:varga | Put my D1 and D9 side by side and tell me which planets gain
  chart:varga | {In the saptamsa I have Mars and Ketu in the fifth.} What do you make of that chart?
  chart:varga | Interpret D16 and D27 for this native
  chart:varga +whether | {My birth chart is said to be weak.} Does the navamsa make up for it?
  chart:yoga | What yogas do I have?
  chart:yoga +whether | Do I have Gajakesari yoga
  chart:yoga +whether | any raj yog in my kundli??
  chart:yoga +when | {I was told I have a Neecha Bhanga Raja Yoga.} When will it give results?
  chart:yoga +whether | What is Budhaditya yoga and is it there in my chart?
  chart:yoga | List the dhana yogas in this horoscope
  chart:yoga +whether | Is one of the Pancha Mahapurusha yogas formed for me
  chart:yoga +why | {Three astrologers have said I have Gaja Kesari.} Why has it not worked?
  chart:yoga +whether | {My 6th lord is in the 8th.} Does that make Vipareeta Raja Yoga?
  chart:yoga | Which is my most powerful yoga?
  chart:yoga +whether | Is my Kemadruma cancelled
  chart:yoga +whether | hamsa yoga present?
  chart:yoga +how | How is Lakshmi yoga formed in my chart
  chart:yoga +whether | {Venus is in Pisces in my 4th,} so do I get Malavya?
  chart:yoga +when | In which dasha will my raja yoga fructify
  chart:yoga +whether | Check for Dharma Karmadhipati yoga
  chart:yoga | Which Nabhasa yoga does my chart fall under?
  chart:yoga +whether | is there a parivartana between any of my planets
  chart:yoga +whether | {A free report listed Adhi yoga, Amala yoga and Vasumati yoga for me.} Are these really there?
  chart:yoga | How strong is my Sasa yoga
  chart:yoga +whether | Does Chandra Mangala yoga apply to me?
  chart:yoga +whether @child | {child: My daughter is eight.} Does she have Saraswati yoga?
  chart:yoga | bad yogas in my chart
  chart:yoga +whether | Have I got Sunapha, Anapha or Durudhara?
  chart:yoga +whether !fear | {A YouTube video said Daridra yoga ruins a person and I am scared I have it.} Please check.
  chart:yoga | What does my Ruchaka yoga give
  chart:yoga +whether | Sir is there Guru Mangala yogam in my jathagam
  chart:yoga +whether | Does the debilitation of my Sun get cancelled by neechabhanga?
  chart:yoga +when | when does my dhan yoga kick in
  chart:yoga +whether | {Jupiter is sixth from my Moon.} Is this Shakata yoga?
  chart:yoga | Show me the auspicious combinations in my birth chart
  chart:yoga +whether | Kahala yoga, yes or no, for this native
  chart:yoga +whether | Is there a pravrajya yoga in the chart?
  chart:yoga +why | Why don't you list Bhadra yoga for me? {Mercury is in Gemini.}
  chart:yoga | {My late grandfather used to say I was born with a rare yoga but nobody remembers its name.} Which could it be?
  chart:yoga +whether | do i have maha bhagya yoga
  chart:yoga | Which planets make my raja yogas?
  chart:yoga +whether | Is my Harsha yoga active <right now>?
  chart:yoga +whether | {I have planets on both sides of the Sun.} ubhayachari?
  chart:yoga +whether | Look for Parvata, Chamara or Sankha yoga in mine
  chart:yoga | How many raj yogas are there in my horoscope
  chart:yoga +whether | Will my Vimala yoga deliver <before 2032>?
  chart:yoga +whether | Am I one of those with Akhanda Samrajya yoga lol
  chart:yoga | {The 2nd and 11th lords exchange signs in my chart.} What yoga is that?
  chart:yoga +whether | Shubha kartari around my lagna, is it there
  chart:yoga +when | {I'm 47 already and life has been ordinary.} When are these so-called yogas of mine going to operate?
  chart:dosha +whether | Am I manglik?
  chart:dosha +whether | do i have kaal sarp dosh
  chart:dosha | What doshas are in my chart?
  chart:dosha +whether | {Mars is in my 8th house.} Does that make me manglik?
  chart:dosha +whether | Kaal Sarp or Pitra dosha, have I got either of them
  chart:dosha +whether | Is there chevvai dosham in my jathagam
  chart:dosha +whether | {One pandit says I am anshik manglik and another says not at all.} Who is right?
  chart:dosha +whether | Does my Kuja dosha get cancelled?
  chart:dosha | How severe is my mangal dosha
  chart:dosha +whether !fear | {A priest at the temple said I have Kalasarpa and must pay 51,000 for a puja or else. I am frightened.} Do I really have it?
  chart:dosha | Which type of kaal sarp is mine
  chart:dosha +whether @child | {child: We are starting to look for alliances for our daughter.} Is she manglik?
  chart:dosha +whether | guru chandal dosha check
  chart:dosha +whether | Was I born in Gandamoola?
  chart:dosha +when | Till what age does my manglik dosha last?
  chart:dosha +whether | {Sun and Rahu are together in my ninth.} Is this pitru dosha?
  chart:dosha +whether | Is my horoscope free of doshas
  chart:dosha +whether | Any naga dosham or rahu ketu dosham for me sir
  chart:dosha +why | Why does the report call me manglik {when my Mars is in its own sign}?
  chart:dosha +whether | Do I have grahan dosha
  chart:dosha +whether | {All my planets are between Rahu and Ketu except the Moon.} Does it still count as Kala Sarpa?
  chart:dosha +whether | am i mangalik from the moon and venus also
  chart:dosha +whether | {The matrimony site has a compulsory box for manglik status.} Should I tick yes?
  chart:dosha +whether @sibling | Does my younger brother have Mangal dosh
  chart:dosha +whether | Shrapit dosha in my kundali, true?
  chart:dosha | What is kalathra dosham and how much of it do I carry?
  chart:dosha +when | {I have been told it is Takshak kaal sarp.} When does its effect wear off
  chart:dosha +whether | {I turned 28 in March.} Am I still a manglik?
  chart:dosha | dosha report
  chart:dosha +whether | Is there Angarak dosh in this chart
  chart:dosha +whether | {marriage: I've been married nine years} {and only now my mother-in-law has brought this up.} Do I have Mars dosha or not?
  chart:dosha +how | How exactly does the pitra dosha arise in my horoscope?
  chart:dosha +whether | Does kendradhipati dosha touch my Jupiter?
  chart:dasha | Which dasha am I running?
  chart:dasha +when | when does my rahu mahadasha end
  chart:dasha | How will my Saturn dasha be?
  chart:dasha | What comes after Ketu dasha for me
  chart:dasha | {I am in Jupiter-Saturn at the moment.} What does this period bring?
  chart:dasha | Show my Vimshottari timeline
  chart:dasha +when | When will Venus mahadasha start?
  chart:dasha | What dasha was I in <in 2015>?
  chart:dasha | current MD AD PD
  chart:dasha +whether | Is my next mahadasha a good one
  chart:dasha | {Mercury dasha begins for me next April.} What should I expect from it?
  chart:dasha | Which dasa bhukti is going on now sir
  chart:dasha | List the antardashas of my Moon period with dates
  chart:dasha | What was my dasha balance at birth?
  chart:dasha +whether | Am I in a dasha sandhi
  chart:dasha | Which periods will I be running <between 2028 and 2033>?
  chart:dasha +whether !fear | {Ketu mahadasha is about to start and I'm dreading it.} Will it be harsh for me?
  chart:dasha | Which of all my mahadashas is the best
  chart:dasha +when | how much longer is this antardasha
  chart:dasha @father | What dasha is my father going through?
  chart:dasha | {My Sun is debilitated.} How will its six years go?
  chart:dasha | Tell me my yogini dasha
  chart:dasha +whether | Will I ever get Venus dasha in this lifetime
  chart:dasha | sani dasai sukra bukthi palan for me
  chart:dasha +why | {People said Jupiter dasha would be golden.} Why is mine so flat?
  chart:dasha | What sub-period will be on <next December>
  chart:dasha +when | When's my next dasha change?
  chart:dasha | {retirement: I retired from the railways two years ago.} Which mahadashas remain for me?
  chart:dasha | Explain Rahu-Venus for my chart
  chart:dasha | Which sign's Chara dasha is operating for me
  chart:dasha +whether | {My old printout says Mars dasha till 2029.} Is that date right?
  chart:dasha | What was my previous mahadasha and what was it meant to give
  chart:dasha +whether | is the second half of my rahu dasa better than the first
  chart:dasha | Who is my dasha lord and how is he placed?
  chart:dasha | what major period will i be in <at age 50>
  chart:dasha +when @spouse | {marriage: My wife has had Shani dasha ever since our wedding.} When does it finish?
  chart:dasha | pratyantar dates for <the next six months>
  chart:dasha +whether | Is the planetary period I'm in now favourable?
  chart:dasha | {move_abroad: I moved to Toronto in 2019,} {and a lot seemed to shift around then.} Which mahadasha is on at present?
  chart:dasha +when | Sukra dasa when
  chart:dasha +how | How should I handle my Mars antardasha?
  chart:dasha | what is a mahadasha and which one is mine
  chart:dasha +when | {Saturn is my yogakaraka.} When does its period come?
  chart:dasha +whether | Has my Budh dasha already started
  chart:transit | How will Jupiter's transit affect me?
  chart:transit | How is <today> for me
  chart:transit | Where is Saturn transiting in my chart <now>?
  chart:transit | what do the stars say for me <this week>
  chart:transit | {Rahu and Ketu are changing signs soon.} What does that mean for my chart?
  chart:transit | Guru peyarchi palan for me
  chart:transit +when | When will Jupiter cross my natal Moon?
  chart:transit +whether | Will this Mercury retrograde affect me
  chart:transit | How's <this month> looking?
  chart:transit | my gochara
  chart:transit +when | When is my Saturn return
  chart:transit | {Saturn has entered my 10th house.} What will it do there?
  chart:transit +whether | Is it chandrashtama for me <tomorrow>?
  chart:transit | Which major transits do I have <in 2028>?
  chart:transit +whether | Do I have guru balam <at present>
  chart:transit | {I've been feeling oddly restless for a few days.} What's moving over my chart?
  chart:transit +when | when does rahu leave my 7th house
  chart:transit | daily horoscope
  chart:transit | Mars going retrograde in my fourth, what to expect
  chart:transit +when | When will Saturn and Jupiter both aspect my lagna by transit?
  chart:transit | {I'm Kanya rasi.} How is the coming Sani peyarchi for me?
  chart:transit +whether | Are the current planetary movements in my favour?
  chart:transit | What kind of day will <Monday> be for me
  chart:transit @child | How is <next month> for my son
  chart:transit | Which planets are retrograde <right now> and which of my houses are they in?
  chart:transit +whether | {Transit Ketu is sitting right on my Sun.} Should I be concerned?
  chart:transit | Where was Saturn from my Moon <in March 2020>
  chart:transit +when | How long does Jupiter stay in my eighth?
  chart:transit | forecast for <the next two weeks> pls
  chart:transit | {job_start: I'm a nurse on rotating shifts} {so I like to know in advance.} How are my stars <in February>?
  chart:transit +whether | Is there vedha on my Jupiter transit
  chart:transit | Venus moving into Libra, effect on me?
  chart:transit | {Everyone is talking about six planets lining up in Pisces.} Where does that fall for me?
  chart:transit | Which house is the Moon passing through for me <tonight>
  chart:sade_sati +whether | Am I in Sade Sati?
  chart:sade_sati +when | when will my sadesati get over
  chart:sade_sati | Which phase of Sade Sati am I in
  chart:sade_sati +when | {My Moon is in Taurus.} When does the seven and a half years of Saturn begin for me?
  chart:sade_sati +whether | Is ezharai sani running for me
  chart:sade_sati +whether | Do I have Shani dhaiya <now>?
  chart:sade_sati | Give me the dates of all my Sade Satis
  chart:sade_sati +whether !fear | {My sade sati starts next year and I can't stop worrying.} Will it be very bad?
  chart:sade_sati +when | ashtama shani till when
  chart:sade_sati +whether | Was I under Sade Sati <in 2012>?
  chart:sade_sati | {Saturn is exalted in my birth chart.} How will Sade Sati treat me?
  chart:sade_sati +when | When is the peak of my saade saati
  chart:sade_sati +whether @spouse | Is my husband going through sade sati
  chart:sade_sati | {The first round came when I was a child.} What will the second one be like?
  chart:sade_sati +when | Elinati shani end date for me please
  chart:sade_sati +whether | kantaka shani, is it on for me
  chart:sade_sati +when | {job_loss: I was laid off in May} {and my aunt says it is all Saturn.} Just tell me when my Sade Sati finishes.
  chart:sade_sati | What is Sade Sati and how does it affect me?
  chart:sade_sati +whether | Will the last two and a half years be any lighter
  chart:sade_sati +why | {I thought it had ended in January.} Why does it show Sade Sati again?
  chart:sade_sati +when | how many months of shani's 7.5 are left for me
  chart:sade_sati +when @mother | {Amma is Kumbha rasi.} When does her jenma sani end?
  chart:sade_sati +whether | small panoti or big panoti, am I under any
  chart:sade_sati +how | How do I get through my Sade Sati
  chart:sade_sati +when | next ardhashtama sani for me?
  chart:sade_sati +whether | {I am 61.} Will I see another Sade Sati?
  chart:eclipse | How will the next eclipse affect me?
  chart:eclipse +whether | Does the solar eclipse <in August> fall on anything in my chart
  chart:eclipse | {There is a lunar eclipse in my birth star.} What does it mean for me?
  chart:eclipse +whether | was i born during an eclipse
  chart:eclipse | Which of my houses do the eclipses of <2028> hit?
  chart:eclipse +when | When is the next eclipse over my Moon
  chart:eclipse +whether !fear | {My mother says this grahan is very bad for our rashi and now I'm nervous.} Is it bad for me?
  chart:eclipse | chandra grahanam effect on my rasi
  chart:eclipse | Eclipse season, anything for me to watch?
  chart:eclipse +whether | {The eclipse falls on my birthday.} Does that matter?
  chart:eclipse | What did <last month's> eclipse touch in my horoscope
  chart:eclipse +whether @child | Will the surya grahan affect my daughter
  chart:eclipse | List upcoming eclipses near my natal Sun or ascendant
  chart:eclipse +when | {The blood moon was right on my lagna degree.} How long will its effect last?
  chart:lagna | What is my ascendant?
  chart:lagna | rising sign
  chart:lagna | {I am Scorpio lagna.} What does that say about me?
  chart:lagna +whether | Is my lagna strong
  chart:lagna | What degree is rising in my chart
  chart:lagna +why | {Western sites give me Leo rising.} Why is it Cancer here?
  chart:lagna | Sir my lagnam which one
  chart:lagna | Which nakshatra is my ascendant in?
  chart:lagna +whether | {I was born at 4:20 in the morning in Nagpur.} Am I Capricorn ascendant?
  chart:lagna | Describe my lagna and its lord
  chart:lagna @child | what's my baby's lagna
  chart:lagna +whether | Is my ascendant a movable sign?
  chart:lagna | {I know my rashi but not the other one, the sign that was coming up in the east.} What is it?
  chart:lagna | meaning of my mithuna lagna
  chart:moon_sign | What's my Moon sign?
  chart:moon_sign | my rashi
  chart:moon_sign | {The priest asked for my rasi for the archana and I didn't know.} Which is it?
  chart:moon_sign +whether | Am I Mesha rashi or Vrishabha
  chart:moon_sign | What does my Cancer moon sign say about me
  chart:moon_sign | Which sign should I read in the newspaper horoscope as per Indian astrology?
  chart:moon_sign +why | {I've been a Gemini all my life.} Why does it say my rashi is Kumbha?
  chart:moon_sign | who is the lord of my janma rasi
  chart:moon_sign @spouse | What is my wife's raashi
  chart:moon_sign | {By name I come under Tula.} What is my rashi by birth?
  chart:moon_sign | chandra rasi and its traits for me pls
  chart:moon_sign +whether | Is my moon sign a water sign
  chart:moon_sign | what zodiac sign am i in vedic
  chart:moon_sign +whether | {Mum insists I'm Simha rasi.} Is she right?
  chart:nakshatra | What is my nakshatra?
  chart:nakshatra | birth star and pada
  chart:nakshatra | {I was born in Ashlesha 4th pada.} What does it mean?
  chart:nakshatra | Who is the deity of my janma nakshatra
  chart:nakshatra | en natchathiram enna, what is my star
  chart:nakshatra +whether | Is my star Rohini?
  chart:nakshatra | What are my gana, yoni and nadi?
  chart:nakshatra | {I need to fill in a temple booking form.} Which star do I put down?
  chart:nakshatra | Tell me the qualities of my birth star
  chart:nakshatra @child | {child: Our son was born on Sunday night.} Which nakshatram is he?
  chart:nakshatra | which planet rules my nakshtra
  chart:nakshatra +whether | {My naal is Thiruvathira.} Is it a good one?
  chart:nakshatra | Which lunar mansion was the Moon in when I was born
  chart:nakshatra | symbol and animal of my star
  chart:karaka | What is my atmakaraka?
  chart:karaka | who's my darakaraka
  chart:karaka | List my Jaimini chara karakas
  chart:karaka | {Saturn is my atmakaraka.} What does that signify?
  chart:karaka | Where is my amatyakaraka placed
  chart:karaka | my soul planet?
  chart:karaka +whether | {Venus has the highest degree in my chart.} Is it my AK then?
  chart:karaka | Find my karakamsa
  chart:karaka +whether | Are my AK and AmK connected
  chart:karaka | {I follow the eight karaka scheme with Rahu.} Who becomes putrakaraka here?
  chart:karaka | What's a gnatikaraka and which is mine?
  chart:karaka +why | {Another program gave me the Sun.} Why is Mars my atma karaka here?
  chart:karaka | Explain what my DK Mercury means
  chart:karaka @sibling | which graha is my sister's atmakaraka
  chart:strength | Which is my strongest planet?
  chart:strength | weakest graha in my chart
  chart:strength | Show my shadbala
  chart:strength | {I want to know where I stand before I see anybody about stones.} Which planets are weak for me?
  chart:strength | Rank my planets by strength
  chart:strength | How many rupas does my Saturn get?
  chart:strength +whether | Do all my planets meet the minimum shadbala
  chart:strength +why | {My Sun is exalted,} so why is its shadbala low?
  chart:strength | vimsopaka bala scores
  chart:strength | What is my dominant planet
  chart:strength | Ishta and kashta phala for each of my grahas
  chart:strength | Which is stronger in my chart, Jupiter or Venus?
  chart:strength | {I'm checking my hand calculation for an exam.} Break down sthana bala and kala bala for this chart.
  chart:strength | which planet has most power over my horoscope
  chart:ashtakavarga | Show my ashtakavarga
  chart:ashtakavarga | How many bindus in my 10th house?
  chart:ashtakavarga | SAV scores
  chart:ashtakavarga | {I have only 19 points in the seventh.} What does that mean?
  chart:ashtakavarga | Which sign has my highest sarvashtakavarga total
  chart:ashtakavarga | Saturn's bhinnashtakavarga for me
  chart:ashtakavarga +whether | Does my 11th have more bindus than my 12th?
  chart:ashtakavarga | {Jupiter is going into Leo next.} How many points does it have there in my BAV?
  chart:ashtakavarga | ashtavarga paralgal in my jathagam
  chart:ashtakavarga | Which of my houses are below 25 points
  chart:ashtakavarga +whether | {My teacher swears by ashtakvarg.} Are my scores any good?
  chart:ashtakavarga | sodhya pinda of my planets
  chart:ashtakavarga +how | How do I read my ashtakavarga table?
  chart:ashtakavarga | What's the bindu count of my lagna
  chart:panchanga | What tithi was I born on?
  chart:panchanga | which day of the week was i born
  chart:panchanga | My birth panchanga please
  chart:panchanga +whether | Was I born in Shukla paksha or Krishna paksha
  chart:panchanga | {I was born on Amavasya.} What does that mean for me?
  chart:panchanga | What is my nitya yoga?
  chart:panchanga | karana at my birth
  chart:panchanga | {We celebrate birthdays by the Hindu calendar at home.} What's my janma tithi and lunar month?
  chart:panchanga +whether | Was the moon waxing when I was born?
  chart:panchanga | {My birth yoga is given as Vyatipata.} Explain that.
  chart:panchanga | Tithi, vara, yoga and karana of the native
  chart:panchanga @father | On which thithi was my dad born
  chart:panchanga +whether | {Nani always said I came on a full moon night.} Was it really Purnima?
  chart:panchanga | who is the lord of my birth tithi
  chart:point | Where is my arudha lagna?
  chart:point | upapada
  chart:point | Which house is Gulika in for me
  chart:point | {Mandi is in my 8th as per the Kerala astrologer.} What does it do there?
  chart:point | Who is the sub lord of my 7th cusp?
  chart:point +whether | Do any of my planets change house in the bhava chalit
  chart:point | Show my upagrahas
  chart:point | {I practise KP.} Give me the cuspal sub lords and significators for this chart.
  chart:point | What's my A10
  chart:point | Find my Indu lagna and Sree lagna
  chart:point +why | {Mars is in the 5th in my rasi chart.} Why is it in the 4th in chalit?
  chart:point | What is in the second from my UL?
  chart:point | my bhrigu bindu
  chart:point | Which are my yogi and avayogi points
  chart:point | hora lagna and ghati lagna positions
  chart:sade_sati +whether + life remedies.saturn.what | Is Sade Sati on for me, || and if so what should I do for Saturn?
  chart:lagna + chart:moon_sign | What's my ascendant || and what's my moon sign
  chart:dosha +whether + life marriage.getting_married.when | Am I manglik? || Also when will I get married?
  chart:dasha + life career.promotion.when | {job_start: I've been with the same firm for six years.} Which dasha is running || and when is a promotion likely?
  chart:strength + life remedies.gemstone.what | Which planet is weakest in my chart || and which stone should I wear
  chart:yoga + chart:dosha +whether | Tell me my good yogas. || Is there any dosha too?
  chart:nakshatra + chart:dasha | my star || and current dasa pls
  chart:graha + chart:varga | How is my Venus placed, || and can you also read the navamsa?
  chart:house + life career.suitable_field.what | Explain my 10th house || and tell me which profession suits me
  chart:dasha +when + chart:sade_sati +when | {It has been a long few years.} When does Rahu dasha end || and when does Sade Sati end?
  chart:karaka + life spirituality.purpose.what | Who is my atmakaraka? || What am I here to do in this life?
  chart:transit + annual:year | How is <this week> || and how will <2028> be overall
  chart:dosha +whether + life remedies.nodes.what | {My uncle thinks I have kaal sarp.} Do I? || What are the remedies for Rahu and Ketu?
  chart:yoga +whether + life wealth.great_wealth.when | do i have a dhana yoga || and by when will i be rich
  chart:overview + life health.general.what | Give me a general reading, || then say something about my health
  chart:graha +whether + life remedies.weak_planet.how | Is my Jupiter weak? || How can I strengthen it?
  chart:varga + life travel.work_abroad.whether | {I have an interview with a Dubai company.} Read my D10. || Will I work overseas?
  chart:lagna + birth_time:stability | Which lagna do I have || and how close is it to changing?
  chart:moon_sign + chart:sade_sati +whether | whats my rasi || and is ezharai going on
  chart:panchanga + chart:nakshatra | {The purohit needs these for the sankalpam.} What is my birth tithi? || And my star?
  lookup:term + chart:dasha | What is the difference between Vimshottari and Yogini dasha? || And which period am I in now?
  chart:ashtakavarga + chart:transit | Give me my SAV table || and tell me where Saturn is transiting for me
  chart:dasha + muhurta:business +when | How is my present antardasha, || and which date <in April> is good for opening my shop?
  chart:point + life marriage.spouse_nature.what | Where is my upapada || and what will my wife be like
  chart:eclipse +whether + life remedies.mantra.what | Does the coming eclipse affect me? || Which mantra should I chant?
  chart:house + chart:graha | What's in my 5th house || and where is my Ketu
  life progeny.children.when + chart:varga | {marriage: We married in 2021.} When will we have a baby? || Please also explain my D7.
  life wealth.debt.when + chart:dasha | {I owe about 12 lakh.} When will I be free of loans || and what dasha comes next?
  chart:dosha +whether @child + life marriage.getting_married.when @child | {child: My son is 31.} Does he have Kuja dosha || and when will his marriage happen?
  chart:yoga +whether + chart:strength | Is there Gajakesari in my chart? || Which planet is the strongest?
  chart:houses + chart:yoga | Take me through each of the houses || and list the yogas after that
  chart:sade_sati +when + life career.job_change.whether | When does my dhaiya finish || and should I switch jobs <this year>
  chart:graha + lookup:text | Where is my Saturn? || And what does Phaladeepika say about Saturn in the tenth?
  chart:graha | {job_start: I am a chartered accountant in Mumbai,} {41 years old, and I only got interested in astrology during the lockdown. I have watched a lot of videos and each says something different.} Could you just tell me plainly how my Mercury is placed?
  chart:graha | {marriage: My wife has the same placement, funnily enough.} What does Moon in the 6th do in my chart
  chart:graha +whether | {Not asking about marriage or anything,} only want to know if my 7th lord is retrograde
  chart:graha | what's my 12th lord up to {i saw it has a little c next to it}
  chart:graha +when | {Lagna lord and 9th lord are conjunct in the fifth.} From when does that begin to pay off?
  chart:graha | {loss_of_father: My father, who passed in 2019, used to read charts} {and always lingered over my Saturn.} What was he seeing?
  chart:graha +whether | {Born 8 Oct 1986, 3:40 pm, Trichy.} Is Guru in a kendra for me
  chart:house | {home_purchase: We bought our flat last year, so that's done.} Purely for learning, how does my 4th house read?
  chart:house | {Saturn aspects it, Jupiter aspects it and the lord is combust.} What is the net result for my second house?
  chart:house +whether | {I've been told twice now, by different people.} Is my 7th bhava really damaged
  chart:houses | {graduation: I finished a diploma in jyotish in June} {and want to test myself.} Judge each of my twelve houses so I can check my answers.
  chart:varga | {divorce: I got divorced in 2022} {and nobody had ever looked at the ninth division.} Please go through my D9.
  chart:varga | {The boxes in the second chart confuse me.} who is where in my navamsam
  chart:varga +whether | {Sun is in Aries in both charts.} So it's vargottama for me, right?
  chart:yoga +whether | {business_start: I run a small printing press.} {A customer who dabbles in this glanced at my chart and got excited.} Is there really a Sreenatha yoga in it?
  chart:yoga +when | {My Hamsa yoga is from Jupiter in Cancer, and Jupiter dasha ended in childhood.} When else can it work?
  chart:yoga +whether | {All seven planets fall in just four signs for me.} Kedara yoga?
  chart:yoga | {I paid for a forty page report and it named sixty yogas.} Which ones actually matter in my chart?
  chart:dosha +whether | {move_abroad: I have lived in Sydney since 2015} {and my parents want me to fly to Kalahasti.} Is there any sarpa dosha in my chart at all?
  chart:dasha | {promotion: Got promoted in March,} {touch wood all is fine.} Just curious which bhukti is running.
  chart:dasha +when | {Rahu started when I was 19 and I am 35 now.} when is it over
  chart:dasha | {illness: I was in hospital for most of that winter.} Which dasha and antardasha did I have <in January 2021>?
  chart:transit | {move: We shifted to Bangalore recently} {and things have finally settled.} What are the planets doing for me <over the next month>?
  chart:transit +when | {Natal Venus is at 14 Aquarius.} When does Saturn pass over it?
  chart:sade_sati +whether | {One site says yes, one says it ended, and the temple priest says it's yet to come.} sade sati or no sade sati for me?
  chart:overview | {Hello sir, I am 26, female, from Vizag. No particular problem.} Just want to know about my horoscope.
  chart:point | {marriage: I'm married,} {so this is only academic.} Which sign holds my darapada?
  chart:strength +whether | {Mars is my chart ruler.} Does it come top in bala?
hinglish: |
  chart:overview | meri kundli dekh ke batao
  chart:overview | Pandit ji pranam, janam patri ka pura vishleshan kar dijiye
  chart:overview | {Pehli baar kisi ko kundali dikha rahi hu.} Mote taur pe kya likha hai isme?
  chart:overview +whether | kul milakar meri patrika achhi hai kya
  chart:overview | mere chart ki khaas baatein short me
  chart:overview @child | {child: Pichle mahine beta hua hai,} uski kundli ka saar bata do
  chart:overview | saare grah kaha kaha baithe hai mere
  chart:graha | mera shani kaisa hai
  chart:graha | {Mere 7th house me Rahu hai,} iska kya matlab hua?
  chart:graha +whether | kya mera shukra ast hai
  chart:graha | Saptamesh kahan baitha hai meri kundli mein
  chart:graha | {Surya aur Shani ek saath hain mere pancham me.} Is yuti ka phal batao
  chart:graha +whether | Guru uchch ka hai ya nahi mera
  chart:graha | mere kaun se grah vakri hain
  chart:graha | {Ek pandit ne bola tha budh neech ka hai.} Zara dekh ke batao budh ki sthiti
  chart:graha | chandrama pe kis kis ki drishti hai mere
  chart:graha +when | {Mangal uchh ka hai mera} par ye phal kab dega
  chart:graha | lagnesh 12ve ghar me hai mera iska asar
  chart:graha +whether | Mere liye Shani shubh grah hai kya?
  chart:graha | ketu kis ghar me h mera
  chart:graha | bhagyesh ki halat kaisi hai
  chart:graha +whether !fear | {Ashtam me mangal hai sunke bahut darr lag raha hai.} Kya ye sach me itna kharab hai mere liye?
  chart:graha | Meri patri me Guru Rahu saath me kya kar rahe hain
  chart:graha | mera surya kitne degree ka hai
  chart:graha @spouse | pati ki kundli me shukra kaisa baitha hai
  chart:graha | {Main jyotish seekh raha hoon.} Is chart me dashmesh aur navmesh ka sambandh samjhaiye
  chart:graha +whether | koi grah neech ka to nahi hai na mera
  chart:graha | mere yogkarak grah kaun hai
  chart:graha +why | mera guru kamzor kyu bata raha hai {jabki apni rashi me hai}
  chart:graha | {Dhanesh chhathe bhav me chala gaya hai mera.} kya samjhu isse
  chart:graha | Shukra mangal ki yuti mere chart me kya deti hai
  chart:graha +whether | kya shani ki nazar mere surya par hai
  chart:graha | rahu ke bare me bataiye meri kundali ke hisab se
  chart:graha +whether | {Kark lagna hai mera,} mangal achha phal dega kya
  chart:graha | mera 6th lord kaun hai aur kidhar hai
  chart:graha +whether | Mera chandra peedit hai kya
  chart:graha | {Teen grah ek hi rashi me pade hain mere, budh shukra surya.} inka milkar kya prabhav hai
  chart:house | mera saatva ghar kaisa hai
  chart:house | Dasham bhav me kaun se grah hain mere
  chart:house | {Mera pancham bhav khali hai,} to uska phal kaise dekhenge
  chart:house +whether | kya mera 8th house kharab hai
  chart:house | dhan bhav ka vishleshan kijiye
  chart:house | chauthe ghar pe kiski drishti pad rahi hai meri kundli me
  chart:house | {Mausaji keh rahe the barahve ghar me gadbad hai.} Kya hai wahan?
  chart:house +whether | bhagya sthan majboot hai mera?
  chart:house | 11th house batao mera
  chart:house +when | mera navam bhav kab jagrit hoga
  chart:house | Mere teesre bhav me kaunsi rashi aati hai
  chart:house @child | beti ka panchva ghar dekhiye zara
  chart:house | {Chhathe ghar me do paap grah hain.} Ye bhav kaisa bana mera?
  chart:house +whether | saptam bhav par koi shubh drishti hai ki nahi
  chart:house | karma bhav samjha do guruji
  chart:house | {Class me aaj dusra bhav padhaya gaya,} mere wale me kya kya hai
  chart:house | labh sthan ki position kya h meri
  chart:house | mere pehle ghar me kaun baitha hai
  chart:houses | mere barah ke barah bhav samjhao
  chart:houses | ek ek karke har ghar ka phal batao
  chart:houses | kaun se bhav strong hai aur kaun se weak meri kundli me
  chart:houses | {Notes bana raha hu,} sabhi bhavo ke swami aur unki jagah likh do
  chart:houses | mere kitne ghar khali hain
  chart:houses | {Sab log bas saatva ghar dekhte hain.} Mujhe saare houses ka haal janna hai
  chart:houses | 1 se 12 tak bhav phal chahiye
  chart:varga | mera navmansh dikhao
  chart:varga | D10 chart kya kehta hai mera
  chart:varga +whether | koi grah vargottam hai kya mera
  chart:varga | {Lagna kundli me guru neech hai par navamsa me uchch.} Navamsa ko kaise padhu?
  chart:varga | D9 ka lagna kya hai mera
  chart:varga | saptamansh kundli samjha dijiye
  chart:varga | navmansh me shukra kaha gaya hai
  chart:varga | {Suna hai shashtiamsha bahut gehra hota hai.} Mere D60 me kya hai
  chart:varga | meri hora kundli batao
  chart:varga +whether | Dashmansh me surya achha baitha hai kya?
  chart:varga | {Mere D9 ke saatve ghar me ketu hai} matlab kya hua
  chart:varga | shodashvarga table chahiye meri
  chart:varga @sibling | bhai ka dashamsha dekh lo
  chart:varga | dreshkan chart ka phal bataye mera
  chart:varga +when | mera navmansh kis umar se asar dikhayega
  chart:varga | {Pandit ji ne sirf lagna chart dekha tha.} Aap D12 aur D4 bhi dekh lijiye
  chart:varga | d24 me kya dikhta h mere
  chart:yoga | meri kundli me kaun kaun se yog hain
  chart:yoga +whether | Kya mere chart me rajyog hai?
  chart:yoga +when | {Gajkesari yog bataya tha kisi ne,} wo kab phal dega
  chart:yoga +whether | budhaditya yog banta hai kya mera
  chart:yoga +whether | {Shani neech ka hai mera.} Neech bhang ho raha hai ki nahi?
  chart:yoga | dhan yog kitne hai patrika me
  chart:yoga +why | {Sab kehte hain teri kundli me raj yog hai} to phir dikhta kyun nahi
  chart:yoga +whether | vipreet rajyog h kya
  chart:yoga +whether | Panch mahapurush me se koi yog hai mere paas
  chart:yoga +whether | kemdrum yog bhang hua hai ya nahi mera
  chart:yoga | sabse bada yog kaunsa hai mera
  chart:yoga +whether | {Chandra aur mangal saath hain,} isse laxmi yog banta hai kya mere liye
  chart:yoga +when | mera shash yog kis dasha me activate hoga
  chart:yoga +whether @child | {child: Beta abhi 5 saal ka hai.} Uski kundli me hans yog hai?
  chart:yoga | koi ashubh yog ho to wo bhi bata do
  chart:yoga +how | malavya yog kaise ban raha hai mere chart me
  chart:yoga +whether | rashi parivartan yog hai kya kisi grah ka mere
  chart:yoga +whether | {App me amla yog aur veshi yog likha aa raha hai.} Sahi hai kya?
  chart:yoga +whether | Adhi yog kya hota hai aur mere me hai kya
  chart:yoga | mera ruchak yog kitna powerful hai
  chart:yoga +whether !fear | {Vish yog ka naam sun ke ghabra gayi hu.} Meri kundli me to nahi hai na?
  chart:yoga +whether | pushkal ya kalanidhi yog check karo mera
  chart:dosha +whether | kya main manglik hu
  chart:dosha +whether | Meri kundli me kaalsarp dosh hai kya?
  chart:dosha | kaun kaun se dosh hain mujhe
  chart:dosha +whether | {Mangal barahve ghar me hai,} to manglik hua ya nahi
  chart:dosha +whether | pitra dosh h kya
  chart:dosha +whether @child | {child: Bitiya ke liye rishte dekh rahe hain.} Wo manglik to nahi?
  chart:dosha | mera mangal dosh aanshik hai ya poora
  chart:dosha +when | kaal sarp ka asar kis umar tak rahega mujh par
  chart:dosha +whether !fear | {Ujjain me ek baba ne kaha bhayankar dosh hai, tab se neend ud gayi hai.} Sach me koi dosh hai?
  chart:dosha +whether | mera manglik dosh cancel hota hai kya
  chart:dosha +whether | Guru chandal dosh lagta hai mujhe?
  chart:dosha +whether | {Dadi kehti hain main mool me paida hua tha.} Gandmool dosh hai kya
  chart:dosha +whether | grahan dosh ya shrapit dosh kuch hai patri me
  chart:dosha +why | mujhe manglik kyun bataya ja raha hai
  chart:dosha | {Kaal sarp to hai ye pata hai,} kaunsa wala hai ye batao
  chart:dosha +whether @sibling | didi mangli hai kya
  chart:dosha +whether | chandra kundli se bhi mangal dosh banta hai mera?
  chart:dasha | abhi meri kaunsi dasha chal rahi hai
  chart:dasha +when | Rahu ki mahadasha kab khatam hogi
  chart:dasha | {Shani me budh ka antar chal raha hai.} Ye kaisa rahega?
  chart:dasha | agli mahadasha kiski aayegi
  chart:dasha +when | shukra ki dasha kab lagegi meri
  chart:dasha | <2018 me> kaun si dasha thi meri
  chart:dasha +whether | guru ki dasha mere liye achhi rahegi kya
  chart:dasha | vimshottari dasha ki puri list do
  chart:dasha | {Ketu lagne wala hai agle saal se.} Saat saal kaise niklenge?
  chart:dasha +when | ye antardasha kab tak hai
  chart:dasha @mother | mummy ki kaunsi mahadasha chal rhi h
  chart:dasha | janm ke samay kis grah ki dasha baaki thi
  chart:dasha +why | {Sab bolte the shukra dasha me maze honge,} meri itni feeki kyu ja rahi hai
  chart:dasha | <2030 se 2035 tak> kaun kaun si antardasha aayengi
  chart:dasha | pratyantar batao abhi ka
  chart:dasha | {business_start: Maine 2020 me dukaan kholi thi.} Filhal mahadasha antardasha kya hai meri?
  chart:dasha | sabse achhi dasha kaun si hogi meri
  chart:dasha +whether | meri dasha badalne wali hai kya
  chart:dasha | yogini dasha kaunsi hai meri
  chart:dasha +whether !fear | {Mangal ki dasha aa rahi hai, tension ho rahi hai bahut.} Bhaari padegi kya?
  chart:dasha | chandra mahadasha ka phal mere liye
  chart:transit | <aaj> ka din kaisa rahega mera
  chart:transit | Guru ka gochar mere liye kaisa hai
  chart:transit | <is hafte> ka rashifal batao
  chart:transit | {Shani rashi badal raha hai.} Mujh par kya asar padega?
  chart:transit +when | rahu mere lagna se kab hatega
  chart:transit | <ye mahina> kaisa jayega
  chart:transit +whether | vakri budh ka mujhpe asar hoga kya
  chart:transit | <abhi> gochar me kaun sa grah mere kis ghar me hai
  chart:transit +when | Brihaspati mere saatve ghar me kab aayenge
  chart:transit | {Meri Dhanu rashi hai,} rahu ketu ka parivartan kaisa rahega
  chart:transit +whether | <kal> chandrama mere liye theek hai?
  chart:transit | <2029 me> shani mere kis bhav se guzrega
  chart:transit @spouse | wife ke liye <agla hafta> kaisa hai
  chart:transit | {Do teen din se ajeeb sa lag raha hai.} Grahon ki chaal kya chal rahi hai mere liye
  chart:transit +whether | {Mangal mere janm ke shani ke upar se ja raha hai,} dhyan rakhna padega kya
  chart:transit | mera gochar phal
  chart:transit +whether | guru bal hai kya mujhe <is samay>
  chart:sade_sati +whether | meri sade sati chal rahi hai kya
  chart:sade_sati +when | Sadhe saati kab utregi
  chart:sade_sati | {Meen rashi hai meri.} Kaunsa charan chal raha hai sadesati ka?
  chart:sade_sati +when | shani ki dhaiya kab tak hai mujh par
  chart:sade_sati +when | agli sade sati kab lagegi
  chart:sade_sati +whether @father | papa pe sadesati hai kya
  chart:sade_sati +when !pressure | {Paanch saal se pis raha hu, ab aur nahi jhela jata.} Ye sade sati kab jayegi?
  chart:sade_sati | utarti sadesati kaisi rahegi meri
  chart:sade_sati +whether | kya <2016 me> mujhe dhaiyya thi
  chart:sade_sati +whether | {Shani mera lagnesh hai,} phir bhi sade sati takleef degi?
  chart:sade_sati +whether | panoti chalu hai kya meri
  chart:sade_sati | meri saadhesati ki teeno phase ki dates do
  chart:sade_sati +whether | {Padosan keh rahi thi tum par shani chadha hai.} Ashtam shani ya sadesati lagi hai kya
  chart:eclipse | aane wale grahan ka mujh par kya asar hoga
  chart:eclipse +whether | {Chandra grahan meri hi rashi me lag raha hai.} Mere liye bhari hai kya?
  chart:eclipse | surya grahan mere kis ghar me padega
  chart:eclipse +whether | kya mera janm grahan ke din hua tha
  chart:eclipse | <is saal> ke grahan meri kundli me kaha lagenge
  chart:eclipse +when | mere nakshatra par agla grahan kab padega
  chart:eclipse +whether | {TV pe bol rahe the chaar rashiyon ko savdhan rehna hai.} Ye eclipse mujhe touch karta hai?
  chart:lagna | mera lagna kya hai
  chart:lagna | {Singh lagna hai mera,} iske bare me batao
  chart:lagna +whether | lagna balwan hai kya mera
  chart:lagna | meri kundli kis lagan ki hai
  chart:lagna | ascendant kitne ansh ka hai mera
  chart:lagna +whether | {Purani patri me Tula lagna likha hai.} Yahan bhi wahi aata hai?
  chart:lagna @child | bete ka lagn kaunsa bana
  chart:moon_sign | meri rashi kya hai
  chart:moon_sign | {Naam se Kumbh aati hai,} janm se kaunsi rashi hai meri
  chart:moon_sign | chandra rashi batao aur uske gun
  chart:moon_sign +whether | kya meri rasi vrishchik hai
  chart:moon_sign | meri rashi ka swami kaun h
  chart:moon_sign @mother | maa ki raashi kya banti hai
  chart:moon_sign | {Akhbar me rashifal padhte waqt confuse ho jata hu.} Asli rashi kaun si hai meri?
  chart:nakshatra | mera janm nakshatra kaunsa hai
  chart:nakshatra | {Pushya nakshatra ka janm hai mera,} iski khasiyat kya hai
  chart:nakshatra | nakshatra ka kaun sa charan hai mera
  chart:nakshatra | mera gan aur nadi kya hai
  chart:nakshatra | mere nakshtra ke devta kaun hain
  chart:nakshatra @child | {child: Kal raat beti hui hai.} Kis nakshatra me hui?
  chart:nakshatra +whether | main revati me paida hua tha kya
  chart:karaka | mera atmakarak kaun hai
  chart:karaka | darakarak grah batao mera
  chart:karaka | {Mera aatmkarak budh hai} iska kya arth hai
  chart:karaka | jaimini ke saato karak nikal do mere
  chart:karaka | amatyakarak kis ghar me baitha hai
  chart:karaka | karakansh lagna kya banta hai mera
  chart:karaka +whether | {Sabse zyada degree chandra ki hai.} Wahi atmakaraka hua na?
  chart:strength | mera sabse balwan grah kaunsa hai
  chart:strength | kaun se grah kamjor hai mere
  chart:strength | shadbal dikhao
  chart:strength | {Do pandit do alag baat bolte hain.} Number ke hisab se kis grah me kitna bal hai?
  chart:strength | shadbala me mangal ko kitne ank mile mere
  chart:strength | grahon ko taakat ke order me lagao
  chart:strength | mere guru aur shani me zyada bali kaun hai
  chart:ashtakavarga | mera ashtakvarg batao
  chart:ashtakavarga | dasve ghar me kitne bindu hain
  chart:ashtakavarga | {Gyarahve bhav me 38 point hain mere.} Iska kya matlab?
  chart:ashtakavarga | sarvashtak me sabse kam ank kis rashi ko mile
  chart:ashtakavarga | guru ka bhinnashtak varg chahiye mera
  chart:ashtakavarga +whether | lagna me 28 se upar bindu hai kya mere
  chart:ashtakavarga | {Shani Mesh me jane wala hai,} wahan uski kitni rekha hain mere ashtakvarga me
  chart:panchanga | meri janm tithi kya thi hindu calendar se
  chart:panchanga | main kis vaar ko paida hua tha
  chart:panchanga | janm ka panchang batao
  chart:panchanga | {Mera janam chaturdashi ka hai.} Iska kya phal hota hai mere liye
  chart:panchanga +whether | krishna paksh ka janm hai kya mera
  chart:panchanga | paida hote waqt kaunsa yog aur karan tha
  chart:panchanga +whether | {Mummy bolti hain us din ekadashi thi.} Sach me thi?
  chart:point | mera arudh lagna kaha hai
  chart:point | uppad lagna kis rashi me hai mera
  chart:point | {Gulik mere lagna me baitha hai} to kya karega
  chart:point | chalit kundli me kaun se grah khisak gaye
  chart:point | KP me mere 10th cusp ka sublord kaun hai
  chart:point | mandi aur baaki upgrah kidhar hain mere
  chart:point | {Jaimini padh raha hu aajkal.} Mere saare arudha pad nikal dijiye
  chart:moon_sign + chart:nakshatra | meri rashi kya hai || aur nakshatra kaunsa hai
  chart:dosha +whether + life remedies.marriage.what | Manglik hu kya main? || Shaadi ke liye koi upay bhi batao
  chart:dasha + life career.first_job.when | {graduation: B.Tech ho gaya pichle saal.} Dasha kaunsi chal rahi hai || aur naukri kab lagegi
  chart:sade_sati +when + life wealth.hardship.when | sadesati kab hategi || aur paise ki tangi kab door hogi
  chart:strength + life remedies.weak_planet.how | sabse kamzor grah batao || aur use majboot kaise karu
  chart:yoga +whether + life career.government_job.whether | Rajyog hai kya kundli me, || sarkari naukri milegi?
  chart:graha + chart:dasha +when | mera guru kaisa hai || aur uski dasha kab aayegi
  chart:lagna + life remedies.gemstone.what | lagna bata do || aur kaunsa ratna pehnu ye bhi
  chart:house + life property.own_home.when | {Das saal se kiraye pe hain.} Chautha ghar kaisa hai mera || aur apna makan kab banega?
  chart:varga + chart:karaka | navmansh samjhao || aur darakarak bhi batana
  chart:transit + muhurta:almanac +when | <aaj> mera din kaisa hai || aur rahukaal kitne baje hai
  life marriage.delay.why + chart:dosha +whether | {33 ki ho gayi hu.} Shaadi me deri kyu ho rahi hai, || koi dosh hai kya?
  chart:overview + annual:year | kundli ka overview do || aur <agla saal> kaisa rahega wo bhi
  chart:dosha +whether + chart:sade_sati +whether | pitru dosh hai kya || aur shani ki dhaiya bhi chal rahi hai kya
  chart:nakshatra @child + muhurta:naming +when @child | {child: Ghar me beta hua hai.} Uska nakshatra kya hai || aur namkaran kab karein?
  chart:dasha +when + life remedies.nodes.what | ketu dasha kab tak chalegi || ketu ke upay kya karu
  chart:graha | {job_start: Main railway me hu,} {sab theek chal raha hai, bas shauk se puch raha hu.} Mera dashmesh kaha aur kaisa hai?
  chart:graha +whether | {Shukra surya se sirf 4 degree door hai.} Ast mana jayega kya mera
  chart:graha | {YouTube pe dekha ki vakri shani alag hi phal deta hai, mera bhi vakri hai.} Mere liye kya karega ye
  chart:graha +when | {Navmesh lagna me baitha hai.} Iska fayda kab se dikhega
  chart:house | {marriage: Shaadi ho chuki hai,} phir bhi saptam bhav samajhna hai apna
  chart:house +whether | {Dusre ghar me rahu hai aur uska swami neech.} Ye bhav bigad gaya kya mera
  chart:varga | {Kisi ne kaha 35 ke baad asli kundli navmansh hoti hai, main 36 ka hu.} Meri wali padh do
  chart:yoga +whether | {Guru chandra se chauthe me hai mera.} gaj kesri bana?
  chart:yoga | {Nanaji jyotishi the, kehte the ladke ke yog bade tagde hain.} Kaun se yog the wo
  chart:dosha +whether | {Trimbakeshwar jane ko bol rahe hain sab, kharcha bhi kaafi hai.} Pehle confirm karo kalsarp hai bhi ya nahi
  chart:dasha +when | {job_loss: Naukri chhoot gayi thi pichle saal,} {tab kisi ne rahu ka antar bataya tha.} Wo antar kab tak hai?
  chart:dasha | {Purani kundli me dasha wala panna phat gaya.} Aage ki mahadashaye likh do
  chart:transit | {child: Bachchon ki chhuttiyan hain, ghar pe hi hu.} <agle pandrah din> grah kya keh rahe hain mere
  chart:sade_sati +when | {Har shanivar tel chadha raha hu do saal se.} sadesati ki last date kya hai meri
  chart:ashtakavarga | {Table to dikh rahi hai par samajh kuch nahi aa raha.} Mere SAV ke ank samjhao
hi: |
  chart:overview | मेरी कुंडली देखकर बताइए
  chart:overview | जन्मपत्री का सार संक्षेप में समझा दीजिए
  chart:overview | {मुझे ज्योतिष की कोई जानकारी नहीं है।} मेरी पत्रिका में मुख्य बातें क्या हैं?
  chart:overview +whether | कुल मिलाकर कुंडली ठीक है ना मेरी
  chart:overview | गुरुजी प्रणाम, मेरे सभी ग्रहों की स्थिति बताएं
  chart:graha | मेरी कुंडली में शनि कहाँ है?
  chart:graha | {मेरे दसवें भाव में सूर्य और बुध हैं।} इस युति का क्या फल है?
  chart:graha +whether | क्या मेरा गुरु वक्री है
  chart:graha | मेरे सप्तमेश की स्थिति कैसी है
  chart:graha +when | {शुक्र उच्च का है मेरा,} इसका फल कब मिलेगा?
  chart:graha | मेरा राहु क्या कहता है
  chart:graha +whether | {गाँव के पंडित जी ने चंद्रमा नीच का बताया था।} क्या यह सही है?
  chart:graha | लग्नेश किस भाव में गया है
  chart:graha | मेरे कौन से ग्रह अस्त हैं
  chart:graha | {पंचमेश अष्टम में बैठा है।} मेरे लिए इसका अर्थ समझाइए
  chart:graha +whether | मंगल मेरे लिए शुभ है या अशुभ
  chart:graha | मेरे शुक्र पर किन ग्रहों की दृष्टि है?
  chart:graha @child | बेटे का बुध कैसा है
  chart:graha | मेरा Ketu 12th house में क्या फल देगा
  chart:graha +whether | कोई ग्रह स्वराशि में है क्या मेरा
  chart:graha +whether !fear | {शनि और राहु साथ बैठे हैं, यह सुनकर बहुत डर गया हूँ।} क्या यह युति मेरे लिए बुरी है?
  chart:graha | इस जातक के भाग्येश पर प्रकाश डालिए
  chart:graha +why | मेरे सूर्य को पीड़ित क्यों कहा गया है
  chart:graha | {मेरा मकर लग्न है।} मेरे कारक और अकारक ग्रह कौन से हुए?
  chart:graha | बृहस्पति कितने अंश पर है मेरी पत्री में
  chart:house | मेरा सप्तम भाव कैसा है?
  chart:house | दूसरे घर में कौन से ग्रह हैं मेरे
  chart:house | {मेरे दशम भाव में कोई ग्रह नहीं है।} इसका क्या मतलब हुआ?
  chart:house +whether | क्या मेरा पंचम भाव पीड़ित है
  chart:house | लाभ भाव का विवेचन कीजिए
  chart:house | मेरे आठवें घर पर किसकी दृष्टि है
  chart:house +whether | {चाचा जी ने कहा कि चौथा घर कमज़ोर है।} सच में ऐसा है?
  chart:house | व्यय भाव के बारे में बताइए मेरी कुंडली से
  chart:house @spouse | पत्नी का छठा भाव देखिए
  chart:house +whether | नवम भाव बलवान है या नहीं मेरा
  chart:house | {तीसरे घर में तीन ग्रह इकट्ठे हैं,} यह भाव कैसा फल देगा
  chart:house | मेरे 7वें भाव में कौन सी राशि है
  chart:houses | मेरे बारहों भावों का फल बताइए
  chart:houses | कौन सा भाव सबसे बली है और कौन सा सबसे निर्बल
  chart:houses | {मैं अपनी कुंडली खुद समझना चाहती हूँ।} हर घर के बारे में थोड़ा थोड़ा बताइए
  chart:houses | सभी भावेश कहाँ कहाँ बैठे हैं मेरे
  chart:houses | द्वादश भाव विवेचन, पहले से आखिरी तक
  chart:varga | मेरी नवांश कुंडली समझाइए
  chart:varga | दशमांश में क्या दिखता है मेरे
  chart:varga +whether | क्या मेरा कोई ग्रह वर्गोत्तम है?
  chart:varga | {नवमांश में मेरा मंगल नीच का हो गया है।} इसे कैसे समझें?
  chart:varga | मेरा D9 लग्न कौन सा है
  chart:varga | सप्तमांश चक्र दिखाइए
  chart:varga | {अब तक सबने केवल लग्न कुंडली देखी है।} मेरे षोडशवर्ग भी देख लीजिए
  chart:varga | मेरे द्रेष्काण में गुरु किस राशि में है
  chart:varga @child | बेटी का नवांश कैसा है
  chart:varga | डी 10 चार्ट का विश्लेषण करें
  chart:varga | त्रिंशांश कुंडली का फल क्या है मेरी
  chart:yoga | मेरी कुंडली में कौन-कौन से योग बनते हैं?
  chart:yoga +whether | क्या मेरी पत्रिका में राजयोग है
  chart:yoga +when | {मुझे गजकेसरी योग बताया गया है।} यह कब फलित होगा?
  chart:yoga +whether | नीचभंग राजयोग बन रहा है क्या मेरा
  chart:yoga +whether | {अष्टमेश बारहवें में है,} तो क्या विपरीत राजयोग हुआ?
  chart:yoga | मेरे धन योग गिनाइए
  chart:yoga +whether | पंच महापुरुष योग है मेरे?
  chart:yoga +why | {पत्री में बुधादित्य योग लिखा है,} फिर उसका असर क्यों नहीं दिखता
  chart:yoga +whether | केमद्रुम योग तो नहीं है मुझे
  chart:yoga +whether @child | क्या मेरे बेटे की कुंडली में सरस्वती योग है
  chart:yoga | मेरा भद्र योग कितना प्रबल है
  chart:yoga +whether | {चंद्रमा से दूसरे घर में शुक्र है।} सुनफा योग बना या नहीं?
  chart:yoga +when | मेरा राजयोग किस उम्र में जागेगा
  chart:yoga +whether | चामर, शंख या भेरी योग में से कोई है इस कुंडली में?
  chart:dosha +whether | क्या मैं मांगलिक हूँ?
  chart:dosha +whether | कालसर्प दोष है क्या मेरी कुंडली में
  chart:dosha | मेरी पत्री में कौन से दोष हैं
  chart:dosha +whether | {मंगल चौथे भाव में है।} क्या इससे मंगल दोष लगता है मुझे?
  chart:dosha +whether @child | {child: बेटे के लिए रिश्ता आया है।} हमारा बेटा मंगली तो नहीं है?
  chart:dosha +whether | पितृ दोष की जाँच कीजिए
  chart:dosha +whether | मेरे मांगलिक दोष का परिहार होता है या नहीं
  chart:dosha +whether !fear | {किसी ने चांडाल दोष बता दिया है, मन बहुत घबरा रहा है।} क्या सच में है?
  chart:dosha +when | मेरा कालसर्प कब तक प्रभावी रहेगा
  chart:dosha +whether | क्या मेरा जन्म गंडमूल में हुआ है
  chart:dosha | भौम दोष कितना तीव्र है मेरा
  chart:dasha | अभी मेरी कौन सी महादशा चल रही है?
  chart:dasha +when | शनि की महादशा कब समाप्त होगी
  chart:dasha | {राहु में गुरु की अंतर्दशा चल रही है।} यह समय कैसा रहेगा?
  chart:dasha | अगली दशा किस ग्रह की है मेरी
  chart:dasha +whether | बुध की दशा मुझे फलेगी क्या
  chart:dasha | <सन 2010 में> मेरी कौन सी दशा थी
  chart:dasha | मेरी विंशोत्तरी दशा की सारणी दीजिए
  chart:dasha +when @spouse | पति की केतु दशा कब उतरेगी
  chart:dasha | {सूर्य मेरा अष्टमेश है।} उसकी दशा कैसी जाएगी?
  chart:dasha +when | अंतर्दशा कब बदलेगी
  chart:dasha | {retirement: मैं पिछले वर्ष सेवानिवृत्त हुआ हूँ।} आगे कौन कौन सी दशाएँ आएँगी?
  chart:dasha | जन्म के समय भोग्य दशा कितनी थी
  chart:dasha | शुक्र महादशा का फल बताइए मेरे लिए
  chart:transit | <आज> का दिन मेरे लिए कैसा है?
  chart:transit | गुरु का गोचर मुझे क्या फल देगा
  chart:transit | {शनि मेरे दसवें घर में आ गए हैं।} इस गोचर का प्रभाव बताइए
  chart:transit | <इस सप्ताह> का मेरा राशिफल
  chart:transit +when | राहु मेरी राशि से कब निकलेगा
  chart:transit | <अगला महीना> कैसा बीतेगा
  chart:transit +whether | क्या वक्री मंगल का मुझ पर असर पड़ेगा
  chart:transit | {मेरी वृषभ राशि है।} राहु केतु का राशि परिवर्तन कैसा रहेगा?
  chart:transit +whether | <इन दिनों> ग्रह गोचर मेरे अनुकूल है क्या
  chart:transit | <2028 में> बृहस्पति मेरे किस भाव में रहेंगे
  chart:transit @father | पिताजी के लिए <यह हफ्ता> कैसा है
  chart:sade_sati +whether | क्या मुझ पर साढ़ेसाती चल रही है?
  chart:sade_sati +when | मेरी साढ़े साती कब खत्म होगी
  chart:sade_sati | {कुंभ राशि है मेरी।} साढ़ेसाती का कौन सा चरण है?
  chart:sade_sati +when | शनि की ढैया कब लगेगी मुझे
  chart:sade_sati +whether @child | बेटे पर ढैय्या है क्या
  chart:sade_sati +whether !fear | {दूसरी साढ़ेसाती आने वाली है और मुझे बहुत डर लग रहा है।} क्या यह कठिन होगी?
  chart:sade_sati +when | पिछली साढेसाती कब से कब तक थी मेरी
  chart:sade_sati | {illness: पिछले साल मैं काफी बीमार रहा।} मेरी साढ़ेसाती की तारीखें बता दीजिए
  chart:sade_sati +whether | कंटक शनि चल रहा है क्या मेरा
  chart:eclipse | सूर्य ग्रहण का मुझ पर क्या प्रभाव होगा?
  chart:eclipse +whether | {ग्रहण मेरे जन्म नक्षत्र में पड़ रहा है।} क्या यह मेरे लिए अशुभ है?
  chart:eclipse | अगला चंद्र ग्रहण मेरे किस भाव में लगेगा
  chart:eclipse +whether | <इस वर्ष> का कोई ग्रहण मेरी राशि पर है क्या
  chart:eclipse +when | मेरे लग्न पर ग्रहण कब पड़ेगा
  chart:lagna | मेरा लग्न क्या है?
  chart:lagna | {मेरा धनु लग्न है।} इसकी विशेषताएँ बताइए
  chart:lagna | जन्म के समय कौन सी राशि उदित थी मेरे
  chart:lagna +whether | क्या मेरा लग्न बली है
  chart:lagna | लग्न स्पष्ट कितने अंश है इस कुंडली का
  chart:moon_sign | मेरी राशि कौन सी है
  chart:moon_sign | {बोलते नाम से मेष आती है।} जन्म राशि क्या है मेरी?
  chart:moon_sign | मेरी चंद्र राशि और उसका स्वामी बताइए
  chart:moon_sign +whether | मेरी राशि कन्या ही है ना
  chart:moon_sign @child | बिटिया की राशि क्या निकली
  chart:nakshatra | मेरा जन्म नक्षत्र क्या है?
  chart:nakshatra | {मेरा जन्म मघा के दूसरे चरण में हुआ।} इसका फल बताइए
  chart:nakshatra | मेरे नक्षत्र का स्वामी और देवता कौन है
  chart:nakshatra | मेरी योनि, गण और नाड़ी बताएं
  chart:nakshatra @other | {कल पोता हुआ है।} उसका नक्षत्र और चरण क्या है
  chart:karaka | मेरा आत्मकारक ग्रह कौन है?
  chart:karaka | {मेरा दाराकारक शनि है।} इसका क्या अर्थ है
  chart:karaka | मेरे चर कारक बताइए
  chart:karaka | अमात्यकारक कहाँ स्थित है मेरी कुंडली में
  chart:karaka | मेरा कारकांश किस राशि में पड़ता है
  chart:strength | मेरा सबसे बलवान ग्रह कौन सा है?
  chart:strength | षड्बल की तालिका दिखाइए
  chart:strength | {हर ज्योतिषी अलग ग्रह का नाम लेता है।} वास्तव में सबसे कमज़ोर ग्रह कौन है मेरा?
  chart:strength | मेरे ग्रहों का बलाबल बताएं
  chart:strength +whether | क्या मेरे चंद्रमा का षड्बल पर्याप्त है
  chart:ashtakavarga | मेरा अष्टकवर्ग दिखाइए
  chart:ashtakavarga | सप्तम भाव में कितने बिंदु हैं मेरे
  chart:ashtakavarga | {मेरे बारहवें घर में 34 अंक हैं।} सर्वाष्टकवर्ग के हिसाब से यह कैसा है?
  chart:ashtakavarga | शनि के भिन्नाष्टक में मुझे कहाँ सबसे अधिक रेखाएँ मिली हैं
  chart:ashtakavarga +whether | अष्टक वर्ग में मेरा लग्न मजबूत है क्या
  chart:panchanga | मेरा जन्म किस तिथि को हुआ था?
  chart:panchanga | मेरे जन्म का वार, योग और करण बताइए
  chart:panchanga | {मैं अमावस्या को पैदा हुई थी।} इसका क्या असर है?
  chart:panchanga +whether | क्या मेरा जन्म शुक्ल पक्ष का है
  chart:panchanga | जन्मकालीन पंचांग चाहिए
  chart:point | मेरा आरूढ़ लग्न कौन सा है
  chart:point | उपपद कहाँ पड़ता है मेरी कुंडली में?
  chart:point | {गुलिक मेरे पंचम में है।} इसका फल क्या होगा
  chart:point +whether | भाव चलित में मेरा कोई ग्रह घर बदलता है क्या
  chart:point | केपी पद्धति से मेरे सप्तम का उप स्वामी बताइए
  chart:lagna + chart:nakshatra | मेरा लग्न बताइए || और जन्म नक्षत्र भी
  chart:sade_sati +when + life remedies.saturn.what | साढ़ेसाती कब उतरेगी || और शनि देव के लिए क्या उपाय करूँ?
  chart:dosha +whether @child + life marriage.getting_married.when @child | {child: बेटी 27 की हो गई है।} क्या वह मांगलिक है || और उसका विवाह कब होगा?
  chart:dasha + life health.recovery.when | {illness: छह महीने से बीमार हूँ।} कौन सी दशा चल रही है || और तबीयत कब सुधरेगी?
  chart:yoga + chart:dasha | मेरे शुभ योग बताइए, || साथ में वर्तमान दशा भी
  chart:strength + life remedies.gemstone.what | कौन सा ग्रह निर्बल है || और मुझे कौन सा रत्न पहनना चाहिए
  chart:graha + life wealth.savings.why | मेरा धनेश कहाँ है? || पैसा टिकता क्यों नहीं?
  life career.business_growth.when + chart:transit | व्यापार कब बढ़ेगा || और गुरु का गोचर मेरे लिए कैसा है
  chart:moon_sign + annual:year | मेरी राशि क्या है || और <2027> मेरे लिए कैसा रहेगा?
  chart:varga + life marriage.married_life.what | नवांश देखिए || और बताइए दांपत्य जीवन कैसा रहेगा
  chart:house + chart:dosha +whether | आठवाँ भाव समझाइए। || कालसर्प भी है क्या?
  chart:graha | {job_start: मैं अध्यापिका हूँ} {और छुट्टियों में ज्योतिष पढ़ रही हूँ।} मेरे पंचमेश का विश्लेषण कर दीजिए
  chart:graha +whether | {गुरु मकर में है पर वक्री भी है।} क्या मेरे लिए वह नीच का ही फल देगा?
  chart:house | {दशम में दो शुभ और एक पाप ग्रह हैं।} कुल मिलाकर मेरा यह भाव कैसा हुआ
  chart:varga | {marriage: मेरा विवाह 2016 में हो चुका है।} केवल समझने के लिए नवांश का सप्तम भाव बताइए
  chart:yoga +whether | {नवमेश और दशमेश एक दूसरे को देख रहे हैं।} क्या इससे मेरा कोई राजयोग बनता है?
  chart:dosha +whether | {घर में सब गया जी जाने की सलाह दे रहे हैं।} पहले यह बताइए कि मुझे पितृदोष है भी या नहीं
  chart:dasha | {loss_of_mother: माताजी के जाने के बाद से पत्री किसी को नहीं दिखाई।} इस समय किसकी दशा है?
  chart:transit | {समाचार में आया कि गुरु अतिचारी हो रहे हैं।} मेरी कुंडली पर इसका क्या असर होगा
  chart:sade_sati +whether | {मेरी उम्र 58 वर्ष है और दो बार झेल चुका हूँ।} क्या तीसरी साढ़ेसाती भी आएगी?
  chart:overview | {प्रणाम पंडित जी, मैं सीकर से हूँ, कोई खास परेशानी नहीं है।} बस एक बार पूरी कुंडली देख लीजिए
