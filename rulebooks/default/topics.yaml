# What people ask about: each topic's significators, and how its answer is put. Model-written.
# docs/routing.md describes the significators, and docs/questions.md the other keys.
#
# Houses, karakas and matters come chief first. Each of a topic's `aspects` makes one agent.
# A topic is put by its domain's keys, or by those of the topic that it is `like` (all but `after`
# and `subject`), and then by its own. `false` sets aside a value that it would inherit.
# `asks` are the fine matters on its very point, and `near` those next to it; "-" turns one round.
# `goal` completes "a good time for ...", and may be said of a relative, so it has no "your". Nor have
# `will`, which completes "you will ...", and `well` and `ill`, which say what a strong and a weak chart mean here.
id: answers.topics
source: our convention

# What each house stands for, unless a domain or a topic has `meanings` of its own.
meanings:
  1: character
  2: savings and family
  3: initiative
  4: home
  5: intelligence
  6: obstacles
  7: partnership
  8: sudden change
  9: fortune
  10: work and standing
  11: gains
  12: expense

# What each graha is the karaka of, unless a domain or a topic has `karaka_of` of its own.
karaka_of:
  {Sun: authority, Moon: the mind, Mars: drive, Mercury: intellect, Jupiter: good fortune, Venus: love and comfort,
   Saturn: endurance, Rahu: foreign things, Ketu: detachment}

# What a topic's `first`, `advice` and `refer` name.
notes:
  first:
    surgery: "Whether and when to have treatment is for the doctor to say, and it should never wait for a date from a chart."
    accident: "A chart cannot foresee an accident."
    two_charts: "One chart shows only your side of a match; give your partner's birth date, time and place, and the two can be compared."
    control: "No chart makes controlling behaviour your fault, or something that you must put up with."
    stay_or_go: "A chart cannot decide whether a marriage should end."
    fidelity: "A chart cannot show whether a partner is faithful, and nothing here is evidence about anyone."
    their_choice: "A chart cannot speak for another person's feelings, only for your side of things."
    no_blame: "A wait for a child is nobody's fault, and only a doctor can find its cause."
    treatment: "Your doctor's plan and timing come first, and a chart cannot tell whether a cycle will work."
    pregnancy: "Only your doctor or midwife can tell how a pregnancy is going."
    loss: "I am sorry for your loss; nothing in a chart makes it your fault."
    lost: "A birth chart cannot locate a lost object; ask for a prashna, which is cast for the moment of asking."
    ancestors: "The customary rites for the ancestors are tarpana and shraddha in Pitru Paksha, and feeding others in their name."
    evil_eye: "A chart cannot show that anyone has cast an evil eye or a spell, so be wary of whoever charges to remove one."
  advice:
    career: "keep a record of your results and ask plainly for the next step."
    search: "apply widely, use people who know your work, and do not resign before an offer is in writing."
    exam: "work to a timetable, sit timed papers, and keep a second option open."
    workplace: "keep things in writing, raise problems early and calmly, and pick your battles."
    business: "test on a small scale, watch the cash, and put agreements in writing."
    education: "short daily sessions and a teacher's feedback do more than long bursts."
    health: "regular sleep, food and movement, and a check-up for anything that persists, come first."
    carer: "help them keep to their doctor's plan, and look after yourself too."
    safety: "the ordinary precautions matter most: upkeep, rest and no haste."
    mind: "keep regular hours, get outdoors, and tell someone you trust how things are."
    litigation: "keep every paper, meet every date, and weigh any fair offer to settle."
    relationship: "take one matter at a time, at a calm hour, and listen before you answer."
    match: "widen the search, be clear about the few things that matter, and do not be hurried."
    control: "stay in touch with people you trust, and keep your own access to money and documents."
    personality: "choose one small habit and keep it for a month."
    family: "speak to one person at a time, and ask for one concrete change."
    fertility: "take any question about conception or pregnancy to a doctor; no observance replaces that."
    property: "settle the budget first, and have the title and papers checked."
    lost: "retrace your steps, and report anything of value."
    spirituality: "a short observance kept daily counts for more than a long one kept rarely."
    timing: "keep commitments modest in the slow stretches, and prepare for the better ones."
    travel: "get the papers in order early, and use only official channels."
    wealth: "set savings aside first, and keep a reserve before any new commitment."
    debt: "list what is owed, pay the dearest loan first, and talk to lenders early."
    speculation: "never stake borrowed money, and set a limit before you begin."
    interview: "research the employer, rehearse three examples of your work, and follow up within the week."
    job_security: "make your results visible, keep your CV current, and build a few months' reserve."
    boss: "agree priorities in writing, report progress before you are asked, and disagree only in private."
    satisfaction: "find the part of the work that you still enjoy, and ask for more of it before you think of leaving."
    workload: "agree what can wait, hand over what you can, and keep one fixed hour at which work stops."
    new_field: "try the new field on the side first, and save enough to cover a slow start."
    slump: "cut what does not earn, chase what is owed, and talk to your best customers before you borrow more."
    growth: "build on what already sells, ask customers for referrals, and expand only as cash allows."
    partnership: "go through the accounts together, and put shares, duties and the terms of exit in writing."
    freelance: "choose one speciality, take an advance, and keep more than one client."
    audience: "keep to one subject and a regular schedule for a year before you judge it."
    politics: "build a local base by steady work before you ask for a ticket."
    choosing_work: "talk to people who do the work, and try it in a small way before you commit."
    focus: "study in short sessions at a fixed hour, with the phone in another room."
    nerves: "rehearse under exam conditions, sleep well the night before, and begin with the easy questions."
    sleep: "keep one hour for rising, and put screens and tea away well before bed."
    weight: "keep regular meal times, walk daily, and aim for slow change."
    habit: "tell one person, remove the usual triggers, and get professional help early."
    temper: "leave the room before you answer, and come back to the matter an hour later."
    confidence: "do one small thing that you have been avoiding each week, and note how it went."
    friends: "join something that meets every week, and be the one who follows up."
    deciding: "write down what matters most, set a date to decide, and then keep to it."
    speaking: "slow down, make one point at a time, and practise before a small, friendly audience."
    moving_on: "keep some distance for now, lean on friends, and let routine carry you for a while."
    consent: "win over one elder first, let them meet your partner, and avoid ultimatums."
    old_bond: "write once, simply, and respect the answer or the silence."
    parenting: "keep a few clear rules, praise what goes right, and give some unhurried time each day."
    selling: "have the papers ready, price it by recent sales nearby, and use more than one agent."
    lent: "get the debt acknowledged in writing, and accept instalments with dates."
    spending: "write down a month's spending, and move savings out on the day that you are paid."
  refer:
    doctor: "A chart is no diagnosis: for any symptom or treatment, go by a doctor."
    counsellor: "A chart is no diagnosis: a doctor or counsellor can help, and in India Tele-MANAS answers on 14416."
    fertility: "For anything to do with conception or pregnancy, go by a doctor."
    lawyer: "This is not legal advice: the outcome rests on the facts, so go by a lawyer."
    divorce: "The choice stays with the two of you; a counsellor or a family lawyer can help with either path."
    couple: "An honest conversation, or a couples' counsellor, will tell you more."
    abuse: "If you feel afraid or unsafe, do not wait for a better period: talk to someone you trust or a counsellor. In India the women's helpline is 181 and the emergency number 112; elsewhere, call your local emergency number or a domestic abuse line."
    money: "This is not financial advice: take any large decision to a qualified adviser."
    speculation: "This is not financial advice: a chart cannot foresee prices, so risk only what you can afford to lose, and consult a registered adviser."
    chance: "This is not financial advice: no chart changes the odds, and most who bet lose. If it is hard to stop, a counsellor can help."
    property: "Have a lawyer or a financial adviser look over any deal."
    visa: "The authorities decide on your papers, so go by official guidance or a licensed adviser."
    remedy: "Remedies are reported as tradition, not prescribed; none needs to be costly, and none replaces practical steps."
    gem: "This is reported as tradition, not prescribed; there is no need to buy anything."
    fast: "This is reported as tradition, not prescribed; ask a doctor before fasting if you are pregnant, unwell or on medicine."

domains:
  career: {
    area: career, advice: career, years: 3, relief: [10, 11],
    meanings: {2: earnings, 5: talent, 6: service and competition, 7: business, 10: career, 12: withdrawal},
    karaka_of: {Saturn: work and service, Mercury: trade and skill, Jupiter: growth, Rahu: new departures, Venus: the arts, Moon: contentment},
    welcome: [6], effects: work}
  education: {
    counsel_table: counsel.study, advice: education, years: 3, relief: [4, 5],
    meanings: {2: speech and early learning, 3: skill and effort, 4: education, 6: competition, 8: breaks, 9: higher learning, 11: success, 12: life away from home},
    karaka_of: {Jupiter: learning, Mars: competition, Venus: the arts, Rahu: new departures, Sun: medicine and merit},
    welcome: [6, 12], effects: study, quotes: for}
  health: {
    area: health, voice: care, counsel: false, advice: health, refer: doctor, years: 2, relief: [1, 11],
    meanings: {1: health and vitality, 2: diet, 3: stamina, 4: peace of mind, 5: the mind, 6: illness, 8: lingering illness, 11: recovery, 12: hospitals},
    karaka_of: {Sun: vitality, Mercury: the skin and nerves, Saturn: the bones and joints, Jupiter: healing, Venus: the body's upkeep},
    effects: body, cautious: true, quotes: for}
  litigation: {
    advice: litigation, refer: lawyer, years: 3, relief: [1, 11],
    meanings: {1: personal strength, 4: land and property, 6: disputes and opponents, 7: the other party, 8: disgrace, 9: counsel and justice, 11: success, 12: confinement},
    karaka_of: {Mars: land and contest, Jupiter: justice, Venus: compromise, Mercury: contracts},
    effects: dispute, cautious: true, pending: true}
  marriage: {
    area: love, counsel_table: counsel.bond, advice: relationship, any_age: true, relief: [7, 2],
    meanings: {2: family life, 4: happiness at home, 5: romance, 7: marriage, 8: the spouse's family, 11: wishes fulfilled},
    karaka_of: {Venus: love and marriage, Rahu: the unconventional, Jupiter: blessings in marriage}, shared: true, effects: bond}
  personality: {
    voice: care, advice: personality, relief: [1],
    meanings: {2: speech, 3: courage, 4: feeling, 5: judgement, 11: friends}, effects: nature}
  progeny: {
    counsel_table: counsel.bond, advice: family, relief: [2, 11],
    meanings: {2: the family, 3: brothers and sisters, 4: the mother and the home, 5: children, 9: the father, 11: wishes fulfilled},
    karaka_of: {Jupiter: children and family, Moon: the mother and the home, Sun: the father, Mars: brothers and sisters, Mercury: relatives, Saturn: duty},
    effects: kin}
  property: {
    advice: property, refer: property, relief: [4, 11],
    meanings: {2: savings, 3: parting with property, 4: home and property, 5: investment},
    karaka_of: {Mars: land and buildings, Venus: vehicles and comforts, Moon: the home, Mercury: deals}, effects: property}
  remedies: {
    kind: remedy, refer: remedy, years: 1}
  spirituality: {
    advice: spirituality, relief: [9],
    meanings: {4: the heart, 5: devotion and past merit, 8: hidden knowledge, 9: dharma and the guru, 12: liberation},
    karaka_of: {Jupiter: wisdom and the guru, Ketu: liberation, Saturn: austerity, Sun: the soul}, welcome: [8, 12], effects: faith}
  timing: {
    advice: timing, relief: [9, 11], meanings: {5: past merit, 8: upheaval}}
  travel: {
    advice: travel, years: 4, relief: [9, 11],
    meanings: {3: moves and journeys, 4: the homeland, 7: the spouse, 9: long journeys, 12: foreign lands},
    karaka_of: {Rahu: foreign lands, Moon: travel and home, Venus: marriage}, welcome: [12], effects: travel}
  wealth: {
    area: money, counsel_table: counsel.money, advice: wealth, refer: money, years: 4, relief: [11, 2],
    meanings: {2: wealth and savings, 4: comforts, 5: investment and speculation, 6: loans and debt, 8: unearned money, 11: income and gains, 12: spending and loss},
    karaka_of: {Jupiter: wealth, Mercury: trade, Rahu: sudden gains, Venus: comforts, Saturn: thrift}, effects: money}

topics:
  career.general: {
    title: your career as a whole, sub_domain: direction, nature: hoped, ages: [16, 75],
    houses: [10, 1, 11], karakas: [Sun, Saturn, Mercury], vargas: [D1, D10],
    matters: [career.status, career.profession, career.setbacks], yogas: [Raja, Amala],
    asks: [career_success, promotion, high_rank, smooth_work],
    near: [recognition, authority, effort_rewarded, job_security],
    goal: a successful career, when: a rise in career, baseline: 0.5,
    will: do well in working life, well: effort at work tends to turn into standing,
    ill: progress at work comes in fits and starts, leave: leaving the job,
    aspects: {
      whether: whether the career will be a successful one, when: when the career settles and rises,
      what: what course working life takes, why: why the career has stalled, how: how to move the career forward}}

  career.suitable_field: {
    title: the right line of work, sub_domain: direction, nature: neutral,
    houses: [10, 1, 5], karakas: [Mercury, Sun, Jupiter], vargas: [D1, D10],
    matters: [career.profession, career.technical, career.advisory, career.arts], yogas: [Pancha Mahapurusha],
    asks: [engineering, medicine, law, teaching, advising, accounts, business, writing, performing, design, arts, armed_service, government_post, crafts, line_of_work, clerical_work, family_occupation, farming],
    near: [science, mathematics, authority, independent_work, employment],
    goal: doing well in the chosen line of work, describe: work,
    described_by: [occupants, lord, livelihood, varga_lord, amatya], subject: a line of work, baseline: 0.7,
    will: do well in the chosen line of work, well: the work chosen tends to bring standing,
    ill: it takes time to find the work that fits, leave: leaving this line of work,
    advice: choosing_work,
    aspects: {
      whether: whether the present line of work is the right one, what: what profession suits best,
      how: how to decide between careers}}

  career.field_switch: {
    title: a move to a new profession, sub_domain: direction, nature: hoped, ages: [21, 60], event: job_start,
    houses: [10, 8, 9], karakas: [Rahu, Mercury], vargas: [D1, D10],
    matters: [career.profession, career.status, career.setbacks],
    asks: [new_employer, getting_job], near: [career_success, plans_succeed, smooth_work],
    will: make a success of a new profession, well: skills should carry over into a new field,
    ill: a new field may mean a step back at first, step: the change of field,
    advice: new_field,
    quotes: none,
    aspects: {
      whether: whether a change of profession will work out, when: when to move into a new field,
      how: how to make the move to a new field}}

  career.first_job: {
    title: a first job, sub_domain: finding work, nature: hoped, ages: [17, 35], event: job_start, once: true,
    houses: [6, 10, 2], karakas: [Saturn, Mercury], vargas: [D1, D10],
    matters: [career.service, career.status, career.setbacks],
    asks: [getting_job], near: [new_employer, employment, career_success, smooth_work],
    goal: getting a job, years: 2, advice: search,
    after: {job_start: {topic: career.job_change, ended: career.return_to_work}}, older: career.return_to_work,
    will: get a job, well: applications and interviews should bear fruit,
    ill: the first opening tends to be slow in coming,
    aspects: {
      whether: whether a placement or first job is likely, when: when working life begins,
      why: why a first job has not come, how: how to land a first job}}

  career.job_offer: {
    title: an interview or a pending offer, sub_domain: finding work, nature: hoped, ages: [18, 65], event: job_start,
    houses: [11, 6, 3], karakas: [Mercury, Jupiter], vargas: [D1, D10],
    matters: [career.service, career.status, timing.fortune],
    asks: [getting_job, new_employer], near: [plans_succeed, smooth_work, official_favour],
    goal: an offer coming through, years: 1, advice: interview,
    will: get the offer, well: talks with an employer tend to end well, ill: offers tend to be held up or fall short,
    step: the offer, pending: true,
    aspects: {
      whether: whether an interview will lead to an offer, when: when the offer letter or joining date comes,
      why: why interviews end in rejection, how: how to do better at interviews}}

  career.job_change: {
    title: a change of job, sub_domain: finding work, nature: hoped, ages: [19, 62], event: job_start,
    houses: [10, 9, 6], karakas: [Saturn, Rahu], vargas: [D1, D10],
    matters: [career.service, career.status, career.profession],
    asks: [getting_job, new_employer], near: [promotion, job_security, career_success, moving],
    years: 2, advice: search, describe: work, described_by: [occupants, lord, livelihood, varga_lord, amatya],
    subject: the next post,
    will: move to a better job, well: a move tends to bring a step up,
    ill: a move may only swap one set of problems for another, step: a change of job,
    quotes: none,
    aspects: {
      whether: whether changing employer is favoured, when: when the next change of job is likely,
      what: what kind of employer and post comes next, why: why jobs change so often, how: how to change jobs well}}

  career.return_to_work: {
    title: a return to work after a gap, sub_domain: finding work, nature: hoped, ages: [21, 62], event: job_start,
    houses: [6, 10, 11], karakas: [Saturn, Jupiter], vargas: [D1, D10],
    matters: [career.service, career.setbacks, career.status], yogas: [Neecha Bhanga],
    asks: [regaining_position, getting_job], near: [new_employer, career_success, smooth_work],
    years: 2, advice: search, goal: getting back into work,
    will: get back into regular work, well: a gap in work tends to be made good,
    ill: the way back to regular work tends to be slow,
    aspects: {
      whether: whether work can be found again after a gap, when: when a spell without work ends,
      how: how to restart after a break}}

  career.government_job: {
    title: a government job, sub_domain: public service, nature: hoped, ages: [18, 45], event: job_start,
    houses: [10, 6], karakas: [Sun, Saturn], vargas: [D1, D10],
    matters: [career.government, career.status, career.service], yogas: [Raja],
    asks: [government_post], near: [state_income, official_favour, getting_job],
    advice: exam, describe: side, described_by: [occupants, lord, varga_lord, amatya], baseline: 0.55,
    will: get a government job, well: selection and official favour are within reach,
    ill: selection tends to take more than one attempt, leave: giving up the attempts,
    step: trying for a government job,
    aspects: {
      whether: whether government service is likely, when: when a government post is most likely to come,
      what: what kind of public post suits, why: why selection keeps slipping away,
      how: how to improve the chances of selection}}

  career.civil_services: {
    title: a place in the civil services, sub_domain: public service, nature: hoped, ages: [21, 42], event: job_start,
    houses: [10, 5, 9], karakas: [Sun, Jupiter, Mars], vargas: [D1, D10],
    matters: [career.government, career.leadership, career.status], yogas: [Raja, Gaja Kesari, Budha Aditya],
    asks: [government_post], near: [public_office, authority, official_favour, high_rank],
    advice: exam, describe: side, described_by: [occupants, lord, varga_lord, amatya], baseline: 0.5,
    will: be selected for the civil services, well: a post with real authority is within reach,
    ill: selection tends to take several attempts, leave: giving up the attempts, step: the attempt, cautious: true,
    aspects: {
      whether: whether selection as a civil servant is likely, when: when a civil services attempt is most favoured,
      what: what service or cadre suits}}

  career.uniformed_service: {
    title: a career in the armed forces or police, sub_domain: public service, nature: hoped, ages: [17, 38],
    event: job_start,
    houses: [10, 3, 6], karakas: [Mars, Sun], vargas: [D1, D10],
    matters: [career.forces, career.government, personality.courage], yogas: [Ruchaka],
    asks: [armed_service], near: [courage, authority, government_post],
    describe: side, described_by: [occupants, lord, varga_lord, amatya], baseline: 0.55,
    will: get into uniform, well: there is the discipline and nerve that such service asks,
    ill: selection tends to take more than one attempt, step: trying for the forces,
    aspects: {
      whether: whether a career in uniform is likely, when: when recruitment to the forces is most likely,
      what: what force or branch suits}}

  career.politics: {
    title: a career in politics, sub_domain: public service, nature: hoped, ages: [21, 85],
    houses: [10, 11, 6], karakas: [Sun, Rahu, Saturn], vargas: [D1, D10],
    matters: [career.leadership, career.government, career.reputation], yogas: [Raja, Sasa],
    asks: [public_office], near: [authority, popularity, official_favour, public_speaking],
    baseline: 0.55,
    will: rise in politics, well: public backing and office are within reach,
    ill: office tends to come late and against opposition, step: entering politics, cautious: true,
    advice: politics,
    aspects: {
      whether: whether politics and elections bring success, when: when a ticket or public office is most likely,
      how: how to build a political career}}

  career.transfer: {
    title: a transfer or posting, sub_domain: advancement, nature: neutral, ages: [20, 62], event: move,
    houses: [3, 10, 12], karakas: [Moon, Saturn], vargas: [D1, D10],
    matters: [career.service, career.government, travel.relocation],
    asks: [moving], near: [living_away, new_employer],
    years: 2, goal: a transfer, describe: place, meanings: {3: changes of place, 12: life away from home}, welcome: [12],
    will: get the transfer, well: requests to move tend to be heard, ill: postings tend to be slow and not as wished,
    step: asking for the transfer, pending: true,
    karaka_of: {Moon: movement},
    quotes: none,
    aspects: {
      whether: whether a transfer is likely, when: when a transfer order is most likely,
      why: why postings go against your wishes}}

  career.promotion: {
    title: a promotion, sub_domain: advancement, nature: hoped, ages: [21, 65], event: promotion,
    houses: [10, 11, 6], karakas: [Sun, Jupiter], vargas: [D1, D10],
    matters: [career.status, career.leadership, career.service], yogas: [Raja],
    asks: [promotion, high_rank], near: [career_success, authority, official_favour, recognition],
    baseline: 0.6,
    will: get a promotion, well: good work tends to be rewarded with rank,
    ill: rank tends to lag behind the work put in,
    aspects: {
      whether: whether a promotion is likely, when: when the next promotion is most likely,
      why: why promotion is held back, how: how to earn the next grade}}

  career.permanent_post: {
    title: confirmation in a permanent post, sub_domain: advancement, nature: hoped, ages: [18, 58],
    houses: [6, 10, 11], karakas: [Saturn, Sun], vargas: [D1, D10], matters: [career.service, career.status],
    asks: [job_security], near: [getting_job, boss, steady_income],
    goal: a permanent post, baseline: 0.1,
    will: get a permanent post, well: service tends to become steady and secure, ill: confirmation tends to be put off,
    quotes: for,
    aspects: {
      whether: whether a temporary post becomes permanent, when: when confirmation is most likely}}

  career.leadership: {
    title: a position of leadership, sub_domain: advancement, nature: hoped, ages: [25, 75], event: promotion,
    houses: [10, 9, 1], karakas: [Sun, Mars], vargas: [D1, D10],
    matters: [career.leadership, career.status, career.reputation], yogas: [Raja, Dharma Karmadhipati],
    asks: [authority], near: [high_rank, public_office, good_staff],
    describe: nature, subject: a style of leading, baseline: 0.65,
    will: reach a position of authority, well: responsibility comes naturally and is recognised,
    ill: authority has to be fought for, step: taking the senior role,
    aspects: {
      whether: whether a top position is within reach, when: when high authority is most likely to come,
      what: what kind of leader you make}}

  career.recognition: {
    title: fame and recognition for your work, sub_domain: advancement, nature: hoped,
    houses: [10, 5, 1], karakas: [Sun, Moon, Jupiter], vargas: [D1, D10], matters: [career.reputation, career.status],
    yogas: [Amala, Gaja Kesari],
    asks: [recognition, fame], near: [good_name, high_rank],
    goal: fame and recognition, baseline: 0.55,
    will: win recognition, well: good work tends to be seen and named, ill: credit tends to come late or go to others,
    aspects: {
      whether: whether work brings fame or honours, when: when recognition is most likely,
      why: why good work goes unnoticed}}

  career.job_loss: {
    title: the loss of a job, sub_domain: working life, nature: feared, ages: [18, 65], event: job_loss,
    houses: [10, 8, 12], karakas: [Saturn, Ketu], vargas: [D1, D10], matters: [career.setbacks, career.service],
    asks: [job_security], near: [regaining_position, smooth_work, boss, career_success],
    voice: care, goal: job security, when: security at work, years: 2, helper: Saturn, fear: losing the job,
    never_dated: true, welcome: [6], relief: [10, 6], baseline: 0,
    will: keep the job, well: the footing at work is firm, ill: the footing at work needs looking after,
    advice: job_security,
    quotes: for,
    aspects: {
      whether: whether the job is at risk, when: when the job is least secure, why: why a job was lost,
      how: how to protect the job}}

  career.boss: {
    title: dealings with your boss, sub_domain: working life, nature: hoped, ages: [18, 70],
    houses: [10, 9, 6], karakas: [Sun, Saturn], vargas: [D1, D10],
    matters: [career.service, career.setbacks, career.leadership],
    asks: [boss], near: [official_favour, patron, no_official_trouble],
    counsel_table: counsel, goal: good relations with superiors, advice: boss, meanings: {10: superiors},
    will: get on with those in charge, well: superiors tend to give their backing,
    ill: superiors tend to be hard to please, leave: leaving the job,
    aspects: {
      whether: whether superiors will be supportive, why: why there is friction with superiors,
      how: how to handle a difficult boss}}

  career.colleagues: {
    title: dealings with colleagues and staff, sub_domain: working life, nature: hoped, ages: [18, 70],
    houses: [6, 3, 11], karakas: [Mercury, Mars], vargas: [D1, D10],
    matters: [career.service, career.setbacks, litigation.enemies],
    asks: [good_staff], near: [no_enemies, popularity, friendship],
    goal: good relations at work, advice: workplace, meanings: {6: colleagues and staff},
    will: get on with people at work, well: colleagues tend to cooperate, ill: rivalry at work flares easily,
    leave: leaving the job,
    aspects: {
      whether: whether colleagues and staff will cooperate, why: why office politics keeps arising,
      how: how to get on with colleagues and staff}}

  career.satisfaction: {
    title: satisfaction in your work, sub_domain: working life, nature: hoped, ages: [18, 70],
    houses: [10, 4, 5], karakas: [Moon, Jupiter], vargas: [D1, D10],
    matters: [career.profession, career.service, personality.happiness],
    asks: [work_satisfaction, effort_rewarded], near: [career_success, smooth_work, contentment],
    goal: satisfaction at work, baseline: 0.1,
    will: find work satisfying, well: work can give meaning as well as pay, ill: work easily comes to feel like a chore,
    leave: leaving the job,
    advice: satisfaction,
    quotes: none,
    aspects: {
      whether: whether work will become fulfilling, why: why work feels empty, how: how to find interest in work again}}

  career.workload: {
    title: a heavy workload, sub_domain: working life, nature: feared, ages: [18, 70],
    houses: [6, 10, 4], karakas: [Saturn, Moon], vargas: [D1, D10], matters: [career.service, career.setbacks],
    asks: [light_workload], near: [effort_rewarded, smooth_work, energy],
    goal: a lighter workload, years: 2, advice: workload, baseline: 0.1,
    will: get the workload under control, well: a heavy load can be carried and then shed, ill: duties tend to pile up,
    leave: leaving the job,
    aspects: {
      when: when the pressure of work eases, how: how to balance work with the rest of life}}

  career.retirement: {
    title: retirement, sub_domain: working life, nature: neutral, ages: [38, 80], event: retirement,
    houses: [12, 10], karakas: [Saturn, Ketu], vargas: [D1, D10],
    matters: [career.service, career.status, timing.life_stage],
    asks: [later_life, later_means], near: [lasting_wealth, savings],
    goal: a settled retirement, when: retiring, refer: money, advice: wealth,
    after: {retirement: {topic: wealth.old_age_funds}}, baseline: 0.15,
    will: have a settled retirement, well: stepping back from work should bring ease,
    ill: stepping back from work needs careful planning, step: retiring,
    aspects: {
      whether: whether early retirement is favoured, when: when to retire,
      what: what working life holds after retirement}}

  career.job_or_business: {
    title: the choice between a job and a business, sub_domain: business, nature: neutral, ages: [18, 65],
    houses: [7, 6, 10], karakas: [Mercury, Saturn], vargas: [D1, D10], matters: [career.business, career.service],
    asks: [business, -employment, independent_work], near: [business_profit, self_made, government_post],
    kind: choice, advice: business, goal: a business, otherwise: employment,
    aspects: {
      whether: whether to give up a job for a business, what: 'what suits better, employment or enterprise'}}

  career.new_business: {
    title: starting a business, sub_domain: business, nature: hoped, ages: [18, 70], event: business_start,
    houses: [7, 10, 3], karakas: [Mercury, Mars], vargas: [D1, D10],
    matters: [career.business, career.profession, wealth.source], yogas: [Dhana, Bhadra],
    asks: [business, business_profit], near: [self_made, drive, plans_succeed],
    advice: business, refer: money, describe: trade, described_by: [occupants, lord, livelihood, amatya],
    subject: a line of business,
    will: make a success of a business, well: there is a real aptitude for trade and customers,
    ill: a venture tends to be slow to pay, step: the business, leave: closing the business,
    aspects: {
      whether: whether a new business is favoured, when: when a business is most likely to begin,
      what: what line of business suits, how: how to set a business on its feet}}

  career.business_growth: {
    title: the growth of your business, sub_domain: business, nature: hoped, ages: [18, 80],
    houses: [7, 11, 10], karakas: [Mercury, Jupiter], vargas: [D1, D10],
    matters: [career.business, career.status, wealth.income], yogas: [Dhana, Lakshmi],
    asks: [business_profit], near: [business, rising_income, plans_succeed],
    advice: growth, goal: growth in business, baseline: 0.1,
    will: see the business grow, well: customers and orders tend to build, ill: orders tend to come unevenly,
    step: the expansion, leave: closing the business,
    aspects: {
      whether: whether expansion and new orders will come, when: when the business grows fastest,
      what: what lies ahead for the business, how: how to grow the business}}

  career.business_slump: {
    title: a slump in business, sub_domain: business, nature: feared, ages: [18, 80],
    houses: [7, 8, 12], karakas: [Saturn, Mercury, Rahu], vargas: [D1, D10],
    matters: [career.setbacks, career.business, wealth.losses],
    asks: [business_profit], near: [recovering_money, keeping_money, smooth_work],
    goal: a recovery in business, advice: slump, refer: money, fear: a failure of the business, relief: [11, 10],
    baseline: 0,
    will: turn the business round, well: takings can recover from a slump, ill: takings tend to be slow to recover,
    leave: closing the business,
    quotes: for,
    aspects: {
      whether: whether the business is at risk of closing, when: when a slump in business lifts,
      why: why the business is struggling, how: how to turn the business round}}

  career.partnership: {
    title: a business partnership, sub_domain: business, nature: hoped, ages: [18, 75], event: business_start,
    houses: [7, 11], karakas: [Mercury, Venus], vargas: [D1, D10], matters: [career.business, personality.friends],
    asks: [], near: [business_profit, business, money_from_friends, no_fraud],
    advice: partnership, describe: partner, subject: a business partner, baseline: 0,
    will: make the partnership work, well: a partner tends to add more than they cost,
    ill: partners tend to pull in different directions, step: the partnership, leave: ending the partnership,
    when: an upturn in the partnership,
    aspects: {
      whether: whether a business partnership will work, what: what kind of business partner suits,
      why: why business partners fall out, how: how to manage or end a business partnership}}

  career.family_business: {
    title: the family business, sub_domain: business, nature: hoped, ages: [18, 70],
    houses: [10, 2, 9], karakas: [Sun, Jupiter, Mercury], vargas: [D1, D10],
    matters: [career.business, progeny.father, wealth.inheritance],
    asks: [family_occupation], near: [business, business_profit, inheritance, father_help],
    goal: a future in the family business, advice: business,
    will: do well in the family business, well: what the family built can be carried further,
    ill: the family's way of working tends to chafe, step: joining the family business,
    leave: leaving the family business,
    aspects: {
      whether: whether joining the family business is favoured, how: how to take the family business over}}

  career.startup: {
    title: a start-up, sub_domain: business, nature: hoped, ages: [18, 60], event: business_start,
    houses: [3, 11, 5], karakas: [Rahu, Mercury, Mars], vargas: [D1, D10],
    matters: [career.business, career.technical, career.leadership], yogas: [Dhana],
    asks: [business, business_profit], near: [risk_taking, drive, self_made],
    advice: business, refer: money,
    will: get the start-up off the ground, well: initiative tends to find backers,
    ill: backing and traction tend to come slowly, step: the start-up, leave: closing the start-up,
    quotes: none,
    aspects: {
      whether: whether a start-up will find backers and succeed, when: when a start-up gains funding and traction}}

  career.freelancing: {
    title: freelance or side work, sub_domain: business, nature: hoped, ages: [16, 75],
    houses: [3, 10, 7], karakas: [Mercury, Sun], vargas: [D1, D10],
    matters: [career.profession, career.business, career.advisory],
    asks: [independent_work], near: [self_made, many_incomes, business],
    describe: work, described_by: [occupants, lord, livelihood, varga_lord, amatya], subject: freelance work,
    advice: freelance,
    will: make independent work pay, well: self-driven work tends to find clients,
    ill: work on one's own tends to come unevenly, step: independent work, leave: giving up independent work,
    aspects: {
      whether: whether freelance work is favoured, what: what freelance or side work suits,
      how: how to build a steady freelance practice}}

  career.technology: {
    title: a career in technology or engineering, sub_domain: professions, nature: hoped, ages: [17, 65],
    houses: [10, 5, 3], karakas: [Mars, Mercury, Rahu], vargas: [D1, D10],
    matters: [career.technical, career.profession, education.sciences],
    asks: [engineering], near: [mathematics, science, crafts],
    describe: side, described_by: [occupants, lord, varga_lord, amatya],
    will: do well in technical work, well: technical skill tends to bring advancement,
    ill: technical work asks for more persistence than flair, step: technical work, leave: leaving technical work,
    quotes: none,
    aspects: {
      whether: whether technical work suits, what: what technical role suits}}

  career.medicine: {
    title: a career in medicine or care, sub_domain: professions, nature: hoped, ages: [17, 75],
    houses: [10, 6, 8], karakas: [Sun, Moon, Mars], vargas: [D1, D10], matters: [career.medicine, career.profession],
    asks: [medicine], near: [science],
    describe: side, described_by: [occupants, lord, varga_lord, amatya], baseline: 0.5,
    will: do well in medicine, well: the work of healing tends to bring standing, ill: a practice tends to build slowly,
    step: a medical career,
    aspects: {
      whether: whether a medical career will prosper, what: what kind of medical work suits}}

  career.law: {
    title: a career in law, sub_domain: professions, nature: hoped, ages: [20, 75],
    houses: [10, 6, 9], karakas: [Jupiter, Saturn, Mercury], vargas: [D1, D10],
    matters: [career.advisory, career.profession, personality.speech],
    asks: [law], near: [debate, advising, eloquence],
    describe: side, described_by: [occupants, lord, varga_lord, amatya],
    will: do well in law, well: argument and counsel tend to bring standing, ill: a practice tends to build slowly,
    step: a legal career,
    aspects: {
      whether: whether the bar or the bench brings success, what: what kind of legal work suits}}

  career.teaching: {
    title: a career in teaching or research, sub_domain: professions, nature: hoped, ages: [20, 70], event: job_start,
    houses: [10, 5, 2], karakas: [Jupiter, Mercury], vargas: [D1, D10],
    matters: [career.advisory, career.profession, education.scholarship], yogas: [Saraswati, Hamsa],
    asks: [teaching], near: [higher_learning, money_from_learning, advising],
    describe: side, described_by: [occupants, lord, varga_lord, amatya],
    will: do well in teaching or research, well: knowledge tends to bring a position,
    ill: a settled post tends to come late, step: teaching or research,
    aspects: {
      whether: whether teaching or research suits, when: when a teaching post is most likely}}

  career.finance: {
    title: a career in banking or finance, sub_domain: professions, nature: hoped, ages: [18, 65],
    houses: [10, 2, 11], karakas: [Mercury, Jupiter], vargas: [D1, D10],
    matters: [career.profession, career.advisory, career.business], yogas: [Budha Aditya],
    asks: [accounts, economics], near: [mathematics, lending, business],
    describe: side, described_by: [occupants, lord, varga_lord, amatya],
    will: do well in finance, well: a head for figures tends to bring advancement,
    ill: advancement in finance tends to be slow, step: a career in finance,
    aspects: {
      whether: 'whether banking, accounts or finance suits', what: what financial role suits}}

  career.performing_arts: {
    title: 'a career in film, music or performance', sub_domain: professions, nature: hoped,
    houses: [5, 3, 10], karakas: [Venus, Moon, Rahu], vargas: [D1, D10], matters: [career.arts, career.reputation],
    yogas: [Malavya],
    asks: [performing], near: [arts, fame],
    describe: art, described_by: [occupants, lord, varga_lord, amatya],
    will: make a career as a performer, well: talent tends to find an audience,
    ill: breaks tend to be few and far apart, step: a performing career, leave: giving up performing,
    aspects: {
      whether: whether a performing career is favoured, when: when a break as a performer is most likely,
      what: what kind of performance suits}}

  career.writing_and_design: {
    title: a career in writing or design, sub_domain: professions, nature: hoped,
    houses: [3, 5, 10], karakas: [Mercury, Venus], vargas: [D1, D10],
    matters: [career.arts, career.profession, education.letters], yogas: [Saraswati],
    asks: [writing, design], near: [arts, languages, crafts],
    describe: art, described_by: [occupants, lord, varga_lord, amatya], baseline: 0.5,
    will: make a living from creative work, well: creative skill can be made to pay,
    ill: creative work tends to pay unevenly, step: creative work,
    aspects: {
      whether: whether writing or design can be a living, what: what kind of writing or design suits}}

  career.content_creation: {
    title: a career in online content, sub_domain: professions, nature: hoped,
    houses: [3, 11, 10], karakas: [Rahu, Venus, Mercury], vargas: [D1, D10],
    matters: [career.arts, career.reputation, personality.speech],
    asks: [performing, writing], near: [fame, popularity, eloquence, arts],
    baseline: 0.55,
    will: build an audience online, well: there is a knack for reaching people, ill: an audience tends to build slowly,
    step: making content,
    advice: audience,
    quotes: none,
    aspects: {
      whether: whether making online content will succeed, how: how to build an online audience}}

  career.sport: {
    title: a career in sport, sub_domain: professions, nature: hoped, ages: [10, 40],
    houses: [3, 6, 5], karakas: [Mars, Sun], vargas: [D1, D10],
    matters: [career.forces, career.reputation, health.vitality], yogas: [Ruchaka],
    asks: [sport], near: [energy, courage, victory],
    will: go far in sport, well: there is the drive that competition asks, ill: form and selection tend to be uneven,
    step: a career in sport,
    aspects: {
      whether: whether professional sport is favoured, when: when a sporting breakthrough is most likely}}

  career.farming: {
    title: a living from farming, sub_domain: professions, nature: hoped, ages: [18, 80],
    houses: [4, 10, 6], karakas: [Saturn, Mars, Moon], vargas: [D1, D10], matters: [career.agriculture, property.land],
    asks: [farming, animal_farming], near: [land_income, land],
    will: do well from farming, well: the land tends to repay the work, ill: returns from the land tend to be uneven,
    step: farming,
    meanings: {4: land},
    aspects: {
      whether: whether farming will prosper, what: what kind of farming suits}}

  education.studies: {
    title: education in general, sub_domain: general, nature: hoped,
    houses: [4, 5, 9], karakas: [Mercury, Jupiter], vargas: [D1, D24],
    matters: [education.learning, education.intelligence], yogas: [Saraswati, Budha-Aditya],
    asks: [education, study_success, unbroken_study], near: [intelligence, higher_learning, love_of_study],
    goal: doing well in studies, baseline: 0.25,
    will: do well in studies, well: learning comes steadily and stays,
    ill: study needs more structure and support than most,
    aspects: {
      whether: whether education will go well, when: when the best years for study fall,
      what: what the course of education looks like, how: how to do well in studies}}

  education.concentration: {
    title: concentration in studies, sub_domain: study habits, nature: hoped,
    houses: [5, 4, 3], karakas: [Moon, Mercury], vargas: [D1, D24],
    matters: [education.obstacles, education.intelligence],
    asks: [concentration, love_of_study], near: [steadiness, diligence, study_success],
    will: settle to study, well: the mind can hold to one task, ill: attention wanders easily,
    advice: focus,
    aspects: {
      whether: whether focus on studies will improve, why: why the mind wanders from study,
      how: how to concentrate and keep at it}}

  education.memory: {
    title: memory and grasp in studies, sub_domain: study habits, nature: hoped,
    houses: [5, 2], karakas: [Mercury, Jupiter], vargas: [D1, D24],
    matters: [education.intelligence, education.learning], yogas: [Budha-Aditya],
    asks: [memory, intelligence], near: [concentration, study_success],
    describe: counsel.study, subject: a way of learning, baseline: 0.4,
    will: retain what is studied, well: what is understood tends to stay, ill: lessons need going over more than once,
    aspects: {
      what: what way of learning comes most easily, why: why lessons are forgotten or hard to grasp,
      how: how to retain what is studied}}

  education.board_exams: {
    title: school and board exams, sub_domain: exams, nature: hoped, ages: [10, 22],
    houses: [4, 5, 11], karakas: [Mercury, Sun], vargas: [D1, D24],
    matters: [education.learning, education.intelligence], yogas: [Budha-Aditya],
    asks: [study_success], near: [education, intelligence, memory],
    goal: doing well in the exams, years: 2, advice: exam,
    will: do well in the exams, well: preparation tends to show in the marks,
    ill: marks tend to fall short unless revision starts early, pending: true,
    aspects: {
      whether: whether the school exams will be passed well, what: what kind of result to expect,
      how: how to prepare for the board exams}}

  education.marks: {
    title: marks that match the effort, sub_domain: exams, nature: hoped, ages: [6, 35],
    houses: [5, 10, 11], karakas: [Mercury, Saturn], vargas: [D1, D24],
    matters: [education.learning, education.obstacles],
    asks: [study_success], near: [intelligence, memory, effort_rewarded],
    years: 2, advice: exam,
    will: get better marks, well: effort tends to show in the marks, ill: marks tend to lag behind the effort,
    aspects: {
      when: when marks are likely to improve, why: why marks fall short of the effort,
      how: how to raise marks and grades}}

  education.exam_nerves: {
    title: nerves in exams, sub_domain: exams, nature: feared, ages: [8, 45],
    houses: [5, 6, 3], karakas: [Moon, Mars], vargas: [D1, D24], matters: [education.obstacles, personality.courage],
    asks: [peace_of_mind, courage], near: [steadiness, study_success],
    goal: calm in exams, advice: nerves, baseline: 0.3,
    will: stay calm in exams, well: the mind holds steady under pressure,
    ill: nerves tend to get in the way of what is known,
    quotes: none,
    aspects: {
      why: why nerve fails in the exam hall, how: how to stay steady in exams}}

  education.entrance_exam: {
    title: a competitive entrance exam, sub_domain: exams, nature: hoped, ages: [10, 40],
    houses: [6, 5, 11], karakas: [Mars, Mercury, Jupiter], vargas: [D1, D24],
    matters: [education.learning, education.intelligence, litigation.victory],
    asks: [study_success], near: [intelligence, victory, education],
    goal: clearing the entrance exam, advice: exam, years: 2,
    will: clear the exam, well: there is the edge that a competitive exam asks,
    ill: the cut-off may take more than one attempt, step: the attempt, leave: giving up the attempts, pending: true,
    cautious: true,
    aspects: {
      whether: whether the entrance exam will be cleared, when: when an attempt is most likely to succeed,
      why: why the cut-off keeps being missed, how: how to prepare for the entrance exam}}

  education.engineering: {
    title: engineering studies, sub_domain: fields of study, nature: hoped, ages: [15, 30],
    houses: [5, 4, 10], karakas: [Mars, Mercury, Saturn], vargas: [D1, D24],
    matters: [education.sciences, career.technical],
    asks: [engineering, mathematics, science], near: [crafts, study_success],
    goal: success in engineering studies, describe: side, described_by: [occupants, lord, varga_lord, amatya],
    baseline: 0.4,
    will: do well in engineering, well: there is a good head for technical subjects,
    ill: technical subjects ask for extra work, step: engineering,
    quotes: none,
    aspects: {
      whether: whether an engineering seat is likely and suits, what: which branch of engineering suits,
      how: how to work towards an engineering seat}}

  education.medicine: {
    title: medical studies, sub_domain: fields of study, nature: hoped, ages: [16, 35],
    houses: [5, 6, 10], karakas: [Sun, Mars, Jupiter], vargas: [D1, D24],
    matters: [education.sciences, career.medicine, education.learning, education.intelligence],
    asks: [medicine], near: [science, study_success],
    goal: success in medical studies, describe: side, described_by: [occupants, lord, varga_lord, amatya],
    baseline: 0.35,
    will: get into medicine and do well, well: there is the mind for long and exacting study,
    ill: a seat may take more than one attempt, step: medicine, leave: giving up the attempts, pending: true,
    cautious: true,
    aspects: {
      whether: whether a medical seat is likely and suits, when: when a medical seat is most likely to come,
      what: which branch of medical study suits}}

  education.law: {
    title: the study of law, sub_domain: fields of study, nature: hoped, ages: [16, 50],
    houses: [9, 6, 5], karakas: [Jupiter, Saturn, Mercury], vargas: [D1, D24],
    matters: [education.letters, career.advisory],
    asks: [law, debate], near: [eloquence, study_success],
    describe: side, described_by: [occupants, lord, varga_lord, amatya], baseline: 0.25,
    will: do well in law, well: there is a good head for principle and argument, ill: legal study asks for extra work,
    step: law,
    aspects: {
      whether: whether legal studies suit, what: which branch of legal study suits}}

  education.accountancy: {
    title: professional exams in accounts and finance, sub_domain: fields of study, nature: hoped, ages: [17, 45],
    houses: [5, 2, 6], karakas: [Mercury, Jupiter], vargas: [D1, D24],
    matters: [education.sciences, education.scholarship],
    asks: [accounts, study_success, economics, mathematics], near: [intelligence],
    goal: clearing the professional exams, advice: exam, baseline: 0.3,
    will: clear the professional exams, well: there is a good head for figures and rules,
    ill: the papers tend to take more than one attempt, leave: giving up the course, pending: true,
    meanings: {2: accounts and finance},
    aspects: {
      whether: whether the professional papers will be cleared,
      when: when the qualification is most likely to be completed, why: why the papers take so many attempts}}

  education.management: {
    title: a management degree, sub_domain: fields of study, nature: hoped, ages: [17, 45],
    houses: [9, 10, 5], karakas: [Mercury, Sun, Jupiter], vargas: [D1, D24],
    matters: [education.scholarship, career.leadership],
    asks: [economics], near: [authority, business, higher_learning],
    describe: side, described_by: [occupants, lord, varga_lord, amatya],
    will: get a place on a good management course, well: higher study is well within reach,
    ill: a good place may take more than one attempt, step: the management degree,
    pending: true,
    aspects: {
      whether: whether a management degree is likely and suits, when: when to take up a management degree,
      what: which management specialisation suits}}

  education.creative_studies: {
    title: training in the arts and design, sub_domain: fields of study, nature: hoped,
    houses: [5, 3], karakas: [Venus, Mercury, Moon], vargas: [D1, D24], matters: [education.letters, career.arts],
    yogas: [Saraswati],
    asks: [arts, design, performing], near: [writing, crafts],
    describe: art, described_by: [occupants, lord, varga_lord, amatya], baseline: 0.4,
    will: do well in creative studies, well: there is real creative ability to train,
    ill: talent needs steady practice to show, step: creative studies,
    aspects: {
      whether: whether creative studies suit, what: which art or design course suits}}

  education.stream: {
    title: the choice of stream or subject, sub_domain: choosing a course, nature: neutral, ages: [13, 25],
    houses: [5, 4, 2], karakas: [Mercury, Jupiter, Sun], vargas: [D1, D24],
    matters: [education.learning, education.sciences, education.letters],
    asks: [mathematics, science, languages, economics, arts, medicine, law, engineering],
    near: [writing, performing, accounts, higher_learning],
    counsel_table: counsel, goal: doing well in the chosen subject, describe: study,
    described_by: [occupants, lord, varga_lord, amatya], subject: a stream or subject, baseline: 0.45,
    will: do well in the chosen subject, well: the mind takes readily to a subject that it likes,
    ill: the subject needs choosing with care,
    aspects: {
      whether: whether a chosen stream suits, what: which stream or subject suits, how: how to decide between subjects}}

  education.changing_course: {
    title: a change of course or college, sub_domain: choosing a course, nature: neutral, ages: [14, 35],
    houses: [3, 5, 8], karakas: [Rahu, Mercury], vargas: [D1, D24], matters: [education.obstacles, education.learning],
    asks: [-unbroken_study], near: [study_success, education],
    baseline: 0.4,
    will: gain by changing course, well: a fresh start in study tends to go well,
    ill: a change may cost more time than it saves, step: the change of course,
    quotes: none,
    aspects: {
      whether: whether to change course or college, when: when to make the change}}

  education.admission: {
    title: admission to a college, sub_domain: admissions, nature: hoped, ages: [16, 35],
    houses: [4, 11, 9], karakas: [Jupiter, Mercury], vargas: [D1, D24], matters: [education.learning, timing.fortune],
    asks: [study_success], near: [education, higher_learning, plans_succeed],
    years: 2, goal: getting the admission,
    will: get the admission, well: applications tend to meet with favour,
    ill: the first choice of college may not come at once, pending: true,
    aspects: {
      whether: whether the hoped-for college will offer a place, when: when admission is most likely to come,
      what: what kind of college is likely, why: why admission keeps being missed}}

  education.schooling: {
    title: a young child's schooling, sub_domain: school, nature: hoped, ages: [2, 16],
    houses: [4, 2], karakas: [Moon, Mercury], vargas: [D1, D24],
    matters: [education.learning, progeny.children_wellbeing],
    asks: [education, study_success], near: [intelligence, love_of_study],
    goal: a good start at school, baseline: 0.35,
    will: settle well at school, well: early learning comes easily, ill: settling at school may take a little longer,
    aspects: {
      whether: whether the child will get into and settle at school, what: what kind of school suits,
      how: how to help a child settle at school}}

  education.hostel: {
    title: studying away from home, sub_domain: school, nature: neutral, ages: [8, 30],
    houses: [12, 4, 3], karakas: [Moon, Saturn], vargas: [D1, D24], matters: [education.learning, travel.relocation],
    asks: [living_away], near: [moving, study_success],
    baseline: 0.25,
    will: do well studying away from home, well: life away from home tends to suit,
    ill: being away from home takes getting used to, step: studying away from home,
    aspects: {
      whether: whether a hostel or another city suits study, how: how to settle into study away from home}}

  education.degree: {
    title: finishing a degree, sub_domain: college, nature: hoped, ages: [18, 40], event: graduation,
    houses: [4, 9, 11], karakas: [Jupiter, Saturn], vargas: [D1, D24],
    matters: [education.learning, education.obstacles, education.scholarship],
    asks: [unbroken_study, study_success], near: [education, higher_learning],
    any_age: true, baseline: 0,
    will: finish the degree, well: studies tend to be carried through, ill: studies tend to drag on past their term,
    leave: giving up the degree,
    aspects: {
      whether: whether the degree will be completed, when: when backlogs will clear and the degree come,
      why: why papers keep being failed, how: how to clear backlogs and graduate}}

  education.interruption: {
    title: a break in education, sub_domain: obstacles, nature: feared, ages: [6, 35],
    houses: [8, 4, 5], karakas: [Rahu, Saturn, Ketu], vargas: [D1, D24],
    matters: [education.obstacles, education.learning],
    asks: [unbroken_study], near: [study_success, education],
    goal: carrying studies through, helper: Mercury, fear: a lasting break in studies, baseline: 0,
    will: carry the studies through, well: studies tend to be carried through, ill: studies are easily interrupted,
    aspects: {
      whether: whether a break or gap year is indicated, why: why education keeps being interrupted}}

  education.resuming: {
    title: returning to study as an adult, sub_domain: obstacles, nature: hoped, ages: [21, 75],
    houses: [9, 4, 3], karakas: [Saturn, Jupiter], vargas: [D1, D24],
    matters: [education.learning, education.scholarship, timing.life_stage],
    asks: [love_of_study, study_success], near: [education, higher_learning],
    will: do well on returning to study, well: learning stays open at any age,
    ill: study has to be fitted round other claims, step: the return to study,
    aspects: {
      whether: whether a return to study will succeed, when: when to take up studies again,
      how: how to fit study around work and family}}

  education.postgraduate: {
    title: postgraduate study, sub_domain: higher study, nature: hoped, ages: [20, 45], event: graduation,
    houses: [9, 5], karakas: [Jupiter, Mercury], vargas: [D1, D24],
    matters: [education.scholarship, education.learning], yogas: [Saraswati],
    asks: [higher_learning], near: [study_success, education],
    any_age: true, describe: study, described_by: [occupants, lord, varga_lord, amatya], baseline: 0.35,
    will: go on to higher study and do well, well: higher learning is well within reach,
    ill: higher study tends to come after a gap, step: higher study,
    aspects: {
      whether: whether higher study is indicated, when: when to begin a master's degree,
      what: which field suits a master's degree}}

  education.research: {
    title: a doctorate and research, sub_domain: higher study, nature: hoped, ages: [22, 60], event: graduation,
    houses: [9, 8, 5], karakas: [Jupiter, Ketu, Saturn], vargas: [D1, D24],
    matters: [education.scholarship, education.intelligence], yogas: [Saraswati],
    asks: [higher_learning], near: [science, love_of_study, intelligence],
    any_age: true, describe: side, described_by: [occupants, lord, varga_lord, amatya], baseline: 0.35,
    will: complete the research, well: long inquiry tends to reach its end, ill: research tends to run past its term,
    step: the doctorate, leave: giving up the doctorate,
    aspects: {
      whether: whether doctoral research suits and will succeed, when: when the doctorate is likely to be completed,
      what: which area of research suits, why: why the research is stuck}}

  education.abroad: {
    title: study abroad, sub_domain: higher study, nature: hoped, ages: [17, 40], event: move_abroad,
    houses: [9, 12, 5], karakas: [Rahu, Jupiter], vargas: [D1, D24], matters: [education.scholarship, travel.abroad],
    asks: [foreign_travel, living_abroad], near: [thriving_abroad, higher_learning, study_success],
    link: [12, 9, 5], describe: place, baseline: 0.45,
    will: study abroad, well: doors to foreign study tend to open, ill: "admission, funds or papers tend to be held up",
    step: study abroad,
    aspects: {
      whether: whether study abroad is indicated, when: when study abroad is most likely,
      what: which country or course suits study abroad, why: why plans to study abroad keep failing,
      how: how to improve the chances of a foreign admission}}

  education.scholarship: {
    title: a scholarship, sub_domain: admissions, nature: hoped, ages: [10, 40],
    houses: [11, 5, 9], karakas: [Jupiter, Sun], vargas: [D1, D24], matters: [education.scholarship, wealth.income],
    asks: [], near: [study_success, money_from_learning, patron, higher_learning],
    years: 2, baseline: 0.3,
    will: get the funding, well: merit tends to find support, ill: funding tends to be partial or late, pending: true,
    aspects: {
      whether: whether a scholarship is likely, when: when funding for study is most likely,
      how: how to improve the chances of funding}}

  education.languages: {
    title: learning a language, sub_domain: skills, nature: hoped,
    houses: [2, 3, 5], karakas: [Mercury, Jupiter], vargas: [D1, D24],
    matters: [education.letters, personality.speech],
    asks: [languages], near: [eloquence, writing],
    meanings: {2: speech and language},
    will: master the language, well: words and speech come readily, ill: fluency takes longer practice,
    quotes: none,
    aspects: {
      whether: whether a language will be mastered or its test passed, how: how to become fluent}}

  education.mathematics: {
    title: mathematics as a subject, sub_domain: skills, nature: hoped,
    houses: [5, 3], karakas: [Mercury, Mars, Ketu], vargas: [D1, D24],
    matters: [education.sciences, education.intelligence],
    asks: [mathematics], near: [science, accounts, intelligence],
    goal: doing well in mathematics,
    will: do well in mathematics, well: reasoning with numbers comes readily, ill: numbers need patient practice,
    aspects: {
      why: why mathematics is a struggle, how: how to get better at mathematics}}

  health.general: {
    title: your health as a whole, sub_domain: general health, nature: hoped,
    houses: [1, 6, 8], karakas: [Sun, Moon], vargas: [D1, D30],
    matters: [health.vitality, health.illness, health.recovery],
    asks: [good_health, constitution], near: [energy, resistance, recovery],
    goal: good health, when: an improvement in health, trouble: 6, weak_points: true,
    will: keep good health, well: the body has good reserves and recovers well,
    ill: the body's reserves run down easily,
    aspects: {
      whether: whether health is likely to stay good, when: when health is at its best and when it needs care,
      what: what the chart says of health and its weak points, why: why health keeps giving trouble,
      how: how to look after health}}

  health.energy: {
    title: energy and stamina, sub_domain: general health, nature: hoped,
    houses: [1, 3], karakas: [Sun, Mars], vargas: [D1, D27], matters: [health.vitality, health.recovery],
    asks: [energy], near: [constitution, drive],
    baseline: 0.25,
    will: keep up good energy, well: stamina renews itself well, ill: energy runs down easily,
    aspects: {
      whether: whether stamina is well supported, when: when energy is likely to return, why: why tiredness persists,
      how: how to build energy}}

  health.constitution: {
    title: your bodily constitution, sub_domain: general health, nature: neutral,
    houses: [1, 2], karakas: [Sun, Moon], vargas: [D1, D9], matters: [health.vitality, health.digestion],
    asks: [constitution], near: [energy, resistance, stout],
    goal: a sound constitution, describe: body, strands: 1, subject: constitution, baseline: 0.25,
    will: keep a sound constitution, well: the body has good reserves, ill: the body needs regular habits,
    aspects: {
      what: what constitution the tradition reads in the chart, how: how to suit food and routine to the constitution}}

  health.immunity: {
    title: resistance to everyday illness, sub_domain: general health, nature: hoped,
    houses: [1, 6], karakas: [Sun, Mars, Jupiter], vargas: [D1, D27], matters: [health.vitality, health.illness],
    asks: [resistance], near: [good_health, constitution],
    trouble: 6,
    will: shake off everyday illness, well: resistance is good, ill: minor illnesses tend to linger,
    aspects: {
      whether: whether resistance to illness is strong, why: why minor illnesses keep returning,
      how: how to support resistance}}

  health.old_age: {
    title: wellbeing in later years, sub_domain: general health, nature: hoped, ages: [55, 100],
    houses: [1, 8, 12], karakas: [Saturn, Sun], vargas: [D1, D30],
    matters: [health.vitality, timing.life_stage, health.joints],
    asks: [later_life, no_lasting_illness], near: [constitution, good_health],
    baseline: 0.2, weak_points: true, trouble: 6,
    will: stay well in later years, well: the body ages well, ill: the later years ask for regular care,
    aspects: {
      what: what wellbeing in later years looks like, how: how to stay well while growing older}}

  health.recovery: {
    title: recovery from an illness, sub_domain: illness and care, nature: hoped,
    houses: [1, 11, 5], karakas: [Sun, Jupiter], vargas: [D1, D30],
    matters: [health.recovery, health.vitality, health.illness],
    asks: [recovery], near: [good_health, resistance, constitution],
    voice: relief, goal: recovery, trouble: 6, baseline: 0.15,
    will: make a good recovery, well: the body has the reserves to mend, ill: recovery tends to be gradual,
    aspects: {
      whether: whether the period supports recovery, when: when recovery is best supported, why: why recovery is slow,
      how: how to support convalescence}}

  health.chronic: {
    title: long-standing ill health, sub_domain: illness and care, nature: feared, event: illness,
    houses: [8, 6], karakas: [Saturn, Rahu], vargas: [D1, D30], matters: [health.illness, health.recovery],
    asks: [no_lasting_illness, recovery], near: [good_health, resistance, constitution],
    voice: relief, goal: relief from a long-standing complaint, helper: Sun, baseline: 0.15,
    will: get relief from the complaint, well: the body has the reserves to mend,
    ill: complaints tend to linger and need steady care,
    quotes: none,
    aspects: {
      whether: whether there is a tendency to lingering complaints, when: when a long-standing complaint may ease,
      why: why a complaint lingers or returns, how: how to live with a long-standing complaint}}

  health.surgery: {
    title: an operation, sub_domain: illness and care, nature: feared,
    houses: [8, 6], karakas: [Mars, Ketu], vargas: [D1, D30], matters: [health.injury, health.recovery],
    asks: [recovery], near: [constitution, good_health],
    first: surgery, goal: a smooth recovery, helper: Sun, watch: [6, 8], advice: health, baseline: 0.2,
    will: recover well, well: the body has the reserves to mend, ill: recovery should not be hurried,
    aspects: {
      whether: whether the chart points to an operation,
      when: "when an operation is best supported, within the doctor's advice",
      what: what the time around an operation may be like, how: how to prepare for an operation}}

  health.hospital: {
    title: a stay in hospital, sub_domain: illness and care, nature: feared, event: illness,
    houses: [12, 6], karakas: [Saturn, Ketu], vargas: [D1, D30],
    matters: [health.illness, health.recovery, wealth.losses],
    asks: [recovery], near: [good_health, constitution],
    first: surgery, goal: a return to ordinary health, helper: Sun, fear: long stays in hospital,
    will: return to ordinary health, well: the body has the reserves to mend, ill: recovery should not be hurried,
    aspects: {
      whether: whether a hospital stay is indicated, when: when hospital visits are likelier and when they ease}}

  health.treatment: {
    title: finding care that suits, sub_domain: illness and care, nature: hoped,
    houses: [5, 11, 6], karakas: [Jupiter, Mercury, Sun], vargas: [D1, D9], matters: [health.recovery, health.illness],
    asks: [recovery], near: [good_health, resistance],
    first: surgery, watch: [6, 8],
    will: find care that helps, well: the body tends to respond to care, ill: treatment needs time to show its effect,
    aspects: {
      whether: whether the period favours treatment and medical advice,
      what: what style of care the tradition links with the chart, why: why treatment has seemed slow to help}}

  health.accident: {
    title: accidents and injuries, sub_domain: injury, nature: feared,
    houses: [8, 6, 1], karakas: [Mars, Rahu], vargas: [D1, D30], matters: [health.injury, health.recovery],
    yogas: [Angaraka],
    asks: [safety], near: [vehicle_ease, scars],
    goal: staying clear of injury, advice: safety, fear: a special proneness to accidents, never_dated: true,
    refer: false,
    will: stay clear of injury, well: there is good protection against mishap, ill: haste is the thing to guard against,
    meanings: {8: mishaps},
    aspects: {
      whether: whether there is a tendency to accidents, when: when to take extra care against injury,
      why: why mishaps keep happening, how: how to guard against injury}}

  health.anxiety: {
    title: stress and worry, sub_domain: mental wellbeing, nature: feared,
    houses: [4, 5], karakas: [Moon, Mercury, Rahu], vargas: [D1, D30], matters: [health.mind, health.sleep],
    yogas: [Grahana, Kemadruma],
    asks: [peace_of_mind], near: [steadiness, courage, good_spirits],
    goal: peace of mind, refer: counsellor, advice: mind, fear: lasting anxiety, effects: nature,
    will: regain peace of mind, well: the mind can find its footing again, ill: worry takes hold easily,
    aspects: {
      whether: whether there is a tendency to worry, when: when peace of mind is likely to return,
      why: why the mind is restless, how: how to calm the mind}}

  health.low_mood: {
    title: low spirits, sub_domain: mental wellbeing, nature: feared,
    houses: [4, 12, 1], karakas: [Moon, Saturn], vargas: [D1, D30], matters: [health.mind, personality.happiness],
    yogas: [Visha, Kemadruma],
    asks: [good_spirits], near: [contentment, peace_of_mind],
    voice: relief, goal: a lift in spirits, refer: counsellor, advice: mind, effects: nature,
    will: feel brighter again, well: spirits have a way of recovering, ill: low spells tend to linger,
    aspects: {
      when: when spirits are likely to lift, why: why spirits are low, how: how to lift the mood}}

  health.sleep: {
    title: restful sleep, sub_domain: mental wellbeing, nature: hoped,
    houses: [12, 4], karakas: [Moon, Saturn], vargas: [D1, D30],
    matters: [health.sleep, health.mind, personality.happiness],
    asks: [sleep], near: [peace_of_mind],
    advice: sleep, effects: nature,
    will: sleep better, well: rest tends to come once routine is restored, ill: the mind is slow to switch off,
    aspects: {
      whether: whether sound sleep is supported, when: when sleep is likely to settle, why: why sleep is disturbed,
      how: how to sleep better}}

  health.addiction: {
    title: habits that are hard to break, sub_domain: mental wellbeing, nature: feared,
    houses: [2, 12, 6], karakas: [Rahu, Moon, Venus], vargas: [D1, D30],
    matters: [health.mind, personality.conduct, health.recovery],
    asks: [self_control], near: [steadiness, peace_of_mind],
    voice: relief, goal: breaking the habit, refer: counsellor, advice: habit, effects: nature,
    will: break the habit, well: there is the will to change a habit, ill: habits take a firm hold,
    meanings: {2: habits and intake},
    quotes: none,
    aspects: {
      whether: whether there is a pull towards dependence, when: when giving up a habit is best supported,
      why: why a habit keeps its hold, how: how to break a habit}}

  health.digestion: {
    title: stomach and digestive trouble, sub_domain: the body, nature: feared,
    houses: [5, 6], karakas: [Sun, Jupiter, Mars], vargas: [D1, D30], matters: [health.digestion, health.illness],
    asks: [digestion], near: [large_appetite],
    goal: steady digestion, helper: Sun, fear: lasting trouble with digestion, meanings: {5: the stomach},
    will: keep digestion steady, well: digestion is basically sound, ill: digestion is easily upset,
    aspects: {
      whether: whether digestion is a weak point, why: why the stomach is often upset, how: how to care for digestion}}

  health.heart: {
    title: strain on the heart and circulation, sub_domain: the body, nature: feared,
    houses: [4, 5], karakas: [Sun, Moon], vargas: [D1, D30], matters: [health.chest, health.vitality],
    asks: [heart], near: [constitution, blood],
    goal: a sound heart and circulation, helper: Sun, fear: a special weakness of the heart, never_dated: true,
    meanings: {4: the chest and heart, 5: the heart},
    will: keep the heart in good order, well: the heart and circulation are well supported,
    ill: the heart and circulation deserve regular checks,
    aspects: {
      whether: whether the heart and circulation call for care, when: when the heart and circulation need most care,
      how: how to care for the heart and circulation}}

  health.breathing: {
    title: chest and breathing trouble, sub_domain: the body, nature: feared,
    houses: [3, 4], karakas: [Moon, Mercury], vargas: [D1, D30], matters: [health.chest, health.illness],
    asks: [breathing], near: [resistance],
    goal: easy breathing, fear: lasting chest trouble, meanings: {3: the throat and lungs, 4: the chest},
    will: breathe easily, well: the chest is well supported, ill: the chest is easily affected,
    aspects: {
      whether: whether breathing is a weak point, why: why coughs and congestion return,
      how: how to care for the chest and breath}}

  health.skin: {
    title: skin trouble, sub_domain: the body, nature: feared,
    houses: [6, 1], karakas: [Mercury, Mars, Rahu], vargas: [D1, D30],
    matters: [health.skin, health.recovery, health.illness, health.vitality],
    asks: [skin], near: [blood],
    goal: healthy skin, helper: Mercury, fear: lasting skin trouble,
    will: get the skin to settle, well: the skin tends to heal well, ill: the skin flares easily,
    aspects: {
      whether: whether the skin is a weak point, when: when skin trouble may ease, why: why the skin flares up,
      how: how to care for the skin}}

  health.hair: {
    title: thinning or greying hair, sub_domain: the body, nature: feared,
    houses: [1, 6], karakas: [Saturn, Sun, Venus], vargas: [D1, D30],
    matters: [health.head, health.skin, personality.appearance],
    asks: [hair], near: [],
    goal: healthy hair, helper: Venus,
    will: keep the hair healthy, well: the body's upkeep is good, ill: the hair shows strain early,
    aspects: {
      whether: whether there is a tendency to lose hair, why: why hair thins or greys, how: how to care for the hair}}

  health.eyes: {
    title: 'trouble with the eyes, ears and teeth', sub_domain: the body, nature: feared,
    houses: [2, 12, 3], karakas: [Sun, Moon, Venus], vargas: [D1, D30], matters: [health.head, health.illness],
    asks: [eyes, ears, teeth], near: [],
    goal: 'sound eyes, ears and teeth', helper: Sun, fear: 'lasting trouble with the eyes, ears or teeth',
    meanings: {2: 'the eyes, face and teeth', 3: the ears},
    will: "keep the eyes, ears and teeth sound", well: these are well supported, ill: these deserve regular checks,
    aspects: {
      whether: 'whether the eyes, ears or teeth are weak points', how: 'how to care for the eyes, ears and teeth'}}

  health.joints: {
    title: 'aches of the bones, joints and nerves', sub_domain: the body, nature: feared,
    houses: [10, 6, 11], karakas: [Saturn, Sun], vargas: [D1, D30], matters: [health.joints, health.illness],
    asks: [joints], near: [],
    goal: ease in the bones and joints, helper: Saturn, fear: lasting trouble in the joints,
    meanings: {10: the knees and joints, 11: the legs},
    will: get relief in the bones and joints, well: the frame is basically sound,
    ill: stiffness and aches tend to linger,
    aspects: {
      whether: whether bones and joints are weak points, when: when aches may ease,
      why: why aches and stiffness persist, how: how to care for the back and joints}}

  health.headache: {
    title: headaches, sub_domain: the body, nature: feared,
    houses: [1, 6], karakas: [Mars, Sun], vargas: [D1, D30], matters: [health.head, health.mind],
    asks: [head], near: [peace_of_mind],
    voice: relief, goal: relief from headaches,
    will: get relief from headaches, well: the body settles once strain is eased, ill: strain tends to go to the head,
    aspects: {
      why: why headaches keep returning, how: how to ease a tendency to headaches}}

  health.weight: {
    title: a healthy weight, sub_domain: the body, nature: hoped,
    houses: [1, 2, 6], karakas: [Jupiter, Moon, Mars], vargas: [D1, D9],
    matters: [health.vitality, health.digestion, personality.appearance],
    asks: [-stout], near: [large_appetite, digestion],
    will: reach a healthy weight, well: the body responds to discipline, ill: weight is slow to shift,
    advice: weight,
    quotes: none,
    aspects: {
      whether: whether a healthy weight is within reach, when: when work on weight is best supported,
      why: why weight is hard to shift, how: how to manage weight}}

  health.metabolism: {
    title: trouble with sugar and metabolism, sub_domain: the body, nature: feared,
    houses: [6, 5, 2], karakas: [Jupiter, Venus], vargas: [D1, D30], matters: [health.digestion, health.illness],
    asks: [], near: [digestion, -stout, energy],
    goal: a steady metabolism, fear: lasting trouble with sugar or metabolism,
    will: keep the metabolism steady, well: the body responds to diet and routine,
    ill: diet and routine need close watching,
    aspects: {
      whether: whether sugar and metabolism call for care, how: how to care for sugar and metabolism}}

  health.reproductive: {
    title: 'menstrual, urinary and intimate complaints', sub_domain: the body, nature: feared,
    houses: [7, 8], karakas: [Venus, Moon, Mars], vargas: [D1, D30],
    matters: [health.reproductive, health.illness, health.vitality],
    asks: [reproductive_health, urinary_health], near: [],
    goal: reproductive and urinary health, fear: lasting trouble of this kind,
    meanings: {7: the reproductive and urinary organs},
    will: keep well in this respect, well: this side of health is well supported,
    ill: this side of health deserves regular checks,
    aspects: {
      whether: whether reproductive and urinary health calls for care, why: why such complaints return,
      how: how to care for reproductive and urinary health}}

  health.mother: {
    title: your mother's health, sub_domain: family health, nature: hoped,
    houses: [4, 9, 11], karakas: [Moon], vargas: [D1, D12], matters: [progeny.mother, health.illness, health.recovery],
    asks: [mother_health], near: [mother_fortunes],
    whom: mother, derives: health.general,
    aspects: {
      whether: whether the mother's health is supported, when: when her health improves or needs care,
      what: what the chart says of her health, how: how to care for her}}

  health.father: {
    title: your father's health, sub_domain: family health, nature: hoped,
    houses: [9, 2, 4], karakas: [Sun], vargas: [D1, D12], matters: [progeny.father, health.illness, health.recovery],
    asks: [father_health], near: [father_fortunes],
    whom: father, derives: health.general,
    aspects: {
      whether: whether the father's health is supported, when: when his health improves or needs care,
      what: what the chart says of his health, how: how to care for him}}

  health.spouse: {
    title: your spouse's health, sub_domain: family health, nature: hoped,
    houses: [7, 12, 2], karakas: [Venus, Jupiter], vargas: [D1, D9],
    matters: [marriage.spouse_wellbeing, health.illness, health.recovery],
    asks: [spouse_health], near: [spouse_fortunes],
    whom: spouse, derives: health.general,
    aspects: {
      whether: whether the spouse's health is supported, when: when the spouse's health improves or needs care,
      how: how to care for the spouse}}

  health.child: {
    title: your child's health, sub_domain: family health, nature: hoped,
    houses: [5, 10, 12], karakas: [Jupiter, Moon], vargas: [D1, D7],
    matters: [progeny.children_wellbeing, health.illness, health.recovery],
    asks: [child_health], near: [child_fortunes],
    whom: child, derives: health.general,
    aspects: {
      whether: whether a child's health is supported, when: when a child's health improves or needs care,
      why: why a child is often unwell, how: how to care for a child's health}}

  litigation.court_case: {
    title: a court case, sub_domain: courts, nature: feared, event: lawsuit,
    houses: [6, 7], karakas: [Mars, Saturn], vargas: [D1, D30], matters: [litigation.disputes, litigation.victory],
    asks: [winning_suit, victory], near: [no_disputes, settlement, no_enemies],
    goal: a good outcome in the case, when: progress in the case, describe: course, strands: 1, baseline: 0.3,
    will: come out of the case well, well: there is the staying power to see a case through,
    ill: a case tends to drag and to cost,
    aspects: {
      whether: whether a court case arises and how it is likely to go, when: when a court case is likely to end,
      what: what course a case is likely to take, why: why a case drags on, how: how to conduct a case}}

  litigation.land_dispute: {
    title: a dispute over property, sub_domain: courts, nature: feared, event: lawsuit,
    houses: [4, 6], karakas: [Mars, Saturn], vargas: [D1, D4],
    matters: [litigation.disputes, litigation.victory, property.land],
    asks: [winning_suit, peace_with_heirs, keeping_property], near: [victory, land, no_disputes],
    goal: a good outcome in the property dispute, when: settling the dispute, helper: Mars, trouble: 6,
    will: come out of the dispute well, well: the hold on land and property is firm,
    ill: a claim to property tends to be hard fought,
    aspects: {
      whether: whether a property dispute will go one's way, when: when a property dispute ends,
      why: why property brings disputes, how: how to handle a property dispute}}

  litigation.family_court: {
    title: a case in the family court, sub_domain: courts, nature: feared, ages: [18, 90], event: lawsuit,
    houses: [7, 6, 8], karakas: [Venus, Mars], vargas: [D1, D9],
    matters: [litigation.disputes, litigation.victory, marriage.separation],
    asks: [winning_suit], near: [victory, settlement, marital_peace],
    goal: a fair outcome in the family court, when: bringing the case to a close, trouble: 6,
    will: get a fair outcome in court, well: terms with the other side can be reached,
    ill: the other side tends to draw things out,
    aspects: {
      whether: whether a matrimonial case will go one's way, when: when a matrimonial case ends,
      how: how to handle a matrimonial case}}

  litigation.criminal_case: {
    title: a police or criminal matter, sub_domain: police and custody, nature: feared, event: lawsuit,
    houses: [6, 8], karakas: [Mars, Rahu], vargas: [D1, D30],
    matters: [litigation.authority, litigation.disputes, litigation.victory],
    asks: [no_official_trouble, liberty, winning_suit], near: [no_penalty, victory],
    goal: a good outcome in the case, baseline: 0,
    will: come through the case, well: there is the strength to answer a charge,
    ill: clearing the matter tends to take long,
    quotes: for,
    aspects: {
      whether: whether a criminal charge will be cleared, when: when a police matter clears,
      why: why police trouble comes, how: how to face a police matter}}

  litigation.custody: {
    title: detention and bail, sub_domain: police and custody, nature: feared,
    houses: [12, 6], karakas: [Saturn, Rahu], vargas: [D1, D30],
    matters: [litigation.confinement, litigation.authority, litigation.enemies, litigation.victory],
    asks: [liberty], near: [no_official_trouble, victory],
    goal: keeping or regaining liberty, years: 2, fear: time in jail, baseline: 0,
    will: keep or regain liberty, well: there is protection when it is most needed,
    ill: relief from the courts tends to be slow,
    aspects: {
      whether: whether detention threatens or release is likely, when: when release is likely,
      how: how to get through detention and seek release}}

  litigation.enemies: {
    title: enemies and ill-wishers, sub_domain: enemies, nature: feared,
    houses: [6, 12], karakas: [Mars, Rahu], vargas: [D1, D30], matters: [litigation.enemies, litigation.victory],
    asks: [no_enemies, victory], near: [no_disputes],
    goal: getting the better of ill-wishers, advice: workplace, fear: lasting harm from enemies,
    will: get the better of ill-wishers, well: opponents tend to do little lasting harm,
    ill: opponents tend to be persistent,
    aspects: {
      whether: whether enemies can do harm, when: when enmity dies down, what: what kind of people oppose,
      why: why enmity arises, how: how to deal with enemies}}

  litigation.fraud: {
    title: fraud and theft, sub_domain: fraud and blame, nature: feared,
    houses: [6, 8, 2], karakas: [Rahu, Mercury], vargas: [D1, D30], matters: [litigation.theft, wealth.losses],
    asks: [no_fraud, no_theft], near: [recovering_money, keeping_money],
    goal: guarding against fraud and making good a loss, when: seeking redress, fear: lasting loss through fraud,
    will: make good the loss, well: a loss can be recovered from, ill: trust is easily misplaced,
    aspects: {
      whether: whether fraud threatens and redress is likely, when: when fraud threatens or is put right,
      why: why one is cheated, how: how to guard against fraud}}

  litigation.false_blame: {
    title: false accusation and slander, sub_domain: fraud and blame, nature: feared,
    houses: [8, 10, 6], karakas: [Rahu, Sun], vargas: [D1, D30],
    matters: [litigation.scandal, litigation.enemies, career.reputation],
    asks: [no_blame, good_name], near: [recognition, victory],
    goal: a good name cleared, trouble: 6,
    will: be cleared of blame, well: a good name tends to outlast an accusation, ill: blame tends to stick for a while,
    aspects: {
      whether: whether one's name will be cleared, when: when slander dies down, why: why blame falls unfairly,
      how: how to answer slander}}

  litigation.settlement: {
    title: a settlement out of court, sub_domain: courts, nature: hoped,
    houses: [7, 6, 11], karakas: [Venus, Mercury], vargas: [D1, D9],
    matters: [litigation.disputes, litigation.victory, personality.speech],
    asks: [settlement], near: [no_disputes, winning_suit],
    will: reach a fair settlement, well: the other side can be brought to terms, ill: the other side tends to hold out,
    step: a settlement,
    aspects: {
      whether: whether a compromise is likely, when: when a compromise is likely, how: how to reach a fair compromise}}

  litigation.official_action: {
    title: an official inquiry or penalty, sub_domain: authorities, nature: feared,
    houses: [10, 6, 8], karakas: [Sun, Saturn], vargas: [D1, D10],
    matters: [litigation.authority, litigation.disputes, career.setbacks],
    asks: [no_official_trouble, no_penalty], near: [official_favour],
    goal: coming through the inquiry, when: closing the inquiry, trouble: 6, fear: a serious penalty, baseline: 0,
    will: come through the inquiry, well: those in authority tend to deal fairly,
    ill: dealings with authority tend to drag,
    aspects: {
      whether: whether an inquiry ends in a penalty, when: when an inquiry ends, how: how to face an inquiry}}

  litigation.money_suit: {
    title: a suit over money or a contract, sub_domain: courts, nature: feared, event: lawsuit,
    houses: [6, 2, 7], karakas: [Mercury, Saturn], vargas: [D1, D2],
    matters: [litigation.disputes, litigation.victory, wealth.debt],
    asks: [winning_suit, money_from_rivals], near: [victory, recovering_money, no_disputes],
    goal: a good outcome in the suit, when: progress in the suit,
    will: come out of the suit well, well: a just claim tends to be upheld, ill: money in dispute tends to stay tied up,
    aspects: {
      whether: whether a commercial suit will succeed, when: when a commercial suit ends,
      how: how to handle a commercial suit}}

  litigation.counsel: {
    title: lawyers and witnesses, sub_domain: courts, nature: neutral,
    houses: [9, 6, 3], karakas: [Jupiter, Mercury], vargas: [D1, D9],
    matters: [litigation.disputes, litigation.victory, career.advisory],
    asks: [], near: [winning_suit, victory, patron],
    goal: sound help with the case,
    will: get sound help with the case, well: good advice tends to be at hand, ill: advice needs a second opinion,
    aspects: {
      whether: whether counsel and witnesses can be relied on, what: what kind of counsel suits,
      why: why counsel and witnesses let one down, how: how to work with counsel and witnesses}}

  marriage.getting_married: {
    title: getting married, sub_domain: prospects, nature: hoped, ages: [18, 50], event: marriage, once: true,
    houses: [7, 2, 11], karakas: [Venus, Jupiter], vargas: [D1, D9], matters: [marriage.prospects, marriage.harmony],
    asks: [marrying], near: [good_spouse, married_happiness],
    advice: match, after: {marriage: {topic: marriage.married_life, ended: marriage.second_marriage}},
    describe: partner, described_by: [occupants, lord, varga_lord, dara, upapada], subject: the spouse,
    will: marry, well: marriage is well promised, ill: marriage tends to come after some delay, effects: match,
    aspects: {
      whether: whether marriage is promised, when: when marriage is most likely,
      how: how to improve the prospects of marrying}}

  marriage.delay: {
    title: a delay in marriage, sub_domain: prospects, nature: feared, ages: [21, 50],
    houses: [7, 8], karakas: [Saturn, Venus], vargas: [D1, D9], matters: [marriage.prospects, timing.life_stage],
    yogas: [Mangal],
    asks: [early_marriage, marrying], near: [good_spouse],
    goal: a timely marriage, when: getting married, advice: match,
    after: {marriage: {topic: marriage.married_life, ended: marriage.second_marriage}}, fear: a long delay in marriage,
    will: marry in good time, well: marriage is well promised, ill: marriage tends to come later than hoped,
    effects: match,
    once: true, relief: [7, 2, 11], helper: Venus,
    aspects: {
      whether: whether marriage comes early or late, why: why marriage is being delayed,
      how: how to get past the delay}}

  marriage.proposals: {
    title: arranged marriage proposals, sub_domain: finding a match, nature: hoped, ages: [18, 50],
    houses: [7, 11, 3], karakas: [Jupiter, Mercury], vargas: [D1, D9], matters: [marriage.prospects, timing.fortune],
    asks: [marrying], near: [good_spouse],
    goal: a suitable proposal, years: 3, advice: match,
    after: {marriage: {topic: marriage.married_life, ended: marriage.second_marriage}},
    will: find a suitable match, well: a good proposal should come and hold,
    ill: proposals tend to stall before they are settled, effects: match,
    aspects: {
      whether: whether a proposal under discussion will be accepted, when: when a suitable proposal is likely to come,
      why: why proposals keep falling through, how: how to go about the search for a match}}

  marriage.love_marriage: {
    title: a love marriage, sub_domain: prospects, nature: hoped, ages: [18, 50], event: marriage,
    houses: [5, 7, 11], karakas: [Venus, Moon], vargas: [D1, D9], matters: [marriage.romance, marriage.prospects],
    asks: [love], near: [being_loved, romantic_nature, marrying],
    link: [7, 5], otherwise: an arranged match, advice: match,
    after: {marriage: {topic: marriage.married_life, ended: marriage.second_marriage}},
    will: marry for love, well: affection can lead on to marriage, ill: romance does not easily turn into marriage,
    aspects: {
      whether: whether the marriage will be for love or arranged, when: when a love marriage is most likely,
      what: how a love marriage would turn out}}

  marriage.intercaste: {
    title: marrying outside one's community, sub_domain: prospects, nature: neutral, ages: [18, 50], event: marriage,
    houses: [7, 9, 5], karakas: [Rahu, Venus], vargas: [D1, D9],
    matters: [marriage.prospects, marriage.romance, marriage.spouse],
    asks: [], near: [unorthodox_faith, love, marrying],
    goal: a marriage outside the community, link: [7, 9], otherwise: a match within it, advice: match,
    after: {marriage: {topic: marriage.married_life, ended: marriage.second_marriage}},
    will: marry outside the community, well: the choice of partner can cross custom,
    ill: custom has a strong say in the match,
    aspects: {
      whether: whether marriage across caste or faith is indicated, how: how to bridge two communities in a marriage}}

  marriage.family_approval: {
    title: the family's consent to a partner, sub_domain: finding a match, nature: hoped, ages: [18, 50],
    houses: [9, 4, 7], karakas: [Jupiter, Sun, Moon], vargas: [D1, D9],
    matters: [marriage.prospects, progeny.father, progeny.mother],
    asks: [], near: [relatives, family_peace, marrying],
    goal: the family's consent, years: 2, advice: consent,
    after: {marriage: {topic: marriage.married_life, ended: marriage.second_marriage}},
    meanings: {9: the father and elders, 4: the mother},
    will: win the family's consent, well: elders tend to come round, ill: elders tend to be slow to agree, effects: kin,
    aspects: {
      whether: whether the families will accept the chosen partner, when: when the families are most likely to agree,
      why: why the families object, how: how to win the families over}}

  marriage.engagement: {
    title: an engagement, sub_domain: finding a match, nature: hoped, ages: [18, 50],
    houses: [7, 3, 11], karakas: [Venus, Mercury], vargas: [D1, D9], matters: [marriage.prospects, marriage.romance],
    asks: [marrying], near: [family_celebration],
    years: 3, advice: match, after: {marriage: {topic: marriage.married_life, ended: marriage.second_marriage}},
    will: see an engagement through, well: a promise to marry tends to hold,
    ill: a match tends to waver before it is settled, effects: match,
    aspects: {
      whether: whether an engagement will hold until the wedding, when: when an engagement is most likely,
      why: why an engagement was broken off}}

  marriage.staying_single: {
    title: staying unmarried, sub_domain: prospects, nature: neutral,
    houses: [7, 12, 1], karakas: [Ketu, Saturn], vargas: [D1, D9],
    matters: [marriage.prospects, spirituality.renunciation, marriage.harmony], yogas: [Sannyasa],
    asks: [marrying], near: [-renunciation, married_happiness],
    goal: married life, advice: match,
    after: {marriage: {topic: marriage.married_life, ended: marriage.second_marriage}}, otherwise: a single life,
    baseline: 0.3,
    will: marry, well: partnership has a real place in this life, ill: partnership does not come as a matter of course,
    effects: match,
    aspects: {
      whether: whether a single life suits better than marriage, why: why there is fear of marriage or no wish for it}}

  marriage.spouse_nature: {
    title: the spouse's nature, sub_domain: the spouse, nature: neutral,
    houses: [7], karakas: [Venus, Jupiter], vargas: [D1, D9], matters: [marriage.spouse, marriage.harmony],
    asks: [spouse_character, independent_spouse, spouse_talents], near: [good_spouse, spouse_thrift],
    goal: a kind and supportive spouse, describe: partner, described_by: [occupants, lord, varga_lord, dara, upapada],
    subject: the spouse, after: {divorce: {topic: marriage.second_marriage}},
    will: have a kind and supportive spouse, well: the partner should be a real support,
    ill: understanding with the partner has to be built,
    aspects: {
      whether: whether the spouse will be kind and supportive, what: what kind of person the spouse will be}}

  marriage.spouse_looks: {
    title: the spouse's looks, sub_domain: the spouse, nature: neutral,
    houses: [7, 8], karakas: [Venus, Moon], vargas: [D1, D9], matters: [marriage.spouse, marriage.romance],
    asks: [spouse_looks, stout_spouse], near: [],
    goal: an attractive spouse, describe: looks, described_by: [occupants, lord, varga_lord, dara], strands: 1,
    after: {divorce: {topic: marriage.second_marriage}},
    will: have an attractive spouse, well: the partner should have real charm,
    ill: the partner's appeal lies more in character than in looks,
    aspects: {
      whether: whether the spouse will be good-looking, what: what the spouse will look like}}

  marriage.spouse_career: {
    title: the spouse's work, sub_domain: the spouse, nature: hoped,
    houses: [4, 7], karakas: [Mercury, Saturn], vargas: [D1, D9],
    matters: [marriage.spouse, marriage.spouse_wellbeing],
    asks: [spouse_talents], near: [spouse_fortunes, spouse_means, money_through_spouse],
    whom: spouse, derives: career.suitable_field,
    aspects: {
      whether: whether the spouse will work and do well, what: what line of work the spouse will be in}}

  marriage.spouse_background: {
    title: the spouse's family and means, sub_domain: the spouse, nature: hoped,
    houses: [8, 7], karakas: [Jupiter, Venus], vargas: [D1, D9], matters: [marriage.gain, marriage.spouse],
    asks: [spouse_means], near: [money_through_spouse],
    goal: a spouse from a comfortable family, after: {divorce: {topic: marriage.second_marriage}},
    will: marry into a comfortable family, well: the spouse's family should be a support,
    ill: the spouse's family may be of modest means, effects: money,
    aspects: {
      whether: whether the spouse will come from a well-off family,
      what: what kind of family the spouse will come from}}

  marriage.age_gap: {
    title: the age gap with a partner, sub_domain: the spouse, nature: neutral,
    houses: [7], karakas: [Saturn, Mercury], vargas: [D1, D9], matters: [marriage.spouse, marriage.prospects],
    asks: [older_spouse], near: [],
    goal: a sound match, describe: age, described_by: [occupants, lord, varga_lord, dara], strands: 1,
    after: {divorce: {topic: marriage.second_marriage}},
    will: make a sound match, well: the bond can carry a difference in age,
    ill: differences between partners need patience,
    quotes: none,
    aspects: {
      whether: whether a wide age gap will work, what: what the spouse's age will be beside one's own}}

  marriage.meeting_spouse: {
    title: meeting the future spouse, sub_domain: finding a match, nature: hoped, ages: [18, 50],
    houses: [7, 3, 9], karakas: [Venus, Jupiter], vargas: [D1, D9], matters: [marriage.spouse, marriage.prospects],
    asks: [marrying], near: [love],
    goal: meeting a spouse, advice: match,
    after: {marriage: {topic: marriage.married_life, ended: marriage.second_marriage}}, describe: meeting,
    subject: how the spouse is met,
    will: meet the right person, well: the right meeting should come about naturally,
    ill: the right meeting tends to come late, effects: match,
    aspects: {
      whether: whether the spouse is someone already known, when: when the first meeting is most likely,
      what: where the spouse comes from and how the two will meet}}

  marriage.foreign_spouse: {
    title: a spouse from abroad, sub_domain: the spouse, nature: neutral, ages: [18, 50], event: marriage,
    houses: [7, 12, 9], karakas: [Rahu, Venus], vargas: [D1, D9], matters: [marriage.spouse, travel.abroad],
    asks: [], near: [foreign_ties, living_abroad],
    link: [7, 12], otherwise: a spouse from closer to home,
    after: {marriage: {topic: marriage.married_life, ended: marriage.second_marriage}}, welcome: [12],
    will: marry someone from abroad, well: marriage can lead far from home, ill: marriage tends to keep close to home,
    effects: match,
    aspects: {
      whether: whether the spouse will be a foreigner or live abroad,
      what: how marriage to someone from abroad would turn out}}

  marriage.compatibility: {
    title: compatibility with a partner, sub_domain: matching, nature: hoped,
    houses: [7, 1, 5], karakas: [Moon, Venus], vargas: [D1, D9], matters: [marriage.harmony, marriage.spouse],
    yogas: [Mangal],
    asks: [married_happiness, marital_peace, marital_affection], near: [good_spouse, spouse_character],
    goal: harmony with a partner, first: two_charts, describe: partner,
    described_by: [occupants, lord, varga_lord, dara, upapada], subject: a partner,
    after: {divorce: {topic: marriage.compatibility}, loss_of_spouse: {topic: marriage.compatibility}},
    will: live in harmony with a partner, well: there is a good capacity for partnership,
    ill: harmony takes deliberate give and take,
    aspects: {
      whether: whether two people are well matched, what: what kind of partner is the best match,
      how: how to proceed when the horoscopes match poorly}}

  marriage.mangal_dosha: {
    title: Mangal dosha in marriage, sub_domain: matching, nature: feared,
    houses: [7, 8, 1], karakas: [Mars], vargas: [D1, D9], matters: [marriage.harmony, marriage.prospects],
    yogas: [Mangal],
    asks: [marital_peace], near: [married_happiness],
    kind: dosha, goal: harmony in marriage,
    aspects: {
      whether: whether Mangal dosha is present or cancelled, when: when Mangal dosha weighs most and when it eases,
      what: what Mangal dosha means for marriage}}

  marriage.married_life: {
    title: married life, sub_domain: married life, nature: hoped,
    houses: [7, 4, 2], karakas: [Venus, Jupiter, Moon], vargas: [D1, D9],
    matters: [marriage.harmony, personality.happiness],
    asks: [married_happiness, marital_peace, marital_affection],
    near: [spouse_character, good_spouse, living_together],
    goal: a happy married life, when: growing closer in marriage, after: {divorce: {topic: marriage.second_marriage}},
    describe: bond, strands: 1,
    will: have a happy married life, well: the bond has the strength to ride out its differences,
    ill: closeness in the marriage takes deliberate work,
    aspects: {
      whether: whether the marriage will be happy, when: when the happiest years of the marriage fall,
      what: what married life will be like, how: how to keep the marriage strong}}

  marriage.quarrels: {
    title: quarrels with the spouse, sub_domain: married life, nature: feared, ages: [18, 90],
    houses: [7, 6, 2], karakas: [Mars, Venus], vargas: [D1, D9], matters: [marriage.harmony, personality.speech],
    yogas: [Mangal],
    asks: [marital_peace], near: [married_happiness, spouse_character, marital_affection],
    goal: peace in the marriage, years: 2,
    will: find peace in the marriage, well: the bond is stronger than the quarrels, ill: small differences flare easily,
    aspects: {
      whether: whether the quarrels will go on, when: when the quarrels are likely to ease,
      why: why the couple keep quarrelling, how: how to quarrel less}}

  marriage.coldness: {
    title: emotional distance from the spouse, sub_domain: married life, nature: feared, ages: [18, 90],
    houses: [7, 4, 12], karakas: [Saturn, Moon, Ketu], vargas: [D1, D9],
    matters: [marriage.harmony, marriage.separation],
    asks: [marital_affection], near: [married_happiness, living_together, intimacy],
    goal: a return of warmth in the marriage, years: 2, helper: Venus, baseline: 0.25,
    will: feel close again, well: the bond can warm again, ill: distance sets in easily,
    aspects: {
      whether: whether the spouse's coldness will last, why: why the spouse has grown distant,
      how: how to feel close again}}

  marriage.intimacy: {
    title: physical intimacy, sub_domain: married life, nature: hoped, ages: [18, 90],
    houses: [12, 7, 8], karakas: [Venus, Mars], vargas: [D1, D9], matters: [marriage.romance, marriage.harmony],
    asks: [intimacy], near: [love, marital_affection, romantic_nature],
    goal: physical closeness, adult: true, voice: care, after: {loss_of_spouse: {}},
    will: enjoy real closeness, well: affection finds easy expression, ill: closeness needs time and ease,
    quotes: none,
    aspects: {
      what: what the intimate side of marriage is like, why: why physical closeness is lacking,
      how: how to renew physical closeness}}

  marriage.controlling_partner: {
    title: a controlling partner, sub_domain: married life, nature: feared, ages: [18, 90],
    houses: [7, 8, 6], karakas: [Sun, Mars, Rahu], vargas: [D1, D9], matters: [marriage.harmony, marriage.spouse],
    asks: [equal_partners], near: [marital_peace, spouse_character],
    voice: witness, first: control, refer: abuse, advice: control, helper: Venus,
    aspects: {
      whether: whether the chart leans towards a domineering partner,
      why: why the partnership has become one of control, how: how to keep one's independence and seek support}}

  marriage.infidelity: {
    title: unfaithfulness in a partner, sub_domain: trust, nature: feared, ages: [18, 90],
    houses: [7, 12, 6], karakas: [Rahu, Venus], vargas: [D1, D9],
    matters: [marriage.harmony, marriage.romance, marriage.separation],
    asks: [], near: [married_happiness, marital_affection, lasting_marriage],
    goal: trust in the relationship, when: rebuilding trust, voice: care, first: fidelity, counsel: false,
    refer: couple, adult: true, years: 2, after: {loss_of_spouse: {}},
    will: rebuild trust, well: the bond itself has strength, ill: trust in the bond needs tending,
    aspects: {
      whether: whether the chart shows strain on trust and loyalty,
      when: when trouble over a third person is likely to pass, why: why trust has been broken,
      how: how to cope with betrayal and rebuild trust}}

  marriage.outside_attraction: {
    title: one's own attraction outside marriage, sub_domain: trust, nature: feared, ages: [18, 90],
    houses: [5, 12, 7], karakas: [Venus, Rahu, Mars], vargas: [D1, D9],
    matters: [marriage.romance, personality.conduct, marriage.harmony],
    asks: [constancy], near: [marital_affection, self_control, romantic_nature],
    goal: steadiness in commitment, voice: care, adult: true, refer: couple,
    will: stay steady in commitment, well: commitment is stronger than a passing pull,
    ill: feelings are easily drawn aside,
    aspects: {
      whether: whether one is prone to an attachment outside marriage, why: why one is drawn to someone else,
      how: how to deal with feelings for someone else}}

  marriage.shared_money: {
    title: money between spouses, sub_domain: married life, nature: feared, ages: [18, 90],
    houses: [7, 2, 8], karakas: [Mercury, Venus, Mars], vargas: [D1, D9],
    matters: [marriage.harmony, marriage.gain, wealth.losses],
    asks: [spouse_thrift, money_through_spouse], near: [marital_peace],
    goal: agreement over money, refer: money, helper: Venus, baseline: 0.2,
    will: agree about money, well: the couple can pull together, ill: money easily becomes a sore point,
    quotes: none,
    aspects: {
      why: why money comes between the couple, how: how to agree about money as a couple}}

  marriage.living_apart: {
    title: living apart from the spouse for work, sub_domain: married life, nature: feared, ages: [18, 70],
    houses: [12, 7, 10], karakas: [Saturn, Rahu], vargas: [D1, D9],
    matters: [marriage.separation, travel.relocation, marriage.harmony, travel.abroad],
    asks: [living_together], near: [family_together, marital_affection],
    goal: sharing a home again, years: 3, helper: Venus,
    will: share a home again, well: the bond draws the couple back together, ill: time apart tends to stretch on,
    aspects: {
      whether: whether work will keep the couple in different places, when: when the couple can share a home again,
      how: how to manage a marriage across two places}}

  marriage.divorce: {
    title: divorce, sub_domain: separation, nature: feared, ages: [18, 80], event: divorce,
    houses: [7, 6, 8], karakas: [Mars, Rahu, Saturn], vargas: [D1, D9],
    matters: [marriage.separation, marriage.harmony], yogas: [Mangal],
    asks: [lasting_marriage, living_together], near: [marital_peace, married_happiness],
    goal: keeping the marriage together, when: steadying the marriage, voice: care, counsel: false, refer: divorce,
    years: 3, after: {divorce: {topic: marriage.second_marriage}}, helper: Venus, fear: a divorce, never_dated: true,
    will: keep the marriage together, well: the bond has the strength to ride out a bad spell,
    ill: the bond is under real strain and needs work from both,
    quotes: for,
    aspects: {
      whether: whether the marriage is at risk of ending, when: when a parting is most likely,
      why: why the marriage broke down, how: how to keep the marriage from ending}}

  marriage.reconciliation: {
    title: reunion with a separated spouse, sub_domain: separation, nature: hoped, ages: [18, 80],
    houses: [7, 11, 2], karakas: [Jupiter, Venus], vargas: [D1, D9], matters: [marriage.harmony, marriage.separation],
    asks: [living_together], near: [family_reunion, marital_affection, lasting_marriage],
    goal: a reunion, first: their_choice, years: 3, after: {divorce: {topic: marriage.reconciliation}},
    will: be reunited, well: the bond has the strength to mend, ill: a breach tends to be slow to heal, cautious: true,
    quotes: none,
    aspects: {
      whether: whether a separated spouse will return, when: when a reunion is most likely,
      how: how to mend things after a separation}}

  marriage.second_marriage: {
    title: a second marriage, sub_domain: remarriage, nature: hoped, ages: [22, 70], event: marriage,
    houses: [2, 9, 7], karakas: [Venus, Jupiter], vargas: [D1, D9], matters: [marriage.remarriage, marriage.prospects],
    asks: [second_marriage], near: [marrying, married_happiness],
    advice: match, after: {marriage: {topic: marriage.married_life, ended: marriage.second_marriage}},
    describe: partner, subject: a second spouse, meanings: {2: remarriage (the 8th from the 7th)},
    baseline: 0.35,
    will: marry again, well: a settled family life can be built afresh, ill: a new bond tends to take time,
    step: marrying again, effects: match,
    aspects: {
      whether: whether a second marriage is indicated, when: when a second marriage is most likely,
      what: what a second marriage and spouse will be like, why: why remarriage is not coming about,
      how: how to approach marrying again}}

  marriage.in_laws: {
    title: relations with the in-laws, sub_domain: in-laws, nature: hoped, ages: [18, 90],
    houses: [8, 7, 2], karakas: [Jupiter, Moon], vargas: [D1, D9], matters: [marriage.harmony, progeny.relatives],
    asks: [in_laws], near: [relatives, family_peace],
    goal: good relations with the in-laws, advice: family, years: 3,
    will: be on good terms with the in-laws, well: the spouse's family tends to come round,
    ill: acceptance by the spouse's family comes slowly, effects: kin,
    aspects: {
      whether: whether the in-laws will be accepting, when: when relations with the in-laws will improve,
      what: what life with the in-laws will be like, why: why the in-laws interfere or make trouble,
      how: how to get on with the in-laws}}

  marriage.mother_in_law: {
    title: relations with the mother-in-law, sub_domain: in-laws, nature: hoped, ages: [18, 90],
    houses: [10, 8], karakas: [Moon, Venus], vargas: [D1, D9], matters: [marriage.harmony, progeny.relatives],
    asks: [in_laws], near: [family_peace, relatives],
    goal: getting on with the mother-in-law, advice: family,
    meanings: {10: the mother-in-law (the 4th from the 7th)}, welcome: [8], baseline: 0.2,
    will: get on with the mother-in-law, well: respect can grow on both sides,
    ill: wills tend to clash in the household, effects: kin,
    aspects: {
      whether: whether one will get on with the mother-in-law, why: why there is friction with the mother-in-law,
      how: how to make peace with the mother-in-law}}

  marriage.fortune_after_marriage: {
    title: fortune after marriage, sub_domain: married life, nature: hoped, ages: [18, 70],
    houses: [9, 7, 11], karakas: [Venus, Jupiter], vargas: [D1, D9], matters: [marriage.gain, timing.fortune],
    yogas: [Dhana],
    asks: [fortune_after_marriage], near: [money_through_spouse],
    will: prosper after marriage, well: fortune tends to rise with marriage,
    ill: gains after marriage come by joint effort, effects: money,
    aspects: {
      whether: whether marriage will bring luck, when: when fortune rises after the wedding,
      what: what changes in fortune marriage brings}}

  marriage.son_or_daughter: {
    title: a son's or daughter's marriage, sub_domain: finding a match, nature: hoped, ages: [40, 90],
    houses: [11, 5], karakas: [Jupiter, Venus], vargas: [D1, D7],
    matters: [progeny.children_wellbeing, marriage.prospects],
    asks: [], near: [family_celebration, child_fortunes, joy_from_children],
    whom: child, derives: marriage.getting_married,
    aspects: {
      whether: whether a grown son or daughter will marry well,
      when: when a son's or daughter's wedding is most likely, why: why a son's or daughter's marriage is delayed}}

  marriage.love_life: {
    title: love life, sub_domain: love, nature: hoped, ages: [18, 80],
    houses: [5, 7], karakas: [Venus, Moon], vargas: [D1, D9], matters: [marriage.romance, marriage.harmony],
    asks: [love, being_loved], near: [romantic_nature],
    goal: finding love, advice: match, years: 3,
    after: {marriage: {topic: marriage.married_life, ended: marriage.love_life}},
    will: find love, well: affection tends to be met and returned, ill: love tends to come late or unevenly,
    effects: match,
    aspects: {
      whether: whether love will be found, when: when a romance is most likely to begin,
      what: what one's love life is like, why: why love has not come, how: how to open the way to love}}

  marriage.crush: {
    title: feelings not yet returned, sub_domain: love, nature: hoped, ages: [18, 70],
    houses: [5, 11, 3], karakas: [Venus, Mercury], vargas: [D1, D9], matters: [marriage.romance, personality.friends],
    asks: [being_loved], near: [love],
    goal: these hopes in love, when: speaking up, first: their_choice, years: 1,
    will: find the feeling returned, well: affection tends to meet a response,
    ill: feelings tend to stay one-sided for a time, step: speaking up, cautious: true, effects: match,
    aspects: {
      whether: whether the feelings are likely to be returned, when: when to speak of one's feelings,
      how: how to approach the person}}

  marriage.dating: {
    title: dating and meeting people online, sub_domain: love, nature: hoped, ages: [18, 70],
    houses: [5, 3, 11], karakas: [Rahu, Venus, Mercury], vargas: [D1, D9],
    matters: [marriage.romance, personality.friends],
    asks: [love, being_loved], near: [romantic_nature, popularity],
    goal: dating that leads somewhere, advice: match, years: 2,
    will: meet someone who stays, well: an attraction can grow into something lasting,
    ill: attractions tend to fade early, effects: match,
    aspects: {
      whether: whether dating will lead to something serious, why: why dates and matches fizzle out,
      how: how to date with better results}}

  marriage.relationship: {
    title: a present relationship, sub_domain: love, nature: hoped, ages: [18, 80],
    houses: [5, 7, 4], karakas: [Venus, Moon, Mercury], vargas: [D1, D9],
    matters: [marriage.romance, marriage.harmony],
    asks: [love, marital_affection], near: [being_loved, marital_peace],
    goal: a lasting relationship,
    will: make the relationship last, well: affection has staying power, ill: the relationship needs deliberate care,
    aspects: {
      whether: whether the relationship will last, what: where the relationship is heading,
      why: why the relationship is under strain, how: how to strengthen the relationship}}

  marriage.commitment: {
    title: a partner's commitment, sub_domain: love, nature: hoped, ages: [18, 60],
    houses: [7, 5, 11], karakas: [Saturn, Venus], vargas: [D1, D9], matters: [marriage.romance, marriage.prospects],
    asks: [marrying], near: [love, marital_affection],
    goal: a settled commitment, first: their_choice, years: 3,
    after: {marriage: {topic: marriage.married_life, ended: marriage.commitment}}, helper: Venus,
    will: reach a settled commitment, well: a relationship tends to move towards marriage,
    ill: commitment tends to be put off, cautious: true, effects: match,
    aspects: {
      whether: whether the partner will commit, when: when the partner is likely to commit,
      why: why the partner holds back, how: how to raise the question of commitment}}

  marriage.long_distance: {
    title: a long-distance relationship, sub_domain: love, nature: hoped, ages: [18, 60],
    houses: [5, 12, 9], karakas: [Venus, Rahu, Mercury], vargas: [D1, D9],
    matters: [marriage.romance, marriage.separation],
    asks: [love], near: [being_loved],
    goal: love lasting across the distance, when: closing the distance, years: 3,
    will: keep love alive across the distance, well: affection can outlast absence,
    ill: absence tends to wear on the bond,
    aspects: {
      whether: whether love will survive the distance, when: when the distance is likely to end,
      how: how to keep love alive from afar}}

  marriage.live_in: {
    title: living together unmarried, sub_domain: love, nature: neutral, ages: [18, 70],
    houses: [7, 4, 5], karakas: [Rahu, Venus], vargas: [D1, D9],
    matters: [marriage.romance, marriage.harmony, property.home],
    asks: [love], near: [being_loved],
    goal: living together, adult: true,
    will: be happy living together, well: daily life with a partner tends to suit,
    ill: daily life with a partner takes adjusting to, step: living together,
    aspects: {
      whether: whether living together will suit, what: how living together would turn out}}

  marriage.breakup: {
    title: a break-up, sub_domain: love, nature: feared, ages: [18, 70],
    houses: [5, 8, 12], karakas: [Ketu, Venus, Saturn], vargas: [D1, D9],
    matters: [marriage.separation, marriage.romance],
    asks: [love, lasting_marriage], near: [living_together, marital_peace, good_spirits],
    goal: steadiness in love, when: healing and a fresh start, voice: care, years: 2, advice: moving_on, fear: a break-up,
    will: find steadiness in love, well: the heart recovers and can trust again, ill: attachments tend to be tested,
    quotes: none,
    aspects: {
      whether: whether a break-up is likely, when: when the heartbreak is likely to ease, why: why relationships end,
      how: how to move on}}

  marriage.former_partner: {
    title: the return of a former partner, sub_domain: love, nature: hoped, ages: [18, 70],
    houses: [5, 11, 8], karakas: [Venus, Ketu], vargas: [D1, D9], matters: [marriage.romance, marriage.separation],
    asks: [], near: [love, being_loved, living_together],
    goal: renewing an old bond, first: their_choice, years: 2,
    will: renew the old bond, well: old affection can revive, ill: what has ended is not easily revived, cautious: true,
    advice: old_bond,
    aspects: {
      whether: whether a former partner will come back, when: when contact is most likely to resume,
      how: how to approach a former partner}}

  marriage.soulmate: {
    title: a karmic bond with a partner, sub_domain: love, nature: neutral,
    houses: [7, 5, 9], karakas: [Ketu, Venus, Rahu], vargas: [D1, D9], matters: [marriage.romance, marriage.spouse],
    asks: [love, marital_affection], near: [good_spouse, married_happiness],
    goal: a deep bond with a partner, describe: purpose, described_by: [dara, lord],
    subject: the lesson that partnership carries,
    will: find a deep bond, well: partnership runs deep in this life, ill: partnership is where this life's lessons lie,
    aspects: {
      whether: whether a bond is a destined one, what: what karmic lesson partnership carries}}

  personality.nature: {
    title: character and nature, sub_domain: character, nature: neutral,
    houses: [1, 5], karakas: [Sun, Moon], vargas: [D1, D9],
    matters: [personality.temperament, personality.conduct, personality.happiness],
    asks: [good_nature, even_temper, steadiness, kindness, modesty, disposition, diligence, courage],
    near: [good_character, generosity, honesty, risk_taking, talkative],
    subject: character, goal: a balanced nature, describe: nature,
    described_by: [occupants, lord, moon_sign, birth_star],
    will: keep a balanced nature, well: the character is steady and well knit,
    ill: the character pulls in more than one direction,
    aspects: {
      whether: whether a trait is one's true nature, what: what the character is like, why: why one is the way one is,
      how: how to grow as a person}}

  personality.strengths: {
    title: strengths and talents, sub_domain: character, nature: hoped,
    houses: [1, 3, 5], karakas: [Mercury, Sun], vargas: [D1, D9],
    matters: [personality.temperament, education.intelligence, personality.courage],
    asks: [intelligence, courage, eloquence, diligence, judgement, arts, writing, performing, mathematics, steadiness],
    near: [good_character, authority, crafts, kindness],
    goal: making the most of natural talent, voice: hope, describe: gift,
    described_by: [occupants, lord, moon_sign, birth_star], subject: strengths, baseline: 0.5,
    will: make the most of natural talent, well: ability finds its outlet readily,
    ill: ability needs encouragement to show,
    quotes: for,
    aspects: {
      whether: whether there is a special gift, what: what the strengths are, how: how to bring out one's gifts}}

  personality.flaws: {
    title: weaknesses and blind spots, sub_domain: character, nature: feared,
    houses: [1, 6, 8], karakas: [Saturn, Rahu], vargas: [D1, D30],
    matters: [personality.conduct, personality.temperament],
    asks: [even_temper, diligence, steadiness, modesty, flexibility, self_control, judgement],
    near: [kind_speech, generosity, courage, drive],
    goal: a balanced nature, describe: flaw, described_by: [occupants, lord, moon_sign], subject: weak points,
    baseline: 0,
    will: outgrow old faults, well: there is the self-command to change, ill: old patterns reassert themselves easily,
    aspects: {
      what: what the weaknesses are, why: why the same mistakes recur, how: how to work on one's faults}}

  personality.lagna: {
    title: the ascendant and its lord, sub_domain: the chart, nature: neutral,
    houses: [1], karakas: [Sun], vargas: [D1, D9],
    matters: [personality.temperament, personality.appearance, health.vitality],
    kind: lagna,
    aspects: {
      whether: whether the ascendant is strong, what: what the ascendant is and says}}

  personality.moon_sign: {
    title: the Moon sign, sub_domain: the chart, nature: neutral,
    houses: [1, 4], karakas: [Moon], vargas: [D1, D9], matters: [personality.temperament, health.mind],
    kind: moon_sign,
    aspects: {
      whether: whether the Moon is well placed, what: what the Moon sign is and says}}

  personality.placements: {
    title: where the planets stand, sub_domain: the chart, nature: neutral,
    houses: [1, 9], karakas: [Sun, Moon], vargas: [D1, D9], matters: [personality.temperament, timing.fortune],
    kind: lookup,
    aspects: {
      whether: whether a planet has a certain place or state at birth, what: 'what stands in a house, sign or varga'}}

  personality.nakshatra: {
    title: the birth star, sub_domain: the chart, nature: neutral,
    houses: [1, 5], karakas: [Moon, Ketu], vargas: [D1, D9], matters: [personality.temperament, personality.conduct],
    kind: nakshatra,
    aspects: {
      whether: whether the birth star is a favourable one, what: what the birth star is and says}}

  personality.yogas: {
    title: the yogas in the chart, sub_domain: the chart, nature: neutral,
    houses: [1, 9, 10], karakas: [Jupiter, Moon], vargas: [D1, D9],
    matters: [personality.temperament, timing.fortune, career.status], yogas: [Raja, Gaja Kesari, Pancha Mahapurusha],
    kind: yogas,
    aspects: {
      whether: whether a yoga is present, what: what which yogas are present, why: why a yoga shows little}}

  personality.ruling_planet: {
    title: the strongest and weakest planets, sub_domain: the chart, nature: neutral,
    houses: [1, 10], karakas: [Sun, Moon, Jupiter], vargas: [D1, D9],
    matters: [personality.temperament, timing.fortune],
    kind: ruling_planet,
    aspects: {
      whether: whether a planet is strong in the chart, what: what which planets dominate}}

  personality.confidence: {
    title: confidence and courage, sub_domain: drive, nature: hoped,
    houses: [1, 3], karakas: [Sun, Mars], vargas: [D1, D3], matters: [personality.courage, personality.temperament],
    asks: [courage], near: [drive, steadiness, public_speaking],
    describe: nature, described_by: [occupants, lord, moon_sign, birth_star], baseline: 0.55,
    will: grow in confidence, well: there is real self-belief to draw on, ill: self-belief is easily shaken,
    advice: confidence,
    aspects: {
      whether: whether one is bold by nature, when: when confidence grows, why: why confidence is lacking,
      how: how to build confidence}}

  personality.temper: {
    title: temper and impatience, sub_domain: emotions, nature: feared,
    houses: [1, 3, 2], karakas: [Mars, Sun], vargas: [D1, D9], matters: [personality.temperament, personality.speech],
    asks: [even_temper], near: [kindness, kind_speech],
    goal: an even temper, helper: Moon, baseline: 0,
    will: keep an even temper, well: there is the self-command to cool down, ill: feeling tends to outrun judgement,
    advice: temper,
    effects: temper, karaka_of: {Mars: anger},
    aspects: {
      whether: whether one is quick-tempered, why: why anger flares, how: how to master anger}}

  personality.sensitivity: {
    title: emotional sensitivity, sub_domain: emotions, nature: neutral,
    houses: [4, 1], karakas: [Moon, Venus], vargas: [D1, D9],
    matters: [personality.temperament, personality.happiness],
    asks: [steadiness, peace_of_mind], near: [kindness, good_spirits, even_temper],
    goal: emotional steadiness, describe: nature, described_by: [occupants, lord, moon_sign, birth_star],
    subject: emotional style,
    will: stay emotionally steady, well: feelings run deep without taking over, ill: feelings are easily bruised,
    aspects: {
      whether: whether one is led by feeling, what: what the emotional style is,
      why: why feelings run deep or stay hidden, how: how to steady one's feelings}}

  personality.discipline: {
    title: willpower and discipline, sub_domain: drive, nature: hoped,
    houses: [3, 1, 6], karakas: [Saturn, Mars], vargas: [D1, D3], matters: [personality.conduct, personality.courage],
    asks: [diligence, self_control], near: [drive, steadiness],
    will: keep up steady effort, well: there is the will to finish things, ill: effort tends to come in bursts,
    aspects: {
      whether: whether one is hard-working by nature, why: why things are put off, how: how to build discipline}}

  personality.speech: {
    title: way of speaking, sub_domain: with others, nature: neutral,
    houses: [2, 3], karakas: [Mercury, Jupiter], vargas: [D1, D9], matters: [personality.speech, education.letters],
    asks: [eloquence, kind_speech, public_speaking, talkative, manner_of_speech], near: [debate],
    goal: speaking well, describe: speech, subject: a way of speaking,
    will: speak well, well: words come readily and carry weight, ill: words do not always come out as meant,
    advice: speaking,
    aspects: {
      whether: whether one speaks well, what: what the manner of speech is, why: why words go wrong,
      how: how to speak better}}

  personality.friends: {
    title: friendship and social life, sub_domain: with others, nature: hoped,
    houses: [11, 3], karakas: [Mercury, Venus], vargas: [D1, D9],
    matters: [personality.friends, personality.happiness],
    asks: [friendship, popularity], near: [good_company],
    goal: good friendships, baseline: 0.35,
    will: have good friends, well: friendships form easily and last, ill: friendships need more tending than most,
    advice: friends,
    aspects: {
      whether: whether one is sociable and well befriended, what: what friends and social life are like,
      why: why friendships falter, how: how to make and keep friends}}

  personality.appearance: {
    title: looks and bearing, sub_domain: with others, nature: neutral,
    houses: [1, 2], karakas: [Venus, Moon], vargas: [D1, D9], matters: [personality.appearance, health.vitality],
    asks: [good_looks, features, tall, stout], near: [scars],
    goal: an attractive presence, describe: looks, strands: 1, advice: false, baseline: 0.55,
    will: make a good impression, well: there is natural presence, ill: presence grows with care and confidence,
    aspects: {
      whether: whether one is attractive, what: what the looks are like, how: how to present oneself well}}

  personality.decisions: {
    title: thinking and deciding, sub_domain: drive, nature: neutral,
    houses: [5, 1, 3], karakas: [Mercury, Moon], vargas: [D1, D9],
    matters: [personality.temperament, education.intelligence],
    asks: [judgement], near: [steadiness, intelligence, intuition],
    goal: sound judgement, describe: nature, described_by: [occupants, lord, moon_sign, birth_star],
    will: judge things soundly, well: the mind weighs things clearly, ill: the mind tends to go back and forth,
    advice: deciding,
    aspects: {
      whether: whether one's judgement is sound, why: why deciding is hard, how: how to decide better}}

  personality.pride: {
    title: pride and stubbornness, sub_domain: character, nature: feared,
    houses: [1, 10, 5], karakas: [Sun, Saturn], vargas: [D1, D9],
    matters: [personality.temperament, personality.conduct],
    asks: [modesty, flexibility], near: [even_temper],
    goal: a flexible mind, baseline: 0,
    will: keep an open mind, well: firmness need not harden into pride, ill: giving way comes hard,
    aspects: {
      whether: whether one is proud or stubborn, why: why it is hard to yield, how: how to become more flexible}}

  personality.contentment: {
    title: contentment and outlook, sub_domain: emotions, nature: hoped,
    houses: [4, 5, 9], karakas: [Jupiter, Moon], vargas: [D1, D9],
    matters: [personality.happiness, personality.temperament],
    asks: [contentment], near: [good_spirits, peace_of_mind],
    goal: contentment, baseline: 0.4,
    will: find contentment, well: the heart is easily at rest, ill: the heart is not easily satisfied,
    aspects: {
      whether: whether one is contented by nature, why: why nothing feels enough, how: how to find contentment}}

  progeny.children: {
    title: having children, sub_domain: having children, nature: hoped, ages: [20, 48], event: child, once: true,
    houses: [5, 9, 11], karakas: [Jupiter], vargas: [D1, D7], matters: [progeny.children, progeny.children_wellbeing],
    asks: [children, childbirth], near: [timely_child, joy_from_children],
    counsel: false, refer: fertility, advice: fertility, voice: hope, after: {child: {topic: progeny.second_child}},
    years: 4, shared: true, age_bound: true, effects: children, meanings: {9: fortune through children}, baseline: 0.25,
    will: have a child, well: the promise of children is sound, ill: a child may come after some wait,
    step: trying for a child, cautious: true,
    quotes: for,
    aspects: {
      whether: whether children are indicated, when: when a first child is most likely,
      what: what size of family is indicated}}

  progeny.conception_delay: {
    title: a delay in conceiving, sub_domain: having children, nature: feared, ages: [20, 48],
    houses: [5, 8, 6], karakas: [Jupiter, Saturn], vargas: [D1, D7], matters: [progeny.children, health.reproductive],
    asks: [timely_child, childbirth, children], near: [],
    like: progeny.children, voice: relief, goal: conceiving, years: 4, first: no_blame,
    after: {child: {topic: progeny.second_child}}, baseline: 0.2,
    will: have a child, well: a wait need not mean denial, ill: a child tends to come after a wait,
    relief: [9, 11],
    once: true,
    aspects: {
      whether: whether the difficulty in conceiving will persist, when: when a long wait for a child ends,
      why: why a child is delayed, how: how to approach a long wait for a child}}

  progeny.second_child: {
    title: another child, sub_domain: having children, nature: hoped, ages: [22, 48], event: child,
    houses: [7, 5, 11], karakas: [Jupiter, Moon], vargas: [D1, D7],
    matters: [progeny.children, progeny.children_wellbeing],
    asks: [childbirth], near: [children, large_family],
    like: progeny.children, years: 3, meanings: {7: the second child (the 3rd from the 5th)},
    will: have another child, well: there is room for the family to grow, ill: another child may come after some wait,
    aspects: {
      whether: whether another child is indicated, when: when another child is most likely,
      why: why another child is slow to come}}

  progeny.fertility_treatment: {
    title: a child through fertility treatment, sub_domain: having children, nature: hoped, ages: [22, 50],
    event: child,
    houses: [5, 8, 11], karakas: [Jupiter, Rahu, Venus], vargas: [D1, D7],
    matters: [progeny.children, health.reproductive, health.recovery],
    asks: [childbirth, children], near: [timely_child],
    like: progeny.children, first: treatment, years: 2, baseline: 0.25,
    will: have a child with treatment, well: the promise of children is there for treatment to build on,
    ill: it may ask for patience, step: false,
    aspects: {
      whether: whether the chart favours assisted conception, when: when the chart favours fertility treatment,
      why: why the chart shows obstacles during treatment}}

  progeny.pregnancy: {
    title: the months of pregnancy, sub_domain: having children, nature: hoped, ages: [18, 50],
    houses: [5, 1, 8], karakas: [Jupiter, Moon], vargas: [D1, D7],
    matters: [progeny.children, progeny.children_wellbeing, health.vitality],
    asks: [], near: [childbirth, good_health, constitution],
    like: progeny.children, voice: care, goal: a settled pregnancy, first: pregnancy, years: 1, advice: health,
    undated: true, counsel: false,
    will: have a settled pregnancy, well: these months are well supported,
    ill: these months call for rest and regular checks, step: false,
    aspects: {
      whether: whether the period is supportive for a pregnancy, what: what the months around the birth are like}}

  progeny.child_after_loss: {
    title: a child after a pregnancy loss, sub_domain: having children, nature: hoped, ages: [20, 48], event: child,
    houses: [5, 8, 12], karakas: [Jupiter, Moon, Ketu], vargas: [D1, D7],
    matters: [progeny.children, health.recovery, health.mind],
    asks: [childbirth, children], near: [joy_from_children],
    like: progeny.children, voice: relief, goal: having a child, when: trying again (once the doctor agrees),
    first: loss, years: 3,
    will: have a child, well: the promise of children still stands, ill: it may ask for time and gentleness,
    step: false,
    aspects: {
      whether: whether a child is indicated after a loss, when: when the chart favours trying again,
      why: why tradition sees a hard passage around children}}

  progeny.adoption: {
    title: adopting a child, sub_domain: having children, nature: hoped, ages: [25, 58], event: child,
    houses: [5, 9], karakas: [Jupiter, Saturn, Mercury], vargas: [D1, D7],
    matters: [progeny.adoption, progeny.children],
    asks: [adoption], near: [joy_from_children],
    refer: lawyer, shared: true, effects: children,
    will: be able to adopt, well: a child can come into the home and thrive, ill: the process tends to be slow,
    step: the adoption,
    aspects: {
      whether: whether adoption is favoured, when: when an adoption is most likely}}

  progeny.child_future: {
    title: your children's future, sub_domain: raising children, nature: hoped,
    houses: [5, 2, 9], karakas: [Jupiter, Sun], vargas: [D1, D7],
    matters: [progeny.children_wellbeing, progeny.children],
    asks: [child_fortunes], near: [child_character, joy_from_children],
    goal: a good future for the children, younger: career.general, effects: general, when: the children's progress,
    will: see the children do well, well: the children should be a source of pride,
    ill: the children find their way in their own time,
    aspects: {
      whether: whether the children will do well, when: when the children settle in life,
      what: what lies ahead for the children}}

  progeny.upbringing: {
    title: your child's nature and upbringing, sub_domain: raising children, nature: neutral,
    houses: [5, 4], karakas: [Jupiter, Moon, Mercury], vargas: [D1, D7],
    matters: [progeny.children_wellbeing, progeny.children, personality.temperament],
    asks: [child_character], near: [child_bond, joy_from_children],
    goal: a happy upbringing, describe: nature, subject: the child's nature, baseline: 0.2,
    will: raise a happy child, well: guidance tends to be well received,
    ill: the child needs patience more than pressure,
    advice: parenting,
    aspects: {
      what: what the child's nature is like, how: how to be a good parent to this child}}

  progeny.child_behaviour: {
    title: a child's difficult behaviour, sub_domain: raising children, nature: feared, ages: [22, 70],
    houses: [5, 6], karakas: [Jupiter, Mars, Rahu], vargas: [D1, D7],
    matters: [progeny.children_wellbeing, personality.conduct],
    asks: [child_character, child_bond], near: [joy_from_children],
    goal: an easier time with the child, years: 2, younger: personality.nature,
    will: have an easier time with the child, well: the child's good sense should reassert itself,
    ill: the child tends to push against guidance,
    advice: parenting,
    aspects: {
      when: when a child's difficult phase passes, why: why a child is acting up,
      how: how to handle a child's behaviour}}

  progeny.child_bond: {
    title: your bond with your children, sub_domain: raising children, nature: hoped,
    houses: [5, 1, 11], karakas: [Jupiter, Moon], vargas: [D1, D7],
    matters: [progeny.children_wellbeing, progeny.relatives],
    asks: [child_bond, joy_from_children], near: [child_character],
    goal: a close bond with the children,
    will: stay close to the children, well: affection with the children runs both ways,
    ill: closeness with the children takes effort,
    aspects: {
      whether: whether the children will be close to you, why: why a son or daughter has grown distant,
      how: how to grow closer to a son or daughter}}

  progeny.old_age_support: {
    title: your children's support in old age, sub_domain: raising children, nature: hoped,
    houses: [5, 4, 11], karakas: [Jupiter, Saturn], vargas: [D1, D7],
    matters: [progeny.children_wellbeing, timing.life_stage],
    asks: [joy_from_children, child_bond], near: [child_character, later_life],
    goal: support from children in old age,
    will: have the children's support in old age, well: the children tend to stand by their parents,
    ill: the children's help may come from a distance,
    aspects: {
      whether: whether the children will look after you, what: what family life is like in old age}}

  progeny.grandchildren: {
    title: grandchildren, sub_domain: raising children, nature: hoped, ages: [42, 90],
    houses: [9, 5], karakas: [Jupiter], vargas: [D1, D7],
    matters: [progeny.children, progeny.children_wellbeing, progeny.relatives],
    asks: [grandchildren], near: [family_fortunes],
    whom: child, derives: progeny.children,
    aspects: {
      whether: whether grandchildren are indicated, when: when a grandchild is most likely}}

  progeny.mother: {
    title: your bond with your mother, sub_domain: parents, nature: hoped,
    houses: [4, 1], karakas: [Moon], vargas: [D1, D12], matters: [progeny.mother, progeny.relatives, property.home],
    asks: [mother_bond], near: [mother_help, mother_care],
    goal: a warm bond with the mother, describe: bond, strands: 1, subject: the bond with the mother, baseline: 0.25,
    will: have a warm bond with the mother, well: the mother is a source of comfort,
    ill: closeness with the mother takes effort,
    aspects: {
      whether: whether the bond with the mother will be warm, what: what the mother and her influence are like,
      why: why there is friction with the mother, how: how to mend things with the mother}}

  progeny.father: {
    title: your bond with your father, sub_domain: parents, nature: hoped,
    houses: [9, 1], karakas: [Sun], vargas: [D1, D12], matters: [progeny.father, progeny.relatives],
    yogas: [Pitru Dosha],
    asks: [father_bond], near: [father_help, father_care],
    goal: a warm bond with the father, describe: bond, strands: 1, subject: the bond with the father,
    will: have a warm bond with the father, well: the father is a source of support,
    ill: understanding with the father takes effort,
    aspects: {
      whether: whether the father will be supportive, what: what the father and his influence are like,
      why: why there is friction with the father, how: how to mend things with the father}}

  progeny.parents_fortunes: {
    title: your parents' fortunes, sub_domain: parents, nature: hoped,
    houses: [9, 4, 10], karakas: [Sun, Moon, Jupiter], vargas: [D1, D12], matters: [progeny.father, progeny.mother],
    asks: [father_fortunes, mother_fortunes], near: [father_health, mother_health],
    whom: parents, derives: wealth.general,
    aspects: {
      whether: whether the parents' circumstances will improve, what: what lies ahead for the parents}}

  progeny.parent_care: {
    title: looking after your parents, sub_domain: parents, nature: hoped,
    houses: [4, 9, 6], karakas: [Moon, Sun, Saturn], vargas: [D1, D12],
    matters: [progeny.mother, progeny.father, spirituality.dharma],
    asks: [mother_care, father_care], near: [family_duty, mother_bond, father_bond],
    goal: being able to look after the parents,
    after: {loss_of_mother: {topic: progeny.father}, loss_of_father: {topic: progeny.mother}},
    will: be able to look after the parents, well: duty at home can be carried with grace,
    ill: care for the parents competes with other claims,
    aspects: {
      whether: whether you can be there for your parents, how: how to care for ageing parents}}

  progeny.sibling_bond: {
    title: your bond with your brothers and sisters, sub_domain: siblings, nature: hoped,
    houses: [3, 11], karakas: [Mars, Jupiter], vargas: [D1, D3], matters: [progeny.siblings, progeny.relatives],
    asks: [sibling_bond, sibling_help], near: [],
    goal: a close bond with brothers and sisters, describe: bond, strands: 1,
    subject: the bond with brothers and sisters, baseline: 0.3,
    will: be on good terms with brothers and sisters, well: brothers and sisters tend to stand by each other,
    ill: friction between siblings flares easily,
    aspects: {
      whether: whether brothers and sisters will stand by you, what: what your brothers and sisters are like,
      why: why there is friction between siblings, how: how to make peace with a brother or sister}}

  progeny.sibling_fortunes: {
    title: a brother's or sister's fortunes, sub_domain: siblings, nature: hoped,
    houses: [3, 11, 12], karakas: [Mars, Mercury], vargas: [D1, D3], matters: [progeny.siblings, timing.fortune],
    asks: [sibling_fortunes], near: [sibling_health],
    goal: a good future for a brother or sister, effects: general, baseline: 0.25,
    will: see a brother or sister do well, well: brothers and sisters tend to make their way,
    ill: brothers and sisters settle in their own time,
    aspects: {
      whether: whether a brother or sister will do well, when: when a brother or sister settles in life}}

  progeny.family_peace: {
    title: peace in the family, sub_domain: family life, nature: hoped,
    houses: [2, 4], karakas: [Moon, Jupiter, Venus], vargas: [D1, D12],
    matters: [progeny.relatives, personality.happiness, property.home],
    asks: [family_peace], near: [relatives, home_comfort, family_fortunes],
    years: 2,
    will: have peace at home, well: the family tends to close ranks after a quarrel,
    ill: small things easily set the household at odds,
    aspects: {
      whether: whether home life will be peaceful, when: when quarrels at home die down,
      what: what family life is like, why: why the household quarrels, how: how to bring harmony to the home}}

  progeny.joint_family: {
    title: living in a joint family, sub_domain: family life, nature: neutral,
    houses: [2, 4, 12], karakas: [Jupiter, Moon, Ketu], vargas: [D1, D4],
    matters: [progeny.relatives, property.home, progeny.siblings],
    asks: [family_together], near: [family_peace, relatives],
    when: a change in the household,
    will: do well in the joint family, well: a shared household tends to be a support,
    ill: a shared household tends to chafe, leave: setting up a separate home,
    aspects: {
      whether: whether to stay in the joint family or live apart, when: when a separate household is most likely,
      how: how to manage or leave a shared household}}

  progeny.relatives: {
    title: dealings with relatives, sub_domain: family life, nature: hoped,
    houses: [2, 6, 3], karakas: [Mercury, Jupiter], vargas: [D1, D12],
    matters: [progeny.relatives, personality.friends],
    asks: [relatives], near: [money_from_kin, family_peace],
    goal: good relations with relatives,
    will: be on good terms with relatives, well: relatives tend to be a support,
    ill: relatives tend to take more than they give,
    aspects: {
      whether: whether relatives will be helpful, why: why relatives turn cold or interfere,
      how: how to deal with difficult relatives}}

  progeny.reconciliation: {
    title: reconciling with an estranged family, sub_domain: family life, nature: hoped,
    houses: [2, 11, 4], karakas: [Moon, Jupiter, Ketu], vargas: [D1, D12],
    matters: [progeny.relatives, progeny.father, progeny.mother],
    asks: [family_reunion], near: [relatives, family_together, family_peace],
    years: 3,
    will: be reconciled with the family, well: family ties can mend, ill: a family breach tends to be slow to heal,
    aspects: {
      whether: whether an estranged family will reunite, when: when contact is most likely to resume,
      how: how to reach out after a long silence}}

  progeny.family_duty: {
    title: the weight of family duties, sub_domain: family life, nature: feared,
    houses: [2, 6, 10], karakas: [Saturn, Moon], vargas: [D1, D12],
    matters: [progeny.relatives, progeny.siblings, wealth.hardship],
    asks: [-family_duty], near: [family_peace, relatives],
    goal: a lighter load at home, years: 3,
    will: carry a lighter load at home, well: the family can come to share the load,
    ill: the family's load tends to fall on one person,
    quotes: none,
    aspects: {
      when: when family duties grow lighter, why: why the family's load falls on you}}

  progeny.stepfamily: {
    title: life in a stepfamily, sub_domain: family life, nature: hoped,
    houses: [2, 5, 4], karakas: [Saturn, Moon, Jupiter], vargas: [D1, D12],
    matters: [progeny.relatives, progeny.adoption, progeny.children_wellbeing],
    asks: [], near: [family_peace, child_bond, relatives],
    goal: harmony in a stepfamily,
    will: have harmony in the stepfamily, well: new family ties can take root,
    ill: trust in the new family builds slowly,
    aspects: {
      whether: whether step-relations will accept one another, how: how to build trust in a stepfamily}}

  property.own_home: {
    title: a home of your own, sub_domain: buying and building, nature: hoped, ages: [21, 85], event: home_purchase,
    houses: [4, 11, 2], karakas: [Mars, Moon, Venus], vargas: [D1, D4], matters: [property.home, property.land],
    asks: [own_home], near: [new_house, fine_house, land],
    goal: owning a home, describe: home, strands: 1, subject: a home,
    will: own a home, well: a home of one's own is well promised, ill: a home tends to come later and with some strain,
    step: buying a home,
    aspects: {
      whether: whether owning a home is likely, when: when a home is most likely to be bought,
      what: what kind of home comes or suits, why: why buying a home keeps falling through,
      how: how to go about buying a home}}

  property.construction: {
    title: building a house, sub_domain: buying and building, nature: hoped, ages: [21, 85],
    houses: [4, 3, 11], karakas: [Mars, Saturn], vargas: [D1, D4],
    matters: [property.home, property.land, wealth.losses],
    asks: [new_house], near: [own_home, fine_house, kind_of_house],
    will: get the house built, well: building tends to be carried through,
    ill: building tends to run over time and budget, step: building,
    aspects: {
      whether: whether the house will be built, when: when building begins and ends, why: why building work stalls,
      how: how to see the building through}}

  property.land: {
    title: buying land, sub_domain: buying and building, nature: hoped, ages: [21, 85],
    houses: [4, 11], karakas: [Mars, Saturn], vargas: [D1, D4], matters: [property.land, career.agriculture],
    asks: [land], near: [land_income],
    baseline: 0.4,
    will: own land, well: land tends to come and to stay, ill: land deals tend to meet hitches, step: buying land,
    aspects: {
      whether: whether owning land is likely, when: when land is most likely to be bought,
      what: what kind of land suits, how: how to buy land safely}}

  property.sale: {
    title: selling a property, sub_domain: selling and letting, nature: hoped, ages: [21, 95],
    houses: [3, 4, 11], karakas: [Mars, Mercury], vargas: [D1, D4],
    matters: [property.land, property.home, wealth.income],
    asks: [property_sale], near: [land_income, income],
    years: 2,
    will: sell on fair terms, well: a buyer and fair terms should be found,
    ill: a sale tends to be slow or to need a lower price, step: the sale, pending: true,
    advice: selling,
    aspects: {
      whether: whether the property will sell well, when: when a sale is most likely,
      why: why the property does not sell, how: how to bring about a sale}}

  property.investment: {
    title: investing in property, sub_domain: selling and letting, nature: hoped, ages: [21, 85],
    houses: [4, 5, 11], karakas: [Mars, Jupiter], vargas: [D1, D4],
    matters: [property.land, wealth.income, wealth.savings], yogas: [Dhana],
    asks: [several_houses, land_income, land], near: [own_home, keeping_property],
    baseline: 0.45,
    will: gain from property, well: property tends to hold and add value, ill: money in property tends to get tied up,
    step: the investment,
    aspects: {
      whether: whether property brings profit, when: when property gives its best return,
      what: what kind of property is the best investment}}

  property.rental_income: {
    title: tenants and rent, sub_domain: selling and letting, nature: hoped, ages: [21, 95],
    houses: [4, 11, 6], karakas: [Venus, Mercury], vargas: [D1, D4],
    matters: [property.home, wealth.income, wealth.source],
    asks: [land_income], near: [several_houses],
    goal: a steady income from rent, years: 2, baseline: 0.35,
    will: get a steady rent, well: property tends to earn its keep, ill: tenancies tend to be uneven, step: letting it,
    quotes: none,
    aspects: {
      whether: whether letting will pay, when: when a tenant is most likely to come, why: why tenancies go badly,
      how: how to deal with tenants}}

  property.possession: {
    title: the handover of a booked home, sub_domain: buying and building, nature: hoped, ages: [21, 85],
    houses: [4, 8, 11], karakas: [Saturn, Mars], vargas: [D1, D4], matters: [property.home, property.loss],
    asks: [new_house, own_home], near: [plans_succeed],
    years: 3,
    will: get possession, well: a promised home tends to be delivered, ill: the handover tends to slip, pending: true,
    quotes: none,
    aspects: {
      whether: whether the builder will deliver, when: when possession and registration are most likely,
      why: why the handover is delayed}}

  property.ancestral: {
    title: ancestral house and land, sub_domain: family property, nature: hoped,
    houses: [4, 8, 9], karakas: [Mars, Saturn, Sun], vargas: [D1, D4, D12],
    matters: [property.land, property.home, wealth.inheritance],
    asks: [inheritance, peace_with_heirs], near: [keeping_property, land],
    goal: a share in ancestral property, refer: lawyer, welcome: [8],
    after: {loss_of_father: {topic: property.ancestral}, loss_of_mother: {topic: property.ancestral}},
    will: get a share of the family property, well: family property tends to come down as it should,
    ill: a share tends to come only after delay or dispute, cautious: true,
    aspects: {
      whether: whether ancestral house or land comes to you, when: when it is most likely to be divided or transferred,
      what: 'what part comes, and what it brings', how: how to settle and look after it}}

  property.vehicle: {
    title: buying a vehicle, sub_domain: vehicles, nature: hoped, ages: [18, 85],
    houses: [4, 11], karakas: [Venus], vargas: [D1, D16], matters: [property.vehicles, wealth.comforts],
    yogas: [Malavya],
    asks: [vehicle], near: [vehicle_ease],
    years: 3, refer: false, advice: wealth, describe: vehicle, strands: 1, subject: a vehicle,
    meanings: {4: vehicles and comforts}, baseline: 0.35,
    will: own a vehicle, well: vehicles and comforts come readily, ill: a vehicle tends to come later than planned,
    step: buying the vehicle,
    aspects: {
      whether: whether owning a vehicle is likely, when: when a vehicle is most likely to be bought,
      what: what kind and colour of vehicle suits, how: how to go about buying a vehicle}}

  property.vehicle_trouble: {
    title: trouble with a vehicle, sub_domain: vehicles, nature: feared, ages: [18, 90],
    houses: [4, 6, 12], karakas: [Venus, Mars, Saturn], vargas: [D1, D16], matters: [property.vehicles, wealth.losses],
    asks: [vehicle_ease], near: [safety],
    goal: trouble-free motoring, refer: false, advice: safety, meanings: {4: vehicles and comforts},
    will: have less trouble with the vehicle, well: vehicles tend to serve well,
    ill: vehicles tend to need repeated attention,
    quotes: none,
    aspects: {
      whether: whether the vehicle will go on giving trouble, why: why vehicles keep breaking down,
      how: how to deal with a troublesome vehicle}}

  property.home_comfort: {
    title: the house you live in, sub_domain: living at home, nature: neutral,
    houses: [4, 1], karakas: [Moon, Venus], vargas: [D1, D4], matters: [property.home, personality.happiness],
    asks: [home_comfort, fine_house], near: [kind_of_house, house_repair],
    goal: comfort at home, refer: false, describe: home, strands: 1, subject: a home,
    will: be comfortable in this home, well: home tends to be a place of rest, ill: it is hard to feel settled at home,
    leave: moving house,
    aspects: {
      whether: whether the present house suits, what: what direction and setting suit, why: why the house feels wrong,
      how: how to make the house more comfortable}}

  property.renovation: {
    title: renovating a home, sub_domain: living at home, nature: hoped, ages: [21, 90],
    houses: [4, 12], karakas: [Venus, Mars], vargas: [D1, D4],
    matters: [property.home, wealth.comforts, wealth.losses],
    asks: [house_repair, new_house], near: [fine_house, home_comfort],
    will: see the renovation go well, well: work on the home tends to repay itself,
    ill: work on the home tends to overrun, step: the renovation,
    aspects: {
      whether: whether renovation will go well, when: when to renovate}}

  property.renting: {
    title: finding a home to rent, sub_domain: living at home, nature: hoped, ages: [18, 90], event: move,
    houses: [4, 3, 12], karakas: [Moon, Mercury], vargas: [D1, D4], matters: [property.home, travel.relocation],
    asks: [new_house, moving], near: [home_comfort],
    years: 1,
    will: find a good home to rent, well: a suitable home tends to turn up,
    ill: the search tends to take longer than planned, step: the move, pending: true,
    quotes: none,
    aspects: {
      whether: whether a good rented home will be found, when: when a change of rented home is most likely}}

  property.commercial: {
    title: owning a shop or office, sub_domain: buying and building, nature: hoped, ages: [21, 80],
    houses: [4, 10, 7], karakas: [Mercury, Mars], vargas: [D1, D4], matters: [property.land, career.business],
    asks: [several_houses], near: [land, land_income, business],
    will: own business premises, well: premises tend to prove an asset, ill: premises tend to tie up money,
    step: buying premises,
    quotes: none,
    aspects: {
      whether: whether owning business premises is likely, when: when premises are most likely to be bought,
      what: what premises suit}}

  property.allotment: {
    title: a home under a public scheme, sub_domain: buying and building, nature: hoped, ages: [21, 85],
    houses: [4, 11, 10], karakas: [Sun, Mars], vargas: [D1, D4],
    matters: [property.home, career.government, wealth.windfall],
    asks: [own_home], near: [land, official_favour],
    will: get an allotment, well: a home is well promised, ill: an allotment may take several tries, pending: true,
    cautious: true,
    quotes: none,
    aspects: {
      whether: whether an allotment is likely, when: when an allotment is most likely}}

  property.losing_property: {
    title: losing a house or land, sub_domain: loss, nature: feared,
    houses: [4, 12, 8], karakas: [Saturn, Rahu, Mars], vargas: [D1, D4],
    matters: [property.loss, property.land, property.home],
    asks: [keeping_property], near: [own_home, land],
    goal: keeping the property, advice: litigation, refer: lawyer, helper: Mars, fear: losing the property,
    baseline: 0,
    will: keep the property, well: the hold on property is firm, ill: the hold on property needs guarding,
    quotes: for,
    aspects: {
      whether: whether a house or land is at risk, how: how to hold on to it}}

  property.lost_valuables: {
    title: mislaid valuables, sub_domain: loss, nature: hoped,
    houses: [2, 4, 11], karakas: [Moon, Jupiter, Venus], vargas: [D1, D4],
    matters: [property.valuables, wealth.losses],
    asks: [recovering_valuables], near: [no_theft, valuables],
    goal: keeping and recovering valuables, first: lost, refer: false, advice: lost, years: 1,
    will: recover what was lost, well: possessions tend to come back, ill: what is mislaid is slow to turn up,
    aspects: {
      whether: whether a mislaid valuable will be found, what: what sort of place it may be in}}

  remedies.general: {
    title: remedies in general, sub_domain: general, nature: hoped,
    houses: [9, 1, 5], karakas: [Jupiter, Sun], vargas: [D1, D9],
    matters: [remedies.worship, remedies.mantra, remedies.charity],
    asks: [recitation],
    aspects: {
      whether: whether remedies are called for, what: what which remedies suit the chart,
      when: when to begin remedies and for how long, why: why remedies have not helped}}

  remedies.gemstone: {
    title: a gemstone, sub_domain: stones and objects, nature: hoped,
    houses: [1, 9, 5], karakas: [Sun, Jupiter, Venus], vargas: [D1, D9], matters: [remedies.gems, timing.fortune],
    asks: [gemstone, helpful_graha], near: [worn_metal],
    refer: gem, describe: remedies.gems,
    aspects: {
      whether: whether a stone suits, what: what which stone suits, when: when to put on a stone,
      how: how to wear a stone}}

  remedies.mantra: {
    title: a mantra, sub_domain: recitation, nature: hoped,
    houses: [5, 9, 2], karakas: [Jupiter, Mercury], vargas: [D1, D20],
    matters: [remedies.mantra, remedies.worship, spirituality.devotion],
    asks: [recitation], near: [worship],
    describe: remedies.mantra,
    aspects: {
      whether: whether a mantra suits, what: what which mantra suits, how: how to recite a mantra}}

  remedies.puja: {
    title: a puja or homa, sub_domain: rites, nature: hoped,
    houses: [9, 5], karakas: [Jupiter, Sun], vargas: [D1, D20],
    matters: [remedies.rites, remedies.worship, spirituality.devotion, remedies.mantra],
    asks: [worship, rite], near: [recitation],
    describe: remedies.worship,
    aspects: {
      whether: whether a ceremony is called for, what: what which ceremony suits, when: when to hold a ceremony}}

  remedies.fasting: {
    title: a fast, sub_domain: rites, nature: hoped,
    houses: [6, 9], karakas: [Moon, Saturn], vargas: [D1, D20],
    matters: [remedies.rites, remedies.worship, spirituality.dharma],
    asks: [], near: [rite, recitation, vows],
    describe: fast, refer: fast,
    aspects: {
      whether: whether a fast is advised, what: what which fast suits, how: how to keep a fast}}

  remedies.donation: {
    title: giving as a remedy, sub_domain: giving, nature: hoped,
    houses: [12, 9], karakas: [Jupiter, Saturn], vargas: [D1, D9], matters: [remedies.charity, spirituality.dharma],
    asks: [donation], near: [rite],
    describe: remedies.charity,
    aspects: {
      what: what to give, when: when to give, how: how to give}}

  remedies.amulet: {
    title: 'a rudraksha, yantra or lucky object', sub_domain: stones and objects, nature: hoped,
    houses: [1, 5, 8], karakas: [Ketu, Jupiter], vargas: [D1, D20], matters: [remedies.gems, remedies.worship],
    asks: [worn_metal], near: [gemstone, recitation],
    describe: amulet, refer: gem,
    aspects: {
      whether: whether an object suits, what: what which object suits}}

  remedies.saturn: {
    title: remedies for Saturn, sub_domain: planets, nature: hoped,
    houses: [8, 12, 6], karakas: [Saturn], vargas: [D1, D9],
    matters: [remedies.worship, remedies.charity, remedies.mantra],
    asks: [recitation],
    movers: [Saturn],
    aspects: {
      what: what which remedies are given for Saturn, how: how to carry out remedies for Saturn}}

  remedies.nodes: {
    title: remedies for Rahu and Ketu, sub_domain: planets, nature: hoped,
    houses: [8, 12], karakas: [Rahu, Ketu], vargas: [D1, D9],
    matters: [remedies.rites, remedies.mantra, remedies.charity], yogas: [Kala Sarpa],
    asks: [recitation],
    movers: [Rahu, Ketu],
    aspects: {
      what: what which remedies are given for Rahu and Ketu, how: how to carry out remedies for Rahu and Ketu}}

  remedies.weak_planet: {
    title: strengthening a weak planet, sub_domain: planets, nature: hoped,
    houses: [1, 6, 9], karakas: [Sun, Moon, Jupiter], vargas: [D1, D9],
    matters: [remedies.worship, remedies.mantra, remedies.gems],
    asks: [recitation],
    aspects: {
      what: what which remedies are given for a weak planet, how: how to strengthen a weak planet}}

  remedies.ancestors: {
    title: rites for the ancestors, sub_domain: rites, nature: hoped,
    houses: [9, 8, 5], karakas: [Sun, Rahu], vargas: [D1, D12],
    matters: [remedies.rites, remedies.charity, progeny.father], yogas: [Pitru Dosha],
    asks: [ancestral_rite, ancestors], near: [rite, donation],
    first: ancestors, movers: [Sun],
    after: {loss_of_father: {topic: remedies.ancestors}, loss_of_mother: {topic: remedies.ancestors}, loss_of_spouse: {topic: remedies.ancestors}},
    aspects: {
      whether: whether rites for the ancestors are called for, how: how to honour the ancestors}}

  remedies.evil_eye: {
    title: protection from the evil eye, sub_domain: protection, nature: hoped,
    houses: [6, 8, 12], karakas: [Rahu, Mars], vargas: [D1, D30],
    matters: [remedies.rites, remedies.mantra, litigation.enemies],
    asks: [], near: [recitation, rite, worship],
    first: evil_eye, movers: [Rahu],
    aspects: {
      whether: whether protective rites are called for, how: how protection is traditionally sought}}

  remedies.marriage: {
    title: remedies for marriage and love, sub_domain: for a purpose, nature: hoped,
    houses: [7, 2], karakas: [Venus, Jupiter], vargas: [D1, D9],
    matters: [remedies.worship, remedies.rites, marriage.prospects],
    asks: [recitation],
    goal: marriage and love,
    aspects: {
      what: what which remedies are given for marriage and love}}

  remedies.livelihood: {
    title: remedies for work and money, sub_domain: for a purpose, nature: hoped,
    houses: [10, 11, 2], karakas: [Jupiter, Mercury, Sun], vargas: [D1, D10],
    matters: [remedies.worship, remedies.mantra, wealth.income],
    asks: [recitation],
    goal: work and money,
    aspects: {
      what: what which remedies are given for work and money}}

  remedies.wellbeing: {
    title: remedies for health and peace of mind, sub_domain: for a purpose, nature: hoped,
    houses: [1, 4, 6], karakas: [Sun, Moon], vargas: [D1, D30],
    matters: [remedies.mantra, remedies.worship, health.recovery],
    asks: [recitation],
    refer: doctor, goal: health and peace of mind,
    aspects: {
      what: what which observances are offered alongside care for health}}

  remedies.children: {
    title: remedies for children and their studies, sub_domain: for a purpose, nature: hoped,
    houses: [5, 9, 4], karakas: [Jupiter, Mercury], vargas: [D1, D7],
    matters: [remedies.worship, remedies.mantra, progeny.children],
    asks: [remedy_for_children], near: [recitation, worship, donation],
    goal: children and their studies,
    aspects: {
      what: what which remedies are given for children and study}}

  spirituality.growth: {
    title: spiritual growth, sub_domain: inner life, nature: hoped,
    houses: [9, 12, 5], karakas: [Jupiter, Ketu], vargas: [D1, D20],
    matters: [spirituality.devotion, spirituality.liberation, spirituality.dharma],
    asks: [faith, spiritual_practice, liberation], near: [dharma, scripture],
    describe: devotion, subject: a spiritual path, baseline: 0.35,
    will: grow spiritually, well: faith deepens naturally with the years, ill: the inner life has to be made room for,
    aspects: {
      whether: whether there is a spiritual leaning, when: when the inner life deepens,
      what: what which spiritual path suits, how: how to grow spiritually in daily life}}

  spirituality.meditation: {
    title: meditation and daily practice, sub_domain: practice, nature: hoped,
    houses: [5, 12], karakas: [Moon, Ketu], vargas: [D1, D20],
    matters: [spirituality.liberation, spirituality.devotion, health.mind, spirituality.dharma],
    asks: [spiritual_practice], near: [concentration, liberation, faith],
    describe: devotion,
    will: keep up a fruitful practice, well: the mind turns inward readily, ill: practice is easily broken off,
    aspects: {
      whether: whether meditation will bear fruit, what: what which kind of meditation suits,
      why: why practice keeps breaking, how: how to keep a steady practice}}

  spirituality.guru: {
    title: finding a guru, sub_domain: teachers, nature: hoped,
    houses: [9, 5], karakas: [Jupiter], vargas: [D1, D20], matters: [spirituality.teacher, spirituality.devotion],
    asks: [guru], near: [faith, spiritual_practice],
    will: find a true teacher, well: guidance tends to come when it is sought,
    ill: the right teacher tends to come after some searching,
    aspects: {
      whether: whether a true guru will be found, when: when a guru or initiation comes,
      what: what the guru and the bond will be like, why: why teachers disappoint or stay out of reach}}

  spirituality.pilgrimage: {
    title: a pilgrimage, sub_domain: pilgrimage, nature: hoped,
    houses: [9, 12], karakas: [Jupiter], vargas: [D1, D20],
    matters: [spirituality.pilgrimage, spirituality.devotion, travel.journeys],
    asks: [pilgrimage], near: [faith],
    will: make the pilgrimage, well: holy places tend to call and the way to open,
    ill: a pilgrimage tends to be put off, step: the pilgrimage,
    aspects: {
      whether: whether a pilgrimage will come about, when: when a pilgrimage is likely,
      what: what which holy places suit, why: why a pilgrimage keeps being put off}}

  spirituality.renunciation: {
    title: renouncing worldly life, sub_domain: renunciation, nature: neutral,
    houses: [12, 9, 10], karakas: [Saturn, Ketu], vargas: [D1, D20],
    matters: [spirituality.renunciation, spirituality.liberation, spirituality.devotion, spirituality.dharma],
    yogas: [Pravrajya],
    asks: [renunciation], near: [liberation, vows],
    otherwise: a spiritual life within the household, baseline: 0.8,
    will: take to a life of renunciation, well: the pull away from the world is real, ill: worldly ties keep their hold,
    aspects: {
      whether: whether a monastic life is indicated, when: when withdrawal from worldly life comes,
      why: why worldly things have lost their pull, how: how to square detachment with duty}}

  spirituality.moksha: {
    title: liberation and self-knowledge, sub_domain: liberation, nature: hoped,
    houses: [12, 8, 4], karakas: [Ketu, Jupiter], vargas: [D1, D20],
    matters: [spirituality.liberation, spirituality.renunciation, spirituality.dharma, spirituality.devotion],
    asks: [liberation], near: [renunciation, scripture],
    will: make real progress towards liberation, well: letting go comes naturally, ill: letting go has to be learned,
    aspects: {
      whether: whether the chart leans towards liberation, what: what binds the soul and what frees it,
      how: how to work towards liberation}}

  spirituality.purpose: {
    title: life's purpose, sub_domain: dharma, nature: neutral,
    houses: [9, 1, 5], karakas: [Sun, Jupiter], vargas: [D1, D9],
    matters: [spirituality.dharma, spirituality.liberation],
    asks: [dharma, good_works], near: [liberation, spiritual_guiding],
    goal: a clear sense of purpose, describe: purpose, described_by: [atma, lord], baseline: 0.45,
    will: find a clear purpose, well: a sense of direction comes naturally, ill: purpose is found by trial,
    aspects: {
      whether: whether one is living one's purpose, when: when a sense of purpose arrives,
      what: what the life's purpose is, how: how to live by one's purpose}}

  spirituality.past_life: {
    title: karma from past lives, sub_domain: karma, nature: neutral,
    houses: [5, 8, 12], karakas: [Ketu, Saturn], vargas: [D1, D60],
    matters: [spirituality.dharma, spirituality.liberation, timing.fortune],
    asks: [], near: [ancestors, dharma, liberation],
    goal: working through old karma, voice: relief, describe: purpose, described_by: [atma, lord],
    subject: the lesson carried into this life,
    will: work through old karma, well: past merit is there to draw on, ill: old patterns ask to be worked through,
    aspects: {
      whether: whether old karma weighs on this life, when: when old karma eases,
      what: what is carried from past lives, how: how to work through old karma by conduct}}

  spirituality.deity: {
    title: the chosen deity, sub_domain: devotion, nature: neutral,
    houses: [5, 9], karakas: [Jupiter, Sun], vargas: [D1, D20],
    matters: [spirituality.devotion, remedies.worship, spirituality.dharma],
    asks: [deity], near: [faith],
    goal: a bond with a chosen deity, describe: deity, described_by: [karakamsha, lord], strands: 1,
    subject: the ishta devata,
    will: feel close to a chosen deity, well: devotion comes naturally, ill: devotion grows by regular practice,
    aspects: {
      whether: whether there is a bond with a deity and its grace, what: what which deity the chart points to,
      why: why one is drawn to a deity, how: how to deepen the bond with the deity}}

  spirituality.faith: {
    title: faith and doubt, sub_domain: devotion, nature: hoped,
    houses: [9, 4], karakas: [Jupiter, Moon], vargas: [D1, D20], matters: [spirituality.devotion, health.mind],
    asks: [faith], near: [spiritual_practice, unorthodox_faith],
    goal: a steady faith, baseline: 0.35,
    will: keep a steady faith, well: faith outlasts doubt, ill: faith is tested by doubt,
    aspects: {
      whether: whether faith will hold or return, when: when a spell of doubt passes, why: why belief has weakened,
      how: how to rebuild faith}}

  spirituality.occult: {
    title: astrology and occult study, sub_domain: hidden knowledge, nature: hoped,
    houses: [8, 5], karakas: [Ketu, Mercury], vargas: [D1, D20], matters: [spirituality.occult, education.scholarship],
    asks: [astrology, occult, mantra_skill], near: [intuition],
    will: do well in occult study, well: hidden subjects open up readily, ill: hidden subjects need a teacher and time,
    step: such study,
    aspects: {
      whether: whether there is a gift for occult study, when: when occult study bears fruit,
      what: what which occult subject suits, how: how to advance in occult study}}

  spirituality.intuition: {
    title: intuition and meaningful dreams, sub_domain: hidden knowledge, nature: neutral,
    houses: [12, 8, 5], karakas: [Moon, Ketu], vargas: [D1, D20],
    matters: [spirituality.occult, health.sleep, education.intelligence],
    asks: [intuition], near: [occult],
    will: be able to trust intuition, well: hunches tend to be sound, ill: hunches need checking against facts,
    aspects: {
      whether: whether intuition is strong, what: what dreams and hunches signify,
      why: why premonitions and vivid dreams come, how: how to develop intuition}}

  spirituality.service: {
    title: selfless service and good works, sub_domain: dharma, nature: hoped,
    houses: [9, 12, 6], karakas: [Jupiter, Saturn], vargas: [D1, D20],
    matters: [spirituality.dharma, remedies.charity],
    asks: [good_works], near: [generosity, dharma],
    baseline: 0.35,
    will: do real good for others, well: giving comes naturally, ill: good works have to be made room for,
    aspects: {
      whether: whether good works will be a part of life, when: when the time for good works comes,
      what: what which kind of service suits}}

  spirituality.scripture: {
    title: the study of scripture, sub_domain: practice, nature: hoped,
    houses: [9, 5, 2], karakas: [Jupiter, Mercury], vargas: [D1, D20],
    matters: [spirituality.teacher, education.scholarship, spirituality.devotion],
    asks: [scripture], near: [higher_learning],
    baseline: 0.3,
    will: go deep in scripture, well: sacred learning comes readily, ill: sacred learning needs a teacher and time,
    aspects: {
      whether: whether sacred texts will be mastered, what: what which sacred texts suit,
      how: how to go deeper in scripture}}

  spirituality.guiding: {
    title: guiding others spiritually, sub_domain: teachers, nature: hoped,
    houses: [9, 10, 5], karakas: [Jupiter, Sun], vargas: [D1, D20], matters: [spirituality.teacher, career.advisory],
    asks: [spiritual_guiding], near: [priestly_work, teaching],
    will: guide others well, well: others tend to seek this counsel, ill: the role of guide comes late,
    aspects: {
      whether: whether one will guide others spiritually, when: when the role of guide begins,
      what: what kind of guide one would be}}

  spirituality.other_faith: {
    title: a faith other than the family's, sub_domain: devotion, nature: neutral,
    houses: [9, 8], karakas: [Rahu, Jupiter], vargas: [D1, D20], matters: [spirituality.devotion, progeny.relatives],
    asks: [unorthodox_faith], near: [faith],
    link: [9, 8], otherwise: keeping to the family tradition, goal: a change of faith,
    will: take to another faith, well: belief can range beyond custom, ill: belief keeps close to its roots,
    aspects: {
      whether: whether a change of tradition is likely, why: why another tradition attracts,
      how: how to follow one's own faith within the family}}

  spirituality.vows: {
    title: vows and austerity, sub_domain: practice, nature: hoped,
    houses: [9, 6, 1], karakas: [Saturn, Jupiter], vargas: [D1, D20],
    matters: [spirituality.renunciation, spirituality.dharma, personality.conduct],
    asks: [vows], near: [self_control, spiritual_practice, renunciation],
    will: keep the vow, well: resolve tends to hold, ill: resolve needs a modest vow to start from,
    aspects: {
      whether: whether a vow can be kept, why: why vows get broken, how: how to keep a vow}}

  timing.current_dasha: {
    title: the dasha you are running, sub_domain: dashas, nature: neutral,
    houses: [1], karakas: [Moon], vargas: [D1, D9], matters: [timing.period, timing.fortune],
    kind: current_dasha,
    aspects: {
      whether: whether the running dasha is favourable, when: when the running dasha ends,
      what: what dasha is running and what it brings, why: why the running dasha is not giving its results,
      how: how to make the most of the running dasha}}

  timing.next_dasha: {
    title: the coming dasha, sub_domain: dashas, nature: neutral,
    houses: [1, 9], karakas: [Moon], vargas: [D1, D9], matters: [timing.period, timing.life_stage],
    kind: next_dasha,
    aspects: {
      whether: whether the coming dasha is an easier one, when: when the next dasha begins,
      what: what the next dasha is and what it brings}}

  timing.antardasha: {
    title: the sub-periods of your dasha, sub_domain: dashas, nature: neutral,
    houses: [1, 11], karakas: [Moon], vargas: [D1, D9], matters: [timing.period, timing.fortune],
    kind: antardasha,
    aspects: {
      whether: whether the sub-period is favourable, when: when the sub-periods change,
      what: what the sub-period brings}}

  timing.saturn_dasha: {
    title: Saturn's dasha, sub_domain: dashas of the grahas, nature: neutral,
    houses: [], karakas: [Saturn], vargas: [D1, D9], matters: [timing.period, career.service],
    kind: named_dasha,
    aspects: {
      whether: whether Saturn's dasha is favourable, when: when Saturn's dasha runs, what: what Saturn's dasha brings,
      why: why Saturn's dasha is hard, how: how to go through Saturn's dasha}}

  timing.rahu_dasha: {
    title: Rahu's dasha, sub_domain: dashas of the grahas, nature: neutral,
    houses: [], karakas: [Rahu], vargas: [D1, D9], matters: [timing.period, health.mind],
    kind: named_dasha,
    aspects: {
      whether: whether Rahu's dasha is favourable, when: when Rahu's dasha runs, what: what Rahu's dasha brings,
      why: why Rahu's dasha is unsettling, how: how to go through Rahu's dasha}}

  timing.ketu_dasha: {
    title: Ketu's dasha, sub_domain: dashas of the grahas, nature: neutral,
    houses: [], karakas: [Ketu], vargas: [D1, D9], matters: [timing.period, spirituality.renunciation],
    kind: named_dasha,
    aspects: {
      whether: whether Ketu's dasha is favourable, when: when Ketu's dasha runs, what: what Ketu's dasha brings,
      how: how to go through Ketu's dasha}}

  timing.jupiter_dasha: {
    title: Jupiter's dasha, sub_domain: dashas of the grahas, nature: neutral,
    houses: [], karakas: [Jupiter], vargas: [D1, D9], matters: [timing.period, timing.fortune],
    kind: named_dasha,
    aspects: {
      whether: whether Jupiter's dasha is favourable, when: when Jupiter's dasha runs,
      what: what Jupiter's dasha brings, why: why Jupiter's dasha has disappointed}}

  timing.venus_dasha: {
    title: Venus's dasha, sub_domain: dashas of the grahas, nature: neutral,
    houses: [], karakas: [Venus], vargas: [D1, D9], matters: [timing.period, wealth.comforts],
    kind: named_dasha,
    aspects: {
      whether: whether Venus's dasha is favourable, when: when Venus's dasha runs, what: what Venus's dasha brings,
      why: why Venus's dasha has disappointed}}

  timing.sun_dasha: {
    title: the Sun's dasha, sub_domain: dashas of the grahas, nature: neutral,
    houses: [], karakas: [Sun], vargas: [D1, D9], matters: [timing.period, career.status],
    kind: named_dasha,
    aspects: {
      whether: whether the Sun's dasha is favourable, when: when the Sun's dasha runs,
      what: what the Sun's dasha brings}}

  timing.moon_dasha: {
    title: the Moon's dasha, sub_domain: dashas of the grahas, nature: neutral,
    houses: [], karakas: [Moon], vargas: [D1, D9], matters: [timing.period, personality.happiness],
    kind: named_dasha,
    aspects: {
      whether: whether the Moon's dasha is favourable, when: when the Moon's dasha runs,
      what: what the Moon's dasha brings}}

  timing.mars_dasha: {
    title: Mars's dasha, sub_domain: dashas of the grahas, nature: neutral,
    houses: [], karakas: [Mars], vargas: [D1, D9], matters: [timing.period, personality.courage],
    kind: named_dasha,
    aspects: {
      whether: whether Mars's dasha is favourable, when: when Mars's dasha runs, what: what Mars's dasha brings}}

  timing.mercury_dasha: {
    title: Mercury's dasha, sub_domain: dashas of the grahas, nature: neutral,
    houses: [], karakas: [Mercury], vargas: [D1, D9], matters: [timing.period, education.intelligence],
    kind: named_dasha,
    aspects: {
      whether: whether Mercury's dasha is favourable, when: when Mercury's dasha runs,
      what: what Mercury's dasha brings}}

  timing.sade_sati: {
    title: Sade Sati, sub_domain: transits, nature: feared,
    houses: [], karakas: [Saturn, Moon], vargas: [D1, D9], matters: [timing.transit, health.mind, timing.fortune],
    kind: sade_sati,
    aspects: {
      whether: whether Sade Sati is running and whether it is harsh, when: when Sade Sati begins and ends,
      what: what Sade Sati and its phases bring, why: why Sade Sati weighs so heavily,
      how: how to go through Sade Sati}}

  timing.dhaiya: {
    title: Saturn's dhaiya, sub_domain: transits, nature: feared,
    houses: [4, 8], karakas: [Saturn, Moon], vargas: [D1, D9], matters: [timing.transit, timing.fortune],
    kind: dhaiya,
    aspects: {
      whether: whether a dhaiya is running and whether it is harsh, when: when the dhaiya begins and ends,
      what: what the dhaiya brings, how: how to go through the dhaiya}}

  timing.saturn_transit: {
    title: Saturn's transit, sub_domain: transits, nature: neutral,
    houses: [], karakas: [Saturn], vargas: [D1, D9], matters: [timing.transit, career.status],
    kind: transit,
    aspects: {
      whether: whether Saturn's transit is favourable, when: when Saturn changes sign or returns,
      what: what Saturn's transit brings}}

  timing.jupiter_transit: {
    title: Jupiter's transit, sub_domain: transits, nature: neutral,
    houses: [], karakas: [Jupiter], vargas: [D1, D9], matters: [timing.transit, timing.fortune],
    kind: transit,
    aspects: {
      whether: whether Jupiter's transit is favourable, when: when Jupiter's transit turns favourable,
      what: what Jupiter's transit brings}}

  timing.node_transit: {
    title: the transit of Rahu and Ketu, sub_domain: transits, nature: neutral,
    houses: [], karakas: [Rahu, Ketu], vargas: [D1, D9], matters: [timing.transit, health.mind],
    kind: transit,
    aspects: {
      whether: whether the nodes' transit is favourable, when: when Rahu and Ketu change sign,
      what: what the nodes' transit brings}}

  timing.current_transits: {
    title: the present transits, sub_domain: transits, nature: neutral,
    houses: [1], karakas: [Moon, Jupiter, Saturn], vargas: [D1, D9], matters: [timing.transit, timing.fortune],
    kind: transit,
    aspects: {
      whether: whether the present transits are favourable, what: what the present transits bring}}

  timing.eclipse: {
    title: an eclipse, sub_domain: transits, nature: feared,
    houses: [], karakas: [Rahu, Sun, Moon], vargas: [D1, D9], matters: [timing.transit, health.mind],
    kind: eclipse,
    aspects: {
      whether: whether an eclipse touches the chart, what: what an eclipse means for the chart}}

  timing.retrograde: {
    title: a spell of retrograde motion, sub_domain: transits, nature: neutral,
    houses: [], karakas: [Mercury, Saturn, Jupiter], vargas: [D1, D9], matters: [timing.transit, timing.fortune],
    kind: retrograde,
    aspects: {
      when: when a retrograde spell begins and ends, what: what a retrograde spell brings}}

  timing.year_ahead: {
    title: the year ahead, sub_domain: forecasts, nature: neutral,
    houses: [1, 9, 11], karakas: [Sun, Jupiter, Saturn], vargas: [D1, D9],
    matters: [timing.period, timing.transit, timing.fortune],
    kind: outlook, when: moving things forward,
    aspects: {
      whether: whether the year is a good one, when: when in the year things go best, what: what the year holds,
      how: how to plan the year}}

  timing.month_ahead: {
    title: the month ahead, sub_domain: forecasts, nature: neutral,
    houses: [1, 11], karakas: [Sun, Moon], vargas: [D1, D9], matters: [timing.transit, timing.period],
    kind: outlook,
    aspects: {
      whether: whether the month is a good one, what: what the month holds}}

  timing.day_ahead: {
    title: the day or week ahead, sub_domain: forecasts, nature: neutral,
    houses: [1], karakas: [Moon], vargas: [D1, D9], matters: [timing.transit, timing.fortune],
    kind: outlook,
    aspects: {
      whether: whether the day or week is a good one, what: what the day or week holds}}

  timing.life_course: {
    title: the course of your life, sub_domain: forecasts, nature: neutral,
    houses: [1, 9, 10], karakas: [Sun, Moon, Jupiter], vargas: [D1, D9],
    matters: [timing.life_stage, timing.period, timing.fortune], yogas: [Raja],
    asks: [life_course, early_life, middle_life, later_life], near: [steady_fortune, later_means, luck],
    kind: life_course, when: a better spell, years: 3, goal: a fortunate life,
    will: have a fortunate life, well: life tends to build on itself, ill: life's gains come by effort,
    overall: true,
    aspects: {
      when: when the best years of life fall, what: what the stages of life hold}}

  timing.luck: {
    title: your luck, sub_domain: fortune, nature: hoped,
    houses: [9, 5, 11], karakas: [Jupiter, Sun], vargas: [D1, D9], matters: [timing.fortune, timing.period],
    yogas: [Lakshmi, Gaja Kesari],
    asks: [luck], near: [steady_fortune, plans_succeed],
    goal: good fortune, describe: lucky, described_by: [lagna_lord, lord], subject: 'a lucky day, number and colour',
    baseline: 0.3,
    overall: true, will: have luck when it counts, well: help tends to come when it is needed,
    ill: results come more by effort than by luck,
    aspects: {
      whether: whether luck is on your side, when: when fortune rises,
      what: 'what days, numbers and colours tradition counts lucky', why: why luck seems to fail,
      how: how to work with your luck}}

  timing.bad_phase: {
    title: a run of hard times, sub_domain: fortune, nature: feared,
    houses: [8, 12, 6], karakas: [Saturn, Rahu], vargas: [D1, D30],
    matters: [timing.period, timing.transit, timing.fortune],
    asks: [good_period, good_transit], near: [better_later, luck, steady_fortune],
    years: 2, advice: mind, goal: easier times, helper: Jupiter, when: relief,
    will: see easier times, well: fortune recovers after a setback, ill: setbacks tend to come in runs,
    overall: true,
    aspects: {
      when: when the hard times ease, why: why everything is going wrong, how: how to get through hard times}}

  timing.new_start: {
    title: a time to begin something, sub_domain: auspicious times, nature: hoped,
    houses: [1, 10, 11], karakas: [Moon, Jupiter, Mercury], vargas: [D1, D9],
    matters: [timing.fortune, timing.transit],
    kind: muhurta, when: making a start,
    aspects: {
      whether: whether the time is right to begin, when: when it is auspicious to begin}}

  timing.wedding_date: {
    title: a date for a wedding or engagement, sub_domain: auspicious times, nature: hoped, ages: [18, 75],
    houses: [7, 2], karakas: [Jupiter, Venus, Moon], vargas: [D1, D9],
    matters: [timing.fortune, timing.transit, marriage.prospects],
    kind: muhurta, when: the ceremony, any_age: true,
    aspects: {
      whether: whether a chosen wedding date suits, when: when it is auspicious to hold the wedding}}

  timing.housewarming: {
    title: a date to enter or found a home, sub_domain: auspicious times, nature: hoped,
    houses: [4], karakas: [Moon, Jupiter, Mars], vargas: [D1, D4],
    matters: [timing.fortune, timing.transit, property.home],
    kind: muhurta, when: entering or founding a home,
    aspects: {
      when: when it is auspicious to enter a home or break ground}}

  timing.purchase_date: {
    title: a date for a large purchase, sub_domain: auspicious times, nature: hoped,
    houses: [4, 2, 11], karakas: [Venus, Moon], vargas: [D1, D16],
    matters: [timing.fortune, property.vehicles, property.valuables],
    kind: muhurta, when: the purchase,
    aspects: {
      when: when it is auspicious to buy or take delivery}}

  timing.journey_date: {
    title: a date to set out, sub_domain: auspicious times, nature: hoped,
    houses: [3, 9], karakas: [Moon, Mercury], vargas: [D1, D9],
    matters: [timing.fortune, timing.transit, travel.journeys],
    kind: muhurta, when: setting out,
    aspects: {
      when: when it is auspicious to set out}}

  timing.child_ceremony: {
    title: a date for a child's ceremony, sub_domain: auspicious times, nature: hoped,
    houses: [5, 9], karakas: [Jupiter, Moon], vargas: [D1, D7],
    matters: [timing.fortune, timing.transit, remedies.rites],
    kind: muhurta, when: the ceremony,
    aspects: {
      when: when it is auspicious to hold a child's ceremony}}

  travel.settle_abroad: {
    title: settling abroad, sub_domain: living abroad, nature: hoped, ages: [18, 75], event: move_abroad,
    houses: [12, 9], karakas: [Rahu, Saturn], vargas: [D1, D4],
    matters: [travel.abroad, travel.relocation, travel.journeys, travel.hardship],
    asks: [living_abroad], near: [thriving_abroad, -thriving_at_home, foreign_travel, living_away],
    link: [12, 1, 4, 9], otherwise: a life based in the home country, refer: visa, describe: place, baseline: 0.3,
    will: settle abroad, well: life in a foreign land can take root, ill: a move abroad tends to meet delays,
    step: the move abroad,
    aspects: {
      whether: whether settling abroad is likely, when: when a move abroad is most likely,
      what: what country or region suits, why: why plans to emigrate stall, how: how to bring about a move abroad}}

  travel.work_abroad: {
    title: working abroad, sub_domain: living abroad, nature: hoped, ages: [18, 62], event: move_abroad,
    houses: [12, 10, 9], karakas: [Rahu, Saturn, Mercury], vargas: [D1, D10],
    matters: [travel.abroad, career.service, career.status],
    asks: [work_abroad, foreign_income], near: [thriving_abroad, living_abroad, -thriving_at_home],
    link: [12, 10], refer: visa, describe: place, subject: work abroad,
    will: work abroad, well: openings abroad tend to come, ill: openings abroad tend to slip or be delayed,
    step: working abroad,
    aspects: {
      whether: whether a job or posting abroad is likely, when: when work abroad is most likely to come,
      what: 'what work abroad suits, and where', why: why work abroad slips away, how: how to find work abroad}}

  travel.visa: {
    title: a visa, sub_domain: papers, nature: hoped,
    houses: [9, 3, 12], karakas: [Rahu, Mercury], vargas: [D1, D9], matters: [travel.abroad, travel.journeys],
    asks: [], near: [foreign_travel, living_abroad, official_favour],
    goal: getting the visa, years: 2, refer: visa,
    will: get the visa, well: the way to a long journey tends to open, ill: papers tend to be delayed or queried,
    pending: true, cautious: true,
    aspects: {
      whether: whether a visa will be granted, when: when a visa is most likely to come,
      why: why a visa is refused or delayed, how: how to improve the chances of a visa}}

  travel.residency: {
    title: permanent residence abroad, sub_domain: papers, nature: hoped, ages: [18, 85],
    houses: [12, 11, 9], karakas: [Saturn, Rahu], vargas: [D1, D4],
    matters: [travel.abroad, travel.relocation, career.government],
    asks: [living_abroad], near: [thriving_abroad],
    refer: visa,
    will: get permanent residence, well: life in a foreign land can take root,
    ill: the application tends to take longer than promised, pending: true, cautious: true,
    helper: Rahu,
    aspects: {
      whether: whether permanent residence will be granted, when: when permanent residence is most likely,
      why: why the application is held up, how: how to improve the chances of permanent residence}}

  travel.citizenship: {
    title: foreign citizenship, sub_domain: papers, nature: hoped, ages: [18, 90],
    houses: [12, 9, 10], karakas: [Sun, Saturn, Rahu], vargas: [D1, D4], matters: [travel.abroad, career.government],
    asks: [living_abroad], near: [thriving_abroad],
    refer: visa,
    will: get foreign citizenship, well: life in a foreign land can take root,
    ill: the application tends to take longer than promised, step: the application, cautious: true,
    helper: Rahu,
    aspects: {
      whether: whether foreign citizenship is likely and wise, when: when citizenship is most likely}}

  travel.foreign_trip: {
    title: a trip abroad, sub_domain: journeys, nature: hoped,
    houses: [9, 12, 3], karakas: [Moon, Venus, Rahu], vargas: [D1, D9], matters: [travel.journeys, travel.abroad],
    asks: [foreign_travel], near: [travel, good_journeys],
    years: 2, describe: place, baseline: 0.3,
    will: travel abroad, well: chances to travel far tend to come, ill: trips tend to be put off, step: the trip,
    aspects: {
      whether: whether foreign travel is likely, when: when a trip abroad is most likely,
      what: what places and kinds of trip are shown}}

  travel.return_home: {
    title: returning to your homeland, sub_domain: living abroad, nature: neutral, ages: [18, 90], event: move,
    houses: [4, 12, 9], karakas: [Moon, Jupiter], vargas: [D1, D4],
    matters: [travel.relocation, travel.abroad, property.home],
    asks: [homecoming, -living_abroad, thriving_at_home], near: [-living_away],
    goal: a return to the homeland,
    will: return home and settle well, well: the homeland has a strong and kindly pull,
    ill: settling back home takes time, step: the return home,
    aspects: {
      whether: whether a return home is likely and wise, when: when a return is most likely,
      how: how to make the return go well}}

  travel.moving_city: {
    title: moving to another city, sub_domain: moving, nature: neutral, event: move,
    houses: [3, 4, 12], karakas: [Moon, Rahu], vargas: [D1, D4], matters: [travel.relocation, travel.journeys],
    asks: [moving, living_away], near: [roving_life],
    describe: place, advice: false, baseline: 0.4,
    will: do well by moving, well: a change of place tends to open doors, ill: a move tends to unsettle before it helps,
    step: the move,
    aspects: {
      whether: whether a move of city is likely and helpful, when: when a move is most likely,
      what: what city or direction suits, how: how to make the move go well}}

  travel.life_abroad: {
    title: your life in a foreign land, sub_domain: living abroad, nature: neutral,
    houses: [12, 1, 8], karakas: [Moon, Rahu, Saturn], vargas: [D1, D9],
    matters: [travel.hardship, travel.abroad, personality.happiness],
    asks: [thriving_abroad], near: [foreign_ties, living_abroad],
    goal: a contented life abroad, advice: mind,
    will: be content abroad, well: a foreign land can become home, ill: life abroad tends to feel effortful,
    leave: leaving the country,
    aspects: {
      whether: whether life abroad will be a happy one, what: what life abroad is like,
      why: why life abroad is a struggle, how: how to adjust to life abroad}}

  travel.joining_spouse: {
    title: joining a spouse abroad, sub_domain: living abroad, nature: hoped, ages: [21, 75], event: move_abroad,
    houses: [12, 7, 9], karakas: [Venus, Rahu], vargas: [D1, D9],
    matters: [travel.abroad, travel.relocation, marriage.separation],
    asks: [living_together, foreign_travel], near: [living_abroad, family_reunion],
    refer: visa, years: 2,
    will: be together abroad, well: the way abroad tends to open, ill: papers and plans tend to be held up,
    pending: true,
    quotes: none,
    aspects: {
      whether: whether the couple will be together abroad, when: when the reunion is most likely,
      why: why the reunion is delayed}}

  travel.journey: {
    title: a planned journey, sub_domain: journeys, nature: hoped,
    houses: [3, 9, 8], karakas: [Moon, Mercury], vargas: [D1, D3], matters: [travel.journeys, travel.hardship],
    asks: [good_journeys], near: [travel, safety],
    goal: a smooth journey, years: 1, advice: false,
    will: have a smooth journey, well: journeys tend to go to plan, ill: journeys need slack in the plan,
    step: the journey, pending: true,
    aspects: {
      whether: whether a journey will go smoothly, why: why journeys go wrong, how: how to travel with less trouble}}

  travel.unsettled: {
    title: a life on the move, sub_domain: moving, nature: neutral,
    houses: [3, 12, 1], karakas: [Rahu, Moon, Saturn], vargas: [D1, D4],
    matters: [travel.journeys, travel.relocation, travel.hardship],
    asks: [-roving_life], near: [-moving, home_comfort],
    goal: settling in one place, advice: false, baseline: 0,
    will: settle in one place, well: roots can be put down, ill: one move tends to lead to another,
    aspects: {
      whether: whether constant travel and moving continue, when: when life settles in one place,
      why: why life is so unsettled}}

  travel.child_abroad: {
    title: a child's move abroad, sub_domain: living abroad, nature: hoped, ages: [38, 90],
    houses: [4, 5, 1], karakas: [Jupiter, Rahu], vargas: [D1, D7],
    matters: [travel.abroad, progeny.children_wellbeing],
    asks: [], near: [child_fortunes],
    whom: child, derives: travel.settle_abroad,
    aspects: {
      whether: whether a son or daughter will live abroad, when: when a son or daughter is most likely to go}}

  wealth.general: {
    title: your finances as a whole, sub_domain: prosperity, nature: hoped,
    houses: [2, 11, 9], karakas: [Jupiter, Venus], vargas: [D1, D2],
    matters: [wealth.savings, wealth.income, wealth.hardship], yogas: [Dhana, Lakshmi, Daridra],
    asks: [wealth, income, enough_money], near: [savings, keeping_money, lasting_wealth],
    goal: sound finances, when: an improvement in finances, baseline: 0.4,
    will: be comfortably off, well: money tends to come in and to stay, ill: money tends to go out as fast as it comes,
    ages: [16, 100],
    aspects: {
      whether: whether finances will be sound, when: when finances improve, what: what course money matters take,
      why: why finances lag behind effort, how: how to strengthen finances}}

  wealth.great_wealth: {
    title: becoming rich, sub_domain: prosperity, nature: hoped,
    houses: [11, 2, 5], karakas: [Jupiter, Venus, Mercury], vargas: [D1, D2],
    matters: [wealth.savings, wealth.income, wealth.comforts], yogas: [Dhana, Lakshmi, Vasumati],
    asks: [great_wealth], near: [wealth, savings],
    when: building wealth, baseline: 0.55,
    will: build real wealth, well: gains can build into lasting wealth, ill: wealth builds slowly and by thrift,
    ages: [16, 100],
    aspects: {
      whether: whether great wealth is promised, when: when riches are most likely to come,
      how: how to build a fortune}}

  wealth.savings: {
    title: building savings, sub_domain: saving and spending, nature: hoped,
    houses: [2, 12], karakas: [Jupiter, Saturn], vargas: [D1, D2], matters: [wealth.savings, wealth.losses],
    yogas: [Dhana],
    asks: [savings], near: [low_expenses, lasting_wealth, keeping_money],
    baseline: 0,
    will: build up savings, well: what is earned tends to stay, ill: money tends to slip away before it is saved,
    advice: spending,
    ages: [16, 100],
    aspects: {
      whether: whether savings will build up, when: when money begins to stay, why: why money does not stay,
      how: how to save more}}

  wealth.salary: {
    title: a rise in pay, sub_domain: income, nature: hoped, ages: [18, 65],
    houses: [11, 10, 6], karakas: [Jupiter, Sun, Saturn], vargas: [D1, D10],
    matters: [wealth.income, career.service, career.status], yogas: [Dhana],
    asks: [rising_income], near: [income, promotion, effort_rewarded],
    counsel_table: counsel, years: 2, advice: career, welcome: [6], after: {retirement: {}}, baseline: 0.3,
    will: get a rise in pay, well: earnings tend to keep pace with the work, ill: pay tends to lag behind the work,
    step: asking for a rise,
    aspects: {
      whether: whether a raise or bonus is likely, when: when pay is most likely to rise, why: why pay stays low,
      how: how to win better pay}}

  wealth.side_income: {
    title: a second income, sub_domain: income, nature: hoped, ages: [16, 80],
    houses: [11, 3], karakas: [Mercury, Rahu], vargas: [D1, D2], matters: [wealth.income, wealth.source],
    yogas: [Chandra Mangala],
    asks: [many_incomes], near: [income, self_made],
    describe: trade, described_by: [occupants, lord, livelihood, amatya], baseline: 0.3,
    will: build a second income, well: income can come by more than one channel,
    ill: a sideline tends to be slow to pay, step: the sideline,
    aspects: {
      whether: whether a second income is likely, when: when extra earnings begin, what: what kind of sideline pays,
      how: how to build a second income}}

  wealth.income_source: {
    title: the source of your wealth, sub_domain: income, nature: neutral,
    houses: [11, 2, 10], karakas: [Jupiter, Mercury], vargas: [D1, D2], matters: [wealth.source, wealth.income],
    yogas: [Dhana],
    asks: [self_made, money_source, money_from_learning, state_income, money_through_spouse, money_from_kin, money_from_friends, land_income, foreign_income],
    near: [father_help, mother_help, inheritance, business_profit],
    goal: self-made wealth, describe: money, subject: the source of wealth, baseline: 0.7,
    will: build wealth by personal effort, well: effort tends to turn into income,
    ill: income has to be worked hard for,
    aspects: {
      whether: whether wealth will be self-made, what: what the main source of money is}}

  wealth.steady_income: {
    title: a steady income, sub_domain: income, nature: hoped, ages: [18, 80],
    houses: [11, 2, 8], karakas: [Saturn, Moon], vargas: [D1, D2], matters: [wealth.income, wealth.hardship],
    yogas: [Kemadruma],
    asks: [steady_income], near: [lasting_wealth, income],
    helper: Jupiter, baseline: 0.45,
    will: have a steady income, well: earnings tend to be regular, ill: earnings tend to rise and fall,
    aspects: {
      whether: whether income will be regular, when: when earnings steady, why: why earnings rise and fall,
      how: how to steady the flow of money}}

  wealth.expenses: {
    title: heavy spending, sub_domain: saving and spending, nature: feared,
    houses: [12, 2], karakas: [Rahu, Venus, Saturn], vargas: [D1, D2], matters: [wealth.losses, wealth.comforts],
    asks: [low_expenses], near: [worthy_spending, savings, keeping_money],
    goal: bringing spending under control, years: 2, helper: Jupiter,
    will: bring spending under control, well: income can keep ahead of spending, ill: spending tends to outrun the plan,
    advice: spending,
    aspects: {
      whether: whether heavy expenses lie ahead, when: when spending eases, what: what the money tends to go on,
      why: why spending runs high, how: how to curb spending}}

  wealth.debt: {
    title: the burden of debt, sub_domain: loans and dues, nature: feared, ages: [18, 90],
    houses: [6, 12, 2], karakas: [Saturn, Mars], vargas: [D1, D2], matters: [wealth.debt, wealth.hardship],
    yogas: [Daridra, Viparita Raja],
    asks: [debt_free], near: [enough_money, income, low_expenses],
    goal: clearing the debt, advice: debt, years: 3, helper: Jupiter,
    will: clear the debt, well: income can get ahead of what is owed, ill: repayment tends to be slow,
    when: real progress on the debt,
    quotes: for,
    aspects: {
      whether: whether debts will be cleared, when: when the debt eases, why: why debt keeps building,
      how: how to get out of debt}}

  wealth.loan_approval: {
    title: getting a loan, sub_domain: loans and dues, nature: hoped, ages: [18, 75],
    houses: [6, 11], karakas: [Jupiter, Mercury], vargas: [D1, D2], matters: [wealth.debt, wealth.income],
    asks: [], near: [debt_free, income, plans_succeed],
    years: 1,
    will: get the loan, well: lenders tend to be willing, ill: approval tends to be slow or on harder terms,
    step: the loan, pending: true,
    aspects: {
      whether: whether a loan is likely and wise, when: when a loan is most likely to be granted,
      why: why loans are refused, how: how to improve the chances of a loan}}

  wealth.money_lent: {
    title: getting back money you lent, sub_domain: loans and dues, nature: hoped,
    houses: [11, 6, 7], karakas: [Mercury, Saturn], vargas: [D1, D2], matters: [wealth.debt, wealth.losses],
    asks: [recovering_money], near: [lending, keeping_money],
    years: 2, goal: getting back the money lent,
    will: get the money back, well: what is owed tends to come in, ill: repayment tends to be late and in parts,
    cautious: true,
    advice: lent,
    quotes: for,
    aspects: {
      whether: whether lent money will come back, when: when the borrower is most likely to repay,
      why: why borrowers do not repay, how: how to recover lent money}}

  wealth.pending_dues: {
    title: payments owed to you, sub_domain: loans and dues, nature: hoped,
    houses: [11, 8, 10], karakas: [Saturn, Mercury], vargas: [D1, D2],
    matters: [wealth.income, wealth.debt, career.setbacks],
    asks: [recovering_money], near: [income, steady_income],
    goal: receiving what is owed, years: 2,
    will: receive what is owed, well: what is owed tends to come in, ill: payments tend to need repeated chasing,
    advice: lent,
    quotes: for,
    helper: Jupiter,
    aspects: {
      whether: whether held-up payments will be released, when: when dues are most likely to be paid,
      why: why payments are held up, how: how to get dues released}}

  wealth.lending: {
    title: lending or standing surety, sub_domain: loans and dues, nature: neutral, ages: [18, 90],
    houses: [6, 8, 2], karakas: [Jupiter, Mercury], vargas: [D1, D2],
    matters: [wealth.debt, wealth.losses, wealth.source],
    asks: [lending], near: [recovering_money, keeping_money, no_fraud],
    voice: risk, goal: lending money, meanings: {6: loans}, baseline: 0.3,
    will: get back what is lent, well: what is lent tends to return, ill: what is lent tends to stay out,
    aspects: {
      whether: whether lending or standing surety is safe, what: what risks lending carries,
      how: how to handle requests for money}}

  wealth.trading: {
    title: trading in shares, sub_domain: investment, nature: hoped, ages: [18, 85],
    houses: [5, 11, 8], karakas: [Mercury, Rahu], vargas: [D1, D2],
    matters: [wealth.windfall, wealth.losses, wealth.income], yogas: [Chandra Mangala, Dhana],
    asks: [sound_speculation], near: [windfall, keeping_money, business_profit, lasting_wealth],
    voice: risk, counsel: false, refer: speculation, advice: speculation, years: 2, baseline: 0,
    will: gain from trading, well: judgement in the market is fairly sound,
    ill: quick bets tend to cost more than they bring,
    aspects: {
      whether: whether trading suits, when: when trading is best supported, what: what kind of trading suits,
      why: why trades lose money, how: how to trade with more discipline}}

  wealth.investments: {
    title: long-term investments, sub_domain: investment, nature: hoped, ages: [18, 90],
    houses: [5, 2, 11], karakas: [Jupiter, Saturn], vargas: [D1, D2], matters: [wealth.savings, wealth.income],
    yogas: [Dhana],
    asks: [savings, lasting_wealth], near: [keeping_money, wealth],
    voice: risk,
    will: see investments grow, well: patient investment tends to be rewarded, ill: investments need a cautious hand,
    describe: investment, subject: investing,
    aspects: {
      whether: whether investments will grow, when: when to invest or redeem, what: what kind of investment suits,
      how: how to approach investing}}

  wealth.crypto: {
    title: cryptocurrency, sub_domain: investment, nature: hoped, ages: [18, 80],
    houses: [8, 5, 11], karakas: [Rahu, Mercury], vargas: [D1, D2], matters: [wealth.windfall, wealth.losses],
    asks: [sound_speculation], near: [windfall, keeping_money, lasting_wealth],
    like: wealth.trading, baseline: 0,
    will: gain from such holdings, well: sudden gains are possible, ill: sudden swings tend to go the wrong way,
    aspects: {
      whether: whether cryptocurrency suits, when: when such holdings are best supported,
      why: why such holdings lose money, how: how to handle the risk}}

  wealth.gold: {
    title: putting money into gold and silver, sub_domain: investment, nature: hoped,
    houses: [2, 11], karakas: [Jupiter, Sun, Moon], vargas: [D1, D2], matters: [wealth.savings, property.valuables],
    asks: [valuables], near: [savings],
    voice: risk, baseline: 0.35,
    will: gain from gold and silver, well: stored wealth tends to keep its value,
    ill: stored wealth tends to be drawn on,
    quotes: none,
    aspects: {
      whether: whether precious metals bring gain, when: when to buy or sell them, what: what metal or form suits}}

  wealth.lottery: {
    title: lotteries and betting, sub_domain: sudden gains, nature: hoped, ages: [18, 90],
    houses: [5, 8], karakas: [Rahu, Jupiter], vargas: [D1, D2], matters: [wealth.windfall, wealth.losses],
    asks: [windfall, sound_speculation], near: [luck, keeping_money],
    like: wealth.trading, refer: chance, welcome: [8],
    will: have luck in a draw, well: there is some luck in matters of chance, ill: chance is a poor friend,
    quotes: none,
    aspects: {
      whether: whether games of chance are supported, when: when luck in draws is strongest, why: why bets are lost}}

  wealth.windfall: {
    title: an unexpected gain, sub_domain: sudden gains, nature: hoped,
    houses: [8, 11, 9], karakas: [Rahu, Jupiter], vargas: [D1, D2], matters: [wealth.windfall, wealth.source],
    yogas: [Viparita Raja],
    asks: [windfall], near: [luck],
    will: have an unexpected gain, well: money can come unlooked for, ill: money comes by earning and not by chance,
    cautious: true,
    quotes: none,
    aspects: {
      whether: whether sudden money is likely, when: when a sudden gain is most likely,
      what: what form a sudden gain takes}}

  wealth.inheritance: {
    title: an inheritance, sub_domain: family money, nature: hoped,
    houses: [8, 2, 9], karakas: [Saturn, Jupiter, Sun], vargas: [D1, D12],
    matters: [wealth.inheritance, wealth.windfall, progeny.father],
    asks: [inheritance], near: [peace_with_heirs, father_help],
    refer: lawyer, when: settling a share that is already due, meanings: {8: inheritance},
    after: {loss_of_father: {topic: wealth.inheritance}, loss_of_mother: {topic: wealth.inheritance}, loss_of_spouse: {topic: wealth.inheritance}},
    will: receive an inheritance, well: family wealth tends to come down as it should,
    ill: a share tends to come only after delay or dispute, cautious: true,
    aspects: {
      whether: whether an inheritance is likely, when: when a pending share is most likely to be settled,
      what: 'what is inherited, and from which side', why: why a share is withheld, how: how to secure a fair share}}

  wealth.major_loss: {
    title: a heavy financial loss, sub_domain: loss and hardship, nature: feared,
    houses: [12, 8, 2], karakas: [Saturn, Rahu, Ketu], vargas: [D1, D2], matters: [wealth.losses, wealth.hardship],
    yogas: [Daridra],
    asks: [keeping_money, recovering_money], near: [lasting_wealth, income],
    goal: making good a loss, years: 3, helper: Jupiter, fear: a lasting financial loss, baseline: 0,
    will: make good the loss, well: earnings can rebuild what was lost, ill: losses tend to be slow to make good,
    aspects: {
      whether: whether a heavy loss threatens or can be made good, when: when the run of losses ends,
      why: why wealth was lost, how: how to guard against loss and rebuild}}

  wealth.hardship: {
    title: a shortage of money, sub_domain: loss and hardship, nature: feared,
    houses: [2, 12, 6], karakas: [Saturn, Moon], vargas: [D1, D2], matters: [wealth.hardship, wealth.income],
    yogas: [Daridra, Kemadruma, Shakata],
    asks: [enough_money], near: [income, wealth, debt_free],
    goal: easier times with money, years: 3, advice: debt, helper: Jupiter, baseline: 0,
    will: see money ease, well: lean spells tend to pass, ill: money tends to stay tight for a while,
    quotes: for,
    aspects: {
      whether: whether lean times will pass, when: when the shortage eases, why: why money is so short,
      how: how to get through lean times}}

  wealth.old_age_funds: {
    title: money in old age, sub_domain: security, nature: hoped, ages: [25, 95],
    houses: [2, 8, 11], karakas: [Saturn, Jupiter], vargas: [D1, D2],
    matters: [wealth.savings, wealth.income, timing.life_stage],
    asks: [later_means, lasting_wealth], near: [savings, later_life],
    goal: security in old age, helper: Jupiter,
    will: have enough in later life, well: savings should last, ill: savings need guarding if they are to last,
    when: building up savings,
    voice: care,
    aspects: {
      whether: whether old age will be financially secure, when: when the pension or retirement fund is in place,
      what: what finances are like in later life, how: how to provide for old age}}

  wealth.independence: {
    title: financial independence, sub_domain: security, nature: hoped, ages: [16, 70],
    houses: [2, 1, 11], karakas: [Sun, Jupiter], vargas: [D1, D2],
    matters: [wealth.income, wealth.savings, personality.courage], yogas: [Dhana],
    asks: [self_made], near: [income, steady_income, independent_work],
    will: become financially independent, well: earnings can stand on their own,
    ill: standing alone financially takes time,
    aspects: {
      whether: whether financial independence is likely, when: when dependence on others ends,
      how: how to become self-supporting}}

  wealth.through_spouse: {
    title: money after marriage, sub_domain: family money, nature: hoped, ages: [18, 80],
    houses: [8, 7, 2], karakas: [Venus, Jupiter], vargas: [D1, D9],
    matters: [marriage.gain, wealth.source, wealth.savings], yogas: [Dhana],
    asks: [money_through_spouse, fortune_after_marriage], near: [spouse_means],
    goal: prosperity after marriage, meanings: {8: the spouse's wealth},
    will: prosper after marriage, well: marriage tends to add to means, ill: means after marriage come by joint effort,
    aspects: {
      whether: whether marriage brings prosperity, when: when gains through the spouse come,
      what: what the couple's finances are like}}

  wealth.luxury: {
    title: a life of comfort and luxury, sub_domain: prosperity, nature: hoped,
    houses: [4, 2, 12], karakas: [Venus, Moon], vargas: [D1, D16], matters: [wealth.comforts, wealth.savings],
    yogas: [Malavya, Lakshmi],
    asks: [comforts], near: [great_wealth, vehicle, fine_house, valuables],
    baseline: 0.5,
    will: live in real comfort, well: comforts come readily, ill: comforts come slowly and have to be earned,
    ages: [16, 100],
    aspects: {
      whether: whether luxury is promised, when: when the standard of living rises, what: what comforts life brings}}

  wealth.insurance_claim: {
    title: an insurance claim, sub_domain: loans and dues, nature: hoped,
    houses: [8, 11], karakas: [Saturn, Mercury], vargas: [D1, D2],
    matters: [wealth.windfall, wealth.income, wealth.losses],
    asks: [recovering_money], near: [windfall, income],
    goal: payment of the claim, years: 2,
    will: have the claim paid, well: money that is due tends to be released,
    ill: a claim tends to be queried and delayed, pending: true,
    quotes: none,
    aspects: {
      whether: whether a claim will be paid, when: when a claim is most likely to be settled,
      why: why a claim is refused or delayed, how: how to move a claim along}}

  wealth.tax: {
    title: taxes and refunds, sub_domain: saving and spending, nature: feared, ages: [18, 90],
    houses: [12, 10, 2], karakas: [Sun, Mercury], vargas: [D1, D2], matters: [wealth.losses, litigation.authority],
    asks: [light_taxes, no_penalty], near: [no_official_trouble],
    goal: a smooth end to tax matters, years: 2,
    will: settle the tax matter, well: dealings with the revenue tend to end fairly, ill: tax matters tend to drag,
    aspects: {
      whether: whether tax matters go smoothly, when: when a refund or relief comes, how: how to handle the tax burden}}

  wealth.foreign_income: {
    title: income from abroad, sub_domain: income, nature: hoped, ages: [18, 80],
    houses: [11, 12, 9], karakas: [Rahu, Mercury], vargas: [D1, D2],
    matters: [wealth.source, wealth.income, travel.abroad],
    asks: [foreign_income], near: [work_abroad, thriving_abroad],
    link: [12, 11, 2], welcome: [12], baseline: 0.4,
    will: earn from abroad, well: income can come from far afield, ill: foreign earnings tend to be uneven,
    aspects: {
      whether: whether money comes from foreign sources, when: when foreign earnings begin,
      how: how to draw income from abroad}}

  wealth.family_funds: {
    title: funding a wedding or a child's studies, sub_domain: security, nature: hoped, ages: [20, 75],
    houses: [2, 5, 12], karakas: [Jupiter, Venus], vargas: [D1, D2],
    matters: [wealth.savings, wealth.losses, progeny.children_wellbeing],
    asks: [savings, enough_money], near: [income, wealth, low_expenses],
    goal: finding the money, years: 3, baseline: 0,
    will: find the money, well: funds tend to be there when the family needs them,
    ill: the money needs setting aside well ahead,
    aspects: {
      whether: whether the money will be found, how: how to provide for the cost}}
