"""Interactions and Tai Sui, against the printed tables."""

from horalens.engine.bazi.chart import BaziChart
from horalens.engine.bazi.interactions import natal_interactions, tai_sui, visiting_interactions
from horalens.engine.bazi.pillars import FourPillars
from horalens.engine.core.ganzhi import BRANCHES, Branch, Pillar
from horalens.engine.rules.loading import load_rulebook
from tests.support import SAMPLE


def chart_of(pillars, **changes):
    rulebook = load_rulebook()
    if changes:
        rulebook = rulebook.amended({"bazi_extras": {"interactions": changes}})
    return BaziChart(SAMPLE, rulebook, FourPillars(*map(Pillar.parse, pillars.split())))


def test_the_year_and_luck_complete_a_trine_and_clash():
    chart = chart_of("JiaZi BingYin WuYin JiaYin")
    visitors = {"luck": Pillar.parse("RenChen"), "annual": Pillar.parse("WuShen")}
    found = {(each.kind, each.places) for each in visiting_interactions(chart, visitors)}
    assert ("three_combination", ("year", "luck", "annual")) in found
    assert ("clash", ("day", "annual")) in found
    assert all({"luck", "annual"} & {*places} for _, places in found)


def test_the_years_in_which_a_rat_offends_tai_sui():
    chart = chart_of("JiaZi BingYin WuYin JiaYin")
    assert {b: offences for b in BRANCHES if (offences := tai_sui(chart, b))} == {
        Branch.ZI: ("same",),
        Branch.MAO: ("punishment",),
        Branch.WU: ("clash",),
        Branch.WEI: ("harm",),
        Branch.YOU: ("break",),
    }


def test_a_rulebook_may_narrow_them():
    def kinds(**changes):
        return {i.kind for i in natal_interactions(chart_of("JiaYin JiaZi JiSi JiaZi", **changes))}

    assert {"punishment", "harm"} <= kinds()
    assert {"punishment", "harm"} & kinds(punishments={"only_complete": True}) == {"harm"}
    assert kinds(reach={"adjacent_only": True}) == {"stem_combination"}
