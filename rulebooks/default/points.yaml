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

# 133°20′ and 16°40′. Phaladeepika 25.5 rounds them to 133° and 17°.
solar_upagrahas:
  id: points.solar_upagrahas
  source: bphs 3.61-64
  dhuma_from_sun: 400/3
  upaketu_from_indrachapa: 50/3

eighths: {id: points.eighths, source: bphs 3.66-70, night_starts_with: 5}
mandi_ghatis:
  id: points.mandi_ghatis
  source: phaladeepika 25.2
  ghatis: {Sun: 26, Moon: 22, Mars: 18, Mercury: 14, Jupiter: 10, Venus: 6, Saturn: 2}

# BPHS gives Saturn's eighth, and names no instant within it. `rises_at` is its start, middle or
# end, or `ghatis` for the table above.
gulika: {id: points.gulika, source: our convention, rises_at: start}
mandi: {id: points.mandi, source: our convention, rises_at: middle}

# The chapter uses the two names for one point. Its harshest words are left out.
gulika_effects:
  id: points.gulika_effects
  source: phaladeepika 25.8-14
  statement: Gulika or Mandi harms the house that it is in, but does well in the 6th and 11th, and partly so in the 3rd.
  good_houses: [6, 11]
  mixed_houses: [3]
  houses:
    1: a quick temper, and contentment that is hard to find
    2: blunt speech, savings that are hard to keep, and a life away from home
    3: fearlessness and a drive to earn, along with pride and some distance from siblings
    4: less support from relatives, and comforts that come slowly
    5: a restless mind and uneven judgement
    6: courage, the upper hand over rivals, and worthy children
    7: a tendency to quarrel with those closest to you
    8: eyes that need looking after
    9: some distance from teachers and children
    10: work whose rewards fall short of the effort
    11: happiness, children, a good mind and presence
    12: heavy expenses and few indulgences

# A sign for each 15 palas.
pranapada:
  id: points.pranapada
  source: bphs 3.71-73
  minutes_per_sign: 6
  from_house: {movable: 1, fixed: 9, dual: 5}
