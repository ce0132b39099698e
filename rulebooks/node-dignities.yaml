extends: default
description: Rahu and Ketu have the exaltation, moolatrikona and own signs of BPHS 47.34-36.
# The verses give no degrees, and add that some make Virgo and Pisces the own signs. Debilitation
# opposite exaltation is our convention, and so is reading Ketu in Scorpio as exalted.
grahas:
  dignity:
    source: after BPHS 3.49-54 for the planets and 47.34-36 for the nodes
    grahas:
      Rahu: {exalted: Taurus, moolatrikona: {sign: Gemini, start: 0, end: 30}, own: [Aquarius]}
      Ketu: {exalted: Scorpio, moolatrikona: {sign: Sagittarius, start: 0, end: 30}, own: [Scorpio]}
