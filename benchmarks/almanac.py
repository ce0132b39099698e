"""A month's almanac, and a wedding search for a couple with its birth-time limits, as JSON.

Targets: 0.5 s for the month, and 5 s for a year's search. Each round reads other years, so
nothing of the sky is cached.
"""

import datetime as dt
from statistics import median

from benchmarks._timing import seconds
from horalens.engine import Chart, load_rulebook, make_birth
from horalens.engine.readings.almanac import read_almanac
from horalens.engine.readings.muhurta import read_muhurta

ROUNDS = 3


def main() -> None:
    rulebook = load_rulebook()
    groom = make_birth("1990-06-15", "10:30", lat=19.076, lon=72.8777, sex="male")
    bride = make_birth("1998-03-21", "06:10", lat=18.5196, lon=73.8553, sex="female")

    def month(year: int) -> None:
        read_almanac(groom, dt.date(year, 8, 1), 31, rulebook).as_json()

    def search(year: int, years: int) -> None:
        first, last = dt.date(year, 1, 1), dt.date(year + years - 1, 12, 31)
        chart, partner = Chart(groom, rulebook), Chart(bride, rulebook)
        read_muhurta(chart, "marriage", first, first, last, partner=partner).as_json()

    months = [seconds(month, 2027 + 3 * n) for n in range(ROUNDS)]
    years = [seconds(search, 2040 + 3 * n, 1) for n in range(ROUNDS)]
    print(f"A month's almanac        {median(months):5.2f} s, at worst {max(months):.2f}")
    print(f"A year's wedding search  {median(years):5.2f} s, at worst {max(years):.2f}")
    print(f"Two years                {seconds(search, 2060, 2):5.2f} s")


if __name__ == "__main__":
    main()
