sade_sati:
  id: transits.sade_sati
  source: after common modern practice
  houses: {rising: 12, peak: 1, setting: 2}
