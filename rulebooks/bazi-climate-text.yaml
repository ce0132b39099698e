extends: default
description: The climate table with the primaries that our copy of the Qiong Tong Bao Jian names.
bazi:
  schools:
    climate:
      source: after the Qiong Tong Bao Jian, on Jia, Ding and Ji, and modern summary tables
      table:
        Jia: {Wei: [Ding, Geng, Gui], Shen: [Ding, Geng], You: [Ding, Bing, Geng],
          Xu: [Ding, Gui, Ren], Chou: [Geng, Ding]}
        Ding: {Yin: [Geng, Jia]}
        Ji: {Shen: [Gui, Bing, Xin], You: [Gui, Bing, Xin], Xu: [Gui, Bing, Jia]}
