extends: default
description: A period lord in the 6th, 8th or 12th grades neutral if exalted, moolatrikona or in its own sign.
decision:
  grade:
    source: our convention
    in_difficult_house: {exalted: neutral, moolatrikona: neutral, own: neutral}
examples:
  Saturn in its own sign in the 6th earns 30 points:
    birth: {date: 1990-06-15, time: "10:31", lat: 19.076, lon: 72.8777, tz: "+05:30"}
    on: 2026-10-05
    expect: {decision.career: WAIT, decision.career.score: 52}
  A minute earlier it is in the 7th, and nothing changes:
    birth: {date: 1990-06-15, time: "10:30", lat: 19.076, lon: 72.8777, tz: "+05:30"}
    on: 2026-10-05
    expect: {decision.career: YES, decision.career.score: 83}
