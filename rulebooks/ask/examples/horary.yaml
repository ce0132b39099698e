# Questions that teach the parser. Model-written and model-labelled.
format: 1
en: |
  horary:lost_thing | {I lost my gold ring yesterday.} Where is it?
  horary:lost_thing +whether | Will I find my wallet?
  horary:lost_thing | where are my keys
  horary:lost_thing +whether | {My phone was stolen on the metro this morning.} Any chance of getting it back?
  horary:lost_thing | {I've turned the house upside down for the property papers.} In which direction should I look?
  horary:lost_thing +when | When will my missing earring turn up?
  horary:lost_thing +whether | {My chain is not in the locker.} Was it stolen or just misplaced?
  horary:lost_thing @mother | {Amma can't find her mangalsutra since the wedding.} Where could it be?
  horary:lost_thing | nashta prashna for a lost watch
  horary:lost_thing +whether !fear | {My passport has vanished and I fly on Friday.} {I'm panicking.} Will it be found in time?
  horary:lost_thing +whether | {Left my laptop bag in a Grab.} Can get back or not?
  horary:lost_thing | {Fifty thousand in cash is gone from the almirah.} Who took it, an insider or an outsider?
  horary:lost_thing +whether | Is my bracelet still inside the house?
  horary:lost_thing +whether @spouse | {My husband's bike was lifted from outside the office.} Will the police trace it?
  horary:lost_thing | Cast a chart for now and tell me where I put my spectacles.
  horary:lost_thing +whether | {The airline has mislaid my suitcase.} Will it reach me?
  horary:lost_thing | cant find my degree certificate anywhere help
  horary:lost_thing +whether @child | Will my son get back the tablet he lost at school?
  horary:lost_thing | {A client has just rung about a missing diamond stud.} What does the prashna show?
  horary:lost_thing +when | {The car key disappeared on Sunday.} How many days before I find it?
  horary:lost_thing | {I hid some jewellery before travelling and forgot the place.} Where did I keep it?
  horary:lost_thing +whether | stolen scooter recovery possible?
  horary:lost_thing +whether !grief | {My late father's pen is missing,} {and it's all I had of him.} Will I see it again?
  horary:lost_thing | Which room is the pen drive in?
  horary:lost_thing +whether | {A parcel with my documents went astray in the post.} Is it gone for good?
  horary:lost_thing | {The silver lamp was there at Diwali and now it isn't.} What happened to it?
  horary:lost_thing +whether | dropped my anklet somewhere at the temple, will someone return it
  horary:lost_thing @father | Where has Dad's hearing aid got to?
  horary:lost_thing | {We were burgled last night.} Which way have the stolen goods gone?
  horary:lost_thing +whether | Shall I keep searching for my ATM card, is it recoverable?
  horary:lost_thing | lost item prashna
  horary:lost_thing +whether | {I am asking from Nairobi at 4:15 pm.} Will my camera be found?
  horary:absent_person +whether @sibling | {My brother left home four days ago and his phone is off.} Will he come back?
  horary:absent_person @other | {Our dog ran out during the fireworks.} Where is he?
  horary:absent_person +when @child !fear | {My son hasn't returned from his trek and I'm sick with worry.} When will he be home?
  horary:absent_person +whether @father | {Dad has dementia and wandered off this morning.} Will we find him?
  horary:absent_person +whether @other | will my cat come back
  horary:absent_person @child | {My daughter is missing since last evening.} {Police have been informed.} Which direction has she gone?
  horary:absent_person +whether @spouse | {My husband's ship has been out of contact for a week.} Is he safe?
  horary:absent_person +when @other | When will we hear from my missing uncle?
  horary:absent_person +whether @other | {Our parrot flew away.} Is it nearby?
  horary:absent_person @other | prashna for a missing person
  horary:absent_person +whether @mother | {Mother went to the Kumbh and got separated from her group.} Will she reach home?
  horary:absent_person +when @other | {My friend went travelling and nobody has had word for a month.} When does the traveller return?
  horary:absent_person +whether @other | {Two of our cows did not come back from grazing.} Will they be traced?
  horary:absent_person @sibling | Where is my sister <right now>? {She isn't at the hostel and isn't answering.}
  horary:absent_person +whether @child | runaway son, will he return on his own
  horary:absent_person +whether @other | {Our driver has disappeared without a word.} Is he still in the city?
  horary:absent_person +when @other | how soon will we find our lost puppy
  horary:absent_person +whether @other | {Grandpa took a bus on Monday and never arrived.} Is he all right?
  horary:absent_person +when @spouse | {My wife set out for Shimla, the roads are shut and I can't reach her.} When will there be news?
  horary:absent_person @other | Whereabouts of my cousin by horary, please. {He has been untraceable since June.}
  horary:outcome career.job_offer.whether | By prashna, will I get this job?
  horary:outcome marriage.proposals.whether | {A proposal came today.} Cast a horary chart: will it go through?
  horary:outcome litigation.court_case.whether | Using the chart of this moment, do I win my case?
  horary:outcome travel.visa.whether | prashna: visa approved or not
  horary:outcome property.sale.whether | {A buyer saw the flat yesterday.} Ask the prashna kundali whether the sale will close.
  horary:outcome education.entrance_exam.whether @child | Horary question. Will my daughter clear CLAT?
  horary:outcome health.recovery.when @father | {Appa is in hospital.} What does the prasna say about when he'll recover?
  horary:outcome wealth.money_lent.whether | {I don't trust my birth time,} so go by the time of asking. Will Ravi repay my loan?
  horary:outcome marriage.former_partner.whether | horary - will he come back to me
  horary:outcome progeny.children.whether | Put a prashna for whether I'll conceive <this year>.
  horary:outcome career.promotion.whether | From the planets at this very minute, is the promotion mine?
  horary:outcome wealth.loan_approval.whether | {The file is with the bank manager.} Prashna chart for the sanction please.
  horary:outcome +whether | {I have a wish in mind.} Will it be fulfilled, by prashna?
  horary:outcome | Cast a prashna chart for now
  horary:outcome +whether | Will my work get done? Use the question time, not my horoscope.
  horary:outcome career.business_growth.whether | {business_start: I run a civil contracting firm.} Will we win this tender according to horary?
  horary:outcome career.transfer.when | As per prashna jyotish when will my transfer order come
  horary:outcome property.own_home.whether | {We have put in a bid on a house.} What does the query chart say, will we get it?
  horary:outcome career.partnership.whether | Take the present lagna and tell me if this partnership will work out.
  horary:outcome education.admission.whether | KP horary number 147, will I get admission
  horary:outcome marriage.reconciliation.whether | {My wife has been at her parents' since the quarrel.} By prasnam, will we reunite?
  horary:outcome wealth.pending_dues.when | See by prashna when the client's payment will arrive.
  horary:outcome health.surgery.whether @mother | horary for my mother's operation, will it succeed
  horary:outcome travel.journey.whether | {The trip is looking doubtful.} Judge from this moment's chart whether I'll go.
  horary:outcome +whether | yes or no prashna
  horary:outcome career.government_job.whether | {The querent has no birth details.} Prashna on whether he gets the government post.
  horary:outcome marriage.getting_married.when | When will I marry, going by the prashna lagna?
  horary:outcome property.renting.whether | {I've applied for a flat in Bedok.} Can do a horary to see if the landlord picks me?
  horary:outcome litigation.settlement.whether | Does the chart of the question show the other side agreeing to settle?
  horary:outcome | What does the arudha of this moment say about the matter I'm thinking of?
  horary:lost_thing +whether + life career.job_change.when | {I've lost my ring.} Will I find it? || And when will I change jobs?
  life wealth.major_loss.whether | {I lost 12 lakh in options trading.} Will I recover it?
  life career.return_to_work.when | {job_loss: I lost my job last week.} When will I find one?
  life career.satisfaction.why | Why have I lost interest in my work?
  life personality.confidence.how | {I've lost all my confidence.} How do I get it back?
  life spirituality.purpose.what | {I feel lost.} Where is my life heading?
  life wealth.crypto.whether | Will the money I lost in crypto come back?
  life marriage.former_partner.whether | {My girlfriend left me in August.} Will she return?
  life marriage.reconciliation.whether | {marriage: My husband walked out and lives with his parents.} Will he come home?
  life travel.return_home.when @child | {My son has been in Canada for eight years.} When will he come back to India?
  life health.low_mood.when !grief | {loss_of_mother: I lost my mother in March} {and miss her terribly.} When will I feel like myself again?
  life marriage.meeting_spouse.what | Where will I find my life partner?
  life litigation.fraud.whether | {I was cheated of 4 lakh in an online scam.} Will I get it back?
  life health.hair.why | why am i losing my hair
  life marriage.coldness.why | Why is the spark missing from my marriage?
  life career.job_offer.whether | I have a question, will I get this job?
  life litigation.court_case.whether | {lawsuit: I lost the case in the lower court.} Will the appeal succeed?
  bazi chart:elements | Which element is missing from my chart?
  lookup:term | What is prashna astrology?
  off | how do I use find my iphone
  horary:lost_thing | {I took off my nose pin to bathe and haven't seen it since.} Is it near water, high up, low down, where?
  horary:lost_thing +whether | my airpods are gone. findable?
  horary:lost_thing @sibling | {My sister's hall ticket has gone missing the night before her exam.} Where should she search?
  horary:lost_thing +whether | {The maid left the same day the bangle disappeared.} Is it theft?
  horary:lost_thing +whether | Will the misplaced cheque book surface <this week>?
  horary:lost_thing | {The office file I was responsible for isn't in the cabinet.} Can you locate it?
  horary:lost_thing +whether | {Someone snatched my handbag near the station.} Does horary show recovery?
  horary:lost_thing +when | how long till the thief is caught and my tools come back
  horary:absent_person +whether @other | {The tortoise got out of the garden.} Will we get him back?
  horary:absent_person @father | {My father left twenty years ago and we never traced him.} What does a prashna say of where he is?
  horary:absent_person +whether @child | Will my missing boy be found <by tonight>?
  horary:absent_person +when @sibling | {My brother should have landed yesterday and there is no sign of him.} When will he show up?
  horary:absent_person +whether @other | {A neighbour's child has not come home from school.} Is she close by?
  horary:absent_person @other | kitten missing 2 days which side to search
  horary:outcome education.scholarship.whether | {Results are due any day.} Draw up a horary on my scholarship.
  horary:outcome career.job_change.whether | Should I resign? Answer from prashna only.
  horary:outcome wealth.insurance_claim.whether | will the claim be passed, prasna marga method
  horary:outcome marriage.commitment.whether | {It is 9:20 pm in Leeds as I ask.} From the chart for this question, will he propose?
  horary:outcome travel.residency.when | Time my PR by horary.
  horary:outcome +whether | {Tomorrow's meeting matters a lot.} Does the moment's chart promise success?
  horary:outcome litigation.custody.whether @sibling | Prashna for my brother's bail, will it be granted <on Monday>?
  horary:outcome career.job_loss.whether | {Rumours everywhere at work.} Quick horary: am I on the layoff list?
  horary:lost_thing | Where's the TV remote gone?
  horary:lost_thing +whether | Is my stolen cycle ever coming back?
  horary:lost_thing @spouse | Help us locate my wife's missing wedding band.
  horary:lost_thing +when | By what date will the lost locker key be found?
  horary:lost_thing | Describe the thief who took my necklace.
  horary:absent_person +whether @other | Is our missing beagle with someone?
  horary:absent_person @mother | Which way did my mother go when she wandered off?
  horary:absent_person +when @other | when will the absent person return
  horary:absent_person +whether @sibling | Will my missing sister contact us?
  horary:outcome marriage.engagement.whether | Prashna please: does the engagement take place?
  horary:outcome career.startup.whether | Will the investor say yes to my startup? Horary, not natal.
  horary:outcome property.possession.when | ashtamangala prasnam style, when do we get the flat
  horary:outcome education.degree.whether | From the sky as I ask this, do I pass my final semester?
  life personality.friends.why | Why do I keep losing friends?
hinglish: |
  horary:lost_thing +whether | meri sone ki chain kho gayi hai milegi kya
  horary:lost_thing | {Subah se purse nahi mil raha.} Kahan hoga?
  horary:lost_thing | chabi kis disha me dhundhu
  horary:lost_thing +whether | {Mela me mobile chori ho gaya.} Wapas milega?
  horary:lost_thing +when | gumi hui payal kab tak milegi
  horary:lost_thing @mother | {Mummy ke kangan almari se gayab hain.} Kisne liye?
  horary:lost_thing +whether | {Registry ke kagaz kahin rakh ke bhool gaya.} Ghar me hi hain kya?
  horary:lost_thing +whether | bike chori hui hai, baramad hogi ya nahi
  horary:lost_thing | prashna laga ke batao meri ghadi kahan hai
  horary:lost_thing +whether @spouse | {Wife ka bag auto me chhoot gaya.} Mil payega?
  horary:lost_thing +whether | {Galle se 20 hazar gayab hain.} Chor ghar ka hi hai kya?
  horary:lost_thing | marksheet nahi mil rahi kidhar rakhi hai
  horary:lost_thing +whether !fear | {Saas ki di hui nath kho di,} {bahut dar lag raha hai.} Mil to jayegi?
  horary:lost_thing +when | {Train me suitcase badal gaya.} Apna saaman kitne din me milega?
  horary:lost_thing | khoyi vastu ka prashna dekhna hai
  horary:lost_thing +whether @child | bete ki cycle gum ho gayi, ummeed hai kuch?
  horary:lost_thing | {Locker ki chabi kal tak thi.} Ab kahan chali gayi?
  horary:lost_thing +whether | jhumka gir gaya ya kisi ne utha liya
  horary:absent_person +whether @child | {Beta naraz hokar ghar se chala gaya, koi pata nahi.} Laut aayega?
  horary:absent_person @other | {Hamara kutta kal se lapata hai.} Kis taraf gaya hai?
  horary:absent_person +when @father | {Papa subah sair pe gaye the, ab tak nahi aaye.} Kab tak milenge?
  horary:absent_person +whether @spouse !fear | {Pati ka teen din se phone band hai,} {mera dil baitha ja raha hai.} Wo theek to hain?
  horary:absent_person +whether @other | billi gum ho gayi wapas aayegi kya
  horary:absent_person @sibling | mera lapata bhai kahan hai
  horary:absent_person +when @other | {Chachaji Haridwar gaye the, koi khabar nahi.} Unka samachar kab aayega?
  horary:absent_person +whether @other | {Bhains khul ke kahin nikal gayi.} Mil jayegi?
  horary:absent_person @child | {Ladki coaching se ghar nahi pahunchi.} Prashna se dekho kahan hai
  horary:absent_person +whether @other | gumshuda dost sahi salamat hai kya
  horary:absent_person +when @mother | {Maa mandir ki bheed me bichhad gayi.} Kab milengi?
  horary:absent_person +whether @other | {Naukar bina bataye gayab hai.} Wo lautega?
  horary:outcome career.job_offer.whether | prashna kundli se batao ye naukri milegi kya
  horary:outcome marriage.proposals.whether @child | {Beti ko dekhne aaye the.} Prashna lagaiye, haan hogi?
  horary:outcome litigation.court_case.whether | abhi ke samay ki kundli se dekho case jeetunga?
  horary:outcome property.land.whether | {Zameen ki baat chal rahi hai.} Prashna se sauda hoga ki nahi?
  horary:outcome travel.visa.when | horary se visa kab aayega
  horary:outcome +whether | {Man me ek kaam socha hai.} Prashna dekh ke bolo banega ya nahi
  horary:outcome wealth.money_lent.whether | {Janm samay pata nahi,} sawal ke time se dekho udhaar wapas aayega kya
  horary:outcome health.recovery.whether @spouse | prashna lagna se patni ki bimari theek hogi?
  horary:outcome education.entrance_exam.whether | {Paper de aaya hu.} Prashn chart kya kehta hai, niklega?
  horary:outcome | is waqt ki prashna kundli banao
  horary:outcome marriage.crush.whether | prashna se dekho wo haan bolegi kya
  horary:outcome career.new_business.whether | {Agency lene ki soch raha hu.} Tatkal kundli se batao kaam jamega?
  horary:outcome progeny.fertility_treatment.whether | is baar IVF safal hoga, prashna jyotish se
  horary:outcome property.sale.when | Prashna ke hisab se makaan kab bikega?
  life wealth.major_loss.when | {Share market me 8 lakh doob gaye.} Bharpai kab hogi?
  life career.return_to_work.whether | {job_loss: Naukri chali gayi.} Wapas milegi kya?
  life education.concentration.why | padhai se man kyu gayab ho gaya hai
  life marriage.former_partner.when | mera khoya pyaar kab wapas milega
  life health.sleep.when | {Raaton ki neend kho gayi hai.} Kab lautegi?
  life career.recognition.whether | khoyi hui izzat aur naam dobara milega?
  life marriage.reconciliation.when | {Biwi ruth ke mayke baithi hai.} Kab aayegi?
  life marriage.getting_married.when | mera prashna ye hai ki shaadi kab hogi
  off | aadhar card kho gaya duplicate kaise banega
  horary:lost_thing | {Shaadi ke ghar me shagun ka lifafa kho gaya.} Kis kamre me dekhein?
  horary:lost_thing +whether | laptop cab me reh gaya tha milne ke chance hain
  horary:lost_thing +whether @sibling | {Behen ka passport nahi mil raha.} <Kal tak> mil jayega?
  horary:lost_thing | chori ka maal kidhar gaya hai
  horary:absent_person +whether @other | tota ud gaya, ghar lautega kya
  horary:absent_person +when @sibling | {Bhaiya truck leke nikle the, hafte bhar se sampark nahi.} Kab ghar aayenge?
  horary:absent_person @other | {Nanaji ko bhoolne ki bimari hai aur wo nikal gaye.} Paas me hain ya door?
  horary:outcome career.promotion.whether | {List is hafte aani hai.} Prashna dalo mera naam hoga promotion me?
  horary:outcome wealth.loan_approval.whether | abhi ka lagna dekh kar batao loan pass hoga
  horary:outcome +when | prashna se dekho ruka hua kaam kab banega
  horary:lost_thing | mera ATM card kahan gum hua
  horary:lost_thing +whether | kho gaya locket milega ya bhool jau
  horary:lost_thing +when | chori hue paise kab tak haath aayenge
  horary:absent_person +whether @child | lapata bachcha <aaj raat tak> mil jayega?
  horary:absent_person @spouse | mere gumshuda pati kis disha me hain
  horary:absent_person +when @other | bhaga hua kutta kab lautega
  horary:outcome marriage.family_approval.whether | prashna se ghar wale maanenge ya nahi
  horary:outcome career.business_growth.whether | ye order milega kya, prashna kundali dekho
  horary:outcome travel.work_abroad.whether | KP prashna number 88, gulf ki job lagegi?
hi: |
  horary:lost_thing +whether | {मेरी अंगूठी खो गई है।} क्या वह मिलेगी?
  horary:lost_thing | खोया हुआ बटुआ किस दिशा में है
  horary:lost_thing +whether | {रात घर में चोरी हो गई।} गहने वापस मिलेंगे?
  horary:lost_thing +when | गुम हुए कागज़ात कब तक मिलेंगे?
  horary:lost_thing @spouse | {पत्नी का मंगलसूत्र नहीं मिल रहा।} कहाँ ढूँढें?
  horary:lost_thing | नष्ट वस्तु का प्रश्न देखिए, चाँदी का लोटा गायब है
  horary:lost_thing +whether | {बस में फ़ोन छूट गया।} मिलने की आशा है?
  horary:lost_thing | {संदूक से रुपये निकल गए।} किसने लिए होंगे?
  horary:lost_thing +whether @father | पिताजी की पासबुक घर में ही कहीं है क्या
  horary:lost_thing +whether | चोरी गई मोटरसाइकिल बरामद होगी?
  horary:lost_thing | मेरा चश्मा कहाँ रखा गया
  horary:absent_person +whether @child | {बेटा पाँच दिन से लापता है।} क्या वह लौटेगा?
  horary:absent_person @other | {हमारी गाय कल से नहीं लौटी।} किस ओर गई है?
  horary:absent_person +when @spouse | {पति परदेस गए थे, महीनों से कोई खबर नहीं।} कब लौटेंगे?
  horary:absent_person +whether @sibling !fear | {बाढ़ के बाद भाई से संपर्क नहीं है,} {बहुत घबराहट हो रही है।} वह सकुशल है?
  horary:absent_person +whether @other | खोया हुआ पालतू कुत्ता मिलेगा क्या
  horary:absent_person @other | {दादाजी बिना बताए निकल गए।} इस समय कहाँ होंगे?
  horary:absent_person +when @other | प्रवासी कब लौटेगा, प्रश्न से बताइए
  horary:outcome career.job_offer.whether | प्रश्न कुंडली से बताइए, यह नौकरी मिलेगी?
  horary:outcome marriage.proposals.whether | {एक रिश्ते की बात चली है।} प्रश्न लग्न से देखिए, बनेगी?
  horary:outcome litigation.land_dispute.whether | इस क्षण की कुंडली के अनुसार ज़मीन का विवाद मेरे पक्ष में जाएगा?
  horary:outcome +whether | {मन में एक प्रश्न है।} प्रश्न शास्त्र से कार्य सिद्ध होगा या नहीं?
  horary:outcome health.recovery.when @mother | {माँ अस्पताल में हैं।} प्रश्न ज्योतिष से वे कब ठीक होंगी?
  horary:outcome wealth.pending_dues.whether | पूछने के समय से देखिए, अटका भुगतान मिलेगा?
  horary:outcome education.board_exams.whether @child | {जन्मपत्री नहीं बनी है।} प्रश्न लगाकर बताइए बेटा पास होगा?
  horary:outcome | अभी की प्रश्न कुंडली बनाइए
  life wealth.major_loss.whether | {व्यापार में सारी पूँजी खो दी।} क्या वह फिर लौटेगी?
  life spirituality.faith.why | भगवान पर से मेरा विश्वास क्यों खो गया है
  life career.return_to_work.when | {job_loss: मेरी नौकरी छूट गई।} नई कब मिलेगी?
  life personality.contentment.how | खोई हुई मन की शांति कैसे मिले?
  life progeny.children.when | मेरा प्रश्न है कि संतान कब होगी
  horary:lost_thing +whether | {खेत से पानी की मोटर उठ गई।} चोर पकड़ा जाएगा और मोटर मिलेगी?
  horary:lost_thing @child | बिटिया की बाली कहाँ गिरी होगी
  horary:absent_person +whether @child | घर से भागी हुई बेटी का पता चलेगा?
  horary:absent_person +when @father | {बाबूजी तीर्थ में बिछड़ गए।} उनकी सूचना कब मिलेगी?
  horary:outcome career.transfer.whether | प्रश्न विचार कीजिए, तबादला रुकेगा?
  horary:outcome property.sale.whether | {ग्राहक कल आ रहा है।} तात्कालिक कुंडली से दुकान बिकेगी या नहीं?
  horary:lost_thing +when | खोई पायल कितने दिन में मिलेगी
  horary:lost_thing | चोर किस दिशा से आया और सामान कहाँ है?
  horary:absent_person +whether @other | गुमशुदा मामाजी घर लौटेंगे?
  horary:absent_person @sibling | मेरा लापता भाई किस हाल में है
  horary:outcome travel.visa.whether | प्रश्न कुंडली में वीज़ा मिलने का संकेत है?
  horary:outcome progeny.children.whether | संतान होगी या नहीं, प्रश्न लग्न से विचारिए
