extends: default
description: The Saravali website's Varna, with air above earth, and its milder Graha Maitri.
matching:
  varna:
    source: after the Saravali website
    signs: {Gemini: Vaishya, Libra: Vaishya, Aquarius: Vaishya, Taurus: Shudra, Virgo: Shudra, Capricorn: Shudra}
  graha_maitri:
    points_source: after the Saravali website
    points: {friend_enemy: 2, neutral_enemy: 1}
