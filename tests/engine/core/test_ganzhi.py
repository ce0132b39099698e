from horalens.engine.core.ganzhi import PILLARS, STEMS, Pillar, Stem


def test_the_cycle_has_sixty_named_pillars():
    assert [str(pillar) for pillar in (*PILLARS[:2], PILLARS[-1])] == ["JiaZi", "YiChou", "GuiHai"]
    assert len({str(pillar) for pillar in PILLARS}) == 60
    assert Pillar.parse("wu wu").characters == "戊午"
    assert Pillar.parse("JiaZi").step(-1) is PILLARS[59]


def test_the_ten_gods_of_a_yang_and_a_yin_day_master():
    assert ", ".join(str(Stem.JIA.god_of(stem)) for stem in STEMS) == (
        "Friend, Rob Wealth, Eating God, Hurting Officer, Indirect Wealth, Direct Wealth, "
        "Seven Killings, Direct Officer, Indirect Resource, Direct Resource"
    )
    assert ", ".join(str(Stem.XIN.god_of(stem)) for stem in STEMS) == (
        "Direct Wealth, Indirect Wealth, Direct Officer, Seven Killings, Direct Resource, "
        "Indirect Resource, Rob Wealth, Friend, Hurting Officer, Eating God"
    )
