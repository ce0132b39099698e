"""The birth-time scrubber's states, against charts that are cast afresh."""

import datetime as dt

import pytest

from horalens.app.dashboard.sample import SAMPLE_BIRTH
from horalens.app.present.sensitivity.scrubber import scrubber
from horalens.engine.birth.intake import make_birth
from horalens.engine.core.messages import ENGLISH
from horalens.engine.readings.birth_times import BirthTimes
from horalens.engine.readings.flips import find_flips
from horalens.engine.wording.languages import language
from tests.pseudo import bypassed
from tests.scrubbed import either_side_of_flips, last_causes, read_afresh, shown
from tests.support import SAMPLE_ON

NEW_YORK = {"lat": 40.7128, "lon": -74.006, "tz": "America/New_York"}
PLACES = ("time", "gap", "verdict", "cause", "some", "all")
CASES = {
    "the sample": (SAMPLE_BIRTH, 9),
    "no time": (make_birth("1998-03-21", None, lat=18.52, lon=73.86, tz="+05:30"), 10),
    "summer time begins": (make_birth("2021-03-14", "01:59", **NEW_YORK), 60),
    "summer time ends": (make_birth("2021-11-07", "01:50", fold=0, **NEW_YORK), 30),
    "midnight": (make_birth("1999-12-31", "23:50", **NEW_YORK), 2),
    "a lagna that runs backward": (
        make_birth("1990-03-21", "04:30", lat=69.6492, lon=18.9553, tz="+01:00"),
        9,
    ),
}


def scrubbed(birth, rulebook, division=9, on=SAMPLE_ON, language=ENGLISH):
    study = find_flips(birth, rulebook, on, 30)
    return study, scrubber(BirthTimes(study), "career", division, "north", language)


@pytest.mark.parametrize(("birth", "division"), CASES.values(), ids=CASES)
def test_200_seconds_on_both_sides_of_flips_are_as_the_engine_reads_them(birth, division, rulebook):
    study, data = scrubbed(birth, rulebook, division)
    # A date is found partly by interpolation, so the seconds where one turns are tried too.
    dates = data["dashas"][0]["until"][0][1:]
    turns = [second + step for second in dates[:: len(dates) // 40] for step in (-1, 0)]
    for second in (*either_side_of_flips(study, 200, seed=19), *turns, study.first, study.last):
        seen = shown(data, second)
        assert seen.pop("because") in last_causes(study, second)
        assert seen == read_afresh(study, second, division), second


@pytest.mark.parametrize(
    ("case", "second", "before", "after", "marks"),
    [
        ("summer time begins", 60, "01:59:59", "03:00:00", "01:55 03:00 03:05"),
        ("summer time ends", 600, "01:59:59", "01:00:00", "01:55 01:00 01:05"),
        ("midnight", 600, "23:59:59", "00:00:00", "23:55 00:00 00:05"),
    ],
)
def test_the_clock_is_the_one_on_the_wall(case, second, before, after, marks, rulebook):
    _, data = scrubbed(CASES[case][0], rulebook)
    assert [shown(data, at)["time"] for at in (second - 1, second)] == [before, after]
    assert marks in " ".join(mark["label"] for mark in data["slider"]["scale"])


def test_every_flip_of_half_an_hour_has_a_tick_weighed_by_the_rulebook(rulebook):
    study, data = scrubbed(SAMPLE_BIRTH, rulebook)
    ticks = {tick["at"]: tick for tick in data["slider"]["ticks"]}
    assert set(ticks) == {0, *(flip.second for flip in study.flips)}
    assert [at for at, tick in ticks.items() if tick.get("verdict")] == [35]
    assert ticks[35]["label"].startswith(
        "10:30:35 · Career verdict: YES → NO · Lagna: Cancer → Leo"
    )
    assert {ticks[flip.second]["weight"] for flip in study.flips_of("D9.Lagna")} == {1, 0.4}
    _, data = scrubbed(
        SAMPLE_BIRTH, rulebook.amended({"sensitivity": {"importance": {"verdict": 0}}})
    )
    assert shown(data, 35)["because"].endswith("so the lagna goes from Cancer to Leo.")


def test_a_birth_after_the_as_of_date_has_its_periods_and_verdicts_withheld(rulebook):
    _, data = scrubbed(CASES["midnight"][0], rulebook, on=dt.date(1999, 12, 31))
    before, after = shown(data, 599), shown(data, 600)
    assert "until" in before["dashas"][0]
    assert after["dashas"][0] == "Mahadasha Withheld not yet born"
    assert after["verdicts"][0] == "Career Withheld "


def test_no_word_bypasses_the_catalogue(rulebook, pseudo):
    _, data = scrubbed(CASES["summer time begins"][0], rulebook, language=language("hi"))
    slider = data["slider"]
    along = [*slider["ticks"], *(band for row in slider["bands"] for band in row)]
    words = [*slider["words"].values(), *(each["label"] for each in along)]
    words += [each.format_map(dict.fromkeys(PLACES, 0)) for each in data["words"].values()]
    words += [title for title, _ in data["facts"]]
    for second in range(-1800, 1800, 100):
        for seen in shown(data, second).values():
            words += seen if isinstance(seen, list) else [seen]
    assert bypassed("\n".join(words)) == []
