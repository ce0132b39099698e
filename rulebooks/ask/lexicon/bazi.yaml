# The words of BaZi, in English, pinyin and Chinese. Model-written.
format: 1
id: lexicon.bazi
source: our convention
indic: hindi

kinds:
  bazi:
    bazi: >-
      bazi, ba zi, paht chee, pa tzu, saju, four pillars, four pillars of destiny, 4 pillars, eight characters, chinese astrology,
      chinese horoscope, chinese chart, chinese metaphysics, 八字, 四柱 | बाज़ी चार्ट, चीनी ज्योतिष, chini jyotish
    pillar: pillar, 柱 |
    year_pillar: year pillar, 年柱 |
    month_pillar: month pillar, month branch, 月柱, 月令 |
    day_pillar: day pillar, day branch, spouse palace, 日柱, 夫妻宫 |
    hour_pillar: hour pillar, 时柱, 時柱 |
    day_master: day master, daymaster, day stem, self element, ri zhu, ri yuan, 日主, 日元 | डे मास्टर
    stem: heavenly stem, tian gan, 天干 |
    branch: earthly branch, di zhi, 地支 |
    hidden_stem: hidden stem, cang gan, 藏干 |
    structure: chart structure, follow structure, ge ju, 格局 |
    elements: five elements, 5 elements, element, wu xing, wuxing, 五行 |
    useful_god: >-
      useful god, useful element, favourable element, favorable element, lucky element, yong shen, yongshen, xi shen,
      xi yong shen, 用神, 喜神, 喜用神 |
    unfavourable_god: unfavourable element, unfavorable element, annoying god, ji shen, 忌神 |
    ten_gods: ten gods, 10 gods, shi shen, 十神 |
    friend: friend star, companion star, bi jian, 比肩 |
    rob_wealth: rob wealth, jie cai, 劫财, 劫財 |
    eating_god: eating god, output star, 食神 |
    hurting_officer: hurting officer, shang guan, 伤官, 傷官 |
    direct_wealth: direct wealth, zheng cai, 正财, 正財 |
    indirect_wealth: indirect wealth, pian cai, 偏财, 偏財 |
    direct_officer: direct officer, officer star, zheng guan, 正官 |
    seven_killings: seven killing, 7 killing, qi sha, 七杀, 七殺 |
    direct_resource: direct resource, resource star, zheng yin, 正印 |
    indirect_resource: indirect resource, pian yin, 偏印 |
    wealth_star: wealth star, wealth element, 财星, 財星 |
    spouse_star: spouse star, husband star, wife star |
    luck_pillar: luck pillar, luck cycle, ten year luck, 10 year luck, decade luck, da yun, dayun, 大运, 大運 |
    annual_pillar: annual pillar, liu nian, 流年 |
    clash: clash, clashing, liu chong, 六冲, 冲, 沖 |
    combination: six harmony, three harmony, liu he, san he, san hui, 六合, 三合, 三会 |
    stem_combination: stem combination, 天干五合 |
    harm: six harm, harm, liu hai, 六害 |
    yin_yang: yin yang, yin and yang, 阴阳, 陰陽 |
    punishment: punishment, self punishment, three punishment, san xing, 三刑, 自刑 |
    tai_sui: tai sui, taisui, fan tai sui, grand duke, ben ming nian, 太岁, 太歲, 犯太岁, 本命年 |
    stars: symbolic star, auxiliary star, shen sha, 神煞 |
    peach_blossom: peach blossom, tao hua, 桃花 |
    nobleman: nobleman, noblemen, nobleman star, gui ren, tian yi, 贵人, 貴人, 天乙贵人 |
    travelling_horse: travelling horse, traveling horse, sky horse, yi ma, 驿马, 驛馬 |
    academic_star: academic star, intelligence star, wen chang, 文昌 |
    canopy: canopy star, hua gai, 华盖, 華蓋 |
    goat_blade: goat blade, yang ren, 羊刃 |
    lu_shen: lu shen, prosperity star, 禄神, 祿神 |
    golden_carriage: golden carriage, jin yu, 金舆, 金輿 |
    general_star: general star, jiang xing, 将星, 將星 |
    robbery_star: robbery star, jie sha, 劫煞 |
    solitary_star: solitary star, gu chen, 孤辰 |
    lonely_lodging: lonely lodging, gua su, 寡宿 |
    red_phoenix: red phoenix, red matchmaker, hong luan, 红鸾, 紅鸞 |
    heavenly_joy: heavenly joy, sky happiness, tian xi, 天喜 |
    heavenly_virtue: heavenly virtue, tian de, 天德 |
    monthly_virtue: monthly virtue, yue de, 月德 |
    void: void branch, death and emptiness, kong wang, 空亡 |
    na_yin: na yin, nayin, 纳音, 納音 |
    life_stage: twelve life stages, 12 life stages, twelve growth phases, chang sheng, 十二长生 |
    tai_yuan: tai yuan, conception palace, 胎元 |
    ming_gong: ming gong, life palace, 命宫, 命宮 |
    solar_term: solar term, li chun, lichun, jie qi, 立春, 节气 |
    animal: chinese zodiac, chinese zodiac sign, chinese sign, zodiac animal, animal sign, chinese animal, sheng xiao, 生肖 |
  element:
    Wood: wood, 木 |
    Fire: fire, 火 |
    Earth: earth, 土 |
    Metal: metal, 金 |
    Water: water, 水 |
  stem:
    Jia: jia wood, yang wood, jia, 甲木, 甲 |
    Yi: yi wood, yin wood, yi, 乙木, 乙 |
    Bing: bing fire, yang fire, bing, 丙火, 丙 |
    Ding: ding fire, yin fire, ding, 丁火, 丁 |
    Wu: wu earth, yang earth, 戊土, 戊 |
    Ji: ji earth, yin earth, 己土, 己 |
    Geng: geng metal, yang metal, geng, 庚金, 庚 |
    Xin: xin metal, yin metal, xin, 辛金, 辛 |
    Ren: ren water, yang water, ren, 壬水, 壬 |
    Gui: gui water, yin water, gui, 癸水, 癸 |
  # By the branch that each stands for.
  animal:
    Zi: rat, zi, 鼠, 子 |
    Chou: ox, chou, 牛, 丑 |
    Yin: tiger, 虎, 寅 |
    Mao: rabbit, mao, 兔, 卯 |
    Chen: dragon, chen, 龙, 龍, 辰 |
    Si: snake, 蛇, 巳 |
    Wu: horse, 马, 馬, 午 |
    Wei: goat, sheep, wei, 羊, 未 |
    Shen: monkey, 猴, 申 |
    You: rooster, 鸡, 雞, 酉 |
    Xu: dog, xu, 狗, 戌 |
    Hai: pig, boar, 猪, 豬, 亥 |
