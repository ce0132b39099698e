"""The grammar of ages and birthdays. Without the birth date, they are found but have no days."""

from horalens.engine.ask.query.words import calendar
from horalens.engine.ask.query.words.calendar import Days, When, moved, once
from horalens.engine.ask.query.words.dates import STEPS, THIRD, WHICH, Length, Today
from horalens.engine.language.grammar import Found, Grammar

_DECADES = {"tw": 20, "th": 30, "fo": 40, "fi": 50, "si": 60, "se": 70, "ei": 80}
# A smaller bare number is a day or a class more often than an age.
_BARE_AGES, _AGES = range(21, 91), range(1, 111)

AGES = Grammar[Today]()


@AGES.rule(
    "<when>",
    "between|from {time.age}? first={number} and|to last={number} !{counted}|{money}|<when>",
    "first={number} {se} last={number} {unit.year}? {ka} {time.between}|{time.age}",
    "{time.age} first={number} to last={number}",
)
def _ages(found: Found, today: Today) -> When | None:
    first, last = found.number("first"), found.number("last")
    if first not in _BARE_AGES or last not in _BARE_AGES or last <= first:
        return None
    return _years_of_life(today, int(first), int(last - first) + 1)


@AGES.rule(
    "<when> <age>",
    "(for|before|by|after|at|till|until|from|{near}|{or}) the? {time.age} of? age={number}",
    "{time.age} age={number} ({or}|{me}|{time.up_to})",
    "age={number} {unit.year}? {ka} {time.age}",
    "age=<length> {ka} {time.age}",
    "i|he|she? turn|turning|turns age={number} !{counted}|{time.now}",
    "when i|he|she {turning}|is age={number} !{counted}",
    "the time|{unit.year} i|he|she? {turning} age={number} !{counted}",
    "(before|by|after|at|till|until|{near}) bare={number} !{counted}|{money}|of",
    "!{month}|{time.to} bare={number} ({time.up_to})",
    "bare={number} ke|se|के|से ({time.later}|{time.earlier})",
    "my|his|her? nth={ordinal} {unit.year} !of",
    "(<age>) {or} bare={number} !{counted}",
)
def _age(found: Found, today: Today) -> When | None:
    (cell,) = (cell for name, cell in found.items() if name)
    age = cell.value.number if isinstance(cell.value, Length) else cell.value
    if not isinstance(age, int) or age not in (_AGES if "age" in found else _BARE_AGES):
        return None
    if cell.tail.after.startswith(("°", "%")):
        return None
    return _years_of_life(today, age - ("nth" in found), 1)


@AGES.rule("<when>", f"my|his|her? third={THIRD}|early|mid|late? decade={{decade_of_life}}")
def _decade_of_life(found: Found, today: Today) -> When:
    word = found["decade"].head.word
    decade = _years_of_life(today, _DECADES.get(word[:2]) or int(word[:2]), 10)
    if "third" not in found:
        return decade
    third = 1 if found.fits("third", "early") else 3 if found.fits("third", "late") else 2
    return decade.changed(lambda days: calendar.share(days, third, 3))


@AGES.rule(
    "<when>",
    f"the? whole={{unit.year}} from|after|starting my|his|her? which={WHICH}? {{time.birthday}}",
    f"my|his|her? which={WHICH}? {{time.birthday}} year={{unit.year}}",
    f"my|his|her? which={WHICH} {{time.birthday}}",
    "my|his|her? nth={ordinal} {time.birthday}",
    "(before|by|after|till|until|from) my {time.birthday}",
)
def _birthday(found: Found, today: Today) -> When:
    if not today.born:
        return calendar.UNKNOWN
    age = today.on.year - today.born.year
    age -= moved(today.born, "year", age) > today.on
    if "nth" in found:
        age = min(found.value("nth", int), _AGES.stop)
    elif "year" in found:
        age += STEPS[found.value("which", str)] if "which" in found else 0
    else:
        age += not found.fits("which", "{time.last}")
    year = _years_of_life(today, age, 1)
    if "year" in found or "whole" in found:
        return year
    return year.changed(lambda days: Days(days.start, days.start))


def _years_of_life(today: Today, age: int, count: int) -> When:
    if not today.born:
        return calendar.UNKNOWN
    return once(calendar.lasting(moved(today.born, "year", age), "year", count))
