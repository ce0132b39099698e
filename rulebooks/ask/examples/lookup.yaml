# Questions that teach the parser. Model-written and model-labelled.
format: 1
en: |
  lookup:term | What is a navamsa?
  lookup:term | what does combust mean
  lookup:term | What does the 8th house stand for?
  lookup:term | define atmakaraka
  lookup:term | {My astrologer kept saying "antardasha" and I was too shy to ask.} What is it?
  lookup:term | Difference between rashi and lagna
  lookup:term | What is Gajakesari yoga?
  lookup:term +how | How is shadbala calculated?
  lookup:term | ayanamsa meaning
  lookup:term | {I'm new to all this.} What exactly is Sade Sati?
  lookup:term | Which houses are the kendras
  lookup:term | What are the dusthanas and why are they called that?
  lookup:term | who is a manglik
  lookup:term | {I saw the word vargottama in a report.} What does it mean?
  lookup:term | What does Saturn signify in Vedic astrology
  lookup:term | In which sign is Jupiter exalted?
  lookup:term | How many years is Venus mahadasha
  lookup:term | Explain ashtakavarga in simple words
  lookup:term | {Our teacher mentioned upachaya houses and moved on.} Which are they?
  lookup:term | what's a pada
  lookup:term | Who rules Ashlesha nakshatra?
  lookup:term | What are Rahu and Ketu, really, in jyotish?
  lookup:term | Tell me what kaal sarp dosha is
  lookup:term +how | {I'm trying to do it by hand.} How does one find the arudha lagna?
  lookup:term | What is the D10 used for
  lookup:term | tithi vs nakshatra whats the diff
  lookup:term | Meaning of moolatrikona
  lookup:term | {I come from a Western background.} What is meant by sidereal zodiac?
  lookup:term | Which planets are natural benefics?
  lookup:term | What is a yogakaraka
  lookup:term | Sir what is meant by ezharai sani
  lookup:term | What are the special aspects of Mars?
  lookup:term | {There's an (R) beside some planets in the printout.} What does that stand for?
  lookup:term | What is a bhava chalit chart
  lookup:term | name the five mahapurusha yogas
  lookup:term +whether | Is Gulika the same thing as Mandi?
  lookup:term | What's a sub lord in KP
  lookup:term | {My cousin's match was dropped over nadi dosha and none of us understood it.} What is nadi dosha?
  lookup:term | What are the eight kootas?
  lookup:term | What is muntha
  lookup:term | what is meant by prashna kundli
  lookup:term | Explain what Rahu kalam is
  lookup:term | {I keep reading about birth time rectification.} What does the term mean?
  lookup:term | What is abhijit muhurta?
  lookup:term | Order of the Vimshottari dashas
  lookup:term +why | Why is the 2nd house called a maraka?
  lookup:term | dig bala?
  lookup:term | {I have a jyotish exam on Sunday.} Give me the definition of neecha bhanga.
  lookup:term | Which signs does Mercury own
  lookup:term | What does it mean when a planet is debilitated?
  lookup:term | What is a dispositor
  lookup:term | {Amma says not to start anything on chandrashtamam.} What is that?
  lookup:term | What are the five limbs of the panchanga?
  lookup:term +how | How is Kemadruma yoga formed
  lookup:term | gandanta explained pls
  lookup:term | Which house represents the father?
  lookup:term | {I don't want a reading, only the meaning of the word.} What is upapada?
  lookup:term | What is a functional malefic as against a natural one
  lookup:term | Which are Saturn's friends and enemies?
  lookup:term | what does gochar mean
  lookup:term | {Two websites give different things, one square and one with diamonds.} What's the difference between North and South Indian charts?
  lookup:term | What is argala in Jaimini
  lookup:term | What is a bindu?
  lookup:term | parivartana yoga definition
  lookup:term | {A client asked me and I went blank.} What is the symbol and deity of Swati?
  lookup:term +whether | Are mahadasha and antardasha the same thing?
  lookup:term | What is graha yuddha
  lookup:term | Which are the movable, fixed and dual signs?
  lookup:term | {The marriage broker wrote "rajju not OK" on a paper.} What does rajju mean?
  lookup:term | What's varshaphal
  lookup:term | wat is badhaka
  lookup:term | Who is the karaka for children?
  lookup:term | {I am translating an article for my father.} What is "drishti" in English?
  lookup:term | What does Lahiri refer to
  lookup:term +how | How does the dasha system work?
  lookup:term | What is the meaning of vipareeta raja yoga
  lookup:term | {Heard it in a reel.} darakaraka means what
  lookup:term | What do you call the 1st, 5th and 9th houses together?
  lookup:term | Can you tell me what an ascendant is
  lookup:term | What is tara bala
  lookup:term | How long is one ghati?
  lookup:term | {job_start: I teach Sanskrit at a school} {but never studied jyotisha.} What is a drekkana?
  lookup:term | Tell me about the twelfth house in general
  lookup:term | What is papa kartari
  lookup:term | Explain pitra dosha as a concept
  lookup:term +whether | Does dhaiya mean the same as ashtama shani?
  lookup:term | {My report has a column headed avastha.} What are avasthas?
  lookup:term | list the 27 nakshatras
  lookup:term | What does "lord of a house" mean?
  lookup:term | What is Vishti karana
  lookup:term | {People say out of 36.} What is guna milan, how does the scoring go?
  lookup:term | What is an ishta devata
  lookup:term | Within how many degrees of the Sun is Venus combust?
  lookup:term | mean node vs true node
  lookup:term | {I understand D1 and D9 already.} What is the shashtiamsa?
  lookup:term | What is a Saturn return
  lookup:term | What things come under Venus?
  lookup:term +why | Why is Ketu called the moksha karaka
  lookup:term | What is bhavat bhavam?
  lookup:term | {Sorry if this is a silly question.} What is a kundli?
  lookup:text | What does Saturn in the 7th mean?
  lookup:text | What does BPHS say about Jupiter in the 5th house
  lookup:text | Rahu in 10th house effects
  lookup:text | {I'm writing a paper on the Moon.} What does Saravali say of Moon in Scorpio?
  lookup:text | According to Phaladeepika, what are the results of Venus dasha?
  lookup:text | what do the shastras say about manglik marrying a non manglik
  lookup:text | Result of the 7th lord in the 12th as per Parashara
  lookup:text | Quote Brihat Jataka on Sun and Mercury together
  lookup:text +whether | Is Kaal Sarp dosha mentioned in any classical text?
  lookup:text | {Not asking about my own chart.} What does Mars in the 8th generally give?
  lookup:text | Which combinations for wealth are given in the classics?
  lookup:text | What does Varahamihira say about profession
  lookup:text | venus in virgo meaning
  lookup:text +whether | Is Jupiter in the 8th house considered bad in astrology?
  lookup:text | {My teacher and I disagree on this.} What do the texts say about a retrograde planet in debilitation?
  lookup:text | Find me the verse on Gajakesari in Jataka Parijata
  lookup:text | What are people born in Rohini like, traditionally?
  lookup:text | Moon Ketu conjunction in general
  lookup:text | {I'm preparing a class for Saturday.} What does Uttara Kalamrita list under the fourth house?
  lookup:text | How does Mantreswara describe Saturn's transit over the Moon?
  lookup:text | What happens when the lagna lord is in the 6th
  lookup:text | Which placements indicate foreign travel in a horoscope?
  lookup:text | what do the old books say about being born on amavasya
  lookup:text | {A friend has this, I don't.} What does Ketu in the 2nd usually mean?
  lookup:text | Jaimini sutras on karakamsa in Pisces
  lookup:text +whether | Do Parashara and Varahamihira agree on the aspects of the planets?
  lookup:text | What is said of someone with an exalted Sun in the tenth?
  lookup:text | Which chapter of Brihat Parashara Hora Shastra covers raja yogas
  lookup:text | {I have only the Hindi edition and can't find the passage.} Where does Phaladeepika deal with neecha bhanga?
  lookup:text | Effects of Saturn-Venus period according to the classics
  lookup:text | What causes late marriage according to astrology?
  lookup:text | shloka for mars in lagna
  lookup:text +whether | Do the scriptures really prescribe gemstones?
  lookup:text | {Just curious, in theory.} What if someone has all the benefics in kendras?
  lookup:text | What does Kalyana Varma say about three planets in one sign
  lookup:text | Traits of Leo ascendant natives
  lookup:text | What do the sages say on an empty 7th house?
  lookup:text | {YouTube astrologers make a big fuss about it.} What do the actual texts say about Sade Sati?
  lookup:text | 5th lord in 9th house results
  lookup:text +how | How do the classics judge the matter of children?
  lookup:text | What does Laghu Parashari say about lords of kendras
  lookup:text | Search the texts for Gulika in the ascendant
  lookup:text +whether | Is a combust Mercury harmful in general
  lookup:text | {I need a citation for a client's report.} Source for the results of Hamsa yoga?
  lookup:text | What does Prasna Marga say about lost articles?
  lookup:text | Which nakshatras does Muhurta Chintamani approve for a wedding
  lookup:text | What does it mean if a person has Jupiter and Rahu in the same house?
  lookup:text | {Doing some research on doctors' charts.} Which planets does tradition link with medicine?
  lookup:text | BPHS 10th lord in 8th
  lookup:text | What is the classical result of Moon in the 12th for a woman?
  lookup:text +why | Why do the texts treat malefics in the 3rd, 6th and 11th as good?
  lookup:text | What does Vedic astrology say about twins
  lookup:text | {My grandfather used to recite a verse about Saturn in the tenth.} What do the granthas have on that?
  lookup:text | How is Rahu mahadasha for people generally?
  lookup:text | Saravali vs Phaladeepika on Venus in the 7th
  lookup:text +whether | Does any shastra say Mangal dosha ends at 28?
  lookup:text | what does jupiter transiting the 11th from moon give as per the books
  lookup:text | {Leave my horoscope aside for a moment.} What are the signs of a sanyasi in a chart?
  lookup:text | Sun in Libra, classical view
  lookup:text | What remedies does Parashara give for birth in Mula?
  lookup:text | Hora Sara on the Moon aspected by Saturn
  lookup:text | {I am comparing translations.} Show what Brihat Jataka has on the Nabhasa yogas.
  lookup:text +whether | Is it true that Jupiter harms the house it sits in?
  lookup:text | What does tradition say about eclipses falling on a birth star
  lookup:text | Mars in Cancer what does it do to a person
  lookup:text | {Someone in our study group claimed this.} Where is it written that Venus does well in the 12th?
  lookup:text | What do the rishis say about fate and free will in jyotisha?
  lookup:text | Under what conditions do the texts cancel Kuja dosha
  lookup:text | results of 2nd and 11th lords exchanging houses
  lookup:text | {I'm a second year student of astrology.} What does Sarvartha Chintamani say about vehicles?
  lookup:text | What does Bhrigu Sutram give for Rahu in the fifth
  lookup:text +when | When do the classics say a yoga gives its fruit?
  lookup:text | How is Saturn for Libra ascendants as a rule?
  lookup:text | {This is for a blog post.} What does astrology say about Venus-Mars conjunctions?
  lookup:text | Mercury in the 4th house of the navamsa, general meaning
  lookup:text | what does tajika neelakanthi say on muntha in the 8th
  lookup:text +whether | Do the classics give Rahu any aspects
  lookup:text | {I've read the modern takes and want the original.} Parashara on the upapada, please.
  lookup:text | Which yogas make a king according to Jataka Parijata?
  lookup:text | What is a debilitated 9th lord supposed to do
  lookup:text | Any verses about Moon in Ardra?
  lookup:text | {No chart in mind.} What would Saturn and Sun in opposition signify?
  lookup:text | What do the texts say about marrying someone of the same nakshatra
  lookup:text +how | How does Phaladeepika tell you to use ashtakavarga for transits?
  lookup:text | ketu 12th house moksha, what do the books actually say
  lookup:term + lookup:text | What is a maraka? || And what does BPHS say about their dashas?
  lookup:term + life marriage.getting_married.when | What does upapada mean || and when will I marry?
  lookup:text + chart:graha | What do the classics say on Sun in the 9th, || and where is my own Sun?
  lookup:term + lookup:term | what is a karana || and what is ayanamsha
  chart:graha | What does Saturn in my 7th mean?
  chart:graha | Rahu in 10th house effects for me
  chart:graha | {Venus is in Virgo in my chart.} Meaning?
  chart:house | What does my twelfth house say
  chart:varga | What's in my drekkana?
  chart:yoga +how | How is my Kemadruma yoga formed
  chart:dasha | How is Rahu mahadasha for me?
  chart:karaka | define my atmakaraka
  chart:point | {I know what the word means.} What is my upapada?
  chart:graha | {My lagna lord is in the 6th.} What happens then?
  chart:strength +how | How is my shadbala made up?
  chart:dasha | How many years of Venus mahadasha do I have left
  life travel.foreign_trip.whether | Do my placements indicate foreign travel?
  life marriage.delay.why | What is causing my late marriage according to astrology?
  off | What is the definition of a light year
  off | What does the Gita say about duty?
  off | who wrote the Arthashastra
  off | What is a conjunction in English grammar?
  lookup:term | {marriage: My wife follows all this closely and I nod along.} What on earth is a bhukti?
  lookup:term | {The reading you gave used the word "afflicted".} What counts as affliction?
  lookup:term | {retirement: Since retiring I have taken up astrology,} {and the books assume too much.} What are panapara and apoklima houses?
  lookup:term | {Saw AK, AmK and DK in a table.} what do these abbreviations stand for
  lookup:term +how | {I can do the rasi chart but get stuck after that.} How is a sign divided for the dasamsa?
  lookup:term | {The calendar in our kitchen shows yamagandam every day.} What is it?
  lookup:term | {My friend says she has Malavya yoga.} What's that?
  lookup:term +whether | {I always mix these two up.} Is a nitya yoga different from a yoga like Gajakesari?
  lookup:term | {Somebody used it in our WhatsApp group.} Meaning of dasha chidra
  lookup:term | {I know it isn't really moving backwards.} What does retrograde mean to an astrologer?
  lookup:term | {Making flashcards.} Exaltation degrees of the seven planets
  lookup:term | {Our Kerala astrologer spoke about papasamyam.} Please explain the idea.
  lookup:term | {This came up in the working under an answer.} What is a rupa?
  lookup:term +why | {It seems backwards to me.} Why is the 3rd house counted as a house of courage?
  lookup:term | {I've got the planets memorised, now on to signs.} What does Aquarius represent in jyotish?
  lookup:term | whats a saham {its in the tajika chapter im reading}
  lookup:term | {child: My daughter asked for her school project.} What are the navagrahas?
  lookup:term | {No need to open my horoscope.} Just tell me what kantaka shani means.
  lookup:text | {I've seen it in three clients' charts this month.} What do the authorities say on Saturn with Ketu?
  lookup:text | {job_start: I lecture in Indology.} Which verses of Brihat Jataka treat of the Moon's yogas?
  lookup:text +whether | {An influencer claims it guarantees divorce.} Do the classics say any such thing of Sun in the 7th?
  lookup:text | {We were arguing about a film star's chart.} What does an exalted Venus in the lagna give a person?
  lookup:text | {I want the old view, not the internet's.} Rahu in the ninth house
  lookup:text | {My own Jupiter is fine, this is for study.} What is written about Jupiter in Capricorn?
  lookup:text | {I remember it is somewhere near the end of the book.} What does Saravali say about lost horoscopy?
  lookup:text +how | {Setting questions for my students.} How does Parashara rank the vargas?
  lookup:text | What does the 4th lord in the 10th indicate? {Textbook answer is enough.}
  lookup:text | {Writing a novel and my heroine needs a horoscope.} Which placements make a great singer?
  lookup:text +whether | {I have heard both opinions.} Do the texts treat two debilitated planets aspecting each other as good?
  lookup:text | {Our elders avoid it but can't say why.} What do the shastras hold about weddings while Venus is combust?
  lookup:text | {It's a hypothetical.} Somebody has Mars in the 3rd in Capricorn, what would the books predict
  lookup:text | {I read Raman years ago and forgot most of it.} Classical results of Adhi yoga?
hinglish: |
  lookup:term | navmansh kya hota hai
  lookup:term | Grah ast hone ka matlab kya hai?
  lookup:term | {Pandit ji baar baar antardasha bol rahe the.} Ye hoti kya hai
  lookup:term | rashi aur lagna me kya fark hai
  lookup:term | manglik kise kehte hain
  lookup:term | aathva ghar kis cheez ka hota hai
  lookup:term | {Naya naya seekh raha hu.} Kendra aur trikon kaun se bhav hote hain?
  lookup:term | sade sati kya hoti h
  lookup:term +how | gajkesari yog kaise banta hai
  lookup:term | shani kis rashi me uchch ka hota hai
  lookup:term | vakri grah matlab?
  lookup:term | {Report me vargottam likha tha,} is shabd ka arth batao
  lookup:term | Rahu ki mahadasha kitne saal ki hoti hai
  lookup:term | atmakarak kya cheez hai
  lookup:term | ashtakvarg simple bhasha me samjhao
  lookup:term | {Rishte wale bhakoot bhakoot kar rahe the.} Bhakoot hota kya hai?
  lookup:term | guru kin cheezon ka karak hai
  lookup:term | dhaiya aur sadesati me antar
  lookup:term | panchang ke paanch ang kaun se hain
  lookup:term +how | {Kal exam hai jyotish ka.} Shadbal kaise nikalte hain?
  lookup:term | gochar ka kya matlab hota hai
  lookup:term | Mool nakshatra ka swami kaun hota hai
  lookup:term | {Reel me suna tha.} neech bhang rajyog kya hai bhai
  lookup:term | chalit kundli kis kaam aati hai
  lookup:term +whether | kya chandra rashi aur janm rashi ek hi cheez hai
  lookup:term | panchak kya hota hai
  lookup:term | {Dadi pitra dosh ki baat karti rehti hain.} Iski paribhasha kya hai?
  lookup:term | marak grah kisko bolte hai
  lookup:term | shani ki kaun kaun si drishti hoti hai
  lookup:term | D10 kis liye dekha jata hai
  lookup:term | {Meri kundli mat dekhiye, bas samjha dijiye} ki lagnesh kya hota hai
  lookup:term +why | 6 8 12 ko trik bhav kyu kehte hain
  lookup:term | choghadiya ka meaning
  lookup:term | yuti aur drishti me difference kya h
  lookup:term | {Varshphal me muntha naam ka kuch aata hai.} Wo kya hai
  lookup:term | kaalsarp kitne prakar ka hota hai
  lookup:term | 36 gun kya hote hain
  lookup:term | {Software me ayanansh chunne ko bol raha hai.} Ayanansh kya hota hai?
  lookup:term | paap grah kaun kaun se hote hain
  lookup:term | arudh pad ka concept samjhaiye
  lookup:term | santan ke liye kaunsa bhav dekhte hain
  lookup:term | {Ek kitab me digbal shabd aaya.} matlab?
  lookup:term | nakshatra ke charan kya hote hai
  lookup:term | upgrah kise kaha jata hai jyotish me
  lookup:text | saatve ghar me shani ka kya phal hota hai
  lookup:text | Parashar ji ne pancham ke guru ke bare me kya kaha hai
  lookup:text | {Apne liye nahi puch raha.} Ashtam me rahu ho to kya hota hai?
  lookup:text | shastron me mangal dosh ke bare me kya likha hai
  lookup:text | Phaldeepika ke anusar shukra dasha ka phal
  lookup:text | surya shani yuti ka general result
  lookup:text +whether | kya kaal sarp ka zikr kisi granth me hai
  lookup:text | {Class ke liye notes bana rahi hu.} Saravali me chandra mangal yuti par kya hai?
  lookup:text | kisi ka lagnesh barahve me ho to kya mana jata hai
  lookup:text | jyotish ke hisab se dhanwan banne ke yog kaun se hote hain
  lookup:text | BPHS me dashmesh ke phal wala shlok dikhao
  lookup:text +whether | neech ka guru hamesha bura hota hai kya
  lookup:text | {Dost se behas ho gayi is baat par.} Vakri grah ke bare me granth kya kehte hain?
  lookup:text | Bharani nakshatra wale log kaise hote hain
  lookup:text | Varahmihir ne rajyog par kya likha
  lookup:text | ketu dusre bhav me kya deta hai aam taur par
  lookup:text | {Bas jaankari ke liye.} Amavasya ke janm ko shastra kaisa mante hain
  lookup:text | vrishchik lagna walo ke liye guru kaisa hota hai
  lookup:text | Brihat Jatak me sanyas yog kaha aata hai
  lookup:text | {Ek article likh raha hu.} Purane granthon me videsh yatra ke kya yog diye hain?
  lookup:text | saptamesh chhathe ghar me phal
  lookup:text +whether | kya shastra me likha hai ki 28 ke baad manglik dosh khatam ho jata hai
  lookup:text | rahu me shani ki antardasha ke bare me kitabe kya bolti hain
  lookup:text | {Guruji ne homework diya hai.} Jatak Parijat se lagna ke mangal ka phal dhundh do
  lookup:text +how | granthon ke mutabik vivah ka samay kaise dekha jata hai
  lookup:text | meen rashi me budh ho to insaan kaisa hota hai
  lookup:text | Jaimini sutra me darakarak par kya kaha gaya
  lookup:text | {Client ko reference dena hai.} Kemdrum bhang ka praman kis granth me hai?
  lookup:text | chandra se aathve shani ka gochar shastra anusar
  lookup:text +why | rishiyon ne gyarahve bhav me sab grah achhe kyu mane hain
  lookup:text | 4th house me surya hone se kya hota hai
  lookup:text | {Maan lo kisi ke teen grah uchch ke hon,} to shastra kya phal batate hain
  lookup:text | ek nadi me shaadi par Muhurt Chintamani kya kehti hai
  lookup:text | uchch ke shukra ke lakshan
  lookup:text | Mansagari me tithi ke phal kya diye hain
  lookup:text | {Log tarah tarah ki baatein karte hain.} Mool me janme bachche par shastra ka asli mat kya hai?
  lookup:text | sarkari naukri ke liye jyotish me kaun se grah mane gaye hain
  lookup:text | guru chandra saath ho to kya kehte hai granth
  lookup:term + chart:sade_sati +whether | pratyantar dasha kya hoti hai || aur kya mujh par dhaiya hai
  lookup:term + lookup:text | badhakesh kya hota hai || aur Prashna Marg is par kya kehta hai
  chart:graha | mere saatve ghar me shani ka kya phal hai
  chart:varga | mera navmansh kya kehta hai
  chart:graha | {Ashtam me rahu hai mera.} Isse kya hota hai?
  chart:house | mera aathva ghar kya batata hai
  chart:nakshatra | {Main Bharani nakshatra ka hu,} mere nakshatra ke bare me batao
  chart:dosha +whether | mujhe manglik kahenge kya
  life career.government_job.whether | mere grah sarkari naukri ke liye bane hain kya
  off | photosynthesis kya hota hai
  lacking | Lal Kitab me saatve shani ke bare me kya likha hai
  lookup:term | {marriage: Meri wife roz bolti hai aaj bhadra hai.} Ye bhadra hoti kya hai
  lookup:term | {Kundli ke neeche bhayat bhabhog likha rehta hai.} In shabdon ka arth?
  lookup:term | {Commerce ka student hu, sanskrit nahi aati.} swagrahi ka matlab batao
  lookup:term +how | {Khud calculate karna seekhna hai.} Antardasha ki avadhi kaise nikalti hai
  lookup:term | {Ek dost KP KP karta rehta hai.} Ye paddhati kya hai?
  lookup:term +whether | {Hamesha confuse hota hu.} Bhav aur rashi alag cheez hain kya
  lookup:term | {Kisi ki kundli me angarak yog suna.} wo kya hota hai
  lookup:term | {Revision kar rahi hu.} Gyarahve bhav ke karakatva gina do
  lookup:text | {Ek jatak ki kundli me dekha tha, meri me nahi hai.} Dasve ketu par granth kya kehte hain
  lookup:text +whether | {Instagram pe bahut darate hain.} Kya shastron me vish yog sach me itna bura likha hai?
  lookup:text | {Podcast ke liye material chahiye.} Shani ki mahadasha par Parashar ka kya mat hai
  lookup:text | {General sawal hai.} Dhanesh labh bhav me jaye to kya phal milta hai
  lookup:text | {Dadaji ki purani pothi me kuch aisa tha.} Guru ki drishti ke bare me shlok kya kehte hain
  lookup:text | {job_start: Mandir me pujari hu, log puchte rehte hain.} Jyeshtha me janm ka shastriya phal kya hai?
  lookup:text | tula ke surya ka phal kya likha hai {sirf kitab wali baat batana}
  lookup:text +how | {Guruji se puchne me sankoch hota hai.} Phaladeepika me dasha ka phal kaise judge karna bataya hai
hi: |
  lookup:term | नवांश क्या होता है?
  lookup:term | अस्त ग्रह किसे कहते हैं
  lookup:term | {मैंने अभी ज्योतिष सीखना शुरू किया है।} लग्न का अर्थ समझाइए
  lookup:term | महादशा और अंतर्दशा में क्या अंतर है
  lookup:term | नवम भाव से क्या देखा जाता है?
  lookup:term | साढ़ेसाती क्या है
  lookup:term +how | विपरीत राजयोग कैसे बनता है
  lookup:term | {पत्री में "मूलत्रिकोण" लिखा है।} इस शब्द का मतलब क्या है?
  lookup:term | मंगल की नीच राशि कौन सी है
  lookup:term | आत्मकारक की परिभाषा
  lookup:term | {रिश्ते की बात में नाड़ी दोष का नाम आया था।} यह होता क्या है?
  lookup:term | उपचय भाव कौन से हैं
  lookup:term | शुक्र किन बातों का कारक है
  lookup:term +how | अष्टकवर्ग की गणना कैसे की जाती है?
  lookup:term | {पंचांग में रोज़ करण लिखा रहता है।} करण क्या होता है
  lookup:term | गंडमूल नक्षत्र कौन कौन से हैं
  lookup:term +whether | क्या गुलिक और मांदि एक ही हैं
  lookup:term | भद्रा किसे कहते हैं
  lookup:term | {बच्चे ने पूछा और मैं बता नहीं पाई।} ज्योतिष में राहु केतु क्या हैं?
  lookup:term | शनि की महादशा कितने वर्ष की होती है
  lookup:term | षड्बल के छह बल कौन से हैं
  lookup:term +why | सप्तम को मारक स्थान क्यों कहा जाता है
  lookup:term | {केवल शब्द का अर्थ जानना है।} इष्टकाल क्या है?
  lookup:term | योगकारक ग्रह का मतलब
  lookup:term | चर, स्थिर और द्विस्वभाव राशियाँ समझाइए
  lookup:term | प्रश्न कुंडली क्या होती है
  lookup:term | {टीवी पर सुना था।} Kaal Sarp योग किसे बोलते हैं
  lookup:term | हस्त नक्षत्र के देवता कौन हैं
  lookup:text | सप्तम भाव में शनि का फल क्या होता है?
  lookup:text | बृहत् पाराशर होरा शास्त्र में धन योगों के बारे में क्या लिखा है
  lookup:text | {यह मेरी कुंडली का प्रश्न नहीं है।} द्वादश में शुक्र हो तो क्या फल कहा गया है?
  lookup:text | शास्त्रों के अनुसार मांगलिक दोष कब भंग होता है
  lookup:text | फलदीपिका में गुरु के गोचर का फल
  lookup:text +whether | क्या पितृ दोष का उल्लेख प्राचीन ग्रंथों में मिलता है?
  lookup:text | {मैं शोध कर रहा हूँ।} सारावली में सूर्य चंद्र की युति पर क्या कहा है?
  lookup:text | किसी का पंचमेश छठे भाव में हो तो क्या होता है
  lookup:text | वराहमिहिर ने आजीविका के विषय में क्या बताया है
  lookup:text | अनुराधा नक्षत्र में जन्मे लोग कैसे होते हैं
  lookup:text | {कक्षा में सुनाना है।} हंस योग का श्लोक बताइए
  lookup:text +whether | क्या अष्टम का चंद्रमा सदा अशुभ माना जाता है
  lookup:text | लग्न में राहु का सामान्य फल
  lookup:text | {दो पुस्तकों में अलग बात मिली।} केंद्राधिपति पर लघु पाराशरी का मत क्या है?
  lookup:text | ज्योतिष में संतान में देरी के क्या कारण बताए गए हैं
  lookup:text | केतु की दशा के बारे में ऋषियों ने क्या कहा
  lookup:text | मकर राशि में मंगल वाले जातक का फल
  lookup:text | {यूँ ही जिज्ञासा है।} ग्रहण में जन्म को शास्त्र कैसा मानते हैं?
  lookup:text +how | जातक पारिजात के अनुसार भाव का बल कैसे परखते हैं
  lookup:text | उत्तर कालामृत में शनि शुक्र की दशा पर क्या है
  lookup:text | {एक यजमान को प्रमाण दिखाना है।} नीचभंग के नियम किस ग्रंथ में हैं?
  lookup:text | भाग्येश दशम में हो तो ग्रंथ क्या कहते हैं
  lookup:text | कर्क लग्न वालों के लिए शनि कैसा माना गया है
  lookup:text | बुध और केतु साथ होने का क्या अर्थ होता है
  lookup:text | मुहूर्त ग्रंथों में गृह प्रवेश के लिए कौन से मास वर्जित कहे हैं
  lookup:term + chart:lagna | होरा क्या होती है || और मेरा लग्न कौन सा है?
  chart:graha | मेरे सप्तम भाव में शनि का फल क्या है?
  chart:house | मेरे नवम भाव से क्या दिखता है
  chart:graha | {मेरे लग्न में राहु है।} इसका फल?
  chart:yoga +whether | विपरीत राजयोग मेरी कुंडली में बनता है क्या
  life progeny.conception_delay.why | हमें संतान में देरी का क्या कारण है
  off | संविधान में मौलिक अधिकारों के बारे में क्या लिखा है
  lookup:term | {पंडित जी ने बातों बातों में त्रिषडाय कहा था।} इसका क्या अर्थ है?
  lookup:term | {retirement: सेवानिवृत्ति के बाद ज्योतिष पढ़ रहा हूँ।} पंचधा मैत्री क्या होती है
  lookup:term | {अखबार में रोज़ दिशाशूल छपता है।} यह क्या है
  lookup:term +how | {गणित समझ नहीं आ रहा।} तिथि कैसे निकाली जाती है?
  lookup:term | {सहेली की पत्री में शश योग बताया गया।} शश योग किसे कहते हैं
  lookup:term | {परीक्षा की तैयारी है।} ग्रहों की बाल आदि अवस्थाएँ समझाइए
  lookup:text | {पत्रिका के लिए लेख लिखना है।} चतुर्थ में मंगल पर आचार्यों के क्या मत हैं?
  lookup:text +whether | {लोग बहुत डराते हैं।} क्या ग्रंथों में साढ़ेसाती को हमेशा बुरा कहा गया है
  lookup:text | {किसी विशेष व्यक्ति की बात नहीं है।} लग्नेश अस्त हो तो क्या फल होता है?
  lookup:text | {मूल संस्कृत मिल जाए तो अच्छा।} बृहज्जातक में चंद्र की राशियों का फल
  lookup:text | {हमारी गोष्ठी में यह प्रश्न उठा।} उच्च का ग्रह छठे भाव में हो तो शास्त्र क्या कहता है
