# The day boundary and true solar time are in the profile.
pillars: {id: bazi.pillars, source: after Zi Ping practice}

hidden_stems:  # main first
  id: bazi.hidden_stems
  source: after Zi Ping practice
  branches:
    Zi: [Gui]
    Chou: [Ji, Gui, Xin]
    Yin: [Jia, Bing, Wu]
    Mao: [Yi]
    Chen: [Wu, Yi, Gui]
    Si: [Bing, Geng, Wu]
    Wu: [Ding, Ji]
    Wei: [Ji, Ding, Yi]
    Shen: [Geng, Ren, Wu]
    You: [Xin]
    Xu: [Wu, Xin, Ding]
    Hai: [Ren, Jia]

luck: {id: bazi.luck, source: after Zi Ping practice, days_per_year: 3, years_each: 10, pillars: 8}

balance:  # points in the element balance; a branch's are shared among its hidden stems
  id: bazi.balance
  source: our convention
  stem: 100
  branch: 100
  month_branch_times: 2
  two_hidden: [0.7, 0.3]
  three_hidden: [0.6, 0.3, 0.1]

strength:  # shares of the balance held by the supporting groups
  id: bazi.strength
  source: our convention
  support: [companion, resource]
  weak_below: 0.45
  leans_strong_from: 0.5
  strong_above: 0.55
  following_below: 0.2
  dominant_from: 0.8

schools:
  strength:  # the taboo god is the largest of those listed, or the first of equals
    id: bazi.schools.strength
    source: after the strength-balancing school; the taboo choices are ours
    weak: {useful: [resource, companion], taboo: [output, wealth, officer]}
    strong_by_resource: {useful: [wealth, output], taboo: [companion, resource]}
    strong_by_companion: {useful: [officer, wealth], taboo: [companion, resource]}
  climate:  # day stem, then month branch: the primary stem, then its assistants
    id: bazi.schools.climate
    source: after modern summary tables of the Qiong Tong Bao Jian
    table:
      Jia: {Yin: [Bing, Gui], Mao: [Geng, Bing, Ding, Wu, Ji], Chen: [Geng, Ding, Ren],
        Si: [Gui, Ding, Geng], Wu: [Gui, Ding, Geng], Wei: [Gui, Ding, Geng],
        Shen: [Geng, Ding, Ren], You: [Geng, Ding, Bing], Xu: [Geng, Jia, Ding, Ren, Gui],
        Hai: [Geng, Ding, Bing, Wu], Zi: [Ding, Geng, Bing], Chou: [Ding, Geng, Bing]}
      Yi: {Yin: [Bing, Gui], Mao: [Bing, Gui], Chen: [Gui, Bing, Wu], Si: [Gui], Wu: [Gui, Bing],
        Wei: [Gui, Bing], Shen: [Bing, Gui, Ji], You: [Gui, Bing, Ding], Xu: [Gui, Xin],
        Hai: [Bing, Wu], Zi: [Bing], Chou: [Bing]}
      Bing: {Yin: [Ren, Geng], Mao: [Ren, Ji], Chen: [Ren, Jia], Si: [Ren, Geng, Gui],
        Wu: [Ren, Geng], Wei: [Ren, Geng], Shen: [Ren, Wu], You: [Ren, Gui], Xu: [Jia, Ren],
        Hai: [Jia, Wu, Geng, Ren], Zi: [Ren, Wu, Ji], Chou: [Ren, Jia]}
      Ding: {Yin: [Jia, Geng], Mao: [Geng, Jia], Chen: [Jia, Geng], Si: [Jia, Geng],
        Wu: [Ren, Geng, Gui], Wei: [Jia, Ren, Geng], Shen: [Jia, Geng, Bing, Wu],
        You: [Jia, Geng, Bing, Wu], Xu: [Jia, Geng, Wu], Hai: [Jia, Geng], Zi: [Jia, Geng],
        Chou: [Jia, Geng]}
      Wu: {Yin: [Bing, Jia, Gui], Mao: [Bing, Jia, Gui], Chen: [Jia, Bing, Gui],
        Si: [Jia, Bing, Gui], Wu: [Ren, Jia, Bing], Wei: [Gui, Bing, Jia], Shen: [Bing, Gui, Jia],
        You: [Bing, Gui], Xu: [Jia, Bing, Gui], Hai: [Jia, Bing], Zi: [Bing, Jia],
        Chou: [Bing, Jia]}
      Ji: {Yin: [Bing, Geng, Jia], Mao: [Jia, Gui, Bing], Chen: [Bing, Gui, Jia], Si: [Gui, Bing],
        Wu: [Gui, Bing], Wei: [Gui, Bing], Shen: [Bing, Gui], You: [Bing, Gui],
        Xu: [Jia, Bing, Gui], Hai: [Bing, Jia, Wu], Zi: [Bing, Jia, Wu], Chou: [Bing, Jia, Wu]}
      Geng: {Yin: [Bing, Jia, Wu, Ren], Mao: [Ding, Jia, Geng, Bing], Chen: [Jia, Ding, Ren, Gui],
        Si: [Ren, Wu, Bing, Ding], Wu: [Ren, Gui], Wei: [Ding, Jia], Shen: [Ding, Jia],
        You: [Ding, Jia, Bing], Xu: [Jia, Ren], Hai: [Ding, Bing], Zi: [Ding, Jia, Bing],
        Chou: [Bing, Ding, Jia]}
      Xin: {Yin: [Ji, Ren, Geng], Mao: [Ren, Jia], Chen: [Ren, Jia], Si: [Ren, Jia, Gui],
        Wu: [Ren, Ji, Gui], Wei: [Ren, Geng, Jia], Shen: [Ren, Jia, Wu], You: [Ren, Jia],
        Xu: [Ren, Jia], Hai: [Ren, Bing], Zi: [Bing, Wu, Ren, Jia], Chou: [Bing, Ren, Wu, Ji]}
      Ren: {Yin: [Geng, Bing, Wu], Mao: [Wu, Xin, Geng], Chen: [Jia, Geng],
        Si: [Ren, Xin, Geng, Gui], Wu: [Gui, Geng, Xin], Wei: [Xin, Jia], Shen: [Wu, Ding],
        You: [Jia, Geng], Xu: [Jia, Bing], Hai: [Wu, Bing, Geng], Zi: [Wu, Bing],
        Chou: [Bing, Ding, Jia]}
      Gui: {Yin: [Xin, Bing], Mao: [Geng, Xin], Chen: [Bing, Xin, Jia], Si: [Xin],
        Wu: [Geng, Xin, Ren, Gui], Wei: [Geng, Xin, Ren, Gui], Shen: [Ding], You: [Xin, Bing],
        Xu: [Xin, Jia, Ren, Gui], Hai: [Geng, Xin, Wu, Ding], Zi: [Bing, Xin], Chou: [Bing, Ding]}
    disputed:  # published tables and readings of the text name different primaries
      Jia: [Wei, Shen, You, Xu, Chou]
      Yi: [Wei, Shen]
      Ding: [Yin, Zi]
      Ji: [Shen, You, Xu]
      Geng: [Yin]
      Xin: [Zi]
  pattern:  # the useful god is the first listed that is visible, or else the first
    id: bazi.schools.pattern
    source: after the Zi Ping Zhen Quan, chapters 8-10, simplified
    patterns:
      Direct Officer: {useful: [wealth, resource], taboo: [output]}
      Seven Killings: {useful: [output, resource], taboo: [wealth]}
      Direct Wealth: {useful: [output, officer], taboo: [companion]}
      Indirect Wealth: {useful: [output, officer], taboo: [companion]}
      Direct Resource: {useful: [officer, companion], taboo: [wealth]}
      Indirect Resource: {useful: [officer, companion], taboo: [wealth]}
      Eating God: {useful: [wealth, companion], taboo: [resource]}
      Hurting Officer: {useful: [wealth, resource], taboo: [officer]}
      Prosperity: {useful: [officer, wealth], taboo: [companion]}
      Blade: {useful: [officer, wealth], taboo: [companion]}
      Month Rob: {useful: [officer, wealth], taboo: [companion]}
  bridging:
    id: bazi.schools.bridging
    source: after the bridging school; the thresholds are ours
    each_at_least: 0.22
    bridge_below: 0.12

relations:
  id: bazi.relations
  source: our convention
  points: {useful: 100, supportive: 50, neutral: 0, adverse: -50, taboo: -100}

weights:  # a branch with fewer hidden stems shares the same total in proportion
  id: bazi.weights
  source: our convention
  stem: 0.4
  main: 0.35
  secondary: 0.15
  residual: 0.1

# A score exactly on a cut-off takes the outer tier.
tiers: {id: bazi.tiers, source: our convention, minor: 20, major: 60}
blend: {id: bazi.blend, source: our convention, luck: 0.6, annual: 0.4}
month_blend: {id: bazi.month_blend, source: our convention, year: 0.6, month: 0.4}

clash:
  id: bazi.clash
  source: after the San Ming Tong Hui, juan 2, Chong Ji; the shift is ours
  pairs: [[Zi, Wu], [Chou, Wei], [Yin, Shen], [Mao, You], [Chen, Xu], [Si, Hai]]
  tiers: -1

combination:
  id: bazi.combination
  source: after the San Ming Tong Hui, juan 2, San He; the meetings are common practice, and the shift ours
  trines: {wood: [Hai, Mao, Wei], fire: [Yin, Wu, Xu], metal: [Si, You, Chou], water: [Shen, Zi, Chen]}
  meetings: {wood: [Yin, Mao, Chen], fire: [Si, Wu, Wei], metal: [Shen, You, Xu], water: [Hai, Zi, Chou]}
  tiers: 1

# Flags, which move no tier.
spouse_palace: {id: bazi.spouse_palace, source: after Zi Ping practice}
identical_pillars: {id: bazi.identical_pillars, source: after Zi Ping practice}
day_master_clash:
  id: bazi.day_master_clash
  source: after Zi Ping practice
  pairs: [[Jia, Geng], [Yi, Xin], [Bing, Ren], [Ding, Gui]]

confidence: {id: bazi.confidence, source: our convention, boundary_minutes: 2}

domains:
  id: bazi.domains
  source: our convention
  carried: 0.5       # the share of the overall score that each domain starts from
  limit: 100
  luck_reach: 0.5    # a term's weight when the luck pillar brings it
  branch_reach: 0.5  # a star's weight when it is a branch's main hidden stem

career:
  id: bazi.career
  source: our convention
  stars: [officer, resource]
  useful_star: 40
  taboo_star: -40
  officer_with_resource: 20
  hurting_meets_officer: -40

wealth:
  id: bazi.wealth
  source: our convention
  wealth_star: 40
  companions_below: 0.3
  rival_on_strong_chart: -40

relationships:
  id: bazi.relationships
  source: our convention
  spouse_stars: {male: [Direct Wealth], female: [Direct Officer]}
  spouse_star: 30
  harmonies: [[Zi, Chou], [Yin, Hai], [Mao, Xu], [Chen, You], [Si, Shen], [Wu, Wei]]
  palace_harmony: 40
  palace_clash: -50

# Imbalance is the share of the balance that would have to move for the five elements to be even.
health:
  id: bazi.health
  source: our convention
  balance: 50    # the most that narrowing the imbalance earns, or widening it costs
  full_at: 0.1   # the change in the imbalance that counts in full
  pushes_further: -20
