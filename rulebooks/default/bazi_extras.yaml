# What BaZi tells of a chart without scoring it. The wording is model-written.
# A source names the juan and the section's title. docs/disagreements.md has where the text differs.

# Clashes, the six combinations, trines and meetings are in bazi.yaml. Nothing here transforms or
# cancels anything, so Si and Shen both combine and punish.
interactions:
  reach: {id: bazi.interactions.reach, source: our convention, adjacent_only: false}
  stem_combinations:
    id: bazi.interactions.stem_combinations
    source: after the San Ming Tong Hui, juan 2, Shi Gan He
    pairs: [[Jia, Ji], [Yi, Geng], [Bing, Xin], [Ding, Ren], [Wu, Gui]]
  harms:
    id: bazi.interactions.harms
    source: after the San Ming Tong Hui, juan 2, Liu Hai
    pairs: [[Zi, Wei], [Chou, Wu], [Yin, Si], [Mao, Chen], [Shen, Hai], [You, Xu]]
  punishments:
    id: bazi.interactions.punishments
    source: after the San Ming Tong Hui, juan 2, San Xing
    groups: [[Yin, Si, Shen], [Chou, Xu, Wei], [Zi, Mao]]
    selves: [Chen, Wu, You, Hai]
    only_complete: false  # true: two of a group of three are no punishment
  tai_sui:  # the year's branch repeats, clashes with, punishes, harms or breaks the birth year's
    id: bazi.interactions.tai_sui
    source: after common practice
    breaks: [[Zi, You], [Chou, Chen], [Yin, Hai], [Mao, Wu], [Si, Shen], [Wei, Xu]]

# One for each two pillars, from JiaZi.
na_yin:
  id: bazi.na_yin
  source: after common practice
  pairs:
    - {name: Sea Metal, characters: 海中金}  # JiaZi, YiChou
    - {name: Furnace Fire, characters: 炉中火}  # BingYin, DingMao
    - {name: Forest Wood, characters: 大林木}  # WuChen, JiSi
    - {name: Roadside Earth, characters: 路旁土}  # GengWu, XinWei
    - {name: Sword Metal, characters: 剑锋金}  # RenShen, GuiYou
    - {name: Hilltop Fire, characters: 山头火}  # JiaXu, YiHai
    - {name: Ravine Water, characters: 涧下水}  # BingZi, DingChou
    - {name: Rampart Earth, characters: 城头土}  # WuYin, JiMao
    - {name: Wax Metal, characters: 白蜡金}  # GengChen, XinSi
    - {name: Willow Wood, characters: 杨柳木}  # RenWu, GuiWei
    - {name: Spring Water, characters: 泉中水}  # JiaShen, YiYou
    - {name: Roof Earth, characters: 屋上土}  # BingXu, DingHai
    - {name: Thunderbolt Fire, characters: 霹雳火}  # WuZi, JiChou
    - {name: Pine Wood, characters: 松柏木}  # GengYin, XinMao
    - {name: Long Stream Water, characters: 长流水}  # RenChen, GuiSi
    - {name: Sand Metal, characters: 沙中金}  # JiaWu, YiWei
    - {name: Foothill Fire, characters: 山下火}  # BingShen, DingYou
    - {name: Plain Wood, characters: 平地木}  # WuXu, JiHai
    - {name: Wall Earth, characters: 壁上土}  # GengZi, XinChou
    - {name: Foil Metal, characters: 金箔金}  # RenYin, GuiMao
    - {name: Lamp Fire, characters: 覆灯火}  # JiaChen, YiSi
    - {name: Sky River Water, characters: 天河水}  # BingWu, DingWei
    - {name: Highway Earth, characters: 大驿土}  # WuShen, JiYou
    - {name: Hairpin Metal, characters: 钗钏金}  # GengXu, XinHai
    - {name: Mulberry Wood, characters: 桑柘木}  # RenZi, GuiChou
    - {name: Great Creek Water, characters: 大溪水}  # JiaYin, YiMao
    - {name: Sand Earth, characters: 沙中土}  # BingChen, DingSi
    - {name: Sky Fire, characters: 天上火}  # WuWu, JiWei
    - {name: Pomegranate Wood, characters: 石榴木}  # GengShen, XinYou
    - {name: Ocean Water, characters: 大海水}  # RenXu, GuiHai

# The day master's stage in a branch. Earth goes with fire.
life_stages:
  id: bazi.life_stages
  source: after the San Ming Tong Hui, juan 2, Tian Gan Yin Yang Sheng Si
  yin_runs_backward: true  # false: a yin stem has the stages of its element's yang stem
  first_branch: {Jia: Hai, Yi: Wu, Bing: Yin, Ding: You, Wu: Yin, Ji: You, Geng: Si, Xin: Zi,
    Ren: Shen, Gui: Mao}
  stages:
    - {id: ChangSheng, name: Birth, characters: 长生}
    - {id: MuYu, name: Bath, characters: 沐浴}
    - {id: GuanDai, name: Cap and Belt, characters: 冠带}
    - {id: LinGuan, name: Office, characters: 临官}
    - {id: DiWang, name: Peak, characters: 帝旺}
    - {id: Shuai, name: Decline, characters: 衰}
    - {id: Bing, name: Sickness, characters: 病}
    - {id: Si, name: Death, characters: 死}
    - {id: Mu, name: Tomb, characters: 墓}
    - {id: Jue, name: Extinction, characters: 绝}
    - {id: Tai, name: Conception, characters: 胎}
    - {id: Yang, name: Nurture, characters: 养}

void:
  id: bazi.void
  source: after the San Ming Tong Hui, juan 3, Kong Wang
tai_yuan:
  id: bazi.tai_yuan
  source: after the common method that the San Ming Tong Hui reports in juan 2, Tai Yuan
ming_gong:
  id: bazi.ming_gong
  source: after the San Ming Tong Hui, juan 2, Zuo Ming Gong
  by_middle_term: false  # true: past its middle term, a month counts as the next

# The shen sha, by the lexicon's ids. A branch that is a key never finds a branch in its own pillar.
stars:
  nobleman:
    id: bazi.stars.tian_yi
    source: after the San Ming Tong Hui, juan 3, Tian Yi Gui Ren
    name: Nobleman
    characters: 天乙贵人
    means: help from well-placed people when it is most needed
    keyed_by: [day_stem, year_stem]
    by_stem: {Jia: [Chou, Wei], Yi: [Zi, Shen], Bing: [You, Hai], Ding: [You, Hai], Wu: [Chou, Wei],
      Ji: [Zi, Shen], Geng: [Chou, Wei], Xin: [Yin, Wu], Ren: [Mao, Si], Gui: [Mao, Si]}
  academic_star:
    id: bazi.stars.wen_chang
    source: after common practice
    name: Scholar
    characters: 文昌
    means: a quick mind, and ease with study, examinations and writing
    keyed_by: [day_stem, year_stem]
    by_stem: {Jia: [Si], Yi: [Wu], Bing: [Shen], Ding: [You], Wu: [Shen], Ji: [You], Geng: [Hai],
      Xin: [Zi], Ren: [Yin], Gui: [Mao]}
  lu_shen:
    id: bazi.stars.lu_shen
    source: after the San Ming Tong Hui, juan 3, Shi Gan Lu
    name: Prosperity
    characters: 禄神
    means: a steady living earned by one's own work
    keyed_by: [day_stem]
    by_stem: {Jia: [Yin], Yi: [Mao], Bing: [Si], Ding: [Wu], Wu: [Si], Ji: [Wu], Geng: [Shen],
      Xin: [You], Ren: [Hai], Gui: [Zi]}
  goat_blade:
    id: bazi.stars.yang_ren
    source: after the San Ming Tong Hui, juan 5, Yang Ren
    name: Blade
    characters: 羊刃
    means: nerve and drive, which turn to rashness unless they are given a task
    keyed_by: [day_stem]
    by_stem: {Jia: [Mao], Bing: [Wu], Wu: [Wu], Geng: [You], Ren: [Zi]}
  golden_carriage:
    id: bazi.stars.jin_yu
    source: after the San Ming Tong Hui, juan 3, Jin Yu
    name: Golden Carriage
    characters: 金舆
    means: comfort, gentle manners and support through the spouse
    keyed_by: [day_stem]
    by_stem: {Jia: [Chen], Yi: [Si], Bing: [Wei], Ding: [Shen], Wu: [Wei], Ji: [Shen], Geng: [Xu],
      Xin: [Hai], Ren: [Chou], Gui: [Yin]}
  peach_blossom:
    id: bazi.stars.tao_hua
    source: after the San Ming Tong Hui, juan 2, Xian Chi
    name: Peach Blossom
    characters: 桃花
    means: charm, popularity and romance
    keyed_by: [year_branch, day_branch]
    by_branch: {Zi: [You], Chou: [Wu], Yin: [Mao], Mao: [Zi], Chen: [You], Si: [Wu], Wu: [Mao],
      Wei: [Zi], Shen: [You], You: [Wu], Xu: [Mao], Hai: [Zi]}
  travelling_horse:
    id: bazi.stars.yi_ma
    source: after the San Ming Tong Hui, juan 3, Yi Ma
    name: Travelling Horse
    characters: 驿马
    means: travel, moves and work far from home
    keyed_by: [year_branch, day_branch]
    by_branch: {Zi: [Yin], Chou: [Hai], Yin: [Shen], Mao: [Si], Chen: [Yin], Si: [Hai], Wu: [Shen],
      Wei: [Si], Shen: [Yin], You: [Hai], Xu: [Shen], Hai: [Si]}
  canopy:
    id: bazi.stars.hua_gai
    source: after the San Ming Tong Hui, juan 2, Jiang Xing Hua Gai
    name: Canopy
    characters: 华盖
    means: art, scholarship, faith and a liking for solitude
    keyed_by: [year_branch, day_branch]
    by_branch: {Zi: [Chen], Chou: [Chou], Yin: [Xu], Mao: [Wei], Chen: [Chen], Si: [Chou], Wu: [Xu],
      Wei: [Wei], Shen: [Chen], You: [Chou], Xu: [Xu], Hai: [Wei]}
  general_star:
    id: bazi.stars.jiang_xing
    source: after the San Ming Tong Hui, juan 2, Jiang Xing Hua Gai
    name: General
    characters: 将星
    means: leadership and being trusted with command
    keyed_by: [year_branch, day_branch]
    by_branch: {Zi: [Zi], Chou: [You], Yin: [Wu], Mao: [Mao], Chen: [Zi], Si: [You], Wu: [Wu],
      Wei: [Mao], Shen: [Zi], You: [You], Xu: [Wu], Hai: [Mao]}
  robbery_star:
    id: bazi.stars.jie_sha
    source: after the San Ming Tong Hui, juan 3, Jie Sha Wang Shen
    name: Robbery
    characters: 劫煞
    means: sharp competition, and a need to guard what one has
    keyed_by: [year_branch, day_branch]
    by_branch: {Zi: [Si], Chou: [Yin], Yin: [Hai], Mao: [Shen], Chen: [Si], Si: [Yin], Wu: [Hai],
      Wei: [Shen], Shen: [Si], You: [Yin], Xu: [Hai], Hai: [Shen]}
  solitary_star:
    id: bazi.stars.gu_chen
    source: after the San Ming Tong Hui, juan 3, Gu Chen Gua Su
    name: Solitary
    characters: 孤辰
    means: self-reliance and spells of keeping to oneself
    keyed_by: [year_branch]
    by_branch: {Zi: [Yin], Chou: [Yin], Yin: [Si], Mao: [Si], Chen: [Si], Si: [Shen], Wu: [Shen],
      Wei: [Shen], Shen: [Hai], You: [Hai], Xu: [Hai], Hai: [Yin]}
  lonely_lodging:
    id: bazi.stars.gua_su
    source: after the San Ming Tong Hui, juan 3, Gu Chen Gua Su
    name: Lonely Lodging
    characters: 寡宿
    means: reserve, and a need for one's own space in close ties
    keyed_by: [year_branch]
    by_branch: {Zi: [Xu], Chou: [Xu], Yin: [Chou], Mao: [Chou], Chen: [Chou], Si: [Chen],
      Wu: [Chen], Wei: [Chen], Shen: [Wei], You: [Wei], Xu: [Wei], Hai: [Xu]}
  red_phoenix:
    id: bazi.stars.hong_luan
    source: after common practice
    name: Red Phoenix
    characters: 红鸾
    means: courtship and marriage
    keyed_by: [year_branch]
    by_branch: {Zi: [Mao], Chou: [Yin], Yin: [Chou], Mao: [Zi], Chen: [Hai], Si: [Xu], Wu: [You],
      Wei: [Shen], Shen: [Wei], You: [Wu], Xu: [Si], Hai: [Chen]}
  heavenly_joy:
    id: bazi.stars.tian_xi
    source: after common practice
    name: Heavenly Joy
    characters: 天喜
    means: family celebrations, such as a wedding or a birth
    keyed_by: [year_branch]
    by_branch: {Zi: [You], Chou: [Shen], Yin: [Wei], Mao: [Wu], Chen: [Si], Si: [Chen], Wu: [Mao],
      Wei: [Yin], Shen: [Chou], You: [Zi], Xu: [Hai], Hai: [Xu]}
  heavenly_virtue:
    id: bazi.stars.tian_de
    source: after common practice
    name: Heavenly Virtue
    characters: 天德
    means: protection, and troubles that pass more lightly than feared
    keyed_by: [month_branch]
    by_branch: {Zi: [Si], Mao: [Shen], Wu: [Hai], You: [Yin]}
    stems_by_branch: {Chou: [Geng], Yin: [Ding], Chen: [Ren], Si: [Xin], Wei: [Jia], Shen: [Gui],
      Xu: [Bing], Hai: [Yi]}
  monthly_virtue:
    id: bazi.stars.yue_de
    source: after the San Ming Tong Hui, juan 3, Tian Yue De
    name: Monthly Virtue
    characters: 月德
    means: a kindly nature, and goodwill from others
    keyed_by: [month_branch]
    stems_by_branch: {Zi: [Ren], Chou: [Geng], Yin: [Bing], Mao: [Jia], Chen: [Ren], Si: [Geng],
      Wu: [Bing], Wei: [Jia], Shen: [Ren], You: [Geng], Xu: [Bing], Hai: [Jia]}

meanings:
  id: bazi.meanings
  source: after common practice
  elements:
    wood:
      industries: education, publishing, medicine, textiles, furniture and farming
      colours: green
      direction: east
      numbers: 3 and 8
      options: [teaching, languages, humanities, biology, medicine, care, clothing, farming, east,
        green]
    fire:
      industries: energy, electronics and software, media, entertainment, beauty and restaurants
      colours: red, orange and purple
      direction: south
      numbers: 2 and 7
      options: [computing, electronics, chemistry, design, music, screen, media, food, south, red]
    earth:
      industries: property, construction, insurance, administration, storage and ceramics
      colours: yellow and brown
      direction: centre, north-east and south-west
      numbers: 5 and 10
      options: [building, architecture, real_estate, land, administration, people_work, management,
        yellow]
    metal:
      industries: banking, accounts, law, engineering, machinery, the forces and jewellery
      colours: white, silver and gold
      direction: west
      numbers: 4 and 9
      options: [finance, accountancy, law, engineering, machines, forces, surgery, gold, silver,
        west, white, grey]
    water:
      industries: trade, sales, shipping and logistics, travel, communications and drinks
      colours: black and blue
      direction: north
      numbers: 1 and 6
      options: [commerce, selling, operations, seafaring, aviation, consulting, dairy, north, black]
  stems:
    Jia: {image: a tall tree, nature: "upright, steady in growth and slow to bend"}
    Yi: {image: a vine or a flower, nature: "adaptable, tactful and quietly persistent"}
    Bing: {image: the sun, nature: "warm, open and generous, and happiest when seen"}
    Ding: {image: a lamp's flame, nature: "attentive, thoughtful and good at guiding others"}
    Wu: {image: a mountain, nature: "dependable, protective and hard to move"}
    Ji: {image: garden soil, nature: "nurturing, practical and accommodating"}
    Geng: {image: an axe or raw ore, nature: "direct, loyal and decisive, and improved by hard tests"}
    Xin: {image: a jewel, nature: "refined, exacting and sensitive to how it is valued"}
    Ren: {image: a great river, nature: "resourceful, sociable and restless"}
    Gui: {image: rain and dew, nature: "gentle, perceptive and imaginative"}
  animals: {Zi: Rat, Chou: Ox, Yin: Tiger, Mao: Rabbit, Chen: Dragon, Si: Snake, Wu: Horse,
    Wei: Goat, Shen: Monkey, You: Rooster, Xu: Dog, Hai: Pig}
  groups:
    companion: peers, siblings and self-reliance
    output: talent, expression and what one produces
    wealth: money and practical results
    officer: position, duty and pressure
    resource: learning, backing and protection
  gods:
    Friend: independence, and dealings with equals
    Rob Wealth: boldness, competition and money that is shared or spent
    Eating God: easy talent, enjoyment and patient craft
    Hurting Officer: brilliance, outspokenness and impatience with rules
    Indirect Wealth: enterprise, deals and irregular gains
    Direct Wealth: steady earnings, thrift and diligence
    Seven Killings: pressure, challenge and authority that is fought for
    Direct Officer: rank, duty and good standing
    Indirect Resource: insight, and specialist or unusual learning
    Direct Resource: education, mentors and care from elders

# A matter of life, by its topic or else its domain. Only four domains have a score of their own.
matters:
  id: bazi.matters
  source: after Zi Ping practice
  least_years: 4
  topics:
    career: {score: career, group: officer}
    career.suitable_field: {reading: elements}
    career.new_business: {score: wealth, group: wealth}
    career.business_growth: {score: wealth, group: wealth}
    career.business_slump: {score: wealth, group: wealth}
    career.startup: {score: wealth, group: wealth}
    career.partnership: {score: wealth, group: companion}
    wealth: {score: wealth, group: wealth}
    marriage: {score: relationships, by_sex: {male: wealth, female: officer}}
    marriage.love_life: {score: relationships, by_sex: {male: wealth, female: officer}, star: peach_blossom}
    marriage.dating: {score: relationships, by_sex: {male: wealth, female: officer}, star: peach_blossom}
    marriage.spouse_nature: {reading: spouse, by_sex: {male: wealth, female: officer}}
    health: {score: health}
    timing: {score: overall}
    education: {group: resource, star: academic_star}
    education.stream: {reading: elements}
    property: {group: resource}
    litigation: {group: officer}
    travel: {star: travelling_horse}
    spirituality: {star: canopy}
    spirituality.purpose: {reading: day_master}
    personality: {reading: day_master}
    personality.friends: {group: companion}
    remedies: {reading: elements}
    progeny: {}
    progeny.children: &children {by_sex: {male: officer, female: output}}
    progeny.conception_delay: *children
    progeny.second_child: *children
    progeny.child_bond: *children
    progeny.mother: {group: resource}
    progeny.father: {group: wealth}
    progeny.sibling_bond: {group: companion}
