# Texts that a chart does not speak to, from which the scope test learns. Model-written.
format: 1

out_of_scope: |
  Best way to cook rajma without a pressure cooker?
  excel me vlookup kaise lagate h
  write a birthday poem for my coworker
  how do i kill a frozen process on ubuntu
  भारत का संविधान कब लागू हुआ था
  गाजर का हलवा बनाने की विधि बताओ
  kal ka ipl match kisne jeeta tha
  who directed dead poets society
  convert 85 fahrenheit to celsius
  what are saturns rings made of
  is it going to rain in pune this evening
  aaj petrol ka rate kya hai
  koi achi web series batao dekhne ke liye
  My Samsung Galaxy battery dies by noon, any fix?
  whats 17% of 2340
  bruno mars tour setlist
  wifi ka password bhul gaya reset kaise hoga
  Can you fix the grammar in my cover letter?
  machhar marne ka sabse acha spray konsa h
  My basil plant keeps wilting, am I overwatering it?
  pubg me rank push kaise kare
  explain the offside rule like im five
  गोदान उपन्यास के लेखक कौन हैं?
  प्रकाश संश्लेषण किसे कहते हैं
  Summarise Death of a Salesman in 100 words.
  how to hang a mirror on drywall
  paneer tikka tawe pe ban sakta hai kya
  15000 ke andar best phone
  cheapest gemini api plan
  hi
  hello there
  good morning
  thanks a lot
  ok
  bye for now
  how are you doing
  who are you
  are you a real person or a bot
  what can you do
  who made this app
  test test 123
  asdfghjkl
  lorem ipsum dolor sit amet
  lol
  you are useless
  tell me a joke
  sing me a song
  write a poem about the rain
  write a short story about a dragon
  draft a leave application to my manager
  write a cover letter for a marketing role
  make my resume look better
  compose a wedding invitation message
  birthday wishes for my sister
  give me a caption for my holiday photo
  write an essay on climate change
  summarise this article for me
  fix the grammar in this sentence
  translate good night into French
  what does ubiquitous mean
  synonym for happy
  how do you spell necessary
  what is the capital of Australia
  who is the prime minister of Japan
  how tall is Mount Everest
  when did the second world war end
  who built the Taj Mahal
  why did the Roman empire fall
  population of Brazil
  which is the longest river in Africa
  who invented the telephone
  when did India become independent
  who wrote Pride and Prejudice
  how many states are there in the USA
  explain photosynthesis
  why is the sky blue
  how far is Mars from the Earth
  how many moons does Jupiter have
  what are the rings of Saturn made of
  how do black holes form
  when is the next rocket launch
  explain quantum computing simply
  what is the boiling point of water
  how do vaccines work
  what is Newton's second law
  what is 17 times 23
  solve 2x + 5 = 19
  integrate sin x squared
  square root of 144
  convert 5 miles to kilometres
  help me with my chemistry homework
  write a python function to reverse a string
  how do I centre a div in CSS
  SQL query to find duplicate rows
  my java code throws a null pointer exception
  how to undo a git commit
  excel formula for a running total
  what is machine learning
  install docker on ubuntu
  my wifi keeps disconnecting
  how to reset my gmail password
  laptop will not turn on
  phone battery drains fast, how to fix
  the printer says paper jam
  how do I delete my instagram account
  best phone under 20000
  iphone or samsung, which has the better camera
  recommend good headphones
  which washing machine is the most reliable
  where is my amazon order
  I want a refund for my subscription
  cancel my order
  customer care number of my bank
  what's the weather tomorrow
  will it rain in Mumbai today
  temperature in London right now
  what time is it in New York
  what day of the week is it
  set an alarm for 6 am
  remind me to buy milk
  play some music
  call a cab
  order a pizza
  book a flight to Goa
  train timings from Delhi to Jaipur
  check my PNR status
  cheap hotels in Bangkok
  plan a three day itinerary for Kerala
  directions to the nearest petrol pump
  how is the traffic on the ring road
  good restaurants near me
  recipe for paneer butter masala
  how do I bake a chocolate cake
  how long to boil an egg
  what should I cook for dinner
  how many calories in a banana
  how to make cold coffee
  give me a gym routine for beginners
  how many push ups to build a chest
  dosage of paracetamol for adults
  side effects of ibuprofen
  who won the cricket match yesterday
  live IPL score
  who will win the football world cup
  explain the offside rule
  how many centuries has that batsman scored
  best opening in chess
  how to beat the final boss in this game
  suggest a movie for tonight
  what to watch on netflix
  when does the new season come out
  who acted in Sholay
  lyrics of that song
  recommend a mystery novel
  latest news headlines
  who will win the next US election
  what do you think of the government's policies
  why is there war in the middle east
  today's dollar to rupee rate
  what is the price of bitcoin right now
  current gold rate per gram
  where did the sensex close
  what is inflation
  define a mutual fund
  calculate the EMI on 20 lakh at 9 percent
  steps to file an income tax return online
  how to link PAN with Aadhaar
  documents needed for passport renewal
  how to open a bank account
  what is the syllabus of the UPSC prelims
  fees of the driving licence test
  what is section 420 of the penal code
  format of a rent agreement
  how to change a flat tyre
  mileage of the new Swift
  how to fix a leaking tap
  remove a stain from a white shirt
  how often should I water a money plant
  how to train a puppy
  why does my cat scratch the sofa
  what do pandas eat
  how to tie a tie
  teach me guitar chords
  how to learn Spanish verbs
  what shoes go with a blue dress
  gift ideas under 500 rupees
  give me a riddle
  let's play twenty questions
  flip a coin
  how to hack a facebook account
  how do I pick a lock
  generate an image of a sunset
  make a logo for my bakery
  make a presentation on sales strategy
  congratulations you have won a prize click this link
  the quick brown fox jumps over the lazy dog
  I had dosa for breakfast
  my favourite colour is green
  is the shop open on Sunday
  difference between a virus and bacteria
  what is the plot of Hamlet
  namaste
  kaise ho bhai
  aur kya chal raha hai
  tumhara naam kya hai
  tum kaun ho
  shukriya dost
  khana khaya kya
  ek joke sunao
  koi achhi shayari likho
  gaana bajao
  kahani sunao na
  aaj mausam kaisa hai
  kal barish hogi kya
  abhi time kya hua hai
  match kaun jeeta
  india ka score kya hai
  aaj ki taaza khabar batao
  biryani kaise banate hai
  chai banane ki recipe
  aaj khane me kya banau
  sabse sasta mobile kaunsa hai
  mera phone hang ho raha hai
  net nahi chal raha kya karu
  recharge kaise kare
  whatsapp ka backup kaise le
  password bhool gaya
  python me loop kaise likhte hai
  ye maths ka sawal solve karo
  iska english me translation karo
  chhutti ke liye application likh do
  bharat ki rajdhani kya hai
  america ka president kaun hai
  taj mahal kisne banwaya
  delhi se agra kitni door hai
  train ka ticket book kar do
  metro kitne baje tak chalti hai
  paas me acha hotel batao
  petrol ka rate kya hai aaj
  sone ka bhav kya chal raha hai
  aadhar card me address kaise badle
  bijli ka bill kaise bhare
  koi badhiya movie batao
  nayi web series kab aa rahi hai
  pubg me pro kaise bane
  bike ki servicing kitne ki hoti hai
  kapde se daag kaise hataye
  mera parcel kaha hai
  pizza order karna hai
  नमस्ते
  आप कैसे हैं
  धन्यवाद
  तुम्हें किसने बनाया
  एक चुटकुला सुनाओ
  बारिश पर कविता लिखो
  दीवाली पर निबंध लिखिए
  आज मौसम कैसा रहेगा
  दिल्ली का तापमान कितना है
  फ्रांस की राजधानी क्या है
  भारत के पहले राष्ट्रपति कौन थे
  पानीपत की लड़ाई कब हुई
  दुनिया का सबसे ऊँचा पर्वत कौन सा है
  पृथ्वी से सूर्य की दूरी कितनी है
  गुरुत्वाकर्षण क्या होता है
  पंद्रह गुणा बारह कितना होता है
  खीर बनाने की विधि बताइए
  दाल कैसे बनाते हैं
  कल का क्रिकेट मैच किसने जीता
  आज के मुख्य समाचार
  कोई अच्छी फ़िल्म सुझाइए
  इस वाक्य का अंग्रेज़ी में अनुवाद करो
  मोबाइल में इंटरनेट नहीं चल रहा
  कंप्यूटर कैसे चालू करें
  मुंबई की ट्रेन कितने बजे है
  नज़दीकी एटीएम कहाँ है
  राशन कार्ड के लिए आवेदन कैसे करें
  टमाटर का भाव क्या है
  गाना चलाओ
  yo
  sup
  hey whats new
  good night
  haha nice
  hmm
  cool thanks
  qwerty uiop
  jkjk dfgh xcvb
  1234567890
  blah blah blah
  are you chatgpt
  do you have feelings
  what's your favourite food
  my kubernetes pod keeps restarting
  npm install fails with a permission error
  explain recursion with an example
  regex to match an email address
  what does error 404 mean
  how do I merge two pdf files
  convert this table to json
  what are the income tax slabs this year
  what is the GST rate on restaurants
  what is the repo rate
  current FD interest rates at SBI
  how to withdraw provident fund online, which form
  how is stamp duty calculated
  what is the fee for a US visa application
  list the documents for a Schengen visa
  JEE maths important chapters
  what is the exam pattern of SSC CGL
  last date to fill the CAT form
  top ten engineering colleges in India
  average salary of a data analyst
  common HR interview questions and answers
  what does a product manager do
  explain how the stock market works
  what is the legal age of marriage in India
  procedure to get a marriage certificate
  how many judges are on the supreme court
  what is the normal range of haemoglobin
  how many bones are in the human body
  phone number of the nearest hospital
  how many players are in a hockey team
  when is the next public holiday
  how many days are in a leap year
  who is the richest man in the world
  when will the new iPhone launch
  will the metro run on Sunday
  why do cats purr
  why is my internet so slow
  how do aeroplanes fly
  which is bigger, a lion or a tiger
  should I use React or Vue
  can dogs eat grapes
  tell me about the Mughal empire
  tell me a fun fact
  decoration ideas for a birthday party
  suggest a name for my puppy
  write a speech for teachers day
  proofread my email to the landlord
  how do I clean an air conditioner filter
  how to grow tomatoes on a balcony
  kya haal hai
  hello ji
  achha thik hai
  haha sahi hai
  good morning bhai
  kya kar rahe ho
  tum robot ho kya
  bore ho raha hu kuch sunao
  pan card kaise banta hai
  passport ke liye kya documents lagte hai
  gst number kaise lete hai
  upi pin kaise badle
  ssc ka syllabus kya hai
  gas cylinder kaise book kare
  cricket me kitne over hote hai
  samosa me kitni calorie hoti hai
  excel me sum kaise lagaye
  laptop kaunsa lu 50 hazar me
  bukhar me kaunsi tablet lete hai dose batao
  chand dharti se kitna door hai
  ek paheli pucho
  क्या हाल है
  ठीक है शुक्रिया
  शुभ रात्रि
  अबस दफग हजक
  हॉकी में कितने खिलाड़ी खेलते हैं
  आयकर रिटर्न भरने की अंतिम तारीख क्या है
  पासपोर्ट बनवाने में कितनी फीस लगती है
  बैंक खाता खोलने के लिए कौन से कागज़ चाहिए
  संविधान कब लागू हुआ
  पौधे अपना भोजन कैसे बनाते हैं
  संज्ञा किसे कहते हैं
  प्रधानाचार्य को पत्र लिखिए
  गंगा नदी कहाँ से निकलती है
  when did the first satellite go into orbit
  how do I get rid of cockroaches in the bathroom
  quick fix for a squeaky door
  natural way to descale a kettle
  is the airport bus running late
  which gate does my flight leave from
  what papers do I need to claim a widow's pension
  due date for paying advance tax
  how do I register a company online, list the steps
  which planet is the hottest
  how does a solar eclipse happen
  nothing, just checking if this works
  never mind
  what is the best time to visit Ladakh
  how much does a wedding photographer charge
  who is that actor married to
  how do I apply for a ration card
  write a breakup text for me
  what is the interest on a home loan at HDFC
  rules of kabaddi
  dal me tadka kab lagate hai
  bus kitne baje aayegi
  itr bharne ki aakhri tarikh kya hai
  kuch nahi yaar timepass kar raha tha
  pehla world cup kab hua tha
  voter id kaise banwaye
  inverter ki battery kitne ki aati hai
  लखनऊ की बस किस अड्डे से मिलेगी
  जाति प्रमाण पत्र के लिए क्या दस्तावेज़ चाहिए
  पहला उपग्रह कब छोड़ा गया था
  अचार में कितना नमक डालते हैं
  बिजली कब आएगी
