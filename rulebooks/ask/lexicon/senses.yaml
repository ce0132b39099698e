# What words mean beside their neighbours. Model-written.
#
# A pattern is a row of slots within one sentence, and _ is the word in question. A slot is a choice
# of words (a|b, with * for any ending and _ for a space), of sets ({body}), and of whatever the
# lexicon may read there ({graha}, {term.lagna}). With ? after it a slot may be missing, and with +
# before it the slot becomes part of the mention. ^ and $ are a clause's ends, and .. is up to four
# words. A pattern with no _ is one slot, which may be met anywhere in the text, though not by a
# reading that is itself in doubt.
format: 1
id: lexicon.senses
source: our convention

sets:
  body: "{graha} {lord} {karaka} {term.planet} {state.benefic} {state.malefic} {term.gulika} {term.mandi}"
  sky: >-
    {body} {sign} {star} {house} {varga} {yoga} {family} {dasha_level} {dasha_system} {text} {term.lagna} {term.sign}
    {term.moon_sign} {term.nakshatra} {term.transit} {term.sade_sati} {term.dhaiya} {term.conjunction} {term.kendra}
    {term.trikona} {term.dusthana} {term.ashtakavarga} {term.shadbala} {term.bindu} {term.karaka} {term.dosha}
    {state.retrograde} {state.combust} {state.exalted} {state.debilitated} {state.vargottama} {term.kp} {term.sub_lord}
  nth: "{ordinal} {number}"
  # They count hours and years, but name no house or pada.
  articles: a an few a_few kuch कुछ couple couple_of a_couple_of
  the: the my his her their its our
  be: is are was be being sits sit sitting placed posited falls lies stays stay moves move moving goes comes hai है
  in: in into through enters enter entering leaves leave occupies occupy occupying {term.transit}
  me: me mein mai main men par pe में मे पर
  ka: ka ke ki का के की
  and: and or aur ya vs versus n और या तथा एवं व
  zodiac: "{term.lagna} {term.sign} {term.moon_sign} {term.sun_sign} {varga}"
  # What a number counts, when it is no house.
  counted: >-
    {unit} {month} {term.pada} {person} {relative} class std standard grade attempt time marriage shaadi job semester sem
    degree degrees floor rank position lakh lakhs crore percent half phase cycle round tarikh तारीख {time.oclock}
  housing: >-
    buy* bought purchas* own owning build* built construct* sell* sold rent* afford* renovat* shift* get getting book*
    invest* loan kharid* khareed* bech* banwa* banau* banega lena lu lun lunga lungi kiray* खरीद* बेच* बनवा* बनेगा किराय* शिफ्ट
  wearing: wear* wore worn ring stone stones carat ratti suit suits pehn* pehen* pahan* dharan anguthi पहन* धारण अंगूठी {term.gem} {term.remedy}
  when: "{unit} {month} {weekday} {number} {time.weekend} {time.today} {time.kal} {season}"

# In order, these turn a number into a lord, a house or a pada.
counted:
  - kind: pada
    of: "{nth}"
    when: |
      _ +pada|charana
      +pada|charana +no|number? _
      {star} {term.nakshatra}? {the}|{ka}? _ +quarter
      _ +quarter of {star}
  - kind: lord
    of: "{nth}|{house}|{term.lagna}"
    when: |
      lords|rulers of {the}? {nth}|{term.lagna} {nth}? {nth}? {and}? {the}? _ +{term.house}?
      +{term.lord} +of +{the}? +{term.house}? _ +{term.house}?
    unless: |
      _ {counted}
  - kind: lord
    of: "{ordinal}|{house}|{term.lagna}"
    when: |
      _ +{term.house}? +{ka}? +lord|ruler|swami|adhipati
      _ +{term.house} +{ka} +malik
    unless: |
      {in} {the}? _ {term.house}? {term.lord} of
  - kind: lord
    of: "{ordinal}|{term.lagna}"
    when: |
      _ {and}? {the}? {lord}
    unless: |
      {in}|of|from|{term.aspect}|{sign} {the}? _
      my _ {and} my? {lord.1}
  - kind: house
    of: "{ordinal}"
    when: |
      _ +bhava|bhavon|sthana
      {body} .. _ +{term.house}
      _ +{term.house} .. {body}
    unless: |
      {housing} {the}|a|apna? _ house|ghar
  - kind: house
    of: "{ordinal}"
    when: |
      _ {and}? {the}? {ordinal}? cusp|cusps|cuspal
      _ {ka}? {term.sub_lord}
      cusp|{term.sub_lord} of|for {the}? _
    unless: |
      _ {counted}
  # Nobody buys a fourth house.
  - kind: house
    of: "{ordinal.4} {ordinal.5} {ordinal.6} {ordinal.7} {ordinal.8} {ordinal.9} {ordinal.10} {ordinal.11} {ordinal.12}"
    when: |
      _ +house|ghar
  - kind: house
    of: "{ordinal}"
    when: |
      _ +house
      {term.chart} .. _ +ghar
      _ +ghar .. .. {term.chart}
      _ +ghar {me} kya|kaun|kaunsa|kon|क्या|कौन
    unless: |
      {housing} for|on|in|into|to? {the}|a? very|own? _
      a|our _
      _ house|ghar {me}|kab|कब? {housing}
  - kind: house
    of: "{number}"
    when: |
      +house|bhava +no|number? _
      {body} .. _ +house|bhava
      houses {number} {number}? {number}? {and}? _
    unless: |
      _ {counted}
      {housing} .. _
  - kind: house
    of: "{nth}"
    when: |
      {body} {be}? {be}? {state}? {in} {the}? _
      {body} _ {me}
      {body}|{term.lagna} se|से _
      _ from {the}? natal|birth? {body}|{term.lagna}|{term.moon_sign}|{term.arudha_lagna}|{term.upapada}
    unless: |
      _ {nth}? {counted}
  - kind: house
    of: "{ordinal}"
    when: |
      {body} .. {in}|{term.aspect} on|to? {the}? _
      {body} .. rules|owns|ruling|owning {the}? _
      {body}|{term.bindu} {in}? {the}? _ $
      _ {me}|has .. {body}
      {in} {the}? _ {be}? {body}
      _ {and}? {the}? {house}
      {house} {and} {the}? _
    unless: |
      _ of? {counted}
  - kind: pada
    of: "{number}"
    when: |
      {star} {term.nakshatra}? _
    unless: |
      _ {counted}

# Words that also have an everyday sense. Without `when`, the lexicon's sense is the usual one.
doubtful:
  - kind: graha
    of: guru
    when: |
      {sky}
      _ {ka}? {sky}|{state}|{term.aspect}|{term.remedy}|{term.gem}
      {sky}|{state} {and}|{me}|{be}|with|of? _
      _ {be}? {in}|{me}? {the}? {sign}|{state}
      _ {be}? kaisa|kahan|kaha|placed|कैसा|कहाँ
      how|where is my? _ $
      is my _ good|bad|well|badly|favourable|favorable
      ^ {and} _ $
      what|how about _ $
    unless: |
      a|spiritual|true|real|find|meet|sachcha|sacche|koi|कोई|सच्चे|सच्चा _
      _ ji|dev|deva|purnima|diksha|जी|देव|पूर्णिमा|दीक्षा
      _ .. milenge|milega|मिलेंगे|मिलेगा
      ^ _ mera|meri|mere|mujhe|मेरा|मेरी|मेरे|मुझे
  - kind: graha
    of: ravi aditya suraj soma chand
    when: |
      _ {ka}? {sky}|{state}|{term.aspect}|{term.remedy}
      {sky}|{state} {and}|{me}|{be}|with|of? _
      _ {be}? {in} {the}? {sky}
  - kind: graha
    of: sun
    unless: |
      _ lo|lijiye|kar|ke|raha|rahi|rahe|liya|nahi
  - kind: graha
    of: rahu
    unless: |
      na|nahi|khush|saath|sath|door|dur|yahin|wahin|akela|akeli|zinda|chup|kaise|karta|karti _ $
      na|nahi|khush|yahin|wahin|akela|akeli|zinda|chup|karta|karti _ ya|to|toh|kya
  - kind: graha
    of: mangala
    unless: |
      _ karya|kamna|sutra|कार्य|कामना|सूत्र
  - kind: sign
    of: cancer
    when: |
      am|im|hes|shes|as|being|marry|dating a? _
      he|she|we|{person}|{relative} is|are a? _
      {zodiac}|{graha.moon}|{graha.sun} is? _
      {body}|{term.lagna}|{state.exalted}|{state.debilitated} {be}? {state}? {in} _
      {body} _ {me}
      _ {me} {body}
      _ {zodiac}|{graha.moon}|{graha.sun}|{term.chart}|native|natives|man|men|woman|women|girl|boy|guy|people
      {sign} {and}|with|to a? _
      _ {and}|with|to a? {sign}
    unless: |
      _ patient|survivor|fighter|warrior|victim|free|positive|prone|doctor|nurse|surgeon|specialist|research|care|risk|runs|treatment
      am|im|hes|shes|as|being|is|are a? _ is|has
      has|have|had|get|got|of|with|from _ {and}
  - kind: sign
    of: kanya kanni singh sinha meena mesha mesh tula rishabha kumbha makara
    when: |
      _ {ka}? {zodiac}|{body}
      {zodiac} {be}? _
      {body}|{term.lagna} {be}? {state}? {in}? _
      _ {me} .. {body}
      {sign} {and}|with|to? _
      _ {and}|with|to? {sign}
      am|im a? _ $
      _ wale|walon|walo|वाले|वालों
  - kind: star
    of: magha makha mula hasta chitra chitta shravana jyeshtha jeshtha karthika chothi chothy
    when: |
      _ {term.nakshatra}|{pada}
      {term.nakshatra} {be}|of? _
      {body}|{term.lagna}|born {be}? in|under? _
      {star}|{sign}|{term.sign} {and}|with|to? _
      _ {and}|with|to? {star}|{sign}
      _ {me} .. {body}|{time.born}
      _ girl|boy|bride|groom|born|native
      girl|boy|bride|groom|mine|hers|hes|shes is? _
      he|she is _
      {star}|{term.porutham}|{term.guna_milan}|compatible|compatibility|match|matching
    unless: |
      _ karan|roop|कारण|रूप|maas|month|मास
  - kind: state
    of: "{state.strong} {state.weak} {state.afflicted}"
    when: |
      _ {body}|{house}|{term.house}|{term.lagna}|{bazi}|{element}|{stem}|{varga}
      {body}|{house}|{term.lagna}|{bazi}|{stem}|{varga} .. _
  - kind: state
    of: asta ucha uchcha uccha neecha retro rx debility own_house
    when: |
      {body} .. _
      _ .. {body}
      _ {term.sign}
      _ {ka}? matlab|arth|मतलब|अर्थ
    unless: |
      _ shiksha|pad|शिक्षा|पद
      {housing}|have {the}? _
  - kind: stone
    of: diamond heera pearl moti coral ruby manik panna opal
    when: |
      {wearing}|{body}|{stone}
      _ {and} {stone}
      {stone} {and} _
      _ .. good|lucky|suitable|ok|okay|safe|shubh|sahi|theek|शुभ|सही|ठीक
      ^ {and}? what|how? about? _ $
  - kind: house
    of: 1h 2h 3h 4h 5h 6h 7h 8h 9h 10h 11h 12h h1 h4 descendant
    when: |
      {sky}
      {body} {be}? {in}? _
  - kind: lord
    of: 1l 2l 3l 4l 5l 6l 7l 8l 9l 10l 11l 12l l1 l2 l3 l4 l5 l6 l7 ayesha dharmesha
    when: |
      _ {be}? {state}? {in}|with|{term.conjunction}|{term.aspect} {the}? {sky}|{ordinal}|{lord}
      _ {be}? {body}|{state}|{dasha_level}
      {body}|{state} is|as|{and}|with|{term.conjunction}? {the}? _
      where|how|who is {the}? _
    unless: |
      rs|inr|of|earn|earning|salary|package|loan|ctc _
  - kind: karaka
    of: ak dk
    when: |
      {sky}
      my|mera _
  - kind: dasha_level
    of: period md ad pd antara puthi
    when: |
      {graha}|{lord} {ka}? _
      _ of {the}? {graha}|{lord}
      _ {term.lord}
  - kind: text
    of: bhrigu brighu
    unless: |
      _ {term.bindu}
  - kind: term
    of: house ghar sthana
    when: |
      {sky}
      which|each|every|all|twelve|12|empty|kis|kaunsa|konsa|किस {the}? _
      show|explain|read|list|analyse|analyze me? all? {the}? _ $
    unless: |
      {housing} .. _
      _ .. {housing}
      a|new|dream|apna|naya|अपना|नया _
  - kind: term
    of: lord ruler owner swami malik
    when: |
      {zodiac}|{sign}|{star}|{dasha_level}|{term.house}|{term.nakshatra} {ka}? _
      _ of {the}? {sky}|{term.house}
  - kind: term
    of: sign
    when: |
      {body}|{sign}|{term.lagna}|{house} .. _
      _ .. {body}|{sign}|{term.lagna}
      my|which|whats _ $
    unless: |
      to|i|we|a|any|good|bad _
  - kind: term
    of: star
    when: |
      {star}|{term.porutham}|{term.pada}|{pada}
      _ {be}? {star}
      {star} _
      my|his|her|which _ $
  - kind: term
    of: rising lagan
    when: |
      {sign} _
      _ {be}? {sign}
      {body} .. _
      _ .. {body}
      my|mera _ $
      mera _ kya
  - kind: term
    of: >-
      aspect aspecting aspected exchange quarter trika al ul sav bav mandi guna nadi karana cusp bindu avastha hora
      abhijit parivartana badhaka patrika charana pada
    when: |
      {body}|{house}|{varga}|{term.lagna}|{term.panchanga}|{term.tithi}|{term.guna_milan}|{term.porutham}|{term.ashtakavarga}|{term.muhurta}|{star}
      what|whats|where|explain is|does|are? a|an|{the}? _ $
      what does a|an|{the}? _ mean
      {number}|kitne|many|कितने _ .. mil*|match*|मिल*
      same|ek|एक|adi|madhya|antya _
    unless: |
      stock|foreign|student _
  - kind: term
    of: ratna ratan
    unless: |
      bharat|भारत|mr|mrs _
  - kind: term
    of: prashna
    when: |
      by|through|using|use|per|cast|do|from a|the? _
      _ {term.chart}|{term.lagna}|{term.astrology}|se|से|lagao|laga|dekh*|देख*|लगा*
      ^ _ $
      what is a? _
  - kind: term
    of: yoga
    unless: |
      {ka} koi|कोई? _
      _ pose|poses|class|classes|teacher|mat|studio|practice|instructor|asana
  - kind: bazi
    of: clash clashing pillar 柱 冲 沖
    when: |
      {bazi}|{stem}
      {animal} .. _
      _ .. {animal}
      my|which|four _
  - kind: bazi
    of: punishment harm
    when: |
      {bazi}|{stem}
      {animal} .. _
      _ .. {animal}
    unless: |
      will|to|can|it|they|not _
      _ me|my|us|him|her
  - kind: term
    of: varna vara paksha sandhi ghati mahendra
    when: |
      {term.guna_milan}|{term.porutham}|{term.panchanga}|{term.tithi}|{term.astrology}|{term.lagna}
      what|whats|explain is|does|are? a|an|{the}? _ mean? $
      _ {ka}? kya|matlab|arth|क्या|मतलब|अर्थ
  - kind: element
    of: "{element}"
    when: |
      {bazi}|{stem}
      _ {animal}|{bazi}
      lack|lacking|missing|weak|strong|excess|much|need in|of? _ .. chart
  - kind: stem
    of: jia yi bing ding geng xin ren gui
    when: |
      {bazi}
      _ {animal}
  - kind: animal
    of: "{animal}"
    when: |
      {bazi}|{stem}|属|屬
      year of the _
      _ year|sign|zodiac|baby|年
      {element}|{stem} _
      am|im|hes|shes|born a|an _
      he|she|{person}|{relative} is a|an _ $
      {animal} {and}|with a|an? _
      _ {and}|with a|an? {animal}
    unless: |
      my|our|pet|stray|lost _
  - kind: term
    of: patri पटरी
    unless: |
      _ par|pe|se|पर|पे|से|baith*|बैठ*
  - kind: person
    of: baby
    unless: |
      after|before|since the|a _ $
      after|before|since the|a _ i|we|will|can|should|when|is
  - kind: relative
    of: mil fil
    when: |
      my|with _
  - kind: relative
    of: bhai bhaiya भाई भैया beta buddy
    unless: |
      ^ _ mera|meri|mere|mujhe|main|batao|ye|kya|मेरा|मेरी|मेरे|मुझे|मैं|my|i|when|will
  - kind: ordinal
    of: pehle pahle पहले
    when: |
      _ {person}|{relative}|attempt|prayas|प्रयास
    unless: |
      se|से|{unit} _
  - kind: ordinal
    of: ist
    when: |
      _ {counted}
  - kind: number
    of: a an one do teen char che das bees tees few a_few kuch कुछ couple half दो
    when: |
      _ {and}|to? {number}? more? {unit}|{time.oclock}
      sawa|sadhe|paune|सवा|साढे|पौने _
    unless: |
      _ second {counted}|house|chance|opinion|income|business|home
  - kind: number
    of: half_a half_an
    when: |
      _ {unit}
  - kind: unit
    of: second sec min mint hr quarter
    when: |
      {number} _
      this|next|coming|last|first|{ordinal} _ $
      this|next|coming|last _ {time.in}|for|of|look|be|{and}
    unless: |
      a _ {counted}|house|chance|opinion|income|business|home|one
  - kind: month
    of: march
    unless: |
      protest|long|i|we|they _
  - kind: month
    of: may mar
    when: |
      in|by|till|until|before|after|since|from|to|of|this|next|last|early|late|mid|during|between|coming|for _
      {nth} _
      _ {nth}|attempt|intake|session|exam
      _ {me}|tak|se|ke|तक|से|के|{unit}|{time.end}|{time.next}
      {month} {and}|to? _
      _ {and}|to? {month}
      ^ {and}? what|how? about? _ $
    unless: |
      _ i|we|be|have|not|happen|get|come|take|jau*|jaa*|gay*
      _ a|an|one|do
  - kind: time
    of: ye yeh यह ये new naya naye नया नए नये running present following past
    when: |
      _ {number}? {unit}|{month}|{weekday}|{time.weekend}|{season}
      _ {graha}? {dasha_level}|{term.transit}|{term.sade_sati}
      {dasha_level} {be}? currently|now? _
  - kind: time
    of: is
    when: |
      _ saal|varsh|mahine|maah|hafte|saptah
      _ {unit}|{month}|{weekday}|{season}|{dasha_level} {me}|{ka}|ko|tak
  - kind: time
    of: me mein start beginning early mid middle end late rest remainder shuru shuruat ant aakhir baaki madhya
    when: |
      {when} {ka}? _
      _ of? {the}? {time.this}|{time.next}|{time.last}? {when}
      {when} {ka} {time.start}|{time.middle}|{time.end}|{time.between} _
  - kind: season
    of: fall spring rains basant vasant garmi गर्मी sardi सर्दी kartik कार्तिक jeth जेठ sawan magh माघ chaitra
    when: |
      in|during|this|next|last|coming|by|till|until|before|after|early|late|is|agle|agli|इस|अगले|अगली the? _
      _ {me}|tak|तक|{number}|{unit}|intake|semester
      _ se|ke|से|के {time.earlier}|{time.later}|{season}|{weekday}|{unit}
      {season} {and}|to|se|से _
      _ {and} {season}
    unless: |
      _ {time.ahead}|apart|behind|ill|sick|in

# Everyday words that are spelled much like a word of the lexicon, and are no slip for it.
ordinary: >-
  aastha, abu, ama, ami, anidra, aquaria, aquarium, aquariums, ardha, arise, asst, asthma, astronomical,
  astronomically, augusta, avast, bad, bams, banns, bans, benefit, benefits, bis, bite, bother, bothers, brave,
  brothel, brothels, buddha, cancel, canker, canny, canter, caracas, cashing, chah, chalata, chalet, chali, chalisa,
  chalta, chalti, che, chhoti, chinta, chit, choti, chow, clasping, classing, coding, combing, coping, coupe, coupled,
  couplet, cowing, crashing, critic, critics, currant, danes, dares, daring, dash, dashes, decide, decode, dhairya,
  dragoon, dragoons, employe, employed, employee, employes, exacted, farther, fatter, feather, feebly, fiend, finance,
  forth, france, fried, goon, graham, grainy, grandfathered, gun, gurus, hoary, holy, icing, inching, itching, jest, jests,
  karan, karani, karaya, karmas, karna, karnataka, karne, karwana, kathak, khani, kirana, kutta, lagana, libyan, malaya,
  mamma, manage, managed, manages, mandal, mandala, manger, manic, manta, manual, maraca, maracas, markham, meddle,
  mes, mesas, mesh, mess, middy, midway, mina, minuet, minuted, minuter, misses, mma, mooning, mourning, muddle, mul,
  mull, mung, mungs, nadia, neeche, nicety, paan, pad, pan, panama, panchami, parsons, patrick, pieces, pisses, pitta,
  plane, planed, planes, plant, plants, poora, precious, preset, prevent, psalmist, pub, pushy, pussy, quartet, rabbi,
  rabbis, raising, raju, rassi, ratification, rattan, ravish, reedy, reminder, reunification, ricing, riding, riming,
  risking, roaster, rooter, roster, rouges, ruining, salon, sarong, sas, sass, sasta, sat, savers, scorpion, seeing,
  seventy, sham, sheaves, sing, sitter, soothes, souse, stan, stares, stave, stranger, strangest, stress, string,
  stringer, strung, success, sundae, sundar, sundry, swans, swathe, swaths, tarika, thee, there, thirsty, tin, tis,
  toady, toddle, toddled, toddles, tool, transmit, trick, tricks, vedas, vrs, wading, waking, waling, wanting,
  warning, waving, weaken, wearer, weaver, wining, yogin, zest, zests, अंतर, उपग्रह, गुणा, चिट, चिता, दस, नदी, पड,
  पडा, पद, बूढा, मंदी, रस्सी, रहूँ, रहूं, वस्तु
