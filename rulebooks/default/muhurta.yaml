# The verses give the conditions; the points, and which conditions are required, are ours.
# A score is the share of points earned, out of 100. Hours are local mean time, and bind only
# the sets that are not searched `by_night`.
window:
  {id: muhurta.window, source: our convention, minutes: 90, step_minutes: 15, from_hour: 8, to_hour: 18,
   least_score: 50}

left_to_the_doctor:
  [medical, surgery, operation, treatment, childbirth, birth, delivery, caesarean, cesarean, c_section, ivf]

# Seasons in which nothing is begun. `observes` turns each on, in `common` or in a set.
# Of a child's rites 1.46 bars only those that are overdue.
bars:
  # 5.27 gives up to 15 days of old age and of infancy; 5.28 allows three, as almanacs do.
  jupiter_combust:
    {id: muhurta.bar.jupiter_combust, source: muhurta_chintamani 1.46-47, spares_timely_rites: true,
     says: "Jupiter is combust, or in the days of its old age or infancy",
     combust: {graha: Jupiter, days_before: 3, days_after: 3}}
  venus_combust:
    {id: muhurta.bar.venus_combust, source: muhurta_chintamani 1.46-47, spares_timely_rites: true,
     says: "Venus is combust, or in the days of its old age or infancy",
     combust: {graha: Venus, days_before: 3, days_after: 3}}
  adhika:
    {id: muhurta.bar.adhika, source: muhurta_chintamani 1.46-47, spares_timely_rites: true,
     says: it is an extra (adhika) month, month: adhika}
  kshaya:
    {id: muhurta.bar.kshaya, source: muhurta_chintamani 1.46-47, spares_timely_rites: true,
     says: it is a lost (kshaya) month, month: kshaya}
  eclipse_seen:
    {id: muhurta.bar.eclipse_seen, source: muhurta_chintamani 1.32,
     says: "seen from there, with the days before and after it",
     eclipses: {seen: true, days_before: 3, days_after: 7}}
  eclipse_unseen:
    {id: muhurta.bar.eclipse_unseen, source: our convention,
     says: though the eye does not see it from there,
     eclipses: {seen: false, days_before: 1, days_after: 1}}
  pitru_paksha:
    {id: muhurta.bar.pitru_paksha, source: after common almanac practice, spares_timely_rites: true,
     says: it is Pitru Paksha,
     lunar_days: {first: {month: Bhadrapada, tithi: 15}, last: {month: Bhadrapada, tithi: 30}}}
  # 6.13 closes the season after the first third of Ashadha. Almanacs open it with Devuthani.
  chaturmas:
    {id: muhurta.bar.chaturmas, source: after common almanac practice, says: it is Chaturmas,
     lunar_days: {first: {month: Ashadha, tithi: 11}, last: {month: Kartika, tithi: 10}}}
  kharmas:
    {id: muhurta.bar.kharmas, source: after common almanac practice,
     says: "it is Kharmas, with the Sun in Sagittarius or Pisces",
     transit: {graha: Sun, signs: [Sagittarius, Pisces]}}
  chaitra:
    {id: muhurta.bar.chaitra, source: "muhurta_chintamani 5.24, 29", says: it is the month of Chaitra,
     lunar_days: {first: {month: Chaitra, tithi: 1}, last: {month: Chaitra, tithi: 30}}}

  # The customs of one region or another. No set observes them until a rulebook says so.
  holashtak:  # By the Beas, the Ravi and the Sutlej, and at Pushkar.
    {id: muhurta.bar.holashtak, source: muhurta_chintamani 1.40, says: it is Holashtak,
     lunar_days: {first: {month: Phalguna, tithi: 8}, last: {month: Phalguna, tithi: 15}}}
  simhastha:  # Between the Ganga and the Godavari, and in Kalinga, Gauda and Gujarat.
    {id: muhurta.bar.simhastha, source: muhurta_chintamani 1.48-51, says: Jupiter is in Leo,
     transit: {graha: Jupiter, signs: [Leo]}}
  jupiter_fallen:  # In the Konkan, Magadha, Gauda and Sindh.
    {id: muhurta.bar.jupiter_fallen, source: "muhurta_chintamani 1.48, 52",
     says: Jupiter is in Capricorn, transit: {graha: Jupiter, signs: [Capricorn]}}
  aadi:
    {id: muhurta.bar.aadi, source: after Tamil custom, says: it is the Tamil month of Aadi,
     transit: {graha: Sun, signs: [Cancer]}}
  panchaka:
    {id: muhurta.bar.panchaka, source: after northern custom,
     says: "it is Panchaka, with the Moon in Aquarius or Pisces",
     transit: {graha: Moon, signs: [Aquarius, Pisces]}}

common:
  observes:
    {jupiter_combust: true, venus_combust: true, adhika: true, kshaya: true, eclipse_seen: true,
     eclipse_unseen: true, pitru_paksha: true, holashtak: false, simhastha: false,
     jupiter_fallen: false, aadi: false, panchaka: false}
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
  moon_shunned:  # Chandrashtama.
    {id: muhurta.moon_shunned, source: after common almanac practice, points: 0, required: true, avoid: [8]}
  gandanta:
    id: muhurta.gandanta
    source: muhurta_chintamani 6.43
    points: 0
    required: true
    name: gandanta
    says: Avoid the junctions of the stars that end a water sign, and of the Purna and Nanda tithis.
    stars: [Ashwini, Magha, Mula]
    star_ghatis: 2
    tithis: [1, 6, 11, 16, 21, 26]
    tithi_ghatis: 1
  sankranti:
    id: muhurta.sankranti
    source: muhurta_chintamani 6.79
    points: 0
    required: true
    name: sankranti
    says: Avoid the hours around the Sun's entry into a sign, and three days if the sign is movable.
    ghatis: 16
    three_days: [Aries, Cancer, Libra, Capricorn]
  durmuhurta:
    id: muhurta.durmuhurta
    source: muhurta_chintamani 6.52-54
    points: 4
    name: durmuhurta
    says: Avoid the muhurtas that are forbidden on the weekday.
    muhurtas: {Sun: [14], Moon: [9, 12], Mars: [4, 22], Mercury: [8], Jupiter: [6, 12], Venus: [4, 9], Saturn: [1, 2]}

sets:
  new_job:
    title: Starting a job
    also: [job]
    nakshatra:
      {id: muhurta.new_job.nakshatra, source: "muhurta_chintamani 2.6-7, 26", points: 25,
       allow: [Ashwini, Mrigashira, Pushya, Hasta, Chitra, Anuradha, Revati]}
    nakshatra_shunned:  # The fierce, mixed and sharp stars.
      {id: muhurta.new_job.harsh, source: "muhurta_chintamani 2.4-5, 8", points: 0, required: true,
       avoid: [Bharani, Krittika, Ardra, Ashlesha, Magha, Purva Phalguni, Vishakha, Jyeshtha, Mula,
         Purva Ashadha, Purva Bhadrapada]}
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
    also: [invest, lending]
    nakshatra:
      {id: muhurta.investment.nakshatra, source: "muhurta_chintamani 2.7, 27", points: 25, required: true,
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
    also: [business, shop]
    nakshatra:
      {id: muhurta.business_launch.nakshatra, source: "muhurta_chintamani 2.2, 6-7, 17", points: 25, required: true,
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
    also: [wedding, vivaha, vivah, shaadi]
    from_age_days: 6575  # Eighteen years, by our convention.
    by_night: true
    observes: {chaturmas: true}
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
      {id: muhurta.marriage.sun_sign, source: muhurta_chintamani 6.13, points: 12, required: true,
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
      grave:  # The worst of those placements, which no points make up for.
        id: muhurta.marriage.grave
        source: "muhurta_chintamani 6.67, 86"
        points: 0
        required: true
        says: No malefic should be in the 7th, Mars in the 8th, Venus in the 6th, or the Moon in the 6th or 8th.
        houses: {Sun: [7], Moon: [6, 8], Mars: [7, 8], Venus: [6], Saturn: [7], Rahu: [7], Ketu: [7]}
    moon_shunned:  # 6.12 asks for a pure Moon on both sides; the houses are the almanacs'.
      {id: muhurta.marriage.moon_shunned, source: after common almanac practice, points: 0, required: true,
       avoid: [4, 8]}
    strengths:  # 6.12 reads Jupiter for the bride and the Sun for the groom.
      jupiter:
        {id: muhurta.marriage.guru_bala, source: muhurta_chintamani 5.46, points: 5,
         graha: Jupiter, of: female, allow: [2, 5, 7, 9, 11]}
      sun:
        {id: muhurta.marriage.surya_bala, source: muhurta_chintamani 4.1, points: 5,
         graha: Sun, of: male, allow: [3, 6, 10, 11]}
    vedha:  # 6.69 holds it in every land, where latta, pata and upagraha are regional.
      id: muhurta.marriage.vedha
      source: "muhurta_chintamani 6.55-56, 69"
      points: 4
      required: true
      name: vedha
      says: No graha should pierce the Moon's star. A benefic pierces only the facing pada.
      pairs: [[Bharani, Anuradha], [Uttara Ashadha, Mrigashira], [Shravana, Magha], [Hasta, Uttara Bhadrapada],
        [Swati, Shatabhisha], [Mula, Punarvasu], [Uttara Phalguni, Revati]]
      with_abhijit: Rohini
      whole_star: [Sun, Mars, Saturn, Rahu, Ketu]
    visha:
      id: muhurta.marriage.visha
      source: muhurta_chintamani 6.49-51
      points: 2
      required: true
      name: visha ghati
      says: Avoid the poison ghatis of the star.
      ghatis: 4
      after: {Ashwini: 50, Bharani: 24, Krittika: 30, Rohini: 40, Mrigashira: 14, Ardra: 21, Punarvasu: 30,
        Pushya: 20, Ashlesha: 32, Magha: 30, Purva Phalguni: 20, Uttara Phalguni: 18, Hasta: 21, Chitra: 20,
        Swati: 14, Vishakha: 14, Anuradha: 10, Jyeshtha: 14, Mula: 56, Purva Ashadha: 24, Uttara Ashadha: 20,
        Shravana: 10, Dhanishta: 10, Shatabhisha: 18, Purva Bhadrapada: 16, Uttara Bhadrapada: 24, Revati: 30}
    latta:  # Rahu moves backward, so what is behind it lies ahead. The full Moon's kick is left out.
      id: muhurta.marriage.latta
      source: muhurta_chintamani 6.59
      points: 2
      name: latta
      says: No graha should kick the Moon's star.
      counts: {Sun: 12, Mars: 3, Mercury: -7, Jupiter: 6, Venus: -5, Saturn: 8, Rahu: 9}
    pata:
      id: muhurta.marriage.pata
      source: muhurta_chintamani 6.60
      points: 2
      name: pata
      says: Avoid the star in which Harshana, Vaidhriti, Sadhya, Vyatipata, Ganda or Shula ends.
      yogas: [Harshana, Vaidhriti, Sadhya, Vyatipata, Ganda, Shula]
    kranti_samya:
      id: muhurta.marriage.kranti_samya
      source: muhurta_chintamani 6.62
      points: 3
      name: kranti samya
      says: The Sun and the Moon should not be in signs of equal declination.
      pairs: [[Leo, Aries], [Taurus, Capricorn], [Libra, Aquarius], [Virgo, Pisces], [Cancer, Scorpio],
        [Sagittarius, Gemini]]
    dagdha:
      id: muhurta.marriage.dagdha
      source: muhurta_chintamani 6.66
      points: 3
      name: dagdha tithi
      says: Avoid the tithi that the Sun's sign burns.
      tithis: {Sagittarius: 2, Pisces: 2, Taurus: 4, Aquarius: 4, Cancer: 6, Aries: 6, Virgo: 8, Gemini: 8,
        Leo: 10, Scorpio: 10, Capricorn: 12, Libra: 12}
    bana:
      id: muhurta.marriage.bana
      source: muhurta_chintamani 6.73-74
      points: 3
      name: mrityu bana
      says: The Sun should not have passed just 1, 10, 19 or 28 whole degrees of its sign.
      degrees: [1, 10, 19, 28]
    from_suns_star:
      ekargala:
        id: muhurta.marriage.ekargala
        source: muhurta_chintamani 6.62
        points: 2
        name: ekargala
        says: In a harsh yoga, the Moon's star should not be an odd count from the Sun's.
        counts: [1, 3, 5, 7, 9, 11, 13, 15, 17, 19, 21, 23, 25, 27]
        count_abhijit: true
        in_yogas: [Vishkambha, Atiganda, Shula, Ganda, Vyaghata, Vajra, Vyatipata, Parigha, Vaidhriti]
      upagraha:
        id: muhurta.marriage.upagraha
        source: muhurta_chintamani 6.63
        points: 2
        name: upagraha dosha
        says: The Moon's star should not count 5, 7, 8, 10, 14, 15, 18, 19 or 21 to 25 from the Sun's.
        counts: [5, 7, 8, 10, 14, 15, 18, 19, 21, 22, 23, 24, 25]
    from_moon:
      yuti:
        {id: muhurta.marriage.yuti, source: muhurta_chintamani 6.45, points: 4, name: yuti dosha,
         says: No graha but Mercury or Jupiter should share the Moon's sign.,
         house: 1, grahas: [Sun, Mars, Venus, Saturn, Rahu, Ketu]}
      jamitra:
        {id: muhurta.marriage.jamitra, source: muhurta_chintamani 6.67, points: 3, name: jamitra dosha,
         says: No graha should be 7th from the Moon.,
         house: 7, grahas: [Sun, Mars, Mercury, Jupiter, Venus, Saturn, Rahu, Ketu]}
    kartari:
      id: muhurta.marriage.kartari
      source: muhurta_chintamani 6.44
      points: 4
      name: kartari dosha
      says: The lagna should not lie between a direct malefic in the 12th and a retrograde one in the 2nd.
      grahas: [Sun, Mars, Saturn, Rahu, Ketu]
    lagna_lord:
      {id: muhurta.marriage.lagna_lord, source: muhurta_chintamani 6.86, points: 4, name: lagnesha dosha,
       says: The lord of the lagna should not be in the 6th or 8th., houses: [6, 8]}
    eclipsed_star:
      id: muhurta.marriage.eclipsed_star
      source: muhurta_chintamani 1.33
      points: 3
      name: grahana dosha
      says: Avoid the star of an eclipse for six months if it was total, three if half, and else one.
      months: {1: 6, 0.5: 3, 0: 1}
    navamshas:
      {id: muhurta.marriage.navamsha, source: muhurta_chintamani 6.84-85,
       allow: [Gemini, Virgo, Libra, Sagittarius, Pisces]}

  engagement:
    title: An engagement
    also: [betrothal, sagai, roka, vagdana]
    from_age_days: 6575
    observes: {kharmas: true}
    nakshatra:  # The stars of 6.10 include those of a wedding.
      {id: muhurta.engagement.nakshatra, source: muhurta_chintamani 6.10-11, points: 25, required: true,
       allow: [Krittika, Rohini, Mrigashira, Magha, Purva Phalguni, Uttara Phalguni, Hasta, Swati,
         Anuradha, Mula, Purva Ashadha, Uttara Ashadha, Shravana, Dhanishta, Purva Bhadrapada,
         Uttara Bhadrapada, Revati]}
    weekday:
      {id: muhurta.engagement.weekday, source: muhurta_chintamani 6.11, points: 10,
       allow: [Moon, Mercury, Jupiter, Venus]}
    occupied:
      benefic:
        {id: muhurta.engagement.benefic, source: our convention, points: 7,
         says: "Mercury, Jupiter or Venus should be in an angle or a trine.",
         houses: {Mercury: [1, 4, 5, 7, 9, 10], Jupiter: [1, 4, 5, 7, 9, 10], Venus: [1, 4, 5, 7, 9, 10]}}

  housewarming:
    title: A house-warming
    also: [griha_pravesh, griha_pravesha, moving_in]
    from_sunrise: true
    observes: {chaturmas: true, chaitra: true}
    sun_sign:  # The northward Sun, less Kharmas, and the late autumn that 13.2 allows.
      {id: muhurta.housewarming.sun_sign, source: muhurta_chintamani 13.1-2, points: 5, required: true,
       allow: [Aries, Taurus, Gemini, Scorpio, Capricorn, Aquarius]}
    nakshatra:
      {id: muhurta.housewarming.nakshatra, source: muhurta_chintamani 13.1, points: 25, required: true,
       allow: [Rohini, Mrigashira, Uttara Phalguni, Chitra, Anuradha, Uttara Ashadha, Uttara Bhadrapada,
         Revati]}
    weekday:
      {id: muhurta.housewarming.weekday, source: muhurta_chintamani 13.4, points: 10, required: true,
       allow: [Moon, Mercury, Jupiter, Venus, Saturn]}
    lagna:
      {id: muhurta.housewarming.lagna, source: muhurta_chintamani 13.4, points: 8, required: true,
       allow: [Taurus, Gemini, Leo, Virgo, Scorpio, Sagittarius, Aquarius, Pisces]}
    lagna_from_natal:
      {id: muhurta.housewarming.eighth, source: muhurta_chintamani 13.4, points: 5,
       allow: [1, 2, 3, 4, 5, 6, 7, 9, 10, 11, 12]}
    from_suns_star:
      chakra:
        id: muhurta.housewarming.chakra
        source: muhurta_chintamani 13.6
        points: 8
        name: kumbha chakra dosha
        says: The Moon's star should count 6 to 13 or 22 to 27 from the Sun's.
        counts: [1, 2, 3, 4, 5, 14, 15, 16, 17, 18, 19, 20, 21]
    occupied:
      benefic:
        {id: muhurta.housewarming.benefic, source: muhurta_chintamani 13.3, points: 7,
         says: "Mercury, Jupiter or Venus should be in an angle or a trine.",
         houses: {Mercury: [1, 4, 5, 7, 9, 10], Jupiter: [1, 4, 5, 7, 9, 10], Venus: [1, 4, 5, 7, 9, 10]}}
    clear:
      empty:
        {id: muhurta.housewarming.empty, source: muhurta_chintamani 13.4, points: 8,
         says: "The 4th and 8th should be empty.",
         houses: {Sun: [4, 8], Moon: [4, 8], Mars: [4, 8], Mercury: [4, 8],
           Jupiter: [4, 8], Venus: [4, 8], Saturn: [4, 8], Rahu: [4, 8], Ketu: [4, 8]}}
      grave:  # The worst of those placements, which no points make up for.
        {id: muhurta.housewarming.grave, source: muhurta_chintamani 13.4, points: 0, required: true,
         says: "Neither a malefic nor the Moon should be in the 8th.",
         houses: {Sun: [8], Moon: [8], Mars: [8], Saturn: [8], Rahu: [8], Ketu: [8]}}

  foundation:
    title: Laying a foundation
    also: [building, bhumi_puja, griharambha]
    sun_sign:
      {id: muhurta.foundation.sun_sign, source: muhurta_chintamani 12.15, points: 5, required: true,
       allow: [Aries, Taurus, Cancer, Leo, Libra, Scorpio, Capricorn, Aquarius]}
    nakshatra:
      {id: muhurta.foundation.nakshatra, source: muhurta_chintamani 12.15, points: 25, required: true,
       allow: [Rohini, Mrigashira, Pushya, Uttara Phalguni, Hasta, Chitra, Swati, Anuradha,
         Uttara Ashadha, Dhanishta, Shatabhisha, Uttara Bhadrapada, Revati]}
    weekday:
      {id: muhurta.foundation.weekday, source: muhurta_chintamani 12.18, points: 10, required: true,
       allow: [Moon, Mercury, Jupiter, Venus, Saturn]}
    tithi:
      {id: muhurta.foundation.tithi, source: muhurta_chintamani 12.18, points: 10, required: true,
       avoid: [1, 4, 9, 14, 16, 19, 24, 29, 30]}
    lagna:
      {id: muhurta.foundation.lagna, source: muhurta_chintamani 12.18, points: 8, required: true,
       allow: [Taurus, Gemini, Leo, Virgo, Scorpio, Sagittarius, Aquarius, Pisces]}
    from_suns_star:
      chakra:
        id: muhurta.foundation.chakra
        source: muhurta_chintamani 12.13-14
        points: 8
        name: vrisha chakra dosha
        says: The Moon's star should count 8 to 18 from the Sun's, with Abhijit.
        counts: [1, 2, 3, 4, 5, 6, 7, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28]
        count_abhijit: true
    occupied:
      malefic:
        {id: muhurta.foundation.malefic, source: muhurta_chintamani 12.18, points: 6,
         says: "The Sun, Mars or Saturn should be in the 3rd, 6th or 11th.",
         houses: {Sun: [3, 6, 11], Mars: [3, 6, 11], Saturn: [3, 6, 11]}}
    clear:
      benefics:
        {id: muhurta.foundation.benefics, source: muhurta_chintamani 12.18, points: 8,
         says: "No benefic should be in the 8th or 12th.",
         houses: {Moon: [8, 12], Mercury: [8, 12], Jupiter: [8, 12], Venus: [8, 12]}}

  journey:
    title: Setting out on a journey
    also: [travel, trip, yatra]
    by_night: true
    nakshatra:
      {id: muhurta.journey.nakshatra, source: muhurta_chintamani 11.9, points: 25, required: true,
       allow: [Ashwini, Mrigashira, Punarvasu, Pushya, Hasta, Anuradha, Shravana, Dhanishta, Revati]}
    tithi:
      {id: muhurta.journey.tithi, source: muhurta_chintamani 11.9, points: 10, required: true,
       avoid: [1, 4, 6, 8, 9, 12, 14, 15, 19, 21, 23, 24, 27, 29, 30]}
    lagna:
      {id: muhurta.journey.lagna, source: muhurta_chintamani 11.43-44, points: 8,
       allow: [Aries, Taurus, Gemini, Cancer, Leo, Virgo, Libra, Scorpio, Sagittarius, Capricorn]}
    lagna_from_natal:
      {id: muhurta.journey.eighth, source: muhurta_chintamani 11.45, points: 5,
       allow: [1, 2, 3, 4, 5, 6, 7, 9, 10, 11, 12]}
    occupied:
      benefic:
        {id: muhurta.journey.benefic, source: muhurta_chintamani 11.56, points: 7,
         says: "Mercury, Jupiter or Venus should be in an angle or a trine.",
         houses: {Mercury: [1, 4, 5, 7, 9, 10], Jupiter: [1, 4, 5, 7, 9, 10], Venus: [1, 4, 5, 7, 9, 10]}}
    clear:
      houses:
        {id: muhurta.journey.houses, source: muhurta_chintamani 11.56, points: 8,
         says: "The Moon should not be in the 1st, 6th, 8th or 12th, Saturn in the 10th, or Venus in the 7th.",
         houses: {Moon: [1, 6, 8, 12], Saturn: [10], Venus: [7]}}
    advice:
      id: muhurta.journey.disha_shula
      source: muhurta_chintamani 11.10
      says:
        Sun: Do not set out westward (disha shula).
        Moon: Do not set out eastward (disha shula).
        Mars: Do not set out northward (disha shula).
        Mercury: Do not set out northward (disha shula).
        Jupiter: Do not set out southward (disha shula).
        Venus: Do not set out westward (disha shula).
        Saturn: Do not set out eastward (disha shula).

  vehicle:
    title: Taking a vehicle
    also: [car, vahana]
    nakshatra:  # The verses speak of mounts: horses and elephants.
      {id: muhurta.vehicle.nakshatra, source: "muhurta_chintamani 2.3, 18", points: 25, required: true,
       allow: [Ashwini, Mrigashira, Punarvasu, Pushya, Hasta, Chitra, Swati, Anuradha, Shravana,
         Dhanishta, Shatabhisha, Revati]}
    weekday:
      {id: muhurta.vehicle.weekday, source: muhurta_chintamani 2.18, points: 10, required: true,
       allow: [Sun, Moon, Mercury, Jupiter, Venus, Saturn]}
    occupied:
      benefic:
        {id: muhurta.vehicle.benefic, source: our convention, points: 7,
         says: "Mercury, Jupiter or Venus should be in an angle or a trine.",
         houses: {Mercury: [1, 4, 5, 7, 9, 10], Jupiter: [1, 4, 5, 7, 9, 10], Venus: [1, 4, 5, 7, 9, 10]}}
    clear:
      houses:
        {id: muhurta.vehicle.houses, source: our convention, points: 8,
         says: "No malefic should be in the 4th or 8th.",
         houses: {Sun: [4, 8], Mars: [4, 8], Saturn: [4, 8], Rahu: [4, 8], Ketu: [4, 8]}}

  purchase:
    title: A purchase
    also: [buying]
    nakshatra:
      {id: muhurta.purchase.nakshatra, source: "muhurta_chintamani 2.6, 16", points: 25, required: true,
       allow: [Ashwini, Pushya, Hasta, Chitra, Swati, Shravana, Shatabhisha, Revati]}
    weekday:
      {id: muhurta.purchase.weekday, source: our convention, points: 10,
       allow: [Moon, Mercury, Jupiter, Venus]}
    occupied:
      benefic:
        {id: muhurta.purchase.benefic, source: our convention, points: 7,
         says: "Mercury, Jupiter or Venus should be in an angle or a trine.",
         houses: {Mercury: [1, 4, 5, 7, 9, 10], Jupiter: [1, 4, 5, 7, 9, 10], Venus: [1, 4, 5, 7, 9, 10]}}

  naming:
    title: Naming a child
    also: [namakarana, namkaran]
    from_age_days: 10  # The 11th or 12th day.
    timely_days: 13
    nakshatra:
      {id: muhurta.naming.nakshatra, source: muhurta_chintamani 5.11, points: 25, required: true,
       allow: [Ashwini, Rohini, Mrigashira, Punarvasu, Pushya, Uttara Phalguni, Hasta, Chitra, Swati,
         Anuradha, Uttara Ashadha, Shravana, Dhanishta, Shatabhisha, Uttara Bhadrapada, Revati]}
    tithi:
      {id: muhurta.naming.tithi, source: muhurta_chintamani 5.11, points: 10, required: true,
       avoid: [4, 8, 9, 14, 15, 19, 23, 24, 29, 30]}
    weekday:
      {id: muhurta.naming.weekday, source: muhurta_chintamani 5.11, points: 10,
       allow: [Moon, Mercury, Jupiter, Venus]}
    occupied:
      benefic:
        {id: muhurta.naming.benefic, source: our convention, points: 7,
         says: "Mercury, Jupiter or Venus should be in an angle or a trine.",
         houses: {Mercury: [1, 4, 5, 7, 9, 10], Jupiter: [1, 4, 5, 7, 9, 10], Venus: [1, 4, 5, 7, 9, 10]}}

  first_feeding:
    title: A child's first feeding
    also: [annaprashana, annaprashan]
    from_age_days: 120  # From the fifth month for a girl, and the sixth for a boy.
    timely_days: 366
    nakshatra:
      {id: muhurta.first_feeding.nakshatra, source: muhurta_chintamani 5.17, points: 25, required: true,
       allow: [Ashwini, Rohini, Mrigashira, Punarvasu, Pushya, Uttara Phalguni, Hasta, Chitra, Swati,
         Anuradha, Uttara Ashadha, Shravana, Dhanishta, Shatabhisha, Uttara Bhadrapada, Revati]}
    tithi:
      {id: muhurta.first_feeding.tithi, source: muhurta_chintamani 5.17, points: 10, required: true,
       avoid: [1, 4, 6, 8, 9, 11, 12, 14, 16, 19, 21, 23, 24, 26, 27, 29, 30]}
    weekday:
      {id: muhurta.first_feeding.weekday, source: muhurta_chintamani 5.17, points: 10, required: true,
       allow: [Moon, Mercury, Jupiter, Venus]}
    lagna:
      {id: muhurta.first_feeding.lagna, source: muhurta_chintamani 5.17, points: 8,
       allow: [Taurus, Gemini, Cancer, Leo, Virgo, Libra, Sagittarius, Capricorn, Aquarius]}
    lagna_from_natal:
      {id: muhurta.first_feeding.eighth, source: muhurta_chintamani 5.17, points: 5,
       allow: [1, 2, 3, 4, 5, 6, 7, 9, 10, 11, 12]}
    occupied:
      benefic:
        {id: muhurta.first_feeding.benefic, source: muhurta_chintamani 5.18, points: 7,
         says: "Mercury, Jupiter or Venus should be in an angle or a trine.",
         houses: {Mercury: [1, 4, 5, 7, 9, 10], Jupiter: [1, 4, 5, 7, 9, 10], Venus: [1, 4, 5, 7, 9, 10]}}
    clear:
      houses:
        {id: muhurta.first_feeding.houses, source: muhurta_chintamani 5.18, points: 8,
         says: "The 10th should be empty, and the Moon not in the 1st, 6th or 8th.",
         houses: {Sun: [10], Moon: [1, 6, 8, 10], Mars: [10], Mercury: [10],
           Jupiter: [10], Venus: [10], Saturn: [10], Rahu: [10], Ketu: [10]}}

  ear_piercing:
    title: Piercing a child's ears
    also: [karnavedha]
    from_age_days: 11
    observes: {chaturmas: true, chaitra: true, kharmas: true}
    nakshatra:
      {id: muhurta.ear_piercing.nakshatra, source: muhurta_chintamani 5.24, points: 25, required: true,
       allow: [Ashwini, Mrigashira, Punarvasu, Pushya, Hasta, Chitra, Anuradha, Shravana, Dhanishta,
         Revati]}
    weekday:
      {id: muhurta.ear_piercing.weekday, source: muhurta_chintamani 5.24, points: 10, required: true,
       allow: [Moon, Mercury, Jupiter, Venus]}
    lagna:
      {id: muhurta.ear_piercing.lagna, source: muhurta_chintamani 5.25, points: 8,
       allow: [Taurus, Libra, Sagittarius, Pisces]}
    occupied:
      benefic:
        {id: muhurta.ear_piercing.benefic, source: muhurta_chintamani 5.25, points: 7,
         says: "Mercury, Jupiter or Venus should be in an angle or a trine.",
         houses: {Mercury: [1, 4, 5, 7, 9, 10], Jupiter: [1, 4, 5, 7, 9, 10], Venus: [1, 4, 5, 7, 9, 10]}}
    clear:
      empty:
        {id: muhurta.ear_piercing.empty, source: muhurta_chintamani 5.25, points: 8,
         says: "The 8th should be empty.",
         houses: {Sun: [8], Moon: [8], Mars: [8], Mercury: [8],
           Jupiter: [8], Venus: [8], Saturn: [8], Rahu: [8], Ketu: [8]}}

  tonsure:
    title: A child's first haircut
    also: [mundan, chudakarana, chaula]
    observes: {chaitra: true}
    sun_sign:
      {id: muhurta.tonsure.sun_sign, source: "muhurta_chintamani 5.26, 29", points: 5, required: true,
       allow: [Capricorn, Aquarius, Pisces, Aries, Taurus, Gemini]}
    nakshatra:
      {id: muhurta.tonsure.nakshatra, source: muhurta_chintamani 5.29, points: 25, required: true,
       allow: [Ashwini, Mrigashira, Punarvasu, Pushya, Hasta, Chitra, Swati, Jyeshtha, Shravana,
         Dhanishta, Shatabhisha, Revati]}
    tithi:
      {id: muhurta.tonsure.tithi, source: muhurta_chintamani 5.29, points: 10, required: true,
       avoid: [1, 4, 6, 8, 9, 12, 14, 15, 16, 19, 21, 23, 24, 27, 29, 30]}
    weekday:
      {id: muhurta.tonsure.weekday, source: muhurta_chintamani 5.29, points: 10, required: true,
       allow: [Moon, Mercury, Jupiter, Venus]}
    lagna_from_natal:
      {id: muhurta.tonsure.eighth, source: muhurta_chintamani 5.29, points: 5,
       allow: [1, 2, 3, 4, 5, 6, 7, 9, 10, 11, 12]}
    occupied:
      benefic:
        {id: muhurta.tonsure.benefic, source: muhurta_chintamani 5.30, points: 7,
         says: "Mercury, Jupiter or Venus should be in an angle or a trine.",
         houses: {Mercury: [1, 4, 5, 7, 9, 10], Jupiter: [1, 4, 5, 7, 9, 10], Venus: [1, 4, 5, 7, 9, 10]}}
    clear:
      empty:
        {id: muhurta.tonsure.empty, source: muhurta_chintamani 5.29, points: 8,
         says: "The 8th should be empty.",
         houses: {Sun: [8], Moon: [8], Mars: [8], Mercury: [8],
           Jupiter: [8], Venus: [8], Saturn: [8], Rahu: [8], Ketu: [8]}}

  schooling:
    title: A child's first letters
    also: [aksharabhyasa, vidyarambha, school]
    sun_sign:
      {id: muhurta.schooling.sun_sign, source: muhurta_chintamani 5.37, points: 5, required: true,
       allow: [Capricorn, Aquarius, Pisces, Aries, Taurus, Gemini]}
    nakshatra:
      {id: muhurta.schooling.nakshatra, source: muhurta_chintamani 5.37, points: 25, required: true,
       allow: [Ashwini, Ardra, Punarvasu, Pushya, Hasta, Chitra, Swati, Anuradha, Shravana, Revati]}
    tithi:
      {id: muhurta.schooling.tithi, source: muhurta_chintamani 5.37, points: 10, required: true,
       avoid: [1, 4, 7, 8, 9, 13, 14, 15, 16, 19, 22, 23, 24, 28, 29, 30]}
    weekday:
      {id: muhurta.schooling.weekday, source: muhurta_chintamani 5.37, points: 10, required: true,
       allow: [Moon, Mercury, Jupiter, Venus]}
    lagna:
      {id: muhurta.schooling.lagna, source: muhurta_chintamani 5.37, points: 8,
       allow: [Taurus, Gemini, Leo, Virgo, Scorpio, Sagittarius, Aquarius, Pisces]}
    occupied:
      benefic:
        {id: muhurta.schooling.benefic, source: muhurta_chintamani 5.38, points: 7,
         says: "Mercury, Jupiter or Venus should be in an angle or a trine.",
         houses: {Mercury: [1, 4, 5, 7, 9, 10], Jupiter: [1, 4, 5, 7, 9, 10], Venus: [1, 4, 5, 7, 9, 10]}}

  sacred_thread:
    title: The sacred thread
    also: [upanayana, janeu, yajnopavita]
    sun_sign:
      {id: muhurta.sacred_thread.sun_sign, source: muhurta_chintamani 5.26, points: 5, required: true,
       allow: [Capricorn, Aquarius, Pisces, Aries, Taurus, Gemini]}
    nakshatra:
      {id: muhurta.sacred_thread.nakshatra, source: muhurta_chintamani 5.40, points: 25, required: true,
       allow: [Ashwini, Rohini, Mrigashira, Ardra, Punarvasu, Pushya, Ashlesha, Purva Phalguni,
         Uttara Phalguni, Hasta, Chitra, Swati, Anuradha, Mula, Purva Ashadha, Uttara Ashadha, Shravana,
         Dhanishta, Shatabhisha, Purva Bhadrapada, Uttara Bhadrapada, Revati]}
    tithi:
      {id: muhurta.sacred_thread.tithi, source: muhurta_chintamani 5.40, points: 10, required: true,
       avoid: [1, 4, 6, 7, 8, 9, 13, 14, 15, 16, 19, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30]}
    weekday:
      {id: muhurta.sacred_thread.weekday, source: muhurta_chintamani 5.40, points: 10, required: true,
       allow: [Sun, Moon, Mercury, Jupiter, Venus]}
    clear:
      houses:
        {id: muhurta.sacred_thread.houses, source: muhurta_chintamani 5.41-42, points: 10,
         says: "No benefic should be in the 6th, 8th or 12th, and no malefic in the 1st, 5th or 8th.",
         houses: {Moon: [6, 8, 12], Mercury: [6, 8, 12], Jupiter: [6, 8, 12], Venus: [6, 8, 12],
           Sun: [1, 5, 8], Mars: [1, 5, 8], Saturn: [1, 5, 8], Rahu: [1, 5, 8], Ketu: [1, 5, 8]}}

  undertaking:
    title: Any good undertaking
    also: [general, any, other]
    nakshatra:  # The fixed, movable, swift and soft stars.
      {id: muhurta.undertaking.nakshatra, source: "muhurta_chintamani 2.2-3, 6-7", points: 25, required: true,
       allow: [Ashwini, Rohini, Mrigashira, Punarvasu, Pushya, Uttara Phalguni, Hasta, Chitra, Swati,
         Anuradha, Uttara Ashadha, Shravana, Dhanishta, Shatabhisha, Uttara Bhadrapada, Revati]}
    weekday:
      {id: muhurta.undertaking.weekday, source: our convention, points: 10,
       allow: [Moon, Mercury, Jupiter, Venus]}
    occupied:
      benefic:
        {id: muhurta.undertaking.benefic, source: our convention, points: 7,
         says: "Mercury, Jupiter or Venus should be in an angle or a trine.",
         houses: {Mercury: [1, 4, 5, 7, 9, 10], Jupiter: [1, 4, 5, 7, 9, 10], Venus: [1, 4, 5, 7, 9, 10]}}
