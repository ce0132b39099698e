import datetime as dt
import random
from dataclasses import fields

import pytest

from horalens.engine.ask.query.details import Details
from horalens.engine.ask.query.query import Named, Partner, Premise
from horalens.engine.core.birth import Birth
from horalens.engine.core.zodiac import Graha, Nakshatra, Sign
from horalens.engine.language.lexicon import entries
from horalens.engine.rules.lexicon import grammar_file

ON = dt.date(2026, 10, 5)
BIRTH = Birth(dt.date(1990, 6, 15), dt.time(22, 30), 19.07, 72.88, 19800, place="Mumbai, India")


@pytest.fixture
def read(rulebook):
    return lambda text: Details.of(text, rulebook, ON, BIRTH)


def rows(table):
    return [[part.strip() for part in line.split("|")] for line in table.strip().splitlines()]


def told(premise):
    usual = Premise(about="graha")
    said = (field.name for field in fields(premise))
    changed = (name for name in said if getattr(premise, name) != getattr(usual, name))
    return " ".join(
        f"lord{premise.lord_of}" if name == "lord_of" else str(getattr(premise, name))
        for name in changed
    )


@pytest.mark.parametrize(
    ("text", "premises"),
    rows("""
What does my Saturn in the 7th mean? | Saturn 7
shani saatve ghar me hai, shaadi hogi? | Saturn 7
मेरे सप्तम भाव में राहु है और शुक्र अस्त है | Rahu 7, Venus combust
7th lord in 12th | lord7 12
my 7th house has Mars and Ketu | Mars 7, Ketu 7
Venus is debilitated, will I be rich? | Venus debilitated
I have an exalted Sun in Aries | Sun Aries exalted
Sun and Mercury together | Sun Mercury
I have Sun, Mars and Venus in the 10th | Sun 10, Mars 10, Venus 10
I have Sun in Leo and Moon in the 4th | Sun Leo, Moon 4
Rahu in the lagna with the Moon | Rahu 1 Moon
In my navamsa, Venus is in Virgo | Venus Virgo D9
I am Leo lagna | lagna Leo
meri rashi Kumbh hai | moon_sign Aquarius
my nakshatra is Rohini | star Rohini
I just started Rahu mahadasha | dasha Rahu
shani ki dasha chal rahi hai | dasha Saturn
when does my sade sati end | sade_sati
I am manglik, will I marry | yoga mangal
Is my Saturn in the 7th delaying marriage? | Saturn 7
Is Venus debilitated? |
Am I manglik? |
मेरा गुरु वक्री है या मार्गी |
kya main manglik hu |
Am I in sade sati? |
when will my sade sati start |
How will my Venus mahadasha be? |
Jupiter moves into Leo soon |
What will Saturn's transit in my 8th do? |
what will Jupiter in Leo do for me in 2027 |
My wife has Mars in the 8th |
Saturn is not in my 7th |
what if Mars were in the 10th |
Jupiter is in the 6th from the Moon |
Is Guru in a kendra for me |
"""),
)
def test_premises_are_what_the_asker_asserts_of_their_own_chart(read, text, premises):
    assert ", ".join(map(told, read(text).premises)) == premises


def test_a_lookup_has_its_placement_though_none_is_asserted(read):
    details = read("what if Jupiter is in the 5th")
    assert details.placements == (Premise(about="graha", graha=Graha.JUPITER, house=5),)
    assert not details.premises


def test_names_keep_their_order(read):
    assert read("Does my next Venus dasha help the 7th lord and Mars in the D9?").named == Named(
        grahas=(Graha.VENUS, Graha.MARS), lords=(7,), vargas=("D9",), terms=("dasha",), turn="next"
    )


@pytest.mark.parametrize(
    ("text", "turn"),
    [
        ("my current dasha", "running"),
        ("pichli mahadasha kaisi thi", "last"),
        ("which dasha next year", None),
        ("how long will my Rahu dasha last", None),
    ],
)
def test_turn(read, text, turn):
    assert read(text).named.turn == turn


@pytest.mark.parametrize(
    ("text", "birth"),
    rows("""
Boy DOB 18-06-1992 TOB 11:40 POB Indore | 1992-06-18 11:40:00 Indore male
I was born 1 Jan 1990. She is 5th Jan 1998, 2.15 pm, Patna, Bihar | 1998-01-05 14:15:00 Patna female
He was born in Leeds, March 2nd 1995, quarter to four at night | 1995-03-02 03:45:00 Leeds male
ladki 4/3/98 ko shaam saadhe chhe baje Gwalior me paida hui | 1998-03-04 18:30:00 Gwalior female
कन्या का जन्म 18 अप्रैल 1998, रात 11:25, भोपाल। | 1998-04-18 23:25:00 Bhopal female
match with 6 dec 96 0920 surat | 1996-12-06 09:20:00 Surat None
Wife is 2 Feb 1988 11.05pm Kochi | 1988-02-02 23:05:00 Kochi female
my trainee, born 2 May 1999 at 7 am in Nagpur | 1999-05-02 07:00:00 Nagpur None
1994 Oct 8, 3.10 in the afternoon, Thrissur | 1994-10-08 15:10:00 Thrissur None
someone born 30 Dec 1990 in Jaipur, time not known | 1990-12-30 None Jaipur None
"""),
)
def test_a_partners_birth(read, text, birth):
    found = read(text).partner.birth
    assert (
        f"{found.date} {found.time} {found.place.split(',')[0]} {found.sex}".replace("ā", "a")
        == birth
    )


@pytest.mark.parametrize(
    ("text", "cause"),
    rows("""
her birthday is 13 October 1998 | birthplace is missing
a girl born in May 1998 in Pune | day, month and year
born 7/4/92 at 8pm in Houston TX | ambiguous
born 4 March 1991, 10:10, Aurangabad | ambiguous
born 4 March 1991, 10:10 in Zzyzxville | not found
born 31 June 1991, 10:10, Pune | does not exist
janm 4 March 1991, 5 baje, Pune | am or pm
"""),
)
def test_a_birth_that_cannot_be_used_says_why(read, text, cause):
    partner = read(text).partner
    assert partner.birth is None
    assert cause in partner.fault


@pytest.mark.parametrize(
    ("text", "partner"),
    [
        (
            "Is my chart compatible with someone born in Rohini 2?",
            Partner(star=Nakshatra.ROHINI, pada=2),
        ),
        ("She is Swati and I am Ashwini", Partner(star=Nakshatra.SWATI, sex="female")),
        ("mesh rashi ka ladka chalega?", Partner(sign=Sign.ARIES, sex="male")),
        ("My star is Rohini. Are we compatible?", None),
    ],
)
def test_a_partners_star_or_sign(read, text, partner):
    assert read(text).partner == partner


@pytest.mark.parametrize(
    ("text", "minutes", "times"),
    rows("""
what if I was born 5 minutes later | 5 |
aadha ghanta pehle | -30 |
a quarter of an hour earlier | -15 |
an hour and a half later | 90 |
1 hour 20 minutes earlier | -80 |
give or take ten minutes | -10 10 |
10 min aage peeche | -10 10 |
try +15 min | 15 |
what if it was 10:40 | | 22:40
was it 06:10 or 06:40 | | 06:10 06:40
between 9 and 9:40 at night | | 21:00 21:40
was it 11.40 at night or 2.45 in the morning | | 23:40 02:45
shaam 6.20 baje | | 18:20
subah sawa chaar baje | | 04:15
raat 11:50 ki jagah 12:10 | | 23:50 00:10
was I born at 6 am or 6 pm | | 06:00 18:00
"""),
)
def test_other_birth_times(read, text, minutes, times):
    details = read(text)
    assert " ".join(f"{each:g}" for each in details.minutes) == minutes
    assert " ".join(f"{each:%H:%M}" for each in details.times) == times


@pytest.mark.parametrize(
    ("text", "place"),
    [
        ("a date for the wedding at Udupi in February", "Udupi"),
        ("aaj ka rahu kaal lucknow me", "Lucknow"),
        ("a good day to invest in gold", None),
        ("a date for surgery in hospital at dawn", None),
    ],
)
def test_the_place_of_an_undertaking(read, text, place):
    found = read(text).place
    assert (found and found.split(",")[0]) == place


@pytest.mark.parametrize(
    ("text", "sides"),
    rows("""
Should I study engineering or medicine? | engineering; medicine
Should I buy or rent? | buy; rent
For PG, surgery, radiology or paediatrics? | surgery; radiology; paediatrics
Which suits me more, IT or banking? | IT; banking
Canada or Australia for work | Canada; Australia
paisa mila hai sone me lagau ya zameen me | sone me lagau; zameen
gulf vs europe | gulf; europe
Is real estate a better line for me than insurance? | real estate; insurance
mere liye naukri behtar hai ya business | naukri; business
मेरे लिए नौकरी ठीक है कि व्यापार? | नौकरी; व्यापार
I have two offers, TCS and Infosys. Which should I take? | TCS; Infosys
My father wants law. I want psychology. Which should I take? | law; psychology
Will I marry or not? |
"""),
)
def test_the_sides_of_a_choice(read, text, sides):
    assert "; ".join(option.text for option in read(text).options()) == sides


@pytest.mark.parametrize("text", ["MBA or CA", "Gold or a sale", "दुकान या पुराना काम"])
def test_a_word_that_is_some_places_name_by_chance_is_no_place(read, text):
    senses = [option.senses for option in read(text).options()]
    assert len(senses) == 2
    assert {"abroad", "homeland"}.isdisjoint(senses[0] + senses[1])


def test_a_place_is_at_home_or_abroad(read):
    home, away = read("Pune or Germany?").options()
    assert ("homeland" in home.senses, "abroad" in away.senses) == (True, True)


@pytest.mark.parametrize(
    ("text", "words"),
    rows("""
Do I have Xyz yoga? | Xyz yoga
show my D13 | D13
what is in my 14th house | 14th house
What does Jataka Parijata say? | Jataka Parijata
Do I have any good yoga or Gajakesari yoga? |
is there a strong foreign yoga |
what are my strongest yogas, and is there a promotion yoga |
kya mere shaadi ke yog hain |
"""),
)
def test_unexplained_names(read, text, words):
    assert ", ".join(read(text).unexplained) == words


def test_relatives_and_a_lacking_method(read):
    details = read("My mother asks what numerology says of my elder brother")
    assert details.relatives == (("mother", None), ("sibling", "elder_sibling"))
    assert (details.relative("sibling"), details.lacking) == ("elder_sibling", "numerology")


def test_a_part_has_only_its_own_details(read):
    part = read("Saturn in 2027, and Venus in 2029").only(range(3, 7))
    assert part.named.grahas == (Graha.VENUS,)
    assert [(phrase.first, phrase.period.start.year) for phrase in part.time_phrases] == [(5, 2029)]


def test_every_season_has_dates():
    seasons = grammar_file().seasons
    named = {value for kind, value in entries("everyday") if kind == "season"}
    assert named == {*seasons.fixed, *seasons.lunar, "chinese_new_year"}


WORDS = """
next last this in by before after from to between and or the of on at since tak se ke baad me pehle
2030 2199 1900 0 1 2 5 12 29 31 35 99 0.5 9.40 99999999999 1st 2nd 14th 99th 0th first second half
quarter may feb march monday weekend year years month week day minutes hour decade early end rest
ago later now kal winter diwali birthday age turn forties fy q4 10:30 pm baje night sawa past born
29/02/2000 31/31/99 0000-00-00 my she Saturn Mars 7th lord house Leo lagna exalted with together
dasha Rohini yoga D9 Pune than which wants , , . ? - /
""".split()  # noqa: SIM905


def test_any_text_can_be_read(rulebook):
    chance = random.Random(18)
    texts = [" ".join(chance.choices(WORDS, k=chance.randint(0, 9))) for _ in range(1500)]
    texts += [(f"{word} " * 1000)[:2000] for word in ("Mars and", "1 to", "in Pune or", "june,")]
    for text in texts:
        details = Details.of(text, rulebook, ON, chance.choice([BIRTH, None]))
        for phrase in details.time_phrases:
            assert all(each.start <= each.end for each in (phrase.ahead, phrase.past) if each), text
        assert all(option.text in text for option in details.options())
        assert all(abs(minutes) <= 1440 for minutes in details.minutes)
        for name in ("named", "premises", "placements", "partner", "times", "place", "unexplained"):
            getattr(details, name)
