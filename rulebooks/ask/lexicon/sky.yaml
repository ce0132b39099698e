# The names of the grahas, signs and nakshatras. Model-written.
# English comes before the bar, and Sanskrit, Hindi and regional names after it.
format: 1
id: lexicon.sky
source: our convention
indic: name

kinds:
  graha:
    Sun: sun | surya, suryan, suriyan, suraj, ravi, aditya, surya deva
    Moon: moon | chandra, chandrama, chandran, chanthiran, candra, soma, chand, chandra deva
    Mars: mars | mangala, kuja, kujan, bhauma, angaraka, sevvai, chevvai, chovva, mangala deva
    Mercury: mercury | budha, budhan, budh deva
    Jupiter: jupiter | guru, brihaspati, brhaspati, vrihaspati, vyazhan, vyazham, devaguru, guru bhagavan, brihaspati deva
    Venus: venus | shukra, sukran, sukkiran, shukra deva
    Saturn: saturn | shani, sani, shanaishchara, shanishchara, shanichar, saneeswaran, shani deva, shani maharaj, shani bhagavan
    Rahu: rahu, north node, dragon's head | rahu, raahu, ragu
    Ketu: ketu, south node, dragon's tail | ketu, kethu
  sign:
    Aries: aries | mesha, mesh, mesa, medam
    Taurus: taurus, taurean | vrishabha, vrisha, vrushabha, vrsabha, vrsa, brishabha, rishabha, edavam
    Gemini: gemini | mithuna, midhuna
    Cancer: cancer, cancerian | karka, karkata, karkataka, karkidakam, kataka, kadagam
    Leo: leo | simha, sinha, singh, simmam, chingam
    Virgo: virgo | kanya, kanni
    Libra: libra, libran | tula, thula
    Scorpio: scorpio, scorpius | vrishchika, vrushchika, vrscika, vriscika, vrishik, viruchigam
    Sagittarius: sagittarius, sagittarian | dhanu, dhanus, dhanusu, dhanur
    Capricorn: capricorn, capricornus | makara, magaram
    Aquarius: aquarius, aquarian | kumbha
    Pisces: pisces, piscean | meena
  star:
    Ashwini: ashwini, aswathi, aswathy, ashwani
    Bharani: bharani, barani
    Krittika: krittika, krttika, kruttika, karthika, karthigai, kiruthigai
    Rohini: rohini
    Mrigashira: mrigashira, mrigashirsha, mrigasiras, mrgasira, mrugasira, mirugasirisham, makayiram, makeeram
    Ardra: ardra, arudra, aridra, adra, thiruvathirai, thiruvathira, thiruvadirai
    Punarvasu: punarvasu, punarpoosam, punartham
    Pushya: pushya, pushyami, poosam, pooyam
    Ashlesha: ashlesha, asresha, ayilyam
    Magha: magha, makha, magam, makam
    Purva Phalguni: purva phalguni, p phalguni, pubba, pooram
    Uttara Phalguni: uttara phalguni, u phalguni, uthiram, uthram
    Hasta: hasta, atham, astham
    Chitra: chitra, citra, chitta, chithirai, chithira
    Swati: swati, swathy, chothi, chothy
    Vishakha: vishakha, visagam
    Anuradha: anuradha, anusham, anizham
    Jyeshtha: jyeshtha, jeshtha, kettai, thrikketta
    Mula: mula, moolam
    Purva Ashadha: purva ashadha, purvashadha, p ashadha, p shadha, pooradam
    Uttara Ashadha: uttara ashadha, uttarashadha, u ashadha, u shadha, uthradam, uthiradam
    Shravana: shravana, thiruvonam
    Dhanishta: dhanishta, shravishtha, avittam
    Shatabhisha: shatabhisha, shatabhishaj, shatabhishak, shatataraka, sadayam, sathayam, chathayam
    Purva Bhadrapada: purva bhadrapada, purva bhadra, p bhadrapada, p bhadra, poorattathi, poorattadhi, pooruruttathi
    Uttara Bhadrapada: uttara bhadrapada, uttara bhadra, u bhadrapada, u bhadra, uthrattathi, uthirattathi, uthrattadhi
    Revati: revati, revathy

# What programs print, where a name's first letters do not reach it. Sentences are not searched for these.
short:
  graha:
    Sun: sy, rv, सू, ☉
    Moon: mon, mn, so, ch, चं, च, ☽, ☾
    Mars: kj, मं, म, ♂
    Mercury: mrc, ☿
    Jupiter: jp, ♃
    Venus: sk, vn, ♀
    Saturn: sn, st, श, ♄
    Rahu: rh, रा, ☊
    Ketu: kt, ☋
  sign:
    Aries: ♈
    Taurus: ♉
    Gemini: gm, ♊
    Cancer: cn, cnc, ♋
    Leo: ♌
    Virgo: vg, ♍
    Libra: lb, ♎
    Scorpio: ♏
    Sagittarius: sg, sgr, ♐
    Capricorn: cp, ♑
    Aquarius: aqr, ♒
    Pisces: psc, ♓
