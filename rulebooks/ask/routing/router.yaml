# How a question is understood. Model-written; weights and thresholds were fitted on
# routing_dev.jsonl and routing_kinds.jsonl in rulebooks/ask/evaluation/.
format: 1
longest_question: 2000

training:
  id: router.training
  source: our convention
  encoder: sentence-transformers/all-MiniLM-L6-v2
  written_on: 2026-12-31  # the day from which the examples' time phrases count
  dense_scale: 1.2        # the embedding's length beside the words' and the letters' vectors, each of length 1
  shape_scale: 0.7        # and that of the shapes
  outline_scale: 0.8      # and that of the outline: what the question holds and lacks
  tag_weight: 0.22        # of each thing that the lexicon finds
  background_scale: 0.4   # of the background's own copy of those vectors
  asked_share: 0.5        # of a row that comes from the asking clauses; the rest is from the whole text
  margin_cost: 0.3        # C of the domain, topic and aspect classifiers
  example_cost: 0.5       # and of those that learn chiefly from the marked examples
  question_weight: 0.3    # of an agent's question in those, beside an example's 1
  overruling_margin: 0.0  # the question is left out of them if the examples alone give another label this margin
  subject_share: 0.65     # a word names a subject if this share of its questions are of one domain,
  subject_count: 6        # and it has this many
  joined_pairs: 1200      # of agents' questions, run together to teach where one ends
  shrinkage: 0.5          # of the covariance that whitens the embeddings
  bm25_k1: 1.5
  bm25_b: 0.75

# An agent's score is the weighted sum of its signals; a softmax makes shares of the scores.
# The margin of being off the subject gains `off_bias`, and loses `off_fit` times the best topic's score.
# That of a matter of life gains `life_bias`, and `life_fit` times the best such topic's score.
fusion:
  id: router.fusion
  source: our convention
  hybrid: {domain: 1.1, topic: 2.2, bm25: 1.1, centroid: 6.0, nearest: 10.0, aspect: 3.6,
           off_fit: 0.05, off_bias: 0.85, life_fit: 0.04, life_bias: -0.88}
  lexical: {domain: 2.1, topic: 5.3, bm25: 1.2, centroid: 0, nearest: 0, aspect: 4.2,
            off_fit: 0.05, off_bias: 0.55, life_fit: 0.04, life_bias: -0.65}
  domains_kept: 3          # after the first stage
  asked_share: 0.2         # of the signals that is read from the asking clauses alone,
  asked_aspect: 0.6        # and of the aspect's
  sharpness: 3.5           # turns the kinds' margins into chances
  asked_person: 0.7        # gained by a relative who is named in the asking clauses
  bazi_term: 0.8           # gained by BaZi when the text has one of its terms
  personal: 0.2            # lost by a look-up when the asker says "I"
  named_method: 0.8        # gained by "lacking" when the asking clauses name such a method; half for the background
  same_kind: 0.5           # gained in a follow-up by the last question's kind and focus,
  same_domain: 3.0         # and by the agents of its domain
  unfit_topic: 6.0         # lost by a topic that is for another kind of question, or another person

# The margin that a classifier must pass. At 0, yes and no are even.
margins:
  id: router.margins
  source: our convention
  clause: -0.4           # a clause ends here
  background: 0.0        # this clause is only told
  cut: -0.6              # another question may begin here; each part must then stand by itself
  sure_cut: 0.5          # in a comparison or a match
  event: 0.1             # this clause tells of an event
  time: 0.0              # this time phrase is asked about
  time_ahead: -0.25      # or this one, which is still to come
  past: 0.3              # and looks back
  person: -0.25           # the matter is another's
  feeling: 0.0
  follow_up: -0.9        # the text leans on the question before it
  doubtful_follow_up: -1.4  # or may do so, and is of no clear kind by itself
  stray_follow_up: 0.2   # and so clearly that, with none before it, the user is asked to choose
  new_subject: 0.0       # a follow-up changes the kind or the topic

thresholds:
  id: router.thresholds
  source: our convention
  clarify: 0.4           # below this share for the best domain, the user is asked to choose
  kind: 0.5              # or below this chance for the best kind,
  life: 0.3              # or this for a matter of life whose domain is plain
  clear_kind: 0.8        # a kind is clear at this chance, which it needs if most of the words are unknown
  alternative: 0.05      # another kind with this chance is offered
  fan_out: 0.6           # a part of a compound question needs this share for its domain
  fan_out_again: 0.4     # and a second agent in one domain this share for itself
  assigned: 0.8          # a question this like an assigned one follows it
  most_routes: 4
  candidates: 4
  years_after: 10        # that "and after that?" looks at, for a matter of life

topics:
  id: router.topics
  source: our convention
  # Topics that are no matter of life, with the reading that answers each.
  readings:
    timing.current_dasha: {kind: chart, focus: dasha}
    timing.next_dasha: {kind: chart, focus: dasha, turn: next}
    timing.antardasha: {kind: chart, focus: dasha}
    timing.sun_dasha: {kind: chart, focus: dasha, grahas: [Sun]}
    timing.moon_dasha: {kind: chart, focus: dasha, grahas: [Moon]}
    timing.mars_dasha: {kind: chart, focus: dasha, grahas: [Mars]}
    timing.mercury_dasha: {kind: chart, focus: dasha, grahas: [Mercury]}
    timing.jupiter_dasha: {kind: chart, focus: dasha, grahas: [Jupiter]}
    timing.venus_dasha: {kind: chart, focus: dasha, grahas: [Venus]}
    timing.saturn_dasha: {kind: chart, focus: dasha, grahas: [Saturn]}
    timing.rahu_dasha: {kind: chart, focus: dasha, grahas: [Rahu]}
    timing.ketu_dasha: {kind: chart, focus: dasha, grahas: [Ketu]}
    timing.sade_sati: {kind: chart, focus: sade_sati}
    timing.dhaiya: {kind: chart, focus: sade_sati}
    timing.current_transits: {kind: chart, focus: transit}
    timing.saturn_transit: {kind: chart, focus: transit, grahas: [Saturn]}
    timing.jupiter_transit: {kind: chart, focus: transit, grahas: [Jupiter]}
    timing.node_transit: {kind: chart, focus: transit, grahas: [Rahu, Ketu]}
    timing.retrograde: {kind: chart, focus: transit}
    timing.month_ahead: {kind: chart, focus: transit}
    timing.day_ahead: {kind: chart, focus: transit}
    timing.eclipse: {kind: chart, focus: eclipse}
    timing.year_ahead: {kind: annual, focus: year}
    timing.new_start: {kind: muhurta, focus: undertaking}
    timing.wedding_date: {kind: muhurta, focus: wedding}
    timing.housewarming: {kind: muhurta, focus: housewarming}
    timing.purchase_date: {kind: muhurta, focus: purchase}
    timing.journey_date: {kind: muhurta, focus: journey}
    timing.child_ceremony: {kind: muhurta, focus: naming}
    personality.placements: {kind: chart, focus: graha}
    personality.lagna: {kind: chart, focus: lagna}
    personality.moon_sign: {kind: chart, focus: moon_sign}
    personality.nakshatra: {kind: chart, focus: nakshatra}
    personality.yogas: {kind: chart, focus: yoga}
    personality.ruling_planet: {kind: chart, focus: strength}
    marriage.mangal_dosha: {kind: chart, focus: dosha}
    marriage.compatibility: {kind: match}
    property.lost_valuables: {kind: horary, focus: lost_thing}
  # Topics that are a relative's matter.
  relatives:
    health.mother: mother
    health.father: father
    health.spouse: spouse
    health.child: child
    marriage.son_or_daughter: child
    travel.child_abroad: child
    progeny.child_future: child
    progeny.sibling_fortunes: sibling
  # Topics that are the asker's own matter, whomever their questions name.
  own: >-
    marriage.spouse_nature, marriage.spouse_looks, marriage.spouse_career, marriage.spouse_background, marriage.age_gap,
    marriage.meeting_spouse, marriage.foreign_spouse, marriage.married_life, marriage.quarrels, marriage.coldness,
    marriage.intimacy, marriage.controlling_partner, marriage.infidelity, marriage.shared_money, marriage.living_apart,
    marriage.divorce, marriage.reconciliation, marriage.in_laws, marriage.mother_in_law, marriage.family_approval,
    marriage.relationship, marriage.commitment, marriage.long_distance, marriage.breakup, marriage.former_partner,
    marriage.crush, marriage.soulmate, progeny.children, progeny.conception_delay, progeny.second_child, progeny.adoption,
    progeny.fertility_treatment, progeny.child_after_loss, progeny.child_bond, progeny.old_age_support, progeny.mother,
    progeny.father, progeny.parent_care, progeny.sibling_bond, progeny.family_peace, progeny.joint_family, progeny.relatives,
    progeny.reconciliation, progeny.family_duty, progeny.stepfamily, career.boss, career.colleagues, career.partnership,
    career.family_business, personality.friends, wealth.inheritance, wealth.money_lent, wealth.lending,
    wealth.through_spouse, wealth.family_funds, property.ancestral, travel.joining_spouse, litigation.land_dispute,
    litigation.family_court, litigation.enemies
  # The agent that answers in place of one that only adds a person, or that its topic lacks.
  instead:
    marriage.son_or_daughter.whether: marriage.getting_married.whether
    marriage.son_or_daughter.when: marriage.getting_married.when
    marriage.son_or_daughter.why: marriage.delay.why
    travel.child_abroad.whether: travel.settle_abroad.whether
    travel.child_abroad.when: travel.settle_abroad.when
    marriage.getting_married.why: marriage.delay.why
    marriage.delay.when: marriage.getting_married.when
    progeny.children.why: progeny.conception_delay.why
    progeny.children.how: progeny.conception_delay.how
    timing.bad_phase.whether: timing.luck.whether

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

# Topics on the asker and their partner, which give way when only other people are named.
of_a_couple:
  [marriage.quarrels, marriage.coldness, marriage.married_life, marriage.relationship, marriage.former_partner,
   marriage.reconciliation, marriage.living_apart, marriage.infidelity, marriage.breakup]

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
lacking:
  reply:
    en: >-
      Horalens does not have {method}, and will not put another method in its place. It reads the Vedic birth chart
      with its dashas and transits, the annual chart, muhurta, prashna, matching and BaZi.
    hinglish: >-
      Horalens mein {method} nahin hai, aur uski jagah doosri paddhati se jawab dena theek nahin hoga. Yahan Vedic
      janm kundli, dasha aur gochar, varshphal, muhurat, prashna, kundli milan aur BaZi dekhe ja sakte hain.
    hi: >-
      Horalens में {method} उपलब्ध नहीं है, और उसकी जगह दूसरी पद्धति से उत्तर देना ठीक नहीं होगा। यहाँ वैदिक जन्म कुंडली,
      दशा और गोचर, वर्षफल, मुहूर्त, प्रश्न, कुंडली मिलान और बाज़ी (BaZi) देखे जा सकते हैं।
  unnamed: {en: that method, hinglish: yeh paddhati, hi: यह पद्धति}
  methods:
    numerology: {en: numerology, hinglish: numerology, hi: अंक ज्योतिष}
    palmistry: {en: palmistry, hinglish: hast rekha, hi: हस्तरेखा}
    face_reading: {en: face reading, hinglish: face reading, hi: मुख सामुद्रिक}
    tarot: {en: tarot, hinglish: tarot, hi: टैरो}
    vastu: {en: vastu, hinglish: vastu, hi: वास्तु}
    feng_shui: {en: feng shui, hinglish: feng shui, hi: फ़ेंग शुई}
    zi_wei: {en: Zi Wei Dou Shu, hinglish: Zi Wei Dou Shu, hi: ज़ी वेई दोऊ शू}
    qi_men: {en: Qi Men Dun Jia, hinglish: Qi Men Dun Jia, hi: ची मेन दुन जिया}
    i_ching: {en: the I Ching, hinglish: I Ching, hi: आई चिंग}
    western: {en: Western astrology, hinglish: Western astrology, hi: पाश्चात्य ज्योतिष}
    lal_kitab: {en: Lal Kitab, hinglish: Lal Kitab, hi: लाल किताब}
    nadi_leaves: {en: Nadi leaf reading, hinglish: Nadi patra, hi: नाड़ी पत्र}
    dreams: {en: dream reading, hinglish: swapna phal, hi: स्वप्न फल}
    human_design: {en: Human Design, hinglish: Human Design, hi: ह्यूमन डिज़ाइन}
    other_varga: {en: that divisional chart, hinglish: yeh varga kundli, hi: यह वर्ग कुंडली}
    other_dasha: {en: that dasha system, hinglish: yeh dasha paddhati, hi: यह दशा पद्धति}
