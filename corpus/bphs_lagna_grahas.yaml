# The helpful and harmful grahas for each lagna, from BPHS 34. The readings are model-written.
format: 2
rules:
  bphs.34.aries:
    statement: For Aries rising, Jupiter and the Sun do good, and Saturn, Mercury and Venus do harm. Mars, though it rules the 8th, assists the helpful planets.
    when: Lagna in Aries
    effects:
      - {about: timing.fortune, tone: favourable, says: "help from Jupiter and the Sun, with Mars in support", for: helpful_graha, grahas: [Jupiter, Mars, Sun]}
      - {about: timing.fortune, tone: unfavourable, says: "difficulty from Saturn, Mercury and Venus", against: helpful_graha, grahas: [Venus, Mercury, Saturn]}
    source: bphs 34.19-22
    tier: canonical
  bphs.34.aries_saturn_jupiter:
    statement: For Aries rising, the mere joining of Saturn and Jupiter does not bring good results.
    when: Lagna in Aries and Saturn with Jupiter
    effects:
      - {about: timing.fortune, tone: mixed, says: no special benefit from Saturn joining Jupiter, never: empty}
    source: bphs 34.20-22
    tier: canonical
  bphs.34.taurus:
    statement: With Taurus rising, Saturn and the Sun are helpful and Saturn makes a raja yoga. Mercury does a little good, while Jupiter, Venus and the Moon are harmful.
    when: Lagna in Taurus
    effects:
      - {about: timing.fortune, tone: favourable, says: "help from Saturn and the Sun, and a little from Mercury", for: helpful_graha, grahas: [Sun, Mercury, Saturn]}
      - {about: career.status, tone: favourable, says: a rise through Saturn, for: helpful_graha, grahas: Saturn}
      - {about: timing.fortune, tone: unfavourable, says: "difficulty from Jupiter, Venus and the Moon", against: helpful_graha, grahas: [Jupiter, Venus, Moon]}
    source: bphs 34.23-24
    tier: canonical
  bphs.34.gemini:
    statement: Venus alone is helpful to a Gemini lagna. Mars, Jupiter and the Sun are harmful, and the Moon acts according to its company.
    when: Lagna in Gemini
    effects:
      - {about: timing.fortune, tone: favourable, says: help from Venus, for: helpful_graha, grahas: Venus}
      - {about: timing.fortune, tone: unfavourable, says: "difficulty from Mars, Jupiter and the Sun", against: helpful_graha, grahas: [Jupiter, Mars, Sun]}
    source: bphs 34.25-26
    tier: canonical
  bphs.34.gemini_saturn_jupiter:
    statement: With Gemini rising, as with Aries, Saturn's joining Jupiter is not enough to do good.
    when: Lagna in Gemini and Saturn with Jupiter
    effects:
      - {about: timing.fortune, tone: mixed, says: no special benefit from Saturn joining Jupiter, never: empty}
    source: bphs 34.20, 25-26
    tier: canonical
  bphs.34.cancer:
    statement: For Cancer rising, Mars, Jupiter and the Moon do good, and Mars is a full yogakaraka. Venus and Mercury do harm, and the Sun acts according to its company.
    when: Lagna in Cancer
    effects:
      - {about: timing.fortune, tone: favourable, says: "help from Mars, Jupiter and the Moon", for: helpful_graha, grahas: [Jupiter, Moon, Mars]}
      - {about: timing.fortune, tone: favourable, says: good fortune through Mars, for: helpful_graha, grahas: Mars}
      - {about: timing.fortune, tone: unfavourable, says: difficulty from Venus and Mercury, against: helpful_graha, grahas: [Venus, Mercury]}
    source: bphs 34.27-28
    tier: canonical
  bphs.34.leo:
    statement: Mars, Jupiter and the Sun bring good to a Leo lagna, and Mercury, Venus and Saturn bring harm. The Moon follows its company.
    when: Lagna in Leo
    effects:
      - {about: timing.fortune, tone: favourable, says: "help from Mars, Jupiter and the Sun", for: helpful_graha, grahas: [Jupiter, Mars, Sun]}
      - {about: timing.fortune, tone: unfavourable, says: "difficulty from Mercury, Venus and Saturn", against: helpful_graha, grahas: [Venus, Mercury, Saturn]}
    source: bphs 34.29-30
    tier: canonical
  bphs.34.leo_jupiter_venus:
    statement: For Leo rising, no good comes merely from Jupiter and Venus being together.
    when: Lagna in Leo and Jupiter with Venus
    effects:
      - {about: timing.fortune, tone: mixed, says: no special benefit from Jupiter joining Venus, never: empty}
    source: bphs 34.29-30
    tier: canonical
  bphs.34.virgo:
    statement: With Virgo rising, Mercury and Venus are both helpful and the makers of yoga. Mars, Jupiter and the Moon are harmful, and the Sun follows its company.
    when: Lagna in Virgo
    effects:
      - {about: timing.fortune, tone: favourable, says: help from Mercury and Venus, for: helpful_graha, grahas: [Venus, Mercury]}
      - {about: timing.fortune, tone: favourable, says: good fortune through Mercury and Venus, for: helpful_graha, grahas: [Venus, Mercury]}
      - {about: timing.fortune, tone: unfavourable, says: "difficulty from Mars, Jupiter and the Moon", against: helpful_graha, grahas: [Jupiter, Moon, Mars]}
    source: bphs 34.31-32
    tier: canonical
  bphs.34.libra:
    statement: For Libra rising, Saturn and Mercury do good, and the Moon and Mercury make a raja yoga. Jupiter, the Sun and Mars do harm; Venus is neutral.
    when: Lagna in Libra
    effects:
      - {about: timing.fortune, tone: favourable, says: help from Saturn and Mercury, for: helpful_graha, grahas: [Mercury, Saturn]}
      - {about: career.status, tone: favourable, says: a rise through the Moon and Mercury, for: helpful_graha, grahas: [Moon, Mercury]}
      - {about: timing.fortune, tone: unfavourable, says: "difficulty from Jupiter, the Sun and Mars", against: helpful_graha, grahas: [Jupiter, Mars, Sun]}
    source: bphs 34.33-34
    tier: canonical
  bphs.34.scorpio:
    statement: Jupiter and the Moon help a Scorpio lagna, and the Sun and Moon are its yogakarakas. Venus, Mercury and Saturn harm it; Mars is neutral.
    when: Lagna in Scorpio
    effects:
      - {about: timing.fortune, tone: favourable, says: help from Jupiter and the Moon, for: helpful_graha, grahas: [Jupiter, Moon]}
      - {about: timing.fortune, tone: favourable, says: good fortune through the Sun and Moon, for: helpful_graha, grahas: [Moon, Sun]}
      - {about: timing.fortune, tone: unfavourable, says: "difficulty from Venus, Mercury and Saturn", against: helpful_graha, grahas: [Venus, Mercury, Saturn]}
    source: bphs 34.35-36
    tier: canonical
  bphs.34.sagittarius:
    statement: With Sagittarius rising, Mars and the Sun are helpful, and the Sun and Mercury make a yoga. Venus is the one planet named harmful, and Jupiter is neutral.
    when: Lagna in Sagittarius
    effects:
      - {about: timing.fortune, tone: favourable, says: help from Mars and the Sun, for: helpful_graha, grahas: [Mars, Sun]}
      - {about: timing.fortune, tone: favourable, says: good fortune through the Sun and Mercury, for: helpful_graha, grahas: [Sun, Mercury]}
      - {about: timing.fortune, tone: unfavourable, says: difficulty from Venus, against: helpful_graha, grahas: Venus}
    source: bphs 34.37-38
    tier: canonical
  bphs.34.capricorn:
    statement: For Capricorn rising, Venus and Mercury do good, and Venus alone makes a fine yoga. Mars, Jupiter and the Moon do harm; the Sun is neutral.
    when: Lagna in Capricorn
    effects:
      - {about: timing.fortune, tone: favourable, says: help from Venus and Mercury, for: helpful_graha, grahas: [Venus, Mercury]}
      - {about: timing.fortune, tone: favourable, says: good fortune through Venus, for: helpful_graha, grahas: Venus}
      - {about: timing.fortune, tone: unfavourable, says: "difficulty from Mars, Jupiter and the Moon", against: helpful_graha, grahas: [Jupiter, Moon, Mars]}
    source: bphs 34.39-40
    tier: canonical
  bphs.34.aquarius:
    statement: Venus and Saturn help an Aquarius lagna, with Venus the maker of raja yoga. Jupiter, the Moon and Mars harm it, and Mercury is middling.
    when: Lagna in Aquarius
    effects:
      - {about: timing.fortune, tone: favourable, says: help from Venus and Saturn, for: helpful_graha, grahas: [Venus, Saturn]}
      - {about: career.status, tone: favourable, says: a rise through Venus, for: helpful_graha, grahas: Venus}
      - {about: timing.fortune, tone: unfavourable, says: "difficulty from Jupiter, the Moon and Mars", against: helpful_graha, grahas: [Jupiter, Moon, Mars]}
    source: bphs 34.41-42
    tier: canonical
  bphs.34.pisces:
    statement: With Pisces rising, Mars and the Moon are helpful, and Mars and Jupiter are the yogakarakas. Saturn, Venus, the Sun and Mercury are harmful.
    when: Lagna in Pisces
    effects:
      - {about: timing.fortune, tone: favourable, says: help from Mars and the Moon, for: helpful_graha, grahas: [Moon, Mars]}
      - {about: timing.fortune, tone: favourable, says: good fortune through Mars and Jupiter, for: helpful_graha, grahas: [Jupiter, Mars]}
      - {about: timing.fortune, tone: unfavourable, says: "difficulty from Saturn, Venus, the Sun and Mercury", against: helpful_graha, grahas: [Venus, Sun, Mercury, Saturn]}
    source: bphs 34.43-44
    tier: canonical
