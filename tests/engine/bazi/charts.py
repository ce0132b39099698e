"""Charts and spans given by their pillars alone."""

import datetime as dt
from dataclasses import replace

from horalens.engine.bazi.chart import BaziChart
from horalens.engine.bazi.pillars import FourPillars
from horalens.engine.bazi.schools import overridden, parse_elements
from horalens.engine.bazi.spans import Span
from horalens.engine.bazi.timing import rate_span
from horalens.engine.core.birth import Birth
from horalens.engine.core.ganzhi import Pillar
from horalens.engine.rules.loading import load_rulebook


def in_china(local, sex="male"):
    """A birth on the fixed clock of UTC+8; a date alone has no time."""
    moment = dt.datetime.fromisoformat(local)
    time = moment.time() if "T" in local else None
    return Birth(moment.date(), time, 39.9, 116.4, 28800, sex=sex)


# A weak Jia day master of the Direct Officer pattern: GengShen YiYou JiaChen XinWei.
WEAK_JIA = in_china("1980-09-28T14:00")


def chart_of(pillars, sex="male", rulebook=None):
    four = FourPillars(*map(Pillar.parse, pillars.split()))
    return BaziChart(replace(WEAK_JIA, sex=sex), rulebook or load_rulebook(), four)


def gods_of(chart, useful, taboo):
    return overridden(chart, parse_elements(useful.split()), parse_elements(taboo.split()))


def rate(chart, gods, luck, annual, month=None):
    luck, annual, month = (name and Pillar.parse(name) for name in (luck, annual, month))
    return rate_span(chart, gods, Span(2000, annual, luck, None, None, month))


def names(members):
    return " ".join(map(str, members))
