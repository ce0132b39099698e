# Phaladeepika 26: transits counted from the natal Moon, with their obstructions. Model-written from the Sanskrit.
format: 2
rules:
  phaladeepika.26.sun_in_1:
    statement: The Sun crossing the natal Moon's sign is said to tire a person, drain money and bring temper, illness and travel.
    when: transit(Sun) in 1 from Moon
    effects:
      - {about: health.vitality, tone: unfavourable, says: fatigue, against: energy}
      - {about: wealth.losses, tone: unfavourable, says: a drain on resources, against: [keeping_money, savings]}
      - {about: personality.temperament, tone: unfavourable, says: a short temper, against: even_temper}
      - {about: health.illness, tone: unfavourable, says: a spell of illness, against: good_health}
      - {about: travel.journeys, tone: mixed, says: time on the road, for: travel}
    source: phaladeepika 26.1, 9
    tier: classical
    cancellations:
      dignified:
        statement: The Sun does no harm while in its own or exaltation sign.
        when: transit(Sun) is dignified
        source: phaladeepika 26.31
  phaladeepika.26.sun_in_2:
    statement: The Sun's transit of the 2nd from the Moon is linked with lost money, little comfort and obstinacy.
    when: transit(Sun) in 2 from Moon
    effects:
      - {about: wealth.losses, tone: unfavourable, says: loss of money, against: keeping_money}
      - {about: timing.transit, tone: unfavourable, says: an uncomfortable stretch, against: good_transit}
      - {about: personality.temperament, tone: unfavourable, says: obstinacy, against: flexibility}
    source: phaladeepika 26.1, 9
    tier: classical
    cancellations:
      dignified:
        statement: The Sun does no harm while in its own or exaltation sign.
        when: transit(Sun) is dignified
        source: phaladeepika 26.31
  phaladeepika.26.sun_in_3:
    statement: Passing through the 3rd from the Moon, the Sun brings a position, money, joy and health, and puts down enemies.
    when: transit(Sun) in 3 from Moon
    effects:
      - {about: career.status, tone: favourable, says: gaining a position, for: getting_job}
      - {about: wealth.savings, tone: favourable, says: money building up, for: savings}
      - {about: personality.happiness, tone: favourable, says: good cheer, for: [contentment, good_spirits]}
      - {about: health.vitality, tone: favourable, says: good health, for: good_health}
      - {about: litigation.victory, tone: favourable, says: the defeat of enemies, for: victory}
    source: phaladeepika 26.1, 9
    tier: classical
    cancellations:
      obstructed:
        statement: A planet other than Saturn obstructs it from the 9th.
        when: any transit(planets except (Sun, Saturn)) in 9 from Moon
        source: phaladeepika 26.3
      enfeebled:
        statement: The Sun gives nothing while debilitated or in an enemy's sign.
        when: transit(Sun) is (debilitated, inimical)
        source: phaladeepika 26.32
  phaladeepika.26.sun_in_4:
    statement: The Sun transiting the 4th from the Moon is said to bring illness and to keep interrupting the pleasures of love.
    when: transit(Sun) in 4 from Moon
    effects:
      - {about: health.illness, tone: unfavourable, says: a spell of illness, against: good_health}
      - {about: marriage.romance, tone: unfavourable, says: interruptions to intimacy, against: intimacy}
    source: phaladeepika 26.1, 9
    tier: classical
    cancellations:
      dignified:
        statement: The Sun does no harm while in its own or exaltation sign.
        when: transit(Sun) is dignified
        source: phaladeepika 26.31
  phaladeepika.26.sun_in_5:
    statement: The Sun's passage through the 5th from the Moon is an unsettled time, with illness and confusion.
    when: transit(Sun) in 5 from Moon
    effects:
      - {about: health.illness, tone: unfavourable, says: a spell of illness, against: good_health}
      - {about: health.mind, tone: unfavourable, says: agitation and confusion, against: peace_of_mind}
    source: phaladeepika 26.1, 10
    tier: classical
    cancellations:
      dignified:
        statement: The Sun does no harm while in its own or exaltation sign.
        when: transit(Sun) is dignified
        source: phaladeepika 26.31
  phaladeepika.26.sun_in_6:
    statement: In transit through the 6th from the Moon, the Sun ends illness, wears down enemies and clears grief and confusion.
    when: transit(Sun) in 6 from Moon
    effects:
      - {about: health.recovery, tone: favourable, says: relief from illness, for: recovery}
      - {about: litigation.victory, tone: favourable, says: rivals losing ground, for: victory}
      - {about: health.mind, tone: favourable, says: the lifting of grief and confusion, for: [peace_of_mind, good_spirits]}
    source: phaladeepika 26.1, 10
    tier: classical
    cancellations:
      obstructed:
        statement: A planet other than Saturn obstructs it from the 12th.
        when: any transit(planets except (Sun, Saturn)) in 12 from Moon
        source: phaladeepika 26.3
      enfeebled:
        statement: The Sun gives nothing while debilitated or in an enemy's sign.
        when: transit(Sun) is (debilitated, inimical)
        source: phaladeepika 26.32
  phaladeepika.26.sun_in_7:
    statement: The Sun transiting the 7th from the Moon brings travel, a risk to the stomach and bowel, and low spirits.
    when: transit(Sun) in 7 from Moon
    effects:
      - {about: travel.journeys, tone: mixed, says: time on the road, for: travel}
      - {about: health.digestion, tone: unfavourable, says: stomach and bowel upsets, against: digestion}
      - {about: health.mind, tone: unfavourable, says: low spirits, against: good_spirits}
    source: phaladeepika 26.1, 10
    tier: classical
    cancellations:
      dignified:
        statement: The Sun does no harm while in its own or exaltation sign.
        when: transit(Sun) is dignified
        source: phaladeepika 26.31
  phaladeepika.26.sun_in_8:
    statement: While the Sun crosses the 8th from the Moon, tradition expects illness, alarm, quarrels and fear of the authorities.
    when: transit(Sun) in 8 from Moon
    effects:
      - {about: health.illness, tone: unfavourable, says: illness or fever, against: good_health}
      - {about: health.mind, tone: unfavourable, says: anxiety, against: peace_of_mind}
      - {about: litigation.disputes, tone: unfavourable, says: quarrels, against: no_disputes}
      - {about: litigation.authority, tone: unfavourable, says: concern about officialdom, against: no_official_trouble}
    source: phaladeepika 26.1, 10
    tier: classical
    cancellations:
      dignified:
        statement: The Sun does no harm while in its own or exaltation sign.
        when: transit(Sun) is dignified
        source: phaladeepika 26.31
  phaladeepika.26.sun_in_9:
    statement: The Sun's transit of the 9th from the Moon is said to bring mishaps, dejection, partings and thwarted plans.
    when: transit(Sun) in 9 from Moon
    effects:
      - {about: timing.transit, tone: unfavourable, says: mishaps and thwarted plans, against: good_transit}
      - {about: health.mind, tone: unfavourable, says: low spirits, against: good_spirits}
      - {about: progeny.relatives, tone: unfavourable, says: time apart from loved ones, against: family_together}
    source: phaladeepika 26.1, 11
    tier: classical
    cancellations:
      dignified:
        statement: The Sun does no harm while in its own or exaltation sign.
        when: transit(Sun) is dignified
        source: phaladeepika 26.31
  phaladeepika.26.sun_in_10:
    statement: When the Sun moves through the 10th from the Moon, work meets with marked success.
    when: transit(Sun) in 10 from Moon
    effects:
      - {about: career.status, tone: favourable, says: marked success in work, for: career_success}
    source: phaladeepika 26.1, 11
    tier: classical
    cancellations:
      obstructed:
        statement: A planet other than Saturn obstructs it from the 4th.
        when: any transit(planets except (Sun, Saturn)) in 4 from Moon
        source: phaladeepika 26.3
      enfeebled:
        statement: The Sun gives nothing while debilitated or in an enemy's sign.
        when: transit(Sun) is (debilitated, inimical)
        source: phaladeepika 26.32
  phaladeepika.26.sun_in_11:
    statement: The Sun transiting the 11th from the Moon brings position, honour, wealth and an end to illness.
    when: transit(Sun) in 11 from Moon
    effects:
      - {about: career.status, tone: favourable, says: gaining a position, for: getting_job}
      - {about: career.reputation, tone: favourable, says: honour, for: recognition}
      - {about: wealth.income, tone: favourable, says: a rise in wealth, for: [rising_income, wealth]}
      - {about: health.recovery, tone: favourable, says: relief from illness, for: recovery}
    source: phaladeepika 26.1, 11
    tier: classical
    cancellations:
      obstructed:
        statement: A planet other than Saturn obstructs it from the 5th.
        when: any transit(planets except (Sun, Saturn)) in 5 from Moon
        source: phaladeepika 26.3
      enfeebled:
        statement: The Sun gives nothing while debilitated or in an enemy's sign.
        when: transit(Sun) is (debilitated, inimical)
        source: phaladeepika 26.32
  phaladeepika.26.sun_in_12:
    statement: The Sun's passage through the 12th from the Moon is linked with strain, loss of money, falling out with friends and fever.
    when: transit(Sun) in 12 from Moon
    effects:
      - {about: timing.transit, tone: unfavourable, says: a trying stretch, against: good_transit}
      - {about: wealth.losses, tone: unfavourable, says: loss of money, against: keeping_money}
      - {about: personality.friends, tone: unfavourable, says: a falling-out with friends, against: friendship}
      - {about: health.illness, tone: unfavourable, says: fever, against: good_health}
    source: phaladeepika 26.1, 11
    tier: classical
    cancellations:
      dignified:
        statement: The Sun does no harm while in its own or exaltation sign.
        when: transit(Sun) is dignified
        source: phaladeepika 26.31
  phaladeepika.26.moon_in_1:
    statement: The Moon's return to its birth sign brings a rise in fortune.
    when: transit(Moon) in 1 from Moon
    effects:
      - {about: timing.fortune, tone: favourable, says: a lift in luck, for: luck}
    source: phaladeepika 26.1, 12
    tier: classical
    cancellations:
      obstructed:
        statement: A planet other than Mercury obstructs it from the 5th.
        when: any transit(planets except (Moon, Mercury)) in 5 from Moon
        source: phaladeepika 26.4
      enfeebled:
        statement: The Moon gives nothing while debilitated, combust or in an enemy's sign.
        when: transit(Moon) is (debilitated, inimical, combust)
        source: phaladeepika 26.32
  phaladeepika.26.moon_in_2:
    statement: The days when the Moon is in the 2nd from its birth sign are said to cost money.
    when: transit(Moon) in 2 from Moon
    effects:
      - {about: wealth.losses, tone: unfavourable, says: a few days of expense or loss, against: [keeping_money, low_expenses]}
    source: phaladeepika 26.1, 12
    tier: classical
    cancellations:
      dignified:
        statement: The Moon does no harm while in its own or exaltation sign.
        when: transit(Moon) is dignified
        source: phaladeepika 26.31
  phaladeepika.26.moon_in_3:
    statement: The Moon transiting the 3rd from its birth sign brings victory.
    when: transit(Moon) in 3 from Moon
    effects:
      - {about: litigation.victory, tone: favourable, says: a few days that favour winning, for: victory}
    source: phaladeepika 26.1, 12
    tier: classical
    cancellations:
      obstructed:
        statement: A planet other than Mercury obstructs it from the 9th.
        when: any transit(planets except (Moon, Mercury)) in 9 from Moon
        source: phaladeepika 26.4
      enfeebled:
        statement: The Moon gives nothing while debilitated, combust or in an enemy's sign.
        when: transit(Moon) is (debilitated, inimical, combust)
        source: phaladeepika 26.32
  phaladeepika.26.moon_in_6:
    statement: Health is good while the Moon passes through the 6th from its birth sign.
    when: transit(Moon) in 6 from Moon
    effects:
      - {about: health.vitality, tone: favourable, says: a few days of good health, for: good_health}
    source: phaladeepika 26.1, 12
    tier: classical
    cancellations:
      obstructed:
        statement: A planet other than Mercury obstructs it from the 12th.
        when: any transit(planets except (Moon, Mercury)) in 12 from Moon
        source: phaladeepika 26.4
      enfeebled:
        statement: The Moon gives nothing while debilitated, combust or in an enemy's sign.
        when: transit(Moon) is (debilitated, inimical, combust)
        source: phaladeepika 26.32
  phaladeepika.26.moon_in_7:
    statement: The Moon in transit opposite its birth sign brings pleasures.
    when: transit(Moon) in 7 from Moon
    effects:
      - {about: personality.happiness, tone: favourable, says: a few pleasant days, for: contentment}
    source: phaladeepika 26.1, 12
    tier: classical
    cancellations:
      obstructed:
        statement: A planet other than Mercury obstructs it from the 2nd.
        when: any transit(planets except (Moon, Mercury)) in 2 from Moon
        source: phaladeepika 26.4
      enfeebled:
        statement: The Moon gives nothing while debilitated, combust or in an enemy's sign.
        when: transit(Moon) is (debilitated, inimical, combust)
        source: phaladeepika 26.32
  phaladeepika.26.moon_in_8:
    statement: The Moon's transit of the 8th from its birth sign is said to bring unwelcome events.
    when: transit(Moon) in 8 from Moon
    effects:
      - {about: timing.transit, tone: unfavourable, says: a few days of unwelcome turns, against: good_transit}
    source: phaladeepika 26.1, 12
    tier: classical
    cancellations:
      dignified:
        statement: The Moon does no harm while in its own or exaltation sign.
        when: transit(Moon) is dignified
        source: phaladeepika 26.31
  phaladeepika.26.moon_in_9:
    statement: The Moon crossing the 9th from its birth sign is linked with illness.
    when: transit(Moon) in 9 from Moon
    effects:
      - {about: health.illness, tone: unfavourable, says: a passing indisposition, against: good_health}
    source: phaladeepika 26.1, 12
    tier: classical
    cancellations:
      dignified:
        statement: The Moon does no harm while in its own or exaltation sign.
        when: transit(Moon) is dignified
        source: phaladeepika 26.31
  phaladeepika.26.moon_in_10:
    statement: Wishes are fulfilled while the Moon moves through the 10th from its birth sign.
    when: transit(Moon) in 10 from Moon
    effects:
      - {about: timing.fortune, tone: favourable, says: a few days when aims are met, for: plans_succeed}
    source: phaladeepika 26.1, 12
    tier: classical
    cancellations:
      obstructed:
        statement: A planet other than Mercury obstructs it from the 4th.
        when: any transit(planets except (Moon, Mercury)) in 4 from Moon
        source: phaladeepika 26.4
      enfeebled:
        statement: The Moon gives nothing while debilitated, combust or in an enemy's sign.
        when: transit(Moon) is (debilitated, inimical, combust)
        source: phaladeepika 26.32
  phaladeepika.26.moon_in_11:
    statement: The Moon transiting the 11th from its birth sign brings joy.
    when: transit(Moon) in 11 from Moon
    effects:
      - {about: personality.happiness, tone: favourable, says: a few joyful days, for: contentment}
    source: phaladeepika 26.1, 12
    tier: classical
    cancellations:
      obstructed:
        statement: A planet other than Mercury obstructs it from the 8th.
        when: any transit(planets except (Moon, Mercury)) in 8 from Moon
        source: phaladeepika 26.4
      enfeebled:
        statement: The Moon gives nothing while debilitated, combust or in an enemy's sign.
        when: transit(Moon) is (debilitated, inimical, combust)
        source: phaladeepika 26.32
  phaladeepika.26.moon_in_12:
    statement: The Moon's passage through the 12th from its birth sign brings spending.
    when: transit(Moon) in 12 from Moon
    effects:
      - {about: wealth.losses, tone: unfavourable, says: a few days of outgoings, against: low_expenses}
    source: phaladeepika 26.1, 12
    tier: classical
    cancellations:
      dignified:
        statement: The Moon does no harm while in its own or exaltation sign.
        when: transit(Moon) is dignified
        source: phaladeepika 26.31
  phaladeepika.26.mars_in_1:
    statement: Mars crossing the natal Moon's sign is said to bring inner grief, separation from one's people and ailments of blood, bile and heat.
    when: transit(Mars) in 1 from Moon
    effects:
      - {about: health.mind, tone: unfavourable, says: inner sadness, against: good_spirits}
      - {about: progeny.relatives, tone: unfavourable, says: time apart from family, against: family_together}
      - {about: health.skin, tone: unfavourable, says: complaints of the blood, against: blood}
      - {about: health.illness, tone: unfavourable, says: ailments of heat and bile, against: good_health}
    source: phaladeepika 26.1, 13
    tier: classical
    cancellations:
      dignified:
        statement: Mars does no harm while in its own or exaltation sign.
        when: transit(Mars) is dignified
        source: phaladeepika 26.31
  phaladeepika.26.mars_in_2:
    statement: Mars transiting the 2nd from the Moon is linked with fear, ill-chosen words and loss of money.
    when: transit(Mars) in 2 from Moon
    effects:
      - {about: health.mind, tone: unfavourable, says: apprehension, against: peace_of_mind}
      - {about: personality.speech, tone: unfavourable, says: ill-chosen words, against: kind_speech}
      - {about: wealth.losses, tone: unfavourable, says: loss of money, against: keeping_money}
    source: phaladeepika 26.1, 13
    tier: classical
    cancellations:
      dignified:
        statement: Mars does no harm while in its own or exaltation sign.
        when: transit(Mars) is dignified
        source: phaladeepika 26.31
  phaladeepika.26.mars_in_3:
    statement: Mars passing through the 3rd from the Moon brings victory, gold ornaments and delight.
    when: transit(Mars) in 3 from Moon
    effects:
      - {about: litigation.victory, tone: favourable, says: winning through, for: victory}
      - {about: property.valuables, tone: favourable, says: gold ornaments, for: valuables}
      - {about: personality.happiness, tone: favourable, says: delight, for: contentment}
    source: phaladeepika 26.1, 13
    tier: classical
    cancellations:
      obstructed:
        statement: Another planet obstructs it from the 12th.
        when: any transit(planets except Mars) in 12 from Moon
        source: phaladeepika 26.5
      enfeebled:
        statement: Mars gives nothing while debilitated, combust or in an enemy's sign.
        when: transit(Mars) is (debilitated, inimical, combust)
        source: phaladeepika 26.32
  phaladeepika.26.mars_in_4:
    statement: The transit of Mars through the 4th from the Moon is said to bring loss of position, stomach illness and sorrow through relatives.
    when: transit(Mars) in 4 from Moon
    effects:
      - {about: career.setbacks, tone: unfavourable, says: loss of position, against: job_security}
      - {about: health.digestion, tone: unfavourable, says: stomach complaints, against: digestion}
      - {about: progeny.relatives, tone: unfavourable, says: sorrow through relatives, against: relatives}
    source: phaladeepika 26.1, 13
    tier: classical
    cancellations:
      dignified:
        statement: Mars does no harm while in its own or exaltation sign.
        when: transit(Mars) is dignified
        source: phaladeepika 26.31
  phaladeepika.26.mars_in_5:
    statement: Mars moving through the 5th from the Moon is linked with fever, needless worry, distress over children or quarrels in the family.
    when: transit(Mars) in 5 from Moon
    effects:
      - {about: health.illness, tone: unfavourable, says: fever, against: good_health}
      - {about: health.mind, tone: unfavourable, says: needless worry, against: peace_of_mind}
      - {about: progeny.children_wellbeing, tone: unfavourable, says: anxiety over children, against: joy_from_children}
      - {about: progeny.relatives, tone: unfavourable, says: family quarrels, against: family_peace}
    source: phaladeepika 26.1, 14
    tier: classical
    cancellations:
      dignified:
        statement: Mars does no harm while in its own or exaltation sign.
        when: transit(Mars) is dignified
        source: phaladeepika 26.31
  phaladeepika.26.mars_in_6:
    statement: With Mars transiting the 6th from the Moon, feuds end, illness eases, money comes and every undertaking goes well.
    when: transit(Mars) in 6 from Moon
    effects:
      - {about: litigation.disputes, tone: favourable, says: an end to quarrels, for: [settlement, no_disputes]}
      - {about: health.recovery, tone: favourable, says: relief from illness, for: recovery}
      - {about: litigation.victory, tone: favourable, says: victory, for: victory}
      - {about: wealth.income, tone: favourable, says: money coming in, for: income}
      - {about: timing.fortune, tone: favourable, says: undertakings going well, for: plans_succeed}
    source: phaladeepika 26.1, 14
    tier: classical
    cancellations:
      obstructed:
        statement: Another planet obstructs it from the 9th.
        when: any transit(planets except Mars) in 9 from Moon
        source: phaladeepika 26.5
      enfeebled:
        statement: Mars gives nothing while debilitated, combust or in an enemy's sign.
        when: transit(Mars) is (debilitated, inimical, combust)
        source: phaladeepika 26.32
  phaladeepika.26.mars_in_7:
    statement: Mars in transit opposite the natal Moon is said to bring quarrels with the spouse and eye and stomach complaints.
    when: transit(Mars) in 7 from Moon
    effects:
      - {about: marriage.harmony, tone: unfavourable, says: quarrels with a spouse, against: marital_peace}
      - {about: health.head, tone: unfavourable, says: eye complaints, against: eyes}
      - {about: health.digestion, tone: unfavourable, says: stomach complaints, against: digestion}
    source: phaladeepika 26.1, 15
    tier: classical
    cancellations:
      dignified:
        statement: Mars does no harm while in its own or exaltation sign.
        when: transit(Mars) is dignified
        source: phaladeepika 26.31
  phaladeepika.26.mars_in_8:
    statement: Mars crossing the 8th from the Moon is linked with fever, bleeding and loss of money and respect.
    when: transit(Mars) in 8 from Moon
    effects:
      - {about: health.illness, tone: unfavourable, says: fever, against: good_health}
      - {about: health.injury, tone: unfavourable, says: cuts or bleeding, against: safety}
      - {about: wealth.losses, tone: unfavourable, says: loss of money, against: keeping_money}
      - {about: litigation.scandal, tone: unfavourable, says: loss of respect, against: good_name}
    source: phaladeepika 26.1, 15
    tier: classical
    cancellations:
      dignified:
        statement: Mars does no harm while in its own or exaltation sign.
        when: transit(Mars) is dignified
        source: phaladeepika 26.31
  phaladeepika.26.mars_in_9:
    statement: While Mars is in the 9th from the Moon, tradition expects humiliation through loss of money, and a weakness that slows the step.
    when: transit(Mars) in 9 from Moon
    effects:
      - {about: wealth.losses, tone: unfavourable, says: loss of money, against: keeping_money}
      - {about: litigation.scandal, tone: unfavourable, says: a blow to pride, against: good_name}
      - {about: health.vitality, tone: unfavourable, says: weakness and depletion, against: energy}
    source: phaladeepika 26.1, 15
    tier: classical
    cancellations:
      dignified:
        statement: Mars does no harm while in its own or exaltation sign.
        when: transit(Mars) is dignified
        source: phaladeepika 26.31
  phaladeepika.26.mars_in_10:
    statement: Mars transiting the 10th from the Moon brings misdirected effort or obstacles at work, and weariness.
    when: transit(Mars) in 10 from Moon
    effects:
      - {about: career.setbacks, tone: unfavourable, says: obstacles or misdirected effort at work, against: [smooth_work, effort_rewarded]}
      - {about: health.vitality, tone: unfavourable, says: weariness, against: energy}
    source: phaladeepika 26.1, 16
    tier: classical
    cancellations:
      dignified:
        statement: Mars does no harm while in its own or exaltation sign.
        when: transit(Mars) is dignified
        source: phaladeepika 26.31
  phaladeepika.26.mars_in_11:
    statement: Money, health and land all increase while Mars passes through the 11th from the Moon.
    when: transit(Mars) in 11 from Moon
    effects:
      - {about: wealth.income, tone: favourable, says: a rise in wealth, for: [rising_income, wealth]}
      - {about: health.vitality, tone: favourable, says: better health, for: [good_health, recovery]}
      - {about: property.land, tone: favourable, says: a gain of land, for: land}
    source: phaladeepika 26.1, 16
    tier: classical
    cancellations:
      obstructed:
        statement: Another planet obstructs it from the 5th.
        when: any transit(planets except Mars) in 5 from Moon
        source: phaladeepika 26.5
      enfeebled:
        statement: Mars gives nothing while debilitated, combust or in an enemy's sign.
        when: transit(Mars) is (debilitated, inimical, combust)
        source: phaladeepika 26.32
  phaladeepika.26.mars_in_12:
    statement: The passage of Mars through the 12th from the Moon is said to cut into money and bring ailments of heat.
    when: transit(Mars) in 12 from Moon
    effects:
      - {about: wealth.losses, tone: unfavourable, says: loss of money, against: keeping_money}
      - {about: health.illness, tone: unfavourable, says: feverish ailments, against: good_health}
    source: phaladeepika 26.1, 16
    tier: classical
    cancellations:
      dignified:
        statement: Mars does no harm while in its own or exaltation sign.
        when: transit(Mars) is dignified
        source: phaladeepika 26.31
  phaladeepika.26.mercury_in_1:
    statement: Mercury crossing the natal Moon's sign is said to drain money.
    when: transit(Mercury) in 1 from Moon
    effects:
      - {about: wealth.losses, tone: unfavourable, says: a drain on money, against: [keeping_money, savings]}
    source: phaladeepika 26.1, 17
    tier: classical
    cancellations:
      dignified:
        statement: Mercury does no harm while in its own or exaltation sign.
        when: transit(Mercury) is dignified
        source: phaladeepika 26.31
  phaladeepika.26.mercury_in_2:
    statement: Mercury's transit of the 2nd from the Moon brings prosperity.
    when: transit(Mercury) in 2 from Moon
    effects:
      - {about: wealth.savings, tone: favourable, says: a prosperous spell, for: wealth}
    source: phaladeepika 26.1, 17
    tier: classical
    cancellations:
      obstructed:
        statement: A planet other than the Moon obstructs it from the 5th.
        when: any transit(planets except (Mercury, Moon)) in 5 from Moon
        source: phaladeepika 26.6
      enfeebled:
        statement: Mercury gives nothing while debilitated, combust or in an enemy's sign.
        when: transit(Mercury) is (debilitated, inimical, combust)
        source: phaladeepika 26.32
  phaladeepika.26.mercury_in_3:
    statement: Mercury passing through the 3rd from the Moon is linked with fear of enemies.
    when: transit(Mercury) in 3 from Moon
    effects:
      - {about: litigation.enemies, tone: unfavourable, says: concern about rivals, against: no_enemies}
    source: phaladeepika 26.1, 17
    tier: classical
    cancellations:
      dignified:
        statement: Mercury does no harm while in its own or exaltation sign.
        when: transit(Mercury) is dignified
        source: phaladeepika 26.31
  phaladeepika.26.mercury_in_4:
    statement: Money comes in while Mercury transits the 4th from the Moon.
    when: transit(Mercury) in 4 from Moon
    effects:
      - {about: wealth.income, tone: favourable, says: money coming in, for: income}
    source: phaladeepika 26.1, 17
    tier: classical
    cancellations:
      obstructed:
        statement: A planet other than the Moon obstructs it from the 3rd.
        when: any transit(planets except (Mercury, Moon)) in 3 from Moon
        source: phaladeepika 26.6
      enfeebled:
        statement: Mercury gives nothing while debilitated, combust or in an enemy's sign.
        when: transit(Mercury) is (debilitated, inimical, combust)
        source: phaladeepika 26.32
  phaladeepika.26.mercury_in_5:
    statement: Mercury in transit through the 5th from the Moon is said to stir quarrels with spouse and children.
    when: transit(Mercury) in 5 from Moon
    effects:
      - {about: marriage.harmony, tone: unfavourable, says: quarrels with a spouse, against: marital_peace}
      - {about: progeny.children_wellbeing, tone: unfavourable, says: quarrels with children, against: child_bond}
    source: phaladeepika 26.1, 17
    tier: classical
    cancellations:
      dignified:
        statement: Mercury does no harm while in its own or exaltation sign.
        when: transit(Mercury) is dignified
        source: phaladeepika 26.31
  phaladeepika.26.mercury_in_6:
    statement: Mercury moving through the 6th from the Moon gives victory.
    when: transit(Mercury) in 6 from Moon
    effects:
      - {about: litigation.victory, tone: favourable, says: coming out on top, for: victory}
    source: phaladeepika 26.1, 17
    tier: classical
    cancellations:
      obstructed:
        statement: A planet other than the Moon obstructs it from the 9th.
        when: any transit(planets except (Mercury, Moon)) in 9 from Moon
        source: phaladeepika 26.6
      enfeebled:
        statement: Mercury gives nothing while debilitated, combust or in an enemy's sign.
        when: transit(Mercury) is (debilitated, inimical, combust)
        source: phaladeepika 26.32
  phaladeepika.26.mercury_in_7:
    statement: Mercury transiting opposite the natal Moon brings opposition.
    when: transit(Mercury) in 7 from Moon
    effects:
      - {about: litigation.disputes, tone: unfavourable, says: disagreements, against: no_disputes}
    source: phaladeepika 26.1, 17
    tier: classical
    cancellations:
      dignified:
        statement: Mercury does no harm while in its own or exaltation sign.
        when: transit(Mercury) is dignified
        source: phaladeepika 26.31
  phaladeepika.26.mercury_in_8:
    statement: Mercury's passage through the 8th from the Moon favours gaining children and money.
    when: transit(Mercury) in 8 from Moon
    effects:
      - {about: progeny.children, tone: favourable, says: a good time for having children, for: [children, childbirth]}
      - {about: wealth.income, tone: favourable, says: a gain of money, for: income}
    source: phaladeepika 26.1, 17
    tier: classical
    cancellations:
      obstructed:
        statement: A planet other than the Moon obstructs it from the natal Moon's sign.
        when: any transit(planets except (Mercury, Moon)) in 1 from Moon
        source: phaladeepika 26.6
      enfeebled:
        statement: Mercury gives nothing while debilitated, combust or in an enemy's sign.
        when: transit(Mercury) is (debilitated, inimical, combust)
        source: phaladeepika 26.32
  phaladeepika.26.mercury_in_9:
    statement: Obstacles are expected while Mercury crosses the 9th from the Moon.
    when: transit(Mercury) in 9 from Moon
    effects:
      - {about: timing.fortune, tone: unfavourable, says: hindrances to plans, against: plans_succeed}
    source: phaladeepika 26.1, 17
    tier: classical
    cancellations:
      dignified:
        statement: Mercury does no harm while in its own or exaltation sign.
        when: transit(Mercury) is dignified
        source: phaladeepika 26.31
  phaladeepika.26.mercury_in_10:
    statement: Mercury transiting the 10th from the Moon brings happiness all round.
    when: transit(Mercury) in 10 from Moon
    effects:
      - {about: personality.happiness, tone: favourable, says: all-round contentment, for: contentment}
    source: phaladeepika 26.1, 17
    tier: classical
    cancellations:
      obstructed:
        statement: A planet other than the Moon obstructs it from the 8th.
        when: any transit(planets except (Mercury, Moon)) in 8 from Moon
        source: phaladeepika 26.6
      enfeebled:
        statement: Mercury gives nothing while debilitated, combust or in an enemy's sign.
        when: transit(Mercury) is (debilitated, inimical, combust)
        source: phaladeepika 26.32
  phaladeepika.26.mercury_in_11:
    statement: A person thrives while Mercury passes through the 11th from the Moon.
    when: transit(Mercury) in 11 from Moon
    effects:
      - {about: timing.transit, tone: favourable, says: a thriving spell, for: good_transit}
    source: phaladeepika 26.1, 17
    tier: classical
    cancellations:
      enfeebled:
        statement: Mercury gives nothing while debilitated, combust or in an enemy's sign.
        when: transit(Mercury) is (debilitated, inimical, combust)
        source: phaladeepika 26.32
  phaladeepika.26.mercury_in_12:
    statement: Mercury's transit of the 12th from the Moon is linked with fear of defeat.
    when: transit(Mercury) in 12 from Moon
    effects:
      - {about: litigation.enemies, tone: unfavourable, says: concern about being bested, against: victory}
    source: phaladeepika 26.1, 17
    tier: classical
    cancellations:
      dignified:
        statement: Mercury does no harm while in its own or exaltation sign.
        when: transit(Mercury) is dignified
        source: phaladeepika 26.31
  phaladeepika.26.jupiter_in_1:
    statement: Jupiter crossing the natal Moon's sign is said to take a person out of their country, with loss of money and some enmity.
    when: transit(Jupiter) in 1 from Moon
    effects:
      - {about: travel.abroad, tone: mixed, says: leaving the home country, for: [foreign_travel, living_abroad]}
      - {about: wealth.losses, tone: unfavourable, says: loss of money, against: keeping_money}
      - {about: litigation.enemies, tone: unfavourable, says: ill will from others, against: no_enemies}
    source: phaladeepika 26.1, 18
    tier: classical
    cancellations:
      dignified:
        statement: Jupiter does no harm while in its own or exaltation sign.
        when: transit(Jupiter) is dignified
        source: phaladeepika 26.31
  phaladeepika.26.jupiter_in_2:
    statement: Jupiter transiting the 2nd from the Moon brings money and family happiness, and a person's words bear fruit.
    when: transit(Jupiter) in 2 from Moon
    effects:
      - {about: wealth.income, tone: favourable, says: money coming in, for: income}
      - {about: progeny.relatives, tone: favourable, says: happiness in the family, for: family_peace}
      - {about: personality.speech, tone: favourable, says: words that bear fruit, for: eloquence}
    source: phaladeepika 26.1, 18
    tier: classical
    cancellations:
      obstructed:
        statement: Another planet obstructs it from the 12th.
        when: any transit(planets except Jupiter) in 12 from Moon
        source: phaladeepika 26.7
      enfeebled:
        statement: Jupiter gives nothing while debilitated, combust or in an enemy's sign.
        when: transit(Jupiter) is (debilitated, inimical, combust)
        source: phaladeepika 26.32
  phaladeepika.26.jupiter_in_3:
    statement: Jupiter's passage through the 3rd from the Moon is linked with loss of position, parting from dear ones, hindered work and illness.
    when: transit(Jupiter) in 3 from Moon
    effects:
      - {about: career.setbacks, tone: unfavourable, says: loss of position and hindered work, against: [job_security, smooth_work]}
      - {about: personality.friends, tone: unfavourable, says: partings from those held dear, against: friendship}
      - {about: health.illness, tone: unfavourable, says: a spell of illness, against: good_health}
    source: phaladeepika 26.1, 18
    tier: classical
    cancellations:
      dignified:
        statement: Jupiter does no harm while in its own or exaltation sign.
        when: transit(Jupiter) is dignified
        source: phaladeepika 26.31
  phaladeepika.26.jupiter_in_4:
    statement: Jupiter in transit through the 4th from the Moon is said to bring dejection over relatives, and risk from animals.
    when: transit(Jupiter) in 4 from Moon
    effects:
      - {about: progeny.relatives, tone: unfavourable, says: sorrow through relatives, against: relatives}
      - {about: health.mind, tone: unfavourable, says: low spirits, against: good_spirits}
      - {about: health.injury, tone: unfavourable, says: a need for care around animals, against: safety}
    source: phaladeepika 26.1, 18
    tier: classical
    cancellations:
      dignified:
        statement: Jupiter does no harm while in its own or exaltation sign.
        when: transit(Jupiter) is dignified
        source: phaladeepika 26.31
  phaladeepika.26.jupiter_in_5:
    statement: While Jupiter transits the 5th from the Moon, tradition expects the birth of a child, good company and official favour.
    when: transit(Jupiter) in 5 from Moon
    effects:
      - {about: progeny.children, tone: favourable, says: the birth of a child, for: [children, childbirth]}
      - {about: personality.friends, tone: favourable, says: the company of good people, for: good_company}
      - {about: career.government, tone: favourable, says: the favour of those in power, for: official_favour}
    source: phaladeepika 26.1, 19
    tier: classical
    cancellations:
      obstructed:
        statement: Another planet obstructs it from the 4th.
        when: any transit(planets except Jupiter) in 4 from Moon
        source: phaladeepika 26.7
      enfeebled:
        statement: Jupiter gives nothing while debilitated, combust or in an enemy's sign.
        when: transit(Jupiter) is (debilitated, inimical, combust)
        source: phaladeepika 26.32
  phaladeepika.26.jupiter_in_6:
    statement: Jupiter moving through the 6th from the Moon is said to bring trouble from enemies, kinsfolk and illness.
    when: transit(Jupiter) in 6 from Moon
    effects:
      - {about: litigation.enemies, tone: unfavourable, says: trouble from rivals, against: no_enemies}
      - {about: progeny.relatives, tone: unfavourable, says: trouble from kin, against: relatives}
      - {about: health.illness, tone: unfavourable, says: spells of illness, against: [good_health, resistance]}
    source: phaladeepika 26.1, 19
    tier: classical
    cancellations:
      dignified:
        statement: Jupiter does no harm while in its own or exaltation sign.
        when: transit(Jupiter) is dignified
        source: phaladeepika 26.31
  phaladeepika.26.jupiter_in_7:
    statement: Jupiter transiting opposite the natal Moon brings a journey for a happy purpose, joy with a partner and a child.
    when: transit(Jupiter) in 7 from Moon
    effects:
      - {about: travel.journeys, tone: favourable, says: a journey for a happy purpose, for: [travel, good_journeys]}
      - {about: marriage.harmony, tone: favourable, says: happiness with a partner, for: married_happiness}
      - {about: progeny.children, tone: favourable, says: the arrival of a child, for: [children, childbirth]}
    source: phaladeepika 26.1, 19
    tier: classical
    cancellations:
      obstructed:
        statement: Another planet obstructs it from the 3rd.
        when: any transit(planets except Jupiter) in 3 from Moon
        source: phaladeepika 26.7
      enfeebled:
        statement: Jupiter gives nothing while debilitated, combust or in an enemy's sign.
        when: transit(Jupiter) is (debilitated, inimical, combust)
        source: phaladeepika 26.32
  phaladeepika.26.jupiter_in_8:
    statement: Jupiter's transit of the 8th from the Moon is linked with wearisome travel, misfortune and loss of money.
    when: transit(Jupiter) in 8 from Moon
    effects:
      - {about: travel.hardship, tone: unfavourable, says: wearisome journeys, against: good_journeys}
      - {about: timing.transit, tone: unfavourable, says: a trying stretch, against: good_transit}
      - {about: wealth.losses, tone: unfavourable, says: loss of money, against: keeping_money}
    source: phaladeepika 26.1, 19
    tier: classical
    cancellations:
      dignified:
        statement: Jupiter does no harm while in its own or exaltation sign.
        when: transit(Jupiter) is dignified
        source: phaladeepika 26.31
  phaladeepika.26.jupiter_in_9:
    statement: Good fortune of every kind comes while Jupiter crosses the 9th from the Moon.
    when: transit(Jupiter) in 9 from Moon
    effects:
      - {about: timing.fortune, tone: favourable, says: good fortune of every kind, for: luck}
      - {about: timing.transit, tone: favourable, says: a fortunate stretch, for: good_transit}
    source: phaladeepika 26.1, 20
    tier: classical
    cancellations:
      obstructed:
        statement: Another planet obstructs it from the 10th.
        when: any transit(planets except Jupiter) in 10 from Moon
        source: phaladeepika 26.7
      enfeebled:
        statement: Jupiter gives nothing while debilitated, combust or in an enemy's sign.
        when: transit(Jupiter) is (debilitated, inimical, combust)
        source: phaladeepika 26.32
  phaladeepika.26.jupiter_in_10:
    statement: Jupiter transiting the 10th from the Moon is said to put strain on money, position and children.
    when: transit(Jupiter) in 10 from Moon
    effects:
      - {about: wealth.losses, tone: unfavourable, says: strain over money, against: enough_money}
      - {about: career.setbacks, tone: unfavourable, says: pressure on one's position, against: job_security}
      - {about: progeny.children_wellbeing, tone: unfavourable, says: worry over children, against: joy_from_children}
    source: phaladeepika 26.1, 20
    tier: classical
    cancellations:
      dignified:
        statement: Jupiter does no harm while in its own or exaltation sign.
        when: transit(Jupiter) is dignified
        source: phaladeepika 26.31
  phaladeepika.26.jupiter_in_11:
    statement: Jupiter's passage through the 11th from the Moon brings children, position and honour.
    when: transit(Jupiter) in 11 from Moon
    effects:
      - {about: progeny.children, tone: favourable, says: the arrival of a child, for: [children, childbirth]}
      - {about: career.status, tone: favourable, says: gaining a position, for: getting_job}
      - {about: career.reputation, tone: favourable, says: honour, for: recognition}
    source: phaladeepika 26.1, 20
    tier: classical
    cancellations:
      obstructed:
        statement: Another planet obstructs it from the 8th.
        when: any transit(planets except Jupiter) in 8 from Moon
        source: phaladeepika 26.7
      enfeebled:
        statement: Jupiter gives nothing while debilitated, combust or in an enemy's sign.
        when: transit(Jupiter) is (debilitated, inimical, combust)
        source: phaladeepika 26.32
  phaladeepika.26.jupiter_in_12:
    statement: Jupiter in transit through the 12th from the Moon is linked with sorrow and anxiety over money.
    when: transit(Jupiter) in 12 from Moon
    effects:
      - {about: health.mind, tone: unfavourable, says: sadness and anxiety, against: [peace_of_mind, good_spirits]}
      - {about: wealth.losses, tone: unfavourable, says: worry over money, against: enough_money}
    source: phaladeepika 26.1, 20
    tier: classical
    cancellations:
      dignified:
        statement: Jupiter does no harm while in its own or exaltation sign.
        when: transit(Jupiter) is dignified
        source: phaladeepika 26.31
  phaladeepika.26.venus_in_1:
    statement: Venus crossing the natal Moon's sign brings enjoyments of every kind.
    when: transit(Venus) in 1 from Moon
    effects:
      - {about: wealth.comforts, tone: favourable, says: pleasures of every kind, for: comforts}
    source: phaladeepika 26.1, 21
    tier: classical
    cancellations:
      obstructed:
        statement: Another planet obstructs it from the 8th.
        when: any transit(planets except Venus) in 8 from Moon
        source: phaladeepika 26.8
      enfeebled:
        statement: Venus gives nothing while debilitated, combust or in an enemy's sign.
        when: transit(Venus) is (debilitated, inimical, combust)
        source: phaladeepika 26.32
  phaladeepika.26.venus_in_2:
    statement: Money is gained while Venus transits the 2nd from the Moon.
    when: transit(Venus) in 2 from Moon
    effects:
      - {about: wealth.income, tone: favourable, says: a gain of money, for: income}
    source: phaladeepika 26.1, 21
    tier: classical
    cancellations:
      obstructed:
        statement: Another planet obstructs it from the 7th.
        when: any transit(planets except Venus) in 7 from Moon
        source: phaladeepika 26.8
      enfeebled:
        statement: Venus gives nothing while debilitated, combust or in an enemy's sign.
        when: transit(Venus) is (debilitated, inimical, combust)
        source: phaladeepika 26.32
  phaladeepika.26.venus_in_3:
    statement: Venus passing through the 3rd from the Moon brings affluence.
    when: transit(Venus) in 3 from Moon
    effects:
      - {about: wealth.savings, tone: favourable, says: an affluent spell, for: wealth}
    source: phaladeepika 26.1, 21
    tier: classical
    cancellations:
      obstructed:
        statement: Another planet obstructs it from the natal Moon's sign.
        when: any transit(planets except Venus) in 1 from Moon
        source: phaladeepika 26.8
      enfeebled:
        statement: Venus gives nothing while debilitated, combust or in an enemy's sign.
        when: transit(Venus) is (debilitated, inimical, combust)
        source: phaladeepika 26.32
  phaladeepika.26.venus_in_4:
    statement: Happiness and friendships grow as Venus moves through the 4th from the Moon.
    when: transit(Venus) in 4 from Moon
    effects:
      - {about: personality.happiness, tone: favourable, says: growing contentment, for: contentment}
      - {about: personality.friends, tone: favourable, says: a widening circle of friends, for: friendship}
    source: phaladeepika 26.1, 21
    tier: classical
    cancellations:
      obstructed:
        statement: Another planet obstructs it from the 10th.
        when: any transit(planets except Venus) in 10 from Moon
        source: phaladeepika 26.8
      enfeebled:
        statement: Venus gives nothing while debilitated, combust or in an enemy's sign.
        when: transit(Venus) is (debilitated, inimical, combust)
        source: phaladeepika 26.32
  phaladeepika.26.venus_in_5:
    statement: The transit of Venus through the 5th from the Moon favours gaining a child.
    when: transit(Venus) in 5 from Moon
    effects:
      - {about: progeny.children, tone: favourable, says: a good time for having children, for: [children, childbirth]}
    source: phaladeepika 26.1, 21
    tier: classical
    cancellations:
      obstructed:
        statement: Another planet obstructs it from the 9th.
        when: any transit(planets except Venus) in 9 from Moon
        source: phaladeepika 26.8
      enfeebled:
        statement: Venus gives nothing while debilitated, combust or in an enemy's sign.
        when: transit(Venus) is (debilitated, inimical, combust)
        source: phaladeepika 26.32
  phaladeepika.26.venus_in_6:
    statement: Venus transiting the 6th from the Moon is said to bring mishaps.
    when: transit(Venus) in 6 from Moon
    effects:
      - {about: timing.transit, tone: unfavourable, says: a spell of mishaps, against: good_transit}
    source: phaladeepika 26.1, 21
    tier: classical
    cancellations:
      dignified:
        statement: Venus does no harm while in its own or exaltation sign.
        when: transit(Venus) is dignified
        source: phaladeepika 26.31
  phaladeepika.26.venus_in_7:
    statement: Venus in transit opposite the natal Moon is linked with trouble concerning a partner.
    when: transit(Venus) in 7 from Moon
    effects:
      - {about: marriage.spouse_wellbeing, tone: unfavourable, says: trouble concerning a partner, against: spouse_fortunes}
    source: phaladeepika 26.1, 21
    tier: classical
    cancellations:
      dignified:
        statement: Venus does no harm while in its own or exaltation sign.
        when: transit(Venus) is dignified
        source: phaladeepika 26.31
  phaladeepika.26.venus_in_8:
    statement: Venus crossing the 8th from the Moon brings wealth.
    when: transit(Venus) in 8 from Moon
    effects:
      - {about: wealth.savings, tone: favourable, says: a rise in wealth, for: wealth}
    source: phaladeepika 26.1, 21
    tier: classical
    cancellations:
      obstructed:
        statement: Another planet obstructs it from the 5th.
        when: any transit(planets except Venus) in 5 from Moon
        source: phaladeepika 26.8
      enfeebled:
        statement: Venus gives nothing while debilitated, combust or in an enemy's sign.
        when: transit(Venus) is (debilitated, inimical, combust)
        source: phaladeepika 26.32
  phaladeepika.26.venus_in_9:
    statement: Happiness comes while Venus passes through the 9th from the Moon.
    when: transit(Venus) in 9 from Moon
    effects:
      - {about: personality.happiness, tone: favourable, says: a happy spell, for: contentment}
    source: phaladeepika 26.1, 21
    tier: classical
    cancellations:
      obstructed:
        statement: Another planet obstructs it from the 11th.
        when: any transit(planets except Venus) in 11 from Moon
        source: phaladeepika 26.8
      enfeebled:
        statement: Venus gives nothing while debilitated, combust or in an enemy's sign.
        when: transit(Venus) is (debilitated, inimical, combust)
        source: phaladeepika 26.32
  phaladeepika.26.venus_in_10:
    statement: Venus transiting the 10th from the Moon is said to stir quarrels.
    when: transit(Venus) in 10 from Moon
    effects:
      - {about: litigation.disputes, tone: unfavourable, says: quarrels, against: no_disputes}
    source: phaladeepika 26.1, 21
    tier: classical
    cancellations:
      dignified:
        statement: Venus does no harm while in its own or exaltation sign.
        when: transit(Venus) is dignified
        source: phaladeepika 26.31
  phaladeepika.26.venus_in_11:
    statement: The passage of Venus through the 11th from the Moon gives freedom from fear.
    when: transit(Venus) in 11 from Moon
    effects:
      - {about: health.mind, tone: favourable, says: a sense of security, for: peace_of_mind}
    source: phaladeepika 26.1, 21
    tier: classical
    cancellations:
      obstructed:
        statement: Another planet obstructs it from the 3rd.
        when: any transit(planets except Venus) in 3 from Moon
        source: phaladeepika 26.8
      enfeebled:
        statement: Venus gives nothing while debilitated, combust or in an enemy's sign.
        when: transit(Venus) is (debilitated, inimical, combust)
        source: phaladeepika 26.32
  phaladeepika.26.venus_in_12:
    statement: Venus moving through the 12th from the Moon brings money.
    when: transit(Venus) in 12 from Moon
    effects:
      - {about: wealth.income, tone: favourable, says: money coming in, for: income}
    source: phaladeepika 26.1, 21
    tier: classical
    cancellations:
      obstructed:
        statement: Another planet obstructs it from the 6th.
        when: any transit(planets except Venus) in 6 from Moon
        source: phaladeepika 26.8
      enfeebled:
        statement: Venus gives nothing while debilitated, combust or in an enemy's sign.
        when: transit(Venus) is (debilitated, inimical, combust)
        source: phaladeepika 26.32
  phaladeepika.26.saturn_in_1:
    statement: Saturn crossing the natal Moon's sign is said to bring illness.
    when: transit(Saturn) in 1 from Moon
    effects:
      - {about: health.illness, tone: unfavourable, says: a period of poorer health, against: good_health}
    source: phaladeepika 26.1, 22
    tier: classical
    cancellations:
      dignified:
        statement: Saturn does no harm while in its own or exaltation sign.
        when: transit(Saturn) is dignified
        source: phaladeepika 26.31
  phaladeepika.26.saturn_in_2:
    statement: Saturn's transit of the 2nd from the Moon is said to be hard on money and on children.
    when: transit(Saturn) in 2 from Moon
    effects:
      - {about: wealth.losses, tone: unfavourable, says: loss of money, against: keeping_money}
      - {about: progeny.children_wellbeing, tone: unfavourable, says: trouble concerning children, against: child_fortunes}
    source: phaladeepika 26.1, 22
    tier: classical
    cancellations:
      dignified:
        statement: Saturn does no harm while in its own or exaltation sign.
        when: transit(Saturn) is dignified
        source: phaladeepika 26.31
  phaladeepika.26.saturn_in_3:
    statement: Saturn passing through the 3rd from the Moon brings position, staff and money.
    when: transit(Saturn) in 3 from Moon
    effects:
      - {about: career.status, tone: favourable, says: gaining a position, for: getting_job}
      - {about: career.leadership, tone: favourable, says: gaining staff, for: good_staff}
      - {about: wealth.income, tone: favourable, says: a gain of money, for: income}
    source: phaladeepika 26.1, 22
    tier: classical
    cancellations:
      obstructed:
        statement: A planet other than the Sun obstructs it from the 12th.
        when: any transit(planets except (Saturn, Sun)) in 12 from Moon
        source: phaladeepika 26.5
      enfeebled:
        statement: Saturn gives nothing while debilitated, combust or in an enemy's sign.
        when: transit(Saturn) is (debilitated, inimical, combust)
        source: phaladeepika 26.32
  phaladeepika.26.saturn_in_4:
    statement: Saturn transiting the 4th from the Moon is linked with loss of money.
    when: transit(Saturn) in 4 from Moon
    effects:
      - {about: wealth.losses, tone: unfavourable, says: loss of money, against: keeping_money}
    source: phaladeepika 26.1, 22
    tier: classical
    cancellations:
      dignified:
        statement: Saturn does no harm while in its own or exaltation sign.
        when: transit(Saturn) is dignified
        source: phaladeepika 26.31
  phaladeepika.26.saturn_in_5:
    statement: While Saturn crosses the 5th from the Moon, money is said to slip away and judgement to falter.
    when: transit(Saturn) in 5 from Moon
    effects:
      - {about: wealth.losses, tone: unfavourable, says: money slipping away, against: [keeping_money, savings]}
      - {about: education.intelligence, tone: unfavourable, says: clouded judgement, against: judgement}
    source: phaladeepika 26.1, 22
    tier: classical
    cancellations:
      dignified:
        statement: Saturn does no harm while in its own or exaltation sign.
        when: transit(Saturn) is dignified
        source: phaladeepika 26.31
  phaladeepika.26.saturn_in_6:
    statement: Saturn's passage through the 6th from the Moon brings happiness in everything.
    when: transit(Saturn) in 6 from Moon
    effects:
      - {about: personality.happiness, tone: favourable, says: all-round contentment, for: contentment}
      - {about: timing.transit, tone: favourable, says: an easy stretch, for: good_transit}
    source: phaladeepika 26.1, 22
    tier: classical
    cancellations:
      obstructed:
        statement: A planet other than the Sun obstructs it from the 9th.
        when: any transit(planets except (Saturn, Sun)) in 9 from Moon
        source: phaladeepika 26.5
      enfeebled:
        statement: Saturn gives nothing while debilitated, combust or in an enemy's sign.
        when: transit(Saturn) is (debilitated, inimical, combust)
        source: phaladeepika 26.32
  phaladeepika.26.saturn_in_7:
    statement: Saturn in transit opposite the natal Moon is linked with a spouse's illness, travel and fear.
    when: transit(Saturn) in 7 from Moon
    effects:
      - {about: marriage.spouse_wellbeing, tone: unfavourable, says: concern for a spouse's health, against: spouse_health}
      - {about: travel.journeys, tone: mixed, says: time on the road, for: travel}
      - {about: health.mind, tone: unfavourable, says: apprehension, against: peace_of_mind}
    source: phaladeepika 26.1, 22
    tier: classical
    cancellations:
      dignified:
        statement: Saturn does no harm while in its own or exaltation sign.
        when: transit(Saturn) is dignified
        source: phaladeepika 26.31
  phaladeepika.26.saturn_in_8:
    statement: Saturn transiting the 8th from the Moon is said to bring loss of money and livestock, and illness.
    when: transit(Saturn) in 8 from Moon
    effects:
      - {about: wealth.losses, tone: unfavourable, says: loss of money, against: keeping_money}
      - {about: career.agriculture, tone: unfavourable, says: loss of livestock, never: antique}
      - {about: health.illness, tone: unfavourable, says: a period of poorer health, against: good_health}
    source: phaladeepika 26.1, 22
    tier: classical
    cancellations:
      dignified:
        statement: Saturn does no harm while in its own or exaltation sign.
        when: transit(Saturn) is dignified
        source: phaladeepika 26.31
  phaladeepika.26.saturn_in_9:
    statement: Saturn moving through the 9th from the Moon is linked with want, obstacles to religious duty and lingering sorrow.
    when: transit(Saturn) in 9 from Moon
    effects:
      - {about: wealth.hardship, tone: unfavourable, says: lean times, against: enough_money}
      - {about: spirituality.dharma, tone: unfavourable, says: obstacles to good works, against: good_works}
      - {about: health.mind, tone: unfavourable, says: lingering sadness, against: good_spirits}
    source: phaladeepika 26.1, 23
    tier: classical
    cancellations:
      dignified:
        statement: Saturn does no harm while in its own or exaltation sign.
        when: transit(Saturn) is dignified
        source: phaladeepika 26.31
  phaladeepika.26.saturn_in_10:
    statement: Saturn's transit of the 10th from the Moon is said to draw a person into bad ventures, with loss of honour or illness.
    when: transit(Saturn) in 10 from Moon
    effects:
      - {about: career.setbacks, tone: unfavourable, says: involvement in unsound ventures, against: sound_speculation}
      - {about: litigation.scandal, tone: unfavourable, says: a blow to standing, against: good_name}
      - {about: health.illness, tone: unfavourable, says: a spell of illness, against: good_health}
    source: phaladeepika 26.1, 23
    tier: classical
    cancellations:
      dignified:
        statement: Saturn does no harm while in its own or exaltation sign.
        when: transit(Saturn) is dignified
        source: phaladeepika 26.31
  phaladeepika.26.saturn_in_11:
    statement: Saturn transiting the 11th from the Moon brings happiness, wealth of many kinds and high renown.
    when: transit(Saturn) in 11 from Moon
    effects:
      - {about: personality.happiness, tone: favourable, says: contentment, for: contentment}
      - {about: wealth.income, tone: favourable, says: gains of many kinds, for: [income, many_incomes]}
      - {about: career.reputation, tone: favourable, says: high renown, for: fame}
    source: phaladeepika 26.1, 23
    tier: classical
    cancellations:
      obstructed:
        statement: A planet other than the Sun obstructs it from the 5th.
        when: any transit(planets except (Saturn, Sun)) in 5 from Moon
        source: phaladeepika 26.5
      enfeebled:
        statement: Saturn gives nothing while debilitated, combust or in an enemy's sign.
        when: transit(Saturn) is (debilitated, inimical, combust)
        source: phaladeepika 26.32
  phaladeepika.26.saturn_in_12:
    statement: Saturn's passage through the 12th from the Moon is linked with fruitless work, money taken by enemies and illness of spouse and children.
    when: transit(Saturn) in 12 from Moon
    effects:
      - {about: career.setbacks, tone: unfavourable, says: effort that bears no fruit, against: effort_rewarded}
      - {about: litigation.theft, tone: unfavourable, says: money lost to rivals, against: [keeping_money, no_enemies]}
      - {about: marriage.spouse_wellbeing, tone: unfavourable, says: concern for a spouse's health, against: spouse_health}
      - {about: progeny.children_wellbeing, tone: unfavourable, says: concern for children's health, against: child_health}
    source: phaladeepika 26.1, 23
    tier: classical
    cancellations:
      dignified:
        statement: Saturn does no harm while in its own or exaltation sign.
        when: transit(Saturn) is dignified
        source: phaladeepika 26.31
  phaladeepika.26.rahu_in_1:
    statement: Rahu crossing the natal Moon's sign is said to wear the body down.
    when: transit(Rahu) in 1 from Moon
    effects:
      - {about: health.vitality, tone: unfavourable, says: a run-down spell, against: energy}
    source: phaladeepika 26.24
    tier: classical
  phaladeepika.26.rahu_in_2:
    statement: Rahu's transit of the 2nd from the Moon is linked with loss of wealth.
    when: transit(Rahu) in 2 from Moon
    effects:
      - {about: wealth.losses, tone: unfavourable, says: loss of wealth, against: keeping_money}
    source: phaladeepika 26.24
    tier: classical
  phaladeepika.26.rahu_in_3:
    statement: Rahu passing through the 3rd from the Moon brings happiness.
    when: transit(Rahu) in 3 from Moon
    effects:
      - {about: personality.happiness, tone: favourable, says: a happy stretch, for: contentment}
    source: phaladeepika 26.24
    tier: classical
  phaladeepika.26.rahu_in_4:
    statement: Sorrow is expected while Rahu transits the 4th from the Moon.
    when: transit(Rahu) in 4 from Moon
    effects:
      - {about: health.mind, tone: unfavourable, says: a spell of sadness, against: good_spirits}
    source: phaladeepika 26.24
    tier: classical
  phaladeepika.26.rahu_in_5:
    statement: Rahu moving through the 5th from the Moon is said to cost money.
    when: transit(Rahu) in 5 from Moon
    effects:
      - {about: wealth.losses, tone: unfavourable, says: money slipping away, against: [keeping_money, savings]}
    source: phaladeepika 26.24
    tier: classical
  phaladeepika.26.rahu_in_6:
    statement: Rahu's passage through the 6th from the Moon gives ease.
    when: transit(Rahu) in 6 from Moon
    effects:
      - {about: personality.happiness, tone: favourable, says: a time of ease, for: contentment}
    source: phaladeepika 26.24
    tier: classical
  phaladeepika.26.rahu_in_7:
    statement: Rahu in transit opposite the natal Moon is linked with loss.
    when: transit(Rahu) in 7 from Moon
    effects:
      - {about: timing.transit, tone: unfavourable, says: a stretch of reverses, against: good_transit}
    source: phaladeepika 26.24
    tier: classical
  phaladeepika.26.rahu_in_9:
    statement: Rahu transiting the 9th from the Moon is said to bring losses.
    when: transit(Rahu) in 9 from Moon
    effects:
      - {about: wealth.losses, tone: unfavourable, says: a time of losses, against: keeping_money}
    source: phaladeepika 26.24
    tier: classical
  phaladeepika.26.rahu_in_10:
    statement: Gains come while Rahu crosses the 10th from the Moon.
    when: transit(Rahu) in 10 from Moon
    effects:
      - {about: wealth.income, tone: favourable, says: a time of gains, for: income}
    source: phaladeepika 26.24
    tier: classical
  phaladeepika.26.rahu_in_11:
    statement: Rahu's transit of the 11th from the Moon brings good fortune.
    when: transit(Rahu) in 11 from Moon
    effects:
      - {about: timing.fortune, tone: favourable, says: good fortune, for: luck}
    source: phaladeepika 26.24
    tier: classical
  phaladeepika.26.rahu_in_12:
    statement: Rahu passing through the 12th from the Moon brings expense.
    when: transit(Rahu) in 12 from Moon
    effects:
      - {about: wealth.losses, tone: unfavourable, says: heavier outgoings, against: low_expenses}
    source: phaladeepika 26.24
    tier: classical
  phaladeepika.26.ketu_in_upachaya:
    statement: Like the Sun, Ketu does good while it transits the 3rd, 6th, 10th or 11th from the Moon.
    when: transit(Ketu) in (3, 6, 10, 11) from Moon
    effects:
      - {about: timing.transit, tone: favourable, says: a helpful stretch, for: good_transit}
    source: phaladeepika 26.1-2
    tier: classical
  phaladeepika.26.saturn_in_12_8_1:
    statement: Saturn transiting the Moon's sign, or the 8th or 12th from it, is said to unseat a person and drain their money.
    when: transit(Saturn) in (12, 8, 1) from Moon
    effects:
      - {about: career.setbacks, tone: unfavourable, says: a risk to one's position, against: job_security}
      - {about: wealth.losses, tone: unfavourable, says: a drain on money, against: [keeping_money, savings]}
    source: phaladeepika 26.1, 33
    tier: classical
    cancellations:
      dignified:
        statement: Saturn does no harm while in its own or exaltation sign.
        when: transit(Saturn) is dignified
        source: phaladeepika 26.31
  phaladeepika.26.jupiter_in_12_8_1:
    statement: Even Jupiter is held to threaten position and wealth while it crosses the 12th, the 8th or the Moon's own sign.
    when: transit(Jupiter) in (12, 8, 1) from Moon
    effects:
      - {about: career.setbacks, tone: unfavourable, says: an unsettled position, against: job_security}
      - {about: wealth.losses, tone: unfavourable, says: dwindling funds, against: [keeping_money, savings]}
    source: phaladeepika 26.1, 33
    tier: classical
    cancellations:
      dignified:
        statement: Jupiter does no harm while in its own or exaltation sign.
        when: transit(Jupiter) is dignified
        source: phaladeepika 26.31
  phaladeepika.26.saturn_many_bindus:
    statement: Saturn does good while it transits a sign with more than half the bindus in its ashtakavarga, even the 6th, 8th or 12th.
    when: bindus(transit(Saturn)) >= 5
    effects:
      - {about: timing.transit, tone: favourable, says: a well-supported passage of Saturn, for: good_transit}
    source: phaladeepika 26.41
    tier: classical
  phaladeepika.26.jupiter_many_bindus:
    statement: Where Jupiter's ashtakavarga has more than half the bindus, its transit turns out well, however hard the house.
    when: bindus(transit(Jupiter)) >= 5
    effects:
      - {about: timing.transit, tone: favourable, says: a well-supported passage of Jupiter, for: good_transit}
    source: phaladeepika 26.41
    tier: classical
