# Jaimini Sutras 1.3 and 1.4: the arudha lagna and the upapada, with sign aspects. Model-written from the Sanskrit.
format: 2
rules:
  jaimini_sutras.1.3.eleventh_occupied:
    statement: People prosper when the 11th from the arudha lagna holds a graha and is aspected by one.
    when: 11 from arudha_lagna has grahas and 11 from arudha_lagna sign_aspected_by grahas
    effects:
      - {about: wealth.savings, tone: favourable, says: prosperity, for: wealth}
    source: jaimini_sutras 1.3.1-2
    tier: canonical
  jaimini_sutras.1.3.fair_gain:
    statement: Benefics in or aspecting the 11th from the arudha lagna bring gain by fair means.
    when: 11 from arudha_lagna has benefics or 11 from arudha_lagna sign_aspected_by benefics
    effects:
      - {about: wealth.income, tone: favourable, says: gains by fair means, for: income}
    source: jaimini_sutras 1.3.1-3
    tier: canonical
  jaimini_sutras.1.3.irregular_gain:
    statement: Malefics in or aspecting the 11th from the arudha lagna bring gain by irregular means.
    when: 11 from arudha_lagna has malefics or 11 from arudha_lagna sign_aspected_by malefics
    effects:
      - {about: wealth.source, tone: mixed, says: gains by irregular means, never: accusation}
    source: jaimini_sutras 1.3.1-2,4
    tier: canonical
  jaimini_sutras.1.3.marked_gain:
    statement: Gains are especially marked when a planet in or aspecting the 11th from the arudha lagna is exalted or in its own sign.
    when: any(g in planets, g is dignified and (g in 11 from arudha_lagna or g sign_aspects 11 from arudha_lagna))
    effects:
      - {about: wealth.income, tone: favourable, says: especially large gains, for: income}
    source: jaimini_sutras 1.3.1-2,5
    tier: canonical
  jaimini_sutras.1.3.heavy_spending:
    statement: A graha in or aspecting the 12th from the arudha lagna makes spending heavy.
    when: 12 from arudha_lagna has grahas or 12 from arudha_lagna sign_aspected_by grahas
    effects:
      - {about: wealth.losses, tone: unfavourable, says: heavy spending, against: low_expenses}
    source: jaimini_sutras 1.3.1,6
    tier: canonical
  jaimini_sutras.1.3.loss_to_state:
    statement: The Sun, Rahu and Venus in the 12th from the arudha lagna bring expense on account of the state.
    when: all (Sun, Rahu, Venus) in 12 from arudha_lagna
    effects:
      - {about: wealth.losses, tone: unfavourable, says: money lost to the state, against: [keeping_money, light_taxes]}
      - {about: litigation.authority, tone: unfavourable, says: payments demanded by the authorities, against: [no_official_trouble, light_taxes]}
    source: jaimini_sutras 1.3.1,6-7
    tier: canonical
  jaimini_sutras.1.3.loss_to_kin:
    statement: Mercury in the 12th from the arudha lagna brings expense through relatives or disputes.
    when: Mercury in 12 from arudha_lagna
    effects:
      - {about: wealth.losses, tone: unfavourable, says: spending caused by kin or disputes, against: low_expenses}
      - {about: litigation.disputes, tone: unfavourable, says: costly disputes, against: no_disputes}
      - {about: progeny.relatives, tone: unfavourable, says: expense on account of relatives, for: family_duty, against: low_expenses}
    source: jaimini_sutras 1.3.1,6,9
    tier: canonical
  jaimini_sutras.1.3.loss_to_tax:
    statement: With Jupiter in the 12th from the arudha lagna, money goes out in taxes.
    when: Jupiter in 12 from arudha_lagna
    effects:
      - {about: wealth.losses, tone: unfavourable, says: money paid out in taxes, against: light_taxes}
    source: jaimini_sutras 1.3.1,6,10
    tier: canonical
  jaimini_sutras.1.3.loss_to_siblings:
    statement: Mars and Saturn in the 12th from the arudha lagna bring expense through siblings.
    when: all (Mars, Saturn) in 12 from arudha_lagna
    effects:
      - {about: wealth.losses, tone: unfavourable, says: spending caused by siblings, against: low_expenses}
      - {about: progeny.siblings, tone: unfavourable, says: expense on a sibling's account, for: family_duty, against: low_expenses}
    source: jaimini_sutras 1.3.1,6,11
    tier: canonical
  jaimini_sutras.1.3.gain_from_state:
    statement: The Sun, Rahu and Venus in the 11th from the arudha lagna bring gain from the state.
    when: all (Sun, Rahu, Venus) in 11 from arudha_lagna
    effects:
      - {about: wealth.source, tone: favourable, says: income from the state, for: state_income}
    source: jaimini_sutras 1.3.2,6-7,12
    tier: canonical
  jaimini_sutras.1.3.gain_from_kin:
    statement: Mercury in the 11th from the arudha lagna brings gain through relatives or disputes.
    when: Mercury in 11 from arudha_lagna
    effects:
      - {about: wealth.source, tone: favourable, says: gain through relatives, for: money_from_kin}
      - {about: litigation.disputes, tone: favourable, says: gain from a dispute, for: winning_suit}
    source: jaimini_sutras 1.3.2,6,9,12
    tier: canonical
  jaimini_sutras.1.3.gain_from_tax:
    statement: With Jupiter in the 11th from the arudha lagna, money comes in from taxes and dues.
    when: Jupiter in 11 from arudha_lagna
    effects:
      - {about: wealth.source, tone: favourable, says: income from taxes or dues, for: money_source}
    source: jaimini_sutras 1.3.2,6,10,12
    tier: canonical
  jaimini_sutras.1.3.gain_from_siblings:
    statement: Mars and Saturn in the 11th from the arudha lagna bring gain through siblings.
    when: all (Mars, Saturn) in 11 from arudha_lagna
    effects:
      - {about: wealth.source, tone: favourable, says: gain through siblings, for: [money_from_kin, sibling_help]}
      - {about: progeny.siblings, tone: favourable, says: a sibling who brings gain, for: sibling_help}
    source: jaimini_sutras 1.3.2,6,11-12
    tier: canonical
  jaimini_sutras.1.3.node_seventh:
    statement: Rahu or Ketu in the 7th from the arudha lagna is said to give stomach disorders.
    when: any nodes in 7 from arudha_lagna
    effects:
      - {about: health.digestion, tone: unfavourable, says: stomach complaints, against: digestion}
    source: jaimini_sutras 1.3.1,13
    tier: canonical
  jaimini_sutras.1.3.ketu_seventh:
    statement: Ketu in the 7th from the arudha lagna brings on the marks of age early.
    when: Ketu in 7 from arudha_lagna
    effects:
      - {about: personality.appearance, tone: unfavourable, says: early signs of age, for: features, until_age: 40}
    source: jaimini_sutras 1.3.1,13-14
    tier: canonical
  jaimini_sutras.1.3.benefics_seventh:
    statement: The Moon, Jupiter or Venus in the 7th from the arudha lagna makes a person prosperous.
    when: any (Moon, Jupiter, Venus) in 7 from arudha_lagna
    effects:
      - {about: wealth.savings, tone: favourable, says: prosperity, for: wealth}
    source: jaimini_sutras 1.3.1,13,15
    tier: canonical
  jaimini_sutras.1.3.exalted_seventh:
    statement: An exalted planet in the 7th from the arudha lagna also gives prosperity.
    when: 7 from arudha_lagna has (planets is exalted)
    effects:
      - {about: wealth.savings, tone: favourable, says: affluence, for: [wealth, great_wealth]}
    source: jaimini_sutras 1.3.1,13,15-16
    tier: canonical
  jaimini_sutras.1.3.darapada_well:
    statement: The arudha of the 7th in a kendra or trine from the arudha lagna gives prosperity.
    when: arudha(7) in (kendra, trikona) from arudha_lagna
    effects:
      - {about: wealth.savings, tone: favourable, says: prosperity, for: wealth}
    source: jaimini_sutras 1.3.1,18
    tier: canonical
  jaimini_sutras.1.3.darapada_ill:
    statement: The arudha of the 7th in the 6th, 8th or 12th from the arudha lagna works against prosperity.
    when: arudha(7) in dusthana from arudha_lagna
    effects:
      - {about: wealth.hardship, tone: unfavourable, says: little prosperity, against: wealth}
    source: jaimini_sutras 1.3.1,18-19
    tier: canonical
  jaimini_sutras.1.3.couple_friends:
    statement: Spouses are friends when the arudha of the 7th is in a kendra, a trine, the 3rd or the 11th from the arudha lagna.
    when: arudha(7) in (kendra, trikona, 3, 11) from arudha_lagna
    effects:
      - {about: marriage.harmony, tone: favourable, says: friendship between the partners, for: [marital_affection, marital_peace]}
    source: jaimini_sutras 1.3.18,20-21
    tier: canonical
  jaimini_sutras.1.3.couple_at_odds:
    statement: Spouses are at odds when the arudha of the 7th is in the 6th, 8th or 12th from the arudha lagna.
    when: arudha(7) in dusthana from arudha_lagna
    effects:
      - {about: marriage.harmony, tone: unfavourable, says: antagonism between the partners, against: marital_peace}
    source: jaimini_sutras 1.3.18,20-21
    tier: canonical
  jaimini_sutras.1.3.three_lagnas:
    statement: One graha aspecting the lagna, the hora lagna and the ghati lagna makes a ruler.
    when: any(g in grahas, g sign_aspects Lagna and g sign_aspects hora_lagna and g sign_aspects ghati_lagna)
    effects:
      - {about: career.leadership, tone: favourable, says: high authority, for: authority}
    source: jaimini_sutras 1.3.24
    tier: canonical
  jaimini_sutras.1.3.vehicles:
    statement: Venus and the Moon in mutual sign aspect, or one in the 3rd from the other, give vehicles.
    when: Venus sign_aspects Moon or Venus in 3 from Moon or Moon in 3 from Venus
    effects:
      - {about: property.vehicles, tone: favourable, says: owning vehicles, for: vehicle}
    source: jaimini_sutras 1.3.28
    tier: canonical
  jaimini_sutras.1.3.insignia:
    statement: Venus and the Moon in the 4th from the atmakaraka give ceremonial music and the emblems of royalty.
    when: all (Venus, Moon) in 4 from atmakaraka
    effects:
      - {about: career.reputation, tone: favourable, says: the honours and trappings of high office, for: [recognition, high_rank]}
    source: jaimini_sutras 1.3.45
    tier: canonical
  jaimini_sutras.1.4.renunciation:
    statement: When the 2nd from the upapada is a malefic's sign and holds a malefic, the Sun not counting as one, a person may renounce married life.
    when: 2 from upapada in owned_by(Mars, Saturn) and 2 from upapada has malefics except Sun
    effects:
      - {about: spirituality.renunciation, tone: mixed, says: a turn to the renunciant's life, for: renunciation}
    source: jaimini_sutras 1.4.1-3
    tier: canonical
    cancellations:
      benefic:
        statement: A benefic occupies or aspects that sign.
        when: 2 from upapada has benefics or 2 from upapada sign_aspected_by benefics
        source: jaimini_sutras 1.4.4
  jaimini_sutras.1.4.exalted_second:
    statement: An exalted planet in the 2nd from the upapada gives several marriages.
    when: 2 from upapada has (planets is exalted)
    effects:
      - {about: marriage.remarriage, tone: mixed, says: more than one marriage, for: second_marriage}
    source: jaimini_sutras 1.4.1-2,6
    tier: canonical
  jaimini_sutras.1.4.gemini_second:
    statement: Gemini as the 2nd from the upapada also gives several marriages.
    when: 2 from upapada in Gemini
    effects:
      - {about: marriage.remarriage, tone: mixed, says: more than one marriage, for: second_marriage}
    source: jaimini_sutras 1.4.1-2,6-7
    tier: canonical
  jaimini_sutras.1.4.beautiful_spouse:
    statement: A benefic's link with the 2nd from the upapada gives a beautiful spouse.
    when: 2 from upapada has benefics or 2 from upapada sign_aspected_by benefics
    effects:
      - {about: marriage.spouse, tone: favourable, says: a good-looking spouse, for: spouse_looks}
    source: jaimini_sutras 1.4.1-2,11
    tier: canonical
  jaimini_sutras.1.4.spouse_bleeding:
    statement: Venus and Ketu in the 2nd from the upapada are said to give the spouse a bleeding disorder.
    when: all (Venus, Ketu) in 2 from upapada
    effects:
      - {about: marriage.spouse_wellbeing, tone: unfavourable, says: a spouse prone to heavy bleeding, never: alarming}
    source: jaimini_sutras 1.4.1-2,13
    tier: canonical
    cancellations:
      benefic:
        statement: Another benefic occupies or aspects that sign.
        when: 2 from upapada has benefics except Venus or 2 from upapada sign_aspected_by benefics
        source: jaimini_sutras 1.4.22
  jaimini_sutras.1.4.spouse_bones:
    statement: Mercury and Ketu in the 2nd from the upapada are said to give the spouse wasting of the bones, and stoutness.
    when: all (Mercury, Ketu) in 2 from upapada
    effects:
      - {about: marriage.spouse_wellbeing, tone: unfavourable, says: a spouse whose bones need care, against: spouse_health}
      - {about: marriage.spouse, tone: mixed, says: a spouse of full build, for: stout_spouse}
    source: jaimini_sutras 1.4.1-2,14,16
    tier: canonical
    cancellations:
      benefic:
        statement: Another benefic occupies or aspects that sign.
        when: 2 from upapada has benefics except Mercury or 2 from upapada sign_aspected_by benefics
        source: jaimini_sutras 1.4.22
  jaimini_sutras.1.4.spouse_fever:
    statement: Saturn, the Sun and Rahu in the 2nd from the upapada are said to give the spouse a fever deep in the bones.
    when: all (Saturn, Sun, Rahu) in 2 from upapada
    effects:
      - {about: marriage.spouse_wellbeing, tone: unfavourable, says: a spouse prone to deep-seated fever, never: alarming}
    source: jaimini_sutras 1.4.1-2,15
    tier: canonical
    cancellations:
      benefic:
        statement: A benefic occupies or aspects that sign.
        when: 2 from upapada has benefics or 2 from upapada sign_aspected_by benefics
        source: jaimini_sutras 1.4.22
  jaimini_sutras.1.4.spouse_nose:
    statement: Saturn and Mars in the 2nd from the upapada, in a sign of Mercury or Mars, are said to give the spouse a disease of the nose.
    when: all (Saturn, Mars) in 2 from upapada and 2 from upapada in owned_by(Mercury, Mars)
    effects:
      - {about: marriage.spouse_wellbeing, tone: unfavourable, says: a spouse with nasal trouble, against: spouse_health}
    source: jaimini_sutras 1.4.1-2,17-18
    tier: canonical
    cancellations:
      benefic:
        statement: A benefic occupies or aspects that sign.
        when: 2 from upapada has benefics or 2 from upapada sign_aspected_by benefics
        source: jaimini_sutras 1.4.22
  jaimini_sutras.1.4.spouse_ears:
    statement: Jupiter and Saturn in the 2nd from the upapada are said to give the spouse ear disease.
    when: all (Jupiter, Saturn) in 2 from upapada
    effects:
      - {about: marriage.spouse_wellbeing, tone: unfavourable, says: a spouse with ear trouble, against: spouse_health}
    source: jaimini_sutras 1.4.1-2,19
    tier: canonical
    cancellations:
      benefic:
        statement: Another benefic occupies or aspects that sign.
        when: 2 from upapada has benefics except Jupiter or 2 from upapada sign_aspected_by benefics
        source: jaimini_sutras 1.4.22
  jaimini_sutras.1.4.spouse_teeth:
    statement: Jupiter and Rahu in the 2nd from the upapada are said to give the spouse bad teeth.
    when: all (Jupiter, Rahu) in 2 from upapada
    effects:
      - {about: marriage.spouse_wellbeing, tone: unfavourable, says: a spouse with dental trouble, against: spouse_health}
    source: jaimini_sutras 1.4.1-2,20
    tier: canonical
    cancellations:
      benefic:
        statement: Another benefic occupies or aspects that sign.
        when: 2 from upapada has benefics except Jupiter or 2 from upapada sign_aspected_by benefics
        source: jaimini_sutras 1.4.22
  jaimini_sutras.1.4.spouse_legs:
    statement: Saturn and Rahu in Virgo or Libra, as the 2nd from the upapada, are said to give the spouse illness or trouble in walking.
    when: all (Saturn, Rahu) in 2 from upapada and 2 from upapada in (Virgo, Libra)
    effects:
      - {about: marriage.spouse_wellbeing, tone: unfavourable, says: a spouse with ill health or trouble in walking, against: spouse_health}
    source: jaimini_sutras 1.4.1-2,21
    tier: canonical
    cancellations:
      benefic:
        statement: A benefic occupies or aspects that sign.
        when: 2 from upapada has benefics or 2 from upapada sign_aspected_by benefics
        source: jaimini_sutras 1.4.22
