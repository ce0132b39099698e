# What people ask about: each topic's significators, and how its answer is put. Model-written.
# docs/routing.md describes the significators, and docs/questions.md the other keys.
#
# Houses, karakas and matters come chief first. Each of a topic's `aspects` makes one agent.
# A topic is put by its domain's keys, or by those of the topic that it is `like` (all but `after`
# and `subject`), and then by its own. `false` sets aside a value that it would inherit.
# `goal` completes "the chart favours ...", and `subject` "for ..., the chart turns to". Both are
# the title unless stated.
# `point` finds the effects on the very point asked; without it, those on the first `close` matters are.
# `first`, `advice` and `refer` name entries of ask/answers/phrases.yaml, and `describe` and
# `counsel_table` tables of significations.yaml.
id: answers.topics
source: our convention

domains:
  career: {
    area: career, describe: work, advice: career, years: 3, relief: [10, 11],
    background: [career.status, career.reputation, career.leadership, timing.fortune]}
  education: {
    counsel_table: counsel.study, describe: study, avoid: '(little|limited|without) (formal|schooling|book)',
    advice: education, years: 3, relief: [4, 5],
    background: [education.intelligence, education.learning, education.scholarship]}
  health: {
    area: health, voice: care, counsel: false, describe: body, advice: health, refer: doctor, years: 2,
    relief: [1, 11], background: [health.vitality, personality.happiness]}
  litigation: {
    describe: course, advice: litigation, refer: lawyer, years: 3, relief: [1, 11],
    background: [litigation.victory, litigation.enemies, litigation.disputes, personality.courage, timing.fortune]}
  marriage: {
    area: love, counsel_table: counsel.bond, describe: bond, advice: relationship, any_age: true, relief: [7, 11],
    background: [marriage.harmony, marriage.spouse, personality.happiness]}
  personality: {
    voice: care, describe: nature, advice: personality, relief: [1],
    background: [personality.temperament, personality.conduct, personality.courage]}
  progeny: {
    counsel_table: counsel.bond, describe: bond, advice: family, of_another: true, relief: [2, 11],
    background: [progeny.relatives, personality.happiness]}
  property: {
    describe: home, advice: property, refer: property, relief: [4, 11],
    background: [property.home, wealth.comforts, wealth.savings]}
  remedies: {
    kind: remedy, avoid: 'sword|horse|bull|ox\b|goat|buffalo|cow|elephant|(coral|pearl|lazuli), traditionally worn',
    refer: remedy, years: 1, of_another: true,
    background: [remedies.mantra, remedies.charity, remedies.worship, remedies.rites]}
  spirituality: {
    describe: devotion, advice: spirituality, relief: [9],
    background: [spirituality.devotion, spirituality.dharma, personality.conduct, personality.temperament]}
  timing: {
    describe: theme, advice: timing, relief: [9, 11], background: [timing.fortune, timing.period, timing.transit]}
  travel: {
    describe: place, contrary: 'staying (in|settled)|at home more|fruit at home|homeland as a base',
    any_tone: [travel.abroad, travel.relocation], advice: travel, years: 4, relief: [9, 11],
    background: [travel.journeys, travel.abroad, timing.fortune]}
  wealth: {
    area: money, counsel_table: counsel.money, describe: money, advice: wealth, refer: money, years: 4,
    relief: [11, 2], background: [wealth.savings, wealth.income, wealth.hardship]}

topics:
  career.general: {
    title: your career as a whole, sub_domain: direction, nature: hoped, ages: [16, 75],
    houses: [10, 1, 11], karakas: [Sun, Saturn, Mercury], vargas: [D1, D10],
    matters: [career.status, career.profession, career.setbacks], yogas: [Raja, Amala],
    goal: a successful career, when: a rise in your career, close: 3,
    asks: [career_success, promotion, high_rank, smooth_work],
    near: [recognition, authority, effort_rewarded, job_security],
    aspects: {
      whether: whether the career will be a successful one, when: when the career settles and rises,
      what: what course working life takes, why: why the career has stalled, how: how to move the career forward}}

  career.suitable_field: {
    title: the right line of work, sub_domain: direction, nature: neutral,
    houses: [10, 1, 5], karakas: [Mercury, Sun, Jupiter], vargas: [D1, D10],
    matters: [career.profession, career.technical, career.advisory, career.arts], yogas: [Pancha Mahapurusha],
    goal: doing well in your line of work, close: 7,
    tells: [career.profession, career.technical, career.advisory, career.arts, career.business, career.medicine, career.forces],
    asks: [engineering, medicine, law, teaching, advising, accounts, business, writing, performing, design, arts, armed_service, government_post, crafts, line_of_work, clerical_work, family_occupation, farming],
    near: [science, mathematics, authority, independent_work, employment],
    aspects: {
      whether: whether the present line of work is the right one, what: what profession suits best,
      how: how to decide between careers}}

  career.field_switch: {
    title: a move to a new profession, sub_domain: direction, nature: hoped, ages: [21, 60], event: job_start,
    houses: [10, 8, 9], karakas: [Rahu, Mercury], vargas: [D1, D10],
    matters: [career.profession, career.status, career.setbacks],
    point: 'living|line of work|work (with|as|in)|unsettled position|break|gaining a position',
    asks: [new_employer, getting_job], near: [career_success, plans_succeed, smooth_work],
    aspects: {
      whether: whether a change of profession will work out, when: when to move into a new field,
      how: how to make the move to a new field}}

  career.first_job: {
    title: a first job, sub_domain: finding work, nature: hoped, ages: [17, 35], event: job_start, once: true,
    houses: [6, 10, 2], karakas: [Saturn, Mercury], vargas: [D1, D10],
    matters: [career.service, career.status, career.setbacks],
    goal: getting a job, years: 2, advice: search, after: {job_start: {topic: career.job_change}},
    point: 'gaining a position|a post |a good position|livelihood|without work|employ|wage|in service|s service|appointment|hindrances in work|obstacles (in|at) work|office and|work (bears|thrives)|service to|work (under|for) others',
    older: career.return_to_work,
    asks: [getting_job], near: [new_employer, employment, career_success, smooth_work],
    aspects: {
      whether: whether a placement or first job is likely, when: when working life begins,
      why: why a first job has not come, how: how to land a first job}}

  career.job_offer: {
    title: an interview or a pending offer, sub_domain: finding work, nature: hoped, ages: [18, 65], event: job_start,
    houses: [11, 6, 3], karakas: [Mercury, Jupiter], vargas: [D1, D10],
    matters: [career.service, career.status, timing.fortune],
    goal: an offer coming through, years: 1, advice: search,
    point: 'gaining a position|a post |a good position|livelihood|without work|employ|wage|in service|s service|appointment|hindrances in work|obstacles (in|at) work|office and|work (bears|thrives)|service to|work (under|for) others',
    asks: [getting_job, new_employer], near: [plans_succeed, smooth_work, official_favour],
    aspects: {
      whether: whether an interview will lead to an offer, when: when the offer letter or joining date comes,
      why: why interviews end in rejection, how: how to do better at interviews}}

  career.job_change: {
    title: a change of job, sub_domain: finding work, nature: hoped, ages: [19, 62], event: job_start,
    houses: [10, 9, 6], karakas: [Saturn, Rahu], vargas: [D1, D10],
    matters: [career.service, career.status, career.profession],
    years: 2, advice: search,
    point: 'gaining a position|a (good |new )?(position|post) |position and|appointment|new patron|employer|a rise to|break in work|varied work|unsettled position|change of (work|post|occupation)',
    asks: [getting_job, new_employer], near: [promotion, job_security, career_success, moving],
    aspects: {
      whether: whether changing employer is favoured, when: when the next change of job is likely,
      what: what kind of employer and post comes next, why: why jobs change so often, how: how to change jobs well}}

  career.return_to_work: {
    title: a return to work after a gap, sub_domain: finding work, nature: hoped, ages: [21, 62], event: job_start,
    houses: [6, 10, 11], karakas: [Saturn, Jupiter], vargas: [D1, D10],
    matters: [career.service, career.setbacks, career.status], yogas: [Neecha Bhanga],
    years: 2, advice: search,
    point: 'gaining a position|a post |a good position|livelihood|without work|employ|wage|in service|s service|appointment|hindrances in work|obstacles (in|at) work|office and|work (bears|thrives)|service to|work (under|for) others',
    goal: getting back into work,
    asks: [regaining_position, getting_job], near: [new_employer, career_success, smooth_work],
    aspects: {
      whether: whether work can be found again after a gap, when: when a spell without work ends,
      how: how to restart after a break}}

  career.government_job: {
    title: a government job, sub_domain: public service, nature: hoped, ages: [18, 45], event: job_start,
    houses: [10, 6], karakas: [Sun, Saturn], vargas: [D1, D10],
    matters: [career.government, career.status, career.service], yogas: [Raja],
    advice: exam,
    point: '(post|work|employment|living|serving|service|adviser|office)\b.*(state|government|in power)|government|state (post|office|service)|office|appointment|little gain from the state',
    asks: [government_post], near: [state_income, official_favour, getting_job],
    aspects: {
      whether: whether government service is likely, when: when a government post is most likely to come,
      what: what kind of public post suits, why: why selection keeps slipping away,
      how: how to improve the chances of selection}}

  career.civil_services: {
    title: a place in the civil services, sub_domain: public service, nature: hoped, ages: [21, 42], event: job_start,
    houses: [10, 5, 9], karakas: [Sun, Jupiter, Mars], vargas: [D1, D10],
    matters: [career.government, career.leadership, career.status], yogas: [Raja, Gaja Kesari, Budha Aditya],
    advice: exam, point: 'government|state|office|post\b|appointment|charge of|adviser|authority',
    asks: [government_post], near: [public_office, authority, official_favour, high_rank],
    aspects: {
      whether: whether selection as a civil servant is likely, when: when a civil services attempt is most favoured,
      what: what service or cadre suits}}

  career.uniformed_service: {
    title: a career in the armed forces or police, sub_domain: public service, nature: hoped, ages: [17, 38],
    event: job_start,
    houses: [10, 3, 6], karakas: [Mars, Sun], vargas: [D1, D10],
    matters: [career.forces, career.government, personality.courage], yogas: [Ruchaka],
    asks: [armed_service], near: [courage, authority, government_post],
    aspects: {
      whether: whether a career in uniform is likely, when: when recruitment to the forces is most likely,
      what: what force or branch suits}}

  career.politics: {
    title: a career in politics, sub_domain: public service, nature: hoped, ages: [21, 85],
    houses: [10, 11, 6], karakas: [Sun, Rahu, Saturn], vargas: [D1, D10],
    matters: [career.leadership, career.government, career.reputation], yogas: [Raja, Sasa],
    point: 'minister|state|government|power|authority|lead|among the people|headship|rule',
    asks: [public_office], near: [authority, popularity, official_favour, public_speaking],
    aspects: {
      whether: whether politics and elections bring success, when: when a ticket or public office is most likely,
      how: how to build a political career}}

  career.transfer: {
    title: a transfer or posting, sub_domain: advancement, nature: neutral, ages: [20, 62], event: move,
    houses: [3, 10, 12], karakas: [Moon, Saturn], vargas: [D1, D10],
    matters: [career.service, career.government, travel.relocation],
    years: 2, tells: [travel.relocation, career.service, career.government], any_tone: [travel.relocation],
    contrary: staying, describe: place,
    asks: [moving], near: [living_away, new_employer],
    aspects: {
      whether: whether a transfer is likely, when: when a transfer order is most likely,
      why: why postings go against your wishes}}

  career.promotion: {
    title: a promotion, sub_domain: advancement, nature: hoped, ages: [21, 65], event: promotion,
    houses: [10, 11, 6], karakas: [Sun, Jupiter], vargas: [D1, D10],
    matters: [career.status, career.leadership, career.service], yogas: [Raja],
    point: 'a (marked |steady |great )?rise|promotion|rank|high office|to office|high standing|higher|leading (place|post|position)|(loss of|risk to one.s) position|fall from',
    asks: [promotion, high_rank], near: [career_success, authority, official_favour, recognition],
    aspects: {
      whether: whether a promotion is likely, when: when the next promotion is most likely,
      why: why promotion is held back, how: how to earn the next grade}}

  career.permanent_post: {
    title: confirmation in a permanent post, sub_domain: advancement, nature: hoped, ages: [18, 58],
    houses: [6, 10, 11], karakas: [Saturn, Sun], vargas: [D1, D10], matters: [career.service, career.status],
    point: 'lasting|position|post\b|steady|employer',
    asks: [job_security], near: [getting_job, boss, steady_income],
    aspects: {
      whether: whether a temporary post becomes permanent, when: when confirmation is most likely}}

  career.leadership: {
    title: a position of leadership, sub_domain: advancement, nature: hoped, ages: [25, 75], event: promotion,
    houses: [10, 9, 1], karakas: [Sun, Mars], vargas: [D1, D10],
    matters: [career.leadership, career.status, career.reputation], yogas: [Raja, Dharma Karmadhipati],
    point: 'lead|authority|command|head|power|charge of|chief|rul',
    asks: [authority], near: [high_rank, public_office, good_staff],
    aspects: {
      whether: whether a top position is within reach, when: when high authority is most likely to come,
      what: what kind of leader you make}}

  career.recognition: {
    title: fame and recognition for your work, sub_domain: advancement, nature: hoped,
    houses: [10, 5, 1], karakas: [Sun, Moon, Jupiter], vargas: [D1, D10], matters: [career.reputation, career.status],
    yogas: [Amala, Gaja Kesari],
    asks: [recognition, fame], near: [good_name, high_rank],
    aspects: {
      whether: whether work brings fame or honours, when: when recognition is most likely,
      why: why good work goes unnoticed}}

  career.job_loss: {
    title: the loss of a job, sub_domain: working life, nature: feared, ages: [18, 65], event: job_loss,
    houses: [10, 8, 12], karakas: [Saturn, Ketu], vargas: [D1, D10], matters: [career.setbacks, career.service],
    voice: care, goal: job security, when: security at work, years: 2,
    point: 'position|post\b|without work|break in work|broken off|occupation|one.s place|employer|livelihood',
    tells: [career.setbacks, career.service, career.status],
    asks: [job_security], near: [regaining_position, smooth_work, boss, career_success], helper: Saturn,
    aspects: {
      whether: whether the job is at risk, when: when the job is least secure, why: why a job was lost,
      how: how to protect the job}}

  career.boss: {
    title: dealings with your boss, sub_domain: working life, nature: hoped, ages: [18, 70],
    houses: [10, 9, 6], karakas: [Sun, Saturn], vargas: [D1, D10],
    matters: [career.service, career.setbacks, career.leadership],
    counsel_table: counsel.bond, goal: good relations with your boss, describe: bond, advice: workplace,
    point: 'employer|in charge|master|superior|patron|those in power|eminent people',
    tells: [career.service, career.government, career.setbacks, litigation.authority],
    asks: [boss], near: [official_favour, patron, no_official_trouble],
    aspects: {
      whether: whether superiors will be supportive, why: why there is friction with superiors,
      how: how to handle a difficult boss}}

  career.colleagues: {
    title: dealings with colleagues and staff, sub_domain: working life, nature: hoped, ages: [18, 70],
    houses: [6, 3, 11], karakas: [Mercury, Mars], vargas: [D1, D10],
    matters: [career.service, career.setbacks, litigation.enemies],
    goal: good relations at work, describe: bond, advice: workplace,
    tells: [litigation.enemies, personality.friends, career.service],
    point: 'rival|ill will|opposition|liked|popular|goodwill|helpers|staff',
    asks: [good_staff], near: [no_enemies, popularity, friendship],
    aspects: {
      whether: whether colleagues and staff will cooperate, why: why office politics keeps arising,
      how: how to get on with colleagues and staff}}

  career.satisfaction: {
    title: satisfaction in your work, sub_domain: working life, nature: hoped, ages: [18, 70],
    houses: [10, 4, 5], karakas: [Moon, Jupiter], vargas: [D1, D10],
    matters: [career.profession, career.service, personality.happiness],
    point: 'work|livelihood|living|employer', tells: [career.profession, career.service, career.status],
    asks: [work_satisfaction, effort_rewarded], near: [career_success, smooth_work, contentment],
    aspects: {
      whether: whether work will become fulfilling, why: why work feels empty,
      how: how to find interest in work again}}

  career.workload: {
    title: a heavy workload, sub_domain: working life, nature: feared, ages: [18, 70],
    houses: [6, 10, 4], karakas: [Saturn, Moon], vargas: [D1, D10], matters: [career.service, career.setbacks],
    goal: a lighter workload, years: 2, advice: workplace,
    point: 'hard work|anxiety over work|toil|labour|bidding|hard physical|pressure',
    asks: [light_workload], near: [effort_rewarded, smooth_work, energy],
    aspects: {
      when: when the pressure of work eases, how: how to balance work with the rest of life}}

  career.retirement: {
    title: retirement, sub_domain: working life, nature: neutral, ages: [38, 80], event: retirement,
    houses: [12, 10], karakas: [Saturn, Ketu], vargas: [D1, D10],
    matters: [career.service, career.status, timing.life_stage],
    goal: a settled retirement, when: retiring, refer: money, advice: wealth,
    after: {retirement: {topic: wealth.old_age_funds}}, point: 'later (life|years|on)|late in life',
    asks: [later_life, later_means], near: [lasting_wealth, savings],
    aspects: {
      whether: whether early retirement is favoured, when: when to retire,
      what: what working life holds after retirement}}

  career.job_or_business: {
    title: the choice between a job and a business, sub_domain: business, nature: neutral, ages: [18, 65],
    houses: [7, 6, 10], karakas: [Mercury, Saturn], vargas: [D1, D10], matters: [career.business, career.service],
    kind: choice, options: {6: employment, 7: a business of your own}, tells: [career.service, career.business],
    advice: business, avoid: 'subordinate|lowly', usual: {6: [0.17, 0.56], 7: [0.08, 0.51]},
    asks: [business, -employment, independent_work], near: [business_profit, self_made, government_post],
    aspects: {
      whether: whether to give up a job for a business, what: 'what suits better, employment or enterprise'}}

  career.new_business: {
    title: starting a business, sub_domain: business, nature: hoped, ages: [18, 70], event: business_start,
    houses: [7, 10, 3], karakas: [Mercury, Mars], vargas: [D1, D10],
    matters: [career.business, career.profession, wealth.source], yogas: [Dhana, Bhadra],
    advice: business, refer: money,
    point: 'bent for trade|life in trade|merchant|skill in (trade|buying)|(living|money) (by|from) (trade|dealing)|profit|losses|returns|trade that goes|among traders|setbacks in trade|ups and downs',
    asks: [business, business_profit], near: [self_made, drive, plans_succeed],
    aspects: {
      whether: whether a new business is favoured, when: when a business is most likely to begin,
      what: what line of business suits, how: how to set a business on its feet}}

  career.business_growth: {
    title: the growth of your business, sub_domain: business, nature: hoped, ages: [18, 80],
    houses: [7, 11, 10], karakas: [Mercury, Jupiter], vargas: [D1, D10],
    matters: [career.business, career.status, wealth.income], yogas: [Dhana, Lakshmi],
    advice: business,
    point: 'profit|losses in|returns|trade that goes|among traders|money from trade|setbacks in trade|ups and downs in trade|lost in business',
    asks: [business_profit], near: [business, rising_income, plans_succeed],
    aspects: {
      whether: whether expansion and new orders will come, when: when the business grows fastest,
      what: what lies ahead for the business, how: how to grow the business}}

  career.business_slump: {
    title: a slump in business, sub_domain: business, nature: feared, ages: [18, 80],
    houses: [7, 8, 12], karakas: [Saturn, Mercury, Rahu], vargas: [D1, D10],
    matters: [career.setbacks, career.business, wealth.losses],
    goal: a recovery in business, advice: business, refer: money,
    tells: [career.business, career.setbacks, wealth.losses],
    point: 'profit|losses in|returns|trade that goes|among traders|money from trade|setbacks in trade|ups and downs in trade|lost in business',
    asks: [business_profit], near: [recovering_money, keeping_money, smooth_work],
    aspects: {
      whether: whether the business is at risk of closing, when: when a slump in business lifts,
      why: why the business is struggling, how: how to turn the business round}}

  career.partnership: {
    title: a business partnership, sub_domain: business, nature: hoped, ages: [18, 75], event: business_start,
    houses: [7, 11], karakas: [Mercury, Venus], vargas: [D1, D10], matters: [career.business, personality.friends],
    advice: business, describe: partner, point: 'trade|business|enterprise|friends who|faith with|through friends',
    asks: [], near: [business_profit, business, money_from_friends, no_fraud],
    aspects: {
      whether: whether a business partnership will work, what: what kind of business partner suits,
      why: why business partners fall out, how: how to manage or end a business partnership}}

  career.family_business: {
    title: the family business, sub_domain: business, nature: hoped, ages: [18, 70],
    houses: [10, 2, 9], karakas: [Sun, Jupiter, Mercury], vargas: [D1, D10],
    matters: [career.business, progeny.father, wealth.inheritance],
    goal: a future in the family business, advice: business, tells: [career.business, wealth.inheritance],
    asks: [family_occupation], near: [business, business_profit, inheritance, father_help],
    aspects: {
      whether: whether joining the family business is favoured, how: how to take the family business over}}

  career.startup: {
    title: a start-up, sub_domain: business, nature: hoped, ages: [18, 60], event: business_start,
    houses: [3, 11, 5], karakas: [Rahu, Mercury, Mars], vargas: [D1, D10],
    matters: [career.business, career.technical, career.leadership], yogas: [Dhana],
    advice: business, refer: money,
    point: 'bent for trade|life in trade|merchant|skill in (trade|buying)|(living|money) (by|from) (trade|dealing)|profit|losses|returns|trade that goes|among traders|setbacks in trade|ups and downs',
    asks: [business, business_profit], near: [risk_taking, drive, self_made],
    aspects: {
      whether: whether a start-up will find backers and succeed, when: when a start-up gains funding and traction}}

  career.freelancing: {
    title: freelance or side work, sub_domain: business, nature: hoped, ages: [16, 75],
    houses: [3, 10, 7], karakas: [Mercury, Sun], vargas: [D1, D10],
    matters: [career.profession, career.business, career.advisory],
    point: 'independent|own work|living from|enterprise|own effort',
    asks: [independent_work], near: [self_made, many_incomes, business],
    aspects: {
      whether: whether freelance work is favoured, what: what freelance or side work suits,
      how: how to build a steady freelance practice}}

  career.technology: {
    title: a career in technology or engineering, sub_domain: professions, nature: hoped, ages: [17, 65],
    houses: [10, 5, 3], karakas: [Mars, Mercury, Rahu], vargas: [D1, D10],
    matters: [career.technical, career.profession, education.sciences],
    point: 'machin|calculat|mathemat|logic|craft|chemistry',
    asks: [engineering], near: [mathematics, science, crafts],
    aspects: {
      whether: whether technical work suits, what: what technical role suits}}

  career.medicine: {
    title: a career in medicine or care, sub_domain: professions, nature: hoped, ages: [17, 75],
    houses: [10, 6, 8], karakas: [Sun, Moon, Mars], vargas: [D1, D10], matters: [career.medicine, career.profession],
    asks: [medicine], near: [science],
    aspects: {
      whether: whether a medical career will prosper, what: what kind of medical work suits}}

  career.law: {
    title: a career in law, sub_domain: professions, nature: hoped, ages: [20, 75],
    houses: [10, 6, 9], karakas: [Jupiter, Saturn, Mercury], vargas: [D1, D10],
    matters: [career.advisory, career.profession, personality.speech],
    point: 'law|legal|arbiter|debate',
    asks: [law], near: [debate, advising, eloquence],
    aspects: {
      whether: whether the bar or the bench brings success, what: what kind of legal work suits}}

  career.teaching: {
    title: a career in teaching or research, sub_domain: professions, nature: hoped, ages: [20, 70], event: job_start,
    houses: [10, 5, 2], karakas: [Jupiter, Mercury], vargas: [D1, D10],
    matters: [career.advisory, career.profession, education.scholarship], yogas: [Saraswati, Hamsa],
    point: 'teach|pupil',
    asks: [teaching], near: [higher_learning, money_from_learning, advising],
    aspects: {
      whether: whether teaching or research suits, when: when a teaching post is most likely}}

  career.finance: {
    title: a career in banking or finance, sub_domain: professions, nature: hoped, ages: [18, 65],
    houses: [10, 2, 11], karakas: [Mercury, Jupiter], vargas: [D1, D10],
    matters: [career.profession, career.advisory, career.business], yogas: [Budha Aditya],
    tells: [career.business, career.advisory, education.sciences],
    point: 'calculat|accounts|figures|economics|lending|treasur',
    asks: [accounts, economics], near: [mathematics, lending, business],
    aspects: {
      whether: 'whether banking, accounts or finance suits', what: what financial role suits}}

  career.performing_arts: {
    title: 'a career in film, music or performance', sub_domain: professions, nature: hoped,
    houses: [5, 3, 10], karakas: [Venus, Moon, Rahu], vargas: [D1, D10], matters: [career.arts, career.reputation],
    yogas: [Malavya],
    point: 'song|music|danc|stage|singing|arts',
    asks: [performing], near: [arts, fame],
    aspects: {
      whether: whether a performing career is favoured, when: when a break as a performer is most likely,
      what: what kind of performance suits}}

  career.writing_and_design: {
    title: a career in writing or design, sub_domain: professions, nature: hoped,
    houses: [3, 5, 10], karakas: [Mercury, Venus], vargas: [D1, D10],
    matters: [career.arts, career.profession, education.letters], yogas: [Saraswati],
    point: 'writ|pen\b|poetry|paint|author|arts|craft|literature',
    asks: [writing, design], near: [arts, languages, crafts],
    aspects: {
      whether: whether writing or design can be a living, what: what kind of writing or design suits}}

  career.content_creation: {
    title: a career in online content, sub_domain: professions, nature: hoped,
    houses: [3, 11, 10], karakas: [Rahu, Venus, Mercury], vargas: [D1, D10],
    matters: [career.arts, career.reputation, personality.speech],
    point: 'stage|writ|arts|widely known|well known|fame|public|audience',
    asks: [performing, writing], near: [fame, popularity, eloquence, arts],
    aspects: {
      whether: whether making online content will succeed, how: how to build an online audience}}

  career.sport: {
    title: a career in sport, sub_domain: professions, nature: hoped, ages: [10, 40],
    houses: [3, 6, 5], karakas: [Mars, Sun], vargas: [D1, D10],
    matters: [career.forces, career.reputation, health.vitality], yogas: [Ruchaka],
    point: 'contest|wrestl|combat|archery|tough|strong|strength|vigour|sturdy',
    asks: [sport], near: [energy, courage, victory],
    aspects: {
      whether: whether professional sport is favoured, when: when a sporting breakthrough is most likely}}

  career.farming: {
    title: a living from farming, sub_domain: professions, nature: hoped, ages: [18, 80],
    houses: [4, 10, 6], karakas: [Saturn, Mars, Moon], vargas: [D1, D10],
    matters: [career.agriculture, property.land],
    asks: [farming, animal_farming], near: [land_income, land],
    aspects: {
      whether: whether farming will prosper, what: what kind of farming suits}}

  education.studies: {
    title: education in general, sub_domain: general, nature: hoped,
    houses: [4, 5, 9], karakas: [Mercury, Jupiter], vargas: [D1, D24],
    matters: [education.learning, education.intelligence], yogas: [Saraswati, Budha-Aditya],
    goal: doing well in your studies, close: 2,
    asks: [education, study_success, unbroken_study], near: [intelligence, higher_learning, love_of_study],
    aspects: {
      whether: whether education will go well, when: when the best years for study fall,
      what: what the course of education looks like, how: how to do well in studies}}

  education.concentration: {
    title: concentration in studies, sub_domain: study habits, nature: hoped,
    houses: [5, 4, 3], karakas: [Moon, Mercury], vargas: [D1, D24],
    matters: [education.obstacles, education.intelligence],
    point: 'in study|for study|gaining knowledge|(restless|wandering|unsettled|steady|keen|clear) mind|pleasure in learning|held back',
    asks: [concentration, love_of_study], near: [steadiness, diligence, study_success],
    aspects: {
      whether: whether focus on studies will improve, why: why the mind wanders from study,
      how: how to concentrate and keep at it}}

  education.memory: {
    title: memory and grasp in studies, sub_domain: study habits, nature: hoped,
    houses: [5, 2], karakas: [Mercury, Jupiter], vargas: [D1, D24],
    matters: [education.intelligence, education.learning], yogas: [Budha-Aditya],
    point: 'memory|keen mind|quick|retent|slow',
    asks: [memory, intelligence], near: [concentration, study_success],
    aspects: {
      what: what way of learning comes most easily, why: why lessons are forgotten or hard to grasp,
      how: how to retain what is studied}}

  education.board_exams: {
    title: school and board exams, sub_domain: exams, nature: hoped, ages: [10, 22],
    houses: [4, 5, 11], karakas: [Mercury, Sun], vargas: [D1, D24],
    matters: [education.learning, education.intelligence], yogas: [Budha-Aditya],
    goal: doing well in the exams, years: 2, advice: exam,
    point: '(success|progress|distinction|difficulty|gains) in (study|learning|gaining)|good education|well educated|name for learning|learning that|memory|keen mind|quick',
    asks: [study_success], near: [education, intelligence, memory],
    aspects: {
      whether: whether the school exams will be passed well, what: what kind of result to expect,
      how: how to prepare for the board exams}}

  education.marks: {
    title: marks that match the effort, sub_domain: exams, nature: hoped, ages: [6, 35],
    houses: [5, 10, 11], karakas: [Mercury, Saturn], vargas: [D1, D24],
    matters: [education.learning, education.obstacles],
    years: 2, advice: exam,
    point: '(success|progress|distinction|difficulty|gains) in (study|learning|gaining)|good education|well educated|name for learning|learning that|memory|keen mind|quick',
    asks: [study_success], near: [intelligence, memory, effort_rewarded],
    aspects: {
      when: when marks are likely to improve, why: why marks fall short of the effort,
      how: how to raise marks and grades}}

  education.exam_nerves: {
    title: nerves in exams, sub_domain: exams, nature: feared, ages: [8, 45],
    houses: [5, 6, 3], karakas: [Moon, Mars], vargas: [D1, D24], matters: [education.obstacles, personality.courage],
    goal: calm in exams, advice: exam, tells: [personality.courage, health.mind, education.obstacles],
    point: 'fear|worry|anxi|timid|confidence|firm|apprehens|courage',
    asks: [peace_of_mind, courage], near: [steadiness, study_success],
    aspects: {
      why: why nerve fails in the exam hall, how: how to stay steady in exams}}

  education.entrance_exam: {
    title: a competitive entrance exam, sub_domain: exams, nature: hoped, ages: [10, 40],
    houses: [6, 5, 11], karakas: [Mars, Mercury, Jupiter], vargas: [D1, D24],
    matters: [education.learning, education.intelligence, litigation.victory],
    goal: clearing the entrance exam, advice: exam, tells: [education.learning, education.intelligence],
    point: '(success|progress|distinction|difficulty|gains) in (study|learning|gaining)|good education|well educated|name for learning|learning that|memory|keen mind|quick',
    years: 2,
    asks: [study_success], near: [intelligence, victory, education],
    aspects: {
      whether: whether the entrance exam will be cleared, when: when an attempt is most likely to succeed,
      why: why the cut-off keeps being missed, how: how to prepare for the entrance exam}}

  education.engineering: {
    title: engineering studies, sub_domain: fields of study, nature: hoped, ages: [15, 30],
    houses: [5, 4, 10], karakas: [Mars, Mercury, Saturn], vargas: [D1, D24],
    matters: [education.sciences, career.technical],
    close: 2,
    asks: [engineering, mathematics, science], near: [crafts, study_success],
    aspects: {
      whether: whether an engineering seat is likely and suits, what: which branch of engineering suits,
      how: how to work towards an engineering seat}}

  education.medicine: {
    title: medical studies, sub_domain: fields of study, nature: hoped, ages: [16, 35],
    houses: [5, 6, 10], karakas: [Sun, Mars, Jupiter], vargas: [D1, D24],
    matters: [education.sciences, career.medicine, education.learning, education.intelligence],
    point: 'heal|physician|medicin|the sick|tonics',
    asks: [medicine], near: [science, study_success],
    aspects: {
      whether: whether a medical seat is likely and suits, when: when a medical seat is most likely to come,
      what: which branch of medical study suits}}

  education.law: {
    title: the study of law, sub_domain: fields of study, nature: hoped, ages: [16, 50],
    houses: [9, 6, 5], karakas: [Jupiter, Saturn, Mercury], vargas: [D1, D24],
    matters: [education.letters, career.advisory],
    point: 'law|debate|orator|arbiter|counsel',
    asks: [law, debate], near: [eloquence, study_success],
    aspects: {
      whether: whether legal studies suit, what: which branch of legal study suits}}

  education.accountancy: {
    title: professional exams in accounts and finance, sub_domain: fields of study, nature: hoped, ages: [17, 45],
    houses: [5, 2, 6], karakas: [Mercury, Jupiter], vargas: [D1, D24],
    matters: [education.sciences, education.scholarship],
    goal: clearing the professional exams, advice: exam,
    point: 'calculat|mathemat|accounts|economics|hard study|mastery',
    asks: [accounts, economics, mathematics], near: [study_success],
    aspects: {
      whether: whether the professional papers will be cleared,
      when: when the qualification is most likely to be completed, why: why the papers take so many attempts}}

  education.management: {
    title: a management degree, sub_domain: fields of study, nature: hoped, ages: [17, 45],
    houses: [9, 10, 5], karakas: [Mercury, Sun, Jupiter], vargas: [D1, D24],
    matters: [education.scholarship, career.leadership],
    point: 'econom|lead|scholarship|learned subjects|learning',
    asks: [economics], near: [authority, business, higher_learning],
    aspects: {
      whether: whether a management degree is likely and suits, when: when to take up a management degree,
      what: which management specialisation suits}}

  education.creative_studies: {
    title: training in the arts and design, sub_domain: fields of study, nature: hoped,
    houses: [5, 3], karakas: [Venus, Mercury, Moon], vargas: [D1, D24], matters: [education.letters, career.arts],
    yogas: [Saraswati],
    close: 2,
    asks: [arts, design, performing], near: [writing, crafts],
    aspects: {
      whether: whether creative studies suit, what: which art or design course suits}}

  education.stream: {
    title: the choice of stream or subject, sub_domain: choosing a course, nature: neutral, ages: [13, 25],
    houses: [5, 4, 2], karakas: [Mercury, Jupiter, Sun], vargas: [D1, D24],
    matters: [education.learning, education.sciences, education.letters],
    counsel_table: counsel, goal: doing well in a subject that suits you,
    tells: [education.sciences, education.letters, education.learning], close: 2,
    asks: [mathematics, science, languages, economics, arts, medicine, law, engineering],
    near: [writing, performing, accounts, higher_learning],
    aspects: {
      whether: whether a chosen stream suits, what: which stream or subject suits,
      how: how to decide between subjects}}

  education.changing_course: {
    title: a change of course or college, sub_domain: choosing a course, nature: neutral, ages: [14, 35],
    houses: [3, 5, 8], karakas: [Rahu, Mercury], vargas: [D1, D24],
    matters: [education.obstacles, education.learning],
    asks: [-unbroken_study], near: [study_success, education],
    aspects: {
      whether: whether to change course or college, when: when to make the change}}

  education.admission: {
    title: admission to a college, sub_domain: admissions, nature: hoped, ages: [16, 35],
    houses: [4, 11, 9], karakas: [Jupiter, Mercury], vargas: [D1, D24], matters: [education.learning, timing.fortune],
    years: 2,
    point: '(success|progress|distinction|difficulty|gains) in (study|learning|gaining)|good education|well educated|name for learning|learning that|memory|keen mind|quick',
    asks: [study_success], near: [education, higher_learning, plans_succeed],
    aspects: {
      whether: whether the hoped-for college will offer a place, when: when admission is most likely to come,
      what: what kind of college is likely, why: why admission keeps being missed}}

  education.schooling: {
    title: a young child's schooling, sub_domain: school, nature: hoped, ages: [2, 16],
    houses: [4, 2], karakas: [Moon, Mercury], vargas: [D1, D24],
    matters: [education.learning, progeny.children_wellbeing],
    goal: a good start at school, tells: [education.learning, education.intelligence],
    asks: [education, study_success], near: [intelligence, love_of_study],
    aspects: {
      whether: whether the child will get into and settle at school, what: what kind of school suits,
      how: how to help a child settle at school}}

  education.hostel: {
    title: studying away from home, sub_domain: school, nature: neutral, ages: [8, 30],
    houses: [12, 4, 3], karakas: [Moon, Saturn], vargas: [D1, D24], matters: [education.learning, travel.relocation],
    asks: [living_away], near: [moving, study_success],
    aspects: {
      whether: whether a hostel or another city suits study, how: how to settle into study away from home}}

  education.degree: {
    title: finishing a degree, sub_domain: college, nature: hoped, ages: [18, 40], event: graduation,
    houses: [4, 9, 11], karakas: [Jupiter, Saturn], vargas: [D1, D24],
    matters: [education.learning, education.obstacles, education.scholarship],
    any_age: true,
    point: '(success|progress|distinction|difficulty|gains) in (study|learning|gaining)|good education|well educated|name for learning|learning that|memory|keen mind|quick',
    asks: [unbroken_study, study_success], near: [education, higher_learning],
    aspects: {
      whether: whether the degree will be completed, when: when backlogs will clear and the degree come,
      why: why papers keep being failed, how: how to clear backlogs and graduate}}

  education.interruption: {
    title: a break in education, sub_domain: obstacles, nature: feared, ages: [6, 35],
    houses: [8, 4, 5], karakas: [Rahu, Saturn, Ketu], vargas: [D1, D24],
    matters: [education.obstacles, education.learning],
    goal: carrying your studies through, close: 2,
    asks: [unbroken_study], near: [study_success, education], helper: Mercury,
    aspects: {
      whether: whether a break or gap year is indicated, why: why education keeps being interrupted}}

  education.resuming: {
    title: returning to study as an adult, sub_domain: obstacles, nature: hoped, ages: [21, 75],
    houses: [9, 4, 3], karakas: [Saturn, Jupiter], vargas: [D1, D24],
    matters: [education.learning, education.scholarship, timing.life_stage],
    close: 2,
    asks: [love_of_study, study_success], near: [education, higher_learning],
    aspects: {
      whether: whether a return to study will succeed, when: when to take up studies again,
      how: how to fit study around work and family}}

  education.postgraduate: {
    title: postgraduate study, sub_domain: higher study, nature: hoped, ages: [20, 45], event: graduation,
    houses: [9, 5], karakas: [Jupiter, Mercury], vargas: [D1, D24],
    matters: [education.scholarship, education.learning], yogas: [Saraswati],
    any_age: true, close: 2,
    asks: [higher_learning], near: [study_success, education],
    aspects: {
      whether: whether higher study is indicated, when: when to begin a master's degree,
      what: which field suits a master's degree}}

  education.research: {
    title: a doctorate and research, sub_domain: higher study, nature: hoped, ages: [22, 60], event: graduation,
    houses: [9, 8, 5], karakas: [Jupiter, Ketu, Saturn], vargas: [D1, D24],
    matters: [education.scholarship, education.intelligence], yogas: [Saraswati],
    any_age: true,
    asks: [higher_learning], near: [science, love_of_study, intelligence],
    aspects: {
      whether: whether doctoral research suits and will succeed, when: when the doctorate is likely to be completed,
      what: which area of research suits, why: why the research is stuck}}

  education.abroad: {
    title: study abroad, sub_domain: higher study, nature: hoped, ages: [17, 40], event: move_abroad,
    houses: [9, 12, 5], karakas: [Rahu, Jupiter], vargas: [D1, D24], matters: [education.scholarship, travel.abroad],
    link: [12, 9, 5], tells: [travel.abroad, education.scholarship], any_tone: [travel.abroad],
    contrary: 'staying in|at home', describe: place,
    point: 'going (abroad|to)|(living|life|stays?|happiness|well|fruit|honour|travels)\b.*(abroad|foreign|other lands|another country|far from home)|leaving|journey|land of birth|fruit at home',
    asks: [foreign_travel, living_abroad], near: [thriving_abroad, higher_learning, study_success],
    aspects: {
      whether: whether study abroad is indicated, when: when study abroad is most likely,
      what: which country or course suits study abroad, why: why plans to study abroad keep failing,
      how: how to improve the chances of a foreign admission}}

  education.scholarship: {
    title: a scholarship, sub_domain: admissions, nature: hoped, ages: [10, 40],
    houses: [11, 5, 9], karakas: [Jupiter, Sun], vargas: [D1, D24], matters: [education.scholarship, wealth.income],
    years: 2, tells: [education.scholarship, education.learning], close: 2,
    asks: [], near: [study_success, money_from_learning, patron, higher_learning],
    aspects: {
      whether: whether a scholarship is likely, when: when funding for study is most likely,
      how: how to improve the chances of funding}}

  education.languages: {
    title: learning a language, sub_domain: skills, nature: hoped,
    houses: [2, 3, 5], karakas: [Mercury, Jupiter], vargas: [D1, D24],
    matters: [education.letters, personality.speech],
    point: 'grammar|literat|words|eloquen|speaking|poetry',
    asks: [languages], near: [eloquence, writing],
    aspects: {
      whether: whether a language will be mastered or its test passed, how: how to become fluent}}

  education.mathematics: {
    title: mathematics as a subject, sub_domain: skills, nature: hoped,
    houses: [5, 3], karakas: [Mercury, Mars, Ketu], vargas: [D1, D24],
    matters: [education.sciences, education.intelligence],
    goal: doing well in mathematics,
    asks: [mathematics], near: [science, accounts, intelligence],
    aspects: {
      why: why mathematics is a struggle, how: how to get better at mathematics}}

  health.general: {
    title: your health as a whole, sub_domain: general health, nature: hoped,
    houses: [1, 6, 8], karakas: [Sun, Moon], vargas: [D1, D30],
    matters: [health.vitality, health.illness, health.recovery],
    goal: good health, when: building up your health, close: 3,
    asks: [good_health, constitution], near: [energy, resistance, recovery], trouble: 6,
    aspects: {
      whether: whether health is likely to stay good, when: when health is at its best and when it needs care,
      what: what the chart says of health and its weak points, why: why health keeps giving trouble,
      how: how to look after health}}

  health.energy: {
    title: energy and stamina, sub_domain: general health, nature: hoped,
    houses: [1, 3], karakas: [Sun, Mars], vargas: [D1, D27], matters: [health.vitality, health.recovery],
    point: 'strength|vigour|zest|energy|letharg|sluggish|fatigue|wear|weak|run-down|sturdy|strong',
    asks: [energy], near: [constitution, drive],
    aspects: {
      whether: whether stamina is well supported, when: when energy is likely to return, why: why tiredness persists,
      how: how to build energy}}

  health.constitution: {
    title: your bodily constitution, sub_domain: general health, nature: neutral,
    houses: [1, 2], karakas: [Sun, Moon], vargas: [D1, D9], matters: [health.vitality, health.digestion],
    goal: a sound constitution,
    asks: [constitution], near: [energy, resistance, stout],
    aspects: {
      what: what constitution the tradition reads in the chart, how: how to suit food and routine to the constitution}}

  health.immunity: {
    title: resistance to everyday illness, sub_domain: general health, nature: hoped,
    houses: [1, 6], karakas: [Sun, Mars, Jupiter], vargas: [D1, D27], matters: [health.vitality, health.illness],
    point: 'illness|disease|constitution|health|ailment',
    asks: [resistance], near: [good_health, constitution], trouble: 6,
    aspects: {
      whether: whether resistance to illness is strong, why: why minor illnesses keep returning,
      how: how to support resistance}}

  health.old_age: {
    title: wellbeing in later years, sub_domain: general health, nature: hoped, ages: [55, 100],
    houses: [1, 8, 12], karakas: [Saturn, Sun], vargas: [D1, D30],
    matters: [health.vitality, timing.life_stage, health.joints],
    point: '(health|body|illness).*later|lasting bod|freedom from|constitution|sound body|signs of age',
    asks: [later_life, no_lasting_illness], near: [constitution, good_health],
    aspects: {
      what: what wellbeing in later years looks like, how: how to stay well while growing older}}

  health.recovery: {
    title: recovery from an illness, sub_domain: illness and care, nature: hoped,
    houses: [1, 11, 5], karakas: [Sun, Jupiter], vargas: [D1, D30],
    matters: [health.recovery, health.vitality, health.illness],
    voice: relief, goal: recovery, tells: [health.recovery, health.vitality],
    point: 'relief|kept away|against illness|freedom from|better health|good health|constitution|sound body',
    asks: [recovery], near: [good_health, resistance, constitution], trouble: 6,
    aspects: {
      whether: whether the period supports recovery, when: when recovery is best supported, why: why recovery is slow,
      how: how to support convalescence}}

  health.chronic: {
    title: long-standing ill health, sub_domain: illness and care, nature: feared, event: illness,
    houses: [8, 6], karakas: [Saturn, Rahu], vargas: [D1, D30], matters: [health.illness, health.recovery],
    voice: relief, goal: relief from a long-standing complaint, tells: [health.recovery, health.vitality],
    point: 'relief|kept away|against illness|freedom from|better health|good health|constitution|sound body',
    asks: [no_lasting_illness, recovery], near: [good_health, resistance, constitution], helper: Sun,
    aspects: {
      whether: whether there is a tendency to lingering complaints, when: when a long-standing complaint may ease,
      why: why a complaint lingers or returns, how: how to live with a long-standing complaint}}

  health.surgery: {
    title: an operation, sub_domain: illness and care, nature: feared,
    houses: [8, 6], karakas: [Mars, Ketu], vargas: [D1, D30], matters: [health.injury, health.recovery],
    first: surgery, goal: a smooth recovery, tells: [health.recovery, health.vitality],
    point: 'relief|kept away|against illness|freedom from|better health|good health|constitution|sound body',
    asks: [recovery], near: [constitution, good_health], helper: Sun,
    aspects: {
      whether: whether the chart points to an operation,
      when: "when an operation is best supported, within the doctor's advice",
      what: what the time around an operation may be like, how: how to prepare for an operation}}

  health.hospital: {
    title: a stay in hospital, sub_domain: illness and care, nature: feared, event: illness,
    houses: [12, 6], karakas: [Saturn, Ketu], vargas: [D1, D30],
    matters: [health.illness, health.recovery, wealth.losses],
    first: surgery, goal: a return to ordinary health, tells: [health.recovery, health.vitality],
    point: 'relief|kept away|against illness|freedom from|better health|good health|constitution|sound body',
    asks: [recovery], near: [good_health, constitution], helper: Sun,
    aspects: {
      whether: whether a hospital stay is indicated, when: when hospital visits are likelier and when they ease}}

  health.treatment: {
    title: finding care that suits, sub_domain: illness and care, nature: hoped,
    houses: [5, 11, 6], karakas: [Jupiter, Mercury, Sun], vargas: [D1, D9],
    matters: [health.recovery, health.illness],
    first: surgery, tells: [health.recovery, health.vitality],
    point: 'relief|kept away|against illness|freedom from|better health|good health|constitution|sound body',
    asks: [recovery], near: [good_health, resistance],
    aspects: {
      whether: whether the period favours treatment and medical advice,
      what: what style of care the tradition links with the chart, why: why treatment has seemed slow to help}}

  health.accident: {
    title: accidents and injuries, sub_domain: injury, nature: feared,
    houses: [8, 6, 1], karakas: [Mars, Rahu], vargas: [D1, D30], matters: [health.injury, health.recovery],
    yogas: [Angaraka],
    goal: staying clear of injury, first: accident, advice: safety,
    asks: [safety], near: [vehicle_ease, scars],
    aspects: {
      whether: whether there is a tendency to accidents, when: when to take extra care against injury,
      why: why mishaps keep happening, how: how to guard against injury}}

  health.anxiety: {
    title: stress and worry, sub_domain: mental wellbeing, nature: feared,
    houses: [4, 5], karakas: [Moon, Mercury, Rahu], vargas: [D1, D30], matters: [health.mind, health.sleep],
    yogas: [Grahana, Kemadruma],
    background: [personality.happiness, personality.courage, health.vitality], goal: peace of mind, describe: nature,
    refer: counsellor, advice: mind,
    point: 'worry|anxi|fear|apprehens|calm|restless|agitat|unsettled|peace|security|strain|troubled|cares',
    asks: [peace_of_mind], near: [steadiness, courage, good_spirits],
    aspects: {
      whether: whether there is a tendency to worry, when: when peace of mind is likely to return,
      why: why the mind is restless, how: how to calm the mind}}

  health.low_mood: {
    title: low spirits, sub_domain: mental wellbeing, nature: feared,
    houses: [4, 12, 1], karakas: [Moon, Saturn], vargas: [D1, D30], matters: [health.mind, personality.happiness],
    yogas: [Visha, Kemadruma],
    background: [personality.happiness, personality.courage, health.vitality], voice: relief, goal: a lift in spirits,
    describe: nature, refer: counsellor, advice: mind, close: 2,
    asks: [good_spirits], near: [contentment, peace_of_mind],
    aspects: {
      when: when spirits are likely to lift, why: why spirits are low, how: how to lift the mood}}

  health.sleep: {
    title: restful sleep, sub_domain: mental wellbeing, nature: hoped,
    houses: [12, 4], karakas: [Moon, Saturn], vargas: [D1, D30],
    matters: [health.sleep, health.mind, personality.happiness],
    background: [personality.happiness, personality.courage, health.vitality], advice: mind,
    tells: [health.sleep, health.mind],
    point: 'dream|drows|sleep|rest\b|restless|unsettled mind|calm mind|peace of mind|mental strain|worry',
    asks: [sleep], near: [peace_of_mind],
    aspects: {
      whether: whether sound sleep is supported, when: when sleep is likely to settle, why: why sleep is disturbed,
      how: how to sleep better}}

  health.addiction: {
    title: habits that are hard to break, sub_domain: mental wellbeing, nature: feared,
    houses: [2, 12, 6], karakas: [Rahu, Moon, Venus], vargas: [D1, D30],
    matters: [health.mind, personality.conduct, health.recovery],
    voice: relief, goal: breaking the habit, describe: nature, refer: counsellor, advice: mind,
    tells: [personality.conduct, personality.courage, health.mind],
    point: 'drink|self-control|indulgen|habits|appetite|clean living|gambl|firm|resolve',
    only: 'drink|self-control|indulgen|unhelpful habits|habits that|clean living|firm|resolve|mind|worry|courage|drive|spirit',
    avoid: 'property|sharp practice',
    asks: [self_control], near: [steadiness, peace_of_mind],
    aspects: {
      whether: whether there is a pull towards dependence, when: when giving up a habit is best supported,
      why: why a habit keeps its hold, how: how to break a habit}}

  health.digestion: {
    title: stomach and digestive trouble, sub_domain: the body, nature: feared,
    houses: [5, 6], karakas: [Sun, Jupiter, Mars], vargas: [D1, D30], matters: [health.digestion, health.illness],
    goal: steady digestion, tells: [health.digestion],
    asks: [digestion], near: [large_appetite], helper: Sun,
    aspects: {
      whether: whether digestion is a weak point, why: why the stomach is often upset, how: how to care for digestion}}

  health.heart: {
    title: strain on the heart and circulation, sub_domain: the body, nature: feared,
    houses: [4, 5], karakas: [Sun, Moon], vargas: [D1, D30], matters: [health.chest, health.vitality],
    goal: a sound heart and circulation, tells: [health.vitality], point: 'heart|constitution',
    asks: [heart], near: [constitution, blood], helper: Sun,
    aspects: {
      whether: whether the heart and circulation call for care, when: when the heart and circulation need most care,
      how: how to care for the heart and circulation}}

  health.breathing: {
    title: chest and breathing trouble, sub_domain: the body, nature: feared,
    houses: [3, 4], karakas: [Moon, Mercury], vargas: [D1, D30], matters: [health.chest, health.illness],
    goal: easy breathing, tells: [health.chest], avoid: heart,
    asks: [breathing], near: [resistance],
    aspects: {
      whether: whether breathing is a weak point, why: why coughs and congestion return,
      how: how to care for the chest and breath}}

  health.skin: {
    title: skin trouble, sub_domain: the body, nature: feared,
    houses: [6, 1], karakas: [Mercury, Mars, Rahu], vargas: [D1, D30],
    matters: [health.skin, health.recovery, health.illness, health.vitality],
    goal: healthy skin,
    asks: [skin], near: [blood], helper: Mercury,
    aspects: {
      whether: whether the skin is a weak point, when: when skin trouble may ease, why: why the skin flares up,
      how: how to care for the skin}}

  health.hair: {
    title: thinning or greying hair, sub_domain: the body, nature: feared,
    houses: [1, 6], karakas: [Saturn, Sun, Venus], vargas: [D1, D30],
    matters: [health.head, health.skin, personality.appearance],
    goal: healthy hair, tells: [health.head, personality.appearance, health.vitality],
    only: 'hair|bald|constitution|health|well-being|body', point: 'hair|bald',
    asks: [hair], near: [], helper: Venus,
    aspects: {
      whether: whether there is a tendency to lose hair, why: why hair thins or greys, how: how to care for the hair}}

  health.eyes: {
    title: 'trouble with the eyes, ears and teeth', sub_domain: the body, nature: feared,
    houses: [2, 12, 3], karakas: [Sun, Moon, Venus], vargas: [D1, D30], matters: [health.head, health.illness],
    goal: 'sound eyes, ears and teeth', tells: [health.head],
    asks: [eyes, ears, teeth], near: [], helper: Sun,
    aspects: {
      whether: 'whether the eyes, ears or teeth are weak points', how: 'how to care for the eyes, ears and teeth'}}

  health.joints: {
    title: 'aches of the bones, joints and nerves', sub_domain: the body, nature: feared,
    houses: [10, 6, 11], karakas: [Saturn, Sun], vargas: [D1, D30], matters: [health.joints, health.illness],
    goal: ease in the bones and joints, tells: [health.joints],
    asks: [joints], near: [], helper: Saturn,
    aspects: {
      whether: whether bones and joints are weak points, when: when aches may ease,
      why: why aches and stiffness persist, how: how to care for the back and joints}}

  health.headache: {
    title: headaches, sub_domain: the body, nature: feared,
    houses: [1, 6], karakas: [Mars, Sun], vargas: [D1, D30], matters: [health.head, health.mind],
    voice: relief, goal: relief from headaches, avoid: 'eye|ear|teeth|mouth|dental|face|sight', point: head,
    asks: [head], near: [peace_of_mind],
    aspects: {
      why: why headaches keep returning, how: how to ease a tendency to headaches}}

  health.weight: {
    title: a healthy weight, sub_domain: the body, nature: hoped,
    houses: [1, 2, 6], karakas: [Jupiter, Moon, Mars], vargas: [D1, D9],
    matters: [health.vitality, health.digestion, personality.appearance],
    tells: [health.vitality, health.digestion, personality.appearance],
    point: 'weight|build|appetite|figure|physique|eating|frame', avoid: 'looks|eyes|dress|charm|presence',
    asks: [-stout], near: [large_appetite, digestion],
    aspects: {
      whether: whether a healthy weight is within reach, when: when work on weight is best supported,
      why: why weight is hard to shift, how: how to manage weight}}

  health.metabolism: {
    title: trouble with sugar and metabolism, sub_domain: the body, nature: feared,
    houses: [6, 5, 2], karakas: [Jupiter, Venus], vargas: [D1, D30], matters: [health.digestion, health.illness],
    goal: a steady metabolism, tells: [health.digestion, health.vitality],
    asks: [], near: [digestion, -stout, energy],
    aspects: {
      whether: whether sugar and metabolism call for care, how: how to care for sugar and metabolism}}

  health.reproductive: {
    title: 'menstrual, urinary and intimate complaints', sub_domain: the body, nature: feared,
    houses: [7, 8], karakas: [Venus, Moon, Mars], vargas: [D1, D30],
    matters: [health.reproductive, health.illness, health.vitality],
    goal: reproductive and urinary health, tells: [health.reproductive],
    asks: [reproductive_health, urinary_health], near: [],
    aspects: {
      whether: whether reproductive and urinary health calls for care, why: why such complaints return,
      how: how to care for reproductive and urinary health}}

  health.mother: {
    title: your mother's health, sub_domain: family health, nature: hoped,
    houses: [4, 9, 11], karakas: [Moon], vargas: [D1, D12],
    matters: [progeny.mother, health.illness, health.recovery],
    of_another: true, first: relative, describe: false, advice: carer,
    avoid: 'friction|distance|apart|quarrel|enmity|hostil|means|wealth|money|standing|help|house|company|raised|separat|disput|odds|gain|loss|devot|respect|little|comfort',
    tells: [progeny.mother], background: [progeny.relatives], relief: [4], after: {loss_of_mother: {}},
    asks: [mother_health], near: [mother_fortunes],
    aspects: {
      whether: whether the mother's health is supported, when: when her health improves or needs care,
      what: what the chart says of her health, how: how to care for her}}

  health.father: {
    title: your father's health, sub_domain: family health, nature: hoped,
    houses: [9, 2, 4], karakas: [Sun], vargas: [D1, D12], matters: [progeny.father, health.illness, health.recovery],
    like: health.mother, tells: [progeny.father], background: [progeny.relatives], relief: [9],
    after: {loss_of_father: {}},
    asks: [father_health], near: [father_fortunes],
    aspects: {
      whether: whether the father's health is supported, when: when his health improves or needs care,
      what: what the chart says of his health, how: how to care for him}}

  health.spouse: {
    title: your spouse's health, sub_domain: family health, nature: hoped,
    houses: [7, 12, 2], karakas: [Venus, Jupiter], vargas: [D1, D9],
    matters: [marriage.spouse_wellbeing, health.illness, health.recovery],
    like: health.mother, tells: [marriage.spouse_wellbeing], background: [progeny.relatives], relief: [7],
    after: {loss_of_spouse: {}},
    asks: [spouse_health], near: [spouse_fortunes],
    aspects: {
      whether: whether the spouse's health is supported, when: when the spouse's health improves or needs care,
      how: how to care for the spouse}}

  health.child: {
    title: your child's health, sub_domain: family health, nature: hoped,
    houses: [5, 10, 12], karakas: [Jupiter, Moon], vargas: [D1, D7],
    matters: [progeny.children_wellbeing, health.illness, health.recovery],
    like: health.mother, tells: [progeny.children_wellbeing], background: [progeny.relatives], relief: [5],
    only: 'health|well|wounds|concern|worry|anxiety|difficulties|joy|good|happ|family|kin',
    point: 'health|wounds|concern|worry|anxiety|difficulties|happy', younger: health.general,
    asks: [child_health], near: [child_fortunes],
    aspects: {
      whether: whether a child's health is supported, when: when a child's health improves or needs care,
      why: why a child is often unwell, how: how to care for a child's health}}

  litigation.court_case: {
    title: a court case, sub_domain: courts, nature: feared, event: lawsuit,
    houses: [6, 7], karakas: [Mars, Saturn], vargas: [D1, D30], matters: [litigation.disputes, litigation.victory],
    goal: a good outcome in the case, when: progress in the case,
    tells: [litigation.victory, litigation.disputes, litigation.enemies],
    point: 'victor|win|defeat|opponent|suit|dispute|contest|rival|on top|worse', avoid: 'affairs|habit of',
    asks: [winning_suit, victory], near: [no_disputes, settlement, no_enemies],
    aspects: {
      whether: whether a court case arises and how it is likely to go, when: when a court case is likely to end,
      what: what course a case is likely to take, why: why a case drags on, how: how to conduct a case}}

  litigation.land_dispute: {
    title: a dispute over property, sub_domain: courts, nature: feared, event: lawsuit,
    houses: [4, 6], karakas: [Mars, Saturn], vargas: [D1, D4],
    matters: [litigation.disputes, litigation.victory, property.land],
    goal: a good outcome in the property dispute, when: settling the dispute,
    tells: [litigation.victory, litigation.disputes, property.land],
    point: 'victor|win|defeat|opponent|suit|dispute|contest|rival|on top|worse',
    asks: [winning_suit, peace_with_heirs, keeping_property],
    near: [victory, land, no_disputes], helper: Mars, trouble: 6,
    aspects: {
      whether: whether a property dispute will go one's way, when: when a property dispute ends,
      why: why property brings disputes, how: how to handle a property dispute}}

  litigation.family_court: {
    title: a case in the family court, sub_domain: courts, nature: feared, ages: [18, 90], event: lawsuit,
    houses: [7, 6, 8], karakas: [Venus, Mars], vargas: [D1, D9],
    matters: [litigation.disputes, litigation.victory, marriage.separation],
    goal: a fair outcome in the family court, when: bringing the case to a close,
    tells: [litigation.victory, litigation.disputes, litigation.enemies],
    point: 'victor|win|defeat|opponent|suit|dispute|contest|rival|on top|worse',
    asks: [winning_suit], near: [victory, settlement, marital_peace], trouble: 6,
    aspects: {
      whether: whether a matrimonial case will go one's way, when: when a matrimonial case ends,
      how: how to handle a matrimonial case}}

  litigation.criminal_case: {
    title: a police or criminal matter, sub_domain: police and custody, nature: feared, event: lawsuit,
    houses: [6, 8], karakas: [Mars, Rahu], vargas: [D1, D30],
    matters: [litigation.authority, litigation.disputes, litigation.victory],
    goal: the matter being cleared, tells: [litigation.victory, litigation.authority, litigation.disputes], close: 2,
    asks: [no_official_trouble, liberty, winning_suit], near: [no_penalty, victory],
    aspects: {
      whether: whether a criminal charge will be cleared, when: when a police matter clears,
      why: why police trouble comes, how: how to face a police matter}}

  litigation.custody: {
    title: detention and bail, sub_domain: police and custody, nature: feared,
    houses: [12, 6], karakas: [Saturn, Rahu], vargas: [D1, D30],
    matters: [litigation.confinement, litigation.authority, litigation.enemies, litigation.victory],
    goal: release and relief, years: 2, tells: [litigation.victory, litigation.authority], close: 2,
    asks: [liberty], near: [no_official_trouble, victory],
    aspects: {
      whether: whether detention threatens or release is likely, when: when release is likely,
      how: how to get through detention and seek release}}

  litigation.enemies: {
    title: enemies and ill-wishers, sub_domain: enemies, nature: feared,
    houses: [6, 12], karakas: [Mars, Rahu], vargas: [D1, D30], matters: [litigation.enemies, litigation.victory],
    goal: getting the better of ill-wishers, advice: workplace, close: 2,
    asks: [no_enemies, victory], near: [no_disputes],
    aspects: {
      whether: whether enemies can do harm, when: when enmity dies down, what: what kind of people oppose,
      why: why enmity arises, how: how to deal with enemies}}

  litigation.fraud: {
    title: fraud and theft, sub_domain: fraud and blame, nature: feared,
    houses: [6, 8, 2], karakas: [Rahu, Mercury], vargas: [D1, D30], matters: [litigation.theft, wealth.losses],
    goal: guarding against fraud and making good a loss, when: seeking redress,
    asks: [no_fraud, no_theft], near: [recovering_money, keeping_money],
    aspects: {
      whether: whether fraud threatens and redress is likely, when: when fraud threatens or is put right,
      why: why one is cheated, how: how to guard against fraud}}

  litigation.false_blame: {
    title: false accusation and slander, sub_domain: fraud and blame, nature: feared,
    houses: [8, 10, 6], karakas: [Rahu, Sun], vargas: [D1, D30],
    matters: [litigation.scandal, litigation.enemies, career.reputation],
    goal: clearing your name,
    asks: [no_blame, good_name], near: [recognition, victory], trouble: 6,
    aspects: {
      whether: whether one's name will be cleared, when: when slander dies down, why: why blame falls unfairly,
      how: how to answer slander}}

  litigation.settlement: {
    title: a settlement out of court, sub_domain: courts, nature: hoped,
    houses: [7, 6, 11], karakas: [Venus, Mercury], vargas: [D1, D9],
    matters: [litigation.disputes, litigation.victory, personality.speech],
    point: 'end to|giving way|suit|dispute|courteous|heeded',
    asks: [settlement], near: [no_disputes, winning_suit],
    aspects: {
      whether: whether a compromise is likely, when: when a compromise is likely, how: how to reach a fair compromise}}

  litigation.official_action: {
    title: an official inquiry or penalty, sub_domain: authorities, nature: feared,
    houses: [10, 6, 8], karakas: [Sun, Saturn], vargas: [D1, D10],
    matters: [litigation.authority, litigation.disputes, career.setbacks],
    goal: coming through the inquiry, when: closing the inquiry,
    asks: [no_official_trouble, no_penalty], near: [official_favour], trouble: 6,
    aspects: {
      whether: whether an inquiry ends in a penalty, when: when an inquiry ends, how: how to face an inquiry}}

  litigation.money_suit: {
    title: a suit over money or a contract, sub_domain: courts, nature: feared, event: lawsuit,
    houses: [6, 2, 7], karakas: [Mercury, Saturn], vargas: [D1, D2],
    matters: [litigation.disputes, litigation.victory, wealth.debt],
    goal: a good outcome in the suit, when: progress in the suit,
    tells: [litigation.victory, litigation.disputes, litigation.enemies],
    point: 'victor|win|defeat|opponent|suit|dispute|contest|rival|on top|worse',
    asks: [winning_suit, money_from_rivals], near: [victory, recovering_money, no_disputes],
    aspects: {
      whether: whether a commercial suit will succeed, when: when a commercial suit ends,
      how: how to handle a commercial suit}}

  litigation.counsel: {
    title: lawyers and witnesses, sub_domain: courts, nature: neutral,
    houses: [9, 6, 3], karakas: [Jupiter, Mercury], vargas: [D1, D9],
    matters: [litigation.disputes, litigation.victory, career.advisory],
    goal: sound help with your case,
    asks: [], near: [winning_suit, victory, patron],
    aspects: {
      whether: whether counsel and witnesses can be relied on, what: what kind of counsel suits,
      why: why counsel and witnesses let one down, how: how to work with counsel and witnesses}}

  marriage.getting_married: {
    title: getting married, sub_domain: prospects, nature: hoped, ages: [18, 50], event: marriage, once: true,
    houses: [7, 2, 11], karakas: [Venus, Jupiter], vargas: [D1, D9], matters: [marriage.prospects, marriage.harmony],
    describe: partner, advice: match,
    after: {marriage: {topic: marriage.married_life, ended: marriage.second_marriage}},
    asks: [marrying], near: [good_spouse, married_happiness],
    aspects: {
      whether: whether marriage is promised, when: when marriage is most likely,
      how: how to improve the prospects of marrying}}

  marriage.delay: {
    title: a delay in marriage, sub_domain: prospects, nature: feared, ages: [21, 50],
    houses: [7, 8], karakas: [Saturn, Venus], vargas: [D1, D9], matters: [marriage.prospects, timing.life_stage],
    yogas: [Mangal],
    goal: a timely marriage, when: getting married, advice: match, tells: [marriage.prospects],
    after: {marriage: {topic: marriage.married_life, ended: marriage.second_marriage}},
    asks: [early_marriage, marrying], near: [good_spouse],
    aspects: {
      whether: whether marriage comes early or late, why: why marriage is being delayed,
      how: how to get past the delay}}

  marriage.proposals: {
    title: arranged marriage proposals, sub_domain: finding a match, nature: hoped, ages: [18, 50],
    houses: [7, 11, 3], karakas: [Jupiter, Mercury], vargas: [D1, D9], matters: [marriage.prospects, timing.fortune],
    goal: a suitable proposal, years: 3, describe: partner, advice: match,
    tells: [marriage.prospects, marriage.spouse],
    after: {marriage: {topic: marriage.married_life, ended: marriage.second_marriage}}, close: 2,
    asks: [marrying], near: [good_spouse],
    aspects: {
      whether: whether a proposal under discussion will be accepted, when: when a suitable proposal is likely to come,
      why: why proposals keep falling through, how: how to go about the search for a match}}

  marriage.love_marriage: {
    title: a love marriage, sub_domain: prospects, nature: hoped, ages: [18, 50], event: marriage,
    houses: [5, 7, 11], karakas: [Venus, Moon], vargas: [D1, D9], matters: [marriage.romance, marriage.prospects],
    link: [7, 5], otherwise: an arranged match, advice: match,
    after: {marriage: {topic: marriage.married_life, ended: marriage.second_marriage}},
    point: 'desired partner|love of a|(happiness|favour|pleasure) in love|joys of love|romance|union|affection|fondness for love',
    asks: [love], near: [being_loved, romantic_nature, marrying],
    aspects: {
      whether: whether the marriage will be for love or arranged, when: when a love marriage is most likely,
      what: how a love marriage would turn out}}

  marriage.intercaste: {
    title: marrying outside one's community, sub_domain: prospects, nature: neutral, ages: [18, 50], event: marriage,
    houses: [7, 9, 5], karakas: [Rahu, Venus], vargas: [D1, D9],
    matters: [marriage.prospects, marriage.romance, marriage.spouse],
    subject: marrying outside your community, goal: marrying outside your community, link: [7, 9],
    otherwise: a match within your community, advice: match, tells: [marriage.prospects, marriage.spouse],
    after: {marriage: {topic: marriage.married_life, ended: marriage.second_marriage}},
    point: 'another (community|caste|faith)|other (community|caste)|unorthodox|unconventional',
    asks: [], near: [unorthodox_faith, love, marrying],
    aspects: {
      whether: whether marriage across caste or faith is indicated, how: how to bridge two communities in a marriage}}

  marriage.family_approval: {
    title: the family's consent to a partner, sub_domain: finding a match, nature: hoped, ages: [18, 50],
    houses: [9, 4, 7], karakas: [Jupiter, Sun, Moon], vargas: [D1, D9],
    matters: [marriage.prospects, progeny.father, progeny.mother],
    goal: your family's consent, years: 2, advice: family, tells: [marriage.prospects, progeny.relatives],
    after: {marriage: {topic: marriage.married_life, ended: marriage.second_marriage}},
    point: '(support|help) from (kin|relatives)|(ties|friction|quarrels|discord|odds) with (kin|relatives|one.s own)|consent',
    asks: [], near: [relatives, family_peace, marrying],
    aspects: {
      whether: whether the families will accept the chosen partner, when: when the families are most likely to agree,
      why: why the families object, how: how to win the families over}}

  marriage.engagement: {
    title: an engagement, sub_domain: finding a match, nature: hoped, ages: [18, 50],
    houses: [7, 3, 11], karakas: [Venus, Mercury], vargas: [D1, D9], matters: [marriage.prospects, marriage.romance],
    years: 3, advice: match, after: {marriage: {topic: marriage.married_life, ended: marriage.second_marriage}},
    asks: [marrying], near: [family_celebration],
    aspects: {
      whether: whether an engagement will hold until the wedding, when: when an engagement is most likely,
      why: why an engagement was broken off}}

  marriage.staying_single: {
    title: staying unmarried, sub_domain: prospects, nature: neutral,
    houses: [12, 7, 1], karakas: [Ketu, Saturn], vargas: [D1, D9],
    matters: [marriage.prospects, spirituality.renunciation, marriage.harmony], yogas: [Sannyasa],
    goal: married life over a single one, advice: match,
    after: {marriage: {topic: marriage.married_life, ended: marriage.second_marriage}},
    asks: [marrying], near: [-renunciation, married_happiness],
    aspects: {
      whether: whether a single life suits better than marriage, why: why there is fear of marriage or no wish for it}}

  marriage.spouse_nature: {
    title: the spouse's nature, sub_domain: the spouse, nature: neutral,
    houses: [7], karakas: [Venus, Jupiter], vargas: [D1, D9], matters: [marriage.spouse, marriage.harmony],
    goal: a kind and supportive spouse, describe: partner, point: '^an? ((?!the )[\w,-]+ )*(spouse|partner)\b',
    avoid: full build,
    asks: [spouse_character, independent_spouse, spouse_talents], near: [good_spouse, spouse_thrift],
    aspects: {
      whether: whether the spouse will be kind and supportive, what: what kind of person the spouse will be}}

  marriage.spouse_looks: {
    title: the spouse's looks, sub_domain: the spouse, nature: neutral,
    houses: [7, 8], karakas: [Venus, Moon], vargas: [D1, D9], matters: [marriage.spouse, marriage.romance],
    goal: an attractive spouse, describe: looks, tells: [marriage.spouse], point: 'beaut|look|attract|build|dressed',
    asks: [spouse_looks, stout_spouse], near: [],
    aspects: {
      whether: whether the spouse will be good-looking, what: what the spouse will look like}}

  marriage.spouse_career: {
    title: the spouse's work, sub_domain: the spouse, nature: hoped,
    houses: [4, 7], karakas: [Mercury, Saturn], vargas: [D1, D9],
    matters: [marriage.spouse, marriage.spouse_wellbeing],
    goal: a spouse who does well in work, describe: work, tells: [marriage.spouse, marriage.gain],
    avoid: 'beaut|look|attract', point: 'accomplished|wealth|money|gain|prosper|independent|fortune',
    asks: [spouse_talents], near: [spouse_fortunes, spouse_means, money_through_spouse],
    aspects: {
      whether: whether the spouse will work and do well, what: what line of work the spouse will be in}}

  marriage.spouse_background: {
    title: the spouse's family and means, sub_domain: the spouse, nature: hoped,
    houses: [8, 7], karakas: [Jupiter, Venus], vargas: [D1, D9], matters: [marriage.gain, marriage.spouse],
    goal: a spouse from a comfortable family, describe: money, point: 'family|background|wealth|money',
    asks: [spouse_means], near: [money_through_spouse],
    aspects: {
      whether: whether the spouse will come from a well-off family,
      what: what kind of family the spouse will come from}}

  marriage.age_gap: {
    title: the age gap with a partner, sub_domain: the spouse, nature: neutral,
    houses: [7], karakas: [Saturn, Mercury], vargas: [D1, D9], matters: [marriage.spouse, marriage.prospects],
    goal: a sound match, describe: age, tells: [marriage.spouse, marriage.harmony], point: 'older|younger',
    asks: [older_spouse], near: [],
    aspects: {
      whether: whether a wide age gap will work, what: what the spouse's age will be beside one's own}}

  marriage.meeting_spouse: {
    title: meeting the future spouse, sub_domain: finding a match, nature: hoped, ages: [18, 50],
    houses: [7, 3, 9], karakas: [Venus, Jupiter], vargas: [D1, D9], matters: [marriage.spouse, marriage.prospects],
    goal: meeting your spouse, describe: meeting, advice: match,
    after: {marriage: {topic: marriage.married_life, ended: marriage.second_marriage}},
    tells: [marriage.prospects, marriage.spouse],
    asks: [marrying], near: [love],
    aspects: {
      whether: whether the spouse is someone already known, when: when the first meeting is most likely,
      what: where the spouse comes from and how the two will meet}}

  marriage.foreign_spouse: {
    title: a spouse from abroad, sub_domain: the spouse, nature: neutral, ages: [18, 50], event: marriage,
    houses: [7, 12, 9], karakas: [Rahu, Venus], vargas: [D1, D9], matters: [marriage.spouse, travel.abroad],
    link: [7, 12, 9], otherwise: a spouse from closer to home, describe: place,
    after: {marriage: {topic: marriage.married_life, ended: marriage.second_marriage}},
    point: '(spouse|partner).*(foreign|abroad|another country|distant)',
    asks: [], near: [foreign_ties, living_abroad],
    aspects: {
      whether: whether the spouse will be a foreigner or live abroad,
      what: how marriage to someone from abroad would turn out}}

  marriage.compatibility: {
    title: compatibility with a partner, sub_domain: matching, nature: hoped,
    houses: [7, 1, 5], karakas: [Moon, Venus], vargas: [D1, D9], matters: [marriage.harmony, marriage.spouse],
    yogas: [Mangal],
    goal: harmony with a partner, first: two_charts, describe: partner, close: 2,
    asks: [married_happiness, marital_peace, marital_affection], near: [good_spouse, spouse_character],
    aspects: {
      whether: whether two people are well matched, what: what kind of partner is the best match,
      how: how to proceed when the horoscopes match poorly}}

  marriage.mangal_dosha: {
    title: Mangal dosha in marriage, sub_domain: matching, nature: feared,
    houses: [7, 8, 1], karakas: [Mars], vargas: [D1, D9], matters: [marriage.harmony, marriage.prospects],
    yogas: [Mangal],
    kind: dosha, goal: harmony in marriage,
    asks: [marital_peace], near: [married_happiness],
    aspects: {
      whether: whether Mangal dosha is present or cancelled, when: when Mangal dosha weighs most and when it eases,
      what: what Mangal dosha means for marriage}}

  marriage.married_life: {
    title: married life, sub_domain: married life, nature: hoped,
    houses: [7, 4, 2], karakas: [Venus, Jupiter, Moon], vargas: [D1, D9],
    matters: [marriage.harmony, personality.happiness],
    goal: a happy married life, when: growing closer in your marriage, tells: [marriage.harmony, marriage.spouse],
    after: {loss_of_spouse: {topic: personality.contentment}, divorce: {topic: marriage.second_marriage}},
    asks: [married_happiness, marital_peace, marital_affection],
    near: [spouse_character, good_spouse, living_together],
    aspects: {
      whether: whether the marriage will be happy, when: when the happiest years of the marriage fall,
      what: what married life will be like, how: how to keep the marriage strong}}

  marriage.quarrels: {
    title: quarrels with the spouse, sub_domain: married life, nature: feared, ages: [18, 90],
    houses: [7, 6, 2], karakas: [Mars, Venus], vargas: [D1, D9], matters: [marriage.harmony, personality.speech],
    yogas: [Mangal],
    goal: peace between you, years: 2, tells: [marriage.harmony],
    after: {loss_of_spouse: {topic: personality.contentment}},
    asks: [marital_peace], near: [married_happiness, spouse_character, marital_affection],
    aspects: {
      whether: whether the quarrels will go on, when: when the quarrels are likely to ease,
      why: why the couple keep quarrelling, how: how to quarrel less}}

  marriage.coldness: {
    title: emotional distance from the spouse, sub_domain: married life, nature: feared, ages: [18, 90],
    houses: [7, 4, 12], karakas: [Saturn, Moon, Ketu], vargas: [D1, D9],
    matters: [marriage.harmony, marriage.separation],
    goal: warmth returning between you, years: 2, close: 2,
    after: {loss_of_spouse: {topic: personality.contentment}, divorce: {topic: marriage.second_marriage}},
    asks: [marital_affection], near: [married_happiness, living_together, intimacy], helper: Venus,
    aspects: {
      whether: whether the spouse's coldness will last, why: why the spouse has grown distant,
      how: how to feel close again}}

  marriage.intimacy: {
    title: physical intimacy, sub_domain: married life, nature: hoped, ages: [18, 90],
    houses: [12, 7, 8], karakas: [Venus, Mars], vargas: [D1, D9], matters: [marriage.romance, marriage.harmony],
    goal: closeness with your partner, adult: true, voice: care,
    after: {loss_of_spouse: {topic: personality.contentment}, divorce: {topic: marriage.second_marriage}},
    asks: [intimacy], near: [love, marital_affection, romantic_nature],
    aspects: {
      what: what the intimate side of marriage is like, why: why physical closeness is lacking,
      how: how to renew physical closeness}}

  marriage.controlling_partner: {
    title: a controlling partner, sub_domain: married life, nature: feared, ages: [18, 90],
    houses: [7, 8, 6], karakas: [Sun, Mars, Rahu], vargas: [D1, D9], matters: [marriage.harmony, marriage.spouse],
    voice: witness, first: control, refer: abuse, advice: control, describe: false, tells: [marriage.harmony],
    only: 'upper hand|oppos|friction|harsh|difficult|quarrel|strain|contrary|discord|will\b|little|tension',
    asks: [equal_partners], near: [marital_peace, spouse_character], helper: Venus,
    aspects: {
      whether: whether the chart leans towards a domineering partner,
      why: why the partnership has become one of control, how: how to keep one's independence and seek support}}

  marriage.infidelity: {
    title: unfaithfulness in a partner, sub_domain: trust, nature: feared, ages: [18, 90],
    houses: [7, 12, 6], karakas: [Rahu, Venus], vargas: [D1, D9],
    matters: [marriage.harmony, marriage.romance, marriage.separation],
    goal: trust in the relationship, when: rebuilding trust, voice: care, first: fidelity, counsel: false,
    refer: couple, adult: true, describe: false, years: 2, tells: [marriage.harmony],
    avoid: 'faithful|attach|partners',
    asks: [], near: [married_happiness, marital_affection, lasting_marriage],
    aspects: {
      whether: whether the chart shows strain on trust and loyalty,
      when: when trouble over a third person is likely to pass, why: why trust has been broken,
      how: how to cope with betrayal and rebuild trust}}

  marriage.outside_attraction: {
    title: one's own attraction outside marriage, sub_domain: trust, nature: feared, ages: [18, 90],
    houses: [5, 12, 7], karakas: [Venus, Rahu, Mars], vargas: [D1, D9],
    matters: [marriage.romance, personality.conduct, marriage.harmony],
    subject: your own attraction outside marriage, goal: steadiness in your commitments, voice: care, adult: true,
    refer: couple, tells: [marriage.romance, marriage.harmony],
    asks: [constancy], near: [marital_affection, self_control, romantic_nature],
    aspects: {
      whether: whether one is prone to an attachment outside marriage, why: why one is drawn to someone else,
      how: how to deal with feelings for someone else}}

  marriage.shared_money: {
    title: money between spouses, sub_domain: married life, nature: feared, ages: [18, 90],
    houses: [7, 2, 8], karakas: [Mercury, Venus, Mars], vargas: [D1, D9],
    matters: [marriage.harmony, marriage.gain, wealth.losses],
    goal: agreement over money, refer: money,
    point: '(gain|wealth|money|fortune|spending|loss).*(spouse|partner)|free-spending',
    after: {loss_of_spouse: {topic: personality.contentment}},
    asks: [spouse_thrift, money_through_spouse], near: [marital_peace], helper: Venus,
    aspects: {
      why: why money comes between the couple, how: how to agree about money as a couple}}

  marriage.living_apart: {
    title: living apart from the spouse for work, sub_domain: married life, nature: feared, ages: [18, 70],
    houses: [12, 7, 10], karakas: [Saturn, Rahu], vargas: [D1, D9],
    matters: [marriage.separation, travel.relocation, marriage.harmony, travel.abroad],
    goal: sharing a home again, years: 3, tells: [marriage.separation, marriage.harmony],
    after: {loss_of_spouse: {topic: personality.contentment}},
    asks: [living_together], near: [family_together, marital_affection], helper: Venus,
    aspects: {
      whether: whether work will keep the couple in different places, when: when the couple can share a home again,
      how: how to manage a marriage across two places}}

  marriage.divorce: {
    title: divorce, sub_domain: separation, nature: feared, ages: [18, 80], event: divorce,
    houses: [7, 6, 8], karakas: [Mars, Rahu, Saturn], vargas: [D1, D9],
    matters: [marriage.separation, marriage.harmony], yogas: [Mangal],
    goal: the marriage holding together, when: settling matters between you (whichever way you choose), voice: care,
    first: stay_or_go, counsel: false, describe: false, avoid: faithful, refer: divorce, years: 3,
    after: {divorce: {topic: marriage.second_marriage}}, close: 2,
    asks: [lasting_marriage, living_together], near: [marital_peace, married_happiness], helper: Venus,
    aspects: {
      whether: whether the marriage is at risk of ending, when: when a parting is most likely,
      why: why the marriage broke down, how: how to keep the marriage from ending}}

  marriage.reconciliation: {
    title: reunion with a separated spouse, sub_domain: separation, nature: hoped, ages: [18, 80],
    houses: [7, 11, 2], karakas: [Jupiter, Venus], vargas: [D1, D9], matters: [marriage.harmony, marriage.separation],
    goal: a reunion, first: their_choice, years: 3, close: 2,
    after: {loss_of_spouse: {topic: personality.contentment}},
    asks: [living_together], near: [family_reunion, marital_affection, lasting_marriage],
    aspects: {
      whether: whether a separated spouse will return, when: when a reunion is most likely,
      how: how to mend things after a separation}}

  marriage.second_marriage: {
    title: a second marriage, sub_domain: remarriage, nature: hoped, ages: [22, 70], event: marriage,
    houses: [2, 9, 7], karakas: [Venus, Jupiter], vargas: [D1, D9],
    matters: [marriage.remarriage, marriage.prospects],
    describe: partner, advice: match, tells: [marriage.remarriage, marriage.harmony],
    after: {marriage: {topic: marriage.married_life, ended: marriage.second_marriage}},
    asks: [second_marriage], near: [marrying, married_happiness],
    aspects: {
      whether: whether a second marriage is indicated, when: when a second marriage is most likely,
      what: what a second marriage and spouse will be like, why: why remarriage is not coming about,
      how: how to approach marrying again}}

  marriage.in_laws: {
    title: relations with the in-laws, sub_domain: in-laws, nature: hoped, ages: [18, 90],
    houses: [8, 7, 2], karakas: [Jupiter, Moon], vargas: [D1, D9], matters: [marriage.harmony, progeny.relatives],
    goal: good relations with your in-laws, advice: family, years: 3, tells: [progeny.relatives, marriage.harmony],
    point: 'in-law|spouse.s family|(ties|friction|quarrels|discord|odds) with (kin|relatives)|support from kin',
    asks: [in_laws], near: [relatives, family_peace],
    aspects: {
      whether: whether the in-laws will be accepting, when: when relations with the in-laws will improve,
      what: what life with the in-laws will be like, why: why the in-laws interfere or make trouble,
      how: how to get on with the in-laws}}

  marriage.mother_in_law: {
    title: relations with the mother-in-law, sub_domain: in-laws, nature: hoped, ages: [18, 90],
    houses: [10, 8], karakas: [Moon, Venus], vargas: [D1, D9], matters: [marriage.harmony, progeny.relatives],
    goal: getting on with your mother-in-law, advice: family, tells: [progeny.relatives, marriage.harmony],
    point: 'in-law|spouse.s family|(ties|friction|quarrels|discord|odds) with (kin|relatives)|support from kin',
    asks: [in_laws], near: [family_peace, relatives],
    aspects: {
      whether: whether one will get on with the mother-in-law, why: why there is friction with the mother-in-law,
      how: how to make peace with the mother-in-law}}

  marriage.fortune_after_marriage: {
    title: fortune after marriage, sub_domain: married life, nature: hoped, ages: [18, 70],
    houses: [9, 7, 11], karakas: [Venus, Jupiter], vargas: [D1, D9], matters: [marriage.gain, timing.fortune],
    yogas: [Dhana],
    asks: [fortune_after_marriage], near: [money_through_spouse],
    aspects: {
      whether: whether marriage will bring luck, when: when fortune rises after the wedding,
      what: what changes in fortune marriage brings}}

  marriage.son_or_daughter: {
    title: a son's or daughter's marriage, sub_domain: finding a match, nature: hoped, ages: [40, 90],
    houses: [11, 5], karakas: [Jupiter, Venus], vargas: [D1, D7],
    matters: [progeny.children_wellbeing, marriage.prospects],
    goal: your child's marriage, of_another: true, first: relative, describe: false, advice: family, years: 4,
    tells: [progeny.children_wellbeing], background: [progeny.relatives],
    point: 'celebrations over|wedding|marriage|joy from|good fortune', younger: marriage.getting_married,
    asks: [], near: [family_celebration, child_fortunes, joy_from_children],
    aspects: {
      whether: whether a grown son or daughter will marry well,
      when: when a son's or daughter's wedding is most likely, why: why a son's or daughter's marriage is delayed}}

  marriage.love_life: {
    title: one's love life, sub_domain: love, nature: hoped, ages: [18, 80],
    houses: [5, 7], karakas: [Venus, Moon], vargas: [D1, D9], matters: [marriage.romance, marriage.harmony],
    subject: your love life, goal: finding love, advice: match, years: 3, describe: partner,
    point: 'love|affection|union|partner|admired|attractive|appeal|returned|attachments',
    asks: [love, being_loved], near: [romantic_nature],
    aspects: {
      whether: whether love will be found, when: when a romance is most likely to begin,
      what: what one's love life is like, why: why love has not come, how: how to open the way to love}}

  marriage.crush: {
    title: feelings not yet returned, sub_domain: love, nature: hoped, ages: [18, 70],
    houses: [5, 11, 3], karakas: [Venus, Mercury], vargas: [D1, D9], matters: [marriage.romance, personality.friends],
    goal: your hopes in love, when: speaking of your feelings, first: their_choice, years: 1,
    point: 'love|affection|union|partner|admired|attractive|appeal|returned|attachments',
    asks: [being_loved], near: [love],
    aspects: {
      whether: whether the feelings are likely to be returned, when: when to speak of one's feelings,
      how: how to approach the person}}

  marriage.dating: {
    title: dating and meeting people online, sub_domain: love, nature: hoped, ages: [18, 70],
    houses: [5, 3, 11], karakas: [Rahu, Venus, Mercury], vargas: [D1, D9],
    matters: [marriage.romance, personality.friends],
    goal: dating that leads somewhere, advice: match, years: 2, describe: partner,
    point: 'love|affection|union|partner|admired|attractive|appeal|returned|attachments',
    asks: [love, being_loved], near: [romantic_nature, popularity],
    aspects: {
      whether: whether dating will lead to something serious, why: why dates and matches fizzle out,
      how: how to date with better results}}

  marriage.relationship: {
    title: a present relationship, sub_domain: love, nature: hoped, ages: [18, 80],
    houses: [5, 7, 4], karakas: [Venus, Moon, Mercury], vargas: [D1, D9],
    matters: [marriage.romance, marriage.harmony],
    goal: a lasting relationship, point: 'love|affection|partner|attachments|happiness|faithful',
    asks: [love, marital_affection], near: [being_loved, marital_peace],
    aspects: {
      whether: whether the relationship will last, what: where the relationship is heading,
      why: why the relationship is under strain, how: how to strengthen the relationship}}

  marriage.commitment: {
    title: a partner's commitment, sub_domain: love, nature: hoped, ages: [18, 60],
    houses: [7, 5, 11], karakas: [Saturn, Venus], vargas: [D1, D9], matters: [marriage.romance, marriage.prospects],
    goal: a settled commitment, first: their_choice, years: 3, tells: [marriage.prospects, marriage.romance],
    asks: [marrying], near: [love, marital_affection],
    aspects: {
      whether: whether the partner will commit, when: when the partner is likely to commit,
      why: why the partner holds back, how: how to raise the question of commitment}}

  marriage.long_distance: {
    title: a long-distance relationship, sub_domain: love, nature: hoped, ages: [18, 60],
    houses: [5, 12, 9], karakas: [Venus, Rahu, Mercury], vargas: [D1, D9],
    matters: [marriage.romance, marriage.separation],
    goal: love lasting across the distance, when: closing the distance, years: 3,
    asks: [living_together], near: [love, marital_affection],
    aspects: {
      whether: whether love will survive the distance, when: when the distance is likely to end,
      how: how to keep love alive from afar}}

  marriage.live_in: {
    title: living together unmarried, sub_domain: love, nature: neutral, ages: [18, 70],
    houses: [7, 4, 5], karakas: [Rahu, Venus], vargas: [D1, D9],
    matters: [marriage.romance, marriage.harmony, property.home],
    goal: living together, adult: true,
    asks: [living_together], near: [love, marital_peace],
    aspects: {
      whether: whether living together will suit, what: how living together would turn out}}

  marriage.breakup: {
    title: a break-up, sub_domain: love, nature: feared, ages: [18, 70],
    houses: [5, 8, 12], karakas: [Ketu, Venus, Saturn], vargas: [D1, D9],
    matters: [marriage.separation, marriage.romance],
    goal: steadiness in love, when: the hurt to ease, voice: care, years: 2, advice: mind,
    tells: [marriage.separation, marriage.romance, marriage.harmony],
    point: 'parting|towards (a )?partner|apart|attachments|love|returned|friction|strain|quarrel|discord|happiness',
    asks: [love, lasting_marriage], near: [living_together, marital_peace, good_spirits],
    aspects: {
      whether: whether a break-up is likely, when: when the heartbreak is likely to ease, why: why relationships end,
      how: how to move on}}

  marriage.former_partner: {
    title: the return of a former partner, sub_domain: love, nature: hoped, ages: [18, 70],
    houses: [5, 11, 8], karakas: [Venus, Ketu], vargas: [D1, D9], matters: [marriage.romance, marriage.separation],
    goal: renewing an old bond, first: their_choice, years: 2, point: 'love|affection|union|partner|returned',
    asks: [], near: [love, being_loved, living_together],
    aspects: {
      whether: whether a former partner will come back, when: when contact is most likely to resume,
      how: how to approach a former partner}}

  marriage.soulmate: {
    title: a karmic bond with a partner, sub_domain: love, nature: neutral,
    houses: [7, 5, 9], karakas: [Ketu, Venus, Rahu], vargas: [D1, D9], matters: [marriage.romance, marriage.spouse],
    goal: a deep bond with a partner, link: [7, 5, 9], describe: partner,
    point: 'love|affection|union|partner|admired|attractive|appeal|returned|attachments',
    asks: [marital_affection, love], near: [good_spouse, married_happiness],
    aspects: {
      whether: whether a bond is a destined one, what: what karmic lesson partnership carries}}

  personality.nature: {
    title: one's nature, sub_domain: character, nature: neutral,
    houses: [1, 5], karakas: [Sun, Moon], vargas: [D1, D9],
    matters: [personality.temperament, personality.conduct, personality.happiness],
    subject: your nature, goal: a balanced nature, close: 2,
    asks: [good_nature, even_temper, steadiness, kindness, modesty, disposition, diligence, courage],
    near: [good_character, generosity, honesty, risk_taking, talkative],
    aspects: {
      whether: whether a trait is one's true nature, what: what the character is like, why: why one is the way one is,
      how: how to grow as a person}}

  personality.strengths: {
    title: strengths and talents, sub_domain: character, nature: hoped,
    houses: [1, 3, 5], karakas: [Mercury, Sun], vargas: [D1, D9],
    matters: [personality.temperament, education.intelligence, personality.courage],
    goal: making the most of your talents, voice: hope, close: 3,
    asks: [intelligence, courage, eloquence, diligence, judgement, arts, writing, performing, mathematics, steadiness],
    near: [good_character, authority, crafts, kindness],
    aspects: {
      whether: whether there is a special gift, what: what the strengths are, how: how to bring out one's gifts}}

  personality.flaws: {
    title: weaknesses and blind spots, sub_domain: character, nature: feared,
    houses: [1, 6, 8], karakas: [Saturn, Rahu], vargas: [D1, D30],
    matters: [personality.conduct, personality.temperament],
    goal: a balanced nature, close: 2, describe: flaw,
    asks: [even_temper, diligence, steadiness, modesty, flexibility, self_control, judgement],
    near: [kind_speech, generosity, courage, drive],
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
    aspects: {
      whether: whether one is bold by nature, when: when confidence grows, why: why confidence is lacking,
      how: how to build confidence}}

  personality.temper: {
    title: temper and impatience, sub_domain: emotions, nature: feared,
    houses: [1, 3, 2], karakas: [Mars, Sun], vargas: [D1, D9], matters: [personality.temperament, personality.speech],
    goal: an even temper, tells: [personality.temperament, personality.conduct, personality.speech],
    only: 'ang(er|r)|temper|calm|patien|forbear|gentle|harsh|fierce|sharp|quarrel|irrit|mild|forgiv|restless|peace|kind|pride|proud|stead|control|pleasant|sweet|soft',
    point: 'ang(er|r)|temper\b|calm|patien|forbear|gentle|harsh|fierce|fiery|sharp|mild',
    asks: [even_temper], near: [kindness, kind_speech], helper: Moon,
    aspects: {
      whether: whether one is quick-tempered, why: why anger flares, how: how to master anger}}

  personality.sensitivity: {
    title: emotional sensitivity, sub_domain: emotions, nature: neutral,
    houses: [4, 1], karakas: [Moon, Venus], vargas: [D1, D9],
    matters: [personality.temperament, personality.happiness],
    goal: emotional steadiness, tells: [personality.temperament, health.mind, personality.happiness],
    point: 'mind|calm|stead|feeling|restless|compassion|gentle|timid|worry',
    asks: [steadiness, peace_of_mind], near: [kindness, good_spirits, even_temper],
    aspects: {
      whether: whether one is led by feeling, what: what the emotional style is,
      why: why feelings run deep or stay hidden, how: how to steady one's feelings}}

  personality.discipline: {
    title: willpower and discipline, sub_domain: drive, nature: hoped,
    houses: [3, 1, 6], karakas: [Saturn, Mars], vargas: [D1, D3], matters: [personality.conduct, personality.courage],
    tells: [personality.temperament, personality.conduct, personality.courage],
    point: 'idle|industry|putting things off|self-control|drive|letharg|sluggish|resolve|started|getting to work|stead',
    asks: [diligence, self_control], near: [drive, steadiness],
    aspects: {
      whether: whether one is hard-working by nature, why: why things are put off, how: how to build discipline}}

  personality.speech: {
    title: way of speaking, sub_domain: with others, nature: neutral,
    houses: [2, 3], karakas: [Mercury, Jupiter], vargas: [D1, D9], matters: [personality.speech, education.letters],
    goal: speaking well,
    asks: [eloquence, kind_speech, public_speaking, talkative, manner_of_speech], near: [debate],
    aspects: {
      whether: whether one speaks well, what: what the manner of speech is, why: why words go wrong,
      how: how to speak better}}

  personality.friends: {
    title: friendship and social life, sub_domain: with others, nature: hoped,
    houses: [11, 3], karakas: [Mercury, Venus], vargas: [D1, D9],
    matters: [personality.friends, personality.happiness],
    goal: good friendships,
    asks: [friendship, popularity], near: [good_company],
    aspects: {
      whether: whether one is sociable and well befriended, what: what friends and social life are like,
      why: why friendships falter, how: how to make and keep friends}}

  personality.appearance: {
    title: looks and bearing, sub_domain: with others, nature: neutral,
    houses: [1, 2], karakas: [Venus, Moon], vargas: [D1, D9], matters: [personality.appearance, health.vitality],
    goal: an attractive presence, describe: looks,
    asks: [good_looks, features, tall, stout], near: [scars],
    aspects: {
      whether: whether one is attractive, what: what the looks are like, how: how to present oneself well}}

  personality.decisions: {
    title: thinking and deciding, sub_domain: drive, nature: neutral,
    houses: [5, 1, 3], karakas: [Mercury, Moon], vargas: [D1, D9],
    matters: [personality.temperament, education.intelligence],
    goal: sound judgement, tells: [education.intelligence, personality.temperament],
    point: 'judgement|sense|discern|wisdom|foresight|wavering|changeable|haste|firm|steady|clear|shrewd',
    asks: [judgement], near: [steadiness, intelligence, intuition],
    aspects: {
      whether: whether one's judgement is sound, why: why deciding is hard, how: how to decide better}}

  personality.pride: {
    title: pride and stubbornness, sub_domain: character, nature: feared,
    houses: [1, 10, 5], karakas: [Sun, Saturn], vargas: [D1, D9],
    matters: [personality.temperament, personality.conduct],
    goal: a flexible mind, point: 'pride|proud|obstina|stubborn|wilful|modest|self-respect|advice|unyielding',
    asks: [modesty, flexibility], near: [even_temper],
    aspects: {
      whether: whether one is proud or stubborn, why: why it is hard to yield, how: how to become more flexible}}

  personality.contentment: {
    title: contentment and outlook, sub_domain: emotions, nature: hoped,
    houses: [4, 5, 9], karakas: [Jupiter, Moon], vargas: [D1, D9],
    matters: [personality.happiness, personality.temperament],
    goal: contentment,
    asks: [contentment], near: [good_spirits, peace_of_mind],
    aspects: {
      whether: whether one is contented by nature, why: why nothing feels enough, how: how to find contentment}}

  progeny.children: {
    title: having children, sub_domain: having children, nature: hoped, ages: [20, 48], event: child, once: true,
    houses: [5, 9, 11], karakas: [Jupiter], vargas: [D1, D7], matters: [progeny.children, progeny.children_wellbeing],
    counsel: false, refer: fertility, advice: fertility, describe: false, voice: hope,
    background: [progeny.children_wellbeing],
    avoid: 'no child|few|many|large|small|loss|lose|grief|second marriage|adopt|denied|withh|birth of a child|concern|worr|illness',
    after: {child: {topic: progeny.second_child}}, years: 4,
    asks: [children, childbirth], near: [timely_child, joy_from_children],
    aspects: {
      whether: whether children are indicated, when: when a first child is most likely,
      what: what size of family is indicated}}

  progeny.conception_delay: {
    title: a delay in conceiving, sub_domain: having children, nature: feared, ages: [20, 48],
    houses: [5, 8, 6], karakas: [Jupiter, Saturn], vargas: [D1, D7], matters: [progeny.children, health.reproductive],
    like: progeny.children, voice: relief, goal: conceiving, years: 3, first: no_blame, tells: [progeny.children],
    asks: [timely_child, childbirth, children], near: [],
    aspects: {
      whether: whether the difficulty in conceiving will persist, when: when a long wait for a child ends,
      why: why a child is delayed, how: how to approach a long wait for a child}}

  progeny.second_child: {
    title: another child, sub_domain: having children, nature: hoped, ages: [22, 48], event: child,
    houses: [7, 5, 11], karakas: [Jupiter, Moon], vargas: [D1, D7],
    matters: [progeny.children, progeny.children_wellbeing],
    like: progeny.children,
    point: 'several births|single child|growing family|wealth of children|blessed with children|family with children|(arrival|coming) of|conception|having (a )?child',
    years: 3,
    asks: [childbirth, large_family], near: [children],
    aspects: {
      whether: whether another child is indicated, when: when another child is most likely,
      why: why another child is slow to come}}

  progeny.fertility_treatment: {
    title: a child through fertility treatment, sub_domain: having children, nature: hoped, ages: [22, 50],
    event: child,
    houses: [5, 8, 11], karakas: [Jupiter, Rahu, Venus], vargas: [D1, D7],
    matters: [progeny.children, health.reproductive, health.recovery],
    like: progeny.children, first: treatment, years: 2, tells: [progeny.children],
    asks: [childbirth, children], near: [timely_child],
    aspects: {
      whether: whether the chart favours assisted conception, when: when the chart favours fertility treatment,
      why: why the chart shows obstacles during treatment}}

  progeny.pregnancy: {
    title: the months of pregnancy, sub_domain: having children, nature: hoped, ages: [18, 50],
    houses: [5, 1, 8], karakas: [Jupiter, Moon], vargas: [D1, D7],
    matters: [progeny.children, progeny.children_wellbeing, health.vitality],
    like: progeny.children, voice: care, goal: a settled pregnancy, first: pregnancy, years: 1, advice: health,
    tells: [progeny.children, health.vitality], only: 'good|happ|joy|sound|well|health|strong|robust|freedom',
    undated: true,
    asks: [], near: [childbirth, good_health, constitution],
    aspects: {
      whether: whether the period is supportive for a pregnancy, what: what the months around the birth are like}}

  progeny.child_after_loss: {
    title: a child after a pregnancy loss, sub_domain: having children, nature: hoped, ages: [20, 48], event: child,
    houses: [5, 8, 12], karakas: [Jupiter, Moon, Ketu], vargas: [D1, D7],
    matters: [progeny.children, health.recovery, health.mind],
    like: progeny.children, voice: relief, goal: having a child,
    when: trying again (once you and your doctor are ready), first: loss, years: 3, tells: [progeny.children],
    asks: [childbirth, children], near: [joy_from_children],
    aspects: {
      whether: whether a child is indicated after a loss, when: when the chart favours trying again,
      why: why tradition sees a hard passage around children}}

  progeny.adoption: {
    title: adopting a child, sub_domain: having children, nature: hoped, ages: [25, 58], event: child,
    houses: [5, 9], karakas: [Jupiter, Saturn, Mercury], vargas: [D1, D7],
    matters: [progeny.adoption, progeny.children],
    refer: lawyer, describe: false,
    asks: [adoption], near: [joy_from_children],
    aspects: {
      whether: whether adoption is favoured, when: when an adoption is most likely}}

  progeny.child_future: {
    title: your children's future, sub_domain: raising children, nature: hoped,
    houses: [5, 2, 9], karakas: [Jupiter, Sun], vargas: [D1, D7],
    matters: [progeny.children_wellbeing, progeny.children],
    goal: your children doing well, first: relative, describe: work, tells: [progeny.children_wellbeing],
    point: 'child(ren)? (who|of)|educated|good children|for children', younger: career.general,
    asks: [child_fortunes], near: [child_character, joy_from_children],
    aspects: {
      whether: whether the children will do well, when: when the children settle in life,
      what: what lies ahead for the children}}

  progeny.upbringing: {
    title: your child's nature and upbringing, sub_domain: raising children, nature: neutral,
    houses: [5, 4], karakas: [Jupiter, Moon, Mercury], vargas: [D1, D7],
    matters: [progeny.children_wellbeing, progeny.children, personality.temperament],
    goal: a happy upbringing, first: relative, describe: nature, tells: [progeny.children_wellbeing],
    asks: [child_character], near: [child_bond, joy_from_children],
    aspects: {
      what: what the child's nature is like, how: how to be a good parent to this child}}

  progeny.child_behaviour: {
    title: a child's difficult behaviour, sub_domain: raising children, nature: feared, ages: [22, 70],
    houses: [5, 6], karakas: [Jupiter, Mars, Rahu], vargas: [D1, D7],
    matters: [progeny.children_wellbeing, personality.conduct],
    goal: an easier time with your child, years: 2, describe: nature, tells: [progeny.children_wellbeing],
    younger: personality.nature,
    asks: [child_character, child_bond], near: [joy_from_children],
    aspects: {
      when: when a child's difficult phase passes, why: why a child is acting up,
      how: how to handle a child's behaviour}}

  progeny.child_bond: {
    title: your bond with your children, sub_domain: raising children, nature: hoped,
    houses: [5, 1, 11], karakas: [Jupiter, Moon], vargas: [D1, D7],
    matters: [progeny.children_wellbeing, progeny.relatives],
    goal: a close bond with your children, point: '(from|with|over|through) (the |a |one.s own )?child|cherished',
    asks: [child_bond, joy_from_children], near: [child_character],
    aspects: {
      whether: whether the children will be close to you, why: why a son or daughter has grown distant,
      how: how to grow closer to a son or daughter}}

  progeny.old_age_support: {
    title: your children's support in old age, sub_domain: raising children, nature: hoped,
    houses: [5, 4, 11], karakas: [Jupiter, Saturn], vargas: [D1, D7],
    matters: [progeny.children_wellbeing, timing.life_stage],
    tells: [progeny.children_wellbeing],
    point: '(from|with) (the |a |one.s own )?(eldest )?child|good children|good character',
    asks: [joy_from_children, child_bond], near: [child_character, later_life],
    aspects: {
      whether: whether the children will look after you, what: what family life is like in old age}}

  progeny.grandchildren: {
    title: grandchildren, sub_domain: raising children, nature: hoped, ages: [42, 90],
    houses: [9, 5], karakas: [Jupiter], vargas: [D1, D7],
    matters: [progeny.children, progeny.children_wellbeing, progeny.relatives],
    first: relative, describe: false, tells: [progeny.children_wellbeing, progeny.relatives],
    asks: [grandchildren], near: [family_fortunes],
    aspects: {
      whether: whether grandchildren are indicated, when: when a grandchild is most likely}}

  progeny.mother: {
    title: your bond with your mother, sub_domain: parents, nature: hoped,
    houses: [4, 1], karakas: [Moon], vargas: [D1, D12], matters: [progeny.mother, progeny.relatives, property.home],
    goal: a warm bond with your mother,
    asks: [mother_bond], near: [mother_help, mother_care],
    aspects: {
      whether: whether the bond with the mother will be warm, what: what the mother and her influence are like,
      why: why there is friction with the mother, how: how to mend things with the mother}}

  progeny.father: {
    title: your bond with your father, sub_domain: parents, nature: hoped,
    houses: [9, 1], karakas: [Sun], vargas: [D1, D12], matters: [progeny.father, progeny.relatives],
    yogas: [Pitru Dosha],
    goal: a warm bond with your father,
    asks: [father_bond], near: [father_help, father_care],
    aspects: {
      whether: whether the father will be supportive, what: what the father and his influence are like,
      why: why there is friction with the father, how: how to mend things with the father}}

  progeny.parents_fortunes: {
    title: your parents' fortunes, sub_domain: parents, nature: hoped,
    houses: [9, 4, 10], karakas: [Sun, Moon, Jupiter], vargas: [D1, D12], matters: [progeny.father, progeny.mother],
    goal: your parents doing well, first: relative, describe: money, close: 2,
    asks: [father_fortunes, mother_fortunes], near: [father_health, mother_health],
    aspects: {
      whether: whether the parents' circumstances will improve, what: what lies ahead for the parents}}

  progeny.parent_care: {
    title: looking after your parents, sub_domain: parents, nature: hoped,
    houses: [4, 9, 6], karakas: [Moon, Sun, Saturn], vargas: [D1, D12],
    matters: [progeny.mother, progeny.father, spirituality.dharma],
    tells: [progeny.mother, progeny.father], close: 2,
    asks: [mother_care, father_care], near: [family_duty, mother_bond, father_bond],
    aspects: {
      whether: whether you can be there for your parents, how: how to care for ageing parents}}

  progeny.sibling_bond: {
    title: your bond with your brothers and sisters, sub_domain: siblings, nature: hoped,
    houses: [3, 11], karakas: [Mars, Jupiter], vargas: [D1, D3], matters: [progeny.siblings, progeny.relatives],
    goal: a close bond with your brothers and sisters,
    avoid: 'many siblings|having (sib|broth)|lack of (younger )?siblings|an elder and|no younger|wounds',
    asks: [sibling_bond, sibling_help], near: [],
    aspects: {
      whether: whether brothers and sisters will stand by you, what: what your brothers and sisters are like,
      why: why there is friction between siblings, how: how to make peace with a brother or sister}}

  progeny.sibling_fortunes: {
    title: a brother's or sister's fortunes, sub_domain: siblings, nature: hoped,
    houses: [3, 11, 12], karakas: [Mars, Mercury], vargas: [D1, D3], matters: [progeny.siblings, timing.fortune],
    goal: your brother or sister doing well, first: relative, describe: work, tells: [progeny.siblings],
    point: 'do well|flourish|thriving|well-known|for brothers', avoid: wounds,
    asks: [sibling_fortunes], near: [sibling_health],
    aspects: {
      whether: whether a brother or sister will do well, when: when a brother or sister settles in life}}

  progeny.family_peace: {
    title: peace in the family, sub_domain: family life, nature: hoped,
    houses: [2, 4], karakas: [Moon, Jupiter, Venus], vargas: [D1, D12],
    matters: [progeny.relatives, personality.happiness, property.home],
    years: 2, point: 'friction|quarrel|discord|odds|good ties|support from|happy|harmony|thriving',
    asks: [family_peace], near: [relatives, home_comfort, family_fortunes],
    aspects: {
      whether: whether home life will be peaceful, when: when quarrels at home die down,
      what: what family life is like, why: why the household quarrels, how: how to bring harmony to the home}}

  progeny.joint_family: {
    title: living in a joint family, sub_domain: family life, nature: neutral,
    houses: [2, 4, 12], karakas: [Jupiter, Moon, Ketu], vargas: [D1, D4],
    matters: [progeny.relatives, property.home, progeny.siblings],
    when: a change in the household,
    asks: [family_together], near: [family_peace, relatives],
    aspects: {
      whether: whether to stay in the joint family or live apart, when: when a separate household is most likely,
      how: how to manage or leave a shared household}}

  progeny.relatives: {
    title: dealings with relatives, sub_domain: family life, nature: hoped,
    houses: [2, 6, 3], karakas: [Mercury, Jupiter], vargas: [D1, D12],
    matters: [progeny.relatives, personality.friends],
    goal: good relations with your relatives,
    point: 'friction|quarrel|discord|odds|ties|support|help|company|good relatives',
    asks: [relatives], near: [money_from_kin, family_peace],
    aspects: {
      whether: whether relatives will be helpful, why: why relatives turn cold or interfere,
      how: how to deal with difficult relatives}}

  progeny.reconciliation: {
    title: reconciling with an estranged family, sub_domain: family life, nature: hoped,
    houses: [2, 11, 4], karakas: [Moon, Jupiter, Ketu], vargas: [D1, D12],
    matters: [progeny.relatives, progeny.father, progeny.mother],
    years: 3, close: 3,
    asks: [family_reunion], near: [relatives, family_together, family_peace],
    aspects: {
      whether: whether an estranged family will reunite, when: when contact is most likely to resume,
      how: how to reach out after a long silence}}

  progeny.family_duty: {
    title: the weight of family duties, sub_domain: family life, nature: feared,
    houses: [2, 6, 10], karakas: [Saturn, Moon], vargas: [D1, D12],
    matters: [progeny.relatives, progeny.siblings, wealth.hardship],
    goal: a lighter load at home, years: 3,
    asks: [-family_duty], near: [family_peace, relatives],
    aspects: {
      when: when family duties grow lighter, why: why the family's load falls on you}}

  progeny.stepfamily: {
    title: life in a stepfamily, sub_domain: family life, nature: hoped,
    houses: [2, 5, 4], karakas: [Saturn, Moon, Jupiter], vargas: [D1, D12],
    matters: [progeny.relatives, progeny.adoption, progeny.children_wellbeing],
    goal: harmony in a stepfamily,
    asks: [], near: [family_peace, child_bond, relatives],
    aspects: {
      whether: whether step-relations will accept one another, how: how to build trust in a stepfamily}}

  property.own_home: {
    title: a home of your own, sub_domain: buying and building, nature: hoped, ages: [21, 85], event: home_purchase,
    houses: [4, 11, 2], karakas: [Mars, Moon, Venus], vargas: [D1, D4], matters: [property.home, property.land],
    point: 'house|gaining a home|larger home|several homes|settled home|plans for a home|roof',
    asks: [own_home], near: [new_house, fine_house, land],
    aspects: {
      whether: whether owning a home is likely, when: when a home is most likely to be bought,
      what: what kind of home comes or suits, why: why buying a home keeps falling through,
      how: how to go about buying a home}}

  property.construction: {
    title: building a house, sub_domain: buying and building, nature: hoped, ages: [21, 85],
    houses: [4, 3, 11], karakas: [Mars, Saturn], vargas: [D1, D4],
    matters: [property.home, property.land, wealth.losses],
    point: 'buil|new house|fine house|plans for|splendid house|grand house',
    asks: [new_house], near: [own_home, fine_house, kind_of_house],
    aspects: {
      whether: whether the house will be built, when: when building begins and ends, why: why building work stalls,
      how: how to see the building through}}

  property.land: {
    title: buying land, sub_domain: buying and building, nature: hoped, ages: [21, 85],
    houses: [4, 11], karakas: [Mars, Saturn], vargas: [D1, D4], matters: [property.land, career.agriculture],
    asks: [land], near: [land_income],
    aspects: {
      whether: whether owning land is likely, when: when land is most likely to be bought,
      what: what kind of land suits, how: how to buy land safely}}

  property.sale: {
    title: selling a property, sub_domain: selling and letting, nature: hoped, ages: [21, 95],
    houses: [3, 4, 11], karakas: [Mars, Mercury], vargas: [D1, D4],
    matters: [property.land, property.home, wealth.income],
    years: 2, tells: [property.land, property.loss, wealth.income],
    point: 'sold|sale|(benefit|gain|living|money) (of|from) (the )?land',
    avoid: 'fire|loss of|crops|acquir|gaining land|charge of',
    asks: [property_sale], near: [land_income, income],
    aspects: {
      whether: whether the property will sell well, when: when a sale is most likely,
      why: why the property does not sell, how: how to bring about a sale}}

  property.investment: {
    title: investing in property, sub_domain: selling and letting, nature: hoped, ages: [21, 85],
    houses: [4, 5, 11], karakas: [Mars, Jupiter], vargas: [D1, D4],
    matters: [property.land, wealth.income, wealth.savings], yogas: [Dhana],
    point: 'land|house',
    asks: [several_houses, land_income, land], near: [own_home, keeping_property],
    aspects: {
      whether: whether property brings profit, when: when property gives its best return,
      what: what kind of property is the best investment}}

  property.rental_income: {
    title: tenants and rent, sub_domain: selling and letting, nature: hoped, ages: [21, 95],
    houses: [4, 11, 6], karakas: [Venus, Mercury], vargas: [D1, D4],
    matters: [property.home, wealth.income, wealth.source],
    goal: a steady income from rent, years: 2, point: 'houses|homes|from land|benefit of land',
    asks: [land_income], near: [several_houses],
    aspects: {
      whether: whether letting will pay, when: when a tenant is most likely to come, why: why tenancies go badly,
      how: how to deal with tenants}}

  property.possession: {
    title: the handover of a booked home, sub_domain: buying and building, nature: hoped, ages: [21, 85],
    houses: [4, 8, 11], karakas: [Saturn, Mars], vargas: [D1, D4], matters: [property.home, property.loss],
    years: 3,
    asks: [new_house, own_home], near: [plans_succeed],
    aspects: {
      whether: whether the builder will deliver, when: when possession and registration are most likely,
      why: why the handover is delayed}}

  property.ancestral: {
    title: ancestral house and land, sub_domain: family property, nature: hoped,
    houses: [4, 8, 9], karakas: [Mars, Saturn, Sun], vargas: [D1, D4, D12],
    matters: [property.land, property.home, wealth.inheritance],
    goal: a share in ancestral property, refer: lawyer, point: 'inherit|legacy|co-heirs|father',
    asks: [inheritance, peace_with_heirs], near: [keeping_property, land],
    aspects: {
      whether: whether ancestral house or land comes to you,
      when: when it is most likely to be divided or transferred, what: 'what part comes, and what it brings',
      how: how to settle and look after it}}

  property.vehicle: {
    title: buying a vehicle, sub_domain: vehicles, nature: hoped, ages: [18, 85],
    houses: [4, 11], karakas: [Venus], vargas: [D1, D16], matters: [property.vehicles, wealth.comforts],
    yogas: [Malavya],
    describe: vehicle, years: 3, refer: false, advice: wealth, avoid: 'falling|accident',
    asks: [vehicle], near: [vehicle_ease],
    aspects: {
      whether: whether owning a vehicle is likely, when: when a vehicle is most likely to be bought,
      what: what kind and colour of vehicle suits, how: how to go about buying a vehicle}}

  property.vehicle_trouble: {
    title: trouble with a vehicle, sub_domain: vehicles, nature: feared, ages: [18, 90],
    houses: [4, 6, 12], karakas: [Venus, Mars, Saturn], vargas: [D1, D16],
    matters: [property.vehicles, wealth.losses],
    goal: trouble-free motoring, describe: vehicle, refer: false, advice: safety, tells: [property.vehicles],
    point: 'falling|accident|ease with|comfort of|trouble',
    asks: [vehicle_ease], near: [safety],
    aspects: {
      whether: whether the vehicle will go on giving trouble, why: why vehicles keep breaking down,
      how: how to deal with a troublesome vehicle}}

  property.home_comfort: {
    title: the house you live in, sub_domain: living at home, nature: neutral,
    houses: [4, 1], karakas: [Moon, Venus], vargas: [D1, D4], matters: [property.home, personality.happiness],
    goal: comfort in your home, refer: false,
    asks: [home_comfort, fine_house], near: [kind_of_house, house_repair],
    aspects: {
      whether: whether the present house suits, what: what direction and setting suit, why: why the house feels wrong,
      how: how to make the house more comfortable}}

  property.renovation: {
    title: renovating a home, sub_domain: living at home, nature: hoped, ages: [21, 90],
    houses: [4, 12], karakas: [Venus, Mars], vargas: [D1, D4],
    matters: [property.home, wealth.comforts, wealth.losses],
    asks: [house_repair, new_house], near: [fine_house, home_comfort],
    aspects: {
      whether: whether renovation will go well, when: when to renovate}}

  property.renting: {
    title: finding a home to rent, sub_domain: living at home, nature: hoped, ages: [18, 90], event: move,
    houses: [4, 3, 12], karakas: [Moon, Mercury], vargas: [D1, D4], matters: [property.home, travel.relocation],
    years: 1,
    asks: [new_house, moving], near: [home_comfort],
    aspects: {
      whether: whether a good rented home will be found, when: when a change of rented home is most likely}}

  property.commercial: {
    title: owning a shop or office, sub_domain: buying and building, nature: hoped, ages: [21, 80],
    houses: [4, 10, 7], karakas: [Mercury, Mars], vargas: [D1, D4], matters: [property.land, career.business],
    asks: [several_houses], near: [land, land_income, business],
    aspects: {
      whether: whether owning business premises is likely, when: when premises are most likely to be bought,
      what: what premises suit}}

  property.allotment: {
    title: a home under a public scheme, sub_domain: buying and building, nature: hoped, ages: [21, 85],
    houses: [4, 11, 10], karakas: [Sun, Mars], vargas: [D1, D4],
    matters: [property.home, career.government, wealth.windfall],
    tells: [property.home, property.land],
    asks: [own_home], near: [land, official_favour],
    aspects: {
      whether: whether an allotment is likely, when: when an allotment is most likely}}

  property.losing_property: {
    title: losing a house or land, sub_domain: loss, nature: feared,
    houses: [4, 12, 8], karakas: [Saturn, Rahu, Mars], vargas: [D1, D4],
    matters: [property.loss, property.land, property.home],
    goal: keeping your property, advice: litigation, refer: lawyer,
    asks: [keeping_property], near: [own_home, land], helper: Mars,
    aspects: {
      whether: whether a house or land is at risk, how: how to hold on to it}}

  property.lost_valuables: {
    title: mislaid valuables, sub_domain: loss, nature: hoped,
    houses: [2, 4, 11], karakas: [Moon, Jupiter, Venus], vargas: [D1, D4],
    matters: [property.valuables, wealth.losses],
    goal: keeping and recovering valuables, first: lost, refer: false, describe: false, advice: lost, years: 1,
    asks: [recovering_valuables], near: [no_theft, valuables],
    aspects: {
      whether: whether a mislaid valuable will be found, what: what sort of place it may be in}}

  remedies.general: {
    title: remedies in general, sub_domain: general, nature: hoped,
    houses: [9, 1, 5], karakas: [Jupiter, Sun], vargas: [D1, D9],
    matters: [remedies.worship, remedies.mantra, remedies.charity],
    asks: [recitation, donation, worship, rite], near: [helpful_graha],
    aspects: {
      whether: whether remedies are called for, what: what which remedies suit the chart,
      when: when to begin remedies and for how long, why: why remedies have not helped}}

  remedies.gemstone: {
    title: a gemstone, sub_domain: stones and objects, nature: hoped,
    houses: [1, 9, 5], karakas: [Sun, Jupiter, Venus], vargas: [D1, D9], matters: [remedies.gems, timing.fortune],
    refer: gem,
    asks: [gemstone, helpful_graha], near: [worn_metal],
    aspects: {
      whether: whether a stone suits, what: what which stone suits, when: when to put on a stone,
      how: how to wear a stone}}

  remedies.mantra: {
    title: a mantra, sub_domain: recitation, nature: hoped,
    houses: [5, 9, 2], karakas: [Jupiter, Mercury], vargas: [D1, D20],
    matters: [remedies.mantra, remedies.worship, spirituality.devotion],
    asks: [recitation], near: [worship],
    aspects: {
      whether: whether a mantra suits, what: what which mantra suits, how: how to recite a mantra}}

  remedies.puja: {
    title: a puja or homa, sub_domain: rites, nature: hoped,
    houses: [9, 5], karakas: [Jupiter, Sun], vargas: [D1, D20],
    matters: [remedies.rites, remedies.worship, spirituality.devotion, remedies.mantra],
    asks: [worship, rite], near: [recitation],
    aspects: {
      whether: whether a ceremony is called for, what: what which ceremony suits, when: when to hold a ceremony}}

  remedies.fasting: {
    title: a fast, sub_domain: rites, nature: hoped,
    houses: [6, 9], karakas: [Moon, Saturn], vargas: [D1, D20],
    matters: [remedies.rites, remedies.worship, spirituality.dharma],
    describe: fast, refer: fast,
    asks: [], near: [rite, recitation, vows],
    aspects: {
      whether: whether a fast is advised, what: what which fast suits, how: how to keep a fast}}

  remedies.donation: {
    title: giving as a remedy, sub_domain: giving, nature: hoped,
    houses: [12, 9], karakas: [Jupiter, Saturn], vargas: [D1, D9], matters: [remedies.charity, spirituality.dharma],
    asks: [donation], near: [rite],
    aspects: {
      what: what to give, when: when to give, how: how to give}}

  remedies.amulet: {
    title: 'a rudraksha, yantra or lucky object', sub_domain: stones and objects, nature: hoped,
    houses: [1, 5, 8], karakas: [Ketu, Jupiter], vargas: [D1, D20], matters: [remedies.gems, remedies.worship],
    describe: amulet, refer: gem,
    asks: [worn_metal], near: [gemstone, recitation],
    aspects: {
      whether: whether an object suits, what: what which object suits}}

  remedies.saturn: {
    title: remedies for Saturn, sub_domain: planets, nature: hoped,
    houses: [8, 12, 6], karakas: [Saturn], vargas: [D1, D9],
    matters: [remedies.worship, remedies.charity, remedies.mantra],
    movers: [Saturn],
    asks: [recitation, donation, worship, rite], near: [worn_metal, helpful_graha],
    aspects: {
      what: what which remedies are given for Saturn, how: how to carry out remedies for Saturn}}

  remedies.nodes: {
    title: remedies for Rahu and Ketu, sub_domain: planets, nature: hoped,
    houses: [8, 12], karakas: [Rahu, Ketu], vargas: [D1, D9],
    matters: [remedies.rites, remedies.mantra, remedies.charity], yogas: [Kala Sarpa],
    movers: [Rahu, Ketu],
    asks: [recitation, donation, worship, rite], near: [],
    aspects: {
      what: what which remedies are given for Rahu and Ketu, how: how to carry out remedies for Rahu and Ketu}}

  remedies.weak_planet: {
    title: strengthening a weak planet, sub_domain: planets, nature: hoped,
    houses: [1, 6, 9], karakas: [Sun, Moon, Jupiter], vargas: [D1, D9],
    matters: [remedies.worship, remedies.mantra, remedies.gems],
    asks: [recitation, worship, donation, rite], near: [gemstone, helpful_graha],
    aspects: {
      what: what which remedies are given for a weak planet, how: how to strengthen a weak planet}}

  remedies.ancestors: {
    title: rites for the ancestors, sub_domain: rites, nature: hoped,
    houses: [9, 8, 5], karakas: [Sun, Rahu], vargas: [D1, D12],
    matters: [remedies.rites, remedies.charity, progeny.father], yogas: [Pitru Dosha],
    first: ancestors, movers: [Sun],
    asks: [ancestral_rite, ancestors], near: [rite, donation],
    aspects: {
      whether: whether rites for the ancestors are called for, how: how to honour the ancestors}}

  remedies.evil_eye: {
    title: protection from the evil eye, sub_domain: protection, nature: hoped,
    houses: [6, 8, 12], karakas: [Rahu, Mars], vargas: [D1, D30],
    matters: [remedies.rites, remedies.mantra, litigation.enemies],
    first: evil_eye,
    asks: [], near: [recitation, rite, worship],
    aspects: {
      whether: whether protective rites are called for, how: how protection is traditionally sought}}

  remedies.marriage: {
    title: remedies for marriage and love, sub_domain: for a purpose, nature: hoped,
    houses: [7, 2], karakas: [Venus, Jupiter], vargas: [D1, D9],
    matters: [remedies.worship, remedies.rites, marriage.prospects],
    asks: [recitation, worship, donation, rite], near: [],
    aspects: {
      what: what which remedies are given for marriage and love}}

  remedies.livelihood: {
    title: remedies for work and money, sub_domain: for a purpose, nature: hoped,
    houses: [10, 11, 2], karakas: [Jupiter, Mercury, Sun], vargas: [D1, D10],
    matters: [remedies.worship, remedies.mantra, wealth.income],
    asks: [recitation, worship, donation, rite], near: [],
    aspects: {
      what: what which remedies are given for work and money}}

  remedies.wellbeing: {
    title: remedies for health and peace of mind, sub_domain: for a purpose, nature: hoped,
    houses: [6, 1, 4], karakas: [Sun, Moon], vargas: [D1, D30],
    matters: [remedies.mantra, remedies.worship, health.recovery],
    refer: doctor,
    asks: [recitation, worship, donation, rite], near: [],
    aspects: {
      what: what which observances are offered alongside care for health}}

  remedies.children: {
    title: remedies for children and their studies, sub_domain: for a purpose, nature: hoped,
    houses: [5, 9, 4], karakas: [Jupiter, Mercury], vargas: [D1, D7],
    matters: [remedies.worship, remedies.mantra, progeny.children],
    asks: [remedy_for_children], near: [recitation, worship, donation],
    aspects: {
      what: what which remedies are given for children and study}}

  spirituality.growth: {
    title: spiritual growth, sub_domain: inner life, nature: hoped,
    houses: [9, 12, 5], karakas: [Jupiter, Ketu], vargas: [D1, D20],
    matters: [spirituality.devotion, spirituality.liberation, spirituality.dharma],
    close: 2,
    asks: [faith, spiritual_practice, liberation], near: [dharma, scripture],
    aspects: {
      whether: whether there is a spiritual leaning, when: when the inner life deepens,
      what: what which spiritual path suits, how: how to grow spiritually in daily life}}

  spirituality.meditation: {
    title: meditation and daily practice, sub_domain: practice, nature: hoped,
    houses: [5, 12], karakas: [Moon, Ketu], vargas: [D1, D20],
    matters: [spirituality.liberation, spirituality.devotion, health.mind, spirituality.dharma],
    point: 'self-knowledge|knowledge|spiritual|practice|disciplined|wandering mind|restless',
    asks: [spiritual_practice], near: [concentration, liberation, faith],
    aspects: {
      whether: whether meditation will bear fruit, what: what which kind of meditation suits,
      why: why practice keeps breaking, how: how to keep a steady practice}}

  spirituality.guru: {
    title: finding a guru, sub_domain: teachers, nature: hoped,
    houses: [9, 5], karakas: [Jupiter], vargas: [D1, D20], matters: [spirituality.teacher, spirituality.devotion],
    asks: [guru], near: [faith, spiritual_practice],
    aspects: {
      whether: whether a true guru will be found, when: when a guru or initiation comes,
      what: what the guru and the bond will be like, why: why teachers disappoint or stay out of reach}}

  spirituality.pilgrimage: {
    title: a pilgrimage, sub_domain: pilgrimage, nature: hoped,
    houses: [9, 12], karakas: [Jupiter], vargas: [D1, D20],
    matters: [spirituality.pilgrimage, spirituality.devotion, travel.journeys],
    asks: [pilgrimage], near: [faith],
    aspects: {
      whether: whether a pilgrimage will come about, when: when a pilgrimage is likely,
      what: what which holy places suit, why: why a pilgrimage keeps being put off}}

  spirituality.renunciation: {
    title: renouncing worldly life, sub_domain: renunciation, nature: neutral,
    houses: [12, 9, 10], karakas: [Saturn, Ketu], vargas: [D1, D20],
    matters: [spirituality.renunciation, spirituality.liberation, spirituality.devotion, spirituality.dharma],
    yogas: [Pravrajya],
    link: [12, 1, 10], otherwise: a spiritual life within the household,
    asks: [renunciation], near: [liberation, vows],
    aspects: {
      whether: whether a monastic life is indicated, when: when withdrawal from worldly life comes,
      why: why worldly things have lost their pull, how: how to square detachment with duty}}

  spirituality.moksha: {
    title: liberation and self-knowledge, sub_domain: liberation, nature: hoped,
    houses: [12, 8, 4], karakas: [Ketu, Jupiter], vargas: [D1, D20],
    matters: [spirituality.liberation, spirituality.renunciation, spirituality.dharma, spirituality.devotion],
    close: 2,
    asks: [liberation], near: [renunciation, scripture],
    aspects: {
      whether: whether the chart leans towards liberation, what: what binds the soul and what frees it,
      how: how to work towards liberation}}

  spirituality.purpose: {
    title: life's purpose, sub_domain: dharma, nature: neutral,
    houses: [9, 1, 5], karakas: [Sun, Jupiter], vargas: [D1, D9],
    matters: [spirituality.dharma, spirituality.liberation],
    goal: a clear sense of purpose, close: 2,
    asks: [dharma, good_works], near: [liberation, spiritual_guiding],
    aspects: {
      whether: whether one is living one's purpose, when: when a sense of purpose arrives,
      what: what the life's purpose is, how: how to live by one's purpose}}

  spirituality.past_life: {
    title: karma from past lives, sub_domain: karma, nature: neutral,
    houses: [5, 8, 12], karakas: [Ketu, Saturn], vargas: [D1, D60],
    matters: [spirituality.dharma, spirituality.liberation, timing.fortune],
    goal: working through old karma, voice: relief, close: 2,
    asks: [], near: [ancestors, dharma, liberation],
    aspects: {
      whether: whether old karma weighs on this life, when: when old karma eases,
      what: what is carried from past lives, how: how to work through old karma by conduct}}

  spirituality.deity: {
    title: the chosen deity, sub_domain: devotion, nature: neutral,
    houses: [5, 9], karakas: [Jupiter, Sun], vargas: [D1, D20],
    matters: [spirituality.devotion, remedies.worship, spirituality.dharma],
    goal: a bond with a chosen deity, point: 'Vishnu|Shiva|Goddess|Lakshmi|Skanda|Durga|Ganesha|deities',
    describe: deity, tells: [spirituality.devotion],
    asks: [deity], near: [faith],
    aspects: {
      whether: whether there is a bond with a deity and its grace, what: what which deity the chart points to,
      why: why one is drawn to a deity, how: how to deepen the bond with the deity}}

  spirituality.faith: {
    title: faith and doubt, sub_domain: devotion, nature: hoped,
    houses: [9, 4], karakas: [Jupiter, Moon], vargas: [D1, D20], matters: [spirituality.devotion, health.mind],
    goal: a steady faith,
    asks: [faith], near: [spiritual_practice, unorthodox_faith],
    aspects: {
      whether: whether faith will hold or return, when: when a spell of doubt passes, why: why belief has weakened,
      how: how to rebuild faith}}

  spirituality.occult: {
    title: astrology and occult study, sub_domain: hidden knowledge, nature: hoped,
    houses: [8, 5], karakas: [Ketu, Mercury], vargas: [D1, D20],
    matters: [spirituality.occult, education.scholarship],
    asks: [astrology, occult, mantra_skill], near: [intuition],
    aspects: {
      whether: whether there is a gift for occult study, when: when occult study bears fruit,
      what: what which occult subject suits, how: how to advance in occult study}}

  spirituality.intuition: {
    title: intuition and meaningful dreams, sub_domain: hidden knowledge, nature: neutral,
    houses: [12, 8, 5], karakas: [Moon, Ketu], vargas: [D1, D20],
    matters: [spirituality.occult, health.sleep, education.intelligence],
    asks: [intuition], near: [occult],
    aspects: {
      whether: whether intuition is strong, what: what dreams and hunches signify,
      why: why premonitions and vivid dreams come, how: how to develop intuition}}

  spirituality.service: {
    title: selfless service and good works, sub_domain: dharma, nature: hoped,
    houses: [9, 12, 6], karakas: [Jupiter, Saturn], vargas: [D1, D20],
    matters: [spirituality.dharma, remedies.charity],
    asks: [good_works], near: [generosity, dharma],
    aspects: {
      whether: whether good works will be a part of life, when: when the time for good works comes,
      what: what which kind of service suits}}

  spirituality.scripture: {
    title: the study of scripture, sub_domain: practice, nature: hoped,
    houses: [9, 5, 2], karakas: [Jupiter, Mercury], vargas: [D1, D20],
    matters: [spirituality.teacher, education.scholarship, spirituality.devotion],
    point: 'scripture|Vedanta|texts|lore|Sankhya|teachers',
    asks: [scripture], near: [higher_learning],
    aspects: {
      whether: whether sacred texts will be mastered, what: what which sacred texts suit,
      how: how to go deeper in scripture}}

  spirituality.guiding: {
    title: guiding others spiritually, sub_domain: teachers, nature: hoped,
    houses: [9, 10, 5], karakas: [Jupiter, Sun], vargas: [D1, D20], matters: [spirituality.teacher, career.advisory],
    point: 'teach(ing|er )|as a teacher|pupils|counsellor|priestly',
    asks: [spiritual_guiding], near: [priestly_work, teaching],
    aspects: {
      whether: whether one will guide others spiritually, when: when the role of guide begins,
      what: what kind of guide one would be}}

  spirituality.other_faith: {
    title: a faith other than the family's, sub_domain: devotion, nature: neutral,
    houses: [9, 8], karakas: [Rahu, Jupiter], vargas: [D1, D20], matters: [spirituality.devotion, progeny.relatives],
    link: [9, 8, 12], otherwise: keeping to your own tradition, point: 'unorthodox|religio|faith|devout',
    asks: [unorthodox_faith], near: [faith],
    aspects: {
      whether: whether a change of tradition is likely, why: why another tradition attracts,
      how: how to follow one's own faith within the family}}

  spirituality.vows: {
    title: vows and austerity, sub_domain: practice, nature: hoped,
    houses: [9, 6, 1], karakas: [Saturn, Jupiter], vargas: [D1, D20],
    matters: [spirituality.renunciation, spirituality.dharma, personality.conduct],
    tells: [spirituality.dharma, spirituality.devotion, spirituality.renunciation, personality.conduct],
    point: 'vows|austere|self-control|disciplined',
    asks: [vows], near: [self_control, spiritual_practice, renunciation],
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
    kind: sade_sati, movers: [Saturn],
    aspects: {
      whether: whether Sade Sati is running and whether it is harsh, when: when Sade Sati begins and ends,
      what: what Sade Sati and its phases bring, why: why Sade Sati weighs so heavily,
      how: how to go through Sade Sati}}

  timing.dhaiya: {
    title: Saturn's dhaiya, sub_domain: transits, nature: feared,
    houses: [4, 8], karakas: [Saturn, Moon], vargas: [D1, D9], matters: [timing.transit, timing.fortune],
    kind: dhaiya, movers: [Saturn],
    aspects: {
      whether: whether a dhaiya is running and whether it is harsh, when: when the dhaiya begins and ends,
      what: what the dhaiya brings, how: how to go through the dhaiya}}

  timing.saturn_transit: {
    title: Saturn's transit, sub_domain: transits, nature: neutral,
    houses: [], karakas: [Saturn], vargas: [D1, D9], matters: [timing.transit, career.status],
    kind: transit, movers: [Saturn],
    aspects: {
      whether: whether Saturn's transit is favourable, when: when Saturn changes sign or returns,
      what: what Saturn's transit brings}}

  timing.jupiter_transit: {
    title: Jupiter's transit, sub_domain: transits, nature: neutral,
    houses: [], karakas: [Jupiter], vargas: [D1, D9], matters: [timing.transit, timing.fortune],
    kind: transit, movers: [Jupiter],
    aspects: {
      whether: whether Jupiter's transit is favourable, when: when Jupiter's transit turns favourable,
      what: what Jupiter's transit brings}}

  timing.node_transit: {
    title: the transit of Rahu and Ketu, sub_domain: transits, nature: neutral,
    houses: [], karakas: [Rahu, Ketu], vargas: [D1, D9], matters: [timing.transit, health.mind],
    kind: transit, movers: [Rahu, Ketu],
    aspects: {
      whether: whether the nodes' transit is favourable, when: when Rahu and Ketu change sign,
      what: what the nodes' transit brings}}

  timing.current_transits: {
    title: the present transits, sub_domain: transits, nature: neutral,
    houses: [1], karakas: [Moon, Jupiter, Saturn], vargas: [D1, D9], matters: [timing.transit, timing.fortune],
    kind: transit, movers: [Saturn, Jupiter, Rahu],
    aspects: {
      whether: whether the present transits are favourable, what: what the present transits bring}}

  timing.eclipse: {
    title: an eclipse, sub_domain: transits, nature: feared,
    houses: [], karakas: [Rahu, Sun, Moon], vargas: [D1, D9], matters: [timing.transit, health.mind],
    kind: eclipse, movers: [Rahu, Ketu],
    aspects: {
      whether: whether an eclipse touches the chart, what: what an eclipse means for the chart}}

  timing.retrograde: {
    title: a spell of retrograde motion, sub_domain: transits, nature: neutral,
    houses: [], karakas: [Mercury, Saturn, Jupiter], vargas: [D1, D9], matters: [timing.transit, timing.fortune],
    kind: retrograde, movers: [Mercury, Jupiter, Saturn],
    aspects: {
      when: when a retrograde spell begins and ends, what: what a retrograde spell brings}}

  timing.year_ahead: {
    title: the year ahead, sub_domain: forecasts, nature: neutral,
    houses: [1, 9, 11], karakas: [Sun, Jupiter, Saturn], vargas: [D1, D9],
    matters: [timing.period, timing.transit, timing.fortune],
    kind: outlook, days: 365, movers: [Saturn, Jupiter], when: moving things forward,
    aspects: {
      whether: whether the year is a good one, when: when in the year things go best, what: what the year holds,
      how: how to plan the year}}

  timing.month_ahead: {
    title: the month ahead, sub_domain: forecasts, nature: neutral,
    houses: [1, 11], karakas: [Sun, Moon], vargas: [D1, D9], matters: [timing.transit, timing.period],
    kind: outlook, days: 30, movers: [Sun, Mars],
    aspects: {
      whether: whether the month is a good one, what: what the month holds}}

  timing.day_ahead: {
    title: the day or week ahead, sub_domain: forecasts, nature: neutral,
    houses: [1], karakas: [Moon], vargas: [D1, D9], matters: [timing.transit, timing.fortune],
    kind: outlook, days: 1, movers: [Moon],
    aspects: {
      whether: whether the day or week is a good one, what: what the day or week holds}}

  timing.life_course: {
    title: the course of your life, sub_domain: forecasts, nature: neutral,
    houses: [1, 9, 10], karakas: [Sun, Moon, Jupiter], vargas: [D1, D9],
    matters: [timing.life_stage, timing.period, timing.fortune], yogas: [Raja],
    kind: life_course, when: a better spell, years: 3, avoid: 'childhood|early life',
    asks: [life_course, early_life, middle_life, later_life], near: [steady_fortune, later_means, luck],
    aspects: {
      when: when the best years of life fall, what: what the stages of life hold}}

  timing.luck: {
    title: your luck, sub_domain: fortune, nature: hoped,
    houses: [9, 5, 11], karakas: [Jupiter, Sun], vargas: [D1, D9], matters: [timing.fortune, timing.period],
    yogas: [Lakshmi, Gaja Kesari],
    goal: good fortune, describe: lucky, point: 'luck|fortun',
    asks: [luck], near: [steady_fortune, plans_succeed],
    aspects: {
      whether: whether luck is on your side, when: when fortune rises,
      what: 'what days, numbers and colours tradition counts lucky', why: why luck seems to fail,
      how: how to work with your luck}}

  timing.bad_phase: {
    title: a run of hard times, sub_domain: fortune, nature: feared,
    houses: [8, 12, 6], karakas: [Saturn, Rahu], vargas: [D1, D30],
    matters: [timing.period, timing.transit, timing.fortune],
    years: 2, advice: mind, tells: [timing.period, timing.transit, timing.fortune], close: 3, goal: easier times,
    asks: [good_period, good_transit], near: [better_later, luck, steady_fortune], helper: Jupiter,
    aspects: {
      when: when the hard times ease, why: why everything is going wrong, how: how to get through hard times}}

  timing.new_start: {
    title: a time to begin something, sub_domain: auspicious times, nature: hoped,
    houses: [1, 10, 11], karakas: [Moon, Jupiter, Mercury], vargas: [D1, D9],
    matters: [timing.fortune, timing.transit],
    kind: muhurta, muhurta: business_launch, when: making a start,
    aspects: {
      whether: whether the time is right to begin, when: when it is auspicious to begin}}

  timing.wedding_date: {
    title: a date for a wedding or engagement, sub_domain: auspicious times, nature: hoped, ages: [18, 75],
    houses: [7, 2], karakas: [Jupiter, Venus, Moon], vargas: [D1, D9],
    matters: [timing.fortune, timing.transit, marriage.prospects],
    kind: muhurta, muhurta: marriage, when: the ceremony, any_age: true,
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
    kind: muhurta, muhurta: investment, when: the purchase,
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
    kind: muhurta, when: the ceremony, of_another: true,
    aspects: {
      when: when it is auspicious to hold a child's ceremony}}

  travel.settle_abroad: {
    title: settling abroad, sub_domain: living abroad, nature: hoped, ages: [18, 75], event: move_abroad,
    houses: [12, 9, 4], karakas: [Rahu, Saturn], vargas: [D1, D4],
    matters: [travel.abroad, travel.relocation, travel.journeys, travel.hardship],
    link: [12, 1, 4], otherwise: a life based in your own country, refer: visa,
    point: '(living|life|to live|happiness|doing well|fruit)\b.*(abroad|foreign|other lands|another country|far from home)|going to another country|leaving|(land|place) of birth|fruit at home',
    asks: [living_abroad], near: [thriving_abroad, -thriving_at_home, foreign_travel, living_away],
    aspects: {
      whether: whether settling abroad is likely, when: when a move abroad is most likely,
      what: what country or region suits, why: why plans to emigrate stall, how: how to bring about a move abroad}}

  travel.work_abroad: {
    title: working abroad, sub_domain: living abroad, nature: hoped, ages: [18, 62], event: move_abroad,
    houses: [12, 10, 9], karakas: [Rahu, Saturn, Mercury], vargas: [D1, D10],
    matters: [travel.abroad, career.service, career.status],
    link: [12, 10], refer: visa, tells: [travel.abroad, career.status],
    point: '(work|position|money|gains?|honour|doing well|fortune|standing)\b.*(abroad|foreign|other lands|countries)|fruit at home|land of birth',
    asks: [work_abroad, foreign_income], near: [thriving_abroad, living_abroad, -thriving_at_home],
    aspects: {
      whether: whether a job or posting abroad is likely, when: when work abroad is most likely to come,
      what: 'what work abroad suits, and where', why: why work abroad slips away, how: how to find work abroad}}

  travel.visa: {
    title: a visa, sub_domain: papers, nature: hoped,
    houses: [9, 3, 12], karakas: [Rahu, Mercury], vargas: [D1, D9], matters: [travel.abroad, travel.journeys],
    goal: getting the visa, years: 2, refer: visa,
    point: 'going (abroad$|to|from)|(journeys?|travels?|love of|fondness for|attachment to)\b.*(abroad|foreign|countr|distant)|foreign travel|leaving|land of birth|(living|life) in (a foreign|another country)',
    asks: [], near: [foreign_travel, living_abroad, official_favour],
    aspects: {
      whether: whether a visa will be granted, when: when a visa is most likely to come,
      why: why a visa is refused or delayed, how: how to improve the chances of a visa}}

  travel.residency: {
    title: permanent residence abroad, sub_domain: papers, nature: hoped, ages: [18, 85],
    houses: [12, 11, 4], karakas: [Saturn, Rahu], vargas: [D1, D4],
    matters: [travel.abroad, travel.relocation, career.government],
    refer: visa, tells: [travel.abroad, travel.relocation],
    point: '(living|life|to live|happiness|doing well|fruit)\b.*(abroad|foreign|other lands|another country|far from home)|going to another country|leaving|(land|place) of birth|fruit at home',
    asks: [living_abroad], near: [thriving_abroad],
    aspects: {
      whether: whether permanent residence will be granted, when: when permanent residence is most likely,
      why: why the application is held up, how: how to improve the chances of permanent residence}}

  travel.citizenship: {
    title: foreign citizenship, sub_domain: papers, nature: hoped, ages: [18, 90],
    houses: [12, 9, 10], karakas: [Sun, Saturn, Rahu], vargas: [D1, D4], matters: [travel.abroad, career.government],
    refer: visa, tells: [travel.abroad, travel.relocation],
    point: '(living|life|to live|happiness|doing well|fruit)\b.*(abroad|foreign|other lands|another country|far from home)|going to another country|leaving|(land|place) of birth|fruit at home',
    asks: [living_abroad], near: [thriving_abroad],
    aspects: {
      whether: whether foreign citizenship is likely and wise, when: when citizenship is most likely}}

  travel.foreign_trip: {
    title: a trip abroad, sub_domain: journeys, nature: hoped,
    houses: [9, 12, 3], karakas: [Moon, Venus, Rahu], vargas: [D1, D9], matters: [travel.journeys, travel.abroad],
    years: 2,
    point: 'going (abroad$|to|from)|(journeys?|travels?|love of|fondness for|attachment to)\b.*(abroad|foreign|countr|distant)|foreign travel|leaving|land of birth|(living|life) in (a foreign|another country)',
    asks: [foreign_travel], near: [travel, good_journeys],
    aspects: {
      whether: whether foreign travel is likely, when: when a trip abroad is most likely,
      what: what places and kinds of trip are shown}}

  travel.return_home: {
    title: returning to your homeland, sub_domain: living abroad, nature: neutral, ages: [18, 90], event: move,
    houses: [4, 12, 9], karakas: [Moon, Jupiter], vargas: [D1, D4],
    matters: [travel.relocation, travel.abroad, property.home],
    any_tone: [], tells: [travel.relocation, travel.journeys, travel.abroad, property.home],
    point: 'birth|homeland|return|at home more|settled in|(own|home) country|life in another|(living|to live) (in (a )?foreign|in another c|far)',
    contrary: 'leaving|life in another|(living|to live) (in|far|away)|moving',
    asks: [homecoming, -living_abroad, thriving_at_home], near: [-living_away],
    aspects: {
      whether: whether a return home is likely and wise, when: when a return is most likely,
      how: how to make the return go well}}

  travel.moving_city: {
    title: moving to another city, sub_domain: moving, nature: neutral, event: move,
    houses: [3, 4, 12], karakas: [Moon, Rahu], vargas: [D1, D4], matters: [travel.relocation, travel.journeys],
    asks: [moving, living_away], near: [roving_life],
    aspects: {
      whether: whether a move of city is likely and helpful, when: when a move is most likely,
      what: what city or direction suits, how: how to make the move go well}}

  travel.life_abroad: {
    title: your life in a foreign land, sub_domain: living abroad, nature: neutral,
    houses: [12, 1, 8], karakas: [Moon, Rahu, Saturn], vargas: [D1, D9],
    matters: [travel.hardship, travel.abroad, personality.happiness],
    any_tone: [], goal: a contented life abroad, advice: mind, tells: [travel.abroad, travel.hardship],
    asks: [thriving_abroad], near: [foreign_ties, living_abroad],
    aspects: {
      whether: whether life abroad will be a happy one, what: what life abroad is like,
      why: why life abroad is a struggle, how: how to adjust to life abroad}}

  travel.joining_spouse: {
    title: joining a spouse abroad, sub_domain: living abroad, nature: hoped, ages: [21, 75], event: move_abroad,
    houses: [7, 12, 9], karakas: [Venus, Rahu], vargas: [D1, D9],
    matters: [travel.abroad, travel.relocation, marriage.separation],
    refer: visa, years: 2, tells: [travel.abroad, travel.relocation], close: 2,
    asks: [living_together, foreign_travel], near: [living_abroad, family_reunion],
    aspects: {
      whether: whether the couple will be together abroad, when: when the reunion is most likely,
      why: why the reunion is delayed}}

  travel.journey: {
    title: a planned journey, sub_domain: journeys, nature: hoped,
    houses: [3, 9, 8], karakas: [Moon, Mercury], vargas: [D1, D3], matters: [travel.journeys, travel.hardship],
    any_tone: [], goal: a smooth journey, years: 1, close: 2,
    asks: [good_journeys], near: [travel, safety],
    aspects: {
      whether: whether a journey will go smoothly, why: why journeys go wrong, how: how to travel with less trouble}}

  travel.unsettled: {
    title: a life on the move, sub_domain: moving, nature: neutral,
    houses: [3, 12, 1], karakas: [Rahu, Moon, Saturn], vargas: [D1, D4],
    matters: [travel.journeys, travel.relocation, travel.hardship],
    any_tone: [], goal: settling in one place, tells: [travel.relocation, property.home, travel.journeys],
    point: 'settled|moves|moving|on the move|changes? of|wander|roam|roving',
    contrary: 'moves|moving|on the move|changes? of|wander|roam|roving',
    asks: [-roving_life], near: [-moving, home_comfort],
    aspects: {
      whether: whether constant travel and moving continue, when: when life settles in one place,
      why: why life is so unsettled}}

  travel.child_abroad: {
    title: a child's move abroad, sub_domain: living abroad, nature: hoped, ages: [38, 90],
    houses: [4, 5, 1], karakas: [Jupiter, Rahu], vargas: [D1, D7],
    matters: [travel.abroad, progeny.children_wellbeing],
    of_another: true, first: relative, tells: [progeny.children_wellbeing], background: [progeny.relatives],
    younger: travel.settle_abroad,
    asks: [], near: [child_fortunes],
    aspects: {
      whether: whether a son or daughter will live abroad, when: when a son or daughter is most likely to go}}

  wealth.general: {
    title: your finances as a whole, sub_domain: prosperity, nature: hoped,
    houses: [2, 11, 9], karakas: [Jupiter, Venus], vargas: [D1, D2],
    matters: [wealth.savings, wealth.income, wealth.hardship], yogas: [Dhana, Lakshmi, Daridra],
    goal: sound finances, when: an improvement in your finances, close: 3,
    asks: [wealth, income, enough_money], near: [savings, keeping_money, lasting_wealth],
    aspects: {
      whether: whether finances will be sound, when: when finances improve, what: what course money matters take,
      why: why finances lag behind effort, how: how to strengthen finances}}

  wealth.great_wealth: {
    title: becoming rich, sub_domain: prosperity, nature: hoped,
    houses: [11, 2, 5], karakas: [Jupiter, Venus, Mercury], vargas: [D1, D2],
    matters: [wealth.savings, wealth.income, wealth.comforts], yogas: [Dhana, Lakshmi, Vasumati],
    when: building wealth, point: 'great|riches|abundant|large|grand|afflu|ample|splendid|plenti|much wealth|wealth$',
    asks: [great_wealth], near: [wealth, savings],
    aspects: {
      whether: whether great wealth is promised, when: when riches are most likely to come,
      how: how to build a fortune}}

  wealth.savings: {
    title: building savings, sub_domain: saving and spending, nature: hoped,
    houses: [2, 12], karakas: [Jupiter, Saturn], vargas: [D1, D2], matters: [wealth.savings, wealth.losses],
    yogas: [Dhana],
    point: 'sav|build|laid by|lasting|accumul|comes and goes|wasteful|ill spent|heavy spend|drain|slipping|outgoings|in store|w(ears?|orn) away',
    asks: [savings], near: [low_expenses, lasting_wealth, keeping_money],
    aspects: {
      whether: whether savings will build up, when: when money begins to stay, why: why money does not stay,
      how: how to save more}}

  wealth.salary: {
    title: a rise in pay, sub_domain: income, nature: hoped, ages: [18, 65],
    houses: [11, 10, 6], karakas: [Jupiter, Sun, Saturn], vargas: [D1, D10],
    matters: [wealth.income, career.service, career.status], yogas: [Dhana],
    counsel_table: counsel, years: 2, advice: career,
    point: 'income|earn|gains? that|steady|rise in|growing|returns from work|gains',
    asks: [rising_income], near: [income, promotion, effort_rewarded],
    aspects: {
      whether: whether a raise or bonus is likely, when: when pay is most likely to rise, why: why pay stays low,
      how: how to win better pay}}

  wealth.side_income: {
    title: a second income, sub_domain: income, nature: hoped, ages: [16, 80],
    houses: [11, 3], karakas: [Mercury, Rahu], vargas: [D1, D2], matters: [wealth.income, wealth.source],
    yogas: [Chandra Mangala],
    point: 'many sources|many kinds|every kind|money (through|from|earned)|earnings',
    asks: [many_incomes], near: [income, self_made],
    aspects: {
      whether: whether a second income is likely, when: when extra earnings begin, what: what kind of sideline pays,
      how: how to build a second income}}

  wealth.income_source: {
    title: the source of your wealth, sub_domain: income, nature: neutral,
    houses: [11, 2, 10], karakas: [Jupiter, Mercury], vargas: [D1, D2], matters: [wealth.source, wealth.income],
    yogas: [Dhana],
    goal: wealth by your own effort,
    asks: [self_made, money_source, money_from_learning, state_income, money_through_spouse, money_from_kin, money_from_friends, land_income, foreign_income],
    near: [father_help, mother_help, inheritance, business_profit],
    aspects: {
      whether: whether wealth will be self-made, what: what the main source of money is}}

  wealth.steady_income: {
    title: a steady income, sub_domain: income, nature: hoped, ages: [18, 80],
    houses: [11, 2, 8], karakas: [Saturn, Moon], vargas: [D1, D2], matters: [wealth.income, wealth.hardship],
    yogas: [Kemadruma],
    point: 'steady|constant|day after|unbroken|income|occasional|now and then|interrupted|build|gains|money coming in|earn',
    asks: [steady_income], near: [lasting_wealth, income],
    aspects: {
      whether: whether income will be regular, when: when earnings steady, why: why earnings rise and fall,
      how: how to steady the flow of money}}

  wealth.expenses: {
    title: heavy spending, sub_domain: saving and spending, nature: feared,
    houses: [12, 2], karakas: [Rahu, Venus, Saturn], vargas: [D1, D2], matters: [wealth.losses, wealth.comforts],
    goal: bringing spending under control, years: 2, describe: false, point: 'spend|spent|outgoings|expens|drain',
    asks: [low_expenses], near: [worthy_spending, savings, keeping_money], helper: Jupiter,
    aspects: {
      whether: whether heavy expenses lie ahead, when: when spending eases, what: what the money tends to go on,
      why: why spending runs high, how: how to curb spending}}

  wealth.debt: {
    title: the burden of debt, sub_domain: loans and dues, nature: feared, ages: [18, 90],
    houses: [6, 12, 2], karakas: [Saturn, Mars], vargas: [D1, D2], matters: [wealth.debt, wealth.hardship],
    yogas: [Daridra, Viparita Raja],
    goal: clearing the debt, advice: debt, describe: false, tells: [wealth.debt, wealth.income, wealth.hardship],
    avoid: lending, point: debt, years: 3,
    asks: [debt_free], near: [enough_money, income, low_expenses], helper: Jupiter,
    aspects: {
      whether: whether debts will be cleared, when: when the debt eases, why: why debt keeps building,
      how: how to get out of debt}}

  wealth.loan_approval: {
    title: getting a loan, sub_domain: loans and dues, nature: hoped, ages: [18, 75],
    houses: [6, 11], karakas: [Jupiter, Mercury], vargas: [D1, D2], matters: [wealth.debt, wealth.income],
    years: 1, tells: [wealth.income, wealth.debt], avoid: lending,
    asks: [], near: [debt_free, income, plans_succeed],
    aspects: {
      whether: whether a loan is likely and wise, when: when a loan is most likely to be granted,
      why: why loans are refused, how: how to improve the chances of a loan}}

  wealth.money_lent: {
    title: getting back money you lent, sub_domain: loans and dues, nature: hoped,
    houses: [11, 6, 7], karakas: [Mercury, Saturn], vargas: [D1, D2], matters: [wealth.debt, wealth.losses],
    years: 2, tells: [wealth.losses, wealth.income, wealth.debt], point: 'come back|recovery|lost to others|lending',
    asks: [recovering_money], near: [lending, keeping_money],
    aspects: {
      whether: whether lent money will come back, when: when the borrower is most likely to repay,
      why: why borrowers do not repay, how: how to recover lent money}}

  wealth.pending_dues: {
    title: payments owed to you, sub_domain: loans and dues, nature: hoped,
    houses: [11, 8, 10], karakas: [Saturn, Mercury], vargas: [D1, D2],
    matters: [wealth.income, wealth.debt, career.setbacks],
    goal: receiving what you are owed, years: 2, point: 'recovery|coming in|obstacles to gain|unhindered|delay',
    asks: [recovering_money], near: [income, steady_income],
    aspects: {
      whether: whether held-up payments will be released, when: when dues are most likely to be paid,
      why: why payments are held up, how: how to get dues released}}

  wealth.lending: {
    title: lending or standing surety, sub_domain: loans and dues, nature: neutral, ages: [18, 90],
    houses: [6, 8, 2], karakas: [Jupiter, Mercury], vargas: [D1, D2],
    matters: [wealth.debt, wealth.losses, wealth.source],
    voice: risk,
    asks: [lending], near: [recovering_money, keeping_money, no_fraud],
    aspects: {
      whether: whether lending or standing surety is safe, what: what risks lending carries,
      how: how to handle requests for money}}

  wealth.trading: {
    title: trading in shares, sub_domain: investment, nature: hoped, ages: [18, 85],
    houses: [5, 11, 8], karakas: [Mercury, Rahu], vargas: [D1, D2],
    matters: [wealth.windfall, wealth.losses, wealth.income], yogas: [Chandra Mangala, Dhana],
    voice: risk, counsel: false, refer: speculation, advice: speculation, years: 2,
    tells: [wealth.windfall, wealth.losses, wealth.income, career.business],
    point: 'without effort|comes and goes|waxes|offset|gambling|risk|unwise|occasional|large gains|(losses|profits?|downs) in (trade|business)|buying and selling',
    asks: [sound_speculation], near: [windfall, keeping_money, business_profit, lasting_wealth],
    aspects: {
      whether: whether trading suits, when: when trading is best supported, what: what kind of trading suits,
      why: why trades lose money, how: how to trade with more discipline}}

  wealth.investments: {
    title: long-term investments, sub_domain: investment, nature: hoped, ages: [18, 90],
    houses: [5, 2, 11], karakas: [Jupiter, Saturn], vargas: [D1, D2], matters: [wealth.savings, wealth.income],
    yogas: [Dhana],
    voice: risk, point: 'build|grow|lasting|accumul|laid by|comes and goes|waxes',
    asks: [savings, lasting_wealth], near: [keeping_money, wealth],
    aspects: {
      whether: whether investments will grow, when: when to invest or redeem, what: what kind of investment suits,
      how: how to approach investing}}

  wealth.crypto: {
    title: cryptocurrency, sub_domain: investment, nature: hoped, ages: [18, 80],
    houses: [8, 5, 11], karakas: [Rahu, Mercury], vargas: [D1, D2], matters: [wealth.windfall, wealth.losses],
    like: wealth.trading,
    asks: [sound_speculation], near: [windfall, keeping_money, lasting_wealth],
    aspects: {
      whether: whether cryptocurrency suits, when: when such holdings are best supported,
      why: why such holdings lose money, how: how to handle the risk}}

  wealth.gold: {
    title: putting money into gold and silver, sub_domain: investment, nature: hoped,
    houses: [2, 11], karakas: [Jupiter, Sun, Moon], vargas: [D1, D2], matters: [wealth.savings, property.valuables],
    voice: risk, point: 'gold|metal|jewel|gems',
    asks: [valuables], near: [savings],
    aspects: {
      whether: whether precious metals bring gain, when: when to buy or sell them, what: what metal or form suits}}

  wealth.lottery: {
    title: lotteries and betting, sub_domain: sudden gains, nature: hoped, ages: [18, 90],
    houses: [5, 8], karakas: [Rahu, Jupiter], vargas: [D1, D2], matters: [wealth.windfall, wealth.losses],
    like: wealth.trading, refer: chance,
    asks: [windfall, sound_speculation], near: [luck, keeping_money],
    aspects: {
      whether: whether games of chance are supported, when: when luck in draws is strongest, why: why bets are lost}}

  wealth.windfall: {
    title: an unexpected gain, sub_domain: sudden gains, nature: hoped,
    houses: [8, 11, 9], karakas: [Rahu, Jupiter], vargas: [D1, D2], matters: [wealth.windfall, wealth.source],
    yogas: [Viparita Raja],
    asks: [windfall], near: [luck],
    aspects: {
      whether: whether sudden money is likely, when: when a sudden gain is most likely,
      what: what form a sudden gain takes}}

  wealth.inheritance: {
    title: an inheritance, sub_domain: family money, nature: hoped,
    houses: [8, 2, 9], karakas: [Saturn, Jupiter, Sun], vargas: [D1, D12],
    matters: [wealth.inheritance, wealth.windfall, progeny.father],
    refer: lawyer, when: settling a share that is already due, tells: [wealth.inheritance, wealth.windfall],
    asks: [inheritance], near: [peace_with_heirs, father_help],
    aspects: {
      whether: whether an inheritance is likely, when: when a pending share is most likely to be settled,
      what: 'what is inherited, and from which side', why: why a share is withheld, how: how to secure a fair share}}

  wealth.major_loss: {
    title: a heavy financial loss, sub_domain: loss and hardship, nature: feared,
    houses: [12, 8, 2], karakas: [Saturn, Rahu, Ketu], vargas: [D1, D2], matters: [wealth.losses, wealth.hardship],
    yogas: [Daridra],
    goal: making good a loss, years: 3, describe: false, tells: [wealth.losses, wealth.hardship, wealth.income],
    point: 'los[st]|recovery|drain|away',
    asks: [keeping_money, recovering_money], near: [lasting_wealth, income], helper: Jupiter,
    aspects: {
      whether: whether a heavy loss threatens or can be made good, when: when the run of losses ends,
      why: why wealth was lost, how: how to guard against loss and rebuild}}

  wealth.hardship: {
    title: a shortage of money, sub_domain: loss and hardship, nature: feared,
    houses: [2, 12, 6], karakas: [Saturn, Moon], vargas: [D1, D2], matters: [wealth.hardship, wealth.income],
    yogas: [Daridra, Kemadruma, Shakata],
    goal: easier times with money, years: 3, advice: debt, close: 2,
    asks: [enough_money], near: [income, wealth, debt_free], helper: Jupiter,
    aspects: {
      whether: whether lean times will pass, when: when the shortage eases, why: why money is so short,
      how: how to get through lean times}}

  wealth.old_age_funds: {
    title: money in old age, sub_domain: security, nature: hoped, ages: [25, 95],
    houses: [2, 8, 11], karakas: [Saturn, Jupiter], vargas: [D1, D2],
    matters: [wealth.savings, wealth.income, timing.life_stage],
    goal: security in old age, tells: [wealth.savings, wealth.income],
    point: 'lasting|unbroken|build|accumul|savings|laid by|later',
    asks: [later_means, lasting_wealth], near: [savings, later_life],
    aspects: {
      whether: whether old age will be financially secure, when: when the pension or retirement fund is in place,
      what: what finances are like in later life, how: how to provide for old age}}

  wealth.independence: {
    title: financial independence, sub_domain: security, nature: hoped, ages: [16, 70],
    houses: [2, 1, 11], karakas: [Sun, Jupiter], vargas: [D1, D2],
    matters: [wealth.income, wealth.savings, personality.courage], yogas: [Dhana],
    point: 'own effort|income|earn|constant effort',
    asks: [self_made], near: [income, steady_income, independent_work],
    aspects: {
      whether: whether financial independence is likely, when: when dependence on others ends,
      how: how to become self-supporting}}

  wealth.through_spouse: {
    title: money after marriage, sub_domain: family money, nature: hoped, ages: [18, 80],
    houses: [8, 7, 2], karakas: [Venus, Jupiter], vargas: [D1, D9],
    matters: [marriage.gain, wealth.source, wealth.savings], yogas: [Dhana],
    goal: prosperity after marriage,
    asks: [money_through_spouse, fortune_after_marriage], near: [spouse_means],
    aspects: {
      whether: whether marriage brings prosperity, when: when gains through the spouse come,
      what: what the couple's finances are like}}

  wealth.luxury: {
    title: a life of comfort and luxury, sub_domain: prosperity, nature: hoped,
    houses: [4, 2, 12], karakas: [Venus, Moon], vargas: [D1, D16], matters: [wealth.comforts, wealth.savings],
    yogas: [Malavya, Lakshmi],
    asks: [comforts], near: [great_wealth, vehicle, fine_house, valuables],
    aspects: {
      whether: whether luxury is promised, when: when the standard of living rises, what: what comforts life brings}}

  wealth.insurance_claim: {
    title: an insurance claim, sub_domain: loans and dues, nature: hoped,
    houses: [8, 11], karakas: [Saturn, Mercury], vargas: [D1, D2],
    matters: [wealth.windfall, wealth.income, wealth.losses],
    goal: the claim being paid, years: 2,
    asks: [recovering_money], near: [windfall, income],
    aspects: {
      whether: whether a claim will be paid, when: when a claim is most likely to be settled,
      why: why a claim is refused or delayed, how: how to move a claim along}}

  wealth.tax: {
    title: taxes and refunds, sub_domain: saving and spending, nature: feared, ages: [18, 90],
    houses: [12, 10, 2], karakas: [Sun, Mercury], vargas: [D1, D2], matters: [wealth.losses, litigation.authority],
    goal: a smooth end to tax matters, years: 2, describe: false, point: 'tax|state|penalt|official|authorit',
    asks: [light_taxes, no_penalty], near: [no_official_trouble],
    aspects: {
      whether: whether tax matters go smoothly, when: when a refund or relief comes,
      how: how to handle the tax burden}}

  wealth.foreign_income: {
    title: income from abroad, sub_domain: income, nature: hoped, ages: [18, 80],
    houses: [11, 12, 9], karakas: [Rahu, Mercury], vargas: [D1, D2],
    matters: [wealth.source, wealth.income, travel.abroad],
    link: [12, 11, 2], tells: [travel.abroad, wealth.income],
    point: '(money|gains?|fortune|work|position|doing well)\b.*(abroad|foreign|other lands)',
    asks: [foreign_income], near: [work_abroad, thriving_abroad],
    aspects: {
      whether: whether money comes from foreign sources, when: when foreign earnings begin,
      how: how to draw income from abroad}}

  wealth.family_funds: {
    title: funding a wedding or a child's studies, sub_domain: security, nature: hoped, ages: [20, 75],
    houses: [2, 5, 12], karakas: [Jupiter, Venus], vargas: [D1, D2],
    matters: [wealth.savings, wealth.losses, progeny.children_wellbeing],
    goal: finding the money, years: 3, of_another: true, tells: [wealth.savings, wealth.losses],
    asks: [savings, enough_money], near: [income, wealth, low_expenses],
    aspects: {
      whether: whether the money will be found, how: how to provide for the cost}}
