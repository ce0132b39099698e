# How each topic is put: its domain's keys, and then its own. Model-written.
# `goal` completes "the chart favours ...", and is the topic's title unless stated.
# `like` borrows another topic's keys, all but `after`.
# `first`, `advice` and `refer` name entries of phrases.yaml, and `describe` a table of significations.yaml.
format: 1
id: answers.topics
source: our convention

domains:
  career: {describe: work, advice: career, years: 3, relief: [10, 11], background: [career.status, career.reputation, career.leadership, timing.fortune]}
  education: {describe: study, advice: education, years: 3, relief: [4, 5], background: [education.intelligence, education.learning, education.scholarship]}
  health: {voice: care, counsel: false, describe: body, advice: health, refer: doctor, years: 2, relief: [1, 11], background: [health.vitality, personality.happiness]}
  litigation: {describe: course, advice: litigation, refer: lawyer, years: 3, relief: [1, 11], background: [litigation.victory, litigation.enemies, litigation.disputes, personality.courage, timing.fortune]}
  marriage: {describe: bond, advice: relationship, any_age: true, relief: [7, 11], background: [marriage.harmony, marriage.spouse, personality.happiness]}
  personality: {voice: care, describe: nature, advice: personality, relief: [1], background: [personality.temperament, personality.conduct, personality.courage]}
  progeny: {describe: bond, advice: family, of_another: true, relief: [2, 11], background: [progeny.relatives, personality.happiness]}
  property: {describe: home, advice: property, refer: property, relief: [4, 11], background: [property.home, wealth.comforts, wealth.savings]}
  remedies: {kind: remedy, avoid: "horse|bull|ox\\b|goat|buffalo|cow|elephant|worn for", refer: remedy, years: 1, of_another: true, background: [remedies.mantra, remedies.charity, remedies.worship, remedies.rites]}
  spirituality: {describe: devotion, advice: spirituality, relief: [9], background: [spirituality.devotion, spirituality.dharma]}
  timing: {describe: theme, advice: timing, relief: [9, 11], background: [timing.fortune, timing.period, timing.transit]}
  travel: {describe: place, advice: travel, years: 4, relief: [9, 11], background: [travel.journeys, travel.abroad, timing.fortune]}
  wealth: {describe: money, advice: wealth, refer: money, years: 4, relief: [11, 2], background: [wealth.savings, wealth.income, wealth.hardship]}

topics:
  career.general: {goal: a successful career, when: a rise in your career}
  career.suitable_field: {goal: doing well in your line of work}
  career.first_job: {years: 2, advice: search, after: {job_start: {topic: career.job_change}}}
  career.job_offer: {goal: an offer coming through, years: 1, advice: search}
  career.job_change: {years: 2, advice: search}
  career.return_to_work: {years: 2, advice: search}
  career.government_job: {advice: exam}
  career.civil_services: {advice: exam}
  career.transfer: {years: 2, matters: [travel.relocation, career.service, career.government], describe: place}
  career.job_loss: {goal: keeping your job, when: security at work, years: 2}
  career.boss: {goal: good relations with your boss, describe: bond, advice: workplace}
  career.colleagues: {goal: good relations at work, describe: bond, advice: workplace, matters: [litigation.enemies, personality.friends, career.service]}
  career.workload: {goal: a lighter workload, years: 2, advice: workplace}
  career.retirement: {goal: a settled retirement, when: retiring, refer: money, advice: wealth, after: {retirement: {topic: wealth.old_age_funds}}}
  career.job_or_business: {kind: choice, options: {6: employment, 7: a business of your own}, advice: business}
  career.new_business: {advice: business, refer: money}
  career.business_growth: {advice: business}
  career.business_slump: {goal: a recovery in business, advice: business, refer: money, matters: [career.business, career.setbacks, wealth.losses]}
  career.partnership: {advice: business, describe: partner}
  career.family_business: {goal: a future in the family business, advice: business, matters: [career.business, wealth.inheritance]}
  career.startup: {advice: business, refer: money}

  education.studies: {goal: doing well in your studies}
  education.board_exams: {goal: doing well in the exams, years: 2, advice: exam}
  education.marks: {years: 2, advice: exam}
  education.exam_nerves: {goal: calm in exams, advice: exam, matters: [personality.courage, health.mind, education.obstacles]}
  education.entrance_exam: {goal: clearing the entrance exam, advice: exam, matters: [education.learning, education.intelligence], avoid: schooling}
  education.accountancy: {goal: clearing the professional exams, advice: exam}
  education.stream: {goal: doing well in a subject that suits you}
  education.admission: {years: 2}
  education.schooling: {goal: a good start at school, matters: [education.learning, education.intelligence]}
  education.interruption: {goal: carrying your studies through}
  education.abroad: {link: [12, 9, 5], matters: [travel.abroad, education.scholarship], describe: place}
  education.scholarship: {years: 2, matters: [education.scholarship, education.learning]}
  education.postgraduate: {any_age: true, avoid: schooling}
  education.research: {any_age: true, avoid: schooling}
  education.degree: {any_age: true}
  education.mathematics: {goal: doing well in mathematics}

  health.general: {goal: good health, when: building up your health}
  health.constitution: {goal: a sound constitution}
  health.recovery: {voice: relief, goal: recovery, matters: &mending [health.recovery, health.vitality]}
  health.chronic: {voice: relief, goal: relief from a long-standing complaint, matters: *mending}
  health.surgery: {first: surgery, goal: a smooth recovery, matters: *mending}
  health.hospital: {first: surgery, goal: a return to ordinary health, matters: *mending}
  health.treatment: {first: surgery, matters: *mending}
  health.accident: {goal: staying clear of injury, first: accident, advice: safety}
  health.anxiety: {goal: peace of mind, describe: nature, refer: counsellor, advice: mind}
  health.low_mood: {voice: relief, goal: a lift in spirits, describe: nature, refer: counsellor, advice: mind}
  health.sleep: {advice: mind, matters: [health.sleep, health.mind]}
  health.addiction: {voice: relief, goal: breaking the habit, describe: nature, refer: counsellor, advice: mind, matters: [health.mind, personality.courage]}
  health.digestion: {goal: steady digestion, matters: [health.digestion]}
  health.heart: {goal: a sound heart and circulation, matters: [health.vitality]}
  health.breathing: {goal: easy breathing, matters: [health.chest], avoid: heart}
  health.skin: {goal: healthy skin}
  health.hair: {goal: healthy hair, matters: [health.head, personality.appearance, health.vitality], only: hair|bald|constitution|health|well-being|body}
  health.eyes: {goal: "sound eyes, ears and teeth", matters: [health.head]}
  health.joints: {goal: ease in the bones and joints, matters: [health.joints]}
  health.headache: {voice: relief, goal: relief from headaches, avoid: eye|ear|teeth|mouth|dental|face|sight}
  health.weight: {matters: [health.vitality, health.digestion]}
  health.metabolism: {goal: a steady metabolism, matters: [health.digestion, health.vitality]}
  health.reproductive: {goal: reproductive and urinary health, matters: [health.reproductive]}
  health.mother: {of_another: true, first: relative, describe: null, advice: carer, avoid: "friction|distance|apart|quarrel|enmity|hostil|means|wealth|money|standing|help|house|company|raised|separat|disput|odds|gain|loss|devot|respect|little|comfort", matters: [progeny.mother], background: [progeny.relatives], relief: [4], after: {loss_of_mother: {}}}
  health.father: {like: health.mother, matters: [progeny.father], background: [progeny.relatives], relief: [9], after: {loss_of_father: {}}}
  health.spouse: {like: health.mother, matters: [marriage.spouse_wellbeing], background: [progeny.relatives], relief: [7]}
  health.child: {like: health.mother, matters: [progeny.children_wellbeing], background: [progeny.relatives], relief: [5]}

  litigation.court_case: {goal: a good outcome in the case, when: progress in the case, matters: &contest [litigation.victory, litigation.disputes, litigation.enemies]}
  litigation.land_dispute: {goal: a good outcome in the property dispute, when: settling the dispute, matters: [litigation.victory, litigation.disputes, property.land]}
  litigation.family_court: {goal: a fair outcome in the family court, when: bringing the case to a close, matters: *contest}
  litigation.criminal_case: {goal: the matter being cleared, matters: [litigation.victory, litigation.authority, litigation.disputes]}
  litigation.custody: {goal: release and relief, years: 2, matters: [litigation.victory, litigation.authority]}
  litigation.enemies: {goal: getting the better of ill-wishers, advice: workplace}
  litigation.fraud: {goal: guarding against fraud and making good a loss, when: seeking redress}
  litigation.false_blame: {goal: clearing your name}
  litigation.official_action: {goal: coming through the inquiry, when: closing the inquiry}
  litigation.money_suit: {goal: a good outcome in the suit, when: progress in the suit, matters: *contest}
  litigation.counsel: {goal: sound help with your case}

  marriage.getting_married: {describe: partner, advice: match, after: &single {marriage: {topic: marriage.married_life, ended: marriage.second_marriage}}}
  marriage.delay: {goal: a timely marriage, when: getting married, advice: match, matters: [marriage.prospects], after: *single}
  marriage.proposals: {goal: a suitable proposal, years: 3, describe: partner, advice: match, matters: [marriage.prospects, marriage.spouse], after: *single}
  marriage.love_marriage: {link: [7, 5], otherwise: an arranged match, advice: match, after: *single}
  marriage.intercaste: {link: [7, 9], otherwise: a match within your community, advice: match, matters: [marriage.prospects, marriage.spouse], after: *single}
  marriage.family_approval: {goal: your family's consent, years: 2, advice: family, matters: [marriage.prospects, progeny.relatives], after: *single}
  marriage.engagement: {years: 3, advice: match, after: *single}
  marriage.staying_single: {goal: married life over a single one, advice: match, after: *single}
  marriage.spouse_nature: {goal: a kind and supportive spouse, describe: partner}
  marriage.spouse_looks: {goal: an attractive spouse, describe: looks, matters: [marriage.spouse]}
  marriage.spouse_career: {goal: a spouse who does well in work, describe: work, matters: [marriage.spouse, marriage.gain], avoid: beaut|look|attract}
  marriage.spouse_background: {goal: a spouse from a comfortable family, describe: money}
  marriage.age_gap: {goal: a sound match, describe: age, matters: [marriage.spouse, marriage.harmony]}
  marriage.meeting_spouse: {goal: meeting your spouse, describe: meeting, advice: match, after: *single}
  marriage.foreign_spouse: {link: [7, 12, 9], otherwise: a spouse from closer to home, describe: place, after: *single}
  marriage.compatibility: {goal: harmony with a partner, first: two_charts, describe: partner}
  marriage.mangal_dosha: {kind: dosha, goal: harmony in marriage}
  marriage.married_life: {goal: a happy married life, matters: [marriage.harmony, marriage.spouse]}
  marriage.quarrels: {goal: peace between you, years: 2, matters: [marriage.harmony]}
  marriage.coldness: {goal: warmth returning between you, years: 2}
  marriage.intimacy: {goal: closeness with your partner, adult: true, voice: care}
  marriage.controlling_partner: {voice: witness, first: control, refer: abuse, advice: control, describe: null, matters: [marriage.harmony], only: "upper hand|oppos|friction|harsh|difficult|quarrel|strain|contrary|discord|will\\b|little|tension"}
  marriage.infidelity: {goal: trust in the relationship, when: rebuilding trust, voice: care, first: fidelity, counsel: false, refer: couple, adult: true, describe: null, years: 2, matters: [marriage.harmony], avoid: faithful|attach|partners}
  marriage.outside_attraction: {goal: steadiness in your commitments, voice: care, adult: true, refer: couple, matters: [marriage.romance, marriage.harmony]}
  marriage.shared_money: {goal: agreement over money, refer: money}
  marriage.living_apart: {goal: sharing a home again, years: 3, matters: [marriage.separation, marriage.harmony]}
  marriage.divorce: {goal: the marriage holding together, when: "settling matters between you, whichever way you choose", voice: care, first: stay_or_go, counsel: false, describe: null, avoid: faithful, refer: divorce, years: 3, after: {divorce: {topic: marriage.second_marriage}}}
  marriage.reconciliation: {goal: a reunion, first: their_choice, years: 3}
  marriage.second_marriage: {describe: partner, advice: match, matters: [marriage.remarriage, marriage.harmony], after: {marriage: {topic: marriage.married_life, ended: marriage.second_marriage}}}
  marriage.in_laws: {goal: good relations with your in-laws, advice: family, years: 3, matters: [progeny.relatives, marriage.harmony]}
  marriage.mother_in_law: {goal: getting on with your mother-in-law, advice: family, matters: [progeny.relatives, marriage.harmony]}
  marriage.son_or_daughter: {goal: your child's marriage, of_another: true, first: relative, describe: null, advice: family, years: 4, matters: [progeny.children_wellbeing], background: [progeny.relatives]}
  marriage.love_life: {goal: finding love, advice: match, years: 3, describe: partner}
  marriage.crush: {goal: your hopes in love, when: speaking of your feelings, first: their_choice, years: 1}
  marriage.dating: {goal: dating that leads somewhere, advice: match, years: 2, describe: partner}
  marriage.relationship: {goal: a lasting relationship}
  marriage.commitment: {goal: a settled commitment, first: their_choice, years: 3}
  marriage.long_distance: {goal: love lasting across the distance, when: closing the distance, years: 3}
  marriage.live_in: {goal: living together, adult: true}
  marriage.breakup: {goal: steadiness in love, when: the hurt to ease, voice: care, years: 2, advice: mind}
  marriage.former_partner: {goal: renewing an old bond, first: their_choice, years: 2}
  marriage.soulmate: {goal: a deep bond with a partner, link: [7, 5, 9], describe: partner}

  personality.nature: {goal: a balanced nature}
  personality.strengths: {goal: making the most of your talents, voice: hope}
  personality.flaws: {goal: a balanced nature}
  personality.lagna: {kind: lagna}
  personality.moon_sign: {kind: moon_sign}
  personality.nakshatra: {kind: nakshatra}
  personality.yogas: {kind: yogas}
  personality.ruling_planet: {kind: ruling_planet}
  personality.temper: {goal: an even temper, matters: [personality.temperament, personality.conduct, personality.speech], only: "ang(er|r)|temper|calm|patien|forbear|gentle|harsh|fierce|sharp|quarrel|irrit|mild|forgiv|restless|peace|kind|pride|proud|stead|control|pleasant|sweet|soft"}
  personality.sensitivity: {goal: emotional steadiness}
  personality.speech: {goal: speaking well}
  personality.friends: {goal: good friendships}
  personality.appearance: {goal: an attractive presence, describe: looks}
  personality.decisions: {goal: sound judgement, matters: [education.intelligence, personality.temperament]}
  personality.pride: {goal: a flexible mind}
  personality.contentment: {goal: contentment}

  progeny.children: {counsel: false, refer: fertility, advice: fertility, describe: null, voice: hope, background: [progeny.children_wellbeing], avoid: "no child|few|many|large|small|loss|lose|grief|second marriage|adopt|denied|withh|birth of a child|concern|worr|illness", after: {child: {topic: progeny.second_child}}}
  progeny.conception_delay: {like: progeny.children, voice: relief, goal: conceiving, years: 3, first: no_blame, matters: [progeny.children]}
  progeny.second_child: {like: progeny.children, years: 4}
  progeny.fertility_treatment: {like: progeny.children, first: treatment, years: 2, matters: [progeny.children]}
  progeny.pregnancy: {like: progeny.children, voice: care, goal: a settled pregnancy, first: pregnancy, years: 1, advice: health, matters: [progeny.children, health.vitality], only: "good|happ|joy|sound|well|health|strong|robust|freedom"}
  progeny.child_after_loss: {like: progeny.children, voice: relief, goal: having a child, when: "trying again, once you and your doctor are ready", first: loss, years: 3, matters: [progeny.children]}
  progeny.adoption: {refer: lawyer, describe: null}
  progeny.child_future: {goal: your children doing well, first: relative, describe: work, matters: [progeny.children_wellbeing]}
  progeny.upbringing: {goal: a happy upbringing, first: relative, describe: nature, matters: [progeny.children_wellbeing]}
  progeny.child_behaviour: {goal: an easier time with your child, years: 2, describe: nature, matters: [progeny.children_wellbeing]}
  progeny.child_bond: {goal: a close bond with your children}
  progeny.old_age_support: {matters: [progeny.children_wellbeing]}
  progeny.grandchildren: {first: relative, describe: null, matters: [progeny.children_wellbeing, progeny.relatives]}
  progeny.mother: {goal: a warm bond with your mother}
  progeny.father: {goal: a warm bond with your father}
  progeny.parents_fortunes: {goal: your parents doing well, first: relative, describe: money}
  progeny.parent_care: {matters: [progeny.mother, progeny.father]}
  progeny.sibling_bond: {goal: a close bond with your brothers and sisters}
  progeny.sibling_fortunes: {goal: your brother or sister doing well, first: relative, describe: work, matters: [progeny.siblings]}
  progeny.family_peace: {years: 2}
  progeny.joint_family: {when: a change in the household}
  progeny.relatives: {goal: good relations with your relatives}
  progeny.reconciliation: {years: 3}
  progeny.family_duty: {goal: a lighter load at home, years: 3}
  progeny.stepfamily: {goal: harmony in a stepfamily}

  property.sale: {years: 2, matters: [property.land, wealth.income]}
  property.rental_income: {goal: a steady income from rent, years: 2}
  property.possession: {years: 3}
  property.ancestral: {goal: a share in ancestral property, refer: lawyer}
  property.vehicle: {describe: vehicle, years: 3, refer: null, advice: wealth}
  property.vehicle_trouble: {goal: trouble-free motoring, describe: vehicle, refer: null, advice: safety, matters: [property.vehicles]}
  property.home_comfort: {goal: comfort in your home, refer: null}
  property.renting: {years: 1}
  property.allotment: {matters: [property.home, property.land]}
  property.losing_property: {goal: keeping your property, advice: litigation, refer: lawyer}
  property.lost_valuables: {goal: keeping and recovering valuables, first: lost, refer: null, describe: null, advice: lost, years: 1}

  remedies.gemstone: {refer: gem}
  remedies.fasting: {describe: fast, refer: fast}
  remedies.amulet: {describe: amulet, refer: gem}
  remedies.saturn: {movers: [Saturn]}
  remedies.nodes: {movers: [Rahu, Ketu]}
  remedies.ancestors: {first: ancestors}
  remedies.evil_eye: {first: evil_eye}
  remedies.wellbeing: {refer: doctor}

  spirituality.renunciation: {link: [12, 1, 10], otherwise: a spiritual life within the household}
  spirituality.purpose: {goal: a clear sense of purpose}
  spirituality.past_life: {goal: working through old karma, voice: relief}
  spirituality.deity: {goal: a bond with a chosen deity}
  spirituality.faith: {goal: a steady faith}
  spirituality.other_faith: {link: [9, 8, 12], otherwise: keeping to your own tradition}

  timing.current_dasha: {kind: current_dasha}
  timing.next_dasha: {kind: next_dasha}
  timing.antardasha: {kind: antardasha}
  timing.saturn_dasha: {kind: named_dasha}
  timing.rahu_dasha: {kind: named_dasha}
  timing.ketu_dasha: {kind: named_dasha}
  timing.jupiter_dasha: {kind: named_dasha}
  timing.venus_dasha: {kind: named_dasha}
  timing.sun_dasha: {kind: named_dasha}
  timing.moon_dasha: {kind: named_dasha}
  timing.mars_dasha: {kind: named_dasha}
  timing.mercury_dasha: {kind: named_dasha}
  timing.sade_sati: {kind: sade_sati, movers: [Saturn]}
  timing.dhaiya: {kind: dhaiya, movers: [Saturn]}
  timing.saturn_transit: {kind: transit, movers: [Saturn]}
  timing.jupiter_transit: {kind: transit, movers: [Jupiter]}
  timing.node_transit: {kind: transit, movers: [Rahu, Ketu]}
  timing.current_transits: {kind: transit, movers: [Saturn, Jupiter, Rahu]}
  timing.eclipse: {kind: eclipse, movers: [Rahu, Ketu]}
  timing.retrograde: {kind: retrograde, movers: [Mercury, Jupiter, Saturn]}
  timing.year_ahead: {kind: outlook, days: 365, movers: [Saturn, Jupiter], when: moving things forward}
  timing.month_ahead: {kind: outlook, days: 30, movers: [Sun, Mars]}
  timing.day_ahead: {kind: outlook, days: 1, movers: [Moon]}
  timing.life_course: {kind: life_course, when: a better spell, years: 3, avoid: childhood|early life}
  timing.luck: {goal: good fortune, describe: lucky}
  timing.bad_phase: {goal: the hard times easing, years: 2, advice: mind, matters: [timing.period, timing.transit, timing.fortune]}
  timing.new_start: {kind: muhurta, muhurta: business_launch, when: making a start}
  timing.wedding_date: {kind: muhurta, muhurta: marriage, when: the ceremony, any_age: true}
  timing.housewarming: {kind: muhurta, when: entering or founding a home}
  timing.purchase_date: {kind: muhurta, muhurta: investment, when: the purchase}
  timing.journey_date: {kind: muhurta, when: setting out}
  timing.child_ceremony: {kind: muhurta, when: the ceremony, of_another: true}

  travel.settle_abroad: {link: [12, 1, 4], otherwise: a life based in your own country, refer: visa}
  travel.work_abroad: {link: [12, 10], refer: visa, matters: [travel.abroad, career.status]}
  travel.visa: {goal: the visa coming through, years: 2, refer: visa}
  travel.residency: {refer: visa, matters: [travel.abroad, travel.relocation]}
  travel.citizenship: {refer: visa, matters: [travel.abroad, travel.relocation]}
  travel.foreign_trip: {years: 2}
  travel.return_home: {matters: [property.home, travel.relocation]}
  travel.life_abroad: {goal: a contented life abroad, advice: mind, matters: [travel.abroad, travel.hardship]}
  travel.joining_spouse: {refer: visa, years: 2, matters: [travel.abroad, travel.relocation]}
  travel.journey: {goal: a smooth journey, years: 1}
  travel.unsettled: {goal: settling in one place, matters: [property.home, travel.relocation]}
  travel.child_abroad: {of_another: true, first: relative, matters: [progeny.children_wellbeing], background: [progeny.relatives]}

  wealth.general: {goal: sound finances, when: an improvement in your finances}
  wealth.salary: {years: 2, advice: career}
  wealth.income_source: {goal: wealth by your own effort}
  wealth.expenses: {goal: bringing spending under control, years: 2, describe: null}
  wealth.debt: {goal: clearing the debt, advice: debt, describe: null, matters: [wealth.debt, wealth.income, wealth.hardship], avoid: lending}
  wealth.loan_approval: {years: 1, matters: [wealth.income, wealth.debt], avoid: lending}
  wealth.money_lent: {years: 2}
  wealth.pending_dues: {goal: receiving what you are owed, years: 2}
  wealth.lending: {voice: risk}
  wealth.trading: {voice: risk, counsel: false, refer: speculation, advice: speculation, years: 2}
  wealth.crypto: {like: wealth.trading}
  wealth.lottery: {like: wealth.trading, refer: chance}
  wealth.investments: {voice: risk}
  wealth.gold: {voice: risk}
  wealth.inheritance: {refer: lawyer, when: settling a share that is already due, matters: [wealth.inheritance, wealth.windfall]}
  wealth.major_loss: {goal: making good a loss, years: 3, describe: null}
  wealth.hardship: {goal: easier times with money, years: 3, advice: debt}
  wealth.old_age_funds: {goal: security in old age, matters: [wealth.savings, wealth.income]}
  wealth.through_spouse: {goal: prosperity after marriage}
  wealth.insurance_claim: {goal: the claim being paid, years: 2}
  wealth.tax: {goal: a smooth end to tax matters, years: 2, describe: null}
  wealth.foreign_income: {link: [12, 11, 2], matters: [travel.abroad, wealth.income]}
  wealth.family_funds: {goal: finding the money, years: 3, of_another: true, matters: [wealth.savings, wealth.losses]}
