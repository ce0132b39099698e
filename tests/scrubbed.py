"""What the birth-time scrubber shows at a second, and what the engine reads for that birth."""

import random
from bisect import bisect_right

from horalens.engine.birth.clocks.stepping import stepped
from horalens.engine.core.julian import moment_of
from horalens.engine.core.words import long_date, position
from horalens.engine.core.zodiac import GRAHAS, sign_of
from horalens.engine.decision.score import scores
from horalens.engine.vedic.chart import Chart
from horalens.engine.vedic.dashas.periods import LEVEL_NAMES, running
from horalens.engine.vedic.dashas.vimshottari import vimshottari
from horalens.engine.vedic.vargas import varga


def either_side_of_flips(study, count, seed):
    """So many seconds: pairs that straddle a flip, the verdicts' first, and a fifth at random."""
    draw, pairs = random.Random(seed), count * 2 // 5
    turns = sorted({flip.second for flip in study.flips if flip.fact.endswith(".verdict")})
    others = sorted({flip.second for flip in study.flips}.difference(turns))
    flips = [*turns, *draw.sample(others, len(others))][:pairs]
    seconds = {second + step for second in flips for step in (-1, 0)}
    while len(seconds) < count:
        seconds.add(draw.randint(study.first, study.last))
    return draw.sample(sorted(seconds), count)


def read_afresh(study, second, division=9):
    """From a chart cast for that birth alone. Only the cause is the study's."""
    birth, on = study.chart.birth, study.sweep.on
    chart, wall = Chart(birth.shifted(second), study.chart.rulebook), stepped(birth, second)
    jd, finer = chart.jd_on(on), varga(chart, division)
    places = {graha.id: chart.longitudes[graha] for graha in GRAHAS}
    places["Lagna"] = chart.positions.ascendant
    periods = zip(LEVEL_NAMES, running(vimshottari(chart), jd, 3), strict=False)
    return {
        "time": f"{wall.time:%H:%M:%S}",
        "date": long_date(wall.date),
        "lagna": position(chart.positions.ascendant),
        "rashi": sorted(
            f"{name} in {sign_of(at).label} {int(at % 30)}°" for name, at in places.items()
        ),
        "varga": sorted(
            [
                f"Lagna in {finer.lagna.label}",
                *(f"{g.id} in {finer.signs[g].label}" for g in GRAHAS),
            ]
        ),
        "dashas": [
            f"{level} {each.lord.id} until {long_date(moment_of(each.end_jd, birth.clock).date())}"
            for level, each in periods
        ],
        "verdicts": [
            f"{area.title()} {score.verdict} {score.total}"
            for area, score in scores(chart, jd).items()
        ],
    }


def last_causes(study, second):
    """The sentences of the flips at the last second, up to this one, that had any."""
    last = max((flip.second for flip in study.flips if flip.second <= second), default=None)
    return [flip.because for flip in study.flips if flip.second == last] or [""]


def shown(data, second):
    """Looked up as the script does."""

    def index(track):
        return bisect_right(track[0], second) - 1

    def at(track):
        return data["table"][track[1][index(track)]]

    def tips(kundali):
        return sorted(data["parts"][part]["tip"] for part in at(kundali)[2:])

    start, date = at(data["clock"])
    minutes, seconds = divmod(start + second - data["clock"][0][index(data["clock"])], 60)
    return {
        "time": f"{minutes // 60:02}:{minutes % 60:02}:{seconds:02}",
        "date": date.partition(",")[0],
        "lagna": " ".join(map(at, data["lagna"])),
        "rashi": tips(data["kundalis"][0]),
        "varga": tips(data["kundalis"][1]),
        "dashas": [f"{d['label']} {at(d['lord'])[0]} {at(d['until'])}" for d in data["dashas"]],
        "verdicts": ["{} {} {}".format(v["label"], *at(v["track"])) for v in data["verdicts"]],
        "because": at(data["lesser"]) or (at(data["causes"]) or [""] * 3)[2],
    }
