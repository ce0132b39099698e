"""Against other programs' results, and the San Ming Tong Hui's own examples."""

import datetime as dt

from horalens.engine.bazi.chart import BaziChart
from horalens.engine.bazi.particulars import life_stage, ming_gong, tai_yuan
from horalens.engine.birth.input.lunar import gregorian_of_lunar, lunar_date_of
from horalens.engine.core.ganzhi import Branch
from horalens.engine.core.plain import plain
from horalens.engine.core.trace import NO_BIRTH_TIME
from horalens.engine.readings.bazi import read_bazi
from horalens.engine.readings.bazi_extras_json import extras_json
from horalens.engine.readings.bazi_json import bazi_json
from tests.engine.bazi.charts import chart_of, in_china
from tests.support import birth_of, reference


def test_the_json_agrees_with_the_reference(rulebook):
    for case in reference("bazi_extras")["cases"]:
        result = plain(extras_json(BaziChart(birth_of(case["birth"]), rulebook), NO_BIRTH_TIME))
        for key in case.keys() - {"id", "birth", "pillars", "interactions"}:
            assert result[key] == case[key], (case["id"], key)
        found, expected = (each["interactions"] for each in (result, case))
        assert {k: sorted(v) for k, v in found.items()} == {
            k: sorted(v) for k, v in expected.items()
        }


def test_the_examples_of_juan_2():
    assert str(tai_yuan(chart_of("WuZi JiaYin YiChou BingZi"))) == "YiSi"
    assert str(ming_gong(chart_of("JiaZi WuChen JiaZi JiaXu"))) == "DingMao"


def test_all_stems_may_run_forward(rulebook):
    forward = rulebook.amended({"bazi_extras": {"life_stages": {"yin_runs_backward": False}}})
    charts = (chart_of("JiaZi BingYin YiHai BingZi", rulebook=each) for each in (rulebook, forward))
    assert [life_stage(chart, Branch.HAI).id for chart in charts] == ["Si", "ChangSheng"]


def test_an_unknown_hour_withholds_what_needs_it(rulebook):
    result = bazi_json(read_bazi(in_china("1980-09-19"), rulebook, dt.date(2026, 6, 1)))
    assert [result["ming_gong"], result["na_yin"]["hour"], result["life_stages"]["hour"]] == [
        None
    ] * 3
    assert {"ming_gong", "na_yin.hour", "life_stages.hour"} <= result["withheld"].keys()
    assert result["tai_yuan"] == "BingZi"
    assert "hour" not in f"{result['interactions']}{result['shen_sha']}"


def test_lunar_dates():
    assert lunar_date_of(dt.date(2020, 6, 6)).plain_form()["leap_month"] is True
    for days in range(0, 800, 7):
        date = dt.date(2032, 12, 1) + dt.timedelta(days)
        lunar = lunar_date_of(date)
        assert gregorian_of_lunar(lunar.year, lunar.month, lunar.day, lunar.leap_month) == date
