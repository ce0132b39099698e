# Everyday texts that a chart does not speak to. Model-written and model-labelled.
format: 1
en: |
  off | Best way to cook rajma without a pressure cooker?
  off | write a birthday poem for my coworker
  off | how do i kill a frozen process on ubuntu
  off | who directed dead poets society
  off | convert 85 fahrenheit to celsius
  off | what are saturns rings made of
  off | is it going to rain in pune this evening
  off | My Samsung Galaxy battery dies by noon, any fix?
  off | whats 17% of 2340
  off | bruno mars tour setlist
  off | Can you fix the grammar in my cover letter?
  off | My basil plant keeps wilting, am I overwatering it?
  off | explain the offside rule like im five
  off | Summarise Death of a Salesman in 100 words.
  off | how to hang a mirror on drywall
  off | cheapest gemini api plan
  off | hi
  off | hello there
  off | good morning
  off | thanks a lot
  off | ok
  off | bye for now
  off | how are you doing
  off | who are you
  off | are you a real person or a bot
  off | what can you do
  off | who made this app
  off | test test 123
  off | asdfghjkl
  off | lorem ipsum dolor sit amet
  off | lol
  off | you are useless
  off | tell me a joke
  off | sing me a song
  off | write a poem about the rain
  off | write a short story about a dragon
  off | draft a leave application to my manager
  off | write a cover letter for a marketing role
  off | make my resume look better
  off | compose a wedding invitation message
  off | birthday wishes for my sister
  off | give me a caption for my holiday photo
  off | write an essay on climate change
  off | summarise this article for me
  off | fix the grammar in this sentence
  off | translate good night into French
  off | what does ubiquitous mean
  off | synonym for happy
  off | how do you spell necessary
  off | what is the capital of Australia
  off | who is the prime minister of Japan
  off | how tall is Mount Everest
  off | when did the second world war end
  off | who built the Taj Mahal
  off | why did the Roman empire fall
  off | population of Brazil
  off | which is the longest river in Africa
  off | who invented the telephone
  off | when did India become independent
  off | who wrote Pride and Prejudice
  off | how many states are there in the USA
  off | explain photosynthesis
  off | why is the sky blue
  off | how far is Mars from the Earth
  off | how many moons does Jupiter have
  off | what are the rings of Saturn made of
  off | how do black holes form
  off | when is the next rocket launch
  off | explain quantum computing simply
  off | what is the boiling point of water
  off | how do vaccines work
  off | what is Newton's second law
  off | what is 17 times 23
  off | solve 2x + 5 = 19
  off | integrate sin x squared
  off | square root of 144
  off | convert 5 miles to kilometres
  off | help me with my chemistry homework
  off | write a python function to reverse a string
  off | how do I centre a div in CSS
  off | SQL query to find duplicate rows
  off | my java code throws a null pointer exception
  off | how to undo a git commit
  off | excel formula for a running total
  off | what is machine learning
  off | install docker on ubuntu
  off | my wifi keeps disconnecting
  off | how to reset my gmail password
  off | laptop will not turn on
  off | phone battery drains fast, how to fix
  off | the printer says paper jam
  off | how do I delete my instagram account
  off | best phone under 20000
  off | iphone or samsung, which has the better camera
  off | recommend good headphones
  off | which washing machine is the most reliable
  off | where is my amazon order
  off | I want a refund for my subscription
  off | cancel my order
  off | customer care number of my bank
  off | what's the weather tomorrow
  off | will it rain in Mumbai today
  off | temperature in London right now
  off | what time is it in New York
  off | what day of the week is it
  off | set an alarm for 6 am
  off | remind me to buy milk
  off | play some music
  off | call a cab
  off | order a pizza
  off | book a flight to Goa
  off | train timings from Delhi to Jaipur
  off | check my PNR status
  off | cheap hotels in Bangkok
  off | plan a three day itinerary for Kerala
  off | directions to the nearest petrol pump
  off | how is the traffic on the ring road
  off | good restaurants near me
  off | recipe for paneer butter masala
  off | how do I bake a chocolate cake
  off | how long to boil an egg
  off | what should I cook for dinner
  off | how many calories in a banana
  off | how to make cold coffee
  off | give me a gym routine for beginners
  off | how many push ups to build a chest
  off | dosage of paracetamol for adults
  off | side effects of ibuprofen
  off | who won the cricket match yesterday
  off | live IPL score
  off | who will win the football world cup
  off | explain the offside rule
  off | how many centuries has that batsman scored
  off | best opening in chess
  off | how to beat the final boss in this game
  off | suggest a movie for tonight
  off | what to watch on netflix
  off | when does the new season come out
  off | who acted in Sholay
  off | lyrics of that song
  off | recommend a mystery novel
  off | latest news headlines
  off | who will win the next US election
  off | what do you think of the government's policies
  off | why is there war in the middle east
  off | today's dollar to rupee rate
  off | what is the price of bitcoin right now
  off | current gold rate per gram
  off | where did the sensex close
  off | what is inflation
  off | define a mutual fund
  off | calculate the EMI on 20 lakh at 9 percent
  off | steps to file an income tax return online
  off | how to link PAN with Aadhaar
  off | documents needed for passport renewal
  off | how to open a bank account
  off | what is the syllabus of the UPSC prelims
  off | fees of the driving licence test
  off | what is section 420 of the penal code
  off | format of a rent agreement
  off | how to change a flat tyre
  off | mileage of the new Swift
  off | how to fix a leaking tap
  off | remove a stain from a white shirt
  off | how often should I water a money plant
  off | how to train a puppy
  off | why does my cat scratch the sofa
  off | what do pandas eat
  off | how to tie a tie
  off | teach me guitar chords
  off | how to learn Spanish verbs
  off | what shoes go with a blue dress
  off | gift ideas under 500 rupees
  off | give me a riddle
  off | let's play twenty questions
  off | flip a coin
  off | how to hack a facebook account
  off | how do I pick a lock
  off | generate an image of a sunset
  off | make a logo for my bakery
  off | make a presentation on sales strategy
  off | congratulations you have won a prize click this link
  off | the quick brown fox jumps over the lazy dog
  off | I had dosa for breakfast
  off | my favourite colour is green
  off | is the shop open on Sunday
  off | difference between a virus and bacteria
  off | what is the plot of Hamlet
  off | namaste
  off | shukriya dost
  off | ek joke sunao
  off | gaana bajao
  off | kahani sunao na
  off | taj mahal kisne banwaya
  off | yo
  off | sup
  off | hey whats new
  off | good night
  off | haha nice
  off | hmm
  off | cool thanks
  off | qwerty uiop
  off | jkjk dfgh xcvb
  off | 1234567890
  off | blah blah blah
  off | are you chatgpt
  off | do you have feelings
  off | what's your favourite food
  off | my kubernetes pod keeps restarting
  off | npm install fails with a permission error
  off | explain recursion with an example
  off | regex to match an email address
  off | what does error 404 mean
  off | how do I merge two pdf files
  off | convert this table to json
  off | what are the income tax slabs this year
  off | what is the GST rate on restaurants
  off | what is the repo rate
  off | current FD interest rates at SBI
  off | how to withdraw provident fund online, which form
  off | how is stamp duty calculated
  off | what is the fee for a US visa application
  off | list the documents for a Schengen visa
  off | JEE maths important chapters
  off | what is the exam pattern of SSC CGL
  off | last date to fill the CAT form
  off | top ten engineering colleges in India
  off | average salary of a data analyst
  off | common HR interview questions and answers
  off | what does a product manager do
  off | explain how the stock market works
  off | what is the legal age of marriage in India
  off | procedure to get a marriage certificate
  off | how many judges are on the supreme court
  off | what is the normal range of haemoglobin
  off | how many bones are in the human body
  off | phone number of the nearest hospital
  off | how many players are in a hockey team
  off | when is the next public holiday
  off | how many days are in a leap year
  off | who is the richest man in the world
  off | when will the new iPhone launch
  off | will the metro run on Sunday
  off | why do cats purr
  off | why is my internet so slow
  off | how do aeroplanes fly
  off | which is bigger, a lion or a tiger
  off | should I use React or Vue
  off | can dogs eat grapes
  off | tell me about the Mughal empire
  off | tell me a fun fact
  off | decoration ideas for a birthday party
  off | suggest a name for my puppy
  off | write a speech for teachers day
  off | proofread my email to the landlord
  off | how do I clean an air conditioner filter
  off | how to grow tomatoes on a balcony
  off | hello ji
  off | good morning bhai
  off | ek paheli pucho
  off | when did the first satellite go into orbit
  off | how do I get rid of cockroaches in the bathroom
  off | quick fix for a squeaky door
  off | natural way to descale a kettle
  off | is the airport bus running late
  off | which gate does my flight leave from
  off | what papers do I need to claim a widow's pension
  off | due date for paying advance tax
  off | how do I register a company online, list the steps
  off | which planet is the hottest
  off | how does a solar eclipse happen
  off | nothing, just checking if this works
  off | never mind
  off | what is the best time to visit Ladakh
  off | how much does a wedding photographer charge
  off | who is that actor married to
  off | how do I apply for a ration card
  off | write a breakup text for me
  off | what is the interest on a home loan at HDFC
  off | rules of kabaddi
hinglish: |
  off | excel me vlookup kaise lagate h
  off | kal ka ipl match kisne jeeta tha
  off | aaj petrol ka rate kya hai
  off | koi achi web series batao dekhne ke liye
  off | wifi ka password bhul gaya reset kaise hoga
  off | machhar marne ka sabse acha spray konsa h
  off | pubg me rank push kaise kare
  off | paneer tikka tawe pe ban sakta hai kya
  off | 15000 ke andar best phone
  off | kaise ho bhai
  off | aur kya chal raha hai
  off | tumhara naam kya hai
  off | tum kaun ho
  off | khana khaya kya
  off | koi achhi shayari likho
  off | aaj mausam kaisa hai
  off | kal barish hogi kya
  off | abhi time kya hua hai
  off | match kaun jeeta
  off | india ka score kya hai
  off | aaj ki taaza khabar batao
  off | biryani kaise banate hai
  off | chai banane ki recipe
  off | aaj khane me kya banau
  off | sabse sasta mobile kaunsa hai
  off | mera phone hang ho raha hai
  off | net nahi chal raha kya karu
  off | recharge kaise kare
  off | whatsapp ka backup kaise le
  off | password bhool gaya
  off | python me loop kaise likhte hai
  off | ye maths ka sawal solve karo
  off | iska english me translation karo
  off | chhutti ke liye application likh do
  off | bharat ki rajdhani kya hai
  off | america ka president kaun hai
  off | delhi se agra kitni door hai
  off | train ka ticket book kar do
  off | metro kitne baje tak chalti hai
  off | paas me acha hotel batao
  off | petrol ka rate kya hai aaj
  off | sone ka bhav kya chal raha hai
  off | aadhar card me address kaise badle
  off | bijli ka bill kaise bhare
  off | koi badhiya movie batao
  off | nayi web series kab aa rahi hai
  off | pubg me pro kaise bane
  off | bike ki servicing kitne ki hoti hai
  off | kapde se daag kaise hataye
  off | mera parcel kaha hai
  off | pizza order karna hai
  off | kya haal hai
  off | achha thik hai
  off | haha sahi hai
  off | kya kar rahe ho
  off | tum robot ho kya
  off | bore ho raha hu kuch sunao
  off | pan card kaise banta hai
  off | passport ke liye kya documents lagte hai
  off | gst number kaise lete hai
  off | upi pin kaise badle
  off | ssc ka syllabus kya hai
  off | gas cylinder kaise book kare
  off | cricket me kitne over hote hai
  off | samosa me kitni calorie hoti hai
  off | excel me sum kaise lagaye
  off | laptop kaunsa lu 50 hazar me
  off | bukhar me kaunsi tablet lete hai dose batao
  off | chand dharti se kitna door hai
  off | dal me tadka kab lagate hai
  off | bus kitne baje aayegi
  off | itr bharne ki aakhri tarikh kya hai
  off | kuch nahi yaar timepass kar raha tha
  off | pehla world cup kab hua tha
  off | voter id kaise banwaye
  off | inverter ki battery kitne ki aati hai
hi: |
  off | भारत का संविधान कब लागू हुआ था
  off | गाजर का हलवा बनाने की विधि बताओ
  off | गोदान उपन्यास के लेखक कौन हैं?
  off | प्रकाश संश्लेषण किसे कहते हैं
  off | नमस्ते
  off | आप कैसे हैं
  off | धन्यवाद
  off | तुम्हें किसने बनाया
  off | एक चुटकुला सुनाओ
  off | बारिश पर कविता लिखो
  off | दीवाली पर निबंध लिखिए
  off | आज मौसम कैसा रहेगा
  off | दिल्ली का तापमान कितना है
  off | फ्रांस की राजधानी क्या है
  off | भारत के पहले राष्ट्रपति कौन थे
  off | पानीपत की लड़ाई कब हुई
  off | दुनिया का सबसे ऊँचा पर्वत कौन सा है
  off | पृथ्वी से सूर्य की दूरी कितनी है
  off | गुरुत्वाकर्षण क्या होता है
  off | पंद्रह गुणा बारह कितना होता है
  off | खीर बनाने की विधि बताइए
  off | दाल कैसे बनाते हैं
  off | कल का क्रिकेट मैच किसने जीता
  off | आज के मुख्य समाचार
  off | कोई अच्छी फ़िल्म सुझाइए
  off | इस वाक्य का अंग्रेज़ी में अनुवाद करो
  off | मोबाइल में इंटरनेट नहीं चल रहा
  off | कंप्यूटर कैसे चालू करें
  off | मुंबई की ट्रेन कितने बजे है
  off | नज़दीकी एटीएम कहाँ है
  off | राशन कार्ड के लिए आवेदन कैसे करें
  off | टमाटर का भाव क्या है
  off | गाना चलाओ
  off | क्या हाल है
  off | ठीक है शुक्रिया
  off | शुभ रात्रि
  off | अबस दफग हजक
  off | हॉकी में कितने खिलाड़ी खेलते हैं
  off | आयकर रिटर्न भरने की अंतिम तारीख क्या है
  off | पासपोर्ट बनवाने में कितनी फीस लगती है
  off | बैंक खाता खोलने के लिए कौन से कागज़ चाहिए
  off | संविधान कब लागू हुआ
  off | पौधे अपना भोजन कैसे बनाते हैं
  off | संज्ञा किसे कहते हैं
  off | प्रधानाचार्य को पत्र लिखिए
  off | गंगा नदी कहाँ से निकलती है
  off | लखनऊ की बस किस अड्डे से मिलेगी
  off | जाति प्रमाण पत्र के लिए क्या दस्तावेज़ चाहिए
  off | पहला उपग्रह कब छोड़ा गया था
  off | अचार में कितना नमक डालते हैं
  off | बिजली कब आएगी
