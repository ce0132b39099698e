"""PyJHora's side of benchmarks/chart.py. It runs in PyJHora's own environment.

Each line in is {"work", "births"}; each line out has the seconds taken, and the first birth's
Moon so that the caller can see that both programs are set up alike.
"""

import contextlib
import datetime as dt
import io
import json
import sys
import time
from typing import Any

DIVISIONS = (1, 2, 3, 4, 7, 9, 10, 12, 16, 20, 24, 27, 30, 40, 45, 60)

# PyJHora prints as it loads, and standard output is for the answers.
with contextlib.redirect_stdout(io.StringIO()):
    from jhora import const

    const.use_internet_for_location_check = False
    const.get_place_elevation_from_internet = False
    const._DEFAULT_AYANAMSA_MODE = "LAHIRI"
    # Its default dasha year is hundreds of times slower, and would flatter us.
    const.dhasa_year_duration_default = const.DHASA_YEAR_DURATION.MEAN_SIDEREAL_YEAR
    const.set_node_mode(False)
    const.set_planet_positions_true(False)

    from jhora import utils
    from jhora.horoscope.chart import arudhas, ashtakavarga, charts, strength
    from jhora.horoscope.dhasa.graha import ashtottari, vimsottari, yogini
    from jhora.horoscope.dhasa.raasi import chara, kalachakra
    from jhora.panchanga import drik

    drik.set_ayanamsa_mode("LAHIRI")
    drik.set_planet_list(set_rahu_ketu_as_true_nodes=False, include_western_planets=False)


def cast(birth: dict[str, Any], work: str) -> float:
    moment = dt.datetime.fromisoformat(f"{birth['date']}T{birth['time']}{birth['tz']}")
    date, clock = drik.Date(*moment.timetuple()[:3]), moment.timetuple()[3:6]
    hours = (moment.utcoffset() or dt.timedelta()).total_seconds() / 3600
    place = drik.Place("", birth["lat"], birth["lon"], hours, elevation=0)
    jd = utils.julian_day_number(date, clock)
    rashi = charts.rasi_chart(jd, place)
    for division in DIVISIONS:
        charts.divisional_chart(jd, place, division, chart_method=2 if division == 2 else 1)
    strength.shad_bala(jd, place)
    ashtakavarga.get_ashtaka_varga(utils.get_house_planet_list_from_planet_positions(rashi))
    vimsottari.get_vimsottari_dhasa_bhukthi(jd, place, dhasa_level_index=3 if work == "core" else 1)
    if work == "command":
        arudhas.bhava_arudhas_from_planet_positions(rashi)
        ashtottari.get_ashtottari_dhasa_bhukthi(jd, place, dhasa_level_index=1)
        yogini.get_dhasa_bhukthi(date, clock, place, dhasa_level_index=1)
        kalachakra.get_dhasa_bhukthi(date, clock, place, dhasa_level_index=1)
        chara.get_dhasa_antardhasa(date, clock, place, dhasa_level_index=1)
        drik.sunrise(jd, place)
    sign, degrees = rashi[2][1]
    return float(sign * 30 + degrees)


for line in sys.stdin:
    task = json.loads(line)
    with contextlib.redirect_stdout(sys.stderr):
        start = time.process_time()
        moons = [cast(birth, task["work"]) for birth in task["births"]]
        seconds = time.process_time() - start
    print(json.dumps({"seconds": seconds, "moon": moons[0]}), flush=True)
