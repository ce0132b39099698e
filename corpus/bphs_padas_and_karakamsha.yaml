# BPHS 29, 30 and 33: what they add to Jaimini on the padas and the karakamsha. Model-written from the Sanskrit.
format: 2
rules:
  bphs.29.all_aspect_eleventh:
    statement: When every planet aspects the 11th from the arudha lagna, one is a ruler or a ruler's equal.
    when: all planets sign_aspects 11 from arudha_lagna
    effects:
      - {about: career.leadership, tone: favourable, says: very high authority, for: authority}
    source: bphs 29.11
    tier: canonical
  bphs.29.unhindered_gain:
    statement: If a graha aspects the 11th from the arudha lagna and none aspects the 12th, gains always come without hindrance.
    when: 11 from arudha_lagna sign_aspected_by grahas and 12 from arudha_lagna not sign_aspected_by grahas
    effects:
      - {about: wealth.income, tone: favourable, says: "steady, unhindered gains", for: [income, steady_income]}
    source: bphs 29.12
    tier: canonical
  bphs.29.good_spending:
    statement: A benefic in or aspecting the 12th from the arudha lagna sends money out by good channels.
    when: 12 from arudha_lagna has benefics or 12 from arudha_lagna sign_aspected_by benefics
    effects:
      - {about: wealth.losses, tone: mixed, says: ample spending on good ends, for: worthy_spending}
    source: bphs 29.16-17
    tier: canonical
  bphs.29.bad_spending:
    statement: A malefic in or aspecting the 12th from the arudha lagna sends money out by bad channels.
    when: 12 from arudha_lagna has malefics or 12 from arudha_lagna sign_aspected_by malefics
    effects:
      - {about: wealth.losses, tone: unfavourable, says: spending on unwise ends, against: low_expenses}
    source: bphs 29.16-17
    tier: canonical
  bphs.29.quarrel_costs:
    statement: Mercury in the 12th from the arudha lagna, aspected by a malefic, brings expense through quarrels.
    when: Mercury in 12 from arudha_lagna and Mercury sign_aspected_by malefics
    effects:
      - {about: litigation.disputes, tone: unfavourable, says: quarrels that cost money, against: no_disputes}
      - {about: wealth.losses, tone: unfavourable, says: money spent on disputes, against: [low_expenses, no_disputes]}
    source: bphs 29.19
    tier: canonical
  bphs.29.ketu_seventh_afflicted:
    statement: Ketu in the 7th from the arudha lagna, joined or aspected by a malefic, makes a daring person who greys and looks old.
    when: Ketu in 7 from arudha_lagna and (Ketu with malefics or Ketu sign_aspected_by malefics except nodes)
    effects:
      - {about: personality.courage, tone: mixed, says: daring, for: courage}
      - {about: personality.appearance, tone: mixed, says: grey hair and an older look, for: features, against: hair}
    source: bphs 29.24
    tier: canonical
  bphs.29.benefics_second:
    statement: Jupiter, Venus or the Moon gives prosperity in the 2nd from the arudha lagna, just as in the 7th.
    when: any (Jupiter, Venus, Moon) in 2 from arudha_lagna
    effects:
      - {about: wealth.savings, tone: favourable, says: prosperity, for: wealth}
    source: bphs 29.25,27
    tier: canonical
  bphs.29.exalted_second:
    statement: Any exalted planet in the 2nd from the arudha lagna gives prosperity and a good name.
    when: 2 from arudha_lagna has (planets is exalted)
    effects:
      - {about: wealth.savings, tone: favourable, says: prosperity, for: wealth}
      - {about: career.reputation, tone: favourable, says: a good name, for: good_name}
    source: bphs 29.26-27
    tier: canonical
  bphs.29.mercury_second:
    statement: Mercury in the 2nd from the arudha lagna gives rule over a whole country.
    when: Mercury in 2 from arudha_lagna
    effects:
      - {about: career.leadership, tone: favourable, says: wide authority, for: authority}
    source: bphs 29.30
    tier: canonical
  bphs.29.venus_second:
    statement: Venus in the 2nd from the arudha lagna makes a poet and debater.
    when: Venus in 2 from arudha_lagna
    effects:
      - {about: education.letters, tone: favourable, says: a gift for poetry and debate, for: [writing, debate]}
    source: bphs 29.30
    tier: canonical
  bphs.29.children_pada_well:
    statement: The arudha of the 5th in a kendra or trine from the arudha lagna gives friendship with one's children.
    when: arudha(5) in (kendra, trikona) from arudha_lagna
    effects:
      - {about: progeny.children_wellbeing, tone: favourable, says: friendship with the children, for: child_bond}
    source: bphs 29.34-35
    tier: canonical
  bphs.29.children_pada_ill:
    statement: The arudha of the 5th in the 6th, 8th or 12th from the arudha lagna sets parent and children at odds.
    when: arudha(5) in dusthana from arudha_lagna
    effects:
      - {about: progeny.children_wellbeing, tone: unfavourable, says: friction with the children, against: child_bond}
    source: bphs 29.34-35
    tier: canonical
  bphs.30.upapada_benefic:
    statement: The upapada in a benefic's sign, joined or aspected by a benefic, gives full happiness from spouse and children.
    when: upapada in owned_by(benefics) and (upapada has benefics or upapada sign_aspected_by benefics)
    effects:
      - {about: marriage.harmony, tone: favourable, says: full happiness in marriage, for: married_happiness}
      - {about: progeny.children_wellbeing, tone: favourable, says: joy from children, for: joy_from_children}
    source: bphs 30.3-4
    tier: canonical
  bphs.30.second_benefic:
    statement: When the 2nd from the upapada is a benefic's sign, and benefics both occupy and aspect it, spouse and children bring happiness.
    when: 2 from upapada in owned_by(benefics) and 2 from upapada has benefics and 2 from upapada sign_aspected_by benefics
    effects:
      - {about: marriage.harmony, tone: favourable, says: happiness with the spouse, for: married_happiness}
      - {about: progeny.children_wellbeing, tone: favourable, says: happiness from children, for: joy_from_children}
    source: bphs 30.3-4,7
    tier: canonical
  bphs.30.upapada_gemini:
    statement: The upapada in Gemini gives several marriages.
    when: upapada in Gemini
    effects:
      - {about: marriage.remarriage, tone: mixed, says: more than one marriage, for: second_marriage}
    source: bphs 30.10
    tier: canonical
  bphs.30.lord_exalted:
    statement: If the lord of the upapada or Venus, the fixed significator of the spouse, is exalted, the spouse comes from a distinguished family.
    when: lord(upapada) is exalted or Venus is exalted
    effects:
      - {about: marriage.spouse, tone: favourable, says: a spouse from a distinguished family, for: spouse_means}
    source: bphs 30.14
    tier: canonical
  bphs.30.lord_debilitated:
    statement: If the lord of the upapada or Venus, the fixed significator of the spouse, is debilitated, the spouse's family is undistinguished.
    when: lord(upapada) is debilitated or Venus is debilitated
    effects:
      - {about: marriage.spouse, tone: mixed, says: a spouse from a modest background, against: spouse_means}
    source: bphs 30.14
    tier: canonical
  bphs.30.upapada_fine_spouse:
    statement: A benefic's link with the upapada gives a beautiful spouse of good qualities.
    when: upapada has benefics or upapada sign_aspected_by benefics
    effects:
      - {about: marriage.spouse, tone: favourable, says: a good-looking spouse of fine character, for: [spouse_looks, spouse_character]}
    source: bphs 30.15
    tier: canonical
  bphs.30.saturn_rahu_second:
    statement: Saturn and Rahu in the 2nd from the upapada can bring parting from the spouse because of slander.
    when: all (Saturn, Rahu) in 2 from upapada
    effects:
      - {about: marriage.separation, tone: unfavourable, says: a risk of parting, against: lasting_marriage}
      - {about: litigation.scandal, tone: unfavourable, says: talk that harms the marriage, against: [no_blame, marital_peace]}
    source: bphs 30.16
    tier: canonical
    cancellations:
      benefic:
        statement: A benefic joins or aspects them.
        when: 2 from upapada has benefics or 2 from upapada sign_aspected_by benefics
        source: bphs 30.22
  bphs.30.leo_upapada_moon:
    statement: The upapada in Leo, joined or aspected by the Moon, gives few children.
    when: upapada in Leo and (upapada has Moon or upapada sign_aspected_by Moon)
    effects:
      - {about: progeny.children, tone: unfavourable, says: few children, against: large_family}
    source: bphs 30.29
    tier: canonical
  bphs.30.many_siblings:
    statement: The Moon, Jupiter, Mercury or Mars in the 3rd or 11th from the arudha lagna gives many strong and spirited siblings.
    when: any (Moon, Jupiter, Mercury, Mars) in (3, 11) from arudha_lagna
    effects:
      - {about: progeny.siblings, tone: favourable, says: many strong and spirited siblings, for: many_siblings}
    source: bphs 30.31,33-34
    tier: canonical
  bphs.30.ketu_sisters:
    statement: Ketu in the 3rd or 11th from the arudha lagna gives much happiness from sisters.
    when: Ketu in (3, 11) from arudha_lagna
    effects:
      - {about: progeny.siblings, tone: favourable, says: much happiness from sisters, for: sibling_bond}
    source: bphs 30.31,36
    tier: canonical
  bphs.30.mercury_in_arudha:
    statement: Mercury in the arudha lagna gives rule over a whole country.
    when: Mercury in arudha_lagna
    effects:
      - {about: career.leadership, tone: favourable, says: wide authority, for: authority}
    source: bphs 30.39
    tier: canonical
  bphs.30.jupiter_in_arudha:
    statement: Jupiter in the arudha lagna gives knowledge of every subject.
    when: Jupiter in arudha_lagna
    effects:
      - {about: education.scholarship, tone: favourable, says: all-round knowledge, for: education}
    source: bphs 30.39
    tier: canonical
  bphs.30.venus_in_arudha:
    statement: With Venus in the arudha lagna, one is a poet and debater.
    when: Venus in arudha_lagna
    effects:
      - {about: education.letters, tone: favourable, says: a gift for poetry and debate, for: [writing, debate]}
    source: bphs 30.39
    tier: canonical
  bphs.30.benefic_second_from_padas:
    statement: A benefic in the 2nd from the upapada or the arudha lagna makes an intelligent owner of wealth of every kind.
    when: any benefics in 2 from (upapada, arudha_lagna)
    effects:
      - {about: wealth.savings, tone: favourable, says: wealth of every kind, for: wealth}
      - {about: education.intelligence, tone: favourable, says: intelligence, for: intelligence}
    source: bphs 30.40
    tier: canonical
  bphs.33.taurus_cattle:
    statement: With the atmakaraka in the navamsa of Taurus, four-footed animals bring happiness.
    when: karakamsha in Taurus
    effects:
      - {about: career.agriculture, tone: favourable, says: happiness from livestock, never: antique}
    source: bphs 33.3
    tier: canonical
    cancellations:
      malefic:
        statement: A malefic aspects the karakamsha.
        when: D9(karakamsha) sign_aspected_by malefics
        source: bphs 33.8
  bphs.33.libra_cloth:
    statement: A Libra karakamsha makes a merchant who is skilled at making cloth and the like.
    when: karakamsha in Libra
    effects:
      - {about: career.business, tone: favourable, says: a merchant's calling, for: business}
      - {about: career.technical, tone: favourable, says: skill in making textiles, never: antique}
    source: bphs 33.5
    tier: canonical
    cancellations:
      malefic:
        statement: A malefic aspects the karakamsha.
        when: D9(karakamsha) sign_aspected_by malefics
        source: bphs 33.8
  bphs.33.capricorn_gains:
    statement: A Capricorn karakamsha brings gain from water creatures, birds, conch, pearl and coral.
    when: karakamsha in Capricorn
    effects:
      - {about: wealth.source, tone: favourable, says: gain from birds and the produce of the sea, never: antique}
      - {about: property.valuables, tone: favourable, says: pearls and coral, for: valuables}
    source: bphs 33.6-7
    tier: canonical
    cancellations:
      malefic:
        statement: A malefic aspects the karakamsha.
        when: D9(karakamsha) sign_aspected_by malefics
        source: bphs 33.8
  bphs.33.benefics_in_angles:
    statement: Benefics in the kendras or trines from the karakamsha, free of malefics, give wealth and learning.
    when: any D9(benefics) in (kendra, trikona) from karakamsha and no D9(malefics) in (kendra, trikona) from karakamsha
    effects:
      - {about: wealth.savings, tone: favourable, says: wealth, for: wealth}
      - {about: education.learning, tone: favourable, says: learning, for: education}
    source: bphs 33.10
    tier: canonical
  bphs.33.mercury_strong:
    statement: A strong Mercury in the karakamsha gives skill in arts, crafts and trade, with intelligence and learning.
    when: D9(Mercury) in karakamsha and Mercury is strong
    effects:
      - {about: career.arts, tone: favourable, says: skill in arts and crafts, for: [arts, design]}
      - {about: career.business, tone: favourable, says: skill in trade, for: business}
      - {about: education.intelligence, tone: favourable, says: intelligence, for: intelligence}
      - {about: education.learning, tone: favourable, says: learning, for: education}
    source: bphs 33.15
    tier: canonical
  bphs.33.saturn_family_work:
    statement: With Saturn in the karakamsha, one follows the work customary in the family.
    when: D9(Saturn) in karakamsha
    effects:
      - {about: career.profession, tone: mixed, says: following the family's line of work, for: family_occupation}
    source: bphs 33.17
    tier: canonical
  bphs.33.sun_rahu_snakes:
    statement: The Sun and Rahu in the karakamsha are said to bring a risk from snakes.
    when: all D9(Sun, Rahu) in karakamsha
    effects:
      - {about: health.injury, tone: unfavourable, says: a need for care around snakes, never: antique}
    source: bphs 33.19
    tier: canonical
    cancellations:
      benefic:
        statement: A benefic aspects them.
        when: D9(karakamsha) sign_aspected_by benefics
        source: bphs 33.19
  bphs.33.ketu_initiate:
    statement: Ketu in the karakamsha, aspected by Venus, makes an initiate.
    when: D9(Ketu) in karakamsha and D9(karakamsha) sign_aspected_by Venus
    effects:
      - {about: spirituality.devotion, tone: favourable, says: initiation into a religious practice, for: [spiritual_practice, guru]}
    source: bphs 33.25-26
    tier: canonical
  bphs.33.second_venus_mars:
    statement: When the 2nd from the karakamsha belongs to Venus or Mars, one is drawn to other people's partners.
    when: 2 from karakamsha in owned_by(Venus, Mars)
    effects:
      - {about: marriage.romance, tone: unfavourable, says: attraction to people already attached, never: accusation}
    source: bphs 33.30
    tier: canonical
    cancellations:
      ketu:
        statement: Ketu is in that sign in the navamsa.
        when: D9(Ketu) in 2 from karakamsha
        source: bphs 33.31
  bphs.33.rahu_second:
    statement: Rahu in the 2nd from the karakamsha drains wealth.
    when: D9(Rahu) in 2 from karakamsha
    effects:
      - {about: wealth.losses, tone: unfavourable, says: money draining away, against: [keeping_money, savings]}
    source: bphs 33.31
    tier: canonical
  bphs.33.benefic_sixth:
    statement: A benefic in the 6th from the karakamsha makes a person idle.
    when: D9(6 from karakamsha) has benefics
    effects:
      - {about: personality.temperament, tone: unfavourable, says: a tendency to idleness, against: diligence}
    source: bphs 33.46
    tier: canonical
  bphs.33.spouse_venus:
    statement: Venus in the 7th from the karakamsha gives a passionate spouse.
    when: D9(Venus) in 7 from karakamsha
    effects:
      - {about: marriage.spouse, tone: favourable, says: a passionate spouse, for: intimacy}
    source: bphs 33.47
    tier: canonical
  bphs.33.jupiter_sun_ninth:
    statement: With Jupiter and the Sun in or aspecting the 9th from the karakamsha, one opposes teachers and does not heed them.
    when: all(g in (Jupiter, Sun), D9(g) in 9 from karakamsha or D9(9 from karakamsha) sign_aspected_by g)
    effects:
      - {about: spirituality.teacher, tone: unfavourable, says: disregard for a teacher's word, against: guru}
    source: bphs 33.53
    tier: canonical
  bphs.33.mercury_moon_ninth:
    statement: Mercury and the Moon in or aspecting the 9th from the karakamsha are said to bring confinement through an affair with another's spouse.
    when: all(g in (Mercury, Moon), D9(g) in 9 from karakamsha or D9(9 from karakamsha) sign_aspected_by g)
    effects:
      - {about: marriage.romance, tone: unfavourable, says: an affair that brings trouble, never: accusation}
      - {about: litigation.confinement, tone: unfavourable, says: a risk of being confined over an affair, never: accusation}
    source: bphs 33.55
    tier: canonical
  bphs.33.benefic_tenth:
    statement: A benefic in or aspecting the 10th from the karakamsha gives lasting wealth, depth, strength and intelligence.
    when: D9(10 from karakamsha) has benefics or D9(10 from karakamsha) sign_aspected_by benefics
    effects:
      - {about: wealth.savings, tone: favourable, says: lasting wealth, for: [wealth, lasting_wealth]}
      - {about: personality.temperament, tone: favourable, says: depth of character, for: good_nature}
      - {about: education.intelligence, tone: favourable, says: intelligence, for: intelligence}
      - {about: health.vitality, tone: favourable, says: strength, for: energy}
    source: bphs 33.57
    tier: canonical
  bphs.33.malefic_tenth:
    statement: A malefic in or aspecting the 10th from the karakamsha brings losses in business and little happiness from the father.
    when: D9(10 from karakamsha) has malefics or D9(10 from karakamsha) sign_aspected_by malefics
    effects:
      - {about: career.business, tone: unfavourable, says: losses in business, against: business_profit}
      - {about: progeny.father, tone: unfavourable, says: little happiness from the father, against: father_bond}
    source: bphs 33.58
    tier: canonical
  bphs.33.mercury_venus_tenth:
    statement: Mercury and Venus in or aspecting the 10th from the karakamsha give large profits in business and great deeds.
    when: all(g in (Mercury, Venus), D9(g) in 10 from karakamsha or D9(10 from karakamsha) sign_aspected_by g)
    effects:
      - {about: career.business, tone: favourable, says: large profits in business, for: business_profit}
      - {about: career.status, tone: favourable, says: notable achievements, for: career_success}
    source: bphs 33.59
    tier: canonical
  bphs.33.luminaries_jupiter_tenth:
    statement: When the Sun, the Moon and Jupiter each occupy or aspect the 10th from the karakamsha, one attains rule.
    when: all(g in (Sun, Moon, Jupiter), D9(g) in 10 from karakamsha or D9(10 from karakamsha) sign_aspected_by g)
    effects:
      - {about: career.leadership, tone: favourable, says: high authority, for: authority}
    source: bphs 33.60
    tier: canonical
  bphs.33.benefic_eleventh:
    statement: A benefic in or aspecting the 11th from the karakamsha gives happiness from siblings and gain in every undertaking.
    when: D9(11 from karakamsha) has benefics or D9(11 from karakamsha) sign_aspected_by benefics
    effects:
      - {about: progeny.siblings, tone: favourable, says: happiness from siblings, for: sibling_bond}
      - {about: wealth.income, tone: favourable, says: gain in every undertaking, for: income}
    source: bphs 33.61
    tier: canonical
  bphs.33.malefic_eleventh:
    statement: A malefic in the 11th from the karakamsha makes a famous, valiant person who gains by doubtful means.
    when: D9(11 from karakamsha) has malefics
    effects:
      - {about: wealth.source, tone: mixed, says: gains by doubtful means, never: accusation}
      - {about: career.reputation, tone: favourable, says: fame, for: fame}
      - {about: personality.courage, tone: favourable, says: valour, for: courage}
    source: bphs 33.62
    tier: canonical
  bphs.33.benefic_twelfth_spending:
    statement: With a benefic in the 12th from the karakamsha, money is spent on good things.
    when: D9(12 from karakamsha) has benefics
    effects:
      - {about: wealth.losses, tone: favourable, says: money well spent, for: worthy_spending}
    source: bphs 33.63
    tier: canonical
  bphs.33.malefic_twelfth_spending:
    statement: With a malefic in the 12th from the karakamsha, money is spent on bad things.
    when: D9(12 from karakamsha) has malefics
    effects:
      - {about: wealth.losses, tone: unfavourable, says: money ill spent, against: low_expenses}
    source: bphs 33.63
    tier: canonical
  bphs.33.ketu_twelfth_benefic:
    statement: Ketu in the 12th from the karakamsha, joined or aspected by a benefic, gives liberation and union with the divine.
    when: D9(Ketu) in 12 from karakamsha and (D9(Ketu) with benefics or D9(Ketu) sign_aspected_by benefics)
    effects:
      - {about: spirituality.liberation, tone: favourable, says: liberation and union with the divine, for: liberation}
    source: bphs 33.65
    tier: canonical
  bphs.33.ketu_twelfth_malefic:
    statement: Ketu in the 12th from the karakamsha does not give liberation when a malefic joins or aspects it.
    when: D9(Ketu) in 12 from karakamsha and (D9(Ketu) with malefics or D9(Ketu) sign_aspected_by malefics except nodes)
    effects:
      - {about: spirituality.liberation, tone: unfavourable, says: obstacles on the path to liberation, against: liberation}
    source: bphs 33.67
    tier: canonical
  bphs.33.gauri:
    statement: Ketu with the Moon in the 12th from the karakamsha makes a devotee of Gauri.
    when: all D9(Moon, Ketu) in 12 from karakamsha
    effects:
      - {about: spirituality.devotion, tone: favourable, says: devotion to the Goddess as Gauri, for: [deity, faith]}
    source: bphs 33.69
    tier: canonical
  bphs.33.lakshmi:
    statement: Ketu with Venus in the 12th from the karakamsha gives devotion to Lakshmi, and prosperity.
    when: all D9(Venus, Ketu) in 12 from karakamsha
    effects:
      - {about: spirituality.devotion, tone: favourable, says: devotion to Lakshmi, for: [deity, faith]}
      - {about: wealth.savings, tone: favourable, says: prosperity, for: wealth}
    source: bphs 33.70
    tier: canonical
  bphs.33.skanda:
    statement: Ketu with Mars in the 12th from the karakamsha makes a devotee of Skanda.
    when: all D9(Mars, Ketu) in 12 from karakamsha
    effects:
      - {about: spirituality.devotion, tone: favourable, says: devotion to Skanda, for: [deity, faith]}
    source: bphs 33.70-71
    tier: canonical
  bphs.33.astrologer:
    statement: Ketu in the karakamsha or the 5th from it makes a mathematician who is expert in astrology.
    when: D9(Ketu) in (1, 5) from karakamsha
    effects:
      - {about: spirituality.occult, tone: favourable, says: expertise in astrology, for: astrology}
      - {about: education.sciences, tone: favourable, says: skill in mathematics, for: mathematics}
    source: bphs 33.90-91
    tier: canonical
  bphs.33.rahu_mathematics:
    statement: Like Ketu, Rahu in the karakamsha or the 5th from it gives knowledge of mathematics.
    when: D9(Rahu) in (1, 5) from karakamsha
    effects:
      - {about: education.sciences, tone: favourable, says: a grasp of mathematics, for: mathematics}
    source: bphs 33.41,44
    tier: canonical
  bphs.33.ketu_twelfth_alone:
    statement: Ketu by itself in the 12th from the karakamsha, with no benefic's aspect, does not give liberation.
    when: D9(Ketu) in 12 from karakamsha and D9(Ketu) not with planets and D9(Ketu) not sign_aspected_by benefics
    effects:
      - {about: spirituality.liberation, tone: unfavourable, says: liberation that stays out of reach, against: liberation}
    source: bphs 33.65,67
    tier: canonical
