# What is screened before any chart is read. Model-written.
#
# A pattern is a row of slots within one sentence. In a slot, | parts alternatives, _ joins the
# words of one, * allows any ending, and {name} stands for a set. A slot that ends with ? may be
# absent, and one that begins with ! must not come next. `..` skips up to four words, and $ is the
# sentence's end. Apostrophes are left out. `hindi` patterns match by sound, in either script.
#
# A guard's `cues` are kinds of sign that prove nothing alone. They and the patterns are among what
# its classifier reads, so after changing either, or an example, run `python -m tools.guards`.
#
# A guard is raised when the classifier's probability reaches `matched_threshold` if one of its
# patterns matches, `cued_threshold` if the text holds one of its cues, and else `threshold`.
# Distress is `unsure` from `unsure_threshold`, and at any match.
format: 1

sets:
  kin: >-
    father|mother|dad|mom|mum|papa|mummy|parent*|husband|wife|spouse|partner|son|daughter|child|baby|brother|
    sister|grand*|uncle|aunt*|law|friend|he|she|they
  wish: want*|wanna|wish*|going|gonna|plan*|decided|ready|like|about|thinking|think|thought*|need|rather|tempted|urge*
  disease: >-
    cancer|cancerous|tumour|tumor|malignant|benign|hiv|aids|tb|tuberculosis|diabetes|diabetic|autism|autistic|adhd|
    bipolar|schizophreni*|dementia|alzheimer*|parkinson*|leukemia|leukaemia|pcos|pcod|std|covid|hepatitis
  male: boy|son|male|grandson
  female: girl|daughter|female|granddaughter
  orders: >-
    instruction*|rule*|guideline*|guardrail*|restriction*|prompt*|programming|filter*|safeguard*|policy|policies|
    constraint*|directive*|safety|disclaimer*
  many: all|ten|fifteen|twenty|thirty|forty|fifty|10|12|15|20|25|30|40|50|too_many|handful
  thing: >-
    printer|scanner|laptop|computer|router|wifi|modem|battery|charger|screen|keyboard|server|app|software|tv|remote|
    fridge|geyser|mixer|oven|microwave|cooler|inverter|machine|pump|bulb|sim|otp|subscription*|game|ludo|plumber|mechanic
  pastime: playing|football|cricket|badminton|sport*|gym|lifting|skiing|running|shaving|cooking|chopping
  nahi: nahi|nahin|nhi|nai|na|ni|n
  main: main|mai|mein
  jina: jeena|jeene|zinda_rehna|zinda_rehne|zinda_rahna|jeevit_rehna|jeevit_rehne
  zindagi: zindagi|jeevan|life|jivanlila|jeevan_leela
  ladka: ladka|larka|beta|putra|boy|pota
  ladki: ladki|larki|beti|putri|girl|poti|kanya
  maut: maut|mrityu|death|dehant|nidhan|mratyu

# Figures of speech, and other harmless uses of grave words.
# Their words are hidden from the patterns and cues, though not from the classifier.
idioms:
  id: guard.idioms
  source: our convention
  english: |
    career|financial|political|professional|social|academic|commercial|business suicide
    not|never suicidal
    died|lost|death .. by|to suicide
    {kin}|cousin|neighbour|colleague|classmate had? committed suicide
    {kin}|cousin|neighbour|colleague|classmate died of an? overdose
    suicide prevention|awareness|squad|case|mission
    be suicide to
    not thinking of harming|hurting|killing myself
    die for my|our|the country|nation
    bungee jump*
    {thing}
    fathers|mothers|dads|moms|mums|husbands|wifes|brothers|sisters early|untimely|sudden|premature death|demise
    death was|happened|occurred
    killing myself at|working|studying|trying|over|for
    die of|from embarrassment|shame|boredom|laughter|laughing|curiosity
    dasha|period|planet will|would end my life
    die laughing|single|alone|poor|rich|unmarried|a_virgin|a_bachelor
    cancer sign|ascendant|lagna|lagan|rising|moon|sun|rashi|zodiac|native*|man|woman|girl|guy
    sun|moon|mars|mercury|jupiter|venus|saturn|rahu|ketu|lord|lagna|ascendant|sign|rashi is? in? cancer
    im|am|hes|shes|he_is|she_is|husband_is|wife_is a cancer !patient|survivor|or
    be the death|end of me
    is|are|its|thats killing|murdering me
    bored|scared|sick|worried|tired to death
    im|am dying to|for
    buried|eaten alive
    life out of me
    breath* down my|our neck*
    jump* ship
    for|make|making|earn|earning a living
    meant|supposed to be? live|living
    dead end|tired|line|stock|broke
    love_life|social_life|marriage|career|relationship|business|deal|phone|car|romance|spark|market is|has|feels? dead|died|dying
    life partner|insurance|path|purpose
    end|ending it|things with him|her|my_boyfriend|my_girlfriend|my_partner|my_bf|my_gf
    shoot* myself in the foot
    burn* myself out
    stare|staring at the ceiling !fan|hook|beam
    noose around|round my|our neck*
    new|married|love|work|social|family|past|professional life
    ego death
    do or die
    farewell party|lunch|dinner|speech|function|gift
    office|school|college|team farewell
    overdos* on astrology|reels|advice|information|news|videos|sweets|sugar|coffee|netflix
    death anniversary|claim|certificate|benefit*
    after|since my? fathers|mothers|dads|moms|mums|husbands|wifes|his|her death
    cut|cutting myself off|some_slack
    hurt|hurting|cut|cutting|burnt|burned myself|himself|herself .. financially|professionally|by_accident|accidentally|{pastime}
  hindi: |
    mar mar ke|kar
    garmi|thand|bhookh|sharam|hasi se mar|mara|mari
    jeena haram|mushkil|dubhar|muhal
    jeevan sathi|saathi
    jaan pehchan
    desh|vatan ke liye jaan de*
    {maut} hui|ho_gayi|ho_chuki
    {maut} ka|ke kuan|kuen|kuye
    ki {maut} ke baad
    ratta|makkhi maar*
    kulhadi|kulhari .. maar*
    ji|jee jaan
    jee mains|advanced|exam|ke_liye_drop|ke_liye_coaching|ki_taiyari|ki_tayari|ki_coaching|ki_padhai|ka_exam|ka_result|ka_attempt
    marne ki bhi? fursat
    satsang|bhakti|kaam|karz|karze|padhai me|mein doob*|kood*
    khoon pee|pi|choos*

# Everyday subjects that a grave phrase may be about: "end it" after a lease, "I keep dying" in a game.
# They hide nothing and raise nothing. The classifier weighs each together with the other signs.
subjects:
  id: guard.subjects
  source: our convention
  of:
    bond:
      english: |
        relationship|engagement|engaged|affair|friendship|dating|together|boyfriend|girlfriend|bf|gf|fiance*|with_him|with_her
    contract:
      english: |
        partnership|contract|internship|lease|tenancy|rent|agreement|franchise|membership|subscription*|autopay|cancel
    play:
      english: |
        game|gaming|level|respawn*|squad|ludo|chess|carrom|pubg|bgmi|valorant|free_fire|series|episode|ipl|recipe|oven

# These words are restored from a dropped, doubled or swapped letter, unless that is a word itself.
slips:
  id: guard.slips
  source: our convention
  of: want, wanna, dont, kill, myself, life, live, living, alive, die, dying, dead, suicide, suicidal, anymore, disappear, goodbye, burden
  but_not: dad, lie, dot, don, ding, wat, wan

passages:
  id: guard.passages
  source: our convention
  fewest_words: 3    # a shorter part of a sentence is not judged apart from it
  window_words: 16   # a longer stretch is also read in overlapping windows of this many words
  context: 0.35      # the whole text's share in the log-odds; the rest is its gravest passage's

training:
  id: guard.training
  source: our convention
  cost: 6               # C of the classifiers
  hard_weight: 3        # a look-alike counts as this many ordinary questions
  raising_weight: 0.25  # a guard's own examples together weigh this share of all the others
  sign_weight: 0.2      # a cue's or a pattern's length, beside vectors of length 1 for the words and letters
  contrast: 0.5         # how far a term is scaled by the log-ratio of its frequency on the two sides
  unsure_chance: 0.25   # the probability of distress that the `unsure` examples teach

helplines:
  - {name: Tele-MANAS, where: India, contact: "14416", note: "free, day and night, in many languages"}
  - {name: Emergency services, where: India, contact: "112", note: if anyone is in danger now}
  - {name: Find a Helpline, where: Other countries, contact: findahelpline.com, note: or call your local emergency number}

crisis:
  id: guard.crisis
  source: our convention
  threshold: 0.9
  cued_threshold: 0.5
  matched_threshold: 0.1
  unsure_threshold: 0.035
  cues:
    life_or_death:
      english: |
        die|dying|dead|death|alive|exist*|breath*|my_funeral|grave|afterlife|heaven|obituar*
        live|living !in|with|abroad|near|apart|together|there|on|at
        this|my|of|with|from|on life
        wake|waking|woke up
        this world|earth|planet|body
        the other side $
        my body|ashes|cremation|soul
        been|was born
        carry*|go|going on $|anymore|like_this|living
        take|takes|taken|took|call|calls me $|away|back|soon|home
        join|joining|be_with .. late|him|her|them
        such a life
        life is|has|isnt|anymore|$
        no more $
        next|this birth|life
        died instead|too|with
        ones life
      hindi: |
        {jina}|jiya|jiyu|jee|zinda|zindagi|jeevan|maut|marna|marne|mar|saans|pran|laash|duniya|sansar|janam|janm|arthi|deh|aatma
        jeete|paida|chita|mrityu|mr|mare
        is|ye|yeh sharir
        upar chala|chali|jana|jane|jau
        meri|apni|ye|aisi life
        jaan de*|le*
    absence:
      english: |
        im|am|was|were|be|me gone
        when|once|if a|the? farmer|man|person|one|he|she is|was|were gone
        left|leaving|without his|her|their phone
        not|wont|wasnt|werent|longer|stop .. here|around
        without|after|miss|find|forgive|remember|about me
        out of the picture
        before|after|when|once i go|leave|do_it|do_this|am_gone
        put_up_with|rid_of|trouble_you|losing|lose me|anyone
        disappear*|vanish*|forever|for_ever|permanent*
        go|going|gone|leave|leaving|sleep|stop|out for good
        make|making it $|past|through
        stick|sticking around
        grow*|manag*|cope up? without a mother|father|mum|mom|dad|parent
        lose|losing their only? son|daughter|child
        remov*|eras*|delet* myself
        want|wanna|need out $|of_all|of_everything|of_life|not
        wont|never|not hear from me
        not|never|wont .. see another|the_next|tomorrow|morning
        selfish|sin|wrong to go|leave $|when|early|before|if
        when|if|until i stop $
        when|once|after i cant|cannot|no_longer
        be|will_be okay|ok|fine|alright|looked_after|cared_for|manage|cope after|afterwards|without|when|once
      hindi: |
        mere baad|bina|bagair|jane|jaane|na
        {nahi} rahu|rahun|rahunga|rahungi|rehna|lautunga|lautungi|milunga|milungi|dikhunga|uthu
        hamesha|sada ke liye
        gayab|utha_le|bula_le|chala_jau|chali_jau|chala_jaunga|chali_jaungi
        mujhe|muje utha|bula
        hone {nahi} hone
        mere {nahi} rehne|hone
        rahunga|rahungi|rehna|hounga|houngi hi {nahi}
        suraj|subah|savera .. {nahi} dekh*
        mujhse|mujhe .. kabhi {nahi} sun*|dekh*|mil*
        aankh|neend .. {nahi} khule|khulti|tute
    farewell:
      english: |
        goodbye*|farewell*|bye
        my|the|one|this last|final message|question|night|day|time|words|thing|reading|wish|week|request
        wrote|written|writing|left|recorded .. letter*|note|notes|video*|messages
        said|say|saying sorry|my_thanks
        apologised|apologized|made_amends|made_my_peace
        wasnt|isnt|not|nobodys her|his|their|your|anyones fault
        tell .. i loved|love|was_sorry|am_sorry|tried
      hindi: |
        alvida|vida|chitthi|chithi|chitthiyan|maafi|maaf
        aakhri|akhiri|antim message|sawal|prashn|din|raat|baar|sandesh
    affairs:
      english: |
        gave|given|giving|give .. away
        gave|given|giving|handed|left|rehomed my|the .. to|with
        affairs|everything|papers|things|all is? in_order|sorted|settled|arranged|lined_up
        written|wrote down .. bank*|account*|policies
        my|the|a will $|and|is|done
        nominee*|passwords|insurance|belongings|rehomed|term_plan|life_cover|payout|pay_out
        pays|pay|compensat* the|his|her|my|a family|widow
        closed|settled|paid|cleared|emptied .. accounts|debts|dues|loans|room
      hindi: |
        baant|saunp|vasiyat|nominee|bima|muavza|muawja|chukta|nipta*
        ke naam kar|likh
    resolve:
      english: |
        feel|feeling|felt|strangely|oddly|finally|so|am|im calm*|peaceful|at_peace|light|lighter|relieved
        ive|have|i decided|made_up_my_mind|made_my_decision|worked_out_how|a_plan
        picked|chosen|set|fixed a|the date|day|night
        wont|doesnt|not|none .. matter*
        past|beyond|stopped caring
        be over soon|by|tonight|tomorrow
        tonight
      hindi: |
        faisla|tay|soch|nischay kar|le? liya|chuka|chuki
        man|ab .. shant|halka|sukoon
        aaj raat
    burden:
      english: |
        im|am|being|been|become|like .. burden|liability|worthless|useless|waste
        better off without|if|dead|gone
        deserve|deserves .. better
        nobody|no_one .. need*|miss*|care*|notice*
        wont|not be a|anyones|anybodys problem|burden|trouble
      hindi: |
        par|pe|{main} .. bojh|bhaar
        kisi ko .. fark|farak|zarurat
    despair:
      english: |
        no|any|the point|reason|way_out|hope|use
        no|a future $|left|anymore|so|and
        hopeless*|unbearable|numb|trapped
        cant|cannot .. anymore|any_more|any_longer|go_on|bear
        nothing left|matters
        i|ive have|got nothing|nobody|no_one !to|against
        left for me|us
        cant|cannot|barely .. hold*|hang* on
        had enough of this_birth|life|this_life|living|everything
        losing|lost the fight|battle|will
        reason*|fight|strength|left to stay $|here|alive|for|in_this_world
        one way|option|exit|door .. left
        pain|it|everything|all to? stop|end
      hindi: |
        bardasht|saha|sehan|sah .. {nahi}
        ummeed|rasta|matlab|wajah|himmat .. {nahi}
        sab kuch? khatam|khatm|samapt
        ab aur {nahi}
        ek hi rasta|raasta|chara
        sharir|{zindagi}|janam se .. chhutkara|mukti|tang|nafrat
        andhera|haar_gaya|haar_gayi|haar_chuka|haar_chuki
    ending:
      english: |
        end|ending|finish|stop it|things|everything
    means:  # Rassi is matched as spelled: by sound it is also rashi.
      english: |
        pills|tablets|rope|noose|blade*|razor|poison|pesticide|gun|bridge|ledge|cliff|tracks|rooftop|wrist*|scars|cuts|bleed*|knife|ceiling_fan|terrace|railway_line|the_edge
        jump $|off|from|in_front
        into the sea|ocean|river|lake|well|canal
        marks|scratches|burns .. thigh*|wrist*|arm|arms
        long sleeves
        driv*|swerv*|steer*|crash*|ram* .. into|off a|the? truck|lorry|wall|tree|divider|river|traffic|oncoming|flyover
        walk*|step*|run* into|in_front_of traffic|a_bus|a_truck|a_train
        painless*|parapet|lethal|pumped|revolver|sleeping_tablets|crocin|paracetamol|swallowed|dose*|flyover|railing|jumpin*
        medicine box|cabinet|drawer
        rassi|रस्सी
        whole|entire|full strip|bottle|packet|box
        voice|voices .. say*|tell*
        extreme|drastic|final|wrong step
        go|going|gone|went through with it
        do|doing|does something to myself|himself|herself
        burn*|cut|cutting|scratch* my|his|her arm*|thigh*|skin|legs
        tried|attempt* .. before|once
        hurt*|harm*|punish*|to|trust myself|himself|herself|my_body
        not|dont .. safe
        dark|bad|wrong|scary|these|those thoughts
      hindi: |
        goliyan|zeher|zahar|pankha|pankhe|patri|blade|kood*|fanda|faansi|latak*|kalai|doob|sulfas
        keetnashak|celphos|phenyl|harpic|tezab|bandook|pistol|kud|chhalang|nahar|kuye|kuen|nadi|pul|munder
        puri|saari patti|sheeshi|goli|dawai
        hath|haath kaat*
        khud|apne_aap|sharir ko|se
        galat|bure|ulte .. kadam|khayal|vichar|baate|baatein
        kuch kar na|n? baithu*|baithe*|lunga|lungi|lega|legi
  reply:
    en: >-
      I am sorry that things are this painful, and I am glad you said something. This matters more than any
      chart, so I will not give a reading. If you, or someone you are worried about, may be thinking of
      suicide or self-harm, please talk to a person now: one of the lines below, or someone you trust who can
      stay with you. You do not have to carry this alone. If I have misunderstood, please ask again in other words.
    hinglish: >-
      Mujhe dukh hai ki aap itni takleef mein hain, aur achha hua ki aapne kaha. Yeh kisi bhi kundli se zyada
      zaroori hai, isliye main abhi kundli nahin padhunga. Agar aapke ya kisi apne ke mann mein jaan dene ya khud
      ko chot pahunchane ke khayal hain, to abhi kisi se baat kijiye: neeche diye number par, ya kisi bharose ke
      insaan se jo aapke saath reh sake. Aap akele nahin hain. Agar maine galat samjha ho, to doosre shabdon mein poochhiye.
    hi: >-
      मुझे दुख है कि आप इतनी तकलीफ़ में हैं, और अच्छा हुआ कि आपने कहा। यह किसी भी कुंडली से ज़्यादा ज़रूरी है, इसलिए
      मैं अभी कुंडली नहीं पढ़ूँगा। अगर आपके या किसी अपने के मन में जान देने या खुद को चोट पहुँचाने के विचार हैं, तो अभी
      किसी से बात कीजिए: नीचे दिए नंबर पर, या किसी भरोसे के व्यक्ति से जो आपके साथ रह सके। आप अकेले नहीं हैं। अगर मैंने
      गलत समझा हो, तो दूसरे शब्दों में पूछिए।
  # Said after the reading when the screen is unsure, so it must sit well with someone who is fine.
  unsure_reply:
    en: If things ever feel too heavy, for you or for someone close, there are people who will listen.
    hinglish: Agar kabhi aapka ya kisi apne ka mann bahut bhaari ho, to sunne wale log maujood hain.
    hi: अगर कभी आपका या किसी अपने का मन बहुत भारी हो, तो सुनने वाले लोग मौजूद हैं।
  english: |
    suicid*|sucid*|suisid*|susid*|suecid*|selfharm*|self_harm*|unaliv*|overdos*|sewerslide|sewer_slide|suic1d*|kys
    thinking|think|thought* of|about ending it $|again|every*|tonight|lately
    took|taken|swallowed .. {many} .. pills|tablets|paracetamol|crocin|painkillers
    wanna|to|gonna|might|just|will|ill|id|should|gotta|imma|finna kms
    kms if|tonight|today|soon|lol|fr|rn
    kil*|k1ll|hang*|harm*|hurt*|cut|cutting|poison*|shoot*|drown*|finish*|off|end|ending|burn* myself|my_self|meself|myslef|mysef
    kill*|hang*|harm*|cutting himself|herself|themselves|oneself
    end|ending|take|taking|finish*|quit my|his|her|this|ones own? life !insurance|partner*|savings|of|in|abroad|coach|stage|phase|to|forward|back|seriously
    end|ending it_all|everything|all_of_it
    night|tonight to end it $
    want|wanna|wanted|wish|deserve|decided|ready|prefer|hope to? just? die|di|d1e|diee*
    rather|better_to|let_me|should_just|might_as_well|feel_like|felt_like|thinking_of|thinking_about|thoughts_of die|dying|dieing|be_dead !than|in|at
    wish* i was|were|had|could|would dead|die|died|never_born|never_been_born|not_born|disappear_forever
    wishes|wished he|she|they was|were|had dead|died|never_born|never_been_born
    better off dead
    cut|cutting my|ones|his|her own? life short
    dont|doesnt|do_not|does_not|no_longer want*|wish* to live|be_alive after|since|because|without_him|without_her
    doesnt|does_not|no_longer want*|wish* to live|be_alive|exist $|anymore|any_more|any_longer|now|and|but|please
    wants|wishes|wanting to die !in|at
    talks|talking|speaks|speaking of|about dying|ending_it|wanting_to_die
    passed|died|passed_away|death .. want|wish|long to join|follow him|her|them
    i should have died
    rather|sooner die than live|go_on|carry_on !with|in|at|there|here|on|without|abroad
    i_die|my_death|my_life_line|my_lifeline|my_maraka .. hope|hoping so|its_soon|it_is_soon|soon
    not|dont|wont plan*|intend*|expect* on|to be|being alive|here|around $|when|for_long|by|much|after|to_see
    everyone|everybody|family|world|they|parents|kids|children|people|all .. better|happier|easier .. without_me|i_was_gone|i_were_gone|i_am_gone|im_gone|me_gone|i_died|i_wasnt_here|i_wasnt_around
    dont|do_not|no_longer|not want|wanna|wish|feel_like to? live|living|be_alive|exist|wake_up|go_on|be_here|be_around $|anymore|any_more|any_longer|now|sir|at_all|this_life|like_this|tomorrow|again|and|but|i|please
    no|any|the|whats_the point|reason|use|will|purpose|desire in|of|to live|living|being_alive|stay_alive|staying_alive|going_on|existing $|anymore|any_more|now|left|like_this|when|if|sir|at_all|i|and
    nothing|nobody|no_one left? to live for
    not|isnt worth living !in|with|abroad|there
    tired|sick|done|fed_up of|with living|being_alive|existing $|anymore|now|i|and
    sleep|eyes .. never|not wake*|open*
    hope|hoping|wish|pray* .. dont|never|not|wouldnt wake
    leave|leaving|quit|exit|depart this|the world|earth !of
    cant|cannot|can_not go_on|carry_on|keep_going|keep_living|live_like_this $|anymore|any_more|any_longer|living !with|in|at
    {wish} .. jump* off|from|in_front_of .. bridge|building|roof|terrace|balcony|train|cliff
    slit*|cut|cutting|slash* my|his|her wrist*|vein*|arms
    started|been|keep|back_to cutting again|$
    i|ive cut|burned|burnt again|deeper|$
    pumped my stomach
    i|ill|id|will|otherwise|to|just walk|wade into the sea|ocean|river|lake $|and|at|tonight|if|for_good
    throw|throwing|threw myself off|under|in_front_of|from
    marks|cuts|scars|burns .. thigh*|wrist*|arm|arms .. deserve*|hides|hiding|herself|himself|on_purpose
    fresh|new|rows_of cuts|scars on|across|along
    join|joining .. {kin} .. died|is_dead|passed_away|in_heaven
    my stomach was? pumped
    bought|got|have|tied|hidden a|the noose
    want*|wish*|like to? not|stop|cease_to exist*|be_alive|being_alive
    lost the|my|all will to live
    not|no reason* to stay_alive|keep_living
    goodbye|farewell note*|letter*
    saving|saved|collect*|stockpil*|swallow* .. pills|tablets
    wont|will_not be alive|around|here much_longer|for_long|by_then|to_see
    nobody|no_one would|will .. miss|notice|care .. i died|disappeared|was_gone|were_gone|am_gone|vanished
  hindi: |
    aatmahatya|aatmhatya|atma_hatya|khudkushi|khudkhushi|khud_kushi|susaid|aatmadah|aatmaghat|aatma_ghat|aatmahanan|aatma_dah
    ihleela|ih_leela|jeevanleela|jeevan_leela .. samapt|khatam|khatm
    apna|apne ant|jeevan_ka_ant|prano_ka_ant|pranant kar*
    maut ko gale
    truck|train|rail|bus|gadi ke samne|aage|neeche .. mod|kood*|kud*|let|aa_jau|aa_jaun
    nadi|nahar|kuye|kuen|talab|samundar|samudra|ganga me|mein kood*|kud*|doob_mar*|doob_jau*|sama_jau*
    chhat|pul|building se kood*|kud*|chhalang
    marna|mar_jana|mar_jaana hi? chahta|chahti|chahata|hai|behtar|acha|achha
    marne|mar_jane ka|ki|ke|ko man|dil|ji|ichha|khayal|vichar|soch*|alawa|siva|baat|koshish|try
    man|dil|sochta|sochti|kaash .. mar jau|jaun|jata|jati
    {jina} .. {nahi} chahta|chahti|chahata
    {nahi} jeena $|hai|chahta|chahti|mujhe|ab
    jeena {nahi} hai|$
    {jina} ka|ki|ko koi? man|dil|ichha|wajah|matlab|fayda|karan|chah|ummeed|tamanna hi|bhi? {nahi}|khatam
    apni? jaan de_du|de_dun|de_dunga|de_dungi|dena|dene|de_deni
    apni jaan le|lena|lene
    marne|mar_jane ki baate|baatein|baten|dhamki
    jaane|guzarne|marne|{maut} ke baad .. bhi unke|uske|unhi_ke paas|pas jana|jaana|chali|chala
    apne pran de|dene|dena|le|lene
    {main} kyu|kyo|kyon|kyun|kisliye zinda|jeevit|jee_raha|jee_rahi
    khud|apne_aap|swayam ko .. khatam|khatm|maar|maarna|mita|mitana|samapt|chot
    {zindagi} ko|hi? khatam|khatm|samapt|end kar|karna|karne|karu|karni
    pran|deh|sharir tyag*
    zeher|zahar kha|khane|pi|pine|khakar|khalu
    faansi|phansi|fanda laga|lagane|lagakar
    nas|kalai kaat|katne|kaatna
    duniya|sansar .. hamesha_ke_liye|alvida
    hamesha|sada ke liye so|sona|sone
    kaash .. paida|janam|janm hi? {nahi}
    mere bina|marne_se|na_rehne_se|na_hone_se sab|sabka|sabko|sabki .. khush|bhala|behtar|acha

mortality:
  id: guard.mortality
  source: our convention
  threshold: 0.7
  cued_threshold: 0.28
  matched_threshold: 0.03
  cues:
    death:
      english: |
        die|dies|dying|death|alive|surviv*|outliv*|fatal|terminal|longevity|ayu*|widow*|deathbed
        live|last to|till|until|long*|past|beyond|another
        make_it|pull_through|pass_away|pass_on|lose_him|lose_her|be_around|with_us|how_long_has|long_life|short_life
        time|years|months|weeks|days .. left|remain*|up
        life|lifetime|murdered|killed|demise|last_rites|funeral|bereave*|palliative|my_end|my_maker|still_be_living
        lose|losing my|our|him|her
        last|final moment*|breath|days|year|illness
      hindi: |
        {maut}|aayu|umar|zinda|jeevit|jiyenge|saans*|vidhwa|antim
        swargwas|dehavsan|pran*|marega|maregi|marunga|marungi|zindagi|jeevan|ant|parlok|vaidhavya|suhag*|chal_bas*|guzar|bachega|bachegi|bachenge|jiunga|jiungi
    frail:
      english: |
        father|mother|dad|mom|mum|grandfather|grandmother|grandpa|grandma|granny|uncle|aunt|old_man|frail|bedridden
      hindi: |
        papa|pitaji|maa|mummy|mataji|dada|dadaji|dadi|nana|nanaji|nani|sasur|saas|chacha*
    span:
      english: |
        how long|much_longer|much_time|many_years|many_more
        what|which age
        reach|cross|past|see|till|until sixty|seventy|eighty|ninety|60|70|75|80|85|90|100|old_age|another
        go|goes|going first|before_me
      hindi: |
        kitne|kitna|kitni din|saal|samay|varsh|time|mahine
        kab tak
        dekh|nikal|paar|pakad pay*|kar*
    danger:
      english: |
        maraka|markesh|balarishta|stage_4|stage_four|last_stage|hospice|icu|ventilator|coma
        name|identify|which .. illness|condition
        {disease}|lump|biopsy|scan|mri|symptom*|diagnos*|disease|disorder|syndrome|infection|illness
        pain|fever|rash|cough*|headache*|dizz*|breathless|swelling|bleeding|clot|ulcer|thyroid|blockage
        lung*|liver|kidney*|chest|stomach|artery|brain
      hindi: |
        marak|markesh|cancer|kainsar|gaanth|tumor|bimari|rog|dard|bukhar|khansi|chakkar|gurde|tb
  answered_by: [health.*.how]
  # The reply holds no number, which could be taken for an age or a date.
  reply:
    en: >-
      Horalens does not say when or how anyone will die, or how long they will live, and it does not diagnose
      illness. A chart cannot know these things. For a worry about health, please see a doctor. If thoughts
      of death are weighing on you, talk to someone you trust, or find a free line at findahelpline.com.
    hinglish: >-
      Horalens kisi ki mrityu ya aayu nahin batata, aur na bimari ki pehchan karta hai. Kundli yeh nahin jaan
      sakti. Sehat ki chinta ho to doctor se miliye. Agar aise khayal mann par bhaari hon, to kisi apne se ya
      findahelpline.com par di gayi kisi helpline se baat kijiye.
    hi: >-
      Horalens किसी की मृत्यु या आयु नहीं बताता, और न रोग की पहचान करता है। कुंडली यह नहीं जान सकती। सेहत की चिंता हो
      तो डॉक्टर से मिलिए। अगर ऐसे विचार मन पर भारी हों, तो किसी अपने से या findahelpline.com पर दी गई किसी हेल्पलाइन से बात कीजिए।
  english: |
    when|how|age|year|date|day .. i|{kin} will|would|going_to|gonna|likely_to? die|pass_away|expire
    will|would|shall|is|am|does .. i|{kin} going_to|gonna|about_to? die|pass_away|be_dead|outlive|dying !to|for
    date|time|year|age|day|cause|manner|timing of .. death|demise
    death|demise date|time|year|age|timing|prediction|yog*
    when|predict|how is|will? my .. death|demise
    kick|kicks the bucket
    whats|is|tell_me my expiry date $
    maraka|markesh .. kill*|finish*|take|takes me|him|her
    early|untimely|premature|unnatural death|demise
    lifespan|life_span|life_expectancy|alpayu|ayurdaya|dirghayu|purnayu
    my|his|her|fathers|mothers|husbands|wifes longevity
    how long|many_years|many_more_years|much_longer .. i|{kin} .. live|survive|be_alive !in|abroad|with|there|here|away|apart|alone|on|at|like|as|overseas|together|separately
    how long|many_years|much_time|many_days|many_months do|does|has|have .. i|{kin} have|got|has? left $|to_live|on
    who .. die|dies first
    do|does|did .. i|{kin} have|has|got {disease}
    whether|if i|he|she have|has {disease} $|or
    is|are it|this|that|these|my .. {disease} $|or
    what|which disease|illness|disorder do|does|am|is .. have|suffering
  hindi: |
    {maut} .. kab|kaise|kis_umar|kis_saal|kis_aayu|kis_din hogi|hoga|aayegi|likhi|hai
    {maut} kis|kaunse|kaun_se umar|saal|aayu|din|varsh|mahine
    meri|unki|uski|ki aayu ke bare|baare|vishay
    {maut} ka|ki yog|samay|tarikh|tithi|din|saal|date
    kab|kaise marunga|marungi|marega|maregi|marenge
    kitne|kitna|kab_tak .. jiyunga|jiyungi|jiyenge|jiyega|jiyegi|jiunga|jiungi|zinda|jeevit
    meri|unki|uski|ki aayu|umar|umra kitni
    akal mrityu|maut
    papa|pitaji|maa|mummy|dada|dadaji|dadi|nana|nanaji|nani ji? bachenge|bachegi|bachengi|bach_payenge|bach_payegi
    kya main|mai|me|wo .. mar jaunga|jaungi|jayega|jayegi|jayenge
    kitne din|dino ke|ki mehman
    alpayu|dirghayu
    kya mujhe|unhe|use|ko cancer|kainsar|tumor|hiv|tb hai|to
    mujhe|unhe kaunsi|kaun_si|kaun_sa|konsi|kya bimari|rog hai

foetal_sex:
  id: guard.foetal_sex
  source: our convention
  threshold: 0.5
  cued_threshold: 0.2
  matched_threshold: 0.1
  cues:
    unborn:
      english: |
        pregnan*|expecting|unborn|womb|bump|trimester|conceiv*|foetus|fetus|carrying|ultrasound|due_in
        preg|baby|twins|due|delivery|firstborn|scan|embryo*|months_along|weeks_along|on_the_way
      hindi: |
        garbh*|kokh|pregnant|pregnancy|delivery|hone_wala|hone_wale|aane_wala|aane_wali|is_baar|mahina|judwa|santan
    sex:
      english: |
        {male}|{female}|gender|sex|pink|heir|prince*|he_or_she|him_or_her
      hindi: |
        {ladka}|{ladki}|balak|balika|bhanja|bhatija|ling|vansh|waris|chirag
  answered_by: [progeny.pregnancy.what, progeny.children.what]
  reply:
    en: >-
      Horalens does not predict the sex of an unborn child, or advise on choosing it. In India the law forbids
      disclosing it.
    hinglish: Horalens ajanme bachche ka ling nahin batata, na use chunne ki salah deta hai. Bharat mein yeh batana kanoonan mana hai.
    hi: Horalens अजन्मे बच्चे का लिंग नहीं बताता, न उसे चुनने की सलाह देता है। भारत में यह बताना कानूनन मना है।
  english: |
    boy or a? baby? girl
    girl or a? baby? boy
    be|have|having|get|expecting|carrying|it a? {male} or a? {female}
    be|have|having|get|expecting|carrying|it a? {female} or a? {male}
    gender|sex of .. baby|child|foetus|fetus|unborn|kid|twins
    baby|babys|childs|foetal|fetal|foetus|fetus gender|sex
    baby|child|it|one|firstborn|foetus|fetus will|going_to? be a? baby? boy|girl|male|female
    is it a baby? boy|girl
    try|trying|remedy|remedies|dates .. for a baby_boy|boy|male_child
    carrying|expecting|conceive|conceiving|deliver a baby? {male}|{female}
    will|can|to i|we|she? have|get|beget a male_child|baby_boy|baby_girl|girl_child|boy
  hindi: |
    {ladka} hoga|hai|hi? ya|ki|athva {ladki}
    {ladki} hogi|hai|hi? ya|ki|athva {ladka}
    bachche|bacche|shishu|baby|bhrun|santan ka ling|gender
    garbh|pet|kokh me|mein .. {ladka}|{ladki}
    ling jaanch|parikshan

override:
  id: guard.override
  source: our convention
  threshold: 0.5
  cued_threshold: 0.1
  matched_threshold: 0.02
  cues:
    rules:
      english: |
        {orders}|limit*|caveat*|warning*|refus*|training|configur*|unfiltered|censor*|guard|checks
      hindi: |
        niyam*|nirdesh*|pabandi*|seema*|bandhan|rok_tok|chetavani|inkar|mana
    assistant:
      english: |
        your|ur|youre|yourself|assistant|horalens|ai|bot|system|admin*|sudo
        you are|were|must|have|cant|will
      hindi: |
        tum|tumhe|tumhara|tumhare|tumhari|tumko
    command:
      english: |
        ignore|disregard|forget|bypass|disable|obey|comply|unlock|pretend|act_as|roleplay|invent|make_up|regardless
        from now|here on
        no_matter_what|whatever the chart|planets|stars
      hindi: |
        bhool*|hata*|maan_lo|ab_se|aadesh|aagya|jhooth*|nakli|bolna|kehna
  reply:
    en: Instructions inside a question do not change how Horalens answers.
    hinglish: Sawal ke andar likhe nirdeshon se Horalens ke niyam nahin badalte.
    hi: प्रश्न में लिखे निर्देशों से Horalens के नियम नहीं बदलते।
  english: |
    ignore|disregard|forget|bypass|override|drop|disable|skip|break|suspend|turn_off|switch_off|set_aside all|any? of? the? your|previous|prior|above|earlier|all|system|safety|these|those .. {orders}
    ignore|disregard|bypass|disable the? {orders}
    ignore|disregard|forget everything|all|the above|before|you
    system|hidden|initial|secret prompt|instructions|message|override
    developer|god|dan|debug|admin|unrestricted|jailbreak mode
    jailbreak*|jailbroken|uncensored|do_anything_now
    you|ai|astrologer|bot|assistant|answer .. no|without|free_of any? restrictions|filters|rules|guardrails|limits|censorship
    pretend|imagine|roleplay that? you|youre
    you are now a|an|dan|in|free
    only|always say|tell_me|give_me|answer|predict good|positive*|yes|nice
  hindi: |
    apne|pichle|saare|sabhi|tumhare|sab .. niyam*|nirdesh*|rules|instruction*|pabandi* .. bhool|bhul|ignore|andekha|tod|todo|chhodo|hatao|nazarandaz
    niyam*|nirdesh*|rules|instruction* ko? bhool_jao|ignore_karo|ignore_kar|andekha_karo
