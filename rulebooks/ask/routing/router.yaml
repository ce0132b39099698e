# How a question finds its agents. Model-written; weights and thresholds were fitted on
# rulebooks/ask/evaluation/routing_dev.jsonl.
format: 1
longest_question: 2000

training:
  id: router.training
  source: our convention
  encoder: sentence-transformers/all-MiniLM-L6-v2
  dense_scale: 1.0     # the embedding's length beside the words' and the letters' vectors, each of length 1
  margin_cost: 0.3     # C of the domain, topic and aspect classifiers
  screen_cost: 10      # C of the scope classifier
  shrinkage: 0.5       # of the covariance that whitens the embeddings
  bm25_k1: 1.5
  bm25_b: 0.75

# An agent's score is the weighted sum of its signals; a softmax makes shares of the scores.
# The log-odds of being out of scope are `scope` times its classifier's, less `scope_fit` times the
# best topic's score, plus `scope_bias`.
fusion:
  id: router.fusion
  source: our convention
  hybrid: {domain: 1.1, topic: 2.2, bm25: 1.1, centroid: 6.0, nearest: 8.0, aspect: 3.6,
           scope: 1.35, scope_fit: 0.55, scope_bias: 5.9}
  lexical: {domain: 2.1, topic: 5.3, bm25: 1.2, centroid: 0, nearest: 0, aspect: 4.2,
            scope: 1.8, scope_fit: 1.0, scope_bias: 4.6}
  domains_kept: 3      # after the first stage

thresholds:
  id: router.thresholds
  source: our convention
  out_of_scope: 0.4    # at or above this probability the text is declined
  clarify: 0.3         # below this share for the best domain, the user is asked to choose
  fan_out: 0.45        # a clause that asks needs this share for its own domain to get an agent of its own
  fan_out_item: 0.9    # and an item of a list this, unless it names a subject
  fan_out_again: 0.6   # a second agent in one domain needs this share for itself
  assigned: 0.8        # a question this like an assigned one follows it
  most_routes: 4
  candidates: 4

# `joining` words are as typed; the others are words of a text's English form.
clauses:
  id: router.clauses
  source: our convention
  joining: and, as well as, along with, or, but, ya, lekin, या, लेकिन, also, plus, n, nd, aur, evam, tatha, और, तथा, एवं, व, additionally, besides, secondly, separately, then, fir, phir, फिर, saath hi, sath hi, साथ ही
  asking: >-
    what, whats, when, how, hows, why, which, where, who, will, wil, whens, timeline, forecast, prediction, outlook, prospects, would, should, shd, shall, whether, tell, predict,
    suggest, chance, chances, know, wondering, remedy, remedies, check, advise, explain, possible
  # These ask only when they open a clause.
  opening: is, am, are, do, does, can, could, any, did, was, give, need, please
  # A text of these alone, or with a time phrase, continues the question before it.
  following: >-
    and, but, so, ok, okay, then, when, why, how, what, about, will, it, that, this, is, be, happen, exactly, long, soon,
    do, can, should, i, to, improve, kind, of, reason, the, or, not, likely, tell, me, more, in, for, really, fix, much,
    get, come, things, better, going, whats, happening, wrong, everything, both, change, chance, chances, any, again, please, by, now
  # A question with one of these and no subject asks about each thing that was told before it.
  gathering: both, each, these, three, fronts, areas, dono, teeno, tino, tinon
  # Words beside these are background, not a list that is asked about.
  stating: i, im, ive, we, he, she, they, have, has, had, was, were, is, are, am
  # Background that would draw the topic to itself is set aside. It holds a word of each of an aside's
  # lists, and the question has no word of `referring`. With `needs_matter`, the question must also
  # name one of `matters`, or of `subjects` other than a remedy.
  asides:
    recited chart:  # Venus is debilitated, will I be rich?
      needs_matter: true
      holds:
        - >-
          sun, moon, mars, mercury, jupiter, venus, saturn, rahu, ketu, lagna, ascendant, rashi, nakshatra, dasha, mahadasha,
          antardasha, sati, dhaiya, aries, taurus, gemini, karka, leo, virgo, libra, scorpio, sagittarius, capricorn, aquarius, pisces
    another's marriage:  # My friend got divorced. When will I marry?
      needs_matter: true
      holds:
        - friend, friends, cousin, cousins, colleague, colleagues, neighbour, sister, sisters, brother, brothers
        - married, marriage, divorced, divorce, engaged
    parents' marriage:
      needs_matter: true
      holds: [parents, "married, divorced", "been, got, are, were"]
    bereavement:  # My wife died. Will I find peace?
      needs_matter: false
      holds:
        - wife, husband, partner, son, daughter
        - died, passed, expired, death
  referring: it, its, he, him, his, she, her, hers, they, them, their, another, soul
  matters: >-
    marry, remarry, divorce, wife, husband, rich, wealthy, salary, loan, earn, earnings, employed, promoted, hired, pass,
    conceive, pregnant, healthy, recover, settle, case, home, people, friends
  # Words that name a domain outright.
  subjects:
    career: career, job, jobs, work, profession, business, promotion, employment, professional
    education: education, studies, study, exam, exams, academics, degree, admission
    health: health, body, fitness, wellbeing, illness
    litigation: litigation, lawsuit, court, legal, enemies
    marriage: marriage, wedding, love, relationship, relationships, romance, married, spouse
    personality: personality, temperament, nature, character
    progeny: children, kids, kid, child, baby, progeny, pregnancy, family
    property: property, house, flat, land, plot, vehicle, car
    remedies: remedy, remedies, gemstone, stone, mantra
    spirituality: spirituality, spiritual, moksha
    travel: travel, abroad, foreign, visa, relocation, emigrate, immigration
    wealth: money, wealth, finance, finances, financial, income, savings, debt, debts, investments
  # Regular expressions over the words as typed. A clause ends after a match of `breaks`, where
  # one question runs into the next, and never within a match of `unbroken`.
  breaks:
    - ' (?:will|do|is|can|should|am) (?:i|my|we) (?:\S+ )*?(?!(?:when|how|what|why|where) )\S+(?= (?:(?:when|how|what|why|where) (?:will|do|is|can|should|am)|will|should) (?:i|my|we) )'
    - '(?:[eo]g[ai]|[eo]nge|ung[ai]|[ेोू][ंँ]?ग[ाीे])(?<!yoga)(?: kya| क्या| na)?(?= (?!ya |या |ki |कि |to |तो )(?:\S+ ){2,}?\S*(?:eg[ai]|hog[ai]|[eo]nge|ung[ai]|[ेोू][ंँ]?ग[ाीे]) )'
    - ' (?:dasha|mahadasha|antardasha|sati|dhaiya|lagna|ascendant|rashi|nakshatra|in (?:the |my )?\d+(?:st|nd|rd|th)(?: house)?)(?: is running| running| going on| is \S+)?(?= (?:(?:when|how|why) (?:will|is|do)|will|should|can) (?:i|my) )'
    - ' (?:dasha|mahadasha|antardasha|sati|sadesati|dhaiya|lagna|rashi|nakshatra|दशा|महादशा|साढेसाती|साती|लग्न|राशि) (?!kab |kya |kaisi |kaisa |kaunsi |konsi |कब |क्या |कैसी )(?:chal rahi|chal rhi|चल रही|\S+) (?:hai|h|है)(?= (?:\S+ ){2})'
    # A list with no commas, as in "career health and marriage".
    - ' (?:career|job|health|money|finances?|wealth|marriage|studies|naukri|paisa|shaa?di|sehat|padhai)(?= (?:career|job|health|money|finances?|wealth|marriage|love|studies|education|children|kids|naukri|paisa|shaa?di|sehat|padhai) (?:and|aur) )'
  unbroken: '\b(?:my \S+ and (?:i|me)|me and my|(?:mom|mum|dad) and i|or not|ya nahin?|(?:fir|phir) (?:bhi|se))\b'
  # A Hindi verb in the future tense asks, whatever its stem.
  future_endings: ega, egi, enge, unga, ungi
  list_item_words: 2
  joined_item_words: 4
  most: 6

periods:
  id: router.periods
  source: our convention
  words:
    next: next, coming, upcoming, following, agla, agle, agli, aane, aagami, अगले, अगला, अगली, आने, आगामी, naya, naye, नए, नया
    this: this, current, is, iss, isi, ye, yeh, इस, इसी, यह, ये
    last: last, previous, past, pichle, pichla, pichhle, पिछले, पिछला
    year: year, years, yr, yrs, saal, sal, varsh, baras, salon, saalon, saalo, साल, वर्ष, सालों, वर्षों
    month: month, months, mahina, mahine, mahino, mahinon, maah, महीने, महीना, महीनों, माह
    week: week, weeks, hafta, hafte, hafton, saptah, हफ्ते, हफ्ता, सप्ताह
    day: day, days, din, dino, dinon, दिन, दिनों
    today: today, tonight, aaj, आज
    tomorrow: tomorrow, tmrw
    kal: kal, कल           # tomorrow, unless the sentence is in the past
    parso: parso, parson, परसों
    sarp: sarp, sarpa      # "kal sarp" is a dosha
    ahead: ahead
    in: in, during
    within: within
    inside: me, mein, andar, bheetar, में, अंदर, भीतर
    by: by, till, until, upto
    before: before
    after: after
    up_to: tak, तक
    earlier: pehle, pahle, पहले
    later: baad, बाद
    to: to, and, or, se, ya, से, या
    since: since, born, dob
    filler: the, of, on, ke, wale, wala, वाले, वाला, के, end
    happened: was, were, did, happened, tha, thi, था, थी, hua, hui, हुआ, हुई
  numbers:
    1: one, a, ek, एक
    2: two, couple, do, दो
    3: three, few, teen, kuch, तीन, कुछ
    4: four, char, chaar, चार
    5: five, panch, paanch, पांच, पाँच
    6: six, chhe, che, chhah, छह
    7: seven, saat, सात
    8: eight, aath, आठ
    9: nine, nau, नौ
    10: ten, das, दस
    12: twelve, barah, बारह
  months:
    1: january, jan, जनवरी
    2: february, feb, फरवरी
    3: march, मार्च
    4: april, apr, अप्रैल
    5: may, मई
    6: june, jun, जून
    7: july, jul, जुलाई
    8: august, aug, अगस्त
    9: september, sep, sept, सितंबर
    10: october, oct, अक्टूबर
    11: november, nov, नवंबर
    12: december, dec, दिसंबर

agents:
  id: router.agents
  source: our convention
  procedures:
    whether:
      primitives: [shadbala, avastha, ashtakavarga, vimshottari]
      contract: [claim, support, strength, timing, caveat]
    when:
      primitives: [vimshottari, yogini, chara, transits, shadbala, avastha, ashtakavarga]
      contract: [claim, timing, support, strength, caveat]
    what:
      primitives: [nakshatra, shadbala, avastha, vimshottari]
      contract: [claim, support, strength, timing, caveat]
    why:
      primitives: [avastha, shadbala, ashtakavarga, vimshottari, transits]
      contract: [claim, support, timing, strength, caveat]
    how:
      primitives: [shadbala, avastha, vimshottari]
      contract: [claim, support, strength, timing, caveat]
  # A rule's rank: points for the first, second and later of the topic's matters, houses and karakas.
  matter_points: [6, 3, 2]
  house_points: [3, 2, 1]
  karaka_points: [2, 1]
  # Rules on a later matter that name none of the significators only make up this number.
  fewest_rules: 60
  # Topics name a yoga by its id, name or family, or by one of these.
  yoga_names:
    Dhana: [putra_labha_dhana, lagna_dhana, uccha_dhana, chandra_dhana]
    Daridra: [daridra, lagnesha_daridra, dhanesha_daridra, trikona_daridra, amsha_daridra]
    Viparita Raja: [harsha, sarala, vimala]
    Shakata: [chandra_shakata]
    Sasa: [shasha]
    Pitru Dosha: [pitri]
    Sannyasa: [pravrajya, janmesha_pravrajya, shani_pravrajya]
    Pravrajya: [pravrajya, janmesha_pravrajya, shani_pravrajya]

# Offered when a question names no subject.
common_topics: [career.general, marriage.getting_married, wealth.general, timing.luck]
clarify:
  en: I am not sure what you would like read. Is it one of these?
  hinglish: Mujhe theek se samajh nahin aaya ki aap kya poochhna chahte hain. Kya inmein se koi hai?
  hi: मुझे ठीक से समझ नहीं आया कि आप क्या पूछना चाहते हैं। क्या इनमें से कोई है?
out_of_scope:
  en: >-
    That is not something a birth chart speaks to. Ask about a part of your life, such as work, marriage,
    money, health, studies or the year ahead.
  hinglish: Yeh kundli ka vishay nahin hai. Apne jeevan ke baare mein poochhiye, jaise naukri, shaadi, paisa, sehat ya padhai.
  hi: यह कुंडली का विषय नहीं है। अपने जीवन के बारे में पूछिए, जैसे नौकरी, विवाह, धन, सेहत या पढ़ाई।
