"""Charts written in one line.

"Aries 2 5 10:3 2 9 1 7 4" is the lagna's sign, then the houses of the Sun, Moon, Mars, Mercury,
Jupiter, Venus, Saturn and Rahu. A degree may follow a colon; it is otherwise 16, and 1 for the
Sun. Later words change that chart: `Mars=11`, `Lagna=Leo` (the houses stay), `retrograde=Mars`,
`weak=Mars`, `male`, `female`, `night` and `untimed`.
"""

import datetime as dt
from dataclasses import replace

from horalens.engine.core.zodiac import GRAHAS, Sign
from tests.support import SAMPLE, chart_with


def settings(line):
    words = line.split()
    given = dict(zip(["Lagna", *(graha.label for graha in GRAHAS[:8])], words, strict=False))
    for word in words[9:]:
        key, _, value = word.partition("=")
        given["sex" if key in ("male", "female") else key] = value or key
    return given


def placed(line, rulebook=None):
    given = settings(line)
    sign, _, degree = given["Lagna"].partition(":")
    start = 30 * Sign.parse(sign)
    longitudes = {"Lagna": start + float(degree or 16)}
    for graha in GRAHAS[:8]:
        house, _, degree = given[graha.label].partition(":")
        usual = 1 if graha.label == "Sun" else 16
        longitudes[graha.label] = (start + 30 * (int(house) - 1) + float(degree or usual)) % 360
    time = None if "untimed" in given else dt.time(22 if "night" in given else 10, 30)
    birth = replace(SAMPLE, time=time, sex=given.get("sex"))
    retrograde = [given["retrograde"]] if "retrograde" in given else []
    return chart_with(longitudes, retrograde, birth, rulebook)
