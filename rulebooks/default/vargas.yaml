# Each list repeats round the zodiac from Aries: two entries are for odd and even signs, three
# for movable, fixed and dual signs. `read_for` follows BPHS 7.1-6.
divisions:
  D1: {id: vargas.d1, source: bphs 6.5, name: Rashi, read_for: the body and the whole life, first_house: [1]}
  D2:
    id: vargas.d2
    source: bphs 6.5-6
    name: Hora
    read_for: wealth
    spans: [[[15, Leo], [15, Cancer]], [[15, Cancer], [15, Leo]]]
  D3: {id: vargas.d3, source: bphs 6.7-8, name: Drekkana, read_for: siblings, first_house: [1], stride: 4}
  D4: {id: vargas.d4, source: bphs 6.9, name: Chaturthamsha, read_for: fortune, first_house: [1], stride: 3}
  D7: {id: vargas.d7, source: bphs 6.10, name: Saptamsha, read_for: children, first_house: [1, 7]}
  D9: {id: vargas.d9, source: bphs 6.12, name: Navamsha, read_for: the spouse, first_house: [1, 9, 5]}
  D10: {id: vargas.d10, source: bphs 6.13, name: Dashamsha, read_for: achievement, first_house: [1, 9]}
  D12: {id: vargas.d12, source: bphs 6.15, name: Dwadashamsha, read_for: parents, first_house: [1]}
  D16: {id: vargas.d16, source: bphs 6.16, name: Shodashamsha, read_for: vehicles and comfort, first_sign: [Aries, Leo, Sagittarius]}
  D20: {id: vargas.d20, source: bphs 6.17, name: Vimshamsha, read_for: worship, first_sign: [Aries, Sagittarius, Leo]}
  D24: {id: vargas.d24, source: bphs 6.22, name: Chaturvimshamsha, read_for: learning, first_sign: [Leo, Cancer]}
  D27: {id: vargas.d27, source: bphs 6.26, name: Bhamsha, read_for: strength and weakness, first_sign: [Aries, Cancer, Libra, Capricorn]}
  D30:
    id: vargas.d30
    source: bphs 6.27
    name: Trimshamsha
    read_for: misfortune
    spans:
      - [[5, Aries], [5, Aquarius], [8, Sagittarius], [7, Gemini], [5, Libra]]
      - [[5, Taurus], [7, Virgo], [8, Pisces], [5, Capricorn], [5, Scorpio]]
  D40: {id: vargas.d40, source: bphs 6.29, name: Khavedamsha, read_for: good and ill, first_sign: [Aries, Libra]}
  D45: {id: vargas.d45, source: bphs 6.31, name: Akshavedamsha, read_for: all matters, first_sign: [Aries, Leo, Sagittarius]}
  D60: {id: vargas.d60, source: bphs 6.33, name: Shashtyamsha, read_for: all matters, first_house: [1]}

vimshopaka:
  id: vargas.vimshopaka
  source: bphs 7.17-26
  points: {own: 20, great_friend: 18, friend: 15, neutral: 10, enemy: 7, great_enemy: 5}
  schemes:
    shadvarga: {D1: 6, D2: 2, D3: 4, D9: 5, D12: 2, D30: 1}
    saptavarga: {D1: 5, D2: 2, D3: 3, D7: 2.5, D9: 4.5, D12: 2, D30: 1}
    dashavarga: {D1: 3, D2: 1.5, D3: 1.5, D7: 1.5, D9: 1.5, D10: 1.5, D12: 1.5, D16: 1.5, D30: 1.5, D60: 5}
    shodashavarga: {D1: 3.5, D2: 1, D3: 1, D4: 0.5, D7: 0.5, D9: 3, D10: 0.5, D12: 0.5, D16: 2, D20: 0.5, D24: 0.5, D27: 0.5, D30: 1, D40: 0.5, D45: 0.5, D60: 4}
