# The verses give the conditions; the points, and which conditions are required, are ours.
# A score is the share of points earned, out of 100. Hours are local mean time.
window:
  {id: muhurta.window, source: our convention, minutes: 90, step_minutes: 15, from_hour: 8, to_hour: 18}

common:
  tithi:  # The rikta tithis and the new Moon, which 6.55 bars for weddings.
    {id: muhurta.tithi, source: our convention, points: 10, required: true,
     avoid: [4, 9, 14, 19, 24, 29, 30]}
  yoga:
    {id: muhurta.yoga, source: muhurta_chintamani 1.34-35, points: 5, required: true,
     avoid_ghatis: {Vyatipata: 60, Vaidhriti: 60, Parigha: 30, Vyaghata: 9, Ganda: 6, Atiganda: 6,
       Shula: 5, Vishkambha: 3, Vajra: 3}}
  karana:
    {id: muhurta.karana, source: muhurta_chintamani 1.34, points: 5, required: true, avoid: [Vishti]}
  rahu_kala:
    {id: muhurta.rahu_kala, source: after common almanac practice, points: 5, required: true}
  tara:
    {id: muhurta.tara, source: muhurta_chintamani 4.11-13, points: 10, avoid: [1, 3, 5, 7]}
  moon_from_natal_moon:
    {id: muhurta.moon, source: muhurta_chintamani 4.1-2, points: 10, allow: [1, 3, 6, 7, 10, 11]}

sets:
  new_job:
    title: Starting a job
    nakshatra:
      {id: muhurta.new_job.nakshatra, source: "muhurta_chintamani 2.6-7, 26", points: 25,
       allow: [Ashwini, Mrigashira, Pushya, Hasta, Chitra, Anuradha, Revati]}
    weekday:
      {id: muhurta.new_job.weekday, source: muhurta_chintamani 2.26, points: 12,
       allow: [Sun, Mercury, Jupiter, Venus]}
    occupied:
      benefic:
        {id: muhurta.new_job.benefic, source: muhurta_chintamani 2.26, points: 9,
         says: "Mercury, Jupiter or Venus should be in the lagna.",
         houses: {Mercury: [1], Jupiter: [1], Venus: [1]}}
      authority:
        {id: muhurta.new_job.authority, source: muhurta_chintamani 2.26, points: 9,
         says: The Sun or Mars should be in the 10th or 11th.,
         houses: {Sun: [10, 11], Mars: [10, 11]}}

  investment:
    title: Investing or lending
    nakshatra:
      {id: muhurta.investment.nakshatra, source: "muhurta_chintamani 2.7, 27", points: 25,
       allow: [Ashwini, Mrigashira, Punarvasu, Pushya, Chitra, Swati, Vishakha, Anuradha, Shravana,
         Dhanishta, Shatabhisha, Revati]}
    weekday:
      {id: muhurta.investment.weekday, source: muhurta_chintamani 2.27, points: 10,
       allow: [Sun, Moon, Mars, Jupiter, Venus, Saturn]}
    lagna:
      {id: muhurta.investment.lagna, source: muhurta_chintamani 2.27, points: 10,
       allow: [Aries, Cancer, Libra, Capricorn]}
    clear:
      houses:
        {id: muhurta.investment.clear, source: muhurta_chintamani 2.27, points: 10,
         says: "The 5th, 8th and 9th should be pure, which we read as free of malefics.",
         houses: {Sun: [5, 8, 9], Mars: [5, 8, 9], Saturn: [5, 8, 9], Rahu: [5, 8, 9], Ketu: [5, 8, 9]}}

  business_launch:
    title: Opening a business
    nakshatra:
      {id: muhurta.business_launch.nakshatra, source: "muhurta_chintamani 2.2, 6-7, 17", points: 25,
       allow: [Ashwini, Rohini, Mrigashira, Pushya, Uttara Phalguni, Hasta, Chitra, Anuradha,
         Uttara Ashadha, Uttara Bhadrapada, Revati]}
    weekday:
      {id: muhurta.business_launch.weekday, source: muhurta_chintamani 2.17, points: 8,
       allow: [Sun, Moon, Mercury, Jupiter, Venus, Saturn]}
    lagna:
      {id: muhurta.business_launch.lagna, source: muhurta_chintamani 2.17, points: 4,
       allow: [Aries, Taurus, Gemini, Cancer, Leo, Virgo, Libra, Scorpio, Sagittarius, Capricorn, Pisces]}
    occupied:
      lagna:
        {id: muhurta.business_launch.rising, source: muhurta_chintamani 2.17, points: 6,
         says: The Moon or Venus should be in the lagna., houses: {Moon: [1], Venus: [1]}}
      gains:
        {id: muhurta.business_launch.gains, source: muhurta_chintamani 2.17, points: 6,
         says: "Mercury, Jupiter or Venus should be in the 2nd, 10th or 11th.",
         houses: {Mercury: [2, 10, 11], Jupiter: [2, 10, 11], Venus: [2, 10, 11]}}
    clear:
      losses:
        {id: muhurta.business_launch.losses, source: muhurta_chintamani 2.17, points: 6,
         says: No malefic should be in the 8th or 12th.,
         houses: {Sun: [8, 12], Mars: [8, 12], Saturn: [8, 12], Rahu: [8, 12], Ketu: [8, 12]}}

  marriage:
    title: A wedding
    tithi:
      {id: muhurta.marriage.tithi, source: muhurta_chintamani 6.55, points: 5, required: true,
       avoid: [4, 9, 14, 19, 24, 29, 30]}
    nakshatra:
      {id: muhurta.marriage.nakshatra, source: muhurta_chintamani 6.55, points: 20, required: true,
       allow: [Rohini, Mrigashira, Magha, Uttara Phalguni, Hasta, Swati, Anuradha, Mula,
         Uttara Ashadha, Uttara Bhadrapada, Revati]}
    weekday:
      {id: muhurta.marriage.weekday, source: muhurta_chintamani 6.55, points: 8,
       allow: [Moon, Mercury, Jupiter, Venus]}
    sun_sign:
      {id: muhurta.marriage.sun_sign, source: muhurta_chintamani 6.13, points: 12,
       allow: [Aries, Taurus, Gemini, Scorpio, Capricorn, Aquarius]}
    lagna_from_natal:
      {id: muhurta.marriage.eighth, source: muhurta_chintamani 6.46, points: 5,
       allow: [1, 2, 3, 4, 5, 6, 7, 9, 10, 11, 12]}
    occupied:
      benefic:
        {id: muhurta.marriage.benefic, source: muhurta_chintamani 6.91, points: 5,
         says: "Mercury, Jupiter or Venus should be in a trine, or an angle other than the 7th.",
         houses: {Mercury: [1, 4, 5, 9, 10], Jupiter: [1, 4, 5, 9, 10], Venus: [1, 4, 5, 9, 10]}}
    clear:
      houses:
        id: muhurta.marriage.clear
        source: muhurta_chintamani 6.86
        points: 10
        says: The 7th should be empty, and no graha in a house forbidden to it at a wedding.
        houses: {Sun: [1, 7], Moon: [1, 6, 7, 8], Mars: [1, 7, 8, 10], Mercury: [7, 8], Jupiter: [7, 8],
          Venus: [3, 6, 7, 8], Saturn: [1, 7, 12], Rahu: [1, 7], Ketu: [1, 7]}
