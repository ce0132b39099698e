# Questions that teach the parser. Model-written and model-labelled.
format: 1
en: |
  bazi chart:pillars | Show my BaZi chart
  bazi chart:pillars | what are my four pillars
  bazi chart:pillars | {I've only ever had Indian readings.} Can you read my Chinese birth chart?
  bazi chart:pillars | What does my hour pillar say?
  bazi chart:pillars | help me see my ba zi can?
  bazi chart:pillars | {My day pillar is Jia Zi.} What does it mean?
  bazi chart:pillars | List the hidden stems in my branches
  bazi chart:pillars +whether | Is mine a follow structure (cong ge)?
  bazi chart:pillars | 帮我看看八字
  bazi chart:pillars | What's my 格局
  bazi chart:pillars | {My ah ma had my eight characters written on red paper but we lost it.} What are they?
  bazi chart:pillars | heavenly stems and earthly branches for my birth pls
  bazi chart:pillars | What is sitting in my spouse palace?
  bazi chart:pillars | Na yin of my year pillar
  bazi chart:pillars +why | {I was born on 3 February.} Why is my year pillar from the year before?
  bazi chart:pillars @child | {child: My boy just turned one.} Plot his bazi for me
  bazi chart:pillars | Explain the month pillar in this chart
  bazi chart:pillars | my saju reading, the four pillars one
  bazi chart:day_master | What is my Day Master?
  bazi chart:day_master +whether | is my daymaster strong or weak
  bazi chart:day_master | {I'm a Ding fire.} What does that say about me?
  bazi chart:day_master | my ri zhu 日主 is what ah
  bazi chart:day_master +whether | Am I Yang Wood or Yin Wood?
  bazi chart:day_master +why | {One master said strong, an app says weak.} Why do you call my Geng metal weak?
  bazi chart:day_master +whether | Does my day stem have a root
  bazi chart:day_master | Describe my self element in BaZi
  bazi chart:day_master | {Ren water born in summer here.} How much support does my DM get?
  bazi chart:day_master +whether | 我是身强还是身弱
  bazi chart:day_master @spouse | What's my husband's day master
  bazi chart:day_master +whether | Was my day master born in season?
  bazi chart:day_master | {Just started a BaZi course.} Tell me about my Xin metal day master.
  bazi chart:day_master | what's a day master and which one am I
  bazi chart:elements | What is my useful god?
  bazi chart:elements | which element am i missing
  bazi chart:elements | Favourable elements for my bazi
  bazi chart:elements | {I have no water at all in my pillars.} What does that do?
  bazi chart:elements | What colours should I wear according to BaZi?
  bazi chart:elements | yong shen and ji shen pls
  bazi chart:elements | Which industries go with my favourable element?
  bazi chart:elements +whether | Do I have too much fire in my Four Pillars?
  bazi chart:elements | {We are about to rearrange the office.} Which direction suits my useful element?
  bazi chart:elements | 我五行缺什么
  bazi chart:elements | Show my five element balance in percent
  bazi chart:elements +whether | {The shifu told me to wear more gold.} Is Metal really good for me?
  bazi chart:elements | my 喜用神?
  bazi chart:elements +how | How do I add more Wood to balance my chart
  bazi chart:elements | Which of the wu xing should I avoid
  bazi chart:elements +whether | {Born in deep winter,} does my bazi need Fire to warm it?
  bazi chart:elements @child | {child: We're choosing a Chinese name for our daughter.} What element does she lack?
  bazi chart:elements +why | Why is Earth unfavourable for me?
  bazi chart:ten_gods | What are the ten gods in my chart?
  bazi chart:ten_gods +whether | Do I have Seven Killings
  bazi chart:ten_gods | {I have Hurting Officer in the month stem.} How does that play out?
  bazi chart:ten_gods | Where is my wealth star?
  bazi chart:ten_gods | which shi shen is dominant for me
  bazi chart:ten_gods +whether | Is my Direct Officer strong?
  bazi chart:ten_gods | {Rob Wealth shows up three times in mine.} What does it mean?
  bazi chart:ten_gods | Explain my Eating God
  bazi chart:ten_gods +whether | got 正财 or 偏财 in my chart or not
  bazi chart:ten_gods | Which element is my Resource star
  bazi chart:ten_gods | {My colleague says she's an Indirect Resource profile.} What's my main profile?
  bazi chart:ten_gods +whether | Is shang guan jian guan present in my pillars?
  bazi chart:ten_gods | which of the 10 gods am I lacking
  bazi chart:ten_gods | Tell me about my output and companion stars
  bazi chart:luck | Which luck pillar am I in?
  bazi chart:luck +when | when does my next da yun start
  bazi chart:luck | {I enter a Bing Wu decade at 42.} What will it be like?
  bazi chart:luck | List my ten-year luck cycles
  bazi chart:luck +whether | Is my current 大运 favourable
  bazi chart:luck | Which is the best decade in my BaZi?
  bazi chart:luck +when | At what age did my luck pillars begin
  bazi chart:luck | What luck pillar was I in <in 2009>?
  bazi chart:luck +whether | Do my luck pillars run forward or backward
  bazi chart:luck +when | {I need Water and have had twenty years of Fire.} When does my Water luck come?
  bazi chart:luck | my next 10 year luck how ah
  bazi chart:luck @father | Which dayun is my dad going through
  bazi chart:luck +whether !fear | {I'm changing luck pillar next year and honestly it scares me.} Is the new one worse?
  bazi chart:clash +whether | Are there any clashes in my BaZi?
  bazi chart:clash +whether | Am I fan tai sui <this year>
  bazi chart:clash | {I have Zi and Wu side by side.} What does that clash do?
  bazi chart:clash | What combinations do my branches form?
  bazi chart:clash +whether | Does <2028> clash with my day pillar?
  bazi chart:clash +when | When do I next offend the Grand Duke
  bazi chart:clash +whether | any punishment or harm among my earthly branches
  bazi chart:clash +whether | {The temple has put up a list of zodiacs that must pray.} Do I 犯太岁 <in 2027>?
  bazi chart:clash +whether | Do I have a full san he frame
  bazi chart:clash +whether | {Jia and Ji are both in my stems.} Do they combine and transform?
  bazi chart:clash | Which animal years clash with me?
  bazi chart:clash +whether @mother | My mum got chong tai sui <next year> or not
  bazi chart:clash | Explain the Yin Shen clash in my pillars
  bazi chart:clash +whether | is there fu yin or fan yin in my chart
  bazi chart:stars +whether | Do I have a Peach Blossom star?
  bazi chart:stars | Where is my nobleman
  bazi chart:stars | List my shen sha
  bazi chart:stars | {I was told I carry the Travelling Horse.} What does it do in my chart?
  bazi chart:stars +whether | got tao hua or not my bazi
  bazi chart:stars | Which animals are my 天乙贵人?
  bazi chart:stars +when | When is my peach blossom activated
  bazi chart:stars +whether @child | {child: My son is in Primary 4.} Does he have the Wen Chang star?
  bazi chart:stars | Which of my branches are in kong wang
  bazi chart:stars +whether | {A reader in Chinatown mentioned a Goat Blade.} Is it really in my pillars?
  bazi chart:stars | What symbolic stars are on my day branch?
  bazi chart:stars +whether | Hua Gai or Lonely star, do I have them
  bazi chart:animal | What's my Chinese zodiac animal?
  bazi chart:animal +whether | {I was born in late January 1988.} Am I a Dragon or a Rabbit?
  bazi chart:animal | my shengxiao
  bazi chart:animal | {I'm a Fire Horse.} What does that mean for me?
  bazi chart:animal | Which animal year was I born in
  bazi chart:animal | 我属什么
  bazi chart:animal @child | what chinese sign is my daughter
  bazi chart:animal +why | {I always thought I was a Tiger.} Why does it show Ox?
  bazi chart:animal | Tell me about my Chinese sign and its element
  bazi chart:animal | What is my secret animal, the one for the hour?
  bazi chart:animal +whether | am i year of the snake
  bazi life career.general.what | What does my BaZi say about my career?
  bazi life marriage.getting_married.when | When will I marry according to Four Pillars?
  bazi life wealth.great_wealth.whether | my bazi can be rich or not
  bazi life career.job_change.whether | {job_start: I've been at a stat board for seven years} {and feel stuck.} By BaZi, should I change jobs <in 2027>?
  bazi life health.general.what | Which health problems do my five elements point to?
  bazi life progeny.children.when | {marriage: Married three years already.} When does my bazi show a baby?
  bazi life career.new_business.whether | {My day master is weak.} Can I still start my own business?
  bazi life marriage.spouse_nature.what | What kind of husband does my spouse palace describe
  bazi life career.promotion.when | {Direct Officer is coming in my next luck pillar.} When will I be promoted?
  bazi life property.own_home.when | {We've failed the BTO ballot twice.} When can we get our own flat, going by my eight characters?
  bazi life travel.settle_abroad.whether | {I have the Sky Horse star,} will I migrate?
  bazi life personality.nature.what | What's my personality in Chinese astrology
  bazi life wealth.savings.why | Why can't I save money, is it the Rob Wealth?
  bazi life education.studies.what @child | {child: My girl sits PSLE next year.} How are her studies by BaZi?
  bazi life marriage.love_life.when | {Single for five years.} When will my peach blossom luck bring someone?
  bazi life career.return_to_work.when !pressure | {job_loss: Kena retrenched in June} {and the bills are piling up, I really cannot tahan.} Bazi say when can find job?
  bazi life marriage.divorce.whether !fear | {My day branch is clashed and I'm scared.} Will my marriage break up?
  bazi life timing.bad_phase.why | Why was everything so hard <in 2022>, from a BaZi view?
  bazi life wealth.investments.whether | Does my Indirect Wealth mean I'll do well investing
  bazi life career.boss.why | {job_start: My manager picks on me daily.} Is my Hurting Officer the reason we don't get on?
  bazi life wealth.general.what | 我的财运怎么样 by bazi
  bazi life career.suitable_field.what | What job suits a person with my four pillars?
  bazi life marriage.second_marriage.whether | {divorce: Divorced in 2020.} Is there another marriage in my 八字?
  bazi life wealth.lottery.whether | got 4D toto luck in my bazi anot
  bazi life health.recovery.when @mother | {Mum had a fall in October.} What does Chinese astrology say about when she will recover?
  bazi life career.business_slump.when | {business_start: I opened a cafe in 2023} {and it's been bleeding money.} Using BaZi, when does it turn around?
  bazi life personality.strengths.what | what talents do my ten gods give me
  bazi life progeny.father.why | Why am I so distant from my father? Use BaZi please.
  bazi life litigation.court_case.whether | {lawsuit: My ex-partner is suing me.} Do the four pillars show me winning?
  bazi life career.leadership.whether | {Seven Killings is my strongest star.} Will I make it to senior management?
  bazi life timing.luck.when | when will my luck improve, chinese astrology
  bazi life career.promotion.whether @spouse | Will my wife get promoted <next year> according to BaZi
  bazi life wealth.debt.when | {I owe the bank 80k.} In which year do my pillars show it cleared?
  bazi life health.sleep.why | Is too much Fire in my bazi why I can't sleep
  bazi life marriage.meeting_spouse.when | Not Vedic, the Chinese one: when do I meet my future wife?
  bazi life career.retirement.when | {I'm 58, Ji earth.} When can I retire?
  bazi life education.postgraduate.whether | {graduation: Got my degree last year.} Does my Resource star support doing a master's?
  bazi annual:year | How is <2027> for me in BaZi?
  bazi annual:year | What does <the Year of the Goat> hold for me
  bazi annual:year | my liu nian for <next year>
  bazi annual:year | {I'm a Rooster.} How will <the coming Chinese year> go?
  bazi annual:year +whether | Is <the Ding Wei year> good for my day master?
  bazi annual:year | <今年>流年运势如何
  bazi annual:year | {Last year was rubbish.} Read my annual pillar for <2028>.
  bazi annual:year | Looking back, what did Four Pillars show for my <2020>?
  bazi annual:year @spouse | hubby's bazi outlook <this year>
  bazi annual:year | {It's going to be my ben ming nian.} What should I expect from <that year>?
  bazi annual:year | Chinese horoscope for the year <after Li Chun>
  bazi annual:months | Break <2027> down month by month using BaZi
  bazi annual:months | Which months <this year> are good for my useful god?
  bazi annual:months | liu yue forecast pls
  bazi annual:months | {I plan my sales targets by quarter.} Give me the monthly pillars for <next year> and how each one treats me.
  bazi annual:months | Which months must I be careful in <the Monkey year>
  bazi compare:periods marriage.getting_married.when | By BaZi is <2027> or <2028> better for getting married?
  bazi compare:options career.job_or_business.what | [Stay employed] or [be my own boss], which fits my bazi?
  bazi compare:periods career.job_change.when | {I have an offer in hand.} Jump <before Chinese New Year> or <after>? Check my pillars.
  bazi compare:options career.suitable_field.what | {My useful god is Water.} [Logistics] or [real estate]?
  bazi compare:periods | Which is better for me, <the Goat year> or <the Monkey year>?
  bazi compare:options travel.settle_abroad.what | [Singapore] or [Melbourne], where should I settle based on my favourable elements
  bazi compare:options education.stream.what @child | {child: My son is choosing his poly course.} [Engineering] or [business] by his BaZi?
  bazi compare:periods property.own_home.when | bazi wise buy house <this year> or wait till <2029>
  bazi compare:options wealth.investments.what | For my day master, [stocks] vs [property]?
  bazi compare:periods progeny.children.when | {marriage: My wife and I are planning.} Is <2028> or <2030> the better year for a child in Four Pillars?
  bazi match +whether | Are our BaZi charts compatible? {He was born 12 March 1990 at 8:15am in Ipoh.}
  bazi match +whether | {I'm a Rat and she is a Horse.} Can we work?
  bazi match | ba zi he hun with my fiance, {born 1993-11-02 23:40 Singapore}
  bazi match +whether | Does a Gui water man suit my day master?
  bazi match | 帮我们合八字 {她1995年6月18日下午3点生于槟城}
  bazi match +whether | {His mother wants our eight characters checked before the guo da li.} Do we match?
  bazi match +whether | Does my boyfriend's day branch clash with mine? {He's 7 Aug 1992, 6pm, Hong Kong.}
  bazi match +whether @child | {child: My daughter is dating a Dog.} Are their Chinese signs compatible?
  bazi match | Check my four pillars against my business partner's, {4 Jan 1981 around noon, Taipei}
  bazi match +whether | dragon guy ok for me?
  bazi match | {marriage: We've been married ten years.} How well do my wife's elements complement mine?
  bazi lookup:term | What is a day master?
  bazi lookup:term | what does yong shen mean
  bazi lookup:term | {I keep seeing "7K" in forums.} What is Seven Killings?
  bazi lookup:term | Explain the ten gods
  bazi lookup:term | Who or what is Tai Sui?
  bazi lookup:term +how | How are luck pillars calculated
  bazi lookup:term | What are the six clashes?
  bazi lookup:term | 什么是藏干
  bazi lookup:term | {I only know jyotish.} What is BaZi?
  bazi lookup:term | Difference between Direct and Indirect Wealth
  bazi lookup:term +why | Why does the BaZi year start at Li Chun?
  bazi lookup:term | what's the producing and controlling cycle of the five elements
  bazi lookup:term | Meaning of peach blossom star
  bazi lookup:text | What does Di Tian Sui say about Jia wood?
  bazi lookup:text | {Not my chart, just studying.} What does Hurting Officer in the hour pillar usually mean?
  bazi lookup:text | Zi Ping Zhen Quan on the Direct Officer structure
  bazi lookup:text | What are Yi wood people like in general
  bazi lookup:text | What does 穷通宝鉴 prescribe for Bing fire born in winter?
  bazi lookup:text +whether | Do the Chinese classics consider a weak day master bad?
  bazi birth_time:shift +whether | Would my hour pillar change if I was born 20 minutes later?
  bazi birth_time:stability +whether | {I was born at 10:58.} Is my hour pillar close to the boundary?
  bazi birth_time:shift | What is my BaZi if the time was 11:15 pm instead
  bazi birth_time:rectify | {Mum only remembers it was after dinner.} Can you work out my shi chen from my life events?
  bazi birth_time:stability | How much does my bazi depend on the exact birth time?
  bazi birth_time:rectify | Was I born in the Mao hour or the Chen hour? {marriage: I married in 2016} {child: and had a son in 2019.}
  bazi birth_time:shift +whether | half an hour earlier, still same day master?
  bazi birth_time:stability | How many minutes either way do my four pillars stay the same
  bazi chart:day_master + bazi chart:elements | What's my day master || and which elements are good for me?
  bazi chart:luck + bazi life wealth.general.when | Which da yun am I in || and when does my wealth pick up?
  bazi chart:animal + bazi chart:clash +whether | what animal am i || and do i clash tai sui <next year>
  bazi chart:stars +whether + bazi life marriage.getting_married.when | {I'm 34.} Is there a Red Matchmaker star in my bazi? || When will I wed?
  bazi chart:pillars + bazi annual:year | Lay out my Four Pillars, || then tell me about <2027>.
  life spirituality.deity.what | Which god should I worship?
  life spirituality.guru.when | When will I find my spiritual master
  life education.postgraduate.whether | Will I finish my master's degree <this year>?
  life timing.luck.when | {Ten years of bad luck.} When does it change?
  life marriage.mother_in_law.why | Why do my mother-in-law and I clash so much
  chart:graha | Where is the dragon's head in my birth chart?
  chart:graha | What does my Dragon's Tail in the 9th house mean
  chart:moon_sign | Which element does my rashi belong to?
  chart:nakshatra | What is the yoni animal of my nakshatra
  chart:nakshatra | Which god presides over my birth star?
  life progeny.family_duty.when | {I've been the pillar of my family since I was 19.} When will the load ease?
  life career.government_job.whether | Will I become a gazetted officer?
  chart:dasha | Which ten-year period is my Moon dasha
  life travel.work_abroad.whether | Will I get to work in China?
  life wealth.general.what | What do my stars say about wealth
  lookup:term | Which tattva or element goes with Mars?
  life remedies.gemstone.what | What's my lucky stone by my rashi?
  off | What is the heaviest element in the periodic table?
  off | best town hall 9 base clash of clans
  off | What are the five pillars of Islam
  off | when is the next season of House of the Dragon
  off | how do I merge my branch into master
  off | Who is the Greek god of the sea?
  off | When do peach trees blossom in Himachal
  off | wish me luck!
  lacking | Where should I put the water feature for feng shui?
  lacking | Read my Zi Wei Dou Shu life palace
  lacking | What's my Kua number and flying star for the main door
  lacking | Cast a Qi Men Dun Jia chart for my meeting
  bazi chart:pillars | {I went to a master at Waterloo Street, he talked so fast I caught nothing.} Can go through my 8 characters slowly?
  bazi chart:pillars | sizhu chart with the ganzhi in Chinese please
  bazi chart:pillars | {Mine is 庚辰 day.} What kind of pillar is that?
  bazi chart:pillars | Which of the twelve growth phases is each of my pillars in
  bazi chart:pillars +whether | Is my paht chee a good one overall
  bazi chart:pillars | Give me a Chinese metaphysics overview of my destiny chart
  bazi chart:pillars @mother | {My mother was born in Guangzhou.} What are her stems and branches?
  bazi chart:day_master | {People say Bing is like the sun.} How does that describe me as a day master?
  bazi chart:day_master +whether | dm too weak or still ok
  bazi chart:day_master | 我的日元是什么
  bazi chart:day_master | {Surrounded by metal on every side,} how does my Yi wood cope?
  bazi chart:day_master | Which of the ten stems am I
  bazi chart:elements | {Buying a new car soon.} What colour goes with my yongshen?
  bazi chart:elements +whether | Is water my friend or enemy, bazi-wise
  bazi chart:elements | What is the strongest of the five phases in my chart?
  bazi chart:elements | {Two masters gave me opposite answers, one Wood and one Metal.} Which is my real 用神?
  bazi chart:elements | what's my annoying god, the unfavourable one
  bazi chart:elements | lucky numbers and directions from my bazi element
  bazi chart:elements | {job_start: I'm in shipping now.} Which sectors belong to the elements I need?
  bazi chart:ten_gods | What does 七杀 in my year pillar mean
  bazi chart:ten_gods +whether | {I can't see any officer star on the surface.} Is one hidden in my branches?
  bazi chart:ten_gods | my pian yin, good or bad
  bazi chart:ten_gods | {Friend and Rob Wealth everywhere in my chart.} What does so much bi jie do?
  bazi chart:ten_gods | Which god sits on my day branch?
  bazi chart:ten_gods +whether | Does my Eating God produce Wealth
  bazi chart:ten_gods | 我的十神
  bazi chart:ten_gods +when | {My husband star is buried.} When does it come out in the stems?
  bazi chart:ten_gods +whether | do i have a wealth vault
  bazi chart:luck | {job_start: I started work in 2011} {and that whole decade felt uphill.} Which big luck was that?
  bazi chart:luck +when | 我什么时候换大运
  bazi chart:luck | Rate each of my decade pillars
  bazi chart:luck | What does the Ji Hai luck pillar bring me?
  bazi chart:luck +whether | {I'm 52 already.} Any good da yun left?
  bazi chart:luck | which stem and branch govern <my forties>
  bazi chart:luck +when | How many more years of this Metal luck cycle
  bazi chart:clash | {Chen and Xu face each other in my month and day.} How serious is it?
  bazi chart:clash +whether | 我的八字有没有相冲
  bazi chart:clash +whether | Does my present luck pillar clash my month branch
  bazi chart:clash | {I've two Horses in the chart.} What does the self punishment do to me?
  bazi chart:clash +whether | liu he in my pillars got or not
  bazi chart:clash +when | When is my spouse palace next clashed?
  bazi chart:clash +whether !fear | {Auntie says I'm going head on with Tai Sui and now I'm really scared.} Is it true?
  bazi chart:stars +whether | {I'm forever on planes.} Is there a yi ma in my bazi?
  bazi chart:stars | 我命里有什么神煞
  bazi chart:stars | How many gui ren do I have
  bazi chart:stars | {My peach blossom is in the hour pillar.} What does that position mean?
  bazi chart:stars +whether | Is the General star or Academic star in my four pillars?
  bazi chart:stars | Tell me about my Hong Luan and Tian Xi
  bazi chart:stars +whether | {The app flagged "death and emptiness" in red.} Is my day branch void?
  bazi chart:animal | {My birthday falls between Li Chun and Chinese New Year.} Which zodiac do I count as?
  bazi chart:animal | metal pig or water pig, which am i
  bazi chart:animal @spouse | What's my wife's 生肖
  bazi chart:animal | Traits of my lunar new year animal
  bazi chart:animal | {My Chinese colleagues asked at lunch and I had no clue.} What animal am I?
  bazi life marriage.delay.why | {I'm 38 and every CNY the relatives ask.} Why am I still not married, does my bazi explain it?
  bazi life career.first_job.when | {graduation: Just grad from NTU.} when will i land a job based on ba zi
  bazi life wealth.salary.whether | {Direct Wealth arrives in the annual stem.} Will I get a raise <this year>?
  bazi life health.digestion.why | Is weak Earth in my pillars behind my gastric problems?
  bazi life progeny.second_child.whether | {child: We have one boy.} Does my hour pillar promise another?
  bazi life career.partnership.whether | With so many Companion stars should I take a business partner
  bazi life marriage.infidelity.whether !fear | {marriage: My husband comes home late and I'm afraid.} Does my BaZi show a third party?
  bazi life property.sale.when | {Our condo has been listed since May.} Four Pillars, when will it sell?
  bazi life personality.friends.why | Why do friends keep using me? Look at my ten gods.
  bazi life travel.moving_city.whether | {Got an opening in Shanghai.} Is relocating good for my bazi
  bazi life career.general.what | 用八字看事业
  bazi life spirituality.purpose.what | What is my life path according to the Four Pillars of Destiny?
  bazi annual:year | {business_start: I started my own firm last spring.} Overall how does <2029> look in my eight characters?
  bazi annual:year +whether | <wu shen year> ok for me?
  bazi annual:year | Annual luck reading, Chinese style
  bazi annual:months | <明年>每个月的流月
  bazi annual:months | {I keep a planner.} Best and worst Chinese solar months for me <in 2028>?
  bazi compare:options career.suitable_field.what | {Strong Output chart here.} Am I better off in [teaching] or [sales]?
  bazi compare:periods wealth.general.when | Is money better in <this luck pillar> or <the next one>?
  bazi compare:options travel.moving_city.what | by my useful god should i go [north to Beijing] or [stay in KL]
  bazi match +whether | {She's a Xin metal born in autumn.} Do our day masters combine?
  bazi match | Chinese compatibility for Wei Ling and me
  bazi match +whether | {We're six years apart and the elders say our zodiacs chong.} Is it true for our charts?
  bazi match +whether @child | Do my son's eight characters go with a girl born 30 Oct 1998, 2:20 pm, Johor Bahru
  bazi lookup:term | {The course notes just say "storage".} What are the four graveyard branches?
  bazi lookup:term | na yin meaning
  bazi lookup:term +whether | Is a luck pillar the same as a dasha?
  bazi lookup:text | {Reading up on the old sources.} What does San Ming Tong Hui say about the Goat Blade?
  bazi lookup:text | What happens when Wealth breaks Resource in a chart, generally?
  bazi lookup:text | yuan hai zi ping on seven killings
  bazi birth_time:rectify +whether | {My hour pillar's description doesn't sound like me at all.} Could the hour be wrong?
  bazi birth_time:stability +whether | {Born in Singapore in 1979 when the clocks were different.} Is my 时辰 safe from a small error?
  bazi birth_time:shift | If I was born at 1:05 rather than 12:50, what happens to my useful god?
  life career.technology.whether | Will I do well as a scrum master
  life career.suitable_field.whether | {My Saturn is strong.} Is the metal and scrap trade right for me?
  life wealth.general.when | {By God's grace health is fine.} When will money luck come?
  chart:yoga | What combinations are there in my kundli
  chart:dasha +whether | Do my dasha lord and antardasha lord clash?
  life litigation.fraud.whether | Will anyone rob me of my wealth
hinglish: |
  bazi chart:pillars | mera bazi chart dikhao
  bazi chart:pillars | {Vedic to dekh li,} ab chinese kundli ke four pillars batao
  bazi chart:pillars | mere month pillar ka kya matlab hai
  bazi chart:pillars | BaZi me meri kundli ka structure kaunsa hai
  bazi chart:day_master | mera day master kaun sa hai
  bazi chart:day_master +whether | {Main Wu earth hu.} Day master strong hai ya weak?
  bazi chart:day_master | yin water day master hai mera iske bare me batao
  bazi chart:elements | bazi ke hisab se mera lucky element kya hai
  bazi chart:elements | chinese paanch tatvon me se mujhme kaunsa kam hai
  bazi chart:elements | {Useful god Wood bataya gaya hai.} Kaun se rang pehnu?
  bazi chart:elements +whether | metal element mere liye favourable hai kya
  bazi chart:ten_gods | mere ten gods samjha do
  bazi chart:ten_gods +whether | seven killings hai kya mere chart me
  bazi chart:ten_gods | {Mere hour pillar me Eating God hai,} wo kya deta hai
  bazi chart:luck | abhi kaunsa luck pillar chal raha hai mera
  bazi chart:luck +when | agla da yun kab se lagega
  bazi chart:luck | {Jaise apne yahan dasha hoti hai waise bazi me das saal ka period hota hai na.} Mera wala kaisa hai?
  bazi chart:clash +whether | <is saal> tai sui se clash hai kya mera
  bazi chart:clash | mere pillars me kaun se clash aur combination bante hain
  bazi chart:stars +whether | peach blossom star hai mere paas?
  bazi chart:stars | mera nobleman star kis pillar me hai
  bazi chart:animal | chinese zodiac me mera janwar kaunsa hai
  bazi chart:animal +whether | {Feb 1991 ka janm hai.} Main Horse hu ya Goat?
  bazi chart:animal @child | bete ki chinese rashi kya hai
  bazi life career.general.what | bazi se career kaisa rahega
  bazi life marriage.getting_married.when | {30 ka ho gaya hu.} Chinese astrology ke hisab se shaadi kab hogi?
  bazi life wealth.great_wealth.whether | {Wealth star kamzor hai mera,} phir bhi ameer banunga kya
  bazi life travel.work_abroad.whether | four pillars me videsh me naukri dikhti hai kya
  bazi life career.business_growth.when | {business_start: Do saal pehle import ka kaam shuru kiya.} BaZi dekh ke batao kab chalega
  bazi life health.general.what @father | papa ki sehat bazi me kaisi dikh rahi hai
  bazi life progeny.children.whether | mere bazi me bachche hain ya nahi
  bazi annual:year | bazi ke according <2028> kaisa jayega
  bazi annual:year | {Main Monkey hu,} <Goat year> mere liye kaisa hai
  bazi annual:months | chinese astrology se <agle saal> ka mahine war haal batao
  bazi compare:options career.job_or_business.what | mere day master ke liye [naukri] sahi hai ya [dhandha]
  bazi compare:periods career.new_business.when | bazi se dekho kaam <2027 me> shuru karu ya <2029 me>
  bazi match +whether | {Ladki 9 May 1996 subah 7 baje Kolkata ki hai.} Hamara bazi milta hai kya?
  bazi match +whether | main Tiger wo Monkey, chinese zodiac me jodi banegi?
  bazi lookup:term | ye bazi hota kya hai
  bazi lookup:term | {Ek video me suna.} Rob wealth ka matlab kya hota hai
  bazi lookup:text | chinese granthon me Geng metal walo ke bare me kya likha hai
  bazi birth_time:shift +whether | 15 min pehle paida hota to hour pillar badal jata kya
  bazi birth_time:stability +whether | {Time thoda andaze se hai.} Bazi ka result phir bhi wahi rahega?
  life litigation.court_case.whether | {lawsuit: Case teen saal se chal raha hai.} Kya baazi mere haath aayegi?
  life wealth.lottery.whether | satte baazi me paisa banega kya mera
  life spirituality.deity.what | mere liye kaun se bhagwan ki puja sahi hai
  life career.colleagues.why | office me sabse clash kyu hota hai mera
  life timing.luck.whether | mera luck saath dega kya <is saal>
  chart:lagna +whether | mera lagna agni tatva ka hai kya
  off | dragon fruit kaise khate hain
  off | ghar ke pillar me kitna sariya lagta hai
  bazi chart:pillars | {Singapore me ek colleague ne bataya tha iske bare me.} Mere stems aur branches nikal do
  bazi chart:day_master +why | mera day master kamzor kyu aaya
  bazi chart:elements | {Fire bahut zyada hai mere bazi me.} Kaunsi disha theek rahegi
  bazi chart:ten_gods | direct officer kaha baitha hai mera
  bazi chart:luck +whether | {40 ka hone wala hu.} Aane wala luck pillar achha hai?
  bazi chart:clash | {Day branch aur year branch takra rahe hain mere.} iska matlab
  bazi chart:stars +whether | travelling horse wala star hai kya mere bazi me
  bazi life wealth.debt.when | {Karza badhta ja raha hai.} Chinese jyotish se dekho kab utrega
  bazi annual:year | <naye saal> ka chinese rashifal batao mera
  bazi birth_time:rectify | bazi ke liye mera sahi hour pillar dhundh do {time yaad nahi}
hi: |
  bazi chart:pillars | मेरी बाज़ी कुंडली के चार स्तंभ दिखाइए
  bazi chart:pillars | {भारतीय पत्री तो बनी हुई है।} चीनी ज्योतिष से मेरी कुंडली कैसी है?
  bazi chart:day_master | मेरा डे मास्टर क्या है
  bazi chart:day_master +whether | BaZi में मेरा day master बलवान है क्या
  bazi chart:elements | चीनी ज्योतिष के अनुसार मेरा शुभ तत्व कौन सा है?
  bazi chart:elements | {मेरे चार स्तंभों में धातु तत्व नहीं है।} इसका क्या असर है
  bazi chart:ten_gods | बाज़ी में मेरे टेन गॉड्स कौन से हैं
  bazi chart:luck +when | मेरा अगला लक पिलर कब शुरू होगा
  bazi chart:luck | चीनी पद्धति में मेरा दस साल का भाग्य स्तंभ कैसा चल रहा है
  bazi chart:clash +whether | क्या <इस साल> मेरा ताई सुई से टकराव है
  bazi chart:stars +whether | मेरी बाज़ी में पीच ब्लॉसम तारा है क्या
  bazi chart:animal | चीनी राशि में मेरा पशु कौन सा है?
  bazi chart:animal | {मेरा जन्म ड्रैगन वर्ष में हुआ था।} यह मेरे बारे में क्या बताता है
  bazi life career.promotion.when | {job_start: आठ साल से एक ही पद पर हूँ।} चीनी ज्योतिष से तरक्की कब होगी?
  bazi life wealth.general.what | बाज़ी पद्धति से मेरी आर्थिक स्थिति बताइए
  bazi life marriage.getting_married.when @child | फोर पिलर्स के हिसाब से बेटी की शादी कब होगी
  bazi annual:year | चीनी ज्योतिष में <2027> मेरे लिए कैसा है
  bazi compare:options education.stream.what | BaZi के अनुसार [विज्ञान] लूँ या [कॉमर्स]?
  bazi match +whether | {उनकी चीनी राशि खरगोश है।} क्या हमारी जोड़ी जमेगी?
  bazi lookup:term | डे मास्टर किसे कहते हैं
  bazi lookup:term | चीनी ज्योतिष के पाँच तत्व कौन से हैं
  bazi birth_time:shift +whether | जन्म आधा घंटा बाद का हो तो क्या बाज़ी का घंटा स्तंभ बदलेगा
  life career.politics.whether | क्या <इस बार> चुनाव में बाज़ी मैं मारूँगा
  life timing.luck.when | मेरा भाग्य कब चमकेगा
  lookup:term | जल तत्व की राशियाँ कौन सी हैं
  off | अशोक स्तंभ कहाँ स्थित है
  bazi chart:elements | {बाज़ी में मेरा उपयोगी तत्व जल निकला है।} कौन से रंग और दिशा शुभ हैं?
  bazi chart:clash | मेरे चार स्तंभों में कौन सी शाखाएँ आपस में टकराती हैं
  bazi life health.general.what | {उम्र पचास पार हो गई है।} चीनी ज्योतिष मेरे स्वास्थ्य के बारे में क्या कहता है
  bazi annual:months | बाज़ी से <अगले वर्ष> का महीनेवार फल दीजिए
  bazi lookup:text | चीनी ज्योतिष में सर्प वर्ष में जन्मे लोग कैसे माने जाते हैं
