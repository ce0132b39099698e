"""Four pillars and eight luck pillars, against lunar-python, on births spread over two centuries.

Horalens keeps each solar term that it has found, and lunar-python keeps the last year that it
worked on. The headline figure empties our cache before every birth, so nothing is carried from
one birth to the next. The rulebook is loaded before the clock starts.
"""

import datetime as dt
import random
import sys
import time
from collections.abc import Callable

from lunar_python import Solar

from horalens.engine.bazi.chart import BaziChart
from horalens.engine.bazi.luck import Luck
from horalens.engine.bazi.reading import read_bazi
from horalens.engine.core.birth import Birth
from horalens.engine.rules.loading import load_rulebook
from horalens.engine.sky.solar_terms import term_second

BIRTHS = 500
TARGET = 10
RULEBOOK = load_rulebook()

Case = tuple[dt.datetime, bool]
Answer = tuple[list[str], dt.date]


def birth_of(case: Case) -> Birth:
    local, male = case
    return Birth(local.date(), local.time(), 39.9, 116.4, 28800, sex="male" if male else "female")


def ours(case: Case) -> Answer:
    chart = BaziChart(birth_of(case), RULEBOOK)
    luck = chart.luck
    assert isinstance(luck, Luck)
    pillars = (*chart.pillars.known().values(), *luck.pillars)
    return [pillar.characters for pillar in pillars], luck.start.date()


def ours_uncached(case: Case) -> Answer:
    term_second.cache_clear()
    return ours(case)


def theirs(case: Case) -> Answer:
    local, male = case
    chart = Solar.fromYmdHms(*local.timetuple()[:6]).getLunar().getEightChar()
    chart.setSect(1)  # The day turns at 23:00.
    luck = chart.getYun(int(male), 2)
    pillars = [chart.getYear(), chart.getMonth(), chart.getDay(), chart.getTime()]
    pillars += [period.getGanZhi() for period in luck.getDaYun(9)[1:]]
    return pillars, dt.date.fromisoformat(luck.getStartSolar().toYmd())


def tiers(case: Case) -> object:
    return read_bazi(birth_of(case), RULEBOOK, case[0].date() + dt.timedelta(12000)).tiers


def microseconds(work: Callable[[Case], object], cases: list[Case]) -> float:
    start = time.process_time()
    for case in cases:
        work(case)
    return (time.process_time() - start) / len(cases) * 1e6


def main() -> int:
    chance = random.Random(1)
    minutes = (chance.randrange(200 * 365 * 1440) for _ in range(BIRTHS))
    cases = [(dt.datetime(1900, 1, 1) + dt.timedelta(minutes=m), m % 2 == 0) for m in minutes]
    same = sum(ours(case)[0] == theirs(case)[0] for case in cases)
    peer, cached = microseconds(theirs, cases), microseconds(ours, cases)
    uncached = microseconds(ours_uncached, cases)
    print(f"{BIRTHS} births from 1900 to 2099; all twelve pillars agree in {same}.")
    print(f"lunar-python                   {peer:7.0f} µs a birth")
    print(f"Horalens, no term cached       {uncached:7.0f} µs, {peer / uncached:.0f} times faster")
    print(f"Horalens, every term cached    {cached:7.0f} µs, {peer / cached:.0f} times faster")
    print(f"Pillars and a year's tiers     {microseconds(tiers, cases):7.0f} µs, in four schools")
    return int(same < BIRTHS or peer / uncached < TARGET)


if __name__ == "__main__":
    sys.exit(main())
