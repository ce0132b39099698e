sade_sati:
  id: transits.sade_sati
  source: after common modern practice
  houses: {rising: 12, peak: 1, setting: 2}

# The grahas whose changes of sign make an alert. Ketu's is told with Rahu's, and Sade Sati's
# phases with Saturn's.
alerts:
  id: transits.alerts
  source: our convention
  grahas: [Jupiter, Saturn, Rahu]

# Houses are counted from the natal Moon.
favourable:
  id: transits.favourable
  source: phaladeepika 26.1-2
  houses:
    Sun: [3, 6, 10, 11]
    Moon: [1, 3, 6, 7, 10, 11]
    Mars: [3, 6, 11]
    Mercury: [2, 4, 6, 8, 10, 11]
    Jupiter: [2, 5, 7, 9, 11]
    Venus: [1, 2, 3, 4, 5, 8, 9, 11, 12]
    Saturn: [3, 6, 11]
    Rahu: [3, 6, 10, 11]
    Ketu: [3, 6, 10, 11]

# {good house: the house that obstructs it}. The verses give none for the nodes.
vedha:
  id: transits.vedha
  source: phaladeepika 26.3-8
  houses:
    Sun: {3: 9, 6: 12, 10: 4, 11: 5}
    Moon: {1: 5, 3: 9, 6: 12, 7: 2, 10: 4, 11: 8}
    Mars: {3: 12, 6: 9, 11: 5}
    Mercury: {2: 5, 4: 3, 6: 9, 8: 1, 10: 8, 11: 12}
    Jupiter: {2: 12, 5: 4, 7: 3, 9: 10, 11: 8}
    Venus: {1: 8, 2: 7, 3: 1, 4: 10, 5: 9, 8: 5, 9: 11, 11: 3, 12: 6}
    Saturn: {3: 12, 6: 9, 11: 5}
  exempt: {Sun: Saturn, Saturn: Sun, Moon: Mercury, Mercury: Moon}
