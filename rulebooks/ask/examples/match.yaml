# Questions that teach the parser. Model-written and model-labelled.
format: 1
en: |
  match | Match my chart with a girl born 14 March 1996 at 6:45 am in Jaipur
  match +whether | {He was born on 02/11/1991, 23:10, Chennai.} Are we compatible?
  match | guna milan with 1994-07-23 04:30 Lucknow
  match | {Her details are 5th Jan 1998, 2.15 pm, Kochi, Kerala.} How many points do we get?
  match +whether | Is a man born August 9, 1989 at 7:05 PM in Edison, New Jersey a good match for me?
  match | {Boy DOB 18-06-1992 TOB 11:40 POB Indore.} Kindly do the matching.
  match | kundli match 27.9.95 9am delhi
  match +whether | {My girlfriend was born in Leeds on the third of April 1997, around half past five in the evening.} Do our charts agree?
  match | Compatibility with someone born 30 Dec 1990, Hyderabad, {time not known}
  match | {A proposal has come through my aunt. The boy is an engineer in Pune, born 21 Oct 1993 at quarter to four in the morning in Nashik.} Please compare our horoscopes.
  match +whether | 12/05/1999 1430 hrs Guwahati female, will she suit me
  match | Ashtakoota score for me and Meera, {born 8 Feb 1995, 10:20, Udupi}
  match +whether | {Met him on a matrimony app. 16 Sept '88, just after midnight, Dubai.} Should I go ahead as per the horoscopes?
  match | Check porutham with bride born 11-Nov-1997 05:55 AM Madurai
  match | {My fiancée's birth is 1 July 1994, noon, Singapore.} How do we match up?
  match +whether | would a guy born 7/4/92 at 8pm in Houston TX be right for me
  match | Run the match against 19 May 1990, 03:25 IST, 19.07N 72.88E
  match | {She's from Kathmandu, born 25 Aug 1996 at 6 in the evening.} gun milan pls
  match +whether | {divorce: I am divorced} {and have been introduced to a widower, born 6 January 1975, 9:50 am, Mysore.} Are our horoscopes suitable?
  match | partner: 22 Feb 2000, 17:48, Colombo. match?
  match +whether | {All I have is her birthday, 13 October 1998.} Can you tell if we are compatible?
  match | Sir please see jathaka porutham, {groom born 4.3.1991 at 1.10 night, Salem}
  match | How well do I get along astrologically with a woman born on Christmas Day 1993 at 4 pm in Goa?
  match +whether | {Name Rohan, date 29 Apr 1990, time 12:35 pm, place Bhopal.} Is this alliance OK for me?
  match | me + 10jun97 0715 ahmedabad, how many gunas
  match | {We've been dating for two years. He was born in Toronto, March 2nd 1995, 11:11 am.} What does Vedic matching say about us?
  match +whether | Does my horoscope tally with a boy of 15/8/1994, morning 5.30, Vijayawada
  match | {Her passport says 17 JAN 1992, Durban, and her mum thinks about 3 pm.} Try matching us.
  match +whether | He's a 1987 born, 9 November, Kolkata, 10 at night. Good match or not?
  match | Compare my kundali with this one, 26 July 1999 / 08:02 / Surat
  match +whether | Is a Rohini girl compatible with me?
  match | {His star is Uttara Phalguni, 2nd pada.} How is the match?
  match +whether | will moolam 3rd padam match my star
  match | {I am Ashwini and she is Swati.} How many gunas?
  match +whether | Does Thiruvonam nakshatram boy suit my jathakam
  match | Poruthams with a Poosam girl, kadaga rasi
  match +whether | {We both have Revati as our birth star.} Can we marry?
  match | Score me against Chitra pada 4
  match +whether | {The broker sent only this much, Anusham, Viruchigam.} Is it matching for me?
  match | my compatibility with a shatabhisha native
  match +whether !fear | {She is Ashlesha first quarter and my family is scaring me about it.} Is she a bad match for me?
  match | how many of the 10 poruthams do I have with Makam star
  match +whether | Is Dhanishta 1 Makara okay with mine?
  match | {Bride's naal is Chothi.} Check our nakshatra porutham.
  match +whether | Would a Punarvasu man and I get past 18 points
  match | star match with purva bhadrapada 3
  match +whether | Am I compatible with a Scorpio?
  match | {He is Mesha rashi.} How do we go together?
  match +whether | Can I marry a Kumbha rasi girl
  match | me and a taurus moon
  match +whether | {I'm Cancer, my boyfriend is Capricorn.} Do we work?
  match +whether | Will a Simha lagna person get on with me?
  match | {Her Moon is in Gemini, that's all I know.} Rate our compatibility.
  match +whether | is thula rasi boy good for me
  match +whether | {My crush is a Pisces} lol are we a match
  match | How does my rashi go with Dhanu?
  match +whether | Are Priya and I compatible?
  match | Match my horoscope with Arjun's
  match | {I saved Kavya's chart here yesterday.} Do our guna milan.
  match +whether | is Daniel the right one for me by our charts
  match | Sneha and me, how many points out of 36
  match +whether | {His name is Vikram, I don't have his birth details yet.} Do our stars match?
  match | kundli milan for me and Farah pls
  match +whether | Do our kundlis match?
  match | I want to do horoscope matching
  match | guna milan
  match +whether | Am I compatible with my boyfriend?
  match | {We are getting engaged next month.} Please check our compatibility.
  match +whether | {marriage: We married without matching horoscopes in 2018.} Do my husband's chart and mine actually agree?
  match | What details of the girl do you need to match her with me?
  match | check marriage matching with my fiance
  match +whether | {Parents have shortlisted a boy.} Will his jathakam match mine
  match | Where are the two of us strong and weak as a couple, going by both charts?
  match | What's our ashtakoot score
  match +whether | {She and I have been best friends for years and are thinking of more.} Are our charts good together?
  match | dasa porutham for us
  match +whether | Is there nadi dosha between us?
  match +whether | {We are both Madhya nadi.} Does it get cancelled in our case?
  match +whether | Do we have bhakoot dosha? {She is Kanya rashi.}
  match +whether | {I'm manglik and he is not.} Can we still marry?
  match +whether | Does her Mangal dosha cancel mine? {She was born 3 Sep 1996, 7:40 pm, Kanpur.}
  match +whether | rajju porutham is there or not with Mrigasira boy
  match | {He is Rakshasa gana and I am Deva.} How serious is that for us?
  match +whether | {Our Moons are 6-8 from each other.} Is that shadashtak a deal breaker?
  match +whether | Is papasamyam satisfied between my chart and the girl's
  match +whether !pressure | {We got only 14 out of 36 and both families are pushing us to call it off.} Is the match really that poor?
  match +why | Why did we score zero for nadi?
  match +whether | Are our yonis enemies? {Her star is Uttarashada.}
  match | How is graha maitri between him and me
  match +whether | any vedha between my star and Jyeshtha
  match +whether | {Our pandit got 24.5 gunas and an app got 19.} Is it a good match after all?
  match +whether | {Both of us are mangliks.} Does that balance out?
  match +whether | Is there a dasha sandhi problem between my chart and my fiancé's?
  match +whether | Do we have Mahendra and Stree Deergha
  match +whether !fear | {The astrologer said there is eka nadi and I'm terrified we will have to break up.} Is it really there between us?
  match +why | {His family turned us down saying the horoscopes don't agree. He is Hasta 2.} Why don't they?
  match | Which kootas do we lose points on?
  match @child | {child: We have a proposal for our daughter.} Please match her with a boy born 20 May 1993, 4:15 pm, Coimbatore.
  match +whether @child | Will a Bharani girl suit my son?
  match +whether @child | {child: My son wants to marry his colleague.} {She was born 9/12/1997 at 10:05 in Ranchi.} Do their kundlis match?
  match +whether @child | Is there nadi dosha between my daughter and this boy, {star Ardra}
  match @child | guna milan for my son and the girl we saw on Sunday
  match +whether @child | {child: Our girl is Uthiradam, 27 years.} {The varan is Avittam 3rd padam.} Can we proceed?
  match +whether @child | {The boy's side says he is slightly manglik.} Is he suitable for our daughter's chart?
  match @child | Respected sir, kindly tally my daughter's horoscope with the groom's, {dob 31.01.1992, 6.20 am, Rajahmundry}
  match +whether @child !fear | {child: My only daughter has chosen someone herself and I am sick with worry.} {He is Vrishchika rashi.} Are they compatible?
  match @child | How many gunas do my son and Ananya have
  match +whether @child | {marriage: My wife and I like the family very much.} {Girl born 2 Aug 1999 at 13:30 in Hubli.} Is she a match for our boy?
  match +whether @sibling | Does my sister's chart match with a man born 5 June 1990, 9 pm, Patiala?
  match @sibling | {I'm handling my younger brother's alliance.} Check him against a Krittika 2nd pada girl.
  match +whether @other | {My niece has a proposal from a Meena rasi boy.} Do they match?
  match +whether @other | are my friend and her fiance compatible, {he's 28 Feb 1991 5am Jammu}
  match +whether | Is my business partner compatible with me? {Born 17 April 1982, 2:00 pm, Rajkot.}
  match | {job_start: I report to a new boss,} {a Leo moon.} How do our charts get along?
  match | Compare my chart with my mother-in-law's for compatibility, {she is Vishakha}
  match +whether | {My ex was born 24 June 1993 at 1:20 am in Mumbai.} Were we ever compatible?
  match +whether | {loss_of_spouse: I lost my wife four years ago.} {My children want me to consider a lady born 12 Dec 1970, 8 am, Thrissur.} Would we be suited?
  match +whether | {We are two women, together since college. She's 6 March 1994, 15:45, Bengaluru.} Do our charts match?
  match +whether | Will I be happy with this boy? {His birth is 23 Nov 1992, 7:30 am, Agra.}
  match | How would married life be with a Magha nakshatra Simha rashi man?
  match +whether | {Long distance for three years, he's in Berlin, born there 1990-10-08 at 21:17.} Are we suited for marriage?
  match | matchng with grl 4 apr 98 11.25pm vizag
  match +whether | {I'm 31, born in Delhi. She is 29, born 19 January 1997 at 5:10 am in Shimla.} Is it a good pairing?
  match | Two proposals to match with mine, one Hasta and one Anuradha. Give the score for each.
  match +whether | Does his Mars sit badly with my chart? {14 Feb 1989, 16:00, Nairobi.}
  match | south indian style matching with Karthik, {Pooradam, Dhanusu}
  match +whether | {The wedding is already fixed for February.} Still, do our horoscopes agree?
  match | love compatibility with my gf {shes 21/3/2001}
  match +whether | Is the 28 we scored good enough to go ahead?
  match | {Bride 07 Sep 1995 18:25 Jodhpur.} {Groom is myself.} Milan report please.
  match + muhurta:wedding +when | Match me with a girl born 3 May 1997, 9:15 am, Meerut || and suggest a wedding date <in November>
  match +whether + life marriage.family_approval.whether | {He's Pushya, from another caste.} Are we compatible, || and will my parents agree?
  chart:dosha +whether + match +whether | Am I manglik? || And does a Revati boy match me?
  match +whether + life remedies.marriage.what | Do we have bhakoot dosha || and what remedy should we do before the wedding
  match +whether @child + life marriage.getting_married.when @child | Does this Swati girl match my son || and when will he marry?
  life marriage.married_life.whether | Will my marriage be happy?
  life marriage.spouse_nature.what | What kind of person would be a good match for me?
  life marriage.proposals.when | When will I get a suitable match
  life marriage.proposals.why | {Six alliances have fallen through at the horoscope stage.} Why does no match work out?
  life marriage.quarrels.why | {marriage: Our gunas were 31 out of 36 when we married.} Why do we fight all the time?
  life marriage.commitment.whether | Will Rahul marry me?
  life marriage.family_approval.whether | {The kundlis matched fine.} Will her father say yes?
  life marriage.getting_married.when @child | {child: We have been matching horoscopes for our son for two years.} When will it finally happen?
  life marriage.former_partner.whether | {My ex is a Scorpio.} Will he come back?
  life marriage.compatibility.whether | Will my future wife and I understand each other?
  life marriage.infidelity.whether | {My husband was born in 1985 in Delhi.} Is he cheating on me?
  life career.partnership.whether | Is partnership business suitable for me
  life career.suitable_field.what | Which career is the best match for my chart?
  life marriage.mangal_dosha.whether | Will being manglik spoil my marriage?
  life marriage.relationship.whether | {We've been together since 2021.} Will this relationship last?
  life career.sport.whether | {I have a selection match <on Friday>.} Will I make the state team?
  life remedies.gemstone.whether | Is blue sapphire compatible with my chart?
  life marriage.crush.whether | does Neha like me back
  life progeny.conception_delay.why | {marriage: We married in spite of nadi dosha.} Why have we not conceived?
  chart:nakshatra | {I need it for matching.} What is my nadi?
  chart:dosha +whether | {The girl's side is asking before they match.} Do I have Kuja dosha?
  chart:house | What does my house of partnership look like?
  chart:graha +whether | Do my Sun and Moon get along in my chart
  chart:nakshatra | which gana am I
  chart:dosha +whether @spouse | Is my fiancé manglik?
  chart:varga +whether | Does my navamsa match what the rasi chart shows?
  lookup:term | What is a good guna milan score in general?
  lookup:text +whether | Do the texts allow marriage within the same nadi?
  off | who won the match yesterday
  off | Is this charger compatible with my iPhone?
  lacking | Do a synastry and composite chart for me and my boyfriend
  lacking | are our life path numbers compatible
  match | 09-Mar-1994 22:05 Mangalore. Match.
  match +whether | Is somebody born on the 2nd of Feb 91 at five to six in the morning in Amritsar compatible with me
  match | Tally my jathakam with 1996/12/04, 7:15 pm, Tirunelveli
  match +whether | Good pairing? Her: Sept 30 1993, 1:45am, San Jose, California
  match | milan with boy born Tuesday 17 March 1992 at sunrise in Puri
  match +whether | Will a woman born in Dhaka at 18.30 on 5.6.1990 suit me
  match | pls match 21 07 1997 10 10 am thrissur
  match | Score us. He's 8th Nov '85, ten thirty at night, Auckland NZ.
  match +whether | Does a girl of May 1998 from Solapur go with my chart
  match | jatakam pontana with abbayi born 13 Jan 1995 3:33 pm Guntur
  match | patrika matching with a mulgi born 2/9/96, 8.50 morning, Kolhapur
  match +whether | Kettai star groom for me, yes or no
  match | U.Phalguni 1 with mine
  match +whether | can a karthigai girl and i marry
  match +whether | Is Ayilyam 2 a uthamam match for me or only madhyamam?
  match | What do I score with the last quarter of Mrigashira in Gemini?
  match +whether | Libra woman and me, any good?
  match +whether | Do Aries men suit me
  match | rasi porutham with rishabam
  match +whether | Would I clash with a Virgo moon partner?
  match | Put Nisha's horoscope next to mine and see how they fit
  match +whether | me n aditya compatible??
  match +whether | Is Mr Iyer's daughter a match for me as per stars
  match | melapak
  match +whether | Are we made for each other astrologically?
  match | See the vashya and tara points for the two of us
  match +whether | Is there dosha samyam between our horoscopes
  match +how | How do my partner's planets fall on my chart in Vedic matching?
  match +whether @child | Is a Sadayam boy okay for my daughter
  match @child | porutham for our son with 16.8.1998 4.40 pm Erode
  match +whether @father | Is my widowed father compatible with a lady of Punarpoosam star?
  match +whether | Do my brother's chart and mine get along, by kootas? {He's Bharani.}
hinglish: |
  match | {Ladki ka janm 12 June 1997, subah 5:40, Kanpur.} Kundli milan kar dijiye
  match +whether | 8/10/1992 raat 11 baje Jaipur wale ladke se meri kundli milti hai kya
  match | gun milao 23-03-1995 14:20 Ludhiana
  match | {Bua ne rishta bheja hai, ladka 4 Jan 1991 ko shaam saadhe chhe baje Gwalior me paida hua.} Kitne gun milte hain?
  match +whether | {Meri gf ki dob 17 aug 2000 hai, time 9:05 am, Noida.} Hum compatible hain?
  match | 30.11.94 dopahar dedh baje Raipur, isse patrika milan karo
  match +whether | {Uska birthday 2 Feb 1996 hai, time nahi pata.} Jodi jamegi kya
  match | Pandit ji pranam, {var ka vivran 19 Sept 1990, pratah 4:15, Varanasi hai,} mere saath milan dekh lijiye
  match +whether | {divorce: Mera talaq ho chuka hai.} {Ab ek rishta aaya hai, 7 July 1984, 10 pm, Nagpur.} Inse kundli banti hai?
  match | {Wo London me paida hui thi 5th May 98 ko sawa teen baje din me.} hamara match dekho
  match +whether | ladka 1993 ka hai 26 december bhor 3 baje Gaya, mere liye theek rahega?
  match | {Naam Pooja, 01/04/1999, 7.30 shaam, Ajmer.} 36 me se kitne aate hain
  match | mangetar ke saath milan, {11 nov 92 12:50pm surat}
  match +whether | Rohini nakshatra ki ladki mere liye sahi hai kya
  match | {Uska nakshatra Mool hai, doosra charan.} Milan kaisa rahega?
  match +whether | {Hum dono ka nakshatra ek hi hai, Shravan.} Shaadi ho sakti hai?
  match | Hast nakshatra charan 3 se mere kitne gun milenge
  match +whether | {Mera Pushya uska Magha,} banegi kya
  match | uttara bhadrapad wale ke sath meri matching
  match +whether | Singh rashi ke ladke se meri jodi kaisi, chalegi?
  match | {Wo Makar rashi ki hai.} Hamari compatibility batao
  match +whether | kya main vrishabh rashi wali se shadi kar sakta hu
  match +whether | {Meri Tula hai aur bf ki Meen.} Rashi milti hai hamari?
  match | mithun wale ke saath mera mel
  match +whether | Meri aur Anjali ki kundli milti hai kya
  match | Amit ke saath gun milan karo mera
  match +whether | {Ladke ka naam Saurabh hai, aur kuch nahi pata.} Naam se milan ho jayega?
  match | Ritu aur mere kitne gun
  match | kundli milani hai
  match +whether | hum dono ki patri milti hai ya nahi
  match | {Ghar wale agle hafte roka karna chahte hain.} Pehle hamara milan dekh lo
  match +whether | {marriage: Love marriage ki thi, kundli nahi milayi thi.} Pati se mere gun milte bhi hain?
  match +whether | kya mera boyfriend mere liye compatible hai
  match | ashtakoot milan ka score batao hamara
  match +whether | hamare beech nadi dosh hai kya
  match +whether | {Dono ki aadi nadi hai par rashi alag hai.} Dosh kat jata hai hamara?
  match +whether | {Main manglik hu, ladki nahi hai.} Kya hamari shaadi ho sakti hai
  match +whether | bhakoot dosh lag raha hai kya kark rashi wale ke saath
  match +whether !pressure | {Sirf 16 gun mile hain aur ghar wale rishta todne ka dabav daal rahe hain.} Kya sach me milan kharab hai?
  match | {Uska rakshas gan hai mera manushya.} Kitni dikkat hai isme hamare liye
  match +why | hamare gun itne kam kyu aaye
  match +whether | {Ladke ka mangal saatve me hai aur mera chauthe me.} Aapas me cancel hota hai?
  match +whether | grah maitri hai ki nahi hum dono me
  match +whether !fear | {Pandit ne shadashtak bataya hai, bahut darr lag raha hai use khone ka.} Hamare milan me sach me hai kya?
  match @child | {child: Beti ke liye rishta aaya hai.} {Ladka 15 March 1994, subah 8:10, Bareilly.} Milan kar dijiye
  match +whether @child | mere bete ki kundli Chitra nakshatra ki kanya se milegi kya
  match +whether @child | {child: Beta apni pasand ki ladki laya hai,} {Dhanu rashi ki hai.} Dono ki nibhegi?
  match @child | bitiya aur Nikhil ke gun mila do
  match +whether @child | {Ladki 28/2/98 ko 6 pm Kota me hui thi.} Hamare ladke se nadi to ek nahi hai?
  match @child | hone wali bahu ki patri bete se milani hai
  match +whether @sibling | {Behen ke liye ladka dekha hai, 9 Oct 1991 2:45 am Rohtak.} Dono ka milan theek hai?
  match @sibling | bhaiya ka Anuradha nakshatra wali se match check karo
  match +whether @other | bhanji ki kundli is ladke se milti hai kya, {Kumbh rashi Shatbhisha}
  match +whether | {Dost ke saath business karna hai, uska janm 3 Aug 1986, 1 pm, Indore.} Hamari kundliyan aapas me banti hain?
  match +whether | Is ladki ke saath khush rahunga kya? {20 Jan 1997, 10:30 raat, Dehradun.}
  match | {Online 21 gun aaye the, pandit ji 17 bol rahe.} Hamare asli me kitne hain
  match | shaadi.com wali ladki se matching, 6 dec 96 0920 thane
  match +whether | yoni milan sahi hai kya mera Ashwini wale se
  match +whether | {Teen saal se saath hain. Wo 14 July 1995 ko paune das baje subah Patna me hua tha.} Kundli ke hisab se sahi partner hai?
  match | Revati 4 Meen, milan?
  match + muhurta:engagement +when | Swati nakshatra wali se gun milao || aur sagai ki date bhi nikalo
  match +whether + life marriage.getting_married.when | {Wo Mesh rashi ka hai.} Hamari kundli milti hai kya || aur meri shaadi kab tak hogi
  life marriage.married_life.what | shaadi ke baad life kaisi rahegi meri
  life marriage.proposals.why | {Har jagah kundli milan pe baat atak jati hai.} Rishta pakka kyu nahi hota?
  life marriage.meeting_spouse.when | mujhe mera perfect match kab milega
  life marriage.love_marriage.whether | kya Simran se meri love marriage hogi
  life marriage.coldness.why | {marriage: 28 gun mile the shaadi ke waqt,} phir bhi pati door door kyu rehte hain
  life marriage.spouse_nature.what | mere jeevansathi me kaun se gun honge
  life personality.strengths.what | mere andar kya kya gun hain
  life marriage.proposals.when @child | beti ke liye achha rishta kab milega
  life marriage.mother_in_law.whether | saas se meri banegi kya
  chart:nakshatra | {Biodata me likhna hai.} Meri nadi aur varna kya hai
  chart:dosha +whether @child | {Milan se pehle janna hai,} beta manglik hai kya
  chart:moon_sign | {Ladke wale puch rahe hain} meri raashi kya hai
  off | aaj ka match kaun jeetega india ya australia
  match | pandrah august 1994 subah sawa aath baje Alwar, is ladke se milao
  match +whether | 1997-02-19 21:30 Ranchi wali se banegi meri?
  match | 3 april 93 ko Dubai me raat 1 baje janme bande se match karo
  match | ladki 11/11/2000 sham 4 bje bhilai gun btao
  match +whether | krittika ke teesre charan wala ladka chalega mere liye
  match | ardra nakshtra se milaan
  match +whether | kanya rashi ki kanya se meri jamegi kya
  match +whether | Kumbh wale mere liye kaise partner hain, theek?
  match +whether | Harpreet aur main ek dusre ke liye sahi hain kundli se?
  match | tewa milana hai mera te ladki da
  match +whether | hamara gan dosh to nahi ban raha
  match | dono ka manglik milan karke batao
  match +whether @child | ladke ka 24 sep 95 dopahar 3 baje Sagar hai, meri beti se milta hai?
  match @child | bete ke liye Vrishchik rashi Anuradha wali ka milan
  match +whether | 19 gun pe hum shaadi kar sakte hain kya
  match +whether | uski aur meri nadi alag hai na
  match | hone wale pati ke saath kundali compare karo
hi: |
  match | {कन्या का जन्म 18 अप्रैल 1998, सुबह 6:25, भोपाल।} मेरी कुंडली से मिलान कीजिए
  match +whether | 7 सितंबर 1992 को रात दस बजे आगरा में जन्मे लड़के से मेरी कुंडली मिलती है क्या?
  match | गुण मिलान करें २५/१२/१९९५ दोपहर २:१० पटना
  match | {मामा जी रिश्ता लाए हैं। लड़का 3 मार्च 1990, शाम साढ़े सात बजे, उदयपुर का है।} कितने गुण मिलते हैं?
  match +whether | {उसकी जन्मतिथि 9-8-1999 है, समय पता नहीं।} क्या हमारी जोड़ी ठीक रहेगी
  match | वर 14 Nov 1991, 04:50 AM, Delhi के साथ मेलापक देखिए
  match +whether | {मेरी मंगेतर इक्कीस जून 1996 को तड़के चार बजे रीवा में पैदा हुई।} हमारा मिलान शुभ है?
  match +whether | {divorce: मेरा पहला विवाह टूट चुका है।} {नया प्रस्ताव 2 फरवरी 1983, 11:15, जबलपुर का है।} पत्रिका मिलती है या नहीं?
  match +whether | क्या मृगशिरा नक्षत्र की लड़की मेरे लिए उपयुक्त है
  match | {लड़के का नक्षत्र विशाखा, तीसरा चरण है।} मिलान बताइए
  match +whether | {हम दोनों का जन्म अश्विनी में हुआ है।} क्या विवाह हो सकता है?
  match | पूर्वाषाढ़ा प्रथम चरण से मेरे कितने गुण बनेंगे
  match +whether | वृश्चिक राशि वाले से मेरी निभेगी क्या
  match | {उनकी राशि कर्क है।} हमारा मेल कैसा है?
  match +whether | मेरी मकर और उसकी सिंह, क्या ये राशियाँ मिलती हैं
  match | मेरा और सुनीता का गुण मिलान कीजिए
  match +whether | क्या दीपक की कुंडली मुझसे मिलती है
  match | कुंडली मिलान करना है
  match +whether | {अगले महीने सगाई है।} हम दोनों की पत्री मेल खाती है ना?
  match | {marriage: विवाह को पाँच साल हो गए।} पत्नी से मेरे कितने गुण मिलते हैं
  match +whether | क्या हम दोनों में नाड़ी दोष है?
  match +whether | {लड़का मांगलिक है और मैं नहीं।} क्या यह संबंध हो सकता है
  match +whether | {दोनों की राशि का स्वामी एक है।} हमारे भकूट दोष का परिहार होता है क्या?
  match +whether !fear | {केवल पंद्रह गुण मिले हैं, मैं बहुत डरी हुई हूँ।} क्या यह मिलान सच में अशुभ है?
  match +why | हमारे मिलान में गण के अंक क्यों कटे
  match | हम दोनों का अष्टकूट विवरण दीजिए
  match @child | {child: बेटी के लिए वर देखा है।} {जन्म 10 अक्टूबर 1993, प्रातः 9:35, प्रयागराज।} दोनों की कुंडली मिला दीजिए
  match +whether @child | क्या ज्येष्ठा नक्षत्र की कन्या मेरे पुत्र के लिए ठीक रहेगी
  match +whether @child | {child: बेटे ने खुद लड़की पसंद की है,} {मीन राशि की है।} दोनों के गुण मिलेंगे?
  match +whether @child | बिटिया और इस लड़के की नाड़ी एक तो नहीं, {लड़का पुनर्वसु का है}
  match @child | मेरे बेटे और कविता की जन्मपत्री का मिलान
  match +whether @sibling | {छोटी बहन का रिश्ता 6.5.1994, 8 बजे रात, हिसार के लड़के से चल रहा है।} मिलान बैठता है?
  match @other | पोती का मिलान धनिष्ठा नक्षत्र के वर से कर दीजिए
  match +whether | {साझेदार का जन्म 1 जनवरी 1980, दोपहर बारह बजे, सूरत का है।} क्या हमारी कुंडलियाँ अनुकूल हैं?
  match +whether | इस लड़के के साथ मेरा जीवन सुखी रहेगा? {जन्म 27 जुलाई 1995, 17:05, अलवर।}
  match +whether | {दोनों मंगली हैं।} तो हमारा दोष आपस में कट गया?
  match | boyfriend के साथ compatibility बताओ, {वो तुला राशि का है}
  match +whether | हमारे 22 गुण विवाह के लिए काफी हैं क्या
  match +whether | मेरी और उसकी योनि में वैर तो नहीं, {उसका नक्षत्र चित्रा है}
  match | {पंडित जी बाहर गए हुए हैं और लड़की वालों को कल जवाब देना है।} मेरा मिलान आप ही देख लीजिए
  match @child + muhurta:wedding +when @child | बेटी का मिलान रेवती नक्षत्र के लड़के से कीजिए || और विवाह का मुहूर्त भी बताइए
  life marriage.married_life.whether | क्या मेरा वैवाहिक जीवन सुखी रहेगा
  life marriage.proposals.when | मेरे लिए योग्य वर कब मिलेगा
  life marriage.quarrels.how | {marriage: कुंडली मिलाकर ही शादी हुई थी।} पत्नी से झगड़े कैसे कम हों?
  life marriage.proposals.why @child | {child: बेटे की पत्री कई जगह भेजी।} कहीं बात क्यों नहीं बनती?
  life marriage.reconciliation.whether | क्या पति से मेरा फिर मिलन होगा
  life marriage.spouse_background.what | मेरा रिश्ता कैसे परिवार में होगा
  chart:nakshatra | {मिलान के लिए चाहिए।} मेरा गण कौन सा है?
  chart:house | मेरी कुंडली का विवाह भाव दिखाइए
  lookup:term | गुण मिलान में तारा कूट क्या होता है
  match | ५ मई १९९७ सायं ६ बजे कोटा की कन्या से मेरा मिलान
  match +whether | 30-01-1994 को पौने पाँच बजे सुबह गोरखपुर में जन्मा वर मेरे योग्य है?
  match | 12 दिसम्बर 96, 23:15, काठमांडू, इनसे गुण मिलाइए
  match +whether | उत्तराभाद्रपद चौथे चरण वाली से मेरा विवाह ठीक है क्या
  match +whether | धनु राशि की लड़की मेरे लिए कैसी रहेगी, चलेगी?
  match | मेरी और अभिषेक की जोड़ी कितने अंक पाती है
  match +whether | हमारी राशियों में द्विर्द्वादश तो नहीं
  match | वर वधू मेलापक बनाइए
  match +whether @child | क्या शतभिषा वाला लड़का हमारी पुत्री से मेल खाता है
  match +whether | हम दोनों में ग्रह मैत्री है या नहीं
  match @sibling | भाई का मिलान भरणी नक्षत्र की लड़की से देखिए
