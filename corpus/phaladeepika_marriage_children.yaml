# Phaladeepika 10 and 12: marriage and children, and their timing. Model-written from the Sanskrit.
format: 2
rules:
  phaladeepika.10.seventh_supported:
    statement: Marriage goes well when the 7th from the lagna or Moon holds, or is aspected by, a benefic or its own lord.
    # The Moon always aspects the 7th from itself, so it is not counted as the benefic there.
    when: 7 influenced_by benefics or 7 from Moon influenced_by (benefics except Moon) or any(x in (Lagna, Moon), 7 from x influenced_by lord(7 from x))
    effects:
      - {about: marriage.prospects, tone: favourable, says: good prospects of marriage, for: marrying}
    source: phaladeepika 10.1
    tier: classical
  phaladeepika.10.fifth_supported:
    statement: A benefic or the house's own lord, joining or aspecting the 5th from the lagna or Moon, bodes well for children.
    when: any(x in (Lagna, Moon), 5 from x influenced_by benefics or 5 from x influenced_by lord(5 from x))
    effects:
      - {about: progeny.children, tone: favourable, says: good prospects of children, for: children}
    source: phaladeepika 10.1
    tier: classical
  phaladeepika.10.waning_moon_in_5:
    statement: A waning Moon in the 5th, with malefics in the lagna, 7th and 12th, is said to withhold spouse and children.
    when: Moon in 5 and waning and all house(1, 7, 12) has malefics
    effects:
      - {about: marriage.prospects, tone: unfavourable, says: difficulty in marrying, against: marrying}
      - {about: progeny.children, tone: unfavourable, says: difficulty in having children, against: children}
    source: phaladeepika 10.2
    tier: classical
  phaladeepika.10.sun_rahu_in_7:
    statement: The Sun and Rahu together in the 7th are said to cost money through love affairs.
    when: Sun in 7 and Rahu in 7
    effects:
      - {about: wealth.losses, tone: unfavourable, says: money lost through love affairs, never: accusation}
      - {about: marriage.romance, tone: unfavourable, says: costly attachments, against: love}
    source: phaladeepika 10.2
    tier: classical
  phaladeepika.10.mars_saturn_in_cancer_7:
    statement: Mars and Saturn in the 7th, when that house is Cancer, give a faithful and handsome spouse.
    when: all (Mars, Saturn) in 7 and 7 in Cancer
    effects:
      - {about: marriage.spouse, tone: favourable, says: "a faithful, good-looking spouse", for: [spouse_looks, spouse_character]}
    source: phaladeepika 10.3
    tier: classical
  phaladeepika.10.afflicted_venus_in_5_7_9:
    statement: Venus with a malefic in the 5th, 7th or 9th is linked with a spouse in frail health.
    when: Venus in (5, 7, 9) and Venus with malefics
    effects:
      - {about: marriage.spouse_wellbeing, tone: unfavourable, says: a spouse in delicate health, against: spouse_health}
    source: phaladeepika 10.4
    tier: classical
  phaladeepika.10.mars_saturn_opposite_venus_moon:
    statement: Mars and Saturn in the 7th from Venus and the Moon are said to withhold either marriage or children.
    when: Venus with Moon and all (Mars, Saturn) in 7 from Venus
    effects:
      - {about: marriage.prospects, tone: unfavourable, says: difficulty in marrying, against: marrying}
      - {about: progeny.children, tone: unfavourable, says: difficulty in having children, against: children}
    source: phaladeepika 10.5
    tier: classical
  phaladeepika.10.dual_lord7_and_venus:
    statement: When the 7th lord and Venus both occupy dual signs or navamsas, tradition expects two marriages.
    when: (lord(7) in dual or D9(lord(7)) in dual) and (Venus in dual or D9(Venus) in dual)
    effects:
      - {about: marriage.remarriage, tone: mixed, says: two marriages, for: second_marriage}
    source: phaladeepika 10.5
    tier: classical
  phaladeepika.10.strong_benefic_lord7:
    statement: A strong benefic ruling the 7th gives a virtuous spouse and good children.
    when: lord(7) is strong and lord(7) is benefic
    effects:
      - {about: marriage.spouse, tone: favourable, says: a virtuous spouse, for: spouse_character}
      - {about: progeny.children_wellbeing, tone: favourable, says: good children, for: child_character}
    source: phaladeepika 10.6
    tier: classical
  phaladeepika.10.malefic_own_in_7:
    statement: Even a malefic does the spouse good when it stands in its own sign in the 7th.
    when: any(g in malefics, g in 7 and g is own)
    effects:
      - {about: marriage.spouse_wellbeing, tone: favourable, says: a spouse who fares well, for: spouse_fortunes}
    source: phaladeepika 10.6
    tier: classical
  phaladeepika.10.benefic_in_7:
    statement: A benefic in the 7th brings married happiness, provided that it does not rule the 6th, 8th or 12th.
    when: any(g in benefics, g in 7 and g not rules dusthana)
    effects:
      - {about: marriage.harmony, tone: favourable, says: happiness in marriage, for: married_happiness}
    source: phaladeepika 10.6
    tier: classical
  phaladeepika.10.benefics_on_2_and_7:
    statement: A couple are fortunate when benefics occupy or aspect both the 2nd and the 7th.
    when: all house(2, 7) influenced_by benefics
    effects:
      - {about: marriage.harmony, tone: favourable, says: a fortunate life as a couple, for: married_happiness}
    source: phaladeepika 10.7
    tier: classical
  phaladeepika.10.moon_saturn_in_7:
    statement: The Moon with Saturn in the 7th is said to bring a second marriage for one of the pair, or else a life without spouse or children.
    when: Moon in 7 and Saturn in 7
    effects:
      - {about: marriage.remarriage, tone: mixed, says: a match that is a second marriage for one partner, for: second_marriage}
      - {about: marriage.prospects, tone: unfavourable, says: difficulty in marrying, against: marrying}
      - {about: progeny.children, tone: unfavourable, says: difficulty in having children, against: children}
    source: phaladeepika 10.8
    tier: classical
  phaladeepika.10.even_signs:
    statement: Spouse and children are promised when the 7th, its lord and Venus are in even signs, and the 5th and 7th lords are strong and not combust.
    when: 7 in even and lord(7) in even and Venus in even and no lords(5, 7) is combust and all lords(5, 7) is strong
    effects:
      - {about: marriage.prospects, tone: favourable, says: good prospects of marriage, for: marrying}
      - {about: progeny.children, tone: favourable, says: having children, for: children}
    source: phaladeepika 10.9
    tier: classical
  phaladeepika.10.lords_2_7_12_under_jupiter:
    statement: The lords of the 2nd, 7th and 12th in kendras or trikonas, aspected by Jupiter, give a happy spouse and children.
    when: all lords(2, 7, 12) in (kendra, trikona) and all lords(2, 7, 12) aspected_by Jupiter
    effects:
      - {about: marriage.spouse_wellbeing, tone: favourable, says: a happy spouse, for: spouse_fortunes}
      - {about: progeny.children, tone: favourable, says: having children, for: children}
    source: phaladeepika 10.10
    tier: classical
  phaladeepika.10.benefics_from_lord7:
    statement: Benefics in the 2nd, 7th and 11th from the 7th lord give a spouse rich in happiness, and children.
    when: all (2, 7, 11) from lord(7) has benefics
    effects:
      - {about: marriage.spouse_wellbeing, tone: favourable, says: a happy spouse, for: spouse_fortunes}
      - {about: progeny.children, tone: favourable, says: having children, for: children}
    source: phaladeepika 10.10
    tier: classical
  phaladeepika.10.transit_trine_lord1:
    statement: Marriage is timed to when Venus or the 7th lord transits a trine of the lagna lord's sign or navamsa.
    when: any transit(Venus, lord(7)) in trikona from lord(1) or any transit(Venus, lord(7)) in trikona from D9(lord(1))
    effects:
      - {about: marriage.prospects, tone: favourable, says: a time that favours marriage, for: marrying}
    source: phaladeepika 10.12
    tier: classical
  phaladeepika.10.period_of_seventh:
    statement: In the period of a graha that occupies, aspects or rules the 7th, marriage comes as the lagna lord transits the 7th.
    when: (dasha in 7 or dasha aspects 7 or dasha is lord(7)) and transit(lord(1)) in 7
    effects:
      - {about: marriage.prospects, tone: favourable, says: a likely time for marriage, for: marrying}
    source: phaladeepika 10.13
    tier: classical
  phaladeepika.10.period_of_venus_or_moon:
    statement: In the period of the stronger of Venus and the Moon, the wedding comes when Jupiter transits a trine of the 7th lord's sign or navamsa.
    when: ((dasha is Venus and strength(Venus) > strength(Moon)) or (dasha is Moon and strength(Moon) > strength(Venus))) and (transit(Jupiter) in trikona from lord(7) or transit(Jupiter) in trikona from D9(lord(7)))
    effects:
      - {about: marriage.prospects, tone: favourable, says: a likely time for a wedding, for: marrying}
    source: phaladeepika 10.14
    tier: classical
  phaladeepika.10.period_of_lord7_dispositor:
    statement: Take the stronger of the lords of the 7th lord's sign and navamsa. In its period, marriage comes as Jupiter transits a trine of that sign or navamsa.
    when: ((dasha is dispositor(lord(7)) and strength(dasha) >= strength(navamsa_lord(lord(7)))) or (dasha is navamsa_lord(lord(7)) and strength(dasha) >= strength(dispositor(lord(7))))) and (transit(Jupiter) in trikona from lord(7) or transit(Jupiter) in trikona from D9(lord(7)))
    effects:
      - {about: marriage.prospects, tone: favourable, says: a likely time for marriage, for: marrying}
    source: phaladeepika 10.14
    tier: classical
  phaladeepika.12.lord1_lord5_linked:
    statement: Children are promised when the lords of the lagna and the 5th are together, aspect each other or exchange signs.
    when: lord(1) associated_with lord(5)
    effects:
      - {about: progeny.children, tone: favourable, says: having children, for: children}
    source: phaladeepika 12.1
    tier: classical
  phaladeepika.12.significators_well_placed:
    statement: Children come when Jupiter and the 5th lords from lagna and Moon are well placed, and a benefic or a lord of good houses aspects the 5th.
    when: no (lord(5), lord(5 from Moon), Jupiter) in dusthana and (5 aspected_by benefics or 5 aspected_by those(g in planets, g not rules dusthana))
    effects:
      - {about: progeny.children, tone: favourable, says: having children, for: children}
    source: phaladeepika 12.1
    tier: classical
  phaladeepika.12.malefic_own_in_5:
    statement: A malefic in its own sign in the 5th gives children.
    when: any(g in malefics, g in 5 and g is own)
    effects:
      - {about: progeny.children, tone: favourable, says: having children, for: children}
    source: phaladeepika 12.3
    tier: classical
  phaladeepika.12.malefic_own_in_5_joined:
    statement: When a malefic in its own sign in the 5th has another malefic with it, there are many children.
    when: any(g in malefics, g in 5 and g is own and g with malefics)
    effects:
      - {about: progeny.children, tone: favourable, says: many children, for: [children, large_family]}
    source: phaladeepika 12.3
    tier: classical
  phaladeepika.12.sparing_sign_on_5:
    statement: Taurus, Leo, Virgo or Scorpio on the 5th house gives few children, who come after a wait.
    when: 5 in (Taurus, Leo, Virgo, Scorpio)
    effects:
      - {about: progeny.children, tone: mixed, says: "a small family, begun late", against: [large_family, timely_child]}
    source: phaladeepika 12.3
    tier: classical
  phaladeepika.12.late_child_sun:
    statement: With the Sun in Taurus, Leo, Virgo or Scorpio, Saturn in the 8th and Mars in the lagna, a child comes late and with effort.
    when: Sun in (Taurus, Leo, Virgo, Scorpio) and Saturn in 8 and Mars in 1
    effects:
      - {about: progeny.children, tone: mixed, says: a child after time and effort, for: children, against: timely_child, until_age: 50}
    source: phaladeepika 12.4
    tier: classical
  phaladeepika.12.late_child_saturn:
    statement: Saturn in the lagna, Jupiter in the 8th and Mars in the 12th delay children when the 5th is Taurus, Leo, Virgo or Scorpio.
    when: Saturn in 1 and Jupiter in 8 and Mars in 12 and 5 in (Taurus, Leo, Virgo, Scorpio)
    effects:
      - {about: progeny.children, tone: mixed, says: a child after time and effort, for: children, against: timely_child, until_age: 50}
    source: phaladeepika 12.4
    tier: classical
  phaladeepika.12.late_child_moon:
    statement: The Moon in the 11th, a malefic in the 5th from Jupiter and several grahas in the lagna give a child only after time and effort.
    when: Moon in 11 and 5 from Jupiter has malefics and count(grahas in 1) >= 2
    effects:
      - {about: progeny.children, tone: mixed, says: a child after time and effort, for: children, against: timely_child, until_age: 50}
    source: phaladeepika 12.4
    tier: classical
  phaladeepika.12.lone_graha_in_cancer_5:
    statement: The Sun, Mars or Venus alone in Cancer as the 5th house gives children by a second marriage.
    when: 5 in Cancer and count(grahas in 5) = 1 and any (Sun, Mars, Venus) in 5
    effects:
      - {about: progeny.children, tone: mixed, says: children through a second marriage, for: second_marriage}
      - {about: marriage.remarriage, tone: mixed, says: a second marriage, for: second_marriage}
    source: phaladeepika 12.5
    tier: classical
  phaladeepika.12.saturn_in_cancer_5:
    statement: Saturn alone in Cancer as the 5th house gives many children.
    when: 5 in Cancer and Saturn in 5 and count(grahas in 5) = 1
    effects:
      - {about: progeny.children, tone: favourable, says: many children, for: [children, large_family]}
    source: phaladeepika 12.5
    tier: classical
  phaladeepika.12.moon_or_mercury_in_cancer_5:
    statement: The Moon or Mercury alone in Cancer as the 5th house gives few children.
    when: 5 in Cancer and any (Moon, Mercury) in 5 and count(grahas in 5) = 1
    effects:
      - {about: progeny.children, tone: mixed, says: a small family, against: large_family}
    source: phaladeepika 12.5
    tier: classical
  phaladeepika.12.line_malefic_venus_moon:
    statement: A malefic in the 4th, Venus in the 7th and the Moon in the 10th are said to leave the family line without heirs.
    when: 4 has malefics and Venus in 7 and Moon in 10
    effects:
      - {about: progeny.children, tone: unfavourable, says: difficulty in continuing the family line, against: children, never: alarming}
    source: phaladeepika 12.6
    tier: classical
  phaladeepika.12.line_four_malefic_houses:
    statement: Malefics in the lagna, 5th, 8th and 12th together are held to stand against having heirs.
    when: all house(1, 5, 8, 12) has malefics
    effects:
      - {about: progeny.children, tone: unfavourable, says: difficulty in continuing the family line, against: children, never: alarming}
    source: phaladeepika 12.6
    tier: classical
  phaladeepika.12.line_venus_mercury_jupiter:
    statement: Venus and Mercury in the 7th, Jupiter in the 5th and malefics in the 4th are said to make heirs unlikely.
    when: all (Venus, Mercury) in 7 and Jupiter in 5 and 4 has malefics
    effects:
      - {about: progeny.children, tone: unfavourable, says: difficulty in continuing the family line, against: children, never: alarming}
    source: phaladeepika 12.6
    tier: classical
  phaladeepika.12.line_moon_in_5:
    statement: The Moon in the 5th, with malefics in the lagna, 8th and 12th, is linked with a lack of heirs.
    when: Moon in 5 and all house(1, 8, 12) has malefics
    effects:
      - {about: progeny.children, tone: unfavourable, says: difficulty in continuing the family line, against: children, never: alarming}
    source: phaladeepika 12.6
    tier: classical
  phaladeepika.12.lord5_in_3_moon_in_4:
    statement: A malefic in the lagna, its lord in the 5th, the 5th lord in the 3rd and the Moon in the 4th are said to withhold children.
    when: 1 has malefics and lord(1) in 5 and lord(5) in 3 and Moon in 4
    effects:
      - {about: progeny.children, tone: unfavourable, says: difficulty in having children, against: children}
    source: phaladeepika 12.7
    tier: classical
  phaladeepika.12.odd_moon_in_5:
    statement: The Moon in the 5th in an odd sign and navamsa, aspected by the Sun, is said to bring worry over children or a lack of them.
    when: Moon in 5 and Moon in odd and D9(Moon) in odd and Moon aspected_by Sun
    effects:
      - {about: progeny.children_wellbeing, tone: unfavourable, says: worry over children, against: joy_from_children}
      - {about: progeny.children, tone: unfavourable, says: difficulty in having children, against: children}
    source: phaladeepika 12.7
    tier: classical
  phaladeepika.12.adoption_saturn:
    statement: When the 5th is a sign of Saturn or Mercury and Saturn occupies or aspects it, tradition expects an adopted child.
    when: 5 in owned_by(Saturn, Mercury) and 5 influenced_by Saturn
    effects:
      - {about: progeny.adoption, tone: mixed, says: an adopted child, for: adoption}
    source: phaladeepika 12.8
    tier: classical
  phaladeepika.12.adoption_weak_lord5:
    statement: A weak 5th lord with no link to the lords of the lagna and the 7th points to adopting a child.
    when: lord(5) is weak and lord(5) is not lords(1, 7) and lord(5) not associated_with lords(1, 7)
    effects:
      - {about: progeny.adoption, tone: mixed, says: an adopted child, for: adoption}
    source: phaladeepika 12.8
    tier: classical
  phaladeepika.12.odd_navamsas:
    statement: The sages promise many children when the 5th lord, Jupiter, Mars and the Sun are all in odd navamsas.
    when: all D9(lord(5), Jupiter, Mars, Sun) in odd
    effects:
      - {about: progeny.children, tone: favourable, says: many children, for: [children, large_family]}
    source: phaladeepika 12.10
    tier: classical
  phaladeepika.12.strong_lord5:
    statement: Good children follow from the strength of the 5th lord.
    when: lord(5) is strong
    effects:
      - {about: progeny.children_wellbeing, tone: favourable, says: good children, for: child_character}
    source: phaladeepika 12.10
    tier: classical
  phaladeepika.12.remedies_for_lord5:
    statement: A 5th lord that is debilitated, combust, in an enemy's sign or in a dusthana is held to hinder children. Tradition gives recitation, gifts, worship of Shiva and Vishnu, vows and a bath at Setu.
    when: lord(5) is (inimical, debilitated, combust) or lord(5) in dusthana
    effects:
      - {about: progeny.children, tone: unfavourable, says: delay or difficulty in having children, against: [children, timely_child]}
      - {about: remedies.mantra, tone: mixed, says: the tradition of reciting for the graha concerned, for: [remedy_for_children, recitation]}
      - {about: remedies.charity, tone: mixed, says: the tradition of giving for the sake of children, for: [donation, remedy_for_children]}
      - {about: remedies.worship, tone: mixed, says: the traditional worship of Shiva and Vishnu, for: [remedy_for_children, worship]}
      - {about: remedies.rites, tone: mixed, says: "traditional vows, ancestral rites and a bath at Setu", for: [remedy_for_children, rite, ancestral_rite]}
    source: phaladeepika 12.19, 23-24
    tier: classical
  phaladeepika.12.remedies_for_dusthana_lord_in_5:
    statement: The lord of a dusthana in the 5th is taken as a hindrance to having children, for which tradition gives that graha's recitation, gifts and rites.
    when: any lords(6, 8, 12) in 5
    effects:
      - {about: progeny.children, tone: unfavourable, says: delay or difficulty in having children, against: [children, timely_child]}
      - {about: remedies.mantra, tone: mixed, says: the tradition of reciting for the graha in the 5th, for: [remedy_for_children, recitation]}
      - {about: remedies.charity, tone: mixed, says: the gifts traditional for that graha, for: [donation, remedy_for_children]}
      - {about: remedies.rites, tone: mixed, says: the rites traditional for that graha, for: [remedy_for_children, rite]}
    source: phaladeepika 12.19, 23
    tier: classical
  phaladeepika.12.rahu_with_lord5:
    statement: Rahu in the 5th with its lord is read as a serpent's curse that hinders children. Tradition gives recitation, gifts and the setting up of a serpent image.
    when: Rahu in 5 and Rahu with lord(5)
    effects:
      - {about: progeny.children, tone: unfavourable, says: delay or difficulty in having children, against: [children, timely_child]}
      - {about: remedies.rites, tone: mixed, says: the tradition of installing a serpent image, for: [remedy_for_children, rite], grahas: Rahu}
      - {about: remedies.mantra, tone: mixed, says: the recitation traditional for Rahu, for: [remedy_for_children, recitation], grahas: Rahu}
    source: phaladeepika 12.22-24
    tier: classical
  phaladeepika.12.ketu_with_lord5:
    statement: Ketu in the 5th with its lord is read as a priest's curse that hinders children. Tradition gives Ketu's recitation and gifts.
    when: Ketu in 5 and Ketu with lord(5)
    effects:
      - {about: progeny.children, tone: unfavourable, says: delay or difficulty in having children, against: [children, timely_child]}
      - {about: remedies.mantra, tone: mixed, says: the recitation traditional for Ketu, for: [remedy_for_children, recitation], grahas: Ketu}
      - {about: remedies.charity, tone: mixed, says: the gifts traditional for Ketu, for: [donation, remedy_for_children], grahas: Ketu}
    source: phaladeepika 12.22-23
    tier: classical
  phaladeepika.12.periods_for_children:
    statement: Children come when the period and sub-period belong to Jupiter, the lord of the lagna, 5th or 7th, or a graha that occupies or aspects the 5th.
    when: all(g in (dasha, antardasha), g is (lords(1, 5, 7), Jupiter) or g in 5 or g aspects 5)
    effects:
      - {about: progeny.children, tone: favourable, says: a period that allows for children, for: [children, childbirth]}
    source: phaladeepika 12.25
    tier: classical
  phaladeepika.12.jupiter_over_lord5:
    statement: A child is expected when Jupiter transits the sign or navamsa sign of the 5th lord.
    when: transit(Jupiter) in sign(lord(5)) or transit(Jupiter) in D9(sign(lord(5)))
    effects:
      - {about: progeny.children, tone: favourable, says: a time that favours having a child, for: [children, childbirth]}
    source: phaladeepika 12.25
    tier: classical
  phaladeepika.12.lord1_meets_lord5:
    statement: A child may come when the lagna lord, in transit, meets the 5th lord or reaches its own or exaltation sign.
    when: transit(lord(1)) with transit(lord(5)) or transit(lord(1)) is dignified
    effects:
      - {about: progeny.children, tone: favourable, says: a time that favours having a child, for: [children, childbirth]}
    source: phaladeepika 12.26
    tier: classical
  phaladeepika.12.lord1_transits_5:
    statement: The lagna lord's transit of the 5th house, or of the sign that holds the 5th lord, is a time for gaining a child.
    when: transit(lord(1)) in 5 or transit(lord(1)) in sign(lord(5))
    effects:
      - {about: progeny.children, tone: favourable, says: a time that favours having a child, for: [children, childbirth]}
    source: phaladeepika 12.26
    tier: classical
  phaladeepika.12.jupiter_trine_lord5_from_jupiter:
    statement: Take the lord of the 5th from Jupiter. A birth is expected when Jupiter transits a trine of that lord's sign or navamsa.
    when: transit(Jupiter) in trikona from lord(5 from Jupiter) or transit(Jupiter) in trikona from D9(lord(5 from Jupiter))
    effects:
      - {about: progeny.children, tone: favourable, says: a time that favours the birth of a child, for: [children, childbirth]}
    source: phaladeepika 12.29
    tier: classical
