rashi_aspects:
  id: points.rashi_aspects
  source: bphs 8.2-5
  houses: {movable: [5, 8, 11], fixed: [3, 6, 9], dual: [4, 7, 10]}

# `moves` counts from the house: where a pada first falls, and where it goes instead.
arudhas:
  id: points.arudhas
  source: bphs 29.2-5
  moves: {1: 10, 7: 4}

# Used when the profile has `arudha_lords: stronger_co_lord`. The dispositor is a supporter too.
co_lords:
  id: points.co_lords
  source: after P.V.R. Narasimha Rao, Vedic Astrology
  signs: {Scorpio: Ketu, Aquarius: Rahu}
  supporters: [Jupiter, Mercury]
  node_exaltations: {Rahu: Gemini, Ketu: Sagittarius}

chara_karakas:
  id: points.chara_karakas
  source: bphs 32.1-5, 13-16
  of_seven: [atma, amatya, bhratri, matri, putra, gnati, dara]
  of_eight: [atma, amatya, bhratri, matri, pitri, putra, gnati, dara]

indu_lagna:
  id: points.indu_lagna
  source: after common practice
  house: 9
  rays: {Sun: 30, Moon: 16, Mars: 6, Mercury: 8, Jupiter: 10, Venus: 12, Saturn: 1}

bhrigu_bindu: {id: points.bhrigu_bindu, source: after common practice}
# 93°20′ and 186°40′.
yogi_point: {id: points.yogi_point, source: after common practice, offset: 280/3, avayogi_offset: 560/3}
bhava_lagna: {id: points.bhava_lagna, source: bphs 5.2-3, ghatis_per_sign: 5}
hora_lagna: {id: points.hora_lagna, source: bphs 5.4-5, ghatis_per_sign: 2.5}
ghati_lagna: {id: points.ghati_lagna, source: bphs 5.6-8, ghatis_per_sign: 1}
sree_lagna: {id: points.sree_lagna, source: "after P.V.R. Narasimha Rao, Vedic Astrology"}
