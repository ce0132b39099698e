import datetime as dt

import pytest

from horalens.engine.ask.query.details import Details
from horalens.engine.core.birth import Birth

ON = dt.date(2026, 10, 5)  # A Monday.
BIRTH = Birth(dt.date(2000, 6, 15), dt.time(10, 30), 19.07, 72.88, 19800)

# Each period is its first and last day; a comma parts several.
PERIODS = """
will I marry next year | 2027-01-01 2027-12-31
agle saal naukri milegi | 2027-01-01 2027-12-31
अगले साल कैसा रहेगा | 2027-01-01 2027-12-31
२०२८ में विवाह होगा | 2028-01-01 2028-12-31
is saal promotion hoga | 2026-01-01 2026-12-31
naya saal kaisa jayega | 2027-01-01 2027-12-31
by the end of 2028 | 2026-10-05 2028-12-31
before the end of the year | 2026-10-05 2026-12-31
2028 tak ghar banega | 2026-10-05 2028-12-31
2028 ke end tak | 2026-10-05 2028-12-31
before 2029 | 2026-10-05 2028-12-31
2029 se pehle | 2026-10-05 2028-12-31
after 2030 | 2031-01-01 2040-12-31
from March 2027 onwards | 2027-03-01 2037-02-28
after I retire in May 2027, what then | 2027-06-01 2037-05-31
between 2027 and 2029 | 2027-01-01 2029-12-31
from 2027 to 2030 | 2027-01-01 2030-12-31
2028 se 2030 tak | 2028-01-01 2030-12-31
and from July on? | 2027-07-01 2037-06-30
by mid 2028 | 2026-10-05 2028-06-30
2028 के मध्य तक | 2026-10-05 2028-06-30
2027's eclipses | 2027-01-01 2027-12-31
what sort of year is the coming one | 2027-01-01 2027-12-31
sell in 2027 or hang on till 2031 | 2027-01-01 2027-12-31, 2031-01-01 2031-12-31
2027 me bechu ya 2029 tak ruku | 2027-01-01 2027-12-31, 2029-01-01 2029-12-31
will my job hold till 2028 | 2026-10-05 2028-12-31
nov dec 2027 | 2027-11-01 2027-11-30, 2027-12-01 2027-12-31
2027 and 2028 | 2027-01-01 2027-12-31, 2028-01-01 2028-12-31
27 kaisa jayega | 2027-01-01 2027-12-31
before June or after | 2026-10-05 2027-05-31, 2027-07-01 2037-06-30
जून से पहले करूँ या बाद में | 2026-10-05 2027-05-31, 2027-07-01 2037-06-30
in 2027-29 | 2027-01-01 2029-12-31
2018 se 2021 tak nuksan kyu hua | 2018-01-01 2021-12-31
FY 2027-28 | 2027-04-01 2028-03-31
this financial year | 2026-04-01 2027-03-31
Jan to June | 2027-01-01 2027-06-30
Nov to Feb | 2026-11-01 2027-02-28
Nov-Feb 2028 | 2027-11-01 2028-02-29
from March 2027 to August | 2027-03-01 2027-08-31
between now and March | 2026-10-05 2027-03-31
between April and September 2028 | 2028-04-01 2028-09-30
any day between 4 and 20 January | 2027-01-04 2027-01-20
10 से 15 मई के बीच | 2027-05-10 2027-05-15
March 3-9 | 2027-03-03 2027-03-09
April or May 2028 | 2028-04-01 2028-04-30, 2028-05-01 2028-05-31
9 or 12 Feb | 2027-02-09 2027-02-09, 2027-02-12 2027-02-12
this June or 2029 | 2027-06-01 2027-06-30, 2029-01-01 2029-12-31
rank 2027, 2028, 2030 | 2027-01-01 2027-12-31, 2028-01-01 2028-12-31, 2030-01-01 2030-12-31
this year or next | 2026-01-01 2026-12-31, 2027-01-01 2027-12-31
ye mahina accha hai ya agla | 2026-10-01 2026-10-31, 2026-11-01 2026-11-30
now or later? | 2026-10-05 2027-04-04, 2027-04-05 2028-10-04
abhi karu ya January me | 2026-10-05 2026-12-31, 2027-01-01 2027-01-31
in the next six months | 2026-10-05 2027-04-05
in the next 2-3 years | 2026-10-05 2029-10-05
in a year or two | 2026-10-05 2028-10-05
in two years | 2026-10-05 2028-10-05
do saal ke andar | 2026-10-05 2028-10-05
dedh saal me | 2026-10-05 2028-04-05
do saal baad | 2028-10-05 2029-10-04
the year ahead | 2026-10-05 2027-10-05
the rest of this year | 2026-10-05 2026-12-31
next month | 2026-11-01 2026-11-30
next quarter | 2027-01-01 2027-03-31
this week | 2026-10-05 2026-10-11
this weekend | 2026-10-10 2026-10-11
on Friday | 2026-10-09 2026-10-09
next Monday | 2026-10-12 2026-10-12
on the 14th | 2026-10-14 2026-10-14
exam is in March | 2027-03-01 2027-03-31
by March | 2026-10-05 2027-03-31
before October | 2026-10-05 2027-09-30
March next year | 2027-03-01 2027-03-31
agle saal November me | 2027-11-01 2027-11-30
early 2028 | 2028-01-01 2028-04-30
mid-2028 | 2028-05-01 2028-08-31
late 2028 | 2028-09-01 2028-12-31
Q3 2028 | 2028-07-01 2028-09-30
the last quarter of 2028 | 2028-10-01 2028-12-31
first half of 2028 or the second half | 2028-01-01 2028-06-30, 2028-07-01 2028-12-31
the second half of June | 2027-06-16 2027-06-30
the first week of March | 2027-03-01 2027-03-07
the last ten days of May | 2027-05-22 2027-05-31
this winter | 2026-12-01 2027-02-28
before Chinese New Year | 2026-10-05 2027-02-05
kal ka din kaisa rahega | 2026-10-06 2026-10-06
kal jhagda kyu hua tha | 2026-10-04 2026-10-04
परसों का दिन | 2026-10-07 2026-10-07
the day after tomorrow | 2026-10-07 2026-10-07
is 14 February 2027 a good day | 2027-02-14 2027-02-14
on the 3rd of March | 2027-03-03 2027-03-03
Nov 21st, 2027 | 2027-11-21 2027-11-21
on 05/01/2027 | 2027-01-05 2027-01-05
on 02/14/2027 | 2027-02-14 2027-02-14
on 2027-01-05 | 2027-01-05 2027-01-05
by 20 December | 2026-10-05 2026-12-20
30 February 2027 | 2027-02-01 2027-02-28
why was 2020 so hard | 2020-01-01 2020-12-31
what went wrong last year | 2025-01-01 2025-12-31
what happened three years ago | 2023-01-01 2023-12-31
why were the last two years so bad | 2024-10-05 2026-10-05
we applied in June | 2026-06-01 2026-06-30
will I get married in June | 2027-06-01 2027-06-30
What lies ahead before July 2024? | 2014-07-01 2024-06-30
will my child be born in 2028 | 2028-01-01 2028-12-31
before I turn 30 | 2026-10-05 2030-06-14
30 se pehle shaadi hogi | 2026-10-05 2030-06-14
at 35 | 2035-06-15 2036-06-14
retire at 55 or 60 | 2055-06-15 2056-06-14, 2060-06-15 2061-06-14
40 ki umar ke baad | 2041-06-15 2051-06-14
in my forties | 2040-06-15 2050-06-14
between 30 and 35 | 2030-06-15 2036-06-14
my coming birthday year | 2027-06-15 2028-06-14
before my next birthday | 2026-10-05 2027-06-14
"""


def rows(table):
    return [line.split(" | ") for line in table.strip().splitlines()]


@pytest.mark.parametrize(("text", "days"), rows(PERIODS))
def test_a_time_phrase_becomes_a_period(rulebook, text, days):
    periods = Details.of(text, rulebook, ON, BIRTH).periods
    assert ", ".join(f"{period.start} {period.end}" for period in periods) == days


@pytest.mark.parametrize(
    "text",
    [
        "when may I marry",
        "I was born in 1990, when will I marry",
        "born 4 july, will I be rich",
        "match me with 23-03-1995 14:20 Ludhiana",
        "jobless since 2024 when will it change",
        "teen saal se pareshan hu",
        "kal sarp dosh hai kya",
        "aaj kal mann nahi lagta",
        "aaj tak naukri nahi mili",
        "I earn 2000 a day, will I be rich",
        "I'm 36 and my son is 4 years old",
        "what if I was born at 10:40, or 5 minutes later",
        "which stream after 12th",
        "Saturn in the 7th",
        "will I fall in love",
        "I fast on Mondays",
        "what is going on right now",
        "how long will it last, for 3 years?",
    ],
)
def test_other_words_are_no_period(rulebook, text):
    assert Details.of(text, rulebook, ON, BIRTH).periods == ()


@pytest.mark.parametrize(
    ("text", "began"),
    rows("""
jobless since 2024 | 2024-01-01
since March nothing works | 2026-03-01
2022 se pareshan hu | 2022-01-01
pichle 3 saal se | 2023-10-05
I have been ill for six months | 2026-04-05
"""),
)
def test_since_gives_when_it_began(rulebook, text, began):
    (phrase,) = Details.of(text, rulebook, ON).time_phrases
    assert phrase.is_since
    assert (str(phrase.past.start), phrase.past.end) == (began, ON)


# The festivals are on the days that India kept them; Sawan is the North's.
@pytest.mark.parametrize(
    ("text", "days"),
    rows("""
Diwali 2023 | 2023-11-12 2023-11-12
Diwali 2024 | 2024-10-31 2024-10-31
2025 ki diwali | 2025-10-20 2025-10-20
before Diwali | 2026-10-05 2026-11-07
Holi 2024 | 2024-03-25 2024-03-25
Holi 2025 | 2025-03-14 2025-03-14
Akshaya Tritiya 2024 | 2024-05-10 2024-05-10
Akshaya Tritiya 2025 | 2025-04-30 2025-04-30
Dussehra 2024 | 2024-10-12 2024-10-12
Navratri 2025 | 2025-09-22 2025-10-01
Shivratri 2025 | 2025-02-26 2025-02-26
Ganesh Chaturthi 2025 | 2025-08-27 2025-08-27
Raksha Bandhan 2025 | 2025-08-09 2025-08-09
Vasant Panchami 2024 | 2024-02-14 2024-02-14
Ugadi 2025 | 2025-03-30 2025-03-30
Ram Navami 2024 | 2024-04-17 2024-04-17
Sawan 2023 | 2023-07-04 2023-08-31
Sawan 2025 | 2025-07-11 2025-08-09
"""),
)
def test_festivals_and_lunar_months(rulebook, text, days):
    (period,) = Details.of(text, rulebook, ON).periods
    assert f"{period.start} {period.end}" == days


def test_a_month_with_no_year_has_both_readings_and_its_place(rulebook):
    text = "Any news in June?"
    (phrase,) = Details.of(text, rulebook, ON).time_phrases
    assert (phrase.past.start, phrase.ahead.start) == (dt.date(2026, 6, 1), dt.date(2027, 6, 1))
    assert (phrase.first, phrase.after, text[phrase.start : phrase.end]) == (2, 4, "in June")


def test_an_age_has_no_days_without_the_birth(rulebook):
    (phrase,) = Details.of("before I turn 30", rulebook, ON).time_phrases
    assert phrase.period is None
